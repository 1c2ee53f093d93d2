/* Sends diagnostics to the editor. */
#ifndef TICKWISE_LSP_PUBLISH_H
#define TICKWISE_LSP_PUBLISH_H

#include "server/lsp/findings.h"

/* Settles whether the client is to pull, and announces that. */
void publish_negotiate(Server *server, cJSON *capabilities);

/* After a document's analysis has replaced `outdated`; either may be NULL. Covers the document, and the
 * imported files in which one of the two has diagnostics. */
void publish_diagnostics(Server *server, const Document *document, const Program *outdated);

/* For a document that has just been opened: what was pushed for its file gives way to what is pulled. */
void publish_withdraw(Server *server, const Document *document);

cJSON *diagnostic_json(const Server *server, Arena *arena, const Finding *finding);

#endif
