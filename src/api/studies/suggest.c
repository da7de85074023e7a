/* suggest: groups of monsters that give a party a wanted verdict. */
#include "api/job.h"

#include "base/words.h"
#include "document/numbers.h"
#include "report/study/suggest.h"

#include <string.h>

enum { LARGEST_GROUP = 1000 };

/* Which of the option's choices was given. It is left alone if the option is absent. */
static bool find_choice(const hd_job *job, hd_option which, const char *text, int *choice) {
  const char *const *words = hd_option_info_at(which)->choices;
  for (int i = 0; job->options[which] && words[i]; i++)
    if (hd_is_key(text, words[i])) {
      *choice = i;
      return true;
    }
  return !job->options[which];
}

static bool read_count(hd_job *job, hd_suggestions *wanted) {
  const char *text = job->options[OPTION_NUMBER], *at = text;
  int64_t fewest = 0, most = 0;
  bool ok = hd_take_whole(&at, &fewest);
  most = fewest;
  at = hd_skip_space(at);
  if (hd_take_word(&at, "..") || hd_take_word(&at, "to") || hd_take_minus(&at)) {
    at = hd_skip_space(at);
    ok &= hd_take_whole(&at, &most);
  }
  if (!ok || *at || fewest < 1 || most < fewest)
    return FAIL(
        job, "⟦number⟧ takes boss, few, horde, leader, or a count such as 4 or 3..6; not '%.60s'",
        text);
  if (most > LARGEST_GROUP)
    return FAIL_LIMIT(job, "⟦number⟧ is too large: the limit is %s",
                      hd_grouped(LARGEST_GROUP).text);
  wanted->number = HD_COUNTED;
  wanted->fewest = (int32_t)fewest;
  wanted->most = (int32_t)most;
  return true;
}

static bool read_wishes(hd_job *job, hd_suggestions *wanted) {
  const char *const *given = job->options, *number = given[OPTION_NUMBER];
  int grade = HD_RISKY, shape = -1, edition = -1;
  if (!find_choice(job, OPTION_VERDICT, given[OPTION_VERDICT], &grade))
    return FAIL(job, "⟦verdict⟧ takes trivial, easy, risky, hard or deadly, not '%.60s'",
                given[OPTION_VERDICT]);
  if (!find_choice(job, OPTION_EDITION, given[OPTION_EDITION], &edition))
    return FAIL(job, "⟦edition⟧ takes 5e or old-school, not '%.60s'", given[OPTION_EDITION]);
  wanted->grade = (hd_grade)grade;
  wanted->edition = (hd_edition)(HD_OF_5E + edition);
  wanted->kind = given[OPTION_KIND];
  if (number) hd_take_word(&number, "a ");
  if (!find_choice(job, OPTION_NUMBER, number, &shape)) return read_count(job, wanted);
  wanted->number = (hd_number)(HD_BOSS + shape);
  return true;
}

static bool list_edits(hd_job *job, hd_suggest_report *report) {
  hd_reading reading = job->file.reading;
  const hd_node *root = hd_input_tree(job); /* which has been read, so only memory can fail */
  for (int i = 0; root && !job->options[OPTION_PARTY] && i < report->found.proposal_count; i++) {
    reading.foes = WORD(job, report->found.proposals[i].foes);
    if (!reading.foes || !hd_with_foes(&job->arena, &reading, root, &report->edits[i], &job->error))
      return false;
  }
  return root || HD_FAIL_MEMORY(&job->error);
}

static bool render_suggestions(hd_job *job, void *report, hd_output *out) {
  (void)job;
  if (out->format == HD_FORMAT_TEXT) hd_report_suggestions(&out->page, report);
  if (out->format == HD_FORMAT_JSON) hd_json_suggestions(&out->json, report);
  if (out->format == HD_FORMAT_HTML) hd_html_suggestions(&out->page, report);
  return true;
}

static void release_suggestions(void *report) {
  hd_suggestions_free(&((hd_suggest_report *)report)->found);
}

static bool run_suggest(hd_job *job) {
  hd_suggest_report *report = hd_owned(job, sizeof *report, release_suggestions);
  if (!report || !read_wishes(job, &report->found) || !hd_option_sampling(job) ||
      !hd_load_party(job))
    return false;
  const char *path = job->options[OPTION_TEXT] ? NULL : job->options[OPTION_FILE];
  report->party = path && hd_kind_of_path(job->context, path) ? path : job->options[OPTION_PARTY];
  report->changes = job->lists[OPTION_SET];
  hd_begin_stage(job, "groups found");
  if (!hd_end_stage(job, hd_suggest(&report->found, &job->file, &job->run, &job->error)) ||
      !list_edits(job, report))
    return false;
  const hd_encounter *setting = hd_suggested_setting(&report->found);
  if (setting != report->found.party) hd_notify_warnings(job, setting);
  hd_give_report(job, render_suggestions, report);
  return !report->found.interrupted || hd_fail_stopped(job, report->found.trials, "fight");
}

DEFINE_JOB(suggest, "suggest", AS_TEXT_OR_JSON | AS(HTML), NULL,
           TAKES_FILE | TAKES(PARTY) | TAKES_SAMPLING | TAKES(VERDICT) | TAKES(KIND) |
               TAKES(NUMBER) | TAKES(EDITION),
           run_suggest)
