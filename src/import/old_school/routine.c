/* The line of attacks: "[2 x claw (1d4), 1 x bite (1d8)] or breath", "2 claws/1 bite", or "3". */
#include "import/old_school/block.h"

#include "model/action.h"

#include <string.h>

typedef struct {
  hd_old_block *b;
  hd_old_routine *routine;
  bool inline_damage; /* each attack has its damage in brackets */
  int choices;
} lister;

hd_old_attack *hd_old_add_attack(hd_old_block *b, hd_old_routine *routine, hd_old_attack attack) {
  if (routine->count == HD_OLD_MOST_ATTACKS) {
    hd_old_note_unmodelled(b, "attacks after the first %d", HD_OLD_MOST_ATTACKS);
    return NULL;
  }
  routine->attacks[routine->count] = attack;
  return &routine->attacks[routine->count++];
}

static void add_rider(hd_old_block *b, hd_old_attack *attack, const char *text) {
  attack->riders = hd_sprintf(b->import, "%s + %s", attack->riders, text);
}

static const char *inside(hd_import *import, const char *open, const char **after) {
  const char *close = hd_old_next(open + 1, ")]", "");
  *after = hd_skip_space(close + (*close != '\0'));
  return hd_old_tidy(import, open + 1, close);
}

/* A number that varies, such as "1-3" or "1d8", counts as its mean, rounded down. */
static bool take_count(hd_old_block *b, const char **text, int32_t *count) {
  const char *start = *text;
  int32_t other = 0;
  if (!hd_old_take_number(text, count)) return false;
  const char *at = *text;
  bool dice = hd_take(&at, "d");
  if ((dice || hd_take(&at, "-|to")) && hd_old_take_number(&at, &other)) {
    int64_t mean = dice ? (int64_t)*count * (other + 1) / 2 : (*count + other) / 2;
    *count = mean > INT32_MAX ? INT32_MAX : (int32_t)mean;
    hd_old_note_unmodelled(b, "%s attacks: always %d", hd_old_tidy(b->import, start, at), *count);
    *text = at;
  }
  hd_take(text, "x");
  return true;
}

/* A range, a bonus to hit, damage, or a remark. */
static void read_bracket(lister *l, hd_old_attack *attack, const char *text) {
  const char *at = text;
  int32_t number = 0;
  if (hd_take(&at, "close|near|far|double near")) {
    if (!hd_find(text, "close"))
      attack->range = hd_find(text, "far") ? 120 : hd_find(text, "double") ? 60 : 30;
  } else if ((*at == '+' || *at == '-') && hd_old_take_signed(&at, &number) && *at != 'd') {
    /* Beside a THAC0, or with more words, it is on top of the creature's own. */
    attack->has_bonus = !*at && !l->b->lines[HD_OLD_THAC0];
    attack->bonus = number;
    if (!attack->has_bonus) add_rider(l->b, attack, hd_sprintf(l->b->import, "(%s)", text));
  } else if (hd_is_digit(*text) && hd_old_take_number(&at, &number) && hd_take(&at, "'|ft|feet")) {
    attack->range = number;
  } else if (*text == 'x' && hd_take(&at, "x") && hd_old_take_number(&at, &number) && !*at) {
    attack->count = number;
  } else if (l->inline_damage && !attack->dice) {
    hd_old_read_damage(l->b, attack, text);
  } else if (hd_find(text, "thrown")) {
    attack->name = hd_sprintf(l->b->import, "thrown %s", attack->name);
  } else if (l->inline_damage || hd_find(text, "poison*|paraly*|petrif*") ||
             strpbrk(text, "0123456789")) {
    add_rider(l->b, attack, text);
  }
}

static void read_list(lister *l, const char *text, int choice, int depth);

/* "3 (2 claws, bite)" or "2 (claws)": the brackets name the attacks that the number counts. */
static bool read_named(lister *l, const char *open, int32_t total, int choice) {
  const char *after = NULL, *names = inside(l->b->import, open, &after);
  if (l->inline_damage || !hd_old_in_word(*names) || hd_find(names, "see|per")) return false;
  hd_old_routine *routine = l->routine;
  int first = routine->count, own = 0;
  int64_t sum = 0;
  read_list(l, names, choice, 1);
  for (int i = first; i < routine->count; i++)
    if (routine->attacks[i].choice == choice) own++, sum += routine->attacks[i].count;
  if (own == 1 && sum == 1)
    routine->attacks[first].count = total;
  else if (sum != total)
    hd_old_note_unmodelled(l->b, "%d attacks (%s): as named", total, names);
  if (*after) hd_old_note_unmodelled(l->b, "attacks %s", after);
  return true;
}

/* "+2", "+ 2" before its damage, or with a deed die "+d4+2", which counts as its mean. */
static bool take_bonus(lister *l, hd_old_attack *attack, const char **text) {
  const char *at = *text;
  int32_t bonus = 0, sides = 0;
  if (hd_take(&at, "+d|+1d")) {
    if (!hd_old_take_number(&at, &sides) || !l->b->dcc) return false;
    hd_old_take_signed(&at, &bonus);
    hd_old_note_unmodelled(l->b, "deed die: always %d", (sides + 1) / 2);
  } else if (hd_is_digit(*at) || !hd_old_take_signed(&at, &bonus) ||
             (*at == 'd' && at[-1] != ' ') ||
             ((*text)[1] == ' ' &&
              (attack->dice || !l->inline_damage || (*at != '(' && !l->b->dcc)))) {
    return false;
  }
  attack->has_bonus = true;
  attack->bonus = bonus + (sides + 1) / 2;
  hd_take(&at, "to hit|melee");
  attack->missile = hd_take(&at, "missile fire|missile|ranged");
  *text = at;
  return true;
}

/* "+1 sword" is a name; in "sword +1", and in "+1" alone, that is the bonus. */
static const char *end_of_name(const lister *l, const char *name) {
  const char *end = name, *rest = name;
  int32_t bonus = 0;
  if (*name == '+' && hd_old_take_signed(&rest, &bonus) && hd_is_letter(*rest) &&
      !hd_take(&rest, "x|to hit|melee|missile|ranged"))
    end++;
  while (*end && !strchr("([+", *end) && !(*end == '-' && hd_is_digit(end[1])) &&
         !(l->inline_damage && hd_is_digit(*end) && end > name && end[-1] == ' '))
    end++;
  return end;
}

static void read_one_attack(lister *l, const char *text, int choice, int depth) {
  hd_old_block *b = l->b;
  hd_old_attack attack = {.riders = "", .count = 1, .choice = choice};
  const char *at = text;
  bool counted = take_count(b, &at, &attack.count);
  if (counted && *at == '(' && !depth && read_named(l, at, attack.count, choice)) return;
  if (!*text || hd_take(&text, "none|nil|n/a|each") || !attack.count) return;
  /* "1 at +2" is on top of the creature's own bonus. */
  if (counted && hd_take(&at, "at +|at -")) {
    add_rider(b, &attack, hd_sprintf(b->import, "(%s)", at - 1));
    at = "";
  }
  const char *end = end_of_name(l, at);
  attack.name = hd_old_tidy(b->import, at, end);
  for (at = end; *at;) {
    if (*at == '(' || *at == '[') {
      read_bracket(l, &attack, inside(b->import, at, &at));
    } else if (take_bonus(l, &attack, &at)) {
      if (hd_take(&at, "x")) hd_old_take_number(&at, &attack.count);
    } else {
      if (l->inline_damage && !attack.dice)
        hd_old_read_damage(b, &attack, at);
      else
        add_rider(b, &attack, at);
      break;
    }
  }
  if (l->inline_damage && !attack.dice && hd_is_label(attack.name, "weapon|as weapon|by weapon"))
    hd_old_read_damage(b, &attack, "by weapon");
  hd_old_add_attack(b, l->routine, attack);
}

static bool is_listed(const hd_old_routine *routine, const char *text) {
  text += strspn(text, "0123456789 ");
  for (int i = 0; i < routine->count; i++)
    if (*text && !strcmp(routine->attacks[i].name, text)) return true;
  return false;
}

/* Not every slash or "or" separates attacks: "1 x beak or talons (1d4)", "swallow on 19 or 20". */
static bool joins(const lister *l, const char *item, const char *end) {
  const char *next = end;
  if (end == item || !hd_take(&next, "/|or")) return false;
  if (*end != '/' && hd_is_digit(*next))
    return end - item > 8 && hd_is_digit(end[-2]) && !l->inline_damage;
  if (!hd_is_letter(*next)) return false;
  if (l->inline_damage)
    return hd_old_next(item, "([", "") > end && !hd_is_digit(end[-1]) && strchr(end, '(') &&
           !(l->b->dcc && hd_old_next(item, "+", "melee|missile|ranged") < end);
  return *end == '/' && hd_is_letter(end[-1]) && hd_is_digit(*item) && strstr(end, " or ");
}

/* A plus separates attacks in "2 claws + 1 bite", but not in "1 bite + poison". */
static const char *end_of_item(const char *at) {
  for (;; at++) {
    at = hd_old_next(at, ",;/&+", "and|or");
    const char *rest = at;
    int32_t count = 0;
    if (*at != '+' || hd_take(&rest, "+ breath|+breath") ||
        (hd_take(&rest, "+ ") && hd_old_take_number(&rest, &count) && rest[-1] == ' ' &&
         hd_is_letter(*rest) &&
         !hd_take(&rest, "hug|special|point*|level*|to hit|melee|missile|ranged")))
      return at;
  }
}

/* With damage apart, "claws, bite or breath, tail" offers the breath in place of the bite alone,
 * and the tail is in the routine. Otherwise "or" starts another routine. */
static void read_list(lister *l, const char *text, int choice, int depth) {
  int own = choice;
  for (const char *at = text; *at;) {
    const char *end = end_of_item(at), *rest = end, *after = NULL;
    while (joins(l, at, end)) rest = end = end_of_item(end + 1);
    const char *item = hd_old_tidy(l->b->import, at, end);
    if (*item == '[' && depth < 2)
      read_list(l, inside(l->b->import, item, &after), choice, depth + 1);
    else if (l->inline_damage || choice != own || !l->choices || !is_listed(l->routine, item))
      read_one_attack(l, item, choice, depth);
    bool comma = hd_take(&rest, ",|;|/");
    if (hd_take(&rest, "or"))
      choice = ++l->choices;
    else if (!hd_take(&rest, "and|&|+") && comma && !l->inline_damage)
      choice = own;
    at = rest;
  }
}

void hd_old_read_routine(hd_old_block *b, hd_old_routine *routine) {
  const char *attacks = b->lines[HD_OLD_ATTACKS], *damage = b->lines[HD_OLD_DAMAGE];
  lister l = {b, routine, !damage || !*damage};
  const char *at = attacks ? attacks : "";
  const char *rate = NULL;
  int32_t attack_count = 0, rounds = 0;
  if (hd_old_take_number(&at, &attack_count) && hd_take(&at, "/") &&
      hd_old_take_number(&at, &rounds) && rounds && !*at) {
    attacks = hd_sprintf(b->import, "%d", attack_count > rounds ? attack_count / rounds : 1);
    if (attack_count % rounds) rate = hd_sprintf(b->import, "%d/%d", attack_count, rounds);
  }
  at = attacks;
  if (attacks && !hd_take(&at, "none")) read_list(&l, attacks, 0, 0);
  if (!l.inline_damage) hd_old_share_damage(b, routine, damage);
  hd_old_spend_actions(b, routine);
  if (rate && routine->count == 1 && rounds <= HD_LONGEST_RATE)
    routine->attacks->rate = rate;
  else if (rate)
    hd_old_note_unmodelled(b, "%s attacks: always %s", rate, attacks);
  if ((!attacks || !*attacks) && l.inline_damage)
    hd_old_note_unmodelled(b, "attacks: none are given");
}
