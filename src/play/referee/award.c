/* `award`: experience that no blow earns, as for treasure. */
#include "play/commands/several.h"

#include "model/people/experience.h"
#include "play/commands/experience.h"

static void award(hd_command *cmd, int32_t entry, int32_t points) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_creature *creature = &cmd->scene.encounter->creatures[entry];
  HD_SET(record, xp, record->xp + points);
  int64_t total = hd_scene_experience(&cmd->scene, entry);
  HD_SAY(cmd, "%s gains %s experience, and has %s", creature->name.label, hd_grouped(points).text,
         hd_grouped(total).text);
  int32_t level = hd_level_earned(creature, total);
  if (level > creature->level) HD_SAY_MORE(cmd, ": enough for level %d, so a level is due", level);
}

static bool find_earners(hd_command *cmd, hd_entries *who) {
  const hd_sentence *s = &cmd->sentence;
  int32_t party = hd_scene_party(&cmd->scene), kept = 0;
  if (s->word_count == 2 && party == HD_NOBODY)
    return HD_REFUSE(
        cmd, s->words[0],
        "there is no party; say who" HD_WORDING(", as in: award Ann 200", " earns it"));
  const hd_node *names =
      s->word_count > 2 ? s->words[1] : HD_WORD(cmd, cmd->scene.sides[party]->name);
  if (!names || !hd_command_several(cmd, names, HD_THE_LIVING, who)) return false;
  if (s->word_count == 2) who->side = party;
  if (who->side == HD_NOBODY) return true;
  /* Those who ran from the fight are still of the party, and the summoned never were. */
  const hd_side *side = &cmd->scene.encounter->sides[who->side];
  for (int32_t i = side->first; i < side->end; i++)
    if (hd_scene_status(&cmd->scene, i) != HD_DEAD && !hd_command_record(cmd, i)->summoned)
      who->items[kept++] = i;
  who->count = kept;
  return kept || HD_REFUSE(cmd, s->words[1], "nobody of this side can earn experience");
}

bool hd_play_award(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  hd_entries who;
  int32_t points = 0;
  if (!hd_command_whole(cmd, s->words[s->word_count - 1], "experience", 1, &points) ||
      !find_earners(cmd, &who))
    return false;
  bool each = who.side == HD_NOBODY;
  if (!hd_flag_option(cmd, "each", &each)) return false;
  int32_t shares = each ? 1 : who.count;
  if (shares > 1) HD_SAY(cmd, "%s is shared among %d", hd_grouped(points).text, shares);
  if (points % shares) HD_SAY_MORE(cmd, ", with %d left over", points % shares);
  for (int32_t i = 0; i < who.count; i++) award(cmd, who.items[i], points / shares);
  return true;
}
