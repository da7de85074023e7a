#include "report/balance.h"

#include "report/result.h"
#include "report/rules.h"
#include "report/table.h"

#include <inttypes.h>
#include <math.h>

static hd_short chance_at(const hd_probe *probe, double chance) {
  return hd_chance_text(&(hd_result){.trials = probe->trials}, chance,
                        probe->trials < 10000 ? 0 : 1);
}

static bool is_flat(const hd_balance *balance) {
  double low = 0, high = 1;
  for (const hd_probe *probe = balance->probes; probe < balance->probes + balance->probe_count;
       probe++) {
    hd_interval interval = hd_wilson(hd_probe_chance(balance, probe), probe->trials);
    low = fmax(low, interval.low);
    high = fmin(high, interval.high);
  }
  return balance->probe_count > 1 && low <= high;
}

static void add_answer(hd_text *text, const hd_balance *balance) {
  const hd_probe *best = &balance->probes[balance->best];
  const hd_name *side = &balance->encounter->sides[balance->side].name;
  hd_short target = hd_decimal(100 * balance->target, 4);
  if (!balance->reached)
    hd_text_printf(text, "No value %s gives %s%%: all fall %s it. The nearest is ",
                   balance->interrupted ? "tried so far" : "in this range", target.text,
                   hd_probe_chance(balance, best) > balance->target ? "above" : "below");
  hd_text_printf(text, "%s%s%s", balance->path.label, balance->sign, best->value.label);
  if (balance->reached) hd_text_printf(text, " comes nearest to %s%%", target.text);
  hd_text_printf(text, ": %s %s %s, with a death in %s of fights. That is %s.", side->label,
                 hd_wins(side), chance_at(best, best->win).text,
                 chance_at(best, best->any_dead).text, hd_verdict_names[best->verdict]);
  if (balance->reached && fabs(hd_probe_chance(balance, best) - balance->target) > 0.05)
    hd_text_add(text, " One step is a long way here; another field may tune it more finely.");
  if (!balance->reached && is_flat(balance))
    hd_text_add(text, " Over this range the field makes no difference beyond the noise.");
  hd_add_cautions(text, balance->encounter, balance->side, best->draw, best->trials);
}

void hd_report_balance(const hd_page *page, const hd_balance *balance) {
  hd_text text = {0};
  hd_add_title(page, balance->encounter);
  hd_text_printf(page->text, "%s%s fights in all%s%sseed %" PRIu64 "\n\n", HD_DOT(page),
                 hd_grouped((int64_t)balance->fights).text,
                 balance->interrupted ? ", stopped early" : "", HD_DOT(page), balance->seed);
  add_answer(&text, balance);
  hd_flush_paragraph(page, 2, &text);
  hd_text_add(page->text, "\n");
  hd_table table = {"rrrrrl", true};
  hd_cell(&table, "%s", balance->path.label);
  hd_row(&table, "wins|a death|rounds|fights|");
  for (const hd_probe *probe = balance->probes; probe < balance->probes + balance->probe_count;
       probe++) {
    hd_cell(&table, "%s", probe->value.label);
    hd_cell(&table, "%s", chance_at(probe, probe->win).text);
    hd_cell(&table, "%s", chance_at(probe, probe->any_dead).text);
    hd_cell(&table, "%s", hd_decimal(probe->rounds, 1).text);
    hd_cell(&table, "%s", hd_grouped((int64_t)probe->trials).text);
    hd_cell(&table, "%s%s", hd_verdict_names[probe->verdict],
            probe == balance->probes + balance->best ? hd_sign(page, "  ◀", "  <") : "");
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
  hd_text_add(page->text, "\n");
  hd_add_paragraph(
      page, 2,
      "Values far from the target get few fights, so their figures are rough. If the chance both "
      "rises "
      "and falls over the range, this is the first crossing found; sweep shows the whole.");
  hd_report_footing(page, &(hd_result){.encounter = balance->encounter, .subject = balance->side});
}

static void json_probe(hd_json *json, const hd_probe *probe) {
  if (isnan(probe->number))
    hd_json_string(json, "value", probe->value.text);
  else
    hd_json_number(json, "value", probe->number);
  hd_interval interval = hd_wilson(probe->win, probe->trials);
  hd_json_number(json, "win", probe->win);
  hd_json_interval(json, "win_ci", interval);
  hd_json_number(json, "any_dead", probe->any_dead);
  hd_json_number(json, "rounds", probe->rounds);
  hd_json_string(json, "verdict", hd_verdict_names[probe->verdict]);
  hd_json_unsigned(json, "trials", probe->trials);
}

void hd_json_balance(hd_json *json, const hd_balance *balance) {
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "side", balance->encounter->sides[balance->side].name.text);
  hd_json_string(json, "path", balance->path.text);
  json_probe(json, &balance->probes[balance->best]);
  hd_json_number(json, "target", balance->target);
  hd_json_flag(json, "reached", balance->reached);
  hd_json_unsigned(json, "seed", balance->seed);
  hd_json_unsigned(json, "fights", balance->fights);
  hd_json_flag(json, "interrupted", balance->interrupted);
  hd_json_open(json, "tried", "[");
  for (int i = 0; i < balance->probe_count; i++) {
    hd_json_open(json, NULL, "{");
    json_probe(json, &balance->probes[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_notes(json, balance->encounter);
  hd_json_close(json, "}");
}

void hd_csv_balance(hd_csv *csv, const hd_balance *balance) {
  hd_csv_text(csv, "%s", balance->path.text);
  hd_csv_plain(csv, "win,any_dead,rounds,trials,verdict,nearest");
  hd_csv_end_row(csv);
  for (const hd_probe *probe = balance->probes; probe < balance->probes + balance->probe_count;
       probe++) {
    if (isnan(probe->number)) hd_csv_text(csv, "%s", probe->value.text);
    if (!isnan(probe->number)) hd_csv_number(csv, probe->number);
    hd_csv_chance(csv, probe->win);
    hd_csv_chance(csv, probe->any_dead);
    hd_csv_number(csv, probe->rounds);
    hd_csv_number(csv, (double)probe->trials);
    hd_csv_plain(csv, hd_verdict_names[probe->verdict]);
    hd_csv_plain(csv, probe == balance->probes + balance->best ? "yes" : "no");
    hd_csv_end_row(csv);
  }
}
