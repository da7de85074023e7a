/* A creature concentrates while any effect needs that of it. A spell that puts no effect on anyone
 * is marked by one on its caster, which does nothing else. */
#include "play/effects/effects.h"

#include "base/words.h"

#include <string.h>

#define MARK "concentration on "

static const char *spell_of(const char *effect) {
  return strncmp(effect, MARK, strlen(MARK)) != 0 ? effect : effect + strlen(MARK);
}

bool hd_is_a_mark_of_concentration(const hd_effect *effect) {
  return effect->concentration && spell_of(effect->name.text) != effect->name.text;
}

/* The action that gives an effect may have another name, as faerie fire and outlined do. */
static const char *name_of_spell(const hd_creature *caster, const hd_effect *effect) {
  const hd_abilities *abilities = &caster->abilities;
  for (int32_t i = 0; i < abilities->action_count; i++) {
    const hd_attack *attack = &abilities->actions[i].attack;
    for (int32_t j = 0; j < attack->effects.count; j++)
      if (attack->effects.effects[j]->concentration &&
          attack->effects.effects[j]->word == effect->word)
        return attack->name.label;
  }
  return spell_of(effect->name.label);
}

const char **hd_scene_concentration(const hd_scene *scene, hd_arena *arena, hd_error *error) {
  const hd_creature *creatures = scene->encounter->creatures;
  const char **spells = HD_NEW(arena, const char *, scene->encounter->creature_count, error);
  for (int32_t entry = 0; spells && entry < scene->encounter->creature_count; entry++)
    for (int32_t i = 0; i < creatures[entry].abilities.affected.count; i++) {
      const hd_effect *effect = creatures[entry].abilities.affected.effects[i];
      int32_t source = hd_scene_find(scene, hd_scene_effect(scene, entry, i)->state.source);
      if (effect->concentration && source != HD_NOBODY &&
          (!spells[source] || hd_is_a_mark_of_concentration(effect)))
        spells[source] = name_of_spell(&creatures[source], effect);
    }
  return spells;
}

static const char *its_spell(hd_command *cmd, int32_t entry) {
  const char **spells = hd_scene_concentration(&cmd->scene, cmd->arena, cmd->error);
  cmd->campaign->failed |= !spells;
  return spells ? spells[entry] : NULL;
}

bool hd_names_its_spell(hd_command *cmd, int32_t entry, const char *name) {
  const char *spell = its_spell(cmd, entry);
  return hd_is_key(name, "concentration") || (spell && hd_names_match(cmd, spell, spell_of(name)));
}

bool hd_command_drop(hd_command *cmd, int32_t entry) {
  const char *spell = its_spell(cmd, entry);
  if (!spell)
    return HD_REFUSE(cmd, cmd->sentence.words[1], "%.60s is not concentrating on anything",
                     hd_command_label(cmd, entry));
  HD_SAY(cmd, "%s stops concentrating on %s", hd_command_label(cmd, entry), spell);
  return hd_command_do(cmd, (hd_operation){HD_OPERATION_DROP, entry, HD_NOBODY});
}

/* An effect is part of the spell that has put it on others. A plain condition is also part of a
 * spell that is only marked, as restrained is of a web. */
static bool is_part_of_its_spell(hd_command *cmd, int32_t source, json_t *effect) {
  const hd_scene *scene = &cmd->scene;
  const char *name = hd_get_text(effect, "name"), *condition = hd_get_text(effect, "condition");
  if (!*name) name = condition;
  bool is_plain = !strcmp(name, condition);
  for (int32_t entry = 0; entry < scene->encounter->creature_count; entry++) {
    const hd_effects *affected = &scene->encounter->creatures[entry].abilities.affected;
    for (int32_t i = 0; i < affected->count; i++)
      if (affected->effects[i]->concentration &&
          hd_scene_find(scene, hd_scene_effect(scene, entry, i)->state.source) == source &&
          (hd_names_match(cmd, affected->effects[i]->name.text, name) ||
           (is_plain && hd_is_a_mark_of_concentration(affected->effects[i]))))
        return true;
  }
  return hd_names_its_spell(cmd, source, name);
}

bool hd_command_begin_spell(hd_command *cmd, int32_t source, json_t *effect) {
  return !its_spell(cmd, source) || is_part_of_its_spell(cmd, source, effect) ||
         hd_command_drop(cmd, source);
}

bool hd_play_concentrate(hd_command *cmd) {
  const hd_node *spell = NULL;
  hd_entries whom;
  if (!hd_command_names(cmd, HD_THE_STANDING, 1, &whom, &spell)) return false;
  const char *name = hd_arena_printf(cmd->arena, cmd->error, MARK "%s", spell->text);
  json_t *effect = name ? json_pack("{s:s, s:b}", "name", name, "concentration", true) : NULL;
  bool ok = effect || HD_FAIL_MEMORY(cmd->error);
  for (const int32_t *entry = whom.items; ok && entry < whom.items + whom.count; entry++)
    ok = hd_command_begin_spell(cmd, *entry, effect) &&
         hd_command_affect(cmd, *entry, effect, *entry);
  json_decref(effect);
  return ok;
}

bool hd_play_drop(hd_command *cmd) {
  const hd_node *spell = NULL;
  hd_entries whom;
  if (!hd_command_names(cmd, HD_THE_LIVING, 0, &whom, &spell)) return false;
  for (const int32_t *entry = whom.items; entry < whom.items + whom.count; entry++) {
    if (spell && !hd_names_its_spell(cmd, *entry, spell->text))
      return HD_REFUSE(cmd, spell, "%.60s is not concentrating on '%.60s'",
                       hd_command_label(cmd, *entry), spell->text);
    if (!hd_command_drop(cmd, *entry)) return false;
  }
  return true;
}
