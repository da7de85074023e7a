/* The fields of a journey's file, and of the tables of travel costs. See fields.h for what a row
 * holds. */
BEGIN(journey)
FIELD(HD_JOURNEY_NAME, BASICS, "name", HD_TEXT, .mistakes = "title", ELSE("the file's name"),
      .help = "The title of its reports.")
FIELD(HD_JOURNEY_RULES, BASICS, "rules", HD_NESTED, .mistakes = "preset,system,edition",
      ELSE("guessed from its creatures"), .help = "A preset, or a record of switches.")
FIELD(HD_JOURNEY_PARTY, BASICS, "party", HD_NESTED,
      .mistakes = "travellers,travelers,sides,creatures",
      .help = "The travellers: a list of creatures, or a side with options.")
FIELD(HD_JOURNEY_LEGS, BASICS, "legs", HD_NESTED, .mistakes = "stages,itinerary,journey",
      .help = "Its marches, fights and rests, in order.")
FIELD(HD_JOURNEY_REST_AT, BASICS, "rest_at", HD_TEXT, .mistakes = "camp_at", ELSE("50%"),
      .help = "They camp when anyone is at or under this share of full hit points; or never.")
FIELD(HD_JOURNEY_CAMP, BASICS, "camp", HD_CHOICE, .choices = KEYS("days", "long"), ELSE("days"),
      .help = "With long, each day in camp is a long rest.")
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
FIELD(HD_LEG_MILES, BASICS, "miles", WHOLE(0, HD_FARTHEST_LEG), .mistakes = "km,length,distance", MEMBER(hd_leg, miles), IS(HD_MEASURES_A_LEG), .help = "A march of this length, at the pace of the slowest.")
FIELD(HD_LEG_DAYS, BASICS, "days", WHOLE(0, HD_LONGEST_JOURNEY), MEMBER(hd_leg, days), IS(HD_MEASURES_A_LEG), .help = "A march of so many days, whatever the pace.")
FIELD(HD_LEG_DAMAGE, BASICS, "damage", HD_POINTS, ELSE("by the tables"), MEMBER(hd_leg, damage), .help = "Dice for each traveller each day, in place of all that the road would do.")
FIELD(HD_LEG_REST, BASICS, "rest", HD_TEXT, .mistakes = "halt", IS(HD_MEASURES_A_LEG), .help = "So many days of rest; or short, which takes none; or long, which takes one.")
FIELD(HD_LEG_INN, BASICS, "inn", WHOLE(0, HD_LONGEST_JOURNEY), .mistakes = "tavern,town", IS(HD_MEASURES_A_LEG), .help = "So many days at an inn, each of which heals as much as two.")
FIELD(HD_LEG_FIGHT, BASICS, "fight", HD_NESTED, .mistakes = "encounter,foes,monsters,battle", .help = "A fight with this list of foes, which takes no days.")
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
FIELD(HD_WAY_SEASON, BASICS, "season", HD_TEXT, .mistakes = "month", .help = "The season from which each day's weather is drawn.")
FIELD(HD_WAY_WANDERING, BASICS, "wandering", HD_NESTED, .mistakes = "encounters,random", .help = "One fight or a list, each with its daily chance; or none.")
END

BEGIN(meeting)
FIELD(HD_MEETING_NAME, BASICS, "name", HD_TEXT, ELSE("its foes' names"), .help = "What reports call it.")
FIELD(HD_MEETING_SKIP, BASICS, "skip", HD_FLAG, .help = "It is left out.")
FIELD(HD_MEETING_FIGHT, BASICS, "fight", HD_NESTED, .mistakes = "creatures,foes,monsters", .help = "A list of foes, or a side with options.")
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
FIELD(HD_FACTOR_ALL, STRAINS, "all", HD_TEXT, .mistakes = "damage", .help = "A signed percentage that scales every strain and both chances.")
FIELD(HD_FACTOR_PACE, STRAINS, "pace", HD_TEXT, .mistakes = "speed", .help = "A signed percentage that scales the day's miles.")
FIELD(HD_FACTOR_ALSO, BASICS, "also", HD_NAMES, .help = "Other names for the row.")
FIELD(HD_FACTOR_MILES, BASICS, "miles", WHOLE(1, HD_FARTHEST_LEG), .help = "For terrain, the miles of a day in it.")
FIELD(HD_FACTOR_BY, BASICS, "by", HD_PHRASES, ELSE("any but boat"), .help = "For terrain, the ways in which it can be crossed.")
FIELD(HD_FACTOR_AC, BASICS, "ac", WHOLE(0, 100), MEMBER(hd_factor, ac), .help = "For armour, what it is worth in armour class.")
FIELD(HD_FACTOR_CARRIES, BASICS, "carries", HD_FLAG, MEMBER(hd_factor, carries), .help = "For a way of going, it takes the lame at full pace.")
END

BEGIN(number)
FIELD(HD_LEAST, BASICS, "least", HD_CHANCE, ELSE("10%"), MEMBER(hd_road, least), .help = "The percentages of one step scale nothing to under this share.")
FIELD(HD_LAME_PACE, BASICS, "lame_pace", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, lame_pace), .help = "The party's pace while someone on foot is down or has a broken leg.")
FIELD(HD_BROKEN_LEG, BASICS, "broken_leg", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, broken_leg), .help = "The share of falls that break a leg, and not an arm.")
FIELD(HD_UNWATCHED, BASICS, "unwatched", HD_CHANCE, ELSE("50%"), MEMBER(hd_road, unwatched), .help = "The chance that wandering foes surprise a party with no watch.")
FIELD(HD_FROST_HOURS, BASICS, "frost_hours", WHOLE(1, 1000), ELSE("3"), .fallback = 1, MEMBER(hd_road, frost_hours), .help = "The most hours of cold that frost brings.")
FIELD(HD_INN_DAYS, BASICS, "inn_days", WHOLE(1, 1000), ELSE("2"), .fallback = 1, MEMBER(hd_road, inn_days), .help = "The days of rest that a day at an inn is worth.")
END
