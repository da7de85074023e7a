/* The sampler for most fights with actions: those with no field, and no rules of the body. */
#define HD_INLINE_THE_KERNEL
#define HD_POSSIBLE HD_USUAL_FEATURES
#include "drivers/sampled/sampling.h"

VARIANT(hd_sample_actions, HD_USUAL_FEATURES, 0, false)
