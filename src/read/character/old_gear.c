#include "read/character/old_gear.h"

#include "base/words.h"
#include "document/numbers.h"
#include "model/harm.h"
#include "read/character/gear_parts.h"
#include "read/creature/people.h"
#include "read/resolve.h"

enum { UNARMOURED = 9, MAGICAL_FROM = 4, MOST_WEAPONS = 60 };

static const hd_node no_keys = {HD_MAPPING, .text = ""};

typedef struct {
  hd_expansion *e;
  const hd_node *weapons, *armour; /* the tables */
  int32_t strength, dexterity;     /* the modifiers */
  hd_worn worn, shield;
} outfit;

bool hd_old_weapons_are_magical(const hd_expansion *e) {
  return e->t.values[HD_VAR_LEVEL] >= MAGICAL_FROM;
}

static const hd_node *with_text(hd_expansion *e, const hd_node *fields, const char *key,
                                const char *text) {
  return hd_setting_key(e->t.r, fields, key, hd_template_word(&e->t, text));
}

static bool fail_unknown(hd_expansion *e, const hd_node *table, const hd_node *name,
                         const char *what, const char *advice) {
  hd_guess guess = {.typed = name->text};
  for (size_t at = 0; at < table->count; at += 2)
    hd_guess_offer(&guess, table->items[at]->text, table->items[at]->text);
  bool close = hd_guess_is_close(&guess);
  return HD_FAIL(e->t.r->error, name->at, "'%.60s' is not %s; %s%s%s", name->text, what,
                 close ? "did you mean '" : advice, close ? guess.best : "", close ? "'?" : "");
}

/* The plus of a record counts before that of its name. */
static bool read_plus(hd_expansion *e, const hd_node *item, hd_gear_label *label) {
  hd_expansion of_the_item = {e->t, item};
  if (label->plus > HD_HIGHEST_PLUS || label->plus < -HD_HIGHEST_PLUS)
    return HD_FAIL(e->t.r->error, item->at, "a plus is at most %d", HD_HIGHEST_PLUS);
  return hd_given_number(&of_the_item, "plus", -HD_HIGHEST_PLUS, HD_HIGHEST_PLUS, &label->plus);
}

static bool put_on(outfit *o, const hd_node *name, bool is_usual) {
  hd_error *error = o->e->t.r->error;
  if (name->kind != HD_SCALAR)
    return HD_FAIL(error, name->at, "expected armour or a shield, as in chain mail +1");
  hd_worn worn = {NULL, name->text, hd_gear_label_of(name->text), is_usual, name->at};
  int place = hd_gear_find(o->armour, &worn.label);
  if (place < 0)
    return fail_unknown(o->e, o->armour, name, "old-school armour or a shield",
                        "write what it does under traits or actions, or list it under unmodelled");
  worn.record = o->armour->items[place + 1];
  bool is_shield = hd_is_key(hd_data_at(worn.record, "kind")->text, "shield");
  hd_worn *slot = is_shield ? &o->shield : &o->worn;
  if (slot->record)
    return is_usual || HD_FAIL(error, name->at, "it cannot use both %.60s and %.60s; keep one",
                               slot->name, name->text);
  *slot = worn;
  return read_plus(o->e, name, &slot->label);
}

/* As in the fifth edition, naming armour replaces both the class's armour and its shield. */
static bool dress(outfit *o) {
  const hd_node *given = hd_data_at(o->e->user, "items");
  const hd_node *usual = hd_data_at(o->e->old_class, "items");
  for (size_t i = 0; i < hd_items_in(given); i++)
    if (!put_on(o, hd_list_item(given, i), false)) return false;
  bool replaced = o->worn.record || (given->kind == HD_LIST && !given->count);
  for (size_t i = 0; !replaced && i < usual->count; i++)
    if (!put_on(o, usual->items[i], true)) return false;
  if (o->shield.record && !hd_gives(o->shield.record, "ac")) o->shield.record = NULL;
  return true;
}

static int32_t worth(const hd_worn *worn) {
  return worn->record ? hd_data_whole(hd_data_at(worn->record, "ac")) + worn->label.plus : 0;
}

/* What the user gives for its main weapon is a total, to which no score adds. */
static bool has_own_bonus(const hd_expansion *e) {
  const hd_node *attacks = hd_data_at(e->user, "attacks");
  return (attacks->kind != HD_EMPTY && !hd_is_a_number(attacks)) || hd_gives(e->user, "bonus") ||
         hd_gives(e->user, "thac0") || hd_gives(e->user, "hit");
}

static const hd_node *with_bonus(hd_expansion *e, const hd_node *attack, int32_t more) {
  hd_reader *r = e->t.r;
  const char *name = hd_data_at(e->old_class, "class")->text;
  const hd_class *class =
      hd_people_of(r) ? hd_class_read(&r->scratch, r->people, name, e->t.at, r->error) : NULL;
  if (!class) return NULL;
  more += hd_class_at(class, e->t.values[HD_VAR_LEVEL])->bonus;
  return hd_setting_key(r, attack, "bonus", hd_template_number(&e->t, more));
}

/* Strength counts in melee, and Dexterity to hit with a missile. */
static const hd_node *attack_of(const outfit *o, const hd_node *kind, const hd_gear_label *label,
                                bool is_main) {
  hd_expansion *e = o->e;
  hd_reader *r = e->t.r;
  bool missile = hd_gives(kind, "range");
  int32_t to_hit = label->plus + (missile ? o->dexterity : o->strength);
  int32_t damage = label->plus + (missile ? 0 : o->strength);
  const hd_node *attack =
      hd_omitting(r, hd_template_fill(&e->t, kind), (const char *[]){"also", "hands", NULL});
  if (attack && damage && kind->count)
    attack =
        with_text(e, attack, "damage",
                  hd_arena_printf(&r->scratch, r->error, damage > 0 ? "%s%+d" : "max(%s%+d, 1)",
                                  hd_data_at(kind, "damage")->text, damage));
  if (attack && to_hit && !(is_main && has_own_bonus(e))) attack = with_bonus(e, attack, to_hit);
  if (label->plus > 0)
    attack = hd_setting_key(r, attack, "plus", hd_template_number(&e->t, label->plus));
  if (label->plus || label->magical ||
      (!hd_gives(e->user, "weapons") && hd_old_weapons_are_magical(e)))
    attack = with_text(e, attack, "magical", "yes");
  return label->silver ? with_text(e, attack, "made_of", "silver") : attack;
}

/* With a shield, a later weapon for melee that needs both hands is spare. */
static const hd_node *with_both_hands(outfit *o, const hd_node *attack, bool is_main) {
  hd_worn shield = o->shield;
  if (!attack || !shield.record) return attack;
  if (!is_main) return hd_gives(attack, "range") ? attack : with_text(o->e, attack, "count", "0");
  o->shield.record = NULL;
  return shield.is_usual ||
                 hd_note_add(o->e->t.r, HD_WARNING, shield.at,
                             "A shield is not used by one whose first weapon needs both hands",
                             "%s", hd_data_at(attack, "name")->text)
             ? attack
             : NULL;
}

static const hd_node *read_weapon(outfit *o, const hd_node *item, bool is_main) {
  hd_expansion *e = o->e;
  hd_reader *r = e->t.r;
  const hd_node *own = item->kind == HD_MAPPING ? item : &no_keys;
  const hd_node *name =
      own != item ? item : hd_data_at(item, hd_gives(item, "weapon") ? "weapon" : "name");
  if (name->kind != HD_SCALAR) {
    hd_error_set(r->error, HD_BAD_INPUT, item->at,
                 "a weapon is a name, or is written as {weapon: sword, plus: 1}");
    return NULL;
  }
  hd_gear_label label = hd_gear_label_of(name->text);
  int place = hd_gear_find(o->weapons, &label);
  if (place < 0 && (hd_gives(own, "weapon") || !hd_gives(own, "damage"))) {
    fail_unknown(e, o->weapons, name, "an old-school weapon",
                 "write it as {weapon: sword, name: Dawn} or {name: flail, damage: 1d6+1}");
    return NULL;
  }
  const hd_node *kind = place < 0 ? &no_keys : o->weapons->items[place + 1];
  int32_t hands = hd_data_whole(hd_data_at(kind, "hands"));
  if (!read_plus(e, item, &label) ||
      !hd_given_number(&(hd_expansion){e->t, own}, "hands", 1, 2, &hands))
    return NULL;
  const hd_node *attack =
      hd_overlay(r, hd_omitting(r, own, (const char *[]){"weapon", "plus", "hands", NULL}),
                 with_text(e, attack_of(o, kind, &label, is_main), "name", name->text));
  return hands == 2 ? with_both_hands(o, attack, is_main) : attack;
}

static const hd_node *with_weapons(outfit *o, const hd_node *fields) {
  hd_expansion *e = o->e;
  hd_reader *r = e->t.r;
  const hd_node *list =
      hd_data_at(hd_gives(e->user, "weapons") ? e->user : e->old_class, "weapons");
  if (!hd_items_in(list) && !(list = hd_template_word(&e->t, "unarmed"))) return NULL;
  if (hd_items_in(list) > MOST_WEAPONS) {
    hd_error_set(r->error, HD_LIMIT, list->at, "too many weapons: the limit is %d", MOST_WEAPONS);
    return NULL;
  }
  hd_node_list attacks = {r};
  bool is_a_routine = false;
  for (size_t i = 0; !attacks.failed && i < hd_items_in(list); i++) {
    hd_node_list_add(&attacks, read_weapon(o, hd_list_item(list, i), !i));
    is_a_routine |= hd_gives(hd_list_item(list, i), "count");
  }
  if (attacks.count > 1 && !is_a_routine) fields = with_text(e, fields, "one_weapon", "yes");
  return hd_setting_key(r, fields, "attacks", hd_node_list_close(&attacks, HD_LIST, e->t.at));
}

bool hd_old_gear_give(hd_expansion *e, const int32_t scores[HD_ABILITY_COUNT]) {
  hd_reader *r = e->t.r;
  const hd_node *tables = hd_feature_table(r, "characters");
  if (!tables) return false;
  outfit o = {e, hd_data_at(tables, "weapons"), hd_data_at(tables, "armour"),
              hd_old_modifier(scores[HD_STRENGTH]), hd_old_modifier(scores[HD_DEXTERITY])};
  const hd_node *fields = hd_omitting(r, e->old_class, (const char *[]){"weapons", "items", NULL});
  if (!fields || !dress(&o) || !(fields = with_weapons(&o, fields))) return false;
  int32_t dac = UNARMOURED - worth(&o.worn) - worth(&o.shield) - o.dexterity;
  fields = hd_setting_key(r, fields, "dac", hd_template_number(&e->t, dac));
  if (o.shield.record) fields = with_text(e, fields, "shield", "yes");
  if (o.worn.record && !o.worn.is_usual)
    fields = with_text(e, fields, "armour", hd_data_at(o.worn.record, "kind")->text);
  if (fields) e->ready = fields;
  return fields != NULL;
}
