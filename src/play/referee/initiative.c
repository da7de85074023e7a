/* Commands for when a creature acts: calling initiative, delaying and readying. */
#include "play/commands/several.h"

#include <string.h>

static hd_initiative method_of(const hd_command *cmd) {
  return (hd_initiative)hd_command_rule(cmd, HD_RULE_INITIATIVE);
}

static bool call_total(hd_command *cmd, const hd_node *names, const hd_node *number, bool first) {
  hd_entries who;
  int32_t total = 0;
  if (!hd_command_several(cmd, names, HD_THE_LIVING, &who) ||
      !hd_command_whole(cmd, number, "initiative", -100, &total))
    return false;
  if (first) HD_SAY(cmd, "Initiative");
  for (int32_t i = 0, latest = HD_NOBODY; i < who.count; i++) {
    const char *label = hd_command_label(cmd, who.items[i]);
    if (method_of(cmd) == HD_BY_SIDE) {
      int32_t side = cmd->scene.creatures[who.items[i]].side;
      if (side == latest) continue;
      latest = side;
      HD_SET(cmd->scene.sides[side], initiative, total);
      HD_SET(cmd->scene.sides[side], initiative_called, true);
      label = cmd->scene.encounter->sides[side].name.label;
    } else {
      HD_SET(hd_command_record(cmd, who.items[i]), initiative, total);
      HD_SET(hd_command_record(cmd, who.items[i]), initiative_called, true);
    }
    HD_SAY_MORE(cmd, "%s %s at %d", first && !i ? ":" : ",", label, total);
  }
  return true;
}

/* In `Ann 17, Bo 12` the comma has made one word of a total and the next name. */
static bool part_totals_from_names(hd_command *cmd) {
  hd_sentence *s = &cmd->sentence;
  const hd_node **words = HD_NEW(cmd->arena, const hd_node *, 2 * s->word_count, cmd->error);
  size_t count = 0;
  for (size_t i = 0; words && i < s->word_count; i++) {
    const hd_node *word = s->words[i];
    size_t digits = strspn(word->text, "+-0123456789");
    if (count % 2 == 0 && digits && !strncmp(word->text + digits, ", ", 2)) {
      const char *name = word->text + digits + 2;
      words[count] = hd_scalar(cmd->arena, word->text, digits, word->at, cmd->error);
      word = hd_scalar(cmd->arena, name, strlen(name),
                       hd_place_after(word->at, word->text, digits + 2), cmd->error);
      if (!words[count++] || !word) return false;
    }
    words[count++] = word;
  }
  if (!words) return false;
  s->words = words;
  s->word_count = count;
  return true;
}

bool hd_play_initiative(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  if (method_of(cmd) != HD_INDIVIDUAL && method_of(cmd) != HD_BY_SIDE)
    return HD_REFUSE(cmd, s->words[0],
                     "by these rules initiative has no totals; it has " HD_WORDING(
                         "under rules initiative=individual or initiative=side",
                         "when it is rolled for each creature or each side"));
  if (!part_totals_from_names(cmd)) return false;
  if (s->word_count % 2 == 0)
    return HD_REFUSE(
        cmd, s->words[s->word_count - 1],
        "give each name its total" HD_WORDING(", as in: initiative Ann 17 goblins 12", ""));
  for (size_t i = 1; i < s->word_count; i += 2)
    if (!call_total(cmd, s->words[i], s->words[i + 1], i == 1)) return false;
  return !hd_scene_in_a_fight(&cmd->scene) ||
         hd_command_do(cmd, (hd_operation){HD_OPERATION_REORDER});
}

/* The one named, whose turn it must be or, under side initiative, may become; or else the one whose
 * turn it is. */
static int32_t find_actor(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_scene *scene = &cmd->scene;
  int32_t current = hd_scene_current(scene);
  int32_t entry = s->word_count > 1 ? hd_command_standing(cmd, s->words[1]) : current;
  if (entry == HD_NOBODY && s->word_count > 1) return HD_NOBODY;
  const hd_node *word = s->words[s->word_count > 1];
  bool ok = false;
  if (method_of(cmd) == HD_SEGMENTS)
    ok = HD_REFUSE(cmd, s->words[0], "under segments its weapon decides when a creature acts");
  else if (current == HD_NOBODY || hd_scene_status(scene, entry) != HD_STANDING)
    ok = HD_REFUSE(cmd, word, "it is nobody's turn" HD_WORDING("; %s", ""),
                   hd_scene_in_a_fight(scene) ? "next goes on" : "start begins the turns");
  else
    ok = entry == current ||
         (method_of(cmd) == HD_BY_SIDE &&
          scene->creatures[entry].side == scene->creatures[current].side) ||
         hd_command_record(cmd, entry)->delaying ||
         HD_REFUSE(cmd, word, "it is the turn of %.60s", hd_command_label(cmd, current));
  return ok ? entry : HD_NOBODY;
}

bool hd_play_delay(hd_command *cmd) {
  int32_t entry = find_actor(cmd);
  if (entry == HD_NOBODY) return false;
  if (hd_command_record(cmd, entry)->delaying)
    return HD_REFUSE(cmd, cmd->sentence.words[0], "%.60s is delaying already",
                     hd_command_label(cmd, entry));
  return hd_command_do(cmd, (hd_operation){HD_OPERATION_DELAY, entry});
}

bool hd_play_resume(hd_command *cmd) {
  const hd_node *name = cmd->sentence.words[1];
  int32_t entry = hd_command_standing(cmd, name);
  if (entry == HD_NOBODY) return false;
  if (!hd_command_record(cmd, entry)->delaying)
    return HD_REFUSE(cmd, name, "%.60s is not delaying", hd_command_label(cmd, entry));
  if (hd_scene_current(&cmd->scene) == HD_NOBODY)
    return HD_REFUSE(cmd, name,
                     "the fight has stopped between rounds" HD_WORDING("; next goes on", ""));
  return hd_command_do(cmd, (hd_operation){HD_OPERATION_RESUME, entry});
}

bool hd_play_ready(hd_command *cmd) {
  int32_t entry = find_actor(cmd);
  const char *trigger = entry == HD_NOBODY ? NULL : hd_words_from(cmd, 2);
  return trigger &&
         hd_command_do(cmd, (hd_operation){HD_OPERATION_READY, entry, .trigger = trigger});
}
