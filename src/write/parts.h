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
void hd_stat_defences(json_t **into, const hd_encounter *encounter, const hd_modifiers *modifiers,
                      hd_word_list wards);

void hd_stat_join(json_t **into, json_t *more);

json_t *hd_share_stat(double share);
json_t *hd_words_stat(const hd_encounter *encounter, hd_word_list words);
json_t *hd_types_stat(const hd_encounter *encounter, hd_types types);

/* Those that an attack gives, or with no attack, traits. */
json_t *hd_effects_stat(const hd_encounter *encounter, hd_effects effects, const hd_attack *giver);

#endif
