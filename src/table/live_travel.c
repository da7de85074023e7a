/* The campaign's party on the road. One state of the kernel lasts the whole way, unless someone who
 * is hidden has to come into the open. */
#include "table/live.h"

#include "base/words.h"
#include "combat/respite.h"
#include "combat/wear.h"
#include "table/road.h"

#include <stdio.h>

typedef struct {
  hd_move *m;
  hd_plan *plan;
  driver d;
  fight f;
  hd_wayfarer *own;
  bool met;
} party;

static bool take_up(party *p) {
  hd_move *m = p->m;
  p->plan = hd_plan_make(m->scene.encounter, (hd_departure){.live = true}, m->error);
  if (!p->plan || !hd_scene_load(&m->scene, p->plan, m->error)) return false;
  p->d = (driver){m, -1, .current = HD_NOBODY, .quiet = true};
  p->f = fight_in(p->plan, p->plan->start, &p->d);
  p->f.orders = &p->d.orders;
  p->own = hd_live_wayfarers(&p->f);
  return p->own != NULL;
}

static bool put_down(party *p) {
  for (int32_t who = 0; with(&p->f, HD_WITH_UNITS) && who < p->plan->size; who++)
    if (p->f.bodies[who].status == HD_DOWN) see_condition(&p->f, who);
  hd_scene_store(&p->m->scene, &p->f, HD_NOBODY, &p->m->campaign);
  hd_live_store_wayfarers(&p->f, p->own);
  hd_plan_free(p->plan);
  p->plan = NULL;
  return hd_move_recompile(p->m);
}

/* A command that waits for a die is thrown away, so it need go no further. */
static bool has_its_dice(const party *p) { return !p->m->cup.failed && !p->m->cup.pending; }

static bool suffer(hd_trek *trek) {
  party *p = trek->party;
  for (int32_t who = 0; who < p->plan->size; who++) {
    if (trek->damage[who]) trek->damage[who] = wear_down(&p->f, who, trek->damage[who]);
    hd_move_earn(p->m, p->f.bodies[who].kind, trek->damage[who], 0);
  }
  return has_its_dice(p);
}

static bool do_harm(hd_trek *trek, int32_t who, hd_harm_kind kind, int32_t hours) {
  party *p = trek->party;
  int32_t entry = p->f.bodies[who].kind;
  if (is_hidden(&p->f, who) && !(put_down(p) && hd_move_reveal(p->m, entry) && take_up(p)))
    return false;
  hd_story_finish(&p->m->story);
  suffer_harm(&p->f, who, &p->own[who].harm, kind, hours);
  return true;
}

/* Weeks in camp hold too many dice to ask for, and they would take those typed for the road. */
static bool have_respite(hd_trek *trek, hd_respite respite) {
  party *p = trek->party;
  hd_cup *cup = &p->m->cup;
  size_t typed = cup->typed_count;
  bool asks = cup->asks;
  cup->typed_count = 0;
  cup->asks = false;
  take_respite(&p->f, &(care){respite, 0, trek->itinerary->party->journey->road->inn_days, p->own,
                              hd_trek_tell, trek});
  cup->typed_count = typed;
  cup->asks = asks;
  return has_its_dice(p);
}

/* The fight is for the players. */
static bool meet(hd_trek *trek, const hd_meeting *meeting, hd_tiding *outcome) {
  (void)meeting;
  (void)outcome;
  ((party *)trek->party)->met = true;
  return false;
}

static bool survey(hd_trek *trek) {
  party *p = trek->party;
  const hd_journey *journey = trek->itinerary->party->journey;
  for (int32_t who = 0; who < journey->size; who++)
    trek->plights[who] = plight_of(&p->f, who, &p->own[who].harm, journey->rest_at);
  return has_its_dice(p);
}

static int32_t roll_damage(hd_trek *trek, int32_t who, const hd_amount *damage) {
  party *p = trek->party;
  const char *name = label_of(&p->f, who);
  char what[sizeof p->m->cup.request.text];
  snprintf(what, sizeof what, "for the damage to %.*s on day %d",
           (int)hd_whole_characters(name, 100), name, p->m->scene.day + trek->day);
  int64_t total = hd_cup_dice(&p->m->cup, damage->dice, (hd_reason){what});
  return total > 0 ? hd_saturated(total) : 0;
}

bool hd_move_walk(hd_move *m, hd_trek *trek) {
  bool own_dice = m->cup.asks || m->cup.typed_count;
  const hd_party_hands hands = {suffer, do_harm, have_respite,
                                meet,   survey,  own_dice ? roll_damage : NULL};
  party p = {m};
  trek->hands = &hands;
  trek->party = &p;
  bool ok = take_up(&p) && (hd_trek_walk(trek) != HD_BROKEN_OFF || p.met) && put_down(&p);
  trek->hands = NULL;
  trek->party = NULL;
  hd_plan_free(p.plan);
  return ok;
}
