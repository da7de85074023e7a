/* Old-school creatures that come as records. Each is put back into the words of a stat block. */
#include "import/old_school/block.h"
#include "import/old_school/old_school.h"

#include "document/data.h"
#include "import/formats/keys.h"
#include "import/old_school/spells/spells.h"
#include "import/phrases.h"
#include "model/action.h"
#include "model/fields/fields.h"

#include <string.h>

static const char *text_at(const hd_node *record, const char *key) {
  return hd_data_at(record, key)->text;
}

static size_t length_of(const hd_node *list) { return list->kind == HD_LIST ? list->count : 0; }

static const char *kept(hd_import *import, hd_text *text) {
  const char *plain = hd_old_plain(import, hd_text_string(text));
  import->failed |= text->failed;
  hd_text_free(text);
  return hd_old_tidy(import, plain, plain + strlen(plain));
}

/* A scalar, or a list of them. */
static const char *words_of(hd_import *import, const hd_node *node) {
  hd_text text = {0};
  hd_text_add(&text, node->text);
  for (size_t i = 0; i < length_of(node); i++)
    hd_text_printf(&text, "%s%s", i ? ", " : "", node->items[i]->text);
  return kept(import, &text);
}

/* Paragraphs, or records with a name and a text. */
static void add_notes(hd_old_block *b, const hd_node *node) {
  for (size_t i = 0; i < length_of(node) && i < HD_OLD_MOST_NOTES; i++)
    add_notes(b, node->items[i]);
  const char *prose = hd_old_plain(b->import, node->text);
  hd_old_add_prose(b, prose, prose + strlen(prose));
  if (node->kind == HD_MAPPING)
    hd_old_add_note(
        b, words_of(b->import, hd_data_at(node, "name")),
        words_of(b->import, hd_data_at(node, *text_at(node, "prose") ? "prose" : "desc")));
}

static void print_attack(hd_text *text, const hd_node *attack) {
  const hd_node *effects = hd_data_at(attack, "effects"),
                *options = hd_data_at(attack, "fixed_damage_options");
  hd_text_printf(text, "%s x %s (%s%s", text_at(attack, "count"), text_at(attack, "name"),
                 text_at(attack, "damage"), text_at(attack, "fixed_damage"));
  if (!*text_at(attack, "damage") && hd_is_key(text_at(attack, "by_weapon"), "true"))
    hd_text_printf(text, "by weapon %+d", hd_data_whole(hd_data_at(attack, "by_weapon_modifier")));
  for (size_t i = 0; i < length_of(options); i++)
    hd_text_printf(text, "%s%s", i ? " or " : "", options->items[i]->text);
  for (size_t i = 0; i < length_of(effects); i++) {
    hd_text_add(text, " + ");
    for (const char *at = effects->items[i]->text; *at; at++)
      hd_text_add_bytes(text, *at == '_' ? " " : at, 1);
  }
  hd_text_add(text, ")");
}

static const char *essentials_attacks(hd_import *import, const hd_node *routines) {
  hd_text text = {0};
  if (!length_of(routines)) return "none";
  for (size_t i = 0; i < length_of(routines); i++) {
    const hd_node *attacks = hd_data_at(routines->items[i], "attacks");
    for (size_t at = 0; at < length_of(attacks); at++) {
      hd_text_add(&text, at ? ", " : i ? " or " : "");
      print_attack(&text, attacks->items[at]);
    }
  }
  return kept(import, &text);
}

/* "8 (10 with leader)". */
static const char *with_others(hd_import *import, const char *usual, const hd_node *others,
                               const char *key) {
  if (!length_of(others)) return usual;
  return hd_sprintf(import, "%s (or %s%s%s)", usual, text_at(others->items[0], key),
                    *text_at(others->items[0], "condition") ? " " : "",
                    text_at(others->items[0], "condition"));
}

/* The Old-School Essentials SRD as JSON. Its average hit points are left to the dice. */
static void read_essentials(hd_old_block *b, const hd_node *record) {
  hd_import *import = b->import;
  const hd_node *dice = hd_data_at(record, "hit_dice"), *moves = hd_data_at(record, "movement");
  const hd_node *saves = hd_data_at(hd_data_at(record, "saves"), "values");
  const hd_node *kinds = hd_data_at(record, "categories");
  int32_t count = hd_data_whole(hd_data_at(dice, "count")),
          die = hd_data_whole(hd_data_at(dice, "die"));
  int32_t plus = hd_data_whole(hd_data_at(dice, "modifier"));
  b->lines[HD_OLD_AAC] =
      hd_is_key(text_at(record, "attack_roll_required"), "true") || *text_at(record, "ac_ascending")
          ? with_others(import, text_at(record, "ac_ascending"),
                        hd_data_at(record, "ac_alternates"), "ac_ascending")
          : "always hit";
  if (count)
    b->lines[HD_OLD_HD] = die == 8 ? hd_sprintf(import, "%d%+d", count, plus)
                                   : hd_sprintf(import, "%dd%d%+d", count, die, plus);
  if (count == 1 && die == 4 && !plus) b->lines[HD_OLD_HD] = "1/2";
  if (count && hd_data_whole(hd_data_at(dice, "asterisks")))
    b->lines[HD_OLD_HD] = hd_sprintf(import, "%s*", b->lines[HD_OLD_HD]);
  b->lines[HD_OLD_HP] = text_at(dice, "fixed_hp");
  b->lines[HD_OLD_ATTACKS] = essentials_attacks(import, hd_data_at(record, "attacks"));
  b->lines[HD_OLD_BONUS] = text_at(record, "attack_bonus");
  b->lines[HD_OLD_MORALE] = with_others(import, text_at(record, "morale"),
                                        hd_data_at(record, "morale_alternates"), "score");
  b->lines[HD_OLD_XP] = text_at(record, "xp");
  if (saves->count)
    b->lines[HD_OLD_SAVES] =
        hd_sprintf(import, "D%s W%s P%s B%s S%s", text_at(saves, "death"), text_at(saves, "wands"),
                   text_at(saves, "paralysis"), text_at(saves, "breath"), text_at(saves, "spells"));
  for (size_t i = 0; i < length_of(moves) && i < 4; i++)
    b->lines[HD_OLD_MOVE] = hd_sprintf(import, "%s%s%s' (%s') %s", i ? b->lines[HD_OLD_MOVE] : "",
                                       i ? ", " : "", text_at(moves->items[i], "rate_feet"),
                                       text_at(moves->items[i], "encounter_rate_feet"),
                                       text_at(moves->items[i], "descriptor"));
  if (hd_find(words_of(import, kinds), "person")) hd_old_add_note(b, "", "humanoid");
  if (hd_find(words_of(import, kinds), "enchanted")) hd_old_add_specials(b, "enchanted");
  add_notes(b, hd_data_at(record, "abilities"));
}

static bool gives_figures(hd_old_line line) { return line != HD_OLD_OTHER && line != HD_OLD_LINES; }

static void read_columns(hd_old_block *b, const hd_node *record) {
  const char *layout = text_at(record, "layout");
  b->basic_fantasy =
      hd_find(layout, "bfrpg") || *text_at(record, "noattacks") || *text_at(record, "armorclass");
  for (size_t i = 0; i < record->count; i += 2) {
    const char *key = record->items[i]->text;
    const hd_node *value = record->items[i + 1];
    hd_old_line line = hd_old_line_of(key);
    if (hd_is_label(key, WORDS_OLD_SCHOOL_NOTE_KEYS)) add_notes(b, value);
    if (hd_is_label(key, WORDS_OLD_SCHOOL_COUNT_KEYS)) b->count = hd_data_whole(value);
    if (hd_is_label(key, "no attacks")) line = HD_OLD_ATTACKS;
    const char *words = gives_figures(line) && !b->lines[line] ? words_of(b->import, value) : "";
    if (*words) b->lines[line] = words;
  }
  /* Obsidian's actions mostly repeat the line of attacks. */
  const hd_node *actions = hd_data_at(record, "actions");
  for (size_t i = 0; i < length_of(actions); i++)
    if (!b->lines[HD_OLD_ATTACKS] ||
        !hd_old_likeness(b->lines[HD_OLD_ATTACKS], text_at(actions->items[i], "name")))
      add_notes(b, actions->items[i]);
  const hd_node *table = hd_data_at(record, "dragontable");
  for (size_t i = 0; i < length_of(table); i++) {
    const hd_node *row = table->items[i];
    if (length_of(row) == 2 && hd_find(row->items[0]->text, "breath"))
      hd_old_add_note(b, "Breath", words_of(b->import, row->items[1]));
  }
  hd_old_note_spells_by_age(b, table);
}

/* hitdice's own records have armour and hit dice too. They are told apart by keys that it lacks,
 * by a heading's capitals, or by attacks that it would not take. */
static bool is_old_school(const hd_node *record) {
  bool has[HD_OLD_LINES + 1] = {0}, foreign = false, dice = false;
  for (size_t i = 0; i < record->count; i += 2) {
    const char *key = record->items[i]->text, *rest = key;
    const hd_node *value = record->items[i + 1];
    hd_old_line line = hd_old_line_of(key);
    if (hd_is_label(key, "edition|cr") || (line != HD_OLD_XP && hd_take_word(&rest, "challenge")))
      return false;
    if (hd_is_in_set((int)line, HD_OLD_ARMOUR_AND_HP | HD_OLD_ROUTINE_LINES | 1 << HD_OLD_LEVEL) &&
        line != HD_OLD_HP && value->count)
      return false;
    has[line] = true;
    dice |= line == HD_OLD_HD && hd_is_digit(*value->text) &&
            value->text[strspn(value->text, "0123456789")] == 'd';
    if (!gives_figures(line)) continue;
    foreign |= hd_old_is_capital(*key) || (hd_field_find(&hd_creature_fields, key) < 0 &&
                                           hd_field_find(&hd_attack_fields, key) < 0);
    foreign |= line == HD_OLD_DAMAGE ? strchr(value->text, '/') != NULL
                                     : line == HD_OLD_ATTACKS && strchr(value->text, ' ');
  }
  bool old = has[HD_OLD_THAC0] || has[HD_OLD_MORALE];
  return foreign && (has[HD_OLD_AC] || has[HD_OLD_AAC]) &&
         (has[HD_OLD_HD] ? old || !dice : old && has[HD_OLD_HP]);
}

static void name_unknown_keys(hd_import *import, const hd_node *record, bool essentials) {
  for (size_t i = 0; i < record->count; i += 2) {
    const hd_node pair = {HD_MAPPING, .text = "", .items = record->items + i, .count = 2};
    const hd_node *key = record->items[i], *value = record->items[i + 1];
    if (hd_old_line_of(key->text) == HD_OLD_LINES)
      hd_name_unknown_keys(import, &pair,
                           essentials ? WORDS_ESSENTIALS_KEYS : WORDS_OLD_SCHOOL_KEYS);
    for (size_t j = 0;
         hd_is_label(key->text, WORDS_OLD_SCHOOL_NOTE_KEYS "|actions") && j < length_of(value); j++)
      hd_name_unknown_keys(import, value->items[j], WORDS_OLD_SCHOOL_FEATURE_KEYS);
  }
}

bool hd_import_old_record(hd_import *import, const hd_node *record) {
  if (record->kind != HD_MAPPING) return false;
  bool essentials = hd_data_at(record, "hit_dice")->kind == HD_MAPPING &&
                    hd_data_at(record, "thac0")->kind == HD_SCALAR;
  if (!essentials && !is_old_school(record)) return false;
  hd_old_block b = {import, record->at, ""};
  for (size_t i = 0; i < record->count && !*b.name; i += 2)
    if (hd_is_label(record->items[i]->text, WORDS_OLD_SCHOOL_NAME_KEYS))
      b.name = words_of(import, record->items[i + 1]);
  if (essentials)
    read_essentials(&b, record);
  else
    read_columns(&b, record);
  import->format = essentials        ? "Old-School Essentials"
                   : b.basic_fantasy ? "Basic Fantasy"
                                     : "old-school records";
  hd_old_keep(&b);
  name_unknown_keys(import, record, essentials);
  return true;
}
