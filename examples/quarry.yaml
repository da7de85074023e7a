# A dozen goblins at work in the quarry: the middle half of their tribe. picked-ambush.yaml has the
# same dozen as picked ambushers.
name: Goblins in the quarry
rules: {preset: classic, mass_die: yes}
sides:
  Party:
    - {name: Fighter, class: fighter, level: 2, constitution: 15, ac: 17, damage: 1d8+1}
    - {name: Cleric, class: cleric, level: 2, ac: 16, damage: 1d6}
    - {name: Thief, class: thief, level: 2, weight: 140, ac: 13, damage: 1d6}
  Goblins:
    - {name: Goblin, count: 12, ac: "6 [13]", hd: 1-1, select: worker, morale: 7, damage: 1d6}
