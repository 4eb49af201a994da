//! Loaded code, and finding things in it by name.

use std::collections::HashMap;

use kernarg_hal::backend::Address;
use kernarg_hal::{ErrorKind, Result, backend};
use kernarg_readers::{Image, Kind, Sm, Target};

use super::kernel::Kernel;

pub(super) struct Module {
    pub(super) module: crate::Module,
    /// What was loaded.
    pub(super) image: Image,
    /// The PTX that it was made from, which tells more of parameters than a cubin does.
    pub(super) ptx: Vec<Image>,
    /// Whether `image` is a cubin that took compiling or linking.
    pub(super) built: bool,
    pub(super) log: String,
    pub(super) max_shared: usize,
}

impl Module {
    /// The image, or the part of a fatbin that the driver takes. Parts may differ in their kernels.
    fn taken(&self) -> &Image {
        let fitness = |part: &Image| {
            let device = self.module.context().device().compute_capability().ok()?;
            part.fitness(&Target::Sm(Sm::new(device.major, device.minor)))
        };
        let fitting = (self.image.parts().iter()).filter_map(|part| Some((fitness(part)?, part)));
        let best = fitting.max_by_key(|(fitness, _)| *fitness);
        best.map_or(&self.image, |(_, part)| part)
    }

    fn symbols(&self) -> impl Iterator<Item = &str> {
        self.taken()
            .kernels()
            .iter()
            .map(|kernel| kernel.name.as_str())
    }

    fn symbols_named(&self, name: &str) -> impl Iterator<Item = &str> {
        self.symbols()
            .filter(move |symbol| *symbol == name || demangle(symbol).as_deref() == Some(name))
    }

    fn declaration(&self, symbol: &str) -> Option<&kernarg_readers::Kernel> {
        let parts = self
            .image
            .parts()
            .iter()
            .filter(|part| part.kind() == Kind::Ptx);
        let mut images = self
            .ptx
            .iter()
            .chain(parts)
            .chain([self.taken(), &self.image]);
        images.find_map(|image| image.kernel(symbol))
    }
}

impl backend::Module for Module {
    fn kernel_names(&self) -> Result<Vec<String>> {
        let plain = |symbol: &str| demangle(symbol).unwrap_or_else(|| symbol.to_owned());
        let mut overloads = HashMap::<_, usize>::new();
        for symbol in self.symbols() {
            *overloads.entry(plain(symbol)).or_default() += 1;
        }
        let name = |symbol: &str| match plain(symbol) {
            name if overloads[&name] == 1 => name,
            _ => symbol.to_owned(),
        };
        Ok(self.symbols().map(name).collect())
    }

    fn kernel(&self, name: &str) -> Result<Option<Box<dyn backend::Kernel>>> {
        let symbol = match self.symbols_named(name).collect::<Vec<_>>()[..] {
            [symbol] => symbol,
            // A fatbin's parts may differ, so there the driver has the last word.
            [] if self.image.kind() != Kind::Fatbin => return Ok(None),
            _ => name,
        };
        let Some(function) = found(self.module.function(symbol))? else {
            return Ok(None);
        };
        let kernel = Kernel::new(function, self.declaration(symbol), self.max_shared)?;
        Ok(Some(Box::new(kernel)))
    }

    fn global(&self, name: &str) -> Result<Option<(Address, usize)>> {
        let mut symbols = self
            .taken()
            .globals()
            .iter()
            .map(|global| global.name.as_str());
        let symbol = symbols.find(|symbol| demangle(symbol).as_deref() == Some(name));
        let global = found(self.module.global(symbol.unwrap_or(name)))?;
        Ok(global.map(|(base, bytes)| (Address { base, offset: 0 }, bytes)))
    }

    fn has_writable_globals(&self) -> bool {
        self.taken().has_variables()
    }

    fn binary(&self) -> Result<Option<Vec<u8>>> {
        Ok(self
            .built
            .then(|| super::build::to_native(&self.image, &self.ptx)))
    }

    fn log(&self) -> &str {
        &self.log
    }
}

fn found<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// `ns::scale` for `_ZN2ns5scaleEfPf`. Templates and all else that is mangled give `None`.
fn demangle(symbol: &str) -> Option<String> {
    let rest = symbol.strip_prefix("_Z")?;
    let nested = rest.starts_with('N');
    let mut rest = &rest[usize::from(nested)..];
    let mut path = Vec::new();
    loop {
        let (length, tail) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit())?);
        let name;
        (name, rest) = tail.split_at_checked(length.parse().ok()?)?;
        path.push(name);
        if !nested || rest.starts_with('E') {
            return (!rest.starts_with('I')).then(|| path.join("::"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::demangle;

    #[test]
    fn plain_and_nested_names_are_demangled_and_templates_are_not() {
        assert_eq!(demangle("_Z5scalefPf").as_deref(), Some("scale"));
        assert_eq!(
            demangle("_ZN2ns5inner5scaleEfPf").as_deref(),
            Some("ns::inner::scale")
        );
        for symbol in [
            "scale",
            "_Z3setILi3EEvPi",
            "_ZN2ns3setIfEEvPT_",
            "_Z99short",
            "_ZN",
            "_Z",
        ] {
            assert_eq!(demangle(symbol), None, "{symbol}");
        }
    }
}
