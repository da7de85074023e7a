# The bard. data/characters.yaml credits the SRD.

2014:
  name: Bard
  short_rest: {level 5: [bardic inspiration]}
  strength: 8
  dexterity: {level 1: 16, level 12: 18, level 16: 20}
  constitution: {level 1: 13, level 19: 15}
  intelligence: 10
  wisdom: 12
  charisma: {level 1: 16, level 4: 18, level 8: 20}
  spell_mod: $cha
  spells: [healing word, mass cure wounds, power word kill, hold monster, hypnotic pattern,
           {level 6: fireball}, {level 10: cone of cold}, {level 14: disintegrate}, hold person, shatter,
           {level 1: sleep, level 5: ""}, faerie fire, vicious mockery]
  actions:
    - spells
    - {name: bardic inspiration, takes: bonus, uses: "$(max(1, $cha))", on: allies, range: 60,
       when: target is not bard,
       effect: {to_hit: {level 1: 1d6, level 5: 1d8, level 10: 1d10, level 15: 1d12}, until: it attacks}}
  tags: [bard]
  hit_die: 8
  caster: full
  trained: [dex, cha]
  weapons: [rapier]
  items: [{level 1: leather, level 3: studded leather}]
  subclass: lore
  subclasses:
    lore: {}
