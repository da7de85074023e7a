/* The fields of attacks, actions, effects and saves. */
#include "base/limits.h"
#include "model/action.h"

#define BONUS HD_WHOLE, -1000, 1000
#define FROM(least, most) HD_WHOLE, least, most

const char *const hd_timing_names[] = {"action",    "bonus", "free",  "reaction", "hit", "struck",
                                       "legendary", "lair",  "start", "death",    NULL};
const char *const hd_trigger_names[] = {"hit", "hurt", "missed", NULL};
const char *const hd_aim_names[] = {"foes", "self", "allies", NULL};
const char *const hd_shape_names[] = {"radius", "cone", "line", NULL};

static const char *const at_will[] = {"at will", NULL}, *const all[] = {"all", NULL};
static const char *const bearers[] = {"target", "self", "saver", NULL}, *const half[] = {"half",
                                                                                         NULL};

/* An attack's table is the start of an action's. */
static const hd_field action[] = {
    [HD_ATTACK_NAME] = {"name", HD_TEXT},
    [HD_ATTACK_COUNT] = {"count", FROM(0, 10000), .mistakes = "number,times"},
    [HD_ATTACK_DAMAGE] = {"damage", HD_DAMAGE, .mistakes = "dmg,dam"},
    [HD_ATTACK_BONUS] = {"bonus", BONUS, .mistakes = "to_hit,attack_bonus,ab"},
    [HD_ATTACK_THAC0] = {"thac0", BONUS},
    [HD_ATTACK_HIT] = {"hit", HD_CHANCE, .mistakes = "chance"},
    [HD_ATTACK_ADVANTAGE] = {"advantage", HD_FLAG, .mistakes = "adv"},
    [HD_ATTACK_DISADVANTAGE] = {"disadvantage", HD_FLAG},
    [HD_ATTACK_TYPE] = {"type", HD_TEXT, .mistakes = "damage_type"},
    [HD_ATTACK_MAGICAL] = {"magical", HD_FLAG, .mistakes = "magic"},
    [HD_ATTACK_SAVE] = {"save", HD_RECORD, .of = &hd_throw_fields, .mistakes = "dc,saving_throw"},
    [HD_ATTACK_EFFECT] = {"effect", HD_RECORDS, .of = &hd_effect_fields, .also = "effects",
                          .mistakes = "condition"},
    [HD_ATTACK_RANGE] = {"range", HD_FEET, 0, HD_FARTHEST},
    [HD_ATTACK_REACH] = {"reach", HD_FEET, 0, HD_FARTHEST},
    [HD_ATTACK_WEAPON_SPEED] = {"weapon_speed", FROM(0, 1000), .mistakes = "speed_factor"},
    [HD_ACTION_TAKES] = {"takes", HD_CHOICE, .choices = hd_timing_names,
                         .mistakes = "action,bonus_action,reaction,legendary"},
    [HD_ACTION_USES] = {"uses", FROM(0, HD_MOST_USES), at_will, "charges,per_day",
                        .boundless = HD_AT_WILL},
    [HD_ACTION_RECHARGE] = {"recharge", FROM(1, 1000)},
    [HD_ACTION_POOL] = {"pool", HD_TEXT, .mistakes = "resource"},
    [HD_ACTION_COST] = {"cost", FROM(1, HD_MOST_USES)},
    [HD_ACTION_SPELL_LEVEL] = {"spell_level", FROM(0, HD_HIGHEST_SLOT), .mistakes = "level"},
    [HD_ACTION_SLOT] = {"slot", FROM(1, HD_HIGHEST_SLOT)},
    [HD_ACTION_UPCAST] = {"upcast", HD_DAMAGE},
    [HD_ACTION_UPCAST_TARGETS] = {"upcast_targets", FROM(0, 1000)},
    [HD_ACTION_ON] = {"on", HD_CHOICE, .choices = hd_aim_names},
    [HD_ACTION_TARGETS] = {"targets", FROM(1, HD_MAX_CREATURES), all,
                           .boundless = HD_MAX_CREATURES},
    [HD_ACTION_AREA] = {"area", HD_FEET, 0, HD_FARTHEST, .mistakes = "radius,aoe,cone"},
    [HD_ACTION_SHAPE] = {"shape", HD_CHOICE, .choices = hd_shape_names},
    [HD_ACTION_TARGET] = {"target", HD_TEXT},
    [HD_ACTION_ATTACK] = {"attack", HD_TEXT, .mistakes = "weapon"},
    [HD_ACTION_HEAL] = {"heal", HD_DAMAGE, .mistakes = "healing"},
    [HD_ACTION_AT] = {"at", HD_CHANCE},
    [HD_ACTION_TEMP_HP] = {"temp_hp", HD_DAMAGE},
    [HD_ACTION_CURES] = {"cures", HD_PHRASES, .mistakes = "removes,ends"},
    [HD_ACTION_HP_POOL] = {"hp_pool", HD_DAMAGE},
    [HD_ACTION_HD_POOL] = {"hd_pool", HD_DAMAGE},
    [HD_ACTION_ROUTINE] = {"routine", HD_FLAG, .mistakes = "multiattack"},
    [HD_ACTION_TRIGGER] = {"trigger", HD_CHOICE, .choices = hd_trigger_names},
    [HD_ACTION_HALVES] = {"halves", HD_FLAG},
    [HD_ACTION_INSTANT] = {"instant", HD_FLAG},
    [HD_ACTION_WHEN] = {"when", HD_NAMES, .mistakes = "if"},
    [HD_ACTION_CONCENTRATION] = {"concentration", HD_FLAG},
    [HD_ACTION_ROUNDS] = {"rounds", FROM(1, HD_LONGEST_EFFECT), .mistakes = "duration"},
    {"notes", HD_TEXT, .mistakes = "description,comment"},
    {"spell", HD_TEXT}, /* the catalogue reads it */
};

static const hd_field effect[] = {
    [HD_EFFECT_NAME] = {"name", HD_TEXT},
    [HD_EFFECT_CONDITION] = {"condition", HD_PHRASES, .also = "conditions"},
    [HD_EFFECT_SAVE] = {"save", HD_RECORD, .of = &hd_throw_fields, .mistakes = "dc"},
    [HD_EFFECT_REPEAT] = {"repeat", HD_RECORD, .of = &hd_throw_fields},
    [HD_EFFECT_ON] = {"on", HD_CHOICE, .choices = bearers},
    [HD_EFFECT_FAILED_BY] = {"failed_by", FROM(1, 100)},
    [HD_EFFECT_TO_HIT] = {"to_hit", HD_POINTS, .mistakes = "bonus,attack,hit"},
    [HD_EFFECT_SAVES] = {"saves", HD_POINTS},
    [HD_EFFECT_AC] = {"ac", BONUS, .mistakes = "armor,armour"},
    [HD_EFFECT_BASE_AC] = {"base_ac", FROM(1, 1000)},
    [HD_EFFECT_MIN_AC] = {"min_ac", FROM(1, 1000)},
    [HD_EFFECT_DAMAGE] = {"damage", HD_DAMAGE, .mistakes = "dmg"},
    [HD_EFFECT_ON_CRITICAL] = {"on_critical", HD_DAMAGE},
    [HD_EFFECT_CRITICAL_FACES] = {"critical_faces", FROM(0, 1000), .mistakes = "crit_range"},
    [HD_EFFECT_ADVANTAGE] = {"advantage", HD_PHRASES},
    [HD_EFFECT_DISADVANTAGE] = {"disadvantage", HD_PHRASES},
    [HD_EFFECT_ATTACKED_WITH] = {"attacked_with", HD_PHRASES, .choices = hd_edge_names},
    [HD_EFFECT_FAILS] = {"fails", HD_PHRASES},
    [HD_EFFECT_CANNOT] = {"cannot", HD_PHRASES, .choices = hd_cannot_names},
    [HD_EFFECT_HITS_ON_IT] = {"hits_on_it", HD_PHRASES, .choices = hd_hit_names},
    [HD_EFFECT_EVASION] = {"evasion", HD_FLAG},
    [HD_EFFECT_EXTRA_ATTACK] = {"extra_attack", HD_FLAG},
    [HD_EFFECT_FORTITUDE] = {"fortitude", HD_FLAG},
    [HD_EFFECT_ENDURES] = {"endures", FROM(0, HD_MAX_POINTS)},
    [HD_EFFECT_RESIST] = {"resist", HD_PHRASES, .mistakes = "resistances"},
    [HD_EFFECT_IMMUNE] = {"immune", HD_PHRASES, .mistakes = "immunities"},
    [HD_EFFECT_VULNERABLE] = {"vulnerable", HD_PHRASES},
    [HD_EFFECT_REGENERATE] = {"regenerate", FROM(0, HD_MAX_POINTS), .mistakes = "regeneration"},
    [HD_EFFECT_ONGOING] = {"ongoing", HD_DAMAGE},
    [HD_EFFECT_STACKS] = {"stacks", HD_FLAG},
    [HD_EFFECT_SLOWED] = {"slowed", FROM(1, 1000), half, "speed", .boundless = HD_BY_HALF},
    [HD_EFFECT_REACTIVE] = {"reactive", HD_FLAG},
    [HD_EFFECT_PURSUES] = {"pursues", HD_FLAG, .mistakes = "aggressive"},
    [HD_EFFECT_SHARES_DAMAGE] = {"shares_damage", HD_FLAG},
    [HD_EFFECT_SWALLOWS] = {"swallows", FROM(1, HD_MAX_CREATURES), all, "swallowed",
                            .boundless = HD_MAX_CREATURES},
    [HD_EFFECT_DISGORGED_BY] = {"disgorged_by", FROM(1, HD_MAX_POINTS)},
    [HD_EFFECT_DISGORGE_SAVE] = {"disgorge_save", HD_RECORD, .of = &hd_throw_fields},
    [HD_EFFECT_PUSHES] = {"pushes", FROM(1, 1000)},
    [HD_EFFECT_PULLS] = {"pulls", FROM(1, 1000)},
    [HD_EFFECT_DRAINS] = {"drains", HD_PHRASES},
    [HD_EFFECT_FEEDS] = {"feeds", HD_FLAG},
    [HD_EFFECT_OUTCOME] = {"outcome", HD_CHOICE, .choices = hd_outcome_names},
    [HD_EFFECT_ROUNDS] = {"rounds", FROM(0, HD_LONGEST_EFFECT), .mistakes = "duration,turns"},
    [HD_EFFECT_UNTIL] = {"until", HD_PHRASES, .choices = hd_until_names, .mistakes = "ends"},
    [HD_EFFECT_CONCENTRATION] = {"concentration", HD_FLAG},
    [HD_EFFECT_MAGICAL] = {"magical", HD_FLAG},
    [HD_EFFECT_WHEN] = {"when", HD_NAMES, .mistakes = "if,while"},
    {"notes", HD_TEXT, .mistakes = "description,comment"},
};

static const hd_field saving_throw[] = {
    [HD_THROW_ABILITY] = {"ability", HD_TEXT, .mistakes = "type,stat,kind,vs,against"},
    [HD_THROW_DC] = {"dc", BONUS},
    [HD_THROW_HALF] = {"half", HD_FLAG},
    [HD_THROW_MODIFIER] = {"modifier", BONUS, .mistakes = "bonus,penalty"},
};

static const hd_field saves[HD_SAVE_KINDS + 1] = {
    {"str", BONUS, .also = "strength"},
    {"dex", BONUS, .also = "dexterity", .mistakes = "reflex"},
    {"con", BONUS, .also = "constitution", .mistakes = "fortitude"},
    {"int", BONUS, .also = "intelligence"},
    {"wis", BONUS, .also = "wisdom", .mistakes = "will"},
    {"cha", BONUS, .also = "charisma"},
    {"death", BONUS, .also = "poison"},
    {"wands", BONUS, .also = "wand"},
    {"paralysis", BONUS, .also = "petrification"},
    {"breath", BONUS},
    {"spells", BONUS, .also = "spell", .mistakes = "magic"},
    {"as", HD_TEXT},
};

const hd_fields hd_attack_fields = {"an attack", action, HD_ACTION_TAKES};
const hd_fields hd_action_fields = HD_FIELD_TABLE("an action", action);
const hd_fields hd_effect_fields = HD_FIELD_TABLE("an effect", effect);
const hd_fields hd_throw_fields = HD_FIELD_TABLE("a save", saving_throw);
const hd_fields hd_saves_fields = HD_FIELD_TABLE("a creature's saves", saves);
