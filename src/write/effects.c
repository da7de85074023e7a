/* Writes effects, with their conditions by name. */
#include "write/parts.h"

#include <stdlib.h>
#include <string.h>

static json_t *roll_kinds(bool attacks, uint32_t saves) {
  json_t *list = json_array();
  bool all = (saves & HD_ALL_SAVES) == HD_ALL_SAVES;
  if (attacks) hd_stat(&list, NULL, json_string("attacks"));
  if (all) hd_stat(&list, NULL, json_string("saves"));
  for (int kind = 0; !all && kind < HD_SAVE_KINDS; kind++)
    if (saves >> kind & 1) hd_stat(&list, NULL, json_sprintf("%s saves", hd_save_names[kind]));
  if (saves & HD_AGAINST_MAGIC) hd_stat(&list, NULL, json_string("magic saves"));
  for (int i = 0; hd_save_tag_names[i]; i++)
    if (saves & (uint32_t)HD_AGAINST_POISON << i)
      hd_stat(&list, NULL, json_sprintf("%s saves", hd_save_tag_names[i]));
  return list;
}

/* What it does: the conditions that it names, and what it does beside them. */
static json_t *changes(const hd_encounter *encounter, const hd_effect *effect) {
  const hd_effect *bare = effect->bare;
  const hd_modifiers *modifiers = &bare->modifiers;
  json_t *stats = json_object();
  hd_stat_list(&stats, "condition", hd_words_stat(encounter, effect->named));
  hd_stat_list(&stats, "advantage",
               roll_kinds(modifiers->flags & HD_HAS_ADVANTAGE, modifiers->save_advantage));
  hd_stat_list(&stats, "disadvantage",
               roll_kinds(modifiers->flags & HD_HAS_DISADVANTAGE, modifiers->save_disadvantage));
  hd_stat_list(&stats, "fails", roll_kinds(false, modifiers->save_fails));
  hd_stat_immune(&stats, encounter, modifiers->immune, bare->immune_to);
  hd_stat_rules(&stats, "rules", effect->rules.written);
  return hd_with_members(stats, &(hd_subject){encounter, &hd_effect_fields, bare},
                         HD_GROUP_CHANGES);
}

static void add_group(json_t **stats, const hd_encounter *encounter, const hd_effect *effect,
                      hd_field_group group) {
  hd_stat_join(stats, hd_with_members(json_object(),
                                      &(hd_subject){encounter, &hd_effect_fields, effect}, group));
  if (group == HD_GROUP_END) hd_stat_dice(stats, "rounds", effect->rolled_rounds);
}

json_t *hd_effect_stats(const hd_encounter *encounter, const hd_effect *effect) {
  json_t *stats = json_pack("{s:s}", "name", effect->name.text);
  hd_stat_join(&stats, changes(encounter, effect));
  /* These are over once it is on. */
  json_object_del(stats, "hurts");
  json_object_del(stats, "drains_levels");
  add_group(&stats, encounter, effect, HD_GROUP_END);
  hd_stat_save(&stats, "repeat", &effect->repeat);
  hd_stat_flag(&stats, "magical", effect->magical);
  return stats;
}

static bool same_roll(const hd_save *a, const hd_save *b) {
  return a->allowed == b->allowed && a->kind == b->kind && a->has_dc == b->has_dc &&
         a->dc == b->dc && a->modifier == b->modifier;
}

/* With nothing that its giver implies. A condition and no more is written as its name. */
static json_t *given_effect(const hd_encounter *encounter, const hd_effect *effect,
                            const hd_attack *source) {
  json_t *stats = json_object(), *work = changes(encounter, effect);
  const char *usual =
      effect->named.count ? encounter->words[*effect->named.words].text : source->name.text;
  if (!json_object_size(work) || strcmp(usual, effect->name.text) != 0)
    hd_stat(&stats, "name", json_string(effect->name.text));
  if (effect->on_self) hd_stat(&stats, "on", json_string("self"));
  if (effect->on_a_saver) hd_stat(&stats, "on", json_string("saver"));
  add_group(&stats, encounter, effect, HD_GROUP_DELIVERY);
  hd_stat_join(&stats, work);
  hd_stat_whole(&stats, effect->pushes < 0 ? "pulls" : "pushes", abs(effect->pushes));
  hd_stat_save(&stats, "save", &effect->save);
  add_group(&stats, encounter, effect, HD_GROUP_END);
  if (!same_roll(&effect->repeat, effect->save.allowed ? &effect->save : &source->save))
    hd_stat_save(&stats, "repeat", &effect->repeat);
  if (effect->magical != source->magical)
    hd_stat(&stats, "magical", effect->magical ? json_true() : json_string("no"));
  if (effect->only.text) hd_stat(&stats, "only", json_string(effect->only.text));
  if (effect->bare->when.text) hd_stat(&stats, "when", json_string(effect->bare->when.text));
  json_t *condition = json_object_get(stats, "condition");
  if (json_object_size(stats) != 1 || !json_is_string(condition)) return stats;
  json_incref(condition);
  json_decref(stats);
  return condition;
}

json_t *hd_effects_stat(const hd_encounter *encounter, hd_effects effects,
                        const hd_attack *source) {
  static const hd_attack nobody = {{""}};
  json_t *list = json_array();
  for (int32_t i = 0; i < effects.count; i++)
    hd_stat(&list, NULL, given_effect(encounter, effects.effects[i], source ? source : &nobody));
  return list;
}
