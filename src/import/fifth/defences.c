/* The lines of resistances, immunities and vulnerabilities. */
#include "import/fifth/fifth.h"
#include "import/text/normalise.h"

#include "base/words.h"
#include "import/phrases.h"

#include <string.h>

typedef struct {
  hd_block_line line;
  const char *key, *title;
} defence;

enum { MOST_KEPT = 64 };

static void note_unmodelled(hd_fifth *f, const defence *d, const char *what) {
  if (json_array_size(json_object_get(f->stats, "unmodelled")) < MOST_KEPT)
    hd_note_unmodelled(f->import, f->stats, "%s: %.*s", d->title,
                       (int)hd_whole_characters(what, 80), what);
}

/* To resist a condition is to have advantage on saves against it. */
static void add_save_modifier(hd_fifth *f, const defence *d, const char *condition) {
  const char *name = d->line == HD_LINE_RESIST ? "resistances" : "vulnerabilities";
  const json_t *traits = json_object_get(f->stats, "traits");
  json_t *trait = json_array_get(traits, json_array_size(traits) - 1);
  if (!hd_equals(condition, "{basic condition}")) {
    note_unmodelled(f, d, condition);
    return;
  }
  if (!trait || strcmp(json_string_value(json_object_get(trait, "name")), name) != 0)
    hd_append(f->import, f->stats, "traits", trait = json_pack("{s:s}", "name", name));
  if (!f->import->failed)
    hd_append_once(f->import, trait, d->line == HD_LINE_RESIST ? "advantage" : "disadvantage",
                   hd_sprintf(f->import, "%s saves", condition));
}

static void keep(hd_fifth *f, const defence *d, const char *what) {
  if (*d->key != 'i' && hd_equals(what, "{condition}"))
    add_save_modifier(f, d, what);
  else if (json_array_size(json_object_get(f->stats, d->key)) < MOST_KEPT)
    hd_append_once(f->import, f->stats, d->key, what);
}

/* One that depends on what dealt the damage. */
static bool add_as_a_rule(hd_fifth *f, const defence *d, const char *clause) {
  hd_match c;
  json_t *rule = NULL;
  if (d->line == HD_LINE_RESIST && hd_equals(clause, WORDS_DAMAGE_FROM_SPELLS))
    rule = json_pack("{s:s,s:s,s:s}", "name", "resists spells", "when", "spell", "becomes",
                     "damage / 2");
  if (d->line == HD_LINE_VULNERABLE && hd_starts(clause, WORDS_DAMAGE_FROM_MAGIC_WEAPONS, &c) &&
      !*c.end)
    rule = json_pack("{s:s,s:[s,s,s],s:s}", "name", "vulnerable to magic weapons", "when",
                     "magical", "blow", hd_sprintf(f->import, "damage is %s", c.type), "add",
                     hd_sprintf(f->import, "%s damage", c.type));
  if (!rule) return false;
  hd_set_text(f->import, rule, "trigger", "would take damage");
  hd_append(f->import, f->stats, "rules", rule);
  return true;
}

/* Some books name traits in the line, which are read as traits. */
static const char *without_traits(hd_fifth *f, const char *clause) {
  hd_text kept = {0};
  while (*clause && !f->import->failed) {
    const char *item = hd_take_item(f->import, &clause, ",");
    const hd_feature *each = f->block->features[HD_SECTION_TRAITS];
    if (hd_equals(item, "{type}|{condition}")) each = NULL;
    while (each && !hd_same_label(each->name, strlen(each->name), item, strlen(item)))
      each = each->next;
    if (!each) hd_text_printf(&kept, "%s%s", kept.length ? ", " : "", item);
  }
  return hd_keep_text(f->import, &kept);
}

/* Whether it means "nonmagical", but for what weapons are made of. */
static bool is_mundane(const char *proviso) {
  if (!hd_find(proviso, "non[-| ]magic*")) return false;
  hd_match word;
  for (; hd_search(proviso, "{word}", &word); proviso = word.end)
    if (!hd_equals(hd_matched_word(&word).text, WORDS_NONMAGICAL_PROVISO_WORDS)) return false;
  return true;
}

void hd_fifth_harmed_by(hd_fifth *f, const char *proviso) {
  if (hd_find(proviso, "[non|un]silver*"))
    hd_append_once(f->import, f->stats, "harmed_by", "silver");
  if (hd_find(proviso, "[non]adamant*"))
    hd_append_once(f->import, f->stats, "harmed_by", "adamantine");
}

/* A clause is a list of types and conditions, and then perhaps a proviso. That bears on the types
 * of weapons, if they come last, and otherwise on the last item. */
static void read_clause(hd_fifth *f, const defence *d, const char *clause) {
  /* "nonmagical piercing and slashing" has its proviso first. */
  if (hd_starts(clause, "non[-| ]magical {type}", NULL)) {
    const char *types = strstr(clause, "magical ") + strlen("magical ");
    size_t length = strcspn(types, "(");
    clause = hd_sprintf(f->import, "%.*s nonmagical %s", (int)length, types, types + length);
  }
  hd_short_text held[MOST_KEPT];
  int count = 0;
  const char *rest = clause, *run = clause;
  bool weapons = false;
  for (hd_match c; count < MOST_KEPT && hd_search(rest, "{word}", &c); rest = c.end) {
    const hd_short_text matched = hd_matched_word(&c);
    const char *word = matched.text;
    if (hd_equals(word, "and|damage|none|na")) continue;
    const char *condition = hd_condition_named(word);
    if (!condition && !hd_equals(word, "{type}")) break;
    bool weapon = hd_equals(word, "bludgeoning|piercing|slashing");
    if (!weapon || !weapons) {
      for (int i = 0; i < count; i++) keep(f, d, held[i].text);
      count = 0;
      run = c.start;
    }
    weapons = weapon;
    held[count] = matched;
    if (d->line == HD_LINE_CONDITIONS && !strcmp(word, "poison")) condition = "poisoned";
    if (condition) memcpy(held[count].text, condition, strlen(condition) + 1);
    count++;
  }
  bool plain = !hd_find(rest, "{word}");
  if (is_mundane(rest) && d->line != HD_LINE_VULNERABLE) hd_fifth_harmed_by(f, rest);
  /* A comma sets off something else, and is no proviso. */
  if (plain || (*rest == ',' && !is_mundane(rest))) {
    for (int i = 0; i < count; i++) keep(f, d, held[i].text);
    if (!plain) note_unmodelled(f, d, hd_skip_space(rest + 1));
  } else if (!is_mundane(rest)) {
    note_unmodelled(f, d, run);
  } else if (!weapons || count == 3) {
    for (int i = 0; !weapons && i < count; i++) keep(f, d, held[i].text);
    keep(f, d, "nonmagical");
  } else {
    for (int i = 0; i < count; i++)
      keep(f, d, hd_sprintf(f->import, "nonmagical %s", held[i].text));
  }
}

/* Moves past a clause. It ends at a semicolon, or at a comma after a proviso. */
static const char *take_clause(hd_import *import, const char **text) {
  const char *start = hd_skip_space(*text), *clause = hd_take_item(import, text, ";");
  hd_match next;
  if (!hd_search(clause, "(attacks|weapons),[ ]{word}", &next) ||
      hd_equals(hd_matched_word(&next).text, WORDS_PROVISO_CONTINUATIONS))
    return clause;
  int length = (int)(strchr(next.start, ',') - clause);
  *text = start + length + 1;
  return hd_sprintf(import, "%.*s", length, clause);
}

void hd_fifth_defences(hd_fifth *f) {
  static const defence all[] = {{HD_LINE_VULNERABLE, "vulnerable", "Vulnerability"},
                                {HD_LINE_RESIST, "resist", "Resistance"},
                                {HD_LINE_IMMUNE, "immune", "Immunity"},
                                {HD_LINE_CONDITIONS, "immune", "Immunity"}};
  for (const defence *d = all; d < all + HD_COUNT_OF(all); d++) {
    const char *rest = hd_normalised(f->import, f->block->lines[d->line], false);
    while (*rest && !f->import->failed) {
      const char *clause = without_traits(f, take_clause(f->import, &rest));
      if (!add_as_a_rule(f, d, clause)) read_clause(f, d, clause);
    }
  }
}
