/* Resolves one creature: its armour class, hit points and morale here, and the rest through the
 * other files. */
#include "read/resolve.h"

#include "base/words.h"
#include "read/catalogue/template.h"
#include "read/effects/abilities.h"
#include "read/field/field.h"
#include "read/journey/road.h"
#include "read/schema/amounts.h"
#include "read/schema/members.h"

#include <string.h>

bool hd_list_unmodelled(hd_reader *r, hd_creature *creature, const char *text) {
  const hd_string_list **link = &creature->unmodelled;
  for (; *link; link = (const hd_string_list **)&(*link)->next)
    if (!strcmp((*link)->text, text)) return true;
  hd_string_list *words = HD_NEW(r->arena, hd_string_list, 1, r->error);
  if (!words) return false;
  words->text = hd_arena_copy(r->arena, text, strlen(text), r->error);
  *link = words;
  return words->text != NULL;
}

bool hd_add_unmodelled(hd_reader *r, hd_creature *creature, const char *text) {
  return hd_list_unmodelled(r, creature, text) &&
         hd_note_add(r, HD_GAP, creature->at, "Not modelled", "%s's %s", creature->name.text, text);
}

bool hd_check_support(hd_reader *r, const hd_record *record, hd_creature *creature) {
  for (const hd_setting *setting = record->settings; setting; setting = setting->next) {
    const hd_field *field = &record->table->fields[setting->field];
    const hd_value *value = &setting->value;
    if (!value->remark || (creature && field->notation == HD_SPEEDS)) continue;
    const char *text = hd_arena_printf(&r->scratch, r->error, "%s %s", field->name, value->remark);
    if (!text || !(creature ? hd_add_unmodelled(r, creature, text)
                            : hd_note_add(r, HD_GAP, value->at, "Not modelled", "%s", text)))
      return false;
  }
  return true;
}

/* Notes the scale of an `ac` that was guessed, and one that is probably the wrong one. */
static bool note_scale(hd_reader *r, const hd_value *ac, bool descending,
                       const hd_creature *creature) {
  const hd_rules *rules = &r->encounter->rules;
  const char *name = creature->name.text;
  int32_t written =
      descending ? hd_rule_number(rules, HD_RULE_ARMOR_BASE) - creature->ac : creature->ac;
  if (descending && hd_rule_number(rules, HD_RULE_ARMOR) == HD_EITHER_SCALE)
    return hd_note_add(r, HD_ASSUMPTION, ac->at, "Armour class read as descending", "%s %d [%d]",
                       name, written, creature->ac);
  if (descending && ac->number > 10)
    return hd_note_add(r, HD_WARNING, ac->at,
                       "A descending armour class over 10 is unusual; if it is ascending, set "
                       "armor: auto in the rules",
                       "%s %d", name, written);
  if (!descending && ac->number < 8)
    return hd_note_add(r, HD_WARNING, ac->at,
                       "An ascending armour class under 8 is unusual; if it is descending, write "
                       "dac instead of ac",
                       "%s %d", name, written);
  return true;
}

/* A shift of `ac` works in the scale that the file used, and never changes that scale. */
static bool resolve_armor(hd_reader *r, const hd_draft_creature *draft, hd_creature *creature) {
  const hd_record *own = &draft->own;
  const hd_rules *rules = &r->encounter->rules;
  int32_t base = hd_rule_number(rules, HD_RULE_ARMOR_BASE),
          scale = hd_rule_number(rules, HD_RULE_ARMOR);
  const hd_value *ac = hd_record_get(own, HD_CREATURE_AC),
                 *dac = hd_record_get(own, HD_CREATURE_DAC);
  /* Whoever gave an edition, a bestiary or the user, gave an ascending class with it. */
  const hd_value *edition = hd_edition_of(draft, &(hd_value){0});
  bool catalogued = ac && hd_gives(draft->node, "character") && !hd_is_user_written(r, ac->at);
  bool bare = ac && !ac->ascending && !dac && !catalogued &&
              !(edition && edition->at.source == ac->at.source);
  bool descending =
      bare &&
      (scale == HD_DESCENDING ||
       (scale == HD_EITHER_SCALE && ac->number <= hd_rule_number(rules, HD_RULE_DESCENDING_UP_TO)));
  if (ac && dac && ac->number + dac->number != base)
    return HD_FAIL(r->error, dac->at, "dac %d is ac %d, but ac is given as %d; keep one",
                   (int)dac->number, base - (int)dac->number, (int)ac->number);
  int32_t fallback = dac ? base - (int32_t)dac->number : hd_rule_number(rules, HD_RULE_DEFAULT_AC);
  int32_t written = ac ? (int32_t)ac->number : fallback;
  if (!hd_record_number(r, own, HD_CREATURE_AC, fallback, &creature->ac)) return false;
  if (descending) creature->ac = base - creature->ac;
  const hd_value *shift = hd_record_shift(own, HD_CREATURE_AC);
  if (descending && shift &&
      !hd_note_add(r, HD_WARNING, shift->at,
                   "This ac is descending, so += makes it worse and -= better", "%s",
                   creature->name.text))
    return false;
  hd_value other = {.number = base - creature->ac};
  if (!hd_record_apply(r, own, HD_CREATURE_DAC, &other)) return false;
  creature->ac = base - (int32_t)other.number;
  creature->ac_shift = creature->ac - (descending ? base - written : written);
  return !bare || note_scale(r, ac, descending, creature);
}

/* Leaves `dice->number` 0 for a creature with no hit dice. */
static bool resolve_hit_dice(hd_reader *r, const hd_record *own, hd_creature *creature,
                             hd_value *dice, const hd_amount **amount) {
  const hd_value *written = hd_record_get(own, HD_CREATURE_HD);
  const hd_value *shift = hd_record_shift(own, HD_CREATURE_HD);
  if (!written)
    return !shift || HD_FAIL(r->error, shift->at, "%.60s has no hd to change", creature->name.text);
  *dice = *written;
  if (!hd_record_apply(r, own, HD_CREATURE_HD, dice)) return false;
  *amount = hd_hit_dice_amount(r, dice);
  if (!*amount || !hd_amount_raised(r, *amount, 1, &creature->hd)) return false;
  return dice->sides || dice->plus >= -dice->number ||
         hd_note_add(r, HD_WARNING, dice->at,
                     "In hd a minus takes hit points away, and is not a range", "%s has %s",
                     creature->name.text, (*amount)->dice->text);
}

static bool resolve_hit_points(hd_reader *r, const hd_record *own, const hd_amount *hit_dice,
                               const hd_amount *person, hd_creature *creature) {
  const hd_value *written = hd_record_get(own, HD_CREATURE_HP);
  if (!written && !hit_dice && !person)
    return HD_FAIL(r->error, own->at,
                   "%.60s has no hit points; give it hp (12, or 2d8+2) or hd (4+1), or a class, "
                   "kind or weight",
                   creature->name.text);
  if (hit_dice && creature->hiding && creature->hiding != HD_EXTRA) written = NULL;
  hd_value hp =
      written ? *written : (hd_value){.at = own->at, .amount = hit_dice ? hit_dice : person};
  const hd_dice *dice = hp.amount->dice;
  if (dice->term_count == 3 && hd_dice_root(dice)->kind == HD_ADD &&
      dice->terms[0].kind == HD_NUMBER && dice->terms[1].kind == HD_NUMBER &&
      !hd_note_add(r, HD_WARNING, hp.at, "This hp is a plain sum; for hit dice, write it under hd",
                   "%s", dice->text))
    return false;
  if (!hd_record_apply(r, own, HD_CREATURE_HP, &hp)) return false;
  if (hp.amount->dist->max < 1 && (written || hp.amount != hit_dice))
    return HD_FAIL(r->error, hp.at, "%.60s needs hp of 1 or more, not %.60s", creature->name.text,
                   hp.amount->dice->text);
  return hd_amount_raised(r, hp.amount, 1, &creature->hp);
}

/* A kind or a weight beside hit points that are given. It still ranks one whose own are fixed. */
static bool note_overruled(hd_reader *r, const hd_record *own, const hd_creature *creature) {
  const hd_value *kind = hd_record_get(own, HD_CREATURE_KIND);
  const hd_value *value = kind ? kind : hd_record_get(own, HD_CREATURE_WEIGHT);
  if (!value || (!hd_record_get(own, HD_CREATURE_HP) && !creature->hd.dist)) return true;
  if (creature->hp.dist->count > 1 || creature->hd.dist)
    return hd_note_add(r, HD_WARNING, value->at,
                       "The dice under hp or hd win, so kind or weight gives no hit points", "%s",
                       creature->name.text);
  return kind || hd_note_add(r, HD_ASSUMPTION, value->at,
                             "hp is given, so weight only says what to compare its build with",
                             "%s", creature->name.text);
}

/* From the dice of its kind to the hit points of the one who is met. */
static bool resolve_origin(hd_reader *r, const hd_record *own, const hd_amount *hit_dice,
                           hd_creature *creature) {
  const hd_amount *person = NULL;
  return hd_resolve_person(r, own, creature, &person) &&
         resolve_hit_points(r, own, hit_dice, person, creature) &&
         note_overruled(r, own, creature) && hd_resolve_mass(r, creature) &&
         hd_resolve_population(r, hit_dice ? hit_dice : person, creature) &&
         hd_resolve_selection(r, own, creature);
}

static bool resolve_hp_now(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_value *now = hd_record_get(own, HD_CREATURE_HP_NOW);
  if (!now) now = hd_record_shift(own, HD_CREATURE_HP_NOW);
  if (!now) return true;
  int32_t most = (int32_t)creature->hp.dist->values[creature->hp.dist->count - 1];
  if (creature->hiding)
    return HD_FAIL(r->error, now->at,
                   "hidden hit points are not known, so hp_now cannot give them");
  bool written = hd_record_get(own, HD_CREATURE_HP_NOW), share = written && !now->number;
  if (share && creature->hp.dist->count > 1) {
    creature->origin.hurt_to = now->chance;
    return !hd_record_shift(own, HD_CREATURE_HP_NOW) ||
           HD_FAIL(r->error, now->at,
                   "a share of rolled hit points cannot be added to; set hp_now with =");
  }
  hd_value points = {.number = written ? now->number : most};
  if (share) points.number = hd_share_of_points(now->chance, most);
  if (!hd_record_apply(r, own, HD_CREATURE_HP_NOW, &points)) return false;
  creature->hp_now = (int32_t)points.number;
  return creature->hp_now <= most ||
         HD_FAIL(r->error, now->at, "hp_now is more than its full hit points, %d", most);
}

static bool resolve_morale(hd_reader *r, const hd_draft_side *side, const hd_record *own,
                           hd_creature *creature) {
  const hd_value *score = hd_record_get(own, HD_CREATURE_MORALE);
  if (!score) score = hd_record_get(&side->own, HD_SIDE_MORALE);
  creature->morale = HD_FEARLESS;
  if (!score) {
    const hd_value *shift = hd_record_shift(own, HD_CREATURE_MORALE);
    return !shift || hd_note_add(r, HD_WARNING, shift->at, "No morale score to change", "%s",
                                 creature->name.text);
  }
  if (!hd_record_number(r, own, HD_CREATURE_MORALE, (int32_t)score->number, &creature->morale))
    return false;
  const hd_rules *rules = &r->encounter->rules;
  if (hd_rule_number(rules, HD_RULE_MORALE))
    return creature->morale <= rules->values[HD_RULE_MORALE_ROLL].amount->dist->max ||
           hd_note_add(r, HD_WARNING, score->at,
                       "Morale is above any roll, so these never flee (morale_roll sets the dice)",
                       "%s", creature->name.text);
  return hd_note_add(
      r, HD_ASSUMPTION, score->at,
      "Morale is off in these rules (the switch morale turns it on), so these never flee", "%s",
      creature->name.text);
}

static bool note_initiative(hd_reader *r, const hd_record *own, const hd_creature *creature) {
  const hd_value *given = hd_record_any(own, HD_CREATURE_INITIATIVE);
  return !creature->initiative ||
         ((hd_record_get(own, HD_CREATURE_EDITION) || creature->origin.class) &&
          !hd_is_user_written(r, given->at)) ||
         hd_rule_number(&r->encounter->rules, HD_RULE_INITIATIVE) == HD_INDIVIDUAL ||
         hd_note_add(
             r, HD_ASSUMPTION, own->at,
             "An initiative bonus counts only under initiative: individual, so it is unused", "%s",
             creature->name.text);
}

/* "Orc x6" would be one orc that reads like six. */
static bool check_name(hd_reader *r, const hd_record *own, const hd_creature *creature) {
  const char *word = strrchr(creature->name.text, ' ');
  bool counts =
      word && (hd_take_word(&word, " x") || hd_take_word(&word, " ×")) && hd_is_digit(*word);
  return !counts || hd_record_get(own, HD_CREATURE_COUNT) ||
         hd_note_add(r, HD_WARNING, own->at,
                     "A number in a name is only a name; for several, write count", "%s",
                     creature->name.text);
}

static bool check_shifted_weapon(hd_reader *r, const hd_draft_creature *draft,
                                 const hd_creature *creature) {
  const hd_record *weapon = draft->attack_count ? draft->attacks : &draft->attack;
  const hd_value *shift = hd_record_shift(weapon, HD_ATTACK_BONUS);
  if (!shift) shift = hd_record_shift(weapon, HD_ATTACK_DAMAGE);
  for (int32_t i = 0; shift && i < creature->abilities.action_count; i++) {
    const hd_action *action = &creature->abilities.actions[i];
    if (!action->spell_level && action->uses == HD_AT_WILL && action->takes == HD_AS_ACTION &&
        !action->when.count)
      return hd_note_add(
          r, HD_WARNING, shift->at,
          "This changes a weapon, and not a cantrip; name that, or change spell_bonus", "%s's %s",
          creature->name.text, action->attack.name.text);
  }
  return true;
}

static bool resolve_number(hd_reader *r, const hd_record *own, hd_creature *creature) {
  const hd_amount *dice = NULL;
  if (!hd_record_dice(r, own, HD_CREATURE_COUNT, &dice)) return false;
  if (dice) creature->appearing = *dice;
  return !dice || !r->journey || creature->side ||
         HD_FAIL(r->error, hd_record_get(own, HD_CREATURE_COUNT)->at,
                 "the party of a journey needs a fixed count; dice are for those whom it meets");
}

bool hd_resolve_creature(hd_reader *r, const hd_draft_side *side, const hd_draft_creature *draft,
                         hd_creature *creature) {
  const hd_record *own = &draft->own;
  hd_value dice = {0};
  const hd_amount *hit_dice = NULL;
  creature->at = own->at;
  creature->hiding = hd_resolve_hiding(r, side, own);
  return hd_name_make(r, hd_draft_name(side, draft), &creature->name) &&
         check_name(r, own, creature) &&
         hd_read_members(r, &(hd_members){own, creature, creature, &side->own},
                         HD_GROUP_BASICS | HD_GROUP_SCORES | HD_GROUP_BODY | HD_GROUP_PEOPLE |
                             HD_GROUP_RATING | HD_GROUP_TRAVEL) &&
         resolve_number(r, own, creature) && hd_resolve_class(r, own, creature) &&
         resolve_armor(r, draft, creature) &&
         resolve_hit_dice(r, own, creature, &dice, &hit_dice) &&
         resolve_origin(r, own, hit_dice, creature) && hd_resolve_prior(r, own, creature) &&
         resolve_hp_now(r, own, creature) && resolve_morale(r, side, own, creature) &&
         note_initiative(r, own, creature) && hd_check_support(r, own, creature) &&
         hd_resolve_attacks(r, draft, hit_dice ? &dice : NULL, creature) &&
         hd_resolve_abilities(r, side, draft, hit_dice ? &dice : NULL, creature) &&
         check_shifted_weapon(r, draft, creature) &&
         hd_resolve_movement(r, &side->own, own, creature) &&
         hd_resolve_travel_details(r, own, creature) && hd_resolve_rating(r, own, creature);
}
