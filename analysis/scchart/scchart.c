#include "analysis/scchart/scchart.h"

#include "analysis/scchart/causality/check.h"
#include "analysis/scchart/ide/ide.h"
#include "analysis/scchart/names/program.h"
#include "analysis/scchart/validate/validate.h"

const struct TSLanguage *tree_sitter_sctx(void);

static void analyse(Analysis *analysis)
{
    Program *program = load_program(analysis);
    analysis->model = program;
    if (analysis->options.names_only)
        return;
    validate_program(analysis, program);
    if (!program->is_irreducible)
        check_causality(analysis, program);
    note_imported_errors(analysis, program);
}

const Language SCCHART_LANGUAGE = {.name = "SCCharts",
                                   .extension = "sctx",
                                   .grammar = tree_sitter_sctx,
                                   .analyse = analyse,
                                   .ide = &SCCHART_IDE};
