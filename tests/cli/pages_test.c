/* Holds the pages of docs/diagnostics to what they say. */
#include "server/pages/pages.h"
#include "tests/cli/sandbox.h"

SandboxSuite(cli_pages);

/* An example may hold several files, in the notation of check.h. */
static const char *example_of(const Page *page, const char *heading)
{
    const char *start = strstr(page_section(test_arena(), page, heading), "```");
    cr_assert(start && strstr(start, "\n```"), "%s has no example under '%s'", page->code, heading);
    const char *extension =
        arena_string(test_arena(), start + strlen("```"), strcspn(start, "\n") - strlen("```"));
    start = strchr(start, '\n') + 1;
    const char *text = arena_string(test_arena(), start, (size_t)(strstr(start, "\n```") + 1 - start));
    return strncmp(text, "//- ", strlen("//- ")) == 0
               ? text
               : arena_printf(test_arena(), "//- main.%s\n%s", extension, text);
}

/* Some errors show only when a program is run or compiled; their pages begin with the command that reports
 * them. */
static const char *command_for(const Page *page)
{
    static const char *const COMMANDS[][2] = {{"`tickwise sim`", "sim --inputs -"},
                                              {"`tickwise sim --flows`", "sim --ticks 9 --flows -"},
                                              {"`tickwise gen --target java`", "gen --target java"}};
    for (size_t at = 0; at < COUNT_OF(COMMANDS); at++)
        if (strncmp(page_meaning(test_arena(), page), COMMANDS[at][0], strlen(COMMANDS[at][0])) == 0)
            return COMMANDS[at][1];
    return "check";
}

static Outcome try_example(const Page *page, const char *heading)
{
    Fixture *fixture = fixture_read((Check){.file = __FILE__, .line = __LINE__}, example_of(page, heading));
    const char *folder = arena_printf(test_arena(), "%s-%s", page->code, heading);
    vec_each (file, fixture->files)
        put_file(arena_printf(test_arena(), "%s/%s", folder, file->path), file->text);
    return shell(arena_printf(test_arena(), "echo {} | tickwise %s %s/%s 2>&1", command_for(page), folder,
                              fixture->files.items[0]->path));
}

Test(cli_pages, the_failing_example_gives_the_code_and_the_mended_one_passes_without_it)
{
    cr_assert(PAGES->code);
    for (const Page *page = PAGES; page->code; page++) {
        const char *tag = arena_printf(test_arena(), "[%s]: ", page->code);
        cr_expect(*page_meaning(test_arena(), page), "%s says nothing", page->code);
        Outcome failing = try_example(page, "Failing");
        cr_expect(strstr(failing.out, tag), "%s: the failing example gives\n%s", page->code, failing.out);
        Outcome mended = try_example(page, "Mended");
        cr_expect(mended.status == 0 && !strstr(mended.out, tag), "%s: the mended example gives\n%s",
                  page->code, mended.out);
    }
}

Test(cli_pages, each_message_of_kielers_leads_to_its_page)
{
    for (const Page *page = PAGES; page->code; page++) {
        const char *line = page_section(test_arena(), page, "KIELER says");
        for (; (line = strstr(line, "- `")); line++) {
            const char *message = arena_string(test_arena(), line + 3, strcspn(line + 3, "`"));
            Pages pages = pages_for_message(test_arena(), message);
            bool found = false;
            vec_each (other, pages)
                found |= other == page;
            cr_expect(found, "%s: %s", page->code, message);
        }
    }
}

Test(cli_pages, the_index_lists_exactly_the_codes_that_have_pages)
{
    const char *index = get_file(TICKWISE_ROOT "/docs/diagnostics.md");
    int spare_pages = 0;
    for (const Page *page = PAGES; page->code; page++, spare_pages++) {
        const char *row =
            arena_printf(test_arena(), "\n| [%s](diagnostics/%s.md) | ", page->code, page->code);
        cr_expect(strstr(index, row), "docs/diagnostics.md needs a row for %s", page->code);
    }
    for (const char *row = index; (row = strstr(row, "\n| [")); row++)
        spare_pages--;
    cr_expect_geq(spare_pages, 0, "docs/diagnostics.md has a row too many");
}
