#include "server/lsp/progress.h"

enum { REPORT_MILLISECONDS = 500 };

static void send_progress(const Request *request, const char *kind, const char *member, const char *text)
{
    cJSON *value = json_with("kind", cJSON_CreateString(kind));
    if (member)
        cJSON_AddStringToObject(value, member, text);
    cJSON *params = json_with("token", cJSON_Duplicate(request->progress_token, true));
    json_set(params, "value", value);
    send_notification(request->server, "$/progress", params);
}

static void report(uv_timer_t *clock)
{
    Server *server = clock->data;
    bool is_needed = false;
    vec_each (request, server->deferred) {
        if (!request->progress_token)
            continue;
        is_needed = true;
        Arena scratch = {0};
        send_progress(
            request, "report", "message",
            arena_printf(&scratch, "%u %s", atomic_load(&request->progress), request->progress_unit));
        arena_free(&scratch);
    }
    if (!is_needed)
        uv_timer_stop(clock);
}

void progress_begin(Request *request, const char *title, const char *unit)
{
    Server *server = request->server;
    request->progress_token = cJSON_Duplicate(json_get(request->params, "workDoneToken"), true);
    if (!request->progress_token && json_is_true(server->client, "window.workDoneProgress")) {
        request->progress_token =
            cJSON_CreateString(arena_printf(&request->arena, "tickwise-%u", ++server->tokens_made));
        send_call(server, "window/workDoneProgress/create",
                  json_with("token", cJSON_Duplicate(request->progress_token, true)));
    }
    if (!request->progress_token)
        return;
    request->progress_unit = unit;
    send_progress(request, "begin", "title", title);
    server->progress_clock.data = server;
    uv_timer_start(&server->progress_clock, report, REPORT_MILLISECONDS, REPORT_MILLISECONDS);
}

void progress_end(Request *request)
{
    if (request->progress_token)
        send_progress(request, "end", NULL, NULL);
    cJSON_Delete(request->progress_token);
}
