//! Five public balance studies. No lab imports another.
