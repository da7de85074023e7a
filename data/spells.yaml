# Ready-made spells. docs/reference/characters.md explains them, and src/read/catalogue/template.h
# the $ and `level N`.
#
# The figures under 5e are from the SRD 5.1. This work includes material taken from the System
# Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at
# https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
#
# Those under classic are the old-school ones, as in the Old-School Essentials System Reference
# Document by Gavin Norman. Every area as a number of targets is hitdice's own.
#
# A `when` says only whom a spell can affect, or what it follows from: casters weigh the rest. The
# order is that of `plays: listed`. One that is a list is its casting, and then what it does round
# by round.
#
# A touch is a range of 5, and what is played as on its caster has none. A cube is a radius of half
# its side. `targets` stands for an area off a map.

5e:
  shield: {spell_level: 1, takes: reaction, effect: {ac: 5, until: its turn}}
  hellish rebuke: {spell_level: 1, range: 60, takes: reaction, trigger: hurt, damage: 2d10, type: fire,
                   upcast: 1d10, save: dex $dc half}

  # These last for hours, so they are cast before the fight.
  mage armor: {spell_level: 1, takes: start, effect: {base_ac: $(13+$dex)}}
  barkskin: {spell_level: 2, takes: start, effect: {min_ac: 16, concentration: yes}}
  stoneskin: {spell_level: 4, takes: start, effect: {resist: nonmagical, concentration: yes}}
  mind blank: {spell_level: 8, takes: start, effect: {immune: [psychic, charmed]}}

  heal: {spell_level: 6, range: 60, heal: 70, upcast: 10}
  mass cure wounds: {spell_level: 5, range: 60, heal: 3d8+$mod, upcast: 1d8, targets: 6}
  mass healing word: {spell_level: 3, range: 60, takes: bonus, heal: 1d4+$mod, upcast: 1d4, targets: 6}
  healing word: {spell_level: 1, range: 60, takes: bonus, heal: 1d4+$mod, upcast: 1d4}
  cure wounds: {spell_level: 1, range: 5, heal: 1d8+$mod, upcast: 1d8}
  lesser restoration: {spell_level: 2, range: 5, cures: [paralyzed, blinded]}
  greater restoration: {spell_level: 5, range: 5, cures: [charmed, petrified]}

  meteor swarm: {spell_level: 9, range: 5280, area: 40, damage: "20d6[fire]+20d6[bludgeoning]", targets: 12,
                 save: dex $dc half}
  power word kill: {spell_level: 9, range: 60, on: foes, hp_pool: 100, targets: 1, effect: {outcome: dies},
                    when: target hp <= 100}
  power word stun: {spell_level: 8, range: 60, on: foes, hp_pool: 150, targets: 1,
                    effect: {condition: stunned, repeat: con $dc}, when: target hp <= 150}
  sunburst: {spell_level: 8, range: 150, area: 60, damage: 12d6, type: radiant, targets: 8,
             save: con $dc half, effect: {condition: blinded, until: save, rounds: 10}}
  fire storm: {spell_level: 7, range: 150, area: 15, damage: 7d10, type: fire, targets: 6, save: dex $dc half}
  chain lightning: {spell_level: 6, range: 150, damage: 10d8, type: lightning, targets: 4, upcast_targets: 1,
                    save: dex $dc half}
  circle of death: {spell_level: 6, range: 150, area: 60, damage: 8d6, type: necrotic, upcast: 2d6,
                    targets: 8, save: con $dc half}
  finger of death: {spell_level: 7, range: 60, damage: 7d8+30, type: necrotic, save: con $dc half}
  disintegrate: {spell_level: 6, range: 60, damage: 10d6+40, type: force, upcast: 3d6, save: dex $dc}
  spirit guardians:
    - {spell_level: 3, effect: {concentration: yes, rounds: 100}}
    - {name: guardian spirits, area: 15, takes: free, uses: at will, damage: 3d8, type: radiant, magical: yes,
       targets: 3, save: wis $dc half, when: self is spirit guardians}
  harm: {spell_level: 6, range: 60, damage: 14d6, type: necrotic, save: con $dc half}
  hold monster: {spell_level: 5, range: 90, save: wis $dc, upcast_targets: 1,
                 effect: {condition: paralyzed, until: save, rounds: 10, concentration: yes},
                 when: target is not undead}
  cone of cold: {spell_level: 5, area: 60, shape: cone, damage: 8d8, type: cold, upcast: 1d8, targets: 6,
                 save: con $dc half}
  cloudkill:
    - {spell_level: 5, effect: {concentration: yes, rounds: 100}}
    - {name: killing cloud, range: 120, area: 20, takes: free, uses: at will, damage: 5d8, type: poison,
       magical: yes, targets: 2, save: con $dc half, when: self is cloudkill}
  insect plague:
    - {spell_level: 5, effect: {concentration: yes, rounds: 100}}
    - {name: locusts, range: 300, area: 20, takes: free, uses: at will, damage: 4d10, type: piercing,
       magical: yes, targets: 2, save: con $dc half, when: self is insect plague}
  blade barrier: {spell_level: 6, range: 90, damage: 6d10, type: slashing, targets: 3, save: dex $dc half}
  flame strike: {spell_level: 5, range: 60, area: 10, damage: "4d6[fire]+4d6[radiant]", upcast: 1d6,
                 targets: 2, save: dex $dc half}
  banishment: {spell_level: 4, range: 60, save: cha $dc, upcast_targets: 1,
               effect: {condition: incapacitated, name: banished, immune: all, until: damage, rounds: 10,
                        concentration: yes}}
  greater invisibility: {spell_level: 4, range: 5, on: allies,
                         effect: {condition: invisible, rounds: 10, concentration: yes}}
  haste: {spell_level: 3, range: 30, on: allies,
          effect: {ac: 2, advantage: dex saves, extra_attack: yes, rounds: 10, concentration: yes}}
  hypnotic pattern: {spell_level: 3, range: 120, area: 15, targets: 4, save: wis $dc,
                     effect: {condition: [charmed, incapacitated], until: damage, rounds: 10,
                              concentration: yes}}
  fireball: {spell_level: 3, range: 150, area: 20, damage: 8d6, type: fire, upcast: 1d6, targets: 4,
             save: dex $dc half}
  lightning bolt: {spell_level: 3, area: 100, shape: line, damage: 8d6, type: lightning, upcast: 1d6,
                   targets: 3, save: dex $dc half}
  ice storm: {spell_level: 4, range: 300, area: 20, damage: "2d8[bludgeoning]+4d6[cold]", upcast: 1d8,
              targets: 4, save: dex $dc half}
  wall of fire: {spell_level: 4, range: 120, damage: 5d8, type: fire, upcast: 1d8, targets: 3,
                 save: dex $dc half}
  phantasmal killer: {spell_level: 4, range: 120, save: wis $dc,
                      effect: {condition: frightened, ongoing: "4d10[psychic]", until: save, rounds: 10,
                               concentration: yes}}
  blight: {spell_level: 4, range: 30, damage: 8d8, type: necrotic, upcast: 1d8, save: con $dc half,
           when: [target is not undead, target is not construct]}
  call lightning:
    - {spell_level: 3, range: 120, area: 5, damage: 3d10, type: lightning, upcast: 1d10, targets: 2,
       save: dex $dc half, effect: {on: self, concentration: yes, rounds: 100}}
    - {name: called bolt, range: 120, area: 5, uses: at will, damage: 3d10, type: lightning, magical: yes,
       targets: 2, save: dex $dc half, when: self is call lightning}
  bless: {spell_level: 1, range: 30, on: allies, targets: 3, upcast_targets: 1,
          effect: {to_hit: 1d4, saves: 1d4, rounds: 10, concentration: yes}}
  spiritual weapon:
    - {spell_level: 2, range: 60, takes: bonus, bonus: $bonus, damage: 1d8+$mod, type: force,
       effect: {on: self, rounds: 10}, when: self is not spiritual weapon}
    - {name: spectral blow, range: 60, takes: bonus, uses: at will, bonus: $bonus, damage: 1d8+$mod,
       type: force, magical: yes, when: self is spiritual weapon}
  hold person: {spell_level: 2, range: 60, save: wis $dc, upcast_targets: 1,
                effect: {condition: paralyzed, until: save, rounds: 10, concentration: yes},
                when: target is humanoid}
  moonbeam:
    - {spell_level: 2, effect: {concentration: yes, rounds: 10}}
    - {name: moonlight, range: 120, area: 5, takes: free, uses: at will, damage: 2d10, type: radiant,
       magical: yes, save: con $dc half, when: self is moonbeam}
  flaming sphere:
    - {spell_level: 2, effect: {concentration: yes, rounds: 10}}
    - {name: rolling flame, range: 60, takes: bonus, uses: at will, damage: 2d6, type: fire, magical: yes,
       save: dex $dc half, when: self is flaming sphere}
  heat metal: {spell_level: 2, range: 60, on: foes,
               effect: {ongoing: "2d8[fire]", disadvantage: attacks, rounds: 10, concentration: yes},
               when: target is humanoid}
  web: {spell_level: 2, range: 60, area: 10, targets: 3, save: dex $dc,
        effect: {condition: restrained, until: save, concentration: yes}}
  sleep: {spell_level: 1, range: 90, area: 20, hp_pool: 5d8, upcast: 2d8,
          effect: {condition: asleep, rounds: 10}, when: target is not undead}
  shatter: {spell_level: 2, range: 60, area: 10, damage: 3d8, type: thunder, upcast: 1d8, targets: 2,
            save: con $dc half}
  scorching ray: {spell_level: 2, range: 120, count: 3, bonus: $bonus, damage: 2d6, type: fire}
  acid arrow: {spell_level: 2, range: 90, bonus: $bonus, damage: 4d4, type: acid, upcast: 1d4,
               effect: {ongoing: "2d4[acid]", rounds: 1}}
  blindness/deafness: {spell_level: 2, range: 30, save: con $dc, upcast_targets: 1,
                       effect: {condition: blinded, until: save, rounds: 10}}
  blur: {spell_level: 2, effect: {attacked_with: disadvantage, rounds: 10, concentration: yes}}
  hunter's mark: {spell_level: 1, takes: bonus, effect: {damage: 1d6, concentration: yes}}
  divine favor: {spell_level: 1, takes: bonus,
                 effect: {damage: "1d4[radiant]", rounds: 10, concentration: yes}}
  shield of faith: {spell_level: 1, range: 60, takes: bonus, on: allies,
                    effect: {ac: 2, rounds: 100, concentration: yes}}
  faerie fire: {spell_level: 1, range: 60, area: 10, targets: 3, save: dex $dc,
                effect: {attacked_with: advantage, rounds: 10, concentration: yes}}
  entangle: {spell_level: 1, range: 90, area: 10, targets: 3, save: str $dc,
             effect: {condition: restrained, until: save, rounds: 10, concentration: yes}}
  bane: {spell_level: 1, range: 30, targets: 3, upcast_targets: 1, save: cha $dc,
         effect: {to_hit: -1d4, saves: -1d4, rounds: 10, concentration: yes}}
  hideous laughter: {spell_level: 1, range: 30, save: wis $dc,
                     effect: {condition: [incapacitated, prone], until: save, rounds: 10, concentration: yes},
                     when: target is not beast}
  burning hands: {spell_level: 1, area: 15, shape: cone, damage: 3d6, type: fire, upcast: 1d6, targets: 2,
                  save: dex $dc half}
  thunderwave: {spell_level: 1, area: 15, shape: cone, damage: 2d8, type: thunder, upcast: 1d8, targets: 2,
                save: con $dc half}
  guiding bolt: {spell_level: 1, range: 120, bonus: $bonus, damage: 4d6, type: radiant, upcast: 1d6,
                 effect: {attacked_with: advantage, until: attacked, rounds: 2}}
  inflict wounds: {spell_level: 1, range: 5, bonus: $bonus, damage: 3d10, type: necrotic, upcast: 1d10}
  magic missile: {spell_level: 1, range: 120, hit: 100%, damage: 3d4+3, type: force, upcast: 1d4+1}
  command: {spell_level: 1, range: 60, save: wis $dc, upcast_targets: 1,
            effect: {cannot: [act, move], rounds: 1},
            when: target is not undead}

  # Cantrips gain a die at levels 5, 11 and 17.
  eldritch blast: {spell_level: 0, range: 120, count: $(1+($level+1)/6), bonus: $bonus, damage: 1d10,
                   type: force}
  fire bolt: {spell_level: 0, range: 120, bonus: $bonus, damage: $(1+($level+1)/6)d10, type: fire}
  sacred flame: {spell_level: 0, range: 60, damage: $(1+($level+1)/6)d8, type: radiant, save: dex $dc}
  shillelagh: {spell_level: 0, range: 5, bonus: $bonus, damage: 1d8+$mod, type: bludgeoning}
  produce flame: {spell_level: 0, range: 30, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: fire}
  ray of frost: {spell_level: 0, range: 60, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: cold}
  chill touch: {spell_level: 0, range: 120, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: necrotic,
                effect: {cannot: heal, rounds: 1}}
  shocking grasp: {spell_level: 0, range: 5, bonus: $bonus, damage: $(1+($level+1)/6)d8, type: lightning,
                   effect: {cannot: react, until: its turn}}
  acid splash: {spell_level: 0, range: 60, damage: $(1+($level+1)/6)d6, type: acid, save: dex $dc}
  poison spray: {spell_level: 0, range: 10, damage: $(1+($level+1)/6)d12, type: poison, save: con $dc}
  vicious mockery: {spell_level: 0, range: 60, damage: $(1+($level+1)/6)d4, type: psychic, save: wis $dc,
                    effect: {disadvantage: attacks, until: it attacks, rounds: 1}}

# What lasts for turns of ten minutes lasts the whole fight.
classic:
  cure serious wounds: {spell_level: 4, range: 5, heal: 2d6+2}
  cure light wounds: {spell_level: 1, range: 5, heal: 1d6+1}
  death spell: {spell_level: 6, range: 240, area: 30, hd_pool: 4d8, save: death, effect: {outcome: dies},
                when: [target hd <= 7, target is not undead]}
  disintegrate: {spell_level: 6, range: 60, save: death, effect: {outcome: dies}}
  hold monster: {spell_level: 5, range: 120, targets: 2, save: spells, effect: paralysis,
                 when: target is not undead}
  fireball: {spell_level: 3, range: 240, area: 20, damage: $leveld6, type: fire, targets: 6,
             save: spells half}
  lightning bolt: {spell_level: 3, area: 60, shape: line, damage: $leveld6, type: lightning, targets: 3,
                   save: spells half}
  sleep: {spell_level: 1, range: 240, hd_pool: 2d8, effect: sleep,
          when: [target hd <= 4, target is not undead]}
  hold person: {spell_level: 2, range: 180, targets: 2, save: spells, effect: paralysis,
                when: [target is humanoid, target hd <= 4, target is not undead]}
  bless: {spell_level: 2, range: 60, on: allies, targets: 6, effect: {to_hit: 1, damage: 1}}
  striking: {spell_level: 3, range: 30, on: allies, effect: {damage: 1d6}}
  magic missile: {spell_level: 1, range: 150, count: $(1+2*(($level-1)/5)), hit: 100%, damage: 1d6+1}
