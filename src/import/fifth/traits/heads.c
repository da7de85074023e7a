/* Heads that are cut off and grow again. Each makes one attack. */
#include "import/fifth/traits/parts.h"

enum { MOST_HEADS = 12, MOST_COUNTED = 60, HEAVIEST_WOUND = 1000 };

static void keep(const hd_trait *t, json_t *rule) {
  t->f->import->failed |= !rule;
  hd_trait_keep_rule(t, rule);
  json_decref(rule);
}

static void add_severing(const hd_trait *t, int32_t heads, int wound) {
  hd_import *import = t->f->import;
  keep(t,
       json_pack("{s:s,s:s,s:{s:i,s:i},s:{s:s}}", "trigger", "takes damage", "per", "turn",
                 "counters", "wounds", wound, "bites", MOST_COUNTED, "count", "wounds", "damage"));
  keep(t, json_pack("{s:s,s:s,s:s,s:i,s:[s,s],s:{s:s,s:s,s:s}}", "trigger", "takes damage", "when",
                    hd_sprintf(import, "wounds >= %d", wound), "per", "turn", "uses", 1, "count",
                    "severed", "stumps", "then", "when",
                    hd_sprintf(import, "severed >= %d + grown", heads), "on", "self", "effect",
                    "slain"));
}

/* The routine is that of the heads it began with. */
static void add_biting(const hd_trait *t, int32_t heads) {
  hd_import *import = t->f->import;
  keep(t,
       json_pack("{s:s,s:s,s:{s:s,s:b,s:{s:s}}}", "trigger", "attacks", "when", "severed > grown",
                 "then", "when", hd_sprintf(import, "bites + severed >= %d + grown", heads),
                 "cancel", 1, "otherwise", "count", "bites"));
  keep(t, json_pack("{s:s,s:[s,s],s:s,s:s,s:b}", "trigger", "turn ends", "when", "grown > severed",
                    "self is not incapacitated", "times", "grown - severed", "on", "a foe",
                    "attack", 1));
}

static void add_regrowth(const hd_trait *t) {
  hd_import *import = t->f->import;
  const char *healing = noted(t, "healing");
  if (note(t, "seared_by"))
    keep(t,
         json_pack("{s:s,s:s,s:s}", "trigger", "takes damage", "when",
                   hd_sprintf(import, "damage is %s", noted(t, "seared_by")), "count", "seared"));
  json_t *growth = json_pack("{s:s,s:[s,s],s:{s:s}}", "trigger", "turn ends", "when", "stumps > 0",
                             "seared = 0", "count", "grown", "2 * stumps");
  hd_set_text(import, growth, "heal", healing);
  keep(t, growth);
  keep(t, json_pack("{s:s,s:s,s:{s:i,s:i,s:i,s:i},s:[s,s]}", "trigger", "turn ends", "when",
                    "stumps + seared > 0", "counters", "severed", MOST_COUNTED, "grown",
                    MOST_COUNTED, "stumps", MOST_HEADS, "seared", 1, "reset", "stumps", "seared"));
}

bool hd_trait_add_heads(const hd_trait *t) {
  const char *spelt = json_string_value(json_object_get(part(t, "kept"), "heads"));
  json_int_t wound = json_integer_value(note(t, "severs"));
  int32_t heads = 0;
  if (!spelt || !hd_take_number_word(&spelt, &heads) || wound < 1 || wound > HEAVIEST_WOUND ||
      !note(t, "regrows"))
    return false;
  add_severing(t, heads, (int)wound);
  add_biting(t, heads);
  add_regrowth(t);
  return true;
}
