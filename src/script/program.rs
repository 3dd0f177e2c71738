//! The names of the programs that a shell's line can run.

/// One of Kafka's command-line tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    ConsumerGroups,
    Topics,
    Configs,
    GetOffsets,
    DeleteRecords,
    ConsoleProducer,
    ConsoleConsumer,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::ConsumerGroups,
        Self::Topics,
        Self::Configs,
        Self::GetOffsets,
        Self::DeleteRecords,
        Self::ConsoleProducer,
        Self::ConsoleConsumer,
    ];

    /// The name of its shell script in Kafka's `bin` folder.
    pub fn script(self) -> &'static str {
        match self {
            Self::ConsumerGroups => "kafka-consumer-groups.sh",
            Self::Topics => "kafka-topics.sh",
            Self::Configs => "kafka-configs.sh",
            Self::GetOffsets => "kafka-get-offsets.sh",
            Self::DeleteRecords => "kafka-delete-records.sh",
            Self::ConsoleProducer => "kafka-console-producer.sh",
            Self::ConsoleConsumer => "kafka-console-consumer.sh",
        }
    }

    /// Finds a tool by its name, with or without a path and an extension.
    pub fn named(word: &str) -> Option<Self> {
        // The splitter asks at every quote and `<` of a line, so the answer must come cheap.
        const LONGEST_PATH: usize = 200;
        if word.len() > LONGEST_PATH {
            return None;
        }
        let file = word.rsplit(['/', '\\']).next()?;
        let stem = file
            .strip_suffix(".sh")
            .or_else(|| file.strip_suffix(".bat"))
            .unwrap_or(file);
        Self::ALL.into_iter().find(|tool| {
            tool.script()
                .trim_end_matches(".sh")
                .eq_ignore_ascii_case(stem)
        })
    }
}

/// A small program that is not Kafka's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Utility {
    Help,
    Cat,
    Echo,
    Seq,
    Grep,
    Head,
    Tail,
    Wc,
    Sort,
    Awk,
    Sleep,
    True,
}

impl Utility {
    pub const ALL: [Self; 12] = [
        Self::Help,
        Self::Cat,
        Self::Echo,
        Self::Seq,
        Self::Grep,
        Self::Head,
        Self::Tail,
        Self::Wc,
        Self::Sort,
        Self::Awk,
        Self::Sleep,
        Self::True,
    ];

    /// Its name, and the words that may follow.
    pub fn form(self) -> &'static str {
        match self {
            Self::Help => "help [COMMAND]",
            Self::Cat => "cat [FILE...]",
            Self::Echo => "echo [-e|-n] [TEXT...]",
            Self::Seq => "seq [FIRST] LAST",
            Self::Grep => "grep [-v] [-i] [-E] [-F] [-w] [-c] [-q] PATTERN [FILE]",
            Self::Head => "head [-n N] [FILE]",
            Self::Tail => "tail [-n N] [FILE]",
            Self::Wc => "wc -l",
            Self::Sort => "sort [-n] [-r] [-u] [-t CHARACTER] [-k N[,N]] [FILE]",
            Self::Awk => {
                "awk [-F CHARACTER] 'CONDITION { print $1; sum += $2 } END { print sum }' [FILE]"
            }
            Self::Sleep => "sleep SECONDS",
            Self::True => "true",
        }
    }

    pub fn name(self) -> &'static str {
        self.form().split(' ').next().unwrap_or_default()
    }
}

/// Anything that can stand in a pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Tool(Tool),
    Utility(Utility),
}

impl Program {
    pub const ECHO: Self = Self::Utility(Utility::Echo);

    pub fn all() -> impl Iterator<Item = Self> {
        let tools = Tool::ALL.map(Self::Tool);
        tools.into_iter().chain(Utility::ALL.map(Self::Utility))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Tool(tool) => tool.script(),
            Self::Utility(utility) => utility.name(),
        }
    }

    /// The program that a line's first word names, in capitals or not.
    pub fn named(word: &str) -> Option<Self> {
        Tool::named(word)
            .map(Self::Tool)
            .or_else(|| Self::all().find(|known| known.name().eq_ignore_ascii_case(word)))
    }
}
