#define HD_INLINE_THE_KERNEL
#include "analysis/sampling.h"

VARIANT(hd_sample_field, UINT32_MAX, 0)
