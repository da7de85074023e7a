/* What the reader of Obsidian's notes shares with that of blocks which change another monster. */
#ifndef HD_IMPORT_FORMATS_OBSIDIAN_H
#define HD_IMPORT_FORMATS_OBSIDIAN_H

#include "import/formats/builder.h"

/* The keys that name the monster which a block changes. */
#define HD_BASE_KEYS "monster|creature|extends"

extern const hd_layout hd_statblock_layout;

enum { HD_MOST_NAMED_BLOCKS = 2000 };

/* Set `source`, and zero the rest: its blocks are listed when one is first looked for. */
typedef struct {
  const hd_source *source;
  const hd_node **named;
  size_t count;
} hd_vault_note;

/* The block with all that it takes from its bases, under the keys of Fantasy Statblocks; or, if
 * `native` is set, under hitdice's. NULL if the block was skipped. */
const hd_node *hd_statblock_extended(hd_import *import, hd_vault_note *note, const hd_node *block,
                                     bool *native);

/* The note's first block or front matter of that name which is not `but`, or NULL. */
const hd_node *hd_statblock_named(hd_import *import, hd_vault_note *note, const char *name,
                                  const hd_node *but);

#endif
