/* The exact driver: from each state, the kernel's next step is run under every list of answers. */
#define HD_INLINE_THE_KERNEL
#include "drivers/exact/graph.h"

#include "combat/core/branches.h"
#include "combat/tactics/moves.h"

#include <math.h>
#include <stdlib.h>

#define WORK_BETWEEN_CALLS 1e7

/* Work for one run of a step: a fixed part, a part for each creature, and a wait for memory once
 * the states no longer fit the cache. */
enum { RUN_COST = 30, CREATURE_COST = 20, MISS_COST = 30, CACHED_STATES = 1 << 19 };
enum {
  WOUNDS_COST = 15,
  ABILITIES_COST = 100,
  ABILITY_STATE_COST = 20,
  FIELD_STATE_COST = 40,
  CELL_COST = 3
};

typedef struct {
  uint32_t state;     /* plus 1; 0 in an empty slot */
  uint32_t last_step; /* the latest step into it, so that a second from one state can join that */
} slot;

/* Steps wait in a batch while the memory that they need is fetched. */
enum { BATCH = 32 };

enum { MOST_MOVES = 1000 };

typedef struct {
  uint64_t hash;
  double chance;
} waiting_step;

typedef struct {
  hd_graph *graph;
  hd_budget *budget;
  hd_error *error;
  size_t state_room, step_room, slot_count;
  slot *slots;
  driver d;
  fight f;
  void *saved;
  waiting_step waiting[BATCH];
  uint64_t *keys; /* of those waiting */
  size_t waiting_count;
  double *ledger;    /* of the state at hand */
  uint32_t *entries; /* those of it that are not 0 */
  size_t entry_count, yield_room;
} explorer;

bool hd_budget_spend(hd_budget *budget, double work, double bytes, hd_error *error) {
  budget->work -= work;
  budget->bytes -= bytes;
  if (budget->work >= budget->next_call && budget->bytes >= 0) return true;
  if (budget->work < 0 || budget->bytes < 0)
    return HD_FAIL_LIMIT(error, HD_NOWHERE, "this fight is too large for the limit on exact work");
  budget->next_call = fmax(0, budget->work - WORK_BETWEEN_CALLS);
  uint64_t total = (uint64_t)fmin(budget->total_work, 0x1p63);
  if (!budget->watcher(budget->context, (uint64_t)(budget->total_work - budget->work), total))
    return true;
  hd_error_set(error, HD_STOPPED, HD_NOWHERE, "stopped before the odds were found");
  return false;
}

/* Not hd_grow, which would touch memory that may never be needed. */
static bool resize(explorer *e, void *array, size_t old_count, size_t count, size_t size) {
  if (!hd_budget_spend(e->budget, count > UINT32_MAX ? 1e30 : 0,
                       (double)((count - old_count) * size), e->error))
    return false;
  void *items = NULL;
  memcpy(&items, array, sizeof items);
  items = realloc(items, count * size);
  if (!items) return HD_FAIL_MEMORY(e->error);
  memcpy(array, &items, sizeof items);
  return true;
}

static uint64_t hash_of(const uint64_t *key, size_t words) {
  uint64_t hash = 0;
  for (size_t i = 0; i < words; i++) hash = hd_mix(hash + key[i]);
  return hash;
}

static slot *slot_of(const explorer *e, const uint64_t *key, uint64_t hash) {
  size_t words = e->graph->codec.words;
  for (;; hash++) {
    slot *at = &e->slots[hash & (e->slot_count - 1)];
    if (!at->state) return at;
    const uint64_t *there = e->graph->keys + (at->state - 1) * words;
    size_t same = 0;
    while (same < words && there[same] == key[same]) same++;
    if (same == words) return at;
  }
}

static bool make_room_for_a_state(explorer *e) {
  hd_graph *g = e->graph;
  if (g->state_count + 1 < e->state_room) return true;
  size_t old = e->state_room, room = old ? 2 * old : 256;
  if (!resize(e, &g->states, old, room, sizeof *g->states) ||
      !resize(e, &g->keys, old, room, g->codec.words * sizeof *g->keys) ||
      (g->listed && !resize(e, &g->choices, old, room, sizeof *g->choices)) ||
      !resize(e, &e->slots, 2 * old, 2 * room, sizeof *e->slots))
    return false;
  e->state_room = room;
  e->slot_count = 2 * room;
  memset(e->slots, 0, e->slot_count * sizeof *e->slots);
  for (size_t i = 0; i < g->state_count; i++) {
    const uint64_t *key = g->keys + i * g->codec.words;
    if (g->choices && (g->choices[i].move >= 0 || g->choices[i].of_the_start)) continue;
    slot_of(e, key, hash_of(key, g->codec.words))->state = (uint32_t)i + 1;
  }
  return true;
}

/* Puts the fight's present state in the batch. False if it does not fit a key. */
static bool hold_state(explorer *e) {
  const hd_codec *codec = &e->graph->codec;
  uint64_t *key = e->keys + e->waiting_count * codec->words;
  bool fits = hd_key_make(codec, &e->f, key);
  uint64_t hash = hash_of(key, codec->words);
  e->waiting[e->waiting_count++] = (waiting_step){hash, e->d.chance};
  if (e->slots) __builtin_prefetch(&e->slots[hash & (e->slot_count - 1)]);
  return fits;
}

/* The slot of a state in the batch, which is added if it is new. */
static slot *find_state(explorer *e, size_t index) {
  hd_graph *g = e->graph;
  if (!make_room_for_a_state(e)) return NULL;
  const uint64_t *key = e->keys + index * g->codec.words;
  slot *found = slot_of(e, key, e->waiting[index].hash);
  if (found->state) return found;
  memcpy(g->keys + g->state_count * g->codec.words, key, g->codec.words * sizeof *key);
  if (g->choices) g->choices[g->state_count] = (hd_choice){HD_NOBODY, -1};
  found->state = (uint32_t)++g->state_count;
  return found;
}

static bool make_room_for_a_step(explorer *e) {
  hd_graph *g = e->graph;
  if (g->step_count < e->step_room) return true;
  size_t old = e->step_room;
  e->step_room = old + old / 4 + 4096;
  return resize(e, &g->targets, old, e->step_room, sizeof *g->targets) &&
         resize(e, &g->chances, old, e->step_room, sizeof *g->chances);
}

static bool add_step(explorer *e, size_t index, size_t first_step) {
  hd_graph *g = e->graph;
  slot *into = find_state(e, index);
  if (!into) return false;
  if (into->last_step >= first_step && into->last_step < g->step_count &&
      g->targets[into->last_step] == into->state - 1) {
    g->chances[into->last_step] += e->waiting[index].chance;
    return true;
  }
  if (!make_room_for_a_step(e)) return false;
  into->last_step = (uint32_t)g->step_count;
  g->targets[g->step_count] = into->state - 1;
  g->chances[g->step_count++] = e->waiting[index].chance;
  return true;
}

static uint32_t stage_of(const fight *f) {
  if (early_draw_of(f)) return HD_DRAWN_EARLY;
  if (f->at.phase == HD_OVER)
    return winner_of(f) == HD_NOBODY ? HD_STALEMATE : HD_WON + (uint32_t)winner_of(f);
  if (f->at.phase == HD_BETWEEN_ROUNDS) return is_stalemate(f) ? HD_STALEMATE : HD_AT_ROUND;
  /* Initiative may be rolled again once the fight has begun. */
  return f->at.phase == HD_TAKING_TURNS || f->at.epoch ? HD_IN_ROUND : HD_PREPARING;
}

static double run_cost(const hd_plan *plan, double states) {
  double abilities =
      plan->features & HD_WITH_ABILITIES
          ? ABILITIES_COST +
                plan->size * (ABILITY_STATE_COST + 4.0 * plan->effect_room + plan->spent_room)
          : 0;
  double wounds = plan->features & HD_WITH_WOUND_STATE ? WOUNDS_COST * plan->size : 0;
  double field = plan->features & HD_WITH_FIELD_CLOCK ? FIELD_STATE_COST * plan->size : 0;
  field += CELL_COST * plan->encounter->ground.board.cell_count;
  return field + RUN_COST + CREATURE_COST * (double)plan->size + abilities + wounds +
         (states > CACHED_STATES ? MISS_COST : 0);
}

static bool add_waiting_steps(explorer *e, size_t first_step) {
  const hd_graph *g = e->graph;
  size_t count = e->waiting_count;
  e->waiting_count = 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t likely = e->slots[e->waiting[i].hash & (e->slot_count - 1)].state;
    if (likely) __builtin_prefetch(g->keys + (likely - 1) * g->codec.words);
  }
  for (size_t i = 0; i < count; i++)
    if (!add_step(e, i, first_step)) return false;
  return hd_budget_spend(e->budget, (double)count * run_cost(e->f.plan, (double)g->state_count), 0,
                         e->error);
}

static void note_credits(explorer *e) {
  for (const ledger_credit *c = e->d.credits;
       c < e->d.credits + e->d.credit_count && e->d.chance > 0; c++) {
    if (e->ledger[c->entry] == 0) e->entries[e->entry_count++] = (uint32_t)c->entry;
    e->ledger[c->entry] += e->d.chance * c->amount;
  }
}

static bool keep_yields(explorer *e, size_t state) {
  hd_graph *g = e->graph;
  if (g->yield_count + e->entry_count > e->yield_room) {
    size_t room = e->yield_room + e->yield_room / 4 + e->entry_count + 1024;
    if (!resize(e, &g->yields, e->yield_room, room, sizeof *g->yields)) return false;
    e->yield_room = room;
  }
  while (e->entry_count) {
    uint32_t entry = e->entries[--e->entry_count];
    g->yields[g->yield_count++] = (hd_ledger_step){(uint32_t)state, entry, e->ledger[entry]};
    e->ledger[entry] = 0;
  }
  return true;
}

const hd_move *hd_moves_of(const hd_graph *graph, fight *f, size_t state, int32_t *count) {
  move_list list = {graph->listed, MOST_MOVES, MOST_MOVES};
  *count = graph->given_count;
  if (graph->choices[state].of_the_start) return graph->given;
  list_moves(f, chooser_of(f), &list);
  *count = list.partial || list.count > list.room ? -1 : list.count;
  return list.moves;
}

/* Gives a state in which a side chooses its steps, and says so in `*chooses`. */
static bool add_moves(explorer *e, size_t state, bool *chooses) {
  hd_graph *g = e->graph;
  fight *f = &e->f;
  bool start = g->choices[state].of_the_start;
  int32_t who = chooser_of(f), count = 0;
  g->choices[state].out_of_time =
      f->at.phase == HD_BETWEEN_ROUNDS && f->plan->best_sides && f->at.epoch == f->plan->max_rounds;
  if (who == HD_NOBODY || !(start || hd_plays_best(f->plan, side_of(f, who)))) return true;
  hd_moves_of(g, f, state, &count);
  if (count < 0) return hd_budget_spend(e->budget, 1e30, 0, e->error);
  if (!(*chooses = start || count > 1)) return true;
  g->choices[state].side = side_of(f, who);
  for (int32_t move = 0; move < count; move++) {
    if (!make_room_for_a_state(e) || !make_room_for_a_step(e)) return false;
    size_t words = g->codec.words;
    memcpy(g->keys + g->state_count * words, g->keys + state * words, words * sizeof *g->keys);
    g->choices[g->state_count] = (hd_choice){HD_NOBODY, move, start};
    g->targets[g->step_count] = (uint32_t)g->state_count++;
    g->chances[g->step_count++] = 0;
  }
  return hd_budget_spend(e->budget, count * run_cost(f->plan, 0), 0, e->error);
}

static bool expand(explorer *e, size_t state) {
  hd_graph *g = e->graph;
  fight *f = &e->f;
  size_t first_step = g->step_count, bytes = f->plan->layout.copied;
  hd_key_restore(&g->codec, f, g->keys + state * g->codec.words);
  g->states[state] = (hd_state){(uint32_t)first_step, stage_of(f)};
  if (hd_is_an_ending(g->states[state].stage)) return true;
  const hd_move *move = NULL;
  bool chooses = false;
  if (g->choices && g->choices[state].move >= 0)
    move = &hd_moves_of(g, f, state, &(int32_t){0})[g->choices[state].move];
  else if (g->choices && !add_moves(e, state, &chooses))
    return false;
  if (chooses) return true;
  hd_clock clock = f->at;
  memcpy(e->saved, f->block, bytes);
  branches_start(&e->d);
  do {
    memcpy(f->block, e->saved, bytes);
    f->at = clock;
    /* Idle steps need no state of their own. The first step of a round always gets one, so that no
     * step leads from between rounds straight back there. */
    bool begins = f->at.phase == HD_BETWEEN_ROUNDS;
    if (RARELY(move)) make_move(f, move);
    for (bool due = !move; due || (!begins && next_step_is_idle(f)); due = false) fight_step(f);
    if (!hold_state(e) || e->d.overasked) return hd_budget_spend(e->budget, 1e30, 0, e->error);
    note_credits(e);
    if (e->waiting_count == BATCH && !add_waiting_steps(e, first_step)) return false;
  } while (branches_next(&e->d));
  return add_waiting_steps(e, first_step) && keep_yields(e, state);
}

static bool explore(explorer *e, const hd_plan *plan) {
  hd_graph *g = e->graph;
  if (!hd_codec_make(&g->arena, plan, &g->codec, e->error)) return false;
  g->codec.merges &= !g->given; /* their targets must keep their numbers */
  double runs = hd_runs_at_least(&g->codec);
  if (runs * run_cost(plan, runs / BATCH) > e->budget->work)
    return hd_budget_spend(e->budget, 1e30, 0, e->error);
  void *block = hd_arena_take(&g->arena, plan->layout.size, 1, e->error);
  e->saved = hd_arena_take(&g->arena, plan->layout.size, 1, e->error);
  e->keys = HD_NEW(&g->arena, uint64_t, BATCH * g->codec.words, e->error);
  e->d.room = QUESTIONS_IN_A_STEP + plan->side_count;
  e->d.answers = HD_NEW(&g->arena, branch, e->d.room, e->error);
  e->d.credits = HD_NEW(&g->arena, ledger_credit, e->d.room, e->error);
  e->ledger = HD_NEW(&g->arena, double, plan->ledger_size, e->error);
  e->entries = HD_NEW(&g->arena, uint32_t, plan->ledger_size, e->error);
  if (!block || !e->saved || !e->keys || !e->d.answers || !e->d.credits || !e->ledger ||
      !e->entries)
    return false;
  e->f = fight_in(plan, memcpy(block, plan->start, plan->layout.size), &e->d);
  bool has_choices = g->given || plan->best_sides;
  if (has_choices && !(g->listed = HD_NEW(&g->arena, hd_move, MOST_MOVES, e->error))) return false;
  hold_state(e);
  e->waiting_count = 0;
  slot *start = find_state(e, 0);
  if (!start) return false;
  /* A fight that comes back to the same state is not given the moves again. */
  if (g->given) start->state = 0;
  if (g->given) g->choices->of_the_start = true;
  for (size_t state = 0; state < g->state_count; state++)
    if (!expand(e, state)) return false;
  g->states[g->state_count].first_step = (uint32_t)g->step_count;
  return true;
}

bool hd_graph_explore(hd_graph *graph, const hd_plan *plan, hd_budget *budget, hd_error *error) {
  explorer e = {graph, budget, error};
  bool ok = explore(&e, plan);
  free(e.slots);
  budget->bytes += (double)(e.slot_count * sizeof *e.slots);
  return ok;
}

void hd_graph_free(hd_graph *graph) {
  free(graph->states);
  free(graph->keys);
  free(graph->choices);
  free(graph->yields);
  free(graph->targets);
  free(graph->chances);
  hd_arena_free(&graph->arena);
}
