/* Who a character is, in words that its player would know it by. */
#include "read/character/steps.h"

#include "base/text.h"

static void add_classes(hd_text *text, const hd_character *c) {
  hd_text_add(text, c->revised ? "2024" : "2014");
  for (size_t i = 0; i < c->class_count; i++) {
    const hd_class_taken *class = &c->classes[i];
    hd_text_printf(text, "%s %s %d", i ? " /" : "", class->name, class->level);
    if (class->subclass->kind != HD_EMPTY && class->subclass_name && !c->from_a_sheet)
      hd_text_printf(text, " (%s)", class->subclass_name);
  }
}

/* The names under a key of the user's, each perhaps in a record under `inner`. */
static void add_names(hd_text *text, const hd_character *c, const char *key, const char *inner,
                      const char *before) {
  const hd_node *list = hd_data_at(c->user, key);
  for (size_t i = 0; list->kind != HD_EMPTY && i < hd_list_count(list); i++) {
    const hd_node *item = hd_list_item(list, i);
    const char *name = item->kind == HD_MAPPING ? hd_data_at(item, inner)->text : item->text;
    int32_t count = hd_data_whole(hd_data_at(item, "count"));
    if (!*name) continue;
    hd_text_printf(text, "%s%s", before, name);
    if (count > 1) hd_text_printf(text, " x%d", count);
    before = ", ";
  }
}

const hd_node *hd_with_summary(hd_character *c, const hd_node *fields) {
  if (!fields) return NULL;
  hd_text text = {0};
  add_classes(&text, c);
  if (c->from_a_sheet) add_names(&text, c, "subclass", "name", ", ");
  add_names(&text, c, hd_gives(c->user, "race") ? "race" : "species", "name", ", ");
  add_names(&text, c, "feats", "name", "; feats: ");
  add_names(&text, c, "style", "name", "; style: ");
  add_names(&text, c, "masteries", "name", "; masteries: ");
  if (c->from_a_sheet) {
    add_names(&text, c, "items", "item", "; items: ");
    add_names(&text, c, "spells", "spell", "; spells: ");
  }
  add_names(&text, c, "sheet", "name", "; ");
  char *words = hd_text_keep(&text, &c->r->scratch, c->r->error);
  return hd_setting_key(c->r, fields, "sheet", hd_template_word(&c->e->t, words));
}
