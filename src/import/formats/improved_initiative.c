/* Improved Initiative's stat blocks. */
#include "import/formats/formats.h"

#include "base/words.h"
#include "document/data.h"
#include "import/fifth/block.h"
#include "import/formats/keys.h"
#include "import/phrases.h"

#include <string.h>

static const char *title_of(hd_import *h, const hd_node *feature) {
  return hd_noted(h, hd_text_at(feature, "name"), hd_text_at(feature, "usage"));
}

bool hd_import_improved_initiative(hd_import *h, const hd_node *record) {
  static const hd_layout layout = {
      {[HD_SHEET_NAME] = "Name",
       [HD_SHEET_AC] = "AC.Value",
       [HD_SHEET_HP] = "HP.Value",
       [HD_SHEET_SPEED] = "Speed",
       [HD_SHEET_SAVES] = "Saves",
       [HD_SHEET_VULNERABLE] = "DamageVulnerabilities",
       [HD_SHEET_RESIST] = "DamageResistances",
       [HD_SHEET_IMMUNE] = "DamageImmunities",
       [HD_SHEET_CONDITIONS] = "ConditionImmunities",
       [HD_SHEET_SENSES] = "Senses",
       [HD_SHEET_CHALLENGE] = "Challenge"},
      {"Traits", "Actions", "BonusActions", "Reactions", "LegendaryActions"},
      .score = "Abilities.$",
      .hit_dice = "HP.Notes",
      .armour_note = "AC.Notes",
      .title = title_of};
  static const hd_keys keys = {
      WORDS_IMPROVED_INITIATIVE_READ_KEYS, WORDS_IMPROVED_INITIATIVE_IGNORED_KEYS,
      WORDS_IMPROVED_INITIATIVE_UNMODELLED_KEYS, WORDS_IMPROVED_INITIATIVE_FEATURE_KEYS};
  if (!hd_has(record, "HP.Value|AC.Value") || !hd_has(record, "Abilities|Challenge")) return false;
  hd_draft d = {h, {record->at}};
  const char **lines = d.sheet.lines;
  hd_draft_fill(&d, record, &layout);
  hd_draft_kind(&d, hd_text_at(record, "Type"));
  int64_t extra = hd_data_whole(hd_at(record, "InitiativeModifier"));
  int64_t dexterity = hd_data_whole(hd_at(record, "Abilities.Dex"));
  if (extra && dexterity)
    lines[HD_SHEET_INITIATIVE] = hd_phrase(h, "%+lld", (long long)extra + dexterity / 2 - 5);
  hd_name_unread_keys(&d, record, &layout, &keys);
  const char *description = hd_text_at(record, "Description");
  if (strstr(description, "DC ") || strstr(description, "to hit"))
    hd_draft_lacks(&d, "the rules in its description");
  /* A player's block keeps its level in the same field. */
  bool player = hd_is_key(hd_text_at(record, "Player"), "player");
  int32_t level = player ? hd_data_whole(hd_at(record, "Challenge")) : 0;
  if (player) lines[HD_SHEET_CHALLENGE] = "";
  hd_draft_finish(&d, "Improved Initiative");
  if (level > 0 && h->last && h->last->stats) hd_set_number(h, h->last->stats, "level", level);
  return true;
}
