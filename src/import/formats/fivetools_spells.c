/* The lists of a 5etools caster, each under the key that tells how often it may be cast. */
#include "import/formats/fivetools.h"

#include "base/words.h"
#include "document/data.h"
#include "import/formats/keys.h"

#include <string.h>

/* A fight is too short to tell these from a day. */
#define PERIODS "daily|rest|restLong|weekly|monthly|yearly"

typedef struct {
  hd_draft *d;
  const hd_node *casting;
  const char *header;
  const hd_node *hidden;
  hd_text lines;
} caster;

static const char *spell_named(hd_import *h, const hd_node *spell) {
  return hd_5etools_untagged(h, spell->count ? hd_text_at(spell, "entry") : spell->text);
}

/* A hidden list is one that the header tells of in a sentence, so only the rest of it is given. */
static const char *spells_of(const caster *c, const char *key, const hd_node *spells) {
  hd_import *h = c->d->h;
  hd_text text = {0};
  for (size_t i = 0; spells->kind == HD_LIST && i < spells->count; i++) {
    const char *name = spell_named(h, spells->items[i]);
    if (!hd_lists(c->hidden, key, strlen(key)) ||
        !strstr(c->header, hd_slice(h, name, strcspn(name, "("))))
      hd_join(&text, ", ", name);
  }
  return hd_kept(h, &text);
}

static void add_line(caster *c, const char *key, const char *label, const hd_node *spells) {
  const char *list = spells_of(c, key, spells);
  if (*list) hd_text_printf(&c->lines, "\n%s: %s", label, list);
}

/* `count` is such as "3", or "3e" for three of each. */
static void add_counted(caster *c, const char *key, const hd_node *count, const hd_node *spells) {
  hd_import *h = c->d->h;
  if (hd_is_label(key, PERIODS)) {
    add_line(c, key,
             hd_phrase(h, "%.*s/day%s", (int)strcspn(count->text, "e"), count->text,
                       strchr(count->text, 'e') ? " each" : ""),
             spells);
  } else if (spells->count) {
    hd_draft_lacks(c->d, hd_phrase(h, "Spells that cost %s: %s",
                                   *key == 'c' ? "charges" : "legendary actions",
                                   spells_of(c, "", spells)));
  }
}

static hd_sheet_section section_of(const hd_node *casting) {
  static const char *const shown[HD_SHEET_SECTIONS] = {[HD_SHEET_TRAITS] = "trait",
                                                       [HD_SHEET_ACTIONS] = "action",
                                                       [HD_SHEET_BONUS_ACTIONS] = "bonus",
                                                       [HD_SHEET_REACTIONS] = "reaction",
                                                       [HD_SHEET_LEGENDARY_ACTIONS] =
                                                           "legendary|mythic"};
  hd_sheet_section section = HD_SHEET_TRAITS;
  for (hd_sheet_section each = 0; each < HD_SHEET_SECTIONS; each++)
    if (shown[each] && hd_is_label(hd_text_at(casting, "displayAs"), shown[each])) section = each;
  return section;
}

/* A printed list has no heading for these, so each roll gets a feature of its own. */
static bool add_recharging(const caster *c, const char *figures) {
  hd_import *h = c->d->h;
  const hd_node *rolls = hd_at(c->casting, "recharge");
  bool any = false;
  for (size_t i = 0; rolls->kind == HD_MAPPING && i < rolls->count; i += 2) {
    const char *list = spells_of(c, "recharge", rolls->items[i + 1]);
    if (!*list) continue;
    any = true;
    hd_draft_add(c->d, section_of(c->casting),
                 hd_noted(h, "Spellcasting", hd_recharge_note(h, hd_data_whole(rolls->items[i]))),
                 hd_phrase(h, "It casts %s, using its own magic.\n%s", list, figures));
  }
  return any;
}

void hd_5etools_add_spells(hd_draft *d, const hd_node *casting) {
  hd_import *h = d->h;
  caster c = {d, casting, hd_5etools_text(h, hd_at(casting, "headerEntries")),
              hd_at(casting, "hidden")};
  hd_name_unknown_keys(
      h, casting,
      "name|type|ability|displayAs|hidden|headerEntries|footerEntries|source|page|"
      "will|constant|ritual|spells|recharge|charges|chargesItem|legendary|" PERIODS);
  add_line(&c, "constant", "At will", hd_at(casting, "constant"));
  add_line(&c, "will", "At will", hd_at(casting, "will"));
  for (const char *keys = PERIODS "|charges|legendary|"; *keys; keys = strchr(keys, '|') + 1) {
    const char *key = hd_slice(h, keys, strcspn(keys, "|"));
    const hd_node *lists = hd_at(casting, key);
    for (size_t i = 0; lists->kind == HD_MAPPING && i < lists->count; i += 2)
      add_counted(&c, key, lists->items[i], lists->items[i + 1]);
  }
  for (int level = 0; level <= 9; level++) {
    const hd_node *list = hd_at(casting, hd_phrase(h, "spells.%d", level));
    add_line(&c, "spells", hd_slots_label(h, level, hd_data_whole(hd_at(list, "slots"))),
             hd_at(list, "spells"));
  }
  const hd_node *rituals = hd_at(casting, "ritual");
  if (rituals->count)
    hd_import_warn(h, rituals->at, "rituals take too long for a fight, and are left out: %.300s",
                   spells_of(&c, "ritual", rituals));
  int ability = hd_score_named(hd_text_at(casting, "ability"));
  const char *header =
      ability < 0 || strstr(c.header, "ability")
          ? c.header
          : hd_phrase(h, "%s Its spellcasting ability is %s.", c.header, hd_score_words[ability]);
  const char *lines = hd_kept(h, &c.lines);
  const char *name = hd_5etools_untagged(h, hd_text_at(casting, "name"));
  if (*lines && !hd_mentions(name, "spellcasting")) name = hd_noted(h, "Spellcasting", name);
  bool recharging = add_recharging(&c, header);
  if (*lines || hd_has(casting, "hidden") ||
      !(recharging || hd_has(casting, "ritual|charges|legendary")))
    hd_draft_add(d, section_of(casting), name,
                 hd_phrase(h, "%s%s\n%s", header, lines,
                           hd_5etools_text(h, hd_at(casting, "footerEntries"))));
}
