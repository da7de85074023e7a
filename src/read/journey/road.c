#include "read/journey/road.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"
#include "read/schema/members.h"

#include <string.h>

enum { MOST_ROWS = 100, GREATEST_SCALE = 100 };

const hd_node *hd_merged(hd_reader *r, const hd_node *base, const hd_node *over) {
  if (!over || !base || base->kind != HD_MAPPING) return over;
  if (over->kind != HD_MAPPING) return over->kind == HD_EMPTY ? base : over;
  if (over->count > 2 * (size_t)MOST_ROWS) {
    hd_error_set(r->error, HD_LIMIT, over->at, "too many rows: the limit is %d", MOST_ROWS);
    return NULL;
  }
  hd_node_list nodes = {r};
  for (size_t i = 0; i < base->count; i++) hd_node_list_add(&nodes, base->items[i]);
  /* Those merged in with << come last, and give way. */
  for (size_t i = 0; i < over->count && !nodes.failed; i += 2) {
    size_t from = (over->own_count + i) % over->count, at = 0;
    while (at < nodes.count && !hd_is_key(over->items[from]->text, nodes.items[at]->text)) at += 2;
    if (at == nodes.count) {
      hd_node_list_add(&nodes, over->items[from]);
      hd_node_list_add(&nodes, over->items[from + 1]);
    } else {
      nodes.items[at + 1] = hd_merged(r, nodes.items[at + 1], over->items[from + 1]);
      nodes.failed = !nodes.items[at + 1];
    }
  }
  return hd_node_list_close(&nodes, HD_MAPPING, over->at);
}

bool hd_mapping_need(hd_reader *r, const hd_node *node, const char *what) {
  return node->kind == HD_MAPPING || node->kind == HD_EMPTY ||
         HD_FAIL(r->error, node->at, "%.60s takes a record of names and values", what);
}

/* `known` are separated by commas. */
static void fail_unknown(hd_reader *r, const char *what, hd_guess guess, hd_text *known,
                         hd_place at) {
  bool close = hd_guess_is_close(&guess);
  hd_error_set(r->error, HD_BAD_INPUT, at, "%s cannot be '%.*s'%s%.60s%s Choose from %s", what,
               (int)hd_whole_characters(guess.typed, 60), guess.typed,
               close ? "; did you mean '" : ".", close ? guess.best : "", close ? "'?" : "",
               hd_text_string(known));
  hd_text_free(known);
}

static void offer(hd_guess *guess, hd_text *known, const char *name) {
  hd_guess_offer(guess, name, name);
  hd_text_printf(known, "%s%s", known->length ? ", " : "", name);
}

static const hd_factor *need(hd_reader *r, const hd_road *road, hd_topic topic, const char *name,
                             hd_place at) {
  const hd_factors *table = &road->tables[topic];
  const hd_factor *found = hd_factor_named(table, name);
  if (found) return found;
  hd_guess guess = {.typed = name};
  hd_text known = {0};
  for (int32_t i = 0; i < table->count; i++) offer(&guess, &known, table->rows[i].name.text);
  fail_unknown(r, hd_topic_names[topic], guess, &known, at);
  return NULL;
}

const hd_factor *hd_factor_need(hd_reader *r, hd_topic topic, const char *name, hd_place at) {
  const hd_road *road = hd_road_of(r);
  return road ? need(r, road, topic, name, at) : NULL;
}

/* With a sign it scales, and without one it adds. */
static bool read_effect(hd_reader *r, const hd_value *value, int field, double *add,
                        double *scale) {
  const char *text = value->text, *name = hd_factor_fields.fields[field].name;
  double sign = hd_take_minus(&text) ? -1 : hd_take_word(&text, "+"), number = 0;
  bool is_chance = field >= HD_STRAIN_COUNT;
  if (sign != 0 && hd_take_number(&text, &number) && !strcmp(hd_skip_space(text), "%") &&
      number >= 0 && number <= 100 * GREATEST_SCALE) {
    *scale = sign * number / 100;
    return true;
  }
  if (field >= HD_RISK_COUNT)
    return HD_FAIL(r->error, value->at, "%s takes a percentage with a sign, as in +20%% or -10%%",
                   name);
  bool ok = is_chance ? hd_parse_chance(text, add) && *add <= 1
                      : hd_take_number(&text, add) && !*text && *add <= HD_WORST_DAY;
  return (sign == 0 && ok) ||
         HD_FAIL(r->error, value->at, "%s takes %s, or a percentage with a sign, as in +20%%", name,
                 is_chance ? "a daily chance, as in 1/500" : "hit points a day, from 0 to 1,000");
}

static bool read_effects(hd_reader *r, const hd_record *record, hd_factor *row) {
  double all = 0, unused = 0;
  double *adds = row->adds, *scales = row->scales;
  for (int field = 0; field < record->table->count; field++) {
    const hd_value *value = hd_record_get(record, field);
    if (!value || record->table->fields[field].group != HD_GROUP_STRAINS) continue;
    double *scale = field == HD_FACTOR_ALL    ? &all
                    : field == HD_FACTOR_PACE ? &row->pace
                                              : &scales[field];
    if (!read_effect(r, value, field, field < HD_RISK_COUNT ? &adds[field] : &unused, scale))
      return false;
  }
  scales[HD_RISK_FALLS] += scales[HD_STRAIN_GROUND];
  scales[HD_RISK_FROST] += scales[HD_STRAIN_COLD];
  for (int risk = 0; risk < HD_HAZARD_COUNT; risk++) scales[risk] += all;
  return true;
}

/* With no list, any way but by boat. */
static bool read_land(hd_reader *r, const hd_road *road, const hd_record *record, hd_factor *row) {
  const hd_factors *all = &road->tables[HD_GOING_BY];
  const hd_value *list = hd_record_get(record, HD_FACTOR_BY),
                 *miles = hd_record_get(record, HD_FACTOR_MILES);
  if (!miles)
    return HD_FAIL(r->error, record->at,
                   "this is a new terrain, so it needs miles, those of a day in it");
  for (const hd_setting *s = record->settings; s; s = s->next)
    if (record->table->fields[s->field].group == HD_GROUP_STRAINS && !hd_is_digit(*s->value.text) &&
        *s->value.text != '.')
      return HD_FAIL(r->error, s->value.at,
                     "terrain takes plain numbers and miles, since it is what the rest scale");
  row->miles = (double)miles->number;
  /* A new terrain that says nothing of supplies is no desert. */
  const hd_factor *plain = hd_factor_named(
      &(hd_factors){road->tables[HD_LAND].rows, NULL, (int32_t)(row - road->tables[HD_LAND].rows)},
      "plains");
  if (plain && hd_is_user_written(r, record->at) && !hd_record_get(record, HD_FACTOR_FORAGE) &&
      !hd_record_get(record, HD_FACTOR_SPRINGS))
    for (int risk = HD_FINDS_FOOD; risk <= HD_FINDS_WATER; risk++)
      row->adds[risk] = plain->adds[risk];
  size_t listed = list ? list->item_count : 0, count = 0;
  const hd_factor **ways =
      HD_NEW(r->arena, const hd_factor *, listed + (size_t)all->count + 1, r->error);
  if (!ways) return false;
  row->ways = ways;
  for (; count < listed; count++) {
    ways[count] = need(r, road, HD_GOING_BY, list->items[count].text, list->items[count].at);
    if (!ways[count]) return false;
  }
  for (int32_t i = 0; !listed && i < all->count; i++)
    if (!hd_is_key(all->rows[i].name.text, "boat")) ways[count++] = &all->rows[i];
  return true;
}

static bool read_names(hd_reader *r, hd_topic topic, const hd_node *key, const hd_value *others,
                       hd_factor *row) {
  size_t count = others ? others->item_count : 0;
  const char **also = HD_NEW(r->arena, const char *, count + 1, r->error), *rest = key->text;
  row->also = also;
  for (size_t i = 0; also && i < count; i++) {
    const char *name = others->items[i].text;
    also[i] = hd_arena_copy(r->arena, name, strlen(name), r->error);
    if (!also[i]) return false;
  }
  int64_t from = 0;
  if (topic >= HD_HABIT_COUNT && topic < HD_CIRCUMSTANCE_COUNT &&
      (!hd_take_whole(&rest, &from) || *rest || from < 0 || from > INT16_MAX))
    return HD_FAIL(r->error, key->at, "the rows of %s go by whole numbers", hd_topic_names[topic]);
  row->from = (int32_t)from;
  return also && hd_name_make(r, key->text, &row->name);
}

static bool read_row(hd_reader *r, const hd_road *road, hd_topic topic, const hd_node *key,
                     const hd_node *node, hd_factor *row) {
  const struct {
    int field;
    hd_topic topic;
  } only[] = {
      {HD_FACTOR_MILES, HD_LAND},      {HD_FACTOR_BY, HD_LAND},
      {HD_FACTOR_NONSTOP, HD_LAND},    {HD_FACTOR_CLIMATE, HD_LAND},
      {HD_FACTOR_AC, HD_ARMOUR},       {HD_FACTOR_CARRIES, HD_GOING_BY},
      {HD_FACTOR_POUNDS, HD_GOING_BY}, {HD_FACTOR_LACKING, topic == HD_WATER ? HD_WATER : HD_FOOD}};
  hd_record record = {&hd_factor_fields, key->at};
  if (!hd_mapping_need(r, node, key->text) || !hd_fill(r, node, &(hd_filling){&record}, NULL))
    return false;
  for (size_t i = 0; i < sizeof only / sizeof *only; i++)
    if (topic != only[i].topic && hd_record_get(&record, only[i].field))
      return HD_FAIL(r->error, hd_record_get(&record, only[i].field)->at,
                     "%s belongs only in the table %s", hd_factor_fields.fields[only[i].field].name,
                     hd_topic_names[only[i].topic]);
  return read_names(r, topic, key, hd_record_get(&record, HD_FACTOR_ALSO), row) &&
         read_effects(r, &record, row) &&
         hd_read_members(r, &(hd_members){&record, row}, HD_GROUP_BASICS) &&
         (topic != HD_LAND || read_land(r, road, &record, row));
}

/* Against the rows before it, since a new row may have been meant as a change to one of those. */
static bool check_new_row(hd_reader *r, hd_factors before, const hd_node *key) {
  if (!hd_is_user_written(r, key->at)) return true;
  const hd_factor *same = hd_factor_named(&before, key->text);
  hd_guess guess = {.typed = key->text};
  for (int32_t i = 0; i < before.count; i++)
    hd_guess_offer(&guess, before.rows[i].name.text, before.rows[i].name.text);
  if (same)
    return HD_FAIL(r->error, key->at, "'%.60s' is another name for %.60s; to change it, write that",
                   key->text, same->name.text);
  return !hd_is_typo(&guess) || hd_is_digit(*key->text) ||
         hd_note_add(r, HD_WARNING, key->at,
                     "These are new rows of the tables, and change no other", "%s (not %s)",
                     key->text, guess.best);
}

static bool read_table(hd_reader *r, hd_road *road, hd_topic topic) {
  const hd_node *table = hd_data_at(r->tables, hd_topic_names[topic]);
  const hd_node *usual = hd_data_at(hd_data_at(r->tables, "usual"), hd_topic_names[topic]);
  hd_factor *rows = HD_NEW(r->arena, hd_factor, table->count / 2, r->error);
  if (!rows || !hd_mapping_need(r, table, hd_topic_names[topic])) return false;
  road->tables[topic] = (hd_factors){rows, NULL, (int32_t)(table->count / 2)};
  for (size_t i = 0; i < table->count; i += 2)
    if (!check_new_row(r, (hd_factors){road->tables[topic].rows, NULL, (int32_t)(i / 2)},
                       table->items[i]) ||
        !read_row(r, road, topic, table->items[i], table->items[i + 1], rows++))
      return false;
  if (usual->kind == HD_EMPTY) return true;
  road->tables[topic].usual = need(r, road, topic, usual->text, usual->at);
  return road->tables[topic].usual != NULL;
}

static bool read_numbers(hd_reader *r, hd_road *road) {
  const hd_node *node = hd_data_at(r->tables, "numbers");
  hd_record record = {&hd_road_number_fields, node->at};
  return hd_mapping_need(r, node, "numbers") && hd_fill(r, node, &(hd_filling){&record}, NULL) &&
         hd_read_members(r, &(hd_members){&record, road}, HD_GROUP_BASICS);
}

const hd_node *hd_key_need(hd_reader *r, const hd_node *mapping, const char *what, const char *key,
                           hd_place at) {
  hd_guess guess = {.typed = key};
  hd_text known = {0};
  for (size_t i = 0; i < mapping->count; i += 2)
    if (hd_is_key(key, mapping->items[i]->text)) return mapping->items[i + 1];
  for (size_t i = 0; i < mapping->count; i += 2) offer(&guess, &known, mapping->items[i]->text);
  fail_unknown(r, what, guess, &known, at);
  return NULL;
}

static bool lay_over(hd_reader *r, const hd_node *over) {
  if (!over || !hd_mapping_need(r, over, "tables")) return false;
  const hd_node *usual = hd_data_at(over, "usual");
  if (!hd_mapping_need(r, usual, "usual") ||
      !hd_mapping_need(r, hd_data_at(over, "climates"), "climates"))
    return false;
  for (size_t i = 0; i < over->count; i += 2)
    if (!hd_key_need(r, r->tables, "a table", over->items[i]->text, over->items[i]->at))
      return false;
  for (size_t i = 0; i < usual->count; i += 2)
    if (!hd_key_need(r, hd_data_at(r->tables, "usual"), "what is usual", usual->items[i]->text,
                     usual->items[i]->at))
      return false;
  r->tables = hd_merged(r, r->tables, over);
  return r->tables != NULL;
}

static bool lay_users_over(hd_reader *r) {
  const hd_node *root = hd_document_read(&r->scratch, r->user_tables, r->error);
  /* The file may be a copy of a journey's, heading and all. */
  return lay_over(r, root && root->count == 2 && hd_gives(root, "tables") ? root->items[1] : root);
}

const hd_road *hd_road_of(hd_reader *r) {
  if (r->parent) r = r->parent;
  if (r->road) return r->road;
  hd_road *road = HD_NEW(r->arena, hd_road, 1, r->error);
  r->tables = road ? hd_data_read(&r->scratch, "travel", r->error) : NULL;
  if (!r->tables || (r->user_tables && !lay_users_over(r)) ||
      (r->own_tables && !lay_over(r, r->own_tables)) || !read_numbers(r, road))
    return NULL;
  for (hd_topic topic = 0; topic < HD_TOPIC_COUNT; topic++)
    if (!read_table(r, road, topic)) return NULL;
  return r->road = road;
}
