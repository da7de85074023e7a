/* Makes a creature of a block, and reads its armour, hit points and bonus to hit. */
#include "import/old_school/spells/spells.h"

#include "import/phrases.h"

#include <string.h>

enum { ARMOUR_BASE = 19 };

typedef struct {
  int32_t count; /* 0 for less than one die */
  int32_t bonus;
  bool has_bonus;
} hit_dice;

static const char *line_of(const hd_old_block *b, hd_old_line line) {
  return b->lines[line] ? b->lines[line] : "";
}

static bool has_digits(const char *text) { return strpbrk(text, "0123456789") != NULL; }

static void detect_game(hd_old_block *b) {
  const char *armour = line_of(b, HD_OLD_AC), *saves = line_of(b, HD_OLD_SAVES);
  int32_t first = 0;
  hd_old_take_number(&armour, &first);
  b->dcc = b->lines[HD_OLD_ACTION_DICE] || hd_find(saves, "fort|fortitude");
  b->shadowdark = !b->dcc && !b->lines[HD_OLD_HD] && !b->lines[HD_OLD_THAC0] &&
                  !b->lines[HD_OLD_DAMAGE] &&
                  (hd_find(line_of(b, HD_OLD_MOVE), "near|close|far") ||
                   (b->lines[HD_OLD_LEVEL] && strchr(line_of(b, HD_OLD_ATTACKS), '+')));
  /* Games with descending armour borrow Basic Fantasy's labels, but that game's armour always
   * ascends. */
  if (first && first < 10 && *armour != '[') b->basic_fantasy = false;
  if (first > 10 && b->lines[HD_OLD_DAMAGE] && hd_is_letter(*saves) && !b->lines[HD_OLD_THAC0])
    b->basic_fantasy = true;
  if (b->dcc) b->basic_fantasy = false;
}

static bool is_descending(const hd_old_block *b, int32_t armour) {
  if (b->shadowdark || b->dcc || b->lines[HD_OLD_AAC] || armour > 10) return false;
  return armour < 10 || (!b->basic_fantasy && !b->lines[HD_OLD_BONUS] &&
                         (b->lines[HD_OLD_THAC0] || b->lines[HD_OLD_DAMAGE]));
}

/* "5", "5 [14]", "14 [5]", or Basic Fantasy's "15 (12)", where 12 is without armour. */
static void read_armour(hd_old_block *b) {
  const char *line = line_of(b, b->lines[HD_OLD_AAC] ? HD_OLD_AAC : HD_OLD_AC), *at = line;
  int32_t first = 0, second = 0;
  hd_take(&at, "\\[");
  if (!hd_old_take_signed(&at, &first)) {
    bool always = hd_find(line, "always|no hit roll|automatic*");
    hd_set_number(b->import, b->stats, "ac", always ? 0 : 10);
    hd_old_read_defences(b, line);
    if (!always) hd_old_note_unmodelled(b, "armour class: none is given, so 10 is assumed");
    return;
  }
  int32_t ascending = is_descending(b, first) ? ARMOUR_BASE - first : first;
  const char *rest = at;
  if (hd_take(&rest, "\\[|\\(|/") && hd_old_take_signed(&rest, &second) &&
      (hd_take(&rest, "\\]|\\)") || !*rest)) {
    bool both = *at == '[' || first + second == ARMOUR_BASE;
    if (both) ascending = first > 10 && second < first ? first : second;
    if (both || (first > 10 && *at == '(')) at = rest;
  }
  hd_set_number(b->import, b->stats, "ac", ascending);
  if (strstr(at, "(m)")) hd_old_read_defences(b, "only hit by magic");
  if (strstr(at, "(s)")) hd_old_read_defences(b, "only hit by silver or magic");
  if (hd_equals(at, "\\(or {number}\\)")) {
    hd_old_note_assumed(b, "the first of its armours");
    return;
  }
  if (hd_equals(at, WORDS_OTHER_ARMOUR_OUTSIDE_THE_FIGHT)) return;
  if (!hd_old_read_defences(b, at) && (has_digits(at) || *at == '+'))
    hd_old_note_unmodelled(b, "armour class %s: only the first", line);
}

/* "7", "2d8", "5 each", or one for each individual: "7, 5, 3". Returns a fault, or NULL. */
static const char *read_hit_points(hd_old_block *b, const char *line) {
  const char *at = line, *first = hd_old_take_dice(b->import, &at);
  if (!first) return hd_sprintf(b->import, "cannot read its hit points; write hp 7, or hp 7, 5, 3");
  b->full_points = first;
  hd_append(b->import, b->stats, "hp", json_string(first));
  for (const char *more = first; more;) {
    hd_take(&at, "hp|hit point*");
    const char *rest = at;
    while (hd_take(&rest, ",|/|and|&")) {
    }
    if (!b->count && *at == ',' && strspn(at + 1, "0123456789") == 3)
      return hd_sprintf(
          b->import, "hp %s may be one number or a list; drop the comma, or put a space after it",
          line);
    more = hd_old_take_dice(b->import, &rest);
    /* In "hp 4, 2 ogres" the last figure counts something else. */
    const char *word = rest;
    if (hd_is_letter(*word) && !hd_take(&word, "hp|hit point*|and|each|respectively")) more = NULL;
    if (more) hd_append(b->import, b->stats, "hp", json_string(more));
    if (more) at = rest;
  }
  int32_t listed = (int32_t)json_array_size(json_object_get(b->stats, "hp")), times = 0;
  const char *rest = at + (*at == '(');
  if (listed == 1 && hd_take(&rest, "x") && hd_old_take_number(&rest, &times) && !b->count &&
      *at == '(')
    b->count = times;
  else if (has_digits(at) && !(*at == '(' && strchr(at, 'd')) && !(times && times == b->count))
    hd_old_note_unmodelled(b, "hit points %s: only the first", line);
  if (listed <= 1) hd_set_text(b->import, b->stats, "hp", first);
  if (listed > 1 && b->count && b->count != listed)
    return hd_sprintf(b->import,
                      "there are %d of them but %d hit points; give one for each, or one for all, "
                      "as in hp 5 each",
                      b->count, listed);
  if (listed > 1) b->count = listed;
  return NULL;
}

/* After the dice: "(19hp)", "(hp 7, 5)" or Basic Fantasy's attack bonus, "(+8)". */
static void read_after_dice(hd_old_block *b, const char *at, hit_dice *dice) {
  at += strspn(at, "* ");
  const char *inside = at + strspn(at, "([, ");
  if (*inside == '+' && inside > at) {
    dice->has_bonus = hd_old_take_signed(&inside, &dice->bonus);
  } else if (inside > at && hd_find(inside, "hp|hit point*")) {
    hd_take(&inside, "hp:|hp");
    if (!b->lines[HD_OLD_HP] && hd_is_digit(*inside)) b->lines[HD_OLD_HP] = inside;
  } else if (has_digits(at)) {
    hd_old_note_unmodelled(b, "hit dice %s: only the first", b->lines[HD_OLD_HD]);
  }
}

static const char *read_hit_dice(hd_old_block *b, hit_dice *dice) {
  const char *line = b->lines[HD_OLD_HD], *at = line;
  int32_t sides = 8, plus = 0;
  const char *text = hd_old_take_dice(b->import, &at);
  if (!text) return "cannot read its hit dice; write them as 4, 4+1, 1-1 or 1/2";
  if (hd_take(&at, "hp|hit point*|point*")) {
    if (!b->lines[HD_OLD_HP]) b->lines[HD_OLD_HP] = text;
    return NULL;
  }
  at = line;
  if (hd_take(&at, "1/2|0.5|1/4|1/8|0")) {
    text = hd_take(&line, "1/4") ? "1/4" : hd_take(&line, "1/8") ? "1/8" : "1/2";
    b->full_points = "1d4";
  } else {
    dice->count = 1;
    hd_old_take_number(&at, &dice->count);
    bool sized = hd_take(&at, "d") && hd_old_take_number(&at, &sides);
    const char *rest = at + strspn(at, "* ");
    /* 3-7 is a choice of sizes, and 1-1 a die less one. */
    if (!hd_is_digit(*rest) && hd_old_take_signed(&rest, &plus) && (sized || -plus <= dice->count))
      at = rest;
    else
      plus = 0;
    int32_t most = 0;
    if (plus > 0 && hd_take(&rest, "-") && hd_old_take_number(&rest, &most)) {
      plus = (plus + most) / 2;
      at = rest;
      hd_old_note_unmodelled(b, "hit dice %s: always %+d", line, plus);
    }
    const char *added = plus ? hd_sprintf(b->import, "%+d", plus) : "";
    b->full_points = hd_sprintf(b->import, "%dd%d%s", dice->count, sides, added);
    text = sized ? b->full_points : hd_sprintf(b->import, "%d%s", dice->count, added);
    if (sides < 6 && dice->count == 1) dice->count = 0;
  }
  hd_set_text(b->import, b->stats, "hd", text);
  read_after_dice(b, at, dice);
  return NULL;
}

static int32_t basic_fantasy_bonus(int32_t dice) {
  if (dice <= 8) return dice;
  return dice < 16 ? 4 + dice / 2 : dice < 32 ? 8 + dice / 4 : 16;
}

/* Of "15 [+4]" the bonus, since that goes with the ascending armour class beside it. */
static json_t *to_hit_of(hd_old_block *b, const hit_dice *dice) {
  const char *thac0 = line_of(b, HD_OLD_THAC0), *bonus = line_of(b, HD_OLD_BONUS);
  const char *bracket = strchr(thac0, '[');
  int32_t number = 0;
  if (bracket || *thac0 == '+') bonus = bracket ? bracket + 1 : thac0;
  if (hd_old_take_signed(&bonus, &number)) return json_pack("{si}", "bonus", number);
  if (hd_old_take_signed(&thac0, &number)) {
    if (has_digits(thac0) && !hd_take(&thac0, "\\(+"))
      hd_old_note_unmodelled(b, "THAC0 %s: only the first", b->lines[HD_OLD_THAC0]);
    return json_pack("{si}", "thac0", number);
  }
  if (dice->has_bonus) return json_pack("{si}", "bonus", dice->bonus);
  return b->basic_fantasy && b->lines[HD_OLD_HD]
             ? json_pack("{si}", "bonus", basic_fantasy_bonus(dice->count))
             : json_object();
}

static const char *fault_of(hd_old_block *b) {
  for (hd_old_line line = 0; line < HD_OLD_LINES; line++)
    if (hd_is_in_set((int)line, HD_OLD_FIGURE_LINES) &&
        strlen(line_of(b, line)) > HD_OLD_LONGEST_LINE)
      return hd_sprintf(
          b->import, "one of its figures runs on for over %d characters; end it with a full stop",
          HD_OLD_LONGEST_LINE);
  if (b->name_is_list)
    return "other creatures are listed before its name; give a stat line as an item of its own";
  if (!b->lines[HD_OLD_AC] && !b->lines[HD_OLD_AAC])
    return "it has no armour class; add one, as in AC 6 or AC 6 [13]";
  if (!*line_of(b, HD_OLD_HD) && !*line_of(b, HD_OLD_HP) && !*line_of(b, HD_OLD_LEVEL))
    return "it has no hit dice or hit points; add them, as in HD 2 or hp 9";
  return NULL;
}

static const char *read_hit_dice_and_points(hd_old_block *b, hit_dice *dice) {
  const char *level = line_of(b, HD_OLD_LEVEL), *fault = NULL;
  int32_t number = 0;
  if (!*line_of(b, HD_OLD_HD) && !*line_of(b, HD_OLD_HP)) b->lines[HD_OLD_HD] = level;
  if (*line_of(b, HD_OLD_HD))
    fault = read_hit_dice(b, dice);
  else if (hd_old_take_number(&level, &number))
    hd_set_number(b->import, b->stats, "hd_count", number);
  if (!fault && *line_of(b, HD_OLD_HP)) fault = read_hit_points(b, b->lines[HD_OLD_HP]);
  if (b->count > 1) hd_set_number(b->import, b->stats, "count", b->count);
  return fault;
}

/* "2d4 orcs", "2-8 orcs" or "Orc (2d4)". Other dice in a name may count heads or hit dice. */
static void read_number_appearing(hd_old_block *b) {
  const char *name = b->name ? b->name : "", *open = strchr(name, '('),
             *rest = open ? open + 1 : name;
  const char *dice = hd_old_take_dice(b->import, &rest);
  if (!dice || !strpbrk(dice, "d-") || b->count) return;
  rest += strspn(rest, " ");
  bool plural = *rest && rest[strlen(rest) - 1] == 's';
  if (open ? open == name || strcmp(rest, ")") != 0 || !strchr(dice, 'd')
           : !hd_is_letter(*rest) || !(plural || strchr(dice, 'd'))) {
    hd_old_note_unmodelled(b, "how many: 1, and not %s", dice);
    return;
  }
  hd_set_text(b->import, b->stats, "name", open ? hd_old_tidy(b->import, name, open) : rest);
  hd_set_text(b->import, b->stats, "count", dice);
}

static void read_magic_resistance(hd_old_block *b) {
  const char *line = line_of(b, HD_OLD_MAGIC_RESISTANCE);
  hd_match found;
  if (!*line || hd_starts(line, "standard|std|nil|none|normal|0", NULL)) return;
  if (hd_equals(line, "{number}[ ][%]") && hd_starts(line, "{number}", &found) &&
      found.numbers[0] <= 100)
    hd_set_text(b->import, b->stats, "magic_resistance",
                hd_sprintf(b->import, "%d%%", found.numbers[0]));
  else
    hd_old_note_unmodelled(b, "magic resistance: %s", line);
}

/* Lists special abilities that the line points to but does not describe. */
static void note_hints(hd_old_block *b) {
  static const char *const signs[] = {"unmodelled", "immune", "actions", "rules",
                                      "magic_resistance"};
  bool told = b->note_count > 0;
  for (size_t i = 0; i < HD_COUNT_OF(signs); i++)
    told |= json_object_get(b->stats, signs[i]) != NULL;
  const json_t *attacks = json_object_get(b->stats, "attacks");
  for (size_t i = 0; i < json_array_size(attacks); i++)
    told |= json_object_get(json_array_get(attacks, i), "effect") != NULL;
  if (!told && strchr(line_of(b, HD_OLD_HD), '*'))
    hd_old_note_unmodelled(b, "the special ability that * marks");
}

void hd_old_keep(hd_old_block *b) {
  hd_import *import = b->import;
  hit_dice dice = {0};
  b->stats = json_object();
  if (b->name && *b->name) hd_set_text(import, b->stats, "name", b->name);
  hd_set_text(import, b->stats, "edition", "old-school");
  const char *fault = fault_of(b);
  if (!fault) {
    hd_old_correct_figures(b);
    detect_game(b);
    read_armour(b);
    fault = read_hit_dice_and_points(b, &dice);
  }
  if (fault || import->failed) {
    json_decref(b->stats);
    if (fault) hd_import_skip(import, b->at, b->name, "%s", fault);
    return;
  }
  for (hd_old_line line = 0; line < HD_OLD_LINES; line++)
    if (hd_is_in_set((int)line, HD_OLD_SPECIAL_LINES)) hd_old_add_specials(b, line_of(b, line));
  json_t *to_hit = to_hit_of(b, &dice);
  import->failed |= !to_hit;
  hd_old_read_class(b, to_hit);
  hd_old_read_attacks(b, to_hit);
  json_decref(to_hit);
  hd_old_read_figures(b);
  read_magic_resistance(b);
  hd_old_read_spells(b);
  hd_old_read_talents(b);
  hd_old_read_notes(b);
  hd_old_read_riders(b);
  hd_old_drop_unfinished(b);
  hd_old_finish_attacks(b);
  hd_old_read_kind_from_name(b);
  /* The table of turning asks only whether there is one. */
  if (hd_old_is_undead(b) && strchr(line_of(b, HD_OLD_HD), '*'))
    hd_set_number(import, b->stats, "asterisks", 1);
  read_number_appearing(b);
  note_hints(b);
  /* Last, for whoever reads the record. */
  json_t *unmodelled = json_incref(json_object_get(b->stats, "unmodelled"));
  json_object_del(b->stats, "unmodelled");
  if (unmodelled) hd_set(import, b->stats, "unmodelled", unmodelled);
  hd_import_keep(import, b->at, b->stats);
}
