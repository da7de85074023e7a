/* The fields of a creature. See fields.h for what a row holds. */
BEGIN(creature)
FIELD(HD_CREATURE_NAME, BASICS, "name", HD_TEXT, ELSE("its side's"),
      .help = "What reports call it.")
FIELD(HD_CREATURE_COUNT, BASICS, "count", WHOLE(0, HD_MAX_CREATURES),
      .mistakes = "number,quantity,qty,amount", DEFAULT(1), CREATURE(count), IS(HD_OWN_WRITER),
      .notation = HD_OR_DICE,
      .help = "How many there are, or dice that are rolled for each fight; each rolls its own hit "
              "points.")
FIELD(HD_CREATURE_LEVEL, BASICS, "level", WHOLE(0, 1000), .mistakes = "lvl", ELSE("0"),
      IS(HD_REMAKES), .help = "1 or more marks a character with a class.")
FIELD(HD_CREATURE_AC, BASICS, "ac", HD_ARMOR, -1000, 1000,
      .mistakes = "armor_class,armour_class,aac", ELSE("10"), RIVALS("dac"),
      .help = "Armour class, in the scale of the armor rule; 5 [14] gives both scales.")
FIELD(HD_CREATURE_DAC, BASICS, "dac", BONUS, RIVALS("ac"), .help = "Descending armour class.")
FIELD(HD_CREATURE_HP, BASICS, "hp", HD_POINTS, .mistakes = "hit_points,health,max_hp",
      ELSE("from hd"), IS(HD_GIVES_HP),
      .help = "Hit points, as a number, dice or a range; a list gives each of count its own.")
FIELD(HD_CREATURE_HD, BASICS, "hd", HD_HIT_DICE, .mistakes = "hit_dice", IS(HD_GIVES_HP),
      .hides = KEYS("hp"), .help = "Hit dice: 4+1 is 4d8+1, 1/2 is 1d4, and 3d6 is just that.")
FIELD(HD_CREATURE_INITIATIVE, BASICS, "initiative", BONUS, .mistakes = "init", CREATURE(initiative),
      ELSE("0"), .help = "Its bonus, under individual initiative.")
FIELD(HD_CREATURE_MORALE, BASICS, "morale", WHOLE(0, 1000), .mistakes = "ml",
      ELSE("it never flees"), CREATURE(morale), .fallback = HD_FEARLESS, IS(HD_OWN_READER),
      .help = "It flees when its side rolls over this.")
FIELD(HD_CREATURE_TARGET, TACTICS, "target", HD_NAMES, .mistakes = "targeting", ELSE("as it plays"),
      .help = "Whom it attacks: a tactic, or names to prefer.")
FIELD(HD_CREATURE_ATTACKS, BASICS, "attacks", HD_NESTED, .mistakes = "att,multiattack",
      .merge = HD_REREAD,
      .help = "A list of attacks or of damage dice; or a number or a rate such as 3/2, to repeat "
              "its one attack.")
FIELD(HD_CREATURE_HIDDEN, BASICS, "hidden", CHOICE(hd_hiding_names), ELSE("none"),
      .help = "How its hit points are kept unknown.")
FIELD(HD_CREATURE_HP_NOW, START, "hp_now", WHOLE(1, HD_MAX_POINTS), .mistakes = "current_hp",
      ELSE("full"), .notation = HD_OR_A_SHARE,
      .help = "The hit points that it starts with: a number, or a share such as 50%.")
FIELD(HD_CREATURE_STRENGTH, SCORES, "strength", WHOLE(0, 1000), .mistakes = "str",
      SCORE(HD_STRENGTH), .help = "Its Strength, which its bonus and damage are taken to include.")
FIELD(HD_CREATURE_DEXTERITY, SCORES, "dexterity", WHOLE(0, 1000), .mistakes = "dex",
      SCORE(HD_DEXTERITY), .help = "Its Dexterity, which its armour class is taken to include.")
FIELD(HD_CREATURE_CONSTITUTION, SCORES, "constitution", WHOLE(0, 1000), .mistakes = "con",
      SCORE(HD_CONSTITUTION), .help = "Its Constitution.")
FIELD(HD_CREATURE_INTELLIGENCE, SCORES, "intelligence", WHOLE(0, 1000), .mistakes = "int",
      SCORE(HD_INTELLIGENCE), .help = "Its Intelligence.")
FIELD(HD_CREATURE_WISDOM, SCORES, "wisdom", WHOLE(0, 1000), .mistakes = "wis", SCORE(HD_WISDOM),
      .help = "Its Wisdom.")
FIELD(HD_CREATURE_CHARISMA, SCORES, "charisma", WHOLE(0, 1000), .mistakes = "cha",
      SCORE(HD_CHARISMA), .help = "Its Charisma.")
FIELD(HD_CREATURE_BU, BODY, "bu", WHOLE(1, HD_MAX_POINTS), .mistakes = "body_units",
      ELSE("its mass die, or default_bu"), CREATURE(body.bu), IS(HD_OWN_READER),
      .help = "The body units of one with a level, under the rule body.")
FIELD(HD_CREATURE_BLEEDS, BODY, "bleeds", HD_FLAG, DEFAULT_YES, CREATURE(body.bloodless),
      IS(HD_NEGATED), .help = "Its wounds bleed; write no for undead, oozes and constructs.")
FIELD(HD_CREATURE_DIES_AT, BODY, "dies_at", WHOLE(-HD_DEEPEST_DEATH, 0),
      ELSE("-10 with a level, or else -4"), CREATURE(body.dies_at),
      .fallback = HD_DIES_BY_THE_RULES, IS(HD_OWN_READER),
      .help = "The hit points at which it dies, under death: negative.")
FIELD(HD_CREATURE_ACTS_AT_ZERO, BODY, "acts_at_zero", HD_FLAG, CREATURE(body.acts_at_zero),
      .help = "It fights on at exactly 0 hit points, under death: negative.")
FIELD(HD_CREATURE_BINDS, BODY, "binds", CHOICE(hd_binding_names), ELSE("free"),
      CREATURE(body.binds), IS(HD_FROM_SIDE), .help = "Whose wounds it gives up its turns to bind.")
FIELD(
    HD_CREATURE_SHIELD, BODY, "shield", HD_FLAG, CREATURE(body.shield),
    .help = "Its armour class includes a shield, which a broken arm or a house rule may take away.")
FIELD(HD_CREATURE_HARM, BODY, "harm", HD_NAMES, .mistakes = "injury,broken",
      .help =
          "Lasting harm that it starts with: weapon arm, shield arm, leg, or cold with its hours.")
FIELD(HD_CREATURE_SELECT, PEOPLE, "select", HD_TEXT, .mistakes = "role",
      .help = "The role or rule by which it was picked from its kind.")
FIELD(HD_CREATURE_CLASS, PEOPLE, "class", HD_TEXT, IS(HD_GIVES_HP),
      .help = "An old-school class, which gives its hit dice, attack bonus and saves.")
FIELD(HD_CREATURE_WEIGHT, PEOPLE, "weight", HD_TEXT, .mistakes = "mass", IS(HD_GIVES_HP),
      .help = "Its weight, in pounds or as in 80 kg, which gives its mass die.")
FIELD(
    HD_CREATURE_KIND, PEOPLE, "kind", HD_TEXT, IS(HD_GIVES_HP),
    .help =
        "A kind of person, such as labourer; or dice, which are the hit points of the whole kind.")
FIELD(HD_CREATURE_HARDSHIP, PEOPLE, "hardship", HD_NAMES, .mistakes = "region",
      .help = "What lowers the parts of kind: body, such as famine.")
FIELD(HD_CREATURE_TACTICS, TACTICS, "tactics", HD_PHRASES, .mistakes = "tactic,strategy",
      ELSE("its side's"), .help = "Ready-made tactics, such as focus fire.")
FIELD(HD_CREATURE_PLAYS, TACTICS, "plays", CHOICE(hd_plays_names), ELSE("its side's, or the rule"),
      CREATURE(abilities.plays), GIVEN(abilities.plays_given), IS(HD_FROM_SIDE),
      .help = "How well it chooses its actions and targets.")
FIELD(HD_CREATURE_FIGHTS_AHEAD, TACTICS, "fights_ahead", WHOLE(0, HD_MOST_FIGHTS_AHEAD), ELSE("0"),
      CREATURE(abilities.fights_ahead), GIVEN(abilities.fights_ahead_given), IS(HD_FROM_SIDE),
      .help = "The fights that are still to come today, for which it saves slots and uses.")
FIELD(HD_CREATURE_OPENS_WITH, TACTICS, "opens_with", HD_TEXT, .mistakes = "opener,opening",
      .help = "The action that it takes in round 1 if it can; or attack, for its routine.")
FIELD(HD_CREATURE_FINISHES, TACTICS, "finishes", HD_FLAG, CREATURE(abilities.finishes),
      IS(HD_FROM_SIDE), .help = "It attacks a foe that is down before any other.")
FIELD(HD_CREATURE_RETREAT_AT, TACTICS, "retreat_at", HD_CHANCE, .mistakes = "retreat,flee_at",
      ELSE("never"), CREATURE(abilities.retreat_at), IS(HD_FROM_SIDE),
      .help = "It flees once no more than this share of its side stands.")
FIELD(HD_CREATURE_SLOTS, ABILITIES, "slots", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "spell_slots",
      IS(HD_REMAKES), .notation = HD_OR_A_LIST,
      .help = "Spell slots by level, as in [4, 3, 2] or {3: 2}.")
FIELD(HD_CREATURE_POOLS, ABILITIES, "pools", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "resources,ki",
      .merge = HD_JOINS, .help = "Other pools that its actions spend from, as in {ki: 5}.")
FIELD(HD_CREATURE_SPENT, START, "spent", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "used",
      .help = "What is used up already, by pool or action, as in {slot 1: 2}.")
FIELD(HD_CREATURE_SAVES, ABILITIES, "saves", HD_RECORD, .of = &hd_saves_fields,
      .mistakes = "saving_throws,sv,save_as", ELSE("by its scores, class or hit dice"),
      .merge = HD_JOINS,
      .help =
          "Its bonuses to saves, its old-school numbers to reach, or a class and level to save as.")
FIELD(HD_CREATURE_RESIST, ABILITIES, "resist", HD_PHRASES,
      .mistakes = "resistances,damage_resistances", CREATURE(abilities.defences.resist),
      .merge = HD_JOINS, .help = "Types of damage of which it takes half.")
FIELD(HD_CREATURE_IMMUNE, ABILITIES, "immune", HD_PHRASES,
      .mistakes = "immunities,damage_immunities,condition_immunities", .merge = HD_JOINS,
      .help = "Types of damage, conditions and effects that do nothing to it.")
FIELD(HD_CREATURE_VULNERABLE, ABILITIES, "vulnerable", HD_PHRASES,
      .mistakes = "vulnerabilities,weakness", CREATURE(abilities.defences.vulnerable),
      .help = "Types of damage of which it takes double.")
FIELD(HD_CREATURE_REGENERATE, ABILITIES, "regenerate", WHOLE(0, HD_MAX_POINTS),
      .mistakes = "regeneration,regen", CREATURE(abilities.regenerate),
      .help = "Hit points that it regains in each upkeep while it stands.")
FIELD(HD_CREATURE_REGENERATION_STOPS, ABILITIES, "regeneration_stops", HD_PHRASES,
      CREATURE(abilities.stops_regeneration),
      .help = "Types of damage that stop its next regeneration.")
FIELD(HD_CREATURE_RISES, ABILITIES, "rises", HD_FLAG, CREATURE(abilities.rises),
      .help = "At 0 hit points it is down, and dies only if it then does not regenerate.")
FIELD(
    HD_CREATURE_HARMED_BY, ABILITIES, "harmed_by", MATERIALS, CREATURE(abilities.harmed_by),
    .help = "Weapons made_of silver, or adamantine, get past its defences against the nonmagical.")
FIELD(HD_CREATURE_NEEDS_PLUS, ABILITIES, "needs_plus", WHOLE(0, 100),
      CREATURE(abilities.needs_plus),
      .help = "Only a weapon of this plus or better gets past its defences against the nonmagical.")
FIELD(HD_CREATURE_ONLY_HARMED_BY, ABILITIES, "only_harmed_by", HD_PHRASES,
      CREATURE(abilities.only_harmed_by), .help = "It is immune to all types of damage but these.")
FIELD(HD_CREATURE_MAGIC_RESISTANCE, ABILITIES, "magic_resistance", HD_CHANCE, .mistakes = "mr",
      CREATURE(abilities.magic_resistance),
      .help = "The chance that a foe's spell does nothing to it, before any save.")
FIELD(HD_CREATURE_PACK_MORALE, ABILITIES, "pack_morale", BONUS, CREATURE(abilities.pack_morale),
      .help = "Added to its morale in a side of 4 or more, while at least half of those stand.")
FIELD(HD_CREATURE_SURPRISES, ABILITIES, "surprises", HD_CHANCE, .mistakes = "surprise",
      CREATURE(abilities.surprises),
      .help = "The chance that it surprises foes whose side does not say, if all of its own can.")
FIELD(HD_CREATURE_SURPRISED_ON, ABILITIES, "surprised_on", HD_CHANCE, .fallback = 1,
      ELSE("no limit"), CREATURE(abilities.surprised_on),
      .help = "The most that a foe's surprises can be against its side.")
FIELD(HD_CREATURE_DARKVISION, ABILITIES, "darkvision", SENSE, .mistakes = "infravision,senses",
      CREATURE(abilities.defences.darkvision), .help = "The feet that it sees in the dark.")
FIELD(HD_CREATURE_BLINDSIGHT, ABILITIES, "blindsight", SENSE, .mistakes = "tremorsense",
      CREATURE(abilities.defences.blindsight), .help = "The feet within which it needs no eyes.")
FIELD(HD_CREATURE_TRUESIGHT, ABILITIES, "truesight", SENSE, CREATURE(abilities.defences.truesight),
      .help = "The feet that it sees through any darkness, and invisibility.")
FIELD(HD_CREATURE_PERCEPTION, ABILITIES, "perception", WHOLE(0, 1000),
      ELSE("10 + its Wisdom modifier"), CREATURE(abilities.perception),
      GIVEN(abilities.perception_given),
      .help = "Its passive Perception, which a foe must reach to hide.")
FIELD(HD_CREATURE_TORCH, ABILITIES, "torch", HD_FLAG, .mistakes = "lantern,light",
      CREATURE(abilities.torch), .help = "It carries a light, which reaches 40 feet in the dark.")
FIELD(HD_CREATURE_ABSORBS, ABILITIES, "absorbs", HD_PHRASES, CREATURE(abilities.absorbs),
      IS(HD_NAMES_A_RULE), .help = "Types of damage that heal it instead.")
FIELD(HD_CREATURE_TEMP_HP, START, "temp_hp", WHOLE(0, HD_MAX_POINTS),
      .mistakes = "temporary_hp,thp", CREATURE(abilities.temp_hp),
      .help = "Temporary hit points that it starts with.")
FIELD(HD_CREATURE_LEGENDARY_ACTIONS, ABILITIES, "legendary_actions", WHOLE(0, 100),
      ELSE("3 if it has such actions"),
      .help = "Points to spend on legendary actions between its turns.")
FIELD(HD_CREATURE_LEGENDARY_RESISTANCE, ABILITIES, "legendary_resistance", WHOLE(0, 100),
      CREATURE(abilities.legendary_resistance), .notation = HD_PER_DAY,
      .help = "How many failed saves against an effect it turns into successes.")
FIELD(HD_CREATURE_TRAITS, ABILITIES, "traits", HD_RECORDS, .of = &hd_effect_fields,
      .mistakes = "abilities", .merge = HD_JOINS,
      .help = "Effects that are always on, or on while their when holds.")
FIELD(HD_CREATURE_RULES, ABILITIES, "rules", RULES, .also = "house",
      .mistakes = "powers,house_rules", .merge = HD_JOINS,
      .help = "Rules that it has, by ready-made name or in full.")
FIELD(HD_CREATURE_AFFECTED, START, "affected", HD_RECORDS, .of = &hd_effect_fields,
      .mistakes = "conditions,status", .help = "Effects that are on it as the fight starts.")
FIELD(HD_CREATURE_TAGS, ABILITIES, "tags", HD_PHRASES, .mistakes = "creature_type",
      CREATURE(abilities.tags), .merge = HD_JOINS,
      .help = "Words for a when to test, such as undead.")
FIELD(HD_CREATURE_HD_COUNT, ABILITIES, "hd_count", WHOLE(0, HD_MAX_POINTS),
      ELSE("by its hd, level or hit points"),
      .help = "Its hit dice for a when, an hd_pool and old-school saves.")
FIELD(HD_CREATURE_ASTERISKS, ABILITIES, "asterisks", WHOLE(0, 100), ELSE("those in its hd"),
      CREATURE(abilities.asterisks),
      .help = "Its special abilities, as the table of turning counts them.")
FIELD(HD_CREATURE_ACTS, ABILITIES, "acts", CHOICE(KEYS("in order", "first", "last")),
      ELSE("in order"), CREATURE(abilities.acts),
      .help = "It acts first, or last, in each round, whatever its initiative.")
FIELD(HD_CREATURE_SPEED, MOVEMENT, "speed", FEET, .mistakes = "move,movement,mv", ELSE("30"),
      .default_rule = HD_RULE_DEFAULT_SPEED, CREATURE(movement.speed), GIVEN(movement.speed_given),
      IS(HD_NEEDS_GROUND), .notation = HD_SPEEDS, .help = "The feet that it moves in a round.")
FIELD(HD_CREATURE_FLY, MOVEMENT, "fly", FEET, .mistakes = "flying,flight,fly_speed", ELSE("0"),
      CREATURE(movement.fly), .help = "Its speed in the air.")
FIELD(HD_CREATURE_HOVER, MOVEMENT, "hover", HD_FLAG, CREATURE(movement.hover),
      .help = "It does not fall when it cannot move.")
FIELD(HD_CREATURE_CLIMB, MOVEMENT, "climb", FEET, ELSE("0"), CREATURE(movement.climb),
      IS(HD_NEEDS_A_MAP), .help = "With a speed for climbing, no cliff stops it.")
FIELD(HD_CREATURE_BURROW, MOVEMENT, "burrow", FEET, ELSE("0"), CREATURE(movement.burrow),
      IS(HD_NEEDS_A_MAP),
      .help = "With a speed for burrowing, it passes under rough ground, hazards and barriers.")
FIELD(HD_CREATURE_SIZE, MOVEMENT, "size", CHOICE(hd_size_names), ELSE("medium"),
      CREATURE(movement.size), IS(HD_NEEDS_A_MAP),
      .help = "On a map, large, huge and gargantuan cover 2, 3 and 4 cells each way.")
FIELD(HD_CREATURE_COUNTS_AS, MOVEMENT, "counts_as", CHOICE(hd_size_names), ELSE("medium"),
      CREATURE(movement.counts_as),
      .help = "With no other size, it is this big to rules, but covers one cell of a map.")
FIELD(HD_CREATURE_MOVES, MOVEMENT, "moves", CHOICE(hd_moves_names), ELSE("advance"),
      CREATURE(movement.moves), IS(HD_FROM_SIDE | HD_NEEDS_GROUND), .help = "How it moves.")
FIELD(HD_CREATURE_FALL_BACK_AT, MOVEMENT, "fall_back_at", HD_CHANCE, ELSE("never"),
      CREATURE(movement.fall_back_at), IS(HD_FROM_SIDE | HD_NEEDS_GROUND),
      .help = "At or under this share of its hit points, it keeps away from foes.")
FIELD(HD_CREATURE_LOAD, MOVEMENT, "load", WHOLE(0, 100), .mistakes = "encumbrance", ELSE("0"),
      CREATURE(movement.load), GIVEN(travel.load_given), IS(HD_NEEDS_GROUND),
      .notation = HD_LOAD_WORDS,
      .help = "What it carries, in action points lost; or light, laden, heavy or crushing.")
FIELD(HD_CREATURE_AT, MOVEMENT, "at", FEET, .mistakes = "rank,behind", ELSE("0"),
      CREATURE(movement.at), IS(HD_FROM_SIDE | HD_NOT_ON_A_MAP),
      .help = "The feet behind its side's front at which it starts, on a line.")
FIELD(HD_CREATURE_CELL, MOVEMENT, "cell", HD_PHRASES, .also = "cells",
      .mistakes = "position,square,place", ELSE("where the legend puts it"), IS(HD_NEEDS_A_MAP),
      .help = "The cells of the map in which it starts, as in [C4, C5].")
FIELD(HD_CREATURE_FRONTAGE, MOVEMENT, "frontage", WHOLE(0, HD_MAX_CREATURES), ELSE("no limit"),
      .default_rule = HD_RULE_FRONTAGE, CREATURE(movement.frontage), GIVEN(movement.frontage_given),
      IS(HD_FROM_SIDE), .help = "The most foes that it can be in melee with.")
FIELD(HD_CREATURE_UNIT, MASS, "unit", HD_TEXT, .mistakes = "squad,company",
      CREATURE(movement.unit_name), .help = "A name that it shares with others of its side.")
FIELD(HD_CREATURE_LEADER, MASS, "leader", HD_FLAG, .mistakes = "commander,officer",
      CREATURE(movement.leader), .help = "It leads its unit, or with no unit the whole side.")
FIELD(HD_CREATURE_RESERVE, MASS, "reserve", HD_FLAG, CREATURE(movement.reserve),
      .help = "Its unit waits until it is needed.")
FIELD(HD_CREATURE_FRONT, MASS, "front", HD_TEXT, CREATURE(movement.front_name), IS(HD_NEEDS_A_MAP),
      .help = "The front of the map to which its unit marches first.")
FIELD(HD_CREATURE_SUMMONED, BASICS, "summoned", HD_FLAG, CREATURE(summoned),
      .help = "It is there only once an action summons it, and its loss is no casualty.")
FIELD(HD_CREATURE_EITHER, BASICS, "either", HD_FLAG, CREATURE(either),
      .help = "Its missile attacks are an alternative to its melee ones.")
FIELD(HD_CREATURE_ONE_WEAPON, BASICS, "one_weapon", HD_FLAG, CREATURE(one_weapon),
      .merge = HD_REREAD,
      .help = "Its attacks are weapons that it carries, and it uses only the best.")
FIELD(HD_CREATURE_EDITION, RATING, "edition", CHOICE(hd_edition_names), CREATURE(rating.edition),
      .help = "The edition that its figures are meant for.")
FIELD(HD_CREATURE_CHALLENGE, RATING, "challenge", HD_TEXT, .also = "cr",
      .help = "Its challenge rating.")
FIELD(
    HD_CREATURE_SHEET, RATING, "sheet", HD_TEXT,
    .help = "Who it is, as words that show prints after a character's classes; it changes nothing.")
FIELD(HD_CREATURE_XP, RATING, "xp", WHOLE(0, HD_MAX_POINTS), ELSE("by its challenge"),
      .help = "The experience for beating it.")
FIELD(HD_CREATURE_UNMODELLED, RATING, "unmodelled", HD_NAMES, .also = "unmodeled",
      .merge = HD_JOINS, .help = "What it has that the fight leaves out, which every report lists.")
FIELD(HD_CREATURE_ASSUMED, RATING, "assumed", HD_TEXT,
      .help = "What its stat block left open and was taken to be so, which every report says.")
FIELD(HD_CREATURE_GEAR, RATING, "gear", HD_TEXT,
      .help = "The gear that its figures rest on, as words for reports; it changes nothing.")
FIELD(HD_CREATURE_SHORT_REST, TRAVEL, "short_rest", HD_PHRASES, .merge = HD_JOINS,
      .help = "The actions and pools, or slots, that a short rest brings back.")
FIELD(HD_CREATURE_SHORT_REST_ONE, TRAVEL, "short_rest_one", HD_PHRASES, .merge = HD_JOINS,
      .help = "The actions and pools of which a short rest brings back one use.")
FIELD(HD_CREATURE_USED_UP, TRAVEL, "used_up", HD_PHRASES, .mistakes = "consumables",
      .merge = HD_JOINS,
      .help = "The actions and pools that nothing brings back, such as a potion.")
FIELD(HD_CREATURE_EXPERIENCE, TRAVEL, "experience", WHOLE(0, HD_MAX_POINTS),
      ELSE("the least for its level"), CREATURE(travel.experience), GIVEN(travel.experience_given),
      .help = "The experience that it has earned.")
#define HABIT(name) HD_CREATURE_##name
#include "model/fields/habit_rows.h"
#undef HABIT
FIELD(HD_CREATURE_PACKED, TRAVEL, "packed", HD_FLAG, CREATURE(travel.packed),
      GIVEN(travel.packed_given), IS(HD_OWN_WRITER), .help = "It travels with its armour packed.")
FIELD(HD_CREATURE_ACTIONS, ABILITIES, "actions", HD_RECORDS, .of = &hd_action_fields,
      .mistakes = "bonus_actions,reactions,lair_actions", IS(HD_FOR_THE_CATALOGUE),
      .help = "What it can do beside its attacks, in order of preference.")
FIELD(HD_CREATURE_CHARACTER, READY_MADE, "character", HD_TEXT,
      IS(HD_FOR_THE_CATALOGUE | HD_GIVES_HP),
      .help = "A ready-made class and level, such as paladin 5 or 2024 fighter 5 / rogue 2.")
FIELD(HD_CREATURE_SUBCLASS, READY_MADE, "subclass", HD_NESTED, .mistakes = "subclasses,archetype",
      ELSE("its class's"), IS(HD_FOR_THE_CATALOGUE),
      .help = "A character's subclass, or a list of one for each class; or none.")
FIELD(HD_CREATURE_SPECIES, READY_MADE, "species", HD_TEXT, .mistakes = "ancestry,lineage",
      IS(HD_FOR_THE_CATALOGUE), .help = "A character's species, such as dwarf; race is the same.")
FIELD(HD_CREATURE_WEAPONS, READY_MADE, "weapons", HD_NESTED, .mistakes = "weapon",
      ELSE("its class's"), IS(HD_FOR_THE_CATALOGUE),
      .help = "A character's weapons by name, the main one first, as in [greatsword +1, longbow].")
FIELD(HD_CREATURE_ITEMS, READY_MADE, "items", HD_NESTED, .mistakes = "equipment,inventory",
      ELSE("its class's armour"), IS(HD_FOR_THE_CATALOGUE),
      .help = "A character's armour, shield and magic items, by name.")
FIELD(HD_CREATURE_STYLE, READY_MADE, "style", HD_NESTED, .mistakes = "styles,fighting_style",
      ELSE("its class's"), IS(HD_FOR_THE_CATALOGUE), .help = "A character's fighting styles.")
FIELD(HD_CREATURE_FEATS, READY_MADE, "feats", HD_NESTED, .mistakes = "feat",
      IS(HD_FOR_THE_CATALOGUE), .help = "A character's feats, by name.")
FIELD(HD_CREATURE_MASTERIES, READY_MADE, "masteries", HD_NESTED,
      .mistakes = "mastery,weapon_mastery", ELSE("its first weapons"), IS(HD_FOR_THE_CATALOGUE),
      .help = "The weapons that a character of 2024 has mastered.")
FIELD(HD_CREATURE_HOMEBREW, READY_MADE, "homebrew", HD_NESTED, .mistakes = "classes",
      IS(HD_FOR_THE_CATALOGUE),
      .help = "Your own classes, subclasses, species, feats and styles, or the file that has them.")
FIELD(HD_CREATURE_FROM_A_SHEET, READY_MADE, "from_a_sheet", HD_FLAG, IS(HD_FOR_THE_CATALOGUE),
      .help = "The character has only what is listed, and unknown names count as unmodelled.")
FIELD(HD_CREATURE_FEATURES, READY_MADE, "features", HD_NESTED, IS(HD_FOR_THE_CATALOGUE),
      .help = "The options that a character has chosen, such as invocations; or all that its sheet "
              "names.")
FIELD(HD_CREATURE_SPELLS, READY_MADE, "spells", HD_NESTED, .mistakes = "cantrips",
      ELSE("its class's"), IS(HD_FOR_THE_CATALOGUE),
      .help = "Ready-made spells, by name and in any order.")
FIELD(HD_CREATURE_SPELL_DC, READY_MADE, "spell_dc", BONUS, .mistakes = "spell_save_dc",
      IS(HD_FOR_THE_CATALOGUE), .help = "The save DC of its ready-made spells.")
FIELD(HD_CREATURE_SPELL_BONUS, READY_MADE, "spell_bonus", BONUS, .mistakes = "spell_attack",
      IS(HD_FOR_THE_CATALOGUE), .help = "The attack bonus of its ready-made spells.")
FIELD(HD_CREATURE_SPELL_MOD, READY_MADE, "spell_mod", BONUS, IS(HD_FOR_THE_CATALOGUE),
      .help = "The ability modifier of its ready-made spells.")
FIELD(HD_CREATURE_CASTER_LEVEL, READY_MADE, "caster_level", WHOLE(0, 1000),
      ELSE("by its level, slots or hit dice"), IS(HD_FOR_THE_CATALOGUE),
      .help = "The level for a monster's cantrips and proficiency.")
FIELD(HD_CREATURE_MONSTER, READY_MADE, "monster", HD_TEXT, IS(HD_FOR_THE_CATALOGUE | HD_GIVES_HP),
      .help = "A monster's name, from your library or built in; other fields replace its own.")
FIELD(HD_CREATURE_STATS, READY_MADE, "stats", HD_TEXT, .mistakes = "stat_block,stat_line",
      IS(HD_FOR_THE_CATALOGUE | HD_GIVES_HP),
      .help = "A pasted stat line or block; other fields replace its own.")
FIELD(HD_CREATURE_WITHOUT, READY_MADE, "without", HD_NESTED, .mistakes = "except",
      IS(HD_FOR_THE_CATALOGUE),
      .help = "Attacks, actions, spells, traits or features to leave out.")
FIELD(HD_CREATURE_NOTES, BASICS, "notes", HD_TEXT,
      .mistakes = "description,comment,remarks,al,alignment,treasure,special",
      .help = "Free text, which changes nothing.")
END
