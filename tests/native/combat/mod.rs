//! The rules, held to scripted dice. Expected values come from the rules and from arithmetic.

mod builds;
mod classes;
mod field;
mod fine_print;
mod grades;
mod layers;
mod limits;
mod monsters;
mod properties;
mod rehearsal;
mod rooms;
mod rules;
mod scripts;
mod shortcuts;
mod smart;
mod spell_scenes;
mod spells;
mod stepping;
mod tactics;
