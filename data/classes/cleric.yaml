# The cleric. data/characters.yaml credits the SRD.

2014:
  name: Cleric
  short_rest: [channel divinity]
  strength: 15
  dexterity: 10
  constitution: {level 1: 14, level 12: 16, level 16: 18, level 19: 20}
  intelligence: 8
  wisdom: {level 1: 16, level 4: 18, level 8: 20}
  charisma: 12
  pools: {level 2: {channel divinity: {level 2: 1, level 6: 2, level 18: 3}}}
  spell_mod: $wis
  spells: [heal, mass cure wounds, mass healing word, healing word, cure wounds, lesser restoration,
           revivify, fire storm, spirit guardians, harm, flame strike, bless, spiritual weapon,
           hold person, guiding bolt, sacred flame]
  actions:
    - level 2: {name: turn undead, pool: channel divinity, area: 30, targets: 4, save: wis $dc, magical: yes,
                effect: {name: turned, cannot: [act, react], until: damage, rounds: 10},
                when: target is undead}
    - level 2: {name: preserve life, pool: channel divinity, heal: $(5*$level/2), targets: 2, at: 50%,
                range: 30}
    - spells
    - level 8: {name: divine strike, takes: hit, damage: {level 8: 1d8, level 14: 2d8}, type: radiant}
  hit_die: 8
  caster: full
  trained: [wis, cha]
  weapons: [mace]
  items: [{level 1: chain mail, level 5: splint, level 8: plate}, shield]
  subclass: life
  subclasses:
    life:
      casts: # Disciple of Life
        heal: {heal: 78, upcast: 11}
        mass cure wounds: {heal: 3d8+$($mod+7), upcast: 1d8+1}
        mass healing word: {heal: 1d4+$($mod+5), upcast: 1d4+1}
        healing word: {heal: 1d4+$($mod+3), upcast: 1d4+1}
        cure wounds: {heal: 1d8+$($mod+3), upcast: 1d8+1}
