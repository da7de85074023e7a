/* Each group that is chosen has its number bisected. A number gets a few fights, and more only
 * while it may have the verdict. One that seems to is then played afresh, and is proposed if even
 * the ends of its intervals have that verdict, so that `sim` will agree. */
#include "study/suggest/suggest.h"

#include "base/random.h"
#include "drivers/sampled/worker_pool.h"
#include "study/suggest/choice.h"

#include <math.h>
#include <string.h>

enum {
  MOST_GROUPS = 120,
  MOST_SHAPES = 4,
  LARGEST_FEW = 6,
  LARGEST_HORDE = 30,
  MOST_FOLLOWERS = 12
};
enum { CONFIRMING_TRIALS = 10000, SHORT_SIM = 20000, PILOT_SHARE = 100, FEWEST_PILOT = 25 };
enum { GROWTH = 4 };
#define MOST_WORK 6.0 /* in runs of sim's default length */
#define LIKELY 2.0    /* standard errors */
#define SURE 3.5
#define HOPELESS 0.6   /* a chance of losing that is no longer a fight, even a deadly one */
#define MOST_DRAWS 0.1 /* beyond which the verdict says little */
#define STEP 1.3       /* by which a miss moves a number or a strength */

typedef struct {
  hd_group group;
  double danger;
} miss;

typedef struct {
  hd_suggestions *out;
  hd_file file;
  hd_run run;
  const hd_run *callers;
  hd_error *error;
  const char *prefix; /* the edition, where the rules would not give it */
  hd_group_shape shapes[MOST_SHAPES];
  int shape_count;
  hd_group tried[MOST_GROUPS];
  miss easier, harder;
  uint64_t pilots;
  double work;
  hd_error refusal; /* why the latest group could not be set up */
} search;

typedef enum { TOO_EASY, FITS, TOO_HARD, UNFIT } outcome;

static void add_monsters(hd_text *text, const hd_candidate *c, int32_t count, const char *prefix) {
  hd_text_printf(text, "%d %s%s", count, prefix, count == 1 ? c->name : c->plural);
}

static const char *group_text(search *s, const hd_group *group, const char *prefix,
                              const char *joint) {
  hd_text text = {0};
  if (group->leader) add_monsters(&text, group->leader, 1, prefix);
  hd_text_add(&text, group->leader ? joint : "");
  add_monsters(&text, group->monster, group->count, prefix);
  return hd_text_keep(&text, &s->out->arena, s->error);
}

static hd_encounter *read_with(search *s, const char *foes, hd_error *error) {
  s->file.reading.foes = foes ? hd_word(&s->out->arena, foes, error) : NULL;
  if (!s->file.reading.foes) return NULL;
  return hd_encounter_of_bytes(&s->file.reading, s->file.bytes, s->file.size, error);
}

/* "1 druid" is a character. And each character must be able to hurt each foe, or at least one of
 * them where the user has named the monster. */
static bool is_fair(search *s, const hd_group *group, const hd_encounter *encounter) {
  int32_t party = hd_party_of(encounter);
  const hd_side *side = &encounter->sides[party], *foes = &encounter->sides[!party];
  if (foes->levelled || strcmp(side->name.text, s->out->party->sides->name.text) != 0) return false;
  HD_FOR_EACH (foe, encounter->creatures + foes->first, foes->end - foes->first) {
    int able = 0, unable = 0;
    HD_FOR_EACH (c, encounter->creatures + side->first, side->end - side->first)
      if (c->count && !c->summoned && !foe->summoned && (c->level || !side->levelled))
        ++*(hd_cannot_hurt(c, foe, &encounter->rules) ? &unable : &able);
    if (unable && !(able && group->monster->named)) {
      s->out->unhurt++;
      return false;
    }
  }
  return true;
}

static double moved(double chance, double errors, double trials, double other_trials) {
  return chance +
         errors * sqrt((chance * (1 - chance) + 1 / trials) * (1 / trials + 1 / other_trials));
}

/* As a run of `other_trials` might find it, at so many standard errors from this result. */
static outcome judged(const search *s, const hd_result *result, double errors,
                      double other_trials) {
  int32_t party = hd_party_of(result->encounter);
  hd_dangers d = hd_dangers_of(result, party);
  if (d.lose > HOPELESS) return TOO_HARD;
  double *chances[] = {&d.lose, &d.any_dead, &d.any_down, &d.character_dead, &d.character_down};
  for (size_t i = 0; i < sizeof chances / sizeof *chances; i++)
    *chances[i] = moved(*chances[i], errors, (double)result->trials, other_trials);
  hd_verdict verdict = hd_verdict_of(result->encounter, party, d);
  if (verdict.certainty == HD_UNKNOWN ||
      moved(d.draw, -LIKELY, (double)result->trials, INFINITY) > MOST_DRAWS)
    return UNFIT;
  return verdict.grade < s->out->grade ? TOO_EASY : verdict.grade > s->out->grade ? TOO_HARD : FITS;
}

static hd_result *fight(search *s, const hd_scenario *scenario, uint64_t trials, uint64_t seed) {
  hd_run run = s->run;
  run.trials = trials;
  run.seed = seed;
  hd_result *result = hd_run_plan(scenario->plan, &run, s->error);
  if (!result) return NULL;
  s->out->trials += result->trials;
  s->work +=
      (double)trials / fmax((double)s->run.trials, (double)hd_default_trials(scenario->length));
  if (!result->interrupted) return result;
  hd_result_free(result);
  hd_error_set(s->error, HD_STOPPED, HD_NOWHERE, "stopped");
  return NULL;
}

static uint64_t confirming_trials(const search *s, const hd_scenario *scenario) {
  uint64_t usual = hd_default_trials(scenario->length);
  return s->run.trials ? s->run.trials : usual < CONFIRMING_TRIALS ? usual : CONFIRMING_TRIALS;
}

static void note_miss(search *s, const hd_group *group, const hd_result *result, outcome how) {
  hd_dangers d = hd_dangers_of(result, hd_party_of(result->encounter));
  /* Each in proportion to its thresholds; and where all are certain, the stronger is the worse. */
  miss now = {*group, d.lose + d.any_dead / 2 + d.any_down / 6 + 1e-9 * hd_group_strength(group)};
  if (how == TOO_EASY && (!s->easier.group.monster || now.danger > s->easier.danger))
    s->easier = now;
  if (how == TOO_HARD && (!s->harder.group.monster || now.danger < s->harder.danger))
    s->harder = now;
}

/* Whether it is clear of both edges of the verdict. */
static outcome judged_for_sim(const search *s, const hd_scenario *scenario, const hd_result *result,
                              uint64_t trials) {
  hd_result as_if = *result;
  as_if.trials = trials;
  double of_sim = fmin(SHORT_SIM, (double)hd_default_trials(scenario->length));
  outcome plain = judged(s, result, 0, INFINITY);
  if (plain == FITS) plain = judged(s, &as_if, -SURE, of_sim);
  return plain == FITS ? judged(s, &as_if, SURE, of_sim) : plain;
}

static bool try_briefly(search *s, const hd_group *group, const hd_scenario *scenario,
                        outcome *how) {
  uint64_t most = confirming_trials(s, scenario);
  for (uint64_t trials = most / PILOT_SHARE < FEWEST_PILOT ? FEWEST_PILOT : most / PILOT_SHARE;;
       trials *= GROWTH) {
    hd_result *result = fight(s, scenario, trials, hd_mix(hd_mix(s->run.seed) + ++s->pilots));
    if (!result) return false;
    *how = judged_for_sim(s, scenario, result, most);
    bool settled = trials * GROWTH > most / 2 || *how == UNFIT ||
                   judged(s, result, LIKELY, INFINITY) == TOO_EASY ||
                   judged(s, result, -LIKELY, INFINITY) == TOO_HARD;
    if (settled) note_miss(s, group, result, *how);
    hd_result_free(result);
    if (settled) return true;
  }
}

/* Takes over the scenario's encounter, unless it misses and `how` is not NULL. */
static bool try_in_full(search *s, const hd_group *group, hd_scenario *scenario,
                        hd_proposal *proposal, outcome *how) {
  hd_result *result = fight(s, scenario, confirming_trials(s, scenario), s->run.seed);
  if (!result) return false;
  int32_t party = hd_party_of(scenario->encounter);
  if (how) *how = judged_for_sim(s, scenario, result, result->trials);
  bool kept = !how || *how == FITS;
  if (kept) {
    *proposal =
        (hd_proposal){group_text(s, group, s->prefix, ", "),
                      hd_label_of(&s->out->arena, group_text(s, group, "", " and "), s->error),
                      scenario->encounter, hd_fight_summary(result, party)};
    scenario->encounter = NULL;
  } else {
    note_miss(s, group, result, *how);
  }
  hd_result_free(result);
  return !kept || (proposal->foes && proposal->title);
}

/* A group that cannot be set up, as on too small a map, counts as too many. */
static bool try_number(search *s, const hd_group *group, outcome *how) {
  hd_suggestions *out = s->out;
  hd_scenario scenario;
  const char *foes = group_text(s, group, s->prefix, ", ");
  if (!foes) return false;
  bool made = hd_scenario_make(&scenario, read_with(s, foes, &s->refusal), &s->refusal);
  bool ok = made || s->refusal.status != HD_NO_MEMORY || HD_FAIL_MEMORY(s->error);
  out->unplaced += !made;
  *how = made ? UNFIT : TOO_HARD;
  if (made && is_fair(s, group, scenario.encounter))
    ok = try_briefly(s, group, &scenario, how) &&
         (*how != FITS ||
          try_in_full(s, group, &scenario, &out->proposals[out->proposal_count], how));
  hd_scenario_free(&scenario);
  return ok;
}

static void learn(hd_group_shape *shape, double strength, outcome how) {
  double sign = how == TOO_EASY   ? fmax(shape->strength, strength * STEP)
                : how == TOO_HARD ? fmin(shape->strength, strength / STEP)
                : how == FITS     ? strength
                                  : shape->strength;
  shape->strength = sqrt(shape->strength * sign);
}

static bool try_group(search *s, hd_group *group) {
  int32_t low = group->shape->fewest, high = group->most;
  for (outcome how = TOO_EASY; low <= high && (how == TOO_EASY || how == TOO_HARD);) {
    group->count = group->count < low || group->count > high ? (low + high) / 2 : group->count;
    if (!try_number(s, group, &how)) return false;
    learn(group->shape, hd_group_strength(group), how);
    group->found = how == FITS;
    if (how == TOO_EASY) low = group->count + 1;
    if (how == TOO_HARD) high = group->count - 1;
    if (how == TOO_EASY) group->count = (int32_t)fmin(high, ceil(group->count * STEP));
    if (how == TOO_HARD) group->count = (int32_t)fmax(low, floor(group->count / STEP));
  }
  group->shape->tried++;
  group->shape->found += group->found;
  s->out->proposal_count += group->found;
  return true;
}

static void list_shapes(search *s) {
  /* A first guess, for each of the party's hit points. */
  static const double strengths[HD_GRADE_COUNT] = {0.6, 1.0, 1.4, 1.8, 2.3};
  const hd_suggestions *out = s->out;
  int32_t size = out->party->size, horde = LARGEST_HORDE < 4 * size ? 4 * size : LARGEST_HORDE;
  const hd_group_shape named[] = {
      [HD_BOSS] = {1, 1},
      [HD_FEW] = {2, LARGEST_FEW},
      [HD_HORDE] = {LARGEST_FEW + 1, horde},
      [HD_LEADER] = {2, MOST_FOLLOWERS < size ? size : MOST_FOLLOWERS, true}};
  for (hd_number each = HD_BOSS; each <= HD_LEADER; each++)
    if (!out->number || out->number == each) s->shapes[s->shape_count++] = named[each];
  if (out->number == HD_COUNTED)
    s->shapes[s->shape_count++] = (hd_group_shape){out->fewest, out->most};
  if (out->number == HD_COUNTED && out->most > 1)
    s->shapes[s->shape_count++] =
        (hd_group_shape){out->fewest - (out->fewest > 1), out->most - 1, true};
  double hp = 1;
  HD_FOR_EACH (c, out->party->creatures, out->party->creature_count)
    hp += hd_mean_number(c) * hd_dist_mean(c->hp.dist);
  for (int i = 0; i < s->shape_count; i++) s->shapes[i].strength = hp * strengths[out->grade];
}

/* Each shape gets a proposal before any gets two, unless it keeps on missing. */
static hd_group_shape *next_shape(search *s) {
  enum { TRIES_FOR_A_FIND = 8 };
  hd_group_shape *best = NULL;
  for (hd_group_shape *each = s->shapes; each < s->shapes + s->shape_count; each++)
    if (!each->exhausted && (!best || each->found * TRIES_FOR_A_FIND + each->tried <=
                                          best->found * TRIES_FOR_A_FIND + best->tried))
      best = each;
  return best;
}

static bool try_groups(search *s, hd_candidates *candidates) {
  hd_suggestions *out = s->out;
  list_shapes(s);
  for (hd_group_shape *shape = NULL; out->proposal_count < HD_MOST_PROPOSALS &&
                                     s->work < MOST_WORK && out->groups_tried < MOST_GROUPS &&
                                     (shape = next_shape(s));) {
    hd_group *group = &s->tried[out->groups_tried];
    hd_chooser chooser = {candidates, s->tried, out->groups_tried, out->number != HD_ANY_NUMBER};
    if (!hd_choose_group(&chooser, shape, group)) return false;
    shape->exhausted = !group->monster;
    out->groups_tried += !shape->exhausted;
    if (group->monster && !try_group(s, group)) return false;
  }
  return true;
}

static bool try_nearest(search *s, const hd_group *group, hd_proposal *proposal) {
  if (!group->monster) return true;
  hd_scenario scenario;
  bool ok =
      hd_scenario_make(&scenario, read_with(s, group_text(s, group, s->prefix, ", "), s->error),
                       s->error) &&
      try_in_full(s, group, &scenario, proposal, NULL);
  hd_scenario_free(&scenario);
  return ok;
}

/* As at the table, which needs no foes and no room for them. */
static hd_encounter *read_loosely(search *s, const char *foes) {
  s->file.reading.at_the_table = true;
  hd_encounter *encounter = read_with(s, foes, s->error);
  s->file.reading.at_the_table = false;
  return encounter;
}

static bool read_party(search *s) {
  hd_suggestions *out = s->out;
  out->party = read_loosely(s, "");
  if (!out->party) return false;
  if (!out->party->size) return HD_FAIL(s->error, HD_NOWHERE, "there is nobody in this party");
  hd_preset preset = hd_preset_of(&out->party->rules);
  if (!out->edition)
    out->edition = preset == HD_NAIVE || hd_is_fifth(preset) ? HD_OF_5E : HD_OF_OLD;
  /* A name of both editions shows which of them a bare name means here. */
  hd_encounter *probe = read_loosely(s, "1 goblin");
  if (!probe) return false;
  const hd_creature *goblin = &probe->creatures[probe->sides[!hd_party_of(probe)].first];
  s->prefix = goblin->rating.edition == out->edition ? ""
              : out->edition == HD_OF_5E             ? "5e "
                                                     : "classic ";
  hd_encounter_free(probe);
  return true;
}

static bool watch(void *context, uint64_t done, uint64_t planned) {
  const search *s = context;
  (void)done, (void)planned;
  return s->callers->watcher &&
         s->callers->watcher(s->callers->context, (uint64_t)s->out->proposal_count,
                             HD_MOST_PROPOSALS);
}

bool hd_suggest(hd_suggestions *out, const hd_file *file, const hd_run *run, hd_error *error) {
  search *s = HD_NEW(&out->arena, search, 1, error);
  if (!s) return false;
  *s = (search){out, *file, *run, run, error};
  s->run.watcher = watch;
  s->run.context = s;
  out->seed = run->seed;
  if (!read_party(s)) return false;
  hd_candidates candidates = {{&out->arena, file->reading.file_system, error},
                              {"monster", .file_system = file->reading.file_system},
                              out->edition,
                              out->kind,
                              out->number == HD_LEADER};
  bool ok = hd_candidates_list(&candidates, run->seed) && try_groups(s, &candidates) &&
            (out->proposal_count || (try_nearest(s, &s->easier.group, &out->easier) &&
                                     try_nearest(s, &s->harder.group, &out->harder)));
  out->interrupted = !ok && error->status == HD_STOPPED;
  /* If no foes at all can be set up, the fault is the file's. */
  if (ok && !out->trials && !out->unhurt && out->unplaced) {
    *error = s->refusal;
    return false;
  }
  return ok || out->interrupted;
}

const hd_encounter *hd_suggested_setting(const hd_suggestions *all) {
  const hd_proposal *shown[] = {all->proposals, &all->easier, &all->harder};
  for (size_t i = 0; i < sizeof shown / sizeof(hd_proposal *); i++)
    if (shown[i]->encounter) return shown[i]->encounter;
  return all->party;
}

void hd_suggestions_free(hd_suggestions *all) {
  for (int i = 0; i < HD_MOST_PROPOSALS; i++) hd_encounter_free(all->proposals[i].encounter);
  hd_encounter_free(all->easier.encounter);
  hd_encounter_free(all->harder.encounter);
  hd_encounter_free(all->party);
  hd_arena_free(&all->arena);
}
