/* For commands that take any number of files and folders. */
#ifndef TICKWISE_CLI_OPERANDS_H
#define TICKWISE_CLI_OPERANDS_H

#include "server/cli/command.h"
#include "server/io/program.h"

/* The program is empty, and is reset afterwards. */
typedef Status ProgramAction(const Invocation *invocation, Program *program, const char *path, void *context);

/* Acts on each file among the operands and on each program below a folder. Returns the worst status. */
Status for_each_program(const Invocation *invocation, ProgramAction *action, void *context);

#endif
