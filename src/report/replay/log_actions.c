/* The log's lines for actions, saves and typed damage. */
#include "report/replay/log.h"

void hd_add_reason(hd_text *text, const hd_encounter *encounter, const hd_event *event, bool raw) {
  static const struct {
    const char *words;
    const char *unnamed, *after; /* in place of a target that chance picks; and after the target */
  } reasons[HD_REASON_COUNT] = {[HD_TO_FINISH] = {"to finish ", "a foe"},
                                [HD_TO_HARM] = {"to hurt ", "a foe", " most"},
                                [HD_TO_CATCH_SEVERAL] = {"to catch several at once"},
                                [HD_TO_STOP] = {"to stop ", "a foe"},
                                [HD_TO_WEAKEN] = {"to weaken ", "a foe"},
                                [HD_TO_RAISE] = {"to get ", "a friend", " up"},
                                [HD_TO_KEEP_STANDING] = {"to keep ", "a friend", " standing"},
                                [HD_TO_CURE] = {"to free ", "a friend"},
                                [HD_TO_STRENGTHEN] = {"for more harm from now on"},
                                [HD_TO_PROTECT] = {"to protect ", "a friend"},
                                [HD_TO_ATTACK_AGAIN] = {"to attack again"},
                                [HD_TO_BRING_HELP] = {"to bring help"},
                                [HD_TO_CHANGE_PLACE] = {"for a better place"},
                                [HD_TO_KEEP_DOWN] = {"to keep ", "a foe", " from rising"},
                                [HD_IS_NEARLY_DOWN] = {"nearly down"},
                                [HD_IS_EASY_TO_HIT] = {"easy to hit now"},
                                [HD_IS_CONCENTRATING] = {"holding a spell"},
                                [HD_IS_HURT_ALREADY] = {"hurt already"},
                                [HD_IS_THE_GREATEST_THREAT] = {"the greatest threat"},
                                [HD_IS_QUICK_TO_FELL] = {"quickest to fell for the harm it does"}};
  hd_text_add(text, reasons[event->reason].words);
  if (!reasons[event->reason].unnamed) return;
  if (event->target < 0 || event->target == event->who)
    hd_text_add(text, event->target < 0 ? reasons[event->reason].unnamed : "itself");
  else
    hd_add_member(text, encounter, event->target, raw);
  if (reasons[event->reason].after) hd_text_add(text, reasons[event->reason].after);
}

void hd_add_d20_roll(hd_text *text, const hd_attack_roll *blow) {
  hd_text_printf(text, "[%d", blow->natural);
  if (blow->other_die) hd_text_printf(text, ", %d dropped", blow->other_die);
  hd_text_printf(text, "]%+d", blow->bonus);
  if (blow->extra) hd_text_printf(text, "%+d", blow->extra);
}

static void add_save(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  hd_log_begin(log, "    ");
  hd_log_name(log, event->who);
  hd_text_printf(text, " %s a %s save", event->blow.hit ? "makes" : "fails",
                 hd_save_names[event->number]);
  if (event->name) hd_text_printf(text, " against %s", event->name->label);
  hd_text_add(text, event->blow.natural ? " (" : ", with no roll");
  if (!event->blow.natural) return;
  hd_add_d20_roll(text, &event->blow);
  hd_text_printf(text, " vs %d)", event->blow.ac);
}

static void add_damage_roll(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  const hd_name *type = log->encounter->types[event->needed];
  if (log->latest != HD_ATTACKS && log->latest != HD_ROLLS_DAMAGE) hd_log_begin(log, "    Damage:");
  hd_text_add(text, log->latest == HD_ATTACKS        ? " for"
                    : log->latest == HD_ROLLS_DAMAGE ? " +"
                                                     : "");
  hd_text_printf(text, " %d", event->number);
  if (type && (!event->name || event->needed != log->type))
    hd_text_printf(text, " %s", type->label);
  if (event->name) hd_text_printf(text, " by %s", event->name->label);
  hd_add_dice_rolled(text, event->dice);
  log->type = event->needed;
  log->parts = log->latest == HD_ROLLS_DAMAGE ? log->parts + 1 : 1;
}

/* Left out if a single roll on the attack's line has given the same number. */
static void add_damage_taken(hd_fight_log *log, const hd_event *event) {
  if (log->latest == HD_ROLLS_DAMAGE && log->after_attack && log->parts == 1 && !event->happens)
    return;
  hd_log_begin(log, log->line_is_open ? "    " : "  ");
  hd_log_name(log, event->who);
  hd_text_printf(log->out.text, " takes %d", event->number);
  if (event->detail) hd_text_printf(log->out.text, " (%s)", event->detail);
}

static void add_reason(hd_fight_log *log, const hd_event *event) {
  hd_text_printf(log->out.text, " %s(", HD_FAINT(&log->out));
  hd_add_reason(log->out.text, log->encounter, event, false);
  hd_text_printf(log->out.text, ")%s", HD_PLAIN(&log->out));
}

/* A target is explained once, until it changes. */
static bool target_is_new(hd_fight_log *log, const hd_event *event) {
  hd_error error;
  log->targets.arena = &log->arena;
  hd_entry *entry = hd_map_entry(&log->targets, &event->who, sizeof event->who, &error);
  log->out.text->failed |= !entry;
  if (!entry || entry->index == (size_t)event->target + 1) return false;
  entry->index = (size_t)event->target + 1;
  return true;
}

void hd_log_deed(const hd_fight_log *log, const hd_event *event, bool with_timing) {
  static const char *const timings[HD_TIMING_COUNT] = {[HD_AS_BONUS] = " as a bonus action",
                                                       [HD_AS_REACTION] = " as a reaction",
                                                       [HD_AS_LEGENDARY] = " as a legendary action",
                                                       [HD_AS_LAIR] = " as a lair action",
                                                       [HD_AT_THE_START] = " beforehand",
                                                       [HD_AS_IT_FALLS] = " as it falls",
                                                       [HD_AS_AN_ATTACK] =
                                                           " in place of an attack"};
  hd_text *text = log->out.text;
  const hd_action *action = event->action;
  hd_timing takes = (hd_timing)event->needed;
  hd_log_name(log, event->who);
  if (takes == HD_AS_AN_AURA && event->target >= 0) {
    hd_text_printf(text, "'s %s reaches ", action->attack.name.label);
    hd_log_name(log, event->target);
    return;
  }
  hd_text_printf(text, " %s %s%s",
                 event->kind == HD_STARTS_TO_CAST     ? "starts to cast"
                 : action->spell_level == HD_NO_SPELL ? "uses"
                                                      : "casts",
                 action->attack.name.label, with_timing && timings[takes] ? timings[takes] : "");
}

static void add_action(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  const hd_action *action = event->action;
  hd_timing takes = (hd_timing)event->needed;
  hd_log_begin(log,
               takes == HD_AS_REACTION || takes == HD_WHEN_STRUCK || event->depth ? "    " : "  ");
  hd_log_deed(log, event, true);
  if (takes == HD_AS_AN_AURA && event->target >= 0) return;
  if (event->number) hd_text_printf(text, " with a level %d slot", event->number);
  if (event->reason)
    add_reason(log, event);
  else if (action->when.count && !event->happens)
    hd_text_printf(text, " (when %s)", action->when.label);
}

static void add_rule(hd_fight_log *log, const hd_event *event) {
  hd_text *text = log->out.text;
  bool follows = event->kind != HD_RULE_FIRES &&
                 (log->latest == HD_RULE_FIRES || log->latest == HD_RULE_CHANGES) &&
                 log->rule == (event->kind == HD_RULE_CHANGES ? event->name : log->rule);
  if (!follows) {
    hd_log_begin(log, event->kind == HD_RULE_FIRES && event->happens && event->depth < 2 ? "  "
                                                                                         : "    ");
    hd_log_name(log, event->who);
    if (event->kind != HD_ROLLS_ON_A_TABLE) log->rule = event->name;
    hd_text_printf(text, "'s %s", log->rule->label);
  }
  if (event->kind == HD_RULE_FIRES) return;
  hd_text_add(text, follows && log->latest == HD_RULE_CHANGES ? " and " : " ");
  if (event->kind == HD_RULE_CHANGES) {
    hd_text_add(text, event->detail);
    if (event->happens) hd_text_printf(text, " %d", event->number);
    return;
  }
  hd_text_printf(text, "rolls %d on its table", event->number);
  if (event->name) hd_text_printf(text, ": %s", event->name->label);
}

bool hd_log_action(hd_fight_log *log, const hd_event *event) {
  if (event->kind == HD_ROLLS_DAMAGE && log->latest != HD_ROLLS_DAMAGE)
    log->after_attack = log->latest == HD_ATTACKS;
  switch (event->kind) {
  case HD_RULE_FIRES:
  case HD_RULE_CHANGES:
  case HD_ROLLS_ON_A_TABLE: add_rule(log, event); break;
  case HD_SAVES: add_save(log, event); break;
  case HD_ROLLS_DAMAGE: add_damage_roll(log, event); break;
  case HD_IS_WEAKENED: hd_text_printf(log->out.text, ", weakened by %d", event->number); break;
  case HD_SUFFERS: add_damage_taken(log, event); break;
  case HD_PICKS_A_TARGET:
    if (!target_is_new(log, event)) return true;
    hd_log_begin(log, "  ");
    hd_log_name(log, event->who);
    hd_text_add(log->out.text, " goes for ");
    hd_log_name(log, event->target);
    add_reason(log, event);
    break;
  case HD_TAKES_AN_ACTION:
  case HD_STARTS_TO_CAST: add_action(log, event); break;
  case HD_AIMS:
    /* An action has been announced, and its saves name its targets. */
    if (event->action) return true;
    hd_log_begin(log, "  ");
    hd_log_name(log, event->who);
    hd_text_printf(log->out.text, " uses %s on ", event->name->label);
    hd_log_name(log, event->target);
    break;
  default: return false;
  }
  log->latest = event->kind;
  return true;
}
