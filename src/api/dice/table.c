/* table: the chance that a creature has fallen, for playing hidden hit points on paper. */
#include "api/job.h"

#include "base/limits.h"
#include "report/dice/kill_tables.h"

#include <string.h>

enum { LARGEST_GRID = 1000, LONGEST_LINE = 100000 };

static const char *const common[] = {"1/2", "1-1", "1",   "1+1", "2", "2+1", "3",
                                     "3+1", "4",   "4+1", "5",   "6", "6+3"};

/* What has a d in it is any dice, and the rest hit dice. */
static const hd_node *creature_for(hd_job *job, const char *text) {
  const hd_node *points = hd_named_node(job, "hit dice", text);
  return MAPPING(job, WORD(job, "name"), points, WORD(job, strpbrk(text, "dD") ? "hp" : "hd"),
                 points);
}

static bool read_creatures(hd_job *job, const char *const *texts, size_t count) {
  const hd_node **creatures = NEW(job, const hd_node *, count);
  if (!creatures) return false;
  for (size_t i = 0; i < count; i++) creatures[i] = creature_for(job, texts[i]);
  const hd_node *method =
      job->options[OPTION_METHOD] ? hd_option_node(job, OPTION_METHOD) : WORD(job, "fair");
  const hd_node *sides = MAPPING(
      job, WORD(job, "table"), hd_collection(&job->arena, HD_LIST, creatures, count, &job->error));
  const hd_node *root = MAPPING(job, WORD(job, "hidden"), method, WORD(job, "sides"), sides);
  return hd_build_encounter(job, (hd_reading){"table"}, root);
}

static bool make_table(hd_job *job, const hd_kill_tables *set, const hd_creature *creature,
                       hd_kill_table *table) {
  *table = (hd_kill_table){creature->name, creature->hp.dice, creature->prior};
  if (!table->prior) table->prior = hd_prior_make(&job->arena, creature->hp.dist, &job->error);
  if (!table->prior) return false;
  return set->survived < table->prior->max ||
         FAIL(job, "HD %.60s has at most %d hit points, so it cannot have survived %d",
              creature->name.text, table->prior->max, set->survived);
}

/* JSON has only a line for each, so it can take larger creatures. */
static bool check_size(hd_job *job, const hd_kill_tables *set, unsigned formats) {
  int32_t most = set->grid && formats & ~AS(JSON) ? LARGEST_GRID : LONGEST_LINE;
  for (int i = 0; i < set->count; i++)
    if (set->tables[i].prior->max > most)
      return FAIL_LIMIT(
          job, "%.60s has too many hit points: the limit is %s for a grid, and %s for a line",
          set->tables[i].name.text, hd_grouped(LARGEST_GRID).text, hd_grouped(LONGEST_LINE).text);
  return true;
}

static bool render_tables(hd_job *job, void *data, hd_output *out) {
  const hd_kill_tables *set = data;
  if (!check_size(job, set, 1U << out->format)) return false;
  if (out->format == HD_FORMAT_TEXT) hd_report_kill_tables(&out->page, set);
  if (out->format == HD_FORMAT_JSON) hd_json_kill_tables(&out->json, set);
  if (out->format == HD_FORMAT_CSV)
    (out->table ? hd_csv_kill_rows : hd_csv_kill_grid)(&out->csv, set);
  if (out->format == HD_FORMAT_HTML) hd_html_kill_tables(out->page.markup, set);
  out->complete = true;
  if (set->method != HD_FAIR && (out->format == HD_FORMAT_JSON || out->format == HD_FORMAT_CSV))
    hd_notify(job, "omitted", "%s", HD_PAPER_WARNING);
  return true;
}

static bool run_table(hd_job *job) {
  uint64_t survived = 0;
  bool named = job->options[OPTION_HIT_DICE];
  size_t count = named ? job->counts[OPTION_HIT_DICE] : sizeof common / sizeof *common;
  if (!hd_option_number(job, OPTION_SURVIVED, 0, HD_MAX_POINTS, &survived) ||
      !read_creatures(job, named ? job->lists[OPTION_HIT_DICE] : common, count))
    return false;
  hd_hiding method = (hd_hiding)hd_rule_number(&job->encounter->rules, HD_RULE_HIDDEN);
  if (method != HD_FAIR && !hd_is_paper(method))
    return FAIL(job, "%s needs no table; choose fair, range, max or reroll",
                hd_hiding_names[method]);
  if (survived && method != HD_FAIR)
    hd_notify(job, "warning",
              "only fair remembers what was survived, so ⟦survived⟧ changes nothing");
  hd_kill_table *tables = NEW(job, hd_kill_table, count);
  hd_kill_tables *set = NEW(job, hd_kill_tables, 1);
  if (!tables || !set) return false;
  *set = (hd_kill_tables){tables, (int)count, method,
                          method == HD_FAIR && !job->options[OPTION_SURVIVED],
                          method == HD_FAIR ? (int32_t)survived : 0};
  for (size_t i = 0; i < count; i++)
    if (!make_table(job, set, &job->encounter->creatures[i], &tables[i])) return false;
  return check_size(job, set, job->expected) && hd_give_report(job, render_tables, set);
}

DEFINE_JOB(table, "table", AS_TEXT_OR_JSON | AS(CSV) | AS(HTML), WORDS("grid", "chances"),
           TAKES(HIT_DICE) | TAKES(METHOD) | TAKES(SURVIVED) | TAKES(SET), run_table,
           .info.note = HD_PAPER_WARNING)
