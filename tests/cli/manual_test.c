/* Follows pages of the manual as a reader would. A block that is opened with "```LANGUAGE NAME" is saved
 * under that name. In a "```console" block, each line after "$ " is run, and must print the lines below it.
 */
#include "tests/cli/sandbox.h"

SandboxSuite(cli_manual);

static const char FENCE[] = "\n```", PROMPT[] = "\n$ ";

static const char *between(const char *start, const char *end)
{
    return arena_string(test_arena(), start, (size_t)(end - start));
}

/* The session starts with a line break. Returns the number of its commands. */
static int replay(const char *session)
{
    int count = 0;
    for (const char *prompt = strstr(session, PROMPT); prompt; count++) {
        const char *line_end = strchr(prompt + 1, '\n');
        const char *command = between(prompt + strlen(PROMPT), line_end);
        prompt = strstr(line_end, PROMPT);
        const char *expected = prompt ? between(line_end + 1, prompt + 1) : line_end + 1;
        Outcome outcome = shell(arena_printf(test_arena(), "exec 2>&1; %s", command));
        cr_expect_str_eq(outcome.out, expected, "%s prints\n%s", command, outcome.out);
    }
    return count;
}

/* Returns the number of commands that were run. */
static int follow(const char *path)
{
    int count = 0;
    for (const char *fence = strstr(get_file(path), FENCE); fence;) {
        const char *body = strchr(fence + 1, '\n'), *end = strstr(body, FENCE);
        cr_assert(end, "%s has an unclosed block", path);
        const char *label = between(fence + strlen(FENCE), body), *name = strchr(label, ' ');
        if (name)
            put_file(name + 1, between(body + 1, end + 1));
        else if (strcmp(label, "console") == 0)
            count += replay(between(body, end + 1));
        fence = strstr(end + 1, FENCE);
    }
    return count;
}

Test(cli_manual, the_readme_shows_what_is_printed)
{
    Outcome copied = shell("cp -R \"$ROOT/examples\" .");
    expect_status(copied, 0);
    cr_expect_gt(follow(TICKWISE_ROOT "/README.md"), 0);
}

Test(cli_manual, the_tutorial_can_be_followed)
{
    cr_expect_gt(follow(TICKWISE_ROOT "/docs/tutorial.md"), 0);
    expect_part(get_file("bridge.sctx"), "!pre(greenWest)");
    expect_part(get_file("bridge.svg"), "</svg>");
    expect_part(get_file("run.svg"), "</svg>");
}
