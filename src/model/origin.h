/* Where a creature's hit points come from: its kind, its class, and how it was picked. */
#ifndef HD_MODEL_ORIGIN_H
#define HD_MODEL_ORIGIN_H

#include "dice/dist.h"

typedef struct {
  const char *class_name; /* or NULL */
  bool is_fighter;        /* of a class that fights by strength */
  /* NULL unless its hit points are a mass die and more: each part, independent of the other. */
  const hd_dist *mass, *beyond_mass;
} hd_origin;

#endif
