#include "dice/lottery.h"

#include <stdlib.h>

static size_t next_under(const double *shares, size_t count, size_t from, bool under) {
  while (from < count && (shares[from] < 1) != under) from++;
  return from;
}

bool hd_lottery_make(hd_arena *arena, const hd_dist *dist, hd_lottery *out, hd_error *error) {
  size_t count = dist->count;
  hd_ticket *tickets = HD_NEW(arena, hd_ticket, count, error);
  if (!tickets) return false;
  double *shares = calloc(count, sizeof *shares);
  if (!shares) return HD_FAIL_MEMORY(error);
  for (size_t i = 0; i < count; i++) {
    shares[i] = dist->chances[i] * (double)count;
    tickets[i].values[0] = tickets[i].values[1] = hd_saturated(dist->values[i]);
  }
  /* Each outcome with under a ticket's share has its ticket filled up by one with more. */
  size_t scan = next_under(shares, count, 0, true), poor = scan;
  size_t rich = next_under(shares, count, 0, false);
  while (poor < count && rich < count) {
    tickets[poor].threshold = (uint32_t)(shares[poor] * 0x1p32);
    tickets[poor].values[1] = tickets[rich].values[0];
    shares[rich] -= 1 - shares[poor];
    bool spent = shares[rich] < 1;
    if (spent && rich < scan)
      poor = rich;
    else
      poor = scan = next_under(shares, count, scan + 1, true);
    if (spent) rich = next_under(shares, count, rich + 1, false);
  }
  free(shares);
  *out = (hd_lottery){tickets, (uint32_t)count};
  return true;
}
