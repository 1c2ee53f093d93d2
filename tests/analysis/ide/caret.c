#include "tests/analysis/ide/caret.h"

Caret caret_in(const char *marked)
{
    const char *mark = strchr(marked, '$');
    cr_assert(mark, "no caret in %s", marked);
    uint32_t offset = (uint32_t)(mark - marked);
    Analysis *analysis = analyse(arena_printf(test_arena(), "%.*s%s", (int)offset, marked, mark + 1));
    return (Caret){test_arena(), analysis->sources.items[0]->text, offset, symbol_index(analysis), offset};
}

const Symbol *symbol_at(Caret caret)
{
    const Occurrence *occurrence = index_occurrence_at(caret.index, 0, caret.offset);
    cr_assert(occurrence, "no name at the caret in %s", caret.text);
    return occurrence->symbol;
}
