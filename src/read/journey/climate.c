/* The weather of each season, from the table of climates. */
#include "read/journey/road.h"

#include "base/words.h"
#include "document/data.h"
#include "document/numbers.h"

#include <string.h>

static bool read_days(hd_reader *r, const hd_node *count, double *days) {
  const char *rest = count->text;
  return (hd_take_number(&rest, days) && (!*rest || !strcmp(rest, "%")) && *days >= 0 &&
          *days <= INT32_MAX) ||
         HD_FAIL(r->error, count->at, "give the days of this weather, as in rain: 6");
}

/* Adds a season's days to the chances, as `share` of the whole. */
static bool add_season(hd_reader *r, const hd_node *season, double share,
                       hd_weather_chance *weathers) {
  double days = 0, sum = 0;
  if (!hd_mapping_need(r, season, "a season")) return false;
  for (size_t i = 1; i < season->count; i += 2) {
    if (!read_days(r, season->items[i], &days)) return false;
    sum += days;
  }
  if (sum <= 0) return HD_FAIL(r->error, season->at, "a season needs days of some weather");
  for (size_t i = 0; i < season->count; i += 2) {
    const hd_node *key = season->items[i];
    const hd_factor *weather = hd_factor_need(r, HD_WEATHER, key->text, key->at);
    if (!weather || !read_days(r, season->items[i + 1], &days)) return false;
    weathers[weather - r->road->tables[HD_WEATHER].rows].chance += share * days / sum;
  }
  return true;
}

/* `key` is that of one season of the year, or NULL for all of them at once. */
static bool read_season(hd_reader *r, const char *climate, const hd_node *year, const hd_node *key,
                        hd_season *season) {
  const hd_factors *table = &r->road->tables[HD_WEATHER];
  hd_weather_chance *weathers = HD_NEW(r->arena, hd_weather_chance, table->count, r->error);
  if (!weathers) return false;
  for (size_t i = 0; i < year->count; i += 2)
    if ((!key || key == year->items[i]) &&
        !add_season(r, year->items[i + 1], key ? 1 : 2.0 / (double)year->count, weathers))
      return false;
  season->weathers = weathers;
  for (int32_t i = 0; i < table->count; i++)
    if (weathers[i].chance > 0)
      weathers[season->weather_count++] = (hd_weather_chance){&table->rows[i], weathers[i].chance};
  const char *words =
      hd_arena_printf(&r->scratch, r->error, "%s %s", climate, key ? key->text : "year");
  season->climate = hd_label_of(r->arena, words, r->error);
  season->name = key ? hd_label_of(r->arena, key->text, r->error) : NULL;
  return season->climate && (!key || season->name);
}

const char *hd_season_named(const char *text, int32_t *thirds) {
  static const char *const parts[] = {"early ", "mid ", "late "};
  *thirds = 0;
  for (int32_t i = 0; i < 3; i++)
    if (hd_take_word(&text, parts[i])) *thirds = i;
  return hd_is_key(text, "fall") ? "autumn" : text;
}

bool hd_weathers_read(hd_reader *r, const hd_value *climate, const hd_value *season, hd_leg *leg) {
  const hd_node *usual = hd_data_at(hd_data_at(r->tables, "usual"), "climate");
  const char *own = leg->terrain->climate.text;
  const char *name = climate ? climate->text : own ? own : usual->text;
  const hd_node *year = hd_key_need(r, hd_data_at(r->tables, "climates"), "climate", name,
                                    climate ? climate->at
                                    : own   ? leg->at
                                            : usual->at);
  if (!year) return false;
  if (year->kind != HD_MAPPING || !year->count)
    return HD_FAIL(r->error, year->at, "a climate takes seasons, as in summer: {fair: 3, rain: 1}");
  size_t count = season ? year->count / 2 : 1, first = 0;
  int32_t thirds = 0;
  if (season) {
    bool exact = hd_data_at(year, season->text)->kind != HD_EMPTY;
    const char *when = exact ? season->text : hd_season_named(season->text, &thirds);
    if (!hd_key_need(r, year, "season", when, season->at)) return false;
    while (!hd_is_key(when, year->items[2 * first]->text)) first++;
  }
  hd_season *seasons = HD_NEW(r->arena, hd_season, count, r->error);
  leg->seasons = seasons;
  leg->season_count = (int32_t)count;
  leg->season_day = thirds * r->road->season_days / 3;
  for (size_t i = 0; seasons && i < count; i++)
    if (!read_season(r, name, year, season ? year->items[2 * ((first + i) % count)] : NULL,
                     &seasons[i]))
      return false;
  return seasons != NULL;
}
