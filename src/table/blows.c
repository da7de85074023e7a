/* Commands that happen to one creature. */
#include "table/move.h"

#include "base/words.h"
#include "read/named.h"

#include <string.h>

/* A number, or dice to roll. */
static bool read_amount(hd_move *m, const hd_node *word, const char *what, int32_t *amount) {
  const char *d = strpbrk(word->text, "dD");
  if (!d || !(hd_is_digit(d[1]) || d[1] == '%')) return hd_move_whole(m, word, what, 0, amount);
  const hd_dice *dice = hd_dice_parse(m->arena, word->text, word->at, m->error);
  const char *reason = hd_arena_printf(m->arena, m->error, "for the %s", what);
  if (!dice || !reason) return false;
  *amount = hd_move_dice(m, dice, (hd_reason){reason});
  if (*amount < 0) *amount = 0;
  return !m->cup.failed;
}

/* A barrier has no defences, and is struck with a whole routine. */
static bool check_plain(hd_move *m) {
  for (size_t i = 0; i < m->sentence.option_count; i += 2) {
    const hd_node *key = m->sentence.options[i];
    if (!hd_is_key(key->text, "roll") && !hd_is_key(key->text, "damage"))
      return HD_FAIL(m->error, key->at, "%.60s= does not apply to a barrier", key->text);
  }
  return true;
}

static bool damage_barrier(hd_move *m) {
  hd_deed deed = {HD_DEED_WRECK};
  return hd_move_barrier(m, m->sentence.words[1], &deed.place) && check_plain(m) &&
         read_amount(m, m->sentence.words[2], "damage", &deed.amount) && hd_move_do(m, deed);
}

static bool attack_barrier(hd_move *m, int32_t entry, const hd_node *damage) {
  hd_deed deed = {HD_DEED_BATTER, entry, .amount = -1};
  return hd_move_barrier(m, m->sentence.words[2], &deed.place) && check_plain(m) &&
         (!damage || hd_move_whole(m, damage, "damage", 0, &deed.amount)) && hd_move_do(m, deed);
}

/* The one named, or else a foe whose turn it is. That matters only to experience. */
static bool find_dealer(hd_move *m, hd_deed *deed) {
  const hd_node *by = hd_sentence_option(&m->sentence, "by");
  const hd_piece *pieces = m->scene.creatures;
  int32_t dealer = by ? hd_move_living(m, by) : hd_scene_current(&m->scene);
  deed->target = HD_NOBODY;
  if (dealer == HD_NOBODY) return !by;
  if (pieces[dealer].side == hd_scene_party(&m->scene) &&
      pieces[dealer].side != pieces[deed->who].side && m->scene.encounter->creatures[dealer].count)
    deed->target = dealer;
  else if (by)
    HD_SAY(m, "%s earns nothing by this: only the party does, from its foes",
           hd_move_label(m, dealer));
  return true;
}

bool hd_play_damage(hd_move *m) {
  if (hd_move_names_a_cell(m, m->sentence.words[1])) return damage_barrier(m);
  hd_deed deed = {HD_DEED_DAMAGE, hd_move_living(m, m->sentence.words[1])};
  const hd_node *type = hd_sentence_option(&m->sentence, "type");
  return deed.who != HD_NOBODY && find_dealer(m, &deed) &&
         (!type || hd_type_named(m->scene.encounter, type, &deed.type, m->error)) &&
         hd_move_flag(m, "magical", &deed.magical) && hd_move_flag(m, "half", &deed.halved) &&
         hd_move_flag(m, "critical", &deed.critical) &&
         read_amount(m, m->sentence.words[2], "damage", &deed.amount) && hd_move_do(m, deed);
}

/* Which spell it was matters only to lasting harm. */
static bool check_spell(hd_move *m, const hd_node *spell) {
  static const char *const spells[] = {"light", "serious", "critical", "heal"};
  for (size_t i = 0; spell && i < sizeof spells / sizeof *spells; i++)
    if (hd_is_key(spell->text, spells[i])) return true;
  return !spell ||
         HD_FAIL(m->error, spell->at, "spell must be light, serious, critical or heal, not '%.60s'",
                 spell->text);
}

bool hd_play_heal(hd_move *m) {
  const hd_node *spell = hd_sentence_option(&m->sentence, "spell");
  hd_deed deed = {HD_DEED_HEAL, hd_move_living(m, m->sentence.words[1])};
  bool temporary = false;
  if (deed.who == HD_NOBODY || !check_spell(m, spell) || !hd_move_flag(m, "temp", &temporary) ||
      !read_amount(m, m->sentence.words[2], "healing", &deed.amount))
    return false;
  if (temporary) deed.kind = HD_DEED_TEMPORARY;
  return (!spell || hd_move_mend(m, deed.who, deed.amount, hd_is_key(spell->text, "light"))) &&
         hd_move_do(m, deed);
}

bool hd_play_poison(hd_move *m) {
  hd_deed deed = {HD_DEED_POISON, hd_move_living(m, m->sentence.words[1])};
  if (deed.who == HD_NOBODY) return false;
  const hd_creature *victim = &m->scene.encounter->creatures[deed.who];
  if (victim->level && hd_is_paper(victim->hiding))
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "a paper method knows no body units; use damage instead");
  return read_amount(m, m->sentence.words[2], "body units", &deed.amount) && hd_move_do(m, deed) &&
         (!victim->level || hd_move_show_the_revealed(m));
}

bool hd_play_revive(hd_move *m) {
  int32_t entry = hd_move_creature(m, m->sentence.words[1]);
  if (entry == HD_NOBODY) return false;
  if (hd_scene_status(&m->scene, entry) != HD_DEAD)
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "%.60s is not dead; heal restores hit points", hd_move_label(m, entry));
  json_object_del(m->scene.creatures[entry].record, "out");
  HD_SAY(m, "%s lives again", hd_move_label(m, entry));
  return hd_move_recompile(m) && hd_move_do(m, (hd_deed){HD_DEED_REVIVE, entry}) &&
         hd_move_show_the_revealed(m);
}

/* With one name, it binds its own. */
bool hd_play_bind(hd_move *m) {
  const hd_node *patient = m->sentence.words[m->sentence.word_count - 1];
  hd_deed deed = {HD_DEED_BIND, hd_move_living(m, m->sentence.words[1])};
  deed.target = deed.who == HD_NOBODY ? HD_NOBODY : hd_move_living(m, patient);
  if (deed.target == HD_NOBODY) return false;
  if (!hd_scene_flesh(&m->scene, deed.target).bleeding)
    return HD_FAIL(m->error, patient->at, "%.60s is not bleeding", hd_move_label(m, deed.target));
  if (hd_scene_flesh(&m->scene, deed.who).unconscious)
    return HD_FAIL(m->error, m->sentence.words[1]->at, "%.60s is unconscious",
                   hd_move_label(m, deed.who));
  return (deed.who == deed.target || hd_move_standing(m, m->sentence.words[1]) != HD_NOBODY) &&
         hd_move_do(m, deed);
}

static bool find_attack(hd_move *m, const hd_creature *creature, const hd_node *name,
                        hd_deed *deed) {
  const char *key = hd_move_name_key(m, name->text);
  hd_guess guess = {.typed = name->text};
  for (int32_t i = 0; key && i < creature->attack_count; i++) {
    const hd_attack *attack = &creature->attacks[i];
    const char *other = hd_move_name_key(m, attack->name.text);
    if (!other) return false;
    if (!attack->count) continue;
    if (!strcmp(key, other)) deed->attack = attack;
    hd_guess_offer(&guess, attack->name.text, attack->name.text);
  }
  return key && (deed->attack ||
                 HD_FAIL(m->error, name->at, "%.60s has no attack called '%.60s'; it has %.60s",
                         creature->name.text, name->text, guess.best ? guess.best : "none"));
}

bool hd_play_attack(hd_move *m) {
  const hd_node *damage = hd_sentence_option(&m->sentence, "damage"),
                *named = hd_sentence_option(&m->sentence, "with");
  hd_deed deed = {HD_DEED_ATTACK, hd_move_standing(m, m->sentence.words[1]), .amount = -1};
  if (deed.who == HD_NOBODY) return false;
  if (hd_move_names_a_cell(m, m->sentence.words[2])) return attack_barrier(m, deed.who, damage);
  deed.target = hd_move_living(m, m->sentence.words[2]);
  if (deed.target == HD_NOBODY) return false;
  const hd_creature *attacker = &m->scene.encounter->creatures[deed.who];
  if (deed.target == deed.who)
    return HD_FAIL(m->error, m->sentence.words[2]->at, "%.60s cannot attack itself",
                   attacker->name.text);
  if (!damage && !hd_attacks_per_round(attacker))
    return HD_FAIL(m->error, m->sentence.words[1]->at,
                   "%.60s has no attack; say what a hit does with damage=N", attacker->name.text);
  const hd_node *rider = hd_sentence_option(&m->sentence, "add");
  deed.action = rider ? hd_move_action(m, deed.who, rider) : NULL;
  if (rider && !deed.action) return false;
  if (rider && deed.action->takes != HD_ON_A_HIT)
    return HD_FAIL(m->error, rider->at, "%.60s is not added to a hit; use takes it",
                   deed.action->attack.name.text);
  const hd_node *slot = hd_sentence_option(&m->sentence, "slot");
  if (slot && !rider) return HD_FAIL(m->error, slot->at, "slot= goes with add=");
  return (!damage || hd_move_whole(m, damage, "damage", 0, &deed.amount)) &&
         (!slot || hd_move_whole(m, slot, "slot", 1, &deed.slot)) &&
         (!named || find_attack(m, attacker, named, &deed)) && hd_move_do(m, deed);
}

bool hd_play_flee(hd_move *m) {
  hd_deed deed = {HD_DEED_FLEE, hd_move_standing(m, m->sentence.words[1])};
  if (deed.who == HD_NOBODY) return false;
  if (m->scene.encounter->creatures[deed.who].physique.harm.has[HD_LEG])
    HD_SAY(m, "%s has a broken leg, so someone must carry it", hd_move_label(m, deed.who));
  return hd_move_do(m, deed);
}

bool hd_play_look(hd_move *m) {
  hd_deed deed = {HD_DEED_LOOK, hd_move_standing(m, m->sentence.words[1])};
  if (deed.who == HD_NOBODY) return false;
  hd_hiding method = m->scene.encounter->creatures[deed.who].hiding;
  if (method == HD_FAIR && !hd_move_do(m, deed)) return false;
  const char *cue = hd_cue(m->arena, &m->scene, deed.who, m->error);
  if (cue) HD_SAY(m, "%s looks %s", hd_move_label(m, deed.who), cue);
  if (method > HD_FAIR) HD_SAY(m, "Only under fair can its build be seen");
  return cue != NULL;
}
