//! The library and the command, tested from outside. One binary, so that it is linked once.

mod arena;
mod arena_bots;
mod arena_rules;
mod attacks;
mod balancing;
mod balancing_counts;
mod calibration;
mod combat;
mod contest;
mod documents;
mod duel;
mod game_commands;
mod imports;
mod labs_in_the_engine;
mod parsers;
mod planner_commands;
mod planning;
mod results;
mod table;
mod why;
