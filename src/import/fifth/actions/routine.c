/* Chooses among the options: one routine for melee, and one for missiles. */
#include "import/fifth/actions/multiattack.h"
#include "import/fifth/actions/phrases.h"
#include "import/phrases.h"

#include <string.h>

hd_prose hd_part_of_prose(hd_import *import, hd_prose at, hd_prose end) {
  bool closed = end == at || end[-2] == '.';
  const char *copy = hd_sprintf(import, " . %.*s%s", (int)(end - at), at, closed ? "" : ". ");
  return *copy ? copy + strlen(" . ") : hd_prose_of(import, "", 0);
}

int hd_best_action(const hd_parsed_actions *actions, uint64_t choices) {
  int best = -1;
  double most = -1;
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *action = &actions->all[i];
    if (!(choices & hd_action_bit(i))) continue;
    double worth = hd_action_worth(action, actions->routine_worth) * (action->targets > 1 ? 2 : 1);
    if (worth > most) best = i;
    if (worth > most) most = worth;
  }
  return best;
}

/* An option as the creature would follow it. */
typedef struct {
  int times[HD_MOST_PARSED_ACTIONS];
  double worth;     /* -1 if it cannot be followed */
  int stated, made; /* attacks */
  bool uncertain;
} routine;

/* The actions that can fill a slot. A melee routine takes a missile only if it has no other choice,
 * and an attack with a requirement, such as a grappled target, comes last. */
static uint64_t choices_of(const hd_parsed_actions *actions, const hd_attack_slot *slot,
                           bool melee) {
  uint64_t plain = slot->choices & hd_plain_attacks(actions, true, true);
  uint64_t fit = plain & hd_plain_attacks(actions, melee, !melee);
  if (!melee && (slot->melee || (plain && !fit))) return 0;
  return fit ? fit : plain ? plain : slot->choices;
}

static routine routine_of(const hd_multiattack *r, int option, bool melee) {
  const hd_parsed_actions *actions = r->actions;
  routine way = {0};
  int total = 0, listed = 0;
  uint64_t used = 0;
  for (const hd_attack_slot *each = r->slots; each < r->slots + r->count; each++) {
    if (each->option != option) continue;
    uint64_t left = choices_of(actions, each, melee);
    if (!left && !melee) return (routine){.worth = -1};
    int best = hd_best_action(actions, left);
    bool attack = each->counted || (best >= 0 && actions->all[best].rolls);
    way.uncertain |= each->uncertain;
    way.stated += attack ? each->times : 0;
    listed += each->total ? each->times : 0;
    if (each->total) total = each->total;
    for (int n = 0; n < each->times && left; n++) {
      int index = hd_best_action(actions, left);
      way.times[index]++;
      way.made += attack && hd_does_something(&actions->all[index]);
      used |= hd_action_bit(index);
      if (hd_plain_attacks(actions, true, true) & hd_action_bit(index))
        way.worth += hd_action_worth(&actions->all[index], 0);
      if (each->distinct || r->once & hd_action_bit(index)) left &= ~hd_action_bit(index);
    }
  }
  if (total > listed) way.stated += total - listed;
  if (!(used & hd_plain_attacks(actions, melee, !melee))) way.worth = -1;
  return way;
}

/* An uncertain option is taken only if there is no other. */
static routine best_routine(const hd_multiattack *r, bool melee) {
  routine best = {.worth = -1};
  for (const hd_attack_slot *each = r->slots; each < r->slots + r->count; each++) {
    routine way = routine_of(r, each->option, melee);
    if (way.worth >= 0 &&
        (best.worth < 0 ||
         (way.uncertain == best.uncertain ? way.worth > best.worth : best.uncertain)))
      best = way;
  }
  return best;
}

/* The actions that are named from here to `end`. */
static uint64_t names_in(const hd_parsed_actions *actions, hd_prose at, hd_prose end) {
  uint64_t names = 0;
  while (at < end && *at != '.') {
    int index = hd_take_action_name(actions, &at);
    names |= index < 0 ? 0 : hd_action_bit(index);
    if (index < 0) at = hd_next_word(at);
  }
  return names;
}

int hd_weakest_action(const hd_parsed_actions *actions, const int *times, uint64_t among) {
  int weakest = -1;
  for (int i = 0; i < actions->count; i++)
    if (times[i] && among & hd_action_bit(i) &&
        (weakest < 0 ||
         hd_action_worth(&actions->all[i], 0) < hd_action_worth(&actions->all[weakest], 0)))
      weakest = i;
  return weakest;
}

static int length_of(const int *times) {
  int length = 0;
  for (int i = 0; i < HD_MOST_PARSED_ACTIONS; i++) length += times[i];
  return length ? length : 1;
}

/* An attack is swapped in if it is better. Any other action is left to be rated as an action. */
static void read_replacement(hd_multiattack *r, hd_prose at, hd_prose pivot) {
  hd_parsed_actions *actions = r->actions;
  hd_prose end = hd_next_sentence(at), with = hd_prose_find(pivot, end, "with|by", NULL);
  hd_prose in = at, in_end = pivot, out = pivot, out_end = end, turn = NULL;
  if (hd_prose_at(pivot, "in|instead", NULL)) {
    /* "In place of its bite, it can use Spit." */
    if (pivot == at && (turn = hd_prose_find(pivot, end, "can|may|make|use", NULL))) {
      in = out_end = turn;
      in_end = end;
    }
  } else if (hd_prose_at(pivot, "substitute", NULL) &&
             (turn = hd_prose_find(pivot, end, "for", NULL))) {
    in_end = out = turn;
  } else if (with) {
    out = at;
    in = out_end = with;
    in_end = end;
  }
  uint64_t incoming = names_in(actions, in, in_end), outgoing = names_in(actions, out, out_end);
  hd_match found;
  int times = hd_prose_find(out, out_end, "{integer}", &found) ? found.numbers[0] : 1;
  if (hd_prose_find(out, out_end, "both", NULL)) times = 2;
  if (hd_prose_find(at, end, "spellcasting|cast|casting|spell|cantrip", NULL)) {
    actions->casting = at;
    actions->casting_replaces = times < 1 ? 1 : times;
  } else if (!incoming) {
    r->unmodelled = "what may replace an attack";
  }
  int repeats = hd_prose_find(at, end, "any|each", NULL) ? HD_MOST_PARSED_ATTACKS : 1;
  for (int i = 0; i < actions->count && times > 0; i++) {
    hd_parsed_action *action = &actions->all[i];
    if (!(incoming & hd_action_bit(i))) continue;
    if (!(hd_plain_attacks(actions, true, true) & hd_action_bit(i))) {
      actions->replaces[i] = times;
      action->borrowed = action->rolls;
    }
    actions->replaceable[i] = outgoing ? outgoing : ~(uint64_t)0;
    if (repeats > 1 && actions->missile[i] == 1 && !action->reach)
      actions->missile[i] = length_of(actions->melee);
    for (int n = 0; n < repeats && hd_plain_attacks(actions, true, false) & hd_action_bit(i); n++) {
      int weakest = hd_weakest_action(actions, actions->melee, actions->replaceable[i]);
      if (weakest < 0 || actions->melee[weakest] < times ||
          hd_action_worth(action, 0) <= times * hd_action_worth(&actions->all[weakest], 0))
        break;
      actions->melee[weakest] -= times;
      actions->melee[i]++;
    }
  }
}

static void add_best_missile(hd_parsed_actions *actions) {
  uint64_t fit = hd_plain_attacks(actions, false, true),
           bows = fit & ~hd_plain_attacks(actions, true, false);
  int best = hd_best_action(actions, fit), bow = hd_best_action(actions, bows);
  /* It does not throw its melee weapon if it has another missile. */
  if (bow >= 0 && actions->melee[best]) best = bow;
  if (best >= 0) actions->missile[best] = 1;
}

/* An attack of the Multiattack that has a requirement, such as a grappled target, replaces another
 * when it can. */
static void allow_replacements(hd_multiattack *r) {
  hd_parsed_actions *actions = r->actions;
  uint64_t offered = 0;
  for (int i = 0; i < r->count; i++) offered |= r->slots[i].choices;
  for (int i = 0; i < actions->count; i++) {
    hd_parsed_action *action = &actions->all[i];
    if (!(offered & hd_action_bit(i)) || !action->needs || !action->rolls || actions->beside[i])
      continue;
    action->borrowed = true;
    actions->replaces[i] = 1;
    actions->replaceable[i] = ~(uint64_t)0;
  }
}

/* Where the Multiattack is all missiles, a single attack in melee must be better to be chosen. */
static void choose_routines(hd_parsed_actions *actions, const routine *melee,
                            const routine *missile) {
  memcpy(actions->melee, melee->times, sizeof actions->melee);
  memcpy(actions->missile, missile->times, sizeof actions->missile);
  int single = hd_best_action(actions, hd_plain_attacks(actions, true, false));
  if (melee->worth < 0 && single >= 0 && hd_action_worth(&actions->all[single], 0) > missile->worth)
    actions->melee[single] = 1;
  if (missile->worth >= 0) return;
  bool mixed = false;
  for (int i = 0; i < actions->count; i++)
    mixed |= actions->melee[i] && actions->all[i].rolls && !actions->all[i].reach;
  if (mixed)
    memcpy(actions->missile, actions->melee, sizeof actions->missile);
  else
    add_best_missile(actions);
}

/* Whatever is not a plain attack becomes an action beside the routine. */
static void separate_other_actions(hd_multiattack *r) {
  hd_parsed_actions *actions = r->actions;
  for (int i = 0; i < actions->count; i++) {
    if (hd_plain_attacks(actions, true, true) & hd_action_bit(i)) continue;
    actions->beside[i] = actions->melee[i] ? actions->melee[i] : actions->missile[i];
    actions->melee[i] = actions->missile[i] = 0;
  }
  allow_replacements(r);
  /* "or uses Holy Burst twice" */
  for (const hd_attack_slot *each = r->slots; each < r->slots + r->count; each++) {
    int index = hd_best_action(actions, each->choices);
    if (index >= 0 && !actions->all[index].rolls && !actions->beside[index] && each->times > 1)
      actions->all[index].times = each->times;
  }
}

/* An unmodelled entry that starts with "Multiattack" warns that the creature may make too few
 * attacks. */
static void note_shortfall(const hd_multiattack *r, const routine *way) {
  hd_import *import = r->actions->import;
  json_t *stats = r->actions->stats;
  if (way->made < way->stated)
    hd_note_unmodelled(import, stats, "Multiattack: %d of its %d attacks", way->stated - way->made,
                       way->stated);
  else if (r->unmodelled || way->uncertain)
    hd_note_unmodelled(import, stats, "Multiattack: %s",
                       r->unmodelled ? r->unmodelled : "an attack that it names but lacks");
}

/* "Makes two attacks and casts a spell" gives up the attacks that its best routine has over those.
 */
static void read_casting(const hd_multiattack *r, hd_prose multiattack) {
  hd_parsed_actions *actions = r->actions;
  routine way = routine_of(r, r->casting_option, true);
  int lost = length_of(actions->melee) - length_of(way.times);
  if (!way.made) return; /* it casts in place of them all, as it may with any action */
  actions->casting = hd_prose_find(multiattack, NULL, WORDS_CASTING, NULL);
  actions->casting_replaces = lost > 0 ? lost : 0;
  actions->casts_or_acts = hd_prose_find(multiattack, NULL, "or spellcasting", NULL);
}

/* Returns the text without the clause by which a bonus action adds an attack, if it has one. */
static hd_prose take_hastening(hd_parsed_actions *actions, hd_prose text) {
  hd_match found, usual;
  if (!hd_prose_find(text, NULL, WORDS_MORE_AFTER_A_BONUS_ACTION, &found) ||
      *hd_next_word(found.end) || !hd_prose_find(text, found.start, "{integer}", &usual) ||
      found.numbers[0] != usual.numbers[0] + 1)
    return text;
  hd_prose name = hd_next_word(hd_prose_find(found.start, NULL, "used", NULL));
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    if (each->section == HD_SECTION_BONUS_ACTIONS &&
        !strncmp(name, each->title, strcspn(each->title, "."))) {
      actions->hastening = each;
      return hd_part_of_prose(actions->import, text, found.start);
    }
  return text;
}

/* "Uses Charm or Kiss", where Charm only casts a spell, becomes "uses Kiss or Spellcasting". */
static hd_prose with_spells_last(hd_parsed_actions *actions, hd_prose text) {
  hd_import *import = actions->import;
  for (const hd_feature *each = actions->block->features[HD_SECTION_ACTIONS]; each;
       each = each->next) {
    if (!hd_is_spellcasting(each)) continue;
    hd_prose title = hd_prose_of(import, each->name, strcspn(each->name, "("));
    const char *choice = hd_sprintf(import, "use %.*sor ", (int)strcspn(title, "."), title);
    hd_prose at = *choice ? strstr(text, choice) : NULL;
    if (!at || (at > text && at[-1] != ' ')) continue;
    hd_prose other = at + strlen(choice), end = hd_sentence_end(other);
    const char *turned = hd_sprintf(import, "%.*suse %.*sor spellcasting %s", (int)(at - text),
                                    text, (int)(end - other), other, end);
    if (*turned) return hd_part_of_prose(import, turned, turned + strlen(turned));
  }
  return text;
}

void hd_find_routines(hd_parsed_actions *actions, hd_prose multiattack) {
  hd_multiattack r = {actions};
  if (multiattack) multiattack = with_spells_last(actions, take_hastening(actions, multiattack));
  if (multiattack) hd_read_multiattack(&r, multiattack);
  routine melee = best_routine(&r, true), missile = best_routine(&r, false);
  if (multiattack && melee.worth < 0 && missile.worth < 0) r.unmodelled = "all of it";
  if (r.rolled && melee.worth >= 0 && r.count == 1 && missile.worth < 0)
    actions->half_more = hd_prose_mean(r.rolled) > r.slots->times;
  else if (r.rolled)
    r.unmodelled = hd_sprintf(actions->import, "%s attacks, taken as their average", r.rolled);
  choose_routines(actions, &melee, &missile);
  separate_other_actions(&r);
  if (r.casts) read_casting(&r, multiattack);
  for (hd_prose at = multiattack, clause, pivot; at && *at; at = hd_next_sentence(at))
    if ((pivot = hd_replacement_in(at, &clause))) read_replacement(&r, clause, pivot);
  note_shortfall(&r, melee.worth >= 0 ? &melee : &missile);
}

/* An action that makes an attack, and goes on to say what else a hit does. */
static const hd_parsed_action *extend(hd_parsed_actions *actions, hd_parsed_action *action,
                                      const hd_parsed_action *attack, hd_prose at) {
  action->rolls = action->borrowed = true;
  action->bonus = attack->bonus;
  action->reach = attack->reach;
  action->range = attack->range;
  action->first = attack->first;
  action->results[HD_IN_ANY_CASE].damage = attack->results[HD_IN_ANY_CASE].damage;
  if (hd_prose_find(action->refers, at, "grappling", NULL)) action->needs = "target is grappled";
  hd_read_results(actions->import, action, at, HD_IN_ANY_CASE);
  return action;
}

const hd_parsed_action *hd_action_referred_to(hd_parsed_actions *actions, hd_parsed_action *action,
                                              int *times) {
  hd_multiattack r = {actions};
  hd_match found;
  hd_prose at = action->refers;
  if (action->trigger && hd_prose_at(at, "trigger", NULL)) at = hd_next_sentence(at);
  hd_prose verb = hd_prose_find(at, NULL, WORDS_USING_AN_ACTION, NULL);
  if (!verb || hd_prose_find(at, verb, WORDS_ORDERING_OTHERS, NULL) ||
      (!action->trigger && hd_prose_find(at, verb, "if|when|after dealing|damage", NULL)))
    return NULL;
  hd_read_attack_list(&r, verb, NULL);
  uint64_t choices = 0;
  for (int i = 0; i < r.count; i++) choices |= r.slots[i].uncertain ? 0 : r.slots[i].choices;
  int best = hd_best_action(actions, choices);
  if (best < 0 || !hd_does_something(&actions->all[best])) return NULL;
  for (int i = 0; i < r.count; i++)
    if (r.slots[i].choices & hd_action_bit(best)) *times = r.slots[i].times;
  at = hd_next_sentence(verb);
  action->once_a_round =
      hd_prose_at(at, "{phrase} cant take this action again {filler} {end}", &found);
  if (action->once_a_round) at = hd_next_word(found.end);
  const hd_parsed_action *used = &actions->all[best];
  if (used->rolls && hd_prose_at(at, "if attack hits", NULL))
    return extend(actions, action, used, at);
  if (*at || r.rolled || r.casts || (r.unmodelled && !action->trigger) || r.count > r.option + 1)
    action->unmodelled = hd_topic_of(verb);
  return action->unmodelled && action->section == HD_SECTION_ACTIONS ? NULL : used;
}
