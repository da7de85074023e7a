#include "bestiary/old.h"

#include <string.h>

bool hd_looks_like_stats(const char *text) { return strstr(text, "AC "); }
bool hd_harvest_old_text(hd_harvest *h, const hd_source *source) { return !h && !source; }
bool hd_harvest_old_record(hd_harvest *h, const hd_node *record) { return !h && !record; }
