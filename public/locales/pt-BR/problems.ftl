# en f3cbe2
problems-with-fix = { $problem }. { $fix }
# en fe6760
problems-at-line = Linha { $line }: { $problem }. { $fix }
# en fec6d0
problems-empty-word = Um valor vazio
# en a1eb94
problems-incomplete = Falta algo depois de { $word }
# en f64dfc
problems-incomplete-fix = Escreva `{ $form }`.
# en 26b275
problems-unexpected =
    { $given ->
        [empty] Um valor vazio não cabe aqui
       *[word] { $word } não cabe aqui
    }
# en 5ba1f0
problems-unexpected-fix = Escreva `{ $form }`, com aspas em volta de um valor que tenha espaços.
# en 4d4418
problems-repeated = { $word } aparece duas vezes
# en eb23ff
problems-keep-one = Mantenha só uma das ocorrências.
# en c5767b
problems-conflict = Não é possível usar { $word } com `{ $other }`
# en 40b4e6
problems-second-target = Não é possível usar { $word } com outro destino de reset
# en bd61f6
problems-unclosed-quote = As aspas { $word } nunca são fechadas
# en a25f02
problems-unclosed-quote-fix = Feche-as na mesma linha. Um texto com apóstrofo precisa ficar entre aspas duplas.
# en 016598
problems-unclosed-document = O here-document nunca é fechado
# en cbfa59
problems-unclosed-document-fix = Termine-o com uma linha que tenha só { $word }.
# en 669ed0
problems-no-input = { $word } não tem nada para ler
# en 361916
problems-no-input-fix = Passe linhas com `<<EOF` (até uma linha `EOF`), com `< FILE` ou por um pipe.
# en e2b1fc
problems-not-in-loop = O loop do consumidor não tem o passo { $word }
# en acbcb1
problems-not-in-loop-fix = Indique um passo de `{ $program }`.
# en e5fc51
problems-no-such-partition = O tópico `{ $topic }` não tem a partição { $word }
# en 787ef2
problems-no-such-partition-fix =
    { $count ->
        [1] Ele tem { $count } partição, numerada a partir de 0.
       *[other] Ele tem { $count } partições, numeradas a partir de 0.
    }
# en d636c9
problems-fewer-partitions =
    { $count ->
        [1] O tópico tem { $count } partição, e o Kafka não pode remover partições
       *[other] O tópico tem { $count } partições, e o Kafka não pode remover partições
    }
# en 128d25
problems-fewer-partitions-fix = Use `partitions={ $count }` ou mais.
# en 1146da
problems-too-few-bytes = { $word } só pode aumentar um lote, e o lote já tem { $least } bytes
# en 07aa9e
problems-too-few-bytes-fix = Use `bytes={ $least }` ou mais.
# en bdc88a
problems-heartbeat-too-slow = O Kafka exige que `heartbeat.interval.ms` seja menor que `session.timeout.ms`
# en 6109cc
problems-heartbeat-too-slow-fix = Diminua o primeiro (3s por padrão) ou aumente o segundo (45s por padrão).
# en 2a7390
problems-only-with = Só é possível usar { $word } com `{ $other }`
# en d7bf20
problems-only-with-fix = Remova essa configuração ou defina também a outra.
# en 8bf5b8
problems-poll-interval-too-short = A librdkafka exige que `max.poll.interval.ms` seja pelo menos igual a `session.timeout.ms`
# en f56470
problems-poll-interval-too-short-fix = Aumente o primeiro ou diminua o segundo (45s por padrão).
# en ec42cb
problems-mixed-protocols = O grupo tem membros com o outro `group.protocol`, e o Replay Lab não simula uma migração com o grupo no ar
# en 92ba0a
problems-mixed-protocols-fix = Pare-os antes. Um consumidor que caiu continua sendo membro até a sessão dele terminar.
# en 3f0188
problems-transaction-too-long = { $word } está acima do `transaction.max.timeout.ms` do broker
# en 3dca9a
problems-transaction-too-long-fix = Diminua o primeiro (1m por padrão) ou aumente o segundo (15m por padrão).
# en 259e7f
problems-compaction-lags = { $word } está acima de `max.compaction.lag.ms`
# en 1dff49
problems-compaction-lags-fix = Diminua o primeiro ou aumente o segundo.
# en 0e8390
problems-already-running = { $word } ainda está em execução
# en 22ec3a
problems-already-running-fix = Dê outro nome ao novo consumidor, ou pare este e deixe o tempo passar até ele fechar.
# en 1dfc98
problems-no-snapshot = O grupo { $word } não tem snapshot para restaurar
# en f46ae2
problems-no-snapshot-fix = Crie um snapshot antes, com `snapshot GROUP`.
# en eaed6b
problems-no-proof = Não há uma prova para esta expectativa verificar
# en 74022f
problems-no-proof-fix = Coloque `prove GROUP` acima dela.
# en 7faee7
problems-too-late = O comando { $word } vem tarde demais
# en 0972c8
problems-too-late-fix = Mova-o para antes do primeiro `produce`, `start` ou `advance`.
# en 65e1e4
problems-version-not-first = `version` não é o primeiro comando
# en 616094
problems-version-not-first-fix = Mova-o para o topo.
# en 5a3462
problems-newer-version = Isto foi escrito para a versão { $word }, e este Replay Lab lê a versão { $version }
# en 56689c
problems-newer-version-fix = Abra em um Replay Lab mais novo.
# en c35ca5
problems-broken-link = Este link está incompleto ou corrompido
# en 9de947
problems-broken-link-fix = Aplicativos de chat e de e-mail podem quebrar links longos. Peça o link de novo, ou peça o arquivo `.lab`.
# en 6727da
problems-no-commands = Este arquivo não tem comandos
# en 42c3d2
problems-no-commands-fix = Um cenário começa, por exemplo, com `topic orders`.
# en 08df09
problems-colour-codes = Este texto contém códigos de cor de um terminal
# en cf6b60
problems-colour-codes-fix = Copie-o de novo como texto simples.
# en dc9422
problems-not-utf8 = Este arquivo não é texto UTF-8
# en 5b2c4c
problems-not-utf8-fix = Salve-o como UTF-8 e abra-o de novo.
# en 1ccb3d
problems-unknown-command = O comando { $word } não existe
# en 05c38f
problems-unknown-command-fix = Entre os comandos estão `topic`, `group`, `produce`, `start`, `crash` e `advance`.
# en b27342
problems-unknown-option = A opção { $word } não existe
# en d67208
problems-unknown-option-fix = Confira a grafia na referência da linguagem.
# en 208577
problems-unknown-setting = A configuração { $word } não existe
# en f8df7d
problems-unknown-setting-fix = As configurações têm os nomes do Kafka, como `retention.ms` ou `auto.offset.reset`.
# en 4f657b
problems-unknown-step = O passo { $word } não existe
# en 4f454d
problems-unknown-step-fix = Entre os passos estão `poll`, `each(...)`, `commit`, `charge`, `email`, `increment` e `upsert`.
# en ee49ca
problems-unknown-directive = A diretiva { $word } não existe
# en b1c437
problems-unknown-directive-fix = Entre as diretivas de uma lição estão `@title`, `@predict`, `@fix` e `@say`.
# en 7731a8
problems-unknown-lesson = Não existe lição nem desafio { $word }
# en 43cdcc
problems-unknown-lesson-fix = Escolha um item da lista.
# en f8983d
problems-unknown-topic = O tópico { $word } não existe
# en 5cce3c
problems-unknown-topic-fix = Crie-o antes, com `topic NAME`.
# en 183d56
problems-unknown-group = O grupo { $word } não existe
# en 8031cc
problems-unknown-group-fix = Declare-o antes, com `group NAME topic=TOPIC`.
# en eff55c
problems-unknown-consumer = O consumidor { $word } não existe
# en 616147
problems-unknown-consumer-fix = Inicie-o antes, com `start NAME group=GROUP`.
# en f953af
problems-unknown-program = O programa { $word } não existe
# en 707027
problems-unknown-program-fix = Remova-o. Aqui só é possível usar uma ferramenta do Kafka, `grep`, `sort`, `awk`, `head`, `tail`, `wc` ou `cat`.
# en b6b37d
problems-unknown-file = O arquivo { $word } não existe
# en 301dbf
problems-unknown-file-fix = Grave-o antes, com `cat > FILE <<EOF` ou `> FILE`.
# en b04b5a
problems-unknown-event = O evento { $word } não existe
# en c1f8ba
problems-unknown-event-fix = Indique eventos já produzidos em um tópico que o grupo lê.
# en f0ca84
problems-unknown-key = A chave { $word } não existe
# en ee3bd5
problems-unknown-key-fix = Indique a chave de um evento de um tópico que o grupo lê.
# en 6c0709
problems-unknown-transaction = A transação { $word } não existe
# en d22ae1
problems-unknown-transaction-fix = Inicie-a antes, com `produce TOPIC txn=ID`.
# en 937c7a
problems-unknown-expectation = A expectativa { $word } não existe
# en b35be7
problems-unknown-expectation-fix = Depois de `expect`, escreva `log`, `offsets`, `group`, `consumer`, `proof` ou `output`.
# en 619937
problems-did-you-mean = Você quis dizer `{ $nearest }`?
# en 088121
problems-out-of-range =
    { $given ->
        [empty] Um valor vazio está fora do intervalo
       *[word] { $word } está fora do intervalo
    }
# en 8c058f
problems-too-low-fix = Use `{ $least }` ou mais.
# en 8eae30
problems-too-high-fix = Use `{ $most }` ou menos.
# en 66e7e7
problems-invalid-choice =
    { $given ->
        [empty] Um valor vazio não é permitido aqui
       *[word] O valor { $word } não é permitido aqui
    }
# en 0c8fe7
problems-invalid-choice-fix = Use um destes: { $choices }.
# en 3c54c8
problems-invalid-duration =
    { $given ->
        [empty] Um valor vazio não é uma duração
       *[word] { $word } não é uma duração
    }
# en 9be44f
problems-invalid-duration-fix = Escreva um número e a unidade, sem espaço: `250ms`, `5s`, `10m`, `2h`, `7d` ou `1h30m`.
# en a883fb
problems-invalid-size =
    { $given ->
        [empty] Um valor vazio não é um tamanho
       *[word] { $word } não é um tamanho
    }
# en a71ff5
problems-invalid-size-fix = Escreva em bytes ou com uma unidade binária: `500`, `10KiB` ou `1MiB`.
# en 91561d
problems-invalid-whole-number =
    { $given ->
        [empty] Um valor vazio não é um número inteiro
       *[word] { $word } não é um número inteiro
    }
# en 2d64a7
problems-invalid-whole-number-fix = Escreva só dígitos, como `1000`.
# en 7e0e46
problems-invalid-number =
    { $given ->
        [empty] Um valor vazio não é um número
       *[word] { $word } não é um número
    }
# en db4806
problems-invalid-number-fix = Escreva dígitos, com ponto para os decimais: `60` ou `9.99`.
# en 8553a0
problems-invalid-instant =
    { $given ->
        [empty] Um valor vazio não é uma data com hora
       *[word] { $word } não é uma data com hora
    }
# en e7a134
problems-invalid-instant-fix = Escreva a data, a hora e o fuso, de 1970 em diante: `2026-01-05T09:00:00Z`.
# en b37e18
problems-invalid-name =
    { $given ->
        [empty] Um valor vazio não é um nome
       *[word] { $word } não é um nome
    }
# en db4ac0
problems-invalid-name-fix = Use de 1 a 249 caracteres, sem `=`.
# en 515065
problems-invalid-topic-name =
    { $given ->
        [empty] Um valor vazio não é um nome de tópico que o Kafka aceite
       *[word] { $word } não é um nome de tópico que o Kafka aceite
    }
# en 538ef7
problems-invalid-topic-name-fix = Use de 1 a 249 letras ASCII, dígitos, `.`, `_` ou `-`.
# en f30f3a
problems-invalid-event =
    { $given ->
        [empty] Um valor vazio não é um evento
       *[word] { $word } não é um evento
    }
# en 1109a6
problems-invalid-event-fix = Os eventos se chamam `e0`, `e1` e assim por diante, na ordem em que são produzidos.
# en e8d86d
problems-invalid-events =
    { $given ->
        [empty] Um valor vazio não é uma lista de eventos
       *[word] { $word } não é uma lista de eventos
    }
# en 326de1
problems-invalid-events-fix = Escreva `e0,e3..e5`, `none` ou `any`.
# en 58fa9d
problems-invalid-offsets =
    { $given ->
        [empty] Um valor vazio não é uma lista de offsets
       *[word] { $word } não é uma lista de offsets
    }
# en 5a2494
problems-invalid-offsets-fix = Escreva `0,3..5`, `none` ou `any`.
# en 2437cc
problems-invalid-topic-partition =
    { $given ->
        [empty] Um valor vazio não é uma partição
       *[word] { $word } não é uma partição
    }
# en fd95f5
problems-invalid-topic-partition-fix = Escreva o tópico, dois-pontos e o número: `orders:0`.
# en df5ac4
problems-invalid-ratio =
    { $given ->
        [empty] Um valor vazio não é uma proporção
       *[word] { $word } não é uma proporção
    }
# en 7b4cb6
problems-invalid-ratio-fix = Use um número de 0 a 1, como `0.5`.
# en 69c630
problems-invalid-assignment =
    { $given ->
        [empty] Um valor vazio não é uma lista de partições
       *[word] { $word } não é uma lista de partições
    }
# en ddd63a
problems-invalid-assignment-fix = Escreva o tópico, dois-pontos e os números: `orders:0,1`.
# en 0a3c4e
problems-invalid-on-error =
    { $given ->
        [empty] Um valor vazio não é uma forma de tratar um erro
       *[word] { $word } não é uma forma de tratar um erro
    }
# en 31645f
problems-invalid-on-error-fix = Use `stop`, `skip`, `retry`, `dlq:TOPIC`, `next-poll` ou `seek`.
# en 0d0df4
problems-invalid-delay =
    { $given ->
        [empty] Um valor vazio não é um atraso
       *[word] { $word } não é um atraso
    }
# en 7040fc
problems-invalid-delay-fix = Informe um tópico e uma duração, como em `retry:30s`, ou `none`.
# en a6366c
problems-invalid-seek-target =
    { $given ->
        [empty] Um valor vazio não é um destino de seek
       *[word] { $word } não é um destino de seek
    }
# en b27eda
problems-invalid-seek-target-fix = Use um offset, `earliest` ou `latest`.
# en 282e37
problems-invalid-rows =
    { $given ->
        [empty] Um valor vazio não é uma tabela
       *[word] { $word } não é uma tabela
    }
# en fc125a
problems-invalid-rows-fix = Escreva `table="a=1,b=2"`.
# en 3fbfca
problems-invalid-reset-policy =
    { $given ->
        [empty] Um valor vazio não é uma política de reset
       *[word] { $word } não é uma política de reset
    }
# en cbe061
problems-invalid-reset-policy-fix = Use `earliest`, `latest`, `none` ou, por exemplo, `by_duration:PT1H`.
# en 3f674b
problems-loop-no-poll = O loop nunca faz poll, então não recebe registros
# en 30b2c6
problems-loop-no-poll-fix = Comece-o com `poll`.
# en 5ab446
problems-loop-second-poll = O loop faz poll duas vezes, o que perderia os registros do primeiro poll
# en 4e5aa1
problems-loop-second-poll-fix = Mantenha um só `poll`.
# en 227260
problems-loop-no-each = O loop não faz nada com os registros
# en 69c27d
problems-loop-no-each-fix = Adicione `each(...)` depois de `poll`, entre aspas: `loop="poll each(charge)"`.
# en 784cfb
problems-loop-each-before-poll = `each` vem antes de haver registros
# en 6cb00a
problems-loop-each-before-poll-fix = Coloque `poll` primeiro.
# en 599aee
problems-loop-needs-each = O passo { $word } precisa de um registro, e não há nenhum fora de `each`
# en 15b084
problems-loop-needs-each-fix = Mova-o para dentro de `each(...)`.
# en 82d57c
problems-loop-inside = O passo { $word } não pode ficar dentro de `{ $block }`
# en 9e2f82
problems-loop-inside-fix = Mova-o para fora dos parênteses.
# en 5d338d
problems-loop-takes-no-block = O passo { $word } não pode conter outros passos
# en 471ee1
problems-loop-takes-no-block-fix = Só `each`, `db`, `txn` e `async` aceitam parênteses.
# en 8b1353
problems-loop-needs-topic = O passo { $word } precisa de um tópico
# en 2ae72d
problems-loop-needs-topic-fix = Escreva `publish:TOPIC` ou `outbox:TOPIC`.
# en 32b2e4
problems-loop-part-of-relay = { $word } é a segunda metade de `relay`, e não um passo separado
# en 6b0717
problems-loop-part-of-relay-fix = Escreva `relay`. Uma falha pode indicar o momento entre as duas metades com `before mark-sent`.
# en 3ccbd3
problems-loop-not-in-listener = Não é possível usar { $word } ali, porque este cliente faz poll e commit sozinho
# en ed8988
problems-loop-not-in-listener-fix = Escreva `poll each(...)` com os passos do listener dentro, ou use `client=java`. O Spring faz commit conforme o `ack-mode`.
# en 1b2107
problems-loop-unbalanced = Os parênteses em volta de { $word } não estão balanceados
# en 0e1dfd
problems-loop-unbalanced-fix = Escreva, por exemplo, `poll each(charge) commit`.
# en 73dfae
problems-lesson-no-header = Isto não começa como uma lição
# en d18da1
problems-lesson-no-header-fix = Coloque `@lesson 1` ou `@challenge 1` na primeira linha.
# en 257523
problems-lesson-misplaced = A diretiva { $word } não é permitida aqui
# en da2499
problems-lesson-misplaced-fix = A página do manual sobre como escrever lições lista as diretivas de cada tipo de etapa.
# en 5ff0ac
problems-lesson-empty = A diretiva { $word } não tem texto
# en 45e786
problems-lesson-empty-fix = Escreva o texto depois da diretiva ou remova a diretiva.
# en d01632
problems-lesson-lacks = A diretiva { $word } não está completa
# en 2bebe5
problems-lesson-lacks-fix = Adicione a ela uma linha `{ $start }`.
# en 05c2c8
problems-lesson-open-fence = Um bloco de código em { $word } nunca é fechado
# en 316e4a
problems-lesson-open-fence-fix = Termine-o com uma linha de três crases.
# en 8dc7ed
problems-lesson-sum = Não é possível calcular { $word }
# en cf8967
problems-lesson-sum-fix = Use números inteiros, nomes de `@vary`, `+`, `-` e `*`.
# en 28697a
problems-lesson-not-progress = Este não é um arquivo de progresso
# en 6f754a
problems-lesson-not-progress-fix = Escolha um arquivo gerado por “Exportar progresso”.
# en 07bbb2
problems-lesson-unreachable = Não foi possível baixar { $word }
# en 5f263a
problems-lesson-unreachable-fix = Confira o endereço e a sua conexão e tente de novo.
# en b0b6fd
problems-limit-records = Isto passa do limite de { $most } registros em um cenário
# en e76151
problems-limit-records-fix = Produza menos.
# en a26991
problems-limit-ledger-entries = Isto passa do limite de { $most } para registros multiplicados por grupos
# en fd3326
problems-limit-ledger-entries-fix = Produza menos registros ou declare menos grupos.
# en 146106
problems-limit-copies = Isto passa do limite de { $most } cópias de um evento
# en e88808
problems-limit-copies-fix = Veja se há um loop que publica em um tópico que ele mesmo lê.
# en 604219
problems-limit-outputs = Isto passa do limite de { $most } tópicos em que um grupo publica
# en d32799
problems-limit-outputs-fix = Use outro grupo para o resto.
# en 125837
problems-limit-transactional-ids = Isto passa do limite de { $most } ids transacionais
# en 7cf528
problems-limit-transactional-ids-fix = Reutilize um id, depois que a transação dele terminar.
# en 9addb5
problems-limit-topics = Isto passa do limite de { $most } tópicos
# en ad67db
problems-use-fewer = Use menos.
# en 69225c
problems-limit-partitions = Isto passa do limite de { $most } partições, somando todos os tópicos
# en b84838
problems-limit-groups = Isto passa do limite de { $most } grupos
# en 7b9eb0
problems-limit-consumers = Isto passa do limite de { $most } consumidores
# en 95c5ed
problems-limit-consumers-fix = Reinicie, pelo nome, um consumidor que está fora do ar.
# en 522ae1
problems-limit-armed-faults = Isto passa do limite de { $most } falhas agendadas em um consumidor
# en a4093a
problems-limit-armed-faults-fix = Deixe algumas acontecerem antes ou use `nth=`.
# en 033c6e
problems-limit-years = Isto passa do limite de { $most } anos de tempo simulado
# en 1e1ac1
problems-limit-years-fix = Avance menos tempo.
# en 1db18d
problems-limit-steps = Isto passa do limite de { $most } passos em um cenário
# en 2152ad
problems-limit-steps-fix = Avance menos tempo ou faça menos perguntas sobre uma execução longa. Veja também se há um consumidor que repete o trabalho para sempre.
# en df3fc1
problems-too-much-work = Enviar e processar mais { $records } registros levaria pelo menos { $steps } passos, e o limite em um cenário é { $most }
# en 75baf3
problems-too-much-work-fix = Cada registro custa passos em todos os grupos, e mais ainda se chegar sozinho. Produza menos, envie-os juntos com `batch=` ou use menos grupos e partições.
# en 040a69
problems-limit-proof-depth = Isto passa do limite de { $most } falhas em uma execução de uma prova
# en e5a9d6
problems-ask-for-fewer = Peça menos.
# en 352d01
problems-limit-proof-records = Isto passa do limite de { $most } registros em uma prova
# en dbea90
problems-limit-loop-steps = Isto passa do limite de { $most } passos em um loop
# en dd8f07
problems-limit-loop-steps-fix = Encurte o loop.
# en 833d21
problems-limit-nesting = Isto passa do limite de { $most } níveis de parênteses em um loop
# en 222593
problems-limit-nesting-fix = Um bloco não pode ficar dentro de outro do mesmo tipo.
# en eb3231
problems-limit-text-bytes = Isto passa do limite de { $size } de texto
# en 9f95d7
problems-use-count = Use `count=` em vez de repetir linhas.
# en 36ee81
problems-limit-commands = Isto passa do limite de { $most } comandos em um cenário
# en 6f1ebb
problems-limit-files = Isto passa do limite de { $most } arquivos
# en bc98e3
problems-limit-files-fix = Sobrescreva um arquivo que não é mais necessário.
# en ccd3ed
problems-limit-file-bytes = Isto passa do limite de { $size }, somando todos os arquivos
# en e6546f
problems-limit-file-bytes-fix = Grave menos ou sobrescreva um arquivo que não é mais necessário.
# en b327b6
problems-limit-tool-bytes = Isto passa do limite de { $size } de dados lidos e impressos pelas ferramentas
# en 979e30
problems-limit-tool-bytes-fix = Peça menos, por exemplo com `--max-messages`.
# en 536c10
problems-limit-lesson-bytes = Isto passa do limite de { $size } em um arquivo do curso
# en 3141b7
problems-split-lesson = Divida a lição em duas.
# en ba722a
problems-limit-lesson-steps = Isto passa do limite de { $most } etapas em uma lição
# en 831dac
problems-limit-lesson-checks = Isto passa do limite de { $most } alternativas ou objetivos em uma etapa
# en 418126
problems-limit-variants = Isto passa do limite de { $most } conjuntos de números em uma lição
# en aceff4
problems-limit-variants-fix = Dê menos valores a `@vary`.
# en 94b36b
problems-limit-link-bytes = Isto passa do limite de { $size } em um link
# en e97da4
problems-limit-link-bytes-fix = Compartilhe o arquivo `.lab` em vez do link.
# en 976721
problems-step-name-taken = Já existe um passo com o nome { $word }
# en 75d1c0
problems-step-name-taken-fix = Escolha outro nome ou mude a linha que o declara.
# en 45c549
problems-unknown-effect = O efeito { $word } não existe
# en 678177
problems-unknown-effect-fix = Declare-o antes, com `effect NAME like=charge`.
# en cfb7e2
problems-limit-own-effects = Um cenário pode declarar no máximo { $most } efeitos do mesmo tipo
# en 728480
problems-invalid-effect-name = Um efeito não pode ter o nome { $word }
# en 6e430b
problems-invalid-effect-name-fix = Comece com uma letra e use no máximo 40 letras, dígitos, `-` e `_`. Coloque outras palavras em `label=`.
# en e6749d
problems-invalid-field = { $word } não indica um campo
# en 46c4b2
problems-invalid-field-fix = Escreva os nomes que levam até ele, separados por pontos, como `order.total`.
# en c30904
problems-invalid-short-text = Não é possível mostrar { $word } aqui
# en a3d4dc
problems-invalid-short-text-fix = Escreva uma linha de 1 a { $most } caracteres.
# en b02f6e
problems-topic-has-begun = Este tópico já existe, então os offsets iniciais dele não podem mudar
# en a58ea7
problems-topic-has-begun-fix = Mova `first=` para a linha que cria o tópico.
# en 88abba
problems-offsets-for-partitions =
    { $count ->
        [1] O tópico tem { $count } partição, e `first` tem outra quantidade de offsets
       *[other] O tópico tem { $count } partições, e `first` tem outra quantidade de offsets
    }
# en e6a842
problems-offsets-for-partitions-fix = Informe um offset para todas as partições, ou um para cada.
# en 543ce5
problems-foreign-wrapper = O comando { $word } não é simulado
# en a8ffb1
problems-foreign-wrapper-fix = Remova-o, com os argumentos dele, e mantenha o comando que ele executa.
# en 19033b
problems-foreign-program = O programa { $word } não é simulado
# en 748b4d
problems-foreign-program-fix = Remova-o. Você pode usar as ferramentas do Kafka, `grep`, `sort`, `awk`, `head`, `tail`, `wc`, `cat`, `echo`, `seq` e `sleep`.
# en 376ba0
problems-foreign-control = { $word } faz parte de um loop ou de uma condição de shell, e isto não é um shell
# en b6da3c
problems-foreign-control-fix = Remova isso e escreva cada comando em uma linha própria.
# en de92f8
problems-foreign-container = { $word } só funciona aqui com `exec`
# en 459cb5
problems-foreign-container-fix = Remova a linha ou deixe nela só a ferramenta do Kafka. Para parar ou iniciar um consumidor, use `stop` e `start`.
# en e1e0a9
problems-foreign-substitution = Um comando dentro de outro comando não é executado aqui
# en 3baeb1
problems-foreign-substitution-fix = Remova o `$(...)` ou as crases e escreva o valor que o comando daria.
# en e33e1d
problems-foreign-background = Aqui um comando não pode rodar em segundo plano
# en 8c0334
problems-foreign-background-fix = Remova o `&`.
# en e035d9
problems-foreign-script = Aqui { $word } só pode executar um comando ou um pipeline
# en 405629
problems-foreign-script-fix = Remova-o, com o `-c` e as aspas, e escreva cada comando em uma linha própria.
# en 674767
problems-foreign-conditional = { $word } não pode vir depois de `&&` ou `||`
# en 1ddc50
problems-foreign-conditional-fix = Remova o `&&` ou o `||` e coloque o comando em uma linha própria.
# en 171ce4
problems-foreign-tool = { $word } não está entre as ferramentas do Kafka que são simuladas
# en 4f01da
problems-foreign-tool-fix = Remova a linha. `help` lista as ferramentas.
# en 537f69
problems-foreign-succeeded = { $word } é uma forma antiga de executar uma das ferramentas do Kafka
# en 3ecc8d
problems-foreign-succeeded-fix = Use `{ $successor }` no lugar, com `--bootstrap-server` para o endereço.
# en 245b77
problems-foreign-pattern = O padrão { $word } tem uma parte que não é entendida aqui
# en 4514fc
problems-foreign-pattern-fix = Use só `. * + ? | ^ $`, `[...]` e `(...)`, sem `*` nem `+` depois de um grupo. `grep -F` procura texto simples.
# en 134061
problems-foreign-awk = Este `awk` não entende { $word }
# en b06c21
problems-foreign-awk-fix = Remova essa parte. Ele pode selecionar linhas por `/text/` ou por uma comparação, imprimir colunas com `print` e somá-las com `+=`.
# en 08bf8b
problems-unset-variable = { $word } não é o nome de um tópico, e nenhuma linha deu um valor a essa variável
# en ed446e
problems-unset-variable-fix = Escreva o nome real ou defina antes a variável com `NAME=value`.
# en e95a1a
problems-limit-variables = Um cenário pode definir no máximo { $most } variáveis
# en 744f3d
problems-limit-pasted-lines = O texto colado pode ter no máximo { $most } linhas
# en 376978
problems-limit-pasted-lines-fix = Mantenha só as linhas sobre o seu grupo e os tópicos dele.
# en 2074ae
problems-limit-positions = Os seletores de um cenário podem ter no máximo { $most } combinações de posições
# en 7eb139
problems-unknown-switch = O seletor { $word } não existe
# en c0b09c
problems-unknown-switch-fix = Declare-o em uma linha anterior, com `switch NAME LABEL=VALUE LABEL=VALUE`.
# en a45ed8
problems-invalid-switch-name = { $word } não pode ser o nome de um seletor
# en e9acec
problems-invalid-switch-name-fix = Use as letras de A a Z, dígitos e `_`, e comece com uma letra.
# en 24d267
problems-no-such-position = O seletor não tem a posição { $word }
# en 201335
problems-no-such-position-fix = As posições dele são `{ $labels }`.
