#include "study/sweep/notes.h"

#include <stdlib.h>
#include <string.h>

/* A note that quotes the swept value differs at every point. */
enum { MOST_PARTIAL_NOTES = 8 };

typedef struct {
  hd_note note;
  hd_source source;
  int first, rank; /* the first point that has it, and its place among that one's notes */
  int count, latest;
} note_seen;

void hd_add_point_name(hd_text *text, const hd_sweep *sweep, int point) {
  for (int axis = 0; axis < sweep->axis_count; axis++) {
    const char *change = hd_point_value(sweep, point, axis)->change;
    if (axis) hd_text_add(text, ", ");
    hd_text_add_label(text, change);
  }
}

/* Copies the note, since its point's encounter may be freed. */
static bool keep_first(hd_arena *arena, note_seen *seen, const hd_note *note, hd_error *error) {
  seen->note.warning = note->warning;
  seen->note.gap = note->gap;
  seen->note.at = note->at;
  if (!note->at.source) return true;
  seen->note.at.source = &seen->source;
  seen->source.name = hd_arena_printf(arena, error, "%s", note->at.source->name);
  return seen->source.name != NULL;
}

bool hd_notes_gather(hd_map *notes, const hd_encounter *encounter, int point, hd_error *error) {
  int rank = 0;
  for (const hd_note *note = encounter->notes; note; note = note->next, rank++) {
    hd_entry *entry = hd_map_entry(notes, note->text, strlen(note->text) + 1, error);
    if (entry && !entry->pointer) entry->pointer = HD_NEW(notes->arena, note_seen, 1, error);
    if (!entry || !entry->pointer) return false;
    note_seen *seen = entry->pointer;
    if (!seen->count || point < seen->first) {
      seen->note.text = entry->key;
      seen->first = point;
      seen->rank = rank;
      if (!keep_first(notes->arena, seen, note, error)) return false;
    }
    seen->count += !seen->count || seen->latest != point;
    seen->latest = point;
  }
  return true;
}

static int by_appearance(const void *a, const void *b) {
  const note_seen *x = *(note_seen *const *)a, *y = *(note_seen *const *)b;
  return x->first != y->first ? x->first - y->first : x->rank - y->rank;
}

static const char *partial_text(hd_sweep *sweep, const note_seen *seen, int left_out,
                                hd_error *error) {
  hd_text text = {0};
  hd_text_add(&text, "With ");
  hd_add_point_name(&text, sweep, seen->first);
  if (seen->count > 1) hd_text_printf(&text, " and %s more", hd_grouped(seen->count - 1).text);
  hd_text_printf(&text, ": %s", seen->note.text);
  if (left_out)
    hd_text_printf(&text, " (%s more on single points are left out.)", hd_grouped(left_out).text);
  return hd_text_keep(&text, &sweep->arena, error);
}

bool hd_notes_settle(const hd_map *notes, hd_sweep *sweep, hd_error *error) {
  note_seen **all = HD_NEW(&sweep->arena, note_seen *, notes->count + 1, error);
  if (!all) return false;
  size_t count = 0;
  int partial[2] = {0}, shown[2] = {0}; /* assumptions, and warnings */
  for (const hd_entry *entry = notes->first; entry; entry = entry->next) {
    const note_seen *seen = all[count++] = entry->pointer;
    partial[seen->note.warning] += seen->count < sweep->point_count;
  }
  qsort(all, count, sizeof(note_seen *), by_appearance);
  hd_note **end = &sweep->encounter->notes;
  *end = NULL;
  for (size_t i = 0; i < count; i++) {
    hd_note *note = &all[i]->note;
    if (all[i]->count < sweep->point_count) {
      int place = ++shown[note->warning];
      if (place > MOST_PARTIAL_NOTES) continue;
      int left_out = place == MOST_PARTIAL_NOTES ? partial[note->warning] - place : 0;
      note->text = partial_text(sweep, all[i], left_out, error);
      if (!note->text) return false;
    }
    *end = note;
    end = &note->next;
  }
  return true;
}
