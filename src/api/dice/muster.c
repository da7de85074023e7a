/* muster: individuals who were picked from their kind. */
#include "api/job.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/numbers.h"
#include "read/catalogue/catalogue.h"
#include "read/catalogue/monsters.h"
#include "read/creature/people.h"
#include "read/creature/select.h"
#include "report/study/muster.h"

#include <string.h>

enum { USUAL_COUNT = 10, USUAL_TRIBE = 100, MOST_ADDED_FIELDS = 5 };
enum { TABLE_CREATURES, TABLE_POINTS, TABLE_ROLES };

/* The creature as an encounter would give it: each field's name, and then its value. */
typedef struct {
  const hd_node **items;
  size_t count;
} record;

typedef struct {
  hd_muster muster;
  record fields;
} mustering;

static bool put(hd_job *job, record *fields, const char *name, const hd_node *value) {
  fields->items[fields->count++] = hd_named_node(job, "field", name);
  fields->items[fields->count++] = value;
  return value && fields->items[fields->count - 2];
}

static bool has(const record *fields, const char *name) {
  for (size_t i = 0; i < fields->count; i += 2)
    if (hd_is_key(fields->items[i]->text, name)) return true;
  return false;
}

/* "4+1", "1-1" and "1/2" would all be one fixed number as hit points. "2-7" is a range. */
static bool is_hit_dice(const char *text) {
  int64_t dice = 0, plus = 0;
  if (text[strspn(text, "0123456789+-/* ")] || !hd_take_whole(&text, &dice)) return false;
  return !hd_take_whole(&text, &plus) || -plus <= dice;
}

static bool fail_who(hd_job *job, const hd_node *who, const hd_node *people,
                     const hd_library *library) {
  const hd_node *tables[] = {hd_data_at(people, "kinds"), hd_data_at(people, "classes")};
  hd_guess guess = {
      .typed = hd_trimmed(&job->arena, who->text, hd_without_number(who->text), &job->error)};
  if (!guess.typed) return false;
  for (int t = 0; t < 2; t++)
    for (size_t i = 0; i < tables[t]->count; i += 2)
      hd_guess_offer(&guess, tables[t]->items[i]->text, tables[t]->items[i]->text);
  for (hd_edition edition = HD_OF_5E; edition <= HD_OF_OLD; edition++)
    for (int own = 0; own < 2; own++)
      for (const hd_listing *each = (own ? library->own : library->built_in)[edition]; each;
           each = each->next)
        hd_guess_offer(&guess, each->name, each->name);
  return HD_FAIL(&job->error, who->at,
                 "'%.60s' is not dice, a monster, a kind or a class; the nearest is '%.60s'. Write "
                 "1d8, goblin, labourer or \"mage 1\"",
                 who->text, guess.best);
}

static bool read_edition(hd_job *job, hd_edition *edition) {
  const char *given = job->options[OPTION_EDITION];
  if (!given) return true;
  const char *spaced = hd_arena_printf(&job->arena, &job->error, "%s ", given);
  if (!spaced) return false;
  *edition = hd_take_edition(&spaced);
  return !*spaced || FAIL(job, "⟦edition⟧ takes 5e or old-school, not '%.60s'", given);
}

static bool is_a_name(const char *text) {
  hd_take_count(&text);
  return hd_take_edition(&text) ||
         (hd_is_letter(text[0]) && hd_is_letter(text[1]) && !strchr(text, '('));
}

/* A bare name gets its edition, so that the entries mean the same monster in any fight. The old
 * school comes first, since its monsters have morale. */
static bool put_monster_or_dice(hd_job *job, record *fields, const hd_node *who,
                                const hd_node *people) {
  hd_library library = {&job->arena, &job->file_system, &job->error};
  hd_edition wanted = HD_OF_OLD;
  const hd_listing *found = NULL;
  const char *name = who->text;
  if (!read_edition(job, &wanted) || !hd_library_find(&library, name, wanted, false, &found))
    return false;
  int32_t count = found ? -1 : hd_take_count(&name);
  if (count >= 0 && (!put(job, fields, "count", WORD(job, hd_grouped(count).text)) ||
                     !hd_library_find(&library, name, wanted, false, &found)))
    return false;
  const char *bare = name;
  if (found)
    name =
        hd_arena_printf(&job->arena, &job->error, "%s %s", hd_edition_names[found->edition], name);
  else if (!hd_take_edition(&bare))
    return is_a_name(name) ? fail_who(job, who, people, &library) : put(job, fields, "hp", who);
  return name && put(job, fields, "monster", hd_named_node(job, "WHO", name));
}

static bool put_who(hd_job *job, record *fields, const char *text) {
  const hd_node *who = hd_named_node(job, "WHO", text);
  const hd_node *people = who ? hd_data_read(&job->arena, "people", &job->error) : NULL;
  size_t stem = people ? hd_without_number(who->text) : 0;
  const char *name = people ? hd_trimmed(&job->arena, who->text, stem, &job->error) : NULL;
  if (!name) return false;
  if (hd_people_find(hd_data_at(people, "classes"), name) >= 0)
    return put(job, fields, "class", hd_named_node(job, "WHO", name)) &&
           (!who->text[stem] ||
            put(job, fields, "level", hd_named_node(job, "level", who->text + stem)));
  if (hd_people_find(hd_data_at(people, "kinds"), who->text) >= 0)
    return put(job, fields, "kind", who);
  if (is_hit_dice(who->text)) return put(job, fields, "hd", who);
  return put_monster_or_dice(job, fields, who, people);
}

/* In dice an = follows a number or a sign, so only a word before it makes a field. */
static const char *field_value(const char *item) {
  const char *at = item;
  if (!hd_is_letter(at[0]) || !hd_is_letter(at[1])) return NULL;
  while (hd_is_letter(*at) || hd_is_digit(*at) || *at == '_') at++;
  return *at == '=' ? at + 1 : NULL;
}

static bool read_fields(hd_job *job, record *fields) {
  const char *who = "";
  for (size_t i = 0; who && i < job->counts[OPTION_WHO]; i++) {
    const char *item = job->lists[OPTION_WHO][i], *value = field_value(item);
    if (!value) {
      who = hd_arena_printf(&job->arena, &job->error, "%s%s%s", who, *who ? " " : "", item);
      continue;
    }
    const char *name = hd_arena_copy(&job->arena, item, (size_t)(value - item) - 1, &job->error);
    if (!name || !put(job, fields, name, hd_named_node(job, name, value))) return false;
  }
  return who && (!*who || put_who(job, fields, who)) &&
         (!job->options[OPTION_SELECT] ||
          put(job, fields, "select", hd_option_node(job, OPTION_SELECT)));
}

/* One with no name goes by its side's, which is its class, its kind or "Creature". */
static const char *side_name(const record *fields) {
  const char *name = "Creature";
  for (size_t i = 0; i < fields->count; i += 2) {
    const char *key = fields->items[i]->text, *value = fields->items[i + 1]->text;
    if (*value && hd_is_key(key, "class")) return value;
    if (*value && hd_is_key(key, "kind") && !hd_is_dice(value)) name = value;
  }
  return name;
}

static const hd_node *encounter_of(hd_job *job, const record *fields) {
  const hd_node **items = NEW(job, const hd_node *, fields->count);
  if (!items) return NULL;
  for (size_t i = 0; i < fields->count; i++)
    items[i] = hd_nested_value(&job->arena, fields->items[i], &job->error);
  const hd_node *creature =
      hd_collection(&job->arena, HD_MAPPING, items, fields->count, &job->error);
  return MAPPING(job, WORD(job, "hidden"), WORD(job, "none"), WORD(job, "rules"),
                 MAPPING(job, WORD(job, "mass_die"), WORD(job, "yes")), WORD(job, "sides"),
                 MAPPING(job, WORD(job, side_name(fields)),
                         hd_collection(&job->arena, HD_LIST, &creature, 1, &job->error)));
}

/* A stat block gives the average of its hit dice, where individuals have rolled them. */
static bool roll_hit_dice(hd_job *job, record *fields, const hd_reading *reading) {
  if (!has(fields, "monster") || has(fields, "hp")) return true;
  hd_encounter *plain = hd_encounter_of_tree(reading, encounter_of(job, fields), &job->error);
  const hd_creature *c = plain ? plain->creatures : NULL;
  bool ok = c && (c->hp.dist->count > 1 || !c->hd.dice ||
                  put(job, fields, "hp", hd_named_node(job, "hp", c->hd.dice->text)));
  hd_encounter_free(plain);
  return ok;
}

static bool make_encounter(hd_job *job, record fields, const hd_source *roles) {
  hd_reading reading = {"muster", .at_the_table = true, .roles = roles,
                        .file_system = &job->file_system};
  return roll_hit_dice(job, &fields, &reading) &&
         hd_build_encounter(job, reading, encounter_of(job, &fields));
}

/* What each pasted entry keeps of the fields. Its own dice become the kind that it is ranked in. */
static const char *const *kept_fields(hd_job *job, const record *fields) {
  const char **kept = NEW(job, const char *, fields->count + 1);
  if (!kept) return NULL;
  bool ranked = job->encounter->creatures->origin.population && !has(fields, "kind");
  for (size_t i = 0, count = 0; i < fields->count; i += 2) {
    int field = hd_field_find(&hd_creature_fields, fields->items[i]->text);
    if (field == HD_CREATURE_NAME || field == HD_CREATURE_COUNT || field == HD_CREATURE_SELECT ||
        field == HD_CREATURE_HP_NOW ||
        (field == HD_CREATURE_HP && (!ranked || has(fields, "hd") || has(fields, "weight"))))
      continue;
    kept[count++] = field == HD_CREATURE_HP ? "kind" : fields->items[i]->text;
    kept[count++] = fields->items[i + 1]->text;
  }
  return kept;
}

static bool render_muster(hd_job *job, void *data, hd_output *out) {
  static void (*const tables[])(hd_csv *, const hd_muster *) = {hd_csv_individuals,
                                                                hd_csv_muster_hp, hd_csv_roles};
  const mustering *m = data;
  const hd_muster *muster = &m->muster;
  if (out->table == TABLE_ROLES && !muster->roles) return FAIL(job, "that table needs ⟦roles⟧");
  const char *const *kept = kept_fields(job, &m->fields);
  if (!kept) return false;
  if (out->format == HD_FORMAT_YAML) {
    hd_yaml_muster(out->text, muster, kept);
    return true;
  }
  if (out->format == HD_FORMAT_TEXT) hd_report_muster(&out->page, muster);
  if (out->format == HD_FORMAT_JSON) hd_json_muster(&out->json, muster, kept);
  if (out->format == HD_FORMAT_CSV) tables[out->table](&out->csv, muster);
  if (out->format == HD_FORMAT_SVG) hd_muster_chart(&out->chart, muster, HD_SVG_POINTS);
  if (out->table != TABLE_POINTS) hd_notify_seed(job, out);
  return true;
}

static bool choose_count(hd_job *job, const record *fields, hd_muster *muster) {
  const hd_creature *creature = job->encounter->creatures;
  const hd_selection *selection = creature->origin.selection;
  uint64_t count = muster->roles ? USUAL_TRIBE : USUAL_COUNT;
  if (selection && selection->among && selection->count <= HD_MAX_CREATURES)
    count = (uint64_t)selection->count;
  if (has(fields, "count")) count = (uint64_t)creature->count;
  if (!hd_option_number(job, OPTION_HEADS, 1, HD_MAX_CREATURES, &count)) return false;
  muster->count = (int32_t)count;
  return count || FAIL(job, "muster needs a count of 1 or more");
}

static void release_muster(void *m) { hd_arena_free(&((mustering *)m)->muster.arena); }

static bool run_muster(hd_job *job) {
  const char *table = job->options[OPTION_TABLE];
  bool splits = job->options[OPTION_ROLES] || (table && hd_is_key(table, "roles"));
  const hd_source *roles = NULL;
  mustering *m = hd_owned(job, sizeof *m, release_muster);
  if (!m) return false;
  hd_muster *muster = &m->muster;
  m->fields.items = NEW(job, const hd_node *, 2 * (job->counts[OPTION_WHO] + MOST_ADDED_FIELDS));
  if (!m->fields.items || !hd_option_needed(job, OPTION_WHO) || !hd_option_sampling(job) ||
      !hd_load_setting(job, "roles", &roles) || !read_fields(job, &m->fields) ||
      !make_encounter(job, m->fields, roles))
    return false;
  if (splits && job->encounter->creatures->origin.selection)
    return FAIL(job, "⟦roles⟧ splits a whole tribe, so leave ⟦select⟧ out");
  muster->seed = job->run.seed;
  muster->encounter = job->encounter;
  for (const char *const *key =
           WORDS("monster", "stats", "character", "ac", "damage", "attacks", "morale");
       *key; key++)
    muster->armed |= has(&m->fields, *key);
  if (splits)
    muster->roles = hd_roles_list(job->encounter, roles, &muster->role_count, &job->error);
  return (!splits || muster->roles) && choose_count(job, &m->fields, muster) &&
         hd_muster_fill(muster, &job->error) && hd_give_report(job, render_muster, m);
}

DEFINE_JOB(muster, "muster", AS_FIGURES | AS(YAML), WORDS("creatures", "hp", "roles"),
           TAKES(WHO) | TAKES(SELECT) | TAKES(HEADS) | TAKES(ROLES) | TAKES(EDITION) | TAKES(SEED),
           run_muster)
