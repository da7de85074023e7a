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
    if (*end != ' ' || hd_starts(end + 1, "\\({word} spell\\)|spell\\)|of", NULL)) continue;
    words++;
    titled &= !hd_old_is_small(end[1]);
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
      !hd_find(note->text, "undead|of|statue*|may appear"))
    hd_append_once(b->import, b->stats, "tags", "humanoid");
  bool named = hd_take(&name, "undead|un-dead") && (!*name || hd_take(&name, "immunit*|trait*"));
  if (named || (!*note->name &&
                hd_old_affirmed(note->text, first ? "undead" : "all undead|are undead|is undead")))
    hd_old_make_undead(b);
  return named;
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
  if (hd_equals(note->name, WORDS_TITLES_OF_HABITS))
    return note->name != note->text && !hd_find(note->text, WORDS_SAVES "|dc|damage|to hit");
  return hd_find(note->name, WORDS_LORE_TITLES) && !hd_find(note->name, "spell*|summon*|call*") &&
         !hd_find(note->text, "save (vs|versus|or)|saving|dc|surprised") &&
         !(hd_find(note->name, "hate") && hd_find(note->text, "hit"));
}

int hd_old_note_on(const hd_old_block *b, const char *words) {
  int sentence = -1;
  for (int i = 0; i < b->note_count; i++) {
    const hd_feature *note = &b->notes[i];
    if (hd_old_affirmed(note->name, words) && !hd_find(note->name, WORDS_RESISTING "|water"))
      return i;
    if (!*note->name && hd_old_affirmed(note->text, words) && hd_find(note->text, WORDS_SAVES) &&
        (sentence < 0 || hd_find(note->text, "or die")))
      sentence = i;
  }
  return sentence;
}

const char *hd_old_note_text(hd_old_block *b, int note) {
  if (note < 0) return "";
  /* A special that is only a phrase has it as both. */
  const hd_feature *own = &b->notes[note];
  return own->name == own->text ? own->text : hd_sprintf(b->import, "%s %s", own->name, own->text);
}

/* What is left of a sentence that may bear on a fight, once it is read; NULL if nothing is.
 * `printed` is the sentence as it was written, and `matters` the words that show a bearing. */
static const char *read_sentence(const hd_old_sentence *s, const char *printed, const char *matters,
                                 bool *gave) {
  hd_old_block *b = s->b;
  const char *titled = hd_sprintf(b->import, "%s : %s", s->title, s->text);
  bool bears = *s->title || hd_find(s->text, matters);
  bears &= !b->shadowdark;
  if (bears && (hd_find(titled, WORDS_ABOUT_OTHERS) || hd_find(titled, WORDS_OUTSIDE_A_FIGHT)))
    return NULL;
  const char *rest = bears ? hd_old_read_powers(s) : NULL;
  const char *left = rest ? rest : printed;
  /* A defence has no dice, so they are those of something more. */
  bool settled = (hd_old_read_defences(b, left) && !hd_find(left, "{number}d{number}")) ||
                 (bears && hd_find(titled, WORDS_TAKEN_FOR_GRANTED));
  *gave |= rest || settled;
  if (settled) return NULL;
  if (rest) return hd_find(rest, WORDS_RULES_OF_A_FIGHT) ? rest : NULL;
  return hd_find(s->text, matters) || hd_find(s->title, matters) ? s->text : NULL;
}

static void list_topic(hd_old_block *b, const char *text) {
  size_t topic = 0;
  while (topic + 1 < HD_COUNT_OF(topics) && !hd_find(text, topics[topic][0])) topic++;
  if (!is_listed(b, topics[topic][1])) hd_old_note_unmodelled(b, "%s", topics[topic][1]);
}

/* "This attack ..." goes on about whatever the sentence before was about. */
static bool follows_others(hd_old_block *b, int index) {
  while (index && !*b->notes[index - 1].name &&
         hd_starts(b->notes[index].text, WORDS_GOING_ON, NULL))
    if (hd_find(hd_old_spelling(b->import, b->notes[--index].text), WORDS_ABOUT_OTHERS))
      return true;
  return false;
}

static bool read_description(hd_old_block *b, int index) {
  const char *text = b->notes[index].text;
  const char *next =
      index + 1 < b->note_count && !*b->notes[index + 1].name ? b->notes[index + 1].text : "";
  const hd_old_sentence s = {b, "", hd_old_spelling(b->import, text), next};
  const char *rest =
      follows_others(b, index) ? NULL : read_sentence(&s, text, WORDS_RULES_OF_A_FIGHT, &(bool){0});
  if (rest) list_topic(b, rest);
  return !rest;
}

static void list_ability(hd_old_block *b, const char *name) {
  if (hd_take(&name, "see below|see text"))
    hd_old_note_unmodelled(b, "special abilities in its description");
  else if (!is_listed(b, name))
    hd_old_note_unmodelled(b, "%s", name);
}

static bool read_ability(hd_old_block *b, const hd_feature *note) {
  const char *to = note->text + strlen(note->text), *title = hd_old_spelling(b->import, note->name);
  bool gave = false, rules = false, hints = false;
  for (const char *at = note->text; at < to;) {
    const char *end = end_of_note(at, to, false), *sentence = hd_old_tidy(b->import, at, end);
    const hd_old_sentence s = {b, title, hd_old_spelling(b->import, sentence), note->text};
    const char *rest =
        read_sentence(&s, sentence, WORDS_COMBAT_WORDS "|" WORDS_RULES_OF_A_FIGHT, &gave);
    hints |= rest != NULL;
    rules |= rest && hd_find(rest, WORDS_RULES_OF_A_FIGHT);
    at = end > at ? end : at + 1;
  }
  /* Beside a power that is played, only a further rule counts. */
  bool all = gave ? !rules : !hints;
  if (!all) list_ability(b, note->name);
  return all;
}

/* A special such as "poison", or "surprises on 1-3". */
static bool read_phrase(hd_old_block *b, const char *text) {
  const hd_old_sentence s = {b, "", hd_old_spelling(b->import, text), ""};
  if (!b->shadowdark && hd_old_read_named_power(&s)) return true;
  const char *rest = b->shadowdark ? NULL : hd_old_read_powers(&s);
  bool played = hd_old_read_defences(b, rest ? rest : text) ||
                (rest && !hd_find(rest, WORDS_COMBAT_WORDS "|" WORDS_RULES_OF_A_FIGHT));
  if (!played) list_ability(b, text);
  return played;
}

static bool is_phrase(const hd_feature *note) { return note->name == note->text || !*note->text; }

static bool read_note(hd_old_block *b, int index) {
  const hd_feature *note = &b->notes[index];
  if (b->played[index] || hd_old_read_flight(b, note) || is_lore(note) ||
      read_nature(b, note, !index))
    return true;
  if (is_phrase(note)) return read_phrase(b, note->name);
  return *note->name ? read_ability(b, note) : read_description(b, index);
}

/* Phrases come last, since a description may say more of what they name. */
void hd_old_read_notes(hd_old_block *b) {
  for (int phrases = 0; phrases < 2; phrases++)
    for (int i = 0; i < b->note_count; i++)
      if (is_phrase(&b->notes[i]) == phrases) b->unread[i] = !read_note(b, i);
  if (b->note_count == HD_OLD_MOST_NOTES)
    hd_old_note_unmodelled(b, "the rest of its long description");
}
