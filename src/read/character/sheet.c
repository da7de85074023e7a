/* The features that a character's `features` names: which it chooses, and which are played. */
#include "read/character/steps.h"

#include <string.h>

enum { MOST_NAMES = 500, LONGEST_NAME = 128 };

/* Sheets write "Channel Divinity: Turn Undead" and "Extra Attack (2)". */
typedef struct {
  const char *whole;
  char plain[LONGEST_NAME]; /* with no bracket */
  const char *last;         /* and after any colon */
} readings;

static void read_name(const char *name, readings *ways) {
  size_t length = strcspn(name, "(");
  if (length >= LONGEST_NAME) length = LONGEST_NAME - 1;
  memcpy(ways->plain, name, length);
  ways->plain[length] = '\0';
  const char *colon = strchr(ways->plain, ':');
  ways->whole = name;
  ways->last = colon ? colon + 1 : "";
}

static bool is_named(const readings *ways, const hd_node *names) {
  return hd_is_listed(names, ways->whole) || hd_is_listed(names, ways->plain) ||
         hd_is_listed(names, ways->last);
}

bool hd_sheet_chooses(const hd_character *c, const hd_node *part) {
  const hd_node *option = hd_data_at(part, "option"), *names = hd_data_at(c->user, "features");
  if (option->kind == HD_EMPTY || (hd_is_key(option->text, "usual") && !c->from_a_sheet))
    return true;
  for (size_t i = 0; i < hd_list_count(names) && i < MOST_NAMES; i++) {
    readings ways;
    read_name(hd_list_item(names, i)->text, &ways);
    if (is_named(&ways, part) || is_named(&ways, hd_data_at(part, "also")) ||
        is_named(&ways, hd_data_at(part, "covers")))
      return true;
  }
  return false;
}

/* All the names that stand for something that it has. */
static const hd_node *played_names(hd_character *c, const hd_node *fields) {
  static const char *const lists[] = {"actions", "traits", "rules"};
  const hd_node *pools = hd_data_at(fields, "pools");
  for (size_t k = 0; k < sizeof lists / sizeof *lists; k++) {
    const hd_node *list = hd_data_at(fields, lists[k]);
    for (size_t i = 0; i < list->count; i++) hd_node_list_add(&c->played, list->items[i]);
  }
  for (size_t at = 0; at < pools->count; at += 2) hd_node_list_add(&c->played, pools->items[at]);
  for (size_t i = 0; i < c->e->features.count; i++)
    hd_node_list_add(&c->played, c->e->features.items[i]);
  return hd_node_list_close(&c->played, HD_LIST, fields->at);
}

static bool fail_unknown(const hd_character *c, const hd_node *played, const hd_node *name) {
  hd_guess guess = {.typed = name->text};
  for (size_t i = 0; i < played->count; i++)
    hd_guess_offer(&guess, hd_name_in(played->items[i]), hd_name_in(played->items[i]));
  bool close = hd_guess_is_close(&guess);
  return HD_FAIL(c->r->error, name->at,
                 "'%.60s' is not a feature that this character can choose at its level; %s%.60s%s",
                 name->text, close ? "did you mean '" : "to go on, list it under unmodelled",
                 close ? guess.best : "", close ? "'?" : "");
}

bool hd_sheet_check(hd_character *c, const hd_node *fields) {
  const hd_node *names = hd_data_at(c->user, "features");
  if (names->kind == HD_EMPTY) return true;
  if (hd_list_count(names) > MOST_NAMES)
    return HD_FAIL_LIMIT(c->r->error, names->at, "too many features: the limit is %d", MOST_NAMES);
  const hd_node *played = played_names(c, fields);
  for (size_t i = 0; played && i < hd_list_count(names); i++) {
    const hd_node *name = hd_list_item(names, i);
    readings ways;
    read_name(name->text, &ways);
    if (name->count)
      return HD_FAIL(c->r->error, name->at,
                     "expected the name of a feature; one with a colon in it needs quotes");
    if (!*name->text || is_named(&ways, played)) continue;
    if (!c->from_a_sheet) return fail_unknown(c, played, name);
    if (!hd_character_lacks(c, name->text, name->at)) return false;
  }
  return played != NULL;
}
