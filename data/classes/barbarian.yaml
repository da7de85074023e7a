# The barbarian. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.
# The subclasses after the first are not in those: only their mechanics are restated here.

parts:
  - &rage_damage {level 1: 2, level 9: 3, level 16: 4}
  - &raging {damage: *rage_damage, resist: [bludgeoning, piercing, slashing], advantage: str saves,
             cannot: cast}
  - &not_with_missiles {name: rage in melee only, trigger: rolls damage, when: [missile, self is rage],
                        reduce: *rage_damage}
  - &ends_as_it_falls {trigger: falls, cures: this}
  - &fast_movement {level 5: {name: fast movement, if: no heavy armour, adds: {speed: 10}}}
  - &feral_instinct {level 7: {name: feral instinct, adds: {initiative: 3}}} # as good as advantage
  - &danger_sense {level 2: {name: danger sense, advantage: dex saves, when: self is not incapacitated}}
  - &reckless_attack
    level 2: {name: reckless attack, takes: free, uses: at will, when: [not attacked, foe in reach],
              effect: {advantage: attacks, attacked_with: advantage, until: its turn}}
  - &relentless_rage {name: relentless rage, trigger: would fall, counters: {rallies: 6}, per: short rest,
                      when: [self is rage, damage < hp + max hp]}
  - &rally {on: self, save: con, dc: 10 + 5 * rallies}
  - &mindless_rage
    level 6:
      name: mindless rage
      traits: [{name: mindless rage, immune: [charmed, frightened], when: self is rage}]
      rules: [{name: mindless rage, trigger: acts, cures: [charmed, frightened],
               when: [attack is rage, self is charmed or self is frightened]}]
  - &retaliation {name: retaliation, takes: reaction, trigger: hurt, attack: $weapon, count: 1}
  - &divine_fury {name: divine fury, takes: hit, damage: 1d6+$($level/2), type: radiant, when: self is rage}
  - &fanatical_focus {name: fanatical focus, trigger: would fail a save, when: self is rage, uses: 1,
                      reroll: yes}

name: Barbarian
hit_die: 12
trained: [str, con]
strength: {level 1: 16, level 4: 18, level 8: 20, level 20: 24}
dexterity: {level 1: 13, level 19: 15}
constitution: {level 1: 16, level 12: 18, level 16: 20, level 20: 24}
intelligence: 8
wisdom: 12
charisma: 10
weapons: [greataxe]
items: {level 1: [scale mail], level 5: [half plate], level 20: []}
unarmoured: $(10+$dex+$con)
attacks: {level 5: 2}
subclass: berserker
subclass_level: 3

2014:
  covers: [rage, unarmored defense, reckless attack, danger sense, primal path, fast movement, feral instinct,
           brutal critical, relentless rage, persistent rage, primal champion]
  harmless: [indomitable might, primal knowledge]
  traits: [*danger_sense]
  parts:
    - name: rage
      if: no heavy armour
      actions:
        - name: rage
          takes: bonus
          when: foe in reach
          uses: {level 1: 2, level 3: 3, level 6: 4, level 12: 5, level 17: 6, level 20: at will}
          effect:
            <<: *raging
            rounds: 10
            rules:
              level 1:
                - *ends_as_it_falls
                - {trigger: takes damage, when: provocation = 0, counters: {provocation: 1},
                   count: provocation}
                - {trigger: turn ends, when: [not attacked, provocation = 0], cures: this,
                   otherwise: {reset: provocation}}
              level 15: [*ends_as_it_falls]
      rules:
        - *not_with_missiles
        - level 11: {<<: *relentless_rage, then: [{<<: *rally, saved: {leaves: 1}}, {count: rallies}]}
    - *fast_movement
    - *feral_instinct
    - actions: [*reckless_attack]
    - level 9:
        name: brutal critical
        weapon: {if: [main, melee], traits: [{name: brutal critical, on_critical: $(($level-5)/4)d<die>}]}
  subclasses:
    berserker:
      also: path of the berserker
      covers: [frenzy, mindless rage, intimidating presence, retaliation]
      parts:
        - name: frenzy # a third level of exhaustion would cost more than it gains
          actions:
            - {name: frenzy, takes: bonus, uses: at will, attack: $weapon, count: 1,
               when: [self is rage, attacked, self is frenzied or frenzies < 2]}
          rules:
            - name: frenzy's exhaustion
              trigger: acts
              when: [attack is frenzy, self is not frenzied]
              counters: {frenzies: 2}
              per: day
              count: frenzies
              on: self
              effect: {name: frenzied}
              traits: [{name: weary of frenzy, slowed: half, when: [frenzies = 2, self is not frenzied]}]
        - *mindless_rage
      actions:
        - level 10: {name: intimidating presence, uses: at will, range: 30, save: wis $(8+$prof+$cha),
                     when: [self is not rage, target is not unimpressed],
                     effect: [{condition: frightened, until: source's turn ends},
                              {name: unimpressed, on: saver}]}
        - level 14: *retaliation
    totem warrior: # of the bear
      also: [path of the totem warrior, totem, bear totem, totem bear]
      covers: [totem spirit]
      harmless: [spirit seeker, aspect of the beast, spirit walker]
      unmodelled: {level 14: [totemic attunement]}
      parts:
        - name: bear totem
          also: [bear, totem spirit (bear), bear totem spirit]
          option: usual
          traits:
            - {name: bear totem, when: self is rage,
               resist: [acid, cold, fire, force, lightning, necrotic, poison, radiant, thunder]}
    zealot:
      also: path of the zealot
      covers: [divine fury, fanatical focus, zealous presence]
      harmless: [warrior of the gods]
      unmodelled: {level 14: [rage beyond death]}
      actions:
        - *divine_fury
        - level 10: &zealous_presence
            {name: zealous presence, takes: bonus, on: allies, targets: 10, range: 60,
             effect: {advantage: [attacks, saves], until: source's turn starts}}
      rules: [{level 6: *fanatical_focus}]

2024:
  masteries: {level 1: 2, level 4: 3, level 10: 4}
  weapon: {if: ranged, mastery: no}
  covers: [rage, unarmored defense, reckless attack, danger sense, barbarian subclass, fast movement,
           feral instinct, brutal strike, improved brutal strike, relentless rage, persistent rage,
           indomitable might, primal champion]
  harmless: [primal knowledge]
  short_rest_one: [rage]
  traits: [*danger_sense]
  rules:
    - level 18: {name: indomitable might, trigger: would fail a save, counts_as: success,
                 when: [save is str, total - margin <= strength]}
  parts:
    - name: rage
      if: no heavy armour
      actions:
        - name: rage
          takes: bonus
          when: foe in reach
          uses: {level 1: 2, level 3: 3, level 6: 4, level 12: 5, level 17: 6}
          effect:
            <<: *raging
            rules:
              - *ends_as_it_falls
              - {trigger: is attacked, cures: this,
                 when: &senseless {level 1: it is incapacitated, level 15: it is unconscious}}
              - {trigger: turn starts, when: *senseless, cures: this}
      rules:
        - *not_with_missiles
        - level 11:
            <<: *relentless_rage
            then: [{<<: *rally, saved: [{cancel: yes}, {hp: $(2*$level)}]}, {count: rallies}]
        - level 15: {name: persistent rage, trigger: fight starts, when: rage is not ready, uses: 1, per: day,
                     times: 6, restores: rage}
    - *fast_movement
    - *feral_instinct
    - name: reckless attack
      actions: [*reckless_attack]
      rules:
        - level 9: # disadvantage cancels the advantage, which is worth more against better armour
            name: brutal strike
            trigger: attacks
            when: [self is reckless attack, melee, attack is not retaliation,
                   {level 9: target ac <= $($prof+$str+7), level 17: target ac <= $($prof+$str+12)}]
            uses: 1
            per: turn
            disadvantage: yes
            on: self
            effect: {name: brutal strike, damage: {level 9: 1d10, level 17: 2d10}, until: its turn}
            also:
              - trigger: hits
                when: self is brutal strike
                cures: brutal strike
                then:
                  on: target
                  effect:
                    - {level 9: {name: hamstrung, slowed: 15, until: source's turn starts},
                       level 13: {name: sundered, until: source's turn starts,
                                  rules: [{trigger: is attacked, when: target is not its source, add: 5,
                                           cures: this}]}}
                    - level 17: {name: staggered, until: source's turn starts,
                                 rules: [{trigger: rolls a save, disadvantage: yes, cures: this}]}
              - {trigger: misses, when: self is brutal strike, cures: brutal strike}
  subclasses:
    berserker:
      also: path of the berserker
      covers: [frenzy, mindless rage, intimidating presence, retaliation]
      parts: [*mindless_rage]
      actions:
        - {name: frenzy, takes: hit, damage: {level 3: 2d6, level 9: 3d6, level 16: 4d6},
           when: [self is rage, self is reckless attack]}
        - level 10: *retaliation
        - level 14: {name: intimidating presence, takes: bonus, range: 30, targets: 6,
                     save: wis $(8+$prof+$str), effect: {condition: frightened, until: save, rounds: 10}}
    wild heart: # always the bear
      also: path of the wild heart
      covers: [rage of the wilds]
      harmless: [animal speaker, nature speaker]
      unmodelled: [{level 6: aspect of the wilds}, {level 14: power of the wilds}]
      traits:
        - {name: rage of the wilds, when: self is rage, resist: [acid, cold, fire, lightning, poison, thunder]}
    zealot:
      also: path of the zealot
      covers: [divine fury, warrior of the gods, fanatical focus, zealous presence]
      unmodelled: {level 14: [rage of the gods]}
      actions:
        - *divine_fury
        - {name: warrior of the gods, takes: bonus, on: self,
           heal: {level 3: 4d12, level 6: 5d12, level 12: 6d12, level 17: 7d12}}
        - level 10: *zealous_presence
      rules: [{level 6: {<<: *fanatical_focus, add: *rage_damage}}]
