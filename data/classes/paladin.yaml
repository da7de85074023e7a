# The paladin. docs/reference/martial-classes.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

2014:
  name: Paladin
  hit_die: 10
  trained: [wis, cha]
  caster: half
  spell_mod: $cha
  strength: {level 1: 16, level 4: 18, level 8: 20}
  dexterity: 10
  constitution: {level 1: 13, level 19: 15}
  intelligence: 8
  wisdom: 12
  charisma: {level 1: 16, level 12: 18, level 16: 20}
  weapons: [longsword]
  items: [{level 1: chain mail, level 5: splint, level 8: plate}, shield]
  style: [{level 2: dueling}]
  attacks: {level 5: 2}
  adds: {level 6: {saves: "$(max(1, $cha))"}}
  immune: [{level 7: charmed}, {level 10: frightened}]
  spells: [lesser restoration]
  tags: [paladin]
  short_rest: [channel divinity]
  traits:
    - level 6: {name: aura of protection, aura: {level 6: 10, level 18: 30}, saves: "$(max(1, $cha))",
                immune: [{level 7: charmed}, {level 10: frightened}]}
    - level 11: {name: improved divine smite, damage: "1d8[radiant]"}
  actions:
    - {name: lay on hands, uses: {level 1: 1, level 2: 2}, heal: {level 1: 5, level 2: $(5*$level/2)},
       range: 5}
    - spells
    - level 2: {name: divine smite, takes: hit, slot: 1, damage: 2d8, upcast: 1d8, type: radiant,
                magical: yes}
  subclass: {level 3: devotion}
  subclasses:
    devotion: {also: oath of devotion}
