const WORD: usize = u64::BITS as usize;
const WORDS_IN_GROUP: usize = 64;

/// A set of cell indices that finds its k-th member quickly, even on the largest board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    words: Vec<u64>,
    group_counts: Vec<usize>,
}

impl CellSet {
    pub fn empty(cells: usize) -> Self {
        let words = cells.div_ceil(WORD);
        Self { words: vec![0; words], group_counts: vec![0; words.div_ceil(WORDS_IN_GROUP)] }
    }

    pub fn len(&self) -> usize {
        self.group_counts.iter().sum()
    }

    pub fn set(&mut self, index: usize, member: bool) {
        let word = &mut self.words[index / WORD];
        let bit = 1 << (index % WORD);
        let count = &mut self.group_counts[index / WORD / WORDS_IN_GROUP];
        *count = *count + usize::from(member) - usize::from(*word & bit != 0);
        *word = if member { *word | bit } else { *word & !bit };
    }

    /// Adds a member, and returns whether it is new.
    pub fn insert(&mut self, index: usize) -> bool {
        let is_new = self.words[index / WORD] & (1 << (index % WORD)) == 0;
        self.set(index, true);
        is_new
    }

    /// How many members are smaller than `index`.
    pub fn count_below(&self, index: usize) -> usize {
        let word = index / WORD;
        let group = word / WORDS_IN_GROUP;
        let whole_words = self.words[group * WORDS_IN_GROUP..word].iter().copied();
        let last_word = self.words[word] & ((1 << (index % WORD)) - 1);
        let in_group: u32 = whole_words.chain([last_word]).map(u64::count_ones).sum();
        self.group_counts[..group].iter().sum::<usize>() + in_group as usize
    }

    /// The member that has `rank` smaller members.
    pub fn nth(&self, rank: usize) -> Option<usize> {
        let (group, rank) = locate(self.group_counts.iter().copied(), rank)?;
        let first_word = group * WORDS_IN_GROUP;
        let counts = self.words[first_word..].iter().map(|word| word.count_ones() as usize);
        let (offset, rank) = locate(counts, rank)?;
        let word = first_word + offset;
        let without_smaller = (0..rank).fold(self.words[word], |bits, _| bits & (bits - 1));
        Some(word * WORD + without_smaller.trailing_zeros() as usize)
    }
}

/// Given how many members each part of a set has, finds the part that holds the member with this
/// rank, and its rank within that part.
fn locate(counts: impl Iterator<Item = usize>, mut rank: usize) -> Option<(usize, usize)> {
    for (part, count) in counts.enumerate() {
        if rank < count {
            return Some((part, rank));
        }
        rank -= count;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_match_a_plain_scan_across_words_and_groups() {
        let mut set = CellSet::empty(10_000);
        (0..10_000).step_by(3).chain([0, 3]).for_each(|index| set.set(index, true));
        (0..10_000).step_by(7).for_each(|index| set.set(index, false));
        let members: Vec<_> = (0..10_000).filter(|i| i % 3 == 0 && i % 7 != 0).collect();
        assert_eq!(set.len(), members.len());
        assert_eq!((0..).map_while(|rank| set.nth(rank)).collect::<Vec<_>>(), members);
        for index in 0..10_000 {
            assert_eq!(set.count_below(index), members.partition_point(|&member| member < index));
        }
    }
}
