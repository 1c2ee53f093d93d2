/* A trace in any format that is read, replayed on ports.sctx and written again. */
#include "server/io/file.h"
#include "server/sim/formats.h"
#include "server/sim/launch.h"
#include "tests/fuzz/harness.h"

enum { MOST_TICKS = 64 };

/* Analysed once, since that costs more than reading a trace. */
static const Analysis *chart(void)
{
    static Arena arena;
    static const Analysis *analysis;
    if (!analysis) {
        Text text = {.arena = &arena};
        fail_unless(!file_read_text(TICKWISE_ROOT "/tests/fuzz/ports.sctx", &text), "ports.sctx can be read");
        analysis = analyse_text(&arena, "/ports.sctx", text, (Options){.wants_netlist = true});
        fail_unless(analysis->netlist, "ports.sctx is accepted");
    }
    return analysis;
}

void fuzz(Arena *arena, Text input)
{
    const Format *format = format_of_path(fuzzed_name(arena));
    fail_unless(format && format->read, "the extension is that of a trace");
    Session *session =
        launch_session(&(Analysis){.arena = arena, .netlist = chart()->netlist}, &(LaunchOptions){0}).session;
    TraceReader *reader = trace_open(session->ports, format->read, trace_text(arena, input.items));
    TraceWriter writer = {.format = format->write ? format->write : &WRITE_TABLE,
                          .out = {.arena = arena},
                          .session = session,
                          .shown = SHOW_INPUTS | SHOW_OUTPUTS};
    for (int tick = 0; tick < MOST_TICKS && trace_read(reader); tick++) {
        if (reader->resets)
            session_reset(session);
        if (session_tick(session, reader->inputs) != RUN_DONE)
            break;
        trace_difference(reader, session);
        trace_write(&writer);
    }
    trace_flush(&writer);
}
