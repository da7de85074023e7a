/* A campaign as an encounter that the kernel can play: an entry for each creature, in the order in
 * which they came, side by side. One that died in an earlier fight is an entry with no members. */
#ifndef HD_PLAY_CAMPAIGN_SCENE_H
#define HD_PLAY_CAMPAIGN_SCENE_H

#include "combat/core/kernel.h"
#include "document/node.h"
#include "play/campaign/campaign.h"

typedef struct {
  int64_t id;
  json_t *record;
  int32_t side;
  bool placed; /* its record gives a place where it can be */
} hd_piece;

/* It points into its campaign, whose creatures and sides must not be added to or removed. */
typedef struct {
  hd_encounter *encounter;
  hd_piece *creatures, *sides;
  int32_t *by_id;     /* the entries, in the order of their ids */
  json_t *fight;      /* NULL until turns have begun */
  json_t *field;      /* NULL unless a file has brought one */
  hd_figure *figures; /* of each member; NULL with no field */
  int32_t day;        /* how many have passed in the campaign */
  hd_view view;
  hd_arena arena;
} hd_scene;

/* Free the scene even if this fails. */
bool hd_scene_make(hd_scene *scene, const hd_campaign *campaign, hd_error *error);
void hd_scene_free(hd_scene *scene);

/* The entry, or HD_NOBODY. */
int32_t hd_scene_find(const hd_scene *scene, int64_t id);
int32_t hd_scene_current(const hd_scene *scene);
hd_combatant_status hd_scene_status(const hd_scene *scene, int32_t entry);
hd_combatant hd_scene_combatant(const hd_scene *scene, int32_t entry);
hd_wound_state hd_scene_wounds(const hd_scene *scene,
                               int32_t entry); /* only what the rules in force read */

/* `full` is the maximum that the harm leaves. */
hd_harm hd_record_harm(const json_t *record);
void hd_record_put_harm(hd_campaign *campaign, json_t *record, const hd_harm *harm, int32_t full);

/* The side called Party, or else the first with someone levelled, or else the first that is not
 * Foes; or HD_NOBODY. */
int32_t hd_scene_party(const hd_scene *scene);
int hd_scene_sides_standing(const hd_scene *scene);

extern const char *const hd_status_names[HD_STATUS_COUNT];

const hd_node *hd_json_node(hd_arena *arena, json_t *value, hd_error *error);

/* The campaign's rules, as a file would give them. */
const hd_node *hd_rules_node(hd_arena *arena, const hd_campaign *campaign, hd_error *error);

/* A creature's stat block as a file would give it, after the fields of `own`. */
const hd_node *hd_creature_node(hd_arena *arena, json_t *record, const hd_node *own,
                                hd_error *error);

/* Makes the plan start from where the scene stands. */
bool hd_scene_load(const hd_scene *scene, hd_plan *plan, hd_error *error);

/* scene_field.c */
enum { HD_END_OF_THE_LINE = 3 * HD_FARTHEST };
bool hd_place_named(const hd_ground *ground, const char *text, int32_t *place); /* C4, or 30 ft */
bool hd_scene_locate(hd_scene *scene, hd_error *error);
hd_figure hd_scene_figure(const hd_scene *scene, int32_t entry);
hd_early_draw
hd_scene_early_draw(const hd_scene *scene);      /* why it has stopped, between two rounds */
int32_t hd_scene_segment(const hd_scene *scene); /* of this round; 0 as it starts */

/* transfer_field.c. A turn's movement is kept with its creature, which may give way to a comrade.
 */
bool hd_scene_load_field(const hd_scene *scene, hd_plan *plan, fight *f, hd_error *error);
void hd_scene_store_field(const hd_scene *scene, const fight *f, int32_t current,
                          hd_campaign *campaign);
void hd_record_load_turn(const json_t *record, fight *f);
void hd_record_store_turn(json_t *record, const fight *f, hd_campaign *campaign);
void hd_record_leave_field(json_t *record);

/* transfer_arts.c */
void hd_record_arrival(hd_campaign *campaign, const char *key, const hd_encounter *from,
                       const hd_creature *creature);
hd_ability_state hd_scene_ability_state(const hd_scene *scene,
                                        int32_t entry); /* but for what follows from marks */
int32_t hd_scene_spent(const hd_scene *scene, int32_t entry, int32_t counter);
void hd_scene_load_abilities(const hd_scene *scene, fight *f, int32_t current);
void hd_scene_store_abilities(const hd_scene *scene, const fight *f, int32_t current,
                              hd_campaign *campaign);

int32_t hd_scene_member(const hd_scene *scene, int64_t id);              /* or HD_NOBODY */
int64_t hd_scene_id(const hd_scene *scene, const fight *f, int32_t who); /* or 0 */

/* Writes a fight's state back. `current` is the member whose turn it is, if turns have begun. */
void hd_scene_store(const hd_scene *scene, const fight *f, int32_t current, hd_campaign *campaign);

#endif
