# The warlock. docs/classes/casters.md says how each feature is played, and credits the
# SRD 5.1 and the SRD 5.2. Subclasses after the first are not from those, and are only mechanics.

parts:
  - &agonizing {name: agonizing blast, option: usual, casts: {agonizing blast: {if: eldritch blast, damage: 1d10+$cha}}}
  - &shadows {name: armor of shadows, also: armour of shadows, option: {level 1: yes, level 2: usual},
              unarmoured: $(13+$dex)}
  - &repelling {name: repelling blast, option: yes,
                casts: {repelling blast: {if: eldritch blast, effect: {pushes: 10}}}}
  - &sight {name: devil's sight, option: yes, darkvision: 120, traits: [{name: devil's sight, sight: sees in darkness}]}
  - &mind {name: eldritch mind, option: yes, traits: [{name: eldritch mind, advantage: concentration saves}]}
  - &smite {name: eldritch smite, option: yes,
            actions: [{name: eldritch smite, takes: hit, slot: 1, damage: 2d8, upcast: 1d8, type: force, magical: yes,
                       effect: {condition: prone, only: target size <= huge}}]}
  - &thirsting {name: thirsting blade, option: yes, attacks: 2}
  - &blessing {name: dark one's blessing, trigger: fells, on: self, temp_hp: "$(max(1, $cha+$level))"}
  - &luck {name: dark one's own luck, trigger: would fail a save, when: margin >= -6, add: 1d10}
  - &hurls {name: hurl through hell, trigger: hits, when: [target is standing, target hp >= 30], uses: 1, per: day,
            on: target}
  - &in_hell {name: in hell, condition: banished, until: source's turn ends}

strength: 8
dexterity: 14
constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
intelligence: 10
wisdom: 12
charisma: {level 1: 16, level 4: 18, level 8: 20}
hit_die: 8
caster: pact
spell_mod: $cha
trained: [wis, cha]
wields: [simple]
weapons: [dagger]
items: [{level 1: leather, level 2: ""}]
short_rest: [slots]
spells: [{level 1: hellish rebuke, level 5: ""}, {level 17: {spell: power word kill, uses: 1}},
         {level 15: {spell: power word stun, uses: 1}}, {level 13: {spell: finger of death, uses: 1}},
         {level 11: {spell: circle of death, uses: 1}}, counterspell, hold monster, hold person, eldritch blast]
subclass: fiend
covers: [pact magic, otherworldly patron, warlock subclass, eldritch invocations, eldritch invocation options,
         pact boon, mystic arcanum, expanded spell list, pact of the tome]
harmless: [eldritch master, magical cunning, contact patron, eldritch versatility, beast speech,
           beguiling influence, book of ancient secrets, eldritch sight, eyes of the rune keeper,
           gaze of two minds, gift of the depths, mask of many faces, master of myriad forms, misty visions,
           otherworldly leap, visions of distant realms, voice of the chain master, whispers of the grave,
           aspect of the moon]

2014:
  parts:
    - *shadows
    - level 2: *agonizing
    - *repelling
    - *sight
    - *mind
    - *smite
    - *thirsting
    - {name: eldritch spear, option: yes, casts: {eldritch spear: {if: eldritch blast, range: 300}}}
    - {name: fiendish vigor, option: yes, temp_hp: 8}
    - {name: pact of the blade, option: yes, wields: [simple, martial], weapon: {if: [main, melee], magical: yes}}
    - {name: lifedrinker, option: yes, weapon: {if: [main, melee], damage: "$(max(1, $cha))[necrotic]"}}
  subclasses:
    fiend:
      also: [the fiend, fiend patron]
      covers: [dark one's blessing, dark one's own luck, fiendish resilience, hurl through hell]
      spells: &fiendish [fireball, {level 3: scorching ray, level 5: ""}, {level 1: burning hands, level 5: ""}]
      traits: [{level 10: {name: fiendish resilience, resist: nonmagical slashing}}]
      rules:
        - *blessing
        - level 6: {<<: *luck, uses: 1, per: short rest}
        - level 14: {<<: *hurls, then: [{when: target is not fiend, damage: 10d10 psychic}, {effect: *in_hell}]}
    hexblade:
      also: the hexblade
      covers: [hexblade's curse, hex warrior, master of hexes]
      wields: [simple, martial]
      weapon: {if: [main, not two-handed], ability: cha}
      short_rest: [hexblade's curse]
      unmodelled: [{level 6: accursed specter}, {level 10: armor of hexes}]
      actions:
        - name: hexblade's curse
          takes: bonus
          effect:
            damage: $prof
            critical_faces: 2
            rounds: 10
            rules: {level 1: [{trigger: fells, on: self, heal: "$(max(1, $level+$cha))", cures: this}], level 14: ""}

2024:
  spells: [{level 1: hellish rebuke, level 5: ""}, {level 17: {spell: power word kill, uses: 1}},
           {level 15: {spell: power word stun, uses: 1}}, {level 13: {spell: finger of death, uses: 1}},
           {level 11: {spell: circle of death, uses: 1}}, counterspell, hold monster, hold person,
           {level 1: hex, level 5: ""}, eldritch blast]
  parts:
    - *shadows
    - level 2: *agonizing
    - *repelling
    - *sight
    - *mind
    - *smite
    - *thirsting
    - {name: devouring blade, option: yes, attacks: 3}
    - {name: eldritch spear, option: yes, casts: {eldritch spear: {if: eldritch blast, range: $(120+30*$level)}}}
    - {name: fiendish vigor, option: {level 1: yes, level 5: usual}, temp_hp: 12}
    - {name: pact of the blade, option: yes, wields: [simple, martial], weapon: {if: [main, melee], ability: cha}}
    - {name: lifedrinker, option: yes, actions: [{name: lifedrinker, takes: hit, damage: 1d6, type: necrotic}]}
    - {name: witch sight, option: yes, truesight: 30}
  subclasses:
    fiend:
      also: [the fiend, fiend patron]
      covers: [dark one's blessing, dark one's own luck, fiendish resilience, hurl through hell, fiend spells]
      spells: *fiendish
      traits: [{level 10: {name: fiendish resilience, resist: slashing}}]
      rules:
        - *blessing
        - level 6: {<<: *luck, uses: "$(max(1, $cha))", per: day}
        - level 14: {<<: *hurls, save: cha $dc, magical: yes,
                     then: [{when: target is not fiend, damage: 8d10 psychic}, {effect: *in_hell}]}
