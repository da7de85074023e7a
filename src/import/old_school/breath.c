/* A breath weapon: its damage, how often it is used, and its size. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static const char *dice_in(hd_old_block *b, const char *text) {
  for (const char *at = text; *at; at++) {
    const char *rest = at;
    if (!hd_is_digit(*at) || (at > text && hd_old_in_word(at[-1]))) continue;
    const char *dice = hd_old_take_dice(b->import, &rest);
    if (dice && strpbrk(dice, "d-") && !hd_take(&rest, "round*|turn*|time*|on|in|'")) return dice;
  }
  return NULL;
}

static int32_t number_before(const char *text, const char *words) {
  static const char *const spelt[] = {"once", "twice", "three times"};
  for (const char *at = text; *at; at++) {
    const char *rest = at;
    int32_t number = 0;
    if (at > text &&
        (hd_old_in_word(at[-1]) || (at[-1] == '/' && at - 1 > text && hd_is_digit(at[-2]))))
      continue;
    for (int32_t i = 0; i < 3 && !number; i++)
      if (hd_take(&rest, spelt[i])) number = i + 1;
    if ((number || hd_old_take_number(&rest, &number)) && hd_take(&rest, words)) return number;
  }
  return 0;
}

/* Dice, or else a fixed figure: "for 4 hp damage". */
static const char *damage_in(hd_old_block *b, const char *text) {
  const char *dice = dice_in(b, text);
  int32_t points = number_before(text, WORDS_BREATH_DAMAGE);
  return dice || !points ? dice : hd_sprintf(b->import, "%d", points);
}

/* In feet: the measure that is called long, or else the greatest, as in 60' x 5'. 0 if it has none.
 */
static int32_t length_in(const char *text) {
  int32_t greatest = 0;
  for (const char *at = text; (at = strpbrk(at, "0123456789"));) {
    int32_t size = 0, other = 0;
    bool part_of_dice = at > text && at[-1] == 'd';
    hd_old_take_number(&at, &size);
    const char *unit = at;
    if (hd_take(&unit, "x|by") && !hd_old_take_number(&unit, &other)) continue;
    if (hd_take(&unit, "\"|''"))
      size *= 10;
    else if (part_of_dice || !hd_take(&unit, WORDS_FEET))
      continue;
    if (!other && hd_take(&unit, "long|-long|in length")) return size;
    if (size > greatest) greatest = size;
  }
  return greatest;
}

static void shape_breath(hd_old_block *b, json_t *action, const char *text) {
  int32_t uses = number_before(text, WORDS_BREATH_USES), in_six = number_before(text, "-in-6|in 6");
  int32_t feet = length_in(text);
  bool line = hd_find(text, "line"), single = hd_find(text, "one target|single target");
  bool by_chance = in_six > 0 && in_six < 6;
  if (by_chance) hd_set_text(b->import, action, "chance", hd_sprintf(b->import, "%d/6", in_six));
  if (!uses && (by_chance || hd_find(text, WORDS_PETRIFYING)))
    hd_set_text(b->import, action, "uses", "at will");
  else
    hd_set_number(b->import, action, "uses", uses ? uses : 3);
  if (single) return;
  hd_set_number(b->import, action, "targets", line ? 2 : 3);
  hd_set_number(b->import, action, "area", feet ? feet : 30);
  hd_set_text(b->import, action, "shape", line ? "line" : "cone");
}

void hd_old_read_breath(hd_old_block *b, const hd_old_attack *attack) {
  int note = hd_old_note_on(b, "breath|breathes|breathe");
  if (b->shadowdark || (!attack && (note < 0 || !*b->notes[note].name))) return;
  const char *text = hd_sprintf(b->import, "%s %s %s", attack ? attack->name : "",
                                attack ? attack->riders : "", hd_old_note_text(b, note));
  /* In "3d8 bite or breath" the dice are the bite's. */
  bool own = attack && attack->dice &&
             !(b->lines[HD_OLD_DAMAGE] && hd_find(b->lines[HD_OLD_DAMAGE], "or breath(,|{end})"));
  const char *dice = own ? attack->dice : damage_in(b, text), *element = hd_old_element(text);
  bool stone = hd_find(text, WORDS_PETRIFYING), kills = stone || hd_find(text, "or die");
  if (!dice && !kills && !element && hd_find(text, "sleep|slow|fear|paraly*|confus*")) {
    hd_old_note_unmodelled(b, "breath");
    return;
  }
  if (note >= 0) b->played[note] = true;
  json_t *action = json_pack("{ss}", "name", "breath");
  const char *save = hd_old_save_against_dc(b->import, text);
  if (!save) save = stone ? "paralysis" : "breath";
  hd_set_text(b->import, action, "save", hd_sprintf(b->import, kills ? "%s" : "%s half", save));
  if (kills) {
    hd_append(b->import, action, "effect", json_string(stone ? "turned to stone" : "slain"));
  } else {
    hd_set_text(b->import, action, "damage", dice ? dice : b->full_points);
    if (element) hd_set_text(b->import, action, "type", element);
    if (!dice && !b->basic_fantasy)
      hd_append_once(b->import, b->stats, "rules", "breath equal to hit points");
    if (!dice && !hd_find(text, "current hit point*|current hp"))
      hd_old_note_assumed(b, b->basic_fantasy ? "a breath of 1d8 for each hit die"
                                              : "a breath equal to its hit points");
  }
  shape_breath(b, action, text);
  hd_append(b->import, b->stats, "actions", action);
}
