//! The kernels that a source defines, as far as can be told without expanding its macros.

use std::collections::HashSet;

use super::tokens::{Tokens, is_word};
use crate::limits::{self, Budget, MAX_PARAMETER_TOKENS, MAX_PARAMETERS};
use crate::{Kernel, Kind, Param, ParamKind, Result};

/// Words before a kernel's name that may have parentheses of their own.
const ATTRIBUTES: [&str; 5] = [
    "__attribute__",
    "__attribute",
    "__launch_bounds__",
    "__cluster_dims__",
    "__maxnreg__",
];

pub(crate) fn kernels(kind: Kind, text: &str, budget: &mut Budget) -> Result<Vec<Kernel>> {
    let mut tokens = outside_directives(text);
    let mut names = HashSet::new();
    let mut kernels = Vec::new();
    while let Some(token) = tokens.next() {
        let starts_kernel = match kind {
            Kind::OpenClC => matches!(token, "kernel" | "__kernel"),
            _ => token == "__global__",
        };
        if starts_kernel
            && let Some((name, list)) = definition(&mut tokens)
            && names.insert(name)
        {
            budget.declare(1)?;
            kernels.push(Kernel {
                params: params(list, budget)?,
                ..Kernel::named(name)
            });
        }
    }
    Ok(kernels)
}

fn outside_directives(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut tokens = Tokens::new(text);
    std::iter::from_fn(move || {
        loop {
            let token = tokens.next()?;
            if token != "#" || !tokens.starts_line() {
                return Some(token);
            }
            while tokens.next_on_line().is_some() {}
        }
    })
}

/// The name of a function that has a body, and the tokens from its first parameter on.
fn definition<'a, T: Iterator<Item = &'a str> + Clone>(tokens: &mut T) -> Option<(&'a str, T)> {
    let mut name = "";
    let mut found = None;
    loop {
        match tokens.next()? {
            "(" => {
                if !ATTRIBUTES.contains(&name) && !name.is_empty() {
                    found = Some((name, tokens.clone()));
                }
                if !skip_list(tokens)? {
                    // It has too many parameters, which reading them will report.
                    return found;
                }
                name = "";
            }
            "{" => return found,
            word if word.bytes().all(is_word) => name = word,
            _ => return None,
        }
    }
}

/// Steps past the `)` that closes a list, unless that has far too many items. A list that the
/// branches of an `#if` open twice runs on into the body, whose commas are not counted.
fn skip_list<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<bool> {
    let (mut depth, mut commas, mut in_body) = (1usize, 0, false);
    while depth > 0 && commas <= 2 * MAX_PARAMETERS {
        match tokens.next()? {
            "(" => depth += 1,
            ")" => depth -= 1,
            "{" => in_body = true,
            "," if !in_body => commas += 1,
            _ => {}
        }
    }
    Some(depth == 0)
}

/// Splits what follows a `(` at its outermost commas.
fn params<'a>(tokens: impl Iterator<Item = &'a str>, budget: &mut Budget) -> Result<Vec<Param>> {
    let (mut params, mut words) = (Vec::new(), Vec::new());
    let (mut parentheses, mut angles) = (0usize, 0usize);
    for token in tokens {
        match (token, parentheses, angles) {
            (")", 0, _) | (",", 0, 0) => {
                if !matches!(words[..], [] | ["void"]) {
                    budget.declare_parameter(params.len())?;
                    params.push(param(&words));
                }
                if token == ")" {
                    break;
                }
                words.clear();
                continue;
            }
            ("(", ..) => parentheses += 1,
            (")", ..) => parentheses -= 1,
            ("<", ..) => angles += 1,
            (">", ..) => angles = angles.saturating_sub(1),
            _ => {}
        }
        words.push(token);
        let what = "the number of tokens in a parameter";
        limits::within(what, words.len() as u64, MAX_PARAMETER_TOKENS)?;
    }
    Ok(params)
}

fn param(words: &[&str]) -> Param {
    let (name, declared) = match words {
        [declared @ .., name] if !declared.is_empty() && name.bytes().all(is_word) => {
            (Some((*name).to_owned()), declared)
        }
        _ => (None, words),
    };
    let has = |wanted: &[&str]| declared.iter().any(|word| wanted.contains(word));
    let kind = match (has(&["*", "["]), has(&["local", "__local"])) {
        (true, true) => ParamKind::Shared { align: 1 },
        (true, false) => ParamKind::Pointer,
        (false, _) => ParamKind::Unknown,
    };
    let mut type_name = String::new();
    for word in declared {
        let spaced = type_name
            .bytes()
            .last()
            .is_some_and(|last| is_word(last) || last == b'*' || last == b',');
        if spaced && word.bytes().all(is_word) {
            type_name.push(' ');
        }
        type_name += word;
    }
    Param {
        kind,
        name,
        type_name: Some(type_name),
        ..Param::default()
    }
}
