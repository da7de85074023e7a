/* In a build for fuzzing any checksum passes, so that what lies behind it is reached. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  static const char script[] = "status\nauto\nnext\nundo\nundo\nundo\nredo\nrest days=1\nend\n";
  hd_error error;
  hd_text added = {0};
  hd_session session = {.host = {&fuzz_file_system, "script", 1}};
  size_t whole = 0;
  if (hd_journal_open(&session.journal, "journal", (const char *)bytes, size, &whole, &error))
    play_lines(&session, script, sizeof script - 1, &added);
  else
    check_error(&error);
  hd_session_free(&session);
  hd_text_free(&added);
  return 0;
}
