# Ready-made spells. docs/reference/characters.md explains them, and src/read/catalogue/template.h
# the $ and `level N`. spells-2024.yaml has the forms of 2024, and spell-names.yaml other names.
#
# The figures under 5e are from the SRD 5.1. This work includes material taken from the System
# Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at
# https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
#
# Those that only 2024 has are from the SRD 5.2, which spells-2024.yaml credits.
# old-school-spells.yaml has the old-school ones.
#
# A `when` says whom a spell can affect, what it follows from, or when it is wanted if casters cannot
# weigh that. The order is that of `plays: listed`. One that is a list is its casting, and then what
# it does round by round, where `upcast` serves only `cast_at`.
#
# A touch is a range of 5, and what is played as on its caster has none. A cube is a radius of half
# its side. A save with advantage is two saves, of which one must be made.

parts:
  - &held {on: self, concentration: yes, rounds: 10}
  - &minute {concentration: yes, rounds: 10}
  - &later {uses: at will, magical: yes}
  # With no field, foes are taken to keep out of a lasting area, all but one in each round.
  - &zone {takes: aura, stays: yes, uses: at will, magical: yes, targets: 1}
  - &summoned {condition: conjured, concentration: yes}
  - &leaves {on: self, effect: flees, when: hp <= 25%}
  - &walks_out [{trigger: moves, when: feet >= 15, cures: this}]
  - &ends_by_casting [{trigger: acts, when: spell, cures: this}]
  - &unearthly "attacker is aberration or attacker is celestial or attacker is elemental or attacker is fey or attacker is fiend or attacker is undead"

5e:
  shield: {spell_level: 1, takes: reaction, effect: {ac: 5, until: its turn}}
  counterspell: {spell_level: 3, range: 60, needs_sight: yes, takes: reaction, trigger: spell, counters: $mod}
  hellish rebuke: {spell_level: 1, range: 60, needs_sight: yes, takes: reaction, trigger: hurt, damage: 2d10,
                   type: fire, upcast: 1d10, save: dex $dc half}

  # These last for an hour or more, so they are cast before the fight.
  mage armor: {spell_level: 1, takes: start, effect: {base_ac: $(13+$dex)}}
  barkskin: {spell_level: 2, takes: start, effect: {min_ac: 16, concentration: yes}}
  stoneskin: {spell_level: 4, takes: start, effect: {resist: nonmagical, concentration: yes}}
  mind blank: {spell_level: 8, takes: start, effect: {immune: [psychic, charmed]}}
  foresight: {spell_level: 9, takes: start, effect: {advantage: [attacks, saves], attacked_with: disadvantage}}
  death ward: {spell_level: 4, takes: start, effect: {rules: [{trigger: would fall, leaves: 1, cures: this}]}}
  aid: {spell_level: 2, takes: start, on: allies, targets: 3, temp_hp: 5, upcast: 5}
  false life: {spell_level: 1, takes: start, temp_hp: 1d4+4, upcast: 5}
  darkvision: {spell_level: 2, takes: start, effect: {darkvision: 60}}
  regenerate: {spell_level: 7, takes: start,
               effect: {regenerate: 1, rules: [{trigger: turn starts, when: it is down, heal: 1}]}}
  magic circle: {spell_level: 3, takes: start, on: allies, targets: 4,
                 when: foe is celestial or foe is elemental or foe is fey or foe is fiend or foe is undead,
                 effect: {immune: [charmed, frightened],
                          rules: [{trigger: is attacked, when: *unearthly, disadvantage: yes}]}}
  conjure elemental: {spell_level: 5, takes: start, summons: air elemental, effect: *summoned}
  conjure minor elementals: {spell_level: 4, takes: start, summons: gargoyle, effect: *summoned}
  conjure fey: {spell_level: 6, takes: start, summons: mammoth, effect: *summoned}
  conjure celestial: {spell_level: 7, takes: start, summons: couatl, effect: *summoned}

  # Healing and cures.
  power word heal: {spell_level: 9, range: 60, heal: 1000,
                    cures: [charmed, frightened, paralyzed, poisoned, stunned]}
  mass heal: {spell_level: 9, range: 60, heal: 175, targets: 4, cures: blinded}
  heal: {spell_level: 6, range: 60, heal: 70, upcast: 10}
  mass cure wounds: {spell_level: 5, range: 60, heal: 3d8+$mod, upcast: 1d8, targets: 6}
  mass healing word: {spell_level: 3, range: 60, takes: bonus, heal: 1d4+$mod, upcast: 1d4, targets: 6}
  healing word: {spell_level: 1, range: 60, takes: bonus, heal: 1d4+$mod, upcast: 1d4}
  cure wounds: {spell_level: 1, range: 5, heal: 1d8+$mod, upcast: 1d8}
  goodberry: {spell_level: 1, range: 5, heal: 1, when: target is down}
  lesser restoration: {spell_level: 2, range: 5, cures: [paralyzed, blinded, poisoned]}
  greater restoration: {spell_level: 5, range: 5, cures: [charmed, petrified, feeblemind, bestow curse]}
  revivify: {spell_level: 3, range: 5, revives: yes}
  dispel magic:
    {spell_level: 3, range: 120, cures: magic,
     when: "target is incapacitated or target is charmed or target is frightened or target is restrained
       or target is blinded or target is slow or target is confusion or target is polymorph
       or target is suggestion or target is bestow curse or target is bane"}
  calm emotions: {spell_level: 2, range: 60, targets: 4, cures: [charmed, frightened],
                  effect: {<<: *minute, immune: [charmed, frightened]},
                  when: [target is humanoid, target is charmed or target is frightened]}
  freedom of movement: {spell_level: 4, range: 5, cures: [grappled, restrained],
                        effect: {immune: [paralyzed, restrained, grappled]}}
  protection from poison: {spell_level: 2, range: 5, cures: poisoned,
                           effect: {resist: poison, advantage: poisoned saves}}
  daylight: {spell_level: 3, range: 60, targets: all, cures: darkness, effect: {darkvision: 120},
             when: light is dark or target is darkness}

  meteor swarm: {spell_level: 9, range: 5280, area: 40, damage: "20d6[fire]+20d6[bludgeoning]",
                 save: dex $dc half}
  power word kill: {spell_level: 9, range: 60, needs_sight: yes, on: foes, hp_pool: 100, targets: 1,
                    effect: {outcome: dies}, when: target hp <= 100}
  shapechange: {spell_level: 9, summons: marilith,
                effect: {condition: in its place, rules: [{trigger: effect ends, effect: flees}]}}
  weird: {spell_level: 9, range: 120, area: 30, save: wis $dc,
          effect: {<<: *minute, condition: frightened, ongoing: "4d10[psychic]", until: save}}
  storm of vengeance:
    - {spell_level: 9, range: 5280, area: 360, damage: 2d6, type: thunder, save: con $dc,
       effect: {<<: *held, name: storm of vengeance}}
    - {<<: *later, name: storm's lightning, uses: 1, range: 5280, takes: free, targets: 6, damage: 10d6,
       type: lightning, save: dex $dc half, when: [self is storm of vengeance, round >= 3]}
  true polymorph: {spell_level: 9, range: 30, needs_sight: yes, save: wis $dc,
                   effect: {name: polymorph, cannot: [act, react], until: damage, concentration: yes}}
  power word stun: {spell_level: 8, range: 60, needs_sight: yes, on: foes, hp_pool: 150, targets: 1,
                    effect: {condition: stunned, repeat: con $dc}, when: target hp <= 150}
  holy aura: {spell_level: 8, range: 30, on: allies, targets: all,
              effect: {<<: *minute, advantage: saves, attacked_with: disadvantage,
                       rules: [{trigger: is hit, when: [melee, attacker is fiend or attacker is undead],
                                on: attacker, save: con $dc, effect: {condition: blinded, rounds: 10}}]}}
  sunburst: {spell_level: 8, range: 150, area: 60, damage: 12d6, type: radiant, save: con $dc half,
             effect: {condition: blinded, until: save, rounds: 10}}
  incendiary cloud:
    - {spell_level: 8, range: 150, area: 20, stays: yes, damage: 10d8, type: fire, save: dex $dc half,
       effect: {<<: *held, name: incendiary cloud}}
    - {<<: *zone, name: embers, area: 20, damage: 10d8, type: fire, save: dex $dc half,
       when: self is incendiary cloud}
  dominate monster: {spell_level: 8, range: 60, needs_sight: yes, save: wis $dc,
                     effect: {condition: dominated, save: wis $dc, until: save when hurt, concentration: yes}}
  maze: {spell_level: 8, range: 60, needs_sight: yes, on: foes,
         effect: {name: maze, condition: banished, repeat: int 20, concentration: yes}}
  feeblemind: {spell_level: 8, range: 150, needs_sight: yes, hit: 100%, damage: 4d6, type: psychic,
               effect: {cannot: cast, save: int $dc}}
  befuddlement: {spell_level: 8, range: 150, needs_sight: yes, damage: 10d12, type: psychic,
                 save: int $dc half, effect: {name: feeblemind, cannot: cast}}
  earthquake:
    - {spell_level: 8, range: 500, area: 100, stays: yes, save: dex $dc,
       effect: [prone, {<<: *held, name: earthquake}]}
    - {<<: *zone, name: tremors, area: 100, targets: all, save: dex $dc, effect: prone,
       when: self is earthquake}
  antimagic field: {spell_level: 8, on: self, effect: {immune_to_spells: 9, cannot: cast, concentration: yes}}
  divine word:
    {spell_level: 7, range: 30, needs_sight: yes, takes: bonus, targets: all, save: cha $dc,
     effect: [{name: slain, outcome: dies, only: target hp <= 20},
              {name: sent home, outcome: flees,
               only: target is celestial or target is elemental or target is fey or target is fiend},
              {condition: stunned, only: target hp <= 30}, {condition: blinded, only: target hp <= 40}]}
  delayed blast fireball: {spell_level: 7, range: 150, area: 20, damage: 12d6, type: fire, upcast: 1d6,
                           save: dex $dc half}
  fire storm: {spell_level: 7, range: 150, area: 15, damage: 7d10, type: fire, targets: 6, save: dex $dc half}
  prismatic spray: {spell_level: 7, area: 60, shape: cone, damage: 10d6, save: dex $dc half}
  reverse gravity: {spell_level: 7, range: 100, area: 50, save: dex $dc,
                    effect: {<<: *minute, name: held aloft, cannot: [move, attack],
                             rules: [{trigger: effect ends, on: self, damage: 10d6 bludgeoning}]}}
  forcecage: {spell_level: 7, range: 100, on: foes,
              effect: {name: caged, away: yes, cannot: [act, react], rounds: 10,
                       only: target size <= large}}
  chain lightning: {spell_level: 6, range: 150, needs_sight: yes, damage: 10d8, type: lightning, targets: 4,
                    upcast_targets: 1, save: dex $dc half}
  circle of death: {spell_level: 6, range: 150, area: 60, damage: 8d6, type: necrotic, upcast: 2d6,
                    save: con $dc half}
  freezing sphere: {spell_level: 6, range: 300, area: 60, damage: 10d6, type: cold, upcast: 1d6,
                    save: con $dc half}
  finger of death: {spell_level: 7, range: 60, needs_sight: yes, damage: 7d8+30, type: necrotic,
                    save: con $dc half}
  disintegrate: {spell_level: 6, range: 60, needs_sight: yes, damage: 10d6+40, type: force, upcast: 3d6,
                 save: dex $dc, at_zero: destroyed}
  plane shift: {spell_level: 7, range: 5, bonus: $bonus,
                effect: {name: sent to another plane, outcome: flees, save: cha $dc}}
  arcane sword:
    - {spell_level: 7, range: 60, bonus: $bonus, damage: 3d10, type: force,
       effect: {<<: *held, name: arcane sword}}
    - {<<: *later, name: hovering sword, range: 60, takes: bonus, bonus: $bonus, damage: 3d10, type: force,
       when: self is arcane sword}
  sunbeam:
    - {spell_level: 6, area: 60, shape: line, damage: 6d8, type: radiant, save: con $dc half,
       effect: [{condition: blinded, until: source's turn starts}, {<<: *held, name: sunbeam}]}
    - {<<: *later, name: beam of sunlight, area: 60, shape: line, damage: 6d8, type: radiant,
       save: con $dc half, effect: {condition: blinded, until: source's turn starts}, when: self is sunbeam}
  mass suggestion: {spell_level: 6, range: 60, needs_sight: yes, targets: 12, save: wis $dc,
                    effect: {name: suggestion, cannot: act, until: damage,
                             only: target is not immune to charmed}}
  globe of invulnerability: {spell_level: 6, effect: {<<: *minute, immune_to_spells: 5}}
  spirit guardians:
    - {spell_level: 3, effect: {name: spirit guardians, concentration: yes, rounds: 100}}
    - {<<: *later, name: guardian spirits, takes: aura, area: 15, damage: 3d8, type: radiant, upcast: 1d8,
       save: wis $dc half, when: self is spirit guardians}
  harm: {spell_level: 6, range: 60, needs_sight: yes, damage: 14d6, type: necrotic, save: con $dc half,
         at_zero: left at 1, effect: {drains: necrotic}}
  eyebite:
    - {spell_level: 6, range: 60, needs_sight: yes, save: wis $dc,
       effect: [{<<: *minute, condition: asleep}, {<<: *held, name: eyebite}]}
    - {<<: *later, name: dread gaze, range: 60, needs_sight: yes, save: wis $dc,
       effect: {condition: asleep, rounds: 10, until: [damage, source falls]}, when: self is eyebite}
  flesh to stone:
    {spell_level: 6, range: 60, needs_sight: yes, save: con $dc,
     effect: {<<: *minute, name: hardening, condition: restrained,
              # The tally is 1 for a failed save, and 4 for one that is made.
              rules: [{trigger: turn ends, counters: {tally: 15}, on: self, save: con $dc, count: tally,
                       saved: {count: {tally: 4}}},
                      {trigger: turn ends, when: tally >= 12, cures: this},
                      {trigger: turn ends, when: tally = 3 or tally = 7 or tally = 11, cures: this,
                       effect: petrified}]}}
  irresistible dance: {spell_level: 6, range: 30, needs_sight: yes, on: foes,
                       effect: {<<: *minute, cannot: move, disadvantage: [attacks, dex saves],
                                attacked_with: advantage, repeat: wis $dc,
                                only: target is not immune to charmed}}
  hold monster: {spell_level: 5, range: 90, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                 effect: {<<: *minute, condition: paralyzed, until: save}, when: target is not undead}
  cone of cold: {spell_level: 5, area: 60, shape: cone, damage: 8d8, type: cold, upcast: 1d8,
                 save: con $dc half}
  cloudkill:
    - {spell_level: 5, range: 120, area: 20, stays: yes, damage: 5d8, type: poison, upcast: 1d8,
       save: con $dc half, effect: {<<: *held, name: cloudkill, rounds: 100}}
    - {<<: *zone, name: killing cloud, area: 20, damage: 5d8, type: poison, upcast: 1d8, save: con $dc half,
       when: self is cloudkill}
  insect plague:
    - {spell_level: 5, range: 300, area: 20, stays: yes, damage: 4d10, type: piercing, upcast: 1d10,
       save: con $dc half, effect: {<<: *held, name: insect plague, rounds: 100}}
    - {<<: *zone, name: locusts, area: 20, damage: 4d10, type: piercing, upcast: 1d10, save: con $dc half,
       when: self is insect plague}
  blade barrier:
    - {spell_level: 6, range: 90, area: 100, shape: wall, stays: yes, targets: 3, damage: 6d10, type: slashing,
       save: dex $dc half, effect: {<<: *held, name: blade barrier, rounds: 100}}
    - {<<: *zone, name: whirling blades, area: 100, shape: wall, damage: 6d10, type: slashing,
       save: dex $dc half, when: self is blade barrier}
  wall of ice:
    - {spell_level: 6, range: 120, area: 60, shape: wall, stays: yes, damage: 10d6, type: cold, upcast: 2d6,
       save: dex $dc half, effect: {<<: *held, name: wall of ice, rounds: 100}}
    - {<<: *zone, name: frigid air, area: 60, shape: wall, damage: 5d6, type: cold, upcast: 1d6,
       save: con $dc half, when: self is wall of ice}
  wall of thorns:
    - {spell_level: 6, range: 120, area: 60, shape: wall, stays: yes, damage: 7d8, type: piercing, upcast: 1d8,
       save: dex $dc half, effect: {<<: *held, name: wall of thorns, rounds: 100}}
    - {<<: *zone, name: thorns, area: 60, shape: wall, damage: 7d8, type: slashing, upcast: 1d8,
       save: dex $dc half, when: self is wall of thorns}
  flame strike: {spell_level: 5, range: 60, area: 10, damage: "4d6[fire]+4d6[radiant]", upcast: 1d6,
                 save: dex $dc half}
  wall of force: {spell_level: 5, range: 120, on: foes,
                  effect: {<<: *minute, name: walled in, away: yes, cannot: [act, react],
                           only: target size <= huge}}
  wall of stone: {spell_level: 5, range: 120, save: dex $dc,
                  effect: {<<: *minute, name: walled in, away: yes, cannot: [act, react],
                           only: target size <= huge}}
  dominate person: {spell_level: 5, range: 60, needs_sight: yes, save: wis $dc, when: target is humanoid,
                    effect: {<<: *minute, condition: dominated, save: wis $dc, until: save when hurt}}
  dominate beast: {spell_level: 4, range: 60, needs_sight: yes, save: wis $dc, when: target is beast,
                   effect: {<<: *minute, condition: dominated, save: wis $dc, until: save when hurt}}
  animate objects:
    - {spell_level: 5, effect: {<<: *minute, name: animate objects}}
    - {name: flying objects, range: 120, takes: bonus, uses: at will, count: 10, bonus: 8, damage: 1d4+4,
       type: bludgeoning, when: self is animate objects}
  arcane hand:
    - {spell_level: 5, range: 120, bonus: $bonus, damage: 4d8, type: force, upcast: 2d8,
       effect: {<<: *held, name: arcane hand}}
    - {<<: *later, name: clenched fist, range: 120, takes: bonus, bonus: $bonus, damage: 4d8, type: force,
       upcast: 2d8, when: self is arcane hand}
  telekinesis:
    - {spell_level: 5, range: 60, needs_sight: yes, save: str $dc,
       effect: [{condition: restrained, until: source's turn ends, only: target size <= huge},
                {<<: *held, name: telekinesis, rounds: 100}]}
    - {<<: *later, name: telekinetic grip, range: 60, needs_sight: yes, save: str $dc,
       effect: {condition: restrained, until: source's turn ends, only: target size <= huge},
       when: self is telekinesis}
  contagion:
    {spell_level: 5, range: 5, bonus: $bonus,
     effect: {name: blinding sickness, condition: blinded, disadvantage: wis saves,
              rules: [{trigger: turn ends, counters: {tally: 3}, on: self, save: con $dc, saved: {count: tally}},
                      {trigger: turn ends, when: tally >= 3, cures: this}]}}
  modify memory: {spell_level: 5, range: 30, needs_sight: yes, save: wis $dc,
                  effect: {<<: *minute, condition: [charmed, incapacitated], save: wis $dc, until: damage}}
  summon dragon:
    - {spell_level: 5, effect: {name: summon dragon, concentration: yes}}
    - {<<: *later, name: spirit's claws, range: 60, takes: free, count: 2, bonus: $bonus, damage: 1d6+9,
       type: piercing, when: self is summon dragon}
    - {<<: *later, name: spirit's breath, area: 30, shape: cone, takes: free, damage: 2d6, type: fire,
       save: dex $dc half, when: self is summon dragon}
  banishment: {spell_level: 4, range: 60, needs_sight: yes, save: cha $dc, upcast_targets: 1,
               effect: {<<: *minute, condition: banished}}
  polymorph: {spell_level: 4, range: 60, needs_sight: yes, save: wis $dc,
              effect: {name: polymorph, cannot: [act, react], until: damage, concentration: yes}}
  resilient sphere: {spell_level: 4, range: 30, save: dex $dc,
                     effect: {<<: *minute, away: yes, cannot: [act, react], only: target size <= large}}
  greater invisibility: {spell_level: 4, range: 5, on: allies, effect: {<<: *minute, condition: invisible}}
  haste: {spell_level: 3, range: 30, on: allies,
          effect: {<<: *minute, ac: 2, advantage: dex saves, extra_attack: yes}}
  hypnotic pattern: {spell_level: 3, range: 120, area: 15, save: wis $dc,
                     effect: {<<: *minute, condition: [charmed, incapacitated], until: damage}}
  vitriolic sphere: {spell_level: 4, range: 150, area: 20, damage: 10d4, type: acid, upcast: 2d4,
                     save: dex $dc half, effect: {ongoing: "5d4[acid]", rounds: 1}}
  fireball: {spell_level: 3, range: 150, area: 20, damage: 8d6, type: fire, upcast: 1d6, save: dex $dc half}
  lightning bolt: {spell_level: 3, area: 100, shape: line, damage: 8d6, type: lightning, upcast: 1d6,
                   save: dex $dc half}
  ice storm: {spell_level: 4, range: 300, area: 20, damage: "2d8[bludgeoning]+4d6[cold]", upcast: 1d8,
              save: dex $dc half}
  wall of fire:
    - {spell_level: 4, range: 120, area: 60, shape: wall, stays: yes, damage: 5d8, type: fire, upcast: 1d8,
       save: dex $dc half, effect: {<<: *held, name: wall of fire}}
    - {<<: *zone, name: wall's flames, area: 60, shape: wall, hit: 100%, damage: 5d8, type: fire, upcast: 1d8,
       when: self is wall of fire}
  black tentacles: {spell_level: 4, range: 90, area: 10, damage: 3d6, type: bludgeoning, save: dex $dc,
                    effect: {<<: *minute, condition: restrained, ongoing: "3d6[bludgeoning]", escape: $dc}}
  confusion:
    {spell_level: 4, range: 90, area: 10, save: wis $dc,
     effect: {<<: *minute, name: confusion, cannot: react, until: save,
              rules: [{trigger: turn starts, roll: 1d10,
                       table: {1-6: {effect: {name: dazed, cannot: act, rounds: 1}},
                               7-8: {effect: {condition: confused, rounds: 1}}}}]}}
  compulsion: {spell_level: 4, range: 30, needs_sight: yes, targets: all, save: wis $dc,
               effect: {<<: *minute, pushes: 30, cannot: approach its source, until: save,
                        only: target is not immune to charmed}}
  guardian of faith:
    - {spell_level: 4, range: 30, area: 10, stays: yes, damage: 20, type: radiant, save: dex $dc half,
       effect: {name: guardian of faith, on: self}, when: self is not guardian of faith}
    - {<<: *zone, name: guardian's sword, uses: 2, area: 10, damage: 20, type: radiant, save: dex $dc half,
       when: self is guardian of faith}
  faithful hound:
    - {spell_level: 4, effect: {name: faithful hound}}
    - {<<: *later, name: hound's bite, range: 5, takes: free, bonus: $bonus, damage: 4d8, type: piercing,
       when: self is faithful hound}
  phantasmal killer: {spell_level: 4, range: 120, needs_sight: yes, save: wis $dc,
                      effect: {<<: *minute, condition: frightened, ongoing: "4d10[psychic]", until: save}}
  blight: {spell_level: 4, range: 30, needs_sight: yes, damage: 8d8, type: necrotic, upcast: 1d8,
           save: con $dc half, when: [target is not undead, target is not construct]}
  conjure woodland beings: {spell_level: 4, summons: dryad, how_many: 2, effect: *summoned}
  giant insect: {spell_level: 4, summons: giant scorpion, effect: *summoned}
  conjure animals: {spell_level: 3, summons: dire wolf, how_many: 2, effect: *summoned}
  fear: {spell_level: 3, area: 30, shape: cone, save: wis $dc,
         effect: {<<: *minute, condition: frightened, cannot: act, until: save}}
  slow: {spell_level: 3, range: 120, area: 20, save: wis $dc,
         effect: {<<: *minute, name: slow, ac: -2, slowed: half, until: save,
                  cannot: [react, multiattack, take a bonus action],
                  rules: [{trigger: rolls a save, when: save is dex, reduce: 2}]}}
  stinking cloud:
    - {spell_level: 3, range: 90, area: 20, stays: yes, save: con $dc,
       effect: [{name: retching, cannot: act, rounds: 1, only: target is not immune to poisoned},
                {<<: *held, name: stinking cloud}]}
    - {<<: *zone, name: foul gas, area: 20, save: con $dc, when: self is stinking cloud,
       effect: {name: retching, cannot: act, rounds: 1, only: target is not immune to poisoned}}
  call lightning:
    - {spell_level: 3, range: 120, area: 5, damage: 3d10, type: lightning, upcast: 1d10, save: dex $dc half,
       effect: {<<: *held, name: call lightning, rounds: 100}}
    - {<<: *later, name: called bolt, range: 120, area: 5, damage: 3d10, type: lightning, upcast: 1d10,
       save: dex $dc half, when: self is call lightning}
  vampiric touch:
    - {spell_level: 3, range: 5, bonus: $bonus, damage: 3d6, type: necrotic, upcast: 1d6,
       effect: {<<: *held, name: vampiric touch,
                rules: [{trigger: deals damage, when: attack is vampiric, heal: damage / 2}]}}
    - {<<: *later, name: vampiric hand, range: 5, bonus: $bonus, damage: 3d6, type: necrotic, upcast: 1d6,
       when: self is vampiric touch}
  bestow curse:
    {spell_level: 3, range: 5, save: wis $dc,
     effect: {<<: *minute, name: bestow curse,
              rules: [{trigger: turn starts, on: self, save: wis $dc,
                       effect: {name: dazed, cannot: act, rounds: 1}}]}}
  sleet storm:
    - {spell_level: 3, range: 150, area: 40, stays: yes, save: dex $dc,
       effect: [prone, {<<: *held, name: sleet storm}]}
    - {<<: *zone, name: slick ice, area: 40, save: dex $dc, effect: prone, when: self is sleet storm}
  wind wall: {spell_level: 3, range: 120, area: 50, shape: wall, damage: 3d8, type: bludgeoning,
              save: str $dc half}
  bless: {spell_level: 1, range: 30, on: allies, targets: 3, upcast_targets: 1,
          effect: {<<: *minute, to_hit: 1d4, saves: 1d4}}
  spiritual weapon:
    - {spell_level: 2, range: 60, takes: bonus, bonus: $bonus, damage: 1d8+$mod, type: force,
       effect: {name: spiritual weapon, on: self, rounds: 10}, when: self is not spiritual weapon}
    - {<<: *later, name: spectral blow, range: 60, takes: bonus, bonus: $bonus, damage: 1d8+$mod, type: force,
       when: self is spiritual weapon}
  hold person: {spell_level: 2, range: 60, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                effect: {<<: *minute, condition: paralyzed, until: save}, when: target is humanoid}
  moonbeam:
    - {spell_level: 2, effect: {<<: *minute, name: moonbeam}}
    - {<<: *later, name: moonlight, range: 120, area: 5, takes: free, damage: 2d10, type: radiant,
       upcast: 1d10, save: con $dc half, when: self is moonbeam}
  flaming sphere:
    - {spell_level: 2, effect: {<<: *minute, name: flaming sphere}}
    - {<<: *later, name: rolling flame, range: 60, takes: bonus, damage: 2d6, type: fire, upcast: 1d6,
       save: dex $dc half, when: self is flaming sphere}
  flame blade:
    - {spell_level: 2, takes: bonus, effect: {name: flame blade, concentration: yes}}
    - {<<: *later, name: fiery blade, range: 5, bonus: $bonus, damage: 3d6, type: fire,
       when: self is flame blade}
  dragon's breath:
    - {spell_level: 2, takes: bonus, effect: {<<: *minute, name: dragon's breath}}
    - {<<: *later, name: exhaled fire, area: 15, shape: cone, damage: 3d6, type: fire, upcast: 1d6,
       save: dex $dc half, when: self is dragon's breath}
  heat metal: {spell_level: 2, range: 60, needs_sight: yes, on: foes,
               effect: {<<: *minute, ongoing: "2d8[fire]", disadvantage: attacks}, when: target is humanoid}
  web: {spell_level: 2, range: 60, area: 10, save: dex $dc,
        effect: {condition: restrained, escape: $dc, concentration: yes}}
  spike growth:
    - {spell_level: 2, range: 150, area: 20, stays: yes, hit: 100%, damage: 4d4, type: piercing,
       effect: {<<: *held, name: spike growth, rounds: 100}}
    - {<<: *zone, name: spikes, area: 20, hit: 100%, damage: 4d4, type: piercing, when: self is spike growth}
  suggestion: {spell_level: 2, range: 30, needs_sight: yes, save: wis $dc,
               effect: {name: suggestion, cannot: act, until: damage, concentration: yes,
                        only: target is not immune to charmed}}
  silence:
    - {spell_level: 2, range: 120, area: 20, stays: yes, on: foes,
       when: [target is caster, target is grappled or target is restrained],
       effect: [{name: silenced, cannot: cast, rounds: 1}, {<<: *held, name: silence, rounds: 100}]}
    - {<<: *zone, name: stillness, area: 20, effect: {name: silenced, cannot: cast, rounds: 1},
       when: [self is silence, target is caster, target is grappled or target is restrained]}
  sleep: {spell_level: 1, range: 90, area: 20, hp_pool: 5d8, upcast: 2d8,
          effect: {condition: asleep, rounds: 10,
                   only: [target is not undead, target is not immune to charmed]}}
  shatter: {spell_level: 2, range: 60, area: 10, damage: 3d8, type: thunder, upcast: 1d8, save: con $dc half}
  scorching ray: {spell_level: 2, range: 120, count: 3, upcast_count: 1, bonus: $bonus, damage: 2d6, type: fire}
  acid arrow: {spell_level: 2, range: 90, bonus: $bonus, damage: 4d4, type: acid, upcast: 1d4,
               effect: {ongoing: "2d4[acid]", rounds: 1}}
  mind spike: {spell_level: 2, range: 120, needs_sight: yes, damage: 3d8, type: psychic, upcast: 1d8,
               save: wis $dc half}
  phantasmal force: {spell_level: 2, range: 60, needs_sight: yes, save: int $dc,
                     effect: {<<: *minute, ongoing: "2d8[psychic]", escape: $dc}}
  blindness/deafness: {spell_level: 2, range: 30, needs_sight: yes, save: con $dc, upcast_targets: 1,
                       effect: {condition: blinded, until: save, rounds: 10}}
  ray of enfeeblement:
    {spell_level: 2, range: 60, bonus: $bonus,
     effect: {<<: *minute, name: enfeebled, repeat: con $dc,
              rules: [{trigger: rolls damage, when: [melee, not spell], becomes: damage / 2}]}}
  levitate: {spell_level: 2, range: 60, needs_sight: yes, save: con $dc,
             effect: {cannot: move, concentration: yes, rounds: 100, only: target size <= medium}}
  gust of wind: {spell_level: 2, area: 60, shape: line, save: str $dc, effect: {pushes: 15}}
  plant growth: {spell_level: 3, range: 150, area: 100, on: foes, effect: {slowed: half}}
  darkness: {spell_level: 2, range: 60, area: 15, on: foes,
             effect: {name: darkness, sight: in darkness, concentration: yes, rules: *walks_out}}
  fog cloud: {spell_level: 1, range: 120, area: 20, on: foes,
              effect: {sight: in fog, concentration: yes, rules: *walks_out}}

  # Wards, and what strengthens.
  blur: {spell_level: 2, effect: {<<: *minute, attacked_with: disadvantage}}
  mirror image:
    # The tally is the images lost: three draw a blow on 6 or more, two on 8, and one on 11.
    {spell_level: 2,
     effect: {rounds: 10,
              rules: [{trigger: would be hit, counters: {tally: 3}, counts_as: miss, count: tally,
                       when: [attacker is not blinded, 1d20 >= 6 + tally * (tally + 3) / 2]},
                      {trigger: is missed, count: tally,
                       when: [margin < 0, total >= 10 + dex, 1d20 >= 6 + tally * (tally + 3) / 2]},
                      {trigger: is missed, when: tally >= 3, cures: this}]}}
  fire shield:
    - {spell_level: 4, effect: {name: fire shield, resist: cold, rounds: 100}}
    - {<<: *later, name: shield's flames, takes: struck, hit: 100%, damage: 2d8, type: fire,
       when: self is fire shield}
  blink: {spell_level: 3, when: hp <= 50%,
          effect: {rounds: 10,
                   rules: [{trigger: turn ends, chance: 1/2, effect: {name: ethereal, away: yes, until: its turn}}]}}
  antilife shell:
    {spell_level: 5,
     effect: {concentration: yes,
              rules: [{trigger: is attacked, cancel: yes,
                       when: [melee, distance <= 5, attacker is not undead, attacker is not construct]}]}}
  dispel evil and good:
    {spell_level: 5,
     when: foe is celestial or foe is elemental or foe is fey or foe is fiend or foe is undead,
     effect: {<<: *minute, rules: [{trigger: is attacked, when: *unearthly, disadvantage: yes}]}}
  protection from evil and good:
    {spell_level: 1, range: 5, on: allies,
     when: "foe is aberration or foe is celestial or foe is elemental or foe is fey or foe is fiend
       or foe is undead",
     effect: {concentration: yes, immune: [charmed, frightened],
              rules: [{trigger: is attacked, when: *unearthly, disadvantage: yes}]}}
  protection from energy: {spell_level: 3, range: 5, on: allies, effect: {resist: fire, concentration: yes}}
  aura of life: {spell_level: 4, range: 30, on: allies, targets: all, when: ally hp <= 25%,
                 effect: {resist: necrotic, concentration: yes,
                          rules: [{trigger: turn starts, when: it is down, heal: 1}]}}
  beacon of hope: {spell_level: 3, range: 30, on: allies, targets: all,
                   effect: {<<: *minute, advantage: wis saves,
                            rules: [{trigger: rolls a death save, advantage: yes}]}}
  warding bond: {spell_level: 2, range: 5, on: allies, when: [target is not caster, target hp < hp / 2],
                 effect: {ac: 1, saves: 1, resist: all, until: source falls,
                          rules: [{trigger: takes damage, on: source, loses: damage}]}}
  sanctuary:
    {spell_level: 1, range: 30, takes: bonus, on: allies, when: target hp <= 50%,
     effect: {rounds: 10, until: it attacks,
              rules: [{trigger: is attacked, when: blow, on: attacker, save: wis $dc, cancel: yes},
                      {trigger: deals damage, cures: this}]}}
  heroism: {spell_level: 1, range: 5, on: allies, upcast_targets: 1, temp_hp: "$(max(1, $mod))",
            effect: {<<: *minute, immune: frightened,
                     rules: [{trigger: turn starts, temp_hp: "$(max(1, $mod))"}]}}
  mislead: {spell_level: 5,
            effect: {condition: invisible, until: it attacks, concentration: yes, rules: *ends_by_casting}}
  invisibility: {spell_level: 2, range: 5, on: allies,
                 effect: {condition: invisible, until: it attacks, concentration: yes, rules: *ends_by_casting}}
  true seeing: {spell_level: 6, range: 5, on: allies, effect: {truesight: 120},
                when: foe is invisible or target is darkness or light is dark}
  see invisibility: {spell_level: 2, effect: {sight: sees the invisible}, when: foe is invisible}
  fly: {spell_level: 3, range: 5, on: allies, upcast_targets: 1, effect: {fly: 60, concentration: yes}}
  gaseous form: {spell_level: 3, on: self, when: hp <= 25%,
                 effect: {resist: nonmagical, advantage: [str saves, dex saves, con saves], fly: 10,
                          cannot: act, concentration: yes}}
  enlarge/reduce: {spell_level: 2, range: 30, on: allies,
                   effect: {<<: *minute, name: enlarged, damage: 1d4, advantage: str saves}}
  magic weapon: {spell_level: 2, range: 5, takes: bonus, on: allies,
                 effect: {to_hit: 1, damage: 1, concentration: yes}}
  hunter's mark: {spell_level: 1, takes: bonus, effect: {damage: 1d6, concentration: yes}}
  hex: {spell_level: 1, takes: bonus, effect: {damage: "1d6[necrotic]", concentration: yes}}
  divine favor: {spell_level: 1, takes: bonus, effect: {<<: *minute, damage: "1d4[radiant]"}}
  shield of faith: {spell_level: 1, range: 60, takes: bonus, on: allies,
                    effect: {ac: 2, rounds: 100, concentration: yes}}
  expeditious retreat: {spell_level: 1, takes: bonus, effect: {pursues: yes, concentration: yes}}

  # Those that join a blow.
  shining smite: {spell_level: 2, takes: hit, damage: 2d6, type: radiant, upcast: 1d6,
                  effect: {<<: *minute, sight: outlined, attacked_with: advantage}}
  branding smite: {spell_level: 2, takes: hit, damage: 2d6, type: radiant, upcast: 1d6}
  divine smite: {spell_level: 1, takes: hit, damage: 2d8, type: radiant, upcast: 1d8}
  searing smite: {spell_level: 1, takes: hit, damage: 1d6, type: fire, upcast: 1d6,
                  effect: {ongoing: "1d6[fire]", repeat: con $dc, rounds: 10}}
  ensnaring strike: {spell_level: 1, takes: hit, save: str $dc,
                     effect: {<<: *minute, condition: restrained, ongoing: "1d6[piercing]", escape: $dc}}

  # Going elsewhere.
  # Cast first, it would leave only a cantrip for the turn.
  misty step: {spell_level: 2, takes: bonus, teleports: 30,
               when: self is grappled or self is restrained or attacked}
  dimension door: {spell_level: 4, teleports: 500}
  teleport: {spell_level: 7, teleports: 1000}
  word of recall: {<<: *leaves, spell_level: 6}
  etherealness: {<<: *leaves, spell_level: 7}
  plane shift on itself: {<<: *leaves, spell_level: 7}
  # As monsters have it at will: a beast's attacks, and no new hit points.
  shapechange to a beast:
    - {spell_level: 9, on: self, effect: {name: beast form, cannot: attack}}
    - {name: beast's attacks, uses: at will, range: 5, when: self is beast form, type: bludgeoning,
       count: {level 1: 1, level 7: 2}, bonus: {level 1: 5, level 4: 8, level 7: 9},
       damage: {level 1: 2d6+3, level 4: 3d8+6, level 7: 3d10+6}}

  faerie fire: {spell_level: 1, range: 60, area: 10, save: dex $dc,
                effect: {<<: *minute, sight: outlined, attacked_with: advantage}}
  entangle: {spell_level: 1, range: 90, area: 10, save: str $dc,
             effect: {<<: *minute, condition: restrained, escape: $dc}}
  bane: {spell_level: 1, range: 30, needs_sight: yes, targets: 3, upcast_targets: 1, save: cha $dc,
         effect: {<<: *minute, name: bane, to_hit: -1d4, saves: -1d4}}
  hideous laughter: {spell_level: 1, range: 30, needs_sight: yes, save: wis $dc,
                     effect: {<<: *minute, condition: [incapacitated, prone], until: [save, save when hurt]},
                     when: target is not beast}
  color spray: {spell_level: 1, area: 15, shape: cone, hp_pool: 6d10, upcast: 2d10,
                effect: {condition: blinded, until: source's turn ends}}
  charm monster: {spell_level: 4, range: 30, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                  effect: {condition: charmed, save: wis $dc, until: damage}}
  charm person: {spell_level: 1, range: 30, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                 effect: {condition: charmed, save: wis $dc, until: damage}, when: target is humanoid}
  animal friendship: {spell_level: 1, range: 30, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                      effect: {condition: charmed, until: damage}, when: target is beast}
  grease: {spell_level: 1, range: 60, area: 5, save: dex $dc, effect: prone}
  burning hands: {spell_level: 1, area: 15, shape: cone, damage: 3d6, type: fire, upcast: 1d6,
                  save: dex $dc half}
  thunderwave: {spell_level: 1, area: 15, shape: cone, damage: 2d8, type: thunder, upcast: 1d8,
                save: con $dc half, effect: {pushes: 10}}
  ice knife: {spell_level: 1, range: 60, bonus: $bonus, damage: "1d10[piercing]",
              effect: {name: shards, hurts: "2d6[cold]", save: dex $dc}}
  guiding bolt: {spell_level: 1, range: 120, bonus: $bonus, damage: 4d6, type: radiant, upcast: 1d6,
                 effect: {attacked_with: advantage, until: attacked, rounds: 2}}
  inflict wounds: {spell_level: 1, range: 5, bonus: $bonus, damage: 3d10, type: necrotic, upcast: 1d10}
  chromatic orb: {spell_level: 1, range: 90, bonus: $bonus, damage: 3d8, type: thunder, upcast: 1d8}
  dissonant whispers: {spell_level: 1, range: 60, needs_sight: yes, damage: 3d6, type: psychic, upcast: 1d6,
                       save: wis $dc half, effect: {pushes: 30, cannot: react, until: its turn}}
  ray of sickness: {spell_level: 1, range: 60, bonus: $bonus, damage: 2d8, type: poison, upcast: 1d8,
                    effect: {condition: poisoned, until: source's turn ends}}
  magic missile: {spell_level: 1, range: 120, needs_sight: yes, count: 3, upcast_count: 1, simultaneous: yes,
                  hit: 100%, damage: 1d4+1, type: force}
  command: {spell_level: 1, range: 60, needs_sight: yes, save: wis $dc, upcast_targets: 1,
            effect: {cannot: [act, move], rounds: 1}, when: target is not undead}

  # Cantrips gain a die at levels 5, 11 and 17.
  spare the dying: {spell_level: 0, range: 5, stabilises: yes}
  eldritch blast: {spell_level: 0, range: 120, count: $(1+($level+1)/6), bonus: $bonus, damage: 1d10,
                   type: force}
  fire bolt: {spell_level: 0, range: 120, bonus: $bonus, damage: $(1+($level+1)/6)d10, type: fire}
  sacred flame: {spell_level: 0, range: 60, needs_sight: yes, damage: $(1+($level+1)/6)d8, type: radiant,
                 save: dex $dc}
  shillelagh: {spell_level: 0, range: 5, bonus: $bonus, damage: 1d8+$mod, type: bludgeoning}
  produce flame: {spell_level: 0, range: 30, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: fire}
  sorcerous burst: {spell_level: 0, range: 120, bonus: $bonus, damage: $(1+($level+1)/6)d8!, type: thunder}
  starry wisp: {spell_level: 0, range: 60, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: radiant}
  ray of frost: {spell_level: 0, range: 60, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: cold}
  chill touch: {spell_level: 0, range: 120, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: necrotic,
                effect: {cannot: heal, rounds: 1}}
  shocking grasp: {spell_level: 0, range: 5, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: lightning,
                   effect: {cannot: react, until: its turn}}
  acid splash: {spell_level: 0, range: 60, needs_sight: yes, damage: $(1+($level+1)/6)d6, type: acid,
                save: dex $dc}
  poison spray: {spell_level: 0, range: 10, needs_sight: yes, damage: $(1+($level+1)/6)d12, type: poison,
                 save: con $dc}
  vicious mockery: {spell_level: 0, range: 60, needs_sight: yes, damage: $(1+($level+1)/6)d4, type: psychic,
                    save: wis $dc, effect: {disadvantage: attacks, until: it attacks, rounds: 1}}
  true strike: {spell_level: 0, effect: {advantage: attacks, until: it attacks, rounds: 2, concentration: yes}}
  resistance: {spell_level: 0, range: 5, on: allies,
               effect: {<<: *minute, saves: 1d4,
                        rules: [{trigger: makes a save, cures: this}, {trigger: fails a save, cures: this}]}}

# The other spells of both SRDs, by level. A character may list them.
not played:
  0: [dancing lights, druidcraft, elementalism, guidance, light, mage hand, mending, message, minor illusion,
    prestidigitation, thaumaturgy]
  1: [alarm, comprehend languages, create or destroy water, detect evil and good, detect magic,
    detect poison and disease, disguise self, feather fall, find familiar, floating disk, identify, illusory script,
    jump, longstrider, purify food and drink, silent image, speak with animals, unseen servant]
  2: [alter self, animal messenger, arcane lock, arcanist's magic aura, augury, continual flame, detect thoughts,
    enhance ability, enthrall, find steed, find traps, gentle repose, knock, locate animals or plants,
    locate object, magic mouth, pass without trace, prayer of healing, rope trick, spider climb, zone of truth]
  3: [animate dead, clairvoyance, create food and water, glyph of warding, major image, meld into stone,
    nondetection, phantom steed, remove curse, sending, speak with dead, speak with plants, tiny hut, tongues,
    water breathing, water walk]
  4: [arcane eye, control water, divination, fabricate, hallucinatory terrain, locate creature, private sanctum,
    secret chest, stone shape]
  5: [awaken, commune, commune with nature, contact other plane, creation, dream, geas, hallow, legend lore,
    passwall, planar binding, raise dead, reincarnate, scrying, seeming, telepathic bond, teleportation circle,
    tree stride]
  6: [contingency, create undead, find the path, forbiddance, guards and wards, heroes' feast, instant summons,
    move earth, planar ally, programmed illusion, transport via plants, wind walk]
  7: [magnificent mansion, mirage arcane, project image, resurrection, sequester, simulacrum, symbol]
  8: [animal shapes, antipathy/sympathy, clone, control weather, demiplane, glibness, tsunami]
  9: [astral projection, gate, imprisonment, prismatic wall, time stop, true resurrection, wish]

# Which classes have which spells, in either SRD, for a character sheet to offer.
lists:
  fighter: wizard
  rogue: wizard
  bard: [aid, animal friendship, animal messenger, animate objects, antipathy/sympathy, arcane sword, awaken, bane,
    befuddlement, bestow curse, blindness/deafness, calm emotions, charm monster, charm person, clairvoyance,
    color spray, command, comprehend languages, compulsion, confusion, cure wounds, dancing lights, detect magic,
    detect thoughts, dimension door, disguise self, dispel magic, dissonant whispers, dominate monster,
    dominate person, dream, enhance ability, enlarge/reduce, enthrall, etherealness, eyebite, faerie fire, fear,
    feather fall, feeblemind, find the path, forcecage, foresight, freedom of movement, geas, glibness,
    glyph of warding, greater invisibility, greater restoration, guards and wards, hallucinatory terrain,
    healing word, heat metal, heroes' feast, heroism, hideous laughter, hold monster, hold person, hypnotic pattern,
    identify, illusory script, invisibility, irresistible dance, knock, legend lore, lesser restoration, light,
    locate animals or plants, locate creature, locate object, longstrider, mage hand, magic mouth,
    magnificent mansion, major image, mass cure wounds, mass healing word, mass suggestion, mending, message,
    mind blank, minor illusion, mirage arcane, mirror image, mislead, modify memory, nondetection, phantasmal force,
    phantasmal killer, planar binding, plant growth, polymorph, power word heal, power word kill, power word stun,
    prestidigitation, prismatic spray, prismatic wall, programmed illusion, project image, raise dead, regenerate,
    resurrection, scrying, see invisibility, seeming, sending, shatter, silence, silent image, sleep, slow,
    speak with animals, speak with dead, speak with plants, starry wisp, stinking cloud, suggestion, symbol,
    telepathic bond, teleport, teleportation circle, thunderwave, tiny hut, tongues, true polymorph, true seeing,
    true strike, unseen servant, vicious mockery, zone of truth]
  cleric: [aid, animate dead, antimagic field, arcane eye, astral projection, augury, aura of life, bane,
    banishment, beacon of hope, bestow curse, blade barrier, bless, blindness/deafness, calm emotions, clairvoyance,
    command, commune, conjure celestial, contagion, continual flame, control water, control weather,
    create food and water, create or destroy water, create undead, cure wounds, daylight, death ward,
    detect evil and good, detect magic, detect poison and disease, dispel evil and good, dispel magic, divination,
    divine word, earthquake, enhance ability, etherealness, find the path, find traps, fire storm, flame strike,
    forbiddance, freedom of movement, gate, geas, gentle repose, glyph of warding, greater restoration,
    guardian of faith, guidance, guiding bolt, hallow, harm, heal, healing word, heroes' feast, hold person,
    holy aura, inflict wounds, insect plague, legend lore, lesser restoration, light, locate creature,
    locate object, magic circle, mass cure wounds, mass heal, mass healing word, meld into stone, mending,
    planar ally, planar binding, plane shift, power word heal, prayer of healing, protection from energy,
    protection from evil and good, protection from poison, purify food and drink, raise dead, regenerate,
    remove curse, resistance, resurrection, revivify, sacred flame, sanctuary, scrying, sending, shield of faith,
    silence, spare the dying, speak with dead, spirit guardians, spiritual weapon, stone shape, sunbeam, sunburst,
    symbol, thaumaturgy, tongues, true resurrection, true seeing, warding bond, water walk, word of recall,
    zone of truth]
  druid: [aid, animal friendship, animal messenger, animal shapes, antilife shell, antipathy/sympathy, augury,
    awaken, barkskin, befuddlement, blight, call lightning, charm monster, charm person, commune with nature,
    cone of cold, confusion, conjure animals, conjure elemental, conjure fey, conjure minor elementals,
    conjure woodland beings, contagion, continual flame, control water, control weather, create food and water,
    create or destroy water, cure wounds, darkvision, daylight, detect magic, detect poison and disease,
    dispel magic, divination, dominate beast, druidcraft, earthquake, elementalism, enhance ability, enlarge/reduce,
    entangle, faerie fire, feeblemind, find the path, find traps, fire shield, fire storm, flame blade,
    flaming sphere, flesh to stone, fog cloud, foresight, freedom of movement, geas, giant insect, goodberry,
    greater restoration, guidance, gust of wind, hallucinatory terrain, heal, healing word, heat metal,
    heroes' feast, hold person, ice knife, ice storm, incendiary cloud, insect plague, jump, lesser restoration,
    locate animals or plants, locate creature, locate object, longstrider, mass cure wounds, meld into stone,
    mending, message, mirage arcane, moonbeam, move earth, pass without trace, planar binding, plane shift,
    plant growth, poison spray, polymorph, produce flame, protection from energy, protection from evil and good,
    protection from poison, purify food and drink, regenerate, reincarnate, resistance, reverse gravity, revivify,
    scrying, shapechange, shillelagh, sleet storm, spare the dying, speak with animals, speak with plants,
    spike growth, starry wisp, stone shape, stoneskin, storm of vengeance, sunbeam, sunburst, symbol, thunderwave,
    transport via plants, tree stride, true resurrection, tsunami, wall of fire, wall of stone, wall of thorns,
    water breathing, water walk, wind walk, wind wall]
  paladin: [aid, aura of life, banishment, bless, branding smite, command, create food and water, cure wounds,
    daylight, death ward, detect evil and good, detect magic, detect poison and disease, dispel evil and good,
    dispel magic, divine favor, divine smite, find steed, geas, gentle repose, greater restoration, heroism,
    lesser restoration, locate creature, locate object, magic circle, magic weapon, prayer of healing,
    protection from evil and good, protection from poison, purify food and drink, raise dead, remove curse,
    revivify, searing smite, shield of faith, shining smite, warding bond, zone of truth]
  ranger: [aid, alarm, animal friendship, animal messenger, barkskin, commune with nature, conjure animals,
    conjure woodland beings, cure wounds, darkvision, daylight, detect magic, detect poison and disease,
    dispel magic, dominate beast, enhance ability, ensnaring strike, entangle, find traps, fog cloud,
    freedom of movement, goodberry, greater restoration, gust of wind, hunter's mark, jump, lesser restoration,
    locate animals or plants, locate creature, locate object, longstrider, magic weapon, meld into stone,
    nondetection, pass without trace, plant growth, protection from energy, protection from poison, revivify,
    silence, speak with animals, speak with plants, spike growth, stoneskin, tree stride, water breathing,
    water walk, wind wall]
  sorcerer: [acid splash, alter self, animate objects, arcane hand, banishment, blight, blindness/deafness, blink,
    blur, burning hands, chain lightning, charm monster, charm person, chill touch, chromatic orb, circle of death,
    clairvoyance, cloudkill, color spray, comprehend languages, cone of cold, confusion, counterspell, creation,
    dancing lights, darkness, darkvision, daylight, delayed blast fireball, demiplane, detect magic,
    detect thoughts, dimension door, disguise self, disintegrate, dispel magic, dominate beast, dominate monster,
    dominate person, dragon's breath, earthquake, elementalism, enhance ability, enlarge/reduce, etherealness,
    expeditious retreat, eyebite, false life, fear, feather fall, finger of death, fire bolt, fire shield,
    fire storm, fireball, flame blade, flaming sphere, flesh to stone, fly, fog cloud, freezing sphere,
    gaseous form, gate, globe of invulnerability, grease, greater invisibility, gust of wind, haste, hold monster,
    hold person, hypnotic pattern, ice knife, ice storm, incendiary cloud, insect plague, invisibility, jump, knock,
    levitate, light, lightning bolt, mage armor, mage hand, magic missile, magic weapon, major image,
    mass suggestion, mending, message, meteor swarm, mind spike, minor illusion, mirror image, misty step,
    move earth, phantasmal force, plane shift, poison spray, polymorph, power word kill, power word stun,
    prestidigitation, prismatic spray, protection from energy, ray of frost, ray of sickness, reverse gravity,
    scorching ray, see invisibility, seeming, shatter, shield, shocking grasp, silent image, sleep, sleet storm,
    slow, sorcerous burst, spider climb, stinking cloud, stoneskin, suggestion, sunbeam, sunburst, telekinesis,
    teleport, teleportation circle, thunderwave, time stop, tongues, true seeing, true strike, vampiric touch,
    vitriolic sphere, wall of fire, wall of stone, water breathing, water walk, web, wish]
  warlock: [astral projection, bane, banishment, befuddlement, blight, charm monster, charm person, chill touch,
    circle of death, comprehend languages, conjure fey, contact other plane, counterspell, create undead, darkness,
    demiplane, detect magic, dimension door, dispel magic, dominate monster, dream, eldritch blast, enthrall,
    etherealness, expeditious retreat, eyebite, fear, feeblemind, finger of death, flesh to stone, fly, forcecage,
    foresight, gaseous form, gate, glibness, hallucinatory terrain, hellish rebuke, hex, hideous laughter,
    hold monster, hold person, hypnotic pattern, illusory script, imprisonment, invisibility, mage hand,
    magic circle, major image, mass suggestion, mind spike, minor illusion, mirror image, mislead, misty step,
    planar binding, plane shift, poison spray, power word kill, power word stun, prestidigitation,
    protection from evil and good, ray of enfeeblement, remove curse, scrying, shatter, speak with animals,
    spider climb, suggestion, teleportation circle, tongues, true polymorph, true seeing, true strike,
    unseen servant, vampiric touch, weird]
  wizard: [acid arrow, acid splash, alarm, alter self, animate dead, animate objects, antimagic field,
    antipathy/sympathy, arcane eye, arcane hand, arcane lock, arcane sword, arcanist's magic aura,
    astral projection, augury, banishment, befuddlement, bestow curse, black tentacles, blight, blindness/deafness,
    blink, blur, burning hands, chain lightning, charm monster, charm person, chill touch, chromatic orb,
    circle of death, clairvoyance, clone, cloudkill, color spray, comprehend languages, cone of cold, confusion,
    conjure elemental, conjure minor elementals, contact other plane, contingency, continual flame, control water,
    control weather, counterspell, create undead, creation, dancing lights, darkness, darkvision,
    delayed blast fireball, demiplane, detect magic, detect thoughts, dimension door, disguise self, disintegrate,
    dispel magic, divination, dominate monster, dominate person, dragon's breath, dream, elementalism,
    enhance ability, enlarge/reduce, etherealness, expeditious retreat, eyebite, fabricate, faithful hound,
    false life, fear, feather fall, feeblemind, find familiar, finger of death, fire bolt, fire shield, fireball,
    flaming sphere, flesh to stone, floating disk, fly, fog cloud, forcecage, foresight, freezing sphere,
    gaseous form, gate, geas, gentle repose, globe of invulnerability, glyph of warding, grease,
    greater invisibility, guards and wards, gust of wind, hallucinatory terrain, haste, hideous laughter,
    hold monster, hold person, hypnotic pattern, ice knife, ice storm, identify, illusory script, imprisonment,
    incendiary cloud, instant summons, invisibility, irresistible dance, jump, knock, legend lore, levitate, light,
    lightning bolt, locate creature, locate object, longstrider, mage armor, mage hand, magic circle, magic missile, magic mouth, magic weapon, magnificent mansion, major image, mass suggestion, maze, mending,
    message, meteor swarm, mind blank, mind spike, minor illusion, mirage arcane, mirror image, mislead, misty step,
    modify memory, move earth, nondetection, passwall, phantasmal force, phantasmal killer, phantom steed,
    planar binding, plane shift, poison spray, polymorph, power word kill, power word stun, prestidigitation,
    prismatic spray, prismatic wall, private sanctum, programmed illusion, project image, protection from energy,
    protection from evil and good, ray of enfeeblement, ray of frost, ray of sickness, remove curse,
    resilient sphere, reverse gravity, rope trick, scorching ray, scrying, secret chest, see invisibility, seeming,
    sending, sequester, shapechange, shatter, shield, shocking grasp, silent image, simulacrum, sleep, sleet storm,
    slow, speak with dead, spider climb, stinking cloud, stone shape, stoneskin, suggestion, summon dragon, sunbeam,
    sunburst, symbol, telekinesis, telepathic bond, teleport, teleportation circle, thunderwave, time stop,
    tiny hut, tongues, true polymorph, true seeing, true strike, unseen servant, vampiric touch, vitriolic sphere,
    wall of fire, wall of force, wall of ice, wall of stone, water breathing, web, weird, wish]
