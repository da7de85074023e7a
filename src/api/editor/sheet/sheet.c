/* One character of a document as its sheet shows it: what it has, what it could have, and the
 * figures that follow. A mistake in it is part of the answer, so that it can be mended there. */
#include "api/editor/sheet/sheet.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/effects/abilities.h"
#include "report/fight/abilities.h"
#include "report/fight/encounter.h"

#include <math.h>

enum { AVERAGE_SCORE = 10 };

static const char *const editions[] = {"2014", "2024", "classic"};

static const char *edition_of(const hd_sheet *s) { return editions[s->is_old ? 2 : s->e.revised]; }

/* In "/1/0", each number is a place among a node's items, as the job `outline` has them. */
static const hd_node *node_at(const hd_node *node, const char *steps) {
  for (int64_t place = 0; hd_take_word(&steps, "/") && hd_take_whole(&steps, &place);) {
    if (place < 0 || (uint64_t)place >= node->count) return NULL;
    node = node->items[place];
  }
  return *steps ? NULL : node;
}

/* The record with no other keys than these. */
static const hd_node *with_only(hd_reader *r, const hd_node *record, const char *const *keys) {
  hd_node_list pairs = {r};
  for (; *keys; keys++) {
    if (!hd_gives(record, *keys)) continue;
    hd_node_list_add(&pairs, hd_word(&r->scratch, *keys, r->error));
    hd_node_list_add(&pairs, hd_data_at(record, *keys));
  }
  return hd_node_list_close(&pairs, HD_MAPPING, record->at);
}

static bool is_starved(const hd_sheet *s) { return s->r->error->status == HD_NO_MEMORY; }

static bool build(hd_sheet *s) {
  const char *const *const plainer[] = {
      WORDS("character", "level", "homebrew", "from_a_sheet", "subclass"),
      WORDS("character", "homebrew", "from_a_sheet")};
  const hd_node *record = s->user;
  for (size_t i = 0; !hd_expand_record(s->r, record, &s->e) && i < 2; i++)
    if (is_starved(s) || !(record = with_only(s->r, s->user, plainer[i]))) return false;
  hd_expansion titled = {{s->r}, s->user};
  if (!is_starved(s)) hd_title_read(&titled, hd_data_at(s->user, "character"), &s->title);
  s->is_old = s->e.edition == HD_OF_OLD;
  return !is_starved(s);
}

/* By itself it must keep the edition that it has among the others. */
static const hd_node *with_its_edition(hd_sheet *s) {
  const hd_node *line = hd_data_at(s->user, "character");
  const char *rest = line->text;
  if (line->kind != HD_SCALAR || hd_year_of(rest) || hd_take_edition(&rest)) return s->user;
  const char *text = hd_arena_printf(&s->r->scratch, s->r->error, "%s %s", edition_of(s), rest);
  return hd_setting_key(s->r, s->user, "character",
                        hd_template_word(&(hd_template){s->r, line->at}, text));
}

static void add_saves(hd_sheet *s, const hd_creature *creature) {
  hd_creature copy = *creature;
  s->json->text->failed |= s->is_old && !hd_fill_old_saves(s->r, &copy);
  hd_json_open(s->json, "saves", "{");
  for (int i = 0; i < (s->is_old ? HD_OLD_SAVE_COUNT : HD_ABILITY_COUNT); i++)
    hd_json_whole(s->json, hd_save_names[s->is_old ? HD_FIRST_OLD_SAVE + i : i],
                  s->is_old ? copy.abilities.save_number[i] : copy.abilities.save_bonus[i]);
  hd_json_close(s->json, "}");
}

static void add_slots(hd_json *json, const hd_abilities *abilities) {
  int32_t level = 0;
  hd_json_open(json, "slots", "[");
  for (int32_t i = 0; i < abilities->pool_count; i++)
    while (level < abilities->pools[i].slot_level)
      hd_json_whole(json, NULL,
                    ++level == abilities->pools[i].slot_level ? abilities->pools[i].size : 0);
  hd_json_close(json, "]");
}

static void add_figures(hd_sheet *s, const hd_encounter *encounter) {
  hd_json *json = s->json;
  const hd_creature *creature = encounter->creatures;
  hd_json_raw(json, "creature", "");
  json->follows = false; /* that key still waits for its value */
  hd_json_creature(json, encounter, creature);
  hd_json_open(json, "scores", "{");
  for (hd_ability_score i = 0; i < HD_ABILITY_COUNT; i++)
    hd_json_whole(json, hd_score_key(i),
                  creature->scores[i] == HD_NO_SCORE ? AVERAGE_SCORE : creature->scores[i]);
  hd_json_close(json, "}");
  add_saves(s, creature);
  int32_t base = hd_rule_number(&encounter->rules, HD_RULE_ARMOR_BASE);
  hd_json_number(json, "descending_ac", s->is_old ? (double)(base - creature->ac) : NAN);
  add_slots(json, &creature->abilities);
  const hd_caster *caster = s->e.casters;
  hd_json_number(json, "spell_dc", caster ? (double)caster->dc : NAN);
  hd_json_number(json, "spell_bonus", caster ? (double)caster->bonus : NAN);
  hd_text lines = {0}, html = {0};
  hd_json_open(json, "attacks", "[");
  for (int32_t i = 0; i < creature->attack_count; i++) {
    hd_add_attack(&lines, &(hd_printer){&lines, true}, encounter, &creature->attacks[i]);
    hd_json_take_text(json, NULL, &lines);
  }
  hd_json_close(json, "]");
  hd_printer page = {&lines, true, &html};
  hd_report_abilities(&page, encounter, creature);
  hd_tags(&page, "\n");
  hd_text_free_for(&lines, &html);
  hd_json_take_text(json, "report", &html);
}

/* Those with no place are about the rules, and not the character. */
static void add_notes(hd_job *job, hd_json *json, const hd_encounter *encounter, bool warnings) {
  hd_json_open(json, warnings ? "warnings" : "assumptions", "[");
  for (const hd_note *note = encounter ? encounter->notes : NULL; note; note = note->next)
    if (!note->gap && note->warning == warnings && (warnings || note->at.line))
      hd_json_string(json, NULL, hd_worded_text(job, note->text));
  hd_json_close(json, "]");
}

static void add_problem(hd_job *job, hd_json *json, const hd_error *error) {
  hd_worded worded;
  hd_word_error(&job->context->host, error, &worded);
  hd_json_open(json, "problem", "{");
  hd_json_string(json, "cause", worded.parts.cause);
  hd_json_whole(json, "line", error->line);
  hd_json_whole(json, "column", error->column);
  hd_json_close(json, "}");
}

/* It is read alone, under the document's rules, so that no other's mistake hides its figures. A
 * line stands in for any battlefield. */
static bool add_outcome(hd_job *job, hd_sheet *s, const hd_node *root) {
  hd_reader *r = s->r;
  const hd_node *alone = hd_omitting(r, with_its_edition(s), WORDS("at", "cell", "cells", "front"));
  const hd_node *tree = alone ? with_only(r, root, WORDS("rules", "roles")) : NULL;
  if (tree) tree = hd_setting_key(r, tree, "sides", MAPPING(job, WORD(job, "Party"), alone));
  if (hd_gives(root, "map") || hd_gives(root, "distance"))
    tree = hd_setting_key(r, tree, "distance", WORD(job, "30"));
  if (!tree) return false;
  hd_reading reading = job->file.reading;
  reading.at_the_table = true;
  hd_error why = {0};
  hd_encounter *encounter = hd_encounter_of_tree(&reading, tree, &why);
  if (!encounter) add_problem(job, s->json, &why);
  if (encounter) {
    hd_json_open(s->json, "figures", "{");
    add_figures(s, encounter);
    hd_json_close(s->json, "}");
  }
  add_notes(job, s->json, encounter, true);
  add_notes(job, s->json, encounter, false);
  hd_encounter_free(encounter);
  return why.status != HD_NO_MEMORY;
}

static bool add_sheet(hd_job *job, hd_sheet *s, const hd_node *root, const hd_node *entry) {
  const hd_node *records = hd_creature_list(s->r, entry);
  if (!records || records->count != 1 || !hd_gives(records->items[0], "character")) {
    hd_json_null(s->json, NULL);
    return !is_starved(s);
  }
  s->user = records->items[0];
  if (!build(s)) return false;
  hd_json_open(s->json, NULL, "{");
  hd_json_tree(s->json, "record", s->user);
  hd_json_string(s->json, "edition", edition_of(s));
  hd_json_names(s->json, "editions", editions, sizeof editions / sizeof *editions);
  hd_json_open(s->json, "scores", "[");
  for (hd_ability_score i = 0; i < HD_ABILITY_COUNT; i++)
    hd_json_string(s->json, NULL, hd_score_key(i));
  hd_json_close(s->json, "]");
  bool ok = hd_sheet_classes(s) && hd_sheet_choices(s) && hd_sheet_gear(s) && hd_sheet_spells(s) &&
            add_outcome(job, s, root);
  hd_json_close(s->json, "}");
  return ok && !is_starved(s);
}

static bool show_sheet(hd_job *job) {
  if (!hd_option_needed(job, OPTION_CHARACTER)) return false;
  const hd_source *source = hd_input_source(job);
  const hd_node *root = source ? hd_document_read(&job->arena, source, &job->error) : NULL;
  hd_json *json = root ? hd_new_json(job) : NULL;
  if (!json) return false;
  const hd_node *entry = node_at(root, job->options[OPTION_CHARACTER]);
  if (!entry) return FAIL(job, "⟦character⟧ leads to no node of this document");
  hd_encounter encounter = {0};
  hd_reader r;
  hd_error skipped = {0};
  hd_open_for_names(job, &r, &encounter, root, &skipped);
  bool ok = skipped.status != HD_NO_MEMORY && add_sheet(job, &(hd_sheet){json, &r}, root, entry);
  hd_reader_close(&r);
  hd_arena_free(&encounter.arena);
  if (ok) return hd_give_json(job, json);
  job->error = skipped;
  return skipped.status == HD_BAD_INPUT ? false : HD_FAIL_MEMORY(&job->error);
}

DEFINE_JOB(sheet, "sheet", AS(JSON), NULL, TAKES_DOCUMENT | TAKES(CHARACTER), show_sheet)
