#include "codegen/targets.h"

static const Target TARGETS[] = {
    {"c", "C", generate_c},
    {"java", "Java", generate_java},
};

const Target *target_at(uint32_t index)
{
    return index < COUNT_OF(TARGETS) ? &TARGETS[index] : NULL;
}

const Target *target_named(const char *name)
{
    for (size_t at = 0; at < COUNT_OF(TARGETS); at++)
        if (strcmp(TARGETS[at].name, name) == 0)
            return &TARGETS[at];
    return NULL;
}

static Escape generate_guarded(Analysis *analysis, const Target *target, const CodegenOptions *options,
                               Generated *generated)
{
    jmp_buf escape;
    analysis->arena->escape = &escape;
    switch (setjmp(escape)) {
    case ESCAPE_NONE:
        target->generate(analysis, options, generated);
        return ESCAPE_NONE;
    case ESCAPE_MEMORY:
        return ESCAPE_MEMORY;
    default:
        return ESCAPE_STOPPED;
    }
}

bool codegen_run(Analysis *analysis, const Target *target, const CodegenOptions *options,
                 Generated *generated)
{
    Arena *arena = analysis->arena;
    jmp_buf *outer_escape = arena->escape;
    size_t outer_limit = arena->limit;
    uint32_t errors = analysis_error_count(analysis);
    *generated = (Generated){0};
    arena->limit = arena->size + LIMIT_ANALYSIS_BYTES;
    Escape escape = generate_guarded(analysis, target, options, generated);
    arena->escape = outer_escape;
    arena->limit = outer_limit;
    if (escape == ESCAPE_MEMORY)
        report_error(analysis, "limit", (Span){0},
                     "generating this program needs more than the %d MB that it may use",
                     LIMIT_ANALYSIS_BYTES >> 20);
    return escape == ESCAPE_NONE && analysis_error_count(analysis) == errors;
}

bool codegen_wrote(const char *text)
{
    const char *mark = strstr(text, GENERATED_MARK);
    return mark && !memchr(text, '\n', (size_t)(mark - text));
}
