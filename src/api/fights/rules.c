/* rules: the switches of a preset and the ready-made house rules, or one of those in full. */
#include "api/job.h"

#include "base/words.h"
#include "report/fight/house_rules.h"
#include "report/fight/rules.h"

enum { TABLE_OF_SWITCHES, TABLE_OF_HOUSE_RULES };
static const char *const tables[] = {"switches", "house", NULL};

static bool render_rules(hd_job *job, void *house, hd_output *out) {
  const hd_rules *rules = &job->encounter->rules;
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_switches(&out->json, rules);
    hd_json_house_rules(&out->json, "ready_made", house);
    hd_json_close(&out->json, "}");
  } else if (out->format == HD_FORMAT_CSV) {
    if (out->table == TABLE_OF_SWITCHES) hd_csv_rules(&out->csv, rules);
    if (out->table == TABLE_OF_HOUSE_RULES) hd_csv_house_rules(&out->csv, house);
  } else {
    hd_report_rules(&out->page, rules);
    if (!job->options[OPTION_PRESET])
      hd_text_printf(out->text, "  The other presets are classic, gritty, mass, 5e and 2024%s\n",
                     out->page.command_line ? ": hitdice rules PRESET" : ".");
    hd_report_house_rules(&out->page, house);
  }
  return true;
}

static bool render_one_rule(hd_job *job, void *data, hd_output *out) {
  const hd_named_rule *rule = data;
  hd_text yaml = {0};
  hd_add_ready_made_rule(&yaml, rule->name, &job->encounter->rules);
  if (out->format == HD_FORMAT_JSON) {
    hd_json_open_named(&out->json, NULL, rule->name);
    hd_json_string(&out->json, "notes", rule->notes);
    hd_json_string(&out->json, "yaml", hd_text_string(&yaml));
    hd_json_close(&out->json, "}");
  } else {
    hd_text_add(out->text, hd_text_string(&yaml));
  }
  hd_text_free_for(&yaml, out->text);
  return true;
}

/* The reader would suggest only a preset, though the name may be nearer to a house rule's. */
static bool check_spelling(hd_job *job, const char *name, const hd_named_rule *ready_made) {
  hd_guess guess = {.typed = name};
  for (const char *const *preset = hd_preset_names; *preset; preset++)
    hd_guess_offer(&guess, *preset, *preset);
  for (const hd_named_rule *rule = ready_made; rule; rule = rule->next)
    hd_guess_offer(&guess, hd_has_the_words(rule->name, name) ? name : rule->name, rule->name);
  return !hd_guess_is_close(&guess) || !hd_find_named_rule(ready_made, guess.best) ||
         FAIL(job, "'%.60s' is not a preset or a ready-made rule; did you mean '%s'?", name,
              guess.best);
}

static bool run_rules(hd_job *job) {
  const char *name = job->options[OPTION_PRESET] ? job->options[OPTION_PRESET] : "";
  hd_house_list *house = HD_NEW(&job->arena, hd_house_list, 1, &job->error);
  if (!house || !(house->ready_made = hd_ready_made_rules(&job->arena, &job->error))) return false;
  const hd_named_rule *one = hd_find_named_rule(house->ready_made, name);
  if (*name && !one && !check_spelling(job, name, house->ready_made)) return false;
  job->encounter = hd_preset_read(one ? "" : name, job->lists[OPTION_SET], &job->error);
  if (!job->encounter) return false;
  if (!one)
    return hd_rules_in_force(&job->arena, &job->encounter->rules, &house->in_force, &job->error) &&
           hd_give_report(job, render_rules, house);
  hd_give_report(job, render_one_rule, (void *)one);
  job->report.formats = AS_TEXT_OR_JSON;
  return true;
}

DEFINE_JOB(rules, "rules", AS_TEXT_OR_JSON | AS(CSV), tables, TAKES(PRESET) | TAKES(SET), run_rules)
