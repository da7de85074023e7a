/* Deeds as the attacks and actions of an encounter file. */
#include "bestiary/fifth_action_deed.h"

#include <string.h>

enum { HELPLESS = 2 * HD_DEED_INCAPACITATED - 1, MOST_FOLLOW_UPS = 8 };

static bool has_an_effect(const hd_deed_result *result) {
  return result->does || result->ongoing.text || result->ac || result->bad_saves || result->to_hit;
}

bool hd_deed_result_is_empty(const hd_deed_result *result) {
  return !result->damage.text && !has_an_effect(result);
}

bool hd_deed_does_something(const hd_deed *deed) {
  if (deed->unusable) return false;
  return deed->heal || deed->temp_hp || deed->cures ||
         ((deed->rolls || deed->helps) && !hd_deed_result_is_empty(&deed->results[HD_ANYWAY])) ||
         !hd_deed_result_is_empty(&deed->results[HD_ON_FAILURE]) ||
         has_an_effect(&deed->results[HD_ON_SECOND_FAILURE]);
}

/* An effect is valued as a share of the creature's own turn, so as to keep in step with its foes. */
static double result_worth(const hd_deed_result *result, double turn) {
  double share = result->does & (HELPLESS | HD_DEED_DIES)                  ? 1.2
                 : result->does & (HD_DEED_RESTRAINED | HD_DEED_BLINDED) ? 0.5
                 : has_an_effect(result)                                 ? 0.25
                                                                         : 0;
  if (result->rounds == 1 || result->does == HD_DEED_PRONE) share /= 2;
  return result->damage.mean + result->ongoing.mean + share * turn;
}

double hd_deed_worth(const hd_deed *deed, double routine_worth) {
  if (!hd_deed_does_something(deed)) return 0;
  double turn = routine_worth > 0 ? routine_worth / 0.65 : deed->results[HD_ANYWAY].damage.mean + 1;
  double saved = (deed->half ? 0.75 : 0.5) * result_worth(&deed->results[HD_ON_FAILURE], turn) +
                 0.25 * result_worth(&deed->results[HD_ON_SECOND_FAILURE], turn);
  if (!deed->rolls) return saved * deed->times;
  return 0.65 * (result_worth(&deed->results[HD_ANYWAY], turn) + saved);
}

static json_t *save_of(hd_harvest *h, const char *ability, int32_t dc, bool half) {
  return json_string(hd_phrase(h, "%s %d%s", ability, dc, half ? " half" : ""));
}

static void set_text(hd_harvest *h, json_t *record, const char *key, const char *text) {
  if (text) hd_set(h, record, key, json_string(text));
}

static void set_number(hd_harvest *h, json_t *record, const char *key, int32_t number) {
  if (number) hd_set(h, record, key, json_integer(number));
}

static void add_conditions(hd_harvest *h, json_t *record, const char *key, uint32_t conditions) {
  for (int i = 0; hd_deed_conditions[i]; i++)
    if (conditions & 1U << i) hd_append(h, record, key, json_string(hd_deed_conditions[i]));
}

static json_t *effect_of(hd_harvest *h, const hd_deed *deed, const hd_deed_result *result) {
  static const struct {
    uint32_t does;
    const char *key, *value;
  } workings[] = {{HD_DEED_NO_HEALING, "cannot", "heal"},
                  {HD_DEED_NO_REACTIONS, "cannot", "react"},
                  {HD_DEED_NO_SPELLS, "cannot", "cast"},
                  {HD_DEED_NO_MOVING, "cannot", "move"},
                  {HD_DEED_BAD_ATTACKS, "disadvantage", "attacks"},
                  {HD_DEED_GOOD_ATTACKS, "advantage", "attacks"},
                  {HD_DEED_EXPOSED, "attacked_with", "advantage"}};
  static const char *const ends[] = {"save", "damage", "its turn", "it attacks", "attacked",
                                     "source falls"};
  json_t *effect = json_object();
  add_conditions(h, effect, "condition", result->does);
  for (size_t i = 0; i < HD_COUNT_OF(workings); i++)
    if (result->does & workings[i].does)
      hd_append(h, effect, workings[i].key, json_string(workings[i].value));
  if (result->bad_saves)
    hd_append(h, effect, "disadvantage", json_string(hd_phrase(h, "%s saves", result->bad_saves)));
  set_text(h, effect, "outcome", result->does & HD_DEED_DIES ? "dies" : NULL);
  set_text(h, effect, "ongoing", result->ongoing.text);
  set_text(h, effect, "to_hit", result->to_hit);
  set_text(h, effect, "saves", result->saves);
  set_number(h, effect, "ac", result->ac);
  set_number(h, effect, "rounds", result->rounds);
  if (result->escape)
    hd_set(h, effect, "repeat", save_of(h, result->escape, result->escape_dc, false));
  else if (result->ends & HD_ENDS_BY_SAVE)
    hd_set(h, effect, "repeat", save_of(h, deed->ability, deed->dc, false));
  for (size_t i = 1; i < HD_COUNT_OF(ends); i++)
    if (result->ends & 1U << i) hd_append(h, effect, "until", json_string(ends[i]));
  return effect;
}

/* Falling prone is an effect apart, since it ends sooner than the rest. */
static void add_effects(hd_harvest *h, json_t *record, const hd_deed *deed, hd_deed_stage stage,
                        bool own_save) {
  hd_deed_result parts[2] = {deed->results[stage], {.does = deed->results[stage].does & HD_DEED_PRONE}};
  parts[0].does &= ~(uint32_t)HD_DEED_PRONE;
  for (int i = 0; i < 2; i++) {
    if (!has_an_effect(&parts[i])) continue;
    json_t *effect = effect_of(h, deed, &parts[i]);
    int32_t dc = stage == HD_ON_BAD_FAILURE ? deed->bad_dc : deed->dc;
    if (own_save) hd_set(h, effect, "save", save_of(h, deed->ability, dc, false));
    /* Two effects of one attack need different names. */
    uint32_t before = 0;
    for (hd_deed_stage earlier = 0; earlier < stage; earlier++) before |= deed->results[earlier].does;
    if (stage && json_object_get(record, "effect") &&
        (parts[i].does & before || !json_object_get(effect, "condition")))
      set_text(h, effect, "name", hd_phrase(h, "%s %d", deed->name, 2 * (int)stage + i));
    hd_append(h, record, "effect", effect);
  }
}

json_t *hd_deed_mark(const char *name, bool on_self) {
  return json_pack("{s:s,s:s*,s:[s]}", "name", name, "on", on_self ? "self" : NULL, "until",
                   "its turn");
}

/* A second failure is rolled at once, as a save of the effect's own. */
static void add_save(hd_harvest *h, json_t *record, const hd_deed *deed) {
  set_text(h, record, "damage", deed->results[HD_ON_FAILURE].damage.text);
  hd_set(h, record, "save", save_of(h, deed->ability, deed->dc, deed->half));
  add_effects(h, record, deed, HD_ON_FAILURE, false);
  add_effects(h, record, deed, HD_ON_SECOND_FAILURE, true);
}

/* Whether its save decides more than an attack's effect can hold: damage, or several effects. */
static bool needs_a_follow_up(const hd_deed *deed) {
  const hd_deed_result *failure = &deed->results[HD_ON_FAILURE];
  return deed->rolls && !hd_deed_result_is_empty(&deed->results[HD_ANYWAY]) &&
         (failure->damage.text || has_an_effect(&deed->results[HD_ON_SECOND_FAILURE]) ||
          (failure->does & HD_DEED_PRONE && failure->does != HD_DEED_PRONE));
}

/* Its damage with `first` in place of the first part. */
static const char *damage_with(hd_harvest *h, const hd_deed *deed, hd_deed_damage first) {
  const char *all = deed->results[HD_ANYWAY].damage.text;
  if (!all || !first.text || strncmp(all, deed->first.text, strlen(deed->first.text)) != 0) return all;
  return hd_phrase(h, "%s%s", first.text, all + strlen(deed->first.text));
}

static json_t *attack_of(hd_harvest *h, const hd_deed *deed, const char *name, bool melee,
                         bool ranged) {
  json_t *attack = json_pack("{s:s,s:i}", "name", name, "bonus", deed->bonus);
  set_text(h, attack, "damage", damage_with(h, deed, melee ? (hd_deed_damage){0} : deed->thrown));
  if (deed->magical) hd_set(h, attack, "magical", json_true());
  if (melee && (ranged || deed->reach != 5)) set_number(h, attack, "reach", deed->reach);
  if (ranged && deed->long_range)
    set_text(h, attack, "range", hd_phrase(h, "%d/%d", deed->range, deed->long_range));
  else if (ranged)
    set_number(h, attack, "range", deed->range);
  add_effects(h, attack, deed, HD_ANYWAY, false);
  if (deed->ability && hd_deed_result_is_empty(&deed->results[HD_ANYWAY]) &&
      (deed->results[HD_ON_FAILURE].damage.text || deed->staged))
    add_save(h, attack, deed);
  else if (!needs_a_follow_up(deed))
    add_effects(h, attack, deed, HD_ON_FAILURE, true);
  add_effects(h, attack, deed, HD_ON_BAD_FAILURE, true);
  return attack;
}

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
    set_number(h, action, "range", far ? far : deed->reach);
  set_text(h, action, "takes", "free");
  set_text(h, action, "uses", "at will");
  set_text(h, action, "when", hd_phrase(h, "self is %s, target is %s", own, theirs));
  hd_append(h, w->deeds->f->stats, "actions", action);
}

static void write_attack(writer *w, const hd_deed *deed, json_t *attack, int times, bool last) {
  hd_harvest *h = w->h;
  hd_deeds *deeds = w->deeds;
  const char *name = json_string_value(json_object_get(attack, "name"));
  bool followed = deeds->follows != deeds->followed && deed == &deeds->all[deeds->followed] &&
                  hd_deed_does_something(&deeds->all[deeds->follows]);
  bool chained = needs_a_follow_up(deed) || followed;
  if (chained && w->follow_ups + times > MOST_FOLLOW_UPS) {
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: what follows a hit", deed->name));
    chained = false;
  }
  /* Each blow needs marks of its own. */
  for (int n = 1; chained && name && n <= (times ? times : 1); n++) {
    json_t *blow = json_deep_copy(attack),
           *action = json_pack("{s:s}", "name", hd_phrase(h, "%s (on a hit)", deed->name));
    if (n > 1) set_text(h, blow, "name", hd_phrase(h, "%s %d", name, n));
    if (!times) hd_set(h, blow, "count", json_integer(0));
    if (needs_a_follow_up(deed)) add_save(h, action, deed);
    else set_text(h, action, "attack", deeds->all[deeds->follows].name);
    if (!needs_a_follow_up(deed)) set_text(h, action, "name", deeds->all[deeds->follows].name);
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
    unlike += other->advantage_when != deed->advantage_when || other->extra_when != deed->extra_when;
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
  const char *damage = damage_with(h, deed, deed->other);
  if (!deed->other_when || others || !deeds->melee[place] || !damage) return;
  json_t *action = json_pack("{s:s,s:s,s:s,s:i,s:s,s:s}", "name", deed->name, "attack", deed->name,
                             "damage", damage, "count", deeds->melee[place], "uses", "at will",
                             "when", deed->other_when);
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
    same &= deeds->melee[i] == deeds->missile[i] && !deeds->all[i].thrown.text;
  }
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (!deed->rolls || deed->section != HD_SHEET_ACTIONS || !hd_deed_does_something(deed)) continue;
    bool spare = !deeds->melee[i] && !deeds->missile[i];
    if (deeds->melee[i] || spare)
      write_attack(&w, deed,
                   attack_of(w.h, deed, deed->name, deed->reach, deed->range && (same || spare || !deed->reach)),
                   deeds->melee[i], i == last);
    const char *name = deeds->melee[i] ? hd_phrase(w.h, "%s (ranged)", deed->name) : deed->name;
    if (deeds->missile[i] && !same)
      write_attack(&w, deed, attack_of(w.h, deed, name, false, true), deeds->missile[i], false);
    write_conditional(&w, deed);
  }
  if (melee && missile && !same) hd_set(w.h, deeds->f->stats, "either", json_true());
}

json_t *hd_deed_action(hd_deeds *deeds, const hd_deed *deed, const char *name) {
  hd_harvest *h = deeds->f->h;
  if (deed->rolls && needs_a_follow_up(deed))
    hd_confess(h, deeds->f->stats, hd_phrase(h, "%s: the save after a hit", name));
  if (deed->rolls && deed->section == HD_SHEET_ACTIONS && !deed->borrowed &&
      !needs_a_follow_up(deed))
    return json_pack("{s:s,s:s}", "name", name, "attack", deed->name);
  if (deed->rolls) return attack_of(h, deed, name, deed->reach, deed->range);
  json_t *action = json_pack("{s:s}", "name", name);
  if (deed->helps) {
    set_text(h, action, "on", deed->on_allies ? "allies" : "self");
    set_text(h, action, "heal", deed->heal);
    set_text(h, action, "temp_hp", deed->temp_hp);
    add_conditions(h, action, "cures", deed->cures);
    add_effects(h, action, deed, HD_ANYWAY, false);
  } else {
    add_save(h, action, deed);
  }
  if (deed->magical) hd_set(h, action, "magical", json_true());
  set_number(h, action, "range", deed->range);
  set_number(h, action, "area", deed->area);
  set_text(h, action, "shape", deed->shape);
  if (deed->targets >= HD_DEED_EVERYONE) set_text(h, action, "targets", "all");
  else if (deed->targets > 1) set_number(h, action, "targets", deed->targets);
  if (deed->times > 1) set_number(h, action, "count", deed->times);
  return action;
}
