/* Estimates what each effect does to each kind of bearer, by trying the usual attacks of the bearer
 * and of its foes with the effect and without. */
#include "combat/plan/valuing.h"

#include "combat/effects/ability_state.h"

#define ENDLESS 20.0F /* rounds */

static float ratio(float with, float without) { return without > 0 ? with / without : 1; }

static float harm_done(const hd_valuing *v, const hd_creature_kind *kind,
                       const hd_total_modifiers *own) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float sum = 0;
  for (int32_t i = 0; i < foes->count; i++)
    sum += foes->shares[i] *
           hd_usual_damage(v, kind, own, foes->kinds[i], foes->kinds[i]->fixed_modifiers);
  return sum;
}

static float harm_taken(const hd_valuing *v, const hd_creature_kind *kind,
                        const hd_total_modifiers *own) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float sum = 0;
  for (int32_t i = 0; i < foes->count; i++)
    sum += foes->shares[i] *
           hd_usual_damage(v, foes->kinds[i], foes->kinds[i]->fixed_modifiers, kind, own);
  return sum;
}

/* The share of its harm that a bearer keeps, for what no roll shows. */
static float share_kept(const hd_valuing *v, const hd_effect *effect,
                        const hd_creature_kind *kind) {
  uint32_t flags = effect->modifiers.flags;
  float attacks = hd_most((float)hd_attacks_per_round(kind->creature), 1), kept = 1;
  if (flags & (HD_CANNOT_ACT | HD_IS_AWAY)) return 0;
  if (flags & HD_IS_CONTROLLED)
    return -0.7F * hd_least(ratio(kind->values.routine, kind->values.threat), 1);
  if (flags & HD_ATTACKS_ANYONE) return 0.1F;
  if (flags & HD_CANNOT_ATTACK)
    kept *= 1 - hd_least(ratio(kind->values.routine, kind->values.threat), 1);
  if (flags & HD_FEARS_ITS_SOURCE && kind->weapons.closes) kept *= 0.8F;
  if (flags & HD_CANNOT_CAST) kept *= 1 - v->usual[kind - v->plan->kinds].casting;
  if (flags & HD_ATTACKS_ONCE) kept /= attacks;
  if (flags & HD_HAS_AN_EXTRA_ATTACK && kind->routine_count && kind->values.threat > 0)
    kept += (kind->values.routine - kind->values.extra) / (effect->attacks_twice ? 1 : attacks) /
            kind->values.threat;
  if (flags & HD_SPARES_ITS_SOURCE) kept *= v->foes[kind->side].size > 1 ? 0.85F : 0;
  if (flags & HD_IS_INSIDE) kept *= 0.7F;
  if (flags & HD_CANNOT_REACT && kind->timings & 1U << HD_AS_REACTION) kept *= 0.9F;
  if (flags & HD_HAS_NO_BONUS_ACTION && kind->timings & 1U << HD_AS_BONUS) kept *= 0.85F;
  if (v->plan->features & HD_WITH_FIELD &&
      (flags & HD_CANNOT_MOVE || effect->pushes || effect->slowed))
    kept *= flags & HD_CANNOT_MOVE ? 0.75F : 0.93F;
  return kept;
}

static float rounds_of(const hd_valuing *v, const hd_compiled_effect *compiled,
                       const hd_creature_kind *kind) {
  const hd_effect *effect = compiled->effect;
  float rounds = compiled->rounds ? compiled->rounds->mean
                 : effect->rounds ? (float)effect->rounds
                                  : ENDLESS;
  float ends = effect->concentration || effect->until & HD_UNTIL_SOURCE_FALLS ? 0.12F : 0;
  if (effect->escape) ends += 0.15F;
  if (effect->until & (HD_UNTIL_SAVE | HD_UNTIL_SAVE_WHEN_HURT))
    ends += (1 - ends) * (effect->until & HD_UNTIL_SAVE ? 1 : 0.3F) *
            hd_estimate_save(v->plan, effect->repeat, effect->magical, kind->creature,
                             kind->fixed_modifiers);
  /* The sum of the chances that it is still there in each round. */
  float sum = 0, left = 1;
  for (int round = 0; (float)round < hd_least(rounds, ENDLESS); round++) {
    sum += left * hd_least(rounds - (float)round, 1);
    left *= 1 - ends;
  }
  if (effect->until & (HD_UNTIL_ITS_TURN | HD_UNTIL_SOURCE_STARTS) || effect->is_instant)
    sum = hd_least(sum, 1);
  if (effect->until & HD_UNTIL_SOURCE_ENDS) sum = hd_least(sum, 1.3F);
  if (effect->until & HD_UNTIL_IT_ATTACKS)
    sum = hd_least(sum, 1 / hd_most((float)hd_attacks_per_round(kind->creature), 1));
  return effect->until & (HD_UNTIL_ATTACKED | HD_UNTIL_ROUND_ENDS) ? hd_least(sum, 0.5F) : sum;
}

static float share_from_spells(const hd_valuing *v, const hd_creature_kind *kind) {
  const hd_foe_sample *foes = &v->foes[kind->side];
  float spells = 0, all = 0;
  for (int32_t i = 0; i < foes->count; i++) {
    all += foes->shares[i] * foes->kinds[i]->values.threat;
    spells += foes->shares[i] * foes->kinds[i]->values.threat *
              v->usual[foes->kinds[i] - v->plan->kinds].casting;
  }
  return all > 0 ? 0.8F * spells / all : 0;
}

typedef struct {
  const hd_creature_kind *bearer;
  hd_rule_trigger trigger;
  hd_effect_estimate *out;
} rule_guess;

/* A rough worth for the commonest things that an effect's rules do. */
static void guess_step(void *context, const hd_step *step) {
  const rule_guess *g = context;
  uint64_t trigger = HD_TRIGGER_BIT(g->trigger);
  bool own = step->on == HD_TO_SELF || step->on == HD_TO_THE_SAME;
  bool lessens = step->reduce || step->becomes || step->leaves ||
                 step->changes & (HD_CANCELS | HD_COUNTS_AS_A_MISS | HD_ROLLS_WITH_DISADVANTAGE);
  float change = lessens ? -0.3F : step->add || step->changes & HD_ROLLS_WITH_ADVANTAGE ? 0.2F : 0;
  if (trigger &
      (HD_ON(IS_ATTACKED) | HD_ON(WOULD_BE_HIT) | HD_ON(WOULD_TAKE_DAMAGE) | HD_ON(WOULD_FALL)))
    g->out->exposes = hd_clamped(g->out->exposes + change, -0.9F, 4);
  if (trigger & (HD_ON(ATTACKS) | HD_ON(WOULD_HIT) | HD_ON(ROLLS_DAMAGE) | HD_ON(ACTS)))
    g->out->stops = hd_least(g->out->stops - change, 1);
  if ((step->damage || step->loses) && own && trigger & ~HD_ON(EFFECT_STARTS))
    g->out->ongoing += g->bearer->values.blow / 2;
  if (step->damage && !own) g->out->stops -= 0.2F;
  if (step->heal && own) g->out->ongoing -= g->bearer->values.blow / 3;
  for (int32_t i = 0; own && i < step->effects.count; i++) {
    const hd_effect *next = step->effects.effects[i];
    bool stops = next->modifiers.flags & (HD_CANNOT_ACT | HD_STRIKES_ITS_ALLIES),
         brief = next->rounds || next->until;
    if (stops && brief) g->out->stops = hd_most(g->out->stops, 0.6F);
    if (trigger & ~HD_ON(EFFECT_ENDS) && (next->outcome || (stops && !brief)))
      g->out->removes = step->save.allowed ? 0.4F : 0.15F;
  }
}

static hd_effect_estimate estimate_effect(const hd_valuing *v, const hd_compiled_effect *compiled,
                                          const hd_creature_kind *kind, float done, float taken) {
  const hd_effect *effect = compiled->effect;
  const hd_total_modifiers *without = kind->fixed_modifiers;
  hd_total_modifiers with = *without;
  hd_total_modifiers_add(&with, compiled);
  uint32_t flags = effect->modifiers.flags;
  if (is_warded_by(kind->creature->abilities.immune_to, effect) ||
      is_poison_to_the_immune(&without->modifiers, effect))
    return (hd_effect_estimate){0};
  if (effect->outcome) return (hd_effect_estimate){.removes = 1};
  if (effect->fatal) return (hd_effect_estimate){.removes = effect->rounds ? 0.7F : 0.4F};
  if (effect->drains_levels)
    return (hd_effect_estimate){
        .removes =
            hd_least(1.5F * (float)effect->drains_levels / (float)hd_levels_of(kind->creature), 1)};
  if (effect->holds.count)
    return (hd_effect_estimate){.ongoing = compiled->holds.rolls->plain->mean / 2, HD_USUAL_ROUNDS};
  /* Not all of its threat is from its usual attacks. */
  float usual = hd_least(ratio(done, kind->values.threat - kind->values.extra), 1);
  float kept = 1 + usual * (ratio(harm_done(v, kind, &with), done) - 1);
  /* An enchanted weapon may be the first to do any harm at all. */
  if (effect->enchants && done <= 0) kept += harm_done(v, kind, &with) / kind->values.threat;
  /* It gets up before it strikes. */
  if (flags & HD_IS_PRONE && effect->until & HD_UNTIL_ITS_TURN && !(flags & HD_CANNOT_MOVE))
    kept = v->plan->features & HD_WITH_FIELD ? 0.95F : 1;
  hd_effect_estimate out = {1 - kept * share_kept(v, effect, kind),
                            hd_least(ratio(harm_taken(v, kind, &with), taken) - 1, 4),
                            -(float)effect->regenerate, rounds_of(v, compiled, kind),
                            .wakes = effect->until & HD_UNTIL_DAMAGE};
  for (int32_t i = 0; i < compiled->ongoing.count; i++)
    out.ongoing += compiled->ongoing.rolls[i].plain->mean *
                   hd_share_past(&without->modifiers, compiled->ongoing.rolls[i].type, false);
  for (int32_t i = 0; i < compiled->hurts.count; i++)
    out.ongoing +=
        compiled->hurts.rolls[i].plain->mean / hd_clamped(out.rounds, 1, HD_USUAL_ROUNDS) *
        hd_share_past(&without->modifiers, compiled->hurts.rolls[i].type, effect->magical);
  for (int32_t i = 0; !effect->powers.swallows && !effect->powers.stacks && i < effect->rules.count;
       i++)
    hd_visit_steps(&effect->rules.rules[i]->step, guess_step,
                   &(rule_guess){kind, effect->rules.rules[i]->trigger, &out});
  if (flags & HD_FLIES && !kind->creature->movement.fly && kind->flight == HD_STAYS_ALOFT)
    out.exposes -= 0.5F;
  if (flags & HD_WARDS_OFF_SPELLS) out.exposes -= share_from_spells(v, kind);
  /* What drains a foe or feeds on it does more than its damage shows. */
  if (effect->drains || effect->powers.feeds)
    out = (hd_effect_estimate){.ongoing = kind->values.blow / 2, 1};
  if (flags & HD_CANNOT_HEAL) out.ongoing += (float)kind->creature->abilities.regenerate;
  if (out.wakes || flags & HD_IS_AWAY) out.exposes = 0;
  return out;
}

static bool changes_defences(const hd_compiled_effect *compiled) {
  enum {
    FLAGS = HD_GIVES_ADVANTAGE | HD_GIVES_DISADVANTAGE | HD_HITS_ARE_CRITICAL | HD_IS_ALWAYS_HIT |
            HD_IS_SLAIN_BY_A_HIT | HD_EVADES | HD_IS_PRONE | HD_CLOSE_HITS_ARE_CRITICAL
  };
  const hd_modifiers *m = &compiled->effect->modifiers;
  return m->flags & FLAGS || m->sight || m->ac || m->base_ac || m->min_ac || m->save_advantage ||
         m->save_disadvantage || m->save_fails || m->resist || m->immune || m->vulnerable ||
         compiled->saves;
}

bool hd_estimate_effects(hd_valuing *v) {
  hd_plan *plan = v->plan;
  size_t count = (size_t)plan->encounter->effects.count, columns = (size_t)v->column_count;
  hd_effect_estimate *all = HD_NEW(&plan->arena, hd_effect_estimate, count * columns, v->error);
  for (size_t column = 0; all && count && column < columns; column++) {
    const hd_creature_kind *kind = v->columns[column];
    float done = harm_done(v, kind, kind->fixed_modifiers),
          taken = harm_taken(v, kind, kind->fixed_modifiers);
    for (size_t i = 0; i < count; i++) {
      hd_compiled_effect *compiled = &plan->compiled_effects[i];
      compiled->estimates = all + i * columns;
      compiled->guards = changes_defences(compiled);
      if (!compiled->effect->unused && !compiled->effect->is_a_trait)
        all[i * columns + column] = estimate_effect(v, compiled, kind, done, taken);
    }
  }
  return all != NULL;
}

hd_effect_estimate hd_sum_effects(const hd_valuing *v, const hd_attack *attack, bool own,
                                  const hd_creature_kind *bearer) {
  hd_effect_estimate sum = {0};
  float weights = 0;
  for (int32_t i = 0; i < attack->effects.count; i++) {
    const hd_effect *effect = attack->effects.effects[i];
    if (effect->on_self != own || effect->on_a_saver) continue;
    hd_effect_estimate each =
        v->plan->compiled_effects[effect->index].estimates[bearer->values.column];
    float chance = (effect->failed_by ? 0.5F : 1) * (float)effect->chance *
                   (1 - hd_estimate_save(v->plan, effect->save, effect->magical, bearer->creature,
                                         bearer->fixed_modifiers));
    float weight =
        1e-3F + chance * fabsf(hd_effect_worth(&each, &bearer->values, bearer->values.hp));
    sum.stops += chance * each.stops * (1 - hd_most(sum.stops, 0));
    sum.exposes += chance * each.exposes;
    sum.ongoing += (effect->save.half ? (1 + chance) / 2 : chance) * each.ongoing;
    sum.removes += chance * each.removes * (1 - sum.removes);
    sum.rounds += weight * each.rounds;
    sum.wakes |= each.wakes;
    weights += weight;
  }
  if (weights > 0) sum.rounds /= weights;
  return sum;
}
