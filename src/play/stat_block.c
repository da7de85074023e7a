#include "play/stat_block.h"

#include "model/budget.h"
#include "play/command.h"
#include "report/fight/abilities.h"
#include "report/fight/encounter.h"
#include "write/stat_block.h"

#include <string.h>

static void add_who_it_is(hd_text *text, const hd_creature *creature) {
  size_t start = text->length;
  if (creature->level && !creature->sheet) {
    hd_text_printf(text, "  level %d", creature->level);
    if (creature->origin.class) hd_text_printf(text, " %s", creature->origin.class_name);
  } else if (creature->rating.has_challenge) {
    hd_text_printf(text, "  challenge %s", hd_challenge_text(creature->rating.challenge).text);
  }
  if (text->length > start) hd_text_add(text, "\n");
}

static void add_figures(hd_text *text, const hd_creature_status *shown) {
  const hd_creature *creature = shown->creature;
  hd_text_printf(text, "  AC %s, hp ", shown->ac.text);
  if (creature->hiding) hd_add_hit_points(text, creature);
  if (creature->hiding && shown->taken) hd_text_printf(text, " (%d taken)", shown->taken);
  if (!creature->hiding) hd_text_printf(text, "%d of %d", shown->hp, shown->max_hp);
  if (shown->temp_hp) hd_text_printf(text, " and %d temporary", shown->temp_hp);
  if (creature->initiative) hd_text_printf(text, ", initiative %+d", creature->initiative);
  if (creature->morale != HD_FEARLESS) hd_text_printf(text, ", morale %d", creature->morale);
  if (shown->xp_total) hd_text_printf(text, ", %s xp", hd_grouped(shown->xp_total).text);
  hd_text_add(text, "\n");
}

static void add_scores(hd_text *text, const hd_creature *creature) {
  static const char *const names[] = {"Str", "Dex", "Con", "Int", "Wis", "Cha"};
  int count = 0;
  for (int i = 0; !creature->sheet && i < HD_ABILITY_COUNT; i++)
    if (creature->scores[i] != HD_NO_SCORE)
      hd_text_printf(text, "%s%s %d", count++ ? ", " : "  ", names[i], creature->scores[i]);
  if (count) hd_text_add(text, "\n");
}

static void add_what_is_spent(hd_text *text, const hd_creature_status *shown) {
  int count = 0;
  for (const hd_resource_status *resource = shown->resources;
       resource < shown->resources + shown->resource_count; resource++) {
    if (resource->left == resource->size) continue;
    hd_text_add(text, count++ ? ", " : "  left: ");
    hd_text_add_label(text, resource->name);
    hd_text_printf(text, " (%d of %d)", resource->left, resource->size);
  }
  if (count) hd_text_add(text, "\n");
}

/* As a report has them, but not under its name. */
static void add_abilities(hd_text *text, const hd_encounter *encounter,
                          const hd_creature *creature) {
  hd_text all = {0};
  hd_report_abilities(&(hd_printer){&all}, encounter, creature);
  for (const char *line = hd_text_string(&all); *line;) {
    size_t length = strcspn(line, "\n");
    if (strspn(line, " ") > 2) hd_text_printf(text, "%.*s\n", (int)length - 2, line + 2);
    line += length + (line[length] != '\0');
  }
  hd_text_free_for(&all, text);
}

void hd_add_stat_block(hd_text *text, const hd_encounter *encounter,
                       const hd_creature_status *shown) {
  const hd_creature *creature = shown->creature;
  const hd_printer page = {text};
  add_who_it_is(text, creature);
  add_figures(text, shown);
  add_what_is_spent(text, shown);
  add_scores(text, creature);
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_text_add(text, "  ");
    hd_add_attack(text, &page, encounter, &creature->attacks[i]);
    hd_add_reach(text, encounter, &creature->attacks[i]);
    hd_text_add(text, "\n");
  }
  add_abilities(text, encounter, creature);
  for (const hd_string_list *gap = creature->unmodelled; gap; gap = gap->next) {
    hd_text_add(text, "  not modelled: ");
    hd_text_add_label(text, gap->text);
    hd_text_add(text, "\n");
  }
}

const char *hd_command_stat_block(hd_command *cmd, int32_t entry) {
  hd_creature_status shown;
  hd_text text = {0};
  if (!hd_show_creature(&cmd->scene, entry, false, &shown, cmd->error)) return NULL;
  hd_text_add(&text, "\n");
  hd_add_stat_block(&text, cmd->scene.encounter, &shown);
  return hd_text_keep(&text, cmd->arena, cmd->error);
}

bool hd_play_show(hd_command *cmd) {
  int32_t entry = hd_command_creature(cmd, cmd->sentence.words[1]);
  const char *block = entry == HD_NOBODY ? NULL : hd_command_stat_block(cmd, entry);
  if (!block) return false;
  HD_SAY(cmd, "%s", hd_command_label(cmd, entry));
  for (const char *line = block + 1; *line; line += strcspn(line, "\n") + 1)
    HD_SAY(cmd, "%.*s", (int)strcspn(line, "\n"), line);
  return true;
}

/* Where the rules take either scale, no plain number gives a very poor armour class. */
static void json_armor(hd_json *json, const hd_rules *rules, int32_t ac) {
  if (hd_rule_number(rules, HD_RULE_ARMOR) == HD_DESCENDING)
    hd_json_string(json, "ac",
                   hd_whole_number(hd_rule_number(rules, HD_RULE_ARMOR_BASE) - ac).text);
  else if (!hd_is_read_as_descending(rules, ac))
    hd_json_string(json, "ac", hd_whole_number(ac).text);
}

static void json_weapon(hd_json *json, const hd_encounter *encounter, const hd_attack *attack) {
  json_t *stats = hd_attack_stats(encounter, attack);
  json->text->failed |= !stats;
  if (!attack->flat && !attack->unerring)
    hd_json_string(json, "bonus", hd_whole_number(attack->bonus).text);
  hd_json_string(json, "damage", hd_get_text(stats, "damage"));
  json_decref(stats);
}

void hd_json_stat_block(hd_json *json, const hd_encounter *encounter,
                        const hd_creature_status *shown) {
  const hd_creature *creature =
      shown->creature->unharmed ? shown->creature->unharmed : shown->creature;
  hd_text block = {0};
  hd_add_stat_block(&block, encounter, shown);
  hd_json_string(json, "block", hd_text_string(&block));
  hd_text_free_for(&block, json->text);
  hd_json_open(json, "fields", "{");
  hd_json_string(json, "name", creature->name.text);
  if (shown->ac_low == shown->ac_high) json_armor(json, &encounter->rules, creature->ac);
  if (!creature->hiding) hd_json_string(json, "hp", hd_whole_number(shown->max_hp).text);
  if (creature->attack_count == 1) json_weapon(json, encounter, creature->attacks);
  hd_json_string(json, "morale",
                 creature->morale == HD_FEARLESS ? "none" : hd_whole_number(creature->morale).text);
  hd_json_string(json, "initiative", hd_whole_number(creature->initiative).text);
  hd_json_string(json, "speed", hd_whole_number(creature->movement.speed).text);
  hd_json_close(json, "}");
  hd_json_open(json, "weapons", "[");
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_json_open_named(json, NULL, creature->attacks[i].name.text);
    json_weapon(json, encounter, &creature->attacks[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}
