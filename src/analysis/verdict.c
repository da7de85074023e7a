#include "analysis/verdict.h"

const char *const hd_verdict_names[HD_VERDICT_COUNT] = {"trivial", "easy", "risky", "hard",
                                                        "deadly"};

hd_verdict hd_verdict_of(double lose, double any_dead, int32_t size) {
  static const struct {
    double lose, any_dead;
  } from[HD_VERDICT_COUNT] = {[HD_EASY] = {0.001, 0.01},
                              [HD_RISKY] = {0.02, 0.05},
                              [HD_HARD] = {0.1, 0.2},
                              [HD_DEADLY] = {0.25, 0.5}};
  hd_verdict verdict = HD_DEADLY;
  while (lose < from[verdict].lose &&
         (size > HD_LARGEST_PARTY || any_dead < from[verdict].any_dead) && verdict)
    verdict--;
  return verdict;
}

hd_verdict hd_result_verdict(const hd_result *result, int32_t side) {
  double lose = 0;
  for (int32_t other = 0; other < result->encounter->side_count; other++)
    if (other != side) lose += result->sides[other].win;
  return hd_verdict_of(lose, result->sides[side].any_dead, result->encounter->sides[side].size);
}

int32_t hd_party_of(const hd_encounter *encounter) {
  for (int32_t i = 0; i < encounter->creature_count; i++)
    if (encounter->creatures[i].level && encounter->creatures[i].count)
      return encounter->creatures[i].side;
  int32_t side = 0;
  while (side + 1 < encounter->side_count && !encounter->sides[side].size) side++;
  return side;
}
