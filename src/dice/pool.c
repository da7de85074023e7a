#include "dice/pool.h"

static const hd_dist *mapped(hd_work *work, const hd_dist *die, const hd_modifier *modifier) {
  hd_outcome *list = hd_work_take(work, (double)die->count, sizeof *list);
  for (size_t i = 0; list && i < die->count; i++)
    list[i] = (hd_outcome){hd_modifier_map(modifier, die->values[i]), die->chances[i]};
  return hd_dist_gather(work, list, die->count);
}

static const hd_dist *rerolled(hd_work *work, const hd_pool *pool, const hd_dist *die,
                               const hd_modifier *modifier) {
  const hd_dist *fresh = hd_dist_uniform(work, pool->faces);
  if (modifier->kind == HD_REROLL) fresh = hd_dist_where(work, fresh, modifier, false);
  const hd_dist *again = hd_dist_where(work, die, modifier, true);
  if (!fresh || !again) return NULL;
  return hd_dist_mix(work, hd_dist_where(work, die, modifier, false),
                     hd_dist_mass(again) / hd_dist_mass(fresh), fresh);
}

/* The part of a die that explodes, or does not, less `loss` and then modified. */
static const hd_dist *link_of_chain(hd_work *work, const hd_pool *pool, const hd_dist *die, int at,
                                    int to, bool explodes, int64_t loss) {
  const hd_dist *part = hd_dist_where(work, die, &pool->modifiers[at], explodes);
  if (loss) part = hd_dist_combine(work, HD_SUBTRACT, part, hd_dist_point(work, loss));
  return hd_die_modified(work, pool, part, at + 1, to);
}

/* The sum of a die and all that it sets off, each changed by the modifiers after `at`. */
static const hd_dist *exploded(hd_work *work, const hd_pool *pool, const hd_dist *die, int at,
                               int to) {
  int64_t loss = pool->modifiers[at].number;
  const hd_dist *faces = hd_dist_uniform(work, pool->faces);
  const hd_dist *more = link_of_chain(work, pool, faces, at, to, true, loss);
  const hd_dist *extra = link_of_chain(work, pool, faces, at, to, false, loss);
  /* Each pass doubles the number of explosions that `extra` covers. */
  while (more && hd_dist_mass(more) > HD_EXPLOSION_CUT) {
    extra = hd_dist_mix(work, extra, 1, hd_dist_combine(work, HD_ADD, more, extra));
    double beyond = hd_dist_mass(more) * hd_dist_mass(more);
    if (beyond <= HD_EXPLOSION_CUT) {
      work->cut += beyond * (double)pool->count;
      break;
    }
    more = hd_dist_combine(work, HD_ADD, more, more);
  }
  if (!more) return NULL;
  const hd_dist *first = link_of_chain(work, pool, die, at, to, true, 0);
  return hd_dist_mix(work, link_of_chain(work, pool, die, at, to, false, 0), 1,
                     hd_dist_combine(work, HD_ADD, first, extra));
}

const hd_dist *hd_die_modified(hd_work *work, const hd_pool *pool, const hd_dist *die, int from,
                               int to) {
  for (int i = from; die && i < to; i++) {
    const hd_modifier *modifier = &pool->modifiers[i];
    if (modifier->kind == HD_EXPLODE) return exploded(work, pool, die, i, to);
    if (modifier->kind == HD_COMPOUND)
      die = exploded(work, pool, die, i, i + 1);
    else if (hd_is_reroll(modifier->kind))
      die = rerolled(work, pool, die, modifier);
    else
      die = mapped(work, die, modifier);
  }
  return die;
}

static hd_span kept_ranks(const hd_pool *pool, int64_t count) {
  hd_span kept = {0, count - 1};
  for (int i = 0; i < pool->modifier_count; i++)
    kept = hd_modifier_select(&pool->modifiers[i], kept);
  return kept;
}

static const hd_dist *whole(hd_work *work, const hd_dist *part) {
  const hd_dist *nothing = hd_dist_gather(work, &(hd_outcome){0}, 0);
  return part ? hd_dist_mix(work, nothing, 1 / hd_dist_mass(part), part) : NULL;
}

/* Plain dice that explode on their top faces end as a fixed number of low dice under a random
 * number of high ones, so the kept ranks split into two independent parts. */
static const hd_dist *exploded_and_kept(hd_work *work, const hd_pool *pool) {
  const hd_dist *faces = hd_dist_uniform(work, pool->faces);
  const hd_dist *high = hd_dist_where(work, faces, pool->modifiers, true);
  const hd_dist *low = hd_dist_where(work, faces, pool->modifiers, false);
  double again = hd_dist_mass(high), chance = 1;
  for (int64_t i = 0; i < pool->count; i++) chance *= hd_dist_mass(low);
  if (chance < HD_TINY) return low ? hd_pool_enumerated(work, pool) : NULL;
  high = whole(work, high);
  low = whole(work, low);
  const hd_dist *sum = hd_dist_gather(work, &(hd_outcome){0}, 0);
  for (int64_t lows = pool->count, highs = 0; sum; highs++) {
    hd_span kept = kept_ranks(pool, lows + highs);
    hd_span under = {kept.low, kept.high < lows ? kept.high : lows - 1};
    hd_span over = {kept.low > lows ? kept.low - lows : 0, kept.high - lows};
    sum = hd_dist_mix(work, sum, chance,
                      hd_dist_combine(work, HD_ADD, hd_ranks_sum(work, pool, 1, low, lows, under),
                                      hd_ranks_sum(work, pool, 1, high, highs, over)));
    double ratio = again * (double)(lows + highs) / (double)(highs + 1);
    chance *= ratio;
    if (ratio < 1 && chance / (1 - ratio) < HD_EXPLOSION_CUT) {
      work->cut += chance / (1 - ratio);
      break;
    }
  }
  return sum;
}

static const hd_dist *pool_dist(hd_work *work, const hd_pool *pool) {
  if (!pool->count) return hd_dist_point(work, 0);
  /* The modifiers from `settled` on roll no dice, so they keep the dice in order. */
  int settled = 0, first_selection = pool->modifier_count;
  bool grows = false;
  for (int i = 0; i < pool->modifier_count; i++) {
    const hd_modifier *modifier = &pool->modifiers[i];
    if (hd_rolls_more_dice(modifier->kind)) settled = i + 1;
    if (hd_modifier_selects(modifier) && i < first_selection) first_selection = i;
    grows |= modifier->kind == HD_EXPLODE;
  }
  const hd_dist *die = hd_dist_uniform(work, pool->faces);
  if (!die) return NULL;
  if (first_selection == pool->modifier_count)
    return hd_dist_repeat(work, hd_die_modified(work, pool, die, 0, first_selection), pool->count);
  if (settled <= first_selection && !grows)
    return hd_ranks_sum(work, pool, settled, hd_die_modified(work, pool, die, 0, settled),
                        pool->count, kept_ranks(pool, pool->count));
  if (settled == 1 && !pool->modifiers->number &&
      hd_modifier_matches(pool->modifiers, pool->faces.high))
    return exploded_and_kept(work, pool);
  return hd_pool_enumerated(work, pool);
}

/* The bounds of exploding dice can be loose. An endless tail fades to the cut-off, so an extreme
 * value that is this likely is the real bound, unless a floor, a ceiling or a division has piled
 * chance up there. */
#define TRUE_END 1e-19

static bool only_adds_and_multiplies(const hd_dice *dice) {
  HD_FOR_EACH (term, dice->terms, dice->term_count) {
    if (hd_is_division(term->kind) || hd_goes_by_order(term->kind)) return false;
    for (int i = 0; term->kind == HD_POOL && i < term->pool->modifier_count; i++)
      if (term->pool->modifiers[i].kind == HD_AT_LEAST ||
          term->pool->modifiers[i].kind == HD_AT_MOST)
        return false;
  }
  return true;
}

const hd_dist *hd_dice_dist(hd_arena *arena, const hd_dice *dice, hd_error *error) {
  hd_work work = {.error = error, .at = dice->at};
  const hd_dist **parts = hd_work_take(&work, dice->term_count, sizeof(const hd_dist *));
  const hd_dist *dist = NULL;
  /* A divisor is checked alone, as the last term of a list that starts with others. */
  int first = dice->term_count - 1;
  while (hd_is_operator(dice->terms[first].kind)) first = dice->terms[first].left;
  for (int i = first; parts && i < dice->term_count; i++) {
    const hd_term *term = &dice->terms[i];
    if (term->kind == HD_NUMBER)
      dist = hd_dist_point(&work, term->number);
    else if (term->kind == HD_POOL)
      dist = pool_dist(&work, term->pool);
    else
      dist = hd_dist_combine(&work, term->kind, parts[term->left], parts[term->right]);
    parts[i] = dist;
    if (!dist) break;
  }
  double min = hd_dice_root(dice)->min, max = hd_dice_root(dice)->max;
  if (dist && !work.underflows && only_adds_and_multiplies(dice)) {
    if (dist->chances[0] > TRUE_END) min = (double)dist->values[0];
    if (dist->chances[dist->count - 1] > TRUE_END) max = (double)dist->values[dist->count - 1];
  }
  dist = hd_dist_keep(arena, &work, dist, min, max);
  hd_arena_free(&work.arena);
  return dist;
}
