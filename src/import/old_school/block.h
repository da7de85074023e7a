/* An old-school creature as it is printed. The readers of text and of records each fill in a block,
 * and hd_old_keep makes a creature of it. All its text has been through hd_old_plain. */
#ifndef HD_IMPORT_OLD_SCHOOL_BLOCK_H
#define HD_IMPORT_OLD_SCHOOL_BLOCK_H

#include "base/words.h"
#include "import/fifth/stat_block.h"
#include "import/text/pattern.h"

typedef enum {
  HD_OLD_AC,
  HD_OLD_AAC,
  HD_OLD_HD,
  HD_OLD_HP,
  HD_OLD_LEVEL,
  HD_OLD_ATTACKS,
  HD_OLD_DAMAGE,
  HD_OLD_THAC0,
  HD_OLD_BONUS,
  HD_OLD_MOVE,
  HD_OLD_SAVES,
  HD_OLD_MORALE,
  HD_OLD_INITIATIVE,
  HD_OLD_ACTION_DICE,
  HD_OLD_CRITICALS,
  HD_OLD_XP,
  HD_OLD_SPECIAL,
  HD_OLD_SPECIAL_ATTACKS,
  HD_OLD_SPECIAL_DEFENCES,
  HD_OLD_MAGIC_RESISTANCE,
  HD_OLD_SIZE,
  HD_OLD_FREQUENCY,
  HD_OLD_APPEARING,
  HD_OLD_CLIMATE,
  HD_OLD_OTHER, /* alignment, treasure and the like, which may come any number of times */
  HD_OLD_LINES
} hd_old_line;

/* Sets of lines, for hd_is_in_set. */
enum {
  HD_OLD_ARMOUR_AND_HP = 1 << HD_OLD_AC | 1 << HD_OLD_AAC | 1 << HD_OLD_HD | 1 << HD_OLD_HP,
  HD_OLD_ROUTINE_LINES = 1 << HD_OLD_ATTACKS | 1 << HD_OLD_DAMAGE,
  HD_OLD_SPECIAL_LINES =
      1 << HD_OLD_SPECIAL | 1 << HD_OLD_SPECIAL_ATTACKS | 1 << HD_OLD_SPECIAL_DEFENCES,
  HD_OLD_LORE_LINES = 1 << HD_OLD_SIZE | 1 << HD_OLD_FREQUENCY | 1 << HD_OLD_APPEARING |
                      1 << HD_OLD_CLIMATE | 1 << HD_OLD_OTHER,
  HD_OLD_FIGURE_LINES = ((1 << HD_OLD_LINES) - 1) &
                        ~(HD_OLD_SPECIAL_LINES | HD_OLD_LORE_LINES | 1 << HD_OLD_MAGIC_RESISTANCE),
};
_Static_assert(HD_OLD_LINES < 31, "a set of lines is one word");

enum { HD_OLD_LONGEST_LINE = 600, HD_OLD_MOST_NOTES = 200, HD_OLD_MOST_RIDERS = 64 };
enum { HD_OLD_MOST_ATTACKS = 32 };

typedef struct {
  const char *name, *dice; /* `dice` is NULL if it does no damage */
  const char *riders;      /* all else that is said of it */
  int32_t count, bonus, range;
  bool has_bonus, missile;
  const char *rate; /* such as 3/2, in place of its count; or NULL */
  int choice;       /* 0 for the first routine, and one more after each "or" */

  /* While the creature is being made. */
  json_t *record; /* in its stats; NULL for its breath */
  bool made;      /* as part of its routine */
  bool played;    /* a power says what it does */
  bool replaced;  /* that power takes its place */
} hd_old_attack;

typedef struct {
  hd_old_attack attacks[HD_OLD_MOST_ATTACKS];
  int count;
} hd_old_routine;

/* One thing that is said of an attack beside its damage: the "poison" of "1d6 + poison". */
typedef struct {
  const char *text;
  int attack; /* its place in the routine */
  bool played;
} hd_old_rider;

typedef struct {
  hd_import *import;
  hd_place at;
  const char *name;
  int32_t count;                   /* 0 if it is not given */
  const char *lines[HD_OLD_LINES]; /* NULL where there is none */
  /* Abilities; and with the name "", sentences of description. */
  hd_feature notes[HD_OLD_MOST_NOTES];
  int note_count;
  bool basic_fantasy, shadowdark, dcc;
  bool has_a_class;  /* and a level, in place of hit dice */
  bool name_is_list; /* as in "2 ogres, Orc" */

  /* While the creature is being made. */
  json_t *stats;
  const char *full_points;        /* its hit points, as a number or dice */
  bool played[HD_OLD_MOST_NOTES]; /* by another reader than that of notes */
  bool unread[HD_OLD_MOST_NOTES]; /* listed as unmodelled */
  const char *given;              /* the words for each power that it has been given */
  hd_old_routine routine;
  hd_old_rider riders[HD_OLD_MOST_RIDERS];
  int rider_count;
} hd_old_block;

/* Keeps the creature, or skips it with the reason. */
void hd_old_keep(hd_old_block *b);

/* words.c */

/* Without markup, typography or hyphenation. Lines keep their numbers. */
const char *hd_old_plain(hd_import *import, const char *text);

/* On one line, without separators at its ends. */
const char *hd_old_tidy(hd_import *import, const char *from, const char *to);

/* Whether what is at `at` is denied: "not immune", "has no poison". */
bool hd_old_is_denied(const char *text, const char *at);

/* As hd_find, but passes over what is denied. */
const char *hd_old_affirmed(const char *text, const char *words);

/* Digits, and the spaces after them. No stat is over a million, so a larger number reads as that.
 */
bool hd_old_take_number(const char **text, int32_t *number);
bool hd_old_take_signed(const char **text, int32_t *number);

/* Dice, a range or a number, with what is added to it; NULL if the text starts with none. */
const char *hd_old_take_dice(hd_import *import, const char **text);

/* The first of `marks` or `words` that is outside brackets, or the end of the text. */
const char *hd_old_next(const char *text, const char *marks, const char *words);

/* Whether a full stop here ends a sentence. */
bool hd_old_ends_sentence(const char *start, const char *at);

HD_PRINTF(2, 3) void hd_old_note_unmodelled(hd_old_block *b, const char *format, ...);

/* Something that the line leaves open, and that is played as its book would have it. */
void hd_old_note_assumed(hd_old_block *b, const char *what);

static inline bool hd_old_is_capital(char c) { return c >= 'A' && c <= 'Z'; }
static inline bool hd_old_is_small(char c) { return c >= 'a' && c <= 'z'; }
static inline bool hd_old_in_word(char c) { return hd_is_letter(c) || hd_is_digit(c) || c & 0x80; }

/* labels.c */

typedef struct {
  hd_old_line line;
  const char *at, *value;
  bool opens;         /* a block can start with it */
  bool basic_fantasy; /* only that game spells it so */
} hd_old_label;

/* Whether a label starts at `at`. `before` is the line that is being read, or HD_OLD_LINES. */
bool hd_old_label_at(const char *start, const char *at, hd_old_line before, hd_old_label *label);

/* The line that a record's key or a column's heading stands for, or HD_OLD_LINES. */
hd_old_line hd_old_line_of(const char *key);

/* other_games.c */

/* The unsupported game whose figures are in the text, or NULL. */
const char *hd_old_other_game(const char *text);
void hd_old_skip_other_game(hd_import *import, hd_place at, const char *name, const char *game);

/* typos.c */

/* Whether the text starts with a figure that has a letter for its first digit: "l-6". */
bool hd_old_starts_typo(const char *text);

/* Puts digits for such letters, and lists that as unmodelled. Takes the comma out of "hp 1,200". */
void hd_old_correct_figures(hd_old_block *b);

/* The end of a word that is one typo from `word`, which is lower case; or NULL. */
const char *hd_old_after_misspelt(const char *text, const char *word);

/* names.c */

/* Reads the name and count from the text before a block. Returns where they start, and sets
 * `after` to the description that follows them. */
const char *hd_old_read_name(hd_old_block *b, const char *from, const char *to, const char **after);

/* notes.c */

void hd_old_add_note(hd_old_block *b, const char *name, const char *text);
void hd_old_add_prose(hd_old_block *b, const char *from, const char *to);

/* The end of the title in "Paralysis: for 2d4 turns", or Shadowdark's "Keen Senses. Can't be"; or
 * NULL. */
const char *hd_old_end_of_title(const char *at, const char *to);
void hd_old_add_specials(hd_old_block *b, const char *list);

/* Once the attacks are read: models every note that they have not used, or lists it as
 * unmodelled. */
void hd_old_read_notes(hd_old_block *b);

/* remarks.c */

/* Cuts the line where its figures end, and adds the rest to the specials. */
void hd_old_split_remarks(hd_old_block *b, hd_old_line line);

/* Alignment, treasure and the like, each with its label. They give nothing, but a remark may
 * follow. */
void hd_old_read_others(hd_old_block *b, const char *const *others, int count);

/* defences.c */

/* Whether the text gave a defence that is now in the stats. */
bool hd_old_read_defences(hd_old_block *b, const char *text);

/* The end of the immunities that start a list of specials, or NULL if none do. */
const char *hd_old_end_of_immunities(hd_import *import, const char *list);
void hd_old_make_undead(hd_old_block *b);
bool hd_old_is_undead(const hd_old_block *b);

/* Once the notes are read: a skeleton is undead, though its line may not say so. */
void hd_old_read_kind_from_name(hd_old_block *b);

/* The first type of damage that the text names, or NULL. */
const char *hd_old_element(const char *text);

/* routine.c and attacks.c */

void hd_old_read_routine(hd_old_block *b, hd_old_routine *routine);

/* damage.c: gives each attack its part of a separate line of damage. */
void hd_old_share_damage(hd_old_block *b, hd_old_routine *routine, const char *line);

/* weapons.c */
void hd_old_read_damage(hd_old_block *b, hd_old_attack *attack, const char *text);

/* How many words of the text are in the name, endings aside. */
int hd_old_likeness(const char *name, const char *text);
hd_old_attack *hd_old_add_attack(hd_old_block *b, hd_old_routine *routine, hd_old_attack attack);

/* `aim` holds the creature's `bonus` or `thac0`, if it has one. */
void hd_old_read_attacks(hd_old_block *b, json_t *to_hit);

/* Once the notes are read: settles which attacks stay, and lists those that are not played. */
void hd_old_finish_attacks(hd_old_block *b);

/* riders.c */

void hd_old_add_riders(hd_old_block *b, int attack);

/* Reads those that no note has explained, or lists them as unmodelled. */
void hd_old_read_riders(hd_old_block *b);

/* powers.c and blanks.c: the phrases of data/import/old-school-powers.txt. */

/* A sentence of a note, or a rider, in the spelling of those phrases. */
typedef struct {
  hd_old_block *b;
  const char *title, *text;
  const char *beside; /* more of the same ability, which may give its save */
  uint32_t attacks;   /* the set of those that it is known to be about */
} hd_old_sentence;

const char *hd_old_spelling(hd_import *import, const char *text);

/* Plays the powers that it states. Returns what is left of it, or NULL if it states none. */
const char *hd_old_read_powers(const hd_old_sentence *s);

/* Plays a power that is only named, such as "poison", unless an unread note says more of it. */
bool hd_old_read_named_power(const hd_old_sentence *s);

/* The item of a list that is, or has, that name; or NULL. */
json_t *hd_old_item_called(const json_t *list, const char *name);

/* Once all is read: lists a power of which the text gave only a part, and takes it away. */
void hd_old_drop_unfinished(hd_old_block *b);

/* Gives the creature a row's fields; false if the text does not give what they need. */
bool hd_old_give(const hd_old_sentence *s, const char *fields, const hd_match *found);

/* The fields of a row that has matched; NULL if the text does not give what they need. */
json_t *hd_old_power_fields(const hd_old_sentence *s, const char *fields, const hd_match *found,
                            uint32_t attacks);

/* notes.c, for a breath */

/* The most relevant note: one of that name, or else a sentence with a save. -1 if there is none. */
int hd_old_note_on(const hd_old_block *b, const char *words);

/* With its name; "" for -1. */
const char *hd_old_note_text(hd_old_block *b, int note);

/* breath.c: `attack` is NULL if no breath is among its attacks. */
void hd_old_read_breath(hd_old_block *b, const hd_old_attack *attack);

/* figures.c: saves, morale, initiative and experience, and the speed. */
void hd_old_read_figures(hd_old_block *b);

/* speed.c */

void hd_old_read_speed(hd_old_block *b, const char *line);

/* Gives it flight if the note mentions that. True if it mentions nothing else. */
bool hd_old_read_flight(hd_old_block *b, const hd_feature *note);

/* classes.c: without hit dice, a class and level give the saves, and the bonus in `aim`. */
void hd_old_read_class(hd_old_block *b, json_t *to_hit);

/* dcc.c */

/* Whether the line is "Fort +1, Ref +1, Will -1", which is then in the stats. */
bool hd_old_read_three_saves(hd_old_block *b, const char *line);

/* "DC 12 Fort save" as "con 12"; NULL if the text has none such. */
const char *hd_old_save_against_dc(hd_import *import, const char *text);

/* Gives each routine one attack for each action die. */
void hd_old_spend_actions(hd_old_block *b, hd_old_routine *routine);

#endif
