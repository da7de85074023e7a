/* A fight recorded round by round, and shown as an animated SVG picture. */
#ifndef HD_REPORT_PICTURES_ANIMATION_H
#define HD_REPORT_PICTURES_ANIMATION_H

#include "model/event.h"
#include "model/field/view.h"
#include "report/pictures/backdrop.h"

/* Past this many rounds, every second frame is dropped, and so on. */
enum { HD_MOST_FRAMES = 400 };

typedef struct {
  int32_t who, target;
} hd_hit;

/* The state after a round, and the hits made in it. */
typedef struct {
  int32_t round;
  hd_view view;
  hd_hit *hits;
  size_t hit_count, hit_room;
  hd_arena arena;
} hd_frame;

/* Set `encounter`, pass every event of a replay to hd_animation_take, and free it. */
typedef struct {
  const hd_encounter *encounter;
  hd_frame frames[HD_MOST_FRAMES + 1]; /* the one past the last gathers hits */
  int count;
  int32_t skipped; /* rounds between two frames */
  hd_event end;
  bool failed;
} hd_animation;

hd_listener hd_animation_take;
void hd_animation_free(hd_animation *animation);

/* It loops, with no script. Where nothing is animated, it shows the end. */
void hd_animation_svg(hd_text *text, const hd_animation *animation);

/* In pixels: a picture's height, and where the units of its backdrop lie. */
typedef struct {
  int height;
  double left, top, scale;
} hd_still_layout;

/* The field as it stands in one frame, with its key. */
hd_still_layout hd_still_svg(hd_text *text, const hd_animation *animation, int frame);

/* The rest is for the files that draw it. Time is in beats: frame i plays from beat i to i + 1. */
typedef struct {
  hd_text *text;
  const hd_animation *animation;
  hd_symbols symbols;
  hd_backdrop backdrop;
  double beats, seconds; /* of one loop */
  double stride;         /* the share of a beat in which creatures move */
} hd_playback;

/* When a frame's creatures reach their places, and when its hits and falls are shown. */
static inline double hd_arrival(const hd_playback *s, int frame) { return frame + s->stride; }
static inline double hd_impact(const hd_playback *s, int frame) {
  return frame ? hd_arrival(s, frame) + 0.2 : 0;
}

/* The values that an attribute takes, stored only where they change. */
typedef struct {
  hd_text values, times;
  int count;
} hd_track;

void hd_track_add(const hd_playback *s, hd_track *track, double beat, const char *value);

/* Adds the element that animates its parent, unless nothing changes, and frees the track. */
typedef enum { HD_ANIMATE_DISPLAY, HD_ANIMATE_JUMP, HD_ANIMATE_MOVE, HD_ANIMATE_WIDTH } hd_motion;
void hd_track_play(const hd_playback *s, hd_track *track, hd_motion motion);

/* Opens a group that is seen from one beat to another. With `until` 0 it stays to the end. */
void hd_show_between(const hd_playback *s, double from, double until);

#define HD_HIT_COLOUR "#b3122e"

void hd_add_token(hd_text *text, const hd_symbol_group *group, hd_look look);
void hd_add_air_ring(hd_text *text, int32_t width); /* around a token of so many cells */
void hd_add_figures(const hd_playback *s);

#endif
