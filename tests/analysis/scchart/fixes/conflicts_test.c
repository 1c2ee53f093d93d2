/* Each test mends a conflict, and runs the result to check what the title says. */
#include "tests/support/check.h"

static const char VALVE[] = "scchart Valve {\n"
                            "  input bool fill, drain\n"
                            "  output bool open // to the tank\n"
                            "  region Fill {\n"
                            "    initial state Wait\n"
                            "      if fill do open = true go to Wait // on demand\n"
                            "  }\n"
                            "  // Runs beside Fill.\n"
                            "  region Drain {\n"
                            "    initial state Wait\n"
                            "      if drain do open = false go to Wait\n"
                            "  }\n"
                            "}\n";

Test(fix_conflicts, each_writer_can_be_the_winner)
{
    check_run(fixed(VALVE, "signals: Fill wins"),
              "=> open = false ;  fill = true => open = true ;  fill = false ;  fill = true drain = true => "
              "open = true ;  fill = false => open = false ;");
    check_run(fixed(VALVE, "signals: Drain wins"),
              "=> open = false ;  fill = true => open = true ;  fill = false ;  fill = true drain = true => "
              "open = false ;  fill = false => open = false ;");
}

Test(fix_conflicts, one_owner_comes_first_and_follows_the_layout)
{
    check_fix(VALVE, "",
              "scchart Valve {\n"
              "  input bool fill, drain\n"
              "  output bool open // to the tank\n"
              "  signal openOn, openOff\n"
              "  region Fill {\n"
              "    initial state Wait\n"
              "      if fill do openOn go to Wait // on demand\n"
              "  }\n"
              "  // Runs beside Fill.\n"
              "  region Drain {\n"
              "    initial state Wait\n"
              "      if drain do openOff go to Wait\n"
              "  }\n"
              "\n"
              "  region OwnerOfOpen {\n"
              "    initial state Decide\n"
              "      if openOn do open = true go to Decide\n"
              "      if openOff do open = false go to Decide\n"
              "  }\n"
              "}\n");
}

Test(fix_conflicts, tabs_and_crlf_are_kept)
{
    check_fix("scchart A {\r\n"
              "\toutput int x\r\n"
              "\tregion L {\r\n"
              "\t\tinitial state S do x = 1 go to S\r\n"
              "\t}\r\n"
              "\tregion R {\r\n"
              "\t\tinitial state S do x /* two */ = 2 go to S\r\n"
              "\t}\r\n"
              "}\r\n",
              "L wins",
              "scchart A {\r\n"
              "\toutput int x\r\n"
              "\tsignal xTo1, xTo2\r\n"
              "\tregion L {\r\n"
              "\t\tinitial state S do xTo1 go to S\r\n"
              "\t}\r\n"
              "\tregion R {\r\n"
              "\t\tinitial state S do xTo2 /* two */ go to S\r\n"
              "\t}\r\n"
              "\r\n"
              "\tregion OwnerOfX {\r\n"
              "\t\tinitial state Decide\r\n"
              "\t\t\tif xTo1 do x = 1 go to Decide\r\n"
              "\t\t\tif xTo2 do x = 2 go to Decide\r\n"
              "\t}\r\n"
              "}\r\n");
}

Test(fix_conflicts, the_owner_takes_values_from_the_first_tick_and_lets_the_chart_end)
{
    check_run(
        fixed(
            "scchart A { input int n  input bool stop  output float x\n"
            "  region L { initial state S { entry do x = 0.5; x = n * 2 }  if stop go to F  final state F }\n"
            "  region R { initial state S  if stop do x = -n go to F  final state F } }\n",
            "L wins"),
        "n = 3 => x = 6.0 _TERM = false ;  ;  stop = true => x = -3.0 _TERM = true ;");
}

Test(fix_conflicts, beside_bare_states_a_during_action_is_the_owner)
{
    check_run(
        fixed("scchart A { input bool a, b, c  output int x\n"
              "  during if a do x = 1\n"
              "  during if b do x = 2\n"
              "  initial state S  if c do x = 3 go to S }\n",
              "'x = 2' wins"),
        "=> x = 0 ;  a = true b = true c = true => x = 2 ;  b = false => x = 1 ;  a = false => x = 3 ;");
}

Test(fix_conflicts, a_writer_that_tests_the_variable_gets_pre_as_well)
{
    check_run(fixed("scchart A { input bool a, b  output int x\n"
                    "  region L { initial state S  if a && x == 0 do x = 1 go to T  state T  go to S }\n"
                    "  region R { initial state S  if b do x = 0 go to T  state T  go to S } }\n",
                    "L wins if several ask in one tick; also read pre(x)"),
              "=> x = 0 ;  a = true b = true => x = 1 ;  ;  => x = 0 ;");
}

Test(fix_conflicts, an_update_wins_over_a_write)
{
    check_run(fixed(VALVE, "'|= true'"),
              "=> open = false ;  fill = true => open = true ;  fill = false ;  fill = true drain = true => "
              "open = true ;  fill = false => open = false ;");
    check_run(fixed(VALVE, "'&= false'"),
              "=> open = false ;  fill = true => open = true ;  fill = false ;  fill = true drain = true => "
              "open = false ;  fill = false => open = false ;");
}

Test(fix_conflicts, merged_regions_run_in_order_and_keep_their_comments)
{
    check_run(fixed(VALVE, "merge Fill and Drain"),
              "=> open = false ;  fill = true => open = true ;  fill = false ;  fill = true drain = true => "
              "open = false ;  fill = false => open = false ;");
    check_fix(VALVE, "merge",
              "scchart Valve {\n"
              "  input bool fill, drain\n"
              "  output bool open // to the tank\n"
              "  region Fill {\n"
              "    initial state Wait\n"
              "      if fill do open = true go to DrainStep // on demand\n"
              "      go to DrainStep\n"
              "    // Runs beside Fill.\n"
              "    connector state DrainStep\n"
              "      if drain do open = false go to Wait\n"
              "      go to Wait\n"
              "  }\n"
              "}\n");
}

Test(fix_conflicts, a_schedule_lets_the_last_one_win)
{
    const char *source = "scchart A { input bool a, b  output int x\n"
                         "  region L { initial state S  if a do x = 1 go to S }\n"
                         "  region R { initial state S  if b do x = 2 go to S } }\n";
    check_run(fixed(source, "L comes last"), "a = true b = true ;  => x = 1 ;");
    check_run(fixed(source, "R comes last"), "a = true b = true ;  => x = 2 ;");
}

Test(fix_conflicts, contributions_sum_up_after_a_reset)
{
    check_run(fixed("scchart A { input bool a, b  output int x\n"
                    "  region L { initial state S  if a do x = 0 go to S }\n"
                    "  region R { initial state S  if b do x = 5 go to S } }\n",
                    "with '+='"),
              ";  b = true => x = 5 ;  => x = 10 ;  a = true => x = 5 ;");
}

Test(fix_conflicts, old_style_updates_get_their_operator)
{
    check_run(fixed("scchart A { input bool a, b  output int x\n"
                    "  region L { initial state S  if a do x = x + 1 go to S }\n"
                    "  region R { initial state S  if b do x -= 5 go to S } }\n",
                    ""),
              "a = true b = true ;  => x = -4 ;");
}

Test(fix_conflicts, updates_that_do_not_commute_are_ordered)
{
    const char *source = "scchart A { input bool a, b  output int x = 1\n"
                         "  region L { initial state S  if a do x += 2 go to S }\n"
                         "  region R { initial state S  if b do x *= 2 + 1 go to S } }\n";
    check_run(fixed(source, "R comes last"), "a = true b = true ;  => x = 9 ;");
    check_run(fixed(source, "L comes last"), "a = true b = true ;  => x = 5 ;");
    check_run(fixed(source, "from pre(x)"), "a = true b = true ;  => x = 5 ;  => x = 17 ;");
}

Test(fix_conflicts, an_order_that_the_file_decided_is_written_down)
{
    check_run(fixed("scchart A { input bool a, b  output int x = 1\n"
                    "  region L { initial state S  if a do x = x + 2 go to S }\n"
                    "  region R { initial state S  if b do x = x * 3 go to S } }\n",
                    "L comes last"),
              "a = true b = true ;  => x = 5 ;");
}

Test(fix_conflicts, emitted_values_are_combined)
{
    const char *source = "scchart A { input bool a, b  output signal int v = (1), w\n"
                         "  region L { initial state S  if a do v(2) go to S }\n"
                         "  region R { initial state S  if b do v(5) go to S } }\n";
    check_run(fixed(source, "'combine +'"), "a = true b = true ;  => v = true v_val = 7 ;");
    check_run(fixed(source, "'combine max'"), "a = true b = true ;  => v = true v_val = 5 ;");
    check_run(fixed(source, "'combine min'"), "a = true b = true ;  => v = true v_val = 2 ;");
}

Test(fix_conflicts, a_write_is_removed_only_as_the_last_resort)
{
    check_run(fixed("scchart A extends B { region L { initial state S  do name = \"l\"; n++ go to S } }\n"
                    "scchart B { output string name  output int n\n"
                    "  region R { initial state S  do name = \"r\" go to S } }\n",
                    "L no longer sets it"),
              ";  => name = \"r\" n = 1 ;");
}
