/* The fixes of the diagnostics in a range, and "Generate C" for a program that is accepted. */
#include "codegen/codegen.h"
#include "server/lsp/generate.h"
#include "server/lsp/handlers.h"
#include "server/lsp/places.h"
#include "server/lsp/publish.h"

#include <ctype.h>

static const char QUICK_FIX[] = "quickfix";
static const char GENERATE[] = "source.generate";

/* Kinds form a hierarchy: asking for "source" includes "source.generate". */
static bool is_wanted(const Request *request, const char *kind)
{
    const cJSON *only = json_get(request->params, "context.only");
    json_each (wanted, only) {
        const char *prefix = cJSON_IsString(wanted) ? wanted->valuestring : "";
        size_t length = strlen(prefix);
        if (strncmp(kind, prefix, length) == 0 && (!kind[length] || kind[length] == '.'))
            return true;
    }
    return !cJSON_GetArraySize(only);
}

static cJSON *add_action(cJSON *actions, const char *title, const char *kind)
{
    cJSON *action = json_push(actions, cJSON_CreateObject());
    char *shown = cJSON_AddStringToObject(action, "title", title)->valuestring;
    *shown = (char)toupper((unsigned char)*shown);
    cJSON_AddStringToObject(action, "kind", kind);
    return action;
}

static cJSON *changes_json(Request *request, const Analysis *analysis, const Fix *fix)
{
    cJSON *changes = cJSON_CreateObject();
    vec_each (edit, fix->edits) {
        const char *uri =
            uri_of(request->server, &request->arena, analysis->sources.items[edit.span.file]->path);
        add_text_edit(changes, uri, range_json(request->server, analysis, edit.span), edit.text);
    }
    return changes;
}

/* An importer's analysis may still be of an earlier text, for which its fixes were made. */
static bool is_current(const Server *server, const Analysis *analysis)
{
    return !server_document_at(server, analysis->sources.items[0]->path)->stale;
}

static void add_fixes(Request *request, Span range, cJSON *actions)
{
    Findings findings = findings_at(request, range.start, range.end);
    vec_each (finding, findings) {
        if (!is_current(request->server, finding.analysis))
            continue;
        vec_each (fix, finding.diagnostic->fixes) {
            cJSON *action = add_action(actions, fix.title, QUICK_FIX);
            json_set(action, "diagnostics",
                     json_array_of(diagnostic_json(request->server, &request->arena, &finding)));
            json_set(action, "edit.changes", changes_json(request, finding.analysis, &fix));
        }
    }
}

static void add_targets(Request *request, cJSON *actions)
{
    for (uint32_t i = 0; target_at(i); i++) {
        cJSON *command = generate_command(request, target_at(i));
        json_set(add_action(actions, json_string(command, "title"), GENERATE), "command", command);
    }
}

static cJSON *handle(Request *request)
{
    Span range;
    if (!span_of(request, json_get(request->params, "range"), &range))
        return request_fail(request, ERROR_INVALID_PARAMS, "the range is malformed");
    cJSON *actions = cJSON_CreateArray();
    if (is_wanted(request, QUICK_FIX))
        add_fixes(request, range, actions);
    if (is_wanted(request, GENERATE) && !request->document->checked->analysis.reason)
        add_targets(request, actions);
    return actions;
}

static void announce(cJSON *capabilities)
{
    const char *kinds[] = {QUICK_FIX, GENERATE};
    json_set(capabilities, "codeActionProvider.codeActionKinds",
             cJSON_CreateStringArray(kinds, COUNT_OF(kinds)));
}

const Handler CODE_ACTION_HANDLER = {"textDocument/codeAction", NEEDS_CURRENT_ANALYSIS, handle, announce};
