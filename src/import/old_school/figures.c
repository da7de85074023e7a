/* Saves, morale, initiative and experience, each in the scales of several games. */
#include "import/old_school/block.h"

#include "document/numbers.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

static bool read_save_numbers(hd_old_block *b, const char *line) {
  int32_t n[5] = {0};
  int found = 0;
  for (const char *at = line; found < 5 && (at = strpbrk(at, DIGITS)); found++)
    hd_old_take_number(&at, &n[found]);
  bool single = found < 5 && hd_is_digit(*line);
  if (found < 5 && !single) return false;
  if (single && found > 1) hd_old_note_unmodelled(b, "saves %s: only the first", line);
  for (int i = 1; single && i < 5; i++) n[i] = n[0];
  hd_set(b->import, b->stats, "saves",
         json_pack("{sisisisisi}", "death", n[0], "wands", n[1], "paralysis", n[2], "breath", n[3],
                   "spells", n[4]));
  return true;
}

static void read_saves(hd_old_block *b, const char *line) {
  static const char *const classes[][2] = {ROWS_SAVE_CLASSES};
  const char *at = line, *class = NULL;
  int32_t level = 0;
  if (!*line || hd_old_read_three_saves(b, line) || read_save_numbers(b, line)) return;
  hd_take(&at, "as");
  if (hd_take(&at, "nh|nm|normal")) {
    hd_set_text(b->import, b->stats, "saves", "NH");
    return;
  }
  for (size_t i = 0; !class && i < HD_COUNT_OF(classes); i++)
    if (hd_take(&at, classes[i][0])) class = classes[i][1];
  at += strspn(at, ":- ");
  if (!class || !hd_old_take_number(&at, &level)) {
    hd_old_note_unmodelled(b, "saves as %s: by its hit dice instead", line);
    return;
  }
  hd_set_text(b->import, b->stats, "saves", hd_sprintf(b->import, "%s%d", class, level));
  hd_match bonus;
  if (hd_equals(at, "at +{number}") && hd_search(at, "{number}", &bonus))
    hd_old_give(&(hd_old_sentence){b, "", at, ""}, "{traits: [{name: save bonus, saves: $1}]}",
                &bonus);
  else if (hd_find(at, "+|bonus*"))
    hd_old_note_unmodelled(b, "saves %s", at);
}

/* The morale score on 2d6 that passes most nearly as often. */
static int32_t score_for(int32_t percent) {
  static const int32_t holds[] = {3, 8, 17, 28, 42, 58, 72, 83, 92, 97, 100};
  int32_t best = 0;
  for (int32_t i = 1; i < 11; i++)
    if (abs(holds[i] - percent) < abs(holds[best] - percent)) best = i;
  return best + 2;
}

static int32_t percent_on_2d10(int32_t score) {
  if (score >= 20) return 100;
  return score <= 11 ? score * (score - 1) / 2 : 100 - (20 - score) * (21 - score) / 2;
}

/* "8 (10 with leader)": the second score, by the words beside it or in the description. */
static bool read_other_morale(hd_old_block *b, const char *rest, int32_t usual) {
  static const char *const cases[][2] = {ROWS_OTHER_MORALE};
  hd_match other;
  if (!hd_search(rest, "{number}", &other)) return false;
  other.numbers[1] = other.numbers[0] - usual;
  bool explained = !hd_equals(other.end, "\\)[,][ see below]");
  for (size_t i = 0; i < HD_COUNT_OF(cases); i++) {
    bool fits = hd_find(rest, cases[i][0]);
    for (int n = 0; !explained && !fits && n < b->note_count; n++)
      fits = hd_find(b->notes[n].text, "figure|parenthes*|rating|reflects") &&
             hd_find(b->notes[n].text, cases[i][0]);
    if (fits)
      return !cases[i][1] || hd_old_give(&(hd_old_sentence){b, "", rest, ""}, cases[i][1], &other);
  }
  return false;
}

static void read_morale(hd_old_block *b, const char *line) {
  const char *at = strpbrk(line, DIGITS);
  int32_t score = 0, high = 0;
  if (!at) {
    if (*line && !hd_find(line, "n/a|nil|none|fearless|never"))
      hd_old_note_unmodelled(b, "morale %s", line);
    return;
  }
  /* Second edition names its ratings; and only its lines have a size and THAC0 but no saves. */
  bool second = hd_is_letter(*line) ||
                (b->lines[HD_OLD_SIZE] && b->lines[HD_OLD_THAC0] && !b->lines[HD_OLD_SAVES]);
  hd_old_take_number(&at, &score);
  int32_t percent = percent_on_2d10(score);
  second |= score > 12;
  if (second && hd_take(&at, "-") && hd_old_take_number(&at, &high))
    percent = (percent + percent_on_2d10(high)) / 2;
  if (*at == '%') percent = score;
  hd_set_number(b->import, b->stats, "morale", second || *at == '%' ? score_for(percent) : score);
  if (strpbrk(at, DIGITS) && (second || !read_other_morale(b, at, score)))
    hd_old_note_unmodelled(b, "morale %s: only the first", line);
}

static void read_experience(hd_old_block *b, const char *line) {
  const char *slash = strchr(line, '/');
  int64_t points = 0;
  if (slash && strcspn(line, "+(") > (size_t)(slash - line)) line = hd_skip_space(slash + 1);
  if (hd_is_digit(*line) && hd_take_whole(&line, &points))
    hd_set_number(b->import, b->stats, "xp", points);
}

static void read_initiative(hd_old_block *b, const char *line) {
  const char *at = line;
  int32_t bonus = 0;
  if (hd_old_take_signed(&at, &bonus) && bonus)
    hd_set_number(b->import, b->stats, "initiative", bonus);
  if (*at) hd_old_note_unmodelled(b, "initiative %s", line);
}

void hd_old_read_figures(hd_old_block *b) {
  if (b->lines[HD_OLD_MOVE]) hd_old_read_speed(b, b->lines[HD_OLD_MOVE]);
  if (b->lines[HD_OLD_SAVES]) read_saves(b, b->lines[HD_OLD_SAVES]);
  if (b->lines[HD_OLD_MORALE]) read_morale(b, b->lines[HD_OLD_MORALE]);
  if (b->lines[HD_OLD_INITIATIVE]) read_initiative(b, b->lines[HD_OLD_INITIATIVE]);
  if (b->lines[HD_OLD_CRITICALS])
    hd_old_note_unmodelled(b, "critical hits (%s)", b->lines[HD_OLD_CRITICALS]);
  if (b->lines[HD_OLD_XP]) read_experience(b, b->lines[HD_OLD_XP]);
}
