/* An actor's head, and its items as traits and actions. */
#include "bestiary/foundry.h"

#include "base/words.h"
#include "bestiary/formats.h"
#include "document/data.h"

#include <string.h>

static const hd_node *fields_of(const hd_node *document) { return hd_at(document, "system|data"); }

static bool is_a(const hd_node *item, const char *types) {
  return hd_is_one_of(hd_text_at(item, "type"), types);
}

static const char *armour_of(hd_foundry *f) {
  const hd_node *ac = hd_at(f->system, "attributes.ac");
  const char *by = hd_text_at(ac, "calc");
  int64_t dexterity = hd_foundry_modifier(f, "dex"), base = 10 + dexterity, shield = 0;
  if (hd_is_one_of(by, "|flat")) return hd_text_at(ac, "flat|value");
  for (size_t i = 0; i < f->items->count; i++) {
    const hd_node *item = fields_of(f->items->items[i]), *most = hd_at(item, "armor.dex");
    const char *type = hd_text_at(item, "armor.type|type.value");
    int64_t value = (int64_t)hd_data_whole(hd_at(item, "armor.value")) +
                    hd_data_whole(hd_at(item, "armor.magicalBonus"));
    if (!is_a(f->items->items[i], "equipment") || !hd_is_set(hd_at(item, "equipped"))) continue;
    if (hd_is_key(type, "shield")) shield = value;
    if (hd_is_key(type, "heavy")) base = value;
    if (hd_is_one_of(type, "light|medium|natural"))
      base = value +
             (*most->text && hd_data_whole(most) < dexterity ? hd_data_whole(most) : dexterity);
  }
  if (hd_is_key(by, "natural")) base = hd_data_whole(hd_at(ac, "flat"));
  if (hd_is_one_of(by, "mage|draconic")) base = 13 + dexterity;
  if (hd_is_key(by, "unarmoredMonk")) base = 10 + dexterity + hd_foundry_modifier(f, "wis");
  if (hd_is_key(by, "unarmoredBarb")) base = 10 + dexterity + hd_foundry_modifier(f, "con");
  if (hd_is_key(by, "custom")) base = hd_foundry_number(f, hd_text_at(ac, "formula"));
  return hd_phrase(f->h, "%lld", (long long)base + shield);
}

/* {value: ["cold", "piercing"], bypasses: ["mgc"], custom: ""} */
static const char *defences_of(hd_harvest *h, const hd_node *trait) {
  const hd_node *types = hd_at(trait, "value");
  const char *bypasses = hd_printed(h, hd_at(trait, "bypasses"), " ");
  hd_text all = {0}, physical = {0};
  for (size_t i = 0; i < types->count; i++) {
    const char *type = types->items[i]->text;
    bool old = hd_is_key(type, "physical");
    if (old && !*bypasses) bypasses = "mgc";
    bool bypassed = old || (*bypasses && hd_is_one_of(type, "bludgeoning|piercing|slashing"));
    hd_join(bypassed ? &physical : &all, ", ", old ? "bludgeoning, piercing, and slashing" : type);
  }
  if (physical.length)
    hd_text_printf(&physical, " from nonmagical attacks%s",
                   strstr(bypasses, "sil")   ? " that aren't silvered"
                   : strstr(bypasses, "ada") ? " that aren't adamantine"
                                             : "");
  hd_join(&all, "; ", hd_kept(h, &physical));
  hd_join(&all, "; ", hd_text_at(trait, "custom"));
  return hd_kept(h, &all);
}

static void fill_head(hd_foundry *f, hd_draft *d) {
  static const hd_layout layout = {
      {[HD_SHEET_TYPE] = "details.type.custom|details.type.value|details.type",
       [HD_SHEET_HP] = "attributes.hp.max|attributes.hp.value",
       [HD_SHEET_SPEED] = "attributes.movement|attributes.speed.value",
       [HD_SHEET_SENSES] = "attributes.senses.ranges|attributes.senses",
       [HD_SHEET_CHALLENGE] = "details.cr"},
      .score = "abilities.$.value",
      .subtype = "details.type.subtype",
      .hit_dice = "attributes.hp.formula"};
  static const char *const sizes[][2] = {{"tiny", "Tiny"}, {"sm", "Small"},  {"med", "Medium"},
                                         {"lg", "Large"},  {"huge", "Huge"}, {"grg", "Gargantuan"}};
  static const char *const defences[] = {"traits.dv", "traits.dr", "traits.di", "traits.ci"};
  hd_harvest *h = f->h;
  const char **lines = d->sheet.lines;
  hd_draft_fill(d, f->system, &layout);
  lines[HD_SHEET_NAME] = hd_text_at(f->actor, "name");
  lines[HD_SHEET_AC] = armour_of(f);
  for (int i = 0; i < 4; i++)
    lines[HD_SHEET_VULNERABLE + i] = defences_of(h, hd_at(f->system, defences[i]));
  hd_text saves = {0};
  for (int i = 0; i < 6; i++) {
    if (hd_is_key(hd_text_at(f->system, "traits.size"), sizes[i][0]))
      lines[HD_SHEET_SIZE] = sizes[i][1];
    const char *key = hd_slice(h, hd_score_words[i], 3);
    const hd_node *ability = hd_at(hd_at(f->system, "abilities"), key);
    int64_t more = hd_foundry_number(f, hd_text_at(ability, "bonuses.save")) +
                   hd_data_whole(hd_at(ability, "proficient")) * hd_foundry_proficiency(f);
    if (more)
      hd_join(&saves, ", ",
              hd_phrase(h, "%s %+lld", key, (long long)hd_foundry_modifier(f, key) + more));
  }
  lines[HD_SHEET_SAVES] = hd_kept(h, &saves);
  int64_t quickness = hd_foundry_number(f, hd_text_at(f->system, "attributes.init.bonus"));
  if (quickness)
    lines[HD_SHEET_INITIATIVE] =
        hd_phrase(h, "%+lld", (long long)quickness + hd_foundry_modifier(f, "dex"));
  const hd_node *legendary = hd_at(f->system, "resources.legact.max");
  if (hd_is_set(legendary)) lines[HD_SHEET_LEGENDARY] = legendary->text;
  if (f->unsure) hd_draft_lacks(d, "a formula for armour class, saves or initiative");
}

static const char *limit_of(hd_foundry *f, const hd_node *holder) {
  const char *period = hd_text_at(holder, "uses.recovery.0.period|uses.per");
  const hd_node *least =
      hd_at(holder, hd_is_key(period, "recharge") ? "uses.recovery.0.formula" : "recharge.value");
  if (hd_is_set(least)) return hd_recharge_note(f->h, hd_data_whole(least));
  int64_t uses = hd_foundry_number(f, hd_text_at(holder, "uses.max"));
  if (uses < 1 || !hd_is_one_of(period, "|day|lr|sr|dawn|dusk|charges")) return "";
  return uses == 1 && hd_is_key(period, "sr") ? "Recharges after a Short or Long Rest"
                                              : hd_phrase(f->h, "%lld/Day", (long long)uses);
}

static const char *title_of(hd_foundry *f, hd_sheet_section section) {
  const char *name = hd_text_at(f->item, "name"), *limit = limit_of(f, f->fields);
  int32_t cost = hd_data_whole(hd_at(f->activity, "activation.cost|activation.value"));
  const hd_node *resistances = hd_at(f->system, "resources.legres.max");
  if (hd_mentions(name, "recharge") || hd_mentions(name, "/day") || hd_mentions(name, "(costs"))
    return name;
  if (!*limit) limit = limit_of(f, f->activity);
  if (hd_is_key(name, "legendary resistance") && hd_is_set(resistances))
    limit = hd_phrase(f->h, "%s/Day", resistances->text);
  name = hd_noted(f->h, name, limit);
  if (section != HD_SHEET_LEGENDARY_ACTIONS || cost < 2) return name;
  return hd_noted(f->h, name, hd_phrase(f->h, "Costs %d Actions", cost));
}

static void take_item(hd_foundry *f, const hd_node *item) {
  f->item = item;
  f->fields = fields_of(item);
  f->unsure = false;
  const hd_node *all = hd_at(f->fields, "activities");
  f->activity = hd_foundry_activity(f, "attack");
  if (!f->activity) f->activity = hd_foundry_activity(f, "save");
  if (!f->activity) f->activity = all->count ? all->items[all->kind == HD_MAPPING] : f->fields;
}

static void add_item(hd_foundry *f, hd_draft *d) {
  static const char *const activations[HD_SHEET_SECTIONS] = {
      "none", "action", "bonus", "reaction|reactiondamage|reactionmanual", "legendary", "lair"};
  const char *activation = hd_text_at(f->activity, "activation.type");
  hd_sheet_section section = is_a(f->item, "weapon") ? HD_SHEET_ACTIONS : HD_SHEET_TRAITS;
  for (hd_sheet_section each = 0; each < HD_SHEET_SECTIONS; each++)
    if (hd_is_one_of(activation, activations[each])) section = each;
  if (hd_is_key(hd_text_at(f->item, "name"), "multiattack")) section = HD_SHEET_ACTIONS;
  const char *title = title_of(f, section);
  if (hd_is_key(activation, "mythic") || is_a(f->item, "consumable"))
    hd_draft_lacks(d, hd_plain(f->h, title));
  else
    hd_draft_add(d, section, title, hd_foundry_text(f));
  if (f->unsure)
    hd_draft_lacks(
        d, hd_phrase(f->h, "%s: a figure that Foundry works out", hd_text_at(f->item, "name")));
}

static bool is_listed(const hd_draft *d, const char *spell) {
  const char *folded = hd_folded(d->h->arena, spell, d->h->error);
  d->h->failed |= !folded;
  for (hd_sheet_section section = 0; folded && section < HD_SHEET_SECTIONS; section++)
    for (const hd_feature *each = d->sheet.features[section]; each; each = each->next)
      if (hd_mentions(each->text, "cast") && hd_mentions(each->text, folded)) return true;
  return false;
}

/* Spells are items too. Those that no description lists get a list of their own. */
static void add_spells(hd_foundry *f, hd_draft *d) {
  hd_harvest *h = f->h;
  hd_text text = {0};
  for (size_t i = 0; i < f->items->count && i < HD_MOST_FEATURES; i++) {
    take_item(f, f->items->items[i]);
    const char *name = hd_text_at(f->item, "name"), *label = limit_of(f, f->fields);
    if (!is_a(f->item, "spell") || is_listed(d, name)) continue;
    int32_t level = hd_data_whole(hd_at(f->fields, "level"));
    const hd_node *slots = hd_at(f->system, hd_phrase(h, "spells.spell%d", level));
    if (!*label && hd_is_one_of(hd_text_at(f->fields, "method|preparation.mode"), "atwill|innate"))
      label = "At will";
    if (!*label)
      label = hd_slots_label(h, level, hd_data_whole(hd_at(slots, "override|max|value")));
    hd_text_printf(&text, "\n%s: %s", label, name);
  }
  const char *list = hd_kept(h, &text);
  long long dc = hd_foundry_spell_dc(f);
  if (*list)
    hd_draft_add(
        d, HD_SHEET_TRAITS, "Spellcasting",
        hd_phrase(h,
                  "It casts these spells (spell save DC %lld, %+lld to hit with spell attacks):%s",
                  dc, dc - 8, list));
}

/* Effects that change the actor's own numbers. An item's are mostly for its victims. */
static void confess_effects(hd_draft *d, const hd_node *holder, bool of_item) {
  const hd_node *effects = hd_at(holder, "effects");
  for (size_t i = 0; i < effects->count; i++) {
    const hd_node *effect = effects->items[i];
    if (hd_has(effect, "changes") && !hd_is_set(hd_at(effect, "disabled")) &&
        (!of_item || hd_is_set(hd_at(effect, "transfer"))))
      hd_draft_lacks(d, hd_phrase(d->h, "%s (an active effect)", hd_text_at(effect, "name|label")));
  }
}

bool hd_harvest_foundry(hd_harvest *h, const hd_node *record) {
  hd_foundry f = {h, record, fields_of(record), hd_at(record, "items")};
  if (!hd_has(f.system, "abilities.str.value") || !hd_has(f.system, "attributes")) return false;
  if (hd_has(record, "type") && !is_a(record, "npc")) {
    h->format = "Foundry";
    hd_harvest_skip(h, record->at, hd_text_at(record, "name"),
                    "this actor's type is %.40s, and only an npc is read",
                    hd_text_at(record, "type"));
    return true;
  }
  hd_draft d = {h, {record->at}};
  take_item(&f, record);
  fill_head(&f, &d);
  confess_effects(&d, record, false);
  for (size_t i = 0; i < f.items->count && d.feature_count <= HD_MOST_FEATURES; i++) {
    take_item(&f, f.items->items[i]);
    if (is_a(f.item, "weapon|feat") ||
        (is_a(f.item, "consumable") && hd_has(f.activity, "activation.type")))
      add_item(&f, &d);
    else if (is_a(f.item, "equipment"))
      confess_effects(&d, f.item, true);
    else if (*f.item->text)
      hd_draft_lacks(&d, "its items (the file has only their ids)");
  }
  add_spells(&f, &d);
  return hd_draft_finish(&d, "Foundry");
}
