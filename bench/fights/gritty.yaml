name: Gritty skirmish
rules: {preset: naive, death: negative, stun: yes, wounds: yes, binding: yes, injuries: yes, body: yes}
sides:
  Fighters:
    - {name: Fighter, count: 4, level: 3, ac: 16, hp: 28, bonus: 5, damage: 1d8+3}
  Orcs:
    - {name: Orc, count: 8, ac: 13, hp: 15, bonus: 5, damage: 1d12+3}
