//! The group coordinator: every group, and the periodic check that expires their offsets.

use super::config::{BrokerConfig, GroupProtocol};
use super::group::{Group, JoinRequest, Member, Renewal};
use super::{GroupId, Journal, KafkaError, MemberId};
use crate::base::{Cause, Ticker, Time};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// The part of the broker that keeps consumer groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coordinator {
    /// Includes the dead, so that a name keeps its id.
    groups: Vec<Group>,
    config: BrokerConfig,
    offsets_check: Ticker,
    members_ever: u32,
    random: Pcg32,
}

impl Coordinator {
    pub(super) fn new(started: Time, seed: u64, config: &BrokerConfig) -> Self {
        Self {
            groups: Vec::new(),
            config: config.clone(),
            offsets_check: Ticker::after(started, config.offsets_check_interval),
            members_ever: 0,
            random: Pcg32::seed_from_u64(seed),
        }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.random = Pcg32::seed_from_u64(seed);
    }

    pub(super) fn configure(&mut self, started: Time, now: Time, config: &BrokerConfig) {
        self.config = config.clone();
        self.offsets_check = Ticker::after(started, config.offsets_check_interval);
        self.offsets_check.pass(now);
    }

    /// Every group that has an id, whether or not it exists for Kafka.
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn group(&self, id: GroupId) -> &Group {
        &self.groups[id.index()]
    }

    pub fn group_mut(&mut self, id: GroupId) -> &mut Group {
        &mut self.groups[id.index()]
    }

    pub fn find(&self, name: &str) -> Option<&Group> {
        self.groups.iter().find(|group| &*group.name == name)
    }

    /// Gives a name its id. The group stays dead until a member joins or an offset is set.
    pub fn register(&mut self, name: &str) -> GroupId {
        if let Some(group) = self.find(name) {
            return group.id;
        }
        let id = GroupId::at(self.groups.len());
        self.groups.push(Group::dead(id, name));
        id
    }

    /// A request to join from a client with no member id.
    pub(super) fn join(
        &mut self,
        group: GroupId,
        protocol: GroupProtocol,
        mut request: JoinRequest,
        journal: &mut Journal<'_>,
        cause: Cause,
    ) -> Result<MemberId, KafkaError> {
        let members = self.group(group).members();
        let id = MemberId(self.members_ever);
        let old = request
            .instance_id
            .as_ref()
            .and_then(|instance| self.group(group).static_member(instance));
        let is_shared = |assignor| {
            members
                .iter()
                .all(|member| member.request.assignors.contains(assignor))
        };
        let allows_session = self
            .config
            .session_timeouts
            .contains(&request.session_timeout);
        match protocol {
            GroupProtocol::Classic if !allows_session => {
                return Err(KafkaError::InvalidSessionTimeout);
            }
            GroupProtocol::Classic if !request.assignors.iter().any(is_shared) => {
                return Err(KafkaError::InconsistentGroupProtocol);
            }
            GroupProtocol::Classic => {}
            GroupProtocol::Consumer if old.is_some_and(|old| !old.has_left) => {
                return Err(KafkaError::UnreleasedInstanceId(
                    request.instance_id.unwrap_or_default(),
                ));
            }
            GroupProtocol::Consumer => request.session_timeout = self.config.session_timeout,
        }
        let old = old.map(|old| old.id);
        self.members_ever += 1;
        let name = self.member_name(&request, protocol);
        let member = Member::new(id, &name, request, journal.now());
        let group = &mut self.groups[group.index()];
        match (old, protocol) {
            (Some(old), _) => group.replace_member(old, member, journal, cause),
            (None, GroupProtocol::Classic) => {
                group.add_member(member, self.config.initial_rebalance_delay, journal, cause)
            }
            (None, GroupProtocol::Consumer) => group.admit(member, journal, cause),
        }
        Ok(id)
    }

    /// A random member id, in the form that Kafka gives one under this protocol.
    fn member_name(&mut self, request: &JoinRequest, protocol: GroupProtocol) -> String {
        let words @ [a, b, c, d] = [(); 4].map(|()| self.random.next_u32());
        if protocol == GroupProtocol::Consumer {
            return URL_SAFE_NO_PAD.encode(words.map(u32::to_be_bytes).as_flattened());
        }
        let own = request.instance_id.as_ref().unwrap_or(&request.client_id);
        format!(
            "{own}-{a:08x}-{:04x}-4{:03x}-a{:03x}-{:04x}{d:08x}",
            b >> 16,
            b & 0xfff,
            c >> 20,
            c & 0xffff
        )
    }

    pub fn next_offsets_check(&self) -> Time {
        self.offsets_check.next
    }

    /// The check at which the group would next lose an offset or be deleted, as things stand.
    pub fn expiry_of(&self, group: &Group, is_renewed: Renewal<'_>) -> Option<Time> {
        group
            .expires_from(self.config.offsets_retention, is_renewed)
            .map(|from| self.offsets_check.first_from(from))
    }

    /// The first check that will change something.
    pub fn offsets_check_due(&self, is_renewed: Renewal<'_>) -> Option<Time> {
        self.groups
            .iter()
            .filter_map(|group| self.expiry_of(group, is_renewed))
            .min()
    }

    /// Runs the check, and says whether it changed anything.
    pub fn check_offsets(&mut self, journal: &mut Journal<'_>) -> bool {
        self.offsets_check.pass(journal.now());
        let mut changed = false;
        for group in &mut self.groups {
            changed |= group.expire_offsets(self.config.offsets_retention, journal);
        }
        changed
    }

    pub fn pass_idle_offsets_checks(&mut self, until: Time) {
        self.offsets_check.pass(until);
    }
}
