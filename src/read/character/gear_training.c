/* What features, magic and masteries do to a character's weapons. Each is a *change*, as under a
 * feature's `weapon`. Changes of ability and grip come first, since the others can test those; and
 * the actions and rules of changes come last, since they take a weapon's final figures. */
#include "read/character/gear_parts.h"

#include "base/text.h"
#include "document/numbers.h"

#include <stdio.h>
#include <string.h>

typedef struct change {
  struct change *next;
  const hd_node *fields;
  const hd_weapon *of_weapon; /* whose magic it is, or NULL */
  const hd_node *of_mastery;  /* or NULL */
} change;

static const char *const own_keys[] = {
    "if",    "bonus",  "damage",  "dice",    "ability", "ac",          "effect", "actions",
    "rules", "traits", "mastery", "loading", "paired",  "full_damage", "quick",  "far",
    "also",  "is",     "usually", "plus",    "grants",  NULL};

static bool fits(hd_character *c, const change *each, const hd_weapon *w, bool *holds) {
  *holds = false;
  if (w->is_implied || (each->of_weapon && each->of_weapon != w) ||
      (each->of_mastery && each->of_mastery != w->mastery))
    return true;
  return hd_gear_test(c, w, hd_data_at(each->fields, "if"), holds);
}

static bool append(hd_character *c, change **list, change fresh) {
  while (*list) list = &(*list)->next;
  if (!fresh.fields || !(*list = HD_NEW(&c->r->scratch, change, 1, c->r->error))) return false;
  **list = fresh;
  return fresh.fields->kind == HD_MAPPING ||
         HD_FAIL(c->r->error, fresh.fields->at,
                 "a change to weapons is written as {if: ranged, bonus: 2}");
}

static bool list_changes(hd_character *c, change **list) {
  for (const hd_feature *feature = c->features; feature; feature = feature->next) {
    const hd_node *changes = hd_data_at(feature->fields, "weapon");
    for (size_t i = 0; i < hd_items_in(changes); i++)
      if (!append(c, list, (change){.fields = hd_list_item(changes, i)})) return false;
  }
  for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
    if (!w->magic->count) continue;
    const hd_node *own = hd_omitting(c->r, w->magic, (const char *[]){"grants", NULL});
    if (!own ||
        !append(c, list, (change){.fields = hd_template_fill(&c->e->t, own), .of_weapon = w}))
      return false;
  }
  return true;
}

static bool list_masteries(hd_character *c, change **list) {
  const hd_node *table = hd_feature_table(c->r, "masteries");
  for (size_t at = 0; table && at < table->count; at += 2) {
    const hd_node *record = table->items[at + 1];
    bool used = false, unwanted = hd_goes_without(c->e, table->items[at]->text);
    for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
      used |= w->mastery == record;
      if (w->mastery == record) w->mastery_name = unwanted ? NULL : table->items[at]->text;
    }
    if (used) hd_node_list_add(&c->e->features, table->items[at]);
    if (used && !unwanted &&
        !append(c, list,
                (change){.fields = hd_template_fill(&c->e->t, record), .of_mastery = record}))
      return false;
  }
  return table && !c->e->features.failed;
}

static bool asks_for(const change *each, const char *words) {
  const hd_node *tests = hd_data_at(each->fields, "if");
  for (size_t i = 0; i < hd_items_in(tests); i++) {
    const char *text = hd_list_item(tests, i)->text;
    if (hd_has_the_words(text, words) && !hd_has_the_words(text, "not")) return true;
  }
  return false;
}

/* A free hand goes to a versatile weapon, unless some feature rewards leaving it free. A sheet
 * shows the one-handed figures. */
static void settle_grips(hd_character *c, const change *list) {
  hd_gear *gear = c->gear;
  bool one = gear->shield.record || gear->off_hand || gear->is_a_routine || c->from_a_sheet,
       fists = false;
  for (; list; list = list->next) {
    one |= asks_for(list, "in one hand");
    fists |= asks_for(list, "unarmed") || asks_for(list, "monk");
  }
  for (hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++) {
    if (!w->hands) w->hands = !one && hd_gives(w->kind, "versatile") ? 2 : 1;
    w->is_spare =
        w->is_implied || (w->hands == 2 && gear->shield.record && !hd_weapon_is_ranged(w));
    w->is_implied &= !fists;
  }
}

static bool read_ability(hd_character *c, const hd_node *name, hd_ability_score *ability) {
  int field = hd_field_find(&hd_saves_fields, name->text);
  if (field < 0 || field >= HD_ABILITY_COUNT)
    return HD_FAIL(c->r->error, name->at, "a weapon's ability is str, dex, con, int, wis or cha");
  *ability = (hd_ability_score)field;
  return true;
}

static bool settle_ability(hd_character *c, const change *list, hd_weapon *w) {
  const int32_t *modifiers = c->e->t.values + HD_VAR_STR;
  bool nimbler = modifiers[HD_DEXTERITY] > modifiers[HD_STRENGTH];
  w->ability =
      (hd_weapon_has(w, "finesse") ? nimbler : hd_weapon_is_ranged(w)) ? HD_DEXTERITY : HD_STRENGTH;
  if (hd_gives(w->written, "ability"))
    return read_ability(c, hd_data_at(w->written, "ability"), &w->ability);
  for (; list; list = list->next) {
    hd_ability_score other = w->ability;
    bool holds = false;
    if (!hd_gives(list->fields, "ability")) continue;
    if (!fits(c, list, w, &holds) || !read_ability(c, hd_data_at(list->fields, "ability"), &other))
      return false;
    if (holds && modifiers[other] > modifiers[w->ability]) w->ability = other;
  }
  return true;
}

/* A class that lists no `wields` can use anything. So can anyone use its fists, or what it is given
 * with figures of its own. */
static bool settle_proficiency(hd_character *c, hd_weapon *w) {
  w->trained = !w->kind->count || hd_weapon_has(w, "unarmed") || c->gear->weapons_are_usual;
  for (const hd_feature *each = c->features; each; each = each->next) {
    const hd_node *list = hd_data_at(each->fields, "wields");
    w->trained |= each->is_class && list->kind == HD_EMPTY;
    for (size_t i = 0; i < hd_items_in(list); i++) {
      bool holds = false;
      if (!hd_gear_test(c, w, hd_list_item(list, i), &holds)) return false;
      w->trained |= holds;
    }
  }
  return w->trained || hd_gives(w->written, "bonus") ||
         hd_note_add(
             c->r, HD_ASSUMPTION, w->at,
             "Without proficiency in these, it adds only its ability to hit (or give a bonus)",
             "a %s's %s", c->classes->name, w->name);
}

/* "2d6" is two of six sides, and "1" is one of one. */
typedef struct {
  int64_t count, sides;
} plain_dice;

static plain_dice dice_of(const char *text) {
  plain_dice dice = {1, 1};
  hd_take_whole(&text, &dice.count);
  if (hd_take_word(&text, "d")) hd_take_whole(&text, &dice.sides);
  return dice;
}

static double mean_of(const char *text) {
  plain_dice dice = dice_of(text);
  return (double)dice.count * ((double)dice.sides + 1) / 2;
}

static int32_t bounded(const hd_node *number) {
  enum { MOST = 1000 };
  int32_t whole = hd_data_whole(number);
  return whole > MOST ? MOST : whole < -MOST ? -MOST : whole;
}

/* A total that was given may show a feature's dice already. */
static bool add_damage(hd_character *c, const hd_node *damage, hd_weapon *w) {
  const char *type = strchr(damage->text, '[');
  if (!type && !strchr(damage->text, 'd')) {
    w->damage += bounded(damage);
    return true;
  }
  if (type && strstr(hd_data_at(w->written, "damage")->text, type)) return true;
  w->more_damage =
      hd_arena_printf(&c->r->scratch, c->r->error, "%s+%s", w->more_damage, damage->text);
  return w->more_damage != NULL;
}

static bool change_figures(hd_character *c, const hd_node *fields, hd_weapon *w) {
  const char *dice = hd_data_at(fields, "dice")->text;
  if (*dice && mean_of(dice) > mean_of(w->dice)) w->dice = dice;
  w->to_hit += bounded(hd_data_at(fields, "bonus"));
  w->bars_mastery |= hd_says_no(hd_data_at(fields, "mastery"));
  w->loads_freely |= hd_says_no(hd_data_at(fields, "loading"));
  w->shoots_far |= hd_says_yes(hd_data_at(fields, "far"));
  w->full_damage |= hd_says_yes(hd_data_at(fields, "full_damage"));
  w->is_quick |= hd_says_yes(hd_data_at(fields, "quick"));
  w->fields = hd_overlay(c->r, hd_omitting(c->r, fields, own_keys), w->fields);
  return w->fields && add_damage(c, hd_data_at(fields, "damage"), w);
}

static hd_short_text digits(int64_t number) {
  hd_short_text out;
  snprintf(out.text, sizeof out.text, "%lld", (long long)number);
  return out;
}

static const hd_node *with_blanks(hd_character *c, const hd_node *node, const hd_weapon *w,
                                  const char *const tests[2], bool *lacks) {
  enum { BASE_DC = 8 };
  int32_t modifier = c->e->t.values[HD_VAR_STR + w->ability];
  const hd_short_text mod = digits(modifier), plus = digits(hd_weapon_plus(c, w)),
                      dc = digits(BASE_DC + c->e->t.values[HD_VAR_PROF] + modifier),
                      die = digits(dice_of(w->dice).sides);
  const hd_node *attack = hd_weapon_attack(c, w, false);
  if (!attack) return NULL;
  const hd_blank blanks[] = {
      {"with", tests[0]},
      {"not with", tests[1]},
      {"name", w->name},
      {"words", w->words},
      {"mod", mod.text},
      {"plus", plus.text},
      {"dc", dc.text},
      {"die", die.text},
      {"dice", w->dice},
      {"type", hd_gives(attack, "type") ? hd_data_at(attack, "type")->text : "bludgeoning"},
      {"reach", hd_gives(attack, "reach") ? hd_data_at(attack, "reach")->text : "5"},
      {"magical", hd_gives(attack, "magical") ? hd_data_at(attack, "magical")->text : "no"},
      {0}};
  return hd_blanks_filled(c, node, blanks, lacks);
}

/* The tests "attack is A or attack is B", for the weapons that fit, and its opposite. */
static bool name_weapons(hd_character *c, const change *each, const char *tests[2],
                         const hd_weapon **first) {
  static const char *const joints[] = {" or ", " and "};
  for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
    bool holds = false;
    if (!fits(c, each, w, &holds)) return false;
    if (holds && (!*first || ((*first)->is_spare && !w->is_spare))) *first = w;
    for (int i = 0; holds && i < 2; i++) {
      tests[i] = hd_arena_printf(&c->r->scratch, c->r->error, "%s%sattack is %s%s",
                                 tests[i] ? tests[i] : "", tests[i] ? joints[i] : "",
                                 i ? "not " : "", w->words);
      if (!tests[i]) return false;
    }
  }
  return true;
}

/* An action with `strikes` is a blow of the weapon. An item that lacks a blank is left out. */
static bool add_listed(hd_character *c, const hd_node *list, const hd_weapon *w,
                       const char *const tests[2], hd_node_list *to) {
  for (size_t i = 0; i < hd_items_in(list); i++) {
    bool lacks = false;
    const hd_node *item = with_blanks(c, hd_list_item(list, i), w, tests, &lacks);
    if (item && hd_gives(item, "strikes")) {
      c->gear->leads_with_main |= w == c->gear->weapons || w == c->gear->off_hand;
      item = hd_overlay(
          c->r, hd_omitting(c->r, item, (const char *[]){"strikes", NULL}),
          hd_weapon_blow(c, w, hd_is_key(hd_data_at(item, "strikes")->text, "off hand")));
    }
    if (!item) return false;
    if (!lacks) hd_node_list_add(to, item);
  }
  return !to->failed;
}

static bool apply_figures(hd_character *c, const change *list) {
  for (; list; list = list->next) {
    bool any = false;
    for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
      bool holds = false;
      if (!fits(c, list, w, &holds) || (holds && !change_figures(c, list->fields, w))) return false;
      any |= holds;
    }
    if (any) c->gear->ac += bounded(hd_data_at(list->fields, "ac"));
  }
  return true;
}

static bool apply_effects(hd_character *c, const change *list) {
  for (; list; list = list->next)
    for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
      bool holds = false;
      if (!fits(c, list, w, &holds) ||
          (holds && !add_listed(c, hd_data_at(list->fields, "effect"), w,
                                (const char *[]){NULL, NULL}, &w->effects)))
        return false;
    }
  return true;
}

static bool apply_lists(hd_character *c, const change *list) {
  hd_gear *gear = c->gear;
  for (; list; list = list->next) {
    const char *tests[2] = {NULL, NULL};
    const hd_weapon *first = NULL;
    if (!name_weapons(c, list, tests, &first)) return false;
    if (!first) continue;
    /* The user's own attacks have other names, so there any blow of the same sort will do. */
    if (c->has_own_attacks) {
      tests[0] = hd_weapon_is_ranged(first) ? "missile and not spell" : "melee and not spell";
      tests[1] = hd_weapon_is_ranged(first) ? "melee or spell" : "missile or spell";
    }
    if (!add_listed(c, hd_data_at(list->fields, "actions"), first, tests, &gear->actions) ||
        !add_listed(c, hd_data_at(list->fields, "rules"), first, tests, &gear->rules) ||
        !add_listed(c, hd_data_at(list->fields, "traits"), first, tests, &gear->traits))
      return false;
  }
  return true;
}

bool hd_weapons_train(hd_character *c) {
  static const hd_node no_fields = {HD_MAPPING, .text = ""};
  change *changes = NULL, *masteries = NULL;
  if (!list_changes(c, &changes)) return false;
  settle_grips(c, changes);
  bool any_mastered = false;
  for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++) {
    w->fields = &no_fields;
    w->effects.r = c->r;
    w->more_damage = "";
    w->dice =
        hd_data_at(w->kind, w->hands == 2 && hd_gives(w->kind, "versatile") ? "versatile" : "dice")
            ->text;
    if (!settle_ability(c, changes, w) || !settle_proficiency(c, w)) return false;
  }
  if (!apply_figures(c, changes) || !hd_masteries_choose(c)) return false;
  for (hd_weapon *w = c->gear->weapons; w < c->gear->weapons + c->gear->weapon_count; w++)
    any_mastered |= w->mastery != NULL;
  return (!any_mastered || list_masteries(c, &masteries)) && apply_figures(c, masteries) &&
         apply_effects(c, changes) && apply_effects(c, masteries) && apply_lists(c, changes) &&
         apply_lists(c, masteries);
}
