#include "study/suggest/candidates.h"

#include "base/random.h"
#include "base/singular.h"
#include "base/words.h"
#include "document/data.h"
#include "read/catalogue/monster_list.h"
#include "read/schema/fill.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { USUAL_MOST = 6, FEWEST_READ = 24 };
/* Experience grows about as the 3/2 power of the number of weaker creatures that one is worth. */
#define STRENGTH_POWER (2.0 / 3)
#define XP_FOR_HP_AND_DAMAGE 0.7

typedef struct {
  const char *name;
  const hd_encounter *alone; /* NULL until it has been read */
} monster;

static const char *tag_at(const monster *m, int32_t i) {
  if (!m->alone || i >= m->alone->creatures->abilities.tags.count) return NULL;
  return m->alone->words[m->alone->creatures->abilities.tags.words[i]].text;
}

static bool has_tag(const monster *m, const char *tag) {
  for (int32_t i = 0; tag_at(m, i); i++)
    if (hd_is_key(tag_at(m, i), tag)) return true;
  return false;
}

static bool ends_with(const char *name, const char *ending) {
  size_t length = strlen(name), tail = strlen(ending);
  return length >= tail && !strcmp(name + length - tail, ending);
}

static bool ends_with_words(const char *name, const char *words) {
  size_t start = strlen(name) - strlen(words);
  return ends_with(name, words) && (!start || name[start - 1] == ' ');
}

static bool is_among(const monster *m, const hd_node *list) {
  for (size_t i = 0; i < list->count; i++) {
    const char *item = list->items[i]->text;
    hd_short_text words = {0};
    size_t length = strcspn(item, "*");
    assert(length < sizeof words.text);
    memcpy(words.text, item, length);
    if (hd_take_word(&item, "tag ") ? has_tag(m, item)
        : item[length]              ? hd_has_the_words(m->name, words.text)
                                    : ends_with_words(m->name, item))
      return true;
  }
  return false;
}

static bool is_listed(const hd_candidates *all, const monster *m, const char *list) {
  return is_among(m, hd_data_at(all->data, list));
}

static bool is_named(const hd_candidates *all, const monster *m) {
  for (const char *const *form = all->forms; *form && !all->kind_list; form++)
    if (hd_has_the_words(m->name, *form)) return true;
  return false;
}

static bool is_of_the_kind(const hd_candidates *all, const monster *m) {
  if (all->kind_list) return is_among(m, all->kind_list);
  for (const char *const *form = all->forms; *form; form++)
    if (has_tag(m, *form)) return true;
  return !all->kind || is_named(all, m);
}

static bool is_harmless(const hd_candidates *all, const monster *m) {
  return is_listed(all, m, "harmless") && !is_listed(all, m, "dangerous");
}

static bool is_offered(const hd_candidates *all, const monster *m) {
  const hd_creature *creature = m->alone->creatures;
  bool asked_for_water = all->kind_list == hd_data_at(all->data, "water");
  if (creature->disarmed || creature->level || !creature->count) return false;
  return is_named(all, m) ||
         (!is_harmless(all, m) && (asked_for_water || !is_listed(all, m, "water")) &&
          (all->kind || !is_listed(all, m, "good")));
}

/* In lower case, with spaces between its words, and only the first of two names. */
static char *plain_name(hd_library *library, const char *name) {
  const char *first = hd_arena_copy(library->arena, name, strcspn(name, "/"), library->error);
  char *plain = first ? (char *)hd_monster_slug(library->arena, first, library->error) : NULL;
  for (char *dash = plain; dash && (dash = strchr(dash, '-'));) *dash = ' ';
  return plain;
}

/* The singular serves where the plural would mean another monster, or none. */
static const char *plural_of(hd_candidates *all, const hd_listing *listing, const char *name) {
  static const char *const endings[][2] = {{"folk", "folk"},
                                           {"drow", "drow"},
                                           {"spawn", "spawn"},
                                           {"duergar", "duergar"},
                                           {"sahuagin", "sahuagin"},
                                           {"i", "i"},
                                           {"human", "humans"},
                                           {"shaman", "shamans"},
                                           {"man", "men"},
                                           {"lf", "lves"},
                                           {"ey", "eys"},
                                           {"y", "ies"},
                                           {"us", "uses"},
                                           {"ss", "sses"},
                                           {"s", "s"},
                                           {"x", "xes"},
                                           {"ch", "ches"},
                                           {"sh", "shes"},
                                           {"", "s"}};
  hd_library *library = &all->library;
  const char *rest = strstr(name, " of ") ? strstr(name, " of ") : "";
  const char *head =
      hd_arena_copy(library->arena, name, strlen(name) - strlen(rest), library->error);
  size_t i = 0;
  while (head && !ends_with(head, endings[i][0])) i++;
  const char *plural =
      head ? hd_arena_printf(library->arena, library->error, "%.*s%s%s",
                             (int)(strlen(head) - strlen(endings[i][0])), head, endings[i][1], rest)
           : NULL;
  const hd_listing *found = NULL;
  if (!plural || !hd_library_find(library, plural, all->edition, true, &found)) return NULL;
  return found == listing ? plural : name;
}

static int32_t most_of(const hd_candidates *all, const monster *m) {
  const hd_node *limits = hd_data_at(all->data, "most");
  for (size_t i = 0; i < limits->count; i += 2)
    if (is_among(m, limits->items[i + 1])) return hd_data_whole(limits->items[i]);
  return USUAL_MOST;
}

static bool add(hd_candidates *all, const hd_listing *listing, const monster *m) {
  const hd_creature *creature = m->alone->creatures;
  const char *space = strrchr(m->name, ' '), *type = tag_at(m, 0) ? tag_at(m, 0) : "";
  double xp = creature->rating.xp ? creature->rating.xp
                                  : XP_FOR_HP_AND_DAMAGE * hd_dist_mean(creature->hp.dist) *
                                        fmax(1, hd_damage_per_round(creature));
  hd_candidate *c = &all->read[all->count++];
  *c = (hd_candidate){listing,
                      m->name,
                      plural_of(all, listing, m->name),
                      hd_arena_copy(all->library.arena, type, strlen(type), all->library.error),
                      space ? space + 1 : m->name,
                      pow(xp, STRENGTH_POWER),
                      most_of(all, m),
                      .of_the_kind = is_of_the_kind(all, m),
                      .named = is_named(all, m),
                      .seldom_a_foe = is_listed(all, m, "good") || is_harmless(all, m),
                      .partly_modelled = creature->unmodelled != NULL};
  const hd_node *bands = hd_data_at(all->data, "bands");
  assert(bands->count <= 64);
  for (size_t i = 0; i < bands->count; i++) {
    c->leads |= (uint64_t)is_among(m, hd_data_at(bands->items[i], "leaders")) << i;
    c->follows |= (uint64_t)is_among(m, hd_data_at(bands->items[i], "followers")) << i;
  }
  return c->plural && c->type;
}

/* One that cannot be read is passed over, as is one that a namesake of the user's hides. */
static bool read_one(hd_candidates *all, const hd_listing *listing) {
  hd_arena arena = {0};
  hd_library scratch = {&arena, all->library.file_system, all->library.error};
  hd_monster_list list = {&arena, all->reading, all->library.error};
  monster m = {plain_name(&all->library, listing->name)};
  const hd_listing *found = NULL;
  bool ok = m.name && hd_library_find(&all->library, m.name, all->edition, true, &found) &&
            (found != listing || hd_monster_list_add(&list, &scratch, listing));
  m.alone = ok && list.first ? list.first->encounter : NULL;
  if (m.alone && is_offered(all, &m) && (all->with_other_kinds || is_of_the_kind(all, &m)))
    ok = add(all, listing, &m);
  hd_monster_list_free(&list);
  hd_arena_free(&arena);
  return ok;
}

bool hd_candidates_read_more(hd_candidates *all) {
  for (size_t wanted = FEWEST_READ + all->count / 2; wanted && all->unread_count; wanted--)
    if (!read_one(all, all->unread[--all->unread_count])) return false;
  return true;
}

/* `*by_name` is whether names alone can tell who is of it. */
static bool read_kind(hd_candidates *all, bool *by_name) {
  hd_library *library = &all->library;
  const hd_listing *found = NULL;
  const char *words = plain_name(library, all->kind);
  if (!words || !hd_library_find(library, words, all->edition, true, &found)) return false;
  _Static_assert(HD_SINGULAR_FORMS < sizeof all->forms / sizeof *all->forms, "room for each");
  for (size_t i = 0, count = 0; i < HD_SINGULAR_FORMS; i++) {
    const char *form = hd_singular(library->arena, words, i, library->error);
    if (!form) return false;
    if (*form) all->forms[count++] = form;
    const hd_node *list = hd_data_at(hd_data_at(all->data, "kinds"), form);
    if (list->count) all->kind_list = list;
  }
  *by_name = found || all->kind_list;
  for (size_t i = 0; all->kind_list && i < all->kind_list->count; i++)
    *by_name &= strncmp(all->kind_list->items[i]->text, "tag ", strlen("tag ")) != 0;
  return true;
}

static bool fail_kind(hd_candidates *all) {
  hd_guess guess = {.typed = all->kind ? all->kind : ""};
  const hd_node *kinds = hd_data_at(all->data, "kinds");
  for (size_t i = 0; i < kinds->count; i += 2)
    hd_guess_offer(&guess, kinds->items[i]->text, kinds->items[i]->text);
  for (const char *const *tag =
           (const char *[]){"undead", "humanoid", "elemental", "construct", NULL};
       *tag; tag++)
    hd_guess_offer(&guess, *tag, *tag);
  for (const hd_listing *each = all->library.built_in[all->edition]; each; each = each->next)
    hd_guess_offer(&guess, each->name, each->name);
  const char *edition = hd_edition_names[all->edition];
  if (!all->kind)
    return HD_FAIL(all->library.error, HD_NOWHERE, "there are no %s monsters", edition);
  bool typo = hd_guess_is_close(&guess) && guess.distance;
  hd_error_set(all->library.error, HD_BAD_INPUT, HD_NOWHERE,
               "no %s monster that can fight is of the kind '%.60s'; %s%s%s", edition, all->kind,
               typo ? "did you mean '" : "give a tag such as undead, or a word of a name",
               typo ? guess.best : "", typo ? "'?" : "");
  return hd_error_about(all->library.error, "kind");
}

static bool has_the_kind(const hd_candidates *all) {
  for (size_t i = 0; i < all->count; i++)
    if (all->read[i].of_the_kind) return true;
  return false;
}

bool hd_candidates_list(hd_candidates *all, uint64_t seed) {
  hd_library *library = &all->library;
  bool by_name = false;
  all->data = hd_data_read(library->arena, "groups", library->error);
  if (!all->data || !hd_library_list(library, all->edition) ||
      (all->kind && !read_kind(all, &by_name)))
    return false;
  const hd_listing *lists[] = {library->own[all->edition], library->built_in[all->edition]};
  size_t room = 1;
  for (int i = 0; i < 2; i++)
    for (const hd_listing *each = lists[i]; each; each = each->next) room++;
  all->unread = HD_NEW(library->arena, const hd_listing *, room, library->error);
  all->read = HD_NEW(library->arena, hd_candidate, room, library->error);
  if (!all->unread || !all->read) return false;
  hd_random random = hd_random_stream(seed, UINT64_MAX);
  for (int i = 0; i < 2; i++)
    for (const hd_listing *each = lists[i]; each; each = each->next) {
      monster m = {by_name && !all->with_other_kinds ? plain_name(library, each->name) : ""};
      if (!m.name) return false;
      if (*m.name && !is_of_the_kind(all, &m)) continue;
      size_t place = hd_random_below(&random, (uint32_t)++all->unread_count);
      all->unread[all->unread_count - 1] = all->unread[place];
      all->unread[place] = each;
    }
  while (all->unread_count && !has_the_kind(all))
    if (!hd_candidates_read_more(all)) return false;
  return has_the_kind(all) || fail_kind(all);
}

static bool starts_with_word(const char *name, const char *word) {
  return hd_take_word(&name, word) && *name == ' ';
}

bool hd_can_lead(const hd_candidate *leader, const hd_candidate *follower) {
  /* "Goblin boss", but not "ogre zombie" for an ogre, which is of another type. */
  return follower->strength < leader->strength &&
         (leader->leads & follower->follows || (starts_with_word(leader->name, follower->name) &&
                                                !strcmp(leader->type, follower->type)));
}
