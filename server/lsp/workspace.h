/* The folders that the editor has open. */
#ifndef TICKWISE_LSP_WORKSPACE_H
#define TICKWISE_LSP_WORKSPACE_H

#include "server/lsp/request.h"

/* From the parameters of `initialize`. */
void workspace_read_roots(Request *request);

#endif
