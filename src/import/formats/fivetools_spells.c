/* The lists of a 5etools caster, each under the key that tells how often it may be cast. */
#include "import/formats/fivetools.h"

#include "base/words.h"
#include "document/data.h"
#include "import/formats/keys.h"
#include "import/phrases.h"

#include <string.h>

/* Within one fight, these all mean the same as a day. */

typedef struct {
  hd_builder *builder;
  const hd_node *casting;
  const char *header;
  const hd_node *hidden;
  hd_text lines;
} caster;

static const char *spell_named(hd_import *import, const hd_node *spell) {
  return hd_5etools_untagged(import, spell->count ? hd_text_at(spell, "entry") : spell->text);
}

/* A hidden list is one that the header mentions in a sentence, so only the rest of it is given. */
static const char *spells_of(const caster *c, const char *key, const hd_node *spells) {
  hd_import *import = c->builder->import;
  hd_text text = {0};
  for (size_t i = 0; spells->kind == HD_LIST && i < spells->count; i++) {
    const char *name = spell_named(import, spells->items[i]);
    if (!hd_lists(c->hidden, key, strlen(key)) ||
        !strstr(c->header, hd_slice(import, name, strcspn(name, "("))))
      hd_join(&text, ", ", name);
  }
  return hd_keep_text(import, &text);
}

static void add_line(caster *c, const char *key, const char *label, const hd_node *spells) {
  const char *list = spells_of(c, key, spells);
  if (*list) hd_text_printf(&c->lines, "\n%s: %s", label, list);
}

/* `count` is such as "3", or "3e" for three of each. */
static void add_counted(caster *c, const char *key, const hd_node *count, const hd_node *spells) {
  hd_import *import = c->builder->import;
  if (hd_is_label(key, WORDS_FIVETOOLS_PERIODS)) {
    add_line(c, key,
             hd_sprintf(import, "%.*s/day%s", (int)strcspn(count->text, "e"), count->text,
                        strchr(count->text, 'e') ? " each" : ""),
             spells);
  } else if (spells->count) {
    hd_builder_unmodelled(c->builder, "Spells that cost %s: %s",
                          *key == 'c' ? "charges" : "legendary actions", spells_of(c, "", spells));
  }
}

static hd_section section_of(const hd_node *casting) {
  static const char *const shown[HD_SECTION_COUNT] = {[HD_SECTION_TRAITS] = "trait",
                                                      [HD_SECTION_ACTIONS] = "action",
                                                      [HD_SECTION_BONUS_ACTIONS] = "bonus",
                                                      [HD_SECTION_REACTIONS] = "reaction",
                                                      [HD_SECTION_LEGENDARY_ACTIONS] =
                                                          "legendary|mythic"};
  hd_section section = HD_SECTION_TRAITS;
  for (hd_section each = 0; each < HD_SECTION_COUNT; each++)
    if (shown[each] && hd_is_label(hd_text_at(casting, "displayAs"), shown[each])) section = each;
  return section;
}

/* A printed list has no heading for these, so each roll gets a feature of its own. */
static bool add_recharging(const caster *c, const char *figures) {
  hd_import *import = c->builder->import;
  const hd_node *rolls = hd_at(c->casting, "recharge");
  bool any = false;
  for (size_t i = 0; rolls->kind == HD_MAPPING && i < rolls->count; i += 2) {
    const char *list = spells_of(c, "recharge", rolls->items[i + 1]);
    if (!*list) continue;
    any = true;
    hd_builder_add(
        c->builder, section_of(c->casting),
        hd_noted(import, "Spellcasting", hd_recharge_note(import, hd_data_whole(rolls->items[i]))),
        hd_sprintf(import, "It casts %s, using its own magic.\n%s", list, figures));
  }
  return any;
}

void hd_5etools_add_spells(hd_builder *builder, const hd_node *casting) {
  hd_import *import = builder->import;
  caster c = {builder, casting, hd_5etools_text(import, hd_at(casting, "headerEntries")),
              hd_at(casting, "hidden")};
  hd_name_unknown_keys(import, casting, WORDS_FIVETOOLS_SPELLCASTING_KEYS);
  add_line(&c, "constant", "At will", hd_at(casting, "constant"));
  add_line(&c, "will", "At will", hd_at(casting, "will"));
  for (const char *keys = WORDS_FIVETOOLS_PERIODS "|charges|legendary|"; *keys;
       keys = strchr(keys, '|') + 1) {
    const char *key = hd_slice(import, keys, strcspn(keys, "|"));
    const hd_node *lists = hd_at(casting, key);
    for (size_t i = 0; lists->kind == HD_MAPPING && i < lists->count; i += 2)
      add_counted(&c, key, lists->items[i], lists->items[i + 1]);
  }
  for (int level = 0; level <= 9; level++) {
    const hd_node *list = hd_at(casting, hd_sprintf(import, "spells.%d", level));
    add_line(&c, "spells", hd_slots_label(import, level, hd_data_whole(hd_at(list, "slots"))),
             hd_at(list, "spells"));
  }
  const hd_node *rituals = hd_at(casting, "ritual");
  if (rituals->count)
    hd_import_warn(import, rituals->at,
                   "rituals take too long for a fight, and are left out: %.300s",
                   spells_of(&c, "ritual", rituals));
  int ability = hd_score_named(hd_text_at(casting, "ability"));
  const char *header = ability < 0 || strstr(c.header, "ability")
                           ? c.header
                           : hd_sprintf(import, "%s Its spellcasting ability is %s.", c.header,
                                        hd_score_words[ability]);
  const char *lines = hd_keep_text(import, &c.lines);
  const char *name = hd_5etools_untagged(import, hd_text_at(casting, "name"));
  if (*lines && !hd_mentions(name, "spellcasting")) name = hd_noted(import, "Spellcasting", name);
  bool recharging = add_recharging(&c, header);
  if (*lines || hd_has(casting, "hidden") ||
      !(recharging || hd_has(casting, "ritual|charges|legendary")))
    hd_builder_add(builder, section_of(casting), name,
                   hd_sprintf(import, "%s%s\n%s", header, lines,
                              hd_5etools_text(import, hd_at(casting, "footerEntries"))));
}
