#include "report/pictures/animation.h"

#include <stdlib.h>
#include <string.h>

/* Figures kept over all frames, so that a great battle has fewer frames. */
enum { MOST_FIGURES = 2000000 };

static void free_frame(hd_frame *frame) {
  free(frame->hits);
  hd_arena_free(&frame->arena);
  *frame = (hd_frame){0};
}

void hd_animation_free(hd_animation *animation) {
  for (int i = 0; i <= animation->count; i++) free_frame(&animation->frames[i]);
  animation->count = 0;
}

static void thin_out(hd_animation *animation) {
  for (int i = 1; i < animation->count; i++) {
    if (i % 2) free_frame(&animation->frames[i]);
    if (i % 2 == 0) animation->frames[i / 2] = animation->frames[i];
    animation->frames[i] = (hd_frame){0};
  }
  animation->count = (animation->count + 1) / 2;
  animation->skipped = 2 * animation->skipped + 1;
}

static const void *copy_of(hd_frame *frame, const void *items, int32_t count, size_t size) {
  hd_error error;
  void *copy = hd_arena_take(&frame->arena, (size_t)count, size, &error);
  if (copy && items) memcpy(copy, items, (size_t)count * size);
  return copy;
}

static void keep(hd_animation *animation, const hd_view *view, int32_t round) {
  const hd_encounter *encounter = animation->encounter;
  hd_frame *frame = &animation->frames[animation->count++];
  frame->round = round;
  frame->view = (hd_view){copy_of(frame, view->figures, encounter->size, sizeof *view->figures),
                          copy_of(frame, view->battered, encounter->ground.board.barrier_count,
                                  sizeof *view->battered)};
  animation->failed |= !frame->view.figures || !frame->view.battered;
}

static void note_hit(hd_animation *animation, const hd_event *event) {
  hd_frame *frame = &animation->frames[animation->count];
  hd_hit *hits = hd_grow(frame->hits, &frame->hit_room, frame->hit_count + 1, sizeof *hits);
  animation->failed |= !hits;
  if (!hits) return;
  frame->hits = hits;
  hits[frame->hit_count++] = (hd_hit){event->who, event->target};
}

void hd_animation_take(void *context, const hd_event *event) {
  hd_animation *animation = context;
  if (event->kind == HD_AIMS || (event->kind == HD_ATTACKS && event->blow.hit))
    note_hit(animation, event);
  if (event->kind == HD_FIGHT_ENDS) {
    keep(animation, event->view, event->number);
    animation->end = *event;
    animation->end.view = NULL;
  }
  if (event->kind != HD_ROUND_BEGINS) return;
  if ((event->number - 1) % (animation->skipped + 1) == 0)
    keep(animation, event->view, event->number - 1);
  animation->frames[animation->count].hit_count = 0;
  if (animation->count == HD_MOST_FRAMES ||
      (int64_t)animation->count * animation->encounter->size > MOST_FIGURES) {
    free_frame(&animation->frames[animation->count]);
    thin_out(animation);
  }
}
