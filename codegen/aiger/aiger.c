/* The binary AIGER format, for model checkers and synthesis tools. What the circuit guesses is a further
 * input. */
#include "analysis/prove/verify.h"
#include "codegen/targets.h"

typedef struct {
    Arena *arena;
    const Circuit *circuit;
    Lits outputs;
    Strings output_names;
    Aig *ordered; /* inputs, latches and gates in that order, as the format wants them */
    Lit *copies;
    Text out;
} Writer;

static void add_output(Writer *writer, Lit lit, const char *name)
{
    vec_push(writer->arena, &writer->outputs, lit);
    vec_push(writer->arena, &writer->output_names, name);
}

static void add_port_outputs(Writer *writer)
{
    const Circuit *circuit = writer->circuit;
    for (uint32_t index = 0; index < circuit->ports->cell_count; index++) {
        const PortCell *cell = &circuit->ports->cells[index];
        Word word = circuit->outputs[index].bits;
        if (cell->field->is_output && cell->type == TYPE_BOOL)
            add_output(writer, word_is_nonzero(circuit->aig, word), cell->name);
        for (uint32_t bit = 0; cell->field->is_output && cell->type == TYPE_INT && bit < 32; bit++)
            add_output(writer, word_bit(word, bit), arena_printf(writer->arena, "%s[%u]", cell->name, bit));
    }
}

/* A run counts up to its first error or broken assumption. */
static void add_property_outputs(Writer *writer, const Verification *verification)
{
    Aig *aig = writer->circuit->aig;
    Lit has_ended = aig_latch(aig);
    vec_each (property, verification->properties) {
        Problem problem = monitor_problem(verification->monitor, property.flag, property.title);
        Lit ends = aig_or(aig, has_ended, problem.ends);
        aig_node(aig, has_ended)->next = ends;
        add_output(writer, aig_and(aig, aig_or(aig, problem.bad, problem.incomplete), lit_not(has_ended)),
                   property.title);
    }
}

static void put_in_order(Writer *writer)
{
    const Aig *aig = writer->circuit->aig;
    Lit *needed = aig_no_copies(writer->arena, aig);
    Lits roots = writer->outputs;
    vec_detach(writer->arena, &roots);
    aig_copy(aig_new(writer->arena), aig, roots, NULL, needed);
    writer->ordered = aig_new(writer->arena);
    writer->copies = aig_no_copies(writer->arena, aig);
    vec_each (input, aig->inputs)
        writer->copies[lit_node(input)] = aig_input(writer->ordered);
    vec_each (latch, aig->latches)
        if (needed[lit_node(latch)] != NO_INDEX) {
            writer->copies[lit_node(latch)] = aig_latch(writer->ordered);
            vec_push(writer->arena, &writer->outputs, aig_node(aig, latch)->next);
        }
    aig_copy(writer->ordered, aig, writer->outputs, NULL, writer->copies);
}

static void write_number(Text *out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7)
        text_add_char(out, (char)(number | 0x80));
    text_add_char(out, (char)number);
}

static void write_graph(Writer *writer)
{
    const Aig *aig = writer->ordered;
    uint32_t output_count = writer->output_names.count;
    uint32_t first_gate = 1 + aig->inputs.count + aig->latches.count;
    text_printf(&writer->out, "aig %u %u %u %u %u\n", aig->nodes.count - 1, aig->inputs.count,
                aig->latches.count, output_count, aig->nodes.count - first_gate);
    /* The latches' next values are listed behind the outputs, and written before them. */
    for (uint32_t i = 0; i < writer->outputs.count; i++)
        text_printf(&writer->out, "%u\n", writer->outputs.items[(output_count + i) % writer->outputs.count]);
    for (uint32_t index = first_gate; index < aig->nodes.count; index++) {
        const AigNode *gate = &aig->nodes.items[index];
        write_number(&writer->out, 2 * index - gate->right);
        write_number(&writer->out, gate->right - gate->left);
    }
}

static void write_names(Writer *writer)
{
    const Circuit *circuit = writer->circuit;
    for (uint32_t index = 0; index < circuit->ports->input_cell_count; index++) {
        const PortCell *cell = &circuit->ports->cells[index];
        Word word = circuit->inputs[index].bits;
        for (uint32_t bit = 0; bit < word.count; bit++)
            if (word.items[bit] > LIT_TRUE)
                text_printf(&writer->out, cell->type == TYPE_BOOL ? "i%u %s\n" : "i%u %s[%u]\n",
                            aig_node(circuit->aig, word.items[bit])->number, cell->name, bit);
    }
    for (uint32_t i = 0; i < writer->output_names.count; i++) {
        const char *name = writer->output_names.items[i];
        text_printf(&writer->out, "o%u %.*s\n", i, (int)strcspn(name, "\r\n"), name);
    }
    text_add(&writer->out, "c\n" GENERATED_MARK "\n");
}

void generate_aiger(Analysis *analysis, const CodegenOptions *options, Generated *generated)
{
    Arena *arena = analysis->arena;
    Wishes wishes = {.never = options->never, .ignores_own_claims = true};
    Verification verification = verification_prepare(arena, analysis->netlist, wishes, &(ProofOptions){0});
    if (verification.problem) {
        report_error(analysis, "unsupported-target", verification.problem_span, "%s", verification.problem);
        return;
    }
    Writer writer = {.arena = arena, .circuit = verification.monitor->circuit, .out = {.arena = arena}};
    if (options->never.count)
        add_property_outputs(&writer, &verification);
    else
        add_port_outputs(&writer);
    put_in_order(&writer);
    write_graph(&writer);
    write_names(&writer);
    vec_push(arena, &generated->files,
             (GeneratedFile){.name = arena_printf(arena, "%s.aig", analysis->netlist->name),
                             .text = text_string(&writer.out),
                             .length = writer.out.count});
}
