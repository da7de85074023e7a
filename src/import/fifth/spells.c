/* Reads lists of spells, by slots or by the day, as spells of data/spells.yaml. */
#include "import/fifth/traits/trait.h"

#include "base/words.h"
#include "import/fifth/spell_names.h"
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
} spell_level;

/* One that the catalogue has. */
typedef struct {
  hd_data_entry entry;
  int32_t level;
} known_spell;

/* What the spells that follow a heading have in common. */
typedef struct {
  hd_section section;
  int32_t uses, recharge, slot;
  const char *pool;
  bool twice; /* in one action */
} heading;

/* 2024 gives single spells names of their own: "Misty Step (3/Day). The mage casts ...". */
bool hd_is_spellcasting(const hd_feature *feature) {
  if (hd_mentions(feature->name, "spellcasting")) return true;
  const char *text = feature->text ? feature->text : "";
  const char *casts = strstr(text, " casts "), *stop = strchr(text, '.');
  return casts && (!stop || casts < stop) && hd_mentions(casts, "spellcasting ability") &&
         !hd_mentions(text, "works like") && !hd_mentions(text, "failure:") &&
         !hd_mentions(text, "can't take this action again");
}

static void note_missing(caster *c, const char *what) {
  const char *item = hd_sprintf(c->f->import, ", %.*s,", (int)hd_whole_characters(what, 50), what);
  if (!c->missing.length) hd_text_add(&c->missing, ",");
  if (!strstr(hd_text_string(&c->missing), item)) hd_text_add(&c->missing, item + 1);
}

static bool find_spell(const char *name, known_spell *known) {
  static const spell_level levels[] = {ROWS_SPELL_LEVELS};
  if (!hd_spell_named(name, &known->entry)) return false;
  known->level = 0;
  for (size_t i = 0; i < HD_COUNT_OF(levels); i++)
    if (!strcmp(known->entry.name, levels[i].name)) known->level = levels[i].level;
  return true;
}

static bool entry_has(const hd_data_entry *entry, const char *words) {
  for (const char *at = entry->start; at < entry->end; at++)
    if (!strncmp(at, words, strlen(words))) return true;
  return false;
}

/* "" if the item of a list of spells or actions is no ready-made spell. */
static const char *spell_in(const json_t *item) {
  const char *name =
      json_string_value(json_is_object(item) ? json_object_get(item, "spell") : item);
  if (name) hd_take_word(&name, "2024 ");
  return name ? name : "";
}

static bool has_spell(const hd_fifth *f, const char *name) {
  const json_t *list = json_object_get(f->stats, "spells");
  for (size_t i = 0; i < json_array_size(list); i++)
    if (!strcmp(spell_in(json_array_get(list, i)), name)) return true;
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
  bare = hd_take_item(import, &bare, "");
  hd_match kind;
  if (!hd_search(bare, "spell{end}", &kind) || kind.start == bare) return bare;
  return hd_sprintf(import, "%.*s", (int)(kind.start - 1 - bare), bare);
}

/* A remark can make it another entry of the catalogue. */
static const char *name_as_limited(const heading *under, const char *name, const char *item) {
  if (!strcmp(name, "plane shift") && hd_find(item, WORDS_ON_ITSELF))
    return "plane shift on itself";
  if (!strcmp(name, "shapechange") && (under->uses == HD_AT_WILL || hd_find(item, "beast*")))
    return "shapechange to a beast";
  return name;
}

static void add_remarks(hd_import *import, const known_spell *known, const char *item,
                        json_t *spell) {
  hd_match found;
  if (hd_find(item, WORDS_ON_ITSELF) && entry_has(&known->entry, "on: allies") &&
      !entry_has(&known->entry, "targets"))
    hd_set_text(import, spell, "on", "self");
  if (!strcmp(known->entry.name, "conjure elemental") && hd_search(item, WORDS_ONE_ELEMENT, &found))
    hd_set_text(import, spell, "summons",
                hd_sprintf(import, "%.*s elemental", (int)strcspn(found.start, " "), found.start));
}

static bool suits_its_section(const heading *under, const known_spell *known) {
  if (under->section == HD_SECTION_REACTIONS) return entry_has(&known->entry, "takes: reaction");
  return under->uses != BY_SLOTS || known->level <= under->slot;
}

static void add_spell(caster *c, const heading *under, const char *item) {
  hd_import *import = c->f->import;
  const char *name = bare_name(import, item);
  known_spell known;
  bool found = find_spell(name_as_limited(under, name, item), &known);
  if (!found && (!hd_is_letter(*name) || hd_spell_is_harmless(name))) return;
  if (!found || !suits_its_section(under, &known)) {
    note_missing(c, name);
    return;
  }
  if (has_spell(c->f, known.entry.name)) return;
  json_t *spell = json_pack("{s:s}", "spell", known.entry.name);
  set_cost(c, under, &known, spell);
  hd_match higher;
  if (hd_search(item, WORDS_HIGHER_LEVEL, &higher) && higher.numbers[0] > known.level) {
    if (known.level && higher.numbers[0] <= HD_HIGHEST_SLOT && under->uses != BY_SLOTS)
      hd_set_number(import, spell, "cast_at", higher.numbers[0]);
    else
      note_missing(c, hd_sprintf(import, "%s at a higher level", name));
  }
  add_remarks(import, &known, item, spell);
  if (under->twice && !entry_has(&known.entry, "count") && entry_has(&known.entry, "damage"))
    hd_set_number(import, spell, "count", 2);
  else if (under->twice)
    note_missing(c, "a second casting in one action");
  if (under->section == HD_SECTION_BONUS_ACTIONS && !entry_has(&known.entry, "takes: hit") &&
      !entry_has(&known.entry, "takes: reaction"))
    hd_set_text(import, spell, "takes", "bonus");
  hd_append(import, c->f->stats, "spells",
            json_object_size(spell) > 1 ? json_incref(spell) : json_string(known.entry.name));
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
    if (other && (memchr(item, '(', (size_t)(other - item)) ||
                  hd_spell_is_harmless(bare_name(import, item))))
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
  under.twice = hd_starts(end.start, "twice*", NULL);
  if (hd_find(end.start, WORDS_SPELL_PROVISOS))
    hd_note_unmodelled(import, c->f->stats, "%s (in part)", hd_fifth_title(c->f, feature));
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
  /* With no limit in its name, a list that follows the sentence may have one. */
  bool limited = strchr(feature->name, '(');
  bool any = fits && limited && add_sentence(c, feature, section, text);
  for (bool more = fits && find_heading(c, text, &next, &at); more; any = true) {
    const char *start = at.end;
    under = next;
    more = find_heading(c, start, &next, &at);
    add_list(c, &under, start, more ? at.start : start + strlen(start));
  }
  any |= fits && !limited && add_sentence(c, feature, section, text);
  if (!any) hd_note_unmodelled(c->f->import, c->f->stats, "%s", hd_fifth_title(c->f, feature));
}

static bool is_worded_as_of_2024(const hd_stat_block *block) {
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = block->features[section]; each; each = each->next)
      if (each->text &&
          (hd_mentions(each->text, "attack roll:") || hd_mentions(each->text, "failure:")))
        return true;
  return false;
}

typedef struct {
  bool any, rest_on_the_caster;
} spells_found;

/* Gives each spell under the key the form of the block's own rules. */
static void settle_forms(hd_fifth *f, const char *key, spells_found *found) {
  json_t *list = json_object_get(f->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_t *item = json_array_get(list, i);
    hd_data_entry entry, form;
    if (!hd_spell_named(spell_in(item), &entry)) continue;
    if (hd_spell_of_2024(entry.name, &form) && is_worded_as_of_2024(f->block)) {
      entry = form;
      json_t *name = json_sprintf("2024 %s", entry.name);
      f->import->failed |= (json_is_object(item) ? json_object_set_new(item, "spell", name)
                                                 : json_array_set_new(list, i, name)) != 0;
      if (!entry_has(&entry, "summons")) json_object_del(json_array_get(list, i), "summons");
    }
    found->any = true;
    found->rest_on_the_caster |=
        entry_has(&entry, "$dc") || entry_has(&entry, "$bonus") || entry_has(&entry, "$mod");
  }
}

static void finish(caster *c) {
  hd_fifth *f = c->f;
  int highest = HD_HIGHEST_SLOT;
  while (highest && !c->slots[highest - 1]) highest--;
  for (int level = 0; level < highest; level++)
    hd_append(f->import, f->stats, "slots", json_integer(c->slots[level]));
  spells_found found = {0};
  settle_forms(f, "spells", &found);
  settle_forms(f, "actions", &found);
  if (found.any) {
    if (c->dc < 1 && found.rest_on_the_caster) note_missing(c, "its save DC, which is not given");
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
  c.dc = (int32_t)json_integer_value(json_object_get(f->stats, "spell_dc")); /* of an action */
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
