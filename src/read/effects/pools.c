/* Spell slots and other pools, and what is spent already. */
#include "read/effects/abilities.h"

#include "document/numbers.h"
#include "read/effects/vocabulary.h"

/* 3 for "3", "3rd", "slot 3" or "level 3"; 0 for what is no level of slot. */
static int32_t slot_level(const char *text) {
  int64_t level = 0;
  if (!hd_take_word(&text, "slots") && !hd_take_word(&text, "slot")) hd_take_word(&text, "level");
  text += *text == '_';
  if (!hd_take_whole(&text, &level) || level < 1 || level > HD_HIGHEST_SLOT) return 0;
  const char *ending = level == 1 ? "st" : level == 2 ? "nd" : level == 3 ? "rd" : "th";
  return !*text || hd_is_key(text, ending) ? (int32_t)level : 0;
}

int32_t hd_pool_find(hd_reader *r, const hd_abilities *abilities, const char *name) {
  int32_t level = slot_level(name);
  for (int32_t i = 0; i < abilities->pool_count; i++)
    if (level ? abilities->pools[i].slot_level == level
              : hd_same_name(r, name, abilities->pools[i].name.text))
      return i;
  return HD_NO_POOL;
}

static bool add_slots(hd_reader *r, const hd_value *slots, hd_resource_pool *pools,
                      int32_t *count) {
  const hd_value *by_level[HD_HIGHEST_SLOT + 1] = {0};
  for (size_t i = 0; slots && i < slots->item_count; i++) {
    const hd_value *item = &slots->items[i];
    int32_t level = slot_level(item->key);
    if (!level || by_level[level])
      return HD_FAIL(r->error, item->at,
                     "slots go by level, once each from 1 to %d, as in [4, 3, 2] or {3: 2}",
                     HD_HIGHEST_SLOT);
    by_level[level] = item;
  }
  for (int32_t level = 1; level <= HD_HIGHEST_SLOT; level++) {
    if (!by_level[level]) continue;
    const char *name = hd_arena_printf(r->arena, r->error, "slot %d", level);
    if (!name) return false;
    pools[(*count)++] =
        (hd_resource_pool){{name, name}, (int32_t)by_level[level]->number, 0, level};
  }
  return true;
}

static bool spend(hd_reader *r, const hd_value *item, int32_t size, int32_t *spent) {
  *spent = (int32_t)item->number;
  return *spent <= size ||
         HD_FAIL(r->error, item->at, "%d of %.60s cannot be spent, since it has only %d", *spent,
                 item->key, size);
}

bool hd_resolve_pools(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *slots = hd_record_get(own, HD_CREATURE_SLOTS),
                 *others = hd_record_get(own, HD_CREATURE_POOLS);
  const hd_value *spent = hd_record_get(own, HD_CREATURE_SPENT);
  if (!slots && !others) return true;
  size_t count = (slots ? slots->item_count : 0) + (others ? others->item_count : 0);
  if (count > HD_MOST_POOLS)
    return HD_FAIL_LIMIT(r->error, (others ? others : slots)->at, "too many pools: the limit is %d",
                         HD_MOST_POOLS);
  hd_abilities *abilities = &creature->abilities;
  hd_resource_pool *pools = HD_NEW(r->arena, hd_resource_pool, count, r->error);
  abilities->pools = pools;
  if (!pools || !add_slots(r, slots, pools, &abilities->pool_count)) return false;
  for (size_t i = 0; others && i < others->item_count; i++) {
    const hd_value *item = &others->items[i];
    if (slot_level(item->key))
      return HD_FAIL(r->error, item->at, "spell slots go under slots, as in slots: [4, 3, 2]");
    pools[abilities->pool_count].size = (int32_t)item->number;
    if (!hd_name_make(r, item->key, &pools[abilities->pool_count++].name)) return false;
  }
  for (size_t i = 0; spent && i < spent->item_count; i++) {
    int32_t pool = hd_pool_find(r, abilities, spent->items[i].key);
    if (pool != HD_NO_POOL && !spend(r, &spent->items[i], pools[pool].size, &pools[pool].spent))
      return false;
  }
  return true;
}

static bool spend_uses(hd_reader *r, const hd_value *item, const hd_creature *creature,
                       hd_action *actions) {
  const hd_abilities *abilities = &creature->abilities;
  hd_guess guess = {.typed = item->key};
  bool named = false, counted = false;
  for (hd_action *action = actions; action < actions + abilities->action_count; action++) {
    const char *name = action->attack.name.text;
    if (action->uses != HD_AT_WILL) hd_guess_offer(&guess, name, name);
    if (!hd_same_name(r, item->key, name)) continue;
    named = true;
    counted |= action->uses != HD_AT_WILL;
    if (action->uses != HD_AT_WILL && !spend(r, item, action->uses, &action->spent)) return false;
  }
  if (named)
    return counted ||
           HD_FAIL(
               r->error, item->at,
               "%.60s has no uses of its own to spend; name its pool or slot, as in {slot 1: 2}",
               item->key);
  for (int32_t i = 0; i < abilities->pool_count; i++)
    hd_guess_offer(&guess, abilities->pools[i].name.text, abilities->pools[i].name.text);
  return HD_FAIL(r->error, item->at, "%.60s has no pool or action called '%.60s'%s%.60s",
                 creature->name.text, item->key, guess.best ? "; the nearest is " : "",
                 guess.best ? guess.best : "");
}

bool hd_resolve_spent(hd_reader *r, const hd_record *own, const hd_creature *creature,
                      hd_action *actions) {
  const hd_value *spent = hd_record_get(own, HD_CREATURE_SPENT);
  for (size_t i = 0; spent && i < spent->item_count; i++)
    if (hd_pool_find(r, &creature->abilities, spent->items[i].key) == HD_NO_POOL &&
        !spend_uses(r, &spent->items[i], creature, actions))
      return false;
  return true;
}
