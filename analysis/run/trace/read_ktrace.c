/* KIELER's .ktrace. Inputs and expected outputs hold until they are named again. */
#include "analysis/run/trace/scanner.h"

static void skip_pragmas_and_resets(Scanner *scanner)
{
    for (;;) {
        if (scan_peek(scanner) == '#') {
            scanner->at = "";
        } else if (scan_keyword(scanner, "reset")) {
            scan_expect(scanner, ";");
            trace_restart(scanner->reader);
        } else {
            return;
        }
    }
}

/* Labels, `pause` and `goto` are read and ignored: a replay goes through the trace once. */
static void read_settings(Scanner *scanner, Side side)
{
    for (;;) {
        if (scan_keyword(scanner, "pause"))
            continue;
        bool is_target = scan_keyword(scanner, "goto");
        const char *name = scan_name(scanner);
        if (!name)
            return;
        if (is_target || scan_symbol(scanner, ":"))
            continue;
        Slice slice = scan_selectors(scanner, trace_field(scanner->reader, side, name)->slice);
        scan_expect(scanner, "=");
        scan_value(scanner, side, slice);
    }
}

bool read_ktrace(TraceReader *reader)
{
    if (!reader->own)
        reader->own = arena_copy(reader->arena, (Scanner[]){scanner_on_lines(reader)}, sizeof(Scanner));
    Scanner *scanner = reader->own;
    skip_pragmas_and_resets(scanner);
    if (!scan_peek(scanner))
        return false;
    read_settings(scanner, SIDE_INPUT);
    if (scan_symbol(scanner, "=>"))
        read_settings(scanner, SIDE_EXPECTED);
    scan_expect(scanner, ";");
    return true;
}
