/* An effect that is named after a spell or an action: `affected: bless`. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "read/catalogue/parts.h"
#include "read/effects/vocabulary.h"

#include <string.h>

/* A stat block has no DC but those of its spells. */
static void take_caster(hd_template *t, const hd_creature *caster) {
  enum { BASE_DC = 8 };
  for (int32_t i = 0; caster && !t->casts && i < caster->abilities.action_count; i++) {
    const hd_action *action = &caster->abilities.actions[i];
    if (action->spell_level == HD_NO_SPELL || !action->attack.save.has_dc) continue;
    t->values[HD_VAR_DC] = action->attack.save.dc;
    t->values[HD_VAR_BONUS] = action->attack.save.dc - BASE_DC;
    t->values[HD_VAR_MOD] = t->values[HD_VAR_BONUS] - hd_proficiency_at(hd_levels_of(caster));
    t->casts = true;
  }
}

static bool says_how_it_ends(const hd_record *own) {
  return hd_record_get(own, HD_EFFECT_SAVE) || hd_record_get(own, HD_EFFECT_REPEAT) ||
         hd_record_get(own, HD_EFFECT_UNTIL);
}

/* If its caster is not known, what rests on the caster is left to the user. */
static bool from_a_spell(hd_reader *r, const hd_record *own, hd_record *effect, bool *found) {
  const hd_value *name = hd_record_get(own, HD_EFFECT_CONDITION)->items;
  const hd_node node = {HD_SCALAR, .at = name->at, .text = name->text};
  hd_expansion e = {{r, name->at, "", {[HD_VAR_LEVEL] = 1}},
                    .edition = r->old_school ? HD_OF_OLD : HD_OF_5E};
  hd_spell spell;
  if (!hd_spell_find(&e, &node, &spell)) return r->error->status == HD_BAD_INPUT;
  const hd_node *given = hd_data_at(hd_list_item(spell.record, 0), "effect");
  hd_value list;
  if (given->kind == HD_EMPTY) return true;
  take_caster(&e.t, r->caster);
  given = hd_list_item(given, 0);
  const hd_node *save = hd_data_at(hd_list_item(spell.record, 0), "save");
  if (e.t.casts && save->kind == HD_SCALAR && !strstr(save->text, "half") &&
      !says_how_it_ends(own) && hd_is_key(hd_data_at(given, "until")->text, "save") &&
      !hd_gives(given, "repeat"))
    given = hd_setting_key(r, given, "repeat", save);
  if (given) given = hd_template_fill(&e.t, given);
  if (!given || !hd_value_read(r, &hd_attack_fields.fields[HD_ATTACK_EFFECT], given, &list))
    return false;
  *effect = *list.records;
  *found = true;
  return true;
}

static bool lasts_until_a_save(const hd_record *effect) {
  const hd_value *until = hd_record_get(effect, HD_EFFECT_UNTIL);
  for (size_t i = 0; until && i < until->item_count; i++)
    if (hd_take_word(&(const char *){until->items[i].text}, "save")) return true;
  return false;
}

/* `*save` is the one that the effect repeats, if it names none itself. */
static bool from_an_action(hd_reader *r, const hd_value *name, const hd_value *actions,
                           hd_record *effect, const hd_value **save) {
  for (size_t i = 0; actions && i < actions->record_count; i++) {
    const hd_record *action = &actions->records[i];
    const hd_value *its_name = hd_record_get(action, HD_ATTACK_NAME),
                   *list = hd_record_get(action, HD_ATTACK_EFFECT);
    if (!its_name || !list || !list->record_count || !hd_same_name(r, name->text, its_name->text))
      continue;
    *effect = *list->records;
    if (!lasts_until_a_save(effect) || hd_record_get(effect, HD_EFFECT_REPEAT)) return true;
    *save = hd_record_get(effect, HD_EFFECT_SAVE);
    if (!*save) *save = hd_record_get(action, HD_ATTACK_SAVE);
    return true;
  }
  return false;
}

static bool add_fields(hd_reader *r, hd_record *whole, const hd_record *from, bool is_the_users) {
  for (const hd_setting *s = from->settings; s; s = s->next) {
    bool of_its_giver = s->field == HD_EFFECT_ON ||
                        (s->field == HD_EFFECT_CONCENTRATION && !r->affects_now) ||
                        s->field == HD_EFFECT_SAVE;
    if (is_the_users ? s->field == HD_EFFECT_CONDITION : of_its_giver) continue;
    if (!s->sign) hd_record_clear(whole, s->field);
    if (!hd_record_add(r, whole, s->field, s)) return false;
  }
  return true;
}

bool hd_effect_filled_out(hd_reader *r, const hd_record *own, const hd_value *actions,
                          hd_record *whole) {
  const hd_value *names = hd_record_get(own, HD_EFFECT_CONDITION);
  const hd_condition *condition = NULL;
  if (!names || names->item_count != 1) return true;
  if (!hd_condition_find(r, names->items->text, &condition)) return false;
  hd_record ready;
  const hd_value *save = NULL;
  bool found = !condition && from_an_action(r, names->items, actions, &ready, &save);
  if (!condition && !found && !from_a_spell(r, own, &ready, &found)) return false;
  if (!found) return true;
  whole->settings = NULL;
  if (save && r->caster && !says_how_it_ends(own) &&
      !hd_record_add(r, whole, HD_EFFECT_REPEAT, &(hd_setting){.value = *save}))
    return false;
  return hd_record_add(r, whole, HD_EFFECT_NAME, &(hd_setting){.value = *names->items}) &&
         add_fields(r, whole, &ready, false) && add_fields(r, whole, own, true);
}
