#include "analysis/esterel/names/resolver.h"

static void resolve_types(Resolver *resolver, Refs types)
{
    for (uint32_t i = 0; i < types.count; i++)
        esterel_resolve(resolver, DECL_TYPE, &types.items[i]);
}

static bool combines(const Decl *function, const DataType *type)
{
    Refs parameters = function->value_types;
    return function->type == type && parameters.count == 2 && type_named(parameters.items[0]) == type &&
           type_named(parameters.items[1]) == type;
}

static void check_combination(Resolver *resolver, Decl *decl)
{
    const Decl *function = esterel_resolve(resolver, DECL_FUNCTION, &decl->combine_function);
    if (!decl->type)
        return;
    if (function ? !combines(function, decl->type)
                 : decl->combine_op && !esterel_operator_type(decl->combine_op, decl->type))
        esterel_error(resolver, "type-mismatch", decl->whole,
                      "what combines the values of '%s' must make one %s out of two", decl->name,
                      decl->type->name);
}

static void check_types(Resolver *resolver, Decl *decl)
{
    resolve_types(resolver, decl->reference_types);
    resolve_types(resolver, decl->value_types);
    esterel_resolve(resolver, DECL_TYPE, &decl->type_name);
    decl->type = type_named(decl->type_name);
}

static void check_values(Resolver *resolver, Decl *decl)
{
    check_combination(resolver, decl);
    if (decl->initial)
        esterel_check_value(resolver, decl->initial, decl->type,
                            decl->kind == DECL_CONSTANT ? "the value" : "the initial value");
}

void esterel_check_decl(Resolver *resolver, Decl *decl)
{
    check_types(resolver, decl);
    check_values(resolver, decl);
}

static const DataType *host_type(Resolver *resolver, Name name)
{
    MapValue *entry = map_entry(resolver->arena, &resolver->library->host_types, (uintptr_t)name, 0);
    if (!entry->pointer)
        entry->pointer = arena_copy(resolver->arena, &(DataType){SORT_HOST, name}, sizeof(DataType));
    return entry->pointer;
}

static void check_relation(Resolver *resolver, Relation relation)
{
    for (uint32_t i = 0; i < relation.signals.count; i++) {
        Ref *ref = &relation.signals.items[i];
        const Decl *signal = esterel_resolve(resolver, DECL_SIGNAL, ref);
        if (signal && (signal->kind == DECL_SENSOR || !is_input(signal))) {
            esterel_error(resolver, "invalid-use", ref->span,
                          "a relation is a promise about input signals, and '%s' is none", ref->name);
            ref->decl = NULL;
        }
    }
}

/* Types and functions may be used before they are declared. A constant sees the constants before it, and the
 * initial value of a signal sees no signal. */
void esterel_check_interface(Resolver *resolver, Module *module)
{
    vec_each (decl, module->decls) {
        if (decl->kind == DECL_TYPE)
            decl->type = host_type(resolver, decl->name);
        if (decl->kind != DECL_CONSTANT && decl->kind < DECL_SIGNAL)
            esterel_declare(resolver, decl);
    }
    vec_each (decl, module->decls)
        if (decl->kind != DECL_TYPE)
            check_types(resolver, decl);
    vec_each (decl, module->decls) {
        if (decl->kind == DECL_CONSTANT) {
            check_values(resolver, decl);
            esterel_declare(resolver, decl);
        }
    }
    vec_each (decl, module->decls)
        if (decl->kind == DECL_SIGNAL)
            check_values(resolver, decl);
    vec_each (decl, module->decls)
        if (decl->kind >= DECL_SIGNAL)
            esterel_declare(resolver, decl);
    vec_each (relation, module->relations)
        check_relation(resolver, relation);
}
