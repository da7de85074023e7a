/* Traits that have no bearing on a fight as it is played. docs/reference/fifth-traits.md says why.
 */
#include "import/fifth/traits/trait.h"

/* Senses, speech, breath and ways of getting about, so long as their text is of nothing more. */
static const char *const harmless[] = {
    "(keen|heightened) *",
    "% (sense|senses|walk|strider)",
    "*(camouflage|telepathy|illumination|leap)",
    "(blind senses|devil's sight|divine awareness|echolocation|ethereal sight|faultless tracker)",
    "(iron scent|labyrinthine recall|sense magic|treasure sense|web sense|wakeful)",
    "(inscrutable|mimicry|shielded mind|speak with *|telepathic bond|vampiric connection)",
    "(amphibious|limited amphibiousness|hold breath|water breathing|% nature)",
    "(air form|water form|amorphous|compression|earth glide|ice walk|jumper|spider climb)",
    "(tunneler|web walker|abduct|beast of burden|ephemeral|training|immutable form)",
};

/* Those whose circumstances do not arise, whatever they would then do. */
static const char *const out_of_play[] = {
    /* The fight is on dry ground, out of the sun, and under no antimagic. */
    "(sunlight|light) (sensitivity|hypersensitivity|weakness)",
    "(vampire weaknesses|vampire weakness|water susceptibility|mucous cloud|mucus cloud)",
    "antimagic susceptibility",
    "(forbiddance|harmed by running water|running water|stake to the heart)",
    /* Everyone is seen, and stands to fight in the shape that its block gives. */
    "(false appearance|transparent|shadow stealth|shapechanger|incubus form|succubus form)",
    "(flyby|agile|incorporeal movement|tree stride)",
    /* Nobody rides, lays siege or counts missiles. */
    "(confer fire resistance|siege monster|tail spike regrowth)",
    /* What comes before or after. */
    "(*rejuvenation|% restoration|spirit jar|misty escape|elemental demise|troll spawn)",
    "(night hag items|heartstone|soul bag|wishes)",
};

static bool is_named(const char *name, const char *const *patterns, size_t count) {
  hd_caught c;
  for (size_t i = 0; i < count; i++) {
    if (!hd_wording_starts(name, patterns[i], &c)) continue;
    if (!*c.end || c.end[-1] == ' ') return true;
  }
  return false;
}

bool hd_trait_is_idle(const char *name, const char *text) {
  return is_named(name, out_of_play, sizeof out_of_play / sizeof *out_of_play) ||
         (is_named(name, harmless, sizeof harmless / sizeof *harmless) &&
          !hd_wording_has(text,
                          "(damage|save|attack|hp|initiative|invisible|surprised|dc #|each turn|<)",
                          NULL));
}
