/* The diagnostics that concern a file: its own, and those that the analyses of its importers found in it. */
#ifndef TICKWISE_LSP_FINDINGS_H
#define TICKWISE_LSP_FINDINGS_H

#include "server/lsp/request.h"

typedef struct {
    const Analysis *analysis;
    const Diagnostic *diagnostic;
    Severity severity; /* as the settings have it */
    uint32_t file;     /* the file's index in that analysis */
    Span span; /* for findings_at: the diagnostic's place, or that of its step, which was asked about */
} Finding;

typedef Vec(Finding) Findings;

/* Whether the diagnostic, or one of its steps, lies in that file of its analysis. */
bool diagnostic_touches(const Diagnostic *diagnostic, uint32_t file);

/* From analyses of the file's present text only, each once. */
Findings findings_in(const Server *server, Arena *arena, const char *path);

/* Those that touch a range of the present text of the request's document; also from earlier texts. */
Findings findings_at(Request *request, uint32_t start, uint32_t end);

#endif
