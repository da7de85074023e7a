/* A character's scores, and the hit points, saves, initiative and speed that follow from them. */
#include "read/character/steps.h"

#include "document/numbers.h"

enum {
  AVERAGE_SCORE = 10,
  SCORE_FOR_A_SECOND_CLASS = 14,
  BEST_BY_TRAINING = 20,
  HIGHEST_SCORE = 30,
  USUAL_DIE = 8,
  USUAL_SPEED = 30
};

static bool usual_scores(const hd_character *c, hd_class_taken class, int32_t level,
                         int32_t scores[HD_ABILITY_COUNT]) {
  class.level = level;
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++) {
    const hd_node *score = hd_class_value(c, &class, hd_score_key(ability));
    if (!score) return false;
    scores[ability] = score->kind == HD_EMPTY ? AVERAGE_SCORE : hd_data_whole(score);
    if (scores[ability] < 1 || scores[ability] > HIGHEST_SCORE)
      return HD_FAIL(c->r->error, score->at, "a score is from 1 to %d", HIGHEST_SCORE);
  }
  return true;
}

/* They are those of the class with the most levels, but good enough for each of the others. */
bool hd_scores_choose(hd_character *c) {
  const hd_class_taken *chief = c->classes, *end = c->classes + c->class_count;
  int32_t scores[HD_ABILITY_COUNT], other[HD_ABILITY_COUNT];
  for (const hd_class_taken *class = c->classes; class < end; class ++)
    if (class->level > chief->level) chief = class;
  if (!usual_scores(c, *chief, c->e->t.values[HD_VAR_TOTAL], scores)) return false;
  for (const hd_class_taken *class = c->classes; class < end; class ++) {
    if (class == chief) continue;
    if (!usual_scores(c, *class, 1, other)) return false;
    for (int i = 0; i < HD_ABILITY_COUNT; i++)
      if (i != HD_CONSTITUTION && other[i] > SCORE_FOR_A_SECOND_CLASS &&
          scores[i] < SCORE_FOR_A_SECOND_CLASS)
        scores[i] = SCORE_FOR_A_SECOND_CLASS;
  }
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
    if (!hd_score_settle(c->e, ability, scores[ability], &c->scores[ability])) return false;
  return true;
}

static bool can_change(const char *key, bool scores_only, hd_guess *guess) {
  static const char *const keys[] = {
      "ac",       "hp",        "initiative",  "speed",    "saves",    "spell_dc", "str_save",
      "dex_save", "masteries", "spell_bonus", "con_save", "int_save", "wis_save", "cha_save"};
  for (size_t i = 0; i < HD_ABILITY_COUNT + (scores_only ? 0 : sizeof keys / sizeof *keys); i++) {
    const char *known =
        i < HD_ABILITY_COUNT ? hd_score_key((hd_ability_score)i) : keys[i - HD_ABILITY_COUNT];
    if (hd_is_key(key, known)) return true;
    hd_guess_offer(guess, known, known);
  }
  return false;
}

static bool check_trained(const hd_character *c, const hd_node *trained) {
  for (size_t i = 0; i < hd_list_count(trained); i++) {
    const hd_node *item = hd_list_item(trained, i);
    bool known = false;
    for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
      known |=
          hd_is_listed(item, hd_save_names[ability]) || hd_is_listed(item, hd_score_key(ability));
    if (!known)
      return HD_FAIL(c->r->error, item->at,
                     "'%.60s' is not a save; choose from str, dex, con, int, wis, cha", item->text);
  }
  return true;
}

/* `scores_only` is for at_least. */
static bool check_figures(const hd_character *c, const hd_node *adds, bool scores_only) {
  if (adds->kind == HD_EMPTY || !hd_is_user_written(c->r, adds->at)) return true;
  if (adds->kind != HD_MAPPING)
    return HD_FAIL(c->r->error, adds->at, "expected figures by name, as in {ac: 1, speed: 10}");
  for (size_t at = 0; at < adds->count; at += 2) {
    hd_guess guess = {.typed = adds->items[at]->text};
    const char *rest = adds->items[at + 1]->text;
    if (!can_change(guess.typed, scores_only, &guess))
      return HD_FAIL(c->r->error, adds->items[at + 1]->at,
                     "'%.60s' cannot be changed in this way; the nearest is %s", guess.typed,
                     guess.best ? guess.best : "strength");
    if (!hd_take_whole(&rest, &(int64_t){0}) || *rest)
      return HD_FAIL(c->r->error, adds->items[at + 1]->at,
                     "%s takes a whole number here, or a sum as in $(1+$con)", guess.typed);
  }
  return true;
}

/* A user's own features may be mistyped. */
static bool check_homebrew(const hd_character *c) {
  for (const hd_feature *each = c->features; each; each = each->next)
    if (!check_figures(c, hd_data_at(each->fields, "adds"), false) ||
        !check_figures(c, hd_data_at(each->fields, "at_least"), true) ||
        !check_trained(c, hd_data_at(each->fields, "trained")))
      return false;
  return true;
}

bool hd_scores_raise(hd_character *c, bool *changed) {
  if (c->homebrew->kind != HD_EMPTY && !check_homebrew(c)) return false;
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++) {
    const char *key = hd_score_key(ability);
    int32_t before = c->scores[ability], score = before;
    if (!hd_gives(c->user, key)) score += hd_features_add_up(c, key);
    if (score > BEST_BY_TRAINING) score = before > BEST_BY_TRAINING ? before : BEST_BY_TRAINING;
    for (const hd_feature *each = c->features; each; each = each->next) {
      int32_t least = hd_data_whole(hd_data_at(hd_data_at(each->fields, "at_least"), key));
      if (least > score) score = least;
    }
    c->scores[ability] = score < 1 ? 1 : score > HIGHEST_SCORE ? HIGHEST_SCORE : score;
    c->e->t.values[HD_VAR_STR + (int)ability] = c->scores[ability] / 2 - 5;
    *changed |= score != before;
  }
  return true;
}

/* The whole die at the first level, and its mean rounded up at each later one. */
static int32_t hit_points(const hd_character *c) {
  int32_t points = hd_features_add_up(c, "hp");
  for (size_t i = 0; i < c->class_count; i++) {
    int32_t die = hd_data_whole(hd_data_at(c->classes[i].record, "hit_die"));
    if (!die) die = USUAL_DIE;
    for (int32_t level = 0; level < c->classes[i].level; level++) {
      int32_t gain =
          (i || level ? die / 2 + 1 : die) + c->e->t.values[HD_VAR_STR + HD_CONSTITUTION];
      points += gain < 1 ? 1 : gain;
    }
  }
  return points < 1 ? 1 : points;
}

/* A class that is taken later brings no saves of its own. */
static bool is_trained(const hd_character *c, hd_ability_score ability) {
  for (const hd_feature *each = c->features; each; each = each->next) {
    const hd_node *trained = hd_data_at(each->fields, "trained");
    if ((!each->is_class || each->class == c->classes) &&
        (hd_is_listed(trained, hd_save_names[ability]) ||
         hd_is_listed(trained, hd_score_key(ability))))
      return true;
  }
  return false;
}

static const hd_node *saves(const hd_character *c) {
  static const char *const keys[HD_ABILITY_COUNT] = {"str_save", "dex_save", "con_save",
                                                     "int_save", "wis_save", "cha_save"};
  const hd_template *t = &c->e->t;
  hd_node_list pairs = {c->r};
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++) {
    int32_t more = hd_features_add_up(c, "saves") + hd_features_add_up(c, keys[ability]) +
                   (is_trained(c, ability) ? t->values[HD_VAR_PROF] : 0);
    if (!more) continue;
    hd_node_list_add(&pairs, hd_template_word(t, hd_save_names[ability]));
    hd_node_list_add(&pairs, hd_template_number(t, t->values[HD_VAR_STR + (int)ability] + more));
  }
  return hd_node_list_close(&pairs, HD_MAPPING, t->at);
}

static const hd_node *with_number(const hd_character *c, const hd_node *fields, const char *key,
                                  int32_t number) {
  return fields ? hd_setting_key(c->r, fields, key, hd_template_number(&c->e->t, number)) : NULL;
}

const hd_node *hd_with_figures(hd_character *c, const hd_node *fields) {
  if (!fields) return NULL;
  int32_t faster = hd_features_add_up(c, "speed");
  int32_t speed = hd_gives(fields, "speed") ? hd_features_greatest(c, "speed") : USUAL_SPEED;
  if (faster) fields = with_number(c, fields, "speed", speed + faster < 0 ? 0 : speed + faster);
  for (hd_ability_score ability = 0; ability < HD_ABILITY_COUNT; ability++)
    fields = with_number(c, fields, hd_score_key(ability), c->scores[ability]);
  fields = with_number(c, fields, "hp", hit_points(c));
  fields = with_number(c, fields, "initiative",
                       c->e->t.values[HD_VAR_DEX] + hd_features_add_up(c, "initiative"));
  return fields ? hd_setting_key(c->r, fields, "saves", saves(c)) : NULL;
}
