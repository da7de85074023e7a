#include "drivers/moves.h"

#include <string.h>

hd_rated_move hd_rate_move(const fight *f, const hd_move *move, double win, double any_dead,
                           uint64_t trials) {
  const hd_creature_kind *kind = kind_of(f, f->order[f->at.turn].who);
  bool done = f->at.stage == HD_CHOOSING && f->at.used & HD_USED_ACTION;
  hd_rated_move rated = {move->compiled ? move->compiled->action : NULL,
                         !move->compiled && kind->routine_count && !done,
                         move->slot,
                         move->count,
                         .win = win,
                         .any_dead = any_dead,
                         .win_ci = trials ? hd_wilson(win, trials) : (hd_interval){win, win}};
  _Static_assert(sizeof rated.targets == sizeof move->targets, "a move's targets are copied whole");
  memcpy(rated.targets, move->targets, (size_t)move->count * sizeof *move->targets);
  return rated;
}

/* By insertion, which keeps equals in the order of the list. */
void hd_rank_moves(hd_advice *advice) {
  for (int32_t i = 1; i < advice->count; i++) {
    hd_rated_move move = advice->moves[i], *place = &advice->moves[i];
    for (; place > advice->moves; place--) {
      const hd_rated_move *before = place - 1;
      double lead = advice->trials || move.win == before->win
                        ? hd_merit_of(move.win, move.any_dead, move.cost) -
                              hd_merit_of(before->win, before->any_dead, before->cost)
                        : move.win - before->win;
      if (lead <= 0) break;
      *place = *before;
    }
    *place = move;
  }
}
