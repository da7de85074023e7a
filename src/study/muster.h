/* Individuals of a kind, rolled one by one, and a tribe split into its roles. */
#ifndef HD_STUDY_MUSTER_H
#define HD_STUDY_MUSTER_H

#include "model/encounter.h"

/* The role of one that has none. */
enum { HD_NO_ROLE = -1 };

typedef struct {
  int32_t hp, hp_now;
  int32_t bu; /* its mass die, or 0 if it has none apart from its hit points */
  int32_t role;
  const char *build; /* NULL if there is no kind to rank it in */
  const char *state;
  bool parleys;
} hd_individual;

/* Roles overlap, so more are `fit` for one than are `assigned` to it. */
typedef struct {
  const hd_selection *role;
  int32_t fit, assigned, least, most;
  double mean; /* of those assigned */
} hd_role_count;

/* Zero it and set the fields down to `role_count`. After filling it, free its arena. */
typedef struct {
  const hd_encounter *encounter; /* its first creature is the one to muster */
  bool armed;                    /* it was given arms, or is a monster that has its own */
  uint64_t seed;
  int32_t count;
  const hd_selection *roles; /* NULL unless they are to be split */
  size_t role_count;
  hd_arena arena;
  const hd_dist *kind, *picked;
  double parley;              /* the share of the picked who would */
  hd_individual *individuals; /* the strongest first */
  hd_role_count *role_counts; /* one for each role */
  int32_t unassigned;
} hd_muster;

bool hd_muster_fill(hd_muster *muster, hd_error *error);

#endif
