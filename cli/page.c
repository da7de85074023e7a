#include "page.h"

#include "base/words.h"

#include <inttypes.h>
#include <string.h>

/* These change how the figures are shown or how soon they come, and never the figures. */
#define POINTLESS                                                                                  \
  (TAKES(HTML) | TAKES(SVG) | TAKES(CHART) | TAKES(CSV) | TAKES(TABLE) | TAKES(JSON) |             \
   TAKES(THREADS))

static bool needs_quotes(const char *word) {
  if (!*word || *word == '=') return true;
  for (; *word; word++)
    if (!hd_is_letter(*word) && !hd_is_digit(*word) && !strchr("_-+=.,/:%@", *word)) return true;
  return false;
}

/* For any POSIX shell. What a page cannot show is spelt out for printf. */
static void add_word(hd_text *line, const char *word) {
  const char *quote = needs_quotes(word) ? "'" : "";
  hd_text_printf(line, " %s", quote);
  while (*word) {
    const char *start = word;
    int32_t character = hd_next_character(&word);
    if (character == '\'') {
      hd_text_add(line, "'\\''");
    } else if (character != '\n' && (hd_steers_a_terminal(character) || character == 0xfffd)) {
      hd_text_add(line, "'\"$(printf '");
      for (; start < word; start++) hd_text_printf(line, "\\%03o", (unsigned char)*start);
      hd_text_add(line, "')\"'");
    } else {
      hd_text_add_bytes(line, start, (size_t)(word - start));
    }
  }
  hd_text_add(line, quote);
}

static void add_option(hd_text *line, option which, const char *value) {
  hd_text_printf(line, " --%s", option_name(which));
  if (*value || which == OPTION_WITH || which == OPTION_SET) add_word(line, value);
}

static void add_options(hd_text *line, const call *c, uint64_t seed, uint64_t stopped_at) {
  uint64_t left_out = POINTLESS | TAKES(SEED) | (stopped_at ? TAKES(TRIALS) | TAKES(PRECISION) : 0);
  for (const char **each = c->changes; *each; each++) add_option(line, OPTION_SET, *each);
  for (const char **each = c->variants; *each; each++) add_option(line, OPTION_WITH, *each);
  for (option which = 0; which < OPTION_COUNT; which++)
    if (c->options[which] && !(left_out >> which & 1)) add_option(line, which, c->options[which]);
  if (stopped_at) hd_text_printf(line, " --trials %" PRIu64, stopped_at);
  if (c->command->options & TAKES(SEED)) hd_text_printf(line, " --seed %" PRIu64, seed);
}

const hd_page *begin_page(document *d) {
  *d = (document){.page = {&d->text, true, &d->markup}};
  return &d->page;
}

bool write_page(call *c, document *d, uint64_t seed, uint64_t stopped_at) {
  const char *const *operands = c->typed ? c->typed : c->operands;
  bool reads_input = false, like_options = false;
  for (const char *const *each = operands; *each; each++) {
    reads_input |= !strcmp(*each, "-");
    like_options |= **each == '-' && (*each)[1];
  }
  hd_text line = {0};
  hd_text_printf(&line, "hitdice %s", c->command->name);
  if (like_options) {
    add_options(&line, c, seed, stopped_at);
    hd_text_add(&line, " --");
  }
  for (const char *const *each = operands; *each; each++) add_word(&line, *each);
  if (!like_options) add_options(&line, c, seed, stopped_at);
  hd_html_end(&d->page, hd_text_string(&line), reads_input);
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
