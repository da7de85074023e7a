/* The damage in a description, made that of the item's fields. A description is written once and
 * never rolled, so after any edit only its words can be trusted: when the damage is dealt, and what
 * else happens. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "import/text/normalise.h"

#include <string.h>

enum { MOST_ROLLS = 16 };

/* "7 (1d6 + 4) piercing damage" */
typedef struct {
  const char *start, *end; /* the end is before "damage" */
  const char *after;       /* and this is after it */
  const char *amount, *type;
  const char *with; /* what takes its place, or NULL */
} roll;

typedef struct {
  hd_foundry *f;
  const char *text;
  roll rolls[MOST_ROLLS];
  int count;
  int always; /* the first so many are dealt together, and on no condition */
} reading;

static const char *end_of_amount(const char *at) {
  const char *end = at + strspn(at, "0123456789"), *open = hd_skip_space(end);
  if (*open == '(' && hd_is_digit(open[1]) && open[strspn(open, "(0123456789d+- ")] == ')')
    return strchr(open, ')') + 1;
  if (*end == 'd' && hd_is_digit(end[1])) end += strspn(end, "0123456789d+- ");
  while (!hd_is_digit(end[-1])) end--;
  return end;
}

static bool read_roll(hd_import *import, const char *at, roll *found) {
  const char *figures = end_of_amount(at), *end = figures;
  for (const char *word = hd_skip_space(end);;) {
    size_t length = strcspn(word, " ,.;\n");
    if (hd_equals(hd_normalised(import, hd_slice(import, word, length), false), "{type}"))
      end = word + length;
    else if (end == figures || !hd_has_label(word, length, "or"))
      break;
    word = hd_skip_space(word + length + (word[length] == ','));
  }
  const char *after = hd_skip_space(end);
  if (!hd_take_word(&after, "damage")) after = end;
  if (after == figures) return false;
  *found = (roll){at, end, after, hd_slice(import, at, (size_t)(figures - at)),
                  hd_normalised(import, hd_slice(import, figures, (size_t)(end - figures)), false)};
  return true;
}

static bool comes_after(const reading *r, int i, const char *words) {
  const char *start = r->rolls[i].start, *word = start - (start > r->text);
  while (word > r->text && hd_is_letter(word[-1])) word--;
  return hd_has_label(word, (size_t)(start - word), words);
}

static bool is_added(const reading *r, int i) {
  const char *next = hd_skip_space(r->rolls[i].after);
  return comes_after(r, i, "plus|and") &&
         !hd_has_label(next, strcspn(next, " "), "if|when|while|unless|to|against|at|for");
}

static void find_rolls(reading *r, size_t from, size_t to, bool hit) {
  for (const char *at = r->text + from; at < r->text + to && r->count < MOST_ROLLS; at++)
    if (hd_is_digit(*at) && (at == r->text || strchr(" \n:", at[-1])) &&
        read_roll(r->f->import, at, &r->rolls[r->count]))
      at = r->rolls[r->count++].after - 1;
  r->always = r->count && (!hit || r->rolls[0].start == hd_skip_space(r->text + from));
  while (r->always && r->always < r->count && is_added(r, r->always) &&
         r->rolls[r->always].start - r->rolls[r->always - 1].after < 8)
    r->always++;
}

/* "1d6+4" of "7 (1d6 + 4)"; without `whole`, only "1d6". */
static const char *dice_of(hd_import *import, const char *amount, bool whole) {
  const char *open = strchr(amount, '(');
  hd_text text = {0};
  for (const char *at = open ? open + 1 : amount; *at && !strchr(whole ? ")" : ")+-", *at); at++)
    if (*at != ' ') hd_text_add_bytes(&text, at, 1);
  return hd_keep_text(import, &text);
}

static bool same_dice(hd_import *import, const char *one, const char *other, bool whole) {
  return !strcmp(dice_of(import, one, whole), dice_of(import, other, whole));
}

/* The description's type stands if the fields have none, or one of those that it offers. */
static const char *words_for(hd_foundry *f, const roll *old, const char *amount, const char *type) {
  bool same_type = old && strstr(old->type, type);
  f->stale |= !same_type || !same_dice(f->import, old->amount, amount, true);
  return hd_sprintf(f->import, "%s %s", amount, same_type ? old->type : type);
}

/* Damage that comes later in the text, such as on a failed save, is often among the parts too. */
static roll *later_roll(reading *r, const char *amount, const char *type) {
  for (int i = 0; i < r->always; i++)
    if (i && !strcmp(r->rolls[i].type, type)) return NULL;
  for (int i = r->always; i < r->count; i++) {
    roll *each = &r->rolls[i];
    if (!each->with && strstr(each->type, type) &&
        (!r->always || is_added(r, i) || same_dice(r->f->import, each->amount, amount, false)))
      return each;
  }
  return NULL;
}

/* Whether the item has a button for these dice, apart from that for its damage. */
static bool is_rolled_apart(hd_foundry *f, const char *amount) {
  const char *dice = dice_of(f->import, amount, false);
  const hd_node *all = hd_at(f->fields, "activities");
  bool found = f->rolls_in_text || strstr(hd_text_at(f->fields, "formula"), dice) ||
               strstr(hd_text_at(f->fields, "damage.versatile"), dice);
  for (size_t i = 0; i < all->count; i++)
    found |= hd_foundry_is_a(all->items[i], "damage|utility") && all->items[i] != f->activity &&
             (strstr(hd_foundry_formula(f->import, hd_at(all->items[i], "damage.parts.0")), dice) ||
              strstr(hd_text_at(all->items[i], "roll.formula"), dice));
  return found;
}

/* The words for the damage that is always dealt. Later rolls get their `with`. */
static const char *match_parts(reading *r, const hd_foundry_parts *parts) {
  hd_foundry *f = r->f;
  hd_text run = {0};
  bool matched[MOST_ROLLS] = {0};
  for (int k = 0; k < parts->count; k++) {
    const char *amount = parts->at[k].roll, *type = parts->at[k].type;
    roll *later = k || !r->always ? later_roll(r, amount, type) : NULL;
    int i = 0;
    while (k && i < r->always && (matched[i] || !strstr(r->rolls[i].type, type))) i++;
    if (later) later->with = words_for(f, later, amount, type);
    if (later) continue;
    if (i < r->always) matched[i] = true;
    hd_join(&run, " damage plus ", words_for(f, i < r->always ? &r->rolls[i] : NULL, amount, type));
  }
  for (int i = 0; i < r->always; i++) {
    const roll *each = &r->rolls[i];
    if (!matched[i] && is_rolled_apart(f, each->amount))
      hd_join(&run, " damage plus ",
              hd_slice(f->import, each->start, (size_t)(each->end - each->start)));
    else
      f->stale |= !matched[i];
  }
  return hd_keep_text(f->import, &run);
}

const char *hd_foundry_with_damage(hd_foundry *f, const char *text, size_t from, size_t to,
                                   hd_foundry_parts parts, bool hit) {
  reading r = {f, text};
  if (f->import->failed || !parts.count || (hit ? f->shows_hit : f->shows_other) || f->unsure)
    return text;
  find_rolls(&r, from, to, hit);
  if (!r.count && !hit) return text;
  const char *other = hit && r.always && r.always < r.count && comes_after(&r, r.always, "or")
                          ? hd_foundry_versatile(f)
                          : "";
  if (*other) r.rolls[r.always].with = words_for(f, &r.rolls[r.always], other, parts.at[0].type);
  const char *run = match_parts(&r, &parts), *at = r.always ? r.rolls[0].start : text + from;
  hd_text out = {0};
  hd_text_add_bytes(&out, text, (size_t)(at - text));
  if (*run) hd_text_printf(&out, r.always ? "%s damage" : " %s damage.", run);
  if (r.always) at = r.rolls[r.always - 1].after;
  for (const roll *each = r.rolls + r.always; each < r.rolls + r.count; each++) {
    if (!each->with) continue;
    hd_text_add_bytes(&out, at, (size_t)(each->start - at));
    hd_text_add(&out, each->with);
    at = each->end;
  }
  hd_text_add(&out, at);
  return hd_keep_text(f->import, &out);
}
