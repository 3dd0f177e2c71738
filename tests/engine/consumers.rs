//! Workers, listeners, containers, retry topics and the outbox: what the teacher says of them.

mod answers;
mod page;
mod proofs;
