/* The little of the C library that the vendors' headers use, so that they parse alike on every
   machine and for every target. */
#pragma once
typedef __SIZE_TYPE__ size_t;
#define NULL 0
#define offsetof(type, member) __builtin_offsetof(type, member)
