# Fifth edition: individual initiative, and criticals that double the dice.
# Death saves are not modelled, so `death: zero` counts anyone who drops as dead:
# read "dead" for the party as "went down".
name: Toll at the old bridge
rules: {preset: 5e, death: zero}
sides:
  Party:
    target: weakest   # players gang up on whoever looks worst
    creatures:
      - name: Fighter
        level: 3
        ac: 18
        hp: 28
        initiative: +1
        attacks: [{name: longsword, bonus: +5, damage: 1d8+5}]
      - name: Barbarian
        level: 3
        ac: 14
        hp: 35
        initiative: +2
        attacks: [{name: greataxe, bonus: +5, advantage: true, damage: 1d12+5}]
      - name: Rogue
        level: 3
        ac: 15
        hp: 21
        initiative: +3
        target: [Captain, weakest]
        attacks: [{name: rapier with sneak attack, bonus: +5, damage: 1d8+2d6+3}]
  Bandits:
    target: engaged   # each picks a foe and stays on it
    creatures:
      - name: Captain
        ac: 15
        hp: 58
        initiative: +2
        attacks:
          - {name: sabre, count: 2, bonus: +5, damage: 6 (1d6+3)}
          - {name: knife, bonus: +5, damage: 5 (1d4+3)}
      - {name: Cutthroat, count: 4, ac: 12, hp: 2d8+2, initiative: +1, bonus: +3, damage: 1d6+1}
