#include "server/lsp/findings.h"

#include "server/io/wording.h"
#include "server/lsp/places.h"
#include "server/lsp/settings.h"

typedef struct {
    Arena *arena;
    const char *path;
    const Snapshot *required; /* if set, analyses of other states of the file are left out */
    Findings findings;
    Names messages;
    Map seen;
} Search;

bool diagnostic_touches(const Diagnostic *diagnostic, uint32_t file)
{
    if (diagnostic->span.file == file)
        return true;
    vec_each (related, diagnostic->related)
        if (related.span.file == file)
            return diagnostic_has_steps(diagnostic);
    return false;
}

static bool is_new(Search *search, const Diagnostic *diagnostic)
{
    Name message =
        names_intern(search->arena, &search->messages, diagnostic->message, strlen(diagnostic->message));
    return !map_entry(search->arena, &search->seen, (uintptr_t)message, diagnostic->span.start)->number++;
}

static void search_document(const Server *server, Search *search, const Document *document)
{
    const Analysis *analysis = document->checked ? &document->checked->analysis : NULL;
    for (uint32_t file = 0; analysis && file < analysis->sources.count; file++) {
        const Snapshot *snapshot = snapshot_of(analysis, file);
        if (search->required ? snapshot != search->required
                             : strcmp(snapshot->source.path, search->path) != 0)
            continue;
        vec_each (diagnostic, analysis->diagnostics) {
            Severity severity = settings_severity(&server->settings, diagnostic);
            if (severity != SEVERITY_OFF && diagnostic_touches(diagnostic, file) &&
                is_new(search, diagnostic))
                vec_push(search->arena, &search->findings,
                         (Finding){analysis, diagnostic, severity, file, diagnostic->span});
        }
    }
}

static Findings search_all(const Server *server, Search search)
{
    vec_each (document, server->documents)
        search_document(server, &search, document);
    return search.findings;
}

Findings findings_in(const Server *server, Arena *arena, const char *path)
{
    Document *document = server_document_at(server, path);
    return search_all(
        server,
        (Search){.arena = arena, .path = path, .required = document ? document_snapshot(document) : NULL});
}

static bool meets(const Server *server, const Finding *finding, Span span, uint32_t start, uint32_t end)
{
    return span.file == finding->file && span_follow_edits(server, finding->analysis, &span) &&
           span.start <= end && start <= span.end;
}

static bool locate(const Server *server, Finding *finding, uint32_t start, uint32_t end)
{
    if (!diagnostic_has_steps(finding->diagnostic))
        return meets(server, finding, finding->span, start, end);
    vec_each (related, finding->diagnostic->related) {
        finding->span = related.span;
        if (meets(server, finding, related.span, start, end))
            return true;
    }
    return false;
}

Findings findings_at(Request *request, uint32_t start, uint32_t end)
{
    Findings all =
        search_all(request->server, (Search){.arena = &request->arena, .path = request->document->path});
    Findings found = {0};
    vec_each (finding, all)
        if (locate(request->server, &finding, start, end))
            vec_push(&request->arena, &found, finding);
    return found;
}
