#include "model/fields.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/flesh.h"

#define TABLE(what, fields)                                                                        \
  { what, fields, (int)(sizeof(fields) / sizeof *(fields)) }

#define SCORE HD_WHOLE, HD_PLAYED, 0, 1000

enum { FAR = 1000000 };

static const hd_field top[] = {
    [HD_TOP_NAME] = {"name", HD_TEXT, .mistakes = "title"},
    [HD_TOP_RULES] = {"rules", HD_NESTED, .mistakes = "preset,system,edition"},
    [HD_TOP_SIDES] = {"sides", HD_NESTED, .mistakes = "teams,parties,creatures"},
    [HD_TOP_NOTES] = {"notes", HD_TEXT, .mistakes = "description,comment"},
    [HD_TOP_TEMPLATES] = {"templates", HD_NESTED, .mistakes = "anchors,defaults"},
    [HD_TOP_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_TOP_ROLES] = {"roles", HD_NESTED},
    [HD_TOP_DISTANCE] = {"distance", HD_FEET, HD_UNBUILT, 0, FAR},
    {"map", HD_NESTED, HD_UNBUILT},
    {"variants", HD_NESTED, HD_UNBUILT},
};

static const hd_field side[] = {
    [HD_SIDE_NAME] = {"name", HD_TEXT},
    [HD_SIDE_CREATURES] = {"creatures", HD_NESTED, .mistakes = "members,monsters"},
    [HD_SIDE_TARGET] = {"target", HD_NAMES, .mistakes = "targeting,tactic"},
    [HD_SIDE_MORALE] = {"morale", HD_WHOLE, HD_PLAYED, 0, 1000, .mistakes = "ml"},
    [HD_SIDE_SURPRISED] = {"surprised", HD_CHANCE},
    [HD_SIDE_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_SIDE_BINDS] = {"binds", HD_CHOICE, .choices = hd_binding_names},
    {"notes", HD_TEXT, .mistakes = "description,comment"},
    {"include", HD_TEXT, HD_UNREADABLE},
};

static const hd_field creature[] = {
    [HD_CREATURE_NAME] = {"name", HD_TEXT},
    [HD_CREATURE_COUNT] = {"count", HD_WHOLE, HD_PLAYED, 0, HD_MAX_CREATURES,
                           .mistakes = "number,quantity,qty,amount"},
    [HD_CREATURE_LEVEL] = {"level", HD_WHOLE, HD_PLAYED, 0, 1000, .mistakes = "lvl"},
    [HD_CREATURE_AC] = {"ac", HD_ARMOR, HD_PLAYED, -1000, 1000,
                        .mistakes = "armor,armour,armor_class,armour_class,aac"},
    [HD_CREATURE_DAC] = {"dac", HD_WHOLE, HD_PLAYED, -1000, 1000},
    [HD_CREATURE_HP] = {"hp", HD_POINTS, .mistakes = "hit_points,health,max_hp"},
    [HD_CREATURE_HD] = {"hd", HD_HIT_DICE, .mistakes = "hit_dice"},
    [HD_CREATURE_INITIATIVE] = {"initiative", HD_WHOLE, HD_PLAYED, -1000, 1000, .mistakes = "init"},
    [HD_CREATURE_MORALE] = {"morale", HD_WHOLE, HD_PLAYED, 0, 1000, .mistakes = "ml"},
    [HD_CREATURE_TARGET] = {"target", HD_NAMES, .mistakes = "targeting,tactic"},
    [HD_CREATURE_ATTACKS] = {"attacks", HD_NESTED, .mistakes = "att,weapon,weapons,multiattack"},
    [HD_CREATURE_HIDDEN] = {"hidden", HD_CHOICE, .choices = hd_hiding_names},
    [HD_CREATURE_HP_NOW] = {"hp_now", HD_WHOLE, HD_PLAYED, 1, HD_MAX_POINTS,
                            .mistakes = "current_hp"},
    [HD_CREATURE_STRENGTH] = {"strength", SCORE, .mistakes = "str"},
    [HD_CREATURE_DEXTERITY] = {"dexterity", SCORE, .mistakes = "dex"},
    [HD_CREATURE_CONSTITUTION] = {"constitution", SCORE, .mistakes = "con"},
    [HD_CREATURE_INTELLIGENCE] = {"intelligence", SCORE, .mistakes = "int"},
    [HD_CREATURE_WISDOM] = {"wisdom", SCORE, .mistakes = "wis"},
    [HD_CREATURE_CHARISMA] = {"charisma", SCORE, .mistakes = "cha"},
    [HD_CREATURE_BU] = {"bu", HD_WHOLE, HD_PLAYED, 1, HD_MAX_POINTS, .mistakes = "body_units"},
    [HD_CREATURE_BLEEDS] = {"bleeds", HD_FLAG},
    [HD_CREATURE_DIES_AT] = {"dies_at", HD_WHOLE, HD_PLAYED, -HD_DEEPEST_DEATH, 0},
    [HD_CREATURE_ACTS_AT_ZERO] = {"acts_at_zero", HD_FLAG},
    [HD_CREATURE_BINDS] = {"binds", HD_CHOICE, .choices = hd_binding_names},
    [HD_CREATURE_SHIELD] = {"shield", HD_FLAG},
    [HD_CREATURE_HARM] = {"harm", HD_NAMES, .mistakes = "injury,broken"},
    [HD_CREATURE_SELECT] = {"select", HD_TEXT, .mistakes = "role"},
    [HD_CREATURE_CLASS] = {"class", HD_TEXT},
    [HD_CREATURE_WEIGHT] = {"weight", HD_TEXT, .mistakes = "mass"},
    [HD_CREATURE_KIND] = {"kind", HD_TEXT},
    [HD_CREATURE_HARDSHIP] = {"hardship", HD_NAMES, .mistakes = "region"},
    {"notes", HD_TEXT,
     .mistakes = "description,comment,remarks,xp,cr,al,alignment,treasure,special"},
    {"speed", HD_FEET, HD_IDLE, 0, FAR, .mistakes = "move,movement,mv"},
    {"saves", HD_WHOLES, HD_IDLE, -1000, 1000},
    {"actions", HD_NESTED, HD_UNBUILT, .mistakes = "spells"},
    {"resist", HD_NAMES, HD_UNBUILT, .mistakes = "resistances"},
    {"immune", HD_NAMES, HD_UNBUILT, .mistakes = "immunities"},
    {"vulnerable", HD_NAMES, HD_UNBUILT},
    {"regenerate", HD_WHOLE, HD_UNBUILT, 0, HD_MAX_POINTS, .mistakes = "regeneration"},
    {"stats", HD_TEXT, HD_UNREADABLE},
    {"monster", HD_TEXT, HD_UNREADABLE},
    {"character", HD_TEXT, HD_UNREADABLE},
};

static const hd_field attack[] = {
    [HD_ATTACK_NAME] = {"name", HD_TEXT},
    [HD_ATTACK_COUNT] = {"count", HD_WHOLE, HD_PLAYED, 0, 10000, .mistakes = "number,times"},
    [HD_ATTACK_DAMAGE] = {"damage", HD_DAMAGE, .mistakes = "dmg,dam"},
    [HD_ATTACK_BONUS] = {"bonus", HD_WHOLE, HD_PLAYED, -1000, 1000,
                         .mistakes = "to_hit,attack_bonus,ab"},
    [HD_ATTACK_THAC0] = {"thac0", HD_WHOLE, HD_PLAYED, -1000, 1000},
    [HD_ATTACK_HIT] = {"hit", HD_CHANCE, .mistakes = "chance"},
    [HD_ATTACK_ADVANTAGE] = {"advantage", HD_FLAG, .mistakes = "adv"},
    [HD_ATTACK_DISADVANTAGE] = {"disadvantage", HD_FLAG},
    {"type", HD_TEXT, HD_IDLE, .mistakes = "damage_type"},
    {"range", HD_FEET, HD_IDLE, 0, FAR, .mistakes = "reach"},
    {"weapon_speed", HD_WHOLE, HD_IDLE, 0, 1000},
    {"save", HD_NESTED, HD_UNBUILT},
};

const hd_fields hd_top_fields = TABLE("an encounter", top);
const hd_fields hd_side_fields = TABLE("a side", side);
const hd_fields hd_creature_fields = TABLE("a creature", creature);
const hd_fields hd_attack_fields = TABLE("an attack", attack);

int hd_field_find(const hd_fields *table, const char *name) {
  for (int i = 0; i < table->count; i++)
    if (hd_is_key(name, table->fields[i].name)) return i;
  return -1;
}
