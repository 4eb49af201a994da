//! The functions of floats, against the host's.
//!
//! `KERNARG_MATH_SAMPLES` sets the number of arguments, and `--nocapture` shows the errors found.

use kernarg::builtins::{Float, approx, erf, global_id, rsqrt};
use kernarg::{Device, Grid, In, Out, Queue, kernel};
use kernarg_tests::{Outcome, skip};

// The standard library computes these three with formulas that lose more than the functions tested,
// and lacks the fourth.
unsafe extern "C" {
    safe fn asinh(x: f64) -> f64;
    safe fn acosh(x: f64) -> f64;
    safe fn atanh(x: f64) -> f64;
    #[link_name = "erf"]
    safe fn c_erf(x: f64) -> f64;
}

/// A function's name, the error that the manual states for it in ulp, and the host's version.
type Function = (&'static str, f64, fn(f64, f64) -> f64);

macro_rules! functions {
    ($x:ident $y:ident: $($name:literal $ulp:literal $kernel:expr, $host:expr;)*) => {
        #[allow(unused_variables)]
        const FUNCTIONS: &[Function] = &[$(($name, $ulp, |$x, $y| $host)),*];

        #[kernel]
        pub fn all_functions<T: Float>(xs: &[T], ys: &[T], out: &mut [T]) {
            let ($x, $y) = (xs[global_id(0)], ys[global_id(0)]);
            let mut at = global_id(0) * const { FUNCTIONS.len() };
            $(
                at += 1;
                out[at - 1] = $kernel;
            )*
        }
    };
}

functions! { x y:
    "exp" 2.0 x.exp(), x.exp();
    "exp2" 2.0 x.exp2(), x.exp2();
    "exp_m1" 3.0 x.exp_m1(), x.exp_m1();
    "ln" 2.0 x.ln(), x.ln();
    "ln_1p" 2.0 x.ln_1p(), x.ln_1p();
    "log2" 2.0 x.log2(), x.log2();
    "log10" 3.0 x.log10(), x.log10();
    "log" 4.0 x.log(y), x.log(y);
    "powf" 2.0 x.powf(y), x.powf(y);
    "powi" 4.0 x.powi(y.cast()), x.powf((y as i32).into());
    "cbrt" 2.0 x.cbrt(), x.cbrt();
    "hypot" 2.0 x.hypot(y), x.hypot(y);
    "sin" 2.0 x.sin(), x.sin();
    "cos" 2.0 x.cos(), x.cos();
    "sin_cos.0" 2.0 x.sin_cos().0, x.sin();
    "sin_cos.1" 2.0 x.sin_cos().1, x.cos();
    "tan" 3.0 x.tan(), x.tan();
    "asin" 3.0 x.asin(), x.asin();
    "acos" 2.0 x.acos(), x.acos();
    "atan" 3.0 x.atan(), x.atan();
    "atan2" 3.0 x.atan2(y), x.atan2(y);
    "sinh" 3.0 x.sinh(), x.sinh();
    "cosh" 3.0 x.cosh(), x.cosh();
    "tanh" 3.0 x.tanh(), x.tanh();
    "asinh" 4.0 x.asinh(), asinh(x);
    "acosh" 4.0 x.acosh(), acosh(x);
    "atanh" 4.0 x.atanh(), atanh(x);
    "erf" 3.0 erf(x), c_erf(x);
    "rsqrt" 2.0 rsqrt(x), x.sqrt().recip();
    "sqrt" 0.5 x.sqrt(), x.sqrt();
    "round" 0.0 x.round(), x.round();
    "%" 0.0 x % y, x % y;
}

/// Every pair of special values, and then random pairs of several kinds.
fn arguments<T: Float>(count: usize) -> (Vec<T>, Vec<T>) {
    let single = size_of::<T>() == 4;
    let (least, octaves) = if single {
        (1e-45, 128.0)
    } else {
        (5e-324, 1024.0)
    };
    let special = [0.0, least, 0.5, 1.0, 2.0, 3.0, T::MAX.cast(), f64::INFINITY];
    let special: Vec<f64> = special
        .iter()
        .flat_map(|&x| [x, -x])
        .chain([f64::NAN])
        .collect();
    let mut pairs: Vec<_> = special
        .iter()
        .flat_map(|&x| special.iter().map(move |&y| (x, y)))
        .collect();
    // Near multiples of π/2, below the size at which reduction changes method.
    pairs.extend([252.89821, 91.106186954104, 872246494.8502706].map(|x| (x, 1.0)));
    // The `f32` that lies nearest to a multiple of π/2.
    pairs.push((16367173.0 * 72f64.exp2(), 1.0));

    let mut random = fastrand::Rng::with_seed(2);
    let mut within = |limit: f64| (random.f64() * 2.0 - 1.0) * limit;
    while pairs.len() < count {
        let [any, other] =
            [0; 2].map(|_| (within(octaves + 26.0) - 26.0).exp2().copysign(within(1.0)));
        let (near_one, base) = (
            1.0 + within(1.0) * (within(15.0) - 15.0).exp2(),
            within(4.0).exp2(),
        );
        pairs.extend([
            (any, other),
            (any, any * within(4.0)),
            (within(1.0), within(8.0)),
            (within(4.0), within(40.0).round()),
            (within(octaves * 0.75), within(4.0)),
            (near_one, within(octaves) / near_one.log2()),
            (base, within(octaves * 1.1) / base.log2()),
            (
                within(32.0).exp2().round() * std::f64::consts::FRAC_PI_2,
                within(32.0).exp2(),
            ),
        ]);
    }
    pairs
        .into_iter()
        .map(|(x, y)| (T::from_f64(x), T::from_f64(y)))
        .unzip()
}

/// The distance from `found` to `exact`, in units of the last place of a `T`.
fn ulps<T: Float>(found: T, exact: f64) -> f64 {
    let (found, rounded): (f64, f64) = (found.cast(), T::from_f64(exact).cast());
    if found.is_nan() || exact.is_nan() {
        return if found.is_nan() == exact.is_nan() {
            0.0
        } else {
            f64::INFINITY
        };
    } else if found.is_sign_negative() != exact.is_sign_negative() {
        return f64::INFINITY;
    } else if found.is_infinite() || exact.is_infinite() || exact == 0.0 {
        return if found == rounded { 0.0 } else { f64::INFINITY };
    }
    let least_normal = if size_of::<T>() == 4 {
        f32::MIN_POSITIVE.into()
    } else {
        f64::MIN_POSITIVE
    };
    let octave = f64::from_bits(exact.to_bits() & f64::INFINITY.to_bits()).max(least_normal);
    (found - exact).abs() / octave / T::EPSILON.cast::<f64>()
}

fn results<T: Float>(queue: &Queue, xs: &[T], ys: &[T]) -> Outcome<Vec<T>> {
    let mut out = queue.zeros::<T>(xs.len() * FUNCTIONS.len())?;
    all_functions::launch::<T>(
        queue,
        Grid::items(xs.len()),
        &queue.upload(xs)?,
        &queue.upload(ys)?,
        &mut out,
    )?;
    Ok(queue.download(&out)?)
}

fn stay_within_their_error<T: Float>(device: &Device) -> Outcome {
    let (xs, ys) = arguments::<T>(
        std::env::var("KERNARG_MATH_SAMPLES").map_or(Ok(1200), |count| count.parse())?,
    );
    let found = results(&device.queue()?, &xs, &ys)?;
    let (mut table, mut beyond) = (String::new(), Vec::new());
    for (n, &(name, bound, host)) in FUNCTIONS.iter().enumerate() {
        let error = |i: usize| {
            ulps(
                found[i * FUNCTIONS.len() + n],
                host(xs[i].cast(), ys[i].cast()),
            )
        };
        let (worst, i) = (0..xs.len())
            .map(|i| (error(i), i))
            .fold((0.0, 0), |a, b| if b.0 > a.0 { b } else { a });
        table += &format!(" {name} {worst:.2},");
        if worst > bound {
            beyond.push(format!(
                "{name}({:?}, {:?}) = {:?}: {worst} ulp",
                xs[i],
                ys[i],
                found[i * FUNCTIONS.len() + n]
            ));
        }
    }
    println!("{}, {}:{table}", device.name(), std::any::type_name::<T>());
    assert!(beyond.is_empty(), "{beyond:#?}");

    let on_host = [("erf", erf as fn(T) -> T), ("rsqrt", rsqrt)];
    for (name, function) in on_host {
        let n = FUNCTIONS.iter().position(|it| it.0 == name).unwrap();
        for (&x, all) in xs.iter().zip(found.chunks(FUNCTIONS.len())) {
            let is_same = function(x).to_bits() == all[n].to_bits() || all[n].is_nan();
            assert!(is_same, "{name}({x:?}) differs from plain Rust");
        }
    }

    let some = xs.len().min(600);
    let on_cpu = results(&crate::cpu()?.queue()?, &xs[..some], &ys[..some])?;
    let differs = on_cpu
        .iter()
        .zip(&found)
        .position(|(a, b)| a.to_bits() != b.to_bits() && !a.is_nan());
    assert_eq!(
        differs.map(|at| FUNCTIONS[at % FUNCTIONS.len()].0),
        None,
        "differs from cpu"
    );
    Ok(())
}

pub fn f32_functions_stay_within_their_error(device: &Device) -> Outcome {
    stay_within_their_error::<f32>(device)
}

pub fn f64_functions_stay_within_their_error(device: &Device) -> Outcome {
    if !device.properties().f64 {
        return Err(skip("the device has no f64"));
    }
    // The same for `f64`, where glibc is 8 ulp out. The cosine comes from 1400-bit arithmetic.
    let found = results(
        &device.queue()?,
        &[6381956970095103.0 * 797f64.exp2()],
        &[1.0],
    )?;
    let cosine = FUNCTIONS
        .iter()
        .zip(found)
        .find(|(function, _)| function.0 == "cos");
    assert!(cosine.is_some_and(|(_, found)| ulps(found, -4.687165924254628e-19) <= 1.0));
    stay_within_their_error::<f64>(device)
}

#[kernel]
fn approximations(xs: &[f32], ys: &[f32], out: &mut [[f32; 8]]) {
    let (x, y) = (xs[global_id(0)], ys[global_id(0)]);
    out[global_id(0)] = [
        approx::exp(x),
        approx::exp2(x),
        approx::ln(x),
        approx::sin(x),
        approx::cos(x),
        approx::tanh(x),
        approx::rsqrt(x),
        approx::div(x, y),
    ];
}

pub fn approximations_stay_within_their_error(device: &Device) -> Outcome {
    let ((xs, ys), queue) = (arguments::<f32>(4000), device.queue()?);
    let mut out = vec![[0.0; 8]; xs.len()];
    approximations::launch(
        &queue,
        Grid::items(xs.len()),
        In(&xs),
        In(&ys),
        Out(&mut out),
    )?;
    for ((&x, &y), found) in xs.iter().zip(&ys).zip(out) {
        if x.is_subnormal() || y.is_subnormal() || y.abs() > 126f32.exp2() {
            continue;
        }
        let (x, y) = (f64::from(x), f64::from(y));
        let wave = (4.0 + 2.0 * x.abs()) * 1e-7;
        // Each exact result, and the error that it may have in ulp or else as a difference.
        let allowed = [
            (x.exp(), 3.0 + 1.25 * x.abs(), 0.0),
            (x.exp2(), 3.0, 0.0),
            (
                x.ln(),
                4.0,
                if (0.5..=2.0).contains(&x) { 4e-7 } else { 0.0 },
            ),
            (x.sin(), 0.0, wave),
            (x.cos(), 0.0, wave),
            (x.tanh(), 0.0, 5e-4 * x.tanh().abs()),
            (x.sqrt().recip(), 3.0, 0.0),
            (x / y, 3.0, 0.0),
        ];
        for (n, (found, (exact, in_ulp, difference))) in found.into_iter().zip(allowed).enumerate()
        {
            let is_flushed = found == 0.0 && exact.abs() < f32::MIN_POSITIVE.into();
            let is_near = ulps(found, exact) <= in_ulp.max(0.0)
                || (f64::from(found) - exact).abs() <= difference;
            assert!(
                is_near || is_flushed,
                "function {n} of {x:e}, {y:e} is {found:e}, not {exact:e}"
            );
        }
    }
    Ok(())
}
