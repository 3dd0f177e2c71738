// Every screen in a made-up language, in which any English that is left shows that a text is not a message.
import { readdirSync, readFileSync } from "node:fs";
import { formatter } from "../../scripts/catalogue.js";
import { steps } from "./course.js";
import { test as base, CRASH, expect, PLAIN, tag } from "./host.js";
import { fillStorage } from "./kept.js";
import { Lab } from "./lab.js";
import { label, pseudoModule } from "./pseudo/locale.js";
import { Reader } from "./pseudo/reader.js";

const MESSAGES = "**/locales/en.js";
const NO_MESSAGES = { body: 'export default "";', contentType: "text/javascript" };
const example = (name: string): string => readFileSync(`public/examples/${name}`, "utf8");

const test = base.extend<{ guest: Reader; reader: Reader }>({
  // A reader with a blank page. The test fails on any fault that they see.
  guest: async ({ host, context }, use) => {
    const body = await pseudoModule();
    await context.route(MESSAGES, (route) => route.fulfill({ body, contentType: "text/javascript; charset=utf-8" }));
    await context.route("**/locales/en.*.js", (route) => route.fulfill(NO_MESSAGES));
    const reader = new Reader(host.page);
    await use(reader);
    expect([...reader.faults]).toEqual([]);
  },
  // The same, on the playground's first screen.
  reader: async ({ host, guest }, use) => {
    await guest.page.goto(`${host.site.origin}/lab/`);
    await guest.look(".cell");
    await use(guest);
  },
});
test.use({ actionTimeout: 30_000 });

test.describe("the check itself", () => {
  test("finds English in text, labels, titles, hints and options", async ({ host, page }) => {
    const reader = new Reader(page);
    await page.goto(`${host.site.origin}/lab/`);
    await reader.press("Edit loop and group");
    const faults = [...reader.faults].join("\n");
    for (const fault of [
      /"Produce" is English/,
      /"once" is English/,
      /"Continue" is English/,
      /"Tape" is English in .*\[aria-label\]/,
      /"Day" is English in .*\[aria-valuetext\]/,
      /"Undo" is English in .*\[title\]/,
      /"Type a command or help" is English in .*\[placeholder\]/,
      /"Commit each record" is English in .*option/,
    ]) {
      expect(faults).toMatch(fault);
    }
  });

  test("finds an id in a message's place", async ({ host, page }) => {
    await page.route(MESSAGES, (route) => route.fulfill(NO_MESSAGES));
    await host.open(tag(PLAIN));
    const reader = new Reader(page);
    await reader.look(".foot");
    expect([...reader.faults]).toContainEqual(expect.stringContaining("The id loader-start-over shows"));
  });
});

/** Reads the tape's details, each tab, each question on offer, and the picture. */
async function study(reader: Reader): Promise<void> {
  const { page } = reader;
  await reader.everyTab();
  await reader.tab("Why?");
  for (const question of await page.locator(".why > .link").all()) {
    await reader.click(question);
    await reader.press("Ask something else");
  }
  // One record of each look.
  const looks = await page.locator(".tapes .cell").evaluateAll((cells) => cells.map((cell) => cell.className));
  for (const look of new Set(looks)) {
    const cell = page.locator(`.tapes .cell[class="${look}"]`).first();
    if (!(await cell.count())) continue;
    await cell.dispatchEvent("click");
    await reader.look(".details");
    await reader.clickEach(".details > .small.primary");
    await reader.press("Its segment", "Hide details");
  }
  await reader.press("Share");
  await reader.readSavedPicture();
  await reader.closeDialog();
}

for (const name of readdirSync("public/examples")) {
  test(`the example ${name}, from its first caption to its end`, async ({ reader }) => {
    await reader.click(reader.page.locator(".examples li", { hasText: example(name).match(/^title "(.*)"/)?.[1] }));
    await reader.everyTab();
    const timeline = reader.find("slider", "Timeline");
    for (const key of ["PageDown", "PageDown", "PageDown", "ArrowLeft", "End"]) {
      await timeline.press(key);
      await reader.look();
    }
    await study(reader);
    await reader.clickEach(".groups button");
  });
}

const GROUP = "group billing topic=orders auto.offset.reset=earliest";
const STARTED = "produce orders count=4\nstart c1 group=billing\nadvance 1m";

/** What the examples do not reach. They use the examples' names. */
const MISHAPS = {
  compaction: `topic orders cleanup.policy=compact segment.ms=1h\n${GROUP} loop="poll each(upsert) commit" bug=true
produce orders count=3 key=cust-1\nproduce orders key=cust-2 tombstone\nadvance 2h\n${STARTED}\nsnapshot billing`,
  transactions: `topic orders\n${GROUP} isolation.level=read_committed loop="poll txn(each(publish:receipts) commit)"
produce orders count=2 txn=t1\ntxn t1 abort\n${STARTED}\nproduce orders txn=t2\nproduce orders ack=lost\nadvance 1s`,
  "poison records": `topic orders\n${GROUP} on-error=dlq:orders.dlq retries=1 loop="poll each(charge email) commit"
produce orders poison\n${STARTED}\nstart c2 group=billing on-error=stop\nstop c1\nproduce orders poison\nadvance 1m`,
  "a rebalance": `topic orders partitions=2\n${GROUP} loop="poll each(skip-if-seen charge-once mark-seen) commit"
${STARTED}\nfreeze c1 10m\nstart c2 group=billing\nthrow c2 after poll\nadvance 10s`,
  "effects of its own": `effect c2 like=charge unit=EUR\neffect c3 like=email\neffect c4 like=increment\ntopic orders
${GROUP} loop="poll each(c2 c3-once c4) commit"\nproduce orders value=2,50\n${STARTED}\nseek c1 orders:0 1\nadvance 1m`,
  librdkafka: `topic orders\n${GROUP} client=librdkafka takes=10s group.protocol=consumer loop="poll each(async(charge))"
${STARTED}\ncrash c1 before charge\nproduce orders\nadvance 2m`,
};

for (const [name, text] of Object.entries(MISHAPS)) {
  test(`a scenario with ${name}`, async ({ reader }) => {
    await reader.openFile(text, ".editor");
    await expect(reader.page.getByRole("alert")).toHaveCount(0);
    await reader.press("Console");
    await reader.clickEach(".code .views button:last-child");
    await reader.clickEach(".code .views button:first-child");
    await study(reader);
    await reader.tab("Side effects");
    await reader.clickEach(".repairs button:first-child");
    await reader.press("+1 day");
    await reader.everyTab();
  });
}

test("the simple view, a step that teaches, a tool's output and a dead end", async ({ reader }) => {
  await reader.press("Fewer controls", "Continue", "Back", "Crash", "Show that again", "All controls");
  await reader.visit("lesson=basics&step=9", ".teaching");
  await reader.press("Fewer controls");
  await reader.visit("lesson=commit&step=3", ".option");
  await reader.page.locator(".option").first().click();
  await reader.look(".printed");
  await reader.look(".remark.wrong");
});

test("playback, and the consumer's controls", async ({ reader }) => {
  await reader.press("Step", "Next event", "Step back", "Play");
  await reader.press("Undo", "Redo", "What happens when a Kafka consumer crashes?", "Produce");
  await reader.press("Switch to Spring", "Show the set-up", "Hide the set-up", "Switch to Java", "+1 min");
  await reader.press("Pause or seek", "Apply", "Produce", "+1 min", "Resume");
  await reader.press("Show try/catch", "Breakpoint…");
  await reader.press("Stop", "+1 min", "Start", "Crash", "+1 h", "+1 day");
  await reader.everyTab();
});

test("nothing yet: no topic, no group, no consumer", async ({ reader }) => {
  await reader.openFile("seed 1", ".editor");
  for (const line of ["topic orders", `${GROUP} loop="poll each()"`, "produce orders"]) {
    await reader.everyTab();
    await reader.type(line);
  }
  await reader.press("Replay");
});

const FORMS = [
  ...[
    "New topic",
    "New group",
    "New effect",
    "Broker",
    "Settings of orders",
    "More records, other keys",
    "Settings of c1",
  ],
  ...["Edit loop and group", "Plan a fault", "Pause or seek", "Add consumer", "Jump by another duration"],
];

for (const name of FORMS) {
  test(`the form behind "${name}", unfolded, changed and wrong`, async ({ reader }) => {
    const { dialog } = reader;
    await reader.press(name);
    await reader.clickEach("dialog summary");
    await reader.everyOption(dialog.locator("select").first());
    // The last option of an open menu is the one that lets the user type.
    for (const menu of await dialog.locator("select").all()) {
      if (await menu.isVisible()) await menu.selectOption({ index: (await menu.locator("option").count()) - 1 });
    }
    await reader.look();
    for (const text of ["", "-9 ?"]) {
      // From the last, since a field's value may hide those below it.
      for (const field of (await dialog.locator("input[type=text]:visible").all()).reverse()) await field.fill(text);
      await reader.look();
    }
  });
}

test("a story's words, and taking a group out", async ({ reader }) => {
  await reader.press("Set the title");
  await reader.closeDialog();
  await reader.press("Edit the caption", "Remove the caption", "Add a caption");
  await reader.closeDialog();
  await reader.press("Edit loop and group", "Remove this group");
  await reader.look("dialog .written");
});

test("the loop's editor", async ({ reader }) => {
  await reader.press("Edit loop and group", "+ email", "Move email up", "Remove commit", "Remove charge", "More steps");
});

test("the replay, with each way to choose its offsets, and its preview", async ({ reader }) => {
  await reader.find("slider", "Timeline").press("End");
  await reader.press("Replay");
  await reader.clickEach("dialog .modes input");
  await reader.press("Copy command");
  await reader.clickEach("dialog [type=checkbox]");
  await reader.closeDialog();
  await reader.press("What if a Kafka consumer is down longer than retention?");
  await reader.find("slider", "Timeline").press("End");
  await reader.press("Replay");
  await reader.clickEach("dialog .modes input");
});

test("compare", async ({ reader }) => {
  await reader.find("slider", "Timeline").press("End");
  await reader.press("Compare", "Every loop");
  await reader.clickEach("dialog .side-name .link");
  await reader.press("Every reset policy");
  await reader.everyOption(reader.find("combobox", "What to change"), () =>
    reader.choose("Its other value", { index: 1 }),
  );
});

test("prove: its verdicts, its progress, and being cancelled", async ({ reader }) => {
  await reader.press("Prove");
  await reader.look(".verdict");
  await reader.click(reader.dialog.getByRole("checkbox").last());
  await reader.press("Play the duplicate");
  await reader.press("What happens when a Kafka consumer crashes?");
  await reader.type('group billing loop="poll commit each(charge)"');
  await reader.press("Prove");
  await reader.closeDialog();
  await reader.type('group billing loop="poll each(charge-once) commit"', "start c2 group=billing");
  await reader.press("Prove");
  await reader.choose("records", "10");
  await reader.find("combobox", "depth").selectOption("4");
  await expect(reader.page.locator(".working")).toBeVisible();
  await reader.glance();
  await reader.press("Cancel");
});

test("the console: help, tools, findings, notices and errors", async ({ reader }) => {
  await reader.find("slider", "Timeline").press("End");
  await reader.find("textbox", "Command").fill("cr");
  await reader.look(".suggestions");
  await reader.type("help", "help topic", "help group", "help broker", "help produce", "help kafka-consumer-groups.sh");
  await reader.type("kafka-consumer-groups.sh --describe --group billing", "kafka-topics.sh --describe");
  await reader.type("kafka-consumer-groups.sh --group billing --topic orders --reset-offsets --to-earliest");
  await reader.type("timeline", "why billing", "why billing e4", "preview billing to=earliest");
  await reader.type("compare billing max.poll.records=1", "prove billing");
  await reader.type("expect log orders:0 end=10", "expect group billing lost=e1 charged=1", "expect output e99");
  await reader.type("topic orders min.insync.replicas=2", "topic orders segment.bytes=200", "settle", "next");
  await reader.type("prodce", "produce ordrs", "produce orders cuont=2", "advance 5", "start c1", "crash", "stop c9");
  await reader.type(
    'group billing loop="each(charge)"',
    "topic orders retention.bytes=1KB",
    "topic orders partitions=999",
  );
  await reader.type("kafka-topics.sh --lst", "produce orders count=3000000");
});

test("the editor: edits, errors and expectations", async ({ reader }) => {
  await reader.tab("Scenario");
  const editor = reader.find("textbox", "Scenario text");
  for (const text of [
    'topic orders retention.m=1d\nadvance 5\ntitle "',
    "topic orders\nproduce ordrs",
    `${PLAIN}\nexpect log orders:0 end=4`,
    `${PLAIN}\nexpect log orders:0 end=3`,
  ]) {
    await editor.fill(text);
    await reader.look();
    await reader.press("Run to the end");
  }
  await editor.fill("topic");
  await reader.press("Produce", "Restore the edits", "Save", "Share");
  await reader.closeDialog();
  await reader.press("Discard edits");
});

test("the importer: its offer, its report, its refusals and its answers", async ({ reader }) => {
  const table = "GROUP TOPIC PARTITION CURRENT-OFFSET LOG-END-OFFSET LAG\nbilling orders 0 5 9 4\norders:0:7\n";
  await reader.find("textbox", "Command").fill(table);
  await reader.look(".import-offer");
  await reader.clickEach(".import-offer button");
  const box = reader.find("textbox", "Output and settings");
  for (const text of [
    "?!a",
    `${table}billing orders 1`,
    `${table}billing orders 1 0 9000000 1\nssl.key.password=a\nb`,
    table,
  ]) {
    await box.fill(text);
    await reader.everyOption(reader.dialog.locator("select"));
  }
  await reader.press("Open and simulate");
  await reader.look(".forecast");
});

test("My scenarios", async ({ reader }) => {
  await reader.visit("lesson=queue&step=2", ".lesson");
  await reader.press("Produce");
  await reader.visit("sandbox", ".guide:not(.lesson)");
  await reader.tab("Scenario");
  await reader.find("textbox", "Scenario text").fill("");
  await reader.press("Run to the end");
  await reader.find("textbox", "Scenario text").fill("topic orders");
  await fillStorage(new Lab(reader.page));
  await reader.press("Sandbox", "Produce", "My scenarios", "Rename", "Cancel", "Delete");
});

test("a long run's toast, and a long log", async ({ reader }) => {
  await reader.type("topic orders partitions=4 retention.ms=-1\nproduce orders count=3000\nadvance 1m");
  await reader.type("crash c1 after charge\nadvance 1m\nstart c1\nadvance 2m");
  await reader.clickEach(".lane:last-child .overview > .square");
  await study(reader);
  await reader.type("produce orders count=1000000");
  await reader.send("start c2 group=billing takes=1s max.poll.records=1000\nstop c1\nadvance 3650d");
  await expect(reader.page.locator(".toast.progress")).toBeVisible();
  await reader.glance();
  await reader.press("Cancel");
});

test("toasts for bad files, links and actions, and storage that is blocked", async ({ reader }) => {
  for (const file of [
    Buffer.from([0xff, 0xfe]),
    "# 1",
    "topic orders\nproduce ordrs",
    "@lesson 1\n@titel",
    "@lesson 9",
  ]) {
    await reader.openFile(file, ".toast");
    await reader.press("Dismiss");
  }
  for (const fragment of ["lab=1.AAAA", "lab=2.AAAA", "lesson=crsh"]) {
    await reader.visit(fragment, ".toast");
    await reader.press("Dismiss");
  }
  await reader.press("Crash", "Crash");
  await new Lab(reader.page).reloadWithoutStorage();
  await reader.press("Produce");
  await reader.look(".unsaved");
  await reader.visit("lesson=queue&step=9", ".lesson");
  await reader.press("Show an answer");
  await reader.visit("lessons", ".listed .unsaved");
  await reader.openFile("replay-lab progress 2", ".toast", "Import progress");
  await reader.openFile("replay-lab progress 1\nown 1", ".toast[role=status]", "Import progress");
});

test("share and embed, of a scenario and of a lesson", async ({ reader }) => {
  for (const [fragment, selector] of Object.entries({ sandbox: ".guide", "lesson=crash": ".lesson" })) {
    await reader.visit(fragment, selector);
    await reader.press("Share", "Copy link");
    await reader.closeDialog();
    await reader.press("Embed", "Copy HTML");
    await reader.closeDialog();
  }
});

const VERDICT = ".lesson .remark:is(.right, .truth)";

for (const id of ["crash", "redrive"]) {
  test(`each step of the lesson ${id}`, async ({ reader }) => {
    const { page } = reader;
    await reader.visit(`lesson=${id}`, ".lesson");
    await reader.clickEach(".lesson .term");
    for (const [index, { kind, solution }] of steps("lessons", id).entries()) {
      const step = page.locator(".stepper button").nth(index);
      await reader.click(step);
      if (kind === "predict") {
        for (const choice of [0, 1]) {
          await reader.click(page.locator(".choice").nth(choice));
          await reader.hurry(VERDICT);
          await reader.click(step);
        }
        await reader.press("Watch without choosing");
        await reader.hurry(VERDICT);
      } else if (kind === "say") {
        await reader.press("Show an answer", "Answer the follow-up");
      } else {
        await reader.press("Show a hint");
        await reader.type(solution);
        await reader.hurry(VERDICT);
      }
    }
  });
}

test("challenges: hints, a solution, rules, a counterexample and wandering off", async ({ reader }) => {
  await reader.visit("challenge=three-charges", ".goal");
  await reader.press("Show a hint", "Another hint", "Show a solution");
  await reader.hurry(VERDICT);
  await reader.visit("challenge=six-partitions", ".blind");
  await reader.visit("challenge=unbreakable", ".lesson:not(.blind)");
  await reader.type('group billing loop="poll each(charge-once increment) commit"');
  await reader.press("Watch it fail");
  await reader.find("slider", "Timeline").press("End");
  await reader.press("Return to the step");
  await reader.type('group billing loop="poll each(charge-once) commit"');
  await reader.press("Undo that");
  await reader.type("wipe billing");
});

test("a goal's failing case, and the mistakes in a user's own lesson", async ({ reader }) => {
  await reader.visit("challenge=long-weekend", ".goal");
  await reader.type("topic orders retention.ms=3d segment.ms=2d");
  await reader.press("Show that case");
  const lesson = readFileSync("public/lessons/commit.lesson", "utf8");
  await reader.openFile(lesson.replace(/(@check .*)billing/, "$1g2"), ".remark.wrong");
});

test("the course's lists", async ({ reader }) => {
  await reader.visit("lesson=queue&step=9&path", ".lesson");
  await reader.press("Show an answer", "Answer the follow-up");
  await reader.visit("challenges", ".catalog");
  await reader.visit("glossary", ".entries");
  await reader.visit("sheet", ".print");
  await reader.visit("lessons", ".path");
  await reader.page.getByRole("searchbox").fill("qqq");
  await reader.look();
});

test("practice, from a missed question to its end", async ({ reader }) => {
  const { page } = reader;
  const onlyLesson = readFileSync("public/lessons/index.txt", "utf8").match(/^crash\b.*/m)?.[0];
  await page.route("**/lessons/index.txt", (route) => route.fulfill({ body: onlyLesson }));
  await reader.visit("practice=7", ".choice");
  await reader.press("Watch without choosing");
  for (let attempt = 0; ; attempt++) {
    await reader.hurry(VERDICT);
    await reader.press("Next: say it", "Show an answer", "Next question");
    await reader.look(".choice, .listed");
    if (await page.locator(".listed").count()) break;
    await reader.click(page.locator(".choice").nth(attempt % (await page.locator(".choice").count())));
  }
});

test("presenting", async ({ reader }) => {
  await reader.press("Present", "Forward", "Back", "Reset");
  await reader.readSavedPicture();
  await reader.visit("lesson=commits-expire&present", ".choice");
  await reader.press("Forward", "Forward", "Leave");
});

test("the element, with every panel, as a lesson and in an iframe", async ({ host, guest }) => {
  const all = 'panels="guide damage tape consumers details console" controls="playback timeline jumps actions"';
  await host.open(tag(example("crash.lab"), all));
  await guest.look(".cell");
  await guest.everyTab();
  await guest.press("More records, other keys");
  await host.open('<replay-lab lesson="crash"></replay-lab>');
  await guest.look(".choice");
  await guest.page.goto(`${host.site.origin}/lab/embed.html?lesson=crash`);
  await guest.look(".choice");
});

test("the element's errors", async ({ host, guest }) => {
  host.allowed = /status of 404|WebAssembly|Failed to load/;
  await guest.page.route("**/refused.lab", (route) => route.abort());
  const attributes = [
    'src="gone.lab"',
    'src="refused.lab"',
    'lesson="?"',
    'panels="tap"',
    'at="soon"',
    'src="#lab=1.A"',
  ];
  for (const html of [tag("prodce"), tag(""), ...attributes.map((attribute) => tag(PLAIN, attribute))]) {
    await host.open(html);
    await guest.look(".fallback");
  }
  await host.open(tag("topic orders\nprodce"));
  await expect(guest.page.locator(".fallback mark")).toHaveText("prodce");
  host.site.policy = "default-src 'self'; img-src data:";
  await host.open(tag(CRASH));
  await guest.look(".fallback a");
});

test("the page and the element once the engine has stopped", async ({ host, reader }) => {
  host.allowed = /pretended/;
  const panic = () =>
    reader.page.evaluate(() => {
      const stack = `pretended at ${location.origin}/lab/page_bg.wasm`;
      reportError(Object.assign(new WebAssembly.RuntimeError("pretended"), { stack }));
    });
  await panic();
  await reader.look(".stopped");
  await host.open(tag(PLAIN));
  await reader.look(".cell");
  await panic();
  await reader.look(".fallback");
});

// No language is loaded when these show, so the build writes them out.
test("what shows without the messages is taken from them too", async ({ host, page }) => {
  host.allowed = /Failed to (load|fetch)/;
  const message = formatter();
  const site = `${host.site.origin}/lab/`;
  const html = await (await page.request.get(site)).text();
  for (const id of ["loader-page-title", "loader-page-description", "loader-loading"]) {
    expect(html).toContain(message(id));
  }
  await page.goto(`${site}language.html`);
  const links = page.getByRole("navigation").getByRole("link");
  await expect(links).toHaveText([message("loader-manual-back"), message("kit-manual-contents")]);

  await page.route(MESSAGES, (route) => route.abort());
  const beginning = (id: string) => label(`${message(id).split("{")[0]}…`);
  await page.goto(site);
  await expect(page.getByRole("alert")).toHaveText(beginning("loader-not-loaded"));
  await host.open(tag("topic orders"));
  await expect(page.locator(".plain")).toHaveText(beginning("loader-not-loaded"));
});
