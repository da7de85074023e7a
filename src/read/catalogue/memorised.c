#include "read/catalogue/memorised.h"

#include "document/numbers.h"
#include "read/creature/people.h"

#include <string.h>

const char *hd_old_list_of(const hd_expansion *e) {
  const char *class =
      e->casts_as ? e->casts_as
                  : hd_data_at(hd_gives(e->user, "class") ? e->user : e->ready, "class")->text;
  if (hd_is_key(class, "cleric")) return "cleric";
  return *class ? "magic-user" : NULL;
}

bool hd_borrow_class_spells(hd_expansion *e) {
  hd_reader *r = e->t.r;
  const hd_node *name = hd_data_at(e->user, "spells");
  if (e->is_character || e->edition != HD_OF_OLD || name->kind != HD_SCALAR) return true;
  const hd_node *all = hd_feature_table(r, "characters");
  if (!all) return false;
  all = hd_data_at(all, hd_catalogue_part(HD_OF_OLD));
  int found = hd_people_find(all, name->text);
  if (found < 0 || !hd_gives(all->items[found + 1], "spells")) return true;
  const hd_node *class = hd_template_fill(&e->t, all->items[found + 1]), *ready = e->ready;
  if (!class) return false;
  e->casts_as = hd_data_at(class, "class")->text;
  if (!hd_gives(e->user, "slots") && hd_gives(class, "slots"))
    ready = hd_setting_key(r, ready, "slots", hd_data_at(class, "slots"));
  ready = hd_setting_key(r, ready, "spells", hd_data_at(class, "spells"));
  if (ready) e->ready = ready;
  return ready != NULL;
}

bool hd_spell_fit_to_class(hd_expansion *e, hd_spell *spell) {
  hd_reader *r = e->t.r;
  const char *list = e->user ? hd_old_list_of(e) : NULL;
  hd_data_entry entry;
  if (!list || !hd_old_spell_on_list(spell->title, list, &entry)) return true;
  const hd_node *form = hd_data_entry_read(&r->scratch, &entry, r->error);
  if (!form) return false;
  int32_t level = hd_data_whole(hd_data_at(form, "spell_level"));
  if (!hd_slots_at(e, level)) return true;
  spell->level = level;
  spell->record = hd_overlay(r, form, spell->record);
  return spell->record != NULL;
}

static bool note_unplayed(hd_expansion *e, const hd_spell *spell) {
  hd_reader *r = e->t.r;
  hd_data_entry entry;
  if (hd_old_spell_named(spell->title, &entry) != HD_SPELL_IS_UNMODELLED) return true;
  const char *why = hd_why_spell_is_unmodelled(&entry, &r->scratch, r->error);
  hd_node_list_add(&e->unmodelled, hd_template_word(&e->t, why));
  return !e->unmodelled.failed;
}

static bool is_memorised(const hd_spell *spell) {
  return spell->edition == HD_OF_OLD && !spell->has_a_cost;
}

/* A list that fits the slots is what has been memorised, and any spare slot may hold any of it. A
 * longer one is a spell book. */
static bool limit_by_slots(hd_expansion *e, hd_spell *spell, int32_t listed) {
  int32_t slots = hd_slots_at(e, spell->level);
  if (listed <= slots && listed > spell->times) spell->most = spell->times + slots - listed;
  return !slots || listed <= slots || listed == spell->times ||
         hd_note_add(e->t.r, HD_ASSUMPTION, spell->name->at,
                     "With more spells than slots, each slot holds whichever of these is wanted",
                     "%s", spell->title);
}

bool hd_memorise(hd_expansion *e, hd_spell *spells, size_t count) {
  for (hd_spell *spell = spells; spell < spells + count; spell++) {
    int32_t listed = 0;
    bool repeat = false;
    spell->times = !is_memorised(spell);
    for (const hd_spell *other = spells; is_memorised(spell) && other < spells + count; other++) {
      bool same = is_memorised(other) && !strcmp(other->title, spell->title);
      listed += is_memorised(other) && other->level == spell->level;
      spell->times += same;
      repeat |= same && other < spell;
    }
    if (repeat || spell->standing != HD_SPELL_IS_PLAYED) spell->times = 0;
    if (!repeat && spell->standing != HD_SPELL_IS_PLAYED && !note_unplayed(e, spell)) return false;
    if (spell->times && listed && !limit_by_slots(e, spell, listed)) return false;
  }
  return true;
}

const hd_node *hd_memorised_uses(hd_expansion *e, const hd_spell *spell, const hd_node *changes) {
  const hd_node none = {HD_MAPPING, .at = spell->name->at, .text = ""};
  if (e->is_character || e->casts_as || hd_gives(e->user, "slots")) return changes;
  return hd_setting_key(e->t.r, changes->kind == HD_MAPPING ? changes : &none, "uses",
                        hd_template_number(&e->t, spell->times ? spell->times : 1));
}

static bool is_a_way(const hd_node *action) { return !hd_gives(action, "uses"); }

/* Its uses become a pool of its name. */
static const hd_node *with_a_pool(hd_expansion *e, const hd_spell *spell, const hd_node *first) {
  hd_reader *r = e->t.r;
  const hd_node none = {HD_MAPPING, .at = first->at, .text = ""}, *uses = hd_data_at(first, "uses");
  if (!hd_is_a_number(uses) || hd_gives(first, "pool")) return first;
  const hd_node *pools = hd_gives(e->ready, "pools") ? hd_data_at(e->ready, "pools") : &none;
  const hd_node *ready =
      hd_setting_key(r, e->ready, "pools", hd_setting_key(r, pools, spell->title, uses));
  if (!ready) return NULL;
  e->ready = ready;
  return hd_setting_key(r, hd_omitting(r, first, (const char *[]){"uses", NULL}), "pool",
                        hd_template_word(&e->t, spell->title));
}

const hd_node *hd_ways_share_cost(hd_expansion *e, const hd_spell *spell, const hd_node *group) {
  static const char *const costs[] = {"spell_level", "pool", "uses", "recharge"};
  hd_reader *r = e->t.r;
  if (!group || group->count < 2 || !is_a_way(group->items[1])) return group;
  const hd_node *first = with_a_pool(e, spell, group->items[0]);
  hd_node_list all = {r};
  hd_node_list_add(&all, first);
  for (size_t i = 1; first && i < group->count; i++) {
    const hd_node *way = group->items[i];
    for (size_t k = 0; k < sizeof costs / sizeof *costs; k++)
      if (hd_gives(first, costs[k]))
        way = hd_setting_key(r, way, costs[k], hd_data_at(first, costs[k]));
    hd_node_list_add(&all, way);
  }
  return hd_node_list_close(&all, HD_LIST, group->at);
}
