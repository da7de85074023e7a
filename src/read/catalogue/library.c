#include "read/catalogue/library.h"

#include "base/random.h"
#include "base/singular.h"
#include "base/words.h"
#include "document/data.h"
#include "document/source.h"
#include "import/import.h"
#include "import/srd.h"
#include "read/catalogue/creature_file.h"
#include "read/schema/fill.h"

#include <string.h>

enum { LONGEST_SLUG = 120 };

const hd_source *hd_file_system_source(hd_arena *arena, const hd_file_system *file_system,
                                       const char *path, hd_error *error) {
  hd_text bytes = {0};
  const hd_source *source =
      file_system->read(file_system, path, &bytes, error)
          ? hd_source_decode(arena, path, hd_text_string(&bytes), bytes.length, error)
          : NULL;
  hd_text_free(&bytes);
  return source;
}

static bool is_of_a_word(char c) { return hd_is_letter(c) || hd_is_digit(c) || c & 0x80; }

const char *hd_monster_slug(hd_arena *arena, const char *name, hd_error *error) {
  char *slug = hd_folded(arena, name, error), *end = slug;
  for (const char *at = slug; at && *at; at++) {
    if (is_of_a_word(*at))
      *end++ = *at;
    else if (*at != '\'' && end > slug && end[-1] != '-')
      *end++ = '-';
  }
  if (!slug) return NULL;
  *end = '\0';
  end = slug + hd_whole_characters(slug, LONGEST_SLUG);
  end[end > slug && end[-1] == '-' ? -1 : 0] = '\0';
  return slug;
}

static bool add(hd_library *library, hd_listing ***link, hd_listing listing) {
  **link = HD_NEW(library->arena, hd_listing, 1, library->error);
  if (!**link) return false;
  ***link = listing;
  *link = &(**link)->next;
  return true;
}

static bool list_own(hd_library *library, const char *part, hd_edition edition, hd_listing **link) {
  const hd_file_system *file_system = library->file_system;
  if (!file_system || !file_system->library) return true;
  const char *folder =
      hd_arena_printf(library->arena, library->error, "%s/%s", file_system->library, part);
  hd_text text = {0};
  if (folder) file_system->list(file_system, folder, &text);
  char *names = folder ? hd_text_keep(&text, library->arena, library->error) : NULL;
  for (char *end = NULL; names && (end = strchr(names, '\n')); names = end + 1) {
    *end = '\0';
    char *dot = strrchr(names, '.');
    if (*names == '.' || !dot || !hd_is_named_as_yaml(names)) continue;
    const char *path = hd_arena_printf(library->arena, library->error, "%s/%s", folder, names);
    *dot = '\0';
    for (char *dash = names; (dash = strchr(dash, '-'));) *dash = ' ';
    if (!path || !add(library, &link, (hd_listing){NULL, names, edition, path})) return false;
  }
  return names != NULL;
}

bool hd_library_list(hd_library *library, hd_edition edition) {
  if (library->listed[edition]) return true;
  hd_listing **link = &library->built_in[edition];
  for (const hd_srd_monster *each = hd_srd; edition == HD_OF_5E && each->name; each++)
    if (!add(library, &link, (hd_listing){NULL, each->name, edition, .json = each->json}))
      return false;
  for (hd_data_entry old = hd_data_entries("monsters");
       edition == HD_OF_OLD && hd_data_entry_next(&old);) {
    hd_data_entry *kept = HD_NEW(library->arena, hd_data_entry, 1, library->error);
    if (kept) *kept = old;
    if (!kept || !add(library, &link, (hd_listing){NULL, kept->name, edition, .excerpt = kept}))
      return false;
  }
  return library->listed[edition] =
             list_own(library, hd_edition_names[edition], edition, &library->own[edition]);
}

bool hd_library_list_parties(hd_library *library) {
  if (!library->parties_listed)
    library->parties_listed =
        list_own(library, HD_PARTY_FOLDER, HD_EITHER_EDITION, &library->parties);
  return library->parties_listed;
}

/* The same for the same words in any order, so that "Frog, Giant" is a giant frog. */
static uint64_t words_of(const char *name) {
  uint64_t sum = 0, word = 0;
  for (const char *at = name;; at++) {
    if (is_of_a_word(*at)) {
      word = hd_mix(word + (unsigned char)(hd_is_letter(*at) ? *at | 0x20 : *at));
    } else if (*at != '\'') {
      sum += word;
      word = 0;
    }
    if (!*at) return sum;
  }
}

/* "Succubus/Incubus" */
static bool is_either_name(const char *name, const char *slash, uint64_t words) {
  uint64_t second = words_of(slash + 1);
  return words == second || words == words_of(name) - second;
}

static const hd_listing *find_in(const hd_listing *list, const char *slug) {
  const hd_listing *reordered = NULL;
  for (uint64_t words = words_of(slug); list; list = list->next) {
    const char *slash = strchr(list->name, '/');
    if (slash && !reordered && is_either_name(list->name, slash, words)) reordered = list;
    if (words_of(list->name) != words) continue;
    if (hd_is_key(list->name, slug)) return list;
    if (!reordered) reordered = list;
  }
  return reordered;
}

bool hd_library_find(hd_library *library, const char *name, hd_edition wanted, bool insists,
                     const hd_listing **found) {
  const char *slug = hd_monster_slug(library->arena, name, library->error);
  *found = NULL;
  for (int other = 0; slug && other <= !insists && !*found; other++) {
    hd_edition edition = !other ? wanted : wanted == HD_OF_5E ? HD_OF_OLD : HD_OF_5E;
    if (!hd_library_list(library, edition)) return false;
    for (size_t i = 0; !*found && i < HD_SINGULAR_FORMS; i++) {
      const char *form = hd_singular(library->arena, slug, i, library->error);
      if (!form) return false;
      if (*form) *found = find_in(library->own[edition], form);
      if (*form && !*found) *found = find_in(library->built_in[edition], form);
    }
  }
  return slug != NULL;
}

void hd_library_fail(hd_library *library, const char *name, hd_place at, const char *otherwise) {
  const char *slug = hd_monster_slug(library->arena, name, library->error);
  hd_guess guess = {.typed = slug};
  for (hd_edition edition = HD_OF_5E; edition <= HD_OF_OLD; edition++) {
    if (!slug || !hd_library_list(library, edition)) return;
    const hd_listing *lists[] = {library->own[edition], library->built_in[edition]};
    for (int i = 0; i < 2; i++)
      for (const hd_listing *each = lists[i]; each; each = each->next)
        hd_guess_offer(&guess, each->name, each->name);
  }
  if (!hd_library_list_parties(library)) return;
  const char *monster = guess.best;
  for (const hd_listing *each = library->parties; each; each = each->next)
    hd_guess_offer(&guess, each->name, each->name);
  bool close = hd_guess_is_close(&guess);
  const char *nearest = hd_folded(library->arena, guess.best ? guess.best : "", library->error);
  if (nearest)
    hd_error_set(
        library->error, HD_BAD_INPUT, at, "no monster%s is called '%.*s'; %s '%.80s'%s%s%s",
        guess.best == monster ? "" : " or party", (int)hd_whole_characters(name, 60), name,
        close ? "did you mean" : "the nearest is", nearest, close ? "?" : ".",
        close ? "" : otherwise,
        hd_srd->name ? "" : " This build has no 5e monsters, since it was made without npm.");
}

static const hd_node *open_srd(hd_library *library, const hd_listing *listing, hd_place at) {
  hd_import h = {library->arena, library->error};
  hd_source *source = HD_NEW(library->arena, hd_source, 1, library->error);
  if (source) *source = (hd_source){listing->name, listing->json};
  bool ok =
      source && hd_import_read(&h, source) &&
      (h.first->stats || HD_FAIL(library->error, at, "%s: %s", listing->name, h.first->fault));
  const hd_node *node =
      ok ? hd_node_of_json(library->arena, h.first->stats, at, library->error) : NULL;
  hd_import_free(&h);
  return node;
}

/* Of two names, it goes by the first. */
static const hd_node *open_old_school(hd_library *library, const hd_listing *listing, hd_place at) {
  hd_node *node = (hd_node *)hd_node_placed(
      library->arena, hd_data_entry_read(library->arena, listing->excerpt, library->error), at,
      library->error);
  if (!node) return NULL;
  hd_node *name = (hd_node *)node->items[1];
  name->text = hd_arena_copy(library->arena, name->text, strcspn(name->text, "/"), library->error);
  return name->text ? node : NULL;
}

const hd_node *hd_library_open(hd_library *library, const hd_listing *listing, hd_place at,
                               hd_arena *lasting) {
  if (listing->json) return open_srd(library, listing, at);
  if (listing->excerpt) return open_old_school(library, listing, at);
  const hd_source *source =
      hd_file_system_source(lasting, library->file_system, listing->path, library->error);
  const hd_node *root = source ? hd_document_read(library->arena, source, library->error) : NULL;
  if (root && root->kind == HD_LIST && root->count == 1) root = root->items[0];
  if (!root || root->kind == HD_MAPPING) return root;
  hd_error_set(library->error, HD_BAD_INPUT, root->at,
               "a file of the library holds one creature, as in {name: Orc, ac: 13, hd: 1}");
  return NULL;
}

static size_t gaps_of(const hd_node *stats) {
  const hd_node *unmodelled = hd_data_at(stats, "unmodelled");
  static const char *const means[] = {"attacks", "damage", "actions", "spells", "character"};
  for (size_t i = 0; i < sizeof means / sizeof *means; i++)
    if (hd_data_at(stats, means[i])->kind != HD_EMPTY) return hd_list_count(unmodelled);
  return SIZE_MAX;
}

bool hd_library_hides_better(hd_library *library, const char *name, hd_edition edition,
                             const hd_node *own, bool *hides) {
  *hides = false;
  if (!gaps_of(own)) return true;
  const char *slug = hd_monster_slug(library->arena, name, library->error);
  if (!slug || !hd_library_list(library, edition)) return false;
  const hd_listing *built_in = find_in(library->built_in[edition], slug);
  const hd_node *stats = built_in ? hd_library_open(library, built_in, own->at, NULL) : NULL;
  *hides = stats && gaps_of(stats) < gaps_of(own);
  return stats || !built_in;
}
