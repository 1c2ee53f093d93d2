/* Test benches: one that replays a run and checks it, and one that lets a simulation drive the module. */
#include "codegen/hdl/bench.h"

#include "codegen/hdl/dialect.h"
#include "codegen/hdl/names.h"
#include "codegen/targets.h"

typedef struct {
    const HdlDialect *dialect;
    Pins pins;
    HdlNamer namer;
    int64_t *driven; /* by pin */
    Text *out;
} Bench;

#define PUT(bench, pattern, ...) \
    text_add((bench)->out, FILL((bench)->out->arena, (bench)->dialect->pattern, __VA_ARGS__))

static const char *write_constant(const Bench *bench, const Pin *pin, int64_t value)
{
    Arena *arena = bench->out->arena;
    if (!pin->is_int)
        return bench->dialect->bits[value != 0];
    return bench->dialect->convert(arena, (Value){number_text(arena, value), pin_form(pin), true},
                                   pin_form(pin));
}

static void add_signal(Bench *bench, const char *name, const Pin *pin, Text *bindings)
{
    Arena *arena = bench->out->arena;
    const char *type = bench->dialect->type(arena, pin_form(pin));
    if (pin->is_output)
        PUT(bench, bench.output, name, type);
    else
        PUT(bench, bench.input, name, type, write_constant(bench, pin, 0));
    text_printf(bindings, "%s\n        %s", bindings->count ? "," : "",
                FILL(arena, bench->dialect->bench.bind, name));
}

/* Up to the instance of the module. Without a `name`, the bench is called after the module. */
static Bench bench_open(Text *out, const HdlDialect *dialect, const char *module, Pins pins, const char *name)
{
    Arena *arena = out->arena;
    Bench bench = {dialect, pins, hdl_namer(arena, module, pins), arena_array(arena, int64_t, pins.count),
                   out};
    text_printf(out, "%s " GENERATED_MARK ": a test bench for %s.\n", dialect->comment, bench.namer.module);
    PUT(&bench, bench.open, name ? name : arena_printf(arena, "%s_tb", bench.namer.module));
    Text bindings = {.arena = arena};
    add_signal(&bench, "clk", &(Pin){0}, &bindings);
    add_signal(&bench, "rst", &(Pin){0}, &bindings);
    for (uint32_t i = 0; i < pins.count; i++)
        add_signal(&bench, bench.namer.pins[i], &pins.items[i], &bindings);
    PUT(&bench, bench.instance, bench.namer.module, text_string(&bindings));
    return bench;
}

/* The statements that connect the inputs, or the outputs, to a line's digits; and its highest index. */
static const char *connect_digits(const Bench *bench, bool are_outputs, const char **highest)
{
    Arena *arena = bench->out->arena;
    const char *const *patterns = are_outputs ? bench->dialect->bench.give : bench->dialect->bench.take;
    Text text = {.arena = arena};
    int64_t next = 0;
    for (uint32_t i = bench->pins.count; i-- > 0;) {
        const Pin *pin = &bench->pins.items[i];
        if (pin->is_output != are_outputs)
            continue;
        int64_t lowest = next;
        next += pin->is_int ? PIN_INT_BITS : 1;
        text_add(&text, FILL(arena, patterns[pin->is_int], bench->namer.pins[i], number_text(arena, next - 1),
                             number_text(arena, lowest)));
    }
    *highest = number_text(arena, next);
    if (!are_outputs)
        text_add(&text, FILL(arena, patterns[0], "rst", *highest));
    return text_string(&text);
}

const char *hdl_host(const Design *design, const HdlDialect *dialect)
{
    Text out = {.arena = design->aig->arena};
    Bench bench = bench_open(&out, dialect, design->name, design->pins, "tickwise_host");
    const char *highest[2];
    const char *takes = connect_digits(&bench, false, &highest[0]);
    const char *gives = connect_digits(&bench, true, &highest[1]);
    PUT(&bench, bench.host, highest[0], highest[1], takes, gives);
    return text_string(&out);
}

static Bench *bench_of(TraceWriter *writer, const HdlDialect *dialect)
{
    if (!writer->own) {
        const Ports *ports = writer->session->ports;
        Bench bench = bench_open(&writer->out, dialect, ports->netlist->name, interface_pins(ports), NULL);
        writer->own = arena_copy(writer->out.arena, &bench, sizeof bench);
        text_add(&writer->out, dialect->bench.start);
    }
    return writer->own;
}

static void write_tick(TraceWriter *writer, const HdlDialect *dialect)
{
    Bench *bench = bench_of(writer, dialect);
    const Session *session = writer->session;
    text_add(bench->out, session->tick == 1 ? dialect->bench.reset : "");
    text_printf(bench->out, "        %s tick %llu\n", dialect->comment, (unsigned long long)session->tick);
    for (uint32_t i = 0; i < bench->pins.count; i++) {
        const Pin *pin = &bench->pins.items[i];
        if (pin->is_output || bench->driven[i] == session->inputs[pin->cell].integer)
            continue;
        bench->driven[i] = session->inputs[pin->cell].integer;
        PUT(bench, bench.set, bench->namer.pins[i], write_constant(bench, pin, bench->driven[i]));
    }
    text_add(bench->out, dialect->bench.settle);
    for (uint32_t i = 0; i < bench->pins.count; i++) {
        const Pin *pin = &bench->pins.items[i];
        const Field *field = session->ports->cells[pin->cell].field;
        if (pin->is_output && (field->kind != FIELD_VALUE || field_is_present(field, session->frame)))
            PUT(bench, bench.check[pin->is_int], bench->namer.pins[i],
                write_constant(bench, pin, session->frame[pin->cell].integer));
    }
    text_add(bench->out, dialect->bench.edge);
}

static void write_end(TraceWriter *writer, const HdlDialect *dialect)
{
    Bench *bench = bench_of(writer, dialect);
    PUT(bench, bench.close, number_text(bench->out->arena, (int64_t)writer->tick_count));
}

static void verilog_tick(TraceWriter *writer)
{
    write_tick(writer, &VERILOG);
}

static void verilog_end(TraceWriter *writer)
{
    write_end(writer, &VERILOG);
}

static void vhdl_tick(TraceWriter *writer)
{
    write_tick(writer, &VHDL);
}

static void vhdl_end(TraceWriter *writer)
{
    write_end(writer, &VHDL);
}

const WriteFormat WRITE_VERILOG_BENCH = {.tick = verilog_tick, .flush = verilog_end, .is_one_piece = true};
const WriteFormat WRITE_VHDL_BENCH = {.tick = vhdl_tick, .flush = vhdl_end, .is_one_piece = true};
