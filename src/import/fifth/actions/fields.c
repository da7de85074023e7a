/* The fields that a row of actions.txt gives, as a record. */
#include "import/fifth/actions/phrases.h"

#include "base/words.h"
#include "import/phrases.h"
#include "import/text/row_fields.h"
#include "model/effect.h"

#include <string.h>

void hd_keep_fields(hd_import *import, const hd_phrase_fields **list, hd_phrase_fields fields) {
  hd_phrase_fields *kept = HD_IMPORT_NEW(import, hd_phrase_fields, 1);
  if (!kept) return;
  *kept = fields;
  kept->earlier = *list;
  *list = kept;
}

bool hd_has_fields(const hd_phrase_fields *list, hd_fields_use use) {
  while (list && list->use != use) list = list->earlier;
  return list;
}

/* A name with punctuation or the words of a test in it goes by its longest word. */
const char *hd_attack_test(hd_import *import, const hd_parsed_action *action) {
  const char *best = action->name;
  size_t longest = 0;
  bool plain = !hd_prose_find(action->title, NULL, "and|or|is|not|no|has", NULL);
  for (const char *at = action->name, *end; *at; at = end + (*end != '\0')) {
    for (end = at; hd_is_letter(*end);) end++;
    plain &= !*end || *end == ' ';
    if ((size_t)(end - at) > longest) best = at;
    if (best == at) longest = (size_t)(end - at);
  }
  return plain || !longest ? hd_sprintf(import, "attack is %s", action->name)
                           : hd_sprintf(import, "attack is %.*s", (int)longest, best);
}

static const char *score_called(const char *ability) {
  size_t i = 0;
  while (ability && hd_score_names[i + 1] && strncmp(hd_score_names[i], ability, 3) != 0) i++;
  return hd_score_names[i];
}

/* A test that an attack goes by the ability, taking the attacker to use the better of the two. */
static const char *use_of(const char *ability) {
  switch (*score_called(ability)) {
  case 's': return "blow, melee, not spell, strength >= dexterity";
  case 'd': return "blow, not spell, missile or dexterity > strength";
  default: return "blow, spell";
  }
}

/* "2d6+1d4" of "2d6+3[slashing]+1d4[fire]". */
static const char *all_dice_of(hd_import *import, const char *damage) {
  const char *dice = "0";
  hd_match part;
  for (const char *at = damage; at && hd_search(at, "{number}d{number}", &part); at = part.end)
    dice = hd_sprintf(import, "%s+%dd%d", dice, part.numbers[0], part.numbers[1]);
  return dice[1] ? dice + strlen("0+") : dice;
}

static const char *blank(hd_import *import, const hd_parsed_action *action, char letter,
                         const hd_match *found) {
  const char *amount = hd_matched_amount(import, found);
  hd_match named = {0};
  switch (letter) {
  case '1':
  case '2': return hd_sprintf(import, "%d", found->numbers[letter - '1']);
  case 'd': return amount;
  case 'D':
    return strchr(amount, 'd') ? hd_sprintf(import, "%.*s", (int)strcspn(amount, "+-"), amount)
                               : "0";
  case 't': return found->type ? found->type : "";
  case 'T': return found->type ? hd_sprintf(import, "[%s]", found->type) : "";
  case 'a': return found->ability ? found->ability : "";
  case 'w': return hd_sprintf(import, "%s", hd_matched_word(found).text);
  case 'z':
    hd_prose_find(found->start, found->end, "{word} or (smaller|larger)", &named);
    return hd_sprintf(import, "%s", hd_matched_word(&named).text);
  case 'A': return score_called(found->ability);
  case 'U': return use_of(found->ability);
  case 'x': return all_dice_of(import, action->results[HD_IN_ANY_CASE].damage.text);
  case 'e': return hd_all_damage_in(import, found).text;
  case 'k': return hd_attack_test(import, action);
  case 's': return hd_sprintf(import, "%s %d", action->ability, action->dc);
  default: return action->name;
  }
}

/* A test for each kind of creature that the phrase names. */
static void add_kinds(hd_text *out, const hd_match *found) {
  hd_match kind;
  const char *comma = "";
  for (hd_prose at = found->start; hd_prose_find(at, found->end, WORDS_CREATURE_KINDS, &kind);
       at = kind.end, comma = ", ")
    hd_text_printf(out, "%starget is not %.*s", comma, (int)strcspn(kind.start, " "), kind.start);
}

/* A test that the target has any of the conditions that the phrase names. */
static void add_conditions(hd_text *out, const hd_match *found) {
  hd_match each;
  const char *joint = "";
  for (hd_prose at = found->start; hd_prose_find(at, found->end, "{condition}", &each);
       at = each.end, joint = " or ")
    hd_text_printf(out, "%starget is %s", joint, hd_matched_word(&each).text);
}

const char *hd_filled_in(hd_import *import, const hd_parsed_action *action, const char *text,
                         size_t length, const hd_match *found) {
  hd_text out = {0};
  for (const char *at = text; at < text + length; at++) {
    if (*at != '$')
      hd_text_add_bytes(&out, at, 1);
    else if (*++at == 'K')
      add_kinds(&out, found);
    else if (*at == 'C')
      add_conditions(&out, found);
    else
      hd_text_add(&out, blank(import, action, *at, found));
  }
  const char *filled = hd_skip_space(hd_keep_text(import, &out));
  size_t kept = strlen(filled);
  while (kept && filled[kept - 1] == ' ') kept--;
  return hd_sprintf(import, "%.*s", (int)kept, filled);
}

typedef struct {
  hd_import *import;
  const hd_parsed_action *action;
  const hd_match *found;
} blanks;

static const char *fill(void *with, const char *text, size_t length) {
  const blanks *b = with;
  return hd_filled_in(b->import, b->action, text, length, b->found);
}

json_t *hd_fields_record(hd_import *import, const hd_parsed_action *action,
                         const hd_phrase_fields *fields) {
  return hd_row_fields(import, fields->text, fill, &(blanks){import, action, &fields->found});
}

void hd_merge_fields(hd_import *import, json_t *record, const hd_parsed_action *action,
                     const hd_phrase_fields *list, hd_fields_use use) {
  if (!list) return;
  hd_merge_fields(import, record, action, list->earlier, use);
  json_t *more = list->use == use ? hd_fields_record(import, action, list) : NULL, *value = NULL;
  const char *key = NULL;
  json_object_foreach(more, key, value) {
    if (!json_is_array(value)) hd_set(import, record, key, json_incref(value));
    for (size_t i = 0; i < json_array_size(value); i++)
      hd_append(import, record, key, json_incref(json_array_get(value, i)));
  }
  json_decref(more);
}
