/* The routines as a list of attacks, with the actions and traits that they need beside them. */
#include "import/fifth/actions/parsed_action.h"

static void write_attack(hd_parsed_actions *actions, json_t *attack, int times) {
  hd_import *import = actions->import;
  if (actions->spreads && times)
    hd_append(import, attack, "effect",
              json_pack("{s:s,s:s,s:s,s:i,s:s}", "name", "turning away", "on", "self", "cannot",
                        "attack its target again", "rounds", 1, "until", "its turn"));
  if (times != 1) hd_set_number(import, attack, "count", times);
  hd_append(import, actions->stats, "attacks", attack);
}

/* A creature plans with traits and actions, but not with rules, so these are used where they can
 * be: a trait if the whole routine has the same advantage, and an action if the attack is the whole
 * routine. What is left becomes a rule. */
static void write_conditional(hd_parsed_actions *actions, hd_parsed_action *action) {
  hd_import *import = actions->import;
  int place = (int)(action - actions->all), others = 0, unlike = 0, last = -1;
  if (!actions->melee[place] && !actions->missile[place]) return;
  for (int i = 0; i < actions->count; i++) {
    if (!actions->melee[i] && !actions->missile[i]) continue;
    last = i;
    others += i != place && actions->melee[i];
    unlike += actions->all[i].advantage_when != action->advantage_when;
  }
  if (!unlike && place == last && action->advantage_when) {
    hd_append(import, actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", action->name, "advantage", "attacks", "when",
                        action->advantage_when));
    for (int i = 0; i < actions->count; i++) actions->all[i].advantage_when = NULL;
  }
  const char *damage = hd_damage_text(import, action, action->other);
  if (!action->other_when || others || !actions->melee[place] || !damage ||
      hd_search(action->other_when, "advantage|feet moved", NULL))
    return;
  hd_append(import, actions->stats, "actions",
            json_pack("{s:s,s:s,s:s,s:i,s:s,s:s}", "name", action->name, "attack", action->name,
                      "damage", damage, "count", actions->melee[place], "uses", "at will", "when",
                      action->other_when));
  /* A weaker blow is no choice. */
  if (action->other.mean < action->first.mean)
    hd_append(import, actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", "worn down", "cannot", "attack", "when",
                        action->other_when));
  action->other_when = NULL;
}

void hd_write_parsed_attacks(hd_parsed_actions *actions) {
  hd_import *import = actions->import;
  int melee = 0, missile = 0;
  bool same = true;
  for (int i = 0; i < actions->count; i++) {
    melee += actions->melee[i];
    missile += actions->missile[i];
    same &= actions->melee[i] == actions->missile[i] &&
            !(actions->missile[i] && actions->all[i].thrown.text);
  }
  for (int i = 0; i < actions->count; i++) {
    hd_parsed_action *action = &actions->all[i];
    if (!action->rolls || action->section != HD_SECTION_ACTIONS || !hd_does_something(action))
      continue;
    bool spare = !actions->melee[i] && !actions->missile[i];
    /* With `either`, a missile within the melee routine has to pass for a melee attack. */
    if (actions->melee[i] || spare)
      write_attack(actions,
                   hd_attack_record(import, action, action->name, action->reach,
                                    action->range && (same || spare)),
                   actions->melee[i]);
    const char *name =
        actions->melee[i] ? hd_sprintf(import, "%s (ranged)", action->name) : action->name;
    if (actions->missile[i] && !same)
      write_attack(actions, hd_attack_record(import, action, name, false, true),
                   actions->missile[i]);
    write_conditional(actions, action);
  }
  if (melee && missile && !same) hd_set(import, actions->stats, "either", json_true());
}
