/* Abilities and descriptions. A named ability is modelled, dropped as lore, or listed as
 * unmodelled. A description is searched for what is known to matter in a fight. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

enum { LONGEST_TITLE = 40, LONGEST_NOTE = 2000 };

static const char *const topics[][2] = {ROWS_DESCRIPTION_TOPICS};

void hd_old_add_note(hd_old_block *b, const char *name, const char *text) {
  if (b->note_count == HD_OLD_MOST_NOTES || (!*name && !*text)) return;
  b->notes[b->note_count++] = (hd_feature){NULL, name, text};
}

void hd_old_add_specials(hd_old_block *b, const char *list) {
  for (const char *at = list; *at && b->note_count < HD_OLD_MOST_NOTES;) {
    /* "immune to sleep, charm and hold" is one, and so is "poison, save or die". */
    const char *end = hd_old_end_of_immunities(b->import, at);
    if (!end) end = hd_old_next(at, ",;", "");
    while (*end == ',' && end - at < HD_OLD_LONGEST_LINE) {
      const char *next = hd_skip_space(end + 1);
      int32_t feet = 0;
      bool size = hd_old_take_number(&next, &feet) && hd_take(&next, "'|ft|feet") &&
                  hd_take(&next, "long|wide|high|deep");
      if (feet ? !size : !hd_take(&next, "save")) break;
      end = hd_old_next(end + 1, ",;", "");
    }
    const char *text = hd_old_tidy(b->import, at, end);
    const char *rest = text;
    if (!hd_take(&rest, "nil|none|n/a") || *rest) hd_old_add_note(b, text, text);
    at = hd_skip_space(end + (*end == ',' || *end == ';'));
    hd_take(&at, "and|&");
  }
}

const char *hd_old_end_of_title(const char *at, const char *to) {
  int words = 1;
  bool titled = true;
  if (!hd_old_is_capital(*at)) return NULL;
  for (const char *end = at; end < to && end - at < LONGEST_TITLE && *end != '\n'; end++) {
    if (*end == ':' || (*end == '.' && titled && words <= 4 && end[1] == ' ')) return end;
    if (*end == '.' || *end == ',') break;
    words += *end == ' ';
    titled &= *end != ' ' || !hd_old_is_small(end[1]);
  }
  return NULL;
}

static const char *end_of_note(const char *from, const char *to, bool named) {
  for (const char *at = from; at < to; at++) {
    if (!named && hd_old_ends_sentence(from, at)) return at + 1;
    if (at - from > LONGEST_NOTE && !hd_is_continuation(*at)) return at;
    if (*at != '\n') continue;
    const char *next = at + 1 + strspn(at + 1, " ");
    if (*next == '\n' || *next == '-' || *next == '#' || hd_old_end_of_title(next, to)) return at;
  }
  return to;
}

void hd_old_add_prose(hd_old_block *b, const char *from, const char *to) {
  for (const char *at = from; at < to && b->note_count < HD_OLD_MOST_NOTES;) {
    if (strchr(" \n-.,;:|#)", *at)) {
      at++;
      continue;
    }
    const char *title = hd_old_end_of_title(at, to), *body = title ? title + 1 : at;
    const char *name = title ? hd_old_tidy(b->import, at, title) : "";
    /* A Monster Manual's "Combat:" heads description, and names no ability. */
    if (hd_is_label(name, "combat|description|note|notes")) name = "";
    at = end_of_note(body, to, *name);
    hd_old_add_note(b, name, hd_old_tidy(b->import, body, at));
  }
}

static bool read_nature(hd_old_block *b, const hd_feature *note, bool first) {
  const char *name = note->name;
  if (first && !*name && hd_find(note->text, "humanoid|humanoids") &&
      !hd_find(note->text, "undead|of"))
    hd_append_once(b->import, b->stats, "tags", "humanoid");
  bool named = hd_take(&name, "undead|un-dead") && (!*name || hd_take(&name, "immunit*|trait*"));
  if (named || (!*note->name &&
                hd_old_affirmed(note->text, first ? "undead" : "all undead|are undead|is undead")))
    hd_old_make_undead(b);
  return named;
}

static bool read_healing(hd_old_block *b, int index) {
  const hd_feature *note = &b->notes[index];
  const char *text = note->name == note->text
                         ? note->text
                         : hd_sprintf(b->import, "%s %s", note->name, note->text);
  if (hd_old_read_regeneration(b, text)) return true;
  if (!json_object_get(b->stats, "regenerate") || !hd_find(text, "regenerat*")) return false;
  if (!hd_find(text, "cannot|not|except|unless")) return !*note->name;
  if (hd_find(text, "fire")) hd_append_once(b->import, b->stats, "regeneration_stops", "fire");
  if (hd_find(text, "acid")) hd_append_once(b->import, b->stats, "regeneration_stops", "acid");
  return hd_old_element(text) != NULL;
}

/* Whether every sentence of it that matters is a defence that is played. */
static bool read_sentences(hd_old_block *b, const char *text) {
  const char *to = text + strlen(text);
  bool any = false, all = true;
  for (const char *at = text; at < to;) {
    const char *end = end_of_note(at, to, false), *sentence = hd_old_tidy(b->import, at, end);
    bool played = hd_old_read_defences(b, sentence);
    any |= played;
    all &= played || !hd_find(sentence, WORDS_COMBAT_WORDS);
    at = end > at ? end : at + 1;
  }
  return any && all;
}

static bool is_listed(const hd_old_block *b, const char *what) {
  const json_t *list = json_object_get(b->stats, "unmodelled");
  for (size_t i = 0; i < json_array_size(list); i++) {
    const char *each = json_string_value(json_array_get(list, i)), *colon = strchr(each, ':');
    if (hd_is_key(each, what) || (colon && hd_is_key(hd_skip_space(colon + 1), what))) return true;
  }
  return false;
}

static bool is_lore(const hd_feature *note) {
  return hd_find(note->name, WORDS_LORE_TITLES) && !hd_find(note->name, "spell*|summon*|call*") &&
         !hd_find(note->text, "save|saves|saving|dc|ac") &&
         !(hd_find(note->name, "hate") && hd_find(note->text, "hit"));
}

void hd_old_read_notes(hd_old_block *b) {
  for (int i = 0; i < b->note_count; i++) {
    const hd_feature *note = &b->notes[i];
    if (hd_old_read_flight(b, note) || b->played[i] || is_lore(note)) continue;
    if (read_nature(b, note, !i) || read_healing(b, i) || read_sentences(b, note->text)) continue;
    if (*note->name &&
        (note->name == note->text || !*note->text || hd_find(note->text, WORDS_COMBAT_WORDS) ||
         hd_find(note->name, WORDS_COMBAT_WORDS))) {
      const char *name = note->name;
      if (hd_take(&name, "see below|see text"))
        hd_old_note_unmodelled(b, "special abilities in its description");
      else if (!is_listed(b, name))
        hd_old_note_unmodelled(b, "%s", name);
    }
    if (!*note->name && !json_object_get(b->stats, "actions") && !is_listed(b, "breath") &&
        hd_old_affirmed(note->text, "breathes|breathe|breath") && hd_old_element(note->text) &&
        hd_find(note->text, "damage"))
      hd_old_note_unmodelled(b, "breath");
    for (size_t topic = 0; !*note->name && topic < HD_COUNT_OF(topics); topic++) {
      if (!hd_find(note->text, topics[topic][0])) continue;
      if (!is_listed(b, topics[topic][1])) hd_old_note_unmodelled(b, "%s", topics[topic][1]);
      break;
    }
  }
  if (b->note_count == HD_OLD_MOST_NOTES)
    hd_old_note_unmodelled(b, "the rest of its long description");
}
