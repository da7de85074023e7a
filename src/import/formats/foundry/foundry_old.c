/* A monster of Foundry's Old-School Essentials system, put back into the words of a stat block. */
#include "import/formats/foundry/foundry.h"

#include "document/data.h"
#include "import/formats/keys.h"
#include "import/old_school/block.h"
#include "import/phrases.h"

#include <stdlib.h>
#include <string.h>

/* Each pair of scales adds up to this. */
enum { BOTH_SCALES = 19, ASSUMED_RANGE = 150 };

typedef struct {
  hd_old_block b;
  const hd_node *system, *items;
  int32_t bonus;
  hd_feature *unmodelled; /* listed as unmodelled once the creature is made */
} reading;

HD_PRINTF(2, 3) static void note_unmodelled(reading *r, const char *format, ...) {
  hd_text text = {0};
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  hd_feature **link = &r->unmodelled;
  while (*link) link = &(*link)->next;
  const char *what = hd_keep_text(r->b.import, &text);
  *link = HD_IMPORT_NEW(r->b.import, hd_feature, 1);
  if (*link) (*link)->text = what;
}

static const char *words_of(hd_import *import, const hd_node *holder, const char *path) {
  const char *plain = hd_old_plain(import, hd_plain(import, hd_text_at(holder, path)));
  return hd_old_tidy(import, plain, plain + strlen(plain));
}

static int32_t figure_at(const hd_node *holder, const char *path) {
  return hd_data_whole(hd_at(holder, path)) % 1000000;
}

/* A world shows one scale, and the other may be left as it was in a new actor. Returns the figure
 * on the ascending one. */
static int32_t ascending(reading *r, const char *what, const char *down_path, const char *up_path,
                         const char *new_down, const char *new_up) {
  int32_t down = figure_at(r->system, down_path), up = figure_at(r->system, up_path);
  if (!hd_has(r->system, down_path)) return up;
  if (down + up == BOTH_SCALES || !hd_has(r->system, up_path) ||
      hd_is_label(hd_text_at(r->system, up_path), new_up))
    return down || !up || down + up == BOTH_SCALES ? BOTH_SCALES - down : up;
  if (hd_is_label(hd_text_at(r->system, down_path), new_down)) return up;
  note_unmodelled(r, "%s %d [%d]: the two differ, so the first is taken", what, down, up);
  return BOTH_SCALES - down;
}

/* Eight-sided dice are plain hit dice: "3d8+1" is 3+1. */
static const char *hit_dice_of(reading *r) {
  const char *dice = words_of(r->b.import, r->system, "hp.hd"),
             *sides = dice + strspn(dice, "0123456789");
  if (!strcmp(dice, "1d4"))
    dice = "1/2";
  else if (sides > dice && !strncmp(sides, "d8", 2) && !hd_is_digit(sides[2]))
    dice = hd_sprintf(r->b.import, "%.*s%s", (int)(sides - dice), dice, sides + 2);
  return *dice && figure_at(r->system, "details.specialAbilities") > 0
             ? hd_sprintf(r->b.import, "%s*", dice)
             : dice;
}

static void read_figures(reading *r) {
  static const char *const saves[] = {"death", "wand", "paralysis", "breath", "spell"};
  hd_import *import = r->b.import;
  const char **lines = r->b.lines;
  const hd_node *system = r->system;
  if (hd_has(system, "ac.value|aac.value"))
    lines[HD_OLD_AAC] = hd_sprintf(
        import, "%d", ascending(r, "armour class", "ac.value", "aac.value", "0|9", "0|10"));
  if (hd_has(system, "thac0.value|thac0.bba")) {
    r->bonus = ascending(r, "THAC0", "thac0.value", "thac0.bba", "0|19", "0");
    lines[HD_OLD_BONUS] = hd_sprintf(import, "%+d", r->bonus);
  }
  lines[HD_OLD_HD] = hit_dice_of(r);
  if (figure_at(system, "hp.max|hp.value") > 0)
    lines[HD_OLD_HP] = hd_text_at(system, "hp.max|hp.value");
  if (hd_is_set(hd_at(system, "details.morale")))
    lines[HD_OLD_MORALE] = words_of(import, system, "details.morale");
  if (hd_is_set(hd_at(system, "details.xp")))
    lines[HD_OLD_XP] = words_of(import, system, "details.xp");
  hd_text all = {0};
  int given = 0;
  for (int i = 0; i < 5; i++) {
    int32_t save = figure_at(hd_at(hd_at(system, "saves"), saves[i]), "value");
    hd_text_printf(&all, "%d ", save);
    given += save > 0;
  }
  const char *five = hd_keep_text(import, &all);
  if (given == 5) lines[HD_OLD_SAVES] = five;
  if (given && given < 5)
    note_unmodelled(r, "saves: some are not given, so all go by its hit dice");
  const char *ways = words_of(import, system, "movement.value|details.movement");
  int32_t base = figure_at(system, "movement.base");
  lines[HD_OLD_MOVE] = hd_has(system, "movement.base") && (base || !*ways)
                           ? hd_sprintf(import, "%d' (%d') %s", base, base / 3, ways)
                           : ways;
  if (figure_at(system, "ac.mod") || figure_at(system, "aac.mod") ||
      figure_at(system, "thac0.mod.melee") || figure_at(system, "thac0.mod.missile"))
    note_unmodelled(
        r, "its tweaks to armour class or attacks, which Foundry gives only to characters");
}

/* Without the punctuation that would separate it from its count or its damage. */
static const char *weapon_name(hd_import *import, const hd_node *weapon) {
  const char *name = words_of(import, weapon, "name");
  hd_text text = {0};
  for (const char *at = name; *at && (*at != '(' || !text.length);) {
    size_t length = strcspn(at, " ,;/&+()[]0123456789");
    if (length && !hd_has_label(at, length, "|or|and|x"))
      hd_join(&text, " ", hd_slice(import, at, length));
    at += length ? length : 1;
  }
  name = hd_keep_text(import, &text);
  return *name ? name : "attack";
}

static bool has_ability(reading *r, const char *words) {
  for (size_t i = 0; i < r->items->count; i++)
    if (hd_foundry_is_a(r->items->items[i], "ability") &&
        hd_old_affirmed(hd_text_at(r->items->items[i], "name"), words) &&
        !hd_find(hd_text_at(r->items->items[i], "name"), "immun*|gaze|breath"))
      return true;
  return false;
}

/* A weapon names only the kind of save. What it is against is told by its own words or, failing
 * that, by an ability. */
static const char *rider_of(reading *r, const hd_node *weapon) {
  static const struct {
    const char *save, *words, *name;
  } riders[] = {{"death", "poison*|venom*", "poison"},
                {"paralysis", "paraly*", "paralysis"},
                {"paralysis", "petrif*|to stone", "petrification"}};
  hd_import *import = r->b.import;
  const hd_node *fields = hd_foundry_fields(weapon);
  const char *save = hd_text_at(fields, "save"), *name = words_of(import, weapon, "name");
  const char *description = words_of(import, fields, "description");
  const char *own = hd_sprintf(import, "%s %s", name, *save ? description : "");
  for (int pass = 0; pass < 2; pass++)
    for (size_t i = 0; i < HD_COUNT_OF(riders); i++)
      if (pass ? hd_is_key(save, riders[i].save) && has_ability(r, riders[i].words)
               : hd_old_affirmed(own, riders[i].words) != NULL) {
        if (*description) hd_old_add_note(&r->b, riders[i].name, description);
        return hd_sprintf(import, " + %s", riders[i].name);
      }
  if (*description) hd_old_add_note(&r->b, name, description);
  if (*save && !hd_find(name, "breath*")) note_unmodelled(r, "%s: a save against %s", name, save);
  return "";
}

static bool is_missile(const hd_node *fields) {
  return hd_is_set(hd_at(fields, "missile")) && !hd_is_set(hd_at(fields, "melee"));
}

/* A weapon's bonus is to damage as well, unless the actor says not. */
static void add_weapon(reading *r, hd_text *line, const hd_node *weapon) {
  hd_import *import = r->b.import;
  const hd_node *fields = hd_foundry_fields(weapon);
  int32_t count = figure_at(fields, "counter.max"), bonus = figure_at(fields, "bonus");
  const char *name = weapon_name(import, weapon), *damage = words_of(import, fields, "damage");
  if (!count) count = figure_at(fields, "counter.value");
  if (!strcmp(damage, "0")) damage = "";
  if (bonus && *damage && !hd_is_set(hd_at(r->system, "config.ignoreBonusDamage"))) {
    const char *plus = damage + strcspn(damage, "+");
    bool plain = *plus && !plus[strspn(plus, "+ 0123456789")];
    damage = hd_sprintf(import, "%.*s%+ld", (int)(plain ? (size_t)(plus - damage) : strlen(damage)),
                        damage, bonus + (plain ? strtol(plus + 1, NULL, 10) % 1000000 : 0));
  }
  hd_text_printf(line, "%d x %s", count > 0 ? count : 1, name);
  if (bonus) hd_text_printf(line, " (%+d)", r->bonus + bonus);
  int32_t range = figure_at(fields, "range.long");
  if (is_missile(fields)) hd_text_printf(line, " (%d')", range > 0 ? range : ASSUMED_RANGE);
  hd_text_printf(line, " (%s%s)", damage, rider_of(r, weapon));
  if (hd_is_set(hd_at(fields, "slow"))) note_unmodelled(r, "%s: it is slow", name);
}

/* Weapons of one colour are used together. Of those with none, so are those with counters; one with
 * no counter is a weapon that it may choose. */
static bool go_together(const hd_node *one, const hd_node *other) {
  const char *colour = hd_text_at(one, "pattern"), *others = hd_text_at(other, "pattern");
  if (is_missile(one) != is_missile(other)) return false;
  if (!hd_is_label(colour, "|transparent|white") || !hd_is_label(others, "|transparent|white"))
    return !strcmp(colour, others);
  return !strcmp(colour, others) && hd_is_set(hd_at(one, "counter.max|counter.value")) &&
         hd_is_set(hd_at(other, "counter.max|counter.value"));
}

static void read_weapons(reading *r) {
  const hd_node *weapons[HD_OLD_MOST_ATTACKS];
  size_t count = 0;
  for (size_t i = 0; i < r->items->count; i++) {
    if (!hd_foundry_is_a(r->items->items[i], "weapon")) continue;
    if (count == HD_OLD_MOST_ATTACKS) {
      note_unmodelled(r, "attacks after the first %d", HD_OLD_MOST_ATTACKS);
      break;
    }
    weapons[count++] = r->items->items[i];
  }
  hd_text line = {0};
  for (size_t i = 0; i < count; i++) {
    if (!weapons[i]) continue;
    hd_text_add(&line, line.length ? " or " : "");
    add_weapon(r, &line, weapons[i]);
    for (size_t j = i + 1; j < count; j++) {
      if (!weapons[j] || !go_together(hd_foundry_fields(weapons[i]), hd_foundry_fields(weapons[j])))
        continue;
      hd_text_add(&line, ", ");
      add_weapon(r, &line, weapons[j]);
      weapons[j] = NULL;
    }
  }
  r->b.lines[HD_OLD_ATTACKS] =
      count ? hd_keep_text(r->b.import, &line) : words_of(r->b.import, r->system, "attacks");
}

static void read_abilities(reading *r) {
  hd_import *import = r->b.import;
  hd_text spells = {0};
  for (size_t i = 0; i < r->items->count; i++) {
    const hd_node *item = r->items->items[i], *fields = hd_foundry_fields(item);
    const char *name = words_of(import, item, "name"),
               *text = words_of(import, fields, "description");
    const char *roll = hd_text_at(fields, "roll"), *save = hd_text_at(fields, "save");
    if (hd_foundry_is_a(item, "spell")) hd_join(&spells, ", ", name);
    if (!hd_foundry_is_a(item, "ability")) continue;
    /* A roll against a target is a chance, as of surprise. Any other is what it deals. */
    if (*roll && !hd_is_set(hd_at(fields, "rollTarget")))
      text = hd_sprintf(import, "%s damage. %s", roll, text);
    if (*save && !hd_find(text, "save|saves|saving"))
      text = hd_sprintf(import, "%s Save versus %s.", text, save);
    hd_old_add_note(&r->b, name, text);
  }
  const char *listed = hd_keep_text(import, &spells);
  if (*listed || hd_is_set(hd_at(r->system, "spells.enabled")))
    note_unmodelled(r, "spells%s%s", *listed ? ": " : "", listed);
}

void hd_foundry_read_old(hd_import *import, const hd_node *actor) {
  reading r = {{import, actor->at, words_of(import, actor, "name")},
               hd_foundry_fields(actor),
               hd_at(actor, "items")};
  const char *biography =
      hd_old_plain(import, hd_plain(import, hd_text_at(r.system, "details.biography")));
  hd_old_add_prose(&r.b, biography, biography + strlen(biography));
  read_figures(&r);
  read_abilities(&r);
  read_weapons(&r);
  hd_name_unknown_keys(import, r.system, WORDS_FOUNDRY_OLD_SCHOOL_KEYS);
  hd_old_keep(&r.b);
  json_t *stats = import->failed ? NULL : import->last->stats;
  int32_t initiative = figure_at(r.system, "initiative.mod");
  if (stats && initiative) hd_set_number(import, stats, "initiative", initiative);
  for (const hd_feature *each = r.unmodelled; stats && each; each = each->next)
    hd_note_unmodelled(import, stats, "%s", each->text);
}
