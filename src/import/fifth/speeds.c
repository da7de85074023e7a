/* The line of speeds. */
#include "import/fifth/fifth.h"

#include "base/limits.h"
#include "import/phrases.h"
#include "import/text/normalise.h"
#include "model/field/movement.h"

#include <string.h>

enum { WALK, FLY, CLIMB, BURROW, SWIM, MODES };

/* Moves past one speed. Its mode may stand on either side of its figure, and commas may be missing:
 * "30 feet fly 60 feet (hover)", "30 feet, 60 feet flying". */
static const char *take_speed(hd_import *import, const char **text) {
  const char *start = *text, *item = hd_take_item(import, text, ",;");
  hd_match figure, next;
  if (!hd_search(item, "{number}", &figure) || !hd_search(figure.end, WORDS_SPEED_MODE, &next) ||
      memchr(item, '(', (size_t)(next.start - item)))
    return item;
  *text = hd_skip_space(start) + (next.start - item);
  return hd_sprintf(import, "%.*s", (int)(next.start - item), item);
}

static int mode_of(const char *item) {
  static const char *const words[MODES] = {
      [FLY] = "fly*|flight*|flies*", [CLIMB] = "climb*", [BURROW] = "burrow*", [SWIM] = "swim*"};
  /* What is in brackets may be of another form: "30 feet (fly 60 feet in bat form)". */
  const char *bracket = strchr(item + (*item == '('), '(');
  for (int mode = FLY; mode < MODES; mode++) {
    const char *word = hd_find(item, words[mode]);
    if (word && (!bracket || word < bracket || !hd_search(bracket, "{number}", NULL))) return mode;
  }
  return WALK;
}

/* One that neither walks nor flies is taken to be where it can move. */
static int32_t usual_speed(const int32_t *feet) {
  int32_t best = feet[WALK];
  if (best > 0 || feet[FLY] > 0) return best > 0 ? best : 0;
  for (int mode = CLIMB; mode < MODES; mode++)
    if (feet[mode] > best) best = feet[mode];
  return best;
}

void hd_fifth_speeds(hd_fifth *f) {
  static const char *const keys[] = {[FLY] = "fly", [CLIMB] = "climb", [BURROW] = "burrow"};
  const char *text = hd_fifth_line(f, HD_LINE_SPEED), *rest = text;
  int32_t feet[MODES] = {-1, -1, -1, -1, -1};
  while (*rest && !f->import->failed) {
    const char *item = take_speed(f->import, &rest);
    hd_match c;
    if (!hd_search(item, "{number}", &c) || c.numbers[0] > HD_FARTHEST) continue;
    int32_t *best = &feet[mode_of(item)];
    if (c.numbers[0] > *best && (*best < 0 || !hd_find(item, "form*"))) *best = c.numbers[0];
  }
  if (usual_speed(feet) >= 0)
    hd_set_number(f->import, f->stats, "speed", usual_speed(feet));
  else if (*text)
    hd_fifth_note_unread(f, "speed", text);
  for (int mode = FLY; mode < SWIM; mode++)
    if (feet[mode] > 0) hd_set_number(f->import, f->stats, keys[mode], feet[mode]);
  if (feet[FLY] > 0 && hd_find(text, "hover*|canhover*"))
    hd_set(f->import, f->stats, "hover", json_true());
  if (feet[FLY] < 0 && hd_find(text, "fly*|flight*|flies*"))
    hd_note_unmodelled(f->import, f->stats, "%s",
                       hd_find(text, "form*") ? "flight in another form" : "flight");
}
