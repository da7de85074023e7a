# The bard. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  - &die {level 1: 1d6, level 5: 1d8, level 10: 1d10, level 15: 1d12}
  - &likely {level 1: margin >= -4, level 5: margin >= -5, level 10: margin >= -6, level 15: margin >= -8}
  - &narrow {level 1: margin <= 3, level 5: margin <= 4, level 10: margin <= 5, level 15: margin <= 7}
  - &inspires
    name: bardic inspiration
    takes: bonus
    pool: bardic inspiration
    on: allies
    range: 60
    when: [target is not bard, fallen = 0]
    effect:
      rules:
        - {trigger: would miss, when: [*likely, roll > 1], add: *die, cures: this}
        - {trigger: would fail a save, when: *likely, add: *die, cures: this}
  - &cuts {name: cutting words, trigger: a foe would hit, takes: reaction, pool: bardic inspiration, reduce: *die}
  - &keeps_its_dice {name: bardic inspiration, when: [target is not bard, fallen = 0, round = 1, bardic inspiration >= 4]}
  - &charm_or_fear save is charmed or save is frightened
  - &counters {takes: reaction, reroll: yes}
  - &valor
    also: [college of valor, valour, college of valour]
    covers: [extra attack]
    harmless: [martial training]
    attacks: {level 6: 2}
    wields: [simple, martial]
    unmodelled: [{level 3: combat inspiration}, {level 14: battle magic}]

strength: 8
dexterity: {level 1: 16, level 12: 18, level 16: 20}
constitution: {level 1: 13, level 19: 15}
intelligence: 10
wisdom: 12
charisma: {level 1: 16, level 4: 18, level 8: 20}
hit_die: 8
caster: full
spell_mod: $cha
trained: [dex, cha]
items: [{level 1: leather, level 3: studded leather}]
tags: [bard]
pools: {bardic inspiration: "$(max(1, $cha))"}
short_rest: {level 5: [bardic inspiration]}
subclass: lore
subclass_level: 3
covers: [spellcasting, bardic inspiration, font of inspiration, countercharm, magical secrets,
         superior inspiration, jack of all trades, words of creation, bard college, bard subclass]
harmless: [song of rest, expertise, ritual casting, bardic versatility]

2014:
  wields: [simple, hand crossbow, longsword, rapier, shortsword]
  weapons: [rapier]
  adds: {initiative: {level 2: $($prof/2)}} # jack of all trades
  spells: [healing word, mass cure wounds, power word kill, hold monster, hypnotic pattern,
           {level 10: cone of cold}, {level 14: disintegrate}, hold person, shatter,
           {level 1: sleep, level 5: ""}, faerie fire, vicious mockery]
  actions:
    - spells
    - *inspires
    - level 6: {name: countercharm, uses: at will, on: allies, targets: all, range: 30,
                when: ally is frightened or ally is charmed,
                effect: {advantage: [charmed saves, frightened saves], until: source's turn ends}}
  rules:
    - level 20: {name: superior inspiration, trigger: fight starts, when: bardic inspiration = 0,
                 restores: bardic inspiration}
  subclasses:
    lore:
      also: college of lore
      covers: [cutting words, additional magical secrets]
      harmless: [bonus proficiencies, peerless skill]
      spells: [{level 6: fireball}]
      actions: [*keeps_its_dice]
      rules:
        - {<<: *cuts, when: [*narrow, not critical, distance <= 60, target is not immune to charmed]}
    valor: *valor

2024:
  wields: [simple]
  weapons: [dagger]
  spells: [healing word, mass cure wounds, power word kill, {level 20: power word heal}, hold monster,
           hypnotic pattern, {level 10: cone of cold}, {level 11: disintegrate}, hold person, shatter,
           {level 1: dissonant whispers, level 9: ""}, faerie fire, vicious mockery]
  actions: [spells, *inspires]
  casts:
    words of creation: {level 20: {if: [[power word heal, power word kill]], more_targets: 1}}
  rules:
    - level 7: {<<: *counters, name: countercharm, trigger: would fail a save, when: *charm_or_fear,
                also: {<<: *counters, trigger: an ally would fail a save, when: [*charm_or_fear, distance <= 30]}}
    - level 18: {name: superior inspiration, trigger: fight starts, when: bardic inspiration < 2,
                 times: 2 - bardic inspiration, restores: bardic inspiration}
  subclasses:
    lore:
      also: college of lore
      covers: [cutting words, magical discoveries, peerless skill]
      harmless: [bonus proficiencies]
      spells: [{level 6: fireball}]
      actions: [*keeps_its_dice]
      rules:
        - {<<: *cuts, when: [*narrow, not critical, distance <= 60]}
        - level 14: {name: peerless skill, trigger: would miss, when: [margin >= -4, roll > 1],
                     pool: bardic inspiration, add: *die}
    valor: *valor
