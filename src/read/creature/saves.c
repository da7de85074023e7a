/* Saves that an attack calls for, and a creature's own figures for them. */
#include "read/effects/abilities.h"

#include "base/words.h"
#include "document/numbers.h"
#include "read/creature/people.h"
#include "read/schema/members.h"

#include <string.h>

static bool read_kind(hd_reader *r, const hd_value *name, int32_t *kind) {
  *kind = hd_field_find(&hd_saves_fields, name->text);
  if (*kind >= 0 && *kind < HD_SAVE_KINDS) return true;
  hd_guess guess = {.typed = name->text};
  for (const hd_field *field = hd_saves_fields.fields;
       field < hd_saves_fields.fields + HD_SAVE_KINDS; field++) {
    hd_guess_offer(&guess, field->name, field->name);
    if (field->also) hd_guess_offer(&guess, field->also, field->also);
  }
  return HD_FAIL(
      r->error, name->at,
      "'%.60s' is no kind of save; the nearest is '%s'. Choose str, dex, con, int, wis or "
      "cha with a dc, or death, wands, paralysis, breath or spells",
      name->text, guess.best);
}

bool hd_resolve_save(hd_reader *r, const hd_value *value, hd_creature *creature, hd_save *save) {
  if (!value) return true;
  const hd_record *own = value->records;
  const hd_value *name = hd_record_get(own, HD_THROW_ABILITY),
                 *dc = hd_record_get(own, HD_THROW_DC);
  const hd_value *shift = hd_record_shift(own, HD_THROW_DC);
  if (!name)
    return HD_FAIL(
        r->error, own->at,
        "this save needs an ability, as in dex 13, or an old-school name such as poison");
  *save = (hd_save){.allowed = true, .has_dc = dc != NULL};
  if (!read_kind(r, name, &save->kind) || !hd_check_support(r, own, creature) ||
      !hd_read_members(r, &(hd_members){own, save}, HD_GROUP_BASICS))
    return false;
  const char *kind = hd_save_names[save->kind];
  if (save->kind < HD_FIRST_OLD_SAVE)
    return dc || HD_FAIL(r->error, own->at, "a %s save needs a dc, as in %s 13", kind, kind);
  if (shift && !dc)
    return HD_FAIL(r->error, shift->at, "an old-school save has no dc; change its modifier");
  r->has_old_saves = true;
  return !dc || hd_note_add(r, HD_WARNING, dc->at,
                            "With a dc, an old-school save is d20 plus the target's figure under "
                            "saves; for the usual kind, give no dc, or a modifier such as +2",
                            "%s's %s", creature->name.text, kind);
}

/* At level 0, an ordinary human's. With no class, a fighter's. */
static bool look_up(hd_reader *r, const hd_class *class, int32_t level, int32_t *numbers) {
  if (!hd_people_of(r)) return false;
  if (!r->fighter)
    r->fighter = hd_class_read(&r->scratch, r->people, "fighter", HD_NOWHERE, r->error);
  if (!r->fighter) return false;
  for (hd_old_save i = 0; i < HD_OLD_SAVE_COUNT; i++)
    numbers[i] = level ? hd_class_at(class ? class : r->fighter, level)->saves[i]
                       : hd_classless_save(r->people, i);
  return true;
}

/* "F4", "MU 3", "cleric 5" or "NH". */
static bool read_likeness(hd_reader *r, const hd_value *value, int32_t *numbers) {
  static const char *const initials[][2] = {{"f", "fighter"}, {"c", "cleric"},  {"t", "thief"},
                                            {"m", "mage"},    {"mu", "mage"},   {"d", "dwarf"},
                                            {"e", "elf"},     {"h", "halfling"}};
  if (hd_is_key(value->text, "nh") || hd_is_key(value->text, "nm"))
    return look_up(r, NULL, 0, numbers);
  size_t length = strcspn(value->text, "0123456789:");
  const char *name = hd_trimmed(&r->scratch, value->text, length, r->error);
  const char *rest = value->text + length + (value->text[length] == ':');
  if (!name || !hd_people_of(r)) return false;
  for (size_t i = 0; i < sizeof initials / sizeof *initials; i++)
    if (hd_is_key(name, initials[i][0])) name = initials[i][1];
  int64_t level = 0;
  if (hd_people_find(hd_data_at(r->people, "classes"), name) < 0 || !hd_take_whole(&rest, &level) ||
      *rest || level < 0 || level > 1000)
    return HD_FAIL(
        r->error, value->at,
        "cannot read the saves '%.60s'; write {dex: 5}, {death: 12}, or a class and level "
        "to save as: F4, C2, T3, M5, D1, E1, H1 or NH",
        value->text);
  const hd_class *class = hd_class_read(&r->scratch, r->people, name, value->at, r->error);
  return class && look_up(r, class, (int32_t)level, numbers);
}

bool hd_fill_old_saves(hd_reader *r, hd_creature *creature) {
  hd_abilities *abilities = &creature->abilities;
  const hd_class *class = creature->origin.class;
  int32_t usual[HD_OLD_SAVE_COUNT];
  if (!look_up(r, class, class ? creature->level : abilities->hit_dice - abilities->under_one_die,
               usual))
    return false;
  for (int i = 0; i < HD_OLD_SAVE_COUNT; i++)
    if (!(abilities->saves_given >> (HD_FIRST_OLD_SAVE + i) & 1))
      abilities->save_number[i] = usual[i];
  return true;
}

bool hd_resolve_saves(hd_reader *r, const hd_record *own, hd_creature *creature) {
  hd_abilities *abilities = &creature->abilities;
  for (int i = 0; i < HD_ABILITY_COUNT; i++)
    if (creature->scores[i] != HD_NO_SCORE) abilities->save_bonus[i] = creature->scores[i] / 2 - 5;
  const hd_value *value = hd_record_get(own, HD_CREATURE_SAVES);
  if (!value) return true;
  const hd_record *saves = value->records;
  const hd_value *like = hd_record_get(saves, HD_SAVE_KINDS);
  if (like && !read_likeness(r, like, abilities->save_number)) return false;
  for (int kind = 0; kind < HD_SAVE_KINDS; kind++) {
    bool old = kind >= HD_FIRST_OLD_SAVE;
    if (!hd_record_any(saves, kind) && !(old && like)) continue;
    if (old && !like && !hd_fill_old_saves(r, creature)) return false;
    int32_t *figure =
        old ? &abilities->save_number[kind - HD_FIRST_OLD_SAVE] : &abilities->save_bonus[kind];
    if (!hd_record_number(r, saves, kind, *figure, figure)) return false;
    abilities->save_bonus[kind] = *figure;
    abilities->saves_given |= 1U << kind;
  }
  return hd_check_support(r, saves, creature);
}
