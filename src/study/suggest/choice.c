/* Each group has a cost: the logarithm of how far its strength is from the one that is wanted, plus
 * what speaks against it. The first that is good enough is taken, in the candidates' random order,
 * or else the cheapest. */
#include "study/suggest/choice.h"

#include <math.h>
#include <string.h>

#define GOOD_ENOUGH 0.2
#define WORTH_TRYING 2.0
#define PARTLY_MODELLED 1.2
#define SELDOM_A_FOE 1.0
#define OTHER_KIND 0.4
#define ALREADY_OFFERED 0.9
#define LIKE_ONE_OFFERED 0.3
/* A leader should be this share of its group's strength, or more. */
#define LEAST_LEADER 0.2

/* So many are tried whatever they cost, so that there is a nearest to tell of. */
enum { ALWAYS_TRIED = 2, SMALL_GROUP = 6 };
/* More are tiresome to run, so fewer and stronger come first. */
#define EASILY_RUN 14.0

static double likeness(const hd_chooser *chooser, const hd_candidate *c,
                       const hd_candidate *other) {
  if (!other) return 0;
  if (c == other) return ALREADY_OFFERED;
  bool same_type = !chooser->candidates->kind && *c->type && !strcmp(c->type, other->type);
  return same_type || !strcmp(c->last_word, other->last_word) ? LIKE_ONE_OFFERED : 0;
}

static double cost_of(const hd_chooser *chooser, const hd_candidate *c) {
  double repeats = 0;
  HD_FOR_EACH (each, chooser->tried, chooser->tried_count)
    if (each->found)
      repeats += fmax(likeness(chooser, c, each->monster), likeness(chooser, c, each->leader));
  return fmin(repeats, ALREADY_OFFERED) + c->partly_modelled * PARTLY_MODELLED +
         c->seldom_a_foe * SELDOM_A_FOE + !c->of_the_kind * OTHER_KIND;
}

static bool was_tried(const hd_chooser *chooser, const hd_group *group) {
  HD_FOR_EACH (each, chooser->tried, chooser->tried_count)
    if (each->shape == group->shape && each->monster == group->monster &&
        each->leader == group->leader)
      return true;
  return false;
}

static void consider(const hd_chooser *chooser, hd_group group, hd_group *best, double *least) {
  const hd_group_shape *shape = group.shape;
  const hd_candidate *c = group.monster;
  /* Who asks for a monster by name may have as many as they like. */
  bool any_number = c->named && (chooser->counted || c->most == SMALL_GROUP);
  group.most = any_number || c->most > shape->most ? shape->most : c->most;
  if (group.most < shape->fewest) return;
  double lead = group.leader ? group.leader->strength : 0;
  group.count =
      (int32_t)fmax(shape->fewest, fmin(group.most, round((shape->strength - lead) / c->strength)));
  double strength = hd_group_strength(&group), cost = fabs(log(strength / shape->strength));
  cost += fmax(0, log(group.count / fmax(EASILY_RUN, shape->fewest)));
  if (group.leader) cost += fmax(0, log(LEAST_LEADER * strength / lead));
  if (cost >= *least) return;
  cost += fmax(cost_of(chooser, c), group.leader ? cost_of(chooser, group.leader) : 0);
  if (cost >= *least || was_tried(chooser, &group)) return;
  *best = group;
  *least = cost;
}

bool hd_choose_group(const hd_chooser *chooser, hd_group_shape *shape, hd_group *group) {
  hd_candidates *all = chooser->candidates;
  double least = shape->tried < ALWAYS_TRIED ? INFINITY : WORTH_TRYING;
  *group = (hd_group){shape};
  for (size_t i = 0; least > GOOD_ENOUGH; i++) {
    while (i == all->count && all->unread_count)
      if (!hd_candidates_read_more(all)) return false;
    if (i == all->count) break;
    const hd_candidate *c = &all->read[i];
    if (!shape->led && c->of_the_kind) consider(chooser, (hd_group){shape, NULL, c}, group, &least);
    for (const hd_candidate *other = all->read; shape->led && other < c; other++) {
      bool leads = c->strength > other->strength;
      hd_group pair = {shape, leads ? c : other, leads ? other : c};
      if ((c->of_the_kind || other->of_the_kind) && hd_can_lead(pair.leader, pair.monster))
        consider(chooser, pair, group, &least);
    }
  }
  return true;
}
