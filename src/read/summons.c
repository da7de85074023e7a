#include "read/summons.h"

#include "base/limits.h"
#include "base/words.h"
#include "dice/alias_table.h"
#include "read/catalogue/template.h"
#include "read/effects/vocabulary.h"

/* One that splits ends as four at the most. */
enum { MOST_KINDS_SUMMONED = 16, MOST_SUMMONED = 200, PIECES = 3, USUAL_SUMMONINGS = 2 };

static const char *name_of_piece(hd_reader *r, const char *whole) {
  return hd_arena_printf(&r->scratch, r->error, "Piece of %s", whole);
}

static int64_t number_in(const hd_record *record, int field, int64_t usual) {
  const hd_value *value = hd_record_get(record, field);
  return value ? value->number : usual;
}

static const hd_node *with_word(hd_reader *r, const hd_node *node, const char *key,
                                const char *text) {
  const hd_node *word = text ? hd_word(&r->scratch, text, r->error) : NULL;
  return node && word
             ? hd_setting_key(r, node, key, hd_node_placed(&r->scratch, word, node->at, r->error))
             : NULL;
}

static hd_draft_creature *entry_called(hd_reader *r, const hd_draft_side *side, const char *name) {
  for (hd_draft_creature *c = side->creatures; c < side->creatures + side->creature_count; c++)
    if (hd_record_flag(&c->own, HD_CREATURE_SUMMONED, false) &&
        hd_same_name(r, name, hd_draft_name(side, c)))
      return c;
  return NULL;
}

static bool add_entry(hd_reader *r, hd_draft_side *side, const hd_node *node, const char *name,
                      int64_t count) {
  hd_draft_creature *entry = &side->creatures[side->creature_count++];
  node = with_word(r, with_word(r, node, "name", name), "summoned", "yes");
  *entry = (hd_draft_creature){
      .node = with_word(r, node, "count",
                        hd_grouped(count < MOST_SUMMONED ? count : MOST_SUMMONED).text)};
  return entry->node && hd_draft_creature_read(r, entry);
}

/* `written` is how many entries the file gave the side. */
static bool add_for_action(hd_reader *r, hd_draft_side *side, size_t written,
                           const hd_draft_creature *owner, const hd_record *action) {
  const hd_value *summons = hd_record_get(action, HD_ACTION_SUMMONS),
                 *dice = hd_record_get(action, HD_ACTION_SUMMONS_NUMBER);
  int64_t uses = number_in(action, HD_ACTION_USES, USUAL_SUMMONINGS);
  if (!uses || !(summons || hd_record_flag(action, HD_ACTION_SPLITS, false))) return true;
  const char *name = summons ? summons->text : name_of_piece(r, hd_draft_name(side, owner));
  if (!name) return false;
  int64_t most = dice ? hd_saturated((int64_t)dice->amount->dist->max) : 1;
  int64_t count = number_in(&owner->own, HD_CREATURE_COUNT, 1) *
                  (summons ? most * (uses == 1 ? 1 : USUAL_SUMMONINGS) : PIECES);
  hd_draft_creature *known = entry_called(r, side, name);
  if (count < 1 || (known && known < side->creatures + written)) return true;
  if (known) {
    hd_draft_side rest = {side->own, known};
    return add_entry(r, &rest, known->node, name,
                     count + number_in(&known->own, HD_CREATURE_COUNT, 1));
  }
  if (side->creature_count == written + MOST_KINDS_SUMMONED)
    return HD_FAIL_LIMIT(r->error, action->at,
                         "a side summons too many kinds of creature: the limit is %d",
                         MOST_KINDS_SUMMONED);
  const hd_node blank = {HD_MAPPING, .at = summons ? summons->at : action->at, .text = ""};
  const hd_node *node = summons ? with_word(r, &blank, "monster", name)
                                : hd_omitting(r, owner->node,
                                              (const char *[]){"cell", "cells", "hp_now", "leader",
                                                               "level", "unit", "affected", NULL});
  return add_entry(r, side, node, name, count);
}

/* The summoned summon nobody, so that there is an end to it. */
static bool add_to_side(hd_reader *r, hd_draft_side *side) {
  const hd_draft_creature *written = side->creatures;
  size_t count = side->creature_count;
  for (const hd_draft_creature *c = written; c < written + count; c++) {
    const hd_value *actions = hd_record_get(&c->own, HD_CREATURE_ACTIONS);
    if (hd_record_flag(&c->own, HD_CREATURE_SUMMONED, false)) continue;
    for (size_t i = 0; actions && i < actions->record_count; i++) {
      const hd_record *action = &actions->records[i];
      if (!hd_record_get(action, HD_ACTION_SUMMONS) && !hd_record_get(action, HD_ACTION_SPLITS))
        continue;
      if (side->creatures == written) {
        side->creatures =
            HD_NEW(&r->scratch, hd_draft_creature, count + MOST_KINDS_SUMMONED, r->error);
        if (!side->creatures) return false;
        for (size_t j = 0; j < count; j++) side->creatures[j] = written[j];
      }
      if (!add_for_action(r, side, count, c, action)) return false;
    }
  }
  return true;
}

bool hd_draft_with_summons(hd_reader *r, const hd_draft *draft, hd_draft *whole) {
  *whole = *draft;
  if (r->at_the_table || hd_is_in_camp(r)) return true;
  whole->sides = HD_NEW(&r->scratch, hd_draft_side, draft->side_count, r->error);
  for (size_t i = 0; whole->sides && i < draft->side_count; i++) {
    whole->sides[i] = draft->sides[i];
    if (!add_to_side(r, &whole->sides[i])) return false;
  }
  return whole->sides != NULL;
}

static bool resolve_action(hd_reader *r, hd_creature *owner, hd_action *action, bool *called) {
  const hd_encounter *encounter = r->encounter;
  const hd_side *side = &encounter->sides[owner->side];
  const char *name = action->summons.text ? action->summons.text
                     : owner->summoned    ? owner->name.text
                                          : name_of_piece(r, owner->name.text);
  if (!name) return false;
  for (int32_t i = side->end; i-- > side->first;)
    if (encounter->creatures[i].summoned &&
        hd_same_name(r, name, encounter->creatures[i].name.text))
      action->summoned = i;
  if (action->summoned != HD_NO_ENTRY) called[action->summoned] = true;
  return true;
}

bool hd_resolve_summons(hd_reader *r) {
  hd_encounter *encounter = r->encounter;
  bool *called = HD_NEW(&r->scratch, bool, encounter->creature_count, r->error);
  for (int32_t i = 0; called && i < encounter->creature_count; i++) {
    hd_creature *c = &encounter->creatures[i];
    for (int32_t j = 0; j < c->abilities.action_count; j++)
      if (hd_brings_creatures(&c->abilities.actions[j]) &&
          !resolve_action(r, c, (hd_action *)&c->abilities.actions[j], called))
        return false;
  }
  for (int32_t i = 0; called && !r->at_the_table && i < encounter->creature_count; i++) {
    const hd_creature *c = &encounter->creatures[i];
    const hd_side *side = &encounter->sides[c->side];
    if (c->summoned && (c->level || c->appearing.dist || side->summoned == side->size))
      return HD_FAIL(
          r->error, c->at,
          "one that is summoned has no level and a fixed count, and needs a summoner on its side");
    if (c->summoned && !called[i] && !hd_is_in_camp(r) &&
        !hd_note_add(r, HD_WARNING, c->at, "No action summons these, so they never appear", "%s",
                     c->name.text))
      return false;
  }
  return called != NULL;
}
