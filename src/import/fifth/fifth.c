/* Makes a creature of a stat block, and reads the lines at its head. */
#include "import/fifth/fifth.h"
#include "import/text/normalise.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/numbers.h"
#include "import/phrases.h"
#include "model/budget.h"
#include "model/effect.h"
#include "model/field/movement.h"

#include <stdlib.h>
#include <string.h>

enum { HIGHEST_FIGURE = 100, USUAL_SCORE = 10, LONGEST_TITLE = 60 };

const char *hd_fifth_line(const hd_fifth *f, hd_block_line line) {
  const char *text = hd_normalised(f->import, f->block->lines[line], false);
  return hd_equals(text, WORDS_BLANK_LINE) ? "" : text;
}

void hd_fifth_note_unread(hd_fifth *f, const char *title, const char *text) {
  hd_note_unmodelled(f->import, f->stats, "%s '%.*s', which could not be read", title,
                     (int)hd_whole_characters(text, 40), text);
}

/* A line's first number may be split by a PDF, as "6 7", or have a scanner's letters, as "6O". */
static const char *figure_line_of(const hd_fifth *f, hd_block_line line) {
  const char *text = hd_fifth_line(f, line);
  size_t length = strspn(text, "0123456789oli ");
  char digits[16];
  size_t count = 0;
  if (length >= sizeof digits || (text[length] && text[length] != '(') ||
      strcspn(text, "0123456789") > 1)
    return text;
  for (const char *at = text; at < text + length; at++)
    if (*at != ' ') digits[count++] = (char)(hd_is_digit(*at) ? *at : *at == 'o' ? '0' : '1');
  return hd_sprintf(f->import, "%.*s%s%s", (int)count, digits, count && text[length] ? " " : "",
                    text + length);
}

/* The number that a line starts with. */
static bool read_figure(hd_fifth *f, hd_block_line line, const char *key, int64_t least) {
  const char *text = line == HD_LINE_AC ? figure_line_of(f, line) : hd_fifth_line(f, line),
             *rest = text;
  int64_t figure = 0;
  bool ok = hd_take_whole(&rest, &figure) && figure >= least && figure <= HIGHEST_FIGURE;
  if (ok)
    hd_set_number(f->import, f->stats, key, figure);
  else if (*text)
    hd_fifth_note_unread(f, key, text);
  return ok;
}

const char *hd_fifth_title(hd_fifth *f, const hd_feature *feature) {
  const char *name = feature->name ? feature->name : "";
  size_t length = strcspn(name, "(");
  length = hd_whole_characters(name, length < LONGEST_TITLE ? length : LONGEST_TITLE);
  while (length && strchr(" .", name[length - 1])) length--;
  return length ? hd_sprintf(f->import, "%.*s", (int)length, name) : "A trait with no name";
}

int32_t hd_fifth_modifier(const hd_fifth *f, const char *ability) {
  const json_t *score = json_object_get(f->stats, ability);
  return (int32_t)(score ? json_integer_value(score) : USUAL_SCORE) / 2 - USUAL_SCORE / 2;
}

static void read_kind(hd_fifth *f) {

  hd_match c;
  /* Of "Medium or Small", the first. */
  if (hd_starts(hd_fifth_line(f, HD_LINE_SIZE), "{word}", &c))
    for (const char *const *size = hd_size_names; *size; size++)
      if (!strcmp(*size, hd_matched_word(&c).text)) hd_set_text(f->import, f->stats, "size", *size);
  if (*hd_fifth_line(f, HD_LINE_SIZE) && !json_object_get(f->stats, "size"))
    hd_fifth_note_unread(f, "size", hd_fifth_line(f, HD_LINE_SIZE));
  const char *rest = hd_fifth_line(f, HD_LINE_TYPE);
  for (rest = hd_take_item(f->import, &rest, ","); hd_search(rest, "{word}", &c); rest = c.end) {
    hd_short_text matched = hd_matched_word(&c);
    char *word = matched.text, *last = word + strlen(word) - 1;
    if (memchr(rest, '(', (size_t)(c.start - rest))) break;
    if (*last == 's') *last = '\0';
    if (!hd_equals(word, WORDS_CREATURE_TYPES "|swarm")) continue;
    hd_append_once(f->import, f->stats, "tags", word);
    if (hd_equals(word, WORDS_BLOODLESS_TYPES)) hd_set(f->import, f->stats, "bleeds", json_false());
  }
}

/* "12 (15 with mage armor)", "11, or 12 in wolf form", "13 + PB". The first number counts, and
 * others are listed as unmodelled, unless they come from a spell that it casts or from lying
 * prone. */
static void note_other_armour(hd_fifth *f) {
  enum { LEAST = 7 }; /* below this it is the plus of a shield, or the like */
  const char *text = figure_line_of(f, HD_LINE_AC);
  hd_match first, c;
  if (!hd_starts(text, "{number}", &first)) return;
  if (hd_starts(first.end, "[ ](+|plus*)", NULL)) hd_fifth_note_unread(f, "ac", text);
  for (const char *rest = first.end; hd_search(rest, "{number}", &c); rest = c.end) {
    const char *cause =
        hd_sprintf(f->import, "%.*s",
                   (int)hd_whole_characters(c.start, strcspn(c.start, ",;()") < LONGEST_TITLE
                                                         ? strcspn(c.start, ",;()")
                                                         : LONGEST_TITLE),
                   c.start);
    if (c.numbers[0] < LEAST || c.numbers[0] == first.numbers[0] || hd_find(cause, "prone*") ||
        hd_fifth_casts_armour(f, cause))
      continue;
    hd_note_unmodelled(f->import, f->stats, "its other armour class, %s",
                       hd_take_item(f->import, &cause, ""));
  }
}

/* "40 + 10 for each level", "22 (4d8 + 4) plus 5 temporary". */
static void note_other_hit_points(hd_fifth *f) {
  const char *text = figure_line_of(f, HD_LINE_HP), *rest = strchr(text, ')');
  hd_match c;
  if (!rest && hd_find(text, "{number}[ ]d{number}")) return;
  if (!rest) rest = text + strspn(text, "0123456789,");
  if ((hd_search(rest, "{number}", &c) && !hd_find(rest, "bloodied*")) ||
      hd_starts(text, "{number}[ ](+|plus*|times*|x )", NULL))
    hd_fifth_note_unread(f, "hp", text);
}

/* Dice with no modifier get that of Constitution, unless the printed average is nearer without
 * it. */
static bool read_hit_points(hd_fifth *f) {
  const char *text = figure_line_of(f, HD_LINE_HP), *rest = text;
  int64_t printed = 0, plus = 0;
  if (hd_starts(text, "{number}d{number}", NULL) || !hd_take_whole(&rest, &printed)) printed = 0;
  if (printed < 0 || printed > HD_MAX_POINTS) return false;
  if (printed) hd_set_number(f->import, f->stats, "hp", printed);
  hd_match c;
  if (!hd_search(text, "{number}[ ]d{number}", &c) || !c.numbers[0] || !c.numbers[1] ||
      c.numbers[0] > 1000 || c.numbers[1] > 1000)
    return printed > 0;
  int64_t count = c.numbers[0], sides = c.numbers[1], twice_mean = count * (sides + 1);
  if (hd_starts(c.end, "[ ](+|-)[ ]{number}", &c)) {
    plus = *hd_skip_space(c.start) == '-' ? -c.numbers[0] : c.numbers[0];
  } else {
    plus = count * hd_fifth_modifier(f, "constitution");
    if (printed && !json_object_get(f->stats, "constitution")) plus = printed - twice_mean / 2;
    if (printed && llabs(twice_mean - 2 * printed) < llabs(twice_mean + 2 * plus - 2 * printed))
      plus = 0;
  }
  if (llabs(plus) > HD_MAX_POINTS / 2) return printed > 0;
  if (printed > 1 && (printed < count + plus || printed > count * sides + plus))
    hd_note_unmodelled(f->import, f->stats, "hit dice, which cannot give the printed hit points");
  const char *dice = hd_sprintf(f->import, "%dd%d", (int)count, (int)sides);
  hd_set_text(f->import, f->stats, "hd",
              plus ? hd_sprintf(f->import, "%s%+d", dice, (int)plus) : dice);
  if (!printed)
    hd_set_number(f->import, f->stats, "hp", twice_mean / 2 + plus > 1 ? twice_mean / 2 + plus : 1);
  return true;
}

static void read_saves(hd_fifth *f) {
  const char *text = hd_fifth_line(f, HD_LINE_SAVES);
  json_t *saves = json_object();
  int read = 0, written = 0;
  hd_match each;
  for (const char *rest = text; hd_search(rest, "{number}", &each); rest = each.end) written++;
  for (size_t i = 0; hd_score_names[i]; i++) {
    hd_match c;
    const char *pattern = hd_sprintf(f->import, "%.3s[%s][ save][:|.][ ][+|-][ ]{number}",
                                     hd_score_names[i], hd_score_names[i] + 3);
    if (!hd_search(text, pattern, &c) || c.numbers[0] > HIGHEST_FIGURE) continue;
    int32_t bonus = memchr(c.start, '-', (size_t)(c.end - c.start)) ? -c.numbers[0] : c.numbers[0];
    read++;
    if (bonus != hd_fifth_modifier(f, hd_score_names[i]))
      hd_set_number(f->import, saves, hd_sprintf(f->import, "%.3s", hd_score_names[i]), bonus);
  }
  if (*text && (!read || read < written)) hd_fifth_note_unread(f, "saves", text);
  if (json_object_size(saves))
    hd_set(f->import, f->stats, "saves", saves);
  else
    json_decref(saves);
}

static void read_challenge(hd_fifth *f) {
  static const hd_number_row fractions[] = {ROWS_FRACTIONAL_CHALLENGES};
  const char *text = hd_fifth_line(f, HD_LINE_CHALLENGE);
  hd_match c;
  if (hd_starts(text, "(cr|challenge)[ ]", &c)) text = c.end;
  double challenge = -1;
  for (size_t i = 0; i < HD_COUNT_OF(fractions); i++)
    if (hd_starts(text, fractions[i].pattern, NULL)) challenge = 1.0 / fractions[i].number;
  if (challenge < 0 && hd_starts(text, "{number}", &c) && *c.end != '/' &&
      (*c.end != '.' || c.end[1] < '1' || c.end[1] > '9'))
    challenge = c.numbers[0];
  int64_t xp = hd_challenge_xp(challenge), printed = 0;
  if (xp < 0 && hd_starts(text, "{number}", NULL)) hd_fifth_note_unread(f, "challenge", text);
  if (xp < 0) return;
  hd_set_text(f->import, f->stats, "challenge", hd_challenge_text(challenge).text);
  const char *rest = strchr(text, '(');
  if (rest && hd_find(rest++, "xp*")) {
    hd_take_word(&rest, "xp ");
    /* Any other figure is more likely "1.800" or "1 800" than a change of mind. */
    if (hd_take_whole(&rest, &printed) && !printed && challenge == 0) xp = 0;
  }
  hd_set_number(f->import, f->stats, "xp", xp);
}

static void read_legendary_actions(hd_fifth *f) {

  const char *text = hd_fifth_line(f, HD_LINE_LEGENDARY);
  hd_match c;
  int32_t count = 0;
  if (hd_search(text, "(take|uses:) {number}", &c) || hd_starts(text, "{number}", &c))
    count = c.numbers[0];
  const char *spelt = hd_search(text, "take {word} legendary*", &c) ? c.word : "";
  hd_take_number_word(&spelt, &count);
  if (count > 0 && count <= HIGHEST_FIGURE && f->block->features[HD_SECTION_LEGENDARY_ACTIONS])
    hd_set_number(f->import, f->stats, "legendary_actions", count);
}

/* Legendary actions with nothing to spend them on would cause a warning. */
static void drop_unused_legendary_actions(hd_fifth *f) {
  const json_t *actions = json_object_get(f->stats, "actions");
  for (size_t i = 0; i < json_array_size(actions); i++) {
    const char *takes = json_string_value(json_object_get(json_array_get(actions, i), "takes"));
    if (takes && !strcmp(takes, "legendary")) return;
  }
  json_object_del(f->stats, "legendary_actions");
}

void hd_import_stat_block(hd_import *import, const hd_stat_block *block) {
  const char *name = block->lines[HD_LINE_NAME];
  name = name ? hd_take_item(import, &name, "") : "";
  hd_fifth f = {import, block, json_object()};
  if (*name) hd_set_text(import, f.stats, "name", name);
  hd_set_text(import, f.stats, "edition", "5e");
  read_kind(&f);
  if (!read_figure(&f, HD_LINE_AC, "ac", 0) && !*hd_fifth_line(&f, HD_LINE_AC))
    hd_note_unmodelled(import, f.stats, "armour class, which is not given");
  for (unsigned i = 0; i < 6; i++) read_figure(&f, HD_LINE_STRENGTH + i, hd_score_names[i], 0);
  if (!read_hit_points(&f)) {
    hd_import_skip(import, block->at, name,
                   "it has no hit points that can be read; give them as in 22 or 22 (4d8 + 4)");
    json_decref(f.stats);
    return;
  }
  if (!read_figure(&f, HD_LINE_INITIATIVE, "initiative", -HIGHEST_FIGURE))
    hd_set_number(import, f.stats, "initiative", hd_fifth_modifier(&f, "dexterity"));
  hd_fifth_speeds(&f);
  hd_fifth_senses(&f);
  read_saves(&f);
  hd_fifth_defences(&f);
  read_challenge(&f);
  read_legendary_actions(&f);
  hd_fifth_actions(&f);
  hd_fifth_spells(&f);
  hd_fifth_castings(&f);
  note_other_armour(&f);
  note_other_hit_points(&f);
  hd_fifth_traits(&f);
  drop_unused_legendary_actions(&f);
  hd_import_keep(import, block->at, f.stats);
}
