# What the road costs. docs/reference/journeys.md explains it. The idea is Alexis Smolensk's, from
# the Tao of D&D, and so are about 1 hit point a day in open forest and 7 or 8 in deep jungle. All
# the other numbers are hitdice's own.
#
# To change any of it, put just the lines that differ in ~/.config/hitdice/travel.yaml, or under
# `tables:` in a journey. Rows of your own may be added to any table.
#
# A day has six strains: ground (stumbles, thorns and blisters), toil, sickness, cold, heat and wet.
# Each row below may say:
#
#   ground: 0.5     adds so many hit points a day to that strain
#   ground: +25%    with a sign, scales it; `all` scales all six
#   falls: 1/500    adds to the daily chance of a broken bone, which `ground` scales too
#   frost: 1/50     adds to the daily chance of lasting harm from cold, which `cold` scales too
#   forage: 30%     adds to the daily chance of finding food; `springs` is for water, and `market`
#                   for a place that sells both. With a sign, each scales that chance.
#   thirst: 50%     so much more water is drunk
#   pace: -10%      changes the miles made in a day
#   also: [names]   other names for the row
#
# Terrain, route and weather make the day. A traveller's own rows then scale it; their percentages
# are added together first.

# `miles` are a day's, with no route. `by` lists the ways to cross it: anyone else goes by the first.
# `climate` is taken where only a season is given. Nobody camps where it is `nonstop`.
terrain:
  farmland: {miles: 18, ground: 0.1, toil: 0.2, sickness: 0.1, falls: 1/10000,
             forage: 30%, springs: 100%, market: 1/2, also: [fields, settled]}
  plains: {miles: 16, ground: 0.2, toil: 0.3, sickness: 0.1, falls: 1/5000,
           forage: 25%, springs: 80%, market: 1/15, also: [grassland, steppe, clear]}
  forest: {miles: 12, ground: 0.5, toil: 0.3, sickness: 0.2, falls: 1/2000,
           forage: 30%, springs: 90%, market: 1/25, also: [open forest, woods]}
  deep forest: {miles: 8, ground: 1.2, toil: 0.6, sickness: 0.4, falls: 1/1000,
                forage: 30%, springs: 90%, market: 1/100, also: dense forest}
  hills: {miles: 11, ground: 0.7, toil: 0.7, sickness: 0.1, falls: 1/700,
          forage: 25%, springs: 80%, market: 1/25, also: [hill, moor]}
  mountains: {miles: 6, ground: 1.5, toil: 1.5, cold: 0.5, falls: 1/200, frost: 1/1000,
              forage: 15%, springs: 80%, market: 1/60, by: foot, climate: cold, also: mountain}
  marsh: {miles: 7, ground: 0.7, toil: 0.8, sickness: 1, wet: 0.5, falls: 1/2000,
          forage: 25%, springs: 90%, market: 1/60, by: [foot, boat], also: [swamp, bog, fen]}
  jungle: {miles: 7, ground: 1.2, toil: 0.8, sickness: 1.5, heat: 0.7, wet: 0.3, falls: 1/1000,
           forage: 30%, springs: 95%, market: 1/60, by: foot, climate: tropical}
  deep jungle: {miles: 4, ground: 2.2, toil: 1.4, sickness: 2.4, heat: 1, wet: 0.5, falls: 1/500,
                forage: 25%, springs: 95%, by: foot, climate: tropical}
  desert: {miles: 10, ground: 0.5, toil: 1, heat: 1.5, falls: 1/3000,
           forage: 8%, springs: 25%, market: 1/30, thirst: 50%, climate: dry, also: [badlands, waste]}
  tundra: {miles: 10, ground: 0.5, toil: 0.6, cold: 0.9, falls: 1/2000, frost: 1/500,
           forage: 18%, springs: 90%, market: 1/80, climate: arctic}
  glacier: {miles: 5, ground: 1.2, toil: 1.3, cold: 2, falls: 1/150, frost: 1/100,
            springs: 90%, by: foot, climate: arctic, also: ice}
  caves: {miles: 5, ground: 1.3, toil: 0.7, sickness: 0.3, wet: 0.2, falls: 1/300,
          forage: 8%, springs: 60%, by: foot, also: underground}
  ford: {miles: 1, ground: 1, toil: 0.5, wet: 1.5, falls: 1/50, forage: 30%, springs: 100%, also: river crossing}
  river: {miles: 20, toil: 0.5, sickness: 0.15, wet: 0.25, falls: 1/2000,
          forage: 40%, springs: 100%, market: 1/6, by: boat, also: lake}
  sea: {miles: 50, toil: 0.7, sickness: 0.1, wet: 0.3, falls: 1/4000,
        forage: 10%, by: boat, nonstop: yes, also: ocean}

route:
  none: {also: [wild, trackless, cross-country]}
  trail: {ground: -30%, toil: -20%, pace: +25%, springs: 5%, market: 1/30, also: [path, track]}
  road: {ground: -70%, toil: -40%, sickness: -20%, pace: +50%, springs: 10%, market: 1/8}
  highway: {ground: -90%, toil: -50%, sickness: -30%, pace: +75%, springs: 25%, market: 1/3, also: paved road}

weather:
  fair: {also: [clear, mild]}
  hot: {heat: 1, thirst: 25%, pace: -10%}
  scorching: {heat: 3, thirst: 50%, pace: -30%}
  fog: {wet: 0.2, ground: +25%, pace: -25%}
  rain: {wet: 0.6, ground: +20%, springs: 30%, pace: -10%, also: wet}
  storm: {wet: 1.5, cold: 0.3, ground: +50%, forage: -50%, springs: 50%, pace: -40%}
  cold: {cold: 1, frost: 1/300, forage: -25%, also: frost}
  snow: {cold: 1.5, wet: 0.3, ground: +30%, toil: +30%, frost: 1/100, forage: -50%, springs: 50%, pace: -30%}
  blizzard: {cold: 4, wet: 0.5, ground: +60%, toil: +60%, frost: 1/12, forage: -90%, springs: 50%, pace: -70%}

# The days of each weather in a season, out of their sum. Seasons follow each other as listed.
climates:
  arctic:
    spring: {cold: 9, snow: 6, blizzard: 1, fog: 2, fair: 2}
    summer: {fair: 9, cold: 4, rain: 4, fog: 3}
    autumn: {cold: 8, snow: 6, blizzard: 1, storm: 2, fog: 2, fair: 1}
    winter: {cold: 6, snow: 9, blizzard: 5}
  cold:
    spring: {fair: 7, cold: 5, rain: 4, snow: 2, fog: 2}
    summer: {fair: 13, rain: 4, fog: 1, storm: 1, hot: 1}
    autumn: {fair: 5, cold: 5, rain: 5, fog: 2, storm: 1, snow: 2}
    winter: {cold: 9, snow: 9, blizzard: 2}
  temperate:
    spring: {fair: 11, rain: 6, fog: 1, storm: 1, cold: 1}
    summer: {fair: 12, hot: 4, rain: 3, storm: 1}
    autumn: {fair: 9, rain: 6, fog: 2, storm: 1, cold: 2}
    winter: {fair: 3, cold: 8, snow: 4, rain: 3, fog: 1, storm: 1}
  dry:
    spring: {fair: 11, hot: 8, rain: 1}
    summer: {fair: 2, hot: 10, scorching: 8}
    autumn: {fair: 11, hot: 8, storm: 1}
    winter: {fair: 14, cold: 4, rain: 2}
  tropical:
    spring: {hot: 10, fair: 4, rain: 5, storm: 1}
    summer: {hot: 6, scorching: 2, rain: 8, storm: 4}
    autumn: {hot: 8, fair: 3, rain: 7, storm: 2}
    winter: {fair: 9, hot: 8, rain: 3}

# What is taken where nothing is said. Armour is guessed from the armour class.
usual: {terrain: plains, route: none, weather: fair, climate: temperate, clothing: ordinary, footwear: shoes,
        shelter: blanket, watch: shared, cleanliness: ordinary, food: enough, water: enough, by: foot,
        will: ordinary, race: human, calling: none}

# `ac` is what it is worth in a fight, and so what is lost while it is packed.
armour:
  none: {also: "no"}
  light: {ac: 2, toil: +10%, heat: +15%, also: [leather, padded, studded leather]}
  medium: {ac: 4, ground: +10%, toil: +35%, heat: +40%, cold: +10%, pace: -10%, also: [chain, chain mail, mail, scale]}
  heavy: {ac: 6, ground: +25%, toil: +70%, heat: +80%, cold: +20%, pace: -20%, also: [plate, plate mail, splint]}

# The same armour in a pack.
packed:
  none: {}
  light: {toil: +5%}
  medium: {toil: +15%, pace: -5%}
  heavy: {toil: +30%, pace: -10%}

clothing:
  rags: {ground: +10%, cold: +150%, wet: +80%, also: none}
  light: {cold: +80%, wet: +30%, heat: -40%, also: summer}
  ordinary: {}
  oilskins: {wet: -60%, cold: -10%, heat: +30%}
  warm: {cold: -40%, heat: +50%, also: [wool, winter]}
  furs: {cold: -70%, heat: +150%}
  suited: {cold: -40%, heat: -30%, wet: -40%, also: good} # a change of clothes for any weather

footwear:
  barefoot: {ground: +80%, cold: +50%, pace: -20%, also: [none, "no"]}
  sandals: {ground: +30%, cold: +30%, heat: -5%, also: worn out}
  shoes: {}
  boots: {ground: -20%, cold: -10%, wet: -10%}
  fine boots: {ground: -35%, cold: -15%, wet: -20%, also: good boots}

shelter:
  none: {toil: +15%, sickness: +20%, cold: +40%, wet: +40%, also: "no"}
  blanket: {also: bedroll}
  tent: {toil: -10%, sickness: -15%, cold: -25%, wet: -30%}
  inn: {toil: -30%, sickness: -40%, cold: -45%, wet: -45%, heat: -20%, market: 100%, also: [inns, roof]}

watch:
  none: {toil: -20%, also: "no"} # with nobody on watch, see `unwatched`
  shared: {also: "yes"}
  long: {toil: +50%, ground: +10%, also: all night}

cleanliness:
  filthy: {sickness: +60%, also: dirty}
  ordinary: {}
  clean: {sickness: -35%}

food:
  none: {all: +40%, toil: 1, pace: -20%, lacking: yes, also: ["no", starving]}
  short: {all: +20%, also: [half, poor]}
  enough: {also: [rations, ordinary]}
  good: {all: -10%, also: fresh}

water:
  none: {all: +40%, toil: 3, heat: +200%, pace: -30%, lacking: yes, also: "no"}
  short: {all: +15%, heat: +80%}
  foul: {sickness: +100%, also: bad}
  enough: {also: ordinary}
  good: {sickness: -15%, heat: -15%, also: [plenty, boiled]}

# What `carries` them takes the lame at full pace, and their supplies too: `pounds` for each.
by:
  foot: {pounds: 90, also: walking}
  horse: {ground: -40%, toil: -35%, falls: +60%, pace: +50%, carries: yes, pounds: 200,
          also: [riding, mount, camel, mule, pony]}
  wagon: {ground: -60%, toil: -45%, wet: -20%, pace: -10%, carries: yes, pounds: 400, also: cart}
  boat: {ground: -70%, toil: -30%, wet: +20%, carries: yes, pounds: 2000, also: [sailing, ship, canoe]}

will: # to live
  broken: {all: +40%, also: none}
  weak: {all: +15%}
  ordinary: {}
  strong: {all: -15%}

race:
  human: {}
  elf: {ground: -25%, sickness: -20%, also: elven}
  half-elf: {ground: -10%, sickness: -10%}
  gnome: {ground: -15%, sickness: -25%}
  halfling: {ground: -30%, toil: -10%, also: hobbit}
  dwarf: {}
  other: {also: [half-orc, orc, tiefling, dragonborn]}

# A class of that name has it too.
calling:
  none: {also: "no"}
  ranger: {all: -25%, forage: +50%, springs: +50%, pace: +10%}
  druid: {all: -15%, forage: +25%, springs: +25%, sickness: -25%}

# The rest go by a number. Each row holds from there upward.
load:
  0: {}
  1: {toil: +25%, ground: +5%, pace: -5%}
  2: {toil: +60%, ground: +15%, pace: -20%}
  3: {toil: +120%, ground: +30%, pace: -40%}
constitution: {0: {all: +40%}, 6: {all: +20%}, 9: {}, 13: {all: -10%}, 16: {all: -20%}, 18: {all: -25%}}
dexterity: {0: {ground: +50%}, 6: {ground: +25%}, 9: {}, 13: {ground: -10%}, 16: {ground: -20%}, 18: {ground: -30%}}
intelligence: {0: {all: +15%}, 6: {all: +8%}, 9: {}, 13: {all: -4%}, 16: {all: -8%}}
wisdom: {0: {all: +20%}, 6: {all: +10%}, 9: {}, 13: {all: -5%}, 16: {all: -10%}}

numbers:
  least: 10% # no strain and no pace is scaled to less than this
  lame_pace: 50% # while someone on foot is down or has a broken leg
  broken_leg: 50% # of falls; the rest break an arm
  frost_hours: 3 # frost is from 1 to this many hours of cold
  unwatched: 50% # with nobody on watch, the chance of being surprised by what wanders
  inn_days: 2 # a day at an inn heals as much as these in camp
  season_days: 91 # the days of a season
  small_party: 8 # in a larger party, it takes one in so many to make it camp or slow it down
  stamina: 20 # a traveller is spent when wear and wounds come to its full hit points and so many more
  wear_leaves: 50% # the share of full hit points that wear leaves. Further wear is fatigue
  recovery: 45% # a day of rest takes off fatigue equal to this share of stamina and full hit points
  spent_pace: 75% # the party's pace while someone on foot is spent or sick
  camp_strain: 50% # the share of the day's sickness, cold, heat, wet and frost that reaches a camp
  camp_wandering: 50% # the share of the chance of wandering foes that a camp has
  shelter_pace: 50% # they sit out weather that cuts the pace to this or less
  futile_days: 3 # they leave a camp that has done no good for so many days
  illness: 1/140 # the daily chance of falling sick, for each point of the strain sickness
  chill: 40% # the share of cold and wet that counts toward falling sick
  illness_days: 7 # a sickness lasts from 1 to so many days
  fatal_illness: 11% # the chance of dying on each day of sickness; twice that on the march
  nursing: 50% # what is left of that chance while a healer is standing
  fatal_fall: 40% # the chance that a fall kills
  fatal_frost: 70% # the chance that frost kills one who is spent. It is a quarter of that for one who is half spent
  collapse: 15% # the daily chance of dying while spent
  per_level: 45% # what each level after the first leaves of the chance of dying of sickness, a fall, frost or being spent
  level_points: 10 # for one with no level, so many full hit points count as one
  hunger_days: 20 # the days without food that kill nobody
  fatal_hunger: 2% # the daily chance of starving, for each day beyond those
  hunger_wear: 1 # the wear of a day without food
  thirst_days: 2 # the days without water that kill nobody
  fatal_thirst: 15% # the daily chance of dying of thirst, for each day beyond those; more in the heat
  thirst_wear: 3 # the wear of a day without water
  turn_hunger: 7 # the days of hunger at which they think of turning back
  turn_thirst: 2 # the days of thirst at which they think of turning back
  food_pounds: 2 # the weight of a day's food
  water_pounds: 8 # the weight of a day's water
  load_pounds: 50 # each so many pounds of supplies are a further step of load, for those on foot
  least_food: 14 # the fewest days of food that they stock up to
  least_water: 2 # the fewest days of water that they stock up to
  spare: 100% # what they take beyond the days that they expect to march
  dry_risk: 5% # they take enough for all but this share of the gaps between springs, or between markets
  forage_days: 2 # the days of food that a find gives
  forage_mouths: 12 # the most travellers that a find feeds for that long
  foraging_pace: 75% # the pace of a party that is out of food or water, and searches as it goes
