#include "analysis/run/coder.h"

uint32_t coder_cells(Coder *coder, uint32_t count)
{
    uint32_t first = coder->bytecode->cell_count;
    coder->bytecode->cell_count = first + count < LIMIT_RUN_CELLS ? first + count : LIMIT_RUN_CELLS;
    return first;
}

static bool has_host_type(const NetVar *var)
{
    return var->host_type || var->type == TYPE_HOST || (var->record && var->record->is_host);
}

void coder_place_var(Coder *coder, const NetVar *var)
{
    uint32_t first = coder_cells(coder, slice_size((Slice){.var = var}));
    map_entry(coder->arena, &coder->bytecode->first_cells, (uintptr_t)var, 0)->number = first;
    coder->bytecode->needs_host |= has_host_type(var);
}

Slice bytecode_var(const Bytecode *bytecode, const NetVar *var)
{
    return (Slice){.var = var, .first = (uint32_t)map_find(&bytecode->first_cells, (uintptr_t)var, 0).number};
}

uint32_t coder_temporary(Coder *coder)
{
    if (coder->temporaries_used == coder->temporaries.count)
        vec_push(coder->arena, &coder->temporaries, coder_cells(coder, 1));
    return coder->temporaries.items[coder->temporaries_used++];
}

Operand coder_constant(Coder *coder, Type type, Cell value)
{
    MapValue *known = map_entry(coder->arena, &coder->constants, (uint32_t)value.bits, value.bits >> 32);
    if (!known->number) {
        Constant constant = {coder_cells(coder, 1), value};
        vec_push(coder->arena, &coder->bytecode->constants, constant);
        known->number = constant.cell + 1;
    }
    return (Operand){(uint32_t)known->number - 1, type};
}

Operand coder_int(Coder *coder, int64_t value)
{
    return coder_constant(coder, value == (int8_t)value ? TYPE_BOOL : TYPE_INT, (Cell){.integer = value});
}

void emit(Coder *coder, Opcode opcode, uint32_t a, uint32_t b, uint32_t c)
{
    vec_push(coder->arena, &coder->bytecode->code, (Instruction){.opcode = opcode, .a = a, .b = b, .c = c});
}

Operand emit_result(Coder *coder, Opcode opcode, Type type, uint32_t b, uint32_t c)
{
    Operand result = {coder_temporary(coder), type};
    emit(coder, opcode, result.cell, b, c);
    return result;
}

/* Whether the last instruction, and no other, has just computed this temporary. */
static bool is_fresh_result(const Coder *coder, uint32_t cell)
{
    if (!coder->temporaries_used || coder->temporaries.items[coder->temporaries_used - 1] != cell ||
        coder->last_label == coder->bytecode->code.count)
        return false;
    Instruction last = vec_last(coder->bytecode->code);
    return last.a == cell && last.opcode >= DO_TO_BOOL && last.opcode <= DO_FLOAT_MAX;
}

void emit_move(Coder *coder, uint32_t to, Operand from)
{
    if (is_fresh_result(coder, from.cell))
        vec_last(coder->bytecode->code).a = to;
    else
        emit(coder, DO_MOVE, to, from.cell, 0);
}

void emit_site(Coder *coder, Site site)
{
    vec_push(coder->arena, &coder->bytecode->hazards, (Hazard){coder->bytecode->code.count, site});
}

Label coder_label(Coder *coder)
{
    vec_push(coder->arena, &coder->label_addresses, NO_INDEX);
    return coder->label_addresses.count - 1;
}

void emit_label(Coder *coder, Label label)
{
    coder->last_label = coder->label_addresses.items[label] = coder->bytecode->code.count;
}

void emit_jump(Coder *coder, Instruction jump)
{
    vec_push(coder->arena, &coder->jumps, coder->bytecode->code.count);
    vec_push(coder->arena, &coder->bytecode->code, jump);
}

void emit_goto(Coder *coder, Label label)
{
    emit_jump(coder, (Instruction){.opcode = DO_JUMP, .c = label});
}

const Bytecode *bytecode_compile(Arena *arena, const Netlist *netlist)
{
    Bytecode *bytecode = arena_new(arena, Bytecode);
    Coder coder = {.arena = arena, .bytecode = bytecode};
    vec_each (var, netlist->vars)
        coder_place_var(&coder, var);
    vec_each (record, netlist->records)
        vec_each (member, record->members)
            bytecode->needs_host |= has_host_type(member);
    vec_each (function, netlist->functions)
        code_function(&coder, function);

    bytecode->reset_address = bytecode->code.count;
    code_stmts(&coder, netlist->reset);
    emit(&coder, DO_NEXT, 0, 0, 0);
    code_nodes(&coder, netlist);

    vec_each (address, coder.jumps) {
        Instruction *jump = &bytecode->code.items[address];
        jump->c = coder.label_addresses.items[jump->c];
    }
    return bytecode;
}
