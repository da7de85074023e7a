/* Grades a fight from its chances of defeat, death and dropping. */
#include "drivers/verdict.h"

#include <assert.h>

#define WORDINGS(grade, word)                                                                      \
  {{grade, HD_CERTAIN}, word}, {{grade, HD_ROUGHLY}, "about " word}, {                             \
    {grade, HD_OR_WORSE}, "at least " word                                                         \
  }

static const struct {
  hd_verdict verdict;
  const char *text;
} verdicts[] = {WORDINGS(HD_TRIVIAL, "trivial"), WORDINGS(HD_EASY, "easy"),
                WORDINGS(HD_RISKY, "risky"),     WORDINGS(HD_HARD, "hard"),
                WORDINGS(HD_DEADLY, "deadly"),   {{HD_TRIVIAL, HD_UNKNOWN}, "unknown"}};
_Static_assert(sizeof verdicts / sizeof *verdicts == HD_VERDICT_COUNT, "a row for each verdict");

int hd_verdict_index(hd_verdict verdict) {
  int i = 0;
  while (i < HD_VERDICT_COUNT - 1 && (verdicts[i].verdict.grade != verdict.grade ||
                                      verdicts[i].verdict.certainty != verdict.certainty))
    i++;
  return i;
}

hd_verdict hd_verdict_at(int index) {
  assert(index >= 0 && index < HD_VERDICT_COUNT);
  return verdicts[index].verdict;
}

const char *hd_verdict_text(hd_verdict verdict) { return verdicts[hd_verdict_index(verdict)].text; }

const char *hd_verdict_name(hd_verdict verdict) {
  if (verdict.certainty != HD_UNKNOWN) verdict.certainty = HD_CERTAIN;
  return hd_verdict_text(verdict);
}

hd_grade hd_grade_of(hd_dangers dangers, int32_t size) {
  /* Dropping alone is never deadly. */
  static const hd_dangers from[HD_GRADE_COUNT] = {[HD_EASY] = {0.001, 0.01, 0.05},
                                                  [HD_RISKY] = {0.02, 0.05, 0.25},
                                                  [HD_HARD] = {0.1, 0.2, 0.6},
                                                  [HD_DEADLY] = {0.25, 0.5, 2}};
  hd_grade grade = HD_DEADLY;
  for (; grade > HD_TRIVIAL; grade--) {
    bool harm =
        dangers.any_dead >= from[grade].any_dead || dangers.any_down >= from[grade].any_down;
    if (dangers.lose >= from[grade].lose ||
        (harm && (size <= HD_LARGEST_PARTY || grade == HD_EASY)))
      break;
  }
  return grade;
}

/* For a journey, the fights are linked from the party's encounter. */
static hd_certainty certainty_of(const hd_encounter *encounter, int32_t side) {
  hd_certainty certainty = HD_CERTAIN;
  for (const hd_encounter *each = encounter; each; each = each->next_fight)
    for (const hd_creature *c = each->creatures; c < each->creatures + each->creature_count; c++) {
      if (!c->count) continue;
      if (c->disarmed) return HD_UNKNOWN;
      if (c->unmodelled && certainty != HD_OR_WORSE)
        certainty = c->side == side ? HD_ROUGHLY : HD_OR_WORSE;
    }
  for (const hd_note *note = encounter->notes; note && certainty == HD_CERTAIN; note = note->next)
    if (note->gap) certainty = HD_OR_WORSE;
  return certainty;
}

/* Followers who fall make a fight no worse than easy, and hide no danger to the characters. */
static hd_grade grade_for(const hd_side *side, hd_dangers dangers) {
  if (!hd_has_followers(side)) return hd_grade_of(dangers, side->size - side->summoned);
  hd_grade of_all = hd_grade_of(dangers, HD_LARGEST_PARTY + 1);
  hd_grade own =
      hd_grade_of((hd_dangers){0, dangers.character_dead, dangers.character_down}, side->levelled);
  return own > of_all ? own : of_all;
}

hd_verdict hd_verdict_of(const hd_encounter *encounter, int32_t side, hd_dangers dangers) {
  hd_verdict verdict = {grade_for(&encounter->sides[side], dangers), certainty_of(encounter, side)};
  if (verdict.certainty == HD_UNKNOWN ||
      (verdict.grade == HD_TRIVIAL && hd_is_undecided(dangers.draw)))
    return (hd_verdict){.certainty = HD_UNKNOWN};
  return verdict;
}

hd_dangers hd_dangers_of(const hd_result *result, int32_t side) {
  const hd_side_result *own = &result->sides[side];
  hd_dangers dangers = {
      0, own->any_dead, own->any_down, result->draw, own->character_dead, own->character_down};
  for (int32_t other = 0; other < result->encounter->side_count; other++)
    if (other != side) dangers.lose += result->sides[other].win;
  return dangers;
}

hd_verdict hd_result_verdict(const hd_result *result, int32_t side) {
  return hd_verdict_of(result->encounter, side, hd_dangers_of(result, side));
}
