//! Enums as the elements of buffers.

use std::fmt;
use std::marker::PhantomData;

use bytemuck::{Pod, Zeroable};

use super::host::{encode, is_valid};
use super::{Data, Value, address};

/// An enum with a `repr`, or a struct that holds one or a `bool`, as an element of a buffer.
///
/// Such a type cannot be [`Pod`], since some bit patterns are no value of it. This one holds its bytes,
/// and is what a kernel's `&[E]` or `&mut [E]` takes a buffer of. A kernel that reads an element with an
/// unknown tag faults. `E` is `Copy`, marked [`#[device]`](macro@crate::device), and not generic.
///
/// ```
/// use kernarg::{Device, Encoded, Grid, In, Out, builtins::global_id, device, kernel};
///
/// #[device]
/// #[derive(Clone, Copy)]
/// #[repr(u32)]
/// enum Shape {
///     Square(f32),
///     Oblong { width: f32, height: f32 },
/// }
///
/// #[kernel]
/// fn areas(shapes: &[Shape], out: &mut [f32]) {
///     out[global_id(0)] = match shapes[global_id(0)] {
///         Shape::Square(side) => side * side,
///         Shape::Oblong { width, height } => width * height,
///     };
/// }
///
/// let shapes = [Shape::Square(3.0), Shape::Oblong { width: 2.0, height: 4.0 }].map(Encoded::new);
/// let mut out = [0.0; 2];
/// areas::launch(&Device::best()?.queue()?, Grid::items(2), In(&shapes), Out(&mut out))?;
/// assert_eq!(out, [9.0, 8.0]);
/// # Ok::<(), kernarg::Error>(())
/// ```
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Encoded<E: Element>([E; 0], E::Bytes);

/// # Safety
/// The layout is storable, and `Bytes` is an array of its size.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be `Encoded`",
    note = "that is for `Copy` types that are marked `#[device]`, are not generic, and are or hold an enum \
            or a `bool`; each enum needs a `repr`, such as `#[repr(u32)]`"
)]
pub unsafe trait Element: Value {
    type Bytes: Pod;
}

// SAFETY: it is only bytes, whose number is a multiple of the alignment.
unsafe impl<E: Element> Zeroable for Encoded<E> {}
// SAFETY: as above.
unsafe impl<E: Element> Pod for Encoded<E> {}

impl<E: Element> Encoded<E> {
    /// The bytes of `value`, with zeros for its padding.
    pub fn new(value: E) -> Self {
        let mut encoded = Self::zeroed();
        // SAFETY: the layout is that of `value`.
        unsafe {
            encode(
                &E::LAYOUT,
                address(&value),
                bytemuck::bytes_of_mut(&mut encoded),
            )
        };
        encoded
    }

    /// The value, unless the bytes are none. Items that race for an element can leave it so.
    pub fn get(&self) -> Option<E> {
        // SAFETY: `self` is aligned for an `E`, and holds a valid one.
        is_valid(&E::LAYOUT, bytemuck::bytes_of(self)).then(|| unsafe { *address(self).cast() })
    }
}

impl<E: Element> From<E> for Encoded<E> {
    fn from(value: E) -> Self {
        Self::new(value)
    }
}

impl<E: Element + fmt::Debug> fmt::Debug for Encoded<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Encoded").field(&self.get()).finish()
    }
}

/// Tells whether `T` is to be an [`Element`]. One that could be `Pod` is not, so that a launch can
/// infer the type of a buffer for it.
#[derive(Debug)]
pub struct Encoding<T>(PhantomData<T>);

impl<T: Data> Encoding<T> {
    pub const IS_NEEDED: bool = matches!(T::LAYOUT.survey(), (true, true));
}

/// The answer for a type with no layout.
pub trait NoEncoding {
    const IS_NEEDED: bool = false;
}

impl<T> NoEncoding for Encoding<T> {}

#[derive(Debug)]
pub struct Holds<const CONDITION: bool>;

pub trait True {}

impl True for Holds<true> {}
