/* The counters that rules declare. Those of one name are one, whichever rule speaks of them. */
#include "read/rules/rules.h"

#include "base/limits.h"
#include "read/effects/vocabulary.h"
#include "read/rules/formula.h"

#include <string.h>

static bool declare(hd_reader *r, hd_counter fresh, hd_place at, int32_t *number) {
  if (!r->counters) r->counters = HD_NEW(r->arena, hd_counter, HD_MOST_COUNTERS, r->error);
  fresh.key = r->counters && fresh.key ? hd_folded(r->arena, fresh.key, r->error) : NULL;
  if (!fresh.key) return false;
  for (*number = 0; *number < r->counter_count; ++*number) {
    hd_counter *known = &r->counters[*number];
    if (strcmp(known->key, fresh.key) != 0) continue;
    if (known->period != fresh.period || (!fresh.of_uses && known->most != fresh.most))
      return HD_FAIL(r->error, at,
                     "another rule counts '%.60s' too, with another %s; make them the same, or "
                     "rename one",
                     fresh.name.text, known->period == fresh.period ? "highest value" : "per");
    if (fresh.most > known->most) known->most = fresh.most;
    return true;
  }
  if (r->counter_count == HD_MOST_COUNTERS)
    return HD_FAIL_LIMIT(r->error, at, "too many counters and rules with uses: the limit is %d",
                         HD_MOST_COUNTERS);
  r->counters[r->counter_count++] = fresh;
  return true;
}

static bool check_bounds_are_given(hd_reader *r, const hd_node *node) {
  const hd_node *name = node->kind == HD_MAPPING ? NULL : node->count ? node->items[0] : node;
  for (size_t at = 0; !name && at < node->count; at += 2)
    if (node->items[at + 1]->kind == HD_EMPTY) name = node->items[at];
  return !name || HD_FAIL(r->error, name->at,
                          "a counter needs its highest value, as in counters: {%.60s: 3}",
                          *name->text ? name->text : "fury");
}

static bool check_name(hd_reader *r, const hd_value *item) {
  if (hd_is_a_figure(item->key))
    return HD_FAIL(r->error, item->at, "%s means something else in a formula; rename this counter",
                   item->key);
  bool is_dice = (*item->key | 0x20) == 'd' && hd_is_digit(item->key[1]);
  return (!is_dice && !hd_is_digit(*item->key) && !strpbrk(item->key, "+*/()[]<>=,;")) ||
         HD_FAIL(r->error, item->at, "the name of a counter is made of words, as in rage points");
}

static bool declare_named(hd_reader *r, const hd_node *node, hd_effect *effect, hd_period period) {
  static const hd_field bounds = {"a counter's highest value", HD_WHOLES, 1, HD_MAX_POINTS};
  hd_value list;
  if (!check_bounds_are_given(r, node) || !hd_value_read(r, &bounds, node, &list)) return false;
  for (const hd_value *item = list.items; item < list.items + list.item_count; item++) {
    hd_counter counter = {.most = (int32_t)item->number, .period = period, .key = item->key};
    if (effect && !effect->is_a_trait && hd_is_key(item->key, "tally"))
      effect->most_tally = counter.most;
    else if (!check_name(r, item) || !hd_name_make(r, item->key, &counter.name) ||
             !declare(r, counter, item->at, &(int32_t){0}))
      return false;
  }
  return true;
}

bool hd_resolve_counters(hd_reader *r, const hd_record *own, hd_effect *effect, const char *key,
                         hd_house_rule *rule) {
  const hd_value *per = hd_record_get(own, HD_HOUSE_PER),
                 *named = hd_record_get(own, HD_HOUSE_COUNTERS);
  hd_period period = per ? (hd_period)per->number : HD_PER_FIGHT;
  if (named && !declare_named(r, named->nested, effect, period)) return false;
  if (!rule->uses) return true;
  key = hd_arena_printf(&r->scratch, r->error, "%s (uses per %s)", key,
                        hd_house_rule_fields.fields[HD_HOUSE_PER].choices[period]);
  return declare(r, (hd_counter){rule->name, rule->uses, period, true, key}, own->at,
                 &rule->counter);
}
