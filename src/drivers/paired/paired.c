/* The paired driver: a random stream for each creature and purpose. See paired.h. */
#define HD_INLINE_THE_KERNEL
#include "drivers/paired/paired.h"

#include "base/map.h"
#include "combat/core/aftermath.h"
#include "combat/core/no_ledger.h"
#include "combat/tactics/moves.h"
#include "drivers/play_out.h"

#define GOLDEN UINT64_C(0x9e3779b97f4a7c15)

/* Damage dice are numbered from their attack roll, so that a miss does not shift later dice. */
enum { ROLLS_TO_HIT, AFTER_A_ROLL, TARGETS, SAVES, MORALE, THE_REST, STREAMS };

typedef struct {
  uint32_t drawn[STREAMS];
} counts;

struct driver {
  uint64_t fight;
  const uint64_t *names;
  counts *counts; /* for each name, and one more for the order of turns */
};

KERNEL hd_random stream_for(fight *f, question q) {
  static const uint8_t streams[PURPOSE_COUNT] = {
      [FOR_INITIATIVE] = THE_REST, [FOR_ORDER] = THE_REST,
      [FOR_HIT_POINTS] = THE_REST, [FOR_SURPRISE] = THE_REST,
      [FOR_TARGET] = TARGETS,      [FOR_HIT] = ROLLS_TO_HIT,
      [FOR_DAMAGE] = AFTER_A_ROLL, [FOR_MORALE] = MORALE,
      [FOR_HIDDEN_CHECK] = MORALE, [FOR_WAKING] = SAVES,
      [FOR_SAVE] = SAVES,          [FOR_DEATH_SAVE] = MORALE,
      [FOR_RECHARGE] = MORALE,     [FOR_MODIFIER] = AFTER_A_ROLL,
      [FOR_PART] = AFTER_A_ROLL,   [FOR_MORE_DAMAGE] = AFTER_A_ROLL,
      [FOR_HEALING] = THE_REST,    [FOR_POOL] = THE_REST,
      [FOR_BODY_UNITS] = SAVES,    [FOR_WHAT_IS_SEEN] = THE_REST,
      [FOR_OWN_MORALE] = MORALE,   [FOR_HESITATION] = THE_REST,
      [FOR_TRUCE] = THE_REST,      [FOR_RULE] = THE_REST,
      [FOR_DURATION] = THE_REST,   [FOR_NUMBER_APPEARING] = THE_REST,
      [FOR_A_CHECK] = THE_REST};
  const driver *d = f->driver;
  int32_t size = f->plan->size, stream = streams[q.why];
  int32_t owner =
      q.who == HD_NOBODY ? size + f->plan->side_count : q.who + (is_of_a_side(q) ? size : 0);
  uint32_t *drawn = d->counts[owner].drawn;
  uint64_t place = ++drawn[stream];
  if (stream == ROLLS_TO_HIT) drawn[AFTER_A_ROLL] = 0;
  if (stream == AFTER_A_ROLL) place += (uint64_t)drawn[ROLLS_TO_HIT] << 28;
  uint64_t start =
      hd_mix(d->fight + d->names[owner]) + (place * STREAMS + (uint64_t)stream) * GOLDEN;
  return (hd_random){hd_mix(start), start};
}

KERNEL int32_t ask_below(fight *f, question q, int32_t count) {
  hd_random random = stream_for(f, q);
  return (int32_t)hd_random_below(&random, (uint32_t)count);
}

KERNEL bool ask_chance(fight *f, question q, double chance) {
  hd_random random = stream_for(f, q);
  return hd_random_fraction(&random) < chance;
}

KERNEL int32_t ask_dice(fight *f, question q, const hd_compiled_dice *dice) {
  hd_random random = stream_for(f, q);
  return hd_alias_table_draw(dice->alias_table, &random);
}

KERNEL int32_t ask_face(fight *f, question q, hd_die_spec die, int32_t *dropped) {
  hd_random random = stream_for(f, q);
  int32_t first = 1 + (int32_t)hd_random_below(&random, (uint32_t)die.sides);
  if (!die.advantage) return first;
  /* Both dice are one draw, so that advantage puts nothing out of step either. */
  random.x = hd_mix(random.y);
  return keep_die(die, first, 1 + (int32_t)hd_random_below(&random, (uint32_t)die.sides), dropped);
}

KERNEL hd_attack_roll ask_attack(fight *f, question q, const hd_compiled_attack *compiled,
                                 int32_t ac_index) {
  return roll_attack(f, q.who, compiled, ac_index);
}

KERNEL void emit(fight *f, hd_event event) {
  (void)f;
  (void)event;
}

static int32_t in_units(double chance) { return (int32_t)(chance * HD_MEASURE_UNIT + 0.5); }

static hd_measures measure(const fight *f, int32_t side) {
  int32_t winner = winner_of(f);
  bool followed = f->plan->has_followers;
  death_chances deaths = deaths_on_side(f, side, NULL, NULL);
  return (hd_measures){
      {[HD_WINS] = in_units(winner == side),
       [HD_LOSES] = in_units(winner != side && winner != HD_NOBODY),
       [HD_ANY_DROPS] = in_units(anyone_has_dropped(f, side)),
       [HD_ANY_DIES] = in_units(deaths.any),
       [HD_ALL_DIE] = in_units(f->side_states[side].size ? deaths.all : 0),
       [HD_CHARACTER_DROPS] = in_units(followed && a_character_has_dropped(f, side)),
       [HD_CHARACTER_DIES] = in_units(followed ? chance_that_a_character_dies(f, side) : 0),
       [HD_ROUNDS] = f->at.round}};
}

static size_t name_count(const hd_plan *plan) {
  return (size_t)plan->size + (size_t)plan->side_count + 1;
}
static size_t block_size(const hd_plan *plan) { return (plan->layout.size + 7) / 8 * 8; }

size_t hd_paired_plan_room(const hd_paired_plan *paired) {
  return block_size(paired->plan) + name_count(paired->plan) * sizeof(counts);
}

bool hd_play_paired(const hd_paired_plan *paired, const hd_batch *batch, hd_measures *out) {
  const hd_plan *plan = paired->plan;
  driver d = {.names = paired->names, .counts = (void *)((char *)batch->room + block_size(plan))};
  fight f = fight_in(plan, batch->room, &d);
  for (size_t i = 0; i < batch->count; i++) {
    d.fight = hd_random_stream(batch->seed, batch->first + i).x;
    memset(d.counts, 0, name_count(plan) * sizeof *d.counts);
    memcpy(f.block, plan->start, plan->layout.copied);
    f.at = plan->clock;
    if (batch->move) make_move(&f, batch->move);
    if (!play_fight(&f, batch->gives_up, batch->context)) return false;
    out[i] = measure(&f, paired->side);
  }
  return true;
}

static uint64_t hash_of(uint64_t hash, const char *text) {
  for (; *text; text++) hash = hd_mix(hash + (unsigned char)*text);
  return hd_mix(hash + GOLDEN);
}

/* Creatures with the same name are numbered, so that each has its own streams. */
static bool name_everyone(hd_arena *scratch, const hd_encounter *encounter, uint64_t *names,
                          hd_error *error) {
  hd_map seen = {.arena = scratch};
  for (int32_t i = 0; i < encounter->side_count; i++) {
    const hd_side *side = &encounter->sides[i];
    uint64_t of_side = names[encounter->size + i] = hash_of(0, side->name.text);
    for (const hd_creature *c = encounter->creatures + side->first;
         c < encounter->creatures + side->end; c++) {
      uint64_t name = hash_of(of_side, c->name.text);
      hd_entry *entry = hd_map_entry(&seen, &name, sizeof name, error);
      if (!entry) return false;
      for (int32_t j = 0; j < c->count; j++)
        names[c->first_member + j] = hd_mix(name + entry->index++ * GOLDEN);
    }
  }
  return true;
}

bool hd_name_streams(hd_arena *arena, hd_paired_plan *paired, hd_error *error) {
  uint64_t *names = HD_NEW(arena, uint64_t, name_count(paired->plan), error);
  hd_arena scratch = {0};
  bool ok = names && name_everyone(&scratch, paired->plan->encounter, names, error);
  hd_arena_free(&scratch);
  paired->names = names;
  return ok;
}

bool hd_paired_plan_make(hd_arena *arena, const hd_encounter *encounter, int32_t side,
                         hd_paired_plan *out, hd_error *error) {
  *out = (hd_paired_plan){hd_plan_make(encounter, (hd_plan_options){.in_step = true}, error), side};
  return out->plan && hd_name_streams(arena, out, error);
}
