/* Writes whole creatures and encounters. */
#include "write/parts.h"

#include "model/budget.h"
#include "model/harm.h"
#include "write/rule_value.h"

#include <string.h>

/* A name that has several bearers is several preferences in a row. */
static json_t *targets_of(const hd_targeting *targeting) {
  json_t *target = json_array();
  const hd_preference *names = targeting->preferred;
  for (int32_t i = 0; i < targeting->preferred_count; i++)
    if (!i || strcmp(names[i].name, names[i - 1].name) != 0)
      hd_stat(&target, NULL, json_string(names[i].name));
  if (targeting->given) hd_stat(&target, NULL, json_string(hd_tactic_names[targeting->tactic]));
  return target;
}

/* A role is kept as its rule, and a kind as its dice, since data files may change. */
static void add_origin(json_t **stats, const hd_creature *creature) {
  const hd_origin *origin = &creature->origin;
  if (origin->class) hd_stat(stats, "class", json_string(origin->class_name));
  if (origin->selection) hd_stat(stats, "select", json_string(origin->selection->rule));
  if (origin->population) hd_stat_dice(stats, "kind", &origin->population->hp);
}

static void add_travel_details(json_t **stats, const hd_travel_details *travel) {
  for (int i = 0; travel->habits && i < HD_HABIT_COUNT; i++)
    if (travel->habits[i]) hd_stat(stats, hd_topic_names[i], json_string(travel->habits[i]));
  if (travel->packed_given) hd_stat(stats, "packed", json_string(travel->packed ? "yes" : "no"));
}

static void add_rating(json_t **stats, const hd_creature *creature) {
  const hd_rating *rating = &creature->rating;
  json_t *unmodelled = json_array();
  if (creature->sheet) hd_stat(stats, "sheet", json_string(creature->sheet));
  if (rating->has_challenge)
    hd_stat(stats, "challenge", json_string(hd_challenge_text(rating->challenge).text));
  if (rating->has_xp &&
      (!rating->has_challenge || rating->xp != hd_challenge_xp(rating->challenge)))
    hd_stat(stats, "xp", json_integer(rating->xp));
  for (const hd_string_list *words = creature->unmodelled; words; words = words->next)
    hd_stat(&unmodelled, NULL, json_string(words->text));
  if (creature->gear) hd_stat(stats, "gear", json_string(creature->gear));
  if (creature->assumed) hd_stat(stats, "assumed", json_string(creature->assumed));
  hd_stat_any(stats, "unmodelled", unmodelled);
}

/* What lasts of it, beside its armour class, hit points, movement and abilities. */
static void add_details(json_t **stats, const hd_encounter *encounter,
                        const hd_creature *creature) {
  static const char *const order[] = {"morale",   "class",        "select",       "kind",
                                      "strength", "dexterity",    "constitution", "intelligence",
                                      "wisdom",   "charisma",     "bu",           "dies_at",
                                      "bleeds",   "acts_at_zero", "shield",       "binds",
                                      "armour",   "clothing",     "footwear",     "shelter",
                                      "watch",    "cleanliness",  "food",         "water",
                                      "by",       "will",         "race",         "calling",
                                      "packed",   "experience",   "edition",      "challenge",
                                      "xp",       "gear",         "assumed",      "unmodelled",
                                      NULL};
  json_t *details = json_object(), *attacks = json_array();
  for (int32_t i = 0; i < creature->attack_count; i++)
    hd_stat(&attacks, NULL, hd_attack_stats(encounter, &creature->attacks[i]));
  add_origin(&details, creature);
  add_travel_details(&details, &creature->travel);
  add_rating(&details, creature);
  hd_stat_join(stats, hd_with_members(
                          details, &(hd_subject){encounter, &hd_creature_fields, creature, order},
                          HD_GROUP_BASICS | HD_GROUP_SCORES | HD_GROUP_BODY | HD_GROUP_PEOPLE |
                              HD_GROUP_TRAVEL | HD_GROUP_RATING));
  hd_stat(stats, "attacks", attacks);
}

static json_t *dice_counted(const hd_abilities *abilities) {
  return json_integer(abilities->hit_dice - abilities->under_one_die);
}

json_t *hd_stats_of(const hd_encounter *encounter, const hd_creature *creature) {
  json_t *stats = json_pack("{s:i,s:s,s:s,s:i,s:i}", "ac", creature->ac, "hp",
                            creature->hp.dice->text, "hidden", hd_hiding_names[creature->hiding],
                            "level", creature->level, "initiative", creature->initiative);
  /* A journal reads the list [random] as no tactic; see play/campaign/scene.c. */
  if (creature->targeting.given && !creature->targeting.preferred_count)
    hd_stat(&stats, "target", json_string(hd_tactic_names[creature->targeting.tactic]));
  else if (creature->targeting.preferred_count)
    hd_stat(&stats, "target", targets_of(&creature->targeting));
  /* Once its hit points are rolled, they would count as other dice. */
  if (creature->abilities.dice_given || (!creature->level && creature->hp.dist->count > 1))
    hd_stat(&stats, "hd_count", dice_counted(&creature->abilities));
  hd_stat_join(&stats, hd_movement_stats(encounter, creature, false));
  add_details(&stats, encounter, creature);
  hd_stat_join(&stats, hd_abilities_stats(encounter, creature, false));
  return stats;
}

bool hd_is_read_as_descending(const hd_rules *rules, int32_t ac) {
  int32_t scale = hd_rule_number(rules, HD_RULE_ARMOR);
  return scale == HD_DESCENDING ||
         (scale == HD_EITHER_SCALE && ac <= hd_rule_number(rules, HD_RULE_DESCENDING_UP_TO));
}

static void add_armor(json_t **stats, const hd_rules *rules, int32_t ac) {
  bool misread = hd_is_read_as_descending(rules, ac);
  hd_stat(stats, misread ? "dac" : "ac",
          json_integer(misread ? hd_rule_number(rules, HD_RULE_ARMOR_BASE) - ac : ac));
}

static void add_points(json_t **stats, const hd_creature *creature) {
  const hd_dice *dice = creature->hd.dice;
  const hd_abilities *abilities = &creature->abilities;
  if (dice != creature->hp.dice) hd_stat_dice(stats, "hp", &creature->hp);
  if (dice) hd_stat_dice(stats, "hd", &creature->hd);
  if (dice ? abilities->under_one_die || dice->terms->pool->count != abilities->hit_dice
           : abilities->dice_given)
    hd_stat(stats, "hd_count", dice_counted(abilities));
  hd_stat_whole(stats, "hp_now", creature->hp_now);
  if (creature->origin.hurt_to > 0)
    hd_stat(stats, "hp_now", hd_share_stat(creature->origin.hurt_to));
}

static json_t *harms_of(const hd_harm *harm) {
  json_t *list = json_array();
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm->has[kind])
      hd_stat(&list, NULL,
              kind == HD_COLD ? json_sprintf("cold %d", harm->hours)
                              : json_string(hd_harm_names[kind]));
  return list;
}

json_t *hd_whole_stats(const hd_encounter *encounter, const hd_creature *creature) {
  const hd_creature *whole = creature->unharmed ? creature->unharmed : creature;
  json_t *stats = json_pack("{s:s}", "name", creature->name.text);
  if (creature->count != 1) hd_stat(&stats, "count", json_integer(creature->count));
  if (creature->appearing.dice) hd_stat_dice(&stats, "count", &creature->appearing);
  hd_stat_whole(&stats, "level", creature->level);
  add_armor(&stats, &encounter->rules, whole->ac);
  add_points(&stats, whole);
  if ((int32_t)creature->hiding != hd_rule_number(&encounter->rules, HD_RULE_HIDDEN))
    hd_stat(&stats, "hidden", json_string(hd_hiding_names[creature->hiding]));
  hd_stat_any(&stats, "harm", harms_of(&creature->body.harm));
  hd_stat_whole(&stats, "initiative", creature->initiative);
  if (hd_is_written(&creature->targeting))
    hd_stat(&stats, "target", targets_of(&creature->targeting));
  hd_stat_join(&stats, hd_movement_stats(encounter, creature, true));
  add_details(&stats, encounter, whole);
  /* Dice of its own are its kind already. */
  if (creature->hd.dice || whole->hp.dist->count > 1) json_object_del(stats, "kind");
  if (!creature->attack_count) json_object_del(stats, "attacks");
  for (size_t i = 0; i < (size_t)creature->attack_count; i++)
    if (creature->attacks[i].count + creature->attacks[i].count_aside == 1 &&
        !creature->attacks[i].last.rounds)
      json_object_del(json_array_get(json_object_get(stats, "attacks"), i), "count");
  hd_stat_join(&stats, hd_abilities_stats(encounter, creature, true));
  return stats;
}

static json_t *rules_of(const hd_rules *rules) {
  json_t *stats = json_object();
  hd_text text = {0};
  for (hd_rule rule = 0; rule < HD_RULE_COUNT; rule++) {
    if (rule != HD_RULE_PRESET && !rules->given[rule]) continue;
    const hd_field *field = &hd_rule_fields.fields[rule];
    if (rule == HD_RULE_HOUSE) {
      hd_stat_rules(&stats, field->name, rules->house);
      continue;
    }
    hd_text_clear(&text);
    hd_add_rule_value(&text, rules, rule);
    hd_stat(&stats, field->name,
            field->type == HD_CHANCE ? json_real(rules->values[rule].chance)
            : text.failed            ? NULL
                                     : json_string(hd_text_string(&text)));
  }
  hd_text_free(&text);
  return stats;
}

json_t *hd_encounter_stats(const hd_encounter *encounter) {
  json_t *sides = json_object();
  for (const hd_side *side = encounter->sides; side < encounter->sides + encounter->side_count;
       side++) {
    json_t *list = json_array();
    for (int32_t i = side->first; i < side->end; i++)
      hd_stat(&list, NULL, hd_whole_stats(encounter, &encounter->creatures[i]));
    hd_stat(&sides, side->name.text,
            side->surprise_given
                ? json_pack("{s:f,s:o}", "surprised", side->surprised, "creatures", list)
                : list);
  }
  /* A file's own name need not be UTF-8, and its label is. */
  json_t *stats =
      json_pack("{s:s,s:o}", "name", encounter->name.label, "rules", rules_of(&encounter->rules));
  hd_stat_join(&stats, hd_ground_stats(encounter));
  hd_stat(&stats, "sides", sides);
  return stats;
}
