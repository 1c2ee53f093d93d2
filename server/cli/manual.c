/* tickwise manual: the man page, from the commands' own tables. */
#include "analysis/language.h"
#include "server/cli/commands.h"

/* Text that roff leaves as it is, even at the start of a line. */
static void print_plain(const char *text)
{
    fputs("\\&", stdout);
    for (; *text; text++) {
        if (strchr("-\\", *text))
            fputs(*text == '-' ? "\\-" : "\\e", stdout);
        else
            putchar(*text);
    }
}

static void print_option(const Option *option)
{
    fputs(".TP\n\\fB", stdout);
    if (option->letter)
        printf("\\-%c\\fR, \\fB", option->letter);
    fputs("\\-\\-", stdout);
    print_plain(option->name);
    if (option->choices || option->value) {
        fputs(" \\fI", stdout);
        print_plain(option->choices ? option->choices : option->value);
    }
    puts("\\fR");
    print_plain(option->help);
    putchar('\n');
}

static void print_command(const Command *command)
{
    printf(".SS tickwise %s \\fR", command->name);
    print_plain(command->operands);
    putchar('\n');
    print_plain(command->summary);
    puts(".");
    for (const Option *option = command->options; option->name; option++)
        print_option(option);
}

static Status run(const Invocation *invocation)
{
    (void)invocation;
    puts(".TH TICKWISE 1 \"\" \"Tickwise " TICKWISE_VERSION "\"\n.nh\n.ad l\n"
         ".SH NAME\ntickwise \\- " PURPOSE "\n"
         ".SH SYNOPSIS\n\\fBtickwise\\fI COMMAND\\fR [\\fIOPTION\\fR...] [\\fIARGUMENT\\fR...]\n.br\n"
         "\\fBtickwise\\fR [\\fICOMMAND\\fR] \\fB\\-\\-help\\fR\n.br\n\\fBtickwise \\-\\-version\\fR\n"
         ".SH DESCRIPTION\nThe extension of a file tells its language:");
    for (uint32_t i = 0; language_at(i); i++)
        printf(".TP 8\n.B \\&.%s\n%s\n", language_at(i)->extension, language_at(i)->name);
    puts(".SH COMMANDS");
    for (size_t i = 0; COMMANDS[i]; i++)
        print_command(COMMANDS[i]);
    puts(".SH EXIT STATUS\n" STATUS_MEANINGS ".SH SEE ALSO\n"
         "The full manual is installed in \\fIshare/doc/tickwise\\fR.");
    return STATUS_FINE;
}

static const Option OPTIONS[] = {{0}};

const Command MANUAL_COMMAND = {
    .name = "manual", .operands = "", .summary = "Print the man page", .options = OPTIONS, .run = run};
