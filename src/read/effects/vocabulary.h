/* An encounter's words: tags, the names of effects, and the conditions of data/conditions.yaml. */
#ifndef HD_READ_EFFECTS_VOCABULARY_H
#define HD_READ_EFFECTS_VOCABULARY_H

#include "base/words.h"
#include "read/schema/record.h"

#define HD_MAGIC "magic"
#define HD_CASTER "caster"

typedef struct hd_known_word {
  int32_t number;
  hd_name name;
  bool in_use;                    /* something in the encounter has it, or can be given it */
  bool tested;                    /* by some `when` */
  bool is_a_fact;                 /* a `when` asks who answers to it, as to large or to a name */
  bool names_something, is_borne; /* a rule names attacks, actions or pools by it; and one has it */
} hd_known_word;

/* Made if it is new. */
hd_known_word *hd_word_of(hd_reader *r, const char *text);

/* Adds a word that something has. */
bool hd_word_add(hd_reader *r, const char *text, hd_word_list *list);
bool hd_word_list_add(hd_reader *r, const hd_known_word *word, hd_word_list *list);
bool hd_word_list_has(hd_word_list list, int32_t word);

bool hd_same_name(hd_reader *r, const char *one, const char *other);

/* Stricter than hd_guess_is_close, for where a word of the user's own would be allowed. */
bool hd_is_typo(const hd_guess *guess);

/* Such as undead. */
bool hd_is_usual_tag(const char *text);

/* Where a condition changes nothing. */
typedef enum { HD_NEVER_IDLE, HD_ALWAYS_IDLE, HD_IDLE_OFF_THE_FIELD } hd_idleness;

typedef struct {
  const char *name;
  hd_record effect;
  const char *kin; /* the same thing in the other edition, or "" */
  hd_idleness idle;
  const char *form_of, *given; /* as data/conditions.yaml explains them, or "" */
} hd_condition;

/* `*condition` is NULL if there is none of that name; the second fails then. */
bool hd_condition_find(hd_reader *r, const char *name, const hd_condition **condition);
const hd_condition *hd_condition_need(hd_reader *r, const hd_value *name);

/* Offers every condition, and every word that is in use. */
void hd_offer_words(const hd_reader *r, hd_guess *guess);

/* Adds an item of `immune` or `cures`, which is checked once every effect is known. */
bool hd_word_mention(hd_reader *r, const hd_value *item, bool cure, hd_word_list *list);

/* Checks those, and gives the encounter its list of words. */
bool hd_finish_words(hd_reader *r);

#endif
