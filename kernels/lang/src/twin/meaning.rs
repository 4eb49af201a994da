//! What a path stands for, which only its type can tell.
//!
//! The ghost calls `__meaning` on `&&&&Named`. rustc takes the first of these traits that applies, from
//! the one with the most references down.

use super::probes::facts;
use super::{Called, Checked, ConstructorOf, Fact, Known, Mark, Peel, any, conjure};
use crate::data::{Data, Enum, Record, address};

/// Takes a constant where it lies, since one may be larger than a stack.
pub struct Sink<'a, T>(&'a mut dyn FnMut(*const u8), Mark<T>);

impl<T> Sink<'_, T> {
    #[inline]
    pub fn take(self, value: &T) {
        (self.0)(address(value));
    }
}

#[inline(always)]
fn show<T, F: Fn(Sink<'_, T>)>(visit: &mut dyn FnMut(*const u8)) {
    conjure::<F>()(Sink(visit, Mark::default()));
}

fn variant<T: Enum, F: Fn(Sink<'_, T>)>() -> Option<usize> {
    let mut found = None;
    show::<T, F>(&mut |value| {
        // SAFETY: the sink took a `T`.
        let value = unsafe { &*value.cast::<T>() };
        found = value.field(0).is_null().then(|| value.variant());
    });
    found
}

facts! {
    ConstantOf[T, F] where [T: Data, F: Fn(Sink<'_, T>)] = Fact::Constant(&T::LAYOUT, show::<T, F>);
    VariantOf[T, F] where [T: Enum, F: Fn(Sink<'_, T>)] = Fact::Unit(T::TYPE, variant::<T, F>);
    UnitOf[T] where [T: Record] = Fact::Unit(T::TYPE, || (size_of::<T>() == 0).then_some(0));
}

pub fn constant<T: Data, F: Fn(Sink<'_, T>)>(_: F) -> Called<T, ConstantOf<T, F>> {
    Called::NEW
}

/// A path of type `T`, which the closure `F` reads. With `VARIANT`, it is spelt as a variant is.
pub struct Named<T, F, const VARIANT: bool>(Mark<(T, F)>);

impl<T, F: Fn(Sink<'_, T>)> Named<T, F, false> {
    pub fn of(_: F) -> Self {
        any()
    }

    pub fn spelt<const VARIANT: bool>(self) -> Named<T, F, VARIANT> {
        any()
    }
}

/// Gives a constant in a pattern the type of what it is matched against.
pub fn matched<T: Peel<Peeled: Sized> + ?Sized>(_: &T, _: T::Peeled) {}

macro_rules! meanings {
    ($($name:ident[$($bounds:tt)*] for $this:ty = $fact:ty;)*) => {$(
        pub trait $name<T, F> {
            fn __meaning<W>(&self, _: W) -> Called<T, $fact> {
                Called::NEW
            }
        }

        impl<T, F, const VARIANT: bool> $name<T, F> for $this where $($bounds)* {}
    )*};
}

meanings! {
    AsVariant[T: Enum, crate::data::Holds<VARIANT>: crate::data::True] for &&&Named<T, F, VARIANT> = VariantOf<T, F>;
    AsConstant[T: Data] for &&Named<T, F, VARIANT> = ConstantOf<T, F>;
    AsUnit[T: Record] for &Named<T, F, VARIANT> = UnitOf<T>;
}

pub trait AsFunction<T> {
    fn __meaning<W: TwinOf<T, A>, A>(&self, _: W) -> Called<T, W::Fact> {
        Called::NEW
    }
}

impl<T, F, const VARIANT: bool> AsFunction<T> for Named<T, F, VARIANT> {}

/// Stands for the twin of a path with a capital letter.
pub struct Constructor;

/// The twin of the function `F`, whose parameters are `A`.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot use this name, because its function or type is not marked `#[device]`",
    label = "of type `{F}`",
    note = "a constant of a generic type needs the bound `kernarg::builtins::Value`"
)]
pub trait TwinOf<F, A> {
    type Fact: Known;
}

macro_rules! arities {
    ($(($($a:ident)*))*) => {$(
        #[diagnostic::do_not_recommend]
        impl<F, W, R, S, K: Known, C: super::Agrees<R, S>, $($a),*> TwinOf<F, ($($a,)*)> for W
        where
            F: FnOnce($($a),*) -> R,
            W: FnOnce($($a),*) -> Called<S, K, C>,
        {
            type Fact = Checked<K, F, W>;
        }

        #[diagnostic::do_not_recommend]
        impl<F: FnOnce($($a),*) -> R, R: Record, $($a),*> TwinOf<F, ($($a,)*)> for Constructor {
            type Fact = ConstructorOf<R, F>;
        }
    )*};
}
arities!(() (A0) (A0 A1) (A0 A1 A2) (A0 A1 A2 A3) (A0 A1 A2 A3 A4) (A0 A1 A2 A3 A4 A5));
