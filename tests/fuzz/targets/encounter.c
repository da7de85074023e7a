#include "fuzz.h"

#include "read/resolve.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  hd_error error;
  hd_reading reading = {"f.yaml", .wanted = HD_FIGHT_OR_JOURNEY, .file_system = &fuzz_file_system};
  hd_encounter *encounter = hd_encounter_of_bytes(&reading, bytes, size, &error);
  if (encounter)
    exercise(encounter);
  else
    check_error(&error);
  hd_encounter_free(encounter);
  return 0;
}
