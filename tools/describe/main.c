/* Usage: describe FOLDER */
#include "describe.h"

int main(int argc, const char **argv) {
  static const struct {
    const char *name;
    void (*describe)(hd_text *out);
  } files[] = {{"hitdice.1", describe_man},
               {"hitdice.bash", describe_bash},
               {"_hitdice", describe_zsh},
               {"hitdice.fish", describe_fish},
               {"hitdice.schema.json", describe_schema}};
  call c = {0};
  bool ok = argc == 2 || HD_FAIL(&c.error, HD_NOWHERE, "give the folder to write in");
  for (size_t i = 0; ok && i < sizeof files / sizeof *files; i++) {
    hd_text text = {0};
    files[i].describe(&text);
    const char *path = hd_arena_printf(&c.arena, &c.error, "%s/%s", argv[1], files[i].name);
    ok = path && write_file(&c, path, &text);
    hd_text_free(&text);
  }
  if (!ok) say("describe: %s", c.error.message);
  end_call(&c);
  return !ok;
}
