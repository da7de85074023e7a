/* What an effect does to its bearer. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "read/effects/damage.h"
#include "read/schema/amounts.h"

#include <string.h>

bool hd_resolve_amount(hd_reader *r, const hd_record *record, int field, const hd_amount **amount) {
  const hd_value *any = hd_record_any(record, field);
  if (!any) return true;
  hd_value value = *any;
  if (!hd_record_get(record, field)) value.amount = hd_amount_of(r, "0", any->at);
  if (!value.amount || !hd_record_apply(r, record, field, &value)) return false;
  *amount = value.amount;
  return true;
}

static bool add_roll(hd_reader *r, const hd_record *record, int field, const hd_amount **sum) {
  hd_value more = {.at = record->at};
  if (!hd_resolve_amount(r, record, field, &more.amount)) return false;
  if (more.amount) *sum = *sum ? hd_amount_shifted(r, *sum, 1, &more) : more.amount;
  return !more.amount || *sum;
}

static bool add_damage(hd_reader *r, const hd_record *record, int field, hd_damage *damage) {
  const hd_value *any = hd_record_any(record, field);
  if (!any) return true;
  hd_value value = {.at = any->at};
  if (damage->count)
    return HD_FAIL(r->error, record->at, "an effect and its conditions can give %s only once",
                   record->table->fields[field].name);
  return hd_resolve_amount(r, record, field, &value.amount) &&
         hd_damage_split(r, &value, 0, damage);
}

/* "attacks", "saves", "magic saves", or a kind of save. `on_attacks` is 0 where those cannot be. */
static bool add_occasion(hd_reader *r, const hd_value *item, uint32_t on_attacks, uint32_t *flags,
                         uint32_t *saves) {
  const char *text = item->text, *rest = text + strcspn(text, " ");
  const char *first = hd_arena_copy(&r->scratch, text, (size_t)(rest - text), r->error);
  if (!first) return false;
  bool of_saves = !*rest || hd_is_key(rest, " saves") || hd_is_key(rest, " save") ||
                  hd_is_key(rest, " saving throws");
  int kind = hd_field_find(&hd_saves_fields, first);
  if (on_attacks && (hd_is_key(text, "attacks") || hd_is_key(text, "attack rolls")))
    *flags |= on_attacks;
  else if (hd_is_key(text, "saves") || hd_is_key(text, "saving throws"))
    *saves |= HD_ALL_SAVES;
  else if (of_saves && hd_is_key(first, "magic"))
    *saves |= HD_AGAINST_MAGIC;
  else if (of_saves && hd_save_tag_of(first))
    *saves |= hd_save_tag_of(first);
  else if (of_saves && kind >= 0 && kind < HD_SAVE_KINDS)
    *saves |= 1U << kind;
  else
    return HD_FAIL(r->error, item->at,
                   "say on what, and not '%.60s': %ssaves, magic saves, or one kind such as dex "
                   "saves or charmed saves",
                   text, on_attacks ? "attacks, " : "");
  return true;
}

static bool add_occasions(hd_reader *r, const hd_value *list, uint32_t on_attacks, uint32_t *flags,
                          uint32_t *saves) {
  for (size_t i = 0; list && i < list->item_count; i++)
    if (!add_occasion(r, &list->items[i], on_attacks, flags, saves)) return false;
  return true;
}

static uint32_t flags_of(const hd_record *record) {
  /* A list's choices are bits in a row, from the one given here. */
  static const struct {
    int field;
    uint32_t first;
  } fields[] = {{HD_EFFECT_CANNOT, HD_CANNOT_ACT},
                {HD_EFFECT_ATTACKED_WITH, HD_GIVES_ADVANTAGE},
                {HD_EFFECT_HITS_ON_IT, HD_HITS_ARE_CRITICAL},
                {HD_EFFECT_EVASION, HD_EVADES},
                {HD_EFFECT_FORTITUDE, HD_HAS_FORTITUDE},
                {HD_EFFECT_REACTIVE, HD_IS_REACTIVE},
                {HD_EFFECT_PURSUES, HD_PURSUES},
                {HD_EFFECT_SHARES_DAMAGE, HD_SHARES_DAMAGE},
                {HD_EFFECT_EXTRA_ATTACK, HD_HAS_AN_EXTRA_ATTACK}};
  const hd_value *outcome = hd_record_get(record, HD_EFFECT_OUTCOME);
  uint32_t flags = outcome ? (uint32_t)HD_SLAYS << outcome->number : 0;
  for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
    const hd_value *value = hd_record_get(record, fields[i].field);
    if (value) flags |= (uint32_t)value->number * fields[i].first;
  }
  return flags;
}

bool hd_add_workings(hd_reader *r, const hd_record *record, hd_effect *effect) {
  hd_modifiers more = {flags_of(record)};
  int32_t regenerate = 0, base_ac = 0, min_ac = 0;
  bool ok =
      hd_record_number(r, record, HD_EFFECT_AC, 0, &more.ac) &&
      hd_record_number(r, record, HD_EFFECT_BASE_AC, 0, &base_ac) &&
      hd_record_number(r, record, HD_EFFECT_MIN_AC, 0, &min_ac) &&
      hd_record_number(r, record, HD_EFFECT_CRITICAL_FACES, 0, &more.critical_faces) &&
      hd_record_number(r, record, HD_EFFECT_REGENERATE, 0, &regenerate) &&
      hd_record_number(r, record, HD_EFFECT_ENDURES, effect->endures, &effect->endures) &&
      hd_record_number(r, record, HD_EFFECT_SLOWED, effect->slowed, &effect->slowed) &&
      add_occasions(r, hd_record_get(record, HD_EFFECT_ADVANTAGE), HD_HAS_ADVANTAGE, &more.flags,
                    &more.save_advantage) &&
      add_occasions(r, hd_record_get(record, HD_EFFECT_DISADVANTAGE), HD_HAS_DISADVANTAGE,
                    &more.flags, &more.save_disadvantage) &&
      add_occasions(r, hd_record_get(record, HD_EFFECT_FAILS), 0, &more.flags, &more.save_fails) &&
      hd_defences_read(r, record, HD_EFFECT_RESIST, &more, &effect->wards) &&
      add_roll(r, record, HD_EFFECT_TO_HIT, &effect->to_hit) &&
      add_roll(r, record, HD_EFFECT_SAVES, &effect->saves) &&
      add_damage(r, record, HD_EFFECT_DAMAGE, &effect->damage) &&
      add_damage(r, record, HD_EFFECT_ON_CRITICAL, &effect->on_critical) &&
      add_damage(r, record, HD_EFFECT_ONGOING, &effect->ongoing);
  more.base_ac = (int16_t)base_ac;
  more.min_ac = (int16_t)min_ac;
  if (effect->endures) more.flags |= HD_ENDURES;
  if (effect->slowed) more.flags |= HD_IS_SLOWED;
  effect->stacks |= hd_record_flag(record, HD_EFFECT_STACKS, false);
  hd_modifiers_add(&effect->modifiers, &more);
  effect->regenerate += regenerate;
  return ok;
}
