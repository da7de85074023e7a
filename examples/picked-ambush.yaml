# A dozen goblins picked for an ambush: the top quarter of their tribe. quarry.yaml has the same dozen
# at work. To meet them one by one:
#   hitdice muster 1-1 name=Goblin --select ambusher --count 12
name: Goblins picked for an ambush
rules: {preset: classic, mass_die: yes}
sides:
  Party:
    - {name: Fighter, class: fighter, level: 2, constitution: 15, ac: 17, damage: 1d8+1}
    - {name: Cleric, class: cleric, level: 2, ac: 16, damage: 1d6}
    - {name: Thief, class: thief, level: 2, weight: 140, ac: 13, damage: 1d6}
  Goblins:
    - {name: Goblin, count: 12, ac: "6 [13]", hd: 1-1, select: ambusher, morale: 7, damage: 1d6}
