/* The lines of resistances, immunities and vulnerabilities. */
#include "import/fifth/fifth.h"
#include "import/fifth/wording.h"

#include "base/words.h"
#include "import/formats/draft.h"

#include <string.h>

typedef struct {
  hd_sheet_line line;
  const char *key, *title;
} defence;

enum { MOST_KEPT = 64 };

static void keep(hd_fifth *f, const defence *d, const char *what) {
  if (json_array_size(json_object_get(f->stats, d->key)) < MOST_KEPT)
    hd_append_once(f, d->key, what);
}

static void note_unmodelled(hd_fifth *f, const defence *d, const char *what) {
  /* Some books name a trait here, which then speaks for itself. */
  for (const hd_feature *each = f->sheet->features[HD_SHEET_TRAITS]; each; each = each->next)
    if (*what && hd_is_one_of(each->name, what)) return;
  if (json_array_size(json_object_get(f->stats, "unmodelled")) < MOST_KEPT)
    hd_note_unmodelled(
        f->h, f->stats,
        hd_phrase(f->h, "%s: %.*s", d->title, (int)hd_whole_characters(what, 80), what));
}

/* Nobody's weapon is of silver or adamantine unless it is marked as magical. */
static bool is_mundane(const char *proviso) {
  static const char *const known =
      "from,by,damage,non,nonmagical,magical,nonmagic,attacks,attack,weapons,weapon,that,aren,isn,"
      "t,is,are,not,made,with,of,or,and,silver,silvered,nonsilver,nonsilvered,adamantine,"
      "nonadamantine,stoneskin";
  if (!hd_wording_has(proviso, "non(|-| )magic", NULL)) return false;
  hd_caught word;
  for (; hd_wording_has(proviso, "%", &word); proviso = word.end)
    if (!hd_wording_among(word.words[0].text, known)) return false;
  return true;
}

/* A clause is a list of types and conditions, and then perhaps a proviso. That bears on the types
 * of weapons, if they come last, and otherwise on the last item. */
static void read_clause(hd_fifth *f, const defence *d, const char *clause) {
  /* "nonmagical piercing and slashing" has its proviso first. */
  if (hd_wording_starts(clause, "non(|-| )magical &", NULL)) {
    const char *types = strstr(clause, "magical ") + strlen("magical ");
    size_t length = strcspn(types, "(");
    clause = hd_phrase(f->h, "%.*s nonmagical %s", (int)length, types, types + length);
  }
  hd_short held[MOST_KEPT];
  int count = 0;
  const char *rest = clause, *run = clause;
  bool weapons = false;
  for (hd_caught c; count < MOST_KEPT && hd_wording_has(rest, "%", &c); rest = c.end) {
    const char *word = c.words[0].text;
    if (hd_wording_among(word, "and,damage,none,na")) continue;
    const char *condition = *d->key == 'i' ? hd_wording_condition(word) : NULL;
    if (!condition && !hd_wording_is_type(word)) break;
    bool weapon = hd_wording_among(word, "bludgeoning,piercing,slashing");
    if (!weapon || !weapons) {
      for (int i = 0; i < count; i++) keep(f, d, held[i].text);
      count = 0;
      run = c.start;
    }
    weapons = weapon;
    held[count] = c.words[0];
    if (d->line == HD_SHEET_CONDITIONS && !strcmp(word, "poison")) condition = "poisoned";
    if (condition) memcpy(held[count].text, condition, strlen(condition) + 1);
    count++;
  }
  bool plain = !hd_wording_has(rest, "%", NULL);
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
    for (int i = 0; i < count; i++) keep(f, d, hd_phrase(f->h, "nonmagical %s", held[i].text));
  }
}

/* Moves past a clause. It ends at a semicolon, or at a comma after a proviso. */
static const char *take_clause(hd_import *h, const char **text) {
  const char *start = hd_skip_space(*text), *clause = hd_wording_item(h, text, ";");
  hd_caught next;
  if (!hd_wording_has(clause, "(attacks|weapons),( |)%", &next) ||
      hd_wording_among(next.words[0].text, "and,or,except,unless,but,that,if,while,when"))
    return clause;
  int length = (int)(strchr(next.start, ',') - clause);
  *text = start + length + 1;
  return hd_phrase(h, "%.*s", length, clause);
}

void hd_fifth_defences(hd_fifth *f) {
  static const defence all[] = {{HD_SHEET_VULNERABLE, "vulnerable", "Vulnerability"},
                                {HD_SHEET_RESIST, "resist", "Resistance"},
                                {HD_SHEET_IMMUNE, "immune", "Immunity"},
                                {HD_SHEET_CONDITIONS, "immune", "Immunity"}};
  for (const defence *d = all; d < all + sizeof all / sizeof *all; d++) {
    const char *rest = hd_wording_of(f->h, f->sheet->lines[d->line], false);
    while (*rest && !f->h->failed) read_clause(f, d, take_clause(f->h, &rest));
  }
}
