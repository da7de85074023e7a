/* What the job what_if offers to vary in a journey. */
#include "support/support.h"

#include "hitdice.h"

#include <stdlib.h>
#include <string.h>

#define ROAD                                                                                       \
  "party: [{name: Bram, class: fighter, ac: 16, race: elf, wisdom: 15, packed: yes}]\n"            \
  "tables: {footwear: {clogs: {ground: +10%}}}\n"                                                  \
  "wandering: {chance: 1/6, fight: [{name: Wolf, count: 8, hd: 2, morale: 6}]}\n"                  \
  "legs: [{miles: 40, terrain: forest}, {skip: yes, inn: 1}, {inn: 2}, {rest: short},\n"           \
  "  {name: Lair, fight: [{name: Wolf, hd: 2}]}]"

static json_t *choices_of(const char *file) {
  hd_job *job = hd_job_new(NULL);
  hd_job_set(job, "text", file);
  hd_report *report = hd_job_what_if(job, NULL);
  assert_non_null(report);
  char *text = hd_report_render(report, &(hd_rendering){HD_FORMAT_JSON});
  json_t *json = json_of(text);
  free(text);
  hd_job_free(job);
  return json;
}

static const char *text_at(json_t *json, const char *path) {
  return json_string_value(json_at(json, path));
}

static json_t *item_with(json_t *list, const char *key, const char *value) {
  for (size_t i = 0; i < json_array_size(list); i++)
    if (!strcmp(text_at(json_array_get(list, i), key), value)) return json_array_get(list, i);
  return NULL;
}

static const char *values_of(json_t *choices, const char *owner, const char *key) {
  json_t *subject = item_with(json_at(choices, "subjects"), "owner", owner);
  json_t *field = item_with(json_object_get(subject, "fields"), "key", key);
  const char *text = "";
  for (size_t i = 0; i < json_array_size(json_object_get(field, "values")); i++)
    text = text_of("%s%s%s", text, i ? ", " : "", text_at(field, text_of("values.%zu", i)));
  return text;
}

TEST(the_values_suit_the_file) {
  json_t *choices = choices_of(ROAD);
  assert_string_equal(values_of(choices, "legs.1", "miles"), "20, 30, 40, 60, 80");
  assert_string_equal(values_of(choices, "Wolf", "count"), "4, 6, 8, 12, 16");
  assert_string_equal(values_of(choices, "Bram", "ac"), "12, 14, 16, 18, 20");
  assert_string_equal(values_of(choices, "legs.2", "inn"), "");
  assert_string_equal(values_of(choices, "legs.3", "inn"), "1, 2, 3, 4, 5");
  assert_contains(values_of(choices, "", "footwear"), "clogs");
  assert_contains(values_of(choices, "legs.1", "terrain"), "jungle");
  assert_null(strstr(values_of(choices, "legs.1", "terrain"), "sea"));
  json_t *dungeon = choices_of("party: [{hp: 9}]\nlegs: [{fight: [{hp: 3}]}]");
  assert_string_equal(values_of(dungeon, "", "footwear"), "");
  assert_string_equal(values_of(dungeon, "legs.1", "surprised"), "0%, 25%, 50%, 75%, 100%");
}

TEST(a_traveller_is_told_as_it_was_understood) {
  json_t *bram = json_at(choices_of(ROAD), "travellers.0");
  assert_string_equal(text_at(bram, "has.armour"), "heavy");
  assert_string_equal(text_at(bram, "has.race"), "elf");
  assert_close(number_at(bram, "has.wisdom"), 15);
  assert_close(number_at(bram, "line"), 1);
}

TEST(whatever_is_offered_can_be_set) {
  json_t *subjects = json_at(choices_of(ROAD), "subjects"), *subject = NULL, *field = NULL;
  size_t i = 0, j = 0;
  assert_int_equal(json_array_size(subjects), 10);
  json_array_foreach(subjects, i, subject) {
    const char *owner = text_at(subject, "owner");
    json_array_foreach(json_at(subject, "fields"), j, field) {
      size_t last = json_array_size(json_at(field, "values")) - 1;
      for (size_t k = 0; k <= last; k += last)
        assert_non_null(travellers_of(ROAD, text_of("%s%s%s=%s", owner, *owner ? "." : "",
                                                    text_at(field, "key"),
                                                    text_at(field, text_of("values.%zu", k)))));
    }
  }
}

RUN_TESTS(T(the_values_suit_the_file), T(a_traveller_is_told_as_it_was_understood),
          T(whatever_is_offered_can_be_set))
