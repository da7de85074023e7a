/* Reads a trait's text into parts, by the clauses of data/import/traits.txt. A sentence counts only
 * if all of it is understood, so that no condition is silently lost. */
#include "import/fifth/traits/trait.h"

#include "base/words.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLAUSES = 60 };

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
      json_t *parts = json_pack("[{s:{s:s}}]", "note", common[i].key, name);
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
    else if (hd_take_word(&form, "{second number}"))
      hd_text_printf(&text, "%d", match->numbers[1]);
    else if (hd_take_word(&form, "{number}"))
      hd_text_printf(&text, "%d", match->numbers[0]);
    else
      hd_text_add_bytes(&text, form++, 1);
  json_t *value = json_string(hd_text_string(&text));
  import->failed |= text.failed;
  hd_text_free(&text);
  return value;
}

typedef struct {
  hd_import *import;
  json_t *powers; /* the last is being read */
  bool at_a_sentence;
} reading;

static json_t *current(const reading *r) {
  return json_array_get(r->powers, json_array_size(r->powers) - 1);
}

static void start_a_power(reading *r) {
  json_t *kept = json_object_get(current(r), "kept");
  if (current(r) && json_object_size(current(r)) == (kept != NULL)) return;
  r->import->failed |= json_array_append_new(r->powers, kept ? json_pack("{s:O}", "kept", kept)
                                                             : json_object()) != 0;
}

static bool has_rule_words(hd_import *import, const char *start, const char *end) {
  return hd_find(hd_sprintf(import, "%.*s", (int)(end - start), start), WORDS_RULE_WORDS);
}

static bool holds(const reading *r, const char *test, const hd_match *c) {
  if (!strcmp(test, "plain?")) return !has_rule_words(r->import, c->start, c->end);
  const json_t *part = json_object_get(current(r), hd_take_item(r->import, &test, "."));
  const json_t *value = json_object_get(part, hd_take_item(r->import, &test, "?"));
  return *test ? json_is_string(value) && !strcmp(json_string_value(value), test) : value != NULL;
}

static bool apply(const reading *r, const char *setting, const hd_match *c) {
  hd_import *import = r->import;
  json_t *parts = current(r);
  const char *name = hd_take_item(import, &setting, "."),
             *sign = setting + strcspn(setting, "=>+&");
  const char *key = hd_take_item(import, &setting, "=>+&");
  if (!strcmp(name, "effect") && json_object_get(parts, "worse")) name = "worse";
  if (!strcmp(name, "usual")) name = "effect";
  json_t *part = json_object_get(parts, name), *old = json_object_get(part, key);
  if (*sign == '&' && !old) return false;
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

/* Moves past the conditions, which come first among the settings. */
static bool meets_conditions(const reading *r, const char **settings, const hd_match *c) {
  while (strchr(*settings, '?') && !r->import->failed)
    if (!holds(r, hd_take_item(r->import, settings, ";"), c)) return false;
  return true;
}

/* Unless the match ended at punctuation. */
static void give_back_a_word(hd_match *c) {
  if (*c->end != ' ' || c->end[-1] == ',') return;
  do c->end--;
  while (c->end > c->start && *c->end != ' ');
}

static bool apply_all(reading *r, const char *settings, hd_match *c) {
  while (*settings && !r->import->failed) {
    const char *setting = hd_take_item(r->import, &settings, ";");
    if (!strcmp(setting, "apart"))
      start_a_power(r);
    else if (!strcmp(setting, "peek"))
      give_back_a_word(c);
    else if (strcmp(setting, "same") != 0 && !apply(r, setting, c))
      return false;
  }
  return true;
}

static bool read_clause(reading *r, const char **text) {
  static const struct { const char *pattern, *settings; } clauses[] = {ROWS_TRAIT_CLAUSES};
  static const uint32_t first[] = {FIRST_LETTERS_TRAIT_CLAUSES};
  bool of_another = hd_starts(*text, WORDS_SOMEONE_ELSE, NULL);
  for (size_t i = 0; i < HD_COUNT_OF(clauses); i++) {
    if (of_another && !strncmp(clauses[i].pattern, "{subject}", strlen("{subject}"))) continue;
    hd_match c;
    const char *all = clauses[i].settings ? clauses[i].settings : "", *settings = all;
    if (!(first[i] & hd_letter_bit(**text)) || !hd_starts(*text, clauses[i].pattern, &c) ||
        hd_is_letter(*c.end) || c.end == *text || !meets_conditions(r, &settings, &c))
      continue;
    if (r->at_a_sentence && *all && settings == all && !hd_starts(all, "same", NULL))
      start_a_power(r);
    r->at_a_sentence &= !*all;
    bool ok = apply_all(r, settings, &c);
    *text = c.end;
    return ok;
  }
  return false;
}

static bool read_sentence(reading *r, const char **text, int *room) {
  r->at_a_sentence = true;
  while ((*room)-- > 0 && read_clause(r, text)) {
    hd_match joint;
    bool ends = !**text || **text == '.';
    hd_starts(*text, "[.|,|;][ ][and |or |- ]", &joint);
    *text = joint.end;
    if (ends) return true;
  }
  return false;
}

/* A sentence that only describes, with no figure, term of the rules or proviso. */
static bool skip_description(hd_import *import, const char **text) {
  const char *end = strstr(*text, ". ");
  if (!end || has_rule_words(import, *text, end) ||
      hd_find(hd_sprintf(import, "%.*s", (int)(end - *text), *text), WORDS_WORDS_OF_CIRCUMSTANCE))
    return false;
  *text = end + 2;
  return true;
}

json_t *hd_trait_read(hd_import *import, json_t *parts, const char **text) {
  reading r = {import, json_pack("[o]", parts)};
  json_t *sure = json_array();
  const char *at = *text, *start = at;
  for (int room = MOST_CLAUSES; *at && room > 0 && r.powers;) {
    const char *sentence = at;
    if (read_sentence(&r, &at, &room)) {
      /* A description counts only as the way into a power. */
      if (*text == start && sentence != start && !json_object_size(current(&r))) continue;
      json_decref(sure);
      sure = json_deep_copy(r.powers);
      *text = at;
      continue;
    }
    at = sentence;
    if (json_object_size(json_array_get(sure, 0)) || !skip_description(import, &at)) break;
    json_array_clear(r.powers);
    start_a_power(&r);
  }
  import->failed |= !sure || !r.powers;
  json_decref(r.powers);
  return sure;
}
