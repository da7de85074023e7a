#include "command_line.h"
#include "page.h"
#include "run.h"

#include "report/study/comparison.h"
#include "study/compare/variants.h"

#include <string.h>
#include <unistd.h>

static bool choose_kind(call *c, hd_comparison_kind *kind) {
  int count = (c->options[OPTION_WORTH] != NULL) + (c->options[OPTION_TACTICS] != NULL) +
              (c->options[OPTION_RULES] != NULL);
  *kind = c->options[OPTION_WORTH]     ? HD_OF_WORTH
          : c->options[OPTION_TACTICS] ? HD_OF_TACTICS
          : c->options[OPTION_RULES]   ? HD_OF_RULES
                                       : HD_AS_GIVEN;
  if (count > 1)
    return HD_FAIL(&c->error, HD_NOWHERE, "choose one of --worth, --tactics and --rules");
  return !count || (!*c->variants && c->operand_count == 1) ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "--worth, --tactics and --rules make their own variants of one file; to change "
                 "that file first, use --set");
}

/* Changes may have been typed where the other files go. */
static bool check_files(call *c) {
  const char *const *typed = c->typed ? c->typed : c->operands;
  size_t count = 0, variants = 0, files = 0;
  while (typed[count]) count++;
  while (c->variants[variants]) variants++;
  call meant = *c;
  meant.typed = NULL;
  meant.operands = HD_NEW(&c->arena, const char *, count + 1, &c->error);
  meant.variants = HD_NEW(&c->arena, const char *, variants + count + 1, &c->error);
  if (!meant.operands || !meant.variants) return false;
  memcpy(meant.variants, c->variants, variants * sizeof *c->variants);
  for (size_t i = 0; i < count; i++)
    if (i && strchr(typed[i], '=') && access(typed[i], F_OK) != 0)
      meant.variants[variants++] = typed[i];
    else
      meant.operands[files++] = typed[i];
  if (files == count) return true;
  suggest(&meant, "Write", (command_change){0});
  c->advice = meant.advice;
  return HD_FAIL(&c->error, HD_NOWHERE, "a change goes after --with");
}

static bool gather(call *c, hd_comparison *comparison) {
  hd_comparison_kind kind = HD_AS_GIVEN;
  const char *side = c->options[OPTION_SIDE];
  if (!check_files(c) || !choose_kind(c, &kind) || !load_encounter(c) ||
      !hd_add_file(comparison, &c->file, side, &c->error))
    return false;
  if (kind != HD_AS_GIVEN && !hd_add_study(comparison, &c->file, kind, &c->error)) return false;
  for (int i = 1; i < c->operand_count; i++) {
    hd_file file;
    if (!load_file(c, c->operands[i], &file) || !hd_add_file(comparison, &file, side, &c->error))
      return false;
  }
  for (const char **changes = c->variants; *changes; changes++)
    if (!hd_add_changes(comparison, &c->file, *changes, *changes, &c->error)) return false;
  if (comparison->count == 1 && kind == HD_AS_GIVEN &&
      !hd_add_written(comparison, &c->file, &c->error))
    return false;
  return comparison->count > 1 ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "there is nothing to compare with; give --with CHANGE, another file, variants: in "
                 "the file, --worth, --tactics or --rules");
}

static bool write_picture(call *c, const hd_comparison *comparison) {
  hd_text svg = {0};
  hd_comparison_svg(&svg, comparison);
  bool ok = write_file(c, c->options[OPTION_SVG], &svg);
  hd_text_free(&svg);
  return ok;
}

static bool write_comparison_page(call *c, const hd_comparison *comparison) {
  document d;
  hd_html_comparison(begin_page(&d), comparison);
  return write_page(c, &d, comparison->seed, comparison->interrupted ? comparison->trials : 0);
}

static bool print_comparison(call *c, const hd_comparison *comparison) {
  if (c->options[OPTION_JSON])
    hd_json_comparison(&c->json, comparison);
  else if (c->options[OPTION_CSV])
    hd_csv_comparison(&c->csv, comparison);
  else
    hd_report_comparison(&c->page, comparison);
  for (const hd_words *note = comparison->untried; note && c->options[OPTION_CSV];
       note = note->next)
    say("left out, %s", note->text);
  say_seed(c, comparison->seed);
  if (c->options[OPTION_SVG] && !write_picture(c, comparison)) return false;
  if (c->options[OPTION_HTML] && !write_comparison_page(c, comparison)) return false;
  return !comparison->interrupted ||
         fail_stopped_after(c, comparison->trials, hd_trial_name(c->encounter));
}

static bool run_compare(call *c) {
  hd_run run = {0};
  hd_comparison *comparison = HD_NEW(&c->arena, hd_comparison, 1, &c->error);
  if (!comparison) return false;
  bool ok = option_run(c, &run) && gather(c, comparison);
  if (ok) {
    progress watcher;
    watch_run(&run, &watcher, c->encounter->journey ? "journeys of each" : "fights of each");
    ok = hd_compare(comparison, &run, &c->error);
    end_progress(&watcher);
  }
  ok = ok && print_comparison(c, comparison);
  hd_comparison_free(comparison);
  return ok;
}

const command compare_command = {
    .name = "compare",
    .operands = "FILE...",
    .summary = "tell what a change would do",
    .details = "Fights the encounter in the first FILE against variants of it, all with the same "
               "luck, and tells "
               "how much each moves the chance of winning. The variants are the other files and "
               "each --with; "
               "failing those, the ones under variants: in the file. For journeys it tells the "
               "chance that all arrive, the days and the hit points lost.",
    .example = "hitdice compare examples/ambush.yaml --with Goblin.count=8 --with \"Fighter.ac+=1; "
               "Mage.hp=9\"",
    .options = TAKES(WITH) | TAKES(WORTH) | TAKES(TACTICS) | TAKES(RULES) | TAKES(SIDE) |
               TAKES(TRIALS) | TAKES(THREADS) | TAKES(SEED) | TAKES(SET) | TAKES(SVG) |
               TAKES(HTML) | TAKES(CSV),
    .reads = HD_FIGHT_OR_JOURNEY,
    .fewest_operands = 1,
    .most_operands = 1 + HD_MOST_VARIANTS,
    .run = run_compare,
};
