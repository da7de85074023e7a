/* "2d10+8[piercing]+2d6[fire]" is cut into summands, each is given a type, and those of one type
 * are joined again. */
#include "read/effects/damage.h"

#include "base/words.h"
#include "read/schema/amounts.h"

#include <string.h>

typedef struct {
  const char *start, *end; /* with its sign */
  int32_t type;
  bool rolls;
} summand;

typedef struct {
  hd_reader *r;
  const hd_value *value;
  summand *summands;
  size_t count;
} splitter;

/* `*text` is at its bracket. */
static bool take_label(splitter *s, const char **text, summand *into) {
  hd_reader *r = s->r;
  size_t length = strcspn(*text, "]");
  const char *label = hd_trimmed(&r->scratch, *text + 1, length - 1, r->error);
  int32_t type = 0;
  if (!label || !hd_type_read(r, label, s->value->at, &type)) return false;
  if (into->type && into->type != type)
    return HD_FAIL(r->error, s->value->at,
                   "types of damage can only be added together, as in 2d6[fire]+1d6[cold]");
  into->type = type;
  *text += length + 1;
  return true;
}

static bool cut(splitter *s, const hd_dice *dice) {
  bool is_sum = hd_dice_root(dice)->kind == HD_ADD || hd_dice_root(dice)->kind == HD_SUBTRACT;
  bool after_operator = true;
  int depth = 0;
  summand *last = &s->summands[s->count++];
  last->start = dice->text;
  for (const char *at = dice->text; *at; last->end = at) {
    const char *here = at;
    if (*at == '[') {
      if (!take_label(s, &at, last)) return false;
      continue;
    }
    int32_t c = hd_take_minus(&at) ? '-' : hd_next_character(&at);
    if ((c == '+' || c == '-') && is_sum && !depth && !after_operator) {
      last = &s->summands[s->count++];
      last->start = here;
    }
    depth += (c == '(') - (c == ')');
    last->rolls |= (c | 0x20) == 'd';
    if (c != ' ') after_operator = c == 0xd7 || c == 0xf7 || (c < 0x80 && strchr("+-*/xX<>=", c));
  }
  return true;
}

/* With a `type`, a label covers only its own dice and their plus. Without, it covers all since the
 * label before, and what trails is of the first type: a weapon's plus, or what --set added. */
static void spread_types(const splitter *s, int32_t type) {
  summand *all = s->summands;
  for (size_t i = s->count - 1; i > 0; i--)
    if (!all[i - 1].type && (!type || (i > 1 && all[i - 1].rolls && !all[i].rolls)))
      all[i - 1].type = all[i].type;
  for (size_t i = 0; i < s->count; i++)
    if (!all[i].type) all[i].type = type ? type : all[0].type;
}

static const hd_amount *amount_of_type(const splitter *s, int32_t type) {
  hd_text text = {0};
  for (const summand *each = s->summands; each < s->summands + s->count; each++)
    for (const char *at = each->start; each->type == type && at < each->end; at++) {
      if (*at == '[')
        at += strcspn(at, "]");
      else if (text.length || (*at != '+' && *at != ' '))
        hd_text_add_bytes(&text, at, 1);
    }
  hd_reader *r = s->r;
  const char *joined = hd_text_keep(&text, &r->scratch, r->error);
  return joined ? hd_amount_of(r, hd_trimmed(&r->scratch, joined, strlen(joined), r->error),
                               s->value->at)
                : NULL;
}

bool hd_damage_split(hd_reader *r, const hd_value *value, int32_t type, hd_damage *damage) {
  const hd_dice *dice = value->amount->dice;
  hd_part found[HD_MOST_PARTS] = {{value->amount, type}};
  int32_t count = 1;
  splitter s = {r, value};
  if (strchr(dice->text, '[')) {
    s.summands = HD_NEW(&r->scratch, summand, dice->term_count, r->error);
    if (!s.summands || !cut(&s, dice)) return false;
    spread_types(&s, type);
    found[0].type = s.summands[0].type;
  }
  for (size_t i = 1; i < s.count; i++) {
    int32_t part = 0;
    while (part < count && found[part].type != s.summands[i].type) part++;
    if (part == HD_MOST_PARTS)
      return HD_FAIL_LIMIT(r->error, value->at, "too many types in one blow: the limit is %d",
                           HD_MOST_PARTS);
    if (part == count) found[count++].type = s.summands[i].type;
  }
  hd_part *parts = HD_NEW(r->arena, hd_part, count, r->error);
  for (int32_t i = 0; parts && i < count; i++) {
    parts[i] =
        (hd_part){count > 1 ? amount_of_type(&s, found[i].type) : value->amount, found[i].type};
    if (!parts[i].amount) return false;
  }
  *damage = (hd_damage){parts, count};
  return parts != NULL;
}
