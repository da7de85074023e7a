/* Features of Open5e's tables that refer to another creature's. */
#ifndef HD_IMPORT_FORMATS_OPEN5E_REFERENCES_H
#define HD_IMPORT_FORMATS_OPEN5E_REFERENCES_H

#include "import/formats/builder.h"

/* The key of the creature that the text points to, in the same book as `key`; or NULL. */
const char *hd_open5e_referred_key(hd_import *import, const char *key, const char *text);

/* The original with the figures that the text changes; or the text, if it changes anything else. */
const char *hd_open5e_adapted(hd_import *import, const char *text, const char *original);

#endif
