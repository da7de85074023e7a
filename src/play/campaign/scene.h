/* A campaign as an encounter that the kernel can play: an entry for each creature, grouped by side,
 * in the order in which they came. One that died in an earlier fight is an entry with no members.
 *
 * Reading the encounter is the costly part, so a scene is kept from one command to the next, and
 * reads it again only when a field that is marked `compiled` has changed. */
#ifndef HD_PLAY_CAMPAIGN_SCENE_H
#define HD_PLAY_CAMPAIGN_SCENE_H

#include "document/node.h"
#include "play/campaign/campaign.h"

typedef struct {
  const hd_creature_record *record;
  int32_t side; /* its index in the scene */
  bool placed;  /* its record gives a place where it can be */
} hd_scene_creature;

/* It points into its campaign, so it must be updated after creatures or sides come or go. */
typedef struct {
  hd_campaign *campaign;
  hd_encounter *encounter;
  hd_scene_creature *creatures;
  const hd_side_record **sides;
  int32_t *by_id;     /* the entries, in the order of their ids */
  hd_figure *figures; /* of each member; NULL with no field */
  int32_t day;        /* how many had passed in the campaign at the latest update */
  hd_view view;
  hd_arena encounter_arena; /* lasts as long as the encounter */
  hd_arena arena;           /* lasts until the next update */
} hd_scene;

/* Brings a campaign's one lasting scene, which may be zeroed, up to date. */
bool hd_scene_update(hd_scene *scene, hd_campaign *campaign, hd_error *error);

/* A further scene, with an encounter of its own. Free it even if this fails. */
bool hd_scene_make(hd_scene *scene, hd_campaign *campaign, hd_error *error);
void hd_scene_free(hd_scene *scene);

/* The entry, or HD_NOBODY. */
int32_t hd_scene_find(const hd_scene *scene, int32_t id);
int32_t hd_scene_current(const hd_scene *scene);

hd_combatant_status hd_scene_status(const hd_scene *scene, int32_t entry);
/* A counter of the rules. */
int32_t hd_stored_counter(const hd_creature_record *record, const hd_counter *counter);
void hd_store_counter(const hd_creature_record *record, const hd_counter *counter, int32_t value);

int32_t hd_scene_spent(const hd_scene *scene, int32_t entry, int32_t counter);

/* `index` is into the effects that the entry starts under. */
const hd_stored_effect *hd_scene_effect(const hd_scene *scene, int32_t entry, int32_t index);

/* Standing or down, and so neither dead nor fled. */
static inline bool hd_is_present(int32_t status) {
  return status == HD_STANDING || status == HD_DOWN;
}

/* Whether turns have begun. */
static inline bool hd_scene_in_a_fight(const hd_scene *scene) {
  return scene->campaign->fight->head.stored != NULL;
}

/* The side called Party, or else the first with someone levelled, or else the first that is not
 * Foes; or HD_NOBODY. */
int32_t hd_scene_party(const hd_scene *scene);
int hd_scene_sides_standing(const hd_scene *scene);

hd_harm hd_stored_harm(const hd_creature_record *record);

/* `full` is the maximum that the harm leaves. */
void hd_stored_put_harm(const hd_creature_record *record, const hd_harm *harm, int32_t full);

const hd_node *hd_json_node(hd_arena *arena, json_t *value, hd_error *error);

/* A creature's stat block as a file would give it, after the fields of `own`. */
const hd_node *hd_creature_node(hd_arena *arena, const hd_creature_record *record,
                                const hd_node *own, hd_error *error);

/* scene_field.c */
enum { HD_END_OF_THE_LINE = 3 * HD_FARTHEST };
bool hd_place_named(const hd_ground *ground, const char *text, int32_t *place); /* C4, or 30 ft */
bool hd_scene_locate(hd_scene *scene, hd_error *error);
hd_figure hd_scene_figure(const hd_scene *scene, int32_t entry);
int32_t hd_scene_segment(const hd_scene *scene); /* of this round; 0 as it starts */

#endif
