/* Notes for Obsidian's Fantasy Statblocks: YAML in `statblock` fences, or in the front matter. */
#include "import/formats/obsidian.h"

#include "base/words.h"
#include "import/formats/formats.h"
#include "import/formats/keys.h"
#include "import/old_school/block.h"
#include "import/old_school/old_school.h"
#include "import/phrases.h"

#include <string.h>

/* Each entry is a line, which YAML has made a pair if it had a colon. */
static void add_spells(hd_builder *builder, const hd_node *list) {
  hd_text text = {0};
  hd_text_add(&text, list->text);
  for (size_t i = 0; list->kind == HD_LIST && i < list->count; i++) {
    const hd_node *item = list->items[i];
    hd_join(&text, "\n", item->text);
    for (size_t j = 0; item->kind == HD_MAPPING && j < item->count; j += 2) {
      hd_join(&text, "\n", item->items[j]->text);
      hd_join(&text, ": ", hd_printed(builder->import, item->items[j + 1], ", "));
    }
  }
  const char *spells = hd_keep_text(builder->import, &text);
  if (*spells) hd_builder_add(builder, HD_SECTION_TRAITS, "Spellcasting", spells);
}

const hd_layout hd_statblock_layout = {
    {[HD_LINE_NAME] = "name",
     [HD_LINE_SIZE] = "size",
     [HD_LINE_TYPE] = "type",
     [HD_LINE_AC] = "ac",
     [HD_LINE_HP] = "hp",
     [HD_LINE_SPEED] = "speed",
     [HD_LINE_INITIATIVE] = "initiative",
     [HD_LINE_STRENGTH] = "stats.0|stats.str|str|strength",
     "stats.1|stats.dex|dex|dexterity",
     "stats.2|stats.con|con|constitution",
     "stats.3|stats.int|int|intelligence",
     "stats.4|stats.wis|wis|wisdom",
     "stats.5|stats.cha|cha|charisma",
     [HD_LINE_SAVES] = "saves",
     [HD_LINE_VULNERABLE] = "damage_vulnerabilities",
     [HD_LINE_RESIST] = "damage_resistances",
     [HD_LINE_IMMUNE] = "damage_immunities",
     [HD_LINE_CONDITIONS] = "condition_immunities",
     [HD_LINE_SENSES] = "senses",
     [HD_LINE_SKILLS] = "skillsaves|skills",
     [HD_LINE_CHALLENGE] = "cr",
     [HD_LINE_LEGENDARY] = "legendary_description"},
    {"traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions"},
    .subtype = "subtype",
    .hit_dice = "hit_dice",
    .armour_note = "ac_class"};

bool hd_import_statblock(hd_import *import, const hd_node *record) {
  static const hd_keys keys = {.read = WORDS_STATBLOCKS_READ_KEYS,
                               .ignored = WORDS_STATBLOCKS_IGNORED_KEYS,
                               .unmodelled = "",
                               .of_feature = WORDS_STATBLOCKS_FEATURE_KEYS};
  const char *style = hd_text_at(record, "layout");
  if (!hd_has(record, "ac|hp") || hd_has(record, "thaco|thac0|moral|morale") ||
      !hd_has(record, "cr|stats.5|actions.0.desc|actions.0.1") ||
      (*style && !hd_mentions(style, "5") && !hd_has(record, "cr")))
    return false;
  hd_builder builder = {import, {record->at}};
  hd_builder_fill(&builder, record, &hd_statblock_layout);
  add_spells(&builder, hd_at(record, "spells"));
  hd_name_unread_keys(&builder, record, &hd_statblock_layout, &keys);
  return hd_builder_finish(&builder, "Fantasy Statblocks");
}

typedef struct {
  hd_import *import;
  hd_vault_note all;
  const hd_node *front; /* until a fence has given the same creature */
} note;

/* The game of a layout that is neither the fifth edition's nor old-school, or NULL. */
static const char *other_game_of(const hd_node *record) {
  static const char *const games[][2] = {ROWS_STATBLOCKS_OTHER_GAMES};
  for (size_t i = 0; i < HD_COUNT_OF(games); i++)
    if (hd_mentions(hd_text_at(record, "layout"), games[i][0])) return games[i][1];
  return NULL;
}

/* False if it was skipped. */
static bool read_block(hd_import *import, hd_vault_note *all, const hd_node *block) {
  const char *name = hd_text_at(block, "name|monster|creature"), *game = other_game_of(block);
  bool native = false;
  if (game) hd_old_skip_other_game(import, block->at, name, game);
  const hd_node *record = game ? NULL : hd_statblock_extended(import, all, block, &native);
  if (!record) return false;
  if (native ? hd_import_native(import, record, true)
             : hd_import_statblock(import, record) || hd_import_old_record(import, record)) {
    if (native) import->format = "Fantasy Statblocks";
    return true;
  }
  hd_import_skip(import, block->at, name,
                 "this is no fifth-edition or old-school block; it needs ac, and hp or hit_dice");
  return false;
}

static void read_fence(note *n, const char *text, int lines_before) {
  hd_import *import = n->import;
  const char *label = strstr(text, "name:");
  const char *name = label ? hd_slice(import, label + 5, strcspn(label + 5, "\n")) : "";
  const hd_node *record = hd_read_part(import, n->all.source, text, lines_before, name);
  if (!record) return;
  const char *own = n->front ? hd_text_at(n->front, "name") : "";
  if (read_block(import, &n->all, record) &&
      (!*own || hd_is_key(hd_text_at(record, "name|monster|creature"), own)))
    n->front = NULL;
}

/* The lines up to the fence's end, without the margin that a callout gives them. */
static const char *fenced(hd_import *import, const char **text, int *line, size_t margin) {
  hd_text inside = {0};
  for (const char *at = *text; *at; *text = at) {
    size_t length = strcspn(at, "\n"), indent = strspn(at, "> \t");
    if (!strncmp(at + indent, "```", 3) || !strncmp(at + indent, "~~~", 3)) break;
    if (indent > margin) indent = margin;
    hd_text_add_bytes(&inside, at + indent, length - indent);
    hd_text_add(&inside, "\n");
    at += length + (at[length] == '\n');
    ++*line;
  }
  return hd_keep_text(import, &inside);
}

typedef struct {
  const char *at;
  int line, start; /* lines passed, and those before the last block */
} cursor;

/* The text of the next statblock fence, or NULL. */
static const char *next_fence(hd_import *import, cursor *c) {
  while (*c->at && !import->failed) {
    size_t margin = strspn(c->at, "> \t"), marks = strspn(c->at + margin, "`~"),
           length = strcspn(c->at, "\n");
    const char *word = c->at + margin + marks;
    word += strspn(word, " ");
    c->at += length + (c->at[length] == '\n');
    c->start = ++c->line;
    if (marks >= 3 && hd_take_word(&word, "statblock"))
      return fenced(import, &c->at, &c->line, margin);
  }
  return NULL;
}

/* "" if there is none. */
static const char *front_matter_of(hd_import *import, const char *text) {
  const char *end = strncmp(text, "---", 3) ? NULL : strstr(text, "\n---");
  return end ? hd_sprintf(import, "%.*s", (int)(end - text), text) : "";
}

static void list_blocks(hd_import *import, hd_vault_note *all) {
  cursor c = {all->source->text};
  all->named = HD_IMPORT_NEW(import, const hd_node *, HD_MOST_NAMED_BLOCKS);
  for (bool front = false; !front && all->named && all->count < HD_MOST_NAMED_BLOCKS;) {
    const char *text = next_fence(import, &c);
    front = !text;
    if (front) text = front_matter_of(import, all->source->text);
    const hd_node *block =
        *text ? hd_read_part(import, all->source, text, front ? 0 : c.start, NULL) : NULL;
    if (block && hd_has(block, "name") && (!front || hd_has(block, "ac|hp|hit_dice|" HD_BASE_KEYS)))
      all->named[all->count++] = block;
  }
}

const hd_node *hd_statblock_named(hd_import *import, hd_vault_note *all, const char *name,
                                  const hd_node *but) {
  if (!all->named) list_blocks(import, all);
  for (size_t i = 0; all->named && i < all->count; i++)
    if (hd_is_key(hd_text_at(all->named[i], "name"), name) &&
        (!but || all->named[i]->at.source->lines_before != but->at.source->lines_before))
      return all->named[i];
  return NULL;
}

/* Stat lines among the lore. */
static void warn_of_strays(hd_import *import, const hd_source *source, const char *text) {
  bool inside = false;
  for (const char *at = text; *at && !import->failed; at += *at == '\n') {
    size_t length = strcspn(at, "\n");
    const char *line = hd_slice(import, at, length);
    inside ^= strspn(line + strspn(line, "> "), "`~") >= 3;
    if (!inside && strstr(line, "AC") && hd_find(line, "hd|hp") && hd_looks_like_stats(line)) {
      hd_import_warn(
          import,
          hd_place_after((hd_place){source, 1, 1}, source->text, (size_t)(at - source->text)),
          "figures outside the statblock fences are not read");
      return;
    }
    at += length;
  }
}

bool hd_import_obsidian(hd_import *import, const hd_source *source) {
  note n = {import, {source}};
  const char *front = front_matter_of(import, source->text);
  bool fences = false;
  if (*front) n.front = hd_read_part(import, source, front, 0, NULL);
  cursor c = {source->text};
  for (const char *text = NULL; (text = next_fence(import, &c)); fences = true)
    read_fence(&n, text, c.start);
  if (fences) warn_of_strays(import, source, source->text + strlen(front));
  if (n.front && hd_has(n.front, "statblock") &&
      (hd_has(n.front, HD_BASE_KEYS) || other_game_of(n.front)) && !fences) {
    read_block(import, &n.all, n.front);
    return true;
  }
  /* Front matter with no actions may only sum up a block that is printed below it. */
  if (n.front && !fences && !hd_has(n.front, "actions") && hd_import_blocks(import, source))
    return true;
  if (n.front && (hd_import_statblock(import, n.front) ||
                  (hd_has(n.front, "statblock") && hd_import_old_record(import, n.front))))
    return true;
  if (*front && !n.front && !fences && strstr(front, "statblock:"))
    return !hd_read_part(import, source, front, 0, "");
  return fences;
}
