//! The assignors that leave partitions where they are, as far as balance allows.

use super::{Shares, Subscription};
use crate::base::Arrange;
use crate::kafka::TopicPartition;

/// How the partitions that nobody keeps are handed out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    /// One at a time, in a circle.
    Deal,
    /// To one member until it is full.
    Runs,
}

/// Leaves each member what it had, and then evens the shares out.
pub(super) fn assign(
    members: &[Subscription<'_>],
    partitions: &[TopicPartition],
    fill: Fill,
) -> Shares {
    let mut shares: Shares = Vec::new();
    for member in members {
        let is_free = |at: &&TopicPartition| shares.iter().all(|share| !share.contains(at));
        let is_own = |at: &&TopicPartition| {
            member.previous.contains(at) && member.topics.contains(&at.topic)
        };
        let mut kept: Vec<TopicPartition> = partitions
            .iter()
            .filter(is_own)
            .filter(is_free)
            .copied()
            .collect();
        kept.arrange_by_key(|at| at.partition);
        shares.push(kept);
    }
    if members
        .windows(2)
        .all(|pair| pair[0].topics == pair[1].topics)
    {
        by_quota(&mut shares, partitions, fill);
    } else {
        by_load(&mut shares, members, partitions);
    }
    shares
}

/// The partitions that are in no share.
fn unowned(shares: &Shares, partitions: &[TopicPartition]) -> Vec<TopicPartition> {
    partitions
        .iter()
        .copied()
        .filter(|at| shares.iter().all(|share| !share.contains(at)))
        .collect()
}

/// For equal subscriptions: no two members differ by more than one partition.
fn by_quota(shares: &mut Shares, partitions: &[TopicPartition], fill: Fill) {
    let Some(least) = partitions.len().checked_div(shares.len()) else {
        return;
    };
    let mut extras = partitions.len() % shares.len();
    let mut quotas = vec![least; shares.len()];
    // An extra goes first to a member that already has it.
    for has_it in [true, false] {
        for (quota, share) in quotas.iter_mut().zip(shares.iter()) {
            if extras > 0 && (share.len() > least) == has_it {
                *quota = least + 1;
                extras -= 1;
            }
        }
    }
    for (share, &quota) in shares.iter_mut().zip(&quotas) {
        share.truncate(quota);
    }
    let mut free = unowned(shares, partitions).into_iter();
    let mut hand_out = |most: usize, ceiling: usize| {
        for (share, &quota) in shares.iter_mut().zip(&quotas) {
            share.extend(
                free.by_ref()
                    .take(quota.min(ceiling).saturating_sub(share.len()).min(most)),
            );
        }
    };
    if fill == Fill::Deal {
        for _ in 0..least {
            hand_out(1, least);
        }
    }
    hand_out(usize::MAX, usize::MAX);
}

/// For unequal ones: a partition goes to its least loaded subscriber, and moves while that evens things out.
fn by_load(shares: &mut Shares, members: &[Subscription<'_>], partitions: &[TopicPartition]) {
    let lightest = |shares: &Shares, partition: &TopicPartition| {
        (0..members.len())
            .filter(|&at| members[at].topics.contains(&partition.topic))
            .min_by_key(|&at| shares[at].len())
    };
    for partition in unowned(shares, partitions) {
        if let Some(member) = lightest(shares, &partition) {
            shares[member].push(partition);
        }
    }
    let next_move = |shares: &Shares| {
        let held = shares
            .iter()
            .enumerate()
            .flat_map(|(from, share)| (0..share.len()).rev().map(move |at| (from, at)));
        let mut moves =
            held.filter_map(|(from, at)| Some((from, at, lightest(shares, &shares[from][at])?)));
        moves.find(|&(from, _, to)| shares[from].len() > shares[to].len() + 1)
    };
    while let Some((from, at, to)) = next_move(shares) {
        let partition = shares[from].remove(at);
        shares[to].push(partition);
    }
}
