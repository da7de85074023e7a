# Small enough to solve: hitdice odds examples/best-play.yaml --best Party
name: The toll at the ford
rules: {preset: 5e, initiative: listed, death: zero}
sides:
  Party:
    - name: Witch
      hp: 7
      ac: 12
      bonus: 3
      damage: 1d4
      actions:
        - {name: hex, save: wis 14, effect: {condition: incapacitated, rounds: 2}}
        - {name: sparks, damage: 2d4, targets: 2, save: dex 13 half}
    - {name: Guard, hp: 10, ac: 15, bonus: 4, damage: 1d6}
  Bandits:
    - {name: Brute, hp: 12, ac: 12, bonus: 4, damage: 1d6+1}
    - {name: Lookout, hp: 6, ac: 13, bonus: 3, damage: 1d4}
