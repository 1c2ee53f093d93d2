/* tickwise fmt */
#include "analysis/format/format.h"
#include "server/cli/commands.h"
#include "server/cli/load.h"
#include "server/cli/operands.h"
#include "server/cli/report_text.h"
#include "server/io/file.h"

/* In the order of the choices of --indent. */
static const FormatStyle STYLES[] = {
    {FORMAT_DEFAULT_INDENT, false}, {3, false}, {4, false}, {8, false}, {4, true}};

static Status refuse(const Analysis *analysis, const char *path, const char *problem)
{
    vec_each (diagnostic, analysis->diagnostics)
        if (diagnostic->severity == SEVERITY_ERROR)
            report_text(stderr, analysis, diagnostic);
    complain("%s is left as it is: %s", path, problem);
    return STATUS_REJECTED;
}

static Status format_file(const Invocation *invocation, Program *program, const char *path, void *unused)
{
    (void)unused;
    if (load_analysis(program, path, (Options){.syntax_only = true}) == STATUS_USAGE)
        return STATUS_USAGE;
    FormatStyle style = STYLES[option_choice(invocation, "indent")];
    Formatted formatted = format_source(&program->arena, &program->analysis, style, FORMAT_WHOLE_TEXT);
    if (formatted.problem)
        return refuse(&program->analysis, path, formatted.problem);
    if (!formatted.edits.count)
        return STATUS_FINE;
    bool only_checks = option_value(invocation, "check");
    const char *problem = only_checks ? NULL : file_replace_text(&program->arena, path, formatted.text);
    if (problem)
        return complain("%s", problem);
    puts(path);
    return only_checks ? STATUS_REJECTED : STATUS_FINE;
}

static Status run(const Invocation *invocation)
{
    return for_each_program(invocation, format_file, NULL);
}

static const Option OPTIONS[] = {
    {.name = "check", .help = "write nothing, and fail if a file would change"},
    {.name = "indent", .choices = "2|3|4|8|tab", .help = "the blanks of one level, or a tab"},
    {0}};

const Command FMT_COMMAND = {.name = "fmt",
                             .operands = "FILE|DIR...",
                             .fewest_operands = 1,
                             .most_operands = UINT32_MAX,
                             .summary = "Indent and space programs, and list those that change",
                             .options = OPTIONS,
                             .run = run};
