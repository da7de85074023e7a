# Two equal duellists. Each hits on 16 or more, one time in four.
# Red is listed first and so strikes first: how much is that worth?
name: Two duellists
rules: {preset: naive, initiative: listed}
sides:
  Red:
    - {name: Red duellist, ac: 16, hp: 20, bonus: 0, damage: 1d8}
  Blue:
    - {name: Blue duellist, ac: 16, hp: 20, bonus: 0, damage: 1d8}
