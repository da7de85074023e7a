#include "read/reader.h"

#include "base/text.h"
#include "document/data.h"

#include <string.h>

enum { ITEMS_NAMED = 6, GAPS_NAMED = 60 };

typedef struct {
  hd_note *note;
  const char *items[GAPS_NAMED];
  int count;
} topic_items;

void hd_reader_open(hd_reader *r, hd_encounter *encounter, hd_error *error) {
  *r = (hd_reader){.encounter = encounter, .arena = &encounter->arena, .error = error};
  r->library = (hd_library){&r->scratch, .error = error};
  r->amounts.arena = r->raised.arena = r->priors.arena = r->topics.arena = r->said.arena =
      &r->scratch;
  r->rule_names.arena = r->formula_dice.arena = r->pool_names.arena = &r->scratch;
  r->populations.arena = r->picks.arena = r->roles.arena = &r->scratch;
  r->words.arena = r->ready_made.arena = r->presets.arena = r->spells.arena = &r->scratch;
  r->catalogue.arena = r->homebrew.arena = r->own_words.arena = &r->scratch;
  r->creature_names.arena = r->side_names.arena = r->source_copies.arena = &r->scratch;
}

void hd_reader_close(hd_reader *r) { hd_arena_free(&r->scratch); }

bool hd_is_user_written(const hd_reader *r, hd_place at) {
  for (const hd_data_file *file = hd_data_files; file->name; file++)
    if (at.source == &file->source) return false;
  uintptr_t key = (uintptr_t)at.source;
  const hd_entry *copy = hd_map_find(&r->source_copies, &key, sizeof key);
  return at.source && (!copy || copy->constant != at.source);
}

bool hd_name_make(hd_reader *r, const char *text, hd_name *name) {
  name->label = hd_label_of(r->arena, text, r->error);
  name->text = hd_arena_copy(r->arena, text, strlen(text), r->error);
  return name->label && name->text;
}

bool hd_note_add(hd_reader *r, hd_note_kind kind, hd_place at, const char *topic, const char *item,
                 ...) {
  if (r->parent) r = r->parent;
  hd_entry *entry = hd_map_entry(&r->topics, topic, strlen(topic), r->error);
  if (!entry) return false;
  if (!entry->pointer) {
    topic_items *fresh = entry->pointer = HD_NEW(&r->scratch, topic_items, 1, r->error);
    if (!fresh) return false;
    fresh->note = HD_NEW(r->arena, hd_note, 1, r->error);
    if (!fresh->note) return false;
    *fresh->note = (hd_note){.at = at, .warning = kind == HD_WARNING, .gap = kind == HD_GAP};
  }
  topic_items *list = entry->pointer;
  hd_text text = {0};
  va_list arguments;
  va_start(arguments, item);
  hd_text_vprintf(&text, item, arguments);
  va_end(arguments);
  const char *kept = hd_text_keep(&text, &r->scratch, r->error);
  const char *key = kept ? hd_arena_printf(&r->scratch, r->error, "%s: %s", topic, kept) : NULL;
  hd_entry *said = key ? hd_map_entry(&r->said, key, strlen(key), r->error) : NULL;
  if (!said || said->index++) return said != NULL;
  if (list->count < GAPS_NAMED) list->items[list->count] = kept;
  list->count++;
  return true;
}

bool hd_notes_finish(hd_reader *r) {
  hd_note **link = &r->encounter->notes;
  for (const hd_entry *entry = r->topics.first; entry; entry = entry->next) {
    const topic_items *list = entry->pointer;
    hd_text text = {0};
    int named = list->note->gap ? GAPS_NAMED : ITEMS_NAMED;
    hd_text_add(&text, entry->key);
    for (int i = 0; i < list->count && i < named && *list->items[i]; i++) {
      hd_text_add(&text, i ? ", " : ": ");
      hd_text_add_visible(&text, list->items[i], strlen(list->items[i]));
    }
    if (list->count > named) hd_text_printf(&text, " and %d more", list->count - named);
    hd_text_add(&text, ".");
    list->note->text = hd_text_keep(&text, r->arena, r->error);
    if (!list->note->text) return false;
    *link = list->note;
    link = &list->note->next;
  }
  return true;
}
