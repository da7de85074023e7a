/* Roles: names for rules of `select`. */
#include "read/creature/select.h"

#include "base/words.h"
#include "document/data.h"

#include <string.h>

#define FORMS "top 25%, bottom 25%, 25%-75%, best 12 of 60, survived 9 or power 2"

static bool add_role(hd_reader *r, const hd_node *name, const hd_node *rule) {
  if (name->kind != HD_SCALAR || hd_is_selection_rule(name->text) || hd_is_key(name->text, "none"))
    return HD_FAIL(r->error, name->at, "a role needs a name of its own, as in scout: top 40%%");
  if (!hd_is_selection_rule(rule->text))
    return HD_FAIL(r->error, rule->kind == HD_EMPTY ? name->at : rule->at,
                   "the role '%.60s' needs a rule, such as %s", name->text, FORMS);
  const char *key = hd_folded(&r->scratch, name->text, r->error);
  hd_entry *entry = key ? hd_map_entry(&r->roles, key, strlen(key), r->error) : NULL;
  hd_selection *role = entry ? HD_NEW(r->arena, hd_selection, 1, r->error) : NULL;
  if (!role || !hd_selection_parse(r, rule->text, rule->at, role)) return false;
  role->role = hd_arena_copy(r->arena, name->text, strlen(name->text), r->error);
  entry->constant = role;
  return role->role != NULL;
}

static bool add_roles(hd_reader *r, const hd_node *roles) {
  if (!roles) return false;
  if (roles->kind != HD_MAPPING && roles->kind != HD_EMPTY)
    return HD_FAIL(r->error, roles->at, "roles are names with rules, as in scout: top 40%%");
  /* Those merged in with << come last, and give way. */
  for (size_t i = 0; i < roles->count; i += 2) {
    size_t at = (roles->own_count + i) % roles->count;
    if (!add_role(r, roles->items[at], roles->items[at + 1])) return false;
  }
  return true;
}

static bool add_user_roles(hd_reader *r) {
  const hd_node *root = hd_document_read(&r->scratch, r->user_roles, r->error);
  /* The file may be a copy of an encounter's, heading and all. */
  bool headed = root && root->count == 2 && hd_data_at(root, "roles")->kind == HD_MAPPING;
  return add_roles(r, headed ? root->items[1] : root);
}

bool hd_roles_gather(hd_reader *r) {
  return r->roles.count ||
         (add_roles(r, hd_data_read(&r->scratch, "roles", r->error)) &&
          (!r->user_roles || add_user_roles(r)) && (!r->own_roles || add_roles(r, r->own_roles)));
}

static const hd_selection *find_role(hd_reader *r, const char *name, hd_place at) {
  const char *key = hd_roles_gather(r) ? hd_folded(&r->scratch, name, r->error) : NULL;
  if (!key) return NULL;
  const hd_entry *found = hd_map_find(&r->roles, key, strlen(key));
  if (found) return found->constant;
  hd_guess guess = {.typed = name};
  for (const hd_entry *entry = r->roles.first; entry; entry = entry->next) {
    const hd_selection *role = entry->constant;
    hd_guess_offer(&guess, role->role, role->role);
  }
  hd_error_set(r->error, HD_BAD_INPUT, at,
               "'%.*s' is not a role; the nearest is '%.60s'. A rule reads like %s",
               (int)hd_whole_characters(name, 60), name, guess.best, FORMS);
  return NULL;
}

const hd_selection *hd_selection_read(hd_reader *r, const char *text, hd_place at) {
  if (!hd_is_selection_rule(text)) return find_role(r, text, at);
  hd_selection *selection = HD_NEW(r->arena, hd_selection, 1, r->error);
  return selection && hd_selection_parse(r, text, at, selection) ? selection : NULL;
}

const hd_selection *hd_roles_list(hd_encounter *keeper, const hd_source *user_roles, size_t *count,
                                  hd_error *error) {
  hd_reader r;
  hd_reader_open(&r, keeper, error);
  r.user_roles = user_roles;
  hd_selection *roles =
      hd_roles_gather(&r) ? HD_NEW(r.arena, hd_selection, r.roles.count, error) : NULL;
  *count = 0;
  for (const hd_entry *entry = r.roles.first; roles && entry; entry = entry->next)
    roles[(*count)++] = *(const hd_selection *)entry->constant;
  hd_reader_close(&r);
  return roles;
}
