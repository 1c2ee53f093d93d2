/* What the parts of name resolution share. A module is resolved once, before the first that runs it. */
#ifndef TICKWISE_ESTEREL_NAMES_RESOLVER_H
#define TICKWISE_ESTEREL_NAMES_RESOLVER_H

#include "analysis/esterel/names/names.h"

/* For the whole program. */
typedef struct {
    Analysis *analysis;
    Program *program;
    Decls predefined;
    Map modules;    /* by name */
    Map progress;   /* by module */
    Map host_types; /* by name */
    uint32_t depth; /* of the statements being resolved, through `run` */
    bool has_listed;
    Vec(const Source *) neighbours;
} Library;

typedef struct {
    const Decl *decl;
    uint32_t hidden; /* what `by_name` held before */
    uint32_t level;
    bool is_handled; /* of a trap: these are its handlers, which can test it but not exit it */
} Visible;

/* The times at which a parallel and its present branch began. */
typedef struct {
    uint32_t parallel, branch;
} Fork;

/* For one module. */
typedef struct {
    Library *library;
    Analysis *analysis;
    Arena *arena;
    const Module *module;
    Vec(Visible) visible; /* a stack */
    Map by_name;          /* by name and name space: 1 + the index of the innermost in `visible` */
    uint32_t level;

    uint32_t time; /* counts accesses to variables */
    Vec(Fork) forks;
    Map accesses; /* by variable */
} Resolver;

/* ---- scopes.c ---- */

/* Keeps quiet about text that is in doubt, and then returns a diagnostic that nobody sees. */
Diagnostic *esterel_error(Resolver *resolver, const char *code, Span span, const char *format, ...)
    PRINTF_LIKE(4, 5);
void esterel_open_scope(Resolver *resolver);
void esterel_declare(Resolver *resolver, const Decl *decl);
void esterel_close_scope(Resolver *resolver);
/* Signals and sensors share a name space. NULL if there is none; the address holds until the next
 * declaration. */
Visible *esterel_find(const Resolver *resolver, DeclKind kind, Name name);
/* Sets `ref->decl` and returns it, or reports that the name is unknown. */
const Decl *esterel_resolve(Resolver *resolver, DeclKind kind, Ref *ref);

/* ---- expressions.c ---- */

/* `wanted` may be NULL for any type. `what` names the place, as in "the count". */
void esterel_check_value(Resolver *resolver, Expr *expr, const DataType *wanted, const char *what);
/* Of signals or of traps. */
void esterel_check_test(Resolver *resolver, Expr *expr, DeclKind kind);
/* Of a function, procedure or task, which may be NULL. */
void esterel_check_arguments(Resolver *resolver, const Ref *callee, Exprs arguments, bool are_references);
/* The type of the result; NULL if the operator does not take this type. */
const DataType *esterel_operator_type(Operator op, const DataType *operands);

static inline const DataType *type_named(Ref ref)
{
    return ref.decl ? ref.decl->type : NULL;
}

/* ---- declarations.c ---- */

/* Resolves its types and initial value, but does not declare it. */
void esterel_check_decl(Resolver *resolver, Decl *decl);
void esterel_check_interface(Resolver *resolver, Module *module);

/* ---- statements.c ---- */

void esterel_check_statement(Resolver *resolver, Stmt *stmt);

/* ---- sharing.c ---- */

void esterel_note_access(Resolver *resolver, const Ref *variable, bool is_write);

/* ---- runs.c ---- */

void esterel_check_run(Resolver *resolver, Stmt *stmt);

/* ---- modules.c ---- */

/* Resolved; NULL after reporting why not. */
const Module *esterel_module_to_run(Resolver *resolver, Ref name);

#endif
