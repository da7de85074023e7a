#include "model/road.h"

#include "base/words.h"
#include "model/journey.h"

#include <math.h>

const char *const hd_topic_names[HD_TOPIC_COUNT] = {
    "armour",    "clothing",     "footwear", "shelter", "watch",   "cleanliness", "food",
    "water",     "by",           "will",     "race",    "calling", "load",        "constitution",
    "dexterity", "intelligence", "wisdom",   "packed",  "terrain", "route",       "weather"};

const char *const hd_cause_names[HD_CAUSE_COUNT] = {
    NULL, "fight", "road", "fall", "frost", "thirst", "hunger", "sickness", "exhaustion"};

const char *const hd_need_names[HD_NEED_COUNT] = {NULL,      "weariness", "sickness", "wounds",
                                                  "weather", "losses",    "hunger",   "thirst"};

const hd_factor *hd_factor_named(const hd_factors *table, const char *name) {
  const hd_factor *end = table->rows + table->count;
  for (const hd_factor *row = table->rows; row < end; row++)
    if (hd_is_key(name, row->name.text)) return row;
  for (const hd_factor *row = table->rows; row < end; row++)
    for (const char *const *other = row->also; *other; other++)
      if (hd_is_key(name, *other)) return row;
  return NULL;
}

const hd_factor *hd_factor_at(const hd_factors *table, int32_t number) {
  const hd_factor *best = table->rows;
  for (const hd_factor *row = best; row < table->rows + table->count; row++)
    if (row->from <= number && row->from > best->from) best = row;
  return best;
}

bool hd_can_cross(const hd_factor *terrain, const hd_factor *way) {
  for (const hd_factor *const *each = terrain->ways; *each; each++)
    if (*each == way) return true;
  return false;
}

hd_risks hd_risks_with(const hd_road *road, hd_risks day, const hd_factor *const *rows, int count) {
  for (int risk = 0; risk < HD_RISK_COUNT; risk++) {
    double scale = 1, more = 0;
    for (int i = 0; i < count; i++) {
      scale += rows[i]->scales[risk];
      more += rows[i]->adds[risk];
    }
    day.of[risk] = day.of[risk] * fmax(road->least, scale) + more;
    if (risk >= HD_STRAIN_COUNT) day.of[risk] = fmin(1, day.of[risk]);
  }
  return day;
}

hd_risks hd_risks_of_a_day(const hd_road *road, const hd_factor *terrain, const hd_factor *route,
                           const hd_factor *weather) {
  hd_risks day = hd_risks_with(road, (hd_risks){{0}}, &terrain, 1);
  return hd_risks_with(road, day, (const hd_factor *[]){route, weather}, 2);
}

double hd_pace_with(const hd_road *road, const hd_factor *const *rows, int count) {
  double pace = 1;
  for (int i = 0; i < count; i++) pace += rows[i]->pace;
  return fmax(road->least, pace);
}

double hd_pace_of(const hd_road *road, const hd_circumstances *of_traveller) {
  const hd_factor *carried[] = {of_traveller->of[HD_GOING_BY], of_traveller->of[HD_CALLING]};
  return carried[0]->carries ? hd_pace_with(road, carried, 2)
                             : hd_pace_with(road, of_traveller->of, HD_CIRCUMSTANCE_COUNT);
}
