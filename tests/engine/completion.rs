//! What the console offers at the caret, and when it waits for another line.

use crate::run;
use replay_lab::script::wants_more;
use replay_lab::tools::complete;

const SCENE: &str =
    "topic orders partitions=2\ntopic refunds\ngroup billing topic=orders\ngroup \"my group\" topic=orders
start c1 group=billing\necho x > plan.csv";

#[test]
fn completes_each_kind_of_word() {
    let scene = run(SCENE);
    for (line, wanted) in [
        ("st", "start|stop|step"),
        ("$ bin/kafka-consumer-g", "$ bin/kafka-consumer-groups.sh"),
        ("help adv", "help advance"),
        ("produce ", "produce orders|produce refunds"),
        (
            "produce orders t",
            "produce orders tombstone|produce orders timestamp=|produce orders takes=|produce orders txn=|produce orders transaction.timeout.ms=",
        ),
        (
            "topic t retention.ms=1s ret",
            "topic t retention.ms=1s retention.bytes=",
        ),
        (
            "topic t message.timestamp.type=log",
            "topic t message.timestamp.type=LogAppendTime",
        ),
        ("group g topic=orders,r", "group g topic=orders,refunds"),
        (
            "group g auto.offset.reset=e",
            "group g auto.offset.reset=earliest",
        ),
        (
            "group g loop=\"poll each(ch",
            "group g loop=\"poll each(charge|group g loop=\"poll each(charge-once",
        ),
        (
            "group g loop=\"p",
            "group g loop=\"poll|group g loop=\"publish",
        ),
        ("start c2 group=m", "start c2 group=\"my group\""),
        ("crash c1 a", "crash c1 after"),
        (
            "crash c1 after commit",
            "crash c1 after commit|crash c1 after commit-record|crash c1 after commit-done|crash c1 after commit-offset",
        ),
        ("crash c1 after commit o", "crash c1 after commit of="),
        ("expect log o", "expect log orders:0|expect log orders:1"),
        (
            "expect group billing dup",
            "expect group billing duplicated=",
        ),
        (
            "expect consumer c1 state=c",
            "expect consumer c1 state=crashed",
        ),
        (
            "kafka-consumer-groups --to-e",
            "kafka-consumer-groups --to-earliest",
        ),
        (
            "kafka-consumer-groups --execute --ex",
            "kafka-consumer-groups --execute --export",
        ),
        (
            "kafka-consumer-groups \\\n --group b",
            "kafka-consumer-groups \\\n --group billing",
        ),
        (
            "kafka-consumer-groups --topic=r",
            "kafka-consumer-groups --topic=refunds",
        ),
        (
            "kafka-consumer-groups --from-file ",
            "kafka-consumer-groups --from-file plan.csv",
        ),
        ("cat p", "cat plan.csv"),
        ("seq 3 >p", "seq 3 >plan.csv"),
        ("seq 3 | gr", "seq 3 | grep"),
        ("settle\nadv", "settle\nadvance"),
        ("settle # st", ""),
        ("cat <<EOF\nst", ""),
        ("say \"st", ""),
        ("é日 ", ""),
    ] {
        let completion = complete(line, scene.world(), scene.console());
        let lines: Vec<String> = completion
            .candidates
            .iter()
            .map(|it| [&line[..completion.start], it].concat())
            .collect();
        assert_eq!(lines.join("|"), wanted, "{line}");
        for (end, _) in line.char_indices() {
            assert!(
                line.is_char_boundary(complete(&line[..end], scene.world(), scene.console()).start)
            );
        }
    }
}

#[test]
fn waits_only_inside_a_command() {
    for text in [
        "cat <<EOF",
        "cat > f <<'END'\r\nx\r\nEOF\r\n",
        "topic t \\",
        "topic t \\ ",
        "seq 3 |",
        "echo '{\n",
    ] {
        assert!(wants_more(text), "{text}");
    }
    for text in [
        "",
        "cat <<EOF\nx\\\nEOF",
        "topic t \\\npartitions=2",
        "say a <<b",
        "settle # \\",
        "say it's",
        "cat <<",
    ] {
        assert!(!wants_more(text), "{text}");
    }
}
