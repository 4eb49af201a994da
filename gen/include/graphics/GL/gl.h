/* The OpenGL types that CUDA's interop functions take. */
#pragma once
typedef unsigned int GLenum;
typedef unsigned int GLuint;
