#include "tests/cli/sandbox.h"

SandboxSuite(cli_explain);

Test(cli_explain, a_code_prints_its_page)
{
    cr_assert_str_eq(shell("tickwise explain write-conflict").out,
                     get_file(TICKWISE_ROOT "/docs/diagnostics/write-conflict.md"));
    expect_part(shell("tickwise explain").out, "\nwrite-conflict\n");
}

Test(cli_explain, a_misspelt_code_gets_a_suggestion)
{
    Outcome outcome = shell("tickwise explain write-conflcit");
    expect_status(outcome, 2);
    expect_part(outcome.err, "did you mean 'write-conflict'?");
}

Test(cli_explain, a_pasted_message_lists_what_it_can_mean)
{
    static const char *const PASTED[] = {"Can’t schedule from _g4 to _g9",
                                         "[ERROR] The SCG is NOT\nasc-schedulable!", "asc-schedulable"};
    for (size_t i = 0; i < COUNT_OF(PASTED); i++) {
        Outcome outcome = shell(arena_printf(test_arena(), "tickwise explain '%s'", PASTED[i]));
        expect_part(outcome.out, "\nwrite-conflict: ");
        expect_part(outcome.out, "\ncausality-cycle: ");
    }
}

Test(cli_explain, with_a_file_it_shows_that_files_cycle)
{
    Outcome outcome =
        shell("tickwise explain \"Can't schedule from _g4 to _g9\" \"$ROOT/examples/airlock.sctx\"");
    expect_status(outcome, 0);
    expect_part(outcome.out, "error[causality-cycle]: ");
    cr_assert_null(strstr(outcome.out, "write-conflict: "));
    expect_part(shell("tickwise explain causality-cycle \"$ROOT/examples/airlock-mended.sctx\"").out,
                "nothing of this kind");
}

Test(cli_explain, one_line_of_a_message_with_names_in_it_is_enough)
{
    expect_part(
        shell("tickwise explain 'ERROR: Multiple definitions of methods with the same signature (f#1).'").out,
        "# duplicate-name\n");
    expect_part(shell("tickwise explain 'Line 4: The immediate transitions A → B → A form a loop that\r\n"
                      "could run for ever within one tick'")
                    .out,
                "# immediate-loop\n");
    cr_assert_eq(shell("tickwise explain 'The state of this region is not the same'").status, 2);
}

Test(cli_explain, a_log_with_several_messages_finds_the_files_cycle)
{
    Outcome outcome =
        shell("tickwise explain \"Connector states should have an outgoing transition without trigger.\n"
              "Can't schedule from _g4 to _g9\" \"$ROOT/examples/airlock.sctx\"");
    expect_part(outcome.out, "error[causality-cycle]: ");
}

Test(cli_explain, a_message_of_kielers_with_several_lines_is_shown_on_one)
{
    put_file("a.sctx", "scchart A { initial state S is B } scchart B { output int o initial state S }");
    expect_part(shell("tickwise check a.sctx").out, "is erroneous! Valued object");
}
