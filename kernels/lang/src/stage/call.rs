//! Calls, which are all inlined.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::{LazyLock, Mutex};

use kernarg_compiler::Location;
use kernarg_hal::sync::lock;
use kernarg_tree::{self as tree, Code, Codec, Use, Variable};

use super::control::Exit;
use super::loops::Next;
use super::pattern::{Subject, borrows_mutably};
use super::place::Sort;
use super::{Flow, Kind, Node, Place, Stage, numbered};
use crate::data::Type;
use crate::debug::{self, Site};
use crate::limits::{MAX_CALL_DEPTH, too_deep_calls};
use crate::names::{is_twin_of, last_name, path};
use crate::twin::{Body, Fact};

/// A function with its generic arguments.
pub(super) struct Instance {
    function: &'static tree::Function,
    /// The table as the twin gave it, which tells instances apart.
    table: &'static Fact,
    facts: Vec<Fact>,
    uses: &'static [Variable],
    stop: debug::Stop,
}

/// A call that is being staged.
pub(crate) struct Frame {
    instance: Rc<Instance>,
    variables: RefCell<HashMap<Variable, Place>>,
    /// The variables in scope, in order.
    open: RefCell<Vec<Variable>>,
    exits: RefCell<HashMap<Variable, Rc<Exit>>>,
    nexts: RefCell<HashMap<Variable, Next>>,
}

/// The label of a function's or a closure's whole body.
pub(super) const RETURN: Variable = Variable::MAX;

pub(crate) struct Closure {
    tree: &'static tree::Closure,
    instance: Rc<Instance>,
    /// The variables that it captures, in the order of its fields, and whether each is mutable.
    captures: Vec<(Variable, bool)>,
}

/// Each tree that has been read, by the address of its bytes. A program has only so many.
static TREES: LazyLock<Mutex<HashMap<(usize, usize), &'static tree::Function>>> =
    LazyLock::new(Mutex::default);

impl Instance {
    fn of(
        Body {
            mut tree,
            facts: table,
            uses,
            stop,
        }: Body,
    ) -> Option<Self> {
        fn flatten(fact: &Fact, all: &mut Vec<Fact>) {
            match fact {
                Fact::Page(parts) => parts.iter().for_each(|part| flatten(part, all)),
                _ => all.push(*fact),
            }
        }
        let (key, mut trees) = ((tree.as_ptr().addr(), tree.len()), lock(&TREES));
        let function = match trees.get(&key) {
            Some(known) => *known,
            None => *trees
                .entry(key)
                .or_insert(Box::leak(Box::new(Codec::read(&mut tree)?))),
        };
        let mut facts = Vec::new();
        flatten(table, &mut facts);
        Some(Self {
            function,
            table,
            facts,
            uses,
            stop,
        })
    }
}

impl Frame {
    fn new(instance: Rc<Instance>) -> Rc<Self> {
        let (variables, open, exits, nexts) = Default::default();
        Rc::new(Self {
            instance,
            variables,
            open,
            exits,
            nexts,
        })
    }

    pub(super) fn fact(&self, fact: tree::Fact) -> Fact {
        self.instance
            .facts
            .get(fact)
            .copied()
            .unwrap_or(Fact::Unmarked)
    }

    fn variable(&self, mention: Use) -> Option<Variable> {
        match mention {
            Use::Only { variable } => Some(variable),
            Use::Asked { position } => self.instance.uses.get(position).copied(),
        }
    }

    pub(super) fn declare(&self, variable: Variable, place: Place) {
        self.variables.borrow_mut().insert(variable, place);
        self.open.borrow_mut().push(variable);
    }

    pub(super) fn place(&self, mention: Use) -> Option<Place> {
        self.variables
            .borrow()
            .get(&self.variable(mention)?)
            .cloned()
    }

    /// Forgets the variables that `inside` declares, which frees their arrays.
    pub(super) fn scoped<T>(&self, inside: impl FnOnce() -> T) -> T {
        let outside = self.open.borrow().len();
        let result = inside();
        for variable in self.open.borrow_mut().drain(outside..) {
            self.variables.borrow_mut().remove(&variable);
        }
        result
    }

    pub(super) fn set_exit(&self, label: Variable, exit: &Rc<Exit>) {
        self.exits.borrow_mut().insert(label, exit.clone());
    }

    pub(super) fn set_next(&self, label: Variable, next: Next) {
        self.nexts.borrow_mut().insert(label, next);
    }

    pub(super) fn exit(&self, label: Use) -> Option<Rc<Exit>> {
        self.exits.borrow().get(&self.variable(label)?).cloned()
    }

    pub(super) fn next(&self, label: Use) -> Option<Next> {
        self.nexts.borrow().get(&self.variable(label)?).cloned()
    }
}

impl Kind {
    /// Whether one cell can hold both. Only a function pointer can be either of two closures.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Closure(a), Self::Closure(b)) => {
                let is_pointer =
                    a.captures.is_empty() && !std::ptr::eq(a.instance.table, b.instance.table);
                std::ptr::eq(a.tree, b.tree) && !is_pointer
            }
            (Self::Closure(_), _) | (_, Self::Closure(_)) => false,
            _ => true,
        }
    }
}

impl Node {
    pub(super) fn is_same_function(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Body(a), Self::Body(b)) => Rc::ptr_eq(a, b),
            (
                Self::Function(Fact::Checked(_, a, _) | Fact::Constructor(_, a)),
                Self::Function(Fact::Checked(_, b, _) | Fact::Constructor(_, b)),
            ) => a() == b(),
            _ => false,
        }
    }
}

impl Stage {
    /// Moves to a line, unless the code is the library's.
    pub(super) fn locate(&mut self, frame: &Frame, at: tree::Line) {
        if let Some(file) = frame.instance.function.files.get(at.file) {
            let line = at.line as u32;
            self.at = Location { file, line };
            self.ir.locate(self.at);
        }
    }

    pub(crate) fn call(&mut self, callee: &Fact, arguments: Vec<Node>) -> Flow<Node> {
        match *callee {
            Fact::Nothing => Ok(Node::unit()),
            Fact::Native(run, detail) => {
 self.ir.locate(self.at);
 run(self, &arguments, detail)
}
            Fact::Twin(body) => {
                let instance = self.instance(body)?;
                self.inline(&Frame::new(instance.clone()), &instance.function.code, arguments)
            }
            Fact::Checked(twin, written, found) => {
                let (written, found) = (written(), found());
                if self.checked.insert((written, found)) && !is_twin_of(found, written) {
                    return self.refuse_unmarked(written);
                }
                self.call(twin, arguments)
            }
            Fact::Constructor(ty, name) => self.construct(ty, name(), arguments),
            _ => self.refuse("a kernel cannot call this method, because its `impl` block is not marked `#[device]`"),
        }
    }

    fn refuse_unmarked<T>(&mut self, name: &str) -> Flow<T> {
        self.refuse(format_args!(
            "a kernel cannot call `{name}`, because it is not marked `#[device]`"
        ))
    }

    fn instance(&mut self, body: fn() -> Body) -> Flow<Rc<Instance>> {
        match Instance::of(body()) {
            Some(instance) => Ok(Rc::new(instance)),
            None => {
                self.refuse("this function was compiled by another version of kernarg's macros")
            }
        }
    }

    /// Calls the function `name`, which must be a constructor of `ty`.
    fn construct(&mut self, ty: &'static Type, name: &str, arguments: Vec<Node>) -> Flow<Node> {
        let (function, owner, fields) =
            (path(name), path((ty.name)()), Node::positional(arguments));
        match ty.variant(last_name(&function)) {
            Some(number) if function == format!("{owner}::{}", last_name(&function)) => {
                self.variant(ty, number, fields)
            }
            _ if function == owner => self.record(Some(ty), fields),
            _ => self.refuse_unmarked(name),
        }
    }

    /// The name of the type of a method's `self`, unless the method is native.
    pub(super) fn receiver_type(&mut self, callee: &Fact) -> Flow<Option<&'static str>> {
        let Fact::Twin(body) = *callee else {
            return Ok(None);
        };
        let instance = self.instance(body)?;
        let this = instance
            .function
            .code
            .parameters
            .first()
            .and_then(|this| this.ty);
        Ok(match this.and_then(|fact| instance.facts.get(fact)) {
            Some(Fact::Name(name)) => Some(name()),
            _ => None,
        })
    }

    fn inline(
        &mut self,
        frame: &Rc<Frame>,
        code: &'static Code,
        arguments: Vec<Node>,
    ) -> Flow<Node> {
        let (at, is_users) = (self.at, !frame.instance.function.files.is_empty());
        if is_users && self.calls == MAX_CALL_DEPTH {
            return self.fail(too_deep_calls(at));
        }
        self.steps += usize::from(is_users);
        self.calls += usize::from(is_users);
        let inside = |stage: &mut Self| {
            stage.step()?;
            for (parameter, mut node) in code.parameters.iter().zip(arguments) {
                if let Some(Fact::Name(name)) = parameter.ty.map(|ty| frame.fact(ty)) {
                    node = stage.adjust(Place::Fixed(node), name())?;
                }
                let place = stage.temporary(node, borrows_mutably(&parameter.pattern))?;
                stage.destructure(frame, &parameter.pattern, &Subject::of(place))?;
            }
            stage.value(frame, &code.body)
        };
        let result = frame.scoped(|| match code.returns_early {
            false => inside(self),
            true => self.with_exit(|stage, exit| {
                frame.set_exit(RETURN, exit);
                inside(stage)
            }),
        });
        (self.at, self.calls) = (at, self.calls - usize::from(is_users));
        result
    }

    pub(super) fn closure(
        &mut self,
        frame: &Rc<Frame>,
        tree: &'static tree::Closure,
    ) -> Flow<Node> {
        let mut variables = Vec::from_iter(
            tree.uses
                .iter()
                .filter_map(|&mention| frame.variable(mention)),
        );
        variables.sort_unstable();
        variables.dedup();
        let (mut captures, mut fields) = (Vec::new(), Vec::new());
        for variable in variables.into_iter().filter(|&it| it < tree.first_variable) {
            if let Some(place) = frame.place(Use::Only { variable }) {
                captures.push((variable, matches!(place, Place::Local(..))));
                fields.push(if tree.moves {
                    self.load(&place)?
                } else {
                    place.reference()
                });
            }
        }
        let instance = frame.instance.clone();
        let closure = Rc::new(Closure {
            tree,
            instance,
            captures,
        });
        Ok(Node::Record(
            Kind::Closure(closure),
            Node::positional(fields),
        ))
    }

    /// Calls the closure or function that is in `callee`, behind any references.
    pub(crate) fn invoke(&mut self, callee: Place, mut arguments: Vec<Node>) -> Flow<Node> {
        let mut callee = self.resolve(callee)?;
        let closure = match callee.sort() {
            Sort::Function(Node::Function(fact)) if !matches!(callee, Place::Choice(..)) => {
                return self.call(&fact, arguments);
            }
            Sort::Function(Node::Body(body)) => return self.turn(&body, arguments.swap_remove(0)),
            Sort::Record(Kind::Closure(closure), _) if !matches!(callee, Place::Choice(..)) => {
                closure
            }
            _ if callee.is_empty() => return self.unreachable(),
            // Behind `dyn`, they may be different ones.
            _ if matches!(callee, Place::Choice(..)) => {
                return self.each_choice(&callee, &mut |stage, it| {
                    stage.invoke(it.clone(), arguments.clone())
                });
            }
            _ => return self.lost(),
        };
        // A closure that is called once may change its own copies without being `mut`.
        if let Place::Fixed(node) = &callee
            && closure.tree.moves
            && closure.captures.iter().any(|&(_, is_mutable)| is_mutable)
        {
            callee = self.temporary(node.clone(), true)?;
        }
        let frame = Frame::new(closure.instance.clone());
        for (position, &(variable, _)) in closure.captures.iter().enumerate() {
            let place = match self.field(&callee, None, &numbered(position))? {
                Place::Fixed(node) if closure.tree.moves => self.hold(node)?,
                place if closure.tree.moves => place,
                place => self.deref(&place)?,
            };
            frame.declare(variable, place);
        }
        self.inline(&frame, &closure.tree.code, arguments)
    }

    /// Lets a debugger stop before a statement, if one is to.
    pub(super) fn observe(&mut self, frame: &Frame, statement: usize) -> Flow<()> {
        let (Some(stop), Some(_)) = (frame.instance.stop, &self.stops) else {
            return Ok(());
        };
        let (mut variables, mut values) = (Vec::new(), Vec::new());
        for shown in &frame.instance.function.shown {
            let place = frame.place(Use::Only {
                variable: shown.variable,
            });
            if let Some(place) = place.filter(|place| matches!(place.sort(), Sort::Scalar)) {
                let mut value = self.scalar(&place.reference())?;
                if self.ir.type_of(value).is_half() {
                    value = self.ir.cast(value, kernarg_compiler::Type::F32);
                }
                variables.push((shown.name, self.ir.type_of(value)));
                values.push(value);
            }
        }
        if let Some(stops) = &mut self.stops {
            self.ir.observe(stops.len() as u32, &values);
            stops.push(Site {
                stop,
                statement,
                variables,
            });
        }
        Ok(())
    }
}
