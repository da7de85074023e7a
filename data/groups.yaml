# What `hitdice suggest` knows of monsters beside their figures. All of it is hitdice's own judgement.
# In a list, `wolf` is any name that ends so, `goblin*` any name with that word in it, and
# `tag undead` any creature with that tag. So the lists also serve for a user's own monsters.

# What may be asked for, beside any tag or any word of a name.
kinds:
  aquatic: &water [tag aquatic, shark*, whale*, fish, eel, octopus, squid, dolphin, sea*, piranha, quipper*, kraken,
    aboleth, merfolk, merman, merrow, plesiosaurus, dragon turtle, nixie, water elemental]
  bandit: [bandit*, brigand*, thug, spy, scout, assassin, veteran, berserker, pirate*]
  beast: &beasts [tag beast, tag animal, tag swarm, spider, beetle, scorpion, centipede, ant, bee, leech]
  animal: *beasts
  cultist: [cult*, cultist*, acolyte, priest]
  demon: &demons [demon*, dretch, quasit, vrock, hezrou, glabrezu, nalfeshnee, marilith, balor]
  devil: &devils [devil*, lemure, imp, erinyes, pit fiend]
  dragon: [tag dragon, dragon, wyvern]
  fiend: [tag fiend, hellhound, demon*, devil*]
  giant: [tag giant, giant, ogre, troll, ettin, cyclops]
  goblin: &goblins [goblin*, hobgoblin*, bugbear*]
  goblinoid: *goblins
  lycanthrope: [werebear, wereboar, wererat, weretiger, werewolf]
  monstrosity: [tag monstrosity, basilisk, chimera, cockatrice, gorgon, griffon, harpy, hydra, manticore, medusa,
    minotaur, owlbear, purple worm, carrion crawler, warp beast]
  wolf: [wolf, worg]

# These are offered only by name, or as the kind `aquatic`.
water: *water

# These are offered only by name.
harmless: [commoner, normal human, noble, horse, warhorse, pony, mule, camel, goat, deer, elk, cat, frog, lizard, bat,
  rat, crab, hawk, eagle, owl, raven, weasel, badger, baboon, jackal, vulture, spider, scorpion, shrieker,
  homunculus, awakened shrub, conjured snake, lesser black pudding, diseased, shield guardian]
# Unless they are also among these.
dangerous: [giant frog, giant lizard, giant bat, giant rat, giant crab, giant weasel, giant badger, giant vulture,
  giant spider, wolf spider, crab spider, phase spider, giant scorpion, blood hawk, swarm*]

# These seldom fight a party, so they are offered only when a kind is asked for, and after others.
good: [tag celestial, brass dragon*, bronze dragon*, copper dragon*, gold dragon*, silver dragon*, pseudodragon,
  unicorn, pegasus, blink dog, sprite, pixie, dryad, satyr, centaur, treant, guardian naga, androsphinx, gynosphinx,
  deep gnome*, werebear, storm giant, djinni, elephant, azer]

# The most that are met together. The first list that has a monster counts; with none it is 6.
most:
  1: [adult*, ancient*, lich, tarrasque, kraken, mummy lord, balor, pit fiend, solar, dragon turtle, archmage, captain,
    chief, chieftain, king, queen, lord, boss, warlord, aboleth, rakshasa, purple worm]
  3: [dragon, vampire, hag, naga, hydra, roc, behir, remorhaz, tyrannosaurus*, golem, medusa, lamia, oni, mimic,
    roper, cube, pudding, jelly, rug*, chimera, mage, druid, priest, fanatic, assassin, gladiator, ghost, succubus*,
    marilith, nalfeshnee, efreeti, otyugh, bulette, shambling mound, bear, giant ape, rust monster, invisible stalker]
  6: [spy, noble]
  12: [wolf, tag giant, giant, ogre, troll, minotaur, gargoyle, harpy, spider, hell hound, hellhound, death dog, mephit,
    magmin, wight, wraith, spectre, specter, mummy, spawn, ghast, devil, vrock, salamander, worg,
    wererat, werewolf, centipede, beetle, wasp, bat, hyena, knight, thoul, grick]
  1000: [tag humanoid, skeleton, zombie, ghoul, shadow, giant rat, stirge, dretch, lemure, ant, bee]

# Who leads whom. A follower is always the weaker. Beside these, a Goblin follows a Goblin Boss, and so on.
bands:
  - {leaders: *goblins, followers: [goblin*, hobgoblin*, wolf, worg]}
  - {leaders: [ogre, troll, ettin, oni], followers: [goblin*, hobgoblin*, orc*, bugbear*, ogre]}
  - {leaders: [orc*], followers: [orc*, goblin*, wolf]}
  - {leaders: [hill giant, stone giant, cyclops], followers: [ogre, orc*, dire wolf, cave bear]}
  - {leaders: [frost giant], followers: [winter wolf, polar bear, ogre, wolf]}
  - {leaders: [fire giant], followers: [hell hound, hellhound, ogre, troll]}
  - {leaders: [cloud giant], followers: [hill giant, stone giant, ogre, griffon]}
  - {leaders: [gnoll*], followers: [gnoll*, hyena]}
  - {leaders: [captain, veteran, assassin, gladiator, berserker], followers: [bandit, brigand, thug, scout, pirate, veteran]}
  - {leaders: [knight, mage, archmage], followers: [guard, veteran, knight]}
  - {leaders: [fanatic, priest], followers: [cultist*, acolyte, skeleton, zombie]}
  - {leaders: [druid], followers: [wolf, boar, tribal warrior]}
  - {leaders: [wight, mummy, ogre zombie, minotaur skeleton], followers: [skeleton, zombie]}
  - {leaders: [ghast, ghoul], followers: [ghoul, zombie, skeleton]}
  - {leaders: [wraith, spectre], followers: [specter, shadow, wight, wraith]}
  - {leaders: [vampire], followers: [vampire spawn, ghoul, ghast, wight, wolf]}
  - {leaders: [lich, mummy lord], followers: [mummy, wight, wraith, skeleton, zombie]}
  - {leaders: [dire wolf, winter wolf, worg, werewolf], followers: [wolf]}
  - {leaders: [wererat], followers: [giant rat, swarm of rats]}
  - {leaders: [wereboar], followers: [boar]}
  - {leaders: [ettercap, drider, giant spider], followers: [giant spider, wolf spider, crab spider]}
  - {leaders: [drider, drow*], followers: [drow*]}
  - {leaders: [red dragon*, green dragon*, blue dragon*, white dragon*], followers: [kobold*]}
  - {leaders: [black dragon*], followers: [lizardfolk*, lizard man, kobold*]}
  - {leaders: *demons, followers: *demons}
  - {leaders: *devils, followers: [devil*, lemure, imp, hell hound]}
  - {leaders: [efreeti, salamander, fire elemental], followers: [salamander, fire elemental, magmin, magma mephit]}
  - {leaders: [hag], followers: [ogre, goblin*, giant toad, giant frog]}
  - {leaders: [medusa, naga], followers: [snake, viper, cobra, gargoyle]}
  - {leaders: [merrow, sahuagin*], followers: [sahuagin*, shark]}
