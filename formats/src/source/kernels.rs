//! The kernels that a source defines, as far as can be told without expanding its macros.

use std::collections::HashSet;

use super::tokens::{Tokens, is_word};
use crate::{Kernel, Kind, Param, ParamKind};

/// Words before a kernel's name that may have parentheses of their own.
const ATTRIBUTES: [&str; 5] = [
    "__attribute__",
    "__attribute",
    "__launch_bounds__",
    "__cluster_dims__",
    "__maxnreg__",
];

pub(crate) fn kernels(kind: Kind, text: &str) -> Vec<Kernel> {
    let mut tokens = outside_directives(text);
    let mut names = HashSet::new();
    let mut kernels = Vec::new();
    while let Some(token) = tokens.next() {
        let starts_kernel = match kind {
            Kind::OpenClC => matches!(token, "kernel" | "__kernel"),
            _ => token == "__global__",
        };
        if starts_kernel
            && let Some(kernel) = definition(&mut tokens)
            && names.insert(kernel.name.clone())
        {
            kernels.push(kernel);
        }
    }
    kernels
}

fn outside_directives(text: &str) -> impl Iterator<Item = &str> {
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

fn definition<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Kernel> {
    let mut name = "";
    let mut kernel = None;
    loop {
        match tokens.next()? {
            "(" => {
                let list = arguments(tokens)?;
                if !ATTRIBUTES.contains(&name) && !name.is_empty() {
                    let params = list
                        .iter()
                        .filter(|words| !matches!(words[..], [] | ["void"]));
                    kernel = Some(Kernel {
                        params: params.map(|words| param(words)).collect(),
                        ..Kernel::named(name)
                    });
                }
                name = "";
            }
            "{" => return kernel,
            word if word.bytes().all(is_word) => name = word,
            _ => return None,
        }
    }
}

/// Splits what follows a `(` at its outermost commas.
fn arguments<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Vec<Vec<&'a str>>> {
    let mut list = vec![Vec::new()];
    let (mut parentheses, mut angles) = (0usize, 0usize);
    loop {
        let token = tokens.next()?;
        match token {
            ")" if parentheses == 0 => return Some(list),
            "," if parentheses + angles == 0 => {
                list.push(Vec::new());
                continue;
            }
            "(" => parentheses += 1,
            ")" => parentheses -= 1,
            "<" => angles += 1,
            ">" => angles = angles.saturating_sub(1),
            _ => {}
        }
        list.last_mut()?.push(token);
    }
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
