# One libFuzzer program for each harness in tests/fuzz; scripts/fuzz builds and runs them.
# They are defined in every build, so that clang-tidy knows how they are compiled.
if(TICKWISE_SANITIZE MATCHES fuzzer)
    # Arenas poison their gaps only if this is defined, which Clang does not do by itself.
    target_compile_definitions(project_options INTERFACE __SANITIZE_ADDRESS__)
endif()
add_custom_target(fuzzers)
foreach(harness IN ITEMS program trace frames)
    add_executable(fuzz-${harness} EXCLUDE_FROM_ALL tests/fuzz/${harness}.c tests/fuzz/harness.c)
    target_link_libraries(fuzz-${harness} PRIVATE server)
    target_link_options(fuzz-${harness} PRIVATE -fsanitize=fuzzer)
    target_compile_definitions(fuzz-${harness} PRIVATE TICKWISE_ROOT="${PROJECT_SOURCE_DIR}")
    add_dependencies(fuzzers fuzz-${harness})
endforeach()
