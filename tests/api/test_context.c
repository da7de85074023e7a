/* Files by callback and in memory, the user's library, and the user's settings. */
#include "api.h"

/* A file system of one file. */
typedef struct {
  const char *path, *text;
  bool refuses;
  int writes;
} disk;

static hd_path_kind kind_of(void *user, const char *path) {
  const disk *d = user;
  return d->path && !strcmp(path, d->path) ? HD_PATH_FILE : HD_PATH_NONE;
}

static bool read_one(void *user, const char *path, size_t limit, hd_buffer *bytes,
                     hd_error *error) {
  const disk *d = user;
  if (!kind_of(user, path)) return hd_fail(error, HD_BAD_INPUT, "no %s on this disk", path);
  return limit && hd_buffer_add(bytes, d->text, strlen(d->text));
}

static void list_one(void *user, const char *folder, hd_buffer *names) {
  const disk *d = user;
  const char *name = d->path ? strrchr(d->path, '/') + 1 : "";
  if (kind_of(user, text_of("%s/%s", folder, name)))
    hd_buffer_add(names, text_of("%s\n", name), strlen(name) + 1);
}

static bool write_one(void *user, const char *path, const char *bytes, size_t size, bool replaces,
                      hd_error *error) {
  disk *d = user;
  if (d->refuses) return hd_fail(error, HD_CANNOT_WRITE, "the disk is full");
  assert_int_equal(replaces, d->path != NULL);
  *d = (disk){text_of("%s", path), text_of("%.*s", (int)size, bytes), false, d->writes + 1};
  return true;
}

static hd_context *context_on(disk *d) {
  return hd_context_new(&(hd_host_calls){d, read_one, list_one, kind_of, write_one, "lib", "own"});
}

/* Its text, or its error. */
static const char *outcome_of(const hd_context *context, const char *name, const char *text,
                              const char *options) {
  hd_job *job = job_with(context, text);
  hd_report *report = hd_job_info_named(name)->run(job, options);
  const char *said =
      hd_job_error(job) ? text_of("%s", error_of(job)->message) : rendered(report, HD_FORMAT_TEXT);
  hd_job_free(job);
  return said;
}

static void hold(hd_context *context, const char *path, const char *text) {
  assert_true(hd_context_add_file(context, path, text, text ? strlen(text) : 0));
}

TEST(memory_is_searched_before_the_host) {
  const char *sides = "{\"party\": \"us/party.yaml\", \"foes\": \"ogre\"}";
  disk d = {"us/party.yaml", "[{name: Stored, ac: 9, hp: 1, damage: 1}]"};
  hd_context *context = context_on(&d);
  assert_contains(outcome_of(context, "show", NULL, sides), "Stored");
  hold(context, d.path, "[{name: Older, ac: 9, hp: 1, damage: 1}]");
  hold(context, d.path, "[{name: Held, ac: 9, hp: 1, damage: 1}]");
  assert_contains(outcome_of(context, "show", NULL, sides), "Held");
  hold(context, d.path, NULL);
  assert_contains(outcome_of(context, "show", NULL, sides), "Stored");
  assert_string_equal(outcome_of(context, "show", NULL, "{\"file\": \"\\u001b\"}"),
                      "no \\u001b on this disk");
  hd_context_free(context);
}

TEST(a_folder_in_memory_is_read_whole) {
  hd_context *context = hd_context_new(NULL);
  hold(context, "book/a.txt", RAT);
  hold(context, "book/more/b.txt", "Bat: AC 6 [13], HD 1, Att 1 x bite (1d4), ML 6");
  const char *shown = outcome_of(context, "monster", NULL, "{\"files\": \"book\"}");
  assert_contains(shown, "Rat");
  assert_contains(shown, "Bat");
  hd_context_free(context);
}

TEST(what_is_imported_is_found_by_name) {
  const char *first = "Zog: AC 7 [12], HD 1, Att 1 x bite (1d3), ML 8";
  const char *second = "Zog: AC 7 [12], HD 2, Att 1 x maul (1d10), ML 8";
  disk d = {.refuses = true};
  hd_context *context = context_on(&d);
  assert_string_equal(outcome_of(context, "import", first, NULL), "the disk is full");
  d.refuses = false;
  assert_contains(outcome_of(context, "import", first, NULL), "1 added: Zog.");
  assert_string_equal(d.path, "lib/old-school/zog.yaml");
  outcome_of(context, "import", second, NULL);
  assert_int_equal(d.writes, 1);
  assert_contains(outcome_of(context, "import", second, "{\"force\": true}"), "1 replaced");
  assert_contains(outcome_of(context, "monster", NULL, "{\"query\": \"zog\"}"), "1d10");
  hd_context_free(context);
}

TEST(the_users_settings_are_read) {
  disk d = {"own/roles.yaml", "["};
  hd_context *context = context_on(&d);
  assert_contains(outcome_of(context, "muster", NULL, "{\"who\": \"1d8\", \"select\": \"guard\"}"),
                  "own/roles.yaml:");
  hd_context_free(context);
}

RUN_TESTS(T(memory_is_searched_before_the_host), T(a_folder_in_memory_is_read_whole),
          T(what_is_imported_is_found_by_name), T(the_users_settings_are_read))
