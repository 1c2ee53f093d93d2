/* The start and the end of a session. */
#include "server/lsp/dispatch.h"
#include "server/lsp/handlers.h"
#include "server/lsp/publish.h"
#include "server/lsp/settings.h"
#include "server/lsp/workspace.h"

enum { WATCH_MILLISECONDS = 1000 };

static bool is_gone(uv_pid_t process)
{
    return uv_kill(process, 0) == UV_ESRCH;
}

static void check_client(uv_timer_t *timer)
{
    Server *server = timer->data;
    if (is_gone(server->client_process))
        server_stop(server);
}

/* A client that cannot be seen from the start runs in another container, and is not watched. */
static void watch_client(Server *server, const cJSON *process)
{
    if (!cJSON_IsNumber(process) || process->valueint <= 0 || is_gone(process->valueint))
        return;
    server->client_process = process->valueint;
    server->client_watch.data = server;
    uv_timer_start(&server->client_watch, check_client, WATCH_MILLISECONDS, WATCH_MILLISECONDS);
}

static cJSON *handle_initialize(Request *request)
{
    Server *server = request->server;
    if (server->phase != PHASE_STARTING)
        return request_fail(request, ERROR_INVALID_REQUEST, "the server is initialized already");
    server->phase = PHASE_SERVING;
    server->client = cJSON_Duplicate(json_get(request->params, "capabilities"), true);
    server->unit = json_lists(server->client, "general.positionEncodings", "utf-8") ? UNIT_BYTE : UNIT_UTF16;
    watch_client(server, json_get(request->params, "processId"));
    workspace_read_roots(request);
    settings_read(request, json_get(request->params, "initializationOptions"));

    cJSON *result = json_with("serverInfo.name", cJSON_CreateString("tickwise"));
    json_set(result, "serverInfo.version", cJSON_CreateString(TICKWISE_VERSION));
    json_set(result, "capabilities.positionEncoding",
             cJSON_CreateString(server->unit == UNIT_BYTE ? "utf-8" : "utf-16"));
    handlers_announce(json_get(result, "capabilities"));
    publish_negotiate(server, json_get(result, "capabilities"));
    return result;
}

/* Asks to be told of changes on disk, which matter to the files that import them. */
static cJSON *handle_initialized(Request *request)
{
    if (!json_is_true(request->server->client, "workspace.didChangeWatchedFiles.dynamicRegistration"))
        return NULL;
    cJSON *registration = json_with("id", cJSON_CreateString("programs"));
    cJSON_AddStringToObject(registration, "method", WATCHED_FILES_HANDLER.method);
    cJSON *watchers = json_set(registration, "registerOptions.watchers", cJSON_CreateArray());
    for (uint32_t i = 0; language_at(i); i++) {
        const char *pattern = arena_printf(&request->arena, "**/*.%s", language_at(i)->extension);
        json_push(watchers, json_with("globPattern", cJSON_CreateString(pattern)));
    }
    send_call(request->server, "client/registerCapability",
              json_with("registrations", json_array_of(registration)));
    return NULL;
}

static cJSON *handle_shutdown(Request *request)
{
    request->server->phase = PHASE_SHUT_DOWN;
    dispatch_cancel_all(request->server);
    return NULL;
}

static cJSON *handle_exit(Request *request)
{
    server_stop(request->server);
    return NULL;
}

const Handler INITIALIZE_HANDLER = {.method = "initialize", .handle = handle_initialize};
const Handler INITIALIZED_HANDLER = {.method = "initialized", .handle = handle_initialized};
const Handler SHUTDOWN_HANDLER = {.method = "shutdown", .handle = handle_shutdown};
const Handler EXIT_HANDLER = {.method = "exit", .handle = handle_exit};
