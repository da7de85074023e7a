/* Where a creature stands, how it moves, and whom it marches with. docs/reference/battlefield.md
 * has the fields. */
#ifndef HD_MODEL_FIELD_MOVEMENT_H
#define HD_MODEL_FIELD_MOVEMENT_H

#include "model/field/board.h"

typedef enum {
  HD_ADVANCES,
  HD_CHARGES,
  HD_HOLDS,
  HD_GUARDS,
  HD_SKIRMISHES,
  HD_KEEPS_TO_COVER
} hd_moves;

typedef enum { HD_MEDIUM, HD_TINY_SIZE, HD_SMALL, HD_LARGE, HD_HUGE, HD_GARGANTUAN } hd_size;

/* As they are written, each list ending with NULL. */
extern const char *const hd_moves_names[], *const hd_size_names[];

enum { HD_NO_UNIT = -1 };

typedef struct {
  int32_t speed, at;          /* feet */
  int32_t fly, climb, burrow; /* speeds, or 0 */
  bool hover;
  const int32_t *cells; /* on a map, where each member starts; HD_NO_CELL at the table */
  int32_t cells_named;  /* how many it names under `cell` */
  hd_size size, counts_as;
  hd_moves moves;
  double fall_back_at;           /* 0 for never */
  int32_t frontage;              /* 0 for no limit */
  int32_t load;                  /* action points */
  hd_name unit_name, front_name; /* their text is NULL where there is none */
  int32_t unit, front;
  int32_t next_in_unit; /* an entry, or HD_NO_UNIT */
  int32_t split; /* the table gives each member an entry: how many of those come before this */
  bool leader, reserve;
  bool speed_given, frontage_given; /* and not left to the rules */
} hd_movement;

static inline int32_t hd_top_speed(const hd_movement *movement) {
  return movement->fly > movement->speed ? movement->fly : movement->speed;
}

/* From 1 for tiny to 6 for gargantuan. */
static inline int32_t hd_size_rank(hd_size size) {
  static const int32_t ranks[] = {[HD_TINY_SIZE] = 1, [HD_SMALL] = 2, [HD_MEDIUM] = 3,
                                  [HD_LARGE] = 4,     [HD_HUGE] = 5,  [HD_GARGANTUAN] = 6};
  return ranks[size];
}

/* The size that rules test. */
static inline hd_size hd_size_in_rules(const hd_movement *movement) {
  return movement->size == HD_MEDIUM ? movement->counts_as : movement->size;
}

/* In cells. */
static inline int32_t hd_body_width(hd_size size) {
  return size == HD_GARGANTUAN ? 4 : size == HD_HUGE ? 3 : size == HD_LARGE ? 2 : 1;
}

typedef enum { HD_NO_FIELD, HD_ON_A_LINE, HD_ON_A_MAP } hd_ground_kind;

/* Whether a field or a rule does nothing on such ground. */
static inline bool hd_is_unused_on(const hd_field *field, hd_ground_kind ground_kind) {
  return field->properties & (ground_kind == HD_NO_FIELD    ? HD_NEEDS_GROUND | HD_NEEDS_A_MAP
                              : ground_kind == HD_ON_A_LINE ? HD_NEEDS_A_MAP
                                                            : HD_NOT_ON_A_MAP);
}

typedef enum { HD_BRIGHT, HD_DIM, HD_DARK, HD_SUNLIGHT } hd_light;

/* As they are written, ending with NULL. */
extern const char *const hd_light_names[];

/* The ground of a fight. On a line the first side's front is at 0, and the others' at `distance`.
 */
typedef struct {
  hd_ground_kind kind;
  bool distance_given; /* a line may also follow from a rule that needs one */
  int32_t distance;
  int32_t ceiling; /* feet, or 0 for none */
  hd_light light;
  hd_board board;
  const int32_t *units; /* each one's first entry */
  int32_t unit_count;
} hd_ground;

/* "C4", or on a line "35 ft". */
hd_short_text hd_place_name(const hd_ground *ground, int32_t place);

/* What a standing creature is busy with, in a mass battle. */
typedef enum {
  HD_STEADY,
  HD_IN_RESERVE,
  HD_RESTING, /* from heat */
  HD_ROUTED,
  HD_CARRYING,
  HD_CARRIED, /* of one that is down, and off the field */
  HD_MOOD_COUNT
} hd_mood;

extern const char *const hd_mood_names[HD_MOOD_COUNT];

/* How a fight stands at a moment, for drawing it. */
typedef struct {
  int32_t place; /* feet along a line, or its first cell; where it fell or fled, if it has */
  int32_t status, mood, heat;
  int32_t height; /* feet in the air */
} hd_figure;

typedef struct {
  const hd_figure *figures; /* for each member */
  const int32_t *battered;  /* the damage that each barrier has taken */
} hd_view;

/* Why a fight is a draw before its last round. */
typedef enum {
  HD_NO_EARLY_DRAW,
  HD_OUT_OF_REACH,
  HD_STAND_OFF,
  HD_TRUCE,
  HD_EARLY_DRAW_COUNT
} hd_early_draw;

#endif
