/* Fills in the blanks of a power's fields. data/import/old-school-powers.txt lists them. */
#include "import/old_school/block.h"

#include "import/phrases.h"
#include "import/text/row_fields.h"

#include <string.h>

typedef struct {
  const hd_old_sentence *s;
  const hd_match *found;
  const hd_old_attack *attack; /* the first that the power belongs to, or NULL */
  bool lacking;
} filler;

/* The column of the row that matches earliest in the text, or NULL. */
static const char *earliest(const char *text, const char *const (*rows)[2], size_t count) {
  const char *first = NULL, *value = NULL;
  for (size_t i = 0; i < count; i++) {
    const char *at = hd_find(text, rows[i][0]);
    if (at && (!first || at < first)) first = at, value = rows[i][1];
  }
  return value;
}

/* "poison +2" or "con 13". The sentence counts first, then the rest of its ability and its rider. A
 * save that is not named goes by what it is against. */
static const char *save_of(const filler *f) {
  static const char *const kinds[][2] = {ROWS_OLD_SCHOOL_SAVES};
  hd_old_block *b = f->s->b;
  const char *own = hd_sprintf(b->import, "%s : %s", f->s->title, f->s->text),
             *beside = hd_old_spelling(b->import, f->s->beside);
  bool whole = !*f->s->title && hd_find(own, "save");
  const char *all = hd_sprintf(b->import, "%s. %s. %s", own, whole ? "" : beside,
                               f->attack ? hd_old_spelling(b->import, f->attack->riders) : "");
  const char *against_dc = hd_old_save_against_dc(b->import, all);
  if (against_dc || b->dcc || hd_find(all, "dc")) return against_dc;
  const char *named = hd_find(all, "save vs");
  const char *kind = earliest(named ? named : all, kinds, HD_COUNT_OF(kinds));
  hd_match modifier;
  if (!kind || hd_find(own, "no save")) return NULL;
  if (!hd_search(all, WORDS_A_MODIFIER_TO_A_SAVE, &modifier)) return kind;
  const char *sign = hd_find(modifier.start, WORDS_SIGNED);
  return hd_sprintf(b->import, "%s %c%d", kind, sign ? *sign : '+', modifier.numbers[0]);
}

/* Turns and longer outlast a fight, so they give nothing. */
static const char *rounds_of(const filler *f) {
  hd_match found;
  return hd_search(f->found->start, "(for|lasts|in|within) {roll} round*", &found) ||
                 hd_search(f->s->text, "(for|lasts) {roll} round*", &found)
             ? hd_matched_amount(f->s->b->import, &found)
             : NULL;
}

static const char *size_test(const filler *f) {
  static const char *const sizes[][2] = {ROWS_SIZES_OF_PREY};
  const char *size = earliest(f->s->text, sizes, HD_COUNT_OF(sizes));
  return size ? hd_sprintf(f->s->b->import, "target size <= %s", size) : NULL;
}

/* A test names an attack by a word, so this is the longest of its name. */
static const char *word_for(hd_import *import, const char *name) {
  const char *best = "attack";
  size_t longest = 0;
  for (const char *at = name; *at; at++) {
    size_t length = 0;
    while (hd_is_letter(at[length])) length++;
    if (length > longest) best = at, longest = length;
  }
  return longest ? hd_sprintf(import, "%.*s", (int)longest, best) : best;
}

/* A test goes by any word of a name, so "attack" alone would also be "attack 2". */
static const char *test_for_the_unnamed(const hd_old_block *b) {
  const char *test = "attack is attack";
  for (int i = 0; i < b->routine.count; i++) {
    const char *name = json_string_value(json_object_get(b->routine.attacks[i].record, "name"));
    if (name && b->routine.attacks[i].dice && hd_equals(name, "attack {number}"))
      test = hd_sprintf(b->import, "%s and attack is not %s", test, name);
  }
  return test;
}

static const char *of_the_attack(const filler *f, char letter) {
  hd_import *import = f->s->b->import;
  const hd_old_attack *attack = f->attack;
  if (!attack) return NULL;
  const char *name = json_string_value(json_object_get(attack->record, "name"));
  const char *last = attack->dice ? strrchr(attack->dice, '+') : NULL;
  if (letter == 'D') return attack->dice;
  if (letter == 'X')
    return last && strchr(last, 'd')
               ? hd_sprintf(import, "%s[%s]", attack->dice, hd_old_element(f->s->text))
               : NULL;
  if (letter == 'N' || !name) return name;
  if (!strcmp(name, "attack")) return test_for_the_unnamed(f->s->b);
  return hd_sprintf(import, "attack is %s",
                    hd_equals(name, "attack {number}") ? name : word_for(import, name));
}

/* As an attack of its own, or in a rider: "bite + hug" beside "2d8 hug". */
static const char *damage_of(hd_old_block *b, const char *name) {
  hd_match found;
  const char *line = b->lines[HD_OLD_DAMAGE];
  for (int i = 0; i < b->routine.count; i++)
    if (hd_find(b->routine.attacks[i].name, name)) return b->routine.attacks[i].dice;
  return line && hd_search(line, hd_sprintf(b->import, "{roll} [\\(]%s", name), &found)
             ? hd_matched_amount(b->import, &found)
             : NULL;
}

/* "10' long for those with 3 or 4 hd, and 30' long for the largest". */
static const char *length_for(const filler *f, int32_t dice) {
  hd_match each = {.end = f->s->text};
  while (hd_search(each.end, "{number}' long[ for those with {number}[ or {number}]]", &each))
    if (each.number_count == 1 || each.numbers[1] == dice || each.numbers[2] == dice)
      return hd_sprintf(f->s->b->import, "%d", each.numbers[0]);
  return NULL;
}

static const char *blank(const filler *f, char letter) {
  hd_old_block *b = f->s->b;
  static const char *const beasts[][2] = {ROWS_SUMMONED_BEASTS};
  const hd_match *found = f->found;
  int32_t dice = 0;
  bool drains_two = b->name && hd_find(b->name, WORDS_DRAINERS_OF_TWO_LEVELS);
  const char *hit_dice = b->lines[HD_OLD_HD] ? b->lines[HD_OLD_HD] : "";
  hd_old_take_number(&hit_dice, &dice);
  switch (letter) {
  case '1':
  case '2':
  case '3': return hd_sprintf(b->import, "%d", found->numbers[letter - '1']);
  case 'l':
    return hd_sprintf(b->import, "%d",
                      found->number_count ? found->numbers[found->number_count - 1] : 1);
  case 'd': return found->amount ? hd_matched_amount(b->import, found) : NULL;
  case 'e':
    return hd_old_element(
        hd_sprintf(b->import, "%.*s", (int)(found->end - found->start), found->start));
  case 'E': return hd_old_element(hd_sprintf(b->import, "%s %s", f->s->title, f->s->text));
  case 'B': return hd_old_element(hd_old_note_text(b, hd_old_note_on(b, "breath")));
  case 'h': return dice ? hd_sprintf(b->import, "%d", dice) : NULL;
  case 'c': return found->numbers[0] <= 6 ? hd_sprintf(b->import, "%d/6", found->numbers[0]) : NULL;
  case 'L': return length_for(f, dice);
  case 'g':
    return hd_sprintf(b->import, "%.1s%d", hd_find(found->start, WORDS_SIGNED), found->numbers[0]);
  case 'R':
    return hd_find(f->s->text, "turn|hour|day") && !hd_find(f->s->text, "round") ? NULL
                                                                                 : blank(f, '1');
  case 'H': return damage_of(b, "hug");
  case 'M': return damage_of(b, "bite");
  case 'K': return earliest(b->name ? b->name : "", beasts, HD_COUNT_OF(beasts));
  case 'v': return drains_two ? "2" : "1";
  case 'V': return drains_two ? "two levels" : "one level";
  case 's': return save_of(f);
  case 'r': return rounds_of(f);
  case 'z': return size_test(f);
  default: return of_the_attack(f, letter);
  }
}

static const char *fill(void *with, const char *text, size_t length) {
  filler *f = with;
  hd_text out = {0};
  bool left_out = false;
  const char *end = text + length;
  while (end > text && end[-1] == ' ') end--;
  for (const char *at = hd_skip_space(text); at < end; at++) {
    if (*at != '$') {
      hd_text_add_bytes(&out, at, 1);
      continue;
    }
    const char *value = blank(f, *++at);
    if (value) hd_text_add(&out, value);
    left_out |= !value;
    f->lacking |= !value && !strchr("rzE", *at);
  }
  const char *filled = hd_keep_text(f->s->b->import, &out);
  return left_out ? NULL : filled;
}

json_t *hd_old_power_fields(const hd_old_sentence *s, const char *fields, const hd_match *found,
                            uint32_t attacks) {
  filler f = {s, found};
  for (int i = s->b->routine.count; i--;)
    if (attacks >> i & 1) f.attack = &s->b->routine.attacks[i];
  json_t *record = hd_row_fields(s->b->import, fields, fill, &f);
  if (!f.lacking) return record;
  json_decref(record);
  return NULL;
}
