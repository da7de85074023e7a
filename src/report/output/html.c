/* The frame that every report's page shares. */
#include "report/output/html.h"

#include <string.h>

void hd_html_begin(const hd_printer *out) {
  hd_text *html = out->markup;
  const char *name = hd_text_string(out->text), *bold = HD_BOLD(out), *dot = HD_DOT(out);
  if (!strncmp(name, bold, strlen(bold))) name += strlen(bold);
  size_t length = strcspn(name, "\033\n");
  const char *rest = strstr(name + length, dot);
  rest = rest ? rest + strlen(dot) : "";
  /* Should a name ever get through as markup, the policy still lets it run and fetch nothing. */
  hd_text_add(html, "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" "
                    "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n<title>");
  hd_add_styled(html, name, length);
  hd_text_add(html, "</title>\n<style>\n");
  hd_add_style_sheet(html);
  hd_text_add(html, "</style>\n</head>\n<body>\n<header>\n<h1>");
  hd_add_styled(html, name, length);
  hd_text_add(html, "</h1>\n<p>");
  hd_add_styled(html, rest, strcspn(rest, "\n"));
  hd_text_add(html, "</p>\n</header>\n<main>\n<section class=\"answer\">\n");
  hd_text_clear(out->text);
}

void hd_html_section(const hd_printer *out, const char *heading) {
  hd_tags(out, "</section>\n<section>\n");
  hd_element(out, "h2", heading);
}

void hd_html_scale(const hd_printer *out, hd_verdict verdict) {
  if (verdict.certainty == HD_UNKNOWN) return;
  hd_tags(out, "<ol class=\"scale\" aria-hidden=\"true\">");
  for (hd_grade each = 0; each < HD_GRADE_COUNT; each++)
    hd_tags(out, "<li class=\"v%d%s\">%s</li>", (int)each, each == verdict.grade ? " this" : "",
            hd_verdict_name((hd_verdict){each}));
  hd_tags(out, "</ol>\n");
}

void hd_html_picture(const hd_printer *out, const hd_text *svg) {
  /* HTML needs no namespace, and without it the page holds no address at all. */
  const char *rest = strstr(hd_text_string(svg), " width=");
  if (rest) hd_tags(out, "<figure class=\"picture\"><svg%s</figure>\n", rest);
  hd_tags(out, "<p class=\"axis sideways\">Scroll the chart sideways for the rest of it.</p>\n");
  out->markup->failed |= svg->failed;
}

void hd_html_warnings(const hd_printer *out, const hd_encounter *encounter) {
  int count = 0;
  for (const hd_note *note = encounter->notes; note; note = note->next) {
    if (!note->warning) continue;
    if (!count++) hd_tags(out, "<aside>\n");
    hd_text_printf(out->text, "%sWarning:%s %s\n", HD_BOLD(out), HD_PLAIN(out), note->text);
  }
  if (count) hd_tags(out, "</aside>\n");
}

void hd_html_end(const hd_printer *out, const char *command, bool reads_input) {
  if (command) {
    hd_html_section(out, "To get these figures again");
    hd_tags(out, "<pre><code>");
    hd_add_markup_text(out->markup, command);
    hd_tags(out, "</code></pre>\n");
  }
  if (reads_input) hd_add_paragraph(out, 0, "In place of the -, name the file that was piped in.");
  hd_tags(out, "</section>\n</main>\n<footer>Made by hitdice %s.%s</footer>\n</body>\n</html>\n",
          hd_version(),
          command ? " The same version, files and command give the same figures." : "");
}
