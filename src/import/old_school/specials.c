/* Poison, paralysis and turning to stone. An attack names them, and a note may say more. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

typedef enum { POISON, PARALYSIS, STONE, RIDERS } rider;

static const char *const rider_words[RIDERS] = {WORDS_POISON, WORDS_PARALYSIS, WORDS_PETRIFYING};

int hd_old_note_on(const hd_old_block *b, const char *words) {
  int sentence = -1;
  for (int i = 0; i < b->note_count; i++) {
    const hd_feature *note = &b->notes[i];
    if (hd_old_affirmed(note->name, words) && !hd_find(note->name, WORDS_RESISTING "|water") &&
        (hd_find("breath", words) || !hd_find(note->name, "gaze|breath|terror|spit*|gas")))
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

static int32_t modifier_in(const char *text) {
  int32_t modifier = 0;
  for (const char *at = text; (at = strpbrk(at, "+-")); at++) {
    const char *rest = at;
    if (at > text && strchr(" (", at[-1]) && hd_is_digit(at[1]) &&
        hd_old_take_signed(&rest, &modifier) && !hd_take(&rest, "d|to hit"))
      return modifier;
  }
  return 0;
}

static json_t *save_of(const char *kind, const char *text) {
  int32_t modifier = modifier_in(text);
  return modifier ? json_pack("{sssi}", "ability", kind, "modifier", modifier) : json_string(kind);
}

/* NULL if what it does is not one of the things that can be played. */
static json_t *effect_of(hd_old_block *b, rider kind, const char *said) {
  int note = hd_old_note_on(b, rider_words[kind]);
  const char *text = hd_sprintf(b->import, "%s %s", said, hd_old_note_text(b, note));
  const char *against_dc = hd_old_save_against_dc(b->import, text);
  if (b->shadowdark || (!against_dc && (b->dcc || hd_find(text, "dc")))) return NULL;
  bool kills = hd_find(text, WORDS_DEATH), holds = kind == PARALYSIS;
  if (kind == POISON && !kills) {
    holds = hd_find(text, rider_words[PARALYSIS]);
    if (!holds && against_dc) return NULL;
    if (!holds && hd_find(text, WORDS_MILDER_POISON)) return NULL;
    if (!holds) hd_old_note_unmodelled(b, "poison: save or die is assumed");
  }
  if (kind == POISON && kills && hd_find(text, "turn|turns|round|rounds|hour*|day|days"))
    hd_old_note_unmodelled(b, "poison: it kills at once, with no delay");
  if (kind == POISON && (kills || against_dc) && hd_find(text, "damage|dmg|loss"))
    hd_old_note_unmodelled(b, "poison: its damage");
  if (holds && hd_find(text, "round|rounds"))
    hd_old_note_unmodelled(b, "paralysis: it lasts the whole fight");
  if (holds && hd_find(text, "elves|elf")) hd_old_note_unmodelled(b, "paralysis: some are immune");
  if (note >= 0) b->played[note] = true;
  json_t *save =
      against_dc ? json_string(against_dc) : save_of(kind == POISON ? "poison" : "paralysis", text);
  json_t *effect = holds
                       ? json_pack("{ssso}", "condition", "paralysis", "save", save)
                       : json_pack("{ssssso}", "name", kind == POISON ? "poison" : "petrification",
                                   "outcome", "dies", "save", save);
  b->import->failed |= !effect;
  return effect;
}

static bool add_effect(hd_old_block *b, json_t *attack, rider kind, const char *said) {
  json_t *effect = effect_of(b, kind, said);
  if (effect) hd_append(b->import, attack, "effect", effect);
  return effect != NULL;
}

/* Without the attack's own name, and words that say nothing. */
static const char *essence_of(hd_old_block *b, const char *text, const char *name) {
  const char *essence = "";
  bool said = false;
  for (const char *at = text + strspn(text, "* "); *at; at += strspn(at, " ")) {
    const char *end = hd_old_next(at, " ", ""), *own = hd_old_tidy(b->import, at, end);
    const char *word = at + (*at == '('), *rest = word;
    if (hd_take(&rest, "see below|see text|by weapon*|or by weapon*")) {
      at = rest + (*rest == ')');
      continue;
    }
    bool empty = hd_take(&rest, "each|all|per|by|or|and|plus|point*|hp|damage|dmg|\\)") &&
                 !hd_is_digit(*rest);
    if ((!hd_old_likeness(name, own) || strpbrk(own, ",+0123456789")) && (said || !empty)) {
      essence = hd_sprintf(b->import, "%s %s", essence, own);
      said = true;
    }
    at = end;
  }
  return hd_old_tidy(b->import, essence, essence + strlen(essence));
}

void hd_old_read_riders(hd_old_block *b, const hd_old_attack *attack, json_t *record) {
  const char *name = *attack->name ? attack->name : "attack";
  bool touches = !hd_find(name, WORDS_ATTACKS_WITHOUT_TOUCH), given[RIDERS] = {0};
  for (const char *at = attack->riders; *at;) {
    const char *end = hd_old_next(at, "+", "plus");
    while (*end == '+' && hd_is_digit(end[1]) && !strchr(end, 'd'))
      end = hd_old_next(end + 1, "+", "plus");
    const char *text = hd_old_tidy(b->import, at, end), *essence = essence_of(b, text, name);
    rider kind = 0;
    while (kind < RIDERS && !hd_old_affirmed(text, rider_words[kind])) kind++;
    if (kind < RIDERS && touches && !hd_find(text, "breath|gas|gaze") && !given[kind])
      given[kind] = add_effect(b, record, kind, text);
    if (*essence && (kind == RIDERS || !given[kind]))
      hd_old_note_unmodelled(b, "%s: %s", name, essence);
    at = end;
    hd_take(&at, "+|plus");
  }
}

/* Poison is in the sting, or else the bite, or else the last attack. */
static size_t poisonous_attack(const json_t *attacks) {
  static const char *const fangs[] = {"sting*|tail", "bite*|fang*"};
  for (size_t i = 0; i < HD_COUNT_OF(fangs); i++)
    for (size_t at = 0; at < json_array_size(attacks); at++) {
      const char *name = json_string_value(json_object_get(json_array_get(attacks, at), "name"));
      if (name && hd_find(name, fangs[i])) return at;
    }
  return json_array_size(attacks) - 1;
}

void hd_old_spread_riders(hd_old_block *b) {
  const json_t *attacks = json_object_get(b->stats, "attacks");
  for (rider kind = 0; kind < RIDERS; kind++) {
    int note = hd_old_note_on(b, rider_words[kind]);
    if (kind == STONE || note < 0 || b->played[note] || b->notes[note].name != b->notes[note].text)
      continue;
    for (size_t i = 0; i < json_array_size(attacks); i++)
      if ((kind == PARALYSIS || i == poisonous_attack(attacks)) &&
          add_effect(b, json_array_get(attacks, i), kind, "") && kind == POISON &&
          json_array_size(attacks) > 1)
        hd_old_note_unmodelled(b, "poison: only one of its attacks is taken to carry it");
  }
}
