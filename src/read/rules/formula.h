/* Reading a formula. It may name any counter or pool, so it is parsed once all are known. */
#ifndef HD_READ_RULES_FORMULA_H
#define HD_READ_RULES_FORMULA_H

#include "read/schema/record.h"

typedef enum { HD_A_NUMBER, HD_AN_AMOUNT_OF_DAMAGE, HD_A_COUNTER, HD_A_COMPARISON } hd_formula_use;

typedef struct {
  const char *text;
  hd_place at;
  uint32_t knows; /* HD_KNOWS_TARGET and the like */
  hd_formula_use use;
  const bool *used;    /* whether anyone has its rule; NULL if that is certain */
  const char *written; /* what stands at `at`, if `text` was made from that; or NULL */
} hd_formula_text;

/* The result is filled in by hd_finish_formulas. */
const hd_formula *hd_formula_add(hd_reader *r, const hd_value *value, uint32_t knows,
                                 hd_formula_use use);
bool hd_finish_formulas(hd_reader *r);

/* The same, at once. */
const hd_formula *hd_formula_parse(hd_reader *r, const hd_formula_text *text);

/* Lets formulas name a pool that nobody here has. */
bool hd_pool_name_add(hd_reader *r, const char *name);

/* Gives the encounter those that are in use. */
bool hd_list_formulas(hd_reader *r);

/* Whether it is a figure that every fight has, such as hp or round. */
bool hd_is_a_figure(const char *text);

/* Whether it starts with "its", "target" or the like. */
bool hd_says_whose(const char *text);

/* Moves past a figure such as "target's hp", and makes its term. `*found` is false if none is
 * there. The text is folded. */
bool hd_take_figure(hd_reader *r, const hd_formula_text *formula, const char **text,
                    hd_formula_term *term, bool *found);

/* For a word that is no figure: an error, or else a pool that somebody may yet bring. */
bool hd_take_unknown_figure(hd_reader *r, const hd_formula_text *formula, const char **text,
                            hd_formula_term *term);

/* Moves past words that end where a word does. */
bool hd_take_whole_words(const char **text, const char *words);

/* Moves past the name of a type of damage, and returns that; or 0. */
int32_t hd_take_type(hd_reader *r, const char **text);

/* Fails, saying what is missing, unless `knows` has all of `needs`. */
bool hd_check_known(hd_reader *r, uint32_t knows, uint32_t needs, const char *what, hd_place at);

#endif
