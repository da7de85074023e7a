/* All that makes one fight of a journey differ from another. */
#include "read/journey/journey.h"

#include <string.h>

static void add_node(hd_text *key, const hd_node *node) {
  hd_text_printf(key, "%d %zu %zu %zu:%s", (int)node->kind, node->count, node->own_count,
                 strlen(node->text), node->text);
  for (size_t i = 0; i < node->count; i++) add_node(key, node->items[i]);
}

void hd_meeting_key(hd_text *key, const hd_journey *journey, const hd_draft_meeting *meeting,
                    const hd_leg *leg) {
  add_node(key, meeting->node);
  /* A change to one leg is not in its node. A change to foes goes by name, and so reaches both. */
  for (const hd_setting *s = meeting->own.settings; s; s = s->next) {
    bool changed = s->value.at.source != meeting->node->at.source;
    hd_text_printf(key, " %d/%zu", s->field, changed ? meeting->side : 0);
  }
  if (!leg->terrain) return;
  hd_text_printf(key, " %d", hd_unwatched(journey->road, leg, journey->size) > 0);
  for (int32_t who = 0; who < journey->size; who++) {
    const hd_factor *packed = leg->circumstances[who].packed;
    hd_text_printf(key, " %d", packed ? packed->ac : 0);
  }
}
