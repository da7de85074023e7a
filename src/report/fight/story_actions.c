/* The log's lines for actions, saves and typed damage. */
#include "report/fight/story.h"

const char *const hd_reasons_not[] = {[HD_IT_IS_SPENT] = "spent",
                                      [HD_IT_CANNOT_CAST] = "cannot cast",
                                      [HD_IT_IS_CONCENTRATING] = "concentrating",
                                      [HD_ITS_WHEN_FAILS] = "when",
                                      [HD_NOBODY_NEEDS_IT] = "not needed",
                                      [HD_NOBODY_IS_IN_RANGE] = "out of range",
                                      [HD_IT_WOULD_CATCH_A_FRIEND] = "would catch a friend"};

void hd_add_test(hd_text *text, const hd_attack_roll *blow) {
  hd_text_printf(text, "[%d", blow->natural);
  if (blow->other_die) hd_text_printf(text, ", %d dropped", blow->other_die);
  hd_text_printf(text, "]%+d", blow->bonus);
  if (blow->extra) hd_text_printf(text, "%+d", blow->extra);
}

static void add_save(hd_story *story, const hd_event *event) {
  hd_text *text = story->page.text;
  hd_story_begin(story, "    ");
  hd_story_who(story, event->who);
  hd_text_printf(text, " %s a %s save", event->blow.hit ? "makes" : "fails",
                 hd_save_names[event->number]);
  if (event->name) hd_text_printf(text, " against %s", event->name->label);
  hd_text_add(text, event->blow.natural ? " (" : ", with no roll");
  if (!event->blow.natural) return;
  hd_add_test(text, &event->blow);
  hd_text_printf(text, " vs %d)", event->blow.ac);
}

static void add_damage_roll(hd_story *story, const hd_event *event) {
  hd_text *text = story->page.text;
  const hd_name *type = story->encounter->types[event->needed];
  if (story->latest != HD_ATTACKS && story->latest != HD_ROLLS_DAMAGE)
    hd_story_begin(story, "    Damage:");
  hd_text_add(text, story->latest == HD_ATTACKS        ? " for"
                    : story->latest == HD_ROLLS_DAMAGE ? " +"
                                                       : "");
  hd_text_printf(text, " %d", event->number);
  if (type && (!event->name || event->needed != story->type))
    hd_text_printf(text, " %s", type->label);
  if (event->name) hd_text_printf(text, " by %s", event->name->label);
  hd_add_dice_behind(text, event->dice);
  story->type = event->needed;
  story->parts = story->latest == HD_ROLLS_DAMAGE ? story->parts + 1 : 1;
}

/* Left out if a single roll on the attack's line has given the same number. */
static void add_suffering(hd_story *story, const hd_event *event) {
  if (story->latest == HD_ROLLS_DAMAGE && story->after_attack && story->parts == 1 &&
      !event->happens)
    return;
  hd_story_begin(story, story->line_is_open ? "    " : "  ");
  hd_story_who(story, event->who);
  hd_text_printf(story->page.text, " takes %d", event->number);
  if (event->detail) hd_text_printf(story->page.text, " (%s)", event->detail);
}

/* A reason is printed once, until it changes or the action is taken. */
static bool is_news(hd_story *story, const hd_event *event, hd_reason_not reason) {
  const uintptr_t key[] = {(uintptr_t)event->who, (uintptr_t)event->action};
  hd_error error;
  story->reasons.arena = &story->arena;
  hd_entry *entry = hd_map_entry(&story->reasons, key, sizeof key, &error);
  story->page.text->failed |= !entry;
  if (!entry || entry->index == reason) return false;
  entry->index = reason;
  return true;
}

static void add_pass(hd_story *story, const hd_event *event) {
  const hd_page *page = &story->page;
  bool follows = story->latest == HD_PASSES_OVER && story->passer == event->who;
  story->passer = event->who;
  if (!follows) {
    hd_story_begin(story, "  ");
    hd_story_who(story, event->who);
  }
  hd_text_printf(page->text, "%s%s %s (", HD_FAINT(page), follows ? "," : " passes over",
                 event->action->attack.name.label);
  if (event->number == HD_ITS_WHEN_FAILS)
    hd_text_printf(page->text, "only when %s", event->action->when.label);
  else
    hd_text_add(page->text, hd_reasons_not[event->number]);
  hd_text_printf(page->text, ")%s", HD_PLAIN(page));
}

static void add_action(hd_story *story, const hd_event *event) {
  static const char *const timings[HD_TIMING_COUNT] = {[HD_AS_BONUS] = " as a bonus action",
                                                       [HD_AS_REACTION] = " as a reaction",
                                                       [HD_AS_LEGENDARY] = " as a legendary action",
                                                       [HD_AS_LAIR] = " as a lair action",
                                                       [HD_AT_THE_START] = " beforehand",
                                                       [HD_AS_IT_FALLS] = " as it falls"};
  hd_text *text = story->page.text;
  const hd_action *action = event->action;
  hd_story_begin(story, action->takes == HD_AS_REACTION || action->takes == HD_WHEN_STRUCK ? "    "
                                                                                           : "  ");
  hd_story_who(story, event->who);
  hd_text_printf(text, " %s %s%s",
                 event->kind == HD_STARTS_TO_CAST     ? "starts to cast"
                 : action->spell_level == HD_NO_SPELL ? "uses"
                                                      : "casts",
                 action->attack.name.label, timings[action->takes] ? timings[action->takes] : "");
  if (event->number) hd_text_printf(text, " with a level %d slot", event->number);
  if (action->when.count && !event->happens) hd_text_printf(text, " (when %s)", action->when.label);
}

bool hd_story_action(hd_story *story, const hd_event *event) {
  if (event->kind == HD_ROLLS_DAMAGE && story->latest != HD_ROLLS_DAMAGE)
    story->after_attack = story->latest == HD_ATTACKS;
  switch (event->kind) {
  case HD_SAVES: add_save(story, event); break;
  case HD_ROLLS_DAMAGE: add_damage_roll(story, event); break;
  case HD_IS_WEAKENED: hd_text_printf(story->page.text, ", weakened by %d", event->number); break;
  case HD_SUFFERS: add_suffering(story, event); break;
  case HD_PASSES_OVER:
    if (!is_news(story, event, (hd_reason_not)event->number)) return true;
    add_pass(story, event);
    break;
  case HD_TAKES_AN_ACTION:
  case HD_STARTS_TO_CAST:
    is_news(story, event, HD_NO_REASON);
    add_action(story, event);
    break;
  case HD_AIMS:
    /* An action has been announced, and its saves name its targets. */
    if (event->action) return true;
    hd_story_begin(story, "  ");
    hd_story_who(story, event->who);
    hd_text_printf(story->page.text, " uses %s on ", event->name->label);
    hd_story_who(story, event->target);
    break;
  default: return false;
  }
  story->latest = event->kind;
  return true;
}
