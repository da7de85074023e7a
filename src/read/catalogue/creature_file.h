/* A file that is included or loaded: hitdice's own YAML, or anything that `monster` reads. */
#ifndef HD_READ_CATALOGUE_CREATURE_FILE_H
#define HD_READ_CATALOGUE_CREATURE_FILE_H

#include "import/import.h"
#include "read/catalogue/library.h"

/* Lets the importer find the monsters that its blocks build on. */
void hd_library_serve(hd_library *library, hd_import *h);

/* hitdice's own document as it is, or a list with the `stats` of each creature. One that cannot be
 * read is an error. All is made in the library's arena; `warnings` may be NULL. */
const hd_node *hd_creature_file_read(hd_library *library, const hd_source *source,
                                     const hd_import_warning **warnings);

bool hd_is_named_as_yaml(const char *path);

#endif
