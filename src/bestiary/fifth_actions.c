#include "bestiary/fifth.h"

void hd_fifth_actions(hd_fifth *f) { (void)f; }
