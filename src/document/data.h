/* The files of data/, which the build puts into the library. */
#ifndef HD_DOCUMENT_DATA_H
#define HD_DOCUMENT_DATA_H

#include "document/node.h"

typedef struct {
  const char *name;
  hd_source source;
} hd_data_file;

/* Ends with one that has no name. */
extern const hd_data_file hd_data_files[];

/* The text of data/NAME.yaml, and that parsed. The places in it are never freed. */
const hd_source *hd_data_source(const char *name, hd_error *error);
const hd_node *hd_data_read(hd_arena *arena, const char *name, hd_error *error);

/* A mapping's value for a key. Where there is none, an empty node, so that look-ups can chain. */
const hd_node *hd_data_at(const hd_node *mapping, const char *key);

/* 0 for what is no whole number. */
int32_t hd_data_whole(const hd_node *node);

#endif
