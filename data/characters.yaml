# The old-school ready-made characters. docs/reference/characters.md explains them, and
# src/read/catalogue/template.h the $ and `level N`. The fifth-edition classes are in classes/.
#
# The figures are as in the Old-School Essentials System Reference Document by Gavin Norman. The
# choices of gear and spells are hitdice's own.
#
# A class is a creature with its usual gear. `class` gives the hit points, the attack bonus and the
# saves.
classic:
  fighter:
    name: Fighter
    class: fighter
    level: $level
    tags: [humanoid]
    items: &mail [{level 1: chain mail, level 2: plate mail}, shield]
    weapons: [sword]

  cleric:
    name: Cleric
    class: cleric
    level: $level
    tags: [humanoid]
    items: *mail
    weapons: [mace]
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
    items: [leather]
    weapons: [sword]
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
    weapons: [dagger]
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
    items: *mail
    darkvision: 60
    weapons: [sword]

  elf:
    name: Elf
    class: elf
    level: $level
    tags: [humanoid, elf] # a ghoul's paralysis spares those with this tag
    race: elf
    items: *mail
    darkvision: 60
    weapons: [sword]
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
    items: *mail
    initiative: 1
    weapons: [short sword]
    rules:
      - {name: good aim, trigger: attacks, when: missile, add: 1}
      - {name: hard for the large to hit, trigger: is attacked, when: attacker size >= large, reduce: 2}

# Each is an attack, and perhaps needs two hands. people.yaml says which are slow.
weapons:
  battle axe: {also: battleaxe, damage: 1d8, hands: 2}
  club: {damage: 1d4}
  crossbow: {damage: 1d6, hands: 2, range: 80/160/240}
  dagger: {damage: 1d4}
  hand axe: {also: [handaxe, axe], damage: 1d6}
  javelin: {damage: 1d4, range: 30/60/90}
  lance: {damage: 1d6}
  long bow: {also: longbow, damage: 1d6, hands: 2, range: 70/140/210}
  mace: {damage: 1d6}
  pole arm: {also: polearm, damage: 1d10, hands: 2}
  short bow: {also: [shortbow, bow], damage: 1d6, hands: 2, range: 50/100/150}
  short sword: {also: shortsword, damage: 1d6}
  sling: {damage: 1d4, range: 40/80/160}
  spear: {damage: 1d6}
  staff: {also: quarterstaff, damage: 1d4, hands: 2}
  sword: {also: [long sword, longsword], damage: 1d8}
  two-handed sword: {also: greatsword, damage: 1d10, hands: 2}
  war hammer: {also: warhammer, damage: 1d6}
  unarmed: {also: fist, damage: 1d2}

# `ac` is what it takes off a descending armour class of 9.
armour:
  unarmoured: {also: [no armour, none, unarmored], kind: none}
  leather: {kind: light, ac: 2}
  chain mail: {also: [chain, chainmail], kind: medium, ac: 4}
  plate mail: {also: [plate, platemail], kind: heavy, ac: 6}
  no shield: {kind: shield}
  shield: {kind: shield, ac: 1}
