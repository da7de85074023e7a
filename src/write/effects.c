#include "write/parts.h"

#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

/* A list of one is written as its item. */
static void add_list(json_t **into, const char *key, json_t *list) {
  if (json_array_size(list) != 1) {
    hd_stat_any(into, key, list);
    return;
  }
  hd_stat(into, key, json_incref(json_array_get(list, 0)));
  json_decref(list);
}

static json_t *choices(const char *const *names, uint32_t bits) {
  json_t *list = json_array();
  for (int i = 0; names[i]; i++)
    if (bits >> i & 1) hd_stat(&list, NULL, json_string(names[i]));
  return list;
}

static json_t *occasions(bool attacks, uint32_t saves) {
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

/* Damage of one type still has its label. */
static void add_damage(json_t **into, const char *key, const hd_encounter *encounter,
                       hd_damage damage) {
  if (!damage.count) return;
  hd_text text = {0};
  for (const hd_part *part = damage.parts; part < damage.parts + damage.count; part++) {
    hd_text_printf(&text, "%s%s", text.length ? "+" : "", part->amount->dice->text);
    if (damage.count > 1) hd_text_printf(&text, "[%s]", encounter->types[part->type]->text);
  }
  hd_stat(into, key, text.failed ? NULL : json_string(hd_text_string(&text)));
  hd_text_free(&text);
}

static void add_whole_or(json_t **into, const char *key, int32_t number, int32_t special,
                         const char *word) {
  if (number == special)
    hd_stat(into, key, json_string(word));
  else
    hd_stat_whole(into, key, number);
}

static json_t *workings(const hd_encounter *encounter, const hd_effect *effect) {
  const hd_effect *bare = effect->bare;
  const hd_modifiers *modifiers = &bare->modifiers;
  json_t *stats = json_object();
  add_list(&stats, "condition", hd_words_stat(encounter, effect->named));
  hd_stat_dice(&stats, "to_hit", bare->to_hit);
  hd_stat_dice(&stats, "saves", bare->saves);
  hd_stat_whole(&stats, "ac", modifiers->ac);
  hd_stat_whole(&stats, "base_ac", modifiers->base_ac);
  hd_stat_whole(&stats, "min_ac", modifiers->min_ac);
  add_damage(&stats, "damage", encounter, bare->damage);
  add_damage(&stats, "on_critical", encounter, bare->on_critical);
  hd_stat_whole(&stats, "critical_faces", modifiers->critical_faces);
  add_list(&stats, "advantage",
           occasions(modifiers->flags & HD_HAS_ADVANTAGE, modifiers->save_advantage));
  add_list(&stats, "disadvantage",
           occasions(modifiers->flags & HD_HAS_DISADVANTAGE, modifiers->save_disadvantage));
  add_list(&stats, "attacked_with", choices(hd_edge_names, modifiers->flags / HD_GIVES_ADVANTAGE));
  add_list(&stats, "fails", occasions(false, modifiers->save_fails));
  add_list(&stats, "cannot", choices(hd_cannot_names, modifiers->flags / HD_CANNOT_ACT));
  add_list(&stats, "hits_on_it", choices(hd_hit_names, modifiers->flags / HD_HITS_ARE_CRITICAL));
  hd_stat_flag(&stats, "evasion", modifiers->flags & HD_EVADES);
  hd_stat_flag(&stats, "extra_attack", modifiers->flags & HD_HAS_AN_EXTRA_ATTACK);
  hd_stat_flag(&stats, "fortitude", modifiers->flags & HD_HAS_FORTITUDE);
  hd_stat_whole(&stats, "endures", bare->endures);
  hd_stat_defences(&stats, encounter, modifiers, bare->wards);
  hd_stat_whole(&stats, "regenerate", bare->regenerate);
  add_damage(&stats, "ongoing", encounter, bare->ongoing);
  hd_stat_flag(&stats, "stacks", bare->stacks);
  add_whole_or(&stats, "slowed", bare->slowed, HD_BY_HALF, "half");
  hd_stat_flag(&stats, "reactive", modifiers->flags & HD_IS_REACTIVE);
  hd_stat_flag(&stats, "pursues", modifiers->flags & HD_PURSUES);
  hd_stat_flag(&stats, "shares_damage", modifiers->flags & HD_SHARES_DAMAGE);
  add_whole_or(&stats, "swallows", effect->swallows, HD_MAX_CREATURES, "all");
  hd_stat_whole(&stats, "disgorged_by", effect->disgorged_by);
  hd_stat_save(&stats, "disgorge_save", &effect->disgorge_save);
  add_list(&stats, "drains", hd_types_stat(encounter, effect->drains));
  hd_stat_flag(&stats, "feeds", effect->feeds);
  add_list(&stats, "outcome", choices(hd_outcome_names, modifiers->flags / HD_SLAYS));
  return stats;
}

static void add_end(json_t **stats, const hd_effect *effect) {
  hd_stat_whole(stats, "rounds", effect->rounds);
  add_list(stats, "until", choices(hd_until_names, effect->until));
  hd_stat_flag(stats, "concentration", effect->concentration);
}

json_t *hd_effect_stats(const hd_encounter *encounter, const hd_effect *effect) {
  json_t *stats = json_pack("{s:s}", "name", effect->name.text);
  hd_stat_join(&stats, workings(encounter, effect));
  add_end(&stats, effect);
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
                            const hd_attack *giver) {
  json_t *stats = json_object(), *work = workings(encounter, effect);
  const char *usual =
      effect->named.count ? encounter->words[*effect->named.words].text : giver->name.text;
  if (!json_object_size(work) || strcmp(usual, effect->name.text) != 0)
    hd_stat(&stats, "name", json_string(effect->name.text));
  if (effect->on_self) hd_stat(&stats, "on", json_string("self"));
  if (effect->on_a_saver) hd_stat(&stats, "on", json_string("saver"));
  hd_stat_whole(&stats, "failed_by", effect->failed_by);
  hd_stat_join(&stats, work);
  hd_stat_whole(&stats, effect->pushes < 0 ? "pulls" : "pushes", abs(effect->pushes));
  hd_stat_save(&stats, "save", &effect->save);
  add_end(&stats, effect);
  if (!same_roll(&effect->repeat, effect->save.allowed ? &effect->save : &giver->save))
    hd_stat_save(&stats, "repeat", &effect->repeat);
  if (effect->magical != giver->magical)
    hd_stat(&stats, "magical", effect->magical ? json_true() : json_string("no"));
  if (effect->bare->when.text) hd_stat(&stats, "when", json_string(effect->bare->when.text));
  json_t *condition = json_object_get(stats, "condition");
  if (json_object_size(stats) != 1 || !json_is_string(condition)) return stats;
  json_incref(condition);
  json_decref(stats);
  return condition;
}

json_t *hd_effects_stat(const hd_encounter *encounter, hd_effects effects, const hd_attack *giver) {
  static const hd_attack nobody = {{""}};
  json_t *list = json_array();
  for (int32_t i = 0; i < effects.count; i++)
    hd_stat(&list, NULL, given_effect(encounter, effects.effects[i], giver ? giver : &nobody));
  return list;
}
