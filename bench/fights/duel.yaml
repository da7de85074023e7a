name: Duel
rules: naive
sides:
  Red:
    - {name: Red duellist, ac: 16, hp: 20, bonus: 0, damage: 1d8}
  Blue:
    - {name: Blue duellist, ac: 16, hp: 20, bonus: 0, damage: 1d8}
