/* The routines as a list of attacks, with the actions and traits that they need beside them. */
#include "import/fifth/actions/parsed_action.h"

enum { MOST_FOLLOW_UPS = 8 };

typedef struct {
  hd_parsed_actions *parsed_actions;
  hd_import *h;
  int follow_ups;
} writer;

/* The hit marks both creatures, and a free action straight after the routine goes by the marks. */
static void follow_up(writer *w, const hd_parsed_action *parsed, json_t *attack, json_t *action,
                      bool last) {
  hd_import *h = w->h;
  const char *number = w->follow_ups++ ? hd_phrase(h, " %d", w->follow_ups) : "";
  const char *theirs = hd_phrase(h, "struck%s", number), *own = hd_phrase(h, "striking%s", number);
  json_t *mark = hd_parsed_mark(theirs, false);
  if (last) hd_append(h, mark, "until", json_string("damage"));
  hd_append(h, attack, "effect", mark);
  hd_append(h, attack, "effect", hd_parsed_mark(own, true));
  int32_t far = parsed->long_range ? parsed->long_range : parsed->range;
  if (!json_object_get(action, "attack") && (far || parsed->reach > 5))
    hd_set_nonzero(h, action, "range", far ? far : parsed->reach);
  hd_set_text(h, action, "takes", "free");
  hd_set_text(h, action, "uses", "at will");
  hd_set_text(h, action, "when", hd_phrase(h, "self is %s, target is %s", own, theirs));
  hd_append(h, w->parsed_actions->stats, "actions", action);
}

static void write_attack(writer *w, const hd_parsed_action *parsed, json_t *attack, int times,
                         bool last) {
  hd_import *h = w->h;
  hd_parsed_actions *parsed_actions = w->parsed_actions;
  const char *name = json_string_value(json_object_get(attack, "name"));
  bool followed = parsed_actions->follows != parsed_actions->followed &&
                  parsed == &parsed_actions->all[parsed_actions->followed] &&
                  hd_parsed_does_something(&parsed_actions->all[parsed_actions->follows]);
  if (parsed_actions->spreads && times)
    hd_append(h, attack, "effect",
              json_pack("{s:s,s:s,s:s,s:i,s:s}", "name", "turning away", "on", "self", "cannot",
                        "attack its target again", "rounds", 1, "until", "its turn"));
  bool chained = hd_parsed_needs_a_follow_up(parsed) || followed;
  if (chained && w->follow_ups + times > MOST_FOLLOW_UPS) {
    hd_note_part(parsed_actions, parsed, "what follows a hit");
    chained = false;
  }
  /* Each blow needs marks of its own. */
  for (int n = 1; chained && name && n <= (times ? times : 1); n++) {
    json_t *blow = json_deep_copy(attack),
           *action = json_pack("{s:s}", "name", hd_phrase(h, "%s (on a hit)", parsed->name));
    if (n > 1) hd_set_text(h, blow, "name", hd_phrase(h, "%s %d", name, n));
    if (!times) hd_set_number(h, blow, "count", 0);
    if (hd_parsed_needs_a_follow_up(parsed))
      hd_parsed_add_save(h, action, parsed);
    else
      hd_set_text(h, action, "attack", parsed_actions->all[parsed_actions->follows].name);
    if (!hd_parsed_needs_a_follow_up(parsed))
      hd_set_text(h, action, "name", parsed_actions->all[parsed_actions->follows].name);
    follow_up(w, parsed, blow, action, last && n >= times);
    hd_append(h, parsed_actions->stats, "attacks", blow);
  }
  if (!chained && times != 1) hd_set_number(h, attack, "count", times);
  if (!chained) hd_append(h, parsed_actions->stats, "attacks", json_incref(attack));
  json_decref(attack);
}

/* A trait touches every attack, so it serves only where all of the routine has the same rule. */
static void write_conditional(writer *w, const hd_parsed_action *parsed) {
  hd_parsed_actions *parsed_actions = w->parsed_actions;
  hd_import *h = w->h;
  int place = (int)(parsed - parsed_actions->all), others = 0, unlike = 0, first = -1;
  for (int i = 0; i < parsed_actions->count; i++) {
    const hd_parsed_action *other = &parsed_actions->all[i];
    if (!parsed_actions->melee[i] && !parsed_actions->missile[i]) continue;
    if (first < 0) first = i;
    others += i != place && parsed_actions->melee[i];
    unlike +=
        other->advantage_when != parsed->advantage_when || other->extra_when != parsed->extra_when;
  }
  if (!parsed_actions->melee[place] && !parsed_actions->missile[place]) return;
  if ((parsed->other_when && (others || !parsed_actions->melee[place])) ||
      (unlike && (parsed->advantage_when || parsed->extra_when)))
    hd_note_part(parsed_actions, parsed, "what depends on the moment");
  if (!unlike && place == first && parsed->advantage_when)
    hd_append(h, parsed_actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", parsed->name, "advantage", "attacks", "when",
                        parsed->advantage_when));
  if (!unlike && place == first && parsed->extra_when)
    hd_append(h, parsed_actions->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", "extra damage", "damage", parsed->extra, "when",
                        parsed->extra_when));
  const char *damage = hd_parsed_damage_with(h, parsed, parsed->other);
  if (!parsed->other_when || others || !parsed_actions->melee[place] || !damage) return;
  json_t *action = json_pack("{s:s,s:s,s:s,s:i,s:s,s:s}", "name", parsed->name, "attack",
                             parsed->name, "damage", damage, "count", parsed_actions->melee[place],
                             "uses", "at will", "when", parsed->other_when);
  hd_append(h, parsed_actions->stats, "actions", action);
}

void hd_parsed_actions_write_attacks(hd_parsed_actions *parsed_actions) {
  writer w = {parsed_actions, parsed_actions->h};
  int last = -1, melee = 0, missile = 0;
  bool same = true;
  for (int i = 0; i < parsed_actions->count; i++) {
    if (parsed_actions->melee[i]) last = i;
    melee += parsed_actions->melee[i];
    missile += parsed_actions->missile[i];
    same &= parsed_actions->melee[i] == parsed_actions->missile[i] &&
            !(parsed_actions->missile[i] && parsed_actions->all[i].thrown.text);
  }
  for (int i = 0; i < parsed_actions->count; i++) {
    const hd_parsed_action *parsed = &parsed_actions->all[i];
    if (!parsed->rolls || parsed->section != HD_SHEET_ACTIONS || !hd_parsed_does_something(parsed))
      continue;
    bool spare = !parsed_actions->melee[i] && !parsed_actions->missile[i];
    /* With `either`, a missile within the melee routine has to pass for a melee attack. */
    if (parsed_actions->melee[i] || spare)
      write_attack(&w, parsed,
                   hd_attack_record(w.h, parsed, parsed->name, parsed->reach,
                                    parsed->range && (same || spare)),
                   parsed_actions->melee[i], i == last);
    const char *name =
        parsed_actions->melee[i] ? hd_phrase(w.h, "%s (ranged)", parsed->name) : parsed->name;
    if (parsed_actions->missile[i] && !same)
      write_attack(&w, parsed, hd_attack_record(w.h, parsed, name, false, true),
                   parsed_actions->missile[i], false);
    write_conditional(&w, parsed);
  }
  if (melee && missile && !same) hd_set(w.h, parsed_actions->stats, "either", json_true());
}
