//! A kernel's parameters: how each is declared to the IR, and where a launch finds its scalars.

use std::convert::Infallible;
use std::rc::Rc;

use kernarg_compiler as ir;

use super::argument::{Argument, Loose, by_value, kept};
use super::data::{Data, Layout, Leaf, Record, Shape, Value, Variants};
use super::sequence::Array;
use super::stage::{Flow, Node, Owner, Place, Stage};
use super::twin::Fact;

/// The shape and then the strides of an array argument, which it passes as scalars.
pub(crate) type Extents = [usize; 6];

/// The type of a kernel's parameter.
///
/// # Safety
/// An argument gives what staging declares for the layout.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot take a parameter of type `{Self}`",
    note = "it takes numbers, `bool`, arrays, tuples and `Copy` types marked `#[device]` by value, \
            `[T]`, `Array2<T>` and `Array3<T>` by reference, and an `Option` of any of those"
)]
pub unsafe trait Parameter: Data {
    /// What a launch takes for it, where the macro cannot tell by its spelling.
    type Argument<'a>;

    fn lend<'a>(argument: &'a mut Self::Argument<'_>) -> Argument<'a>;

    fn keep<'a>(argument: Self::Argument<'a>) -> Loose<'a>;
}

#[diagnostic::do_not_recommend]
// SAFETY: the argument is the value.
unsafe impl<T: Value> Parameter for T {
    type Argument<'a> = T;

    #[inline(always)]
    fn lend(argument: &mut T) -> Argument<'_> {
        by_value(argument)
    }

    fn keep<'a>(argument: Self::Argument<'a>) -> Loose<'a> {
        kept(argument)
    }
}

macro_rules! references {
    ($([$($generics:tt)*] $($ty:ty),*;)*) => {$(references!(@each [$($generics)*] $($ty),*);)*};
    (@each $generics:tt $($ty:ty),*) => {$(references!(@one $generics $ty);)*};
    (@one [$($generics:tt)*] $ty:ty) => {
        #[diagnostic::do_not_recommend]
        // SAFETY: there is no such argument. A launch knows a reference by its spelling.
        unsafe impl<$($generics)*> Parameter for $ty {
            type Argument<'a> = Infallible;

            fn lend(argument: &mut Infallible) -> Argument<'_> {
                match *argument {}
            }

            fn keep<'a>(argument: Self::Argument<'a>) -> Loose<'a> {
                match argument {}
            }
        }
    };
}

references! {
    [T: Value] &[T], &mut [T], Option<&[T]>, Option<&mut [T]>;
    [T: Value, const N: usize] &Array<T, N>, &mut Array<T, N>, Option<&Array<T, N>>, Option<&mut Array<T, N>>;
}

/// Where a launch finds the IR's parameters among the user's arguments.
#[derive(Debug, Default)]
pub(crate) struct Declared {
    pub(crate) scalars: Vec<Source>,
    /// The argument that each buffer is.
    pub(crate) buffers: Vec<usize>,
    arguments: usize,
}

/// A scalar inside an argument's value or [`Extents`].
#[derive(Debug)]
pub(crate) struct Source {
    pub(crate) argument: usize,
    /// From where the route ends.
    pub(crate) offset: usize,
    pub(crate) leaf: Leaf,
    pub(crate) route: Option<Box<Route>>,
}

/// The way to a scalar that is not simply at an offset.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    /// Each enum on the way: its offset, and the variant and the field to go on in.
    enums: Vec<(usize, &'static Variants, usize, usize)>,
    end: End,
}

#[derive(Clone, Copy, Debug, Default)]
enum End {
    #[default]
    Scalar,
    /// The number of an enum's variant.
    Variant(&'static Variants),
    /// 1, since the argument is there.
    Presence,
}

impl Route {
    /// The scalar's bits, or zero if an enum on the way is another variant.
    ///
    /// # Safety
    /// `value` points at the argument that the route and `source` are for.
    #[cold]
    pub(crate) unsafe fn follow(&self, mut value: *const u8, source: &Source) -> u64 {
        // SAFETY: each offset is from the layout of what `value` points at by then.
        unsafe {
            for &(offset, variants, variant, field) in &self.enums {
                if (variants.variant)(value.add(offset)) != variant {
                    return 0;
                }
                value = (variants.field)(value.add(offset), field);
            }
            let mut bits = [0; 8];
            match self.end {
                End::Scalar => (value.add(source.offset))
                    .copy_to(bits.as_mut_ptr(), source.leaf.ty.size() as usize),
                End::Variant(variants) => {
                    return (variants.variant)(value.add(source.offset)) as u64;
                }
                End::Presence => return 1,
            }
            u64::from_le_bytes(bits)
        }
    }
}

impl Stage {
    /// Declares the parameters in a list of pairs.
    pub(crate) fn parameters(&mut self, mut list: &Fact) -> Flow<Vec<Node>> {
        let mut declared = Vec::new();
        while let Fact::Several([first, rest]) = list {
            declared.push(match first {
                Fact::Layout(layout) => self.parameter(layout)?,
                Fact::Several([Fact::Layout(captures), closure]) => {
                    let captures = self.parameter(captures)?;
                    self.call(closure, vec![captures])?
                }
                _ => return self.lost(),
            });
            list = rest;
        }
        Ok(declared)
    }

    fn parameter(&mut self, layout: &'static Layout) -> Flow<Node> {
        let node = match &layout.shape {
            Shape::Struct(ty @ Some(record), fields) if record.borrows => {
                let fields = fields
                    .iter()
                    .map(|field| Ok((field.name.into(), self.parameter(field.layout)?)));
                return fields
                    .collect::<Flow<_>>()
                    .and_then(|fields| self.record(*ty, fields));
            }
            Shape::Reference(target, writable) => self.buffer(target, *writable)?,
            Shape::Enum(Variants {
                fields: [[], [some]],
                ..
            }) if matches!(some.layout.shape, Shape::Reference(..)) => {
                let route = Route {
                    end: End::Presence,
                    ..Route::default()
                };
                let tag = self.scalar_parameter(0, Leaf::of(ir::Type::U32), &route);
                let variants = [
                    Node::positional([]),
                    Node::positional([self.parameter(some.layout)?]),
                ];
                return Ok(Node::Enum(
                    Option::<()>::TYPE,
                    tag,
                    variants.map(Some).into(),
                ));
            }
            _ => self.value_parameter(layout, 0, &Route::default())?,
        };
        self.declared.arguments += 1;
        Ok(node)
    }

    fn scalar_parameter(&mut self, offset: usize, leaf: Leaf, route: &Route) -> ir::Value {
        let is_direct = route.enums.is_empty() && matches!(route.end, End::Scalar);
        self.declared.scalars.push(Source {
            argument: self.declared.arguments,
            offset,
            leaf,
            route: (!is_direct).then(|| Box::new(route.clone())),
        });
        match leaf.is_usize {
            true => self.ir.size_param(),
            false => self.ir.scalar_param(leaf.ty),
        }
    }

    fn value_parameter(
        &mut self,
        layout: &'static Layout,
        offset: usize,
        route: &Route,
    ) -> Flow<Node> {
        self.step()?;
        match &layout.shape {
            Shape::Scalar(leaf) => Ok(Node::Scalar(self.scalar_parameter(offset, *leaf, route))),
            Shape::Struct(ty, fields) => {
                let fields = (fields.iter()).map(|it| {
                    Ok((
                        it.name.into(),
                        self.value_parameter(it.layout, offset + it.offset, route)?,
                    ))
                });
                fields
                    .collect::<Flow<_>>()
                    .and_then(|fields| self.record(*ty, fields))
            }
            &Shape::Array(element, len) if element.size == 0 && len > 0 => self
                .value_parameter(element, offset, route)
                .map(|it| Node::Repeat(Rc::new(it), len)),
            &Shape::Array(element, len) => {
                let elements = (0..len).map(|index| {
                    self.value_parameter(element, offset + index * element.size, route)
                });
                elements.collect::<Flow<_>>().map(Node::List)
            }
            Shape::Enum(variants) => {
                let end = End::Variant(variants);
                let tag = self.scalar_parameter(
                    offset,
                    Leaf::of(ir::Type::U32),
                    &Route {
                        end,
                        ..route.clone()
                    },
                );
                let all = variants.fields.iter().enumerate().map(|(variant, fields)| {
                    let fields = fields.iter().enumerate().map(|(position, field)| {
                        let mut route = route.clone();
                        route.enums.push((offset, variants, variant, position));
                        Ok((
                            field.name.into(),
                            self.value_parameter(field.layout, 0, &route)?,
                        ))
                    });
                    fields.collect::<Flow<_>>().map(Some)
                });
                Ok(Node::Enum(variants.ty, tag, all.collect::<Flow<_>>()?))
            }
            _ => self.lost(),
        }
    }

    /// A reference to a slice, or to a 2D or 3D array.
    fn buffer(&mut self, target: &Layout, writable: bool) -> Flow<Node> {
        let (Shape::Slice(element) | Shape::Strided(element, _)) = target.shape else {
            return self.lost();
        };
        self.declared.buffers.push(self.declared.arguments);
        let (memory, len) =
            self.ir
                .buffer_param(element.size as u64, element.align as u64, writable);
        let first = Rc::new(Place::Memory(
            element,
            self.start_of(memory, Owner::Everyone),
        ));
        let Shape::Strided(_, axes) = target.shape else {
            return Ok(Place::Slice(first, len).reference());
        };
        let extent = |stage: &mut Self, index: usize| {
            stage.scalar_parameter(index * size_of::<usize>(), Leaf::USIZE, &Route::default())
        };
        let axes = (0..axes).map(|axis| match axis {
            0 => (extent(self, 0), self.size(1)),
            _ => (extent(self, axis), extent(self, 3 + axis)),
        });
        Ok(Place::Strided(first, axes.collect()).reference())
    }
}
