/* The routines as a list of attacks, with the actions and traits that they need beside them. */
#include "import/fifth/actions/parsed_action.h"

enum { MOST_FOLLOW_UPS = 8 };

typedef struct {
  hd_parsed_actions *actions;
  hd_import *import;
  int follow_ups;
} writer;

/* A hit puts a marker on both creatures, and a free action straight after the routine tests for
 * them. */
static void follow_up(writer *w, const hd_parsed_action *action, json_t *attack, json_t *record,
                      bool last) {
  hd_import *import = w->import;
  const char *number = w->follow_ups++ ? hd_sprintf(import, " %d", w->follow_ups) : "";
  const char *on_target = hd_sprintf(import, "struck%s", number),
             *on_self = hd_sprintf(import, "striking%s", number);
  json_t *marker = hd_marker_effect(on_target, false);
  if (last) hd_append(import, marker, "until", json_string("damage"));
  hd_append(import, attack, "effect", marker);
  hd_append(import, attack, "effect", hd_marker_effect(on_self, true));
  int32_t far = action->long_range ? action->long_range : action->range;
  if (!json_object_get(record, "attack") && (far || action->reach > 5))
    hd_set_nonzero(import, record, "range", far ? far : action->reach);
  hd_set_text(import, record, "takes", "free");
  hd_set_text(import, record, "uses", "at will");
  hd_set_text(import, record, "when",
              hd_sprintf(import, "self is %s, target is %s", on_self, on_target));
  hd_append(import, w->actions->stats, "actions", record);
}

static void write_attack(writer *w, const hd_parsed_action *action, json_t *attack, int times,
                         bool last) {
  hd_import *import = w->import;
  hd_parsed_actions *actions = w->actions;
  const char *name = json_string_value(json_object_get(attack, "name"));
  bool followed = actions->follows != actions->followed &&
                  action == &actions->all[actions->followed] &&
                  hd_does_something(&actions->all[actions->follows]);
  if (actions->spreads && times)
    hd_append(import, attack, "effect",
              json_pack("{s:s,s:s,s:s,s:i,s:s}", "name", "turning away", "on", "self", "cannot",
                        "attack its target again", "rounds", 1, "until", "its turn"));
  bool chained = hd_needs_follow_up(action) || followed;
  if (chained && w->follow_ups + times > MOST_FOLLOW_UPS) {
    hd_note_part(actions, action, "what follows a hit");
    chained = false;
  }
  /* Each attack needs markers of its own. */
  for (int n = 1; chained && name && n <= (times ? times : 1); n++) {
    json_t *single = json_deep_copy(attack),
           *record = json_pack("{s:s}", "name", hd_sprintf(import, "%s (on a hit)", action->name));
    if (n > 1) hd_set_text(import, single, "name", hd_sprintf(import, "%s %d", name, n));
    if (!times) hd_set_number(import, single, "count", 0);
    if (hd_needs_follow_up(action))
      hd_add_save_fields(import, record, action);
    else
      hd_set_text(import, record, "attack", actions->all[actions->follows].name);
    if (!hd_needs_follow_up(action))
      hd_set_text(import, record, "name", actions->all[actions->follows].name);
    follow_up(w, action, single, record, last && n >= times);
    hd_append(import, actions->stats, "attacks", single);
  }
  if (!chained && times != 1) hd_set_number(import, attack, "count", times);
  if (!chained) hd_append(import, actions->stats, "attacks", json_incref(attack));
  json_decref(attack);
}

/* A trait applies to every attack, so one is used only if the whole routine has the same rule. */
static void write_conditional(writer *w, const hd_parsed_action *action) {
  hd_parsed_actions *actions = w->actions;
  hd_import *import = w->import;
  int place = (int)(action - actions->all), others = 0, unlike = 0, first = -1;
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *other = &actions->all[i];
    if (!actions->melee[i] && !actions->missile[i]) continue;
    if (first < 0) first = i;
    others += i != place && actions->melee[i];
    unlike +=
        other->advantage_when != action->advantage_when || other->extra_when != action->extra_when;
  }
  if (!actions->melee[place] && !actions->missile[place]) return;
  if ((action->other_when && (others || !actions->melee[place])) ||
      (unlike && (action->advantage_when || action->extra_when)))
    hd_note_part(actions, action, "what depends on the moment");
  if (!unlike && place == first && action->advantage_when)
    hd_append(import, actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", action->name, "advantage", "attacks", "when",
                        action->advantage_when));
  if (!unlike && place == first && action->extra_when)
    hd_append(import, actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", "extra damage", "damage", action->extra, "when",
                        action->extra_when));
  const char *damage = hd_damage_text(import, action, action->other);
  if (!action->other_when || others || !actions->melee[place] || !damage) return;
  json_t *record = json_pack("{s:s,s:s,s:s,s:i,s:s,s:s}", "name", action->name, "attack",
                             action->name, "damage", damage, "count", actions->melee[place], "uses",
                             "at will", "when", action->other_when);
  hd_append(import, actions->stats, "actions", record);
}

void hd_write_parsed_attacks(hd_parsed_actions *actions) {
  writer w = {actions, actions->import};
  int last = -1, melee = 0, missile = 0;
  bool same = true;
  for (int i = 0; i < actions->count; i++) {
    if (actions->melee[i]) last = i;
    melee += actions->melee[i];
    missile += actions->missile[i];
    same &= actions->melee[i] == actions->missile[i] &&
            !(actions->missile[i] && actions->all[i].thrown.text);
  }
  for (int i = 0; i < actions->count; i++) {
    const hd_parsed_action *action = &actions->all[i];
    if (!action->rolls || action->section != HD_SECTION_ACTIONS || !hd_does_something(action))
      continue;
    bool spare = !actions->melee[i] && !actions->missile[i];
    /* With `either`, a missile within the melee routine has to pass for a melee attack. */
    if (actions->melee[i] || spare)
      write_attack(&w, action,
                   hd_attack_record(w.import, action, action->name, action->reach,
                                    action->range && (same || spare)),
                   actions->melee[i], i == last);
    const char *name =
        actions->melee[i] ? hd_sprintf(w.import, "%s (ranged)", action->name) : action->name;
    if (actions->missile[i] && !same)
      write_attack(&w, action, hd_attack_record(w.import, action, name, false, true),
                   actions->missile[i], false);
    write_conditional(&w, action);
  }
  if (melee && missile && !same) hd_set(w.import, actions->stats, "either", json_true());
}
