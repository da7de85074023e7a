/* What surrounds an animation: its title and clock, the running chart of strength, and the key. */
#include "report/pictures/animation.h"

#include "base/words.h"
#include "report/pictures/map.h"
#include "report/replay/ending.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEFT = HD_SCENE_MARGIN, RIGHT = HD_SVG_WIDTH - LEFT, SCENERY_TOP = 66 };
enum { CHART_LEFT = 330, CHART_HEIGHT = 96, SIDE_ROW = 44, TICKER_ROW = 24, MOST_IN_KEY = 40 };

/* Writes the words for a frame. The one past the last is the ending. */
typedef void caption(hd_text *words, const hd_playback *s, int frame, int32_t side);

static void write_time(hd_text *words, const hd_playback *s, int frame, int32_t side) {
  (void)side;
  const hd_animation *animation = s->animation;
  int32_t round = animation->frames[frame - (frame == animation->count)].round;
  if (frame == animation->count)
    hd_add_ending(words, animation->encounter, &animation->end);
  else if (round)
    hd_text_printf(words, "Round %s", hd_grouped(round).text);
  else
    hd_text_add(words, "The start");
  if (round)
    hd_text_printf(words, " · %s", hd_elapsed(hd_seconds_of(animation->encounter, round)).text);
}

static void write_strength(hd_text *words, const hd_playback *s, int frame, int32_t side) {
  const hd_view *view = &s->animation->frames[frame - (frame == s->animation->count)].view;
  hd_strength strength = hd_strength_of(s->animation->encounter, view, side);
  int32_t size = s->animation->encounter->sides[side].size - strength.looks[HD_LOOKS_ABSENT],
          fled = strength.looks[HD_LOOKS_FLED];
  hd_text_printf(words, "%s standing", hd_grouped(strength.standing).text);
  if (strength.fit < strength.standing)
    hd_text_printf(words, " (%s fit)", hd_grouped(strength.fit).text);
  if (strength.standing + fled < size)
    hd_text_printf(words, ", %s fallen", hd_grouped(size - strength.standing - fled).text);
  if (fled) hd_text_printf(words, ", %s fled", hd_grouped(fled).text);
}

/* SMIL cannot change text, so all the captions stand in a column that jumps behind a window. */
static void add_ticker(const hd_playback *s, double y, caption *write_caption, int32_t side) {
  hd_text words[2] = {{0}}, column = {0};
  hd_track track = {0};
  hd_short_text shift = {"0 0"};
  for (int frame = 0; frame <= s->animation->count; frame++) {
    hd_text *now = &words[frame % 2];
    hd_text_clear(now);
    write_caption(now, s, frame, side);
    if (!strcmp(hd_text_string(words), hd_text_string(words + 1))) continue;
    hd_svg_label(&column, 0, 17 + TICKER_ROW * track.count, "", hd_text_string(now), 96);
    snprintf(shift.text, sizeof shift.text, "0 %d", -TICKER_ROW * track.count);
    bool timed = side < 0 && frame < s->animation->count;
    hd_track_add(s, &track,
                 timed ? frame
                       : hd_impact(s, frame - (frame == s->animation->count)) + 0.01 * (side < 0),
                 shift.text);
  }
  hd_text_printf(s->text,
                 "<svg x=\"%d\" y=\"%s\" width=\"%d\" height=\"%d\" font-size=\"%d\" "
                 "fill=\"#4d4840\"><g transform=\"translate(%s)\">",
                 LEFT, hd_pixels(y - 17).text, RIGHT - LEFT, TICKER_ROW - 1, side < 0 ? 15 : 13,
                 shift.text);
  hd_track_play(s, &track, HD_ANIMATE_JUMP);
  hd_text_printf(s->text, "\n%s</g></svg>\n", hd_text_string(&column));
  s->text->failed |= column.failed || words[0].failed || words[1].failed;
  hd_text_free(&column);
  hd_text_free(&words[0]);
  hd_text_free(&words[1]);
}

static int32_t sides_shown(const hd_encounter *encounter) {
  return encounter->side_count < HD_MOST_SERIES ? encounter->side_count : HD_MOST_SERIES;
}

/* False if it would only repeat the line of those standing. */
static bool add_curve(const hd_playback *s, int32_t side, bool fit, int32_t most) {
  const hd_animation *animation = s->animation;
  hd_text path = {0};
  bool differs = !fit;
  for (int frame = 0; frame < animation->count; frame++) {
    hd_strength strength =
        hd_strength_of(animation->encounter, &animation->frames[frame].view, side);
    double count = fit ? strength.fit : strength.standing;
    differs |= strength.fit != strength.standing;
    hd_text_printf(&path, "%c%s %s", frame ? 'L' : 'M',
                   hd_pixels((RIGHT - CHART_LEFT) * frame / fmax(1, animation->count - 1)).text,
                   hd_pixels(2 + CHART_HEIGHT * (1 - count / most)).text);
  }
  if (differs)
    hd_text_printf(s->text, "<path stroke=\"%s\" %s d=\"%s\"/>\n", hd_svg_colour(side),
                   fit ? "stroke-width=\"1.2\" stroke-dasharray=\"3 2\"" : "stroke-width=\"2.2\"",
                   hd_text_string(&path));
  hd_text_free_for(&path, s->text);
  return differs;
}

static void add_axes(const hd_playback *s, double top, int32_t most, bool any_unfit) {
  int last = s->animation->count - 1;
  double bottom = top + CHART_HEIGHT;
  hd_text_add(s->text, "<g font-size=\"11\" fill=\"" HD_FAINT_INK "\" text-anchor=\"end\">\n");
  hd_svg_label(s->text, CHART_LEFT - 6, top + 4, "", hd_grouped(most).text, 12);
  hd_svg_label(s->text, CHART_LEFT - 6, bottom + 4, "", "0", 12);
  hd_short_text end;
  snprintf(end.text, sizeof end.text, "round %.20s",
           hd_grouped(s->animation->frames[last].round).text);
  hd_svg_label(s->text, RIGHT, bottom + 16, "", end.text, 24);
  hd_svg_label(s->text, CHART_LEFT, bottom + 16, "text-anchor=\"start\"",
               any_unfit ? "Standing, and (dashed) fit to fight" : "Standing", 48);
  hd_text_add(s->text, "</g>\n");
}

/* Returns its bottom. */
static double add_chart(const hd_playback *s, double top) {
  const hd_encounter *encounter = s->animation->encounter;
  int32_t most = 1;
  double y = top + 12;
  for (int32_t side = 0; side < sides_shown(encounter); side++) {
    if (encounter->sides[side].size > most) most = encounter->sides[side].size;
    hd_text_printf(s->text, "<g fill=\"%s\">", hd_svg_colour(side));
    hd_svg_label(s->text, LEFT, y, "font-weight=\"bold\"", encounter->sides[side].name.label, 28);
    hd_text_add(s->text, "</g>\n");
    add_ticker(s, y + 18, write_strength, side);
    y += SIDE_ROW;
  }
  for (int i = 0; i <= 2; i++)
    hd_svg_line(s->text, CHART_LEFT, top + CHART_HEIGHT * i / 2.0, RIGHT,
                top + CHART_HEIGHT * i / 2.0, i < 2 ? "stroke=\"#e8e4da\"" : "stroke=\"#999\"");
  hd_text_printf(s->text,
                 "<svg x=\"%d\" y=\"%s\" width=\"%d\" height=\"%d\" fill=\"none\" "
                 "stroke-linejoin=\"round\">",
                 CHART_LEFT, hd_pixels(top - 2).text, RIGHT - CHART_LEFT, CHART_HEIGHT + 4);
  hd_track track = {0};
  const double beats[] = {0, hd_arrival(s, 0), hd_impact(s, s->animation->count - 1), s->beats};
  for (int i = 0; s->animation->count > 1 && i < 4; i++)
    hd_track_add(s, &track, beats[i], hd_whole_number(i < 2 ? 0 : RIGHT - CHART_LEFT).text);
  hd_track_play(s, &track, HD_ANIMATE_WIDTH);
  bool any_unfit = false;
  for (int32_t side = 0; side < sides_shown(encounter); side++) {
    any_unfit |= add_curve(s, side, true, most);
    add_curve(s, side, false, most);
  }
  hd_text_add(s->text, "</svg>\n");
  add_axes(s, top, most, any_unfit);
  return fmax(y - 14, top + CHART_HEIGHT + 20);
}

static void add_key(const hd_playback *s, hd_svg_key *key) {
  const hd_animation *animation = s->animation;
  for (int32_t i = 0; i < s->symbols.group_count && i < MOST_IN_KEY; i++) {
    hd_svg_key_entry(key, s->symbols.groups[i].name);
    hd_add_token(s->text, &s->symbols.groups[i], HD_LOOKS_STEADY);
    hd_text_add(s->text, "</g>\n");
  }
  hd_svg_key_end_line(key);
  bool seen[HD_LOOK_COUNT] = {0}, hits = false, aloft = false;
  HD_FOR_EACH (frame, animation->frames, animation->count) {
    hits |= frame->hit_count > 0;
    for (int32_t i = 0; i < animation->encounter->size; i++) {
      seen[hd_look_of(frame->view.figures[i])] = true;
      aloft |= hd_height_of(frame->view.figures[i]) > 0;
    }
  }
  for (hd_look look = 0; look < HD_LOOK_COUNT; look++) {
    if (!seen[look] || look == HD_LOOKS_STEADY || !(hd_is_upright(look) || hd_lies_there(look)))
      continue;
    hd_svg_key_entry(key, hd_look_names[look]);
    hd_add_token(s->text, &(hd_symbol_group){.side = HD_NO_OWNER}, look);
    hd_text_add(s->text, "</g>\n");
  }
  if (aloft) {
    hd_svg_key_entry(key, "in the air");
    hd_add_air_ring(s->text, 1);
    hd_text_add(s->text, "</g>\n");
  }
  if (hits) hd_svg_key_entry(key, "just hit");
  if (hits)
    hd_text_add(s->text, "<circle r=\"4.2\" fill=\"#999\" stroke=\"" HD_HIT_COLOUR
                         "\" stroke-width=\"1.4\"/></g>\n");
  hd_svg_key_end_line(key);
  hd_svg_key_terrains(key, &s->symbols);
}

/* A short fight is slow enough to follow, and a long one still ends within about a minute. */
static void set_pace(hd_playback *s) {
  const double pause = 3.5, beat = fmax(0.25, fmin(50.0 / s->animation->count, 1.4));
  s->stride = beat < 0.7 ? 1 : 0.55;
  s->beats = s->animation->count + 1 + pause / beat;
  s->seconds = s->beats * beat;
}

static void span_line(hd_backdrop *backdrop, const hd_animation *animation) {
  HD_FOR_EACH (frame, animation->frames, animation->count)
    for (int32_t i = 0; i < animation->encounter->size; i++) {
      int32_t place = frame->view.figures[i].place;
      if (place < backdrop->low) backdrop->low = place;
      if (place > backdrop->high) backdrop->high = place;
    }
}

void hd_animation_svg(hd_text *text, const hd_animation *animation) {
  hd_text body = {0};
  hd_playback s = {&body, animation};
  body.failed = animation->failed || !hd_symbols_open(&s.symbols, animation->encounter);
  if (!body.failed) {
    s.backdrop = (hd_backdrop){&body, &s.symbols};
    set_pace(&s);
    span_line(&s.backdrop, animation);
    add_ticker(&s, 56, write_time, HD_NO_OWNER);
    hd_backdrop_begin(&s.backdrop, SCENERY_TOP);
    hd_add_figures(&s);
    hd_text_add(&body, "</g>\n");
    hd_svg_key key = {&body, 0, add_chart(&s, s.backdrop.bottom + 24) + 22};
    add_key(&s, &key);
    hd_svg_open_at(text, (int)key.y + 4, animation->encounter->name.label, LEFT);
    hd_text_printf(text, "%s</svg>\n", hd_text_string(&body));
  }
  hd_text_free_for(&body, text);
  hd_arena_free(&s.symbols.arena);
}

hd_still_layout hd_still_svg(hd_text *text, const hd_animation *animation, int frame) {
  hd_still_layout layout = {0};
  hd_text body = {0};
  hd_animation *one = calloc(1, sizeof *one);
  hd_playback s = {&body, one};
  body.failed = !one || animation->failed || !hd_symbols_open(&s.symbols, animation->encounter);
  if (!body.failed) {
    one->encounter = animation->encounter;
    one->frames[one->count++].view = animation->frames[frame].view;
    s.backdrop = (hd_backdrop){&body, &s.symbols};
    set_pace(&s);
    span_line(&s.backdrop, animation);
    hd_backdrop_begin(&s.backdrop, 4);
    hd_add_figures(&s);
    hd_text_add(&body, "</g>\n");
    hd_svg_key key = {&body, 0, s.backdrop.bottom + 22};
    add_key(&s, &key);
    layout = (hd_still_layout){(int)key.y + 4, s.backdrop.left, s.backdrop.top, s.backdrop.scale};
    hd_svg_begin(text, layout.height, animation->encounter->name.label);
    hd_text_printf(text, "%s</svg>\n", hd_text_string(&body));
  }
  hd_text_free_for(&body, text);
  hd_arena_free(&s.symbols.arena);
  free(one);
  return layout;
}
