//! The declarations of a PTX module. Instructions are the driver's to judge.

use crate::error::{ensure, malformed};
use crate::image::Contents;
use crate::limits::{self, Budget, MAX_TOKEN};
use crate::source::tokens::{Tokens, is_word};
use crate::{Global, Kernel, Param, ParamKind, Result, Target, Version};

pub(crate) fn read(text: &str, budget: &mut Budget) -> Result<Contents> {
    let mut tokens = Tokens::new(text);
    module(&mut tokens, budget)
        .map_err(|error| error.within(format_args!("line {}", tokens.line())))
}

fn module(tokens: &mut Tokens<'_>, budget: &mut Budget) -> Result<Contents> {
    ensure!(tokens.eat(".version"), "PTX must start with `.version`");
    let mut contents = Contents {
        version: Some(version(next(tokens)?)?),
        ..Contents::default()
    };
    ensure!(tokens.eat(".target"), "`.target` must follow `.version`");
    loop {
        contents
            .targets
            .extend(next(tokens)?.parse().map(Target::Sm));
        if contents.targets.len() > 1 || !tokens.eat(",") {
            break;
        }
    }
    ensure!(
        contents.targets.len() == 1,
        "`.target` must name one architecture, such as sm_75"
    );

    let mut linkage = "";
    while let Some(token) = tokens.next() {
        let (kernels, globals) = (contents.kernels.len(), contents.globals.len());
        match token {
            ".entry" => contents.kernels.extend(entry(tokens, budget)?),
            ".func" if linkage == ".visible" => contents.exports.extend(function(tokens, budget)?),
            ".global" | ".const" if linkage != ".extern" => {
                variables(tokens, token == ".const", &mut contents.globals, budget)?
            }
            open @ ("{" | "(") => skip_group(tokens, open)?,
            _ => {}
        }
        if linkage == ".visible" {
            let kernels = contents.kernels[kernels..].iter().map(|it| &it.name);
            let globals = contents.globals[globals..].iter().map(|it| &it.name);
            contents.exports.extend(kernels.chain(globals).cloned());
        }
        linkage = token;
    }
    Ok(contents)
}

fn next<'a>(tokens: &mut Tokens<'a>) -> Result<&'a str> {
    let token = any_next(tokens)?;
    limits::within("the length of a token", token.len() as u64, MAX_TOKEN).map(|_| token)
}

/// The next token however long, for one that is neither kept nor quoted.
fn any_next<'a>(tokens: &mut Tokens<'a>) -> Result<&'a str> {
    tokens.next().ok_or_else(|| {
        malformed("the text ends in the middle of a declaration: it is truncated, or lacks a `}`")
    })
}

fn version(token: &str) -> Result<Version> {
    let parse = || {
        let (major, minor) = token.split_once('.')?;
        Some(Version {
            major: major.parse().ok()?,
            minor: minor.parse().ok()?,
        })
    };
    parse().ok_or_else(|| malformed(format_args!("`{token}` is not a version")))
}

fn integer<T: TryFrom<u64>>(tokens: &mut Tokens<'_>) -> Result<T> {
    let token = next(tokens)?;
    let (digits, radix) = match token.trim_end_matches('U').as_bytes() {
        [b'0', b'x' | b'X', ..] => (&token[2..], 16),
        [b'0', b'b' | b'B', ..] => (&token[2..], 2),
        [b'0', ..] => (token, 8),
        _ => (token, 10),
    };
    let value = u64::from_str_radix(digits.trim_end_matches('U'), radix).ok();
    value
        .and_then(|value| value.try_into().ok())
        .ok_or_else(|| malformed(format_args!("`{token}` is not a size")))
}

/// Steps past the bracket that closes `open`, which was just read.
fn skip_group(tokens: &mut Tokens<'_>, open: &str) -> Result<()> {
    let close = match open {
        "{" => "}",
        "[" => "]",
        _ => ")",
    };
    let mut depth = 1usize;
    while depth > 0 {
        let token = any_next(tokens)?;
        depth = depth + usize::from(token == open) - usize::from(token == close);
    }
    Ok(())
}

/// Reads what follows `.entry`. A declaration with no body gives `None`.
fn entry(tokens: &mut Tokens<'_>, budget: &mut Budget) -> Result<Option<Kernel>> {
    budget.declare(1)?;
    let mut kernel = Kernel::named(next(tokens)?);
    if tokens.eat("(") {
        while !tokens.eat(")") {
            budget.declare_parameter(kernel.params.len())?;
            let added = kernel.append(param(tokens)?);
            ensure!(
                added.is_some(),
                "the parameters of `{}` are too large",
                kernel.name
            );
            tokens.eat(",");
        }
    }
    loop {
        match next(tokens)? {
            ".maxntid" => {
                kernel.max_group_size =
                    Some(shape(tokens)?.into_iter().fold(1, u32::saturating_mul))
            }
            ".reqntid" => kernel.required_group_size = Some(shape(tokens)?),
            ".pragma" => while next(tokens)? != ";" {},
            "{" => return skip_group(tokens, "{").map(|()| Some(kernel)),
            ";" | ".entry" | ".func" | ".visible" | ".extern" | ".weak" | ".global" => {
                return Ok(None);
            }
            _ => {}
        }
    }
}

/// Reads what follows `.func`, and gives the name if there is a body.
fn function(tokens: &mut Tokens<'_>, budget: &mut Budget) -> Result<Option<String>> {
    let mut name = None;
    loop {
        let mut ahead = tokens.clone();
        match ahead.next() {
            Some("(") => skip_group(&mut ahead, "(")?,
            Some("{") => return budget.declare(1).map(|()| name.map(str::to_owned)),
            Some(".attribute" | ".noreturn") => {}
            Some(word) if word.bytes().all(is_word) => name = name.or(Some(word)),
            _ => return Ok(None),
        }
        *tokens = ahead;
    }
}

fn shape(tokens: &mut Tokens<'_>) -> Result<[u32; 3]> {
    let mut shape = [integer(tokens)?, 1, 1];
    for extent in &mut shape[1..] {
        if tokens.eat(",") {
            *extent = integer(tokens)?;
        }
    }
    Ok(shape)
}

/// The directives before a variable's name.
#[derive(Default)]
struct Type<'a> {
    element: &'a str,
    /// The size of one element or vector; `None` for an opaque type.
    size: Option<u32>,
    align: Option<u32>,
    pointer: bool,
}

impl<'a> Type<'a> {
    fn read(tokens: &mut Tokens<'a>) -> Result<Self> {
        let mut found = Self::default();
        let mut lanes = 1;
        while tokens.peek().is_some_and(|token| token.starts_with('.')) {
            match &next(tokens)?[1..] {
                "align" => {
                    let align: u32 = integer(tokens)?;
                    ensure!(
                        align.is_power_of_two(),
                        "the alignment {align} is no power of two"
                    );
                    // After `.ptr`, it is the alignment of what is pointed at.
                    if !found.pointer {
                        found.align = Some(align);
                    }
                }
                "attribute" if tokens.eat("(") => skip_group(tokens, "(")?,
                "ptr" => found.pointer = true,
                "v2" => lanes = 2,
                "v4" => lanes = 4,
                "v8" => lanes = 8,
                name @ ("texref" | "surfref" | "samplerref") => found.element = name,
                name => {
                    if let Some(size) = scalar_size(name) {
                        (found.element, found.size) = (name, Some(size));
                    }
                }
            }
        }
        found.size = found.size.map(|size| size * lanes);
        Ok(found)
    }
}

fn scalar_size(name: &str) -> Option<u32> {
    match name.strip_prefix(['b', 'u', 's', 'f'])? {
        "8" => Some(1),
        "16" | "f16" => Some(2),
        "32" | "16x2" | "f16x2" => Some(4),
        "64" => Some(8),
        "128" => Some(16),
        _ => None,
    }
}

/// A name, and its number of elements unless a dimension is left open.
fn declarator<'a>(tokens: &mut Tokens<'a>) -> Result<(&'a str, Option<u64>)> {
    let name = next(tokens)?;
    ensure!(name.bytes().all(is_word), "expected a name, found `{name}`");
    let mut count = Some(1u64);
    while tokens.eat("[") {
        let extent = integer(&mut tokens.clone()).ok();
        skip_group(tokens, "[")?;
        count = count
            .zip(extent)
            .and_then(|(count, extent)| count.checked_mul(extent));
    }
    Ok((name, count))
}

fn param(tokens: &mut Tokens<'_>) -> Result<Param> {
    let first = next(tokens)?;
    ensure!(first == ".param", "expected `.param`, found `{first}`");
    let declared = Type::read(tokens)?;
    let (name, count) = declarator(tokens)?;
    ensure!(
        !declared.element.is_empty(),
        "the parameter `{name}` has no type"
    );
    let element_size = declared.size.unwrap_or(8);
    let size = count.and_then(|count| u32::try_from(count).ok()?.checked_mul(element_size));
    let size =
        size.ok_or_else(|| malformed(format_args!("the parameter `{name}` has no usable size")))?;
    let kind = match declared.element {
        _ if declared.pointer => ParamKind::Pointer,
        "texref" | "surfref" => ParamKind::Image,
        "samplerref" => ParamKind::Sampler,
        element if size == 8 && !element.starts_with('f') => ParamKind::Unknown,
        _ => ParamKind::Value,
    };
    Ok(Param {
        offset: 0,
        size,
        align: Some(declared.align.unwrap_or(1).max(element_size)),
        kind,
        name: Some(name.to_owned()),
        type_name: Some(match count {
            Some(count) if count != 1 => format!("{}[{count}]", declared.element),
            _ => declared.element.to_owned(),
        }),
    })
}

fn variables(
    tokens: &mut Tokens<'_>,
    constant: bool,
    globals: &mut Vec<Global>,
    budget: &mut Budget,
) -> Result<()> {
    let declared = Type::read(tokens)?;
    loop {
        let (name, count) = declarator(tokens)?;
        if let Some(element_size) = declared.size {
            let size = count.and_then(|count| count.checked_mul(element_size.into()));
            budget.declare(1)?;
            globals.push(Global {
                name: name.to_owned(),
                size,
                constant,
            });
        }
        loop {
            match next(tokens)? {
                open @ ("{" | "(") => skip_group(tokens, open)?,
                "," => break,
                ";" => return Ok(()),
                _ => {}
            }
        }
    }
}
