#include "model/fields/fields.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/field/movement.h"
#include "model/fields/journey_fields.h"
#include "model/people/origin.h"

#define SCORE HD_WHOLE, 0, 1000
#define FEET HD_FEET, 0, HD_FARTHEST
#define FRONTAGE                                                                                   \
  { "frontage", HD_WHOLE, 0, HD_MAX_CREATURES }

_Static_assert(HD_CREATURE_PACKED - HD_CREATURE_HABITS == HD_HABIT_COUNT, "a field for each habit");

static const hd_field top[] = {
    [HD_TOP_NAME] = {"name", HD_TEXT, .mistakes = "title"},
    [HD_TOP_RULES] = {"rules", HD_NESTED, .mistakes = "preset,system,edition"},
    [HD_TOP_SIDES] = {"sides", HD_NESTED, .mistakes = "teams,parties,creatures"},
    [HD_TOP_NOTES] = {"notes", HD_TEXT, .mistakes = "description,comment"},
    [HD_TOP_TEMPLATES] = {"templates", HD_NESTED, .mistakes = "anchors,defaults"},
    [HD_TOP_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_TOP_ROLES] = {"roles", HD_NESTED},
    [HD_TOP_DISTANCE] = {"distance", FEET},
    [HD_TOP_FRONTAGE] = FRONTAGE,
    [HD_TOP_MAP] = {"map", HD_NESTED, .mistakes = "field,battlefield,board"},
    [HD_TOP_LEGEND] = {"legend", HD_NESTED, .mistakes = "key,symbols,terrain"},
    [HD_TOP_GRID] = {"grid", HD_CHOICE, .choices = hd_grid_names, .mistakes = "hex"},
    {"variants", HD_NESTED},
};

static const hd_field side[] = {
    [HD_SIDE_NAME] = {"name", HD_TEXT},
    [HD_SIDE_CREATURES] = {"creatures", HD_NESTED, .mistakes = "members,monsters"},
    [HD_SIDE_TARGET] = {"target", HD_NAMES, .mistakes = "targeting"},
    [HD_SIDE_MORALE] = {"morale", HD_WHOLE, 0, 1000, .mistakes = "ml"},
    [HD_SIDE_SURPRISED] = {"surprised", HD_CHANCE},
    [HD_SIDE_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_SIDE_BINDS] = {"binds", HD_CHOICE, .choices = hd_binding_names},
    [HD_SIDE_TACTICS] = {"tactics", HD_PHRASES, .mistakes = "tactic,strategy"},
    [HD_SIDE_FINISHES] = {"finishes", HD_FLAG},
    [HD_SIDE_RETREAT_AT] = {"retreat_at", HD_CHANCE, .mistakes = "retreat,flee_at"},
    [HD_SIDE_MOVES] = {"moves", HD_CHOICE, .choices = hd_moves_names},
    [HD_SIDE_FALL_BACK_AT] = {"fall_back_at", HD_CHANCE},
    [HD_SIDE_AT] = {"at", FEET},
    [HD_SIDE_FRONTAGE] = FRONTAGE,
    {"notes", HD_TEXT, .mistakes = "description,comment"},
    {"include", HD_TEXT, .mistakes = "file,import"},
};

static const hd_field creature[] = {
    [HD_CREATURE_NAME] = {"name", HD_TEXT},
    [HD_CREATURE_COUNT] = {"count", HD_WHOLE, 0, HD_MAX_CREATURES,
                           .mistakes = "number,quantity,qty,amount"},
    [HD_CREATURE_LEVEL] = {"level", HD_WHOLE, 0, 1000, .mistakes = "lvl"},
    [HD_CREATURE_AC] = {"ac", HD_ARMOR, -1000, 1000, .mistakes = "armor_class,armour_class,aac"},
    [HD_CREATURE_DAC] = {"dac", HD_WHOLE, -1000, 1000},
    [HD_CREATURE_HP] = {"hp", HD_POINTS, .mistakes = "hit_points,health,max_hp"},
    [HD_CREATURE_HD] = {"hd", HD_HIT_DICE, .mistakes = "hit_dice"},
    [HD_CREATURE_INITIATIVE] = {"initiative", HD_WHOLE, -1000, 1000, .mistakes = "init"},
    [HD_CREATURE_MORALE] = {"morale", HD_WHOLE, 0, 1000, .mistakes = "ml"},
    [HD_CREATURE_TARGET] = {"target", HD_NAMES, .mistakes = "targeting"},
    [HD_CREATURE_ATTACKS] = {"attacks", HD_NESTED, .mistakes = "att,weapon,weapons,multiattack"},
    [HD_CREATURE_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_CREATURE_HP_NOW] = {"hp_now", HD_WHOLE, 1, HD_MAX_POINTS, .mistakes = "current_hp"},
    [HD_CREATURE_STRENGTH] = {"strength", SCORE, .mistakes = "str"},
    [HD_CREATURE_DEXTERITY] = {"dexterity", SCORE, .mistakes = "dex"},
    [HD_CREATURE_CONSTITUTION] = {"constitution", SCORE, .mistakes = "con"},
    [HD_CREATURE_INTELLIGENCE] = {"intelligence", SCORE, .mistakes = "int"},
    [HD_CREATURE_WISDOM] = {"wisdom", SCORE, .mistakes = "wis"},
    [HD_CREATURE_CHARISMA] = {"charisma", SCORE, .mistakes = "cha"},
    [HD_CREATURE_BU] = {"bu", HD_WHOLE, 1, HD_MAX_POINTS, .mistakes = "body_units"},
    [HD_CREATURE_BLEEDS] = {"bleeds", HD_FLAG},
    [HD_CREATURE_DIES_AT] = {"dies_at", HD_WHOLE, -HD_DEEPEST_DEATH, 0},
    [HD_CREATURE_ACTS_AT_ZERO] = {"acts_at_zero", HD_FLAG},
    [HD_CREATURE_BINDS] = {"binds", HD_CHOICE, .choices = hd_binding_names},
    [HD_CREATURE_SHIELD] = {"shield", HD_FLAG},
    [HD_CREATURE_HARM] = {"harm", HD_NAMES, .mistakes = "injury,broken"},
    [HD_CREATURE_SELECT] = {"select", HD_TEXT, .mistakes = "role"},
    [HD_CREATURE_CLASS] = {"class", HD_TEXT},
    [HD_CREATURE_WEIGHT] = {"weight", HD_TEXT, .mistakes = "mass"},
    [HD_CREATURE_KIND] = {"kind", HD_TEXT},
    [HD_CREATURE_HARDSHIP] = {"hardship", HD_NAMES, .mistakes = "region"},
    [HD_CREATURE_TACTICS] = {"tactics", HD_PHRASES, .mistakes = "tactic,strategy"},
    [HD_CREATURE_FINISHES] = {"finishes", HD_FLAG},
    [HD_CREATURE_RETREAT_AT] = {"retreat_at", HD_CHANCE, .mistakes = "retreat,flee_at"},
    [HD_CREATURE_SLOTS] = {"slots", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "spell_slots"},
    [HD_CREATURE_POOLS] = {"pools", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "resources,ki"},
    [HD_CREATURE_SPENT] = {"spent", HD_WHOLES, 0, HD_MOST_USES, .mistakes = "used"},
    [HD_CREATURE_SAVES] = {"saves", HD_RECORD, .of = &hd_saves_fields,
                           .mistakes = "saving_throws,sv,save_as"},
    [HD_CREATURE_RESIST] = {"resist", HD_PHRASES, .mistakes = "resistances,damage_resistances"},
    [HD_CREATURE_IMMUNE] = {"immune", HD_PHRASES,
                            .mistakes = "immunities,damage_immunities,condition_immunities"},
    [HD_CREATURE_VULNERABLE] = {"vulnerable", HD_PHRASES, .mistakes = "vulnerabilities,weakness"},
    [HD_CREATURE_REGENERATE] = {"regenerate", HD_WHOLE, 0, HD_MAX_POINTS,
                                .mistakes = "regeneration,regen"},
    [HD_CREATURE_REGENERATION_STOPS] = {"regeneration_stops", HD_PHRASES},
    [HD_CREATURE_ABSORBS] = {"absorbs", HD_PHRASES},
    [HD_CREATURE_TEMP_HP] = {"temp_hp", HD_WHOLE, 0, HD_MAX_POINTS, .mistakes = "temporary_hp,thp"},
    [HD_CREATURE_LEGENDARY_ACTIONS] = {"legendary_actions", HD_WHOLE, 0, 100},
    [HD_CREATURE_LEGENDARY_RESISTANCE] = {"legendary_resistance", HD_WHOLE, 0, 100},
    [HD_CREATURE_TRAITS] = {"traits", HD_RECORDS, .of = &hd_effect_fields,
                            .mistakes = "features,abilities"},
    [HD_CREATURE_AFFECTED] = {"affected", HD_RECORDS, .of = &hd_effect_fields,
                              .mistakes = "conditions,status"},
    [HD_CREATURE_TAGS] = {"tags", HD_PHRASES, .mistakes = "creature_type"},
    [HD_CREATURE_HD_COUNT] = {"hd_count", HD_WHOLE, 0, HD_MAX_POINTS},
    [HD_CREATURE_SPEED] = {"speed", FEET, .mistakes = "move,movement,mv"},
    [HD_CREATURE_SIZE] = {"size", HD_CHOICE, .choices = hd_size_names},
    [HD_CREATURE_MOVES] = {"moves", HD_CHOICE, .choices = hd_moves_names},
    [HD_CREATURE_FALL_BACK_AT] = {"fall_back_at", HD_CHANCE},
    [HD_CREATURE_LOAD] = HD_LOAD_FIELD,
    [HD_CREATURE_AT] = {"at", FEET, .mistakes = "rank,behind"},
    [HD_CREATURE_CELL] = {"cell", HD_PHRASES, .also = "cells", .mistakes = "position,square,place"},
    [HD_CREATURE_FRONTAGE] = FRONTAGE,
    [HD_CREATURE_UNIT] = {"unit", HD_TEXT, .mistakes = "squad,company"},
    [HD_CREATURE_LEADER] = {"leader", HD_FLAG, .mistakes = "commander,officer"},
    [HD_CREATURE_RESERVE] = {"reserve", HD_FLAG},
    [HD_CREATURE_FRONT] = {"front", HD_TEXT},
    [HD_CREATURE_EITHER] = {"either", HD_FLAG},
    [HD_CREATURE_ONE_WEAPON] = {"one_weapon", HD_FLAG},
    [HD_CREATURE_EDITION] = {"edition", HD_CHOICE, .choices = hd_edition_names},
    [HD_CREATURE_CHALLENGE] = {"challenge", HD_TEXT, .also = "cr"},
    [HD_CREATURE_XP] = {"xp", HD_WHOLE, 0, HD_MAX_POINTS},
    [HD_CREATURE_UNMODELLED] = {"unmodelled", HD_NAMES, .also = "unmodeled"},
    [HD_CREATURE_SHORT_REST] = {"short_rest", HD_PHRASES},
    [HD_CREATURE_USED_UP] = {"used_up", HD_PHRASES, .mistakes = "consumables"},
    [HD_CREATURE_EXPERIENCE] = {"experience", HD_WHOLE, 0, HD_MAX_POINTS},
    HD_HABIT_FIELDS(HD_CREATURE_HABITS),
    [HD_CREATURE_ACTIONS] = {"actions", HD_RECORDS, .of = &hd_action_fields,
                             .mistakes = "bonus_actions,reactions,lair_actions"},
    [HD_CREATURE_CHARACTER] = {"character", HD_TEXT},
    [HD_CREATURE_SPELLS] = {"spells", HD_NESTED, .mistakes = "cantrips"},
    [HD_CREATURE_SPELL_DC] = {"spell_dc", HD_WHOLE, -1000, 1000, .mistakes = "spell_save_dc"},
    [HD_CREATURE_SPELL_BONUS] = {"spell_bonus", HD_WHOLE, -1000, 1000, .mistakes = "spell_attack"},
    [HD_CREATURE_SPELL_MOD] = {"spell_mod", HD_WHOLE, -1000, 1000},
    [HD_CREATURE_CASTER_LEVEL] = {"caster_level", HD_WHOLE, 0, 1000},
    [HD_CREATURE_MONSTER] = {"monster", HD_TEXT},
    [HD_CREATURE_STATS] = {"stats", HD_TEXT, .mistakes = "stat_block,stat_line"},
    [HD_CREATURE_WITHOUT] = {"without", HD_NESTED, .mistakes = "except"},
    {"notes", HD_TEXT, .mistakes = "description,comment,remarks,al,alignment,treasure,special"},
};

static const hd_field terrain[] = {
    [HD_TERRAIN_NAME] = {"name", HD_TEXT},
    [HD_TERRAIN_TERRAIN] = {"terrain", HD_PHRASES, .mistakes = "kind,type,ground,wall,difficult"},
    [HD_TERRAIN_START] = {"start", HD_TEXT, .mistakes = "creature,side,starts"},
    [HD_TERRAIN_FRONT] = {"front", HD_TEXT},
    [HD_TERRAIN_PASSABLE] = {"passable", HD_FLAG},
    [HD_TERRAIN_COST] = {"cost", HD_WHOLE, 1, HD_DEAREST_CELL, .mistakes = "movement"},
    [HD_TERRAIN_COVER] = {"cover", HD_WHOLE, 0, 100, .mistakes = "ac"},
    [HD_TERRAIN_HEIGHT] = {"height", HD_FEET, -HD_FARTHEST, HD_FARTHEST, .mistakes = "elevation"},
    [HD_TERRAIN_TALL] = {"tall", FEET, .mistakes = "blocks_sight,opaque"},
    [HD_TERRAIN_HP] = {"hp", HD_WHOLE, 0, HD_MAX_POINTS},
    [HD_TERRAIN_OWNER] = {"owner", HD_TEXT},
    [HD_TERRAIN_HAZARD] = {"hazard", HD_DAMAGE, .mistakes = "damage"},
};

const hd_fields hd_terrain_fields = HD_FIELD_TABLE("a symbol of the legend", terrain);
const hd_fields hd_top_fields = HD_FIELD_TABLE("an encounter", top);
const hd_fields hd_side_fields = HD_FIELD_TABLE("a side", side);
const hd_fields hd_creature_fields = HD_FIELD_TABLE("a creature", creature);

int hd_field_find(const hd_fields *table, const char *name) {
  for (int i = 0; i < table->count; i++)
    if (hd_is_key(name, table->fields[i].name)) return i;
  for (int i = 0; i < table->count; i++)
    if (table->fields[i].also && hd_is_key(name, table->fields[i].also)) return i;
  return -1;
}
