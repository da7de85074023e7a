/* rule = ("top" | "bottom" | "middle") share | share "-" share | ("best" | "worst") N "of" M
 *      | "survived" N ["attacks"] ["at" chance] ["for" dice] | "power" K */
#include "read/creature/select.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/schema/amounts.h"

#include <string.h>

#define USUAL_HIT "35%"
#define USUAL_DAMAGE "1d6"
#define THINNEST_SLICE 1e-9

enum { MOST_ROLLS = 1000000000, MOST_ATTACKS = 1000000, MOST_POWER = 1000 };

typedef struct {
  hd_reader *r;
  const char *text, *at;
  hd_place place;
  hd_selection *out;
} parser;

static bool take(parser *p, const char *word) {
  p->at = hd_skip_space(p->at);
  return hd_take_word(&p->at, word);
}

static bool at_end(const parser *p) { return !*hd_skip_space(p->at); }

static bool fail(const parser *p, const char *why) {
  return HD_FAIL(p->r->error, p->place, "'%.*s' %s", (int)hd_whole_characters(p->text, 60), p->text,
                 why);
}

static bool fail_limit(const parser *p, const char *what, int limit) {
  return HD_FAIL_LIMIT(p->r->error, p->place, "%s: the limit is %s", what, hd_grouped(limit).text);
}

static bool set_slice(parser *p, double from, double to) {
  p->out->from = from;
  p->out->to = to;
  if (from < 0 || to > 1 || from > 1 || to < 0)
    return fail(p, "goes outside the kind; shares run from 0% to 100%");
  if (from > to) return fail(p, "is backwards; put the lower share first, as in 25%-75%");
  if (from == to) return fail(p, "picks nobody; give a slice wider than 0%");
  return to - from >= THINNEST_SLICE * 0.99 ||
         fail(p, "is too thin a slice: the limit is one in a thousand million");
}

/* `lean` is 1 for the top, -1 for the bottom, and 0 for the middle. */
static bool parse_share(parser *p, int lean) {
  double share = 0;
  if (!hd_parse_chance(hd_skip_space(p->at), &share) || (share >= 1 && !strpbrk(p->at, "%/")))
    return fail(p, "needs a share, as in top 25%, or two numbers, as in best 12 of 60");
  if (!lean) return set_slice(p, (1 - share) / 2, (1 + share) / 2);
  return lean > 0 ? set_slice(p, 1 - share, 1) : set_slice(p, 0, share);
}

static bool parse_between(parser *p) {
  double from = 0, to = 0;
  bool ok = hd_take_number(&p->at, &from);
  take(p, "%");
  ok = ok && (take(p, "to") || take(p, "..") || hd_take_minus(&p->at)) &&
       hd_take_number(&p->at, &to) && take(p, "%") && at_end(p);
  return ok ? set_slice(p, from / 100, to / 100)
            : fail(p, "is not a slice; write top 25%, bottom 25% or 25%-75%");
}

static bool parse_end(parser *p, int lean) {
  hd_selection *s = p->out;
  const char *start = p->at;
  if (!hd_take_whole(&p->at, &s->count) || !(take(p, "of") || take(p, "out of"))) {
    p->at = start;
    return parse_share(p, lean);
  }
  s->kind = lean > 0 ? HD_BEST : HD_WORST;
  if (!hd_take_whole(&p->at, &s->among) || !at_end(p))
    return fail(p, "needs two whole numbers, as in best 12 of 60");
  if (s->count < 1) return fail(p, "picks nobody; pick 1 or more");
  if (s->count > s->among)
    return fail(p, "picks more than there are; put the smaller number first");
  return s->among <= MOST_ROLLS || fail_limit(p, "too many to pick from", MOST_ROLLS);
}

/* The text up to "for", or to the end. */
static const char *take_chance_text(parser *p) {
  const char *start = p->at, *end = start;
  for (const char *word = end; *end && !hd_take_word(&word, "for"); word = end) end++;
  p->at = end;
  return hd_trimmed(&p->r->scratch, start, (size_t)(end - start), p->r->error);
}

static bool parse_survivors(parser *p) {
  static const char form[] = "is not understood; write survived 9, or survived 9 at 50% for 1d8";
  hd_reader *r = p->r;
  hd_selection *s = p->out;
  s->kind = HD_SURVIVORS;
  if (!hd_take_whole(&p->at, &s->count) || s->count < 0) return fail(p, form);
  if (s->count > MOST_ATTACKS) return fail_limit(p, "too many attacks", MOST_ATTACKS);
  if (!take(p, "attacks")) take(p, "attack");
  const char *hit = take(p, "at") ? take_chance_text(p) : USUAL_HIT;
  if (!hit) return false;
  if (!hd_parse_chance(hit, &s->hit) || s->hit > 1)
    return fail(p, "needs a chance to hit of up to 100%, as in survived 9 at 50% for 1d8");
  bool has_damage = take(p, "for");
  if (has_damage == at_end(p)) return fail(p, form);
  hd_value damage = {p->place, has_damage ? hd_skip_space(p->at) : USUAL_DAMAGE};
  if (has_damage) damage.at = hd_place_after(p->place, p->text, (size_t)(damage.text - p->text));
  hd_amount dealt;
  if (!hd_points_parse(r, &hd_attack_fields.fields[HD_ATTACK_DAMAGE], &damage) ||
      !hd_amount_raised(r, damage.amount, 0, &dealt))
    return false;
  s->damage = dealt.dist;
  s->rule = hd_arena_printf(r->arena, r->error, "survived %d at %s for %s", (int)s->count, hit,
                            dealt.dice->text);
  return s->rule != NULL;
}

static bool parse_power(parser *p) {
  p->out->kind = HD_POWER_LAW;
  if (!hd_take_number(&p->at, &p->out->power) || p->out->power < 0 || !at_end(p))
    return fail(p, "needs a number of 0 or more, as in power 2");
  return p->out->power <= MOST_POWER || fail_limit(p, "too high a power", MOST_POWER);
}

bool hd_is_selection_rule(const char *text) {
  static const char *const words[] = {"top",   "bottom",   "middle", "best",
                                      "worst", "survived", "power"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    if (hd_take_word(&text, words[i])) return !hd_is_letter(*hd_skip_space(text));
  return hd_is_digit(*text) || *text == '.' || *text == '-';
}

bool hd_selection_parse(hd_reader *r, const char *text, hd_place at, hd_selection *selection) {
  parser p = {r, text, text, at, selection};
  *selection = (hd_selection){hd_arena_copy(r->arena, text, strlen(text), r->error), .to = 1};
  if (!selection->rule) return false;
  if (take(&p, "top") || take(&p, "best")) return parse_end(&p, 1);
  if (take(&p, "bottom") || take(&p, "worst")) return parse_end(&p, -1);
  if (take(&p, "middle")) return parse_share(&p, 0);
  if (take(&p, "survived")) return parse_survivors(&p);
  return take(&p, "power") ? parse_power(&p) : parse_between(&p);
}
