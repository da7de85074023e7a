#include "model/journey.h"

const char *const hd_cause_names[HD_CAUSE_COUNT] = {
    NULL, "fight", "road", "fall", "frost", "thirst", "hunger", "sickness", "exhaustion"};

const char *const hd_need_names[HD_NEED_COUNT] = {NULL,      "weariness", "sickness", "wounds",
                                                  "weather", "losses",    "hunger",   "thirst"};
