/* What a result rests on: how it changes if the sides play otherwise, or areas catch fewer. */
#include "report/fight/result.h"

#include "report/fight/verdict.h"

#include <math.h>

static const struct {
  const char *key, *words;
} premises[HD_PREMISE_COUNT] = {
    [HD_IF_FOES_ARE_SHARP] = {"foes_sharp", "if the foes play sharply"},
    [HD_IF_PARTY_IS_NOT] = {"party_not_sharp", "if the party does not play sharply"},
    [HD_IF_AREAS_CATCH_FEWER] = {"areas_catch_fewer", "if areas catch one fewer"},
    [HD_IF_IN_THE_OPEN_AIR] = {"open_air", "if it is fought in the open air"}};

static bool is_within_noise(double share, double own, uint64_t trials) {
  hd_interval range = hd_wilson(own, trials / 2); /* both are sampled */
  return share >= range.low && share <= range.high;
}

/* Luck alone must not carry a fight that is near a threshold into another verdict. */
static hd_verdict verdict_of(const hd_result *result, hd_premise premise) {
  const hd_other_result *other = &result->rests_on[premise];
  int32_t party = hd_party_of(result->encounter);
  hd_dangers own = hd_dangers_of(result, party), its = other->dangers;
  bool same = other->trials > 1 && is_within_noise(its.lose, own.lose, other->trials) &&
              is_within_noise(its.any_dead, own.any_dead, other->trials) &&
              is_within_noise(its.any_down, own.any_down, other->trials);
  return hd_verdict_of(result->encounter, party, same ? own : its);
}

void hd_add_other_verdicts(hd_text *text, const hd_result *result) {
  hd_verdict last = hd_result_verdict(result, hd_party_of(result->encounter)), own = last;
  int count = 0;
  for (hd_premise premise = 0; own.certainty != HD_UNKNOWN && premise < HD_PREMISE_COUNT;
       premise++) {
    hd_verdict other = verdict_of(result, premise);
    if (!result->rests_on[premise].known || other.certainty == HD_UNKNOWN ||
        other.grade == own.grade)
      continue;
    if (other.grade == last.grade)
      hd_text_printf(text, ", or %s", premises[premise].words);
    else
      hd_text_printf(text, "%s %s %s", count++ ? ", and" : "It is", hd_verdict_text(other),
                     premises[premise].words);
    last = other;
  }
  if (count) hd_text_add(text, ".");
}

void hd_report_premises(const hd_printer *out, const hd_result *result) {
  const hd_name *party = &result->encounter->sides[hd_party_of(result->encounter)].name;
  hd_table table = {"lrrrl"};
  int count = 0;
  for (hd_premise premise = 0; premise < HD_PREMISE_COUNT; premise++) {
    const hd_other_result *other = &result->rests_on[premise];
    if (!other->known) continue;
    if (!count++) {
      hd_cell(&table, "What this rests on");
      hd_cell(&table, "%s %s", party->label, hd_wins(party));
      hd_cell(&table, "drops to 0");
      hd_cell(&table, "a death");
      hd_cell(&table, "%s", "");
      hd_end_row(&table);
    }
    hd_cell(&table, "%s", premises[premise].words);
    hd_cell(&table, "%s", hd_sampled_percent(other->win, other->trials, 0).text);
    hd_cell(&table, "%s", hd_sampled_percent(other->dangers.any_down, other->trials, 0).text);
    hd_cell(&table, "%s", hd_sampled_percent(other->dangers.any_dead, other->trials, 0).text);
    hd_cell(&table, "%s", hd_verdict_text(verdict_of(result, premise)));
    hd_end_row(&table);
  }
  if (!count) return;
  hd_text_add(out->text, "\n");
  hd_table_print(&table, out);
}

void hd_json_premises(hd_json *json, const hd_result *result) {
  hd_json_open(json, "rests_on", "[");
  for (hd_premise premise = 0; premise < HD_PREMISE_COUNT; premise++) {
    const hd_other_result *other = &result->rests_on[premise];
    if (!other->known) continue;
    hd_json_open_named(json, NULL, premises[premise].key);
    hd_json_number(json, "win", other->win);
    hd_json_verdict(json, verdict_of(result, premise));
    hd_json_number(json, "any_down", other->dangers.any_down);
    hd_json_number(json, "any_dead", other->dangers.any_dead);
    hd_json_number(json, "trials", other->trials ? (double)other->trials : NAN);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}
