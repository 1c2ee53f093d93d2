/* The commands; each is defined beside its code, and listed in commands.c. */
#ifndef TICKWISE_CLI_COMMANDS_H
#define TICKWISE_CLI_COMMANDS_H

#include "server/cli/command.h"

extern const Command CHECK_COMMAND;
extern const Command COMPLETIONS_COMMAND;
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
extern const Command MANUAL_COMMAND;
extern const Command SIM_COMMAND;
extern const Command VERIFY_COMMAND;

/* In the order of the help, up to a NULL. */
extern const Command *const COMMANDS[];

/* For the help and the man page. */
#define PURPOSE "checks, explains and compiles synchronous programs"
#define STATUS_MEANINGS                                                             \
    "0 fine, 1 rejected, 2 wrong usage or a file that cannot be read or written,\n" \
    "3 undecided in the time given.\n"

#endif
