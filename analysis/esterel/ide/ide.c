#include "analysis/esterel/ide/ide.h"

#include "analysis/esterel/read/read.h"
#include "analysis/syntax/report.h"

static const char *name_problem(Arena *arena, const Symbol *symbol, const char *name)
{
    (void)symbol;
    return *name == '_' ? "in Esterel a name starts with a letter"
                        : plain_name_problem(arena, &ESTEREL_DIALECT, name);
}

/* The declaration of data starts with the word that also renames it. */
static Edit write_binding(const SymbolIndex *index, NameBinding binding, const char *actual,
                          const char *formal)
{
    SymbolKind kind = binding.formal->kind;
    const char *word = kind == SYMBOL_SIGNAL || kind == SYMBOL_INSTANCE ? "signal" : binding.formal->detail;
    const char *renaming =
        arena_printf(index->arena, "%.*s %s / %s", (int)strcspn(word, " "), word, actual, formal);
    Span place = span_end(binding.place);
    const char *after = text_at(index->analysis, place);
    uint32_t blanks = (uint32_t)strspn(after, " \t\r\n");
    if (after[blanks] != '[')
        return (Edit){place, arena_printf(index->arena, " [%s]", renaming)};
    place.start = place.end += blanks + 1;
    return (Edit){place, arena_printf(index->arena, "%s; ", renaming)};
}

/* Any unit may use one from a file beside it, and every unit has a colon. */
const IdeHooks ESTEREL_IDE = {.fill_index = esterel_fill_index,
                              .complete = esterel_complete,
                              .open_call = esterel_open_call,
                              .name_problem = name_problem,
                              .write_binding = write_binding,
                              .import_word = ":"};
