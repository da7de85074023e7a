/* The samplers for fights with all the rules of stuns, wounds and injuries. */
#define HD_INLINE_THE_KERNEL
#define HD_POSSIBLE (HD_BASIC_FEATURES | HD_BODY_FEATURES)
#include "drivers/sampled/sampling.h"

VARIANT(hd_sample_plain_gritty, PLAIN, GRITTY, sampler->guides != NULL)
VARIANT(hd_sample_common_gritty, COMMON, GRITTY, sampler->guides != NULL)
