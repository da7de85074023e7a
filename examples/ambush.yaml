# A second-level party walks into a dozen goblins. Things to try:
#   hitdice sim examples/ambush.yaml --set Goblin.count=8
#   hitdice sim examples/ambush.yaml --set Party.surprised=no
#   hitdice sim examples/ambush.yaml --set "Goblins.target=[Mage, weakest]"
#   hitdice sim examples/ambush.yaml --replay 1
name: Ambush at the tree line
rules: classic
sides:
  Party:
    surprised: 2/6
    creatures:
      - {name: Fighter, level: 2, ac: 17, hp: 17, bonus: 2, damage: 1d8+1}
      - {name: Cleric, level: 2, ac: 16, hp: 12, bonus: 1, damage: 1d6}
      - {name: Thief, level: 2, ac: 13, hp: 7, bonus: 1, damage: 1d6}
      - {name: Mage, level: 2, ac: 10, hp: 5, bonus: 0, damage: 1d4}
  Goblins:
    - name: Goblin
      count: 12
      ac: 6 [13]    # descending [ascending], as the books print it
      hd: 1-1       # 1d8-1 hit points, rolled for each goblin in each fight
      morale: 7     # they flee on 2d6 over 7: at the first death, and at the sixth
      attacks:
        - {name: spear, damage: 1-6}
