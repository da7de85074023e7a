/* Writes each action with its timing, its limits and how it fits into the routine. Whether it is
 * worth taking is for the creature to weigh in each fight. */
#include "import/fifth/actions/clauses.h"

#include <string.h>

typedef struct {
  hd_parsed_action *action;
  const hd_parsed_action *does; /* itself, or the action that it refers to */
  int times;
} candidate;

static void require(hd_import *import, json_t *action, const char *test) {
  if (test) hd_append(import, action, "when", json_string(test));
}

static const hd_parsed_action *head_of_family(const hd_parsed_actions *actions, int family) {
  const hd_parsed_action *head = NULL;
  for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    if (each->family == family && hd_does_something(each) &&
        (!head || each->first.mean > head->first.mean))
      head = each;
  return head;
}

/* Of actions that share a recharge, the most damaging gets it. Another may open the fight, and
 * then the first waits for as long as a recharge takes on average. False if this one is
 * never used. */
static bool share_limit(hd_parsed_actions *actions, json_t *record, const candidate *o) {
  hd_import *import = actions->import;
  const hd_parsed_action *action = o->action, *head = head_of_family(actions, action->family);
  if (action == head) {
    for (const hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
      if (each->family == action->family && each->placed && each != action) {
        require(import, record, "self is not recharging");
        break;
      }
    return true;
  }
  if (!head || !action->recharge || action->first.text) return false;
  assert(action->recharge >= 1 && action->recharge <= 6);
  json_object_del(record, "recharge");
  require(import, record, "round = 1");
  hd_append(import, record, "effect",
            json_pack("{s:s,s:s,s:i}", "name", "recharging", "on", "self", "rounds",
                      6 / (7 - action->recharge)));
  return true;
}

bool hd_make_room_in_routine(hd_parsed_actions *actions, uint64_t among, int replaced) {
  int weakest = hd_weakest_action(actions, actions->melee, among), room = 0;
  const int *times = weakest < 0 ? actions->missile : actions->melee;
  weakest = hd_weakest_action(actions, times, among);
  for (int i = 0; i < actions->count; i++) room += among & hd_action_bit(i) ? times[i] : 0;
  if (weakest < 0 || room < replaced) return false;
  json_t *attacks = json_object_get(actions->stats, "attacks");
  for (size_t i = 1; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    const char *name = json_string_value(json_object_get(attack, "name"));
    if (!name || strcmp(name, actions->all[weakest].name) != 0) continue;
    if (json_array_insert(attacks, 0, attack) == 0)
      json_array_remove(attacks, i + 1);
    else
      actions->import->failed = true;
    break;
  }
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

/* Whether an action that goes with the routine can come first, and have the routine follow it. Only
 * one can, and an attack that is replaced must be the first thing in a turn. */
static bool leads_the_routine(const hd_parsed_actions *actions, const json_t *record, int place) {
  const hd_parsed_action *action = &actions->all[place];
  if (action->rolls || action->needs || action->helps || actions->beside[place] > 1 ||
      json_object_get(record, "damage") || !json_object_get(record, "save") ||
      !json_object_get(actions->stats, "attacks") || actions->casting_replaces)
    return false;
  for (int i = 0; i < actions->count; i++)
    if (actions->replaces[i] && actions->all[i].needs && !actions->all[i].rolls) return false;
  const json_t *written = json_object_get(actions->stats, "actions");
  for (size_t i = 0; i < json_array_size(written); i++)
    if (json_object_get(json_array_get(written, i), "routine")) return false;
  return true;
}

static void schedule_beside(hd_parsed_actions *actions, json_t *record, int place) {
  hd_import *import = actions->import;
  if (leads_the_routine(actions, record, place)) {
    hd_set(import, record, "routine", json_true());
    return;
  }
  hd_set_text(import, record, "takes", "free");
  if (actions->beside[place] > 1) hd_set_number(import, record, "count", actions->beside[place]);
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
  if (action->family && !share_limit(actions, record, o)) return false;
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
  if (action->once_a_round && !action->uses && !action->recharge)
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

static void write_option(hd_parsed_actions *actions, const candidate *o) {
  hd_import *import = actions->import;
  hd_parsed_action *action = o->action;
  json_t *record = hd_action_record(actions, o->does, action->name);
  if (o->times > 1) hd_set_number(import, record, "count", (json_int_t)o->times * o->does->times);
  if (o->does->duration && !o->does->rolls)
    record = hd_write_lasting_area(actions, o->does, record);
  set_limit(import, record, action);
  if (o->does != action && (o->does->uses || o->does->recharge))
    hd_note_unmodelled(import, actions->stats, "%s: the limit on %s", action->name, o->does->name);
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
  json_decref(record);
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
  return !c->used || json_object_get(said, "own") || json_object_get(said, "effect") ||
         json_object_get(said, "rule") || c->action->section != HD_SECTION_ACTIONS;
}

/* Reactions, and what has neither an attack roll nor a save. False leaves it to the other reader.
 */
static bool write_by_clauses(hd_parsed_actions *actions, hd_parsed_action *action) {
  bool whole = hd_does_something(action) && !action->unmodelled;
  if (action->rolls || (whole && action->helps)) return false;
  if (action->section != HD_SECTION_ACTIONS && action->section < HD_SECTION_LEGENDARY_ACTIONS &&
      hd_write_reaction(actions, action))
    return true;
  if (action->section == HD_SECTION_REACTIONS || (action->ability && hd_does_something(action)))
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
  if (action->refers && !action->unusable)
    o->does = hd_action_referred_to(actions, action, &o->times);
  bool used = o->does && hd_does_something(o->does);
  note_unmodelled(actions, action, used);
  return used && !(action->rolls && action->section == HD_SECTION_ACTIONS && !action->uses &&
                   !action->borrowed && !action->recharge && !action->needs);
}

static bool shares_a_recharge(const hd_parsed_actions *actions, const hd_parsed_action *action) {
  return action->family && action != head_of_family(actions, action->family);
}

/* In the order of the book, except that share_limit must see those that give way first. */
void hd_write_parsed_actions(hd_parsed_actions *actions) {
  candidate options[HD_MOST_PARSED_ACTIONS];
  int count = 0;
  for (int i = 0; i < actions->count; i++) {
    candidate o;
    if (!is_an_option(actions, &actions->all[i], &o)) continue;
    int place = count++;
    for (; place && shares_a_recharge(actions, o.action) &&
           options[place - 1].action->family == o.action->family;
         place--)
      options[place] = options[place - 1];
    options[place] = o;
  }
  for (int i = 0; i < count; i++) write_option(actions, &options[i]);
  if (actions->casting)
    hd_cast_within_routine(actions, actions->casting, hd_next_sentence(actions->casting),
                           actions->casting_replaces);
  hd_write_combined_hits(actions);
  if (actions->hastening) hd_note_part(actions, actions->hastening, "the attack that it adds");
}
