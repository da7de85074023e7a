/* A map in SVG, with each cell shaded by how many fall there. */
#include "report/pictures/survey.h"

#include "report/pictures/backdrop.h"

#include <math.h>

enum { SHADES = 5, MOST_IN_KEY = 8 };

/* Each shade is half the next, since a few cells see most of the falls. Fewer are not shaded. */
static double least_for(int shade, double most) { return ldexp(most, shade - SHADES - 1); }
static hd_short_text opacity_of(int shade) { return hd_decimal(0.19 * shade - 0.02, 2); }

static void add_shades(hd_text *text, const hd_survey *survey, double most) {
  for (size_t i = 0; i < survey->site_count;) {
    hd_fall_site site = hd_next_place(survey, &i);
    int shade = SHADES;
    while (shade && site.falls < least_for(shade, most)) shade--;
    if (!shade) continue;
    hd_text_printf(text, "<path fill=\"%s\" opacity=\"%s\" d=\"", hd_svg_colour(site.side),
                   opacity_of(shade).text);
    hd_add_cell_shape(text, &survey->encounter->ground.board, site.place);
    hd_text_printf(text, "\"><title>%s: %s</title></path>\n",
                   hd_place_name(&survey->encounter->ground, site.place).text,
                   hd_falls_text(site.falls).text);
  }
}

static void add_swatch(hd_svg_key *key, hd_text *label, int32_t side, int shade) {
  hd_svg_key_entry(key, hd_text_string(label));
  hd_text_printf(key->text, "<path fill=\"%s\" opacity=\"%s\" d=\"M-5-5h10v10h-10z\"/></g>\n",
                 hd_svg_colour(side), opacity_of(shade).text);
  hd_text_free_for(label, key->text);
}

static void add_key(hd_svg_key *key, const hd_survey *survey, double most) {
  const hd_encounter *encounter = survey->encounter;
  hd_text label = {0};
  for (int32_t side = 0; side < encounter->side_count && side < MOST_IN_KEY; side++) {
    hd_text_printf(&label, "mostly %s", encounter->sides[side].name.label);
    add_swatch(key, &label, side, SHADES);
  }
  hd_svg_key_end_line(key);
  for (int shade = 1; shade <= SHADES; shade++) {
    hd_text_printf(&label, "%s%s", shade == 1 ? "from " : "",
                   hd_falls_text(least_for(shade, most)).text);
    if (shade == SHADES) hd_text_printf(&label, " to %s falls a fight", hd_falls_text(most).text);
    add_swatch(key, &label, HD_NO_OWNER, shade);
  }
  hd_svg_key_end_line(key);
}

void hd_falls_map_svg(hd_text *text, const hd_survey *survey, bool with_title) {
  hd_text body = {0}, words = {0};
  hd_symbols symbols;
  body.failed = !hd_symbols_open(&symbols, survey->encounter);
  hd_backdrop backdrop = {&body, &symbols};
  double most = hd_most_falls(survey);
  hd_text_add(&words, most > 0 ? "Where they fall, over " : "Nobody falls in ");
  hd_add_survey_basis(&words, survey);
  if (with_title)
    hd_svg_label(&body, HD_SCENE_MARGIN, 54, "fill=\"#4d4840\"", hd_text_string(&words), 90);
  hd_backdrop_begin(&backdrop, with_title ? 64 : 0);
  /* Paler ground, so that a light shade is not taken for a hill. */
  hd_text_printf(&body, "<path fill=\"#fff\" opacity=\".45\" d=\"M0 0h%dv%dH0\"/>\n",
                 (int)backdrop.width, (int)backdrop.height);
  add_shades(&body, survey, most);
  hd_text_add(&body, "</g>\n");
  hd_svg_key key = {&body, 0, backdrop.bottom + 28};
  if (most > 0) add_key(&key, survey, most);
  hd_svg_key_terrains(&key, &symbols);
  if (with_title)
    hd_svg_open_at(text, (int)key.y + 4, survey->encounter->name.label, HD_SCENE_MARGIN);
  else
    hd_svg_begin(text, (int)key.y, hd_text_string(&words));
  hd_text_printf(text, "%s</svg>\n", hd_text_string(&body));
  text->failed |= body.failed || words.failed;
  hd_text_free(&body);
  hd_text_free(&words);
  hd_arena_free(&symbols.arena);
}
