/* A node's access, in the user's terms. */
#ifndef TICKWISE_SCCHART_CAUSALITY_OPERATION_H
#define TICKWISE_SCCHART_CAUSALITY_OPERATION_H

#include "analysis/scchart/graph/flow.h"

typedef struct {
    AccessMode mode;
    Span span;          /* of a read, the reference; else the effect */
    const Var *var;     /* as the user declared it; NULL for a generated one */
    const char *name;   /* of that, in quotes and with its path */
    const Rule *rule;   /* NULL if the user wrote the test or effect */
    const State *state; /* the user's innermost state that it belongs to */
    const char *actor;  /* "Heater", "state 'Idle'", "the strong abort" */
    const char *verb;   /* "test", "set", "emit" */
} Operation;

/* Diagnostic.detail of a conflict, cycle or loop: where a fix could take hold. */
typedef struct {
    Vec(Operation) operations;
    Vec(Span) transitions; /* the user's, along a cycle or loop */
} Tangle;

Operation describe_operation(Analysis *analysis, const FlowNode *node, const DataAccess *access);

/* "Heater sets 'heating'", or with `is_later`, "only then does Heater set 'heating'". */
const char *operation_phrase(Arena *arena, const Operation *operation, bool is_later);

/* The innermost state of the user's that is, or contains, this one. */
const State *user_state(const State *state);

#endif
