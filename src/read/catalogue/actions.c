/* A creature's actions in order of preference: the user's own, then its class's, with its spells
 * where the class puts them. Until the end each is a *group*: an action and those that serve it. */
#include "read/catalogue/parts.h"

#include "base/words.h"

const char *hd_name_in(const hd_node *item) {
  if (item->kind == HD_LIST && item->count) item = item->items[0];
  if (item->kind != HD_MAPPING) return item->text;
  return hd_data_at(item, hd_gives(item, "name") ? "name" : "spell")->text;
}

bool hd_goes_without(const hd_expansion *e, const char *name) {
  const hd_node *list = hd_data_at(e->user, "without");
  for (size_t i = 0; i < hd_list_count(list); i++)
    if (hd_is_key(hd_list_item(list, i)->text, name)) return true;
  return false;
}

bool hd_check_length(const hd_expansion *e, const hd_node *list) {
  return hd_list_count(list) <= HD_MOST_ACTIONS ||
         HD_FAIL_LIMIT(e->t.r->error, list->at, "too many actions or spells: the limit is %d",
                       HD_MOST_ACTIONS);
}

static bool names_a_spell(const hd_node *item) {
  return item->kind == HD_SCALAR || hd_gives(item, "spell");
}

static bool has_action(const hd_node_list *all, const char *name) {
  for (size_t i = 0; i < all->count; i++)
    if (hd_is_key(hd_name_in(all->items[i]), name)) return true;
  return false;
}

/* In a class's list, the word `spells` marks their place; otherwise they come last. A spell that is
 * named after that is always had, and so may be among them already. */
static bool add_ready_made(hd_expansion *e, hd_node_list *groups) {
  const hd_node *features = hd_data_at(e->ready, "actions");
  bool placed = false;
  for (size_t i = 0; i < features->count; i++) {
    const hd_node *item = features->items[i];
    bool mark = hd_is_key(item->text, "spells");
    if (mark && !placed && !hd_add_known_spells(e, groups)) return false;
    if (!mark && !(item->kind == HD_SCALAR && has_action(groups, item->text)))
      hd_node_list_add(groups, names_a_spell(item) ? hd_named_spell_actions(e, item) : item);
    if (groups->failed) return false;
    placed |= mark;
  }
  return placed || hd_add_known_spells(e, groups);
}

static bool offer_names(hd_guess *guess, const hd_node *const *items, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (hd_is_key(guess->typed, hd_name_in(items[i]))) return true;
    hd_guess_offer(guess, hd_name_in(items[i]), hd_name_in(items[i]));
  }
  return false;
}

bool hd_fail_without(hd_reader *r, const hd_node *item, const hd_guess *guess, const char *what,
                     const char *advice) {
  bool close = hd_guess_is_close(guess);
  return HD_FAIL(r->error, item->at, "this %s has no '%.*s' to go without; %s%s%s", what,
                 (int)hd_whole_characters(item->text, 60), item->text,
                 close ? "did you mean '" : advice, close ? guess->best : "", close ? "'?" : "");
}

static bool check_without(const hd_expansion *e, const hd_node_list *groups) {
  static const char *const lists[] = {"traits", "tags", "resist", "immune", "spells", "rules"};
  const hd_node *list = hd_data_at(e->user, "without");
  if (list->kind != HD_EMPTY && !e->is_character)
    return HD_FAIL(e->t.r->error, list->at,
                   "without takes things from a character or a monster; this is neither");
  if (!hd_check_length(e, list)) return false;
  for (size_t i = 0; i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i);
    hd_guess guess = {.typed = item->text};
    bool found = offer_names(&guess, groups->items, groups->count) ||
                 offer_names(&guess, e->features.items, e->features.count) ||
                 offer_names(&guess, e->unmodelled.items, e->unmodelled.count);
    for (size_t k = 0; k < sizeof lists / sizeof *lists; k++) {
      const hd_node *ready = hd_data_at(e->ready, lists[k]);
      found = found || offer_names(&guess, ready->items, ready->count);
    }
    if (!found)
      return hd_fail_without(e->t.r, item, &guess, "character",
                             HD_WORDING("hitdice show lists what it has",
                                        "name an attack, action or trait that it has"));
  }
  return true;
}

/* A spell that is cast out of turn, or within the routine, is another way to cast one it has. */
static bool is_another_casting(const hd_node *item) {
  const char *takes = hd_data_at(item, "takes")->text;
  return hd_gives(item, "spell") &&
         (hd_is_key(takes, "legendary") || hd_is_key(takes, "lair") || hd_is_key(takes, "attack"));
}

/* A name that it has already moves to the front, and a record of that name changes it in place. */
static bool add_own(hd_expansion *e, const hd_node *item, hd_node_list *own, hd_node_list *ready) {
  hd_reader *r = e->t.r;
  for (size_t i = 0; !is_another_casting(item) && i < ready->count; i++) {
    const hd_node **group = &ready->items[i];
    if (!*group || !hd_is_key(hd_name_in(item), hd_name_in(*group))) continue;
    if (item->kind != HD_MAPPING) {
      hd_node_list_add(own, *group);
      *group = NULL;
      return true;
    }
    item = hd_omitting(r, item, (const char *[]){"spell", NULL});
    *group = item ? hd_group_changed(r, *group, item) : NULL;
    return *group != NULL;
  }
  hd_node_list_add(own, names_a_spell(item) ? hd_named_spell_actions(e, item) : item);
  return !own->failed;
}

/* Two ways of casting one spell share its later actions. */
static void add_group(hd_node_list *all, const hd_node *group) {
  for (size_t i = 0; i < hd_list_count(group); i++)
    if (!i || !has_action(all, hd_name_in(group->items[i])))
      hd_node_list_add(all, hd_list_item(group, i));
}

const hd_node *hd_actions_gather(hd_expansion *e) {
  hd_node_list own = {e->t.r}, ready = {e->t.r}, all = {e->t.r};
  const hd_node *given = hd_data_at(e->user, "actions");
  if (!hd_check_length(e, given) || !add_ready_made(e, &ready) || !check_without(e, &ready))
    return NULL;
  for (size_t i = 0; i < ready.count; i++)
    if (hd_goes_without(e, hd_name_in(ready.items[i]))) ready.items[i] = NULL;
  for (size_t i = 0; i < hd_list_count(given); i++)
    if (!add_own(e, hd_list_item(given, i), &own, &ready)) return NULL;
  if (own.failed) return NULL;
  for (size_t i = 0; i < own.count; i++) add_group(&all, own.items[i]);
  for (size_t i = 0; i < ready.count; i++)
    if (ready.items[i]) add_group(&all, ready.items[i]);
  return hd_node_list_close(&all, HD_LIST, given->kind == HD_EMPTY ? e->user->at : given->at);
}
