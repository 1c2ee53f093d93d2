/* Reading and writing variables, elements and members, and passing them to functions. */
#include "analysis/run/coder.h"

enum { CELLS_PER_ROUND = 2 };

static bool is_place(const NetTerm *term)
{
    while (term->kind == TERM_INDEX || term->kind == TERM_MEMBER)
        term = term->operands.items[0];
    return term->kind == TERM_VAR && term->type != TYPE_HOST;
}

static Place shifted(Coder *coder, Place place, uint32_t shift)
{
    place.shift =
        place.shift == NO_INDEX ? shift : emit_result(coder, DO_ADD, TYPE_INT, place.shift, shift).cell;
    return place;
}

static Place code_element(Coder *coder, Place array, const NetTerm *index, Span span)
{
    uint32_t length = slice_is_array(array.slice) ? slice_part_count(array.slice) : 0;
    if (index->kind == TERM_INT && (uint32_t)index->integer < length)
        return (Place){slice_part(array.slice, (uint32_t)index->integer), array.shift};
    uint32_t position = code_conversion(coder, code_term(coder, index), TYPE_INT).cell;
    emit_site(coder, (Site){SITE_INDEX, span, var_title(array.slice.var), length});
    emit(coder, DO_CHECK, position, length, 0);
    if (!length)
        return array;
    array.slice = slice_part(array.slice, 0);
    /* Also for a stride of 1: the product is a copy, which a later call cannot change after the check. */
    Operand stride = coder_int(coder, slice_size(array.slice));
    return shifted(coder, array, emit_result(coder, DO_MULTIPLY, TYPE_INT, position, stride.cell).cell);
}

static Place whole(const Coder *coder, const NetVar *var)
{
    return (Place){bytecode_var(coder->bytecode, var), NO_INDEX};
}

static Place code_place(Coder *coder, const NetTerm *term)
{
    if (term->kind == TERM_VAR)
        return whole(coder, term->var);
    Place outer = code_place(coder, term->operands.items[0]);
    if (term->kind == TERM_INDEX)
        return code_element(coder, outer, term->operands.items[1], term->span);
    while (slice_is_array(outer.slice))
        outer.slice = slice_part(outer.slice, 0);
    return (Place){slice_part(outer.slice, term->var->index), outer.shift};
}

/* Of an array or record, its first cell. */
static Operand code_load(Coder *coder, Place place)
{
    Type type = place.slice.var->type;
    if (place.shift == NO_INDEX)
        return (Operand){place.slice.first, type};
    return emit_result(coder, DO_LOAD, type, place.slice.first, place.shift);
}

Operand code_read(Coder *coder, const NetTerm *term)
{
    return is_place(term) ? code_load(coder, code_place(coder, term)) : code_host(coder, term->span);
}

static void code_store(Coder *coder, Place place, Operator op, Operand value, Span span)
{
    if (op != OP_NONE)
        value = code_arithmetic(coder, op, code_load(coder, place), value, span);
    value = code_conversion(coder, value, place.slice.var->type);
    if (place.shift == NO_INDEX)
        emit_move(coder, place.slice.first, value);
    else
        emit(coder, DO_STORE, place.slice.first, value.cell, place.shift);
}

/* What is assigned: a scalar, or else a whole array or record. */
typedef struct {
    Operand scalar;
    Place whole;
} Datum;

/* A scalar is copied if `is_kept`, so that it holds while other things are assigned. */
static Datum code_datum(Coder *coder, const NetTerm *term, bool is_kept)
{
    Datum datum = {0};
    if (is_place(term)) {
        Place place = code_place(coder, term);
        if (!slice_is_scalar(place.slice))
            return (Datum){.whole = place};
        datum.scalar = code_load(coder, place);
    } else {
        datum.scalar = code_term(coder, term);
    }
    if (is_kept)
        datum.scalar = emit_result(coder, DO_MOVE, datum.scalar.type, datum.scalar.cell, 0);
    return datum;
}

/* Records are copied cell by cell without conversion, so only from their own type; a scalar zeroes them. */
static Datum fitted_to(Coder *coder, Place target, Datum datum)
{
    if (target.slice.var->record == (datum.whole.slice.var ? datum.whole.slice.var->record : NULL))
        return datum;
    return (Datum){.scalar = coder_int(coder, 0)};
}

static void code_transfer(Coder *coder, Place target, Operator op, Datum datum, Span span)
{
    datum = fitted_to(coder, target, datum);
    bool is_whole = datum.whole.slice.var != NULL;
    if (slice_is_scalar(target.slice)) {
        code_store(coder, target, op, is_whole ? code_load(coder, datum.whole) : datum.scalar, span);
        return;
    }
    uint32_t size = slice_size(target.slice);
    if (is_whole && slice_size(datum.whole.slice) < size)
        size = slice_size(datum.whole.slice);
    if (!size)
        return;
    emit(coder, DO_SPEND, size / CELLS_PER_ROUND, 0, 0);
    uint32_t counter = emit_result(coder, DO_MOVE, TYPE_INT, coder_int(coder, 0).cell, 0).cell;
    Label again = coder_label(coder);
    emit_label(coder, again);
    Operand value = is_whole ? code_load(coder, shifted(coder, datum.whole, counter)) : datum.scalar;
    code_store(coder, shifted(coder, target, counter), target.slice.var->record ? OP_NONE : op, value, span);
    emit(coder, DO_ADD, counter, counter, coder_int(coder, 1).cell);
    emit_jump(coder, (Instruction){DO_IF_LESS, true, counter, coder_int(coder, size).cell, again});
}

void code_assignment(Coder *coder, const NetStmt *stmt)
{
    if (!is_place(stmt->target)) {
        code_host(coder, stmt->span);
        return;
    }
    Place target = code_place(coder, stmt->target);
    if (stmt->op != OP_NONE && slice_is_scalar(target.slice)) {
        Operand old = code_kept_across(coder, code_load(coder, target), stmt->value);
        code_store(coder, target, OP_NONE,
                   code_arithmetic(coder, stmt->op, old, code_term(coder, stmt->value), stmt->span),
                   stmt->span);
        return;
    }
    Datum datum = code_datum(coder, stmt->value, !slice_is_scalar(target.slice));
    code_transfer(coder, target, stmt->op, datum, stmt->span);
}

Operand code_call(Coder *coder, const NetTerm *call)
{
    const NetFunction *function = call->function;
    const Routine *routine = map_get(&coder->routines, function);
    /* An argument may call the same function, so all are computed before any is passed. */
    Datum *arguments = arena_array(coder->arena, Datum, call->operands.count);
    for (uint32_t i = 0; i < call->operands.count; i++)
        arguments[i] = code_datum(coder, call->operands.items[i], true);
    emit(coder, DO_CLEAR, routine->first_local, routine->local_size, 0);
    for (uint32_t i = 0; i < call->operands.count && i < function->parameter_count; i++)
        code_transfer(coder, whole(coder, function->locals.items[i]), OP_NONE, arguments[i], call->span);
    emit_jump(coder, (Instruction){.opcode = DO_CALL, .a = routine->return_address, .c = routine->entry});
    return emit_result(coder, DO_MOVE, function->result, routine->result, 0);
}
