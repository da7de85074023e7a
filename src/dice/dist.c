#include "dice/dist.h"

#include <math.h>

static hd_dist *new_dist(hd_arena *arena, size_t count, hd_error *error) {
  hd_dist *dist = HD_NEW(arena, hd_dist, 1, error);
  if (!dist) return NULL;
  dist->values = HD_NEW(arena, int64_t, count, error);
  dist->chances = HD_NEW(arena, double, count, error);
  return dist->values && dist->chances ? dist : NULL;
}

hd_dist *hd_dist_from(hd_arena *arena, int64_t first, const double *chances, size_t count,
                      hd_error *error) {
  size_t listed = 0;
  for (size_t i = 0; i < count; i++) listed += chances[i] >= HD_TINY;
  hd_dist *dist = new_dist(arena, listed, error);
  if (!dist) return NULL;
  for (size_t i = 0; i < count; i++)
    if (chances[i] >= HD_TINY) {
      dist->values[dist->count] = first + (int64_t)i;
      dist->chances[dist->count++] = chances[i];
    }
  if (listed) {
    dist->min = (double)dist->values[0];
    dist->max = (double)dist->values[listed - 1];
  }
  return dist;
}

const hd_dist *hd_dist_raised(hd_arena *arena, const hd_dist *dist, int64_t least,
                              hd_error *error) {
  if (dist->min >= (double)least) return dist;
  hd_dist *raised = new_dist(arena, dist->count, error);
  if (!raised) return NULL;
  for (size_t i = 0; i < dist->count; i++) {
    if (!raised->count || dist->values[i] > least)
      raised->values[raised->count++] = dist->values[i] > least ? dist->values[i] : least;
    raised->chances[raised->count - 1] += dist->chances[i];
  }
  raised->min = (double)least;
  raised->max = fmax(dist->max, (double)least);
  raised->cut = dist->cut;
  raised->partial = dist->partial;
  return raised;
}

/* Taken about the median, so that a large constant costs no digits and symmetry cancels. */
double hd_dist_mean(const hd_dist *dist) {
  int64_t centre = hd_dist_percentile(dist, 0.5);
  double above = 0, below = 0;
  for (size_t i = 0; i < dist->count && dist->values[i] < centre; i++)
    below += (double)(centre - dist->values[i]) * dist->chances[i];
  for (size_t i = dist->count; i-- && dist->values[i] > centre;)
    above += (double)(dist->values[i] - centre) * dist->chances[i];
  return (double)centre + (above - below);
}

double hd_dist_sd(const hd_dist *dist) {
  double mean = hd_dist_mean(dist), variance = 0;
  for (size_t i = 0; i < dist->count; i++) {
    double gap = (double)dist->values[i] - mean;
    variance += gap * gap * dist->chances[i];
  }
  return sqrt(variance);
}

size_t hd_dist_index(const hd_dist *dist, int64_t value) {
  size_t low = 0, high = dist->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (dist->values[middle] < value)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

double hd_dist_chance(const hd_dist *dist, int64_t value) {
  size_t at = hd_dist_index(dist, value);
  return at < dist->count && dist->values[at] == value ? dist->chances[at] : 0;
}

double hd_dist_at_least(const hd_dist *dist, int64_t value) {
  if ((double)value <= dist->min) return 1;
  if ((double)value > dist->max) return 0;
  double chance = isinf(dist->max) && isfinite(dist->min) ? dist->cut : 0;
  for (size_t i = dist->count, first = hd_dist_index(dist, value); i-- > first;)
    chance += dist->chances[i];
  return fmin(chance, 1);
}

int64_t hd_dist_percentile(const hd_dist *dist, double share) {
  double below = 0, lost = 0;
  for (size_t i = 0; i < dist->count; i++) {
    /* Kahan's summation and a little slack, so that exactly half of a large die counts as half. */
    double next = dist->chances[i] - lost, sum = below + next;
    lost = (sum - below) - next;
    below = sum;
    if (below >= share * (1 - 1e-12)) return dist->values[i];
  }
  return dist->count ? dist->values[dist->count - 1] : 0;
}
