//! Spells types, numbers and lists.

use crate::model::{Signature, Type};

const WIDTH: usize = 100;

pub fn ty(source: &Type, abi: &str) -> String {
    match source {
        Type::Named(name) => name.clone(),
        Type::Pointer { mutable: true, to } => format!("*mut {}", ty(to, abi)),
        Type::Pointer { mutable: false, to } => format!("*const {}", ty(to, abi)),
        Type::Array(element, length) => format!("[{}; {length}]", ty(element, abi)),
        Type::Callback(signature) => {
            let list = parameters(signature, abi).join(", ");
            format!(
                "Option<unsafe extern {abi:?} fn({list}){}>",
                result(signature, abi)
            )
        }
    }
}

pub fn parameters(signature: &Signature, abi: &str) -> Vec<String> {
    signature
        .parameters
        .iter()
        .map(|p| format!("{}: {}", p.name, ty(&p.ty, abi)))
        .collect()
}

pub fn result(signature: &Signature, abi: &str) -> String {
    signature
        .result
        .as_ref()
        .map(|result| format!(" -> {}", ty(result, abi)))
        .unwrap_or_default()
}

/// `value` as the headers would write it: in hexadecimal if it is a mask or a large code.
pub fn integer(value: i128, mask: bool) -> String {
    if value >= 0x800 || (mask && value >= 0) {
        format!("{value:#x}")
    } else {
        value.to_string()
    }
}

/// `words` with commas between, on as few lines as fit.
pub fn fill(words: &[String], indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() + 2 <= WIDTH => *line += &format!(" {word},"),
            _ => lines.push(format!("{:indent$}{word},", "")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// `open`, `words` and `close` on one line if they fit, and on several if not.
pub fn list(open: &str, words: &[String], close: &str, indent: usize) -> String {
    let line = format!("{:indent$}{open}{}{close}\n", "", words.join(", "));
    if line.len() <= WIDTH + 1 {
        return line;
    }
    format!(
        "{0:indent$}{open}\n{1}{0:indent$}{close}\n",
        "",
        fill(words, indent + 4)
    )
}
