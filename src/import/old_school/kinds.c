/* What a line leaves unsaid because its readers know the name: that a skeleton is undead, an orc a
 * person, and an ogre large. */
#include "import/old_school/block.h"

#include "import/phrases.h"

#include <string.h>

static bool is_said_to_live(const hd_old_block *b) {
  for (int i = 0; i < b->note_count; i++)
    if (hd_find(b->notes[i].text, "undead") && !hd_old_affirmed(b->notes[i].text, "undead"))
      return true;
  return false;
}

/* A book's "Rat, Giant" is a giant rat, and its "Bear, Black" a black bear. */
static const char *spoken_name(hd_old_block *b) {
  const char *name = b->name ? b->name : "", *comma = strchr(name, ',');
  for (const char *at = comma; at; at = strchr(at + 1, ',')) {
    const char *word = hd_skip_space(at + 1);
    if (hd_starts(word, "(giant|medium|black)({end}|,| \\()", NULL))
      return hd_sprintf(b->import, "%.*s %.*s", (int)strcspn(word, " ,"), word, (int)(comma - name),
                        name);
  }
  return name;
}

/* A giant rat is a rat, and no giant. */
static bool is_named(hd_old_block *b, const char *name, const char *kinds) {
  return hd_find(name, hd_sprintf(b->import, "(%s)(%s)", kinds, WORDS_END_OF_A_NAME));
}

/* The first edition's L is all that is bigger than a man, so a name may say more. */
static void read_size(hd_old_block *b, const char *name) {
  static const char *const by_name[][2] = {ROWS_SIZES_BY_NAME}, *const letters[][2] = {
                                                                    ROWS_SIZE_LETTERS};
  const char *line = b->lines[HD_OLD_SIZE], *size = NULL;
  for (size_t i = 0; !size && i < HD_COUNT_OF(by_name); i++)
    if (is_named(b, name, by_name[i][0])) size = by_name[i][1];
  bool very_large = size && hd_equals(size, "huge|gargantuan");
  for (size_t i = 0; line && i < HD_COUNT_OF(letters); i++)
    if (hd_starts(line, letters[i][0], NULL) && !(very_large && !strcmp(letters[i][1], "large")))
      size = letters[i][1];
  if (size && strcmp(size, "medium") != 0) hd_set_text(b->import, b->stats, "counts_as", size);
}

static json_t *paralysis_of(const json_t *attack) {
  return hd_old_item_called(json_object_get(attack, "effect"), "paralysis");
}

/* "1-3/1-3/1-3 + paralysis" is for each of a ghoul's attacks, and spares elves and the huge. */
static void read_ghouls_touch(hd_old_block *b) {
  const json_t *attacks = json_object_get(b->stats, "attacks");
  size_t count = json_array_size(attacks);
  if (!count || !paralysis_of(json_array_get(attacks, count - 1))) return;
  json_t *last = paralysis_of(json_array_get(attacks, count - 1));
  for (size_t i = 0; i < count; i++) {
    json_t *attack = json_array_get(attacks, i);
    if (!paralysis_of(attack)) hd_append(b->import, attack, "effect", json_deep_copy(last));
    json_t *own = paralysis_of(attack);
    if (!own || json_object_get(own, "only")) continue;
    hd_set(b->import, own, "only", json_pack("[ss]", "target is not elf", "target size <= large"));
    hd_old_note_assumed(b, "its paralysis spares elves and the huge");
  }
}

/* The games differ too much for these to be given by name, but the user should know. */
static void note_missing_defences(hd_old_block *b, const char *name) {
  static const char *const rows[][3] = {ROWS_DEFENCES_THAT_GO_WITHOUT_SAYING};
  const json_t *immune = json_object_get(b->stats, "immune");
  for (size_t i = 0; !b->shadowdark && i < HD_COUNT_OF(rows); i++)
    if (is_named(b, name, rows[i][0]) && !json_object_get(b->stats, rows[i][1]) &&
        !hd_old_item_called(immune, rows[i][1]))
      hd_old_note_assumed(b, rows[i][2]);
}

void hd_old_read_kind_from_name(hd_old_block *b) {
  const char *name = spoken_name(b);
  read_size(b, name);
  note_missing_defences(b, name);
  if (!b->shadowdark && !b->dcc && is_named(b, name, "ghoul")) read_ghouls_touch(b);
  if (hd_find(name, WORDS_NAMES_OF_SNAKES)) hd_append_once(b->import, b->stats, "tags", "snake");
  if (hd_old_is_undead(b)) return;
  if (hd_find(name, WORDS_NAMES_OF_THE_UNDEAD) && !hd_find(name, WORDS_LIVING_NAMESAKES) &&
      !is_said_to_live(b)) {
    hd_old_make_undead(b);
    hd_old_note_assumed(b, "undead, by its name");
  } else if (b->has_a_class || is_named(b, name, WORDS_NAMES_OF_PERSONS)) {
    hd_append_once(b->import, b->stats, "tags", "humanoid");
  } else if (is_named(b, name, WORDS_NAMES_OF_ANIMALS) && !hd_find(name, "owl|blink|hell")) {
    hd_append_once(b->import, b->stats, "tags", "animal");
  }
}
