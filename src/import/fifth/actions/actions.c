/* Gathers a stat block's features as deeds, and has them written into its record. */
#include "import/fifth/actions/parsed_action.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_NAME = 60 };

/* Even if misspelt, since without it the action would be at will. */
static bool find_recharge(hd_prose title, hd_match *found) {
  for (hd_match word; *title; title = hd_next_word(title)) {
    if (!hd_prose_at(title, "{word}", &word)) continue;
    hd_short typed = hd_matched_word(&word);
    hd_guess guess = {.typed = typed.text};
    hd_guess_offer(&guess, "recharge", "recharge");
    if (hd_guess_is_close(&guess) && hd_prose_at(word.end, "[on] {integer}", found)) return true;
  }
  return false;
}

static void read_limit(hd_parsed_action *parsed, hd_prose title) {
  hd_match found;
  parsed->cost = hd_prose_find(title, NULL, WORDS_LEGENDARY_COST, &found) ? found.numbers[0] : 1;
  if (parsed->cost < 1) parsed->cost = 1;
  if (find_recharge(title, &found))
    parsed->recharge = found.numbers[0] < 1 ? 1 : found.numbers[0] > 6 ? 6 : found.numbers[0];
  else if (hd_prose_find(title, NULL, WORDS_LIMITED_USES, &found))
    parsed->uses = found.numbers[0] < 1 ? 1 : found.numbers[0];
  else if (hd_prose_find(title, NULL, "(recharge|recharges) after", NULL))
    parsed->uses = 1;
  else if (hd_prose_find(title, NULL, "recharge {end}", NULL))
    parsed->recharge = 6;
}

static void add_parsed_action(hd_parsed_actions *parsed_actions, const hd_parsed_action *limits,
                              const char *name, size_t name_length, const char *text,
                              size_t length) {
  hd_import *h = parsed_actions->h;
  if (name_length > LONGEST_NAME) name_length = hd_whole_characters(name, LONGEST_NAME);
  while (name_length && strchr(" .:", name[name_length - 1])) name_length--;
  name = name_length ? hd_phrase(h, "%.*s", (int)name_length, name) : "Action";
  if (parsed_actions->count == HD_MOST_PARSED_ACTIONS) {
    hd_note_unmodelled(h, parsed_actions->stats, "Its later actions: there are too many");
    return;
  }
  hd_parsed_action *parsed = &parsed_actions->all[parsed_actions->count++];
  *parsed = *limits;
  parsed->name = name;
  parsed->title = hd_prose_of(h, name, strlen(name));
  hd_parsed_read(h, parsed, hd_prose_of(h, text, length));
  if (parsed->refers) parsed->text = hd_phrase(h, "%.*s", (int)length, text);
  const char *miscount = hd_prose_miscount(h, text, length);
  if (miscount) hd_note_unmodelled(h, parsed_actions->stats, "%s: %s", name, miscount);
  for (size_t i = 0; parsed->ability && !parsed->rolls && i < length; i++) {
    const char *at = text + i;
    parsed->magical |= hd_take_word(&at, "this magic") || hd_take_word(&at, " magical");
  }
}

/* The length of a heading such as "Fire Breath." that stands here, or 0. */
static size_t heading_at(const char *text) {
  const char *at = text;
  for (int words = 1; words <= 4 && *at >= 'A' && *at <= 'Z'; words++, at++) {
    while (hd_is_letter(*at) || *at == '-') at++;
    if (*at == '.') return words > 1 ? (size_t)(at - text) : 0;
    if (*at != ' ') return 0;
  }
  return 0;
}

static const char *next_heading(const char *at) {
  for (; *at; at++)
    if (strchr(".:\n", *at) && heading_at(hd_skip_space(at + 1))) return hd_skip_space(at + 1);
  return at;
}

static const char *next_item(const char *at) {
  for (; *at; at++) {
    const char *item = at + 1;
    if (*at == '\n' && (hd_take_word(&item, "- ") || hd_take_word(&item, "•"))) break;
  }
  return at;
}

/* Lair actions are printed as a list, with no names. */
static bool add_items(hd_parsed_actions *parsed_actions, const hd_parsed_action *limits,
                      const char *text) {
  int count = 0;
  for (const char *at = next_item(text), *end; *at && count <= HD_MOST_PARSED_ACTIONS; at = end) {
    const char *name = hd_phrase(parsed_actions->h, "Lair action %d", ++count);
    end = next_item(at + 1);
    add_parsed_action(parsed_actions, limits, name, strlen(name), at, (size_t)(end - at));
  }
  return count;
}

/* "It uses one of the following" makes a deed of each, under the one limit. */
static void add_feature(hd_parsed_actions *parsed_actions, const hd_feature *feature,
                        hd_sheet_section section) {
  hd_import *h = parsed_actions->h;
  hd_parsed_action limits = {.section = section};
  read_limit(&limits, hd_prose_of(h, feature->name, strlen(feature->name)));
  if (section == HD_SHEET_LAIR_ACTIONS && add_items(parsed_actions, &limits, feature->text)) return;
  const char *at = next_heading(feature->text);
  if (!*at || !hd_prose_find(hd_prose_of(h, feature->text, (size_t)(at - feature->text)), NULL,
                             "1 of following", NULL)) {
    add_parsed_action(parsed_actions, &limits, feature->name, strcspn(feature->name, "("),
                      feature->text, strlen(feature->text));
    return;
  }
  limits.family = parsed_actions->count + 1;
  while (*at) {
    const char *text = at + heading_at(at), *end = next_heading(text);
    add_parsed_action(parsed_actions, &limits, at, heading_at(at), text, (size_t)(end - text));
    at = end;
  }
}

bool hd_is_multiattack(const char *name) {
  char typed[24] = {0};
  size_t length = strcspn(name, "(");
  while (length && name[length - 1] == ' ') length--;
  hd_guess guess = {.typed = memcpy(typed, name, length < sizeof typed ? length : 0)};
  hd_guess_offer(&guess, "multiattack", "multiattack");
  return hd_guess_is_close(&guess) || hd_starts(name, WORDS_MULTIATTACK_NAMES, NULL);
}

static hd_prose gather(hd_parsed_actions *parsed_actions) {
  const char *multiattack = NULL;
  for (hd_sheet_section section = 0; section < HD_SHEET_SECTIONS; section++)
    for (const hd_feature *each = parsed_actions->sheet->features[section];
         each && section != HD_SHEET_TRAITS; each = each->next) {
      const char *name = each->name;
      bool routine = section == HD_SHEET_ACTIONS && hd_is_multiattack(name);
      if (section != HD_SHEET_LAIR_ACTIONS && hd_take_word(&name, "lair action"))
        hd_note_unmodelled(parsed_actions->h, parsed_actions->stats, "Lair actions");
      else if (routine && multiattack)
        hd_note_unmodelled(parsed_actions->h, parsed_actions->stats,
                           "Multiattack: the second of them");
      else if (routine)
        multiattack = each->text;
      else if (!hd_is_spellcasting(each))
        add_feature(parsed_actions, each, section);
    }
  for (hd_parsed_action *each = parsed_actions->all;
       each < parsed_actions->all + parsed_actions->count; each++)
    if (each->refers) each->refers = hd_prose_with_names(parsed_actions, each->text);
  return multiattack ? hd_prose_with_names(parsed_actions, multiattack) : NULL;
}

/* A contest is a save against the creature's average check. One that reels does so as far as it
 * reaches. */
static void take_its_figures(hd_parsed_actions *parsed_actions) {
  const json_t *strength = json_object_get(parsed_actions->stats, "strength");
  int32_t reach = 0;
  for (int i = 0; i < parsed_actions->count; i++)
    if (parsed_actions->all[i].reach > reach) reach = parsed_actions->all[i].reach;
  for (hd_parsed_action *parsed = parsed_actions->all;
       parsed < parsed_actions->all + parsed_actions->count; parsed++) {
    if (parsed->contested)
      parsed->dc = 6 + (strength ? (int32_t)json_integer_value(strength) : 10) / 2;
    if (!parsed->ability && parsed->results[HD_ON_FAILURE].pushed) parsed->range = reach;
  }
}

void hd_fifth_actions(hd_fifth *f) {
  hd_parsed_action all[HD_MOST_PARSED_ACTIONS];
  hd_parsed_actions parsed_actions = {f->h, f->sheet, f->stats, all};
  hd_prose multiattack = gather(&parsed_actions);
  take_its_figures(&parsed_actions);
  hd_parsed_actions_find_routines(&parsed_actions, multiattack);
  double melee = 0, missile = 0;
  for (int i = 0; i < parsed_actions.count; i++) {
    if (!hd_parsed_does_something(&all[i])) parsed_actions.melee[i] = parsed_actions.missile[i] = 0;
    melee += parsed_actions.melee[i] * hd_parsed_worth(&all[i], 0);
    missile += parsed_actions.missile[i] * hd_parsed_worth(&all[i], 0);
  }
  parsed_actions.routine_worth = melee > 0 ? melee : missile;
  hd_parsed_actions_size_growth(&parsed_actions);
  hd_parsed_actions_write_attacks(&parsed_actions);
  hd_parsed_actions_write_actions(&parsed_actions);
  hd_parsed_actions_write_sequels(&parsed_actions);
}
