/* The rules of `select`, and the roles that are names for them. */
#ifndef HD_READ_CREATURE_SELECT_H
#define HD_READ_CREATURE_SELECT_H

#include "document/node.h"
#include "read/reader.h"

/* Whether text is meant as a rule, and so is no role's name. */
bool hd_is_selection_rule(const char *text);
bool hd_selection_parse(hd_reader *r, const char *text, hd_place at, hd_selection *selection);

/* Gathers the roles into the encounter's `r->roles`, once: the built-in ones, then the user's, then
 * the file's. A later one of the same name takes the place of an earlier. */
bool hd_roles_gather(hd_reader *r);

/* Of a rule or a role. */
const hd_selection *hd_selection_read(hd_reader *r, const char *text, hd_place at);

/* The roles that there are beside `user_roles`, which may be NULL, and with them. They are kept in
 * `keeper`. */
const hd_selection *hd_roles_list(hd_encounter *keeper, const hd_source *user_roles, size_t *count,
                                  hd_error *error);

#endif
