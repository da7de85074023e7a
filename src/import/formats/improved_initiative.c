/* Improved Initiative's stat blocks. */
#include "import/formats/formats.h"

#include "base/words.h"
#include "document/data.h"
#include "import/characters/characters.h"
#include "import/fifth/block.h"
#include "import/formats/keys.h"
#include "import/phrases.h"

#include <string.h>

static const char *title_of(hd_import *import, const hd_node *feature) {
  return hd_noted(import, hd_text_at(feature, "name"), hd_text_at(feature, "usage"));
}

bool hd_import_improved_initiative(hd_import *import, const hd_node *record) {
  static const hd_layout layout = {
      {[HD_LINE_NAME] = "Name",
       [HD_LINE_AC] = "AC.Value",
       [HD_LINE_HP] = "HP.Value",
       [HD_LINE_SPEED] = "Speed",
       [HD_LINE_SAVES] = "Saves",
       [HD_LINE_VULNERABLE] = "DamageVulnerabilities",
       [HD_LINE_RESIST] = "DamageResistances",
       [HD_LINE_IMMUNE] = "DamageImmunities",
       [HD_LINE_CONDITIONS] = "ConditionImmunities",
       [HD_LINE_SENSES] = "Senses",
       [HD_LINE_SKILLS] = "Skills",
       [HD_LINE_CHALLENGE] = "Challenge"},
      {"Traits", "Actions", "BonusActions", "Reactions", "LegendaryActions"},
      .score = "Abilities.$",
      .hit_dice = "HP.Notes",
      .armour_note = "AC.Notes",
      .title = title_of};
  static const hd_keys keys = {
      WORDS_IMPROVED_INITIATIVE_READ_KEYS, WORDS_IMPROVED_INITIATIVE_IGNORED_KEYS,
      WORDS_IMPROVED_INITIATIVE_UNMODELLED_KEYS, WORDS_IMPROVED_INITIATIVE_FEATURE_KEYS};
  if (!hd_has(record, "HP.Value|AC.Value") || !hd_has(record, "Abilities|Challenge")) return false;
  hd_builder builder = {import, {record->at}};
  const char **lines = builder.block.lines;
  hd_builder_fill(&builder, record, &layout);
  hd_builder_read_kind(&builder, hd_text_at(record, "Type"));
  int64_t extra = hd_data_whole(hd_at(record, "InitiativeModifier"));
  int64_t dexterity = hd_data_whole(hd_at(record, "Abilities.Dex"));
  if (extra && dexterity)
    lines[HD_LINE_INITIATIVE] = hd_sprintf(import, "%+lld", (long long)extra + dexterity / 2 - 5);
  hd_name_unread_keys(&builder, record, &layout, &keys);
  const char *description = hd_text_at(record, "Description");
  if (strstr(description, "DC ") || strstr(description, "to hit"))
    hd_builder_unmodelled(&builder, "the rules in its description");
  /* A player's block keeps its level in the same field. */
  bool player = hd_is_key(hd_text_at(record, "Player"), "player");
  if (player) lines[HD_LINE_CHALLENGE] = "";
  hd_builder_finish(&builder, "Improved Initiative");
  if (player && import->last && import->last->stats)
    hd_import_player(import, record, import->last->stats);
  return true;
}
