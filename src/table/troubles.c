/* What is wrong with a creature, in words, and how long it will take to mend. */
#include "table/move.h"

#include "combat/points.h"
#include "model/harm.h"

HD_PRINTF(2, 3) static void add_clause(hd_text *text, const char *format, ...) {
  if (text->length) hd_text_add(text, "; ");
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(text, format, arguments);
  va_end(arguments);
}

static void add_wounds(hd_text *text, const hd_scene *scene, int32_t entry, hd_flesh flesh) {
  if (flesh.unconscious) add_clause(text, "unconscious");
  if (flesh.stun) add_clause(text, "stunned");
  int32_t left = flesh.dressing - flesh.held * flesh.bound;
  if (flesh.bleeding)
    add_clause(text,
               flesh.held ? "bleeds %d a round, and is being bound: %d round%s to go"
                          : "bleeds %d a round, and binding takes %d round%s",
               flesh.bleeding, left, hd_plural(left));
  bool left_arm = *hd_get_text(scene->creatures[entry].record, "injured_arm") == 'l';
  if (flesh.owed)
    add_clause(text, "%s arm injured, so the next hit point costs %d healing",
               left_arm ? "left" : "right", flesh.owed);
}

static void add_harm(hd_text *text, const hd_creature *creature, const hd_rules *rules) {
  static const char *const words[HD_HARM_COUNT] = {
      "weapon arm broken, so it fights with the wrong hand", "shield arm broken, so no shield",
      "leg broken, so no walking", "harmed by cold"};
  const hd_harm *harm = &creature->physique.harm;
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm->has[kind]) add_clause(text, "%s", words[kind]);
  add_clause(text, "strength %d, dexterity %d", hd_score(creature, rules, HD_STRENGTH),
             hd_score(creature, rules, HD_DEXTERITY));
  if (harm->has[HD_COLD]) hd_text_printf(text, ", wisdom %d", hd_score(creature, rules, HD_WISDOM));
  if (hd_is_too_weak(creature, rules)) add_clause(text, "attacks by hit dice");
  const hd_attack *attack = creature->attacks;
  if (creature->attack_count && !attack->flat)
    add_clause(text, "%+d to hit, %+d damage", attack->bonus, -attack->weakened);
}

static void add_rest(hd_text *text, const hd_scene *scene, int32_t entry, hd_flesh flesh) {
  const hd_rules *rules = &scene->encounter->rules;
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *record = scene->creatures[entry].record;
  hd_body body = hd_scene_body(scene, entry);
  int32_t full = creature->prior ? body.ceiling : body.full, lost[HD_HARM_COUNT];
  int64_t days = hd_days_to_mend(
      hd_convalescent_of(creature, rules, hd_scale_of(creature, rules, full, flesh.units),
                         body.hp + (creature->prior ? full : 0), flesh.owed));
  int64_t loss = hd_record_losses(record, lost), rate = creature->level ? creature->level : 1;
  int64_t period = hd_rule_number(rules, HD_RULE_MENDING_DAYS);
  int64_t mending =
      loss ? (loss + rate - 1) / rate * period - hd_get_whole(record, "days_mending", 0, INT32_MAX)
           : 0;
  if (mending > days) days = mending;
  bool weeks = days >= 14 && days % 7 == 0,
       guess = creature->prior && creature->level && hd_rule_number(rules, HD_RULE_BODY);
  if (days)
    add_clause(text, "whole%s%s%s after %s%s %s%s of rest", loss ? ", at " : "",
               loss ? hd_grouped(full + loss).text : "", loss ? "," : "", guess ? "about " : "",
               hd_grouped(weeks ? days / 7 : days).text, weeks ? "week" : "day",
               hd_plural((double)days));
}

const char *hd_troubles(hd_arena *arena, const hd_scene *scene, int32_t entry, hd_error *error) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  hd_flesh flesh = hd_scene_flesh(scene, entry);
  hd_text text = {0};
  if (hd_scene_status(scene, entry) == HD_DEAD) return "";
  add_wounds(&text, scene, entry, flesh);
  bool harmed = json_object_get(scene->creatures[entry].record, "harm");
  if (harmed) add_harm(&text, creature, &scene->encounter->rules);
  /* In a fight, days of rest are only noise. */
  if (harmed || flesh.owed ||
      (hd_scene_sides_standing(scene) < 2 && (creature->level || !creature->hiding)))
    add_rest(&text, scene, entry, flesh);
  return text.length || text.failed ? hd_text_keep(&text, arena, error) : "";
}
