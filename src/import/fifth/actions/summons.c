/* Actions that call up a built-in monster. Of several kinds that may be called, the first is. */
#include "import/fifth/actions/phrases.h"

#include "base/words.h"
#include "import/phrases.h"
#include "import/srd.h"

#include <string.h>

/* The place after the word of prose, if it is this word of a name or its plural; or NULL. */
static hd_prose past_word(hd_prose at, const char *word, size_t length) {
  static const char *const endings[][2] = {
      {"", " "}, {"", "s "}, {"", "es "}, {"f", "ves "}, {"y", "ies "}};
  for (size_t i = 0; i < HD_COUNT_OF(endings); i++) {
    size_t stem = length - strlen(endings[i][0]), same = 0;
    while (same < stem && (word[same] | 0x20) == at[same]) same++;
    if (same == stem && !strncmp(word + stem, endings[i][0], length - stem) &&
        !strncmp(at + stem, endings[i][1], strlen(endings[i][1])))
      return hd_next_word(at);
  }
  return NULL;
}

/* The monster with the longest name that stands here, or NULL. */
static const hd_srd_monster *monster_at(hd_prose at) {
  const hd_srd_monster *best = NULL;
  hd_prose longest = at;
  for (const hd_srd_monster *each = hd_srd; each->name; each++) {
    hd_prose end = at;
    for (const char *word = each->name; end && *word; word += *word == ' ') {
      size_t length = strcspn(word, " ");
      end = length ? past_word(end, word, length) : NULL;
      if (end && hd_prose_at(end, "based", NULL)) end = hd_next_word(end);
      word += length;
    }
    if (!end || end <= longest) continue;
    best = each;
    longest = end;
  }
  return best;
}

static void add_fields(hd_import *import, hd_parsed_action *action, hd_prose words) {
  static const hd_clause_phrase details[] = {ROWS_SUMMONING_DETAILS};
  hd_match found;
  for (size_t i = 0; i < HD_COUNT_OF(details); i++)
    if (hd_prose_find(words, NULL, details[i].pattern, &found))
      hd_apply_phrase(&(hd_result_reader){import, action, HD_IN_ANY_CASE}, &details[i], &found);
}

bool hd_read_summons(hd_import *import, hd_parsed_action *action, hd_prose words) {
  hd_match verb, model, chance;
  if (action->section == HD_SECTION_REACTIONS ||
      !hd_prose_find(words, NULL, WORDS_SUMMONING, &verb) ||
      hd_prose_find(words, NULL, "dc|{dice} {type} damage", NULL))
    return false;
  const char *count = verb.amount ? hd_matched_amount(import, &verb) : "1";
  const hd_srd_monster *monster =
      hd_prose_find(verb.end, NULL, WORDS_USING_STATISTICS, &model) ? monster_at(model.end) : NULL;
  if (!monster) monster = monster_at(verb.end);
  if (!monster || hd_prose_mean(count) < 1) return false;
  if (hd_prose_find(words, NULL, "{integer} [percent] chance", &chance) && chance.numbers[0] > 0)
    count = hd_sprintf(import, "(1d100 <= %d) * (%s)", chance.numbers[0], count);
  action->helps = true;
  action->summons = monster->name;
  action->how_many = strcmp(count, "1") ? count : NULL;
  add_fields(import, action, words);
  if (hd_prose_find(words, NULL, WORDS_MORE_THAN_SUMMONING, NULL))
    action->unmodelled = "some of its effects";
  return true;
}
