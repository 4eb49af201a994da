//! The error for a call to a function that is not marked `#[device]`.

/// What generated code finds in place of the type that `#[device]` declares under a function's name.
pub type PlainFunction = Missing<()>;

#[derive(Debug)]
pub struct Missing<T>(T);

/// Nothing implements it.
#[diagnostic::on_unimplemented(
    message = "a kernel cannot call this function, because it is not marked `#[device]`",
    label = "not a `#[device]` function",
    note = "a kernel can call `#[device]` functions, `kernarg::builtins` and the methods of numbers"
)]
pub trait DeviceFunction {}

impl<T> Missing<T>
where
    Self: DeviceFunction,
{
    pub fn ir() {}
    pub fn host() {}
}
