/* Packs a state into a key and back. The fields of a key come from the state table. */
#include "drivers/exact/key.h"

#include "combat/core/indexes.h"
#include "combat/effects/ability_state.h"

/* Where the next field of a key goes. With no `fields`, it only counts them. */
typedef struct {
  hd_codec *codec;
  fight *f;
  hd_key_field *fields;
  size_t count, word;
  unsigned used;
} cursor;

static uint8_t bits_for(int64_t highest) {
  uint8_t bits = 0;
  while (highest >> bits) bits++;
  return bits;
}

/* A field never straddles two words. */
static void add_field(void *context, const hd_variable *variable, int32_t owner, int32_t *value) {
  cursor *c = context;
  fight *f = c->f;
  hd_span range = hd_variable_range(f, variable, owner, *value);
  uint8_t bits = bits_for(range.high - range.low);
  if (!bits) return;
  if (c->used + bits > 64) {
    c->word++;
    c->used = 0;
  }
  bool in_clock = variable->part == HD_IN_CLOCK;
  size_t offset = (size_t)((char *)value - (in_clock ? (char *)&f->at : f->block));
  if (c->fields)
    c->fields[c->count] =
        (hd_key_field){offset, c->word, (int32_t)range.low, in_clock, (uint8_t)c->used, bits};
  c->count++;
  c->used += bits;
  if (variable->part != HD_IN_COMBATANT && variable->part != HD_IN_WOUND_STATE) return;
  hd_kind_key *kind = &c->codec->kinds[f->combatants[owner].kind];
  kind->has_full |= value == &f->combatants[owner].full;
  kind->has_ceiling |= value == &f->combatants[owner].ceiling;
  kind->has_units |= variable->part == HD_IN_WOUND_STATE && value == &f->wounds[owner].units;
  kind->reads_full = hd_reads_full_hp(f, owner);
}

static int32_t *field_in(fight *f, const hd_key_field *field) {
  return (int32_t *)(void *)((field->in_clock ? (char *)&f->at : f->block) + field->offset);
}

bool hd_key_make(const hd_codec *codec, fight *f, uint64_t *key) {
  hd_make_canonical(codec, f);
  const hd_key_field *field = codec->fields;
  uint64_t spilt = 0;
  for (size_t i = 0; i < codec->words; i++) {
    uint64_t word = 0;
    for (; field->word == i; field++) {
      uint64_t value = (uint64_t)((int64_t)*field_in(f, field) - field->least);
      word |= value << field->shift;
      spilt |= value >> field->bits;
    }
    key[i] = word;
  }
  return !spilt;
}

void hd_key_restore(const hd_codec *codec, fight *f, const uint64_t *key) {
  for (const hd_key_field *field = codec->fields; field->bits; field++) {
    uint64_t value = key[field->word] >> field->shift & ((UINT64_C(1) << field->bits) - 1);
    *field_in(f, field) = (int32_t)(field->least + (int64_t)value);
  }
  f->at.gaps = f->at.stage != HD_TURN_IS_DUE;
  for (int32_t who = 0; with(f, HD_WITH_MODIFIERS) && who < f->plan->size; who++)
    sum_effects(f, who);
  rebuild_indexes(f);
}

bool hd_codec_make(hd_arena *arena, const hd_plan *plan, hd_codec *codec, hd_error *error) {
  *codec = (hd_codec){.plan = plan,
                      .kinds = HD_NEW(arena, hd_kind_key, plan->kind_count, error),
                      .spare = hd_arena_take(arena, plan->layout.size, 1, error),
                      .next_member = HD_NEW(arena, int32_t, plan->kind_count, error),
                      .places = HD_NEW(arena, int32_t, plan->size, error)};
  if (!codec->kinds || !codec->spare || !codec->next_member || !codec->places) return false;
  hd_find_mergeable(codec);
  fight f = fight_in(plan, plan->start, NULL);
  cursor end = {codec, &f};
  hd_visit_state(&f, add_field, &end);
  hd_key_field *fields = HD_NEW(arena, hd_key_field, end.count + 1, error);
  if (!fields) return false;
  hd_visit_state(&f, add_field, &(cursor){codec, &f, fields});
  codec->fields = fields;
  fields[end.count].word = codec->words = end.word + 1;
  return true;
}
