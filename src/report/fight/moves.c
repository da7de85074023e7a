#include "report/fight/moves.h"

#include "report/output/table.h"
#include "report/replay/log.h"

#include <math.h>

enum { MOST_SHOWN = 8 };

static const char *name_of(const hd_rated_move *move, bool raw) {
  if (!move->action) return move->attacks ? "attack" : "end the turn";
  return raw ? move->action->attack.name.text : move->action->attack.name.label;
}

static void add_move(hd_text *text, const hd_encounter *encounter, int32_t who,
                     const hd_rated_move *move) {
  const hd_action *action = move->action;
  hd_text_add(text, name_of(move, false));
  if (action && move->slot > action->slot) hd_text_printf(text, " (level %d)", move->slot);
  if (action && move->target_count == 1 && *move->targets == who && action->aim == HD_AT_SELF)
    return;
  for (int32_t i = 0; i < move->target_count; i++) {
    hd_text_add(text, i ? ", " : action ? " on " : " ");
    hd_add_member(text, encounter, move->targets[i], false);
  }
}

static void add_table(const hd_printer *out, const hd_encounter *encounter,
                      const hd_advice *advice) {
  hd_table table = {"lrrr"};
  int shown = advice->count < MOST_SHOWN ? advice->count : MOST_SHOWN;
  hd_cell(&table, "%s", "");
  hd_cell(&table, "wins");
  if (advice->trials) hd_cell(&table, "%s", "");
  hd_cell(&table, "a death");
  hd_end_row(&table);
  for (const hd_rated_move *move = advice->moves; move < advice->moves + shown; move++) {
    hd_text text = {0};
    add_move(&text, encounter, advice->who, move);
    hd_cell(&table, "%s", hd_text_string(&text));
    hd_text_free_for(&text, &table.cells);
    hd_cell(&table, "%s", hd_sampled_percent(move->win, advice->trials, 1).text);
    if (advice->trials)
      hd_cell(&table, "%s%s", hd_glyph(out, "±", "+/-"),
              hd_decimal(fmax(50 * (move->win_ci.high - move->win_ci.low), 0.1), 1).text);
    hd_cell(&table, "%s", hd_sampled_percent(move->any_dead, advice->trials, 0).text);
    hd_end_row(&table);
  }
  hd_table_print(&table, out);
  if (shown < advice->count)
    hd_text_printf(out->text, "  %sAnd %d worse.%s\n", HD_FAINT(out), advice->count - shown,
                   HD_PLAIN(out));
}

void hd_report_advice(const hd_printer *out, const hd_encounter *encounter,
                      const hd_advice *advice) {
  const hd_creature *creature = hd_creature_of(encounter, advice->who);
  hd_text text = {0};
  hd_text_printf(&text, "Best for %s: ", creature->name.label);
  add_move(&text, encounter, advice->who, advice->moves);
  hd_text_add(&text, ".");
  if (advice->trials && advice->count > 1 && advice->moves[1].win >= advice->moves->win_ci.low)
    hd_text_add(&text, " The next wins about as often.");
  hd_flush_paragraph(out, 2, &text);
  add_table(out, encounter, advice);
  if (advice->trials)
    hd_text_printf(&text, "From up to %s fights each, on the same dice",
                   hd_grouped((int64_t)advice->trials).text);
  else
    hd_text_add(&text, "Exact");
  hd_text_printf(&text, ", on what you know, if the side of %s plays sharply from then on.",
                 creature->name.label);
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_openings(const hd_printer *out, const hd_result *result) {
  const hd_encounter *encounter = result->encounter;
  for (int32_t side = 0; side < encounter->side_count; side++) {
    const hd_advice *opening = &result->sides[side].opening;
    hd_text text = {0};
    if (!result->sides[side].plays_best) continue;
    hd_text_printf(&text, "With best play by %s, ", encounter->sides[side].name.label);
    if (opening->count) {
      hd_add_member(&text, encounter, opening->who, false);
      hd_text_add(&text, " opens: ");
      add_move(&text, encounter, opening->who, opening->moves);
    } else {
      hd_text_add(&text, "there is nothing to choose in round 1");
    }
    hd_text_add(&text, ".");
    if (opening->count && opening->chance < 1 - 1e-9)
      hd_text_printf(&text, " That is after the likeliest start, which %s of fights have.",
                     hd_percent(opening->chance, 1).text);
    hd_flush_paragraph(out, 2, &text);
    if (opening->count) add_table(out, encounter, opening);
  }
}

void hd_json_moves(hd_json *json, const char *key, const hd_encounter *encounter,
                   const hd_advice *advice) {
  hd_json_open(json, key, "[");
  for (int32_t i = 0; i < advice->count; i++) {
    const hd_rated_move *move = &advice->moves[i];
    hd_json_open(json, NULL, "{");
    hd_json_member(json, "who", encounter, advice->who);
    hd_json_string(json, "action", name_of(move, true));
    hd_json_number(json, "slot", move->slot ? (double)move->slot : NAN);
    hd_json_open(json, "targets", "[");
    for (int32_t j = 0; j < move->target_count; j++)
      hd_json_member(json, NULL, encounter, move->targets[j]);
    hd_json_close(json, "]");
    hd_json_number(json, "win", move->win);
    hd_json_interval(json, "win_ci", move->win_ci);
    hd_json_number(json, "any_dead", move->any_dead);
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}
