/* Who is hidden, by which method, and what their hit points may be. */
#include "read/resolve.h"

#include "base/limits.h"
#include "base/text.h"
#include "dice/algebra.h"
#include "read/schema/amounts.h"

#include <math.h>

hd_hiding hd_resolve_hiding(const hd_reader *r, const hd_draft_side *side, const hd_record *own) {
  const hd_value *method = hd_record_get(own, HD_CREATURE_HIDDEN);
  if (!method) method = hd_record_get(&side->own, HD_SIDE_HIDDEN);
  if (method) return (hd_hiding)method->number;
  const hd_rules *rules = &r->encounter->rules;
  bool only_dice = hd_record_get(own, HD_CREATURE_HD) && !hd_record_get(own, HD_CREATURE_HP) &&
                   !hd_record_get(own, HD_CREATURE_HP_NOW);
  if (r->at_the_table && !r->hiding_is_chosen && only_dice) return HD_FAIR;
  return (hd_hiding)hd_rule_number(rules, HD_RULE_HIDDEN);
}

/* The printed hit points, and by a chance some more. */
static const hd_dist *with_extra(hd_reader *r, const hd_dist *printed, hd_place at) {
  const hd_rules *rules = &r->encounter->rules;
  double chance = rules->values[HD_RULE_EXTRA_CHANCE].chance;
  hd_amount more;
  if (!hd_amount_raised(r, rules->values[HD_RULE_EXTRA_ROLL].amount, 1, &more)) return NULL;
  hd_work work = {.error = r->error, .at = at};
  const hd_dist *bonus = hd_dist_mix(
      &work, hd_dist_gather(&work, &(hd_outcome){0, 1 - chance}, chance < 1), chance, more.dist);
  const hd_dist *dist =
      hd_dist_keep(r->arena, &work, hd_dist_combine(&work, HD_ADD, printed, bonus), printed->min,
                   printed->max + more.dist->max);
  hd_arena_free(&work.arena);
  return dist;
}

static bool find_prior(hd_reader *r, hd_creature *creature) {
  const uintptr_t key[] = {(uintptr_t)creature->hp.dist, creature->hiding == HD_EXTRA};
  hd_entry *entry = hd_map_entry(&r->priors, key, sizeof key, r->error);
  if (!entry) return false;
  if (!entry->constant) {
    const hd_dist *dist =
        key[1] ? with_extra(r, creature->hp.dist, creature->at) : creature->hp.dist;
    hd_prior *prior = dist ? hd_prior_make(r->arena, dist, r->error) : NULL;
    if (prior && creature->origin.selection) prior->builds = creature->origin.population->builds;
    entry->constant = prior;
  }
  creature->prior = entry->constant;
  if (!creature->prior) return false;
  return creature->prior->max <= HD_MAX_POINTS ||
         HD_FAIL_LIMIT(r->error, creature->at, "hidden hit points have a limit of %s",
                       hd_grouped(HD_MAX_POINTS).text);
}

bool hd_resolve_prior(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const char *name = creature->name.text;
  const hd_dist *points = creature->hp.dist;
  if (!creature->hiding) return true;
  if (points->min == points->max && creature->hiding != HD_EXTRA) {
    creature->hiding = HD_IN_THE_OPEN;
    return !hd_record_get(own, HD_CREATURE_HIDDEN) || creature->origin.selection ||
           hd_note_add(r, HD_WARNING, own->at,
                       "Fixed hit points cannot be hidden; give dice, or hidden: extra", "%s",
                       name);
  }
  if (isinf(points->max) && (creature->hiding == HD_BY_RANGE || creature->hiding == HD_BY_MAX))
    return HD_FAIL(r->error, own->at,
                   "exploding hit points have no maximum, which this method needs; use fair");
  if (!find_prior(r, creature)) return false;
  return !hd_is_paper(creature->hiding) ||
         hd_note_add(r, HD_ASSUMPTION, own->at, HD_PAPER_WARNING " They are used for", "%s (%s)",
                     name, hd_hiding_names[creature->hiding]);
}
