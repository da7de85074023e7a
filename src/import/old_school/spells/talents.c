/* Shadowdark's talents and spells, by the phrases of data/import/shadowdark.txt. A talent becomes
 * the effect of the attacks that name it, an action, or fields of the creature. */
#include "import/old_school/spells/spells.h"

#include "import/phrases.h"
#include "import/text/prose.h"
#include "import/text/row_fields.h"
#include "model/effect.h"

#include <string.h>

typedef struct {
  hd_old_block *b;
  const char *name; /* without "(INT Spell)" */
  bool is_a_spell;
  hd_old_attack *attack; /* that it belongs to, or NULL */
  hd_match found;
  bool lacking;     /* the phrase has a blank that cannot be filled */
  json_t *fields;   /* of all its phrases */
  const char *rest; /* the first words that matter and were not read; or NULL */
} talent;

static int32_t feet_in(const char *text) {
  static const hd_number_row distances[] = {ROWS_TALENT_DISTANCES};
  const char *at = hd_find(text, WORDS_TALENT_DISTANCE);
  for (size_t i = 0; at && i < HD_COUNT_OF(distances); i++)
    if (hd_starts(at, distances[i].pattern, NULL)) return distances[i].number;
  return 0;
}

static const char *score_of(const char *ability) {
  for (int i = 0; ability && hd_score_names[i]; i++)
    if (!strncmp(hd_score_names[i], ability, strlen(ability))) return hd_score_names[i];
  return NULL;
}

static const char *blank(const talent *t, char letter) {
  hd_import *import = t->b->import;
  const hd_match *found = &t->found;
  switch (letter) {
  case '1': return hd_sprintf(import, "%d", found->numbers[0]);
  case 'd': return hd_matched_amount(import, found);
  case 'm': return hd_sprintf(import, "%.0f", hd_prose_mean(hd_matched_amount(import, found)));
  case 'a': return found->ability;
  case 'A': return score_of(found->ability);
  case 'e': return hd_old_element(found->start);
  case 'f': return hd_sprintf(import, "%d", feet_in(found->start));
  case 'h': return hd_sprintf(import, "%d", (feet_in(found->start) + 5) / 10 * 5);
  default: return t->attack ? t->attack->dice : t->b->routine.attacks->dice;
  }
}

static const char *fill(void *with, const char *text, size_t length) {
  talent *t = with;
  hd_text out = {0};
  for (const char *at = hd_skip_space(text); at < text + length; at++) {
    const char *value = *at == '$' ? blank(t, *++at) : hd_sprintf(t->b->import, "%c", *at);
    t->lacking |= !value;
    hd_text_add(&out, value ? value : "");
  }
  return hd_keep_text(t->b->import, &out);
}

/* Lists are joined. Of two other values the first is kept. */
static void merge(hd_import *import, json_t *record, json_t *fields) {
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(fields, key, value) {
    json_t *own = json_object_get(record, key);
    if (!own) hd_set(import, record, key, json_deep_copy(value));
    if (json_is_object(own)) merge(import, own, value);
    if (json_is_array(own) && json_is_array(value) && !json_equal(own, value))
      import->failed |= json_array_extend(own, value) != 0;
  }
}

/* Returns the end of the phrase that starts here, or NULL. */
static const char *read_phrase(talent *t, const char *at) {
  static const char *const phrases[][2] = {ROWS_TALENT_PHRASES};
  for (size_t i = 0; i < HD_COUNT_OF(phrases); i++) {
    if (!hd_starts(at, phrases[i][0], &t->found)) continue;
    t->lacking = false;
    json_t *fields = phrases[i][1] ? hd_row_fields(t->b->import, phrases[i][1], fill, t) : NULL;
    if (!t->lacking) merge(t->b->import, t->fields, fields);
    json_decref(fields);
    if (!t->lacking) return t->found.end;
  }
  return NULL;
}

static const char *in_lower_case(hd_import *import, const char *text) {
  const char *lower = hd_check_allocation(import, hd_folded(import->arena, text, import->error));
  return lower ? lower : "";
}

static void read_text(talent *t, const char *at) {
  while (*at) {
    const char *end = read_phrase(t, at);
    if (!end && !t->rest && hd_starts(at, WORDS_TALENT_RULES, NULL))
      t->rest = hd_old_tidy(t->b->import, at, hd_old_next(at, ".;)", ""));
    if (!end)
      for (end = at + 1; hd_old_in_word(*at) && hd_old_in_word(*end);) end++;
    at = hd_skip_space(end);
  }
}

/* Whether the effect has more than a way to avoid it and to end it. */
static bool does_something(const json_t *effect) {
  size_t idle = 0;
  for (const char *const *key = (const char *[]){"save", "escape", "rounds", "concentration", NULL};
       *key; key++)
    idle += json_object_get(effect, *key) != NULL;
  return json_object_size(effect) > idle;
}

static bool has_its_name(const talent *t, const char *text) {
  return hd_is_key(text, t->name) || (!strchr(t->name, ' ') && hd_old_likeness(t->name, text));
}

static bool carries_it(const talent *t, int attack) {
  const hd_old_block *b = t->b;
  const hd_old_attack *own = &b->routine.attacks[attack];
  for (const hd_old_rider *rider = b->riders; rider < b->riders + b->rider_count; rider++)
    if (rider->attack == attack && has_its_name(t, rider->text)) return own->record;
  return own->record && own->has_bonus && !own->dice && hd_is_key(own->name, t->name);
}

/* The attack that carries it; or else the entry of its line of attacks that stands for it. */
static hd_old_attack *attack_of(const talent *t) {
  hd_old_routine *routine = &t->b->routine;
  for (int i = 0; !t->is_a_spell && i < routine->count; i++)
    if (carries_it(t, i)) return &routine->attacks[i];
  for (hd_old_attack *each = routine->attacks; each < routine->attacks + routine->count; each++)
    if (!each->dice &&
        (t->is_a_spell ? hd_find(each->name, "spell*") != NULL : hd_is_key(each->name, t->name)))
      return each;
  return NULL;
}

static void move_field(hd_import *import, json_t *from, const char *key, json_t *to,
                       const char *as) {
  json_t *value = json_object_get(from, key);
  if (value) hd_set(import, to, as, json_incref(value));
  json_object_del(from, key);
}

/* What happens at once has no duration, and a hold ends with its holder. */
static void settle_effect(const talent *t, json_t *effect) {
  hd_import *import = t->b->import;
  hd_set_text(import, effect, "name", t->name);
  if (json_object_get(effect, "outcome")) json_object_del(effect, "rounds");
  if (json_object_get(effect, "holds")) {
    if (!json_object_del(effect, "escape"))
      hd_old_note_unmodelled(t->b, "%s: breaking free", t->name);
    json_object_del(effect, "cannot");
  }
  if (json_object_get(effect, "escape") && !json_object_get(effect, "rounds") && !t->is_a_spell)
    hd_set_text(import, effect, "until", "source falls");
}

/* A failed check wastes the turn, and the spell is lost. */
static void add_spell_check(const talent *t, json_t *action) {
  hd_import *import = t->b->import;
  int64_t dc = json_integer_value(json_object_get(t->fields, "check"));
  int64_t fails = dc - 1 - (t->attack ? t->attack->bonus : 0);
  const char *lost = hd_sprintf(import, "%s lost", t->name);
  hd_set_number(import, action, "spell_level", 1);
  if (!dc) return;
  hd_append(import, action, "when", json_string(hd_sprintf(import, "self is not %s", lost)));
  hd_append(import, t->b->stats, "rules",
            json_pack("{sssss[ss]sssbs{ss}}", "name", hd_sprintf(import, "failed %s", t->name),
                      "trigger", "acts", "when", "spell",
                      hd_sprintf(import, "attack is %s", t->name), "chance",
                      hd_sprintf(import, "%d/20",
                                 fails < 1    ? 1
                                 : fails > 19 ? 19
                                              : (int)fails),
                      "cancel", true, "effect", "name", lost));
}

static void aim_action(const talent *t, json_t *action, json_t *effect) {
  hd_import *import = t->b->import;
  bool helps = json_object_get(action, "heal") || json_object_get(action, "on");
  move_field(import, effect, "save", action, "save");
  move_field(import, effect, "hurts", action, "damage");
  if (json_object_get(action, "shape") || json_object_get(action, "on"))
    json_object_del(action, "range");
  if (json_object_get(action, "gaze") && !json_object_get(action, "area") &&
      !json_object_get(action, "range"))
    hd_set_number(import, action, "range", feet_in("near"));
  if (!helps) hd_set_text(import, action, "on", "foes");
  if (!json_object_get(action, "damage")) return;
  hd_set_text(import, action, "type", hd_old_element(t->name));
  if (!json_object_get(action, "save")) hd_set_text(import, action, "hit", "100%");
}

static void add_action(const talent *t, json_t *effect) {
  hd_import *import = t->b->import;
  json_t *action = json_pack("{ss}", "name", t->name);
  merge(import, action, json_object_get(t->fields, "action"));
  aim_action(t, action, effect);
  if (!json_object_get(action, "uses")) hd_set_text(import, action, "uses", "at will");
  if (does_something(effect)) {
    settle_effect(t, effect);
    hd_set(import, action, "effect", json_incref(effect));
  }
  if (t->is_a_spell) add_spell_check(t, action);
  if (t->attack) {
    t->attack->played = true;
    /* It is joined to the routine by "and", and not by "or". */
    for (int i = 0; i < t->b->routine.count; i++)
      if (t->b->routine.attacks[i].dice && t->b->routine.attacks[i].choice == t->attack->choice)
        hd_set_text(import, action, "takes", t->is_a_spell ? "bonus" : "free");
    if (t->attack->count > 1 && json_object_get(action, "damage"))
      hd_set_number(import, action, "count", t->attack->count);
  }
  hd_append(import, t->b->stats, "actions", action);
}

static bool add_to_attacks(const talent *t, json_t *effect) {
  bool carried = false;
  for (int i = 0; !t->is_a_spell && i < t->b->routine.count; i++) {
    if (!carries_it(t, i)) continue;
    settle_effect(t, effect);
    hd_append(t->b->import, t->b->routine.attacks[i].record, "effect", json_deep_copy(effect));
    carried = true;
  }
  return carried;
}

/* A check with nothing that follows from it, or harm with nothing to deliver it, is not played. */
static bool play(const talent *t) {
  json_t *effect = json_object_get(t->fields, "effect"),
         *action = json_object_get(t->fields, "action"),
         *creature = json_object_get(t->fields, "creature");
  bool heals = json_object_get(action, "heal"), helps = heals || json_object_get(action, "on");
  if (!does_something(effect) && !heals) {
    if (json_object_size(effect) || (!creature && (t->rest || !json_object_get(t->fields, "idle"))))
      return false;
    merge(t->b->import, t->b->stats, creature);
    return true;
  }
  if (helps && (json_object_get(effect, "save") || json_object_get(effect, "hurts") ||
                json_object_get(action, "area")))
    return false;
  if (!helps && add_to_attacks(t, effect)) return true;
  bool is_an_action = t->is_a_spell || t->attack || heals ||
                      json_object_get(t->fields, "instead") || json_object_get(action, "gaze");
  if (is_an_action) add_action(t, effect);
  return is_an_action;
}

/* One that a test can name: with no punctuation, and no "and" or "or". */
static const char *name_of(hd_import *import, const char *title) {
  hd_text out = {0};
  for (const char *at = title; *at && *at != '('; at++) {
    if (at > title && at[-1] == ' ') hd_take(&at, "and|or|is|has|are|not|no");
    if (!*at || *at == '(') break;
    if (hd_old_in_word(*at) || strchr(" '-", *at)) hd_text_add_bytes(&out, at, 1);
  }
  const char *name = in_lower_case(import, hd_keep_text(import, &out));
  return hd_old_tidy(import, name, name + strlen(name));
}

void hd_old_read_talents(hd_old_block *b) {
  for (int i = 0; b->shadowdark && i < b->note_count; i++) {
    const hd_feature *note = &b->notes[i];
    if (b->played[i] || !*note->name || note->name == note->text) continue;
    talent t = {b, name_of(b->import, note->name), hd_find(note->name, "spell\\)") != NULL,
                .fields = json_pack("{s{}}", "effect")};
    b->import->failed |= !t.fields;
    if (!*t.name || !t.fields) {
      json_decref(t.fields);
      continue;
    }
    t.attack = attack_of(&t);
    read_text(&t, in_lower_case(b->import, note->text));
    b->played[i] = play(&t);
    if (b->played[i] && t.rest) hd_old_note_unmodelled(b, "%s: %s", t.name, t.rest);
    if (b->played[i] && hd_find(note->name, "undead"))
      hd_append_once(b->import, b->stats, "tags", "undead");
    json_decref(t.fields);
  }
}
