/* Fills in the <blanks> of the data, and makes the small nodes that gear is built from. What is put
 * in a blank is never read again, so a user's name for a weapon stays text. */
#include "read/character/gear_parts.h"

#include "base/text.h"

#include <string.h>

const hd_node *hd_gear_word(hd_character *c, const char *format, ...) {
  hd_text text = {0};
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  return hd_template_word(&c->e->t, hd_text_keep(&text, &c->r->scratch, c->r->error));
}

void hd_gear_pair(hd_character *c, hd_node_list *pairs, const char *key, const hd_node *value) {
  hd_node_list_add(pairs, hd_template_word(&c->e->t, key));
  hd_node_list_add(pairs, value);
}

bool hd_gear_number(hd_character *c, const hd_node *mapping, const char *key, int32_t least,
                    int32_t most, int32_t *number) {
  hd_expansion of_the_mapping = {c->e->t, mapping};
  return hd_given_number(&of_the_mapping, key, least, most, number);
}

static const hd_blank *take_blank(const char **text, const hd_blank *blanks) {
  for (; **text == '<' && blanks->key; blanks++) {
    const char *rest = *text + 1;
    if (!hd_take_word(&rest, blanks->key) || *rest != '>') continue;
    *text = rest + 1;
    return blanks;
  }
  return NULL;
}

static const hd_node *filled_text(hd_character *c, const char *text, const hd_blank *blanks,
                                  bool *lacks) {
  hd_text out = {0};
  while (*text) {
    const hd_blank *blank = take_blank(&text, blanks);
    if (!blank) {
      hd_text_add_bytes(&out, text++, 1);
    } else if (!blank->value) {
      *lacks = true;
    } else {
      /* After a plus, a number below 0 brings its own sign. */
      if (*blank->value == '-' && out.length && out.data[out.length - 1] == '+') out.length--;
      hd_text_add(&out, blank->value);
    }
  }
  return hd_template_word(&c->e->t, hd_text_keep(&out, &c->r->scratch, c->r->error));
}

const hd_node *hd_blanks_filled(hd_character *c, const hd_node *node, const hd_blank *blanks,
                                bool *lacks) {
  if (!node) return NULL;
  if (!node->count)
    return strchr(node->text, '<') ? filled_text(c, node->text, blanks, lacks) : node;
  hd_node_list nodes = {c->r};
  for (size_t i = 0; i < node->count; i++)
    hd_node_list_add(&nodes, hd_blanks_filled(c, node->items[i], blanks, lacks));
  hd_node *made = hd_node_list_close(&nodes, node->kind, node->at);
  if (made) made->own_count = node->own_count;
  return made;
}
