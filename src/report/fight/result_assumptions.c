/* The assumptions behind a fight's result. */
#include "report/fight/result.h"

#include "model/death.h"
#include "report/fight/encounter.h"

#include <string.h>

/* A study has no result of its own for each side. */
static bool plays_best(const hd_result *result, int32_t side) {
  return result->sides && result->sides[side].plays_best;
}

static void add_play(hd_text *text, const hd_result *result, int32_t index) {
  static const char *const ways[] = {[HD_PLAYS_LISTED] = "actions as listed and random targets",
                                     [HD_PLAYS_SENSIBLE] =
                                         "the best action, on a random foe that can fight",
                                     [HD_PLAYS_SHARP] = "the best action and target"};
  const hd_encounter *encounter = result->encounter;
  const hd_side *side = &encounter->sides[index];
  uint32_t plays = 0;
  int32_t ahead = 0;
  bool written = false, acts = false;
  for (const hd_creature *c = encounter->creatures + side->first;
       c < encounter->creatures + side->end; c++) {
    if (c->count && !c->summoned) plays |= 1U << hd_plays_of(c, &encounter->rules);
    written |= hd_is_written(&c->targeting);
    acts |= c->abilities.action_count > 0;
    if (c->abilities.fights_ahead > ahead) ahead = c->abilities.fights_ahead;
  }
  hd_text_printf(text, " %s:", side->name.label);
  if (plays_best(result, index)) hd_text_add(text, " the best of all actions and targets");
  for (hd_plays way = HD_PLAYS_LISTED; !plays_best(result, index) && way <= HD_PLAYS_SHARP; way++)
    if (plays >> way & 1)
      hd_text_printf(text, "%s %s (%s)", plays & ((1U << way) - 1) ? " or" : "",
                     hd_plays_names[way], ways[way]);
  if (written) hd_text_add(text, ", with the targets that the file gives");
  if (acts && ahead) hd_text_printf(text, ", saving for %d more fight%s", ahead, hd_plural(ahead));
  hd_text_add(text, ".");
}

static void add_targets(hd_text *text, const hd_result *result) {
  enum { MOST_SIDES_TOLD = 6 };
  const hd_encounter *encounter = result->encounter;
  bool chooses = encounter->size > 2, random = true;
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count) {
    chooses |= c->abilities.action_count > 0;
    random &= !hd_is_written(&c->targeting) && !c->abilities.action_count &&
              hd_plays_of(c, &encounter->rules) != HD_PLAYS_SHARP && !plays_best(result, c->side);
  }
  if (chooses) hd_text_add(text, random ? "Assumes random targets." : "Assumes this play.");
  for (int32_t i = 0; chooses && !random && i < encounter->side_count && i < MOST_SIDES_TOLD; i++)
    if (encounter->sides[i].size) add_play(text, result, i);
  if (chooses) hd_text_add(text, " ");
  const hd_spread *spread = &result->targeting;
  const hd_name *name = &encounter->sides[result->subject].name;
  if (spread->too_large)
    hd_text_add(text, "Other ways of choosing targets were too large to work out; " HD_WORDING(
                          "sim", "a simulation") " tries them.");
  if (!spread->known) return;
  hd_short_text low = hd_sampled_percent(spread->win.low, spread->trials, 0),
                high = hd_sampled_percent(spread->win.high, spread->trials, 0);
  hd_text_printf(text, "With fire focused or scattered, %s %s %s", name->label, hd_wins(name),
                 low.text);
  hd_text_printf(text, strcmp(low.text, high.text) ? " to %s." : " either way.", high.text);
}

void hd_add_death_rule(hd_text *text, const hd_encounter *encounter) {
  const hd_rules *rules = &encounter->rules;
  bool saves = false;
  for (int32_t i = 0; i < encounter->creature_count; i++)
    saves |= hd_makes_death_saves(&encounter->creatures[i], rules);
  if (saves) {
    hd_text_add(text, " At 0 hit points those with a level make death saves, and others die.");
  } else if (hd_rule_number(rules, HD_RULE_DEATH) == HD_DEATH_NEGATIVE) {
    hd_text_printf(text, " At 0 hit points one is down, and at %d dead (%d with a level).",
                   hd_rule_number(rules, HD_RULE_UNLEVELLED_DIES_AT),
                   hd_rule_number(rules, HD_RULE_LEVELLED_DIES_AT));
  } else {
    hd_text_add(text, " 0 hit points is death.");
    return;
  }
  hd_text_printf(text, " Winners tend their fallen; those of the beaten are %s.",
                 hd_rule_number(rules, HD_RULE_LOSERS) == HD_LOSERS_LEFT ? "left" : "killed");
}

static void add_abilities(hd_text *text, const hd_encounter *encounter) {
  bool acts = false, areas = false, saves = false;
  HD_FOR_EACH (c, encounter->creatures, encounter->creature_count)
    for (int32_t i = 0; i < c->abilities.action_count; i++) {
      acts = true;
      saves |= c->abilities.fights_ahead > 0;
      areas |= c->abilities.actions[i].targets > 1 && c->abilities.actions[i].aim == HD_AT_FOES;
    }
  if (acts && !saves) hd_text_add(text, " Nothing is saved for later fights.");
  if (areas && encounter->ground.kind == HD_NO_FIELD)
    hd_text_add(text, " An area always catches its full number of targets.");
}

static void add_body(hd_text *text, const hd_encounter *encounter) {
  static const hd_rule switches[] = {
      HD_RULE_STUN, HD_RULE_STUN_BY_ATTACK, HD_RULE_WOUNDS,     HD_RULE_INJURIES, HD_RULE_BODY,
      HD_RULE_HEAT, HD_RULE_HESITATION,     HD_RULE_EVACUATION, HD_RULE_ROUT,     HD_RULE_TRUCE};
  const hd_rules *rules = &encounter->rules;
  int count = 0;
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
    if (hd_rule_number(rules, switches[i]))
      hd_text_printf(text, "%s%s",
                     count++ ? ", " : " In force: ", hd_rule_fields.fields[switches[i]].name);
  if (count) hd_text_add(text, ".");
  bool usual = hd_rule_number(rules, HD_RULE_BINDING) && hd_can_bleed(rules);
  for (int32_t i = 0; i < encounter->creature_count; i++)
    usual &= encounter->creatures[i].body.binds == HD_BINDS_IF_FREE;
  if (usual)
    hd_text_add(text, " Nobody stops fighting to bind wounds (the field binds changes that).");
}

static void add_field(hd_text *text, const hd_encounter *encounter) {
  const hd_ground *ground = &encounter->ground;
  if (ground->kind == HD_NO_FIELD)
    hd_text_add(text, ", and everyone is in reach.");
  else if (ground->kind == HD_ON_A_MAP)
    hd_text_printf(text, ", on a map of %d by %d %s, each %d feet across.", ground->board.columns,
                   ground->board.rows, ground->board.hex ? "hexes" : "squares",
                   hd_rule_number(&encounter->rules, HD_RULE_CELL_FEET));
  else if (ground->distance)
    hd_text_printf(text, ", and the sides start %s feet apart, on a line.",
                   hd_grouped(ground->distance).text);
  else
    hd_text_add(text, ", and the sides start face to face, on a line.");
}

void hd_report_assumptions(const hd_printer *out, const hd_result *result) {
  static const char *const orders[] = {[HD_INDIVIDUAL] = "Each rolls initiative once",
                                       [HD_BY_SIDE] = "Sides roll initiative each round",
                                       [HD_LISTED] = "Turns go in the order of the file",
                                       [HD_SEGMENTS] =
                                           "Weapons strike by their speed, in segments"};
  const hd_encounter *encounter = result->encounter;
  hd_text text = {0};
  add_targets(&text, result);
  hd_flush_paragraph(out, 2, &text);
  hd_text_add(&text, orders[hd_rule_number(&encounter->rules, HD_RULE_INITIATIVE)]);
  add_field(&text, encounter);
  hd_add_death_rule(&text, encounter);
  add_abilities(&text, encounter);
  add_body(&text, encounter);
  HD_FOR_EACH (side, encounter->sides, encounter->side_count)
    if (side->surprised > 0)
      hd_text_printf(&text, " %s: surprised in %s of fights.", side->name.label,
                     hd_percent(side->surprised, 0).text);
  hd_flush_paragraph(out, 2, &text);
  hd_add_assumptions(out, encounter);
}
