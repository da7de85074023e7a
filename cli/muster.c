#include "cli.h"

#include "base/limits.h"
#include "base/words.h"
#include "document/numbers.h"
#include "read/creature/people.h"
#include "read/creature/select.h"
#include "read/resolve.h"
#include "report/study/muster.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { USUAL_COUNT = 10, USUAL_TRIBE = 100, MOST_ADDED_FIELDS = 4 };
enum { TABLE_CREATURES, TABLE_POINTS, TABLE_ROLES };

/* The creature as an encounter would give it: each field's name, and then its value. */
typedef struct {
  const hd_node **items;
  size_t count;
} record;

static bool put(call *c, record *fields, const char *name, const hd_node *value) {
  fields->items[fields->count++] = named_node(c, "field", name);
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

static bool fail_who(call *c, const hd_node *who, const char *name, const hd_node *people) {
  const hd_node *tables[] = {hd_data_at(people, "kinds"), hd_data_at(people, "classes")};
  hd_guess guess = {.typed = name};
  for (int t = 0; t < 2; t++)
    for (size_t i = 0; i < tables[t]->count; i += 2)
      hd_guess_offer(&guess, tables[t]->items[i]->text, tables[t]->items[i]->text);
  return HD_FAIL(&c->error, who->at,
                 "'%.60s' is not dice, a kind or a class; the nearest is '%s'. Write 1d8, labourer "
                 "or \"mage 1\"",
                 who->text, guess.best);
}

static bool put_who(call *c, record *fields, const char *text) {
  const hd_node *who = named_node(c, "WHO", text);
  const hd_node *people = who ? hd_data_read(&c->arena, "people", &c->error) : NULL;
  size_t stem = people ? hd_without_number(who->text) : 0;
  const char *name = people ? hd_trimmed(&c->arena, who->text, stem, &c->error) : NULL;
  if (!name) return false;
  if (hd_people_find(hd_data_at(people, "classes"), name) >= 0)
    return put(c, fields, "class", named_node(c, "WHO", name)) &&
           (!who->text[stem] || put(c, fields, "level", named_node(c, "level", who->text + stem)));
  if (hd_people_find(hd_data_at(people, "kinds"), who->text) >= 0)
    return put(c, fields, "kind", who);
  bool is_word = hd_is_letter(name[0]) && hd_is_letter(name[1]) && !strchr(name, '(');
  if (is_word) return fail_who(c, who, name, people);
  return put(c, fields, is_hit_dice(who->text) ? "hd" : "hp", who);
}

/* In dice an = follows a number or a sign, so only a word before it makes a field. */
static const char *field_value(const char *operand) {
  const char *at = operand;
  if (!hd_is_letter(at[0]) || !hd_is_letter(at[1])) return NULL;
  while (hd_is_letter(*at) || hd_is_digit(*at) || *at == '_') at++;
  return *at == '=' ? at + 1 : NULL;
}

static bool read_operands(call *c, record *fields) {
  const char *who = "";
  for (int i = 0; who && i < c->operand_count; i++) {
    const char *operand = c->operands[i], *value = field_value(operand);
    if (!value) {
      who = hd_arena_printf(&c->arena, &c->error, "%s%s%s", who, *who ? " " : "", operand);
      continue;
    }
    const char *name = hd_arena_copy(&c->arena, operand, (size_t)(value - operand) - 1, &c->error);
    if (!name || !put(c, fields, name, named_node(c, name, value))) return false;
  }
  return who && (!*who || put_who(c, fields, who)) &&
         (!c->options[OPTION_SELECT] || put(c, fields, "select", option_node(c, OPTION_SELECT)));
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

static bool make_encounter(call *c, const record *fields, const hd_source *roles) {
  const hd_node **items = HD_NEW(&c->arena, const hd_node *, fields->count, &c->error);
  if (!items) return false;
  for (size_t i = 0; i < fields->count; i++)
    items[i] = hd_nested_value(&c->arena, fields->items[i], &c->error);
  const hd_node *creature = hd_collection(&c->arena, HD_MAPPING, items, fields->count, &c->error);
  const hd_node *root =
      MAPPING(c, word(c, "hidden"), word(c, "none"), word(c, "sides"),
              MAPPING(c, word(c, side_name(fields)),
                      hd_collection(&c->arena, HD_LIST, &creature, 1, &c->error)));
  c->encounter = hd_encounter_of_tree(&(hd_reading){"muster", .at_the_table = true, .roles = roles},
                                      root, &c->error);
  print_warnings(c->encounter);
  return c->encounter != NULL;
}

/* What each pasted entry keeps of the fields. Its own dice become the kind that it is ranked in. */
static bool print_group(call *c, const hd_muster *muster, const record *fields) {
  const char **kept = HD_NEW(&c->arena, const char *, fields->count + 1, &c->error);
  if (!kept) return false;
  bool ranked = c->encounter->creatures->origin.population && !has(fields, "kind");
  for (size_t i = 0, count = 0; i < fields->count; i += 2) {
    int field = hd_field_find(&hd_creature_fields, fields->items[i]->text);
    if (field == HD_CREATURE_NAME || field == HD_CREATURE_COUNT || field == HD_CREATURE_SELECT ||
        field == HD_CREATURE_HP_NOW ||
        (field == HD_CREATURE_HP && (!ranked || has(fields, "hd") || has(fields, "weight"))))
      continue;
    kept[count++] = field == HD_CREATURE_HP ? "kind" : fields->items[i]->text;
    kept[count++] = fields->items[i + 1]->text;
  }
  hd_yaml_muster(&c->out, muster, kept);
  return true;
}

static bool print_muster(call *c, const hd_muster *muster, const record *fields) {
  static void (*const tables[])(hd_csv *, const hd_muster *) = {
      hd_csv_individuals, hd_csv_muster_points, hd_csv_postings};
  if (c->options[OPTION_YAML] && !print_group(c, muster, fields)) return false;
  if (c->options[OPTION_JSON])
    hd_json_muster(&c->json, muster);
  else if (c->options[OPTION_CSV])
    tables[c->table](&c->csv, muster);
  else if (!c->options[OPTION_YAML])
    hd_report_muster(&c->page, muster);
  if (c->options[OPTION_CSV] && c->table != TABLE_POINTS && !c->options[OPTION_SEED])
    say("seed %" PRIu64, muster->seed);
  if (!c->options[OPTION_SVG]) return true;
  hd_chart chart = {0};
  hd_muster_chart(&chart, muster, HD_SVG_POINTS);
  return write_chart(c, &chart);
}

static bool choose_count(call *c, const record *fields, hd_muster *muster) {
  const hd_creature *creature = c->encounter->creatures;
  const hd_selection *selection = creature->origin.selection;
  uint64_t count = muster->roles ? USUAL_TRIBE : USUAL_COUNT;
  if (selection && selection->among && selection->count <= HD_MAX_CREATURES)
    count = (uint64_t)selection->count;
  if (has(fields, "count")) count = (uint64_t)creature->count;
  if (!option_number(c, OPTION_HEADS, 1, HD_MAX_CREATURES, &count)) return false;
  muster->count = (int32_t)count;
  return count || HD_FAIL(&c->error, HD_NOWHERE, "muster needs a count of 1 or more");
}

static bool run_muster(call *c) {
  hd_muster muster = {0};
  const hd_source *roles = NULL;
  bool splits = c->options[OPTION_ROLES] || c->table == TABLE_ROLES;
  record fields = {
      HD_NEW(&c->arena, const hd_node *, 2 * (c->operand_count + MOST_ADDED_FIELDS), &c->error)};
  if (c->options[OPTION_YAML] && (c->options[OPTION_JSON] || c->options[OPTION_CSV]))
    return HD_FAIL(&c->error, HD_NOWHERE, "choose one of --yaml, --json and --csv");
  if (!fields.items || !option_seed(c, &muster.seed) || !load_config(c, "roles", &roles) ||
      !read_operands(c, &fields) || !make_encounter(c, &fields, roles))
    return false;
  if (splits && c->encounter->creatures->origin.selection)
    return HD_FAIL(&c->error, HD_NOWHERE, "--roles splits a whole tribe, so leave --select out");
  muster.encounter = c->encounter;
  if (splits) muster.roles = hd_roles_list(c->encounter, roles, &muster.role_count, &c->error);
  bool ok = (!splits || muster.roles) && choose_count(c, &fields, &muster) &&
            hd_muster_fill(&muster, &c->error) && print_muster(c, &muster, &fields);
  hd_arena_free(&muster.arena);
  return ok;
}

const command muster_command = {
    .name = "muster",
    .operands = "WHO [FIELD=VALUE]...",
    .summary = "roll up those who are met, picked from their kind",
    .details =
        "Charts the hit points of the picked against their whole kind, and rolls individuals. WHO "
        "is dice (1d8), hit dice (4+1), a class and level (\"mage 1\"), or a kind: frail, "
        "sedentary, active, labourer, man-at-arms, bandit or body. A RULE is \"top 25%\", \"bottom "
        "25%\", 25%-75%, \"best 12 of 60\", \"survived 9\", \"power 2\", or a role: raider, "
        "ambusher, guard, worker or drudge. Fields are a creature's, such as weight=120, "
        "hardship=famine or damage=1d6.",
    .example = "hitdice muster 1d8 name=Orc --select ambusher --count 12",
    .options = TAKES(SELECT) | TAKES(HEADS) | TAKES(ROLES) | TAKES(SEED) | TAKES(SVG) |
               TAKES(YAML) | TAKES(CSV),
    .tables = (const char *const[]){"creatures", "hp", "roles", NULL},
    .fewest_operands = 1,
    .most_operands = INT_MAX,
    .run = run_muster,
};
