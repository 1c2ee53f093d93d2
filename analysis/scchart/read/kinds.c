#include "analysis/scchart/read/kinds.h"

#include "analysis/base/operator.h"
#include "analysis/base/vec.h"
#include "analysis/scchart/read/read.h"

#include <stdlib.h>
#include <tree_sitter/api.h>

#define KIND_NAME(constant, name) [constant] = (name),
static const char *const KIND_NAMES[] = {NAMED_NODES(KIND_NAME) TOKENS(KIND_NAME)};

/* Sorted. */
static const char *const RESERVED_WORDS[] = {
    "Pr",         "abort",     "auto",        "bool",      "calls",     "class",    "clock",
    "combine",    "commuting", "conflicting", "connector", "const",     "dataflow", "deferred",
    "delayed",    "do",        "during",      "else",      "entry",     "enum",     "exit",
    "expression", "extends",   "extern",      "false",     "fby",       "final",    "float",
    "for",        "global",    "go",          "goto",      "history",   "host",     "if",
    "immediate",  "import",    "initial",     "input",     "int",       "is",       "join",
    "json",       "label",     "max",         "method",    "min",       "module",   "nondeterministic",
    "none",       "null",      "ode",         "once",      "output",    "override", "period",
    "policy",     "pre",       "print",       "private",   "protected", "public",   "pure",
    "random",     "randomize", "ref",         "region",    "reset",     "return",   "scchart",
    "schedule",   "scope",     "seq",         "sfby",      "signal",    "state",    "static",
    "string",     "strong",    "struct",      "suspend",   "this",      "to",       "true",
    "undefined",  "val",       "violation",   "void",      "weak",      "while"};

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

bool is_unclosed(const char *token, size_t length)
{
    if (strncmp(token, "/*", 2) == 0)
        return length < strlen("/**/") || strncmp(token + length - 2, "*/", 2) != 0;
    size_t at = 1;
    while (at < length && token[at] != '"')
        at += token[at] == '\\' ? 2 : 1;
    return token[0] == '"' && at >= length;
}

typedef struct {
    const char *text;
    size_t length;
} Slice;

static int compare_with_word(const void *key, const void *item)
{
    const Slice *slice = key;
    const char *word = *(const char *const *)item;
    if (slice->text[0] != word[0])
        return slice->text[0] - word[0];
    int order = strncmp(slice->text, word, slice->length);
    return order ? order : -(word[slice->length] != 0);
}

bool is_reserved_word(const char *text, size_t length)
{
    Slice slice = {text, length};
    return length > 1 && bsearch(&slice, RESERVED_WORDS, COUNT_OF(RESERVED_WORDS), sizeof *RESERVED_WORDS,
                                 compare_with_word);
}

const char *reserved_word_at(uint32_t index)
{
    return index < COUNT_OF(RESERVED_WORDS) ? RESERVED_WORDS[index] : NULL;
}
