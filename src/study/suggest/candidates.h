/* The monsters from which suggest chooses, and what data/groups.yaml says of each. */
#ifndef HD_STUDY_SUGGEST_CANDIDATES_H
#define HD_STUDY_SUGGEST_CANDIDATES_H

#include "read/resolve.h"

typedef struct {
  const hd_listing *listing;
  const char *name, *plural; /* in lower case, as a line of creatures takes them */
  const char *type;          /* its first tag, or "" */
  const char *last_word;     /* of its name */
  double strength;           /* a rough guess, on a scale on which a group's members add up */
  int32_t most;              /* that are met together */
  uint64_t leads, follows;   /* a bit for each band */
  bool of_the_kind;          /* if not, it may still lead or follow one that is */
  bool named;                /* the kind that was asked for is in its name */
  bool seldom_a_foe, partly_modelled;
} hd_candidate;

/* Set the first five, and zero the rest. */
typedef struct {
  hd_library library; /* whose arena holds all the rest */
  hd_reading reading;
  hd_edition edition;
  const char *kind;      /* as it was typed, or NULL */
  bool with_other_kinds; /* keeps those that are not of it */
  const hd_node *data, *kind_list;
  const char *forms[16]; /* of the kind, as a singular; ends with NULL */
  const hd_listing **unread;
  size_t unread_count;
  hd_candidate *read;
  size_t count;
} hd_candidates;

/* Lists the edition's monsters in an order that the seed gives. It fails if none is of the kind. */
bool hd_candidates_list(hd_candidates *all, uint64_t seed);

/* Reads some more of them, since a bestiary is slow to read and few of it are needed. */
bool hd_candidates_read_more(hd_candidates *all);

bool hd_can_lead(const hd_candidate *leader, const hd_candidate *follower);

#endif
