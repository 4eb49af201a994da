//! Each function of the exact maths library beside CUDA's accurate one, and each approximation
//! beside CUDA's, in a loop that does little else.
//!
//! Neighbouring items have close arguments, so that a branch in a function rarely divides a warp.

use kernarg::builtins::{Float, Number, approx, erf, global_id, rsqrt};
use kernarg::{Buffer, Code, Grid, KernelArg, Module, Queue, kernel};

use crate::launches::{self, Launch};
use crate::report::{Report, Result};

const ITEMS: usize = 1 << 20;
const TURNS: usize = 128;
/// What each turn adds to both arguments.
const STEP: f64 = 1e-5;

const REFERENCE: &str = "#define SUM(name, T, call) extern \"C\" __global__ void \
    name(int turns, T step, const T *xs, const T *ys, T *sums) { \
        int i = blockIdx.x * blockDim.x + threadIdx.x; \
        T x = xs[i], y = ys[i], sum = 0; \
        for (int turn = 0; turn < turns; turn++) sum += call, x += step, y += step; \
        sums[i] = sum; \
    }
    template <class T> __device__ T both(T x) { T s, c; sincos(x, &s, &c); return s + c; }\n";

type Ours<T> =
    fn(&Queue, Grid, usize, T, &Buffer<T>, &Buffer<T>, &mut Buffer<T>) -> kernarg::Result<()>;

struct Function<T: Float> {
    name: &'static str,
    /// The call in CUDA C, whose overloads take either type.
    call: &'static str,
    /// The range of x. That of y is 1.5 to 8.
    range: [f64; 2],
    ours: Ours<T>,
}

macro_rules! functions {
    ($x:ident $y:ident: $($name:ident $range:tt $ours:expr, $call:literal;)*) => {
        vec![$({
            #[kernel(fast_math)]
            fn sum<T: Float>(turns: usize, step: T, xs: &[T], ys: &[T], sums: &mut [T]) {
                let i = global_id(0);
                let (mut $x, mut $y, mut total) = (xs[i], ys[i], T::ZERO);
                for _ in 0..turns {
                    total += $ours;
                    ($x, $y) = ($x + step, $y + step);
                }
                sums[i] = total;
            }
            Function {
                name: stringify!($name),
                call: $call,
                range: $range,
                ours: |queue, grid, turns, step, xs, ys, sums| sum::launch(queue, grid, turns, step, xs, ys, sums),
            }
        }),*]
    };
}

fn exact<T: Float>() -> Vec<Function<T>> {
    functions! { x y:
        exp [-8.0, 8.0] x.exp(), "exp(x)";
        exp2 [-8.0, 8.0] x.exp2(), "exp2(x)";
        exp_m1 [-8.0, 8.0] x.exp_m1(), "expm1(x)";
        ln [0.1, 100.0] x.ln(), "log(x)";
        ln_1p [-0.9, 4.0] x.ln_1p(), "log1p(x)";
        log2 [0.1, 100.0] x.log2(), "log2(x)";
        log10 [0.1, 100.0] x.log10(), "log10(x)";
        log [0.1, 100.0] x.log(y), "log(x) / log(y)";
        powf [0.1, 4.0] x.powf(y), "pow(x, y)";
        powi [0.1, 2.0] x.powi(7), "pow(x, decltype(x)(7))";
        sqrt [0.1, 100.0] x.sqrt(), "sqrt(x)";
        rsqrt [0.1, 100.0] rsqrt(x), "rsqrt(x)";
        cbrt [-100.0, 100.0] x.cbrt(), "cbrt(x)";
        hypot [-100.0, 100.0] x.hypot(y), "hypot(x, y)";
        sin [-100.0, 100.0] x.sin(), "sin(x)";
        cos [-100.0, 100.0] x.cos(), "cos(x)";
        sin_cos [-100.0, 100.0] { let (sine, cosine) = x.sin_cos(); sine + cosine }, "both(x)";
        tan [-1.5, 1.5] x.tan(), "tan(x)";
        asin [-0.99, 0.99] x.asin(), "asin(x)";
        acos [-0.99, 0.99] x.acos(), "acos(x)";
        atan [-4.0, 4.0] x.atan(), "atan(x)";
        atan2 [-8.0, 8.0] y.atan2(x), "atan2(y, x)";
        sinh [-4.0, 4.0] x.sinh(), "sinh(x)";
        cosh [-4.0, 4.0] x.cosh(), "cosh(x)";
        tanh [-4.0, 4.0] x.tanh(), "tanh(x)";
        asinh [-8.0, 8.0] x.asinh(), "asinh(x)";
        acosh [1.1, 8.0] x.acosh(), "acosh(x)";
        atanh [-0.99, 0.99] x.atanh(), "atanh(x)";
        erf [-3.0, 3.0] erf(x), "erf(x)";
        round [-100.0, 100.0] x.round(), "round(x)";
        rem [-100.0, 100.0] x % y, "fmod(x, y)";
    }
}

fn approximate<T: Float>() -> Vec<Function<T>> {
    functions! { x y:
        exp [-8.0, 8.0] approx::exp(x.cast()).cast(), "__expf(x)";
        exp2 [-8.0, 8.0] approx::exp2(x.cast()).cast(), "exp2f(x)";
        ln [0.1, 100.0] approx::ln(x.cast()).cast(), "__logf(x)";
        sin [-3.0, 3.0] approx::sin(x.cast()).cast(), "__sinf(x)";
        cos [-3.0, 3.0] approx::cos(x.cast()).cast(), "__cosf(x)";
        tanh [-4.0, 4.0] approx::tanh(x.cast()).cast(), "__tanhf(x)";
        rsqrt [0.1, 100.0] approx::rsqrt(x.cast()).cast(), "rsqrtf(x)";
        div [-8.0, 8.0] approx::div(x.cast(), y.cast()).cast(), "__fdividef(x, y)";
    }
}

pub fn run(report: &mut Report) -> Result {
    compare(report, "f32", "float", &exact::<f32>())?;
    compare(report, "f64", "double", &exact::<f64>())?;
    compare(report, "approximate", "float", &approximate::<f32>())
}

fn compare<T: Float + KernelArg>(
    report: &mut Report,
    kind: &str,
    c_type: &str,
    functions: &[Function<T>],
) -> Result {
    let line = |f: &Function<T>| format!("SUM(sum_{}, {c_type}, ({}))\n", f.name, f.call);
    let source = REFERENCE.to_owned() + &String::from_iter(functions.iter().map(line));
    let Some((queue, module)) = launches::on_cuda(report, "maths", &Code::cuda_c(&source))? else {
        return Ok(());
    };
    let mut ratios = Vec::new();
    for function in functions {
        time(report, &queue, &module, kind, function)?;
        ratios.push(report.last_ratio());
    }
    report.summarize(&format!("maths, {kind}"), &ratios);
    Ok(())
}

fn time<T: Float + KernelArg>(
    report: &mut Report,
    queue: &Queue,
    module: &Module,
    kind: &str,
    function: &Function<T>,
) -> Result {
    let ramp = |[low, high]: [f64; 2]| {
        let at = |i| T::from_f64(low + (high - low) * i as f64 / ITEMS as f64);
        queue.upload(&Vec::from_iter((0..ITEMS).map(at)))
    };
    let (xs, ys) = (&ramp(function.range)?, &ramp([1.5, 8.0])?);
    let (grid, step) = (Grid::groups(ITEMS / 256, 256), T::from_f64(STEP));
    let reference = module.kernel(&format!("sum_{}", function.name))?;
    let launches: [Launch<'_, T>; 2] = [
        // SAFETY: the arguments match the kernel, and each buffer covers the grid.
        &|out| unsafe { queue.launch(&reference, grid, (TURNS as i32, step, xs, ys, out)) },
        &|out| (function.ours)(queue, grid, TURNS, step, xs, ys, out),
    ];
    launches::against_cuda::<T, T>(
        report,
        queue,
        &format!("{}, {kind}", function.name),
        ITEMS,
        1e-4,
        launches,
    )
}
