/* What a creature has left to spend, and so which of its actions `use` would accept. */
#ifndef HD_PLAY_RESOURCES_H
#define HD_PLAY_RESOURCES_H

#include "play/campaign/scene.h"
#include "play/reply.h"

/* Fills in its `resources` and `actions`, once the rest of its status is there. */
bool hd_show_resources(hd_scene *scene, int32_t entry, hd_creature_status *shown, hd_error *error);

#endif
