#include "analysis/netlist/user_names.h"

#include "analysis/base/map.h"
#include "analysis/base/text.h"

typedef struct {
    Arena *arena;
    UserNames names;
    Map is_named;
} Naming;

static void add_name(Naming *naming, UserName name)
{
    if (name.var && !map_entry(naming->arena, &naming->is_named, (uintptr_t)name.var, 0)->number++)
        vec_push(naming->arena, &naming->names, name);
}

static void add_with_value(Naming *naming, UserName name, NetVar *value)
{
    name.name += *name.name == '^';
    add_name(naming, name);
    if (!name.is_signal || !value)
        return;
    name.name = arena_printf(naming->arena, "%s_val", name.name);
    name.var = value;
    name.is_signal = false;
    add_name(naming, name);
}

UserNames netlist_user_names(Arena *arena, const Netlist *netlist)
{
    Naming naming = {.arena = arena};
    vec_each (port, netlist->ports)
        add_with_value(&naming,
                       (UserName){port.name, port.presence ? port.presence : port.value, NO_INDEX,
                                  port.presence != NULL, port.is_input, port.is_output},
                       port.value);
    vec_each (var, netlist->vars)
        if (var->source_name)
            add_with_value(&naming,
                           (UserName){.name = var->source_name,
                                      .var = var,
                                      .owner = var->owner - 1,
                                      .is_signal = var->is_signal},
                           var->signal_value);
    return naming.names;
}
