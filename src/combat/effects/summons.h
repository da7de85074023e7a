/* Summoning and splitting. Those who come are members that have been absent until then. */
#ifndef HD_COMBAT_EFFECTS_SUMMONS_H
#define HD_COMBAT_EFFECTS_SUMMONS_H

#include "combat/core/order.h"
#include "combat/effects/effects.h"

/* The next that the action can bring, or HD_NOBODY. */
RULE int32_t next_to_come(const fight *f, const hd_action *action) {
  if (action->summoned == HD_NO_ENTRY) return HD_NOBODY;
  const hd_creature *entry = f->plan->kinds[action->summoned].creature;
  for (int32_t who = entry->first_member; who < entry->first_member + entry->count; who++)
    if (is_absent(f, who)) return who;
  return HD_NOBODY;
}

/* False if there is no room for it. */
RULE bool bring_in(fight *f, int32_t summoner, int32_t who) {
  if (with(f, HD_WITH_FIELD)) {
    int32_t place = room_near(f, who, place_of(f, summoner));
    if (on_a_map(f) && !has_room_at(f, who, place)) return false;
    f->field_state[who].place = place;
  }
  rejoin_fight(f, who);
  join_the_order(f, who);
  emit(f, (hd_event){HD_ARRIVES, who});
  roll_hit_points(f, who);
  return true;
}

/* Each is left with half, and no rule hears of the loss. */
RULE void split(fight *f, int32_t who, const hd_action *action) {
  int32_t piece = next_to_come(f, action), half = health_now(f, who) / 2;
  if (half < 1 || (piece != HD_NOBODY && !bring_in(f, who, piece))) return;
  if (piece == HD_NOBODY)
    emit(f, (hd_event){HD_SUMMONS, who, .number = 1, .needed = half, .action = action,
                       .name = &kind_of(f, who)->creature->name});
  else
    health_lose(f, piece, greater(0, health_now(f, piece) - half));
  health_lose(f, who, health_now(f, who) - half);
}

RULE void summon(fight *f, int32_t who, const hd_compiled_action *compiled) {
  const hd_action *action = compiled->action;
  int32_t count = compiled->how_many
                      ? ask_dice(f, (question){FOR_NUMBER_APPEARING, who}, compiled->how_many)
                      : 1;
  emit(f, (hd_event){HD_SUMMONS, who, .number = greater(count, 0), .action = action,
                     .name = &action->summons});
  for (int32_t next = 0;
       count > 0 && (next = next_to_come(f, action)) != HD_NOBODY && bring_in(f, who, next);
       count--)
    apply_effects(f, who, next, &action->attack, false);
}

#endif
