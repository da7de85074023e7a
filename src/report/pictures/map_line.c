/* Who is where along a line: a row for each place, or for each stretch if the places are many. */
#include "report/pictures/map.h"

#include "report/output/table.h"
#include "report/replay/log.h"

#include <stdlib.h>

enum { MOST_ROWS = 16, MOST_TO_NAME = 3 };

typedef struct {
  int32_t place, group, member;
  hd_look look;
  int32_t height;
} placed;

static int by_place(const void *one, const void *other) {
  const placed *a = one, *b = other;
  return (a->place > b->place) - (a->place < b->place);
}

static int by_kind(const void *one, const void *other) {
  const placed *a = one, *b = other;
  if (a->group != b->group) return a->group - b->group;
  if (a->height != b->height) return a->height - b->height;
  return a->look != b->look ? (int)a->look - (int)b->look : a->member - b->member;
}

/* Names creatures of one kind that are in the same state. */
static void add_names(const hd_printer *out, const hd_symbols *symbols, const placed *alike,
                      int count) {
  const hd_symbol_group *group = &symbols->groups[alike->group];
  hd_text_add(out->text, hd_colour(out, group->side));
  if (count > MOST_TO_NAME)
    hd_text_printf(out->text, "%s %s%d", group->name, hd_glyph(out, "×", "x"), count);
  for (int i = 0; count <= MOST_TO_NAME && i < count; i++) {
    if (i) hd_text_add(out->text, ", ");
    hd_add_member(out->text, symbols->encounter, alike[i].member, false);
  }
  hd_text_add(out->text, HD_PLAIN(out));
  const char *each = count == 1 || count > MOST_TO_NAME ? "" : count == 2 ? "both " : "all ";
  if (alike->look) hd_text_printf(out->text, " (%s%s)", each, hd_look_names[alike->look]);
  if (alike->height) hd_text_printf(out->text, " (%s%d ft up)", each, alike->height);
}

/* A row for each side that is there. */
static void add_stretch(hd_table *table, const hd_printer *out, const hd_symbols *symbols,
                        placed *all, int count) {
  int32_t from = all->place, to = all[count - 1].place;
  hd_text names = {0};
  qsort(all, (size_t)count, sizeof *all, by_kind);
  for (int first = 0, end = 0; first < count; first = end) {
    int32_t side = symbols->groups[all[first].group].side;
    while (end < count && all[end].group == all[first].group && all[end].look == all[first].look &&
           all[end].height == all[first].height)
      end++;
    if (names.length) hd_text_add(&names, "; ");
    add_names(&(hd_printer){&names, out->styled}, symbols, all + first, end - first);
    if (end < count && symbols->groups[all[end].group].side == side) continue;
    if (from == to)
      hd_cell(table, "  %d ft", from);
    else
      hd_cell(table, "  %d to %d ft", from, to);
    hd_cell(table, "%s", symbols->encounter->sides[side].name.label);
    hd_cell(table, "%s", hd_text_string(&names));
    hd_end_row(table);
    hd_text_clear(&names);
  }
  hd_text_free_for(&names, &table->cells);
}

void hd_add_line(const hd_printer *out, const hd_symbols *symbols, const hd_view *view) {
  const hd_encounter *encounter = symbols->encounter;
  placed *all = calloc((size_t)encounter->size + 1, sizeof *all);
  out->text->failed |= !all;
  if (!all) return;
  int count = 0, places = 0;
  for (int32_t member = 0; member < encounter->size; member++) {
    hd_figure figure = hd_figure_of(encounter, view, member);
    hd_look look = hd_look_of(figure);
    if (hd_is_upright(look) || look == HD_LOOKS_DOWN)
      all[count++] =
          (placed){figure.place, symbols->group_of[member], member, look, hd_height_of(figure)};
  }
  qsort(all, (size_t)count, sizeof *all, by_place);
  for (int i = 0; i < count; i++) places += !i || all[i].place != all[i - 1].place;
  int64_t stretch =
      places > MOST_ROWS ? ((int64_t)all[count - 1].place - all->place) / MOST_ROWS : 0;
  hd_table table = {"rl"};
  for (int first = 0, end = 0; first < count; first = end) {
    while (end < count && all[end].place <= all[first].place + stretch) end++;
    add_stretch(&table, out, symbols, all + first, end - first);
  }
  hd_table_print(&table, out);
  free(all);
}
