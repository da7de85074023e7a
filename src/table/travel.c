/* `travel`: the party walks one leg of a journey, as one command. The record `road` holds what is
 * left of a day and of a leg that a meeting has broken off. */
#include "table/road.h"

#include "read/journey.h"
#include "report/diary.h"

#include <math.h>
#include <string.h>

typedef struct {
  hd_move *m;
  hd_scene start; /* as they set out; its encounter holds the journey */
  const hd_node *leg;
  hd_trek trek;
  hd_diary diary;
} trip;

void hd_move_pass_days(hd_move *m, int32_t days) {
  if (days)
    hd_put_whole(&m->campaign, hd_record_of(&m->campaign, "table"), "days",
                 (int64_t)m->scene.day + days);
  json_object_del(json_object_get(m->campaign.records, "road"), "night_is_due");
}

/* Leaves the party as the only side. A fight that is decided needs no `end` first. */
static bool gather_party(hd_move *m) {
  const hd_scene *scene = &m->scene;
  hd_place at = m->sentence.words[0]->at;
  int32_t party = hd_scene_party(scene);
  bool lives = false;
  if (party == HD_NOBODY)
    return HD_FAIL(m->error, at, "there is no party; use load, or add someone with side=Party");
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    hd_status_of_body status = hd_scene_status(scene, i);
    if (scene->creatures[i].side == party)
      lives |= status != HD_DEAD;
    else if (status == HD_STANDING)
      return HD_FAIL(m->error, at,
                     "nobody can travel in the middle of a fight, and %.60s still stands; end "
                     "finishes it",
                     hd_move_label(m, i));
  }
  if (!lives) return HD_FAIL(m->error, at, "nobody in the party is alive");
  if (scene->encounter->side_count > 1 || scene->fight) HD_SAY(m, "The fight is over");
  return hd_move_end_fight(m, party) && hd_move_recompile(m);
}

/* Days are told as the campaign counts them, and the end is told here. */
static void tell_diary(void *context, const hd_tiding *tiding) {
  trip *t = context;
  hd_tiding told = *tiding;
  told.day += t->start.day;
  if (told.kind != HD_JOURNEY_ENDS) hd_diary_text(&t->diary, &told);
}

/* There is only the one leg, so its number is left out. */
static void tell_note(hd_move *m, const hd_note *note) {
  static const char *const numbers[] = {" on leg 1", ": leg 1"};
  hd_text line = {0};
  if (note->warning) hd_text_add(&line, "Warning: ");
  for (const char *at = note->text; *at;) {
    size_t skipped = 0;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
      if (!strncmp(at, numbers[i], strlen(numbers[i]))) skipped = strlen(numbers[i]);
    if (!skipped) hd_text_add_bytes(&line, at, 1);
    at += skipped ? skipped : 1;
  }
  hd_flush_paragraph(&m->story.page, 2, &line);
}

static bool set_out(trip *t) {
  hd_move *m = t->m;
  json_t *road = json_object_get(m->campaign.records, "road");
  if (!hd_scene_make(&t->start, &m->campaign, m->error)) return false;
  hd_encounter *party = t->start.encounter;
  t->leg = hd_move_leg(m, party, json_object_get(road, "leg"));
  if (!t->leg || !hd_leg_read(party, 0, t->leg, m->host->tables, m->error)) return false;
  const hd_leg *leg = party->journey->legs;
  if (leg->miles && leg->miles / leg->terrain->miles > HD_LONGEST_JOURNEY)
    return HD_FAIL_LIMIT(m->error, leg->at, "this leg is too long: the limit is %s days",
                         hd_grouped(HD_LONGEST_JOURNEY).text);
  hd_story_finish(&m->story);
  for (const hd_note *note = party->notes; note; note = note->next) tell_note(m, note);
  t->diary = (hd_diary){party, m->story.page};
  t->trek = (hd_trek){hd_itinerary_make(m->arena, party, m->error),
                      .luck = hd_random_word(&m->cup.random),
                      .teller = tell_diary,
                      .context = t,
                      .resumes = true,
                      .night_is_due = json_object_get(road, "night_is_due") != NULL};
  return t->trek.itinerary != NULL;
}

/* An effect, so that it tells in every attack and is over with the fight. */
static bool leave_unarmoured(hd_move *m, int32_t entry, int32_t worth) {
  hd_arena *arena = m->arena;
  const hd_node *node = HD_MAPPING_OF(
      arena, m->error, hd_word(arena, "name", m->error), hd_word(arena, "unarmoured", m->error),
      hd_word(arena, "ac", m->error), hd_word(arena, hd_whole_number(-worth).text, m->error));
  json_t *effect = node ? hd_move_read_effect(m, node) : NULL;
  if (!effect) return false;
  hd_put(&m->campaign, m->scene.creatures[entry].record, "effects",
         json_pack("[{s:o}]", "effect", effect));
  HD_SAY(m, "The armour of %s is packed: AC %d, not %d, until end or: cure \"%s\" unarmoured",
         hd_move_label(m, entry), m->scene.encounter->creatures[entry].ac - worth,
         m->scene.encounter->creatures[entry].ac, hd_move_label(m, entry));
  return true;
}

/* What wanders finds them as they travel. */
static bool stop_for_meeting(const trip *t) {
  hd_move *m = t->m;
  const hd_encounter *party = t->start.encounter;
  const hd_leg *leg = t->trek.leg;
  for (int32_t who = 0; who < party->size; who++) {
    const hd_creature *traveller = hd_traveller(party, who);
    int32_t worth = hd_ac_packed_away(&leg->outfits[who], traveller->ac, &party->rules);
    if (worth && !t->trek.plights[who].dead &&
        !leave_unarmoured(m, (int32_t)(traveller - party->creatures), worth))
      return false;
  }
  double surprised = hd_unwatched(party->journey->road, leg, party->size);
  if (surprised > 0) HD_SAY(m, "Nobody stands watch");
  hd_put(&m->campaign, m->scene.sides->record, "surprised", json_real(surprised));
  json_t *road = hd_record_of(&m->campaign, "road");
  int32_t left = (int32_t)ceil(t->trek.miles_left - 1e-6);
  hd_put(&m->campaign, road, "night_is_due", json_true());
  hd_put(&m->campaign, road, "leg", left ? hd_leg_left(t->leg, left) : json_null());
  HD_SAY(m, "Add the foes and fight; the night is still to come%s",
         left ? ". Then: travel on" : "");
  return true;
}

static void tell_end(const trip *t) {
  hd_move *m = t->m;
  const hd_trek *trek = &t->trek;
  const hd_leg *leg = trek->leg;
  int32_t left = (int32_t)ceil(trek->miles_left - 1e-6);
  HD_SAY(m, "%s after %s day%s",
         trek->end == HD_ALL_DEAD                ? "All are dead"
         : trek->end == HD_STRANDED              ? "They are stranded"
         : trek->end == HD_ARRIVED && leg->miles ? "They arrive"
                                                 : "They stop",
         hd_grouped(trek->day).text, hd_plural(trek->day));
  if (trek->camped)
    hd_text_printf(m->story.page.text, ", %s of them in camp", hd_grouped(trek->camped).text);
  if (left)
    hd_text_printf(m->story.page.text, ", with %s %s%s to go", hd_grouped(left).text,
                   leg->miles ? "mile" : "day", hd_plural(left));
  int low = 0;
  for (int32_t who = 0; trek->end == HD_ARRIVED && who < t->start.encounter->size; who++) {
    if (!trek->plights[who].low) continue;
    if (!low++) HD_SAY(m, "Low on hit points, so the next travel begins in camp");
    hd_text_printf(m->story.page.text, "%s %s", low > 1 ? "," : ":",
                   hd_traveller(t->start.encounter, who)->name.label);
  }
}

static bool come_to_rest(const trip *t) {
  hd_move *m = t->m;
  tell_end(t);
  hd_move_pass_days(m, t->trek.day);
  /* A halt leaves the rest of a leg waiting. */
  if (t->trek.leg->kind == HD_MARCH) json_object_del(m->campaign.records, "road");
  if (t->trek.end == HD_BROKEN_OFF && !stop_for_meeting(t)) return false;
  /* Those who died on the road are no loss in the next fight. */
  for (int32_t i = 0; i < m->scene.encounter->creature_count; i++)
    if (hd_scene_status(&m->scene, i) == HD_DEAD)
      hd_put(&m->campaign, m->scene.creatures[i].record, "out", json_true());
  return hd_move_recompile(m) && (!hd_rule_number(&m->scene.encounter->rules, HD_RULE_BODY) ||
                                  hd_move_show_the_revealed(m));
}

bool hd_play_travel(hd_move *m) {
  trip t = {m};
  m->reply->wants_status = true;
  bool ok = gather_party(m) && set_out(&t) && hd_move_walk(m, &t.trek) && come_to_rest(&t);
  hd_scene_free(&t.start);
  return ok;
}
