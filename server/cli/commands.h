/* The commands; each is defined beside its code, and listed in main.c. */
#ifndef TICKWISE_CLI_COMMANDS_H
#define TICKWISE_CLI_COMMANDS_H

#include "server/cli/command.h"

extern const Command CHECK_COMMAND;
extern const Command DAP_COMMAND;
extern const Command DIAGRAM_COMMAND;
extern const Command ECO_COMMAND;
extern const Command EQUIV_COMMAND;
extern const Command EXPLAIN_COMMAND;
extern const Command FIX_COMMAND;
extern const Command FLATTEN_COMMAND;
extern const Command FMT_COMMAND;
extern const Command GEN_COMMAND;
extern const Command LSP_COMMAND;
extern const Command SIM_COMMAND;
extern const Command VERIFY_COMMAND;

#endif
