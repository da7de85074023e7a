/* A muster as JSON and CSV. */
#include "report/study/muster.h"

#include "report/fight/encounter.h"

#include <math.h>
#include <stdio.h>

hd_short_text hd_individual_cue(const hd_individual *one) {
  hd_short_text cue;
  snprintf(cue.text, sizeof cue.text, "%s%s%s", one->build ? one->build : "",
           one->build ? ", " : "", one->state);
  return cue;
}

int32_t hd_count_alike(const hd_muster *muster, int32_t first, bool by_mass) {
  const hd_individual *one = &muster->individuals[first];
  int32_t count = 1;
  while (first + count < muster->count && one[count].hp == one->hp &&
         one[count].role == one->role && (!by_mass || one[count].bu == one->bu))
    count++;
  return count;
}

static const char *role_of(const hd_muster *muster, const hd_individual *one) {
  return one->role == HD_NO_ROLE ? NULL : muster->roles[one->role].role;
}

/* A figure of those assigned to a role, or NAN if there are none. */
static double of_assigned(const hd_role_count *role, double figure) {
  return role->assigned ? figure : NAN;
}

static void json_roles(hd_json *json, const hd_muster *muster) {
  hd_json_open(json, "roles", "[");
  HD_FOR_EACH (p, muster->role_counts, muster->role_count) {
    hd_json_open_named(json, NULL, p->role->role);
    hd_json_string(json, "select", p->role->rule);
    hd_json_whole(json, "posted", p->assigned);
    hd_json_whole(json, "fit", p->fit);
    hd_json_number(json, "min", of_assigned(p, p->least));
    hd_json_number(json, "max", of_assigned(p, p->most));
    hd_json_number(json, "mean", of_assigned(p, p->mean));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
}

void hd_json_muster(hd_json *json, const hd_muster *muster, const char *const *fields) {
  const hd_creature *creature = muster->encounter->creatures;
  const hd_selection *selection = creature->origin.selection;
  hd_json_open_named(json, NULL, creature->name.text);
  hd_json_string(json, "dice", creature->hp.dice->text);
  hd_json_string(json, "select", selection ? selection->rule : NULL);
  hd_json_unsigned(json, "seed", muster->seed);
  hd_json_dist(json, "hp", muster->picked);
  hd_json_dist(json, "population", muster->kind);
  hd_json_number(json, "parley", muster->parley);
  hd_json_open(json, "creatures", "[");
  HD_FOR_EACH (one, muster->individuals, muster->count) {
    hd_json_open(json, NULL, "{");
    hd_json_whole(json, "hp", one->hp);
    hd_json_whole(json, "hp_now", one->hp_now);
    hd_json_number(json, "bu", one->bu ? (double)one->bu : NAN);
    hd_json_string(json, "cue", hd_individual_cue(one).text);
    hd_json_flag(json, "parleys", one->parleys);
    hd_json_string(json, "role", role_of(muster, one));
    hd_json_close(json, "}");
  }
  hd_json_close(json, "]");
  json_roles(json, muster);
  hd_json_flag(json, "armed", muster->armed);
  hd_json_open(json, "kind", "{");
  hd_json_whole(json, "ac", creature->ac);
  hd_json_string(json, "damage",
                 creature->attack_count && creature->attacks->parts.count
                     ? creature->attacks->damage->dice->text
                     : NULL);
  hd_json_number(json, "morale", creature->morale == HD_FEARLESS ? NAN : (double)creature->morale);
  hd_json_close(json, "}");
  hd_json_muster_entries(json, muster, fields);
  hd_json_notes(json, muster->encounter);
  hd_json_close(json, "}");
}

void hd_csv_individuals(hd_csv *csv, const hd_muster *muster) {
  hd_csv_row(csv, "hp,hp_now,bu,cue,parleys,role");
  HD_FOR_EACH (one, muster->individuals, muster->count) {
    hd_csv_number(csv, one->hp);
    hd_csv_number(csv, one->hp_now);
    hd_csv_number(csv, one->bu ? (double)one->bu : NAN);
    hd_csv_text(csv, "%s", hd_individual_cue(one).text);
    hd_csv_plain(csv, one->parleys ? "true" : "false");
    hd_csv_text(csv, "%s", one->role == HD_NO_ROLE ? "" : role_of(muster, one));
    hd_csv_end_row(csv);
  }
}

void hd_csv_muster_hp(hd_csv *csv, const hd_muster *muster) {
  hd_csv_row(csv, "hp,picked,population");
  for (size_t i = 0; i < muster->kind->count; i++) {
    hd_csv_number(csv, (double)muster->kind->values[i]);
    hd_csv_chance(csv, hd_dist_chance(muster->picked, muster->kind->values[i]));
    hd_csv_chance(csv, muster->kind->chances[i]);
    hd_csv_end_row(csv);
  }
}

void hd_csv_roles(hd_csv *csv, const hd_muster *muster) {
  hd_csv_row(csv, "name,select,posted,fit,min,max,mean");
  HD_FOR_EACH (p, muster->role_counts, muster->role_count) {
    hd_csv_text(csv, "%s", p->role->role);
    hd_csv_text(csv, "%s", p->role->rule);
    hd_csv_number(csv, p->assigned);
    hd_csv_number(csv, p->fit);
    hd_csv_number(csv, of_assigned(p, p->least));
    hd_csv_number(csv, of_assigned(p, p->most));
    hd_csv_number(csv, of_assigned(p, p->mean));
    hd_csv_end_row(csv);
  }
}
