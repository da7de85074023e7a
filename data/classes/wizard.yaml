# The wizard. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  - &evocations
    [acid arrow, arcane hand, arcane sword, burning hands, chain lightning, chromatic orb, cone of cold,
     delayed blast fireball, fire bolt, fireball, freezing sphere, ice storm, lightning bolt, magic missile,
     meteor swarm, prismatic spray, ray of frost, scorching ray, shatter, shocking grasp, sunbeam, sunburst,
     thunderwave, vitriolic sphere, wall of fire, wall of ice]
  - &sculpts {name: sculpt spells, casts: {sculpt spells: {if: [*evocations, gives area, not gives stays],
                                                           spares_friends: yes}}}
  - &potent {potent cantrip: {if: [cantrip, gives damage, gives save], half: yes}}
  - &empowered {name: empowered evocation, casts: {empowered evocation: {if: [*evocations], more_damage: $int}}}
  - &overchannel
    name: overchannel
    pools: {overchannel: 1}
    casts:
      overchannel: {if: [takes action, gives damage, up to level 5, not up to level 2], as: overchannelled,
                    pool: overchannel, highest: yes, without: upcast}
  - &signature {name: signature spells, also: signature spell,
                casts: {signature spells: {if: [[fireball, counterspell]], as: signature, uses: 1}}}
  - &mage_armor {name: mage armor, option: usual, unarmoured: $(13+$dex)}
  - &abjurer
    also: [abjurer, school of abjuration]
    covers: [arcane ward, spell resistance]
    harmless: [abjuration savant]
    temp_hp: "$(max(1, 2*$level+$int))"
    traits:
      - level 14: {name: spell resistance, advantage: magic saves,
                   rules: [{trigger: would take damage, when: spell, becomes: damage / 2}]}
    unmodelled: [recharging the arcane ward, {level 6: projected ward}]

strength: 8
dexterity: 14
constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
intelligence: {level 1: 16, level 4: 18, level 8: 20}
wisdom: 12
charisma: 10
hit_die: 6
caster: full
spell_mod: $int
trained: [int, wis]
weapons: [dagger]
spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, finger of death, disintegrate,
         hold monster, cone of cold, fireball, misty step, {level 1: sleep, level 5: ""}, scorching ray,
         {level 1: magic missile, level 17: ""}, fire bolt, ray of frost]
subclass: evocation
covers: [spellcasting, arcane tradition, wizard subclass]
harmless: [arcane recovery, ritual adept, ritual casting, spellbook, scholar, memorize spell, cantrip formulas]

2014:
  wields: [dagger, dart, sling, quarterstaff, light crossbow]
  subclass_level: 2
  parts:
    - *mage_armor
    - level 18: {name: spell mastery, casts: {spell mastery: {if: [[shield, misty step]], uses: at will}}}
    - level 20: *signature
  subclasses:
    evocation:
      also: [evoker, school of evocation]
      harmless: [evocation savant]
      parts:
        - *sculpts
        - level 6: {name: potent cantrip, casts: *potent}
        - level 10: *empowered
        - level 14: *overchannel
    abjuration: *abjurer
    bladesinging:
      also: [bladesinger, school of bladesinging]
      covers: [bladesong, extra attack, song of victory]
      harmless: [training in war and song]
      wields: [simple, rapier, scimitar, shortsword, longsword]
      attacks: {level 6: 2}
      unmodelled: [{level 6: a cantrip in place of an attack}, {level 10: song of defense}]
      actions:
        - name: bladesong
          takes: bonus
          uses: $prof
          effect:
            ac: "$(max(1, $int))"
            rounds: 10
            rules:
              - {trigger: rolls a save, when: save is concentration, add: "$(max(1, $int))"}
              - level 14: {trigger: rolls damage, when: [melee, not spell], add: "$(max(1, $int))"}

2024:
  wields: [simple]
  parts:
    - *mage_armor
    - level 18: {name: spell mastery,
                 casts: {spell mastery: {if: [[magic missile, scorching ray]], as: mastered, uses: at will}}}
    - level 20: *signature
  subclasses:
    evocation:
      also: [evoker, school of evocation]
      harmless: [evocation savant]
      parts:
        - name: potent cantrip
          casts: *potent
          # A miss is made a hit, whose damage is then halved.
          rules:
            - {name: potent cantrip, trigger: would miss, when: cantrip, counters: {grazed: 1}, per: turn,
               count: grazed, counts_as: hit,
               also: {trigger: rolls damage, when: grazed = 1, becomes: damage / 2, reset: grazed}}
        - level 6: *sculpts
        - level 10: *empowered
        - level 14: *overchannel
    abjuration: *abjurer
