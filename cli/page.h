/* --html: a report's page, and the command that repeats it. */
#ifndef HD_CLI_PAGE_H
#define HD_CLI_PAGE_H

#include "cli.h"

#include "report/output/html.h"

typedef struct {
  hd_text text, markup;
  hd_page page;
} document;

/* `d` need not have been cleared. */
const hd_page *begin_page(document *d);

/* Ends the page, writes it to the file of --html, and frees it. `seed` is ignored by a command that
   takes none. `stopped_at` is 0, or the fights that were done before Ctrl-C. */
bool write_page(call *c, document *d, uint64_t seed, uint64_t stopped_at);

bool write_sweep_page(call *c, const hd_sweep *sweep);

#endif
