rules:
  preset: 5e
  house:
    - cleave
    - {rule: fumbles, uses: 2}
    - death and dismemberment
    - name: fury
      for: characters
      counters: {fury: 3}
      per: round
      trigger: an ally takes damage
      when: [melee or damage is fire, "min(damage, 4) >= target max hp / 4"]
      count: {fury: 1d2}
      also: {trigger: rolls damage, add: fury d4 fire + 1 cold, reset: fury}
      traits: {name: furious, to_hit: 1, when: fury >= 2}
sides:
  A:
    rules: {trigger: would fall, on: self, save: con, dc: 5 + damage, saved: {leaves: 1}}
    creatures: [{level: 2, hp: 9, attacks: 3/2, damage: 1d6, affected: {condition: bless, rounds: 1d4}}]
  B:
    - count: 1d3
      hp: 5
      damage: 1d4
      effect: {name: curse, rules: {trigger: turn ends, on: source, heal: tally, counters: {tally: 2}}}
      rules: {trigger: dies, roll: 1d6, table: {1-2: {on: foes, damage: 1d4}, 5+: [{hp: 1}, {attack: yes}]}}
