#include "model/people/levels.h"

hd_level_dice hd_dice_of_level(const hd_creature *creature, const hd_rules *rules, int32_t level) {
  const hd_origin *origin = &creature->origin;
  if (origin->class) return hd_dice_of_levels(origin, level - 1, level);
  hd_level_dice die = {1, hd_rule_number(rules, HD_RULE_HIT_DIE), origin->bonus_to_die};
  if (creature->level && (creature->sheet || hd_is_fifth(hd_preset_of(rules))))
    die = hd_rest_dice(creature, rules);
  die.levels = 1;
  return die;
}

void hd_set_level(hd_creature *creature, int32_t level) {
  const hd_class *class = creature->origin.class;
  hd_abilities *abilities = &creature->abilities;
  if (abilities->hit_dice == creature->level) abilities->hit_dice = level;
  if (class) {
    const hd_class_band *was = hd_class_at(class, creature->level), *is = hd_class_at(class, level);
    for (int32_t i = 0; i < creature->attack_count; i++)
      creature->attacks[i].bonus += is->bonus - was->bonus;
    for (int i = 0; i < HD_OLD_SAVE_COUNT; i++)
      abilities->save_number[i] += is->saves[i] - was->saves[i];
    creature->origin.bonus = is->bonus;
  }
  creature->level = level;
}

void hd_take_actions(hd_creature *creature, const hd_creature *from) {
  hd_abilities *abilities = &creature->abilities;
  abilities->actions = from->abilities.actions;
  abilities->action_count = from->abilities.action_count;
  abilities->pools = from->abilities.pools;
  abilities->pool_count = from->abilities.pool_count;
  abilities->opener = from->abilities.opener;
}
