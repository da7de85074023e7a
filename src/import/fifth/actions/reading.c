/* What kind of deed a feature is, and whom it is aimed at. */
#include "import/fifth/actions/phrases.h"

#include "import/phrases.h"

#include <string.h>

enum { ARMS_LENGTH = 5 };

static int32_t distance(hd_prose at, hd_prose end, const char *pattern) {
  hd_match found;
  return hd_prose_find(at, end, pattern, &found) && found.numbers[0] > 0 ? found.numbers[0] : 0;
}

/* What must be true of the target. One that may also be willing is taken not to be. */
static void read_needs(hd_parsed_action *parsed, hd_prose at, hd_prose end) {
  static const struct { const char *pattern, *test; } needs[] = {ROWS_TARGET_REQUIREMENTS};
  for (size_t i = 0; i < HD_COUNT_OF(needs); i++)
    if (hd_prose_find(at, end, needs[i].pattern, NULL)) {
      parsed->needs = needs[i].test;
      return;
    }
}

static void read_advantage(hd_parsed_action *parsed, hd_prose at, hd_prose end) {
  static const struct { const char *pattern, *test; } causes[] = {ROWS_ADVANTAGE_CAUSES};
  if (!hd_prose_find(at, end, "with advantage", NULL)) return;
  for (size_t i = 0; i < HD_COUNT_OF(causes); i++)
    if (hd_prose_find(at, end, causes[i].pattern, NULL)) parsed->advantage_when = causes[i].test;
  if (!parsed->advantage_when) parsed->gap = "its advantage";
}

/* It fastens on, and drinks in place of attacking until it has had its fill. */
static void read_attaching(hd_import *h, hd_parsed_action *parsed, hd_prose at) {
  static const struct {
    const char *pattern;
    int number;
  } sentences[] = {ROWS_ATTACHING};
  hd_match found;
  const char *drain = "";
  int32_t fill = 0;
  at = hd_prose_find(at, hd_next_sentence(at), "attaches", NULL);
  for (size_t i = 0; i < HD_COUNT_OF(sentences); i++, at = hd_next_sentence(at)) {
    if (!at || !hd_prose_at(at, sentences[i].pattern, &found)) return;
    if (found.amount) drain = hd_matched_amount(h, &found);
    if (found.number_count) fill = found.numbers[0];
  }
  if (*at || hd_prose_mean(drain) < 1 || fill < 1) return;
  parsed->drains = drain;
  parsed->lingers = 1 + (int32_t)((fill - 1) / hd_prose_mean(drain));
  parsed->gap = NULL;
}

/* Where an attack's reach and targets end. Full stops may stand for its commas. */
static hd_prose end_of_aim(hd_prose at) {
  for (; *at && !hd_prose_at(at, "{dice} [{type}] damage", NULL); at = hd_next_word(at)) {
    if (hd_prose_at(at, "hit", NULL) && !hd_prose_at(hd_previous_word(at), "to", NULL)) break;
    if (*at == '.' && !hd_prose_at(hd_next_word(at), "reach|range|ft|1 target", NULL)) break;
  }
  return at;
}

/* attack = kind bonus [reach] [range] [whom] ["hit"] results */
static bool read_attack(hd_import *h, hd_parsed_action *parsed, hd_prose words) {
  hd_match found;
  /* Some files give the name again, as a sentence. */
  if (hd_prose_at(words, "{phrase} {end}", &found) && *hd_next_word(found.end) &&
      !hd_prose_find(words, found.end, "{integer}", NULL))
    words = hd_next_word(found.end);
  hd_prose second = hd_next_sentence(words);
  if (!hd_prose_find(words, second, WORDS_ATTACK_ROLL, &found) &&
      !hd_prose_find(words, second, "{integer} to hit", &found))
    return false;
  parsed->rolls = true;
  parsed->bonus = found.numbers[0];
  hd_prose start = found.end, end = end_of_aim(start);
  bool melee = hd_prose_find(words, start, "melee", NULL),
       ranged = hd_prose_find(words, start, "ranged", NULL);
  parsed->magical = hd_prose_find(words, start, "spell", NULL);
  parsed->reach = distance(start, end, "reach {integer} [ft]");
  parsed->range = distance(start, end, "(range|ranged) {integer}");
  if (hd_prose_find(start, end, "(range|ranged) {integer} [ft] {integer} ft", &found) &&
      found.numbers[1] > parsed->range)
    parsed->long_range = parsed->range ? found.numbers[1] : 0;
  if (ranged && !melee && !parsed->range) parsed->range = parsed->reach ? parsed->reach : 30;
  if (ranged && !melee) parsed->reach = 0;
  if (!parsed->reach && (melee || !parsed->range)) parsed->reach = ARMS_LENGTH;
  read_advantage(parsed, start, end);
  hd_prose whom = hd_prose_find(start, end, "ft", NULL);
  if (whom) read_needs(parsed, whom, end);
  if (whom && hd_prose_find(whom, end, "targets|each", NULL)) parsed->gap = "more than one target";
  hd_prose after = end;
  while (*after == '.' || hd_prose_at(after, "hit", NULL)) after = hd_next_word(after);
  hd_parsed_read_clauses(h, parsed, after, HD_IN_ANY_CASE);
  if (parsed->gap && hd_prose_at(after, "{dice} {type} damage and {phrase} attaches", NULL))
    read_attaching(h, parsed, after);
  return true;
}

/* How many of a party an area catches where there is no map, in step with the ready-made spells. */
static int32_t caught_by(const hd_parsed_action *parsed) {
  int32_t feet = parsed->area;
  if (!parsed->shape) return feet >= 60 ? HD_PARSED_EVERYONE : feet <= 10 ? 2 : feet / 5;
  if (!strcmp(parsed->shape, "line")) return feet >= 90 ? 3 : 2;
  return feet <= 20 ? 2 : feet / 10;
}

static void read_area(hd_parsed_action *parsed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *shape;
    int divisor;
  } areas[] = {ROWS_AREAS};
  int32_t within = distance(at, end, "within {integer} ft");
  bool several = hd_prose_find(at, end, WORDS_SEVERAL_TARGETS, NULL);
  hd_match found;
  if (hd_prose_find(at, end, "{integer} {phrase} each of which can strike", &found) &&
      found.numbers[0] > 0) {
    parsed->times = found.numbers[0];
    several = false;
  } else if (hd_prose_find(at, end, "up to {integer} targets", &found) && found.numbers[0] > 0) {
    parsed->targets = found.numbers[0];
    several = false;
  }
  for (size_t i = 0; several && !parsed->area && i < HD_COUNT_OF(areas); i++) {
    parsed->area = distance(at, end, areas[i].pattern) / areas[i].divisor;
    parsed->shape = parsed->area ? areas[i].shape : NULL;
  }
  if (!several) parsed->range = within;
  if (!several) return;
  if (!parsed->area) parsed->area = within;
  if (!parsed->shape) parsed->range = distance(at, end, "point {filler} within {integer} ft");
  parsed->targets = parsed->area ? caught_by(parsed) : 2;
}

/* A cloud about itself that lasts, or a leap, which has its run-up once as a charge does. */
static bool read_setting(hd_parsed_action *parsed, hd_prose at, hd_prose end) {
  if (parsed->section != HD_SHEET_ACTIONS ||
      hd_prose_find(at, end, WORDS_MORE_THAN_A_SETTING, NULL))
    return false;
  if (hd_prose_at(at, WORDS_LEAP, NULL)) {
    parsed->uses = 1;
    parsed->recharge = 0;
    return true;
  }
  if (parsed->area && !parsed->range && !parsed->shape &&
      hd_prose_find(at, end, WORDS_LASTING_CLOUD, NULL))
    parsed->lingers = 10 * distance(at, end, "lasts for {integer} (minute|minutes)");
  return parsed->lingers;
}

/* The words before a save say whom it is for. The rest of them are colour, unless they are these.
 */
static void read_aim(hd_parsed_action *parsed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *gap;
    bool unusable;
  } snags[] = {ROWS_TARGETING_LIMITS};
  read_area(parsed, at, end);
  read_needs(parsed, at, end);
  if (parsed->needs && !parsed->shape && parsed->targets > 1) {
    parsed->range = parsed->area;
    parsed->area = 0;
    parsed->targets = hd_prose_find(at, end, "each target grappled|targets grappled", NULL) ? 2 : 1;
  }
  if (read_setting(parsed, at, end)) return;
  for (size_t i = 0; i < HD_COUNT_OF(snags); i++)
    if (hd_prose_find(at, end, snags[i].pattern, NULL)) {
      parsed->gap = snags[i].gap;
      parsed->unusable |= snags[i].unusable;
    }
}

static bool read_save(hd_import *h, hd_parsed_action *parsed, hd_prose words) {
  hd_match found, late;
  hd_prose old =
      hd_prose_find(words, NULL, "dc {integer} {ability} [or dexterity|or strength] save", &found);
  hd_prose new = hd_prose_find(words, old, "{ability} save dc {integer}", &late);
  if (!old && !new) return false;
  if (new) found = late;
  hd_prose end = new ? hd_next_sentence(new) : old;
  parsed->ability = found.ability;
  parsed->dc = found.numbers[0];
  read_aim(parsed, words, end);
  if (old && !new &&hd_prose_at(old, "dc {integer} {ability} or", NULL) && parsed->uses != 1)
    parsed->gap = "the choice of saves";
  if (!new) hd_prose_at(found.end, WORDS_AFTER_A_SAVE, &found);
  hd_parsed_read_clauses(h, parsed, new ? end : found.end, HD_ON_FAILURE);
  /* The save is made in the creature's turn, so the effect must outlast the start of the foe's. */
  hd_parsed_result *failure = &parsed->results[HD_ON_FAILURE];
  if (parsed->lingers && failure->ends & HD_ENDS_AT_ITS_TURN) {
    failure->ends &= ~(uint32_t)HD_ENDS_AT_ITS_TURN;
    failure->rounds = 1;
  }
  return true;
}

/* Healing and blessings. Whatever leads up to them says whom they are for. */
static bool read_help(hd_import *h, hd_parsed_action *parsed, hd_prose words) {
  hd_prose at = hd_prose_find(words, NULL, WORDS_HELPING, NULL);
  if (!at || hd_prose_find(words, at, "damage|if|when|casts|use|until", NULL)) return false;
  parsed->helps = true;
  parsed->on_allies = hd_prose_find(words, at, "target|targets|ally|allies", NULL);
  parsed->range = parsed->on_allies ? distance(words, at, "within {integer} ft") : 0;
  if (parsed->on_allies && hd_prose_find(words, at, "each|whenever|allies", NULL))
    parsed->targets = HD_PARSED_EVERYONE;
  parsed->results[HD_IN_ANY_CASE].rounds =
      10 * distance(words, at, "for {integer} (minute|minutes)");
  hd_parsed_read_clauses(h, parsed, at, HD_IN_ANY_CASE);
  return true;
}

static bool read_invisibility(hd_parsed_action *parsed, hd_prose words) {
  if (!hd_prose_find(words, hd_next_sentence(words), WORDS_TURNING_INVISIBLE, NULL) ||
      hd_prose_find(words, NULL, "target|damage", NULL))
    return false;
  parsed->helps = true;
  parsed->results[HD_IN_ANY_CASE] =
      (hd_parsed_result){.does = HD_PARSED_INVISIBLE, .ends = HD_ENDS_BY_ATTACKING};
  parsed->once_a_round = hd_prose_find(words, NULL, "cant take this action again", NULL);
  return true;
}

static bool read_growth(hd_parsed_action *parsed, hd_prose words) {
  hd_match found;
  if (!hd_prose_at(words, WORDS_GROWING, &found) || found.numbers[0] < 1 ||
      !hd_prose_find(words, NULL, WORDS_BENEFITS_OF_GROWING, NULL))
    return false;
  parsed->helps = true;
  parsed->results[HD_IN_ANY_CASE] =
      (hd_parsed_result){.does = HD_PARSED_GROWN, .rounds = 10 * found.numbers[0]};
  if (hd_prose_find(words, NULL, "hp|ac|resistance|reach|disadvantage", NULL))
    parsed->gap = "some of its effects";
  return true;
}

static bool read_reeling(hd_parsed_action *parsed, hd_prose words) {
  hd_match found;
  if (!hd_prose_at(words, WORDS_REELING, &found) || *hd_next_word(found.end) ||
      found.numbers[0] < 1 || found.numbers[0] > HD_PARSED_FARTHEST_SHOVE)
    return false;
  parsed->results[HD_ON_FAILURE].pushed = -found.numbers[0];
  parsed->needs = "target is grappled";
  parsed->targets = HD_PARSED_EVERYONE;
  return true;
}

static bool read_parry(hd_parsed_action *parsed, hd_prose words) {
  hd_match found;
  if (!hd_prose_find(words, NULL, WORDS_PARRY, &found)) return false;
  parsed->helps = true;
  parsed->trigger = "hit";
  parsed->results[HD_IN_ANY_CASE] =
      (hd_parsed_result){.ac = found.numbers[0], .ends = HD_ENDS_WHEN_ATTACKED};
  if (hd_prose_find(found.end, NULL, "make|damage|each|save", NULL))
    parsed->gap = "what follows it";
  return true;
}

/* Only a blow against itself can set a reaction off. */
static void read_trigger(hd_parsed_action *parsed, hd_prose words) {
  hd_prose end = hd_next_sentence(words);
  if (hd_prose_find(words, end, WORDS_UNMODELLED_TRIGGERS, NULL)) return;
  if (hd_prose_find(words, end, WORDS_MISSED_TRIGGER, NULL))
    parsed->trigger = "missed";
  else if (hd_prose_find(words, end, WORDS_HURT_TRIGGER, NULL))
    parsed->trigger = "hurt";
}

/* Whether it is taken not to matter in a fight. */
static bool is_harmless(const hd_parsed_action *parsed, hd_prose words) {
  return (hd_prose_at(words, WORDS_ACTIONS_OUT_OF_PLAY, NULL) &&
          !hd_prose_find(words, NULL, WORDS_USABLE_OTHERWISE, NULL)) ||
         (parsed->section == HD_SHEET_ACTIONS &&
          hd_prose_at(words, WORDS_LEAVING_THE_PLANE, NULL)) ||
         (hd_prose_at(words, WORDS_HARMLESS_ACTIONS, NULL) &&
          !hd_prose_find(words, NULL, WORDS_HARMFUL_ACTION_WORDS, NULL));
}

void hd_parsed_read(hd_import *h, hd_parsed_action *parsed, hd_prose words) {
  bool reaction = parsed->section == HD_SHEET_REACTIONS;
  parsed->words = words;
  parsed->targets = parsed->times = 1;
  if (!read_attack(h, parsed, words)) {
    if (is_harmless(parsed, words) || (!reaction && read_reeling(parsed, words)) ||
        (reaction && read_parry(parsed, words)))
      return;
    hd_prose first = hd_prose_find(words, hd_next_sentence(words),
                                   "make {integer} {filler} (attack|attacks)", NULL);
    if (first || !(read_save(h, parsed, words) || read_invisibility(parsed, words) ||
                   read_growth(parsed, words) || read_help(h, parsed, words)))
      parsed->refers = words;
  }
  if (reaction) read_trigger(parsed, words);
  if (reaction && (!parsed->trigger || parsed->helps)) parsed->unusable = true;
  if (parsed->immunises && parsed->targets > 1) {
    parsed->uses = 1;
    parsed->recharge = 0;
  } else if (parsed->immunises && !parsed->gap && !parsed->uses &&
             hd_parsed_does_something(parsed)) {
    /* Its name goes into a `when`. */
    parsed->inures = parsed->ability && !parsed->rolls && !strpbrk(parsed->name, ",;<>=") &&
                     !hd_prose_find(parsed->title, NULL, "and|or|is|not|has|no", NULL);
    if (!parsed->inures) parsed->gap = "immunity after a save";
  }
}
