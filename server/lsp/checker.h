/* Decides when each document is analysed, and publishes the results.
 *
 * Invariant: a document that is not stale has an analysis of the present text of all its files. Any change
 * cancels the running analysis, since it is not yet known which files that one reads. Proofs are left to a
 * second analysis, once all documents have their verdicts and nothing has changed for a moment. */
#ifndef TICKWISE_LSP_CHECKER_H
#define TICKWISE_LSP_CHECKER_H

#include "server/lsp/server.h"

void checker_start(Server *server);
void checker_stop(Server *server);

/* A file has changed, come or gone, in the editor or on disk. */
void checker_file_changed(Server *server, const char *path);
void checker_settings_changed(Server *server);

/* For a document that has left Server.documents: drops its analysis and withdraws its diagnostics. */
void checker_forget(Server *server, Document *document);

#endif
