/* Lasting harm at the table, and the rest and spells that mend it. A record's `max_hp` is the
 * reduced maximum, and `harm` holds what each kind has taken from it. */
#include "table/move.h"

#include "base/words.h"
#include "model/harm.h"

#include <math.h>

enum { LONGEST_REST = 36500, DAYS_IN_A_WEEK = 7 };

hd_harm hd_record_harm(const json_t *record) {
  const json_t *losses = json_object_get(record, "harm");
  hd_harm harm = {.hours = hd_get_whole(record, "cold_hours", 0, HD_MAX_POINTS),
                  .rested = hd_get_whole(record, "days_mending", 0, HD_MAX_POINTS)};
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++) {
    harm.has[kind] = json_object_get(losses, hd_harm_names[kind]) != NULL;
    harm.lost += harm.lost_to[kind] =
        hd_get_whole(losses, hd_harm_names[kind], 0, HD_MAX_POINTS / HD_HARM_COUNT);
  }
  const json_t *shares = json_object_get(record, "harm_shares");
  harm.of_body = fmax(0, fmin(1, json_number_value(json_array_get(shares, 0))));
  harm.of_mind = fmax(0, fmin(1, json_number_value(json_array_get(shares, 1))));
  return harm;
}

void hd_record_put_harm(hd_campaign *campaign, json_t *record, const hd_harm *harm, int32_t full) {
  bool any = hd_is_harmed(harm);
  json_t *losses = any ? json_object() : json_null();
  for (hd_harm_kind kind = 0; kind < HD_HARM_COUNT; kind++)
    if (harm->has[kind])
      campaign->failed |=
          json_object_set_new(losses, hd_harm_names[kind], json_integer(harm->lost_to[kind])) != 0;
  hd_put(campaign, record, "harm", losses);
  hd_put(campaign, record, "harm_shares",
         any ? json_pack("[f,f]", harm->of_body, harm->of_mind) : json_null());
  hd_put_whole(campaign, record, "cold_hours", harm->has[HD_COLD] ? harm->hours : 0);
  hd_put_whole(campaign, record, "days_mending", any ? harm->rested : 0);
  hd_put_whole(campaign, record, "max_hp", full);
}

bool hd_move_reveal(hd_move *m, int32_t entry) {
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
    if (known && body.status != HD_DEAD && !hd_move_reveal(m, i)) return false;
  }
  return true;
}

bool hd_move_harm(hd_move *m, int32_t entry, hd_harm_kind kind, int32_t hours) {
  if (!hd_move_reveal(m, entry)) return false;
  json_t *record = m->scene.creatures[entry].record;
  hd_body body = hd_scene_body(&m->scene, entry);
  hd_harm harm = hd_record_harm(record);
  if (!hd_harm_take(&harm, &m->scene.encounter->rules, kind, hours, &body.hp, &body.full)) {
    HD_SAY(m, "That takes all the hit points of %s", hd_move_label(m, entry));
    return hd_move_do(m, (hd_deed){HD_DEED_PERISH, entry});
  }
  hd_record_put_harm(&m->campaign, record, &harm, body.full);
  hd_put_whole(&m->campaign, record, "taken", body.full - body.hp);
  HD_SAY(m, "%s is at %d of %d", hd_move_label(m, entry), body.hp, body.full);
  return hd_move_recompile(m);
}

bool hd_move_mend(hd_move *m, int32_t entry, int32_t points, bool light) {
  json_t *record = m->scene.creatures[entry].record;
  hd_harm harm = hd_record_harm(record);
  hd_body body = hd_scene_body(&m->scene, entry);
  if (!hd_is_harmed(&harm)) return true;
  int32_t gain = hd_harm_mend(&harm, &m->scene.encounter->rules,
                              light ? HD_MENDS_LIGHT_COLD : HD_MENDS_ALL, points);
  if (gain) HD_SAY(m, "The maximum of %s rises by %d", hd_move_label(m, entry), gain);
  if (!gain && light) HD_SAY(m, "A light spell cannot mend this harm");
  hd_record_put_harm(&m->campaign, record, &harm, body.full + gain);
  hd_put_whole(&m->campaign, record, "taken", (int64_t)body.full + gain - body.hp);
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

static bool rest_briefly(hd_move *m) {
  HD_SAY(m, "Everyone takes a short rest");
  if (!hd_rule_number(&m->scene.encounter->rules, HD_RULE_REST_DICE))
    HD_SAY(m, "No hit dice are spent without the rule rest_dice");
  return hd_move_do(m, (hd_deed){HD_DEED_SHORT_REST});
}

static bool rest_for_days(hd_move *m, bool to_full) {
  const hd_node *in_days = hd_sentence_option(&m->sentence, "days");
  const hd_node *in_weeks = hd_sentence_option(&m->sentence, "weeks");
  int32_t days = !in_days && !in_weeks, weeks = 0;
  if ((in_days && !hd_move_whole(m, in_days, "days", 1, &days)) ||
      (in_weeks && !hd_move_whole(m, in_weeks, "weeks", 1, &weeks)))
    return false;
  if (days + (int64_t)weeks * DAYS_IN_A_WEEK > LONGEST_REST)
    return HD_FAIL_LIMIT(m->error, m->sentence.words[0]->at, "a rest has a limit of %s days",
                         hd_grouped(LONGEST_REST).text);
  days += weeks * DAYS_IN_A_WEEK;
  HD_SAY(m, "Everyone rests for %d day%s", days, hd_plural(days));
  hd_move_pass_days(m, days);
  return hd_move_do(m, (hd_deed){HD_DEED_REST, .amount = days, .to_full = to_full}) &&
         hd_move_recompile(m) &&
         (!hd_rule_number(&m->scene.encounter->rules, HD_RULE_BODY) ||
          hd_move_show_the_revealed(m));
}

bool hd_play_rest(hd_move *m) {
  const hd_sentence *s = &m->sentence;
  const hd_node *length = s->word_count > 1 ? s->words[1] : NULL;
  bool brief = length && hd_is_key(length->text, "short");
  if (length && !brief && !hd_is_key(length->text, "long"))
    return HD_FAIL(m->error, length->at, "say rest short, rest long, rest days=N or rest weeks=N");
  if (brief && (hd_sentence_option(s, "days") || hd_sentence_option(s, "weeks")))
    return HD_FAIL(m->error, length->at, "a short rest takes no days; keep one or the other");
  if (m->scene.fight && hd_scene_sides_standing(&m->scene) > 1)
    return HD_FAIL(m->error, s->words[0]->at,
                   "nobody can rest in the middle of a fight; end finishes it");
  m->reply->wants_status = true;
  return brief ? rest_briefly(m) : rest_for_days(m, length != NULL);
}
