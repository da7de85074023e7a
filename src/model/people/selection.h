/* Hit points can be seen, so a tribe picks who does what. A selection turns the hit points of a
 * whole kind into those of the ones who were picked, exactly. */
#ifndef HD_MODEL_PEOPLE_SELECTION_H
#define HD_MODEL_PEOPLE_SELECTION_H

#include "dice/dist.h"

typedef enum { HD_SLICE, HD_BEST, HD_WORST, HD_SURVIVORS, HD_POWER_LAW } hd_selection_kind;

typedef struct {
  const char *rule; /* as `select` takes it, with nothing left to a default */
  const char *role; /* the name that stood for it, or NULL */
  hd_selection_kind kind;
  double from, to;      /* the ranks that it draws on, from 0 for the weakest to 1 */
  int64_t count, among; /* the best or worst; for survivors, `count` is the attacks */
  double hit, power;
  const hd_dist *damage; /* at least 0 */
} hd_selection;

const hd_dist *hd_select(hd_arena *arena, const hd_dist *kind, const hd_selection *selection,
                         hd_place at, hd_error *error);

/* Those under the top quarter would rather parley: this is the most hit points that they have. A
 * value on the edge goes by the middle of its ranks that `selection`, which may be NULL, draws on.
 */
int64_t hd_parley_limit(const hd_dist *kind, const hd_selection *selection);

#endif
