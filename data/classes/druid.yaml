# The druid. data/characters.yaml credits the SRD.

2014:
  name: Druid
  calling: druid
  strength: 8
  dexterity: 14
  constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
  intelligence: 12
  wisdom: {level 1: 16, level 4: 18, level 8: 20}
  charisma: 10
  spell_mod: $wis
  spells: [heal, mass cure wounds, healing word, sunburst, fire storm, ice storm, blight, call lightning,
           moonbeam, faerie fire, {level 1: thunderwave, level 11: ""}, produce flame]
  hit_die: 8
  caster: full
  trained: [int, wis]
  weapons: [scimitar]
  items: [{level 1: leather, level 3: studded leather}, shield]
  subclass: land
  subclasses:
    land:
      immune: {level 10: [poison, poisoned]}
