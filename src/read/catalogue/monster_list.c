#include "read/catalogue/monster_list.h"

#include "read/catalogue/creature_file.h"
#include "read/catalogue/parties.h"

#include <string.h>

static bool add(hd_monster_list *all, hd_monster_entry monster_entry) {
  hd_monster_entry *kept = HD_NEW(all->arena, hd_monster_entry, 1, all->error);
  if (!kept) {
    hd_encounter_free(monster_entry.encounter);
    return false;
  }
  *kept = monster_entry;
  json_incref(kept->stats);
  *(all->last ? &all->last->next : &all->first) = kept;
  all->last = kept;
  ++*(kept->encounter ? &all->kept : &all->skipped);
  return true;
}

bool hd_monster_list_skip(hd_monster_list *all, const char *name, const hd_error *why) {
  if (why->status == HD_NO_MEMORY) return HD_FAIL_MEMORY(all->error);
  hd_error_parts parts = hd_error_split(why);
  /* Only the command line's wording has the file in it. */
  const char *label =
      hd_label_of(all->arena, *name || all->command_line ? name : parts.source, all->error);
  const char *cause = all->command_line ? why->message : parts.cause;
  const char *fault = label ? hd_arena_printf(all->arena, all->error, "%.80s%s%.*s", label,
                                              *label ? ": " : "", (int)strcspn(cause, "\n"), cause)
                            : NULL;
  return fault && add(all, (hd_monster_entry){.name = name, .fault = fault});
}

void hd_monster_list_warn(hd_monster_list *all, hd_import_warning *list) {
  *(all->last_warning ? &all->last_warning->next : &all->warnings) = list;
  for (; list; list = list->next) all->last_warning = list;
}

/* Under `stats`, so that it is read just as a pasted one is. */
static bool resolve(hd_monster_list *all, hd_monster_entry monster_entry, const hd_node *fields,
                    hd_error *why) {
  hd_arena *arena = all->arena;
  hd_node *own = fields ? HD_NEW(arena, hd_node, 1, why) : NULL;
  if (own) {
    *own = *fields;
    own->made = true;
  }
  hd_node *entry = (hd_node *)HD_MAPPING_OF(arena, why, hd_word(arena, "stats", why), own);
  if (entry && own) entry->at = own->at;
  const hd_node *root =
      HD_MAPPING_OF(arena, why, hd_word(arena, "sides", why),
                    HD_MAPPING_OF(arena, why, hd_word(arena, "Foes", why), entry));
  monster_entry.encounter = root ? hd_encounter_of_tree(&all->reading, root, why) : NULL;
  return monster_entry.encounter ? add(all, monster_entry)
                                 : hd_monster_list_skip(all, monster_entry.name, why);
}

bool hd_monster_list_import(hd_monster_list *all, const hd_source *source,
                            const hd_source *(*sibling)(hd_import *, const hd_source *,
                                                        const char *)) {
  hd_import h = {all->arena, all->error, sibling};
  hd_library library = {all->arena, all->reading.file_system, all->error};
  hd_library_serve(&library, &h);
  bool ok = hd_import_read(&h, source);
  for (const hd_imported *each = h.first; ok && each; each = each->next) {
    hd_error why;
    const hd_source unquoted = {source->name, ""}; /* finding each line to quote is slow */
    hd_place at = {each->at.source ? &unquoted : NULL, each->at.line, each->at.column};
    if (!each->stats) hd_error_set(&why, HD_BAD_INPUT, at, "%s", each->fault);
    ok = each->stats ? resolve(all, (hd_monster_entry){.name = each->name, .stats = each->stats},
                               hd_node_of_json(all->arena, each->stats, each->at, &why), &why)
                     : hd_monster_list_skip(all, each->name, &why);
  }
  hd_monster_list_warn(all, h.warnings);
  hd_import_free(&h);
  return ok;
}

bool hd_monster_list_add(hd_monster_list *all, hd_library *library, const hd_listing *listing) {
  hd_error why, *usual = library->error;
  library->error = &why;
  const hd_node *fields = hd_library_open(library, listing, HD_NOWHERE, all->arena);
  library->error = usual;
  return resolve(all, (hd_monster_entry){.name = listing->name, .listing = listing}, fields, &why);
}

bool hd_monster_list_add_party(hd_monster_list *all, hd_library *library, const hd_listing *party) {
  hd_arena *arena = all->arena;
  const hd_node *members = hd_party_open(library, party, arena);
  const hd_node *sides =
      HD_MAPPING_OF(arena, all->error, hd_word(arena, "Party", all->error), members);
  const hd_node *root =
      HD_MAPPING_OF(arena, all->error, hd_word(arena, "sides", all->error), sides);
  hd_reading reading = all->reading;
  reading.at_the_table = true;
  hd_encounter *read = root ? hd_encounter_of_tree(&reading, root, all->error) : NULL;
  return read &&
         add(all, (hd_monster_entry){.name = party->name, .encounter = read, .listing = party});
}

void hd_monster_list_free(hd_monster_list *all) {
  for (hd_monster_entry *each = all->first; each; each = each->next) {
    hd_encounter_free(each->encounter);
    json_decref(each->stats);
  }
  all->first = all->last = NULL;
}
