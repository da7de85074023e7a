#include "model/rules.h"

#include "base/limits.h"
#include "model/body.h"

static const char *const presets[] = {"naive", "classic", "gritty", "mass", "5e", NULL};
static const char *const initiatives[] = {"individual", "side", "listed", "segments", NULL};
static const char *const criticals[] = {"none", "double_dice", "double_damage", NULL};
static const char *const scales[] = {"ascending", "descending", "auto", NULL};
static const char *const deaths[] = {"zero", "negative", "saves", NULL};
static const char *const losers[] = {"killed", "left", NULL};

#define CHOICE(words) HD_CHOICE, .choices = (words)
#define WHOLE(from, to) HD_WHOLE, .low = (from), .high = (to)
#define NUMBER(name, from, to, value, words)                                                       \
  {                                                                                                \
    name, WHOLE(from, to), .help = (words), .presets = { value }                                   \
  }
#define SHARE(name, value, words)                                                                  \
  {                                                                                                \
    name, HD_CHANCE, .help = (words), .presets = { value }                                         \
  }
#define FROM_GRITTY .presets = {"no", "no", "yes", "yes", "no"}
#define ONLY_MASS .presets = {"no", "no", "no", "yes", "no"}

static const hd_field fields[HD_RULE_COUNT] = {
    [HD_RULE_PRESET] = {"preset", CHOICE(presets), .mistakes = "naive,classic,gritty,mass,5e",
                        .help = "the switches to start from",
                        .presets = {"naive", "classic", "gritty", "mass", "5e"}},
    [HD_RULE_INITIATIVE] = {"initiative", CHOICE(initiatives), .help = "who acts when",
                            .presets = {"individual", "side", "side", "side", "individual"}},
    [HD_RULE_NATURALS] = {"naturals", HD_FLAG, .help = "a 1 always misses, a 20 always hits",
                          .presets = {"no", "yes"}},
    [HD_RULE_CRITICALS] = {"criticals", CHOICE(criticals), .mistakes = "crits",
                           .help = "what a hit with a 20 does",
                           .presets = {"none", "none", "none", "none", "double_dice"}},
    [HD_RULE_MIN_DAMAGE] = {"min_damage", WHOLE(0, HD_MAX_POINTS),
                            .help = "the least damage of a hit",
                            .presets = {"0", "1", "1", "1", "0"}},
    [HD_RULE_ARMOR] = {"armor", CHOICE(scales), .help = "the scale that ac is written in",
                       .presets = {"ascending", "auto", "auto", "auto", "ascending"}},
    [HD_RULE_HD_BONUS] = {"hd_bonus", HD_FLAG, .help = "hit dice give the attack bonus",
                          .presets = {"no", "yes", "yes", "yes", "no"}},
    [HD_RULE_DEATH] = {"death", CHOICE(deaths), .help = "what happens at 0 hit points",
                       .presets = {"zero", "zero", "negative", "negative", "saves"}},
    [HD_RULE_MORALE] = {"morale", HD_FLAG, .help = "those with a morale score may flee",
                        .presets = {"no", "yes", "yes", "yes", "no"}},
    [HD_RULE_HIDDEN] = {"hidden", CHOICE(hd_hiding_names),
                        .help = "how hit points are kept unknown", .presets = {"none"}},
    [HD_RULE_LOSERS] = {"losers", CHOICE(losers), .help = "the fate of a beaten side's fallen",
                        .presets = {"killed"}},
    [HD_RULE_ROUND_SECONDS] = {"round_seconds", WHOLE(1, 86400),
                               .help = "the length of a round, for reports",
                               .presets = {"6", "10", "12", "12", "6"}},
    [HD_RULE_MAX_ROUNDS] = {"max_rounds", WHOLE(1, 1000000),
                            .help = "after these the fight is a draw", .presets = {"1000"}},
    [HD_RULE_INITIATIVE_DIE] = {"initiative_die", WHOLE(1, 100),
                                .help = "the die for individual initiative", .presets = {"20"}},
    [HD_RULE_ATTACK_DIE] = {"attack_die", WHOLE(2, 100), .help = "the die rolled to hit",
                            .presets = {"20"}},
    [HD_RULE_CRITICAL_FACES] = {"critical_faces", WHOLE(1, 100),
                                .help = "how many of its top faces are critical", .presets = {"1"}},
    [HD_RULE_DEFAULT_AC] = {"default_ac", WHOLE(-1000, 1000),
                            .help = "the ascending ac of one that has none", .presets = {"10"}},
    [HD_RULE_ARMOR_BASE] = {"armor_base", WHOLE(0, 1000),
                            .help = "the two armour scales add up to this", .presets = {"19"}},
    [HD_RULE_DESCENDING_UP_TO] = {"descending_up_to", WHOLE(-1000, 1000),
                                  .help = "the highest ac that auto reads as descending",
                                  .presets = {"9"}},
    [HD_RULE_HIT_DIE] = {"hit_die", WHOLE(1, 1000), .help = "the die that hd counts",
                         .presets = {"8"}},
    [HD_RULE_HD_BONUS_SLOWS] = {"hd_bonus_slows", WHOLE(1, 1000),
                                .help = "past these hit dice, two give +1", .presets = {"7"}},
    [HD_RULE_HD_BONUS_MAX] = {"hd_bonus_max", WHOLE(0, 1000),
                              .help = "the highest bonus from hit dice", .presets = {"14"}},
    [HD_RULE_MORALE_ROLL] = {"morale_roll", HD_POINTS, .help = "the dice of a morale check",
                             .presets = {"2d6"}},
    [HD_RULE_MORALE_LOSSES] = {"morale_losses", HD_CHANCE,
                               .help = "the losses that bring the second check",
                               .presets = {"50%"}},
    [HD_RULE_MORALE_HURT] = {"morale_hurt", HD_CHANCE,
                             .help = "the hit points at which a side of one checks",
                             .presets = {"50%"}},
    [HD_RULE_EXTRA_CHANCE] = {"extra_chance", HD_CHANCE,
                              .help = "under hidden: extra, the chance of more",
                              .presets = {"33%"}},
    [HD_RULE_EXTRA_ROLL] = {"extra_roll", HD_POINTS, .help = "and how many more",
                            .presets = {"1d6"}},
    [HD_RULE_DASH] = {"dash", HD_FLAG, .help = "one who cannot attack moves twice",
                      .presets = {"no", "yes"}},
    [HD_RULE_LEVELLED_DIES_AT] = NUMBER("levelled_dies_at", -HD_DEEPEST_DEATH, 0, "-10",
                                        "under death: negative, where the levelled die"),
    [HD_RULE_UNLEVELLED_DIES_AT] =
        NUMBER("unlevelled_dies_at", -HD_DEEPEST_DEATH, 0, "-4", "and where the others do"),
    [HD_RULE_WAKING_DIE] = NUMBER("waking_die", 1, 100, "20", "the die to stay conscious"),
    [HD_RULE_DEFAULT_SCORE] =
        NUMBER("default_score", 0, 1000, "10", "an ability score that is not given"),
    [HD_RULE_DEATH_SAVE_DC] =
        NUMBER("death_save_dc", 2, 100, "10", "under death: saves, the roll that succeeds"),
    [HD_RULE_DEATH_SAVES] =
        NUMBER("death_saves", 1, 10, "3", "the failures that kill; the successes that steady"),
    [HD_RULE_SAVE_DIE] = NUMBER("save_die", 2, 100, "20", "the die for saving throws"),
    [HD_RULE_RECHARGE_DIE] = NUMBER("recharge_die", 1, 100, "6", "the die for recharge"),
    [HD_RULE_CONCENTRATION_DC] =
        NUMBER("concentration_dc", 0, 1000, "10", "the least dc to keep concentration"),
    [HD_RULE_ONE_SPELL] = {"one_spell", HD_FLAG, .help = "beside a bonus spell, only a cantrip",
                           .presets = {"yes"}},
    [HD_RULE_STUN] = {"stun", HD_FLAG, .help = "a hard blow costs a turn", FROM_GRITTY},
    [HD_RULE_STUN_BY_ATTACK] = {"stun_by_attack", HD_FLAG,
                                .help = "a hard blow costs attacks instead", .presets = {"no"}},
    [HD_RULE_STUN_PART] = NUMBER("stun_part", 1, 1000, "4", "1 part in this many of its hp stuns"),
    [HD_RULE_STUN_TWO_PART] =
        NUMBER("stun_two_part", 1, 1000, "3", "by attack, the part that costs two"),
    [HD_RULE_STUN_THREE_PART] = NUMBER("stun_three_part", 1, 1000, "2", "and three"),
    [HD_RULE_WOUNDS] = {"wounds", HD_FLAG, .mistakes = "bleeding", .help = "great blows bleed",
                        FROM_GRITTY},
    [HD_RULE_WOUND_DAMAGE] =
        NUMBER("wound_damage", 1, 1000, "11", "the damage for each point of bleeding"),
    [HD_RULE_BINDING] = {"binding", HD_FLAG, .help = "wounds are bound in a fight", FROM_GRITTY},
    [HD_RULE_BINDING_ROUNDS] = NUMBER("binding_rounds", 1, 100, "3", "the rounds for a wound"),
    [HD_RULE_BINDING_FURTHER] =
        NUMBER("binding_further", 0, 100, "2", "and for each further point"),
    [HD_RULE_BINDING_HOLDS] = {"binding_holds", HD_FLAG,
                               .help = "no blood is lost while it is done", .presets = {"yes"}},
    [HD_RULE_INJURIES] = {"injuries", HD_FLAG, .help = "felling blows swallow healing",
                          FROM_GRITTY},
    [HD_RULE_INJURY_DAMAGE] =
        NUMBER("injury_damage", 1, 1000, "12", "the damage for each injury point"),
    [HD_RULE_INJURY_ABOVE] =
        SHARE("injury_above", "50%", "it must have had over this share of its hp"),
    [HD_RULE_INJURY_HEALING] =
        NUMBER("injury_healing", 1, 1000, "10", "the healing that a point swallows"),
    [HD_RULE_BODY] = {"body", HD_FLAG, .help = "flesh is counted apart from skill", FROM_GRITTY},
    [HD_RULE_DEFAULT_BU] =
        NUMBER("default_bu", 1, 1000, "8", "the most body units of one with no bu"),
    [HD_RULE_BU_BELOW_ZERO] =
        NUMBER("bu_below_zero", 1, 1000, "3", "hp to a unit below 0, for the levelled"),
    [HD_RULE_BODY_WOUND] = SHARE("body_wound", "50%", "the share of its units that wounds"),
    [HD_RULE_BODY_BLEEDING] = NUMBER("body_bleeding", 0, 100, "1", "what such a wound bleeds"),
    [HD_RULE_REST_HEALING] =
        NUMBER("rest_healing", 1, 1000, "1", "a day's rest: hp a level, or body units"),
    [HD_RULE_BREAK_TAKES] = SHARE("break_takes", "50%", "what a broken arm or leg takes"),
    [HD_RULE_COLD_TAKES] = SHARE("cold_takes", "10%", "what an hour of cold takes"),
    [HD_RULE_COLD_LIGHT] = SHARE("cold_light", "50%", "a light spell mends cold under this"),
    [HD_RULE_MENDING_DAYS] =
        NUMBER("mending_days", 1, 1000, "7", "days of rest to mend 1 hp a level"),
    [HD_RULE_FIGHTING_STRENGTH] =
        NUMBER("fighting_strength", 0, 1000, "9", "under it, a fighter attacks by hit dice"),
    [HD_RULE_WRONG_HAND] = NUMBER("wrong_hand", 0, 100, "2", "what the wrong hand costs to hit"),
    [HD_RULE_SHIELD_AC] = NUMBER("shield_ac", 0, 100, "1", "what a shield is worth"),
    [HD_RULE_TRAINING_WEEKS] =
        NUMBER("training_weeks", 1, 1000, "8", "from commoner to recruit, ordinarily"),
    [HD_RULE_RECRUIT_NEEDS] = NUMBER("recruit_needs", 1, 1000, "3", "the body units to be taken"),
    [HD_RULE_RECRUIT_GAINS] = NUMBER("recruit_gains", 0, 1000, "2", "the body units gained"),
    [HD_RULE_RECRUIT_LEAST] = NUMBER("recruit_least", 1, 1000, "6", "the least that a recruit has"),
    [HD_RULE_RECRUIT_MOST] = NUMBER("recruit_most", 1, 1000, "8", "and the most"),
    [HD_RULE_VETERAN_FIGHTS] =
        NUMBER("veteran_fights", 1, 1000, "3", "fights that make a recruit a man-at-arms"),
    [HD_RULE_REST_DICE] = {"rest_dice", HD_FLAG, .help = "a short rest heals by hit dice",
                           .presets = {"no", "no", "no", "no", "yes"}},
    [HD_RULE_XP_LOST] = NUMBER("xp_lost", 0, 1000, "20", "experience for a hit point lost"),
    [HD_RULE_XP_DEALT] = NUMBER("xp_dealt", 0, 1000, "10", "experience for a point dealt"),
    [HD_RULE_XP_SHARED] =
        NUMBER("xp_shared", 0, 1000, "20", "experience shared for a point that the side lost"),
    [HD_RULE_CASTING_TIME] = {"casting_time", HD_FLAG, .help = "spells take turns to cast",
                              FROM_GRITTY},
    [HD_RULE_DEFAULT_SPEED] =
        NUMBER("default_speed", 0, HD_FARTHEST, "30", "the feet moved by one with no speed"),
    [HD_RULE_DEFAULT_RANGE] =
        NUMBER("default_range", 0, HD_FARTHEST, "5", "the feet reached with no range"),
    [HD_RULE_FRONTAGE] =
        NUMBER("frontage", 0, HD_MAX_CREATURES, "0", "how many can reach one foe; 0 for any"),
    [HD_RULE_ROOM] = NUMBER("room", 0, HD_FARTHEST, "300", "on a line, the feet to give way in"),
    [HD_RULE_FREE_ATTACKS] = {"free_attacks", HD_FLAG,
                              .help = "one who leaves a melee is struck at", .presets = {"yes"}},
    [HD_RULE_CHARGE_BONUS] =
        NUMBER("charge_bonus", 0, 100, "2", "to hit, for a charge and against the charger"),
    [HD_RULE_CHARGE_RUN] =
        NUMBER("charge_run", 0, HD_FARTHEST, "20", "the feet that make a charge"),
    [HD_RULE_SAFE_DISTANCE] =
        NUMBER("safe_distance", 5, HD_FARTHEST, "40", "how far from foes one withdraws"),
    [HD_RULE_LEADER_REACH] =
        NUMBER("leader_reach", 0, HD_FARTHEST, "30", "the feet within which a leader counts"),
    [HD_RULE_LEADER_MORALE] = NUMBER("leader_morale", 0, 100, "1", "what a leader adds to morale"),
    [HD_RULE_CELL_FEET] = NUMBER("cell_feet", 1, 1000, "5", "the width of a cell of a map"),
    [HD_RULE_FLANKING] = NUMBER("flanking", 0, 100, "2", "to hit, with a friend on the far side"),
    [HD_RULE_HEIGHT_BONUS] = NUMBER("height_bonus", 0, 100, "1", "to hit, from higher ground"),
    [HD_RULE_CLIMB] = NUMBER("climb", 0, HD_FARTHEST, "10", "the most feet up or down in one step"),
    [HD_RULE_FRONT_DEPTH] =
        NUMBER("front_depth", 5, HD_FARTHEST, "40", "the feet that belong to a front"),
    [HD_RULE_ROUND_SEGMENTS] =
        NUMBER("round_segments", 1, 100, "10", "under initiative: segments, those of a round"),
    [HD_RULE_ACTION_POINTS] = {"action_points", HD_FLAG, .help = "a round is spent in points",
                               FROM_GRITTY},
    [HD_RULE_ROUND_POINTS] = NUMBER("round_points", 1, 100, "5", "the points of a round"),
    [HD_RULE_ATTACK_POINTS] =
        NUMBER("attack_points", 0, 100, "2", "what attacks or an action cost"),
    [HD_RULE_DRAW_POINTS] = NUMBER("draw_points", 0, 100, "1", "what a change of weapon costs"),
    [HD_RULE_SPELL_POINTS] = NUMBER("spell_points", 0, 100, "1", "what letting a spell go costs"),
    [HD_RULE_HEAT] = {"heat", HD_FLAG, .help = "melee wears fighters down", ONLY_MASS},
    [HD_RULE_HEAT_MELEE] = NUMBER("heat_melee", 0, 1000, "2", "the heat of a round in melee"),
    [HD_RULE_HEAT_PRESS] =
        NUMBER("heat_press", 0, 100, "10", "the feet from a foe that count as melee"),
    [HD_RULE_HEAT_ARMOR] =
        NUMBER("heat_armor", -1000, 1000, "15", "the ascending ac that adds 1 heat a round"),
    [HD_RULE_HEAT_WEATHER] =
        NUMBER("heat_weather", 0, 100, "0", "the heat that the day adds to a round"),
    [HD_RULE_HEAT_STEP] =
        NUMBER("heat_step", 1, 1000, "10", "the heat for each -1 to hit and damage"),
    [HD_RULE_HEAT_LIMIT] = NUMBER("heat_limit", 1, 1000, "24", "the heat that forces a withdrawal"),
    [HD_RULE_HEAT_REST] = NUMBER("heat_rest", 1, 1000, "1", "what a round out of melee sheds"),
    [HD_RULE_HESITATION] = {"hesitation", HD_FLAG, .help = "rear ranks hang back", ONLY_MASS},
    [HD_RULE_HESITATION_CHANCE] = SHARE("hesitation_chance", "75%", "the chance to lose a turn"),
    [HD_RULE_HESITATION_LED] = SHARE("hesitation_led", "50%", "the same near a leader"),
    [HD_RULE_EVACUATION] = {"evacuation", HD_FLAG, .help = "the fallen are carried off", ONLY_MASS},
    [HD_RULE_EVACUATION_REACH] =
        NUMBER("evacuation_reach", 5, 100, "10", "the feet from which they are fetched"),
    [HD_RULE_EVACUATION_ROUNDS] =
        NUMBER("evacuation_rounds", 0, 1000, "25", "the rounds that a bearer is gone"),
    [HD_RULE_ROUT] = {"rout", HD_FLAG, .help = "flight spreads, and the routed may rally",
                      ONLY_MASS},
    [HD_RULE_ROUT_REACH] =
        NUMBER("rout_reach", 5, 100, "5", "the feet within which friends are shaken"),
    [HD_RULE_RALLY_ROUNDS] =
        NUMBER("rally_rounds", 1, 100, "15", "the rounds of safety before each try to rally"),
    [HD_RULE_RALLY_TRIES] =
        NUMBER("rally_tries", 1, 100, "3", "the failures after which it is gone"),
    [HD_RULE_TRUCE] = {"truce", HD_FLAG, .help = "spent sides may call a draw", ONLY_MASS},
    [HD_RULE_TRUCE_AT] = SHARE("truce_at", "50%", "a side with this share standing is spent"),
    [HD_RULE_TRUCE_CHANCE] = SHARE("truce_chance", "1%", "its chance in a round with no melee"),
};

const hd_fields hd_rule_fields = {"the rules", fields, HD_RULE_COUNT};

const char *hd_preset_name(hd_preset preset) { return presets[preset]; }

const char *hd_preset_text(hd_preset preset, hd_rule rule) {
  int at = (int)preset;
  while (!fields[rule].presets[at]) at--;
  return fields[rule].presets[at];
}

int32_t hd_bonus_for_dice(const hd_rules *rules, int64_t dice, bool plus) {
  int64_t slows = hd_rule_number(rules, HD_RULE_HD_BONUS_SLOWS);
  int32_t most = hd_rule_number(rules, HD_RULE_HD_BONUS_MAX);
  dice += plus;
  int64_t bonus = dice <= slows ? dice - 1 : slows - 1 + (dice - slows + 1) / 2;
  if (bonus < 0) return 0;
  return bonus > most ? most : (int32_t)bonus;
}
