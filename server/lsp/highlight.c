/* With the cursor on one operation of a conflict or cycle, all of them light up. */
#include "server/io/wording.h"
#include "server/lsp/findings.h"
#include "server/lsp/handlers.h"
#include "server/lsp/places.h"

static void add_steps(Request *request, const Finding *finding, Map *seen, cJSON *highlights)
{
    vec_each (related, finding->diagnostic->related) {
        Span span = related.span;
        if (span.file != finding->file || map_entry(&request->arena, seen, span.start, span.end)->number++)
            continue;
        cJSON *range = range_json(request->server, finding->analysis, span);
        if (range)
            json_push(highlights, json_with("range", range));
    }
}

static cJSON *handle(Request *request)
{
    cJSON *highlights = cJSON_CreateArray();
    Map seen = {0};
    Findings findings = findings_at(request, request->offset, request->offset);
    vec_each (finding, findings)
        if (diagnostic_has_steps(finding.diagnostic))
            add_steps(request, &finding, &seen, highlights);
    return highlights;
}

static void announce(cJSON *capabilities)
{
    cJSON_AddTrueToObject(capabilities, "documentHighlightProvider");
}

const Handler HIGHLIGHT_HANDLER = {"textDocument/documentHighlight", NEEDS_POSITION, handle, announce};
