name: Skirmish, with cleave
rules: {preset: naive, house: cleave}
sides:
  Fighters:
    - {name: Fighter, level: 3, count: 4, ac: 16, hp: 28, bonus: 5, damage: 1d8+3}
  Orcs:
    - {name: Orc, count: 8, ac: 13, hp: 15, bonus: 5, damage: 1d12+3}
