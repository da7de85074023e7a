/* What an attack does beside its damage. Its line names that, and a note may say more. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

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

static const char *name_of(const hd_old_attack *attack) {
  return *attack->name ? attack->name : "attack";
}

void hd_old_add_riders(hd_old_block *b, int index) {
  const hd_old_attack *attack = &b->routine.attacks[index];
  for (const char *at = attack->riders; *at;) {
    const char *end = hd_old_next(at, "+", "plus");
    while (*end == '+' && hd_is_digit(end[1]) && !strchr(end, 'd'))
      end = hd_old_next(end + 1, "+", "plus");
    const char *text = essence_of(b, hd_old_tidy(b->import, at, end), name_of(attack));
    if (*text && b->rider_count < HD_OLD_MOST_RIDERS)
      b->riders[b->rider_count++] = (hd_old_rider){text, index};
    else if (*text)
      hd_old_note_unmodelled(b, "%s: %s", name_of(attack), text);
    at = end;
    hd_take(&at, "+|plus");
  }
}

/* Whether one of these notes has the rider's name. */
static bool has_a_note(const hd_old_block *b, const bool *notes, const char *text) {
  for (int i = 0; i < b->note_count; i++)
    if (notes[i] && b->notes[i].name != b->notes[i].text && hd_old_likeness(b->notes[i].name, text))
      return true;
  return false;
}

static bool read_rider(hd_old_block *b, const hd_old_rider *rider) {
  /* Shadowdark's talents are read elsewhere, each with its rider. */
  if (b->shadowdark) return has_a_note(b, b->played, rider->text);
  const hd_old_sentence s = {b, name_of(&b->routine.attacks[rider->attack]),
                             hd_old_spelling(b->import, rider->text), "", 1U << rider->attack};
  hd_old_sentence with_name = s;
  with_name.text = hd_sprintf(b->import, "%s %s", s.text, s.title);
  if (hd_old_read_named_power(&with_name) || hd_old_read_named_power(&s)) return true;
  const char *rest = hd_old_read_powers(&s);
  return rest && !strpbrk(rest, "0123456789") && !hd_find(rest, WORDS_RULES_OF_A_FIGHT);
}

void hd_old_read_riders(hd_old_block *b) {
  for (hd_old_rider *rider = b->riders; rider < b->riders + b->rider_count; rider++) {
    hd_old_attack *attack = &b->routine.attacks[rider->attack];
    if (!rider->played && !read_rider(b, rider) && !has_a_note(b, b->unread, rider->text))
      hd_old_note_unmodelled(b, "%s: %s", name_of(attack), rider->text);
    attack->played = true;
  }
}
