#include "analysis/signal/signal.h"

#include "analysis/signal/clocks/clocks.h"
#include "analysis/signal/expand/expand.h"

static void analyse(Analysis *analysis)
{
    if (analysis->options.syntax_only) {
        signal_read(analysis, 0);
        return;
    }
    SigProgram *program = analysis->model = signal_expand(analysis);
    if (analysis->options.names_only || !program->processes.count)
        return;
    signal_judge(analysis, program);
    analysis->program_class = clock_class_name(program->processes.items[0]->clocks->clock_class);
}

const Language SIGNAL_LANGUAGE = {
    .name = "Signal", .extension = "sig", .grammar = tree_sitter_signal, .analyse = analyse};
