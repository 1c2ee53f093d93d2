/* The user's settings, as docs/lsp.md lists them. */
#ifndef TICKWISE_LSP_SETTINGS_H
#define TICKWISE_LSP_SETTINGS_H

#include "server/lsp/request.h"

/* Reads them from an object, or from its member "tickwise". What it does not name stays as it is. */
void settings_read(Request *request, const cJSON *settings);

#endif
