/* A character's spellcasting. Each class has its own ability and knows spells by its own level, but
 * all share their slots. */
#include "read/character/steps.h"

enum { FULL = 1, HALF = 2, THIRD = 3, PACT = 4 };

typedef struct {
  int32_t of_level[HD_HIGHEST_SLOT + 1];
  int32_t highest;
} slot_counts;

/* Sets the variables of spells for this modifier. A figure that the user gives is a total. */
static bool settle(hd_character *c, int32_t mod, hd_caster *caster) {
  hd_template *t = &c->e->t;
  const hd_node *modifier = hd_template_number(t, mod);
  if (!modifier || !hd_caster_settle(c->e, modifier)) return false;
  if (c->chosen && !hd_gives(c->user, "spell_dc") && !hd_gives(c->user, "spell_bonus")) {
    t->values[HD_VAR_DC] += hd_features_add_up(c, "spell_dc");
    t->values[HD_VAR_BONUS] += hd_features_add_up(c, "spell_bonus");
  }
  caster->dc = t->values[HD_VAR_DC];
  caster->bonus = t->values[HD_VAR_BONUS];
  caster->mod = t->values[HD_VAR_MOD];
  return true;
}

static bool read_modifier(const hd_character *c, const hd_node *node, int32_t *mod) {
  enum { GREATEST = 100 };
  *mod = hd_data_whole(node);
  return (!hd_is_letter(*node->text) && *mod >= -GREATEST && *mod <= GREATEST) ||
         HD_FAIL(c->r->error, node->at, "spell_mod takes a modifier here, as in $wis");
}

/* That of its best casting class; with none, the best of the mind's three. */
static int32_t best_modifier(const hd_character *c) {
  int32_t best = INT32_MIN;
  for (size_t i = 0; i < c->class_count; i++)
    if (c->classes[i].caster && c->classes[i].caster->mod > best) best = c->classes[i].caster->mod;
  if (best != INT32_MIN) return best;
  for (int ability = HD_INTELLIGENCE; ability <= HD_CHARISMA; ability++)
    if (c->e->t.values[HD_VAR_STR + ability] > best) best = c->e->t.values[HD_VAR_STR + ability];
  return best;
}

bool hd_casters_choose(hd_character *c) {
  for (hd_class_taken *class = c->classes; class < c->classes + c->class_count; class ++) {
    const hd_node *modifier = hd_class_value(c, class, "spell_mod");
    int32_t mod = 0;
    if (!modifier || !read_modifier(c, modifier, &mod)) return false;
    if (modifier->kind == HD_EMPTY) continue;
    class->caster = HD_NEW(&c->r->scratch, hd_caster, 1, c->r->error);
    if (!class->caster || !settle(c, mod, class->caster)) return false;
  }
  return settle(c, best_modifier(c), &(hd_caster){0});
}

/* 0 for a class that has no slots. */
static bool read_kind(const hd_character *c, const hd_class_taken *class, int32_t *kind) {
  static const char *const kinds[] = {"", "full", "half", "third", "pact"};
  const hd_node *word = hd_class_value(c, class, "caster");
  for (*kind = 0; word && *kind <= PACT; ++*kind)
    if (!word->count && hd_is_key(word->text, kinds[*kind])) return true;
  return word && HD_FAIL(c->r->error, word->at, "caster is full, half, third or pact");
}

/* Alone a class rounds up, once it casts at all. Beside another it rounds down, but for the half
 * casters of 2024. */
static int32_t caster_level(const hd_character *c, int32_t kind, int32_t level, bool alone) {
  if (!kind || kind == PACT) return 0;
  bool up = (c->revised && kind == HALF) || (alone && level >= kind);
  return (level + (up ? kind - 1 : 0)) / kind;
}

static bool add_slots(const hd_character *c, const char *table, int32_t level, slot_counts *slots) {
  const hd_node *all = hd_feature_table(c->r, "any-character");
  hd_template t = c->e->t;
  t.values[HD_VAR_LEVEL] = level;
  const hd_node *row = all ? hd_template_fill(&t, hd_data_at(all, table)) : NULL;
  for (size_t i = 0; row && i < row->count; i++)
    slots->of_level[i + 1] += hd_data_whole(row->items[i]);
  if (row && (int32_t)row->count > slots->highest) slots->highest = (int32_t)row->count;
  return row != NULL;
}

static bool settle_highest(const hd_character *c, const hd_class_taken *class) {
  slot_counts own = {0};
  int32_t kind = 0;
  if (!read_kind(c, class, &kind) ||
      !(kind == PACT ? add_slots(c, "pact_slots", class->level, &own)
                     : add_slots(c, "slots", caster_level(c, kind, class->level, true), &own)))
    return false;
  class->caster->highest = c->class_count > 1 ? own.highest : HD_HIGHEST_SLOT;
  return true;
}

static const hd_node *spells_of(const hd_character *c, const hd_class_taken *class) {
  hd_node_list all = {c->r};
  for (const hd_feature *each = c->features; each; each = each->next) {
    const hd_node *spells = hd_data_at(each->fields, "spells");
    for (size_t i = 0; each->class == class && i < hd_list_count(spells); i++)
      hd_node_list_add(&all, hd_list_item(spells, i));
  }
  return hd_node_list_close(&all, HD_LIST, c->e->t.at);
}

/* Classes come first, and of those the one with the higher DC. */
static void enlist(hd_caster **link, hd_caster *caster) {
  while (*link && (!caster->class || ((*link)->class && (*link)->dc >= caster->dc)))
    link = &(*link)->next;
  caster->next = *link;
  *link = caster;
}

/* The spells of a feat, or of a class that is no caster. */
static bool enlist_feature(hd_character *c, const hd_feature *feature, hd_caster **all) {
  hd_caster *caster = HD_NEW(&c->r->scratch, hd_caster, 1, c->r->error);
  const hd_node *modifier = hd_data_at(feature->fields, "spell_mod");
  int32_t mod = best_modifier(c);
  if (!caster || (modifier->kind != HD_EMPTY && !read_modifier(c, modifier, &mod)) ||
      !settle(c, mod, caster))
    return false;
  caster->highest = HD_HIGHEST_SLOT;
  caster->spells = hd_data_at(feature->fields, "spells");
  enlist(all, caster);
  return true;
}

bool hd_casters_finish(hd_character *c) {
  hd_caster *all = NULL;
  for (const hd_class_taken *class = c->classes; class < c->classes + c->class_count; class ++) {
    if (!class->caster) continue;
    class->caster->class = class->name;
    class->caster->spells = spells_of(c, class);
    if (!class->caster->spells || !settle_highest(c, class)) return false;
    enlist(&all, class->caster);
  }
  for (const hd_feature *each = c->features; each; each = each->next)
    if (hd_gives(each->fields, "spells") && !(each->class && each->class->caster) &&
        !enlist_feature(c, each, &all))
      return false;
  c->e->casters = all;
  if (!all && !c->from_a_sheet) return hd_caster_settle(c->e, NULL);
  return settle(c, best_modifier(c), &(hd_caster){0});
}

/* A short rest brings back a level of slots as a whole, so only one that is all the pact's. */
static const hd_node *with_pact_rest(hd_character *c, const hd_node *fields,
                                     const slot_counts *shared, const slot_counts *pact) {
  const hd_node *had = hd_data_at(fields, "short_rest");
  hd_node_list kept = {c->r};
  for (size_t i = 0; i < had->count; i++)
    if (!hd_is_key(had->items[i]->text, "slots")) hd_node_list_add(&kept, had->items[i]);
  if (!shared->of_level[pact->highest])
    hd_node_list_add(&kept, hd_template_word(&c->e->t, hd_arena_printf(&c->r->scratch, c->r->error,
                                                                       "slot %d", pact->highest)));
  else if (!hd_character_lacks(c, "pact slots after a short rest", c->e->t.at))
    return NULL;
  return hd_setting_key(c->r, fields, "short_rest", hd_node_list_close(&kept, HD_LIST, c->e->t.at));
}

const hd_node *hd_with_slots(hd_character *c, const hd_node *fields) {
  slot_counts shared = {0}, pact = {0};
  int32_t together = 0, alone = 0, casting = 0, kind = 0;
  for (const hd_class_taken *class = c->classes; class < c->classes + c->class_count; class ++) {
    if (!fields || !read_kind(c, class, &kind) ||
        (kind == PACT && !add_slots(c, "pact_slots", class->level, &pact)))
      return NULL;
    casting += caster_level(c, kind, class->level, true) > 0;
    alone += caster_level(c, kind, class->level, true);
    together += caster_level(c, kind, class->level, false);
  }
  if (!fields || !add_slots(c, "slots", casting > 1 ? together : alone, &shared)) return NULL;
  if (pact.highest && shared.highest) fields = with_pact_rest(c, fields, &shared, &pact);
  hd_node_list pairs = {c->r};
  for (int32_t level = 1; fields && level <= HD_HIGHEST_SLOT; level++) {
    int32_t count = shared.of_level[level] + pact.of_level[level];
    if (!count) continue;
    hd_node_list_add(&pairs, hd_template_number(&c->e->t, level));
    hd_node_list_add(&pairs, hd_template_number(&c->e->t, count));
  }
  if (!pairs.count && !pairs.failed) return fields;
  return hd_setting_key(c->r, fields, "slots", hd_node_list_close(&pairs, HD_MAPPING, c->e->t.at));
}
