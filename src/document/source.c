#include "document/source.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

#include <string.h>
#include <utf8proc.h>

typedef struct {
  const uint8_t *at, *end;
  int unit; /* bytes: 1, 2 or 4 */
  bool big_endian;
} decoder;

/* Windows-1252 differs from Latin-1 in these 32 places. */
static const uint16_t windows_1252[32] = {
    0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};

/* By its byte-order mark, or else by the zeros in its first character. */
static decoder detect(const uint8_t *bytes, size_t size) {
  decoder d = {bytes, bytes + size, 1, false};
  if (size < 4) return d;
  bool little = (bytes[0] == 0xff && bytes[1] == 0xfe) || (bytes[0] && !bytes[1]);
  d.big_endian = (bytes[0] == 0xfe && bytes[1] == 0xff) || !bytes[0];
  if (little) d.unit = bytes[2] || bytes[3] ? 2 : 4;
  if (d.big_endian) d.unit = bytes[0] || bytes[1] ? 2 : 4;
  return d;
}

static uint32_t next_unit(decoder *d) {
  uint32_t unit = 0;
  for (int i = 0; i < d->unit && d->at < d->end; i++)
    unit |= (uint32_t)*d->at++ << 8 * (d->big_endian ? d->unit - 1 - i : i);
  return unit;
}

static int32_t next_character(decoder *d) {
  if (d->unit == 1) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t length = utf8proc_iterate(d->at, d->end - d->at, &character);
    uint8_t byte = *d->at;
    d->at += length > 0 ? length : 1;
    if (length > 0) return character;
    return byte >= 0x80 && byte < 0xa0 ? windows_1252[byte - 0x80] : byte;
  }
  uint32_t unit = next_unit(d);
  if (unit >= 0xd800 && unit < 0xdc00)
    unit = 0x10000 + ((unit & 0x3ff) << 10) + (next_unit(d) & 0x3ff);
  return unit <= 0x10ffff && utf8proc_codepoint_valid((int32_t)unit) ? (int32_t)unit : 0xfffd;
}

/* The plain form of a character, or -1 for one that cannot be seen and means nothing. */
static int32_t plain(int32_t c) {
  if (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
  if (c == 0xfeff || c == 0x200b || c == 0x2060 || c == 0xad || c == 0x1a) return -1;
  return c > 0x7f && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS ? ' ' : c;
}

static bool decode(const hd_source *source, decoder d, hd_text *text, hd_error *error) {
  for (int32_t before = 0; d.at < d.end;) {
    int32_t character = next_character(&d);
    if (!character)
      return HD_FAIL(error, ((hd_place){source, 0, 0}),
                     "this is not a text file; save it as plain text, in YAML or JSON");
    bool ends_pair = before == '\r' && character == '\n';
    if (!ends_pair && plain(character) >= 0) hd_text_add_character(text, plain(character));
    before = character;
  }
  return true;
}

/* Text copied from a chat or a wiki may bring its code fence. Blanking it keeps the line numbers.
 */
static char *without_fence(char *text) {
  if (!text || strncmp(hd_skip_space(text), "```", 3) != 0) return text;
  for (char *fence = text; (fence = strstr(fence, "```"));) {
    size_t length = fence == text || fence[-1] == '\n' ? strcspn(fence, "\n") : 0;
    memset(fence, ' ', length);
    fence += length ? length : 1;
  }
  return text;
}

hd_source *hd_source_decode(hd_arena *arena, const char *name, const void *bytes, size_t size,
                            hd_error *error) {
  hd_source *source = HD_NEW(arena, hd_source, 1, error);
  if (!source) return NULL;
  source->name = hd_arena_copy(arena, name, strlen(name), error);
  if (!source->name) return NULL;
  if (size > HD_MAX_FILE_BYTES) {
    hd_error_set(error, HD_LIMIT, (hd_place){source, 0, 0},
                 "the file is too large: the limit is %d MiB", HD_MAX_FILE_BYTES >> 20);
    return NULL;
  }
  hd_text text = {0};
  if (!size || decode(source, detect(bytes, size), &text, error))
    source->text = without_fence(hd_text_keep(&text, arena, error));
  hd_text_free(&text);
  return source->text ? source : NULL;
}
