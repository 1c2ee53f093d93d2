/* tickwise completions: a script for each shell, from the commands' own tables. */
#include "server/cli/commands.h"

typedef enum { TAKES_NOTHING, TAKES_CHOICE, TAKES_FOLDER, TAKES_FILE, TAKES_TEXT } Takes;

/* By what stands for the value in the help. */
static Takes takes_of(const char *value)
{
    if (!value || !*value)
        return TAKES_NOTHING;
    if (strcmp(value, "DIR") == 0)
        return TAKES_FOLDER;
    if (strstr(value, "FILE") || strstr(value, "OUT") || strstr(value, "PROGRAM"))
        return TAKES_FILE;
    return strchr(value, '|') ? TAKES_CHOICE : TAKES_TEXT;
}

/* An option's value, or a command's operands. */
typedef struct {
    Takes takes;
    const char *words; /* the choices, between blanks */
} Argument;

static Argument argument_of(Arena *arena, const char *value)
{
    char *words = value ? arena_copy(arena, value, strlen(value) + 1) : NULL;
    for (char *bar = words; bar && (bar = strchr(bar, '|'));)
        *bar = ' ';
    return (Argument){takes_of(value), words};
}

static Argument value_of(Arena *arena, const Option *option)
{
    return argument_of(arena, option->choices ? option->choices : option->value);
}

/* To stand between single quotes, with a backslash before each special character. */
static const char *quoted(Arena *arena, const char *words, const char *special)
{
    Text text = {.arena = arena};
    for (; *words; words++) {
        if (*words == '\'')
            text_add(&text, "'\\'");
        else if (strchr(special, *words))
            text_add_char(&text, '\\');
        text_add_char(&text, *words);
    }
    return text_string(&text);
}

static void print_bash_reply(Argument argument)
{
    if (argument.takes == TAKES_CHOICE)
        printf("words='%s' ;;\n", argument.words);
    else if (argument.takes == TAKES_FOLDER)
        puts("compopt -o dirnames ;;");
    else
        puts(argument.takes == TAKES_FILE ? "compopt -o default ;;" : ";;");
}

static void print_bash_command(Arena *arena, const Command *command)
{
    for (const Option *option = command->options; option->name; option++) {
        Argument value = value_of(arena, option);
        if (!value.takes)
            continue;
        printf("    %s,--%s,*", command->name, option->name);
        if (option->letter)
            printf(" | %s,-%c,*", command->name, option->letter);
        fputs(") ", stdout);
        print_bash_reply(value);
    }
    printf("    %s,*,-*) words='--help", command->name);
    for (const Option *option = command->options; option->name; option++)
        printf(" --%s", option->name);
    printf("' ;;\n    %s,*) ", command->name);
    print_bash_reply(argument_of(arena, command->operands));
}

static void print_bash(Arena *arena)
{
    /* Bash makes three words of --name=value. */
    fputs("_tickwise() {\n    local words='' command='' current=$2 previous=$3\n"
          "    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}\n"
          "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "    case $command,$previous,$current in\n    ,*) words='--help --version",
          stdout);
    for (size_t i = 0; COMMANDS[i]; i++)
        printf(" %s", COMMANDS[i]->name);
    puts("' ;;");
    for (size_t i = 0; COMMANDS[i]; i++)
        print_bash_command(arena, COMMANDS[i]);
    puts("    esac\n    read -rd '' -a COMPREPLY < <(compgen -W \"$words\" -- \"$current\") || true\n}\n"
         "complete -F _tickwise tickwise");
}

static const char *zsh_action(Arena *arena, Argument argument)
{
    static const char *const ACTIONS[] = {[TAKES_NOTHING] = "",
                                          [TAKES_FOLDER] = ":folder:_files -/",
                                          [TAKES_FILE] = ":file:_files",
                                          [TAKES_TEXT] = ":value: "};
    return argument.takes == TAKES_CHOICE ? arena_printf(arena, ":value:(%s)", argument.words)
                                          : ACTIONS[argument.takes];
}

static void print_zsh_command(Arena *arena, const Command *command)
{
    printf("%s) _arguments -S --help", command->name);
    for (const Option *option = command->options; option->name; option++) {
        Argument value = value_of(arena, option);
        const char *rest =
            arena_printf(arena, "[%s]%s", quoted(arena, option->help, "[]:\\"), zsh_action(arena, value));
        printf(" \\\n    '*--%s%s%s'", option->name, value.takes ? "=" : "", rest);
        if (option->letter)
            printf(" \\\n    '*-%c%s%s'", option->letter, value.takes ? "+" : "", rest);
    }
    Argument operands = argument_of(arena, command->operands);
    if (operands.takes)
        printf(" \\\n    '*%s'", zsh_action(arena, operands));
    puts(" ;;");
}

static void print_zsh(Arena *arena)
{
    puts("#compdef tickwise\nlocal -a subcommands=(");
    for (size_t i = 0; COMMANDS[i]; i++)
        printf("    '%s:%s'\n", COMMANDS[i]->name, quoted(arena, COMMANDS[i]->summary, ""));
    puts(")\nif ((CURRENT == 2)); then\n    _describe command subcommands\n    return\nfi\n"
         "shift words\n((CURRENT--))\ncase $words[1] in");
    for (size_t i = 0; COMMANDS[i]; i++)
        print_zsh_command(arena, COMMANDS[i]);
    puts("esac");
}

static void print_fish_start(const Command *command)
{
    printf("complete -c tickwise -n '__fish_seen_subcommand_from %s'", command->name);
}

static void print_fish_argument(Argument argument)
{
    if (argument.takes == TAKES_CHOICE)
        printf(" -a '%s'", argument.words);
    else if (argument.takes == TAKES_FOLDER)
        fputs(" -a '(__fish_complete_directories)'", stdout);
    puts(argument.takes == TAKES_FILE ? " -F" : " -f");
}

static void print_fish_command(Arena *arena, const Command *command)
{
    printf("complete -c tickwise -n __fish_use_subcommand -f -a %s -d '%s'\n", command->name,
           quoted(arena, command->summary, "\\"));
    for (const Option *option = command->options; option->name; option++) {
        Argument value = value_of(arena, option);
        print_fish_start(command);
        if (option->letter)
            printf(" -s %c", option->letter);
        printf(" -l %s -d '%s'%s", option->name, quoted(arena, option->help, "\\"), value.takes ? " -r" : "");
        print_fish_argument(value);
    }
    /* For operands, fish offers files unless it is told not to. */
    Argument operands = argument_of(arena, command->operands);
    if (operands.takes != TAKES_FILE) {
        print_fish_start(command);
        print_fish_argument(operands);
    }
}

static Status run(const Invocation *invocation)
{
    const char *shell = invocation->operands.items[0];
    if (strcmp(shell, "bash") == 0)
        print_bash(invocation->arena);
    else if (strcmp(shell, "zsh") == 0)
        print_zsh(invocation->arena);
    else if (strcmp(shell, "fish") == 0)
        for (size_t i = 0; COMMANDS[i]; i++)
            print_fish_command(invocation->arena, COMMANDS[i]);
    else
        return complain("'completions' takes %s, not '%s'", invocation->command->operands, shell);
    return STATUS_FINE;
}

static const Option OPTIONS[] = {{0}};

const Command COMPLETIONS_COMMAND = {.name = "completions",
                                     .operands = "bash|zsh|fish",
                                     .fewest_operands = 1,
                                     .most_operands = 1,
                                     .summary = "Print a shell's script that completes commands and options",
                                     .options = OPTIONS,
                                     .run = run};
