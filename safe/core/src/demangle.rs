//! Finding a C++ kernel by the name that its source gives it.

use cpp_demangle::{DemangleOptions, Symbol};
use kernarg_hal::{Explain, Result, bail, error};

/// The one of `symbols` that C++ spells `name`, spaces aside. A symbol may have its module before it.
///
/// # Errors
/// If several are, or if `name` is of a template whose instances are others.
pub(crate) fn find(name: &str, symbols: Vec<String>) -> Result<Option<String>> {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let (wanted, stem) = (squeeze(name), stem_of(name));
    let mut options = DemangleOptions::new().no_return_type();
    if !wanted.ends_with(')') {
        options = options.no_params();
    }
    // A library has tens of thousands, and each holds the last part of its name as it is.
    let likely = symbols.into_iter().filter(|symbol| symbol.contains(stem));
    let spelled = likely.filter_map(|symbol| {
        let (module, mangled) = symbol.split_at(symbol.rfind('/').map_or(0, |at| at + 1));
        let text = Symbol::new(mangled)
            .ok()?
            .demangle_with_options(&options)
            .ok()?;
        let module = if name.contains('/') { module } else { "" };
        Some((format!("{module}{text}"), symbol))
    });
    let related = spelled.filter(|(text, _)| stem_of(text) == stem);
    let (mut found, others): (Vec<_>, Vec<_>) =
        related.partition(|(text, _)| squeeze(text) == wanted);
    let name = name.escape_debug();
    match (&found[..], &others[..]) {
        ([(_, first), (_, second), ..], _) => bail!(
            NotFound,
            "{} kernels are called `{name}`; add the parameters' types, or use a symbol such as `{first}` or `{second}`",
            found.len()
        ),
        ([], [_, ..]) => {
            let listed: Vec<_> = others
                .iter()
                .take(16)
                .map(|(text, _)| text.as_str())
                .collect();
            let error = error!(
                NotFound,
                "the module has no kernel `{name}`; it has `{}`",
                listed.join("`, `")
            );
            Err(error.advice("A template has only the instances that its source makes."))
        }
        _ => Ok(found.pop().map(|(_, symbol)| symbol)),
    }
}

/// `fill` for `module/ns::fill<float>(float*)`.
fn stem_of(name: &str) -> &str {
    let path = name
        .trim_start_matches("(anonymous namespace)")
        .split(['<', '('])
        .next();
    (path.and_then(|path| path.rsplit([':', '/']).next())).map_or("", str::trim)
}

#[cfg(test)]
mod tests {
    fn find(name: &str) -> Result<Option<String>, String> {
        let symbols = [
            "plain",
            "_Z4fillIfEvPT_",
            "_Z4fillIiEvPT_",
            "_ZN2ns3setILi3ELb1EEEvPi",
            "_Z5scalefPf",
            "_Z5scaledPd",
            "a/_Z3oneIfEvv",
            "b/_Z3oneIfEvv",
        ];
        super::find(name, symbols.map(String::from).into()).map_err(|error| error.to_string())
    }

    #[test]
    fn instances_and_overloads_are_found_by_their_spelling() {
        for (name, symbol) in [
            ("fill<float>", "_Z4fillIfEvPT_"),
            ("fill< int >", "_Z4fillIiEvPT_"),
            ("ns::set<3,true>", "_ZN2ns3setILi3ELb1EEEvPi"),
            ("scale(double, double *)", "_Z5scaledPd"),
            ("b/one<float>", "b/_Z3oneIfEvv"),
        ] {
            assert_eq!(find(name), Ok(Some(symbol.into())), "{name}");
        }
        assert_eq!(find("other"), Ok(None));
    }

    #[test]
    fn a_name_that_fits_none_or_several_lists_what_there_is() {
        for (name, text) in [
            ("fill<double>", "it has `fill<float>`, `fill<int>`"),
            ("fill", "it has `fill<float>`"),
            ("scale", "2 kernels"),
            ("one<float>", "`a/_Z3oneIfEvv` or `b/"),
        ] {
            assert!(
                find(name).is_err_and(|error| error.contains(text)),
                "{name}: {:?}",
                find(name)
            );
        }
    }
}
