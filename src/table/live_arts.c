/* Actions at the table, and damage of a type. */
#include "table/live.h"

#define REFUSE(f, ...)                                                                             \
  ((f)->driver->refused =                                                                          \
       !HD_FAIL((f)->driver->move->error, (f)->driver->move->sentence.words[2]->at, __VA_ARGS__))

static bool is_refused(fight *f, int32_t who, const hd_art *art, int32_t slot) {
  const hd_action *action = art->action;
  const char *name = kind_of(f, who)->creature->name.text, *what = action->attack.name.text;
  if (!can_act(f, who)) return REFUSE(f, "%.60s cannot act; cure ends what holds it", name);
  if (!is_ready(f, who, art))
    return REFUSE(f, "%.60s has nothing left to spend on %.60s", name, what);
  if (slot && !action->slot) return REFUSE(f, "%.60s spends no slot", what);
  if (slot && slot < action->slot)
    return REFUSE(f, "%.60s needs a slot of level %d or more", what, action->slot);
  if (slot && slot_for(f, who, slot) == HD_NO_POOL)
    return REFUSE(f, "%.60s has no slot of level %d left", name, slot);
  int32_t level =
      action->slot ? arts_of(f, who)->pools[slot_for(f, who, slot ? slot : action->slot)].slot_level
                   : 0;
  int64_t most = action->targets + (int64_t)levels_over(action, level) * action->upcast_targets;
  if (f->orders->target_count > most)
    return REFUSE(f, "%.60s takes at most %d target%s", what, (int)most, hd_plural((double)most));
  bool finds =
      action->aim == HD_AT_FOES ? some_foe_suits(f, who, art) : some_ally_needs(f, who, action);
  return !finds && !f->orders->target_count && action->aim != HD_AT_SELF &&
         REFUSE(f, "its tactics find no target for %.60s; name one", what);
}

void hd_live_use(fight *f, int32_t who, hd_deed deed) {
  driver *d = f->driver;
  const hd_kind *kind = kind_of(f, who);
  const hd_art *art = &kind->arts[deed.action - kind->creature->arts.actions];
  bool in_turn = deed.action->takes <= HD_AS_FREE,
       goes_on = means_of(f, who)->casting == art->index + 1;
  if ((!goes_on && is_refused(f, who, art, deed.amount)) ||
      (in_turn && !hd_live_take_the_turn(f, who)))
    return;
  int32_t used = f->at.used;
  bool own_turn = in_turn && who == d->current;
  if (own_turn && !has_time_for(f, art))
    HD_SAY(d->move, "By the rules %s has no time for this in this turn",
           kind->creature->name.label);
  if (goes_on) {
    go_on_casting(f, who);
  } else {
    spoil_spell(f, who);
    take_action(f, who, art, deed.amount);
  }
  if (deed.action->routine) json_object_del(record_of(f, who), "attacks_made");
  if (!own_turn) f->at.used = used;
}

void hd_live_damage(fight *f, int32_t who, hd_deed deed) {
  pile p = {1, {deed.type}, {deed.amount}};
  hd_bearing own;
  find_bearing(f, who, HD_NOBODY, &own);
  inflict(f, HD_NOBODY, who, &p, deed.halved, deed.magical, &own.stance,
          deed.critical ? BY_A_CRITICAL : BY_A_BLOW);
}
