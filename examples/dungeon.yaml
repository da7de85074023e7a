name: A day in the barrow
rules: 5e
party: [fighter 3, cleric 3, rogue 3, wizard 3]
legs:
  - name: Gate guards
    fight: [{name: Skeleton, count: 5, ac: 13, hp: 2d8+4, bonus: 4, damage: 1d6+2, tags: undead}]
  - name: Kennel
    surprised: 2/6
    fight: [{name: Grave hound, count: 4, ac: 13, hp: 4d8+4, bonus: 4, damage: 2d4+2}]
  - {rest: short}
  - name: Robbers
    fight: [{name: Robber, count: 4, ac: 12, hp: 4d8+8, bonus: 4, damage: 1d8+2}]
  - {rest: short}
  - name: The barrow king
    fight: [{name: King, ac: 15, hp: 10d8+30, attacks: 2, bonus: 5, damage: 2d6+3, tags: undead}]
variants:
  no short rests: legs.3.skip=yes; legs.5.skip=yes
  a night before the king: legs.5.rest=long
