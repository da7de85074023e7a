/* The routines as a list of attacks, with the actions and traits that they need beside them. */
#include "bestiary/fifth_action_deed.h"

enum { MOST_FOLLOW_UPS = 8 };

typedef struct {
  hd_deeds *deeds;
  hd_harvest *h;
  int follow_ups;
} writer;

/* The hit marks both creatures, and a free action straight after the routine goes by the marks. */
static void follow_up(writer *w, const hd_deed *deed, json_t *attack, json_t *action, bool last) {
  hd_harvest *h = w->h;
  const char *number = w->follow_ups++ ? hd_phrase(h, " %d", w->follow_ups) : "";
  const char *theirs = hd_phrase(h, "struck%s", number), *own = hd_phrase(h, "striking%s", number);
  json_t *mark = hd_deed_mark(theirs, false);
  if (last) hd_append(h, mark, "until", json_string("damage"));
  hd_append(h, attack, "effect", mark);
  hd_append(h, attack, "effect", hd_deed_mark(own, true));
  int32_t far = deed->long_range ? deed->long_range : deed->range;
  if (!json_object_get(action, "attack") && (far || deed->reach > 5))
    hd_set_number(h, action, "range", far ? far : deed->reach);
  hd_set_text(h, action, "takes", "free");
  hd_set_text(h, action, "uses", "at will");
  hd_set_text(h, action, "when", hd_phrase(h, "self is %s, target is %s", own, theirs));
  hd_append(h, w->deeds->f->stats, "actions", action);
}

static void write_attack(writer *w, const hd_deed *deed, json_t *attack, int times, bool last) {
  hd_harvest *h = w->h;
  hd_deeds *deeds = w->deeds;
  const char *name = json_string_value(json_object_get(attack, "name"));
  bool followed = deeds->follows != deeds->followed && deed == &deeds->all[deeds->followed] &&
                  hd_deed_does_something(&deeds->all[deeds->follows]);
  if (deeds->spreads && times)
    hd_append(h, attack, "effect",
              json_pack("{s:s,s:s,s:s,s:i,s:s}", "name", "turning away", "on", "self", "cannot",
                        "attack its target again", "rounds", 1, "until", "its turn"));
  bool chained = hd_deed_needs_a_follow_up(deed) || followed;
  if (chained && w->follow_ups + times > MOST_FOLLOW_UPS) {
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: what follows a hit", deed->name));
    chained = false;
  }
  /* Each blow needs marks of its own. */
  for (int n = 1; chained && name && n <= (times ? times : 1); n++) {
    json_t *blow = json_deep_copy(attack),
           *action = json_pack("{s:s}", "name", hd_phrase(h, "%s (on a hit)", deed->name));
    if (n > 1) hd_set_text(h, blow, "name", hd_phrase(h, "%s %d", name, n));
    if (!times) hd_set(h, blow, "count", json_integer(0));
    if (hd_deed_needs_a_follow_up(deed))
      hd_deed_add_save(h, action, deed);
    else
      hd_set_text(h, action, "attack", deeds->all[deeds->follows].name);
    if (!hd_deed_needs_a_follow_up(deed))
      hd_set_text(h, action, "name", deeds->all[deeds->follows].name);
    follow_up(w, deed, blow, action, last && n >= times);
    hd_append(h, deeds->f->stats, "attacks", blow);
  }
  if (!chained && times != 1) hd_set(h, attack, "count", json_integer(times));
  if (!chained) hd_append(h, deeds->f->stats, "attacks", json_incref(attack));
  json_decref(attack);
}

/* A trait touches every attack, so it serves only where all of the routine has the same rule. */
static void write_conditional(writer *w, const hd_deed *deed) {
  hd_deeds *deeds = w->deeds;
  hd_harvest *h = w->h;
  int place = (int)(deed - deeds->all), others = 0, unlike = 0, first = -1;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *other = &deeds->all[i];
    if (!deeds->melee[i] && !deeds->missile[i]) continue;
    if (first < 0) first = i;
    others += i != place && deeds->melee[i];
    unlike +=
        other->advantage_when != deed->advantage_when || other->extra_when != deed->extra_when;
  }
  if (!deeds->melee[place] && !deeds->missile[place]) return;
  if ((deed->other_when && (others || !deeds->melee[place])) ||
      (unlike && (deed->advantage_when || deed->extra_when)))
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: what depends on the moment", deed->name));
  if (!unlike && place == first && deed->advantage_when)
    hd_append(h, deeds->f->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", deed->name, "advantage", "attacks", "when",
                        deed->advantage_when));
  if (!unlike && place == first && deed->extra_when)
    hd_append(h, deeds->f->stats, "traits",
              json_pack("{s:s,s:s,s:s}", "name", "extra damage", "damage", deed->extra, "when",
                        deed->extra_when));
  const char *damage = hd_deed_damage_with(h, deed, deed->other);
  if (!deed->other_when || others || !deeds->melee[place] || !damage) return;
  json_t *action =
      json_pack("{s:s,s:s,s:s,s:i,s:s,s:s}", "name", deed->name, "attack", deed->name, "damage",
                damage, "count", deeds->melee[place], "uses", "at will", "when", deed->other_when);
  hd_append(h, deeds->f->stats, "actions", action);
}

void hd_deeds_write_attacks(hd_deeds *deeds) {
  writer w = {deeds, deeds->f->h};
  int last = -1, melee = 0, missile = 0;
  bool same = true;
  for (int i = 0; i < deeds->count; i++) {
    if (deeds->melee[i]) last = i;
    melee += deeds->melee[i];
    missile += deeds->missile[i];
    same &=
        deeds->melee[i] == deeds->missile[i] && !(deeds->missile[i] && deeds->all[i].thrown.text);
  }
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!deed->rolls || deed->section != HD_SHEET_ACTIONS || !hd_deed_does_something(deed))
      continue;
    bool spare = !deeds->melee[i] && !deeds->missile[i];
    /* With `either`, a missile within the melee routine has to pass for a melee attack. */
    if (deeds->melee[i] || spare)
      write_attack(
          &w, deed,
          hd_deed_attack(w.h, deed, deed->name, deed->reach, deed->range && (same || spare)),
          deeds->melee[i], i == last);
    const char *name = deeds->melee[i] ? hd_phrase(w.h, "%s (ranged)", deed->name) : deed->name;
    if (deeds->missile[i] && !same)
      write_attack(&w, deed, hd_deed_attack(w.h, deed, name, false, true), deeds->missile[i],
                   false);
    write_conditional(&w, deed);
  }
  if (melee && missile && !same) hd_set(w.h, deeds->f->stats, "either", json_true());
}
