# The rogue. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Rogue
  hit_die: 8
  trained: [dex, int]
  strength: 8
  dexterity: {level 1: 16, level 4: 18, level 8: 20}
  constitution: {level 1: 14, level 10: 16, level 12: 18, level 16: 20}
  intelligence: 12
  wisdom: {level 1: 15, level 19: 17}
  charisma: 10
  weapons: [rapier]
  items: [{level 1: leather, level 3: studded leather}]
  parts: [{level 15: {trained: [wis]}}]
  traits: [{level 2: {name: cunning action, disengages: yes}}, {level 7: evasion}]
  actions:
    - level 2: {name: hide, takes: bonus, uses: at will, stealth: $($dex+2*$prof), effect: hiding}
    - {name: sneak attack, takes: hit, damage: $(($level+1)/2)d6,
       when: [advantage or ally beside target, not disadvantage]}
    - level 5: {name: uncanny dodge, takes: reaction, halves: yes}
  subclass: {level 3: thief}
  subclasses:
    thief: {harmless: [second-story work]}
