#include "report/pictures/symbols.h"

#include "base/map.h"
#include "base/words.h"

#include <string.h>

enum { ASCII = 128 };

/* None is a letter, a digit or the mark of a mood. */
static const char spare_signs[] = "\";$@()[]{}\\<`*^:%&=+|~!_";

static char take(bool *taken, const char *choices) {
  for (; *choices; choices++)
    if (!taken[(int)*choices]) {
      taken[(int)*choices] = true;
      return *choices;
    }
  return 0;
}

static char take_sign(bool *taken, const char *wanted) {
  char sign = take(taken, wanted);
  if (!sign) sign = take(taken, spare_signs);
  return (char)(sign ? sign : '?');
}

bool hd_is_like(const hd_terrain *a, const hd_terrain *b) {
  return !strcmp(a->name.text, b->name.text) && a->passable == b->passable && a->cost == b->cost &&
         a->cover == b->cover && a->height == b->height && a->tall == b->tall && a->hp == b->hp &&
         !a->hazard == !b->hazard &&
         (!a->hazard || !strcmp(a->hazard->dice->text, b->hazard->dice->text));
}

void hd_add_terrain(hd_text *text, const hd_terrain *t) {
  const char *const joints[] = {" (", ", "};
  int told = 0;
  hd_text_add(text, t->name.label);
  if (!t->passable) return;
  if (t->hp) hd_text_printf(text, "%s%d hp", joints[told++ > 0], t->hp);
  if (!t->hp && t->cost > 1) hd_text_printf(text, "%scost %d", joints[told++ > 0], t->cost);
  if (!t->hp && t->cover) hd_text_printf(text, "%scover %+d", joints[told++ > 0], t->cover);
  if (t->height)
    hd_text_printf(text, "%s%d ft %s", joints[told++ > 0], t->height > 0 ? t->height : -t->height,
                   t->height > 0 ? "up" : "down");
  if (t->hazard) hd_text_printf(text, "%shazard", joints[told++ > 0]);
  if (told) hd_text_add(text, ")");
}

/* 0 if its symbol would be taken for a creature, or would not fill one column. */
static int32_t own_sign(const hd_terrain *terrain) {
  const char *symbol = terrain->symbol.text;
  int32_t sign = hd_next_character(&symbol);
  bool fits = !hd_steers_a_terminal(sign) && hd_width(terrain->symbol.text) == 1;
  return fits && !terrain->start.text ? sign : 0;
}

static const char *usual_signs(const hd_terrain *t) {
  if (!t->passable) return t->tall ? "#" : "_";
  if (t->hp) return "+|";
  if (t->hazard) return "!";
  if (t->cover) return t->cost > 1 ? "%*" : "*%";
  if (t->tall) return "&";
  if (t->height) return "^=";
  return t->cost > 1 ? ":" : ".";
}

static void choose_signs(hd_symbols *cast, bool *taken) {
  const hd_board *board = &cast->encounter->ground.board;
  for (int32_t i = 1; i < board->terrain_count; i++) {
    cast->signs[i] = own_sign(&board->terrains[i]);
    if (cast->signs[i] < ASCII) taken[cast->signs[i]] = true;
  }
  for (int32_t i = 1; i < board->terrain_count; i++) {
    for (int32_t j = 1; j < board->terrain_count && !cast->signs[i]; j++) {
      bool lettered = cast->signs[j] < ASCII && hd_is_letter((char)cast->signs[j]);
      if (!lettered && hd_is_like(&board->terrains[i], &board->terrains[j]))
        cast->signs[i] = cast->signs[j];
    }
    if (!cast->signs[i])
      cast->signs[i] = (unsigned char)take_sign(taken, usual_signs(&board->terrains[i]));
  }
  cast->dead = take_sign(taken, "x");
  cast->down = take_sign(taken, ",");
  cast->broken = take_sign(taken, "/");
}

static char take_letter(bool *taken, char letter, bool capital) {
  if (!hd_is_letter(letter)) return 0;
  return take(taken, (char[]){(char)(capital ? letter & ~0x20 : letter | 0x20), 0});
}

/* Initials go first to all who can have them, so that no second choice takes one away. */
static void choose_letters(hd_symbols *cast, bool *taken) {
  hd_troop *end = cast->troops + cast->troop_count;
  for (hd_troop *troop = cast->troops; troop < end; troop++)
    troop->letter = take_letter(taken, *troop->name, !troop->side);
  for (hd_troop *troop = cast->troops; troop < end; troop++) {
    const char *word = strrchr(troop->name, ' ');
    const char *const choices[] = {word ? word : "", troop->name, "abcdefghijklmnopqrstuvwyz"};
    for (int i = 0; i < 3; i++)
      for (const char *at = choices[i]; *at && !troop->letter; at++)
        troop->letter = take_letter(taken, *at, !troop->side);
    if (troop->letter) continue;
    bool follows = troop > cast->troops && troop[-1].side == troop->side;
    troop->letter = (char)(follows ? troop[-1].letter : '?');
  }
}

static bool join_troop(hd_symbols *cast, hd_map *names, int32_t index) {
  const hd_creature *c = &cast->encounter->creatures[index];
  hd_error error;
  const char *key = hd_arena_printf(&cast->arena, &error, "%d %.*s", c->side,
                                    (int)hd_without_number(c->name.label), c->name.label);
  hd_entry *entry = key ? hd_map_entry(names, key, strlen(key), &error) : NULL;
  if (!entry) return false;
  if (!entry->index) {
    cast->troops[cast->troop_count++] = (hd_troop){strchr(key, ' ') + 1, c->side, 0, index};
    entry->index = (size_t)cast->troop_count;
  }
  hd_troop *troop = &cast->troops[entry->index - 1];
  troop->count += c->count;
  troop->last = index;
  for (int32_t i = 0; i < c->count; i++)
    cast->troop_of[c->first_member + i] = (int32_t)entry->index - 1;
  return true;
}

bool hd_cast_open(hd_symbols *cast, const hd_encounter *encounter) {
  hd_error error;
  *cast = (hd_symbols){.encounter = encounter};
  cast->troops = HD_NEW(&cast->arena, hd_troop, encounter->creature_count, &error);
  cast->troop_of = HD_NEW(&cast->arena, int32_t, encounter->size, &error);
  if (!cast->troops || !cast->troop_of) return false;
  hd_map names = {.arena = &cast->arena};
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].count && !join_troop(cast, &names, i)) return false;
  for (hd_troop *troop = cast->troops; troop < cast->troops + cast->troop_count; troop++)
    if (troop->first == troop->last) troop->name = encounter->creatures[troop->first].name.label;
  bool taken[ASCII] = {0};
  choose_signs(cast, taken);
  choose_letters(cast, taken);
  return true;
}
