/* The table of commands: the words, help and function of each. */
#include "play/command.h"

#include "base/words.h"
#include "document/numbers.h"

#include "play/commands/written.h"
#include "play/effects/armour.h"
#include "play/effects/effects.h"

#include <string.h>

enum { ANY = 1000 };

typedef struct {
  const char *name, *usage, *help;
  hd_verb *run;
  size_t fewest, most; /* words after its name */
  const char *options; /* between spaces; NULL for any */
  bool only_looks;
} verb;

static bool retrace(hd_command *cmd, hd_line_kind kind) {
  cmd->kind = kind;
  cmd->reply->wants_status = true;
  HD_SAY(cmd, kind == HD_UNDOES ? "Undone: " : "Done again: ");
  return hd_journal_retrace(cmd->journal, kind, cmd->story.out.text, cmd->error);
}

static bool undo(hd_command *cmd) { return retrace(cmd, HD_UNDOES); }
static bool redo(hd_command *cmd) { return retrace(cmd, HD_REDOES); }
static bool status(hd_command *cmd) { return cmd->reply->wants_status = true; }
static bool quit(hd_command *cmd) { return cmd->reply->quits = true; }
static hd_verb help;

static const verb verbs[] = {
    {"load", "FILE [only=SIDE] [side=]", "add a party, or a file's creatures and map", hd_play_load,
     1, 1},
    {"add", "NAME FIELD=VALUE...", "add Goblin count=6 hd=1-1 ac=6 damage=1d6", hd_play_add, 1,
     SIZE_MAX},
    {"set", "NAMES FIELD=VALUE...", "set goblin2 ac=17 damage=1d8 name=Snik", hd_play_set, 1, 1},
    {"rules", "[PRESET] [SWITCH=VALUE]...", "show or change the rules", hd_play_rules, 0, 1},
    {"light", "bright|dim|dark|sunlight", "set the light", hd_play_light, 1, 1, ""},
    {"surprise", "SIDE", "it loses round 1, or in 2024 initiative", hd_play_surprise, 1, 1,
     " roll "},
    {"reaction", "[MODIFIER] [by=]", "roll 2d6 for how those who are met behave", hd_play_reaction,
     0, 1, " roll by "},
    {"initiative", "NAMES N [NAMES N]...", "set totals, as they are called", hd_play_initiative, 2,
     ANY, " roll "},
    {"start", "", "roll initiative", hd_play_start, 0, 0, " roll "},
    {"next", "", "pass to the next turn", hd_play_next, 0, 0, " roll "},
    {"delay", "[NAME]", "put this turn off", hd_play_delay, 0, 1, " roll "},
    {"resume", "NAME", "take a delayed turn now", hd_play_resume, 1, 1, " roll "},
    {"ready", "NAME [TRIGGER]", "end its turn, holding an action", hd_play_ready, 1, ANY, " roll "},
    {"auto", "[SIDE]", "play this turn, or a side's, by its tactics", hd_play_auto, 0, 1, " roll "},
    {"round", "", "a round passes with no attacks", hd_play_round, 0, 0, " roll "},
    {"move", "NAME PLACE [careful=] [put=]", "go to a cell, to feet on a line, or to a name",
     hd_play_move, 1, 2, " roll careful put height "},
    {"attack", "NAME TARGET [with=] [add=]", "make one attack", hd_play_attack, 2, 2,
     " roll damage with add slot "},
    {"use", "NAME ACTION [TARGET...] [slot=]", "take an action; darts may go to a,a,b", hd_play_use,
     2, ANY, " roll slot to "},
    {"escape", "NAME [EFFECT] [bonus=]", "spend an action to try to break free", hd_play_escape, 1,
     2, " roll bonus "},
    {"save", "NAMES ABILITY [DC]", "make a saving throw", hd_play_save, 2, ANY,
     " roll magical legendary "},
    {"affect", "NAMES CONDITION [rounds=]", "put a condition or effect on them", hd_play_affect, 2,
     ANY},
    {"cure", "NAMES EFFECT", "end one", hd_play_cure, 2, ANY, " roll "},
    {"concentrate", "NAME SPELL", "mark a spell that needs concentration", hd_play_concentrate, 2,
     ANY, " roll "},
    {"drop", "NAME", "stop concentrating: its spell ends on all", hd_play_drop, 1, ANY, " roll "},
    {"exhaust", "NAMES [+N|-N|LEVEL]", "raise, lower or set exhaustion", hd_play_exhaust, 1, ANY,
     " roll "},
    {"counter", "NAME COUNTER N", "set a counter of a house rule", hd_play_counter, 3, 3, ""},
    {"damage", "NAMES N [type=] [save=]", "deal a number, or dice; save=\"dex 15 half\"",
     hd_play_damage, 2, ANY, " roll type magical half critical by blow save made legendary "},
    {"heal", "NAMES N [temp=]", "restore a number, or dice", hd_play_heal, 2, ANY,
     " roll spell temp "},
    {"bind", "NAME [TARGET]", "bind wounds, round after round", hd_play_bind, 1, 2, " roll "},
    {"poison", "NAMES BU", "take body units", hd_play_poison, 2, ANY, " roll "},
    {"injure", "NAME arm|leg|cold [hours=]", "do lasting harm", hd_play_injure, 2, 2,
     " roll hours arm "},
    {"revive", "NAME", "bring it back from the dead", hd_play_revive, 1, 1, ""},
    {"rest", "short|long|whole|days=|weeks=", "everyone rests", hd_play_rest, 0, 1,
     " roll days weeks "},
    {"travel", "[WORD]... [miles=|days=]", "travel hills trail rain miles=60", hd_play_travel, 0,
     ANY},
    {"equip", "NAME FIELD=VALUE...", "equip Party footwear=boots packed=yes", hd_play_equip, 1, 1},
    {"look", "NAME", "size a hidden creature up", hd_play_look, 1, 1, ""},
    {"note", "NAME [TEXT] [rounds=N]", "note a condition; no text clears them", hd_play_note, 1,
     ANY, " rounds "},
    {"morale", "SIDE [bonus=]", "check morale now", hd_play_morale, 1, 1, " roll bonus "},
    {"flee", "NAMES", "they run, or a whole side does", hd_play_flee, 1, 1, " roll "},
    {"remove", "NAMES", "take them off the table", hd_play_remove, 1, 1, " roll "},
    {"end", "[SIDE]", "end the fight, and keep the party", hd_play_end, 0, 1, ""},
    {"train", "NAME weeks=N [trainer=] [age=]", "make a commoner a recruit", hd_play_train, 1, 1,
     " weeks trainer age pace "},
    {"award", "[NAMES] N [each=]", "give experience, which a side shares", hd_play_award, 1, 2,
     " each "},
    {"level", "NAMES [CLASS]", "gain a level, and its die", hd_play_level, 1, 2, " roll "},
    {"roll", "DICE", "roll any dice", hd_play_roll, 0, ANY},
    {"status", "", "show everyone", status, 0, 0, "", true},
    {"show", "NAME", "show its stat block", hd_play_show, 1, 1, "", true},
    {"map", "", "show the map, or the line", hd_play_map, 0, 0, "", true},
    {"odds", "", "the odds from here: should we run?", hd_play_odds, 0, 0, "", true},
    {"advise", "", "rank what the one whose turn it is could do", hd_play_advise, 0, 0, "", true},
    {"dice", "mine|auto", "be asked for each roll, or not", hd_play_dice, 1, 1, ""},
    {"choices", "mine|auto", "decide reactions and legendary actions, or not", hd_play_choices, 1,
     1, ""},
    {"ac", "hidden|shown [NAMES]", "hide the armour class of foes, or show it", hd_play_ac, 1, ANY,
     ""},
    {"undo", "", "take back the last command", undo, 0, 0, ""},
    {"redo", "", "do it again", redo, 0, 0, ""},
    {"help", "[COMMAND]", "list the commands", help, 0, 1, "", true},
    {"quit", "", "leave; all is saved", quit, 0, 0, "", true},
};

enum { VERB_COUNT = sizeof verbs / sizeof *verbs };

hd_verb_help hd_verb_help_at(size_t index) {
  if (index >= VERB_COUNT) return (hd_verb_help){NULL};
  return (hd_verb_help){verbs[index].name, verbs[index].usage, verbs[index].help};
}

const char *hd_verb_name(size_t index) { return hd_verb_help_at(index).name; }

static const verb *find_verb(hd_command *cmd, const hd_node *word) {
  hd_guess guess = {.typed = word->text};
  const char *name = hd_is_key(word->text, "exit")   ? "quit"
                     : hd_is_key(word->text, "init") ? "initiative"
                                                     : word->text;
  for (const verb *v = verbs; v < verbs + VERB_COUNT; v++) {
    if (hd_is_key(name, v->name)) return v;
    hd_guess_offer(&guess, v->name, v->name);
  }
  hd_error_set(
      cmd->error, HD_BAD_INPUT, word->at,
      "'%.60s' is not a command; the nearest is %s" HD_WORDING(", and help lists them all", ""),
      word->text, guess.best);
  return NULL;
}

static bool help(hd_command *cmd) {
  const verb *only = cmd->sentence.word_count > 1 ? find_verb(cmd, cmd->sentence.words[1]) : NULL;
  if (!only && cmd->sentence.word_count > 1) return false;
  for (const verb *v = verbs; v < verbs + VERB_COUNT; v++)
    if (!only || v == only)
      HD_SAY(cmd, "%s %-*s %s", v->name, 35 - (int)strlen(v->name), v->usage, v->help);
  HD_SAY(cmd, "roll=14,5,62 gives your dice: to hit, the damage dice's total, a check's d100.");
  HD_SAY(cmd, "Write a name with spaces in quotes, or without its spaces: goblin2.");
  HD_SAY(cmd, "NAMES are names with commas between them, a group such as goblins, or a side.");
  return true;
}

static bool check_sentence(hd_command *cmd, const verb *v) {
  const hd_sentence *s = &cmd->sentence;
  size_t count = s->word_count - 1;
  if (v->run == hd_play_save && !count)
    return HD_REFUSE(cmd, s->words[0],
                     "the journal needs no saving; for a saving throw, write: save %s", v->usage);
  if (count < v->fewest || count > v->most)
    return HD_REFUSE(
        cmd, s->words[count > v->most ? v->most + 1 : 0],
        HD_WORDING("write: %s %s%s", "something is missing here, or there is too much"), v->name,
        v->usage, count > v->most && v->most ? "; a name with spaces needs quotes" : "");
  for (size_t i = 0; v->options && i < s->option_count; i += 2) {
    const char *key = hd_command_name_key(cmd, s->options[i]->text);
    key = key ? hd_arena_printf(cmd->arena, cmd->error, " %s ", key) : NULL;
    if (!key) return false;
    if (!strstr(v->options, key))
      return HD_REFUSE(
          cmd, s->options[i],
          HD_WORDING("%s has no option %.60s=; it takes%s(and text with an = needs quotes)",
                     "%.60s does not apply here"),
          v->name, s->options[i]->text, *v->options ? v->options : " none ", s->options[i]->text);
  }
  return true;
}

/* Commas separate the dice, and a d100 shows 100 as 00. */
static bool read_typed_dice(hd_command *cmd, const hd_node *list) {
  int64_t *typed = HD_NEW(cmd->arena, int64_t, strlen(list->text), cmd->error);
  if (!typed) return false;
  cmd->dice_source.typed = typed;
  cmd->dice_source.typed_at = list->at;
  for (const char *at = list->text;; at++) {
    const char *part = hd_trimmed(cmd->arena, at, strcspn(at, ","), cmd->error);
    if (!part) return false;
    if (!hd_parse_die(part, &typed[cmd->dice_source.typed_count++]))
      return HD_REFUSE(cmd, list,
                       HD_WORDING("roll= takes the numbers that you threw, as in roll=14,5,62",
                                  "a roll must be a whole number"));
    at += strcspn(at, ",");
    if (!*at) return true;
  }
}

bool hd_verb_run(hd_command *cmd, bool *changes) {
  const hd_sentence *s = &cmd->sentence;
  if (!s->word_count) return HD_REFUSE(cmd, s->options[0], "start with a command; help lists them");
  const verb *v = find_verb(cmd, s->words[0]);
  const hd_node *dice = hd_sentence_option(s, "roll");
  if (!v || !check_sentence(cmd, v) || (dice && !read_typed_dice(cmd, dice)) || !v->run(cmd) ||
      !hd_command_read_again(cmd))
    return false;
  *changes = !v->only_looks && (v->run != hd_play_rules || s->word_count + s->option_count > 1);
  for (size_t i = 0; i < cmd->dice_source.typed_count; i++) {
    if (!i) HD_SAY(cmd, "Not used:");
    HD_SAY_MORE(cmd, " %s", hd_grouped(cmd->dice_source.typed[i]).text);
  }
  return true;
}
