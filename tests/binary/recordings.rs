//! Recordings of every version still replay.
