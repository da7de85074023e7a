/* What a spreadsheet's heading stands for. */
#include "import/formats/csv/csv.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_HEADING = 60, RANKS_IN_A_ROW = 100, LAST_RANK = 1000 * RANKS_IN_A_ROW };

/* The column of the first row that has this heading, or HD_CSV_UNKNOWN. A lower rank is preferred.
 */
static hd_csv_heading look_up(const char *text, const hd_number_row *rows, size_t count) {
  for (size_t i = 0; i < count; i++) {
    int rank = hd_label_rank(text, strlen(text), rows[i].pattern);
    if (rank >= 0) return (hd_csv_heading){text, rows[i].number, (int)i * RANKS_IN_A_ROW + rank};
  }
  return (hd_csv_heading){text, HD_CSV_UNKNOWN};
}

static int ability_column(const char *text) {
  for (int i = 0; i < 6; i++) {
    const char *rest = text;
    size_t same = 0;
    while (hd_is_letter(rest[same]) && (rest[same] | 0x20) == (hd_score_words[i][same] | 0x20))
      same++;
    if (same < 3) continue;
    rest += hd_score_words[i][same] ? 3 : same;
    if (hd_is_label(rest, "|score")) return HD_LINE_STRENGTH + i;
    if (hd_is_label(rest, "mod|modifier|bonus")) return HD_CSV_MODIFIER + i;
    if (hd_is_label(rest, "save|saving throw|sv|save bonus")) return HD_CSV_SAVE + i;
  }
  return HD_CSV_UNKNOWN;
}

/* Takes the words that tell which attack is meant out of "Attack 2 damage" or "Ranged to hit". */
static int take_attack_number(char *text) {
  static const hd_number_row words[] = {ROWS_ATTACK_NUMBERS};
  int attack = 0;
  for (char *at = text; *at;) {
    size_t length = strcspn(at, " _-()");
    for (size_t i = 0; i < HD_COUNT_OF(words); i++)
      if (length && hd_has_label(at, length, words[i].pattern)) {
        attack = words[i].number;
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
  static const hd_number_row columns[] = {ROWS_COLUMN_HEADINGS}, fields[] = {ROWS_ATTACK_HEADINGS};
  hd_csv_heading found = {text, ability_column(text)};
  if (found.column != HD_CSV_UNKNOWN) return found;
  found = look_up(text, columns, HD_COUNT_OF(columns));
  if (found.column != HD_CSV_UNKNOWN) return found;
  if (strchr(text, '#') && hd_is_label(text, "attack|atk|of atk"))
    return (hd_csv_heading){text, HD_CSV_ROUTINE};
  char bare[LONGEST_HEADING + 1];
  memcpy(bare, text, strlen(text) + 1);
  int attack = take_attack_number(bare);
  found = look_up(bare, fields, HD_COUNT_OF(fields));
  if (found.column != HD_CSV_UNKNOWN)
    return (hd_csv_heading){text, hd_csv_attack_column(attack, found.column), found.rank};
  return (hd_csv_heading){text, hd_csv_old_column(text), LAST_RANK};
}

hd_csv_heading hd_csv_heading_of(hd_import *import, const char *text) {
  hd_csv_heading found = {text, HD_CSV_UNKNOWN};
  if (!*text || strlen(text) > LONGEST_HEADING) return found;
  found = known(text);
  /* Without its unit: "Speed (ft.)". */
  size_t length = strcspn(text, "([");
  if (found.column == HD_CSV_UNKNOWN && length && text[length]) {
    found = known(hd_slice(import, text, length));
    found.rank += LAST_RANK;
  }
  found.text = text;
  return found;
}
