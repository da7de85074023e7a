/* From the bytes of a file, however it was saved, to UTF-8 with plain line ends and spaces. */
#ifndef HD_DOCUMENT_SOURCE_H
#define HD_DOCUMENT_SOURCE_H

#include "base/arena.h"

hd_source *hd_source_decode(hd_arena *arena, const char *name, const void *bytes, size_t size,
                            hd_error *error);

#endif
