/* Memory that is freed all at once. A zeroed hd_arena is empty and ready. */
#ifndef HD_BASE_ARENA_H
#define HD_BASE_ARENA_H

#include "base/error.h"

typedef struct {
  struct hd_block *blocks;
  size_t used; /* bytes handed out so far */
} hd_arena;

/* Zeroed memory, or NULL with `error` set. */
void *hd_arena_take(hd_arena *arena, size_t count, size_t size, hd_error *error);
#define HD_NEW(arena, type, count, error)                                                          \
  ((type *)hd_arena_take(arena, (size_t)(count), sizeof(type), error))

/* A terminated copy of `length` bytes. */
char *hd_arena_copy(hd_arena *arena, const char *text, size_t length, hd_error *error);
HD_PRINTF(3, 4) char *hd_arena_printf(hd_arena *arena, hd_error *error, const char *format, ...);
void hd_arena_free(hd_arena *arena);

/* A loop in which `item` points at each of `count` items in turn. */
#define HD_FOR_EACH(item, items, count)                                                            \
  for (const __typeof__(*(items)) *(item) = (items); (item) < (items) + (count); (item)++)

/* For arrays outside an arena: returns `items` with room for `wanted`, the new part zeroed. On
 * failure it returns NULL, and `items` is still the caller's to free. */
void *hd_grow(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
