/* The bonuses, DCs and distances in a description, made those of the item's fields. A figure that
 * the fields lack, or that cannot be worked out, stays as it is described. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "document/data.h"

#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { MOST_SAVES = 12 };

static const char *spliced(hd_foundry *f, const char *text, const char *at, size_t length,
                           const char *with) {
  if (!*with || f->unsure || (strlen(with) == length && !strncmp(at, with, length))) return text;
  f->stale = true;
  return hd_sprintf(f->import, "%.*s%s%s", (int)(at - text), text, with, at + length);
}

static const char *with_figure_after(hd_foundry *f, const char *text, const char *words,
                                     const char *figure) {
  const char *at = strstr(text, words);
  if (!at) return text;
  at = hd_skip_space(at + strlen(words));
  size_t sign = *at == '+' || *at == '-', length = strspn(at + sign, DIGITS "/");
  return length ? spliced(f, text, at, sign + length, figure) : text;
}

static const char *with_figure_before(hd_foundry *f, const char *text, const char *words,
                                      const char *figure) {
  const char *end = strstr(text, words), *at = end;
  while (at && at > text && (hd_is_digit(at[-1]) || at[-1] == '+')) at--;
  return at != end ? spliced(f, text, at, (size_t)(end - at), figure) : text;
}

const char *hd_foundry_with_attack(hd_foundry *f, const char *text) {
  const char *hit = strstr(text, "Hit:");
  const char *head = hit ? hd_sprintf(f->import, "%.*s", (int)(hit - text), text) : text;
  head = with_figure_after(f, head, strstr(head, "Attack Roll:") ? "Attack Roll:" : "Attack:",
                           hd_sprintf(f->import, "%+lld", (long long)hd_foundry_bonus(f)));
  head = with_figure_after(f, head, "reach ", hd_foundry_reach(f));
  head = with_figure_after(f, head, "range ", hd_foundry_range(f));
  if (!hit) return head;
  text = hd_sprintf(f->import, "%s%s", head, hit);
  return hd_foundry_with_damage(f, text, strlen(head) + strlen("Hit:"), strlen(text),
                                hd_foundry_damage_parts(f), true);
}

/* "DC 13 Constitution saving throw", or "Constitution Saving Throw: DC 13". */
typedef struct {
  size_t start, figure, word; /* offsets of it all, of the DC's digits and of the ability */
  int ability, dc;
} printed_save;

static int ability_at(const char *text) {
  for (int i = 0; i < 6; i++)
    if (!strncmp(text, hd_score_words[i], strlen(hd_score_words[i]))) return i;
  return -1;
}

static bool find_save(const char *text, size_t from, printed_save *found) {
  static const char label[] = " Saving Throw: ";
  for (const char *at = text + from; (at = strstr(at, "DC ")); at++) {
    const char *digits = at + 3, *word = hd_skip_space(digits + strspn(digits, DIGITS));
    if ((size_t)(at - text) > strlen(label) && !strncmp(at - strlen(label), label, strlen(label))) {
      word = at - strlen(label);
      while (word > text && hd_is_letter(word[-1])) word--;
    }
    int ability = ability_at(word);
    if (ability < 0 || !hd_is_digit(*digits)) continue;
    const char *next = hd_skip_space(word + strlen(hd_score_words[ability]));
    if (*next == '(' || hd_take_word(&next, "check")) continue;
    *found = (printed_save){(size_t)((word < at ? word : at) - text), (size_t)(digits - text),
                            (size_t)(word - text), ability, (int)(strtol(digits, NULL, 10) % 1000)};
    return true;
  }
  return false;
}

static int ability_of(const hd_node *activity) {
  return hd_score_named(hd_text_at(activity, "save.ability.0|save.ability"));
}

static bool allows(const hd_node *activity, int ability) {
  return hd_lists(hd_at(activity, "save.ability"), hd_score_words[ability], strlen("dex"));
}

/* The one that agrees best with a printed save, and has not been used; or NULL. The ability may
 * differ only for the item's one printed save. */
static const hd_node *activity_for(hd_foundry *f, const hd_node **saves, size_t count,
                                   printed_save printed, bool only) {
  size_t best = count;
  int most = only ? -1 : 0;
  for (size_t i = 0; i < count; i++) {
    if (!saves[i]) continue;
    f->activity = saves[i];
    int likeness = allows(saves[i], printed.ability) ? 1 + (hd_foundry_dc(f) == printed.dc) : 0;
    if (likeness > most) {
      most = likeness;
      best = i;
    }
  }
  const hd_node *found = best < count ? saves[best] : NULL;
  if (found) saves[best] = NULL;
  return found;
}

static const char *without_half(hd_foundry *f, const char *text) {
  static const char *const phrases[] = {", or half as much damage on a successful one",
                                        " or half as much damage on a successful one",
                                        "Success: Half damage."};
  for (size_t i = 0; i < HD_COUNT_OF(phrases); i++) {
    const char *at = strstr(text, phrases[i]);
    if (at) return spliced(f, text, at, strlen(phrases[i]), " ");
  }
  return text;
}

/* `text` has one printed save, which is that of the activity. */
static const char *with_save(hd_foundry *f, const char *text, bool of_a_hit) {
  hd_import *import = f->import;
  printed_save printed;
  if (!find_save(text, 0, &printed)) return text;
  if (!allows(f->activity, printed.ability))
    text = spliced(f, text, text + printed.word, strlen(hd_score_words[printed.ability]),
                   hd_score_words[ability_of(f->activity)]);
  if (!find_save(text, 0, &printed)) return text;
  text = spliced(f, text, text + printed.figure, strspn(text + printed.figure, DIGITS),
                 hd_sprintf(import, "%lld", (long long)hd_foundry_dc(f)));
  const hd_node *area = hd_at(f->activity, "target.template|target");
  const char *shape = hd_text_at(area, "type"), *size = hd_foundry_feet(import, area, "size|value");
  if (hd_is_label(shape, "cone|line|cube") && hd_is_digit(*size))
    text = with_figure_before(f, text, hd_sprintf(import, "-foot %s", shape), size);
  if (hd_is_key(hd_text_at(f->activity, "damage.onSave"), "none")) text = without_half(f, text);
  if (!find_save(text, 0, &printed)) return text;
  hd_foundry_parts parts = hd_foundry_save_parts(f);
  size_t from = of_a_hit || strstr(text + printed.start, "damage") ? printed.start : 0;
  f->unsure |= parts.count && !strstr(text + from, "damage");
  return hd_foundry_with_damage(f, text, from, strlen(text), parts, false);
}

const char *hd_foundry_with_saves(hd_foundry *f, const char *text) {
  const hd_node *all = hd_at(f->fields, "activities"), *usual = f->activity, *saves[MOST_SAVES];
  size_t count = 0;
  if (ability_of(f->fields) >= 0) saves[count++] = f->fields;
  for (size_t i = 0; i < all->count && count < MOST_SAVES; i++)
    if (hd_foundry_is_a(all->items[i], "save") && ability_of(all->items[i]) >= 0)
      saves[count++] = all->items[i];
  bool of_a_hit = *hd_foundry_attack_kind(f);
  hd_text out = {0};
  printed_save printed, next;
  for (int i = 0; i < MOST_SAVES && find_save(text, 0, &printed); i++) {
    bool more = find_save(text, printed.figure, &next) && next.start > printed.figure;
    size_t length = more ? next.start : strlen(text);
    const char *part = hd_sprintf(f->import, "%.*s", (int)length, text);
    f->activity = activity_for(f, saves, count, printed, !i && !more);
    hd_text_add(&out, f->activity ? with_save(f, part, of_a_hit) : part);
    text += length;
  }
  f->activity = usual;
  hd_text_add(&out, text);
  return hd_keep_text(f->import, &out);
}

/* An innate list may go by another ability than the actor's, which its spells then name. */
static const char *casting_ability(const hd_foundry *f, const char *text) {
  for (size_t i = 0; i < f->items->count; i++) {
    const hd_node *item = f->items->items[i];
    const char *own = hd_text_at(hd_foundry_fields(item), "ability");
    int ability = hd_foundry_is_a(item, "spell") ? hd_score_named(own) : -1;
    if (ability >= 0 && strstr(text, hd_score_words[ability])) return own;
  }
  return hd_text_at(f->system, "attributes.spellcasting");
}

static const char *with_casting(hd_foundry *f, const char *text) {
  hd_import *import = f->import;
  const char *ability = hd_text_at(f->activity, "spell.ability");
  if (!*ability) ability = casting_ability(f, text);
  const hd_node *own = hd_at(f->activity, "spell.challenge");
  bool fixed = hd_is_set(hd_at(own, "override"));
  if (hd_score_named(ability) >= 0 || fixed) {
    long long dc = fixed && hd_has(own, "save") ? hd_data_whole(hd_at(own, "save"))
                                                : hd_foundry_ability_dc(f, ability);
    long long bonus = fixed && hd_has(own, "attack") ? hd_data_whole(hd_at(own, "attack"))
                                                     : hd_foundry_spell_attack(f, ability);
    const char *to_hit = hd_sprintf(import, "%+lld", bonus);
    text = with_figure_after(f, text, "spell save DC", hd_sprintf(import, "%lld", dc));
    text = strstr(text, " to hit")
               ? with_figure_before(f, text, " to hit", to_hit)
               : hd_sprintf(import, "It has %s to hit with spell attacks.\n%s", to_hit, text);
  }
  for (int level = 1; level <= 9; level++) {
    const char *label = hd_slots_label(import, level, 0);
    text = with_figure_after(
        f, text, hd_slice(import, label, strcspn(label, "(") + 1),
        hd_text_at(f->system, hd_sprintf(import, "spells.spell%d.override", level)));
  }
  return text;
}

const char *hd_foundry_with_others(hd_foundry *f, const char *text) {
  if (strstr(text, "spell save DC")) return with_casting(f, text);
  if (hd_has(f->activity, "save.ability")) return text;
  hd_foundry_parts parts = hd_foundry_damage_parts(f);
  const char *healed = strstr(text, "regains "),
             *end = healed ? strstr(healed, " hit point") : NULL;
  if (!end && healed) end = strstr(healed, " Hit Point");
  bool heals =
      hd_has(f->activity, "healing") || hd_is_key(hd_text_at(f->activity, "actionType"), "heal");
  if (!heals) return hd_foundry_with_damage(f, text, 0, strlen(text), parts, false);
  if (!end || !parts.count) return text;
  healed += strlen("regains ");
  bool figure = end > healed && healed + strspn(healed, DIGITS "d+-() ") > end;
  return figure ? spliced(f, text, healed, (size_t)(end - healed), parts.at[0].roll) : text;
}
