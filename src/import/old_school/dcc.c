/* What only Dungeon Crawl Classics prints: action dice, three saves, and saves against a DC. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static const char *const saves[][2] = {ROWS_THREE_SAVES};
enum { SAVE_COUNT = HD_COUNT_OF(saves) };

bool hd_old_read_three_saves(hd_old_block *b, const char *line) {
  json_t *all = json_object();
  for (int i = 0; i < SAVE_COUNT; i++) {
    const char *at = hd_find(line, saves[i][0]);
    int32_t bonus = 0;
    if (!at || !hd_take(&at, saves[i][0])) continue;
    at += strspn(at, ": ");
    if (hd_old_take_signed(&at, &bonus)) hd_set_number(b->import, all, saves[i][1], bonus);
    if (*at && !strchr(",;/", *at) && !hd_take(&at, "ref*|will*"))
      hd_old_note_unmodelled(b, "saves %s: only the plain figures", line);
  }
  bool any = json_object_size(all);
  b->import->failed |= !all;
  if (any) hd_set(b->import, b->stats, "saves", json_incref(all));
  json_decref(all);
  return any;
}

const char *hd_old_save_against_dc(hd_import *import, const char *text) {
  const char *at = hd_find(text, "dc"), *first = NULL, *ability = NULL;
  int32_t dc = 0;
  if (!at || !hd_take(&at, "dc") || !hd_old_take_number(&at, &dc)) return NULL;
  for (int i = 0; i < SAVE_COUNT; i++) {
    const char *named = hd_find(text, saves[i][0]);
    if (named && (!first || named < first)) first = named, ability = saves[i][1];
  }
  return ability ? hd_sprintf(import, "%s %d", ability, dc) : NULL;
}

/* "2d20" is two actions, and so is "1d20+1d14". 0 if it is no dice. */
static int32_t actions_of(hd_old_block *b, const char *line) {
  int32_t actions = 0;
  const char *at = line;
  hd_take(&at, "attack*");
  for (int terms = 0; terms < HD_OLD_MOST_ATTACKS; terms++) {
    const char *rest = at;
    int32_t count = 1, sides = 0;
    hd_take(&rest, "+|,|/|and");
    hd_old_take_number(&rest, &count);
    if (!hd_take(&rest, "d") || !hd_old_take_number(&rest, &sides)) break;
    if (sides != 20) hd_old_note_unmodelled(b, "action die d%d: rolled as a d20", sides);
    actions += count;
    at = rest;
  }
  if (*at) hd_old_note_unmodelled(b, "action dice %s", line);
  return actions;
}

/* Spare actions repeat the first attack; with too few, the end of the routine is left out. */
static void fit_choice(hd_old_block *b, hd_old_routine *routine, int choice, int32_t actions) {
  int32_t listed = 0;
  hd_old_attack *end = routine->attacks + routine->count;
  for (const hd_old_attack *attack = routine->attacks; attack < end; attack++)
    if (attack->choice == choice && attack->dice) listed += attack->count;
  if (listed > actions)
    hd_old_note_unmodelled(b, "%d attacks: only one for each action die", listed);
  int32_t spare = actions > listed ? actions - listed : 0;
  for (hd_old_attack *attack = routine->attacks; attack < end; attack++) {
    if (attack->choice != choice || !attack->dice) continue;
    if (!actions) {
      attack->choice = HD_OLD_MOST_ATTACKS;
      continue;
    }
    attack->count = attack->count + spare < actions ? attack->count + spare : actions;
    actions -= attack->count;
    spare = 0;
  }
}

void hd_old_spend_actions(hd_old_block *b, hd_old_routine *routine) {
  const char *line = b->lines[HD_OLD_ACTION_DICE];
  int32_t actions = line ? actions_of(b, line) : 0;
  for (int choice = 0; actions && choice < HD_OLD_MOST_ATTACKS; choice++)
    fit_choice(b, routine, choice, actions);
}
