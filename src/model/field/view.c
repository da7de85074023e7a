#include "model/field/view.h"

const char *const hd_look_names[HD_LOOK_COUNT] = {
    "standing", "in reserve", "carrying",    "resting", "routed",
    "down",     "dead",       "carried off", "fled",    "absent"};

hd_look hd_look_of(hd_figure figure) {
  static const hd_look moods[HD_MOOD_COUNT] = {[HD_IN_RESERVE] = HD_LOOKS_IN_RESERVE,
                                               [HD_RESTING] = HD_LOOKS_SPENT,
                                               [HD_ROUTED] = HD_LOOKS_ROUTED,
                                               [HD_CARRYING] = HD_LOOKS_BURDENED};
  if (figure.status == HD_STANDING) return moods[figure.mood];
  if (figure.status == HD_ABSENT) return HD_LOOKS_ABSENT;
  if (figure.status == HD_FLED) return HD_LOOKS_FLED;
  if (figure.status == HD_DEAD) return HD_LOOKS_DEAD;
  return figure.mood == HD_CARRIED ? HD_LOOKS_CARRIED : HD_LOOKS_DOWN;
}

hd_figure hd_figure_of(const hd_encounter *encounter, const hd_view *view, int32_t member) {
  if (view) return view->figures[member];
  const hd_creature *creature = hd_creature_of(encounter, member);
  const hd_movement *movement = &creature->movement;
  hd_figure figure = {creature->side ? encounter->ground.distance + movement->at : -movement->at,
                      creature->summoned ? HD_ABSENT : HD_STANDING,
                      movement->reserve ? HD_IN_RESERVE : HD_STEADY};
  if (encounter->ground.kind == HD_ON_A_MAP)
    figure.place = movement->cells ? movement->cells[member - creature->first_member] : HD_NO_CELL;
  return figure;
}

bool hd_is_broken(const hd_board *board, const hd_view *view, int32_t barrier) {
  return view && view->battered &&
         view->battered[barrier] >= hd_terrain_at(board, board->barriers[barrier])->hp;
}

hd_strength hd_strength_of(const hd_encounter *encounter, const hd_view *view, int32_t side) {
  const hd_side *own = &encounter->sides[side];
  hd_strength strength = {0};
  for (int32_t i = 0; i < own->size; i++) {
    int32_t member = encounter->creatures[own->first].first_member + i;
    hd_look look = hd_look_of(hd_figure_of(encounter, view, member));
    strength.looks[look]++;
    strength.standing += hd_is_upright(look);
    strength.fit += hd_is_fit(look);
  }
  return strength;
}
