/* The state table, and what is derived from it. */
#include "support/support.h"

#include "combat/body/rest_days.h"
#include "combat/core/branches.h"
#include "combat/core/fight.h"
#include "drivers/exact/exact.h"
#include "drivers/exact/key.h"

static const char *const caster =
    "rules: {preset: 5e, stun: true, wounds: true, injuries: true}\n"
    "sides:\n"
    "  A:\n"
    "    - {name: Mage, level: 3, hp: 12, ac: 12, bonus: 2, damage: 1d4, actions: [\n"
    "        {name: breath, damage: 2, recharge: 5},\n"
    "        {name: surge, damage: 2, uses: 1},\n"
    "        {name: spell, damage: 2, uses: 2},\n"
    "        {name: potion, heal: 2, uses: 1}], short_rest: [surge], used_up: [potion]}\n"
    "  B: [{name: Orc, hp: 9, ac: 12, bonus: 2, damage: 1d6}]\n";

static fight start_of(const char *text, hd_plan **plan) {
  hd_error error;
  *plan = hd_plan_make(encounter_of(text, NULL), (hd_plan_options){0}, &error);
  if (!*plan) give_up("%s", error.message);
  return fight_in(*plan, (*plan)->start, NULL);
}

TEST(no_two_rows_share_a_place_or_a_journal_key) {
  for (const hd_variable *a = hd_variables; a < hd_variables + hd_variable_count; a++)
    for (const hd_variable *b = hd_variables; b < a; b++) {
      assert_false(a->part == b->part && a->offset == b->offset);
      if (a->name && b->name) assert_string_not_equal(a->name, b->name);
    }
}

static bool is_of_the_mage(const hd_variable *variable, int32_t who) {
  return who == 0 && (variable->part == HD_IN_WOUND_STATE ||
                      variable->part == HD_IN_ABILITY_STATE || variable->part == HD_IN_COUNTERS);
}

static void set_to_one(void *context, const hd_variable *variable, int32_t who, int32_t *value) {
  (void)context;
  if (is_of_the_mage(variable, who) && variable->lifetime != HD_FOLLOWS_EFFECTS) *value = 1;
}

static void list_if_kept(void *context, const hd_variable *variable, int32_t who, int32_t *value) {
  const char **list = context;
  if (!is_of_the_mage(variable, who) || *value == variable->start) return;
  *list = variable->name ? text_of("%s %s", *list, variable->name)
                         : text_of("%s #%zu", *list, variable->offset / sizeof *value);
}

static const char *kept_after(hd_rest_kind rest) {
  hd_plan *plan = NULL;
  fight f = start_of(caster, &plan);
  const char *list = "";
  hd_visit_state(&f, set_to_one, NULL);
  refresh(&f, 0, rest);
  hd_visit_state(&f, list_if_kept, (void *)&list);
  hd_plan_free(plan);
  return list;
}

#define WOUNDS " bleeding dressing bound held injury unconscious bu"

TEST(each_rest_resets_what_ends_with_it) {
  assert_string_equal(kept_after(HD_BREATHER),
                      WOUNDS " temp_hp successes failures resistance_spent drained levels_lost "
                             "life_lost destroyed #1 #2 #3");
  assert_string_equal(
      kept_after(HD_SHORT_REST), WOUNDS
      " temp_hp successes failures resistance_spent drained levels_lost life_lost destroyed #2 #3");
  assert_string_equal(kept_after(HD_NIGHT),
                      WOUNDS " successes failures levels_lost life_lost destroyed #3");
  assert_string_equal(kept_after(HD_LONG_REST),
                      WOUNDS " successes failures levels_lost life_lost destroyed #3");
}

TEST(a_journey_carries_over_only_what_outlasts_a_fight) {
  hd_ability_state abilities = {0};
  hd_wound_state wounds = {.patient = HD_NOBODY};
  carry_ability_state(
      &abilities, &(hd_ability_state){
                      .temp_hp = 3, .drained = 4, .reacted = 1, .casting = 2, .effect_count = 1});
  carry_wound_state(&wounds, &(hd_wound_state){.owed = 5, .patient = 1});
  assert_memory_equal(&abilities, (&(hd_ability_state){.temp_hp = 3, .drained = 4}),
                      sizeof abilities);
  assert_memory_equal(&wounds, (&(hd_wound_state){.owed = 5, .patient = HD_NOBODY}), sizeof wounds);
}

TEST(a_counter_enters_the_key_up_to_its_bound) {
  hd_plan *plan = NULL;
  hd_codec codec;
  hd_error error;
  uint64_t key[16];
  fight f = start_of(caster, &plan);
  assert_true(hd_codec_make(test_arena(), plan, &codec, &error) && codec.words <= 16);
  spent_by(&f, 0)[2] = 2;
  assert_true(hd_key_make(&codec, &f, key));
  spent_by(&f, 0)[2] = 0;
  hd_key_restore(&codec, &f, key);
  assert_int_equal(spent_by(&f, 0)[2], 2);
  spent_by(&f, 0)[2] = 4;
  assert_false(hd_key_make(&codec, &f, key));
  hd_plan_free(plan);
}

static bool stop_at_second_call(void *context, uint64_t done, uint64_t planned) {
  assert_true(done > 0 && done < planned);
  return ++*(int *)context == 2;
}

TEST(a_watcher_can_stop_exact_odds) {
  int calls = 0;
  hd_error error;
  hd_exact_run run = {.budget = 1, .watcher = stop_at_second_call, .context = &calls};
  assert_null(hd_solve(encounter_of("rules: naive\nsides:\n"
                                    "  A: [{count: 2, hp: 14, ac: 12, bonus: 2, damage: 1d8}]\n"
                                    "  B: [{count: 2, hp: 14, ac: 12, bonus: 2, damage: 1d8}]\n",
                                    NULL),
                       (hd_plan_options){0}, &run, &error));
  assert_int_equal(error.status, HD_STOPPED);
  assert_int_equal(calls, 2);
}

RUN_TESTS(T(no_two_rows_share_a_place_or_a_journal_key), T(each_rest_resets_what_ends_with_it),
          T(a_journey_carries_over_only_what_outlasts_a_fight),
          T(a_counter_enters_the_key_up_to_its_bound), T(a_watcher_can_stop_exact_odds))
