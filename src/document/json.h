/* JSON as Jansson's own tree, for a reader that needs no nodes. */
#ifndef HD_DOCUMENT_JSON_H
#define HD_DOCUMENT_JSON_H

#include "base/error.h"

#include <jansson.h>

/* The caller releases it. Every number in it is a real. */
json_t *hd_json_parse(const hd_source *source, hd_error *error);

#endif
