//! The commands that steer a consumer's client: `pause`, `resume` and `seek`.

use super::{Notice, World};
use crate::base::Problem;
use crate::kafka::client::Pausing;
use crate::kafka::consumer::SeekTarget;

impl World {
    pub(super) fn set_paused(
        &mut self,
        name: &str,
        is_paused: bool,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let id = self.find_process(name)?.id;
        let Some(running) = self.processes[id.index()].running_mut() else {
            notices.push(Notice::AlreadyDown(id));
            return Ok(());
        };
        let client = &mut running.client;
        let is_by_partition = client.config.behaviour().pausing() != Pausing::Everything;
        if is_paused && is_by_partition && client.assignment().is_empty() {
            notices.push(Notice::NothingToPause(id));
        } else {
            client.set_paused(is_paused, &mut self.journal);
        }
        Ok(())
    }

    pub(super) fn seek(
        &mut self,
        name: &str,
        (topic, number): (&str, u16),
        target: SeekTarget,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Problem> {
        let id = self.find_process(name)?.id;
        let partition = self.find_log(topic, number)?.partition();
        match self.processes[id.index()].running_mut() {
            None => notices.push(Notice::AlreadyDown(id)),
            Some(running) if running.client.assigned(partition).is_none() => {
                notices.push(Notice::NotAssigned(id, partition))
            }
            Some(running) => {
                running.seek_before_poll(partition, target, &mut self.broker, &mut self.journal)
            }
        }
        Ok(())
    }
}
