/* The interface of Esterel v5, around one instance of the re-entrant one: the host calls a function for each
 * input and then the program's own name, which calls the host's function for each output. */
#include "codegen/c/c.h"

static const char *parameter_type(const NetVar *value)
{
    return !value                     ? "void"
           : value->host_type         ? value->host_type
           : value->type == TYPE_BOOL ? "int"
                                      : c_type(value->type);
}

static const char *member(Printer *printer, const NetVar *var)
{
    return arena_printf(printer->arena, "%s.%s", c_of(printer)->instance_name, name_of(printer, var));
}

static void print_store(Printer *printer, const NetVar *var, const char *value)
{
    if (var->text_bytes)
        print_format(printer, "    %s(%s, %s, %u);\n", c_helper(printer, HELPER_COPY_TEXT),
                     member(printer, var), value, var->text_bytes);
    else if (var->assigner)
        print_format(printer, "    %s(&%s, %s);\n", var->assigner, member(printer, var), value);
    else
        print_format(printer, "    %s = %s%s;\n", member(printer, var), value,
                     var->type == TYPE_BOOL ? " != 0" : "");
}

void c_declare_callbacks(Printer *printer)
{
    const Netlist *netlist = printer->program->netlist;
    const char *name = netlist->name;
    print_format(printer,
                 "\n/* One instance with the interface of Esterel v5. Define TICKWISE_REENTRANT to leave it "
                 "out. */\n#ifndef TICKWISE_REENTRANT\n"
                 "int %s_reset(void);\nint %s(void); /* one reaction; 0 once the program has ended */\n",
                 name, name);
    vec_each (port, netlist->ports)
        if (port.is_input && port.presence)
            print_format(printer, "void %s_I_%s(%s);\n", name, port.name, parameter_type(port.value));
    print(printer, "/* The host defines these. */\n");
    vec_each (port, netlist->ports) {
        if (port.is_output)
            print_format(printer, "void %s_O_%s(%s);\n", name, port.name, parameter_type(port.value));
        else if (!port.presence)
            print_format(printer, "%s %s_S_%s(void);\n", parameter_type(port.value), name, port.name);
    }
    print(printer, "#endif\n");
}

static void print_setter(Printer *printer, NetPort port)
{
    print_format(printer, "\nvoid %s_I_%s(%s%s)\n{\n", printer->program->netlist->name, port.name,
                 parameter_type(port.value), port.value ? " value" : "");
    print_format(printer, "    %s = 1;\n", member(printer, port.presence));
    if (port.value)
        print_store(printer, port.value, "value");
    print(printer, "}\n");
}

static void print_clearing(Printer *printer)
{
    vec_each (port, printer->program->netlist->ports)
        if (port.is_input && port.presence)
            print_format(printer, "    %s = 0;\n", member(printer, port.presence));
}

static void print_reaction(Printer *printer, const char *has_ended)
{
    const Netlist *netlist = printer->program->netlist;
    print_format(printer, "\nint %s(void)\n{\n", netlist->name);
    vec_each (port, netlist->ports)
        if (port.is_input && !port.presence)
            print_store(printer, port.value,
                        arena_printf(printer->arena, "%s_S_%s()", netlist->name, port.name));
    print_format(printer, "    %s(&%s);\n", netlist->tick_name, c_of(printer)->instance_name);
    vec_each (port, netlist->ports) {
        const char *call = arena_printf(printer->arena, "%s_O_%s(%s);\n", netlist->name, port.name,
                                        port.value ? member(printer, port.value) : "");
        if (port.is_output && port.presence)
            print_format(printer, "    if (%s) {\n        %s    }\n", member(printer, port.presence), call);
        else if (port.is_output)
            print_format(printer, "    %s", call);
    }
    print_clearing(printer);
    print_format(printer, "    %s |= %s;\n    return !%s;\n}\n", has_ended,
                 member(printer, netlist->terminated), has_ended);
}

void c_define_callbacks(Printer *printer)
{
    const Netlist *netlist = printer->program->netlist;
    const char *instance = c_of(printer)->instance_name = c_global_name(printer, "instance");
    const char *has_ended = c_global_name(printer, "has_ended");
    print_format(printer, "\n#ifndef TICKWISE_REENTRANT\nstatic %s %s;\nstatic char %s;\n",
                 netlist->data_name, instance, has_ended);
    vec_each (port, netlist->ports)
        if (port.is_input && port.presence)
            print_setter(printer, port);
    print_format(printer, "\nint %s_reset(void)\n{\n", netlist->name);
    print_clearing(printer);
    print_format(printer, "    %s(&%s);\n    %s = 0;\n    return 0;\n}\n", netlist->reset_name, instance,
                 has_ended);
    print_reaction(printer, has_ended);
    print(printer, "#endif\n");
}
