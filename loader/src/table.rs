//! Tables of function addresses.

use std::fmt;

/// A function of any signature.
pub type Function = unsafe extern "C" fn();

/// The names in a table.
#[derive(Clone, Copy, Debug)]
pub struct Symbols {
    /// Every function in sorted order, each followed by a space.
    pub all: &'static str,
    /// Those that have no way to report their own absence, in the same form.
    pub required: &'static str,
}

/// The address of each function of an API that one library has.
#[derive(Clone)]
pub struct Table {
    names: Box<[&'static str]>,
    functions: Box<[Option<Function>]>,
}

impl Table {
    /// Asks `find` for each function.
    pub fn new(symbols: Symbols, mut find: impl FnMut(&str) -> Option<Function>) -> Self {
        let names: Box<[_]> = symbols.all.split_terminator(' ').collect();
        let functions = names.iter().map(|name| find(name)).collect();
        Self { names, functions }
    }

    /// Whether the API has a function called `name`, and the library has it too.
    pub fn has(&self, name: &str) -> bool {
        self.names
            .binary_search(&name)
            .is_ok_and(|index| self.functions[index].is_some())
    }

    /// The API's functions that the library lacks.
    pub fn missing(&self) -> impl Iterator<Item = &'static str> {
        let pairs = self.names.iter().zip(&self.functions);
        pairs
            .filter(|(_, function)| function.is_none())
            .map(|(name, _)| *name)
    }

    /// The function at `index`.
    ///
    /// # Safety
    /// `index` must be a position in the [`Symbols`] that made this table.
    #[inline(always)]
    pub unsafe fn get(&self, index: usize) -> Option<Function> {
        // SAFETY: there is one function for each symbol.
        unsafe { *self.functions.get_unchecked(index) }
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let present = self.functions.iter().flatten().count();
        write!(f, "{present} of {} functions", self.names.len())
    }
}

/// Stands for the absence of a function in [`Symbols::required`].
///
/// # Safety
/// It must never be reached. A search refuses a library that lacks such a function.
#[inline(always)]
pub unsafe fn required() -> ! {
    // SAFETY: the caller's promise.
    unsafe { std::hint::unreachable_unchecked() }
}
