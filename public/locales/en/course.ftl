### The way through the course, and presenting. The buttons of a lesson's steps are in lesson.ftl.

## A lesson's panel.

course-lesson = Lesson
course-challenge = Challenge
course-steps = Steps
# The name of a prediction's step, once its run is playing.
course-watch = Watch
course-step-of = Step { $step } of { $steps }
# A glossary's entry. Two stars on each side make words bold.
course-definition = **{ $term }:** { $meaning }
course-no-definition = The glossary has no entry for this, or could not be fetched.

## After a lesson's last step.

course-all-lessons = Back to the lessons
course-all-challenges = Back to the challenges
course-to-practice = Path complete: now practise
course-next-question = Next question

## The site's sections, and their pages.

course-sections = Sections
course-lessons = Lessons
course-lessons-lead = Each starts from an interview question: predict, watch, break it, fix it, say it.
course-challenges = Challenges
course-challenges-lead = An incident, a goal and an operator's tools. Any solution that meets the goal counts.
course-practice = Practice
course-practise-again = Practise with new numbers
course-new-round = Start a new round
course-playground = Playground
course-glossary = Glossary
course-glossary-lead = Kafka's words, as the lessons use them.
course-sheet = Questions and answers
course-sheet-lead = Every question of the course, with an answer to say aloud and the likely follow-up.
course-print = Print

## The list of lessons.

course-path = The 20-minute path
course-path-invitation = Interview tomorrow? Take the 20-minute path
course-on-path = On the 20-minute path
course-done = Done
course-search = Search the lessons
course-no-match = No lesson has all of those words.
course-authoring = Write your own lesson
course-training = Run a workshop
course-export = Export progress
course-import = Import progress
course-imported = The progress is imported. Lessons done in that file: { $lessons }. Challenges done in that file: { $challenges }.
# $titles is a list of the next message.
course-own-done = You have also finished these lessons from files or links: { $titles }.
course-own-title = “{ $title }”
course-not-kept = This browser is not keeping your progress. Export it before you leave.

## Presenting.

course-present = Present
course-back = Back
course-forward = Forward
course-reset = Reset
course-leave = Leave
# R and Esc are keys.
course-keys = ← → or a clicker · 1–9 choose · R resets · Esc leaves
course-keys-with-switch = ← → or a clicker · S changes the switch · R resets · Esc leaves
course-save-svg = Save SVG
course-save-png = Save PNG
