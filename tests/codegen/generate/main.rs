//! The build script that writes random `#[kernel]`s for the differential test, and each of them
//! again as a plain function.
//!
//! `KERNARG_CODEGEN_SEEDS`, a range such as `100..200`, picks others: each seed makes one kernel.

mod binding;
mod expression;
mod iterator;
mod statement;
mod value;

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

/// The results that each item writes.
const SLOTS: usize = 8;

/// What a kernel does beside computing.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Alone,
    /// Its indices and divisors may be bad.
    Risky,
    /// Its items exchange values.
    Together,
}

struct Variable {
    name: String,
    ty: &'static str,
    mutable: bool,
}

struct Generator {
    random: fastrand::Rng,
    kind: Kind,
    variables: Vec<Variable>,
    /// The labels of the loops around the statement being written.
    loops: Vec<String>,
    names: usize,
}

impl Generator {
    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    fn one_in(&mut self, n: usize) -> bool {
        self.random.usize(..n) == 0
    }

    fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    fn declare(&mut self, name: &str, ty: &'static str, mutable: bool) {
        self.variables.push(Variable {
            name: name.to_owned(),
            ty,
            mutable,
        });
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-env-changed=KERNARG_CODEGEN_SEEDS");
    println!("cargo::rerun-if-changed=codegen/generate");
    let seeds = env::var("KERNARG_CODEGEN_SEEDS").unwrap_or("0..12".into());
    let (first, end) = seeds
        .split_once("..")
        .ok_or("the seeds are a range such as 100..200")?;
    let (mut kernels, mut plain, mut list) = (String::new(), String::new(), String::new());
    for number in first.parse::<u64>()?..end.parse()? {
        let kind = [Kind::Alone, Kind::Risky, Kind::Together, Kind::Risky][number as usize % 4];
        let random = fastrand::Rng::with_seed(number);
        let mut generator = Generator {
            random,
            kind,
            variables: Vec::new(),
            loops: Vec::new(),
            names: 0,
        };
        let options = if number % 3 == 0 {
            "(group_size = GROUP)"
        } else {
            ""
        };
        let function = format!(
            "fn random_{number}(input: &[u64], out: &mut [u64], first: usize, n: usize, m: usize) {{\n{}}}\n",
            generator.kernel()
        );
        // Both files have each statement on the same line, so that a fault can be matched with a panic.
        writeln!(kernels, "#[kernel{options}] {function}")?;
        writeln!(plain, "pub {function}")?;
        writeln!(list, "    sample!(random_{number}, {kind:?}),")?;
    }
    writeln!(
        kernels,
        "pub const SLOTS: usize = {SLOTS};\npub const SAMPLES: &[Sample] = &[\n{list}];"
    )?;
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(folder.join("random_kernels.rs"), kernels)?;
    Ok(fs::write(folder.join("random_functions.rs"), plain)?)
}
