/* A hash map from byte strings to a pointer or a number. Its memory is an arena's. */
#ifndef HD_BASE_MAP_H
#define HD_BASE_MAP_H

#include "base/arena.h"

typedef struct hd_entry {
  struct hd_entry *next; /* in the order of insertion */
  const void *key;
  size_t size;
  union {
    void *pointer;
    const void *constant;
    double number;
    size_t index;
  };
} hd_entry;

typedef struct {
  hd_arena *arena;
  hd_entry **slots, *first, *last;
  size_t count, capacity;
} hd_map;

hd_entry *hd_map_find(const hd_map *map, const void *key, size_t size);

/* The key's entry, made with a zero value and a copy of the key if it is new. */
hd_entry *hd_map_entry(hd_map *map, const void *key, size_t size, hd_error *error);

#endif
