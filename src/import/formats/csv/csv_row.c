/* A spreadsheet's row as a fifth-edition creature. */
#include "import/formats/csv/csv.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/formats/formats.h"

#include <string.h>

#define DIGITS "0123456789"

enum { MOST_ATTACKS = 16, MOST_TIMES = 100, ASSUMED_RANGE = 80, HIGHEST_MODIFIER = 10 };

typedef struct {
  const char *name;
  const char *range; /* damage such as 1-8, which no printed block has; or NULL */
  int64_t times;     /* in a turn; 0 if the row has no number for it */
  bool missile;
} row_attack;

typedef struct {
  hd_csv_row *row;
  hd_builder builder;
  row_attack attacks[MOST_ATTACKS];
  int count;
  int in_one_cell; /* attacks that one cell gave, as "1d4/1d4/1d8" */
} reading;

static const char *plain_cell(hd_csv_row *row, int column) {
  return hd_plain(row->import, hd_csv_take(row, column));
}

static int64_t whole_of(const char *text) {
  int64_t number = 0;
  return hd_take_whole(&text, &number) ? number : 0;
}

/* Where the decimal mark is a comma, spreadsheets lose the start of 0.25. */
static const char *challenge_of(hd_csv_row *row) {
  const char *text = plain_cell(row, HD_LINE_CHALLENGE);
  hd_take_word(&text, "cr ");
  const char *rest = text;
  int64_t xp = whole_of(hd_csv_peek(row, HD_CSV_XP)), hp = whole_of(hd_csv_peek(row, HD_LINE_HP));
  double number = 0;
  if (!hd_take_number(&rest, &number) || *rest || number >= 1000) return text;
  if (number == 125 || number == 0.125 || number == 0.13 || number == 0.12) return "1/8";
  if (number == 25 && !xp && hp && hp < 80) {
    hd_import_warn(row->import, row->at,
                   "a challenge of 25 with under 80 hit points is read as 0.25");
    return "1/4";
  }
  if (number == 0.25 || (number == 25 && xp == 50)) return "1/4";
  if (number == 0.5 || (number == 5 && xp == 100)) return "1/2";
  return number >= 0 && number == (int)number ? hd_sprintf(row->import, "%d", (int)number) : text;
}

/* What is added to the damage is nearly always the ability's modifier. */
static int64_t likely_bonus(const hd_builder *builder, const char *damage) {
  const char *sign = strpbrk(damage, "+-");
  int64_t modifier = 0;
  if (sign) {
    const char *digits = hd_skip_space(sign + 1);
    if (!hd_take_whole(&digits, &modifier) || *digits == 'd') modifier = 0;
  }
  return (sign && *sign == '-' ? -modifier : modifier) +
         hd_proficiency(builder->block.lines[HD_LINE_CHALLENGE]);
}

static bool is_range(const char *text) {
  const char *dash = text + strspn(text, DIGITS);
  return dash > text && *dash == '-' && hd_is_digit(dash[1]) && !dash[1 + strspn(dash + 1, DIGITS)];
}

/* "1d8 slashing + 1d6 fire", as a block words it. */
static const char *damage_words(hd_builder *builder, const char *damage, const char *type) {
  hd_import *import = builder->import;
  if (strstr(damage, "damage")) return damage;
  hd_text text = {0};
  for (const char *plus = NULL; (plus = strchr(damage, '+')); damage = plus + 1) {
    const char *before = hd_slice(import, damage, (size_t)(plus - damage));
    bool typed = *before && hd_is_letter(before[strlen(before) - 1]);
    const char *after = hd_skip_space(plus + 1);
    if (!hd_is_digit(after[*after == 'd'])) {
      hd_builder_unmodelled(builder, "damage: %.60s", plus);
      damage = before;
      break;
    }
    hd_text_printf(&text, "%s %s ", before, typed ? "damage plus" : "+");
  }
  hd_text_printf(&text, "%s %s damage", hd_skip_space(damage), type);
  return hd_keep_text(import, &text);
}

static const char *attack_cell(reading *r, int attack, int field) {
  return plain_cell(r->row, hd_csv_attack_column(attack, field));
}

static const char *attack_head(reading *r, int attack, const char *name, int64_t bonus) {
  hd_import *import = r->builder.import;
  const char *range = attack_cell(r, attack, HD_CSV_RANGE);
  int64_t reach = whole_of(attack_cell(r, attack, HD_CSV_REACH));
  if (attack == HD_CSV_RANGED && !*range) {
    hd_builder_unmodelled(&r->builder, "%s: range (none is given, so %d feet is assumed)", name,
                          ASSUMED_RANGE);
    range = hd_sprintf(import, "%d", ASSUMED_RANGE);
  }
  if (whole_of(range) > 15) {
    r->attacks[r->count - 1].missile = true;
    return hd_sprintf(import, "Ranged Weapon Attack: %+lld to hit, range %.*s ft.",
                      (long long)bonus, (int)strspn(range, DIGITS "/"), range);
  }
  if (!reach) reach = whole_of(range);
  return hd_sprintf(import, "Melee Weapon Attack: %+lld to hit, reach %lld ft.", (long long)bonus,
                    (long long)(reach ? reach : 5));
}

static void add_attack(reading *r, int attack, const char *damage) {
  hd_import *import = r->builder.import;
  const char *name = attack_cell(r, attack, HD_CSV_WEAPON);
  const char *given = attack_cell(r, attack, HD_CSV_BONUS);
  const char *either = hd_csv_peek(r->row, hd_csv_attack_column(attack, HD_CSV_ATTACK));
  const char **blank = hd_is_letter(*either) ? &name : &given;
  if (!**blank) *blank = attack_cell(r, attack, HD_CSV_ATTACK);
  if (!*given) given = attack_cell(r, 0, HD_CSV_BONUS);
  if (!*given) given = hd_csv_peek(r->row, hd_csv_attack_column(0, HD_CSV_ATTACK));
  if (!*name) name = attack == HD_CSV_RANGED ? "Missile" : "Attack";
  for (int i = 0; i < r->count; i++)
    if (!strcmp(name, r->attacks[i].name)) name = hd_sprintf(import, "%s %d", name, r->count + 1);
  int64_t bonus = 0;
  const char *rest = given;
  if (!hd_take_whole(&rest, &bonus)) {
    bonus = likely_bonus(&r->builder, is_range(damage) ? "" : damage);
    hd_builder_unmodelled(&r->builder, "%s: bonus to hit (none is given, so %+lld is assumed)",
                          name, (long long)bonus);
  } else if (strpbrk(rest, DIGITS)) {
    hd_builder_unmodelled(&r->builder, "bonus to hit %.40s: only the first", given);
  }
  r->attacks[r->count++] = (row_attack){name, is_range(damage) ? damage : NULL};
  hd_builder_add(&r->builder, HD_SECTION_ACTIONS, name,
                 hd_sprintf(import, "%s, one target. Hit: %s.", attack_head(r, attack, name, bonus),
                            damage_words(&r->builder, is_range(damage) ? "1" : damage,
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
  hd_builder *builder = &r->builder;
  const char *routine = plain_cell(r->row, HD_CSV_ROUTINE);
  int64_t times = times_of(routine);
  int missiles = 0;
  for (int i = 0; i < r->count; i++) missiles += r->attacks[i].missile;
  int melee = r->count - missiles;
  if (!r->count && strchr(routine, ':')) {
    hd_builder_read_prose(builder, HD_SECTION_ACTIONS, hd_csv_peek(r->row, HD_CSV_ROUTINE));
  } else if (hd_mentions(routine, "makes")) {
    hd_builder_add(builder, HD_SECTION_ACTIONS, "Multiattack", routine);
  } else if (!r->count) {
    r->row->cells[HD_CSV_ROUTINE].taken = times == 1;
  } else if (melee > 1 && (times == melee || (!*routine && r->in_one_cell == melee))) {
    for (int i = 0; i < r->count; i++) r->attacks[i].times = !r->attacks[i].missile;
  } else if (times > 1 && times <= MOST_TIMES && melee <= 1 && missiles <= 1) {
    for (int i = 0; i < r->count; i++) r->attacks[i].times = times;
  } else if (times != 1 && (*routine ? !hd_csv_says_no(routine) : melee > 1)) {
    hd_builder_unmodelled(builder,
                          "Multiattack (the row does not say which attacks it makes in a turn)");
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
  hd_builder_unmodelled(&r->builder, "damage %.20s: always %d", damage, (int)mean);
  return hd_sprintf(r->builder.import, "%d", (int)mean);
}

static void add_attacks(reading *r) {
  for (int attack = 0; attack < HD_CSV_ATTACKS; attack++) {
    const char *damage = whole_damage(r, attack_cell(r, attack, HD_CSV_DAMAGE));
    int before = r->count;
    bool slashes = strchr(damage, '/');
    if (hd_csv_says_no(damage)) continue;
    for (size_t length = 0; *damage && r->count < MOST_ATTACKS;
         damage += length + (damage[length] != '\0')) {
      length = attack_length(damage);
      add_attack(r, attack, hd_slice(r->builder.import, damage, length));
    }
    if (*damage) hd_builder_unmodelled(&r->builder, "further attacks");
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
    hd_builder_read_prose(&r->builder,
                          column < HD_CSV_SPELLS ? (hd_section)(column - HD_CSV_SECTION)
                                                 : HD_SECTION_TRAITS,
                          hd_csv_take(r->row, column));
  }
}

static const char *score_of(hd_csv_row *row, int ability) {
  const char *text = plain_cell(row, HD_LINE_STRENGTH + ability), *rest = text;
  const char *modifier = plain_cell(row, HD_CSV_MODIFIER + ability);
  int64_t number = 0;
  if (!*text) rest = modifier;
  if (!hd_take_whole(&rest, &number) || (*rest && *rest != ' ')) return *text ? text : modifier;
  bool is_modifier = !*text || number < 0 || (row->modifiers && !*modifier);
  if (is_modifier) number = number < -4 ? 1 : 10 + 2 * number;
  if (*modifier && whole_of(modifier) != number / 2 - 5)
    hd_import_warn(row->import, row->at,
                   "%s %.20s does not give the modifier %.20s; the score is read",
                   hd_score_words[ability], text, modifier);
  return hd_sprintf(row->import, "%lld", (long long)number);
}

/* Signed numbers are modifiers, unless one is too large to be. */
static void fill_abilities(hd_csv_row *row, const char **lines) {
  bool signs = false, large = false;
  hd_text saves = {0};
  for (int i = 0; i < 6; i++) {
    const char *text = hd_csv_peek(row, HD_LINE_STRENGTH + i);
    signs |= *text == '+';
    large |= whole_of(text) > HIGHEST_MODIFIER;
  }
  row->modifiers = !large && (signs || row->modifiers);
  for (int i = 0; i < 6; i++) {
    const char *save = plain_cell(row, HD_CSV_SAVE + i), *rest = save;
    int64_t bonus = 0;
    lines[HD_LINE_STRENGTH + i] = score_of(row, i);
    row->cells[HD_CSV_SAVE + i].taken = hd_take_whole(&rest, &bonus);
    if (rest != save) hd_text_printf(&saves, "%.3s %+lld, ", hd_score_words[i], (long long)bonus);
  }
  hd_text_add(&saves, lines[HD_LINE_SAVES]);
  lines[HD_LINE_SAVES] = hd_keep_text(row->import, &saves);
}

static const char *speed_of(reading *r, const char *text) {
  hd_import *import = r->builder.import;
  const hd_csv_heading *heading = r->row->cells[HD_LINE_SPEED].heading;
  const char *fly = plain_cell(r->row, HD_CSV_FLY);
  hd_take_word(&text, "speed ");
  const char *rest = text, *unit = heading ? strpbrk(heading->text, "([") : NULL;
  double number = 0;
  if (hd_take_number(&rest, &number) && number < 1000) {
    if (hd_is_label(*rest || !unit ? rest : unit, "m|meters|metres")) {
      text = hd_sprintf(import, "%d", (int)(number * 10 / 3 + 0.5));
    } else if (!*rest && number > 0 && number < 10) {
      hd_builder_unmodelled(&r->builder, "speed (%.20s is not taken for feet)", text);
      text = "";
    }
  }
  r->row->cells[HD_CSV_FLY].taken = hd_is_digit(*fly);
  return whole_of(fly) ? hd_sprintf(import, "%s, fly %s", text, fly) : text;
}

static void fill_head(reading *r) {
  hd_csv_row *row = r->row;
  hd_import *import = row->import;
  const char **lines = r->builder.block.lines;
  for (int line = 0; line < HD_LINE_COUNT; line++) lines[line] = plain_cell(row, line);
  if (!*lines[HD_LINE_AC]) lines[HD_LINE_AC] = plain_cell(row, HD_CSV_ASCENDING_AC);
  for (int line = 0; line < HD_LINE_COUNT; line++) {
    if (!hd_is_in_set(line, HD_FIGURE_LINES)) continue;
    const char *rest = lines[line];
    int64_t number = 0;
    if (line == HD_LINE_SPEED || !hd_take_whole(&rest, &number)) continue;
    const char *next = hd_skip_space(rest);
    if ((*next == '/' || *next == '-' || *next == ',') && hd_is_digit(*hd_skip_space(next + 1)))
      hd_builder_unmodelled(&r->builder, "%s %.40s: only the first figure",
                            line == HD_LINE_AC   ? "armour class"
                            : line == HD_LINE_HP ? "hit points"
                                                 : "initiative",
                            lines[line]);
    if (!*rest || *rest == ' ')
      lines[line] = hd_sprintf(import, line == HD_LINE_INITIATIVE ? "%+lld%s" : "%lld%s",
                               (long long)number, rest);
  }
  lines[HD_LINE_AC] = hd_noted(import, lines[HD_LINE_AC], plain_cell(row, HD_CSV_ARMOUR_NOTE));
  const char *dice = hd_csv_peek(row, HD_CSV_HIT_DICE);
  if (hd_mentions(dice, "d"))
    lines[HD_LINE_HP] = *lines[HD_LINE_HP]
                            ? hd_noted(import, lines[HD_LINE_HP], plain_cell(row, HD_CSV_HIT_DICE))
                            : plain_cell(row, HD_CSV_HIT_DICE);
  lines[HD_LINE_SPEED] = speed_of(r, lines[HD_LINE_SPEED]);
  fill_abilities(row, lines);
  const char *challenge = lines[HD_LINE_CHALLENGE] = challenge_of(row);
  if (*challenge && !hd_is_digit(*challenge))
    hd_builder_unmodelled(&r->builder, "challenge '%.40s', which is no number", challenge);
}

void hd_csv_read_fifth(hd_csv_row *row) {
  hd_import *import = row->import;
  reading r = {row, {import, {row->at}}};
  hd_builder printed = r.builder;
  fill_head(&r);
  if (hd_builder_read_block(&printed, hd_csv_peek(row, HD_CSV_FULL_TEXT))) {
    hd_csv_take(row, HD_CSV_FULL_TEXT);
    /* The columns win, since they are what a user edits. */
    for (hd_block_line line = 0; line < HD_LINE_COUNT; line++)
      if (*r.builder.block.lines[line]) printed.block.lines[line] = r.builder.block.lines[line];
    hd_builder_finish(&printed, "a spreadsheet");
    return;
  }
  add_attacks(&r);
  add_features(&r);
  if (!r.builder.block.features[HD_SECTION_ACTIONS])
    hd_builder_unmodelled(&r.builder, "attacks (the row gives none)");
  hd_builder_finish(&r.builder, "a spreadsheet");
  for (const row_attack *each = r.attacks; each < r.attacks + r.count; each++) {
    if (each->range) hd_set_in_attack(import, each->name, "damage", json_string(each->range));
    if (each->times) hd_set_in_attack(import, each->name, "count", json_integer(each->times));
  }
}
