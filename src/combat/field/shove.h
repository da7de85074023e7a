/* Being pushed or pulled. It goes straight away from the source or toward it, as far as there is
 * room, and draws no free attacks. */
#ifndef HD_COMBAT_FIELD_SHOVE_H
#define HD_COMBAT_FIELD_SHOVE_H

#include "combat/field/area.h"

INLINE double distance_squared(const fight *f, spot a, spot b) {
  point p = middle_of(f, a), q = middle_of(f, b);
  return (p.x - q.x) * (p.x - q.x) + (p.y - q.y) * (p.y - q.y);
}

/* The neighbouring cell that is most nearly in line, if it is free; or else where it is. */
RULE int32_t cell_in_line(const fight *f, spot source, int32_t who, int32_t sign) {
  spot own = spot_of(f, who);
  int32_t best = own.place, gap = gap_on_the_ground(f, source, own);
  double most = 0.6, before = sqrt(distance_squared(f, source, own));
  for (unsigned exits = kind_of(f, who)->steps[own.place].exits; exits; exits &= exits - 1) {
    spot next = {own.place + field_of(f)->offsets[__builtin_ctz(exits)], own.width};
    /* The cosine of the angle to the line, near enough. */
    double along = sign * (sqrt(distance_squared(f, source, next)) - before) /
                   sqrt(distance_squared(f, own, next));
    if (along <= most) continue;
    most = along;
    best = next.place;
  }
  return (sign > 0 || gap > 1) && has_room_at(f, who, best) ? best : own.place;
}

INLINE int32_t place_in_line(const fight *f, int32_t source, int32_t who, int32_t feet) {
  int32_t from = place_of(f, who), gap = from - place_of(f, source);
  int32_t away = gap > 0 || (!gap && side_of(f, who)) ? 1 : -1;
  feet = greater(feet, smaller(0, field_of(f)->touch - abs(gap)));
  return greater(field_of(f)->low, smaller(field_of(f)->high, from + away * feet));
}

/* `feet` is below 0 for a pull. */
RULE void shove(fight *f, int32_t source, int32_t who, int32_t feet) {
  if (source == HD_NOBODY || source == who || !is_standing(f, who) || is_carried_off(f, who) ||
      creature_around(f, who) != HD_NOBODY)
    return;
  int32_t start = place_of(f, who), went = 0;
  if (!on_a_map(f)) {
    int32_t end = place_in_line(f, source, who, feet);
    went = abs(end - start);
    if (went) put_at(f, who, end);
  }
  for (; on_a_map(f) && went + field_of(f)->touch <= abs(feet); went += field_of(f)->touch) {
    int32_t next = cell_in_line(f, spot_of(f, source), who, feet > 0 ? 1 : -1);
    if (next == place_of(f, who)) break;
    put_at(f, who, next);
  }
  if (!went) return;
  note_activity(f);
  emit(f, (hd_event){HD_MOVES, who, .number = went, .needed = place_of(f, who)});
}

#endif
