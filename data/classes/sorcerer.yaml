# The sorcerer. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  - &quickened
    name: quickened spell
    option: usual
    casts:
      quickened spell: {if: [takes action, [gives damage, gives save], [not cantrip, eldritch blast]],
                        as: quickened, takes: bonus, pool: sorcery points, cost: 2}
  - &heightens {if: [takes action, one target, gives save, not cantrip, gives effect],
                as: heightened, pool: sorcery points, without: upcast_targets}
  - &empowered
    name: empowered spell
    rules: [{name: empowered spell, trigger: would roll damage, when: [spell, not blow, not cantrip],
             pool: sorcery points, uses: 1, per: turn, dice: reroll 1-2}]
  - &seeks {name: seeking spell, trigger: would miss, when: [spell, sorcery points >= 5], pool: sorcery points,
            reroll: yes}
  - &affinity {name: elemental affinity, casts: {elemental affinity: {if: deals fire, more_damage: $cha}}}

strength: 8
dexterity: 14
constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
intelligence: 10
wisdom: 12
charisma: {level 1: 16, level 4: 18, level 8: 20}
hit_die: 6
caster: full
spell_mod: $cha
trained: [con, cha]
weapons: [dagger]
pools: {sorcery points: {level 2: $level}}
spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, disintegrate, cone of cold,
         fireball, misty step, scorching ray,
         {level 1: burning hands, level 11: ""}, {level 1: magic missile, level 6: ""},
         fire bolt, ray of frost]
subclass: draconic
harmless: [sorcerous restoration, extended spell, sorcerous versatility]

2014:
  wields: [dagger, dart, sling, quarterstaff, light crossbow]
  covers: [spellcasting, sorcerous origin, font of magic, sorcery points, flexible casting, metamagic]
  rules: # until there is metamagic to spend the points on
    - level 2: {name: font of magic, trigger: turn ends, when: slot 1 = 0, pool: sorcery points, cost: 2,
                restores: slot 1}
      level 3: ""
  parts:
    - level 3: *quickened
    - level 3:
        name: twinned spell
        option: usual
        casts:
          twinned spell: {if: [[takes action, takes bonus], one target, not magic missile, not gives hp_pool,
                               not gives revives, not gives stabilises, not spiritual weapon],
                          as: twinned, more_targets: 1, pool: sorcery points, cost_by_level: yes,
                          without: [upcast, upcast_targets]}
    - level 3: {name: heightened spell, option: {level 3: yes, level 10: usual},
                casts: {heightened spell: {<<: *heightens, cost: 3, more_dc: 3}}}
    - level 3: {<<: *empowered, option: {level 3: yes, level 17: usual}}
    - level 3: {name: seeking spell, option: yes, rules: [{<<: *seeks, cost: 2}]}
  subclasses:
    draconic: # of fire
      also: draconic bloodline
      covers: [draconic resilience, dragon wings, draconic presence]
      harmless: [dragon ancestor]
      adds: {hp: $level}
      unarmoured: $(13+$dex)
      fly: {level 14: 30}
      actions:
        - level 18: {name: draconic presence, pool: sorcery points, cost: 5, area: 60, save: wis $dc, when: foes >= 3,
                     effect: {condition: frightened, concentration: yes, rounds: 10}}
      parts: [{level 6: *affinity}]

2024:
  wields: [simple]
  covers: [spellcasting, sorcerer subclass, innate sorcery, font of magic, sorcery points, metamagic,
           metamagic options, arcane apotheosis]
  actions:
    - name: innate sorcery
      takes: bonus
      uses: 2
      # The tally is 1 in its own turn, when the saves that foes roll are against its spells.
      effect:
        rounds: 10
        rules:
          - {trigger: attacks, when: spell, advantage: yes}
          - {trigger: effect starts, counters: {tally: 1}, count: tally}
          - {trigger: turn starts, count: tally}
          - {trigger: turn ends, reset: tally}
          - {trigger: a foe rolls a save, when: [tally = 1, save is magic], reduce: 1}
  rules:
    - level 20: {name: arcane apotheosis, trigger: acts, uses: 1, per: turn, times: 2, restores: sorcery points,
                 when: [self is innate sorcery, attack is quickened or attack is heightened]}
  parts:
    - level 2: *quickened
    - level 2: {<<: *empowered, option: usual}
    - level 2: {name: heightened spell, option: {level 2: yes, level 10: usual},
                casts: {heightened spell: {<<: *heightens, cost: 2, more_dc: 4}}}
    - level 2: {name: seeking spell, option: {level 2: yes, level 10: usual}, rules: [*seeks]}
    - level 2:
        name: twinned spell
        option: {level 2: yes, level 17: usual}
        casts: {twinned spell: {if: gives upcast_targets, as: twinned, more_targets: 1, pool: sorcery points}}
  subclasses:
    draconic: # of fire
      also: draconic sorcery
      covers: [draconic resilience, draconic spells, dragon wings, dragon companion]
      adds: {hp: $level}
      unarmoured: $(10+$dex+$cha)
      resist: [{level 6: fire}]
      fly: {level 14: 60}
      spells: [{level 18: {spell: summon dragon, uses: 1}}]
      parts: [{level 6: *affinity}]
