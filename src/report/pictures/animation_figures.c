/* What moves in an animation, from the bottom layer up: broken barriers, the fallen, hits, and
 * those standing. */
#include "report/pictures/animation.h"

#include "base/words.h"
#include "report/replay/replay.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static hd_figure figure_in(const hd_playback *s, int frame, int32_t member) {
  return s->animation->frames[frame].view.figures[member];
}

static hd_look look_in(const hd_playback *s, int frame, int32_t member) {
  return hd_look_of(figure_in(s, frame, member));
}

static hd_dot point_in(const hd_playback *s, int frame, int32_t member) {
  return hd_member_point(&s->backdrop, member, figure_in(s, frame, member).place);
}

static hd_short_text pair_of(hd_dot point) {
  hd_short_text pair;
  snprintf(pair.text, sizeof pair.text, "%ld %ld", lround(point.x), lround(point.y));
  return pair;
}

void hd_add_token(hd_text *text, const hd_symbol_group *group, hd_look look) {
  const char *colour = hd_svg_colour(group->side);
  if (hd_lies_there(look)) {
    hd_text_printf(text,
                   "<path fill=\"none\" stroke=\"%s\" stroke-opacity=\".7\" stroke-width=\"1.1\" "
                   "stroke-linecap=\"round\" d=\"%s\"/>",
                   colour,
                   look == HD_LOOKS_DEAD ? "M-2-2l4 4m0-4l-4 4"
                                         : "M-3 0a3 1.6 0 0 0 6 0a3 1.6 0 0 0-6 0");
    return;
  }
  bool hollow = look == HD_LOOKS_SPENT || look == HD_LOOKS_ROUTED;
  if (hollow)
    hd_text_printf(text, "<circle r=\"3.9\" fill=\"%s\" stroke=\"%s\" stroke-width=\"1.1\"/>",
                   look == HD_LOOKS_ROUTED ? "#ffe14d" : "#fff", colour);
  else
    hd_text_printf(text, "<circle r=\"4.4\" fill=\"%s\" stroke=\"#fff\" stroke-width=\".5\"%s/>",
                   colour, look == HD_LOOKS_IN_RESERVE ? " fill-opacity=\".5\"" : "");
  if (look == HD_LOOKS_BURDENED)
    hd_text_add(text, "<path stroke=\"#fff\" stroke-width=\"1.6\" d=\"M-2.6 0h5.2M0-2.6v5.2\"/>");
  else if (group->letter || look == HD_LOOKS_ROUTED)
    hd_text_printf(text,
                   "<text y=\"%s\" font-size=\"5.6\" font-weight=\"bold\" text-anchor=\"middle\" "
                   "fill=\"%s\">%c</text>",
                   group->side && look != HD_LOOKS_ROUTED ? "1.5" : "2", hollow ? colour : "#fff",
                   look == HD_LOOKS_ROUTED ? '!' : group->letter);
}

/* Defines only the tokens that are used. A group's members lie within its first and last entries.
 */
static void define_tokens(const hd_playback *s) {
  const hd_creature *creatures = s->animation->encounter->creatures;
  hd_text_add(s->text, "<defs>\n");
  for (int32_t i = 0; i < s->symbols.group_count; i++) {
    const hd_symbol_group *group = &s->symbols.groups[i];
    bool seen[HD_LOOK_COUNT] = {0};
    for (int32_t member = creatures[group->first].first_member;
         member < creatures[group->last].first_member + creatures[group->last].count; member++)
      for (int frame = 0; s->symbols.group_of[member] == i && frame < s->animation->count; frame++)
        seen[look_in(s, frame, member)] = true;
    for (hd_look look = 0; look < HD_LOOK_COUNT; look++) {
      if (!seen[look] || !(hd_is_upright(look) || hd_lies_there(look))) continue;
      hd_text_printf(s->text, "<g id=\"%c%d\">", 'a' + look, i);
      hd_add_token(s->text, group, look);
      hd_text_add(s->text, "</g>\n");
    }
  }
  hd_text_add(s->text, "</defs>\n");
}

/* Up to the end of its attributes. */
static void begin_use(const hd_playback *s, int32_t member, hd_look look) {
  const hd_encounter *encounter = s->animation->encounter;
  int32_t width = hd_body_width(hd_creature_of(encounter, member)->movement.size);
  hd_text_printf(s->text, "<use href=\"#%c%d\"", 'a' + look, s->symbols.group_of[member]);
  if (width > 1 && hd_is_upright(look) && encounter->ground.kind == HD_ON_A_MAP)
    hd_text_printf(s->text, " transform=\"scale(%d)\"", width);
}

static void add_broken_barriers(const hd_playback *s) {
  const hd_board *board = &s->animation->encounter->ground.board;
  for (int32_t i = 0; i < board->barrier_count; i++) {
    int frame = 0;
    while (frame < s->animation->count &&
           !hd_is_broken(board, &s->animation->frames[frame].view, i))
      frame++;
    if (frame == s->animation->count) continue;
    hd_show_between(s, frame, 0);
    hd_add_broken_barrier(&s->backdrop, board->barriers[i]);
    hd_text_add(s->text, "</g>\n");
  }
}

static bool is_as_before(const hd_playback *s, int frame, int32_t member) {
  return frame && look_in(s, frame, member) == look_in(s, frame - 1, member) &&
         figure_in(s, frame, member).place == figure_in(s, frame - 1, member).place;
}

/* Those who fall in one frame and then lie to the end share a track. */
static void add_fallen(const hd_playback *s, int frame, bool for_good) {
  bool open = false;
  for (int32_t member = 0; member < s->animation->encounter->size; member++) {
    hd_look look = look_in(s, frame, member);
    if (!hd_lies_there(look) || is_as_before(s, frame, member)) continue;
    int end = frame + 1;
    while (end < s->animation->count && is_as_before(s, end, member)) end++;
    if ((end == s->animation->count) != for_good) continue;
    if (!open) hd_show_between(s, hd_impact(s, frame), for_good ? 0 : hd_impact(s, end));
    hd_dot point = point_in(s, frame, member);
    begin_use(s, member, look);
    hd_text_printf(s->text, " x=\"%ld\" y=\"%ld\"/>%s", lround(point.x), lround(point.y),
                   for_good ? "" : "</g>\n");
    open = for_good;
  }
  if (open) hd_text_add(s->text, "</g>\n");
}

static void add_hits(const hd_playback *s, int frame) {
  const hd_frame *f = &s->animation->frames[frame];
  if (!f->hit_count) return;
  hd_show_between(s, hd_arrival(s, frame) - 0.1, hd_arrival(s, frame) + 0.4);
  int32_t drawing = -1;
  HD_FOR_EACH (hit, f->hits, f->hit_count) {
    int32_t side = s->symbols.groups[s->symbols.group_of[hit->who]].side;
    if (side != drawing)
      hd_text_printf(s->text, "%s<path stroke=\"%s\" d=\"", drawing < 0 ? "" : "\"/>",
                     hd_svg_colour(side));
    drawing = side;
    hd_text_printf(s->text, "M%s %s", pair_of(point_in(s, frame, hit->who)).text,
                   pair_of(point_in(s, frame, hit->target)).text);
  }
  /* Neighbours hide the line between them, so each who is hit also has a halo. */
  hd_text_add(s->text, "\"/><path stroke=\"" HD_HIT_COLOUR "\" stroke-width=\"12\" d=\"");
  HD_FOR_EACH (hit, f->hits, f->hit_count)
    hd_text_printf(s->text, "M%sh0", pair_of(point_in(s, frame, hit->target)).text);
  hd_text_add(s->text, "\"/></g>\n");
}

static void add_steps(const hd_playback *s, int32_t member) {
  hd_track track = {0};
  hd_short_text before = pair_of(point_in(s, 0, member));
  double since = 0;
  hd_track_add(s, &track, 0, before.text);
  for (int frame = 1; frame < s->animation->count; frame++) {
    hd_short_text now = pair_of(point_in(s, frame, member));
    if (!strcmp(now.text, before.text)) continue;
    if (since < frame) hd_track_add(s, &track, frame, before.text);
    hd_track_add(s, &track, since = hd_arrival(s, frame), now.text);
    before = now;
  }
  if (track.count > 1) hd_track_add(s, &track, s->beats, before.text);
  hd_track_play(s, &track, HD_ANIMATE_MOVE);
}

/* One who breaks, or withdraws, does so before it moves off. */
static double turning_of(const hd_playback *s, int frame, int32_t member) {
  hd_look look = look_in(s, frame, member);
  bool leaves =
      hd_is_upright(look_in(s, frame - 1, member)) && hd_is_upright(look) && !hd_is_fit(look);
  return leaves ? frame + 0.25 : hd_impact(s, frame);
}

static void add_look(const hd_playback *s, int32_t member, hd_look look) {
  hd_track track = {0};
  bool shown = look_in(s, 0, member) == look;
  hd_track_add(s, &track, 0, shown ? "inline" : "none");
  for (int frame = 1; frame < s->animation->count; frame++) {
    if ((look_in(s, frame, member) == look) == shown) continue;
    shown = !shown;
    hd_track_add(s, &track, turning_of(s, frame, member), shown ? "inline" : "none");
  }
  bool used = shown || track.count > 1;
  if (used) begin_use(s, member, look);
  if (used) hd_text_add(s->text, shown ? ">" : " display=\"none\">");
  hd_track_play(s, &track, HD_ANIMATE_DISPLAY);
  if (used) hd_text_add(s->text, "</use>");
}

/* The 3 of Goblin 3, at the corner of its token. An animated battle has too many to read. */
static void add_number(const hd_playback *s, int32_t member) {
  const hd_encounter *encounter = s->animation->encounter;
  const hd_creature *creature = hd_creature_of(encounter, member);
  const char *name = creature->name.text;
  hd_short_text place = hd_whole_number(member - creature->first_member + 1);
  const char *number =
      creature->count > 1 ? place.text : hd_skip_space(name + hd_without_number(name));
  int last = s->animation->count - 1;
  if (!*number || (last && encounter->size > HD_LARGEST_SKIRMISH)) return;
  int corner =
      encounter->ground.kind == HD_ON_A_MAP ? 3 * hd_body_width(creature->movement.size) : 3;
  for (int frame = 0, end = 1; frame <= last; frame = end++) {
    if (!hd_is_upright(look_in(s, frame, member))) continue;
    while (end <= last && hd_is_upright(look_in(s, end, member))) end++;
    hd_show_between(s, hd_impact(s, frame), end <= last ? hd_impact(s, end) : 0);
    hd_text_printf(s->text,
                   "<text x=\"%d\" y=\"%d\" font-size=\"5\" font-weight=\"bold\" "
                   "text-anchor=\"middle\" fill=\"#111\" stroke=\"#fff\" stroke-width=\"1.2\" "
                   "stroke-linejoin=\"round\" paint-order=\"stroke\">%.4s</text></g>",
                   corner, corner + 2, number);
  }
}

void hd_add_air_ring(hd_text *text, int32_t width) {
  hd_text_printf(text,
                 "<circle r=\"%s\" fill=\"none\" stroke=\"#3d7fb8\" stroke-width=\".8\" "
                 "stroke-dasharray=\"1.6 1.1\"/>",
                 hd_decimal(4.4 * width + 1.3, 1).text);
}

static void add_time_aloft(const hd_playback *s, int32_t member) {
  const hd_encounter *encounter = s->animation->encounter;
  int32_t width = encounter->ground.kind == HD_ON_A_MAP
                      ? hd_body_width(hd_creature_of(encounter, member)->movement.size)
                      : 1;
  for (int frame = 0, end = 1; frame < s->animation->count; frame = end++) {
    if (!hd_height_of(figure_in(s, frame, member))) continue;
    while (end < s->animation->count && hd_height_of(figure_in(s, end, member))) end++;
    hd_show_between(s, frame ? hd_impact(s, frame) : 0,
                    end < s->animation->count ? hd_impact(s, end) : 0);
    hd_add_air_ring(s->text, width);
    hd_text_add(s->text, "</g>");
  }
}

void hd_add_figures(const hd_playback *s) {
  int last = s->animation->count - 1;
  define_tokens(s);
  add_broken_barriers(s);
  for (int frame = 0; frame <= last; frame++) {
    add_fallen(s, frame, true);
    add_fallen(s, frame, false);
  }
  hd_text_printf(s->text,
                 "<g stroke-width=\"%s\" stroke-opacity=\".7\" stroke-linecap=\"round\">\n",
                 hd_decimal(fmax(0.7, 1.2 / s->backdrop.scale), 2).text);
  for (int frame = 1; frame <= last; frame++) add_hits(s, frame);
  hd_text_add(s->text, "</g>\n");
  for (int32_t member = 0; member < s->animation->encounter->size; member++) {
    hd_text_printf(s->text, "<g transform=\"translate(%s)\">",
                   pair_of(point_in(s, last, member)).text);
    add_steps(s, member);
    for (hd_look look = 0; hd_is_upright(look); look++) add_look(s, member, look);
    add_time_aloft(s, member);
    add_number(s, member);
    hd_text_add(s->text, "</g>\n");
  }
}
