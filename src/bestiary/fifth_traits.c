#include "bestiary/fifth.h"

#include <string.h>

bool hd_is_spellcasting(const hd_feature *feature) { return strstr(feature->name, "pellcasting"); }

void hd_fifth_traits(hd_fifth *f) { (void)f; }
