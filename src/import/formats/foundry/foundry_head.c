/* The head of a dnd5e actor's block: what Foundry works out from its fields and what it wears. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "document/data.h"
#include "document/numbers.h"
#include "import/formats/keys.h"
#include "import/phrases.h"

#include <string.h>

typedef struct {
  int64_t armour, dexterity, shield;
} worn;

static worn worn_by(hd_foundry *f) {
  int64_t dexterity = hd_foundry_modifier(f, "dex");
  worn all = {10, dexterity};
  bool suited = false, shielded = false;
  for (size_t i = 0; i < f->items->count; i++) {
    const hd_node *item = f->items->items[i], *fields = hd_foundry_fields(item);
    const char *type = hd_text_at(fields, "armor.type|type.value");
    bool shield = hd_is_key(type, "shield"), *has = shield ? &shielded : &suited;
    if (!hd_foundry_is_a(item, "equipment") || !hd_is_set(hd_at(fields, "equipped")) || *has ||
        !hd_is_label(type, "light|medium|heavy|natural|shield"))
      continue;
    *has = true; /* Foundry counts the first of each */
    *(shield ? &all.shield : &all.armour) =
        hd_data_whole(hd_at(fields, "armor.value")) +
        hd_foundry_number(f, hd_foundry_magical_bonus(f->import, item, "armor.magicalBonus"));
    const hd_node *most = hd_at(fields, "armor.dex");
    if (!shield && *most->text && hd_data_whole(most) < dexterity)
      all.dexterity = hd_data_whole(most);
    if (hd_is_key(type, "heavy")) all.dexterity = 0;
  }
  return all;
}

static int64_t by_formula(hd_foundry *f, const char *formula, worn all) {
  hd_text text = {0};
  while (*formula) {
    if (hd_take_word(&formula, "@attributes.ac.armor"))
      hd_text_printf(&text, "%lld", (long long)all.armour);
    else if (hd_take_word(&formula, "@attributes.ac.dex"))
      hd_text_printf(&text, "%lld", (long long)all.dexterity);
    else
      hd_text_add_bytes(&text, formula++, 1);
  }
  return hd_foundry_number(f, hd_keep_text(f->import, &text));
}

static const char *armour_of(hd_foundry *f) {
  static const char *const formulas[][2] = {ROWS_FOUNDRY_ARMOUR_FORMULAS};
  const hd_node *ac = hd_at(f->system, "attributes.ac");
  const char *by = hd_text_at(ac, "calc"), *formula = hd_text_at(ac, "formula");
  if (hd_is_label(by, "|flat")) return hd_text_at(ac, "flat|value");
  bool known = hd_is_key(by, "custom") && *formula;
  for (size_t i = 0; i < HD_COUNT_OF(formulas); i++)
    if (hd_is_label(by, formulas[i][0])) {
      formula = formulas[i][1];
      known = true;
    }
  f->unsure |= !known;
  worn all = worn_by(f);
  return hd_sprintf(f->import, "%lld",
                    (long long)by_formula(f, known ? formula : formulas[0][1], all) + all.shield +
                        hd_foundry_number(f, hd_text_at(ac, "bonus")));
}

/* {value: ["cold", "piercing"], bypasses: ["mgc"], custom: ""} */
static const char *defences_of(hd_import *import, const hd_node *trait) {
  const hd_node *types = hd_at(trait, "value");
  const char *bypasses = hd_printed(import, hd_at(trait, "bypasses"), " ");
  hd_text all = {0}, physical = {0};
  for (size_t i = 0; i < types->count; i++) {
    const char *type = types->items[i]->text;
    bool old = hd_is_key(type, "physical");
    if (old && !*bypasses) bypasses = "mgc";
    bool bypassed = old || (*bypasses && hd_is_label(type, "bludgeoning|piercing|slashing"));
    hd_join(bypassed ? &physical : &all, ", ", old ? "bludgeoning, piercing, and slashing" : type);
  }
  if (physical.length)
    hd_text_printf(&physical, " from nonmagical attacks%s",
                   strstr(bypasses, "sil")   ? " that aren't silvered"
                   : strstr(bypasses, "ada") ? " that aren't adamantine"
                                             : "");
  hd_join(&all, "; ", hd_keep_text(import, &physical));
  hd_join(&all, "; ", hd_text_at(trait, "custom"));
  return hd_keep_text(import, &all);
}

static const char *saves_of(hd_foundry *f) {
  hd_text saves = {0};
  for (int i = 0; i < 6; i++) {
    const char *key = hd_slice(f->import, hd_score_words[i], 3);
    const hd_node *ability = hd_at(hd_at(f->system, "abilities"), key);
    const char *proficient = hd_text_at(ability, "proficient");
    double times = 0;
    if (!hd_take_number(&proficient, &times) || times < 0 || times > 2) times = 0;
    int64_t more = hd_foundry_number(f, hd_text_at(ability, "bonuses.save")) +
                   hd_foundry_number_at(f, "bonuses.abilities.save") +
                   (int64_t)(times * (double)hd_foundry_proficiency(f));
    if (more)
      hd_join(
          &saves, ", ",
          hd_sprintf(f->import, "%s %+lld", key, (long long)hd_foundry_modifier(f, key) + more));
  }
  return hd_keep_text(f->import, &saves);
}

/* It is a check, and has the bonuses of one. */
static const char *initiative_of(hd_foundry *f) {
  const char *ability = hd_text_at(f->system, "attributes.init.ability");
  if (!*ability) ability = "dex";
  const hd_node *fields = hd_at(hd_at(f->system, "abilities"), ability);
  return hd_sprintf(f->import, "%+lld",
                    (long long)hd_foundry_modifier(f, ability) +
                        hd_foundry_number_at(f, "attributes.init.bonus") +
                        hd_foundry_number_at(f, "bonuses.abilities.check") +
                        hd_foundry_number(f, hd_text_at(fields, "bonuses.check")));
}

static const char *speed_of(hd_foundry *f) {
  static const char *const ways[] = {"walk", "burrow", "climb", "fly", "swim"};
  const hd_node *movement = hd_at(f->system, "attributes.movement");
  hd_text text = {0};
  for (size_t i = 0; i < HD_COUNT_OF(ways); i++) {
    const char *feet = hd_foundry_feet(f->import, movement,
                                       hd_sprintf(f->import, "speeds.%s|%s", ways[i], ways[i]));
    if (*feet && (!i || strcmp(feet, "0") != 0))
      hd_join(&text, ", ", hd_sprintf(f->import, "%s %s ft.", i ? ways[i] : "", feet));
  }
  if (!text.length) hd_text_add(&text, hd_text_at(f->system, "attributes.speed.value"));
  if (hd_is_set(hd_at(movement, "hover"))) hd_join(&text, " ", "(hover)");
  return hd_keep_text(f->import, &text);
}

static const char *senses_of(hd_foundry *f) {
  static const char *const kinds[] = {"blindsight", "darkvision", "tremorsense", "truesight"};
  const hd_node *senses = hd_at(f->system, "attributes.senses");
  hd_text text = {0};
  for (size_t i = 0; i < HD_COUNT_OF(kinds); i++) {
    const char *feet = hd_foundry_feet(f->import, senses,
                                       hd_sprintf(f->import, "ranges.%s|%s", kinds[i], kinds[i]));
    if (*feet) hd_join(&text, ", ", hd_sprintf(f->import, "%s %s ft.", kinds[i], feet));
  }
  hd_join(&text, ", ", hd_text_at(f->system, "attributes.senses.special|traits.senses"));
  return hd_keep_text(f->import, &text);
}

static long long skill_of(hd_foundry *f, const char *key, const char *ability) {
  const hd_node *skill = hd_at(hd_at(f->system, "skills"), key);
  const char *proficient = hd_text_at(skill, "value");
  double times = 0;
  if (!hd_take_number(&proficient, &times) || times < 0 || times > 2) times = 0;
  return (long long)hd_foundry_modifier(f, ability) + hd_data_whole(hd_at(skill, "bonuses.check")) +
         (long long)(times * (double)hd_foundry_proficiency(f));
}

static bool has_any_set(const hd_node *node) {
  size_t keyed = node->kind == HD_MAPPING;
  for (size_t i = keyed; i < node->count; i += 1 + keyed)
    if (has_any_set(node->items[i])) return true;
  return !node->count && hd_is_set(node);
}

static void note_unread_fields(const hd_foundry *f, hd_builder *builder) {
  static const char *const unread[][2] = {ROWS_FOUNDRY_UNMODELLED_PATHS};
  for (size_t i = 0; i < HD_COUNT_OF(unread); i++)
    if (has_any_set(hd_at(f->system, unread[i][0])))
      hd_builder_unmodelled(builder, "%s", unread[i][1]);
  for (int i = 0; i < 6; i++)
    if (has_any_set(
            hd_at(f->system, hd_sprintf(f->import, "abilities.%.3s.save.roll", hd_score_words[i]))))
      hd_builder_unmodelled(builder, "how it rolls %s saves", hd_score_words[i]);
  const hd_node *flags = hd_at(f->actor, "flags.dnd5e");
  for (size_t i = 0; flags->kind == HD_MAPPING && i < flags->count; i += 2)
    if (hd_is_set(flags->items[i + 1]) &&
        hd_is_label(flags->items[i]->text, WORDS_FOUNDRY_UNMODELLED_FLAGS))
      hd_builder_unmodelled(builder, "the special trait %s", flags->items[i]->text);
  hd_name_unknown_keys(f->import, f->system, WORDS_FOUNDRY_ACTOR_KEYS);
  hd_name_unknown_keys(f->import, hd_at(f->system, "bonuses"), WORDS_FOUNDRY_BONUS_KEYS);
}

void hd_foundry_fill_head(hd_foundry *f, hd_builder *builder) {
  static const hd_layout layout = {
      {[HD_LINE_TYPE] = "details.type.custom|details.type.value|details.type",
       [HD_LINE_HP] = "attributes.hp.max|attributes.hp.value",
       [HD_LINE_CHALLENGE] = "details.cr"},
      .score = "abilities.$.value",
      .subtype = "details.type.subtype",
      .hit_dice = "attributes.hp.formula"};
  static const char *const sizes[][2] = {{"tiny", "Tiny"}, {"sm", "Small"},  {"med", "Medium"},
                                         {"lg", "Large"},  {"huge", "Huge"}, {"grg", "Gargantuan"}};
  static const char *const defences[] = {"traits.dv", "traits.dr", "traits.di", "traits.ci"};
  hd_import *import = f->import;
  const char **lines = builder->block.lines;
  hd_builder_fill(builder, f->system, &layout);
  lines[HD_LINE_NAME] = hd_text_at(f->actor, "name");
  lines[HD_LINE_AC] = armour_of(f);
  for (int i = 0; i < 4; i++)
    lines[hd_defence_lines[i]] = defences_of(import, hd_at(f->system, defences[i]));
  for (int i = 0; i < 6; i++)
    if (hd_is_key(hd_text_at(f->system, "traits.size"), sizes[i][0]))
      lines[HD_LINE_SIZE] = sizes[i][1];
  if (hd_has(f->system, "details.type.swarm"))
    lines[HD_LINE_TYPE] = hd_sprintf(import, "swarm of %s", lines[HD_LINE_TYPE]);
  int64_t more = hd_data_whole(hd_at(f->system, "attributes.hp.tempmax"));
  if (more)
    lines[HD_LINE_HP] = hd_sprintf(
        import, "%lld", (long long)more + hd_data_whole(hd_at(f->system, "attributes.hp.max")));
  lines[HD_LINE_SAVES] = saves_of(f);
  lines[HD_LINE_INITIATIVE] = initiative_of(f);
  lines[HD_LINE_SPEED] = speed_of(f);
  lines[HD_LINE_SENSES] = senses_of(f);
  lines[HD_LINE_SKILLS] = hd_sprintf(import, "Perception %+lld, Stealth %+lld",
                                     skill_of(f, "prc", "wis"), skill_of(f, "ste", "dex"));
  const hd_node *legendary = hd_at(f->system, "resources.legact.max");
  if (hd_is_set(legendary)) lines[HD_LINE_LEGENDARY] = legendary->text;
  if (f->unsure) hd_builder_unmodelled(builder, "a formula for armour class, saves or initiative");
  note_unread_fields(f, builder);
}
