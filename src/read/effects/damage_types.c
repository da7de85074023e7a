/* Types of damage by name, the user's own among them, and lists of them in defences. */
#include "read/effects/damage.h"

#include "read/effects/vocabulary.h"

#include <string.h>
#include <strings.h>

int32_t hd_type_find(hd_reader *r, const char *text) {
  for (int32_t type = 1; type < HD_FIRST_OWN_TYPE; type++) {
    const char *rest = text;
    if (hd_take_word(&rest, hd_type_names[type]) && (!*rest || hd_is_key(rest, " damage")))
      return type;
  }
  const hd_name *const *names = r->encounter->types;
  for (int32_t type = HD_FIRST_OWN_TYPE; type < HD_MOST_TYPES && names[type]; type++)
    if (hd_same_name(r, text, names[type]->text)) return type;
  return 0;
}

static bool fail_sentence(hd_reader *r, const char *text, hd_place at) {
  return HD_FAIL(r->error, at,
                 "a type of damage is one word, such as fire, not '%.60s'; against all but magical "
                 "weapons write nonmagical, and on such a weapon magical: yes",
                 text);
}

static bool check_own_type(hd_reader *r, const char *text, hd_place at) {
  hd_guess guess = {.typed = text};
  for (int i = 1; i < HD_FIRST_OWN_TYPE; i++)
    hd_guess_offer(&guess, strncasecmp(text, hd_type_names[i], 5) ? hd_type_names[i] : text,
                   hd_type_names[i]);
  if (!*text || strpbrk(text, " ,;[]") || hd_is_key(text, "magical") ||
      hd_is_key(text, "nonmagical") || hd_is_key(text, "all"))
    return fail_sentence(r, text, at);
  if (hd_is_usual_tag(text))
    return HD_FAIL(r->error, at,
                   "%s is no type of damage; for what a creature is, write tags: [%s]", text, text);
  if (hd_is_typo(&guess))
    return HD_FAIL(r->error, at, "'%.60s' is no type of damage; did you mean '%s'?", text,
                   guess.best);
  return hd_note_add(r, HD_ASSUMPTION, at,
                     "Taken as types of damage of your own, which only defences of that name meet",
                     "%s", text);
}

bool hd_type_read(hd_reader *r, const char *text, hd_place at, int32_t *type) {
  const hd_name **names = r->encounter->types;
  *type = hd_type_find(r, text);
  if (!*type) {
    if (hd_is_user_written(r, at) && !check_own_type(r, text, at)) return false;
    for (*type = HD_FIRST_OWN_TYPE; *type < HD_MOST_TYPES && names[*type];) ++*type;
    if (*type == HD_MOST_TYPES)
      return HD_FAIL_LIMIT(r->error, at, "too many types of damage of your own: the limit is %d",
                           HD_MOST_TYPES - HD_FIRST_OWN_TYPE);
  }
  if (names[*type]) return true;
  hd_name *name = HD_NEW(r->arena, hd_name, 1, r->error);
  names[*type] = name;
  return name && hd_name_make(r, *type < HD_FIRST_OWN_TYPE ? hd_type_names[*type] : text, name);
}

static bool speaks_of_magic(const char *text) {
  for (; *text; text++)
    if (!strncasecmp(text, "nonmagic", 8) || !strncasecmp(text, "non-magic", 9)) return true;
  return false;
}

static bool read_defence(hd_reader *r, const hd_value *item, hd_types *types,
                         hd_word_list *immune_to) {
  const char *text = item->text;
  bool mundane = hd_take_word(&text, "nonmagical") || hd_take_word(&text, "non-magical");
  text = hd_skip_space(text);
  hd_types which = 0;
  int32_t type = hd_type_find(r, text);
  if (mundane && (!*text || hd_is_key(text, "weapons") || hd_is_key(text, "attacks"))) {
    which = 1 | HD_WEAPON_TYPES;
  } else if (hd_is_key(text, "all")) {
    which = UINT32_MAX;
  } else if (speaks_of_magic(text)) {
    return fail_sentence(r, item->text, item->at);
  } else if (immune_to && !mundane && (!type || type >= HD_FIRST_OWN_TYPE)) {
    /* If it proves to be a type of the user's own, that is handled once all are known. */
    return hd_word_mention(r, item, false, immune_to);
  } else {
    if (!hd_type_read(r, text, item->at, &type)) return false;
    which = hd_type_bit(type, false);
  }
  *types |= mundane ? which : which | which << HD_MOST_TYPES;
  return true;
}

bool hd_types_read(hd_reader *r, const hd_value *list, hd_types *types, hd_word_list *immune_to) {
  for (size_t i = 0; list && i < list->item_count; i++)
    if (!read_defence(r, &list->items[i], types, immune_to)) return false;
  return true;
}
