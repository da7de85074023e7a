/* show and new: an encounter as it was understood, and a file to start from. */
#include "api/job.h"

#include "base/words.h"
#include "document/data.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/template.h"
#include "report/fight/encounter.h"
#include "report/pictures/map.h"
#include "write/yaml.h"

static bool render_encounter(hd_job *job, void *character, hd_output *out) {
  const hd_encounter *encounter = job->encounter;
  const hd_printer *page = &out->page;
  if (out->format == HD_FORMAT_JSON) {
    hd_json_encounter(&out->json, encounter);
  } else if (out->format == HD_FORMAT_CSV) {
    hd_csv_encounter(&out->csv, encounter);
  } else if (character) {
    hd_yaml_creature(out->text, encounter, character);
  } else if (out->format == HD_FORMAT_YAML) {
    hd_yaml_encounter(out->text, encounter);
  } else {
    hd_report_encounter(page, encounter);
    if (encounter->ground.kind == HD_NO_FIELD) return true;
    hd_text_printf(out->text, "\n%sThe field at the start%s\n", HD_BOLD(page), HD_PLAIN(page));
    hd_add_map(page, encounter, NULL);
  }
  return true;
}

static bool show_character(hd_job *job, const char *name) {
  const hd_node *party = MAPPING(job, WORD(job, "Party"), hd_named_node(job, "character", name));
  return hd_build_encounter(job, (hd_reading){name}, MAPPING(job, WORD(job, "sides"), party)) &&
         hd_give_report(job, render_encounter, job->encounter->creatures);
}

/* For a file that is no encounter, such as a player's sheet. If it holds no creatures either, the
 * first error stands. */
static bool load_as_a_side(hd_job *job, const char *path) {
  const hd_node *root = job->error.status == HD_BAD_INPUT ? hd_input_tree(job) : NULL;
  if (!root || hd_gives(root, "sides") || hd_gives(root, "legs")) return false;
  hd_error first = job->error;
  hd_reading reading = job->file.reading;
  reading.name = "";
  const hd_node *party =
      MAPPING(job, WORD(job, "Party"), MAPPING(job, WORD(job, "include"), WORD(job, path)));
  if (party && hd_build_encounter(job, reading, MAPPING(job, WORD(job, "sides"), party)))
    return true;
  if (job->error.status == HD_BAD_INPUT) job->error = first;
  return false;
}

static bool run_show(hd_job *job) {
  const char *const *given = job->options, *path = given[OPTION_FILE];
  const char *character = given[OPTION_CHARACTER];
  if (character && (path || given[OPTION_TEXT] || given[OPTION_PARTY] || given[OPTION_FOES]))
    return FAIL(job, "give either ⟦character⟧ or an encounter");
  if (character && !hd_is_character(character))
    return FAIL(job, "⟦character⟧ takes a class and a level, such as paladin 6; not '%.60s'",
                character);
  if (path && !given[OPTION_TEXT] && !hd_kind_of_path(job->context, path) &&
      (hd_is_character(path) || hd_class_mistyped(path)))
    character = path;
  if (character) return show_character(job, character);
  if (!hd_load_encounter(job))
    return path && !given[OPTION_TEXT] && job->file.bytes && load_as_a_side(job, path) &&
           hd_give_report(job, render_encounter, NULL);
  hd_error why;
  if (!hd_can_fight(job->encounter, &why)) {
    hd_notify(job, "warning", "this cannot be fought as it is.");
    hd_notify_error(job, &why);
  }
  return hd_give_report(job, render_encounter, NULL);
}

static bool render_starter(hd_job *job, void *yaml, hd_output *out) {
  (void)job;
  if (out->format != HD_FORMAT_JSON) {
    hd_text_add(out->text, yaml);
    return true;
  }
  hd_json_open(&out->json, NULL, "{");
  hd_json_string(&out->json, "yaml", yaml);
  hd_json_close(&out->json, "}");
  return true;
}

static bool run_starter(hd_job *job) {
  const char *kind = job->options[OPTION_KIND] ? job->options[OPTION_KIND] : "fight";
  bool journey = hd_is_key(kind, "journey");
  if (!journey && !hd_is_key(kind, "fight") && !hd_is_key(kind, "encounter"))
    return FAIL(job,
                "new prints a fight or a journey, not '%.60s'" HD_WORDING(
                    ". To save one: hitdice new > tonight.yaml", ""),
                kind);
  const hd_source *starter =
      hd_data_source(journey ? "starter-journey" : "starter-fight", &job->error);
  return starter && hd_give_report(job, render_starter, (void *)starter->text);
}

DEFINE_JOB(show, "show", AS_TEXT_OR_JSON | AS(CSV) | AS(YAML), NULL, TAKES_INPUT | TAKES(CHARACTER),
           run_show)
DEFINE_JOB(starter, "new", AS_TEXT_OR_JSON, NULL, TAKES(KIND), run_starter)
