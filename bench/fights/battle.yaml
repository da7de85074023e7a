name: Battle
rules: naive
sides:
  Fighters:
    - {name: Fighter, count: 71, ac: 16, hp: 28, bonus: 5, damage: 1d8+3}
  Orcs:
    - {name: Orc, count: 100, ac: 13, hp: 15, bonus: 5, damage: 1d12+3}
