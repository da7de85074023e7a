/* What a creature says of itself for the road, and of its experience. */
#include "read/journey/road.h"

#include "base/words.h"
#include "read/creature/people.h"
#include "read/resolve.h"

#include <string.h>

static bool note_unused(hd_reader *r, const hd_record *own, const hd_creature *creature) {
  if (r->at_the_table || (r->journey && !creature->side)) return true;
  for (const hd_setting *s = own->settings; s; s = s->next)
    if (hd_creature_fields.fields[s->field].group == HD_GROUP_TRAVEL &&
        hd_is_user_written(r, s->value.at) &&
        !hd_note_add(r, HD_ASSUMPTION, s->value.at,
                     "These are for the party of a journey, so they are unused", "%s's %s",
                     creature->name.text, hd_creature_fields.fields[s->field].name))
      return false;
  return true;
}

static bool read_habit(hd_reader *r, hd_topic topic, const hd_value *value, const char **habit) {
  if (topic == HD_ARMOUR && (hd_is_digit(*value->text) || *value->text == '-'))
    return HD_FAIL(r->error, value->at,
                   "armour is what it wears on a journey, such as light or heavy; for an armour "
                   "class, did you mean 'ac'?");
  if (hd_is_user_written(r, value->at) && !hd_factor_need(r, topic, value->text, value->at))
    return false;
  *habit = hd_arena_copy(r->arena, value->text, strlen(value->text), r->error);
  return *habit != NULL;
}

static bool resolve_level_table(hd_reader *r, hd_creature *creature) {
  creature->travel.level_table = creature->origin.class;
  if (creature->travel.level_table || !creature->level || !hd_is_partial(r)) return true;
  bool fifth = hd_is_fifth(hd_preset_of(&r->encounter->rules));
  if (!r->level_table && hd_people_of(r))
    r->level_table = hd_level_table_read(r->arena, r->people, fifth, r->error);
  creature->travel.level_table = r->level_table;
  return r->level_table && (fifth || !hd_is_in_camp(r) ||
                            hd_note_add(r, HD_ASSUMPTION, creature->at,
                                        "With no class, these gain levels as fighters do", "%s",
                                        creature->name.text));
}

bool hd_resolve_travel_details(hd_reader *r, const hd_record *own, hd_creature *creature) {
  hd_travel_details *travel = &creature->travel;
  const char **habits = NULL;
  for (hd_topic topic = 0; topic < HD_HABIT_COUNT; topic++) {
    const hd_value *value = hd_record_topic(own, topic);
    if (value && !habits) habits = HD_NEW(r->arena, const char *, HD_HABIT_COUNT, r->error);
    if (value && (!habits || !read_habit(r, topic, value, &habits[topic]))) return false;
  }
  const hd_value *armour = hd_record_get(own, HD_CREATURE_ARMOUR);
  travel->armour_is_user_written = armour && hd_is_user_written(r, armour->at);
  travel->habits = habits;
  return note_unused(r, own, creature) && resolve_level_table(r, creature);
}
