/* One command being carried out. What it changes in the campaign is rolled back unless the
 * whole command succeeds and its line is stored. */
#ifndef HD_PLAY_COMMAND_H
#define HD_PLAY_COMMAND_H

#include "play/campaign/transfer.h"
#include "play/driver/dice_source.h"
#include "play/sentence.h"
#include "play/session.h"
#include "report/replay/log.h"

typedef struct {
  const hd_journal *journal;
  const hd_host *host;
  hd_arena *arena;
  hd_error *error;
  hd_sentence sentence;
  hd_campaign *campaign;
  bool preset_was_guessed; /* before this command */
  hd_scene scene;
  hd_dice_source dice_source;
  hd_fight_log story;
  hd_line_kind kind;
  hd_reply *reply;
} hd_command;

/* HD_SAY starts a line of the reply, and HD_SAY_MORE goes on with it. */
#define HD_SAY(cmd, ...) hd_log_line(&(cmd)->story, __VA_ARGS__)
#define HD_SAY_MORE(cmd, ...) hd_text_printf((cmd)->story.out.text, __VA_ARGS__)
void hd_say_visible(hd_command *cmd, const char *users_text);

/* False, with an error that points at a word of the command. */
#define HD_REFUSE(cmd, word, ...) HD_FAIL((cmd)->error, (word)->at, __VA_ARGS__)

/* Nodes, for what is to be read as if a file gave it. */
#define HD_WORD(cmd, text) hd_word((cmd)->arena, text, (cmd)->error)
#define HD_PAIRS(cmd, ...) HD_MAPPING_OF((cmd)->arena, (cmd)->error, __VA_ARGS__)

static inline const hd_node *hd_option(const hd_command *cmd, const char *name) {
  return hd_sentence_option(&cmd->sentence, name);
}

static inline int32_t hd_command_rule(const hd_command *cmd, hd_rule which) {
  return hd_rule_number(&cmd->scene.encounter->rules, which);
}

static inline const hd_creature_record *hd_command_record(const hd_command *cmd, int32_t entry) {
  return cmd->scene.creatures[entry].record;
}

static inline const char *hd_command_label(const hd_command *cmd, int32_t entry) {
  return cmd->scene.encounter->creatures[entry].name.label;
}

/* Call it after changing who is here, the rules, or a creature's stats, effects or place. */
bool hd_command_update(hd_command *cmd);

/* Names are compared in any case, and with or without their spaces. */
const char *hd_command_name_key(hd_command *cmd, const char *name);
bool hd_names_match(hd_command *cmd, const char *one, const char *other);

/* The entry or side with this name, or HD_NOBODY. */
int32_t hd_find_creature(hd_command *cmd, const char *name);
int32_t hd_find_side(hd_command *cmd, const char *name);

/* The same, with the error set if there is none. */
int32_t hd_command_creature(hd_command *cmd, const hd_node *word);
int32_t hd_command_standing(hd_command *cmd, const hd_node *word);
int32_t hd_command_living(hd_command *cmd, const hd_node *word); /* standing or down */
int32_t hd_command_side(hd_command *cmd, const hd_node *word);

/* With no word, or no such option, these succeed and change nothing. */
bool hd_command_whole(hd_command *cmd, const hd_node *word, const char *what, int32_t least,
                      int32_t *number);
bool hd_whole_option(hd_command *cmd, const char *option, int32_t least, int32_t *number);
bool hd_flag_option(hd_command *cmd, const char *option, bool *flag);

/* The words from this one on, as free text; NULL when out of memory. */
const char *hd_words_from(hd_command *cmd, size_t first);

/* The options as a mapping, after the pair `key: value` if there is a value. Left out are `roll`
 * and the command's own two options, of which the second may be NULL. */
hd_node *hd_options_as_fields(hd_command *cmd, const char *key, const hd_node *value,
                              const char *own, const char *other_own);

/* Rolls them. A total that was typed for several dice is said back, in case it was meant as the
 * first of them. */
int32_t hd_command_dice(hd_command *cmd, const hd_dice *dice, hd_reason reason);

/* What the live driver can have the kernel do. DAMAGE, POISON, HEAL, SAVE and TEMPORARY are for the
 * entries in `targets`. */
typedef enum {
  HD_OPERATION_DAMAGE, /* `target` is who dealt it, or HD_NOBODY */
  HD_OPERATION_POISON,
  HD_OPERATION_PERISH,
  HD_OPERATION_HEAL,
  HD_OPERATION_REVIVE,
  HD_OPERATION_ATTACK,
  HD_OPERATION_USE,
  HD_OPERATION_SAVE,
  HD_OPERATION_AFFECT, /* applies `effect`; `target` is the source */
  HD_OPERATION_CURE,   /* of the word `amount` */
  HD_OPERATION_TEMPORARY,
  HD_OPERATION_LET_GO,
  HD_OPERATION_DROP, /* its concentration */
  HD_OPERATION_BIND,
  HD_OPERATION_ESCAPE, /* from `effect`, with the bonus `amount` if that is given */
  HD_OPERATION_ARRIVE, /* the entries in `targets`, brought by an `action` of `who` */
  HD_OPERATION_FLEE,   /* this and the next are for the entries in `targets` */
  HD_OPERATION_MORALE, /* with the bonus `amount` */
  HD_OPERATION_DELAY,
  HD_OPERATION_RESUME,
  HD_OPERATION_READY,
  HD_OPERATION_LOOK,
  HD_OPERATION_REVEAL,
  HD_OPERATION_WALK, /* these two go next to `target`, or with HD_NOBODY to `place` */
  HD_OPERATION_PUT,
  HD_OPERATION_BATTER,  /* `amount` is as for ATTACK */
  HD_OPERATION_ROUND,   /* this and the rest have no `who` */
  HD_OPERATION_NOTHING, /* stores how the plan starts each creature */
  HD_OPERATION_WRECK,   /* damage to a barrier */
  HD_OPERATION_REST,
  HD_OPERATION_SHORT_REST,
  HD_OPERATION_RENEW_EXHAUSTION,
  HD_OPERATION_START,
  HD_OPERATION_NEXT,
  HD_OPERATION_AUTO,
  HD_OPERATION_REORDER, /* by the totals that have just been called */
  HD_OPERATION_SETTLE,  /* places latecomers, and passes the turn on from one who cannot take it */
} hd_operation_kind;

typedef struct {
  hd_operation_kind kind;
  int32_t who, target; /* entries; for AUTO, `target` is a side to play on for, or HD_NOBODY */
  int32_t amount;      /* for ATTACK, the damage rolled, or -1 */
  const hd_attack *attack;
  const hd_action *action; /* for USE; for ATTACK, one to add */
  const int32_t *targets;
  int32_t target_count, slot; /* the lowest spell slot that the action is to spend */
  int32_t type;               /* of damage */
  int32_t place, height;
  bool has_place, has_height, has_amount; /* where the command may leave these out */
  const hd_effect *effect;
  bool magical, no_blow, halved, critical, to_full, careful, legendary;
  hd_save save;
  const bool *saved;   /* for each of `targets`, if the player has said who made the save */
  const char *trigger; /* for READY */
  int32_t *answer;     /* for REVEAL, its full hit points */
} hd_operation;

bool hd_command_do(hd_command *cmd, hd_operation operation);

/* The start of a creature's turn, outside the kernel: its timed notes run down. */
void hd_command_upkeep(hd_command *cmd, int32_t entry);

/* The commands, which verbs.c lists. */
typedef bool hd_verb(hd_command *cmd);
hd_verb hd_play_rules, hd_play_load, hd_play_add, hd_play_damage, hd_play_heal, hd_play_attack,
    hd_play_flee, hd_play_look, hd_play_start, hd_play_next, hd_play_auto, hd_play_round,
    hd_play_surprise, hd_play_note, hd_play_remove, hd_play_end, hd_play_dice, hd_play_choices,
    hd_play_bind, hd_play_poison, hd_play_revive, hd_play_injure, hd_play_rest, hd_play_use,
    hd_play_save, hd_play_affect, hd_play_cure, hd_play_counter, hd_play_odds, hd_play_advise,
    hd_play_travel, hd_play_equip, hd_play_move, hd_play_map, hd_play_train, hd_play_level,
    hd_play_light, hd_play_escape;

hd_verb hd_play_initiative, hd_play_delay, hd_play_resume, hd_play_ready, hd_play_morale,
    hd_play_reaction, hd_play_roll, hd_play_award, hd_play_set, hd_play_show;

/* verbs.c. Checks the sentence against its command, and carries it out. `*changes` says whether
 * the command is one for the journal. */
bool hd_verb_run(hd_command *cmd, bool *changes);

/* commands/bookkeeping.c. All but the party leave, so update the scene afterwards. */
bool hd_command_end_fight(hd_command *cmd, int32_t party);
/* Does that if none of the party's foes is standing, and leaves the scene up to date. */
bool hd_command_end_decided_fight(hd_command *cmd);

/* road/wilds.c. Days of rest bring the night that was due, and ease the hardships of the wilds. */
void hd_command_pass_days(hd_command *cmd, int32_t days);

/* field/moving.c. A creature's name wins over a cell's. A barrier must still stand. */
bool hd_command_names_a_cell(hd_command *cmd, const hd_node *word);
bool hd_command_barrier(hd_command *cmd, const hd_node *word, int32_t *cell);

/* field/moving.c. A place, or another creature to go next to, as the operation's goal. */
bool hd_command_goal(hd_command *cmd, const hd_node *word, hd_operation *operation);

/* commands/actions.c. NULL, with the error set, if the creature has no such action. */
const hd_action *hd_command_action(hd_command *cmd, int32_t entry, const hd_node *name);

/* commands/arrivals.c. These check what was typed, and give it in the form that a record stores. */
json_t *hd_command_read_effect(hd_command *cmd, const hd_node *effect, int32_t bearer,
                               int32_t source);
json_t *hd_command_read_stats(hd_command *cmd, const hd_node *creature);

/* commands/arrivals.c. Makes records for one entry of a file, on this side, with no places. */
bool hd_command_bring_in(hd_command *cmd, const char *side, const hd_node *creature);

/* commands/lasting_harm.c. Each leaves the scene up to date. */
bool hd_command_harm(hd_command *cmd, int32_t entry, hd_harm_kind kind, int32_t hours);
bool hd_command_reveal(hd_command *cmd, int32_t entry);
bool hd_command_reveal_the_known(hd_command *cmd);
bool hd_command_mend(hd_command *cmd, int32_t entry, int32_t points, bool light);

/* What is wrong with it, and how long that will take to mend; "" if nothing. */
const char *hd_troubles(hd_arena *arena, const hd_scene *scene, int32_t entry, bool at_peace,
                        hd_error *error);

/* The days of rest after which it has all its hit points, and no lasting harm. */
int64_t hd_days_until_whole(const hd_scene *scene, int32_t entry);

/* Its build and state, in words for what anyone could see. */
const char *hd_cue(hd_arena *arena, const hd_scene *scene, int32_t entry, hd_error *error);

/* stat_block.c. Its stat block, after a line end; NULL when out of memory. */
const char *hd_command_stat_block(hd_command *cmd, int32_t entry);

bool hd_show_creature(hd_scene *scene, int32_t entry, bool at_peace, hd_creature_status *shown,
                      hd_error *error);

/* Fills in the reply's creatures and order. */
bool hd_reply_show(hd_reply *reply, hd_scene *scene, hd_error *error);

#endif
