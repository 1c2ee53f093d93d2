/* The command that generates code. Its arguments are a document's URI and a target's name. */
#ifndef TICKWISE_LSP_GENERATE_H
#define TICKWISE_LSP_GENERATE_H

#include "codegen/codegen.h"
#include "server/lsp/request.h"

/* For a menu or a lens to run on the request's document. */
cJSON *generate_command(Request *request, const Target *target);

#endif
