/* A campaign: the records of a game in progress, in the game's terms. record_fields.c gives the
 * stored form of each member, and docs/reference/journal.md its meaning.
 *
 * A command changes the campaign in place. The stored form from before its first change is saved,
 * so that the journal can be given the difference, or the command be rolled back. */
#ifndef HD_PLAY_CAMPAIGN_CAMPAIGN_H
#define HD_PLAY_CAMPAIGN_CAMPAIGN_H

#include "play/campaign/record.h"

/* The kernel's structs hold the variables of the state table that are plain numbers or creatures.
 * Here a creature is named by its id, and nobody by 0. */

enum { HD_NOT_STORED = -1 }; /* for a status or a mood */

typedef enum { HD_COMMONER, HD_RECRUIT, HD_MAN_AT_ARMS, HD_RANK_COUNT } hd_rank;
typedef enum { HD_NEITHER_ARM, HD_RIGHT_ARM, HD_LEFT_ARM, HD_ARM_COUNT } hd_arm;

extern const char *const hd_rank_names[HD_RANK_COUNT];
extern const hd_bit_name hd_uses_of_a_turn[];

typedef struct {
  json_t *stored; /* may be NULL */
  const char *text;
  int32_t rounds; /* that are left; 0 if it lasts */
} hd_stored_note;

typedef struct {
  json_t *stored; /* may be NULL */
  json_t *effect; /* as in an encounter file */
  bool due;       /* `affect` has listed it, and the kernel has yet to apply it */
  hd_active_effect state;
} hd_stored_effect;

typedef HD_LIST_OF(int32_t) hd_whole_list;
typedef HD_LIST_OF(double) hd_fraction_list;
typedef HD_LIST_OF(hd_stored_note) hd_note_list;
typedef HD_LIST_OF(hd_stored_effect) hd_effect_list;

typedef struct {
  hd_record_head head;
  const char *name, *hit_dice;
  int32_t side;
  json_t *stats;   /* as in an encounter file */
  json_t *written; /* see commands/written.h */
  int32_t status, taken;
  bool out;                    /* it died in an earlier fight */
  bool summoned;               /* an action brought it, for this fight */
  int32_t splits;              /* how often it has been halved */
  int32_t max_hp, bu;          /* in the open; 0 if there is none */
  int32_t hp_over, hp_at_most; /* hidden: the bounds on its full hit points; 0 for no bound */
  json_t *hp_chances;
  hd_note_list notes;
  hd_effect_list effects;
  hd_whole_list spent; /* of each action, and then each pool */
  json_t *counters;    /* of rules, by key */

  hd_combatant combatant;
  hd_wound_state wounds;
  hd_ability_state abilities;
  hd_field_state field_state;
  hd_clock clock; /* this and the next, for what lasts its turn */
  hd_field_clock field_clock;

  int32_t initiative;
  bool initiative_called; /* by the player, and the order has yet to follow it */
  bool delaying, readied;
  const char *trigger;            /* of what it has readied */
  int32_t turn_in, death_save_in; /* the rounds of its latest turn and death save by hand */
  hd_whole_list attacks_made;     /* in this turn, as indexes into its attacks */
  int32_t attacks_lost;
  hd_whole_list used; /* in this turn: minus a bit of hd_clock's `used`, or an action's index */
  const char *place, *post, *sent_to, *area_at, *area_from;
  int32_t mood;

  int32_t injured_arm;
  json_t *harm; /* the maximum hit points that it has lost, by the name of each kind of harm */
  hd_fraction_list harm_shares;          /* lost from the scores of body, and of mind */
  int32_t fatigue, hunger, thirst, sick; /* see hd_hardship */
  int32_t cold_hours, days_mending, dice_spent;

  int64_t xp, xp_in_levels;
  bool took_part;
  int32_t rank, training, fights;
} hd_creature_record;

typedef struct {
  hd_record_head head;
  const char *name;
  json_t *surprised; /* a chance, as in an encounter file */
  bool kept, checked_first, checked_losses;
  int32_t cleared, took_part;
  int64_t lost;
  int32_t initiative;
  bool initiative_called; /* for the next round to begin */
  hd_side_state state;
} hd_side_record;

typedef struct {
  hd_record_head head;
  int32_t round, turn;
  hd_whole_list order;
  int32_t halt;
  bool stirred, clashed;
  bool unsorted; /* totals have changed in this round, which the next must follow */
  hd_clock clock;
  hd_field_clock field_clock;
} hd_fight_record;

typedef struct {
  hd_record_head head;
  json_t *ground; /* a distance or a map, light and a ceiling, as in an encounter file */
  int32_t frontage;
  json_t *battered; /* the damage to each barrier, by the name of its cell */
} hd_field_record;

typedef struct {
  hd_record_head head;
  bool night_is_due;
  json_t *leg; /* the options of `travel` for what is left of it */
  json_t *supplies;
  const char *terrain, *climate, *season; /* where and when they are; each may be empty */
  int32_t season_began;                   /* a day of the campaign, perhaps before its first */
} hd_road_record;

typedef struct {
  hd_record_head head;
  bool own_dice, own_choices, preset_guessed;
  bool hides_ac;
  json_t *known_ac; /* see effects/armour.h */
  int32_t days;
  json_t *borrowed;   /* the house rules that came with the foes, and leave with them */
  json_t *summonable; /* see commands/summons.h */
} hd_table_record;

/* The records of which there is one are never NULL. Their members are 0 while they are not stored.
 */
struct hd_campaign {
  const hd_record_head *rules;
  const hd_table_record *table;
  const hd_road_record *road;
  const hd_fight_record *fight;
  const hd_field_record *field;
  hd_record_head **records; /* all of them, by kind and then by id */
  size_t count, capacity;
  bool compiled; /* nothing that the encounter is read from has changed since this was set */
  bool failed;   /* memory has run out, so the command must be rolled back */
  json_t *stored, *saved; /* by key; `saved` is NULL until a command changes something */
  const hd_stored_field *fields[HD_RECORD_KIND_COUNT], *effect_fields;
  hd_arena arena;
};

typedef struct {
  const char *name;
  size_t size;
  bool has_ids;
} hd_record_layout;

/* record_fields.c */
extern const hd_record_layout hd_record_layouts[HD_RECORD_KIND_COUNT];
bool hd_campaign_make_fields(hd_campaign *campaign, hd_error *error);

hd_campaign *hd_campaign_new(hd_error *error);
void hd_campaign_free(hd_campaign *campaign);

/* The record, which is not stored until something is set in it; NULL when out of memory. */
const void *hd_campaign_record(hd_campaign *campaign, hd_record_kind kind, int32_t id);

/* The struct stays, with every member 0, until the command is kept or rolled back. */
void hd_stored_remove(const hd_record_head *record);

/* Its stored form, which is made if need be, to change in place; NULL when out of memory. */
json_t *hd_stored_edit(const hd_record_head *record);

/* Its stored form from before this command, or NULL. */
json_t *hd_stored_saved(const hd_record_head *record);

/* What this command has changed, as a list of {of, from, to}; NULL when out of memory. */
json_t *hd_campaign_changes(const hd_campaign *campaign);

/* One of these ends each command. */
void hd_campaign_keep(hd_campaign *campaign);
void hd_campaign_roll_back(hd_campaign *campaign);

/* Makes such changes as part of a command. False if the campaign is not as they found it. */
bool hd_campaign_apply(hd_campaign *campaign, json_t *changes, bool backwards);

/* The same for opening a journal. Only the stored form changes, until hd_campaign_read. */
bool hd_campaign_replay(hd_campaign *campaign, json_t *changes);
void hd_campaign_read(hd_campaign *campaign);

#endif
