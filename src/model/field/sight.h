/* Who can see whom, by their senses and the light. Walls are for combat/field/sight.h. */
#ifndef HD_MODEL_FIELD_SIGHT_H
#define HD_MODEL_FIELD_SIGHT_H

#include "model/effect.h"

enum { HD_CLOSE_FEET = 5, HD_TORCH_FEET = 40 };

/* `dark` says that no light falls on the one that is looked at. */
static inline bool hd_can_see(const hd_modifiers *viewer, const hd_modifiers *seen, int32_t feet,
                              bool dark) {
  uint32_t either = viewer->sight | seen->sight;
  if (viewer->blindsight && feet <= viewer->blindsight) return true;
  if (viewer->sight & HD_IS_BLIND || seen->sight & HD_IS_HIDING || either & HD_IS_IN_FOG)
    return false;
  if (viewer->truesight && feet <= viewer->truesight) return true;
  if ((seen->sight & (HD_IS_INVISIBLE | HD_IS_OUTLINED)) == HD_IS_INVISIBLE &&
      !(viewer->sight & HD_SEES_THE_INVISIBLE))
    return false;
  if (viewer->sight & HD_SEES_IN_MAGICAL_DARKNESS) return true;
  return !(either & HD_IS_IN_MAGICAL_DARKNESS) &&
         (!dark || seen->sight & HD_IS_OUTLINED ||
          (viewer->darkvision && feet <= viewer->darkvision));
}

/* The flags of a target, with those that depend on the attacker's distance settled. */
static inline uint32_t hd_flags_from(uint32_t flags, bool close) {
  if (flags & HD_IS_PRONE) flags |= close ? HD_GIVES_ADVANTAGE : HD_GIVES_DISADVANTAGE;
  return close && flags & HD_CLOSE_HITS_ARE_CRITICAL ? flags | HD_HITS_ARE_CRITICAL : flags;
}

#endif
