/* Steps that would do nothing, or not what they seem to say. */
#include "read/rules/rules.h"

#include "base/text.h"
#include "base/words.h"
#include "read/effects/abilities.h"

uint32_t hd_possible_changes(int field) {
  const hd_field *row = &hd_house_rule_fields.fields[field];
  uint32_t changes = 0;
  for (const uint32_t *bit = row->bits; bit && *bit; bit++) changes |= *bit;
  if (changes || row->group != HD_GROUP_EVENT) return changes;
  return field == HD_STEP_BECOMES  ? HD_REPLACES_IT
         : field == HD_STEP_LEAVES ? HD_LEAVES_POINTS
                                   : HD_ADDS_TO_IT;
}

static bool fail_change(const hd_step_reader *s, const hd_field *row, hd_place at,
                        uint32_t changes) {
  hd_text names = {0};
  for (int i = 0; i < HD_RULE_TRIGGER_COUNT; i++)
    if ((hd_trigger_table[i].allows & changes) == changes && names.length < 220)
      hd_text_printf(&names, "%s%s", names.length ? ", " : "", hd_trigger_table[i].name);
  hd_error_set(s->r->error, HD_BAD_INPUT, at,
               "%s can change nothing at the trigger '%s'; it goes with one of: %s", row->name,
               hd_trigger_table[s->trigger].name, hd_text_string(&names));
  hd_text_free(&names);
  return false;
}

static bool check_changes(const hd_step_reader *s, const hd_record *own) {
  for (const hd_setting *each = own->settings; each; each = each->next) {
    const hd_field *row = &own->table->fields[each->field];
    uint32_t changes = row->bits ? hd_bits_of(row, &each->value) : hd_possible_changes(each->field);
    if (changes & ~hd_trigger_table[s->trigger].allows)
      return fail_change(s, row, each->value.at, changes);
  }
  return true;
}

static bool does_something(const hd_record *own) {
  for (const hd_setting *s = own->settings; s; s = s->next)
    if ((own->table->fields[s->field].group & (HD_GROUP_EVENT | HD_GROUP_RESULT) &&
         s->field != HD_STEP_MAGICAL) ||
        s->field == HD_STEP_SAVED || s->field == HD_STEP_OTHERWISE)
      return true;
  return false;
}

bool hd_check_step(const hd_step_reader *s, const hd_record *own, const hd_step *step) {
  bool harms = step->damage || step->loses || step->drains, helps = step->heal || step->temp_hp;
  bool by_tactic = step->on == HD_TO_A_FOE || step->on == HD_TO_ANOTHER_FOE;
  bool in_doubt = !s->has_on && s->knows & HD_KNOWS_TARGET, affects = false;
  for (int32_t i = 0; i < step->effects.count; i++) affects |= !step->effects.effects[i]->on_self;
  const hd_value *leaves = hd_record_get(own, HD_STEP_LEAVES);
  const char *whom = "needs to say whom it is for: add on: self, or on: target";
  const char *same = "goes to the same creature as the harm beside it; put it in a step under then";
  const hd_field_check checks[] = {
      {HD_STEP_DAMAGE, in_doubt, whom},
      {HD_STEP_LOSES, in_doubt, whom},
      {HD_STEP_DRAINS, in_doubt, whom},
      {HD_STEP_SAVE, in_doubt, whom},
      {HD_STEP_EFFECT, in_doubt && affects, whom},
      {HD_STEP_HEAL, harms && helps, same},
      {HD_STEP_TEMP_HP, harms && helps, same},
      {HD_STEP_OTHERWISE, !hd_record_any(own, HD_STEP_WHEN) && !hd_record_any(own, HD_STEP_CHANCE),
       "needs a when or a chance that can fail"},
      {HD_STEP_ONLY, !hd_is_searched_for(step->on) || by_tactic || step->on == HD_TO_THE_HELD,
       "picks among several, so it needs on: foes, allies, everyone, bearers or an ally"},
      {HD_STEP_TARGETS, !hd_is_a_group(step->on), "needs on: foes, allies, everyone or bearers"},
      {HD_STEP_RANGE, !hd_is_searched_for(step->on) && step->attack == HD_NO_WORD,
       "is for finding others, as with on: foes; for one that is known, write when: distance <= 5"},
      {HD_STEP_LEAVES, leaves && hd_is_key(leaves->text, "0"),
       "needs 1 or more, since at 0 it falls by the usual rules"},
      {HD_STEP_DC, !step->save.allowed, "needs a save, as in save: con"},
      {HD_STEP_SAVED, !step->save.allowed, "needs a save, as in save: con 13"},
      {HD_STEP_SAVE, step->save.half && !step->damage, "has half, and the step has no damage"},
      {HD_STEP_TYPE, !step->damage,
       "is the type of its damage, and it has none; for add, write 1d6 fire"},
      {HD_STEP_ROLL, !step->table.count, "needs a table; to test the die, write when: roll = 1"},
      {HD_STEP_TABLE, !step->roll, "needs a roll, as in roll: 1d6"},
  };
  if (!check_changes(s, own) || !hd_check_fields(s->r, own, checks, sizeof checks / sizeof *checks))
    return false;
  return does_something(own) || HD_FAIL(s->r->error, own->at,
                                        "this does nothing; say what happens, with a field such as "
                                        "damage, heal, effect, add or attack");
}
