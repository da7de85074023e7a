/* A spreadsheet's row as a fifth-edition creature. */
#include "import/formats/csv/csv.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/formats/formats.h"

#include <string.h>

#define DIGITS "0123456789"

enum { MOST_BLOWS = 16, MOST_TIMES = 100, ASSUMED_RANGE = 80, HIGHEST_MODIFIER = 10 };

typedef struct {
  const char *name;
  const char *range; /* damage such as 1-8, which no printed block has; or NULL */
  int64_t times;     /* in a turn; 0 if the row has no number for it */
  bool missile;
} blow;

typedef struct {
  hd_csv_row *row;
  hd_draft d;
  blow blows[MOST_BLOWS];
  int count;
  int in_one_cell; /* attacks that one cell gave, as "1d4/1d4/1d8" */
} reading;

static const char *plain_cell(hd_csv_row *row, int column) {
  return hd_plain(row->h, hd_csv_take(row, column));
}

static int64_t whole_of(const char *text) {
  int64_t number = 0;
  return hd_take_whole(&text, &number) ? number : 0;
}

/* Where the decimal mark is a comma, spreadsheets lose the start of 0.25. */
static const char *challenge_of(hd_csv_row *row) {
  const char *text = plain_cell(row, HD_SHEET_CHALLENGE);
  hd_take_word(&text, "cr ");
  const char *rest = text;
  int64_t xp = whole_of(hd_csv_peek(row, HD_CSV_XP)), hp = whole_of(hd_csv_peek(row, HD_SHEET_HP));
  double number = 0;
  if (!hd_take_number(&rest, &number) || *rest || number >= 1000) return text;
  if (number == 125 || number == 0.125 || number == 0.13 || number == 0.12) return "1/8";
  if (number == 25 && !xp && hp && hp < 80) {
    hd_import_warn(row->h, row->at, "a challenge of 25 with under 80 hit points is read as 0.25");
    return "1/4";
  }
  if (number == 0.25 || (number == 25 && xp == 50)) return "1/4";
  if (number == 0.5 || (number == 5 && xp == 100)) return "1/2";
  return number >= 0 && number == (int)number ? hd_phrase(row->h, "%d", (int)number) : text;
}

/* What is added to the damage is nearly always the ability's modifier. */
static int64_t likely_bonus(const hd_draft *d, const char *damage) {
  const char *sign = strpbrk(damage, "+-");
  int64_t modifier = 0;
  if (sign) {
    const char *digits = hd_skip_space(sign + 1);
    if (!hd_take_whole(&digits, &modifier) || *digits == 'd') modifier = 0;
  }
  return (sign && *sign == '-' ? -modifier : modifier) +
         hd_proficiency(d->sheet.lines[HD_SHEET_CHALLENGE]);
}

static bool is_range(const char *text) {
  const char *dash = text + strspn(text, DIGITS);
  return dash > text && *dash == '-' && hd_is_digit(dash[1]) && !dash[1 + strspn(dash + 1, DIGITS)];
}

/* "1d8 slashing + 1d6 fire", as a block words it. */
static const char *damage_words(hd_draft *d, const char *damage, const char *type) {
  hd_import *h = d->h;
  if (strstr(damage, "damage")) return damage;
  hd_text text = {0};
  for (const char *plus = NULL; (plus = strchr(damage, '+')); damage = plus + 1) {
    const char *before = hd_slice(h, damage, (size_t)(plus - damage));
    bool typed = *before && hd_is_letter(before[strlen(before) - 1]);
    const char *after = hd_skip_space(plus + 1);
    if (!hd_is_digit(after[*after == 'd'])) {
      hd_draft_lacks(d, hd_phrase(h, "damage: %.60s", plus));
      damage = before;
      break;
    }
    hd_text_printf(&text, "%s %s ", before, typed ? "damage plus" : "+");
  }
  hd_text_printf(&text, "%s %s damage", hd_skip_space(damage), type);
  return hd_kept(h, &text);
}

static const char *attack_cell(reading *r, int attack, int field) {
  return plain_cell(r->row, hd_csv_attack_column(attack, field));
}

static const char *attack_head(reading *r, int attack, const char *name, int64_t bonus) {
  hd_import *h = r->d.h;
  const char *range = attack_cell(r, attack, HD_CSV_RANGE);
  int64_t reach = whole_of(attack_cell(r, attack, HD_CSV_REACH));
  if (attack == HD_CSV_RANGED && !*range) {
    hd_draft_lacks(&r->d, hd_phrase(h, "%s: range (none is given, so %d feet is assumed)", name,
                                    ASSUMED_RANGE));
    range = hd_phrase(h, "%d", ASSUMED_RANGE);
  }
  if (whole_of(range) > 15) {
    r->blows[r->count - 1].missile = true;
    return hd_phrase(h, "Ranged Weapon Attack: %+lld to hit, range %.*s ft.", (long long)bonus,
                     (int)strspn(range, DIGITS "/"), range);
  }
  if (!reach) reach = whole_of(range);
  return hd_phrase(h, "Melee Weapon Attack: %+lld to hit, reach %lld ft.", (long long)bonus,
                   (long long)(reach ? reach : 5));
}

static void add_attack(reading *r, int attack, const char *damage) {
  hd_import *h = r->d.h;
  const char *name = attack_cell(r, attack, HD_CSV_WEAPON);
  const char *given = attack_cell(r, attack, HD_CSV_BONUS);
  const char *either = hd_csv_peek(r->row, hd_csv_attack_column(attack, HD_CSV_ATTACK));
  const char **blank = hd_is_letter(*either) ? &name : &given;
  if (!**blank) *blank = attack_cell(r, attack, HD_CSV_ATTACK);
  if (!*given) given = attack_cell(r, 0, HD_CSV_BONUS);
  if (!*given) given = hd_csv_peek(r->row, hd_csv_attack_column(0, HD_CSV_ATTACK));
  if (!*name) name = attack == HD_CSV_RANGED ? "Missile" : "Attack";
  for (int i = 0; i < r->count; i++)
    if (!strcmp(name, r->blows[i].name)) name = hd_phrase(h, "%s %d", name, r->count + 1);
  int64_t bonus = 0;
  const char *rest = given;
  if (!hd_take_whole(&rest, &bonus)) {
    bonus = likely_bonus(&r->d, is_range(damage) ? "" : damage);
    hd_draft_lacks(&r->d, hd_phrase(h, "%s: bonus to hit (none is given, so %+lld is assumed)",
                                    name, (long long)bonus));
  } else if (strpbrk(rest, DIGITS)) {
    hd_draft_lacks(&r->d, hd_phrase(h, "bonus to hit %.40s: only the first", given));
  }
  r->blows[r->count++] = (blow){name, is_range(damage) ? damage : NULL};
  hd_draft_add(&r->d, HD_SHEET_ACTIONS, name,
               hd_phrase(h, "%s, one target. Hit: %s.", attack_head(r, attack, name, bonus),
                         damage_words(&r->d, is_range(damage) ? "1" : damage,
                                      attack_cell(r, attack, HD_CSV_DAMAGE_TYPE))));
}

/* "2", "x2", "2x" or "two"; 0 for anything else. */
static int64_t times_of(const char *text) {
  int32_t spelt = 0;
  int64_t times = 0;
  if (hd_take_number_word(&text, &spelt)) return *text ? 0 : spelt;
  hd_take_word(&text, "x");
  return hd_take_whole(&text, &times) && hd_is_label(text, "|x|attack|attacks|round|per round")
             ? times
             : 0;
}

static void add_routine(reading *r) {
  hd_draft *d = &r->d;
  const char *routine = plain_cell(r->row, HD_CSV_ROUTINE);
  int64_t times = times_of(routine);
  int missiles = 0;
  for (int i = 0; i < r->count; i++) missiles += r->blows[i].missile;
  int melee = r->count - missiles;
  if (!r->count && strchr(routine, ':')) {
    hd_draft_prose(d, HD_SHEET_ACTIONS, hd_csv_peek(r->row, HD_CSV_ROUTINE));
  } else if (hd_mentions(routine, "makes")) {
    hd_draft_add(d, HD_SHEET_ACTIONS, "Multiattack", routine);
  } else if (!r->count) {
    r->row->cells[HD_CSV_ROUTINE].taken = times == 1;
  } else if (melee > 1 && (times == melee || (!*routine && r->in_one_cell == melee))) {
    for (int i = 0; i < r->count; i++) r->blows[i].times = !r->blows[i].missile;
  } else if (times > 1 && times <= MOST_TIMES && melee <= 1 && missiles <= 1) {
    for (int i = 0; i < r->count; i++) r->blows[i].times = times;
  } else if (times != 1 && (*routine ? !hd_csv_says_no(routine) : melee > 1)) {
    hd_draft_lacks(d, "Multiattack (the row does not say which attacks it makes in a turn)");
  }
}

/* Up to a mark that has another figure after it: "1d4/1d8", "1d4, 1d8". */
static size_t attack_length(const char *damage) {
  size_t length = strcspn(damage, "/,;");
  return damage[length] && hd_is_digit(*hd_skip_space(damage + length + 1)) ? length
                                                                            : strlen(damage);
}

/* An average such as 7.5 is rounded down, as a printed block's is. */
static const char *whole_damage(reading *r, const char *damage) {
  const char *rest = damage;
  double mean = 0;
  if (!hd_take_number(&rest, &mean) || *rest || mean < 0 || mean > 1e6 || mean == (int)mean)
    return damage;
  hd_draft_lacks(&r->d, hd_phrase(r->d.h, "damage %.20s: always %d", damage, (int)mean));
  return hd_phrase(r->d.h, "%d", (int)mean);
}

static void add_attacks(reading *r) {
  for (int attack = 0; attack < HD_CSV_ATTACKS; attack++) {
    const char *damage = whole_damage(r, attack_cell(r, attack, HD_CSV_DAMAGE));
    int before = r->count;
    bool slashes = strchr(damage, '/');
    if (hd_csv_says_no(damage)) continue;
    for (size_t length = 0; *damage && r->count < MOST_BLOWS;
         damage += length + (damage[length] != '\0')) {
      length = attack_length(damage);
      add_attack(r, attack, hd_slice(r->d.h, damage, length));
    }
    if (*damage) hd_draft_lacks(&r->d, "further attacks");
    if (slashes && attack != HD_CSV_RANGED) r->in_one_cell = r->count - before;
  }
  add_routine(r);
}

/* A cell has the features in full, or only their names, or just says that there are some. */
static void add_features(reading *r) {
  for (int column = HD_CSV_SECTION; column <= HD_CSV_SPECIAL_DEFENCES; column++) {
    const char *text = hd_csv_peek(r->row, column);
    if (!strstr(text, ". ") && !strstr(text, ".*") && !strstr(text, ".<") && !strstr(text, ": "))
      continue;
    hd_draft_prose(&r->d,
                   column < HD_CSV_SPELLS ? (hd_sheet_section)(column - HD_CSV_SECTION)
                                          : HD_SHEET_TRAITS,
                   hd_csv_take(r->row, column));
  }
}

static const char *score_of(hd_csv_row *row, int ability) {
  const char *text = plain_cell(row, HD_SHEET_STRENGTH + ability), *rest = text;
  const char *modifier = plain_cell(row, HD_CSV_MODIFIER + ability);
  int64_t number = 0;
  if (!*text) rest = modifier;
  if (!hd_take_whole(&rest, &number) || (*rest && *rest != ' ')) return *text ? text : modifier;
  bool is_modifier = !*text || number < 0 || (row->modifiers && !*modifier);
  if (is_modifier) number = number < -4 ? 1 : 10 + 2 * number;
  if (*modifier && whole_of(modifier) != number / 2 - 5)
    hd_import_warn(row->h, row->at, "%s %.20s does not give the modifier %.20s; the score is read",
                   hd_score_words[ability], text, modifier);
  return hd_phrase(row->h, "%lld", (long long)number);
}

/* Signs tell modifiers, unless a figure is too large to be one. */
static void fill_abilities(hd_csv_row *row, const char **lines) {
  bool signs = false, large = false;
  hd_text saves = {0};
  for (int i = 0; i < 6; i++) {
    const char *text = hd_csv_peek(row, HD_SHEET_STRENGTH + i);
    signs |= *text == '+';
    large |= whole_of(text) > HIGHEST_MODIFIER;
  }
  row->modifiers = !large && (signs || row->modifiers);
  for (int i = 0; i < 6; i++) {
    const char *save = plain_cell(row, HD_CSV_SAVE + i), *rest = save;
    int64_t bonus = 0;
    lines[HD_SHEET_STRENGTH + i] = score_of(row, i);
    row->cells[HD_CSV_SAVE + i].taken = hd_take_whole(&rest, &bonus);
    if (rest != save) hd_text_printf(&saves, "%.3s %+lld, ", hd_score_words[i], (long long)bonus);
  }
  hd_text_add(&saves, lines[HD_SHEET_SAVES]);
  lines[HD_SHEET_SAVES] = hd_kept(row->h, &saves);
}

static const char *speed_of(reading *r, const char *text) {
  hd_import *h = r->d.h;
  const hd_csv_heading *heading = r->row->cells[HD_SHEET_SPEED].heading;
  const char *fly = plain_cell(r->row, HD_CSV_FLY);
  hd_take_word(&text, "speed ");
  const char *rest = text, *unit = heading ? strpbrk(heading->text, "([") : NULL;
  double number = 0;
  if (hd_take_number(&rest, &number) && number < 1000) {
    if (hd_is_label(*rest || !unit ? rest : unit, "m|meters|metres")) {
      text = hd_phrase(h, "%d", (int)(number * 10 / 3 + 0.5));
    } else if (!*rest && number > 0 && number < 10) {
      hd_draft_lacks(&r->d, hd_phrase(h, "speed (%.20s is not taken for feet)", text));
      text = "";
    }
  }
  r->row->cells[HD_CSV_FLY].taken = hd_is_digit(*fly);
  return whole_of(fly) ? hd_phrase(h, "%s, fly %s", text, fly) : text;
}

static void fill_head(reading *r) {
  hd_csv_row *row = r->row;
  hd_import *h = row->h;
  const char **lines = r->d.sheet.lines;
  for (int line = 0; line < HD_SHEET_LINES; line++) lines[line] = plain_cell(row, line);
  if (!*lines[HD_SHEET_AC]) lines[HD_SHEET_AC] = plain_cell(row, HD_CSV_ASCENDING_AC);
  for (int line = 0; line < HD_SHEET_LINES; line++) {
    if (!hd_is_in_set(line, HD_FIGURE_LINES)) continue;
    const char *rest = lines[line];
    int64_t number = 0;
    if (line == HD_SHEET_SPEED || !hd_take_whole(&rest, &number)) continue;
    const char *next = hd_skip_space(rest);
    if ((*next == '/' || *next == '-' || *next == ',') && hd_is_digit(*hd_skip_space(next + 1)))
      hd_draft_lacks(&r->d, hd_phrase(h, "%s %.40s: only the first figure",
                                      line == HD_SHEET_AC   ? "armour class"
                                      : line == HD_SHEET_HP ? "hit points"
                                                            : "initiative",
                                      lines[line]));
    if (!*rest || *rest == ' ')
      lines[line] =
          hd_phrase(h, line == HD_SHEET_INITIATIVE ? "%+lld%s" : "%lld%s", (long long)number, rest);
  }
  lines[HD_SHEET_AC] = hd_noted(h, lines[HD_SHEET_AC], plain_cell(row, HD_CSV_ARMOUR_NOTE));
  const char *dice = hd_csv_peek(row, HD_CSV_HIT_DICE);
  if (hd_mentions(dice, "d"))
    lines[HD_SHEET_HP] = *lines[HD_SHEET_HP]
                             ? hd_noted(h, lines[HD_SHEET_HP], plain_cell(row, HD_CSV_HIT_DICE))
                             : plain_cell(row, HD_CSV_HIT_DICE);
  lines[HD_SHEET_SPEED] = speed_of(r, lines[HD_SHEET_SPEED]);
  fill_abilities(row, lines);
  const char *challenge = lines[HD_SHEET_CHALLENGE] = challenge_of(row);
  if (*challenge && !hd_is_digit(*challenge))
    hd_draft_lacks(&r->d, hd_phrase(h, "challenge '%.40s', which is no number", challenge));
}

void hd_csv_read_fifth(hd_csv_row *row) {
  hd_import *h = row->h;
  reading r = {row, {h, {row->at}}};
  hd_draft printed = r.d;
  fill_head(&r);
  if (hd_draft_block(&printed, hd_csv_peek(row, HD_CSV_FULL_TEXT))) {
    hd_csv_take(row, HD_CSV_FULL_TEXT);
    /* The columns win, since they are what a user edits. */
    for (hd_sheet_line line = 0; line < HD_SHEET_LINES; line++)
      if (*r.d.sheet.lines[line]) printed.sheet.lines[line] = r.d.sheet.lines[line];
    hd_draft_finish(&printed, "a spreadsheet");
    return;
  }
  add_attacks(&r);
  add_features(&r);
  if (!r.d.sheet.features[HD_SHEET_ACTIONS]) hd_draft_lacks(&r.d, "attacks (the row gives none)");
  hd_draft_finish(&r.d, "a spreadsheet");
  for (const blow *each = r.blows; each < r.blows + r.count; each++) {
    if (each->range) hd_set_in_attack(h, each->name, "damage", json_string(each->range));
    if (each->times) hd_set_in_attack(h, each->name, "count", json_integer(each->times));
  }
}
