#include "read/catalogue/parties.h"

#include "document/data.h"

#include <string.h>

bool hd_party_find(hd_library *library, const char *name, const hd_listing **found) {
  *found = NULL;
  if (!hd_library_list_parties(library)) return false;
  if (!library->parties) return true;
  const char *slug = hd_monster_slug(library->arena, name, library->error);
  for (const hd_listing *each = library->parties; slug && each && !*found; each = each->next) {
    const char *its = hd_monster_slug(library->arena, each->name, library->error);
    if (!its) return false;
    if (*its && !strcmp(its, slug)) *found = each;
  }
  return slug != NULL;
}

const hd_node *hd_party_open(hd_library *library, const hd_listing *party, hd_arena *lasting) {
  const hd_source *source =
      hd_file_system_source(lasting, library->file_system, party->path, library->error);
  const hd_node *root = source ? hd_document_read(library->arena, source, library->error) : NULL;
  if (!root) return NULL;
  const hd_node *members = hd_data_at(root, "creatures");
  size_t keys = hd_data_at(root, "name")->kind == HD_EMPTY ? 1 : 2;
  if (members->kind == HD_LIST && members->count && root->count == 2 * keys) return members;
  hd_error_set(library->error, HD_BAD_INPUT, (hd_place){source, 1, 1},
               "a party's file holds just its name and a list of creatures, as in {name: Heroes, "
               "creatures: [fighter 3, cleric 3]}");
  return NULL;
}
