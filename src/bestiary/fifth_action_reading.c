/* What kind of deed a feature is, and whom it is aimed at. */
#include "bestiary/fifth_action_phrases.h"

#include <string.h>

enum { ARMS_LENGTH = 5 };

static int32_t distance(hd_prose at, hd_prose end, const char *pattern) {
  hd_found found;
  return hd_prose_find(at, end, pattern, &found) && found.numbers[0] > 0 ? found.numbers[0] : 0;
}

/* What must be true of the target. One that may also be willing is taken not to be. */
static void read_needs(hd_deed *deed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *test;
  } needs[] = {
      {"not|isnt|arent|hasnt|no|non|other_than target|already|currently|is_being|being|yet? "
       "grappled|grappling|prone|charmed|frightened|restrained|incapacitated",
       NULL},
      {"grappled * incapacitated",
       "target is grappled or target is incapacitated or target is restrained"},
      {"charmed or grappled", "target is charmed or target is grappled"},
      {"grappled|grappling", "target is grappled"},
      {"prone", "target is prone"},
      {"charmed", "target is charmed"},
      {"frightened", "target is frightened"},
      {"restrained", "target is restrained"},
      {"incapacitated target", "target is incapacitated"},
  };
  for (size_t i = 0; i < HD_COUNT_OF(needs); i++)
    if (hd_prose_find(at, end, needs[i].pattern, NULL)) {
      deed->needs = needs[i].test;
      return;
    }
}

static void read_advantage(hd_deed *deed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *test;
  } causes[] = {{"if target is grappled", "target is grappled"},
                {"if target doesnt has all its hp", "target hp < 100%"},
                {"during first round", "round = 1"}};
  if (!hd_prose_find(at, end, "with advantage", NULL)) return;
  for (size_t i = 0; i < HD_COUNT_OF(causes); i++)
    if (hd_prose_find(at, end, causes[i].pattern, NULL)) deed->advantage_when = causes[i].test;
  if (!deed->advantage_when) deed->gap = "its advantage";
}

/* It fastens on, and drinks in place of attacking until it has had its fill. */
static void read_attaching(hd_deed *deed, hd_prose at) {
  static const char *const sentences[] = {
      "attaches to target .",
      "while attached ~ doesnt attack .",
      "instead at start of each of ~ turns target loses $ hp * .",
      "~ can detach itself * .",
      "it does so after it drains # hp * .",
      "* can use its action to detach ~ .",
  };
  hd_found found[HD_COUNT_OF(sentences)];
  at = hd_prose_find(at, hd_next_sentence(at), "attaches", NULL);
  for (size_t i = 0; at && i < HD_COUNT_OF(sentences); i++)
    at = hd_prose_at(at, sentences[i], &found[i]) ? hd_next_sentence(at) : NULL;
  if (!at || *at || hd_prose_mean(found[2].amount) < 1 || found[4].numbers[0] < 1) return;
  deed->drains = found[2].amount;
  deed->lingers = 1 + (int32_t)((found[4].numbers[0] - 1) / hd_prose_mean(deed->drains));
  deed->gap = NULL;
}

/* Where an attack's reach and targets end. Full stops may stand for its commas. */
static hd_prose end_of_aim(hd_prose at) {
  for (; *at && !hd_prose_at(at, "$ &? damage", NULL); at++) {
    if (!strcmp(*at, "hit") && strcmp(at[-1], "to") != 0) break;
    if (**at == '.' && !hd_prose_at(at + 1, "reach|range|ft|1_target", NULL)) break;
  }
  return at;
}

/* attack = kind bonus [reach] [range] [whom] ["hit"] results */
static bool read_attack(hd_harvest *h, hd_deed *deed, hd_prose words) {
  hd_found found;
  /* Some files give the name again, as a sentence. */
  if (hd_prose_at(words, "~ .", &found) && found.end[1] &&
      !hd_prose_find(words, found.end, "#", NULL))
    words = found.end + 1;
  hd_prose second = hd_next_sentence(words);
  if (!hd_prose_find(words, second, "melee|ranged|weapon|spell attack roll? # to_hit?", &found) &&
      !hd_prose_find(words, second, "# to hit", &found))
    return false;
  deed->rolls = true;
  deed->bonus = found.numbers[0];
  hd_prose start = found.end, end = end_of_aim(start);
  bool melee = hd_prose_find(words, start, "melee", NULL),
       ranged = hd_prose_find(words, start, "ranged", NULL);
  deed->magical = hd_prose_find(words, start, "spell", NULL);
  deed->reach = distance(start, end, "reach # ft?");
  deed->range = distance(start, end, "range|ranged #");
  if (hd_prose_find(start, end, "range|ranged # ft? # ft", &found) &&
      found.numbers[1] > deed->range)
    deed->long_range = deed->range ? found.numbers[1] : 0;
  if (ranged && !melee && !deed->range) deed->range = deed->reach ? deed->reach : 30;
  if (ranged && !melee) deed->reach = 0;
  if (!deed->reach && (melee || !deed->range)) deed->reach = ARMS_LENGTH;
  read_advantage(deed, start, end);
  hd_prose whom = hd_prose_find(start, end, "ft", NULL);
  if (whom) read_needs(deed, whom, end);
  if (whom && hd_prose_find(whom, end, "targets|each", NULL)) deed->gap = "more than one target";
  hd_prose after = end;
  while (*after && (**after == '.' || !strcmp(*after, "hit"))) after++;
  hd_deed_read_clauses(h, deed, after, HD_ANYWAY);
  if (deed->gap && hd_prose_at(after, "$ & damage and ~ attaches", NULL))
    read_attaching(deed, after);
  return true;
}

/* How many of a party an area catches where there is no map, in step with the ready-made spells. */
static int32_t caught_by(const hd_deed *deed) {
  int32_t feet = deed->area;
  if (!deed->shape) return feet >= 60 ? HD_DEED_EVERYONE : feet <= 10 ? 2 : feet / 5;
  if (!strcmp(deed->shape, "line")) return feet >= 90 ? 3 : 2;
  return feet <= 20 ? 2 : feet / 10;
}

static void read_area(hd_deed *deed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *shape;
    int divisor;
  } areas[] = {
      {"# ft cone", "cone", 1},
      {"# ft long * line", "line", 1},
      {"# ft line", "line", 1},
      {"line * # ft long", "line", 1},
      {"# ft radius|emanation", NULL, 1},
      {"# ft cube|square", NULL, 2},
      {"each|every|targets * within # ft", NULL, 1},
  };
  int32_t within = distance(at, end, "within # ft");
  bool several = hd_prose_find(at, end, "each|every|any_target|targets_within|1_or_more", NULL);
  hd_found found;
  if (hd_prose_find(at, end, "# ~ each of which can strike", &found) && found.numbers[0] > 0) {
    deed->times = found.numbers[0];
    several = false;
  } else if (hd_prose_find(at, end, "up to # targets", &found) && found.numbers[0] > 0) {
    deed->targets = found.numbers[0];
    several = false;
  }
  for (size_t i = 0; several && !deed->area && i < HD_COUNT_OF(areas); i++) {
    deed->area = distance(at, end, areas[i].pattern) / areas[i].divisor;
    deed->shape = deed->area ? areas[i].shape : NULL;
  }
  if (!several) deed->range = within;
  if (!several) return;
  if (!deed->area) deed->area = within;
  if (!deed->shape) deed->range = distance(at, end, "point * within # ft");
  deed->targets = deed->area ? caught_by(deed) : 2;
}

/* A cloud about itself that lasts, or a leap, which has its run-up once as a charge does. */
static bool read_setting(hd_deed *deed, hd_prose at, hd_prose end) {
  if (deed->section != HD_SHEET_ACTIONS ||
      hd_prose_find(at, end, "damage|concentration|advantage|disadvantage|heavily", NULL))
    return false;
  if (hd_prose_at(at, "if ~ jumps at least # ft as part of its movement", NULL)) {
    deed->uses = 1;
    deed->recharge = 0;
    return true;
  }
  if (deed->area && !deed->range && !deed->shape &&
      hd_prose_find(at, end, "that starts its turn in that|this? area", NULL))
    deed->lingers = 10 * distance(at, end, "lasts for # minute|minutes");
  return deed->lingers;
}

/* The words before a save say whom it is for. The rest of them are colour, unless they are these.
 */
static void read_aim(hd_deed *deed, hd_prose at, hd_prose end) {
  static const struct {
    const char *pattern, *gap;
    bool unusable;
  } snags[] = {
      {"underwater|0_hp|metal|wall|whirlwind|sleeping", "", true},
      {"starts|ends its turn", "the lasting area", true},
      {"whenever|enters|lasts|concentration", "its lasting effect", false},
      {"if ~ jumps|moves|moved", "the run-up", true},
      {"damage|regain|advantage|disadvantage|attack|hp|invisible", "some of its effects", false},
  };
  read_area(deed, at, end);
  read_needs(deed, at, end);
  if (deed->needs && !deed->shape && deed->targets > 1) {
    deed->range = deed->area;
    deed->area = 0;
    deed->targets = hd_prose_find(at, end, "each_target_grappled|targets_grappled", NULL) ? 2 : 1;
  }
  if (read_setting(deed, at, end)) return;
  for (size_t i = 0; i < HD_COUNT_OF(snags); i++)
    if (hd_prose_find(at, end, snags[i].pattern, NULL)) {
      deed->gap = snags[i].gap;
      deed->unusable |= snags[i].unusable;
    }
}

static bool read_save(hd_harvest *h, hd_deed *deed, hd_prose words) {
  hd_found found, late;
  hd_prose old = hd_prose_find(words, NULL, "dc # % or_dexterity|or_strength? save", &found);
  hd_prose new = hd_prose_find(words, old, "% save dc #", &late);
  if (!old && !new) return false;
  if (new) found = late;
  hd_prose end = new ? hd_next_sentence(new) : old;
  deed->ability = found.ability;
  deed->dc = found.numbers[0];
  read_aim(deed, words, end);
  if (!new &&hd_prose_at(old + 3, "or", NULL) && deed->uses != 1) deed->gap = "the choice of saves";
  if (!new)
    hd_prose_at(found.end, "against_this_magic|against_poison|against_disease|target_choice? or?",
                &found);
  hd_deed_read_clauses(h, deed, new ? end : found.end, HD_ON_FAILURE);
  /* The save is made in the creature's turn, so the effect must outlast the start of the foe's. */
  hd_deed_result *failure = &deed->results[HD_ON_FAILURE];
  if (deed->lingers && failure->ends & HD_ENDS_AT_ITS_TURN) {
    failure->ends &= ~(uint32_t)HD_ENDS_AT_ITS_TURN;
    failure->rounds = 1;
  }
  return true;
}

/* Healing and blessings. Whatever leads up to them says whom they are for. */
static bool read_help(hd_harvest *h, hd_deed *deed, hd_prose words) {
  hd_prose at = hd_prose_find(words, NULL, "regain|gains|can_add $", NULL);
  if (!at || hd_prose_find(words, at, "damage|if|when|casts|use|until", NULL)) return false;
  deed->helps = true;
  deed->on_allies = hd_prose_find(words, at, "target|targets|ally|allies", NULL);
  deed->range = deed->on_allies ? distance(words, at, "within # ft") : 0;
  if (deed->on_allies && hd_prose_find(words, at, "each|whenever|allies", NULL))
    deed->targets = HD_DEED_EVERYONE;
  deed->results[HD_ANYWAY].rounds = 10 * distance(words, at, "for # minute|minutes");
  hd_deed_read_clauses(h, deed, at, HD_ANYWAY);
  return true;
}

static bool read_invisibility(hd_deed *deed, hd_prose words) {
  if (!hd_prose_find(words, hd_next_sentence(words), "invisible_until|casts_invisibility_on_itself",
                     NULL) ||
      hd_prose_find(words, NULL, "target|damage", NULL))
    return false;
  deed->helps = true;
  deed->results[HD_ANYWAY] =
      (hd_deed_result){.does = HD_DEED_INVISIBLE, .ends = HD_ENDS_BY_ATTACKING};
  deed->once_a_round = hd_prose_find(words, NULL, "cant take this action again", NULL);
  return true;
}

static bool read_growth(hd_deed *deed, hd_prose words) {
  hd_found found;
  if (!hd_prose_at(words, "for # minute|minutes ~ increases in size", &found) ||
      found.numbers[0] < 1 ||
      !hd_prose_find(words, NULL, "doubles its damage dice * strength save with advantage .", NULL))
    return false;
  deed->helps = true;
  deed->results[HD_ANYWAY] =
      (hd_deed_result){.does = HD_DEED_GROWN, .rounds = 10 * found.numbers[0]};
  if (hd_prose_find(words, NULL, "hp|ac|resistance|reach|disadvantage", NULL))
    deed->gap = "some of its effects";
  return true;
}

static bool read_reeling(hd_deed *deed, hd_prose words) {
  hd_found found;
  if (!hd_prose_at(words,
                   "~ pulls each target grappled by it up_to? # ft straight? toward it|itself .",
                   &found) ||
      found.end[1] || found.numbers[0] < 1 || found.numbers[0] > HD_DEED_FARTHEST_SHOVE)
    return false;
  deed->results[HD_ON_FAILURE].pushed = -found.numbers[0];
  deed->needs = "target is grappled";
  deed->targets = HD_DEED_EVERYONE;
  return true;
}

static bool read_parry(hd_deed *deed, hd_prose words) {
  hd_found found;
  if (!hd_prose_find(words, NULL, "adds # to its ac against * attack", &found)) return false;
  deed->helps = true;
  deed->trigger = "hit";
  deed->results[HD_ANYWAY] =
      (hd_deed_result){.ac = found.numbers[0], .ends = HD_ENDS_WHEN_ATTACKED};
  if (hd_prose_find(found.end, NULL, "make|damage|each|save", NULL)) deed->gap = "what follows it";
  return true;
}

/* Only a blow against itself can set a reaction off. */
static void read_trigger(hd_deed *deed, hd_prose words) {
  hd_prose end = hd_next_sentence(words);
  if (hd_prose_find(words, end, "ally|another|wearer|ranged", NULL)) return;
  if (hd_prose_find(words, end, "misses|is_missed", NULL))
    deed->trigger = "missed";
  else if (hd_prose_find(words, end, "is_hit|hits|take_damage|is_damaged", NULL))
    deed->trigger = "hurt";
}

void hd_deed_read(hd_harvest *h, hd_deed *deed, hd_prose words) {
  bool reaction = deed->section == HD_SHEET_REACTIONS;
  deed->words = words;
  deed->targets = deed->times = 1;
  if (!read_attack(h, deed, words)) {
    if (hd_deed_is_idle(deed, words) || (!reaction && read_reeling(deed, words)) ||
        (reaction && read_parry(deed, words)))
      return;
    hd_prose first = hd_prose_find(words, hd_next_sentence(words), "make # * attack|attacks", NULL);
    if (first || !(read_save(h, deed, words) || read_invisibility(deed, words) ||
                   read_growth(deed, words) || read_help(h, deed, words)))
      deed->refers = words;
  }
  if (reaction) read_trigger(deed, words);
  if (reaction && (!deed->trigger || deed->helps)) deed->unusable = true;
  if (deed->immunises && deed->targets > 1) {
    deed->uses = 1;
    deed->recharge = 0;
  } else if (deed->immunises && !deed->gap && !deed->uses && hd_deed_does_something(deed)) {
    /* Its name goes into a `when`. */
    deed->inures = deed->ability && !deed->rolls && !strpbrk(deed->name, ",;<>=") &&
                   !hd_prose_find(deed->title, NULL, "and|or|is|not|has|no", NULL);
    if (!deed->inures) deed->gap = "immunity after a save";
  }
}
