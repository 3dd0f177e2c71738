# en f3cbe2
problems-with-fix = { $problem }. { $fix }
# en fe6760
problems-at-line = { $line }번째 줄: { $problem }. { $fix }
# en fec6d0
problems-empty-word = (빈 값)
# en a1eb94
problems-incomplete = { $word } 뒤에 빠진 것이 있습니다
# en f64dfc
problems-incomplete-fix = `{ $form }` 형식으로 쓰세요.
# en 26b275
problems-unexpected =
    { $given ->
        [empty] 빈 값은 여기에 올 수 없습니다
       *[word] { $word } 부분은 여기에 올 수 없습니다
    }
# en 5ba1f0
problems-unexpected-fix = `{ $form }` 형식으로 쓰고, 공백이 있는 값은 따옴표로 감싸세요.
# en 4d4418
problems-repeated = { $word } 항목이 두 번 지정되었습니다
# en eb23ff
problems-keep-one = 하나만 남기세요.
# en c5767b
problems-conflict = { $word } 옵션은 `{ $other }` 옵션과 함께 쓸 수 없습니다
# en 40b4e6
problems-second-target = { $word } 옵션은 다른 리셋 대상과 함께 쓸 수 없습니다
# en bd61f6
problems-unclosed-quote = { $word }의 따옴표가 닫히지 않았습니다
# en a25f02
problems-unclosed-quote-fix = 같은 줄에서 닫으세요. 아포스트로피가 있는 텍스트는 큰따옴표로 감싸야 합니다.
# en 016598
problems-unclosed-document = 히어 도큐먼트가 닫히지 않았습니다
# en cbfa59
problems-unclosed-document-fix = { $word }만 있는 줄로 끝내세요.
# en 669ed0
problems-no-input = { $word } 프로그램이 읽을 입력이 없습니다
# en 361916
problems-no-input-fix = `<<EOF`(`EOF` 줄까지), `< FILE` 또는 파이프로 입력을 주세요.
# en e2b1fc
problems-not-in-loop = 컨슈머의 루프에 { $word } 단계가 없습니다
# en acbcb1
problems-not-in-loop-fix = `{ $program }`에 있는 단계를 지정하세요.
# en e5fc51
problems-no-such-partition = `{ $topic }` 토픽에 { $word } 파티션이 없습니다
# en 787ef2
problems-no-such-partition-fix = 파티션은 { $count }개이고, 번호는 0부터 시작합니다.
# en d636c9
problems-fewer-partitions = 토픽에 파티션이 { $count }개 있고, Kafka는 파티션을 제거할 수 없습니다
# en 128d25
problems-fewer-partitions-fix = `partitions={ $count }` 이상으로 지정하세요.
# en 1146da
problems-too-few-bytes = { $word } 옵션은 배치를 키울 수만 있는데, 배치가 이미 { $least }바이트입니다
# en 07aa9e
problems-too-few-bytes-fix = `bytes={ $least }` 이상으로 지정하세요.
# en bdc88a
problems-heartbeat-too-slow = Kafka에서는 `heartbeat.interval.ms`가 `session.timeout.ms`보다 작아야 합니다
# en 6109cc
problems-heartbeat-too-slow-fix = 앞의 값(기본값 3s)을 낮추거나 뒤의 값(기본값 45s)을 높이세요.
# en 2a7390
problems-only-with = { $word } 항목은 `{ $other }` 설정이 있을 때만 쓸 수 있습니다
# en d7bf20
problems-only-with-fix = 이 항목을 지우거나, 그 설정도 함께 지정하세요.
# en 8bf5b8
problems-poll-interval-too-short = librdkafka에서는 `max.poll.interval.ms`가 `session.timeout.ms` 이상이어야 합니다
# en f56470
problems-poll-interval-too-short-fix = 앞의 값을 높이거나 뒤의 값(기본값 45s)을 낮추세요.
# en ec42cb
problems-mixed-protocols = 그룹에 다른 `group.protocol`을 쓰는 멤버가 있고, Replay Lab은 실행 중 마이그레이션을 시뮬레이션하지 않습니다
# en 92ba0a
problems-mixed-protocols-fix = 먼저 그 멤버를 중지하세요. 크래시가 난 컨슈머도 세션이 끝날 때까지는 멤버입니다.
# en 3f0188
problems-transaction-too-long = { $word } 값이 브로커의 `transaction.max.timeout.ms`보다 큽니다
# en 3dca9a
problems-transaction-too-long-fix = 앞의 값(기본값 1m)을 낮추거나 뒤의 값(기본값 15m)을 높이세요.
# en 259e7f
problems-compaction-lags = { $word } 값이 `max.compaction.lag.ms`보다 큽니다
# en 1dff49
problems-compaction-lags-fix = 앞의 값을 낮추거나 뒤의 값을 높이세요.
# en 0e8390
problems-already-running = { $word } 컨슈머가 아직 실행 중입니다
# en 22ec3a
problems-already-running-fix = 새 컨슈머에 다른 이름을 붙이거나, 이 컨슈머를 중지하고 종료될 때까지 시간을 흘려보내세요.
# en 1dfc98
problems-no-snapshot = { $word } 그룹에는 복원할 스냅샷이 없습니다
# en f46ae2
problems-no-snapshot-fix = 그 전에 `snapshot GROUP`으로 스냅샷을 만드세요.
# en eaed6b
problems-no-proof = 이 기대 조건이 검사할 증명이 없습니다
# en 74022f
problems-no-proof-fix = 그 위에 `prove GROUP`을 넣으세요.
# en 7faee7
problems-too-late = { $word } 명령이 너무 늦게 나옵니다
# en 0972c8
problems-too-late-fix = 첫 `produce`, `start`, `advance`보다 위로 옮기세요.
# en 65e1e4
problems-version-not-first = `version`이 첫 명령이 아닙니다
# en 616094
problems-version-not-first-fix = 맨 위로 옮기세요.
# en 5a3462
problems-newer-version = { $word } 버전용으로 작성되었는데, 이 Replay Lab은 { $version } 버전을 읽습니다
# en 56689c
problems-newer-version-fix = 더 최신의 Replay Lab에서 여세요.
# en c35ca5
problems-broken-link = 이 링크는 불완전하거나 손상되었습니다
# en 9de947
problems-broken-link-fix = 메신저나 메일에서는 긴 링크가 깨질 수 있습니다. 링크를 다시 받거나 `.lab` 파일을 요청하세요.
# en 6727da
problems-no-commands = 이 파일에는 명령이 없습니다
# en 42c3d2
problems-no-commands-fix = 시나리오는 예를 들어 `topic orders`로 시작합니다.
# en 08df09
problems-colour-codes = 이 텍스트에 터미널 색상 코드가 들어 있습니다
# en cf6b60
problems-colour-codes-fix = 일반 텍스트로 다시 복사하세요.
# en dc9422
problems-not-utf8 = 이 파일은 UTF-8 텍스트가 아닙니다
# en 5b2c4c
problems-not-utf8-fix = UTF-8로 저장한 뒤 다시 여세요.
# en 1ccb3d
problems-unknown-command = { $word } 명령은 없습니다
# en 05c38f
problems-unknown-command-fix = 명령에는 `topic`, `group`, `produce`, `start`, `crash`, `advance` 등이 있습니다.
# en b27342
problems-unknown-option = { $word } 옵션은 없습니다
# en d67208
problems-unknown-option-fix = 언어 레퍼런스에서 철자를 확인하세요.
# en 208577
problems-unknown-setting = { $word } 설정은 없습니다
# en f8df7d
problems-unknown-setting-fix = 설정은 `retention.ms`, `auto.offset.reset`처럼 Kafka의 이름을 씁니다.
# en 4f657b
problems-unknown-step = { $word } 단계는 없습니다
# en 4f454d
problems-unknown-step-fix = 단계에는 `poll`, `each(...)`, `commit`, `charge`, `email`, `increment`, `upsert` 등이 있습니다.
# en ee49ca
problems-unknown-directive = { $word } 지시어는 없습니다
# en b1c437
problems-unknown-directive-fix = 레슨의 지시어에는 `@title`, `@predict`, `@fix`, `@say` 등이 있습니다.
# en 7731a8
problems-unknown-lesson = { $word } 레슨이나 챌린지는 없습니다
# en 43cdcc
problems-unknown-lesson-fix = 목록에서 하나를 고르세요.
# en f8983d
problems-unknown-topic = { $word } 토픽이 없습니다
# en 5cce3c
problems-unknown-topic-fix = 먼저 `topic NAME`으로 만드세요.
# en 183d56
problems-unknown-group = { $word } 그룹이 없습니다
# en 8031cc
problems-unknown-group-fix = 먼저 `group NAME topic=TOPIC`으로 선언하세요.
# en eff55c
problems-unknown-consumer = { $word } 컨슈머가 없습니다
# en 616147
problems-unknown-consumer-fix = 먼저 `start NAME group=GROUP`으로 시작하세요.
# en f953af
problems-unknown-program = { $word } 프로그램은 없습니다
# en 707027
problems-unknown-program-fix = 지우세요. 여기서는 Kafka 도구, `grep`, `sort`, `awk`, `head`, `tail`, `wc`, `cat`만 쓸 수 있습니다.
# en b6b37d
problems-unknown-file = { $word } 파일이 없습니다
# en 301dbf
problems-unknown-file-fix = 먼저 `cat > FILE <<EOF`나 `> FILE`로 파일을 쓰세요.
# en b04b5a
problems-unknown-event = { $word } 이벤트가 없습니다
# en c1f8ba
problems-unknown-event-fix = 그룹이 읽는 토픽에 전송된 이벤트를 지정하세요.
# en f0ca84
problems-unknown-key = { $word } 키가 없습니다
# en ee3bd5
problems-unknown-key-fix = 그룹이 읽는 토픽에 있는 이벤트의 키를 지정하세요.
# en 6c0709
problems-unknown-transaction = { $word } 트랜잭션이 없습니다
# en d22ae1
problems-unknown-transaction-fix = 먼저 `produce TOPIC txn=ID`로 시작하세요.
# en 937c7a
problems-unknown-expectation = { $word } 기대 조건은 없습니다
# en b35be7
problems-unknown-expectation-fix = `expect` 뒤에는 `log`, `offsets`, `group`, `consumer`, `proof`, `output` 중 하나를 쓰세요.
# en 619937
problems-did-you-mean = 혹시 `{ $nearest }`인가요?
# en 088121
problems-out-of-range =
    { $given ->
        [empty] 빈 값은 범위를 벗어납니다
       *[word] { $word } 값은 범위를 벗어납니다
    }
# en 8c058f
problems-too-low-fix = `{ $least }` 이상으로 지정하세요.
# en 8eae30
problems-too-high-fix = `{ $most }` 이하로 지정하세요.
# en 66e7e7
problems-invalid-choice =
    { $given ->
        [empty] 빈 값은 여기에 쓸 수 없습니다
       *[word] { $word } 값은 여기에 쓸 수 없습니다
    }
# en 0c8fe7
problems-invalid-choice-fix = { $choices } 중 하나를 지정하세요.
# en 3c54c8
problems-invalid-duration =
    { $given ->
        [empty] 빈 값은 기간이 아닙니다
       *[word] { $word } 값은 기간이 아닙니다
    }
# en 9be44f
problems-invalid-duration-fix = 숫자와 단위를 공백 없이 쓰세요: `250ms`, `5s`, `10m`, `2h`, `7d`, `1h30m`.
# en a883fb
problems-invalid-size =
    { $given ->
        [empty] 빈 값은 크기가 아닙니다
       *[word] { $word } 값은 크기가 아닙니다
    }
# en a71ff5
problems-invalid-size-fix = 바이트 수나 이진 단위로 쓰세요: `500`, `10KiB`, `1MiB`.
# en 91561d
problems-invalid-whole-number =
    { $given ->
        [empty] 빈 값은 정수가 아닙니다
       *[word] { $word } 값은 정수가 아닙니다
    }
# en 2d64a7
problems-invalid-whole-number-fix = `1000`처럼 숫자만 쓰세요.
# en 7e0e46
problems-invalid-number =
    { $given ->
        [empty] 빈 값은 숫자가 아닙니다
       *[word] { $word } 값은 숫자가 아닙니다
    }
# en db4806
problems-invalid-number-fix = 숫자를 쓰고, 소수점에는 마침표를 쓰세요: `60`, `9.99`.
# en 8553a0
problems-invalid-instant =
    { $given ->
        [empty] 빈 값은 날짜와 시각이 아닙니다
       *[word] { $word } 값은 날짜와 시각이 아닙니다
    }
# en e7a134
problems-invalid-instant-fix = 1970년 이후의 날짜와 시각, 시간대를 쓰세요: `2026-01-05T09:00:00Z`.
# en b37e18
problems-invalid-name =
    { $given ->
        [empty] 빈 값은 이름이 아닙니다
       *[word] { $word } 값은 이름이 아닙니다
    }
# en db4ac0
problems-invalid-name-fix = `=` 없이 1~249자로 쓰세요.
# en 515065
problems-invalid-topic-name =
    { $given ->
        [empty] 빈 값은 Kafka가 허용하는 토픽 이름이 아닙니다
       *[word] { $word } 값은 Kafka가 허용하는 토픽 이름이 아닙니다
    }
# en 538ef7
problems-invalid-topic-name-fix = ASCII 영문자, 숫자, `.`, `_`, `-`만 써서 1~249자로 쓰세요.
# en f30f3a
problems-invalid-event =
    { $given ->
        [empty] 빈 값은 이벤트가 아닙니다
       *[word] { $word } 값은 이벤트가 아닙니다
    }
# en 1109a6
problems-invalid-event-fix = 이벤트에는 전송된 순서대로 `e0`, `e1` 같은 이름이 붙습니다.
# en e8d86d
problems-invalid-events =
    { $given ->
        [empty] 빈 값은 이벤트 목록이 아닙니다
       *[word] { $word } 값은 이벤트 목록이 아닙니다
    }
# en 326de1
problems-invalid-events-fix = `e0,e3..e5`, `none`, `any`처럼 쓰세요.
# en 58fa9d
problems-invalid-offsets =
    { $given ->
        [empty] 빈 값은 오프셋 목록이 아닙니다
       *[word] { $word } 값은 오프셋 목록이 아닙니다
    }
# en 5a2494
problems-invalid-offsets-fix = `0,3..5`, `none`, `any`처럼 쓰세요.
# en 2437cc
problems-invalid-topic-partition =
    { $given ->
        [empty] 빈 값은 파티션이 아닙니다
       *[word] { $word } 값은 파티션이 아닙니다
    }
# en fd95f5
problems-invalid-topic-partition-fix = 토픽, 콜론, 번호를 차례로 쓰세요: `orders:0`.
# en df5ac4
problems-invalid-ratio =
    { $given ->
        [empty] 빈 값은 비율이 아닙니다
       *[word] { $word } 값은 비율이 아닙니다
    }
# en 7b4cb6
problems-invalid-ratio-fix = `0.5`처럼 0부터 1까지의 수를 지정하세요.
# en 69c630
problems-invalid-assignment =
    { $given ->
        [empty] 빈 값은 파티션 목록이 아닙니다
       *[word] { $word } 값은 파티션 목록이 아닙니다
    }
# en ddd63a
problems-invalid-assignment-fix = 토픽, 콜론, 번호들을 차례로 쓰세요: `orders:0,1`.
# en 0a3c4e
problems-invalid-on-error =
    { $given ->
        [empty] 빈 값은 오류 처리 방식이 아닙니다
       *[word] { $word } 값은 오류 처리 방식이 아닙니다
    }
# en 31645f
problems-invalid-on-error-fix = `stop`, `skip`, `retry`, `dlq:TOPIC`, `next-poll`, `seek` 중 하나를 지정하세요.
# en 0d0df4
problems-invalid-delay =
    { $given ->
        [empty] 빈 값은 지연 설정이 아닙니다
       *[word] { $word } 값은 지연 설정이 아닙니다
    }
# en 7040fc
problems-invalid-delay-fix = `retry:30s`처럼 토픽과 기간을 지정하거나, `none`을 쓰세요.
# en a6366c
problems-invalid-seek-target =
    { $given ->
        [empty] 빈 값은 포지션을 옮길 수 있는 곳이 아닙니다
       *[word] { $word } 값은 포지션을 옮길 수 있는 곳이 아닙니다
    }
# en b27eda
problems-invalid-seek-target-fix = 오프셋, `earliest`, `latest` 중 하나를 지정하세요.
# en 282e37
problems-invalid-rows =
    { $given ->
        [empty] 빈 값은 테이블이 아닙니다
       *[word] { $word } 값은 테이블이 아닙니다
    }
# en fc125a
problems-invalid-rows-fix = `table="a=1,b=2"`처럼 쓰세요.
# en 3fbfca
problems-invalid-reset-policy =
    { $given ->
        [empty] 빈 값은 리셋 정책이 아닙니다
       *[word] { $word } 값은 리셋 정책이 아닙니다
    }
# en cbe061
problems-invalid-reset-policy-fix = `earliest`, `latest`, `none` 또는 `by_duration:PT1H` 같은 값을 지정하세요.
# en 3f674b
problems-loop-no-poll = 루프가 폴링하지 않으므로 레코드를 받지 못합니다
# en 30b2c6
problems-loop-no-poll-fix = 루프를 `poll`로 시작하세요.
# en 5ab446
problems-loop-second-poll = 루프가 두 번 폴링하므로 첫 폴링의 레코드가 유실됩니다
# en 4e5aa1
problems-loop-second-poll-fix = `poll`을 하나만 남기세요.
# en 227260
problems-loop-no-each = 루프가 레코드로 아무것도 하지 않습니다
# en 69c27d
problems-loop-no-each-fix = `poll` 뒤에 `each(...)`를 추가하고 따옴표로 감싸세요: `loop="poll each(charge)"`.
# en 784cfb
problems-loop-each-before-poll = 레코드를 받기 전에 `each`가 나옵니다
# en 6cb00a
problems-loop-each-before-poll-fix = `poll`을 맨 앞에 두세요.
# en 599aee
problems-loop-needs-each = { $word } 단계에는 레코드가 필요한데, `each` 밖에는 레코드가 없습니다
# en 15b084
problems-loop-needs-each-fix = `each(...)` 안으로 옮기세요.
# en 82d57c
problems-loop-inside = { $word } 단계는 `{ $block }` 안에 둘 수 없습니다
# en 9e2f82
problems-loop-inside-fix = 괄호 밖으로 옮기세요.
# en 5d338d
problems-loop-takes-no-block = { $word } 단계는 다른 단계를 담을 수 없습니다
# en 471ee1
problems-loop-takes-no-block-fix = 괄호는 `each`, `db`, `txn`, `async`에만 붙습니다.
# en 8b1353
problems-loop-needs-topic = { $word } 단계에는 토픽이 필요합니다
# en 2ae72d
problems-loop-needs-topic-fix = `publish:TOPIC`이나 `outbox:TOPIC`처럼 쓰세요.
# en 32b2e4
problems-loop-part-of-relay = { $word } 부분은 `relay`의 후반부이며, 별도의 단계가 아닙니다
# en 6b0717
problems-loop-part-of-relay-fix = `relay`를 쓰세요. 장애에서는 전반부와 후반부 사이의 시점을 `before mark-sent`로 지정할 수 있습니다.
# en 3ccbd3
problems-loop-not-in-listener = 이 클라이언트는 스스로 폴링하고 커밋하므로, 그 자리에 { $word } 단계를 쓸 수 없습니다
# en ed8988
problems-loop-not-in-listener-fix = `poll each(...)` 안에 리스너의 단계를 쓰거나, `client=java`를 쓰세요. Spring은 `ack-mode`에 따라 커밋합니다.
# en 1b2107
problems-loop-unbalanced = { $word } 주변의 괄호 짝이 맞지 않습니다
# en 0e1dfd
problems-loop-unbalanced-fix = 예를 들어 `poll each(charge) commit`처럼 쓰세요.
# en 73dfae
problems-lesson-no-header = 시작 부분이 레슨의 형식이 아닙니다
# en d18da1
problems-lesson-no-header-fix = 첫 줄을 `@lesson 1`이나 `@challenge 1`로 쓰세요.
# en 257523
problems-lesson-misplaced = { $word } 지시어는 여기에 쓸 수 없습니다
# en da2499
problems-lesson-misplaced-fix = 매뉴얼의 레슨 작성 페이지에 단계 종류별 지시어가 나와 있습니다.
# en 5ff0ac
problems-lesson-empty = { $word }에 텍스트가 없습니다
# en 45e786
problems-lesson-empty-fix = 지시어 뒤에 텍스트를 쓰거나, 지시어를 지우세요.
# en d01632
problems-lesson-lacks = { $word } 부분이 완성되지 않았습니다
# en 2bebe5
problems-lesson-lacks-fix = 여기에 `{ $start }` 줄을 추가하세요.
# en 05c2c8
problems-lesson-open-fence = { $word }의 코드 블록이 닫히지 않았습니다
# en 316e4a
problems-lesson-open-fence-fix = 백틱 세 개로 된 줄로 끝내세요.
# en 8dc7ed
problems-lesson-sum = { $word } 식을 계산할 수 없습니다
# en cf8967
problems-lesson-sum-fix = 정수, `@vary`의 이름, `+`, `-`, `*` 기호를 쓰세요.
# en 28697a
problems-lesson-not-progress = 진도 파일이 아닙니다
# en 6f754a
problems-lesson-not-progress-fix = 진도 내보내기 버튼으로 만든 파일을 고르세요.
# en 07bbb2
problems-lesson-unreachable = { $word } 파일을 가져오지 못했습니다
# en 5f263a
problems-lesson-unreachable-fix = 주소와 연결 상태를 확인하고 다시 시도하세요.
# en b0b6fd
problems-limit-records = 시나리오의 레코드 한도인 { $most }개를 넘습니다
# en e76151
problems-limit-records-fix = 더 적게 전송하세요.
# en a26991
problems-limit-ledger-entries = 레코드 수와 그룹 수의 곱이 한도인 { $most }보다 큽니다
# en fd3326
problems-limit-ledger-entries-fix = 레코드를 더 적게 전송하거나, 그룹을 더 적게 선언하세요.
# en 146106
problems-limit-copies = 이벤트 하나의 복사본 한도인 { $most }개를 넘습니다
# en e88808
problems-limit-copies-fix = 자신이 읽는 토픽에 발행하는 루프가 있는지 확인하세요.
# en 604219
problems-limit-outputs = 그룹 하나가 발행할 수 있는 토픽 한도인 { $most }개를 넘습니다
# en d32799
problems-limit-outputs-fix = 나머지에는 다른 그룹을 쓰세요.
# en 125837
problems-limit-transactional-ids = 트랜잭션 ID 한도인 { $most }개를 넘습니다
# en 7cf528
problems-limit-transactional-ids-fix = 트랜잭션이 끝난 ID를 다시 쓰세요.
# en 9addb5
problems-limit-topics = 토픽 한도인 { $most }개를 넘습니다
# en ad67db
problems-use-fewer = 개수를 줄이세요.
# en 69225c
problems-limit-partitions = 모든 토픽을 합친 파티션 한도인 { $most }개를 넘습니다
# en b84838
problems-limit-groups = 그룹 한도인 { $most }개를 넘습니다
# en 7b9eb0
problems-limit-consumers = 컨슈머 한도인 { $most }개를 넘습니다
# en 95c5ed
problems-limit-consumers-fix = 내려간 컨슈머를 그 이름으로 재시작하세요.
# en 522ae1
problems-limit-armed-faults = 컨슈머 하나에 예약할 수 있는 장애 한도인 { $most }개를 넘습니다
# en a4093a
problems-limit-armed-faults-fix = 일부가 먼저 일어나게 하거나, `nth=` 옵션을 쓰세요.
# en 033c6e
problems-limit-years = 시뮬레이션 시간의 한도인 { $most }년을 넘습니다
# en 1e1ac1
problems-limit-years-fix = 시간을 덜 흘려보내세요.
# en 1db18d
problems-limit-steps = 시나리오의 단계 한도인 { $most }개를 넘습니다
# en 2152ad
problems-limit-steps-fix = 시간을 덜 흘려보내거나, 긴 실행에 대한 질문을 줄이세요. 같은 작업을 무한히 반복하는 컨슈머가 있는지도 확인하세요.
# en df3fc1
problems-too-much-work = 레코드 { $records }개를 더 보내고 처리하려면 단계가 적어도 { $steps }개 필요한데, 시나리오의 한도는 { $most }개입니다
# en 75baf3
problems-too-much-work-fix = 레코드는 그룹마다 단계를 소모하고, 하나씩 도착하면 더 많이 소모합니다. 레코드를 줄이거나, `batch=`로 묶어 보내거나, 그룹과 파티션을 줄이세요.
# en 040a69
problems-limit-proof-depth = 증명의 실행 하나에 넣을 수 있는 장애 한도인 { $most }개를 넘습니다
# en e5a9d6
problems-ask-for-fewer = 더 적게 요청하세요.
# en 352d01
problems-limit-proof-records = 증명의 레코드 한도인 { $most }개를 넘습니다
# en dbea90
problems-limit-loop-steps = 루프의 단계 한도인 { $most }개를 넘습니다
# en dd8f07
problems-limit-loop-steps-fix = 루프를 줄이세요.
# en 833d21
problems-limit-nesting = 루프의 괄호 중첩 한도인 { $most }겹을 넘습니다
# en 222593
problems-limit-nesting-fix = 블록은 같은 종류의 블록 안에 둘 수 없습니다.
# en eb3231
problems-limit-text-bytes = 텍스트가 한도인 { $size }보다 큽니다
# en 9f95d7
problems-use-count = 줄을 반복하는 대신 `count=` 옵션을 쓰세요.
# en 36ee81
problems-limit-commands = 시나리오의 명령 한도인 { $most }개를 넘습니다
# en 6f1ebb
problems-limit-files = 파일 한도인 { $most }개를 넘습니다
# en bc98e3
problems-limit-files-fix = 더 이상 필요 없는 파일을 덮어쓰세요.
# en ccd3ed
problems-limit-file-bytes = 모든 파일을 합친 크기가 한도인 { $size }보다 큽니다
# en e6546f
problems-limit-file-bytes-fix = 쓰는 양을 줄이거나, 더 이상 필요 없는 파일을 덮어쓰세요.
# en b327b6
problems-limit-tool-bytes = 도구가 읽고 출력한 양이 한도인 { $size }보다 큽니다
# en 979e30
problems-limit-tool-bytes-fix = `--max-messages` 등으로 요청하는 양을 줄이세요.
# en 536c10
problems-limit-lesson-bytes = 강좌 파일이 한도인 { $size }보다 큽니다
# en 3141b7
problems-split-lesson = 레슨을 둘로 나누세요.
# en ba722a
problems-limit-lesson-steps = 레슨의 단계 한도인 { $most }개를 넘습니다
# en 831dac
problems-limit-lesson-checks = 한 단계의 선택지나 목표 한도인 { $most }개를 넘습니다
# en 418126
problems-limit-variants = 레슨의 숫자 조합 한도인 { $most }가지를 넘습니다
# en aceff4
problems-limit-variants-fix = `@vary`의 값을 줄이세요.
# en 94b36b
problems-limit-link-bytes = 링크가 한도인 { $size }보다 큽니다
# en e97da4
problems-limit-link-bytes-fix = 대신 `.lab` 파일을 공유하세요.
# en 976721
problems-step-name-taken = { $word } 이름을 쓰는 단계가 이미 있습니다
# en 75d1c0
problems-step-name-taken-fix = 다른 이름을 고르거나, 그 단계를 선언한 줄을 바꾸세요.
# en 45c549
problems-unknown-effect = { $word } 부수 효과가 없습니다
# en 678177
problems-unknown-effect-fix = 먼저 `effect NAME like=charge`로 선언하세요.
# en cfb7e2
problems-limit-own-effects = 시나리오에는 한 종류의 부수 효과를 최대 { $most }개까지 선언할 수 있습니다
# en 728480
problems-invalid-effect-name = 부수 효과에는 { $word } 이름을 쓸 수 없습니다
# en 6e430b
problems-invalid-effect-name-fix = 글자로 시작하고, 글자, 숫자, `-`, `_`만 써서 40자 이내로 쓰세요. 그 밖의 표현은 `label=`에 넣으세요.
# en e6749d
problems-invalid-field = { $word } 값은 필드 이름이 아닙니다
# en 46c4b2
problems-invalid-field-fix = `order.total`처럼 그 필드에 이르는 이름들을 점으로 이어 쓰세요.
# en c30904
problems-invalid-short-text = { $word } 값은 여기에 표시할 수 없습니다
# en a3d4dc
problems-invalid-short-text-fix = 1~{ $most }자의 한 줄로 쓰세요.
# en b02f6e
problems-topic-has-begun = 이미 있는 토픽이므로 첫 오프셋을 바꿀 수 없습니다
# en a58ea7
problems-topic-has-begun-fix = `first=` 옵션을 토픽을 만드는 줄로 옮기세요.
# en 88abba
problems-offsets-for-partitions = 토픽의 파티션은 { $count }개인데, `first`의 오프셋 개수가 이와 다릅니다
# en e6a842
problems-offsets-for-partitions-fix = 모든 파티션에 쓸 오프셋 하나를 지정하거나, 파티션마다 하나씩 지정하세요.
# en 543ce5
problems-foreign-wrapper = { $word } 명령은 시뮬레이션하지 않습니다
# en a8ffb1
problems-foreign-wrapper-fix = 이 명령과 그 인자를 지우고, 이 명령이 실행하는 명령만 남기세요.
# en 19033b
problems-foreign-program = { $word } 프로그램은 시뮬레이션하지 않습니다
# en 748b4d
problems-foreign-program-fix = 지우세요. Kafka 도구, `grep`, `sort`, `awk`, `head`, `tail`, `wc`, `cat`, `echo`, `seq`, `sleep`을 쓸 수 있습니다.
# en 376ba0
problems-foreign-control = { $word } 구문은 셸의 반복문이나 조건문에 속하는데, 여기는 셸이 아닙니다
# en b6da3c
problems-foreign-control-fix = 이 구문을 지우고, 명령을 한 줄에 하나씩 쓰세요.
# en de92f8
problems-foreign-container = 여기서 { $word } 명령은 `exec` 형태로만 동작합니다
# en 459cb5
problems-foreign-container-fix = 그 줄을 지우거나, 그 안의 Kafka 도구만 남기세요. 컨슈머를 중지하거나 시작하려면 `stop`과 `start`를 쓰세요.
# en e1e0a9
problems-foreign-substitution = 여기서는 명령 안에 든 명령을 실행하지 않습니다
# en 3baeb1
problems-foreign-substitution-fix = `$(...)` 부분이나 백틱을 지우고, 그 결과로 나올 값을 직접 쓰세요.
# en e33e1d
problems-foreign-background = 여기서는 명령을 백그라운드로 실행할 수 없습니다
# en 8c0334
problems-foreign-background-fix = `&` 기호를 지우세요.
# en e035d9
problems-foreign-script = 여기서 { $word } 프로그램은 명령이나 파이프라인을 하나만 실행할 수 있습니다
# en 405629
problems-foreign-script-fix = 이 프로그램을 `-c`, 따옴표와 함께 지우고, 명령을 한 줄에 하나씩 쓰세요.
# en 674767
problems-foreign-conditional = { $word } 명령은 `&&` 또는 `||` 뒤에 올 수 없습니다
# en 1ddc50
problems-foreign-conditional-fix = `&&` 또는 `||` 기호를 지우고, 명령을 별도의 줄에 쓰세요.
# en 171ce4
problems-foreign-tool = { $word } 도구는 시뮬레이션하는 Kafka 도구에 포함되지 않습니다
# en 4f01da
problems-foreign-tool-fix = 그 줄을 지우세요. 도구 목록은 `help`로 볼 수 있습니다.
# en 537f69
problems-foreign-succeeded = { $word } 명령은 Kafka 도구를 실행하는 예전 방식입니다
# en 3ecc8d
problems-foreign-succeeded-fix = 대신 `{ $successor }` 도구를 쓰고, 주소는 `--bootstrap-server`로 지정하세요.
# en 245b77
problems-foreign-pattern = { $word } 패턴에 여기서 해석할 수 없는 부분이 있습니다
# en 4514fc
problems-foreign-pattern-fix = `. * + ? | ^ $`, `[...]`, `(...)`만 쓰고, 그룹 뒤에는 `*` 또는 `+` 기호를 붙이지 마세요. 일반 텍스트는 `grep -F`로 찾을 수 있습니다.
# en 134061
problems-foreign-awk = 이 `awk`는 { $word } 부분을 해석하지 못합니다
# en b06c21
problems-foreign-awk-fix = 그 부분을 지우세요. `/text/`나 비교로 줄을 고르고, `print`로 열을 출력하고, `+=` 연산자로 더하는 것은 가능합니다.
# en 08bf8b
problems-unset-variable = { $word } 부분은 토픽 이름이 아니며, 값을 준 줄도 없습니다
# en ed446e
problems-unset-variable-fix = 실제 이름을 쓰거나, 먼저 `NAME=value`로 변수를 설정하세요.
# en e95a1a
problems-limit-variables = 시나리오에는 변수를 최대 { $most }개까지 설정할 수 있습니다
# en 744f3d
problems-limit-pasted-lines = 텍스트는 최대 { $most }줄까지 붙여 넣을 수 있습니다
# en 376978
problems-limit-pasted-lines-fix = 내 그룹과 그 토픽에 관한 줄만 남기세요.
# en 2074ae
problems-limit-positions = 시나리오의 스위치 위치 조합은 최대 { $most }가지입니다
# en 7eb139
problems-unknown-switch = { $word } 스위치가 없습니다
# en c0b09c
problems-unknown-switch-fix = 앞쪽 줄에서 `switch NAME LABEL=VALUE LABEL=VALUE`로 선언하세요.
# en a45ed8
problems-invalid-switch-name = { $word } 값은 스위치 이름으로 쓸 수 없습니다
# en e9acec
problems-invalid-switch-name-fix = 영문자 A~Z, 숫자, `_`만 쓰고, 영문자로 시작하세요.
# en 24d267
problems-no-such-position = 스위치에 { $word } 위치가 없습니다
# en 201335
problems-no-such-position-fix = 쓸 수 있는 위치는 `{ $labels }`입니다.
