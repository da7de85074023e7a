/* A muster as text and as a chart. */
#include "report/study/muster.h"

#include "report/dice/dists.h"
#include "report/dice/roll.h"
#include "report/fight/encounter.h"

#include <inttypes.h>

/* Past this many, those that are alike share a row; and past this many rows, the list is cut. */
enum { MOST_LISTED = 20, MOST_ROWS = 60 };

static void user_cell(hd_table *table, const char *string) {
  hd_text text = {0};
  hd_text_add_label(&text, string);
  hd_flush_cell(table, &text);
}

void hd_muster_chart(hd_chart *chart, const hd_muster *muster, int points) {
  const hd_creature *creature = muster->encounter->creatures;
  const hd_amount amounts[] = {{NULL, muster->picked}, {NULL, muster->kind}};
  const char *const labels[] = {"the picked", "the whole kind"};
  hd_dists_chart(chart, &(hd_dists){amounts, labels, muster->picked == muster->kind ? 1 : 2},
                 points);
  hd_text title = {0};
  hd_add_hit_points(&title, creature);
  chart->title = hd_chart_words(chart, "Hit points of %s", hd_text_string(&title));
  chart->failed |= title.failed;
  hd_text_free(&title);
  chart->x_label = "hit points";
  if (chart->step == 1) chart->y_label = "Share with each number of hit points";
}

static void add_heading(const hd_printer *out, const hd_muster *muster) {
  const hd_creature *creature = muster->encounter->creatures;
  const hd_selection *selection = creature->origin.selection;
  hd_text_printf(out->text, "%s%s%s%s", HD_BOLD(out), creature->name.label, HD_PLAIN(out),
                 HD_DOT(out));
  hd_add_hit_points(out->text, creature);
  if (selection && selection->role) {
    hd_text_add(out->text, " (");
    hd_text_add_label(out->text, selection->role);
    hd_text_add(out->text, ")");
  }
  hd_text_printf(out->text, "%sseed %" PRIu64 "\n\n", HD_DOT(out), muster->seed);
  hd_text text = {0};
  hd_text_printf(&text, "They average %s hit points",
                 hd_decimal(hd_dist_mean(muster->picked), 2).text);
  if (muster->picked != muster->kind)
    hd_text_printf(&text, ", against %s for the whole kind",
                   hd_decimal(hd_dist_mean(muster->kind), 2).text);
  hd_text_printf(&text, "; most have %s. %s would rather parley.",
                 hd_usual_range(muster->picked).text,
                 muster->parley <= 0   ? "None"
                 : muster->parley >= 1 ? "All"
                                       : hd_percent(muster->parley, 0).text);
  hd_flush_paragraph(out, 2, &text);
}

static void add_arms(const hd_printer *out, const hd_encounter *encounter) {
  const hd_creature *creature = encounter->creatures;
  hd_text text = {0};
  hd_text_printf(&text, "Each has AC %d", creature->ac);
  if (creature->morale == HD_FEARLESS)
    hd_text_add(&text, ", and no morale score");
  else
    hd_text_printf(&text, " and morale %d", creature->morale);
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_text_add(&text, i ? "; " : ". Attacks: ");
    hd_add_attack(&text, out, encounter, &creature->attacks[i]);
  }
  hd_text_add(&text, ".");
  hd_flush_paragraph(out, 2, &text);
}

static void add_individuals(const hd_printer *out, const hd_muster *muster) {
  bool grouped = muster->count > MOST_LISTED;
  bool massed = !grouped && muster->individuals->bu;
  hd_table table = {massed ? "rrrl" : "rrl", true};
  hd_cell(&table, grouped ? "how many" : "no.");
  hd_row(&table, massed ? "hp|BU|looks|would" : "hp|looks|would");
  int32_t i = 0;
  for (int32_t rows = 0, alike = 1; i < muster->count && rows < MOST_ROWS; i += alike, rows++) {
    const hd_individual *one = &muster->individuals[i];
    if (grouped) alike = hd_count_alike(muster, i, false);
    hd_cell(&table, "%s", hd_grouped(grouped ? alike : i + 1).text);
    if (one->hp_now < one->hp)
      hd_cell(&table, "%d of %d", one->hp_now, one->hp);
    else
      hd_cell(&table, "%d", one->hp);
    if (massed) hd_cell(&table, "%d", one->bu);
    hd_cell(&table, "%s", hd_individual_cue(one).text);
    hd_cell(&table, one->parleys ? "parley" : "fight");
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  if (i < muster->count)
    hd_printf_paragraph(out, HD_WORDING("For the %s weaker ones, add --csv.", ""),
                        hd_grouped(muster->count - i).text);
}

static void add_roles(const hd_printer *out, const hd_muster *muster) {
  hd_table table = {"llr", true};
  hd_text text = {0};
  hd_row(&table, "role|rule|posted|hp|mean|fit for it");
  HD_FOR_EACH (p, muster->role_counts, muster->role_count) {
    if (p->role->kind != HD_SLICE) {
      hd_text_add(&text, text.length ? ", " : "Left out, as no slice of a tribe: ");
      hd_text_add_label(&text, p->role->role);
      continue;
    }
    user_cell(&table, p->role->role);
    user_cell(&table, p->role->rule);
    hd_cell(&table, "%s", hd_grouped(p->assigned).text);
    if (p->least < p->most)
      hd_cell(&table, "%d to %d", p->least, p->most);
    else
      hd_cell(&table, "%s", p->assigned ? hd_grouped(p->most).text : "");
    hd_cell(&table, "%s", p->assigned ? hd_decimal(p->mean, 1).text : "");
    hd_cell(&table, "%s", hd_grouped(p->fit).text);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  hd_text_add(out->text, "\n");
  if (text.length) hd_text_add(&text, ". ");
  hd_text_printf(&text, "Roles overlap, so each of the %s is posted to the narrowest that it fits.",
                 hd_grouped(muster->count).text);
  if (muster->unassigned)
    hd_text_printf(&text, " %s fit none.", hd_grouped(muster->unassigned).text);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_muster(const hd_printer *out, const hd_muster *muster) {
  add_heading(out, muster);
  if (muster->armed) add_arms(out, muster->encounter);
  hd_text_add(out->text, "\n");
  hd_chart chart = {0};
  hd_muster_chart(&chart, muster, HD_TERMINAL_POINTS);
  hd_flush_chart(out, &chart);
  (muster->roles ? add_roles : add_individuals)(out, muster);
  hd_text_add(out->text, "\n");
  hd_add_paragraph(
      out, 2,
      "Those under the top quarter of their kind would rather parley." HD_WORDING(
          " To paste these into an encounter, run it again with this seed and --yaml.", ""));
  for (const hd_note *note = muster->encounter->notes; note; note = note->next)
    if (!note->warning) hd_add_paragraph(out, 2, note->text);
}
