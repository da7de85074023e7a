#include "report/fight/encounter.h"

#include "model/budget.h"
#include "report/dice/roll.h"
#include "report/fight/abilities.h"
#include "report/output/html.h"
#include "report/output/markup.h"

#include <math.h>
#include <string.h>

void hd_creature_cell(hd_table *table, const hd_printer *out, const hd_creature *creature) {
  if (creature->summoned)
    hd_cell(table, "%s (summoned)", creature->name.label);
  else if (creature->appearing.dice)
    hd_cell(table, "%s %s%s", creature->name.label, hd_glyph(out, "×", "x"),
            creature->appearing.dice->text);
  else if (creature->count == 1)
    hd_cell(table, "%s", creature->name.label);
  else
    hd_cell(table, "%s %s%s", creature->name.label, hd_glyph(out, "×", "x"),
            hd_grouped(creature->count).text);
}

/* "Mage, then Cleric, then weakest" */
static void add_targeting(hd_text *text, const hd_targeting *targeting) {
  for (int32_t i = 0; i < targeting->preferred_count; i++)
    if (!i || strcmp(targeting->preferred[i].name, targeting->preferred[i - 1].name) != 0)
      hd_text_printf(text, "%s, then ", targeting->preferred[i].label);
  hd_text_add(text, targeting->given ? hd_tactic_names[targeting->tactic] : "any other");
}

void hd_add_hit_points(hd_text *text, const hd_creature *creature) {
  const hd_selection *selection = creature->origin.selection;
  hd_add_dice(text, creature->hp.dice);
  if (!selection) return;
  hd_text_add(text, ", ");
  hd_text_add_label(text, selection->rule);
}

static void add_amount(hd_text *text, const hd_dice *dice, double mean) {
  hd_add_dice(text, dice);
  if (hd_dice_root(dice)->kind != HD_NUMBER)
    hd_text_printf(text, " (%s)", hd_decimal(mean, 2).text);
}

void hd_add_attack(hd_text *text, const hd_printer *out, const hd_encounter *encounter,
                   const hd_attack *attack) {
  static const char *const edges[] = {" with disadvantage", "", " with advantage"};
  int32_t count = attack->count + attack->count_aside;
  if (!attack->count)
    hd_text_add(text, count && !attack->ranges.melee ? "at a distance, " : "spare: ");
  if (count && attack->last.rounds)
    hd_text_printf(text, "%s %s ", hd_rate_text(count, attack->last).text, hd_glyph(out, "×", "x"));
  else if (count > 1)
    hd_text_printf(text, "%d %s ", count, hd_glyph(out, "×", "x"));
  hd_text_add(text, attack->name.label);
  if (attack->flat)
    hd_text_printf(text, " %s%%", hd_decimal(100 * attack->chance, 4).text);
  else if (!attack->unerring)
    hd_text_printf(text, " %+d%s", attack->bonus, edges[attack->advantage + 1]);
  if (!attack->parts.count) return;
  hd_text_add(text, ", ");
  add_amount(text, attack->damage->dice, attack->mean_damage);
  if (attack->type) hd_text_printf(text, " %s", encounter->types[attack->type]->label);
  if (attack->magical) hd_text_add(text, ", magical");
  if (attack->made_of & HD_SILVER) hd_text_add(text, ", silver");
  if (attack->made_of & HD_ADAMANTINE) hd_text_add(text, ", adamantine");
}

/* The creature's attacks and then its other traits, one to a row. */
static void add_detail(hd_table *table, hd_text *text, int *rows) {
  for (int i = 0; *rows && i < 4; i++) hd_cell(table, "%s", "");
  hd_flush_cell(table, text);
  hd_end_row(table);
  ++*rows;
}

static void add_creature(hd_table *table, const hd_printer *out, const hd_encounter *encounter,
                         const hd_creature *creature) {
  hd_text text = {0};
  hd_creature_cell(table, out, creature);
  hd_cell(table, "%d", creature->ac);
  hd_add_hit_points(&text, creature);
  if (hd_dice_root(creature->hp.dice)->kind != HD_NUMBER)
    hd_text_printf(&text, " (%s)", hd_decimal(hd_dist_mean(creature->hp.dist), 2).text);
  hd_flush_cell(table, &text);
  hd_cell(table, "%s",
          creature->morale == HD_FEARLESS ? hd_glyph(out, "–", "-")
                                          : hd_grouped(creature->morale).text);
  int rows = 0;
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_add_attack(&text, out, encounter, &creature->attacks[i]);
    hd_add_reach(&text, encounter, &creature->attacks[i]);
    add_detail(table, &text, &rows);
  }
  if (creature->summoned)
    hd_text_printf(&text, "up to %s in a fight", hd_grouped(creature->count).text);
  if (creature->level) hd_text_printf(&text, "level %d", creature->level);
  if (creature->origin.class) hd_text_printf(&text, " %s", creature->origin.class_name);
  if (creature->rating.has_challenge)
    hd_text_printf(&text, "%schallenge %s", text.length ? "; " : "",
                   hd_challenge_text(creature->rating.challenge).text);
  if (creature->hp_now)
    hd_text_printf(&text, "%sstarts with %d hp", text.length ? "; " : "", creature->hp_now);
  if (creature->hiding)
    hd_text_printf(&text, "%shidden: %s", text.length ? "; " : "",
                   hd_hiding_names[creature->hiding]);
  if (creature->initiative)
    hd_text_printf(&text, "%sinitiative %+d", text.length ? "; " : "", creature->initiative);
  if (hd_is_written(&creature->targeting)) {
    hd_text_add(&text, text.length ? "; target: " : "target: ");
    add_targeting(&text, &creature->targeting);
  }
  if (text.length || !rows) add_detail(table, &text, &rows);
  hd_text_free_for(&text, &table->cells);
}

static void add_side_heading(const hd_printer *out, const hd_side *side, int index) {
  hd_text text = {0};
  hd_text_printf(&text, "%s%s%s", hd_colour(out, index), side->name.label, HD_PLAIN(out));
  if (side->surprised > 0)
    hd_text_printf(&text, ", surprised in %s of fights", hd_percent(side->surprised, 0).text);
  if (out->markup)
    hd_element(out, "h3", hd_text_string(&text));
  else
    hd_text_printf(out->text, "\n%s\n", hd_text_string(&text));
  hd_text_free_for(&text, out->text);
}

void hd_report_creatures(const hd_printer *out, const hd_encounter *encounter,
                         const hd_side *side) {
  hd_table table = hd_headed_table("lrlrl", "|AC|hp (mean)|morale|attacks, damage (mean)");
  for (int32_t j = side->first; j < side->end; j++)
    add_creature(&table, out, encounter, &encounter->creatures[j]);
  hd_table_print(&table, out);
  for (int32_t j = side->first; j < side->end; j++)
    hd_report_abilities(out, encounter, &encounter->creatures[j]);
}

static void add_sides(const hd_printer *out, const hd_encounter *encounter) {
  for (int32_t i = 0; i < encounter->side_count; i++) {
    const hd_side *side = &encounter->sides[i];
    add_side_heading(out, side, i);
    hd_report_creatures(out, encounter, side);
  }
  hd_text_add(out->text, "\n  Armour class is shown ascending.\n");
}

void hd_report_surroundings(const hd_printer *out, const hd_encounter *encounter) {
  static const char *const lights[] = {[HD_BRIGHT] = "",
                                       [HD_DIM] = "The light is dim.",
                                       [HD_DARK] = "It is dark.",
                                       [HD_SUNLIGHT] = "It is in sunlight."};
  const hd_ground *ground = &encounter->ground;
  hd_text text = {0};
  hd_text_add(&text, lights[ground->light]);
  if (ground->ceiling)
    hd_text_printf(&text, "%sThe ceiling is %s feet high.", ground->light ? " " : "",
                   hd_grouped(ground->ceiling).text);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_encounter(const hd_printer *out, const hd_encounter *encounter) {
  hd_add_title(out, encounter);
  hd_text_add(out->text, "\n");
  if (encounter->ground.kind == HD_ON_A_LINE)
    hd_text_printf(out->text, "\n  The sides start %s feet apart, on a line.\n",
                   hd_grouped(encounter->ground.distance).text);
  if (encounter->ground.kind != HD_ON_A_LINE &&
      (encounter->ground.light || encounter->ground.ceiling))
    hd_text_add(out->text, "\n");
  hd_report_surroundings(out, encounter);
  add_sides(out, encounter);
  hd_add_assumptions(out, encounter);
}

void hd_csv_encounter(hd_csv *csv, const hd_encounter *encounter) {
  hd_csv_row(csv, "name,side,count,level,ac,hp,hp_mean,morale,attacks_per_round,damage_per_round,"
                  "class,select,summoned");
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count) {
    hd_csv_text(csv, "%s", c->name.text);
    hd_csv_text(csv, "%s", encounter->sides[c->side].name.text);
    hd_csv_number(csv, c->count);
    hd_csv_number(csv, c->level);
    hd_csv_number(csv, c->ac);
    hd_csv_text(csv, "%s", c->hp.dice->text);
    hd_csv_number(csv, hd_dist_mean(c->hp.dist));
    hd_csv_number(csv, c->morale == HD_FEARLESS ? NAN : (double)c->morale);
    hd_csv_number(csv, hd_mean_attacks_per_round(c));
    hd_csv_number(csv, hd_damage_per_round(c));
    hd_csv_text(csv, "%s", c->origin.class ? c->origin.class_name : "");
    hd_csv_text(csv, "%s", c->origin.selection ? c->origin.selection->rule : "");
    hd_csv_number(csv, c->summoned);
    hd_csv_end_row(csv);
  }
}

static void json_amount(hd_json *json, const char *key, const hd_amount *amount) {
  if (!hd_json_open_if(json, key, amount->dist)) return;
  hd_json_string(json, "dice", amount->dice->text);
  hd_json_summary(json, amount->dist);
  hd_json_close(json, "}");
}

static void json_ranges(hd_json *json, const hd_ranges *ranges) {
  hd_json_number(json, "reach", ranges->melee ? (double)ranges->reach : NAN);
  hd_json_number(json, "range", ranges->missile ? (double)ranges->range : NAN);
  hd_json_number(json, "short_range",
                 ranges->missile && ranges->close ? (double)ranges->close : NAN);
  hd_json_number(json, "long_range", ranges->missile ? (double)ranges->far : NAN);
}

static void json_movement(hd_json *json, const hd_ground *ground, const hd_creature *creature) {
  const hd_movement *movement = &creature->movement;
  hd_json_whole(json, "speed", movement->speed);
  hd_json_whole(json, "fly", movement->fly);
  hd_json_flag(json, "hover", movement->hover);
  hd_json_whole(json, "climb", movement->climb);
  hd_json_whole(json, "burrow", movement->burrow);
  hd_json_string(json, "size", hd_size_names[movement->size]);
  hd_json_string(json, "moves", hd_moves_names[movement->moves]);
  hd_json_number(json, "fall_back_at", movement->fall_back_at > 0 ? movement->fall_back_at : NAN);
  hd_json_whole(json, "load", movement->load);
  hd_json_whole(json, "at", movement->at);
  hd_json_open(json, "cells", "[");
  for (int32_t i = 0; movement->cells && i < creature->count; i++)
    hd_json_string(json, NULL,
                   movement->cells[i] == HD_NO_CELL
                       ? NULL
                       : hd_cell_name(&ground->board, movement->cells[i]).text);
  hd_json_close(json, "]");
  hd_json_number(json, "frontage", movement->frontage ? (double)movement->frontage : NAN);
  hd_json_string(json, "unit", movement->unit_name.text);
  hd_json_flag(json, "leader", movement->leader);
  hd_json_flag(json, "reserve", movement->reserve);
  hd_json_string(json, "front", movement->front_name.text);
}

static void json_attack(hd_json *json, const hd_encounter *encounter, const hd_attack *attack) {
  hd_json_open_named(json, NULL, attack->name.text);
  hd_json_whole(json, "count", attack->count);
  if (attack->count && attack->last.rounds)
    hd_json_string(json, "rate", hd_rate_text(attack->count, attack->last).text);
  hd_json_number(json, "bonus", attack->flat || attack->unerring ? NAN : (double)attack->bonus);
  hd_json_number(json, "hit", attack->flat ? attack->chance : NAN);
  hd_json_flag(json, "advantage", attack->advantage > 0);
  hd_json_flag(json, "disadvantage", attack->advantage < 0);
  json_amount(json, "damage", attack->damage);
  json_ranges(json, &attack->ranges);
  hd_json_whole(json, "weapon_speed", attack->weapon_speed);
  hd_json_riders(json, encounter, attack);
  hd_json_close(json, "}");
}

void hd_json_creature(hd_json *json, const hd_encounter *encounter, const hd_creature *creature) {
  hd_json_open_named(json, NULL, creature->name.text);
  hd_json_string(json, "side", encounter->sides[creature->side].name.text);
  hd_json_whole(json, "count", creature->count);
  if (creature->appearing.dice) json_amount(json, "appearing", &creature->appearing);
  if (creature->summoned) hd_json_flag(json, "summoned", true);
  hd_json_whole(json, "level", creature->level);
  hd_json_string(json, "sheet", creature->sheet);
  hd_json_whole(json, "ac", creature->ac);
  json_amount(json, "hp", &creature->hp);
  hd_json_number(json, "hp_now", creature->hp_now ? (double)creature->hp_now : NAN);
  json_amount(json, "hd", &creature->hd);
  hd_json_string(json, "class", creature->origin.class_name);
  hd_json_string(json, "select",
                 creature->origin.selection ? creature->origin.selection->rule : NULL);
  hd_json_number(json, "morale", creature->morale == HD_FEARLESS ? NAN : (double)creature->morale);
  hd_json_string(json, "hidden", hd_hiding_names[creature->hiding]);
  hd_json_whole(json, "initiative", creature->initiative);
  hd_json_open(json, "prefers", "[");
  for (int32_t i = 0; i < creature->targeting.preferred_count; i++)
    hd_json_string(json, NULL, creature->targeting.preferred[i].name);
  hd_json_close(json, "]");
  hd_json_string(json, "target", hd_tactic_names[creature->targeting.tactic]);
  hd_json_string(json, "plays", hd_plays_names[hd_plays_of(creature, &encounter->rules)]);
  json_movement(json, &encounter->ground, creature);
  hd_json_open(json, "attacks", "[");
  for (int32_t i = 0; i < creature->attack_count; i++)
    json_attack(json, encounter, &creature->attacks[i]);
  hd_json_close(json, "]");
  hd_json_abilities(json, encounter, creature);
  hd_json_number(json, "attacks_per_round", hd_mean_attacks_per_round(creature));
  hd_json_number(json, "damage_per_round", hd_damage_per_round(creature));
  const hd_rating *rating = &creature->rating;
  hd_json_string(json, "edition", rating->edition ? hd_edition_names[rating->edition] : NULL);
  hd_json_number(json, "challenge", rating->has_challenge ? rating->challenge : NAN);
  hd_json_number(json, "xp", rating->has_xp ? (double)rating->xp : NAN);
  hd_json_string(json, "gear", creature->gear);
  hd_json_words(json, "unmodelled", creature->unmodelled);
  hd_json_close(json, "}");
}

void hd_json_encounter(hd_json *json, const hd_encounter *encounter) {
  hd_json_open_named(json, NULL, encounter->name.text);
  hd_json_rules(json, "rules", &encounter->rules);
  hd_json_ground(json, encounter);
  hd_json_open(json, "sides", "[");
  for (int32_t i = 0; i < encounter->side_count; i++) {
    hd_json_open_named(json, NULL, encounter->sides[i].name.text);
    hd_json_whole(json, "count", encounter->sides[i].size - encounter->sides[i].summoned);
    hd_json_number(json, "surprised", encounter->sides[i].surprised);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "creatures", "[");
  for (int32_t i = 0; i < encounter->creature_count; i++)
    hd_json_creature(json, encounter, &encounter->creatures[i]);
  hd_json_close(json, "]");
  hd_json_notes(json, encounter);
  hd_json_close(json, "}");
}

void hd_html_encounter(const hd_printer *out, const char *state, const hd_encounter *encounter) {
  hd_tags(out, "</section>\n<section>\n<h2>The %s, %s</h2>\n",
          encounter->journey ? "party" : "encounter", state);
  hd_report_surroundings(out, encounter);
  hd_tags(out, "<div class=\"roster\">\n");
  add_sides(out, encounter);
  hd_tags(out, "</div>\n");
}
