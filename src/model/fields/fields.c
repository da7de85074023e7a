/* Makes the tables of fields from their rows. */
#include "model/fields/fields.h"

#include "base/limits.h"
#include "base/words.h"
#include "model/journey.h"

#include <assert.h>
#include <stddef.h>

/* Types. */
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define WHOLE(least, most) HD_WHOLE, least, most
#define BONUS WHOLE(-1000, 1000)
#define FEET HD_FEET, 0, HD_FARTHEST
#define CHOICE(words) HD_CHOICE, .choices = (words)
#define FORMULA HD_TEXT, .notation = HD_A_FORMULA
#define STEPS HD_RECORDS, .of = &hd_step_fields
#define RULES HD_RECORDS, .of = &hd_house_rule_fields
#define OR_WORD(word, number) .choices = KEYS(word), .boundless = (number)

/* Defaults: a number that the reader fills in, or words for what some other code works out. */
#define DEFAULT(number) .fallback = (number), .default_text = #number
#define DEFAULT_YES .fallback = 1, .default_text = "yes"
#define ELSE(words) .default_text = (words)
#define PRESETS(...) .presets = {__VA_ARGS__}
#define FROM_GRITTY PRESETS("no", "no", "yes", "yes", "no")
#define UNTIL_2024(before, then) PRESETS(before, before, before, before, before, then)
#define ONLY_MASS PRESETS("no", "no", "no", "yes", "no")

/* Places in the model. A member of any other type does not compile. */
// clang-format off
#define MEMBER(type, name)                                                                         \
  .offset = offsetof(type, name), .member = _Generic(((type *)0)->name,                            \
      bool: HD_BOOL_MEMBER, int16_t: HD_INT16_MEMBER, int32_t: HD_INT32_MEMBER,                    \
      uint32_t: HD_INT32_MEMBER, double: HD_DOUBLE_MEMBER, hd_name: HD_NAME_MEMBER,                \
      const hd_amount *: HD_DICE_MEMBER, hd_damage: HD_DAMAGE_MEMBER, hd_types: HD_TYPES_MEMBER,   \
      hd_word_list: HD_WORDS_MEMBER, hd_save: HD_SAVE_MEMBER)
// clang-format on
#define CREATURE(name) MEMBER(hd_creature, name)
#define ACTION(name) MEMBER(hd_action, name)
#define EFFECT(name) MEMBER(hd_effect, name)
#define TERRAIN(name) MEMBER(hd_terrain, name)
#define STEP(name) MEMBER(hd_step, name)
#define GIVEN(name) .given_offset = offsetof(hd_creature, name)
#define BITS(...) .bits = ((const uint32_t[]){__VA_ARGS__, 0})
#define FLAGS(...) EFFECT(modifiers.flags), BITS(__VA_ARGS__), .merge = HD_JOINS
#define SIGHT(...) EFFECT(modifiers.sight), BITS(__VA_ARGS__), .merge = HD_JOINS
#define SENSE HD_FEET, 0, 10000
#define MATERIALS                                                                                  \
  HD_PHRASES, .choices = KEYS("silver", "adamantine"), BITS(HD_SILVER, HD_ADAMANTINE)
#define EVENT_BITS(...) STEP(changes), BITS(__VA_ARGS__)
#define SCORE(ability)                                                                             \
  CREATURE(scores[ability]), .fallback = HD_NO_SCORE, ELSE("10"), IS(HD_REMAKES | HD_NO_DEFAULT)

/* The other columns. */
#define IS(bits) .properties = (bits)
#define RIVALS(...) .hides = KEYS(__VA_ARGS__), .clears = KEYS(__VA_ARGS__)
#define NEEDS(...) .needs = {__VA_ARGS__}
#define TOPIC(which) .topic = (which), IS(HD_HAS_TOPIC)

#define BEGIN(table) static const hd_field table##_rows[] = {
#define FIELD(id, of_group, ...) {__VA_ARGS__, .group = HD_GROUP_##of_group},
#define END                                                                                        \
  }                                                                                                \
  ;
#include "model/fields/action_rows.h"
#include "model/fields/creature_rows.h"
#include "model/fields/effect_rows.h"
#include "model/fields/encounter_rows.h"
#include "model/fields/house_rule_rows.h"
#include "model/fields/journey_rows.h"
static const hd_field rule_rows[] = {
#include "model/fields/rule_rows.h"
};

_Static_assert(offsetof(hd_action, attack) == 0, "an attack's rows serve for an action too");
_Static_assert((int)HD_SAVES_DEATH == HD_FIRST_OLD_SAVE && (int)HD_SAVES_AS == HD_SAVE_KINDS,
               "a row for each kind of save");
_Static_assert((int)HD_FACTOR_FALLS == HD_RISK_FALLS && (int)HD_FACTOR_ALL == HD_RISK_COUNT,
               "a row for each risk");
_Static_assert(HD_RULE_PRESET == 0, "a row says 0 for no rule");

#define TABLE(what, rows)                                                                          \
  { what, rows, (int)(sizeof(rows) / sizeof *(rows)) }
const hd_fields hd_attack_fields = {"an attack", action_rows, HD_ACTION_TAKES};
const hd_fields hd_step_fields = {"a step", house_rule_rows, HD_HOUSE_TRIGGER};
const hd_fields hd_house_rule_fields = TABLE("a rule", house_rule_rows);
const hd_fields hd_top_fields = TABLE("an encounter", top_rows);
const hd_fields hd_side_fields = TABLE("a side", side_rows);
const hd_fields hd_creature_fields = TABLE("a creature", creature_rows);
const hd_fields hd_action_fields = TABLE("an action", action_rows);
const hd_fields hd_effect_fields = TABLE("an effect", effect_rows);
const hd_fields hd_throw_fields = TABLE("a save", saving_throw_rows);
const hd_fields hd_saves_fields = TABLE("a creature's saves", saves_rows);
const hd_fields hd_terrain_fields = TABLE("a symbol of the legend", terrain_rows);
const hd_fields hd_rule_fields = TABLE("the rules", rule_rows);
const hd_fields hd_journey_fields = TABLE("a journey", journey_rows);
const hd_fields hd_leg_fields = TABLE("a leg", leg_rows);
const hd_fields hd_way_fields = TABLE("a leg", way_rows);
const hd_fields hd_meeting_fields = TABLE("a fight", meeting_rows);
const hd_fields hd_factor_fields = TABLE("a row of the tables", factor_rows);
const hd_fields hd_road_number_fields = TABLE("the tables' numbers", number_rows);

const hd_fields *const hd_field_tables[] = {&hd_top_fields,
                                            &hd_side_fields,
                                            &hd_creature_fields,
                                            &hd_attack_fields,
                                            &hd_action_fields,
                                            &hd_effect_fields,
                                            &hd_step_fields,
                                            &hd_house_rule_fields,
                                            &hd_throw_fields,
                                            &hd_saves_fields,
                                            &hd_terrain_fields,
                                            &hd_rule_fields,
                                            &hd_journey_fields,
                                            &hd_leg_fields,
                                            &hd_way_fields,
                                            &hd_meeting_fields,
                                            &hd_factor_fields,
                                            &hd_road_number_fields,
                                            NULL};

int hd_field_find(const hd_fields *table, const char *name) {
  for (int i = 0; i < table->count; i++)
    if (hd_is_key(name, table->fields[i].name)) return i;
  for (int i = 0; i < table->count; i++)
    if (table->fields[i].also && hd_is_key(name, table->fields[i].also)) return i;
  return -1;
}

bool hd_is_a_number_member(const hd_field *field) {
  return field->member == HD_BOOL_MEMBER || field->member == HD_INT16_MEMBER ||
         field->member == HD_INT32_MEMBER || field->member == HD_DOUBLE_MEMBER;
}

double hd_member_number(const hd_field *field, const void *object) {
  assert(hd_is_a_number_member(field));
  const void *member = (const char *)object + field->offset;
  switch (field->member) {
  case HD_BOOL_MEMBER: return *(const bool *)member != !!(field->properties & HD_NEGATED);
  case HD_INT16_MEMBER: return *(const int16_t *)member;
  case HD_INT32_MEMBER: return *(const int32_t *)member;
  default: return *(const double *)member;
  }
}

uint32_t hd_bits_of(const hd_field *field, const hd_value *value) {
  assert(field->bits);
  if (field->type == HD_FLAG) return value->number ? field->bits[0] : 0;
  if (field->type == HD_CHOICE) return field->bits[value->number];
  uint32_t bits = 0;
  for (size_t i = 0; i < value->item_count; i++) bits |= field->bits[value->items[i].number];
  return bits;
}

const char *hd_field_default(const hd_field *field) {
  bool is_off = field->type == HD_FLAG && !field->default_text && !field->presets[0];
  return is_off ? "no" : field->default_text;
}

const char *hd_group_title(hd_field_group group) {
  switch (group) {
  case HD_GROUP_BASICS: return "Basics";
  case HD_GROUP_SCORES: return "Ability scores";
  case HD_GROUP_BODY: return "Wounds and death";
  case HD_GROUP_PEOPLE: return "Classes and kinds of people";
  case HD_GROUP_TACTICS: return "Tactics";
  case HD_GROUP_ABILITIES: return "Actions, spells and defences";
  case HD_GROUP_START: return "How it starts the fight";
  case HD_GROUP_MOVEMENT: return "Movement";
  case HD_GROUP_MASS: return "Mass battle";
  case HD_GROUP_RATING: return "Edition and challenge";
  case HD_GROUP_TRAVEL: return "Travel, rest and experience";
  case HD_GROUP_READY_MADE: return "Ready-made monsters, characters and spells";
  case HD_GROUP_GROUND: return "The battlefield";
  case HD_GROUP_ATTACK: return "The attack";
  case HD_GROUP_COST: return "When it is taken, and what it costs";
  case HD_GROUP_AIM: return "Whom it reaches";
  case HD_GROUP_RESULT: return "What it does";
  case HD_GROUP_DELIVERY: return "How it is put on";
  case HD_GROUP_CHANGES: return "What it does to its bearer";
  case HD_GROUP_END: return "How it ends";
  case HD_GROUP_TESTS: return "Whether it happens";
  case HD_GROUP_EVENT: return "What it does to the event";
  case HD_GROUP_STRAINS: return "What a day costs";
  }
  return NULL;
}
