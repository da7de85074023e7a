/* SMIL animation. Every track lasts one whole loop, so that all stay in step. */
#include "report/pictures/animation.h"

void hd_track_add(const hd_playback *s, hd_track *track, double beat, const char *value) {
  hd_short_text time = hd_decimal(beat / s->beats, 4);
  const char *joint = track->count++ ? ";" : "";
  hd_text_printf(&track->values, "%s%s", joint, value);
  hd_text_printf(&track->times, "%s%s", joint, time.text + (time.text[1] == '.'));
}

void hd_track_play(const hd_playback *s, hd_track *track, hd_motion motion) {
  static const char *const elements[] = {
      [HD_ANIMATE_DISPLAY] = "animate attributeName=\"display\" calcMode=\"discrete\"",
      [HD_ANIMATE_JUMP] = "animateTransform attributeName=\"transform\" calcMode=\"discrete\"",
      [HD_ANIMATE_MOVE] = "animateTransform attributeName=\"transform\"",
      [HD_ANIMATE_WIDTH] = "animate attributeName=\"width\""};
  if (track->count > 1)
    hd_text_printf(s->text,
                   "<%s values=\"%s\" keyTimes=\"%s\" dur=\"%ss\" repeatCount=\"indefinite\"/>",
                   elements[motion], hd_text_string(&track->values), hd_text_string(&track->times),
                   hd_decimal(s->seconds, 1).text);
  s->text->failed |= track->values.failed || track->times.failed;
  hd_text_free(&track->values);
  hd_text_free(&track->times);
}

void hd_show_between(const hd_playback *s, double from, double until) {
  hd_track track = {0};
  hd_text_add(s->text, until > 0 ? "<g display=\"none\">" : "<g>");
  if (from > 0) hd_track_add(s, &track, 0, "none");
  hd_track_add(s, &track, from, "inline");
  if (until > 0) hd_track_add(s, &track, until, "none");
  hd_track_play(s, &track, HD_ANIMATE_DISPLAY);
}
