/* The names of a program and of its imports: what is declared, and where each is used.
 *
 * A front end fills this in (hooks.h); every editor feature reads it and knows no language. It is built on
 * first use, in the analysis's arena, so a verdict never waits for it. */
#ifndef TICKWISE_IDE_INDEX_H
#define TICKWISE_IDE_INDEX_H

#include "analysis/analysis.h"

typedef enum {
    /* Each of these has a namespace of its own. */
    SYMBOL_FILE, /* what an import leads to */
    SYMBOL_MODULE,
    SYMBOL_REGION,
    SYMBOL_STATE,
    SYMBOL_BLOCK,
    SYMBOL_LABEL,
    SYMBOL_CLASS,
    /* These share one. */
    SYMBOL_VARIABLE,
    SYMBOL_CONSTANT,
    SYMBOL_SIGNAL,
    SYMBOL_PARAMETER,
    SYMBOL_TYPE_PARAMETER,
    SYMBOL_INSTANCE,
    SYMBOL_METHOD,
    SYMBOL_FUNCTION,
    SYMBOL_ENUM,
    SYMBOL_ENUM_VALUE,
    SYMBOL_KIND_COUNT
} SymbolKind;

typedef struct Symbol Symbol;
typedef Vec(const Symbol *) Symbols;

struct Symbol {
    SymbolKind kind;
    bool is_input, is_output, is_static;
    Name name;                 /* NULL for a block or an unnamed region */
    Span span;                 /* of the name; empty if there is none */
    Span extent;               /* all its text */
    const Symbol *scope;       /* declared before it; NULL at the top of a file */
    const char *detail;        /* its declaration on one line */
    const char *documentation; /* plain text, or NULL */
    const char *why_fixed;     /* why it cannot be renamed, or NULL */
    Symbols parameters;        /* of a method or module, in the order in which arguments take them */
    /* Set by the index. */
    const void *subject; /* what stands for it in the language's model */
    uint32_t number;     /* in SymbolIndex.symbols */
};

typedef enum {
    ROLE_DECLARE,
    ROLE_WRITE,
    ROLE_UPDATE,
    ROLE_EMIT,
    ROLE_READ,
    ROLE_CALL,
    ROLE_ENTER, /* the target of a transition */
    ROLE_MENTION
} Role;

typedef struct {
    Span span; /* exactly the name, unless it is implicit */
    uint8_t role;
    bool is_implicit; /* the name is not written; the span is of what implies it */
    const Symbol *symbol;
    const Symbol *owner; /* the region, state or method that does this */
} Occurrence;
typedef Vec(Occurrence) Occurrences;

/* Two declarations that must keep one name, since the first replaces the second or merges with it. */
typedef struct {
    const Symbol *overrider, *overridden;
} Override;

/* A parameter that gets its argument only because both have the same name. */
typedef struct {
    Span place; /* of the name that the list of arguments belongs to */
    const Symbol *formal, *actual;
} NameBinding;

/* A label for the editor to show in front of a span. */
typedef struct {
    Span span;
    const char *label, *meaning;
    bool shows_on_hover; /* anywhere in the span */
} Hint;
typedef Vec(Hint) Hints;

typedef struct SymbolIndex {
    Analysis *analysis;
    Arena *arena;
    Symbols symbols;         /* in an order that does not depend on their names */
    Occurrences occurrences; /* in the order of files and text; those that are written do not overlap */
    Vec(Override) overrides;
    Vec(NameBinding) name_bindings;
    Vec(Span)
        derived_names; /* text made from names, joined by `_` or punctuation, that a rename cannot follow */
    Hints hints;
    const Symbol *main;    /* the module that is compiled; may be NULL */
    const char *main_note; /* what the editor shows beside its verdict; may be NULL */
    uint32_t tree_count;   /* of its clocks, as in Analysis.flows; 0 if it runs tick by tick */
    Map by_subject;
} SymbolIndex;

/* Of a finished analysis. It is empty if that has no model. */
const SymbolIndex *symbol_index(Analysis *analysis);

/* ---- Filling it in ---- */

/* The symbol of a subject, which may be declared later. Occurrences of one that never is are dropped. */
const Symbol *index_symbol(SymbolIndex *index, const void *subject);

/* Also adds the occurrence of its name. */
Symbol *index_declare(SymbolIndex *index, const void *subject, Symbol symbol);

void index_occur(SymbolIndex *index, Occurrence occurrence);

/* ---- Asking it ---- */

/* NULL if the subject is not declared. */
const Symbol *index_find(const SymbolIndex *index, const void *subject);

/* The written name that holds or touches an offset; or NULL. */
const Occurrence *index_occurrence_at(const SymbolIndex *index, uint32_t file, uint32_t offset);

/* Its name after those of its named scopes, without the module's: "Cell.Working.Drill". */
const char *symbol_path(Arena *arena, const Symbol *symbol);

static inline bool role_changes(Role role)
{
    return role >= ROLE_WRITE && role <= ROLE_EMIT;
}

#endif
