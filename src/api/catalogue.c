/* The jobs, and their options. An option means the same in every job that takes it. */
#include "api/job.h"

#include "base/words.h"
#include "model/rules.h"

#include <string.h>

extern const hd_job_kind hd_starter_job, hd_sim_job, hd_odds_job, hd_compare_job, hd_sweep_job,
    hd_balance_job, hd_suggest_job, hd_journey_job, hd_play_job, hd_show_job, hd_monster_job,
    hd_import_job, hd_unpack_job, hd_rules_job, hd_roll_job, hd_dist_job, hd_attrition_job,
    hd_body_job, hd_table_job, hd_muster_job, hd_merge_job, hd_preview_job, hd_round_job,
    hd_outline_job, hd_names_job, hd_what_if_job, hd_identify_job, hd_sheet_job, hd_fields_job,
    hd_map_job;

static const hd_job_kind *const kinds[] = {
    &hd_starter_job, &hd_sim_job,       &hd_odds_job,    &hd_compare_job, &hd_sweep_job,
    &hd_balance_job, &hd_suggest_job,   &hd_journey_job, &hd_play_job,    &hd_show_job,
    &hd_monster_job, &hd_import_job,    &hd_unpack_job,  &hd_rules_job,   &hd_roll_job,
    &hd_dist_job,    &hd_attrition_job, &hd_body_job,    &hd_table_job,   &hd_muster_job,
    &hd_merge_job,   &hd_preview_job,   &hd_round_job,   &hd_outline_job, &hd_names_job,
    &hd_what_if_job, &hd_identify_job,  &hd_sheet_job,   &hd_fields_job,  &hd_map_job};

static const hd_option_info options[OPTION_COUNT] = {
    [OPTION_FILE] = {"file", HD_TAKES_TEXT, NULL, "the path of an encounter or a journey"},
    [OPTION_TEXT] = {"text", HD_TAKES_TEXT, NULL, "the input itself, in place of a file"},
    [OPTION_PARTY] =
        {"party", HD_TAKES_TEXT, NULL,
         "one side, as a line of creatures or a path; for import, the name to keep them under"},
    [OPTION_FOES] = {"foes", HD_TAKES_TEXT, NULL, "the other side"},
    [OPTION_TITLE] = {"title", HD_TAKES_TEXT, NULL, "the name of the fight between those"},
    [OPTION_FILES] = {"files", HD_TAKES_LIST, NULL, "paths of files to read"},
    [OPTION_FOLDER] = {"folder", HD_TAKES_TEXT, NULL, "the folder to write to"},
    [OPTION_RANGE] = {"range", HD_TAKES_TEXT, NULL,
                      "a field and its values, such as Orc.count=1..20"},
    [OPTION_RANGES] = {"ranges", HD_TAKES_LIST, NULL, "one or two fields and their values"},
    [OPTION_CHARACTER] =
        {"character", HD_TAKES_TEXT, NULL,
         "a ready-made character, such as paladin 6; for sheet, its place in the text"},
    [OPTION_PRESET] = {"preset", HD_TAKES_TEXT, NULL,
                       "a preset of rules, or a ready-made house rule"},
    [OPTION_KIND] = {"kind", HD_TAKES_TEXT, NULL,
                     "what to start; for suggest, the kind of creature", WORDS("fight", "journey")},
    [OPTION_DICE] = {"dice", HD_TAKES_LIST, NULL, "dice, such as 2d6+1"},
    [OPTION_HIT_DICE] = {"hit_dice", HD_TAKES_LIST, NULL, "hit dice, such as 4+1"},
    [OPTION_WHO] = {"who", HD_TAKES_LIST, NULL, "dice, a class or a kind, and then any fields"},
    [OPTION_QUERY] = {"query", HD_TAKES_TEXT, NULL, "a name, part of one, or a stat block"},
    [OPTION_HIT] = {"hit", HD_TAKES_NUMBER, "P", "the chance that an attack hits"},
    [OPTION_DAMAGE] = {"damage", HD_TAKES_NUMBER, "DICE", "the damage of a hit"},
    [OPTION_HP] = {"hp", HD_TAKES_NUMBER, "DICE",
                   "the victim's hit points: a number, dice or a range"},
    [OPTION_HD] = {"hd", HD_TAKES_NUMBER, "HD", "hit dice, such as 4+1; to search, 4 or 2..5"},
    [OPTION_HIDDEN] = {"hidden", HD_TAKES_TEXT, "METHOD",
                       "hide its hit points: fair, range, max, reroll or extra",
                       WORDS("fair", "range", "max", "reroll", "extra")},
    [OPTION_BU] = {"bu", HD_TAKES_NUMBER, "N",
                   "its body units (the lesser of its hit points and 8)"},
    [OPTION_LEVEL] = {"level", HD_TAKES_NUMBER, "N", "its level"},
    [OPTION_STUN] = {"stun", HD_TAKES_FLAG, NULL,
                     "tell who is stunned by a hit, and who is struck again"},
    [OPTION_METHOD] = {"method", HD_TAKES_TEXT, "M", "fair (the default), range, max or reroll",
                       WORDS("fair", "range", "max", "reroll")},
    [OPTION_SURVIVED] = {"survived", HD_TAKES_NUMBER, "S",
                         "for fair: only the line for one that has stood S damage"},
    [OPTION_ATTACKS] = {"attacks", HD_TAKES_NUMBER, "N,N...",
                        "tell how things stand after this many attacks"},
    [OPTION_AT_LEAST] = {"at_least", HD_TAKES_NUMBER, "N",
                         "give the chance of a total of N or more"},
    [OPTION_BUDGET] = {"budget", HD_TAKES_NUMBER, "N", "allow N GiB and about 10 N seconds (1)"},
    [OPTION_BEST] = {"best", HD_TAKES_LIST, "SIDE", "this side makes the best move every time"},
    [OPTION_WITH] = {"with", HD_TAKES_LIST, "CHANGE", "variants, each of changes joined by ;"},
    [OPTION_WORTH] = {"worth", HD_TAKES_FLAG, NULL,
                      "rank what a point of each figure is worth to each creature"},
    [OPTION_TACTICS] = {"tactics", HD_TAKES_FLAG, NULL, "search for the side's best tactics"},
    [OPTION_RULES] = {"rules", HD_TAKES_FLAG, NULL,
                      "try the main switches and each house rule the other way"},
    [OPTION_VERDICT] = {"verdict", HD_TAKES_TEXT, "WORD",
                        "trivial, easy, risky (the default), hard or deadly",
                        WORDS("trivial", "easy", "risky", "hard", "deadly")},
    [OPTION_NUMBER] = {"number", HD_TAKES_TEXT, "N",
                       "boss, few, horde, leader, or a count such as 4 or 3..6",
                       WORDS("boss", "few", "horde", "leader")},
    [OPTION_WIN] = {"win", HD_TAKES_NUMBER, "P", "the chance of winning that is wanted"},
    [OPTION_ANY_DEAD] = {"any_dead", HD_TAKES_NUMBER, "P", "or the chance of a death"},
    [OPTION_SIDE] = {"side", HD_TAKES_TEXT, "NAME", "the side to report on (the first)"},
    [OPTION_SHARD] = {"shard", HD_TAKES_TEXT, "I/N",
                      "do only part I of N, from 1, for merge to join"},
    [OPTION_TRIALS] = {"trials", HD_TAKES_NUMBER, "N",
                       "how many fights or journeys (100,000; fewer if they are long)"},
    [OPTION_PRECISION] = {"precision", HD_TAKES_NUMBER, "P",
                          "fight until each chance of winning is known to +/-P"},
    [OPTION_THREADS] = {"threads", HD_TAKES_NUMBER, "N", "how many threads (one for each core)"},
    [OPTION_EXPLAIN] = {"explain", HD_TAKES_FLAG, NULL,
                        "show what a day costs each traveller, and why"},
    [OPTION_REPLAY] = {"replay", HD_TAKES_NUMBER, "K",
                       "tell fight or journey K of this seed, from 1, as it went"},
    [OPTION_ROUND] = {"round", HD_TAKES_NUMBER, "N", "which round of that fight; 0 is the start"},
    [OPTION_TELL] = {"tell", HD_TAKES_TEXT, "HOW",
                     "in a replay: blows, or rounds for a summary of each",
                     WORDS("blows", "rounds")},
    [OPTION_MAP_EVERY] = {"map_every", HD_TAKES_NUMBER, "N",
                          "in a replay: draw the field every N rounds; 0 never"},
    [OPTION_VIEW] = {"view", HD_TAKES_TEXT, "WHAT",
                     "show strength (over time) or falls (where they fall)",
                     WORDS("strength", "falls")},
    [OPTION_NO_STUDIES] = {"no_studies", HD_TAKES_FLAG, NULL,
                           "skip the extra fights that test the assumptions"},
    [OPTION_SELECT] = {"select", HD_TAKES_TEXT, "RULE", "how they were picked: a rule or a role"},
    [OPTION_HEADS] = {"count", HD_TAKES_NUMBER, "N",
                      "how many to roll (10; 100 if split into roles)"},
    [OPTION_ROLES] = {"roles", HD_TAKES_FLAG, NULL, "split them into the roles of a tribe"},
    [OPTION_CR] = {"cr", HD_TAKES_NUMBER, "CR", "search by challenge, such as 1/4 or 2..5"},
    [OPTION_EDITION] = {"edition", HD_TAKES_TEXT, "WHICH", "only 5e, or only old-school",
                        WORDS("5e", "old-school")},
    [OPTION_FORCE] = {"force", HD_TAKES_FLAG, NULL,
                      "replace those of the same name in the library"},
    [OPTION_UPDATE] = {"update", HD_TAKES_FLAG, NULL,
                       "add these to the party, in place of any of the same name"},
    [OPTION_DROP] = {"drop", HD_TAKES_LIST, "NAME", "take this member out of the party"},
    [OPTION_TIMES] = {"times", HD_TAKES_NUMBER, "N", "roll N times"},
    [OPTION_SEED] = {"seed", HD_TAKES_NUMBER, "N", "repeat the run that printed this seed"},
    [OPTION_SET] = {"set", HD_TAKES_LIST, "PATH=VALUE",
                    "change a field for this run; also += and -=; repeatable"},
    [OPTION_CHART] = {"chart", HD_TAKES_FLAG, NULL, "chart who has won by when"},
    [OPTION_TABLE] = {"table", HD_TAKES_TEXT, "NAME", "which table, as CSV"},
};

const hd_job_info *hd_job_info_at(size_t index) {
  return index < sizeof kinds / sizeof(hd_job_kind *) ? &kinds[index]->info : NULL;
}

const hd_job_info *hd_job_info_named(const char *name) {
  size_t index = 0;
  while (hd_job_info_at(index) && strcmp(kinds[index]->info.name, name) != 0) index++;
  return hd_job_info_at(index);
}

const hd_option_info *hd_option_info_at(size_t index) {
  return index < OPTION_COUNT ? &options[index] : NULL;
}

const char *hd_option_key(hd_option which) {
  return which < OPTION_COUNT ? options[which].key : NULL;
}

hd_option hd_option_named(const char *key) {
  hd_option which = 0;
  while (which < OPTION_COUNT && !hd_is_key(key, options[which].key)) which++;
  return which;
}

bool hd_kind_takes(const hd_job_kind *kind, hd_option which) {
  if (which == OPTION_TABLE) return kind->info.tables != NULL;
  return which < OPTION_COUNT && (kind->options >> which & 1);
}

bool hd_job_takes(const hd_job_info *job, const char *key) {
  return hd_kind_takes((const hd_job_kind *)job, hd_option_named(key));
}

const char *const *hd_preset_list(void) { return hd_rule_fields.fields[HD_RULE_PRESET].choices; }
