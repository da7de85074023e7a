/* The pattern language of data/import/README.md. */
#include "support/support.h"

#include "import/text/prose.h"

#include <string.h>

static hd_import *new_import(void) {
  static hd_error error;
  static hd_import import;
  import = (hd_import){test_arena(), &error};
  return &import;
}

/* The first match, or "none". */
static const char *found_in(const char *text, const char *pattern) {
  hd_match match;
  if (!hd_search(text, pattern, &match)) return "none";
  return text_of("%.*s", (int)(match.end - match.start), match.start);
}

static hd_prose prose(const char *text) { return hd_prose_of(new_import(), text, strlen(text)); }

TEST(alternatives_groups_and_optional_parts) {
  assert_string_equal(found_in("a Short Sword", "axe|(long|short) sword"), "Short Sword");
  assert_string_equal(found_in("hits target", "hits [the] [(big|small) old] target"),
                      "hits target");
  assert_string_equal(found_in("the big old orc", "[the] [(big|small) old] orc"),
                      "the big old orc");
  assert_string_equal(found_in("two turns", "turn[s]"), "turns");
  assert_string_equal(found_in("hitstarget", "hits [the] target"), "none");
  assert_string_equal(found_in("bite (1d6) [2]", "\\(1d6\\) \\[2\\]|x"), "(1d6) [2]");
}

TEST(a_match_neither_starts_nor_ends_inside_a_word) {
  assert_string_equal(found_in("paralysis", "paraly|lysis"), "none");
  assert_string_equal(found_in("its paralysis,", "paraly*"), "paralysis");
  assert_string_equal(found_in("5hp", "hp"), "hp");
  assert_string_equal(found_in("123456789", "{number}"), "none");
  assert_true(hd_equals("light", "lig|light"));
  assert_false(hd_equals("light crossbow", "light"));
}

TEST(taking_a_match_moves_past_its_spaces) {
  const char *text = "or  by weapon";
  assert_false(hd_take(&text, "[and]"));
  assert_true(hd_take(&text, "and|or"));
  assert_string_equal(text, "by weapon");
}

TEST(placeholders_keep_what_they_stood_for) {
  hd_match match;
  assert_true(hd_starts(
      "the red dragon deals 8 (2d6 + 1) fire damage within 10 feet, dc 13 wis.",
      "{subject} deals {roll} {type}{...}{number} feet, dc {number} {ability}{end}", &match));
  assert_string_equal(hd_matched_amount(new_import(), &match), "2d6+1");
  assert_string_equal(hd_matched_word(&match).text, "fire");
  assert_string_equal(match.ability, "wis");
  assert_int_equal(match.numbers[0], 10);
  assert_int_equal(match.numbers[1], 13);
  assert_false(hd_starts("the orc if it rages deals", "{subject} deals", NULL));
  assert_false(hd_starts("it bites. it deals", "it{...}deals", NULL));
}

TEST(a_failed_alternative_keeps_nothing) {
  hd_match match;
  assert_true(hd_starts("3 or 4", "{number} and|3 or {number}", &match));
  assert_int_equal(match.number_count, 1);
  assert_int_equal(match.numbers[0], 4);
}

TEST(prose_has_one_spelling_and_is_matched_by_whole_words) {
  hd_prose words =
      prose("The target takes 7 (2d6) fire damage, or half as much on a successful saving throw.");
  assert_string_equal(words, "target take 2d6 fire damage or half as much on successful save . ");
  assert_string_equal(prose(""), ". ");
  assert_true(hd_prose_at(words, "{phrase} take {dice} [{type}] damage {filler} {end}", NULL));
  assert_false(hd_prose_at(words, "target take 2", NULL));
  assert_false(hd_prose_at(words, "target take {integer}", NULL));
  assert_false(hd_prose_at(words, "target {filler} damage", NULL));
  assert_true(hd_prose_at(words, "target {long text} damage", NULL));
  assert_null(hd_prose_find(prose("It bites. It flees."), NULL, "bites {long text} flees", NULL));
}

TEST(labels_match_whole_without_their_punctuation) {
  assert_true(hd_is_label("Hit_Points:", "hp|hitPoints"));
  assert_false(hd_is_label("hit points max", "hit points"));
  assert_true(hd_is_label("token_url2", "page|token*"));
  assert_true(hd_is_label("--", "[none]"));
  assert_int_equal(hd_label_rank("A.C. 5", 4, "armor class|ac"), 1);
}

RUN_TESTS(T(alternatives_groups_and_optional_parts),
          T(a_match_neither_starts_nor_ends_inside_a_word), T(taking_a_match_moves_past_its_spaces),
          T(placeholders_keep_what_they_stood_for), T(a_failed_alternative_keeps_nothing),
          T(prose_has_one_spelling_and_is_matched_by_whole_words),
          T(labels_match_whole_without_their_punctuation))
