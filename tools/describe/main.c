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
  hd_error error;
  bool ok = argc == 2 || hd_fail(&error, HD_BAD_INPUT, "give the folder to write in");
  for (size_t i = 0; ok && i < sizeof files / sizeof *files; i++) {
    hd_text text = {0};
    files[i].describe(&text);
    path_name path = make_path("%s/%s", argv[1], files[i].name);
    ok = text.failed ? fail_memory(&error) : write_file(path.text, text.data, text.length, &error);
    hd_text_free(&text);
  }
  if (!ok) say("describe: %s", error.message);
  return !ok;
}
