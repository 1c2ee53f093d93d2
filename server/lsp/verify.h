/* The command that proves what a program claims of itself. */
#ifndef TICKWISE_LSP_VERIFY_H
#define TICKWISE_LSP_VERIFY_H

#include "server/lsp/request.h"

#define LSP_VERIFY_COMMAND "tickwise.verify"

/* For a code lens on the request's document. */
cJSON *verify_command(Request *request);

cJSON *verify_start(Request *request);

#endif
