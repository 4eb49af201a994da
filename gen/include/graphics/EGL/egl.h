/* The EGL types that CUDA's interop functions take. */
#pragma once
#include <stdint.h>
typedef int32_t EGLint;
