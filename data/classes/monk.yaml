# The monk. docs/classes/martial.md says how it is played.
# The figures are from the SRD 5.1 and 5.2; docs/reference/characters.md gives the credit.

parts:
  - &strike {takes: bonus, attack: unarmed strike}
  - &dodging {name: dodging, attacked_with: disadvantage, advantage: dex saves, until: its turn}
  - &pressed [hp <= 50%, attacked, no foe is stunned] # or else a flurry does more good
  - &all_but_force [acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison, psychic, radiant,
                    slashing, thunder]
  - &unarmoured_movement
    level 2: {name: unarmored movement, if: [unarmoured, no shield], adds: {speed: $(10+5*(($level-2)/4))}}
  - &every_save {level 14: {trained: [str, dex, con, int, wis, cha]}}
  - &second_save {trigger: would fail a save, reroll: yes, when: margin + 20 - roll >= 4}
  - &deflect {trigger: would take damage, takes: reaction}
  - &open_hand_technique
    name: open hand technique
    actions: [{name: flurry of blows, effect: {condition: prone, save: dex $(8+$prof+$wis)}}]
  - &palm_laid {name: palm laid, trigger: hits, when: [melee, target is not quivering], on: target,
                effect: {name: quivering, until: source's turn ends}}

name: Monk
hit_die: 8
trained: [str, dex]
strength: 10
constitution: {level 1: 13, level 19: 15}
intelligence: 12
charisma: 8
weapons: [{weapon: quarterstaff, hands: 2}]
unarmoured: $(10+$dex+$wis)
no_shield: yes
attacks: {level 5: 2}
traits: [{level 2: {name: step of the wind, pursues: yes}}, {level 7: evasion}]
subclass: open hand
subclass_level: 3

2014:
  dexterity: {level 1: 16, level 4: 18, level 8: 20}
  wisdom: {level 1: 16, level 12: 18, level 16: 20}
  wields: [simple, shortsword]
  covers: [unarmored defense, martial arts, ki, ki points, flurry of blows, patient defense, step of the wind,
           unarmored movement, monastic tradition, deflect missiles, stunning strike, ki-empowered strikes,
           evasion, stillness of mind, purity of body, diamond soul, empty body, perfect self]
  harmless: [slow fall, tongue of the sun and moon, timeless body]
  weapon: {if: unarmed, magical: {level 1: no, level 6: yes}}
  immune: {level 10: [poison, poisoned]}
  pools: {level 2: {ki: $level}}
  short_rest: [ki]
  actions:
    - level 7: {name: stillness of mind, uses: at will, on: self, cures: [charmed, frightened]}
    - level 18: {name: empty body, pool: ki, cost: 4,
                 effect: {name: empty body, condition: invisible, resist: *all_but_force, rounds: 10}}
    - level 5: {name: stunning strike, takes: hit, each_hit: yes, pool: ki, save: con $(8+$prof+$wis),
                when: [melee, target is not stunned],
                effect: {condition: stunned, until: source's turn ends}}
    - level 2: {<<: *strike, name: flurry of blows, pool: ki, count: 2, when: attacked}
    - level 2: {name: patient defense, takes: bonus, pool: ki, effect: *dodging, when: *pressed}
  rules:
    - level 14: {<<: *second_save, name: diamond soul, pool: ki}
    - level 20: {name: perfect self, trigger: fight starts, when: ki = 0, times: 4, restores: ki}
  parts:
    - name: martial arts
      if: [unarmoured, no shield]
      weapon: {if: monk or unarmed, ability: dex, dice: 1d$(4+2*(($level+1)/6))}
      actions: [{<<: *strike, name: martial arts, uses: at will, count: 1, when: attacked}]
    - *unarmoured_movement
    - *every_save
    - level 3:
        name: deflect missiles
        actions:
          - {name: missile thrown back, takes: rule, pool: ki, range: 20/60, bonus: $($prof+$dex),
             damage: 1d$(4+2*(($level+1)/6))+$dex, type: piercing}
        rules:
          - <<: *deflect
            name: deflect missiles
            when: [blow, missile, not spell]
            reduce: 1d10 + $($dex+$level)
            then: {when: damage <= 0, on: attacker, action: missile thrown back}
  subclasses:
    open hand:
      also: way of the open hand
      covers: [open hand technique, wholeness of body, tranquility, quivering palm]
      actions:
        - level 6: {name: wholeness of body, on: self, heal: $(3*$level)}
        - level 11:
            name: tranquility
            takes: start
            uses: at will
            effect:
              until: it attacks
              rules: [{trigger: is attacked, when: blow, on: attacker, save: wis $(8+$prof+$wis), cancel: yes}]
      parts:
        - *open_hand_technique
        - level 17:
            name: quivering palm
            rules: [*palm_laid]
            actions:
              - {name: quivering palm, pool: ki, cost: 3, range: 1000, save: con $(8+$prof+$wis),
                 when: target is quivering,
                 effect: [{outcome: drops}, {name: shaken, on: saver, hurts: "10d10[necrotic]"}]}

2024:
  dexterity: {level 1: 16, level 4: 18, level 8: 20, level 20: 24}
  wisdom: {level 1: 16, level 12: 18, level 16: 20, level 20: 24}
  wields: [simple, martial light]
  covers: [unarmored defense, martial arts, monk's focus, focus points, flurry of blows, patient defense,
           step of the wind, unarmored movement, uncanny metabolism, deflect attacks, monk subclass,
           stunning strike, empowered strikes, evasion, heightened focus, self-restoration, deflect energy,
           disciplined survivor, perfect focus, superior defense, body and mind]
  harmless: [slow fall]
  weapon: {if: unarmed, type: {level 1: bludgeoning, level 6: force}}
  pools: {level 2: {focus: $level}}
  short_rest: [focus]
  actions:
    - level 18: {name: superior defense, takes: free, pool: focus, cost: 3, when: not attacked,
                 effect: {resist: *all_but_force, rounds: 10}}
    - level 5: {name: stunning strike, takes: hit, pool: focus, when: target is not stunned,
                effect: [{condition: stunned, save: con $(8+$prof+$wis), until: source's turn starts},
                         {name: reeling, slowed: half, attacked_with: advantage,
                          until: [attacked, source's turn starts]}]}
    - level 2: {<<: *strike, name: flurry of blows, pool: focus, count: {level 2: 2, level 10: 3},
                when: attacked}
    - level 2: {name: patient defense, takes: bonus, pool: focus, effect: {<<: *dodging, disengages: yes},
                temp_hp: {level 10: 2d$(6+2*(($level+1)/6))}, when: *pressed}
  rules:
    - level 2:
        name: uncanny metabolism
        trigger: fight starts
        when: focus <= $($level/3) or hp <= 50%
        uses: 1
        per: day
        heal: 1d$(6+2*(($level+1)/6)) + $level
        then: {times: $level, restores: focus}
    - level 10:
        name: self-restoration
        trigger: turn ends
        when: self is charmed
        cures: charmed
        otherwise:
          when: self is frightened
          cures: frightened
          otherwise: {when: self is poisoned, cures: poisoned}
    - level 14: {<<: *second_save, name: disciplined survivor, pool: focus}
    - level 15: {name: perfect focus, trigger: fight starts, when: focus <= 3, times: 4 - focus,
                 restores: focus}
  parts:
    - name: martial arts
      if: [unarmoured, no shield]
      weapon: {if: monk or unarmed, ability: dex, dice: 1d$(6+2*(($level+1)/6))}
      actions: [{<<: *strike, name: martial arts, uses: at will, count: 1, when: attacked}]
    - *unarmoured_movement
    - *every_save
    - level 3:
        name: deflect attacks
        actions:
          - {name: redirected attack, takes: rule, pool: focus, range: 60, save: dex $(8+$prof+$wis),
             damage: 2d$(6+2*(($level+1)/6))+$dex, type: bludgeoning, when: focus >= 3}
        rules:
          - <<: *deflect
            name: deflect attacks
            when: {level 3: [blow, damage is bludgeoning or damage is piercing or damage is slashing],
                   level 13: blow}
            reduce: 1d10 + $($dex+$level)
            then: {when: damage <= 0, on: attacker, action: redirected attack}
  subclasses:
    open hand:
      also: warrior of the open hand
      covers: [open hand technique, wholeness of body, fleet step, quivering palm]
      actions:
        - level 6: {name: wholeness of body, takes: bonus, uses: "$(max(1, $wis))", on: self,
                    heal: 1d$(6+2*(($level+1)/6))+$wis}
      parts:
        - *open_hand_technique
        - level 17:
            name: quivering palm
            rules: [*palm_laid]
            actions:
              - {name: quivering palm, takes: attack, pool: focus, cost: 4, range: 1000, damage: 10d12,
                 type: force, save: con $(8+$prof+$wis) half, when: target is quivering}
