/* A fight's events as lines of text. */
#include "report/replay/log.h"

#include "report/dice/roll.h"
#include "report/replay/ending.h"
#include "report/replay/events.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void hd_add_member(hd_text *text, const hd_encounter *encounter, int32_t member, bool raw) {
  const hd_creature *creature = hd_creature_of(encounter, member);
  hd_text_add(text, raw ? creature->name.text : creature->name.label);
  if (creature->count > 1) hd_text_printf(text, " %d", member - creature->first_member + 1);
}

void hd_log_free(hd_fight_log *log) {
  free(log->places);
  log->places = NULL;
  hd_arena_free(&log->arena);
  log->targets = (hd_map){0};
}

void hd_log_name(const hd_fight_log *log, int32_t member) {
  const hd_printer *out = &log->out;
  hd_text_add(out->text, hd_colour(out, hd_creature_of(log->encounter, member)->side));
  hd_add_member(out->text, log->encounter, member, false);
  hd_text_add(out->text, HD_PLAIN(out));
}

static void add_places(hd_fight_log *log) {
  const char *before = ": ";
  for (int32_t place = 0; log->places && place < log->encounter->side_count; place++) {
    if (!log->places[place]) continue;
    hd_text_printf(log->out.text, "%s%s", before,
                   log->encounter->sides[log->places[place] - 1].name.label);
    log->places[place] = 0;
    before = ", then ";
  }
}

void hd_log_begin(hd_fight_log *log, const char *start) {
  if (log->latest == HD_SIDE_TAKES_PLACE) add_places(log);
  hd_text_printf(log->out.text, "%s%s", log->line_is_open ? "\n" : "", start);
  log->line_is_open = true;
}

void hd_log_finish(hd_fight_log *log) {
  hd_log_begin(log, "");
  log->line_is_open = false;
}

/* Opens a line of the preparations, under its heading if it is the first of its kind. */
static void begin_entry(hd_fight_log *log, const hd_event *event, const char *heading) {
  if (!log->line_is_open || log->latest != event->kind) {
    hd_log_begin(log, "\n");
    hd_text_printf(log->out.text, "%s%s%s", HD_BOLD(&log->out), heading, HD_PLAIN(&log->out));
  }
  hd_log_begin(log, "  ");
}

void hd_add_dice_rolled(hd_text *text, const hd_rolled *dice) {
  if (!dice || !dice->count) return;
  hd_text_add(text, " (");
  hd_add_dice(text, dice->dice);
  hd_text_add(text, ": ");
  hd_add_rolled(text, dice);
  hd_text_add(text, ")");
}

void hd_add_attack_roll(hd_text *text, const hd_event *event, const char *name) {
  const hd_attack *attack = event->attack;
  hd_text_add(text, name);
  for (hd_edge edge = 0; edge < HD_EDGE_COUNT; edge++)
    if (event->blow.edges >> edge & 1) hd_text_printf(text, ", %s", hd_edge_words[edge]);
  if (attack->flat && attack->chance < 1)
    hd_text_printf(text, ": %s%% chance", hd_decimal(100 * attack->chance, 2).text);
  if (attack->flat) return;
  hd_text_add(text, ": ");
  hd_add_d20_roll(text, &event->blow);
  hd_text_printf(text, " vs AC %s",
                 event->detail ? event->detail : hd_whole_number(event->blow.ac).text);
}

static void add_attack(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  const hd_attack_roll *blow = &event->blow;
  const hd_attack *attack = event->attack;
  hd_log_begin(log, event->depth ? "    " : "  ");
  hd_log_name(log, event->who);
  hd_text_add(text, !blow->hit ? " misses " : blow->critical ? " critically hits " : " hits ");
  hd_log_name(log, event->target);
  hd_text_add(text, " (");
  hd_add_attack_roll(text, event, attack->name.label);
  hd_text_add(text, ")");
  if (!blow->hit || blow->in_parts) return;
  hd_text_printf(text, " for %d", blow->damage);
  hd_add_dice_rolled(text, event->dice);
  if (attack->weakened) hd_text_printf(text, ", weakened by %d", attack->weakened);
  if (blow->damage > blow->rolled)
    hd_text_add(text, blow->critical && blow->damage == 2 * (int64_t)blow->rolled ? ", doubled"
                                                                                  : ", the least");
}

static void add_check(hd_fight_log *log, const hd_event *event) {
  static const char *const outcomes[2][2] = {{"still standing", "it falls"},
                                             {"it has no more", "and it does"}};
  hd_text *text = log->out.text;
  bool extra = event->kind == HD_CHECKS_FOR_EXTRA;
  int percent = hd_whole_percent(event->chance);
  if (log->latest == HD_CHECKS_FOR_EXTRA && event->chance == 0) return;
  hd_log_begin(log, "    ");
  hd_log_name(log, event->who);
  hd_text_printf(text, " has taken %d: ", event->number);
  /* At the table, `reroll` throws the hit dice and gives their total. */
  if (event->needed) {
    hd_text_printf(text, "falls if its hit dice total less, and they total %d, %s", event->needed,
                   outcomes[0][event->happens]);
    return;
  }
  if (!event->percentile) {
    hd_text_add(text, extra            ? outcomes[1][event->happens]
                      : event->happens ? "more than it could stand"
                                       : "too little to fell it");
    return;
  }
  hd_text_add(text, extra ? "has more hit points" : "falls");
  if (percent) hd_text_printf(text, " on %d or less", percent);
  if (!percent) hd_text_printf(text, " by a chance of %s", hd_exact_percent(event->chance).text);
  hd_text_printf(text, ", rolled %d", event->percentile);
  if (event->percentile == percent + 1 && 100 * event->chance > percent * (1 + 1e-9))
    hd_text_add(text, " and then for the fraction");
  hd_text_printf(text, ", %s", outcomes[extra][event->happens]);
}

void hd_log_line(hd_fight_log *log, const char *format, ...) {
  hd_log_begin(log, "  ");
  log->latest = HD_FIGHT_ENDS;
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(log->out.text, format, arguments);
  va_end(arguments);
}

static void add_end(hd_fight_log *log, const hd_event *event) {
  const hd_printer *out = &log->out;
  hd_log_begin(log, "\n");
  hd_text_add(out->text, HD_BOLD(out));
  hd_add_ending(out->text, log->encounter, event);
  hd_text_printf(out->text, ".%s", HD_PLAIN(out));
  if (event->view && event->number)
    hd_text_printf(out->text, " That took %s.",
                   hd_elapsed(hd_seconds_of(log->encounter, event->number)).text);
  hd_text_add(out->text, "\n");
  log->line_is_open = false;
}

static void take_place(hd_fight_log *log, const hd_event *event) {
  if (!log->places) log->places = calloc((size_t)log->encounter->side_count, sizeof(int32_t));
  log->out.text->failed |= !log->places;
  if (log->places) log->places[event->number] = event->side + 1;
}

static void add_preparation(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  if (event->kind == HD_IS_SURPRISED) {
    char title[64];
    snprintf(title, sizeof title, "Surprised, and %s", hd_cost_of_surprise(&log->encounter->rules));
    begin_entry(log, event, title);
    hd_text_add(text, log->encounter->sides[event->side].name.label);
  } else if (event->kind == HD_APPEAR) {
    begin_entry(log, event, "Number appearing");
    hd_text_printf(text, "%s: %d", hd_creature_of(log->encounter, event->who)->name.label,
                   event->number);
  } else if (event->kind == HD_TAKES_PLACE) {
    begin_entry(log, event, "Order of turns");
    hd_text_printf(text, "%d. ", event->number + 1);
    hd_log_name(log, event->who);
  } else {
    begin_entry(log, event, event->kind == HD_ROLLS_INITIATIVE ? "Initiative" : "Hit points");
    hd_log_name(log, event->who);
    hd_text_printf(text, ": %d", event->number);
    hd_add_dice_rolled(text, event->dice);
  }
}

void hd_log_words(const hd_fight_log *log, const hd_event *event, const char *words,
                  size_t length) {
  hd_text *text = log->out.text;
  for (const char *at = words; at < words + length; at++) {
    switch (*at == '$' ? *++at : 0) {
    case 'w': hd_log_name(log, event->who); break;
    case 't': hd_log_name(log, event->target); break;
    case 'o':
      hd_text_add(text, event->who == event->target ? "its own wounds" : "the wounds of ");
      if (event->who != event->target) hd_log_name(log, event->target);
      break;
    case 'e': hd_text_add(text, event->name->label); break;
    case 'p': hd_text_add(text, hd_place_name(&log->encounter->ground, event->needed).text); break;
    case 'n': hd_text_printf(text, "%d", event->number); break;
    case 'd': hd_text_printf(text, "%d", event->needed); break;
    case 's': hd_text_add(text, hd_plural(event->number)); break;
    case 'a': hd_text_add(text, event->happens ? "left" : "right"); break;
    default: hd_text_add_bytes(text, at, 1); break;
    }
  }
}

static void add_words(hd_fight_log *log, const hd_event *event) {
  const char *words = hd_event_table[event->kind].words;
  hd_log_begin(log, "");
  hd_log_words(log, event, words, strlen(words));
}

void hd_log_text(void *context, const hd_event *event) {
  hd_fight_log *log = context;
  const hd_printer *out = &log->out;
  if (hd_log_action(log, event)) return;
  switch (event->kind) {
  case HD_ROUND_BEGINS:
    hd_log_begin(log, "\n");
    hd_text_printf(out->text, "%sRound %d%s", HD_BOLD(out), event->number, HD_PLAIN(out));
    if (event->view && event->number > 1)
      hd_text_printf(out->text, " (%s in)",
                     hd_elapsed(hd_seconds_of(log->encounter, event->number - 1)).text);
    break;
  case HD_SIDE_TAKES_PLACE: take_place(log, event); break;
  case HD_ATTACKS: add_attack(log, event); break;
  case HD_IS_HURT:
    if (log->latest == HD_LOSES_TEMPORARY) hd_log_begin(log, "    The rest goes through");
    if (event->number > 0 || event->happens)
      hd_text_printf(out->text, ", leaving %d", event->number);
    break;
  case HD_CHECKS_DAMAGE:
  case HD_CHECKS_FOR_EXTRA: add_check(log, event); break;
  case HD_CHECKS_MORALE:
    hd_log_begin(log, "    ");
    hd_text_printf(out->text, "Morale check for %s: %d",
                   log->encounter->sides[event->side].name.label, event->number);
    hd_add_dice_rolled(out->text, event->dice);
    break;
  case HD_FIGHT_ENDS: add_end(log, event); break;
  default: (hd_event_table[event->kind].words ? add_words : add_preparation)(log, event); break;
  }
  if (event->kind == HD_IS_AFFECTED && event->happens)
    hd_text_printf(out->text, " for %d round%s", event->number, hd_plural(event->number));
  log->latest = event->kind;
}
