#include "server/lsp/settings.h"

#include "server/lsp/checker.h"
#include "server/lsp/handlers.h"

static void set_compiler(Request *request, const char *name)
{
    static const char *const NAMES[] = {[COMPILER_NETLIST] = "netlist", [COMPILER_PRIORITY] = "priority"};
    Server *server = request->server;
    Compiler compiler = 0;
    while (compiler < COUNT_OF(NAMES) && strcmp(NAMES[compiler], name) != 0)
        compiler++;
    if (compiler == COUNT_OF(NAMES)) {
        show_message(
            server, MESSAGE_WARNING,
            arena_printf(&request->arena, "tickwise.compiler takes netlist or priority, not '%s'", name));
    } else if (compiler != server->settings.compiler) {
        server->settings.compiler = compiler;
        checker_settings_changed(server);
    }
}

void settings_read(Request *request, const cJSON *settings)
{
    Server *server = request->server;
    if (json_get(settings, "tickwise"))
        settings = json_get(settings, "tickwise");
    const char *compiler = json_string(settings, "compiler");
    if (compiler)
        set_compiler(request, compiler);
    const char *folder = json_string(settings, "outputFolder");
    if (folder && strcmp(folder, server->settings.output_folder) != 0)
        server->settings.output_folder = arena_string(&server->arena, folder, strlen(folder));
}

static cJSON *handle(Request *request)
{
    settings_read(request, json_get(request->params, "settings"));
    return NULL;
}

const Handler SETTINGS_HANDLER = {.method = "workspace/didChangeConfiguration", .handle = handle};
