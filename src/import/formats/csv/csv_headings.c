/* What a spreadsheet's heading stands for. */
#include "import/formats/csv/csv.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_HEADING = 60, LAST_RANK = 100 };

/* Of two spellings in one table, the earlier is read. */
static const char *const spellings[HD_CSV_FIRST_ATTACK] = {
    [HD_SHEET_NAME] = "name|monster|creature|monster name|creature name|npc|npc name|enemy|foe",
    [HD_SHEET_SIZE] = "size",
    [HD_SHEET_TYPE] = "type|creature type|monster type",
    [HD_SHEET_AC] = "ac|armor class|armour class|descending ac|ac desc|ac descending|armor|armour",
    [HD_SHEET_HP] = ("hp|hit points|average hp|avg hp|hp avg|hp average|max hp|hp max|hp number|"
                     "total hp|hps|hit pts|hits|health"),
    [HD_SHEET_SPEED] = "speed|speeds|movement|walk|walk speed|walking speed|spd|speed base number",
    [HD_SHEET_INITIATIVE] = ("initiative|init|ini|initiative bonus|initiative mod|"
                             "initiative modifier|init bonus|init mod"),
    [HD_SHEET_SAVES] = "saves|saving throws|sav throws",
    [HD_SHEET_VULNERABLE] =
        ("vulnerabilities|vulnerability|damage vulnerabilities|"
         "damage vulnerability|vulnerable|vulnerable to|vuln|weaknesses|weakness"),
    [HD_SHEET_RESIST] = ("resistances|resistance|damage resistances|damage resistance|resist|"
                         "resists|resistant|resistant to"),
    [HD_SHEET_IMMUNE] = "immunities|immunity|damage immunities|damage immunity|immune|immune to",
    [HD_SHEET_CONDITIONS] = "condition immunities|condition immunity",
    [HD_SHEET_SENSES] = "senses",
    [HD_SHEET_CHALLENGE] = "cr|challenge|challenge rating",
    [HD_CSV_HIT_DICE] = ("hd|hit dice|hit die|hp dice|hp formula|hp roll|hit points dice|"
                         "hit points formula"),
    [HD_CSV_ROUTINE] =
        ("multiattack|number of attacks|no of attacks|no attacks|num attacks|"
         "num of attacks|nr of attacks|n attacks|attack count|attacks count|"
         "attacks per round|attacks per turn|attacks a round|attacks round|"
         "attacks turn|attacks rd|atk round|atks round|att round|apr|of attacks|attacks"),
    [HD_CSV_XP] = "xp|challenge xp|exp|experience|experience points",
    [HD_CSV_COUNT] = "count|number|qty|quantity",
    [HD_CSV_ARMOUR_NOTE] = "ac type|armor type|armour type",
    [HD_CSV_ASCENDING_AC] = "aac|ac asc|ac ascending",
    [HD_CSV_SAVE_AS] = "save as|saves as",
    [HD_CSV_FLY] = "fly|fly speed|flying speed|speed fly|flight",
    [HD_CSV_REGENERATION] = "regeneration|regen|regenerate|regenerates",
    [HD_CSV_LEGENDARY_RESISTANCE] = "legendary resistance|legendary resistances",
    [HD_CSV_SECTION] = "traits|trait|features|abilities|additional",
    "actions|action",
    "bonus actions|bonus action",
    "reactions|reaction",
    "legendary actions|legendary action|legendary",
    "lair actions|lair action|lair",
    [HD_CSV_SPELLS] = "spellcasting|spells|spellcaster",
    [HD_CSV_SPECIAL] = "special ability",
    [HD_CSV_NOTES] = "description|desc|notes|note",
    [HD_CSV_FULL_TEXT] = "full text|stat block|text|block"};

/* Without the attack's number. */
static const char *const attack_spellings[HD_CSV_ATTACK_FIELDS] = {
    [HD_CSV_DAMAGE] = ("attack damage|damage dice|damage roll|dmg dice|damage|dmg|atk dmg|"
                       "attack dmg|atk damage|weapon damage|damage per hit|damage per attack|"
                       "damage avg|avg damage|average damage"),
    [HD_CSV_BONUS] = ("attack bonus|to hit|attack to hit|to hit bonus|bonus to hit|atk bonus|"
                      "att bonus|hit bonus|attack mod|attack modifier|atk mod|hit mod|to hit mod|"
                      "attack roll|bonus|hit|ab"),
    [HD_CSV_WEAPON] = "attack name|weapon|weapon name",
    [HD_CSV_ATTACK] = "attack|atk",
    [HD_CSV_DAMAGE_TYPE] = "attack damage type|damage type|dmg type",
    [HD_CSV_RANGE] = "attack range|range",
    [HD_CSV_REACH] = "attack reach|reach"};

/* Its place among "a|b", or -1. */
static int rank_in(const char *text, const char *labels) {
  for (int rank = 0; labels && *labels; rank++) {
    size_t size = strcspn(labels, "|");
    if (hd_same_label(text, strlen(text), labels, size)) return rank;
    labels += size + (labels[size] == '|');
  }
  return -1;
}

static int ability_column(const char *text) {
  for (int i = 0; i < 6; i++) {
    const char *rest = text;
    size_t same = 0;
    while (hd_is_letter(rest[same]) && (rest[same] | 0x20) == (hd_score_words[i][same] | 0x20))
      same++;
    if (same < 3) continue;
    rest += hd_score_words[i][same] ? 3 : same;
    if (hd_is_one_of(rest, "|score")) return HD_SHEET_STRENGTH + i;
    if (hd_is_one_of(rest, "mod|modifier|bonus")) return HD_CSV_MODIFIER + i;
    if (hd_is_one_of(rest, "save|saving throw|sv|save bonus")) return HD_CSV_SAVE + i;
  }
  return HD_CSV_UNKNOWN;
}

/* Takes the words that tell which attack is meant out of "Attack 2 damage" or "Ranged to hit". */
static int take_attack_number(char *text) {
  static const char *const words[] = {"1st|first|primary|melee",
                                      "2nd|second|secondary",
                                      "3rd|third",
                                      "4th|fourth",
                                      "5th|fifth",
                                      "6th|sixth",
                                      "ranged|missile"};
  int attack = 0;
  for (char *at = text; *at;) {
    size_t length = strcspn(at, " _-()");
    for (int i = 0; i < HD_CSV_ATTACKS; i++)
      if (length && hd_is_among(at, length, words[i])) {
        attack = i;
        memset(at, ' ', length);
      }
    at += length + (at[length] != '\0');
  }
  char *digit = strpbrk(text, "123456");
  if (!digit || attack) return attack;
  attack = *digit - '1';
  *digit = ' ';
  return attack;
}

static hd_csv_heading known(const char *text) {
  hd_csv_heading found = {text, ability_column(text)};
  if (found.column != HD_CSV_UNKNOWN) return found;
  for (found.column = 0; found.column < HD_CSV_FIRST_ATTACK; found.column++)
    if ((found.rank = rank_in(text, spellings[found.column])) >= 0) return found;
  if (strchr(text, '#') && hd_is_one_of(text, "attack|atk|of atk"))
    return (hd_csv_heading){text, HD_CSV_ROUTINE};
  char bare[LONGEST_HEADING + 1];
  memcpy(bare, text, strlen(text) + 1);
  int attack = take_attack_number(bare);
  for (int field = 0; field < HD_CSV_ATTACK_FIELDS; field++) {
    found.column = hd_csv_attack_column(attack, field);
    if ((found.rank = rank_in(bare, attack_spellings[field])) >= 0) return found;
  }
  return (hd_csv_heading){text, hd_csv_old_column(text), LAST_RANK};
}

hd_csv_heading hd_csv_heading_of(hd_import *h, const char *text) {
  hd_csv_heading found = {text, HD_CSV_UNKNOWN};
  if (!*text || strlen(text) > LONGEST_HEADING) return found;
  found = known(text);
  /* Without its unit: "Speed (ft.)". */
  size_t length = strcspn(text, "([");
  if (found.column == HD_CSV_UNKNOWN && length && text[length]) {
    found = known(hd_slice(h, text, length));
    found.rank += LAST_RANK;
  }
  found.text = text;
  return found;
}
