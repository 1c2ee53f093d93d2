#include "analysis/scchart/lower/data_parts.h"

static void add_port(DataLowering *data, const Var *var)
{
    NetVar *own = map_get(&data->lowered, var);
    NetPort port = {.name = own->name, .is_input = var->is_input, .is_output = var->is_output, .value = own};
    if (var->kind == VAR_SIGNAL) {
        port.presence = own;
        port.value = var->signal_value ? map_get(&data->lowered, var->signal_value) : NULL;
    }
    vec_push(data->arena, &data->netlist->ports, port);
}

static void lower_ports(DataLowering *data)
{
    Vars vars = data->reduction->root->scope.vars;
    Map signal_values = {0};
    vec_each (var, vars)
        if (var->signal_value)
            map_put(data->arena, &signal_values, var->signal_value, var);
    vec_each (var, vars)
        if ((var->is_input || var->is_output) && map_get(&data->lowered, var) &&
            !map_get(&signal_values, var))
            add_port(data, var);
}

DataLowering *lower_data(Reduction *reduction, Netlist *netlist)
{
    DataLowering *data = arena_new(reduction->arena, DataLowering);
    *data = (DataLowering){.reduction = reduction, .arena = reduction->arena, .netlist = netlist};
    netlist->name = lower_unique_name(data, &netlist->name, reduction->program->main->scope.word.name);
    lower_pragmas(data);
    lower_variables(data);
    lower_ports(data);
    lower_reset(data);
    return data;
}
