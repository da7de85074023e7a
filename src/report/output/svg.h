/* The parts that every SVG picture is made of. */
#ifndef HD_REPORT_OUTPUT_SVG_H
#define HD_REPORT_OUTPUT_SVG_H

#include "report/output/chart.h"

enum { HD_SVG_WIDTH = 800, HD_SVG_LEFT = 78, HD_SVG_LETTER = 8 };

static inline hd_short_text hd_pixels(double value) { return hd_decimal(value, 1); }

/* Of the side or series with this index; grey for one below 0. */
const char *hd_svg_colour(int index);

/* Each starts an svg element, which the caller closes. The `open` ones also draw the title. */
void hd_svg_begin(hd_text *text, int height, const char *title);
void hd_svg_open_at(hd_text *text, int height, const char *title, int left);
static inline void hd_svg_open(hd_text *text, int height, const char *title) {
  hd_svg_open_at(text, height, title, HD_SVG_LEFT);
}

/* Text longer than `room` letters is cut short, so that it stays in the picture. */
void hd_svg_label(hd_text *text, double x, double y, const char *attributes, const char *label,
                  int room);
void hd_svg_line(hd_text *text, double x1, double y1, double x2, double y2, const char *attributes);

#endif
