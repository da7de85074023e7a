/* The frame that every report's page shares. */
#include "report/output/html.h"

#include <string.h>

void hd_html_begin(const hd_page *page) {
  hd_text *out = page->markup;
  const char *name = hd_text_string(page->text), *bold = HD_BOLD(page), *dot = HD_DOT(page);
  if (!strncmp(name, bold, strlen(bold))) name += strlen(bold);
  size_t length = strcspn(name, "\033\n");
  const char *rest = strstr(name + length, dot);
  rest = rest ? rest + strlen(dot) : "";
  /* Should a name ever get through as markup, the policy still lets it run and fetch nothing. */
  hd_text_add(out, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" "
                   "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
  hd_add_styled(out, name, length);
  hd_text_add(out, "</title>\n<style>\n");
  hd_add_style_sheet(out);
  hd_text_add(out, "</style>\n</head>\n<body>\n<header>\n<h1>");
  hd_add_styled(out, name, length);
  hd_text_add(out, "</h1>\n<p>");
  hd_add_styled(out, rest, strcspn(rest, "\n"));
  hd_text_add(out, "</p>\n</header>\n<main>\n<section class=\"answer\">\n");
  hd_text_clear(page->text);
}

void hd_html_section(const hd_page *page, const char *heading) {
  hd_tags(page, "</section>\n<section>\n");
  hd_element(page, "h2", heading);
}

void hd_html_scale(const hd_page *page, hd_verdict verdict) {
  if (verdict.certainty == HD_UNKNOWN) return;
  hd_tags(page, "<ol class=\"scale\" aria-hidden=\"true\">");
  for (hd_grade each = 0; each < HD_GRADE_COUNT; each++)
    hd_tags(page, "<li class=\"v%d%s\">%s</li>", (int)each, each == verdict.grade ? " this" : "",
            hd_verdict_name((hd_verdict){each}));
  hd_tags(page, "</ol>\n");
}

void hd_html_picture(const hd_page *page, const hd_text *svg) {
  /* HTML needs no namespace, and without it the page holds no address at all. */
  const char *rest = strstr(hd_text_string(svg), " width=");
  if (rest) hd_tags(page, "<figure class=\"picture\"><svg%s</figure>\n", rest);
  hd_tags(page, "<p class=\"axis sideways\">Scroll the chart sideways for the rest of it.</p>\n");
  page->markup->failed |= svg->failed;
}

void hd_html_warnings(const hd_page *page, const hd_encounter *encounter) {
  int count = 0;
  for (const hd_note *note = encounter->notes; note; note = note->next) {
    if (!note->warning) continue;
    if (!count++) hd_tags(page, "<aside>\n");
    hd_text_printf(page->text, "%sWarning:%s %s\n", HD_BOLD(page), HD_PLAIN(page), note->text);
  }
  if (count) hd_tags(page, "</aside>\n");
}

void hd_html_end(const hd_page *page, const char *command, bool reads_input) {
  if (command) {
    hd_html_section(page, "To get these figures again");
    hd_tags(page, "<pre><code>");
    hd_add_markup_text(page->markup, command);
    hd_tags(page, "</code></pre>\n");
  }
  if (reads_input) hd_add_paragraph(page, 0, "In place of the -, name the file that was piped in.");
  hd_tags(page, "</section>\n</main>\n<footer>Made by hitdice %s.%s</footer>\n</body>\n</html>\n",
          hd_version(),
          command ? " The same version, files and command give the same figures." : "");
}
