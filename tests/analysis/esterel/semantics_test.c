#include "tests/support/check.h"

#define MODULE(text) "//- m.strl\nmodule M:\n" text "\nend module\n"

Test(esterel_semantics, a_strong_abort_stops_the_body_and_a_weak_one_lets_it_finish_the_tick)
{
    check_run(MODULE("input C; output A, B, D;\n"
                     "abort sustain A when C || weak abort sustain B when C do emit D end"),
              "C = true => A = true B = true D = false ; => A = false D = true _TERM = true ; => B = false D "
              "= false _TERM = false ;");
}

Test(esterel_semantics, the_handler_of_a_weak_abort_runs_even_if_the_body_ends_in_that_tick)
{
    check_run(MODULE("input C; output D; weak abort pause when C do emit D end"), "; C = true => D = true ;");
}

Test(esterel_semantics, a_count_is_computed_once_and_is_at_least_one)
{
    check_run(MODULE("input N : integer; output O; loop await ?N tick; emit O end"),
              "N = true N_val = 2 => O = false ; N_val = 0 ; => O = true ; => O = true ;");
}

Test(esterel_semantics, repeat_runs_no_round_for_a_count_below_one)
{
    check_run(
        MODULE("input N : integer; output A, B; loop repeat ?N times emit A; pause end; emit B; pause end"),
        "N = true N_val = 0 => A = false B = true ; N_val = 2 => A = true B = false ; ; => A = false B = "
        "true ;");
}

Test(esterel_semantics, the_outer_trap_wins_and_handlers_of_one_trap_statement_run_together)
{
    check_run(MODULE("output A, B : integer, C;\n"
                     "trap T, U : integer in trap V in exit T || exit U(4) || exit V end; emit C\n"
                     "handle T do emit A handle U do emit B(??U) end"),
              "=> A = true B = true B_val = 4 C = false ;");
}

Test(esterel_semantics, a_signal_that_is_entered_again_is_a_new_one)
{
    check_run(
        MODULE(
            "output Seen, Old, V : integer;\n"
            "loop signal S := 1 : integer in\n"
            "  present S then emit Seen end; present pre(S) then emit Old end; emit V(?S); pause; emit S(9)\n"
            "end end"),
        "=> Seen = false Old = false V = true V_val = 1 ; ; ;");
}

Test(esterel_semantics, a_statement_runs_once_for_each_level_that_restarts)
{
    check_run(MODULE("output N : combine integer with +;\n"
                     "loop trap T in pause; exit T ||\n"
                     "  loop trap U in pause; exit U || sustain N(1) end end\n"
                     "end end"),
              "=> N = true N_val = 1 ; => N_val = 3 ; ;");
}

Test(esterel_semantics, pre_stands_still_while_its_scope_is_suspended)
{
    check_run(MODULE("input H; output O;\n"
                     "suspend signal S in emit S; pause; present pre(S) then emit O end end when H"),
              "=> O = false ; H = true ; H = false => O = true ;");
}

Test(esterel_semantics, a_weakly_suspended_body_acts_but_does_not_move_on)
{
    check_run(
        MODULE("input H; output A, B; weak suspend pause; emit A; await 2 tick; emit B when H"),
        "; H = true => A = true ; H = false => A = true ; H = true => A = false ; H = false => B = false ;"
        "H = true => B = true _TERM = false ; H = false => B = true _TERM = true ;");
    check_run(MODULE("input H; output A, B; weak suspend emit A; pause; emit B when immediate H"),
              "H = true => A = true B = false ; H = false ; => A = false B = true ;");
}

Test(esterel_semantics, an_input_keeps_the_value_that_the_program_gave_it)
{
    check_run(MODULE("inputoutput X : integer; output O : integer; emit X(5); pause; emit O(?X + pre(?X))"),
              "; => O = true O_val = 10 ;");
}

Test(esterel_semantics, a_float_has_single_precision)
{
    check_run(MODULE("output Same; if 16777216.0f + 1.0f = 16777216.0f then emit Same end"),
              "=> Same = true ;");
}

Test(esterel_semantics, a_run_renames_signals_types_constants_and_functions)
{
    check_run(MODULE("output O : integer; run Twice [type integer / T; constant 4 / K; function + / F; "
                     "signal O / R]") "module Twice: type T; constant K : T; function F(T, T) : T; output R "
                                      ": T; emit R(F(K, K)) end module\n",
              "=> O = true O_val = 8 ;");
}

Test(esterel_semantics, values_flow_either_way_round_a_cycle)
{
    check_run(MODULE("input Left; output A : integer, B : integer;\n"
                     "loop present Left then emit A(1); emit B(?A + 1) else emit B(10); emit A(?B + 1) end; "
                     "pause end"),
              "Left = true => A_val = 1 B_val = 2 ; Left = false => A_val = 11 B_val = 10 ;");
}

Test(esterel_semantics, data_is_tested_and_changed_once_within_a_cycle)
{
    check_run(MODULE("output A, B, N : integer;\n"
                     "var n := 0 : integer in loop\n"
                     "  present A then emit B end; n := n + 1; emit N(n); pause;\n"
                     "  present B else n := n + 10; if n > 20 then emit A end end; emit N(n); pause\n"
                     "end end"),
              "=> N_val = 1 A = false ; => N_val = 11 ; => N_val = 12 ; => N_val = 22 A = true B = false ;");
}
