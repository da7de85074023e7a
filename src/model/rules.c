#include "model/rules.h"

#include "base/limits.h"

static const char *const presets[] = {"naive", "classic", "gritty", "mass", "5e", NULL};
static const char *const initiatives[] = {"individual", "side", "listed", "segments", NULL};
static const char *const criticals[] = {"none", "double_dice", "double_damage", NULL};
static const char *const scales[] = {"ascending", "descending", "auto", NULL};
static const char *const deaths[] = {"zero", "negative", "saves", NULL};
static const char *const losers[] = {"killed", "left", NULL};

#define CHOICE(words) HD_CHOICE, .choices = (words)
#define WHOLE(from, to) HD_WHOLE, .low = (from), .high = (to)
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
    [HD_RULE_DASH] = {"dash", HD_FLAG, HD_IDLE, .help = "one who cannot attack moves twice",
                      .presets = {"no", "yes"}},
    [HD_RULE_STUN] = {"stun", HD_FLAG, HD_UNBUILT, .help = "a hard blow costs a turn", FROM_GRITTY},
    [HD_RULE_STUN_BY_ATTACK] = {"stun_by_attack", HD_FLAG, HD_UNBUILT,
                                .help = "a hard blow costs attacks", .presets = {"no"}},
    [HD_RULE_WOUNDS] = {"wounds", HD_FLAG, HD_UNBUILT, .mistakes = "bleeding",
                        .help = "great blows bleed", FROM_GRITTY},
    [HD_RULE_BINDING] = {"binding", HD_FLAG, HD_IDLE, .help = "wounds can be bound", FROM_GRITTY},
    [HD_RULE_INJURIES] = {"injuries", HD_FLAG, HD_UNBUILT, .help = "felling blows swallow healing",
                          FROM_GRITTY},
    [HD_RULE_BODY] = {"body", HD_FLAG, HD_UNBUILT, .help = "flesh is counted apart from skill",
                      FROM_GRITTY},
    [HD_RULE_CASTING_TIME] = {"casting_time", HD_FLAG, HD_IDLE, .help = "spells take turns to cast",
                              FROM_GRITTY},
    [HD_RULE_ACTION_POINTS] = {"action_points", HD_FLAG, HD_UNBUILT,
                               .help = "a round is spent in points", FROM_GRITTY},
    [HD_RULE_HEAT] = {"heat", HD_FLAG, HD_UNBUILT, .help = "melee wears fighters down", ONLY_MASS},
    [HD_RULE_HESITATION] = {"hesitation", HD_FLAG, HD_UNBUILT, .help = "rear ranks hang back",
                            ONLY_MASS},
    [HD_RULE_EVACUATION] = {"evacuation", HD_FLAG, HD_UNBUILT, .help = "the fallen are carried off",
                            ONLY_MASS},
    [HD_RULE_ROUT] = {"rout", HD_FLAG, HD_UNBUILT, .help = "flight spreads", ONLY_MASS},
};

const hd_fields hd_rule_fields = {"the rules", fields, HD_RULE_COUNT};

const char *hd_preset_name(hd_preset preset) { return presets[preset]; }

const char *hd_preset_text(hd_preset preset, hd_rule rule) {
  int at = (int)preset;
  while (!fields[rule].presets[at]) at--;
  return fields[rule].presets[at];
}

bool hd_rule_is_unbuilt(const hd_rules *rules, hd_rule rule, bool anyone_levelled) {
  int32_t value = hd_rule_number(rules, rule);
  if (rule == HD_RULE_INITIATIVE) return value == HD_SEGMENTS;
  if (rule == HD_RULE_DEATH)
    return value == HD_DEATH_NEGATIVE || (value == HD_DEATH_SAVES && anyone_levelled);
  return fields[rule].support == HD_UNBUILT && value;
}

int32_t hd_bonus_for_dice(const hd_rules *rules, int64_t dice, bool plus) {
  int64_t slows = hd_rule_number(rules, HD_RULE_HD_BONUS_SLOWS);
  int32_t most = hd_rule_number(rules, HD_RULE_HD_BONUS_MAX);
  dice += plus;
  int64_t bonus = dice <= slows ? dice - 1 : slows - 1 + (dice - slows + 1) / 2;
  if (bonus < 0) return 0;
  return bonus > most ? most : (int32_t)bonus;
}
