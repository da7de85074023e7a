/* Telling formats apart by their content. */
#include "bestiary/formats.h"

#include "base/words.h"
#include "bestiary/old.h"
#include "document/data.h"

static void read_record(hd_harvest *h, const hd_node *record) {
  if (!hd_harvest_open5e(h, record) && !hd_harvest_bits(h, record) && !hd_harvest_old_record(h, record))
    hd_harvest_skip(h, record->at, hd_data_at(record, "name")->text, "this is no creature");
}

bool hd_harvest_read(hd_harvest *h, const hd_source *source) {
  const char *start = hd_skip_space(source->text);
  if (*start == '[' || *start == '{') {
    const hd_node *root = hd_json_read(h->arena, source, h->error);
    if (!root) return false;
    if (hd_harvest_open5e_table(h, root)) return !h->failed;
    if (hd_data_at(root, "monsters")->kind == HD_LIST) root = hd_data_at(root, "monsters");
    for (size_t i = 0; root->kind == HD_LIST && i < root->count; i++)
      read_record(h, root->items[i]);
    if (root->kind == HD_MAPPING) read_record(h, root);
  } else {
    hd_harvest_old_text(h, source);
  }
  if (h->failed) return HD_FAIL_MEMORY(h->error);
  return h->first || HD_FAIL(h->error, ((hd_place){source, 1, 1}), "no creature can be read here");
}
