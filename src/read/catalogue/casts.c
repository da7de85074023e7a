#include "read/catalogue/casts.h"

#include "base/text.h"
#include "document/numbers.h"

#include <string.h>

static const char *const own_keys[] = {
    "if",      "as",      "without",          "more_damage", "more_healing",  "more_targets",
    "more_dc", "highest", "healing_by_level", "half",        "cost_by_level", NULL};

typedef struct {
  hd_expansion *e;
  const hd_spell *spell;
  const hd_node *action; /* that casts it; NULL after an error */
} casting;

static const char *text_at(const casting *c, const char *key) {
  return c->action ? hd_data_at(c->action, key)->text : "";
}

static bool has(const casting *c, const char *key) { return c->action && hd_gives(c->action, key); }

static bool takes(const casting *c, const char *timing) {
  return hd_is_key(has(c, "takes") ? text_at(c, "takes") : "action", timing);
}

static bool is_paid_otherwise(const casting *c) {
  return has(c, "uses") || has(c, "recharge") || has(c, "pool") || has(c, "cast_at");
}

static bool has_one_target(const casting *c) {
  return has(c, "range") && !has(c, "area") && !has(c, "targets") && !has(c, "upcast_count") &&
         hd_data_whole(hd_data_at(c->action, "count")) <= 1;
}

static bool is_of_the_kind(const casting *c, const char *kind) {
  hd_node number = {HD_SCALAR, .text = kind};
  if (hd_take_word(&number.text, "not ")) return !is_of_the_kind(c, number.text);
  if (hd_take_word(&number.text, "up to level ")) return c->spell->level <= hd_data_whole(&number);
  if (hd_take_word(&number.text, "gives ")) return has(c, number.text);
  if (hd_take_word(&number.text, "takes ")) return takes(c, number.text);
  if (hd_take_word(&number.text, "deals "))
    return has(c, "damage") && (hd_is_key(text_at(c, "type"), number.text) ||
                                hd_has_the_words(text_at(c, "damage"), number.text));
  if (hd_is_key(kind, "cantrip")) return !c->spell->level;
  if (hd_is_key(kind, "one target")) return has_one_target(c);
  return hd_is_key(kind, c->spell->title);
}

/* All the tests must hold, and of a list within the list, any one. */
static bool passes(const casting *c, const hd_node *tests) {
  for (size_t i = 0; i < hd_list_count(tests); i++) {
    const hd_node *choices = hd_list_item(tests, i);
    bool holds = false;
    for (size_t k = 0; k < hd_list_count(choices); k++)
      holds |= is_of_the_kind(c, hd_list_item(choices, k)->text);
    if (!holds) return false;
  }
  return true;
}

/* The entry at this place of `casts`, if it is for this spell; or NULL. */
static const hd_node *entry_for(const casting *c, const hd_node *casts, size_t at) {
  const hd_node *entry = casts->items[at + 1];
  if (!c->action || c->spell->is_common || entry->kind != HD_MAPPING) return NULL;
  bool fits = hd_gives(entry, "if") ? passes(c, hd_data_at(entry, "if"))
                                    : hd_is_key(casts->items[at]->text, c->spell->title);
  return fits ? entry : NULL;
}

/* `text` is freed. */
static void set(casting *c, const char *key, hd_text *text) {
  hd_reader *r = c->e->t.r;
  const char *kept = hd_text_keep(text, &r->scratch, r->error);
  c->action = hd_setting_key(r, c->action, key, hd_template_word(&c->e->t, kept));
}

static void set_number(casting *c, const char *key, int64_t number) {
  hd_text out = {0};
  hd_text_printf(&out, "%lld", (long long)number);
  set(c, key, &out);
}

/* 3d4+3 and 5 make 3d4+8. */
static void add_to_dice(casting *c, const char *key, int64_t more) {
  if (!more || !has(c, key)) return;
  const char *dice = text_at(c, key), *last = dice + strlen(dice);
  while (last > dice && hd_is_digit(last[-1])) last--;
  if (last > dice) last = last[-1] == '+' || last[-1] == '-' ? last - 1 : dice + strlen(dice);
  hd_text out = {0};
  hd_text_add_bytes(&out, dice, (size_t)(last - dice));
  more += hd_data_whole(&(hd_node){HD_SCALAR, .text = last});
  hd_text_printf(&out, last > dice ? "%+lld" : "%lld", (long long)more);
  set(c, key, &out);
}

/* 2d8[cold]+3 makes 16[cold]+3. */
static void make_highest(casting *c, const char *key) {
  if (!has(c, key)) return;
  hd_text out = {0};
  for (const char *at = text_at(c, key); *at;) {
    const char *rest = at;
    int64_t count = 0, sides = 0;
    if (hd_is_digit(*at) && hd_take_whole(&rest, &count) && hd_take_word(&rest, "d") &&
        hd_take_whole(&rest, &sides)) {
      hd_text_printf(&out, "%.0f", (double)count * (double)sides);
      at = rest;
    } else {
      hd_text_add_bytes(&out, at++, 1);
    }
  }
  set(c, key, &out);
}

/* A save is written as in `dex 15 half`. */
static void change_save(casting *c, int32_t more_dc, bool half) {
  const char *save = text_at(c, "save"), *number = save + strcspn(save, "0123456789");
  const char *rest = number;
  int64_t dc = 0;
  if ((!more_dc && !half) || !hd_take_whole(&rest, &dc)) return;
  hd_text out = {0};
  hd_text_add_bytes(&out, save, (size_t)(number - save));
  hd_text_printf(&out, "%lld%s", (long long)dc + more_dc, half && !*rest ? " half" : rest);
  set(c, "save", &out);
}

static int32_t number_in(const hd_node *entry, const char *key) {
  return hd_data_whole(hd_data_at(entry, key));
}

static bool says(const hd_node *entry, const char *key) {
  return hd_is_key(hd_data_at(entry, key)->text, "yes");
}

static int32_t at_least_one(int32_t number) { return number > 1 ? number : 1; }

static void change_figures(casting *c, const hd_node *entry) {
  int64_t repeats = at_least_one(number_in(c->action, "count"));
  int64_t by_level = number_in(entry, "healing_by_level");
  if (hd_gives(entry, "more_targets"))
    set_number(c, "targets",
               (int64_t)at_least_one(number_in(c->action, "targets")) +
                   number_in(entry, "more_targets"));
  /* It is added once to a casting, so its repeats share it. */
  add_to_dice(c, "damage", (number_in(entry, "more_damage") + repeats / 2) / repeats);
  add_to_dice(c, "heal", number_in(entry, "more_healing") + by_level * c->spell->level);
  add_to_dice(c, "upcast", has(c, "heal") ? by_level : 0);
  if (says(entry, "highest")) {
    make_highest(c, has(c, "heal") ? "heal" : "damage");
    make_highest(c, "upcast");
  }
  change_save(c, number_in(entry, "more_dc"), says(entry, "half"));
  if (says(entry, "cost_by_level")) set_number(c, "cost", at_least_one(c->spell->level));
  const hd_node *dropped = hd_data_at(entry, "without");
  for (size_t i = 0; i < hd_list_count(dropped); i++)
    c->action =
        hd_omitting(c->e->t.r, c->action, (const char *[]){hd_list_item(dropped, i)->text, NULL});
}

static const hd_node *with_first(hd_reader *r, const hd_node *group, const hd_node *first) {
  hd_node_list all = {r};
  hd_node_list_add(&all, first);
  for (size_t i = 1; i < group->count; i++) hd_node_list_add(&all, group->items[i]);
  return hd_node_list_close(&all, HD_LIST, group->at);
}

const hd_node *hd_casts_change(hd_expansion *e, const hd_spell *spell, const hd_node *group) {
  hd_reader *r = e->t.r;
  const hd_node *casts = hd_data_at(e->ready, "casts");
  for (size_t at = 0; group && casts->kind == HD_MAPPING && at < casts->count; at += 2) {
    casting c = {e, spell, group->items[0]};
    const hd_node *entry = entry_for(&c, casts, at);
    if (!entry || hd_gives(entry, "as")) continue;
    const hd_node *fields = hd_omitting(r, entry, own_keys);
    group = fields ? hd_group_changed(r, group, fields) : NULL;
    if (!group) return NULL;
    c.action = group->items[0];
    change_figures(&c, entry);
    group = with_first(r, group, c.action);
  }
  return group;
}

/* A way with `uses` spends no slot. Any other spends one, beside its pool. */
static const hd_node *way_of(casting c, const hd_node *entry) {
  hd_reader *r = c.e->t.r;
  hd_text name = {0};
  hd_text_printf(&name, "%s %s", hd_data_at(entry, "as")->text, c.spell->title);
  set(&c, "name", &name);
  if (c.spell->level && !hd_gives(entry, "uses") && !has(&c, "slot"))
    set_number(&c, "slot", c.spell->level);
  c.action = hd_overlay(r, hd_omitting(r, entry, own_keys), c.action);
  if (c.action) change_figures(&c, entry);
  return c.action;
}

const hd_node *hd_casts_add_ways(hd_expansion *e, const hd_spell *spell, const hd_node *group) {
  const hd_node *casts = hd_data_at(e->ready, "casts");
  if (!group || casts->kind != HD_MAPPING) return group;
  casting c = {e, spell, group->items[0]};
  if (is_paid_otherwise(&c)) return group;
  hd_node_list all = {e->t.r};
  for (size_t i = 0; i < group->count; i++) hd_node_list_add(&all, group->items[i]);
  for (size_t at = 0; at < casts->count; at += 2) {
    const hd_node *entry = entry_for(&c, casts, at);
    if (entry && hd_gives(entry, "as")) hd_node_list_add(&all, way_of(c, entry));
  }
  return hd_node_list_close(&all, HD_LIST, group->at);
}
