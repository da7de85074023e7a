/* The damage that Foundry rolls for an activity. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "document/data.h"
#include "import/text/normalise.h"

#include <string.h>

/* ["2d6 + @mod", "fire"], or {number: 2, denomination: 6, bonus: "@mod", types: ["fire"]}. */
const char *hd_foundry_formula(hd_import *import, const hd_node *part) {
  if (part->kind == HD_LIST) return hd_text_at(part, "0");
  if (hd_is_set(hd_at(part, "custom.enabled"))) return hd_text_at(part, "custom.formula");
  if (!hd_is_set(hd_at(part, "denomination"))) return hd_text_at(part, "bonus");
  return hd_sprintf(import, "%sd%s + %s", hd_text_at(part, "number"),
                    hd_text_at(part, "denomination"), hd_text_at(part, "bonus"));
}

static void add_roll(hd_foundry *f, hd_foundry_parts *parts, const char *formula,
                     const char *type) {
  if (!formula[strspn(formula, " +")]) return;
  f->unsure |= parts->count == HD_FOUNDRY_MOST_PARTS;
  if (parts->count == HD_FOUNDRY_MOST_PARTS) return;
  parts->at[parts->count].roll = hd_foundry_roll(f, formula);
  parts->at[parts->count++].type = hd_is_label(type, "healing|temphp") ? "" : type;
}

/* A term with a type of its own, as in "1d8 + 1d6[fire]", is a part of its own. */
static void add_part(hd_foundry *f, hd_foundry_parts *parts, const char *formula,
                     const char *type) {
  for (int typed = 0; typed < 2; typed++) {
    hd_text rest = {0};
    for (const char *at = formula; *at; at += *at == '+') {
      const char *term = hd_slice(f->import, at, strcspn(at, "+")), *open = strchr(term, '[');
      const char *label = open ? hd_slice(f->import, open + 1, strcspn(open + 1, "]")) : "";
      label = hd_normalised(f->import, label, false);
      bool own = hd_equals(label, "{type}") && strcmp(label, type) != 0;
      if (own && typed) add_roll(f, parts, term, label);
      if (!own && !typed) hd_join(&rest, " + ", term);
      at += strcspn(at, "+");
    }
    add_roll(f, parts, hd_keep_text(f->import, &rest), type);
  }
}

static bool has_dice(const char *formula) {
  for (const char *at = formula; (at = strchr(at, 'd')); at++)
    if (hd_is_digit(at[1])) return true;
  return false;
}

/* An attack's first part has the weapon's magic and the actor's bonus. Since version 4 a weapon's
 * dice get the modifier unasked, though a flat number or a natural spell attack does not. */
static const char *with_bonuses(hd_foundry *f, const char *formula, bool base) {
  const char *kind = hd_foundry_attack_kind(f);
  if (!*kind) return formula;
  bool spell = kind[1] == 's' && hd_is_key(hd_text_at(f->fields, "type.value"), "natural");
  bool bare = base && has_dice(formula) && !strstr(formula, "@mod") && !spell;
  return hd_sprintf(f->import, "%s%s + %s + %s + %s", formula, bare ? " + @mod" : "",
                    base || f->activity == f->fields
                        ? hd_foundry_magical_bonus(f->import, f->item, "magicalBonus")
                        : "",
                    hd_text_at(f->system, hd_sprintf(f->import, "bonuses.%s.damage", kind)),
                    hd_text_at(f->fields, "damageBonus|damage.bonus"));
}

static bool includes_base(const hd_foundry *f) {
  const hd_node *included = hd_at(f->activity, "damage.includeBase");
  return *hd_foundry_attack_kind(f) && (!*included->text || hd_is_set(included));
}

hd_foundry_parts hd_foundry_damage_parts(hd_foundry *f) {
  hd_foundry_parts all = {0};
  const hd_node *base = hd_at(f->fields, "damage.base"),
                *parts = hd_at(f->activity, "damage.parts");
  const char *formula = hd_foundry_formula(f->import, base);
  if (*formula && includes_base(f))
    add_part(f, &all, with_bonuses(f, formula, true), hd_text_at(base, "types.0"));
  for (size_t i = 0; parts->kind == HD_LIST && i < parts->count; i++) {
    formula = hd_foundry_formula(f->import, parts->items[i]);
    if (*formula)
      add_part(f, &all, all.count ? formula : with_bonuses(f, formula, false),
               hd_text_at(parts->items[i], "types.0|1"));
  }
  add_part(f, &all, hd_foundry_formula(f->import, hd_at(f->activity, "healing")), "");
  return all;
}

/* Before version 4 the damage of an attack's save is its "other formula". An actor that was brought
 * over from then has a copy of the attack's parts in the save. */
hd_foundry_parts hd_foundry_save_parts(hd_foundry *f) {
  const hd_node *save = f->activity, *attack = hd_foundry_activity(f, "attack");
  hd_foundry_parts own = {0};
  if (attack == save) add_part(f, &own, hd_text_at(f->fields, "formula"), "");
  if (attack == save) return own;
  hd_foundry_parts all = hd_foundry_damage_parts(f);
  if (!attack || strncmp(hd_text_at(save, "_id"), "dnd5eactivity", 13) != 0) return all;
  f->activity = attack;
  hd_foundry_parts hit = hd_foundry_damage_parts(f);
  f->activity = save;
  for (int i = 0; i < all.count; i++) {
    bool copy = false;
    for (int j = 0; j < hit.count; j++) copy |= !strcmp(all.at[i].type, hit.at[j].type);
    if (!copy) own.at[own.count++] = all.at[i];
  }
  return own;
}

const char *hd_foundry_versatile(hd_foundry *f) {
  const hd_node *given = hd_at(f->fields, "damage.versatile"),
                *base = hd_at(f->fields, "damage.base");
  const char *formula = given->count ? hd_foundry_formula(f->import, given) : given->text;
  if (!*formula && hd_foundry_has_property(f->fields, "ver") && hd_has(base, "denomination"))
    formula =
        hd_sprintf(f->import, "%sd%lld + %s", hd_text_at(base, "number"),
                   hd_data_whole(hd_at(base, "denomination")) + 2LL, hd_text_at(base, "bonus"));
  hd_foundry_parts parts = {0};
  if (*formula)
    add_part(f, &parts, with_bonuses(f, formula, f->activity != f->fields),
             hd_text_at(f->fields, "damage.base.types.0|damage.parts.0.1"));
  return parts.count ? parts.at[0].roll : "";
}

const char *hd_foundry_damage_words(hd_import *import, const hd_foundry_parts *parts) {
  hd_text text = {0};
  for (int i = 0; i < parts->count; i++) {
    hd_join(&text, " damage plus ", parts->at[i].roll);
    hd_join(&text, " ", parts->at[i].type);
  }
  return hd_keep_text(import, &text);
}
