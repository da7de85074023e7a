/* The figures are Wizards of the Coast's: those of 2014 from the Basic Rules, and those of 2024
 * from the System Reference Document 5.2 (CC BY 4.0). */
#include "model/budget.h"

#include <math.h>

#include <math.h>
#include <stdio.h>

enum { HIGHEST_LEVEL = 20 };

/* Easy, medium, hard and deadly in 2014; then low, moderate and high in 2024. */
static const int32_t by_level[HIGHEST_LEVEL][7] = {{25, 50, 75, 100, 50, 75, 100},
                                                   {50, 100, 150, 200, 100, 150, 200},
                                                   {75, 150, 225, 400, 150, 225, 400},
                                                   {125, 250, 375, 500, 250, 375, 500},
                                                   {250, 500, 750, 1100, 500, 750, 1100},
                                                   {300, 600, 900, 1400, 600, 1000, 1400},
                                                   {350, 750, 1100, 1700, 750, 1300, 1700},
                                                   {450, 900, 1400, 2100, 1000, 1700, 2100},
                                                   {550, 1100, 1600, 2400, 1300, 2000, 2600},
                                                   {600, 1200, 1900, 2800, 1600, 2300, 3100},
                                                   {800, 1600, 2400, 3600, 1900, 2900, 4100},
                                                   {1000, 2000, 3000, 4500, 2200, 3700, 4700},
                                                   {1100, 2200, 3400, 5100, 2600, 4200, 5400},
                                                   {1250, 2500, 3800, 5700, 2900, 4900, 6200},
                                                   {1400, 2800, 4300, 6400, 3300, 5400, 7800},
                                                   {1600, 3200, 4800, 7200, 3800, 6100, 9800},
                                                   {2000, 3900, 5900, 8800, 4500, 7200, 11700},
                                                   {2100, 4200, 6300, 9500, 5000, 8700, 14200},
                                                   {2400, 4900, 7300, 10900, 5500, 10700, 17200},
                                                   {2800, 5700, 8500, 12700, 6400, 13200, 22000}};

int32_t hd_challenge_xp(double challenge) {
  static const int32_t whole[HD_HIGHEST_CHALLENGE + 1] = {
      10,    200,   450,   700,   1100,  1800,   2300,   2900,   3900,  5000,  5900,
      7200,  8400,  10000, 11500, 13000, 15000,  18000,  20000,  22000, 25000, 33000,
      41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000};
  if (challenge == 0.125 || challenge == 0.25 || challenge == 0.5)
    return (int32_t)(whole[1] * challenge);
  bool listed =
      challenge >= 0 && challenge <= HD_HIGHEST_CHALLENGE && challenge == floor(challenge);
  return listed ? whole[(int)challenge] : -1;
}

hd_short_text hd_challenge_text(double challenge) {
  hd_short_text out;
  bool part = challenge > 0 && challenge < 1;
  snprintf(out.text, sizeof out.text, part ? "1/%d" : "%d",
           (int)(part ? 1 / challenge : challenge));
  return out;
}

/* In halves. A small party takes the next one up, and a large one the next one down. */
static int64_t multiplier(int32_t foes, int32_t party) {
  static const int64_t halves[] = {1, 2, 3, 4, 5, 6, 8, 10};
  return halves[1 + (foes >= 2) + (foes >= 3) + (foes >= 7) + (foes >= 11) + (foes >= 15) +
                (party < 3) - (party >= 6)];
}

bool hd_budget_of(const hd_encounter *encounter, int32_t side, hd_budget *budget) {
  static const char *const of_2014[] = {"trivial", "easy", "medium", "hard", "deadly"};
  static const char *const of_2024[] = {"low", "moderate", "high", "over high"};
  int32_t party = encounter->sides[side].size - encounter->sides[side].summoned,
          foes = encounter->size - encounter->sides[side].size;
  double mean_foes = 0;
  *budget = (hd_budget){0};
  if (!hd_is_fifth(hd_preset_of(&encounter->rules)) || !party || !foes) return false;
  for (const hd_creature *c = encounter->creatures;
       c < encounter->creatures + encounter->creature_count; c++) {
    if (!c->count || c->summoned) continue;
    if (c->side == side ? c->level < 1 || c->level > HIGHEST_LEVEL : !c->rating.has_xp)
      return false;
    if (c->side != side) mean_foes += hd_mean_number(c);
    if (c->side != side) budget->xp += llround(hd_mean_number(c) * c->rating.xp);
    for (int i = 0; c->side == side && i < 7; i++)
      *(i < 4 ? &budget->of_2014[i] : &budget->of_2024[i - 4]) +=
          (int64_t)c->count * by_level[c->level - 1][i];
  }
  budget->adjusted = budget->xp * multiplier((int32_t)lround(mean_foes), party) / 2;
  int reached = 0, passed = 0;
  while (reached < 4 && budget->adjusted >= budget->of_2014[reached]) reached++;
  while (passed < 3 && budget->xp > budget->of_2024[passed]) passed++;
  budget->rating_2014 = of_2014[reached];
  budget->rating_2024 = of_2024[passed];
  return true;
}
