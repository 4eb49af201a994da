//! Finds and opens a GPU runtime's shared library, and says why it could not.
