// AMD's maths library leans on the hardware's approximations and on its handling of edges.
#define APPLY(name, T, function)                                                                   \
    kernel void name(global double *values) {                                                      \
        T x = values[get_global_id(0)];                                                            \
        values[get_global_id(0)] = function;                                                       \
    }
#define BOTH(name, function) APPLY(name##_f32, float, function) APPLY(name##_f64, double, function)

BOTH(sin, sin(x))
BOTH(tan, tan(x))
BOTH(exp, exp(x))
BOTH(log, log(x))
BOTH(atan, atan(x))
BOTH(cbrt, cbrt(x))
BOTH(pow, pow(x, 3))
BOTH(fmod, fmod(x, 7))

kernel void position(global uint *out) {
    out[get_global_linear_id()] = get_local_id(0) | get_local_id(1) << 4 | get_local_id(2) << 8 | get_local_size(1) << 12;
}
