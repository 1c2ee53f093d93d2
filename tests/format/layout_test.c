#include "analysis/format/format.h"
#include "analysis/format/rules.h"
#include "tests/support/fixture.h"

static const char *formatted(const char *text, FormatStyle style)
{
    Formatted result =
        format_source(test_arena(), analyse(text, .syntax_only = true), style, FORMAT_WHOLE_TEXT);
    cr_assert_null(result.problem, "%s:\n%s", result.problem, text);
    return result.text;
}

/* The expected text must also stay as it is. */
static void check_style(FormatStyle style, const char *text, const char *expected)
{
    const char *once = formatted(text, style);
    cr_assert_str_eq(once, expected, "got\n%s\nnot\n%s", once, expected);
    const char *twice = formatted(expected, style);
    cr_assert_str_eq(twice, expected, "a second run gives\n%s", twice);
}

static void check_format(const char *text, const char *expected)
{
    check_style((FormatStyle){FORMAT_DEFAULT_INDENT, false}, text, expected);
}

static const char *in_chart(const char *body)
{
    return arena_printf(test_arena(), "scchart A {\n%s}\n", body);
}

static void check_body(const char *body, const char *expected)
{
    check_format(in_chart(body), in_chart(expected));
}

static void check_kept(const char *body)
{
    check_body(body, body);
}

Test(format, transitions_hang_under_their_state_with_their_annotations)
{
    check_body("initial state S{\nentry do x\n}\n@Tag\nif a go to T\n      @Tag\n state T\n",
               "  initial state S {\n    entry do x\n  }\n    @Tag\n    if a go to T\n  @Tag\n  state T\n");
}

Test(format, a_region_with_a_colon_reaches_to_the_next)
{
    check_body(
        "region R :\ninitial state S\ngo to S\ndataflow D:\nx=1\n@Tag\nregion:\ninitial state T\n",
        "  region R:\n    initial state S\n      go to S\n  dataflow D:\n    x = 1\n  @Tag\n  region:\n"
        "    initial state T\n");
}

Test(format, blocks_are_indented_from_the_start_of_their_statement)
{
    check_body(
        "method f( int a,int b )\n{\nfor(int i=0;i<2;i ++){\nif a&&\nb{\nf (a , - b) ;\n}else{\nl "
        ":\n}\n}\n}\n",
        "  method f(int a, int b)\n  {\n    for (int i = 0; i < 2; i++) {\n      if a &&\n        b {\n"
        "        f(a, -b);\n      } else {\n        l:\n      }\n    }\n  }\n");
}

Test(format, brackets_dots_and_signs_are_tight)
{
    check_body("@ layout [ a . b-c ] 1\nint v [ 2 ]={ 1,2 }\nref B < int > b ( & v )\nenum E{X,Y}\n"
               "entry if ! pre ( b . c )do v [0]=( a?1:2 )*val ( s )\n",
               "  @layout[a.b-c] 1\n  int v[2] = {1, 2}\n  ref B<int> b(&v)\n  enum E { X, Y }\n"
               "  entry if !pre(b.c) do v[0] = (a ? 1 : 2) * val(s)\n");
}

Test(format, tokens_that_would_run_together_stay_apart)
{
    check_kept("  ref B<C<int> > b\n  entry do x = - -a - -1 ^ b; y min= 2\n");
}

Test(format, tokens_with_a_blank_inside_and_names_like_them_stay)
{
    check_body("state S\nif a Pr= 0.5 do deep=1 go  to S  deep deferred  shallow history\n",
               "  state S\n    if a Pr=0.5 do deep= 1 go to S deep deferred shallow history\n");
}

Test(format, strings_and_host_code_are_untouched)
{
    check_body("entry do s=\"a  \n\n\n\tb\"  ;`f( 1,\n      2 ) `  ;x=1\n",
               "  entry do s = \"a  \n\n\n\tb\"; `f( 1,\n      2 ) `; x = 1\n");
}

Test(format, blank_lines_shrink_to_one_and_leave_the_edges)
{
    check_format("\n\nscchart A {  \n\n  int x \t\n \n\n\n  int y\n\n}\n\n\n",
                 "scchart A {\n  int x\n\n  int y\n}\n");
    check_format("scchart A {}", "scchart A {}\n");
    check_format(" \n", "");
}

/* KIELER takes the line after a bare `//` for part of the comment. */
Test(format, an_empty_comment_keeps_its_blank_and_the_blank_line_after_it)
{
    check_kept("  // \n  int x\n  //\n\n");
}

Test(format, each_line_keeps_its_ending)
{
    check_format("scchart A { \r\nint x // c\r\n\r\n\r\nint y\nint z\r}",
                 "scchart A {\r\n  int x // c\r\n\r\n  int y\n  int z\r}\r\n");
}

Test(format, a_continued_line_is_indented_or_stays_under_its_guide)
{
    check_body("initial state S\nif a\ndo x=1;\ny=2\ngo to S\nif(a||\n   b) go to S\n",
               "  initial state S\n    if a\n      do x = 1;\n        y = 2\n      go to S\n"
               "    if (a ||\n        b) go to S\n");
}

Test(format, padded_columns_stay_lined_up_and_stray_blanks_go)
{
    check_body("int a     =1     // ä\nint long  =20    // b\n                 // c\nbool  z\n",
               "  int a    = 1  // ä\n  int long = 20 // b\n                // c\n  bool z\n");
}

Test(format, a_comment_goes_with_what_follows_unless_it_hangs_under_a_state)
{
    check_body(
        "// s\nstate S\ngo to T\n// go to S\n\n// t\nstate T\n    // go to S\nstate U\n// end\n",
        "  // s\n  state S\n    go to T\n    // go to S\n\n  // t\n  state T\n    // go to S\n  state U\n"
        "  // end\n");
}

Test(format, each_of_several_comments_keeps_its_own_side)
{
    check_kept("  state S\n    go to T\n    // s\n  // t\n\n  state T\n");
}

Test(format, code_that_is_commented_out_at_the_margin_stays_there)
{
    check_kept("  state S\n//  state T\n//\n// note\n  state U\n");
}

Test(format, the_lines_of_a_block_comment_move_together)
{
    check_body("\t/** a\n\t * b\n\n\t */\nint x\n     /* c\n d */\n",
               "  /** a\n   * b\n\n   */\n  int x\n  /* c\n d */\n");
}

Test(format, the_width_of_a_level_and_tabs_can_be_chosen)
{
    const char *text = in_chart("state S\ndo a;\n   b go to S\n");
    check_style((FormatStyle){4, false}, text,
                in_chart("    state S\n        do a;\n           b go to S\n"));
    check_style((FormatStyle){4, true}, text, in_chart("\tstate S\n\t\tdo a;\n\t\t   b go to S\n"));
}

Test(format, a_very_long_chain_of_operators_needs_no_stack)
{
    Text body = {.arena = test_arena()};
    text_add(&body, "  entry do x = 1");
    for (int i = 0; i < 100000; i++)
        text_add(&body, " + 1");
    text_add(&body, "\n");
    check_body(text_string(&body) + 1, text_string(&body));
}

/* `^b` is one name. */
Test(format, a_result_with_other_tokens_is_refused)
{
    static const FormatRule GLUE[] = {{.tokens = "^", .traits = TIGHT}};
    Analysis *analysis = analyse("scchart A { entry do { x = a ^ b() } }\n", .syntax_only = true);
    Language careless = *analysis->language;
    careless.format = &(FormatRules){GLUE, 1, NULL};
    analysis->language = &careless;
    Formatted result = format_source(test_arena(), analysis, (FormatStyle){2, false}, FORMAT_WHOLE_TEXT);
    cr_assert(result.problem && !result.edits.count);
}
