/* The tables of creatures in a result: how each ends, and what it deals, takes and spends. */
#include "report/fight/result.h"

#include "model/death.h"
#include "report/fight/encounter.h"

static bool can_flee(const hd_encounter *encounter, const hd_creature *creature,
                     const hd_creature_result *own) {
  const hd_rules *rules = &encounter->rules;
  if (own->fled > 0) return true;
  return hd_rule_number(rules, HD_RULE_MORALE) &&
         creature->morale < rules->values[HD_RULE_MORALE_ROLL].amount->dist->max;
}

static void add_chance(hd_table *table, const hd_printer *out, const hd_result *result,
                       double chance, bool possible) {
  hd_cell(table, "%s", possible ? hd_chance_text(result, chance, 0).text : hd_glyph(out, "–", "-"));
}

static void add_hp_left(hd_table *table, const hd_printer *out, const hd_creature *creature,
                        const hd_creature_result *own) {
  hd_text left = {0};
  if (own->standing > 0) {
    hd_text_printf(&left, "%s of ", hd_decimal(own->hp_left, 1).text);
    hd_add_hit_points(&left, creature);
  } else {
    hd_text_add(&left, hd_glyph(out, "–", "-"));
  }
  hd_flush_cell(table, &left);
}

static void add_survivors(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  const hd_rules *rules = &encounter->rules;
  bool negative = hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE;
  hd_table table = {"lr", true};
  for (int32_t i = 0, rows = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    const hd_creature_result *own = &result->creatures[i];
    if (own->bleeding + own->injured + (negative ? own->unconscious : 0) == 0) continue;
    if (!rows++) hd_text_add(out->text, "\n");
    if (rows == 1) hd_row(&table, "lives, but is left|bleeding|injured|unconscious");
    hd_creature_cell(&table, out, creature);
    add_chance(&table, out, result, own->bleeding,
               hd_can_bleed(rules) && !creature->body.bloodless);
    add_chance(&table, out, result, own->injured,
               hd_can_be_down(creature, rules) && hd_rule_number(rules, HD_RULE_INJURIES));
    add_chance(&table, out, result, own->unconscious, hd_can_be_down(creature, rules));
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

void hd_report_creature_results(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  bool any_down = false, dies_later = false;
  HD_FOR_EACH (own, result->creatures, encounter->creature_count) {
    any_down |= own->down > 0;
    dies_later |= own->down > 0 || own->dies > own->dead + 1e-9;
  }
  hd_table table =
      hd_headed_table("lr", any_down     ? "|standing|down|dead|fled|dies in the end|hp left"
                            : dies_later ? "|standing|dead|fled|dies in the end|hp left"
                                         : "|standing|dead|fled|hp left");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature *creature = &encounter->creatures[i];
    const hd_creature_result *own = &result->creatures[i];
    if (!creature->count || (creature->summoned && own->number == 0)) continue;
    hd_creature_cell(&table, out, creature);
    add_chance(&table, out, result, own->standing, true);
    if (any_down)
      add_chance(&table, out, result, own->down, hd_can_be_down(creature, &encounter->rules));
    add_chance(&table, out, result, own->dead, true);
    add_chance(&table, out, result, own->fled, can_flee(encounter, creature, own));
    if (dies_later) add_chance(&table, out, result, own->dies, true);
    add_hp_left(&table, out, creature, own);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  add_survivors(out, result);
}

#define LEAST_SHOWN 0.005

static hd_short_text amount_text(double mean) { return hd_decimal(mean, mean < 0.1 ? 2 : 1); }

static void add_spending(hd_text *text, const hd_printer *out, const hd_creature *creature,
                         const double *spent) {
  const hd_abilities *abilities = &creature->abilities;
  const char *before = ": ";
  for (int32_t i = 0; i < abilities->action_count + abilities->pool_count; i++) {
    if (spent[i] < LEAST_SHOWN) continue;
    const hd_resource_pool *pool =
        i < abilities->action_count ? NULL : &abilities->pools[i - abilities->action_count];
    if (!text->length) hd_text_add(text, creature->name.label);
    hd_text_printf(text, "%s%s", pool && *before == ',' ? "; " : before,
                   hd_counter_name(abilities, i)->label);
    if (pool)
      hd_text_printf(text, " spent %s of %d", amount_text(spent[i]).text, pool->size - pool->spent);
    if (!pool) hd_text_printf(text, " %s%s", hd_glyph(out, "×", "x"), amount_text(spent[i]).text);
    before = ", ";
  }
  if (text->length) hd_text_add(text, ".");
}

static void add_rules_fired(const hd_printer *out, const hd_result *result) {
  hd_text text = {0};
  for (int32_t i = 0; i < result->encounter->rule_name_count; i++) {
    double mean = result->rules_fired[i];
    hd_text_printf(&text, "%s%s ", i ? ", " : "Rules that fire in a fight: ",
                   result->encounter->rule_names[i].label);
    if (mean < LEAST_SHOWN)
      hd_text_add(&text, mean > 0 ? "seldom" : "never");
    else
      hd_text_printf(&text, "%s%s", hd_glyph(out, "×", "x"), amount_text(mean).text);
  }
  if (text.length) hd_text_add(&text, ".");
  if (text.length) hd_text_add(out->text, "\n");
  hd_flush_paragraph(out, 2, &text);
}

static void add_levels_lost(const hd_printer *out, const hd_result *result) {
  hd_text text = {0};
  for (int32_t i = 0; i < result->encounter->creature_count; i++)
    if (result->creatures[i].levels_lost > 0)
      hd_text_printf(&text, "%s%s %s",
                     text.length ? ", " : "Levels lost to energy drain, in a fight: ",
                     result->encounter->creatures[i].name.label,
                     amount_text(result->creatures[i].levels_lost).text);
  if (text.length) hd_text_add(&text, ".");
  if (text.length) hd_text_add(out->text, "\n");
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_damage(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  bool heals = false;
  for (int32_t i = 0; i < encounter->creature_count; i++) heals |= result->creatures[i].healed > 0;
  hd_table table = hd_headed_table("lr", heals ? "each, in a fight|deals|takes|heals"
                                               : "each, in a fight|deals|takes");
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    const hd_creature_result *own = &result->creatures[i];
    if (result->creatures[i].number == 0) continue;
    hd_creature_cell(&table, out, &encounter->creatures[i]);
    hd_cell(&table, "%s", amount_text(own->dealt).text);
    hd_cell(&table, "%s", amount_text(own->taken).text);
    if (heals)
      hd_cell(&table, "%s",
              own->healed > 0 ? amount_text(own->healed).text : hd_glyph(out, "–", "-"));
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  hd_text text = {0};
  for (int32_t i = 0, lines = 0; i < encounter->creature_count; i++) {
    add_spending(&text, out, &encounter->creatures[i], result->creatures[i].spent);
    if (text.length && !lines++) hd_text_add(out->text, "\n");
    hd_flush_paragraph(out, 2, &text);
  }
  add_levels_lost(out, result);
  add_rules_fired(out, result);
}
