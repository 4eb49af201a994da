//! Where a gang's items are in the grid.

use super::emit::Emitter;
use super::shape::Shape;
use super::{Input, Reg, Rows};
use crate::{Binary, Builtin, Kernel, Type};

#[derive(Clone, Copy)]
pub(super) struct Ids {
    /// Along each axis: the items' own ids, and the size of a group.
    own: [Shape; 3],
    sizes: [Reg; 3],
    /// Whether `own` has local ids, and not global ones.
    are_local: bool,
}

fn group_sizes(e: &mut Emitter, kernel: &Kernel) -> [Reg; 3] {
    let sizes = [0, 1, 2].map(|axis| match kernel.group_size {
        Some(size) => e.constant(Type::U64, size[axis].into()),
        None => e.input(Input::GroupSize(axis)),
    });
    if e.layout.rows == Rows::Whole {
        e.note_multiple_of_lanes(sizes[0]);
    }
    sizes
}

impl Ids {
    /// Of the gang of a row that starts at `x`.
    pub fn in_row(e: &mut Emitter, kernel: &Kernel, x: Reg) -> Self {
        let [y, z] = [1, 2].map(|axis| Shape::Uniform(e.input(Input::Start(axis))));
        Self {
            own: [e.rising(x), y, z],
            sizes: group_sizes(e, kernel),
            are_local: false,
        }
    }

    /// Of a gang of a group. It also gives the number of the group's items from the gang's first on.
    pub fn in_group(e: &mut Emitter, kernel: &Kernel) -> (Self, Reg) {
        let (sizes, index) = (group_sizes(e, kernel), e.input(Input::LocalIndex));
        let own = if e.layout.rows == Rows::Crossed {
            let index = e.rising(index);
            let index = e.vector(index);
            let mut rest = e.convert(Type::U64, Type::U32, index);
            sizes.map(|size| {
                let size = e.convert(Type::U64, Type::U32, size);
                let id = e.divide(Binary::Rem, Type::U32, rest, size);
                rest = e.divide(Binary::Div, Type::U32, rest, size);
                Shape::Varying(e.convert(Type::U32, Type::U64, id))
            })
        } else {
            let [x, y, z] = [0, 1, 2].map(|axis| match e.bits(sizes[axis]) {
                Some(1) => e.constant(Type::U64, 0),
                _ => e.input(Input::LocalId(axis)),
            });
            [e.rising(x), Shape::Uniform(y), Shape::Uniform(z)]
        };
        let plane = e.binary(Binary::Mul, Type::U64, sizes[0], sizes[1]);
        let items = e.binary(Binary::Mul, Type::U64, plane, sizes[2]);
        let ids = Self {
            own,
            sizes,
            are_local: true,
        };
        (ids, e.binary(Binary::Sub, Type::U64, items, index))
    }

    pub fn builtin(&self, e: &mut Emitter, builtin: Builtin, axis: usize) -> Shape {
        use {Binary::*, Builtin::*};
        let (id, size, ty) = (self.own[axis], self.sizes[axis], Type::U64);
        let (start, items) = (e.input(Input::Start(axis)), e.input(Input::Items(axis)));
        match (builtin, self.are_local) {
            (GlobalId, false) | (LocalId, true) => id,
            (LocalId, false) => e.arithmetic(Rem, ty, id, Shape::Uniform(size)),
            (GroupId, false) => e.arithmetic(Div, ty, id, Shape::Uniform(size)),
            (GroupId, true) => Shape::Uniform(start),
            (GlobalId, true) => {
                let first = e.binary(Mul, ty, start, size);
                e.arithmetic(Add, ty, id, Shape::Uniform(first))
            }
            (GlobalSize, _) => Shape::Uniform(items),
            (LocalSize, _) => Shape::Uniform(size),
            (GroupCount, _) => {
                let last = e.binary_with(Sub, ty, items, 1);
                let last_group = e.divide(Div, ty, last, size);
                Shape::Uniform(e.binary_with(Add, ty, last_group, 1))
            }
        }
    }
}
