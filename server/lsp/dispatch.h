/* Takes each message to its handler, now or when what the handler needs is there. Every request gets exactly
 * one answer. */
#ifndef TICKWISE_LSP_DISPATCH_H
#define TICKWISE_LSP_DISPATCH_H

#include "server/lsp/server.h"

/* The channel's callbacks; the context is the server. */
void dispatch_message(void *context, cJSON *message);
void dispatch_malformed(void *context, const char *problem);

/* For the requests that wait for a document's analysis: it has come, or their positions no longer hold. */
void dispatch_resume(Server *server, const Document *document);
void dispatch_abandon(Server *server, const Document *document);

void dispatch_cancel_all(Server *server);

#endif
