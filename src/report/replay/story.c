/* A story's sentences. One stays open while later events may add to it, as a hit does until its
 * damage is known. */
#include "report/replay/story.h"

#include "report/output/markup.h"
#include "report/replay/ending.h"
#include "report/replay/events.h"

#include <stdlib.h>
#include <string.h>

enum { NOBODY = -1, NO_TYPE = -1, MIXED_TYPES = -2 };

typedef struct {
  hd_fight_log log; /* writes to `words` */
  hd_text words, rolls, *html;
  hd_text early; /* rolls that belong with what follows */
  bool is_early;
  const hd_story_event *at, *end;
  enum { CLOSED, PLAIN, AFTER_ACTION, AFTER_HIT, AFTER_SAVE, AFTER_DAMAGE } open;
  int32_t actor, victim; /* of the paragraph, and of the open sentence */
  bool eventful;         /* the paragraph has more than misses */
  const hd_name *action; /* the latest */
  int32_t user;          /* of that action */
  const hd_name *extra;  /* what added to the latest damage */
  const hd_event *blow;  /* the latest attack in the open sentence, or NULL */
  const hd_event *rule;  /* that has fired, and has not been named yet */
  int32_t type;          /* of the latest damage */
} teller;

#define SAY(t, ...) hd_text_printf(&(t)->words, __VA_ARGS__)

static void close_sentence(teller *t) {
  if (t->open != CLOSED) SAY(t, ".");
  t->open = CLOSED;
  t->victim = NOBODY;
  t->blow = NULL;
}

static void add_capitalised(teller *t, const char *label) {
  bool lower = *label >= 'a' && *label <= 'z';
  if (lower) SAY(t, "%c", *label - 'a' + 'A');
  SAY(t, "%s", label + lower);
}

static void begin_sentence(teller *t) {
  close_sentence(t);
  if (t->words.length) SAY(t, " ");
  if (t->rule && t->at->event.name != t->rule->name) {
    add_capitalised(t, t->rule->name->label);
    SAY(t, ": ");
  }
  t->rule = NULL;
  t->open = PLAIN;
}

/* Rolls with no words yet wait for the next paragraph. */
static void end_paragraph(teller *t) {
  close_sentence(t);
  t->actor = NOBODY;
  t->eventful = false;
  if (!t->words.length) return;
  hd_text_add(t->html, "<p>");
  hd_add_styled(t->html, hd_text_string(&t->words), t->words.length);
  if (t->rolls.length) {
    hd_text_add(t->html, " <span class=\"rolls\">");
    hd_add_styled(t->html, hd_text_string(&t->rolls), t->rolls.length);
    hd_text_add(t->html, "</span>");
  }
  hd_text_add(t->html, "</p>\n");
  t->html->failed |= t->words.failed || t->rolls.failed;
  hd_text_clear(&t->words);
  hd_text_clear(&t->rolls);
}

/* Another's turn begins a paragraph, except that turns in which nothing happens share one. */
static void begin_turn(teller *t, int32_t who, bool eventful) {
  if (who != t->actor && (t->eventful || eventful)) end_paragraph(t);
  t->actor = who;
  t->eventful |= eventful;
}

static bool is_silent(const hd_event *event) {
  const char *words = hd_story_words_of(event).one;
  /* An action has been announced, and what it does names its targets. */
  bool announced = event->kind == HD_AIMS && event->action;
  return announced || event->kind == HD_RULE_FIRES || (words && !*words);
}

static void add_to(hd_text *rolls, const char *more) {
  if (*more) hd_text_printf(rolls, "%s%s", rolls->length ? "; " : "", more);
}

static void add_rolls(teller *t) {
  const hd_event *event = &t->at->event;
  t->is_early |=
      event->kind == HD_FAILS_TO_RECHARGE || (event->kind == HD_RULE_FIRES && event->happens);
  t->is_early &= is_silent(event) && t->at + 1 < t->end;
  add_to(&t->early, t->at->rolls);
  if (t->is_early) return;
  add_to(&t->rolls, hd_text_string(&t->early));
  t->rolls.failed |= t->early.failed;
  hd_text_clear(&t->early);
}

static void pass_to(teller *t, const hd_story_event *last) {
  for (; t->at < last; t->at++) add_rolls(t);
}

/* The next event that is told, or NULL. */
static const hd_story_event *after(const teller *t, const hd_story_event *at) {
  for (at++; at < t->end; at++)
    if (!is_silent(&at->event)) return at;
  return NULL;
}

/* The last of the events from here on that can share a sentence, and how many they are. */
static const hd_story_event *end_of_run(const teller *t, int *count) {
  const hd_event *first = &t->at->event;
  const hd_story_event *last = t->at;
  *count = 1;
  for (const hd_story_event *next; (next = after(t, last)); last = next, ++*count) {
    const hd_event *e = &next->event;
    bool alike = e->kind == first->kind && e->depth == first->depth &&
                 (e->kind != HD_ATTACKS ? e->name == first->name
                                        : !e->blow.hit && e->target == first->target &&
                                              (e->who == first->who || !t->eventful));
    if (!alike || (t->open == AFTER_ACTION && e->attack != first->attack)) break;
  }
  return last;
}

/* "Ann, Bob and Cy", of the events up to `last`. Returns how many it names. */
static int add_subjects(teller *t, const hd_story_event *last) {
  int count = 0;
  int32_t named = NOBODY;
  for (const hd_story_event *at = t->at; at && at <= last; at = after(t, at)) {
    if (at->event.who == named) continue;
    named = at->event.who;
    if (count++) SAY(t, named == last->event.who ? " and " : ", ");
    hd_log_name(&t->log, named);
  }
  return count;
}

/* Whether an attack is by the same creature, and at the same target, as the open sentence's. */
static bool is_another_blow(const teller *t) {
  const hd_event *event = &t->at->event;
  return t->blow && !t->rule && t->blow->who == event->who && t->blow->target == event->target;
}

/* As "claws" is, and "flurry of blows" and "cutlass" are not. */
static bool is_plural(const char *name) {
  size_t length = strlen(name);
  return length > 2 && name[length - 1] == 's' && !strchr("su", name[length - 2]) &&
         !strstr(name, " of ");
}

/* Writes the subject and the verb, for the attacks up to `last`. Returns how many attackers there
 * are. */
static int begin_attack(teller *t, const hd_story_event *last) {
  const hd_event *event = &t->at->event;
  const hd_name *weapon = &event->attack->name;
  bool alone = last->event.who == event->who;
  /* An attack that was given no name has the first, and old stat lines have the second. */
  bool named =
      last == t->at && strcmp(weapon->text, "attack") != 0 && strcmp(weapon->text, "weapon") != 0;
  int attackers = 1;
  if (alone && t->open == AFTER_ACTION && !strcmp(t->action->text, weapon->text)) {
    SAY(t, event->kind == HD_AIMS || event->blow.hit ? " and" : ", but");
    named = false;
  } else if (alone && is_another_blow(t)) {
    SAY(t, ", then");
    named &= t->blow->attack != event->attack;
    if (named) SAY(t, " the %s", weapon->label);
  } else {
    begin_sentence(t);
    attackers = add_subjects(t, last);
    if (named) SAY(t, "'s %s", weapon->label);
  }
  bool hit = event->kind == HD_AIMS || event->blow.hit;
  bool several = attackers > 1 || (named && is_plural(weapon->text));
  SAY(t, " %s%s%s", hit && event->blow.critical ? "critically " : "", hit ? "hit" : "miss",
      several ? ""
      : hit   ? "s"
              : "es");
  return attackers;
}

static void add_target(teller *t) {
  if (!t->blow) SAY(t, " ");
  if (!t->blow) hd_log_name(&t->log, t->at->event.target);
  t->blow = &t->at->event;
}

static void tell_misses(teller *t) {
  const hd_event *event = &t->at->event;
  if (!event->depth) begin_turn(t, event->who, false);
  int count;
  const hd_story_event *last = end_of_run(t, &count);
  int attackers = begin_attack(t, last);
  add_target(t);
  if (attackers == 1 && count == 2) SAY(t, " twice");
  if (attackers == 1 && count > 2) SAY(t, " %d times", count);
  if (attackers > 1) t->blow = NULL;
  t->open = PLAIN;
  if (!event->depth) t->actor = last->event.who;
  pass_to(t, last);
}

static void tell_hit(teller *t) {
  const hd_event *event = &t->at->event;
  if (!event->depth) begin_turn(t, event->who, true);
  begin_attack(t, t->at);
  add_target(t);
  bool whole = event->kind == HD_ATTACKS && !event->blow.in_parts;
  if (whole) SAY(t, " for %d damage", event->blow.damage);
  t->open = whole ? AFTER_DAMAGE : AFTER_HIT;
  t->victim = event->target;
  t->type = NO_TYPE;
  t->extra = NULL;
}

static void note_damage_roll(teller *t, const hd_event *event, bool follows_another) {
  if (!follows_another) t->extra = NULL;
  if (event->name && strcmp(event->name->text, "upcast") != 0) t->extra = event->name;
  t->type = !follows_another || t->type == event->needed ? event->needed : MIXED_TYPES;
}

static void tell_damage(teller *t, const hd_event *event) {
  const hd_name *type = t->type >= 0 && event->number ? t->log.encounter->types[t->type] : NULL;
  bool goes_on = t->victim == event->who;
  const hd_name *extra = goes_on && t->open == AFTER_HIT ? t->extra : NULL;
  if (goes_on && (t->open == AFTER_HIT || t->open == AFTER_SAVE)) {
    SAY(t, t->open == AFTER_HIT ? " for" : " and takes");
  } else {
    begin_sentence(t);
    hd_log_name(&t->log, event->who);
    SAY(t, " takes");
  }
  SAY(t, " %s%s%s damage", event->number ? hd_whole_number(event->number).text : "no",
      type ? " " : "", type ? type->label : "");
  if (extra) SAY(t, " with %s", extra->label);
  if (event->detail) SAY(t, " (%s)", event->detail);
  t->open = AFTER_DAMAGE;
  t->victim = event->who;
}

static void tell_hurt(teller *t, const hd_event *event) {
  if (event->number <= 0 && !event->happens) return;
  const hd_story_event *next = after(t, t->at);
  bool goes_on = t->open == AFTER_DAMAGE && t->victim == event->who;
  /* As a sleeper does, whatever hit points it has left. */
  bool dies = next && next->event.kind == HD_DIES && next->event.who == event->who;
  if (goes_on && dies && event->number > 0 && !next->event.depth) {
    SAY(t, ", which kills outright");
  } else if (goes_on) {
    SAY(t, ", leaving %d hp", event->number);
  } else {
    begin_sentence(t);
    hd_log_name(&t->log, event->who);
    SAY(t, " is left with %d hp", event->number);
  }
  t->open = PLAIN;
}

static void tell_save(teller *t, const hd_event *event) {
  begin_sentence(t);
  hd_log_name(&t->log, event->who);
  SAY(t, event->blow.hit ? " saves" : " fails to save");
  if (event->name && (!t->action || strcmp(event->name->text, t->action->text) != 0))
    SAY(t, " against %s%s", hd_is_adjective(event->name->text) ? "being " : "", event->name->label);
  t->open = AFTER_SAVE;
  t->victim = event->who;
}

static bool is_an_answer(const hd_event *action) {
  hd_timing takes = (hd_timing)action->needed;
  return takes == HD_AS_REACTION || takes == HD_WHEN_STRUCK || takes == HD_AS_IT_FALLS ||
         action->depth;
}

static void tell_action(teller *t, const hd_event *event) {
  hd_timing takes = (hd_timing)event->needed;
  bool answers = is_an_answer(event);
  if (!answers) begin_turn(t, event->who, true);
  begin_sentence(t);
  hd_log_deed(&t->log, event,
              takes == HD_AS_LEGENDARY || takes == HD_AS_LAIR || takes == HD_AT_THE_START ||
                  takes == HD_AS_IT_FALLS);
  t->open = AFTER_ACTION;
  t->action = &event->action->attack.name;
  t->user = event->who;
  if (!answers) t->type = NO_TYPE;
}

static void tell_morale(teller *t, const hd_event *event) {
  const hd_story_event *next = after(t, t->at);
  hd_event_kind then = next ? next->event.kind : HD_FIGHT_ENDS;
  begin_sentence(t);
  SAY(t, "Morale %s for %s", then == HD_FLEES || then == HD_IS_ROUTED ? "breaks" : "holds",
      (event->name ? event->name : &t->log.encounter->sides[event->side].name)->label);
}

/* A rule is named only if something that is told comes of it. */
static void note_rule(teller *t, const hd_event *event) {
  const hd_story_event *next = after(t, t->at);
  if (!next || !next->event.depth || next->event.depth < event->depth) return;
  if (event->happens && event->depth < 2) begin_turn(t, event->who, true);
  t->rule = event;
}

/* A place on a line is only another number of feet, so it is left out. */
static void add_words(teller *t, const hd_event *event, const char *words) {
  const char *place =
      t->log.encounter->ground.kind == HD_ON_A_LINE ? strstr(words, " to $p") : NULL;
  hd_log_words(&t->log, event, words, place ? (size_t)(place - words) : hd_without_rolls(words));
}

/* A move and the dash after it are one run. */
static bool tell_run(teller *t) {
  const hd_story_event *next = after(t, t->at);
  if (!next || next->event.kind != HD_DASHES || next->event.who != t->at->event.who) return false;
  hd_event run = next->event;
  run.number += t->at->event.number;
  const char *words = hd_story_words_of(&run).one;
  begin_turn(t, run.who, true);
  begin_sentence(t);
  words += strspn(words, " ");
  add_words(t, &run, words);
  pass_to(t, next);
  return true;
}

/* Whether an effect ends as its bearer's turn begins, which is the next to be told. */
static bool opens_a_turn(const teller *t) {
  const hd_story_event *at = t->at;
  int32_t who = at->event.who;
  if (at->event.kind != HD_EFFECT_ENDS || at->event.depth || who == t->actor) return false;
  while (at && at->event.kind == HD_EFFECT_ENDS && at->event.who == who) at = after(t, at);
  if (!at || at->event.who != who || at->event.depth) return false;
  hd_event_kind kind = at->event.kind;
  return kind == HD_ATTACKS || kind == HD_MOVES || kind == HD_RECHARGES ||
         (kind == HD_TAKES_AN_ACTION && !is_an_answer(&at->event));
}

static void tell_in_words(teller *t, const hd_event *event, hd_story_words words) {
  enum { INDENT_OF_A_RESULT = 4 };
  bool goes_without_saying = event->kind == HD_IS_AFFECTED && t->open == AFTER_ACTION &&
                             event->who == t->user && !strcmp(event->name->text, t->action->text);
  /* Such as a guiding bolt's light, whose end would come between a hit and its damage. */
  bool spent_by_the_hit =
      event->kind == HD_EFFECT_ENDS && t->open == AFTER_HIT && event->who == t->victim;
  if (goes_without_saying || spent_by_the_hit) return;
  size_t indent = strspn(words.one, " ");
  const char *rest = words.one + indent;
  if ((indent < INDENT_OF_A_RESULT && !event->depth) || opens_a_turn(t))
    begin_turn(t, event->kind == HD_SEGMENT_BEGINS ? NOBODY : event->who, true);
  if (indent < INDENT_OF_A_RESULT) t->type = NO_TYPE;
  t->eventful = true;
  begin_sentence(t);
  int count = 1;
  const hd_story_event *last = words.several ? end_of_run(t, &count) : t->at;
  if (count > 1) {
    rest = add_subjects(t, last) > 1 ? words.several : rest + strlen("$w");
  } else if (!strncmp(rest, "$e", 2)) {
    add_capitalised(t, event->name->label);
    rest += 2;
  }
  add_words(t, event, rest);
  if (event->kind == HD_BLEEDS) t->open = AFTER_DAMAGE;
  t->victim = event->who;
  pass_to(t, last);
}

/* What is said of the fight as a whole, in a paragraph of its own. */
static void tell_course(teller *t, const hd_event *event) {
  const hd_encounter *encounter = t->log.encounter;
  int count;
  if (event->kind == HD_SIDE_TAKES_PLACE && event->number) return;
  if (event->kind != HD_SIDE_TAKES_PLACE) end_paragraph(t);
  begin_sentence(t);
  t->eventful = true;
  if (event->kind == HD_ROUND_BEGINS) {
    SAY(t, "%sRound %d%s", HD_BOLD(&t->log.out), event->number, HD_PLAIN(&t->log.out));
  } else if (event->kind == HD_SIDE_TAKES_PLACE) {
    SAY(t, "The initiative is with %s", encounter->sides[event->side].name.label);
  } else if (event->kind == HD_IS_SURPRISED) {
    SAY(t, "Surprise falls on %s", encounter->sides[event->side].name.label);
  } else if (event->kind == HD_APPEAR) {
    SAY(t, "%s appears, %d strong", hd_creature_of(encounter, event->who)->name.label,
        event->number);
  } else if (event->kind == HD_TAKES_PLACE) {
    const hd_story_event *last = end_of_run(t, &count);
    SAY(t, "The order of turns is ");
    add_subjects(t, last);
    pass_to(t, last);
  } else {
    SAY(t, "%s", HD_BOLD(&t->log.out));
    hd_add_ending(&t->words, encounter, event);
    SAY(t, "%s", HD_PLAIN(&t->log.out));
  }
}

static void tell(teller *t, const hd_event *event, hd_event_kind latest) {
  switch (event->kind) {
  case HD_ATTACKS: (event->blow.hit ? tell_hit : tell_misses)(t); break;
  case HD_AIMS:
    if (!is_silent(event)) tell_hit(t);
    break;
  case HD_ROLLS_DAMAGE: note_damage_roll(t, event, latest == HD_ROLLS_DAMAGE); break;
  case HD_SUFFERS: tell_damage(t, event); break;
  case HD_IS_HURT: tell_hurt(t, event); break;
  case HD_SAVES: tell_save(t, event); break;
  case HD_TAKES_AN_ACTION:
  case HD_STARTS_TO_CAST: tell_action(t, event); break;
  case HD_CHECKS_MORALE:
  case HD_UNIT_CHECKS_MORALE: tell_morale(t, event); break;
  case HD_RULE_FIRES: note_rule(t, event); break;
  case HD_ROLLS_ON_A_TABLE:
    if (event->name) begin_sentence(t);
    if (event->name) add_capitalised(t, event->name->label);
    break;
  default:
    if (!hd_story_words_of(event).one)
      tell_course(t, event);
    else if (!is_silent(event) && !(event->kind == HD_MOVES && tell_run(t)))
      tell_in_words(t, event, hd_story_words_of(event));
    break;
  }
}

void hd_story_finish(hd_story *story, hd_text *html) {
  teller t = {
      .html = html, .at = story->events, .actor = NOBODY, .victim = NOBODY, .type = NO_TYPE};
  t.end = story->count ? story->events + story->count : t.at;
  t.log = (hd_fight_log){story->encounter, {&t.words, true, html}};
  for (hd_event_kind latest = HD_FIGHT_ENDS; t.at != t.end; latest = t.at++->event.kind) {
    tell(&t, &t.at->event, latest);
    add_rolls(&t);
  }
  if (!t.words.length && t.rolls.length) SAY(&t, "The sides are ready.");
  end_paragraph(&t);
  html->failed |= story->failed || t.words.failed || t.rolls.failed;
  hd_text_free(&t.words);
  hd_text_free(&t.rolls);
  hd_text_free_for(&t.early, html);
  free(story->events);
  hd_arena_free(&story->arena);
}
