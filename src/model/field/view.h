/* Reading an hd_view: who stands where, and in what state. */
#ifndef HD_MODEL_FIELD_VIEW_H
#define HD_MODEL_FIELD_VIEW_H

#include "model/encounter.h"

/* Status and mood in one.  */
typedef enum {
  HD_LOOKS_STEADY,
  HD_LOOKS_IN_RESERVE,
  HD_LOOKS_BURDENED,
  HD_LOOKS_SPENT,
  HD_LOOKS_ROUTED,
  HD_LOOKS_DOWN,
  HD_LOOKS_DEAD,
  HD_LOOKS_CARRIED,
  HD_LOOKS_FLED,
  HD_LOOKS_ABSENT,
  HD_LOOK_COUNT
} hd_look;

extern const char *const hd_look_names[HD_LOOK_COUNT];

hd_look hd_look_of(hd_figure figure);
static inline bool hd_is_fit(hd_look seen) {
  return seen == HD_LOOKS_STEADY || seen == HD_LOOKS_IN_RESERVE;
}
static inline bool hd_is_upright(hd_look seen) {
  return hd_is_fit(seen) || seen == HD_LOOKS_BURDENED || seen == HD_LOOKS_SPENT ||
         seen == HD_LOOKS_ROUTED;
}
static inline bool hd_lies_there(hd_look seen) {
  return seen == HD_LOOKS_DOWN || seen == HD_LOOKS_DEAD;
}

/* In all of these, a NULL view is the start of the fight. */
hd_figure hd_figure_of(const hd_encounter *encounter, const hd_view *view, int32_t member);
bool hd_is_broken(const hd_board *board, const hd_view *view, int32_t barrier);

typedef struct {
  int32_t looks[HD_LOOK_COUNT], standing, fit;
} hd_strength;

hd_strength hd_strength_of(const hd_encounter *encounter, const hd_view *view, int32_t side);

/* At the table, a creature may not have been put on the map yet. */
static inline bool hd_is_placed(const hd_ground *ground, hd_figure figure) {
  return ground->kind == HD_ON_A_LINE ||
         (ground->kind == HD_ON_A_MAP && figure.place != HD_NO_CELL);
}

#endif
