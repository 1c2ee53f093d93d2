#include "analysis/ide/card.h"
#include "analysis/ide/outline.h"
#include "tests/analysis/ide/caret.h"

static const char *card(const char *marked)
{
    Caret caret = caret_in(marked);
    const Symbol *symbol = symbol_at(caret);
    Text text = {.arena = test_arena()};
    text_add(&text, symbol->detail);
    if (symbol->documentation)
        text_printf(&text, " | %s", symbol->documentation);
    CardLines lines = card_lines(test_arena(), caret.index, symbol);
    vec_each (line, lines) {
        text_printf(&text, " | %s", line.title);
        vec_each (owner, line.owners)
            text_printf(&text, " %s", owner);
    }
    return text_string(&text);
}

Test(card, says_which_regions_write_update_and_read)
{
    expect_text(
        card("scchart A { /** Litres. */ output int $x = 0\n"
             "  region Fill { initial state S do x = 1 go to S }\n"
             "  region Top { initial state S { region Up { initial state T do x++; x += 2 go to T } } }\n"
             "  region Watch { initial state S if x > 3 go to S } }"),
        "output int x = 0 | Litres. | Written by Fill | Updated by Top.S.Up | Read by Watch");
}

Test(card, a_binding_counts_as_what_the_chart_does_with_it)
{
    expect_text(card("scchart A { signal $s region R { initial state S is B }\n"
                     "  region Q { initial state T is C(s) } }\n"
                     "scchart B { output signal s initial state S }\n"
                     "scchart C { input signal i initial state S }"),
                "signal s | Emitted by R.S | Read by Q.T");
}

Test(card, of_other_kinds)
{
    expect_text(card("scchart A { initial state S go to $T final state T \"Done\" }"),
                "final state T | Done | Entered from S");
    expect_text(card("scchart A { method int f(int a, b) { return a } int x entry do x = $f(1, 2) }"),
                "method int f(int a, int b) | Called by A");
    expect_text(card("scchart A { enum E { $ON } }"), "E.ON");
    expect_text(card("scchart A { input signal int $v[2] combine + //* Votes.\n }"),
                "input signal int v[2] combine + | Votes.");
}

static void add_entry(Text *text, Outline outline, uint32_t entry)
{
    if (outline.items[entry].parent != NO_INDEX)
        add_entry(text, outline, outline.items[entry].parent);
    const Symbol *symbol = outline.items[entry].symbol;
    text_printf(text, "/%s", symbol->name ? symbol->name : symbol->detail);
}

Test(outline, nests_and_leaves_out_locals_and_imports)
{
    Caret caret = caret_in("$import \"b\" scchart A { int x method m(int p) { int local }\n"
                           "  region { region R { initial state S { initial state T } } } }\n"
                           "//- b.sctx\nscchart B { }");
    Outline outline = outline_of(test_arena(), caret.index);
    Text text = {.arena = test_arena()};
    for (uint32_t i = 0; i < outline.count; i++) {
        add_entry(&text, outline, i);
        text_add(&text, " ");
    }
    expect_text(text_string(&text), "/A /A/x /A/m /A/region /A/region/R /A/region/R/S /A/region/R/S/T ");
}

Test(selection, grows_to_a_state_with_its_transitions)
{
    Caret caret = caret_in("scchart A { int x initial state S if $x > 1 go to S state T }");
    Selections selections = selections_at(test_arena(), caret.index, caret.offset);
    Text text = {.arena = test_arena()};
    for (uint32_t i = 2; i < selections.count; i++)
        text_printf(&text, "%.*s\n", (int)(selections.items[i].end - selections.items[i].start),
                    caret.text + selections.items[i].start);
    expect_text(text_string(&text),
                "initial state S if x > 1 go to S\nif x > 1 go to S\nif x > 1\nx > 1\nx\n");
}
