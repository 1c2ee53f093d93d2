/* tickwise lsp */
#include "server/lsp/server.h"

#include "server/cli/commands.h"
#include "server/lsp/checker.h"
#include "server/lsp/dispatch.h"
#include "server/lsp/simulations.h"
#include "server/lsp/uri.h"

Document *server_document_at(const Server *server, const char *path)
{
    vec_each (document, server->documents)
        if (strcmp(document->path, path) == 0)
            return document;
    return NULL;
}

/* By its path, since one file has many spellings as a URI. */
Document *server_document(const Server *server, const char *uri)
{
    Arena scratch = {0};
    Document *document = uri ? server_document_at(server, uri_to_path(&scratch, uri)) : NULL;
    arena_free(&scratch);
    return document;
}

void server_prepare(Server *server, Document *document, Program *program)
{
    program_set_root(program, document_snapshot(document));
    vec_each (other, server->documents)
        program_offer_unsaved(program, document_snapshot(other));
    for (uint32_t i = 1; document->checked && i < document->checked->read.count; i++)
        program_offer_parsed(program, document->checked->read.items[i]);
}

Options server_options(const Server *server)
{
    return (Options){.compiler = server->settings.compiler};
}

void server_stop(Server *server)
{
    dispatch_cancel_all(server);
    channel_close(&server->channel);
    checker_stop(server);
    worker_stop(&server->task_worker);
    worker_stop(&server->proof_worker);
    uv_close((uv_handle_t *)&server->progress_clock, NULL);
    simulations_stop(server);
    uv_close((uv_handle_t *)&server->client_watch, NULL);
}

static void on_end(void *server)
{
    server_stop(server);
}

static Status run(const Invocation *invocation)
{
    (void)invocation;
    Server server = {.settings = {.output_folder = ".", .dot_seconds = DEFAULT_DOT_SECONDS}};
    int result = uv_loop_init(&server.loop);
    if (result < 0)
        return complain("cannot start: %s", uv_strerror(result));
    server.channel = (Channel){.context = &server,
                               .on_message = dispatch_message,
                               .on_malformed = dispatch_malformed,
                               .on_end = on_end};
    channel_open(&server.channel, &server.loop);
    uv_timer_init(&server.loop, &server.client_watch);
    checker_start(&server);
    worker_start(&server.task_worker, &server.loop);
    worker_start(&server.proof_worker, &server.loop);
    uv_timer_init(&server.loop, &server.progress_clock);

    uv_run(&server.loop, UV_RUN_DEFAULT);

    vec_each (document, server.documents)
        document_free(document);
    cJSON_Delete(server.client);
    cJSON_Delete(server.settings.severities);
    cJSON_Delete(server.settings.dot_command);
    arena_free(&server.layouts.arena);
    uv_loop_close(&server.loop);
    arena_free(&server.arena);
    return server.phase == PHASE_SHUT_DOWN ? STATUS_FINE : STATUS_REJECTED;
}

static const Option OPTIONS[] = {
    {.name = "stdio", .help = "talk on standard input and output, which is the only way"},
    {.name = "clientProcessId", .value = "ID", .help = "ignored; some editors add it"},
    {0}};

const Command LSP_COMMAND = {.name = "lsp",
                             .operands = "",
                             .summary = "Run the language server for an editor",
                             .options = OPTIONS,
                             .run = run};
