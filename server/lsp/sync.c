/* Follows the editor's documents and the files on disk. */
#include "server/lsp/checker.h"
#include "server/lsp/dispatch.h"
#include "server/lsp/handlers.h"
#include "server/lsp/places.h"
#include "server/lsp/publish.h"
#include "server/lsp/uri.h"

enum { SYNC_INCREMENTAL = 2 };

static const Language *language_of(const char *path, const char *id)
{
    for (uint32_t i = 0; id && language_at(i); i++)
        if (strcmp(language_at(i)->extension, id) == 0)
            return language_at(i);
    return language_of_path(path);
}

static void note_change(Request *request)
{
    const cJSON *version = json_get(request->params, "textDocument.version");
    if (cJSON_IsNumber(version))
        request->document->version = version->valuedouble;
    request->server->changes++;
    request->document->is_pulled = false;
    dispatch_abandon(request->server, request->document);
    checker_file_changed(request->server, request->document->path);
}

static cJSON *handle_open(Request *request)
{
    Server *server = request->server;
    const char *uri = json_string(request->params, "textDocument.uri");
    const char *text = json_string(request->params, "textDocument.text");
    if (!uri || !text)
        return request_fail(request, ERROR_INVALID_PARAMS, "didOpen needs a uri and a text");
    const Language *language = language_of(uri_to_path(&request->arena, uri),
                                           json_string(request->params, "textDocument.languageId"));
    if (!language)
        return request_fail(request, ERROR_INVALID_PARAMS, "%s is in none of Tickwise's languages", uri);
    request->document = server_document(server, uri);
    if (!request->document) {
        request->document = document_new(uri, language);
        vec_push(&server->arena, &server->documents, request->document);
        publish_withdraw(server, request->document);
    }
    document_set_text(request->document, text);
    note_change(request);
    return NULL;
}

static void apply_change(Request *request, const cJSON *change)
{
    const char *text = json_string(change, "text");
    const cJSON *range = json_get(change, "range");
    Span span;
    if (text && (!range || cJSON_IsNull(range)))
        document_set_text(request->document, text);
    else if (text && span_of(request, range, &span))
        document_replace(request->document, span.start, span.end, text);
    else
        request_fail(request, ERROR_INVALID_PARAMS, "a change to %s is malformed", request->document->uri);
}

static cJSON *handle_change(Request *request)
{
    const cJSON *changes = json_get(request->params, "contentChanges");
    json_each (change, changes)
        apply_change(request, change);
    note_change(request);
    return NULL;
}

static cJSON *handle_close(Request *request)
{
    Server *server = request->server;
    uint32_t index = 0;
    while (server->documents.items[index] != request->document)
        index++;
    vec_remove(&server->documents, index);
    dispatch_abandon(server, request->document);
    checker_forget(server, request->document);
    document_free(request->document);
    return NULL;
}

static cJSON *handle_watched_files(Request *request)
{
    json_each (change, json_get(request->params, "changes")) {
        const char *uri = json_string(change, "uri");
        if (uri && !server_document(request->server, uri))
            checker_file_changed(request->server, uri_to_path(&request->arena, uri));
    }
    return NULL;
}

static void announce(cJSON *capabilities)
{
    json_set(capabilities, "textDocumentSync.openClose", cJSON_CreateTrue());
    json_set(capabilities, "textDocumentSync.change", cJSON_CreateNumber(SYNC_INCREMENTAL));
}

const Handler OPEN_HANDLER = {.method = "textDocument/didOpen", .handle = handle_open, .announce = announce};
const Handler CHANGE_HANDLER = {
    .method = "textDocument/didChange", .needs = NEEDS_DOCUMENT, .handle = handle_change};
const Handler CLOSE_HANDLER = {
    .method = "textDocument/didClose", .needs = NEEDS_DOCUMENT, .handle = handle_close};
const Handler WATCHED_FILES_HANDLER = {.method = "workspace/didChangeWatchedFiles",
                                       .handle = handle_watched_files};
