/* A spreadsheet's row as a creature. */
#include "bestiary/formats.h"

#include "base/words.h"
#include "bestiary/old.h"
#include "document/data.h"
#include "document/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ATTACKS = 6 };

#define CHALLENGE_HEADINGS "cr|challenge|challenge rating"

static const hd_layout layout = {
    {[HD_SHEET_NAME] = "name",
     [HD_SHEET_SIZE] = "size",
     [HD_SHEET_TYPE] = "type|creature type",
     [HD_SHEET_AC] = HD_AC_HEADINGS,
     [HD_SHEET_HP] = HD_HP_HEADINGS,
     [HD_SHEET_SPEED] = "speed|speeds|movement|walk|walk speed",
     [HD_SHEET_INITIATIVE] = "initiative|init|initiative bonus|init bonus|init mod",
     [HD_SHEET_SAVES] = "saves|saving throws|sav throws",
     [HD_SHEET_VULNERABLE] = "vulnerabilities|damage vulnerabilities|vulnerable",
     [HD_SHEET_RESIST] = "resistances|damage resistances|resist",
     [HD_SHEET_IMMUNE] = "immunities|damage immunities|immune",
     [HD_SHEET_CONDITIONS] = "condition immunities",
     [HD_SHEET_SENSES] = "senses",
     [HD_SHEET_CHALLENGE] = CHALLENGE_HEADINGS},
    .score = "$|#|$ score",
    .save = "$ save|# save",
    .hit_dice = HD_HD_HEADINGS,
    .armour_note = "ac type"};

/* The day and the month, in either order, of a date that is written out or counted from 1900. */
static int date_parts(const char *text, int64_t parts[2]) {
  static const char *const months[] = {"jan", "feb", "", "apr", "", "", "", "aug"};
  int count = 0;
  while (*text && count < 2) {
    size_t digits = strspn(text, "0123456789");
    if (digits == 5 && !text[digits]) {
      int64_t day = strtol(text, NULL, 10) - 36526, year = 0; /* from the first day of 2000 */
      for (; day >= 365 + (year % 4 == 0); year++) day -= 365 + (year % 4 == 0);
      if (day > 58 && year % 4 == 0) day--;
      parts[0] = 1;
      parts[1] = day == 31 ? 2 : day == 90 ? 4 : day == 212 ? 8 : day + 1;
      return 2;
    }
    if (digits && digits < 3) parts[count++] = strtol(text, NULL, 10);
    for (int month = 0; !digits && month < 8; month++) {
      const char *at = text;
      if (*months[month] && hd_take_word(&at, months[month])) parts[count++] = month + 1;
    }
    text += digits ? digits : 1;
  }
  return count;
}

/* Spreadsheets make a date of 1/4, and lose the start of 0.25 where the decimal mark is a comma. */
static const char *challenge_of(hd_harvest *h, const hd_node *row) {
  const char *text = hd_plain(h, hd_text_at(row, CHALLENGE_HEADINGS)), *rest = text;
  int32_t xp = hd_data_whole(hd_at(row, "xp|challenge xp|exp|experience"));
  int32_t hp = hd_data_whole(hd_at(row, HD_HP_HEADINGS));
  double number = 0;
  int64_t parts[2] = {0};
  if (hd_take_number(&rest, &number) && !*rest && number < 1000) {
    if (number == 125 || number == 0.125 || number == 0.13 || number == 0.12) return "1/8";
    if (number == 0.25 || (number == 25 && (xp ? xp == 50 : hp && hp < 80))) return "1/4";
    if (number == 0.5 || (number == 5 && xp == 100)) return "1/2";
    return number >= 0 && number == (int)number ? hd_phrase(h, "%d", (int)number) : text;
  }
  if (strchr(text, '(') || date_parts(text, parts) < 2 || (parts[0] != 1 && parts[1] != 1))
    return text;
  int64_t part = parts[0] * parts[1];
  return part == 2 || part == 4 || part == 8 ? hd_phrase(h, "1/%d", (int)part) : text;
}

/* In the headings, # is the attack's number; the first may have none. */
static const char *attack_cell(hd_harvest *h, const hd_node *row, const char *headings,
                               int number) {
  char *paths = (char *)hd_phrase(h, "%s", headings);
  for (int digit = '0' + number; *paths; digit = ' ') {
    for (size_t i = 0; headings[i]; i++)
      if (headings[i] == '#') paths[i] = (char)digit;
    if (hd_has(row, paths) || number > 1 || digit == ' ') break;
  }
  return hd_text_at(row, paths);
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

/* Returns its name, or NULL if the row has no such attack. */
static const char *add_attack(hd_draft *d, const hd_node *row, int number) {
  hd_harvest *h = d->h;
  const char *damage = attack_cell(
      h, row, "attack # damage|damage #|dmg #|atk # dmg|attack # dmg|damage dice #|attack damage #",
      number);
  damage = hd_plain(h, damage);
  if (!*damage || !strcmp(damage, "0")) return NULL;
  const char *name = attack_cell(h, row, "attack # name|weapon #|attack #|attack name #", number);
  const char *type =
      attack_cell(h, row, "attack # damage type|damage type #|damage # type", number);
  static const char bonuses[] = "attack # bonus|attack bonus #|to hit #|attack # to hit|atk #|"
                                "atk bonus #|hit bonus #|bonus #|hit #|ab #|attack mod #";
  const char *given = attack_cell(h, row, bonuses, number);
  if (!*given && !hd_is_letter(*name)) given = name;
  if (!*given) given = attack_cell(h, row, bonuses, 1);
  if (!hd_is_letter(*name)) name = number > 1 ? hd_phrase(h, "Attack %d", number) : "Attack";
  int64_t bonus = 0;
  given = hd_plain(h, given);
  if (!hd_take_whole(&given, &bonus)) {
    bonus = likely_bonus(d, damage);
    hd_draft_lacks(d, hd_phrase(h, "%s: bonus to hit (none is given, so %+lld is assumed)", name,
                                (long long)bonus));
  }
  hd_draft_add(
      d, HD_SHEET_ACTIONS, name,
      hd_phrase(h, "Melee Weapon Attack: %+lld to hit, reach 5 ft., one target. Hit: %s %s%s.",
                (long long)bonus, damage, type, strstr(damage, "damage") ? "" : " damage"));
  return name;
}

static void add_attacks(hd_draft *d, const hd_node *row) {
  static const char *const words[] = {"two", "three", "four", "five", "six", "seven", "eight"};
  const char *first = NULL,
             *routine = hd_text_at(row, "multiattack|number of attacks|no of attacks|"
                                        "num attacks|attacks per round|attacks");
  int count = 0;
  for (int number = 1; number <= MOST_ATTACKS; number++) {
    const char *name = add_attack(d, row, number);
    count += name != NULL;
    if (!first) first = name;
  }
  const char *rest = routine;
  int64_t times = 0;
  if (!count) {
    if (strchr(routine, ':')) hd_draft_prose(d, HD_SHEET_ACTIONS, routine);
  } else if (hd_take_whole(&rest, &times) && !*rest && times <= 8 && (count == 1 || times < 2)) {
    if (times > 1)
      hd_draft_add(d, HD_SHEET_ACTIONS, "Multiattack",
                   hd_phrase(d->h, "The creature makes %s %s attacks.", words[times - 2], first));
  } else if (hd_mentions(routine, "makes")) {
    hd_draft_add(d, HD_SHEET_ACTIONS, "Multiattack", routine);
  } else if (!hd_is_one_of(routine, "no|n|false") && (count > 1 || *routine)) {
    hd_draft_lacks(d, "Multiattack (the row does not say which attacks it makes in a turn)");
  }
}

/* A cell has the features in full, or only their names, or just says that there are some. */
static void add_features(hd_draft *d, const hd_node *row) {
  static const struct {
    const char *headings, *what;
    hd_sheet_section section;
  } columns[] = {{"traits|special abilities|special|features|abilities|additional", "traits"},
                 {"spellcasting|spells|spellcaster", "spells"},
                 {"actions", "actions", HD_SHEET_ACTIONS},
                 {"bonus actions", "bonus actions", HD_SHEET_BONUS_ACTIONS},
                 {"reactions", "reactions", HD_SHEET_REACTIONS},
                 {"legendary actions|legendary", "legendary actions", HD_SHEET_LEGENDARY_ACTIONS},
                 {"lair actions|lair", "lair actions", HD_SHEET_LAIR_ACTIONS}};
  for (size_t i = 0; i < sizeof columns / sizeof *columns; i++) {
    const char *text = hd_text_at(row, columns[i].headings);
    if (strstr(text, ". ") || strstr(text, ".*") || strstr(text, ".<") || strstr(text, ": "))
      hd_draft_prose(d, columns[i].section, text);
    else if (!hd_is_one_of(text, "|no|n|false|0|none"))
      hd_draft_lacks(d, strlen(text) < 5 ? columns[i].what
                                         : hd_phrase(d->h, "%.120s", hd_plain(d->h, text)));
  }
}

/* "1 200", "1.200" and "1'200": nothing in a block has three decimals. */
static const char *ungrouped(hd_harvest *h, const char *text) {
  size_t digits = strspn(text, "0123456789");
  const char *rest = text + digits;
  if (!digits || *text == '0' || !*rest || !strchr(" .'", *rest) ||
      strspn(rest + 1, "0123456789") != 3)
    return text;
  return hd_phrase(h, "%.*s%s", (int)digits, text, rest + 1);
}

static void mend_numbers(hd_draft *d, const hd_node *row) {
  const char **lines = d->sheet.lines;
  for (hd_sheet_line line = HD_SHEET_AC; line < HD_SHEET_SAVES; line++) {
    const char *rest = lines[line] = ungrouped(d->h, hd_plain(d->h, lines[line]));
    int64_t number = 0;
    if (line == HD_SHEET_SPEED && hd_take_word(&rest, "speed ")) lines[line] = rest;
    if (!hd_take_whole(&rest, &number) || (*rest && *rest != ' ')) continue;
    lines[line] = hd_phrase(d->h, line == HD_SHEET_INITIATIVE ? "%+lld%s" : "%lld%s",
                            (long long)number, rest);
    if (line != HD_SHEET_SPEED || *rest || !number || number >= 10) continue;
    hd_draft_lacks(d, hd_phrase(d->h, "speed (%d is not taken for feet)", (int)number));
    lines[line] = "";
  }
  const char *challenge = lines[HD_SHEET_CHALLENGE] = challenge_of(d->h, row);
  hd_take_word(&challenge, "cr ");
  if (hd_is_digit(*challenge))
    lines[HD_SHEET_CHALLENGE] = challenge;
  else if (*challenge)
    hd_draft_lacks(d, hd_phrase(d->h, "challenge '%.40s', which is no number", challenge));
}

static bool is_old_school(const hd_node *row) {
  if (hd_has(row, CHALLENGE_HEADINGS)) return false;
  const char *dice = hd_text_at(row, HD_HD_HEADINGS);
  return hd_has(row, "thac0|thaco|morale|ml|save as|aac") || (*dice && !hd_mentions(dice, "d"));
}

void hd_harvest_row(hd_harvest *h, const hd_node *row) {
  if (is_old_school(row)) {
    if (!hd_harvest_old_record(h, row))
      hd_harvest_skip(h, row->at, hd_text_at(row, "name"),
                      "this row needs an armour class, and hit dice or hit points");
    return;
  }
  hd_draft d = {h, {row->at}}, printed = d;
  hd_draft_fill(&d, row, &layout);
  mend_numbers(&d, row);
  if (hd_draft_block(&printed, hd_text_at(row, "full text|stat block|text|block"))) {
    /* The columns win, since they are what a user edits. */
    for (hd_sheet_line line = 0; line < HD_SHEET_LINES; line++)
      if (*d.sheet.lines[line]) printed.sheet.lines[line] = d.sheet.lines[line];
    hd_draft_finish(&printed, "a spreadsheet");
    return;
  }
  add_attacks(&d, row);
  add_features(&d, row);
  if (!d.sheet.features[HD_SHEET_ACTIONS]) hd_draft_lacks(&d, "attacks (the row gives none)");
  hd_draft_finish(&d, "a spreadsheet");
}
