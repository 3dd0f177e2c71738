//! Labels of the dialogs. A form's fields are explained in `settings`.

use super::format::counted;

pub const SHARE: &str = "Share";
pub const SHARE_LEAD: &str =
    "The link holds the whole scenario, and opens it at this moment. Nothing is sent to a server.";
pub const LINK: &str = "Link";
pub const COPY_LINK: &str = "Copy link";

pub const EMBED: &str = "Embed";

pub const CLOSE: &str = "Close";

pub const OTHER_VALUE: &str = "Other…";

pub fn other(key: &str) -> String {
    format!("Other {key}")
}

pub fn option(key: &str) -> String {
    format!("The {key} option")
}

pub const LOOP: &str = "The loop";
pub const LOOP_MEANING: &str = "The order of its steps decides what a crash does.";
pub const OWN_LOOP: &str = "Your own";

pub fn step_edits(step: &str) -> [String; 3] {
    [
        format!("Move {step} up"),
        format!("Move {step} down"),
        format!("Remove {step}"),
    ]
}

pub const REPLAY_LEAD: &str = "A replay moves the group's committed offsets. The log stays as it is, and every effect runs again.";
pub const RESET_TO: &str = "Reset to";
pub const COMMON_DURATIONS: &str = "Common durations";
pub const OTHER_DURATION: &str = "Other";
pub const PREVIEW: &str = "Preview";
pub const ON_A_COPY: &str = "Run on a copy";
pub const COPY_COMMAND: &str = "Copy command";
pub const NO_CONSUMER: &str = "Nothing is read until the group has a consumer.";
pub const OFFSET_COLUMNS: [&str; 5] = ["Partition", "Log", "Before", "After", "The group"];

pub fn replay(group: &str) -> String {
    format!("Replay {group}")
}

pub fn new_offset(partition: &str) -> String {
    format!("New offset of {partition}")
}

pub fn then_start(consumers: &str) -> String {
    format!("Then start {consumers}")
}

pub fn reset(stops_first: bool, starts_again: bool) -> &'static str {
    match (stops_first, starts_again) {
        (true, true) => "Stop the group and replay",
        (true, false) => "Stop the group and reset",
        (false, true) => "Reset offsets and replay",
        (false, false) => "Reset offsets",
    }
}

pub const COMPARE_LEAD: &str = "Run everything up to now again, at the same times, with each fault at the same event and effect.";
pub const OTHER_SIDE: &str = "The other side";
pub const CHANGE: &str = "Change";
pub const WHAT_TO_CHANGE: &str = "What to change";
pub const ITS_OTHER_VALUE: &str = "Its other value";
pub const ANOTHER_LOOP: &str = "another loop";
pub const OR_TRY: &str = "or try";
pub const EVERY_LOOP: &str = "Every loop";
pub const EVERY_POLICY: &str = "Every reset policy";
pub const WAS: &str = "was";
pub const WOULD_BE: &str = "would be";
pub const OPEN_VERSION: &str = "Open this version";

pub fn compare(group: &str) -> String {
    format!("Compare {group}")
}

pub fn change_from(value: &str) -> String {
    format!("from {value} to")
}

pub fn differing(fates: u64) -> String {
    if fates == 0 {
        "Same fates".into()
    } else {
        format!("{} different", counted(fates, "fate"))
    }
}

pub const BOUNDS: &str = "Bounds";
/// Before the number of faults, between it and the number of records, and after both.
pub const AROUND_BOUNDS: [&str; 3] = ["up to", "of them, on", "records"];

pub fn prove(group: &str) -> String {
    format!("Prove {group}")
}

pub fn prove_lead(program: &str) -> String {
    format!(
        "In a fresh world, this runs `{program}` with faults at every place that they can strike."
    )
}

pub fn play_counterexample(is_loss: bool) -> &'static str {
    if is_loss {
        "Play the loss"
    } else {
        "Play the duplicate"
    }
}
