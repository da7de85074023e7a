# Common old-school monsters, with their traditional figures. Armour is ascending, and hit dice give
# the attack bonus and the saves. Each starts with its name, by which it is found unparsed.
- {name: Bandit, edition: old-school, ac: 13, hd: 1, morale: 8, speed: 40, xp: 10, tags: [humanoid], saves: T1,
   attacks: [{name: short sword, damage: 1d6}], unmodelled: [surprise]}
- {name: Black Bear, edition: old-school, ac: 13, hd: 4, morale: 7, speed: 40, xp: 75, saves: F2,
   attacks: [{name: claw, count: 2, damage: 1d3}, {name: bite, damage: 1d6}], unmodelled: [hug]}
- {name: Boar, edition: old-school, ac: 12, hd: 3, morale: 9, speed: 50, xp: 35, saves: F2,
   attacks: [{name: tusk, damage: 2d4}]}
- {name: Bugbear, edition: old-school, ac: 14, hd: 3+1, morale: 9, speed: 30, xp: 50, tags: [humanoid],
   attacks: [{name: weapon, damage: 2d4}], unmodelled: [surprise]}
- {name: Dire Wolf, edition: old-school, ac: 13, hd: 4+1, morale: 8, speed: 50, xp: 125, saves: F2,
   attacks: [{name: bite, damage: 2d4}]}
- {name: Gargoyle, edition: old-school, ac: 14, hd: 4, morale: 11, speed: 30, xp: 75, saves: F8,
   attacks: [{name: claw, count: 2, damage: 1d3}, {name: bite, damage: 1d6}, {name: horn, damage: 1d4}],
   immune: [nonmagical, sleep, charmed], unmodelled: [flight, passing for a statue]}
- {name: Ghoul, edition: old-school, ac: 13, hd: 2, morale: 9, speed: 30, xp: 25, tags: [undead],
   attacks: [{name: claw, count: 2, damage: 1d3, effect: {condition: paralysis, save: paralysis}},
             {name: bite, damage: 1d3, effect: {condition: paralysis, save: paralysis}}],
   immune: [poison, sleep, charmed, paralysis], unmodelled: ["paralysis: elves and large creatures are immune"]}
- {name: Giant Rat, edition: old-school, ac: 12, hd: 1/2, morale: 8, speed: 40, xp: 5, saves: F1,
   attacks: [{name: bite, damage: 1d3}], unmodelled: ["bite: disease", fear of fire]}
- {name: Giant Scorpion, edition: old-school, ac: 17, hd: 4, morale: 11, speed: 50, xp: 125, saves: F2,
   attacks: [{name: claw, count: 2, damage: 1d10},
             {name: sting, damage: 1d4, effect: {name: poison, outcome: dies, save: poison}}],
   unmodelled: ["sting: +2 after a claw hits"]}
- {name: Giant Spider, edition: old-school, ac: 13, hd: 3, morale: 8, speed: 20, xp: 50, saves: F2,
   attacks: [{name: bite, damage: 2d6, effect: {name: poison, outcome: dies, save: poison}}],
   unmodelled: [webs, "poison: it kills at once, with no delay"]}
- {name: Gnoll, edition: old-school, ac: 14, hd: 2, morale: 8, speed: 30, xp: 20, tags: [humanoid],
   attacks: [{name: weapon, damage: 2d4}]}
- {name: Goblin, edition: old-school, ac: 13, hd: 1-1, morale: 7, speed: 20, xp: 5, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6}], unmodelled: [-1 to hit in daylight]}
- {name: Harpy, edition: old-school, ac: 12, hd: 3, morale: 7, speed: 20, xp: 50,
   attacks: [{name: claw, count: 2, damage: 1d4}, {name: weapon, damage: 1d6}],
   unmodelled: [charming song, flight, +2 to saves against magic]}
- {name: Hill Giant, edition: old-school, ac: 15, hd: 8, morale: 8, speed: 40, xp: 650,
   attacks: [{name: club, damage: 2d8}]}
- {name: Hobgoblin, edition: old-school, ac: 13, hd: 1+1, morale: 8, speed: 30, xp: 15, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d8}]}
- {name: Kobold, edition: old-school, ac: 12, hd: 1/2, morale: 6, speed: 20, xp: 5, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d4}], unmodelled: [ambush]}
- {name: Lizard Man, edition: old-school, ac: 14, hd: 2+1, morale: 12, speed: 20, xp: 25, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6+1}]}
- {name: Manticore, edition: old-school, ac: 15, hd: 6+1, morale: 9, speed: 40, xp: 350, either: yes,
   attacks: [{name: claw, count: 2, damage: 1d4}, {name: bite, damage: 2d4},
             {name: tail spike, count: 6, damage: 1d6, range: 180}],
   unmodelled: [flight, only 24 spikes]}
- {name: Minotaur, edition: old-school, ac: 13, hd: 6, morale: 12, speed: 40, xp: 275,
   attacks: [{name: gore, damage: 1d6}, {name: bite, damage: 1d6}], unmodelled: [a weapon in place of gore and bite]}
- {name: Ogre, edition: old-school, ac: 14, hd: 4+1, morale: 10, speed: 30, xp: 125,
   attacks: [{name: club, damage: 1d10}]}
- {name: Orc, edition: old-school, ac: 13, hd: 1, morale: 6, speed: 40, xp: 10, tags: [humanoid],
   attacks: [{name: weapon, damage: 1d6}], unmodelled: [-1 to hit in daylight]}
- {name: Owlbear, edition: old-school, ac: 14, hd: 5, morale: 9, speed: 40, xp: 175, saves: F3,
   attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 1d8}], unmodelled: [hug]}
- {name: Red Dragon, edition: old-school, ac: 20, hd: 10, morale: 10, speed: 30, xp: 2300, resist: [fire],
   attacks: [{name: claw, count: 2, damage: 1d8}, {name: bite, damage: 4d8}],
   actions: [{name: breath, uses: 3, damage: 10d8, type: fire, save: breath half, targets: 3, area: 90, shape: cone}],
   unmodelled: ["breath: 10d8, whatever its wounds", flight, spells, immunity to plain fire]}
- {name: Skeleton, edition: old-school, ac: 12, hd: 1, morale: 12, speed: 20, xp: 10, tags: [undead],
   attacks: [{name: weapon, damage: 1d6}], immune: [poison, sleep, charmed, paralysis]}
- {name: Stirge, edition: old-school, ac: 12, hd: 1, morale: 9, speed: 60, xp: 13, saves: F2,
   attacks: [{name: beak, damage: 1d3, effect: {name: bled, ongoing: 1d3, until: source falls}}],
   unmodelled: [flight, diving attack, "blood drain: it attacks on, and several drain as one"]}
- {name: Troll, edition: old-school, ac: 15, hd: 6+3, morale: 10, speed: 40, xp: 650,
   attacks: [{name: claw, count: 2, damage: 1d6}, {name: bite, damage: 1d10}],
   regenerate: 3, regeneration_stops: [fire, acid],
   unmodelled: ["regeneration: it starts at once", rising from 0 hit points, fear of fire]}
- {name: Werewolf, edition: old-school, ac: 14, hd: 4, morale: 8, speed: 60, xp: 125, immune: [nonmagical],
   attacks: [{name: bite, damage: 2d4}],
   unmodelled: [summoning wolves, lycanthropy, wolfsbane, "silver harms it: mark such a weapon magical"]}
- {name: Wight, edition: old-school, ac: 14, hd: 3, morale: 12, speed: 30, xp: 50, tags: [undead],
   attacks: [{name: touch, damage: 1d8}], immune: [nonmagical, poison, sleep, charmed, paralysis],
   unmodelled: ["energy drain: taken as 1d8 damage", "silver harms it: mark such a weapon magical"]}
- {name: Wolf, edition: old-school, ac: 12, hd: 2+2, morale: 8, speed: 60, xp: 25, saves: F1,
   attacks: [{name: bite, damage: 1d6}], unmodelled: [morale 6 in a small pack]}
- {name: Zombie, edition: old-school, ac: 11, hd: 2, morale: 12, speed: 20, xp: 20, saves: F1, tags: [undead],
   attacks: [{name: weapon, damage: 1d8}], immune: [poison, sleep, charmed, paralysis],
   unmodelled: [always acts last]}
