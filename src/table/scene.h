/* A campaign as an encounter that the kernel can play: an entry for each creature, in the order in
 * which they came, side by side. One that died in an earlier fight is an entry with no members. */
#ifndef HD_TABLE_SCENE_H
#define HD_TABLE_SCENE_H

#include "combat/kernel.h"
#include "read/node.h"
#include "table/campaign.h"

typedef struct {
  int64_t id;
  json_t *record;
  int32_t side;
} hd_piece;

/* It points into its campaign, whose creatures and sides must not be added to or removed. */
typedef struct {
  hd_encounter *encounter;
  hd_piece *creatures, *sides;
  int32_t *by_id; /* the entries, in the order of their ids */
  json_t *fight;  /* NULL until turns have begun */
  hd_arena arena;
} hd_scene;

/* Free the scene even if this fails. */
bool hd_scene_make(hd_scene *scene, const hd_campaign *campaign, hd_error *error);
void hd_scene_free(hd_scene *scene);

/* The entry, or HD_NOBODY. */
int32_t hd_scene_find(const hd_scene *scene, int64_t id);
int32_t hd_scene_current(const hd_scene *scene);
hd_status_of_body hd_scene_status(const hd_scene *scene, int32_t entry);
hd_body hd_scene_body(const hd_scene *scene, int32_t entry);
hd_flesh hd_scene_flesh(const hd_scene *scene,
                        int32_t entry); /* only what the rules in force read */

/* The hit points that each kind of lasting harm has taken from its maximum, and their sum. */
int64_t hd_record_losses(const json_t *record, int32_t *lost);
hd_harm hd_record_harm(const json_t *record);

int hd_scene_sides_standing(const hd_scene *scene);

extern const char *const hd_status_names[HD_STATUS_COUNT];

/* The campaign's rules, as a file would give them. */
const hd_node *hd_rules_node(hd_arena *arena, const hd_campaign *campaign, hd_error *error);

/* A creature's stat block as a file would give it, after the fields of `own`. */
const hd_node *hd_creature_node(hd_arena *arena, json_t *record, const hd_node *own,
                                hd_error *error);

/* Makes the plan start from where the scene stands. */
void hd_scene_load(const hd_scene *scene, hd_plan *plan);

/* transfer_arts.c */
void hd_record_arrival(hd_campaign *campaign, const char *key, const hd_encounter *from,
                       const hd_creature *creature);
hd_means hd_scene_means(const hd_scene *scene, int32_t entry); /* but for what follows from marks */
int32_t hd_scene_spent(const hd_scene *scene, int32_t entry, int32_t counter);
void hd_scene_load_arts(const hd_scene *scene, fight *f, int32_t current);
void hd_scene_store_arts(const hd_scene *scene, const fight *f, int32_t current,
                         hd_campaign *campaign);

int32_t hd_scene_member(const hd_scene *scene, int64_t id);              /* or HD_NOBODY */
int64_t hd_scene_id(const hd_scene *scene, const fight *f, int32_t who); /* or 0 */

/* Writes a fight's state back. `current` is the member whose turn it is, if turns have begun. */
void hd_scene_store(const hd_scene *scene, const fight *f, int32_t current, hd_campaign *campaign);

#endif
