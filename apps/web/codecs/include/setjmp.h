/* Stands in for the C library's header, whose jumps Emscripten 3.1.6 cannot mix with WebAssembly's
 * exceptions. libpng and libtiff jump only to give up on a damaged file, so a jump throws. */
#pragma once

typedef int jmp_buf[1];

#ifdef __cplusplus
extern "C"
#endif
__attribute__((noreturn)) void gridsolve_long_jump(jmp_buf place, int value);

#define setjmp(place) 0
#define longjmp gridsolve_long_jump
