/* Writes each action with its timing, its limits and how it fits into the routine. Whether it is
 * worth taking is for the creature to weigh in each fight. */
#include "import/fifth/actions/clauses.h"

#include <string.h>

typedef struct {
  hd_parsed_action *action;
  const hd_parsed_action *does; /* itself, or the action that it refers to */
  int times;
  json_t *record; /* once it is written */
} candidate;

static void require(hd_import *import, json_t *action, const char *test) {
  if (test) hd_append(import, action, "when", json_string(test));
}

static bool is_limited(const hd_parsed_action *action) { return action->uses || action->recharge; }

bool hd_make_room_in_routine(hd_parsed_actions *actions, uint64_t among, int replaced) {
  int weakest = hd_weakest_action(actions, actions->melee, among), room = 0;
  const int *times = weakest < 0 ? actions->missile : actions->melee;
  weakest = hd_weakest_action(actions, times, among);
  for (int i = 0; i < actions->count; i++) room += among & hd_action_bit(i) ? times[i] : 0;
  if (weakest < 0 || room < replaced) return false;
  hd_put_attack_first(actions->import, actions->stats, actions->all[weakest].name);
  return true;
}

json_t *hd_attack_given_up(hd_import *import, int number) {
  return json_pack("{s:s,s:s,s:s,s:[{s:s,s:b,s:s}]}", "name",
                   hd_sprintf(import, "giving up attack %d", number), "on", "self", "until",
                   "source's turn starts", "rules", "trigger", "attacks", "cancel", true, "cures",
                   "this");
}

static bool replace_attacks(hd_parsed_actions *actions, json_t *record, int place) {
  hd_import *import = actions->import;
  int replaced = actions->replaces[place], length = 0;
  if (!hd_make_room_in_routine(actions, actions->replaceable[place], replaced)) return false;
  for (int i = 0; i < actions->count; i++) length += actions->melee[i];
  if (replaced == length) return true;
  hd_set_text(import, record, "takes", "attack");
  for (int n = 2; n <= replaced; n++)
    hd_append(import, record, "effect", hd_attack_given_up(import, n));
  return true;
}

/* Whether an action that goes with the routine is one to take before it, such as a roar. */
static bool prepares_attacks(const hd_parsed_actions *actions, const json_t *record, int place) {
  const hd_parsed_action *action = &actions->all[place];
  return !action->rolls && !action->needs && !action->helps && actions->beside[place] == 1 &&
         !json_object_get(record, "damage") && json_object_get(record, "save");
}

/* Whether it can have the routine follow it. Only one action can, and then no attack of that
 * routine can be replaced. */
static bool leads_the_routine(const hd_parsed_actions *actions, const json_t *record, int place) {
  if (!prepares_attacks(actions, record, place) || !json_object_get(actions->stats, "attacks") ||
      actions->casting_replaces || actions->casts_or_acts)
    return false;
  for (int i = 0; i < actions->count; i++)
    if (actions->replaces[i] && actions->all[i].needs && !actions->all[i].rolls) return false;
  const json_t *written = json_object_get(actions->stats, "actions");
  for (size_t i = 0; i < json_array_size(written); i++)
    if (json_object_get(json_array_get(written, i), "routine")) return false;
  return true;
}

/* Whether its action is always its Multiattack, so that what goes with that need not wait. */
static bool has_no_other_action(const hd_parsed_actions *actions) {
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *each = &actions->all[i];
    if (each->section == HD_SECTION_ACTIONS && hd_does_something(each) && each->cost == 1 &&
        !actions->beside[i] && !actions->replaces[i] &&
        !(hd_plain_attacks(actions, true, true) & hd_action_bit(i)))
      return false;
  }
  return true;
}

static void schedule_beside(hd_parsed_actions *actions, json_t *record, int place) {
  hd_import *import = actions->import;
  if (leads_the_routine(actions, record, place)) {
    hd_set(import, record, "routine", json_true());
    return;
  }
  /* Where it has the choice of this or a spell, both take its bonus action. */
  hd_set_text(import, record, "takes", actions->casts_or_acts ? "bonus" : "free");
  if (actions->beside[place] > 1) hd_set_number(import, record, "count", actions->beside[place]);
  if (!prepares_attacks(actions, record, place) || !actions->casting_replaces ||
      !has_no_other_action(actions))
    require(import, record, "attacked");
}

/* Says when an action is taken in the creature's own turn. False if it never can be. */
static bool schedule_action(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  const hd_parsed_action *action = o->action;
  int place = (int)(action - actions->all);
  if (actions->beside[place]) {
    schedule_beside(actions, record, place);
    return true;
  }
  if (action->helps) return true;
  if (actions->replaces[place] && (!action->rolls || action->borrowed))
    return replace_attacks(actions, record, place);
  return true;
}

static void schedule_other(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  static const char *const takes[] = {[HD_SECTION_BONUS_ACTIONS] = "bonus",
                                      [HD_SECTION_REACTIONS] = "reaction",
                                      [HD_SECTION_LEGENDARY_ACTIONS] = "legendary",
                                      [HD_SECTION_LAIR_ACTIONS] = "lair"};
  hd_import *import = actions->import;
  const hd_parsed_action *action = o->action;
  assert(takes[action->section]);
  hd_set_text(import, record, "takes", takes[action->section]);
  if (action->section == HD_SECTION_REACTIONS) {
    hd_set_text(import, record, "trigger", action->trigger);
    if (!json_object_del(record, "targets")) hd_note_part(actions, action, "more than one target");
  }
  if (action->section == HD_SECTION_BONUS_ACTIONS && o->does->results->does & HD_RESULT_INVISIBLE)
    require(import, record, "attacked");
  if (action->section != HD_SECTION_LEGENDARY_ACTIONS) return;
  if (action->cost > 1) hd_set_number(import, record, "cost", action->cost);
  /* A recharge that cannot fail comes as its turn starts. */
  if (action->once_a_round && !is_limited(action) && !is_limited(o->does))
    hd_set_number(import, record, "recharge", 1);
}

static void set_limit(hd_import *import, json_t *record, const hd_parsed_action *action) {
  if (action->recharge)
    hd_set_number(import, record, "recharge", action->recharge);
  else if (action->uses)
    hd_set_number(import, record, "uses", action->uses);
  else if (action->section == HD_SECTION_ACTIONS || action->section == HD_SECTION_BONUS_ACTIONS ||
           (json_object_get(record, "spell") && !action->once_a_round))
    hd_set_text(import, record, "uses", "at will");
}

static void write_option(hd_parsed_actions *actions, candidate *o) {
  hd_import *import = actions->import;
  hd_parsed_action *action = o->action;
  json_t *record = hd_action_record(actions, o->does, action->name);
  if (o->times > 1) hd_set_number(import, record, "count", (json_int_t)o->times * o->does->times);
  if (o->does->duration && !o->does->rolls)
    record = hd_write_lasting_area(actions, o->does, record);
  set_limit(import, record, is_limited(action) || !is_limited(o->does) ? action : o->does);
  require(import, record, o->does->needs);
  hd_append(import, actions->stats, "actions", json_incref(record));
  action->placed = true;
  if (action->section != HD_SECTION_ACTIONS) {
    schedule_other(actions, record, o);
  } else if (!schedule_action(actions, record, o)) {
    action->placed = false;
    json_object_del(record, "recharge");
    hd_set_number(import, record, "uses", 0);
  }
  o->record = record;
}

static void note_unmodelled(const hd_parsed_actions *actions, const hd_parsed_action *action,
                            bool used) {
  hd_import *import = actions->import;
  if (used && action->unmodelled)
    hd_note_part(actions, action, action->unmodelled);
  else if (!used && (action->unmodelled || action->refers || action->unusable || action->rolls))
    hd_note_unmodelled(import, actions->stats, "%s", action->name);
}

static void write_clauses(hd_clauses *c, hd_parsed_action *action) {
  hd_parsed_actions *actions = c->actions;
  const candidate o = {action, action, 1};
  const char *any = json_string_value(json_object_get(c->said, "casts any"));
  action->once_a_round = json_object_get(c->said, "once");
  json_t *record = any ? json_object() : hd_clause_record(c);
  if (!record) return;
  set_limit(actions->import, record, action);
  action->placed = true;
  if (action->section != HD_SECTION_ACTIONS)
    schedule_other(actions, record, &o);
  else if (actions->beside[action - actions->all])
    schedule_beside(actions, record, (int)(action - actions->all));
  else if (actions->replaces[action - actions->all])
    replace_attacks(actions, record, (int)(action - actions->all));
  if (any)
    hd_cast_out_of_turn(actions, action->name, record, !strcmp(any, "cantrip"));
  else
    hd_append(actions->import, actions->stats, "actions", record);
}

/* Whether the clauses are all that a plain action can hold, and more than the use of another. */
static bool are_an_action(const hd_clauses *c) {
  const json_t *said = c->said;
  if (json_object_get(said, "casts any")) return c->action->section == HD_SECTION_LEGENDARY_ACTIONS;
  if (c->has_save || json_object_get(said, "steps") || !hd_clauses_do_something(c)) return false;
  if (c->used && is_limited(c->used)) return false;
  return !c->used || json_object_get(said, "own") || json_object_get(said, "effect") ||
         json_object_get(said, "rule") || c->action->section != HD_SECTION_ACTIONS;
}

/* Reactions, and what has neither an attack roll nor a save. False leaves it to the other reader.
 */
static bool write_by_clauses(hd_parsed_actions *actions, hd_parsed_action *action) {
  bool whole = hd_does_something(action) && !action->unmodelled;
  if (action->rolls) return false;
  if (action->section != HD_SECTION_ACTIONS && action->section < HD_SECTION_LEGENDARY_ACTIONS &&
      hd_write_reaction(actions, action))
    return true;
  if (action->section == HD_SECTION_REACTIONS || whole ||
      (action->ability && hd_does_something(action)))
    return false;
  hd_clauses c = {actions, action, json_object()};
  bool read = hd_read_clauses(&c, hd_prose_of_self(actions, action->text)) && are_an_action(&c);
  if (read && action == actions->hastening) {
    if (!json_object_get(c.said, "trait")) hd_set(actions->import, c.said, "trait", json_object());
    hd_set(actions->import, json_object_get(c.said, "trait"), "extra_attack", json_true());
    actions->hastening = NULL;
  }
  if (read) write_clauses(&c, action);
  json_decref(c.said);
  return read;
}

/* Some files list a legendary action again among the actions, with its cost. */
static bool is_listed_twice(const hd_parsed_actions *actions, const hd_parsed_action *action) {
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    if (action->section == HD_SECTION_ACTIONS && action->cost > 1 &&
        each->section == HD_SECTION_LEGENDARY_ACTIONS && !strcmp(each->name, action->name))
      return true;
  return false;
}

/* A block for one form of a creature keeps the legendary actions of the others. */
static bool is_for_another_form(const hd_parsed_actions *actions, const hd_parsed_action *action) {
  const char *name = json_string_value(json_object_get(actions->stats, "name"));
  hd_match found;
  return action->section == HD_SECTION_LEGENDARY_ACTIONS && name && hd_find(name, "form{end}") &&
         hd_prose_at(action->words, "{phrase} make 1", &found) &&
         hd_take_action_name(actions, &found.end) < 0 &&
         hd_prose_at(found.end, "{phrase} {end}", &found) && !*hd_next_word(found.end);
}

/* False if it needs no action of its own: it does nothing, was not understood, or is a plain
 * attack. */
static bool is_an_option(hd_parsed_actions *actions, hd_parsed_action *action, candidate *o) {
  *o = (candidate){action, action, 1};
  if (is_listed_twice(actions, action) || is_for_another_form(actions, action) ||
      write_by_clauses(actions, action))
    return false;
  /* A save that waits for some hits cannot be called for at will. */
  if (!action->rolls && hd_search(action->words, "if {...}hits {...}at least", NULL)) {
    hd_note_part(actions, action, "what follows its hits");
    return false;
  }
  if (action->refers && !action->unusable)
    o->does = hd_action_referred_to(actions, action, &o->times);
  bool used = o->does && hd_does_something(o->does);
  note_unmodelled(actions, action, used);
  return used && !(action->rolls && action->section == HD_SECTION_ACTIONS && !action->uses &&
                   !action->borrowed && !action->recharge && !action->needs);
}

/* Either is taken only while the other is ready too, so that using one spends both. */
static void share_limit(hd_parsed_actions *actions, const candidate *o, const candidate *other) {
  const hd_parsed_action *limit = is_limited(other->does) ? other->does : other->action;
  if (limit->uses <= 1 && hd_is_testable_name(other->action) &&
      strcmp(o->action->name, other->action->name) != 0)
    require(actions->import, o->record,
            hd_sprintf(actions->import, "%s is ready", other->action->name));
  else
    hd_note_part(
        actions, o->action,
        hd_sprintf(actions->import, "the limit that it shares with %s", other->action->name));
}

static bool have_one_limit(const candidate *a, const candidate *b) {
  return a != b && a->action->placed && b->action->placed && is_limited(a->does) &&
         (a->does == b->does || (a->does->family && a->does->family == b->does->family));
}

void hd_write_parsed_actions(hd_parsed_actions *actions) {
  candidate options[HD_MOST_PARSED_ACTIONS];
  int count = 0;
  for (int i = 0; i < actions->count; i++)
    count += is_an_option(actions, &actions->all[i], &options[count]);
  for (int i = 0; i < count; i++) write_option(actions, &options[i]);
  for (candidate *o = options; o < options + count; o++) {
    for (const candidate *other = options; other < options + count; other++)
      if (have_one_limit(o, other)) share_limit(actions, o, other);
    json_decref(o->record);
  }
  if (actions->casting)
    hd_cast_within_routine(actions, actions->casting, hd_next_sentence(actions->casting),
                           actions->casting_replaces);
  hd_write_combined_hits(actions);
  if (actions->hastening) hd_note_part(actions, actions->hastening, "the attack that it adds");
}
