/* What the fuzz targets share. Beyond not crashing, each holds the output to what users rely on. */
#ifndef HD_TESTS_FUZZ_H
#define HD_TESTS_FUZZ_H

#include "play/session.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

void require(bool holds, const char *what, const char *detail);

/* An error has a status, and a cause that is safe for a terminal. */
void check_error(const hd_error *error);

/* Each checks that the text is what it is meant to be, and frees it. */
void end_text(hd_text *text);
void end_json(hd_text *text);
void end_markup(hd_text *text);

/* Shows it in every form, and plays it out if that is quick. */
void exercise(const hd_encounter *encounter);

/* Runs each line of the script, with its journal kept in `journal`. */
void play_lines(hd_session *session, const char *script, size_t size, hd_text *journal);

/* It has no files but `fight.yaml`, a small fight on a map. */
extern const hd_file_system fuzz_file_system;

#endif
