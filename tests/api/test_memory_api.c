/* Each allocation fails in turn, with no result checked until the end, as the API allows. The
 * linker sends allocations here. tests/cli/test_memory.c covers the work of each job. */
#include "api.h"

static size_t count, doomed;

static bool fails(void) { return doomed && ++count == doomed; }

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
void *__real_malloc(size_t size);
void *__real_calloc(size_t number, size_t size);
void *__real_realloc(void *old, size_t size);
void *__wrap_malloc(size_t size) { return fails() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t number, size_t size) {
  return fails() ? NULL : __real_calloc(number, size);
}
void *__wrap_realloc(void *old, size_t size) { return fails() ? NULL : __real_realloc(old, size); }
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef char *scenario(hd_job *job, hd_status *status);

/* Under AddressSanitizer each piece of an arena is an allocation, which are too many to try. */
enum { MOST_TRIED = 2000 };

static void starve(scenario *run) {
  const char *whole = NULL;
  for (size_t which = 0, most = 1; which <= most; which += 1 + most / MOST_TRIED) {
    count = 0;
    doomed = which ? which : SIZE_MAX;
    hd_status status = HD_OK;
    hd_context *context = hd_context_new(NULL);
    hd_job *job =
        hd_context_add_file(context, "f", COIN, strlen(COIN)) ? hd_job_new(context) : NULL;
    char *text = run(job, &status);
    doomed = 0;
    if (!which) {
      whole = text_of("%s", text ? text : "nothing");
      most = count;
      assert_true(text && most > 10);
    }
    if (text) assert_string_equal(text, whole);
    if (!text) assert_int_equal(status ? status : error_of(job)->status, HD_NO_MEMORY);
    free(text);
    hd_job_free(job);
    hd_context_free(context);
  }
}

static char *simulate(hd_job *job, hd_status *status) {
  *status = HD_OK;
  hd_job_set(job, "file", "f");
  hd_report *report = hd_job_sim(
      job, "{\"seed\": 1, \"trials\": 4, \"threads\": 1, \"set\": [\"A.hp=2\", \"B.hp=2\"]}");
  return hd_report_render(report, &(hd_rendering){HD_FORMAT_FRAGMENT});
}

#define ON_A_MAP "map: ['a..o']\nlegend: {a: A, o: Orc}\n" COIN

static char *describe_a_map(hd_job *job, hd_status *status) {
  *status = HD_OK;
  hd_job_set(job, "text", ON_A_MAP);
  return hd_report_render(hd_job_map(job, NULL), &(hd_rendering){HD_FORMAT_JSON});
}

static char *tell_a_round(hd_job *job, hd_status *status) {
  *status = HD_OK;
  hd_job_set(job, "text", ON_A_MAP);
  return hd_report_render(hd_job_round(job, "{\"seed\": 1, \"round\": 1}"),
                          &(hd_rendering){HD_FORMAT_JSON});
}

static char *show_a_sheet(hd_job *job, hd_status *status) {
  *status = HD_OK;
  hd_job_set(job, "text", "[{character: elf 4, weapons: [sword +1], items: [chain]}]");
  return hd_report_render(hd_job_sheet(job, "{\"character\": \"/0\"}"),
                          &(hd_rendering){HD_FORMAT_JSON});
}

static char *play_with_own_dice(hd_job *job, hd_status *status) {
  hd_play *play = hd_job_play(job, "{\"seed\": 1}", NULL);
  if (!play) return NULL;
  const hd_play_reply *reply = hd_play_latest(play);
  for (const char *const *line = (const char *[]){"load f", "dice mine", "damage A 1d4", NULL};
       *line && !reply->error; line++)
    reply = hd_play_command(play, *line, strlen(*line));
  if (reply->die) reply = hd_play_answer(play, "2");
  *status = reply->error ? reply->error->status : HD_OK;
  return *status ? NULL : hd_report_render(reply->report, &(hd_rendering){HD_FORMAT_JSON});
}

static char *play_an_evening(hd_job *job, hd_status *status) {
  static const char *const lines[] = {"add Ann level=1 hp=9",
                                      "load f only=Second",
                                      "initiative Ann,B 9",
                                      "start",
                                      "ready Ann at need",
                                      "set Ann hp=5 damage=2 name=Bo",
                                      "award 5",
                                      "flee foes",
                                      "show Bo",
                                      NULL};
  hd_play *play = hd_job_play(job, "{\"seed\": 1}", NULL);
  if (!play) return NULL;
  const hd_play_reply *reply = hd_play_latest(play);
  for (const char *const *line = lines; *line && !reply->error; line++)
    reply = hd_play_command(play, *line, strlen(*line));
  *status = reply->error ? reply->error->status : HD_OK;
  return *status ? NULL : hd_report_render(reply->report, &(hd_rendering){HD_FORMAT_JSON});
}

TEST(a_job) { starve(simulate); }
TEST(a_sheet) { starve(show_a_sheet); }
TEST(a_session) { starve(play_with_own_dice); }
TEST(an_evening) { starve(play_an_evening); }

TEST(a_map_and_a_story_survive) {
  starve(describe_a_map);
  starve(tell_a_round);
}

RUN_TESTS(T(a_map_and_a_story_survive), T(a_job), T(a_sheet), T(a_session), T(an_evening))
