//! A C API as plain data, between reading the headers and writing Rust.

/// A C type, spelled as Rust would.
#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Named(String),
    Pointer { mutable: bool, to: Box<Type> },
    Array(Box<Type>, u64),
    Callback(Box<Signature>),
}

impl Type {
    pub fn named(name: &str) -> Self {
        Self::Named(name.to_owned())
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            _ => None,
        }
    }

    fn visit_names(&mut self, visit: &mut dyn FnMut(&mut String)) {
        match self {
            Self::Named(name) => visit(name),
            Self::Pointer { to: inner, .. } | Self::Array(inner, _) => inner.visit_names(visit),
            Self::Callback(signature) => signature.visit_names(visit),
        }
    }
}

/// A parameter, or a member of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub name: String,
    pub ty: Type,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Field>,
    pub result: Option<Type>,
}

impl Signature {
    fn visit_names(&mut self, visit: &mut dyn FnMut(&mut String)) {
        let parameters = self.parameters.iter_mut().map(|field| &mut field.ty);
        for ty in parameters.chain(&mut self.result) {
            ty.visit_names(visit);
        }
    }
}

/// A struct or a union.
#[derive(Clone, Debug)]
pub struct Record {
    pub union: bool,
    pub align: Option<u64>,
    pub fields: Vec<Field>,
    /// The record that this one is declared in, when C gives it no name.
    pub parent: Option<String>,
}

/// An integer type with named values.
#[derive(Clone, Debug)]
pub struct Enum {
    pub repr: String,
    pub flags: bool,
    pub values: Vec<(String, i128)>,
}

#[derive(Clone, Debug)]
pub enum Value {
    Integer(i128),
    Real(f64),
    Text(String),
}

#[derive(Clone, Debug)]
pub enum Kind {
    Constant(Type, Value),
    Alias(Type),
    Opaque,
    Enum(Enum),
    Record(Record),
    Function(Signature),
}

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub kind: Kind,
    /// Names that the header cannot confirm: the item's own, or those of some of its values.
    pub ours: Vec<String>,
    /// Likewise, those that only an earlier release has.
    pub dropped: Vec<String>,
    /// Likewise, those that only a later one has.
    pub added: Vec<String>,
    /// What C calls it, if it is a later release's form of that record.
    pub first_form: Option<String>,
}

impl Item {
    pub fn new(name: impl Into<String>, kind: Kind) -> Self {
        Self {
            name: name.into(),
            kind,
            ours: Vec::new(),
            dropped: Vec::new(),
            added: Vec::new(),
            first_form: None,
        }
    }

    /// Whether today's header has `name`, which is this item's or that of one of its values.
    pub fn is_in_header(&self, name: &str) -> bool {
        ![&self.ours, &self.dropped, &self.added]
            .into_iter()
            .flatten()
            .any(|n| n == name)
    }

    /// Whether it came with a later release, whose header has it as it is here.
    pub fn is_in_later_header(&self, name: &str) -> bool {
        let has = |names: &[String], name: &str| names.iter().any(|n| n == name);
        (has(&self.added, name) || has(&self.added, &self.name)) && !has(&self.ours, name)
    }

    /// Visits the name of each type that this item mentions.
    pub fn visit_names(&mut self, visit: &mut dyn FnMut(&mut String)) {
        match &mut self.kind {
            Kind::Constant(ty, _) | Kind::Alias(ty) => ty.visit_names(visit),
            Kind::Opaque | Kind::Enum(_) => {}
            Kind::Record(record) => {
                record.parent.iter_mut().for_each(&mut *visit);
                record
                    .fields
                    .iter_mut()
                    .for_each(|field| field.ty.visit_names(visit));
            }
            Kind::Function(signature) => signature.visit_names(visit),
        }
    }
}

/// All the items of one library, in the headers' order.
#[derive(Debug, Default)]
pub struct Api {
    pub items: Vec<Item>,
}

impl Api {
    pub fn get(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.name == name)
    }

    pub fn get_mut(&mut self, name: &str) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.name == name)
    }

    /// What `ty` is, once every alias has been followed.
    pub fn resolve<'a>(&'a self, ty: &'a Type) -> &'a Type {
        match ty.name().and_then(|name| self.get(name)) {
            Some(Item {
                kind: Kind::Alias(target),
                ..
            }) => self.resolve(target),
            _ => ty,
        }
    }

    /// Renames a type, wherever it is mentioned.
    pub fn rename(&mut self, from: &str, to: &str) {
        let mut replace = |name: &mut String| {
            if name == from {
                to.clone_into(name);
            }
        };
        for item in &mut self.items {
            replace(&mut item.name);
            item.visit_names(&mut replace);
        }
    }

    /// Gives the enum `name` a value that the headers lack.
    pub fn add_value(&mut self, name: &str, constant: &str, value: i128) {
        if let Some(Item {
            kind: Kind::Enum(e),
            ours,
            ..
        }) = self.get_mut(name)
            && e.values.iter().all(|(known, _)| known != constant)
        {
            e.values.push((constant.to_owned(), value));
            ours.push(constant.to_owned());
        }
    }

    /// Notes that the ABI tests cannot ask the header about the type `name`.
    pub fn mark_ours(&mut self, name: &str) {
        if let Some(item) = self.get_mut(name) {
            item.ours.push(name.to_owned());
        }
    }

    /// Makes a set of flags of each enum whose name passes `test`.
    pub fn mark_flags(&mut self, test: impl Fn(&str) -> bool) {
        for item in &mut self.items {
            if let Kind::Enum(e) = &mut item.kind {
                e.flags = test(&item.name);
            }
        }
    }
}
