/* What a creature has spent is counted by the places of its actions and pools. A level or an edit
 * may change those, so it is carried over by their names. */
#ifndef HD_MODEL_PEOPLE_SPENT_H
#define HD_MODEL_PEOPLE_SPENT_H

#include "model/action.h"

typedef struct {
  const char *name;
  bool is_pool;
} hd_resource;

hd_resource hd_resource_at(const hd_abilities *abilities, int32_t place);

/* Its place among these, or -1. */
int32_t hd_place_of_resource(const hd_abilities *abilities, hd_resource resource);

#endif
