/* Whatever is missing from a text, the features keep their promises. */
#include "analysis/ide/outline.h"
#include "tests/analysis/ide/caret.h"

TestSuite(half_typed, .timeout = 120);

static const char PROGRAM[] =
    "#package \"p\"\n"
    "scchart Main<T is Base, N is int> extends Base(go_ to start) {\n"
    "  input bool go_ /** Doc. */ output signal int v[2] combine + enum E { X, Y }\n"
    "  @alterHostcode const int K = scchart(Base).LIMIT extern @C \"abs\" abs_ schedule { commuting } order\n"
    "  class P { policy Q { initial state A if m : m go to A } int n void m(int a, b) { n = a } } p\n"
    "  ref Base b1(go_), b2[2] ref Base.Kind kind host \"T\" h\n"
    "  override method step() { int i l: for (int j = 0; j < 2; j++) { if state(R.S) { goto l } } "
    "super.step() }\n"
    "  entry do @eval \"v\" `f(v, K, d->p.n)`; p.m(1, abs_(2)) schedule order 0\n"
    "  override region R for k: 2 { initial state S is T(go_ to start) if 2 pre(go_) do v[k](1) abort to S\n"
    "    join to F final state F { global int g region { region: initial state I } } }\n"
    "  dataflow: b1.start = E.X == 0 fby true\n"
    "}\n"
    "scchart Base { input bool start const int LIMIT = 1 enum Kind { Z } method step() {}\n"
    "  region R { initial state S } }\n";

static void expect_sound_index(const Caret *caret)
{
    uint32_t end = 0;
    vec_each (occurrence, caret->index->occurrences) {
        if (occurrence.is_implicit)
            continue;
        const char *written = caret->text + occurrence.span.start;
        cr_assert_geq(occurrence.span.start, end, "%s", caret->text);
        cr_assert_eq(index_occurrence_at(caret->index, 0, occurrence.span.start)->symbol, occurrence.symbol);
        cr_assert_eq(*written, *occurrence.symbol->name, "%s is not at %s", occurrence.symbol->name, written);
        end = occurrence.span.end;
    }
    Outline outline = outline_of(caret->arena, caret->index);
    vec_each (entry, outline)
        cr_assert(span_covers(entry.symbol->extent, entry.symbol->span) && *entry.symbol->detail, "%s",
                  caret->text);
}

static void expect_sound_help(const Caret *caret)
{
    Completions completions = completions_at(caret);
    cr_assert_leq(completions.start, caret->offset);
    SignatureHelp help = signatures_at(caret);
    cr_assert(!help.signatures.count || help.active_signature < help.signatures.count);
    Selections selections = selections_at(caret->arena, caret->index, caret->offset);
    cr_assert(span_covers(vec_last(selections), (Span){0, caret->offset, caret->offset}));
}

static void try_cuts(bool keeps_later_lines)
{
    for (int cut = 0; PROGRAM[cut]; cut++) {
        if (cut && is_word_byte(PROGRAM[cut - 1]) && is_word_byte(PROGRAM[cut]))
            continue;
        const char *rest = keeps_later_lines ? strchr(PROGRAM + cut, '\n') : "";
        Caret caret = caret_in(arena_printf(test_arena(), "%.*s$%s", cut, PROGRAM, rest));
        expect_sound_index(&caret);
        expect_sound_help(&caret);
    }
}

Test(half_typed, the_file_ends_at_the_caret)
{
    try_cuts(false);
}

Test(half_typed, the_line_ends_at_the_caret)
{
    try_cuts(true);
}
