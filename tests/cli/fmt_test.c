#include "tests/cli/sandbox.h"

SandboxSuite(cli_fmt);

static const char UNTIDY[] = "scchart A{\ninitial state S\ngo to Nowhere\n}";
static const char TIDY[] = "scchart A {\n  initial state S\n    go to Nowhere\n}\n";

Test(cli_fmt, it_rewrites_and_lists_the_programs_of_a_folder_that_change)
{
    put_file("my charts/a.sctx", UNTIDY);
    put_file("my charts/b.sctx", TIDY);
    put_file("my charts/notes.txt", UNTIDY);
    Outcome outcome = shell("tickwise fmt 'my charts'");
    expect_status(outcome, 0);
    cr_assert_str_eq(outcome.out, "my charts/a.sctx\n");
    cr_assert_str_eq(get_file("my charts/a.sctx"), TIDY);
    cr_assert_str_eq(get_file("my charts/notes.txt"), UNTIDY);
}

Test(cli_fmt, check_writes_nothing_and_fails_if_a_file_would_change)
{
    put_file("a.sctx", UNTIDY);
    put_file("b.sctx", TIDY);
    Outcome outcome = shell("tickwise fmt --check a.sctx b.sctx");
    expect_status(outcome, 1);
    cr_assert_str_eq(outcome.out, "a.sctx\n");
    cr_assert_str_eq(get_file("a.sctx"), UNTIDY);
    cr_assert_eq(shell("tickwise fmt --check b.sctx").status, 0);
    cr_assert_eq(shell("tickwise fmt --check --indent tab b.sctx").status, 1);
}

Test(cli_fmt, a_file_with_a_syntax_error_is_left_alone_and_the_others_are_formatted)
{
    static const char *const BROKEN[] = {"scchart A {\ninitial state S\n",
                                         "scchart A {\nfinal initial state S\n}"};
    for (size_t i = 0; i < COUNT_OF(BROKEN); i++) {
        put_file("a.sctx", BROKEN[i]);
        put_file("b.sctx", UNTIDY);
        Outcome outcome = shell("tickwise fmt a.sctx b.sctx");
        expect_status(outcome, 1);
        expect_part(outcome.err, "error[syntax]");
        expect_part(outcome.err, "a.sctx is left as it is: it has syntax errors");
        cr_assert_str_eq(get_file("a.sctx"), BROKEN[i]);
        cr_assert_str_eq(get_file("b.sctx"), TIDY);
    }
}

Test(cli_fmt, a_byte_order_mark_crlf_and_latin_1_stay)
{
    put_file("a.sctx", "\xEF\xBB\xBF scchart A{\r\n// gr\xFCn\r\n}");
    put_file("expected", "\xEF\xBB\xBFscchart A {\r\n  // gr\xFCn\r\n}\r\n");
    cr_assert_eq(shell("tickwise fmt a.sctx && cmp a.sctx expected").status, 0);
}

Test(cli_fmt, a_failed_write_leaves_the_file_as_it_was)
{
    put_file("a.sctx", UNTIDY);
    cr_assert_eq(shell("(ulimit -f 0; tickwise fmt a.sctx)").status, 2);
    cr_assert_str_eq(get_file("a.sctx"), UNTIDY);
    cr_assert_str_eq(shell("ls a.*").out, "a.sctx\n");
}

Test(cli_fmt, the_examples_are_formatted)
{
    Outcome outcome = shell("tickwise fmt --check \"$ROOT/examples\"");
    expect_status(outcome, 0);
}
