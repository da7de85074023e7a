#include "fuzz.h"

/* Whatever was played, its journal opens again. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  hd_error error;
  hd_text journal = {0};
  hd_session first = {.host = {&fuzz_file_system, "script", 1}}, second = first;
  size_t whole = 0;
  hd_journal_open(&first.journal, "journal", "", 0, &whole, &error);
  play_lines(&first, (const char *)bytes, size, &journal);
  require(hd_journal_open(&second.journal, "journal", hd_text_string(&journal), journal.length,
                          &whole, &error),
          "the journal does not open", error.message);
  require(whole == journal.length, "the journal is torn", "");
  const hd_reply *reply = hd_session_run(&second, (hd_command_line){"status", 6, 1});
  require(reply->ok, "the campaign cannot be shown", reply->error.message);
  hd_session_free(&first);
  hd_session_free(&second);
  hd_text_free(&journal);
  return 0;
}
