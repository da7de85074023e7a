/* monster: looking one up, searching, or reading stat blocks. */
#include "api/monsters/list.h"

#include "base/words.h"
#include "document/numbers.h"
#include "import/srd.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/parties.h"
#include "write/yaml.h"

#include <math.h>
#include <string.h>

#define SHORT_CREDIT "From the SRD 5.1 by Wizards of the Coast LLC, CC BY 4.0"

enum { MOST_IN_FULL = 3 };

typedef struct {
  double low, high;
} bounds;

typedef struct {
  hd_edition edition;
  bounds dice, challenge;
  bool by_size; /* hit dice or challenge */
} filter;

typedef struct {
  const hd_monster_list *all;
  const hd_monster_entry **entries; /* those that passed the filter */
  hd_monster *monsters;             /* likewise */
  size_t count;
  bool of_the_srd;
  hd_listing *parties; /* whose names have the words that were searched for */
  bool is_a_party;
} findings;

static bool take_rating(const char **text, double *rating) {
  double parts = 1;
  if (!hd_take_number(text, rating)) return false;
  if (hd_take_word(text, "/") && (!hd_take_number(text, &parts) || parts <= 0)) return false;
  *rating /= parts;
  return true;
}

/* "4", "1/4", "2..5", "2-5" or "10..". */
static bool option_bounds(hd_job *job, hd_option which, bounds *b) {
  const char *text = job->options[which], *dots = text ? strstr(text, "..") : NULL;
  *b = (bounds){-INFINITY, INFINITY};
  if (!text) return true;
  if (!dots) dots = strchr(text, '-');
  const char *low =
      hd_arena_copy(&job->arena, text, dots ? (size_t)(dots - text) : strlen(text), &job->error);
  const char *high = dots ? dots + (*dots == '.' ? 2 : 1) : text;
  if (!low) return false;
  return (*text && (!*low || (take_rating(&low, &b->low) && !*low)) &&
          (!*high || (take_rating(&high, &b->high) && !*high)) && b->low <= b->high) ||
         FAIL(job, "⟦%s⟧ takes a number or a range, such as 1/2, 4 or 2..5; not '%.60s'",
              hd_option_key(which), text);
}

static bool read_filter(hd_job *job, filter *wanted) {
  const char *edition = job->options[OPTION_EDITION];
  const char *spaced = edition ? hd_arena_printf(&job->arena, &job->error, "%s ", edition) : "";
  if (!spaced) return false;
  wanted->edition = hd_take_edition(&spaced);
  wanted->by_size = job->options[OPTION_HD] || job->options[OPTION_CR];
  if (*spaced) return FAIL(job, "⟦edition⟧ takes 5e or old-school, not '%.60s'", edition);
  return option_bounds(job, OPTION_HD, &wanted->dice) &&
         option_bounds(job, OPTION_CR, &wanted->challenge);
}

/* Less than one hit die counts as a half. */
static bool is_wanted(const hd_job *job, const filter *wanted, const hd_creature *creature) {
  double dice = creature->abilities.under_one_die ? 0.5 : creature->abilities.hit_dice;
  const hd_rating *rating = &creature->rating;
  return (!wanted->edition || !rating->edition || rating->edition == wanted->edition) &&
         dice >= wanted->dice.low && dice <= fmax(0.5, wanted->dice.high) &&
         (!job->options[OPTION_CR] ||
          (rating->has_challenge && rating->challenge >= wanted->challenge.low &&
           rating->challenge <= wanted->challenge.high));
}

/* Those whose names have the words in them. One of the user's hides a built-in namesake. */
static bool search(hd_monster_list *all, hd_library *library, const filter *wanted,
                   const char *words) {
  const char *part = hd_monster_slug(all->arena, words, all->error);
  for (hd_edition edition = HD_OF_5E; part && edition <= HD_OF_OLD; edition++) {
    if (wanted->edition && edition != wanted->edition) continue;
    if (!hd_library_list(library, edition)) return false;
    const hd_listing *lists[] = {library->own[edition], library->built_in[edition]};
    for (int i = 0; i < 2; i++)
      for (const hd_listing *each = lists[i], *found = each; each; found = each = each->next) {
        const char *slug = hd_monster_slug(all->arena, each->name, all->error);
        if (!slug) return false;
        if (!strstr(slug, part)) continue;
        if (i && lists[0] && !hd_library_find(library, each->name, edition, true, &found))
          return false;
        if ((!i || !found->path) && !hd_monster_list_add(all, library, each)) return false;
      }
  }
  return part != NULL;
}

static bool search_parties(hd_library *library, const char *words, findings *result) {
  const char *part = hd_monster_slug(library->arena, words, library->error);
  hd_listing **link = &result->parties;
  for (const hd_listing *each = library->parties; part && each; each = each->next) {
    const char *slug = hd_monster_slug(library->arena, each->name, library->error);
    hd_listing *copy = slug ? HD_NEW(library->arena, hd_listing, 1, library->error) : NULL;
    if (!copy) return false;
    if (!strstr(slug, part)) continue;
    *copy = (hd_listing){NULL, each->name};
    *link = copy;
    link = &copy->next;
  }
  return part != NULL;
}

static bool look_up(hd_job *job, hd_monster_list *all, filter *wanted, const char *name,
                    findings *result) {
  hd_library library = {&job->arena, all->reading.file_system, &job->error};
  const hd_listing *found = NULL;
  if (!hd_party_find(&library, name, &found)) return false;
  *result = (findings){.is_a_party = found != NULL};
  if (found) return hd_monster_list_add_party(all, &library, found);
  const char *plain = name;
  hd_edition named = hd_take_edition(&plain);
  if (*name && !wanted->by_size &&
      !hd_library_find(&library, name, wanted->edition ? wanted->edition : HD_OF_5E,
                       wanted->edition, &found))
    return false;
  if (!found && named) {
    wanted->edition = named;
    return look_up(job, all, wanted, plain, result);
  }
  if (found ? !hd_monster_list_add(all, &library, found) : !search(all, &library, wanted, name))
    return false;
  if (!found && !wanted->by_size && !wanted->edition && !search_parties(&library, name, result))
    return false;
  if (!all->first && result->parties && !result->parties->next)
    return look_up(job, all, wanted, result->parties->name, result);
  if (!all->first) hd_library_fail(&library, name, HD_NOWHERE, "");
  return all->first != NULL;
}

static bool gather(hd_job *job, hd_monster_list *all, filter *wanted, findings *result) {
  const char *query = job->options[OPTION_QUERY];
  if (job->options[OPTION_TEXT] || job->options[OPTION_FILES])
    return query ? FAIL(job, "give either ⟦query⟧, or ⟦text⟧ and ⟦files⟧")
                 : hd_gather_monsters(job, all);
  if (!query) query = "";
  if (hd_looks_like_stats(query) || strchr(query, '\n') || *query == '{')
    return hd_gather_text(all, query);
  /* What ends like a file's name is one, whether or not it is there. */
  const char *dot = strrchr(query, '.');
  if (dot && hd_is_letter(dot[1]) && !strchr(dot, ' '))
    return hd_add_item(job, OPTION_FILES, query) && hd_gather_monsters(job, all);
  return look_up(job, all, wanted, query, result);
}

static const char *origin_of(const hd_listing *listing) {
  return !listing ? NULL : listing->path ? "library" : listing->json ? "SRD 5.1" : "built in";
}

static void add_yaml(const hd_job *job, hd_text *text, const hd_monster_entry *entry) {
  if (entry->stats && !job->options[OPTION_SET]) {
    hd_yaml_stats(text, entry->stats);
    return;
  }
  for (int32_t i = 0; i < hd_monster_entries(entry->encounter); i++)
    hd_yaml_creature(text, entry->encounter, &entry->encounter->creatures[i]);
}

static void add_parties(const hd_listing *parties, hd_output *out) {
  hd_text text = {0};
  for (const hd_listing *each = parties; each; each = each->next) {
    hd_text_add(&text, each == parties ? "Your parties: " : "; ");
    hd_text_add_label(&text, each->name);
  }
  hd_text_add(&text, ".");
  hd_text_add(out->text, "\n");
  hd_flush_paragraph(&out->page, 2, &text);
}

static void add_text(hd_job *job, const findings *found, hd_output *out) {
  size_t count = found->count;
  if (count && found->is_a_party) {
    hd_report_party(&out->page, found->monsters->encounter);
    return;
  }
  bool searched = found->all->first && found->all->first->listing;
  bool in_full = count == 1 || (!searched && count <= MOST_IN_FULL);
  if (!count) hd_text_add(out->text, "No monster fits.\n");
  for (size_t i = 0; in_full && i < count; i++) {
    hd_text_add(out->text, i ? "\n" : "");
    hd_notify_warnings(job, found->monsters[i].encounter);
    hd_report_monster(&out->page, found->monsters[i]);
  }
  if (count && !in_full) hd_report_monsters(&out->page, found->monsters, count);
  if (found->of_the_srd)
    hd_add_paragraph(&out->page, 2,
                     out->page.command_line ? SHORT_CREDIT "; see monster --help."
                                            : SHORT_CREDIT ".");
  if (found->parties) add_parties(found->parties, out);
}

static bool render_monsters(hd_job *job, void *data, hd_output *out) {
  const findings *found = data;
  if (out->format == HD_FORMAT_TEXT) add_text(job, found, out);
  if (out->format == HD_FORMAT_CSV) hd_csv_monsters(&out->csv, found->monsters, found->count);
  for (size_t i = 0; out->format == HD_FORMAT_YAML && i < found->count; i++)
    add_yaml(job, out->text, found->entries[i]);
  if (out->format != HD_FORMAT_JSON) return true;
  hd_json_open(&out->json, NULL, "{");
  hd_json_monster_list(&out->json, found->all, found->monsters, found->count);
  if (found->parties) hd_json_open(&out->json, "parties", "[");
  for (const hd_listing *each = found->parties; each; each = each->next)
    hd_json_string(&out->json, NULL, each->name);
  if (found->parties) hd_json_close(&out->json, "]");
  hd_json_string(&out->json, "credit", found->of_the_srd ? HD_SRD_CREDIT : NULL);
  hd_json_close(&out->json, "}");
  return true;
}

static bool run_monster(hd_job *job) {
  filter wanted = {0};
  hd_monster_list *all = read_filter(job, &wanted) ? hd_begin_monsters(job) : NULL;
  findings *found = all ? NEW(job, findings, 1) : NULL;
  if (!found || !gather(job, all, &wanted, found) || !hd_notify_skipped(job, all)) return false;
  *found = (findings){all, NEW(job, const hd_monster_entry *, all->kept),
                      NEW(job, hd_monster, all->kept), .parties = found->parties,
                      .is_a_party = found->is_a_party};
  if (!found->entries || !found->monsters) return false;
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (!each->encounter || !is_wanted(job, &wanted, each->encounter->creatures)) continue;
    found->entries[found->count] = each;
    found->monsters[found->count++] = (hd_monster){each->encounter, origin_of(each->listing)};
    found->of_the_srd |= each->listing && each->listing->json;
  }
  return hd_give_report(job, render_monsters, found);
}

DEFINE_JOB(monster, "monster", AS_TEXT_OR_JSON | AS(CSV) | AS(YAML), NULL,
           TAKES(QUERY) | TAKES(TEXT) | TAKES(FILES) | TAKES(HD) | TAKES(CR) | TAKES(EDITION) |
               TAKES(SET),
           run_monster, .info.note = HD_SRD_CREDIT)
