#include "report/output/format.h"

#include "base/words.h"
#include "drivers/result.h"
#include "report/output/markup.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

const char *hd_colour(const hd_printer *out, int index) {
  static const char *const colours[] = {"\033[36m", "\033[33m", "\033[35m",
                                        "\033[32m", "\033[34m", "\033[31m"};
  return out->styled ? colours[index % 6] : "";
}

hd_short_text hd_with_point(hd_short_text number) {
  char *comma = strchr(number.text, ',');
  if (comma) *comma = '.';
  return number;
}

static hd_short_text fixed(double number, int decimals, const char *before, const char *after) {
  hd_short_text string;
  snprintf(string.text, sizeof string.text, "%s%.*f%s", before, decimals, number, after);
  return hd_with_point(string);
}

hd_short_text hd_fixed(double number, int decimals) { return fixed(number, decimals, "", ""); }

hd_short_text hd_signed_text(double number, int decimals) {
  return fixed(number, decimals, signbit(number) ? "" : "+", "");
}

hd_short_text hd_decimal(double number, int decimals) {
  hd_short_text string = fixed(number, decimals, "", "");
  size_t length = strlen(string.text);
  while (decimals && string.text[length - 1] == '0') length--;
  string.text[length - (string.text[length - 1] == '.')] = '\0';
  return strcmp(string.text, "-0") ? string : (hd_short_text){"0"};
}

hd_short_text hd_percent(double chance, int decimals) {
  double percent = 100 * chance, step = pow(10, -decimals);
  if (chance <= 0 || chance >= 1) return fixed(chance > 0 ? 100 : 0, 0, "", "%");
  if (percent < step) return fixed(step, decimals, "<", "%");
  if (percent > 100 - step) return fixed(100 - step, decimals, ">", "%");
  return fixed(percent, decimals, "", "%");
}

hd_short_text hd_exact_percent(double chance) {
  if (chance <= 0 || chance >= 5e-4) return hd_percent(chance, 2);
  if (chance <= HD_TINY) return (hd_short_text){"<1 in 1e300"};
  hd_short_text string;
  int exponent = (int)floor(log10(1 / chance));
  double unit = pow(10, exponent - 2), leading = round(1 / chance / unit);
  if (exponent < 12)
    snprintf(string.text, sizeof string.text, "1 in %.20s",
             hd_grouped((int64_t)(leading * unit)).text);
  else
    snprintf(string.text, sizeof string.text, "1 in %.8se%d", hd_decimal(leading / 100, 2).text,
             exponent);
  return string;
}

hd_short_text hd_sampled_percent(double chance, uint64_t trials, int decimals) {
  if (!trials) return hd_exact_percent(chance);
  if (chance > 0 && chance < 1) return hd_percent(chance, decimals);
  double scale = pow(10, decimals), bound = ceil(100 * scale * hd_wilson(0, trials).high) / scale;
  hd_short_text string = {{chance > 0 ? '>' : '<'}};
  snprintf(string.text + 1, sizeof string.text - 1, "%.20s%%",
           hd_decimal(chance > 0 ? 100 - bound : bound, decimals).text);
  return string;
}

double hd_margin_of_error(double chance, uint64_t trials) {
  hd_interval interval = hd_wilson(chance, trials);
  return fmax(interval.high - chance, chance - interval.low);
}

hd_short_text hd_usual_range(const hd_dist *dist) {
  int64_t low = hd_dist_percentile(dist, 0.1), high = hd_dist_percentile(dist, 0.9);
  hd_short_text string;
  snprintf(string.text, sizeof string.text, high > low ? "%.21s to %.21s" : "%.21s",
           hd_grouped(low).text, hd_grouped(high).text);
  return string;
}

const char *hd_plural(double count) { return count == 1 ? "" : "s"; }

hd_short_text hd_duration(double seconds) {
  static const struct {
    const char *name, *one;
    double seconds, from;
  } units[] = {{"day", "a day", 86400, 129600},
               {"hour", "an hour", 3600, 5400},
               {"minute", "a minute", 60, 100},
               {"second", "a second", 1, 0}};
  size_t i = 0;
  while (seconds < units[i].from) i++;
  double count = round(seconds / units[i].seconds);
  hd_short_text string;
  if (count == 1)
    snprintf(string.text, sizeof string.text, "about %s", units[i].one);
  else
    snprintf(string.text, sizeof string.text, "about %.20s %ss", hd_grouped((int64_t)count).text,
             units[i].name);
  return string;
}

void hd_add_bar(const hd_printer *out, double share, int width) {
  static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  int eighths = (int)lround(share * width * 8);
  if (out->markup) {
    hd_text_printf(out->text, HD_BAR_STYLE, lround(1000 * fmin(fmax(share, 0), 1)));
    return;
  }
  if (!out->styled) {
    hd_text_repeat(out->text, "#", (eighths + 4) / 8);
    return;
  }
  hd_text_repeat(out->text, "█", eighths / 8);
  hd_text_add(out->text, parts[eighths % 8]);
}

void hd_add_sparkline(const hd_printer *out, const hd_dist *dist) {
  static const char *const levels[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  enum { MOST = 16 };
  int64_t first = hd_dist_percentile(dist, 0.005), last = hd_dist_percentile(dist, 0.995);
  if (!out->styled || out->markup || first == last) return;
  int64_t step = (last - first) / MOST + 1;
  double bins[MOST] = {0}, tallest = 0;
  for (size_t i = 0; i < dist->count; i++)
    if (dist->values[i] >= first && dist->values[i] <= last)
      tallest = fmax(tallest, bins[(dist->values[i] - first) / step] += dist->chances[i]);
  hd_text_add(out->text, "  ");
  for (int64_t i = 0; i <= (last - first) / step; i++)
    hd_text_add(out->text, levels[lround(bins[i] / tallest * 7)]);
}

static void add_wrapped(const hd_printer *out, int indent, const char *text) {
  hd_text word = {0};
  int column = 0;
  for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
    hd_text_clear(&word);
    hd_text_add_bytes(&word, text, strcspn(text, " "));
    text += strcspn(text, " ");
    int width = hd_width(hd_text_string(&word));
    if (column && column + 1 + width > HD_LINE_WIDTH) {
      hd_text_add(out->text, "\n");
      column = 0;
    }
    hd_text_printf(out->text, "%*s%s", column ? 1 : indent, "", hd_text_string(&word));
    column += (column ? 1 : indent) + width;
  }
  hd_text_add(out->text, "\n");
  hd_text_free_for(&word, out->text);
}

void hd_flush_paragraph(const hd_printer *out, int indent, hd_text *text) {
  if (text->length) hd_choose_wording(text->data, out->command_line);
  const char *worded = hd_text_string(text);
  if (*worded && out->markup) hd_element(out, "p", worded);
  if (*worded && !out->markup) add_wrapped(out, indent, worded);
  hd_text_free_for(text, out->text);
}

void hd_add_paragraph(const hd_printer *out, int indent, const char *text) {
  hd_text copy = {0};
  hd_text_add(&copy, text);
  hd_flush_paragraph(out, indent, &copy);
}

void hd_printf_paragraph(const hd_printer *out, const char *format, ...) {
  hd_text text = {0};
  va_list arguments;
  va_start(arguments, format);
  hd_text_vprintf(&text, format, arguments);
  va_end(arguments);
  hd_flush_paragraph(out, 2, &text);
}

void hd_add_dice(hd_text *text, const hd_dice *dice) { hd_text_add_label(text, dice->text); }
