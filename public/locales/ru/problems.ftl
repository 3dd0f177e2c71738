# en f3cbe2
problems-with-fix = { $problem }. { $fix }
# en fe6760
problems-at-line = Строка { $line }: { $problem }. { $fix }
# en fec6d0
problems-empty-word = (пустое значение)
# en a1eb94
problems-incomplete = После { $word } чего-то не хватает
# en f64dfc
problems-incomplete-fix = Напишите `{ $form }`.
# en 26b275
problems-unexpected =
    { $given ->
        [empty] Пустому значению здесь не место
       *[word] { $word } здесь лишнее
    }
# en 5ba1f0
problems-unexpected-fix = Напишите `{ $form }`; значение с пробелами заключите в кавычки.
# en 4d4418
problems-repeated = { $word } указано дважды
# en eb23ff
problems-keep-one = Оставьте что-то одно.
# en c5767b
problems-conflict = { $word } нельзя использовать вместе с `{ $other }`
# en 40b4e6
problems-second-target = { $word } нельзя использовать вместе с другой целью сброса
# en bd61f6
problems-unclosed-quote = Кавычка в { $word } не закрыта
# en a25f02
problems-unclosed-quote-fix = Закройте её в той же строке. Текст с апострофом нужно заключить в двойные кавычки.
# en 016598
problems-unclosed-document = Блок here-document не закрыт
# en cbfa59
problems-unclosed-document-fix = Завершите его строкой, в которой есть только { $word }.
# en 669ed0
problems-no-input = Программе { $word } нечего читать
# en 361916
problems-no-input-fix = Передайте ей строки через `<<EOF` (до строки `EOF`), через `< FILE` или по конвейеру.
# en e2b1fc
problems-not-in-loop = В цикле консьюмера нет шага { $word }
# en acbcb1
problems-not-in-loop-fix = Укажите шаг из `{ $program }`.
# en e5fc51
problems-no-such-partition = В топике `{ $topic }` нет партиции { $word }
# en 787ef2
problems-no-such-partition-fix =
    { $count ->
        [one] В нём { $count } партиция, нумерация идёт с 0.
        [few] В нём { $count } партиции, нумерация идёт с 0.
       *[other] В нём { $count } партиций, нумерация идёт с 0.
    }
# en d636c9
problems-fewer-partitions =
    { $count ->
        [one] В топике { $count } партиция, а удалять партиции Kafka не умеет
        [few] В топике { $count } партиции, а удалять партиции Kafka не умеет
       *[other] В топике { $count } партиций, а удалять партиции Kafka не умеет
    }
# en 128d25
problems-fewer-partitions-fix = Укажите `partitions={ $count }` или больше.
# en 1146da
problems-too-few-bytes = { $word } может только увеличить батч, а его размер в байтах уже { $least }
# en 07aa9e
problems-too-few-bytes-fix = Укажите `bytes={ $least }` или больше.
# en bdc88a
problems-heartbeat-too-slow = Kafka требует, чтобы `heartbeat.interval.ms` был меньше `session.timeout.ms`
# en 6109cc
problems-heartbeat-too-slow-fix = Уменьшите первый (по умолчанию 3s) или увеличьте второй (по умолчанию 45s).
# en 2a7390
problems-only-with = { $word } можно использовать только с `{ $other }`
# en d7bf20
problems-only-with-fix = Уберите первое или добавьте второе.
# en 8bf5b8
problems-poll-interval-too-short = librdkafka требует, чтобы `max.poll.interval.ms` был не меньше `session.timeout.ms`
# en f56470
problems-poll-interval-too-short-fix = Увеличьте первый или уменьшите второй (по умолчанию 45s).
# en ec42cb
problems-mixed-protocols = В группе есть участники с другим `group.protocol`, а миграцию на ходу Replay Lab не моделирует
# en 92ba0a
problems-mixed-protocols-fix = Сначала остановите их. Упавший консьюмер остаётся участником группы, пока не истечёт его сессия.
# en 3f0188
problems-transaction-too-long = { $word } больше, чем `transaction.max.timeout.ms` брокера
# en 3dca9a
problems-transaction-too-long-fix = Уменьшите первый (по умолчанию 1m) или увеличьте второй (по умолчанию 15m).
# en 259e7f
problems-compaction-lags = { $word } больше, чем `max.compaction.lag.ms`
# en 1dff49
problems-compaction-lags-fix = Уменьшите первый или увеличьте второй.
# en 0e8390
problems-already-running = Консьюмер { $word } ещё работает
# en 22ec3a
problems-already-running-fix = Дайте новому консьюмеру другое имя или остановите этот и подождите, пока он закроется.
# en 1dfc98
problems-no-snapshot = У группы { $word } нет снапшота для восстановления
# en f46ae2
problems-no-snapshot-fix = Сделайте снапшот раньше, командой `snapshot GROUP`.
# en eaed6b
problems-no-proof = Этому ожиданию нечего проверять: доказательства нет
# en 74022f
problems-no-proof-fix = Поставьте выше `prove GROUP`.
# en 7faee7
problems-too-late = Команда { $word } стоит слишком поздно
# en 0972c8
problems-too-late-fix = Перенесите её выше первой команды `produce`, `start` или `advance`.
# en 65e1e4
problems-version-not-first = `version` — не первая команда
# en 616094
problems-version-not-first-fix = Перенесите её в начало.
# en 5a3462
problems-newer-version = Это написано для версии { $word }, а этот Replay Lab читает версию { $version }
# en 56689c
problems-newer-version-fix = Откройте в более новом Replay Lab.
# en c35ca5
problems-broken-link = Ссылка неполная или повреждена
# en 9de947
problems-broken-link-fix = Мессенджеры и почта могут портить длинные ссылки. Попросите прислать её ещё раз или прислать файл `.lab`.
# en 6727da
problems-no-commands = В этом файле нет команд
# en 42c3d2
problems-no-commands-fix = Сценарий начинается, например, с `topic orders`.
# en 08df09
problems-colour-codes = В этом тексте есть цветовые коды терминала
# en cf6b60
problems-colour-codes-fix = Скопируйте его заново как обычный текст.
# en dc9422
problems-not-utf8 = Этот файл — не текст в UTF-8
# en 5b2c4c
problems-not-utf8-fix = Сохраните его в UTF-8 и откройте снова.
# en 1ccb3d
problems-unknown-command = Команды { $word } нет
# en 05c38f
problems-unknown-command-fix = Есть, например, команды `topic`, `group`, `produce`, `start`, `crash` и `advance`.
# en b27342
problems-unknown-option = Параметра { $word } нет
# en d67208
problems-unknown-option-fix = Проверьте его написание по справочнику языка.
# en 208577
problems-unknown-setting = Настройки { $word } нет
# en f8df7d
problems-unknown-setting-fix = Настройки называются так же, как в Kafka: например, `retention.ms` или `auto.offset.reset`.
# en 4f657b
problems-unknown-step = Шага { $word } нет
# en 4f454d
problems-unknown-step-fix = Есть, например, шаги `poll`, `each(...)`, `commit`, `charge`, `email`, `increment` и `upsert`.
# en ee49ca
problems-unknown-directive = Директивы { $word } нет
# en b1c437
problems-unknown-directive-fix = В уроке есть, например, директивы `@title`, `@predict`, `@fix` и `@say`.
# en 7731a8
problems-unknown-lesson = Нет урока или задачи { $word }
# en 43cdcc
problems-unknown-lesson-fix = Выберите из списка.
# en f8983d
problems-unknown-topic = Топика { $word } нет
# en 5cce3c
problems-unknown-topic-fix = Сначала создайте его: `topic NAME`.
# en 183d56
problems-unknown-group = Группы { $word } нет
# en 8031cc
problems-unknown-group-fix = Сначала объявите её: `group NAME topic=TOPIC`.
# en eff55c
problems-unknown-consumer = Консьюмера { $word } нет
# en 616147
problems-unknown-consumer-fix = Сначала запустите его: `start NAME group=GROUP`.
# en f953af
problems-unknown-program = Программы { $word } нет
# en 707027
problems-unknown-program-fix = Уберите её. Здесь можно использовать только утилиты Kafka, `grep`, `sort`, `awk`, `head`, `tail`, `wc` или `cat`.
# en b6b37d
problems-unknown-file = Файла { $word } нет
# en 301dbf
problems-unknown-file-fix = Сначала запишите его через `cat > FILE <<EOF` или `> FILE`.
# en b04b5a
problems-unknown-event = События { $word } нет
# en c1f8ba
problems-unknown-event-fix = Укажите события, уже записанные в топик, который читает группа.
# en f0ca84
problems-unknown-key = Ключа { $word } нет
# en ee3bd5
problems-unknown-key-fix = Укажите ключ события из топика, который читает группа.
# en 6c0709
problems-unknown-transaction = Транзакции { $word } нет
# en d22ae1
problems-unknown-transaction-fix = Сначала начните её: `produce TOPIC txn=ID`.
# en 937c7a
problems-unknown-expectation = Ожидания { $word } нет
# en b35be7
problems-unknown-expectation-fix = После `expect` напишите `log`, `offsets`, `group`, `consumer`, `proof` или `output`.
# en 619937
problems-did-you-mean = Может быть, `{ $nearest }`?
# en 088121
problems-out-of-range =
    { $given ->
        [empty] Пустое значение вне допустимого диапазона
       *[word] { $word } вне допустимого диапазона
    }
# en 8c058f
problems-too-low-fix = Укажите `{ $least }` или больше.
# en 8eae30
problems-too-high-fix = Укажите `{ $most }` или меньше.
# en 66e7e7
problems-invalid-choice =
    { $given ->
        [empty] Пустое значение здесь недопустимо
       *[word] Значение { $word } здесь недопустимо
    }
# en 0c8fe7
problems-invalid-choice-fix = Укажите одно из значений: { $choices }.
# en 3c54c8
problems-invalid-duration =
    { $given ->
        [empty] Пустое значение — не длительность
       *[word] { $word } — не длительность
    }
# en 9be44f
problems-invalid-duration-fix = Напишите число и единицу без пробела: `250ms`, `5s`, `10m`, `2h`, `7d` или `1h30m`.
# en a883fb
problems-invalid-size =
    { $given ->
        [empty] Пустое значение — не размер
       *[word] { $word } — не размер
    }
# en a71ff5
problems-invalid-size-fix = Напишите размер в байтах или в двоичных единицах: `500`, `10KiB` или `1MiB`.
# en 91561d
problems-invalid-whole-number =
    { $given ->
        [empty] Пустое значение — не целое число
       *[word] { $word } — не целое число
    }
# en 2d64a7
problems-invalid-whole-number-fix = Пишите только цифры, например `1000`.
# en 7e0e46
problems-invalid-number =
    { $given ->
        [empty] Пустое значение — не число
       *[word] { $word } — не число
    }
# en db4806
problems-invalid-number-fix = Пишите цифрами, а дробную часть отделяйте точкой: `60` или `9.99`.
# en 8553a0
problems-invalid-instant =
    { $given ->
        [empty] Пустое значение — не дата со временем
       *[word] { $word } — не дата со временем
    }
# en e7a134
problems-invalid-instant-fix = Напишите дату не раньше 1970 года, время и часовой пояс: `2026-01-05T09:00:00Z`.
# en b37e18
problems-invalid-name =
    { $given ->
        [empty] Пустое значение — не имя
       *[word] { $word } — не имя
    }
# en db4ac0
problems-invalid-name-fix = Укажите от 1 до 249 символов, без `=`.
# en 515065
problems-invalid-topic-name =
    { $given ->
        [empty] Kafka не допускает пустое имя топика
       *[word] Kafka не допускает имя топика { $word }
    }
# en 538ef7
problems-invalid-topic-name-fix = Укажите от 1 до 249 символов: буквы ASCII, цифры, `.`, `_` или `-`.
# en f30f3a
problems-invalid-event =
    { $given ->
        [empty] Пустое значение — не событие
       *[word] { $word } — не событие
    }
# en 1109a6
problems-invalid-event-fix = События называются `e0`, `e1` и так далее, в порядке их записи.
# en e8d86d
problems-invalid-events =
    { $given ->
        [empty] Пустое значение — не список событий
       *[word] { $word } — не список событий
    }
# en 326de1
problems-invalid-events-fix = Напишите `e0,e3..e5`, `none` или `any`.
# en 58fa9d
problems-invalid-offsets =
    { $given ->
        [empty] Пустое значение — не список оффсетов
       *[word] { $word } — не список оффсетов
    }
# en 5a2494
problems-invalid-offsets-fix = Напишите `0,3..5`, `none` или `any`.
# en 2437cc
problems-invalid-topic-partition =
    { $given ->
        [empty] Пустое значение — не партиция
       *[word] { $word } — не партиция
    }
# en fd95f5
problems-invalid-topic-partition-fix = Напишите топик, двоеточие и номер: `orders:0`.
# en df5ac4
problems-invalid-ratio =
    { $given ->
        [empty] Пустое значение — не доля
       *[word] { $word } — не доля
    }
# en 7b4cb6
problems-invalid-ratio-fix = Укажите число от 0 до 1, например `0.5`.
# en 69c630
problems-invalid-assignment =
    { $given ->
        [empty] Пустое значение — не список партиций
       *[word] { $word } — не список партиций
    }
# en ddd63a
problems-invalid-assignment-fix = Напишите топик, двоеточие и номера: `orders:0,1`.
# en 0a3c4e
problems-invalid-on-error =
    { $given ->
        [empty] Пустое значение — не способ обработки ошибки
       *[word] { $word } — не способ обработки ошибки
    }
# en 31645f
problems-invalid-on-error-fix = Укажите `stop`, `skip`, `retry`, `dlq:TOPIC`, `next-poll` или `seek`.
# en 0d0df4
problems-invalid-delay =
    { $given ->
        [empty] Пустое значение — не задержка
       *[word] { $word } — не задержка
    }
# en 7040fc
problems-invalid-delay-fix = Укажите топик и длительность, например `retry:30s`, или `none`.
# en a6366c
problems-invalid-seek-target =
    { $given ->
        [empty] Пустое значение — не позиция для seek
       *[word] { $word } — не позиция для seek
    }
# en b27eda
problems-invalid-seek-target-fix = Укажите оффсет, `earliest` или `latest`.
# en 282e37
problems-invalid-rows =
    { $given ->
        [empty] Пустое значение — не таблица
       *[word] { $word } — не таблица
    }
# en fc125a
problems-invalid-rows-fix = Напишите `table="a=1,b=2"`.
# en 3fbfca
problems-invalid-reset-policy =
    { $given ->
        [empty] Пустое значение — не политика сброса
       *[word] { $word } — не политика сброса
    }
# en cbe061
problems-invalid-reset-policy-fix = Укажите `earliest`, `latest`, `none` или, например, `by_duration:PT1H`.
# en 3f674b
problems-loop-no-poll = Цикл не вызывает poll, поэтому не получает записей
# en 30b2c6
problems-loop-no-poll-fix = Начните его с `poll`.
# en 5ab446
problems-loop-second-poll = Цикл вызывает poll дважды, и записи первого вызова потерялись бы
# en 4e5aa1
problems-loop-second-poll-fix = Оставьте один `poll`.
# en 227260
problems-loop-no-each = Цикл ничего не делает с записями
# en 69c27d
problems-loop-no-each-fix = Добавьте `each(...)` после `poll`, в кавычках: `loop="poll each(charge)"`.
# en 784cfb
problems-loop-each-before-poll = `each` стоит там, где записей ещё нет
# en 6cb00a
problems-loop-each-before-poll-fix = Поставьте `poll` первым.
# en 599aee
problems-loop-needs-each = Шагу { $word } нужна запись, а вне `each` её нет
# en 15b084
problems-loop-needs-each-fix = Перенесите его внутрь `each(...)`.
# en 82d57c
problems-loop-inside = Шаг { $word } не может быть внутри `{ $block }`
# en 9e2f82
problems-loop-inside-fix = Вынесите его за скобки.
# en 5d338d
problems-loop-takes-no-block = Шаг { $word } не может содержать другие шаги
# en 471ee1
problems-loop-takes-no-block-fix = Скобки бывают только у `each`, `db`, `txn` и `async`.
# en 8b1353
problems-loop-needs-topic = Шагу { $word } нужен топик
# en 2ae72d
problems-loop-needs-topic-fix = Напишите `publish:TOPIC` или `outbox:TOPIC`.
# en 32b2e4
problems-loop-part-of-relay = { $word } — вторая половина `relay`, а не отдельный шаг
# en 6b0717
problems-loop-part-of-relay-fix = Напишите `relay`. Момент между его половинами можно указать в сбое как `before mark-sent`.
# en 3ccbd3
problems-loop-not-in-listener = { $word } здесь использовать нельзя: этот клиент сам вызывает poll и коммитит
# en ed8988
problems-loop-not-in-listener-fix = Напишите `poll each(...)` с шагами листенера внутри или используйте `client=java`. Spring коммитит так, как задано в `ack-mode`.
# en 1b2107
problems-loop-unbalanced = Скобки вокруг { $word } непарные
# en 0e1dfd
problems-loop-unbalanced-fix = Напишите, например, `poll each(charge) commit`.
# en 73dfae
problems-lesson-no-header = Начало файла не похоже на урок
# en d18da1
problems-lesson-no-header-fix = Первой строкой должно быть `@lesson 1` или `@challenge 1`.
# en 257523
problems-lesson-misplaced = Директива { $word } здесь недопустима
# en da2499
problems-lesson-misplaced-fix = Директивы для каждого вида шага перечислены в руководстве, на странице о написании уроков.
# en 5ff0ac
problems-lesson-empty = У директивы { $word } нет текста
# en 45e786
problems-lesson-empty-fix = Напишите текст после директивы или удалите её.
# en d01632
problems-lesson-lacks = В { $word } чего-то не хватает
# en 2bebe5
problems-lesson-lacks-fix = Добавьте туда строку `{ $start }`.
# en 05c2c8
problems-lesson-open-fence = Блок кода в { $word } не закрыт
# en 316e4a
problems-lesson-open-fence-fix = Завершите его строкой из трёх обратных кавычек.
# en 8dc7ed
problems-lesson-sum = Не удаётся вычислить { $word }
# en cf8967
problems-lesson-sum-fix = Используйте целые числа, имена из `@vary`, `+`, `-` и `*`.
# en 28697a
problems-lesson-not-progress = Это не файл прогресса
# en 6f754a
problems-lesson-not-progress-fix = Выберите файл, сохранённый кнопкой «Экспорт прогресса».
# en 07bbb2
problems-lesson-unreachable = Не удалось загрузить { $word }
# en 5f263a
problems-lesson-unreachable-fix = Проверьте адрес и подключение и попробуйте снова.
# en b0b6fd
problems-limit-records =
    { $most ->
        [one] Превышен лимит: { $most } запись в сценарии
        [few] Превышен лимит: { $most } записи в сценарии
       *[other] Превышен лимит: { $most } записей в сценарии
    }
# en e76151
problems-limit-records-fix = Отправьте меньше.
# en a26991
problems-limit-ledger-entries = Превышен лимит { $most } для числа записей, умноженного на число групп
# en fd3326
problems-limit-ledger-entries-fix = Отправьте меньше записей или объявите меньше групп.
# en 146106
problems-limit-copies =
    { $most ->
        [one] Превышен лимит: { $most } копия одного события
        [few] Превышен лимит: { $most } копии одного события
       *[other] Превышен лимит: { $most } копий одного события
    }
# en e88808
problems-limit-copies-fix = Проверьте, нет ли цикла, который публикует в тот же топик, что и читает.
# en 604219
problems-limit-outputs =
    { $most ->
        [one] Превышен лимит: одна группа может публиковать в { $most } топик
        [few] Превышен лимит: одна группа может публиковать в { $most } топика
       *[other] Превышен лимит: одна группа может публиковать в { $most } топиков
    }
# en d32799
problems-limit-outputs-fix = Для остальных используйте другую группу.
# en 125837
problems-limit-transactional-ids =
    { $most ->
        [one] Превышен лимит: { $most } транзакционный id
       *[other] Превышен лимит: { $most } транзакционных id
    }
# en 7cf528
problems-limit-transactional-ids-fix = Используйте id повторно, когда его транзакция завершится.
# en 9addb5
problems-limit-topics =
    { $most ->
        [one] Превышен лимит: { $most } топик
        [few] Превышен лимит: { $most } топика
       *[other] Превышен лимит: { $most } топиков
    }
# en ad67db
problems-use-fewer = Используйте меньше.
# en 69225c
problems-limit-partitions =
    { $most ->
        [one] Превышен лимит: { $most } партиция во всех топиках вместе
        [few] Превышен лимит: { $most } партиции во всех топиках вместе
       *[other] Превышен лимит: { $most } партиций во всех топиках вместе
    }
# en b84838
problems-limit-groups =
    { $most ->
        [one] Превышен лимит: { $most } группа
        [few] Превышен лимит: { $most } группы
       *[other] Превышен лимит: { $most } групп
    }
# en 7b9eb0
problems-limit-consumers =
    { $most ->
        [one] Превышен лимит: { $most } консьюмер
        [few] Превышен лимит: { $most } консьюмера
       *[other] Превышен лимит: { $most } консьюмеров
    }
# en 95c5ed
problems-limit-consumers-fix = Перезапустите неработающий консьюмер по его имени.
# en 522ae1
problems-limit-armed-faults =
    { $most ->
        [one] Превышен лимит: { $most } заданный сбой у одного консьюмера
        [few] Превышен лимит: { $most } заданных сбоя у одного консьюмера
       *[other] Превышен лимит: { $most } заданных сбоев у одного консьюмера
    }
# en a4093a
problems-limit-armed-faults-fix = Сначала дайте части из них произойти или используйте `nth=`.
# en 033c6e
problems-limit-years =
    { $most ->
        [one] Превышен лимит: { $most } год времени симуляции
        [few] Превышен лимит: { $most } года времени симуляции
       *[other] Превышен лимит: { $most } лет времени симуляции
    }
# en 1e1ac1
problems-limit-years-fix = Промотайте меньше.
# en 1db18d
problems-limit-steps =
    { $most ->
        [one] Превышен лимит: { $most } шаг в сценарии
        [few] Превышен лимит: { $most } шага в сценарии
       *[other] Превышен лимит: { $most } шагов в сценарии
    }
# en 2152ad
problems-limit-steps-fix = Промотайте меньше или задавайте меньше вопросов о длинном прогоне. Проверьте также, нет ли консьюмера, который бесконечно повторяет свою работу.
# en df3fc1
problems-too-much-work =
    { $records ->
        [one] Чтобы отправить и обработать ещё { $records } запись, шагов нужно не меньше { $steps }, а лимит в сценарии — { $most }
        [few] Чтобы отправить и обработать ещё { $records } записи, шагов нужно не меньше { $steps }, а лимит в сценарии — { $most }
       *[other] Чтобы отправить и обработать ещё { $records } записей, шагов нужно не меньше { $steps }, а лимит в сценарии — { $most }
    }
# en 75baf3
problems-too-much-work-fix = Каждая запись требует шагов в каждой группе, и их больше, если она приходит одна. Отправьте меньше записей, объедините их с помощью `batch=` или сократите число групп и партиций.
# en 040a69
problems-limit-proof-depth =
    { $most ->
        [one] Превышен лимит: { $most } сбой в одном прогоне доказательства
        [few] Превышен лимит: { $most } сбоя в одном прогоне доказательства
       *[other] Превышен лимит: { $most } сбоев в одном прогоне доказательства
    }
# en e5a9d6
problems-ask-for-fewer = Запросите меньше.
# en 352d01
problems-limit-proof-records =
    { $most ->
        [one] Превышен лимит: { $most } запись в доказательстве
        [few] Превышен лимит: { $most } записи в доказательстве
       *[other] Превышен лимит: { $most } записей в доказательстве
    }
# en dbea90
problems-limit-loop-steps =
    { $most ->
        [one] Превышен лимит: { $most } шаг в цикле
        [few] Превышен лимит: { $most } шага в цикле
       *[other] Превышен лимит: { $most } шагов в цикле
    }
# en dd8f07
problems-limit-loop-steps-fix = Сократите цикл.
# en 833d21
problems-limit-nesting =
    { $most ->
        [one] Превышен лимит: { $most } уровень скобок в цикле
        [few] Превышен лимит: { $most } уровня скобок в цикле
       *[other] Превышен лимит: { $most } уровней скобок в цикле
    }
# en 222593
problems-limit-nesting-fix = Блок не может быть внутри блока того же вида.
# en eb3231
problems-limit-text-bytes = Превышен лимит: { $size } текста
# en 9f95d7
problems-use-count = Используйте `count=` вместо повторения строк.
# en 36ee81
problems-limit-commands =
    { $most ->
        [one] Превышен лимит: { $most } команда в сценарии
        [few] Превышен лимит: { $most } команды в сценарии
       *[other] Превышен лимит: { $most } команд в сценарии
    }
# en 6f1ebb
problems-limit-files =
    { $most ->
        [one] Превышен лимит: { $most } файл
        [few] Превышен лимит: { $most } файла
       *[other] Превышен лимит: { $most } файлов
    }
# en bc98e3
problems-limit-files-fix = Перезапишите файл, который больше не нужен.
# en ccd3ed
problems-limit-file-bytes = Превышен лимит: { $size } во всех файлах
# en e6546f
problems-limit-file-bytes-fix = Пишите меньше или перезапишите файл, который больше не нужен.
# en b327b6
problems-limit-tool-bytes = Превышен лимит: { $size } на чтение и вывод утилит
# en 979e30
problems-limit-tool-bytes-fix = Запросите меньше, например с помощью `--max-messages`.
# en 536c10
problems-limit-lesson-bytes = Превышен лимит: { $size } в файле курса
# en 3141b7
problems-split-lesson = Разделите урок на два.
# en ba722a
problems-limit-lesson-steps =
    { $most ->
        [one] Превышен лимит: { $most } шаг в уроке
        [few] Превышен лимит: { $most } шага в уроке
       *[other] Превышен лимит: { $most } шагов в уроке
    }
# en 831dac
problems-limit-lesson-checks =
    { $most ->
        [one] Превышен лимит: { $most } ответ или цель в шаге
        [few] Превышен лимит: { $most } ответа или цели в шаге
       *[other] Превышен лимит: { $most } ответов или целей в шаге
    }
# en 418126
problems-limit-variants =
    { $most ->
        [one] Превышен лимит: { $most } набор чисел в уроке
        [few] Превышен лимит: { $most } набора чисел в уроке
       *[other] Превышен лимит: { $most } наборов чисел в уроке
    }
# en aceff4
problems-limit-variants-fix = Укажите в `@vary` меньше значений.
# en 94b36b
problems-limit-link-bytes = Превышен лимит: { $size } в ссылке
# en e97da4
problems-limit-link-bytes-fix = Поделитесь файлом `.lab` вместо ссылки.
# en 976721
problems-step-name-taken = Шаг с именем { $word } уже есть
# en 75d1c0
problems-step-name-taken-fix = Выберите другое имя или измените строку, в которой он объявлен.
# en 45c549
problems-unknown-effect = Эффекта { $word } нет
# en 678177
problems-unknown-effect-fix = Сначала объявите его: `effect NAME like=charge`.
# en cfb7e2
problems-limit-own-effects =
    { $most ->
        [one] В сценарии можно объявить не больше { $most } эффекта одного вида
       *[other] В сценарии можно объявить не больше { $most } эффектов одного вида
    }
# en 728480
problems-invalid-effect-name = Эффект нельзя назвать { $word }
# en 6e430b
problems-invalid-effect-name-fix = Начните с буквы и используйте не больше 40 букв, цифр, `-` и `_`. Остальные слова укажите в `label=`.
# en e6749d
problems-invalid-field = { $word } — не имя поля
# en 46c4b2
problems-invalid-field-fix = Напишите путь к полю через точки, например `order.total`.
# en c30904
problems-invalid-short-text = { $word } нельзя здесь показать
# en a3d4dc
problems-invalid-short-text-fix =
    { $most ->
        [one] Напишите одну строку длиной от 1 до { $most } символа.
       *[other] Напишите одну строку длиной от 1 до { $most } символов.
    }
# en b02f6e
problems-topic-has-begun = Этот топик уже существует, поэтому его первые оффсеты изменить нельзя
# en a58ea7
problems-topic-has-begun-fix = Перенесите `first=` в строку, которая создаёт топик.
# en 88abba
problems-offsets-for-partitions =
    { $count ->
        [one] В топике { $count } партиция, а в `first` другое число оффсетов
        [few] В топике { $count } партиции, а в `first` другое число оффсетов
       *[other] В топике { $count } партиций, а в `first` другое число оффсетов
    }
# en e6a842
problems-offsets-for-partitions-fix = Укажите один оффсет для всех партиций или по одному для каждой.
# en 543ce5
problems-foreign-wrapper = { $word } не моделируется
# en a8ffb1
problems-foreign-wrapper-fix = Уберите эту программу с её аргументами и оставьте команду, которую она запускает.
# en 19033b
problems-foreign-program = { $word } не моделируется
# en 748b4d
problems-foreign-program-fix = Уберите эту программу. Можно использовать утилиты Kafka, `grep`, `sort`, `awk`, `head`, `tail`, `wc`, `cat`, `echo`, `seq` и `sleep`.
# en 376ba0
problems-foreign-control = { $word } — часть цикла или условия командной оболочки, а это не оболочка
# en b6da3c
problems-foreign-control-fix = Уберите это и напишите каждую команду в отдельной строке.
# en de92f8
problems-foreign-container = { $word } работает здесь только с `exec`
# en 459cb5
problems-foreign-container-fix = Удалите строку или оставьте в ней только утилиту Kafka. Чтобы остановить или запустить консьюмер, используйте `stop` и `start`.
# en e1e0a9
problems-foreign-substitution = Команда внутри другой команды здесь не выполняется
# en 3baeb1
problems-foreign-substitution-fix = Уберите `$(...)` или обратные кавычки и впишите значение, которое вернула бы команда.
# en e33e1d
problems-foreign-background = Здесь нельзя запустить команду в фоне
# en 8c0334
problems-foreign-background-fix = Уберите `&`.
# en e035d9
problems-foreign-script = { $word } может выполнить здесь только одну команду или один конвейер
# en 405629
problems-foreign-script-fix = Уберите этот вызов вместе с `-c` и кавычками и напишите каждую команду в отдельной строке.
# en 674767
problems-foreign-conditional = { $word } не может стоять после `&&` или `||`
# en 1ddc50
problems-foreign-conditional-fix = Уберите `&&` или `||` и перенесите команду в отдельную строку.
# en 171ce4
problems-foreign-tool = { $word } нет среди утилит Kafka, которые моделируются
# en 4f01da
problems-foreign-tool-fix = Удалите строку. Список утилит выводит `help`.
# en 537f69
problems-foreign-succeeded = { $word } — старый способ запустить одну из утилит Kafka
# en 3ecc8d
problems-foreign-succeeded-fix = Используйте вместо него `{ $successor }`, а адрес укажите в `--bootstrap-server`.
# en 245b77
problems-foreign-pattern = В шаблоне { $word } есть часть, которая здесь не поддерживается
# en 4514fc
problems-foreign-pattern-fix = Используйте только `. * + ? | ^ $`, `[...]` и `(...)`, без `*` или `+` после группы. Обычный текст ищет `grep -F`.
# en 134061
problems-foreign-awk = Этот `awk` не понимает { $word }
# en b06c21
problems-foreign-awk-fix = Уберите эту часть. Он умеет выбирать строки по `/text/` или по сравнению, выводить столбцы через `print` и складывать их через `+=`.
# en 08bf8b
problems-unset-variable = { $word } — не имя топика, и ни одна строка не задала значение этой переменной
# en ed446e
problems-unset-variable-fix = Напишите настоящее имя или сначала задайте переменную: `NAME=value`.
# en e95a1a
problems-limit-variables =
    { $most ->
        [one] В сценарии можно задать не больше { $most } переменной
       *[other] В сценарии можно задать не больше { $most } переменных
    }
# en 744f3d
problems-limit-pasted-lines =
    { $most ->
        [one] Во вставленном тексте может быть не больше { $most } строки
       *[other] Во вставленном тексте может быть не больше { $most } строк
    }
# en 376978
problems-limit-pasted-lines-fix = Оставьте только строки о вашей группе и её топиках.
# en 2074ae
problems-limit-positions =
    { $most ->
        [one] У переключателей сценария может быть не больше { $most } сочетания положений
       *[other] У переключателей сценария может быть не больше { $most } сочетаний положений
    }
# en 7eb139
problems-unknown-switch = Переключателя { $word } нет
# en c0b09c
problems-unknown-switch-fix = Объявите его выше: `switch NAME LABEL=VALUE LABEL=VALUE`.
# en a45ed8
problems-invalid-switch-name = Переключатель нельзя назвать { $word }
# en e9acec
problems-invalid-switch-name-fix = Используйте буквы от A до Z, цифры и `_` и начните с буквы.
# en 24d267
problems-no-such-position = У переключателя нет положения { $word }
# en 201335
problems-no-such-position-fix = Его положения: `{ $labels }`.
