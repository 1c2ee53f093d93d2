/* What name resolution keeps for a scope. Only names/ includes this; others ask through scopes.h. */
#ifndef TICKWISE_SCCHART_NAMES_TABLES_H
#define TICKWISE_SCCHART_NAMES_TABLES_H

#include "analysis/scchart/names/scopes.h"

/* The kinds of name, which never hide each other. */
enum {
    SPACE_VALUE,
    SPACE_TYPE,
    SPACE_STATE,
    SPACE_REGION,
    SPACE_FORMAL, /* gives the position in ChartFacts.formals, plus one */
    SPACE_WIRED,  /* keyed by Var, not by name */
    SPACE_METHOD  /* plus the number of parameters */
};

/* A place where one chart names another. */
typedef struct {
    State *chart;
    Span span;
    bool is_copied; /* the named chart becomes part of the naming one */
} Mention;

typedef struct {
    Vars formals;
    Vec(Mention) mentions;
    bool has_formals, is_used, is_broken;
} ChartFacts;

/* A scope that declares nothing and extends nothing has none. */
typedef struct ScopeNames {
    Map table; /* by name and space; the first declaration wins */
    States ancestors;
    bool has_unknown_base;
    ChartFacts *chart; /* of a chart */
} ScopeNames;

ScopeNames *scope_names(Arena *arena, Scope *scope);
/* Does nothing if `key` is NULL or taken. */
void scope_declare(Arena *arena, Scope *scope, const void *key, uintptr_t space, void *declared);

static inline MapValue scope_entry(const Scope *scope, const void *key, uintptr_t space)
{
    return scope->names ? map_find(&scope->names->table, (uintptr_t)key, space) : (MapValue){0};
}

static inline ChartFacts *chart_facts(const State *chart)
{
    return chart->scope.names->chart;
}

#endif
