# The spells of spells.yaml that differ in the rules of 2024, in the same notation and order.
#
# This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the
# Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative
# Commons Attribution 4.0 International License, available at
# https://creativecommons.org/licenses/by/4.0/legalcode.

parts:
  - &held {on: self, concentration: yes, rounds: 10}
  - &minute {concentration: yes, rounds: 10}
  - &later {uses: at will, magical: yes}
  - &zone {takes: aura, stays: yes, uses: at will, magical: yes, targets: 1}

forms:
  counterspell: {spell_level: 3, range: 60, needs_sight: yes, takes: reaction, trigger: spell, counters: 0,
                 save: con $dc}
  barkskin: {spell_level: 2, takes: start, effect: {min_ac: 17}}
  stoneskin: {spell_level: 4, takes: start,
              effect: {resist: [bludgeoning, piercing, slashing], concentration: yes}}
  false life: {spell_level: 1, takes: start, temp_hp: 2d4+4, upcast: 5}
  conjure elemental:
    {spell_level: 5, range: 60, needs_sight: yes, damage: 8d8, type: thunder, upcast: 1d8, save: dex $dc,
     effect: {condition: restrained, ongoing: "2d8[thunder]", until: save, concentration: yes}}
  conjure minor elementals: {spell_level: 4, effect: {damage: "2d8[fire]", concentration: yes}}
  conjure fey:
    - {spell_level: 6, range: 60, bonus: $bonus, damage: 3d12+$mod, type: psychic, upcast: 1d12,
       effect: [{condition: frightened, until: source's turn starts}, {<<: *held, name: conjure fey}]}
    - {<<: *later, name: fey spirit, range: 60, takes: bonus, bonus: $bonus, damage: 3d12+$mod, type: psychic,
       upcast: 1d12, effect: {condition: frightened, until: source's turn starts}, when: self is conjure fey}
  conjure celestial:
    - {spell_level: 7, effect: {name: conjure celestial, concentration: yes}}
    - {<<: *later, name: searing light, range: 90, area: 10, takes: free, damage: 6d12, type: radiant,
       upcast: 1d12, save: dex $dc half, when: self is conjure celestial}
  mass cure wounds: {spell_level: 5, range: 60, heal: 5d8+$mod, upcast: 1d8, targets: 6}
  mass healing word: {spell_level: 3, range: 60, takes: bonus, heal: 2d4+$mod, upcast: 1d4, targets: 6}
  healing word: {spell_level: 1, range: 60, takes: bonus, heal: 2d4+$mod, upcast: 2d4}
  cure wounds: {spell_level: 1, range: 5, heal: 2d8+$mod, upcast: 2d8}
  lesser restoration: {spell_level: 2, range: 5, takes: bonus, cures: [paralyzed, blinded, poisoned]}
  power word kill: {spell_level: 9, range: 60, needs_sight: yes, on: foes,
                    effect: [{outcome: dies, only: target hp <= 100},
                             {name: agony, hurts: "12d12[psychic]", only: target hp > 100}]}
  weird: {spell_level: 9, range: 120, area: 30, damage: 10d10, type: psychic, save: wis $dc half,
          effect: {<<: *minute, condition: frightened, until: save,
                   rules: [{trigger: fails a save, when: save is frightened, on: self, damage: 5d10 psychic}]}}
  prismatic spray: {spell_level: 7, area: 60, shape: cone, damage: 12d6, save: dex $dc half}
  forcecage: {spell_level: 7, range: 100, on: foes,
              effect: {<<: *minute, name: caged, away: yes, cannot: [act, react],
                       only: target size <= large}}
  circle of death: {spell_level: 6, range: 150, area: 60, damage: 8d8, type: necrotic, upcast: 2d8,
                    save: con $dc half}
  plane shift: {spell_level: 7, on: self, effect: flees, when: hp <= 25%}
  arcane sword:
    - {spell_level: 7, range: 90, bonus: $bonus, damage: 4d12+$mod, type: force,
       effect: {<<: *held, name: arcane sword}}
    - {<<: *later, name: hovering sword, range: 90, takes: bonus, bonus: $bonus, damage: 4d12+$mod,
       type: force, when: self is arcane sword}
  spirit guardians:
    - {spell_level: 3, area: 15, damage: 3d8, type: radiant, upcast: 1d8, save: wis $dc half,
       effect: {<<: *held, name: spirit guardians, rounds: 100}}
    - {<<: *later, name: guardian spirits, takes: aura, area: 15, damage: 3d8, type: radiant, upcast: 1d8,
       save: wis $dc half, when: self is spirit guardians}
  harm: {spell_level: 6, range: 60, needs_sight: yes, damage: 14d6, type: necrotic, save: con $dc half,
         effect: {drains: necrotic}}
  irresistible dance:
    {spell_level: 6, range: 30, needs_sight: yes, save: wis $dc,
     effect: [{<<: *minute, condition: charmed, cannot: move, disadvantage: [attacks, dex saves],
               attacked_with: advantage, until: save},
              {name: capering, on: saver, cannot: move, rounds: 1}]}
  hold monster: {spell_level: 5, range: 90, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                 effect: {<<: *minute, condition: paralyzed, until: save}}
  blade barrier:
    - {spell_level: 6, range: 90, area: 100, shape: wall, stays: yes, targets: 3, damage: 6d10, type: force,
       save: dex $dc half, effect: {<<: *held, name: blade barrier, rounds: 100}}
    - {<<: *zone, name: whirling blades, area: 100, shape: wall, damage: 6d10, type: force,
       save: dex $dc half, when: self is blade barrier}
  flame strike: {spell_level: 5, range: 60, area: 10, damage: "5d6[fire]+5d6[radiant]", upcast: 2d6,
                 save: dex $dc half}
  arcane hand:
    - {spell_level: 5, range: 120, bonus: $bonus, damage: 5d8, type: force, upcast: 2d8,
       effect: {<<: *held, name: arcane hand}}
    - {<<: *later, name: clenched fist, range: 120, takes: bonus, bonus: $bonus, damage: 5d8, type: force,
       upcast: 2d8, when: self is arcane hand}
  contagion:
    {spell_level: 5, range: 5, damage: 11d8, type: necrotic, save: con $dc,
     effect: {name: contagion, condition: poisoned, disadvantage: wis saves,
              rules: [{trigger: turn ends, counters: {tally: 3}, on: self, save: con $dc, saved: {count: tally}},
                      {trigger: turn ends, when: tally >= 3, cures: this}]}}
  banishment: {spell_level: 4, range: 30, needs_sight: yes, save: cha $dc, upcast_targets: 1,
               effect: {<<: *minute, condition: banished}}
  ice storm: {spell_level: 4, range: 300, area: 20, damage: "2d10[bludgeoning]+4d6[cold]", upcast: 1d10,
              save: dex $dc half}
  faithful hound:
    - {spell_level: 4, effect: {name: faithful hound}}
    - {<<: *later, name: hound's bite, range: 5, takes: free, damage: 4d8, type: force, save: dex $dc,
       when: self is faithful hound}
  phantasmal killer:
    {spell_level: 4, range: 120, needs_sight: yes, damage: 4d10, type: psychic, upcast: 1d10,
     save: wis $dc half,
     effect: {<<: *minute, disadvantage: attacks,
              rules: [{trigger: turn ends, on: self, save: wis $dc, damage: 4d10 psychic, saved: {cures: this}}]}}
  blight: {spell_level: 4, range: 30, needs_sight: yes, damage: 8d8, type: necrotic, upcast: 1d8,
           save: con $dc half}
  conjure woodland beings:
    - {spell_level: 4, area: 10, damage: 5d8, type: force, upcast: 1d8, save: wis $dc half,
       effect: {<<: *held, name: conjure woodland beings, rounds: 100}}
    - {<<: *later, name: nature spirits, takes: aura, area: 10, damage: 5d8, type: force, upcast: 1d8,
       save: wis $dc half, when: self is conjure woodland beings}
  conjure animals:
    - {spell_level: 3, effect: {name: conjure animals, concentration: yes}}
    - {<<: *later, name: spectral pack, range: 60, area: 10, takes: free, damage: 3d10, type: slashing,
       upcast: 1d10, save: dex $dc, when: self is conjure animals}
  sleet storm:
    - {spell_level: 3, range: 150, area: 20, stays: yes, save: dex $dc,
       effect: [prone, {<<: *held, name: sleet storm}]}
    - {<<: *zone, name: slick ice, area: 20, save: dex $dc, effect: prone, when: self is sleet storm}
  wind wall: {spell_level: 3, range: 120, area: 50, shape: wall, damage: 4d8, type: bludgeoning,
              save: str $dc half}
  spiritual weapon:
    - {spell_level: 2, range: 60, takes: bonus, bonus: $bonus, damage: 1d8+$mod, type: force, upcast: 1d8,
       effect: {<<: *held, name: spiritual weapon}}
    - {<<: *later, name: spectral blow, range: 60, takes: bonus, bonus: $bonus, damage: 1d8+$mod, type: force,
       upcast: 1d8, when: self is spiritual weapon}
  flame blade:
    - {spell_level: 2, takes: bonus, effect: {name: flame blade, concentration: yes}}
    - {<<: *later, name: fiery blade, range: 5, bonus: $bonus, damage: 3d6+$mod, type: fire, upcast: 1d6,
       when: self is flame blade}
  sleep:
    {spell_level: 1, range: 60, area: 5, save: wis $dc,
     effect: {<<: *minute, name: drowsy, condition: incapacitated, until: damage,
              only: target is not immune to exhaustion,
              rules: [{trigger: turn ends, when: it is not asleep, on: self, save: wis $dc,
                       effect: {condition: asleep, rounds: 9}, saved: {cures: this}},
                      {trigger: effect ends, cures: asleep}]}}
  blindness/deafness: {spell_level: 2, range: 120, needs_sight: yes, save: con $dc, upcast_targets: 1,
                       effect: {condition: blinded, until: save, rounds: 10}}
  ray of enfeeblement:
    {spell_level: 2, range: 60, save: con $dc,
     effect: [{<<: *minute, name: enfeebled, disadvantage: str saves, until: save,
               rules: [{trigger: attacks, when: [melee, not spell], disadvantage: yes},
                       {trigger: rolls damage, reduce: 1d8}]},
              {name: weakened, on: saver, disadvantage: attacks, until: [it attacks, source's turn starts]}]}
  mirror image:
    # The tally is the images lost. Each that is left draws a hit two times in three.
    {spell_level: 2,
     effect: {rounds: 10,
              rules: [{trigger: would be hit, counters: {tally: 3}, counts_as: miss, count: tally,
                       when: [attacker is not blinded, 1d27 > 1 + 2 * tally * tally]},
                      {trigger: is missed, when: tally >= 3, cures: this}]}}
  magic weapon: {spell_level: 2, range: 5, takes: bonus, on: allies, effect: {to_hit: 1, damage: 1}}
  hunter's mark: {spell_level: 1, takes: bonus, effect: {damage: "1d6[force]", concentration: yes}}
  divine favor: {spell_level: 1, takes: bonus, effect: {damage: "1d4[radiant]", rounds: 10}}
  hideous laughter: {spell_level: 1, range: 30, needs_sight: yes, save: wis $dc, upcast_targets: 1,
                     effect: {<<: *minute, condition: [incapacitated, prone], until: [save, save when hurt]}}
  color spray: {spell_level: 1, area: 15, shape: cone, save: con $dc,
                effect: {condition: blinded, until: source's turn ends}}
  inflict wounds: {spell_level: 1, range: 5, damage: 2d10, type: necrotic, upcast: 1d10, save: con $dc half}
  command: {spell_level: 1, range: 60, needs_sight: yes, save: wis $dc, upcast_targets: 1,
            effect: {cannot: [act, move], rounds: 1}}
  spare the dying: {spell_level: 0, range: {level 1: 15, level 5: 30, level 11: 60, level 17: 120},
                    stabilises: yes}
  shillelagh: {spell_level: 0, range: 5, bonus: $bonus, type: force,
               damage: {level 1: 1d8+$mod, level 5: 1d10+$mod, level 11: 1d12+$mod, level 17: 2d6+$mod}}
  produce flame: {spell_level: 0, range: 60, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: fire}
  chill touch: {spell_level: 0, range: 5, bonus: $bonus, damage: $(1+($level+1)/6)d10, type: necrotic,
                effect: {cannot: heal, until: source's turn ends}}
  shocking grasp: {spell_level: 0, range: 5, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: lightning}
  acid splash: {spell_level: 0, range: 60, area: 5, damage: $(1+($level+1)/6)d6, type: acid, save: dex $dc}
  poison spray: {spell_level: 0, range: 30, bonus: $bonus, damage: $(1+($level+1)/6)d12, type: poison}
  true strike: {spell_level: 0, range: 5, bonus: $bonus, type: radiant,
                damage: {level 1: 1d8+$mod, level 5: 1d8+$(($level+1)/6)d6+$mod}}
