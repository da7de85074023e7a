/* An item's description. Foundry fills in its enrichers, such as [[/attack]], when it shows them;
 * and where the prose has no numbers, the printed sentence is made from the item's fields. */
#include "import/formats/foundry/foundry.h"

#include "base/words.h"

#include <string.h>

enum { LONGEST_ENRICHER = 300, MOST_ENRICHERS = 200 };

static const char *attack_words(hd_foundry *f) {
  hd_import *import = f->import;
  const char *reach = hd_foundry_reach(f), *range = hd_foundry_range(f);
  bool ranged = hd_foundry_is_ranged(f), thrown = !ranged && *range;
  range = hd_sprintf(import, "range %s ft.", range);
  reach = hd_sprintf(import, "reach %s ft.%s%s", *reach ? reach : "5", thrown ? " or " : "",
                     thrown ? range : "");
  return hd_sprintf(import, "%s %s Attack: %+lld to hit, %s, one target",
                    ranged   ? "Ranged"
                    : thrown ? "Melee or Ranged"
                             : "Melee",
                    strchr(hd_foundry_attack_kind(f), 's') ? "Spell" : "Weapon",
                    (long long)hd_foundry_bonus(f), ranged ? range : reach);
}

static const char *damage_words(hd_foundry *f) {
  hd_foundry_parts parts = hd_foundry_damage_parts(f);
  return hd_foundry_damage_words(f->import, &parts);
}

static const char *save_words(hd_foundry *f, int ability, const char *dc) {
  if (ability < 0) ability = hd_score_named(hd_text_at(f->activity, "save.ability.0|save.ability"));
  f->unsure |= ability < 0;
  return hd_sprintf(f->import, "DC %lld %s",
                    (long long)(*dc ? hd_foundry_number(f, dc) : hd_foundry_dc(f)),
                    ability < 0 ? "" : hd_score_words[ability]);
}

/* What follows an enricher's command: words, alone or as key=value. */
typedef struct {
  const char *formula, *type, *activity, *rest;
  int ability;
  bool extended;
} options;

static options options_of(hd_import *import, const char *text) {
  options o = {"", "", "", hd_skip_space(text), -1};
  while (*(text = hd_skip_space(text)) && *text != '#') {
    size_t length = strcspn(text, " "), key = strcspn(text, "= ");
    const char *start = key < length ? text + key + 1 : text;
    const char *word =
        hd_slice(import, start + (*start == '"'), strcspn(start + (*start == '"'), " \""));
    bool setting = hd_has_label(text, key, "average|format");
    if (hd_has_label(text, key, "activity"))
      o.activity = word;
    else if (hd_is_label(word, "extended|long"))
      o.extended = true;
    else if (hd_score_named(word) >= 0)
      o.ability = hd_score_named(word);
    else if (!setting && (!hd_is_letter(*word) || (*word == 'd' && hd_is_digit(word[1]))))
      o.formula = hd_sprintf(import, "%s%s%s", o.formula, *o.formula ? " " : "", word);
    else if (!setting && !*o.type)
      o.type = word;
    text += length;
  }
  return o;
}

/* "each creature", or "one creature". */
static const char *affected(hd_foundry *f) {
  const char *count = hd_text_at(f->activity, "target.affects.count");
  const char *type = hd_text_at(f->activity, "target.affects.type");
  if (!*count) count = hd_has(f->activity, "target.template.type") ? "each" : "1";
  return hd_sprintf(f->import, "%s %s", strcmp(count, "1") ? count : "one",
                    *type ? type : "creature");
}

static const char *look_up(hd_foundry *f, const char *path) {
  const char *rest = path + (*path == '@');
  if (!strcmp(path, "@name")) return hd_text_at(f->actor, "name");
  if (!strcmp(path, "@item.name")) return hd_text_at(f->item, "name");
  if (hd_is_label(path, "save.dc.value|save.dc"))
    return hd_sprintf(f->import, "%lld", (long long)hd_foundry_dc(f));
  if (hd_is_label(path, "labels.toHit"))
    return hd_sprintf(f->import, "%+lld", (long long)hd_foundry_bonus(f));
  if (hd_is_label(path, "labels.description.affects|target.affects.labels.statblock"))
    return affected(f);
  if (hd_is_label(path, "labels.description.template|target.template.labels.statblock"))
    return hd_sprintf(f->import, "%s-foot %s", hd_text_at(f->activity, "target.template.size"),
                      hd_text_at(f->activity, "target.template.type"));
  if (hd_is_label(path, "labels.description.range"))
    return hd_sprintf(f->import, "%s feet", hd_text_at(f->activity, "range.value"));
  hd_take_word(&rest, "item.");
  const hd_node *const holders[] = {f->activity, f->fields, f->system};
  for (int i = 0; i < 3; i++) {
    const char *value = hd_text_at(holders[i], rest);
    if (*value == '@') return hd_sprintf(f->import, "%lld", (long long)hd_foundry_number(f, value));
    if (*value) return value;
  }
  return hd_sprintf(f->import, "%lld", (long long)hd_foundry_number(f, path));
}

static const char *item_named(const hd_foundry *f, const char *name) {
  const char *dot = strrchr(name, '.');
  for (size_t i = 0; dot && i < f->items->count && i < HD_MOST_FEATURES; i++)
    if (!strcmp(hd_text_at(f->items->items[i], "_id"), dot + 1))
      return hd_text_at(f->items->items[i], "name");
  return name;
}

static const char *command_words(hd_foundry *f, const char *command, const char *label) {
  hd_import *import = f->import;
  size_t length = strcspn(command, " ");
  options o = options_of(import, command + length);
  bool damage = hd_has_label(command, length, "damage|heal|healing");
  bool save = hd_has_label(command, length, "save|concentration");
  const hd_node *named = hd_at(hd_at(f->fields, "activities"), o.activity);
  if (!named->count && save) named = hd_foundry_activity(f, "save");
  if (named && !named->count && damage) named = hd_foundry_activity(f, "attack|save|damage|heal");
  if (named && named->count) f->activity = named;
  if (hd_has_label(command, length, "lookup")) return look_up(f, o.formula);
  f->rolls_in_text |= (damage && *o.formula) || hd_has_label(command, length, "r|roll");
  if (damage) {
    *(*hd_foundry_attack_kind(f) ? &f->shows_hit : &f->shows_other) |= !*o.formula;
    const char *type = hd_is_label(o.type, "healing|temp|temphp") ? "" : o.type;
    return hd_sprintf(import, o.extended ? "Hit: %s %s damage" : "%s %s",
                      *o.formula ? hd_foundry_roll(f, o.formula) : damage_words(f), type);
  }
  if (*label) return label;
  if (hd_has_label(command, length, "attack"))
    return *o.formula ? hd_sprintf(import, "%+lld", (long long)hd_foundry_number(f, o.formula))
                      : attack_words(f);
  if (save)
    return hd_sprintf(import, "%s%s", save_words(f, o.ability, o.formula),
                      o.extended ? " saving throw" : "");
  if (hd_has_label(command, length, "check") && !*o.formula &&
      hd_has(f->activity, "check.dc.formula")) {
    o.formula = hd_text_at(f->activity, "check.dc.formula");
    o.ability = hd_score_named(hd_text_at(f->activity, "check.ability"));
  }
  if (hd_has_label(command, length, "check|skill|tool"))
    return hd_sprintf(import, "DC %s %s", o.formula,
                      o.ability < 0 ? o.type : hd_score_words[o.ability]);
  if (hd_has_label(command, length, "item")) return item_named(f, o.rest);
  return *command == '/' ? o.formula : command;
}

static const char *end_of(const char *text, const char *mark) {
  for (int i = 0; i < LONGEST_ENRICHER && text[i]; i++)
    if (!strncmp(text + i, mark, strlen(mark))) return text + i;
  return NULL;
}

/* [[command]], @UUID[id] or &Reference[rule], each perhaps with a {label}. Returns what follows, or
 * NULL if it is none of them. */
static const char *add_enricher(hd_foundry *f, hd_text *out, const char *text) {
  bool command = hd_take_word(&text, "[[");
  if (!command) {
    if (!hd_take_word(&text, "&amp;")) text++;
    while (hd_is_letter(*text)) text++;
    if (*text++ != '[') return NULL;
  }
  const char *end = end_of(text, command ? "]]" : "]"), *label = "";
  if (!end) return NULL;
  end += command && end[2] == ']';
  const char *inner = hd_slice(f->import, text, (size_t)(end - text));
  const char *after = end + 1 + command, *close = *after == '{' ? end_of(after, "}") : NULL;
  if (close) label = hd_slice(f->import, after + 1, (size_t)(close - after - 1));
  const hd_node *usual = f->activity;
  hd_text_add(out, command  ? command_words(f, inner, label)
                   : *label ? label
                            : options_of(f->import, inner).type);
  f->activity = usual;
  return close ? close + 1 : after;
}

/* A description that starts with a secret has the rules there, and then a line for the players. A
 * later secret is a note on using Foundry. */
static const char *rules_of(hd_import *import, const char *text) {
  const char *secret = strstr(text, "<section"),
             *end = secret ? strstr(secret, "</section>") : NULL;
  if (!end || !end_of(secret, "secret")) return text;
  const char *before = hd_slice(import, text, (size_t)(secret - text));
  return *hd_plain(import, before) ? before : hd_slice(import, secret, (size_t)(end - secret));
}

static const char *enriched(hd_foundry *f, const char *text) {
  hd_text out = {0};
  for (int count = 0; *text;) {
    const char *after =
        strchr("[@&", *text) && count < MOST_ENRICHERS ? add_enricher(f, &out, text) : NULL;
    count += after != NULL;
    f->unsure |= count == MOST_ENRICHERS;
    if (!after) {
      after = text + 1 + strcspn(text + 1, "[@&");
      hd_text_add_bytes(&out, text, (size_t)(after - text));
    }
    text = after;
  }
  return hd_plain(f->import, hd_keep_text(f->import, &out));
}

/* The older packs have "Attack:+4 to hit,, 5 ft., one target". */
static const char *with_attack_spacing(hd_import *import, const char *text, const char *to_hit) {
  const char *colon = memchr(text, ':', (size_t)(to_hit - text));
  const char *rest = to_hit + strlen("to hit");
  rest += strspn(rest, ", ");
  if (!colon) return text;
  const char *word = !hd_is_digit(*rest) ? "" : strncmp(text, "Ranged", 6) ? "reach " : "range ";
  return hd_sprintf(import, "%.*s: %s to hit, %s%s", (int)(colon - text), text,
                    hd_slice(import, colon + 1, (size_t)(to_hit - colon - 1)), word, rest);
}

static const char *save_sentence(hd_foundry *f, const char *damage) {
  const char *shape = hd_text_at(f->activity, "target.template.type|target.type");
  const char *size =
      hd_foundry_feet(f->import, hd_at(f->activity, "target.template|target"), "size|value");
  bool area = *size && hd_is_label(shape, "cone|line|cube|sphere|radius|cylinder|square");
  return hd_sprintf(
      f->import, "%s must make a %s saving throw, taking %s damage on a failed save%s.",
      area ? hd_sprintf(f->import, "Each creature in a %s-foot %s", size, shape) : "The target",
      save_words(f, -1, ""), damage,
      hd_is_key(hd_text_at(f->activity, "damage.onSave"), "none")
          ? ""
          : ", or half as much damage on a successful one");
}

/* A save that the description does not mention, from the fields. */
static const char *save_of_hit(hd_foundry *f) {
  const hd_node *attack = f->activity, *save = hd_foundry_activity(f, "save");
  if (!save && hd_has(attack, "save.ability")) save = attack;
  if (!save) return "";
  f->activity = save;
  hd_foundry_parts parts = hd_foundry_save_parts(f);
  const char *sentence =
      parts.count ? save_sentence(f, hd_foundry_damage_words(f->import, &parts)) : "";
  f->activity = attack;
  return sentence;
}

static const char *attack_text(hd_foundry *f, const char *text) {
  hd_import *import = f->import;
  const char *to_hit = strstr(text, "to hit"), *hit = strstr(text, "Hit:");
  const char *save = strstr(text, "DC") ? "" : save_of_hit(f);
  bool printed = (to_hit && strstr(text, "Attack:")) || strstr(text, "Attack Roll:");
  if (!printed || !hit) {
    /* A weapon's description is of the thing, unless it has rules. */
    bool rules = !printed && (strstr(text, "DC") || hd_mentions(text, "saving throw") ||
                              hd_mentions(text, "target"));
    const char *damage = damage_words(f);
    if (printed && !*damage) return hd_foundry_with_attack(f, text);
    return hd_sprintf(import, "%s. Hit: %s%s %s %s", attack_words(f), damage,
                      *damage ? " damage." : "", save, rules ? hd_foundry_with_saves(f, text) : "");
  }
  bool melee = hd_mentions(hd_slice(import, text, (size_t)(hit - text)), "melee");
  bool ranged = hd_mentions(hd_slice(import, text, (size_t)(hit - text)), "ranged");
  if (melee != ranged && ranged != hd_foundry_is_ranged(f) && *hd_foundry_range(f)) {
    f->stale = true;
    text = hd_sprintf(import, "%s. %s", attack_words(f), hit);
  } else if (to_hit && to_hit < hit && strstr(text, "Attack:")) {
    text = with_attack_spacing(import, text, to_hit);
  }
  text = hd_foundry_with_saves(f, hd_foundry_with_attack(f, text));
  return *save ? hd_sprintf(import, "%s %s", text, save) : text;
}

const char *hd_foundry_text(hd_foundry *f) {
  const char *text = enriched(f, rules_of(f->import, hd_text_at(f->fields, "description.value")));
  if (*hd_foundry_attack_kind(f)) return attack_text(f, text);
  bool saves = f->activity == hd_foundry_activity(f, "save") && !strstr(text, "DC");
  const char *damage = saves ? damage_words(f) : "";
  if (*damage) return hd_sprintf(f->import, "%s %s", save_sentence(f, damage), text);
  return hd_foundry_with_others(f, hd_foundry_with_saves(f, text));
}
