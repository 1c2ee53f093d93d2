#include "analysis/ide/outline.h"

#include "analysis/base/lines.h"
#include "analysis/ide/typing.h"

#include <stdlib.h>
#include <tree_sitter/api.h>

Outline outline_of(Arena *arena, const SymbolIndex *index)
{
    Outline outline = {0};
    uint32_t *entry_of = arena_array(arena, uint32_t, index->symbols.count);
    vec_each (symbol, index->symbols) {
        const Symbol *scope = symbol->scope;
        uint32_t parent = scope ? entry_of[scope->number] : NO_INDEX;
        bool is_local = scope && (parent == NO_INDEX || scope->kind == SYMBOL_METHOD);
        bool is_shown = !is_local && symbol->extent.file == 0 && symbol->kind != SYMBOL_BLOCK &&
                        symbol->kind != SYMBOL_FILE;
        entry_of[symbol->number] = is_shown ? outline.count : NO_INDEX;
        if (is_shown)
            vec_push(arena, &outline, (OutlineEntry){symbol, parent});
    }
    return outline;
}

bool text_may_declare(const char *text, const char *query)
{
    static const char SEPARATORS[] = " \t\r\n";
    size_t query_length = strlen(query);
    while (*(text += strspn(text, SEPARATORS))) {
        size_t length = strcspn(text, SEPARATORS);
        if (name_fits(text, length, query, query_length))
            return true;
        text += length;
    }
    return false;
}

static Span span_of_node(TSNode node)
{
    return (Span){0, ts_node_start_byte(node), ts_node_end_byte(node)};
}

static bool has_line_break(const char *text, Span span)
{
    return span.start + strcspn(text + span.start, "\r\n") < span.end;
}

static bool starts_line(const char *text, uint32_t offset)
{
    while (offset && strchr(" \t", text[offset - 1]))
        offset--;
    return !offset || strchr("\r\n", text[offset - 1]);
}

static bool is_on_next_line(const char *text, uint32_t end, uint32_t start)
{
    end += line_break_length(text + end);
    return end + strspn(text + end, " \t") == start;
}

static void add_comment(Arena *arena, const char *text, Folds *folds, Span span)
{
    if (folds->count && is_on_next_line(text, vec_last(*folds).span.end, span.start))
        vec_last(*folds).span.end = span.end;
    else if (starts_line(text, span.start))
        vec_push(arena, folds, (Fold){span, true});
}

static bool visit_next(TSTreeCursor *cursor)
{
    if (ts_tree_cursor_goto_first_child(cursor))
        return true;
    while (!ts_tree_cursor_goto_next_sibling(cursor))
        if (!ts_tree_cursor_goto_parent(cursor))
            return false;
    return true;
}

static Folds comments_of(Arena *arena, const Source *source)
{
    Folds comments = {0};
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(source->tree));
    while (visit_next(&cursor)) {
        TSNode node = ts_tree_cursor_current_node(&cursor);
        if (ts_node_is_extra(node) && !ts_node_is_error(node))
            add_comment(arena, source->text, &comments, span_of_node(node));
    }
    ts_tree_cursor_delete(&cursor);
    return comments;
}

Folds folds_of(Arena *arena, const SymbolIndex *index)
{
    const Source *source = index->analysis->sources.items[0];
    Folds candidates = source->tree ? comments_of(arena, source) : (Folds){0};
    vec_each (symbol, index->symbols) {
        bool is_methods_body =
            symbol->kind == SYMBOL_BLOCK && symbol->scope && symbol->scope->kind == SYMBOL_METHOD;
        if (symbol->extent.file == 0 && !is_methods_body)
            vec_push(arena, &candidates, (Fold){symbol->extent, false});
    }
    Folds folds = {0};
    vec_each (fold, candidates)
        if (has_line_break(source->text, fold.span))
            vec_push(arena, &folds, fold);
    return folds;
}

static int compare_widest_first(const void *left, const void *right)
{
    const Span *a = left;
    const Span *b = right;
    return (a->end - a->start < b->end - b->start) - (a->end - a->start > b->end - b->start);
}

static void add_nodes_at(Arena *arena, const TSTree *tree, Span place, Selections *spans)
{
    TSTreeCursor cursor = ts_tree_cursor_new(ts_tree_root_node(tree));
    while (spans->count < LIMIT_NESTING &&
           ts_tree_cursor_goto_first_child_for_byte(&cursor, place.start) >= 0)
        vec_push(arena, spans, span_of_node(ts_tree_cursor_current_node(&cursor)));
    ts_tree_cursor_delete(&cursor);
}

/* The symbols add what the tree leaves flat, such as a state together with its transitions. */
Selections selections_at(Arena *arena, const SymbolIndex *index, uint32_t offset)
{
    const Source *source = index->analysis->sources.items[0];
    Span place = {0, offset, offset};
    Selections candidates = {0};
    vec_push(arena, &candidates, (Span){0, 0, source->length});
    if (source->tree)
        add_nodes_at(arena, source->tree, place, &candidates);
    vec_each (symbol, index->symbols)
        if (span_covers(symbol->extent, place) && symbol->kind != SYMBOL_FILE)
            vec_push(arena, &candidates, symbol->extent);
    qsort(candidates.items, candidates.count, sizeof(Span), compare_widest_first);

    Selections nested = {0};
    vec_each (span, candidates)
        if (!nested.count || (span_covers(span, place) && span_covers(vec_last(nested), span) &&
                              !span_equal(vec_last(nested), span)))
            vec_push(arena, &nested, span);
    return nested;
}
