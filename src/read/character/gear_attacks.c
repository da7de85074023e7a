/* A character's weapons as attacks. A bonus or damage that the user gives is a total. */
#include "read/character/gear_parts.h"

#include "document/numbers.h"

#include <string.h>

enum { MAGICAL_FROM = 6, HEAVY_NEEDS = 13, REACH = 5 };

static int32_t modifier_of(const hd_character *c, const hd_weapon *w) {
  return c->e->t.values[HD_VAR_STR + w->ability];
}

int32_t hd_weapon_plus(const hd_character *c, const hd_weapon *w) {
  return modifier_of(c, w) + w->label.plus + w->damage;
}

static const hd_node *damage_text(hd_character *c, const char *dice, int length, int64_t plus,
                                  const char *more) {
  const char *rest = dice;
  int64_t flat = 0;
  if (hd_take_whole(&rest, &flat) && rest == dice + length && flat >= 0 && flat <= INT16_MAX)
    return hd_gear_word(c, "%lld%s", (long long)(flat + plus > 0 ? flat + plus : 0), more);
  return plus ? hd_gear_word(c, "%.*s%+lld%s", length, dice, (long long)plus, more)
              : hd_gear_word(c, "%.*s%s", length, dice, more);
}

/* A blow of the off hand adds no modifier above 0, which a total is taken to include unless it is
 * written for that hand. */
static const hd_node *damage_of(hd_character *c, const hd_weapon *w, bool in_off_hand) {
  const hd_node *given = hd_data_at(w->written, "damage");
  int32_t less = in_off_hand && !w->full_damage && modifier_of(c, w) > 0 ? modifier_of(c, w) : 0;
  if (given->kind == HD_EMPTY)
    return damage_text(c, w->dice, (int)strlen(w->dice), hd_weapon_plus(c, w) - less,
                       w->more_damage);
  if (hd_gives(w->written, "off_hand") && !c->from_a_sheet) less = 0;
  if (given->kind != HD_SCALAR || (!less && !*w->more_damage)) return given;
  const char *sign = strrchr(given->text, '+'), *rest = sign;
  int64_t plus = 0;
  if (sign && hd_take_whole(&rest, &plus) && !*rest && plus <= INT16_MAX)
    return damage_text(c, given->text, (int)(sign - given->text), plus - less, w->more_damage);
  return damage_text(c, given->text, (int)strlen(given->text), -less, w->more_damage);
}

static bool is_small(const hd_character *c) {
  const char *size = hd_data_at(c->user, "size")->text;
  for (const hd_feature *each = c->features; each && !*size; each = each->next)
    size = hd_data_at(each->fields, "size")->text;
  return hd_is_key(size, "small") || hd_is_key(size, "tiny");
}

static bool is_too_heavy(const hd_character *c, const hd_weapon *w) {
  if (!hd_weapon_has(w, "heavy")) return false;
  return c->revised ? c->scores[hd_weapon_is_ranged(w) ? HD_DEXTERITY : HD_STRENGTH] < HEAVY_NEEDS
                    : is_small(c);
}

bool hd_weapon_is_magical(const hd_character *c, const hd_weapon *w) {
  return w->label.plus || w->label.magical || w->magic->count ||
         (c->gear->weapons_are_usual && !c->from_a_sheet && !hd_weapon_has(w, "unarmed") &&
          c->e->t.values[HD_VAR_LEVEL] >= MAGICAL_FROM);
}

/* On a battlefield a creature keeps one weapon for melee and one to shoot with. So one with nothing
 * to shoot keeps a plain second weapon for throwing. */
static bool is_only_thrown(const hd_gear *gear, const hd_weapon *weapon) {
  const hd_weapon *chosen = NULL;
  for (const hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++) {
    if (hd_weapon_is_ranged(w)) return false;
    if (!chosen && w != gear->weapons && w != gear->off_hand && hd_gives(w->kind, "thrown") &&
        !hd_is_key(w->name, gear->weapons->name) && !w->label.silver && !w->label.plus &&
        !w->magic->count)
      chosen = w;
  }
  return chosen == weapon && !gear->is_a_routine;
}

static void add_distances(hd_character *c, const hd_weapon *w, hd_node_list *pairs) {
  const hd_gear *gear = c->gear;
  /* A class does not throw away its only weapon. */
  bool thrown = hd_gives(w->kind, "thrown") && !(gear->weapons_are_usual && w == gear->weapons);
  const char *range = hd_data_at(w->kind, thrown ? "thrown" : "range")->text,
             *far = strchr(range, '/');
  int32_t reach = hd_data_whole(hd_data_at(w->kind, "reach"));
  if (*range)
    hd_gear_pair(c, pairs, "range", hd_gear_word(c, "%s", w->shoots_far && far ? far + 1 : range));
  if (reach || (thrown && !is_only_thrown(gear, w)))
    hd_gear_pair(c, pairs, "reach", hd_gear_word(c, "%d", reach ? reach : REACH));
}

static const hd_node *all_effects(hd_character *c, const hd_weapon *w) {
  const hd_node *given =
      hd_data_at(w->written, hd_gives(w->written, "effect") ? "effect" : "effects");
  hd_node_list all = {c->r};
  for (size_t i = 0; i < hd_items_in(given); i++) hd_node_list_add(&all, hd_list_item(given, i));
  for (size_t i = 0; i < w->effects.count; i++) hd_node_list_add(&all, w->effects.items[i]);
  return hd_node_list_close(&all, HD_LIST, given->kind == HD_EMPTY ? c->e->t.at : given->at);
}

const hd_node *hd_weapon_attack(hd_character *c, const hd_weapon *w, bool in_off_hand) {
  static const char *const consumed[] = {"weapon",   "name",    "plus",    "hands",
                                         "off_hand", "ability", "mastery", "count",
                                         "damage",   "effect",  "effects", NULL};
  hd_node_list pairs = {c->r};
  int32_t bonus = modifier_of(c, w) + w->label.plus + w->to_hit +
                  (w->trained ? c->e->t.values[HD_VAR_PROF] : 0);
  hd_gear_pair(c, &pairs, "bonus", hd_gear_word(c, "%d", bonus));
  hd_gear_pair(c, &pairs, "damage", damage_of(c, w, in_off_hand));
  if (hd_gives(w->kind, "type"))
    hd_gear_pair(c, &pairs, "type", hd_gear_word(c, "%s", hd_data_at(w->kind, "type")->text));
  if (hd_weapon_is_magical(c, w)) hd_gear_pair(c, &pairs, "magical", hd_gear_word(c, "yes"));
  if (w->label.silver || w->label.adamantine)
    hd_gear_pair(c, &pairs, "made_of",
                 hd_gear_word(c, "%s", w->label.silver ? "silver" : "adamantine"));
  if (is_too_heavy(c, w)) hd_gear_pair(c, &pairs, "disadvantage", hd_gear_word(c, "yes"));
  add_distances(c, w, &pairs);
  const hd_node *effects = all_effects(c, w);
  if (!effects || effects->count) hd_gear_pair(c, &pairs, "effect", effects);
  return hd_overlay(
      c->r, hd_omitting(c->r, w->written, consumed),
      hd_overlay(c->r, w->fields, hd_node_list_close(&pairs, HD_MAPPING, c->e->t.at)));
}

const hd_node *hd_weapon_blow(hd_character *c, const hd_weapon *w, bool in_off_hand) {
  return hd_setting_key(c->r, hd_weapon_attack(c, w, in_off_hand), "is_attack",
                        hd_gear_word(c, "yes"));
}

static void add_off_hand(hd_character *c) {
  hd_gear *gear = c->gear;
  const hd_weapon *w = gear->off_hand;
  hd_node_list pairs = {c->r};
  hd_gear_pair(c, &pairs, "name", hd_gear_word(c, "off-hand %s", w->name));
  hd_gear_pair(c, &pairs, "takes",
               hd_gear_word(c, "%s", w->is_quick || gear->weapons->is_quick ? "free" : "bonus"));
  hd_gear_pair(c, &pairs, "uses", hd_gear_word(c, "at will"));
  hd_gear_pair(c, &pairs, "when", hd_gear_word(c, "attacked"));
  hd_node_list_add(&gear->actions,
                   hd_overlay(c->r, hd_node_list_close(&pairs, HD_MAPPING, c->e->t.at),
                              hd_weapon_blow(c, w, true)));
  gear->leads_with_main = true;
}

/* One who shoots a bow has no shield until its next turn. */
static void add_shield_put_away(hd_character *c, const hd_weapon *w) {
  hd_node_list rule = {c->r}, effect = {c->r};
  hd_gear_pair(c, &effect, "name", hd_gear_word(c, "shield put away"));
  hd_gear_pair(c, &effect, "ac", hd_gear_word(c, "%d", -hd_shield_worth(c->gear)));
  hd_gear_pair(c, &effect, "until", hd_gear_word(c, "its turn"));
  hd_gear_pair(c, &rule, "name", hd_gear_word(c, "both hands for its %s", w->name));
  hd_gear_pair(c, &rule, "trigger", hd_gear_word(c, "attacks"));
  hd_gear_pair(c, &rule, "when",
               hd_gear_word(c, "attack is %s and it is not shield put away", w->words));
  hd_gear_pair(c, &rule, "on", hd_gear_word(c, "self"));
  hd_gear_pair(c, &rule, "effect", hd_node_list_close(&effect, HD_MAPPING, c->e->t.at));
  hd_node_list_add(&c->gear->rules, hd_node_list_close(&rule, HD_MAPPING, c->e->t.at));
}

bool hd_weapon_is_repeated(const hd_gear *gear, const hd_weapon *weapon) {
  for (const hd_weapon *w = gear->weapons; w < weapon && !gear->is_a_routine; w++)
    if (hd_is_key(w->name, weapon->name)) return true;
  return false;
}

static const hd_node *count_of(hd_character *c, const hd_weapon *w, bool used, int32_t count) {
  if (hd_gives(w->written, "count")) return hd_data_at(w->written, "count");
  bool once = c->gear->is_a_routine || (hd_weapon_has(w, "loading") && !w->loads_freely);
  return hd_gear_word(c, "%d", !used ? 0 : once ? 1 : count);
}

/* It uses the best of its weapons; but where more blows follow from its main one, it keeps to that,
 * and to one bow for foes that it cannot reach. */
bool hd_add_attacks(hd_character *c, int32_t count, hd_node_list *pairs) {
  hd_gear *gear = c->gear;
  hd_node_list attacks = {c->r};
  if (gear->off_hand) add_off_hand(c);
  bool has_a_bow = false;
  int in_use = 0;
  for (const hd_weapon *w = gear->weapons; w < gear->weapons + gear->weapon_count; w++) {
    if (w->is_implied || hd_weapon_is_repeated(gear, w)) continue;
    bool shoots = hd_weapon_is_ranged(w) || is_only_thrown(gear, w);
    bool used = !w->is_spare && (w == gear->weapons || gear->is_a_routine ||
                                 !gear->leads_with_main || (shoots && !has_a_bow));
    has_a_bow |= used && shoots;
    in_use += used;
    if (used && w->hands == 2 && hd_shield_worth(gear) > 0) add_shield_put_away(c, w);
    hd_node_list head = {c->r};
    hd_gear_pair(c, &head, "name", hd_gear_word(c, "%s", w->name));
    hd_gear_pair(c, &head, "count", count_of(c, w, used, count));
    hd_node_list_add(&attacks, hd_overlay(c->r, hd_node_list_close(&head, HD_MAPPING, c->e->t.at),
                                          hd_weapon_attack(c, w, false)));
  }
  hd_gear_pair(c, pairs, "attacks", hd_node_list_close(&attacks, HD_LIST, c->e->t.at));
  if (in_use > 1 && !gear->is_a_routine && !c->has_own_attacks)
    hd_gear_pair(c, pairs, gear->leads_with_main ? "either" : "one_weapon", hd_gear_word(c, "yes"));
  return !pairs->failed;
}
