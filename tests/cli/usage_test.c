#include "tests/cli/sandbox.h"

SandboxSuite(cli_usage);

Test(cli_usage, help_and_version_go_to_stdout)
{
    Outcome help = shell("tickwise --help && tickwise gen --help && tickwise --version");
    expect_status(help, 0);
    expect_part(help.out, "\n  check ");
    expect_part(help.out, "-o, --output DIR");
    expect_part(help.out, "tickwise " TICKWISE_VERSION "\n");
    cr_assert_str_empty(help.err);
}

Test(cli_usage, each_mistake_is_named_with_status_2)
{
    static const char *const MISTAKES[][2] = {
        {"tickwise", "Usage:"},
        {"tickwise chek a.sctx", "no command 'chek'"},
        {"tickwise check", "needs FILE"},
        {"tickwise check --colour a.sctx", "no option '--colour'"},
        {"tickwise check a.sctx --format", "--format needs a value"},
        {"tickwise check --format=xml a.sctx", "not 'xml'"},
        {"tickwise gen --force=yes a.sctx", "--force takes no value"},
        {"tickwise gen --target cobol a.sctx", "not 'cobol'"},
        {"tickwise gen a.sctx b.sctx", "'b.sctx' is one argument too many"},
        {"tickwise check missing.sctx", "missing.sctx: no such file"},
        {"touch a.txt; tickwise check a.txt", "must be .sctx"},
        {"mkdir empty; tickwise check empty", "holds no programs"},
        {"mkfifo pipe.sctx; tickwise check pipe.sctx", "not a regular file"},
        {"truncate -s 65M big.sctx; tickwise check big.sctx", "limit of 64 MB"},
        {"tickwise --help >/dev/full", "cannot write the output"}};
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        Outcome outcome = shell(MISTAKES[i][0]);
        expect_status(outcome, 2);
        expect_part(outcome.err, MISTAKES[i][1]);
        cr_assert_str_empty(outcome.out);
    }
}

Test(cli_usage, two_dashes_end_the_options)
{
    put_file("-x.sctx", AGREEING_CHART);
    cr_assert_str_eq(shell("tickwise check -- -x.sctx").out, "-x.sctx: accepted\n");
}
