#ifndef HD_BASE_PROCESSORS_H
#define HD_BASE_PROCESSORS_H

/* How many processors there are to run threads on; at least 1. */
int hd_processor_count(void);

#endif
