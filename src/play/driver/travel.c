/* The campaign's party on the road. One state of the kernel lasts the whole way, unless someone who
 * is hidden has to come into the open. */
#include "play/driver/live.h"

#include "base/words.h"
#include "combat/body/rest.h"
#include "combat/body/wear.h"
#include "play/road/road.h"

#include <stdio.h>

typedef struct {
  hd_command *cmd;
  hd_plan *plan;
  driver d;
  fight f;
  hd_traveller_state *own;
  bool met;
} party;

static bool load_party(party *p) {
  hd_command *cmd = p->cmd;
  p->plan = hd_plan_make(cmd->scene.encounter, (hd_plan_options){.live = true}, cmd->error);
  if (!p->plan || !hd_scene_load(&cmd->scene, p->plan, cmd->error)) return false;
  p->d = (driver){cmd, -1, .current = HD_NOBODY, .quiet = true};
  p->f = fight_in(p->plan, p->plan->start, &p->d);
  p->f.choices = &p->d.orders;
  p->own = hd_live_travellers(&p->f);
  return p->own != NULL;
}

static bool store_party(party *p) {
  for (int32_t who = 0; with(&p->f, HD_WITH_BODY_UNITS) && who < p->plan->size; who++)
    if (p->f.combatants[who].status == HD_DOWN) see_condition(&p->f, who);
  hd_scene_store(&p->cmd->scene, &p->f, HD_NOBODY);
  hd_live_store_travellers(&p->f, p->own);
  hd_plan_free(p->plan);
  p->plan = NULL;
  return hd_command_update(p->cmd);
}

/* A command that waits for a die is thrown away, so it need go no further. */
static bool has_all_its_dice(const party *p) {
  return !p->cmd->dice_source.failed && !p->cmd->dice_source.pending;
}

static bool suffer(hd_journey_run *journey_run) {
  party *p = journey_run->party;
  for (int32_t who = 0; who < p->plan->size; who++) {
    if (journey_run->damage[who])
      journey_run->damage[who] = wear_down(&p->f, who, journey_run->damage[who]);
    hd_command_earn(p->cmd, p->f.combatants[who].kind, journey_run->damage[who], 0);
  }
  return has_all_its_dice(p);
}

static int32_t wear_out(hd_journey_run *journey_run, int32_t who, int32_t points, double leaves) {
  party *p = journey_run->party;
  hd_command_earn(p->cmd, p->f.combatants[who].kind, points, 0);
  return leaves < 1 ? tire(&p->f, who, points, leaves) : 0;
}

static void kill_outright(hd_journey_run *journey_run, int32_t who) {
  fall(&((party *)journey_run->party)->f, who, HD_DEAD);
}

static bool do_harm(hd_journey_run *journey_run, int32_t who, hd_harm_kind kind, int32_t hours) {
  party *p = journey_run->party;
  int32_t entry = p->f.combatants[who].kind;
  if (is_hidden(&p->f, who) &&
      !(store_party(p) && hd_command_reveal(p->cmd, entry) && load_party(p)))
    return false;
  hd_log_finish(&p->cmd->story);
  suffer_harm(&p->f, who, &p->own[who].harm, kind, hours);
  return true;
}

/* Weeks in camp hold too many dice to ask for, and they would take those typed for the road. */
static bool have_rest(hd_journey_run *journey_run, hd_rest_kind rest_kind) {
  party *p = journey_run->party;
  hd_dice_source *dice_source = &p->cmd->dice_source;
  size_t typed = dice_source->typed_count;
  bool asks = dice_source->asks;
  dice_source->typed_count = 0;
  dice_source->asks = false;
  take_rest(&p->f, &(care){rest_kind, 0, journey_run->itinerary->party->journey->road->inn_days,
                           p->own, hd_journey_run_emit, journey_run});
  dice_source->typed_count = typed;
  dice_source->asks = asks;
  return has_all_its_dice(p);
}

/* The players play the fight, so the journey stops. */
static bool meet(hd_journey_run *journey_run, const hd_meeting *meeting,
                 hd_journey_event *outcome) {
  (void)meeting;
  (void)outcome;
  ((party *)journey_run->party)->met = true;
  return false;
}

static bool survey(hd_journey_run *journey_run) {
  party *p = journey_run->party;
  const hd_journey *journey = journey_run->itinerary->party->journey;
  for (int32_t who = 0; who < journey->size; who++)
    journey_run->traveller_statuses[who] = traveller_status_of(&p->f, who, &p->own[who], journey);
  return has_all_its_dice(p);
}

static int32_t roll_damage(hd_journey_run *journey_run, int32_t who, const hd_amount *damage) {
  party *p = journey_run->party;
  const char *name = label_of(&p->f, who);
  char what[sizeof p->cmd->dice_source.request.text];
  snprintf(what, sizeof what, "for the damage to %.*s on day %d",
           (int)hd_whole_characters(name, 100), name, p->cmd->scene.day + journey_run->day);
  int64_t total = hd_dice_source_roll(&p->cmd->dice_source, damage->dice, (hd_reason){what});
  return total > 0 ? hd_saturated(total) : 0;
}

bool hd_command_walk(hd_command *cmd, hd_journey_run *journey_run) {
  bool own_dice = cmd->dice_source.asks || cmd->dice_source.typed_count;
  const hd_party_operations hands = {
      suffer,    wear_out, kill_outright, do_harm,
      have_rest, meet,     survey,        own_dice ? roll_damage : NULL};
  party p = {cmd};
  journey_run->operations = &hands;
  journey_run->party = &p;
  bool ok = load_party(&p) && (hd_journey_run_walk(journey_run) != HD_BROKEN_OFF || p.met) &&
            store_party(&p);
  journey_run->operations = NULL;
  journey_run->party = NULL;
  hd_plan_free(p.plan);
  return ok;
}
