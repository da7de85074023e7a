/* The spells that a creature knows, and which of its classes casts each. */
#include "read/catalogue/memorised.h"

#include "import/fifth/spell_names.h"

static const hd_node unchanged = {HD_EMPTY, .text = ""};

static const hd_node *spell_name_in(const hd_node *item) {
  return hd_gives(item, "spell") ? hd_data_at(item, "spell") : item;
}

static bool lists(const hd_node *spells, const char *title) {
  for (size_t i = 0; i < hd_list_count(spells); i++)
    if (hd_is_key(spell_name_in(hd_list_item(spells, i))->text, title)) return true;
  return false;
}

/* The best class that usually has it and is high enough; or else the best that is high enough. */
static const hd_caster *likely_caster(const hd_expansion *e, const hd_spell *spell) {
  const hd_caster *able = NULL;
  for (const hd_caster *each = e->casters; each; each = each->next) {
    if (!each->class || each->highest < spell->level) continue;
    if (lists(each->spells, spell->title)) return each;
    if (!able) able = each;
  }
  return able ? able : e->casters;
}

static bool named_caster(const hd_expansion *e, const hd_node *class, const hd_caster **caster) {
  for (const hd_caster *each = e->casters; each; each = each->next)
    if (each->class && hd_is_key(class->text, each->class)) {
      *caster = each;
      return true;
    }
  return e->from_a_sheet ||
         HD_FAIL(e->t.r->error, class->at,
                 "'%.60s' is no class of this creature's that casts spells", class->text);
}

/* `caster` may be NULL. */
static const hd_node *actions_of(hd_expansion *e, const hd_spell *spell, const hd_node *item,
                                 const hd_caster *caster) {
  if (!caster) caster = likely_caster(e, spell);
  if (hd_gives(item, "class")) {
    if (!named_caster(e, hd_data_at(item, "class"), &caster)) return NULL;
    item = hd_omitting(e->t.r, item, (const char *[]){"class", NULL});
    if (!item) return NULL;
  }
  if (caster) {
    e->t.values[HD_VAR_DC] = caster->dc;
    e->t.values[HD_VAR_BONUS] = caster->bonus;
    e->t.values[HD_VAR_MOD] = caster->mod;
    e->t.casts = true;
  }
  return hd_spell_actions(e, spell, item->count ? item : &unchanged);
}

const hd_node *hd_named_spell_actions(hd_expansion *e, const hd_node *item) {
  hd_spell spell;
  return hd_spell_find(e, spell_name_in(item), &spell) ? actions_of(e, &spell, item, NULL) : NULL;
}

/* `spells: class` asks for those of its class, whatever weapon it is given. */
static bool keeps_its_spells(const hd_expansion *e) {
  return e->is_character && hd_is_key(hd_data_at(e->user, "spells")->text, "class");
}

/* Under `plays: listed`, a cantrip would always come before a weapon that the user gives. */
static bool suits_its_class(const hd_expansion *e, const hd_spell *spell, bool *suits) {
  *suits = hd_has_slot_for(e, spell);
  if (spell->level) return true;
  *suits = keeps_its_spells(e) || (!hd_gives(e->user, "damage") && !hd_gives(e->user, "attacks"));
  if (!*suits)
    return hd_note_add(
        e->t.r, HD_WARNING, e->user->at,
        "A caster who is given damage or attacks uses those in place of its cantrips "
        "(list them under spells to keep them)",
        "%s", spell->title);
  return !hd_gives(e->user, "bonus") ||
         hd_note_add(e->t.r, HD_WARNING, hd_data_at(e->user, "bonus")->at,
                     "bonus is for a weapon, and not a cantrip; spell_bonus is for that", "%s",
                     spell->title);
}

/* A list from a character sheet is in no order of preference, so the catalogue's is used. */
typedef struct {
  hd_expansion *e;
  hd_node_list *groups;
  size_t first, count;
  size_t ranks[HD_MOST_ACTIONS];
} spell_book;

static bool has_spell(const spell_book *book, const hd_spell *spell) {
  for (size_t i = 0; i < book->count; i++)
    if (hd_is_key(hd_name_in(book->groups->items[book->first + i]), spell->title)) return true;
  return false;
}

static bool write_in(spell_book *book, const hd_spell *spell, const hd_node *item,
                     const hd_caster *caster) {
  if (book->count == HD_MOST_ACTIONS)
    return HD_FAIL_LIMIT(book->e->t.r->error, item->at, "too many spells: the limit is %d",
                         HD_MOST_ACTIONS);
  const hd_node *group = actions_of(book->e, spell, item, caster);
  hd_node_list_add(book->groups, group);
  if (book->groups->failed) return false;
  const hd_node **groups = book->groups->items + book->first;
  size_t at = book->count++;
  for (; at && book->ranks[at - 1] > spell->rank; at--) {
    book->ranks[at] = book->ranks[at - 1];
    groups[at] = groups[at - 1];
  }
  book->ranks[at] = spell->rank;
  groups[at] = group;
  return true;
}

static bool check_is_new(const hd_expansion *e, const hd_node *list, size_t place) {
  const hd_node *item = hd_list_item(list, place);
  for (size_t i = 0; item->kind == HD_SCALAR && i < place; i++)
    if (hd_is_key(list->items[i]->text, item->text))
      return HD_FAIL(
          e->t.r->error, item->at,
          "%.60s is listed twice; keep one, since slots or uses say how often it is cast",
          item->text);
  return true;
}

/* A character may list any spell of the SRD. One that is not played is said to be so. */
static const hd_node *played_spells(hd_expansion *e, const hd_node *list) {
  hd_reader *r = e->t.r;
  hd_node_list played = {r};
  const hd_node *others = NULL;
  for (size_t i = 0; i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i);
    bool unplayed = false;
    if (item->kind == HD_SCALAR && !hd_spell_is_known(item->text)) {
      if (!others && !(others = hd_unplayed_spells(r))) return NULL;
      for (size_t at = 1; at < others->count; at += 2)
        unplayed |= lists(others->items[at], item->text);
    }
    if (!unplayed)
      hd_node_list_add(&played, item);
    else if (!hd_spell_is_harmless(item->text))
      hd_node_list_add(&e->unmodelled, item);
  }
  return hd_node_list_close(&played, HD_LIST, list->at);
}

static bool add_given(spell_book *book, const hd_node *list) {
  hd_expansion *e = book->e;
  if (!hd_check_length(e, list) || (e->character && !(list = played_spells(e, list)))) return false;
  size_t count = hd_list_count(list);
  hd_spell *spells = HD_NEW(&e->t.r->scratch, hd_spell, count, e->t.r->error);
  for (size_t i = 0; spells && i < count; i++) {
    const hd_node *item = hd_list_item(list, i);
    if (!hd_spell_find(e, spell_name_in(item), &spells[i]) ||
        (spells[i].edition != HD_OF_OLD && !check_is_new(e, list, i)))
      return false;
    spells[i].has_a_cost = hd_gives_a_cost(item);
  }
  if (!spells || !hd_memorise(e, spells, count)) return false;
  for (size_t i = 0; i < count; i++)
    if (spells[i].times && !write_in(book, &spells[i], hd_list_item(list, i), NULL)) return false;
  return true;
}

static bool is_given_by_a_feature(const hd_expansion *e, const hd_spell *spell) {
  for (const hd_caster *each = e->casters; each; each = each->next)
    if (!each->class && lists(each->spells, spell->title)) return true;
  return false;
}

static bool needs_a_slot(const hd_node *item) {
  return !hd_gives(item, "uses") && !hd_gives(item, "pool") && !hd_gives(item, "cast_at");
}

/* What cannot be played is listed as unmodelled, and not refused. */
static bool add_from_a_sheet(spell_book *book, const hd_node *list) {
  hd_expansion *e = book->e;
  for (size_t i = 0; i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i), *name = spell_name_in(item);
    hd_spell spell;
    if (name->kind == HD_SCALAR && !hd_spell_is_known(name->text)) {
      if (!hd_spell_is_harmless(name->text)) hd_node_list_add(&e->unmodelled, name);
      continue;
    }
    if (!hd_spell_find(e, name, &spell)) return false;
    if (has_spell(book, &spell)) continue;
    if (!needs_a_slot(item) || hd_has_slot_for(e, &spell)) {
      if (!write_in(book, &spell, item, NULL)) return false;
    } else if (!is_given_by_a_feature(e, &spell)) {
      hd_node_list_add(&e->unmodelled, name);
    }
  }
  return !e->unmodelled.failed;
}

/* `caster` is NULL for an old-school class. */
static bool is_usual(const hd_expansion *e, const hd_node *item, const hd_spell *spell,
                     const hd_caster *caster, bool *suits) {
  *suits = !needs_a_slot(item) || hd_has_slot_for(e, spell);
  bool of_a_class = !caster || caster->class;
  if (of_a_class && item->kind == HD_SCALAR && !suits_its_class(e, spell, suits)) return false;
  if (caster && needs_a_slot(item) && spell->level > caster->highest) *suits = false;
  return true;
}

static bool add_usual(spell_book *book, const hd_node *list, const hd_caster *caster) {
  hd_expansion *e = book->e;
  for (size_t i = 0; i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i);
    hd_spell spell;
    if (!hd_spell_find(e, spell_name_in(item), &spell)) return false;
    if (has_spell(book, &spell)) continue;
    bool suits = false;
    if (!is_usual(e, item, &spell, caster, &suits) ||
        (suits && !write_in(book, &spell, item, caster)))
      return false;
  }
  return true;
}

static void list_usual(hd_expansion *e, const hd_node *list, const hd_caster *caster,
                       hd_node_list *usual) {
  for (size_t i = 0; !usual->failed && i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i);
    const hd_node so_far = {HD_LIST, .items = usual->items, .count = usual->count};
    hd_spell spell;
    bool suits = false;
    usual->failed = !hd_spell_find(e, spell_name_in(item), &spell) ||
                    !is_usual(e, item, &spell, caster, &suits);
    if (suits && !lists(&so_far, spell.title)) hd_node_list_add(usual, item);
  }
}

const hd_node *hd_usual_spells(hd_expansion *e) {
  hd_node_list usual = {e->t.r};
  if (e->edition == HD_OF_OLD) list_usual(e, hd_data_at(e->ready, "spells"), NULL, &usual);
  for (const hd_caster *each = e->casters; each; each = each->next)
    if (each->class) list_usual(e, each->spells, each, &usual);
  return hd_node_list_close(&usual, HD_LIST, e->user->at);
}

const hd_node *hd_unplayed_spells(hd_reader *r) {
  hd_data_entry entry = hd_data_entries("spells");
  hd_seek_entry(&entry, "not played");
  return hd_data_entry_read(&r->scratch, &entry, r->error);
}

bool hd_add_known_spells(hd_expansion *e, hd_node_list *groups) {
  spell_book book = {e, groups, groups->count};
  if (!hd_borrow_class_spells(e)) return false;
  bool usual =
      e->casts_as || keeps_its_spells(e) || (!hd_gives(e->user, "spells") && !e->from_a_sheet);
  const hd_node *given = hd_data_at(e->user, "spells");
  if (!usual && !(e->from_a_sheet ? add_from_a_sheet : add_given)(&book, given)) return false;
  if (usual && e->edition == HD_OF_OLD)
    return add_usual(&book, hd_data_at(e->ready, "spells"), NULL);
  for (const hd_caster *each = e->casters; each; each = each->next)
    if ((usual || !each->class) && !add_usual(&book, each->spells, each)) return false;
  return true;
}
