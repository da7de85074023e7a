/* What a story keeps of each event: its words, and its dice. */
#include "report/replay/story.h"

#include "report/replay/events.h"

#include <string.h>

/* Where these differ from the log's. */
static const hd_story_words own_words[HD_EVENT_COUNT] = {
    [HD_ROLLS_INITIATIVE] = {""},
    [HD_ROLLS_HIT_POINTS] = {""},
    [HD_CHECKS_DAMAGE] = {""},
    [HD_CHECKS_FOR_EXTRA] = {""},
    [HD_PICKS_A_TARGET] = {""},
    [HD_IS_WEAKENED] = {""},
    [HD_RULE_CHANGES] = {""},
    [HD_COUNTS] = {""},
    [HD_MAY_ACT] = {""},
    [HD_COVERS_POINTS] = {""},
    [HD_COVERS_DICE] = {""},
    [HD_COVERS_CREATURES] = {""},
    [HD_FAILS_TO_RECHARGE] = {""},
    [HD_DIES] = {"    $w dies", " die"},
    [HD_FLEES] = {"    $w flees", " flee"},
    [HD_FALLS] = {"    $w goes down"},
    [HD_RISES] = {"    $w is up again"},
    [HD_REGAINS] = {"    $w regains $n hp"},
    [HD_BLEEDS] = {"  $w bleeds for $n damage"},
    [HD_LOSES_ITS_TURN] = {"  $w is stunned, and loses the turn"},
    [HD_GAINS_TEMPORARY] = {"    $w gains $n temporary hp"},
    [HD_LOSES_TEMPORARY] = {"    Temporary hit points absorb $n"},
    [HD_IS_AFFECTED] = {"    $w comes under $e", " come under $e"},
    [HD_IS_HELD] = {"  $w is held by $e", " are held by $e"},
    [HD_EFFECT_ENDS] = {"    $e ends for $w"},
    [HD_IS_TURNED_ASIDE] = {"    That turns the hit into a miss"},
    [HD_RESISTS_BY_LEGEND] = {"    $w shrugs it off by legendary resistance ($n left)"},
    [HD_TURNING_SUCCEEDS] = {"    The turning works on $e ($n vs $d)"},
    [HD_TURNING_FAILS] = {"    The turning fails against $e ($n vs $d)"},
    [HD_RECHARGES] = {"  $w has $e ready again (recharge [$n])"},
    [HD_SPELL_IS_SPOILED] = {"    $w has been disturbed, and the $e spell is lost"},
    [HD_SPELL_GOES_OFF] = {"  $w finishes casting $e"},
    [HD_MAKES_A_DEATH_SAVE] = {"  $w clings to life, with success $d of 3 (death save [$n])"},
    [HD_FAILS_A_DEATH_SAVE] = {"  $w slips toward death, with failure $d of 3 (death save [$n])"},
    [HD_SAVES_AND_RISES] = {"  $w comes round (death save [$n])"},
    [HD_MOVES] = {"  $w moves $n feet to $p"},
    [HD_DASHES] = {"  $w dashes $n feet to $p"},
    [HD_GIVES_WAY] = {"  $w falls back $n feet to $p"},
    [HD_CHARGES_IN] = {"  $w charges $n feet to $p"},
    [HD_BATTERS] = {"  $w batters the $e at $p for $n damage"},
    [HD_WAITS_ITS_TURN] = {"  $w cannot get at anyone", " cannot get at anyone"},
    [HD_DODGES] = {"  $w dodges", " dodge"},
    [HD_IS_ROUTED] = {"    $w breaks and runs", " break and run"},
    [HD_ARRIVES] = {"    $w joins the fight", " join the fight"},
    [HD_IS_TENDED] = {"  $w is tended, and lives", " are tended, and live"},
    [HD_IS_KILLED] = {"  $w is killed", " are killed"},
};

bool hd_is_adjective(const char *name) {
  static const char *const others[] = {"prone", "unconscious", "asleep", "invisible", "hiding"};
  size_t length = strlen(name);
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (!strcmp(name, others[i])) return true;
  return length > 4 && !strchr(name, ' ') && !strcmp(name + length - 2, "ed") &&
         name[length - 3] != 'e';
}

hd_story_words hd_story_words_of(const hd_event *event) {
  hd_event_kind kind = event->kind;
  bool of_an_effect = kind == HD_IS_AFFECTED || kind == HD_EFFECT_ENDS || kind == HD_IS_HELD;
  if (of_an_effect && kind != HD_IS_HELD && !strcmp(event->name->text, "prone"))
    return kind == HD_IS_AFFECTED ? (hd_story_words){"    $w falls prone", " fall prone"}
                                  : (hd_story_words){"    $w gets up"};
  if (of_an_effect && hd_is_adjective(event->name->text))
    return kind == HD_IS_AFFECTED ? (hd_story_words){"    $w is $e", " are $e"}
           : kind == HD_IS_HELD
               ? (hd_story_words){"  $w is $e, and cannot act", " are $e, and cannot act"}
               : (hd_story_words){"    $w is no longer $e", " are no longer $e"};
  if (kind == HD_UNIT_CHECKS_MORALE) return (hd_story_words){0};
  return own_words[kind].one ? own_words[kind] : (hd_story_words){hd_event_table[kind].words};
}

size_t hd_without_rolls(const char *words) {
  const char *bracket = strstr(words, " (");
  return bracket && strstr(bracket, "$n") ? (size_t)(bracket - words) : strlen(words);
}

static void add_attack_rolls(const hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  const hd_attack *attack = event->attack;
  bool certain = attack->flat && attack->chance >= 1;
  if (!certain) hd_log_name(log, event->who);
  if (!certain) hd_add_attack_roll(text, event, "'s attack");
  if (!event->blow.hit || event->blow.in_parts) return;
  hd_text_printf(text, "%sdamage %d", certain ? "" : "; ", event->blow.rolled);
  hd_add_dice_rolled(text, event->dice);
  if (attack->weakened) hd_text_printf(text, ", weakened by %d", attack->weakened);
}

static void add_rolls(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  const char *own = hd_story_words_of(event).one;
  switch (event->kind) {
  case HD_ATTACKS: add_attack_rolls(log, event); break;
  case HD_SAVES:
    if (!event->blow.natural) break;
    hd_log_name(log, event->who);
    hd_text_printf(text, "'s %s save ", hd_save_names[event->number]);
    hd_add_d20_roll(text, &event->blow);
    hd_text_printf(text, " vs %d", event->blow.ac);
    break;
  case HD_ROLLS_DAMAGE:
    hd_text_printf(text, "%s %d", event->name ? event->name->label : "damage", event->number);
    hd_add_dice_rolled(text, event->dice);
    break;
  case HD_IS_WEAKENED: hd_text_printf(text, "weakened by %d", event->number); break;
  case HD_TAKES_AN_ACTION:
  case HD_STARTS_TO_CAST:
    if (event->number) hd_text_printf(text, "level %d slot", event->number);
    break;
  case HD_CHECKS_MORALE:
  case HD_UNIT_CHECKS_MORALE:
  case HD_ROLLS_ON_A_TABLE:
    hd_text_printf(text, "%s %d", event->kind == HD_ROLLS_ON_A_TABLE ? "table" : "morale",
                   event->number);
    hd_add_dice_rolled(text, event->dice);
    break;
  case HD_ROLLS_INITIATIVE:
  case HD_ROLLS_HIT_POINTS:
    hd_log_name(log, event->who);
    hd_text_printf(text, "'s %s %d", event->kind == HD_ROLLS_HIT_POINTS ? "hp" : "initiative",
                   event->number);
    hd_add_dice_rolled(text, event->dice);
    break;
  case HD_CHECKS_DAMAGE:
  case HD_CHECKS_FOR_EXTRA:
  case HD_RULE_CHANGES:
  case HD_COVERS_POINTS:
  case HD_COVERS_DICE:
  case HD_COVERS_CREATURES:
  case HD_FAILS_TO_RECHARGE: hd_log_text(log, event); break;
  default:
    if (!own || !own[hd_without_rolls(own)]) break;
    own += hd_without_rolls(own) + strlen(" (");
    hd_log_words(log, event, own, strcspn(own, ")"));
    break;
  }
}

void hd_story_take(void *context, const hd_event *event) {
  hd_story *story = context;
  hd_story_event *events = hd_grow(story->events, &story->room, story->count + 1, sizeof *events);
  if (events) story->events = events;
  hd_error error;
  hd_text text = {0};
  hd_fight_log log = {story->encounter, {&text}};
  add_rolls(&log, event);
  hd_log_free(&log);
  const char *rolls = hd_text_keep(&text, &story->arena, &error);
  story->failed |= !events || !rolls;
  if (story->failed) return;
  hd_event kept = *event;
  kept.dice = NULL;
  kept.view = NULL;
  events[story->count++] = (hd_story_event){kept, rolls + strspn(rolls, " ")};
}
