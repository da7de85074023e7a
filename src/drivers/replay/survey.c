/* Watches fights and tallies the changes in each round, so a fight that is over keeps its last
 * values. */
#include "drivers/replay/survey.h"

#include "base/map.h"
#include "drivers/replay/replay.h"
#include "model/field/view.h"

#include <math.h>
#include <stdlib.h>

/* In the steps of hd_plan_length: a third of what a run may spend, since this has one thread. */
enum { BUDGET = 100000000, FEWEST_FIGHTS = 20, MOST_FIGHTS = 2000 };

typedef struct {
  int64_t standing, fit, ended; /* the last is counted under the first side */
} change;

typedef struct {
  hd_survey *survey;
  change *changes; /* laid out as the survey's strength */
  size_t room;
  hd_look *looks; /* of each member, as last seen in this fight */
  int32_t round;  /* the latest to begin */
  hd_map sites;
  hd_error *error;
  bool failed;
} surveyor;

static void note_fall(surveyor *s, int32_t place, int32_t side) {
  const int32_t key[] = {place, side};
  hd_entry *entry = hd_map_entry(&s->sites, key, sizeof key, s->error);
  s->failed |= !entry;
  if (entry) entry->index++;
}

static void note_view(surveyor *s, const hd_view *view, change *row) {
  const hd_encounter *encounter = s->survey->encounter;
  for (int32_t member = 0; member < encounter->size; member++) {
    hd_look before = s->looks[member], now = hd_look_of(view->figures[member]);
    if (now == before) continue;
    int32_t side = hd_creature_of(encounter, member)->side;
    row[side].standing += hd_is_upright(now) - hd_is_upright(before);
    row[side].fit += hd_is_fit(now) - hd_is_fit(before);
    if (hd_is_upright(before) && !hd_is_upright(now) && now != HD_LOOKS_FLED &&
        encounter->ground.kind != HD_NO_FIELD)
      note_fall(s, view->figures[member].place, side);
    s->looks[member] = now;
  }
}

static void watch(void *context, const hd_event *event) {
  surveyor *s = context;
  if (!event->view || s->failed) return;
  size_t sides = (size_t)s->survey->encounter->side_count;
  change *changes = hd_grow(s->changes, &s->room, ((size_t)s->round + 1) * sides, sizeof *changes);
  if (!changes) {
    hd_error_memory(s->error);
    s->failed = true;
    return;
  }
  s->changes = changes;
  change *row = changes + (size_t)s->round * sides;
  note_view(s, event->view, row);
  if (s->round > s->survey->rounds) s->survey->rounds = s->round;
  row->ended += event->kind == HD_FIGHT_ENDS;
  s->round++;
}

static uint64_t fights_to_watch(const hd_plan *plan) {
  double cost = hd_plan_length(plan);
  for (uint64_t fights = MOST_FIGHTS; fights > FEWEST_FIGHTS; fights /= 10) {
    const uint64_t choices[] = {fights, fights / 2, fights / 4};
    for (int i = 0; i < 3; i++)
      if ((double)choices[i] * cost <= BUDGET) return choices[i];
  }
  return FEWEST_FIGHTS;
}

static int by_place(const void *one, const void *other) {
  const hd_fall_site *a = one, *b = other;
  return a->place != b->place ? (a->place > b->place) - (a->place < b->place) : a->side - b->side;
}

static bool compute_means(surveyor *s) {
  hd_survey *survey = s->survey;
  size_t sides = (size_t)survey->encounter->side_count, rows = (size_t)survey->rounds + 1;
  double fights = (double)survey->fights;
  survey->strength = HD_NEW(&survey->arena, hd_mean_strength, rows * sides, s->error);
  survey->going_on = HD_NEW(&survey->arena, double, rows, s->error);
  survey->sites = HD_NEW(&survey->arena, hd_fall_site, s->sites.count, s->error);
  if (!survey->strength || !survey->going_on || !survey->sites) return false;
  for (size_t side = 0; side < sides; side++) {
    change sum = {0};
    for (size_t row = 0; row < rows; row++) {
      change step = s->changes[row * sides + side];
      sum = (change){sum.standing + step.standing, sum.fit + step.fit, sum.ended + step.ended};
      survey->strength[row * sides + side] =
          (hd_mean_strength){(double)sum.standing / fights, (double)sum.fit / fights};
      if (!side) survey->going_on[row] = (fights - (double)sum.ended) / fights;
    }
  }
  for (const hd_entry *entry = s->sites.first; entry; entry = entry->next) {
    const int32_t *key = entry->key;
    survey->sites[survey->site_count++] =
        (hd_fall_site){key[0], key[1], (double)entry->index / fights};
  }
  qsort(survey->sites, survey->site_count, sizeof *survey->sites, by_place);
  return true;
}

static bool watch_fights(surveyor *s, const hd_plan *plan, const hd_run *run, uint64_t fights) {
  hd_survey *survey = s->survey;
  do {
    s->round = 0;
    for (int32_t member = 0; member < survey->encounter->size; member++)
      s->looks[member] = HD_LOOKS_FLED;
    if (!hd_watch_fight(plan, run->seed, survey->fights++, watch, s, s->error) || s->failed)
      return false;
  } while (survey->fights < fights &&
           !(run->watcher && run->watcher(run->context, survey->fights, fights)));
  survey->interrupted = survey->fights < fights;
  return true;
}

bool hd_survey_fights(hd_survey *survey, const hd_encounter *encounter, const hd_run *run,
                      uint64_t most, hd_error *error) {
  *survey = (hd_survey){.encounter = encounter, .seed = run->seed};
  hd_plan *plan = hd_plan_make(encounter, (hd_plan_options){0}, error);
  if (!plan) return false;
  uint64_t fights = run->trials ? run->trials : fights_to_watch(plan);
  surveyor s = {survey, .looks = HD_NEW(&survey->arena, hd_look, encounter->size, error),
                .sites = {.arena = &survey->arena}, .error = error};
  bool ok = s.looks && watch_fights(&s, plan, run, most && most < fights ? most : fights) &&
            compute_means(&s);
  free(s.changes);
  hd_plan_free(plan);
  return ok;
}
