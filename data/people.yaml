# The figures behind people's hit points and attacks. docs/reference/tribes.md explains them.

# The mass die, by the most pounds that it serves. From Alexis Smolensk, "Hit Points per Die", The
# Authentic D&D Wiki.
mass: {10: 1d2, 30: 1d3, 70: 1d4, 150: 1d6, 290: 1d8,
       510: 2d4, 830: 1d10, 1275: 1d4+1d6, 1800: 1d12, 2500: 2d6,
       3500: 3d4, 4800: 1d6+1d8, 6500: 2d4+1d6, 8700: 2d8, 11500: 1d4+2d6,
       15000: 1d8+1d10, 19000: 2d10, 24000: 1d10+1d12, 31000: 2d12, 40000: 2d8+1d10,
       51000: 1d8+2d10, 65000: 3d10, 82000: 4d8, 100000: 3d12, 120000: 1d8+3d10,
       150000: 3d10+1d12, 190000: 1d10+3d12, 240000: 5d10, 300000: 3d8+3d10, 380000: 6d10,
       480000: 3d10+3d12, more: 6d10+1d12}
usual_weight: 175

# The dice follow Smolensk's Tao of D&D. The thac0 of 21 is his commoner's; the others are hitdice's.
kinds:
  frail: {hp: 1d3, thac0: 21}
  sedentary: {hp: 1d4, thac0: 21}
  active: {hp: 1d4+1, thac0: 21}
  labourer: {hp: 1d6+1, thac0: 21, also: laborer}
  man-at-arms: {hp: 1d4+3, thac0: 19, trained: yes}
  bandit: {hp: 1d6, thac0: 19}
  body: {thac0: 21, also: commoner} # with no hp, it is the mean of the parts

# An untrained body is the mean of a die for each part.
part_die: 8
parts: [activity, wear, happiness, health, heredity, initiative, maturity, nourishment]

# What a region takes off each part. These numbers are hitdice's own.
hardships:
  famine: {nourishment: 4, health: 2, happiness: 1}
  war: {maturity: 2, wear: 2, happiness: 2}
  plague: {health: 4, activity: 1, happiness: 1}

# The pace that a skilled trainer and youth add, in percent, is hitdice's own.
training: {recruit_thac0: 20, veteran_thac0: 19, skilled: 50, young: 25, young_under: 20}

# `die` is the class die that goes with a mass die, and follows the Tao of D&D. Each class advances by
# one of the tables below.
classes:
  fighter: {die: 10, table: fighter, by_strength: yes}
  paladin: {die: 10, table: fighter, by_strength: yes}
  ranger: {die: 8, table: fighter, by_strength: yes} # its die is hitdice's own
  cleric: {die: 8, table: cleric}
  druid: {die: 8, table: cleric}
  thief: {die: 6, table: thief}
  assassin: {die: 6, table: thief}
  mage: {die: 4, table: mage, also: magic-user}
  illusionist: {die: 4, table: mage}
  dwarf: {die: 10, table: dwarf, by_strength: yes} # these three dice are hitdice's own
  elf: {die: 8, table: elf, by_strength: yes}
  halfling: {die: 8, table: halfling, by_strength: yes}

# The figures from here on are the old-school ones, as given in the Old-School Essentials System
# Reference Document by Gavin Norman.

# From each score upward, what it adds to a class die.
constitution: {0: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}

# With no mass die, each level up to this one adds the `hit_die`, and each later one `fixed` points.
most_hit_dice: 9

# `experience` is what each level needs, and `then` what each further one adds; with no `then` there
# are no further ones. A band holds from its level upward: the attack bonus, and the saves against
# death, wands, paralysis, breath and spells.
tables:
  fighter:
    hit_die: 8
    fixed: 2
    experience: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000, 240000]
    then: 120000
    bands:
      1: [0, 12, 13, 14, 15, 16]
      4: [2, 10, 11, 12, 13, 14]
      7: [5, 8, 9, 10, 10, 12]
      10: [7, 6, 7, 8, 8, 10]
      13: [9, 4, 5, 6, 5, 8]
  cleric:
    hit_die: 6
    fixed: 1
    experience: [0, 1500, 3000, 6000, 12000, 25000, 50000, 100000, 200000]
    then: 100000
    bands:
      1: [0, 11, 12, 14, 16, 15]
      5: [2, 9, 10, 12, 14, 12]
      9: [5, 6, 7, 9, 11, 9]
      13: [7, 3, 5, 7, 8, 7]
  thief:
    hit_die: 4
    fixed: 2
    experience: [0, 1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000]
    then: 120000
    bands:
      1: [0, 13, 14, 13, 16, 15]
      5: [2, 12, 13, 11, 14, 13]
      9: [5, 10, 11, 9, 12, 10]
      13: [7, 8, 9, 7, 10, 8]
  mage:
    hit_die: 4
    fixed: 1
    experience: [0, 2500, 5000, 10000, 20000, 40000, 80000, 150000, 300000]
    then: 150000
    bands:
      1: [0, 13, 14, 13, 16, 15]
      6: [2, 11, 12, 11, 14, 12]
      11: [5, 8, 9, 8, 11, 8]
  dwarf:
    hit_die: 8
    fixed: 3
    experience: [0, 2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000]
    bands:
      1: [0, 8, 9, 10, 13, 12]
      4: [2, 6, 7, 8, 10, 10]
      7: [5, 4, 5, 6, 7, 8]
      10: [7, 2, 3, 4, 4, 6]
  elf:
    hit_die: 6
    fixed: 2
    experience: [0, 4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000]
    bands:
      1: [0, 12, 13, 13, 15, 15]
      4: [2, 10, 11, 11, 13, 12]
      7: [5, 8, 9, 9, 10, 10]
      10: [7, 6, 7, 8, 8, 8]
  halfling:
    hit_die: 6
    experience: [0, 2000, 4000, 8000, 16000, 32000, 64000, 120000]
    bands:
      1: [0, 8, 9, 10, 13, 12]
      4: [2, 6, 7, 8, 10, 10]
      7: [5, 4, 5, 6, 7, 8]
classless_saves: [14, 15, 16, 17, 18]

# Turning the undead. Each column is for those of up to so many hit dice, and each row for a cleric's
# level. A cell is the roll that is needed, T for turned or D for destroyed; a row ends where turning
# fails.
turning:
  roll: 2d6
  columns: [1, 2, 2*, 3, 4, 5, 6, 9]
  levels:
    - [7, 9, 11]
    - [T, 7, 9, 11]
    - [T, T, 7, 9, 11]
    - [D, T, T, 7, 9, 11]
    - [D, D, T, T, 7, 9, 11]
    - [D, D, D, T, T, 7, 9, 11]
    - [D, D, D, D, T, T, 7, 9]
    - [D, D, D, D, D, T, T, 7]
    - [D, D, D, D, D, D, T, T]
    - [D, D, D, D, D, D, D, T]
    - [D, D, D, D, D, D, D, D]

# Whether an attack with these words in its name is slow. The other names are hitdice's own.
slow_weapons:
  two-handed sword: {slow: yes, also: [two-handed, 2-handed, greatsword, great sword, claymore]}
  battle axe: {slow: yes, also: [battleaxe, greataxe, great axe]}
  pole arm: {slow: yes, also: [polearm, halberd, glaive, pike, poleaxe, pole axe]}
  staff: {slow: yes, also: [quarterstaff, maul, greatclub]}
  crossbow: {slow: yes}
  hand crossbow: {}

# For those with no class under 5e rules; from the System Reference Document 5.1 (CC BY 4.0) by Wizards
# of the Coast LLC. Under other rules they advance as fighters.
fifth_edition:
  experience: [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000,
               165000, 195000, 225000, 265000, 305000, 355000]
