# Ready-made characters. docs/reference/characters.md explains them, and
# src/read/catalogue/template.h the $ and `level N`.
#
# The figures under 5e are from the SRD 5.1. This work includes material taken from the System
# Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at
# https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
#
# Those under classic are the old-school ones, as in the Old-School Essentials System Reference
# Document by Gavin Norman. The choices of scores, gear and spells are hitdice's own.
#
# A class is a creature with one weapon under `attacks`. Among its `actions`, the word `spells` marks
# their place. `casts` is what its features change in a spell, whoever lists that.

parts:
  - &anyone {level: $level, initiative: $dex, tags: [humanoid]}
  - &weapon {magical: {level 6: yes}}
  - &extra_attack {level 1: 1, level 5: 2}
  - &best_score {level 1: 16, level 4: 18, level 8: 20}
  - &second_score {level 1: 14, level 12: 16, level 16: 18, level 19: 20}
  - &second_best {level 1: 16, level 12: 18, level 16: 20}
  - &d6_points "$(max($level, 2+$level*(4+$con)))"
  - &d8_points "$(max($level, 3+$level*(5+$con)))"
  - &d10_points $(4+$level*(6+$con))
  - &dagger {<<: *weapon, name: dagger, bonus: $($prof+$dex), damage: 1d4+$dex, type: piercing}
  - &full_slots
    {level 1: [2], level 2: [3], level 3: [4, 2], level 4: [4, 3], level 5: [4, 3, 2], level 6: [4, 3, 3],
     level 7: [4, 3, 3, 1], level 8: [4, 3, 3, 2], level 9: [4, 3, 3, 3, 1], level 10: [4, 3, 3, 3, 2],
     level 11: [4, 3, 3, 3, 2, 1], level 13: [4, 3, 3, 3, 2, 1, 1], level 15: [4, 3, 3, 3, 2, 1, 1, 1],
     level 17: [4, 3, 3, 3, 2, 1, 1, 1, 1], level 18: [4, 3, 3, 3, 3, 1, 1, 1, 1],
     level 19: [4, 3, 3, 3, 3, 2, 1, 1, 1], level 20: [4, 3, 3, 3, 3, 2, 2, 1, 1]}
  - &half_slots
    {level 2: [2], level 3: [3], level 5: [4, 2], level 7: [4, 3], level 9: [4, 3, 2], level 11: [4, 3, 3],
     level 13: [4, 3, 3, 1], level 15: [4, 3, 3, 2], level 17: [4, 3, 3, 3, 1], level 19: [4, 3, 3, 3, 2]}

5e:
  barbarian: # Path of the Berserker
    <<: *anyone
    name: Barbarian
    armour: medium
    strength: {level 1: 16, level 4: 18, level 8: 20, level 20: 24}
    dexterity: {level 1: 13, level 19: 15}
    constitution: {level 1: 16, level 12: 18, level 16: 20, level 20: 24}
    intelligence: 8
    wisdom: 12
    charisma: 10
    hp: $(5+$level*(7+$con))
    ac: "$(max(10+$dex+$con, 14+($level>=5)+min($dex, 2)))" # unarmoured, or scale and then half plate
    speed: {level 5: 40}
    initiative: {level 1: $dex, level 7: $($dex+3)} # advantage is worth about 3
    saves: {str: $($prof+$str), con: $($prof+$con)}
    attacks: {<<: *weapon, name: greataxe, count: *extra_attack, bonus: $($prof+$str), damage: 1d12+$str,
              type: slashing}
    traits:
      - level 2: {name: danger sense, advantage: dex saves}
      - level 9: {name: brutal critical, on_critical: $(($level-5)/4)d12}
    actions:
      - name: rage
        takes: bonus
        uses: {level 1: 2, level 3: 3, level 6: 4, level 12: 5, level 17: 6, level 20: at will}
        effect: {damage: {level 1: 2, level 9: 3, level 16: 4}, resist: [bludgeoning, piercing, slashing],
                 advantage: str saves, immune: {level 6: [charmed, frightened]}, rounds: 10}
      - level 2: {name: reckless attack, takes: free, uses: at will, when: not attacked,
                  effect: {advantage: attacks, attacked_with: advantage, until: its turn}}
      - level 3: {name: frenzy, takes: bonus, uses: at will, attack: $weapon, count: 1,
                  when: [self is rage, attacked]}
      - level 14: {name: retaliation, takes: reaction, trigger: hurt, attack: $weapon, count: 1}

  bard: # College of Lore
    <<: *anyone
    name: Bard
    armour: light
    short_rest: {level 5: [bardic inspiration]}
    strength: 8
    dexterity: *second_best
    constitution: {level 1: 13, level 19: 15}
    intelligence: 10
    wisdom: 12
    charisma: *best_score
    hp: *d8_points
    ac: {level 1: $(11+$dex), level 3: $(12+$dex)}
    saves: {dex: $($prof+$dex), cha: $($prof+$cha)}
    attacks: {<<: *weapon, name: rapier, bonus: $($prof+$dex), damage: 1d8+$dex, type: piercing}
    slots: *full_slots
    spell_mod: $cha
    spells: [healing word, mass cure wounds, power word kill, hold monster, hypnotic pattern,
             {level 6: fireball}, {level 10: cone of cold}, {level 14: disintegrate}, hold person, shatter,
             {level 1: sleep, level 5: ""}, faerie fire, vicious mockery]
    actions:
      - spells
      - {name: bardic inspiration, takes: bonus, uses: "$(max(1, $cha))", on: allies, range: 60,
         when: target is not bard,
         effect: {to_hit: {level 1: 1d6, level 5: 1d8, level 10: 1d10, level 15: 1d12}, until: it attacks}}
    tags: [humanoid, bard]

  cleric: # Life Domain
    <<: *anyone
    name: Cleric
    short_rest: [channel divinity]
    strength: 15
    dexterity: 10
    constitution: *second_score
    intelligence: 8
    wisdom: *best_score
    charisma: 12
    hp: *d8_points
    ac: {level 1: 18, level 5: 19, level 8: 20}
    shield: yes
    saves: {wis: $($prof+$wis), cha: $($prof+$cha)}
    attacks: {<<: *weapon, name: mace, bonus: $($prof+$str), damage: 1d6+$str, type: bludgeoning}
    slots: *full_slots
    pools: {level 2: {channel divinity: {level 2: 1, level 6: 2, level 18: 3}}}
    spell_mod: $wis
    spells: [heal, mass cure wounds, mass healing word, healing word, cure wounds, lesser restoration,
             revivify, fire storm, spirit guardians, harm, flame strike, bless, spiritual weapon,
             hold person, guiding bolt, sacred flame]
    casts: # Disciple of Life
      heal: {heal: 78, upcast: 11}
      mass cure wounds: {heal: 3d8+$($mod+7), upcast: 1d8+1}
      mass healing word: {heal: 1d4+$($mod+5), upcast: 1d4+1}
      healing word: {heal: 1d4+$($mod+3), upcast: 1d4+1}
      cure wounds: {heal: 1d8+$($mod+3), upcast: 1d8+1}
    actions:
      - level 2: {name: turn undead, pool: channel divinity, area: 30, targets: 4, save: wis $dc, magical: yes,
                  effect: {name: turned, cannot: [act, react], until: damage, rounds: 10},
                  when: target is undead}
      - level 2: {name: preserve life, pool: channel divinity, heal: $(5*$level/2), targets: 2, at: 50%,
                  range: 30}
      - spells
      - level 8: {name: divine strike, takes: hit, damage: {level 8: 1d8, level 14: 2d8}, type: radiant}

  druid: # Circle of the Land
    <<: *anyone
    name: Druid
    armour: light
    calling: druid
    strength: 8
    dexterity: 14
    constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
    intelligence: 12
    wisdom: *best_score
    charisma: 10
    hp: *d8_points
    ac: {level 1: $(13+$dex), level 3: $(14+$dex)}
    shield: yes
    saves: {int: $($prof+$int), wis: $($prof+$wis)}
    immune: {level 10: [poison, poisoned]}
    attacks: {<<: *weapon, name: scimitar, bonus: $($prof+$dex), damage: 1d6+$dex, type: slashing}
    slots: *full_slots
    spell_mod: $wis
    spells: [heal, mass cure wounds, healing word, sunburst, fire storm, ice storm, blight, call lightning,
             moonbeam, faerie fire, {level 1: thunderwave, level 11: ""}, produce flame]

  fighter: # Champion, with Dueling and then Defense
    <<: *anyone
    name: Fighter
    short_rest: [second wind, action surge]
    strength: {level 1: 16, level 4: 18, level 6: 20}
    dexterity: {level 1: 13, level 19: 15}
    constitution: {level 1: 16, level 8: 18, level 12: 20}
    intelligence: 8
    wisdom: {level 1: 12, level 14: 14, level 16: 16}
    charisma: 10
    hp: *d10_points
    ac: {level 1: 18, level 5: 19, level 8: 20, level 10: 21}
    shield: yes
    initiative: {level 1: $dex, level 7: $($dex+($prof+1)/2)}
    saves: {str: $($prof+$str), con: $($prof+$con)}
    attacks: {<<: *weapon, name: longsword, count: {level 1: 1, level 5: 2, level 11: 3, level 20: 4},
              bonus: $($prof+$str), damage: 1d8+$($str+2), type: slashing}
    traits:
      - level 3: {name: improved critical, critical_faces: {level 3: 2, level 15: 3}}
      - level 18: {name: survivor, regenerate: "$(max(1, 5+$con))", when: hp <= 50%}
    actions:
      - {name: second wind, takes: bonus, on: self, heal: 1d10+$level}
      - level 2: {name: action surge, takes: free, uses: {level 2: 1, level 17: 2}, routine: yes,
                  when: attacked}

  monk: # Way of the Open Hand
    <<: *anyone
    name: Monk
    armour: none
    short_rest: [ki]
    strength: 10
    dexterity: *best_score
    constitution: {level 1: 13, level 19: 15}
    intelligence: 12
    wisdom: *second_best
    charisma: 8
    hp: *d8_points
    ac: $(10+$dex+$wis)
    speed: {level 2: $(40+5*(($level-2)/4))}
    saves:
      level 1: {str: $($prof+$str), dex: $($prof+$dex)}
      level 14: {str: $($prof+$str), dex: $($prof+$dex), con: $($prof+$con), int: $($prof+$int),
                 wis: $($prof+$wis), cha: $($prof+$cha)}
    immune: {level 10: [poison, poisoned]}
    attacks: {<<: *weapon, name: quarterstaff, count: *extra_attack, bonus: $($prof+$dex),
              damage: {level 1: 1d8+$dex, level 17: 1d10+$dex}, type: bludgeoning}
    pools: {level 2: {ki: $level}}
    spell_mod: $wis
    traits: [{level 7: evasion}]
    actions:
      - level 6: {name: wholeness of body, on: self, heal: $(3*$level)}
      - level 5: {name: stunning strike, takes: hit, pool: ki, save: con $dc,
                  effect: {condition: stunned, until: source's turn ends}}
      - level 2: {name: flurry of blows, takes: bonus, pool: ki, attack: $weapon, count: 2,
                  damage: 1d$(4+2*(($level+1)/6))+$dex, type: bludgeoning, when: attacked}
      - {name: martial arts, takes: bonus, uses: at will, attack: $weapon, count: 1,
         damage: 1d$(4+2*(($level+1)/6))+$dex, type: bludgeoning, when: attacked}

  paladin: # Oath of Devotion, with Dueling
    <<: *anyone
    name: Paladin
    short_rest: [channel divinity]
    strength: *best_score
    dexterity: 10
    constitution: {level 1: 13, level 19: 15}
    intelligence: 8
    wisdom: 12
    charisma: *second_best
    hp: *d10_points
    ac: {level 1: 18, level 5: 19, level 8: 20}
    shield: yes
    saves:
      level 1: {wis: $($prof+$wis), cha: $($prof+$cha)}
      level 6: {str: $($str+$mod), dex: $($dex+$mod), con: $($con+$mod), int: $($int+$mod),
                wis: $($prof+$wis+$mod), cha: $($prof+$cha+$mod)}
    immune: [{level 7: charmed}, {level 10: frightened}]
    attacks: {<<: *weapon, name: longsword, count: *extra_attack, bonus: $($prof+$str),
              damage: {level 1: 1d8+$str, level 2: 1d8+$($str+2)}, type: slashing}
    slots: *half_slots
    spell_mod: $cha
    spells: [lesser restoration]
    tags: [humanoid, paladin]
    traits:
      - level 6: {name: aura of protection, aura: {level 6: 10, level 18: 30}, saves: "$(max(1, $mod))",
                  immune: [{level 7: charmed}, {level 10: frightened}]}
      - level 11: {name: improved divine smite, damage: "1d8[radiant]"}
    actions:
      - {name: lay on hands, uses: {level 1: 1, level 2: 2}, heal: {level 1: 5, level 2: $(5*$level/2)},
         range: 5}
      - spells
      - level 2: {name: divine smite, takes: hit, slot: 1, damage: 2d8, upcast: 1d8, type: radiant,
                  magical: yes}

  ranger: # Hunter, with Archery
    <<: *anyone
    name: Ranger
    armour: light
    calling: ranger
    strength: 12
    dexterity: *best_score
    constitution: {level 1: 14, level 19: 16}
    intelligence: 10
    wisdom: {level 1: 15, level 12: 17, level 16: 19}
    charisma: 8
    hp: *d10_points
    ac: {level 1: $(11+$dex), level 3: $(12+$dex)}
    saves: {str: $($prof+$str), dex: $($prof+$dex)}
    attacks: {<<: *weapon, name: longbow, count: *extra_attack, range: 150/600,
              bonus: {level 1: $($prof+$dex), level 2: $($prof+$dex+2)}, damage: 1d8+$dex, type: piercing}
    slots: *half_slots
    spell_mod: $wis
    spells: [cure wounds, hunter's mark]
    traits: [{level 15: evasion}]
    actions:
      - spells
      - level 11: {name: volley, uses: at will, attack: $weapon, count: 1, targets: 3}
      - level 3: {name: colossus slayer, takes: hit, damage: 1d8, when: target hp <= 99%}

  rogue: # Thief
    <<: *anyone
    name: Rogue
    armour: light
    strength: 8
    dexterity: *best_score
    constitution: {level 1: 14, level 10: 16, level 12: 18, level 16: 20}
    intelligence: 12
    wisdom: {level 1: 15, level 19: 17}
    charisma: 10
    hp: *d8_points
    ac: {level 1: $(11+$dex), level 3: $(12+$dex)}
    saves: {dex: $($prof+$dex), int: $($prof+$int), wis: {level 15: $($prof+$wis)}}
    attacks: {<<: *weapon, name: rapier, bonus: $($prof+$dex), damage: 1d8+$dex, type: piercing}
    traits: [{level 2: {name: cunning action, disengages: yes}}, {level 7: evasion}]
    actions:
      - level 2: {name: hide, takes: bonus, uses: at will, stealth: $($dex+2*$prof), effect: hiding}
      - {name: sneak attack, takes: hit, damage: $(($level+1)/2)d6,
         when: [advantage or ally beside target, not disadvantage]}
      - level 5: {name: uncanny dodge, takes: reaction, halves: yes}

  sorcerer: # Draconic Bloodline, of fire
    <<: *anyone
    name: Sorcerer
    armour: none
    strength: 8
    dexterity: 14
    constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
    intelligence: 10
    wisdom: 12
    charisma: *best_score
    hp: "$(max($level, 2+$level*(5+$con)))"
    ac: $(13+$dex)
    saves: {con: $($prof+$con), cha: $($prof+$cha)}
    attacks: *dagger
    slots: *full_slots
    spell_mod: $cha
    spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, disintegrate, cone of cold,
             fireball, misty step, scorching ray,
             {level 1: burning hands, level 11: ""}, {level 1: magic missile, level 6: ""},
             fire bolt, ray of frost]
    casts: # Elemental Affinity
      level 6:
        fireball: {damage: 8d6+$mod}
        burning hands: {damage: 3d6+$mod}
        fire bolt: {damage: $(1+($level+1)/6)d10+$mod}

  warlock: # the Fiend, with Agonizing Blast
    <<: *anyone
    name: Warlock
    armour: {level 1: light, level 2: none}
    short_rest: [slots]
    strength: 8
    dexterity: 14
    constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
    intelligence: 10
    wisdom: 12
    charisma: *best_score
    hp: *d8_points
    ac: {level 1: $(11+$dex), level 2: $(13+$dex)} # Armor of Shadows
    saves: {wis: $($prof+$wis), cha: $($prof+$cha)}
    attacks: *dagger
    slots: {level 1: {1: 1}, level 2: {1: 2}, level 3: {2: 2}, level 5: {3: 2}, level 7: {4: 2},
            level 9: {5: 2}, level 11: {5: 3}, level 17: {5: 4}}
    spell_mod: $cha
    spells: [{level 1: hellish rebuke, level 5: ""}, {level 17: {spell: power word kill, uses: 1}},
             {level 13: {spell: finger of death, uses: 1}},
             counterspell, hold monster, fireball, hold person, {level 3: scorching ray, level 5: ""},
             {level 1: burning hands, level 5: ""}, eldritch blast]
    casts:
      eldritch blast: {level 2: {damage: 1d10+$mod}}

  wizard: # School of Evocation, in mage armor
    <<: *anyone
    name: Wizard
    armour: none
    strength: 8
    dexterity: 14
    constitution: {level 1: 15, level 12: 17, level 16: 19, level 19: 20}
    intelligence: *best_score
    wisdom: 12
    charisma: 10
    hp: *d6_points
    ac: $(13+$dex)
    saves: {int: $($prof+$int), wis: $($prof+$wis)}
    attacks: *dagger
    slots: *full_slots
    spell_mod: $int
    spells: [shield, counterspell, meteor swarm, sunburst, chain lightning, finger of death, disintegrate,
             hold monster, cone of cold, fireball, misty step, {level 1: sleep, level 5: ""}, scorching ray,
             {level 1: magic missile, level 17: ""}, fire bolt, ray of frost]
    casts: # Empowered Evocation
      level 10:
        meteor swarm: {damage: "20d6+$mod[fire]+20d6[bludgeoning]"}
        sunburst: {damage: 12d6+$mod}
        chain lightning: {damage: 10d8+$mod}
        cone of cold: {damage: 8d8+$mod}
        fireball: {damage: 8d6+$mod}
        lightning bolt: {damage: 8d6+$mod}
        magic missile: {damage: 3d4+$(3+$mod)}
        fire bolt: {damage: $(1+($level+1)/6)d10+$mod}

# `class` gives the hit points, the attack bonus and the saves.
classic:
  fighter:
    name: Fighter
    class: fighter
    level: $level
    tags: [humanoid]
    dac: {level 1: 4, level 2: 2} # chain and shield, then plate
    shield: yes
    attacks: {name: sword, damage: 1d8, magical: {level 4: yes}}

  cleric:
    name: Cleric
    class: cleric
    level: $level
    tags: [humanoid]
    dac: {level 1: 4, level 2: 2}
    shield: yes
    attacks: {name: mace, damage: 1d6, magical: {level 4: yes}}
    slots: {level 2: [1], level 3: [2], level 4: [2, 1], level 5: [2, 2], level 6: [2, 2, 1, 1],
            level 7: [2, 2, 2, 1, 1], level 8: [3, 3, 2, 2, 1], level 9: [3, 3, 3, 2, 2],
            level 10: [4, 4, 3, 3, 2], level 11: [4, 4, 4, 3, 3], level 12: [5, 5, 4, 4, 3],
            level 13: [5, 5, 5, 4, 4], level 14: [6, 5, 5, 5, 4]}
    spells: [cure serious wounds, cure light wounds, hold person, bless, striking]
    actions: # the table's sure results, and then those that need 7 on 2d6
      - level 2:
          name: turn undead
          range: 30
          hd_pool: 2d6
          effect: {name: turned, outcome: flees}
          when: [target is undead, {level 2: target hd <= 1, level 3: target hd <= 2,
                                    level 5: target hd <= $($level-2), level 9: target hd <= 9}]
      - name: turn greater undead
        range: 30
        hit: 58%
        hd_pool: 2d6
        effect: {name: turned, outcome: flees}
        when: [target is undead, {level 1: target hd <= $level, level 3: target hd <= $($level-1),
                                  level 8: target hd <= 9}]

  thief:
    name: Thief
    class: thief
    level: $level
    tags: [humanoid]
    dac: 7
    attacks: {name: sword, damage: 1d8, magical: {level 4: yes}}

  magic-user:
    also: mage
    name: Magic-user
    class: mage
    level: $level
    tags: [humanoid]
    dac: 9
    attacks: {name: dagger, damage: 1d4, magical: {level 4: yes}}
    slots: {level 1: [1], level 2: [2], level 3: [2, 1], level 4: [2, 2], level 5: [2, 2, 1],
            level 6: [2, 2, 2], level 7: [3, 2, 2, 1], level 8: [3, 3, 2, 2], level 9: [3, 3, 3, 2, 1],
            level 10: [3, 3, 3, 3, 2], level 11: [4, 3, 3, 3, 2, 1], level 12: [4, 4, 3, 3, 3, 2],
            level 13: [4, 4, 4, 3, 3, 3], level 14: [4, 4, 4, 4, 3, 3]}
    spells: [death spell, disintegrate, hold monster, fireball, sleep, magic missile]
