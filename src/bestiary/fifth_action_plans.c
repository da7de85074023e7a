#include "bestiary/fifth_action_plans.h"

#include <string.h>

static bool is_an_action(const hd_deed *deed) { return deed->section == HD_SHEET_ACTIONS; }

/* "claw" is "claws". */
static bool same_noun(const char *a, const char *b) {
  for (; *a && *a == *b; a++) b++;
  const char *rest = *a ? a : b;
  return (!*a || !*b) && (!*rest || !strcmp(rest, "s") || !strcmp(rest, "es"));
}

/* A word that a scanner has cut in two. */
static bool is_broken(const char *word, hd_prose at) {
  size_t length = strlen(*at);
  return !strncmp(word, *at, length) && !strcmp(word + length, at[1]);
}

int hd_deed_named_at(const hd_deeds *deeds, hd_prose *at) {
  int best = -1, longest = 0;
  bool common = hd_prose_at(*at, "attack|attacks|of|with|and|or|melee|ranged|in|to", NULL);
  for (int i = 0; i < deeds->count; i++) {
    hd_prose title = deeds->all[i].title;
    if (!is_an_action(&deeds->all[i])) continue;
    int n = 0;
    while (*title[n] != '.' && same_noun(title[n], (*at)[n])) n++;
    if (*title[n] == '.' && n > longest) best = i;
    if (*title[n] == '.' && n > longest) longest = n;
    for (n = 0; best < 0 && !common && deeds->all[i].rolls && *title[n] != '.'; n++)
      if (same_noun(title[n], **at)) best = i;
  }
  for (int i = 0; best < 0 && ***at != '.' && i < deeds->count; i++)
    if (is_an_action(&deeds->all[i]) && is_broken(*deeds->all[i].title, *at)) {
      best = i;
      longest = 2;
    }
  if (best >= 0) *at += longest ? longest : 1;
  return best;
}

uint64_t hd_plain_attacks(const hd_deeds *deeds, bool melee, bool ranged) {
  uint64_t all = 0;
  for (int i = 0; i < deeds->count; i++) {
    const hd_deed *deed = &deeds->all[i];
    if (is_an_action(deed) && deed->rolls && !deed->needs && !deed->uses && !deed->recharge &&
        ((melee && deed->reach) || (ranged && deed->range)))
      all |= hd_deed_bit(i);
  }
  return all;
}

static hd_plan_slot *last_slot(hd_plans *r) {
  return r->count && r->slots[r->count - 1].plan == r->plan ? &r->slots[r->count - 1] : NULL;
}

/* "three attacks: one with..." was only a heading. */
static hd_plan_slot *add_slot(hd_plans *r, uint64_t choices) {
  if (last_slot(r) && last_slot(r)->open && !r->anded) r->count--;
  if (r->count == HD_MOST_PLAN_SLOTS) r->gap = "some of its attacks";
  if (r->count == HD_MOST_PLAN_SLOTS) r->count--;
  r->slots[r->count] = (hd_plan_slot){r->plan, r->number ? r->number : 1, choices};
  r->number = 0;
  r->listing = true;
  return &r->slots[r->count++];
}

static void add_name(hd_plans *r, hd_prose after, int deed) {
  hd_plan_slot *last = last_slot(r);
  bool free_mix = hd_prose_at(after, "* any combination", NULL);
  if (!last || r->number || !r->listing ||
      (!last->open && r->anded && !free_mix && !last->distinct)) {
    add_slot(r, hd_deed_bit(deed));
  } else if (last->open) {
    last->choices = hd_deed_bit(deed);
    last->open = false;
    last->distinct = !free_mix && hd_prose_at(after, "and", NULL) &&
                     !hd_prose_at(after, "and #", NULL) &&
                     !hd_prose_at(after, "and * use|make|casts", NULL);
  } else {
    last->choices |= hd_deed_bit(deed);
  }
}

static int heads_of(const hd_deeds *deeds) {
  hd_found found;
  for (const hd_feature *each = deeds->f->sheet->features[HD_SHEET_TRAITS]; each; each = each->next)
    if (hd_prose_find(hd_prose_of(deeds->f->h, each->text, strlen(each->text)), NULL, "has # heads",
                      &found))
      return found.numbers[0];
  return 0;
}

static hd_prose read_count(hd_plans *r, hd_prose at) {
  hd_found found;
  if (hd_prose_at(at, "as many * heads", NULL)) {
    r->number = heads_of(r->deeds);
    if (r->number < 1) r->gap = "the number of heads";
    at += 2;
  } else if (hd_prose_at(at, "$", &found)) {
    r->number = (int)hd_prose_mean(found.amount);
    if (strchr(found.amount, 'd')) r->rolled = found.amount;
    at++;
  } else {
    return NULL;
  }
  if (r->number > HD_MOST_BLOWS) r->gap = "so many attacks";
  r->number = r->number < 1 ? 1 : r->number > HD_MOST_BLOWS ? HD_MOST_BLOWS : r->number;
  if (!hd_prose_at(at, "other? melee|ranged? weapon? attack|attacks", &found)) return at;
  bool melee = hd_prose_find(at, found.end, "melee", NULL);
  hd_plan_slot *any = add_slot(
      r, hd_plain_attacks(r->deeds, !hd_prose_find(at, found.end, "ranged", NULL), !melee));
  any->open = true;
  any->melee = melee;
  return found.end;
}

/* Returns the place after what it has read. */
static hd_prose read_words(hd_plans *r, hd_prose at) {
  hd_found found;
  hd_plan_slot *last = last_slot(r);
  if (last && hd_prose_at(at, "each 1? with different weapon", &found)) {
    last->distinct = true;
    return found.end;
  }
  if (hd_prose_at(at, "only 1 of which can is with_its?", &found)) {
    int deed = hd_deed_named_at(r->deeds, &found.end);
    if (deed >= 0) r->once |= hd_deed_bit(deed);
    return deed >= 0 ? found.end : found.end + (**found.end != '.');
  }
  if (last && hd_prose_at(at, "twice|once|2_times|3_times", &found)) {
    last->times = **at == 'o' ? 1 : **at == '3' ? 3 : 2;
    return found.end;
  }
  if (hd_prose_at(at, "or #", NULL) || hd_prose_at(at, "or ~ make|use", NULL) ||
      hd_prose_at(at, "or make|use", NULL)) {
    hd_prose name = at + 1;
    r->plan += hd_deed_named_at(r->deeds, &name) < 0;
    return at + 1;
  }
  hd_prose after = read_count(r, at);
  if (after) return after;
  after = at;
  int deed = hd_deed_named_at(r->deeds, &after);
  if (deed >= 0) add_name(r, after, deed);
  if (deed >= 0) return after;
  if (hd_prose_at(at, "make|use", NULL)) r->listing = false;
  if (hd_prose_at(
          at,
          "if_it_can|if_available|in_any_combination|as_it_has_heads|humanoid_form|"
          "hybrid_form|make|use|can|it|its|with|to|using|either|or|and|attack|attacks|melee|"
          "ranged|against_same_target",
          &found))
    return found.end;
  if (hd_prose_at(at, "spellcasting|casts|cast", NULL)) {
    r->gap = "casting a spell with it";
    return hd_next_sentence(at) - 1;
  }
  if (hd_prose_at(at, "~ make|use", &found) && found.end - at <= 3) return at + 1;
  if (last && !r->number && !last->open) last->unknown |= hd_prose_at(at, "if", NULL);
  if (r->number || (last && last->open))
    (r->number ? add_slot(r, hd_plain_attacks(r->deeds, true, true)) : last)->unknown = true;
  else if (!last || !last->unknown)
    r->gap = "some of its wording";
  return hd_prose_at(at, "if", NULL) ? hd_next_sentence(at) - 1 : at + 1;
}

void hd_plans_read_clause(hd_plans *r, hd_prose at) {
  r->listing = r->anded = false;
  r->number = 0;
  while (**at != '.') {
    hd_prose after = read_words(r, at);
    if (!hd_prose_at(at, "its|with|it", NULL)) r->anded = hd_prose_at(at, "and", NULL);
    at = after;
  }
}

hd_prose hd_replacement_in(hd_prose at) {
  return hd_prose_find(at, hd_next_sentence(at), "replace|in_place_of|instead_of", NULL);
}

void hd_plans_read_sentence(hd_plans *r, hd_prose at) {
  hd_prose end = hd_next_sentence(at), verb = hd_prose_find(at, end, "make|use|attacks", NULL);
  hd_prose aside = hd_prose_find(at, end, "each of which it can replace", NULL);
  hd_found found;
  if ((hd_replacement_in(at) && !aside) ||
      hd_prose_at(at, "it cant make both attacks against", NULL) ||
      hd_prose_at(at, "in ~ form it can attack like", NULL)) {
    r->deeds->spreads |= hd_prose_at(at, "it cant", NULL) && !hd_replacement_in(at);
    if (hd_prose_at(at, "it cant", NULL) && !r->deeds->spreads) r->gap = "some of its wording";
    return;
  }
  if (hd_prose_at(at, "if that attack hits ~ can make 1", &found) && r->count == 1) {
    int follows = hd_deed_named_at(r->deeds, &found.end),
        followed = hd_best_deed(r->deeds, r->slots->choices);
    if (follows >= 0 && followed >= 0 && r->deeds->all[follows].rolls) {
      r->deeds->follows = follows;
      r->deeds->followed = followed;
      return;
    }
  }
  bool idle_if =
      hd_prose_at(at, "if it has ~ drawn", NULL) || hd_prose_at(at, "if ~ is grappling", NULL);
  if (!verb || (hd_prose_at(at, "if|when|while", NULL) && !idle_if)) {
    r->gap = "some of its wording";
    return;
  }
  r->plan += hd_prose_at(at, "or|alternatively|in", NULL);
  hd_prose counted = verb + 1;
  if (aside && (counted = read_count(r, counted))) {
    int deed = hd_deed_named_at(r->deeds, &counted);
    if (deed >= 0) add_name(r, counted, deed);
  } else {
    hd_plans_read_clause(r, verb);
  }
}
