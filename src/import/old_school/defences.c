/* Immunities, regeneration and being undead, from a sentence or a phrase. */
#include "import/old_school/block.h"

#include <string.h>

#define ONLY "only|except|all attacks but|needed|required|or better"
#define HARMED "hit|harm*|hurt|damaged|struck|affected|unharmed|injured|wounded"
#define IMMUNE "immun*|unharmed|unaffected|not affected|not harmed|no damage from"
#define MUNDANE "normal weapon*|non-magical weapon*|nonmagical weapon*|mundane|ordinary weapon*"
#define NOT_PLAYED                                                                                 \
  "death magic|death spell*|mind "                                                                 \
  "control|mind-affecting|illusion*|petrification|critical*|psionic*|polymorph*"
#define ATTACK "bite*|touch*|breath*|sting*|gaze|claw*|spit*|spray*|aura|fang*|tail|tentacle*"

enum { ELEMENTS = 5 };

static const char *const kinds[][2] = {{"fire|flame*|flaming|heat|fiery", "fire"},
                                       {"cold|frost|ice", "cold"},
                                       {"lightning|electric*", "lightning"},
                                       {"acid*", "acid"},
                                       {"poison*|gas|chlorine", "poison"},
                                       {"sleep", "sleep"},
                                       {"charm*", "charmed"},
                                       {"hold|paraly*", "paralysis"},
                                       {"fear", "frightened"}};

const char *hd_old_element(const char *text) {
  const char *first = NULL, *element = NULL;
  for (int i = 0; i < ELEMENTS; i++) {
    const char *at = hd_old_find(text, kinds[i][0]);
    if (at && (!first || at < first)) first = at, element = kinds[i][1];
  }
  return element;
}

void hd_old_list(hd_old_block *b, const char *key, const char *word) {
  const json_t *list = json_object_get(b->stats, key);
  for (size_t i = 0; i < json_array_size(list); i++)
    if (!strcmp(json_string_value(json_array_get(list, i)), word)) return;
  hd_append(b->h, b->stats, key, json_string(word));
}

void hd_old_make_undead(hd_old_block *b) {
  hd_old_list(b, "tags", "undead");
  hd_old_read_defences(b, "immune to poison, sleep, charm and hold");
}

static bool read_weapon_immunity(hd_old_block *b, const char *text) {
  const char *element = hd_old_element(text);
  bool silver = hd_old_find(text, "silver*"),
       magic = hd_old_find(text, "magic*|+1|+2|+3|enchanted");
  bool only = (hd_old_affirmed(text, ONLY) && hd_old_find(text, HARMED)) ||
              hd_old_find(text, "weapon to hit|weapons to hit");
  bool mundane = hd_old_affirmed(text, IMMUNE) && hd_old_affirmed(text, MUNDANE);
  if (!mundane &&
      (!only || !(silver || magic || element) || hd_old_find(text, "half|1/2|point|killed|save*")))
    return false;
  hd_old_list(b, "immune", "nonmagical");
  if (silver) hd_old_note_unmodelled(b, "silver harms it: mark such a weapon magical");
  if (hd_old_find(text, "+2|+3"))
    hd_old_note_unmodelled(b, "any magical weapon harms it, however weak");
  if (element && !magic && !mundane)
    hd_old_note_unmodelled(b, "harmed only by certain attacks: here, by any but plain weapons");
  return true;
}

/* "and charm spells" goes on a list of immunities; "fire breath" and "poison (1d6)" do not. */
static bool only_names_kinds(const char *item) {
  const char *at = item;
  bool any = false;
  while (*at && !(any && *at == '(' && !strpbrk(at, "0123456789") && !hd_old_find(at, "save*"))) {
    size_t kind = 0, count = sizeof kinds / sizeof *kinds;
    if (hd_old_take(&at, "paralyzing|paralysing|poison gas|poisonous|flaming|fiery")) return false;
    while (kind < count && !hd_old_take(&at, kinds[kind][0])) kind++;
    any |= kind < count;
    if (kind == count &&
        !hd_old_take(&at,
                     "or|/|spell*|magic*|effect*|person|monster|damage|all|-based|based|disease*"))
      return false;
  }
  return any;
}

const char *hd_old_end_of_immunities(hd_import *h, const char *list) {
  const char *end = hd_old_next(list, ",;&", "and");
  const char *first = hd_old_find(hd_old_tidy(h, list, end), "immun*|unaffected"), *second = end;
  if (!first) return hd_old_take(&second, "and immun*|& immun*") && end > list ? end : NULL;
  if (!hd_old_take(&first, "immun*|unaffected") || !*first) return NULL;
  while (*end && *end != ';' && end - list < HD_OLD_LONGEST_LINE) {
    const char *next = hd_skip_space(end + (*end == ','));
    bool joined = hd_old_take(&next, "and|or|&");
    const char *stop = hd_old_next(next, ",;&", "and"), *item = hd_old_tidy(h, next, stop);
    if (!only_names_kinds(item) && hd_old_find(item, NOT_PLAYED) != item &&
        !(joined && hd_old_find(item, MUNDANE)))
      break;
    end = stop;
  }
  return end;
}

/* The kinds that are named from `from` up to the next clause. */
static bool list_kinds(hd_old_block *b, const char *key, const char *from, int most) {
  hd_old_take(&from, IMMUNE);
  const char *end = hd_old_find(from, "but|except|though|however|take|takes|suffer*|half|not|"
                                      "vulnerable|its|has|breathes");
  const char *text = hd_old_tidy(b->h, from, end ? end : from + strlen(from));
  bool any = false;
  for (int i = 0; i < most; i++) {
    const char *at = hd_old_find(text, kinds[i][0]);
    if (!at) continue;
    any = true;
    const char *rest = at, *some = hd_old_find(text, "non-magical|nonmagical|normal");
    if (some && some == hd_old_find(text, MUNDANE))
      some = hd_old_find(some + 4, "non-magical|nonmagical|normal");
    if (hd_old_take(&rest, kinds[i][0]) && hd_old_take(&rest, ATTACK))
      hd_old_note_unmodelled(b, "%s", hd_old_tidy(b->h, at, rest));
    else if (i < ELEMENTS && (some || hd_old_take(&at, "gas")))
      hd_old_note_unmodelled(b, "immune to some %s", kinds[i][1]);
    else
      hd_old_list(b, key, kinds[i][1]);
  }
  const char *other = any ? hd_old_find(text, NOT_PLAYED) : NULL, *past = other;
  if (other && hd_old_take(&past, NOT_PLAYED))
    hd_old_note_unmodelled(b, "immune to %s", hd_old_tidy(b->h, other, past));
  if (any && end && hd_old_find(end, ATTACK)) hd_old_note_unmodelled(b, "%s", end);
  return any;
}

bool hd_old_read_defences(hd_old_block *b, const char *text) {
  bool weapons = read_weapon_immunity(b, text);
  if (weapons && hd_old_find(text, ONLY)) return true;
  const char *immune = hd_old_affirmed(text, IMMUNE),
             *half = hd_old_affirmed(text, "half damage from|1/2 damage from");
  /* "Elves are immune to this" is about its victims. */
  if (hd_old_find(text, "elves|this|victim*|for example|own|those|anyone")) return weapons;
  bool any = immune && list_kinds(b, "immune", immune, (int)(sizeof kinds / sizeof *kinds));
  if (!half) return any || weapons;
  hd_old_take(&half, "half|1/2");
  return list_kinds(b, "resist", half, ELEMENTS);
}

bool hd_old_read_regeneration(hd_old_block *b, const char *text) {
  const char *start = hd_old_affirmed(text, "regenerat*");
  int32_t points = 0;
  if (!start || json_object_get(b->stats, "regenerate")) return false;
  for (const char *at = text; (at = strpbrk(at, "0123456789"));) {
    bool dice = at > text && hd_old_in_word(at[-1]);
    hd_old_take_number(&at, &points);
    const char *rest = at;
    if (dice || !(hd_old_take(&rest, "hp|hit point*|point*|/r*|per round") || !*at || *at == ')'))
      continue;
    if (hd_old_find(rest, "turn|hour|day") && !hd_old_find(at, "round")) return false;
    hd_set(b->h, b->stats, "regenerate", json_integer(points));
    if (hd_old_find(text, "rounds after"))
      hd_old_note_unmodelled(b, "regeneration: it starts at once");
    return true;
  }
  return false;
}
