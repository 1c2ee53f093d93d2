/* Sends diagnostics to the editor. */
#ifndef TICKWISE_LSP_PUBLISH_H
#define TICKWISE_LSP_PUBLISH_H

#include "server/lsp/findings.h"

/* After a document's analysis has replaced `outdated`; either may be NULL. Covers the document, and the
 * imported files in which one of the two has diagnostics. */
void publish_diagnostics(Server *server, const Document *document, const Program *outdated);

cJSON *diagnostic_json(const Server *server, Arena *arena, const Finding *finding);

#endif
