/* Keeps columns that the author lined up with blanks, such as the `=` of constants or comments after code.
 *
 * Tokens of one kind that stood under each other, one of them padded, go to the first column that all can
 * reach. In the result they again stand under each other, which is why a second run finds the same column. */
#include "analysis/format/layout.h"

#include <stdlib.h>
#include <tree_sitter/api.h>

typedef struct {
    uint32_t old_column;
    uint32_t top; /* its first token */
} Column;

typedef struct {
    Layout *layout;
    Token *tokens;
    uint32_t *below;   /* by token: the next of its column, or 0 */
    bool *has_above;   /* by token */
    uint32_t *padding; /* by the first token of a line: the blanks added to it so far */
} Tables;

static bool can_be_padded(const Token *token)
{
    return !token->starts_line && token->blanks == 1 && token->column != NO_INDEX;
}

static void link_if_aligned(Tables *tables, uint32_t upper, uint32_t lower)
{
    const Token *a = &tables->tokens[upper];
    const Token *b = &tables->tokens[lower];
    if (a->old_column == b->old_column && a->symbol == b->symbol && can_be_padded(a) && can_be_padded(b)) {
        tables->below[upper] = lower;
        tables->has_above[lower] = true;
    }
}

/* Names and numbers are so common that they meet by chance, unless they have the same place in their lines.
 */
static bool can_share_column(const Tables *tables, uint32_t upper, uint32_t lower)
{
    const Token *token = &tables->tokens[upper];
    bool is_named =
        ts_language_symbol_type(tables->layout->language->grammar(), token->symbol) == TSSymbolTypeRegular;
    return !is_comment(token) && (!is_named || upper - token->line == lower - tables->tokens[lower].line);
}

/* Both are the first tokens of lines. */
static void link_lines(Tables *tables, uint32_t upper, uint32_t lower)
{
    const Token *tokens = tables->tokens;
    if (tokens[upper].column != tokens[lower].column)
        return;
    for (upper++, lower++; !tokens[upper].starts_line && !tokens[lower].starts_line;) {
        if (tokens[upper].old_column == tokens[lower].old_column && can_share_column(tables, upper, lower))
            link_if_aligned(tables, upper, lower);
        if (tokens[upper].old_column < tokens[lower].old_column)
            upper++;
        else
            lower++;
    }
}

/* A line that the next one may be aligned with stays out, since padding would move the guide. */
static void link_code(Tables *tables)
{
    uint32_t upper = NO_INDEX;
    uint32_t lower = NO_INDEX;
    for (uint32_t i = 0; i < tables->layout->tokens.count; i++) {
        if (!tables->tokens[i].holds_code)
            continue;
        if (tables->tokens[i].may_align)
            lower = NO_INDEX;
        if (upper != NO_INDEX && lower != NO_INDEX)
            link_lines(tables, upper, lower);
        upper = lower;
        lower = i;
    }
}

/* Comments at the ends of lines form a column even across lines that have none. */
static void link_comments(Tables *tables)
{
    uint32_t upper = NO_INDEX;
    for (uint32_t i = 0; i < tables->layout->tokens.count; i++) {
        const Token *token = &tables->tokens[i];
        if (!is_comment(token) || !token[1].starts_line || !can_be_padded(token))
            continue;
        if (upper != NO_INDEX)
            link_if_aligned(tables, upper, i);
        upper = i;
    }
}

static bool was_padded(const Tables *tables, uint32_t top)
{
    for (uint32_t i = top; i; i = tables->below[i]) {
        uint32_t gap = tables->tokens[i - 1].end;
        if (tables->tokens[i].start - gap > 1 || tables->layout->text[gap] == '\t')
            return true;
    }
    return false;
}

static void pad_column(Tables *tables, uint32_t top)
{
    uint32_t column = 0;
    for (uint32_t i = top; i; i = tables->below[i]) {
        const Token *token = &tables->tokens[i];
        uint32_t reached = token->column + tables->padding[token->line];
        column = reached > column ? reached : column;
    }
    for (uint32_t i = top; i; i = tables->below[i]) {
        Token *token = &tables->tokens[i];
        uint32_t added = column - token->column - tables->padding[token->line];
        token->blanks += added;
        token->column = column;
        tables->padding[token->line] += added;
    }
}

static int compare_columns(const void *first, const void *second)
{
    const Column *a = first;
    const Column *b = second;
    return (a->old_column > b->old_column) - (a->old_column < b->old_column);
}

void layout_keep_tables(Layout *layout)
{
    uint32_t count = layout->tokens.count;
    Tables tables = {.layout = layout,
                     .tokens = layout->tokens.items,
                     .below = arena_array(layout->arena, uint32_t, count),
                     .has_above = arena_array(layout->arena, bool, count),
                     .padding = arena_array(layout->arena, uint32_t, count)};
    link_code(&tables);
    link_comments(&tables);
    Vec(Column) columns = {0};
    for (uint32_t i = 0; i < count; i++)
        if (tables.below[i] && !tables.has_above[i] && was_padded(&tables, i))
            vec_push(layout->arena, &columns, (Column){tables.tokens[i].old_column, i});
    if (!columns.count)
        return;
    /* From left to right, since padding moves the rest of a line. */
    qsort(columns.items, columns.count, sizeof(Column), compare_columns);
    vec_each (column, columns)
        pad_column(&tables, column.top);
}
