//! Stages, and the campaigns that they make up.
