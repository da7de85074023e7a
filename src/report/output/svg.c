#include "report/output/svg.h"

#include "base/words.h"
#include "report/output/markup.h"

/* Okabe and Ito's colours, which the colour-blind can tell apart. */
const char *hd_svg_colour(int index) {
  static const char *const colours[HD_MOST_SERIES] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                      "#e69f00", "#56b4e9", "#7a6a00", "#000000"};
  return index < 0 ? "#555" : colours[index % HD_MOST_SERIES];
}

void hd_svg_label(hd_text *text, double x, double y, const char *attributes, const char *label,
                  int room) {
  hd_text shown = {0};
  const char *end = label;
  for (int width = 0; *end && width < room;) width += hd_next_character(&end) > 0x2e00 ? 2 : 1;
  hd_text_printf(&shown, "%.*s%s", (int)(end - label), label, *end ? "…" : "");
  hd_text_printf(text, "<text x=\"%s\" y=\"%s\" %s>", hd_pixels(x).text, hd_pixels(y).text,
                 attributes);
  hd_add_markup_text(text, hd_text_string(&shown));
  hd_text_add(text, "</text>\n");
  hd_text_free_for(&shown, text);
}

void hd_svg_line(hd_text *text, double x1, double y1, double x2, double y2,
                 const char *attributes) {
  hd_text_printf(text, "<path d=\"M%s %sL%s %s\" %s/>\n", hd_pixels(x1).text, hd_pixels(y1).text,
                 hd_pixels(x2).text, hd_pixels(y2).text, attributes);
}

void hd_svg_begin(hd_text *text, int height, const char *title) {
  hd_text_printf(
      text,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" "
      "role=\"img\" font-family=\"sans-serif\" font-size=\"14\" fill=\"#222\">\n<title>",
      HD_SVG_WIDTH, height, HD_SVG_WIDTH, height);
  hd_add_markup_text(text, title);
  hd_text_add(text, "</title>\n<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
}

void hd_svg_open_at(hd_text *text, int height, const char *title, int left) {
  hd_svg_begin(text, height, title);
  hd_svg_label(text, left, 30, "font-size=\"17\" font-weight=\"bold\"", title, 68);
}
