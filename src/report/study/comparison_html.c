/* A comparison as a page. The wording is that of the text report. */
#include "report/output/html.h"
#include "report/study/comparison.h"

void hd_html_comparison(const hd_page *page, const hd_comparison *comparison) {
  const hd_variant *baseline = comparison->variants;
  hd_add_comparison_title(page, comparison);
  hd_html_begin(page);
  hd_tags(page, "<div class=\"lead\">\n");
  hd_report_comparison_answer(page, comparison);
  hd_tags(page, "</div>\n");
  hd_html_scale(page, hd_variant_verdict(baseline));
  hd_html_warnings(page, baseline->encounter);
  hd_html_differences(page, comparison);
  hd_html_section(page, "Side by side");
  hd_tags(page, "<div class=\"variants\">\n");
  hd_report_variants(page, comparison);
  hd_tags(page, "</div>\n");
  hd_html_section(page, "What this assumes");
  hd_report_comparison_notes(page, comparison);
  hd_html_encounter(page,
                    hd_compares_journeys(comparison) ? "The party, before any change"
                                                     : "The encounter, before any change",
                    baseline->encounter);
}
