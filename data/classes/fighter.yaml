# The fighter. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Fighter
  hit_die: 10
  trained: [str, con]
  strength: {level 1: 16, level 4: 18, level 6: 20}
  dexterity: {level 1: 13, level 19: 15}
  constitution: {level 1: 16, level 8: 18, level 12: 20}
  intelligence: 8
  wisdom: {level 1: 12, level 14: 14, level 16: 16}
  charisma: 10
  weapons: [longsword]
  items: [{level 1: chain mail, level 5: splint, level 8: plate}, shield]
  style: [dueling, {level 10: defense}]
  attacks: {level 5: 2, level 11: 3, level 20: 4}
  short_rest: [second wind, action surge]
  actions:
    - {name: second wind, takes: bonus, on: self, heal: 1d10+$level}
    - level 2: {name: action surge, takes: free, uses: {level 2: 1, level 17: 2}, routine: yes,
                when: attacked}
  subclass: {level 3: champion}
  subclasses:
    champion:
      adds: {level 7: {initiative: $(($prof+1)/2)}}
      traits:
        - level 3: {name: improved critical, critical_faces: {level 3: 2, level 15: 3}}
        - level 18: {name: survivor, regenerate: "$(max(1, 5+$con))", when: hp <= 50%}
