/* Matching a line of damage to the attacks: by name ("1d4 claw, 1d8 bite"), or else in order
 * ("1-4/1-4/1-8"). */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

typedef struct {
  const char *text;
  bool other, used; /* `other` comes after an "or" */
} part;

typedef struct {
  hd_old_block *b;
  part parts[HD_OLD_MOST_ATTACKS];
  int count;
  const char *for_all;
} sharer;

/* Alike but for the ending: hoof and hooves, sting and stinger. */
static bool is_in(const char *word, const char *text) {
  size_t length = 0;
  while (hd_is_letter(word[length])) length++;
  for (const char *at = text; *at && length >= 3; at++) {
    size_t same = 0;
    while (same < length && (at[same] | 0x20) == (word[same] | 0x20)) same++;
    bool starts = at == text || !hd_is_letter(at[-1]);
    if (starts && same >= 3 &&
        (same + 1 >= length || !hd_is_letter(at[same]) || !hd_is_letter(at[same + 1])))
      return true;
    if (same == length && length > 3 && !hd_is_letter(at[same])) return true;
  }
  return false;
}

int hd_old_likeness(const char *name, const char *text) {
  int shared = 0;
  for (const char *at = text; *at; at++)
    if (at == text || !hd_is_letter(at[-1])) shared += is_in(at, name);
  return shared;
}

/* "1-4 (x2)", "1-4 x 2" and "2 x 1d4" are two attacks; "1d6 x 10" is one. */
static const char *without_times(hd_import *import, const char *text, int32_t *times) {
  const char *at = text;
  if (hd_old_take_number(&at, times) && hd_take(&at, "x") && hd_is_digit(*at)) return at;
  at = text;
  const char *dice = hd_old_take_dice(import, &at);
  bool bracket = hd_take(&at, "\\(");
  if (dice && hd_take(&at, "x") && hd_old_take_number(&at, times) && (bracket || *times < 10))
    return hd_sprintf(import, "%s %s", dice, at + (*at == ')'));
  *times = 1;
  return text;
}

/* In "D 1-6, 2 ogres" the last figure counts something that is no attack of its own. */
static bool counts_others(const hd_old_block *b, const char *text) {
  const char *attacks = b->lines[HD_OLD_ATTACKS];
  int32_t count = 0;
  if (!hd_old_take_number(&text, &count)) return false;
  hd_take(&text, "x");
  return hd_is_letter(*text) && !(attacks && hd_old_likeness(attacks, text)) &&
         !(hd_old_element(text) && !strchr(text, ' ')) && !hd_find(text, "damage|dmg|poison") &&
         !hd_take(&text, "d|to|point*|pt|pts|hp|hit|each|per|plus|or|by|" WORDS_NATURAL_WEAPONS);
}

/* In "D 1-6; regenerates" and "D 1-3, 5% chance of disease", the last part is no attack's damage.
 */
static bool is_remark(const hd_old_block *b, const char *text) {
  const char *attacks = b->lines[HD_OLD_ATTACKS], *at = text;
  if (hd_is_digit(*text)) return text[strspn(text, "0123456789 ")] == '%';
  if (hd_find(text, "breath") && strchr(text, ' ')) return true;
  return hd_is_letter(*text) && !hd_old_take_dice(b->import, &at) &&
         !(attacks && hd_old_likeness(attacks, text)) &&
         !hd_take(&at, WORDS_BY_WEAPON "|see|special|" WORDS_WEAPON_KINDS "|" WORDS_WEAPONS
                                       "|" WORDS_NATURAL_WEAPONS);
}

/* In "1d6/1d6 (short bow)" the weapon is that of both. */
static void share_weapon(sharer *s, const char *text) {
  size_t dice = strcspn(text, " ");
  if (text[dice] != ' ' || text[dice + 1] != '(' || !hd_find(text, WORDS_WEAPONS)) return;
  for (int i = s->count - 1;
       i >= 0 && strlen(s->parts[i].text) == dice && !strncmp(s->parts[i].text, text, dice); i--)
    s->parts[i].text = text;
}

static void split(sharer *s, const char *line) {
  bool other = false, listed = false;
  for (const char *at = line; *at;) {
    const char *end = hd_old_next(at, ",;/", "or"), *rest = end;
    while (hd_take(&rest, "or") && hd_take(&rest, WORDS_BY_WEAPON "|die|be"))
      rest = end = hd_old_next(end + 1, ",;/", "or");
    int32_t times = 1;
    const char *text = without_times(s->b->import, hd_old_tidy(s->b->import, at, end), &times);
    if (!listed && at > line && at[-1] == '/') share_weapon(s, text);
    if (hd_take(&text, "+|all plus|all +|plus|each +") ||
        (s->count && !other && hd_starts(text, "{roll}[ ]/round (blood|constrict*|hold)", NULL)))
      s->for_all = hd_sprintf(s->b->import, "%s + %s", s->for_all, text);
    else if (listed && !other && is_remark(s->b, text))
      hd_old_add_specials(s->b, text);
    else if (listed && counts_others(s->b, text))
      hd_old_note_unmodelled(s->b, "%s: not read; give other creatures as items of their own",
                             text);
    else if (*text && times > HD_OLD_MOST_ATTACKS - s->count)
      hd_old_note_unmodelled(s->b, "damage after the first %d attacks", s->count);
    else
      while (*text && times--) s->parts[s->count++] = (part){text, other};
    at = end;
    bool comma = *at == ',';
    listed = comma || *at == ';';
    hd_take(&at, ",|;|/");
    other = hd_take(&at, "or") || (other && !comma);
  }
}

static void give(sharer *s, hd_old_attack *attack, part *p) {
  hd_old_read_damage(s->b, attack, p->text);
  p->used = true;
}

static bool has_dice(const part *p) { return hd_is_digit(*p->text); }

static part *named_part(sharer *s, const hd_old_attack *attack) {
  part *best = NULL;
  int most = 0;
  for (part *p = s->parts; p < s->parts + s->count; p++) {
    int score = 2 * hd_old_likeness(attack->name, p->text);
    score += score && !p->used;
    if (score > most) most = score, best = p;
  }
  return best;
}

static part *spare_part(sharer *s, bool other) {
  for (part *p = s->parts; p < s->parts + s->count; p++)
    if (!p->used && (other || !p->other)) return p;
  return NULL;
}

static bool share_by_name(sharer *s, hd_old_routine *routine) {
  part *found[HD_OLD_MOST_ATTACKS] = {0};
  bool any = false;
  for (int i = 0; i < routine->count; i++) {
    found[i] = named_part(s, &routine->attacks[i]);
    any |= found[i] && has_dice(found[i]) && !hd_find(found[i]->text, "by weapon*|or weapon");
    if (found[i]) found[i]->used = true;
  }
  for (int i = 0; i < routine->count; i++) {
    hd_old_attack *attack = &routine->attacks[i];
    if (any && !found[i] && !hd_find(attack->name, WORDS_UNDAMAGING_ATTACKS))
      found[i] = spare_part(s, true);
    if (any && found[i]) give(s, attack, found[i]);
    if (!any && found[i]) found[i]->used = false;
  }
  return any;
}

/* "3 attacks, 1-3/1-3/1-6" is an attack for each, and like ones that follow each other are one. */
static void spread(sharer *s, hd_old_routine *out, hd_old_attack attack) {
  const char *before = NULL;
  hd_old_attack *last = NULL;
  for (int32_t i = 0; i < attack.count; i++) {
    part *p = spare_part(s, attack.choice);
    if (last && (!p || !strcmp(p->text, before))) {
      last->count += p ? 1 : attack.count - i;
      if (!p) return;
      p->used = true;
      continue;
    }
    last = hd_old_add_attack(s->b, out, attack);
    if (!last || !p) return;
    last->count = 1;
    before = p->text;
    give(s, last, p);
  }
}

static void share_in_order(sharer *s, hd_old_routine *routine, const char *line) {
  int64_t parts = 0, kinds = 0, attack_count = 0;
  for (int i = 0; i < s->count; i++) parts += !s->parts[i].other;
  for (const hd_old_attack *attack = routine->attacks; attack < routine->attacks + routine->count;
       attack++)
    if (!attack->choice && !hd_find(attack->name, WORDS_UNDAMAGING_ATTACKS))
      kinds++, attack_count += attack->count;
  bool each = parts >= attack_count || (kinds == 1 && parts > 1);
  if (parts > 1 && parts < attack_count && parts != kinds)
    hd_old_note_unmodelled(s->b, "damage %s: the last is repeated", line);
  hd_old_routine out = {0};
  part *last = NULL;
  for (int i = 0; i < routine->count; i++) {
    hd_old_attack attack = routine->attacks[i];
    bool special = hd_find(attack.name, WORDS_UNDAMAGING_ATTACKS);
    part *p = spare_part(s, attack.choice);
    if (special && (!attack.choice || !hd_find(attack.name, "breath")) &&
        (kinds || !p || has_dice(p)))
      p = NULL;
    if (p && each && !special) {
      spread(s, &out, attack);
      continue;
    }
    if (!p && !special && (!attack.choice || parts == 1))
      p = last ? last : s->count ? s->parts : NULL;
    if (p) give(s, &attack, last = p);
    hd_old_add_attack(s->b, &out, attack);
  }
  *routine = out;
}

static bool is_mentioned(const hd_old_routine *routine, const part *p) {
  for (int i = 0; i < routine->count; i++)
    if (hd_old_likeness(routine->attacks[i].riders, p->text)) return true;
  return false;
}

void hd_old_share_damage(hd_old_block *b, hd_old_routine *routine, const char *line) {
  sharer s = {b, .for_all = ""};
  const char *at = line;
  if (hd_take(&at, "none|nil|n/a") && !*at) return;
  split(&s, line);
  if (!routine->count) {
    hd_old_attack all = {"", NULL, ""};
    for (int i = 0; i < s.count; i++) all.count += !s.parts[i].other;
    if (b->lines[HD_OLD_ATTACKS] == NULL && all.count > 1 && !strchr(line, '/'))
      hd_old_note_unmodelled(b, "number of attacks: one for each damage is assumed");
    hd_old_add_attack(b, routine, all);
  }
  if (!share_by_name(&s, routine)) share_in_order(&s, routine, line);
  for (int i = 0; i < routine->count; i++)
    if (!routine->attacks[i].choice)
      routine->attacks[i].riders =
          hd_sprintf(b->import, "%s%s", routine->attacks[i].riders, s.for_all);
  for (part *p = s.parts; p < s.parts + s.count; p++)
    if (!p->used && !is_mentioned(routine, p) && !hd_find(p->text, "see below|see text"))
      hd_old_note_unmodelled(b, p->other ? "or %s" : "damage: %s", p->text);
}
