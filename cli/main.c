#include "cli.h"

int main(int argc, const char **argv) { return run_command_line(argc, argv); }
