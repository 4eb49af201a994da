//! How long each variable's value is needed, in terms of the statements' places in the text.

use rustc_hash::FxHashMap;

use crate::ir::Stmt;
use crate::{Kernel, Variable};

/// A list of statements, by its address.
type Body = *const Vec<Stmt>;

#[derive(Clone, Copy, Default)]
struct Life {
    /// The place and the list of the first access, if that is an assignment with all others after it
    /// in that list. No value from before it is ever read.
    start: Option<(usize, Body)>,
    is_used: bool,
    last_read: usize,
    /// The outermost loop around the last read that may carry the value from one turn to the next.
    carrier: Option<Body>,
}

pub(super) struct Lifetimes {
    lives: Vec<Life>,
    /// The place just after each list that has ended.
    ends: FxHashMap<Body, usize>,
    place: usize,
}

impl Lifetimes {
    /// The answer holds for as long as the kernel's statements are not moved.
    pub fn of(kernel: &Kernel) -> Self {
        let mut this = Self {
            lives: vec![Life::default(); kernel.variables.len()],
            ends: FxHashMap::default(),
            place: 0,
        };
        // The second walk knows from the first which variables have a start.
        for _ in 0..2 {
            this.place = 0;
            this.ends.clear();
            this.walk(&kernel.body, &mut Vec::new());
        }
        this
    }

    fn walk(&mut self, body: &Vec<Stmt>, loops: &mut Vec<(usize, Body)>) {
        for stmt in body {
            self.place += 1;
            if let Stmt::Get(_, variable) | Stmt::Set(variable, _) = *stmt {
                let (life, reads) = (&mut self.lives[variable.0], matches!(stmt, Stmt::Get(..)));
                if !std::mem::replace(&mut life.is_used, true) && !reads {
                    life.start = Some((self.place, body));
                }
                life.start.take_if(|(_, list)| self.ends.contains_key(list));
                if reads {
                    let start = life.start.map_or(0, |(place, _)| place);
                    let outermost = loops.iter().find(|&&(place, _)| place > start);
                    (life.last_read, life.carrier) = (self.place, outermost.map(|&(_, list)| list));
                }
            }
            for inner in stmt.bodies() {
                let depth = loops.len();
                loops.extend(stmt.is_loop().then_some((self.place, inner as Body)));
                self.walk(inner, loops);
                loops.truncate(depth);
            }
        }
        self.place += 1;
        self.ends.insert(body, self.place);
    }

    /// Whether the zero that `variable` starts as may be read.
    pub fn starts_as_zero(&self, variable: Variable) -> bool {
        let life = self.lives[variable.0];
        life.is_used && life.start.is_none()
    }

    /// Whether an item that goes on after the end of `body` may read what `variable` holds.
    pub fn outlives(&self, variable: Variable, body: &Vec<Stmt>) -> bool {
        let life = self.lives[variable.0];
        let end = life.carrier.map_or(life.last_read, |list| self.ends[&list]);
        end > self.ends[&(body as Body)]
    }
}
