//! Writes judges' text.

use std::fmt::{Display, Write};

pub(crate) struct Printer(String);

impl Printer {
    pub(crate) fn print(write: impl FnOnce(&mut Self)) -> String {
        let mut printer = Self(String::new());
        write(&mut printer);
        printer.0
    }

    pub(crate) fn line(&mut self, value: impl Display) {
        self.row([value]);
    }

    /// One line, with single blanks between the values.
    pub(crate) fn row(&mut self, values: impl IntoIterator<Item = impl Display>) {
        for (index, value) in values.into_iter().enumerate() {
            self.value(index, &value);
        }
        self.0.push('\n');
    }

    fn value(&mut self, index: usize, value: &dyn Display) {
        if index > 0 {
            self.0.push(' ');
        }
        write!(self.0, "{value}").expect("a string takes any text");
    }
}
