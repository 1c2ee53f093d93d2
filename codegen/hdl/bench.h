/* A run as a test bench that replays and checks it. */
#ifndef TICKWISE_CODEGEN_HDL_BENCH_H
#define TICKWISE_CODEGEN_HDL_BENCH_H

#include "analysis/run/trace/writer.h"

extern const WriteFormat WRITE_VERILOG_BENCH, WRITE_VHDL_BENCH;

#endif
