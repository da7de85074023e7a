#include "model/body.h"

#include "dice/alias_table.h"

#include <stddef.h>

const char *const hd_binding_names[] = {"free", "fallen", "anyone", "never", NULL};

int64_t hd_points_at(hd_unit_scale scale, int64_t units) {
  if (units <= 0) return units * scale.below_zero;
  if (units >= scale.units) return scale.full;
  return (2 * units * scale.full + scale.units) / (2 * (int64_t)scale.units);
}

const char *hd_condition_at(int32_t units) {
  static const char *const conditions[] = {"sapped", "subdued", "serious", "critical"};
  if (units > 0) return "vigorous";
  return conditions[units < HD_WORST_CONDITION ? -HD_WORST_CONDITION : -units];
}

int32_t hd_days_healing(hd_patient patient) {
  int64_t units = (int64_t)hd_units_at(patient.scale, patient.hp) + patient.daily;
  /* While an injury holds its hit points still, a day is worth what a unit is. */
  if (patient.owed) return hd_saturated(hd_points_at(patient.scale, 1) * patient.daily);
  int64_t healing = hd_points_at(patient.scale, units) - patient.hp;
  return healing < 1 ? 1 : (int32_t)healing;
}

int64_t hd_days_to_mend(hd_patient patient) {
  int64_t days = 0;
  if (patient.owed) {
    int32_t healing = hd_days_healing(patient);
    days = (patient.owed + healing - 1) / healing;
    patient.hp += hd_pay_for_injury(&patient.owed, (int32_t)(days * healing));
  }
  if (patient.hp >= patient.scale.full) return days;
  int64_t missing = (int64_t)patient.scale.units - hd_units_at(patient.scale, patient.hp);
  return days + (missing < 1 ? 1 : (missing + patient.daily - 1) / patient.daily);
}
