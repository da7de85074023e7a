/* People: the hit dice of a class, or a mass die by weight or kind and a class die for each level.
 */
#include "read/resolve.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/creature/people.h"
#include "read/schema/amounts.h"

#include <math.h>
#include <string.h>

enum { MOST_PARTS = 16 };

const hd_node *hd_people_of(hd_reader *r) {
  if (!r->people) r->people = hd_data_read(&r->scratch, "people", r->error);
  return r->people;
}

static bool note_unused(hd_reader *r, const hd_value *value, const char *why,
                        const hd_creature *creature) {
  return !value || hd_note_add(r, HD_WARNING, value->at, why, "%s", creature->name.text);
}

bool hd_resolve_class(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *name = hd_record_get(own, HD_CREATURE_CLASS);
  if (!hd_record_number(r, own, HD_CREATURE_LEVEL, name != NULL, &creature->level)) return false;
  if (!name) return true;
  const hd_class *class =
      hd_people_of(r) ? hd_class_read(r->arena, r->people, name->text, name->at, r->error) : NULL;
  if (!class) return false;
  creature->origin = (hd_origin){
      class->name,
      class->by_strength,
      .class = class,
      .gives_bonus = true,
      .bonus = hd_class_at(class, creature->level)->bonus,
      .with_mass_die = hd_rule_number(&r->encounter->rules, HD_RULE_MASS_DIE) ||
                       hd_record_get(own, HD_CREATURE_WEIGHT),
      .bonus_to_die = hd_constitution_bonus(r->people, creature->scores[HD_CONSTITUTION])};
  if (creature->level > hd_highest_level(class))
    return HD_FAIL(r->error, name->at, "the %s has no level above %d", class->name,
                   hd_highest_level(class));
  return creature->level || HD_FAIL(r->error, name->at, "a class needs a level of 1 or more");
}

static bool read_pounds(hd_reader *r, const hd_value *weight, double *pounds) {
  static const struct {
    const char *name;
    double pounds;
  } units[] = {{"", 1},    {"lb", 1},     {"lbs", 1},    {"pounds", 1}, {"kg", 2.20462262},
               {"st", 14}, {"stone", 14}, {"ton", 2000}, {"tons", 2000}};
  const char *rest = weight->text;
  bool number = hd_take_number(&rest, pounds) && *pounds > 0;
  for (size_t i = 0; number && i < sizeof units / sizeof *units; i++)
    if (hd_is_key(hd_skip_space(rest), units[i].name)) {
      *pounds = round(*pounds * units[i].pounds);
      return true;
    }
  return HD_FAIL(r->error, weight->at,
                 "weight must be over 0, as in 180, 180 lb, 80 kg, 13 stone or 2 tons, not '%.60s'",
                 weight->text);
}

static int part_named(const hd_node *parts, const char *name) {
  for (size_t i = 0; i < parts->count && i < MOST_PARTS; i++)
    if (hd_is_key(name, parts->items[i]->text)) return (int)i;
  return -1;
}

/* A hardship's name, or a part and what it loses: "health-2". */
static bool add_hardship(hd_reader *r, const hd_value *item, int64_t *losses) {
  const hd_node *parts = hd_data_at(r->people, "parts"), *all = hd_data_at(r->people, "hardships");
  const char *rest = item->text;
  while (hd_is_letter(*rest)) rest++;
  const char *name = hd_arena_copy(&r->scratch, item->text, (size_t)(rest - item->text), r->error);
  if (!name) return false;
  int part = part_named(parts, name);
  int64_t change = 0;
  if (part >= 0) {
    if (!hd_take_whole(&rest, &change) || *rest || change >= 0 || change < -100)
      return HD_FAIL(r->error, item->at, "say how much lower it is, as in %s-2", name);
    losses[part] -= change;
    return true;
  }
  int found =
      hd_people_need(all, "a hardship, or a part such as health-2", item->text, item->at, r->error);
  for (size_t i = 0; found >= 0 && i < parts->count && i < MOST_PARTS; i++)
    losses[i] += hd_data_whole(hd_data_at(all->items[found + 1], parts->items[i]->text));
  return found >= 0;
}

/* The mean of the parts, rounded half up. A part that is lowered is still at least 1. */
static const char *body_dice(hd_reader *r, const hd_value *hardship) {
  int64_t losses[MOST_PARTS] = {0};
  for (size_t i = 0; hardship && i < hardship->item_count; i++)
    if (!add_hardship(r, &hardship->items[i], losses)) return NULL;
  int parts = (int)hd_data_at(r->people, "parts")->count, whole = 0, plus = parts / 2;
  int sides = hd_data_whole(hd_data_at(r->people, "part_die"));
  hd_text text = {0};
  for (int i = 0; i < parts && i < MOST_PARTS; i++) {
    int loss = losses[i] < sides ? (int)losses[i] : sides - 1;
    if (loss) hd_text_printf(&text, "+1d%dmi%d", sides, loss + 1);
    whole += !loss;
    plus -= loss;
  }
  const char *lowered = hd_text_keep(&text, &r->scratch, r->error);
  return lowered ? hd_arena_printf(&r->scratch, r->error, "(%dd%d%s%+d)/%d", whole, sides, lowered,
                                   plus, parts)
                 : NULL;
}

static const char *dice_of_kind(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *kind = hd_record_get(own, HD_CREATURE_KIND);
  const hd_value *hardship = hd_record_get(own, HD_CREATURE_HARDSHIP);
  const hd_node *kinds = hd_data_at(r->people, "kinds");
  int found = hd_people_need(kinds, "a kind", kind->text, kind->at, r->error);
  if (found < 0) return NULL;
  const hd_node *about = kinds->items[found + 1], *hp = hd_data_at(about, "hp");
  hd_origin *origin = &creature->origin;
  origin->trained = hd_data_at(about, "trained")->kind != HD_EMPTY;
  if (!origin->class)
    origin->bonus = hd_rule_number(&r->encounter->rules, HD_RULE_ARMOR_BASE) -
                    hd_data_whole(hd_data_at(about, "thac0"));
  origin->gives_bonus = true;
  if (hp->kind == HD_EMPTY) return body_dice(r, hardship);
  return note_unused(r, hardship, "hardship acts only on kind: body, so it is unused", creature)
             ? hp->text
             : NULL;
}

static hd_short_text level_dice_of(const hd_creature *creature) {
  return hd_level_dice_text(hd_dice_of_levels(&creature->origin, 0, creature->level));
}

/* The length of the mass die's text in these dice, or 0. */
static size_t mass_die_in(const hd_dice *dice, const hd_creature *creature) {
  const hd_origin *origin = &creature->origin;
  return hd_before_level_dice(
      dice, hd_class_dice(origin->class, true, origin->bonus_to_die, 0, creature->level));
}

/* A journal keeps a character's dice, so they say how it goes on, whatever the rules have become.
 */
static void follow_dice(const hd_dice *dice, hd_creature *creature) {
  hd_origin *origin = &creature->origin;
  if (!origin->class) return;
  hd_level_dice by_book =
      hd_class_dice(origin->class, false, origin->bonus_to_die, 0, creature->level);
  if (!strcmp(dice->text, hd_level_dice_text(by_book).text))
    origin->with_mass_die = false;
  else if (mass_die_in(dice, creature))
    origin->with_mass_die = true;
}

bool hd_is_dice(const char *text) { return strpbrk(text, "0123456789%") != NULL; }

/* Says what was assumed, or had no part, where these dice are the hit points. */
static bool note_dice(hd_reader *r, const hd_record *own, const char *mass,
                      const hd_creature *creature) {
  const char *name = creature->name.text;
  if (creature->origin.class)
    return hd_record_get(own, HD_CREATURE_WEIGHT) || hd_record_get(own, HD_CREATURE_KIND) ||
           hd_note_add(r, HD_ASSUMPTION, own->at, "With no weight given, the mass die is a human's",
                       "%s %s", name, mass);
  return (!creature->level && creature->scores[HD_CONSTITUTION] == HD_NO_SCORE) ||
         hd_note_add(r, HD_ASSUMPTION, own->at,
                     "With no class, level and constitution add no hit points", "%s", name);
}

bool hd_resolve_person(hd_reader *r, const hd_record *own, hd_creature *creature,
                       const hd_amount **dice) {
  const hd_value *kind = hd_record_get(own, HD_CREATURE_KIND);
  const hd_value *weight = hd_record_get(own, HD_CREATURE_WEIGHT);
  const hd_value *hardship = hd_record_get(own, HD_CREATURE_HARDSHIP);
  bool named = kind && !hd_is_dice(kind->text);
  bool given = hd_record_get(own, HD_CREATURE_HP) || hd_record_get(own, HD_CREATURE_HD);
  double pounds = 0;
  if ((weight && !read_pounds(r, weight, &pounds)) ||
      (kind && !note_unused(r, weight, "kind gives the dice, so weight is unused", creature)) ||
      (!named &&
       !note_unused(r, hardship, "hardship acts only on kind: body, so it is unused", creature)))
    return false;
  if (kind && !named) {
    hd_value points = *kind;
    if (!hd_points_parse(r, &hd_creature_fields.fields[HD_CREATURE_HP], &points)) return false;
    *dice = points.amount;
    follow_dice(points.amount->dice, creature);
    return true;
  }
  if (!kind && !weight && !creature->origin.class) return true;
  if (!hd_people_of(r)) return false;
  /* Body units are what a mass die showed. */
  creature->origin.with_mass_die |= kind || (given && hd_record_get(own, HD_CREATURE_BU));
  if (creature->origin.class && !creature->origin.with_mass_die)
    return (*dice = hd_amount_of(
                r, hd_arena_printf(&r->scratch, r->error, "%s", level_dice_of(creature).text),
                own->at)) != NULL;
  if (!weight) pounds = hd_data_whole(hd_data_at(r->people, "usual_weight"));
  const char *mass = kind ? dice_of_kind(r, own, creature) : hd_mass_dice(r->people, pounds);
  const char *text =
      mass && creature->origin.class ? hd_arena_printf(&r->scratch, r->error, "%s+%s", mass,
                                                       level_dice_of(creature).text)
                                     : mass;
  *dice = hd_amount_of(r, text, own->at);
  return *dice && (given || note_dice(r, own, mass, creature));
}

bool hd_resolve_mass(hd_reader *r, hd_creature *creature) {
  hd_origin *origin = &creature->origin;
  const hd_dice *whole = creature->hp.dice;
  follow_dice(whole, creature);
  size_t length = origin->class ? mass_die_in(whole, creature) : 0;
  if (!length) return true;
  const hd_amount *mass =
      hd_amount_of(r, hd_arena_copy(&r->scratch, whole->text, length, r->error), creature->at);
  const hd_amount *rest = mass ? hd_amount_of(r, whole->text + length + 1, creature->at) : NULL;
  if (!rest || mass->dist->min < 1) return rest != NULL;
  origin->mass = mass->dist;
  origin->mass_dice = mass->dice;
  origin->beyond_mass = rest->dist;
  origin->class_dice = rest->dice;
  return true;
}
