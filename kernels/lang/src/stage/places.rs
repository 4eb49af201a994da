//! Variables, aggregates and indexing.

use kernarg_compiler::{self as ir, Binary};

use super::{Id, Node, Place, Stage, Val, constant, here, with};
use crate::operators::stage::eq;
use crate::scalar::Scalar;
use crate::sequence::{Array, AsSlice, ElementOf, IndexOf, Indexed, Sequence};
use crate::value::{Pointer, Ref, Resolve, Value};

/// The value of an expression that has none written: it diverges, or else is `()`.
pub fn nothing<T>() -> Val<T> {
    Val::new(|stage| match stage.reachable && size_of::<T>() == 0 {
        true => Node::Fields(Vec::new()),
        false => Node::Nothing,
    })
}

pub fn unit() -> Val<()> {
    Val::new(|_| Node::Fields(Vec::new()))
}

pub fn discard<T>(_: Val<T>) -> Val<()> {
    unit()
}

/// `x as T`.
pub fn cast<T: Scalar>(x: Val<impl Scalar>) -> Val<T> {
    let x = x.value();
    Val::scalar(|ir| ir.cast(x, T::TYPE))
}

/// A struct or tuple, whose type is that of the closure.
pub fn aggregate<T: Resolve>(fields: &[(&'static str, Id)], _: impl FnOnce() -> T) -> Val<T> {
    Val::new(|stage| {
        Node::Fields(
            fields
                .iter()
                .map(|&(name, id)| (name, stage.node(id)))
                .collect(),
        )
    })
}

impl<T> Val<T> {
    /// `T { fields, ..rest }`.
    pub fn with_rest(self, rest: Self) -> Self {
        Val::new(
            |stage| match (stage.node(self.id()), stage.node(rest.id())) {
                (Node::Fields(mut fields), Node::Fields(mut rest)) => {
                    rest.retain(|(name, _)| fields.iter().all(|(given, _)| given != name));
                    fields.extend(rest);
                    Node::Fields(fields)
                }
                _ => Node::Nothing,
            },
        )
    }
}

pub fn array<T: Value, const N: usize>(elements: [Val<T>; N]) -> Val<[T; N]> {
    let layout = &<[T; N]>::LAYOUT;
    Val::new(|stage| {
        Node::List(
            layout,
            elements.iter().map(|e| stage.node(e.id())).collect(),
        )
    })
}

pub fn repeat<T: Value, const N: usize>(element: Val<T>, _: [(); N]) -> Val<[T; N]> {
    let layout = &<[T; N]>::LAYOUT;
    Val::new(|stage| {
        stage.count_copy(layout.size);
        Node::Repeat(layout, Box::new(stage.node(element.id())))
    })
}

/// `let x = value;`
pub fn hold<T>(value: Val<T>) -> Val<Ref<T>> {
    Val::new(|stage| stage.hold(stage.node(value.id())).reference())
}

/// `let x;`
pub fn declare<T>() -> Val<Ref<T>> {
    Val::new(|stage| Place::Pending(Default::default(), stage.depth).reference())
}

/// `let mut x = value;`
#[track_caller]
pub fn var<T>(value: Val<T>) -> Val<Ref<T>> {
    let variable = declare();
    store(value, variable);
    variable
}

pub fn load<T>(place: Val<Ref<T>>) -> Val<T> {
    Val::new(|stage| {
        stage.count_copy(size_of::<T>());
        stage.load(&stage.target(place.id()))
    })
}

/// What stands for the target of `+=` while rustc orders its sides.
pub fn zero_at<T: Scalar>(_: Val<Ref<T>>) -> T {
    T::from_raw(0)
}

/// What stands for its operand.
pub fn zero_like<T: Scalar>(_: Val<T>) -> T {
    T::from_raw(0)
}

#[track_caller]
pub fn store<T>(value: Val<T>, place: Val<Ref<T>>) -> Val<()> {
    here();
    with(|stage| stage.store(&stage.target(place.id()), &stage.node(value.id())));
    unit()
}

/// What is behind any references in `place`.
pub fn resolve<P: Resolve + ?Sized>(place: Val<Ref<P>>) -> Val<Ref<P::Target>> {
    project(place.id(), |_, target| Some(target))
}

/// The receiver of a method, behind any references.
pub fn receiver<P: Resolve<Target: Sized>>(place: Val<Ref<P>>) -> Val<P::Target> {
    load(resolve(place))
}

pub fn deref<P: Pointer>(pointer: Val<P>) -> Val<Ref<P::Target>> {
    pointer.retype()
}

/// The reference to what `part` finds behind the references in `whole`.
fn project<T: ?Sized>(
    whole: Id,
    part: impl FnOnce(&mut Stage, Place) -> Option<Place>,
) -> Val<Ref<T>> {
    Val::new(|stage| {
        let whole = stage.resolve(whole);
        part(stage, whole).map_or(Node::Nothing, Place::reference)
    })
}

/// The closure gives rustc the field's type.
#[track_caller]
pub fn field<P: Resolve + ?Sized, F>(
    whole: Val<Ref<P>>,
    _: fn(&P::Target) -> &F,
    name: &str,
) -> Val<Ref<F>> {
    here();
    project(whole.id(), |stage, whole| Some(stage.field(whole, name)))
}

fn indexed<T>(whole: Id, index: Id, check: Option<ir::Location>) -> Val<Ref<T>> {
    project(whole, |stage, whole| {
        stage.index(whole, stage.node(index), check)
    })
}

#[track_caller]
pub fn index<P>(whole: Val<Ref<P>>, index: Val<IndexOf<P>>) -> Val<Ref<ElementOf<P>>>
where
    P: Resolve<Target: Indexed> + ?Sized,
{
    indexed(whole.id(), index.id(), Some(here()))
}

pub fn index_unchecked<P>(whole: Val<Ref<P>>, index: Val<IndexOf<P>>) -> Val<Ref<ElementOf<P>>>
where
    P: Resolve<Target: Indexed> + ?Sized,
{
    indexed(whole.id(), index.id(), None)
}

/// An element that an array pattern names.
pub fn element<T, const N: usize>(
    array: Val<Ref<[T; N]>>,
    index: usize,
    _: Option<[(); N]>,
) -> Val<Ref<T>> {
    index_unchecked(array, constant(index))
}

#[track_caller]
pub fn swap<P>(whole: Val<Ref<P>>, a: Val<usize>, b: Val<usize>) -> Val<()>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    let (a, b) = (index(whole, a), index(whole, b));
    let (first, second) = (load(a), load(b));
    store(second, a);
    store(first, b)
}

pub fn as_slice<P: AsSlice>(pointer: Val<P>) -> Val<Ref<[P::Element]>> {
    project(pointer.id(), |stage, whole| {
        let (element, first, len) = stage.as_slice(whole)?;
        Some(Place::Slice {
            element,
            first,
            len,
        })
    })
}

#[track_caller]
pub fn slice<P>(whole: Val<Ref<P>>, start: Val<usize>, end: Val<usize>) -> Val<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    let (start, end, at) = (start.value(), end.value(), here());
    project(whole.id(), |stage, whole| {
        let slice = stage.as_slice(whole)?;
        Some(stage.cut(slice, start, end, at))
    })
}

#[track_caller]
pub fn slice_from<P>(whole: Val<Ref<P>>, start: Val<usize>) -> Val<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    slice(whole, start, len(whole))
}

#[track_caller]
pub fn slice_inclusive<P>(
    whole: Val<Ref<P>>,
    start: Val<usize>,
    last: Val<usize>,
) -> Val<Ref<[ElementOf<P>]>>
where
    P: Resolve<Target: Sequence> + ?Sized,
{
    index(whole, last);
    let (last, one) = (last.value(), constant(1usize).value());
    slice(
        whole,
        start,
        Val::scalar(|ir| ir.binary(Binary::Add, last, one)),
    )
}

pub fn len<P: Resolve<Target: Sequence> + ?Sized>(whole: Val<Ref<P>>) -> Val<usize> {
    Val::new(|stage| {
        let whole = stage.resolve(whole.id());
        stage
            .as_slice(whole)
            .map_or(Node::Nothing, |(_, _, len)| Node::Scalar(len))
    })
}

pub fn is_empty<P: Resolve<Target: Sequence> + ?Sized>(whole: Val<Ref<P>>) -> Val<bool> {
    eq(len(whole), constant(0))
}

fn extent(whole: Id, axis: usize) -> Val<usize> {
    Val::new(|stage| match stage.resolve(whole) {
        Place::Strided { axes, .. } if axis < axes.len() => Node::Scalar(axes[axis].0),
        Place::Strided { .. } => Node::Scalar(stage.size(1)),
        _ => Node::Nothing,
    })
}

pub fn shape<P: Resolve<Target = Array<T, N>>, T, const N: usize>(
    whole: Val<Ref<P>>,
) -> Val<[usize; N]> {
    array(std::array::from_fn(|axis| extent(whole.id(), axis)))
}

macro_rules! extents {
    ($($name:ident $axis:literal),*) => {$(
        pub fn $name<P: Resolve<Target = Array<T, N>>, T, const N: usize>(whole: Val<Ref<P>>) -> Val<usize> {
            extent(whole.id(), $axis)
        }
    )*};
}
extents!(width 0, height 1, depth 2);
