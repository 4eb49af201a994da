//! The methods of `Option`, `Result` and `bool`.

use kernarg_macros::library;

use super::functions::replace;
use super::intrinsics::{self, join};

#[library(extension)]
impl BoolMethods for bool {
    fn then<T, F: FnOnce() -> T>(self, make: F) -> Option<T> {
        if self { Some(make()) } else { None }
    }
    fn then_some<T>(self, value: T) -> Option<T> {
        if self { Some(value) } else { None }
    }
}

#[library(extension)]
impl<T> OptionMethods<T> for Option<T> {
    fn is_some(&self) -> bool {
        matches!(self, Some(_))
    }
    fn is_none(&self) -> bool {
        matches!(self, None)
    }
    fn is_some_and(self, test: impl FnOnce(T) -> bool) -> bool {
        self.map_or(false, test)
    }
    fn is_none_or(self, test: impl FnOnce(T) -> bool) -> bool {
        self.map_or(true, test)
    }
    fn as_ref(&self) -> Option<&T> {
        if let Some(it) = self { Some(it) } else { None }
    }
    fn as_mut(&mut self) -> Option<&mut T> {
        if let Some(it) = self { Some(it) } else { None }
    }
    fn iter(&self) -> std::option::Iter<'_, T> {
        join((self.as_ref(),))
    }

    fn unwrap(self) -> T {
        self.expect("called `Option::unwrap()` on a `None` value")
    }
    fn expect(self, message: &str) -> T {
        self.unwrap_or_else(|| intrinsics::fail(message))
    }
    fn unwrap_or(self, default: T) -> T {
        if let Some(it) = self { it } else { default }
    }
    fn unwrap_or_else<F: FnOnce() -> T>(self, default: F) -> T {
        if let Some(it) = self { it } else { default() }
    }
    fn unwrap_or_default(self) -> T
    where
        T: Default,
    {
        self.unwrap_or_else(|| T::default())
    }

    fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Option<U> {
        if let Some(it) = self {
            Some(f(it))
        } else {
            None
        }
    }
    fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U {
        if let Some(it) = self { f(it) } else { default }
    }
    fn map_or_else<U, D: FnOnce() -> U, F: FnOnce(T) -> U>(self, default: D, f: F) -> U {
        if let Some(it) = self {
            f(it)
        } else {
            default()
        }
    }
    fn inspect<F: FnOnce(&T)>(self, f: F) -> Option<T> {
        self.as_ref().map(f);
        self
    }
    fn ok_or<E>(self, error: E) -> Result<T, E> {
        if let Some(it) = self {
            Ok(it)
        } else {
            Err(error)
        }
    }
    fn ok_or_else<E, F: FnOnce() -> E>(self, error: F) -> Result<T, E> {
        if let Some(it) = self {
            Ok(it)
        } else {
            Err(error())
        }
    }

    fn and<U>(self, other: Option<U>) -> Option<U> {
        if self.is_some() { other } else { None }
    }
    fn and_then<U, F: FnOnce(T) -> Option<U>>(self, f: F) -> Option<U> {
        self.map_or(None, f)
    }
    fn filter<P: FnOnce(&T) -> bool>(self, test: P) -> Option<T> {
        if self.as_ref().is_some_and(test) {
            self
        } else {
            None
        }
    }
    fn or(self, other: Option<T>) -> Option<T> {
        if self.is_some() { self } else { other }
    }
    fn or_else<F: FnOnce() -> Option<T>>(self, other: F) -> Option<T> {
        if self.is_some() { self } else { other() }
    }
    fn xor(self, other: Option<T>) -> Option<T> {
        if self.is_some() == other.is_some() {
            None
        } else {
            self.or(other)
        }
    }
    fn zip<U>(self, other: Option<U>) -> Option<(T, U)> {
        self.and_then(|a| other.map(|b| (a, b)))
    }

    fn take(&mut self) -> Option<T> {
        replace(self, None)
    }
    fn take_if<P: FnOnce(&mut T) -> bool>(&mut self, test: P) -> Option<T> {
        if self.as_mut().is_some_and(test) {
            self.take()
        } else {
            None
        }
    }
    fn replace(&mut self, value: T) -> Option<T> {
        replace(self, Some(value))
    }
    fn insert(&mut self, value: T) -> &mut T {
        *self = Some(value);
        self.as_mut().unwrap()
    }
    fn get_or_insert(&mut self, value: T) -> &mut T {
        self.get_or_insert_with(|| value)
    }
    fn get_or_insert_with<F: FnOnce() -> T>(&mut self, make: F) -> &mut T {
        if self.is_none() {
            *self = Some(make());
        }
        self.as_mut().unwrap()
    }
}

#[library(extension)]
impl<T> OptionsOfShared<T> for Option<&T> {
    fn copied(self) -> Option<T> {
        self.map(|it| intrinsics::read(it))
    }
    fn cloned(self) -> Option<T> {
        self.map(|it| intrinsics::clone(it))
    }
}

#[library(extension)]
impl<T> OptionsOfExclusive<T> for Option<&mut T> {
    fn copied(self) -> Option<T> {
        self.map(|it| intrinsics::read(it))
    }
    fn cloned(self) -> Option<T> {
        self.map(|it| intrinsics::clone(it))
    }
}

#[library(extension)]
impl<T> NestedOptions<T> for Option<Option<T>> {
    fn flatten(self) -> Option<T> {
        self.unwrap_or(None)
    }
}

#[library(extension)]
impl<T, E> ResultMethods<T, E> for Result<T, E> {
    fn is_ok(&self) -> bool {
        matches!(self, Ok(_))
    }
    fn is_err(&self) -> bool {
        matches!(self, Err(_))
    }
    fn is_ok_and(self, test: impl FnOnce(T) -> bool) -> bool {
        self.map_or(false, test)
    }
    fn is_err_and(self, test: impl FnOnce(E) -> bool) -> bool {
        self.err().is_some_and(test)
    }
    fn ok(self) -> Option<T> {
        if let Ok(it) = self { Some(it) } else { None }
    }
    fn err(self) -> Option<E> {
        if let Err(it) = self { Some(it) } else { None }
    }
    fn as_ref(&self) -> Result<&T, &E> {
        match self {
            Ok(it) => Ok(it),
            Err(error) => Err(error),
        }
    }
    fn as_mut(&mut self) -> Result<&mut T, &mut E> {
        match self {
            Ok(it) => Ok(it),
            Err(error) => Err(error),
        }
    }

    fn unwrap(self) -> T {
        self.expect("called `Result::unwrap()` on an `Err` value")
    }
    fn unwrap_err(self) -> E {
        self.expect_err("called `Result::unwrap_err()` on an `Ok` value")
    }
    fn expect(self, message: &str) -> T {
        self.unwrap_or_else(|_| intrinsics::fail(message))
    }
    fn expect_err(self, message: &str) -> E {
        self.err().expect(message)
    }
    fn unwrap_or(self, default: T) -> T {
        if let Ok(it) = self { it } else { default }
    }
    fn unwrap_or_else<F: FnOnce(E) -> T>(self, default: F) -> T {
        self.map_or_else(default, |it| it)
    }
    fn unwrap_or_default(self) -> T
    where
        T: Default,
    {
        self.unwrap_or_else(|_| T::default())
    }

    fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Result<U, E> {
        self.and_then(|it| Ok(f(it)))
    }
    fn map_err<F, O: FnOnce(E) -> F>(self, f: O) -> Result<T, F> {
        self.or_else(|error| Err(f(error)))
    }
    fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U {
        if let Ok(it) = self { f(it) } else { default }
    }
    fn map_or_else<U, D: FnOnce(E) -> U, F: FnOnce(T) -> U>(self, default: D, f: F) -> U {
        match self {
            Ok(it) => f(it),
            Err(error) => default(error),
        }
    }

    fn and<U>(self, other: Result<U, E>) -> Result<U, E> {
        self.and_then(|_| other)
    }
    fn and_then<U, F: FnOnce(T) -> Result<U, E>>(self, f: F) -> Result<U, E> {
        self.map_or_else(|error| Err(error), f)
    }
    fn or<F>(self, other: Result<T, F>) -> Result<T, F> {
        self.or_else(|_| other)
    }
    fn or_else<F, O: FnOnce(E) -> Result<T, F>>(self, f: O) -> Result<T, F> {
        self.map_or_else(f, |it| Ok(it))
    }
}

/// What `try_fold` can stop at.
#[library]
pub trait Fallible: Sized {
    type Output;

    fn __of(output: Self::Output) -> Self;
    /// The output, or else itself.
    fn __branch(self) -> Result<Self::Output, Self>;
}

#[library]
impl<T> Fallible for Option<T> {
    type Output = T;

    fn __of(output: T) -> Self {
        Some(output)
    }
    fn __branch(self) -> Result<T, Self> {
        self.ok_or(None)
    }
}

#[library]
impl<T, E> Fallible for Result<T, E> {
    type Output = T;

    fn __of(output: T) -> Self {
        Ok(output)
    }
    fn __branch(self) -> Result<T, Self> {
        self.map_err(|error| Err(error))
    }
}
