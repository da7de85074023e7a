/* Reads lists of spells, by slots or by the day, as spells of data/spells.yaml. */
#include "import/fifth/traits/trait.h"

#include "base/words.h"
#include "import/formats/builder.h"
#include "import/phrases.h"
#include "model/action.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_LIST = 8000, MOST_LISTS = 12, MOST_USES = 100, HIGHEST_LEVEL = 30, BASE_DC = 8 };
enum { BY_SLOTS = 0 }; /* beside HD_AT_WILL, and so many a day */

typedef struct {
  hd_fifth *f;
  int32_t level, dc, bonus; /* 0 until known */
  bool has_bonus;
  int32_t slots[HD_HIGHEST_SLOT];
  hd_text missing;
} caster;

typedef struct {
  const char *name;
  int32_t level;
} known_spell;

/* What the spells that follow a heading have in common. */
typedef struct {
  hd_section section;
  int32_t uses, recharge, slot;
  const char *pool;
} heading;

/* 2024 gives single spells names of their own: "Misty Step (3/Day). The mage casts ...". */
bool hd_is_spellcasting(const hd_feature *feature) {
  if (hd_mentions(feature->name, "spellcasting")) return true;
  const char *text = feature->text ? feature->text : "";
  const char *casts = strstr(text, " casts "), *stop = strchr(text, '.');
  return casts && (!stop || casts < stop) && hd_mentions(casts, "spellcasting ability") &&
         !hd_mentions(text, "failure:") && !hd_mentions(text, "can't take this action again");
}

static void note_missing(caster *c, const char *what) {
  const char *item = hd_sprintf(c->f->import, ", %.*s,", (int)hd_whole_characters(what, 50), what);
  if (!c->missing.length) hd_text_add(&c->missing, ",");
  if (!strstr(hd_text_string(&c->missing), item)) hd_text_add(&c->missing, item + 1);
}

static const known_spell *find_spell(const char *name) {
  static const known_spell spells[] = {ROWS_SPELL_LEVELS};
  hd_take(&name, WORDS_SPELL_OWNERS);
  for (size_t i = 0; i < HD_COUNT_OF(spells); i++)
    if (!strcmp(name, spells[i].name)) return &spells[i];
  return NULL;
}

static bool is_harmless(const char *name) {
  return hd_equals(name, WORDS_PEACEFUL_SPELLS "|" WORDS_SLOW_SPELLS);
}

static bool has_spell(const hd_fifth *f, const char *name) {
  const json_t *list = json_object_get(f->stats, "spells");
  for (size_t i = 0; i < json_array_size(list); i++) {
    const json_t *item = json_array_get(list, i), *inner = json_object_get(item, "spell");
    if (!strcmp(json_string_value(inner ? inner : item), name)) return true;
  }
  return false;
}

bool hd_fifth_casts_armour(const hd_fifth *f, const char *text) {
  return (hd_mentions(text, "mage armo") && has_spell(f, "mage armor")) ||
         (hd_mentions(text, "barkskin") && has_spell(f, "barkskin"));
}

static void set_cost(const caster *c, const heading *under, const known_spell *known,
                     json_t *spell) {
  hd_import *import = c->f->import;
  if (under->pool)
    hd_set_text(import, spell, "pool", under->pool);
  else if (under->recharge)
    hd_set_number(import, spell, "recharge", under->recharge);
  else if (under->uses > 0)
    hd_set_number(import, spell, "uses", under->uses);
  else if (under->uses == HD_AT_WILL && known->level)
    hd_set_text(import, spell, "uses", "at will");
}

/* Without a remark in brackets, the mark of a footnote, or the bullet of the next list. */
static const char *bare_name(hd_import *import, const char *item) {
  size_t length = strcspn(item, "(*");
  length -= length && item[length - 1] == '-';
  const char *bare = hd_sprintf(import, "%.*s", (int)length, item);
  return hd_take_item(import, &bare, "");
}

static void add_spell(caster *c, const heading *under, const char *item) {
  hd_import *import = c->f->import;
  const char *name = bare_name(import, item);
  const known_spell *known = find_spell(name);
  if (!known && (!hd_is_letter(*name) || is_harmless(name))) return;
  bool acts = under->section == HD_SECTION_TRAITS || under->section == HD_SECTION_ACTIONS;
  bool quick = under->section == HD_SECTION_BONUS_ACTIONS;
  if (!known || (!acts && !quick && strcmp(name, "shield") != 0) ||
      (under->uses == BY_SLOTS && known->level > under->slot)) {
    note_missing(c, name);
    return;
  }
  if (has_spell(c->f, known->name)) return;
  json_t *spell = json_pack("{s:s}", "spell", known->name);
  hd_match higher;
  if (hd_search(item, WORDS_HIGHER_LEVEL, &higher) && higher.numbers[0] > known->level)
    note_missing(c, hd_sprintf(import, "%s at a higher level", name));
  if (hd_equals(name, WORDS_WALL_SPELLS)) note_missing(c, hd_sprintf(import, "%s as a wall", name));
  set_cost(c, under, known, spell);
  if (quick) hd_set_text(import, spell, "takes", "bonus");
  hd_append(import, c->f->stats, "spells",
            json_object_size(spell) > 1 ? json_incref(spell) : json_string(known->name));
  json_decref(spell);
}

static void add_list(caster *c, const heading *under, const char *start, const char *end) {
  hd_import *import = c->f->import;
  const char *list = hd_sprintf(import, "%.*s", (int)(end - start), start);
  hd_match word;
  while (*list && !import->failed) {
    const char *item = hd_take_item(import, &list, ",\n.");
    if (hd_starts(item, "(or|and|-) ", &word)) item = word.end;
    if (hd_find(item, "(casts|casting) these spells*")) return;
    const char *other = strstr(item, " or ");
    if (!other && !strstr(item, "evil and good")) other = strstr(item, " and ");
    if (other &&
        (memchr(item, '(', (size_t)(other - item)) || is_harmless(bare_name(import, item))))
      other = NULL;
    add_spell(c, under, other ? hd_sprintf(import, "%.*s", (int)(other - item), item) : item);
    if (other) add_spell(c, under, strchr(other + 1, ' ') + 1);
  }
}

/* Finds the next heading, and records its slots. */
static bool find_heading(caster *c, const char *text, heading *next, hd_match *at) {

  if (!hd_search(text, WORDS_SPELL_HEADINGS, at)) return false;
  *next = (heading){next->section, HD_AT_WILL};
  if (!at->number_count) return true;
  hd_match slots;
  if (!hd_search(at->start, "{number} [{number}{word}-level] slot*", &slots) ||
      slots.end > at->end) {
    next->uses = at->numbers[0] < 1 ? 1 : at->numbers[0] < MOST_USES ? at->numbers[0] : MOST_USES;
    return true;
  }
  next->uses = BY_SLOTS;
  int32_t level = at->numbers[at->number_count - 1];
  if (level < 1 || level > HD_HIGHEST_SLOT || !slots.numbers[0] || slots.numbers[0] > MOST_USES)
    return true;
  c->slots[level - 1] = slots.numbers[0];
  next->slot = level;
  return true;
}

/* "can innately cast sleep, requiring", "casts Bless or Sanctuary, using", "can cast light at will"
 */
static bool add_sentence(caster *c, const hd_feature *feature, hd_section section,
                         const char *text) {
  hd_import *import = c->f->import;
  hd_match cast, end, limit;
  if (!hd_search(text, "(" WORDS_CASTS ") [the ]", &cast) ||
      hd_starts(cast.end, "following*|one of*|these*", NULL) ||
      !hd_search(cast.end, WORDS_AFTER_THE_SPELL, &end))
    return false;
  const char *title = hd_normalised(import, feature->name, false);
  heading under = {section, HD_AT_WILL};
  if (hd_search(title, "recharge {number}", &limit) && limit.numbers[0] >= 1 &&
      limit.numbers[0] <= 6)
    under.recharge = limit.numbers[0];
  else if (hd_search(title, "{number}/day*", &limit) && limit.numbers[0] &&
           limit.numbers[0] <= MOST_USES)
    under.uses = limit.numbers[0];
  else if (hd_find(title, "recharges*") ||
           (hd_find(text, "can innately*") && !hd_find(text, "at will*")))
    under.uses = 1; /* sources lose the limit of a single innate spell, which is seldom more */
  if (hd_starts(end.start, "twice*", NULL)) note_missing(c, "a second casting in one action");
  hd_match choice;
  if (under.uses > 0 && hd_search(cast.end, "or ", &choice) && choice.start < end.start) {
    under.pool = hd_normalised(import, hd_fifth_title(c->f, feature), false);
    if (!json_object_get(c->f->stats, "pools")) hd_set(import, c->f->stats, "pools", json_object());
    hd_set_number(import, json_object_get(c->f->stats, "pools"), under.pool, under.uses);
  }
  add_list(c, &under, cast.end, end.start);
  return true;
}

static void read_figures(caster *c, const char *text) {
  hd_match found;
  if (hd_search(text, WORDS_CASTER_LEVEL, &found) && found.numbers[0] >= 1 &&
      found.numbers[0] <= HIGHEST_LEVEL)
    c->level = found.numbers[0];
  if (hd_search(text, "save dc {number}", &found) && found.numbers[0] >= 1 &&
      found.numbers[0] <= MOST_USES) {
    if (c->dc && c->dc != found.numbers[0]) note_missing(c, "a second save DC");
    if (!c->dc) c->dc = found.numbers[0];
  }
  if (!c->has_bonus && hd_search(text, "+{number} to hit*", &found) &&
      found.numbers[0] <= MOST_USES) {
    c->bonus = found.numbers[0];
    c->has_bonus = true;
  }
  /* The scores are kept under their full names. */
  if (!c->dc && hd_search(text, WORDS_CASTING_ABILITY, &found) &&
      strcmp(hd_matched_word(&found).text, found.ability) != 0)
    c->dc =
        BASE_DC + 2 + (c->level - 1) / 4 + hd_fifth_modifier(c->f, hd_matched_word(&found).text);
}

static void read_list(caster *c, const hd_feature *feature, hd_section section) {
  const char *text = hd_normalised(c->f->import, feature->text, true);
  heading under = {section}, next = {section};
  hd_match at;
  /* Spells that are shared need others to share them with. */
  bool fits = strlen(text) <= LONGEST_LIST && !hd_mentions(feature->name, "shared");
  if (fits) read_figures(c, text);
  bool any = fits && add_sentence(c, feature, section, text);
  for (bool more = fits && find_heading(c, text, &next, &at); more; any = true) {
    const char *start = at.end;
    under = next;
    more = find_heading(c, start, &next, &at);
    add_list(c, &under, start, more ? at.start : start + strlen(start));
  }
  if (!any) hd_note_unmodelled(c->f->import, c->f->stats, "%s", hd_fifth_title(c->f, feature));
}

static void finish(caster *c) {
  hd_fifth *f = c->f;
  int highest = HD_HIGHEST_SLOT;
  while (highest && !c->slots[highest - 1]) highest--;
  for (int level = 0; level < highest; level++)
    hd_append(f->import, f->stats, "slots", json_integer(c->slots[level]));
  if (json_object_get(f->stats, "spells")) {
    if (c->dc < 1) note_missing(c, "its save DC, which is not given");
    hd_set_number(f->import, f->stats, "spell_dc", c->dc > 0 ? c->dc : BASE_DC + 2);
    if (c->has_bonus) hd_set_number(f->import, f->stats, "spell_bonus", c->bonus);
    hd_set_number(f->import, f->stats, "caster_level", c->level);
  }
  if (c->missing.length && !c->missing.failed)
    hd_note_unmodelled(f->import, f->stats, "Spells: %.*s", (int)c->missing.length - 3,
                       c->missing.data + 2);
  f->import->failed |= c->missing.failed;
  hd_text_free(&c->missing);
}

void hd_fifth_spells(hd_fifth *f) {
  /* An innate caster's level is its challenge. */
  const char *challenge = json_string_value(json_object_get(f->stats, "challenge"));
  int32_t level = challenge ? (int32_t)strtol(challenge, NULL, 10) : 1;
  caster c = {f, level ? level : 1};
  int room = MOST_LISTS;
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = f->block->features[section]; each && !f->import->failed;
         each = each->next) {
      if (!hd_is_spellcasting(each)) continue;
      if (room-- <= 0)
        hd_note_unmodelled(f->import, f->stats, "further spells");
      else if (section == HD_SECTION_LEGENDARY_ACTIONS || section == HD_SECTION_LAIR_ACTIONS)
        hd_note_unmodelled(f->import, f->stats, "%s", hd_fifth_title(f, each));
      else
        read_list(&c, each, section);
    }
  finish(&c);
}
