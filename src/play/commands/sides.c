/* Chooses a side for those who come with none. */
#include "play/commands/sides.h"

#include "base/words.h"
#include "read/catalogue/template.h"
#include "read/draft.h"

static bool has_someone_levelled(const hd_encounter *encounter, int32_t side) {
  for (int32_t i = encounter->sides[side].first; i < encounter->sides[side].end; i++)
    if (encounter->creatures[i].level) return true;
  return false;
}

/* A lone side that is not called Party could be the foes, unless `end` kept it. */
static int32_t known_party(const hd_scene *scene) {
  const hd_encounter *here = scene->encounter;
  int32_t party = hd_scene_party(scene);
  if (party == HD_NOBODY || hd_is_key(here->sides[party].name.text, "party") ||
      scene->sides[party]->kept)
    return party;
  bool plausible = here->side_count > 1 && has_someone_levelled(here, party) &&
                   !hd_is_key(here->sides[party].name.text, "foes");
  return plausible ? party : HD_NOBODY;
}

const char *hd_side_for(const hd_scene *scene, const hd_encounter *read) {
  const hd_encounter *here = scene->encounter;
  int32_t party = known_party(scene);
  if (has_someone_levelled(read, 0))
    return party == HD_NOBODY ? "Party" : here->sides[party].name.text;
  return party != HD_NOBODY && here->side_count == 2 ? here->sides[1 - party].name.text : "Foes";
}

/* A name, rules and the ground are all that a file with no sides can bring. */
static bool is_an_encounter(const hd_node *file) {
  if (file->kind != HD_MAPPING) return file->kind == HD_EMPTY;
  bool of_a_side = false;
  for (size_t i = 0; i < file->count; i += 2) {
    const char *key = file->items[i]->text;
    int field = hd_field_find(&hd_top_fields, key);
    if (field == HD_TOP_SIDES) return true;
    of_a_side |=
        field < 0 && (hd_field_find(&hd_side_fields, key) == HD_SIDE_CREATURES ||
                      hd_field_find(&hd_creature_fields, key) >= 0 || hd_is_key(key, "include"));
  }
  return !of_a_side;
}

static const hd_node *without_name(hd_command *cmd, const hd_node *side) {
  const hd_node **items = HD_NEW(cmd->arena, const hd_node *, side->count, cmd->error);
  size_t count = 0;
  for (size_t i = 0; items && i < side->count; i++)
    if (!hd_is_key(side->items[i - i % 2]->text, "name")) items[count++] = side->items[i];
  return items ? hd_collection(cmd->arena, HD_MAPPING, items, count, cmd->error) : NULL;
}

const hd_node *hd_command_as_sides(hd_command *cmd, const hd_node *file, const hd_node *side) {

  if (!file) return NULL;
  if (is_an_encounter(file)) {
    if (!side) return file;
    hd_error_set(cmd->error, HD_BAD_INPUT, side->at,
                 HD_WORDING("side= is for a list of creatures; this file names its own sides",
                            "this encounter names its own sides"));
    return NULL;
  }
  if (hd_gives(file, "name") && (hd_gives(file, "creatures") || hd_gives(file, "include"))) {
    if (!side) side = hd_data_at(file, "name");
    file = without_name(cmd, file);
  }
  if (!side) side = HD_WORD(cmd, HD_NO_SIDE);
  return HD_PAIRS(cmd, HD_WORD(cmd, "sides"), HD_PAIRS(cmd, side, file));
}

void hd_command_warn_of_sides(hd_command *cmd, int32_t before) {
  const hd_encounter *here = cmd->scene.encounter;
  if (!before || here->side_count <= before) return;
  bool two_parties = here->side_count == 2 && hd_is_key(here->sides[1].name.text, "party") &&
                     !hd_is_key(here->sides[0].name.text, "foes") && has_someone_levelled(here, 0);
  if (here->side_count < 3 && !two_parties) return;
  HD_SAY(cmd, "Warning: each of these sides fights every other");
  for (int32_t i = 0; i < here->side_count; i++)
    HD_SAY_MORE(cmd, "%s %s", i ? "," : ":", here->sides[i].name.label);
}
