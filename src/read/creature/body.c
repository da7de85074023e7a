/* The fields that the rules of the body read. */
#include "read/creature/body.h"

#include "base/words.h"
#include "dice/algebra.h"
#include "document/numbers.h"
#include "model/harm.h"

#include <math.h>

static bool is_on(const hd_reader *r, hd_rule rule) {
  return hd_rule_number(&r->encounter->rules, rule) != 0;
}

/* At the table a rule may be turned on later. */
static bool note_unused(hd_reader *r, const hd_record *own, const hd_creature *creature) {
  const hd_rules *rules = &r->encounter->rules;
  bool negative = hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE;
  bool bleeding = hd_can_bleed(rules);
  const struct {
    int field;
    bool used;
    const char *needs;
  } fields[] = {{HD_CREATURE_DIES_AT, negative, "death: negative"},
                {HD_CREATURE_ACTS_AT_ZERO, negative, "death: negative"},
                {HD_CREATURE_BLEEDS, bleeding, "wounds"},
                {HD_CREATURE_BINDS, bleeding && is_on(r, HD_RULE_BINDING), "wounds and binding"},
                {HD_CREATURE_BU, is_on(r, HD_RULE_BODY), "body"},
                {HD_CREATURE_SHIELD,
                 r->journey || hd_record_get(own, HD_CREATURE_HARM) || r->rule_owners ||
                     (creature->body.shield &&
                      !hd_is_user_written(r, hd_record_get(own, HD_CREATURE_SHIELD)->at)),
                 "harm or a house rule; put it in the ac"}};
  const hd_value *units = hd_record_get(own, HD_CREATURE_BU);
  if (units && (!creature->level || (double)units->number > creature->hp.dist->max) &&
      !hd_note_add(r, HD_WARNING, units->at,
                   "Body units are no more than hit points, and with no level they are the same, "
                   "so bu is unused",
                   "%s", creature->name.text))
    return false;
  for (size_t i = 0; !r->at_the_table && i < sizeof fields / sizeof *fields; i++) {
    const hd_value *value = hd_record_get(own, fields[i].field);
    if (value && !fields[i].used &&
        !hd_note_add(r, HD_ASSUMPTION, value->at, "Unused in these rules", "%s's %s (it needs %s)",
                     creature->name.text, hd_creature_fields.fields[fields[i].field].name,
                     fields[i].needs))
      return false;
  }
  return true;
}

static bool check_paper(hd_reader *r, const hd_creature *creature) {
  static const hd_rule needy[] = {HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK, HD_RULE_INJURIES,
                                  HD_RULE_BODY};
  if (!hd_is_paper(creature->hiding) || !creature->count) return true;
  for (size_t i = 0; i < sizeof needy / sizeof *needy; i++)
    if (is_on(r, needy[i]))
      return HD_FAIL(r->error, creature->at,
                     "%.60s is hidden by %s, a paper method that knows no hit points, and the rule "
                     "%s needs them; hide it by fair, or turn that rule off",
                     creature->name.text, hd_hiding_names[creature->hiding],
                     hd_rule_fields.fields[needy[i]].name);
  return true;
}

/* "arm", "broken shield arm", "leg", "cold 3" or "cold 3 hours". */
static bool read_harm(hd_reader *r, const hd_value *item, hd_harm *harm) {
  const char *at = item->text;
  int64_t hours = 1;
  hd_take_word(&at, "broken ");
  hd_harm_kind kind = hd_take_word(&at, "arm") ? HD_WEAPON_ARM : HD_HARM_COUNT;
  for (hd_harm_kind each = 0; kind == HD_HARM_COUNT && each < HD_HARM_COUNT; each++)
    if (hd_take_word(&at, hd_harm_names[each])) kind = each;
  at = hd_skip_space(at);
  if (kind == HD_COLD && hd_take_whole(&at, &hours) && hd_take_word(&at, " hour"))
    hd_take_word(&at, "s");
  if (kind == HD_HARM_COUNT || *at || hours < 1 || hours > 1000)
    return HD_FAIL(
        r->error, item->at,
        "harm is weapon arm, shield arm, leg, or cold with its hours, as in cold 3; not '%.60s'",
        item->text);
  if (harm->has[kind]) return HD_FAIL(r->error, item->at, "this harm is given twice; keep one");
  double share = hd_harm_share(&r->encounter->rules, kind, (int32_t)hours);
  harm->has[kind] = true;
  harm->of_body += (1 - harm->of_body) * share;
  if (kind == HD_COLD) harm->hours = (int32_t)hours;
  if (kind == HD_COLD) harm->of_mind = share;
  return share < 1 || HD_FAIL(r->error, item->at, "that takes all its hit points, so it is dead");
}

static const hd_dist *reduced(hd_reader *r, const hd_dist *dist, double share) {
  hd_work work = {.error = r->error};
  hd_outcome *outcomes = hd_work_take(&work, (double)dist->count, sizeof *outcomes);
  for (size_t i = 0; outcomes && i < dist->count; i++)
    outcomes[i] = (hd_outcome){dist->values[i] - hd_share_lost((int32_t)dist->values[i], share),
                               dist->chances[i]};
  const hd_dist *less = outcomes ? hd_dist_gather(&work, outcomes, dist->count) : NULL;
  if (less)
    less = hd_dist_keep(r->arena, &work, less, (double)less->values[0],
                        (double)less->values[less->count - 1]);
  hd_arena_free(&work.arena);
  return less;
}

static bool keep_unharmed(hd_reader *r, hd_creature *creature) {
  hd_creature *whole = HD_NEW(r->arena, hd_creature, 1, r->error);
  hd_attack *attacks = HD_NEW(r->arena, hd_attack, creature->attack_count, r->error);
  if (!whole || !attacks) return false;
  for (int32_t i = 0; i < creature->attack_count; i++) attacks[i] = creature->attacks[i];
  *whole = *creature;
  whole->attacks = attacks;
  creature->unharmed = whole;
  return true;
}

/* The table and a journey keep the whole figures, so that the harm can mend. */
static bool resolve_harm(hd_reader *r, const hd_value *list, hd_creature *creature) {
  hd_harm harm = {0};
  for (size_t i = 0; i < list->item_count; i++)
    if (!read_harm(r, &list->items[i], &harm)) return false;
  if (creature->hiding)
    return HD_FAIL(r->error, list->at,
                   "harm takes a share of hit points, so they cannot be hidden");
  if (hd_is_partial(r) && (r->at_the_table || !creature->side)) {
    creature->body.harm = harm;
    return true;
  }
  if (!keep_unharmed(r, creature)) return false;
  hd_apply_harm(creature, &r->encounter->rules, harm);
  creature->hp_now -= hd_share_lost(creature->hp_now, harm.of_body);
  creature->origin.mass = NULL;
  double whole = hd_dist_mean(creature->hp.dist);
  creature->body.harm.lost = hd_share_lost((int32_t)lround(whole), harm.of_body);
  creature->hp.dist = reduced(r, creature->hp.dist, harm.of_body);
  return creature->hp.dist && hd_note_add(r, HD_ASSUMPTION, list->at,
                                          "Lasting harm has taken a share of hit points and scores",
                                          "%s %.0f%%", creature->name.text, 100 * harm.of_body);
}

static bool gives_its_bonus(const hd_draft_creature *draft, int32_t attack) {
  return hd_record_has(&draft->attack, HD_HOW_TO_HIT) ||
         (draft->attack_count && hd_record_has(&draft->attacks[attack], HD_HOW_TO_HIT));
}

static bool resolve_weakness(hd_reader *r, const hd_draft_creature *draft, hd_creature *creature) {
  const hd_rules *rules = &r->encounter->rules;
  for (int32_t i = 0; hd_is_too_weak(creature, rules) && i < creature->attack_count; i++) {
    if (gives_its_bonus(draft, i)) continue;
    creature->attacks[i].bonus = hd_bonus_when_weak(creature, rules);
    if (!hd_note_add(r, HD_ASSUMPTION, creature->at,
                     "Too weak to attack by level, so these attack by hit dice", "%s",
                     creature->name.text))
      return false;
  }
  return true;
}

bool hd_resolve_body(hd_reader *r, const hd_draft_creature *draft, hd_creature *creature) {
  const hd_record *own = &draft->own;
  const hd_value *harm = hd_record_get(own, HD_CREATURE_HARM);
  hd_body_details *body = &creature->body;
  body->dies_at = HD_DIES_BY_THE_RULES;
  const hd_rules *rules = &r->encounter->rules;
  int32_t usual = hd_record_shift(own, HD_CREATURE_DIES_AT) ? hd_dies_at(creature, rules)
                                                            : HD_DIES_BY_THE_RULES;
  int32_t units =
      hd_record_shift(own, HD_CREATURE_BU) ? hd_rule_number(rules, HD_RULE_DEFAULT_BU) : 0;
  return hd_record_number(r, own, HD_CREATURE_DIES_AT, usual, &body->dies_at) &&
         hd_record_number(r, own, HD_CREATURE_BU, units, &body->bu) && check_paper(r, creature) &&
         note_unused(r, own, creature) && resolve_weakness(r, draft, creature) &&
         (!harm || resolve_harm(r, harm, creature));
}
