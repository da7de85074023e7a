/* A part's record is its tally, if it has any fights, and then the sums of its study. */
#include "study/shard.h"

#include "base/limits.h"
#include "drivers/tally.h"
#include "study/assumptions.h"

#include <assert.h>
#include <inttypes.h>

_Static_assert(HD_MAX_TRIALS <= UINT64_MAX / HD_MOST_SHARDS, "share_of multiplies the two");

static hd_run share_of(hd_run run, uint64_t trials, hd_shard shard) {
  assert(shard.index < shard.count && shard.count <= HD_MOST_SHARDS);
  run.first = trials * shard.index / shard.count;
  run.trials = trials * (shard.index + 1) / shard.count - run.first;
  return run;
}

static bool play_study(hd_sim_part *part, const hd_encounter *encounter, const hd_run *whole,
                       hd_error *error) {
  hd_run run = share_of(*whole, hd_study_trials(part->trials), part->shard);
  hd_study_sums sums = {.interrupted = part->interrupted};
  if (!hd_study_play(encounter, run, &sums, error)) return false;
  part->interrupted = sums.interrupted;
  for (int which = 0; which < HD_STUDY_FIGHTS; which++)
    for (int i = 0; i < HD_STUDY_FIGURES; i++) hd_counts_add(&part->record, sums.of[which][i]);
  if (part->result) hd_study_conclude(part->result, &sums, run.trials);
  return !part->record.failed || HD_FAIL_MEMORY(error);
}

bool hd_sim_part_play(hd_sim_part *part, const hd_encounter *encounter, const hd_run *run,
                      hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, error);
  if (!plan) return false;
  part->trials = hd_planned_trials(plan, run);
  hd_run own = share_of(*run, part->trials, part->shard);
  own.record = &part->record;
  if (own.trials) part->result = hd_run_plan(plan, &own, error);
  hd_plan_free(plan);
  if (own.trials && !part->result) return false;
  part->interrupted = part->result && part->result->interrupted;
  return !part->studies || play_study(part, encounter, run, error);
}

void hd_sim_part_free(hd_sim_part *part) {
  hd_result_free(part->result);
  hd_counts_free(&part->record);
}

bool hd_check_record(const hd_counts *record, hd_shard shard, hd_error *error) {
  return hd_counts_are_all_taken(record) ||
         HD_FAIL(error, HD_NOWHERE,
                 "the tallies of shard %" PRIu64 "/%" PRIu64 " do not fit its run; run it again",
                 shard.index + 1, shard.count);
}

typedef struct {
  hd_tally tally;
  hd_wide_sum *sums;
  uint64_t study_trials;
  hd_study_sums study;
} total;

static bool add_part(total *t, const hd_run *run, hd_counts *record, hd_shard shard,
                     hd_error *error) {
  uint64_t fights = share_of(*run, run->trials, shard).trials;
  if (fights && !hd_counts_recall(record, fights, &t->tally, t->sums, error)) return false;
  for (int which = 0; which < HD_STUDY_FIGHTS && t->study_trials; which++)
    for (int i = 0; i < HD_STUDY_FIGURES; i++) {
      uint64_t sum = hd_counts_take(record);
      record->failed |= sum > share_of(*run, t->study_trials, shard).trials << HD_CHANCE_BITS;
      t->study.of[which][i] += sum;
    }
  return hd_check_record(record, shard, error);
}

hd_result *hd_sim_merge(const hd_encounter *encounter, const hd_run *run, bool studies,
                        hd_counts *records, uint64_t count, hd_error *error) {
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, error);
  if (!plan) return NULL;
  hd_arena arena = {0};
  total t = {.sums = HD_NEW(&arena, hd_wide_sum, hd_slot_count(plan), error),
             .study_trials = studies ? hd_study_trials(run->trials) : 0};
  bool ok = t.sums && hd_tally_open(&t.tally, plan, error);
  for (uint64_t i = 0; ok && i < count; i++)
    ok = add_part(&t, run, &records[i], (hd_shard){i, count}, error);
  hd_result *result = ok ? hd_counted_result(&t.tally, t.sums, run->trials, error) : NULL;
  if (result) result->seed = run->seed;
  if (result) hd_study_conclude(result, &t.study, t.study_trials);
  hd_tally_close(&t.tally);
  hd_arena_free(&arena);
  hd_plan_free(plan);
  return result;
}
