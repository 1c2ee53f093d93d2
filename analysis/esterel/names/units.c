/* `extends` and `port` stand for the declarations of another unit. A port puts its name before the signals.
 */
#include "analysis/esterel/names/resolver.h"
#include "analysis/esterel/read/read.h"

typedef struct Inclusion {
    const Module *unit;
    const Decl *port; /* the innermost, or NULL */
    bool is_mirrored;
    const struct Inclusion *outer;
    uint32_t depth;
} Inclusion;

typedef struct {
    Resolver *resolver;
    Module *module;
    Map seen; /* by the place of a declaration, and its full name */
} Includer;

static Name through_port(Resolver *resolver, const Decl *port, Name name)
{
    return port && name
               ? analysis_name(resolver->analysis, arena_printf(resolver->arena, "%s.%s", port->name, name))
               : name;
}

static bool may_include(Resolver *resolver, const Inclusion *at, const Module *unit, const Decl *decl)
{
    Span span = decl->type_name.span;
    const Inclusion *again = at;
    while (again && again->unit != unit)
        again = again->outer;
    if (again)
        esterel_error(resolver, "recursion", span, "'%s' would include itself", unit->name);
    else if (at->depth == LIMIT_NESTING)
        esterel_error(resolver, "limit", span, "units are nested more than %d deep here", LIMIT_NESTING);
    else if (decl->name && unit->kind == UNIT_DATA)
        esterel_error(resolver, "invalid-use", span, "a port needs an interface, and '%s' is a data unit",
                      unit->name);
    else
        return true;
    return false;
}

static void add_declarations(Includer *includer, const Inclusion *at, const Module *written);

static void include(Includer *includer, const Inclusion *at, const Decl *decl)
{
    Resolver *resolver = includer->resolver;
    const Module *unit = esterel_find_unit(resolver, decl->type_name, "unit");
    if (!unit || !may_include(resolver, at, unit, decl)) {
        includer->module->is_head_in_doubt = true;
        return;
    }
    Module copy = esterel_copy_declarations(resolver->analysis, resolver->library->program, unit);
    esterel_count_copies(resolver, copy.decls.count, decl->span);
    includer->module->is_head_in_doubt |= copy.is_head_in_doubt;
    add_declarations(includer,
                     &(Inclusion){unit, decl->name ? decl : at->port, at->is_mirrored != decl->is_mirrored,
                                  at, at->depth + 1},
                     &copy);
}

/* What is reached in two ways is declared once. */
static bool is_new(Includer *includer, const Decl *decl)
{
    const char *place = includer->resolver->analysis->sources.items[decl->span.file]->text + decl->span.start;
    return !map_entry(includer->resolver->arena, &includer->seen, (uintptr_t)place,
                      (uintptr_t)decl->name + decl->role)
                ->number++;
}

static void add_declaration(Includer *includer, const Inclusion *at, Decl *decl)
{
    Resolver *resolver = includer->resolver;
    if (decl->kind >= DECL_SIGNAL) {
        if (at->unit->kind == UNIT_DATA && decl->name)
            esterel_error(resolver, "invalid-declaration", decl->span,
                          "a %s belongs in an interface or a module, not in a data unit",
                          esterel_kind_name(decl->kind));
        decl->name = through_port(resolver, at->port, decl->name);
        decl->port = at->port;
    }
    if (at->is_mirrored && decl->kind == DECL_SIGNAL && decl->role != ROLE_INPUTOUTPUT)
        decl->role = decl->role == ROLE_OUTPUT ? ROLE_INPUT : ROLE_OUTPUT;
    if (decl->name && at->outer && !is_new(includer, decl))
        return;
    if (decl->name)
        vec_push(resolver->arena, &includer->module->decls, decl);
    if (decl->kind == DECL_PORT)
        include(includer, at, decl);
}

/* Relations are promises about inputs, which a mirror makes outputs. */
static void add_declarations(Includer *includer, const Inclusion *at, const Module *written)
{
    vec_each (decl, written->decls)
        add_declaration(includer, at, decl);
    if (!at->outer || at->is_mirrored)
        return;
    vec_each (relation, written->relations) {
        for (uint32_t i = 0; i < relation.signals.count; i++)
            relation.signals.items[i].name =
                through_port(includer->resolver, at->port, relation.signals.items[i].name);
        vec_push(includer->resolver->arena, &includer->module->relations, relation);
    }
}

void esterel_include_units(Resolver *resolver)
{
    Module written = *resolver->module;
    resolver->module->decls = (Decls){0};
    add_declarations(&(Includer){.resolver = resolver, .module = resolver->module},
                     &(Inclusion){.unit = resolver->module}, &written);
}
