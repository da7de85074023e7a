/* One step of one fight: its start, or a round's blows, and the field after them. */
#include "host.h"

#include "base/limits.h"
#include "drivers/replay/replay.h"
#include "report/fight/narration.h"
#include "report/output/markup.h"
#include "report/pictures/animation.h"

#include <stdlib.h>

typedef struct {
  hd_narration narration;
  hd_animation
      *animation; /* its first frame is the start, for the span of a line; its second, this step */
  int32_t wanted, round;
} audience;

static void keep_frame(audience *a, const hd_event *event) {
  hd_event still = {.kind = HD_FIGHT_ENDS, .view = event->view};
  if (a->animation->encounter->ground.lie != HD_NO_FIELD) hd_animation_take(a->animation, &still);
}

static void listen(void *context, const hd_event *event) {
  audience *a = context;
  bool begins = event->kind == HD_ROUND_BEGINS, ends = event->kind == HD_FIGHT_ENDS;
  if ((begins || ends) && a->round == 0) keep_frame(a, event);
  if ((begins || ends) && a->round == a->wanted) keep_frame(a, event);
  if (begins) a->round = event->number;
  if (a->round == a->wanted) hd_narrate(&a->narration, event);
}

static bool run_story(call *c) {
  uint64_t seed = 0, number = 1;
  if (!option_seed(c, &seed) || !option_number(c, OPTION_REPLAY, 1, HD_MAX_TRIALS, &number) ||
      !load_encounter(c) || !hd_can_fight(c->encounter, &c->error))
    return false;
  hd_text lines = {0}, told = {0}, svg = {0};
  hd_page page = {&lines, true, &told};
  bool battle = c->encounter->size > HD_LARGEST_SKIRMISH;
  audience a = {{{c->encounter, page}, battle}, HD_NEW(&c->arena, hd_animation, 1, &c->error)};
  if (!a.animation) return false;
  a.animation->encounter = c->encounter;
  a.wanted = (int32_t)strtol(c->operands[1], NULL, 10);
  bool ok = hd_replay(c->encounter, seed, number - 1, listen, &a, &c->error);
  hd_narration_finish(&a.narration);
  hd_tags(&page, "\n");
  if (a.animation->count) hd_still_svg(&svg, a.animation, a.animation->count - 1);
  hd_json_open(&c->json, NULL, "{");
  hd_json_whole(&c->json, "rounds", a.round);
  hd_json_string(&c->json, "told", hd_text_string(&told));
  hd_json_string(&c->json, "field", svg.length ? hd_text_string(&svg) : NULL);
  hd_json_close(&c->json, "}");
  c->out.failed |= told.failed || svg.failed;
  hd_animation_free(a.animation);
  hd_text_free(&lines);
  hd_text_free(&told);
  hd_text_free(&svg);
  return ok;
}

const command story_command = {
    .name = "story",
    .operands = "FILE ROUND",
    .example = "story fight.yaml 1",
    .options = TAKES(REPLAY) | TAKES(SEED),
    .fewest_operands = 2,
    .most_operands = 2,
    .run = run_story,
};
