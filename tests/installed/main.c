/* A stranger's program, built against the installed library by scripts/check-package. */
#include <hitdice.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The library has an inner function of this name, which must not clash. */
int hd_text_add(void) { return 0; }

/* Whether a job finds the same chance, and renders it. */
static bool a_job_agrees(const char *text, double chance) {
  hd_job *job = hd_job_new(NULL);
  hd_job_set(job, "text", text);
  hd_report *report = hd_job_odds(job, "{\"no_studies\": true}");
  hd_rendering as_csv = {.format = HD_FORMAT_CSV};
  char *csv = hd_report_render(report, &as_csv);
  bool agrees =
      csv && strstr(csv, "First,") && hd_result_win(hd_report_fights(report), 0) == chance;
  free(csv);
  hd_job_free(job);
  return agrees;
}

int main(void) {
  const char *text = "rules: {initiative: listed}\n"
                     "sides:\n"
                     "  First: [{name: A, hp: 1, hit: 50%, damage: 1}]\n"
                     "  Second: [{name: B, hp: 1, hit: 50%, damage: 1}]\n";
  hd_error error;
  hd_encounter *encounter = hd_encounter_read("coin.yaml", text, strlen(text), NULL, &error);
  hd_result *result = encounter ? hd_odds(encounter, &error) : NULL;
  if (result && a_job_agrees(text, hd_result_win(result, 0)))
    printf("%.4f\n", hd_result_win(result, 0));
  else
    printf("%s\n", result ? "the job disagrees" : error.message);
  hd_result_free(result);
  hd_encounter_free(encounter);
  return hd_text_add();
}
