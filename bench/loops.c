/* The yardstick: each benchmark fight as a loop that knows nothing else, and counts only wins.
 * Usage: loops duel|skirmish|battle FIGHTS. Prints the first side's share of wins. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__extension__ typedef unsigned __int128 wide;

/* One word of Wang Yi's wyrand pays for all the dice of an attack. */
typedef struct {
  uint64_t counter, word;
} dice_source_of;

static inline void shake(dice_source_of *dice_source) {
  dice_source->counter += UINT64_C(0xa0761d6478bd642f);
  wide product = (wide)dice_source->counter * (dice_source->counter ^ UINT64_C(0xe7037ed1a0b428db));
  dice_source->word = (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* From 0 to sides - 1. */
static inline int pour(dice_source_of *dice_source, int sides) {
  wide scaled = (wide)dice_source->word * (uint32_t)sides;
  dice_source->word = (uint64_t)scaled;
  return (int)(scaled >> 64);
}

static inline int blow(dice_source_of *dice_source, int misses, int sides, int plus) {
  int hits = pour(dice_source, 20) >= misses;
  return hits * (pour(dice_source, sides) + 1 + plus);
}

static inline bool red_wins_duel(dice_source_of *dice_source) {
  shake(dice_source);
  bool red_leads = pour(dice_source, 2);
  int leader = 20, follower = 20;
  for (;;) {
    shake(dice_source);
    follower -= blow(dice_source, 15, 8, 0);
    if (follower < 1) return red_leads;
    leader -= blow(dice_source, 15, 8, 0);
    if (leader < 1) return !red_leads;
  }
}

enum { MOST = 200 };

static inline bool fighters_win(dice_source_of *dice_source, int fighters, int orcs) {
  static const int misses[] = {7, 10}, weapon[] = {8, 12};
  int total = fighters + orcs, standing[] = {fighters, orcs};
  int points[MOST], turns[MOST], ranks[2][MOST];
  for (int who = 0; who < total; who++) {
    bool orc = who >= fighters;
    points[who] = orc ? 15 : 28;
    ranks[orc][orc ? who - fighters : who] = turns[who] = who;
    shake(dice_source);
    int place = pour(dice_source, who + 1);
    turns[who] = turns[place];
    turns[place] = who;
  }
  for (;;) {
    for (int turn = 0; turn < total; turn++) {
      if (points[turns[turn]] < 1) continue;
      int own = turns[turn] >= fighters, other = 1 - own;
      shake(dice_source);
      int *victim = &ranks[other][pour(dice_source, standing[other])];
      points[*victim] -= blow(dice_source, misses[own], weapon[own], 3);
      if (points[*victim] > 0) continue;
      if (--standing[other] == 0) return other;
      *victim = ranks[other][standing[other]];
    }
  }
}

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  long fights = strtol(argv[2], NULL, 10), wins = 0;
  dice_source_of dice_source = {0};
  if (strcmp(argv[1], "duel") == 0)
    for (long i = 0; i < fights; i++) wins += red_wins_duel(&dice_source);
  else if (strcmp(argv[1], "skirmish") == 0)
    for (long i = 0; i < fights; i++) wins += fighters_win(&dice_source, 4, 8);
  else
    for (long i = 0; i < fights; i++) wins += fighters_win(&dice_source, 71, 100);
  printf("%f\n", (double)wins / (double)fights);
  return 0;
}
