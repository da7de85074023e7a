/* Speed in the scales of several games, and flight. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

/* AD&D puts the speed in the air after one slash, and in water after two: 6"/15", 9"//12". */
static bool has_air_speed(const char *line) {
  const char *slash = line + strspn(line, DIGITS "\" ");
  if (slash[0] == '\'' && slash[1] == '\'') slash += 2;
  return *slash == '/' && hd_is_digit(*hd_skip_space(slash + 1)) &&
         !hd_find(line, WORDS_OTHER_SPEEDS);
}

/* Feet in a round are a third of the feet in a turn, and an inch is ten of those. */
static int32_t feet_in_a_round(const hd_old_block *b, const char *line, const char *at) {
  int32_t speed = 0, inner = 0;
  bool bracketed = at == line + 1 && *line == '(';
  hd_old_take_number(&at, &speed);
  bool inches = hd_take(&at, "\"|''"), feet = hd_take(&at, "'|ft.|ft|feet"),
       metres = hd_take(&at, "m|meter*|metre*");
  if (hd_take(&at, "/round|/rd|/r|per round") || (bracketed && !inches)) return speed;
  bool both = hd_take(&at, "\\(") && hd_old_take_number(&at, &inner) && inner < speed;
  if (metres) return (both ? inner : speed) * 10 / 3;
  if (b->dcc || (b->basic_fantasy && feet)) return speed;
  if (both && feet) return inner;
  if (inches || (!feet && strtol(strpbrk(line, DIGITS), NULL, 10) <= 24)) return speed * 10 / 3;
  return !b->basic_fantasy && speed >= 60 && speed % 30 == 0 ? speed / 3 : speed;
}

/* The figure that goes with a word for flight: "Fl 24", "180' (60') flying", or 6"/15". */
static const char *air_speed_in(const char *line) {
  hd_match found;
  if (has_air_speed(line)) return hd_skip_space(strchr(line, '/') + 1);
  if (hd_search(line, WORDS_A_SPEED_BEFORE_FLYING, &found) &&
      !hd_is_digit(*hd_skip_space(found.end)))
    return found.start;
  const char *word = hd_find(line, WORDS_FLYING), *after = word ? strpbrk(word, DIGITS) : NULL;
  return after ? after : strpbrk(line, DIGITS);
}

/* With no figure, it flies as fast as it walks. */
static void give_flight(hd_old_block *b, int32_t feet) {
  json_int_t walks = json_integer_value(json_object_get(b->stats, "speed"));
  if (!json_object_get(b->stats, "fly"))
    hd_set_number(b->import, b->stats, "fly", feet > 0 ? feet : walks ? walks : 30);
}

void hd_old_read_speed(hd_old_block *b, const char *line) {
  const char *at = strpbrk(line, DIGITS);
  int32_t speed = at                       ? feet_in_a_round(b, line, at)
                  : hd_find(line, "near")  ? (hd_find(line, "double") ? 60 : 30)
                  : hd_find(line, "close") ? 5
                                           : -1;
  if (speed >= 0) hd_set_number(b->import, b->stats, "speed", speed);
  if (hd_old_affirmed(line, WORDS_FLYING) || has_air_speed(line)) {
    const char *air = air_speed_in(line);
    give_flight(b, air ? feet_in_a_round(b, line, air) : speed);
  }
  if (hd_find(line, "teleport*")) hd_old_note_unmodelled(b, "teleporting");
}

bool hd_old_read_flight(hd_old_block *b, const hd_feature *note) {
  const char *name = note->name;
  hd_take(&name, "can");
  bool named = hd_take(&name, WORDS_FLIGHT_TITLES);
  const char *figure = named && note->name == note->text ? strpbrk(name, DIGITS) : NULL;
  if (named || hd_old_affirmed(note->text, WORDS_FLIGHT_IN_A_DESCRIPTION))
    give_flight(b, figure ? feet_in_a_round(b, name, figure) : 0);
  return named && note->name == note->text && !name[strspn(name, DIGITS "'\"() ")];
}
