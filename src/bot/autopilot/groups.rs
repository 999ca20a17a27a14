/// The number of a block or gap.
pub type Ring = u32;

/// Which rings are connected so far: a union-find.
pub struct Groups {
    parent: Vec<Ring>,
}

impl Groups {
    pub fn new(rings: usize) -> Self {
        Self { parent: (0..rings as Ring).collect() }
    }

    pub fn root(&mut self, mut ring: Ring) -> Ring {
        while self.parent[ring as usize] != ring {
            let grandparent = self.parent[self.parent[ring as usize] as usize];
            self.parent[ring as usize] = grandparent;
            ring = grandparent;
        }
        ring
    }

    /// Whether the two were apart until now.
    pub fn join(&mut self, first: Ring, second: Ring) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        self.parent[second as usize] = first;
        first != second
    }
}
