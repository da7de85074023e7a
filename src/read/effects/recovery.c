/* What matters of a creature's actions only between fights. */
#include "read/effects/abilities.h"

#include "read/effects/vocabulary.h"

#include <string.h>

enum { LEVEL_OF_A_SERIOUS_CURE = 4 };

static bool set_recovery(hd_reader *r, const hd_value *item, const hd_creature *creature,
                         hd_action *actions, hd_recovery returns) {
  const hd_abilities *abilities = &creature->abilities;
  hd_resource_pool *pools = (hd_resource_pool *)abilities->pools;
  hd_guess guess = {.typed = item->text};
  bool found = false;
  for (int32_t i = 0, named = hd_pool_find(r, abilities, item->text); i < abilities->pool_count;
       i++) {
    hd_guess_offer(&guess, pools[i].name.text, pools[i].name.text);
    if (i != named && !(pools[i].slot_level && hd_is_key(item->text, "slots"))) continue;
    pools[i].returns = returns;
    found = true;
  }
  for (hd_action *action = actions; action < actions + abilities->action_count; action++) {
    if (action->uses == HD_AT_WILL) continue;
    hd_guess_offer(&guess, action->attack.name.text, action->attack.name.text);
    if (!hd_same_name(r, item->text, action->attack.name.text)) continue;
    action->returns = returns;
    found = true;
  }
  return found || !hd_is_user_written(r, item->at) ||
         HD_FAIL(r->error, item->at,
                 "%.60s has no pool, or action with uses, called '%.60s'%s%.60s",
                 creature->name.text, item->text, guess.best ? "; the nearest is " : "",
                 guess.best ? guess.best : "");
}

static bool set_recoveries(hd_reader *r, const hd_value *list, const hd_creature *creature,
                           hd_action *actions, hd_recovery returns) {
  for (size_t i = 0; list && i < list->item_count; i++)
    if (!set_recovery(r, &list->items[i], creature, actions, returns)) return false;
  return true;
}

static bool find_mending(hd_reader *r, hd_action *action) {
  const char *name = hd_folded(&r->scratch, action->attack.name.text, r->error);
  if (!name) return false;
  if (action->spell_level >= LEVEL_OF_A_SERIOUS_CURE || strstr(name, "serious") ||
      strstr(name, "critical"))
    action->mends = HD_MENDS_ALL;
  else if (action->spell_level > 0 || strstr(name, "light"))
    action->mends = HD_MENDS_LIGHT_COLD;
  return true;
}

bool hd_resolve_recovery(hd_reader *r, const hd_record *own, const hd_creature *creature,
                         hd_action *actions) {
  if (!set_recoveries(r, hd_record_get(own, HD_CREATURE_SHORT_REST), creature, actions,
                      HD_AFTER_A_SHORT_REST) ||
      !set_recoveries(r, hd_record_get(own, HD_CREATURE_SHORT_REST_ONE), creature, actions,
                      HD_ONE_AFTER_A_SHORT_REST) ||
      !set_recoveries(r, hd_record_get(own, HD_CREATURE_USED_UP), creature, actions,
                      HD_NEVER_AGAIN))
    return false;
  for (int32_t i = 0; i < creature->abilities.action_count; i++)
    if (actions[i].heal && !find_mending(r, &actions[i])) return false;
  return true;
}
