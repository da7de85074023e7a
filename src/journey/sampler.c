/* The sampled party: the kernel's rules applied to it between fights, and each fight played out. */
#include "journey/sampler.h"

#include "combat/body/rest.h"
#include "combat/body/wear.h"
#include "drivers/play_out.h"
#include "model/people/experience.h"
#include "model/people/levels.h"

#include <math.h>
#include <stdlib.h>

/* In the steps of a plain fight. */
enum { STEPS_OF_A_DAY = 8, STEPS_OF_A_STEP = 3 };

struct driver {
  hd_random random;
  int32_t travellers;
  int64_t *lost, *dealt; /* by each, in a fight */
};

#include "drivers/sampled/random_answers.h"

KERNEL int32_t guided_damage(const fight *f, int32_t who, int32_t ac_index, uint32_t bits) {
  (void)f, (void)who, (void)ac_index, (void)bits;
  return -1;
}

KERNEL void credit(fight *f, int32_t entry, int32_t amount) {
  (void)f;
  (void)entry;
  (void)amount;
}

KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount) {
  driver *d = f->driver;
  if (who >= d->travellers) return;
  if (column == HD_TAKEN) d->lost[who] += points_lost_to(f, who, amount);
  if (column == HD_DEALT) d->dealt[who] += amount;
}

/* The party between fights. Its clock is kept nowhere, since no turns are taken. */
typedef struct {
  hd_journey_sampler *sampler;
  driver d;
  fight f;
  bool newly_dead[HD_MOST_TRAVELLERS]; /* in a fight that has just been won */
  bool settled;                        /* a night would change nothing */
  bool heals_by_night;
  bool surveyed; /* the run's statuses are up to date */
} party;

static const hd_rules *rules_of(const party *p) { return &p->f.plan->encounter->rules; }

static void lose(party *p, int32_t who, int64_t points) {
  p->sampler->records[who].damage += points;
  p->sampler->records[who].experience += hd_experience_for(rules_of(p), points, 0);
}

static bool suffer(hd_journey_run *run) {
  party *p = run->party;
  for (int32_t who = 0; who < p->f.plan->size; who++)
    lose(p, who, wear_down(&p->f, who, run->damage[who]));
  p->settled = p->surveyed = false;
  return true;
}

static int32_t wear_out(hd_journey_run *run, int32_t who, int32_t points, double leaves) {
  party *p = run->party;
  lose(p, who, points);
  int32_t lost = tire(&p->f, who, points, leaves);
  p->surveyed &= !lost;
  return lost;
}

static void kill_outright(hd_journey_run *run, int32_t who) {
  party *p = run->party;
  fall(&p->f, who, HD_DEAD);
  p->surveyed = false;
}

static bool do_harm(hd_journey_run *run, int32_t who, hd_harm_kind kind, int32_t hours) {
  party *p = run->party;
  suffer_harm(&p->f, who, &p->sampler->own[who].harm, kind, hours);
  p->surveyed = false;
  p->sampler->records[who].frozen |= kind == HD_COLD;
  p->sampler->records[who].broken |= kind != HD_COLD;
  return true;
}

static int32_t find_reviver(fight *f) {
  for (int32_t who = 0; who < f->plan->size; who++)
    if (kind_of(f, who)->revival && is_standing(f, who) &&
        is_ready(f, who, kind_of(f, who)->revival))
      return who;
  return HD_NOBODY;
}

/* Those with a level come first. Whoever is not revived now stays dead. */
static void revive_the_dead(party *p, const care *c) {
  fight *f = &p->f;
  for (int pass = 0; pass < 2; pass++)
    for (int32_t who = 0; who < f->plan->size; who++) {
      if (!p->newly_dead[who] || (!pass && !kind_of(f, who)->creature->level)) continue;
      p->newly_dead[who] = false;
      int32_t reviver = can_be_revived(f, who) ? find_reviver(f) : HD_NOBODY;
      if (reviver == HD_NOBODY) continue;
      const hd_compiled_action *revival = kind_of(f, reviver)->revival;
      pay_for(f, reviver, revival, 0);
      revive(f, who);
      close_wounds(f, who);
      heal(f, who, 1 - health_now(f, who));
      if (c->teller)
        c->teller(c->context, &(hd_journey_event){HD_HEALER_HEALS, who, reviver, 1, 0,
                                                  &revival->action->attack.name});
    }
}

/* Whether further nights will do nothing until there has been a fight or a fall to 0. */
static bool is_settled(const party *p) {
  for (int32_t who = 0; who < p->f.plan->size; who++)
    if (p->f.combatants[who].status == HD_DOWN || p->sampler->own[who].dice_spent) return false;
  return !p->heals_by_night;
}

static bool have_rest(hd_journey_run *run, hd_rest_kind rest_kind) {
  party *p = run->party;
  p->sampler->work += STEPS_OF_A_DAY * p->f.plan->size;
  if (rest_kind == HD_NIGHT && p->settled) return true;
  p->surveyed = false;
  p->d.random = (hd_random){run->event_seed, hd_mix(run->event_seed)};
  care c = {rest_kind,
            0,
            run->itinerary->party->journey->road->inn_days,
            p->sampler->own,
            run->listener ? hd_journey_run_emit : NULL,
            run};
  if (rest_kind == HD_BREATHER && p->f.plan->revives) revive_the_dead(p, &c);
  take_rest(&p->f, &c);
  /* The plan knows only the levels that they set out with. */
  bool heals = rest_kind == HD_DAY_OF_REST || rest_kind == HD_DAY_AT_AN_INN;
  for (int32_t who = 0; heals && !rule(&p->f, HD_RULE_BODY) && who < p->f.plan->size; who++)
    if (p->f.combatants[who].status != HD_DEAD)
      heal(&p->f, who,
           p->sampler->own[who].levels * rule(&p->f, HD_RULE_REST_HEALING) *
               (rest_kind == HD_DAY_AT_AN_INN ? c.inn_days : 1));
  p->settled = hd_includes_a_night(rest_kind) && is_settled(p);
  return true;
}

static bool get_statuses(hd_journey_run *run) {
  party *p = run->party;
  if (p->surveyed) return true;
  p->surveyed = true;
  for (int32_t who = 0; who < p->f.plan->size; who++)
    run->traveller_statuses[who] =
        traveller_status_of(&p->f, who, &p->sampler->own[who], run->itinerary->party->journey);
  return true;
}

/* Gives it the spells and other actions of the level that it has. */
static void take_up_actions(party *p, int32_t who) {
  hd_journey_sampler *sampler = p->sampler;
  sampler->failed |= !hd_camp_plans_advance(&sampler->camp, who, sampler->own[who].levels,
                                            spent_by(&p->f, who), &sampler->error);
  const hd_abilities *abilities = abilities_of(&p->f, who);
  sampler->run.new_healers[who] = hd_is_a_healer(kind_of(&p->f, who)->creature);
  p->heals_by_night |= abilities->regenerate != 0;
  for (int32_t i = 0; i < abilities->action_count; i++)
    p->heals_by_night |= abilities->actions[i].heal != NULL;
  p->settled = false;
}

static void gain_level(party *p, int32_t who) {
  const hd_creature *creature = kind_of(&p->f, who)->creature;
  hd_journey_run *run = &p->sampler->run;
  int32_t level = creature->level + ++p->sampler->own[who].levels;
  hd_level_dice dice = hd_dice_of_level(creature, rules_of(p), level);
  uint64_t seed = hd_mix(run->seed + run->itinerary->names[who] + (uint64_t)level);
  p->d.random = (hd_random){seed, hd_mix(seed)};
  int32_t gain = dice.plus;
  for (int32_t i = 0; i < dice.levels; i++) {
    int32_t points = ask_die(&p->f, (question){FOR_HIT_POINTS, who}, dice.sides) + dice.bonus;
    gain += points > 1 ? points : 1;
  }
  gain = smaller(gain, HD_MAX_POINTS - p->f.combatants[who].full);
  p->f.combatants[who].full += gain;
  health_restore(&p->f, who, gain);
  take_up_actions(p, who);
  p->surveyed = false;
  get_statuses(run);
  hd_journey_run_emit(run, &(hd_journey_event){HD_LEVEL_IS_GAINED, who,
                                               .number = run->traveller_statuses[who].level});
}

/* One who is down waits until it stands again. */
static void gain_levels(hd_journey_run *run) {
  party *p = run->party;
  for (int32_t who = 0; who < p->f.plan->size; who++) {
    hd_travel_record *record = &p->sampler->records[who];
    if (record->experience < record->level_due || !is_standing(&p->f, who)) continue;
    const hd_creature *creature = kind_of(&p->f, who)->creature;
    int64_t had = hd_starting_experience(creature);
    int32_t earned = hd_level_earned(creature, had + record->experience);
    while (p->sampler->own[who].levels < earned - hd_level_earned(creature, had))
      gain_level(p, who);
    const hd_class *table = creature->level ? creature->travel.level_table : NULL;
    record->level_due = table ? hd_class_experience(table, earned + 1) - had : 0;
    if (record->level_due <= record->experience) record->level_due = INT64_MAX;
  }
}

/* Copies what the state table says outlasts a fight. Effects do not, since each fight numbers
 * its own. */
static void carry_over(fight *to, const fight *from, int32_t who) {
  carry_combatant(&to->combatants[who], &from->combatants[who]);
  if (with(to, HD_WITH_WOUND_STATE) && with(from, HD_WITH_WOUND_STATE))
    carry_wound_state(&to->wounds[who], &from->wounds[who]);
  if (!with(to, HD_WITH_ABILITIES) || !with(from, HD_WITH_ABILITIES)) return;
  const hd_abilities *abilities = abilities_of(to, who);
  carry_ability_state(ability_state_of(to, who), ability_state_of(from, who));
  /* The counters of the party's own rules come first, in camp and in every fight. */
  int32_t shared = smaller(hd_counter_count(abilities), hd_counter_count(abilities_of(from, who)));
  for (int32_t i = 0; i < shared; i++)
    if (hd_counter_row(abilities, i).lifetime & HD_OUTLASTS_A_FIGHT)
      spent_by(to, who)[i] = spent_by(from, who)[i];
}

/* Those who are not standing take no part. Returns how many do. */
static int32_t join_battle(const party *p, fight *f, hd_side *side) {
  side->cleared = 0;
  for (int32_t who = 0; who < p->f.plan->size; who++) {
    if (is_standing(&p->f, who)) {
      carry_over(f, &p->f, who);
    } else {
      f->combatants[who].status = HD_DEAD;
      side->cleared--;
    }
  }
  f->at.gaps = true;
  rebuild_indexes(f);
  return p->f.plan->size + side->cleared;
}

/* Slow poison kills once the fight is over, unless someone spends a cure on it. */
static void settle_poison(party *p, const fight *f, int32_t who) {
  if (!gets_a_cure(f, who)) {
    fall(&p->f, who, HD_DEAD);
    p->newly_dead[who] = winner_of(f) == 0;
    return;
  }
  for (int32_t ally = 0; ally < p->f.plan->size; ally++) {
    const hd_compiled_action *antidote = kind_of(&p->f, ally)->antidote;
    if (!antidote || !is_standing(f, ally) || !times_left(&p->f, ally, antidote)) continue;
    pay_for(&p->f, ally, antidote, 0);
    return;
  }
}

/* Records damage and experience, and settles the fate of the fallen. A beaten party also leaves
 * behind those who were down before the fight. */
static void finish_fight(party *p, fight *f, int32_t present) {
  const driver *d = f->driver;
  int64_t loss = 0;
  for (int32_t who = 0; who < d->travellers; who++) loss += d->lost[who];
  int64_t share = hd_experience_shared(rules_of(p), loss, present);
  for (int32_t who = 0; who < d->travellers; who++) {
    p->sampler->run.damage[who] = hd_saturated(d->lost[who]);
    if (is_standing(&p->f, who)) {
      lose(p, who, d->lost[who]);
      p->sampler->records[who].experience +=
          share + hd_experience_for(rules_of(p), 0, d->dealt[who]);
      carry_over(&p->f, f, who);
      p->newly_dead[who] = p->f.combatants[who].status == HD_DEAD && winner_of(f) == 0;
    }
  }
  rebuild_indexes(&p->f);
  for (int32_t who = 0; who < d->travellers; who++) {
    if (is_doomed(f, who)) settle_poison(p, f, who);
    if (p->f.combatants[who].status != HD_DOWN) continue;
    bool fought = f->combatants[who].status == HD_DOWN;
    if (ask_chance(f, (question){FOR_DEATH_SAVE, who},
                   chance_to_die_after(fought ? f : &p->f, who))) {
      fall(&p->f, who, HD_DEAD);
    } else {
      close_wounds(&p->f, who);
      ability_state_of(&p->f, who)->successes = rule(f, HD_RULE_DEATH_SAVES);
    }
  }
}

static bool meet(hd_journey_run *run, const hd_meeting *meeting, hd_journey_event *outcome) {
  party *p = run->party;
  hd_journey_sampler *sampler = p->sampler;
  hd_fight_plan *cached =
      hd_fight_plan_for(&sampler->fight_plans, meeting->encounter,
                        hd_fights_ahead(run->itinerary->party->journey, run->leg, meeting),
                        sampler->own, &sampler->error);
  sampler->failed |= !cached;
  p->settled = p->surveyed = false;
  if (!cached) return false;
  const hd_plan *plan = cached->plan;
  int64_t lost[HD_MOST_TRAVELLERS], dealt[HD_MOST_TRAVELLERS];
  driver d = {{run->event_seed, hd_mix(run->event_seed)}, p->f.plan->size, lost, dealt};
  for (int32_t who = 0; who < d.travellers; who++) lost[who] = dealt[who] = 0;
  fight f =
      fight_in(plan, memcpy(sampler->fight_plans.block, plan->start, plan->layout.copied), &d);
  int32_t present = join_battle(p, &f, cached->encounter.sides);
  if (present && !play_fight(&f, sampler->gives_up, sampler->watcher)) return false;
  sampler->work += STEPS_OF_A_STEP * fmax(hd_plan_length(plan), (double)f.at.round * plan->size);
  outcome->who = winner_of(&f);
  outcome->number = f.at.round;
  for (int32_t who = 0; who < d.travellers; who++)
    outcome->fled |= f.combatants[who].status == HD_FLED;
  p->f.side_states->was_down |= f.side_states->was_down;
  finish_fight(p, &f, present);
  for (int32_t who = 0; outcome->who && who < d.travellers; who++)
    if (p->f.combatants[who].status != HD_DEAD) sampler->unwon_leg = run->leg;
  return true;
}

/* Travellers start unharmed and then take their harm, so that it can mend. */
static void set_out(party *p, uint64_t seed) {
  hd_journey_sampler *sampler = p->sampler;
  for (int32_t who = 0; who < p->f.plan->size; who++) {
    const hd_harm *given = &kind_of(&p->f, who)->creature->body.harm;
    uint64_t own = hd_mix(seed + sampler->run.itinerary->names[who]);
    p->d.random = (hd_random){own, hd_mix(own)};
    sampler->own[who] = (hd_traveller_state){0};
    take_up_actions(p, who);
    roll_hit_points(&p->f, who);
    roll_units(&p->f, who);
    refresh(&p->f, who, HD_BREATHER);
    sampler->records[who] = (hd_travel_record){0};
    /* Cold is first, so that the shares come to what they do in a single fight. */
    static const hd_harm_kind harms[HD_HARM_COUNT] = {HD_COLD, HD_LEG, HD_SHIELD_ARM,
                                                      HD_WEAPON_ARM};
    for (int i = 0; i < HD_HARM_COUNT; i++)
      if (given->has[harms[i]])
        suffer_harm(&p->f, who, &sampler->own[who].harm, harms[i], given->hours);
  }
}

static void record_facts(const party *p, hd_journey_end end) {
  hd_journey_sampler *sampler = p->sampler;
  bool *happened = memset(sampler->happened, 0, sizeof sampler->happened),
       arrived = end == HD_ARRIVED;
  int32_t living = 0;
  for (int32_t who = 0; who < p->f.plan->size; who++) {
    bool dead = sampler->run.traveller_statuses[who].dead;
    living += !dead;
    sampler->records[who].arrives = arrived && !dead;
    happened[HD_JOURNEY_CHARACTER_DIES] |= dead && kind_of(&p->f, who)->leads;
  }
  happened[HD_JOURNEY_ALL_ARRIVE] = arrived && living == p->f.plan->size;
  happened[HD_JOURNEY_ANY_ARRIVE] = arrived;
  happened[HD_JOURNEY_ANY_DOWN] = anyone_has_dropped(&p->f, 0);
  happened[HD_JOURNEY_ANY_DIES] = living < p->f.plan->size;
  happened[HD_JOURNEY_ALL_DIE] = !living;
  happened[HD_JOURNEY_CHARACTER_DOWN] = a_character_has_dropped(&p->f, 0);
  happened[HD_JOURNEY_STRANDED] = end == HD_STRANDED;
  happened[HD_JOURNEY_TURNED_BACK] = end == HD_TURNED_BACK;
  happened[HD_JOURNEY_HUNGER] = sampler->run.went_hungry;
  happened[HD_JOURNEY_THIRST] = sampler->run.went_thirsty;
  happened[HD_JOURNEY_SICKNESS] = sampler->run.fell_sick;
  happened[HD_JOURNEY_UNWON] = arrived && sampler->unwon_leg;
}

hd_journey_end hd_sample_journey(hd_journey_sampler *sampler, uint64_t seed, uint64_t number) {
  static const hd_party_operations operations = {
      suffer, wear_out, kill_outright, do_harm, have_rest, meet, get_statuses, NULL, gain_levels};
  party p = {sampler};
  const hd_plan *plan = sampler->camp.plan;
  hd_camp_plans_reset(&sampler->camp);
  p.f = fight_in(plan, memcpy(sampler->block, plan->start, plan->layout.copied), &p.d);
  sampler->run.operations = &operations;
  sampler->run.party = &p;
  sampler->run.seed = hd_random_stream(seed, number).x;
  sampler->unwon_leg = NULL;
  set_out(&p, sampler->run.seed);
  hd_journey_end end = hd_journey_run_walk(&sampler->run);
  record_facts(&p, end);
  sampler->run.party = NULL;
  return sampler->failed ? HD_BROKEN_OFF : end;
}

hd_journey_sampler *hd_journey_sampler_new(const hd_itinerary *itinerary, hd_error *error) {
  const hd_journey *journey = itinerary->party->journey;
  hd_journey_sampler *sampler = calloc(1, sizeof *sampler);
  bool drains = false;
  for (const hd_encounter *each = itinerary->party; each; each = each->next_fight)
    for (int32_t i = 0; i < each->effects.count; i++)
      drains |= each->effects.effects[i]->drains_levels > 0;
  if (sampler && hd_camp_plans_make(&sampler->camp, itinerary->party, drains, error))
    sampler->block = hd_arena_take(&sampler->camp.arena, sampler->camp.plan->layout.size, 1, error);
  if (!sampler) hd_error_memory(error);
  if (sampler && sampler->block) {
    sampler->run.itinerary = itinerary;
    sampler->fight_plans.with_drained = drains;
    sampler->fight_plans.journey = journey;
    return sampler;
  }
  hd_journey_sampler_free(sampler);
  return NULL;
}

void hd_journey_sampler_free(hd_journey_sampler *sampler) {
  if (!sampler) return;
  hd_fight_plans_free(&sampler->fight_plans);
  hd_camp_plans_free(&sampler->camp);
  free(sampler);
}
