#include "specimens.h"

#include "base/words.h"
#include "document/numbers.h"
#include "document/source.h"
#include "import/srd.h"
#include "read/catalogue/catalogue.h"
#include "write/yaml.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

enum { MOST_IN_FULL = 3 };

typedef struct {
  double low, high;
} bounds;

typedef struct {
  hd_edition edition;
  bounds dice, challenge;
  bool filters;
} wishes;

static bool take_rating(const char **text, double *rating) {
  double parts = 1;
  if (!hd_take_number(text, rating)) return false;
  if (hd_take_word(text, "/") && (!hd_take_number(text, &parts) || parts <= 0)) return false;
  *rating /= parts;
  return true;
}

/* "4", "1/4", "2..5", "2-5" or "10..". */
static bool option_bounds(call *c, option which, bounds *b) {
  const char *text = c->options[which], *dots = text ? strstr(text, "..") : NULL;
  *b = (bounds){-INFINITY, INFINITY};
  if (!text) return true;
  if (!dots) dots = strchr(text, '-');
  const char *low =
      hd_arena_copy(&c->arena, text, dots ? (size_t)(dots - text) : strlen(text), &c->error);
  const char *high = dots ? dots + (*dots == '.' ? 2 : 1) : text;
  if (!low) return false;
  return (*text && (!*low || (take_rating(&low, &b->low) && !*low)) &&
          (!*high || (take_rating(&high, &b->high) && !*high)) && b->low <= b->high) ||
         HD_FAIL(&c->error, HD_NOWHERE,
                 "--%s takes a number or a range, such as 1/2, 4 or 2..5; not '%.60s'",
                 option_name(which), text);
}

static bool read_wishes(call *c, wishes *w) {
  const char *edition = c->options[OPTION_EDITION];
  const char *spaced = edition ? hd_arena_printf(&c->arena, &c->error, "%s ", edition) : "";
  if (!spaced) return false;
  w->edition = hd_take_edition(&spaced);
  w->filters = c->options[OPTION_HD] || c->options[OPTION_CR];
  if (*spaced)
    return HD_FAIL(&c->error, HD_NOWHERE, "--edition takes 5e or old-school, not '%.60s'", edition);
  return option_bounds(c, OPTION_HD, &w->dice) && option_bounds(c, OPTION_CR, &w->challenge);
}

/* Less than one hit die counts as a half. */
static bool is_wanted(const call *c, const wishes *w, const hd_creature *creature) {
  double dice = creature->abilities.under_one_die ? 0.5 : creature->abilities.hit_dice;
  const hd_rating *rating = &creature->rating;
  return (!w->edition || !rating->edition || rating->edition == w->edition) &&
         dice >= w->dice.low && dice <= fmax(0.5, w->dice.high) &&
         (!c->options[OPTION_CR] ||
          (rating->has_challenge && rating->challenge >= w->challenge.low &&
           rating->challenge <= w->challenge.high));
}

/* Those whose names have the words in them. One of the user's hides a built-in namesake. */
static bool search(hd_monster_list *all, hd_library *library, const wishes *w, const char *words) {
  const char *part = hd_monster_slug(all->arena, words, all->error);
  for (hd_edition edition = HD_OF_5E; part && edition <= HD_OF_OLD; edition++) {
    if (w->edition && edition != w->edition) continue;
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

static bool look_up(call *c, hd_monster_list *all, wishes *w, const char *name) {
  hd_library library = {&c->arena, all->reading.file_system, &c->error};
  const hd_listing *found = NULL;
  const char *plain = name;
  hd_edition named = hd_take_edition(&plain);
  if (*name && !w->filters &&
      !hd_library_find(&library, name, w->edition ? w->edition : HD_OF_5E, w->edition, &found))
    return false;
  if (!found && named) {
    w->edition = named;
    return look_up(c, all, w, plain);
  }
  if (found ? !hd_monster_list_add(all, &library, found) : !search(all, &library, w, name))
    return false;
  if (!all->first) hd_library_fail(&library, name, HD_NOWHERE, "");
  return all->first != NULL;
}

static bool gather(call *c, hd_monster_list *all, wishes *w) {
  const char *text = joined_words(c, c->operands, c->operand_count);
  if (!text) return false;
  bool files = c->operand_count && (!strcmp(c->operands[0], "-") || !access(c->operands[0], F_OK));
  for (int i = 0; files && i < c->operand_count; i++)
    if (!gather_monster_list(c, all, c->operands[i], c->operand_count == 1)) return false;
  if (files) return true;
  if (hd_looks_like_stats(text) || strchr(text, '\n') || *text == '{') {
    const hd_source *source = hd_source_decode(&c->arena, "", text, strlen(text), &c->error);
    return source && hd_monster_list_import(all, source, NULL);
  }
  const char *dot = strrchr(text, '.');
  if (dot && hd_is_letter(dot[1]) && !strchr(dot, ' '))
    return gather_monster_list(c, all, text, true);
  return look_up(c, all, w, text);
}

static const char *origin_of(const hd_listing *listing) {
  return !listing ? NULL : listing->path ? "library" : listing->json ? "SRD 5.1" : "built in";
}

static void print_yaml(call *c, const hd_monster_entry *monster_entry) {
  if (monster_entry->stats && !*c->changes) {
    hd_yaml_stats(&c->out, monster_entry->stats);
    return;
  }
  for (int32_t i = 0; i < monster_entry->encounter->creature_count; i++)
    hd_yaml_creature(&c->out, monster_entry->encounter, &monster_entry->encounter->creatures[i]);
}

static void print_text(call *c, const hd_monster *monsters, size_t count, bool searched) {
  bool in_full = count == 1 || (!searched && count <= MOST_IN_FULL);
  if (!count) hd_text_add(&c->out, "No monster fits.\n");
  for (size_t i = 0; in_full && i < count; i++) {
    hd_text_add(&c->out, i ? "\n" : "");
    print_warnings(monsters[i].encounter);
    hd_report_monster(&c->page, monsters[i]);
  }
  if (count && !in_full) hd_report_monsters(&c->page, monsters, count);
}

static bool print_monsters(call *c, const hd_monster_list *all, const wishes *w) {
  hd_monster *monsters = HD_NEW(&c->arena, hd_monster, all->kept, &c->error);
  size_t count = 0;
  bool of_the_srd = false;
  if (!monsters) return false;
  for (const hd_monster_entry *each = all->first; each; each = each->next) {
    if (!each->encounter || !is_wanted(c, w, each->encounter->creatures)) continue;
    monsters[count++] = (hd_monster){each->encounter, origin_of(each->listing)};
    of_the_srd |= each->listing && each->listing->json;
    if (c->options[OPTION_YAML]) print_yaml(c, each);
  }
  if (c->options[OPTION_JSON]) {
    hd_json_open(&c->json, NULL, "{");
    print_monster_list_json(c, all, monsters, count);
    hd_json_string(&c->json, "credit", of_the_srd ? HD_SRD_CREDIT : NULL);
    hd_json_close(&c->json, "}");
  } else if (c->options[OPTION_CSV]) {
    hd_csv_monsters(&c->csv, monsters, count);
  } else if (!c->options[OPTION_YAML]) {
    print_text(c, monsters, count, all->first && all->first->listing);
    if (of_the_srd)
      hd_add_paragraph(
          &c->page, 2,
          "From the SRD 5.1 by Wizards of the Coast LLC, CC BY 4.0; see monster --help.");
  }
  return true;
}

static bool run_monster(call *c) {
  if (c->options[OPTION_YAML] && (c->options[OPTION_JSON] || c->options[OPTION_CSV]))
    return HD_FAIL(&c->error, HD_NOWHERE, "choose one of --yaml, --json and --csv");
  hd_monster_list all = {0};
  wishes w = {0};
  bool ok = read_wishes(c, &w) && begin_monster_list(c, &all) && gather(c, &all, &w) &&
            tell_skipped(c, &all) && print_monsters(c, &all, &w);
  hd_monster_list_free(&all);
  return ok;
}

const command monster_command = {
    .name = "monster",
    .operands = "[NAME|FILE|TEXT]",
    .summary = "show a monster, search for some, or read a stat block",
    .details =
        "Shows the monster of that NAME, from your library or those built in, or lists those "
        "whose names have it in them. Given a FILE, a folder or pasted TEXT, it shows how the "
        "stat blocks there are understood. " HD_SRD_CREDIT,
    .example = "hitdice monster \"Ogre: AC 5 [14], HD 4+1, Att 1 x club (1d10), ML 10\"",
    .options = TAKES(HD) | TAKES(CR) | TAKES(EDITION) | TAKES(SET) | TAKES(YAML) | TAKES(CSV),
    .most_operands = INT32_MAX,
    .run = run_monster,
};
