#include "bestiary/foundry.h"

#include "base/words.h"
#include "document/data.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST = 100000 }; /* of any term, so that no sum overflows */

int64_t hd_foundry_modifier(const hd_foundry *f, const char *ability) {
  if (hd_is_key(ability, "spellcasting"))
    ability = hd_text_at(f->system, "attributes.spellcasting");
  const hd_node *score = hd_at(hd_at(hd_at(f->system, "abilities"), ability), "value");
  return *score->text ? hd_data_whole(score) / 2 - 5 : 0;
}

int64_t hd_foundry_proficiency(const hd_foundry *f) {
  return hd_proficiency(hd_text_at(f->system, "details.cr"));
}

int64_t hd_foundry_spell_dc(const hd_foundry *f) {
  return 8 + hd_foundry_proficiency(f) + hd_foundry_modifier(f, "spellcasting");
}

const hd_node *hd_foundry_activity(const hd_foundry *f, const char *types) {
  const hd_node *all = hd_at(f->fields, "activities");
  for (size_t i = 0; i < all->count; i++)
    if (hd_is_one_of(hd_text_at(all->items[i], "type"), types)) return all->items[i];
  const char *type = hd_text_at(f->fields, "actionType");
  if (hd_is_one_of(type, "mwak|rwak|msak|rsak")) type = "attack";
  return hd_is_one_of(type, types) ? f->fields : NULL;
}

bool hd_foundry_is_ranged(const hd_foundry *f) {
  const char *type = hd_text_at(f->activity, "attack.type.value|actionType");
  if (*type) return *type == 'r';
  return hd_is_one_of(hd_text_at(f->fields, "type.value"), "simpleR|martialR") ||
         (hd_is_one_of(hd_text_at(f->fields, "type.value"), "natural") &&
          hd_has(f->fields, "range.value") && !hd_has(f->fields, "range.reach"));
}

static bool has_property(const hd_foundry *f, const char *property) {
  const hd_node *all = hd_at(f->fields, "properties");
  for (size_t i = 0; all->kind == HD_LIST && i < all->count; i++)
    if (!strcmp(all->items[i]->text, property)) return true;
  return hd_is_set(hd_at(all, property));
}

static int64_t own_modifier(const hd_foundry *f) {
  const char *ability = hd_text_at(f->activity, "attack.ability|ability|save.dc.calculation");
  if (*ability) return hd_foundry_modifier(f, ability);
  if (hd_is_one_of(hd_text_at(f->activity, "attack.type.classification|actionType"),
                   "spell|msak|rsak"))
    return hd_foundry_modifier(f, "spellcasting");
  int64_t strength = hd_foundry_modifier(f, "str"), dexterity = hd_foundry_modifier(f, "dex");
  bool either =
      has_property(f, "fin") ||
      (f->activity != f->fields && hd_is_key(hd_text_at(f->fields, "type.value"), "natural"));
  if (either) return strength > dexterity ? strength : dexterity;
  return hd_foundry_is_ranged(f) ? dexterity : strength;
}

static int64_t reference(hd_foundry *f, const char *path) {
  const char *rest = path;
  if (!strcmp(path, "mod")) return own_modifier(f);
  if (hd_is_one_of(path, "prof|attributes.prof")) return hd_foundry_proficiency(f);
  if (hd_is_one_of(path, "attributes.spell.dc")) return hd_foundry_spell_dc(f);
  if (hd_is_one_of(path, "attributes.spell.mod")) return hd_foundry_modifier(f, "spellcasting");
  if (hd_is_one_of(path, "attributes.spell.attack")) return hd_foundry_spell_dc(f) - 8;
  if (hd_take_word(&rest, "abilities.") && strlen(rest) > 4) {
    int64_t modifier = hd_foundry_modifier(f, hd_slice(f->h, rest, 3));
    if (!strcmp(rest + 4, "mod")) return modifier;
    if (!strcmp(rest + 4, "dc")) return 8 + hd_foundry_proficiency(f) + modifier;
    if (!strcmp(rest + 4, "attack")) return hd_foundry_proficiency(f) + modifier;
  }
  const hd_node *value = hd_at(f->system, path);
  f->unsure |= !hd_is_digit(*value->text);
  return hd_data_whole(value);
}

static int64_t bounded(hd_foundry *f, int64_t number) {
  bool fits = number >= -LARGEST && number <= LARGEST;
  f->unsure |= !fits;
  return fits ? number : 0;
}

/* factor: NUMBER | @path */
static int64_t take_factor(hd_foundry *f, const char **text) {
  const char *at = hd_skip_space(*text);
  size_t length = strspn(at, "0123456789");
  if (*at == '@') length = strcspn(at, " +-*/()[");
  *text = at + length;
  if (!length) return 1;
  return bounded(f, *at == '@' ? reference(f, hd_slice(f->h, at + 1, length - 1))
                               : strtoll(at, NULL, 10));
}

typedef struct {
  hd_text dice;
  int64_t flat, twice_mean;
} sum;

/* formula: term (("+" | "-") term)*;  term: factor ("*" factor)* ["d" factor] ["[" label "]"] */
static void add_up(hd_foundry *f, const char *text, sum *s) {
  while (*(text = hd_skip_space(text))) {
    int64_t sign = 1;
    for (; *text && strchr("+- ", *text); text++) sign = *text == '-' ? -sign : sign;
    if (!*text) return;
    int64_t number = take_factor(f, &text);
    while (hd_take_word(&text, " *") || hd_take_word(&text, "*"))
      number = bounded(f, number * take_factor(f, &text));
    if (hd_take_word(&text, "d")) {
      int64_t sides = take_factor(f, &text);
      hd_text_printf(&s->dice, "%s%lldd%lld",
                     sign < 0         ? " - "
                     : s->dice.length ? " + "
                                      : "",
                     (long long)number, (long long)sides);
      s->twice_mean += sign * number * (sides + 1);
    } else {
      s->flat += sign * number;
    }
    if (*text == '[') text += strcspn(text, "]");
    text = hd_skip_space(text + (*text == ']'));
    if (*text && !strchr("+-", *text)) {
      f->unsure = true;
      return;
    }
  }
}

int64_t hd_foundry_number(hd_foundry *f, const char *formula) {
  sum s = {0};
  add_up(f, formula, &s);
  f->unsure |= s.dice.length > 0;
  hd_text_free(&s.dice);
  return s.flat;
}

const char *hd_foundry_roll(hd_foundry *f, const char *formula) {
  sum s = {0};
  add_up(f, formula, &s);
  if (s.dice.length && s.flat)
    hd_text_printf(&s.dice, " %c %lld", s.flat < 0 ? '-' : '+', llabs(s.flat));
  const char *dice = hd_kept(f->h, &s.dice);
  long long mean = s.flat + s.twice_mean / 2;
  return hd_noted(f->h, hd_phrase(f->h, "%lld", mean > 0 ? mean : 0), dice);
}

int64_t hd_foundry_dc(hd_foundry *f) {
  const hd_node *save = hd_at(f->activity, "save");
  const char *by = hd_text_at(save, "dc.calculation|scaling");
  if (hd_is_one_of(by, "spell|spellcasting") && !hd_has(save, "dc.formula") &&
      *hd_text_at(save, "dc"))
    by = "flat";
  if (hd_is_one_of(by, "spell|spellcasting")) return hd_foundry_spell_dc(f);
  if (hd_score_named(by) >= 0) return 8 + hd_foundry_proficiency(f) + hd_foundry_modifier(f, by);
  f->unsure |= !*hd_text_at(save, "dc.formula|dc");
  return hd_foundry_number(f, hd_text_at(save, "dc.formula|dc"));
}

int64_t hd_foundry_bonus(hd_foundry *f) {
  int64_t bonus = hd_foundry_number(f, hd_text_at(f->activity, "attack.bonus|attackBonus"));
  if (hd_is_set(hd_at(f->activity, "attack.flat"))) return bonus;
  const hd_node *proficient = hd_at(f->fields, "proficient");
  if (!*proficient->text || hd_is_set(proficient)) bonus += hd_foundry_proficiency(f);
  return bonus + own_modifier(f) + hd_data_whole(hd_at(f->fields, "magicalBonus"));
}

/* ["2d6 + @mod", "fire"], or {number: 2, denomination: 6, bonus: "@mod", types: ["fire"]}. */
static const char *formula_of(hd_harvest *h, const hd_node *part) {
  if (part->kind == HD_LIST) return hd_text_at(part, "0");
  if (hd_is_set(hd_at(part, "custom.enabled"))) return hd_text_at(part, "custom.formula");
  if (!hd_is_set(hd_at(part, "denomination"))) return hd_text_at(part, "bonus");
  return hd_phrase(h, "%sd%s + %s", hd_text_at(part, "number"), hd_text_at(part, "denomination"),
                   hd_text_at(part, "bonus"));
}

static void add_part(hd_foundry *f, hd_text *text, const hd_node *part, const char *formula) {
  if (!*formula) return;
  hd_join(text, " damage plus ", hd_foundry_roll(f, formula));
  if (!hd_is_one_of(hd_text_at(part, "types.0|1"), "healing|temphp"))
    hd_join(text, " ", hd_text_at(part, "types.0|1"));
}

const char *hd_foundry_damage(hd_foundry *f) {
  hd_text text = {0};
  const hd_node *base = hd_at(f->fields, "damage.base"),
                *parts = hd_at(f->activity, "damage.parts");
  const hd_node *included = hd_at(f->activity, "damage.includeBase");
  const char *formula = formula_of(f->h, base);
  if (*formula && hd_has(f->activity, "attack") && (!*included->text || hd_is_set(included))) {
    /* A weapon's dice get the modifier unasked; a flat number does not. */
    bool bare = strchr(formula, 'd') && !strstr(formula, "@mod");
    add_part(f, &text, base,
             hd_phrase(f->h, "%s%s + %s", formula, bare ? " + @mod" : "",
                       hd_text_at(f->fields, "magicalBonus")));
  }
  for (size_t i = 0; parts->kind == HD_LIST && i < parts->count; i++)
    add_part(f, &text, parts->items[i], formula_of(f->h, parts->items[i]));
  const hd_node *healing = hd_at(f->activity, "healing");
  add_part(f, &text, healing, formula_of(f->h, healing));
  return hd_kept(f->h, &text);
}
