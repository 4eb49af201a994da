//! The body of a `#[kernel]` or `#[device]` function, as the macros hand it to staging.
//!
//! This crate is a private part of `kernarg`, which pins its exact version.
//!
//! A tree holds what the syntax says. What only rustc knows, such as a literal's type or the
//! function that a method call means, is a [`Fact`]: a number in a table that comes with each
//! instance of the function. The tree travels as a byte string, which costs rustc next to nothing.

#![forbid(unsafe_code)]
#![allow(missing_docs, reason = "most parts are named as in Rust's grammar")]

mod codec;

pub use codec::Codec;
use codec::tree;

/// A position in the instance's table of facts.
pub type Fact = usize;

/// A variable or a label. They are numbered in the order of their declarations.
pub type Variable = usize;

tree! {
    struct Function {
        /// The library has none, since its faults are blamed on the user's line that called it.
        files: Vec<String>,
        /// The variables that a debugger shows, each with the position of its name among the names.
        shown: Vec<Shown>,
        code: Code,
    }

    struct Shown {
        variable: Variable,
        name: usize,
    }

    /// What functions and closures have in common.
    struct Code {
        parameters: Vec<Parameter>,
        body: Expr,
        /// Whether it has a `return` or a `?`.
        returns_early: bool,
    }

    struct Parameter {
        pattern: Pattern,
        /// The name of its type, if it is `self` or is written as a reference.
        ty: Option<Fact>,
    }

    #[derive(Clone, Copy)]
    struct Line {
        /// A position in [`Function::files`].
        file: usize,
        line: usize,
    }

    /// A mention of a variable or a label.
    #[derive(Clone, Copy, PartialEq)]
    enum Use {
        Only { variable: Variable },
        /// Several in scope have its name. A macro cannot see hygiene, so rustc fills a table with
        /// the ones that are meant.
        Asked { position: usize },
    }

    struct Expr {
        at: Line,
        kind: Kind,
    }

    enum Kind {
        Number { number: Number, ty: Fact },
        Bool { value: bool },
        Text { text: String },
        /// A constant, a static, a unit struct or variant, or a function.
        Constant { value: Fact },
        Local { variable: Use },
        /// `owner` names the type of `base`, behind any references.
        Field { base: Box<Expr>, name: String, owner: Fact },
        /// `how` has the functions for reading and for writing.
        Index { base: Box<Expr>, index: Box<Expr>, how: Fact },
        Deref { pointer: Box<Expr> },
        Borrow { place: Box<Expr>, mutable: bool },
        /// A reference, which Rust may follow until it has the type that `ty` names.
        Coerce { value: Box<Expr>, ty: Fact },
        /// Each variable of the pattern is a [`Pattern::Place`].
        Assign { to: Box<Pattern>, value: Box<Expr> },
        /// `+=` and its kin. `order` says which side comes first, where that can matter.
        Update { place: Box<Expr>, value: Box<Expr>, operator: Fact, order: Option<Fact> },
        Compare { left: Box<Expr>, right: Box<Expr>, operator: Fact },
        /// `&&` if `both`, and otherwise `||`.
        Logic { left: Box<Expr>, right: Box<Expr>, both: bool },
        Cast { value: Box<Expr>, to: Fact },
        /// A call by a path, or an operator that takes its operands by value.
        Call { callee: Fact, arguments: Vec<Expr> },
        /// A call of a closure, or of a function that is a value.
        Invoke { callee: Box<Expr>, arguments: Vec<Expr> },
        Method { callee: Fact, receiver: Box<Expr>, arguments: Vec<Expr> },
        Tuple { fields: Vec<Expr> },
        Array { elements: Vec<Expr> },
        Repeat { element: Box<Expr>, len: Fact },
        /// `name` ends the path, and tells an enum's variant.
        Struct { ty: Fact, name: String, fields: Vec<FieldValue>, rest: Option<Box<Expr>> },
        Range { start: Option<Box<Expr>>, end: Option<Box<Expr>>, inclusive: bool },
        Closure { closure: Box<Closure> },
        Block { label: Option<Variable>, statements: Vec<Statement>, tail: Option<Box<Expr>> },
        If { branches: Vec<Branch>, otherwise: Option<Box<Expr>> },
        Match { subject: Box<Expr>, arms: Vec<Arm> },
        /// `while`, or `loop` if it has no conditions.
        Loop { label: Variable, conditions: Vec<Condition>, body: Box<Expr> },
        For { each: Box<For> },
        Break { label: Use, value: Option<Box<Expr>> },
        Continue { label: Use },
        Return { value: Option<Box<Expr>> },
        /// `convert` turns a `None` or an `Err` into what the function returns.
        Try { value: Box<Expr>, convert: Fact },
        Print { to_stderr: bool, message: Message },
        /// `text` stands in where there is no message, or it cannot be formatted.
        Panic { text: String, message: Option<Message> },
    }

    /// A literal, whose type is told elsewhere. A byte or a `char` is its code.
    struct Number {
        negative: bool,
        /// In base 10.
        digits: String,
    }

    struct FieldValue {
        name: String,
        value: Expr,
    }

    struct Closure {
        moves: bool,
        /// Its own variables are those from this one on.
        first_variable: Variable,
        /// The mentions that may be of others.
        uses: Vec<Use>,
        code: Code,
    }

    enum Statement {
        Let { pattern: Pattern, value: Option<Expr>, otherwise: Option<Expr> },
        Expr { expr: Expr },
        /// Where a debugger can stop, by its number in the function.
        Stop { number: usize },
    }

    /// One part of a chain of `&&`, which is an `if let` if it has a pattern.
    struct Condition {
        pattern: Option<Pattern>,
        value: Expr,
    }

    struct Branch {
        conditions: Vec<Condition>,
        body: Expr,
    }

    struct Arm {
        at: Line,
        pattern: Pattern,
        guard: Option<Expr>,
        body: Expr,
    }

    struct For {
        label: Variable,
        pattern: Pattern,
        source: Expr,
        /// A function of the source and the body, which calls the body with each item.
        drive: Fact,
        body: Expr,
        breaks: bool,
        continues: bool,
        unroll: Option<Unroll>,
    }

    /// What `#[unroll]` asks for.
    #[derive(Clone, Copy)]
    enum Unroll {
        Whole,
        By { factor: usize },
    }

    struct Message {
        format: Fact,
        /// Each is a reference.
        arguments: Vec<Expr>,
    }

    enum Pattern {
        Wild,
        Bind { binding: Binding, inner: Option<Box<Pattern>> },
        /// The target of an assignment.
        Place { place: Expr },
        Number { number: Number },
        Bool { value: bool },
        Constant { value: Fact },
        Range { start: Option<Box<Pattern>>, end: Option<Box<Pattern>>, inclusive: bool },
        Or { cases: Vec<Pattern> },
        Reference { inner: Box<Pattern> },
        /// A tuple, a struct or a variant. `name` ends its path.
        Fields { name: String, fields: Vec<FieldPattern> },
        /// `rest` is for the elements that `..` stands for.
        Slice { first: Vec<Pattern>, rest: Option<Box<Pattern>>, last: Vec<Pattern> },
    }

    #[derive(Clone, Copy)]
    struct Binding {
        variable: Variable,
        mutable: bool,
        /// For `ref`, whether it is `ref mut`.
        borrow: Option<bool>,
    }

    struct FieldPattern {
        member: Member,
        pattern: Pattern,
    }

    enum Member {
        /// A name or a number.
        Named { name: String },
        /// It follows `..`, and is the `count`th from the end.
        FromEnd { count: usize },
    }
}
