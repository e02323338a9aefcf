//! Routes and grid queries for games.
