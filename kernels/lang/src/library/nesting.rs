//! The adaptors that cannot tell how many items they have. Where they can, they nest their work in the
//! loop of what they adapt.

use std::iter::{Chain, Cycle, Filter, FilterMap, FlatMap, Flatten, Fuse, Map, MapWhile, Peekable};
use std::iter::{Scan, SkipWhile, TakeWhile};

use kernarg_macros::library;

use super::intrinsics::{open, parts, split, view};

parts! {
    [I, P] Filter<I, P> = (I, P);
    [I, F] FilterMap<I, F> = (I, F);
    [I, F] MapWhile<I, F> = (I, F);
    [I, S, F] Scan<I, S, F> = (I, S, F);
    // Each `bool` says that a part is done with.
    [I, P] TakeWhile<I, P> = (I, P, bool);
    [I, P] SkipWhile<I, P> = (I, P, bool);
    [I] Fuse<I> = (I, bool);
    [A, B] Chain<A, B> = (A, B, bool, bool);
    // With the one that it starts again from first.
    [I] Cycle<I> = (I, I);
    [I: Iterator] Peekable<I> = (I, Option<Option<I::Item>>);
    [I: Iterator<Item: IntoIterator>] Flatten<I> = (I, Option<<I::Item as IntoIterator>::IntoIter>);
    [I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U] FlatMap<I, U, F> = (Flatten<Map<I, F>>,);
}

#[library]
impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for Filter<I, P> {
    fn next(&mut self) -> Option<I::Item> {
        let (inner, test) = open(self);
        inner.find(test)
    }

    fn __until<F: FnMut(I::Item) -> bool>(&mut self, mut stops: F) {
        let (inner, test) = open(self);
        inner.__until(|item| test(&item) && stops(item));
    }

    fn __each<F: FnMut(I::Item)>(self, mut body: F) {
        let (inner, mut test) = split(self);
        inner.__each(|item| {
            if test(&item) {
                body(item)
            }
        });
    }
}

#[library]
impl<I: DoubleEndedIterator, P: FnMut(&I::Item) -> bool> DoubleEndedIterator for Filter<I, P> {
    fn next_back(&mut self) -> Option<I::Item> {
        let (inner, test) = open(self);
        inner.rfind(test)
    }
}

#[library]
impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for FilterMap<I, F> {
    fn next(&mut self) -> Option<B> {
        let (inner, f) = open(self);
        inner.find_map(f)
    }

    fn __each<G: FnMut(B)>(self, mut body: G) {
        let (inner, mut f) = split(self);
        inner.__each(|item| {
            if let Some(item) = f(item) {
                body(item)
            }
        });
    }
}

#[library]
impl<B, I: DoubleEndedIterator, F: FnMut(I::Item) -> Option<B>> DoubleEndedIterator
    for FilterMap<I, F>
{
    fn next_back(&mut self) -> Option<B> {
        let (inner, f) = open(self);
        inner.__rfind(f)
    }
}

#[library]
impl<B, I: Iterator, F: FnMut(I::Item) -> Option<B>> Iterator for MapWhile<I, F> {
    fn next(&mut self) -> Option<B> {
        let (inner, f) = open(self);
        inner.next().and_then(f)
    }

    fn __each<G: FnMut(B)>(self, mut body: G) {
        let (inner, mut f) = split(self);
        for item in inner {
            let Some(item) = f(item) else { break };
            body(item);
        }
    }
}

#[library]
impl<B, I: Iterator, S, F: FnMut(&mut S, I::Item) -> Option<B>> Iterator for Scan<I, S, F> {
    fn next(&mut self) -> Option<B> {
        let (inner, state, f) = open(self);
        inner.next().and_then(|item| f(state, item))
    }

    fn __each<G: FnMut(B)>(self, mut body: G) {
        let (inner, mut state, mut f) = split(self);
        for item in inner {
            let Some(item) = f(&mut state, item) else {
                break;
            };
            body(item);
        }
    }
}

#[library]
impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for TakeWhile<I, P> {
    fn next(&mut self) -> Option<I::Item> {
        let (inner, test, is_done) = open(self);
        let item = if *is_done { None } else { inner.next() };
        item.filter(|item| (*is_done = !test(item), !*is_done).1)
    }

    fn count(self) -> usize {
        let (inner, test, is_done) = split(self);
        if is_done {
            0
        } else {
            inner.__count_while(test)
        }
    }

    fn __each<F: FnMut(I::Item)>(self, mut body: F) {
        if let (inner, mut test, false) = split(self) {
            for item in inner {
                if !test(&item) {
                    break;
                }
                body(item);
            }
        }
    }
}

#[library]
impl<I: Iterator, P: FnMut(&I::Item) -> bool> Iterator for SkipWhile<I, P> {
    fn next(&mut self) -> Option<I::Item> {
        let (inner, test, is_done) = open(self);
        inner.find(|item| (*is_done = *is_done || !test(item), *is_done).1)
    }

    fn __each<F: FnMut(I::Item)>(self, mut body: F) {
        let (inner, mut test, mut is_done) = split(self);
        for item in inner {
            is_done = is_done || !test(&item);
            if is_done {
                body(item);
            }
        }
    }
}

/// What `next` gives, unless it has given `None` before.
#[library]
fn fused<T>(is_done: &mut bool, next: impl FnOnce() -> Option<T>) -> Option<T> {
    let item = if *is_done { None } else { next() };
    *is_done = item.is_none();
    item
}

#[library]
impl<I: Iterator> Iterator for Fuse<I> {
    fn next(&mut self) -> Option<I::Item> {
        let (inner, is_done) = open(self);
        fused(is_done, || inner.next())
    }
}

/// It has no loop of its own for each part, since a `shared` in the body would then be two arrays.
#[library]
impl<A: Iterator, B: Iterator<Item = A::Item>> Iterator for Chain<A, B> {
    fn next(&mut self) -> Option<A::Item> {
        let (a, b, a_is_done, b_is_done) = open(self);
        fused(a_is_done, || a.next()).or_else(|| if *b_is_done { None } else { b.next() })
    }
}

#[library]
impl<A: DoubleEndedIterator, B: DoubleEndedIterator<Item = A::Item>> DoubleEndedIterator
    for Chain<A, B>
{
    fn next_back(&mut self) -> Option<A::Item> {
        let (a, b, a_is_done, b_is_done) = open(self);
        fused(b_is_done, || b.next_back()).or_else(|| if *a_is_done { None } else { a.next_back() })
    }
}

#[library]
impl<I: Iterator + Clone> Iterator for Cycle<I> {
    fn next(&mut self) -> Option<I::Item> {
        let (first, inner) = open(self);
        inner.next().or_else(|| {
            *inner = I::clone(first);
            inner.next()
        })
    }
}

#[library]
impl<I: Iterator> Iterator for Peekable<I> {
    fn next(&mut self) -> Option<I::Item> {
        let (inner, peeked) = open(self);
        peeked.take().unwrap_or_else(|| inner.next())
    }
}

#[library]
impl<I: ExactSizeIterator> ExactSizeIterator for Peekable<I> {
    fn len(&self) -> usize {
        let (inner, peeked) = view(self);
        inner.len() + matches!(peeked, Some(Some(_))) as usize
    }
}

#[library(extension)]
impl<I: Iterator> PeekableMethods<I> for Peekable<I> {
    fn peek(&mut self) -> Option<&I::Item> {
        self.peek_mut().map(|item| &*item)
    }

    fn peek_mut(&mut self) -> Option<&mut I::Item> {
        let (inner, peeked) = open(self);
        peeked.get_or_insert_with(|| inner.next()).as_mut()
    }

    fn next_if(&mut self, test: impl FnOnce(&I::Item) -> bool) -> Option<I::Item> {
        if self.peek().is_some_and(test) {
            open(self).1.take().flatten()
        } else {
            None
        }
    }

    fn next_if_eq<T: ?Sized>(&mut self, expected: &T) -> Option<I::Item>
    where
        I::Item: PartialEq<T>,
    {
        self.next_if(|item| *item == *expected)
    }
}

#[library]
impl<I: Iterator<Item: IntoIterator>> Iterator for Flatten<I> {
    fn next(&mut self) -> Option<Self::Item> {
        let (outer, inner) = open(self);
        loop {
            let item = inner.as_mut().and_then(|inner| inner.next());
            if item.is_some() {
                break item;
            }
            *inner = None;
            *inner = Some(outer.next()?.into_iter());
        }
    }

    fn __each<F: FnMut(Self::Item)>(self, mut body: F) {
        let (outer, begun) = split(self);
        // An iterator that has not begun can only hold `None`, so this is not staged for one.
        if let Some(begun) = begun {
            begun.__each(&mut body);
        }
        outer.__each(|inner| inner.into_iter().__each(&mut body));
    }
}

#[library]
impl<I: Iterator, U: IntoIterator, F: FnMut(I::Item) -> U> Iterator for FlatMap<I, U, F> {
    fn next(&mut self) -> Option<U::Item> {
        open(self).0.next()
    }
    fn __each<G: FnMut(U::Item)>(self, body: G) {
        split(self).0.__each(body)
    }
}
