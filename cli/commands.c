#include "cli.h"

const command *const all_commands[] = {&new_command,     &sim_command,    &odds_command,
                                       &compare_command, &sweep_command,  &balance_command,
                                       &journey_command, &play_command,   &show_command,
                                       &monster_command, &import_command, &rules_command,
                                       &roll_command,    &dist_command,   &attrition_command,
                                       &body_command,    &table_command,  &muster_command,
                                       &merge_command,   &web_command,    NULL};
