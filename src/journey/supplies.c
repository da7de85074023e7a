/* Food and water, which the party shares.
 *
 * It stocks up at havens and markets with what the road ahead needs, as far as it can carry that,
 * and fills its skins at each spring. It gleans as it goes. In camp, or once it has run out, it
 * searches, which doubles the chances. */
#include "journey/days.h"

#include <math.h>

/* A day on less than this share of its food or water is a day without. */
#define ENOUGH 0.5

static const hd_topic topics[HD_SUPPLY_COUNT] = {HD_FOOD, HD_WATER};

static double least(double a, double b) { return a < b ? a : b; }
static double most(double a, double b) { return a > b ? a : b; }

static double pounds_of(const hd_road *road, const double *days) {
  return days[HD_RATIONS] * road->food_pounds + days[HD_DRINK] * road->water_pounds;
}

static bool anyone_can_have(const hd_journey_run *run, hd_supply supply) {
  for (int32_t who = 0; who < journey_of(run)->size; who++)
    if (!run->leg->circumstances[who].of[topics[supply]]->lacking) return true;
  return false;
}

/* Water comes first, but for the least food. At the table nobody knows how far the road goes on. */
static void find_wants(const hd_journey_run *run, double *wants) {
  const hd_road *road = journey_of(run)->road;
  const hd_compiled_leg *leg = compiled_leg_of(run);
  const int32_t *takes = run->leg->takes;
  double days = days_left(run), beyond = run->returning ? leg->days_before : leg->food_after;
  double food = least(days * leg->appetite + beyond, most(leg->between_markets, beyond));
  double water = leg->between_springs, to_the_end = days * (1 + road->spare) + road->least_water;
  if (run->leg->terrain->nonstop)
    water = least(to_the_end * leg->thirst, leg->room / (road->food_pounds + road->water_pounds));
  else
    water = least((run->leg->typed ? water : least(water, to_the_end)) * leg->thirst,
                  (leg->room - road->least_food * road->food_pounds) / road->water_pounds);
  wants[HD_DRINK] = takes[HD_DRINK] >= 0 ? takes[HD_DRINK] : most(water, road->least_water);
  food = least(food, (leg->room - wants[HD_DRINK] * road->water_pounds) / road->food_pounds);
  wants[HD_RATIONS] = takes[HD_RATIONS] >= 0 ? takes[HD_RATIONS] : most(food, road->least_food);
}

/* Returns the days that it adds. */
static double top_up(hd_journey_run *run, hd_supply supply) {
  double wants[HD_SUPPLY_COUNT], *days = &run->supplies.days[supply];
  if (!anyone_can_have(run, supply)) return 0;
  find_wants(run, wants);
  double more = most(0, wants[supply] - *days);
  *days += more;
  return more;
}

void hd_stock_up(hd_journey_run *run) {
  const hd_leg *leg = run->leg;
  double *days = run->supplies.days, wants[HD_SUPPLY_COUNT], room = compiled_leg_of(run)->room;
  bool first = run->supplies.room == 0;
  /* A ship sails from a port, unless a meeting has only broken off its voyage. */
  bool from_a_haven =
      first || run->supplies.at_a_haven || (leg->terrain->nonstop && !run->night_is_due);
  /* What came by ship or wagon, and cannot be carried, is left there. */
  bool overloaded = room < run->supplies.room && pounds_of(journey_of(run)->road, days) > room;
  run->supplies.room = room;
  run->supplies.at_a_haven = false;
  run->supplies.at_water |= from_a_haven;
  find_wants(run, wants);
  for (hd_supply supply = 0; supply < HD_SUPPLY_COUNT; supply++) {
    if (leg->restocks[supply] || overloaded) days[supply] = least(days[supply], wants[supply]);
    /* They fill their skins at the last water before the land changes. */
    bool can =
        from_a_haven || leg->restocks[supply] || (supply == HD_DRINK && run->supplies.by_water);
    double more = can ? top_up(run, supply) : 0;
    if (supply == HD_RATIONS && !first) run->bought += more;
  }
  run->supplies.by_water = !compiled_leg_of(run)->dry;
}

void hd_weigh_supplies(const hd_journey_run *run, hd_day *day) {
  const hd_road *road = journey_of(run)->road;
  const double *days = run->supplies.days;
  day->load =
      hd_factor_at(&road->tables[HD_OF_LOAD], (int32_t)(pounds_of(road, days) / road->load_pounds));
  for (hd_supply supply = 0; supply < HD_SUPPLY_COUNT; supply++)
    day->searching |=
        days[supply] < 1 && !run->leg->terrain->nonstop && anyone_can_have(run, supply);
}

/* The best chances of those who stand. A market finds even those who do not. */
static int32_t find_chances(const hd_journey_run *run, const hd_day *day, double *best) {
  int32_t living = 0;
  for (int32_t who = 0; who < journey_of(run)->size; who++) {
    const hd_traveller_status *status = &run->traveller_statuses[who];
    const double *of = risk_of(run, day, who)->risks.of;
    living += !status->dead;
    for (int risk = status->down ? HD_FINDS_A_MARKET : HD_FINDS_FOOD;
         !status->dead && risk < HD_RISK_COUNT; risk++)
      best[risk] = most(best[risk], of[risk]);
  }
  return living;
}

static void consume(hd_journey_run *run, hd_day *day, hd_supply supply, double need) {
  double *days = &run->supplies.days[supply];
  day->lacking[supply] = *days < need * ENOUGH;
  *days = most(0, *days - need);
}

double hd_use_supplies(hd_journey_run *run, hd_day *day) {
  const hd_road *road = journey_of(run)->road;
  double best[HD_RISK_COUNT] = {0}, effort = day->searching ? 2 : 1, bought = 0;
  int32_t living = find_chances(run, day, best);
  /* A camp buys only where there is always a market, as at an inn. */
  double market = day->camped ? floor(best[HD_FINDS_A_MARKET]) : best[HD_FINDS_A_MARKET];
  bool buys = draw_for(day->seed, FOR_MARKETS) < market * day->share;
  run->supplies.at_water =
      buys || (day->camped && run->supplies.at_water) ||
      (!day->goes_on && draw_for(day->seed, FOR_SPRINGS) < effort * best[HD_FINDS_WATER]);
  if (draw_for(day->seed, FOR_FORAGE) < effort * best[HD_FINDS_FOOD] * day->share &&
      anyone_can_have(run, HD_RATIONS)) {
    double found = road->forage_days * least(1, (double)road->forage_mouths / living);
    run->supplies.days[HD_RATIONS] += found;
    run->foraged += found;
  }
  consume(run, day, HD_RATIONS, day->share);
  consume(run, day, HD_DRINK, run->supplies.at_water ? 0 : day->share * (1 + best[HD_MORE_THIRST]));
  if (run->supplies.at_water) top_up(run, HD_DRINK);
  if (buys) {
    bought = top_up(run, HD_RATIONS);
    run->bought += bought;
    day->lacking[HD_RATIONS] = false;
  }
  return bought;
}
