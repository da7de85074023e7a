/* The fields of a journey's file, and of the tables of travel costs. See fields.h for what a row
 * holds. */
BEGIN(journey)
FIELD(HD_JOURNEY_NAME, BASICS, "name", HD_TEXT, .mistakes = "title", ELSE("the file's name"),
      .help = "The title of its reports.")
FIELD(HD_JOURNEY_RULES, BASICS, "rules", HD_NESTED, .mistakes = "preset,system,edition",
      ELSE("guessed from its creatures"), .help = "A preset, or a record of switches.")
FIELD(HD_JOURNEY_PARTY, BASICS, "party", HD_NESTED,
      .mistakes = "travellers,travelers,sides,creatures", ELSE("that of its first encounter"),
      .help = "The travellers: a list of creatures, or a side with options.")
FIELD(HD_JOURNEY_LEGS, BASICS, "legs", HD_NESTED, .mistakes = "stages,itinerary,journey",
      .help = "Its marches, fights and rests, in order.")
FIELD(HD_JOURNEY_REST_AT, BASICS, "rest_at", HD_TEXT, .mistakes = "camp_at", ELSE("50%"),
      .help = "They camp when anyone has only this share of its strength left; or never.")
FIELD(HD_JOURNEY_CAMP, BASICS, "camp", HD_CHOICE, .choices = KEYS("days", "long"),
      ELSE("long under 5e, or else days"), .help = "With long, each day of rest is a long rest.")
FIELD(HD_JOURNEY_TURN_BACK, BASICS, "turn_back", HD_FLAG, .mistakes = "retreat", ELSE("yes"),
      .help = "A party in dire straits turns back, if that is the shorter way.")
FIELD(HD_JOURNEY_TABLES, BASICS, "tables", HD_NESTED, .mistakes = "travel",
      .help = "Changes to the costs of travel.")
FIELD(HD_JOURNEY_ROLES, BASICS, "roles", HD_NESTED,
      .help = "Roles of your own, for a creature's select.")
FIELD(HD_JOURNEY_TEMPLATES, BASICS, "templates", HD_NESTED, .mistakes = "anchors,defaults",
      .help = "A place for YAML anchors, which creatures can merge in.")
FIELD(HD_JOURNEY_VARIANTS, BASICS, "variants", HD_NESTED, .help = "Changes for compare to try.")
FIELD(HD_JOURNEY_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment",
      .help = "Free text, which changes nothing.")
END

BEGIN(leg)
FIELD(HD_LEG_NAME, BASICS, "name", HD_TEXT, ELSE("words for it"), .help = "What reports call it.")
FIELD(HD_LEG_SKIP, BASICS, "skip", HD_FLAG, .help = "It is left out.")
FIELD(HD_LEG_MILES, BASICS, "miles", WHOLE(0, HD_FARTHEST_LEG), .notation = HD_OR_A_FRACTION, .mistakes = "km,length,distance", IS(HD_MEASURES_A_LEG), .help = "A march of this length, which may be a fraction, at the pace of the slowest.")
FIELD(HD_LEG_DAYS, BASICS, "days", WHOLE(0, HD_LONGEST_JOURNEY), MEMBER(hd_leg, days), IS(HD_MEASURES_A_LEG), .help = "A march of so many days, whatever the pace.")
FIELD(HD_LEG_DAMAGE, BASICS, "damage", HD_POINTS, ELSE("by the tables"), MEMBER(hd_leg, damage), .help = "Dice for each traveller each day, in place of all that the road would do.")
FIELD(HD_LEG_REST, BASICS, "rest", HD_TEXT, .mistakes = "halt", IS(HD_MEASURES_A_LEG), .help = "So many days of rest; or short, which takes none; or long, which takes one.")
FIELD(HD_LEG_INN, BASICS, "inn", WHOLE(0, HD_LONGEST_JOURNEY), .mistakes = "tavern,town", IS(HD_MEASURES_A_LEG), .help = "So many days at an inn, each of which heals as much as two.")
FIELD(HD_LEG_FIGHT, BASICS, "fight", HD_NESTED, .mistakes = "foes,monsters,battle", .help = "A fight with this list of foes, which takes no days.")
FIELD(HD_LEG_ENCOUNTER, BASICS, "encounter", HD_NESTED, .help = "A fight that is this whole encounter, or the one in this file.")
FIELD(HD_LEG_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment", .help = "Free text, which changes nothing.")
END

/* A leg has these too, and a journey for all its legs. */
BEGIN(way)
#define HABIT(name) HD_WAY_##name
#include "model/fields/habit_rows.h"
#undef HABIT
FIELD(HD_WAY_PACKED, TRAVEL, "packed", HD_FLAG, .help = "They travel with their armour packed.")
FIELD(HD_WAY_LOAD, TRAVEL, "load", WHOLE(0, 100), .mistakes = "encumbrance", ELSE("0"), .notation = HD_LOAD_WORDS, .help = "What each carries: 0 to 3, or light, laden, heavy or crushing.")
FIELD(HD_WAY_TERRAIN, BASICS, "terrain", HD_TEXT, .mistakes = "land,through", ELSE("plains"), TOPIC(HD_LAND), .help = "The land that is crossed, such as forest.")
FIELD(HD_WAY_ROUTE, BASICS, "route", HD_TEXT, .mistakes = "road,trail", ELSE("none"), TOPIC(HD_ROUTE), .help = "The trail, road or highway through it.")
FIELD(HD_WAY_WEATHER, BASICS, "weather", HD_TEXT, ELSE("fair"), TOPIC(HD_WEATHER), .help = "The weather of every day.")
FIELD(HD_WAY_CLIMATE, BASICS, "climate", HD_TEXT, .help = "The climate from which each day's weather is drawn.")
FIELD(HD_WAY_SEASON, BASICS, "season", HD_TEXT, .mistakes = "month", .help = "The season in which they set out, perhaps after early, mid or late.")
FIELD(HD_WAY_FOOD_DAYS, BASICS, "food_days", WHOLE(0, HD_LONGEST_JOURNEY), .mistakes = "supplies,provisions", ELSE("what the road needs"), .help = "The days of food that each sets out with, and buys up to.")
FIELD(HD_WAY_WATER_DAYS, BASICS, "water_days", WHOLE(0, HD_LONGEST_JOURNEY), .mistakes = "waterskins", ELSE("what the road needs"), .help = "The days of water that each sets out with, and fills up to.")
FIELD(HD_WAY_WANDERING, BASICS, "wandering", HD_NESTED, .mistakes = "encounters,random", .help = "One fight or a list, each with its daily chance; or none.")
END

BEGIN(meeting)
FIELD(HD_MEETING_NAME, BASICS, "name", HD_TEXT, ELSE("its foes' names"), .help = "What reports call it.")
FIELD(HD_MEETING_SKIP, BASICS, "skip", HD_FLAG, .help = "It is left out.")
FIELD(HD_MEETING_FIGHT, BASICS, "fight", HD_NESTED, .mistakes = "creatures,foes,monsters", .help = "A list of foes, or a side with options.")
FIELD(HD_MEETING_ENCOUNTER, BASICS, "encounter", HD_NESTED, .help = "In place of fight: a whole encounter, or its file, with its ground and rules.")
FIELD(HD_MEETING_CHANCE, BASICS, "chance", HD_CHANCE, ELSE("100% for a leg"), .help = "The chance that it happens; for what wanders, in a day.")
FIELD(HD_MEETING_SURPRISED, BASICS, "surprised", HD_CHANCE, .mistakes = "ambush", ELSE("no"), .help = "The chance that the party is surprised.")
FIELD(HD_MEETING_SURPRISES, BASICS, "surprises", HD_CHANCE, ELSE("no"), .help = "The chance that the foes are surprised.")
FIELD(HD_MEETING_DISTANCE, GROUND, "distance", FEET, ELSE("everyone is in reach"), .help = "The feet between the sides' fronts, on a line.")
FIELD(HD_MEETING_CEILING, GROUND, "ceiling", HD_FEET, 1, HD_FARTHEST, ELSE("none"), .help = "The height of the roof in feet, which limits fliers.")
FIELD(HD_MEETING_LIGHT, GROUND, "light", CHOICE(hd_light_names), ELSE("bright"), .help = "How well the place is lit.")
FIELD(HD_MEETING_FRONTAGE, GROUND, "frontage", WHOLE(0, HD_MAX_CREATURES), ELSE("no limit"), .help = "The most foes that one creature can be in melee with.")
FIELD(HD_MEETING_MAP, GROUND, "map", HD_NESTED, .help = "A drawing of the ground, with a symbol for each cell.")
FIELD(HD_MEETING_LEGEND, GROUND, "legend", HD_NESTED, .help = "What each symbol of the map stands for.")
FIELD(HD_MEETING_GRID, GROUND, "grid", CHOICE(hd_grid_names), ELSE("as it is drawn"), .help = "Whether the cells of the map are squares or hexes.")
FIELD(HD_MEETING_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment", .help = "Free text, which changes nothing.")
END

/* A row for each hd_risk comes first, under the number of that risk. */
BEGIN(factor)
FIELD(HD_FACTOR_GROUND, STRAINS, "ground", HD_TEXT, .help = "Hit points a day from stumbles, thorns and blisters; or a signed percentage that scales them.")
FIELD(HD_FACTOR_TOIL, STRAINS, "toil", HD_TEXT, .help = "Hit points a day from toil; or a signed percentage.")
FIELD(HD_FACTOR_SICKNESS, STRAINS, "sickness", HD_TEXT, .help = "Hit points a day from sickness; or a signed percentage.")
FIELD(HD_FACTOR_COLD, STRAINS, "cold", HD_TEXT, .help = "Hit points a day from cold; or a signed percentage.")
FIELD(HD_FACTOR_HEAT, STRAINS, "heat", HD_TEXT, .help = "Hit points a day from heat; or a signed percentage.")
FIELD(HD_FACTOR_WET, STRAINS, "wet", HD_TEXT, .help = "Hit points a day from wet; or a signed percentage.")
FIELD(HD_FACTOR_FALLS, STRAINS, "falls", HD_TEXT, .help = "The daily chance of a broken limb; or a signed percentage.")
FIELD(HD_FACTOR_FROST, STRAINS, "frost", HD_TEXT, .help = "The daily chance of lasting harm from cold; or a signed percentage.")
FIELD(HD_FACTOR_FORAGE, STRAINS, "forage", HD_TEXT, .help = "The daily chance of finding food; or a signed percentage.")
FIELD(HD_FACTOR_SPRINGS, STRAINS, "springs", HD_TEXT, .mistakes = "water", .help = "The daily chance of finding water; or a signed percentage.")
FIELD(HD_FACTOR_MARKET, STRAINS, "market", HD_TEXT, .help = "The daily chance of passing a place that sells supplies; or a signed percentage.")
FIELD(HD_FACTOR_THIRST, STRAINS, "thirst", HD_TEXT, .help = "The share of a day's water that is needed on top of it; or a signed percentage.")
FIELD(HD_FACTOR_ALL, STRAINS, "all", HD_TEXT, .mistakes = "damage", .help = "A signed percentage that scales every strain, falls and frost.")
FIELD(HD_FACTOR_PACE, STRAINS, "pace", HD_TEXT, .mistakes = "speed", .help = "A signed percentage that scales the day's miles.")
FIELD(HD_FACTOR_ALSO, BASICS, "also", HD_NAMES, .help = "Other names for the row.")
FIELD(HD_FACTOR_MILES, BASICS, "miles", WHOLE(1, HD_FARTHEST_LEG), .help = "For terrain, the miles of a day in it.")
FIELD(HD_FACTOR_BY, BASICS, "by", HD_PHRASES, ELSE("any but boat"), .help = "For terrain, the ways in which it can be crossed.")
FIELD(HD_FACTOR_AC, BASICS, "ac", WHOLE(0, 100), MEMBER(hd_factor, ac), .help = "For armour, what it is worth in armour class.")
FIELD(HD_FACTOR_CARRIES, BASICS, "carries", HD_FLAG, MEMBER(hd_factor, carries), .help = "For a way of going, it takes the lame at full pace.")
FIELD(HD_FACTOR_POUNDS, BASICS, "pounds", WHOLE(1, 100000), ELSE("as on foot"), MEMBER(hd_factor, pounds), .help = "For a way of going, the most supplies that each traveller takes.")
FIELD(HD_FACTOR_LACKING, BASICS, "lacking", HD_FLAG, MEMBER(hd_factor, lacking), .help = "For food or water, none is carried, found or bought.")
FIELD(HD_FACTOR_NONSTOP, BASICS, "nonstop", HD_FLAG, MEMBER(hd_factor, nonstop), .help = "For terrain, nobody camps or turns back there, and they rest as they go.")
FIELD(HD_FACTOR_CLIMATE, BASICS, "climate", HD_TEXT, ELSE("the usual"), MEMBER(hd_factor, climate), .help = "For terrain, its climate where only a season is given.")
END

BEGIN(number)
FIELD(HD_LEAST, BASICS, "least", HD_CHANCE, ELSE("10%"), MEMBER(hd_road, least), .help = "The percentages of one step scale nothing to under this share.")
FIELD(HD_LAME_PACE, BASICS, "lame_pace", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, lame_pace), .help = "The party's pace while someone on foot is down or has a broken leg.")
FIELD(HD_BROKEN_LEG, BASICS, "broken_leg", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, broken_leg), .help = "The share of falls that break a leg, and not an arm.")
FIELD(HD_UNWATCHED, BASICS, "unwatched", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, unwatched), .help = "The chance that wandering foes surprise a party with no watch.")
FIELD(HD_FROST_HOURS, BASICS, "frost_hours", WHOLE(1, 1000), ELSE("3"), .fallback = 1, MEMBER(hd_road, frost_hours), .help = "The most hours of cold that frost brings.")
FIELD(HD_INN_DAYS, BASICS, "inn_days", WHOLE(1, 1000), ELSE("2"), .fallback = 1, MEMBER(hd_road, inn_days), .help = "The days of rest that a day at an inn is worth.")
FIELD(HD_NUMBER_SEASON_DAYS, BASICS, "season_days", WHOLE(1, 1000), ELSE("91"), .fallback = 1, MEMBER(hd_road, season_days), .help = "The days of a season.")
FIELD(HD_NUMBER_SMALL_PARTY, BASICS, "small_party", WHOLE(1, 1000), ELSE("8"), .fallback = 1, MEMBER(hd_road, small_party), .help = "In a larger party, it takes one in so many to make it camp or slow it down.")
FIELD(HD_NUMBER_STAMINA, BASICS, "stamina", WHOLE(1, 1000), ELSE("20"), .fallback = 1, MEMBER(hd_road, stamina), .help = "A traveller is spent when wear and wounds come to its full hit points and so many more.")
FIELD(HD_NUMBER_WEAR_LEAVES, BASICS, "wear_leaves", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, wear_leaves), .help = "The share of full hit points that wear leaves. Further wear is fatigue.")
FIELD(HD_NUMBER_RECOVERY, BASICS, "recovery", HD_CHANCE, ELSE("45%"), MEMBER(hd_road, recovery), .help = "A day of rest takes off fatigue equal to this share of stamina and full hit points.")
FIELD(HD_NUMBER_SPENT_PACE, BASICS, "spent_pace", HD_CHANCE, ELSE("75%"), MEMBER(hd_road, spent_pace), .help = "The party's pace while someone on foot is spent or sick.")
FIELD(HD_NUMBER_CAMP_STRAIN, BASICS, "camp_strain", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, camp_strain), .help = "The share of the day's sickness, cold, heat, wet and frost that reaches a camp.")
FIELD(HD_NUMBER_CAMP_WANDERING, BASICS, "camp_wandering", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, camp_wandering), .help = "The share of the chance of wandering foes that a camp has.")
FIELD(HD_NUMBER_SHELTER_PACE, BASICS, "shelter_pace", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, shelter_pace), .help = "They sit out weather that cuts the pace to this or less.")
FIELD(HD_NUMBER_FUTILE_DAYS, BASICS, "futile_days", WHOLE(1, 1000), ELSE("3"), .fallback = 1, MEMBER(hd_road, futile_days), .help = "They leave a camp that has done no good for so many days.")
FIELD(HD_NUMBER_ILLNESS, BASICS, "illness", HD_CHANCE, ELSE("1/140"), MEMBER(hd_road, illness), .help = "The daily chance of falling sick, for each point of the strain sickness.")
FIELD(HD_NUMBER_CHILL, BASICS, "chill", HD_CHANCE, ELSE("40%"), MEMBER(hd_road, chill), .help = "The share of cold and wet that counts toward falling sick.")
FIELD(HD_NUMBER_ILLNESS_DAYS, BASICS, "illness_days", WHOLE(1, 1000), ELSE("7"), .fallback = 1, MEMBER(hd_road, illness_days), .help = "A sickness lasts from 1 to so many days.")
FIELD(HD_NUMBER_FATAL_ILLNESS, BASICS, "fatal_illness", HD_CHANCE, ELSE("11%"), MEMBER(hd_road, fatal_illness), .help = "The chance of dying on each day of sickness; twice that on the march.")
FIELD(HD_NUMBER_NURSING, BASICS, "nursing", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, nursing), .help = "What is left of that chance while a healer is standing.")
FIELD(HD_NUMBER_FATAL_FALL, BASICS, "fatal_fall", HD_CHANCE, ELSE("40%"), MEMBER(hd_road, fatal_fall), .help = "The chance that a fall kills.")
FIELD(HD_NUMBER_FATAL_FROST, BASICS, "fatal_frost", HD_CHANCE, ELSE("70%"), MEMBER(hd_road, fatal_frost), .help = "The chance that frost kills one who is spent. It is a quarter of that for one who is half spent.")
FIELD(HD_NUMBER_COLLAPSE, BASICS, "collapse", HD_CHANCE, ELSE("15%"), MEMBER(hd_road, collapse), .help = "The daily chance of dying while spent.")
FIELD(HD_NUMBER_PER_LEVEL, BASICS, "per_level", HD_CHANCE, ELSE("45%"), MEMBER(hd_road, per_level), .help = "What each level after the first leaves of the chance of dying of sickness, a fall, frost or being spent.")
FIELD(HD_NUMBER_LEVEL_POINTS, BASICS, "level_points", WHOLE(1, 1000), ELSE("10"), .fallback = 1, MEMBER(hd_road, level_points), .help = "For one with no level, so many full hit points count as one.")
FIELD(HD_NUMBER_HUNGER_DAYS, BASICS, "hunger_days", WHOLE(0, 1000), ELSE("20"), MEMBER(hd_road, hunger_days), .help = "The days without food that kill nobody.")
FIELD(HD_NUMBER_FATAL_HUNGER, BASICS, "fatal_hunger", HD_CHANCE, ELSE("2%"), MEMBER(hd_road, fatal_hunger), .help = "The daily chance of starving, for each day beyond those.")
FIELD(HD_NUMBER_HUNGER_WEAR, BASICS, "hunger_wear", WHOLE(0, 1000), ELSE("1"), MEMBER(hd_road, hunger_wear), .help = "The wear of a day without food.")
FIELD(HD_NUMBER_THIRST_DAYS, BASICS, "thirst_days", WHOLE(0, 1000), ELSE("2"), MEMBER(hd_road, thirst_days), .help = "The days without water that kill nobody.")
FIELD(HD_NUMBER_FATAL_THIRST, BASICS, "fatal_thirst", HD_CHANCE, ELSE("15%"), MEMBER(hd_road, fatal_thirst), .help = "The daily chance of dying of thirst, for each day beyond those; more in the heat.")
FIELD(HD_NUMBER_THIRST_WEAR, BASICS, "thirst_wear", WHOLE(0, 1000), ELSE("3"), MEMBER(hd_road, thirst_wear), .help = "The wear of a day without water.")
FIELD(HD_NUMBER_TURN_HUNGER, BASICS, "turn_hunger", WHOLE(1, 1000), ELSE("7"), .fallback = 1, MEMBER(hd_road, turn_hunger), .help = "The days of hunger at which they think of turning back.")
FIELD(HD_NUMBER_TURN_THIRST, BASICS, "turn_thirst", WHOLE(1, 1000), ELSE("2"), .fallback = 1, MEMBER(hd_road, turn_thirst), .help = "The days of thirst at which they think of turning back.")
FIELD(HD_NUMBER_FOOD_POUNDS, BASICS, "food_pounds", WHOLE(1, 1000), ELSE("2"), .fallback = 1, MEMBER(hd_road, food_pounds), .help = "The weight of a day's food.")
FIELD(HD_NUMBER_WATER_POUNDS, BASICS, "water_pounds", WHOLE(1, 1000), ELSE("8"), .fallback = 1, MEMBER(hd_road, water_pounds), .help = "The weight of a day's water.")
FIELD(HD_NUMBER_LOAD_POUNDS, BASICS, "load_pounds", WHOLE(1, 1000), ELSE("50"), .fallback = 1, MEMBER(hd_road, load_pounds), .help = "Each so many pounds of supplies are a further step of load, for those on foot.")
FIELD(HD_NUMBER_LEAST_FOOD, BASICS, "least_food", WHOLE(0, 1000), ELSE("14"), MEMBER(hd_road, least_food), .help = "The fewest days of food that they stock up to.")
FIELD(HD_NUMBER_LEAST_WATER, BASICS, "least_water", WHOLE(0, 1000), ELSE("2"), MEMBER(hd_road, least_water), .help = "The fewest days of water that they stock up to.")
FIELD(HD_NUMBER_SPARE, BASICS, "spare", HD_CHANCE, ELSE("100%"), MEMBER(hd_road, spare), .help = "What they take beyond the days that they expect to march.")
FIELD(HD_NUMBER_DRY_RISK, BASICS, "dry_risk", HD_CHANCE, ELSE("5%"), MEMBER(hd_road, dry_risk), .help = "They take enough for all but this share of the gaps between springs, or between markets.")
FIELD(HD_NUMBER_FORAGE_DAYS, BASICS, "forage_days", WHOLE(0, 1000), ELSE("2"), MEMBER(hd_road, forage_days), .help = "The days of food that a find gives.")
FIELD(HD_NUMBER_FORAGE_MOUTHS, BASICS, "forage_mouths", WHOLE(1, 1000), ELSE("12"), .fallback = 1, MEMBER(hd_road, forage_mouths), .help = "The most travellers that a find feeds for that long.")
FIELD(HD_NUMBER_FORAGING_PACE, BASICS, "foraging_pace", HD_CHANCE, ELSE("75%"), MEMBER(hd_road, foraging_pace), .help = "The pace of a party that is out of food or water, and searches as it goes.")
END
