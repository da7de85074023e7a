/* The part of a plan that concerns the field, and the segments of a round. */
#ifndef HD_COMBAT_PLAN_FIELD_H
#define HD_COMBAT_PLAN_FIELD_H

#include "model/encounter.h"

typedef enum { HD_WALKING, HD_CLIMBING, HD_BURROWING, HD_FLYING, HD_GAIT_COUNT } hd_gait;

/* A footprint is a body's width in cells and how it moves; on foot, it is just the width. Footprint
 * 0 goes wherever a missile might, and leads archers to the edge of ground that they cannot cross.
 */
enum { HD_BY_AIR, HD_FOOTPRINTS = HD_LARGEST_BODY * HD_GAIT_COUNT + 1 };

static inline int32_t hd_footprint_of(int32_t width, hd_gait gait) {
  return width + HD_LARGEST_BODY * (int32_t)gait;
}

static inline int32_t hd_width_of(int32_t footprint) {
  return footprint ? (footprint - 1) % HD_LARGEST_BODY + 1 : 0;
}

/* How a creature fights while it can fly. */
typedef enum {
  HD_LANDS,
  HD_SWOOPS,      /* it comes down to strike, and climbs again */
  HD_STAYS_ALOFT, /* it shoots, or waits for its breath */
} hd_flight;

enum { HD_OVER_A_BARRIER = 1, HD_OVER_A_HAZARD = 2 };

/* A cell, for one footprint. */
typedef struct {
  uint8_t cost;   /* to enter, in cells of movement; 0 where there is no room */
  uint8_t weight; /* the cost for pathfinding, which is higher on a hazard */
  uint8_t exits;  /* a bit for each direction */
  uint8_t over;
} hd_cell_entry;

typedef struct {
  int16_t x, y;
} hd_xy;

enum { HD_SEARCH_BUCKETS = 128 };

/* The state of the search behind a distance map (distances.h). Its arrays follow it in memory. */
typedef struct {
  int32_t side;
  int32_t avoids_barriers; /* it goes round barriers, and never through */
  int32_t key, queued, late_count;
  int32_t heads[HD_SEARCH_BUCKETS];
} hd_search;

typedef struct {
  int32_t cost, origin; /* to the nearest goal; the cell of the foe or front that the goal is for */
  int32_t next;         /* in its bucket */
} hd_distance;

/* What a creature's routine can do. Lengths are in feet. */
typedef struct {
  bool melee, missile;
  bool closes;                   /* it would rather fight hand to hand */
  bool melee_only, missile_only; /* it has a weapon that is not thrown, of each kind */
  bool swaps;                    /* it has a weapon to put away for another */
  int32_t least_reach, most_reach, least_range, most_range;
  int32_t first_melee; /* in its routine */
} hd_weapons;

/* Whether an attack is used in melee, or else as a missile. A thrown weapon serves as whichever
 * kind the creature lacks, and as a missile if it has both. */
static inline bool hd_is_usable_as(const hd_weapons *weapons, const hd_ranges *ranges, bool melee) {
  if (!ranges->melee || !ranges->missile) return ranges->melee == melee;
  return melee ? !weapons->melee_only : weapons->melee_only || !weapons->missile_only;
}

typedef struct {
  const hd_board *board; /* NULL on a line */
  int32_t low, high;     /* the places that there are */
  int32_t touch;         /* the feet between neighbours */
  int32_t longest_reach;
  int32_t *danger, *pursuit; /* for each side: how far its foes can shoot or run, and run */
  int32_t *unit_leaders, *commanders, *next_leader; /* lists of members, by unit and by side */
  bool has_frontage, has_reserves, has_leaders, has_fliers;
  int32_t greatest_height;

  int32_t directions, offsets[8];
  const hd_xy *xy;
  const hd_cell_entry *steps_for[HD_FOOTPRINTS];
  const int32_t *barrier_of; /* for each cell, or -1 */
  const int8_t *front_of;
  bool has_screens, has_heights;
  int32_t stale_after;  /* the changes on the map after which a shared distance map is stale */
  int32_t stale_rounds; /* and the most rounds for which it is kept */
  int32_t
      *distance_map_of; /* by side, footprint and goal; the very last is for a creature's own use */
  int32_t distance_map_count;
  size_t distance_map_size;
  size_t words; /* of a set with a bit for each cell */

  int32_t *periods; /* the different numbers of segments from one attack to the next */
  int32_t period_count, cycle;
} hd_field_plan;

#endif
