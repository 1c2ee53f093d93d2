#include "tests/analysis/ide/caret.h"

#define LIBRARY                                                                                 \
    "scchart Door { input bool open output int angle private int secret initial state Shut }\n" \
    "scchart Base { method tick() {} region Inherited { initial state S } }\n"

static const char *offered(const char *marked, bool wants_names)
{
    Caret caret = caret_in(marked);
    Completions completions = completions_at(&caret);
    Text text = {.arena = test_arena()};
    vec_each (item, completions.items)
        if (!item.template && wants_names == (item.symbol != NULL))
            text_printf(&text, "%s%s", text.count ? ", " : "", item.label);
    return text_string(&text);
}

#define expect_names(marked, expected) expect_text(offered(marked, true), expected)
#define expect_keywords(marked, expected) expect_text(offered(marked, false), expected)

Test(completion, a_target_is_a_state_of_the_same_region)
{
    expect_names("scchart A { int x region { initial state Idle go to $ \n state Busy { initial state In } }"
                 " region { initial state Other } }",
                 "Idle, Busy");
    expect_names("scchart A { initial state Idle { initial state In } abort to $ }", "Idle");
    expect_names("scchart A { region: initial state P region: initial state Q state R if true go to $\n}",
                 "Q, R");
}

Test(completion, a_trigger_sees_its_states_names_first_but_not_those_of_inner_regions)
{
    expect_names("scchart A { input bool in output int out\n"
                 "  initial state S { int own region { int deep_ initial state T } }\n"
                 "    if $\n"
                 "  state U { int other } }",
                 "own, in, out");
}

Test(completion, an_effect_starts_with_what_can_change)
{
    expect_names("scchart A { input bool in output int out const int K = 1 signal s\n"
                 "  initial state S if in do out = K; $ go to S }",
                 "out, s");
}

Test(completion, the_word_so_far_narrows_the_list)
{
    expect_names("scchart A { int level, lamp, other initial state S if lv$ go to S }", "level");
}

Test(completion, a_chart_that_is_not_closed_yet_still_has_names)
{
    expect_names("scchart A {\n  int x\n  region R {\n    initial state S\n      if x > 0 && $", "x");
}

Test(completion, a_dot_lists_members)
{
    expect_names("scchart A { struct P { int x private int y struct { int z } q } p[2]\n"
                 "  initial state S if p[0].$ go to S }",
                 "x, q");
    expect_names("scchart A { struct P { struct { int z } q } p initial state S if p.q.$ }", "z");
    expect_names("scchart A { enum Mode { ON, OFF } int m = Mode.$ \n initial state S }", "ON, OFF");
    expect_names("scchart A { ref Door d\n dataflow {\n d.$ \n} }\n" LIBRARY, "open, angle");
    expect_names("scchart A extends Base { override method tick() { super.$ } }\n" LIBRARY, "tick");
}

Test(completion, charts_and_their_ports)
{
    expect_names("scchart A { initial state S is $ }\n" LIBRARY, "Door, Base");
    expect_names("scchart A { enum E { X }\n ref $ \n initial state S }\n" LIBRARY, "Door, Base, E");
    expect_names("scchart A { bool b initial state S is Door(b to $ }\n" LIBRARY, "open, angle");
    expect_names("scchart A extends Base { region R is $ }\n" LIBRARY, "Inherited");
}

Test(completion, a_method_sees_its_locals_and_labels)
{
    expect_names("scchart A { int x method m(int p) { int local x = $ } initial state S }", "local, p, x, m");
    expect_names("scchart A { int x method m(int p) { int local } entry do x = $\n initial state S }",
                 "x, m");
    expect_names("scchart A { method m() { again: if true { goto $ } } initial state S }", "again");
}

Test(completion, nothing_in_prose_or_for_a_new_name)
{
    const char *const places[] = {"// a $\n", "/* $ */",  "string s = \"$\"",
                                  "int $\n",  "region $", "int y = 1$"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        expect_names(arena_printf(test_arena(), "scchart A { int x %s initial state S }", places[i]), "");
}

Test(completion, keywords_follow_the_grammar)
{
    expect_keywords("$", "import, scchart");
    expect_keywords("scchart A { bool b initial state S if b do b = false go $ }", "to");
    expect_keywords("scchart A { bool b initial state S if b g$ }", "go to");
    expect_keywords("scchart A { initial $ }", "connector, final, state, violation");
    expect_keywords("scchart A { during $ }", "delayed, do, if, immediate, label, schedule");
    expect_keywords("scchart A { input $ }",
                    "bool, clock, const, float, global, host, int, output, pure, ref, signal, static, "
                    "string");
}

Test(completion, declarations_come_before_states_and_transitions_after)
{
    expect_keywords("scchart A { inp$ }", "input");
    expect_keywords("scchart A { initial state S\n inp$ }", "");
    expect_keywords("scchart A { region { initial state S }\n inp$ }", "");
    expect_keywords("scchart A { bool b\n jo$ }", "");
    expect_keywords("scchart A { initial state S\n jo$ }", "join to");
}

Test(completion, an_earlier_syntax_error_does_not_end_it)
{
    expect_keywords("scchart A { initial state S if && ) go to S\n if true g$ }", "go to");
}

/* The active signature, with brackets around the active parameter. */
static const char *signature(const char *marked)
{
    Caret caret = caret_in(marked);
    SignatureHelp help = signatures_at(&caret);
    if (!help.signatures.count)
        return "";
    Signature active = help.signatures.items[help.active_signature];
    Span place = active.parameters.items[help.active_parameter];
    return arena_printf(test_arena(), "%.*s[%.*s]%s", (int)place.start, active.label,
                        (int)(place.end - place.start), active.label + place.start, active.label + place.end);
}

Test(signatures, bindings_go_by_position_and_by_name)
{
    expect_text(signature("scchart A { initial state S is Door($ }\n" LIBRARY),
                "Door([input bool open], output int angle)");
    expect_text(signature("scchart A { bool b initial state S is Door(pre(b), $ }\n" LIBRARY),
                "Door(input bool open, [output int angle])");
    expect_text(signature("scchart A { int n ref Door d(), e(n to angle$) }\n" LIBRARY),
                "Door(input bool open, [output int angle])");
    expect_text(signature("scchart A { initial state S is Door() $ }\n" LIBRARY), "");
}

Test(signatures, the_overload_with_enough_parameters_is_active)
{
    expect_text(signature("scchart A { class { void m(int a) {} void m(int a, float b) {} } c\n"
                          "  initial state S do c.m(1, (2 + $ \n}"),
                "m(int a, [float b])");
}
