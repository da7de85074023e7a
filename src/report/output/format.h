/* Numbers, bars and paragraphs for people to read. */
#ifndef HD_REPORT_OUTPUT_FORMAT_H
#define HD_REPORT_OUTPUT_FORMAT_H

#include "base/text.h"
#include "dice/dist.h"

/* Where a report goes. Unless it is `styled`, it adds no colour and nothing but ASCII of its own.
 */
typedef struct {
  hd_text *text;
  bool styled;
  hd_text *markup;   /* if not NULL, HTML goes here by way of `text`: see markup.h */
  bool command_line; /* whether the reader can give flags and run commands: see HD_WORDING */
  bool chart_data;   /* in markup, a chart is its figures as JSON, for the caller to draw */
} hd_printer;

enum { HD_LINE_WIDTH = 80 };

static inline const char *hd_glyph(const hd_printer *out, const char *styled, const char *plain) {
  return out->styled ? styled : plain;
}

#define HD_BOLD(out) hd_glyph(out, "\033[1m", "")
#define HD_FAINT(out) hd_glyph(out, "\033[2m", "")
#define HD_PLAIN(out) hd_glyph(out, "\033[0m", "")
#define HD_DOT(out) hd_glyph(out, " · ", " | ")

/* The colour of the side or series with this index. */
const char *hd_colour(const hd_printer *out, int index);

/* With at most this many decimals, and no trailing zeros. */
hd_short_text hd_decimal(double number, int decimals);

/* With exactly this many; and the same with a sign, even if it is positive. */
hd_short_text hd_fixed(double number, int decimals);
hd_short_text hd_signed_text(double number, int decimals);

/* The shortest text that reads back as the same number. */
hd_short_text hd_full_precision(double number);

hd_short_text hd_whole_number(int64_t number);

/* Quicker, for long lists of chances. The last digit may be one out. */
hd_short_text hd_fifteen_digits(double chance);

/* The same two, into a buffer as large as an hd_short_text. Each returns the end, unterminated. */
char *hd_write_whole(char *string, int64_t number);
char *hd_write_chance(char *string, double chance);

/* A program that embeds the library may have set a locale with a decimal comma. */
hd_short_text hd_with_point(hd_short_text number);

/* Never 0% or 100% for what merely rounds to it: "<0.1%", ">99%". */
hd_short_text hd_percent(double chance, int decimals);

/* An exact chance, with two decimals, or as "1 in 167,000" when that says more. */
hd_short_text hd_exact_percent(double chance);

/* A chance from a sample, or an exact one if `trials` is 0. What never came up in the sample is
 * given as a bound, such as "<0.4%". */
hd_short_text hd_sampled_percent(double chance, uint64_t trials, int decimals);

/* The wider half of its 95% interval. */
double hd_margin_of_error(double chance, uint64_t trials);

/* The middle 80%: "3 to 9", or just "4". */
hd_short_text hd_usual_range(const hd_dist *dist);

/* "about 2 minutes" */
hd_short_text hd_duration(double seconds);

/* The expression, safe for a terminal. */
void hd_add_dice(hd_text *text, const hd_dice *dice);

const char *hd_plural(double count);

void hd_add_bar(const hd_printer *out, double share, int width);

/* The shape of a distribution in a few block characters; nothing in plain text or HTML. */
void hd_add_sparkline(const hd_printer *out, const hd_dist *dist);

/* Wraps and indents the text, and ends its last line. It may hold an HD_WORDING. */
void hd_add_paragraph(const hd_printer *out, int indent, const char *text);

/* The same, with an indent of 2. */
HD_PRINTF(2, 3) void hd_printf_paragraph(const hd_printer *out, const char *format, ...);

/* The same, and then empties `text`. */
void hd_flush_paragraph(const hd_printer *out, int indent, hd_text *text);

#endif
