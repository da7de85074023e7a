/* Senses, and the skills of seeing and hiding. */
#include "import/fifth/fifth.h"

#include "base/limits.h"
#include "import/phrases.h"
#include "import/text/normalise.h"
#include "model/field/movement.h"

#include <string.h>

enum { PASSIVE = 10, HIGHEST_SCORE = 60 };

/* The longest of those that the line names, as "darkvision 60 feet" or "60 feet darkvision". */
static int32_t range_of(const hd_fifth *f, const char *senses) {
  int32_t best = 0;
  for (const char *rest = hd_fifth_line(f, HD_LINE_SENSES); *rest && !f->import->failed;) {
    const char *item = hd_take_item(f->import, &rest, ",;");
    hd_match sense, c;
    if (!hd_search(item, senses, &sense) ||
        !(hd_search(sense.end, "{number}", &c) || hd_search(item, "{number}", &c)))
      continue;
    int32_t feet = c.numbers[0] < HD_FARTHEST ? c.numbers[0] : HD_FARTHEST;
    if (feet > best) best = feet;
  }
  return best;
}

static bool read_skill(const hd_fifth *f, const char *skill, int32_t *bonus) {
  hd_match c;
  if (!hd_search(hd_fifth_line(f, HD_LINE_SKILLS),
                 hd_sprintf(f->import, "%s[:][ ][+|-][ ]{number}", skill), &c) ||
      c.numbers[0] > HIGHEST_SCORE)
    return false;
  *bonus = memchr(c.start, '-', (size_t)(c.end - c.start)) ? -c.numbers[0] : c.numbers[0];
  return true;
}

/* A line of its own has a passive score, or with a sign a bonus. */
static bool read_own_line(const hd_fifth *f, hd_block_line line, int32_t *bonus) {
  const char *text = hd_fifth_line(f, line);
  hd_match c;
  if (!hd_starts(text, "[+|-]{number}", &c) || c.numbers[0] > HIGHEST_SCORE) return false;
  *bonus = *text == '+' ? c.numbers[0] : *text == '-' ? -c.numbers[0] : c.numbers[0] - PASSIVE;
  return true;
}

int32_t hd_fifth_stealth(const hd_fifth *f) {
  int32_t bonus = hd_fifth_modifier(f, "dexterity");
  if (!read_skill(f, "stealth", &bonus)) read_own_line(f, HD_LINE_STEALTH, &bonus);
  return bonus;
}

static void read_perception(hd_fifth *f) {
  int32_t usual = hd_fifth_modifier(f, "wisdom"), bonus = usual;
  hd_match c;
  if (hd_search(hd_fifth_line(f, HD_LINE_SENSES), "[passive]perception[:] {number}", &c) &&
      c.numbers[0] <= HIGHEST_SCORE)
    bonus = c.numbers[0] - PASSIVE;
  else if (!read_own_line(f, HD_LINE_PERCEPTION, &bonus))
    read_skill(f, "perception", &bonus);
  if (bonus != usual && bonus > -PASSIVE)
    hd_set_number(f->import, f->stats, "perception", PASSIVE + bonus);
}

void hd_fifth_senses(hd_fifth *f) {
  static const char *const senses[][2] = {ROWS_SENSES};
  for (size_t i = 0; i < HD_COUNT_OF(senses); i++)
    hd_set_nonzero(f->import, f->stats, senses[i][1], range_of(f, senses[i][0]));
  read_perception(f);
  if (json_object_get(f->stats, "blindsight") &&
      hd_find(hd_fifth_line(f, HD_LINE_SENSES), WORDS_NO_EYES))
    hd_append(f->import, f->stats, "traits",
              json_pack("{s:s,s:s}", "name", "eyeless", "sight", "blind"));
}
