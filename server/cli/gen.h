/* What other commands share with `gen`. */
#ifndef TICKWISE_CLI_GEN_H
#define TICKWISE_CLI_GEN_H

#include "codegen/codegen.h"
#include "server/cli/command.h"

/* Writes the files as the options `output` and `force` ask, and prints their paths. */
Status save_generated(const Invocation *invocation, const Generated *generated);

#endif
