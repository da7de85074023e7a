/* The variants of a comparison. The first that is added is its baseline. */
#ifndef HD_STUDY_COMPARE_VARIANTS_H
#define HD_STUDY_COMPARE_VARIANTS_H

#include "read/file.h"
#include "study/compare/comparison.h"

/* `side` is a name, or NULL for the baseline's, or failing that the first. */
bool hd_add_file(hd_comparison *comparison, const hd_file *file, const char *side, hd_error *error);

/* The baseline's file under changes that are joined with semicolons. */
bool hd_add_changes(hd_comparison *comparison, const hd_file *file, const char *name,
                    const char *changes, hd_error *error);

/* The same, but one that this encounter cannot take is left out, with a note. False if `name` or
 * `changes` is NULL. */
bool hd_try_changes(hd_comparison *comparison, const hd_file *file, const char *name,
                    const char *changes, hd_error *error);

/* A name that is not plain words would be split, or read as something else, so it is quoted. */
const char *hd_name_in_a_change(hd_arena *arena, const char *name, hd_error *error);

/* Those under `variants:` in the file. */
bool hd_add_written(hd_comparison *comparison, const hd_file *file, hd_error *error);

/* All of HD_OF_WORTH or HD_OF_RULES. */
bool hd_add_study(hd_comparison *comparison, const hd_file *file, hd_comparison_kind kind,
                  hd_error *error);

#endif
