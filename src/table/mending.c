/* Lasting harm at the table, and the rest and spells that mend it. A record's `max_hp` is the
 * reduced maximum, and `harm` holds what each kind has taken from it. */
#include "table/move.h"

#include "base/words.h"
#include "model/harm.h"

#include <math.h>

enum { LONGEST_REST = 36500, DAYS_IN_A_WEEK = 7 };

int64_t hd_record_losses(const json_t *record, int32_t *lost) {
  int64_t sum = 0;
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    sum += lost[kind] = hd_get_whole(json_object_get(record, "harm"), hd_harm_names[kind], 0,
                                     HD_MAX_POINTS / HD_HARM_COUNT);
  return sum;
}

/* Scores come back in step with the maximum. */
hd_harm hd_record_harm(const json_t *record) {
  int32_t lost[HD_HARM_COUNT];
  hd_harm harm = {.hours = hd_get_whole(record, "cold_hours", 0, HD_MAX_POINTS),
                  .lost = (int32_t)hd_record_losses(record, lost),
                  .rested = hd_get_whole(record, "days_mending", 0, HD_MAX_POINTS)};
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    harm.has[kind] = json_object_get(json_object_get(record, "harm"), hd_harm_names[kind]) != NULL;
  const json_t *shares = json_object_get(record, "harm_shares");
  harm.of_body = fmax(0, fmin(1, json_number_value(json_array_get(shares, 0))));
  harm.of_mind = fmax(0, fmin(1, json_number_value(json_array_get(shares, 1))));
  return harm;
}

static void put_harm(hd_move *m, json_t *record, const int32_t *lost, hd_harm harm) {
  json_t *losses = json_object();
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm.has[kind])
      m->campaign.failed |=
          json_object_set_new(losses, hd_harm_names[kind], json_integer(lost[kind])) != 0;
  bool any = json_object_size(losses) > 0;
  hd_put(&m->campaign, record, "harm", any ? json_incref(losses) : json_null());
  hd_put(&m->campaign, record, "harm_shares",
         any ? json_pack("[f,f]", harm.of_body, harm.of_mind) : json_null());
  hd_put_whole(&m->campaign, record, "cold_hours", harm.has[HD_COLD] ? harm.hours : 0);
  if (!any) json_object_del(record, "days_mending");
  json_decref(losses);
}

static bool bring_into_the_open(hd_move *m, int32_t entry) {
  int32_t full = 0;
  if (!m->scene.encounter->creatures[entry].hiding) return true;
  if (!hd_move_do(m, (hd_deed){HD_DEED_REVEAL, entry, .answer = &full})) return false;
  json_t *record = m->scene.creatures[entry].record;
  json_t *stats = json_copy(json_object_get(record, "stats"));
  hd_put(&m->campaign, stats, "hidden", json_string(hd_hiding_names[HD_IN_THE_OPEN]));
  hd_put(&m->campaign, record, "stats", stats);
  hd_put_whole(&m->campaign, record, "max_hp", full);
  json_object_del(record, "hp_over");
  json_object_del(record, "hp_at_most");
  HD_SAY(m, "That needs the very number, so the full hit points of %s are revealed: %d",
         hd_move_label(m, entry), full);
  return hd_move_recompile(m);
}

bool hd_move_show_the_revealed(hd_move *m) {
  for (int32_t i = 0; i < m->scene.encounter->creature_count; i++) {
    hd_body body = hd_scene_body(&m->scene, i);
    bool known = m->scene.encounter->creatures[i].prior && body.ceiling - body.full == 1;
    if (known && body.status != HD_DEAD && !bring_into_the_open(m, i)) return false;
  }
  return true;
}

bool hd_move_harm(hd_move *m, int32_t entry, hd_harm_kind kind, int32_t hours) {
  if (!bring_into_the_open(m, entry)) return false;
  json_t *record = m->scene.creatures[entry].record;
  hd_body body = hd_scene_body(&m->scene, entry);
  hd_harm harm = hd_record_harm(record);
  int32_t lost[HD_HARM_COUNT], whole = hd_saturated(body.full + hd_record_losses(record, lost));
  double share = hd_harm_share(&m->scene.encounter->rules, kind, hours);
  int32_t loss = hd_share_lost(body.full, share);
  if (kind == HD_COLD) {
    /* Hour by hour comes to the same as all at once. */
    double before = hd_harm_share(&m->scene.encounter->rules, kind, harm.hours);
    harm.hours = hd_saturated((int64_t)harm.hours + hours);
    double after = hd_harm_share(&m->scene.encounter->rules, kind, harm.hours);
    loss = hd_share_lost(whole, fmin(1, before + share)) - hd_share_lost(whole, before);
    harm.of_mind = fmin(1, harm.of_mind + after - before);
    harm.of_body = fmin(1, harm.of_body + after - before);
    share = fmin(1, share * whole / body.full);
  } else {
    harm.of_body += (1 - harm.of_body) * share;
  }
  if (loss >= body.full) {
    HD_SAY(m, "That takes all the hit points of %s", hd_move_label(m, entry));
    return hd_move_do(m, (hd_deed){HD_DEED_PERISH, entry});
  }
  int32_t full = body.full - loss, hp = body.hp - hd_share_lost(body.hp, share);
  if (hp > full) hp = full;
  if (hp < 1 && body.hp > 0) hp = 1;
  lost[kind] += loss;
  harm.has[kind] = true;
  put_harm(m, record, lost, harm);
  hd_put_whole(&m->campaign, record, "max_hp", full);
  hd_put_whole(&m->campaign, record, "taken", full - hp);
  HD_SAY(m, "%s is at %d of %d", hd_move_label(m, entry), hp, full);
  return hd_move_recompile(m);
}

/* Gives back to the maximum, from the kinds from `first` on. Returns how much. */
static int32_t restore(hd_move *m, json_t *record, int32_t points, hd_harm_kind first) {
  hd_harm harm = hd_record_harm(record);
  int32_t lost[HD_HARM_COUNT], gain = 0;
  int64_t before = hd_record_losses(record, lost);
  int32_t cold = lost[HD_COLD];
  for (int kind = HD_COLD; kind >= (int)first; kind--) {
    int32_t part = points - gain < lost[kind] ? points - gain : lost[kind];
    lost[kind] -= part;
    gain += part;
    harm.has[kind] = lost[kind] > 0;
  }
  harm.of_body *= before ? (double)(before - gain) / (double)before : 1;
  harm.of_mind *= cold ? (double)lost[HD_COLD] / cold : 0;
  harm.hours = cold ? (int32_t)((int64_t)harm.hours * lost[HD_COLD] / cold) : 0;
  put_harm(m, record, lost, harm);
  hd_put_whole(&m->campaign, record, "max_hp",
               (int64_t)hd_get_whole(record, "max_hp", 1, HD_MAX_POINTS) + gain);
  return gain;
}

bool hd_move_mend(hd_move *m, int32_t entry, int32_t points, bool light) {
  json_t *record = m->scene.creatures[entry].record;
  hd_harm harm = hd_record_harm(record);
  if (!json_object_get(record, "harm")) return true;
  double limit = m->scene.encounter->rules.values[HD_RULE_COLD_LIGHT].chance;
  int32_t gain =
      light && harm.of_mind >= limit - 1e-9 ? 0 : restore(m, record, points, light ? HD_COLD : 0);
  if (gain) HD_SAY(m, "The maximum of %s rises by %d", hd_move_label(m, entry), gain);
  if (!gain && light) HD_SAY(m, "A light spell cannot mend this harm");
  hd_put_whole(&m->campaign, record, "taken",
               (int64_t)hd_get_whole(record, "taken", 0, HD_MAX_POINTS) + gain);
  return hd_move_recompile(m);
}

static bool read_arm(hd_move *m, hd_harm_kind *kind) {
  const hd_node *which = hd_sentence_option(&m->sentence, "arm");
  bool shield = which ? hd_is_key(which->text, "shield") : hd_random_below(&m->cup.random, 2);
  *kind = shield ? HD_SHIELD_ARM : HD_WEAPON_ARM;
  return !which || shield || hd_is_key(which->text, "weapon") ||
         HD_FAIL(m->error, which->at, "arm must be weapon or shield, not '%.60s'", which->text);
}

bool hd_play_injure(hd_move *m) {
  const hd_node *what = m->sentence.words[2], *lasts = hd_sentence_option(&m->sentence, "hours");
  const hd_node *which = hd_sentence_option(&m->sentence, "arm");
  int32_t entry = hd_move_living(m, m->sentence.words[1]), hours = 1;
  if (entry == HD_NOBODY || (lasts && !hd_move_whole(m, lasts, "hours", 1, &hours))) return false;
  hd_harm_kind kind = 0;
  while (kind < HD_HARM_COUNT && !hd_is_key(what->text, hd_harm_names[kind])) kind++;
  bool any_arm = hd_is_key(what->text, "arm");
  if (any_arm && !read_arm(m, &kind)) return false;
  if (kind == HD_HARM_COUNT)
    return HD_FAIL(m->error, what->at, "the harm is arm, leg or cold, not '%.60s'", what->text);
  if ((lasts && kind != HD_COLD) || (which && !any_arm))
    return HD_FAIL(m->error, what->at, "hours= goes with cold, and arm= with arm");
  if (kind == HD_COLD)
    HD_SAY(m, "%s suffers %d hour%s of cold", hd_move_label(m, entry), hours, hd_plural(hours));
  else
    HD_SAY(m, "%s breaks %s %s", hd_move_label(m, entry), kind == HD_LEG ? "a" : "the",
           hd_harm_names[kind]);
  m->reply->wants_status = true;
  return hd_move_harm(m, entry, kind, hours);
}

static bool is_mending(const hd_scene *scene, int32_t entry) {
  return json_object_get(scene->creatures[entry].record, "harm") &&
         hd_scene_status(scene, entry) != HD_DEAD;
}

/* Rests until some maximum is due to rise, or the days are spent. Returns how many were, or 0. */
static int32_t rest_a_while(hd_move *m, int32_t days, bool to_full) {
  const hd_scene *scene = &m->scene;
  int32_t period = hd_rule_number(&scene->encounter->rules, HD_RULE_MENDING_DAYS);
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    int32_t due = period - hd_get_whole(scene->creatures[i].record, "days_mending", 0, period - 1);
    if (is_mending(scene, i) && due < days) days = due;
  }
  if (!hd_move_do(m, (hd_deed){HD_DEED_REST, .amount = days, .to_full = to_full})) return 0;
  for (int32_t i = 0; i < scene->encounter->creature_count; i++) {
    json_t *record = scene->creatures[i].record;
    int32_t rested = hd_get_whole(record, "days_mending", 0, period - 1) + days;
    int32_t level = scene->encounter->creatures[i].level;
    if (!is_mending(scene, i)) continue;
    hd_put_whole(&m->campaign, record, "days_mending", rested % period);
    int32_t gain = rested == period ? restore(m, record, level ? level : 1, 0) : 0;
    /* Hit points rise with the maximum, unless something holds them down. */
    if (hd_scene_status(scene, i) == HD_DOWN || json_object_get(record, "injury"))
      hd_put_whole(&m->campaign, record, "taken",
                   (int64_t)hd_get_whole(record, "taken", 0, HD_MAX_POINTS) + gain);
  }
  return hd_move_recompile(m) ? days : 0;
}

bool hd_play_rest(hd_move *m) {
  const hd_node *in_days = hd_sentence_option(&m->sentence, "days");
  const hd_node *in_weeks = hd_sentence_option(&m->sentence, "weeks");
  hd_place at = m->sentence.words[0]->at;
  const hd_node *length = m->sentence.word_count > 1 ? m->sentence.words[1] : NULL;
  if (length && !hd_is_key(length->text, "long"))
    return HD_FAIL(m->error, length->at, "%s",
                   hd_is_key(length->text, "short")
                       ? "short rests are not modelled; give the hit dice with heal"
                       : "say rest long, rest days=N or rest weeks=N");
  int32_t days = !in_days && !in_weeks, weeks = 0;
  if ((in_days && !hd_move_whole(m, in_days, "days", 1, &days)) ||
      (in_weeks && !hd_move_whole(m, in_weeks, "weeks", 1, &weeks)))
    return false;
  if (days + (int64_t)weeks * DAYS_IN_A_WEEK > LONGEST_REST)
    return HD_FAIL_LIMIT(m->error, at, "a rest has a limit of %s days",
                         hd_grouped(LONGEST_REST).text);
  if (m->scene.fight && hd_scene_sides_standing(&m->scene) > 1)
    return HD_FAIL(m->error, at, "nobody can rest in the middle of a fight; end finishes it");
  days += weeks * DAYS_IN_A_WEEK;
  HD_SAY(m, "Everyone rests for %d day%s", days, hd_plural(days));
  m->reply->wants_status = true;
  for (int32_t spent = 0; days > 0; days -= spent) {
    spent = rest_a_while(m, days, length != NULL);
    if (!spent) return false;
  }
  return !hd_rule_number(&m->scene.encounter->rules, HD_RULE_BODY) || hd_move_show_the_revealed(m);
}
