/* `travel`: the party walks one leg of a journey, as one command. The record `road` holds what is
 * left of a day and of a leg that a meeting has broken off. */
#include "play/road/road.h"

#include "play/effects/effects.h"
#include "read/journey/journey.h"
#include "report/journey/log.h"

#include <math.h>

typedef struct {
  hd_command *cmd;
  hd_scene start; /* as they set out; its encounter holds the journey */
  const hd_node *leg;
  hd_journey_run journey_run;
  hd_journey_log diary;
} trip;

/* Leaves the party as the only side. A fight that is decided needs no `end` first. */
static bool gather_party(hd_command *cmd) {
  const hd_scene *scene = &cmd->scene;
  hd_place at = cmd->sentence.words[0]->at;
  int32_t party = hd_scene_party(scene);
  bool lives = false;
  if (party == HD_NOBODY)
    return HD_FAIL(
        cmd->error, at,
        "there is no party" HD_WORDING("; use load, or add someone with side=Party", ""));
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    hd_combatant_status status = hd_scene_status(scene, i);
    if (scene->creatures[i].side == party)
      lives |= status != HD_DEAD;
    else if (status == HD_STANDING)
      return HD_FAIL(
          cmd->error, at,
          "nobody can travel in the middle of a fight, and %.60s still stands" HD_WORDING(
              "; end finishes it", ""),
          hd_command_label(cmd, i));
  }
  if (!lives) return HD_FAIL(cmd->error, at, "nobody in the party is alive");
  if (scene->encounter->side_count > 1 || hd_scene_in_a_fight(scene))
    HD_SAY(cmd, "The fight is over");
  return hd_command_end_fight(cmd, party) && hd_command_update(cmd);
}

/* Days are numbered as the campaign counts them. The end is left to say_end. */
static void say_diary(void *context, const hd_journey_event *journey_event) {
  trip *t = context;
  hd_journey_event told = *journey_event;
  told.day += t->start.day;
  if (told.kind == HD_JOURNEY_ENDS)
    hd_journey_log_flush(&t->diary);
  else
    hd_journey_log_text(&t->diary, &told);
}

static void say_note(hd_command *cmd, const hd_note *note) {
  hd_text line = {0};
  hd_text_printf(&line, "%s%s", note->warning ? "Warning: " : "", note->text);
  hd_flush_paragraph(&cmd->story.out, 2, &line);
}

static bool set_out(trip *t) {
  hd_command *cmd = t->cmd;
  const hd_road_record *road = cmd->campaign->road;
  if (!hd_scene_make(&t->start, cmd->campaign, cmd->error)) return false;
  hd_encounter *party = t->start.encounter;
  bool same_season = false;
  t->leg = hd_command_leg(cmd, party, &same_season);
  if (!t->leg || !hd_leg_read(party, 0, t->leg, cmd->host->tables, cmd->error)) return false;
  const hd_leg *leg = party->journey->legs;
  if (leg->miles > 0 && leg->miles / leg->terrain->miles > HD_LONGEST_JOURNEY)
    return HD_FAIL_LIMIT(cmd->error, leg->at, "this leg is too long: the limit is %s days",
                         hd_grouped(HD_LONGEST_JOURNEY).text);
  hd_log_finish(&cmd->story);
  for (const hd_note *note = party->notes; note; note = note->next) say_note(cmd, note);
  t->diary = (hd_journey_log){party, cmd->story.out};
  t->journey_run = (hd_journey_run){hd_itinerary_make(cmd->arena, party, cmd->error),
                                    .seed = hd_random_word(&cmd->dice_source.random),
                                    .listener = say_diary,
                                    .context = t,
                                    .resumes = true,
                                    .night_is_due = road->night_is_due};
  if (t->journey_run.itinerary) hd_load_wilds(cmd, t->leg, same_season, &t->journey_run);
  return t->journey_run.itinerary != NULL;
}

/* An effect, so that it counts in every attack and ends with the fight. */
static bool leave_unarmoured(hd_command *cmd, int32_t entry, int32_t worth) {

  const hd_node *node = HD_PAIRS(cmd, HD_WORD(cmd, "name"), HD_WORD(cmd, "unarmoured"),
                                 HD_WORD(cmd, "ac"), HD_WORD(cmd, hd_whole_number(-worth).text));
  json_t *effect = node ? hd_command_read_effect(cmd, node, entry, HD_NOBODY) : NULL;
  if (!effect) return false;
  HD_APPEND(hd_command_record(cmd, entry), effects, 0, {.effect = effect});
  json_decref(effect);
  HD_SAY(cmd, "The armour of %s is packed: AC %d, not %d, until end or: cure \"%s\" unarmoured",
         hd_command_label(cmd, entry), cmd->scene.encounter->creatures[entry].ac - worth,
         cmd->scene.encounter->creatures[entry].ac, hd_command_label(cmd, entry));
  return true;
}

/* Miles or days, rounded up; or to a tenth, in a leg that was given so. */
static double left_of(const hd_journey_run *journey_run) {
  double parts = journey_run->leg->miles > floor(journey_run->leg->miles) ? 10 : 1;
  return fmax(0, ceil(parts * journey_run->miles_left - 1e-6) / parts);
}

/* Wandering monsters find the party as it travels: armour may be packed, and nobody on watch. */
static bool stop_for_meeting(const trip *t) {
  hd_command *cmd = t->cmd;
  const hd_encounter *party = t->start.encounter;
  const hd_leg *leg = t->journey_run.leg;
  for (int32_t who = 0; who < party->size; who++) {
    const hd_creature *traveller = hd_traveller(party, who);
    int32_t worth = hd_ac_packed_away(&leg->circumstances[who], traveller->ac, &party->rules);
    if (worth && !t->journey_run.traveller_statuses[who].dead &&
        !leave_unarmoured(cmd, (int32_t)(traveller - party->creatures), worth))
      return false;
  }
  double surprised = hd_unwatched(party->journey->road, leg, party->size);
  if (surprised > 0) HD_SAY(cmd, "Nobody stands watch");
  HD_SET_DOCUMENT(cmd->scene.sides[0], surprised, json_real(surprised));
  const hd_road_record *road = cmd->campaign->road;
  double left = leg->kind == HD_MARCH ? left_of(&t->journey_run) : 0;
  HD_SET(road, night_is_due, true);
  if (left > 0) HD_SET_DOCUMENT(road, leg, hd_leg_left(t->leg, left));
  HD_SAY(cmd, "Add the foes and fight; the night is still to come%s",
         left > 0 ? ". Then: travel on" : "");
  return true;
}

static void say_end(const trip *t) {
  hd_command *cmd = t->cmd;
  const hd_journey_run *journey_run = &t->journey_run;
  const hd_leg *leg = journey_run->leg;
  double left = left_of(journey_run);
  HD_SAY(cmd, "%s after %s day%s",
         journey_run->end == HD_ALL_DEAD                    ? "All are dead"
         : journey_run->end == HD_STRANDED                  ? "They are stranded"
         : journey_run->end == HD_ARRIVED && leg->miles > 0 ? "They arrive"
                                                            : "They stop",
         hd_grouped(journey_run->day).text, hd_plural(journey_run->day));
  if (journey_run->camped)
    HD_SAY_MORE(cmd, ", %s of them in camp", hd_grouped(journey_run->camped).text);
  if (left > 0)
    HD_SAY_MORE(cmd, ", with %s %s%s to go",
                left > floor(left) ? hd_decimal(left, 1).text : hd_grouped((int64_t)left).text,
                leg->miles > 0 ? "mile" : "day", hd_plural(left));
  int low = 0;
  for (int32_t who = 0; journey_run->end == HD_ARRIVED && who < t->start.encounter->size; who++) {
    const hd_traveller_status *status = &journey_run->traveller_statuses[who];
    if (!(leg->damage ? status->low : status->wounded)) continue;
    if (!low++) HD_SAY(cmd, "Low on hit points, so the next travel begins in camp");
    HD_SAY_MORE(cmd, "%s %s", low > 1 ? "," : ":",
                hd_traveller(t->start.encounter, who)->name.label);
  }
}

/* The nights on the road have healed past the limit that exhaustion may still set. */
static bool renew_exhaustion(hd_command *cmd) {
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++)
    if (hd_scene_exhaustion(&cmd->scene, i))
      return hd_command_do(cmd, (hd_operation){HD_OPERATION_RENEW_EXHAUSTION});
  return true;
}

static bool finish_leg(const trip *t) {
  hd_command *cmd = t->cmd;
  say_end(t);
  hd_store_wilds(cmd, t->leg, &t->journey_run);
  if (t->journey_run.day) HD_SET(cmd->campaign->table, days, cmd->scene.day + t->journey_run.day);
  HD_CLEAR(cmd->campaign->road, night_is_due);
  /* A halt leaves the rest of a leg waiting. */
  if (t->journey_run.leg->kind == HD_MARCH) HD_CLEAR(cmd->campaign->road, leg);
  if (t->journey_run.end == HD_BROKEN_OFF && !stop_for_meeting(t)) return false;
  /* Those who died on the road do not count as losses in the next fight. */
  for (int32_t i = 0; i < cmd->scene.encounter->creature_count; i++)
    if (hd_scene_status(&cmd->scene, i) == HD_DEAD) HD_SET(hd_command_record(cmd, i), out, true);
  return hd_command_sleep_off_exhaustion(cmd, t->journey_run.day) && renew_exhaustion(cmd) &&
         (!hd_command_rule(cmd, HD_RULE_BODY) || hd_command_reveal_the_known(cmd));
}

bool hd_play_travel(hd_command *cmd) {
  trip t = {cmd};
  cmd->reply->wants_status = true;
  bool ok =
      gather_party(cmd) && set_out(&t) && hd_command_walk(cmd, &t.journey_run) && finish_leg(&t);
  hd_scene_free(&t.start);
  return ok;
}
