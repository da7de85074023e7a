/* Notes for Obsidian's Fantasy Statblocks: YAML in `statblock` fences, or in the front matter. */
#include "bestiary/formats.h"

#include "base/words.h"
#include "bestiary/old.h"

#include <string.h>

/* Each entry is a line, which YAML has made a pair if it had a colon. */
static void add_spells(hd_draft *d, const hd_node *list) {
  hd_text text = {0};
  hd_text_add(&text, list->text);
  for (size_t i = 0; list->kind == HD_LIST && i < list->count; i++) {
    const hd_node *item = list->items[i];
    hd_join(&text, "\n", item->text);
    for (size_t j = 0; item->kind == HD_MAPPING && j < item->count; j += 2) {
      hd_join(&text, "\n", item->items[j]->text);
      hd_join(&text, ": ", hd_printed(d->h, item->items[j + 1], ", "));
    }
  }
  const char *spells = hd_kept(d->h, &text);
  if (*spells) hd_draft_add(d, HD_SHEET_TRAITS, "Spellcasting", spells);
}

bool hd_harvest_statblock(hd_harvest *h, const hd_node *record) {
  static const hd_layout layout = {
      {[HD_SHEET_NAME] = "name",
       [HD_SHEET_SIZE] = "size",
       [HD_SHEET_TYPE] = "type",
       [HD_SHEET_AC] = "ac",
       [HD_SHEET_HP] = "hp",
       [HD_SHEET_SPEED] = "speed",
       [HD_SHEET_INITIATIVE] = "initiative",
       [HD_SHEET_STRENGTH] = "stats.0|stats.str|str|strength",
       "stats.1|stats.dex|dex|dexterity",
       "stats.2|stats.con|con|constitution",
       "stats.3|stats.int|int|intelligence",
       "stats.4|stats.wis|wis|wisdom",
       "stats.5|stats.cha|cha|charisma",
       [HD_SHEET_SAVES] = "saves",
       [HD_SHEET_VULNERABLE] = "damage_vulnerabilities",
       [HD_SHEET_RESIST] = "damage_resistances",
       [HD_SHEET_IMMUNE] = "damage_immunities",
       [HD_SHEET_CONDITIONS] = "condition_immunities",
       [HD_SHEET_SENSES] = "senses",
       [HD_SHEET_CHALLENGE] = "cr",
       [HD_SHEET_LEGENDARY] = "legendary_description"},
      {"traits", "actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions"},
      .subtype = "subtype",
      .hit_dice = "hit_dice",
      .armour_note = "ac_class"};
  const char *style = hd_text_at(record, "layout");
  if (!hd_has(record, "ac|hp") || hd_has(record, "thaco|thac0|moral|morale") ||
      !hd_has(record, "cr|stats.5|actions.0.desc|actions.0.1") ||
      (*style && !hd_mentions(style, "5") && !hd_has(record, "cr")))
    return false;
  hd_draft d = {h, {record->at}};
  hd_draft_fill(&d, record, &layout);
  add_spells(&d, hd_at(record, "spells"));
  return hd_draft_finish(&d, "Fantasy Statblocks");
}

typedef struct {
  hd_harvest *h;
  const hd_source *source;
  const hd_node *front; /* until a fence has given the same creature */
} note;

static void read_fence(note *n, const char *text, int lines_before) {
  hd_harvest *h = n->h;
  const char *label = strstr(text, "name:");
  const char *name = label ? hd_slice(h, label + 5, strcspn(label + 5, "\n")) : "";
  const hd_node *record = hd_read_part(h, n->source, text, lines_before, name);
  if (!record) return;
  const char *own = n->front ? hd_text_at(n->front, "name") : "";
  const char *other = hd_text_at(record, "monster|creature|extends|extends.0");
  if (*other && !strcmp(other, own) && !hd_has(record, "ac|hp|actions")) return;
  name = hd_text_at(record, "name|monster|creature");
  if (*other)
    hd_harvest_skip(h, record->at, name,
                    "it builds on '%.60s' of the vault's bestiary; write the whole block out",
                    other);
  else if (!hd_harvest_statblock(h, record) && !hd_harvest_old_record(h, record))
    hd_harvest_skip(
        h, record->at, name,
        "this is no fifth-edition or old-school block; it needs ac, and hp or hit_dice");
  else if (!*own || hd_is_key(name, own))
    n->front = NULL;
}

/* The lines up to the fence's end, without the margin that a callout gives them. */
static const char *fenced(hd_harvest *h, const char **text, int *line, size_t margin) {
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
  return hd_kept(h, &inside);
}

bool hd_harvest_obsidian(hd_harvest *h, const hd_source *source) {
  note n = {h, source};
  const char *text = source->text;
  const char *end = strncmp(text, "---", 3) ? NULL : strstr(text, "\n---");
  const char *front = end ? hd_phrase(h, "%.*s", (int)(end - text), text) : "";
  bool fences = false;
  if (end) n.front = hd_read_part(h, source, front, 0, NULL);
  for (int line = 0; *text && !h->failed;) {
    size_t margin = strspn(text, "> \t"), marks = strspn(text + margin, "`~");
    const char *word = text + margin + marks;
    word += strspn(word, " ");
    text += strcspn(text, "\n");
    text += *text == '\n';
    int start = ++line;
    if (marks < 3 || !hd_take_word(&word, "statblock")) continue;
    fences = true;
    read_fence(&n, fenced(h, &text, &line, margin), start);
  }
  /* Front matter with no actions may only sum up a block that is printed below it. */
  if (n.front && !fences && !hd_has(n.front, "actions") && hd_harvest_blocks(h, source))
    return true;
  if (n.front && (hd_harvest_statblock(h, n.front) ||
                  (hd_has(n.front, "statblock") && hd_harvest_old_record(h, n.front))))
    return true;
  if (end && !n.front && !fences && strstr(front, "statblock:"))
    return !hd_read_part(h, source, front, 0, "");
  return fences;
}
