/* One command being carried out. It works on a copy of the campaign, which becomes the real one
 * only if the whole command succeeds and its line is stored. */
#ifndef HD_TABLE_MOVE_H
#define HD_TABLE_MOVE_H

#include "report/story.h"
#include "table/cup.h"
#include "table/scene.h"
#include "table/sentence.h"
#include "table/session.h"

typedef struct {
  const hd_journal *journal;
  const hd_host *host;
  hd_arena *arena;
  hd_error *error;
  hd_sentence sentence;
  hd_campaign campaign;
  hd_scene scene;
  hd_cup cup;
  hd_story story;
  hd_line_kind kind;
  hd_reply *reply;
} hd_move;

#define HD_SAY(m, ...) hd_story_line(&(m)->story, __VA_ARGS__)

/* Call it after adding or removing creatures or sides, or changing the rules. */
bool hd_move_recompile(hd_move *m);

/* The entry or side that a word names, or HD_NOBODY with the error set. */
int32_t hd_move_creature(hd_move *m, const hd_node *word);
int32_t hd_move_standing(hd_move *m, const hd_node *word);
int32_t hd_move_living(hd_move *m, const hd_node *word); /* standing or down */
int32_t hd_move_side(hd_move *m, const hd_node *word);

/* As names are compared at the table: in any case, and with or without their spaces. */
const char *hd_move_name_key(hd_move *m, const char *name);

static inline const char *hd_move_label(const hd_move *m, int32_t entry) {
  return m->scene.encounter->creatures[entry].name.label;
}

bool hd_move_whole(hd_move *m, const hd_node *word, const char *what, int32_t least,
                   int32_t *number);

/* Dice from the cup. A total that was typed for several is read back, lest it was meant as the
 * first. */
int32_t hd_move_dice(hd_move *m, const hd_dice *dice, hd_reason reason);

/* What the live driver can have the kernel do. */
typedef enum {
  HD_DEED_DAMAGE, /* `target` is who dealt it, or HD_NOBODY */
  HD_DEED_POISON,
  HD_DEED_PERISH,
  HD_DEED_HEAL,
  HD_DEED_REVIVE,
  HD_DEED_ATTACK,
  HD_DEED_USE,
  HD_DEED_SAVE,
  HD_DEED_AFFECT, /* with the last of those that it starts under; `target` is its source */
  HD_DEED_CURE,   /* of the word `amount` */
  HD_DEED_TEMPORARY,
  HD_DEED_LET_GO,
  HD_DEED_BIND,
  HD_DEED_FLEE,
  HD_DEED_LOOK,
  HD_DEED_REVEAL,
  HD_DEED_WALK, /* these two go next to `target`, or with HD_NOBODY to `place` */
  HD_DEED_PUT,
  HD_DEED_BATTER, /* `amount` is as for ATTACK */
  HD_DEED_ROUND,  /* from here on there is no `who` */
  HD_DEED_WRECK,  /* damage to a barrier */
  HD_DEED_REST,
  HD_DEED_SHORT_REST,
  HD_DEED_START,
  HD_DEED_NEXT,
  HD_DEED_AUTO,
  HD_DEED_SETTLE, /* places latecomers, and passes the turn on from one who cannot take it */
} hd_deed_kind;

typedef struct {
  hd_deed_kind kind;
  int32_t who, target; /* entries; for AUTO, `target` is a side to play on for, or HD_NOBODY */
  int32_t amount;      /* for ATTACK, the damage rolled, or -1 */
  const hd_attack *attack;
  const hd_action *action; /* for USE; for ATTACK, one to add */
  const int32_t *targets;
  int32_t target_count, slot; /* the least that the action is to spend */
  int32_t type;               /* of damage */
  int32_t place;
  bool magical, halved, critical, to_full, careful, legendary;
  hd_save save;
  int32_t *answer; /* for REVEAL, its full hit points */
} hd_deed;

bool hd_move_do(hd_move *m, hd_deed deed);

/* The start of a creature's turn, outside the kernel: its timed notes run down. */
void hd_move_upkeep(hd_move *m, int32_t entry);
void hd_record_forget_turn(json_t *record);

/* The commands, by the file that holds them. */
typedef bool hd_verb(hd_move *m);
hd_verb hd_play_rules, hd_play_load, hd_play_add;                                   /* arrivals.c */
hd_verb hd_play_damage, hd_play_heal, hd_play_attack, hd_play_flee, hd_play_look;   /* blows.c */
hd_verb hd_play_start, hd_play_next, hd_play_auto, hd_play_round, hd_play_surprise; /* turns.c */
hd_verb hd_play_note, hd_play_remove, hd_play_end, hd_play_dice;                    /* keeping.c */
hd_verb hd_play_bind, hd_play_poison, hd_play_revive;                               /* blows.c */
hd_verb hd_play_injure, hd_play_rest;                                               /* mending.c */
hd_verb hd_play_use, hd_play_save, hd_play_affect, hd_play_cure;                    /* arts.c */
hd_verb hd_play_choices;                                                            /* keeping.c */
hd_verb hd_play_odds;                                                               /* outlook.c */

/* keeping.c. All but the party leave the table, so recompile afterwards. */
bool hd_move_end_fight(hd_move *m, int32_t party);

/* travel.c. Days that pass bring the night that was due. */
hd_verb hd_play_travel;
void hd_move_pass_days(hd_move *m, int32_t days);

/* moving.c. A creature's name wins over a cell's. */
hd_verb hd_play_move, hd_play_map;
bool hd_move_names_a_cell(hd_move *m, const hd_node *word);
bool hd_move_barrier(hd_move *m, const hd_node *word, int32_t *cell); /* one that still stands */

/* arts.c. The first is NULL, with the error set, if it has no such action. */
const hd_action *hd_move_action(hd_move *m, int32_t entry, const hd_node *name);
json_t *hd_move_read_effect(hd_move *m, const hd_node *effect);  /* arrivals.c */
json_t *hd_move_read_stats(hd_move *m, const hd_node *creature); /* arrivals.c */
bool hd_move_flag(hd_move *m, const char *option, bool *flag);

/* mending.c. Each leaves the scene up to date. */
bool hd_move_harm(hd_move *m, int32_t entry, hd_harm_kind kind, int32_t hours);
bool hd_move_reveal(hd_move *m, int32_t entry);
bool hd_move_show_the_revealed(hd_move *m);
bool hd_move_mend(hd_move *m, int32_t entry, int32_t points, bool light);

/* What is wrong with it, and how long that will take to mend; "" if nothing. */
const char *hd_troubles(hd_arena *arena, const hd_scene *scene, int32_t entry, hd_error *error);

/* Words for what anyone could see. */
const char *hd_cue(hd_arena *arena, const hd_scene *scene, int32_t entry, hd_error *error);

/* Fills in the reply's creatures and order. */
bool hd_reply_show(hd_reply *reply, hd_scene *scene, hd_error *error);

#endif
