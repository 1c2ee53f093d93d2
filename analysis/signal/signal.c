#include "analysis/signal/signal.h"

#include "analysis/signal/expand/expand.h"

static void analyse(Analysis *analysis)
{
    if (analysis->options.syntax_only) {
        signal_read(analysis, 0);
        return;
    }
    analysis->model = signal_expand(analysis);
}

const Language SIGNAL_LANGUAGE = {
    .name = "Signal", .extension = "sig", .grammar = tree_sitter_signal, .analyse = analyse};
