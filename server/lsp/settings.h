/* The user's settings, as docs/lsp.md lists them. */
#ifndef TICKWISE_LSP_SETTINGS_H
#define TICKWISE_LSP_SETTINGS_H

#include "server/lsp/request.h"

/* Reads them from an object, or from its member "tickwise". What it does not name stays as it is. */
void settings_read(Request *request, const cJSON *settings);

#define SEVERITY_OFF ((Severity)0)

/* How a diagnostic is to be shown. The verdict does not depend on it. */
Severity settings_severity(const Settings *settings, const Diagnostic *diagnostic);

#endif
