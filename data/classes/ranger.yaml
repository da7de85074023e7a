# The ranger. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Ranger
  hit_die: 10
  trained: [str, dex]
  caster: half
  spell_mod: $wis
  calling: ranger
  strength: 12
  dexterity: {level 1: 16, level 4: 18, level 8: 20}
  constitution: {level 1: 14, level 19: 16}
  intelligence: 10
  wisdom: {level 1: 15, level 12: 17, level 16: 19}
  charisma: 8
  weapons: [longbow]
  items: [{level 1: leather, level 3: studded leather}]
  style: [{level 2: archery}]
  attacks: {level 5: 2}
  spells: [cure wounds, hunter's mark]
  subclass: {level 3: hunter}
  subclasses:
    hunter:
      traits: [{level 15: evasion}]
      actions:
        - level 11: {name: volley, uses: at will, attack: $weapon, count: 1, targets: 3}
        - level 3: {name: colossus slayer, takes: hit, damage: 1d8, when: target hp <= 99%}
