/* A fight's events as lines of text. */
#include "report/fight/story.h"

#include "report/dice/roll.h"
#include "report/fight/ending.h"
#include "report/fight/event_names.h"

#include <stdlib.h>

void hd_add_member(hd_text *text, const hd_encounter *encounter, int32_t member, bool raw) {
  const hd_creature *creature = hd_creature_of(encounter, member);
  hd_text_add(text, raw ? creature->name.text : creature->name.label);
  if (creature->count > 1) hd_text_printf(text, " %d", member - creature->first_member + 1);
}

void hd_story_free(hd_story *story) {
  free(story->places);
  story->places = NULL;
  hd_arena_free(&story->arena);
  story->reasons = (hd_map){0};
}

void hd_story_who(const hd_story *story, int32_t member) {
  const hd_page *page = &story->page;
  hd_text_add(page->text, hd_colour(page, hd_creature_of(story->encounter, member)->side));
  hd_add_member(page->text, story->encounter, member, false);
  hd_text_add(page->text, HD_PLAIN(page));
}

static void add_places(hd_story *story) {
  const char *before = ": ";
  for (int32_t place = 0; story->places && place < story->encounter->side_count; place++) {
    if (!story->places[place]) continue;
    hd_text_printf(story->page.text, "%s%s", before,
                   story->encounter->sides[story->places[place] - 1].name.label);
    story->places[place] = 0;
    before = ", then ";
  }
}

void hd_story_begin(hd_story *story, const char *start) {
  if (story->latest == HD_SIDE_TAKES_PLACE) add_places(story);
  hd_text_printf(story->page.text, "%s%s", story->line_is_open ? "\n" : "", start);
  story->line_is_open = true;
}

void hd_story_finish(hd_story *story) {
  hd_story_begin(story, "");
  story->line_is_open = false;
}

/* Opens a line of the preparations, under its heading if it is the first of its kind. */
static void begin_entry(hd_story *story, const hd_event *event, const char *heading) {
  if (!story->line_is_open || story->latest != event->kind) {
    hd_story_begin(story, "\n");
    hd_text_printf(story->page.text, "%s%s%s", HD_BOLD(&story->page), heading,
                   HD_PLAIN(&story->page));
  }
  hd_story_begin(story, "  ");
}

void hd_add_dice_behind(hd_text *text, const hd_throw *dice) {
  if (!dice || !dice->count) return;
  hd_text_add(text, " (");
  hd_add_dice(text, dice->dice);
  hd_text_add(text, ": ");
  hd_add_throw(text, dice);
  hd_text_add(text, ")");
}

static void add_attack(hd_story *story, const hd_event *event) {
  hd_text *text = story->page.text;
  const hd_attack_roll *blow = &event->blow;
  const hd_attack *attack = event->attack;
  hd_story_begin(story, "  ");
  hd_story_who(story, event->who);
  hd_text_add(text, !blow->hit ? " misses " : blow->critical ? " critically hits " : " hits ");
  hd_story_who(story, event->target);
  bool certain = attack->flat && attack->chance >= 1;
  hd_text_printf(text, " (%s", attack->name.label);
  for (hd_edge edge = 0; edge < HD_EDGE_COUNT; edge++)
    if (blow->edges >> edge & 1) hd_text_printf(text, ", %s", hd_edge_words[edge]);
  hd_text_add(text, certain ? ")" : ": ");
  if (attack->flat && !certain) {
    hd_text_printf(text, "%s%% chance)", hd_decimal(100 * attack->chance, 2).text);
  } else if (!attack->flat) {
    hd_add_test(text, blow);
    hd_text_printf(text, " vs AC %d)", blow->ac);
  }
  if (!blow->hit || blow->in_parts) return;
  hd_text_printf(text, " for %d", blow->damage);
  hd_add_dice_behind(text, event->dice);
  if (attack->weakened) hd_text_printf(text, ", weakened by %d", attack->weakened);
  if (blow->damage > blow->rolled)
    hd_text_add(text, blow->critical && blow->damage == 2 * (int64_t)blow->rolled ? ", doubled"
                                                                                  : ", the least");
}

static void add_check(hd_story *story, const hd_event *event) {
  static const char *const outcomes[2][2] = {{"still standing", "it falls"},
                                             {"it has no more", "and it does"}};
  hd_text *text = story->page.text;
  bool extra = event->kind == HD_CHECKS_FOR_EXTRA;
  int percent = hd_whole_percent(event->chance);
  if (story->latest == HD_CHECKS_FOR_EXTRA && event->chance == 0) return;
  hd_story_begin(story, "    ");
  hd_story_who(story, event->who);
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

void hd_story_line(hd_story *story, const char *format, ...) {
  hd_story_begin(story, "  ");
  story->latest = HD_FIGHT_ENDS;
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(story->page.text, format, arguments);
  va_end(arguments);
}

static void add_end(hd_story *story, const hd_event *event) {
  const hd_page *page = &story->page;
  hd_story_begin(story, "\n");
  hd_text_add(page->text, HD_BOLD(page));
  hd_add_ending(page->text, story->encounter, event);
  hd_text_printf(page->text, ".%s", HD_PLAIN(page));
  if (event->view && event->number)
    hd_text_printf(page->text, " That took %s.",
                   hd_elapsed(hd_seconds_of(story->encounter, event->number)).text);
  hd_text_add(page->text, "\n");
  story->line_is_open = false;
}

static void take_place(hd_story *story, const hd_event *event) {
  if (!story->places) story->places = calloc((size_t)story->encounter->side_count, sizeof(int32_t));
  story->page.text->failed |= !story->places;
  if (story->places) story->places[event->number] = event->side + 1;
}

static void add_preparation(hd_story *story, const hd_event *event) {
  hd_text *text = story->page.text;
  if (event->kind == HD_IS_SURPRISED) {
    begin_entry(story, event, "Surprised, and losing round 1");
    hd_text_add(text, story->encounter->sides[event->side].name.label);
  } else if (event->kind == HD_TAKES_PLACE) {
    begin_entry(story, event, "Order of turns");
    hd_text_printf(text, "%d. ", event->number + 1);
    hd_story_who(story, event->who);
  } else {
    begin_entry(story, event, event->kind == HD_ROLLS_INITIATIVE ? "Initiative" : "Hit points");
    hd_story_who(story, event->who);
    hd_text_printf(text, ": %d", event->number);
    hd_add_dice_behind(text, event->dice);
  }
}

static void add_words(hd_story *story, const hd_event *event) {
  hd_text *text = story->page.text;
  hd_story_begin(story, "");
  for (const char *at = hd_happenings[event->kind].words; *at; at++) {
    switch (*at == '$' ? *++at : 0) {
    case 'w': hd_story_who(story, event->who); break;
    case 't': hd_story_who(story, event->target); break;
    case 'o':
      hd_text_add(text, event->who == event->target ? "its own wounds" : "the wounds of ");
      if (event->who != event->target) hd_story_who(story, event->target);
      break;
    case 'e': hd_text_add(text, event->name->label); break;
    case 'p':
      hd_text_add(text, hd_place_name(&story->encounter->ground, event->needed).text);
      break;
    case 'n': hd_text_printf(text, "%d", event->number); break;
    case 'd': hd_text_printf(text, "%d", event->needed); break;
    case 's': hd_text_add(text, hd_plural(event->number)); break;
    case 'a': hd_text_add(text, event->happens ? "left" : "right"); break;
    default: hd_text_add_bytes(text, at, 1); break;
    }
  }
}

void hd_story_text(void *context, const hd_event *event) {
  hd_story *story = context;
  const hd_page *page = &story->page;
  if (hd_story_action(story, event)) return;
  switch (event->kind) {
  case HD_ROUND_BEGINS:
    hd_story_begin(story, "\n");
    hd_text_printf(page->text, "%sRound %d%s", HD_BOLD(page), event->number, HD_PLAIN(page));
    if (event->view && event->number > 1)
      hd_text_printf(page->text, " (%s in)",
                     hd_elapsed(hd_seconds_of(story->encounter, event->number - 1)).text);
    break;
  case HD_SIDE_TAKES_PLACE: take_place(story, event); break;
  case HD_ATTACKS: add_attack(story, event); break;
  case HD_IS_HURT:
    if (story->latest == HD_LOSES_TEMPORARY) hd_story_begin(story, "    The rest goes through");
    if (event->number > 0 || event->happens)
      hd_text_printf(page->text, ", leaving %d", event->number);
    break;
  case HD_CHECKS_DAMAGE:
  case HD_CHECKS_FOR_EXTRA: add_check(story, event); break;
  case HD_CHECKS_MORALE:
    hd_story_begin(story, "    ");
    hd_text_printf(page->text, "Morale check for %s: %d",
                   story->encounter->sides[event->side].name.label, event->number);
    hd_add_dice_behind(page->text, event->dice);
    break;
  case HD_FIGHT_ENDS: add_end(story, event); break;
  default: (hd_happenings[event->kind].words ? add_words : add_preparation)(story, event); break;
  }
  story->latest = event->kind;
}
