#include "base/map.h"

#include "base/random.h"

#include <string.h>

static uint64_t hash_of(const char *key, size_t size) {
  uint64_t hash = size;
  for (size_t at = 0; at < size; at += 8) {
    uint64_t word = 0;
    memcpy(&word, key + at, size - at < 8 ? size - at : 8);
    hash = hd_mix(hash ^ word);
  }
  return hash;
}

static hd_entry **slot_of(const hd_map *map, const void *key, size_t size) {
  for (uint64_t at = hash_of(key, size);; at++) {
    hd_entry **slot = &map->slots[at & (map->capacity - 1)];
    if (!*slot || ((*slot)->size == size && !memcmp((*slot)->key, key, size))) return slot;
  }
}

hd_entry *hd_map_find(const hd_map *map, const void *key, size_t size) {
  return map->count ? *slot_of(map, key, size) : NULL;
}

static bool widen(hd_map *map, hd_error *error) {
  size_t capacity = map->capacity ? map->capacity * 4 : 16;
  hd_entry **slots = HD_NEW(map->arena, hd_entry *, capacity, error);
  if (!slots) return false;
  map->slots = slots;
  map->capacity = capacity;
  for (hd_entry *entry = map->first; entry; entry = entry->next)
    *slot_of(map, entry->key, entry->size) = entry;
  return true;
}

hd_entry *hd_map_entry(hd_map *map, const void *key, size_t size, hd_error *error) {
  if (map->count * 2 >= map->capacity && !widen(map, error)) return NULL;
  hd_entry **slot = slot_of(map, key, size);
  if (*slot) return *slot;
  hd_entry *entry = HD_NEW(map->arena, hd_entry, 1, error);
  if (!entry) return NULL;
  entry->key = hd_arena_copy(map->arena, key, size, error);
  if (!entry->key) return NULL;
  entry->size = size;
  *(map->last ? &map->last->next : &map->first) = entry;
  map->last = *slot = entry;
  map->count++;
  return entry;
}
