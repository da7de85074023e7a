/* Look-ups in data/people.yaml. `people` is that file, from hd_data_read. A name that is not there
 * is an error at `at`, which suggests the nearest. */
#ifndef HD_READ_CREATURE_PEOPLE_H
#define HD_READ_CREATURE_PEOPLE_H

#include "document/data.h"
#include "model/people/people.h"

/* The place of the key in a table of named records, each of which may `also` have another name; or
 * -1. */
int hd_people_find(const hd_node *table, const char *name);

/* The record of the first and longest name that is among these words, or an empty node: "silver
 * dagger +1" is a dagger. */
const hd_node *hd_people_find_within(const hd_node *table, const char *name);

/* As hd_people_find, but it fails. `what` is "a class". */
int hd_people_need(const hd_node *table, const char *what, const char *name, hd_place at,
                   hd_error *error);

const hd_class *hd_class_read(hd_arena *arena, const hd_node *people, const char *name, hd_place at,
                              hd_error *error);

/* A class that holds only what levels need, for those who have none. */
const hd_class *hd_level_table_read(hd_arena *arena, const hd_node *people, bool fifth_edition,
                                    hd_error *error);

/* The dice for a weight in pounds. */
const char *hd_mass_dice(const hd_node *people, double pounds);

/* 0 for HD_NO_SCORE. */
int32_t hd_constitution_bonus(const hd_node *people, int32_t score);

int32_t hd_classless_save(const hd_node *people, hd_old_save save);

#endif
