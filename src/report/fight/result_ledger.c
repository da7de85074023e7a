/* What each creature does and spends in an average fight. */
#include "report/fight/result.h"

#include "report/fight/encounter.h"

#define WORTH_TELLING 0.005

static hd_short amount_text(double mean) { return hd_decimal(mean, mean < 0.1 ? 2 : 1); }

static void add_spending(hd_text *text, const hd_page *page, const hd_creature *creature,
                         const double *spent) {
  const hd_abilities *abilities = &creature->abilities;
  const char *before = ": ";
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    if (spent[i] < WORTH_TELLING) continue;
    const hd_resource_pool *pool =
        i < abilities->action_count ? NULL : &abilities->pools[i - abilities->action_count];
    if (!text->length) hd_text_add(text, creature->name.label);
    hd_text_printf(text, "%s%s", pool && *before == ',' ? "; " : before,
                   hd_counter_name(abilities, i)->label);
    if (pool)
      hd_text_printf(text, " spent %s of %d", amount_text(spent[i]).text, pool->size - pool->spent);
    if (!pool) hd_text_printf(text, " %s%s", hd_sign(page, "×", "x"), amount_text(spent[i]).text);
    before = ", ";
  }
  if (text->length) hd_text_add(text, ".");
}

void hd_report_ledger(const hd_page *page, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  bool heals = false;
  for (int32_t i = 0; i < encounter->creature_count; i++) heals |= result->creatures[i].healed > 0;
  hd_table table = {"lr", true};
  hd_row(&table, heals ? "each, in a fight|deals|takes|heals" : "each, in a fight|deals|takes");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature_result *own = &result->creatures[i];
    if (!encounter->creatures[i].count) continue;
    hd_creature_cell(&table, page, &encounter->creatures[i]);
    hd_cell(&table, "%s", amount_text(own->dealt).text);
    hd_cell(&table, "%s", amount_text(own->taken).text);
    if (heals)
      hd_cell(&table, "%s",
              own->healed > 0 ? amount_text(own->healed).text : hd_sign(page, "–", "-"));
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
  hd_text text = {0};
  for (int32_t i = 0, lines = 0; i < encounter->creature_count; i++) {
    add_spending(&text, page, &encounter->creatures[i], result->creatures[i].spent);
    if (text.length && !lines++) hd_text_add(page->text, "\n");
    hd_flush_paragraph(page, 2, &text);
  }
}
