#include "document/source.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/words.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <uchardet.h>
#include <utf8proc.h>

/* uchardet cannot be told which encodings to choose among, and from one name it takes "Señor" for
 * Nordic and "Скелет" for Greek. So each answer stands for the nearest that the manual lists.
 * NULL when out of memory. */
static const char *detected(const char *bytes, size_t size) {
  static const char cyrillic[] = "WINDOWS-1251";
  static const char *const meanings[][2] = {{"UTF-8", "UTF-8"},         {"UTF-16", "UTF-16"},
                                            {"KOI8-R", "KOI8-R"},       {cyrillic, cyrillic},
                                            {"ISO-8859-5", cyrillic},   {"MAC-CYRILLIC", cyrillic},
                                            {"ISO-8859-7", cyrillic},   {"ISO-8859-8", cyrillic},
                                            {"WINDOWS-1255", cyrillic}, {"WINDOWS-1256", cyrillic}};
  uchardet_t detector = uchardet_new();
  const char *encoding = uchardet_handle_data(detector, bytes, size) ? NULL : "WINDOWS-1252";
  uchardet_data_end(detector);
  for (size_t i = 0; encoding && i < sizeof meanings / sizeof *meanings; i++)
    if (!strcmp(uchardet_get_charset(detector), meanings[i][0])) encoding = meanings[i][1];
  uchardet_delete(detector);
  return encoding;
}

static bool is_utf8(const uint8_t *bytes, size_t size) {
  utf8proc_int32_t character = 0;
  utf8proc_ssize_t length = 1;
  for (size_t at = 0; at < size && length > 0; at += (size_t)length)
    length = bytes[at] < 0x80
                 ? 1
                 : utf8proc_iterate(bytes + at, (utf8proc_ssize_t)(size - at), &character);
  return length > 0;
}

/* uchardet knows UTF-16 and UTF-32 only by their mark, and misreads UTF-8 that has few accents.
 * Those need no guess: YAML 1.2, section 5.2, tells the first two by their zeros. */
static const char *encoding_of(const char *bytes, size_t size) {
  static const char *const by_zeros[16] = {
      [0x4] = "UTF-16LE", [0x5] = "UTF-16LE", [0x8] = "UTF-16BE", [0xa] = "UTF-16BE",
      [0x3] = "UTF-32LE", [0x7] = "UTF-32LE", [0xc] = "UTF-32BE", [0xe] = "UTF-32BE"};
  int zeros = size < 4 ? 0 : !bytes[0] << 3 | !bytes[1] << 2 | !bytes[2] << 1 | !bytes[3];
  if (by_zeros[zeros]) return by_zeros[zeros];
  return is_utf8((const uint8_t *)bytes, size) ? "UTF-8" : detected(bytes, size);
}

static bool convert(const hd_source *source, const char *bytes, size_t size, hd_text *text,
                    hd_error *error) {
  const char *encoding = encoding_of(bytes, size);
  if (!encoding) return HD_FAIL_MEMORY(error);
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1)
    return errno == ENOMEM ? HD_FAIL_MEMORY(error)
                           : HD_FAIL(error, ((hd_place){source, 0, 0}),
                                     "this system cannot read %s; save it as UTF-8", encoding);
  char *in = (char *)bytes;
  size_t left = size;
  for (bool more = true; more;) {
    char chunk[4096], *out = chunk;
    size_t room = sizeof chunk;
    more = iconv(converter, &in, &left, &out, &room) == (size_t)-1 && errno == E2BIG;
    hd_text_add_bytes(text, chunk, sizeof chunk - room);
  }
  iconv_close(converter);
  if (text->failed) return HD_FAIL_MEMORY(error);
  const char *done = hd_text_string(text);
  if (strlen(done) < text->length || (left && encoding[0] != 'U' && memchr(in, 0, left)))
    return HD_FAIL(error, ((hd_place){source, 0, 0}),
                   "this is not a text file; save it as plain text, in YAML or JSON");
  /* glibc lets through numbers that are too high to be characters. */
  if (!is_utf8((const uint8_t *)done, text->length))
    return HD_FAIL(error, ((hd_place){source, 0, 0}),
                   "the text has a character that does not exist; save the file as UTF-8");
  return !left || HD_FAIL(error, hd_place_after((hd_place){source, 1, 1}, done, text->length),
                          "the text seems to be %s, but this character is not; retype it, and "
                          "save the file as UTF-8",
                          encoding);
}

/* The plain form of a character, or -1 for one that cannot be seen and means nothing. */
static int32_t plain(int32_t c) {
  if (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return '\n';
  if (c == 0xfeff || c == 0x200b || c == 0x2060 || c == 0xad || c == 0x1a) return -1;
  return c > 0x7f && utf8proc_category(c) == UTF8PROC_CATEGORY_ZS ? ' ' : c;
}

/* In place, since no plain form is longer. */
static char *made_plain(char *text) {
  char *out = text;
  for (const char *at = text; at && *at;) {
    if (at[0] == '\r' && at[1] == '\n') at++;
    int32_t character = plain(*at & 0x80 ? hd_next_character(&at) : *at++);
    if (character >= 0) out += utf8proc_encode_char(character, (uint8_t *)out);
  }
  if (out) *out = '\0';
  return text;
}

static bool has_statblock_fence(const char *text) {
  while ((text = strpbrk(text, "`~"))) {
    size_t marks = strspn(text, "`~");
    text += marks + strspn(text + marks, " ");
    if (marks >= 3 && hd_take_word(&text, "statblock")) return true;
  }
  return false;
}

/* Text copied from a chat or a wiki may bring its code fence. Blanking it keeps the line numbers.
 * An Obsidian note keeps its fences, which separate its creatures from its prose. */
static char *without_fence(char *text) {
  if (!text || strncmp(hd_skip_space(text), "```", 3) != 0 || has_statblock_fence(text))
    return text;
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
  if (!size || convert(source, bytes, size, &text, error))
    source->text = without_fence(made_plain(hd_text_keep(&text, arena, error)));
  hd_text_free(&text);
  return source->text ? source : NULL;
}
