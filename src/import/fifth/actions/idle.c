/* Features that are known by how they open, and that change nothing in a fight. */
#include "import/fifth/actions/parsed_action.h"

/* The fight is on dry ground, against foes of Medium size who hurl no rocks. */
static bool cannot_arise(hd_prose words) {
  static const char *const openings[] = {
      "while underwater",
      "* if it is underwater .",
      "trigger * while underwater .",
      "~ make 1 ~ attack against small or smaller target",
      "~ swallows small or smaller target",
      "if rock or similar object is hurled at",
  };
  for (size_t i = 0; i < HD_COUNT_OF(openings); i++)
    if (hd_prose_at(words, openings[i], NULL))
      return !hd_prose_find(words, NULL, "otherwise|on_land", NULL);
  return false;
}

bool hd_parsed_is_idle(const hd_parsed_action *parsed, hd_prose words) {
  static const char *const openings[] = {
      "~ make % ~ check .",
      "while_underwater? ~ can? moves|move|flies|fly|swims|jumps|teleports up to * .",
      "~ teleports along_with|itself * .",
      "if within 5 ft of * teleports * .",
      "~ take dash|disengage or|and? dash|disengage? action|actions .",
      "~ polymorphs|transforms|shape_shifts * true|its_own * .",
      "~ covers * magical illusion * look like * .",
      "~ reads surface thoughts",
      "~ automatically detects",
      "~ touches target and knows",
      "% save dc # * automatically fail save .",
      "~ casts misty_step|detect_thoughts|disguise_self",
      "while on ethereal plane",
      "~ touches nonmagical metal object * isnt being worn or carried",
      "* emits shriek audible within",
      "~ sets itself ablaze or extinguishes",
  };
  if (cannot_arise(words)) return true;
  if (parsed->section == HD_SHEET_ACTIONS &&
      hd_prose_at(words, "* enter|enters|teleport_to ethereal plane", NULL))
    return true;
  for (size_t i = 0; i < HD_COUNT_OF(openings); i++)
    if (hd_prose_at(words, openings[i], NULL))
      return !hd_prose_find(words, NULL, "$ & damage", NULL) &&
             !hd_prose_find(words, NULL, "make * attack|attacks", NULL) &&
             !hd_prose_find(words, NULL, "hide|prone|regain|must_succeed|must_make", NULL);
  return false;
}
