### Brazilian Portuguese, model-translated. The notes for translators are in en.ftl.

language-name = Português do Brasil

## /adventure and /daily

adventure-command = Jogue uma aventura em texto ou continue de onde parou
adventure-option-story = Qual história
adventure-option-seed = A mesma seed e as mesmas jogadas dão o mesmo jogo
adventure-option-private = Só você vê o jogo
adventure-option-party = Um jogo em grupo, em que todo mundo vota
adventure-private-party = Um grupo não pode ser privado. Escolha uma coisa ou outra.
adventure-seed-too-long = Use uma seed de até { $max } caracteres simples.
daily-command = Jogue a Mansão de hoje: a mesma casa para todo mundo, uma só tentativa
daily-spent = Você já usou a tentativa de hoje. A próxima casa abre { $when }.
daily-finished = Essa foi a tentativa de hoje. A próxima casa abre { $when }.
daily-begun = Uma só tentativa, sem recomeçar. A próxima casa abre { $when }.
daily-unfinished = O jogo de ontem não terminou. Ele ainda vale para ontem e para a sua sequência.
daily-resume = Retomar o de ontem
daily-title = Mansão do dia, { $day }
daily-share = { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { NUMBER($score, useGrouping: "min2") } pontos
    } em { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } · 🔥 { $streak ->
        [0] sequência de { $streak } dias
        [one] sequência de { $streak } dia
       *[other] sequência de { $streak } dias
    }
daily-already-shared = Você já compartilhou este jogo aqui.

## Choosing and opening a story

picker-suggest-resume = { $title } (retomar)
picker-empty = Ainda não há histórias aqui.
picker-title = Escolha sua aventura
picker-running = em andamento
picker-more = …e mais { $count }. Digite `/adventure story:` para buscar.
picker-resume = Retomar { $title }
picker-menu = Histórias { $from }–{ $to }
open-seed-unused = Você já estava jogando esta história, então a seed **{ $seed }** não foi usada.
open-restart-with-seed = Recomeçar com essa seed
open-finish-first = Você já estava jogando esta história. Termine esse jogo e aperte **{ $button }** de novo.
open-joined = Este grupo já está jogando de novo, e você está dentro: veja o novo cartão.
open-no-such-story = Não há nenhuma história chamada **{ $story }** aqui. Digite `{ $command }` para ver todas.
open-did-you-mean = Nenhuma história se chama só **{ $story }**. Você quis dizer:
open-fault = Não deu para começar essa história. { $explanation }
open-resumed = Continuando de onde você parou.
open-gone = Essa história ou partida não está mais aqui. Digite `/adventure` para ver o que há para jogar.

## A game's card

card-page = Página { $page } de { $pages }
card-more-choices = Mais opções:
card-map = Mapa
card-undo = Desfazer
card-give-up-question = **“{ $move }” é desistir deste jogo.** Tem certeza?
card-restart-question = **Recomeçar?** Este jogo será perdido.
card-restart-seed-question = **Recomeçar com a seed { $seed }?** Este jogo será perdido.
card-restart-no = Continuar jogando
card-restart-yes = Sim, recomeçar
card-answer-prompt = Sua resposta?
card-story-over = A história acabou.
card-what-next = E agora?
card-score = Pontos
card-previous-page = Voltar
card-next-page = Mais
card-restart = Recomeçar
card-another-house = Jogar outra casa
card-play-again = Jogar de novo
card-share = Compartilhar
card-answer = Responder…
card-use-name = Usar { $name }
card-use-my-name = Usar meu nome
card-choose = Escolha ({ $from }–{ $to })
card-not-counted = O jogo já tinha avançado, então seu último toque não valeu. Se você tocou duas vezes, valeu a primeira.
card-gone-private = Este jogo agora é privado, então esse toque não valeu. Veja onde você está.
card-channel-busy = Este canal está movimentado, então este cartão funciona por botões. Para jogar respondendo, use o comando de novo quando estiver mais calmo.
card-gone = Esse jogo não está mais salvo. Digite `/adventure` para começar outro.
card-fault = { $explanation } Seu jogo está a salvo: tente de novo, escolha outra jogada ou aperte Recomeçar.

## The small print under a card

footer-unranked-mode = Fora do ranking: jogo em grupo
footer-unranked-no-score = Fora do ranking: história sem pontuação
footer-unranked-seed = Fora do ranking: seed escolhida
footer-unranked-undo = Fora do ranking: usou Desfazer
footer-unranked-removed = Fora do ranking: história removida
footer-unranked-elsewhere = Digite /daily em um servidor para entrar no ranking dele
footer-score = Pontos: { $score }
footer-buttons-only = Só botões: aqui não tenho { $permissions }
footer-new-ending = ✨ Novo final: veja /profile
footer-new-ending-party = ✨ Novo final para { $count } de vocês: veja /profile
footer-seed = Seed { $seed }
footer-ranked = { $rank }º lugar de { $players }: veja { $command }
footer-ranked-by-best = { $rank }º lugar de { $players }, pelo seu recorde de { $best }: veja { $command }
footer-reply-answer = Toque ou responda
footer-reply-command = Toque ou digite um comando
footer-reply-letters = Toque ou responda { $letters }
footer-reply-number = Toque ou responda o nº
footer-reply-word = Toque ou responda em texto
footer-permission-view-channel = Ver canal
footer-permission-send-messages = Enviar mensagens
footer-permission-send-messages-in-threads = Enviar mensagens em tópicos
footer-permission-embed-links = Inserir links
footer-permission-read-message-history = Ver histórico de mensagens

## Parties

party-label = Grupo
party-lobby = Um só jogo para todo mundo. Cada jogada vai a voto e é feita quando mais da metade concorda ou todo mundo já votou.
party-members = No grupo
party-nobody-yet = Ninguém ainda
party-lobby-footer = 👑 Quem lidera começa o jogo e desempata. Também dá para entrar depois.
party-lobby-commands = Um jogo para todos. O comando de cada membro é jogado na hora, sem votação.
party-lobby-commands-footer = 👑 O anfitrião inicia, carrega e encerra o jogo. Você também pode entrar depois.
party-join = Entrar
party-start = Começar
party-leave = Sair
party-take-over = Liderar
party-close-vote = Fechar votação
party-final-members = O grupo
party-nobody = Ninguém
party-waiting = Esperando { $names }
party-tie = Empate: quem lidera deve votar em uma das mais votadas.
party-votes = **{ $count }** para “{ $move }”
party-votes-named = **{ $count }** para “{ $move }”: { $names }
party-turnout = Votos: { $votes } de { $members }
party-empty = Não há ninguém aqui. Aperte Entrar.
party-proposal = “{ $answer }”
party-proposals = Vote em uma resposta
party-restarted = Quem lidera recomeçou o jogo.
party-won = “{ $move }” venceu com { $votes } de { $members }.
party-won-tie = “{ $move }” venceu com { $votes } de { $members }. Deu empate, e o voto de quem lidera decidiu.
party-host-decides = Quem lidera decide.
party-moved-on = O grupo já tinha avançado, então seu último toque não valeu. Se você votou a tempo, esse voto valeu.
party-fault = { $explanation } O jogo está a salvo: votem de novo, ou quem lidera pode Recomeçar.

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = Este jogo é de { $owner }. Comece o seu com `/adventure` ou aqui mesmo:
refusal-not-member = Você não está neste grupo. Aperte **Entrar** para participar.
refusal-not-host = Isso é com quem lidera: { $host }. Se ficar cinco minutos sem jogar, você pode **Liderar**.
refusal-not-started = Quem lidera ainda não apertou **Começar**.
refusal-already-member = Você já está neste grupo.
refusal-already-host = Você já lidera o grupo.
refusal-party-full = Um grupo tem até { $max } pessoas. Comece outro com `/adventure party:True`.
refusal-host-active = Você pode assumir quando quem lidera ficar cinco minutos sem jogar: { $minutes ->
        [one] falta { $minutes }
       *[other] faltam { $minutes }
    }.
refusal-no-votes = Ninguém votou ainda.
refusal-tie = Deu empate. Vote em uma das mais votadas para desempatar.
refusal-withdrawn = Essa resposta foi retirada.
refusal-play = Jogar { $title }

## The map in words, for those who cannot see its picture

map-text-unknown-room = um cômodo desconhecido
map-text-title = Planta: { $title }.
map-text-here = Você está em: { $room }.
map-text-entered = Cômodos na ordem de visita: { $rooms }.
map-text-not-entered = Não visitados: { $rooms }.
portrait-text = Um retrato em moldura dourada: { $name }.
page-text = Uma página do livro de visitas, assinada por { $name }. Pontos: { $score }.
page-text-sealed = O resto está lacrado.

## Answers to a typed reply

reply-withheld = Não consigo ler respostas a esse cartão, nem com a menção ligada. Me mencione no texto da resposta ou use os botões.
reply-withheld-ping-off = Não consigo ler essa resposta. Deixe a menção ligada ao responder ou use os botões.
reply-not-played = Essa resposta chegou tarde demais para o cartão e não valeu. Veja onde você está.
reply-vote-over = Essa votação acabou, então respostas a ela não valem mais. Use o cartão mais recente.
reply-not-restarted = Só um sim faz recomeçar, então o jogo continua. Essa resposta não valeu como jogada.
reply-dm-none = Não há nenhum jogo esperando você aqui. Digite `/adventure` para começar ou retomar um.
reply-dm-ended = Esse jogo acabou. Digite `/adventure` para começar ou retomar outro, ou responda ao cartão de um em andamento.
reply-dm-private = Esse jogo é privado, então funciona por botões. Se o cartão sumiu, use o mesmo comando de novo.
reply-party-not-started = A sala de espera funciona por botões. Aperte **Entrar** para participar, e quem lidera aperta **Começar**.
reply-party-not-member = Só as respostas do grupo contam. Aperte **Entrar** no cartão para participar.
reply-party-not-host = Quem lidera está decidindo se o jogo recomeça. Depois disso, as respostas voltam a ser votos.
reply-gone-private = Este jogo agora é privado. Digite `/adventure` para continuar.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

words-articles = o, a, os, as, um, uma, uns, umas
words-filler = eu, quero, de, do, da, dos, das, em, no, na, nos, nas, ao, aos, para, pra, pro, pelo, pela, até, com, contra, meu, minha, meus, minhas, isso, agora, então, bora, logo, primeiro, sou, seu, sua, esse, essa, me, se, e, aí, escolho
words-courtesy = por, favor, porfavor, gentileza, pf, pfv, pfvr, porfa
words-negations = não, nunca, nem, jamais, sem
words-go = ir, vá, vai, vou, vamos, andar, ande, anda, seguir, siga, segue, sigo, caminhar, caminhe, mover, mova, entrar, entro
words-door = porta
words-north = norte, n
words-south = sul, s
words-east = leste, l
words-west = oeste, o
words-left = esquerda, esq
words-right = direita, dir
words-attack = atacar, ataque, ataca, ataco, lutar, lute, luta, luto, enfrentar, enfrente, enfrenta, enfrento
words-hit = bater, bata, bate, bato, acertar, acerte, acerta, acerto, matar, mate, mata, mato, golpear, golpeie, golpeia, atirar, atire, atira, atiro, esfaquear, esfaqueie, esfaqueia, apunhalar, apunhale, cortar, corte, corta
words-take = pegar, pegue, pega, pego, escolher, escolha, escolhe, escolho, usar, use, usa, uso, beber, beba, bebe, bebo, tomar, tome, toma, tomo, jogar, jogue, joga, lançar, lance, lança, arremessar, arremesse, empunhar, empunhe, empunha, equipar, equipe, equipa
words-back = voltar, volte, volta, volto, retornar, sair, cancelar, cancele, cancela
words-force = forçar, force, força, forçar porta, forçar a porta, force a porta, força a porta, forçar fechadura, forçar a fechadura, arrombar, arrombe, arromba, arrombar a porta
words-leave = sair, saia, sai, saio, ir embora, deixar, deixe, deixa, deixa pra lá, deixar pra lá
words-hint = dica, uma dica, me dá uma dica, me dê uma dica, quero uma dica, pedir dica, pista
words-skip = pular, pule, pula, pulo, pula essa, passar, passo
words-give-up = desistir, desisto, eu desisto, desista, desiste
words-flee = fugir, fuja, foge, fujo, correr, corra, corre, corro, escapar, escape, escapa, recuar, recue, recua
words-guard = defender, defenda, defende, defendo, defesa, me defender, me defendo, bloquear, bloqueie, bloqueia, aparar, proteger
words-pockets = bolsos, bolso, inventário, inv, itens, mochila
words-undo = desfazer, desfaça, desfaz
words-map = mapa, ver mapa, ver o mapa, mostrar mapa, mostrar o mapa, abrir mapa, abrir o mapa
words-restart = recomeçar, recomece, recomeça, reiniciar, reinicie, reinicia, começar de novo
words-introductions = meu nome é, o meu nome é, meu nome eh, eu me chamo, me chamo, pode me chamar de, me chame de, me chama de, eu sou o, eu sou a, eu sou, sou o, sou a, sou
words-yes = sim, s, ss, claro, aham, com certeza
words-no = não, n, nn, cancelar, cancela, continuar, continuar jogando
words-start-over = sim recomeçar, recomeçar, recomece, recomeça, reiniciar, começar de novo
words-numbers = zero, um, uma, dois, duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, treze, catorze, quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa, cem, cento, duzentos, trezentos, quatrocentos, quinhentos, seiscentos, setecentos, oitocentos, novecentos, mil, milhão, milhões, bilhão, bilhões, dúzia
words-endings = { "" }
words-after-name = { "" }
words-answering = é, são, a, o, resposta, acho, que, talvez, ano
words-pronouns = ele, ela, nele, nela, eles
words-particles = cima, baixo, dentro, fora
words-padding = tento, tentar, preciso, tenho
words-conjunctions = e, então, mas, porque
words-so = então, logo
words-because = porque, pois
words-hedges = é, era, ou, depois, talvez, deveria, será
words-questions = quem, onde, quando, como, qual, quanto, por que, o que
words-chat = kkk, kkkk
words-interjections = ah, oh, ai, pera, espera, ei, então
words-look = olhar, olhe, olho, olhar em volta, olhar ao redor, onde estou
words-examine = examinar, examine, examino, inspecionar, observar, o que é, quem é
words-score = pontos, pontuação
words-help = ajuda, comandos, opções, o que eu faço
words-again = de novo, outra vez, repetir, repete
words-synonyms =
    take, pegar, pego, tomar
    use, usar, uso
    buy, comprar, compro
    give, dar, dou
    show, mostrar, ver
    talk, falar, falo, conversar
    ask, perguntar, pedir
    open, abrir, abro
    drink, beber, bebo
    eat, comer
    throw, jogar, lançar
    climb, subir, escalar
    search, procurar, vasculhar
    sneak, esgueirar
    rest, descansar, descanso, dormir
    heal, curar, curo, tratar
    revive, reviver, reanimar
    cover, cobrir, cubro, proteger, protejo
    set up, apoiar, ajudar
    pay, pagar, pago
    make, fazer, faço, preparar
    continue, continuar, seguir
    wait, esperar, espero
    room, sala, cômodo
    option, opção, número
    doctor, médico, médica
    burglar, ladrão, ladra
    chemist, químico, química
    duellist, duelista
words-counting =
    1, primeira
    2, dois, segunda
    3, três, terceira
    4, quatro, quarta
    5, cinco, quinta
    6, seis
    7, sete
    8, oito
    9, nove
    10, dez
    11, onze
    12, doze
    13, treze
    14, catorze
    15, quinze
    16, dezesseis
    17, dezessete
    18, dezoito
    19, dezenove
    20, vinte
    30, trinta
    40, quarenta
    50, cinquenta
    60, sessenta
    70, setenta
    80, oitenta
    90, noventa
    100, cem

## What was wrong with a reply or a typed answer

answer-blank = Isso parece estar em branco. Digite algo visível.
answer-too-long = Isso tem { $length } caracteres. Use no máximo { $max }.
answer-piled-up = Isso tem acentos demais empilhados. Use letras mais simples.
answer-text-limit = { $max ->
        [one] Até { $max } caractere
       *[other] Até { $max } caracteres
    }
answer-number-limits = Um número inteiro de { $min } a { $max }
hint-which = Qual?
hint-moves = Responda com uma destas opções:
hint-more = mais { $count } no cartão
hint-button-restart = Recomeçar é um botão, não uma resposta. Ele fica na última linha do cartão.
typing-did-you-mean = Você quis dizer **{ $move }**?
typing-declined = Tudo bem. Nada foi jogado.
typing-not-now = Você não pode fazer isso agora.
typing-miss = Essa não é uma das suas jogadas. `ajuda` mostra todas.
typing-also = Você também pode digitar olhar, examinar algo, inventário, pontos ou de novo.
typing-answer-first = Responda com a sua resposta ou toque em **Responder…**
typing-is-answer = Sua resposta é **{ $answer }**? Se for, responda `sim`.
typing-nothing-more = Não há mais nada para ver nisso.
typing-no-inventory = Este jogo não tem uma lista do que você carrega.
typing-no-map = Este jogo não tem mapa.
typing-no-score = Aqui não há pontuação.
typing-no-undo = Não há jogada que possa ser desfeita.
typing-no-again = Aqui não há jogada para repetir.
typing-game-over = Esse jogo acabou. Digite `/adventure` para começar outro.
typing-button = Digitar…
typing-prompt = O que você faz?
typing-examples = Por exemplo: olhar, ir para o norte, ajuda

## The buttons that confirm giving up

give-up-no = Não, continuar jogando
give-up-yes = Sim, desistir

## Why a story failed on a turn

fault-loop = A história ficou andando em círculos, sem chegar a uma escolha ou a um final.
fault-output = A história escreveu mais do que cabe em um turno.
fault-memory = A história tentou guardar mais do que cabe na memória dela.
fault-dead-end = A história ficou sem conteúdo aqui: quem a escreveu deixou este caminho sem escolha nem final.
fault-error = A história tem um erro aqui.
fault-save-version = Este jogo foi salvo por outra versão do Parlor.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = A história demorou demais neste turno e foi interrompida.
fault-stopped-memory = A história usou memória demais e foi interrompida.
fault-stopped-killed = A máquina do bot interrompeu este turno, provavelmente por falta de memória. Nada foi perdido. Tente de novo em instantes.
fault-stopped-busy = Esta história está ocupada agora. Tente de novo daqui a pouco.
fault-stopped-resting = Esta história usou tempo ou memória demais várias vezes e está em pausa aqui. Nada foi perdido. Tente de novo em { $minutes } min.
fault-stopped-closed = O bot está reiniciando. Tente de novo daqui a pouco.
parser-status = Pontos { $score } · Jogadas { $moves }
parser-ending = Fim
parser-up = Subir
parser-down = Descer
parser-look = Olhar
parser-inventory = Inventário
parser-continue = Continuar
parser-transcript = Transcrição
parser-key-prompt = Uma tecla, ou: space, enter, esc, up, down
parser-slot-prompt = Nome do jogo salvo
parser-save = Digite um nome para salvar, ou toque em um. Até { $max } são guardados.
parser-restore = Qual jogo salvo?
parser-save-as = Salvar: { $name }
parser-replace = Substituir { $name }
parser-cancel = Cancelar
parser-yes = Sim
parser-no = Não
parser-select = Escolher
parser-leave-menu = Sair
parser-close = Encerrar o jogo
parser-has-quit = O jogo foi fechado. Seus jogos salvos esperam aqui até você continuar de um deles, ou encerrar o jogo e perdê-los.
parser-how-to = Digite comandos curtos no idioma do jogo, como `look`, `examine door`, `take all`, `north` ou `save`. Toda jogada fica guardada.
parser-slots-full = Os { $max } jogos salvos estão em uso. Escolha um para substituir.
parser-no-such-slot = Nenhum jogo salvo tem esse nome.
parser-no-slots = Ainda não há jogo salvo. Digite `save` para criar um.
parser-host-only = Só o anfitrião 👑 pode reiniciar, carregar ou encerrar o jogo.

## Any command

unknown-button = Não conheço esse botão. Use `/help` para ver o que sei fazer.
unknown-command = Não conheço esse comando. Use `/help` para ver o que sei fazer.
apology = Desculpe, algo deu errado do meu lado. Tente de novo; se continuar, informe `{ $id }` a quem cuida deste bot.
slow-down = Vá com calma: o limite é de { $actions ->
        [one] { $actions } ação
       *[other] { $actions } ações
    } em 10 segundos. Tente de novo em { $seconds } s; nada se perdeu.
slow-down-heavy = Imagens, arquivos, `/primes` e `/stories` contam como { $cost }.
busy = Estou cuidando de outros pedidos pesados. Tente de novo em alguns segundos.
size-mebibytes = { $size } MiB
size-bytes = { $size } bytes

## Typed numbers

number-not-a-number = Digite um número e tente de novo!
number-in-words = Escreva o número em algarismos, como 7.
number-fraction = Isso tem casas decimais. Digite um número inteiro.
number-unclear-separator = Esse separador pode marcar decimais ou milhares. Digite um número inteiro só com algarismos, como 1000.
number-too-small = Esse número é pequeno demais: o mínimo é { $min }.
number-too-large = Esse número é grande demais: o máximo é { $max }.

## /stories. What is between backticks is typed as it stands.

command-stories = Gerencie as histórias próprias deste servidor
command-stories-add = Verifique uma história e adicione-a a este servidor
command-stories-add-file = ink, Twine ou Z-machine: .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 MiB) ou .zip (10 MiB)
command-stories-add-anyway = Adicionar mesmo que a verificação ache um beco sem saída ou um loop
command-stories-remove = Remova uma história; os jogos em andamento continuam
command-stories-remove-story = Qual história
command-stories-list = Veja as histórias próprias deste servidor
stories-count = { $count } de { $most } histórias
stories-none = Adicione uma com `/stories add`.
stories-removed = A história **{ $title }** foi removida. Ainda dá para terminar os jogos em andamento.
stories-not-uploaded = **{ $title }** vem com este bot e não pode ser removida. Tire-a da lista com `/settings hide`.
stories-full = Este servidor tem { $most } histórias, que é o máximo. Remova uma antes, com `/stories remove`.
stories-switched-off = Quem cuida deste bot desativou os envios (`STORY_UPLOADS`).
stories-wrong-type = Envie um arquivo `.ink`, o `.json` ou `story.js` do Inky, um `.html`, `.twee` ou `.tw` do Twine, um jogo de parser (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`) ou um `.zip` que contenha um deles.
stories-too-large = Esse arquivo é grande demais. Um arquivo pode ter 4 MiB, e um zip, 10 MiB, com até 2 MiB de ink ou 1 MiB de passagens do Twine.
stories-no-room = As histórias e imagens deste servidor passariam de { $most } MiB. Remova uma história antes, com `/stories remove`.
stories-no-id = O nome do arquivo vira o id da história, então precisa ter uma letra ou um algarismo. Renomeie o arquivo.
stories-built-in = `{ $id }` é uma história que já vem com o bot. Renomeie o arquivo.
stories-download-failed = **Não adicionada:** não consegui baixar o arquivo do Discord. Envie de novo e, se continuar, avise quem mantém este bot.
stories-download-refused = **Não adicionada:** o Discord me negou o arquivo, que pode ter expirado ou sido removido. Anexe de novo.
stories-download-slow = **Não adicionada:** o Discord não entregou o arquivo em { $seconds } segundos. Envie de novo daqui a alguns minutos.
stories-broken = **Não adicionada.** Corrija isto e envie de novo:
stories-unsound = **Não adicionada:** quem jogar pode ficar sem saída. Corrija isto ou envie de novo com `anyway:True`.
stories-replay = Para seguir uma linha “Replay”, primeiro adicione a história com anyway:True. Depois use o comando da linha, escolha a história e repita as jogadas.
stories-added = História **{ $title }** adicionada. Jogue com `/adventure story:{ $id }`.
stories-replaced = História **{ $title }** trocada nos jogos novos; os já iniciados mantêm o texto. Jogue com `/adventure story:{ $id }`.

## /help

command-help = Veja o que o Parlor sabe fazer

## Buttons of /pingpong and /primes

page-go-to = Ir para…
page-download = Baixar

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = Conte a partir de 1, com Ping nos múltiplos de 3 e Pong nos múltiplos de 5
command-pingpong-number = Onde parar, até 10^30
command-pingpong-rules = Suas próprias palavras, como 3=Fizz, 5=Buzz, 7=Bazz
command-pingpong-from = Em qual termo abrir
pingpong-bad-from = From: { $reason }
pingpong-terms = Termos { $first } a { $last } de { $end }
pingpong-totals = No total
pingpong-totals-overlapping = No total, sozinhas ou combinadas
pingpong-first = Início
pingpong-previous = Anterior
pingpong-next = Próxima
pingpong-last = Fim
pingpong-term = Termo
pingpong-term-range = De 1 a { $end }
pingpong-file-too-large = Um arquivo aqui pode ter até { $size }, o que dá para contar até { $furthest }. Peça isso ou menos.

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = Não há nenhuma regra aí. Escreva regras como `3=Fizz, 5=Buzz`.
rules-too-many = São { $count } regras, e o máximo é { $most }.
rules-no-equals = Regra { $place }, “{ $rule }”: precisa de um único = entre um número e uma palavra. Escreva regras como `3=Fizz, 5=Buzz`.
rules-no-number = Regra { $place }, “{ $rule }”: falta um número antes do =. Escreva regras como `3=Fizz, 5=Buzz`.
rules-bad-number = Regra { $place }, “{ $rule }”: { $reason }
rules-repeated = Regra { $place }, “{ $rule }”: esse número já tem uma regra.
rules-no-word = Regra { $place }, “{ $rule }”: falta uma palavra depois do =.
rules-long-word = Regra { $place }, “{ $rule }”: uma palavra pode ter até { $most } caracteres.
rules-elaborate-word = Regra { $place }, “{ $rule }”: essa palavra é enfeitada demais. Use menos emojis ou acentos.

## /primes

command-primes = Veja a tabuada dos primeiros números primos
command-primes-count = Quantos primos, até um bilhão
command-primes-row = A primeira linha a mostrar, a partir de 1
command-primes-column = A primeira coluna a mostrar, a partir de 1
primes-bad-count = A quantidade deve ser um número inteiro maior que 1. { $reason }
primes-bad-row = Linha: { $reason }
primes-bad-column = Coluna: { $reason }
primes-window =
    { $rows ->
        [1] Linha { $top }
       *[other] Linhas { $top }–{ $bottom }
    } e { $columns ->
        [1] coluna { $left }
       *[other] colunas { $left }–{ $right }
    } de { $count }
primes-picture-description = Uma tabuada de números primos, com os quadrados marcados em dourado. { $window }.
primes-narrow = Estreita
primes-wide = Larga
primes-picture = Imagem
primes-top-row = Primeira linha
primes-left-column = Primeira coluna
primes-range = De 1 a { $count }. Deixe em branco para ficar em { $current }.
primes-file-too-large = Um arquivo aqui pode ter até { $size }, o que dá para a tabuada de { $most } primos. Peça essa quantidade ou menos.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = As melhores pontuações deste servidor, na Mansão de hoje ou em uma história
command-leaderboard-story = Deixe em branco para ver a Mansão de hoje
board-servers-only = Os rankings são dos servidores. Tente em um deles ou veja seu `/profile`.
board-daily-title = Mansão do dia, { $day }
board-season-title = { $title }, temporada { $season }
board-empty = Ainda não há pontuações.
board-stayed-empty = Ninguém entrou no ranking aqui.
board-own-rank = Você está em { $rank }º lugar de { $players }.
board-enter-daily = Jogue `/daily` aqui para entrar no ranking.
board-enter-story = Termine a história aqui, em jogo solo, sem seed e sem Desfazer, para entrar no ranking.
board-past-season = Esta temporada foi jogada com regras anteriores.
board-earlier = Ranking anterior
board-current = Ranking atual

## /profile

command-profile = Seus jogos, seus recordes, sua sequência e os finais que você descobriu
command-profile-story = Mostrar só esta história
profile-played =
    { $count ->
        [0] { $count } jogos no total
        [one] { $count } jogo no total
       *[other] { $count } jogos no total
    }
profile-streak =
    { $days ->
        [0] sequência de { $days } dias
        [one] sequência de { $days } dia
       *[other] sequência de { $days } dias
    }
profile-endings-of =
    { $total ->
        [0] { $count } de { $total } finais
        [one] { $count } de { $total } final
       *[other] { $count } de { $total } finais
    }
profile-endings =
    { $count ->
        [0] { $count } finais
        [one] { $count } final
       *[other] { $count } finais
    }
profile-games =
    { $count ->
        [0] { $count } jogos
        [one] { $count } jogo
       *[other] { $count } jogos
    }
profile-best = recorde: { $score }
profile-earlier-best = Recorde com regras anteriores: { $score }
profile-hidden = { $count } por descobrir

## /privacy

command-privacy = Veja, exporte ou exclua o que o Parlor guarda sobre você
privacy-title = Seus dados
privacy-stored = **O que é guardado:** seu id e seu nome de exibição no Discord; seus jogos, com o que você digitou neles e os ids dos servidores e cartões deles; seus resultados, posições e tentativas na Mansão do dia; o que você descobriu nos jogos; e seus grupos e votos.
privacy-not-stored = **O que não é guardado:** qualquer outra mensagem.
privacy-kept = **Por quanto tempo:** até você excluir. Os jogos e rankings de um servidor são excluídos sete dias depois de o bot ser removido dele.
privacy-kept-for = **Por quanto tempo:** os jogos, por { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    } após a última jogada; o resto, até você excluir. Os jogos e rankings de um servidor são excluídos sete dias depois de o bot ser removido dele.
privacy-exceptions = O que você digita no jogo de um grupo é guardado com o seu id. Se você excluir seus dados enquanto outras pessoas continuam, isso sai do jogo delas.
privacy-posted-stay = As mensagens que o Parlor já publicou, como cartões antigos, ficam no Discord. A moderação do servidor pode excluí-las.
privacy-export-omits = A exportação não inclui o que outras pessoas digitaram em um grupo nem o que revelaria a Mansão do dia ou um desafio.
privacy-export-button = Exportar
privacy-delete-button = Excluir…
privacy-too-large = Seus dados passam de { $size }, o máximo para um arquivo aqui. Peça-os a quem cuida deste bot.
privacy-confirm = **Excluir todos os seus jogos, pontuações, finais e sua sequência, em todos os servidores?** Não dá para desfazer.
privacy-marker = Se você jogou a Mansão de hoje, um marcador em hash fica até esse dia acabar em todos os fusos horários, para que ninguém tenha uma segunda tentativa.
privacy-keep-button = Manter meus dados
privacy-confirm-button = Sim, excluir tudo
privacy-deleted = Seus dados foram excluídos.
privacy-marker-stays = Um marcador em hash da sua tentativa na Mansão do dia fica até esse dia acabar em todos os fusos horários.

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = você está aqui
legend-order = ordem de visita
legend-unknown = não visitado
legend-foe = inimigo
legend-character = companhia
legend-treasure = tesouro
legend-master = chefão
legend-key = chave
legend-door = porta
legend-walked = porta usada
legend-lock = porta trancada

## What a story leaves unsaid

ink-continue = Continuar
ink-choice = Opção { $number }
ink-your-answer = Sua resposta
ink-the-end = Fim
ink-author = de { $author }

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

fight-hit = Atacar { $name } { $chance }% · { $damage }
fight-hit-empty = Atacar { $name }
fight-guard =
    { $blocked ->
        [0] Defender (depois acerta)
       *[other] Defender (apara { $blocked }, depois acerta)
    }
fight-guard-brief = Defender (apara { $blocked })
fight-guard-reload =
    { $blocked ->
        [0] Defender (recarrega)
       *[other] Defender (apara { $blocked }, recarrega)
    }
fight-guard-costs = Defender (custa { $cost } a mais)
fight-flee =
    { $chance ->
        [0] Fugir
       *[other] Fugir { $chance }%
    }
fight-menu = Usar item ou trocar de arma…
fight-wield = Equipar { $name }
fight-wield-empty = Equipar { $name } (sem munição)
fight-wield-detail = { $description }. Não gasta jogada.
fight-item-quick = Não gasta jogada.
fight-item-slow = Gasta a jogada.

## A fight: the player's panel

fight-you = Você
fight-round-minutes = cada rodada leva { $minutes } min
fight-warning = ☠️ **Você pode morrer nesta rodada.**
fight-warning-guard = Defender salvaria você.
fight-warning-no-guard = Defender pode não bastar.
fight-warning-if-guard = Mas só se você se defender.
fight-warning-revive = Com { $item }, você voltaria à vida.
fight-state-poison = veneno: −{ $damage } por rodada, { $rounds ->
        [one] falta { $rounds }
       *[other] faltam { $rounds }
    }
fight-state-blind = cegueira: −{ $aim }% de mira
fight-state-weaken = fraqueza: −{ $damage } de dano
fight-state-snare = sem poder fugir
fight-state-smoke = sob a fumaça
fight-state-tired = cansaço: −{ $damage } nesta rodada
fight-weapon-odds = { $chance }% de causar { $damage }
fight-weapon-empty = **sem munição**
fight-weapon-reach =
    { $foes ->
        [2] atinge dois
       *[other] atinge todos
    }
fight-weapon-pierces = ignora armadura
fight-weapon-stun = { $chance }% de atordoar
fight-weapon-finisher = +{ $damage } em feridos
fight-weapon-holy = +{ $damage } em mortos-vivos
fight-weapon-reloads = defender recarrega

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] Perde esta jogada
       *[other] Perde { $moves } jogadas
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }: { $chance }%, dano **{ $damage }**
       *[other] { $move }: { $chance }%, dano **{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move }: { $next } em 1 rodada
       *[other] { $move }: { $next } em { $rounds } rodadas
    }
fight-intent-leave = { $move }: some de vez
fight-intent-heal = { $move }: cura { $amount } de cada inimigo
fight-intent-shield = { $move }: aliados +{ $amount } de armadura na próxima
fight-intent-rally = { $move }: aliados +{ $amount } de dano
fight-intent-harden = { $move }: +{ $amount } de armadura agora
fight-intent-counter = { $move }: revida ataques com { $amount }
fight-intent-bait = { $move }: se atacar, +{ $amount } de dano para sempre
fight-intent-open = { $move }: seus golpes causam +{ $amount }%
fight-intent-summon = { $move }: invoca { $name }
fight-move =
    { $kind ->
       *[strike] Ataque
        [heavy] Golpe pesado
        [wait] Preparação
        [leave] Fuga
        [heal] Cura
        [shield] Escudo
        [rally] Incentivo
        [harden] Couraça
        [counter] Em guarda
        [summon] Chamado
    }
fight-rider-poison = envenena
fight-rider-drain = se cura
fight-rider-steal = rouba um item
fight-rider-blind = cega
fight-rider-snare = impede a fuga
fight-rider-weaken = enfraquece
fight-strike-breaks = cause { $damage } para impedir
fight-strike-explodes = depois morre
fight-strike-feint = **só se você se defender**
fight-feint = uma finta

## A fight: a foe's traits

fight-trait-loot = tem **{ $name }**
fight-trait-armour = armadura { $amount }
fight-trait-regen = regenera { $amount } se não apanhar
fight-trait-evasion = difícil de acertar
fight-trait-vengeful = vinga aliados caídos
fight-trait-grows = mais forte a cada rodada
fight-trait-pack = mais feroz em bando
fight-trait-coward = foge se um aliado cai
fight-trait-swarm = golpeia menos ao se ferir
fight-trait-mimic = copia seu último golpe
fight-trait-phase = mais feroz com meia vida
fight-trait-next = depois { $move }
fight-trait-changes = muda com { $health } de vida
fight-trait-penance = pune jogadas repetidas
fight-trait-learns = pune 4 jogadas em padrão
fight-trait-routine-attack = previsível demais: atacar custa { $amount } ❤️ seus
fight-trait-routine-guard = previsível demais: defender custa { $amount } ❤️ seus
fight-trait-backfire = se cair agora: { $amount } nos aliados
fight-trait-undead = morto-vivo
fight-trait-summoned = some com quem invocou

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = { $who } ataca!
fight-ambush = **Você tem a vantagem da surpresa.**
fight-attacked = Você { $words } { $whom } e causa **{ $amount }**.
    .plain = Você acerta { $whom } e causa **{ $amount }**.
fight-attack-missed-some = Você erra { $whom }.
fight-attack-missed =
    { $variant ->
       *[0] Você ataca { $whom } e erra.
        [1] Você ataca { $whom } e fere o ar.
        [2] Você ataca { $whom } e acerta o cenário.
        [3] Você ataca { $whom } e decide que foi só um aviso.
    }
fight-guarded =
    { $variant ->
       *[0] Você se defende e espera uma brecha.
        [1] Você se prepara para o golpe.
        [2] Você se esconde atrás dos cotovelos.
    }
fight-reloaded = Você se abaixa e recarrega.
fight-drew = Você equipa { $weapon }. A jogada ainda é sua.
fight-used = { $words }
    .plain = Você usa { $item }.
fight-escaped = Você lembra de um compromisso urgente e foge.
fight-not-escaped = Você corre, mas barram o caminho.
fight-hero-healed = **+{ $amount } de vida**.
fight-hero-poisoned = O veneno arde: **−{ $amount }**.
fight-hero-tired = O cansaço pesa: **−{ $amount }**.
fight-hero-revived = Você cai, a pena se acende e você se ergue com **{ $amount } de vida**.
fight-hero-rose = Você cai, mas se ergue com **{ $amount } de vida**.
fight-hero-encore = A jogada ainda é sua.
fight-hero-kept = Ainda sobrou.
fight-hero-refused = Era para você morrer, mas você não tinha terminado de falar: **1 de vida**.
fight-hero-died = **Você cai e não levanta mais.**
fight-foe-struck = { $who } { $words }: { $harm }.
    .plain = { $who } acerta você: { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **golpe aparado**
fight-harm-poison = veneno
fight-harm-drain = vida drenada
fight-harm-blind = cegueira
fight-harm-snare = sem poder fugir
fight-harm-weaken = fraqueza
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } se prepara.
            [leave] { $who } escapa.
            [heal] { $who } cura todos os inimigos.
            [shield] { $who } protege os outros.
            [rally] { $who } atiça os outros.
            [harden] { $who } endurece.
            [counter] { $who } espera seu ataque.
            [bait] { $who } não admite interrupções.
            [open] { $who } baixa a guarda.
            [summon] { $who } chama reforços.
        }
fight-foe-missed = { $who } { $words }: **erra**.
    .plain = { $who } **erra**.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } cai.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } fica mais feroz.**
fight-foe-left = **{ $who } de repente tem mais o que fazer.**
fight-foe-idled = { $who } não tem como reagir.
fight-foe-alone = { $who } olha em volta e não tem mais quem ajudar.
fight-foe-bled = { $who } sangra e perde **{ $amount }**.
fight-foe-interrupted = { $who } cambaleia: **golpe interrompido!**
fight-foe-blasted = { $who } sofre **{ $amount }**.
fight-foe-countered = { $who } já esperava e revida: **−{ $amount }**.
fight-foe-feinted = { $who } só estava fingindo.
fight-foe-rebuked = { $who } deplora a repetição: **−{ $amount }**.
fight-foe-reflected = { $who } leva o golpe de volta e sofre **{ $amount }**.
fight-foe-regrew = { $who } regenera { $amount } de vida.
fight-foe-enraged = { $who } leva para o pessoal: +{ $amount } de dano.
fight-foe-stole = { $who } rouba **{ $item }**!
fight-foe-recovered = Você recupera **{ $item }**.

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = Bandagem
    .object = a bandagem
    .does = Cura { $heal } e tira o veneno.
item-tonic = Tônico
    .object = o tônico
    .does = Cura { $heal } e tira o veneno.
item-firebomb = Bomba de fogo
    .object = a bomba de fogo
    .does = { $damage } de dano em cada inimigo, ignorando armadura.
item-salt = Sal
    .object = o sal
    .does = { $undead } de dano em mortos-vivos, { $damage } nos demais.
item-smoke = Bomba de fumaça
    .object = a bomba de fumaça
    .does =
        { $rounds ->
            [one] Por { $rounds } rodada, inimigos têm metade da chance e a fuga é certa.
           *[other] Por { $rounds } rodadas, inimigos têm metade da chance e a fuga é certa.
        }
item-pepper = Pimenta
    .object = a pimenta
    .does = Todos os inimigos perdem a jogada.
item-net = Rede
    .object = a rede
    .does =
        { $moves ->
            [one] O inimigo com mais vida perde { $moves } jogada.
           *[other] O inimigo com mais vida perde { $moves } jogadas.
        }
item-whetstone = Pedra de amolar
    .object = a pedra de amolar
    .does = +{ $might } de dano por uma luta.
item-brandy = Conhaque
    .object = o conhaque
    .does = Cura { $heal }; +{ $might } de dano, mas −{ $aim }% de mira por uma luta.
item-bell = Sineta
    .object = a sineta
    .does = Manda embora de vez o inimigo comum com mais vida.
item-mirror = Espelho de mão
    .object = o espelho de mão
    .does = Os golpes desta rodada voltam para quem os deu.
item-feather = Pena de fênix
    .object = a pena de fênix
    .does = Se cair em uma luta, você se ergue com { $hp } de vida.

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = Rato
    .subject = O rato
    .object = o rato
    .bite = Mordida
foe-moth = Mariposa
    .subject = A mariposa
    .object = a mariposa
    .wing-dust = Pó das asas
foe-soldier = Soldadinho
    .subject = O soldadinho
    .object = o soldadinho
    .bayonet = Baioneta
foe-spider = Aranha
    .subject = A aranha
    .object = a aranha
    .fangs = Presas
    .web = Teia
foe-footman = Lacaio
    .subject = O lacaio
    .object = o lacaio
    .raise-tray = Erguer bandeja
    .tray = Bandeja
    .white-glove = Luva branca
foe-cutlery = Faqueiro
    .subject = O faqueiro
    .object = o faqueiro
    .forks = Garfos
foe-magpie = Gralha
    .subject = A gralha
    .object = a gralha
    .snatch = Furto
    .peck = Bicada
    .fly-off = Bater asas
foe-wisp = Fogo-fátuo
    .subject = O fogo-fátuo
    .object = o fogo-fátuo
    .swell = Inchar
    .burst = Estouro
foe-goblin = Goblin
    .subject = O goblin
    .object = o goblin
    .shiv = Facada
    .low-blow = Golpe baixo
foe-portrait = Retrato
    .subject = O retrato
    .object = o retrato
    .heckle = Vaia
    .withering-look = Olhar fulminante
    .gilt-corner = Quina dourada
foe-armour = Armadura
    .subject = A armadura
    .object = a armadura
    .gauntlet = Manopla
    .raise-halberd = Erguer alabarda
    .halberd = Alabarda
foe-cook = Cozinheira
    .subject = A cozinheira
    .object = a cozinheira
    .ladle = Concha
    .soup = Sopa
    .cleaver = Cutelo
foe-hound = Cão
    .subject = O cão
    .object = o cão
    .bite = Mordida
    .pounce = Bote
foe-maid = Criada Fantasma
    .subject = A criada fantasma
    .object = a criada fantasma
    .cold-hands = Mãos frias
    .duster = Espanador
foe-gargoyle = Gárgula
    .subject = A gárgula
    .object = a gárgula
    .turn-to-stone = Virar pedra
    .plummet = Mergulho
    .talons = Garras
foe-reflection = Reflexo
    .subject = O reflexo
    .object = o reflexo
    .copy-you = Imitação
foe-ivy = Hera
    .subject = A hera
    .object = a hera
    .creep = Rastejar
    .squeeze = Aperto
foe-clock = Relógio
    .subject = O relógio
    .object = o relógio
    .tick = Tique
    .tock = Taque
    .midnight = Meia-noite
foe-orc = Orc
    .subject = O orc
    .object = o orc
    .wind-up = Armar o soco
    .haymaker = Murro
    .headbutt = Cabeçada
foe-butler = Mordomo
    .subject = O mordomo
    .object = o mordomo
    .candlestick = Castiçal
    .at-your-service = Às suas ordens
    .show-you-out = A saída é ali
foe-troll = Troll
    .subject = O troll
    .object = o troll
    .swat = Tapa
    .club = Clava
    .think = Pensar
foe-housekeeper = Governanta
    .subject = A governanta
    .object = a governanta
    .cordial = Licor
    .key-ring = Molho de chaves
    .flat-iron = Ferro de passar
foe-bear = Urso
    .subject = O urso
    .object = o urso
    .thaw = Degelo
    .paw = Patada
    .hug = Abraço
foe-master = Lorde Ashgrave
    .subject = Lorde Ashgrave
    .object = Lorde Ashgrave
    .sword-cane = Bengala-espada
    .snap-fingers = Estalar dedos
    .coup-de-grace = Golpe fatal
    .thirst = Sede
    .nightfall = Anoitecer
    .claws = Garras
    .flourish = Floreio
    .gloat = Vanglória
    .bats = Morcegos
foe-dowager = A Viúva
    .subject = A Viúva
    .object = a Viúva
    .lorgnette = Lornhão
    .ebony-stick = Bengala de ébano
    .the-cut-direct = Desprezo
    .indeed = Deveras?
    .hatpins = Alfinetes
    .bath-chair = Cadeira de rodas
    .anecdote = Anedota
    .the-vapours = Chilique
foe-heir = Jovem Edwin
    .subject = O jovem Edwin
    .object = o jovem Edwin
    .catapult = Estilingue
    .toy-box = Brinquedos
    .charge = Avançar!
    .tantrum = Birra
    .crocodile-tears = Lágrimas de crocodilo
    .sulk = Emburrar
    .im-telling = Vou contar
foe-colonel = Coronel
    .subject = O coronel
    .object = o coronel
    .supplies = Suprimentos
    .sabre = Sabre
    .outflank = Flanquear
    .memoirs = Memórias
    .volley = Salva
foe-keg = Barril
    .subject = O barril
    .object = o barril
    .fizz = Chiado
    .bulge = Inchar
    .bang = Bum
foe-bishop = Bispo
    .subject = O bispo
    .object = o bispo
    .crozier = Báculo
    .blessing = Bênção
    .silent-prayer = Prece silenciosa
    .sermon = Sermão
    .brimstone = Enxofre
foe-prudence = Tia Prudência
    .subject = Tia Prudência
    .object = Tia Prudência
    .needles = Agulhas
    .kiss = Beijinho
    .count-stitches = Contar pontos
    .tut = Tsc, tsc
foe-patience = Tia Paciência
    .subject = Tia Paciência
    .object = Tia Paciência
    .remark = Comentário
    .tut = Tsc, tsc
    .wind-wool = Enrolar lã
    .seed-cake = Bolo seco

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = Bengala
    .object = a bengala
weapon-poker = Atiçador
    .object = o atiçador
weapon-dagger = Adaga
    .object = a adaga
weapon-broom = Vassoura
    .object = a vassoura
weapon-pan = Frigideira
    .object = a frigideira
weapon-rapier = Rapieira
    .object = a rapieira
weapon-axe = Machado
    .object = o machado
weapon-whip = Chicote
    .object = o chicote
weapon-crossbow = Besta
    .object = a besta
weapon-candlestick = Castiçal
    .object = o castiçal
weapon-scythe = Foice
    .object = a foice
weapon-blunderbuss = Bacamarte
    .object = o bacamarte
weapon-sword = Espada de prata
    .object = a espada de prata

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

settings-command = Escolha como o Parlor funciona neste servidor
settings-command-show = Veja as configurações deste servidor e as permissões que faltam para elas
settings-command-language = Escolha o idioma que o Parlor fala aqui
settings-option-language = Um idioma para todo mundo, ou o de cada pessoa
settings-command-cards = Escolha onde os jogos acontecem
settings-option-where = Onde fica o cartão de um jogo
settings-command-hide = Tire uma história da lista deste servidor; dá para terminar os jogos em andamento
settings-command-unhide = Devolva uma história oculta à lista deste servidor
settings-option-story = Qual história
settings-auto = auto: o idioma de cada pessoa
settings-where-channel = channel: no canal em que o jogo é iniciado
settings-where-thread = thread: cada jogo público em um tópico próprio
settings-where-private = private: jogos solo só aparecem para quem joga
settings-title = Configurações deste servidor
settings-line-language = **Idioma:** { $language }
settings-line-cards = **Cartões:** { $where }
settings-line-hidden = **Histórias ocultas:** { $stories }
settings-line-none-hidden = **Histórias ocultas:** nenhuma
settings-line-barred = **Membros bloqueados:** { $count }
settings-lacking = ⚠️ Para usar tópicos, o Parlor precisa destas permissões, que faltam neste canal: { $permissions }. Enquanto o cargo dele não as tiver, os jogos daqui acontecem no canal.
settings-permission-create-threads = Criar tópicos públicos
settings-permission-send-in-threads = Enviar mensagens em tópicos
settings-integrations = Para limitar um comando a certos canais ou cargos, ou deixar um cargo usar `/settings`, `/moderate` ou `/stories`, abra **Configurações do servidor → Integrações** no Discord e escolha este app.
settings-language-set = Agora o Parlor fala { $language } neste servidor. As histórias continuam no idioma em que foram escritas.
settings-language-auto = Agora o Parlor segue o idioma do Discord de cada pessoa neste servidor.
settings-cards-channel = Agora os jogos novos acontecem no canal em que são iniciados.
settings-cards-thread = Agora cada novo jogo público ganha um tópico próprio.
settings-cards-private = Agora os jogos solo só aparecem para quem os joga; os que estão em andamento, ao serem retomados. Os grupos continuam públicos.
settings-command-timezone = Escolha o fuso horário que a Mansão do dia e a semana deste servidor seguem
settings-option-zone = Digite em inglês uma cidade grande próxima, como Sao Paulo ou Lisbon
settings-line-zone = **Fuso horário:** `{ $zone }`
settings-zone-set = O dia deste servidor agora segue `{ $zone }`. Data e hora de lá: { $now }. A próxima casa abre { $when }.
settings-no-such-zone = **{ $typed }** não é o nome de um fuso horário, como `America/Sao_Paulo`. Digite em inglês uma cidade grande próxima e escolha uma sugestão.
settings-hidden = A história **{ $title }** está oculta: ninguém pode começá-la aqui, mas dá para terminar os jogos em andamento. `/settings unhide` a traz de volta.
settings-hidden-daily = O `/daily` se passa nessa história, então também não começa jogos novos aqui.
settings-already-hidden = A história **{ $title }** já está oculta.
settings-unhidden = **{ $title }** voltou à lista deste servidor.
settings-not-hidden = A história **{ $title }** não está oculta. `/settings show` lista as que estão.
settings-no-such-story = Não há nenhuma história chamada **{ $typed }** aqui. Escolha uma das sugestões que aparecem enquanto você digita.
refusal-hidden = Quem gerencia este servidor ocultou essa história, então não dá para começar um jogo novo dela aqui. Ainda dá para terminar um em andamento. Digite `/adventure` para ver o que há para jogar.
install-no-bot = Este servidor adicionou meus comandos sem o meu bot. Para respostas, tópicos e a postagem diária, quem o gerencia precisa [me convidar](<{ $link }>).
install-forced-private = O Discord mostraria isto só para você: aqui você não tem Usar aplicativos externos, ou não pode enviar mensagens. Tente outro canal ou peça a quem gerencia o servidor para [me convidar](<{ $link }>).
hidden-daily = Quem gerencia este servidor ocultou a Mansão, então não dá para começar a Mansão do dia aqui. Você pode jogá-la por mensagem direta com o Parlor.

## /moderate

moderate-command = Remova pontuações dos rankings deste servidor ou bloqueie um membro no Parlor
moderate-command-remove-scores = Tire um membro dos rankings deste servidor
moderate-command-reset-board = Zere o ranking de uma história neste servidor; pede confirmação
moderate-command-bar = Impeça um membro de usar o Parlor neste servidor
moderate-command-unbar = Deixe um membro bloqueado voltar a usar o Parlor
moderate-option-user = Qual membro
moderate-option-any-story = Deixe em branco para todos os rankings, inclusive os da Mansão do dia
moderate-removed =
    { $count ->
        [one] { $count } pontuação de { $user } foi removida dos rankings deste servidor.
       *[other] { $count } pontuações de { $user } foram removidas dos rankings deste servidor.
    }
moderate-removed-hint = Os jogos que essa pessoa terminar daqui em diante entram no ranking normalmente, a menos que você use `/moderate bar`.
moderate-no-scores = { $user } não tem pontuações nos rankings deste servidor.
moderate-no-scores-in-story = { $user } não tem pontuações em **{ $title }** neste servidor.
moderate-reset-ask =
    { $count ->
        [one] Remover { $count } pontuação de **{ $title }** dos rankings deste servidor, contando todas as temporadas? Não dá para desfazer.
       *[other] Remover { $count } pontuações de **{ $title }** dos rankings deste servidor, contando todas as temporadas? Não dá para desfazer.
    }
moderate-reset-daily = Isso inclui os rankings do `/daily` neste servidor.
moderate-reset-keep = Manter pontuações
moderate-reset-confirm = Sim, remover
moderate-reset-kept = O ranking fica como está.
moderate-reset-done = O ranking foi zerado. Cada pessoa mantém seus finais e seu `/profile`.
moderate-reset-empty = **{ $title }** não tem pontuações neste servidor.
moderate-reset-not-yours = Só quem pediu para zerar o ranking pode responder.
moderate-reset-expired = Essa pergunta expirou, então nada foi removido. Use `/moderate reset-board` de novo.
moderate-barred = { $user } não pode mais usar o Parlor neste servidor. As pontuações ficam até você usar `/moderate remove-scores`.
moderate-already-barred = { $user } já está sob bloqueio.
moderate-unbarred = { $user } pode voltar a usar o Parlor neste servidor.
moderate-not-barred = { $user } não está sob bloqueio.
moderate-bar-self = Você não pode se bloquear, pois não teria como tirar o bloqueio depois.
moderate-bar-owner = Não dá para bloquear quem tem a posse do servidor, para que sempre haja alguém que possa tirar um bloqueio.
barred-note = A moderação deste servidor bloqueou seu acesso ao Parlor aqui. Você ainda pode usar `/privacy` para ver, exportar ou excluir seus dados.

## /stories stats

stats-command = Veja como uma história é jogada neste servidor: jogos, finais e onde as pessoas param
stats-title = { $title } neste servidor
stats-none = Não há registro de jogos de **{ $title }** neste servidor.
stats-games = Iniciados: { $begun } · Terminados: { $finished } · Inacabados: { $unfinished }
stats-endings = Finais
stats-line = { $name }: { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …e mais { $count } final.
       *[other] …e mais { $count } finais.
    }
stats-stops = Onde estão os jogos inacabados
stats-stops-latest = Onde estão os últimos jogos inacabados ({ $count } na contagem)
stats-unnamed-scene = Cenas sem nome, como a abertura
stats-covers = Um grupo conta como um jogo. Um jogo recomeçado também, e só a última tentativa aparece. Os inacabados incluem os que ainda estão em andamento. Jogos da Mansão do dia e dados excluídos não contam.
stats-expiry =
    { $days ->
        [one] Um jogo inacabado sai destes números { $days } dia após a última jogada.
       *[other] Um jogo inacabado sai destes números { $days } dias após a última jogada.
    }

## Games in threads

thread-line = 📖 { $player } está jogando **{ $title }**.
thread-line-party = 📖 { $player } está reunindo um grupo para **{ $title }**.
thread-resumed = Seu jogo está esperando em { $thread }.
thread-just-type = Neste tópico, é só digitar sua jogada, sem apertar Responder.
thread-chat-left-alone = Daqui em diante, vou tratar como conversa as mensagens daqui que não forem jogadas, e não vou responder a elas.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = Desafiar
challenge-title = Desafio: { $title }
challenge-heading = **{ $name }** desafia você em **{ $title }**
challenge-heading-nameless = Um desafio em **{ $title }**
challenge-rules = O mesmo jogo para todo mundo. Uma tentativa privada por pessoa, sem Recomeçar nem Desfazer.
challenge-level = Todo mundo joga a Noite { $level }.
challenge-edge-undo = usou Desfazer
challenge-edge-seed = escolheu a seed
challenge-more = …e mais { $count }
challenge-playing = Ainda jogando: { $count }
challenge-accept = Aceitar o desafio
challenge-refresh = Atualizar
challenge-closed = Este desafio acabou. Digite `/adventure` para jogar e lançar o seu.
challenge-begun = Uma só tentativa. Para voltar a ela, aperte de novo o botão do desafio.
challenge-finished = Essa foi sua tentativa neste desafio.
challenge-spent = Você já usou sua tentativa neste desafio.
challenge-own = Este desafio é seu, então sua pontuação já está marcada. Agora é a vez da galera.
challenge-already-posted = Você já publicou este desafio.
challenge-posted = Seu desafio foi publicado: { $link }
challenge-cannot-post = O Parlor não conseguiu publicar aqui para todo mundo ver, então ainda não há desafio. Peça a quem gerencia o servidor que deixe você e o Parlor enviarem mensagens aqui e aperte o botão de novo.
challenge-story-removed = Essa história foi removida deste servidor, então não dá para começar um jogo novo dela. Digite `/adventure` para ver o que há para jogar.
challenge-outdated = O Parlor foi atualizado depois deste jogo e não consegue mais construir a mesma casa. Jogue de novo e desafie seus amigos com o novo jogo.
challenge-standing = { $rank }º lugar de { $players } neste desafio
challenge-unranked = Fora do ranking: pontuação removida
challenge-rehearsed = Fora do ranking: você já jogou esta seed
challenge-not-redrawn = ⚠️ Publicações de desafios que o Parlor não conseguiu atualizar: { $count }. Os nomes antigos ficam até alguém apertar **{ challenge-refresh }**.

## The ways to play, in /help and under /adventure's list of stories

ways-alone = Jogue solo
ways-together = Jogue com a galera
ways-stories-button = Histórias
ways-daily-button = Mansão de hoje
ways-raid-button = Começar raid
ways-rally-button = Começar rali
ways-daily = `/daily`: a mesma casa para todo mundo, uma só tentativa.
ways-raid = `/raid`: de 2 a 6 pessoas lutam pelas adegas.
ways-rally = `/rally`: o canal conta no estilo ping-pong.
ways-party = `/adventure party:True`: decidam uma história no voto.
ways-challenge = Termine um jogo com pontuação e aperte **Desafiar** para provocar a galera.
help-group-more = Pontuações, números e mais
help-group-managers = Para quem gerencia o servidor
challenge-privacy = Seu nome e sua pontuação em um desafio também são guardados, assim como as seeds que você escolheu. Após uma exclusão, um marcador em hash mantém sua tentativa como usada enquanto o desafio durar.

## A raid: a fight for a team. $who and $whom are players' names unless a note says otherwise, and may be of any gender.

raid-opening = Duas lutas separam vocês do fundo das adegas. Lá espera: **{ $boss }**. Todo mundo escolhe ao mesmo tempo, então conversem antes.
raid-choose-guest = Quem você vai ser?
raid-guest-duellist = Duelista
    .knack = ataca com +{ $amount } após defender ou ajudar
raid-guest-burglar = Assaltante
    .knack = apoia golpes com +{ $amount }
raid-guest-chemist = Alquimista
    .knack = atinge dois inimigos de uma vez
raid-guest-doctor = Socorrista
    .knack = cura { $amount } de vida
raid-guest-antiquary = Antiquário
raid-guest-gamekeeper = Guarda-caça
raid-first-fight = 🎯 mostra quem o inimigo vai atacar. Defenda ou ajude, e seu próximo golpe é ✨: certo e mais forte.
raid-boss-troll = Nenhuma defesa segura a clava do troll. Interrompam: apoiem os golpes e ataquem de uma vez.
raid-boss-butler = O mordomo expulsa quem está sem cobertura. Não ataquem enquanto ele mostrar ↩️.
raid-boss-armour = Poucos golpes furam esta armadura. Um golpe com apoio sempre fura.
raid-boss-heir = Os soldadinhos dele atacam todo mundo, mais forte a cada rodada. Derrubem assim que aparecerem.
raid-progress = Luta { $fight } de { $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom }: defender não adianta
raid-warning-counter = Só se você acertar um inimigo com ↩️.
raid-everyone = todo mundo
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] cai
       *[other] caem
    }.**
raid-fallen = Atacar agora assombra um inimigo (−{ $amount } nos golpes dele). Ainda dá para apoiar.
raid-guard = Defender
raid-haunt = Assombrar { $name }
raid-menu = Ajudar: cobrir, curar, apoiar…
raid-move-cover = Cobrir { $who }
    .detail = Bloqueia { $amount }. Você defende e leva o resto no lugar.
raid-move-mend = Curar { $who }
    .detail = Cura { $amount }. Gasta uma 🩹 da equipe.
raid-move-revive = Reviver { $who }
    .detail = De pé outra vez, com { $amount } de vida. Gasta uma 🩹 da equipe.
raid-move-setup = Apoiar { $who }
    .detail = Se atacar agora: 100%, +{ $amount }, e ignora armadura.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } cobre { $whom }.
raid-did-mend = { $who } cura { $whom }.
raid-did-revive = { $who } revive { $whom }.
raid-did-setup = { $who } apoia { $whom }.
raid-did-wasted = { $who } ajuda em vão.
raid-did-haunt = { $who } { $count ->
        [1] assombra
       *[other] assombram
    } { $whom }.
raid-foe-fell = { $who } cai.
raid-foe-interrupted = { $who } perde o golpe!
raid-foe-regrew = { $who } se regenera.
raid-spoils = **Espólios!** Se duas pessoas quiserem o mesmo, leva quem ganhou menos. O resto descansa.
raid-choose-spoils = Quem leva o quê?
raid-held = Substitui { $weapon }: { $description }
raid-rest = Descansar (cura { $amount })
raid-boon-might = +{ $amount } de dano
raid-boon-armour = +{ $amount } de armadura
raid-boon-maxhp = +{ $amount } de vida máx.
raid-took = { $who }: { $prize }.
raid-ending-won = Adegas Liberadas
raid-ending-lost = Envelhecendo com o Vinho
raid-won = Vocês sobem a escada lado a lado, cada qual carregando uma garrafa e um pedaço de outra pessoa.
raid-lost = Vocês ganham rótulo, vão lado a lado para a prateleira e devem estar no ponto daqui a quarenta anos.
raid-deeds = Quem fez o quê
raid-often-hit = { $damage } de dano
raid-often-cover = cobriu { $whom } ×{ $count }
raid-often-mend = curou { $whom } ×{ $count }
raid-often-revive = reviveu { $whom } ×{ $count }
raid-often-setup = apoiou { $whom } ×{ $count }
raid-score = Pontos
raid-result =
    { $rounds ->
        [one] **{ $score }**, em { $rounds } rodada
       *[other] **{ $score }**, em { $rounds } rodadas
    }
raid-foe-cask = Barril
    .subject = O barril
    .object = o barril
    .roll = Rolar
    .hoops = Aros
    .bung = Rolha
raid-foe-cooper = Tanoeiro
    .subject = O tanoeiro
    .object = o tanoeiro
    .mallet = Malho
    .adze = Enxó
    .stave = Aduela
raid-foe-boiler = Caldeira
    .subject = A caldeira
    .object = a caldeira
    .burst = Estouro
    .steam = Vapor
    .cinder = Brasa
raid-foe-sommelier = Sommelier
    .subject = O sommelier
    .object = o sommelier
    .corkscrew = Saca-rolhas
    .sneer = Desdém
    .magnum = Garrafão
raid-foe-rats = Rei Rato
    .subject = O Rei Rato
    .object = o Rei Rato
    .tails = Caudas
    .tithe = Dízimo
    .court = Corte
raid-foe-mould = Mofo
    .subject = O mofo
    .object = o mofo
    .smother = Sufoco
    .rind = Casca
    .spores = Esporos
raid-foe-troll = Troll
    .subject = O troll
    .object = o troll
    .swat = Tapa
    .club = Clava
    .think = Pensar
    .stamp = Pisão
raid-foe-butler = Mordomo
    .subject = O mordomo
    .object = o mordomo
    .candlestick = Castiçal
    .door = Rua
    .service = Pigarro
    .bill = A conta
raid-foe-armour = Armadura
    .subject = A armadura
    .object = a armadura
    .gauntlet = Manopla
    .halberd = Alabarda
    .embrace = Abraço
    .garde = Em guarda
    .topple = Tombo
raid-foe-heir = Jovem Edwin
    .subject = O jovem Edwin
    .object = o jovem Edwin
    .mine = É meu!
    .telling = Dedurar
    .tantrum = Birra
    .toys = Brinquedos
raid-foe-soldier = Soldadinho
    .subject = O soldadinho
    .object = o soldadinho
    .volley = Salva
raid-foe-countered = { $who } contra-ataca!
raid-omen-blackout = Apagão
    .rule = golpes comuns acertam { $aim }% menos, e ✨ soma mais { $poise }.
raid-omen-vintage = Boa safra
    .rule = vocês causam { $might } a mais, e os inimigos { $damage } a mais.
raid-omen-frost = Geada
    .rule = os inimigos têm { $armour } a mais de armadura, e apoiar soma mais { $setsUp }.
raid-omen-flood = Enchente
    .rule = os inimigos começam com { $damage } a menos de dano e ganham { $grows } por rodada.
raid-omen-moths = Traças
    .rule = há { $bandages } 🩹 a menos, e cada uma cura { $mends } a mais.
raid-omen-wake = Velório
    .rule = vocês têm { $maxHp } a menos de vida, e ✨ soma mais { $poise }.
raid-level-easy = Fácil
raid-level-normal = Normal
raid-level-hard = Difícil
raid-guard-blocks = Defender (bloqueia até { $blocked })
raid-guard-nothing = Defender (não bloqueia nada)
raid-warning = **☠️ = pode cair nesta rodada.**
raid-warning-cover = Defender não basta: alguém deve escolher **Cobrir** no menu abaixo.
raid-warning-brief = **☠️ pode cair: Cobrir, no menu.**
raid-hurt-by = Dano de: { $foes }
raid-fatigue = Cansaço
raid-left = { $who } saiu.
raid-did-away = Sem escolher, na defesa: { $who }.

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.
## A rally is the unbroken exchange in table tennis. A call is one number or word.

command-rally = Contem em conjunto neste canal, com Ping e Pong, até alguém errar
command-rally-rules = Até três regras suas, como 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Rali
rally-heading = Qual é o lance para { $number }?
rally-how = Contem em conjunto. Qualquer pessoa pode dar o lance, mas não duas vezes seguidas.
rally-rule = Múltiplo de { $divisor }: **{ $word }**
rally-rule-several = Se valer mais de uma: todas as palavras delas
rally-rule-otherwise = Nos outros casos: o número
rally-so-far = Até agora: { $calls }
rally-over =
    { $count ->
        [0] Acabou após { $count } lances
        [one] Acabou após { $count } lance
       *[other] Acabou após { $count } lances
    }
rally-wrong = O lance para { $number } era **{ $right }**, não **{ $wrong }**.
rally-last-caller = Último lance: { $name }
rally-sitting-out = { $name } fica de fora até sair o lance do { $number }.
rally-ended-by = { $name } errou e fica de fora dos { $count } primeiros lances do próximo.
rally-callers = Lances certos
rally-more-callers = e mais { $count }
rally-record = Recorde do servidor: { $count }
rally-new-record = Novo recorde do servidor!
rally-no-record = O servidor ainda não tem recorde
rally-own-rules = Regras próprias não valem recorde
rally-reply = Toque ou responda seu lance
rally-type = Toque ou digite seu lance
rally-servers-only = Um rali precisa de duas pessoas ou mais, então digite `/rally` no canal de um servidor. Para treinar os lances aqui, use `/pingpong 30`.
rally-running = Já tem um rali rolando neste canal. Digite `/rally` se não achar o cartão dele.
rally-rules-unused = O rali deste canal tem outras regras. Dá para jogar com as suas quando ele acabar.
rally-rules-alike = Em um rali, cada lance precisa de um botão próprio. Use palavras que não sejam números e que sejam diferentes entre si, sozinhas e juntas.
rally-rules-long = Juntas, essas palavras não cabem em um botão. Use outras mais curtas.
rally-late = O lance desse número tinha acabado de sair, então seu toque não valeu. Sem problema.
refusal-twice-running = O último lance foi seu. Este tem que ser de outra pessoa.
refusal-sitting-out = Você encerrou o último rali, então fica de fora dos { $count } primeiros lances deste. Se só uma pessoa estiver jogando, você pode entrar depois que ela esperar { $seconds } segundos.
rally-hint-late = Alguém deu o lance antes, então essa resposta não valeu. Sem problema: responda ao cartão mais recente.
rally-hint-chat = Essa resposta não valeu. O lance vem primeiro, e a conversa, depois. Não vou me meter no resto da conversa.
rally-hint-twice-running = Ninguém pode dar dois lances seguidos, então esse não valeu.
rally-hint-sitting-out = Quem encerrou o último rali fica de fora do começo deste, então esse lance não valeu.
rally-hint-plain = Entendi isso como conversa. Envie o lance sozinho, ou responda ao cartão para acrescentar palavras.
rally-hint-uncounted = Sem problema: o último lance não valeu, então ainda falta o do { $number }.
rally-setting = Escolha um canal onde uma mensagem comum vale como lance do rali
rally-setting-channel = O canal de contagem. Omita para voltar a valer só botões e respostas
rally-setting-on = Em { $channel }, uma mensagem que seja só um lance, como `7` ou `Ping`, agora vale sem responder ao cartão, e um lance errado encerra o rali. O resto da conversa é ignorado. Comece lá com `/rally`.
rally-setting-saved = { $channel } foi escolhido, mas mensagens comuns ainda não valem lá.
rally-setting-off = Agora os ralis só aceitam botões e respostas, em todos os canais.
rally-setting-line = **Rali por mensagens comuns:** { $channel }
rally-setting-line-off = **Rali por mensagens comuns:** desativado
rally-setting-no-intent = ⚠️ O Parlor não consegue ler mensagens comuns em { $channel }. Quem o hospeda precisa ativar Message Content Intent no Developer Portal do Discord e reiniciá-lo. Até lá, joguem por botão ou resposta.
rally-setting-forbidden = ⚠️ Para contar mensagens comuns em { $channel }, o Parlor precisa de Ver canal, Enviar mensagens e Inserir links lá. Dê essas permissões ou escolha outro canal.
rally-setting-gone = ⚠️ O canal do rali foi excluído. Escolha outro com `/settings rally`.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = Ontem na Mansão, { $day }
post-placing = { $name } · { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { NUMBER($score, useGrouping: "min2") } pontos
    }
post-more-tied = { $count ->
        [one] Mais { $count } pessoa tem a mesma pontuação.
       *[other] Mais { $count } pessoas têm a mesma pontuação.
    }
post-finished = { $count ->
        [one] { $count } pessoa terminou.
       *[other] { $count } pessoas terminaram.
    }
post-won = { $count ->
        [0] Ninguém venceu.
        [one] { $count } pessoa venceu.
       *[other] { $count } pessoas venceram.
    }
post-deadliest = Cômodo mais mortal em { $day }: **{ $room }**, com { $count ->
        [one] { $count } morte.
       *[other] { $count } mortes.
    }
post-streak = Este servidor está em uma sequência de { $days ->
        [one] { $days } dia.
       *[other] { $days } dias.
    }
post-nobody = Ninguém daqui terminou.
post-reminder = { $role } A Mansão de hoje está aberta.
post-today = A casa de hoje
post-play = Jogar a Mansão de hoje

## /settings daily

settings-command-daily = Publique o pódio de ontem e o presságio de hoje em um canal, uma vez por dia
settings-option-channel = Onde publicar. Sem nenhuma opção, a publicação diária para
settings-option-role = Um cargo para notificar todo dia, como lembrete
settings-option-hour = A hora de publicar, de 0 a 23 no fuso do servidor. O padrão é meia-noite
settings-daily-on = A publicação diária sairá em { $channel } às { $time } (`{ $zone }`); a próxima, { $when }.
settings-daily-quiet = Ela não notifica ninguém e não sai quando não há nada a contar. Adicione `role` para torná-la um lembrete.
settings-daily-pings = Ela notifica { $role } todo dia, mesmo que ninguém tenha jogado. Para parar de notificar, repita o comando com `channel` e sem `role`.
settings-daily-needs-channel = A publicação diária está desativada, então também precisa de `channel`.
settings-role-gone = ⚠️ O cargo da publicação diária foi excluído, então ela não notifica ninguém. Escolha outro com `/settings daily`.
settings-role-silent = ⚠️ O Discord não deixa o Parlor notificar { $role }. Escolha um cargo que qualquer pessoa possa mencionar, ou dê ao Parlor a permissão de mencionar todos os cargos em { $channel }.
settings-daily-off = A publicação diária está desativada. Para ativar, use `/settings daily` com um canal.
settings-daily-refused = Nada mudou. Para publicar em { $channel }, o Parlor precisa ser membro deste servidor e ter Ver canal, Enviar mensagens e Inserir links lá. Dê essas permissões ou escolha outro canal.
settings-line-daily = **Publicação diária:** { $channel }
settings-line-no-daily = **Publicação diária:** desativada
settings-daily-gone = ⚠️ O canal da publicação diária foi excluído. Escolha outro com `/settings daily`.
settings-daily-forbidden = ⚠️ O Parlor não conseguiu usar { $channel } para a publicação diária. Dê a ele Ver canal, Enviar mensagens e Inserir links lá e escolha o canal de novo com `/settings daily`.
settings-daily-hidden = ⚠️ Não há publicação diária enquanto a Mansão estiver oculta. `/settings unhide` a traz de volta.

## /leaderboard period

command-leaderboard-period = Quais dias da Mansão do dia mostrar. Em branco, mostra hoje
board-period-today = Hoje
board-period-yesterday = Ontem
board-period-week = Últimos sete dias
board-period-or-story = `period` é para a Mansão do dia; o ranking de uma história não tem período. Tire `story` ou `period`.
board-week-title = Mansão do dia, { $from } a { $to }
board-week-rules = A cada dia, o primeiro lugar ganha 10 pontos, o segundo 9, e assim por diante, até 1 por terminar. Valem seus cinco melhores dias.
board-yesterday-closed = A casa de ontem já fechou. Jogue a de hoje com `/daily`.

## How a server's other players chose, on the last card of the daily

compare-title = O que o pessoal daqui escolheu
compare-others-fought = { $count } de { $total } { $count ->
        [one] enfrentou
       *[other] enfrentaram
    } { $foe }.
compare-others-chose = { $count } de { $total } { $count ->
        [one] escolheu
       *[other] escolheram
    } “{ $choice }”.
compare-others-took = { $count } de { $total } { $count ->
        [one] pegou
       *[other] pegaram
    } “{ $thing }”.
compare-others-solved = { $count } de { $total } { $count ->
        [one] decifrou
       *[other] decifraram
    } a fechadura.
compare-others-forced = { $count } de { $total } { $count ->
        [one] forçou
       *[other] forçaram
    } a fechadura.
compare-you-fought = Você enfrentou { $foe }.
compare-you-chose = Você escolheu “{ $choice }”.
compare-you-took = Você pegou “{ $thing }”.
compare-you-solved = Você decifrou.
compare-you-forced = Você forçou.
compare-you-too = Você também.

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = Invada as adegas da Mansão com a galera: de 2 a 6 pessoas, escolhendo ao mesmo tempo
team-title = Raid: As Adegas
team-lobby = Duas lutas e um chefão, para { $min } a { $max } pessoas que cuidam umas das outras. Cada uma tem seu personagem, todas escolhem ao mesmo tempo, e dá para mudar de ideia até a última escolher.
team-members = A equipe: { $count } de { $max }
team-lobby-footer = Qualquer pessoa da equipe pode apertar Começar. A rodada espera { $seconds } segundos por quem demora; depois, dá para Prosseguir sem esperar.
team-go-on = Prosseguir
team-option-difficulty = A dificuldade. Uma vitória mais difícil supera qualquer uma mais fácil. Padrão: Normal
team-terms = Dificuldade: **{ $difficulty }**. O presságio da semana:
    { $omen }
team-other-difficulty = Você já está em uma raid, no **{ $difficulty }**. Para mudar, aperte **Sair** e use `/raid` de novo.
team-leave-ask = Quer sair? Você não poderá voltar e fica sem pontuação. Para ficar, ignore isto.
team-leave-sure = Sair de vez
team-seat = Hóspede { $seat }
refusal-team-left = Essa pessoa já saiu. Escolha de novo.
team-someone = Alguém
team-words-me = me, mim, eu, a mim, eu mesmo, eu mesma, mim mesmo, mim mesma
team-moved-on = Essa rodada já foi jogada, então seu último toque não valeu. Se você escolheu a tempo, essa escolha valeu.
team-round-over = Essa rodada acabou, então respostas a ela não valem mais. Use o cartão mais recente.
team-over = Esta raid já acabou, então não é preciso sair.
team-needs-company = Uma raid precisa de companhia. Digite `/raid` em um servidor.
refusal-team-not-member = Você não está nesta raid. Aperte **Entrar** para participar.
refusal-team-already-member = Você já está nesta raid.
refusal-team-full = Uma raid tem até { $max } pessoas. Comece outra com `/raid`.
refusal-team-underway = Esta raid já partiu, e ninguém mais pode entrar. Comece outra com `/raid`.
refusal-team-too-few = Uma raid precisa de pelo menos { $min } pessoas. Chame alguém para apertar **Entrar**.
refusal-team-not-started = A raid ainda não começou. Aperte **Entrar** para participar e **Começar** quando todo mundo estiver dentro.
refusal-team-too-soon =
    { $seconds ->
        [one] Ainda tem gente escolhendo. Você pode prosseguir sem esperar daqui a { $seconds } segundo.
       *[other] Ainda tem gente escolhendo. Você pode prosseguir sem esperar daqui a { $seconds } segundos.
    }
refusal-team-self = Isso se faz por outra pessoa, não por você. Escolha de novo.
refusal-team-fallen = Você caiu, então não pode fazer isso até alguém reviver você. Ainda dá para atacar um inimigo, para assombrá-lo, ou apoiar o golpe de alguém.
refusal-team-no-bandages = Você caiu e não resta 🩹 para reviver você, então só levanta quando esta luta for vencida. Ainda dá para atacar um inimigo, para assombrá-lo, ou apoiar o golpe de alguém.

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · equipe de { $size }: { $names }
board-enter-team = Termine uma `/raid` aqui para entrar no ranking.
board-enter-rally = Acerte aqui em um `/rally` com as regras normais para entrar no ranking.

## The week's case: /case

command-case = O mistério da semana: as pistas até agora e sua única acusação
case-colonel = Coronel
    .said = o coronel
case-aunt = Tia-avó
    .said = a tia-avó
case-twin = Gêmeo sobrevivente
    .said = o gêmeo sobrevivente
case-bishop = Bispo
    .said = o bispo
case-cook = Cozinheira
    .said = a cozinheira
case-footman = Lacaio
    .said = o lacaio
case-governess = Governanta
    .said = a governanta
case-gardener = Jardineiro
    .said = o jardineiro
case-attic = Sótão
    .said = no sótão
case-nursery = Quarto das crianças
    .said = no quarto das crianças
case-boudoir = Toucador
    .said = no toucador
case-belfry = Campanário
    .said = no campanário
case-library = Biblioteca
    .said = na biblioteca
case-kitchen = Cozinha
    .said = na cozinha
case-ballroom = Salão de baile
    .said = no salão de baile
case-cellar = Adega
    .said = na adega
case-hatpin = Alfinete
    .said = o alfinete
case-corkscrew = Saca-rolhas
    .said = o saca-rolhas
case-fork = Espeto
    .said = o espeto
case-sabre = Sabre
    .said = o sabre
case-candlestick = Castiçal
    .said = o castiçal
case-poker = Atiçador
    .said = o atiçador
case-ladle = Concha
    .said = a concha
case-umbrella = Guarda-chuva
    .said = o guarda-chuva
case-family = Família
case-servant = Criados
case-upstairs = Em cima
case-downstairs = Embaixo
case-sharp = Pontudos
case-blunt = Sem ponta
case-clue =
    .writer-rank =
        { $rank ->
            [family] Quem escreve erra demais para ser da criadagem: é da família.
           *[servant] Quem escreve limpou tudo depois, então é da criadagem.
        }
    .writer-floor =
        { $floor ->
            [upstairs] A tinta atravessou um teto: quem escreve estava em cima.
           *[downstairs] A escada, que conta tudo, diz que quem escreve estava embaixo.
        }
    .writer-edge =
        { $edge ->
            [sharp] Os nomes furam três páginas: quem escreve tinha algo pontudo.
           *[blunt] Os nomes são quase só amassados: quem escreve tinha algo sem ponta.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } ficou em cima, mesmo quando o gongo soou.
           *[downstairs] { $suspect } ficou embaixo, pois já viu o que mora lá em cima.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } tinha algo pontudo, e o curativo é a prova.
           *[blunt] { $suspect } não pode mexer com nada pontudo, e tinha algo sem ponta.
        }
    .room-rank =
        { $rank ->
            [family] Quem estava { $room } deixou uma bagunça, então é da família.
           *[servant] Quem estava { $room } tirou o pó, então é da criadagem.
        }
    .room-edge =
        { $edge ->
            [sharp] Quem estava { $room } tinha algo pontudo: pergunte às almofadas.
           *[blunt] Quem estava { $room } tinha algo sem ponta, a julgar pelas pancadas.
        }
    .object-rank =
        { $rank ->
            [family] Quem tinha { $object } herdou a peça, e é da família.
           *[servant] Quem tinha { $object } devia estar lustrando a peça, e é da criadagem.
        }
    .object-floor =
        { $floor ->
            [upstairs] Quem tinha { $object } passou a noite toda em cima.
           *[downstairs] Quem tinha { $object } passou a noite toda embaixo.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] A família toda estava em cima, emburrada.
                   *[downstairs] A família toda estava embaixo, mantendo as aparências.
                }
           *[servant]
                { $floor ->
                    [upstairs] Todos os criados estavam em cima, de ouvido atento.
                   *[downstairs] Nenhum criado subiu. Não ganham para isso.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] Todos da família tinham algo pontudo. O testamento será lido na sexta.
                   *[blunt] Ninguém da família tinha nada pontudo, por ordem médica.
                }
           *[servant]
                { $edge ->
                    [sharp] Todos os criados tinham algo pontudo. O salário está atrasado.
                   *[blunt] Nenhum criado tinha nada pontudo. Foram revistados.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] Em cima, todos tinham algo pontudo.
                   *[blunt] Em cima, ninguém tinha nada pontudo.
                }
           *[downstairs]
                { $edge ->
                    [sharp] Embaixo, todos tinham algo pontudo.
                   *[blunt] Embaixo, ninguém tinha nada pontudo.
                }
        }
    .suspect-room-room = { $suspect } estava ou { $room } ou { $other }, e desconversa.
    .suspect-object-object = { $suspect } tinha ou { $object } ou { $other }. Estava escuro.
    .object-suspect-suspect = Ou { $suspect } ou { $other } tinha { $object }. A acusação é mútua.
    .object-room = Quem tinha { $object } estava { $room }.
    .writer-apart-suspect = Entre { $suspect } e quem escreve, uma pessoa estava em cima e a outra embaixo.
    .writer-apart-object = Entre quem escreve e quem tinha { $object }, uma pessoa estava em cima e a outra embaixo.
    .suspect-apart-object = Entre { $suspect } e quem tinha { $object }, uma pessoa estava em cima e a outra embaixo.
case-plain-clue =
    .suspect-room-room = { $suspect } estava ou { $room } ou { $other }.
    .suspect-object-object = { $suspect } tinha ou { $object } ou { $other }.
    .object-suspect-suspect = Ou { $suspect } ou { $other } tinha { $object }.
case-who =
    .writer = quem escreve
    .suspect = { $what }
    .room = quem estava { $what }
    .object = quem tinha { $what }
case-fact =
    .suspect = { $who } é { $what }.
    .room = { $who } estava { $what }.
    .object = { $who } tinha { $what }.
    .rank =
        { $what ->
            [family] { $who } é da família.
           *[servant] { $who } é da criadagem.
        }
    .floor =
        { $what ->
            [upstairs] { $who } estava em cima.
           *[downstairs] { $who } estava embaixo.
        }
    .edge =
        { $what ->
            [sharp] { $who } tinha algo pontudo.
           *[blunt] { $who } tinha algo sem ponta.
        }
case-first-step = Pelas pistas { $clues }: { $fact }
case-step =
    { $count ->
        [0] Logo: { $fact }
        [one] Depois, com a pista { $clues }: { $fact }
       *[other] Depois, com as pistas { $clues }: { $fact }
    }
case-answer = { $suspect }, { $room }, com { $object }
case-title = O caso do livro de visitas
case-intro = Alguém anda escrevendo nomes no livro de visitas. **Quem, onde e com o quê?** Cinco suspeitos passaram a noite cada um em um cômodo diferente, com um objeto diferente. Um deles é quem escreve. Toda pista é verdadeira.
case-no-clues = Nenhuma pista foi encontrada ainda.
case-how = O primeiro `/daily` terminado aqui a cada dia revela uma pista; uma vitória ou o terceiro a terminar revela outra. Sete bastam.
case-ends = O caso será encerrado { $when }.
case-footer = Pistas: { $clues } de { $total } · Acusações: { $accused }
case-pointer =
    { $count ->
        [one] /case já tem { $count } pista
       *[other] /case já tem { $count } pistas
    }
case-uncovered =
    { $count ->
        [one] Você descobriu uma pista: veja /case
       *[other] Você descobriu { $count } pistas: veja /case
    }
case-accuse = Acusar…
case-last = O caso da semana passada
case-which-suspect = Quem?
case-which-room = Onde?
case-which-object = Com o quê?
case-choose = Você tem uma acusação nesta semana. Se acertar, ela vale **{ $points }** pontos agora, e menos a cada nova pista.
case-confirm = **{ $answer }.** Tem certeza? Não dá para mudar depois. Se acertar, vale { $points } pontos.
case-confirm-button = Sim, eu acuso
case-accused = Sua acusação está lacrada: **{ $answer }**, valendo { $points } pontos. O resultado sai { $when }.
case-spent = Você já fez sua acusação desta semana.
case-closed = Esse caso está encerrado. `/case` mostra o desta semana.
case-solved-title = O caso da semana passada, resolvido
case-detective =
    { $clues ->
        [one] **{ $name }**, com { $clues } pista: { $points } pontos
       *[other] **{ $name }**, com { $clues } pistas: { $points } pontos
    }
case-more-detectives = …e mais { $count }
case-unsolved =
    { $count ->
        [0] Ninguém acusou ninguém, e quem escreve pôde terminar a página.
       *[other] Ninguém acertou. A casa agradece a todos que tinham tanta certeza.
    }
profile-cases =
    { $count ->
        [one] { $count } caso resolvido
       *[other] { $count } casos resolvidos
    }
privacy-case = O caso semanal de um servidor guarda seu nome ao lado das pistas que você encontrou, e sua acusação. Após uma exclusão, as pistas ficam sem nome, e um hash com chave impede uma segunda acusação até o fim daquela semana.
