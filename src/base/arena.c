#include "base/arena.h"

#include "base/words.h"

#include <assert.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer each request is a block of its own, so that overruns are seen. */
#if defined __SANITIZE_ADDRESS__ || defined FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { BLOCK_BYTES = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_BYTES = 16 << 10, ALIGNMENT = alignof(max_align_t) };
#endif

struct hd_block {
  struct hd_block *next;
  size_t size, used;
  alignas(max_align_t) char bytes[];
};

static struct hd_block *add_block(hd_arena *arena, size_t bytes) {
  bool large = bytes > BLOCK_BYTES / 4;
  size_t size = large ? bytes : BLOCK_BYTES;
  struct hd_block *block = calloc(1, sizeof *block + size);
  if (!block) return NULL;
  block->size = size;
  /* A large block is full at once, so the small one in front stays open. */
  struct hd_block **link = large && arena->blocks ? &arena->blocks->next : &arena->blocks;
  block->next = *link;
  *link = block;
  return block;
}

void *hd_arena_take(hd_arena *arena, size_t count, size_t size, hd_error *error) {
  assert(size > 0);
  struct hd_block *block = NULL;
  size_t bytes = 0;
  if (count <= SIZE_MAX / 2 / size) {
    bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    block = arena->blocks;
    if (!block || block->size - block->used < bytes) block = add_block(arena, bytes);
  }
  if (!block) {
    hd_error_memory(error);
    return NULL;
  }
  arena->used += bytes;
  block->used += bytes;
  return block->bytes + block->used - bytes;
}

char *hd_arena_copy(hd_arena *arena, const char *text, size_t length, hd_error *error) {
  char *copy = HD_NEW(arena, char, length + 1, error);
  if (copy) memcpy(copy, text, length);
  return copy;
}

char *hd_arena_printf(hd_arena *arena, hd_error *error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
  va_end(arguments);
  char *text = HD_NEW(arena, char, size, error);
  if (!text) return NULL;
  va_start(arguments, format);
  hd_vformat(text, size, format, arguments);
  va_end(arguments);
  return text;
}

void hd_arena_free(hd_arena *arena) {
  while (arena->blocks) {
    struct hd_block *next = arena->blocks->next;
    free(arena->blocks);
    arena->blocks = next;
  }
  arena->used = 0;
}

void *hd_grow(void *items, size_t *capacity, size_t wanted, size_t size) {
  if (items && wanted <= *capacity) return items;
  if (wanted > SIZE_MAX / 4 / size) return NULL;
  size_t grown = wanted + wanted / 2 + 16;
  char *larger = realloc(items, grown * size);
  if (!larger) return NULL;
  memset(larger + *capacity * size, 0, (grown - *capacity) * size);
  *capacity = grown;
  return larger;
}
