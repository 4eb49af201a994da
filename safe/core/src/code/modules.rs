//! Code that is several modules, as a host library is: each is loaded, and they act as one.

use std::collections::BTreeMap;

use kernarg_hal::backend::{self, Address, Kernel};
use kernarg_hal::{Error, ErrorKind, Explain, Result, error};
use kernarg_readers::Image;

use super::load;
use super::piece::Node;
use crate::device::Description;

#[derive(Default)]
struct Modules {
    loaded: Vec<(String, Box<dyn backend::Module>)>,
    /// Each kernel's name, with the indices of the modules that have it.
    kernels: BTreeMap<String, Vec<usize>>,
    /// The symbols of the kernels in each module that was left out, and the reason.
    left_out: Vec<(Vec<String>, Error)>,
    log: String,
}

/// Loads each of `members` that has code for the device.
pub(super) fn build(
    members: &[(String, Node)],
    device: &dyn backend::Device,
    description: &Description,
) -> Result<Box<dyn backend::Module>> {
    let mut all = Modules::default();
    for (name, node) in members {
        let built = load::first_that_builds(node, Some(super::build::build), device, description);
        match built.map_err(|error| error.context(format_args!("module `{}`", name.escape_debug())))
        {
            Ok(module) => {
                for kernel in module.kernel_names()? {
                    let owners = all.kernels.entry(kernel).or_default();
                    owners.push(all.loaded.len());
                }
                all.log += module.log();
                all.loaded.push((name.clone(), module));
            }
            Err(error) if is_of_no_use(node, &error) => {
                let kernels = node.images().into_iter().flat_map(Image::kernels);
                let symbols = kernels.map(|kernel| kernel.name.clone()).collect();
                all.left_out.push((symbols, error));
            }
            Err(error) => return Err(error),
        }
    }
    match all.left_out.first() {
        Some((_, error)) if all.loaded.is_empty() => Err(error.clone()),
        _ => Ok(Box::new(all)),
    }
}

/// Whether a module has no code for the device, or only code that its library links with more.
fn is_of_no_use(module: &Node, error: &Error) -> bool {
    match error.kind() {
        ErrorKind::Unsupported => true,
        ErrorKind::Compile | ErrorKind::InvalidCode => {
            module.images().into_iter().any(Image::is_relocatable)
        }
        _ => false,
    }
}

impl Modules {
    /// What `get` finds in the one module that has it. `name` may be `module/name`, and `owners`
    /// are the modules that can have it, if that is known.
    fn find<T>(
        &self,
        name: &str,
        owners: Option<&Vec<usize>>,
        get: impl Fn(&dyn backend::Module, &str) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        if let Some((owner, name)) = name.rsplit_once('/') {
            let module = self.loaded.iter().find(|(own, _)| own == owner);
            return module.map_or(Ok(None), |(_, module)| get(&**module, name));
        }
        let mut found = Vec::new();
        for (index, (owner, module)) in self.loaded.iter().enumerate() {
            if owners.is_none_or(|owners| owners.binary_search(&index).is_ok()) {
                found.extend(get(&**module, name)?.map(|it| (owner.escape_debug(), it)));
            }
        }
        if let [(first, _), (second, _), ..] = &found[..] {
            let (count, name) = (found.len(), name.escape_debug());
            return Err(error!(
                InvalidArgument,
                "{count} modules have a `{name}`; name one, as in `{first}/{name}` or `{second}/{name}`"
            ));
        }
        Ok(found.pop().map(|(_, it)| it))
    }
}

impl backend::Module for Modules {
    fn kernel_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for (name, owners) in &self.kernels {
            names.extend(owners.iter().map(|&owner| match owners.len() {
                1 => name.clone(),
                _ => format!("{}/{name}", self.loaded[owner].0),
            }));
        }
        Ok(names)
    }

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn Kernel>>> {
        let owners = self.kernels.get(name);
        let found = self.find(name, owners, |module, name| module.kernel(name))?;
        let mangled = format!("_Z{}{name}", name.len());
        let declares = |symbols: &[String]| {
            symbols
                .iter()
                .any(|it| it == name || it.starts_with(&mangled))
        };
        let mut left_out = self.left_out.iter().filter(|_| found.is_none());
        match left_out.find(|(symbols, _)| declares(symbols)) {
            Some((_, reason)) => Err(reason.clone()),
            None => Ok(found),
        }
    }

    fn global(&self, name: &str) -> Result<Option<(Address, usize)>> {
        self.find(name, None, |module, name| module.global(name))
    }

    fn has_writable_globals(&self) -> bool {
        (self.loaded.iter()).any(|(_, module)| module.has_writable_globals())
    }

    fn binary(&self) -> Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn log(&self) -> &str {
        &self.log
    }
}
