#include "report/replay/ending.h"

#include "report/fight/result.h"

#include <stdio.h>

const hd_early_draw_words hd_early_draws[HD_EARLY_DRAW_COUNT] = {
    [HD_OUT_OF_REACH] = {"out_of_reach", "Draw, out of reach", "the sides cannot reach each other"},
    [HD_STAND_OFF] = {"stand_off", "Draw by stand-off",
                      "it is a stand-off, in which nobody will advance"},
    [HD_TRUCE] = {"truce", "Draw by truce", "the sides are spent, and call a truce"}};

void hd_add_ending(hd_text *text, const hd_encounter *encounter, const hd_event *end) {
  if (end->side >= 0) {
    const hd_name *name = &encounter->sides[end->side].name;
    hd_text_printf(text, "%s %s in round %d", name->label, hd_wins(name), end->number);
  } else if (!end->needed) {
    hd_text_printf(text, "A draw: no side has won after round %d", end->number);
  } else if (!end->number) {
    hd_text_printf(text, "A draw at once: %s", hd_early_draws[end->needed].why);
  } else {
    hd_text_printf(text, "A draw in round %d: %s", end->number, hd_early_draws[end->needed].why);
  }
}

hd_short_text hd_elapsed(int64_t seconds) {
  hd_short_text out;
  int minutes = (int)(seconds / 60 % 60), rest = (int)(seconds % 60);
  if (seconds >= 3600)
    snprintf(out.text, sizeof out.text, "%.20s h %d min", hd_grouped(seconds / 3600).text, minutes);
  else if (minutes && rest)
    snprintf(out.text, sizeof out.text, "%d min %d s", minutes, rest);
  else
    snprintf(out.text, sizeof out.text, "%d %s", minutes ? minutes : rest, minutes ? "min" : "s");
  return out;
}
