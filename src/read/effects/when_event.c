/* The tests of an attack, of damage, of a save and of the round. */
#include "read/effects/when.h"

#include "read/effects/damage.h"
#include "read/rules/formula.h"
#include "read/rules/rules.h"

#include "base/words.h"

static const struct {
  const char *words;
  hd_test_kind kind;
  uint32_t needs;
  int32_t which;
} facts[] = {{"attacked", HD_TEST_ATTACKED},
             {"advantage", HD_TEST_ADVANTAGE, HD_KNOWS_ADVANTAGE},
             {"disadvantage", HD_TEST_DISADVANTAGE, HD_KNOWS_ADVANTAGE},
             {"critical", HD_TEST_CRITICAL, HD_KNOWS_CRITICAL},
             {"ally beside target", HD_TEST_ALLY_BESIDE, HD_KNOWS_TARGET},
             {"blow", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_A_BLOW},
             {"melee", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_MELEE},
             {"missile", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_A_MISSILE},
             {"ranged", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_A_MISSILE},
             {"spell", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_A_SPELL},
             {"cantrip", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_A_CANTRIP},
             {"foe in reach", HD_TEST_FOE_IN_REACH},
             {"magical", HD_TEST_FACT, HD_KNOWS_MEANS, HD_IS_MAGICAL},
             {"saved", HD_TEST_FACT, HD_KNOWS_DAMAGE, HD_WAS_SAVED_AGAINST}};

static bool parse_fact(hd_clause *c, const char *text, bool *found) {
  if (!hd_take_word(&text, "a ")) hd_take_word(&text, "an ");
  for (size_t i = 0; i < sizeof facts / sizeof *facts; i++) {
    if (!hd_is_key(text, facts[i].words)) continue;
    *found = true;
    c->test.kind = facts[i].kind;
    c->test.which = facts[i].which;
    if (!(c->knows & HD_IN_A_RULE) && facts[i].needs & ~c->knows & HD_OF_AN_ATTACK)
      return HD_FAIL(c->r->error, c->at,
                     "%s is a test of an attack, so it needs takes: hit, or a trait", text);
    return hd_check_known(c->r, c->knows, facts[i].needs, text, c->at);
  }
  return true;
}

static bool parse_means(hd_clause *c, const char *text) {
  bool found = false;
  if (!parse_fact(c, text, &found)) return false;
  if (found) return true;
  if (!hd_take_word(&text, "a ")) hd_take_word(&text, "an ");
  c->test.kind = HD_TEST_MEANS;
  return hd_check_known(c->r, c->knows, HD_KNOWS_MEANS, "the attack", c->at) &&
         hd_name_mention(c->r, &(hd_value){c->at, text}, &c->test.which);
}

static bool parse_type(hd_clause *c, const char *text) {
  bool found = false;
  if (!parse_fact(c, text, &found)) return false;
  if (found) return true;
  c->test.kind = HD_TEST_TYPE;
  const hd_value item = {c->at, text};
  return hd_check_known(c->r, c->knows, HD_KNOWS_DAMAGE, "the damage", c->at) &&
         hd_types_read(c->r, &(hd_value){.items = &item, .item_count = 1}, &c->test.types, NULL);
}

static bool parse_save(hd_clause *c, const char *text) {
  hd_take_word(&text, "against ");
  int kind = hd_field_find(&hd_saves_fields, text);
  c->test.kind = HD_TEST_SAVE;
  c->test.which =
      (int32_t)(hd_is_key(text, "magic") || hd_is_key(text, "magical") ? HD_AGAINST_MAGIC
                                                                       : hd_save_tag_of(text));
  if (kind >= 0 && kind < HD_SAVE_KINDS) c->test.which |= 1 << kind;
  if (!c->test.which)
    return HD_FAIL(
        c->r->error, c->at,
        "a save is of a kind such as dex, or against magic, poison or the like; not '%.60s'", text);
  return hd_check_known(c->r, c->knows, HD_KNOWS_SAVE, "the save", c->at);
}

static bool parse_round(hd_clause *c, const char *text) {
  c->test.kind = HD_TEST_EVEN_ROUND;
  c->test.negated ^= hd_is_key(text, "odd");
  return hd_is_key(text, "even") || hd_is_key(text, "odd") ||
         HD_FAIL(c->r->error, c->at, "a round is even or odd; for its number, write round = 1");
}

static bool parse_light(hd_clause *c, const char *text) {
  c->test.kind = HD_TEST_LIGHT;
  for (int light = 0; hd_light_names[light]; light++)
    if (hd_is_key(text, hd_light_names[light])) c->test.which = 1 << light;
  if (c->test.which == 1 << HD_BRIGHT) c->test.which |= 1 << HD_SUNLIGHT;
  return c->test.which || HD_FAIL(c->r->error, c->at,
                                  "the light is bright, dim, dark or sunlight, not '%.60s'", text);
}

bool hd_event_clause_parse(hd_clause *c, const char *text, bool *found) {
  static const struct {
    const char *words;
    bool (*parse)(hd_clause *c, const char *text);
  } subjects[] = {{"attack is ", parse_means}, {"action is ", parse_means},
                  {"damage is ", parse_type},  {"save is ", parse_save},
                  {"light is ", parse_light},  {"round is ", parse_round}};
  const char *rest = text;
  hd_take_word(&rest, "the ");
  for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++) {
    if (!hd_take_word(&rest, subjects[i].words)) continue;
    *found = true;
    c->test.negated ^= hd_take_word(&rest, "not ");
    return subjects[i].parse(c, hd_skip_space(rest));
  }
  return parse_fact(c, text, found);
}
