/* Parses all the actions of a stat block, and writes them into its record. */
#include "import/fifth/actions/parsed_action.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

enum { LONGEST_NAME = 60 };

#define COUNTING_TURNS "{trigger: acts, when: [$k], counters: {stage: $2}, per: day, count: stage}"

/* Even if misspelt, since without it the action would be at will. */
static bool find_recharge(hd_prose title, hd_match *found) {
  for (hd_match word; *title; title = hd_next_word(title)) {
    if (!hd_prose_at(title, "{word}", &word)) continue;
    hd_short_text typed = hd_matched_word(&word);
    hd_guess guess = {.typed = typed.text};
    hd_guess_offer(&guess, "recharge", "recharge");
    if (hd_guess_is_close(&guess) && hd_prose_at(word.end, "[on] {integer}", found)) return true;
  }
  return false;
}

static void read_limit(hd_parsed_action *action, hd_prose title) {
  hd_match found;
  action->cost = hd_prose_find(title, NULL, WORDS_LEGENDARY_COST, &found) ? found.numbers[0] : 1;
  if (action->cost < 1) action->cost = 1;
  if (find_recharge(title, &found))
    action->recharge = found.numbers[0] < 1 ? 1 : found.numbers[0] > 6 ? 6 : found.numbers[0];
  else if (hd_prose_find(title, NULL, WORDS_LIMITED_USES, &found))
    action->uses = found.numbers[0] < 1 ? 1 : found.numbers[0];
  else if (hd_prose_find(title, NULL, "(recharge|recharges) after", NULL))
    action->uses = 1;
  else if (hd_prose_find(title, NULL, "recharge [special] {end}", NULL))
    action->recharge = 6;
}

static void add_parsed_action(hd_parsed_actions *actions, const hd_parsed_action *limits,
                              const char *name, size_t name_length, const char *text,
                              size_t length) {
  hd_import *import = actions->import;
  if (name_length > LONGEST_NAME) name_length = hd_whole_characters(name, LONGEST_NAME);
  while (name_length && strchr(" .:", name[name_length - 1])) name_length--;
  name = name_length ? hd_sprintf(import, "%.*s", (int)name_length, name) : "Action";
  if (actions->count == HD_MOST_PARSED_ACTIONS) {
    hd_note_unmodelled(import, actions->stats, "Its later actions: there are too many");
    return;
  }
  hd_parsed_action *action = &actions->all[actions->count++];
  *action = *limits;
  action->name = name;
  action->title = hd_prose_of(import, name, strlen(name));
  const char *owner = json_string_value(json_object_get(actions->stats, "name"));
  action->owner = hd_prose_of(import, owner ? owner : "", owner ? strlen(owner) : 0);
  hd_read_action(import, action, hd_prose_of(import, text, length));
  action->text = hd_sprintf(import, "%.*s", (int)length, text);
  const char *miscount = hd_prose_miscount(import, text, length);
  if (miscount) hd_note_unmodelled(import, actions->stats, "%s: %s", name, miscount);
  for (size_t i = 0; action->ability && !action->rolls && i < length; i++) {
    const char *at = text + i;
    action->magical |= hd_take_word(&at, "this magic") || hd_take_word(&at, " magical");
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
static bool add_items(hd_parsed_actions *actions, const hd_parsed_action *limits,
                      const char *text) {
  int count = 0;
  for (const char *at = next_item(text), *end; *at && count <= HD_MOST_PARSED_ACTIONS; at = end) {
    const char *name = hd_sprintf(actions->import, "Lair action %d", ++count);
    end = next_item(at + 1);
    add_parsed_action(actions, limits, name, strlen(name), at, (size_t)(end - at));
  }
  return count;
}

/* "First Roar. ... Second Roar. ..." makes an action of each, to be taken in that order. The first
 * keeps the feature's name. */
static bool add_sequence(hd_parsed_actions *actions, const hd_parsed_action *limits,
                         const hd_feature *feature) {
  static const char *const ordinals[] = {"First ", "Second ", "Third ", "Fourth ", NULL};
  hd_import *import = actions->import;
  const char *title = hd_fifth_title(actions->fifth, feature);
  const char *starts[HD_COUNT_OF(ordinals)] = {0};
  int count = 0;
  for (const char *at = feature->text; ordinals[count]; at = starts[count++]) {
    starts[count] = strstr(at, hd_sprintf(import, "%s%s", ordinals[count], title));
    if (!starts[count]) break;
  }
  hd_match each;
  bool shared =
      hd_search(feature->text, "each creature within {...}feet", &each) && each.start < starts[0];
  for (int i = 0; count > 1 && i < count && actions->count < HD_MOST_PARSED_ACTIONS; i++) {
    const char *own = starts[i] + strlen(ordinals[i]) + strlen(title);
    const char *name = i ? hd_sprintf(import, "%s%s", ordinals[i], title) : title;
    const char *text = hd_sprintf(
        import, "%.*s%.*s", shared ? (int)(each.end - each.start) : 0, shared ? each.start : "",
        (int)(i + 1 < count ? (size_t)(starts[i + 1] - own) : strlen(own)), own);
    add_parsed_action(actions, limits, name, strlen(name), text, strlen(text));
    hd_parsed_action *action = &actions->all[actions->count - 1];
    hd_match turn = {.numbers = {i, count}};
    action->uses = 1;
    hd_keep_fields(import, &action->fields,
                   (hd_phrase_fields){NULL, HD_TO_THE_ACTION, "{when: [stage = $1]}", turn});
    if (!i)
      hd_keep_fields(import, &action->fields,
                     (hd_phrase_fields){NULL, HD_AS_A_RULE, COUNTING_TURNS, turn});
  }
  return count > 1;
}

/* The start of the next line that opens with a short name, as "Takedown. The target..." does. */
static const char *next_named_line(const char *at) {
  enum { LONGEST = 30 };
  while (*at && (*at != '\n' || strcspn(at, ".") > LONGEST || !strchr(at, '.'))) at++;
  return at;
}

/* The text of an item, without a first sentence that only describes it. */
static const char *rules_of_item(hd_import *import, const char *text, size_t length) {
  const char *item = hd_sprintf(import, "%.*s", (int)length, text), *second = strstr(item, ". ");
  if (!second || !*hd_skip_space(second + 1)) return item;
  hd_prose first = hd_prose_of(import, item, (size_t)(second - item));
  return hd_prose_find(first, NULL, WORDS_WORDS_OF_THE_RULES, NULL) ? item : second + 1;
}

/* "It must succeed on a save or suffer one of these" makes an action of each item of the list, with
 * that save. What else stands before the list holds for all. */
static bool add_listed_effects(hd_parsed_actions *actions, hd_parsed_action *limits,
                               const char *text) {
  hd_import *import = actions->import;
  const char *list = next_named_line(text);
  hd_match found;
  if (!*list || !hd_search(text, "or " WORDS_LISTED_EFFECT, &found) || found.end > list ||
      !hd_search(hd_sprintf(import, "%.*s", (int)(found.start - text), text), "dc {number}", NULL))
    return false;
  limits->family = actions->count + 1;
  for (const char *at = list, *end; *at && actions->count < HD_MOST_PARSED_ACTIONS; at = end) {
    end = next_named_line(at + 1);
    while (at < end && !hd_is_letter(*at)) at++;
    size_t name = strcspn(at, ".");
    if (at + name >= end) continue;
    const char *whole =
        hd_sprintf(import, "%.*s. %s. %.*s", (int)(found.start - text), text,
                   rules_of_item(import, at + name + 1, (size_t)(end - at) - name - 1),
                   (int)(list - found.end), found.end);
    add_parsed_action(actions, limits, at, name, whole, strlen(whole));
  }
  return true;
}

/* "It uses one of the following" makes an action of each, under the one limit. */
static void add_feature(hd_parsed_actions *actions, const hd_feature *feature, hd_section section) {
  hd_import *import = actions->import;
  hd_parsed_action limits = {.section = section};
  read_limit(&limits, hd_prose_of(import, feature->name, strlen(feature->name)));
  if (section == HD_SECTION_LAIR_ACTIONS && add_items(actions, &limits, feature->text)) return;
  if (add_sequence(actions, &limits, feature) ||
      add_listed_effects(actions, &limits, feature->text))
    return;
  const char *at = next_heading(feature->text);
  if (!*at || !hd_prose_find(hd_prose_of(import, feature->text, (size_t)(at - feature->text)), NULL,
                             "1 of following", NULL)) {
    add_parsed_action(actions, &limits, feature->name, strcspn(feature->name, "("), feature->text,
                      strlen(feature->text));
    return;
  }
  limits.family = actions->count + 1;
  while (*at) {
    const char *text = at + heading_at(at), *end = next_heading(text);
    add_parsed_action(actions, &limits, at, heading_at(at), text, (size_t)(end - text));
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

static hd_prose gather(hd_parsed_actions *actions) {
  const char *multiattack = NULL;
  for (hd_section section = 0; section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = actions->block->features[section];
         each && section != HD_SECTION_TRAITS; each = each->next) {
      const char *name = each->name;
      bool routine = section == HD_SECTION_ACTIONS && hd_is_multiattack(name);
      if (section != HD_SECTION_LAIR_ACTIONS && hd_take_word(&name, "lair action"))
        hd_note_unmodelled(actions->import, actions->stats, "Lair actions");
      else if (routine && multiattack)
        hd_note_unmodelled(actions->import, actions->stats, "Multiattack: the second of them");
      else if (routine)
        multiattack = each->text;
      else if (!hd_is_spellcasting(each))
        add_feature(actions, each, section);
    }
  for (hd_parsed_action *each = actions->all; each < actions->all + actions->count; each++)
    if (each->refers) each->refers = hd_prose_with_names(actions, each->text);
  actions->multiattack = multiattack;
  return multiattack ? hd_prose_with_names(actions, multiattack) : NULL;
}

/* A contest becomes a save against the creature's average check. Reeling has the range of its
 * longest reach. */
static void fill_in_figures(hd_parsed_actions *actions) {
  const json_t *strength = json_object_get(actions->stats, "strength");
  int32_t reach = 0;
  for (int i = 0; i < actions->count; i++)
    if (actions->all[i].reach > reach) reach = actions->all[i].reach;
  for (hd_parsed_action *action = actions->all; action < actions->all + actions->count; action++) {
    if (action->contested)
      action->dc = 6 + (strength ? (int32_t)json_integer_value(strength) : 10) / 2;
    if (!action->ability && action->results[HD_ON_FAILURE].pushed) action->range = reach;
  }
}

void hd_fifth_actions(hd_fifth *f) {
  hd_parsed_action all[HD_MOST_PARSED_ACTIONS];
  hd_parsed_actions actions = {f->import, f->block, f->stats, all, .fifth = f};
  hd_prose multiattack = gather(&actions);
  fill_in_figures(&actions);
  hd_find_routines(&actions, multiattack);
  double melee = 0, missile = 0;
  for (int i = 0; i < actions.count; i++) {
    if (!hd_does_something(&all[i])) actions.melee[i] = actions.missile[i] = 0;
    melee += actions.melee[i] * hd_action_worth(&all[i], 0);
    missile += actions.missile[i] * hd_action_worth(&all[i], 0);
  }
  actions.routine_worth = melee > 0 ? melee : missile;
  hd_set_growth_damage(&actions);
  hd_write_parsed_attacks(&actions);
  hd_write_parsed_actions(&actions);
  hd_write_extra_actions(&actions);
}
