/* Reads, checks and writes the lines of a journal. */
#include "play/campaign/journal.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1, CHECKSUM_BYTES = sizeof ",\"crc\":\"01234567\"}" - 1 };

static const char format[] = "hitdice journal";
static const char header[] = "{\"format\":\"hitdice journal\",\"version\":1}\n";
static const char *const kinds[] = {[HD_DOES] = "do", [HD_UNDOES] = "undo", [HD_REDOES] = "redo"};

/* The CRC-32 of zip files, four bits at a time. */
static uint32_t crc_of(const char *bytes, size_t size) {
  uint32_t table[16], crc = UINT32_MAX;
  for (uint32_t i = 0; i < 16; i++) {
    table[i] = i;
    for (int bit = 0; bit < 4; bit++) table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xedb88320 : 0);
  }
  for (size_t i = 0; i < size; i++) {
    crc ^= (uint8_t)bytes[i];
    crc = crc >> 4 ^ table[crc & 15];
    crc = crc >> 4 ^ table[crc & 15];
  }
  return ~crc;
}

/* What ends a line that starts with these bytes. */
static hd_short_text checksum_of(const char *bytes, size_t size) {
  hd_short_text checksum;
  snprintf(checksum.text, sizeof checksum.text, ",\"crc\":\"%08" PRIx32 "\"}", crc_of(bytes, size));
  return checksum;
}

static bool has_right_checksum(const char *line, size_t size) {
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
  if (size > CHECKSUM_BYTES) return true;
#endif
  return size > CHECKSUM_BYTES &&
         !memcmp(line + size - CHECKSUM_BYTES, checksum_of(line, size - CHECKSUM_BYTES).text,
                 CHECKSUM_BYTES);
}

static bool reserve(hd_lines *stack) {
  char **lines = hd_grow(stack->lines, &stack->capacity, stack->count + 1, sizeof *lines);
  if (lines) stack->lines = lines;
  return lines != NULL;
}

static void clear(hd_lines *stack) {
  while (stack->count) free(stack->lines[--stack->count]);
}

static const hd_lines *source_of(const hd_journal *journal, hd_line_kind kind) {
  return kind == HD_UNDOES ? &journal->done : &journal->undone;
}

/* Both stacks must have room. Takes over `line`. */
static void stack_line(hd_journal *journal, hd_line_kind kind, char *line) {
  hd_lines *from = kind == HD_UNDOES ? &journal->done : &journal->undone;
  hd_lines *to = kind == HD_UNDOES ? &journal->undone : &journal->done;
  to->lines[to->count++] = kind == HD_DOES ? line : from->lines[--from->count];
  if (kind == HD_DOES)
    clear(&journal->undone);
  else
    free(line);
  journal->count++;
}

/* False only when out of memory. `*entry` is NULL if the line is not JSON. */
static bool parse(const char *line, size_t size, json_t **entry, hd_error *error) {
  json_error_t fault = {0};
  *entry = json_loadb(line, size, 0, &fault);
  return *entry || (fault.text[0] && json_error_code(&fault) != json_error_out_of_memory) ||
         HD_FAIL_MEMORY(error);
}

static bool replay_line(hd_journal *journal, const char *line, size_t size, hd_place at,
                        hd_error *error) {
  json_t *entry = NULL;
  if (!parse(line, size, &entry, error)) return false;
  const char *word = hd_get_text(entry, "kind");
  hd_line_kind kind = !strcmp(word, kinds[HD_DOES])     ? HD_DOES
                      : !strcmp(word, kinds[HD_UNDOES]) ? HD_UNDOES
                                                        : HD_REDOES;
  bool fits = json_integer_value(json_object_get(entry, "n")) == journal->count + 1 &&
              (kind == HD_DOES || source_of(journal, kind)->count) &&
              hd_campaign_replay(journal->campaign, json_object_get(entry, "changes"));
  json_decref(entry);
  if (!fits && !journal->campaign->failed)
    return HD_FAIL(
        error, at,
        "this line does not follow from the one before, so some are missing or out of order. "
        "The file is untouched; to go on from before here, copy the lines above it to a new file");
  char *kept = reserve(&journal->done) && reserve(&journal->undone) && !journal->campaign->failed
                   ? calloc(size + 1, 1)
                   : NULL;
  if (!kept) return HD_FAIL_MEMORY(error);
  stack_line(journal, kind, memcpy(kept, line, size));
  return true;
}

static bool read_header(const char *line, size_t size, hd_place at, hd_error *error) {
  static const char backup[] = "{\"format\":\"hitdice backup\"";
  if (size >= strlen(backup) && !memcmp(line, backup, strlen(backup)))
    return HD_FAIL(error, at,
                   "this is a backup of a whole library, so it is left untouched" HD_WORDING(
                       "; hitdice unpack BACKUP FOLDER writes out its campaigns", ""));
  json_t *entry = NULL;
  if (!parse(line, size, &entry, error)) return false;
  bool ours = !strcmp(hd_get_text(entry, "format"), format);
  int32_t version = hd_get_whole(entry, "version", 0, INT32_MAX);
  json_decref(entry);
  if (!ours || !version)
    return HD_FAIL(error, at, "this is not a hitdice journal, so it is left untouched");
  return version <= VERSION ||
         HD_FAIL(
             error, at,
             "this journal is in format %d, and this hitdice reads up to %d. It is left untouched; "
             "use a newer hitdice",
             version, VERSION);
}

static bool is_blank(const char *bytes, const char *end) {
  while (bytes < end && *bytes && strchr(" \t\r\n", *bytes)) bytes++;
  return bytes == end;
}

/* A line that is whole JSON with a wrong checksum was altered, and not torn. */
static bool check_torn(const char *line, size_t size, bool is_last, hd_place at, hd_error *error) {
  json_t *entry = NULL;
  if (!parse(line, size, &entry, error)) return false;
  bool torn = is_last && !entry;
  json_decref(entry);
  return torn || HD_FAIL(error, at,
                         "this line is damaged. The file is untouched; to go on from before "
                         "here, copy the lines above it to a new file");
}

static bool read_lines(hd_journal *journal, const char *name, const char *bytes, size_t size,
                       size_t *whole, hd_error *error) {
  const char *end = bytes + size,
             *line = bytes + (size >= 3 && !memcmp(bytes, "\xef\xbb\xbf", 3) ? 3 : 0);
  const hd_source source = {name, ""};
  *whole = 0;
  if (size < sizeof header - 2 && !memcmp(bytes, header, size)) return true;
  for (hd_place at = {&source, 1, 1}; line < end; at.line++) {
    const char *feed = memchr(line, '\n', (size_t)(end - line)), *stop = feed ? feed : end;
    const char *next = feed ? feed + 1 : end;
    while (stop > line && is_blank(stop - 1, stop)) stop--;
    size_t length = (size_t)(stop - line);
    if (length && !journal->has_header) {
      if (!read_header(line, length, at, error)) return false;
      journal->has_header = true;
    } else if (length && !has_right_checksum(line, length)) {
      return check_torn(line, length, is_blank(next, end), at, error);
    } else if (length && !replay_line(journal, line, length, at, error)) {
      return false;
    }
    journal->open_line = !feed;
    *whole = (size_t)((line = next) - bytes);
  }
  return true;
}

bool hd_journal_open(hd_journal *journal, const char *name, const char *bytes, size_t size,
                     size_t *whole, hd_error *error) {
  *journal = (hd_journal){.campaign = hd_campaign_new(error)};
  if (!journal->campaign || !read_lines(journal, name, bytes, size, whole, error)) return false;
  hd_campaign_read(journal->campaign);
  return !journal->campaign->failed || HD_FAIL_MEMORY(error);
}

void hd_journal_free(hd_journal *journal) {
  clear(&journal->done);
  clear(&journal->undone);
  free(journal->done.lines);
  free(journal->undone.lines);
  hd_campaign_free(journal->campaign);
  journal->campaign = NULL;
}

static int add_dumped(const char *bytes, size_t size, void *text) {
  hd_text_add_bytes(text, bytes, size);
  return 0;
}

static void add_line(hd_text *out, const hd_journal *journal, hd_line_kind kind,
                     const char *command, const char *told) {
  json_t *entry = json_pack("{s:I,s:s,s:s,s:s,s:o}", "n", (json_int_t)journal->count + 1, "kind",
                            kinds[kind], "command", command, "told", told, "changes",
                            hd_campaign_changes(journal->campaign));
  size_t start = out->length;
  out->failed |= !entry || json_dump_callback(entry, add_dumped, out, JSON_COMPACT) != 0;
  json_decref(entry);
  if (out->failed) return;
  out->length--; /* the checksum brings its own closing brace */
  hd_text_printf(out, "%s\n", checksum_of(out->data + start, out->length - start).text);
}

bool hd_journal_commit(hd_journal *journal, hd_line_kind kind, const char *command,
                       const char *told, hd_error *error) {
  hd_text out = {0};
  hd_text_printf(&out, "%s%s", journal->open_line ? "\n" : "", journal->has_header ? "" : header);
  size_t start = out.length;
  add_line(&out, journal, kind, command, told);
  char *kept = !out.failed && reserve(&journal->done) && reserve(&journal->undone)
                   ? strdup(out.data + start)
                   : NULL;
  const hd_store *store = &journal->store;
  bool ok = kept ? !store->append || store->append(store->context, out.data, out.length, error)
                 : HD_FAIL_MEMORY(error);
  hd_text_free(&out);
  if (!ok) {
    free(kept);
    return false;
  }
  stack_line(journal, kind, kept);
  journal->has_header = true;
  journal->open_line = false;
  hd_campaign_keep(journal->campaign);
  return true;
}

void hd_journal_snapshot(const hd_journal *journal, hd_text *out) {
  /* With nothing saved from before, every record counts as new. */
  hd_campaign all_new = {.stored = journal->campaign->stored, .saved = json_object()};
  out->failed |= !all_new.saved;
  hd_text_add(out, header);
  add_line(out, &(hd_journal){.campaign = &all_new}, HD_DOES, "", "");
  json_decref(all_new.saved);
}

bool hd_journal_retrace(const hd_journal *journal, hd_line_kind kind, hd_text *command,
                        hd_error *error) {
  const hd_lines *stack = source_of(journal, kind);
  if (!stack->count) return HD_FAIL(error, HD_NOWHERE, "there is nothing to %s", kinds[kind]);
  const char *line = stack->lines[stack->count - 1];
  json_t *entry = json_loadb(line, strlen(line), 0, NULL);
  if (!entry) return HD_FAIL_MEMORY(error);
  const char *text = hd_get_text(entry, "command");
  hd_text_add_visible(command, text, strlen(text));
  bool fits =
      hd_campaign_apply(journal->campaign, json_object_get(entry, "changes"), kind == HD_UNDOES);
  json_decref(entry);
  if (journal->campaign->failed) return HD_FAIL_MEMORY(error);
  return fits || HD_FAIL(error, HD_NOWHERE,
                         "the journal's lines do not fit together, so this cannot %s", kinds[kind]);
}

bool hd_journal_entry(const hd_lines *lines, size_t index, hd_arena *arena,
                      hd_journal_entry_text *text, hd_error *error) {
  assert(index < lines->count);
  json_t *entry = json_loads(lines->lines[index], 0, NULL);
  if (!entry) return HD_FAIL_MEMORY(error);
  text->command = hd_arena_printf(arena, error, "%s", hd_get_text(entry, "command"));
  text->told = hd_arena_printf(arena, error, "%s", hd_get_text(entry, "told"));
  json_decref(entry);
  return text->command && text->told;
}
