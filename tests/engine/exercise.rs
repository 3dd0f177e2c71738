//! Does with any text what the page would, and panics if anything is amiss. `./dev fuzz` drives these too.

use replay_lab::analysis::preview::RehearsalRunner;
use replay_lab::analysis::{Finding, Inquiry};
use replay_lab::course::{Catalog, Lesson, LessonState, Progress, Route};
use replay_lab::import::{Paste, Work, import, pasted_into};
use replay_lab::script::Handout;
use replay_lab::script::link::{Cursor, Document, parse_cursor};
use replay_lab::script::{Instruction, Question, parse, parse_loop, quote, wants_more};
use replay_lab::session::{Pace, Rejection, Run, Session, Status};
use replay_lab::tools::{Line, complete};
use replay_lab::view::course::{Card, prose};
use replay_lab::view::diagnostic::Complaint;
use replay_lab::view::effects::Rows;
use replay_lab::view::findings::explanation::suggestions;
use replay_lab::view::findings::rehearsal::answers;
use replay_lab::view::focus::{Choice, Focus};
use replay_lab::view::forms::{Form, Subject};
use replay_lab::view::import as import_words;
use replay_lab::view::listing;
use replay_lab::view::tape::{TopicTape, Viewport};
use replay_lab::view::{
    answer, consumer, damage, editor, effects, embed, guide, lag_chart, load_chart,
};
use replay_lab::view::{picture, replay, state, story, timeline, transcript};
use replay_lab::world::Command;
use std::rc::Rc;

/// Its name, and a function that says whether the text got as far as being drawn.
pub type Exercise = (&'static str, fn(&str) -> bool);

pub const ALL: [Exercise; 7] = [
    ("scenario", scenario),
    ("loop", program),
    ("tools", tools),
    ("link", link),
    ("lesson", lesson),
    ("shell", shell),
    ("import", paste),
];

const SCENE: &str = "topic orders partitions=2 segment.bytes=300
group billing topic=orders auto.offset.reset=earliest loop='poll each(charge upsert) commit'
produce orders count=9
start c1 group=billing
advance 10s
stop c1
";

/// Makes a change, and cancels it if it is long, as a user could. Says whether it was made.
fn change(
    session: &mut Session,
    begin: impl FnOnce(&mut Session) -> Result<(), Rejection>,
) -> bool {
    let mut status = begin(session).map_or_else(Status::Rejected, |()| Status::Busy);
    for _ in 0..10_000 {
        if status != Status::Busy || session.pending().is_some_and(|run| run.effort() > 300_000) {
            break;
        }
        status = session.work(1);
    }
    session.cancel();
    if let Status::Rejected(rejection) = &status {
        assert!(
            Complaint::all_of(rejection)
                .iter()
                .all(|complaint| !complaint.remark.message.is_empty())
        );
        editor::Editor::of(session, Some(&rejection.text), Some(rejection));
    }
    matches!(status, Status::Done { .. })
}

fn draw(session: &Session) {
    let run = session.run();
    let focus = Focus::of(session.run(), Choice::default());
    let world = focus.world;
    TopicTape::all(
        focus,
        &Viewport {
            width: 340,
            may_zoom_out: true,
            ..Viewport::default()
        },
    );
    _ = (
        answer::Answer::of(session, focus),
        guide::Guide::of(session, focus),
        timeline::Scrubber::of(session),
    );
    _ = (
        transcript::latest(session, 40),
        story::latest(run, 40),
        consumer::rows(focus),
    );
    _ = (
        editor::Editor::of(session, None, None),
        state::final_state(session.script(), run),
    );
    for app in world.apps() {
        _ = (
            damage::Damage::of(app, world),
            effects::Effects::of(app, world, Rows::latest(50)),
        );
        _ = (
            lag_chart::LagChart::of(app, run),
            load_chart::LoadChart::of(app, run),
        );
        replay::ReplayForm::blank(app.group, world).preview(world);
        _ = Form::blank(Subject::Group(Some(app.group)), world).lines(world);
    }
    for process in world.processes() {
        listing::of(process, world, true);
    }
    assert!(!picture::Picture::of(focus, 900).svg.contains("<script"));
}

fn document(document: &Document) -> bool {
    let session = &mut Session::default();
    if !change(session, |session| session.open(document)) {
        return false;
    }
    draw(session);
    let handout = Handout {
        document: session.document(),
        group: None,
    };
    _ = embed::snippets("https://example.org/", session, &handout);
    assert_eq!(
        Document::unpack(&session.document().pack()),
        Ok(session.document())
    );
    let stops = &session.timeline().stops;
    let end = session.run().cursor();
    let middle = stops.get(stops.len() / 2).map_or(end, |stop| stop.cursor);
    change(session, |session| {
        session.seek(middle, false);
        Ok(())
    });
    change(session, |session| {
        session.step_back();
        Ok(())
    });
    let questions = suggestions(Focus::of(session.run(), Choice::default()))
        .into_iter()
        .take(2);
    for (_, why_subject) in questions {
        change(session, |session| {
            session.act(&Question::Why(why_subject).to_string())
        });
    }
    change(session, |session| session.forward(Pace::Step(None), false));
    draw(session);
    true
}

fn scenario(text: &str) -> bool {
    wants_more(text);
    if let Ok(script) = parse(text) {
        for positions in script.combinations().iter().take(4) {
            // A line for another position may be wrong.
            if let Ok(other) = parse(&script.with_positions(positions).unwrap()) {
                let chosen = other
                    .switches()
                    .map(|(_, it)| (&*it.name, &*it.chosen().label));
                assert!(chosen.take(1).all(|first| first == positions[0]));
            }
        }
        let printed: String = script
            .statements
            .iter()
            .map(|at| format!("{}\n", at.instruction))
            .collect();
        let again = parse(&printed).unwrap_or_else(|errors| panic!("{errors:?} in\n{printed}"));
        let instructions = |script: replay_lab::script::Script| -> Vec<Instruction> {
            script
                .statements
                .into_iter()
                .map(|statement| statement.instruction)
                .collect()
        };
        assert_eq!(instructions(again), instructions(script));
    }
    document(&Document {
        text: text.into(),
        cursor: Cursor::END,
    })
}

/// The first line is a loop, and the rest is what befalls its consumer.
fn program(text: &str) -> bool {
    let (steps, rest) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(program) = parse_loop(steps) {
        assert_eq!(parse_loop(&program.to_string()), Ok(program));
    }
    let text = format!(
        "{SCENE}produce orders count=4\nstart c1 loop={}\n{rest}\nadvance 1m\nstart c2 group=billing\nadvance 1m",
        quote(steps)
    );
    document(&Document {
        text: text.into(),
        cursor: Cursor::END,
    })
}

/// As typed into the console.
fn tools(text: &str) -> bool {
    let session = &mut Session::default();
    assert!(change(session, |session| session.open(&Document {
        text: SCENE.into(),
        cursor: Cursor::END
    })));
    assert!(
        text.is_char_boundary(complete(text, session.run().world(), session.run().console()).start)
    );
    let before = session.document();
    let is_taken = change(session, |session| session.act(text));
    if is_taken {
        change(session, |session| {
            session.act("start c9 group=billing\nadvance 10m")
        });
        draw(session);
    } else {
        assert_eq!(session.document(), before);
    }
    is_taken
}

/// As lines of a runbook, after a scene that their tools can print.
fn shell(text: &str) -> bool {
    scenario(&format!("{SCENE}GROUP=billing\n{text}"))
}

/// Whatever the importer makes of a paste must run, with no tool refusing a line, and can be rehearsed.
fn paste(text: &str) -> bool {
    _ = pasted_into(SCENE, &format!("{SCENE}{text}"));
    let imported = match import(&[Paste { name: None, text }], &Work::default()) {
        Ok(imported) => imported,
        Err(failure) => {
            assert!(!import_words::complaints(&failure).is_empty());
            return false;
        }
    };
    let script = parse(&imported.scenario)
        .unwrap_or_else(|errors| panic!("{errors:?} in\n{}", imported.scenario));
    let records = script
        .statements
        .iter()
        .map(|statement| match &statement.instruction {
            Instruction::World(Command::Produce { production, .. }) => production.count,
            _ => 0,
        });
    if records.sum::<u64>() > 3000 {
        return true;
    }
    let mut run = Run::default();
    run.to_end(&script)
        .unwrap_or_else(|error| panic!("{error:?} in\n{}", imported.scenario));
    for line in run
        .outcomes()
        .iter()
        .flat_map(|outcome| outcome.output.lines())
    {
        assert!(
            !matches!(line, Line::Err(_)),
            "{line:?} in\n{}",
            imported.scenario
        );
    }
    let mut inquiry = Inquiry::Rehearse(Box::new(
        RehearsalRunner::new(&run, imported.group_id).expect("it restarts"),
    ));
    if let Some(Finding::Rehearsal(found)) =
        (0..20_000).find_map(|_| inquiry.step(&script).expect("no step fails"))
    {
        assert!(
            answers(&found, run.world())
                .iter()
                .all(|(_, answer)| !answer.is_empty())
        );
    }
    true
}

/// As a fragment, and as what one unpacks to, since a fuzzer cannot forge a checksum.
fn link(text: &str) -> bool {
    let route = Route::read(text);
    assert_eq!(Route::read(&route.to_string()), route);
    let inside = text.split_once('\n').and_then(|(cursor, text)| {
        Some(Document {
            text: text.into(),
            cursor: parse_cursor(cursor)?,
        })
    });
    Document::from_link(text)
        .ok()
        .or(inside)
        .as_ref()
        .is_some_and(document)
}

/// And the course's other files.
fn lesson(text: &str) -> bool {
    _ = (prose::blocks(text), Catalog::read(text));
    if let Ok(progress) = Progress::read(text) {
        assert_eq!(Progress::read(&progress.to_string()), Ok(progress));
    }
    let lesson = match Lesson::read(text, text.len() as u32) {
        Ok(lesson) => Rc::new(lesson),
        Err(rejection) => {
            assert!(!Complaint::all_of(&rejection).is_empty());
            return false;
        }
    };
    let mut is_drawn = false;
    for index in 0..lesson.steps.len().min(4) {
        let mut lesson_state = LessonState {
            is_shown: index % 2 == 0,
            ..LessonState::at(lesson.clone(), index)
        };
        let session = &mut Session::default();
        if change(session, |session| {
            session.open(&Document {
                cursor: Cursor::END,
                ..lesson_state.document()
            })
        }) {
            if let Some(mut judge) = lesson_state.observe(session)
                && judge.work(300)
            {
                lesson_state.judged(judge.findings);
            }
            Card::of(
                &lesson_state,
                session,
                Focus::of(session.run(), Choice::default()),
                false,
                None,
            );
            is_drawn = true;
        }
    }
    is_drawn
}
