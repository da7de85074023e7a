/* Commands that keep the books: notes, who stays, and whose dice are used. */
#include "play/command.h"

#include "base/words.h"
#include "play/commands/experience.h"
#include "play/commands/growth.h"
#include "play/field/ground.h"

#include <string.h>

static void clear_fields(json_t *record, const char *const *fields) {
  for (; *fields; fields++) json_object_del(record, *fields);
}

void hd_record_forget_turn(json_t *record) {
  static const char *const of_one_turn[] = {"attacks_made", "attacks_lost", "moved",
                                            "points",       "done",         NULL};
  clear_fields(record, of_one_turn);
}

void hd_command_upkeep(hd_command *cmd, int32_t entry) {
  json_t *record = cmd->scene.creatures[entry].record, *notes = json_object_get(record, "notes"),
         *left = json_array();
  for (size_t i = 0; i < json_array_size(notes); i++) {
    json_t *note = json_array_get(notes, i);
    const char *text = hd_get_text(note, "text");
    int32_t rounds = hd_get_whole(note, "rounds", 0, INT32_MAX);
    if (rounds == 1) {
      HD_SAY(cmd, "Over for %s: ", hd_command_label(cmd, entry));
      hd_text_add_visible(cmd->story.page.text, text, strlen(text));
    } else {
      note =
          rounds ? json_pack("{s:s,s:i}", "text", text, "rounds", rounds - 1) : json_incref(note);
      cmd->campaign.failed |= json_array_append_new(left, note) != 0;
    }
  }
  hd_put(&cmd->campaign, record, "notes", left);
  hd_record_forget_turn(record);
}

bool hd_play_note(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node *lasts = hd_sentence_option(s, "rounds");
  int32_t entry = hd_command_creature(cmd, s->words[1]), rounds = 0;
  if (entry == HD_NOBODY || (lasts && !hd_command_whole(cmd, lasts, "rounds", 1, &rounds)))
    return false;
  json_t *record = cmd->scene.creatures[entry].record, *old = json_object_get(record, "notes");
  if (s->word_count == 2 && lasts)
    return HD_FAIL(cmd->error, lasts->at, "say what lasts, as in: note Ogre blinded rounds=3");
  if (s->word_count == 2) {
    HD_SAY(cmd, "The notes on %s are cleared", hd_command_label(cmd, entry));
    json_object_del(record, "notes");
    return true;
  }
  hd_text text = {0};
  for (size_t i = 2; i < s->word_count; i++)
    hd_text_printf(&text, i > 2 ? " %s" : "%s", s->words[i]->text);
  json_t *notes = json_array(), *note = json_pack("{s:s}", "text", hd_text_string(&text));
  hd_put_whole(&cmd->campaign, note, "rounds", rounds);
  cmd->campaign.failed |= text.failed || (old && json_array_extend(notes, old) != 0);
  cmd->campaign.failed |= json_array_append_new(notes, note) != 0;
  hd_put(&cmd->campaign, record, "notes", notes);
  hd_text_free(&text);
  HD_SAY(cmd, "Noted on %s. A note is a reminder, and changes no roll or odds",
         hd_command_label(cmd, entry));
  return true;
}

/* Also forgets it where others name it, since its id may be given out again. */
static void forget_creature(hd_command *cmd, int32_t entry) {
  const hd_scene *scene = &cmd->scene;
  int64_t id = scene->creatures[entry].id;
  static const char *const mentions[] = {"engaged", "binding", "contact"};
  for (int32_t i = 0; i < scene->encounter->creature_count; i++)
    for (size_t j = 0; j < sizeof mentions / sizeof *mentions; j++)
      if (hd_get_whole(scene->creatures[i].record, mentions[j], 0, INT32_MAX) == id)
        json_object_del(scene->creatures[i].record, mentions[j]);
  const hd_side *side = &scene->encounter->sides[scene->creatures[entry].side];
  if (side->end - side->first == 1)
    json_object_del(cmd->campaign.records,
                    hd_record_key("side", scene->sides[scene->creatures[entry].side].id).text);
  json_object_del(cmd->campaign.records, hd_record_key("creature", id).text);
}

bool hd_play_remove(hd_command *cmd) {
  int32_t entry = hd_command_creature(cmd, cmd->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  HD_SAY(cmd, "%s is taken off the table", hd_command_label(cmd, entry));
  json_t *side = cmd->scene.sides[cmd->scene.creatures[entry].side].record;
  hd_combatant_status status = hd_scene_status(&cmd->scene, entry);
  if ((status == HD_DOWN || status == HD_DEAD) && cmd->scene.encounter->creatures[entry].count)
    hd_put_whole(&cmd->campaign, side, "cleared",
                 hd_get_whole(side, "cleared", 0, HD_MAX_POINTS) + 1);
  /* Out of the fight first, so that its turn passes on, and what it holds is let go. */
  if (cmd->scene.encounter->creatures[entry].count && cmd->scene.encounter->effects.count &&
      !hd_command_do(cmd, (hd_operation){HD_OPERATION_LET_GO, entry}))
    return false;
  hd_put(&cmd->campaign, cmd->scene.creatures[entry].record, "status",
         json_string(hd_status_names[HD_FLED]));
  if (entry == hd_scene_current(&cmd->scene) &&
      !hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE}))
    return false;
  if (!hd_scene_sides_standing(&cmd->scene)) json_object_del(cmd->campaign.records, "fight");
  forget_creature(cmd, entry);
  /* With no change of turn, this only drops it from the order. */
  if (!hd_command_recompile(cmd)) return false;
  if (cmd->scene.encounter->side_count == 1) hd_command_share_out(cmd);
  return !cmd->scene.fight || hd_command_do(cmd, (hd_operation){HD_OPERATION_SETTLE});
}

static bool has_someone_standing(const hd_scene *scene, int32_t side) {
  for (int32_t i = scene->encounter->sides[side].first; i < scene->encounter->sides[side].end; i++)
    if (hd_scene_status(scene, i) == HD_STANDING) return true;
  return false;
}

/* A party with someone standing tends its own. If only others stand, `losers` decides. */
static void settle_the_fallen(hd_command *cmd, int32_t party) {
  static const char *const wounds[] = {"bleeding", "dressing", "bound", "held", NULL};
  const hd_scene *scene = &cmd->scene;
  bool tends = has_someone_standing(scene, party);
  bool killed = !tends && hd_scene_sides_standing(scene) &&
                hd_rule_number(&scene->encounter->rules, HD_RULE_LOSERS) == HD_LOSERS_KILLED;
  for (int32_t i = scene->encounter->sides[party].first; i < scene->encounter->sides[party].end;
       i++) {
    json_t *record = scene->creatures[i].record;
    bool dies = killed && hd_scene_status(scene, i) == HD_DOWN &&
                hd_scene_figure(scene, i).mood != HD_CARRIED;
    if (dies) hd_put(&cmd->campaign, record, "status", json_string(hd_status_names[HD_DEAD]));
    if (dies)
      HD_SAY(cmd, "%s is killed; to be left instead: undo, and rules losers=left",
             hd_command_label(cmd, i));
    bool bound = tends || hd_scene_status(scene, i) == HD_FLED;
    if (bound && hd_scene_wounds(scene, i).bleeding)
      HD_SAY(cmd, "The wounds of %s are bound", hd_command_label(cmd, i));
    if (tends && hd_scene_status(scene, i) == HD_DOWN &&
        hd_makes_death_saves(&scene->encounter->creatures[i], &scene->encounter->rules)) {
      hd_put_whole(&cmd->campaign, record, "successes",
                   hd_rule_number(&scene->encounter->rules, HD_RULE_DEATH_SAVES));
      json_object_del(record, "failures");
    }
    if (bound || dies) clear_fields(record, wounds);
  }
}

static void carry_over(hd_command *cmd, int32_t entry) {
  static const char *const of_one_fight[] = {
      "engaged", "initiative",    "attacks_made", "attacks_lost", "turn_in",         "stun",
      "binding", "used",          "effects",      "reacted",      "legendary_spent", "scorched",
      "casting", "casting_turns", "casting_slot", "last_lair",    "death_save_in",   NULL};
  json_t *record = cmd->scene.creatures[entry].record;
  const hd_abilities *abilities = &cmd->scene.encounter->creatures[entry].abilities;
  if (abilities->affected.count)
    HD_SAY(cmd, "The effects on %s are over", hd_command_label(cmd, entry));
  clear_fields(record, of_one_fight);
  json_t *spent = json_copy(json_object_get(record, "spent"));
  for (int32_t i = 0; (size_t)i < json_array_size(spent) && i < abilities->action_count; i++)
    if (abilities->actions[i].recharge)
      cmd->campaign.failed |= json_array_set_new(spent, (size_t)i, json_integer(0)) != 0;
  if (json_object_get(record, "spent")) hd_put(&cmd->campaign, record, "spent", spent);
  if (hd_scene_status(&cmd->scene, entry) == HD_DEAD)
    hd_put(&cmd->campaign, record, "out", json_true());
  if (hd_scene_status(&cmd->scene, entry) == HD_FLED)
    hd_put(&cmd->campaign, record, "status", json_string(hd_status_names[HD_STANDING]));
}

bool hd_command_end_fight(hd_command *cmd, int32_t party) {
  const hd_scene *scene = &cmd->scene;
  const hd_encounter *encounter = scene->encounter;
  hd_command_share_out(cmd);
  if (party != HD_NOBODY) settle_the_fallen(cmd, party);
  if (!hd_count_fight(cmd, party)) return false;
  hd_command_clear_field(cmd);
  for (int32_t i = 0; i < encounter->creature_count; i++) {
    if (scene->creatures[i].side == party)
      carry_over(cmd, i);
    else
      json_object_del(cmd->campaign.records,
                      hd_record_key("creature", scene->creatures[i].id).text);
  }
  for (int32_t i = 0; i < encounter->side_count; i++)
    json_object_del(cmd->campaign.records, hd_record_key("side", scene->sides[i].id).text);
  json_object_del(cmd->campaign.records, "fight");
  if (party == HD_NOBODY) return true;
  json_t *kept = hd_record_of(&cmd->campaign, hd_record_key("side", scene->sides[party].id).text);
  hd_put(&cmd->campaign, kept, "name", json_string(encounter->sides[party].name.text));
  hd_put(&cmd->campaign, kept, "kept", json_true());
  return true;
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
  hd_text_printf(cmd->story.page.text, "; %s goes on, and all others leave the table", name->label);
  if (!named && !hd_is_key(name->text, "party"))
    HD_SAY(cmd, "To keep another side: undo, and end SIDE");
  cmd->reply->wants_status = true;
  return true;
}

static bool set_whose(hd_command *cmd, const char *field, const char *if_mine,
                      const char *if_auto) {
  const hd_node *word = cmd->sentence.words[1];
  bool mine = hd_is_key(word->text, "mine");
  if (!mine && !hd_is_key(word->text, "auto"))
    return HD_FAIL(cmd->error, word->at, "write mine, or auto");
  hd_put(&cmd->campaign, hd_record_of(&cmd->campaign, "table"), field, json_boolean(mine));
  HD_SAY(cmd, "%s", mine ? if_mine : if_auto);
  return true;
}

bool hd_play_dice(hd_command *cmd) {
  return set_whose(cmd, "own_dice",
                   "You will be asked for each roll; an empty answer leaves it to hitdice",
                   "hitdice rolls whatever roll= does not give");
}

bool hd_play_choices(hd_command *cmd) {
  return set_whose(cmd, "own_choices", "Reactions, and legendary and lair actions, wait for use",
                   "Reactions, and legendary and lair actions, go by tactics");
}
