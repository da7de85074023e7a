name: Skirmish, with a resistance that nothing tests
rules: naive
sides:
  Fighters:
    - {name: Fighter, resist: fire, count: 4, ac: 16, hp: 28, bonus: 5, damage: 1d8+3}
  Orcs:
    - {name: Orc, count: 8, ac: 13, hp: 15, bonus: 5, damage: 1d12+3}
