/// Which of some numbered things are connected so far: a union-find.
pub struct Groups {
    parent: Vec<u32>,
}

impl Groups {
    pub fn new(count: usize) -> Self {
        Self { parent: (0..count as u32).collect() }
    }

    pub fn root(&mut self, mut member: u32) -> u32 {
        while self.parent[member as usize] != member {
            let grandparent = self.parent[self.parent[member as usize] as usize];
            self.parent[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    /// Whether the two were apart until now.
    pub fn join(&mut self, first: u32, second: u32) -> bool {
        let first = self.root(first);
        let second = self.root(second);
        self.parent[second as usize] = first;
        first != second
    }
}
