/* The formulas of dnd5e, and the bonuses and DCs that it works out with them. */
#include "import/formats/foundry/foundry.h"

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

int64_t hd_foundry_number_at(hd_foundry *f, const char *path) {
  return hd_foundry_number(f, hd_text_at(f->system, path));
}

/* The actor's bonus to spells' DCs is added to every DC that comes from an ability. */
int64_t hd_foundry_ability_dc(hd_foundry *f, const char *ability) {
  bool circular = f->in_dc_bonus;
  f->unsure |= circular;
  f->in_dc_bonus = true;
  int64_t bonus = circular ? 0 : hd_foundry_number_at(f, "bonuses.spell.dc");
  f->in_dc_bonus = circular;
  return 8 + hd_foundry_proficiency(f) + hd_foundry_modifier(f, ability) + bonus;
}

int64_t hd_foundry_spell_attack(hd_foundry *f, const char *ability) {
  return hd_foundry_proficiency(f) + hd_foundry_modifier(f, ability) +
         hd_foundry_number_at(f, "bonuses.rsak.attack");
}

static int64_t own_modifier(const hd_foundry *f) {
  const char *ability = hd_text_at(f->activity, "attack.ability|ability|save.dc.calculation");
  if (!*ability && hd_foundry_is_a(f->activity, "save"))
    ability = hd_text_at(f->activity, "save.ability.0|save.ability");
  if (*ability) return hd_foundry_modifier(f, ability);
  if (strchr(hd_foundry_attack_kind(f), 's')) return hd_foundry_modifier(f, "spellcasting");
  int64_t strength = hd_foundry_modifier(f, "str"), dexterity = hd_foundry_modifier(f, "dex");
  const char *type = hd_text_at(f->fields, "weaponType|type.value");
  if (hd_foundry_has_property(f->fields, "fin") ||
      (f->activity != f->fields && hd_is_key(type, "natural")))
    return strength > dexterity ? strength : dexterity;
  /* A thrown axe is still swung with Strength. */
  if (f->activity != f->fields && hd_is_label(type, "simpleM|martialM")) return strength;
  return hd_foundry_is_ranged(f) || hd_is_label(type, "simpleR|martialR") ? dexterity : strength;
}

static int64_t reference(hd_foundry *f, const char *path) {
  const char *rest = path;
  if (!strcmp(path, "mod")) return own_modifier(f);
  if (hd_is_label(path, "prof|attributes.prof")) return hd_foundry_proficiency(f);
  if (hd_is_label(path, "attributes.spell.dc")) return hd_foundry_ability_dc(f, "spellcasting");
  if (hd_is_label(path, "attributes.spell.mod")) return hd_foundry_modifier(f, "spellcasting");
  if (hd_is_label(path, "attributes.spell.attack"))
    return hd_foundry_proficiency(f) + hd_foundry_modifier(f, "spellcasting");
  if (hd_take_word(&rest, "abilities.") && strlen(rest) > 4) {
    int64_t modifier = hd_foundry_modifier(f, hd_slice(f->import, rest, 3));
    if (!strcmp(rest + 4, "mod")) return modifier;
    if (!strcmp(rest + 4, "dc")) return hd_foundry_ability_dc(f, hd_slice(f->import, rest, 3));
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
  f->unsure |= !length && *at != 'd';
  if (!length) return *at == 'd';
  return bounded(f, *at == '@' ? reference(f, hd_slice(f->import, at + 1, length - 1))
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
  const char *dice = hd_keep_text(f->import, &s.dice);
  long long mean = s.flat + s.twice_mean / 2;
  return hd_noted(f->import, hd_sprintf(f->import, "%lld", mean > 0 ? mean : 0), dice);
}

int64_t hd_foundry_dc(hd_foundry *f) {
  const hd_node *save = hd_at(f->activity, "save");
  const char *by = hd_text_at(save, "dc.calculation|scaling");
  if (hd_is_label(by, "spell|spellcasting")) return hd_foundry_ability_dc(f, "spellcasting");
  if (hd_score_named(by) >= 0) return hd_foundry_ability_dc(f, by);
  f->unsure |= !*hd_text_at(save, "dc.formula|dc");
  return hd_foundry_number(f, hd_text_at(save, "dc.formula|dc"));
}

int64_t hd_foundry_bonus(hd_foundry *f) {
  int64_t bonus = hd_foundry_number(f, hd_text_at(f->activity, "attack.bonus|attackBonus"));
  if (hd_is_set(hd_at(f->activity, "attack.flat"))) return bonus;
  const hd_node *proficient = hd_at(f->fields, "proficient");
  if (!*proficient->text || hd_is_set(proficient)) bonus += hd_foundry_proficiency(f);
  return bonus + own_modifier(f) +
         hd_foundry_number(f, hd_foundry_magical_bonus(f->import, f->item, "magicalBonus")) +
         hd_foundry_number_at(
             f, hd_sprintf(f->import, "bonuses.%s.attack", hd_foundry_attack_kind(f)));
}
