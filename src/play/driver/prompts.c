#include "play/driver/prompts.h"

#include <string.h>

const hd_asked *hd_prompts_note_die(hd_prompts *prompts, hd_command *cmd, hd_asked asked) {
  if (!cmd->dice_source.asks) return NULL;
  hd_asked *kept = HD_NEW(cmd->arena, hd_asked, 1, cmd->error);
  cmd->campaign->failed |= !kept;
  if (!kept) return NULL;
  *kept = asked;
  kept->before = prompts->latest;
  if (asked.use == HD_ATTACK_DIE) prompts->hit = NULL;
  if (asked.use == HD_DAMAGE_DIE && prompts->hit && prompts->hit->who == asked.who)
    kept->occasion = prompts->hit;
  return prompts->latest = kept;
}

/* Gives the occasion to its dice: those of this use and, if `with_damage`, of damage. */
static const hd_occasion *settle(hd_prompts *prompts, hd_command *cmd, hd_occasion occasion,
                                 hd_die_use use, bool with_damage) {
  if (!cmd->dice_source.asks) return NULL;
  hd_occasion *kept = HD_NEW(cmd->arena, hd_occasion, 1, cmd->error);
  cmd->campaign->failed |= !kept;
  if (kept) *kept = occasion;
  for (hd_asked *asked = prompts->latest; asked != prompts->settled; asked = asked->before)
    if (asked->who == occasion.who && !asked->occasion &&
        (asked->use == use || (with_damage && asked->use == HD_DAMAGE_DIE)))
      asked->occasion = kept;
  prompts->settled = prompts->latest;
  return kept;
}

static void note_attack(hd_prompts *prompts, hd_command *cmd, const hd_event *event, int32_t made) {
  const hd_action *action = event->action;
  hd_occasion attack = {event->who, event->target, &event->attack->name};
  bool in_parts = event->kind == HD_AIMS || event->blow.in_parts;
  if (action && action == prompts->repeated) {
    attack.strike = ++prompts->strike;
    attack.strikes = prompts->strikes;
  } else if (made) {
    attack.strike = made;
    attack.strikes =
        hd_saturated(hd_attacks_per_round(hd_creature_of(cmd->scene.encounter, event->who)));
  }
  /* One roll serves all whom a blast catches. */
  if (event->kind == HD_AIMS && action && action->targets > 1) attack.target = HD_NOBODY;
  const hd_occasion *kept = settle(prompts, cmd, attack, HD_ATTACK_DIE, !in_parts);
  prompts->hit = in_parts && (event->kind == HD_AIMS || event->blow.hit) ? kept : NULL;
}

static void note_action(hd_prompts *prompts, const hd_event *event) {
  const hd_action *action = event->action;
  int32_t strikes = hd_strikes_of(action, event->number);
  if (action->aim != HD_AT_FOES || action->targets > 1 || strikes < 2) return;
  prompts->repeated = action;
  prompts->strike = 0;
  prompts->strikes = strikes;
}

void hd_prompts_note_event(hd_prompts *prompts, hd_command *cmd, const hd_event *event,
                           int32_t made) {
  switch (event->kind) {
  case HD_TAKES_AN_ACTION:
  case HD_STARTS_TO_CAST: note_action(prompts, event); break;
  case HD_ATTACKS:
  case HD_AIMS: note_attack(prompts, cmd, event, made); break;
  case HD_SAVES:
    settle(prompts, cmd, (hd_occasion){event->who, HD_NOBODY, event->name, .save = event->number},
           HD_SAVE_DIE, false);
    break;
  case HD_SUFFERS:
  case HD_IS_HURT:
  case HD_CHECKS_DAMAGE: prompts->hit = NULL; break;
  default: break;
  }
}

/* The dice of one attack, the saves against one thing, and all initiatives each go together. */
static bool go_together(const hd_asked *one, const hd_asked *other) {
  if (one->use != other->use) return false;
  if (one->use == HD_ORDER_DIE) return !strcmp(one->phrase, other->phrase);
  if (!one->occasion || !other->occasion || one->use == HD_DAMAGE_DIE) return one == other;
  return one->use == HD_ATTACK_DIE ? one->occasion == other->occasion
                                   : one->occasion->name == other->occasion->name &&
                                         one->occasion->save == other->occasion->save;
}

static void count_dice(const hd_prompts *prompts, const hd_asked *asked, hd_request *request) {
  request->number = request->count = 0;
  for (const hd_asked *other = prompts->latest; other; other = other->before) {
    if (!go_together(asked, other)) continue;
    request->count++;
    request->number += request->number || other == asked;
  }
  const hd_occasion *occasion = asked->occasion;
  if (!occasion || !occasion->strike || occasion->strike > occasion->strikes) return;
  request->number += (occasion->strike - 1) * request->count;
  request->count = hd_saturated((int64_t)request->count * occasion->strikes);
}

/* A copy, since the request outlasts the scene. */
static const char *kept(hd_command *cmd, const hd_name *name) {
  const char *copy = hd_arena_copy(cmd->arena, name->text, strlen(name->text), cmd->error);
  cmd->campaign->failed |= !copy;
  return copy;
}

static void add_occasion(hd_command *cmd, const hd_asked *asked, hd_text *more) {
  hd_request *request = &cmd->dice_source.request;
  const hd_occasion *occasion = asked->occasion;
  const hd_name *name = occasion->name;
  if (occasion->target != HD_NOBODY) {
    const hd_name *target = &hd_creature_of(cmd->scene.encounter, occasion->target)->name;
    request->against = kept(cmd, target);
    hd_text_printf(more, " %s %s", asked->use == HD_DAMAGE_DIE ? "to" : "on", target->label);
  }
  if (name) request->with = kept(cmd, name);
  if (asked->use == HD_SAVE_DIE)
    hd_text_printf(more, " (%s%s%s)", hd_save_names[occasion->save], name ? ", against " : "",
                   name ? name->label : "");
  else if (name && strcmp(name->text, "attack") != 0)
    hd_text_printf(more, " (%s)", name->label);
}

void hd_prompts_finish(const hd_prompts *prompts, hd_command *cmd) {
  const hd_asked *asked = cmd->dice_source.asked;
  hd_request *request = &cmd->dice_source.request;
  if (!asked) return;
  cmd->dice_source.asked = NULL;
  hd_text more = {0};
  request->who = kept(cmd, asked->name);
  request->purpose = hd_arena_copy(
      cmd->arena, asked->phrase, (size_t)(strrchr(asked->phrase, ' ') - asked->phrase), cmd->error);
  count_dice(prompts, asked, request);
  if (asked->occasion) add_occasion(cmd, asked, &more);
  hd_word_request(request, hd_text_string(&more));
  cmd->campaign->failed |= more.failed || !request->purpose;
  hd_text_free(&more);
}
