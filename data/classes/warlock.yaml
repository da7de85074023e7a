# The warlock. data/characters.yaml credits the SRD.

2014:
  name: Warlock
  short_rest: [slots]
  strength: 8
  dexterity: 14
  constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
  intelligence: 10
  wisdom: 12
  charisma: {level 1: 16, level 4: 18, level 8: 20}
  spell_mod: $cha
  spells: [{level 1: hellish rebuke, level 5: ""}, {level 17: {spell: power word kill, uses: 1}},
           {level 13: {spell: finger of death, uses: 1}},
           counterspell, hold monster, fireball, hold person, {level 3: scorching ray, level 5: ""},
           {level 1: burning hands, level 5: ""}, eldritch blast]
  casts:
    eldritch blast: {level 2: {damage: 1d10+$mod}}
  hit_die: 8
  caster: pact
  trained: [wis, cha]
  weapons: [dagger]
  items: [{level 1: leather, level 2: ""}]
  unarmoured: {level 2: $(13+$dex)}
  subclass: fiend
  subclasses:
    fiend: {}
