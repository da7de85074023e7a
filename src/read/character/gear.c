/* A stand-in: one plain weapon, and plain armour. */
#include "read/character/gear.h"

bool hd_gear_choose(hd_character *c) { return c != NULL; }

bool hd_gear_holds(hd_character *c, const hd_node *condition, bool *holds) {
  *holds = true;
  return c && condition;
}

const char *hd_gear_main_weapon(const hd_character *c) { return c ? "longsword" : ""; }

const hd_node *hd_gear_fields(hd_character *c, int32_t count) {
  const hd_source source = {
      "", hd_arena_printf(&c->r->scratch, c->r->error,
                          "{ac: 16, attacks: [{name: longsword, count: %d, bonus: $($prof+$str), "
                          "damage: 1d8+$str, type: slashing}, {name: unarmed strike, count: 0, "
                          "bonus: $($prof+$dex), damage: 1d6+$dex, type: bludgeoning}]}",
                          count)};
  const hd_node *fields = source.text ? hd_yaml_read(&c->r->scratch, &source, c->r->error) : NULL;
  return fields ? hd_template_fill(&c->e->t, fields) : NULL;
}
