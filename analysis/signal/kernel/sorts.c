/* Types, and their inference by unification. */
#include "analysis/signal/kernel/kernel.h"

Sort *sort_new(Arena *arena, SortKind kind)
{
    Sort *sort = arena_new(arena, Sort);
    sort->kind = kind;
    return sort;
}

Sort *sort_array(Arena *arena, Sort *element, const SigFlow *size)
{
    Sort *sort = sort_new(arena, SORT_ARRAY);
    sort->element = element;
    sort->size = size;
    return sort;
}

Sort *sort_known(Sort *sort)
{
    for (; sort->same; sort = sort->same)
        if (sort->same->same)
            sort->same = sort->same->same;
    return sort;
}

uint32_t sort_depth(Sort *sort)
{
    uint32_t depth = 0;
    for (sort = sort_known(sort); sort->kind == SORT_ARRAY; sort = sort_known(sort->element))
        depth++;
    return depth;
}

Sort *sort_scalar(Sort *sort)
{
    for (sort = sort_known(sort); sort->kind == SORT_ARRAY;)
        sort = sort_known(sort->element);
    return sort;
}

/* A size that rests on a parameter without a value may be any. */
static bool sizes_agree(const SigFlow *a, const SigFlow *b)
{
    return !a || !b || a->kind != SIGFLOW_LITERAL || b->kind != SIGFLOW_LITERAL || a->integer == b->integer;
}

static bool bind_unknown(Sort *unknown, Sort *sort)
{
    if (sort_scalar(sort) == unknown)
        return false;
    unknown->same = sort;
    return true;
}

bool sort_unify(Sort *a, Sort *b)
{
    for (;; a = a->element, b = b->element) {
        a = sort_known(a);
        b = sort_known(b);
        if (a == b)
            return true;
        if (a->kind == SORT_UNKNOWN || b->kind == SORT_UNKNOWN)
            return a->kind == SORT_UNKNOWN ? bind_unknown(a, b) : bind_unknown(b, a);
        if (a->kind != SORT_ARRAY || b->kind != SORT_ARRAY)
            return a->kind == b->kind || a->kind == SORT_BROKEN || b->kind == SORT_BROKEN;
        bool would_hold_itself = sort_scalar(a) == sort_scalar(b) && sort_depth(a) != sort_depth(b);
        if (would_hold_itself || !sizes_agree(a->size, b->size))
            return false;
        if (!a->size || !b->size)
            (a->size ? b : a)->same = a->size ? a : b;
    }
}

const char *sort_words(Analysis *analysis, Sort *sort)
{
    static const char *const NAMES[] = {[SORT_UNKNOWN] = "...",
                                        [SORT_BOOLEAN] = "boolean",
                                        [SORT_INTEGER] = "integer",
                                        [SORT_REAL] = "real",
                                        [SORT_BROKEN] = "..."};
    Text text = {.arena = analysis->arena};
    for (sort = sort_known(sort); sort->kind == SORT_ARRAY; sort = sort_known(sort->element)) {
        if (sort->size && sort->size->kind == SIGFLOW_LITERAL)
            text_printf(&text, "[%d]", sort->size->integer);
        else
            text_printf(&text, "[%s]", sort->size ? sigflow_words(analysis, sort->size) : "");
    }
    text_add(&text, NAMES[sort->kind]);
    return text_string(&text);
}
