/* A journey's fields, with the travel tables that they name. */
#ifndef HD_MODEL_FIELDS_JOURNEY_FIELDS_H
#define HD_MODEL_FIELDS_JOURNEY_FIELDS_H

#include "model/road.h"

#endif
