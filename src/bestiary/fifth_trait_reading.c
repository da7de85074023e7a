/* A trait's text into parts, clause by clause. A sentence counts only if all of it is understood,
 * so that no proviso is lost in silence. */
#include "bestiary/fifth_trait.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CLAUSES = 40 };

static json_t *value_of(hd_harvest *h, const char *form, const hd_caught *c) {
  if (*form == '#' && !form[2]) return json_integer(c->numbers[form[1] - '0']);
  if (!strcmp(form, "yes")) return json_true();
  if (hd_is_digit(*form) && !form[1]) return json_integer(*form - '0');
  hd_text text = {0};
  for (; *form; form++) {
    if (!strchr("#@%", *form) || !hd_is_digit(form[1])) {
      hd_text_add_bytes(&text, form, 1);
      continue;
    }
    int place = form[1] - '0';
    if (*form == '#')
      hd_text_printf(&text, "%d", c->numbers[place]);
    else
      hd_text_add(&text, (*form == '@' ? c->amounts : c->words)[place].text);
    form++;
  }
  json_t *value = json_string(hd_text_string(&text));
  h->failed |= text.failed;
  hd_text_free(&text);
  return value;
}

static bool apply(hd_harvest *h, json_t *parts, const char *setting, const hd_caught *c) {
  const char *name = hd_wording_item(h, &setting, "."), *sign = setting + strcspn(setting, "=+&?");
  const char *key = hd_wording_item(h, &setting, "=+&?");
  json_t *part = json_object_get(parts, name), *old = json_object_get(part, key);
  if (*sign == '?' || (*sign == '&' && !old)) return old != NULL;
  if (!part) hd_set(h, parts, name, json_object());
  part = json_object_get(parts, name);
  json_t *value = value_of(h, setting, c);
  if (*sign == '+') {
    hd_append(h, part, key, value);
  } else if (*sign == '&' && value) {
    hd_set(h, part, key, json_sprintf("%s%s", json_string_value(old), json_string_value(value)));
    json_decref(value);
  } else {
    bool agrees = !old || json_equal(old, value);
    hd_set(h, part, key, value);
    return agrees;
  }
  return true;
}

/* A guard comes first among the settings, so a clause that it turns away has changed nothing. */
static bool read_clause(hd_harvest *h, json_t *parts, const char **text) {
  for (const hd_trait_clause *clause = hd_trait_clauses; clause->pattern; clause++) {
    hd_caught c;
    if (!hd_wording_starts(*text, clause->pattern, &c) || hd_is_letter(*c.end)) continue;
    const char *rest = clause->settings, *setting = "";
    bool ok = true;
    while (ok && *rest && !h->failed)
      ok = apply(h, parts, setting = hd_wording_item(h, &rest, ";"), &c);
    if (!ok && strchr(setting, '?')) continue;
    *text = c.end;
    return ok;
  }
  return false;
}

json_t *hd_trait_read(hd_harvest *h, json_t *parts, const char **text) {
  json_t *sure = json_object();
  const char *at = *text;
  hd_caught joint;
  for (int count = 0; *at && count < MOST_CLAUSES && read_clause(h, parts, &at); count++) {
    bool ends = !*at || *at == '.';
    hd_wording_starts(at, "(.|,|)( |)(and |or |)", &joint);
    at = joint.end;
    if (!ends) continue;
    json_decref(sure);
    sure = json_deep_copy(parts);
    *text = at;
  }
  json_decref(parts);
  h->failed |= !sure;
  return sure;
}
