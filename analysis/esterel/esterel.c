#include "analysis/esterel/esterel.h"

#include "analysis/esterel/names/names.h"
#include "analysis/esterel/read/read.h"

static void analyse(Analysis *analysis)
{
    if (analysis->options.syntax_only) {
        esterel_read_file(analysis, arena_new(analysis->arena, Program));
        return;
    }
    Program *program = esterel_load_program(analysis);
    analysis->model = program;
    if (analysis->options.names_only)
        return;
    esterel_note_foreign_errors(analysis, program);
}

const Language ESTEREL_LANGUAGE = {
    .name = "Esterel", .extension = "strl", .grammar = tree_sitter_esterel, .analyse = analyse};
