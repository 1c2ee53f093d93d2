/* The code of a weave: the product steps as usual, or else the advice moves it. */
#include "analysis/argos/lower/lowering.h"

static const NetTerm *foresee_probe(Lowering *lowering, const Part *weave, uint32_t index, const char *name)
{
    return argos_foresee(lowering, lowering->machine->probes.items[weave->own_probe + index], name,
                         weave->automaton->head);
}

static Lit target_bit(const Lowering *lowering, const Part *weave, uint32_t bit)
{
    return lowering->machine->probes
        .items[weave->own_probe + 1 + weave->own_bit_count + (bit - weave->begin.bit)];
}

/* Whether a bit of the target is set, given that the advice runs. */
static const NetTerm *foresee_target(Lowering *lowering, const Part *weave, uint32_t bit)
{
    return argos_foresee(lowering, target_bit(lowering, weave, bit), "_target", weave->automaton->head);
}

static void jump(Lowering *lowering, const Part *weave, const Part *part);

/* Decides the `width` low bits of the target's code, whose high ones are those of `code`. */
static void jump_to_state(Lowering *lowering, const Part *weave, const Part *controller,
                          const NetTerm *const *bits, uint32_t code, uint32_t width)
{
    Span span = weave->automaton->head;
    if (!width) {
        if (code)
            argos_set_state(lowering, controller, code, span);
        argos_mark(lowering, argos_code_of(lowering, controller)->states, code);
        jump(lowering, weave, controller->parts.items[code]);
        return;
    }
    const NetTerm *bit = bits[--width];
    uint32_t higher = code | 1U << width;
    if (higher >= controller->parts.count || bit->kind == TERM_INT) {
        bool is_set = higher < controller->parts.count && bit->integer;
        jump_to_state(lowering, weave, controller, bits, is_set ? higher : code, width);
        return;
    }
    Branches branches = argos_add_test(lowering, bit, span);
    NetNodeId end = argos_add_place(lowering, span);
    lowering->at = branches.then;
    jump_to_state(lowering, weave, controller, bits, higher, width);
    argos_go_to(lowering, end);
    lowering->at = branches.otherwise;
    jump_to_state(lowering, weave, controller, bits, code, width);
    argos_go_to(lowering, end);
}

/* Moves a part of the product, which has been reset and may be NULL, to the advice's target. */
static void jump(Lowering *lowering, const Part *weave, const Part *part)
{
    if (!part)
        return;
    NetTerms bits = {0};
    for (uint32_t i = 0; i < part->own_bit_count; i++)
        vec_push(lowering->arena, &bits, foresee_target(lowering, weave, part->own_bit + i));
    if (part->kind == AUTOMATON_CONTROLLER) {
        jump_to_state(lowering, weave, part, bits.items, 0, bits.count);
        return;
    }
    const PartCode *code = argos_code_of(lowering, part);
    argos_mark(lowering, code->states, 0);
    for (uint32_t i = 0; i < bits.count; i++)
        argos_add_store(lowering, code->bits.items[i], bits.items[i], weave->automaton->head);
    vec_each (inner, part->parts)
        jump(lowering, weave, inner);
}

static void lower_product(Lowering *lowering, const Part *weave, const NetTerm *is_advised, NetNodeId end)
{
    const Automaton *automaton = weave->automaton;
    Branches branches = argos_add_test(lowering, is_advised, automaton->head);
    lowering->at = branches.then;
    argos_lower_emissions(lowering, weave->aspect_wiring, automaton->call.callee->aspect.advice_outputs);
    for (WeavePart index = 0; index < WEAVE_INSERT; index++) {
        argos_reset(lowering, weave->parts.items[index], automaton->head);
        jump(lowering, weave, weave->parts.items[index]);
    }
    argos_go_to(lowering, end);
    lowering->at = branches.otherwise;
    vec_each (signal, automaton->emitted)
        argos_add_store(lowering, wire_code(lowering, wire_of(weave->inner_wiring, signal)->onward)->var,
                        net_bool(lowering->arena, false), automaton->head);
    for (WeavePart index = 0; index < WEAVE_INSERT; index++)
        if (weave->parts.items[index])
            argos_lower_part(lowering, weave->parts.items[index]);
    argos_go_to(lowering, end);
}

void argos_lower_weave(Lowering *lowering, const Part *weave)
{
    Span span = weave->automaton->head;
    NetVars bits = argos_code_of(lowering, weave)->bits;
    const Part *inserted = weave->parts.items[WEAVE_INSERT];
    const NetTerm *is_advised = foresee_probe(lowering, weave, 0, "_advised");
    NetNodeId end = argos_add_place(lowering, span);
    if (inserted) {
        Branches waits = argos_add_test(lowering, net_var(lowering->arena, bits.items[0], span), span);
        lowering->at = waits.then;
        argos_go_to(lowering, end);
        lowering->at = waits.otherwise;
    }
    lower_product(lowering, weave, is_advised, end);
    if (inserted) {
        const Variable *advice = weave->automaton->call.callee->aspect.advice;
        argos_add_store(lowering, argos_declare_wire(lowering, wire_of(weave->aspect_wiring, advice)),
                        is_advised, span);
        argos_lower_part(lowering, inserted);
    }
    for (uint32_t i = 0; i < bits.count; i++)
        argos_add_store(lowering, bits.items[i], foresee_probe(lowering, weave, 1 + i, "_next"), span);
}
