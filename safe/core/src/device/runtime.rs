//! The list of runtimes.

use std::fmt;
use std::str::FromStr;

use kernarg_hal::backend::{BuildModule, Driver};
use kernarg_hal::{Error, Result, error};

/// Each line has a variant, its name, its adapter, and the condition under which that is built.
macro_rules! runtimes {
    ($($(#[$doc:meta])* $variant:ident, $name:literal, $($adapter:ident)::+, cfg($built:meta);)*) => {
        /// The software through which a device is reached.
        #[derive(Clone, Copy, Debug, Eq, Hash, PartialEq)]
        #[non_exhaustive]
        pub enum Runtime {
            $($(#[$doc])* $variant,)*
        }

        impl Runtime {
            /// Every runtime, whether or not its cargo feature is on, in the default order of
            /// preference.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that `KERNARG_RUNTIME` takes.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        /// The way into `runtime`, or `None` if its feature is off.
        pub fn driver(runtime: Runtime) -> Option<Driver> {
            match runtime {
                $(#[cfg($built)] Runtime::$variant => Some($($adapter)::+::DRIVER),)*
                #[allow(unreachable_patterns, reason = "reached when a feature is off")]
                _ => None,
            }
        }

        /// What compiles and links for `runtime`, or `None` if its feature is off.
        pub(crate) fn builder(runtime: Runtime) -> Option<BuildModule> {
            match runtime {
                $(#[cfg($built)] Runtime::$variant => Some($($adapter)::+::BUILD),)*
                #[allow(unreachable_patterns, reason = "reached when a feature is off")]
                _ => None,
            }
        }
    };
}

runtimes! {
    /// NVIDIA's driver API.
    Cuda, "cuda", kernarg_cuda::adapter, cfg(feature = "cuda");
    /// AMD's ROCr.
    Hsa, "hsa", kernarg_hsa::adapter, cfg(feature = "hsa");
    /// Any OpenCL platform.
    OpenCl, "opencl", kernarg_opencl::adapter, cfg(feature = "opencl");
    /// The host's cores. It is always there, and runs `#[kernel]`s only.
    Cpu, "cpu", crate::cpu, cfg(all());
}

impl fmt::Display for Runtime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Runtime {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let is_it = |runtime: &&Self| runtime.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.iter().find(is_it).copied().ok_or_else(|| {
            let names = Vec::from_iter(Self::ALL.iter().map(|runtime| runtime.name()));
            let (others, last) = names.split_at(names.len() - 1);
            error!(
                InvalidArgument,
                "`{name}` is not a runtime; the runtimes are {} and {}",
                others.join(", "),
                last.concat()
            )
        })
    }
}
