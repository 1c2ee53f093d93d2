#include "server/cli/commands.h"

const Command *const COMMANDS[] = {&CHECK_COMMAND,  &FIX_COMMAND,         &EXPLAIN_COMMAND, &FMT_COMMAND,
                                   &GEN_COMMAND,    &SIM_COMMAND,         &DIAGRAM_COMMAND, &FLATTEN_COMMAND,
                                   &VERIFY_COMMAND, &EQUIV_COMMAND,       &ECO_COMMAND,     &LSP_COMMAND,
                                   &DAP_COMMAND,    &COMPLETIONS_COMMAND, &MANUAL_COMMAND,  NULL};
