/* The sampler for fields and segments. Its time goes to the map, so inlining the kernel would
 * gain nothing. */
#include "drivers/sampled/sampling.h"

VARIANT(hd_sample_field, UINT32_MAX, 0, false)
