//! The cases and roles that a program's modules register.

use std::collections::{HashMap, HashSet};
use std::fmt;

use crate::{Case, Outcome};

/// Registers functions as cases. It stands among a module's items, as often as needed.
///
/// | Form | What it registers |
/// |---|---|
/// | `cases![a, b]` | One case for each `fn() -> Outcome` |
/// | `cases![make => a, b]` | The `Vec` of [`Case`]s that `make(name, a)` gives, such as one for each device |
/// | `cases![make => a(x), b(y)]` | The same, from `make(name, a, x)` |
/// | `cases![make, play => a, b]` | Also `roles![play => a, b]`, for cases that run in a child |
///
/// Here `name` is the function's [`Name`]. A function that no list names is dead code, which the
/// compiler reports.
#[macro_export]
macro_rules! cases {
    ($($function:ident),* $(,)?) => {
        $crate::cases![$crate::registry::once => $($function),*];
    };
    ($make:expr => $($function:ident $(($argument:expr))?),* $(,)?) => {
        $crate::registry::submit!($crate::registry::List {
            place: (module_path!(), line!()),
            cases: || vec![$($make(
                $crate::Name::new(module_path!(), stringify!($function)),
                $function,
                $($argument)?
            )),*],
        });
    };
    ($make:expr, $play:expr => $($function:ident $(($argument:expr))?),* $(,)?) => {
        $crate::cases![$make => $($function $(($argument))?),*];
        $crate::roles![$play => $($function),*];
    };
}

/// Registers functions as roles: what a [`Child`](crate::Child) runs in place of the cases.
///
/// A role has its function's name. With `roles![a, b]` the child calls `a()`, and with
/// `roles![play => a, b]` it calls `play(a)`. Either gives an [`Outcome`].
#[macro_export]
macro_rules! roles {
    ($($function:ident),* $(,)?) => {
        $($crate::registry::submit!($crate::registry::Role(stringify!($function), $function));)*
    };
    ($play:expr => $($function:ident),* $(,)?) => {
        $($crate::registry::submit!($crate::registry::Role(stringify!($function), || $play($function)));)*
    };
}

/// Where a registered function is. It prints as `module::function`.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    /// The module's path without the crate's name, which is empty in `main.rs`.
    pub module: &'static str,
    /// The function's own name, which is also that of its role.
    pub function: &'static str,
}

impl Name {
    #[doc(hidden)]
    pub fn new(module_path: &'static str, function: &'static str) -> Self {
        let module = module_path.split_once("::").map_or("", |(_, path)| path);
        Self { module, function }
    }

    /// `module::*`, for a case that stands for all those of its module. It is listed only once.
    #[must_use]
    pub fn whole_module(self) -> Self {
        Self {
            function: "*",
            ..self
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.module {
            "" => f.write_str(self.function),
            module => write!(f, "{module}::{}", self.function),
        }
    }
}

pub use inventory::submit;

/// One use of `cases!`. A child makes no cases, since that may open a driver.
#[derive(Debug)]
pub struct List {
    pub place: (&'static str, u32),
    pub cases: fn() -> Vec<Vec<Case>>,
}
inventory::collect!(List);

#[derive(Debug)]
pub struct Role(pub &'static str, pub fn() -> Outcome);
inventory::collect!(Role);

pub fn once(name: Name, run: fn() -> Outcome) -> Vec<Case> {
    vec![Case::new(name.to_string(), run)]
}

/// Every case, by module and then in the order of the source.
pub(crate) fn cases() -> Vec<Case> {
    let mut lists: Vec<_> = inventory::iter::<List>().collect();
    lists.sort_by_key(|list| list.place);
    let mut names = HashSet::new();
    let cases = lists.iter().flat_map(|list| (list.cases)()).flatten();
    let is_new = |case: &Case| {
        let name = case.0.name();
        let new = names.insert(name.to_owned());
        assert!(new || name.ends_with('*'), "two cases are called {name}");
        new
    };
    let cases: Vec<_> = cases.filter(is_new).collect();
    assert!(!cases.is_empty(), "this program registers no case");
    cases
}

/// Every role, by name.
pub(crate) fn roles() -> HashMap<&'static str, fn() -> Outcome> {
    let mut roles = HashMap::new();
    for &Role(name, play) in inventory::iter::<Role> {
        assert!(
            roles.insert(name, play).is_none(),
            "two roles are called {name}"
        );
    }
    roles
}
