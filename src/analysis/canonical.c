/* The canonical form of a state.
 *
 * Members of one entry can trade places when no foe's choice depends on their place in the file.
 * Then they are numbered in their order of turns, and those who act one after another are sorted.
 * That is sound across the present turn too, since nothing happens to them while they act. A rule
 * that breaks this, as bleeding or a reaction would, must make the entry unmergeable. */
#include "analysis/key.h"

#include "combat/branches.h"
#include "combat/order.h"
#include "combat/points.h"

static bool reads_the_file_order(const hd_plan *plan, const hd_kind *kind) {
  /* Of the equally weak the first is chosen, which matters if it is not also the first to act. */
  if (kind->targeting.tactic == HD_WEAKEST) return plan->initiative == HD_INDIVIDUAL;
  return kind->targeting.tactic != HD_RANDOM;
}

void hd_find_mergeable(hd_codec *codec) {
  const hd_plan *plan = codec->plan;
  int32_t choosy = HD_NOBODY;
  for (const hd_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    if (!kind->strike_count || !reads_the_file_order(plan, kind)) continue;
    if (choosy != HD_NOBODY && choosy != kind->side) return;
    choosy = kind->side;
  }
  for (int32_t i = 0; i < plan->kind_count; i++) {
    const hd_kind *kind = &plan->kinds[i];
    codec->kinds[i].mergeable =
        kind->creature->count > 1 && (choosy == HD_NOBODY || choosy == kind->side);
    codec->merges |= codec->kinds[i].mergeable;
  }
}

static void forget(const hd_codec *codec, fight *f) {
  bool over = f->at.phase == HD_OVER;
  for (int32_t who = 0; who < f->plan->size; who++) {
    hd_body *body = &f->bodies[who];
    if (!is_standing(f, who)) body->hp = 0;
    const hd_kind_key *key = &codec->kinds[body->kind];
    bool read_by_morale = !over && !f->bands[side_of(f, who)].checked;
    if (key->full && !(is_standing(f, who) && (read_by_morale || is_hidden(f, who))))
      body->full = 0;
    if (key->ceiling && !is_standing(f, who)) body->ceiling = 0;
    if (body->foe != HD_NOBODY && (!is_standing(f, who) || over || !is_standing(f, body->foe)))
      body->foe = HD_NOBODY;
    if (f->at.phase > HD_BREAKING_TIES) body->score = 0;
  }
  for (int32_t side = 0; side < f->plan->side_count; side++)
    if (over || !f->bands[side].standing) f->bands[side].checked = f->bands[side].surprised = 0;
}

/* Once the order is sorted, scores say only who is tied. */
static void rank_scores(fight *f) {
  for (int32_t i = 0, rank = -1, before = -1; i < f->at.turns; i++) {
    hd_body *body = &f->bodies[f->order[i].who];
    rank += body->score != before;
    before = body->score;
    body->score = rank;
  }
}

static bool comes_before(const hd_body *a, const hd_body *b) {
  if (a->score != b->score) return a->score < b->score;
  return a->hp < b->hp;
}

/* Whether those at two neighbouring places in the order can trade bodies. */
static bool can_trade(const hd_codec *codec, const fight *f, int32_t later) {
  int32_t kind = f->bodies[f->order[later].who].kind;
  if (!codec->kinds[kind].mergeable || f->bodies[f->order[later - 1].who].kind != kind)
    return false;
  return f->at.phase >= HD_ROLLING_SURPRISE || later != f->at.turn;
}

/* Two who are engaged with different foes do not act alike, so they stay as they are. */
static void sort_neighbours(const hd_codec *codec, fight *f) {
  for (int32_t i = 1; i < f->at.turns; i++)
    for (int32_t j = i; j > 0 && can_trade(codec, f, j); j--) {
      hd_body *later = &f->bodies[f->order[j].who], *earlier = &f->bodies[f->order[j - 1].who];
      if (later->foe != earlier->foe || !comes_before(later, earlier)) break;
      hd_body held = *later;
      *later = *earlier;
      *earlier = held;
    }
}

static void renumber(const hd_codec *codec, fight *f) {
  const hd_plan *plan = f->plan;
  memcpy(codec->spare, f->bodies, (size_t)plan->size * sizeof *f->bodies);
  for (int32_t kind = 0; kind < plan->kind_count; kind++)
    codec->next_member[kind] = plan->kinds[kind].creature->first_member;
  for (int32_t i = 0; i < f->at.turns; i++) {
    const hd_body *body = &codec->spare[f->order[i].who];
    if (codec->kinds[body->kind].mergeable)
      f->bodies[f->order[i].who = codec->next_member[body->kind]++] = *body;
  }
  for (int32_t status = HD_DEAD; status <= HD_FLED && f->at.turns < plan->size; status++)
    for (const hd_body *body = codec->spare; body < codec->spare + plan->size; body++)
      if (body->status == status && codec->kinds[body->kind].mergeable)
        f->bodies[codec->next_member[body->kind]++] = *body;
}

void hd_make_canonical(const hd_codec *codec, fight *f) {
  forget(codec, f);
  if (f->at.gaps) close_gaps(f);
  if (f->at.phase == HD_BREAKING_TIES && codec->score) rank_scores(f);
  if (f->at.phase == HD_OVER) f->at.turn = f->at.attack = f->at.repeat = 0;
  if (f->at.phase == HD_OVER ||
      (f->at.phase == HD_BETWEEN_ROUNDS && with(f, HD_WITH_SIDE_INITIATIVE)))
    list_as_in_file(f);
  if (codec->merges) {
    sort_neighbours(codec, f);
    renumber(codec, f);
  }
  for (int32_t i = f->at.turns; i < f->plan->size; i++) f->order[i].who = 0;
}
