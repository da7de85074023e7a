/* `equip`, and loading the party of a journey with its equipment. */
#include "play/road/equipment.h"

#include "base/words.h"
#include "play/commands/growth.h"
#include "play/commands/written.h"
#include "play/effects/armour.h"
#include "read/catalogue/template.h"

#include <string.h>

/* Its name in a stat block, or NULL if a creature cannot have it for itself. */
static const char *circumstance_at(int field) {
  bool own =
      (field >= 0 && field < HD_HABIT_COUNT) || field == HD_WAY_PACKED || field == HD_WAY_LOAD;
  return own ? hd_way_fields.fields[field].name : NULL;
}

static const char *circumstance_named(const char *key) {
  return circumstance_at(hd_field_find(&hd_way_fields, key));
}

static const char *equipment_named(const char *key) {
  return hd_is_key(key, "ac") ? "ac" : circumstance_named(key);
}

typedef const char *naming(const char *key);

/* Those of the pairs that have a name, read as fields of some creature, and so checked. */
static json_t *read_fields(hd_command *cmd, const hd_node *const *pairs, size_t count,
                           naming *named) {
  const hd_node **items = HD_NEW(cmd->arena, const hd_node *, count + 2, cmd->error);
  size_t kept = 0;
  if (!items) return NULL;
  items[kept++] = HD_WORD(cmd, "hp");
  items[kept++] = HD_WORD(cmd, "1");
  for (size_t i = 0; i < count; i++)
    if (named(pairs[i - i % 2]->text)) items[kept++] = pairs[i];
  const hd_node *creature = hd_collection(cmd->arena, HD_MAPPING, items, kept, cmd->error);
  return creature ? hd_command_read_stats(cmd, creature) : NULL;
}

static bool check_equipment(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  const hd_node *wrong = s->option_count ? NULL : s->words[1];
  for (size_t i = 0; !wrong && i < s->option_count; i += 2)
    if (!equipment_named(s->options[i]->text)) wrong = s->options[i];
  if (!wrong) return true;
  hd_text known = {0};
  for (int field = 0; field < hd_way_fields.count; field++)
    if (circumstance_at(field)) hd_text_printf(&known, "%s, ", circumstance_at(field));
  hd_error_set(cmd->error, HD_BAD_INPUT, wrong->at, "equip takes %sand ac, as in footwear=boots",
               hd_text_string(&known));
  hd_text_free(&known);
  return false;
}

/* The entries of a creature, or else of a side. */
static bool find_wearers(hd_command *cmd, int32_t *first, int32_t *end) {
  const hd_node *name = cmd->sentence.words[1];
  int32_t side =
      hd_find_creature(cmd, name->text) == HD_NOBODY ? hd_find_side(cmd, name->text) : HD_NOBODY;
  if (side == HD_NOBODY) {
    *first = hd_command_creature(cmd, name);
    *end = *first + 1;
    return *first != HD_NOBODY;
  }
  *first = cmd->scene.encounter->sides[side].first;
  *end = cmd->scene.encounter->sides[side].end;
  return true;
}

static bool equip(hd_command *cmd, int32_t entry, json_t *fields) {
  const hd_sentence *s = &cmd->sentence;
  json_t *stats = hd_own_stats(cmd, entry);
  bool armour = false, class = false;
  if (!stats) return false;
  HD_SAY(cmd, "%s now has", hd_command_label(cmd, entry));
  for (size_t i = 0; i < s->option_count; i += 2) {
    const char *key = equipment_named(s->options[i]->text), *text = s->options[i + 1]->text;
    json_t *value = json_object_get(fields, key);
    if (value) cmd->campaign->failed |= json_object_set(stats, key, value) != 0;
    if (!value) json_object_del(stats, key);
    armour |= !strcmp(key, hd_topic_names[HD_ARMOUR]);
    class |= !strcmp(key, "ac");
    if (!strcmp(key, "ac")) hd_command_rewrite_armor(cmd, entry, text);
    HD_SAY_MORE(cmd, " %s=", key);
    if (json_is_integer(value))
      hd_text_add(cmd->story.out.text, hd_grouped(json_integer_value(value)).text);
    else
      hd_say_visible(cmd, text);
  }
  if (class && hd_command_record(cmd, entry)->harm)
    HD_SAY_MORE(cmd, ", before what its lasting harm takes");
  if (armour && !class)
    HD_SAY_MORE(cmd, "; AC stays %s unless ac= is given",
                hd_ac_text(hd_scene_ac(&cmd->scene, entry), 0).text);
  return true;
}

bool hd_play_equip(hd_command *cmd) {
  const hd_sentence *s = &cmd->sentence;
  int32_t first = 0, end = 0;
  json_t *fields = find_wearers(cmd, &first, &end) && check_equipment(cmd)
                       ? read_fields(cmd, s->options, s->option_count, equipment_named)
                       : NULL;
  bool ok = fields != NULL;
  for (int32_t i = first; ok && i < end; i++) ok = equip(cmd, i, fields);
  json_decref(fields);
  return ok;
}

/* What a journey and an encounter both have. */
static bool is_shared(const char *key) {
  int field = hd_field_find(&hd_journey_fields, key);
  return field >= 0 && hd_field_find(&hd_top_fields, hd_journey_fields.fields[field].name) >= 0;
}

const hd_node *hd_command_party_of(hd_command *cmd, const hd_node *journey) {

  const hd_node *party = hd_data_at(journey, "party");
  const hd_node **items = HD_NEW(cmd->arena, const hd_node *, journey->count + 2, cmd->error);
  size_t count = 0;
  if (!items) return NULL;
  if (party->kind == HD_EMPTY) {
    hd_error_set(cmd->error, HD_BAD_INPUT, journey->at, "this journey has no party: to load");
    return NULL;
  }
  for (size_t i = 0; i < journey->count; i++)
    if (is_shared(journey->items[i - i % 2]->text)) items[count++] = journey->items[i];
  items[count++] = HD_WORD(cmd, "sides");
  items[count++] = hd_gives(party, "creatures") && hd_gives(party, "name")
                       ? hd_collection(cmd->arena, HD_LIST, &party, 1, cmd->error)
                       : HD_PAIRS(cmd, HD_WORD(cmd, "Party"), party);
  return hd_collection(cmd->arena, HD_MAPPING, items, count, cmd->error);
}

static void say_what_is_left(hd_command *cmd, const hd_node *journey) {
  HD_SAY(cmd, "This is a journey. Its legs are not loaded: travel walks one at a time");
  for (size_t i = 0, told = 0; i < journey->count; i += 2) {
    const char *key = journey->items[i]->text;
    if (is_shared(key) || circumstance_named(key) || hd_is_key(key, "party") ||
        hd_is_key(key, "legs"))
      continue;
    if (!told++) HD_SAY(cmd, "Nor are these");
    hd_text_add(cmd->story.out.text, told > 1 ? ", " : ": ");
    hd_say_visible(cmd, key);
  }
}

/* A traveller's own come before the journey's. */
bool hd_command_equip_arrivals(hd_command *cmd, const hd_node *journey, int32_t before) {
  json_t *fields = read_fields(cmd, journey->items, journey->count, circumstance_named);
  bool ok = fields != NULL;
  for (int32_t i = before; ok && i < cmd->scene.encounter->creature_count; i++) {
    json_t *stats = hd_own_stats(cmd, cmd->scene.by_id[i]);
    ok = stats != NULL;
    for (int field = 0; ok && field < hd_way_fields.count; field++) {
      const char *key = circumstance_at(field);
      json_t *value = key ? json_object_get(fields, key) : NULL;
      if (value && !json_object_get(stats, key))
        cmd->campaign->failed |= json_object_set(stats, key, value) != 0;
    }
  }
  json_decref(fields);
  if (ok) say_what_is_left(cmd, journey);
  return ok;
}
