/* A spreadsheet's row as an old-school creature. */
#include "import/formats/csv/csv.h"

#include "import/old_school/block.h"

#include <string.h>

static const struct {
  hd_old_line line;
  int column;
} columns[] = {{HD_OLD_AC, HD_LINE_AC},
               {HD_OLD_AAC, HD_CSV_ASCENDING_AC},
               {HD_OLD_HD, HD_CSV_HIT_DICE},
               {HD_OLD_HP, HD_LINE_HP},
               {HD_OLD_LEVEL, HD_CSV_LEVEL},
               {HD_OLD_ATTACKS, HD_CSV_ROUTINE},
               {HD_OLD_DAMAGE, HD_CSV_FIRST_ATTACK + HD_CSV_DAMAGE},
               {HD_OLD_THAC0, HD_CSV_THAC0},
               {HD_OLD_BONUS, HD_CSV_FIRST_ATTACK + HD_CSV_BONUS},
               {HD_OLD_MOVE, HD_LINE_SPEED},
               {HD_OLD_SAVES, HD_CSV_SAVE_AS},
               {HD_OLD_SAVES, HD_LINE_SAVES},
               {HD_OLD_MORALE, HD_CSV_MORALE},
               {HD_OLD_XP, HD_CSV_XP},
               {HD_OLD_SPECIAL, HD_CSV_SPECIAL},
               {HD_OLD_SPECIAL_ATTACKS, HD_CSV_SPECIAL_ATTACKS},
               {HD_OLD_SPECIAL_DEFENCES, HD_CSV_SPECIAL_DEFENCES},
               {HD_OLD_MAGIC_RESISTANCE, HD_CSV_MAGIC_RESISTANCE},
               {HD_OLD_INITIATIVE, HD_LINE_INITIATIVE},
               {HD_OLD_ACTION_DICE, HD_CSV_ACTION_DICE},
               {HD_OLD_SIZE, HD_LINE_SIZE}};

int hd_csv_old_column(const char *heading) {
  hd_old_line line = hd_old_line_of(heading);
  for (size_t i = 0; i < HD_COUNT_OF(columns); i++)
    if (columns[i].line == line) return columns[i].column;
  return HD_CSV_UNKNOWN;
}

bool hd_csv_is_old(const hd_csv_row *row) {
  const char *dice = hd_csv_peek(row, HD_CSV_HIT_DICE), *saves = hd_csv_peek(row, HD_CSV_SAVE_AS);
  const char *damage = hd_csv_peek(row, hd_csv_attack_column(0, HD_CSV_DAMAGE));
  const char *armour = hd_csv_peek(row, HD_LINE_AC), *bracket = strchr(armour, '[');
  if (*hd_csv_peek(row, HD_LINE_CHALLENGE)) return false;
  return *hd_csv_peek(row, HD_CSV_THAC0) || *hd_csv_peek(row, HD_CSV_MORALE) ||
         *hd_csv_peek(row, HD_CSV_ASCENDING_AC) || (*saves && !strchr(saves, '+')) ||
         (*dice && !hd_mentions(dice, "d")) || (bracket && hd_is_digit(bracket[1])) ||
         (hd_is_digit(*damage) && damage[strspn(damage, "0123456789")] == '-');
}

static const char *words_of(hd_csv_row *row, int column) {
  const char *text = hd_csv_take(row, column);
  /* A star marks a special ability here, and is no Markdown. */
  const char *plain =
      hd_old_plain(row->import, strchr(text, '*') ? text : hd_plain(row->import, text));
  return hd_old_tidy(row->import, plain, plain + strlen(plain));
}

/* Columns for each attack become the lines "claw/bite" and "1d4/1d8". */
static void read_attacks(hd_csv_row *row, hd_old_block *b) {
  hd_text names = {0}, damage = {0};
  int named = 0;
  for (int attack = 0; attack < HD_CSV_ATTACKS; attack++) {
    int column = hd_csv_attack_column(attack, HD_CSV_ATTACK);
    if (*hd_csv_peek(row, column) == '+') {
      if (!attack && !b->lines[HD_OLD_BONUS]) b->lines[HD_OLD_BONUS] = words_of(row, column);
      column = hd_csv_attack_column(attack, HD_CSV_WEAPON);
    }
    if (!*hd_csv_peek(row, column)) column = hd_csv_attack_column(attack, HD_CSV_WEAPON);
    const char *name = words_of(row, column), *between = attack == HD_CSV_RANGED ? " or " : "/";
    const char *dice = words_of(row, hd_csv_attack_column(attack, HD_CSV_DAMAGE));
    named += *name != '\0';
    hd_join(&names, between, name);
    hd_join(&damage, between, dice);
  }
  const char *routine = b->lines[HD_OLD_ATTACKS], *listed = hd_keep_text(b->import, &names);
  const char *dice = hd_keep_text(b->import, &damage);
  if (*dice) b->lines[HD_OLD_DAMAGE] = dice;
  if (!named) return;
  if (!routine)
    b->lines[HD_OLD_ATTACKS] = listed;
  else if (routine[strspn(routine, "0123456789")] || !hd_is_letter(*listed))
    hd_old_add_note(b, listed, "");
  else
    b->lines[HD_OLD_ATTACKS] = hd_sprintf(
        b->import, named == 1 && !strpbrk(listed, ",/") ? "%s %s" : "%s (%s)", routine, listed);
}

static void read_notes(hd_csv_row *row, hd_old_block *b) {
  static const int prose[] = {HD_LINE_TYPE, HD_CSV_SECTION, HD_CSV_NOTES};
  static const struct {
    int column;
    const char *before;
  } specials[] = {{HD_LINE_IMMUNE, "immune to"},
                  {HD_LINE_CONDITIONS, "immune to"},
                  {HD_CSV_REGENERATION, "regenerates"}};
  for (size_t i = 0; i < HD_COUNT_OF(prose); i++) {
    const char *text = hd_old_plain(b->import, hd_csv_take(row, prose[i]));
    if (prose[i] == HD_CSV_SECTION && !strpbrk(text, ".:"))
      hd_old_add_specials(b, text);
    else
      hd_old_add_prose(b, text, text + strlen(text));
  }
  for (size_t i = 0; i < HD_COUNT_OF(specials); i++) {
    const char *text = words_of(row, specials[i].column);
    if (!hd_csv_says_no(text))
      hd_old_add_specials(b, hd_sprintf(b->import, "%s %s", specials[i].before, text));
  }
}

void hd_csv_read_old(hd_csv_row *row) {
  hd_old_block b = {row->import, row->at, words_of(row, HD_LINE_NAME)};
  const hd_csv_heading *armour = row->cells[HD_LINE_AC].heading;
  b.basic_fantasy = armour && hd_is_key(armour->text, "armorclass");
  for (size_t i = 0; i < HD_COUNT_OF(columns); i++)
    if (!b.lines[columns[i].line] && *hd_csv_peek(row, columns[i].column))
      b.lines[columns[i].line] = words_of(row, columns[i].column);
  read_attacks(row, &b);
  read_notes(row, &b);
  hd_old_keep(&b);
}
