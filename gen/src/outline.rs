//! What the compiler forgets about a header: its macros, and where each name stands.

use std::collections::{HashMap, HashSet};

/// Where a name is first declared.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub header: String,
    /// The Doxygen group, or the OpenCL extension.
    pub section: String,
}

/// A macro that has a value and no parameters.
#[derive(Debug)]
pub struct Define {
    pub name: String,
    pub text: String,
    pub header: String,
    /// The first word of the one-line comment above its block. Khronos puts the type there.
    pub heading: String,
}

impl Define {
    /// The type that the value is cast to, as in `((CUstream)0x1)`.
    pub fn cast(&self) -> Option<&str> {
        let (ty, _) = self.text.strip_prefix("((")?.split_once(')')?;
        ty.trim_end_matches(['*', ' '])
            .chars()
            .all(is_word)
            .then_some(ty)
    }
}

#[derive(Debug, Default)]
pub struct Outline {
    pub defines: Vec<Define>,
    declared: HashMap<String, Place>,
    defined: HashMap<String, Place>,
    /// Words seen other than right after `struct`, `union` or `enum`.
    ordinary: HashSet<String>,
    place: Place,
    heading: String,
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word(c)).filter(|word| !word.is_empty())
}

impl Outline {
    pub fn place(&self, name: &str) -> Option<&Place> {
        self.declared.get(name).or_else(|| self.defined.get(name))
    }

    pub fn is_macro(&self, name: &str) -> bool {
        self.defined.contains_key(name)
    }

    /// Whether C knows `name` only as `struct name`, `union name` or `enum name`.
    pub fn is_tag(&self, name: &str) -> bool {
        self.declared.contains_key(name) && !self.ordinary.contains(name)
    }

    pub fn add(&mut self, header: &str, text: &str) {
        self.place = Place {
            header: header.to_owned(),
            section: String::new(),
        };
        let text = text.replace("\r\n", "\n").replace("\\\n", " ");
        let (mut rest, mut line) = (text.as_str(), String::new());
        while let Some(next) = rest.chars().next() {
            if let Some(after) = rest.strip_prefix("/*") {
                let (comment, after) = after.split_once("*/").unwrap_or((after, ""));
                if line.trim().is_empty() {
                    self.comment(comment);
                }
                rest = after;
            } else if rest.starts_with("//") {
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            } else {
                rest = &rest[next.len_utf8()..];
                line.push(next);
                if next == '\n' || rest.is_empty() {
                    self.line(std::mem::take(&mut line).trim());
                }
            }
        }
    }

    fn comment(&mut self, comment: &str) {
        let first = words(comment).next().unwrap_or_default();
        let mut group = words(comment).skip_while(|&w| w != "defgroup" && w != "addtogroup");
        if let Some(group) = group.nth(1) {
            group.clone_into(&mut self.place.section);
        } else if comment.starts_with("*****") && first.starts_with("cl_") {
            first.clone_into(&mut self.place.section);
            self.heading.clear();
        } else if !comment.contains('\n') && !comment.to_lowercase().contains("reserved") {
            first.clone_into(&mut self.heading);
        }
    }

    fn line(&mut self, line: &str) {
        if let Some(directive) = line.strip_prefix('#') {
            return self.directive(directive.trim_start());
        }
        let mut previous = "";
        for word in words(line) {
            self.heading.clear();
            self.declared
                .entry(word.to_owned())
                .or_insert_with(|| self.place.clone());
            if !matches!(previous, "struct" | "union" | "enum") {
                self.ordinary.insert(word.to_owned());
            }
            previous = word;
        }
    }

    fn directive(&mut self, directive: &str) {
        let Some(define) = directive.strip_prefix("define") else {
            return;
        };
        let Some((name, text)) = define.trim_start().split_once(char::is_whitespace) else {
            return;
        };
        if name.chars().all(is_word) && !self.defined.contains_key(name) {
            self.defined.insert(name.to_owned(), self.place.clone());
            self.defines.push(Define {
                name: name.to_owned(),
                text: text.trim().to_owned(),
                header: self.place.header.clone(),
                heading: self.heading.clone(),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(text: &str) -> Outline {
        let mut outline = Outline::default();
        outline.add("a.h", text);
        outline
    }

    #[test]
    fn macros_keep_their_heading_until_code_ends_the_block() {
        let outline = outline(
            "/* cl_kind - bitfield */\r\n#define A \\\r\n (1 << 0) /* old */\r\n/* 2 is reserved */\n\
             #  define B ((cl_kind)4)\n#define EMPTY\n#define F(x) x\nint f();\n#define C 3",
        );
        let seen: Vec<_> = (outline.defines.iter())
            .map(|d| (d.name.as_str(), d.heading.as_str(), d.cast()))
            .collect();
        assert_eq!(
            seen,
            [
                ("A", "cl_kind", None),
                ("B", "cl_kind", Some("cl_kind")),
                ("C", "", None)
            ]
        );
    }

    #[test]
    fn a_name_belongs_to_the_group_that_declares_it() {
        let outline = outline(
            "#define f f_v2\n/** g \\defgroup ONE */\nint f();\n// g\n/** \\defgroup TWO */\nint g();",
        );
        assert_eq!(outline.place("f").unwrap().section, "ONE");
        assert_eq!(outline.place("g").unwrap().section, "TWO");
    }

    #[test]
    fn a_name_that_is_also_a_typedef_is_no_mere_tag() {
        let outline = outline("typedef struct a_st {} a;\ntypedef struct b {} b;");
        assert_eq!(
            ["a_st", "a", "b"].map(|name| outline.is_tag(name)),
            [true, false, false]
        );
    }
}
