#include "report/film.h"

#include <stdlib.h>
#include <string.h>

/* Figures kept over all frames, so that a great battle has fewer frames. */
enum { MOST_FIGURES = 2000000 };

static void free_frame(hd_frame *frame) {
  free(frame->hits);
  hd_arena_free(&frame->arena);
  *frame = (hd_frame){0};
}

void hd_film_free(hd_film *film) {
  for (int i = 0; i <= film->count; i++) free_frame(&film->frames[i]);
  film->count = 0;
}

static void thin_out(hd_film *film) {
  for (int i = 1; i < film->count; i++) {
    if (i % 2) free_frame(&film->frames[i]);
    if (i % 2 == 0) film->frames[i / 2] = film->frames[i];
    film->frames[i] = (hd_frame){0};
  }
  film->count = (film->count + 1) / 2;
  film->skipped = 2 * film->skipped + 1;
}

static const void *copy_of(hd_frame *frame, const void *items, int32_t count, size_t size) {
  hd_error error;
  void *copy = hd_arena_take(&frame->arena, (size_t)count, size, &error);
  if (copy && items) memcpy(copy, items, (size_t)count * size);
  return copy;
}

static void keep(hd_film *film, const hd_view *view, int32_t round) {
  const hd_encounter *encounter = film->encounter;
  hd_frame *frame = &film->frames[film->count++];
  frame->round = round;
  frame->view = (hd_view){copy_of(frame, view->figures, encounter->size, sizeof *view->figures),
                          copy_of(frame, view->battered, encounter->ground.board.barrier_count,
                                  sizeof *view->battered)};
  film->failed |= !frame->view.figures || !frame->view.battered;
}

static void note_hit(hd_film *film, const hd_event *event) {
  hd_frame *frame = &film->frames[film->count];
  hd_hit *hits = hd_grow(frame->hits, &frame->hit_room, frame->hit_count + 1, sizeof *hits);
  film->failed |= !hits;
  if (!hits) return;
  frame->hits = hits;
  hits[frame->hit_count++] = (hd_hit){event->who, event->target};
}

void hd_film_take(void *context, const hd_event *event) {
  hd_film *film = context;
  if (event->kind == HD_AIMS || (event->kind == HD_ATTACKS && event->blow.hit))
    note_hit(film, event);
  if (event->kind == HD_FIGHT_ENDS) {
    keep(film, event->view, event->number);
    film->end = *event;
    film->end.view = NULL;
  }
  if (event->kind != HD_ROUND_BEGINS) return;
  if ((event->number - 1) % (film->skipped + 1) == 0) keep(film, event->view, event->number - 1);
  film->frames[film->count].hit_count = 0;
  if (film->count == HD_MOST_FRAMES ||
      (int64_t)film->count * film->encounter->size > MOST_FIGURES) {
    free_frame(&film->frames[film->count]);
    thin_out(film);
  }
}
