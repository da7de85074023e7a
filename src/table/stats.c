/* A stat block is kept as it was understood, with nothing left to a default or a scale, so that it
 * means the same under any rules and in any later version. */
#include "table/scene.h"

/* Takes over `value`. After a failure `*into` is NULL. */
static void set(json_t **into, const char *key, json_t *value) {
  if ((key ? json_object_set_new(*into, key, value) : json_array_append_new(*into, value)) == 0)
    return;
  json_decref(*into);
  *into = NULL;
}

static json_t *attack_of(const hd_attack *attack) {
  json_t *stats = json_pack("{s:s,s:i,s:s}", "name", attack->name.text, "count", attack->count,
                            "damage", attack->damage->dice->text);
  set(&stats, attack->flat ? "hit" : "bonus",
      attack->flat ? json_real(attack->chance) : json_integer(attack->bonus));
  if (attack->advantage)
    set(&stats, attack->advantage > 0 ? "advantage" : "disadvantage", json_true());
  return stats;
}

/* A role is kept as its rule, and a kind as its dice, since data files may change. */
static void set_origin(json_t **stats, const hd_creature *creature) {
  const hd_origin *origin = &creature->origin;
  if (origin->class) set(stats, "class", json_string(origin->class_name));
  if (origin->selection) set(stats, "select", json_string(origin->selection->rule));
  if (origin->population) set(stats, "kind", json_string(origin->population->hp.dice->text));
  for (int i = 0; i < HD_ABILITY_COUNT; i++)
    if (creature->scores[i] != HD_NO_SCORE)
      set(stats, hd_creature_fields.fields[HD_CREATURE_STRENGTH + i].name,
          json_integer(creature->scores[i]));
}

json_t *hd_stats_of(const hd_creature *creature) {
  json_t *attacks = json_array(), *target = json_array();
  for (int32_t i = 0; i < creature->attack_count; i++)
    set(&attacks, NULL, attack_of(&creature->attacks[i]));
  const hd_preference *names = creature->targeting.preferred;
  for (int32_t i = 0; i < creature->targeting.preferred_count; i++)
    set(&target, NULL, json_string(names[i].name));
  set(&target, NULL, json_string(hd_tactic_names[creature->targeting.tactic]));
  json_t *stats =
      json_pack("{s:i,s:s,s:s,s:i,s:i,s:o,s:o}", "ac", creature->ac, "hp", creature->hp.dice->text,
                "hidden", hd_hiding_names[creature->hiding], "level", creature->level, "initiative",
                creature->initiative, "attacks", attacks, "target", target);
  if (creature->morale != HD_FEARLESS) set(&stats, "morale", json_integer(creature->morale));
  set_origin(&stats, creature);
  if (hd_add_body_stats(stats, creature)) return stats;
  json_decref(stats);
  return NULL;
}
