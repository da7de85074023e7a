/* From `travel 60 miles hills trail weather=rain` to the record of a leg. */
#include "play/road/road.h"

#include "base/words.h"
#include "document/data.h"
#include "read/journey/road.h"
#include "report/output/format.h"

#include <string.h>

typedef struct {
  hd_command *cmd;
  hd_reader r; /* for the tables */
  const hd_node **items;
  size_t count;
} leg_builder;

/* Whether the leg has the key, under any of its names. */
static bool has(const leg_builder *s, const char *key) {
  int field = hd_field_find(&hd_way_fields, key);
  for (size_t i = 0; i < s->count; i += 2)
    if (hd_is_key(s->items[i]->text, key) ||
        (field >= 0 && hd_field_find(&hd_way_fields, s->items[i]->text) == field))
      return true;
  return false;
}

static bool is_a_measure(const char *key) {
  int field = hd_field_find(&hd_leg_fields, key);
  return field == HD_LEG_MILES || field == HD_LEG_DAYS || field == HD_LEG_REST ||
         field == HD_LEG_INN;
}

static bool has_a_measure(const leg_builder *s) {
  for (size_t i = 0; i < s->count; i += 2)
    if (is_a_measure(s->items[i]->text)) return true;
  return false;
}

static bool put(leg_builder *s, const char *key, const char *value, hd_place at) {
  hd_command *cmd = s->cmd;
  if (has(s, key)) return HD_FAIL(cmd->error, at, "%.60s is given twice; keep one", key);
  const hd_node *name = hd_scalar(cmd->arena, key, strlen(key), at, cmd->error);
  const hd_node *text = hd_scalar(cmd->arena, value, strlen(value), at, cmd->error);
  if (!name || !text) return false;
  s->items[s->count++] = name;
  s->items[s->count++] = text;
  return true;
}

static bool is_among_keys(const hd_node *mapping, const char *word, hd_guess *guess) {
  for (size_t i = 0; mapping->kind == HD_MAPPING && i < mapping->count; i += 2) {
    if (hd_is_key(word, mapping->items[i]->text)) return true;
    hd_guess_offer(guess, mapping->items[i]->text, mapping->items[i]->text);
  }
  return false;
}

/* The key that a word is a value of, or NULL. Cold is weather before it is a climate. */
static const char *key_for(const leg_builder *s, const char *word, hd_guess *guess) {
  static const hd_topic topics[] = {HD_LAND, HD_ROUTE, HD_WEATHER, HD_GOING_BY};
  const hd_node *climates = hd_data_at(s->r.tables, "climates");
  for (size_t i = 0; i < sizeof topics / sizeof *topics; i++) {
    const char *key = hd_topic_names[topics[i]];
    if (is_among_keys(hd_data_at(s->r.tables, key), word, guess) ||
        hd_factor_named(&s->r.road->tables[topics[i]], word))
      return key;
  }
  if (is_among_keys(climates, word, guess)) return "climate";
  int32_t thirds = 0;
  for (size_t i = 1; i < climates->count; i += 2)
    if (is_among_keys(climates->items[i], hd_season_named(word, &thirds), guess)) return "season";
  return NULL;
}

static bool refuse_word(const leg_builder *s, const hd_node *word, const char *nearest) {
  const hd_factors *lands = &s->r.road->tables[HD_LAND];
  if (hd_is_digit(*word->text))
    return HD_REFUSE(s->cmd, word,
                     "say miles or days after the number" HD_WORDING(", as in: travel 3 days", ""));
  hd_text known = {0};
  for (int32_t i = 0; i < lands->count; i++)
    hd_text_printf(&known, "%s%s", i ? ", " : "", lands->rows[i].name.text);
  hd_error_set(
      s->cmd->error, HD_BAD_INPUT, word->at,
      "'%.60s' is no terrain, route, weather, climate, season or way of going; the nearest "
      "is %.60s. The terrains are %.*s",
      word->text, nearest, (int)hd_whole_characters(hd_text_string(&known), 300),
      hd_text_string(&known));
  hd_text_free(&known);
  return false;
}

/* Returns how many words it took, or 0. Two are tried first, for `deep forest` and `3 days`. */
static size_t take_words(leg_builder *s, const hd_node *word, const char *next) {
  hd_command *cmd = s->cmd;
  bool miles = hd_is_key(next, "miles") || hd_is_key(next, "mile");
  if (miles || hd_is_key(next, "days") || hd_is_key(next, "day"))
    return put(s, miles ? "miles" : "days", word->text, word->at) ? 2 : 0;
  const char *both = hd_arena_printf(cmd->arena, cmd->error, "%s %s", word->text, next);
  if (!both || !hd_road_of(&s->r)) return 0;
  hd_guess guess = {.typed = word->text};
  const char *key = *next ? key_for(s, both, &guess) : NULL;
  if (key) return put(s, key, both, word->at) ? 2 : 0;
  key = key_for(s, word->text, &guess);
  return key ? put(s, key, word->text, word->at) : refuse_word(s, word, guess.best);
}

static bool only_joins(const char *word) {
  static const char *const words[] = {"by", "on", "in", "of", "through"};
  for (size_t i = 0; i < sizeof words / sizeof *words; i++)
    if (hd_is_key(word, words[i])) return true;
  return false;
}

/* What the command says comes first. Weather that is drawn replaces weather that is fixed. */
static bool go_on(leg_builder *s, json_t *unfinished, hd_place at) {
  bool measured = has_a_measure(s), drawn = has(s, "climate") || has(s, "season");
  const char *key = NULL;
  json_t *value = NULL;
  if (!json_object_size(unfinished))
    return HD_FAIL(s->cmd->error, at,
                   "no leg was broken off; say how far" HD_WORDING(", as in: travel 60 miles", ""));
  json_object_foreach(unfinished, key, value) {
    if (has(s, key) || (measured && is_a_measure(key)) || (drawn && hd_is_key(key, "weather")))
      continue;
    if (!put(s, key, hd_get_text(unfinished, key), at)) return false;
  }
  return true;
}

static bool read_sentence(leg_builder *s, json_t *unfinished) {
  const hd_sentence *said = &s->cmd->sentence;
  for (size_t i = 0; i < said->option_count; i += 2) {
    if (hd_is_key(said->options[i]->text, "roll")) continue;
    s->items[s->count++] = said->options[i];
    s->items[s->count++] = said->options[i + 1];
  }
  bool goes_on = said->word_count > 1 && hd_is_key(said->words[1]->text, "on") &&
                 (said->word_count == 2 || json_object_size(unfinished));
  for (size_t i = goes_on ? 2 : 1, taken = 0; i < said->word_count; i += taken) {
    const char *next = i + 1 < said->word_count ? said->words[i + 1]->text : "";
    taken = *next && only_joins(said->words[i]->text) ? 1 : take_words(s, said->words[i], next);
    if (!taken) return false;
  }
  return (!goes_on || go_on(s, unfinished, said->words[1]->at)) &&
         (has_a_measure(s) || put(s, "days", "1", said->words[0]->at));
}

static const char *value_of(const leg_builder *s, const char *key) {
  for (size_t i = 0; i < s->count; i += 2)
    if (hd_is_key(s->items[i]->text, key)) return s->items[i + 1]->text;
  return "";
}

static bool put_unless_given(leg_builder *s, const char *key, const char *value) {
  return !*value || has(s, key) || put(s, key, value, s->cmd->sentence.words[0]->at);
}

/* A rest is a camp in the land where they are, and the climate and the season last. */
static bool add_what_lasts(leg_builder *s, bool *same_season) {
  const hd_road_record *road = s->cmd->campaign->road;
  if (has(s, "inn") || has(s, "damage") || hd_is_key(value_of(s, "rest"), "short")) return true;
  if (has(s, "rest") && !put_unless_given(s, "terrain", road->terrain)) return false;
  if (has(s, "weather") || (has(s, "rest") && !has(s, "terrain"))) return true;
  *same_season = !has(s, "season");
  return put_unless_given(s, "climate", road->climate) &&
         put_unless_given(s, "season", road->season);
}

const hd_node *hd_command_leg(hd_command *cmd, hd_encounter *party, bool *same_season) {
  enum { THINGS_THAT_LAST = 3 };
  json_t *unfinished = cmd->campaign->road->leg;
  const hd_sentence *said = &cmd->sentence;
  size_t most =
      said->option_count + 2 * (said->word_count + json_object_size(unfinished) + THINGS_THAT_LAST);
  leg_builder s = {cmd, .items = HD_NEW(cmd->arena, const hd_node *, most, cmd->error)};
  hd_reader_open(&s.r, party, cmd->error);
  s.r.user_tables = cmd->host->tables;
  bool ok = s.items && read_sentence(&s, unfinished) && add_what_lasts(&s, same_season);
  hd_reader_close(&s.r);
  hd_node *leg =
      ok ? (hd_node *)hd_collection(cmd->arena, HD_MAPPING, s.items, s.count, cmd->error) : NULL;
  if (leg) leg->at = said->words[0]->at;
  return leg;
}

json_t *hd_leg_left(const hd_node *leg, double left) {
  json_t *kept = json_object();
  for (size_t i = 0; i < leg->count; i += 2) {
    const char *key = leg->items[i]->text;
    int field = hd_field_find(&hd_way_fields, key);
    /* The campaign keeps these as they change. */
    if (field == HD_WAY_SEASON || field == HD_WAY_FOOD_DAYS || field == HD_WAY_WATER_DAYS) continue;
    hd_short_text rest = hd_decimal(left, 2);
    if (json_object_set_new(kept, key,
                            json_string(is_a_measure(key) ? rest.text : leg->items[i + 1]->text))) {
      json_decref(kept);
      return NULL;
    }
  }
  return kept;
}
