#include "base/processors.h"

#include <unistd.h>

int hd_processor_count(void) {
  long count = sysconf(_SC_NPROCESSORS_ONLN);
  return count > 1 ? (int)count : 1;
}
