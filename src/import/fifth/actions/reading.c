/* Reads what kind of action a feature is, and whom it targets. */
#include "import/fifth/actions/phrases.h"

#include "import/phrases.h"

#include <string.h>

enum { ARMS_LENGTH = 5, SHORT_RUN = 15, WHOLE_FIGHT = 100 };

static int32_t distance(hd_prose at, hd_prose end, const char *pattern) {
  hd_match found;
  return hd_prose_find(at, end, pattern, &found) && found.numbers[0] > 0 ? found.numbers[0] : 0;
}

/* What must be true of the target. One that may also be willing is taken not to be. */
static void read_needs(hd_parsed_action *action, hd_prose at, hd_prose end) {
  static const struct { const char *pattern, *test; } needs[] = {ROWS_TARGET_REQUIREMENTS};
  for (size_t i = 0; i < HD_COUNT_OF(needs); i++)
    if (hd_prose_find(at, end, needs[i].pattern, NULL)) {
      action->needs = needs[i].test;
      return;
    }
}

static void read_advantage(hd_parsed_action *action, hd_prose at, hd_prose end) {
  static const struct { const char *pattern, *test; } causes[] = {ROWS_ADVANTAGE_CAUSES};
  if (!hd_prose_find(at, end, "with advantage", NULL)) return;
  for (size_t i = 0; i < HD_COUNT_OF(causes); i++)
    if (hd_prose_find(at, end, causes[i].pattern, NULL)) action->advantage_when = causes[i].test;
  if (!action->advantage_when) action->unmodelled = "its advantage";
}

/* Where an attack's reach and targets end. Full stops may stand for its commas. */
static hd_prose end_of_targeting(hd_prose at) {
  for (; *at && !hd_prose_at(at, "{dice} [{type}] damage", NULL); at = hd_next_word(at)) {
    if (hd_prose_at(at, "hit", NULL) && !hd_prose_at(hd_previous_word(at), "to", NULL)) break;
    if (*at == '.' && !hd_prose_at(hd_next_word(at), "reach|range|ft|1 target", NULL)) break;
  }
  return at;
}

/* attack = kind bonus [reach] [range] [whom] ["hit"] results */
static bool read_attack(hd_import *import, hd_parsed_action *action, hd_prose words) {
  hd_match found;
  /* Some files give the name again, as a sentence. */
  if (hd_prose_at(words, "{phrase} {end}", &found) && *hd_next_word(found.end) &&
      !hd_prose_find(words, found.end, "{integer}", NULL))
    words = hd_next_word(found.end);
  hd_prose second = hd_next_sentence(words);
  if (!hd_prose_find(words, second, WORDS_ATTACK_ROLL, &found) &&
      !hd_prose_find(words, second, "{integer} to hit", &found))
    return false;
  action->rolls = true;
  action->bonus = found.numbers[0];
  hd_prose start = found.end, end = end_of_targeting(start);
  bool melee = hd_prose_find(words, start, "melee", NULL),
       ranged = hd_prose_find(words, start, "ranged", NULL);
  action->magical = hd_prose_find(words, start, "spell", NULL);
  action->reach = distance(start, end, "reach {integer} [ft]");
  action->range = distance(start, end, "(range|ranged) {integer}");
  if (hd_prose_find(start, end, "(range|ranged) {integer} [ft] {integer} ft", &found) &&
      found.numbers[1] > action->range)
    action->long_range = action->range ? found.numbers[1] : 0;
  if (ranged && !melee && !action->range) action->range = action->reach ? action->reach : 30;
  if (ranged && !melee) action->reach = 0;
  if (!action->reach && (melee || !action->range)) action->reach = ARMS_LENGTH;
  read_advantage(action, start, end);
  hd_prose whom = hd_prose_find(start, end, "ft", NULL);
  if (whom) read_needs(action, whom, end);
  if (whom && hd_prose_find(whom, end, "targets|each", NULL))
    action->unmodelled = "more than one target";
  hd_prose after = end;
  while (*after == '.' || hd_prose_at(after, "hit", NULL)) after = hd_next_word(after);
  hd_read_results(import, action, after, HD_IN_ANY_CASE);
  return true;
}

/* How many foes an area covers when there is no map. This agrees with the ready-made spells. */
static int32_t targets_in_area(const hd_parsed_action *action) {
  int32_t feet = action->area;
  if (!action->shape) return feet >= 60 ? HD_ALL_TARGETS : feet <= 10 ? 2 : feet / 5;
  if (strcmp(action->shape, "cone") != 0) return feet >= 90 ? 3 : 2;
  return feet <= 20 ? 2 : feet / 10;
}

static void read_area(hd_parsed_action *action, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *shape;
    int divisor;
  } areas[] = {ROWS_AREAS};
  int32_t within = distance(at, end, "within {integer} ft");
  bool several = hd_prose_find(at, end, WORDS_SEVERAL_TARGETS, NULL);
  hd_match found;
  if (hd_prose_find(at, end, "{integer} {phrase} each of which can strike", &found) &&
      found.numbers[0] > 0) {
    action->times = found.numbers[0];
    several = false;
  } else if (hd_prose_find(at, end, "up to {integer} targets", &found) && found.numbers[0] > 0) {
    action->targets = found.numbers[0];
    several = false;
  }
  for (size_t i = 0; several && !action->area && i < HD_COUNT_OF(areas); i++) {
    action->area = distance(at, end, areas[i].pattern) / areas[i].divisor;
    action->shape = action->area ? areas[i].shape : NULL;
  }
  if (!several) action->range = within;
  if (!several) return;
  if (!action->area) action->area = within;
  if (!action->shape) action->range = distance(at, end, "point {filler} within {integer} ft");
  if (action->shape && !strcmp(action->shape, "wall"))
    action->range = within ? within : ARMS_LENGTH;
  action->targets = action->area ? targets_in_area(action) : 2;
  /* The engine would give one target to the smallest areas. A reaction has to lose its others. */
  int32_t smallest = !action->shape ? 5 : strcmp(action->shape, "cone") ? 30 : 10;
  action->by_area = action->area > smallest && action->section != HD_SECTION_REACTIONS;
}

/* Its path is taken to be a line through two foes. */
static void read_trampling(hd_parsed_action *action, hd_prose at, hd_prose end) {
  int32_t feet = distance(at, end, "(moves|flies|swims|charges) up to {integer} ft");
  action->tramples = true;
  action->shape = "line";
  action->area = feet ? feet : SHORT_RUN;
  action->range = 0;
  action->targets = 2;
  action->by_area = false;
}

/* A lasting area, a run through its foes, or a leap, which like a charge is made once. */
static bool read_setting(hd_import *import, hd_parsed_action *action, hd_prose at, hd_prose end) {
  if (hd_prose_find(at, end, WORDS_MORE_THAN_A_SETTING, NULL)) return false;
  if (!action->area && hd_prose_find(at, end, WORDS_TRAMPLING, NULL)) {
    read_trampling(action, at, end);
    return true;
  }
  if (hd_prose_find(at, end, WORDS_SINGING, NULL)) {
    hd_keep_fields(import, &action->results[HD_ON_FAILURE].fields,
                   (hd_phrase_fields){NULL, HD_AS_A_DETAIL, "{concentration: yes}"});
    return true;
  }
  if (action->section > HD_SECTION_BONUS_ACTIONS) return false;
  if (action->section == HD_SECTION_BONUS_ACTIONS && hd_prose_find(at, end, WORDS_RUSHING, NULL)) {
    action->suits = "feet moved >= 5";
    return true;
  }
  if (hd_prose_at(at, WORDS_LEAP, NULL)) {
    action->uses = 1;
    action->recharge = 0;
    return true;
  }
  if (!action->area || action->shape) return false;
  action->stays = action->range && hd_prose_find(at, end, "concentration", NULL) &&
                  hd_prose_find(at, end, "enters", NULL);
  if (action->stays) action->duration = WHOLE_FIGHT;
  if (!action->range && hd_prose_find(at, end, WORDS_LASTING_CLOUD, NULL) &&
      !hd_prose_find(at, end, "concentration", NULL))
    action->duration =
        10 * distance(at, end, "(lasts|lasts for|aura {filler} for) {integer} (minute|minutes)");
  return action->duration;
}

/* Limits of size, kind and sight. */
static void read_whom(hd_import *import, hd_parsed_action *action, hd_prose at, hd_prose end) {
  static const char *const limits[][2] = {ROWS_TARGET_KINDS};
  hd_match found;
  for (size_t i = 0; i < HD_COUNT_OF(limits) && !action->suits; i++)
    if (hd_prose_find(at, end, limits[i][0], &found))
      action->suits = hd_filled_in(import, action, limits[i][1], strlen(limits[i][1]), &found);
  if (hd_prose_find(at, end, "can has up to {integer} targets swallowed", &found))
    action->results[HD_ON_FAILURE].room = found.numbers[0];
  action->gaze = hd_prose_find(at, end, WORDS_MEETING_ITS_EYES, NULL) &&
                 !hd_prose_find(at, end, "or hear", NULL);
  action->needs_sight = !action->area && hd_prose_find(at, end, "can see", NULL) &&
                        !hd_prose_find(at, end, "or (hear|sense)", NULL);
}

/* The words before a save say whom it targets. The rest of them are flavour, except for the
 * limits. */
static void read_targeting(hd_import *import, hd_parsed_action *action, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *unmodelled;
    bool unusable;
  } limits[] = {ROWS_TARGETING_LIMITS};
  read_area(action, at, end);
  read_needs(action, at, end);
  if (action->needs && !action->shape && action->targets > 1) {
    action->range = action->area;
    action->area = 0;
    action->by_area = false;
    action->targets = hd_prose_find(at, end, "each target grappled|targets grappled", NULL) ? 2 : 1;
  }
  read_whom(import, action, at, end);
  if (read_setting(import, action, at, end)) return;
  for (size_t i = 0; i < HD_COUNT_OF(limits); i++)
    if (hd_prose_find(at, end, limits[i].pattern, NULL)) {
      action->unmodelled = limits[i].unmodelled;
      action->unusable |= limits[i].unusable;
    }
}

static bool read_save(hd_import *import, hd_parsed_action *action, hd_prose words) {
  hd_match found, late;
  hd_prose old = hd_prose_find(words, NULL, WORDS_OLD_SAVE, &found);
  hd_prose hurt = old ? hd_prose_find(words, old, WORDS_HURT_FIRST, NULL) : NULL;
  if (hurt) {
    read_targeting(import, action, words, hurt);
    hd_read_results(import, action, hurt, HD_ON_FAILURE);
    return true;
  }
  hd_prose new = hd_prose_find(words, old, "{ability} save dc {integer}", &late);
  if (!old && !new) return false;
  if (new) found = late;
  hd_prose end = new ? hd_next_sentence(new) : old;
  action->ability = found.ability;
  action->dc = found.numbers[0];
  read_targeting(import, action, words, end);
  if (old && !new &&hd_prose_at(old, "dc {integer} {ability} or {ability}", NULL) &&
      action->uses != 1)
    action->unmodelled = "the choice of saves";
  if (!new) hd_prose_at(found.end, WORDS_AFTER_A_SAVE, &found);
  hd_read_results(import, action, new ? end : found.end, HD_ON_FAILURE);
  return true;
}

/* Healing and blessings. Whatever leads up to them says whom they are for. */
static bool read_help(hd_import *import, hd_parsed_action *action, hd_prose words) {
  hd_prose at = hd_prose_find(words, NULL, WORDS_HELPING, NULL);
  if (!at || hd_prose_find(words, at, "damage|if|when|casts|use|until", NULL)) return false;
  action->helps = true;
  action->on_allies = hd_prose_find(words, at, "target|targets|ally|allies", NULL);
  action->range = action->on_allies ? distance(words, at, "within {integer} ft") : 0;
  if (action->on_allies && hd_prose_find(words, at, "each|whenever|allies", NULL))
    action->targets = HD_ALL_TARGETS;
  action->results[HD_IN_ANY_CASE].rounds =
      10 * distance(words, at, "for {integer} (minute|minutes)");
  hd_read_results(import, action, at, HD_IN_ANY_CASE);
  return true;
}

static bool read_invisibility(hd_parsed_action *action, hd_prose words) {
  if (!hd_prose_find(words, hd_next_sentence(words), WORDS_TURNING_INVISIBLE, NULL) ||
      hd_prose_find(words, NULL, "target|damage", NULL))
    return false;
  action->helps = true;
  action->results[HD_IN_ANY_CASE] =
      (hd_action_result){.does = HD_RESULT_INVISIBLE, .ends = HD_ENDS_BY_ATTACKING};
  action->once_a_round = hd_prose_find(words, NULL, "cant take this action again", NULL);
  return true;
}

static bool read_growth(hd_parsed_action *action, hd_prose words) {
  hd_match found;
  if (!hd_prose_at(words, WORDS_GROWING, &found) || found.numbers[0] < 1 ||
      !hd_prose_find(words, NULL, WORDS_BENEFITS_OF_GROWING, NULL))
    return false;
  action->helps = true;
  action->results[HD_IN_ANY_CASE] =
      (hd_action_result){.does = HD_RESULT_GROWN, .rounds = 10 * found.numbers[0]};
  if (hd_prose_find(words, NULL, "hp|ac|resistance|reach|disadvantage", NULL))
    action->unmodelled = "some of its effects";
  return true;
}

static bool read_reeling(hd_parsed_action *action, hd_prose words) {
  hd_match found;
  if (!hd_prose_at(words, WORDS_REELING, &found) || *hd_next_word(found.end) ||
      found.numbers[0] < 1 || found.numbers[0] > HD_FARTHEST_SHOVE)
    return false;
  action->results[HD_ON_FAILURE].pushed = -found.numbers[0];
  action->needs = "target is grappled";
  action->targets = HD_ALL_TARGETS;
  return true;
}

/* The engine triggers a reaction only by an attack on the creature itself. */
static void read_trigger(hd_parsed_action *action, hd_prose words) {
  hd_prose end = hd_next_sentence(words);
  if (hd_prose_find(words, end, WORDS_UNMODELLED_TRIGGERS, NULL)) return;
  if (hd_prose_find(words, end, WORDS_MISSED_TRIGGER, NULL))
    action->trigger = "missed";
  else if (hd_prose_find(words, end, WORDS_HURT_TRIGGER, NULL))
    action->trigger = "hurt";
}

/* Whether it is taken not to matter in a fight. */
static bool is_harmless(const hd_parsed_action *action, hd_prose words) {
  return (hd_prose_at(words, WORDS_ACTIONS_OUT_OF_PLAY, NULL) &&
          !hd_prose_find(words, NULL, WORDS_USABLE_OTHERWISE, NULL)) ||
         (action->section == HD_SECTION_ACTIONS &&
          hd_prose_at(words, WORDS_LEAVING_THE_PLANE, NULL)) ||
         (hd_prose_at(words, WORDS_HARMLESS_ACTIONS, NULL) &&
          !hd_prose_find(words, NULL, WORDS_HARMFUL_ACTION_WORDS, NULL));
}

void hd_read_action(hd_import *import, hd_parsed_action *action, hd_prose words) {
  bool reaction = action->section == HD_SECTION_REACTIONS;
  action->words = words;
  action->targets = action->times = 1;
  if (!read_attack(import, action, words)) {
    if (is_harmless(action, words) || (!reaction && read_reeling(action, words))) return;
    hd_prose first = hd_prose_find(words, hd_next_sentence(words),
                                   "make {integer} {filler} (attack|attacks)", NULL);
    if (first ||
        !(hd_read_on_the_held(import, action, words) || hd_read_summons(import, action, words) ||
          read_save(import, action, words) || read_invisibility(action, words) ||
          read_growth(action, words) || read_help(import, action, words)))
      action->refers = words;
  }
  if (reaction) read_trigger(action, words);
  if (reaction && (!action->trigger || action->helps)) action->unusable = true;
  /* Nearly all are immune after one use, unless those who fail can be hurt by it again. */
  if (action->gives_immunity && action->targets > 1 && !action->first.text) {
    action->uses = 1;
    action->recharge = 0;
  } else if (action->gives_immunity && !action->unmodelled && action->uses != 1 && !action->rolls &&
             hd_does_something(action)) {
    /* Its name goes into a `when`. */
    action->skips_immune = action->ability && !strpbrk(action->name, ",;<>=") &&
                           !hd_prose_find(action->title, NULL, "and|or|is|not|has|no", NULL);
    if (!action->skips_immune) action->unmodelled = "immunity after a save";
  }
}
