/* tickwise flatten */
#include "server/cli/commands.h"
#include "server/cli/load.h"
#include "server/cli/report_text.h"

static Status run(const Invocation *invocation)
{
    Program program = {0};
    Status status = load_flat(&program, invocation->operands.items[0], analysis_options(invocation));
    report_all(stderr, &program.analysis);
    if (!status)
        fputs(program.analysis.flat_text, stdout);
    program_free(&program);
    return status;
}

static const Option OPTIONS[] = {OPTION_MAIN, {0}};

const Command FLATTEN_COMMAND = {.name = "flatten",
                                 .operands = "FILE",
                                 .fewest_operands = 1,
                                 .most_operands = 1,
                                 .summary =
                                     "Print an Argos program as one controller, with its aspects woven in",
                                 .options = OPTIONS,
                                 .run = run};
