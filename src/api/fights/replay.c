/* One fight of a seed, as text, as JSON or as an animation. It is fought anew for each. */
#include "api/fights/fights.h"

#include "base/words.h"
#include "drivers/replay/replay.h"
#include "report/fight/rules.h"
#include "report/pictures/animation.h"
#include "report/replay/replay.h"

#include <inttypes.h>

typedef struct {
  uint64_t number, map_every;
  bool in_summary;
} replay;

bool hd_check_replay(hd_job *job) {
  const char *const *given = job->options, *tell = given[OPTION_TELL];
  if ((tell || given[OPTION_MAP_EVERY]) && (!given[OPTION_REPLAY] || EXPECTS(job, JSON)))
    return FAIL(job, "⟦%s⟧ is for the text of a replay: give ⟦replay⟧ K, and no ⟦json⟧",
                hd_option_key(tell ? OPTION_TELL : OPTION_MAP_EVERY));
  if (tell && !hd_is_key(tell, "blows") && !hd_is_key(tell, "rounds"))
    return FAIL(job, "⟦tell⟧ takes blows or rounds, not '%.60s'", tell);
  return !given[OPTION_REPLAY] ||
         !(EXPECTS(job, CSV) || EXPECTS(job, HTML) || given[OPTION_CHART]) ||
         FAIL(job, "a replay has no table, chart or page; it comes as text, ⟦json⟧ or ⟦svg⟧");
}

static void animate(void *animation, const hd_event *event) { hd_animation_take(animation, event); }
static void narrate(void *narration, const hd_event *event) {
  hd_replay_log_event(narration, event);
}
static void list_event(void *story, const hd_event *event) { hd_log_json(story, event); }

static bool can_animate(hd_job *job) { return hd_need_field(job, "⟦svg⟧ with ⟦replay⟧"); }

static bool render_animation(hd_job *job, const replay *r, hd_output *out) {
  hd_animation *animation = can_animate(job) ? NEW(job, hd_animation, 1) : NULL;
  if (!animation) return false;
  animation->encounter = job->encounter;
  bool ok =
      hd_replay(job->encounter, job->run.seed, r->number - 1, animate, animation, &job->error);
  if (ok) hd_animation_svg(out->text, animation);
  hd_animation_free(animation);
  return ok;
}

static void add_heading(hd_job *job, const replay *r, hd_output *out) {
  hd_add_title(&out->page, job->encounter);
  hd_text_printf(out->text, "%sfight %" PRIu64 "%sseed %" PRIu64 "\n", HD_DOT(&out->page),
                 r->number, HD_DOT(&out->page), job->run.seed);
  if (!r->in_summary || job->options[OPTION_TELL]) return;
  hd_text_printf(out->text, "  A battle is told in summary.%s\n",
                 out->page.command_line ? " For every move and blow, add --tell blows." : "");
  hd_notify(job, "summary", "this battle is told in summary; ⟦tell⟧ can ask for every blow");
}

static bool render_replay(hd_job *job, void *data, hd_output *out) {
  const replay *r = data;
  if (out->format == HD_FORMAT_SVG) return render_animation(job, r, out);
  bool json = out->format == HD_FORMAT_JSON;
  hd_replay_log narration = {
      {job->encounter, out->page, out->json}, r->in_summary, (int32_t)r->map_every};
  if (json) {
    hd_json_open(&out->json, NULL, "{");
    hd_json_unsigned(&out->json, "seed", job->run.seed);
    hd_json_unsigned(&out->json, "fight", r->number);
    hd_json_open(&out->json, "events", "[");
  } else {
    add_heading(job, r, out);
  }
  bool ok = hd_replay(job->encounter, job->run.seed, r->number - 1, json ? list_event : narrate,
                      json ? (void *)&narration.log : &narration, &job->error);
  hd_replay_log_finish(&narration);
  if (json) hd_json_close(&out->json, "]}");
  return ok;
}

bool hd_give_replay(hd_job *job, uint64_t number) {
  const hd_encounter *encounter = job->encounter;
  const char *tell = job->options[OPTION_TELL];
  bool battle = encounter->ground.kind != HD_NO_FIELD && encounter->size > HD_LARGEST_SKIRMISH;
  replay *r = NEW(job, replay, 1);
  if (!r) return false;
  *r = (replay){number, battle ? HD_ROUNDS_TO_A_BATTLE_MAP : 1,
                tell ? hd_is_key(tell, "rounds") : battle};
  job->report.formats = AS_TEXT_OR_JSON | AS(SVG);
  return hd_can_fight(encounter, &job->error) &&
         hd_option_number(job, OPTION_MAP_EVERY, 0, INT32_MAX, &r->map_every) &&
         (!job->options[OPTION_MAP_EVERY] || hd_need_field(job, "⟦map_every⟧")) &&
         (!EXPECTS(job, SVG) || can_animate(job)) && hd_give_report(job, render_replay, r);
}
