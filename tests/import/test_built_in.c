/* The built-in fifth-edition monsters have the figures of the SRD, where their package has not. */
#include "support/support.h"

#include "import/srd.h"

static const char *fields_of(const char *name) {
  if (!hd_srd->name) skip();
  return output_of(text_of("hitdice monster '5e %s' --yaml", name), NULL);
}

TEST(figures_are_corrected) {
  static const char *const cases[][2] = {
      {"bone devil", "challenge: 9\n"},
      {"giant elk", "ac: 14\n"},
      {"horned devil", "hp: 178\n"},
      {"cult fanatic", "hp: 33\n"},
      {"kraken", "bonus: 17"},
      {"werewolf", "ac: 12\n"},
      {"mummy lord", "vulnerable: [fire]"},
      {"ghast", "resist: [necrotic]"},
      {"ghoul", "immune: [poison, charmed, exhaustion, poisoned]"},
      {"skeleton", "immune: [poison, exhaustion, poisoned]"},
      {"zombie", "immune: [poison, poisoned]"},
      {"wight", "resist: [nonmagical, necrotic]"},
      {"wight", "immune: [poison, exhaustion, poisoned]"},
      {"gray ooze", "deafened"},
      {"adult brass dragon", "2d6+6[bludgeoning]"},
      {"ancient blue dragon", "legendary_resistance: 3"},
      {"giant rat (diseased)", "pack tactics"},
      {"copper dragon wyrmling", "area: 15"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(fields_of(cases[i][0]), cases[i][1]);
}

TEST(what_it_wears_counts_in_a_list_of_armour_classes) {
  static const char *const cases[][2] = {
      {"{\"type\": \"armor\", \"value\": 15}", "ac: 15\n"},
      {"{\"type\": \"spell\", \"value\": 16}", "ac: 13\n"},
      {"{\"type\": \"condition\", \"value\": 11}", "ac: 13\n"},
  };
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    assert_contains(
        output_of("hitdice monster - --yaml",
                  text_of("{\"index\": \"grue\", \"name\": \"Grue\", \"hit_points\": 9, \"cr\": 1, "
                          "\"armor_class\": [{\"type\": \"natural\", \"value\": 13}, %s]}",
                          cases[i][0])),
        cases[i][1]);
}

RUN_TESTS(T(figures_are_corrected), T(what_it_wears_counts_in_a_list_of_armour_classes))
