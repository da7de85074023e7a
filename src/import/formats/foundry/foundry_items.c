/* What the fields of a dnd5e item say of it, in any version of the system. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "document/data.h"
#include "document/numbers.h"

#include <string.h>

/* As Foundry sorts them. Of two with one place, that with a name is the special case. */
static int64_t place_of(const hd_node *activity) {
  return 2LL * hd_data_whole(hd_at(activity, "sort")) + hd_has(activity, "name");
}

const hd_node *hd_foundry_activity(const hd_foundry *f, const char *types) {
  const hd_node *all = hd_at(f->fields, "activities"), *first = NULL;
  for (size_t i = 0; i < all->count; i++)
    if (hd_foundry_is_a(all->items[i], types) &&
        (!first || place_of(all->items[i]) < place_of(first)))
      first = all->items[i];
  if (first) return first;
  const char *type = hd_text_at(f->fields, "actionType");
  if (hd_is_label(type, "mwak|rwak|msak|rsak")) type = "attack";
  return hd_is_label(type, types) ? f->fields : NULL;
}

bool hd_foundry_is_ranged(const hd_foundry *f) {
  const char *type = hd_text_at(f->activity, "attack.type.value|actionType");
  if (*type) return *type == 'r';
  return hd_is_label(hd_text_at(f->fields, "type.value"), "simpleR|martialR") ||
         (hd_is_label(hd_text_at(f->fields, "type.value"), "natural") &&
          hd_has(f->fields, "range.value") && !hd_has(f->fields, "range.reach"));
}

const char *hd_foundry_attack_kind(const hd_foundry *f) {
  const char *kind = hd_text_at(f->activity, "actionType");
  if (hd_is_label(kind, "mwak|rwak|msak|rsak")) return kind;
  if (!hd_foundry_is_a(f->activity, "attack")) return "";
  bool ranged = hd_foundry_is_ranged(f);
  if (hd_is_key(hd_text_at(f->activity, "attack.type.classification"), "spell"))
    return ranged ? "rsak" : "msak";
  return ranged ? "rwak" : "mwak";
}

bool hd_foundry_has_property(const hd_node *fields, const char *property) {
  const hd_node *all = hd_at(fields, "properties");
  for (size_t i = 0; all->kind == HD_LIST && i < all->count; i++)
    if (!strcmp(all->items[i]->text, property)) return true;
  return hd_is_set(hd_at(all, property));
}

const char *hd_foundry_magical_bonus(hd_import *import, const hd_node *item, const char *path) {
  const hd_node *fields = hd_foundry_fields(item), *bonus = hd_at(fields, path);
  bool unattuned = hd_is_label(hd_text_at(fields, "attunement"), "required|1") &&
                   !hd_is_set(hd_at(fields, "attuned"));
  bool mundane = hd_has(fields, "properties") && !hd_foundry_has_property(fields, "mgc");
  if (!hd_is_set(bonus) || (!unattuned && !mundane)) return bonus->text;
  hd_import_warn(import, bonus->at, "%.80s is not %s, so Foundry does not add its magical bonus",
                 hd_text_at(item, "name"), mundane ? "marked as magical" : "attuned");
  return "";
}

const char *hd_foundry_feet(hd_import *import, const hd_node *holder, const char *key) {
  const char *text = hd_text_at(holder, key), *rest = text;
  double metres = 0;
  if (!hd_is_key(hd_text_at(holder, "units"), "m") || !hd_take_number(&rest, &metres) ||
      metres < 0 || metres > 10000)
    return text;
  return hd_sprintf(import, "%d", (int)(metres * 10 / 3 + 0.5));
}

/* The item's, unless the activity has its own. */
static const char *distance_of(const hd_foundry *f) {
  bool own = !hd_has(f->fields, "range.value") || hd_is_set(hd_at(f->activity, "range.override"));
  return hd_foundry_feet(f->import, hd_at(own ? f->activity : f->fields, "range"), "value");
}

static bool is_thrown(const hd_foundry *f) {
  return !hd_foundry_is_ranged(f) &&
         (hd_is_set(hd_at(f->fields, "range.long")) || hd_foundry_has_property(f->fields, "thr"));
}

const char *hd_foundry_reach(const hd_foundry *f) {
  const char *reach = hd_foundry_feet(f->import, hd_at(f->fields, "range"), "reach");
  if (hd_foundry_is_ranged(f)) return "";
  return *reach || is_thrown(f) ? reach : distance_of(f);
}

const char *hd_foundry_range(const hd_foundry *f) {
  const char *near = distance_of(f),
             *far = hd_foundry_feet(f->import, hd_at(f->fields, "range"), "long");
  if (!*near || (!hd_foundry_is_ranged(f) && !is_thrown(f))) return "";
  return hd_is_set(hd_at(f->fields, "range.long")) ? hd_sprintf(f->import, "%s/%s", near, far)
                                                   : near;
}
