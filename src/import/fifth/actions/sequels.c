/* Deeds that go on working after they are done, as further actions and traits. */
#include "import/fifth/actions/parsed_action.h"
#include "import/fifth/wording.h"

#include <string.h>

enum { EVEN_CHANCE = 4 }; /* as a recharge */

static int blows_of(const hd_parsed_actions *parsed_actions) {
  int blows = 0;
  for (int i = 0; i < parsed_actions->count; i++) blows += parsed_actions->melee[i];
  return blows;
}

void hd_parsed_actions_size_growth(hd_parsed_actions *parsed_actions) {
  int weakest = hd_weakest_action(parsed_actions, parsed_actions->melee, ~(uint64_t)0);
  const char *first = weakest < 0 ? NULL : parsed_actions->all[weakest].first.text;
  for (hd_parsed_action *parsed = parsed_actions->all;
       parsed < parsed_actions->all + parsed_actions->count; parsed++) {
    if (!(parsed->results[HD_IN_ANY_CASE].does & HD_PARSED_GROWN)) continue;
    if (first && hd_starts(first, "{number}d{number}", NULL))
      parsed->results[HD_IN_ANY_CASE].more_damage =
          hd_phrase(parsed_actions->h, "%.*s%s", (int)strcspn(first, "+-["), first,
                    first + strcspn(first, "["));
    else
      parsed->gap = "its damage";
  }
}

json_t *hd_parsed_linger(hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed,
                         json_t *action) {
  hd_import *h = parsed_actions->h;
  const char *mark = hd_phrase(h, "lingering %d", (int)(parsed - parsed_actions->all));
  hd_set_text(h, action, "name", hd_phrase(h, "%s (each round)", parsed->name));
  hd_set_text(h, action, "takes", "free");
  hd_set_text(h, action, "uses", "at will");
  hd_set_text(h, action, "when", hd_phrase(h, "self is %s", mark));
  hd_append(h, parsed_actions->stats, "actions", action);
  return json_pack("{s:s,s:s,s:[{s:s,s:i}]}", "name", parsed->name, "on", "self", "effect", "name",
                   mark, "rounds", parsed->lingers);
}

void hd_parsed_actions_add_rest(hd_parsed_actions *parsed_actions, const int *times,
                                const char *mark) {
  hd_import *h = parsed_actions->h;
  for (int i = 0; i < parsed_actions->count; i++) {
    if (times[i] < 1) continue;
    json_t *action =
        hd_action_record(parsed_actions, &parsed_actions->all[i], parsed_actions->all[i].name);
    h->failed |= json_object_update_new(action, json_pack("{s:i,s:s,s:s}", "count", times[i],
                                                          "takes", "free", "uses", "at will")) != 0;
    hd_append(h, action, "when", json_string(hd_phrase(h, "self is %s", mark)));
    hd_append(h, parsed_actions->stats, "actions", action);
  }
}

static json_t *sure_damage(const char *name, const char *damage, const char *when) {
  return json_pack("{s:s,s:s,s:s,s:s,s:s}", "name", name, "hit", "100%", "damage", damage, "uses",
                   "at will", "when", when);
}

static bool write_sure_hit(hd_parsed_actions *parsed_actions, int place) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = &parsed_actions->all[place];
  const char *damage = parsed->results[HD_IN_ANY_CASE].damage.text;
  if (!damage || parsed->ability || parsed_actions->melee[place] != 1) return false;
  const char *mark = hd_phrase(h, "squeezing %d", place);
  json_t *action =
      sure_damage(hd_phrase(h, "%s (held)", parsed->name), damage, "target is grappled");
  hd_set_nonzero(h, action, "reach", parsed->reach);
  if (blows_of(parsed_actions) > 1) hd_append(h, action, "effect", hd_parsed_mark(mark, true));
  hd_append(h, parsed_actions->stats, "actions", action);
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, parsed_actions->melee, sizeof times);
  times[place] = 0;
  hd_parsed_actions_add_rest(parsed_actions, times, mark);
  return true;
}

/* The drain is the creature's action and no effect on its victim, so that several can add up. */
static bool write_drain(hd_parsed_actions *parsed_actions, int place) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = &parsed_actions->all[place];
  const json_t *attacks = json_object_get(parsed_actions->stats, "attacks");
  if (!parsed_actions->melee[place] || json_array_size(attacks) != 1 ||
      blows_of(parsed_actions) != 1)
    return false;
  json_t *attack = json_array_get(attacks, 0);
  for (int own = 0; own < 2; own++)
    hd_append(h, attack, "effect",
              json_pack("{s:s,s:s*,s:i}", "name", own ? "attached" : "latched onto", "on",
                        own ? "self" : NULL, "rounds", parsed->lingers + 1));
  hd_append(h, parsed_actions->stats, "actions",
            sure_damage(hd_phrase(h, "%s (attached)", parsed->name), parsed->drains,
                        "self is attached, target is latched onto"));
  return true;
}

/* A trait touches every attack, so the third roll of the dice is shared out among them. */
static bool write_triple(hd_parsed_actions *parsed_actions, int place) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = &parsed_actions->all[place];
  const char *first = parsed->first.text;
  if (!parsed_actions->melee[place] || !first) return false;
  double mean = 0;
  hd_match c;
  for (const char *at = parsed->results[HD_IN_ANY_CASE].damage.text;
       at && hd_search(at, "{number}d{number}", &c); at = c.end)
    mean += c.numbers[0] * (c.numbers[1] + 1.0) / 2;
  mean = mean * parsed_actions->melee[place] / blows_of(parsed_actions) + 0.5;
  if (mean < 1 || mean > 1000) return false;
  hd_append(h, parsed_actions->stats, "traits",
            json_pack("{s:s,s:s}", "name", hd_phrase(h, "%s criticals", parsed->name),
                      "on_critical", hd_phrase(h, "%d%s", (int)mean, first + strcspn(first, "["))));
  return true;
}

/* In place of one blow, and only for the sake of another deed that needs a foe held. */
static void write_grapple(hd_parsed_actions *parsed_actions, int place) {
  hd_import *h = parsed_actions->h;
  const hd_parsed_action *parsed = &parsed_actions->all[place];
  bool needed = false;
  for (const hd_parsed_action *each = parsed_actions->all;
       each < parsed_actions->all + parsed_actions->count; each++)
    needed |= each->placed && each->needs && strstr(each->needs, "grappled");
  if (!needed) return;
  const char *mark = hd_phrase(h, "seizing %d", place);
  json_t *action =
      json_pack("{s:s,s:i,s:i,s:s,s:s,s:[{s:s,s:s,s:s},o]}", "name",
                hd_phrase(h, "%s (grapple)", parsed->name), "bonus", parsed->bonus, "reach",
                parsed->reach, "uses", "at will", "when", "no foe is grappled", "effect",
                "condition", "grappled", "repeat", hd_phrase(h, "str %d", parsed->grapple_dc),
                "until", "source falls", hd_parsed_mark(mark, true));
  hd_append(h, parsed_actions->stats, "actions", action);
  int times[HD_MOST_PARSED_ACTIONS];
  memcpy(times, parsed_actions->melee, sizeof times);
  times[place]--;
  hd_parsed_actions_add_rest(parsed_actions, times, mark);
}

/* It starts spent, so that the first turn has the same chance as the rest. */
static void write_half_attack(hd_parsed_actions *parsed_actions, const hd_parsed_action *parsed) {
  hd_import *h = parsed_actions->h;
  json_t *action = hd_action_record(parsed_actions, parsed, "one more attack");
  hd_set_text(h, action, "takes", "free");
  hd_set_nonzero(h, action, "recharge", EVEN_CHANCE);
  hd_set_text(h, action, "when", "attacked");
  hd_append(h, parsed_actions->stats, "actions", action);
  hd_set(h, parsed_actions->stats, "spent", json_pack("{s:i}", "one more attack", 1));
}

void hd_parsed_actions_write_sequels(hd_parsed_actions *parsed_actions) {
  for (int i = 0; i < parsed_actions->count; i++) {
    const hd_parsed_action *parsed = &parsed_actions->all[i];
    if (parsed->hits_the_held && !write_sure_hit(parsed_actions, i))
      hd_note_part(parsed_actions, parsed, "automatic hits");
    if (parsed->drains && !write_drain(parsed_actions, i))
      hd_note_part(parsed_actions, parsed, "attaching");
    if (parsed->grapple_dc && parsed_actions->melee[i])
      write_grapple(parsed_actions, i);
    else if (parsed->grapple_dc)
      hd_note_part(parsed_actions, parsed, "the grapple");
    if (parsed->triples && !write_triple(parsed_actions, i))
      hd_note_part(parsed_actions, parsed, "its critical hits");
  }
  int weakest = hd_weakest_action(parsed_actions, parsed_actions->melee, ~(uint64_t)0);
  if (parsed_actions->half_more && weakest >= 0)
    write_half_attack(parsed_actions, &parsed_actions->all[weakest]);
}
