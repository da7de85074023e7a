#include "fuzz.h"

#include <string.h>

enum { MOST_SEATED = 24, MOST_LINES = 40 };

static bool read_fight(const hd_file_system *file_system, const char *path, hd_text *bytes,
                       hd_error *error) {
  (void)file_system;
  if (strcmp(path, "fight.yaml") != 0) return HD_FAIL(error, HD_NOWHERE, "no such file");
  hd_text_add(bytes, "map: |\n  A..#..\n  A.....\n  ...#.B\nlegend: {A: Party, B: Foes}\nsides:\n"
                     "  Party: [{name: Bram, ac: 15, hp: 14, level: 2, damage: 1d8},\n"
                     "          {name: Ann, ac: 12, hp: 9, damage: 1d6, range: 30}]\n"
                     "  Foes: [{name: Ogre, ac: 14, hd: 4+1, damage: 1d10, morale: 8}]\n");
  return true;
}

static void list_nothing(const hd_file_system *file_system, const char *folder, hd_text *names) {
  (void)file_system;
  (void)folder;
  (void)names;
}

const hd_file_system fuzz_file_system = {read_fight, list_nothing};

static bool append(void *context, const char *bytes, size_t size, hd_error *error) {
  (void)error;
  hd_text_add_bytes(context, bytes, size);
  return true;
}

static void check_reply(const hd_reply *reply) {
  hd_text text = {0};
  hd_json_reply(&(hd_json){&text}, reply);
  end_json(&text);
  if (reply->ok)
    hd_report_reply(&(hd_printer){&text}, reply);
  else
    check_error(&reply->error);
  end_text(&text);
}

void play_lines(hd_session *session, const char *script, size_t size, hd_text *journal) {
  session->journal.store = (hd_store){append, journal};
  for (int number = 1; size && number <= MOST_LINES; number++) {
    const char *end = memchr(script, '\n', size);
    size_t length = end ? (size_t)(end - script) : size, stored = journal->length;
    int64_t answers[8];
    hd_command_line line = {script, length, number, answers};
    const hd_reply *reply = hd_session_run(session, line);
    for (; reply->request && line.answer_count < 8; reply = hd_session_run(session, line))
      answers[line.answer_count++] = reply->request->allowed.high;
    if (!reply->request && !reply->silent) check_reply(reply);
    require(reply->ok || journal->length == stored, "a failed command was stored", "");
    if (!reply->encounter || reply->encounter->size > MOST_SEATED) return;
    script += length + (end != NULL);
    size -= length + (end != NULL);
  }
}
