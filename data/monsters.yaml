# Common old-school monsters. Their figures are those of the Old-School Essentials System Reference
# Document by Necrotic Gnome. Armour is ascending, and hit dice give the attack bonus and the saves.
# Each starts with its name, by which it is found unparsed. After a slash comes another name for it.
- {name: Acolyte, edition: old-school, ac: 17, hd: 1, morale: 7, speed: 20, xp: 10, tags: [humanoid], saves: C1,
   attacks: [{name: mace, damage: 1d6}]}
- {name: Air Elemental/Lesser Air Elemental, edition: old-school, ac: 17, hd: 8, morale: 10, speed: 120, fly: 120,
   xp: 1200, counts_as: large, tags: [elemental, enchanted], attacks: [{name: blow, damage: 1d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is flying, add: 1d8},
   {name: whirlwind, trigger: hits, when: target hd < 2, on: target, save: death, effect: prone}]}
- {name: Amber Golem, edition: old-school, ac: 13, hd: 10, morale: 12, speed: 60, xp: 2300, counts_as: large,
   tags: [construct, enchanted], saves: F5, attacks: [{name: claw, count: 2, damage: 2d6},
             {name: bite, damage: 2d10}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis]}
- {name: Ape/White Ape, edition: old-school, ac: 13, hd: 4, morale: 7, speed: 40, xp: 75, tags: [animal], saves: F2,
   attacks: [{name: claw, count: 2, damage: 1d4}]}
- {name: Bandit, edition: old-school, ac: 13, hd: 1, morale: 8, speed: 40, xp: 10, tags: [humanoid], saves: T1,
   attacks: [{name: short sword, damage: 1d6}]}
- {name: Basilisk, edition: old-school, ac: 15, hd: 6+1, morale: 9, speed: 20, xp: 950,
   counts_as: large, attacks: [{name: bite, damage: 1d10, effect: {condition: turned to stone, save: paralysis}}],
   actions: [{name: gaze, takes: aura, gaze: yes, range: 30, targets: all, save: paralysis, effect: turned to stone}]}
- {name: Berserker, edition: old-school, ac: 12, hd: 1+1, morale: 12, speed: 40, xp: 19, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d8}], rules: [battle rage]}
- {name: Black Bear, edition: old-school, ac: 13, hd: 4, morale: 7, speed: 40, xp: 75, tags: [animal], saves: F2,
   attacks: [{name: claw, count: 2, damage: 1d3}, {name: bite, damage: 1d6}], target: engaged, rules: [hug]}
- {name: Black Dragon, edition: old-school, ac: 17, hd: 7, morale: 8, speed: 30, fly: 80, xp: 1250, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 1d4+1}, {name: bite, damage: 2d10}],
   resist: [acid], immune: [nonmagical acid], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 31, type: acid, save: breath half, area: 60, shape: line}],
   unmodelled: ["spells, if it is one that talks"]}
- {name: Black Pudding, edition: old-school, ac: 13, hd: 10, morale: 12, speed: 20, xp: 1600, tags: [ooze],
   counts_as: large, saves: F5, attacks: [{name: touch, damage: 3d8}],
   only_harmed_by: [fire], rules: [{name: division, trigger: resists damage, action: divide}],
   actions: [{name: divide, takes: rule, summons: lesser black pudding}],
             unmodelled: ["division, after the second time"]}
- {name: Blink Dog, edition: old-school, ac: 14, hd: 4, morale: 6, speed: 40, xp: 125,
   attacks: [{name: bite, damage: 1d6}], unmodelled: [blinking]}
- {name: Blue Dragon, edition: old-school, ac: 19, hd: 9, morale: 9, speed: 30, fly: 80, xp: 2300, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 1d6+1}, {name: bite, damage: 3d10}],
   resist: [lightning], immune: [nonmagical lightning], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 40, type: lightning, save: breath half, area: 100,
             shape: line}],
   unmodelled: ["spells, if it is one that talks"]}
- {name: Boar, edition: old-school, ac: 12, hd: 3, morale: 9, speed: 50, xp: 35, tags: [animal],
   attacks: [{name: tusk, damage: 2d4}]}
- {name: Bone Golem, edition: old-school, ac: 17, hd: 8, morale: 12, speed: 40, xp: 650,
   tags: [construct, enchanted], saves: F4, attacks: [{name: weapon, count: 4, damage: 1d6}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis, fire, cold, lightning]}
- {name: Brigand, edition: old-school, ac: 13, hd: 1, morale: 8, speed: 40, xp: 10, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6}]}
- {name: Bugbear, edition: old-school, ac: 14, hd: 3+1, morale: 9, speed: 30, xp: 50, tags: [humanoid],
   attacks: [{name: weapon, damage: 2d4}], surprises: 3/6}
- {name: Carrion Crawler/Carcass Crawler, edition: old-school, ac: 12, hd: 3+1, morale: 9, speed: 40, xp: 75,
   counts_as: large, attacks: [{name: tentacle, count: 8, effect: {condition: paralysis, save: paralysis}}],
   rules: [{name: devours the helpless, trigger: hits, when: [target is paralysis, no foe is not paralysis],
             on: target, effect: slain}]}
- {name: Cave Bear, edition: old-school, ac: 14, hd: 7, morale: 9, speed: 40, xp: 450, tags: [animal], saves: F3,
   counts_as: large,
   attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 2d6}], target: engaged, rules: [hug]}
- {name: Centaur, edition: old-school, ac: 14, hd: 4, morale: 8, speed: 60, xp: 75,
   counts_as: large, attacks: [{name: hoof, count: 2, damage: 1d6}, {name: weapon, damage: 1d6}]}
- {name: Chimera, edition: old-school, ac: 15, hd: 9, morale: 9, speed: 40, fly: 60, xp: 2300,
   counts_as: large,
   attacks: [{name: claw, count: 2, damage: 1d3}, {name: gore, damage: 2d4}, {name: lion bite, damage: 2d4},
             {name: dragon bite, damage: 3d4}],
   actions: [{name: breath, takes: free, uses: 3, chance: 50%, damage: 3d6, type: fire, save: breath half, area: 50,
             shape: line,
              effect: {name: breathing, on: self, rounds: 1}}],
   rules: [{name: busy head, trigger: attacks, when: [attack is dragon bite, it is breathing], cancel: yes}]}
- {name: Cloud Giant, edition: old-school, ac: 15, hd: 12+3, morale: 10, speed: 40, xp: 1100, counts_as: huge,
   tags: [giant], attacks: [{name: weapon, damage: 6d6}, {name: boulder, damage: 3d6, range: 200}],
   either: yes, surprised_on: 1/6}
- {name: Cockatrice, edition: old-school, ac: 13, hd: 5, morale: 7, speed: 30, fly: 60, xp: 425,
   attacks: [{name: beak, damage: 1d6, effect: {condition: turned to stone, save: paralysis}}]}
- {name: Conjured Snake, edition: old-school, ac: 13, hd: 1, morale: 7, speed: 30, xp: 10, tags: [snake],
   attacks: [{name: bite, damage: 1d4}]}
- {name: Crab Spider, edition: old-school, ac: 12, hd: 2, morale: 7, speed: 40, xp: 25,
   attacks: [{name: bite, damage: 1d8, effect: {name: poison, fatal: yes, save: poison +2}}], surprises: 4/6}
- {name: Crocodile, edition: old-school, ac: 14, hd: 2, morale: 7, speed: 30, xp: 20, tags: [animal],
   attacks: [{name: bite, damage: 1d8}]}
- {name: Crystal Living Statue/Living Statue, edition: old-school, ac: 15, hd: 3, morale: 11, speed: 30, xp: 35,
   tags: [construct, enchanted], attacks: [{name: blow, count: 2, damage: 1d6}], immune: [sleep]}
- {name: Cyclops, edition: old-school, ac: 14, hd: 13, morale: 9, speed: 30, xp: 2300, counts_as: huge, tags: [giant],
   attacks: [{name: club, damage: 3d10}, {name: boulder, damage: 3d6, range: 200}],
   either: yes, traits: [{name: one eye, to_hit: -2}]}
- {name: Dire Wolf, edition: old-school, ac: 13, hd: 4+1, morale: 8, speed: 50, xp: 125, tags: [animal], saves: F2,
   attacks: [{name: bite, damage: 2d4}]}
- {name: Doppelganger, edition: old-school, ac: 14, hd: 4, morale: 10, speed: 30, xp: 125, saves: F10,
   attacks: [{name: bite, damage: 1d12}], immune: [sleep, charmed]}
- {name: Driver Ant/Giant Ant, edition: old-school, ac: 16, hd: 4, morale: 12, speed: 60, xp: 125, saves: F2,
   attacks: [{name: bite, damage: 2d6}]}
- {name: Earth Elemental/Lesser Earth Elemental, edition: old-school, ac: 17, hd: 8, morale: 10, speed: 20,
   xp: 1200, counts_as: large, tags: [elemental, enchanted], attacks: [{name: blow, damage: 1d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is not flying,
             add: 1d8}]}
- {name: Elephant, edition: old-school, ac: 14, hd: 9, morale: 8, speed: 40, xp: 900, counts_as: huge, tags: [animal],
   saves: F5, attacks: [{name: tusk, count: 2, damage: 2d4}], rules: [charge, trample],
   actions: [{name: trample, uses: at will, chance: 3/4, when: round >= 2, bonus: 7, damage: 4d8}]}
- {name: Fire Beetle, edition: old-school, ac: 15, hd: 1+2, morale: 7, speed: 40, xp: 15,
   attacks: [{name: bite, damage: 2d4}]}
- {name: Fire Elemental/Lesser Fire Elemental, edition: old-school, ac: 17, hd: 8, morale: 10, speed: 40,
   xp: 1200, counts_as: large, tags: [elemental, enchanted], attacks: [{name: blow, damage: 1d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is immune to cold,
             add: 1d8}]}
- {name: Fire Giant, edition: old-school, ac: 15, hd: 11+2, morale: 9, speed: 40, xp: 1100, counts_as: huge,
   tags: [giant], attacks: [{name: weapon, damage: 5d6}, {name: boulder, damage: 3d6, range: 200}],
   either: yes, immune: [fire]}
- {name: Flame Salamander/Salamander, edition: old-school, ac: 17, hd: 8, morale: 8, speed: 40, xp: 1200,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 1d8}],
   immune: [nonmagical all, fire],
   actions: [{name: heat, takes: aura, area: 20, targets: all, hit: 100%, damage: 1d8, type: fire}]}
- {name: Frost Giant, edition: old-school, ac: 15, hd: 10+1, morale: 9, speed: 40, xp: 900, counts_as: huge,
   tags: [giant], attacks: [{name: weapon, damage: 4d6}, {name: boulder, damage: 3d6, range: 200}],
   either: yes, immune: [cold]}
- {name: Gargoyle, edition: old-school, ac: 14, hd: 4, morale: 11, speed: 30, fly: 50, xp: 75, tags: [enchanted],
   saves: F8, attacks: [{name: claw, count: 2, damage: 1d3}, {name: bite, damage: 1d6}, {name: horn, damage: 1d4}],
   immune: [nonmagical all, sleep, charmed]}
- {name: Gelatinous Cube, edition: old-school, ac: 11, hd: 4, morale: 12, speed: 20, xp: 125, tags: [ooze],
   counts_as: large, saves: F2, attacks: [{name: touch, damage: 2d4, effect: {condition: paralysis, save: paralysis}}],
   immune: [cold, lightning], surprises: 4/6}
- {name: Ghoul, edition: old-school, ac: 13, hd: 2, morale: 9, speed: 30, xp: 25, tags: [undead],
   attacks: [{name: claw, count: 2, damage: 1d3,
             effect: {condition: paralysis, save: paralysis, only: [target is not elf, target size <= large]}},
             {name: bite, damage: 1d3,
             effect: {condition: paralysis, save: paralysis, only: [target is not elf, target size <= large]}}],
   immune: [poison, sleep, charmed, paralysis]}
- {name: Giant Bat, edition: old-school, ac: 13, hd: 2, morale: 8, speed: 10, fly: 60, xp: 20, tags: [animal],
   attacks: [{name: bite, damage: 1d4}], blindsight: 60}
- {name: Giant Centipede, edition: old-school, ac: 10, hd: 1/2, morale: 7, speed: 20, xp: 6,
   counts_as: small, attacks: [{name: bite, effect: {name: poison, condition: sickened, save: poison}}]}
- {name: Giant Crab, edition: old-school, ac: 17, hd: 3, morale: 7, speed: 20, xp: 35, tags: [animal],
   attacks: [{name: pincer, count: 2, damage: 2d6}]}
- {name: Giant Crocodile, edition: old-school, ac: 18, hd: 15, morale: 9, speed: 30, xp: 1350, counts_as: huge,
   tags: [animal], saves: F8, attacks: [{name: bite, damage: 3d8}]}
- {name: Giant Gecko/Giant Lizard, edition: old-school, ac: 14, hd: 3+1, morale: 7, speed: 40, xp: 50,
   tags: [animal], attacks: [{name: bite, damage: 1d8}]}
- {name: Giant Leech, edition: old-school, ac: 12, hd: 6, morale: 10, speed: 30, xp: 275, saves: F3,
   attacks: [{name: bite, damage: 1d6, effect: {name: blood drain, holds: 1d6}}]}
- {name: Giant Octopus, edition: old-school, ac: 12, hd: 8, morale: 7, speed: 30, xp: 650, counts_as: large,
   tags: [animal], saves: F4, attacks: [{name: tentacle, count: 8, damage: 1d3,
             effect: [{name: constriction, holds: 1d3}, {name: entangled, condition: grappled, to_hit: -1}]},
             {name: bite, damage: 1d6}],
   unmodelled: [severing tentacles, a further -1 for each tentacle]}
- {name: Giant Rat, edition: old-school, ac: 12, hd: 1/2, morale: 8, speed: 40, xp: 5, tags: [animal], saves: F1,
   counts_as: small, attacks: [{name: bite, damage: 1d3}],
   assumed: its disease acts only after the fight, unmodelled: [fleeing from fire]}
- {name: Giant Rattler/Giant Rattlesnake, edition: old-school, ac: 14, hd: 4, morale: 8, speed: 40, xp: 125,
   tags: [animal, snake], saves: F2, attacks: [{name: bite, count: 2, damage: 1d4,
             effect: {name: poison, fatal: yes, save: poison}}]}
- {name: Giant Scorpion, edition: old-school, ac: 17, hd: 4, morale: 11, speed: 50, xp: 125, saves: F2,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d10},
             {name: sting, damage: 1d4, effect: {name: poison, condition: slain, save: poison}}],
   target: engaged, rules: [grab and sting]}
- {name: Giant Spider/Black Widow, edition: old-school, ac: 13, hd: 3, morale: 8, speed: 20, xp: 50,
   attacks: [{name: bite, damage: 2d6, effect: {name: poison, fatal: yes, save: poison}}], unmodelled: [webs]}
- {name: Giant Toad, edition: old-school, ac: 12, hd: 2+2, morale: 6, speed: 30, xp: 25, tags: [animal],
   attacks: [{name: bite, damage: 1d4+1}], surprises: 3/6,
   rules: [{name: swallow whole, trigger: hits, when: [roll = 20, target size <= small], on: target,
             effect: {name: swallowed, swallows: all, ongoing: 1d6, to_hit: -4}}]}
- {name: Giant Weasel, edition: old-school, ac: 12, hd: 4+4, morale: 8, speed: 50, xp: 125, tags: [animal],
   saves: F3, attacks: [{name: bite, damage: 2d4, effect: {name: blood drain, holds: 2d4}}]}
- {name: Gnoll, edition: old-school, ac: 14, hd: 2, morale: 8, speed: 30, xp: 20, tags: [humanoid],
   attacks: [{name: weapon, damage: 2d4}]}
- {name: Goblin, edition: old-school, ac: 13, hd: 1-1, morale: 7, speed: 20, xp: 5, tags: [humanoid],
   counts_as: small, attacks: [{name: weapon, damage: 1d6}], traits: [daylight penalty, led]}
- {name: Gold Dragon, edition: old-school, ac: 21, hd: 11, morale: 10, speed: 30, fly: 80, xp: 2700, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 2d4}, {name: bite, damage: 6d6}],
   resist: [fire], immune: [nonmagical fire], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 49, type: fire, save: breath half, area: 90, shape: cone}],
   spells: magic-user, slots: [4, 4, 4], caster_level: 6}
- {name: Gorgon, edition: old-school, ac: 17, hd: 8, morale: 8, speed: 40, xp: 1200, counts_as: large,
   attacks: [{name: gore, damage: 2d6}], immune: [turned to stone], rules: [charge],
   actions: [{name: breath, uses: at will, chance: 50%, save: paralysis, area: 60, shape: line,
             effect: turned to stone}],
   assumed: it breathes in half of its turns}
- {name: Greater Air Elemental, edition: old-school, ac: 21, hd: 16, morale: 10, speed: 120, fly: 120, xp: 2300,
   counts_as: huge, tags: [elemental, enchanted], attacks: [{name: blow, damage: 3d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is flying, add: 1d8},
   {name: whirlwind, trigger: hits, when: target hd < 2, on: target, save: death, effect: prone}]}
- {name: Greater Earth Elemental, edition: old-school, ac: 21, hd: 16, morale: 10, speed: 20, xp: 2300,
   counts_as: huge, tags: [elemental, enchanted], attacks: [{name: blow, damage: 3d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is not flying,
             add: 1d8}]}
- {name: Greater Fire Elemental, edition: old-school, ac: 21, hd: 16, morale: 10, speed: 40, xp: 2300, counts_as: huge,
   tags: [elemental, enchanted], attacks: [{name: blow, damage: 3d8}],
   immune: [nonmagical all], rules: [{name: in its element, trigger: rolls damage, when: target is immune to cold,
             add: 1d8}]}
- {name: Greater Water Elemental, edition: old-school, ac: 21, hd: 16, morale: 10, speed: 20, xp: 2300,
   counts_as: huge, tags: [elemental, enchanted], attacks: [{name: blow, damage: 3d8}],
   immune: [nonmagical all], unmodelled: [more damage to those in water]}
- {name: Green Dragon, edition: old-school, ac: 18, hd: 8, morale: 9, speed: 30, fly: 80, xp: 1750, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 3d8}],
   resist: [poison], immune: [nonmagical poison], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 36, type: poison, save: breath half, area: 25, range: 25}],
   unmodelled: ["spells, if it is one that talks"]}
- {name: Grey Ooze/Gray Ooze, edition: old-school, ac: 11, hd: 3, morale: 12, speed: 5, xp: 50, tags: [ooze],
   attacks: [{name: touch, damage: 2d8, effect: [{name: acid, holds: "2d8[acid]"},
             {condition: ruined armour, only: target is humanoid or target has a level}]}],
   immune: [cold, fire]}
- {name: Griffon, edition: old-school, ac: 14, hd: 7, morale: 8, speed: 40, fly: 120, xp: 450, counts_as: large,
   saves: F4, attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 2d8}]}
- {name: Grizzly Bear/Brown Bear, edition: old-school, ac: 13, hd: 5, morale: 8, speed: 40, xp: 175,
   counts_as: large,
   tags: [animal], saves: F2, attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 1d8}],
   target: engaged, rules: [hug]}
- {name: Harpy, edition: old-school, ac: 12, hd: 3, morale: 7, speed: 20, fly: 50, xp: 50,
   attacks: [{name: claw, count: 2, damage: 1d4}, {name: weapon, damage: 1d6}],
   traits: [{name: resistant, saves: 2}],
   actions: [{name: song, takes: aura, range: 120, targets: all, save: spells, magical: yes,
              effect: [dominated, {name: deaf to the song, on: saver, immune: dominated}]}]}
- {name: Hellhound/Hell Hound, edition: old-school, ac: 15, hd: 5, morale: 9, speed: 40, xp: 300,
   attacks: [{name: bite, damage: 1d6}], immune: [nonmagical fire],
   actions: [{name: breath, uses: at will, chance: 2/6, damage: 5d6, type: fire, save: breath half}]}
- {name: Hill Giant, edition: old-school, ac: 15, hd: 8, morale: 8, speed: 40, xp: 650, counts_as: huge, tags: [giant],
   attacks: [{name: club, damage: 2d8}]}
- {name: Hippogriff, edition: old-school, ac: 14, hd: 3+1, morale: 8, speed: 60, fly: 120, xp: 50, counts_as: large,
   attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 1d10}]}
- {name: Hobgoblin, edition: old-school, ac: 13, hd: 1+1, morale: 8, speed: 30, xp: 15, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d8}], traits: [led]}
- {name: Horse/Riding Horse, edition: old-school, ac: 12, hd: 2, morale: 7, speed: 80, xp: 20, counts_as: large,
   tags: [animal], attacks: [{name: hoof, count: 2, damage: 1d4}]}
- {name: Hydra, edition: old-school, ac: 14, hd: 8, morale: 9, speed: 40, xp: 650, counts_as: huge,
   attacks: [{name: bite, count: 8, damage: 1d10, lost_every: 8}], hp: 64}
- {name: Invisible Stalker, edition: old-school, ac: 16, hd: 8, morale: 12, speed: 40, xp: 1200, tags: [enchanted],
   attacks: [{name: blow, damage: 4d4}], surprises: 5/6}
- {name: Killer Bee, edition: old-school, ac: 12, hd: 1/2, morale: 9, speed: 50, fly: 50, xp: 6, saves: F1,
   counts_as: small, attacks: [{name: sting, damage: 1d3, effect: [{name: poison, condition: slain, save: poison},
             {name: lodged sting, ongoing: 1},
   {on: self, condition: slain}]}],
   unmodelled: [pulling the sting out]}
- {name: Kobold, edition: old-school, ac: 12, hd: 1/2, morale: 6, speed: 20, xp: 5, tags: [humanoid],
   counts_as: small, attacks: [{name: weapon, damage: 1d4}], traits: [led]}
- {name: Large Crocodile, edition: old-school, ac: 16, hd: 6, morale: 7, speed: 30, xp: 275, counts_as: large,
   tags: [animal], saves: F3, attacks: [{name: bite, damage: 2d8}]}
- {name: Lesser Black Pudding, edition: old-school, ac: 13, hd: 2, morale: 12, speed: 20, xp: 25, tags: [ooze],
   attacks: [{name: touch, damage: 1d8}], only_harmed_by: [fire]}
- {name: Lion, edition: old-school, ac: 13, hd: 5, morale: 9, speed: 50, xp: 175, tags: [animal], saves: F3,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d4+1}, {name: bite, damage: 1d10}]}
- {name: Lizard Man/Lizardfolk, edition: old-school, ac: 14, hd: 2+1, morale: 12, speed: 20, xp: 25,
   tags: [humanoid], attacks: [{name: weapon, damage: 1d6+1}]}
- {name: Manticore, edition: old-school, ac: 15, hd: 6+1, morale: 9, speed: 40, fly: 60, xp: 350,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 2d4}],
   actions: [{name: tail spikes, uses: 4, count: 6, bonus: 6, damage: 1d6, range: 180}]}
- {name: Medusa, edition: old-school, ac: 11, hd: 4, morale: 8, speed: 30, xp: 175,
   attacks: [{name: snakebites, damage: 1d6, effect: {name: poison, fatal: yes, save: poison}}],
   rules: [save bonus against magic],
   actions: [{name: gaze, takes: aura, gaze: yes, range: 30, targets: all, save: paralysis, effect: turned to stone}]}
- {name: Minotaur, edition: old-school, ac: 13, hd: 6, morale: 12, speed: 40, xp: 275,
   counts_as: large, attacks: [{name: gore, damage: 1d6}, {name: bite, damage: 1d6}]}
- {name: Mountain Lion, edition: old-school, ac: 13, hd: 3+2, morale: 8, speed: 50, xp: 50, tags: [animal],
   attacks: [{name: claw, count: 2, damage: 1d3}, {name: bite, damage: 1d6}]}
- {name: Mule, edition: old-school, ac: 12, hd: 2, morale: 8, speed: 40, xp: 20, tags: [animal], saves: NH,
   counts_as: large, attacks: [{name: kick, damage: 1d4}]}
- {name: Mummy, edition: old-school, ac: 16, hd: 5+1, morale: 12, speed: 20, xp: 400, tags: [undead],
   attacks: [{name: touch, damage: 1d12, effect: rotting disease}],
   immune: [nonmagical, poison, sleep, charmed, paralysis], resist: all,
   actions: [{name: terror, takes: start, targets: all, range: 60, save: paralysis,
              effect: {name: terror, cannot: act, until: source's turn starts}}]}
- {name: Neanderthal/Caveman, edition: old-school, ac: 11, hd: 2, morale: 7, speed: 40, xp: 20, tags: [humanoid],
   attacks: [{name: weapon, damage: 2d4}]}
- {name: Noble, edition: old-school, ac: 17, hd: 3, morale: 8, speed: 20, xp: 35, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d8}]}
- {name: Normal Human/Commoner, edition: old-school, ac: 10, hd: 1/2, morale: 6, speed: 40, xp: 5, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6}]}
- {name: Ochre Jelly, edition: old-school, ac: 11, hd: 5, morale: 12, speed: 10, xp: 300, tags: [ooze], saves: F3,
   attacks: [{name: touch, damage: 2d6, effect: {name: acid, holds: "2d6[acid]"}}],
   only_harmed_by: [fire, cold], unmodelled: [division]}
- {name: Ogre, edition: old-school, ac: 14, hd: 4+1, morale: 10, speed: 30, xp: 125, tags: [humanoid],
   counts_as: large, attacks: [{name: club, damage: 1d10}]}
- {name: Oil Beetle, edition: old-school, ac: 15, hd: 2, morale: 8, speed: 40, xp: 25,
   attacks: [{name: bite, damage: 1d6}, {name: oil spray, effect: {name: blisters, to_hit: -2}}]}
- {name: Orc, edition: old-school, ac: 13, hd: 1, morale: 6, speed: 40, xp: 10, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6}], traits: [daylight penalty, led]}
- {name: Owlbear/Owl Bear, edition: old-school, ac: 14, hd: 5, morale: 9, speed: 40, xp: 175, saves: F3,
   counts_as: large,
   attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 1d8}], target: engaged, rules: [hug]}
- {name: Panther, edition: old-school, ac: 15, hd: 4, morale: 8, speed: 70, xp: 75, tags: [animal], saves: F2,
   attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 1d8}]}
- {name: Pegasus, edition: old-school, ac: 13, hd: 2+2, morale: 8, speed: 80, fly: 160, xp: 25, counts_as: large,
   attacks: [{name: hoof, count: 2, damage: 1d6}]}
- {name: Pit Viper, edition: old-school, ac: 13, hd: 2, morale: 7, speed: 30, xp: 25, tags: [animal, snake],
   attacks: [{name: bite, damage: 1d4, effect: {name: poison, condition: slain, save: poison}}], acts: first}
- {name: Polar Bear, edition: old-school, ac: 13, hd: 6, morale: 8, speed: 40, xp: 275, tags: [animal], saves: F3,
   counts_as: large,
   attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 1d10}], target: engaged, rules: [hug]}
- {name: Purple Worm, edition: old-school, ac: 13, hd: 15, morale: 10, speed: 20, xp: 2300, counts_as: gargantuan,
   saves: F8, attacks: [{name: bite, damage: 2d8},
             {name: sting, damage: 1d8, effect: {name: poison, condition: slain, save: poison}}],
   rules: [{name: swallow whole, trigger: hits, when: [attack is bite, roll = 20 or margin >= 4,
             target size <= medium], on: target, effect: {name: swallowed, swallows: all, ongoing: 3d6, to_hit: -4}}]}
- {name: Red Dragon, edition: old-school, ac: 20, hd: 10, morale: 10, speed: 30, fly: 80, xp: 2300, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 4d8}],
   resist: [fire], immune: [nonmagical fire], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 45, type: fire, save: breath half, area: 90, shape: cone}],
   unmodelled: ["spells, if it is one that talks"]}
- {name: Rhinoceros, edition: old-school, ac: 14, hd: 6, morale: 6, speed: 40, xp: 275, counts_as: large,
   tags: [animal], saves: F3, attacks: [{name: horn, damage: 2d4}], rules: [charge, trample],
   actions: [{name: trample, uses: at will, chance: 3/4, when: round >= 2, bonus: 5, damage: 2d8}]}
- {name: Roc, edition: old-school, ac: 17, hd: 12, morale: 9, speed: 20, fly: 160, xp: 1100, counts_as: huge, saves: F6,
   attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 2d10}], rules: [swoop]}
- {name: Rock Python/Constrictor Snake, edition: old-school, ac: 13, hd: 5, morale: 8, speed: 30, xp: 300,
   counts_as: large,
   tags: [animal, snake], saves: F3, attacks: [{name: bite, damage: 1d4, effect: [{name: squeeze, hurts: 2d4},
             {name: constriction, holds: 2d4}]}]}
- {name: Rust Monster, edition: old-school, ac: 17, hd: 5, morale: 7, speed: 40, xp: 175, saves: F3,
   attacks: [{name: feeler, effect: {condition: ruined armour, only: target is humanoid or target has a level}}],
   rules: [rust], unmodelled: [rusting of magic items]}
- {name: Sabre-Toothed Tiger/Saber-Toothed Tiger, edition: old-school, ac: 13, hd: 8, morale: 10, speed: 50,
   counts_as: large,
   xp: 650, tags: [animal], saves: F4, attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 2d8}]}
- {name: Shadow, edition: old-school, ac: 12, hd: 2+2, morale: 12, speed: 30, xp: 35,
   attacks: [{name: touch, damage: 1d4, effect: {name: strength drain, drains_by: 1}}],
   immune: [nonmagical all, sleep, charmed], surprises: 5/6}
- {name: Skeleton, edition: old-school, ac: 12, hd: 1, morale: 12, speed: 20, xp: 10, tags: [undead],
   attacks: [{name: weapon, damage: 1d6}], immune: [poison, sleep, charmed, paralysis]}
- {name: Spectre/Specter, edition: old-school, ac: 17, hd: 6, morale: 11, speed: 50, fly: 100, xp: 725,
   tags: [undead], attacks: [{name: touch, damage: 1d8, effect: {name: energy drain, drains_levels: 2}}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis]}
- {name: Spitting Cobra/Cobra, edition: old-school, ac: 12, hd: 1, morale: 7, speed: 30, xp: 13,
   tags: [animal, snake], attacks: [{name: bite, damage: 1d3, effect: {name: poison, fatal: yes, save: poison}}],
   actions: [{name: spit, uses: at will, bonus: 0, effect: {condition: blinded, save: poison}}], opens_with: spit}
- {name: Stirge, edition: old-school, ac: 12, hd: 1, morale: 9, speed: 10, fly: 60, xp: 13,
   counts_as: small, attacks: [{name: beak, damage: 1d3, effect: {name: blood drain, holds: 1d3}}], rules: [dive]}
- {name: Stone Giant, edition: old-school, ac: 15, hd: 9, morale: 9, speed: 40, xp: 900, counts_as: huge, tags: [giant],
   attacks: [{name: weapon, damage: 3d6}, {name: boulder, damage: 3d6, range: 300}], either: yes}
- {name: Storm Giant, edition: old-school, ac: 17, hd: 15, morale: 10, speed: 50, xp: 1350, counts_as: huge,
   tags: [giant], attacks: [{name: weapon, damage: 8d6}],
   immune: [lightning], unmodelled: ["lightning, in a storm"]}
- {name: Tarantella, edition: old-school, ac: 14, hd: 4, morale: 8, speed: 40, xp: 125, saves: F2,
   attacks: [{name: bite, damage: 1d8, effect: {name: poison, to_hit: -4, ac: -4, save: poison}}],
   unmodelled: [onlookers joining the dance]}
- {name: Thoul, edition: old-school, ac: 13, hd: 3, morale: 10, speed: 40, xp: 65,
   attacks: [{name: claw, count: 2, damage: 1d3,
             effect: {condition: paralysis, save: paralysis, only: [target is not elf, target size <= large]}}],
   regenerate: 1}
- {name: Tiger, edition: old-school, ac: 13, hd: 6, morale: 9, speed: 50, xp: 275, tags: [animal], saves: F3,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 2d6}]}
- {name: Tiger Beetle, edition: old-school, ac: 16, hd: 3+1, morale: 9, speed: 50, xp: 50,
   attacks: [{name: bite, damage: 2d6}]}
- {name: Treant, edition: old-school, ac: 17, hd: 8, morale: 9, speed: 20, xp: 650, counts_as: huge, tags: [plant],
   attacks: [{name: fist, count: 2, damage: 2d6}], unmodelled: [animating trees]}
- {name: Troglodyte, edition: old-school, ac: 14, hd: 2, morale: 9, speed: 40, xp: 25, tags: [humanoid],
   attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 1d4}], surprises: 4/6,
   actions: [{name: stench, takes: aura, area: 5, targets: all, save: poison,
              effect: [{name: nausea, to_hit: -2}, {name: used to the stench, on: saver, immune: nausea}]}]}
- {name: Troll, edition: old-school, ac: 15, hd: 6+3, morale: 10, speed: 40, xp: 650,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 1d10}],
   regenerate: 3, rises: yes, rules: [troll regeneration, fear of fire]}
- {name: Tyrannosaurus Rex/Tyrannosaurus, edition: old-school, ac: 16, hd: 20, morale: 11, speed: 40, xp: 2000,
   counts_as: huge, tags: [animal], saves: F10, attacks: [{name: bite, damage: 6d6}]}
- {name: Unicorn, edition: old-school, ac: 17, hd: 4, morale: 7, speed: 80, xp: 125, counts_as: large, saves: F8,
   attacks: [{name: hoof, count: 2, damage: 1d8}, {name: horn, damage: 1d8}]}
- {name: Vampire, edition: old-school, ac: 17, hd: 8, morale: 11, speed: 40, xp: 1750, tags: [undead],
   attacks: [{name: touch, damage: 1d10, effect: {name: energy drain, drains_levels: 2}}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis], regenerate: 3, traits: [misty escape],
   actions: [{name: charming gaze, uses: at will, gaze: yes, range: 30, magical: yes, save: spells -2,
             effect: dominated}],
   unmodelled: [changing form, summoning beasts, "garlic, holy symbols and the like"]}
- {name: Veteran, edition: old-school, ac: 17, hd: 2, morale: 9, speed: 20, xp: 20, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d8}]}
- {name: War Horse/Warhorse, edition: old-school, ac: 12, hd: 3, morale: 9, speed: 40, xp: 35, counts_as: large,
   tags: [animal], attacks: [{name: hoof, count: 2, damage: 1d6}]}
- {name: Warp Beast, edition: old-school, ac: 15, hd: 6, morale: 8, speed: 50, xp: 500,
   counts_as: large,
   attacks: [{name: tentacle, count: 2, damage: 2d4}], traits: [{name: displacement, ac: 2, saves: 2}]}
- {name: Water Elemental/Lesser Water Elemental, edition: old-school, ac: 17, hd: 8, morale: 10, speed: 20,
   xp: 1200, counts_as: large, tags: [elemental, enchanted], attacks: [{name: blow, damage: 1d8}],
   immune: [nonmagical all], unmodelled: [more damage to those in water]}
- {name: Werebear, edition: old-school, ac: 17, hd: 6, morale: 10, speed: 40, xp: 500,
   counts_as: large, attacks: [{name: claw, count: 2, damage: 2d4}, {name: bite, damage: 2d8}],
   immune: [nonmagical all], harmed_by: silver, target: engaged, rules: [hug, infection],
   unmodelled: [summoning animals, wolfsbane]}
- {name: Wereboar, edition: old-school, ac: 15, hd: 4+1, morale: 9, speed: 50, xp: 200,
   attacks: [{name: tusk, damage: 2d6}], immune: [nonmagical all], harmed_by: silver, rules: [infection],
   unmodelled: [summoning animals, wolfsbane]}
- {name: Wererat, edition: old-school, ac: 12, hd: 3, morale: 8, speed: 40, xp: 50,
   attacks: [{name: bite, damage: 1d4}],
   immune: [nonmagical all], harmed_by: silver, surprises: 4/6, rules: [infection],
   unmodelled: [summoning animals, wolfsbane]}
- {name: Weretiger, edition: old-school, ac: 16, hd: 5, morale: 9, speed: 50, xp: 300,
   attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 2d6}],
   immune: [nonmagical all], harmed_by: silver, surprises: 4/6, rules: [infection],
   unmodelled: [summoning animals, wolfsbane]}
- {name: Werewolf, edition: old-school, ac: 14, hd: 4, morale: 8, speed: 60, xp: 125,
   attacks: [{name: bite, damage: 2d4}], immune: [nonmagical all], harmed_by: silver, rules: [infection],
   unmodelled: [summoning animals, wolfsbane]}
- {name: White Dragon, edition: old-school, ac: 16, hd: 6, morale: 8, speed: 30, fly: 80, xp: 725, counts_as: huge,
   tags: [dragon], attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 2d8}],
   resist: [cold], immune: [nonmagical cold], opens_with: breath, rules: [breath equal to hit points],
   actions: [{name: breath, uses: 3, chance: 50%, damage: 27, type: cold, save: breath half, area: 80, shape: cone}],
   unmodelled: ["spells, if it is one that talks"]}
- {name: Wight, edition: old-school, ac: 14, hd: 3, morale: 12, speed: 30, xp: 50, tags: [undead],
   attacks: [{name: touch, effect: {name: energy drain, drains_levels: 1}}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis], harmed_by: silver}
- {name: Wolf, edition: old-school, ac: 12, hd: 2+2, morale: 6, speed: 60, xp: 25, tags: [animal],
   attacks: [{name: bite, damage: 1d6}], pack_morale: 2}
- {name: Wraith, edition: old-school, ac: 16, hd: 4, morale: 12, speed: 40, fly: 80, xp: 175, tags: [undead],
   attacks: [{name: touch, damage: 1d6, effect: {name: energy drain, drains_levels: 1}}],
   immune: [nonmagical all, poison, sleep, charmed, paralysis], harmed_by: silver, rules: [half from silver]}
- {name: Wyvern, edition: old-school, ac: 16, hd: 7, morale: 9, speed: 30, fly: 80, xp: 850, counts_as: large, saves: F4,
   attacks: [{name: bite, damage: 2d8},
             {name: sting, damage: 1d6, effect: {name: poison, condition: slain, save: poison}}]}
- {name: Zombie, edition: old-school, ac: 11, hd: 2, morale: 12, speed: 20, xp: 20, tags: [undead],
   attacks: [{name: weapon, damage: 1d8}], immune: [poison, sleep, charmed, paralysis], acts: last}
