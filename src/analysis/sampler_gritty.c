#define HD_INLINE_THE_KERNEL
#include "analysis/sampling.h"

VARIANT(hd_sample_plain_gritty, PLAIN, GRITTY)
VARIANT(hd_sample_common_gritty, COMMON, GRITTY)
