/* What the files behind data.h share. */
#ifndef TICKWISE_SCCHART_LOWER_DATA_PARTS_H
#define TICKWISE_SCCHART_LOWER_DATA_PARTS_H

#include "analysis/netlist/build.h"
#include "analysis/scchart/lower/data.h"

struct DataLowering {
    Reduction *reduction;
    Arena *arena;
    Netlist *netlist;
    Map lowered;           /* a Var's NetVar, a Class's NetRecord, a Method's NetFunction */
    Map name_uses;         /* by name and the list in which it has to be unique */
    Map labels;            /* a label's number, by its name */
    const NetTerm *target; /* of the assignment that is being lowered */
    uint32_t term_depth;   /* about how many operations lie above the term being lowered */
    Map host_constants;    /* by name: the user's constants that stand for their values in host text */
    bool has_host_constants_listed;
};

/* variables.c */

/* An identifier like `wanted` that no earlier call for the same `list` has given. */
const char *lower_unique_name(DataLowering *data, const void *list, const char *wanted);
NetVar *lower_declaration(DataLowering *data, NetVars *list, const Var *var, const char *name,
                          Storage storage);
void lower_variables(DataLowering *data);

/* reset.c */
void lower_reset(DataLowering *data);

/* functions.c */
const NetFunction *lower_function(DataLowering *data, const Var *method);

/* pragmas.c */
void lower_pragmas(DataLowering *data);

/* host.c */
const NetTerm *lower_host_text(DataLowering *data, const Expr *host);
/* For a host type or a host function. */
const NetTerm *lower_host_vector(DataLowering *data, const Expr *vector);
const NetTerm *lower_host_enum_value(DataLowering *data, const Expr *ref);
/* The call still lacks its arguments. */
NetTerm *lower_extern(DataLowering *data, const Var *function, Span span);

#endif
