/* Finding stat lines and blocks in running text. A block is a run of labels with their values; what
 * lies between two blocks is the abilities of the first and the name of the second. */
#include "import/old_school/block.h"
#include "import/old_school/old_school.h"
#include "import/phrases.h"

#include <string.h>

typedef struct {
  const char *from, *to;
} span;

enum { MOST_OTHERS = 24 };

typedef struct {
  span whole, values[HD_OLD_LINES];
  span others[MOST_OTHERS]; /* of the lines that give nothing, each with its label */
  int other_count;
  bool basic_fantasy;
} run;

static bool has(const run *r, hd_old_line line) { return r->values[line].from != NULL; }

static bool has_letters(const char *from, const char *to) {
  while (from < to && !hd_old_in_word(*from)) from++;
  return from < to;
}

static bool is_blank_line(const char *at) {
  return *at == '\n' && at[1 + strspn(at + 1, " ")] == '\n';
}

static char last_mark(const char *from, const char *at) {
  while (at > from && (at[-1] == ' ' || at[-1] == '\n')) at--;
  return (char)(at > from ? at[-1] : ',');
}

/* Whether the line that ends here is only wrapped. */
static bool wraps(const char *from, const char *at, hd_old_line line) {
  const char *next = at + 1 + strspn(at + 1, " "), *word = at;
  char last = last_mark(from, at);
  while (word > from && hd_is_letter(word[-1])) word--;
  if (is_blank_line(at)) return false;
  if (hd_old_is_small(*next) || (*next && strchr("([+/", *next))) return true;
  if (strchr("+/-&", last) || hd_take(&word, "x|or|and|plus|by")) return true;
  return last == ',' && (line != HD_OLD_HP || hd_is_digit(*next)) && !hd_old_is_capital(*next);
}

static bool is_new(const run *r, const hd_old_label *label) {
  return label->line == HD_OLD_OTHER || !has(r, label->line);
}

/* The end of a value. If the next label is what ends it, that is `next`; otherwise its `at` is
 * NULL.
 */
static const char *end_of_value(const char *text, const run *r, const hd_old_label *own,
                                hd_old_label *next) {
  const char *at = own->value;
  for (int depth = 0; *at; at++) {
    if ((!depth || at[-1] == '\n') && hd_old_label_at(text, at, own->line, next) &&
        (is_new(r, next) || next->opens) && (!depth || next->opens) &&
        (at > own->value || next->value[-1] == ':' || next->value[-2] == ':'))
      return at;
    depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
    if (depth < 0 || is_blank_line(at)) break;
    if (!depth && *at == '\n' && !wraps(own->value, at, own->line)) break;
    if (!depth && hd_old_ends_sentence(own->value, at)) break;
  }
  next->at = NULL;
  return at;
}

/* After what seemed the end of a value, a label that still belongs to this block. */
static bool goes_on(const char *text, const run *r, const char *end, hd_old_line line,
                    hd_old_label *next) {
  bool parted = false, worded = false;
  if (*end == ')' || *end == ']') return false;
  for (const char *at = end; *at && at - end < HD_OLD_LONGEST_LINE / 3; at++) {
    if (hd_old_label_at(text, at, line, next)) {
      bool begun = has(r, HD_OLD_AC) || has(r, HD_OLD_HD);
      if (!is_new(r, next) || !worded) return is_new(r, next);
      bool listed = strchr(",;", last_mark(end, at)), heads_line = at[-1] == '\n';
      return listed || (next->opens ? !begun && heads_line : *end == '\n' && heads_line);
    }
    parted |= is_blank_line(at);
    worded |= hd_old_in_word(*at);
    if (parted && worded) break;
  }
  return false;
}

/* Where one creature's last value runs straight into the next one's name. */
static const char *before_next_name(const char *from, const char *to) {
  const char *name = to;
  for (const char *at = from; at < to; at++)
    if (*at == ';' || *at == '\n') return at;
  for (const char *at = to - 1; at > from && *at != ',' && to - at < HD_OLD_LONGEST_LINE / 10; at--)
    if (at[-1] == ' ' && (hd_old_is_capital(*at) || (at - 1 > from && at[-2] == ','))) name = at;
  return name;
}

static run read_run(const char *text, hd_old_label label) {
  run r = {{label.at, label.value}};
  for (;;) {
    hd_old_label next;
    r.values[label.line].from = label.value;
    r.basic_fantasy |= label.basic_fantasy;
    const char *end = end_of_value(text, &r, &label, &next);
    bool more = next.at ? is_new(&r, &next) : goes_on(text, &r, end, label.line, &next);
    if (more && has_letters(end, next.at)) end = next.at;
    if (!more && next.at == end) end = before_next_name(label.value, end);
    r.values[label.line].to = r.whole.to = end;
    if (hd_is_in_set((int)label.line, HD_OLD_LORE_LINES) && r.other_count < MOST_OTHERS)
      r.others[r.other_count++] = (span){label.at, end};
    if (!more) return r;
    label = next;
  }
}

static bool has_points(const run *r) { return has(r, HD_OLD_HD) || has(r, HD_OLD_HP); }

/* One that lacks armour or hit points is still a creature, so that its user is told. */
static bool is_creature(const run *r) {
  bool armour = has(r, HD_OLD_AC) || has(r, HD_OLD_AAC);
  bool fights = has(r, HD_OLD_ATTACKS) || has(r, HD_OLD_DAMAGE);
  bool routine =
      has(r, HD_OLD_ATTACKS) && has(r, HD_OLD_DAMAGE) && r->whole.from && *r->whole.from == '#';
  return routine || armour + has_points(r) + fights >= 2;
}

/* Whether the words before the figures are "Each is LV 1," or "The leader has". */
static bool follows_verb(const char *start, const char *at) {
  for (int words = 0; words < 3; words++) {
    while (at > start && strchr(" \n,", at[-1])) at--;
    while (at > start && hd_old_in_word(at[-1])) at--;
    const char *word = at;
    if (hd_old_is_small(*word) && hd_take(&word, WORDS_BEFORE_FIGURES_OF_A_PART)) return true;
    if (!hd_is_digit(*word) && !hd_take(&word, "lv|a|an")) break;
  }
  return false;
}

/* Figures in the middle of an ability are those of a limb or a minion: "Coils. Each is AC 13, HP
 * 6". `from` is the end of the creature before. */
static bool is_within_ability(hd_import *import, const char *from, const run *r) {
  const char *figures = r->whole.from, *start = figures, *title = NULL;
  while (
      start > from && !is_blank_line(start - 1) && figures - start < HD_OLD_LONGEST_LINE &&
      !(start[-1] == '\n' && (title = hd_old_end_of_title(start + strspn(start, "- "), figures))))
    start--;
  bool fights = has(r, HD_OLD_ATTACKS) || has(r, HD_OLD_DAMAGE);
  if (follows_verb(start, figures))
    return !fights || (title && *title == '.' && figures[-1] != '\n');
  return title && !fights && last_mark(start, figures) == '(' &&
         hd_find(hd_old_tidy(import, title, figures), "can be|may be|each|its|their");
}

/* Some labels start a line only just after its name: "Orcs (8): Int Avg; AL LE; AC 6". */
static bool opens(const char *text, const hd_old_label *label) {
  const char *at = label->at;
  if (label->opens || *at == '#' || !strncmp(at, "AL ", 3) ||
      memchr(at, ':', (size_t)(label->value - at)))
    return true;
  return at - text > 2 && !strncmp(at - 2, ": ", 2) && hd_old_is_capital(*at) &&
         at[strcspn(at, ",;.\n")] && strchr(",;", at[strcspn(at, ",;.\n")]);
}

static bool next_creature(hd_import *import, const char *text, const char *from, run *r) {
  for (const char *at = from; *at;) {
    hd_old_label label;
    if (!hd_old_label_at(text, at, HD_OLD_LINES, &label) || !opens(text, &label)) {
      at++;
      continue;
    }
    *r = read_run(text, label);
    if (is_creature(r) && (from == text || !is_within_ability(import, from, r))) return true;
    at = r->whole.to > at ? r->whole.to : at + 1;
  }
  return false;
}

static bool is_fifth_edition(const char *text) {
  static const char *const signs[] = {
      "Weapon Attack:", "Spell Attack:", "Attack Roll:", "assive Perception",
      "\nChallenge ",   "\nCR ",         "\nSTR"};
  for (size_t i = 0; i < HD_COUNT_OF(signs); i++)
    if (strstr(text, signs[i])) return !strstr(text, "HD") && !hd_find(text, "hit dice|thac0");
  return false;
}

/* "Orc: Might 3, Wits 2" or "Thug 4hp", of whatever game. */
static bool lists_figures(const char *text) {
  const char *colon = strchr(text, ':'), *points = hd_find(text, "hp");
  int figures = 0;
  if (points && strcspn(text, "0123456789") < (size_t)(points - text)) return true;
  for (const char *at = colon; at && *at; at++) figures += hd_is_digit(*at) && !hd_is_digit(at[1]);
  return figures > 1 && strpbrk(colon, ",;");
}

bool hd_looks_like_stats(const char *text) {
  run seen = {0};
  int labels = 0;
  for (const char *at = text; *at; at++) {
    hd_old_label label;
    if (!hd_old_label_at(text, at, HD_OLD_LINES, &label)) continue;
    labels += !has(&seen, label.line);
    seen.values[label.line].from = at;
    if (label.line == HD_OLD_AC || is_creature(&seen) || (has_points(&seen) && labels > 1))
      return true;
  }
  return (!strchr(text, '\n') && lists_figures(text)) || hd_old_other_game(text);
}

static void fill(hd_old_block *b, const run *r) {
  b->basic_fantasy = r->basic_fantasy;
  for (hd_old_line line = 0; line < HD_OLD_LINES; line++)
    if (has(r, line))
      b->lines[line] = hd_old_tidy(b->import, r->values[line].from, r->values[line].to);
  for (hd_old_line line = 0; line < HD_OLD_LINES; line++)
    if (has(r, line) &&
        !hd_is_in_set((int)line, HD_OLD_ROUTINE_LINES | HD_OLD_SPECIAL_LINES | HD_OLD_LORE_LINES))
      hd_old_split_remarks(b, line);
  const char *others[MOST_OTHERS];
  for (int i = 0; i < r->other_count; i++)
    others[i] = hd_old_tidy(b->import, r->others[i].from, r->others[i].to);
  hd_old_read_others(b, others, r->other_count);
}

static const char *game_in(hd_import *import, const char *from, const char *to) {
  return hd_old_other_game(hd_old_tidy(import, from, to));
}

/* `all` is the creature's text, from its name to the next one's. Another game's figures before or
 * after a whole old-school line are a creature of their own. */
static void keep(hd_old_block *b, const run *r, span all) {
  hd_import *import = b->import;
  bool whole = (has(r, HD_OLD_ATTACKS) || has(r, HD_OLD_DAMAGE)) && has(r, HD_OLD_AC) &&
               (has(r, HD_OLD_HD) || has(r, HD_OLD_LEVEL));
  const char *beside = whole ? game_in(import, r->whole.to, all.to) : NULL;
  if (whole && !beside) beside = game_in(import, all.from, r->whole.from);
  bool surely_old = whole && (has(r, HD_OLD_MORALE) || has(r, HD_OLD_THAC0) ||
                              (has(r, HD_OLD_HD) && has(r, HD_OLD_DAMAGE)));
  const char *own = surely_old ? NULL
                    : beside   ? game_in(import, r->whole.from, r->whole.to)
                               : game_in(import, all.from, all.to);
  const char *title = all.from + strspn(all.from, " \n#");
  if (own)
    hd_old_skip_other_game(import, b->at, hd_old_tidy(import, title, title + strcspn(title, ":\n")),
                           own);
  else
    hd_old_keep(b);
  if (beside && !own)
    hd_old_skip_other_game(import, b->at, hd_sprintf(import, "Beside %s", b->name ? b->name : "it"),
                           beside);
}

bool hd_import_old_text(hd_import *import, const hd_source *source) {
  const char *text = hd_old_plain(import, source->text), *counted = text;
  hd_old_block b = {import, {source, 1, 1}};
  run r;
  if (is_fifth_edition(text) && !hd_old_other_game(text)) return false;
  bool found = next_creature(import, text, text, &r);
  const char *game = found ? NULL : hd_old_other_game(text);
  if (!found && !game && (strchr(text, '\n') || !hd_looks_like_stats(text))) return false;
  import->format = "old-school stat blocks";
  if (game)
    hd_old_skip_other_game(import, b.at, NULL, game);
  else if (!found)
    hd_import_skip(import, b.at, NULL,
                   "this style is not supported, or a part is missing: a stat line needs armour, "
                   "hit dice and attacks, as in "
                   "\"Orc: AC 6, HD 1, #AT 1, D 1-8\"");
  const char *described = text, *start = text;
  if (found) hd_old_read_name(&b, text, r.whole.from, &described);
  while (found && !import->failed) {
    for (; counted < r.whole.from; counted++) b.at.line += *counted == '\n';
    fill(&b, &r);
    hd_old_add_prose(&b, described, r.whole.from);
    const char *end = r.whole.to;
    hd_old_block next = {import, b.at};
    const run own = r;
    found = next_creature(import, text, end, &r);
    const char *stop =
        found ? hd_old_read_name(&next, end, r.whole.from, &described) : end + strlen(end);
    hd_old_add_prose(&b, end, stop);
    keep(&b, &own, (span){start, stop});
    start = stop;
    b = next;
  }
  return true;
}
