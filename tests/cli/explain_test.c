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
