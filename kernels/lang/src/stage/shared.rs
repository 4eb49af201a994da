//! Shared arrays.

use std::rc::Rc;

use kernarg_compiler::{Binary, Contents, Memory};

use super::{Flow, Owner, Place, Stage};
use crate::data::Layout;

/// What tells one shared array from another.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    /// `None` if the launch gives it.
    bytes: Option<usize>,
    align: u64,
    contents: Contents,
}

#[derive(Default)]
pub(crate) struct Shared {
    /// Those of all arrays with a size of their own.
    pub(crate) bytes: usize,
    /// Those from `used` on were declared by a loop that is being staged again.
    all: Vec<(Kind, Memory)>,
    pub(super) used: usize,
}

impl Stage {
    fn shared(&mut self, kind: Kind) -> Memory {
        let used = self.shared.used;
        let spare = self.shared.all[used..].iter().position(|it| it.0 == kind);
        let position = spare.map_or(self.shared.all.len(), |spare| used + spare);
        if spare.is_none() {
            let bytes =
                (kind.bytes).unwrap_or_else(|| self.capabilities().shared_bytes.min(1 << 24));
            let memory = self.ir.shared_with(bytes as u64, kind.align, kind.contents);
            self.shared.bytes = self.shared.bytes.saturating_add(kind.bytes.unwrap_or(0));
            self.shared.all.push((kind, memory));
        }
        self.shared.all.swap(used, position);
        self.shared.used += 1;
        self.shared.all[used].1
    }

    pub(crate) fn shared_bytes(&mut self, bytes: usize, align: u64, contents: Contents) -> Memory {
        let bytes = Some(bytes);
        self.shared(Kind {
            bytes,
            align,
            contents,
        })
    }

    pub(crate) fn shared_array(
        &mut self,
        layout: &'static Layout,
        contents: Contents,
    ) -> Flow<Place> {
        let memory = self.shared_bytes(layout.size, 16, contents);
        Ok(Place::Memory(
            layout,
            self.start_of(memory, Owner::Everyone),
        ))
    }

    /// The slice that the launch sizes.
    pub(crate) fn shared_slice(
        &mut self,
        element: &'static Layout,
        contents: Contents,
    ) -> Flow<Place> {
        let Shared { all, used, .. } = &self.shared;
        if all[..*used].iter().any(|(kind, _)| kind.bytes.is_none()) {
            return self.refuse("a kernel has one shared slice at most; split the first one");
        } else if element.size == 0 {
            return self.refuse("the elements of a shared slice must have a size");
        }
        let (bytes, align) = (None, 16);
        let memory = self.shared(Kind {
            bytes,
            align,
            contents,
        });
        let (bytes, size) = (self.ir.size_at_launch(memory), self.size(element.size));
        let first = Place::Memory(element, self.start_of(memory, Owner::Everyone));
        Ok(Place::Slice(
            Rc::new(first),
            self.ir.binary(Binary::Div, bytes, size),
        ))
    }
}
