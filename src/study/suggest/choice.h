/* Which group suggest tries next. It goes by rough strengths alone, and fights nothing. */
#ifndef HD_STUDY_SUGGEST_CHOICE_H
#define HD_STUDY_SUGGEST_CHOICE_H

#include "study/suggest/candidates.h"

/* One boss, a few, a horde, or a leader with followers. */
typedef struct {
  int32_t fewest, most; /* not counting a leader */
  bool led;
  double strength; /* the best guess so far at what gives the verdict */
  int tried, found;
  bool exhausted;
} hd_group_shape;

typedef struct {
  hd_group_shape *shape;
  const hd_candidate *leader, *monster; /* the first may be NULL */
  int32_t count, most;                  /* of `monster` */
  bool found;
} hd_group;

typedef struct {
  hd_candidates *candidates;
  const hd_group *tried;
  int tried_count;
  bool counted; /* the user has asked for this number */
} hd_chooser;

static inline double hd_group_strength(const hd_group *group) {
  return (group->leader ? group->leader->strength : 0) + group->count * group->monster->strength;
}

/* Leaves `group->monster` NULL if no group of that shape is left that is worth trying. */
bool hd_choose_group(const hd_chooser *chooser, hd_group_shape *shape, hd_group *group);

#endif
