/* Reads a trait's text into parts, by the clauses of data/import/traits.txt. A sentence counts only
 * if all of it is understood, so that no condition is silently lost. */
#include "import/fifth/traits/trait.h"

#include "base/words.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLAUSES = 40 };

const char *hd_trait_spelling(hd_import *import, const char *text) {
  static const char *const spellings[][2] = {ROWS_TRAIT_SPELLINGS};
  const size_t count = HD_COUNT_OF(spellings);
  hd_text out = {0};
  for (const char *at = hd_normalised(import, text, false); *at;) {
    const char *end = at, *word = NULL;
    for (size_t i = 0; !word && i < count; i++) {
      end = at;
      if (*at == *spellings[i][0] && hd_take_word(&end, spellings[i][0]) && !hd_is_letter(*end))
        word = spellings[i][1];
    }
    if (hd_is_digit(*at) && at[1] == '\'') {
      hd_text_printf(&out, "%c feet", *at);
      end = at + 2;
    } else if (word) {
      hd_text_add(&out, word);
    } else {
      for (end = at + 1; hd_is_letter(*at) && hd_is_letter(*end);) end++;
      hd_text_add_bytes(&out, at, (size_t)(end - at));
    }
    at = end;
  }
  return hd_keep_text(import, &out);
}

json_t *hd_trait_by_name(hd_import *import, const char *name, const char *text) {
  enum { LONGEST = 170 };
  static const struct {
    const char *name, *gist, *provisos, *key;
  } common[] = {ROWS_TRAITS_BY_NAME};
  if (strstr(text, ". ") || strlen(text) > LONGEST || hd_find(text, WORDS_TRAIT_PROVISOS))
    return NULL;
  for (size_t i = 0; i < HD_COUNT_OF(common); i++)
    if (!strcmp(name, common[i].name) &&
        (!*text || (hd_find(text, common[i].gist) && !hd_find(text, common[i].provisos)))) {
      json_t *parts = json_pack("{s:{s:s}}", "note", common[i].key, name);
      import->failed |= !parts;
      return parts;
    }
  return NULL;
}

static json_t *value_of(hd_import *import, const char *form, const hd_match *match) {
  if (!strcmp(form, "{number}")) return json_integer(match->numbers[0]);
  if (!strcmp(form, "{second number}")) return json_integer(match->numbers[1]);
  if (!strcmp(form, "yes")) return json_true();
  if (hd_is_digit(*form) && !form[1]) return json_integer(*form - '0');
  hd_text text = {0};
  while (*form)
    if (hd_take_word(&form, "{roll}"))
      hd_text_add(&text, hd_matched_amount(import, match));
    else if (hd_take_word(&form, "{word}"))
      hd_text_add(&text, hd_matched_word(match).text);
    else if (hd_take_word(&form, "{number}"))
      hd_text_printf(&text, "%d", match->numbers[0]);
    else
      hd_text_add_bytes(&text, form++, 1);
  json_t *value = json_string(hd_text_string(&text));
  import->failed |= text.failed;
  hd_text_free(&text);
  return value;
}

static bool apply(hd_import *import, json_t *parts, const char *setting, const hd_match *c) {
  const char *name = hd_take_item(import, &setting, "."),
             *sign = setting + strcspn(setting, "=>+&?");
  const char *key = hd_take_item(import, &setting, "=>+&?");
  json_t *part = json_object_get(parts, name), *old = json_object_get(part, key);
  if (*sign == '?' && *setting) return old && !strcmp(json_string_value(old), setting);
  if (*sign == '?' || (*sign == '&' && !old)) return old != NULL;
  if (!part) hd_set(import, parts, name, json_object());
  part = json_object_get(parts, name);
  json_t *value = value_of(import, setting, c);
  if (*sign == '+') {
    hd_append(import, part, key, value);
  } else if (*sign == '&' && value) {
    hd_set(import, part, key,
           json_sprintf("%s%s", json_string_value(old), json_string_value(value)));
    json_decref(value);
  } else {
    bool agrees = !old || *sign == '>' || json_equal(old, value);
    hd_set(import, part, key, value);
    return agrees;
  }
  return true;
}

/* Conditions come first among the settings, so a clause that fails one has changed nothing. */
static bool read_clause(hd_import *import, json_t *parts, const char **text) {
  static const struct { const char *pattern, *settings; } clauses[] = {ROWS_TRAIT_CLAUSES};
  static const uint32_t first[] = {FIRST_LETTERS_TRAIT_CLAUSES};
  for (size_t i = 0; i < HD_COUNT_OF(clauses); i++) {
    hd_match c;
    if (!(first[i] & hd_letter_bit(**text)) || !hd_starts(*text, clauses[i].pattern, &c) ||
        hd_is_letter(*c.end))
      continue;
    const char *rest = clauses[i].settings, *setting = "";
    bool ok = true;
    while (ok && rest && *rest && !import->failed)
      ok = apply(import, parts, setting = hd_take_item(import, &rest, ";"), &c);
    if (!ok && strchr(setting, '?')) continue;
    *text = c.end;
    return ok;
  }
  return false;
}

json_t *hd_trait_read(hd_import *import, json_t *parts, const char **text) {
  json_t *sure = json_object();
  const char *at = *text;
  hd_match joint;
  for (int count = 0; *at && count < MOST_CLAUSES && read_clause(import, parts, &at); count++) {
    bool ends = !*at || *at == '.';
    hd_starts(at, "[.|,][ ][and |or ]", &joint);
    at = joint.end;
    if (!ends) continue;
    json_decref(sure);
    sure = json_deep_copy(parts);
    *text = at;
  }
  json_decref(parts);
  import->failed |= !sure;
  return sure;
}
