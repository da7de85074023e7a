/* Deeds that go on working after they are done, as further actions and traits. */
#include "bestiary/fifth_action_deed.h"
#include "bestiary/fifth_wording.h"

#include <string.h>

enum { EVEN_CHANCE = 4 }; /* as a recharge */

static int blows_of(const hd_deeds *deeds) {
  int blows = 0;
  for (int i = 0; i < deeds->count; i++) blows += deeds->melee[i];
  return blows;
}

void hd_deeds_size_growth(hd_deeds *deeds) {
  int weakest = hd_weakest_deed(deeds, deeds->melee, ~(uint64_t)0);
  const char *first = weakest < 0 ? NULL : deeds->all[weakest].first.text;
  for (hd_deed *deed = deeds->all; deed < deeds->all + deeds->count; deed++) {
    if (!(deed->results[HD_ANYWAY].does & HD_DEED_GROWN)) continue;
    if (first && hd_wording_starts(first, "#d#", NULL))
      deed->results[HD_ANYWAY].more_damage = hd_phrase(
          deeds->f->h, "%.*s%s", (int)strcspn(first, "+-["), first, first + strcspn(first, "["));
    else
      deed->gap = "its damage";
  }
}

json_t *hd_deed_linger(hd_deeds *deeds, const hd_deed *deed, json_t *action) {
  hd_harvest *h = deeds->f->h;
  const char *mark = hd_phrase(h, "lingering %d", (int)(deed - deeds->all));
  hd_set_text(h, action, "name", hd_phrase(h, "%s (each round)", deed->name));
  hd_set_text(h, action, "takes", "free");
  hd_set_text(h, action, "uses", "at will");
  hd_set_text(h, action, "when", hd_phrase(h, "self is %s", mark));
  hd_append(h, deeds->f->stats, "actions", action);
  return json_pack("{s:s,s:s,s:[{s:s,s:i}]}", "name", deed->name, "on", "self", "effect", "name",
                   mark, "rounds", deed->lingers);
}

void hd_deeds_add_rest(hd_deeds *deeds, const int *times, const char *mark) {
  hd_harvest *h = deeds->f->h;
  for (int i = 0; i < deeds->count; i++) {
    if (times[i] < 1) continue;
    json_t *action = hd_deed_action(deeds, &deeds->all[i], deeds->all[i].name);
    h->failed |= json_object_update_new(action, json_pack("{s:i,s:s,s:s}", "count", times[i],
                                                          "takes", "free", "uses", "at will")) != 0;
    hd_append(h, action, "when", json_string(hd_phrase(h, "self is %s", mark)));
    hd_append(h, deeds->f->stats, "actions", action);
  }
}

static json_t *sure_damage(const char *name, const char *damage, const char *when) {
  return json_pack("{s:s,s:s,s:s,s:s,s:s}", "name", name, "hit", "100%", "damage", damage, "uses",
                   "at will", "when", when);
}

static bool write_sure_hit(hd_deeds *deeds, int place) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = &deeds->all[place];
  const char *damage = deed->results[HD_ANYWAY].damage.text;
  if (!damage || deed->ability || deeds->melee[place] != 1) return false;
  const char *mark = hd_phrase(h, "squeezing %d", place);
  json_t *action = sure_damage(hd_phrase(h, "%s (held)", deed->name), damage, "target is grappled");
  hd_set_number(h, action, "reach", deed->reach);
  if (blows_of(deeds) > 1) hd_append(h, action, "effect", hd_deed_mark(mark, true));
  hd_append(h, deeds->f->stats, "actions", action);
  int times[HD_MOST_DEEDS];
  memcpy(times, deeds->melee, sizeof times);
  times[place] = 0;
  hd_deeds_add_rest(deeds, times, mark);
  return true;
}

/* The drain is the creature's action and no effect on its victim, so that several can add up. */
static bool write_drain(hd_deeds *deeds, int place) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = &deeds->all[place];
  const json_t *attacks = json_object_get(deeds->f->stats, "attacks");
  if (!deeds->melee[place] || json_array_size(attacks) != 1 || blows_of(deeds) != 1) return false;
  json_t *attack = json_array_get(attacks, 0);
  for (int own = 0; own < 2; own++)
    hd_append(h, attack, "effect",
              json_pack("{s:s,s:s*,s:i}", "name", own ? "attached" : "latched onto", "on",
                        own ? "self" : NULL, "rounds", deed->lingers + 1));
  hd_append(h, deeds->f->stats, "actions",
            sure_damage(hd_phrase(h, "%s (attached)", deed->name), deed->drains,
                        "self is attached, target is latched onto"));
  return true;
}

/* A trait touches every attack, so the third roll of the dice is shared out among them. */
static bool write_triple(hd_deeds *deeds, int place) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = &deeds->all[place];
  const char *first = deed->first.text;
  if (!deeds->melee[place] || !first) return false;
  double mean = 0;
  hd_caught c;
  for (const char *at = deed->results[HD_ANYWAY].damage.text; at && hd_wording_has(at, "#d#", &c);
       at = c.end)
    mean += c.numbers[0] * (c.numbers[1] + 1.0) / 2;
  mean = mean * deeds->melee[place] / blows_of(deeds) + 0.5;
  if (mean < 1 || mean > 1000) return false;
  hd_append(h, deeds->f->stats, "traits",
            json_pack("{s:s,s:s}", "name", hd_phrase(h, "%s criticals", deed->name), "on_critical",
                      hd_phrase(h, "%d%s", (int)mean, first + strcspn(first, "["))));
  return true;
}

/* In place of one blow, and only for the sake of another deed that needs a foe held. */
static void write_grapple(hd_deeds *deeds, int place) {
  hd_harvest *h = deeds->f->h;
  const hd_deed *deed = &deeds->all[place];
  bool needed = false;
  for (const hd_deed *each = deeds->all; each < deeds->all + deeds->count; each++)
    needed |= each->placed && each->needs && strstr(each->needs, "grappled");
  if (!needed) return;
  const char *mark = hd_phrase(h, "seizing %d", place);
  json_t *action = json_pack(
      "{s:s,s:i,s:i,s:s,s:s,s:[{s:s,s:s,s:s},o]}", "name", hd_phrase(h, "%s (grapple)", deed->name),
      "bonus", deed->bonus, "reach", deed->reach, "uses", "at will", "when", "no foe is grappled",
      "effect", "condition", "grappled", "repeat", hd_phrase(h, "str %d", deed->grapple_dc),
      "until", "source falls", hd_deed_mark(mark, true));
  hd_append(h, deeds->f->stats, "actions", action);
  int times[HD_MOST_DEEDS];
  memcpy(times, deeds->melee, sizeof times);
  times[place]--;
  hd_deeds_add_rest(deeds, times, mark);
}

/* It starts spent, so that the first turn has the same chance as the rest. */
static void write_half_attack(hd_deeds *deeds, const hd_deed *deed) {
  hd_harvest *h = deeds->f->h;
  json_t *action = hd_deed_action(deeds, deed, "one more attack");
  hd_set_text(h, action, "takes", "free");
  hd_set_number(h, action, "recharge", EVEN_CHANCE);
  hd_set_text(h, action, "when", "attacked");
  hd_append(h, deeds->f->stats, "actions", action);
  hd_set(h, deeds->f->stats, "spent", json_pack("{s:i}", "one more attack", 1));
}

void hd_deeds_write_sequels(hd_deeds *deeds) {
  hd_harvest *h = deeds->f->h;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (deed->hits_the_held && !write_sure_hit(deeds, i))
      hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: automatic hits", deed->name));
    if (deed->drains && !write_drain(deeds, i))
      hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: attaching", deed->name));
    if (deed->grapple_dc && deeds->melee[i])
      write_grapple(deeds, i);
    else if (deed->grapple_dc)
      hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: the grapple", deed->name));
    if (deed->triples && !write_triple(deeds, i))
      hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: its critical hits", deed->name));
  }
  int weakest = hd_weakest_deed(deeds, deeds->melee, ~(uint64_t)0);
  if (deeds->half_more && weakest >= 0) write_half_attack(deeds, &deeds->all[weakest]);
}
