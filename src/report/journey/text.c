/* A journey's result as text and as HTML. */
#include "report/journey/journey.h"

#include "report/fight/result.h"
#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/html.h"
#include "report/output/table.h"

#include <math.h>

enum { MOST_LEGS_LISTED = 40 };

static hd_short_text chance_of(const hd_journey_result *result, double chance, int decimals) {
  return hd_sampled_percent(chance, result->trials, decimals);
}

static hd_short_text mean_of(double mean, int decimals) {
  if (isnan(mean)) return (hd_short_text){"-"};
  return mean >= 100 ? hd_grouped(llround(mean)) : hd_decimal(mean, decimals);
}

static void add_title(const hd_printer *out, const hd_journey_result *result) {
  hd_add_run_title(out, result->party, result->trials, "", result->interrupted, result->seed);
}

static void add_verdict(const hd_printer *out, const hd_journey_result *result) {
  hd_verdict verdict = hd_journey_verdict(result);
  bool known = verdict.certainty != HD_UNKNOWN;
  hd_text_printf(out->text, "  %s journey is %s%s%s%s.\n", known ? "This" : "The danger of this",
                 HD_BOLD(out), hd_verdict_text(verdict), HD_PLAIN(out),
                 known && result->trials < HD_FEWEST_TO_JUDGE ? ", by too few to tell" : "");
}

static void add_reasons(const hd_printer *out, const hd_journey_result *result) {
  hd_report_caveats(out, result->party);
  if (result->any_down > result->any_dies)
    hd_text_printf(out->text, "  Someone drops to 0 hit points in %s of journeys.\n",
                   chance_of(result, result->any_down, 0).text);
  if (hd_has_followers(result->party->sides))
    hd_text_printf(out->text, "  One with a level drops in %s of journeys, and dies in %s.\n",
                   chance_of(result, result->character_down, 0).text,
                   chance_of(result, result->character_dies, 0).text);
}

static void add_outcomes(const hd_printer *out, const hd_journey_result *result) {
  bool alone = result->party->journey->size == 1;
  const struct {
    const char *name;
    double chance;
    int colour;
  } ends[] = {{alone ? "Arrives" : "All arrive", result->all_arrive, 0},
              {"Only some arrive", result->any_arrive - result->all_arrive, -1},
              {alone ? "Turns back" : "They turn back", result->turned_back, -1},
              {alone ? "Dies" : "All die", result->all_die, 1},
              {"Stranded", result->stranded, -1}};
  hd_table table = {"lrl"};
  for (size_t i = 0; i < sizeof ends / sizeof *ends; i++) {
    if (i && ends[i].chance <= 0) continue;
    hd_cell(&table, "%s", ends[i].name);
    hd_add_outcome(&table, out, &(hd_result){.trials = result->trials}, ends[i].chance, 1,
                   ends[i].colour);
  }
  hd_table_print(&table, out);
}

/* The greatest first. */
static void add_causes(hd_text *text, const hd_journey_result *result) {
  static const char *const words[HD_CAUSE_COUNT] = {
      "",       "fights",   "the road's own damage",  "falls", "frost", "thirst",
      "hunger", "sickness", "pressing on while spent"};
  double left[HD_CAUSE_COUNT], all = 0;
  for (int cause = 0; cause < HD_CAUSE_COUNT; cause++)
    all += left[cause] = result->deaths_of[cause];
  for (int told = 0; all > 0; told++) {
    int most = 0;
    for (int cause = 0; cause < HD_CAUSE_COUNT; cause++)
      if (left[cause] > left[most]) most = cause;
    if (left[most] <= 0) break;
    hd_text_printf(text, "%s%s", told ? ", " : "What kills: ", words[most]);
    if (left[most] < all) hd_text_printf(text, " %s", hd_percent(left[most] / all, 0).text);
    left[most] = 0;
  }
  if (all > 0) hd_text_add(text, ". ");
}

static void add_hardships(hd_text *text, const hd_journey_result *result) {
  const struct {
    const char *words;
    double chance;
  } hardships[] = {{"falls sick", result->any_sick},
                   {"goes hungry", result->any_hungry},
                   {"goes without water", result->any_thirsty}};
  int told = 0;
  for (size_t i = 0; i < sizeof hardships / sizeof *hardships; i++) {
    if (hardships[i].chance < 0.005) continue;
    hd_text_printf(text, "%s %s in %s%s", told ? "," : "Someone", hardships[i].words,
                   chance_of(result, hardships[i].chance, 0).text, told ? "" : " of journeys");
    told++;
  }
  if (told) hd_text_add(text, ". ");
  if (result->foraged + result->bought < 2) return;
  hd_text_printf(text, "On the way they find food for %s days", mean_of(result->foraged, 0).text);
  if (result->bought >= 0.5)
    hd_text_printf(text, ", and buy it for %s", mean_of(result->bought, 0).text);
  hd_text_add(text, ". ");
}

static void add_days_and_dangers(const hd_printer *out, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  const hd_dist *days = result->days;
  hd_text text = {0};
  if (days && days->max > 0) {
    hd_text_printf(out->text, "  Most who arrive take %s day%s; the mean is %s",
                   hd_usual_range(days).text, hd_plural((double)hd_dist_percentile(days, 0.9)),
                   mean_of(hd_dist_mean(days), 1).text);
    if (result->camp_days >= 0.05)
      hd_text_printf(out->text, ", %s of them in camp", mean_of(result->camp_days, 1).text);
    hd_text_add(out->text, ".");
    hd_add_sparkline(out, days);
    hd_text_add(out->text, "\n");
  }
  add_causes(&text, result);
  if (result->deadliest >= 0 && journey->leg_count > 1) {
    const hd_leg *leg = &journey->legs[result->deadliest];
    hd_text_printf(&text, "Leg %d kills most, %s: someone dies there in %s of journeys. ",
                   leg->number, leg->name.label,
                   chance_of(result, result->legs[result->deadliest].any_dies, 0).text);
  }
  add_hardships(&text, result);
  if (result->unwon >= 0.005)
    hd_text_printf(&text,
                   "In %s they flee, draw or are beaten on the way, and are counted as arriving "
                   "all the same. ",
                   chance_of(result, result->unwon, 0).text);
  if (result->stranded > 0)
    hd_text_printf(&text, "The stranded have nobody who can go on, and %s. ",
                   journey->rest_at == HD_NEVER_CAMPS
                       ? "never camp"
                       : "no camp mends them; or they are still on the way after ten years");
  hd_flush_paragraph(out, 2, &text);
}

static void add_travellers(const hd_printer *out, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_table table = hd_headed_table("lr", "|arrives|lasting harm|hp lost|experience|levels gained");
  for (int32_t i = 0; i < journey->group_count; i++) {
    const hd_traveller_group *group = &journey->groups[i];
    const hd_traveller_result *own = &result->groups[i];
    if (group->count > 1)
      hd_cell(&table, "%s %s%d", group->name.label, hd_glyph(out, "×", "x"), group->count);
    else
      hd_cell(&table, "%s", group->name.label);
    hd_cell(&table, "%s", chance_of(result, own->arrives, 1).text);
    hd_cell(&table, "%s", own->harmed > 0 ? chance_of(result, own->harmed, 0).text : "-");
    hd_cell(&table, "%s", mean_of(own->damage_if, 1).text);
    hd_cell(&table, "%s", mean_of(own->xp_if, 0).text);
    hd_cell(&table, "%s",
            result->party->creatures[group->first].level ? mean_of(own->levels_if, 2).text : "-");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  hd_add_paragraph(out, 2, "The last three are means for one who arrives.");
}

static void add_legs(const hd_printer *out, const hd_journey_result *result) {
  const hd_journey *journey = result->party->journey;
  hd_table table = hd_headed_table("rlr", "|leg|reached|days|hp lost each|a death");
  for (int32_t i = 0; i < journey->leg_count; i++) {
    const hd_leg_result *leg = &result->legs[i];
    if (i >= MOST_LEGS_LISTED && i != result->deadliest) continue;
    hd_cell(&table, "%d", journey->legs[i].number);
    hd_cell(&table, "%s", journey->legs[i].name.label);
    hd_cell(&table, "%s", i ? chance_of(result, leg->reached, 0).text : "");
    hd_cell(&table, "%s", leg->days > 0 ? mean_of(leg->days, 1).text : "-");
    hd_cell(&table, "%s", leg->damage > 0 ? mean_of(leg->damage, 1).text : "-");
    hd_cell(&table, "%s", leg->any_dies > 0 ? chance_of(result, leg->any_dies, 1).text : "-");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  if (journey->leg_count > MOST_LEGS_LISTED)
    hd_add_paragraph(out, 2,
                     "There are more; " HD_WORDING("--table legs", "the CSV") " has them all.");
}

static void add_wilds(hd_text *text, const hd_journey *journey) {
  hd_text_printf(text,
                 "Wear leaves %s of hit points, and beyond that exhausts. They carry what food and "
                 "water they can, and forage and buy the rest. ",
                 hd_percent(journey->road->wear_leaves, 0).text);
  if (journey->rest_at != HD_NEVER_CAMPS)
    hd_text_printf(text,
                   "They camp%s for the sick, the wounded and anyone with %s%% of its strength "
                   "left, unless want drives them on. ",
                   journey->camp == HD_LONG_REST ? ", with long rests," : "",
                   hd_decimal(100 * journey->rest_at, 1).text);
  hd_text_add(
      text, "A level gained on the way brings hit points, and an old-school class's "
            "attacks and saves. Only a ready-made old-school caster gains spells. The costs of the "
            "road are hitdice's own numbers" HD_WORDING("; journey --explain shows them. ", ". "));
}

static void add_road(hd_text *text, const hd_journey *journey) {
  bool own = false, wilds = false;
  HD_FOR_EACH (leg, journey->legs, journey->leg_count) {
    own |= leg->damage != NULL;
    wilds |= hd_is_in_the_wilds(leg);
  }
  if (own || wilds)
    hd_text_printf(text, "Days of travel heal nothing%s. ",
                   journey->rest_at == HD_NEVER_CAMPS ? ", and they never camp" : "");
  if (own && journey->rest_at != HD_NEVER_CAMPS)
    hd_text_printf(
        text, "%s anyone at %s%% or less, they camp%s until all are whole, and a camp is safe. ",
        wilds ? "On a leg with its own damage, with" : "With",
        hd_decimal(100 * journey->rest_at, 1).text,
        journey->camp == HD_LONG_REST ? ", with long rests," : "");
  if (wilds) add_wilds(text, journey);
}

void hd_report_journey_assumptions(const hd_printer *out, const hd_encounter *party) {
  bool heals = false;
  HD_FOR_EACH (c, party->creatures, party->creature_count)
    for (int32_t i = 0; i < c->abilities.action_count; i++)
      heals |= c->abilities.actions[i].heal != NULL;
  hd_text text = {0};
  add_road(&text, party->journey);
  if (heals)
    hd_text_add(&text, "Healers tend the badly hurt after a fight, and use up the rest at night. ");
  if (party->next_fight)
    hd_text_add(&text, "No fight is avoided. Slots and uses are saved for the fights that are "
                       "expected before the next sleep, unless the play is listed. ");
  hd_text_add(&text, "The living go on without the dead.");
  hd_add_death_rule(&text, party);
  hd_flush_paragraph(out, 2, &text);
  hd_add_assumptions(out, party);
}

void hd_report_journey(const hd_printer *out, const hd_journey_result *result) {
  add_title(out, result);
  hd_text_add(out->text, "\n\n");
  add_verdict(out, result);
  add_reasons(out, result);
  add_outcomes(out, result);
  add_days_and_dangers(out, result);
  hd_text_add(out->text, "\n");
  add_travellers(out, result);
  hd_text_add(out->text, "\n");
  add_legs(out, result);
  hd_text_add(out->text, "\n");
  hd_chart chart = {0};
  hd_journey_chart(&chart, result, HD_TERMINAL_POINTS);
  hd_flush_chart(out, &chart);
  hd_report_journey_assumptions(out, result->party);
}

void hd_html_journey(const hd_printer *out, const hd_journey_result *result) {
  add_title(out, result);
  hd_html_begin(out);
  hd_tags(out, "<div class=\"verdict\">\n");
  add_verdict(out, result);
  hd_tags(out, "</div>\n");
  hd_html_scale(out, hd_journey_verdict(result));
  add_reasons(out, result);
  hd_tags(out, "<div class=\"winners\">\n");
  add_outcomes(out, result);
  hd_tags(out, "</div>\n");
  add_days_and_dangers(out, result);
  hd_html_warnings(out, result->party);
  hd_html_section(out, "What becomes of each");
  add_travellers(out, result);
  hd_chart chart = {0};
  hd_journey_chart(&chart, result, HD_SVG_POINTS);
  hd_html_section(out, chart.title);
  hd_html_chart(out, &chart);
  hd_arena_free(&chart.arena);
  hd_html_section(out, "Leg by leg");
  add_legs(out, result);
  hd_html_section(out, "What this assumes");
  hd_report_journey_assumptions(out, result->party);
}
