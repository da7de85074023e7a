/* The order in which a character is built. */
#include "read/character/gear.h"
#include "read/character/steps.h"

#include "base/text.h"
#include "document/numbers.h"

static bool take_each(hd_character *c, hd_feature_kind kind, const hd_node *names) {
  if (!names || !hd_check_length(c->e, names)) return false;
  for (size_t i = 0; i < hd_list_count(names); i++) {
    const hd_node *name = hd_list_item(names, i);
    if (!hd_is_key(name->text, "none") && !hd_feature_take(c, kind, name)) return false;
  }
  return true;
}

/* Those that the user lists, or else those that its features so far usually choose. */
static bool take_choices(hd_character *c, const char *key, hd_feature_kind kind) {
  if (hd_gives(c->user, key) || c->from_a_sheet)
    return take_each(c, kind, hd_data_at(c->user, key));
  for (const hd_feature *each = c->features; each; each = each->next) {
    hd_template t = hd_template_for(c, each->class);
    if (!take_each(c, kind, hd_template_fill(&t, hd_data_at(each->fields, key)))) return false;
  }
  return true;
}

/* A race that is no species may be one of the tables of travel, and then counts only on the road.
 */
static bool take_species(hd_character *c) {
  hd_reader *r = c->r;
  const hd_node *species = hd_data_at(c->user, "species"), *race = hd_data_at(c->user, "race");
  if (species->kind != HD_EMPTY && race->kind != HD_EMPTY)
    return HD_FAIL(r->error, race->at, "species and race are the same; keep one");
  if (race->kind == HD_SCALAR && !c->from_a_sheet) {
    const hd_node *all =
        hd_tables_joined(r, hd_data_at(c->homebrew, "species"), hd_feature_table(r, "species"));
    if (!all) return false;
    if (hd_feature_place(all, race->text) < 0) {
      const hd_node *travel = hd_feature_table(r, "travel");
      if (!travel) return false;
      c->race_is_for_travel = r->user_tables || r->own_tables ||
                              hd_feature_place(hd_data_at(travel, "race"), race->text) >= 0;
    }
  }
  if (species->kind == HD_EMPTY) species = race;
  return species->kind == HD_EMPTY || c->race_is_for_travel ||
         hd_feature_take(c, (hd_feature_kind){"species", "a species"}, species);
}

static bool choose(hd_character *c, const hd_title *title) {
  const hd_node *anyone = hd_feature_table(c->r, "any-character");
  return anyone && hd_homebrew_read(c) &&
         hd_feature_add(c, "", hd_data_at(anyone, "feature"), c->e->t.at) &&
         hd_classes_choose(c, title) && take_species(c) &&
         take_choices(c, "feats", (hd_feature_kind){"feats", "a feat"}) &&
         take_choices(c, "style", (hd_feature_kind){"styles", "a fighting style"}) &&
         hd_gear_choose(c);
}

/* A feature may raise a score or a DC that others depend on, and then all are filled in again. */
static bool fill(hd_character *c) {
  bool changed = false;
  c->e->t.weapon = hd_weapon_name(c->e, hd_gear_main_weapon(c));
  if (!hd_scores_choose(c) || !hd_casters_choose(c) || !hd_features_fill(c) ||
      !hd_scores_raise(c, &changed))
    return false;
  changed |= hd_features_add_up(c, "spell_dc") || hd_features_add_up(c, "spell_bonus");
  return !changed || (hd_casters_choose(c) && hd_features_fill(c));
}

/* "Paladin", or "Paladin-sorcerer". */
static const hd_node *usual_name(const hd_character *c) {
  hd_text text = {0};
  for (size_t i = 0; i < c->class_count; i++)
    hd_text_printf(&text, i ? "-%s" : "%s", c->classes[i].name);
  char *name = hd_text_keep(&text, &c->r->scratch, c->r->error);
  if (name && hd_is_letter(*name)) *name = (char)(*name & ~0x20);
  return hd_template_word(&c->e->t, name);
}

/* Extra Attack from two classes does not add up. */
static int32_t attack_count(hd_character *c) {
  int32_t count = hd_features_greatest(c, "attacks");
  if (count > 1) hd_node_list_add(&c->e->features, hd_template_word(&c->e->t, "extra attack"));
  return count < 1 || hd_goes_without(c->e, "extra attack") ? 1 : count;
}

static const hd_node *all_fields(hd_character *c) {
  hd_reader *r = c->r;
  const hd_node blank = {HD_MAPPING, .at = c->e->t.at, .text = ""};
  const hd_node *fields = hd_setting_key(r, &blank, "name", usual_name(c));
  fields = hd_with_slots(c, hd_with_figures(c, hd_with_features(c, fields)));
  if (fields) fields = hd_with_joined(c, fields, hd_gear_fields(c, attack_count(c)));
  if (!fields || c->e->features.failed || !hd_sheet_check(c, fields) || !hd_casters_finish(c))
    return NULL;
  /* `without` may name a spell that it has no slot for. */
  for (const hd_caster *each = c->e->casters; each; each = each->next)
    for (size_t i = 0; i < hd_list_count(each->spells); i++)
      hd_node_list_add(&c->e->features, hd_list_item(each->spells, i));
  return c->e->features.failed ? NULL : fields;
}

const hd_node *hd_character_build(hd_expansion *e, const hd_title *title, const hd_node *own) {
  hd_reader *r = e->t.r;
  const hd_node *flag = hd_data_at(e->user, "from_a_sheet");
  const hd_node *attacks = hd_data_at(e->user, "attacks");
  if (flag->kind != HD_EMPTY && !hd_parse_flag(flag->text, &e->from_a_sheet)) {
    hd_error_set(r->error, HD_BAD_INPUT, flag->at, "from_a_sheet takes yes or no");
    return NULL;
  }
  hd_character *c = e->character = HD_NEW(&r->scratch, hd_character, 1, r->error);
  if (!c) return NULL;
  *c = (hd_character){r, e, e->user, e->revised, e->from_a_sheet, .played = {r}};
  c->has_own_attacks = attacks->kind != HD_EMPTY && !hd_is_a_number(attacks);
  e->ready = choose(c, title) && fill(c) ? hd_with_summary(c, all_fields(c)) : NULL;
  if (!e->ready) return NULL;
  own = hd_omitting(r, own, (const char *[]){"sheet", c->race_is_for_travel ? NULL : "race", NULL});
  /* An item may have raised a score that the user gave. */
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
    if (hd_data_whole(hd_data_at(e->user, hd_score_key(ability))) != c->scores[ability])
      own = hd_omitting(r, own, (const char *[]){hd_score_key(ability), NULL});
  return own;
}
