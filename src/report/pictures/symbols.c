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
  int printed = 0;
  hd_text_add(text, t->name.label);
  if (!t->passable) return;
  if (t->hp) hd_text_printf(text, "%s%d hp", joints[printed++ > 0], t->hp);
  if (!t->hp && t->cost > 1) hd_text_printf(text, "%scost %d", joints[printed++ > 0], t->cost);
  if (!t->hp && t->cover) hd_text_printf(text, "%scover %+d", joints[printed++ > 0], t->cover);
  if (t->height)
    hd_text_printf(text, "%s%d ft %s", joints[printed++ > 0],
                   t->height > 0 ? t->height : -t->height, t->height > 0 ? "up" : "down");
  if (t->hazard) hd_text_printf(text, "%shazard", joints[printed++ > 0]);
  if (printed) hd_text_add(text, ")");
}

/* 0 if its symbol would be taken for a creature, or would not fill one column. */
static int32_t own_sign(const hd_terrain *terrain) {
  const char *symbol = terrain->symbol.text;
  int32_t sign = hd_next_character(&symbol);
  bool fits = !hd_is_control(sign) && hd_width(terrain->symbol.text) == 1;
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

static void choose_signs(hd_symbols *symbols, bool *taken) {
  const hd_board *board = &symbols->encounter->ground.board;
  for (int32_t i = 1; i < board->terrain_count; i++) {
    symbols->signs[i] = own_sign(&board->terrains[i]);
    if (symbols->signs[i] < ASCII) taken[symbols->signs[i]] = true;
  }
  for (int32_t i = 1; i < board->terrain_count; i++) {
    for (int32_t j = 1; j < board->terrain_count && !symbols->signs[i]; j++) {
      bool lettered = symbols->signs[j] < ASCII && hd_is_letter((char)symbols->signs[j]);
      if (!lettered && hd_is_like(&board->terrains[i], &board->terrains[j]))
        symbols->signs[i] = symbols->signs[j];
    }
    if (!symbols->signs[i])
      symbols->signs[i] = (unsigned char)take_sign(taken, usual_signs(&board->terrains[i]));
  }
  symbols->dead = take_sign(taken, "x");
  symbols->down = take_sign(taken, ",");
  symbols->broken = take_sign(taken, "/");
}

static char take_letter(bool *taken, char letter, bool capital) {
  if (!hd_is_letter(letter)) return 0;
  return take(taken, (char[]){(char)(capital ? letter & ~0x20 : letter | 0x20), 0});
}

/* Initials go first to all who can have them, so that no second choice takes one away. */
static void choose_letters(hd_symbols *symbols, bool *taken) {
  hd_symbol_group *end = symbols->groups + symbols->group_count;
  for (hd_symbol_group *group = symbols->groups; group < end; group++)
    group->letter = take_letter(taken, *group->name, !group->side);
  for (hd_symbol_group *group = symbols->groups; group < end; group++) {
    const char *word = strrchr(group->name, ' ');
    const char *const choices[] = {word ? word : "", group->name, "abcdefghijklmnopqrstuvwyz"};
    for (int i = 0; i < 3; i++)
      for (const char *at = choices[i]; *at && !group->letter; at++)
        group->letter = take_letter(taken, *at, !group->side);
    if (group->letter) continue;
    bool follows = group > symbols->groups && group[-1].side == group->side;
    group->letter = (char)(follows ? group[-1].letter : '?');
  }
}

static bool join_group(hd_symbols *symbols, hd_map *names, int32_t index) {
  const hd_creature *c = &symbols->encounter->creatures[index];
  hd_error error;
  const char *key = hd_arena_printf(&symbols->arena, &error, "%d %.*s", c->side,
                                    (int)hd_without_number(c->name.label), c->name.label);
  hd_entry *entry = key ? hd_map_entry(names, key, strlen(key), &error) : NULL;
  if (!entry) return false;
  if (!entry->index) {
    symbols->groups[symbols->group_count++] =
        (hd_symbol_group){strchr(key, ' ') + 1, c->side, 0, index};
    entry->index = (size_t)symbols->group_count;
  }
  hd_symbol_group *group = &symbols->groups[entry->index - 1];
  group->count += c->count;
  group->last = index;
  for (int32_t i = 0; i < c->count; i++)
    symbols->group_of[c->first_member + i] = (int32_t)entry->index - 1;
  return true;
}

bool hd_symbols_open(hd_symbols *symbols, const hd_encounter *encounter) {
  hd_error error;
  *symbols = (hd_symbols){.encounter = encounter};
  symbols->groups = HD_NEW(&symbols->arena, hd_symbol_group, encounter->creature_count, &error);
  symbols->group_of = HD_NEW(&symbols->arena, int32_t, encounter->size, &error);
  if (!symbols->groups || !symbols->group_of) return false;
  hd_map names = {.arena = &symbols->arena};
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].count && !join_group(symbols, &names, i)) return false;
  for (hd_symbol_group *group = symbols->groups; group < symbols->groups + symbols->group_count;
       group++)
    if (group->first == group->last) group->name = encounter->creatures[group->first].name.label;
  bool taken[ASCII] = {0};
  choose_signs(symbols, taken);
  choose_letters(symbols, taken);
  return true;
}
