//! Checks pasted settings: each against its catalog, and then together against the simulator.

use super::keys::is_private;
use super::report::{Notes, Place};
use crate::base::{Catalog, Problem, Setting, Settings};
use crate::text::message;
use crate::world::{Command, World};

/// The setting, if it is simulated and the value is one of its own. Otherwise a note says why not.
pub(super) fn checked(
    catalog: &Catalog,
    name: &str,
    value: &str,
    place: &Place,
    notes: &mut Notes,
) -> Option<Setting> {
    if let Some(spec) = catalog.spec(name) {
        let setting = catalog.read(name, value, &[]).ok();
        if setting.is_none() {
            notes.ignore(place.says(message!("import-bad-value", name = spec.name)));
        }
        return setting;
    }
    if let Some(removed) = catalog.removed(name) {
        notes.removed(removed);
    } else if is_private(name) {
        notes.keep_private();
    } else if let Some(known) = catalog.names().find(|&known| known == name) {
        notes.not_simulated(known);
    } else {
        notes.unused(place);
    }
    None
}

/// Runs the command that `with` makes of the settings, less any that the simulator refuses beside the others.
pub(super) fn apply(
    world: &mut World,
    settings: &mut Settings,
    with: &dyn Fn(&Settings) -> Result<Command, Problem>,
    notes: &mut Notes,
) -> Result<Command, Problem> {
    loop {
        let command = with(settings)?;
        let Err(problem) = world.perform(&command) else {
            return Ok(command);
        };
        // One is to blame if, without it, the problem is another or none.
        let is_to_blame = |name: &&str| {
            let mut others = settings.clone();
            others.remove(name);
            with(&others).and_then(|command| world.clone().perform(&command))
                != Err(problem.clone())
        };
        let mut names = settings.iter().rev().map(|setting| setting.name);
        let name = names.find(is_to_blame).ok_or(problem.clone())?;
        settings.remove(name);
        notes.ignore(message!("import-refused-setting", name));
    }
}
