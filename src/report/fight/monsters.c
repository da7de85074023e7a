#include "report/fight/monsters.h"

#include "model/budget.h"
#include "report/fight/encounter.h"

#include <math.h>
#include <string.h>

static void add_unmodelled(hd_text *text, const hd_creature *creature) {
  for (const hd_string_list *words = creature->unmodelled; words; words = words->next) {
    hd_text_add(text, words == creature->unmodelled ? "" : "; ");
    hd_text_add_label(text, words->text);
  }
}

int32_t hd_monster_entries(const hd_encounter *encounter) {
  int32_t count = encounter->creature_count;
  while (count > 1 && encounter->creatures[count - 1].summoned) count--;
  return count;
}

void hd_report_monster(const hd_printer *out, hd_monster monster) {
  const hd_encounter *encounter = monster.encounter;
  const hd_creature *first = encounter->creatures;
  hd_text_printf(out->text, "%s%s%s", HD_BOLD(out), first->name.label, HD_PLAIN(out));
  if (first->rating.edition)
    hd_text_printf(out->text, "%s%s", HD_DOT(out), hd_edition_names[first->rating.edition]);
  if (monster.from) hd_text_printf(out->text, "%s%s", HD_DOT(out), monster.from);
  hd_text_add(out->text, "\n\n");
  hd_report_creatures(out, encounter, &(hd_side){.end = hd_monster_entries(encounter)});
  hd_text text = {0};
  hd_text_add(&text, "Armour class is shown ascending.");
  if (first->hd.dice && first->hd.dice != first->hp.dice)
    hd_text_printf(&text, " Its hit dice are %s.", first->hd.dice->text);
  hd_text_add(&text, first->unmodelled ? " Not modelled: " : "");
  add_unmodelled(&text, first);
  hd_text_add(&text, first->unmodelled ? "." : "");
  hd_text_add(out->text, "\n");
  hd_flush_paragraph(out, 2, &text);
}

void hd_report_party(const hd_printer *out, const hd_encounter *party) {
  hd_report_creatures(out, party, &(hd_side){.end = hd_monster_entries(party)});
  bool first = true;
  HD_FOR_EACH (c, party->creatures, hd_monster_entries(party)) {
    if (!c->unmodelled) continue;
    hd_text text = {0};
    hd_text_printf(&text, "Not modelled of %s: ", c->name.label);
    add_unmodelled(&text, c);
    hd_text_add(&text, ".");
    hd_text_add(out->text, first ? "\n" : "");
    hd_flush_paragraph(out, 2, &text);
    first = false;
  }
}

static int count_unmodelled(const hd_creature *creature) {
  int count = 0;
  for (const hd_string_list *words = creature->unmodelled; words; words = words->next) count++;
  return count;
}

void hd_report_monsters(const hd_printer *out, const hd_monster *monsters, size_t count) {
  hd_table table = hd_headed_table("llrrrrrrl", "||AC|hp|HD|CR|damage|unmodelled|");
  for (size_t i = 0; i < count; i++)
    HD_FOR_EACH (c, monsters[i].encounter->creatures, hd_monster_entries(monsters[i].encounter)) {
      hd_creature_cell(&table, out, c);
      hd_cell(&table, "%s", !c->rating.edition ? "" : c->rating.edition == HD_OF_5E ? "5e" : "old");
      hd_cell(&table, "%d", c->ac);
      hd_cell(&table, "%s", hd_decimal(hd_dist_mean(c->hp.dist), 1).text);
      hd_cell(&table, "%s",
              c->abilities.under_one_die ? "<1" : hd_grouped(c->abilities.hit_dice).text);
      hd_cell(&table, "%s",
              c->rating.has_challenge ? hd_challenge_text(c->rating.challenge).text : "");
      hd_cell(&table, "%s", hd_decimal(hd_damage_per_round(c), 1).text);
      hd_cell(&table, "%s", c->unmodelled ? hd_grouped(count_unmodelled(c)).text : "");
      hd_cell(&table, "%s",
              monsters[i].from && !strcmp(monsters[i].from, "library") ? "yours" : "");
      hd_end_row(&table);
    }
  hd_table_print(&table, out);
  hd_text_add(out->text, "\n");
  hd_add_paragraph(
      out, 2,
      "Armour class is ascending, and damage is a round's if every blow lands. The last "
      "number counts what is not modelled; ask for one monster to see it.");
}

void hd_csv_monsters(hd_csv *csv, const hd_monster *monsters, size_t count) {
  hd_csv_row(
      csv,
      "name,edition,count,ac,hp,hd,challenge,xp,attacks_per_round,damage_per_round,unmodelled");
  for (size_t i = 0; i < count; i++)
    HD_FOR_EACH (c, monsters[i].encounter->creatures, hd_monster_entries(monsters[i].encounter)) {
      hd_text unmodelled = {0};
      hd_csv_text(csv, "%s", c->name.text);
      hd_csv_text(csv, "%s", c->rating.edition ? hd_edition_names[c->rating.edition] : "");
      hd_csv_number(csv, c->count);
      hd_csv_number(csv, c->ac);
      hd_csv_number(csv, hd_dist_mean(c->hp.dist));
      hd_csv_text(csv, "%s", c->hd.dice ? c->hd.dice->text : "");
      hd_csv_number(csv, c->rating.has_challenge ? c->rating.challenge : NAN);
      hd_csv_number(csv, c->rating.has_xp ? (double)c->rating.xp : NAN);
      hd_csv_number(csv, hd_mean_attacks_per_round(c));
      hd_csv_number(csv, hd_damage_per_round(c));
      add_unmodelled(&unmodelled, c);
      hd_csv_text(csv, "%s", hd_text_string(&unmodelled));
      hd_text_free_for(&unmodelled, csv->text);
      hd_csv_end_row(csv);
    }
}

void hd_json_monsters(hd_json *json, const hd_monster *monsters, size_t count) {
  hd_json_open(json, "creatures", "[");
  for (size_t i = 0; i < count; i++)
    HD_FOR_EACH (c, monsters[i].encounter->creatures, hd_monster_entries(monsters[i].encounter))
      hd_json_creature(json, monsters[i].encounter, c);
  hd_json_close(json, "]");
}
