/* The formats that list the signals present in a tick: Esterel's .eso and .esi, and lines typed at a prompt.
 */
#include "analysis/run/trace/scanner.h"

typedef struct {
    Scanner scanner;
    /* The bools that the file names anywhere, on each side: they are false where they are not listed. */
    Vec(const Field *) named[2];
    Map is_named;
} Eso;

/* `S`, `S(value)`, and `x(value)` for a variable. At a prompt, `= value` may stand for the parentheses. */
static void read_listed(Scanner *scanner, Side side, const Field *field)
{
    TraceReader *reader = scanner->reader;
    Slice slice = scan_selectors(scanner, field->slice);
    bool has_parentheses = scan_symbol(scanner, "(");
    if (!has_parentheses && !(scanner->stays_on_line && scan_symbol(scanner, "="))) {
        if (side == SIDE_INPUT && slice.var->type != TYPE_BOOL)
            trace_fail(reader, "'%s' needs a value, as in %s(1)", field->name, field->name);
        trace_set(reader, side, slice, scalar_bool(true));
        return;
    }
    if (field->kind == FIELD_PRESENCE && field->partner) {
        trace_set(reader, side, slice, scalar_bool(true));
        Slice value = field->partner->slice;
        value.depth = slice.depth;
        value.first += (slice.first - field->slice.first) * slice_size(value);
        slice = value;
    }
    scan_value(scanner, side, slice);
    if (has_parentheses)
        scan_expect(scanner, ")");
}

void trace_set_typed(TraceReader *reader, const char *line)
{
    trace_forget_tick(reader);
    Scanner scanner = scanner_on_text(reader, line);
    while (scan_peek(&scanner)) {
        const char *name = scan_name(&scanner);
        if (!name)
            scan_fail(&scanner, "the name of an input");
        read_listed(&scanner, SIDE_INPUT, trace_field(reader, SIDE_INPUT, name));
        scan_symbol(&scanner, ",");
    }
}

static void note_named(Eso *eso, Side side, const Field *field)
{
    Arena *arena = eso->scanner.reader->arena;
    if (field->slice.var->type == TYPE_BOOL && field->kind != FIELD_VALUE &&
        !map_entry(arena, &eso->is_named, (uintptr_t)field, side)->number++)
        vec_push(arena, &eso->named[side], field);
}

static void read_list(Eso *eso, Side side)
{
    for (const char *name = scan_name(&eso->scanner); name; name = scan_name(&eso->scanner)) {
        const Field *field = trace_field(eso->scanner.reader, side, name);
        note_named(eso, side, field);
        read_listed(&eso->scanner, side, field);
    }
}

/* `%% name = value` is a remark. */
static void skip_remarks(Scanner *scanner)
{
    while (scan_symbol(scanner, "%%"))
        if (scan_name(scanner) && !scan_symbol(scanner, ":")) {
            scan_expect(scanner, "=");
            if (!scan_name(scanner))
                scan_literal(scanner);
        }
}

static bool read_tick(Eso *eso)
{
    Scanner *scanner = &eso->scanner;
    TraceReader *reader = scanner->reader;
    while (scan_symbol(scanner, "!")) {
        scan_expect(scanner, "reset");
        scan_expect(scanner, ";");
        trace_restart(reader);
    }
    if (!scan_peek(scanner))
        return false;
    trace_forget_tick(reader);
    for (Side side = SIDE_INPUT; side <= SIDE_EXPECTED; side++)
        vec_each (field, eso->named[side])
            trace_fill(reader, side, field, scalar_bool(false));
    read_list(eso, SIDE_INPUT);
    if (scan_peek(scanner) == '%' && scanner->at[1] != '%') {
        scan_expect(scanner, "%");
        scan_expect(scanner, "Output");
        scan_expect(scanner, ":");
        read_list(eso, SIDE_EXPECTED);
    }
    skip_remarks(scanner);
    scan_expect(scanner, ";");
    return true;
}

bool read_eso(TraceReader *reader)
{
    if (!reader->own) {
        Eso *eso = reader->own = arena_new(reader->arena, Eso);
        eso->scanner = scanner_on_lines(reader);
        while (read_tick(eso))
            continue;
        if (!trace_rewind(reader))
            trace_fail(reader, "an .eso trace is read twice, so it must be a file");
        trace_restart(reader);
    }
    return read_tick(reader->own);
}
