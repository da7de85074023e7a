/* To whom an effect goes, and the kinds that need more than being put on: drains and pushes. */
#include "read/effects/abilities.h"

enum { ON_SELF = 1, ON_A_SAVER = 2 }; /* among the choices of `on` */

/* Whether it has any field of these groups that lacks this property. */
static bool has_others(const hd_record *own, uint32_t groups, uint32_t property) {
  for (const hd_setting *s = own->settings; s; s = s->next)
    if (own->table->fields[s->field].group & groups && !hd_field_is(own->table, s->field, property))
      return true;
  return false;
}

/* Whether it says what it does, or for how long, in any field that lacks this property. */
static bool has_more_than(const hd_record *own, uint32_t property) {
  return has_others(own, HD_GROUP_CHANGES | HD_GROUP_END, property);
}

static bool resolve_push(hd_reader *r, const hd_record *own, const hd_effect_source *source,
                         hd_effect *effect) {
  int32_t pulls = 0;
  if (!hd_record_number(r, own, HD_EFFECT_PULLS, 0, &pulls)) return false;
  effect->is_instant = (pulls || effect->pushes || effect->hurts.count || effect->drains_levels) &&
                       !has_more_than(own, HD_ACTS_AT_ONCE);
  if (!pulls && !effect->pushes) return true;
  if (source->role != HD_GIVEN || effect->on_self || (pulls && effect->pushes))
    return HD_FAIL(
        r->error, own->at,
        "an effect either pushes or pulls, and only the target of an attack or an action");
  effect->pushes -= pulls;
  return true;
}

static bool check(hd_reader *r, const hd_record *own, const hd_effect_source *source,
                  const hd_effect *e) {
  const char *no_save = "goes by the save of its attack or action, which has none";
  bool spares = e->modifiers.flags & HD_SPARES_ITS_TARGET;
  bool is_stored = source->role == HD_AFFECTING && r->at_the_table && !r->affects_now;
  const hd_field_check rules[] = {
      {HD_EFFECT_ON, e->on_a_saver && !source->save.allowed, no_save},
      {HD_EFFECT_FAILED_BY, !source->save.allowed, no_save},
      {HD_EFFECT_FAILED_BY, e->on_self || e->on_a_saver, "is for a target that fails its save"},
      {HD_EFFECT_CANNOT, spares && source->role != HD_AFFECTING && !e->on_self,
       "attack its target again needs on: self, in the effect of an attack"},
      {HD_EFFECT_STACKS, e->powers.stacks && (!e->ongoing.count || e->powers.swallows),
       "adds to ongoing damage, so it needs that, and cannot go with swallows"},
      {HD_EFFECT_SWALLOWS, e->on_self || e->concentration,
       "cannot go with on: self or concentration"},
      {HD_EFFECT_DISGORGED_BY, !e->powers.swallows || !e->powers.disgorge_save.allowed,
       "needs swallows and disgorge_save"},
      {HD_EFFECT_DISGORGE_SAVE, !e->powers.disgorged_by,
       "needs disgorged_by, the damage that calls for it"},
      {HD_EFFECT_DISGORGE_SAVE, e->powers.disgorge_save.half, "takes no half"},
      {HD_EFFECT_DRAINS, !source->harms,
       "goes by the damage of its attack or action, which does none"},
      {HD_EFFECT_DRAINS,
       e->on_self || e->on_a_saver || e->failed_by || has_more_than(own, HD_GOES_BY_DAMAGE),
       "happens at once, to the target; put the rest in a second effect"},
      {HD_EFFECT_DRAINS_LEVELS, source->role != HD_GIVEN,
       "happens at once, so only an attack, an action or a rule can cause it"},
      {HD_EFFECT_HOLDS, !(source->role == HD_GIVEN || is_stored) || e->on_self || e->concentration,
       "is for the target of an attack, and cannot go with on: self or concentration"},
      {HD_EFFECT_HOLDS, has_others(own, HD_GROUP_CHANGES, HD_NAMES_A_RULE | HD_GOES_BY_DAMAGE),
       "goes on the attacker; put what else the victim suffers in a second effect"},
      {HD_EFFECT_CHANCE, source->role != HD_GIVEN,
       "is for what an attack, an action or a rule puts on"},
      {HD_EFFECT_DRAINS_SCORE, !e->powers.drains_by, "needs drains_by, as in drains_by: 1d4"},
      {HD_EFFECT_FEEDS, e->powers.feeds && !e->drains, "needs drains"},
  };
  return hd_check_fields(r, own, rules, sizeof rules / sizeof *rules);
}

bool hd_resolve_delivery(hd_reader *r, const hd_record *own, const hd_effect_source *source,
                         hd_effect *effect) {
  const hd_value *on = hd_record_get(own, HD_EFFECT_ON);
  effect->on_self = on && on->number == ON_SELF;
  effect->on_a_saver = on && on->number == ON_A_SAVER;
  effect->own_delivery = effect->on_a_saver || effect->failed_by || effect->drains ||
                         effect->modifiers.flags & HD_SPARES_ITS_TARGET;
  return resolve_push(r, own, source, effect) && check(r, own, source, effect);
}

bool hd_check_delivery(hd_reader *r, const hd_record *own, const hd_action *action) {
  const hd_attack *attack = &action->attack;
  if (action->takes != HD_ON_A_HIT && action->aim == HD_AT_FOES) return true;
  for (int32_t i = 0; i < attack->effects.count; i++)
    if (attack->effects.effects[i]->own_delivery &&
        !(action->aim == HD_AT_FOES && attack->effects.effects[i]->on_a_saver))
      return HD_FAIL(
          r->error, own->at,
          "%.60s is no attack of its own on a foe, so its effects cannot drain, go by how "
          "a save went, or spare its target",
          attack->name.text);
  return true;
}
