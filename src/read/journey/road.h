/* The tables of the road: data/travel.yaml, then the user's file, then the journey's own. */
#ifndef HD_READ_JOURNEY_ROAD_H
#define HD_READ_JOURNEY_ROAD_H

#include "model/journey.h"
#include "read/schema/record.h"

/* Read at the first call. */
const hd_road *hd_road_of(hd_reader *r);

/* The mappings of `over` laid on those of `base`, which may be NULL, at every depth. */
const hd_node *hd_merged(hd_reader *r, const hd_node *base, const hd_node *over);

/* NULL for a name that is not there, with an error that lists those that are. */
const hd_factor *hd_factor_need(hd_reader *r, hd_topic topic, const char *name, hd_place at);

/* Its value for a key, or NULL with an error that lists its keys. */
const hd_node *hd_key_need(hd_reader *r, const hd_node *mapping, const char *what, const char *key,
                           hd_place at);
bool hd_mapping_need(hd_reader *r, const hd_node *node, const char *what);

/* climate.c. Fills in the seasons of a leg that has its terrain. Either value may be NULL: the
 * terrain's climate, or the whole year at once. */
bool hd_weathers_read(hd_reader *r, const hd_value *climate, const hd_value *season, hd_leg *leg);

/* The season in "late fall", and how many thirds of it have gone by. */
const char *hd_season_named(const char *text, int32_t *thirds);

/* travel_details.c */
bool hd_resolve_travel_details(hd_reader *r, const hd_record *own, hd_creature *creature);

#endif
