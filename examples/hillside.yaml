name: Goblins on the hillside
rules: classic
map: |
  .............::::::^^^^^^^
  ....%%.......::::::^gg^^^^
  ....%%......::::::^^g^^^^^
  ............::::::^^^^gg^^
  .PP.........::::::^^gg^^^^
  .PP.........::::::^^^^^g^^
  ............::::::^^gg^^^^
  ......*......::::::^^^gg^^
  .............::::::^gg^^^^
  ..............::::::^^^^^^
legend:
  P: Party
  g: {start: Goblin, name: rocks, terrain: [hill, cover]}
  "^": hill
  ":": {name: scree, cost: 4, height: 5}
  "%": forest
  "*": {name: boulder, cover: 2}
sides:
  Party:
    - {name: Fighter, level: 3, ac: 17, hp: 20, bonus: 3, damage: 1d8+1}
    - {name: Cleric, level: 3, ac: 16, hp: 15, bonus: 1, damage: 1d6+1}
    - name: Ranger
      count: 2
      level: 3
      ac: 14
      hp: 16
      attacks:
        - {name: bow, bonus: 3, damage: 1d8, range: 150}
        - {name: sword, bonus: 1, damage: 1d6}
  Goblins:
    tactics: keep to cover
    creatures:
      - name: Goblin
        count: 10
        ac: 13
        hd: 1-1
        morale: 10
        attacks:
          - {name: bow, damage: 1d6, range: 150}
          - {name: spear, damage: 1d6}
variants:
  no rocks: legend.g=[Goblin, hill]
  open ground: [legend.g=Goblin, legend.^=open, "legend.:=open"]
