/* A fight's state as a short key, equal for states that have the same future.
 *
 * A key holds only what some rule in force can read. Before it is made, the state is put in a
 * canonical form: what no longer matters is forgotten, and creatures that are alike are sorted. */
#ifndef HD_DRIVERS_EXACT_KEY_H
#define HD_DRIVERS_EXACT_KEY_H

#include "combat/core/variables.h"

/* What the canonical form needs to know of an entry of the encounter. */
typedef struct {
  bool has_full, has_ceiling, has_units; /* in the key */
  bool reads_full;                       /* beyond a morale check */
  bool mergeable; /* no foe can tell its members apart by their place in the file */
} hd_kind_key;

/* A number in the fight's block or its clock, and its place in a key. */
typedef struct {
  size_t offset, word;
  int32_t least;
  bool in_clock;
  uint8_t shift, bits;
} hd_key_field;

typedef struct {
  const hd_plan *plan;
  const hd_key_field *fields; /* and then one with no bits */
  size_t words;               /* in a key */
  hd_kind_key *kinds;
  bool merges, sorts;
  void *spare; /* a block of the plan's layout */
  int32_t *next_member, *places;
} hd_codec;

bool hd_codec_make(hd_arena *arena, const hd_plan *plan, hd_codec *codec, hd_error *error);

/* Leaves the fight's indexes out of date. False if some field is too large for its place. */
bool hd_key_make(const hd_codec *codec, fight *f, uint64_t *key);

/* The fight must hold some state of the same plan already. */
void hd_key_restore(const hd_codec *codec, fight *f, const uint64_t *key);

/* For key.c. */
void hd_make_canonical(const hd_codec *codec, fight *f);
void hd_find_mergeable(hd_codec *codec);

#endif
