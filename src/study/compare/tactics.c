/* A tactic sets one field. The search takes the tactic that gains most, then the one that gains
 * most beside that, and so on. */
#include "study/compare/tactics.h"

#include "base/random.h"
#include "base/text.h"
#include "model/death.h"
#include "model/journey.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TACTICS = 60, MOST_NAMED_FOES = 8, MOST_OPENERS = 30, MOST_COMBINED = 4 };

typedef struct {
  const char *name;         /* of its variant */
  const char *words;        /* to follow "does best to" */
  const hd_creature *owner; /* or NULL for the side */
  const char *field, *value;
} tactic;

typedef struct {
  hd_comparison *comparison;
  const hd_file *file;
  const hd_encounter *encounter;
  const hd_side *side;
  hd_error *error;
  tactic all[MOST_TACTICS];
  int32_t count;
  const tactic *taken[MOST_COMBINED];
  int32_t taken_count;
  bool failed;
} search;

#define TEXT(s, ...) hd_arena_printf(&(s)->comparison->arena, (s)->error, __VA_ARGS__)
#define EACH_MEMBER(c, s)                                                                          \
  for (const hd_creature *(c) = (s)->encounter->creatures + (s)->side->first;                      \
       (c) < (s)->encounter->creatures + (s)->side->end; (c)++)

static void offer(search *s, tactic t) {
  s->failed |= !t.name || !t.words || !t.value;
  if (!s->failed && s->count < MOST_TACTICS) s->all[s->count++] = t;
}

static bool is_first_of_its_name(const hd_encounter *encounter, const hd_creature *c) {
  const hd_creature *first = encounter->creatures;
  while (first != c && strcmp(first->name.text, c->name.text) != 0) first++;
  return first == c && c->count && !c->summoned;
}

static bool is_a_foe(const search *s, const hd_creature *c) {
  return c->count && !c->summoned && &s->encounter->sides[c->side] != s->side;
}

static void offer_targets(search *s) {
  const hd_encounter *encounter = s->encounter;
  int32_t names = 0, casters = 0;
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count) {
    names += is_a_foe(s, c) && is_first_of_its_name(encounter, c);
    for (int32_t i = 0; is_a_foe(s, c) && i < c->abilities.action_count; i++)
      casters += c->abilities.actions[i].spell_level != HD_NO_SPELL;
  }
  /* A journey's foes are in its legs. */
  if (!encounter->journey && encounter->size - s->side->size < 2) return;
  offer(s, (tactic){"random targets", "pick targets at random", NULL, "target", "random"});
  offer(s, (tactic){"focus fire", "go for the weakest", NULL, "target", "weakest"});
  if (names > 1 || encounter->journey)
    offer(s, (tactic){"biggest threat", "go for the deadliest", NULL, "target", "deadliest"});
  if (casters && names > 1)
    offer(s, (tactic){"casters first", "go for the casters", NULL, "target", "[casters, weakest]"});
  if (s->side->size - s->side->summoned > 1)
    offer(s, (tactic){"spread out", "pair off against the foes", NULL, "target", "spread"});
  int32_t named = 0;
  HD_FOR_EACH (c, encounter->creatures, names > 1 ? encounter->creature_count : 0) {
    if (!is_a_foe(s, c) || !is_first_of_its_name(encounter, c) || named++ >= MOST_NAMED_FOES)
      continue;
    const char *name = hd_name_in_a_change(&s->comparison->arena, c->name.text, s->error);
    bool sharp = true;
    EACH_MEMBER (own, s) sharp &= hd_plays_of(own, &encounter->rules) == HD_PLAYS_SHARP;
    offer(s,
          (tactic){TEXT(s, "%s first", c->name.text), TEXT(s, "go for %s first", c->name.label),
                   NULL, "target", name ? TEXT(s, sharp ? "[%s]" : "[%s, weakest]", name) : NULL});
  }
}

static void offer_movement(search *s) {
  const hd_ground *ground = &s->encounter->ground;
  bool melee = false, missile = false, cover = false;
  if (ground->kind == HD_NO_FIELD) return;
  EACH_MEMBER (c, s) {
    for (int32_t i = 0; i < c->attack_count; i++) {
      melee |= c->attacks[i].ranges.melee;
      missile |= c->attacks[i].ranges.missile;
    }
    for (int32_t i = 0; i < c->abilities.action_count; i++)
      missile |= c->abilities.actions[i].aim == HD_AT_FOES &&
                 c->abilities.actions[i].attack.ranges.missile;
  }
  for (int32_t i = 0; ground->kind == HD_ON_A_MAP && i < ground->board.terrain_count; i++)
    cover |= ground->board.terrains[i].cover > 0;
  offer(s, (tactic){"advance", "advance", NULL, "moves", "advance"});
  if (melee) offer(s, (tactic){"charge", "charge", NULL, "moves", "charge"});
  offer(s, (tactic){"hold a gap", "hold their ground", NULL, "moves", "hold"});
  if (melee)
    offer(s, (tactic){"stand guard", "wait until a foe comes near", NULL, "moves", "guard"});
  if (missile) offer(s, (tactic){"skirmish", "skirmish", NULL, "moves", "skirmish"});
  if (cover) offer(s, (tactic){"keep to cover", "keep to cover", NULL, "moves", "cover"});
  if (s->side->size - s->side->summoned > 1)
    offer(s, (tactic){"fall back", "fall back when half hurt", NULL, "fall_back_at", "50%"});
}

static void offer_openers(search *s) {
  int32_t count = 0;
  EACH_MEMBER (c, s) {
    bool has_actions = false;
    if (s->encounter->journey || !is_first_of_its_name(s->encounter, c)) continue;
    for (const hd_action *action = c->abilities.actions;
         action && action < c->abilities.actions + c->abilities.action_count; action++) {
      /* Healing and cures have nothing to do as a fight opens. */
      if (action->takes != HD_AS_ACTION || !action->uses || action->heal || action->cures.count ||
          count++ >= MOST_OPENERS)
        continue;
      const hd_name *name = &action->attack.name;
      has_actions = true;
      offer(s, (tactic){TEXT(s, "%s opens with %s", c->name.text, name->text),
                        TEXT(s, "open with %s's %s", c->name.label, name->label), c, "opens_with",
                        hd_name_in_a_change(&s->comparison->arena, name->text, s->error)});
    }
    if (has_actions && c->attack_count)
      offer(s,
            (tactic){TEXT(s, "%s opens with an attack", c->name.text),
                     TEXT(s, "open with %s's attacks", c->name.label), c, "opens_with", "attack"});
  }
}

static void offer_all(search *s) {
  const hd_encounter *encounter = s->encounter;
  bool foes_can_rise = false;
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count)
    foes_can_rise |= is_a_foe(s, c) && (hd_makes_death_saves(c, &encounter->rules) ||
                                        hd_dies_at(c, &encounter->rules) < 0);
  offer_targets(s);
  offer_movement(s);
  if (foes_can_rise)
    offer(s, (tactic){"finish the fallen", "finish the fallen", NULL, "finishes", "yes"});
  offer(s, (tactic){"retreat at half", "retreat when half are down", NULL, "retreat_at", "50%"});
  offer_openers(s);
}

/* The changes of all that have been taken, and of `more` unless that is NULL. */
static const char *changes_with(const search *s, const tactic *more) {
  hd_text text = {0};
  for (int32_t i = 0; i < s->taken_count + (more != NULL); i++) {
    const tactic *t = i < s->taken_count ? s->taken[i] : more;
    hd_text_printf(&text, "%s%s.%s%s%s=%s", i ? "; " : "", s->side->name.text,
                   t->owner ? t->owner->name.text : "", t->owner ? "." : "", t->field, t->value);
  }
  return hd_text_keep(&text, &s->comparison->arena, s->error);
}

static bool is_open(const search *s, const tactic *t) {
  for (int32_t i = 0; i < s->taken_count; i++)
    if (s->taken[i]->owner == t->owner && !strcmp(s->taken[i]->field, t->field)) return false;
  return t->name != NULL;
}

/* Takes the tactic that adds most to those taken, if any adds more than the noise. The first pass
 * also strikes out those that change nothing. */
static bool try_each(search *s, hd_comparison *pass, const hd_run *run) {
  tactic *tried[MOST_TACTICS + 2] = {0};
  const char *present = s->taken_count ? changes_with(s, NULL) : "";
  if (!present || !hd_add_file(pass, s->file, s->side->name.text, s->error) ||
      (s->taken_count && !hd_add_changes(pass, s->file, present, present, s->error)))
    return false;
  const hd_variant *before = &pass->variants[pass->count - 1];
  for (tactic *t = s->all; t < s->all + s->count; t++) {
    tried[pass->count] = t;
    if (is_open(s, t) && !hd_try_changes(pass, s->file, t->name, changes_with(s, t), s->error))
      return false;
  }
  if (!hd_compare(pass, run, s->error)) return false;
  if (pass->interrupted)
    hd_error_set(s->error, HD_STOPPED, HD_NOWHERE, "stopped during the search for tactics");
  const hd_variant *best = NULL;
  for (const hd_variant *each = before + 1; each < pass->variants + pass->count; each++) {
    hd_measure wins = each->of[HD_WINS];
    if (each->same && !s->taken_count) tried[each - pass->variants]->name = NULL;
    double noise = wins.ci.high - wins.delta;
    /* Of near equals it keeps the first, which is the simpler. */
    if (wins.mean - before->of[HD_WINS].mean > noise &&
        (!best || wins.mean > best->of[HD_WINS].mean + noise / 2))
      best = each;
  }
  if (best) s->taken[s->taken_count++] = tried[best - pass->variants];
  return !pass->interrupted;
}

static bool find_best(search *s, hd_run run) {
  run.trials = (run.trials + 1) / 2;
  for (int32_t passes = 0; passes == s->taken_count && passes < MOST_COMBINED; passes++) {
    hd_comparison *pass = calloc(1, sizeof *pass);
    if (!pass) return HD_FAIL_MEMORY(s->error);
    pass->brief = true;
    run.seed = hd_mix(run.seed + 1);
    bool ok = try_each(s, pass, &run);
    hd_comparison_free(pass);
    free(pass);
    if (!ok) return false;
  }
  return true;
}

static bool describe_best(const search *s, hd_best_tactics *best) {
  hd_text words = {0}, fields = {0};
  for (int32_t i = 0; i < s->taken_count; i++)
    hd_text_printf(&words, "%s%s",
                   !i                       ? ""
                   : i + 1 < s->taken_count ? ", "
                                            : " and ",
                   s->taken[i]->words);
  for (int of_one = 0; of_one < 2; of_one++)
    for (int32_t i = 0, count = 0; i < s->taken_count; i++) {
      const tactic *t = s->taken[i];
      if ((t->owner != NULL) != of_one) continue;
      if (t->owner)
        hd_text_printf(&fields, "# for %s\n", t->owner->name.label);
      else if (!count++)
        hd_text_printf(&fields, "# for the side %s, in place of its members' own\n",
                       s->side->name.label);
      hd_text_printf(&fields, "%s: ", t->field);
      hd_text_add_label(&fields, t->value);
      hd_text_add(&fields, "\n");
    }
  best->words = hd_text_keep(&words, &s->comparison->arena, s->error);
  best->fields = hd_text_keep(&fields, &s->comparison->arena, s->error);
  best->changes = changes_with(s, NULL);
  return best->words && best->fields && best->changes;
}

bool hd_search_tactics(hd_comparison *comparison, const hd_file *file, const hd_run *run,
                       hd_error *error) {
  const hd_encounter *encounter = comparison->variants->encounter;
  search s = {comparison, file, encounter, &encounter->sides[comparison->variants->side], error};
  hd_best_tactics *best = &comparison->best;
  comparison->kind = HD_OF_TACTICS;
  offer_all(&s);
  if (s.failed || !find_best(&s, *run) || (s.taken_count && !describe_best(&s, best))) return false;
  if (s.taken_count > 1) {
    const char *name = s.taken[0]->name;
    for (int32_t i = 1; name && i < s.taken_count; i++)
      name = TEXT(&s, "%s + %s", name, s.taken[i]->name);
    if (!hd_try_changes(comparison, file, name, best->changes, error)) return false;
  }
  s.taken_count = 0;
  for (const tactic *t = s.all; t < s.all + s.count; t++)
    if (t->name && !hd_try_changes(comparison, file, t->name, changes_with(&s, t), error))
      return false;
  return true;
}
