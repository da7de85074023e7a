/* The tables of creatures in a result: how each ends, and what it deals, takes and spends. */
#include "report/fight/result.h"

#include "model/death.h"
#include "report/fight/encounter.h"

static bool can_flee(const hd_encounter *encounter, const hd_creature *creature,
                     const hd_creature_result *fate) {
  const hd_rules *rules = &encounter->rules;
  if (fate->fled > 0) return true;
  return hd_rule_number(rules, HD_RULE_MORALE) &&
         creature->morale < rules->values[HD_RULE_MORALE_ROLL].amount->dist->max;
}

static void add_chance(hd_table *table, const hd_page *page, const hd_result *result, double chance,
                       bool possible) {
  hd_cell(table, "%s", possible ? hd_chance_text(result, chance, 0).text : hd_sign(page, "–", "-"));
}

static void add_points_left(hd_table *table, const hd_page *page, const hd_creature *creature,
                            const hd_creature_result *fate) {
  hd_text left = {0};
  if (fate->standing > 0) {
    hd_text_printf(&left, "%s of ", hd_decimal(fate->hp_left, 1).text);
    hd_add_hit_points(&left, creature);
  } else {
    hd_text_add(&left, hd_sign(page, "–", "-"));
  }
  hd_flush_cell(table, &left);
}

static void add_survivors(const hd_page *page, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  const hd_rules *rules = &encounter->rules;
  bool negative = hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE;
  hd_table table = {"lr", true};
  for (int32_t i = 0, rows = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    const hd_creature_result *fate = &result->creatures[i];
    if (fate->bleeding + fate->injured + (negative ? fate->unconscious : 0) == 0) continue;
    if (!rows++) hd_text_add(page->text, "\n");
    if (rows == 1) hd_row(&table, "lives, but is left|bleeding|injured|unconscious");
    hd_creature_cell(&table, page, creature);
    add_chance(&table, page, result, fate->bleeding,
               hd_can_bleed(rules) && !creature->body.bloodless);
    add_chance(&table, page, result, fate->injured,
               hd_can_be_down(creature, rules) && hd_rule_number(rules, HD_RULE_INJURIES));
    add_chance(&table, page, result, fate->unconscious, hd_can_be_down(creature, rules));
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
}

void hd_report_fates(const hd_page *page, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  bool any_down = false;
  for (int32_t i = 0; i < encounter->creature_count; i++) any_down |= result->creatures[i].down > 0;
  hd_table table =
      hd_headed_table("lr", any_down ? "|standing|down|dead|fled|dies in the end|hp left"
                                     : "|standing|dead|fled|hp left");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    const hd_creature_result *fate = &result->creatures[i];
    if (!creature->count) continue;
    hd_creature_cell(&table, page, creature);
    add_chance(&table, page, result, fate->standing, true);
    if (any_down)
      add_chance(&table, page, result, fate->down, hd_can_be_down(creature, &encounter->rules));
    add_chance(&table, page, result, fate->dead, true);
    add_chance(&table, page, result, fate->fled, can_flee(encounter, creature, fate));
    if (any_down) add_chance(&table, page, result, fate->dies, true);
    add_points_left(&table, page, creature, fate);
    hd_end_row(&table);
  }
  hd_table_print(&table, page);
  add_survivors(page, result);
}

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
  hd_table table = hd_headed_table("lr", heals ? "each, in a fight|deals|takes|heals"
                                               : "each, in a fight|deals|takes");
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
