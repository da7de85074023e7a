/* One round of one fight: its narration, and the field after it. */
#include "api/editor/editor.h"

#include "base/limits.h"
#include "drivers/replay/replay.h"
#include "report/pictures/animation.h"
#include "report/replay/replay.h"
#include "report/replay/story.h"

typedef struct {
  hd_replay_log summary; /* in place of the story, for a battle */
  hd_story story;
  hd_animation
      *animation; /* the start, which sets the scale of a line, and then the wanted round */
  int32_t wanted, round;
} recorder;

static void keep_frame(recorder *r, const hd_event *event) {
  hd_event still = {.kind = HD_FIGHT_ENDS, .view = event->view};
  if (r->animation->encounter->ground.kind != HD_NO_FIELD) hd_animation_take(r->animation, &still);
}

static void record(void *context, const hd_event *event) {
  recorder *r = context;
  bool begins = event->kind == HD_ROUND_BEGINS, ends = event->kind == HD_FIGHT_ENDS;
  if ((begins || ends) && r->round == 0) keep_frame(r, event);
  if ((begins || ends) && r->round == r->wanted) keep_frame(r, event);
  if (begins) r->round = event->number;
  if (r->round != r->wanted) return;
  if (r->summary.in_summary)
    hd_replay_log_event(&r->summary, event);
  else
    hd_story_take(&r->story, event);
}

static bool replay_round(hd_job *job) {
  uint64_t fight = 1, round = 0;
  if (!hd_option_sampling(job) || !hd_option_number(job, OPTION_REPLAY, 1, HD_MAX_TRIALS, &fight) ||
      !hd_option_number(job, OPTION_ROUND, 0, INT32_MAX, &round) || !hd_load_encounter(job) ||
      !hd_can_fight(job->encounter, &job->error))
    return false;
  const hd_encounter *encounter = job->encounter;
  hd_animation *animation = NEW(job, hd_animation, 1);
  hd_json *json = animation ? hd_new_json(job) : NULL;
  if (!json) return false;
  animation->encounter = encounter;

  hd_text lines = {0}, html = {0}, svg = {0};
  hd_printer page = {&lines, true, &html};
  bool battle = encounter->size > HD_LARGEST_SKIRMISH;
  recorder r = {{{encounter, page}, battle}, {encounter}, animation, (int32_t)round};
  bool ok = hd_replay(encounter, job->run.seed, fight - 1, record, &r, &job->error);
  hd_replay_log_finish(&r.summary);
  hd_story_finish(&r.story, &html);
  hd_tags(&page, "\n");

  hd_json_open(json, NULL, "{");
  hd_json_whole(json, "rounds", r.round);
  hd_json_take_text(json, "narration", &html);
  if (animation->count) {
    hd_still_svg(&svg, animation, animation->count - 1);
    hd_json_take_text(json, "field", &svg);
  }
  hd_json_close(json, "}");
  json->text->failed |= lines.failed || animation->failed;
  hd_animation_free(animation);
  hd_text_free(&lines);
  return ok && hd_give_json(job, json);
}

DEFINE_JOB(round, "round", AS(JSON), NULL, TAKES_INPUT | TAKES(SEED) | TAKES(REPLAY) | TAKES(ROUND),
           replay_round, HD_A_FIGHT)
