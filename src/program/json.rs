//! Writes the little JSON that the protocol needs, quickly enough to do so at every move.

use crate::game::Point;

pub trait Value {
    fn write(self, out: &mut Vec<u8>);
}

/// One object on a line of its own. `end` completes it.
pub struct Line<'a> {
    out: &'a mut Vec<u8>,
    separator: u8,
}

impl<'a> Line<'a> {
    pub fn new(out: &'a mut Vec<u8>) -> Self {
        Self { out, separator: b'{' }
    }

    pub fn field(&mut self, key: &'static str, value: impl Value) {
        self.out.push(self.separator);
        self.separator = b',';
        key.write(self.out);
        self.out.push(b':');
        value.write(self.out);
    }

    /// A field that is left out where it has no value.
    pub fn optional(&mut self, key: &'static str, value: Option<impl Value>) {
        if let Some(value) = value {
            self.field(key, value);
        }
    }

    pub fn end(self) {
        self.out.extend(b"}\n");
    }
}

pub struct List<I>(pub I);

impl<I: IntoIterator<Item: Value>> Value for List<I> {
    fn write(self, out: &mut Vec<u8>) {
        out.push(b'[');
        for (index, item) in self.0.into_iter().enumerate() {
            if index > 0 {
                out.push(b',');
            }
            item.write(out);
        }
        out.push(b']');
    }
}

/// Only our own names are written, and none of them needs escaping.
impl Value for &'static str {
    fn write(self, out: &mut Vec<u8>) {
        out.push(b'"');
        out.extend(self.as_bytes());
        out.push(b'"');
    }
}

impl Value for bool {
    fn write(self, out: &mut Vec<u8>) {
        out.extend(if self { "true" } else { "false" }.as_bytes());
    }
}

impl Value for u64 {
    fn write(self, out: &mut Vec<u8>) {
        if self >= 10 {
            (self / 10).write(out);
        }
        out.push(b'0' + (self % 10) as u8);
    }
}

impl Value for u32 {
    fn write(self, out: &mut Vec<u8>) {
        u64::from(self).write(out);
    }
}

impl Value for u16 {
    fn write(self, out: &mut Vec<u8>) {
        u64::from(self).write(out);
    }
}

impl Value for Point {
    fn write(self, out: &mut Vec<u8>) {
        List([self.x, self.y]).write(out);
    }
}

impl Value for &Point {
    fn write(self, out: &mut Vec<u8>) {
        (*self).write(out);
    }
}
