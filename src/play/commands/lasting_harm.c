/* Lasting harm at the table, and the rest and spells that mend it. A record's `max_hp` is the
 * reduced maximum, and `harm` holds what each kind has taken from it. */
#include "play/command.h"

#include "base/words.h"
#include "model/harm.h"
#include "play/commands/growth.h"
#include "play/effects/effects.h"

enum { LONGEST_REST = 36500, DAYS_IN_A_WEEK = 7 };

bool hd_command_reveal(hd_command *cmd, int32_t entry) {
  int32_t full = 0;
  if (!cmd->scene.encounter->creatures[entry].hiding) return true;
  if (!hd_command_do(cmd, (hd_operation){HD_OPERATION_REVEAL, entry, .answer = &full}))
    return false;
  const hd_creature_record *record = hd_command_record(cmd, entry);
  json_t *stats = hd_own_stats(cmd, entry);
  if (!stats) return false;
  hd_put(cmd->campaign, stats, "hidden", json_string(hd_hiding_names[HD_IN_THE_OPEN]));
  HD_SET(record, max_hp, full);
  HD_CLEAR(record, hp_over);
  HD_CLEAR(record, hp_at_most);
  HD_SAY(cmd, "That needs the very number, so the full hit points of %s are revealed: %d",
         hd_command_label(cmd, entry), full);
  return hd_command_update(cmd);
}

bool hd_command_reveal_the_known(hd_command *cmd) {
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++) {
    hd_combatant combatant = hd_scene_combatant(&cmd->scene, i);
    bool known =
        cmd->scene.encounter->creatures[i].prior && combatant.ceiling - combatant.full == 1;
    if (known && combatant.status != HD_DEAD && !hd_command_reveal(cmd, i)) return false;
  }
  return true;
}

bool hd_command_harm(hd_command *cmd, int32_t entry, hd_harm_kind kind, int32_t hours) {
  if (!hd_command_reveal(cmd, entry)) return false;
  const hd_creature_record *record = hd_command_record(cmd, entry);
  hd_combatant combatant = hd_scene_combatant(&cmd->scene, entry);
  hd_harm harm = hd_stored_harm(record);
  if (!hd_harm_take(&harm, &cmd->scene.encounter->rules, kind, hours, &combatant.hp,
                    &combatant.full)) {
    HD_SAY(cmd, "That takes all the hit points of %s", hd_command_label(cmd, entry));
    return hd_command_do(cmd, (hd_operation){HD_OPERATION_PERISH, entry});
  }
  hd_stored_put_harm(record, &harm, combatant.full);
  HD_SET(record, taken, combatant.full - combatant.hp);
  HD_SAY(cmd, "%s is at %d of %d", hd_command_label(cmd, entry), combatant.hp, combatant.full);
  return hd_command_update(cmd);
}

bool hd_command_mend(hd_command *cmd, int32_t entry, int32_t points, bool light) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  hd_harm harm = hd_stored_harm(record);
  hd_combatant combatant = hd_scene_combatant(&cmd->scene, entry);
  if (!hd_is_harmed(&harm)) return true;
  int32_t gain = hd_harm_mend(&harm, &cmd->scene.encounter->rules,
                              light ? HD_MENDS_LIGHT_COLD : HD_MENDS_ALL, points);
  if (gain) HD_SAY(cmd, "The maximum of %s rises by %d", hd_command_label(cmd, entry), gain);
  if (!gain && light) HD_SAY(cmd, "A light spell cannot mend this harm");
  hd_stored_put_harm(record, &harm, combatant.full + gain);
  HD_SET(record, taken, hd_saturated((int64_t)combatant.full + gain - combatant.hp));
  return hd_command_update(cmd);
}

static bool read_arm(hd_command *cmd, hd_harm_kind *kind) {
  const hd_node *which = hd_option(cmd, "arm");
  bool shield =
      which ? hd_is_key(which->text, "shield") : hd_random_below(&cmd->dice_source.random, 2);
  *kind = shield ? HD_SHIELD_ARM : HD_WEAPON_ARM;
  return !which || shield || hd_is_key(which->text, "weapon") ||
         HD_REFUSE(cmd, which, "arm must be weapon or shield, not '%.60s'", which->text);
}

bool hd_play_injure(hd_command *cmd) {
  const hd_node *what = cmd->sentence.words[2], *lasts = hd_option(cmd, "hours");
  const hd_node *which = hd_option(cmd, "arm");
  int32_t entry = hd_command_living(cmd, cmd->sentence.words[1]), hours = 1;
  if (entry == HD_NOBODY || !hd_whole_option(cmd, "hours", 1, &hours)) return false;
  hd_harm_kind kind = 0;
  while (kind < HD_HARM_COUNT && !hd_is_key(what->text, hd_harm_names[kind])) kind++;
  bool any_arm = hd_is_key(what->text, "arm");
  if (any_arm && !read_arm(cmd, &kind)) return false;
  if (kind == HD_HARM_COUNT)
    return HD_REFUSE(cmd, what, "the harm is arm, leg or cold, not '%.60s'", what->text);
  if ((lasts && kind != HD_COLD) || (which && !any_arm))
    return HD_REFUSE(
        cmd, what,
        HD_WORDING("hours= goes with cold, and arm= with arm",
                   "hours are only for cold, and the choice of an arm only for a broken one"));
  if (kind == HD_COLD)
    HD_SAY(cmd, "%s suffers %d hour%s of cold", hd_command_label(cmd, entry), hours,
           hd_plural(hours));
  else
    HD_SAY(cmd, "%s breaks %s %s", hd_command_label(cmd, entry), kind == HD_LEG ? "a" : "the",
           hd_harm_names[kind]);
  cmd->reply->wants_status = true;
  return hd_command_harm(cmd, entry, kind, hours);
}

static bool rest_briefly(hd_command *cmd) {
  HD_SAY(cmd, "Everyone takes a short rest");
  if (!hd_command_rule(cmd, HD_RULE_REST_DICE))
    HD_SAY(cmd, "No hit dice are spent without the rule rest_dice");
  return hd_command_do(cmd, (hd_operation){HD_OPERATION_SHORT_REST});
}

static int32_t days_until_all_are_whole(const hd_scene *scene) {
  int64_t most = 1;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    if (hd_scene_status(scene, i) == HD_DEAD) continue;
    int64_t days = hd_days_until_whole(scene, i);
    if (days > most) most = days;
    if (hd_scene_exhaustion(scene, i) > most) most = hd_scene_exhaustion(scene, i);
  }
  return hd_saturated(most);
}

/* `days` is for when the options give none. */
static bool rest_for_days(hd_command *cmd, int32_t days, bool to_full) {
  int32_t weeks = 0;
  if (hd_option(cmd, "weeks")) days = 0;
  if (!hd_whole_option(cmd, "days", 1, &days) || !hd_whole_option(cmd, "weeks", 1, &weeks))
    return false;
  if (days + (int64_t)weeks * DAYS_IN_A_WEEK > LONGEST_REST)
    return HD_FAIL_LIMIT(cmd->error, cmd->sentence.words[0]->at, "a rest has a limit of %s days",
                         hd_grouped(LONGEST_REST).text);
  days += weeks * DAYS_IN_A_WEEK;
  HD_SAY(cmd, "Everyone rests for %d day%s", days, hd_plural(days));
  hd_command_pass_days(cmd, days);
  return hd_command_sleep_off_exhaustion(cmd, days) &&
         hd_command_do(cmd,
                       (hd_operation){HD_OPERATION_REST, .amount = days, .to_full = to_full}) &&
         hd_command_update(cmd) &&
         (!hd_command_rule(cmd, HD_RULE_BODY) || hd_command_reveal_the_known(cmd));
}

bool hd_play_rest(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node *length = s->word_count > 1 ? s->words[1] : NULL;
  bool brief = length && hd_is_key(length->text, "short");
  bool whole = length && hd_is_key(length->text, "whole");
  if (length && !brief && !whole && !hd_is_key(length->text, "long"))
    return HD_REFUSE(cmd, length,
                     "say rest short, rest long, rest whole, rest days=N or rest weeks=N");
  if ((brief || whole) && (hd_sentence_option(s, "days") || hd_sentence_option(s, "weeks")))
    return HD_REFUSE(cmd, length, "%s takes no days; keep one or the other",
                     brief ? "a short rest" : "a rest until all are whole");
  if (hd_scene_in_a_fight(&cmd->scene) && hd_scene_sides_standing(&cmd->scene) > 1)
    return HD_REFUSE(cmd, s->words[0],
                     "nobody can rest in the middle of a fight" HD_WORDING("; end finishes it",
                                                                           "; end it first"));
  if (!hd_command_end_decided_fight(cmd)) return false;
  cmd->reply->wants_status = true;
  return brief ? rest_briefly(cmd)
               : rest_for_days(cmd, whole ? days_until_all_are_whole(&cmd->scene) : 1,
                               length && !whole);
}
