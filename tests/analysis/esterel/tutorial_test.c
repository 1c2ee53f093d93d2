/* The behaviours that the Esterel tutorial of Kishinevsky, Berry and Singh (2005) teaches. */
#include "tests/analysis/esterel/ticks.h"

Test(esterel_tutorial, a_sequence_takes_time_only_at_a_pause)
{
    check_ticks("module M: output A, B, C;\n"
                "emit A; emit B; pause; emit C\n"
                "end module\n",
                ";;", "A B; C;");
}

Test(esterel_tutorial, a_loop_goes_round_within_the_tick)
{
    check_ticks("module M: output A, B, C;\n"
                "loop emit A; emit B; pause; emit C end loop\n"
                "end module\n",
                ";;", "A B; A B C; A B C");
}

Test(esterel_tutorial, decisions_test_signals_with_if)
{
    check_ticks("module M: input C, E; output A, B, D, Q, F;\n"
                "emit A; emit B; pause;\n"
                "loop if C then emit D else emit Q end if; if E then emit F end if; pause end loop\n"
                "end module\n",
                "; C; E; C E", "A B; D; Q F; D F");
}

Test(esterel_tutorial, a_parallel_ends_with_its_last_branch)
{
    const char *program = "module M: input A, B; output C, D, E;\n"
                          "{ await A; emit C || await B; emit D }; emit E\n"
                          "end module\n";
    check_ticks(program, "; A; B", "; C; D E");
    check_ticks(program, "; B; A", "; D; C E");
    check_ticks(program, "; A B", "; C D E");
}

Test(esterel_tutorial, abortion_preempts_the_body)
{
    const char *program = "module M: input B; output A, C;\n"
                          "abort pause; pause; emit A when B; emit C\n"
                          "end module\n";
    check_ticks(program, ";;", ";; A C");
    check_ticks(program, "; B;", "; C;");
    check_ticks(program, ";; B", ";; C");
}

Test(esterel_tutorial, only_an_immediate_delay_sees_its_first_tick)
{
    check_ticks("module M: input A; output B;\n"
                "await A; emit B\n"
                "end module\n",
                "A;; A", ";; B");
    check_ticks("module M: input A; output B;\n"
                "await immediate A; emit B\n"
                "end module\n",
                "A;; A", "B;;");
}

Test(esterel_tutorial, a_strong_abort_kills_the_emissions_of_its_tick)
{
    const char *program = "module M: input C; output A, B, D;\n"
                          "abort pause; emit A; pause; emit B when C; emit D\n"
                          "end module\n";
    check_ticks(program, "; C;", "; D;");
    check_ticks(program, ";; C", "; A; D");
}

Test(esterel_tutorial, a_weak_abort_grants_a_last_will)
{
    const char *program = "module M: input C; output A, B, D;\n"
                          "weak abort pause; emit A; pause; emit B when C; emit D\n"
                          "end module\n";
    check_ticks(program, "; C;", "; A D;");
    check_ticks(program, ";; C", "; A; B D");
}

Test(esterel_tutorial, the_four_ways_to_react_and_kill)
{
    check_ticks("module M: input A; output P, Q;\n"
                "abort sustain P when A; emit Q\n"
                "end module\n",
                "A; A", "P; Q");
    check_ticks("module M: input A; output P, Q;\n"
                "weak abort sustain P when A; emit Q\n"
                "end module\n",
                "A; A", "P; P Q");
    check_ticks("module M: input A; output P, Q;\n"
                "abort sustain P when immediate A; emit Q\n"
                "end module\n",
                "A; A", "Q;");
    check_ticks("module M: input A; output P, Q;\n"
                "weak abort sustain P when immediate A; emit Q\n"
                "end module\n",
                "A; A", "P Q;");
}

Test(esterel_tutorial, a_cache_controller_counts_acknowledgements)
{
    const char *program = "module M: input Miss, Cacheable, Normal, Error, Down, Jump, Diag; output Ready;\n"
                          "loop\n"
                          "  await\n"
                          "    case Miss do\n"
                          "      if (not Cacheable) then await (Normal or Error)\n"
                          "      else abort await 4 Normal when Error end\n"
                          "    case (Down and not Jump and not Diag) do await (Down and not Jump)\n"
                          "  end;\n"
                          "  emit Ready; pause\n"
                          "end loop\n"
                          "end module\n";
    check_ticks(program, "; Miss; Normal", ";; Ready");
    check_ticks(program, "; Miss Cacheable; Normal; Normal; Normal; Normal", ";;;;; Ready");
    check_ticks(program, "; Miss Cacheable; Normal; Error", ";;; Ready");
    check_ticks(program, "; Down Diag; Down; Down Jump; Down", ";;;; Ready");
}

Test(esterel_tutorial, a_write_waits_for_both_parts_and_for_the_latency)
{
    const char *program = "module M: constant Latency : integer = 2;\n"
                          "input Addr : integer, Data : integer, Replay; output Write : integer;\n"
                          "loop\n"
                          "  abort\n"
                          "    { await Addr || await Data };\n"
                          "    emit Write(?Addr * 10 + ?Data);\n"
                          "    await Latency tick\n"
                          "  when Replay\n"
                          "end loop\n"
                          "end module\n";
    check_ticks(program, "; Addr(1); Data(2); Addr(3) Data(4); Addr(3) Data(4); Addr(5) Data(6)",
                ";; Write(12);;; Write(56)");
    check_ticks(program, "; Addr(1); Replay; Data(2); Addr(3)", ";;;; Write(32)");
}

Test(esterel_tutorial, abro_restarts_at_each_reset)
{
    check_ticks("module M: input A, B, R; output O;\n"
                "loop { await A || await B }; emit O each R\n"
                "end module\n",
                "; A; B; A B; R; A B; R; A; R B; B", ";; O;;; O;;;;");
}

Test(esterel_tutorial, a_count_is_reset_with_the_state_that_it_belongs_to)
{
    check_ticks("module M: input Ready, Advance; output Ack, Wait;\n"
                "loop\n"
                "  /* acknowledging */\n"
                "  abort sustain Ack when case not Ready case 3 Advance do emit Wait end abort; // waiting\n"
                "  pause\n"
                "end loop\n"
                "end module\n",
                "Ready; Ready Advance; Ready Advance; ; Ready; Ready Advance; Ready Advance; Ready Advance",
                "Ack; Ack; Ack;; Ack; Ack; Ack; Wait");
}

Test(esterel_tutorial, a_weak_abort_is_a_trap_and_a_watcher)
{
    const char *program = "module M: input C; output A, B, D;\n"
                          "trap T in pause; emit A; pause; emit B; exit T || loop pause; present C then exit "
                          "T end end end trap; emit D\n"
                          "end module\n";
    check_ticks(program, "; C;", "; A D;");
    check_ticks(program, ";; C", "; A; B D");
}
