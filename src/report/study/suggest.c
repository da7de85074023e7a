#include "report/study/suggest.h"

#include "report/fight/rules.h"
#include "report/fight/verdict.h"
#include "report/output/html.h"
#include "report/study/study.h"

#include <string.h>

static const char *wanted_of(const hd_suggestions *found) {
  return hd_verdict_name((hd_verdict){found->grade});
}

/* For a POSIX shell. */
static void add_quoted(hd_text *text, const char *word) {
  hd_text_add(text, " '");
  for (size_t length = 0; *word; word += length + (word[length] != '\0')) {
    length = strcspn(word, "'");
    hd_text_add_visible(text, word, length);
    hd_text_add(text, word[length] ? "'\\''" : "");
  }
  hd_text_add(text, "'");
}

static void add_command(hd_text *text, const hd_suggest_report *report, const hd_proposal *group) {
  hd_text_add(text, "hitdice sim");
  add_quoted(text, report->party ? report->party : "-");
  hd_text_add(text, " vs");
  add_quoted(text, group->foes);
  for (const char *const *change = report->changes; *change; change++) {
    hd_text_add(text, " --set");
    add_quoted(text, *change);
  }
}

/* The proposals, or else the nearest. */
static int list_shown(const hd_suggestions *found, const hd_proposal *shown[HD_MOST_PROPOSALS]) {
  int count = 0;
  for (; count < found->proposal_count; count++) shown[count] = &found->proposals[count];
  if (found->easier.foes) shown[count++] = &found->easier;
  if (found->harder.foes) shown[count++] = &found->harder;
  return count;
}

static void add_nearest(hd_text *text, const hd_suggestions *found, const hd_proposal *group) {
  if (!group->foes) return;
  hd_verdict verdict = group->summary.verdict;
  bool second = group == &found->harder && found->easier.foes;
  hd_text_printf(text, " %s is %s, which is ", second ? "On the other side" : "The nearest",
                 group->title);
  if (verdict.grade != found->grade)
    hd_text_printf(text, "%s.", hd_verdict_text(verdict));
  else if (group == &found->harder && found->grade == HD_DEADLY)
    hd_text_add(text, "hopeless.");
  else
    hd_text_printf(text, "too near the edge of that verdict for %s fights to be sure of it.",
                   hd_grouped((int64_t)group->summary.trials).text);
}

static void add_answer(hd_text *text, const hd_suggestions *found) {
  const char *party = found->party->sides->name.label;
  int count = found->proposal_count;
  if (count) {
    hd_text_printf(text, "%d %s fight%s for %s.", count, wanted_of(found), hd_plural(count), party);
    if (count < HD_MOST_PROPOSALS && !found->interrupted)
      hd_text_printf(text, " No other of the %d groups that were tried is clearly %s.",
                     found->groups_tried, wanted_of(found));
    return;
  }
  hd_text_printf(text, "No %s fight was found for %s%s.", wanted_of(found), party,
                 found->interrupted ? " so far" : "");
  if (found->interrupted) return;
  add_nearest(text, found, &found->easier);
  add_nearest(text, found, &found->harder);
  if (!found->groups_tried) hd_text_add(text, " No monsters of this kind are met in such a group.");
  if (found->unhurt)
    hd_text_add(text, " Monsters that some of the party cannot hurt were left out.");
  if (found->unplaced) hd_text_add(text, " Some groups could not be set up on this ground.");
  if (found->kind || found->number) hd_text_add(text, " Another kind or number may do better.");
}

static void add_table(const hd_printer *out, const hd_proposal *const *shown, int count) {
  const hd_encounter *encounter = shown[0]->encounter;
  hd_metric_columns columns = {HD_BALANCE_STUDY, encounter, hd_can_live_at_zero(encounter)};
  hd_table table = {"lr", true};
  hd_cell(&table, "foes");
  hd_cell(&table, "wins");
  hd_add_metric_cells(&table, columns, NULL, 0);
  hd_row(&table, "");
  for (int i = 0; i < count; i++) {
    const hd_summary *summary = &shown[i]->summary;
    hd_cell(&table, "%s", shown[i]->title);
    hd_cell(&table, "%s", hd_sampled_percent(summary->of[HD_METRIC_WIN], summary->trials, 0).text);
    hd_add_metric_cells(&table, columns, summary, 0);
    hd_cell(&table, "%s", hd_verdict_text(summary->verdict));
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
}

static void add_caveats(const hd_printer *out, const hd_proposal *const *shown, int count) {
  hd_text all = {0}, own = {0};
  for (int i = 0; i < count; i++) {
    hd_add_caveats(&own, shown[i]->encounter);
    if (!strstr(hd_text_string(&all), hd_text_string(&own)))
      hd_text_add(&all, hd_text_string(&own));
    all.failed |= own.failed;
    hd_text_clear(&own);
  }
  hd_text_free(&own);
  hd_flush_paragraph(out, 2, &all);
}

static void add_groups(const hd_printer *out, const hd_suggest_report *report) {
  const hd_proposal *shown[HD_MOST_PROPOSALS];
  int count = list_shown(&report->found, shown);
  if (!count) return;
  hd_text_add(out->text, "\n");
  add_table(out, shown, count);
  hd_text_add(out->text, "\n");
  add_caveats(out, shown, count);
  if (!report->found.proposal_count) return;
  hd_printf_paragraph(out, "Another seed gives other ideas.%s",
                      report->party ? HD_WORDING(" To run one:", "")
                                    : HD_WORDING(" To run one, pipe the same input into:", ""));
  if (!out->command_line) return;
  hd_text lines = {0};
  for (int i = 0; i < count; i++) {
    add_command(&lines, report, shown[i]);
    hd_text_add(&lines, "\n");
  }
  hd_add_code(out, hd_text_string(&lines));
  hd_text_free_for(&lines, out->text);
}

static void add_title(const hd_printer *out, const hd_suggestions *found) {
  hd_add_run_title(out, hd_suggested_setting(found), found->trials, " in all", found->interrupted,
                   found->seed);
  hd_text_add(out->text, "\n\n");
}

static void report_answer(const hd_printer *out, const hd_suggestions *found) {
  hd_text answer = {0};
  add_answer(&answer, found);
  hd_flush_paragraph(out, 2, &answer);
}

void hd_report_suggestions(const hd_printer *out, const hd_suggest_report *report) {
  add_title(out, &report->found);
  report_answer(out, &report->found);
  add_groups(out, report);
}

void hd_html_suggestions(const hd_printer *out, const hd_suggest_report *report) {
  add_title(out, &report->found);
  hd_html_begin(out);
  hd_tags(out, "<div class=\"lead\">\n");
  report_answer(out, &report->found);
  hd_tags(out, "</div>\n");
  hd_html_warnings(out, hd_suggested_setting(&report->found));
  add_groups(out, report);
  hd_html_encounter(out, "without its foes", report->found.party);
}

static void json_text(hd_json *json, const char *key, hd_text *text) {
  hd_json_string(json, key, hd_text_string(text));
  hd_text_free_for(text, json->text);
}

static void json_node(hd_json *json, const char *key, const hd_node *node) {
  bool keyed = node->kind == HD_MAPPING;
  if (!keyed && node->kind != HD_LIST) {
    hd_json_string(json, key, node->text);
    return;
  }
  hd_json_open(json, key, keyed ? "{" : "[");
  for (size_t i = keyed; i < node->count; i += 1 + keyed)
    json_node(json, keyed ? node->items[i - 1]->text : NULL, node->items[i]);
  hd_json_close(json, keyed ? "}" : "]");
}

static void json_path(hd_json *json, const hd_node_path *path) {
  if (path->parent) json_path(json, path->parent);
  if (path->key)
    hd_json_string(json, NULL, path->key);
  else
    hd_json_unsigned(json, NULL, path->index);
}

static void json_edits(hd_json *json, const hd_node_edit *edit) {
  hd_json_open(json, "edits", "[");
  for (; edit; edit = edit->next) {
    hd_json_open(json, NULL, "{");
    hd_json_open(json, "path", "[");
    json_path(json, edit->path);
    hd_json_close(json, "]");
    if (edit->value) json_node(json, "value", edit->value);
    if (edit->name) hd_json_string(json, "name", edit->name);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

static void add_odds(hd_text *text, const hd_proposal *group) {
  const hd_summary *summary = &group->summary;
  const double *of = summary->of;
  hd_add_success(text, group->encounter, hd_party_of(group->encounter), true);
  hd_text_printf(text, " %s. Someone ",
                 hd_sampled_percent(of[HD_METRIC_WIN], summary->trials, 0).text);
  if (hd_can_live_at_zero(group->encounter))
    hd_text_printf(text, "drops in %s of fights, and ",
                   hd_sampled_percent(of[HD_METRIC_ANY_DOWN], summary->trials, 0).text);
  hd_text_printf(text, "dies in %s%s.",
                 hd_sampled_percent(of[HD_METRIC_ANY_DEAD], summary->trials, 0).text,
                 hd_can_live_at_zero(group->encounter) ? "" : " of fights");
}

/* Leaves its object open. */
static void json_group(hd_json *json, const hd_suggest_report *report, const hd_proposal *group) {
  const hd_encounter *encounter = group->encounter;
  const hd_side *foes = &encounter->sides[!hd_party_of(encounter)];
  hd_text odds = {0}, command = {0};
  hd_json_open_named(json, NULL, group->title);
  hd_json_string(json, "foes", group->foes);
  hd_json_open(json, "creatures", "[");
  HD_FOR_EACH (c, encounter->creatures + foes->first, foes->end - foes->first) {
    if (c->summoned) continue;
    hd_json_open_named(json, NULL, c->name.text);
    hd_json_whole(json, "count", c->count);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_metrics(json, HD_BALANCE_STUDY, encounter, &group->summary);
  hd_json_caveats(json, encounter, group->summary.of[HD_METRIC_DRAW]);
  add_odds(&odds, group);
  json_text(json, "odds", &odds);
  add_command(&command, report, group);
  json_text(json, "command", &command);
}

void hd_json_suggestions(hd_json *json, const hd_suggest_report *report) {
  const hd_suggestions *found = &report->found;
  const hd_proposal *shown[HD_MOST_PROPOSALS];
  int count = list_shown(found, shown);
  hd_text answer = {0};
  hd_json_open(json, NULL, "{");
  hd_json_string(json, "side", found->party->sides->name.text);
  hd_json_string(json, "wanted", wanted_of(found));
  hd_json_string(json, "edition", hd_edition_names[found->edition]);
  add_answer(&answer, found);
  json_text(json, "answer", &answer);
  hd_json_open(json, "proposals", "[");
  for (int i = 0; i < found->proposal_count; i++) {
    json_group(json, report, shown[i]);
    json_edits(json, report->edits[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_open(json, "nearest", "[");
  for (int i = found->proposal_count; i < count; i++) {
    json_group(json, report, shown[i]);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  hd_json_whole(json, "groups_tried", found->groups_tried);
  hd_json_unsigned(json, "seed", found->seed);
  hd_json_unsigned(json, "fights", found->trials);
  hd_json_flag(json, "interrupted", found->interrupted);
  hd_json_close(json, "}");
}
