/* The @ references in a Foundry character's formulas. The dice parser does the arithmetic. */
#include "import/characters/actor.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/data.h"

#include <string.h>

const char *hd_actor_identifier(const hd_node *item) {
  return hd_text_at(item, "system.identifier|data.identifier|name");
}

static bool is_named(const char *text, const char *name, size_t length) {
  return hd_same_label(text, strlen(text), name, length);
}

static const hd_node *owner_named(const hd_actor *a, const char *name, size_t length) {
  for (size_t i = 0; i < a->items->count; i++) {
    const hd_node *item = a->items->items[i];
    if (is_named(hd_actor_identifier(item), name, length) &&
        hd_has(hd_foundry_fields(item), "advancement|levels"))
      return item;
  }
  return NULL;
}

/* That of its class, for a class or a subclass, and otherwise the character's. */
static int level_of(const hd_actor *a, const hd_node *item) {
  const char *of = hd_text_at(hd_foundry_fields(item), "classIdentifier");
  const hd_node *taken = *of ? owner_named(a, of, strlen(of)) : item;
  int level = taken ? hd_sheet_whole(hd_foundry_fields(taken), "levels") : 0;
  return level ? level : a->sheet->level;
}

static const char *scale_step(const hd_actor *a, const hd_node *scale, int level,
                              const char *part) {
  const hd_node *step = NULL;
  int reached = -1;
  for (size_t i = 0; scale->kind == HD_MAPPING && i < scale->count; i += 2) {
    int from = hd_data_whole(scale->items[i]);
    if (from > level || from <= reached) continue;
    reached = from;
    step = scale->items[i + 1];
  }
  if (!step) return "0";
  int faces = hd_sheet_whole(step, "faces|die"), number = hd_sheet_whole(step, "number|n");
  if (!faces) return hd_text_at(step, "value");
  if (hd_is_label(part, "faces|number"))
    return hd_sprintf(a->import, "%d", hd_is_label(part, "faces") ? faces : number);
  if (hd_is_label(part, "die|denom") || !number) return hd_sprintf(a->import, "d%d", faces);
  return hd_sprintf(a->import, "%dd%d", number, faces);
}

/* "monk.die", or "rogue.sneak-attack.faces" */
static const char *scale_value(const hd_actor *a, const char *path) {
  size_t length = strcspn(path, ".");
  const hd_node *owner = path[length] ? owner_named(a, path, length) : NULL;
  if (!owner) return "";
  const char *name = path + length + 1;
  length = strcspn(name, ".");
  const hd_node *all = hd_at(hd_foundry_fields(owner), "advancement");
  for (size_t i = 0; i < all->count; i++)
    if (hd_foundry_is_a(all->items[i], "ScaleValue") &&
        is_named(hd_text_at(all->items[i], "configuration.identifier|title"), name, length))
      return scale_step(a, hd_at(all->items[i], "configuration.scale"), level_of(a, owner),
                        name + length);
  return "";
}

static bool figure_named(const hd_actor *a, const char *path, int *figure) {
  const hd_sheet *sheet = a->sheet;
  const char *rest = path;
  int proficiency = hd_sheet_proficiency(sheet);
  int casting = hd_score_named(hd_text_at(a->system, "attributes.spellcasting"));
  const int figures[] = {0,
                         proficiency,
                         proficiency,
                         a->armour,
                         a->armour_dexterity,
                         sheet->level,
                         hd_sheet_modifier(sheet, casting)};
  int rank = hd_label_rank(path, strlen(path),
                           "mod|prof|attributes.prof|attributes.ac.armor|attributes.ac.dex|"
                           "details.level|attributes.spell.mod");
  if (rank >= 0 && rank < (int)HD_COUNT_OF(figures)) {
    *figure = figures[rank];
    return true;
  }
  if (hd_take_word(&rest, "classes.")) {
    const hd_node *taken = owner_named(a, rest, strcspn(rest, "."));
    *figure = taken ? level_of(a, taken) : 0;
    return hd_is_label(rest + strcspn(rest, "."), "levels");
  }
  if (!hd_take_word(&rest, "abilities.") || strlen(rest) < 5) return false;
  int ability = hd_score_named(hd_slice(a->import, rest, 3));
  if (ability < 0) return false;
  *figure =
      hd_is_label(rest + 3, "value") ? sheet->scores[ability] : hd_sheet_modifier(sheet, ability);
  return hd_is_label(rest + 3, "value|mod");
}

/* "" if it names nothing. */
static const char *reference(const hd_actor *a, const char *path) {
  int figure = 0;
  if (figure_named(a, path, &figure))
    return hd_sprintf(a->import, figure < 0 ? "(%d)" : "%d", figure);
  if (hd_take_word(&path, "scale.")) return scale_value(a, path);
  const char *own = hd_text_at(a->system, path);
  return hd_is_digit(*own) ? own : "";
}

const char *hd_actor_filled(hd_actor *a, const char *formula) {
  hd_text text = {0};
  while (*formula && text.length <= HD_MAX_EXPRESSION) {
    size_t length = 1;
    while (*formula == '@' && (hd_is_letter(formula[length]) || hd_is_digit(formula[length]) ||
                               (formula[length] && strchr("._-", formula[length]) &&
                                hd_is_letter(formula[length + 1]))))
      length++;
    const char *value =
        length > 1 ? reference(a, hd_slice(a->import, formula + 1, length - 1)) : "";
    hd_text_add_bytes(&text, *value ? value : formula, *value ? strlen(value) : length);
    formula += length;
  }
  return hd_keep_text(a->import, &text);
}

int hd_actor_value(hd_actor *a, const char *formula) {
  int value = 0;
  if (!hd_sheet_constant(a->import, hd_actor_filled(a, formula), &value))
    hd_note_unmodelled(a->import, a->sheet->stats, "the formula %s",
                       hd_sheet_name(a->import, formula));
  return value;
}

int hd_actor_number(hd_actor *a, const hd_node *document, const char *paths) {
  return hd_actor_value(a, hd_actor_formula(a, document, paths));
}
