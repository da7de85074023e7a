# The old-school ready-made characters. docs/reference/characters.md explains them, and
# src/read/catalogue/template.h the $ and `level N`. The fifth-edition classes are in classes/.
#
# The figures are as in the Old-School Essentials System Reference Document by Gavin Norman. The
# choices of gear and spells are hitdice's own.
#
# A class is a creature with one weapon under `attacks`. `class` gives the hit points, the attack
# bonus and the saves.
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
    spells: [dispel evil, insect plague, cure serious wounds, cure light wounds, hold person, silence,
             protection from evil 10' radius, bless, striking]
    actions:
      - {name: turn undead, turns: $level, hd_pool: 2d6, range: 30, when: target is undead,
         effect: {name: turned, outcome: flees}}

  thief:
    name: Thief
    class: thief
    level: $level
    tags: [humanoid]
    dac: 7
    attacks: {name: sword, damage: 1d8, magical: {level 4: yes}}
    rules:
      - name: back-stab
        trigger: attacks
        when: &unaware [melee, target is surprised or it is hiding or it is invisible]
        add: 4
        also: {trigger: rolls damage, when: *unaware, add: damage}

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
    spells: &arcane [death spell, disintegrate, cloudkill, hold monster, confusion, polymorph others,
                     fireball, sleep, web, mirror image, magic missile]

  dwarf:
    name: Dwarf
    class: dwarf
    level: $level
    tags: [humanoid, dwarf]
    race: dwarf
    dac: {level 1: 4, level 2: 2}
    shield: yes
    darkvision: 60
    attacks: {name: sword, damage: 1d8, magical: {level 4: yes}}

  elf:
    name: Elf
    class: elf
    level: $level
    tags: [humanoid, elf] # a ghoul's paralysis spares those with this tag
    race: elf
    dac: {level 1: 4, level 2: 2}
    shield: yes
    darkvision: 60
    attacks: {name: sword, damage: 1d8, magical: {level 4: yes}}
    slots: {level 1: [1], level 2: [2], level 3: [2, 1], level 4: [2, 2], level 5: [2, 2, 1],
            level 6: [2, 2, 2], level 7: [3, 2, 2, 1], level 8: [3, 3, 2, 2], level 9: [3, 3, 3, 2, 1],
            level 10: [3, 3, 3, 3, 2]}
    spells: *arcane

  halfling:
    name: Halfling
    class: halfling
    level: $level
    tags: [humanoid, halfling]
    race: halfling
    size: small
    dac: {level 1: 4, level 2: 2}
    shield: yes
    initiative: 1
    attacks: {name: short sword, damage: 1d6, magical: {level 4: yes}}
    rules:
      - {name: good aim, trigger: attacks, when: missile, add: 1}
      - {name: hard for the large to hit, trigger: is attacked, when: attacker size >= large, reduce: 2}
