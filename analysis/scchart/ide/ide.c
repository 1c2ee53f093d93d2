#include "analysis/scchart/ide/ide.h"

#include "analysis/scchart/ide/indexer.h"
#include "analysis/scchart/read/kinds.h"

#include <ctype.h>
#include <tree_sitter/api.h>

static bool takes_primes(const Symbol *symbol)
{
    return symbol->kind >= SYMBOL_VARIABLE && symbol->kind <= SYMBOL_INSTANCE &&
           symbol->kind != SYMBOL_TYPE_PARAMETER;
}

static const char *name_problem(Arena *arena, const Symbol *symbol, const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '_')
        length++;
    size_t primes = takes_primes(symbol) ? strspn(name + length, "'") : 0;
    if (!length || isdigit((unsigned char)*name) || (length == 1 && *name == '_') || name[length + primes])
        return arena_printf(
            arena, "'%s' is not a name: use ASCII letters, digits and '_', and start with a letter", name);
    if (is_reserved_word(&SCCHART_DIALECT, name, length) || strcmp(name, "deep") == 0 ||
        strcmp(name, "shallow") == 0)
        return arena_printf(arena, "'%.*s' is a keyword", (int)length, name);
    if (symbol->kind >= SYMBOL_VARIABLE && is_time_port(name))
        return arena_printf(arena, "'%s' is the name by which clocks find their time", name);
    return NULL;
}

static bool is_a(TSNode node, const char *type)
{
    return !ts_node_is_null(node) && strcmp(ts_node_type(node), type) == 0;
}

/* The binding goes last, since `to` also decides where the next argument without one goes. */
static Edit write_binding(const SymbolIndex *index, NameBinding binding, const char *actual,
                          const char *formal)
{
    Span place = binding.place;
    TSNode root = ts_tree_root_node(index->analysis->sources.items[place.file]->tree);
    TSNode last = ts_node_named_descendant_for_byte_range(root, place.start, place.end);
    TSNode next = ts_node_next_named_sibling(last);
    for (; is_a(next, "index") || is_a(next, "generic_arguments"); next = ts_node_next_named_sibling(next))
        last = next;
    const char *text = arena_printf(index->arena, "%s to %s", actual, formal);
    if (!is_a(next, "bindings"))
        return (Edit){{place.file, ts_node_end_byte(last), ts_node_end_byte(last)},
                      arena_printf(index->arena, "(%s)", text)};
    uint32_t closing = ts_node_end_byte(next) - 1;
    return (Edit){{place.file, closing, closing},
                  ts_node_named_child_count(next) ? arena_printf(index->arena, ", %s", text) : text};
}

const IdeHooks SCCHART_IDE = {.fill_index = fill_chart_index,
                              .complete = complete_in_chart,
                              .open_call = open_call_in_chart,
                              .name_problem = name_problem,
                              .write_binding = write_binding,
                              .import_word = "import"};
