# The cleric. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  - &turns {name: turn undead, pool: channel divinity, area: 30, targets: 4, save: wis $dc, magical: yes,
            when: target is undead}
  - &turned {name: turned, cannot: [act, react], until: damage, rounds: 10}
  - &strike {name: divine strike, takes: hit, damage: {level 1: 1d8, level 14: 2d8}, type: radiant}
  - &potent {if: [cantrip, gives damage], more_damage: $wis}
  - &preserves {name: preserve life, pool: channel divinity, heal: $(5*$level/2), targets: 2, at: 50%, range: 30}
  - &disciple {name: disciple of life,
               casts: {disciple of life: {if: [gives heal, not cantrip], more_healing: 2, healing_by_level: 1}}}
  - &supreme {name: supreme healing, casts: {supreme healing: {if: gives heal, highest: yes}}}
  # The counter says that the last thing that it did in this turn was to cast a spell.
  - &blessed
    name: blessed healer
    trigger: acts
    when: [spell, hp lost > 0]
    counters: {blessing: 1}
    per: turn
    count: blessing
    otherwise: {reset: blessing}
    also: {trigger: an ally is healed, when: blessing = 1, heal: 3, reset: blessing}
  - &flare {name: warding flare, trigger: is attacked, takes: reaction, pool: warding flare,
            when: [blow, distance <= 30], disadvantage: yes}
  - &flare_for_allies {trigger: an ally is attacked, takes: reaction, pool: warding flare,
                       when: [blow, distance <= 30], disadvantage: yes}
  - &dawn {name: radiance of the dawn, pool: channel divinity, area: 30, damage: 2d10+$level, type: radiant,
           save: con $dc half, magical: yes}
  - &priest {name: war priest, takes: bonus, uses: "$(max(1, $wis))", attack: $weapon, count: 1}
  - &guided {name: guided strike, trigger: would miss, when: [margin >= -10, roll > 1], pool: channel divinity,
             add: 10}
  - &guides_allies {trigger: an ally would miss, takes: reaction, pool: channel divinity,
                    when: [margin >= -10, roll > 1, distance <= 30], add: 10}

strength: 15
dexterity: 10
constitution: {level 1: 14, level 12: 16, level 16: 18, level 19: 20}
intelligence: 8
wisdom: {level 1: 16, level 4: 18, level 8: 20}
charisma: 12
hit_die: 8
caster: full
spell_mod: $wis
trained: [wis, cha]
weapons: [mace]
items: [{level 1: chain mail, level 5: splint, level 8: plate}, shield]
spells: [heal, mass cure wounds, mass healing word, healing word, cure wounds, lesser restoration,
         revivify, fire storm, spirit guardians, harm, flame strike, bless, spiritual weapon,
         hold person, guiding bolt, sacred flame]
subclass: life

2014:
  wields: [simple]
  covers: [spellcasting, divine domain, channel divinity, turn undead, destroy undead, domain spells,
           {level 20: divine intervention}, divine intervention improvement]
  harmless: [ritual casting, cantrip versatility]
  pools: {channel divinity: {level 2: 1, level 6: 2, level 18: 3}}
  short_rest: {level 2: [channel divinity]}
  actions:
    - level 2:
        <<: *turns
        effect:
          - level 5: {name: destroyed, outcome: dies,
                      only: {level 5: target challenge < 1, level 8: target challenge <= $(($level-5)/3),
                             level 17: target challenge <= 4}}
          - *turned
    # Before level 20 it fails too often to be worth an action.
    - level 20: {name: divine intervention, range: 60, heal: 175, targets: 4}
  subclasses:
    life:
      also: life domain
      covers: [preserve life, blessed healer, divine strike, life domain spells]
      harmless: [bonus proficiency]
      actions: [{level 2: *preserves}, {level 8: *strike}]
      rules: [{level 6: *blessed}]
      parts: [*disciple, {level 17: *supreme}]
    light:
      also: light domain
      covers: [warding flare, radiance of the dawn, improved flare, potent spellcasting, light domain spells]
      harmless: [bonus cantrip]
      pools: {warding flare: "$(max(1, $wis))"}
      spells: [fireball, {level 1: burning hands, level 5: ""}]
      actions: [{level 2: *dawn}]
      rules: [{<<: *flare, also: {level 6: *flare_for_allies}}]
      casts: {potent spellcasting: {level 8: *potent}}
      unmodelled: [{level 17: corona of light}]
    war:
      also: war domain
      covers: [war priest, guided strike, war god's blessing, divine strike, avatar of battle, war domain spells]
      harmless: [bonus proficiency, bonus proficiencies]
      wields: [simple, martial]
      resist: [{level 17: nonmagical}]
      actions: [{<<: *priest, when: attacked}, {level 8: {<<: *strike, type: "", magical: yes}}]
      rules: [{level 2: {<<: *guided, also: {level 6: *guides_allies}}}]

2024:
  wields: [simple, martial] # as a protector
  covers: [spellcasting, cleric subclass, divine order, protector, channel divinity, divine spark, turn undead,
           sear undead, blessed strikes, improved blessed strikes, divine intervention]
  harmless: [thaumaturge]
  unmodelled: [{level 20: greater divine intervention}]
  pools: {channel divinity: {level 2: 2, level 6: 3, level 18: 4}}
  short_rest_one: {level 2: [channel divinity]}
  actions:
    - level 2:
        <<: *turns
        damage: {level 5: "$(max(1, $wis))d8[radiant]"}
        effect: {<<: *turned, until: [damage, source falls]}
    - level 10: {name: divine intervention, spell_level: 5, uses: 1, range: 60, area: 10,
                 damage: "5d6[fire]+5d6[radiant]", save: dex $dc half}
    - level 2: {name: divine spark, pool: channel divinity, range: 30, needs_sight: yes, magical: yes,
                damage: &spark {level 1: 1d8+$wis, level 7: 2d8+$wis, level 13: 3d8+$wis, level 18: 4d8+$wis},
                type: radiant, save: con $dc half}
    - level 2: {name: healing spark, pool: channel divinity, range: 30, heal: *spark, when: target is down}
  parts:
    - level 7: {name: potent spellcasting, option: usual, casts: {potent spellcasting: *potent},
                rules: [{level 14: {name: improved blessed strikes, trigger: deals damage, when: cantrip,
                                    on: self, temp_hp: "$(max(1, 2*$wis))"}}]}
    - level 7: {name: divine strike, option: yes, actions: [*strike]}
  subclasses:
    life:
      also: life domain
      covers: [preserve life, blessed healer, life domain spells]
      # Preserve life is the better use of a channel, unless the spark ends a foe.
      actions: [*preserves, {name: divine spark, when: target hp <= $(4+$level)}]
      rules: [{level 6: *blessed}]
      parts: [*disciple, {level 17: *supreme}]
    light:
      also: light domain
      covers: [warding flare, radiance of the dawn, improved warding flare, light domain spells]
      pools: {warding flare: "$(max(1, $wis))"}
      short_rest: {level 6: [warding flare]}
      spells: [fireball]
      actions: [*dawn]
      rules:
        - {<<: *flare, temp_hp: {level 6: 2d6+$wis},
           also: {<<: *flare_for_allies, on: target, temp_hp: {level 6: 2d6+$wis}}}
      unmodelled: [{level 17: corona of light}]
    war:
      also: war domain
      covers: [war priest, guided strike, avatar of battle, war domain spells]
      resist: {level 17: [bludgeoning, piercing, slashing]}
      short_rest: [war priest]
      actions: [*priest]
      rules: [{<<: *guided, also: *guides_allies}]
      unmodelled: [{level 6: war god's blessing}]
