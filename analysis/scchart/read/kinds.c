#include "analysis/scchart/read/kinds.h"

#include "analysis/base/operator.h"
#include "analysis/base/vec.h"
#include "analysis/scchart/read/read.h"

#include <tree_sitter/api.h>

#define KIND_NAME(constant, name) [constant] = (name),
static const char *const KIND_NAMES[] = {NAMED_NODES(KIND_NAME) TOKENS(KIND_NAME)};

const char *kind_name(Kind kind)
{
    return KIND_NAMES[kind];
}

static Kind kind_named(const char *name, bool is_named_node)
{
    uint32_t first = is_named_node ? NODE_IDENTIFIER : TOKEN_INITIAL;
    uint32_t end = is_named_node ? TOKEN_INITIAL : COUNT_OF(KIND_NAMES);
    for (uint32_t kind = first; kind < end; kind++)
        if (KIND_NAMES[kind][0] == name[0] && strcmp(KIND_NAMES[kind], name) == 0)
            return kind;
    return NODE_OTHER;
}

static Operator operator_named(const char *name)
{
    Operator assigning = OP_NONE;
    for (Operator op = OP_NOT; op <= OP_MAX; op++) {
        const char *symbol = operator_symbol(op);
        if (op == OP_NEGATE || symbol[0] != name[0] || strncmp(name, symbol, strlen(symbol)) != 0)
            continue;
        const char *rest = name + strlen(symbol);
        if (!*rest)
            return op;
        if (strcmp(rest, "=") == 0 || strcmp(rest, symbol) == 0)
            assigning = op;
    }
    return assigning;
}

const SymbolMeaning *symbol_meanings(Arena *arena)
{
    const TSLanguage *language = tree_sitter_sctx();
    uint32_t count = ts_language_symbol_count(language);
    SymbolMeaning *meanings = arena_array(arena, SymbolMeaning, count);
    for (uint32_t symbol = 0; symbol < count; symbol++) {
        TSSymbolType type = ts_language_symbol_type(language, symbol);
        const char *name = ts_language_symbol_name(language, symbol);
        if (type == TSSymbolTypeRegular)
            meanings[symbol].kind = kind_named(name, true);
        else if (type == TSSymbolTypeAnonymous)
            meanings[symbol] = (SymbolMeaning){kind_named(name, false), operator_named(name)};
    }
    return meanings;
}
