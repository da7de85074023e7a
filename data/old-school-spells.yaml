# The old-school spells. docs/old-school/spells.md explains them, and src/read/catalogue/template.h
# the $. The figures are as in the Old-School Essentials System Reference Document by Gavin Norman.
# How many foes an area catches with no battlefield is hitdice's own.
#
# A `when` says whom a spell can affect, or when it is wanted if casters cannot weigh that. The
# order is that of `plays: listed`. What lasts for turns of ten minutes lasts the whole fight.
#
# A spell that is a list is its casting, and then further actions. One with `uses` is what the spell
# does in later rounds, and one without is another way to cast it.

parts:
  - &later {uses: at will, magical: yes}
  # Any hurt breaks concentration, and the caster does nothing else meanwhile.
  - &concentrating {name: concentrating, on: self, concentration: yes, cannot: [attack, cast], fails: concentration saves}
  - &blinds {save: spells, range: 120, effect: {condition: blinded, cannot: attack}}
  - &person [target is humanoid, target is not undead, target hd <= 4 or target has a level]
  - &holds {save: spells, how_many: 1d4, alone_modifier: -2, effect: paralysis}
  - &unseen {condition: invisible, until: it attacks, rules: [{trigger: acts, when: spell, cures: this}]}
  - &deluded {roll: 2d6, table: {2-5: {effect: {name: lashing out, cannot: cast, rounds: 1}}, 6-8: {effect: {name: dazed, cannot: act, rounds: 1}}, 9-12: {effect: {name: deluded, fights: its allies, rounds: 1}}}}
  - &wall {on: foes, targets: 3, when: foes >= 4}
  - &shut_out {name: walled off, away: yes, cannot: [act, react], rounds: 10}
  - &kept_off {trigger: is attacked, when: [melee, tally = 0, attacker is enchanted or attacker is conjured], cancel: yes}
  - &breaks_the_ward {trigger: attacks, when: [melee, target is enchanted or target is conjured], counters: {tally: 1}, count: tally}

spells:
  # This lasts all day, so it is cast before the fight.
  infravision: {spell_level: 3, takes: start, effect: {darkvision: 60}}

  # Healing and cures.
  cure serious wounds: {spell_level: 4, range: 5, heal: 2d6+2}
  cure light wounds:
    - {spell_level: 1, range: 5, heal: 1d6+1}
    - {name: cure paralysis, range: 5, cures: paralysis}
  neutralize poison: {spell_level: 4, range: 5, cures: [poison, poisoned, sickened]}
  cure disease:
    - {spell_level: 3, range: 30, cures: [disease, rotting disease]}
    - {name: kill green slime, range: 30, on: foes, effect: slain, when: target is green slime}
  remove curse: {spell_level: 3, range: 5, cures: curse}
  remove fear: {spell_level: 1, range: 5, cures: frightened}
  stone to flesh: {spell_level: 6, range: 120, cures: [petrified, turned to stone]}
  raise dead:
    - {spell_level: 5, range: 120, revives: yes}
    - {name: destroy undead, range: 120, save: spells, effect: slain, when: target is undead}
  dispel magic:
    - {spell_level: 3, range: 120, targets: 4, cures: magic,
       when: "target is incapacitated or target is charmed or target is blinded or target is web
         or target is confusion or target is silence or target is feeblemind or target is blight"}
    - {name: dispel foes' magic, range: 120, area: 10, on: foes,
       effect: {name: dispelled, rules: [{trigger: effect starts, cures: [magic, this]}]},
       when: "target is conjured or target is haste or target is striking or target is mirror image
         or target is fly or target is invisible or target is beast form"}

  # Against foes.
  death spell: {spell_level: 6, range: 240, area: 30, hd_pool: 4d8, save: death, effect: {outcome: dies},
                when: [target hd <= 7, target is not undead]}
  disintegrate: {spell_level: 6, range: 60, save: death, at_zero: destroyed, effect: {outcome: dies}}
  flesh to stone: {spell_level: 6, range: 120, save: paralysis, effect: turned to stone,
                   when: target is not undead}
  finger of death: {spell_level: 5, range: 120, save: death, effect: {outcome: dies},
                    when: target is not undead}
  dispel evil:
    {spell_level: 5, range: 30, targets: all, save: spells, alone_modifier: -2,
     effect: [{name: banished or destroyed, outcome: dies}, {name: driven off, on: saver, outcome: flees}],
     when: target is undead or target is enchanted or target is conjured}
  cloudkill:
    - {spell_level: 5, range: 30, area: 15, stays: yes, hit: 100%, damage: 1, type: poison,
       effect: [{name: poison, outcome: dies, save: death, only: target hd <= 4},
                {name: cloudkill, on: self}]}
    - {<<: *later, name: killing cloud, takes: aura, area: 15, stays: yes, targets: 1, hit: 100%, damage: 1,
       type: poison, effect: {name: poison, outcome: dies, save: death, only: target hd <= 4},
       when: self is cloudkill}
  insect plague: {spell_level: 5, range: 480, area: 30, on: foes, effect: {name: driven off, outcome: flees},
                  when: [target hd <= 2, target hd < 2 or target hd plus <= 0, target is not undead]}
  hold monster: {<<: *holds, spell_level: 5, range: 120, when: target is not undead}
  magic jar: {spell_level: 5, range: 120, save: spells, when: target is not undead,
              effect: {name: possessed, fights: its allies, condition: in its place}}
  feeblemind: {spell_level: 5, range: 240, save: spells -4, effect: {cannot: cast},
               when: [target is caster, target is not cleric]}
  telekinesis:
    # It is lifted 20 feet a round, and falls as far.
    {spell_level: 5, range: 120, save: spells, when: [target is humanoid, target size <= medium],
     effect: [{cannot: [attack, move], rounds: 6, concentration: yes,
               rules: [{trigger: turn starts, counters: {tally: 12}, count: {tally: 2}},
                       {trigger: effect ends, on: self, damage: tally d6}]},
              {<<: *concentrating, rounds: 6}]}
  conjure elemental:
    # It turns on a caster who is hurt.
    {spell_level: 5, summons: greater earth elemental, when: allies >= foes or no foe in reach,
     effect: [{name: conjured, concentration: yes,
               rules: [{trigger: effect ends, effect: {name: out of control, fights: its allies}}]},
              *concentrating]}
  invisible stalker: {spell_level: 6, summons: invisible stalker}
  animate dead: {spell_level: 5, summons: skeleton, how_many: $level}
  sticks to snakes:
    {spell_level: 4, summons: conjured snake, how_many: 2d8,
     effect: {name: conjured,
              rules: [{trigger: effect starts, chance: 50%,
                       effect: {name: poisonous,
                                rules: [{trigger: hits, on: target,
                                         effect: {name: poison, outcome: dies, save: poison}}]}},
                      {trigger: effect ends, effect: flees}]}}
  confusion:
    {spell_level: 4, range: 120, area: 30, on: foes, how_many: 3d6,
     effect: {rounds: 12, cannot: react,
              rules: [{trigger: turn starts, when: hd >= 2 and hd > 2 or hd plus > 0, on: self, save: spells,
                       then: *deluded, otherwise: *deluded}]}}
  charm monster: {spell_level: 4, range: 120, how_many: 3d6, alone_over: 3, save: spells, effect: dominated,
                  when: target is not undead}
  polymorph others: {spell_level: 4, range: 60, save: spells, effect: {name: polymorph, outcome: flees},
                     when: target is not undead}
  fireball: {spell_level: 3, range: 240, area: 20, damage: $leveld6, type: fire, targets: 6,
             save: spells half}
  lightning bolt: {spell_level: 3, area: 60, shape: line, damage: $leveld6, type: lightning, targets: 3,
                   save: spells half}
  sleep: {spell_level: 1, range: 240, hd_pool: 2d8, alone_over: 4, effect: sleep,
          when: [target hd <= 4, target is not undead]}
  hold person: {<<: *holds, spell_level: 2, range: 180, when: *person}
  web:
    # Hit dice stand for strength, which few stat lines give.
    {spell_level: 2, range: 10, area: 5, targets: 2, on: foes,
     effect: [{name: web, cannot: [act, move], only: target hd <= 4,
               rules: [{trigger: takes damage, when: damage is fire, on: self, cures: this, then: {damage: 1d6 fire}}]},
              {name: straining at a web, cannot: [act, move], rounds: 4, only: [target hd >= 5, target hd <= 7]},
              {name: bursting a web, cannot: [act, move], rounds: 2, only: target hd >= 8}]}
  snake charm: {spell_level: 2, range: 60, hd_pool: $level, when: target is snake,
                effect: {cannot: act, rounds: 1d4+1, until: damage}}
  silence: {spell_level: 2, range: 180, save: spells, effect: {cannot: cast}, when: target is caster}
  charm person: {spell_level: 1, range: 120, save: spells, effect: dominated, when: *person}
  wall of fire:
    {<<: *wall, spell_level: 4, range: 60,
     effect: [{<<: *shut_out, concentration: yes, only: target hd <= 3},
              {name: flames, hurts: "1d6[fire]", only: [target hd >= 4, target is not undead]},
              {name: fierce flames, hurts: "2d6[fire]", only: [target hd >= 4, target is undead]},
              {<<: *concentrating, rounds: 10}]}
  wall of ice:
    {<<: *wall, spell_level: 4, range: 120,
     effect: [{<<: *shut_out, only: target hd <= 3}, {name: ice, hurts: "1d6[cold]", only: target hd >= 4}]}
  wall of stone: {<<: *wall, spell_level: 5, range: 60, effect: *shut_out}

  # For its own side.
  haste: {spell_level: 3, range: 240, on: allies, targets: 24, effect: {attacks_twice: yes, pursues: yes}}
  bless: {spell_level: 2, range: 60, on: allies, targets: 6, effect: {to_hit: 1, damage: 1, morale: 1}}
  striking: {spell_level: 3, range: 30, on: allies, effect: {damage: 1d6, enchants: yes}}
  growth of animal: {spell_level: 3, range: 120, on: allies, when: target is animal or target is beast,
                     effect: {rules: [{trigger: rolls damage, when: blow, add: damage}]}}
  anti-magic shell: {spell_level: 6, on: self, effect: {immune_to_spells: 9, cannot: cast},
                     when: foe is caster}
  projected image:
    {spell_level: 6,
     effect: {immune_to_spells: 9,
              rules: [{trigger: is attacked, cancel: yes, then: {when: melee, cures: this}}]}}
  mirror image:
    {spell_level: 2,
     effect: {rules: [{trigger: effect starts, counters: {tally: 4}, count: {tally: 1d4}},
                      {trigger: is attacked, cancel: yes, count: {tally: -1},
                       then: {when: tally = 0, cures: this}}]}}
  protection from evil 10' radius: {spell_level: 3, range: 10, on: allies, targets: 6,
                                    effect: {name: protection from evil, ac: 1, saves: 1,
                                             rules: [*kept_off, *breaks_the_ward]}}
  protection from evil: {spell_level: 1, effect: {ac: 1, saves: 1, rules: [*kept_off, *breaks_the_ward]}}
  protection from normal missiles:
    {spell_level: 3, range: 30, on: allies, when: foe has missiles,
     effect: {rules: [{trigger: is attacked, cancel: yes,
                       when: [missile, not magical, attack is not boulder, attack is not rock]}]}}
  shield: {spell_level: 1,
           effect: {base_ac: 15, rules: [{trigger: is attacked, when: [missile, ac < 17], reduce: "min(2, 17 - ac)"}]}}
  # A point off each d6, but not off a 1, is about a quarter.
  resist fire: {spell_level: 2, range: 30, on: allies, when: foe has fire damage,
                effect: {rules: [{trigger: rolls a save, when: save is fire, add: 2},
                                 {trigger: would take damage, when: damage is fire, reduce: fire damage / 4}]}}
  resist cold: {spell_level: 1, range: 30, on: allies, targets: all, when: foe has cold damage,
                effect: {rules: [{trigger: rolls a save, when: save is cold, add: 2},
                                 {trigger: would take damage, when: damage is cold, reduce: cold damage / 4}]}}
  detect invisible: {spell_level: 2, effect: {sight: sees the invisible}, when: foe is invisible}
  invisibility 10' radius: {spell_level: 3, range: 120, on: allies, targets: 6, effect: *unseen}
  invisibility: {spell_level: 2, range: 240, on: allies, effect: *unseen}
  fly: {spell_level: 3, range: 5, on: allies, effect: {fly: 120}}
  levitate: {spell_level: 2, effect: {fly: 20}}

  magic missile: {spell_level: 1, range: 150, needs_sight: yes, count: $(1+2*(($level-1)/5)), hit: 100%,
                  simultaneous: yes, damage: 1d6+1}
  cause serious wounds: {spell_level: 4, range: 5, damage: 2d6+2}
  cause light wounds: {spell_level: 1, range: 5, damage: 1d6+1}
  cause fear: {spell_level: 1, range: 120, save: spells, effect: {name: frightened, outcome: flees},
               when: target is not undead}
  continual light: {<<: *blinds, spell_level: 2}
  continual darkness: {<<: *blinds, spell_level: 2}
  light: {<<: *blinds, spell_level: 1}
  darkness: {<<: *blinds, spell_level: 1}
  curse: {spell_level: 3, range: 5, save: spells, effect: {to_hit: -4}}
  cause disease: {spell_level: 3, range: 30, save: spells, effect: {name: disease, to_hit: -2, cannot: heal},
                  when: target is not undead}
  blight: {spell_level: 2, range: 60, area: 10, targets: 6, save: spells,
           effect: {to_hit: -1, damage: -1, morale: -1}}
  teleport:
    - {spell_level: 5, on: self, effect: flees, when: hp <= 25%}
    - {name: teleport a foe, range: 10, save: spells, effect: {name: teleported, outcome: flees}}
  dimension door:
    - {spell_level: 4, teleports: 360}
    - {name: send a foe away, range: 10, save: spells, when: foes >= 2,
       effect: {name: on its way back, away: yes, cannot: [act, react], rounds: 3}}
  polymorph self:
    # A cave bear, which any who can cast it may become.
    - {spell_level: 4, on: self, effect: {name: beast form, base_ac: 14, cannot: [attack, cast]}}
    - {name: bear's claws, uses: at will, range: 5, count: 2, damage: 1d8, when: self is beast form}
    - {name: bear's bite, uses: at will, takes: free, range: 5, damage: 2d6, when: self is beast form}

# Where a spell is on both lists, `spells` has its lower level. These are the other list's.
cleric:
  continual light: {spell_level: 3}
  continual darkness: {spell_level: 3}
  locate object: {spell_level: 3}
  protection from evil 10' radius: {spell_level: 4}

magic-user:
  detect evil: {spell_level: 2}
  hold person: {spell_level: 3, range: 120}
  remove curse: {spell_level: 4}
  curse: {spell_level: 4}

# Which spells are on each list, for a character sheet to offer.
lists:
  cleric: [bless, blight, cause disease, cause fear, cause light wounds, cause serious wounds, commune,
    continual darkness, continual light, create food, create water, cure disease, cure light wounds,
    cure serious wounds, curse, darkness, detect evil, detect magic, dispel evil, find traps, finger of death,
    growth of animal, hold person, insect plague, know alignment, light, locate object, neutralize poison,
    protection from evil, protection from evil 10' radius, purify food and water, quest, raise dead, remove curse,
    remove fear, remove quest, resist cold, resist fire, silence, snake charm, speak with animals,
    speak with plants, sticks to snakes, striking]
  magic-user: [animate dead, anti-magic shell, charm monster, charm person, clairvoyance, cloudkill, confusion,
    conjure elemental, contact higher plane, continual darkness, continual light, control weather, curse, darkness,
    death spell, detect evil, detect invisible, detect magic, dimension door, disintegrate, dispel magic, esp,
    feeblemind, fireball, flesh to stone, floating disc, fly, geas, growth of plants, hallucinatory terrain, haste,
    hold monster, hold person, hold portal, infravision, invisibility, invisibility 10' radius, invisible stalker,
    knock, levitate, light, lightning bolt, locate object, lower water, magic jar, magic missile, massmorph,
    mirror image, move earth, part water, pass-wall, phantasmal force, polymorph others, polymorph self,
    projected image, protection from evil, protection from evil 10' radius, protection from normal missiles,
    read languages, read magic, reincarnation, remove curse, remove geas, shield, sleep, stone to flesh,
    telekinesis, teleport, transmute mud to rock, transmute rock to mud, ventriloquism, wall of fire, wall of ice,
    wall of stone, water breathing, web, wizard eye, wizard lock]

not modelled:
  control weather: {spell_level: 6, why: no fight has weather}
  geas: {spell_level: 6, why: the referee rules on it}
  growth of plants: {spell_level: 4, why: it changes the ground}
  phantasmal force: {spell_level: 2, why: the referee rules on it}
  quest: {spell_level: 5, why: the referee rules on it}
  transmute rock to mud: {spell_level: 5, why: it changes the ground}

# They do nothing once a fight has begun, but each fills a slot.
no bearing:
  clairvoyance: {spell_level: 3}
  commune: {spell_level: 5}
  contact higher plane: {spell_level: 5}
  create food: {spell_level: 5}
  create water: {spell_level: 4}
  detect evil: {spell_level: 1}
  detect magic: {spell_level: 1}
  esp: {spell_level: 2}
  find traps: {spell_level: 2}
  floating disc: {spell_level: 1}
  hallucinatory terrain: {spell_level: 4}
  hold portal: {spell_level: 1}
  knock: {spell_level: 2}
  know alignment: {spell_level: 2}
  locate object: {spell_level: 2}
  lower water: {spell_level: 6}
  massmorph: {spell_level: 4}
  move earth: {spell_level: 6}
  part water: {spell_level: 6}
  pass-wall: {spell_level: 5}
  purify food and water: {spell_level: 1}
  read languages: {spell_level: 1}
  read magic: {spell_level: 1}
  reincarnation: {spell_level: 6}
  remove geas: {spell_level: 6}
  remove quest: {spell_level: 5}
  speak with animals: {spell_level: 2}
  speak with plants: {spell_level: 4}
  transmute mud to rock: {spell_level: 5}
  ventriloquism: {spell_level: 1}
  water breathing: {spell_level: 3}
  wizard eye: {spell_level: 4}
  wizard lock: {spell_level: 2}

# Those of Basic Fantasy, Labyrinth Lord and AD&D among them. Spaces and punctuation never matter,
# nor what follows a number, so "fire ball" and "invisibility, 10 ft. radius" need no line here.
other names:
  animal growth: growth of animal
  growth of animals: growth of animal
  arcane eye: wizard eye
  arcane lock: wizard lock
  bane: blight
  bestow curse: curse
  charm snakes: snake charm
  clw: cure light wounds
  comprehend languages: read languages
  contact other plane: contact higher plane
  create food and water: create food
  csw: cure serious wounds
  cure light: cure light wounds
  cure serious: cure serious wounds
  darkness 15' radius: darkness
  death: death spell
  detect invisibility: detect invisible
  floating disk: floating disc
  tenser's floating disc: floating disc
  inflict light wounds: cause light wounds
  inflict serious wounds: cause serious wounds
  darkvision: infravision
  lightning: lightning bolt
  magic missiles: magic missile
  mind reading: esp
  mirror images: mirror image
  neutralise poison: neutralize poison
  phantasmal forces: phantasmal force
  plant growth: growth of plants
  polymorph other: polymorph others
  project image: projected image
  prot. from evil: protection from evil
  prot. evil: protection from evil
  protection from good: protection from evil
  protection from chaos: protection from evil
  protection from law: protection from evil
  protection from good 10' radius: protection from evil 10' radius
  prot. from evil 10' radius: protection from evil 10' radius
  prot. from normal missiles: protection from normal missiles
  purify food and drink: purify food and water
  reincarnate: reincarnation
  rock to mud: transmute rock to mud
  silence 15' radius: silence
  slay living: finger of death
