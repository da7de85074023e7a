/* The fields of an encounter's top level, of a side, and of a symbol of its map. See fields.h for
 * what a row holds. */
BEGIN(top)
FIELD(HD_TOP_NAME, BASICS, "name", HD_TEXT, .mistakes = "title", ELSE("the file's name"),
      .help = "The title of its reports.")
FIELD(HD_TOP_RULES, BASICS, "rules", HD_NESTED, .mistakes = "preset,system,edition",
      ELSE("guessed from its creatures"), .help = "A preset, or a record of switches.")
FIELD(HD_TOP_SIDES, BASICS, "sides", HD_NESTED, .mistakes = "teams,parties,creatures",
      .help = "Two or more sides, each under its name; everyone fights all other sides.")
FIELD(HD_TOP_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment",
      .help = "Free text, which changes nothing.")
FIELD(HD_TOP_TEMPLATES, BASICS, "templates", HD_NESTED, .mistakes = "anchors,defaults",
      .help = "A place for YAML anchors, which creatures can merge in.")
FIELD(HD_TOP_HIDDEN, BASICS, "hidden", CHOICE(hd_hiding_names), ELSE("none"),
      .help = "How everyone's hit points are kept unknown; the same as the rule of that name.")
FIELD(HD_TOP_ROLES, BASICS, "roles", HD_NESTED,
      .help = "Roles of your own, for a creature's select.")
FIELD(HD_TOP_DISTANCE, GROUND, "distance", FEET, IS(HD_NOT_ON_A_MAP), ELSE("everyone is in reach"),
      .help = "The feet between the sides' fronts, on a line.")
FIELD(HD_TOP_CEILING, GROUND, "ceiling", HD_FEET, 1, HD_FARTHEST, .mistakes = "roof,height",
      ELSE("none"), MEMBER(hd_ground, ceiling),
      .help = "The height of the roof in feet, which limits fliers.")
FIELD(HD_TOP_LIGHT, GROUND, "light", CHOICE(hd_light_names), .mistakes = "darkness,lighting,dark",
      ELSE("bright"), MEMBER(hd_ground, light), .help = "How well the place is lit.")
FIELD(HD_TOP_FRONTAGE, GROUND, "frontage", WHOLE(0, HD_MAX_CREATURES), ELSE("no limit"),
      .help = "The most foes that one creature can be in melee with.")
FIELD(HD_TOP_MAP, GROUND, "map", HD_NESTED, .mistakes = "field,battlefield,board",
      .help = "A drawing of the ground, with a symbol for each cell.")
FIELD(HD_TOP_LEGEND, GROUND, "legend", HD_NESTED, .mistakes = "key,symbols,terrain",
      IS(HD_NEEDS_A_MAP), .help = "What each symbol of the map stands for.")
FIELD(HD_TOP_GRID, GROUND, "grid", CHOICE(hd_grid_names), .mistakes = "hex", IS(HD_NEEDS_A_MAP),
      ELSE("as it is drawn"), .help = "Whether the cells of the map are squares or hexes.")
FIELD(HD_TOP_VARIANTS, BASICS, "variants", HD_NESTED,
      .help = "Changes for compare to try; other commands play the file as it is.")
END

BEGIN(side)
FIELD(HD_SIDE_NAME, BASICS, "name", HD_TEXT, ELSE("the key that it is under"), .help = "What reports call it.")
FIELD(HD_SIDE_CREATURES, BASICS, "creatures", HD_NESTED, .mistakes = "members,monsters", .help = "The list of its creatures.")
FIELD(HD_SIDE_TARGET, TACTICS, "target", HD_NAMES, .mistakes = "targeting", .help = "The default target of its members.")
FIELD(HD_SIDE_MORALE, BASICS, "morale", WHOLE(0, 1000), .mistakes = "ml", .help = "The default morale of its members.")
FIELD(HD_SIDE_SURPRISED, BASICS, "surprised", HD_CHANCE, ELSE("no"), MEMBER(hd_side, surprised), .given_offset = offsetof(hd_side, surprise_given), .help = "Yes, or the chance, that it is surprised, which costs round 1 or, in 2024, initiative.")
FIELD(HD_SIDE_HIDDEN, BASICS, "hidden", CHOICE(hd_hiding_names), .help = "How its members' hit points are kept unknown.")
FIELD(HD_SIDE_RULES, BASICS, "rules", RULES, .also = "house", .mistakes = "house_rules", .help = "Rules that its members have, by ready-made name or in full.")
FIELD(HD_SIDE_BINDS, BASICS, "binds", CHOICE(hd_binding_names), .help = "Whose wounds its members bind.")
FIELD(HD_SIDE_TACTICS, TACTICS, "tactics", HD_PHRASES, .mistakes = "tactic,strategy", .help = "Ready-made tactics for its members, such as focus fire.")
FIELD(HD_SIDE_PLAYS, TACTICS, "plays", CHOICE(hd_plays_names), .help = "How well its members choose their actions and targets.")
FIELD(HD_SIDE_FIGHTS_AHEAD, TACTICS, "fights_ahead", WHOLE(0, HD_MOST_FIGHTS_AHEAD), .help = "The fights that are still to come today, for which its members save slots and uses.")
FIELD(HD_SIDE_FINISHES, TACTICS, "finishes", HD_FLAG, .help = "Its members attack a foe that is down before any other.")
FIELD(HD_SIDE_RETREAT_AT, TACTICS, "retreat_at", HD_CHANCE, .mistakes = "retreat,flee_at", .help = "Its members flee once no more than this share of it stands.")
FIELD(HD_SIDE_MOVES, MOVEMENT, "moves", CHOICE(hd_moves_names), .help = "How its members move.")
FIELD(HD_SIDE_FALL_BACK_AT, MOVEMENT, "fall_back_at", HD_CHANCE, .help = "The share of their hit points at which its members keep away from foes.")
FIELD(HD_SIDE_AT, MOVEMENT, "at", FEET, IS(HD_NOT_ON_A_MAP), .help = "The feet behind its front at which its members start, on a line.")
FIELD(HD_SIDE_FRONTAGE, MOVEMENT, "frontage", WHOLE(0, HD_MAX_CREATURES), .help = "The most foes that one of its members can be in melee with.")
FIELD(HD_SIDE_NOTES, BASICS, "notes", HD_TEXT, .mistakes = "description,comment", .help = "Free text, which changes nothing.")
FIELD(HD_SIDE_INCLUDE, BASICS, "include", HD_TEXT, .mistakes = "file,import", .help = "A file that holds its list of creatures.")
END

BEGIN(terrain)
FIELD(HD_TERRAIN_NAME, BASICS, "name", HD_TEXT, ELSE("its kind's"), TERRAIN(name), IS(HD_OWN_READER), .help = "What reports call it.")
FIELD(HD_TERRAIN_TERRAIN, BASICS, "terrain", HD_PHRASES, .mistakes = "kind,type,ground,wall,difficult", ELSE("the symbol's usual kind"), .help = "One or more kinds of terrain to start from.")
FIELD(HD_TERRAIN_START, BASICS, "start", HD_TEXT, .mistakes = "creature,side,starts", TERRAIN(start), IS(HD_OWN_READER), .help = "The creature, unit or side that starts there.")
FIELD(HD_TERRAIN_FRONT, BASICS, "front", HD_TEXT, .help = "The name of the front that it marks.")
FIELD(HD_TERRAIN_PASSABLE, BASICS, "passable", HD_FLAG, DEFAULT_YES, TERRAIN(passable), .help = "Creatures can enter it.")
FIELD(HD_TERRAIN_COST, BASICS, "cost", WHOLE(1, HD_DEAREST_CELL), .mistakes = "movement", DEFAULT(1), TERRAIN(cost), .help = "The cells of movement that entering it takes.")
FIELD(HD_TERRAIN_COVER, BASICS, "cover", WHOLE(0, 100), .mistakes = "ac", ELSE("0"), TERRAIN(cover), .help = "Added to the armour class of whoever is in or right behind it, against missiles.")
FIELD(HD_TERRAIN_HEIGHT, BASICS, "height", HD_FEET, -HD_FARTHEST, HD_FARTHEST, .mistakes = "elevation", ELSE("0"), TERRAIN(height), .help = "The height of the ground, in feet.")
FIELD(HD_TERRAIN_TALL, BASICS, "tall", FEET, .mistakes = "blocks_sight,opaque", ELSE("0"), TERRAIN(tall), .help = "The height of what stands on it, which may block sight.")
FIELD(HD_TERRAIN_HP, BASICS, "hp", WHOLE(0, HD_MAX_POINTS), TERRAIN(hp), .help = "Each cell is a barrier until it has taken this damage; 0 is an open gate.")
FIELD(HD_TERRAIN_OWNER, BASICS, "owner", HD_TEXT, TERRAIN(owner_name), IS(HD_OWN_READER), .help = "The side that will not break it.")
FIELD(HD_TERRAIN_HAZARD, BASICS, "hazard", HD_DAMAGE, .mistakes = "damage", TERRAIN(hazard), IS(HD_OWN_READER), .help = "Damage for each such cell that is entered.")
END
