#include "study/compare/variants.h"

#include "base/text.h"
#include "base/words.h"
#include "document/numbers.h"
#include "document/source.h"

#include <string.h>

/* Fails unless the encounter can be compared with the others. */
static bool admit(hd_comparison *comparison, const hd_encounter *encounter, const char *name,
                  hd_error *error) {
  static const char *const kinds[] = {"an encounter", "a journey"};
  bool journey = encounter->journey != NULL;
  if (comparison->count && journey != hd_compares_journeys(comparison))
    return HD_FAIL(error, HD_NOWHERE,
                   "%.200s is %s, but %.200s is %s; " HD_WORDING(
                       "compare", "a comparison") " takes only journeys or only encounters",
                   comparison->variants->name.text, kinds[!journey], name, kinds[journey]);
  if (comparison->count > HD_MOST_VARIANTS)
    return HD_FAIL_LIMIT(error, HD_NOWHERE, "too many variants: the limit is %d", HD_MOST_VARIANTS);
  return !journey || hd_comparison_add_bytes(comparison, hd_encounter_bytes(encounter), error);
}

/* Takes over the encounter, which is NULL if reading failed. */
static bool add(hd_comparison *comparison, hd_encounter *encounter, const char *name,
                const char *changes, const char *side, hd_error *error) {
  if (!encounter) return false;
  hd_text label = {0};
  hd_text_add_label(&label, name);
  hd_variant variant = {
      {hd_arena_copy(&comparison->arena, name, strlen(name), error)}, changes, encounter, -1};
  const hd_variant *baseline = comparison->variants;
  const char *usual =
      comparison->count ? baseline->encounter->sides[baseline->side].name.text : NULL;
  variant.side = hd_side_named(encounter, side ? side : usual, error);
  if (variant.side < 0 && !side && error->status != HD_NO_MEMORY) {
    variant.side = 0;
    hd_text_printf(&label, " (%s)", encounter->sides->name.label);
  }
  variant.name.label = hd_text_keep(&label, &comparison->arena, error);
  bool ok = variant.name.text && variant.name.label && variant.side >= 0 &&
            admit(comparison, encounter, name, error);
  if (ok) comparison->variants[comparison->count++] = variant;
  if (!ok) hd_encounter_free(encounter);
  return ok;
}

bool hd_add_file(hd_comparison *comparison, const hd_file *file, const char *side,
                 hd_error *error) {
  return add(comparison, hd_file_read(file, NULL, error), file->reading.name, NULL, side, error);
}

static bool add_changed(hd_comparison *comparison, const hd_file *file, const char *name,
                        const char *changes, hd_place at, hd_error *error) {
  const char *kept = hd_arena_copy(&comparison->arena, changes, strlen(changes), error);
  const char *const *list = kept ? hd_changes_split(&comparison->arena, kept, error) : NULL;
  if (!list) return false;
  if (!*list)
    return HD_FAIL(error, at, "a variant needs a change, such as %s",
                   hd_compares_journeys(comparison) ? "rest_at=75%" : "Goblin.count=8");
  hd_encounter *encounter = hd_file_read(file, list, error);
  if (!encounter) hd_error_prefix(error, at, "in the variant '%.200s'", name);
  return add(comparison, encounter, name, kept, NULL, error);
}

bool hd_add_changes(hd_comparison *comparison, const hd_file *file, const char *name,
                    const char *changes, hd_error *error) {
  return add_changed(comparison, file, name, changes, HD_NOWHERE, error);
}

bool hd_try_changes(hd_comparison *comparison, const hd_file *file, const char *name,
                    const char *changes, hd_error *error) {
  if (!name || !changes) return false;
  if (hd_add_changes(comparison, file, name, changes, error)) return true;
  if (error->status != HD_BAD_INPUT) return false;
  hd_error why = *error;
  hd_string_list *note = HD_NEW(&comparison->arena, hd_string_list, 1, error);
  if (!note) return false;
  *note = (hd_string_list){comparison->untried,
                           hd_arena_printf(&comparison->arena, error, "%s", why.message)};
  comparison->untried = note;
  return note->text != NULL;
}

const char *hd_name_in_a_change(hd_arena *arena, const char *name, hd_error *error) {
  bool flag = false, plain = hd_is_letter(*name) && !hd_parse_flag(name, &flag);
  for (const char *at = name; *at; at++)
    plain &= hd_is_letter(*at) || *at == ' ' || (*at >= '0' && *at <= '9');
  if (plain) return name;
  hd_text text = {0};
  hd_text_add(&text, "\"");
  for (const char *at = name; *at; at++)
    if (strchr("\"\\;=[]{}\n", *at))
      hd_text_printf(&text, "\\x%02x", (unsigned)*at);
    else
      hd_text_add_bytes(&text, at, 1);
  hd_text_add(&text, "\"");
  return hd_text_keep(&text, arena, error);
}

/* One change, a list of them, or a record of paths and values. */
static bool join_changes(hd_text *text, const hd_node *node, hd_error *error) {
  hd_text_add(text, node->text);
  size_t step = node->kind == HD_MAPPING ? 2 : 1;
  for (size_t i = 0; i < node->count; i += step) {
    const hd_node *last = node->items[i + step - 1];
    if (last->count)
      return HD_FAIL(
          error, last->at,
          "write a variant as changes in quotes, such as \"Goblins.target=[Mage, weakest]\"");
    hd_text_printf(text, "%s%s%s%s", i ? "; " : "", node->items[i]->text,
                   step == 2 && !last->bare ? "=" : "", step == 2 ? last->text : "");
  }
  return !text->failed || HD_FAIL_MEMORY(error);
}

static bool add_written(hd_comparison *comparison, const hd_file *file, const hd_node *all,
                        hd_error *error) {
  bool keyed = all->kind == HD_MAPPING, ok = true;
  size_t count = all->kind == HD_SCALAR ? 1 : all->count;
  for (size_t i = 0; ok && i < count; i += keyed ? 2 : 1) {
    const hd_node *node = all->kind == HD_SCALAR ? all : all->items[i + keyed],
                  *name = keyed ? all->items[i] : NULL;
    /* "- fewer: Orc.count=2" is a named one with a needless dash. But a journey's own keys have
     * no dot either, as in "- season: winter". */
    if (!keyed && node->kind == HD_MAPPING && node->count == 2 &&
        !strchr(node->items[0]->text, '.') &&
        (!hd_compares_journeys(comparison) || node->items[1]->count ||
         strchr(node->items[1]->text, '='))) {
      name = node->items[0];
      node = node->items[1];
    }
    hd_text changes = {0};
    ok = join_changes(&changes, node, error) && (!changes.failed || HD_FAIL_MEMORY(error)) &&
         add_changed(comparison, file, name ? name->text : hd_text_string(&changes),
                     hd_text_string(&changes), node->at, error);
    hd_text_free(&changes);
  }
  return ok;
}

bool hd_add_written(hd_comparison *comparison, const hd_file *file, hd_error *error) {
  hd_arena arena = {0};
  const hd_source *source =
      hd_source_decode(&arena, file->reading.name, file->bytes, file->size, error);
  const hd_node *root = source ? hd_document_read(&arena, source, error) : NULL;
  bool ok = root != NULL;
  for (size_t i = 0; ok && root->kind == HD_MAPPING && i < root->count; i += 2)
    if (hd_is_key(root->items[i]->text, "variants"))
      ok = add_written(comparison, file, root->items[i + 1], error);
  hd_arena_free(&arena);
  return ok;
}
