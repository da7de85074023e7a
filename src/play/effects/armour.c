#include "play/effects/armour.h"

#include "base/words.h"
#include "play/commands/several.h"

#include <stdio.h>
#include <string.h>

static const hd_ac_range unknown = {HD_NO_LOWEST_AC, HD_NO_HIGHEST_AC};

static hd_ac_range range_in(const json_t *known) {
  hd_ac_range range = unknown;
  if (json_object_get(known, "low")) range.low = hd_get_whole(known, "low", range.low, range.high);
  if (json_object_get(known, "high"))
    range.high = hd_get_whole(known, "high", unknown.low, range.high);
  return range;
}

static bool holds(hd_ac_range range, int32_t ac) { return range.low <= ac && ac <= range.high; }

/* What is known under the first `*length` bytes of its name. One that is unlike the rest of its
 * kind goes by its whole name. */
static hd_ac_range look_up(const hd_scene *scene, int32_t entry, size_t *length) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  const json_t *all = scene->campaign->table->known_ac;
  const char *name = creature->name.text;
  *length = hd_without_number(name);
  hd_ac_range range = range_in(json_object_getn(all, name, *length));
  if (holds(range, creature->ac)) return range;
  *length = strlen(name);
  range = range_in(json_object_get(all, name));
  return holds(range, creature->ac) ? range : unknown;
}

hd_ac_range hd_scene_ac(const hd_scene *scene, int32_t entry) {
  const hd_creature *creature = &scene->encounter->creatures[entry];
  bool hidden = scene->campaign->table->hides_ac && creature->side != hd_scene_party(scene);
  return hidden ? look_up(scene, entry, &(size_t){0}) : (hd_ac_range){creature->ac, creature->ac};
}

hd_short_text hd_ac_text(hd_ac_range range, int32_t bonus) {
  hd_short_text out = {"?"};
  bool has_low = range.low > unknown.low, has_high = range.high < unknown.high;
  if (range.low == range.high)
    snprintf(out.text, sizeof out.text, "%d", range.low + bonus);
  else if (has_low && has_high)
    snprintf(out.text, sizeof out.text, "%d to %d", range.low + bonus, range.high + bonus);
  else if (has_low || has_high)
    snprintf(out.text, sizeof out.text, "%d or %s", (has_low ? range.low : range.high) + bonus,
             has_low ? "more" : "less");
  return out;
}

void hd_command_narrow_ac(hd_command *cmd, int32_t entry, hd_ac_range seen) {
  size_t length = 0;
  hd_ac_range range = look_up(&cmd->scene, entry, &length);
  if (seen.low <= range.low && seen.high >= range.high) return;
  if (seen.low > range.low) range.low = seen.low;
  if (seen.high < range.high) range.high = seen.high;
  const hd_table_record *table = cmd->campaign->table;
  json_t *known = json_object();
  json_t *all = json_is_object(table->known_ac) ? json_deep_copy(table->known_ac) : json_object();
  if (range.low > unknown.low) hd_put(cmd->campaign, known, "low", json_integer(range.low));
  if (range.high < unknown.high) hd_put(cmd->campaign, known, "high", json_integer(range.high));
  cmd->campaign->failed |=
      json_object_setn_new(all, cmd->scene.encounter->creatures[entry].name.text, length, known) !=
      0;
  HD_SET_DOCUMENT(table, known_ac, all);
}

/* The middle of the range, where an open end is taken to be that of usual armour. */
static int32_t guess_from(hd_ac_range range) {
  enum { USUAL_LOW = 10, USUAL_HIGH = 18 };
  if (range.low == unknown.low) range.low = range.high < USUAL_LOW ? range.high : USUAL_LOW;
  if (range.high == unknown.high) range.high = range.low > USUAL_HIGH ? range.low : USUAL_HIGH;
  return range.low + (range.high - range.low) / 2;
}

static bool are_alike(const hd_creature *creature, const hd_creature *other) {
  size_t stem = hd_without_number(creature->name.text);
  return stem == hd_without_number(other->name.text) &&
         !strncmp(creature->name.text, other->name.text, stem) && creature->ac == other->ac;
}

bool hd_command_with_guessed_ac(hd_command *cmd, hd_verb *work) {
  hd_creature *creatures = cmd->scene.encounter->creatures;
  int32_t count = cmd->scene.encounter->creature_count, guessed = 0;
  int32_t *real = HD_NEW(cmd->arena, int32_t, count, cmd->error);
  const hd_creature *latest = NULL;
  if (!real) return false;
  for (int32_t i = 0; i < count; i++) {
    hd_ac_range range = hd_scene_ac(&cmd->scene, i);
    real[i] = creatures[i].ac;
    creatures[i].ac = guess_from(range);
    if (range.low == range.high || !hd_is_present((int32_t)hd_scene_status(&cmd->scene, i)) ||
        (guessed && are_alike(&creatures[i], latest)))
      continue;
    latest = &creatures[i];
    if (!guessed++) HD_SAY(cmd, "Hidden armour class is guessed");
    HD_SAY_MORE(cmd, "%s %.*s %d", guessed > 1 ? "," : ":",
                (int)hd_without_number(creatures[i].name.label), creatures[i].name.label,
                creatures[i].ac);
  }
  bool ok = work(cmd);
  for (int32_t i = 0; i < count; i++) creatures[i].ac = real[i];
  return ok;
}

static bool reveal(hd_command *cmd) {
  const hd_node *rest = NULL;
  hd_entries whom;
  cmd->sentence.words++;
  cmd->sentence.word_count--;
  if (!hd_command_names(cmd, HD_ANYONE, 0, &whom, &rest)) return false;
  if (rest) return HD_REFUSE(cmd, rest, "put commas between the names");
  for (const int32_t *entry = whom.items; entry < whom.items + whom.count; entry++) {
    int32_t ac = cmd->scene.encounter->creatures[*entry].ac;
    hd_command_narrow_ac(cmd, *entry, (hd_ac_range){ac, ac});
    HD_SAY(cmd, "%s has AC %d", hd_command_label(cmd, *entry), ac);
  }
  return true;
}

bool hd_play_ac(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  bool hides = hd_is_key(s->words[1]->text, "hidden");
  if (hides ? s->word_count > 2 : !hd_is_key(s->words[1]->text, "shown"))
    return HD_REFUSE(cmd, s->words[1 + hides], "write: ac hidden, ac shown, or ac shown NAMES");
  if (s->word_count > 2) return reveal(cmd);
  HD_SET(cmd->campaign->table, hides_ac, hides);
  HD_SAY(cmd, "%s",
         hides ? "The armour class of foes is hidden; hits and misses will narrow it down"
               : "Armour class is shown");
  return true;
}
