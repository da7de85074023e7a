/* Its time goes to the map, so forcing the kernel inline would gain nothing. */
#include "drivers/sampled/sampling.h"

VARIANT(hd_sample_field, UINT32_MAX, 0, false)
