# The paladin. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.
# The subclasses after the first are not in those: only their mechanics are restated here.

parts:
  - &lay_on_hands {name: lay on hands, uses: {level 1: 1, level 2: 2}, range: 5,
                   heal: {level 1: 5, level 2: $(5*$level/2)}}
  - &seared {name: seared, hurts: "1d8[radiant]", only: target is undead or target is fiend}
  - &smite {takes: hit, damage: 2d8, type: radiant, magical: yes, when: melee, effect: *seared}
  - &one_a_turn {spends_bonus: yes, when: melee}
  - &radiance {takes: hit, each_hit: yes, damage: 1d8, type: radiant, magical: yes, when: melee}
  - &reach {level 6: 10, level 18: 30}
  - &aura_of_protection
    level 6:
      name: aura of protection
      adds: {saves: "$(max(1, $cha))"}
      traits: [{name: aura of protection, aura: *reach, saves: "$(max(1, $cha))"}]
  - &aura_of_courage
    level 10: {name: aura of courage, immune: [frightened],
               traits: [{name: aura of courage, aura: *reach, immune: frightened}]}
  - &aura_of_devotion
    level 7: {name: aura of devotion, immune: [charmed],
              traits: [{name: aura of devotion, aura: *reach, immune: charmed}]}
  - &sacred_weapon {name: sacred weapon, pool: channel divinity, when: not attacked,
                    effect: {to_hit: "$(max(1, $cha))", rounds: 10}}
  - &nimbus_light {name: nimbus light, takes: aura, area: 30, hit: 100%, type: radiant, magical: yes,
                   when: self is holy nimbus}
  - &vow {name: vow of enmity, pool: channel divinity, on: foes, when: no foe is vowed,
          effect: {name: vowed, rounds: 10, rules: [{trigger: is attacked, when: target is its source,
                                                     advantage: yes}]}}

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
style: {level 2: [dueling]}
attacks: {level 5: 2}
tags: [paladin]
spells: [lesser restoration]
casts: {divine smite: {<<: *one_a_turn, effect: *seared}, searing smite: *one_a_turn,
        shining smite: *one_a_turn, branding smite: *one_a_turn}
subclass: devotion
subclass_level: 3

2014:
  covers: [lay on hands, lay on hands pool, divine smite, sacred oath, oath spells, channel divinity,
           aura of protection, aura of courage, improved divine smite, cleansing touch, aura improvements]
  harmless: [divine sense, divine health, martial versatility]
  pools: {level 3: {channel divinity: 1}}
  short_rest: [channel divinity]
  parts: [*aura_of_protection, *aura_of_courage]
  actions:
    - *lay_on_hands
    - level 14: {name: cleansing touch, uses: "$(max(1, $cha))", range: 5, cures: magic,
                 when: target is incapacitated or target is charmed or target is restrained}
    - spells
    - level 11: {<<: *radiance, name: improved divine smite}
    - level 2: {<<: *smite, name: divine smite, each_hit: yes, slot: 1, upcast: 1d8, upcast_to: 4}
  subclasses:
    devotion:
      also: oath of devotion
      covers: [sacred weapon, turn the unholy, aura of devotion, purity of spirit, holy nimbus]
      harmless: [tenets of devotion]
      actions:
        - *sacred_weapon
        - {name: turn the unholy, pool: channel divinity, area: 30, targets: 4, save: wis $(8+$prof+$cha),
           magical: yes, when: target is undead or target is fiend,
           effect: {name: turned, cannot: [act, react], until: damage, rounds: 10}}
      rules:
        - level 15:
            name: purity of spirit
            trigger: is attacked
            when: "attacker is aberration or attacker is celestial or attacker is elemental or attacker is fey
              or attacker is fiend or attacker is undead"
            disadvantage: yes
      parts:
        - *aura_of_devotion
        - level 20:
            name: holy nimbus
            actions:
              - name: holy nimbus
                effect:
                  rounds: 10
                  rules: [{trigger: rolls a save, when: [save is magic, foe is fiend or foe is undead],
                           advantage: yes}]
              - {<<: *nimbus_light, damage: 10}
    vengeance:
      also: oath of vengeance
      covers: [vow of enmity]
      harmless: [tenets of vengeance]
      unmodelled: &of_vengeance [{level 7: relentless avenger}, {level 15: soul of vengeance},
                                 {level 20: avenging angel}]
      spells: [hunter's mark]
      actions: [{<<: *vow, takes: bonus, range: 10}]

2024:
  masteries: 2
  covers: [lay on hands, paladin's smite, channel divinity, paladin subclass, aura of protection, abjure foes,
           aura of courage, radiant strikes, restoring touch, aura expansion]
  harmless: [divine sense]
  pools: {level 3: {channel divinity: {level 3: 2, level 11: 3}}}
  short_rest_one: [channel divinity]
  parts: [*aura_of_protection, *aura_of_courage]
  actions:
    - <<: *lay_on_hands
      takes: bonus
      cures: {level 14: [blinded, charmed, frightened, paralyzed, stunned]}
    - level 9: {name: abjure foes, pool: channel divinity, range: 60, targets: "$(max(1, $cha))",
                save: wis $(8+$prof+$cha), magical: yes,
                effect: {condition: frightened, cannot: take a bonus action, until: damage, rounds: 10}}
    - spells
    - level 11: {<<: *radiance, name: radiant strikes}
    - level 2: {<<: *smite, name: paladin's smite, spends_bonus: yes, uses: 1}
    - level 2: divine smite
  subclasses:
    devotion:
      also: oath of devotion
      covers: [oath of devotion spells, sacred weapon, aura of devotion, holy nimbus]
      actions: [{<<: *sacred_weapon, takes: free}]
      parts:
        - *aura_of_devotion
        - level 20:
            name: holy nimbus
            actions:
              - name: holy nimbus
                takes: bonus
                effect: {rules: [{trigger: rolls a save, when: foe is fiend or foe is undead, advantage: yes}]}
              - {<<: *nimbus_light, damage: $($cha+$prof)}
    vengeance:
      also: oath of vengeance
      covers: [oath of vengeance spells, vow of enmity]
      unmodelled: *of_vengeance
      spells: [hunter's mark]
      actions: [{<<: *vow, takes: free, range: 30}]
