/* Stands in for the terminal: a report is markup, and all that is said goes to the page. */
#include "host.h"

#include "document/source.h"
#include "report/output/markup.h"

#include <stdio.h>
#include <string.h>

#ifdef __wasi__
#define FROM_THE_PAGE(name) __attribute__((import_module("page"), import_name(name)))
#else
#define FROM_THE_PAGE(name)
#endif

FROM_THE_PAGE("post") void page_post(const char *channel, const char *text, size_t length);
FROM_THE_PAGE("progress") void page_progress(double share);
FROM_THE_PAGE("random") uint32_t page_random(void);

static hd_text markup;

void post(call *c, const char *channel, hd_text *text) {
  c->out.failed |= text->failed;
  if (!text->failed) page_post(channel, hd_text_string(text), text->length);
  hd_text_clear(text);
}

const hd_source *load_text(call *c) {
  if (!load_file(c, c->operands[0], &c->file)) return NULL;
  return hd_source_decode(&c->arena, c->operands[0], c->file.bytes, c->file.size, &c->error);
}

const hd_node *load_tree(call *c) {
  const hd_source *source = load_text(c);
  return source ? hd_document_read(&c->arena, source, &c->error) : NULL;
}

void open_output(call *c) {
  bool data = c->options[OPTION_JSON] || c->options[OPTION_CSV] || c->options[OPTION_YAML];
  c->page = (hd_page){&c->out, true, data ? NULL : &markup};
  c->json = (hd_json){&c->out};
  c->csv = (hd_csv){&c->out};
}

bool close_output(call *c) {
  if (c->page.markup) hd_tags(&c->page, "\n");
  post(c, "out", c->page.markup ? c->page.markup : &c->out);
  return !c->out.failed;
}

uint64_t fresh_seed(void) { return (uint64_t)page_random() << 32 | page_random(); }

void say(const char *format, ...) {
  char line[2048];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  page_post("said", line, strlen(line));
}

void begin_progress(progress *p, const char *what) { *p = (progress){what}; }

/* The page stops a run by ending its worker. */
bool watch_progress(void *context, uint64_t done, uint64_t planned) {
  progress *p = context;
  double share = planned ? (double)done / (double)planned : 0;
  if (share < p->shown || share > p->shown + 0.02) page_progress(p->shown = share);
  return false;
}

void end_progress(progress *p) { p->shown = 0; }
