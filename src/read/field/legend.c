/* What each symbol of a map stands for: its own fields, over those of the kinds that it names. */
#include "read/field/field.h"

#include "base/words.h"
#include "read/creature/people.h"
#include "read/effects/abilities.h"
#include "read/effects/damage.h"
#include "read/effects/vocabulary.h"
#include "read/resolve.h"
#include "read/schema/fill.h"
#include "read/schema/members.h"

#include <string.h>

hd_record *hd_legend_record(hd_reader *r, hd_draft *draft, int32_t symbol, hd_place at) {
  hd_draft_symbol **link = &draft->legend;
  for (int count = 1; *link && (*link)->symbol != symbol; link = &(*link)->next)
    if (++count > HD_MOST_SYMBOLS) {
      hd_error_set(r->error, HD_LIMIT, at, "too many symbols: the limit is %d", HD_MOST_SYMBOLS);
      return NULL;
    }
  if (!*link && (*link = HD_NEW(&r->scratch, hd_draft_symbol, 1, r->error)))
    **link = (hd_draft_symbol){NULL, symbol, {&hd_terrain_fields, at}};
  return *link ? &(*link)->own : NULL;
}

/* Bare words are kinds of terrain, or else who starts there; that is settled later. */
bool hd_legend_entry_read(hd_reader *r, const hd_node *node, hd_record *record) {
  record->settings = NULL;
  if (node->kind == HD_MAPPING) return hd_fill(r, node, &(hd_filling){record}, NULL);
  return hd_record_put(r, record, HD_TERRAIN_TERRAIN, 0, node);
}

bool hd_draft_legend(hd_reader *r, const hd_node *node, hd_draft *draft) {
  draft->legend = NULL;
  if (!node || node->kind == HD_EMPTY) return true;
  if (node->kind != HD_MAPPING)
    return HD_FAIL(r->error, node->at, "a legend gives each symbol a meaning, as in g: Goblin");
  for (size_t i = 0; i < node->count; i += 2) {
    const hd_node *key = node->items[i];
    /* To YAML a bare ~ is nothing. */
    const char *rest = key->kind == HD_EMPTY ? "~" : key->text;
    int32_t symbol = *rest ? hd_next_character(&rest) : 0;
    if (!symbol || *rest)
      return HD_FAIL(r->error, key->at,
                     "a legend's keys are single symbols of the map, as in g: Goblin, and '%.60s' "
                     "is not",
                     key->text);
    hd_record *record = hd_legend_record(r, draft, symbol, key->at);
    if (!record) return false;
    if (record->settings)
      return HD_FAIL(r->error, key->at, "'%s' is given twice, here and on line %d; keep one",
                     key->text, record->at.line);
    if (!hd_legend_entry_read(r, node->items[i + 1], record)) return false;
  }
  return true;
}

bool hd_legend_open(hd_legend *legend, hd_reader *r, const hd_draft *draft) {
  hd_board *board = &r->encounter->ground.board;
  *legend = (hd_legend){r, draft, hd_data_read(&r->scratch, "terrain", r->error),
                        HD_NEW(r->arena, hd_terrain, HD_MOST_SYMBOLS + 1, r->error),
                        HD_NEW(r->arena, hd_name, HD_MOST_FRONTS, r->error)};
  if (!legend->data || !legend->terrains || !legend->fronts) return false;
  legend->terrains[0] = (hd_terrain){.symbol = {" ", " "},
                                     .name = {"edge", "edge"},
                                     .cost = 1,
                                     .owner = HD_NO_OWNER,
                                     .front = HD_NO_FRONT};
  board->terrains = legend->terrains;
  board->terrain_count = 1;
  board->fronts = legend->fronts;
  return true;
}

/* One symbol on its way to a terrain. */
typedef struct {
  hd_legend *legend;
  hd_terrain *terrain;
  hd_record all; /* the fields of its kinds, and over them its own */
  const hd_value *start;
} gathering;

static bool add_fields(gathering *g, const hd_record *record) {
  hd_reader *r = g->legend->r;
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (!s->sign) hd_record_clear(&g->all, s->field);
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (!hd_record_add(r, &g->all, s->field, s)) return false;
  return true;
}

static bool add_kind(gathering *g, const char *name, hd_place at) {
  hd_reader *r = g->legend->r;
  const hd_node *kinds = hd_data_at(g->legend->data, "kinds");
  int found = hd_people_need(kinds, "a kind of terrain", name, at, r->error);
  hd_record record = {&hd_terrain_fields, at};
  return found >= 0 && hd_fill(r, kinds->items[found + 1], &(hd_filling){&record}, NULL) &&
         add_fields(g, &record) && hd_name_make(r, kinds->items[found]->text, &g->terrain->name);
}

static bool add_words(gathering *g, const hd_value *words) {
  const hd_node *kinds = hd_data_at(g->legend->data, "kinds");
  for (size_t i = 0; words && i < words->item_count; i++) {
    const hd_value *word = &words->items[i];
    if (!g->start && hd_people_find(kinds, word->text) < 0)
      g->start = word;
    else if (!add_kind(g, word->text, word->at))
      return false;
  }
  return true;
}

static bool resolve_front(gathering *g) {
  hd_reader *r = g->legend->r;
  hd_board *board = &r->encounter->ground.board;
  const hd_value *name = hd_record_get(&g->all, HD_TERRAIN_FRONT);
  int32_t front = 0;
  if (!name) return true;
  while (front < board->front_count && !hd_same_name(r, name->text, board->fronts[front].text))
    front++;
  if (front == HD_MOST_FRONTS)
    return HD_FAIL_LIMIT(r->error, name->at, "too many fronts: the limit is %d", HD_MOST_FRONTS);
  g->terrain->front = front;
  return front < board->front_count ||
         hd_name_make(r, name->text, &g->legend->fronts[board->front_count++]);
}

static bool resolve_owner(gathering *g) {
  hd_reader *r = g->legend->r;
  const hd_value *name = hd_record_get(&g->all, HD_TERRAIN_OWNER);
  if (!name) return true;
  if (!g->terrain->hp)
    return HD_FAIL(r->error, name->at, "an owner is a side that will not break it, so it needs hp");
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; i < r->encounter->side_count; i++) {
    const char *side = r->encounter->sides[i].name.text;
    if (hd_same_name(r, name->text, side)) g->terrain->owner = i;
    hd_guess_offer(&guess, side, side);
  }
  bool unknown = g->terrain->owner == HD_NO_OWNER && !r->at_the_table;
  if (unknown && hd_guess_is_close(&guess))
    return HD_FAIL(r->error, name->at, "no side is called '%.60s'; the nearest is '%.60s'",
                   name->text, guess.best);
  return hd_name_make(r, name->text, &g->terrain->owner_name) &&
         (!unknown ||
          hd_note_add(r, HD_WARNING, name->at,
                      "Barriers have an owner that is no side, so anyone may break them", "%s",
                      name->text));
}

static bool resolve_terrain(gathering *g) {
  hd_reader *r = g->legend->r;
  hd_terrain *t = g->terrain;
  const hd_record *all = &g->all;
  const hd_value *name = hd_record_get(all, HD_TERRAIN_NAME),
                 *written = hd_record_any(all, HD_TERRAIN_HAZARD);
  hd_value hazard = written ? *written : (hd_value){0};
  if (!hd_read_members(r, &(hd_members){all, t}, HD_GROUP_BASICS) ||
      (written && (!hd_resolve_amount(r, all, HD_TERRAIN_HAZARD, &hazard.amount) ||
                   !hd_damage_split(r, &hazard, 0, &t->hazard_parts))))
    return false;
  /* What can be broken, and has no hit points, is broken already. */
  const hd_value *hp = hd_record_any(all, HD_TERRAIN_HP);
  t->passable |= hp != NULL;
  if (hp && !t->hp) t->tall = t->cover = 0;
  t->hazard = hazard.amount;
  if (g->start && (!t->passable || t->hp))
    return HD_FAIL(r->error, g->start->at, "nobody can start in the %.60s; give %.60s other ground",
                   t->name.text, g->start->text);
  return (!name || hd_name_make(r, name->text, &t->name)) &&
         (!g->start || hd_name_make(r, g->start->text, &t->start)) && resolve_front(g) &&
         ((hp && !t->hp) || resolve_owner(g)) && hd_check_support(r, all, NULL);
}

static const char *usual_kind(const hd_legend *legend, const char *symbol) {
  const hd_node *symbols = hd_data_at(legend->data, "symbols");
  for (size_t i = 0; i < symbols->count; i += 2)
    if (!strcmp(symbols->items[i]->text, symbol)) return symbols->items[i + 1]->text;
  return NULL;
}

static const char *symbol_text(hd_reader *r, int32_t symbol) {
  hd_text text = {0};
  hd_text_add_character(&text, symbol);
  return hd_text_keep(&text, &r->scratch, r->error);
}

static bool gather(gathering *g, const hd_record *own, const char *text, const char *usual) {
  hd_reader *r = g->legend->r;
  const hd_terrain *t = g->terrain;
  *g->terrain = (hd_terrain){.owner = HD_NO_OWNER, .front = HD_NO_FRONT};
  g->start = hd_record_get(own, HD_TERRAIN_START);
  if (!hd_name_make(r, text, &g->terrain->symbol) ||
      !add_words(g, hd_record_get(own, HD_TERRAIN_TERRAIN)) ||
      (!t->name.text && !add_kind(g, usual && !g->start ? usual : "open", own->at)) ||
      !add_fields(g, own) || !resolve_terrain(g))
    return false;
  return own->settings || strchr(".#", *text) ||
         hd_note_add(r, HD_ASSUMPTION, own->at, "Symbols with their usual meanings", "%s %s", text,
                     usual);
}

int hd_legend_terrain(hd_legend *legend, int32_t symbol) {
  hd_reader *r = legend->r;
  hd_board *board = &r->encounter->ground.board;
  for (int i = 1; i < board->terrain_count; i++)
    if (legend->symbols[i] == symbol) return i;
  const hd_draft_symbol *entry = legend->draft->legend;
  while (entry && entry->symbol != symbol) entry = entry->next;
  const char *text = symbol_text(r, symbol), *usual = text ? usual_kind(legend, text) : NULL;
  hd_record none = {&hd_terrain_fields, hd_record_get(&legend->draft->own, HD_TOP_MAP)->at};
  const hd_record *own = entry ? &entry->own : &none;
  if (!text) return -1;
  if (!entry && !usual) return 0;
  int index = board->terrain_count;
  if (index > HD_MOST_SYMBOLS) {
    hd_error_set(r->error, HD_LIMIT, own->at, "too many symbols: the limit is %d", HD_MOST_SYMBOLS);
    return -1;
  }
  gathering g = {legend, &legend->terrains[index], {&hd_terrain_fields, own->at}};
  if (!gather(&g, own, text, usual ? usual : "open")) return -1;
  legend->symbols[index] = symbol;
  legend->starts_at[index] = g.start ? g.start->at : own->at;
  legend->bare_start[index] = !hd_record_get(own, HD_TERRAIN_START);
  return board->terrain_count++;
}

bool hd_legend_close(const hd_legend *legend) {
  hd_reader *r = legend->r;
  for (const hd_draft_symbol *entry = legend->draft->legend; entry; entry = entry->next) {
    bool used = false;
    for (int i = 1; i < r->encounter->ground.board.terrain_count; i++)
      used |= legend->symbols[i] == entry->symbol;
    const char *text = symbol_text(r, entry->symbol);
    if (!text || (!used && !hd_note_add(r, HD_WARNING, entry->own.at,
                                        "In the legend, but not on the map", "%s", text)))
      return false;
  }
  return true;
}
