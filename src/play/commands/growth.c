/* The changes to a creature that training, fights and levels share. */
#include "play/commands/growth.h"

#include "report/output/format.h"

#include <string.h>

enum { MOST_BONUS = 1000 };

json_t *hd_own_stats(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  HD_SET_DOCUMENT(record, stats, json_deep_copy(record->stats));
  cmd->campaign->compiled = false;
  if (cmd->campaign->failed) hd_error_memory(cmd->error);
  return cmd->campaign->failed ? NULL : record->stats;
}

void hd_improve_attacks(hd_command *cmd, json_t *stats, int32_t gain, int32_t least) {
  json_t *attacks = json_object_get(stats, "attacks");
  bool told = false;
  for (size_t i = 0; i < json_array_size(attacks); i++) {
    json_t *attack = json_array_get(attacks, i);
    int32_t before = hd_get_whole(attack, "bonus", -MOST_BONUS, MOST_BONUS);
    int32_t after = before + gain < least ? least : before + gain;
    if (!json_object_get(attack, "bonus") || after == before || after > MOST_BONUS) continue;
    cmd->campaign->failed |= json_object_set_new(attack, "bonus", json_integer(after)) != 0;
    if (!told) HD_SAY_MORE(cmd, ", attack %+d (was %+d)", after, before);
    told = true;
  }
}

void hd_raise_morale(hd_command *cmd, json_t *stats, int32_t limit) {
  int32_t morale = hd_get_whole(stats, "morale", 0, MOST_BONUS) + 1;
  if (!json_object_get(stats, "morale") || morale >= limit || morale > MOST_BONUS) return;
  hd_put(cmd->campaign, stats, "morale", json_integer(morale));
  HD_SAY_MORE(cmd, ", morale %d", morale);
}

bool hd_raise_points(hd_command *cmd, int32_t entry, json_t *stats, int32_t gain) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  int32_t before = hd_within(record->max_hp, 1, HD_MAX_POINTS);
  if (before > HD_MAX_POINTS - gain)
    return HD_FAIL_LIMIT(cmd->error, cmd->sentence.words[cmd->sentence.word_count > 1]->at,
                         "hit points have a limit of %s", hd_grouped(HD_MAX_POINTS).text);
  HD_SET(record, max_hp, before + gain);
  /* Hit dice stay as they are, for copies of it; a fixed number rises with it. */
  if (!strcmp(hd_get_text(stats, "hp"), hd_whole_number(before).text))
    hd_put(cmd->campaign, stats, "hp", json_string(hd_whole_number(before + gain).text));
  HD_SAY_MORE(cmd, gain ? ": %d hp (was %d)" : ": %d hp", before + gain, before);
  return true;
}

const hd_dist *hd_believed_points(hd_command *cmd, int32_t entry) {
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  const hd_dist *all = creature->prior->dist;
  hd_combatant combatant = hd_scene_combatant(&cmd->scene, entry);
  int32_t over = hd_is_paper(creature->hiding) || combatant.full > -combatant.hp ? combatant.full
                                                                                 : -combatant.hp;
  size_t first = hd_dist_index(all, over + 1),
         end = hd_dist_index(all, (int64_t)combatant.ceiling + 1);
  if (first == 0 && end == all->count) return all;
  hd_dist *part = HD_NEW(cmd->arena, hd_dist, 1, cmd->error);
  double *chances = HD_NEW(cmd->arena, double, end - first, cmd->error), sum = 0;
  if (!part || !chances) return NULL;
  for (size_t i = first; i < end; i++) sum += all->chances[i];
  for (size_t i = first; i < end; i++) chances[i - first] = all->chances[i] / sum;
  *part = (hd_dist){end - first, all->values + first, chances, (double)all->values[first],
                    (double)all->values[end - 1]};
  return part;
}

int32_t hd_reveal_points(hd_command *cmd, int32_t entry, json_t *stats, const hd_dist *believed) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  int64_t full = hd_dist_percentile(believed, hd_random_fraction(&cmd->dice_source.random));
  int32_t taken = hd_within(record->taken, 0, HD_MAX_POINTS);
  /* A paper method may have let it stand more than was drawn. */
  if (full <= taken) full = taken + 1;
  HD_CLEAR(record, hp_over);
  HD_CLEAR(record, hp_at_most);
  HD_CLEAR(record, hp_chances);
  HD_SET(record, max_hp, hd_saturated(full));
  hd_put(cmd->campaign, stats, "hidden", json_string(hd_hiding_names[HD_IN_THE_OPEN]));
  return hd_saturated(full);
}
