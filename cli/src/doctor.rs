//! `kernarg doctor`.
//!
//! Each runtime is examined in a process of its own, so that a driver that crashes is one finding
//! among the others, and no library's presence changes what is said of another.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::Command;

use kernarg::__internal::driver;
use kernarg::builtins::global_id;
use kernarg::{Device, Grid, Runtime, kernel};
use kernarg_loader::{Failure, Library, LoadError};

use crate::{Result, printable};

/// Say for each runtime what was found, or what was tried and how to fix it
#[derive(clap::Args)]
pub(crate) struct Doctor {
    /// List every place tried, also for libraries that were found or are optional
    #[arg(short, long)]
    verbose: bool,
    /// Examine this runtime in this process
    #[arg(long, hide = true)]
    examine: Option<Runtime>,
}

impl Doctor {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let verbose = self.verbose;
        if let Some(runtime) = self.examine {
            let mut report = Report { out, verbose };
            report.runtime(runtime)?;
            if runtime == Runtime::Cuda {
                report.nvidia_libraries()?;
            }
            return Ok(());
        }
        for runtime in Runtime::ALL {
            writeln!(out, "{runtime}")?;
            let child = Command::new(std::env::current_exe()?)
                .args(["doctor", "--examine", runtime.name()])
                .args(verbose.then_some("--verbose"))
                .output()?;
            // A driver may have printed there too, and left its line open.
            writeln!(out, "{}", String::from_utf8_lossy(&child.stdout).trim_end())?;
            let mut report = Report { out, verbose };
            if !child.stderr.is_empty() {
                report.row("printed", String::from_utf8_lossy(&child.stderr))?;
            }
            if !child.status.success() {
                let advice = "Reinstall its driver, or leave it out with KERNARG_RUNTIME.";
                report.row(
                    "problem",
                    format!("it ended the process ({})\n{advice}", child.status),
                )?;
            }
            writeln!(out)?;
        }
        for name in ["KERNARG_RUNTIME", "KERNARG_DEVICE"] {
            if let Some(value) = std::env::var_os(name) {
                writeln!(out, "{name} is {value:?}.")?;
            }
        }
        let best = Device::best()?;
        let name = printable(best.name());
        Ok(writeln!(
            out,
            "Programs will use {name}, through {}.",
            best.runtime()
        )?)
    }
}

struct Report<'a> {
    out: &'a mut dyn Write,
    verbose: bool,
}

impl Report<'_> {
    fn runtime(&mut self, runtime: Runtime) -> io::Result<()> {
        let libraries = driver(runtime).map_or(&[][..], |driver| driver.libraries);
        if libraries.is_empty() {
            return self.devices(runtime);
        }
        for library in libraries {
            match (library.optional, (library.find)()) {
                (Some(loss), found) => self.optional(library.label, found, loss)?,
                (None, Err(error)) => self.row("problem", error)?,
                (None, Ok(found)) => {
                    self.found(library.label, "", &found)?;
                    self.devices(runtime)?;
                }
            }
        }
        Ok(())
    }

    fn nvidia_libraries(&mut self) -> io::Result<()> {
        let mut absent = Vec::new();
        macro_rules! examine {
            ($($module:ident $label:literal)*) => {$(
                match kernarg_cuda_libs_sys::$module::load() {
                    Ok(api) => self.found($label, &format!("{} at ", api.version()), api.library())?,
                    Err(error) if self.verbose || !error.is_absent() => self.row($label, error)?,
                    Err(_) => absent.push($label),
                }
            )*};
        }
        examine! {
            cublas "cuBLAS" cublaslt "cuBLASLt" cudnn "cuDNN" cufft "cuFFT" curand "cuRAND"
            cusolver "cuSOLVER" cusparse "cuSPARSE" nccl "NCCL"
        }
        if absent.is_empty() {
            return Ok(());
        }
        let absent = absent.join(", ");
        self.row(
            "absent",
            format!("{absent}. Only a program that calls one needs it."),
        )
    }

    fn devices(&mut self, runtime: Runtime) -> io::Result<()> {
        let devices = match runtime.devices() {
            Ok(devices) => devices,
            Err(error) => return self.row("problem", error),
        };
        for why in driver(runtime)
            .into_iter()
            .flat_map(|driver| (driver.passed_over)())
        {
            self.row("skipped", why)?;
        }
        for device in devices {
            let properties = device.properties();
            let (architecture, driver) = (&properties.architecture, &properties.driver_version);
            self.row(
                "device",
                format!("{} ({architecture}, driver {driver})", device.name()),
            )?;
            match try_kernel(&device) {
                Ok(()) => self.row("", "runs a kernel")?,
                Err(error) => self.row("problem", format!("it cannot run a kernel: {error}"))?,
            }
        }
        Ok(())
    }

    fn found(&mut self, label: &str, version: &str, library: &Library) -> io::Result<()> {
        self.row(
            label,
            format!(
                "{version}{} ({})",
                library.path().display(),
                library.origin()
            ),
        )?;
        for attempt in library.attempts() {
            if self.verbose || *attempt.failure() != Failure::NotFound {
                self.row("", format!("passed over {attempt}"))?;
            }
        }
        Ok(())
    }

    fn optional(
        &mut self,
        label: &str,
        library: std::result::Result<Library, LoadError>,
        need: &str,
    ) -> io::Result<()> {
        match library {
            Ok(library) => self.found(label, "", &library),
            Err(error) if self.verbose || !error.is_absent() => self.row(label, error),
            Err(error) => self.row(label, format!("no {} found. {need}", error.what())),
        }
    }

    fn row(&mut self, mut label: &str, text: impl Display) -> io::Result<()> {
        for line in text.to_string().lines() {
            writeln!(
                self.out,
                "  {:9}{}",
                std::mem::take(&mut label),
                printable(line)
            )?;
        }
        Ok(())
    }
}

#[kernel]
fn double(values: &mut [u32]) {
    values[global_id(0)] *= 2;
}

fn try_kernel(device: &Device) -> Result {
    let queue = device.queue()?;
    let mut values = queue.upload(&[1u32, 2, 3])?;
    double::launch(&queue, Grid::items(3), &mut values)?;
    match queue.download(&values)?.as_slice() {
        [2, 4, 6] => Ok(()),
        wrong => Err(format!("twice [1, 2, 3] came back as {wrong:?}").into()),
    }
}
