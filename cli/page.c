#include "page.h"

#include "command_line.h"

#include <inttypes.h>
#include <stdio.h>

const hd_page *begin_page(document *d) {
  *d = (document){.page = {&d->text, true, &d->markup, .command_line = true}};
  return &d->page;
}

bool write_page(call *c, document *d, uint64_t seed, uint64_t stopped_at) {
  hd_short trials = {""};
  if (stopped_at) snprintf(trials.text, sizeof trials.text, " --trials %" PRIu64, stopped_at);
  uint64_t left_out = PRESENTATION | (stopped_at ? TAKES(TRIALS) | TAKES(PRECISION) : 0);
  hd_text line = {0};
  add_command_line(&line, c, (command_change){NULL, left_out, &seed, trials.text});
  hd_html_end(&d->page, hd_text_string(&line), reads_standard_input(c));
  d->markup.failed |= line.failed;
  bool ok = write_file(c, c->options[OPTION_HTML], &d->markup);
  hd_text_free(&line);
  hd_text_free(&d->text);
  hd_text_free(&d->markup);
  return ok;
}

bool write_sweep_page(call *c, const hd_sweep *sweep) {
  document d;
  hd_html_sweep(begin_page(&d), sweep);
  return write_page(c, &d, sweep->seed, 0);
}
