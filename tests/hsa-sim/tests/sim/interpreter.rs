crate::scenarios![];
