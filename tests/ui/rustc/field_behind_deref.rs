// Rust passes over a private field, and takes the one of that name behind `Deref`.
#![allow(dangerous_implicit_autorefs, dead_code)]

mod wrapped {
    #[kernarg::device]
    #[derive(Clone, Copy)]
    pub struct Inner {
        pub count: u32,
    }

    #[kernarg::device]
    #[derive(Clone, Copy)]
    pub struct Outer {
        count: u32,
        pub inner: Inner,
    }

    impl std::ops::Deref for Outer {
        type Target = Inner;

        fn deref(&self) -> &Inner {
            &self.inner
        }
    }

    impl std::ops::DerefMut for Outer {
        fn deref_mut(&mut self) -> &mut Inner {
            &mut self.inner
        }
    }
}

#[kernarg::kernel]
fn reads_field(outer: wrapped::Outer, y: &mut [u32]) {
    y[0] = outer.count;
}

fn main() {}
