/* sim --replay: one fight as text or JSON, and as a film. */
#include "command_line.h"
#include "watch.h"

#include "base/words.h"
#include "drivers/replay/replay.h"
#include "report/fight/narration.h"
#include "report/fight/rules.h"
#include "report/pictures/animation.h"

#include <inttypes.h>

typedef struct {
  hd_narration narration;
  hd_animation *animation; /* or NULL */
  bool json;
} audience;

static void tell_all(void *context, const hd_event *event) {
  audience *a = context;
  if (a->animation) hd_animation_take(a->animation, event);
  if (a->json)
    hd_story_json(&a->narration.story, event);
  else
    hd_narrate(&a->narration, event);
}

bool check_replay(call *c) {
  static const option of_the_text[] = {OPTION_TELL, OPTION_MAP_EVERY};
  const char *const *given = c->options, *tell = given[OPTION_TELL];
  for (int i = 0; i < 2; i++)
    if (given[of_the_text[i]] && (!given[OPTION_REPLAY] || given[OPTION_JSON]))
      return HD_FAIL(&c->error, HD_NOWHERE,
                     "--%s is for the text of a replay: give --replay K, and no --json",
                     option_name(of_the_text[i]));
  if (tell && !hd_is_key(tell, "blows") && !hd_is_key(tell, "rounds"))
    return HD_FAIL(&c->error, HD_NOWHERE, "--tell takes blows or rounds, not '%.60s'", tell);
  return !given[OPTION_REPLAY] ||
         !(given[OPTION_CSV] || given[OPTION_HTML] || given[OPTION_CHART]) ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "a replay has no table, chart or page; it comes as text, --json or --svg");
}

static bool choose_telling(call *c, hd_narration *narration) {
  bool battle = c->encounter->ground.lie != HD_NO_FIELD && c->encounter->size > HD_LARGEST_SKIRMISH;
  const char *tell = c->options[OPTION_TELL];
  uint64_t every = battle ? HD_ROUNDS_TO_A_BATTLE_MAP : 1;
  if (!option_number(c, OPTION_MAP_EVERY, 0, INT32_MAX, &every)) return false;
  *narration = (hd_narration){
      {c->encounter, c->page, c->json}, tell ? hd_is_key(tell, "rounds") : battle, (int32_t)every};
  return true;
}

static void begin(call *c, const audience *a, uint64_t seed, uint64_t number) {
  if (a->json) {
    hd_json_open(&c->json, NULL, "{");
    hd_json_unsigned(&c->json, "seed", seed);
    hd_json_unsigned(&c->json, "fight", number);
    hd_json_open(&c->json, "events", "[");
    return;
  }
  hd_add_title(&c->page, c->encounter);
  hd_text_printf(&c->out, "%sfight %" PRIu64 "%sseed %" PRIu64 "\n", HD_DOT(&c->page), number,
                 HD_DOT(&c->page), seed);
  if (!a->narration.in_summary || c->options[OPTION_TELL]) return;
  hd_text_add(&c->out,
              "  A battle is told in summary. For every move and blow, add --tell blows.\n");
  if (!c->options[OPTION_SEED])
    suggest(c, "For every blow of this fight",
            (command_change){NULL, PRESENTATION, &seed, " --tell blows"});
}

static bool write_animation(call *c, const hd_animation *animation) {
  hd_text svg = {0};
  hd_animation_svg(&svg, animation);
  bool ok = write_file(c, c->options[OPTION_SVG], &svg);
  hd_text_free(&svg);
  return ok;
}

bool print_replay(call *c, uint64_t seed, uint64_t number) {
  audience a = {.json = c->options[OPTION_JSON]};
  if (!hd_can_fight(c->encounter, &c->error) || !choose_telling(c, &a.narration) ||
      (c->options[OPTION_MAP_EVERY] && !need_field(c, "--map-every")))
    return false;
  if (c->options[OPTION_SVG]) {
    if (!need_field(c, "--svg with --replay")) return false;
    a.animation = HD_NEW(&c->arena, hd_animation, 1, &c->error);
    if (!a.animation) return false;
    a.animation->encounter = c->encounter;
  }
  begin(c, &a, seed, number);
  bool ok = hd_replay(c->encounter, seed, number - 1, tell_all, &a, &c->error);
  hd_narration_finish(&a.narration);
  if (a.json) hd_json_close(&c->json, "]}");
  ok = ok && (!a.animation || write_animation(c, a.animation));
  if (a.animation) hd_animation_free(a.animation);
  return ok;
}
