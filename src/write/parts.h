/* What the writers of stat blocks share. Each takes over the value that it is given, and after a
 * failure leaves `*into` NULL. */
#ifndef HD_WRITE_PARTS_H
#define HD_WRITE_PARTS_H

#include "write/stat_block.h"

/* With no key it adds to a list. */
void hd_stat(json_t **into, const char *key, json_t *value);

/* Each of these leaves out what is empty, 0, false or NULL. */
void hd_stat_any(json_t **into, const char *key, json_t *collection);
void hd_stat_whole(json_t **into, const char *key, int64_t number);
void hd_stat_flag(json_t **into, const char *key, bool flag);
void hd_stat_dice(json_t **into, const char *key, const hd_amount *amount);
void hd_stat_save(json_t **into, const char *key, const hd_save *save);
void hd_stat_immune(json_t **into, const hd_encounter *encounter, hd_types types,
                    hd_word_list immune_to);

/* A list of rules, as the reader kept it; NULL for none. */
void hd_stat_rules(json_t **into, const char *key, const char *written);

/* A list of one is written as its item. */
void hd_stat_list(json_t **into, const char *key, json_t *list);

/* A struct of the model, and the table that describes it. */
typedef struct {
  const hd_encounter *encounter;
  const hd_fields *table;
  const void *object;
  const char *const
      *order; /* keys that come first, ending with NULL; or NULL for the table's order */
} hd_subject;

/* Takes over a record of irregular fields, adds the regular ones of these groups that are not at
 * their defaults, and puts the keys in order. */
json_t *hd_with_members(json_t *irregular, const hd_subject *subject, uint32_t groups);

void hd_stat_join(json_t **into, json_t *more);

json_t *hd_share_stat(double share);
json_t *hd_words_stat(const hd_encounter *encounter, hd_word_list words);
json_t *hd_types_stat(const hd_encounter *encounter, hd_types types);

/* Those that an attack gives, or with no attack, traits. */
json_t *hd_effects_stat(const hd_encounter *encounter, hd_effects effects, const hd_attack *source);

#endif
