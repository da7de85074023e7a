/* For a driver that keeps no ledger. */
#ifndef HD_COMBAT_CORE_NO_LEDGER_H
#define HD_COMBAT_CORE_NO_LEDGER_H

#include "combat/core/ask.h"

KERNEL void credit(fight *f, int32_t entry, int32_t amount) {
  (void)f;
  (void)entry;
  (void)amount;
}

KERNEL void credit_to(fight *f, int32_t who, int32_t column, int32_t amount) {
  (void)who;
  credit(f, column, amount);
}

#endif
