/* The samplers for fights with only basic features. */
#define HD_INLINE_THE_KERNEL
#define HD_POSSIBLE (HD_BASIC_FEATURES | HD_BODY_FEATURES)
#include "drivers/sampled/sampling.h"

VARIANT(hd_sample_duel, DUEL, 0, true)
VARIANT(hd_sample_plain, PLAIN, HD_WITH_CROWD, true)
VARIANT(hd_sample_common, COMMON, 0, sampler->guides != NULL)
VARIANT(hd_sample_basic, HD_BASIC_FEATURES, 0, sampler->guides != NULL)
