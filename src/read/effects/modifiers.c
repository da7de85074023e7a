/* What an effect does to its bearer. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "read/effects/damage.h"
#include "read/schema/amounts.h"
#include "read/schema/members.h"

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

/* "attacks", "saves", "magic saves", or a kind of save. `on_attacks` is 0 where those cannot be. */
static bool add_roll_kind(hd_reader *r, const hd_value *item, uint32_t on_attacks, uint32_t *flags,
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

static bool add_roll_kinds(hd_reader *r, const hd_value *list, uint32_t on_attacks, uint32_t *flags,
                           uint32_t *saves) {
  for (size_t i = 0; list && i < list->item_count; i++)
    if (!add_roll_kind(r, &list->items[i], on_attacks, flags, saves)) return false;
  return true;
}

bool hd_add_effect_changes(hd_reader *r, const hd_record *record, hd_creature *owner,
                           hd_effect *effect) {
  hd_modifiers *sum = &effect->modifiers;
  if (!hd_read_members(r, &(hd_members){record, effect, owner}, HD_GROUP_CHANGES)) return false;
  if (effect->slowed) sum->flags |= HD_IS_SLOWED;
  if (effect->attacks_twice) sum->flags |= HD_HAS_AN_EXTRA_ATTACK;
  if (effect->fly) sum->flags |= HD_FLIES;
  if (sum->immune_to_spells) sum->flags |= HD_WARDS_OFF_SPELLS;
  return add_roll_kinds(r, hd_record_get(record, HD_EFFECT_ADVANTAGE), HD_HAS_ADVANTAGE,
                        &sum->flags, &sum->save_advantage) &&
         add_roll_kinds(r, hd_record_get(record, HD_EFFECT_DISADVANTAGE), HD_HAS_DISADVANTAGE,
                        &sum->flags, &sum->save_disadvantage) &&
         add_roll_kinds(r, hd_record_get(record, HD_EFFECT_FAILS), 0, &sum->flags,
                        &sum->save_fails) &&
         hd_types_read(r, hd_record_get(record, HD_EFFECT_IMMUNE), &sum->immune,
                       &effect->immune_to);
}
