/* Raising and lowering exhaustion, and keeping it from one fight to the next. */
#include "play/effects/effects.h"

#include "base/words.h"
#include "document/numbers.h"
#include "model/exhaustion.h"
#include "report/output/format.h"

static int32_t highest_level(const hd_scene *scene, int32_t entry, bool only_lasting) {
  const hd_effects *affected = &scene->encounter->creatures[entry].abilities.affected;
  int32_t highest = 0;
  for (int32_t i = 0; i < affected->count; i++) {
    int32_t level = (only_lasting ? hd_lasting_exhaustion_of
                                  : hd_exhaustion_of)(scene->encounter, affected->effects[i]);
    if (level > highest) highest = level;
  }
  return highest;
}

int32_t hd_scene_exhaustion(const hd_scene *scene, int32_t entry) {
  return highest_level(scene, entry, false);
}

static json_t *effect_for(int32_t level) {
  return json_pack("{s:s+}", "condition", "exhaustion ", hd_whole_number(level).text);
}

static void append_level(hd_command *cmd, const hd_creature_record *record, int32_t level) {
  json_t *effect = effect_for(level);
  cmd->campaign->failed |= !effect;
  if (effect) HD_APPEND(record, effects, record->effects.count, {.effect = effect});
  json_decref(effect);
}

static void remove_levels(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_effects *affected = &cmd->scene.encounter->creatures[entry].abilities.affected;
  hd_stored_effect *kept = HD_NEW(cmd->arena, hd_stored_effect, affected->count, cmd->error);
  size_t count = 0;
  cmd->campaign->failed |= !kept;
  for (int32_t i = 0; kept && i < affected->count; i++)
    if (!hd_exhaustion_of(cmd->scene.encounter, affected->effects[i]))
      kept[count++] = *hd_scene_effect(&cmd->scene, entry, i);
  HD_SET(record, effects, {kept, count});
}

/* Update the scene afterwards. */
static void lower_to(hd_command *cmd, int32_t entry, int32_t level) {
  remove_levels(cmd, entry);
  if (level > 0) {
    append_level(cmd, hd_command_record(cmd, entry), level);
    HD_SAY(cmd, "%s is down to exhaustion %d", hd_command_label(cmd, entry), level);
  } else {
    HD_SAY(cmd, "%s is no longer exhausted", hd_command_label(cmd, entry));
  }
}

/* The kernel puts it on, so that immunity counts and a level may halve hit points. The last level
 * is death, which no record can hold as an effect. */
static bool raise_to(hd_command *cmd, int32_t entry, int32_t level) {
  int32_t borne = level < HD_MOST_EXHAUSTION ? level : HD_MOST_EXHAUSTION - 1;
  bool ok = true;
  if (borne > hd_scene_exhaustion(&cmd->scene, entry)) {
    json_t *effect = effect_for(borne);
    remove_levels(cmd, entry);
    ok = effect ? hd_command_affect(cmd, entry, effect, HD_NOBODY) : HD_FAIL_MEMORY(cmd->error);
    json_decref(effect);
  }
  if (!ok || borne == level || !hd_scene_exhaustion(&cmd->scene, entry)) return ok;
  HD_SAY(cmd, "%s reaches exhaustion %d", hd_command_label(cmd, entry), HD_MOST_EXHAUSTION);
  return hd_command_do(cmd, (hd_operation){HD_OPERATION_PERISH, entry, HD_NOBODY});
}

bool hd_command_exhaust(hd_command *cmd, hd_entries whom, const hd_node *change) {
  const char *text = change ? change->text : "+1";
  bool is_a_level = hd_is_digit(*text);
  int64_t number = 0;
  if (change && (!hd_take_whole(&text, &number) || *text || number < -HD_MOST_EXHAUSTION ||
                 number > HD_MOST_EXHAUSTION))
    return HD_REFUSE(cmd, change,
                     "exhaustion is a level from 0 to %d, or a change such as +1 or -1",
                     HD_MOST_EXHAUSTION);
  for (const int32_t *entry = whom.items; entry < whom.items + whom.count; entry++) {
    int32_t was = hd_scene_exhaustion(&cmd->scene, *entry);
    int32_t level = (change ? (int32_t)number : 1) + (is_a_level ? 0 : was);
    if (level > was) {
      if (!raise_to(cmd, *entry, level)) return false;
    } else if (level < was && was) {
      lower_to(cmd, *entry, level);
      if (!hd_command_update(cmd)) return false;
    } else {
      HD_SAY(cmd, "%s stays at exhaustion %d", hd_command_label(cmd, *entry), was);
    }
  }
  return true;
}

bool hd_play_exhaust(hd_command *cmd) {
  const hd_node *change = NULL;
  hd_entries whom;
  return hd_command_names(cmd, HD_THE_LIVING, 0, &whom, &change) &&
         hd_command_exhaust(cmd, whom, change);
}

bool hd_command_sleep_off_exhaustion(hd_command *cmd, int32_t nights) {
  for (int32_t entry = 0; nights && entry < cmd->scene.encounter->creature_count; entry++) {
    int32_t level = hd_scene_exhaustion(&cmd->scene, entry);
    if (level) lower_to(cmd, entry, level - nights);
  }
  return hd_command_update(cmd);
}

int32_t hd_command_keep_exhaustion(hd_command *cmd, int32_t entry) {
  int32_t level = highest_level(&cmd->scene, entry, true);
  if (level) append_level(cmd, hd_command_record(cmd, entry), level);
  return level > 0;
}
