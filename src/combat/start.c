/* Lays out the block that holds a fight's state, and fills in the state that fights start from. */
#include "combat/means.h"
#include "combat/roster.h"

static size_t take(size_t *end, bool needed, int32_t count, size_t size) {
  size_t start = *end;
  if (needed) *end += (size_t)count * size;
  return start;
}

static hd_layout lay_out(const hd_plan *plan) {
  hd_layout layout;
  size_t end = 0;
  int32_t size = plan->size, buckets = plan->score_count + plan->side_count + 1;
  layout.weakest = take(&end, plan->features & HD_WITH_WEAKEST, 2 * size, sizeof(uint64_t));
  layout.deadliest = take(&end, plan->features & HD_WITH_DEADLIEST, 2 * size, sizeof(uint64_t));
  layout.bodies = take(&end, true, size, sizeof(hd_body));
  layout.flesh = take(&end, plan->features & HD_WITH_FLESH, size, sizeof(hd_flesh));
  bool arts = plan->features & HD_WITH_ARTS;
  layout.means = take(&end, arts, size, sizeof(hd_means));
  layout.marks = take(&end, arts, size, (size_t)plan->mark_room * sizeof(hd_mark));
  layout.spent = take(&end, arts, size, (size_t)plan->spent_room * sizeof(int32_t));
  layout.bands = take(&end, true, plan->side_count, sizeof(hd_band));
  layout.order = take(&end, true, size, sizeof(hd_turn));
  layout.roster = take(&end, true, size, sizeof(int32_t));
  const hd_field_plan *field = &plan->field;
  bool course = plan->features & HD_WITH_A_COURSE, map = plan->features & HD_WITH_MAP;
  const hd_board *board = &plan->encounter->ground.board;
  layout.course = take(&end, course, 1, sizeof(hd_course));
  layout.footing = take(&end, course, size, sizeof(hd_footing));
  layout.battered = take(&end, map, board->barrier_count, sizeof(int32_t));
  layout.occupants = take(&end, map, board->cell_count, sizeof(int32_t));
  end += map ? -end % sizeof(uint64_t) : 0;
  layout.presence = take(&end, map, plan->side_count + 1, field->words * sizeof(uint64_t));
  layout.churn = take(&end, map, plan->side_count, sizeof(uint32_t));
  layout.stamps = take(&end, map, field->way_count, sizeof(hd_stamp));
  layout.census = take(&end, plan->features & HD_WITH_CENSUS, size + 1, sizeof(int32_t));
  layout.copied = end;
  layout.spare = take(&end, true, size, sizeof(int32_t));
  layout.buckets = take(&end, true, buckets, sizeof(int32_t));
  layout.places = take(&end, true, plan->side_count, sizeof(hd_turn));
  layout.near = take(&end, course, size, sizeof(int32_t));
  layout.friends = take(&end, course, size, sizeof(int32_t));
  layout.musters =
      take(&end, course, (2 * plan->side_count + 1) * (board->front_count + 1), sizeof(int32_t));
  layout.path = take(&end, map, board->cell_count, sizeof(int32_t));
  layout.ways = take(&end, map, field->way_count, field->way_size);
  layout.size = end;
  return layout;
}

static hd_phase first_phase(hd_plan *plan, bool rolls) {
  int32_t best = INT32_MIN, worst = INT32_MAX;
  for (const hd_kind *kind = plan->kinds; kind < plan->kinds + plan->kind_count; kind++) {
    if (kind->creature->count && kind->creature->initiative > best)
      best = kind->creature->initiative;
    if (kind->creature->count && kind->creature->initiative < worst)
      worst = kind->creature->initiative;
  }
  if (plan->initiative == HD_INDIVIDUAL && best == worst && !rolls) return HD_BREAKING_TIES;
  if (plan->initiative == HD_INDIVIDUAL && best >= worst) {
    plan->best_initiative = best + plan->initiative_die;
    plan->score_count = best - worst + plan->initiative_die;
    return HD_ROLLING_INITIATIVE;
  }
  if (plan->features & HD_WITH_ROLLED_HP) return HD_ROLLING_HIT_POINTS;
  return plan->features & HD_WITH_SURPRISE ? HD_ROLLING_SURPRISE : HD_BETWEEN_ROUNDS;
}

static void add_bodies(fight *f, int32_t kind) {
  const hd_creature *creature = f->plan->kinds[kind].creature;
  int32_t hp = creature->prior ? 0 : (int32_t)creature->hp.dist->values[0], guard = 0;
  while (creature->count && f->plan->guards[guard].ac != creature->ac) guard++;
  for (int32_t i = 0; i < creature->count; i++)
    f->bodies[creature->first_member + i] = (hd_body){hd_starting_points(creature, hp),
                                                      hp,
                                                      creature->prior ? creature->prior->max : 0,
                                                      HD_STANDING,
                                                      HD_NOBODY,
                                                      .kind = kind,
                                                      .guard = guard};
  hd_flesh flesh = {.patient = HD_NOBODY,
                    .units = hd_most_units(creature, &f->plan->encounter->rules)};
  for (int32_t i = 0; with(f, HD_WITH_FLESH) && i < creature->count; i++)
    f->flesh[creature->first_member + i] = flesh;
}

static void add_means(fight *f, int32_t who) {
  const hd_arts *arts = &kind_of(f, who)->creature->arts;
  int32_t *spent = spent_by(f, who);
  means_of(f, who)->temp_hp = arts->temp_hp;
  for (int32_t i = 0; i < arts->action_count; i++) spent[i] = arts->actions[i].spent;
  for (int32_t i = 0; i < arts->pool_count; i++)
    spent[arts->action_count + i] = arts->pools[i].spent;
  for (int32_t i = 0; i < arts->affected.count; i++)
    add_mark(f, who, arts->affected.effects[i], HD_NOBODY);
}

static void add_footing(fight *f, int32_t who) {
  const hd_kind *kind = kind_of(f, who);
  const hd_march *march = &kind->creature->march;
  int32_t place = kind->side ? f->plan->encounter->ground.distance + march->at : -march->at;
  bool closes = with(f, HD_WITH_FIELD) && kind->arms.closes;
  f->footing[who] =
      (hd_footing){on_a_map(f) ? march->cells[who - kind->creature->first_member] : place,
                   march->reserve ? HD_IN_RESERVE : HD_STEADY,
                   /* Nobody is idle before it has had a turn. */
                   HD_IS_BUSY | (closes ? HD_HAND_TO_HAND : 0),
                   .errand = march->reserve ? HD_NO_ERRAND : march->front, .contact = HD_NOBODY};
  /* The table places its creatures itself. */
  if (on_a_map(f) && f->footing[who].place == HD_NO_CELL) f->footing[who].place = 0;
}

/* As listed, but for a side that the study moves to the front or the back. */
static void list_order(fight *f, hd_departure departure) {
  int32_t count = 0;
  for (int place = 1; place >= -1; place--)
    for (int32_t who = 0; who < f->plan->size; who++)
      if ((kind_of(f, who)->side == departure.side ? departure.lead : 0) == place)
        f->order[count++].who = who;
}

bool hd_plan_start(hd_plan *plan, hd_departure departure, hd_error *error) {
  const hd_encounter *encounter = plan->encounter;
  plan->clock = (hd_clock){.phase = (int32_t)first_phase(plan, departure.live || departure.in_step),
                           .turns = plan->size};
  plan->layout = lay_out(plan);
  plan->start = hd_arena_take(&plan->arena, plan->layout.size, 1, error);
  if (!plan->start) return false;
  fight f = fight_in(plan, plan->start, NULL);
  for (int32_t kind = 0; kind < plan->kind_count; kind++) add_bodies(&f, kind);
  for (int32_t side = 0; side < plan->side_count; side++)
    f.bands[side] =
        (hd_band){.first = encounter->creatures[encounter->sides[side].first].first_member,
                  .size = encounter->sides[side].size};
  for (int32_t who = 0; with(&f, HD_WITH_ARTS) && who < plan->size; who++) add_means(&f, who);
  for (int32_t who = 0; with(&f, HD_WITH_A_COURSE) && who < plan->size; who++) add_footing(&f, who);
  list_order(&f, departure);
  roster_rebuild(&f);
  plan->clock = f.at;
  return true;
}
