/* Commands for notes, removing creatures, ending a fight, and who rolls and chooses. */
#include "play/command.h"

#include "base/words.h"
#include "play/commands/experience.h"
#include "play/commands/growth.h"
#include "play/commands/several.h"
#include "play/commands/summons.h"
#include "play/effects/effects.h"
#include "play/field/ground.h"
#include "play/referee/next_foes.h"

#include <string.h>

void hd_command_upkeep(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  hd_stored_note *left = HD_NEW(cmd->arena, hd_stored_note, record->notes.count, cmd->error);
  size_t count = 0;
  cmd->campaign->failed |= !left;
  for (size_t i = 0; left && i < record->notes.count; i++) {
    hd_stored_note note = record->notes.items[i];
    if (note.rounds && !--note.rounds) {
      HD_SAY(cmd, "Over for %s: ", hd_command_label(cmd, entry));
      hd_say_visible(cmd, note.text);
    } else {
      left[count++] = note;
    }
  }
  HD_SET(record, notes, {left, count});
  hd_stored_expire(&record->head, HD_AFTER_A_TURN);
}

bool hd_play_note(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node *lasts = hd_sentence_option(s, "rounds");
  int32_t entry = hd_command_creature(cmd, s->words[1]), rounds = 0;
  if (entry == HD_NOBODY || !hd_whole_option(cmd, "rounds", 1, &rounds)) return false;
  const hd_creature_record *record = hd_command_record(cmd, entry);
  if (s->word_count == 2 && lasts)
    return HD_REFUSE(cmd, lasts,
                     "say what lasts" HD_WORDING(", as in: note Ogre blinded rounds=3", ""));
  if (s->word_count == 2) {
    HD_SAY(cmd, "The notes on %s are cleared", hd_command_label(cmd, entry));
    HD_CLEAR(record, notes);
    return true;
  }
  const char *text = hd_words_from(cmd, 2);
  if (!text) return false;
  HD_APPEND(record, notes, record->notes.count, {NULL, text, rounds});
  HD_SAY(cmd, "Noted on %s. A note is a reminder, and changes no roll or odds",
         hd_command_label(cmd, entry));
  return true;
}

/* Also forgets it where others name it, since its id may be given out again. */
static void forget_creature(hd_command *cmd, int32_t entry) {
  const hd_scene *scene = &cmd->scene;
  const hd_record_head *record = &hd_command_record(cmd, entry)->head;
  int32_t side = scene->creatures[entry].side;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    hd_stored_forget(&hd_command_record(cmd, i)->head, record->id);
  if (scene->encounter->sides[side].end - scene->encounter->sides[side].first == 1)
    hd_stored_remove(&scene->sides[side]->head);
  hd_stored_remove(record);
}

static bool remove_one(hd_command *cmd, int32_t entry) {
  HD_SAY(cmd, "%s is taken off the table", hd_command_label(cmd, entry));
  const hd_side_record *side = cmd->scene.sides[cmd->scene.creatures[entry].side];
  hd_combatant_status status = hd_scene_status(&cmd->scene, entry);
  if ((status == HD_DOWN || status == HD_DEAD) && cmd->scene.encounter->creatures[entry].count)
    HD_SET(side, cleared, side->cleared + 1);
  /* Out of the fight first, so that its turn passes on, and the effects that it sustains end. */
  if (cmd->scene.encounter->creatures[entry].count && cmd->scene.encounter->effects.count &&
      !hd_command_do(cmd, (hd_operation){HD_OPERATION_LET_GO, entry}))
    return false;
  HD_SET(hd_command_record(cmd, entry), status, HD_FLED);
  if (entry == hd_scene_current(&cmd->scene) &&
      !hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE}))
    return false;
  if (!hd_scene_sides_standing(&cmd->scene)) hd_stored_remove(&cmd->campaign->fight->head);
  forget_creature(cmd, entry);
  /* With no change of turn, this only drops it from the order. */
  if (!hd_command_update(cmd)) return false;
  if (cmd->scene.encounter->side_count == 1) hd_command_share_out(cmd);
  return !hd_scene_in_a_fight(&cmd->scene) ||
         hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE});
}

bool hd_play_remove(hd_command *cmd) {
  return hd_command_for_each(cmd, cmd->sentence.words[1], HD_ANYONE, remove_one);
}

static bool has_someone_standing(const hd_scene *scene, int32_t side) {
  for (int32_t i = scene->encounter->sides[side].first; i < scene->encounter->sides[side].end; i++)
    if (hd_scene_status(scene, i) == HD_STANDING) return true;
  return false;
}

/* A party with someone standing tends its own. If only others stand, `losers` decides. */
static void settle_the_fallen(hd_command *cmd, int32_t party) {

  const hd_scene *scene = &cmd->scene;
  bool tends = has_someone_standing(scene, party);
  bool killed = !tends && hd_scene_sides_standing(scene) &&
                hd_rule_number(&scene->encounter->rules, HD_RULE_LOSERS) == HD_LOSERS_KILLED;
  for (int32_t i = scene->encounter->sides[party].first; i < scene->encounter->sides[party].end;
       i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    bool dies = killed && hd_scene_status(scene, i) == HD_DOWN &&
                hd_scene_figure(scene, i).mood != HD_CARRIED;
    if (dies) HD_SET(record, status, HD_DEAD);
    if (dies)
      HD_SAY(cmd, "%s is killed; to be left instead: undo, and rules losers=left",
             hd_command_label(cmd, i));
    bool bound = tends || hd_scene_status(scene, i) == HD_FLED;
    if (bound && hd_scene_wounds(scene, i).bleeding)
      HD_SAY(cmd, "The wounds of %s are bound", hd_command_label(cmd, i));
    if (tends && hd_scene_status(scene, i) == HD_DOWN &&
        hd_makes_death_saves(&scene->encounter->creatures[i], &scene->encounter->rules)) {
      HD_SET(record, abilities.successes,
             hd_rule_number(&scene->encounter->rules, HD_RULE_DEATH_SAVES));
      HD_CLEAR(record, abilities.failures);
    }
    if (!bound && !dies) continue;
    HD_CLEAR(record, wounds.bleeding);
    HD_CLEAR(record, wounds.dressing);
    HD_CLEAR(record, wounds.bound);
    HD_CLEAR(record, wounds.held);
  }
}

/* It is for the players to find a cure before the fight is ended. */
static void settle_the_doomed(hd_command *cmd, int32_t party) {
  const hd_side *side = &cmd->scene.encounter->sides[party];
  for (int32_t i = side->first; i < side->end; i++) {
    const hd_creature_record *record = hd_command_record(cmd, i);
    if (!record->abilities.doomed || record->status == HD_DEAD) continue;
    HD_SET(record, status, HD_DEAD);
    HD_SAY(cmd, "%s dies for want of a cure; if there is one: undo, and cure it first",
           hd_command_label(cmd, i));
  }
}

static void carry_over(hd_command *cmd, int32_t entry) {
  const hd_creature_record *record = hd_command_record(cmd, entry);
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  hd_stored_expire(&record->head, HD_AFTER_A_FIGHT);
  int32_t kept = hd_command_keep_exhaustion(cmd, entry);
  if (abilities->affected.count > kept)
    HD_SAY(cmd, "The effects on %s are over%s", hd_command_label(cmd, entry),
           kept ? ", but for exhaustion" : "");
  HD_CLEAR(record, summoned);
  int32_t *spent = HD_NEW(cmd->arena, int32_t, record->spent.count, cmd->error);
  cmd->campaign->failed |= !spent;
  for (int32_t i = 0; spent && (size_t)i < record->spent.count; i++)
    if (i >= hd_resource_count(abilities) ||
        hd_counter_row(abilities, i).lifetime != HD_UNTIL_ANY_REST)
      spent[i] = record->spent.items[i];
  if (spent) HD_SET(record, spent, {spent, record->spent.count});
  for (int32_t i = 0; i < abilities->counter_count; i++)
    if (hd_lifetime_per(abilities->counters[i].period) & (uint32_t)HD_ENDS_WITH_A_FIGHT)
      hd_store_counter(record, &abilities->counters[i], 0);
  if (hd_scene_status(&cmd->scene, entry) == HD_DEAD) HD_SET(record, out, true);
  if (hd_scene_status(&cmd->scene, entry) == HD_FLED) HD_SET(record, status, HD_STANDING);
}

/* Tables differ on whether to give it, so it is only told. */
static void say_worth_of_foes(hd_command *cmd, int32_t party) {
  const hd_scene *scene = &cmd->scene;
  int64_t worth = 0;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    if (scene->creatures[i].side != party && hd_scene_status(scene, i) != HD_STANDING &&
        !hd_command_record(cmd, i)->summoned && !hd_command_record(cmd, i)->splits)
      worth += scene->encounter->creatures[i].rating.xp;
  if (worth)
    HD_SAY(cmd, "The beaten foes are worth %s experience by their book; award shares it out",
           hd_grouped(worth).text);
}

bool hd_command_end_fight(hd_command *cmd, int32_t party) {
  const hd_scene *scene = &cmd->scene;
  const hd_encounter *encounter = scene->encounter;
  hd_command_share_out(cmd);
  if (party != HD_NOBODY) settle_the_fallen(cmd, party);
  if (party != HD_NOBODY) settle_the_doomed(cmd, party);
  if (party != HD_NOBODY) say_worth_of_foes(cmd, party);
  if (!hd_count_fight(cmd, party)) return false;
  hd_command_clear_field(cmd);
  hd_command_return_rules(cmd);
  hd_command_forget_summonable(cmd, party == HD_NOBODY ? NULL : encounter->sides[party].name.text);
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    if (scene->creatures[i].side == party && !encounter->creatures[i].summoned)
      carry_over(cmd, i);
    else
      hd_stored_remove(&hd_command_record(cmd, i)->head);
  }
  for (int32_t i = 0; i < encounter->side_count; i++) hd_stored_remove(&scene->sides[i]->head);
  hd_stored_remove(&cmd->campaign->fight->head);
  if (party == HD_NOBODY) return true;
  HD_SET(scene->sides[party], name, encounter->sides[party].name.text);
  HD_SET(scene->sides[party], kept, true);
  return true;
}

bool hd_command_end_decided_fight(hd_command *cmd) {
  const hd_scene *scene = &cmd->scene;
  int32_t party = hd_scene_party(scene);
  if (party == HD_NOBODY || (scene->encounter->side_count < 2 && !hd_scene_in_a_fight(scene)))
    return true;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    if (scene->creatures[i].side != party && hd_scene_status(scene, i) == HD_STANDING) return true;
  HD_SAY(cmd, "The last fight is over, and its foes leave the table");
  return hd_command_end_fight(cmd, party) && hd_command_update(cmd);
}

bool hd_play_end(hd_command *cmd) {
  bool named = cmd->sentence.word_count > 1;
  int32_t party =
      named ? hd_command_side(cmd, cmd->sentence.words[1]) : hd_scene_party(&cmd->scene);
  if ((party == HD_NOBODY && named) || !hd_command_end_fight(cmd, party)) return false;
  HD_SAY(cmd, "The fight is over");
  if (party == HD_NOBODY)
    HD_SAY(cmd, "There is no party, so all leave the table. To keep a side: undo, and end SIDE");
  if (party == HD_NOBODY) return true;
  const hd_name *name = &cmd->scene.encounter->sides[party].name;
  HD_SAY_MORE(cmd, "; %s goes on, and all others leave the table", name->label);
  if (!named && !hd_is_key(name->text, "party"))
    HD_SAY(cmd, "To keep another side: undo, and end SIDE");
  cmd->reply->wants_status = true;
  return true;
}

static bool set_whose(hd_command *cmd, const bool *member, const char *if_mine,
                      const char *if_auto) {
  const hd_node *word = cmd->sentence.words[1];
  bool mine = hd_is_key(word->text, "mine");
  if (!mine && !hd_is_key(word->text, "auto")) return HD_REFUSE(cmd, word, "write mine, or auto");
  hd_stored_set(&cmd->campaign->table->head, member, &mine, sizeof mine);
  HD_SAY(cmd, "%s", mine ? if_mine : if_auto);
  return true;
}

bool hd_play_dice(hd_command *cmd) {
  return set_whose(cmd, &cmd->campaign->table->own_dice,
                   "You will be asked for each roll; an empty answer leaves it to hitdice",
                   "hitdice rolls whatever roll= does not give");
}

bool hd_play_choices(hd_command *cmd) {
  return set_whose(cmd, &cmd->campaign->table->own_choices,
                   "Reactions, and legendary and lair actions, wait for use",
                   "Reactions, and legendary and lair actions, go by tactics");
}
