//! Subclasses, species, feats, items and the spells that came with them.

mod every_record;
