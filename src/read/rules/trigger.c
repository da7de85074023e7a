/* trigger := [subject ["'s"]] event */
#include "read/rules/rules.h"

#include "base/text.h"
#include "base/words.h"

static const struct {
  const char *words;
  hd_watched watches;
} subjects[] = {{"its ", HD_TO_ITSELF},       {"it ", HD_TO_ITSELF},    {"an ally", HD_TO_ANY_ALLY},
                {"any ally", HD_TO_ANY_ALLY}, {"ally", HD_TO_ANY_ALLY}, {"a foe", HD_TO_ANY_FOE},
                {"any foe", HD_TO_ANY_FOE},   {"foe", HD_TO_ANY_FOE},   {"an enemy", HD_TO_ANY_FOE},
                {"anyone", HD_TO_ANYONE},     {"the ", HD_TO_ITSELF},   {"a ", HD_TO_ITSELF},
                {"each ", HD_TO_ITSELF}};

static const char *take_subject(const char *text, hd_watched *watches) {
  for (size_t i = 0; i < sizeof subjects / sizeof *subjects; i++) {
    if (!hd_take_word(&text, subjects[i].words)) continue;
    *watches = subjects[i].watches;
    if (!hd_take_word(&text, "'s")) hd_take_word(&text, "’s");
    break;
  }
  return hd_skip_space(text);
}

static bool fail_unknown(hd_reader *r, const hd_value *value, const char *event) {
  hd_guess guess = {.typed = event};
  hd_text all = {0};
  hd_guess_offer(&guess, "kills", "fells");
  for (const hd_trigger_info *info = hd_trigger_table;
       info < hd_trigger_table + HD_RULE_TRIGGER_COUNT; info++) {
    hd_guess_offer(&guess, info->name, info->name);
    if (info->also) hd_guess_offer(&guess, info->also, info->name);
    if (!info->allows && !(info->properties & HD_HAPPENS_TO_EFFECTS) && all.length < 200)
      hd_text_printf(&all, "%s, ", info->name);
  }
  if (hd_guess_is_close(&guess))
    hd_error_set(r->error, HD_BAD_INPUT, value->at, "'%.60s' is no trigger; did you mean '%s'?",
                 value->text, guess.best);
  else
    hd_error_set(r->error, HD_BAD_INPUT, value->at,
                 "'%.60s' is no trigger; the nearest is '%s'. There are %sand more" HD_WORDING(
                     " in docs/reference/house-rules.md", ""),
                 value->text, guess.best, hd_text_string(&all));
  hd_text_free(&all);
  return false;
}

bool hd_trigger_read(hd_reader *r, const hd_value *value, hd_house_rule *rule) {
  const char *event = take_subject(value->text, &rule->watches);
  for (rule->trigger = 0; rule->trigger < HD_RULE_TRIGGER_COUNT; rule->trigger++) {
    const hd_trigger_info *info = &hd_trigger_table[rule->trigger];
    if (!hd_is_key(event, info->name) && !(info->also && hd_is_key(event, info->also))) continue;
    return rule->watches == HD_TO_ITSELF ||
           !(info->properties & (HD_HAPPENS_TO_ALL | HD_HAPPENS_TO_EFFECTS)) ||
           HD_FAIL(r->error, value->at, "a rule cannot watch for this in others; write just '%s'",
                   info->name);
  }
  return fail_unknown(r, value, event);
}
