#include "fuzz.h"

#include "document/backup.h"
#include "document/source.h"
#include "read/catalogue/monster_list.h"
#include "report/fight/monsters.h"
#include "write/yaml.h"

#include <stdlib.h>
#include <string.h>

/* As `import` would keep it, and against its own kind. */
static void fight_its_like(json_t *stats) {
  hd_error error;
  hd_text text = {0};
  hd_yaml_stats(&text, stats);
  end_text(&text);
  json_t *file = json_pack("{s:{s:[O], s:[O]}}", "sides", "Us", stats, "Them", stats);
  char *json = json_dumps(file, 0);
  hd_encounter *encounter = json ? hd_encounter_read("f", json, strlen(json), NULL, &error) : NULL;
  if (encounter) exercise(encounter);
  hd_encounter_free(encounter);
  free(json);
  json_decref(file);
}

static void check_backup(hd_arena *arena, const hd_source *source) {
  hd_error error;
  const hd_backup *backup = hd_backup_read(arena, source, &error);
  if (!backup) check_error(&error);
  for (size_t i = 0; backup && i < backup->count; i++) {
    const char *path = backup->files[i].path;
    require(!strchr("./", *path) && !strstr(path, "/."), "a path stays in its folder", path);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  hd_arena arena = {0};
  hd_error error;
  hd_monster_list all = {&arena, {"monster"}, &error};
  const hd_source *source = hd_source_decode(&arena, "paste", bytes, size, &error);
  if (source && hd_is_backup(source->text))
    check_backup(&arena, source);
  else if (!source || !hd_monster_list_import(&all, source, NULL))
    check_error(&error);
  for (const hd_monster_entry *each = all.first; each; each = each->next) {
    hd_text text = {0};
    if (each->encounter)
      hd_report_monster(&(hd_printer){&text}, (hd_monster){each->encounter});
    else
      hd_text_add(&text, each->fault);
    end_text(&text);
    if (each == all.first && each->encounter && each->stats) fight_its_like(each->stats);
  }
  hd_monster_list_free(&all);
  hd_arena_free(&arena);
  return 0;
}
