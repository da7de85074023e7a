/* A dnd5e actor's items, as traits, actions and spells. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"
#include "document/data.h"
#include "import/formats/formats.h"

#include <string.h>

static const char *limit_of(hd_foundry *f, const hd_node *holder) {
  const char *period = hd_text_at(holder, "uses.recovery.0.period|uses.per");
  const hd_node *least =
      hd_at(holder, hd_is_key(period, "recharge") ? "uses.recovery.0.formula" : "recharge.value");
  if (hd_is_set(least)) return hd_recharge_note(f->import, hd_data_whole(least));
  int64_t uses = hd_foundry_number(f, hd_text_at(holder, "uses.max"));
  if (uses < 1 || !hd_is_label(period, "|day|lr|sr|dawn|dusk|charges")) return "";
  return uses == 1 && hd_is_key(period, "sr") ? "Recharges after a Short or Long Rest"
                                              : hd_sprintf(f->import, "%lld/Day", (long long)uses);
}

/* A limit or a cost in the name gives way to one in the fields. */
static const char *title_of(hd_foundry *f, hd_section section) {
  const char *name = hd_text_at(f->item, "name"), *limit = limit_of(f, f->fields);
  const char *note = name + strcspn(name, "("),
             *bare = hd_slice(f->import, name, strcspn(name, "("));
  int32_t cost = hd_data_whole(hd_at(f->activity, "activation.cost|activation.value"));
  const hd_node *resistances = hd_at(f->system, "resources.legres.max");
  if (!*limit) limit = limit_of(f, f->activity);
  if (hd_is_key(bare, "legendary resistance") && hd_is_set(resistances))
    limit = hd_sprintf(f->import, "%s/Day", resistances->text);
  bool limited = hd_mentions(note, "recharge") || hd_mentions(note, "/day");
  bool costs = section == HD_SECTION_LEGENDARY_ACTIONS && cost > 1;
  if ((limited && *limit) || (costs && hd_mentions(note, "(costs"))) name = bare;
  name = hd_noted(f->import, name, limit);
  return costs ? hd_noted(f->import, name, hd_sprintf(f->import, "Costs %d Actions", cost)) : name;
}

static void take_item(hd_foundry *f, const hd_node *item) {
  f->item = item;
  f->fields = hd_foundry_fields(item);
  f->unsure = f->stale = f->shows_hit = f->shows_other = f->rolls_in_text = false;
  const hd_node *all = hd_at(f->fields, "activities");
  f->activity = hd_foundry_activity(f, "attack");
  if (!f->activity) f->activity = hd_foundry_activity(f, "save");
  if (!f->activity) f->activity = all->count ? all->items[all->kind == HD_MAPPING] : f->fields;
}

/* Whether the text has the dice of this formula, or its figure if it has none. */
static bool mentions_formula(hd_foundry *f, const char *text, const char *formula) {
  const char *roll = *formula ? hd_foundry_roll(f, formula) : "", *open = strchr(roll, '(');
  return strstr(text, open ? hd_slice(f->import, open + 1, strcspn(open + 1, " )")) : roll);
}

static bool mentions_all(hd_foundry *f, const char *text, const hd_node *activity) {
  const hd_node *parts = hd_at(activity, "damage.parts");
  for (size_t i = 0; parts->kind == HD_LIST && i < parts->count; i++)
    if (!hd_foundry_is_a(activity, "save") &&
        !mentions_formula(f, text, hd_foundry_formula(f->import, parts->items[i])))
      return false;
  bool saves = hd_has(activity, "save.ability");
  return (!saves || strstr(text, "DC")) &&
         mentions_formula(f, text, hd_text_at(activity, "formula")) &&
         mentions_formula(f, text, hd_foundry_formula(f->import, hd_at(activity, "healing")));
}

/* What the item rolls that has no place in the text that is read. */
static void note_unread_fields(hd_foundry *f, hd_builder *builder, const char *text) {
  const char *name = hd_text_at(f->item, "name");
  const hd_node *all = hd_at(f->fields, "activities");
  if (f->unsure) hd_builder_unmodelled(builder, "%s: a figure that Foundry works out", name);
  int32_t threshold =
      hd_data_whole(hd_at(f->activity, "attack.critical.threshold|critical.threshold"));
  if ((threshold && threshold != 20) ||
      hd_has(f->activity, "damage.critical.bonus|critical.damage"))
    hd_builder_unmodelled(builder, "%s: its critical hits", name);
  bool told = all->count || mentions_all(f, text, f->fields);
  for (size_t i = 0; i < all->count && told; i++) told = mentions_all(f, text, all->items[i]);
  if (!told && !f->unsure)
    hd_builder_unmodelled(builder, "%s: a roll that its description does not tell of", name);
}

static void add_item(hd_foundry *f, hd_builder *builder) {
  static const char *const activations[HD_SECTION_COUNT] = {
      "none", "action", "bonus", "reaction|reactiondamage|reactionmanual", "legendary", "lair"};
  const char *activation = hd_text_at(f->activity, "activation.type");
  hd_section section = hd_foundry_is_a(f->item, "weapon") ? HD_SECTION_ACTIONS : HD_SECTION_TRAITS;
  for (hd_section each = 0; each < HD_SECTION_COUNT; each++)
    if (hd_is_label(activation, activations[each])) section = each;
  if (hd_is_key(hd_text_at(f->item, "name"), "multiattack")) section = HD_SECTION_ACTIONS;
  const char *title = title_of(f, section);
  if (hd_is_key(activation, "mythic") || !hd_foundry_is_a(f->item, "weapon|feat")) {
    hd_builder_unmodelled(builder, "%s", hd_plain(f->import, title));
    return;
  }
  const char *text = hd_foundry_text(f);
  hd_builder_add(builder, section, title, text);
  note_unread_fields(f, builder, text);
}

/* "shield" is not listed by "fire shield", nor "light" by "lightning bolt". */
static bool lists(const char *text, const char *spell) {
  static const char *const before[] = {": ", ", ", "\n", "cast ", "casts ", "or ", "and ", "the "};
  for (; *text; text++)
    for (size_t i = 0; i < HD_COUNT_OF(before); i++) {
      const char *at = text;
      if (hd_take_word(&at, before[i]) && hd_take_word(&at, spell) && !hd_is_letter(*at))
        return true;
    }
  return false;
}

static bool is_listed(const hd_builder *builder, const char *spell) {
  const char *folded = hd_folded(builder->import->arena, spell, builder->import->error);
  builder->import->failed |= !folded;
  for (hd_section section = 0; folded && section < HD_SECTION_COUNT; section++)
    for (const hd_feature *each = builder->block.features[section]; each; each = each->next)
      if (hd_mentions(each->text, "cast") && lists(each->text, folded)) return true;
  return false;
}

/* Spells are items too. Those that no description lists get a list of their own. */
static void add_spells(hd_foundry *f, hd_builder *builder) {
  hd_import *import = f->import;
  hd_text text = {0};
  for (size_t i = 0; i < f->items->count && i < HD_MOST_FEATURES; i++) {
    take_item(f, f->items->items[i]);
    const char *name = hd_text_at(f->item, "name"), *label = limit_of(f, f->fields);
    if (!hd_foundry_is_a(f->item, "spell")) continue;
    if (hd_foundry_activity(f, "attack") &&
        hd_is_set(hd_at(f->system, "bonuses.rsak.damage|bonuses.msak.damage")))
      hd_builder_unmodelled(builder, "its bonus to the damage of spells");
    if (is_listed(builder, name)) continue;
    int32_t level = hd_data_whole(hd_at(f->fields, "level"));
    const hd_node *slots = hd_at(f->system, hd_sprintf(import, "spells.spell%d", level));
    if (hd_is_key(hd_text_at(f->fields, "method|preparation.mode"), "pact"))
      slots = hd_at(f->system, "spells.pact");
    if (!*label && hd_is_label(hd_text_at(f->fields, "method|preparation.mode"), "atwill|innate"))
      label = "At will";
    if (!*label)
      label = hd_slots_label(import, level, hd_data_whole(hd_at(slots, "override|max|value")));
    hd_text_printf(&text, "\n%s: %s", label, name);
  }
  const char *list = hd_keep_text(import, &text);
  int32_t level = hd_data_whole(hd_at(f->system, "attributes.spell.level|details.spellLevel"));
  if (*list)
    hd_builder_add(
        builder, HD_SECTION_TRAITS, "Spellcasting",
        hd_sprintf(
            import,
            "%sIt casts these spells (spell save DC %lld, %+lld to hit with spell attacks):%s",
            level ? hd_sprintf(import, "It is a %dth-level spellcaster. ", level) : "",
            (long long)hd_foundry_ability_dc(f, "spellcasting"),
            (long long)hd_foundry_spell_attack(f, "spellcasting"), list));
}

/* Fields that no printed block has. */
static void set_the_rest(const hd_foundry *f, json_t *stats) {
  int32_t temporary = hd_data_whole(hd_at(f->system, "attributes.hp.temp"));
  if (temporary > 0) hd_set_number(f->import, stats, "temp_hp", temporary);
  for (size_t i = 0; i < f->items->count; i++)
    if (hd_foundry_has_property(hd_foundry_fields(f->items->items[i]), "mgc"))
      hd_set_in_attack(f->import, hd_text_at(f->items->items[i], "name"), "magical", json_true());
}

void hd_foundry_read_fifth(hd_import *import, const hd_node *actor) {
  hd_foundry f = {import, actor, hd_foundry_fields(actor), hd_at(actor, "items")};
  hd_builder builder = {import, {actor->at}};
  hd_text stale = {0};
  take_item(&f, actor);
  hd_foundry_fill_head(&f, &builder);
  for (size_t i = 0; i < f.items->count && builder.feature_count <= HD_MOST_FEATURES; i++) {
    take_item(&f, f.items->items[i]);
    if (hd_foundry_is_a(f.item, "weapon|feat|class") ||
        (hd_foundry_is_a(f.item, "consumable|equipment") && hd_has(f.activity, "activation.type")))
      add_item(&f, &builder);
    if (f.stale) hd_join(&stale, ", ", hd_text_at(f.item, "name"));
  }
  const char *differing = hd_keep_text(import, &stale);
  if (*differing)
    hd_import_warn(import, actor->at,
                   "%.80s is read as Foundry rolls it, which is not as these are described: %.300s",
                   hd_text_at(actor, "name"), differing);
  add_spells(&f, &builder);
  hd_builder_finish(&builder, "Foundry");
  if (!import->failed && import->last->stats) set_the_rest(&f, import->last->stats);
}
