/* Tells the editor how far a task has come. */
#ifndef TICKWISE_LSP_PROGRESS_H
#define TICKWISE_LSP_PROGRESS_H

#include "server/lsp/request.h"

/* From now until the request is answered, shows Request.progress followed by `unit`. Does nothing if the
 * editor cannot show it. */
void progress_begin(Request *request, const char *title, const char *unit);
void progress_end(Request *request);

#endif
