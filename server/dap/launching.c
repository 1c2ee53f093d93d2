/* From the launch settings of docs/debugging.md to a program that is ready to run. */
#include "server/dap/debugger.h"
#include "server/io/path.h"

static const char *path_setting(Debugger *debugger, const char *name)
{
    const char *path = json_string(debugger->settings, name);
    const char *folder = json_string(debugger->settings, "cwd");
    if (!path || !*path)
        return NULL;
    return folder ? path_join(&debugger->scratch, folder, path) : path;
}

static const char *analyse(Debugger *debugger)
{
    const char *path = path_setting(debugger, "program");
    const char *compiler = json_string(debugger->settings, "compiler");
    Compiler rules = COMPILER_NETLIST;
    if (!path)
        return "'program' must name the file to debug";
    if (compiler && !compiler_named(compiler, &rules))
        return "'compiler' takes " COMPILER_NAMES;
    const char *problem = program_read_root(&debugger->program, path);
    if (problem)
        return arena_printf(&debugger->scratch, "cannot read %s: %s", path, problem);
    const char *main = json_string(debugger->settings, "main");
    Options options = {.compiler = rules,
                       .main = main && *main ? main : NULL,
                       .wants_netlist = true,
                       .simulated = true,
                       .observed = true};
    return program_analyse(&debugger->program, options) ? NULL : "cancelled";
}

static const char *open_program(Debugger *debugger)
{
    Analysis *analysis = &debugger->program.analysis;
    LaunchOptions options = {.supervisor = &debugger->supervisor, .exposes_variables = true};
    const char *trace = path_setting(debugger, "inputs");
    const char *problem = launch_read_timing(&options, debugger->settings);
    problem = problem ? problem : analyse(debugger);
    /* The launch may add ports that are not the user's. */
    if (!problem && analysis->netlist)
        debugger->names = netlist_user_names(analysis->arena, analysis->netlist);
    problem = problem ? problem : recording_open(&debugger->recording, analysis, options);
    return problem || !trace ? problem : recording_load(&debugger->recording, &debugger->scratch, trace);
}

/* `settings` is NULL to keep the last ones. False after refusing. */
static bool launch(Debugger *debugger, const cJSON *settings)
{
    program_reset(&debugger->program);
    forget_containers(debugger);
    debugger->goal = GOAL_NONE;
    debugger->mishap = debugger->snapshots[0] = NULL;
    if (settings) {
        cJSON_Delete(debugger->settings);
        debugger->settings = cJSON_Duplicate(settings, true);
    }
    debugger->is_unattended = json_is_true(debugger->settings, "noDebug");
    const char *problem = open_program(debugger);
    if (problem) {
        debugger->recording.session = NULL;
        refuse(debugger, "%s", problem);
        return false;
    }
    debugger->recording.interrupt = &debugger->interrupt;
    breakpoints_renew(debugger);
    return true;
}

/* Breakpoints are asked for only now, when they can be placed. */
cJSON *answer_launch(Debugger *debugger, const cJSON *arguments)
{
    if (debugger->recording.session)
        return refuse(debugger, "a program has been launched already");
    if (launch(debugger, arguments))
        send_event(debugger, "initialized", NULL);
    return NULL;
}

cJSON *answer_restart(Debugger *debugger, const cJSON *arguments)
{
    supervisor_resume(&debugger->supervisor);
    if (launch(debugger, json_get(arguments, "arguments")))
        debugger_start(debugger);
    else
        end_session(debugger, 1);
    return NULL;
}

cJSON *answer_configuration_done(Debugger *debugger, const cJSON *arguments)
{
    (void)arguments;
    debugger_start(debugger);
    return NULL;
}
