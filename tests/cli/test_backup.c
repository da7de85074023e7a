/* A backup of the page's library: running, importing and unpacking what is in it. */
#include "support/support.h"

#include <string.h>

#define SAMPLE "tests/samples/backup-1.json"
#define FEW " --seed 1 --trials 200 --json"

static const char *error_of(const char *command, const char *input) {
  outcome done = shell(command, input);
  assert_int_equal(done.status, 2);
  return done.err;
}

static const char *backup_with(const char *path) {
  return text_of("{\"format\": \"hitdice backup\", \"version\": 1, \"files\": ["
                 "{\"path\": \"a.yaml\", \"kind\": \"party\", \"name\": \"A\", \"text\": \"\"},"
                 "{\"path\": \"%s\", \"kind\": \"party\", \"name\": \"B\", \"text\": \"\"}]}",
                 path);
}

TEST(it_is_listed) {
  json_t *listed = json_of(output_of("hitdice unpack " SAMPLE " --json", NULL));
  assert_int_equal(json_array_size(json_at(listed, "files")), 6);
  assert_string_equal(string_at(listed, "files.1.path"), "in-the-fen-d4e5f6.yaml");
  assert_true(json_is_true(json_at(listed, "files.4.binned")));
  const char *text = output_of("hitdice unpack " SAMPLE, NULL);
  assert_contains(text, "Tuesdays");
  assert_contains(text, "and 1 monster,");
  assert_contains(output_of("hitdice monster " SAMPLE, NULL), "Bog Lurker");
}

TEST(what_is_in_it_runs_with_its_own_party_and_monsters) {
  const char *inside = output_of("hitdice sim " SAMPLE "/in-the-fen-d4e5f6.yaml" FEW, NULL);
  assert_contains(inside, "Renée");
  assert_contains(inside, "Bog Lurker");
  assert_string_equal(output_of("hitdice import - >/dev/null && hitdice sim '" SAMPLE
                                "/in the fen'" FEW,
                                "Bog Lurker: AC 2 [17], HD 9, Att 1 x maul (3d10), ML 12"),
                      inside);
  json_t *unpacked = json_of(output_of("hitdice unpack " SAMPLE " $T/all >/dev/null && "
                                       "hitdice import " SAMPLE " >/dev/null && "
                                       "hitdice sim $T/all/in-the-fen-d4e5f6.yaml" FEW,
                                       NULL));
  assert_true(json_equal(json_at(unpacked, "sides"), json_at(json_of(inside), "sides")));
  assert_contains(output_of("hitdice journey '" SAMPLE "/Over the fen'" FEW, NULL), "Renée");
  assert_contains(error_of("hitdice sim '" SAMPLE "/In the fan'", NULL),
                  "the nearest is in-the-fen-d4e5f6.yaml");
}

TEST(given_whole_it_says_what_to_type) {
  assert_contains(error_of("hitdice sim " SAMPLE, NULL), SAMPLE "/in-the-fen-d4e5f6.yaml");
  assert_contains(error_of("hitdice journey " SAMPLE, NULL), SAMPLE "/over-the-fen-g7h8i9.yaml");
  assert_contains(error_of("cp " SAMPLE " $T/b && chmod u+w $T/b && hitdice play $T/b", NULL),
                  "hitdice unpack");
  assert_contains(error_of("hitdice play " SAMPLE "/Tuesdays", NULL), "use hitdice unpack first");
}

TEST(its_monsters_and_parties_are_imported_once) {
  const char *said = output_of("hitdice import " SAMPLE " && hitdice import " SAMPLE
                               " && hitdice sim 'the two' vs '2 bog lurkers' --trials 10",
                               NULL);
  assert_contains(said, "1 added: Bog Lurker.\nThe party The Two is added.");
  assert_contains(said, "The party The Two is there already, and the same.");
  assert_contains(said, "Renée");
  assert_null(strstr(said, "Mud Crab"));
  outcome clash = shell("hitdice import 'fighter 1' --party 'The Two' >/dev/null && "
                        "hitdice import " SAMPLE " && hitdice monster 'the two'",
                        NULL);
  assert_contains(clash.err, "skipped the party The Two: your library has another");
  assert_contains(clash.out, "Fighter");
}

TEST(unpacking_replaces_nothing_unasked) {
#define UNPACK "hitdice unpack " SAMPLE " $T/all"
#define JOURNAL "$T/all/campaigns/ann-p7q8r9.jsonl"
#define PLAYED UNPACK " >/dev/null && echo 'damage Ann 5' | hitdice play " JOURNAL " >/dev/null && "
  outcome kept = shell(PLAYED UNPACK " && hitdice play " JOURNAL, "status\n");
  assert_contains(kept.out, "5 there already, and the same.\n1 not written");
  assert_contains(kept.err, "ann-p7q8r9.jsonl is left as it is");
  assert_contains(kept.out, "9 of 14");
  assert_contains(output_of(PLAYED UNPACK " --force && hitdice play " JOURNAL, "status\n"),
                  "14 of 14");
  assert_contains(
      error_of("mkdir $T/all $T/else && ln -s $T/else $T/all/campaigns && " UNPACK, NULL),
      "is a link to another folder");
}

TEST(a_path_that_could_lead_elsewhere_is_refused_before_anything_is_written) {
  static const char *const paths[] = {
      "../b.yaml",   "x/../../b.yaml", "/b.yaml", "x//b.yaml", ".hidden/b.yaml",
      "x\\\\b.yaml", "b\\n.yaml",      "b.sh",    "",          "a.yaml"};
  for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
    outcome done = shell("hitdice unpack - $T/all/in; ls $T/all", backup_with(paths[i]));
    assert_contains(done.err, "this backup is damaged: the path");
    assert_string_equal(done.out, "");
  }
  assert_contains(output_of("hitdice unpack - $T/all", backup_with("x/b.yaml")), "2 written");
}

TEST(what_is_no_whole_backup_is_refused) {
  assert_contains(error_of("head -c 400 " SAMPLE " | hitdice import -", NULL), "not valid JSON");
  assert_contains(error_of("hitdice unpack examples/duel.yaml", NULL), "this is not a backup");
  assert_contains(error_of("hitdice unpack -", "{\"format\": \"hitdice backup\", \"version\": 2}"),
                  "needs a later version");
  assert_contains(error_of("hitdice unpack -",
                           "{\"format\": \"hitdice backup\", \"version\": 1, \"files\": [3]}"),
                  "its file 1 has no path");
}

RUN_TESTS(T(it_is_listed), T(what_is_in_it_runs_with_its_own_party_and_monsters),
          T(given_whole_it_says_what_to_type), T(its_monsters_and_parties_are_imported_once),
          T(unpacking_replaces_nothing_unasked),
          T(a_path_that_could_lead_elsewhere_is_refused_before_anything_is_written),
          T(what_is_no_whole_backup_is_refused))
