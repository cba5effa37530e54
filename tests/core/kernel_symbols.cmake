# Fails if an AVX2 or AVX-512 object defines a function that other objects may define too. The
# linker keeps any one copy, and the wide one would crash an older processor.
execute_process(COMMAND ${NM} --defined-only --demangle --print-file-name ${OBJECTS}
                OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^/\n]+ W [^\n]+" shared "${symbols}")
list(FILTER shared EXCLUDE REGEX " W .*(avx2::|avx512::|N_AVX|__clang_call_terminate)")
if(shared)
  list(JOIN shared "\n" lines)
  message(FATAL_ERROR "Wide kernels define shared functions:\n${lines}")
endif()
