### Spanish, for Spain and Latin America. Model-translated. The notes for translators are in en.ftl.

language-name = Español

## /adventure and /daily

adventure-command = Juega una aventura de texto o sigue donde la dejaste
adventure-option-story = Qué historia
adventure-option-seed = La misma semilla y las mismas jugadas dan la misma partida
adventure-option-private = Solo tú ves la partida
adventure-option-party = Una partida compartida en la que todo el grupo vota
adventure-private-party = Una partida en grupo no puede ser privada. Elige una cosa o la otra.
adventure-seed-too-long = Usa una semilla de hasta { $max } caracteres simples.
daily-command = Juega la Mansión de hoy: la misma casa para todo el mundo, un solo intento
daily-spent = Ya usaste tu intento de hoy. La próxima casa abre { $when }.
daily-finished = Ese fue tu intento de hoy. La próxima casa abre { $when }.
daily-begun = Un solo intento, sin reinicios. La próxima casa abre { $when }.
daily-unfinished = La partida de ayer está sin terminar. Aún cuenta para ayer y para tu racha.
daily-resume = Seguir la de ayer
daily-title = Mansión del día, { $day }
daily-share = { $score ->
        [one] { $score } punto
       *[other] { NUMBER($score, useGrouping: "min2") } puntos
    } en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } · 🔥 racha de { $streak ->
        [one] { $streak } día
       *[other] { $streak } días
    }
daily-already-shared = Ya compartiste esta partida aquí.

## Choosing and opening a story

picker-suggest-resume = { $title } (seguir)
picker-empty = Aquí todavía no hay historias.
picker-title = Elige tu aventura
picker-running = en curso
picker-more = …y { $count } más. Escribe `/adventure story:` para buscar.
picker-resume = Seguir { $title }
picker-menu = Historias { $from }–{ $to }
open-seed-unused = Ya tenías esta historia en curso, así que no se usó la semilla **{ $seed }**.
open-restart-with-seed = Reiniciar con esa semilla
open-finish-first = Ya tenías esta historia en curso. Termina esa partida y vuelve a pulsar **{ $button }**.
open-joined = Este grupo ya está jugando otra vez, y estás dentro: mira su nueva tarjeta.
open-no-such-story = Aquí no hay ninguna historia llamada **{ $story }**. Escribe `{ $command }` para verlas todas.
open-did-you-mean = Ninguna historia se llama solo **{ $story }**. ¿Querías decir…?
open-fault = Esa historia no pudo empezar. { $explanation }
open-resumed = Sigues donde lo dejaste.
open-gone = Esa historia o partida ya no está aquí. Escribe `/adventure` para ver a qué puedes jugar.

## A game's card

card-page = Página { $page } de { $pages }
card-more-choices = Más opciones:
card-map = Mapa
card-undo = Deshacer
card-give-up-question = **Con «{ $move }» te rindes en esta partida.** ¿Lo confirmas?
card-restart-question = **¿Reiniciar?** Se perderá esta partida.
card-restart-seed-question = **¿Reiniciar con la semilla { $seed }?** Se perderá esta partida.
card-restart-no = Seguir jugando
card-restart-yes = Sí, reiniciar
card-answer-prompt = ¿Tu respuesta?
card-story-over = La historia terminó.
card-what-next = ¿Y ahora qué?
card-score = Puntos
card-previous-page = Atrás
card-next-page = Más
card-restart = Reiniciar
card-another-house = Jugar otra casa
card-play-again = Jugar de nuevo
card-share = Compartir
card-answer = Responder…
card-use-name = Usar { $name }
card-use-my-name = Usar mi nombre
card-choose = Elige ({ $from }–{ $to })
card-not-counted = La partida ya había avanzado, así que tu último toque no contó. Si pulsaste dos veces, el primero sí.
card-gone-private = Esta partida ahora es privada, así que ese toque no contó. Vas por aquí.
card-channel-busy = Este canal está muy activo, así que esta tarjeta funciona con botones. Para jugar respondiendo, repite el comando cuando haya más calma.
card-gone = Esa partida ya no está guardada. Escribe `/adventure` para empezar una.
card-fault = { $explanation } Tu partida está a salvo: vuelve a intentarlo, elige otra jugada o pulsa Reiniciar.

## The small print under a card

footer-unranked-mode = No clasifica: partida en grupo
footer-unranked-no-score = No clasifica: historia sin puntuación
footer-unranked-seed = No clasifica: se eligió la semilla
footer-unranked-undo = No clasifica: se usó Deshacer
footer-unranked-removed = No clasifica: se quitó esta historia
footer-unranked-elsewhere = Escribe /daily en un servidor para entrar en su clasificación
footer-score = Puntos: { $score }
footer-buttons-only = Solo botones: aquí no tengo { $permissions }
footer-new-ending = ✨ Nuevo final: mira /profile
footer-new-ending-party = ✨ Nuevo final para { $count } del grupo: mira /profile
footer-seed = Semilla { $seed }
footer-ranked = Puesto { $rank } de { $players }: mira { $command }
footer-ranked-by-best = Puesto { $rank } de { $players }, por tu récord de { $best }: mira { $command }
footer-reply-answer = Pulsa o responde
footer-reply-command = Toca o escribe una orden
footer-reply-letters = Pulsa o responde { $letters }
footer-reply-number = Pulsa o responde un número
footer-reply-word = Pulsa o responde con texto
footer-permission-view-channel = Ver canal
footer-permission-send-messages = Enviar mensajes
footer-permission-send-messages-in-threads = Enviar mensajes en hilos
footer-permission-embed-links = Insertar enlaces
footer-permission-read-message-history = Leer el historial de mensajes

## Parties

party-label = Grupo
party-lobby = Una partida para todo el grupo. Cada jugada se vota, y se hace cuando más de la mitad está de acuerdo o ya no falta nadie por votar.
party-members = En el grupo
party-nobody-yet = Nadie todavía
party-lobby-footer = 👑 Quien lidera empieza la partida y desempata. También puedes unirte después.
party-lobby-commands = Una partida para todos. La orden de cada miembro se juega al instante, sin votación.
party-lobby-commands-footer = 👑 El anfitrión inicia, carga y termina la partida. También puedes unirte después.
party-join = Unirse
party-start = Empezar
party-leave = Salir
party-take-over = Liderar
party-close-vote = Cerrar votación
party-final-members = El grupo
party-nobody = Nadie
party-waiting = Esperando a { $names }
party-tie = Empate: quien lidera debe votar por una de las más votadas.
party-votes = **{ $count }** por «{ $move }»
party-votes-named = **{ $count }** por «{ $move }»: { $names }
party-turnout = Votos: { $votes } de { $members }
party-empty = Aquí no hay nadie. Pulsa Unirse.
party-proposal = «{ $answer }»
party-proposals = Vota por una respuesta
party-restarted = Quien lidera reinició la partida.
party-won = Ganó «{ $move }» con { $votes } de { $members }.
party-won-tie = Ganó «{ $move }» con { $votes } de { $members }. Hubo empate y decidió el voto de quien lidera.
party-host-decides = Decide quien lidera.
party-moved-on = El grupo ya había avanzado, así que tu último toque no contó. Si votaste a tiempo, ese voto sí.
party-fault = { $explanation } La partida está a salvo: vota de nuevo, o quien lidera puede Reiniciar.

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = Esta partida es de { $owner }. Empieza la tuya con `/adventure` o aquí mismo:
refusal-not-member = No estás en este grupo. Pulsa **Unirse** para participar.
refusal-not-host = Eso le toca a quien lidera, { $host }. Si pasa cinco minutos sin actividad, puedes **Liderar**.
refusal-not-started = Quien lidera aún no ha pulsado **Empezar**.
refusal-already-member = Ya estás en este grupo.
refusal-already-host = Ya lideras el grupo.
refusal-party-full = En un grupo caben { $max }. Crea otro con `/adventure party:True`.
refusal-host-active = Podrás liderar cuando quien lidera lleve cinco minutos sin actividad: { $minutes ->
        [one] falta { $minutes }
       *[other] faltan { $minutes }
    }.
refusal-no-votes = Nadie ha votado todavía.
refusal-tie = Hay empate. Vota por una de las más votadas para desempatar.
refusal-withdrawn = Esa respuesta se retiró.
refusal-play = Jugar { $title }

## The map in words, for those who cannot see its picture

map-text-unknown-room = una sala desconocida
map-text-title = Plano: { $title }.
map-text-here = Estás en: { $room }.
map-text-entered = Salas por orden de visita: { $rooms }.
map-text-not-entered = Sin visitar: { $rooms }.
portrait-text = Un retrato con marco dorado: { $name }.
page-text = Una página del libro de visitas, firmada por { $name }. Puntos: { $score }.
page-text-sealed = El resto está sellado.

## Answers to a typed reply

reply-withheld = No puedo leer las respuestas a esa tarjeta, ni con la mención activada. Mencióname en la respuesta o usa los botones.
reply-withheld-ping-off = No puedo leer esa respuesta. Deja la mención activada al responder o usa los botones.
reply-not-played = Esa respuesta llegó tarde para su tarjeta y no se jugó. Vas por aquí.
reply-vote-over = Esa votación terminó, así que sus respuestas ya no cuentan. Usa la tarjeta más reciente.
reply-not-restarted = Solo un sí reinicia, así que la partida sigue. Esa respuesta no contó como jugada.
reply-dm-none = Aquí no te espera ninguna partida. Escribe `/adventure` para empezar o seguir una.
reply-dm-ended = Esa partida terminó. Escribe `/adventure` para empezar o seguir otra, o responde a la tarjeta de una que esté en curso.
reply-dm-private = Esa partida es privada, así que se juega con botones. Si su tarjeta ya no está, repite el mismo comando.
reply-party-not-started = La sala de espera funciona con botones. Pulsa **Unirse** para participar; quien lidera pulsa **Empezar**.
reply-party-not-member = Solo las respuestas del grupo cuentan. Pulsa **Unirse** en la tarjeta para participar.
reply-party-not-host = Quien lidera está decidiendo si reiniciar. Cuando conteste, las respuestas volverán a ser votos.
reply-gone-private = Esta partida ahora es privada. Escribe `/adventure` para seguir.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

words-articles = el, la, los, las, un, una, unos, unas
words-filler = a, al, de, del, en, con, contra, hacia, para, mi, mis, me, yo, lo, le, es, que, quiero, vamos, ahora, pues, bueno, vale, primero, mejor, ya, soy, su, se, esa, ese, esta, rápido, y, elijo, escojo
words-courtesy = por, favor, porfa, porfis, porfavor, xfa, plis
words-negations = no, ni, nunca, jamás, tampoco, sin, nada
words-go = ir, ve, voy, vamos, vete, andar, anda, ando, andá, caminar, camina, camino, avanzar, avanza, avanzo, moverse, moverme, muévete, muevo, dirigirse, dirigirme, dirígete, entrar, entra, entro, seguir, sigo
words-door = puerta
words-north = norte, n
words-south = sur, s
words-east = este, e
words-west = oeste, o
words-left = izquierda, izq
words-right = derecha, der
words-attack = atacar, ataca, ataco, ataque, atacarlo, atacarla, atácalo, atácala, luchar, lucha, lucho, pelear, pelea, peleo, combatir, combate
words-hit = golpear, golpea, golpeo, golpéalo, golpéala, pegar, pega, pego, pegarle, pégale, matar, mata, mato, matarlo, matarla, mátalo, mátala, apuñalar, apuñala, apuñalo, disparar, dispara, disparo, dispárale, acuchillar, acuchilla, dale
words-take = tomar, toma, tomo, coger, coge, cojo, agarrar, agarra, agarro, recoger, recoge, recojo, elegir, elige, elijo, elegí, escoger, escoge, escojo, usar, usa, uso, utilizar, utiliza, utilizo, beber, bebe, bebo, lanzar, lanza, lanzo, tirar, tira, tiro, arrojar, arroja, empuñar, empuña, empuño, equipar, equipa, equipo
words-back = volver, vuelve, vuelvo, volvé, atrás, volver atrás, ir atrás, regresar, regresa, regreso, retroceder, retrocede, salir, salgo, cancelar, cancela
words-force = forzar, fuerza, fuerzo, forzá, forzarla, forzarlo, fuérzala, fuérzalo, forzar puerta, forzar la puerta, fuerza la puerta, forzar cerradura, forzar la cerradura, fuerza la cerradura
words-leave = dejar, deja, dejo, dejarlo, dejarla, déjalo, déjala, lo dejo, la dejo, irse, irme, me voy
words-hint = pista, una pista, dame una pista, pedir pista, pedir una pista
words-skip = saltar, salta, salto, saltarlo, saltarla, sáltalo, sáltala, saltear, omitir, omite, pasar, paso
words-give-up = rendirse, rendirme, me rindo, ríndete, abandonar, abandono
words-flee = huir, huye, huyo, huí, correr, corre, corro, salir corriendo, escapar, escapa, escapo, retirarse, retirarme, me retiro, retirada
words-guard = defender, defiende, defiendo, defendé, defenderse, defenderme, defiéndete, me defiendo, defensa, bloquear, bloquea, bloqueo, cubrirse, cubrirme, cúbrete, me cubro, protegerse, protegerme, guardia
words-pockets = bolsillos, inventario, inv, objetos, mochila
words-undo = deshacer, deshaz, deshace
words-map = mapa, ver mapa, ver el mapa, mostrar mapa, muestra el mapa, abrir mapa, plano
words-restart = reiniciar, reinicia, empezar de nuevo, empieza de nuevo, comenzar de nuevo, volver a empezar, empezar otra vez
words-introductions = ponle, pon, me llamo, yo me llamo, mi nombre es, llámame, me llaman, me dicen, soy, yo soy
words-yes = sí, sip, claro, claro que sí, vale, dale, de acuerdo, confirmo
words-no = no, n, nop, no gracias, mejor no, cancelar, cancela, seguir jugando
words-start-over = sí reiniciar, sí reinicia, reiniciar, reinicia, sí empezar de nuevo, empezar de nuevo, volver a empezar
words-numbers = cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve, veinte, veintiuno, veintidós, veintitrés, veinticuatro, veinticinco, veintiséis, veintisiete, veintiocho, veintinueve, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, ciento, doscientos, trescientos, cuatrocientos, quinientos, seiscientos, setecientos, ochocientos, novecientos, mil, millón, millones, billón, billones, docena
words-endings = { "" }
words-after-name = { "" }
words-answering = es, son, el, la, al, respuesta, creo, que, digo, quizá, quizás, año
words-pronouns = él, ella, ellos
words-particles = arriba, abajo, dentro, fuera
words-padding = intento, intentar, tengo, necesito, sigo
words-conjunctions = y, luego, pero, porque
words-so = entonces, así que
words-because = porque
words-hedges = es, era, si, luego, después, quizá, quizás, debería
words-questions = quién, dónde, cuándo, cómo, cuál, cuánto, por qué
words-chat = jaja, jajaja
words-interjections = oh, ay, uy, espera, oye, pues, eh
words-look = mirar, mira, miro, mirar alrededor, dónde estoy
words-examine = examinar, examina, examino, inspeccionar, observar, revisar, qué es, quién es
words-score = puntos, puntuación
words-help = ayuda, comandos, opciones, qué hago, qué puedo hacer
words-again = otra vez, de nuevo, repetir, repite
words-synonyms =
    take, tomar, coger, cojo, agarrar, recoger
    use, usar, uso, utilizar
    buy, comprar, compro
    give, dar, doy, dale
    show, mostrar, enseñar, ver
    talk, hablar, hablo
    ask, preguntar, pedir
    open, abrir, abro
    drink, beber, bebo
    eat, comer
    throw, lanzar, tirar
    climb, subir, trepar
    search, buscar, registrar
    sneak, escabullirse, colarse
    rest, descansar, descanso, dormir
    heal, curar, curo, sanar, vendar
    revive, revivir, reanimar
    cover, cubrir, cubro, proteger, protejo
    set up, asistir, apoyar
    pay, pagar, pago
    make, hacer, hago, preparar, cocinar
    continue, continuar, seguir, sigo
    wait, esperar, espero
    room, sala, habitación
    option, opción, número
    doctor, médico, médica
    burglar, ladrón, ladrona
    chemist, químico, química
    duellist, duelista
words-counting =
    1, uno, primera
    2, dos, segunda
    3, tres, tercera
    4, cuatro, cuarta
    5, cinco, quinta
    6, seis
    7, siete
    8, ocho
    9, nueve
    10, diez
    12, doce
    13, trece
    14, catorce
    15, quince
    16, dieciséis
    17, diecisiete
    18, dieciocho
    19, diecinueve
    20, veinte
    30, treinta
    40, cuarenta
    50, cincuenta
    60, sesenta
    70, setenta
    80, ochenta
    90, noventa
    100, cien

## What was wrong with a reply or a typed answer

answer-blank = Parece que está en blanco. Escribe algo visible.
answer-too-long = Eso tiene { $length } caracteres. No pases de { $max }.
answer-piled-up = Eso tiene demasiados acentos apilados. Usa letras más simples.
answer-text-limit = { $max ->
        [one] Hasta { $max } carácter
       *[other] Hasta { $max } caracteres
    }
answer-number-limits = Un número entero de { $min } a { $max }
hint-which = ¿Cuál?
hint-moves = Responde con una de estas:
hint-more = { $count } más en la tarjeta
hint-button-restart = Reiniciar es un botón, no una respuesta. Está en la última fila de la tarjeta.
typing-did-you-mean = ¿Quisiste decir **{ $move }**?
typing-declined = De acuerdo. No se jugó nada.
typing-not-now = Ahora no puedes hacer eso.
typing-miss = Esa no es una de tus jugadas. `ayuda` las muestra.
typing-also = También puedes escribir mirar, examinar algo, inventario, puntos u otra vez.
typing-answer-first = Responde con tu respuesta o pulsa **Responder…**
typing-is-answer = ¿Tu respuesta es **{ $answer }**? Si es así, responde `sí`.
typing-nothing-more = No hay nada más que ver ahí.
typing-no-inventory = Este juego no lleva una lista de lo que cargas.
typing-no-map = Este juego no tiene mapa.
typing-no-score = Aquí no hay puntuación.
typing-no-undo = No hay ninguna jugada que se pueda deshacer.
typing-no-again = Aquí no hay jugada que repetir.
typing-game-over = Esa partida terminó. Escribe `/adventure` para empezar otra.
typing-button = Escribir…
typing-prompt = ¿Qué haces?
typing-examples = Por ejemplo: mirar, ir al norte, ayuda

## The buttons that confirm giving up

give-up-no = No, seguir jugando
give-up-yes = Sí, me rindo

## Why a story failed on a turn

fault-loop = La historia dio vueltas sin llegar a una elección ni a un final.
fault-output = La historia escribió más de lo que cabe en un turno.
fault-memory = La historia intentó recordar más de lo que le cabe.
fault-dead-end = La historia se corta aquí: quien la escribió dejó este camino sin elección ni final.
fault-error = La historia tiene un error aquí.
fault-save-version = Esta partida se guardó con otra versión de Parlor.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = La historia tardó demasiado en este turno y se detuvo.
fault-stopped-memory = La historia usó demasiada memoria y se detuvo.
fault-stopped-killed = La máquina del bot detuvo este turno, seguramente por falta de memoria. No se perdió nada. Inténtalo de nuevo en un momento.
fault-stopped-busy = Esta historia está ocupada. Vuelve a intentarlo en un momento.
fault-stopped-resting = Esta historia usó demasiado tiempo o memoria varias veces, así que aquí está en pausa. No se pierde nada. Vuelve a intentarlo en { $minutes } min.
fault-stopped-closed = El bot se está reiniciando. Vuelve a intentarlo en un momento.
parser-status = Puntos { $score } · Jugadas { $moves }
parser-ending = Fin
parser-up = Subir
parser-down = Bajar
parser-look = Mirar
parser-inventory = Inventario
parser-continue = Continuar
parser-transcript = Transcripción
parser-key-prompt = Una tecla, o: space, enter, esc, up, down
parser-slot-prompt = Nombre de la partida guardada
parser-save = Escribe un nombre para guardar, o toca uno. Se conservan hasta { $max }.
parser-restore = ¿Qué partida guardada?
parser-save-as = Guardar: { $name }
parser-replace = Reemplazar { $name }
parser-cancel = Cancelar
parser-yes = Sí
parser-no = No
parser-select = Elegir
parser-leave-menu = Salir
parser-close = Terminar la partida
parser-has-quit = El juego se ha cerrado. Tus partidas guardadas esperan aquí hasta que sigas con una, o termines la partida y las pierdas.
parser-how-to = Escribe órdenes cortas en el idioma del juego, como `look`, `examine door`, `take all`, `north` o `save`. Cada jugada se conserva.
parser-slots-full = Las { $max } partidas guardadas están en uso. Elige cuál reemplazar.
parser-no-such-slot = Ninguna partida guardada se llama así.
parser-no-slots = Aún no hay partidas guardadas. Escribe `save` para crear una.
parser-host-only = Solo el anfitrión 👑 puede reiniciar, cargar o terminar la partida.

## Any command

unknown-button = No conozco ese botón. Usa `/help` para ver qué sé hacer.
unknown-command = No conozco ese comando. Usa `/help` para ver qué sé hacer.
apology = Lo siento, algo falló de mi lado. Vuelve a intentarlo; si sigue pasando, dale el código `{ $id }` a quien administra este bot.
slow-down = Un poco más despacio: el límite es de { $actions ->
        [one] { $actions } acción
       *[other] { $actions } acciones
    } en 10 segundos. Vuelve a intentarlo en { $seconds } s; no se pierde nada.
slow-down-heavy = Las imágenes, los archivos, `/primes` y `/stories` cuentan por { $cost }.
busy = Estoy con otras tareas pesadas. Vuelve a intentarlo en unos segundos.
size-mebibytes = { $size } MiB
size-bytes = { $size } bytes

## Typed numbers

number-not-a-number = ¡Escribe un número y vuelve a intentarlo!
number-in-words = Escribe el número con cifras, por ejemplo 7.
number-fraction = Eso tiene decimales. Escribe un número entero.
number-unclear-separator = Ese separador puede ser de decimales o de miles. Escribe un número entero solo con cifras, por ejemplo 1000.
number-too-small = Ese número es demasiado pequeño: el mínimo es { $min }.
number-too-large = Ese número es demasiado grande: el máximo es { $max }.

## /stories. What is between backticks is typed as it stands.

command-stories = Gestiona las historias propias de este servidor
command-stories-add = Revisa una historia y añádela a este servidor
command-stories-add-file = ink, Twine o máquina Z: .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 MiB) o .zip (10 MiB)
command-stories-add-anyway = Añádela aunque la revisión encuentre un callejón sin salida o un bucle
command-stories-remove = Quita una historia; las partidas en curso siguen
command-stories-remove-story = Qué historia
command-stories-list = Muestra las historias propias de este servidor
stories-count = { $count } de { $most } historias
stories-none = Añade una con `/stories add`.
stories-removed = Se quitó **{ $title }**. Las partidas en curso aún se pueden terminar.
stories-not-uploaded = **{ $title }** viene con este bot y no se puede eliminar. Quítala de la lista con `/settings hide`.
stories-full = Este servidor tiene { $most } historias, que es el máximo. Quita una antes con `/stories remove`.
stories-switched-off = Quien administra este bot desactivó la subida de historias (`STORY_UPLOADS`).
stories-wrong-type = Envía un archivo `.ink`, el `.json` o `story.js` de Inky, un `.html`, `.twee` o `.tw` de Twine, una aventura conversacional (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`) o un `.zip` que contenga uno.
stories-too-large = Ese archivo pesa demasiado. Un archivo puede pesar 4 MiB, y un zip, 10 MiB, con hasta 2 MiB de ink o 1 MiB de pasajes de Twine.
stories-no-room = Las historias e imágenes de este servidor pasarían de { $most } MiB. Quita una historia antes con `/stories remove`.
stories-no-id = El nombre del archivo será el id de la historia, así que necesita una letra o una cifra. Cámbialo.
stories-built-in = `{ $id }` es una historia incluida en el bot. Cambia el nombre del archivo.
stories-download-failed = **No se añadió:** no pude descargar el archivo de Discord. Envíalo de nuevo y, si sigue pasando, avisa a quien gestiona este bot.
stories-download-refused = **No se añadió:** Discord me negó el archivo, que quizá caducó o se eliminó. Adjúntalo de nuevo.
stories-download-slow = **No se añadió:** Discord no entregó el archivo en { $seconds } segundos. Envíalo de nuevo en unos minutos.
stories-broken = **No se añadió.** Corrige esto y envíala de nuevo:
stories-unsound = **No se añadió:** las partidas podrían atascarse. Corrige esto o envíala de nuevo con `anyway:True`.
stories-replay = Para seguir una línea «Replay», añade primero la historia con anyway:True. Luego usa el comando de la línea, elige la historia y repite sus jugadas.
stories-added = Se añadió **{ $title }**. Juégala con `/adventure story:{ $id }`.
stories-replaced = Se reemplazó **{ $title }** para las partidas nuevas; las que están en curso conservan su texto. Juégala con `/adventure story:{ $id }`.

## /help

command-help = Muestra lo que sabe hacer Parlor

## Buttons of /pingpong and /primes

page-go-to = Ir a…
page-download = Descargar

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = Cuenta desde 1, con Ping en los múltiplos de 3 y Pong en los de 5
command-pingpong-number = Dónde parar, hasta 10^30
command-pingpong-rules = Tus propias palabras, como 3=Fizz, 5=Buzz, 7=Bazz
command-pingpong-from = El término por el que empezar
pingpong-bad-from = Opción from: { $reason }
pingpong-terms = Términos { $first } a { $last } de { $end }
pingpong-totals = En total
pingpong-totals-overlapping = En total, solas o combinadas
pingpong-first = Primera
pingpong-previous = Anterior
pingpong-next = Siguiente
pingpong-last = Última
pingpong-term = Término
pingpong-term-range = De 1 a { $end }
pingpong-file-too-large = Aquí un archivo puede pesar hasta { $size }, lo que da para contar hasta { $furthest }. Pide eso o menos.

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = Ahí no hay ninguna regla. Escribe las reglas así: `3=Fizz, 5=Buzz`.
rules-too-many = Son { $count } reglas, y el máximo es { $most }.
rules-no-equals = Regla { $place }, «{ $rule }»: necesita un solo = entre un número y una palabra. Escribe las reglas así: `3=Fizz, 5=Buzz`.
rules-no-number = Regla { $place }, «{ $rule }»: necesita un número antes del =. Escribe las reglas así: `3=Fizz, 5=Buzz`.
rules-bad-number = Regla { $place }, «{ $rule }»: { $reason }
rules-repeated = Regla { $place }, «{ $rule }»: ese número ya tiene una regla.
rules-no-word = Regla { $place }, «{ $rule }»: necesita una palabra después del =.
rules-long-word = Regla { $place }, «{ $rule }»: una palabra puede tener hasta { $most } caracteres.
rules-elaborate-word = Regla { $place }, «{ $rule }»: esa palabra es demasiado recargada. Usa menos emojis o acentos.

## /primes

command-primes = Muestra la tabla de multiplicar de los primeros números primos
command-primes-count = Cuántos primos, hasta mil millones
command-primes-row = La primera fila que se muestra, desde 1
command-primes-column = La primera columna que se muestra, desde 1
primes-bad-count = La cantidad debe ser un número entero mayor que 1. { $reason }
primes-bad-row = Fila: { $reason }
primes-bad-column = Columna: { $reason }
primes-window =
    { $rows ->
        [1] Fila { $top }
       *[other] Filas { $top }–{ $bottom }
    } y { $columns ->
        [1] columna { $left }
       *[other] columnas { $left }–{ $right }
    } de { $count }
primes-picture-description = Una tabla de multiplicar de números primos, con los cuadrados en dorado. { $window }.
primes-narrow = Estrecha
primes-wide = Ancha
primes-picture = Imagen
primes-top-row = Primera fila
primes-left-column = Primera columna
primes-range = De 1 a { $count }. Déjalo vacío para seguir en { $current }.
primes-file-too-large = Aquí un archivo puede pesar hasta { $size }, lo que da para la tabla de { $most } primos. Pide esa cantidad o menos.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = Las mejores puntuaciones del servidor, en el reto diario o en una historia
command-leaderboard-story = Omítela para ver el reto diario de hoy
board-servers-only = Las clasificaciones son de los servidores. Prueba en uno o mira tu `/profile`.
board-daily-title = Mansión del día, { $day }
board-season-title = { $title }, temporada { $season }
board-empty = Aún no hay puntuaciones.
board-stayed-empty = Aquí nadie entró en la clasificación.
board-own-rank = Estás en el puesto { $rank } de { $players }.
board-enter-daily = Juega `/daily` aquí para entrar en la clasificación.
board-enter-story = Termínala aquí en solitario, sin semilla y sin Deshacer, para entrar en la clasificación.
board-past-season = Esta temporada se jugó con reglas anteriores.
board-earlier = Puntuaciones anteriores
board-current = Puntuaciones actuales

## /profile

command-profile = Tus partidas, tus récords, tu racha y los finales que has descubierto
command-profile-story = Muestra solo esta historia
profile-played =
    { $count ->
        [one] { $count } partida jugada
       *[other] { $count } partidas jugadas
    }
profile-streak =
    { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }
profile-endings-of =
    { $total ->
        [one] { $count } de { $total } final
       *[other] { $count } de { $total } finales
    }
profile-endings =
    { $count ->
        [one] { $count } final
       *[other] { $count } finales
    }
profile-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
profile-best = récord: { $score }
profile-earlier-best = Récord con reglas anteriores: { $score }
profile-hidden = { $count } por descubrir

## /privacy

command-privacy = Consulta, exporta o borra lo que Parlor guarda sobre ti
privacy-title = Tus datos
privacy-stored = **Se guarda:** tu id de Discord y tu nombre para mostrar; tus partidas, con lo que escribiste en ellas y los id de sus servidores y tarjetas; tus resultados, puestos e intentos del reto diario; lo que has descubierto en tus partidas; y tus grupos y votos.
privacy-not-stored = **No se guarda:** ningún otro mensaje.
privacy-kept = **Se conserva:** hasta que lo borres. Las partidas y clasificaciones de un servidor se borran siete días después de que se quite el bot de ese servidor.
privacy-kept-for = **Se conserva:** cada partida, durante { $days ->
        [one] { $days } día
       *[other] { $days } días
    } desde su última jugada; lo demás, hasta que lo borres. Las partidas y clasificaciones de un servidor se borran siete días después de que se quite el bot de ese servidor.
privacy-exceptions = Lo que escribes en una partida en grupo se guarda con tu id. Si borras tus datos mientras los demás siguen jugando, se quita de su partida.
privacy-posted-stay = Los mensajes que Parlor ya publicó, como las tarjetas antiguas, siguen en Discord. Los moderadores del servidor pueden borrarlos.
privacy-export-omits = La exportación no incluye lo que otros escribieron en un grupo ni nada que revele un reto diario o un desafío.
privacy-export-button = Exportar
privacy-delete-button = Borrar…
privacy-too-large = Tus datos superan el máximo de { $size } que puede pesar aquí un archivo. Pídeselos a quien administra este bot.
privacy-confirm = **¿Borrar todas tus partidas, puntuaciones y finales, y tu racha, en todos los servidores?** No se puede deshacer.
privacy-marker = Si jugaste el reto diario de hoy, queda una marca en forma de hash hasta que ese día termine en todas las zonas horarias, para que nadie tenga un segundo intento.
privacy-keep-button = Conservar mis datos
privacy-confirm-button = Sí, borrarlo todo
privacy-deleted = Tus datos se borraron.
privacy-marker-stays = Queda una marca, en forma de hash, de tu intento en el reto diario hasta que su día termine en todas las zonas horarias.

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = estás aquí
legend-order = orden de visita
legend-unknown = sin visitar
legend-foe = enemigo
legend-character = compañía
legend-treasure = tesoro
legend-master = jefe final
legend-key = llave
legend-door = puerta
legend-walked = puerta usada
legend-lock = puerta con llave

## What a story leaves unsaid

ink-continue = Continuar
ink-choice = Opción { $number }
ink-your-answer = Tu respuesta
ink-the-end = Fin
ink-author = de { $author }

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

fight-hit = Atacar { $name } { $chance }% · { $damage }
fight-hit-empty = Atacar { $name }
fight-guard =
    { $blocked ->
        [0] Defender (luego aciertas)
       *[other] Defender (paras { $blocked }, luego aciertas)
    }
fight-guard-brief = Defender (paras { $blocked })
fight-guard-reload =
    { $blocked ->
        [0] Defender (recargas)
       *[other] Defender (paras { $blocked }, recargas)
    }
fight-guard-costs = Defender (pierdes { $cost } más)
fight-flee =
    { $chance ->
        [0] Huir
       *[other] Huir { $chance }%
    }
fight-menu = Usa un objeto o cambia de arma…
fight-wield = Empuñar { $name }
fight-wield-empty = Empuñar { $name } (sin cargar)
fight-wield-detail = { $description }. No gasta jugada.
fight-item-quick = No gasta jugada.
fight-item-slow = Gasta tu jugada.

## A fight: the player's panel

fight-you = Tú
fight-round-minutes = cada ronda dura { $minutes } min
fight-warning = ☠️ **Esta ronda podría matarte.**
fight-warning-guard = Defenderte te salvaría.
fight-warning-no-guard = Defenderte quizá no baste.
fight-warning-if-guard = Pero solo si te defiendes.
fight-warning-revive = Revivirías con { $item }.
fight-state-poison = veneno: −{ $damage } por ronda, { $rounds } más
fight-state-blind = ceguera: −{ $aim }% de acierto
fight-state-weaken = debilidad: −{ $damage } de daño
fight-state-snare = sin escape
fight-state-smoke = el humo te oculta
fight-state-tired = fatiga: −{ $damage } esta ronda
fight-weapon-odds = { $chance }% de hacer { $damage }
fight-weapon-empty = **sin cargar**
fight-weapon-reach =
    { $foes ->
        [2] da a dos
       *[other] da a todos
    }
fight-weapon-pierces = ignora armadura
fight-weapon-stun = { $chance }% de aturdir
fight-weapon-finisher = +{ $damage } a heridos
fight-weapon-holy = +{ $damage } a no muertos
fight-weapon-reloads = recarga al defender

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] Pierde esta jugada
       *[other] Pierde { $moves } jugadas
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }: { $chance }% de hacer **{ $damage }**
       *[other] { $move }: { $chance }% de hacer **{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move }: { $next } en 1 ronda
       *[other] { $move }: { $next } en { $rounds } rondas
    }
fight-intent-leave = { $move }: se va y no vuelve
fight-intent-heal = { $move }: cura { $amount } a cada enemigo
fight-intent-shield = { $move }: +{ $amount } armadura a aliados en 1 ronda
fight-intent-rally = { $move }: +{ $amount } de daño para aliados
fight-intent-harden = { $move }: +{ $amount } armadura esta ronda
fight-intent-counter = { $move }: si le atacas, te hace { $amount }
fight-intent-bait = { $move }: si le atacas, +{ $amount } de daño para siempre
fight-intent-open = { $move }: tus golpes hacen +{ $amount } %
fight-intent-summon = { $move }: invoca a { $name }
fight-move =
    { $kind ->
       *[strike] Ataque
        [heavy] Golpe fuerte
        [wait] Preparación
        [leave] Huida
        [heal] Cura
        [shield] Escudo
        [rally] Arenga
        [harden] Coraza
        [counter] En guardia
        [summon] Llamada
    }
fight-rider-poison = envenena
fight-rider-drain = se cura
fight-rider-steal = roba un objeto
fight-rider-blind = ciega
fight-rider-snare = impide huir
fight-rider-weaken = debilita
fight-strike-breaks = hazle { $damage } y lo evitas
fight-strike-explodes = luego muere
fight-strike-feint = **solo si te defiendes**
fight-feint = una finta

## A fight: a foe's traits

fight-trait-loot = tiene **{ $name }**
fight-trait-armour = armadura { $amount }
fight-trait-regen = regenera { $amount } si no sufre daño
fight-trait-evasion = esquiva bien
fight-trait-vengeful = venga a sus aliados
fight-trait-grows = más fuerte cada ronda
fight-trait-pack = se crece en compañía
fight-trait-coward = huye si cae un aliado
fight-trait-swarm = con heridas, menos golpes
fight-trait-mimic = copia tu último golpe
fight-trait-phase = más feroz a media vida
fight-trait-next = luego { $move }
fight-trait-changes = cambia con { $health } de vida
fight-trait-penance = castiga repetir jugada
fight-trait-learns = castiga 4 jugadas con patrón
fight-trait-routine-attack = muy previsible: atacar te cuesta { $amount } ❤️
fight-trait-routine-guard = muy previsible: defender te cuesta { $amount } ❤️
fight-trait-backfire = si cae ahora: { $amount } a sus aliados
fight-trait-undead = no muerto
fight-trait-summoned = se va con su amo

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = ¡{ $who } ataca!
fight-ambush = **Tienes el factor sorpresa.**
fight-attacked = Aciertas contra { $whom } ({ $words }): **{ $amount }** de daño.
    .plain = Aciertas contra { $whom }: **{ $amount }** de daño.
fight-attack-missed-some = Fallas contra { $whom }.
fight-attack-missed =
    { $variant ->
       *[0] Vas contra { $whom } y fallas.
        [1] Vas contra { $whom } y hieres al aire.
        [2] Vas contra { $whom } y le das al decorado.
        [3] Vas contra { $whom } y decides que era un aviso.
    }
fight-guarded =
    { $variant ->
       *[0] Te defiendes y buscas un hueco.
        [1] Te preparas para el golpe.
        [2] Te refugias tras tus codos.
    }
fight-reloaded = Te agachas y recargas.
fight-drew = Empuñas { $weapon }. Conservas tu jugada.
fight-used = { $words }
    .plain = Usas { $item }.
fight-escaped = Recuerdas una cita urgente y sales corriendo.
fight-not-escaped = Intentas huir y te cortan el paso.
fight-hero-healed = **+{ $amount } de vida**.
fight-hero-poisoned = El veneno arde: **−{ $amount }**.
fight-hero-tired = Te fatigas: **−{ $amount }**.
fight-hero-revived = Caes, la pluma se enciende y te levantas con **{ $amount } de vida**.
fight-hero-rose = Caes, pero te levantas con **{ $amount } de vida**.
fight-hero-encore = Conservas tu jugada.
fight-hero-kept = Aún queda algo.
fight-hero-refused = Eso debía matarte, pero no habías terminado de hablar: **1 de vida**.
fight-hero-died = **Caes y ya no te levantas.**
fight-foe-struck = { $who } { $words }: { $harm }.
    .plain = { $who } te golpea: { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **lo paras**
fight-harm-poison = te envenena
fight-harm-drain = te roba vida
fight-harm-blind = te ciega
fight-harm-snare = te atrapa
fight-harm-weaken = te debilita
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } se prepara.
            [leave] { $who } se escapa.
            [heal] { $who } cura a cada enemigo.
            [shield] { $who } protege a los demás.
            [rally] { $who } anima a los demás.
            [harden] { $who } se endurece.
            [counter] { $who } espera tu ataque.
            [bait] { $who } no admite interrupciones.
            [open] { $who } baja la guardia.
            [summon] { $who } pide ayuda.
        }
fight-foe-missed = { $who } { $words }: **falla**.
    .plain = { $who } **falla**.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } cae.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } se vuelve más temible.**
fight-foe-left = **{ $who } de pronto hace falta en otra parte.**
fight-foe-idled = { $who } no está para responder.
fight-foe-alone = { $who } mira alrededor y ya no tiene a quién ayudar.
fight-foe-bled = { $who } sangra y pierde **{ $amount }**.
fight-foe-interrupted = { $who } se tambalea: **¡ataque interrumpido!**
fight-foe-blasted = { $who } recibe **{ $amount }** de daño.
fight-foe-countered = { $who } lo veía venir y contraataca: **−{ $amount }**.
fight-foe-feinted = { $who } solo fingía.
fight-foe-rebuked = { $who } deplora la repetición: **−{ $amount }**.
fight-foe-reflected = { $who } recibe su propio golpe: **{ $amount }**.
fight-foe-regrew = { $who } regenera { $amount } de vida.
fight-foe-enraged = { $who } se lo toma a pecho: +{ $amount } de daño.
fight-foe-stole = ¡{ $who } te roba **{ $item }**!
fight-foe-recovered = Recoges **{ $item }**.

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = Venda
    .object = la venda
    .does = Cura { $heal } y quita el veneno.
item-tonic = Tónico
    .object = el tónico
    .does = Cura { $heal } y quita el veneno.
item-firebomb = Bomba de fuego
    .object = la bomba de fuego
    .does = { $damage } de daño a cada enemigo; ignora armadura.
item-salt = Sal
    .object = la sal
    .does = { $undead } de daño a los no muertos y { $damage } al resto.
item-smoke = Bomba de humo
    .object = la bomba de humo
    .does =
        { $rounds ->
            [one] Por { $rounds } ronda, los enemigos aciertan la mitad y la huida es segura.
           *[other] Por { $rounds } rondas, los enemigos aciertan la mitad y la huida es segura.
        }
item-pepper = Pimienta
    .object = la pimienta
    .does = Cada enemigo pierde su jugada.
item-net = Red
    .object = la red
    .does =
        { $moves ->
            [one] El enemigo con más vida pierde { $moves } jugada.
           *[other] El enemigo con más vida pierde { $moves } jugadas.
        }
item-whetstone = Piedra de afilar
    .object = la piedra de afilar
    .does = +{ $might } de daño durante un combate.
item-brandy = Brandy
    .object = el brandy
    .does = Cura { $heal }; +{ $might } de daño pero −{ $aim }% de acierto durante un combate.
item-bell = Campanilla
    .object = la campanilla
    .does = Aleja para siempre al enemigo menor con más vida.
item-mirror = Espejo de mano
    .object = el espejo de mano
    .does = Los golpes de esta ronda se vuelven contra quien los da.
item-feather = Pluma de fénix
    .object = la pluma de fénix
    .does = Si caes en combate, te levantas con { $hp } de vida.

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = Rata
    .subject = La rata
    .object = la rata
    .bite = Mordisco
foe-moth = Polilla
    .subject = La polilla
    .object = la polilla
    .wing-dust = Polvo de alas
foe-soldier = Soldadito
    .subject = El soldadito
    .object = el soldadito
    .bayonet = Bayoneta
foe-spider = Araña
    .subject = La araña
    .object = la araña
    .fangs = Colmillos
    .web = Telaraña
foe-footman = Lacayo
    .subject = El lacayo
    .object = el lacayo
    .raise-tray = Alzar bandeja
    .tray = Bandeja
    .white-glove = Guante blanco
foe-cutlery = Cubertería
    .subject = La cubertería
    .object = la cubertería
    .forks = Tenedores
foe-magpie = Urraca
    .subject = La urraca
    .object = la urraca
    .snatch = Hurto
    .peck = Picotazo
    .fly-off = Alzar el vuelo
foe-wisp = Fuego fatuo
    .subject = El fuego fatuo
    .object = el fuego fatuo
    .swell = Hincharse
    .burst = Estallido
foe-goblin = Goblin
    .subject = El goblin
    .object = el goblin
    .shiv = Navajazo
    .low-blow = Golpe bajo
foe-portrait = Retrato
    .subject = El retrato
    .object = el retrato
    .heckle = Abucheo
    .withering-look = Mirada asesina
    .gilt-corner = Esquina dorada
foe-armour = Armadura
    .subject = La armadura
    .object = la armadura
    .gauntlet = Guantelete
    .raise-halberd = Alzar alabarda
    .halberd = Alabarda
foe-cook = Cocinera
    .subject = La cocinera
    .object = la cocinera
    .ladle = Cucharón
    .soup = Sopa
    .cleaver = Cuchilla
foe-hound = Sabueso
    .subject = El sabueso
    .object = el sabueso
    .bite = Mordisco
    .pounce = Salto
foe-maid = Criada fantasma
    .subject = La criada fantasma
    .object = la criada fantasma
    .cold-hands = Manos frías
    .duster = Plumero
foe-gargoyle = Gárgola
    .subject = La gárgola
    .object = la gárgola
    .turn-to-stone = Petrificarse
    .plummet = Desplome
    .talons = Garras
foe-reflection = Reflejo
    .subject = El reflejo
    .object = el reflejo
    .copy-you = Imitarte
foe-ivy = Hiedra
    .subject = La hiedra
    .object = la hiedra
    .creep = Trepar
    .squeeze = Apretón
foe-clock = Reloj
    .subject = El reloj
    .object = el reloj
    .tick = Tic
    .tock = Tac
    .midnight = Medianoche
foe-orc = Orco
    .subject = El orco
    .object = el orco
    .wind-up = Impulso
    .haymaker = Puñetazo
    .headbutt = Cabezazo
foe-butler = Mayordomo
    .subject = El mayordomo
    .object = el mayordomo
    .candlestick = Candelabro
    .at-your-service = A su servicio
    .show-you-out = Ahí está la puerta
foe-troll = Trol
    .subject = El trol
    .object = el trol
    .swat = Manotazo
    .club = Garrote
    .think = Pensar
foe-housekeeper = Ama de llaves
    .subject = El ama de llaves
    .object = el ama de llaves
    .cordial = Licor
    .key-ring = Llavero
    .flat-iron = Plancha
foe-bear = Oso
    .subject = El oso
    .object = el oso
    .thaw = Deshielo
    .paw = Zarpazo
    .hug = Abrazo
foe-master = Lord Ashgrave
    .subject = Lord Ashgrave
    .object = Lord Ashgrave
    .sword-cane = Bastón espada
    .snap-fingers = Chasquido
    .coup-de-grace = Golpe de gracia
    .thirst = Sed
    .nightfall = Anochecer
    .claws = Garras
    .flourish = Floritura
    .gloat = Regodeo
    .bats = Murciélagos
foe-dowager = La Viuda
    .subject = La Viuda
    .object = la Viuda
    .lorgnette = Impertinentes
    .ebony-stick = Bastón de ébano
    .the-cut-direct = Desaire
    .indeed = ¿Ah, sí?
    .hatpins = Alfileres
    .bath-chair = Silla de ruedas
    .anecdote = Anécdota
    .the-vapours = Soponcio
foe-heir = Señorito Edwin
    .subject = El señorito Edwin
    .object = el señorito Edwin
    .catapult = Pedrada
    .toy-box = Caja de juguetes
    .charge = ¡A la carga!
    .tantrum = Berrinche
    .crocodile-tears = Lágrimas de cocodrilo
    .sulk = Enfurruñarse
    .im-telling = ¡Me chivo!
foe-colonel = Coronel
    .subject = El coronel
    .object = el coronel
    .supplies = Suministros
    .sabre = Sable
    .outflank = Flanqueo
    .memoirs = Memorias
    .volley = Descarga
foe-keg = Barril
    .subject = El barril
    .object = el barril
    .fizz = Chisporroteo
    .bulge = Hincharse
    .bang = Bum
foe-bishop = Obispo
    .subject = El obispo
    .object = el obispo
    .crozier = Báculo
    .blessing = Bendición
    .silent-prayer = Oración callada
    .sermon = Sermón
    .brimstone = Azufre
foe-prudence = Tía Prudencia
    .subject = Tía Prudencia
    .object = tía Prudencia
    .needles = Agujas
    .kiss = Besito
    .count-stitches = Contar puntos
    .tut = Chitón
foe-patience = Tía Paciencia
    .subject = Tía Paciencia
    .object = tía Paciencia
    .remark = Comentario
    .tut = Chitón
    .wind-wool = Ovillar
    .seed-cake = Bizcocho

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = Bastón
    .object = el bastón
weapon-poker = Atizador
    .object = el atizador
weapon-dagger = Daga
    .object = la daga
weapon-broom = Escoba
    .object = la escoba
weapon-pan = Sartén
    .object = la sartén
weapon-rapier = Estoque
    .object = el estoque
weapon-axe = Hacha
    .object = el hacha
weapon-whip = Látigo
    .object = el látigo
weapon-crossbow = Ballesta
    .object = la ballesta
weapon-candlestick = Candelabro
    .object = el candelabro
weapon-scythe = Guadaña
    .object = la guadaña
weapon-blunderbuss = Trabuco
    .object = el trabuco
weapon-sword = Espada de plata
    .object = la espada de plata

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

settings-command = Elige cómo se comporta Parlor en este servidor
settings-command-show = Muestra los ajustes de este servidor y los permisos que les falten
settings-command-language = Elige el idioma que habla Parlor aquí
settings-option-language = Un idioma para todo el mundo, o el de cada persona
settings-command-cards = Elige dónde se juegan las partidas
settings-option-where = Dónde va la tarjeta de una partida
settings-command-hide = Oculta una historia de la lista del servidor; las partidas en curso se pueden terminar
settings-command-unhide = Devuelve una historia oculta a la lista del servidor
settings-option-story = Qué historia
settings-auto = auto: el idioma de cada persona
settings-where-channel = channel: en el canal donde se empieza la partida
settings-where-thread = thread: cada partida pública en su propio hilo
settings-where-private = private: las partidas en solitario solo las ve quien las juega
settings-title = Ajustes de este servidor
settings-line-language = **Idioma:** { $language }
settings-line-cards = **Tarjetas:** { $where }
settings-line-hidden = **Historias ocultas:** { $stories }
settings-line-none-hidden = **Historias ocultas:** ninguna
settings-line-barred = **Miembros con veto:** { $count }
settings-lacking = ⚠️ Para usar hilos, Parlor necesita estos permisos, que no tiene en este canal: { $permissions }. Hasta que su rol los tenga, aquí se juega en el canal.
settings-permission-create-threads = Crear hilos públicos
settings-permission-send-in-threads = Enviar mensajes en hilos
settings-integrations = Para limitar un comando a ciertos canales o roles, o dejar que un rol use `/settings`, `/moderate` o `/stories`, abre **Ajustes del servidor → Integraciones** en Discord y elige esta aplicación.
settings-language-set = Nuevo idioma de Parlor en este servidor: { $language }. Las historias siguen en el idioma en que se escribieron.
settings-language-auto = Ahora Parlor usa el idioma de Discord de cada persona en este servidor.
settings-cards-channel = Ahora las partidas nuevas se juegan en el canal donde se empiezan.
settings-cards-thread = Ahora cada nueva partida pública tiene su propio hilo.
settings-cards-private = Ahora las partidas en solitario solo las ve quien las juega; las que están en curso, al retomarlas. Las de grupo siguen siendo públicas.
settings-command-timezone = Elige la zona horaria que siguen el reto diario y la semana de este servidor
settings-option-zone = Escribe en inglés una gran ciudad cercana, como Madrid o Mexico City
settings-line-zone = **Zona horaria:** `{ $zone }`
settings-zone-set = El día de este servidor sigue ahora `{ $zone }`. Fecha y hora allí: { $now }. La próxima casa abre { $when }.
settings-no-such-zone = **{ $typed }** no es el nombre de una zona horaria, como `Europe/Madrid`. Escribe en inglés una gran ciudad cercana y elige una sugerencia.
settings-hidden = Se ocultó **{ $title }**: nadie puede empezarla aquí, y las partidas en curso se pueden terminar. Recupérala con `/settings unhide`.
settings-hidden-daily = `/daily` se juega en esta historia, así que tampoco empezará partidas nuevas aquí.
settings-already-hidden = La historia **{ $title }** ya está oculta.
settings-unhidden = **{ $title }** vuelve a estar en la lista de este servidor.
settings-not-hidden = La historia **{ $title }** no está oculta. `/settings show` muestra las que sí.
settings-no-such-story = Aquí no hay ninguna historia llamada **{ $typed }**. Elige una de las sugerencias que aparecen al escribir.
refusal-hidden = La administración de este servidor ocultó esa historia, así que aquí no se pueden empezar partidas nuevas de ella. Las que están en curso se pueden terminar. Escribe `/adventure` para ver qué hay para jugar.
install-no-bot = Este servidor añadió mis comandos sin mi bot. Para las respuestas, los hilos y la publicación diaria, quien lo administra debe [invitarme](<{ $link }>).
install-forced-private = Discord solo te mostraría esto a ti: aquí no tienes Usar aplicaciones externas, o no puedes enviar mensajes. Prueba en otro canal o pide a quien administra el servidor que [me invite](<{ $link }>).
hidden-daily = La administración de este servidor ocultó la Mansión, así que aquí no se puede empezar el reto diario. Puedes jugarlo por MD con Parlor.

## /moderate

moderate-command = Quita puntuaciones de las clasificaciones del servidor o veta a un miembro en Parlor
moderate-command-remove-scores = Quita a un miembro de las clasificaciones de este servidor
moderate-command-reset-board = Vacía la clasificación de una historia en este servidor; pide confirmación
moderate-command-bar = Impide que un miembro use Parlor en este servidor
moderate-command-unbar = Levanta el veto a un miembro para que vuelva a usar Parlor
moderate-option-user = Qué miembro
moderate-option-any-story = Omítela para incluir todas las clasificaciones, también las del reto diario
moderate-removed =
    { $count ->
        [one] Se quitó { $count } puntuación de { $user } de las clasificaciones de este servidor.
       *[other] Se quitaron { $count } puntuaciones de { $user } de las clasificaciones de este servidor.
    }
moderate-removed-hint = Las partidas que termine desde ahora clasificarán como siempre, salvo que uses `/moderate bar`.
moderate-no-scores = { $user } no tiene puntuaciones en las clasificaciones de este servidor.
moderate-no-scores-in-story = { $user } no tiene puntuaciones de **{ $title }** en este servidor.
moderate-reset-ask =
    { $count ->
        [one] ¿Quitar { $count } puntuación de **{ $title }** de las clasificaciones de este servidor, contando todas las temporadas? No se puede deshacer.
       *[other] ¿Quitar { $count } puntuaciones de **{ $title }** de las clasificaciones de este servidor, contando todas las temporadas? No se puede deshacer.
    }
moderate-reset-daily = Eso incluye las clasificaciones de `/daily` de este servidor.
moderate-reset-keep = Conservar las puntuaciones
moderate-reset-confirm = Sí, quitarlas
moderate-reset-kept = La clasificación se queda como está.
moderate-reset-done = Se vació la clasificación. Cada persona conserva sus finales y su `/profile`.
moderate-reset-empty = **{ $title }** no tiene puntuaciones en este servidor.
moderate-reset-not-yours = Solo puede responder quien pidió vaciar la clasificación.
moderate-reset-expired = Esa pregunta es demasiado antigua, así que no se quitó nada. Usa `/moderate reset-board` de nuevo.
moderate-barred = { $user } tiene vetado el uso de Parlor en este servidor. Sus puntuaciones se quedan hasta que uses `/moderate remove-scores`.
moderate-already-barred = { $user } ya tiene un veto.
moderate-unbarred = { $user } ya puede volver a usar Parlor en este servidor.
moderate-not-barred = { $user } no tiene ningún veto.
moderate-bar-self = No puedes vetarte, porque luego no podrías levantar el veto.
moderate-bar-owner = No se puede vetar a quien tiene la propiedad del servidor, para que siempre haya alguien que pueda levantar un veto.
barred-note = La moderación de este servidor te vetó el uso de Parlor aquí. Aún puedes usar `/privacy` para consultar, exportar o borrar tus datos.

## /stories stats

stats-command = Mira cómo se juega una historia en este servidor: partidas, finales y dónde se deja
stats-title = { $title } en este servidor
stats-none = No hay partidas de **{ $title }** registradas en este servidor.
stats-games = Empezadas: { $begun } · Terminadas: { $finished } · Sin terminar: { $unfinished }
stats-endings = Finales
stats-line = { $name }: { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …y { $count } final más.
       *[other] …y { $count } finales más.
    }
stats-stops = Por dónde van las partidas sin terminar
stats-stops-latest = Por dónde van las últimas partidas sin terminar (contadas: { $count })
stats-unnamed-scene = Escenas sin nombre, como la inicial
stats-covers = Un grupo cuenta como una sola partida. Una partida reiniciada también, y solo se muestra su último intento. Las partidas sin terminar incluyen las que aún se están jugando. No se cuentan los retos diarios ni los datos borrados.
stats-expiry =
    { $days ->
        [one] Una partida sin terminar sale de estas cifras { $days } día después de su última jugada.
       *[other] Una partida sin terminar sale de estas cifras { $days } días después de su última jugada.
    }

## Games in threads

thread-line = 📖 { $player } está jugando **{ $title }**.
thread-line-party = 📖 { $player } está reuniendo un grupo para **{ $title }**.
thread-resumed = Tu partida te espera en { $thread }.
thread-just-type = En este hilo basta con escribir tu jugada, sin pulsar Responder.
thread-chat-left-alone = Desde ahora, aquí tomaré como charla los mensajes que no sean jugadas y no los responderé.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = Desafiar
challenge-title = Desafío: { $title }
challenge-heading = **{ $name }** te desafía en **{ $title }**
challenge-heading-nameless = Un desafío en **{ $title }**
challenge-rules = La misma partida para todo el mundo. Un intento privado por persona, sin Reiniciar ni Deshacer.
challenge-level = Todo el mundo juega la Noche { $level }.
challenge-edge-undo = usó Deshacer
challenge-edge-seed = eligió la semilla
challenge-more = …y { $count } más
challenge-playing = Aún jugando: { $count }
challenge-accept = Aceptar el desafío
challenge-refresh = Actualizar
challenge-closed = Este desafío terminó. Escribe `/adventure` para jugar una partida y lanzar el tuyo.
challenge-begun = Un solo intento. Para retomarlo, vuelve a pulsar el botón del desafío.
challenge-finished = Ese fue tu intento en este desafío.
challenge-spent = Ya usaste tu intento en este desafío.
challenge-own = Este desafío es tuyo, así que tu puntuación ya está fijada. Ahora les toca a tus amigos.
challenge-already-posted = Ya publicaste este desafío.
challenge-posted = Tu desafío está publicado: { $link }
challenge-cannot-post = Parlor no pudo publicar aquí para todo el mundo, así que aún no hay desafío. Pide a quien administra el servidor permiso para enviar mensajes aquí, para ti y para Parlor, y vuelve a pulsar el botón.
challenge-story-removed = Esa historia se quitó de este servidor, así que no se pueden empezar partidas nuevas de ella. Escribe `/adventure` para ver qué hay para jugar.
challenge-outdated = Parlor se ha actualizado desde esta partida y ya no puede construir la misma casa. Juega otra vez y reta a tus amigos con esa partida.
challenge-standing = Puesto { $rank } de { $players } en este desafío
challenge-unranked = No clasifica: se quitó esta puntuación
challenge-rehearsed = No clasifica: ya jugaste esta semilla
challenge-not-redrawn = ⚠️ Publicaciones de desafíos que Parlor no pudo actualizar: { $count }. Conservan los nombres hasta que alguien pulse **{ challenge-refresh }**.

## The ways to play, in /help and under /adventure's list of stories

ways-alone = Juega en solitario
ways-together = Juega en compañía
ways-stories-button = Historias
ways-daily-button = Mansión de hoy
ways-raid-button = Iniciar incursión
ways-rally-button = Iniciar peloteo
ways-daily = `/daily`: la misma casa para todo el mundo, un solo intento.
ways-raid = `/raid`: de 2 a 6 amigos se abren paso por las bodegas.
ways-rally = `/rally`: el canal cuenta, al estilo ping-pong.
ways-party = `/adventure party:True`: una historia a golpe de votos.
ways-challenge = Termina una partida con puntuación y pulsa **Desafiar** para poner a prueba a tus amigos.
help-group-more = Puntuaciones, números y más
help-group-managers = Para quien administra el servidor
challenge-privacy = También se guardan tu nombre y tu puntuación en un desafío, y las semillas que elegiste. Si borras tus datos, una marca en forma de hash mantiene gastado tu intento mientras dure el desafío.

## A raid: a fight for a team. $who and $whom are players' names unless a note says otherwise, and may be of any gender.

raid-opening = Dos combates te separan del fondo de las bodegas. Allí espera: **{ $boss }**. Todo el equipo elige a la vez, así que conviene hablar antes.
raid-choose-guest = ¿Quién serás?
raid-guest-duellist = Duelista
    .knack = golpea con +{ $amount } tras defender o ayudar
raid-guest-burglar = Caco
    .knack = su apoyo da +{ $amount } a los golpes
raid-guest-chemist = Alquimista
    .knack = da a dos enemigos a la vez
raid-guest-doctor = Socorrista
    .knack = cura { $amount } de vida
raid-guest-antiquary = Anticuario
raid-guest-gamekeeper = Guardabosques
raid-first-fight = 🎯 indica a quién golpeará un enemigo. Tras defender o ayudar, tu golpe es ✨: seguro y más fuerte.
raid-boss-troll = No hay defensa que pare el garrote del trol. Para interrumpirlo: apoyar y atacar a la vez.
raid-boss-butler = El mayordomo echa a quien nadie cubra. No lo ataques mientras muestre ↩️.
raid-boss-armour = Pocos golpes atraviesan esta armadura. Los que tienen apoyo, siempre.
raid-boss-heir = Sus soldaditos golpean a todo el equipo, más fuerte cada ronda. Derríbalos en cuanto aparezcan.
raid-progress = Combate { $fight } de { $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom }: defender no sirve
raid-warning-counter = Solo si golpeas a un enemigo con ↩️.
raid-everyone = todo el equipo
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] cae
       *[other] caen
    }.**
raid-fallen = Atacar ahora maldice a un enemigo (sus golpes −{ $amount }). Aún se puede apoyar.
raid-guard = Defender
raid-haunt = Maldecir { $name }
raid-menu = Ayuda: cubrir, curar, apoyar…
raid-move-cover = Cubrir a { $who }
    .detail = Para { $amount }. Te defiendes y recibes el resto en su lugar.
raid-move-mend = Curar a { $who }
    .detail = Cura { $amount }. Gasta una 🩹 del equipo.
raid-move-revive = Revivir a { $who }
    .detail = Vuelve en pie con { $amount } de vida. Gasta una 🩹 del equipo.
raid-move-setup = Apoyar a { $who }
    .detail = Si ataca ahora: 100%, +{ $amount }, e ignora armadura.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } cubre a { $whom }.
raid-did-mend = { $who } cura a { $whom }.
raid-did-revive = { $who } revive a { $whom }.
raid-did-setup = { $who } apoya a { $whom }.
raid-did-wasted = { $who } ayuda en vano.
raid-did-haunt = { $who } { $count ->
        [1] lanza
       *[other] lanzan
    } su maldición sobre { $whom }.
raid-foe-fell = { $who } cae.
raid-foe-interrupted = ¡{ $who } pierde su ataque!
raid-foe-regrew = { $who } se regenera.
raid-spoils = **¡Botín!** Si dos quieren lo mismo, se lo lleva quien haya recibido menos. El resto descansa.
raid-choose-spoils = ¿Quién se lleva qué?
raid-held = Sustituye a { $weapon }: { $description }
raid-rest = Descansar (cura { $amount })
raid-boon-might = +{ $amount } de daño
raid-boon-armour = +{ $amount } de armadura
raid-boon-maxhp = +{ $amount } de vida máx.
raid-took = { $who }: { $prize }.
raid-ending-won = Bodegas despejadas
raid-ending-lost = A reposar con el vino
raid-won = El equipo sube la escalera, cada cual con una botella y parte de alguien más a cuestas.
raid-lost = El equipo acaba etiquetado y en fila en el botellero. Estará en su punto dentro de cuarenta años.
raid-deeds = Quién hizo qué
raid-often-hit = { $damage } de daño
raid-often-cover = cubrió a { $whom } ×{ $count }
raid-often-mend = curó a { $whom } ×{ $count }
raid-often-revive = revivió a { $whom } ×{ $count }
raid-often-setup = apoyó a { $whom } ×{ $count }
raid-score = Puntuación
raid-result =
    { $rounds ->
        [one] **{ $score }**, en { $rounds } ronda
       *[other] **{ $score }**, en { $rounds } rondas
    }
raid-foe-cask = Tonel
    .subject = El tonel
    .object = el tonel
    .roll = Rodar
    .hoops = Aros
    .bung = Tapón
raid-foe-cooper = Cubero
    .subject = El cubero
    .object = el cubero
    .mallet = Mazo
    .adze = Azuela
    .stave = Duela
raid-foe-boiler = Caldera
    .subject = La caldera
    .object = la caldera
    .burst = Reventón
    .steam = Vapor
    .cinder = Ascua
raid-foe-sommelier = Sumiller
    .subject = El sumiller
    .object = el sumiller
    .corkscrew = Sacacorchos
    .sneer = Desdén
    .magnum = Mágnum
raid-foe-rats = Rey Rata
    .subject = El Rey Rata
    .object = el Rey Rata
    .tails = Colas
    .tithe = Diezmo
    .court = Corte
raid-foe-mould = Moho
    .subject = El moho
    .object = el moho
    .smother = Asfixia
    .rind = Corteza
    .spores = Esporas
raid-foe-troll = Trol
    .subject = El trol
    .object = el trol
    .swat = Manotazo
    .club = Garrote
    .think = Pensar
    .stamp = Pisotón
raid-foe-butler = Mayordomo
    .subject = El mayordomo
    .object = el mayordomo
    .candlestick = Candelabro
    .door = A la calle
    .service = Ejem
    .bill = La cuenta
raid-foe-armour = Armadura
    .subject = La armadura
    .object = la armadura
    .gauntlet = Guantelete
    .halberd = Alabarda
    .embrace = Abrazo
    .garde = En guardia
    .topple = Desplome
raid-foe-heir = Señorito Edwin
    .subject = El señorito Edwin
    .object = el señorito Edwin
    .mine = ¡Mío!
    .telling = Chivarse
    .tantrum = Rabieta
    .toys = Juguetes
raid-foe-soldier = Soldadito
    .subject = El soldadito
    .object = el soldadito
    .volley = Descarga
raid-foe-countered = ¡{ $who } contraataca!
raid-omen-blackout = Apagón
    .rule = los golpes normales aciertan un { $aim }% menos, y ✨ suma { $poise } más.
raid-omen-vintage = Buena cosecha
    .rule = tu equipo hace { $might } más de daño, y los enemigos { $damage } más.
raid-omen-frost = Helada
    .rule = los enemigos tienen { $armour } más de armadura, y apoyar suma { $setsUp } más.
raid-omen-flood = Crecida
    .rule = los enemigos empiezan con { $damage } menos de daño y ganan { $grows } por ronda.
raid-omen-moths = Polillas
    .rule = hay { $bandages } 🩹 menos, y cada una cura { $mends } más.
raid-omen-wake = Velatorio
    .rule = tienes { $maxHp } menos de vida, y ✨ suma { $poise } más.
raid-level-easy = Fácil
raid-level-normal = Normal
raid-level-hard = Difícil
raid-guard-blocks = Defender (para hasta { $blocked })
raid-guard-nothing = Defender (no para nada)
raid-warning = **☠️ = puede caer esta ronda.**
raid-warning-cover = Defender no basta: alguien debe elegir **Cubrir** en el menú de abajo.
raid-warning-brief = **☠️ puede caer: Cubrir, en el menú.**
raid-hurt-by = Daño de: { $foes }
raid-fatigue = Cansancio
raid-left = { $who } se ha ido.
raid-did-away = Sin elegir, y en defensa: { $who }.

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.
## A rally is the unbroken exchange in table tennis. A call is one number or word.

command-rally = Cuenta con todo el canal, con Ping y Pong, hasta que alguien falle
command-rally-rules = Hasta tres reglas propias, como 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Peloteo
rally-heading = ¿Qué se dice en el { $number }?
rally-how = A contar en equipo. Cualquiera puede jugar, pero no dos veces seguidas.
rally-rule = Múltiplo de { $divisor }: **{ $word }**
rally-rule-several = Si encaja más de una: todas sus palabras
rally-rule-otherwise = Si no: el número
rally-so-far = Hasta ahora: { $calls }
rally-over =
    { $count ->
        [one] Terminó tras { $count } jugada
       *[other] Terminó tras { $count } jugadas
    }
rally-wrong = En el { $number } tocaba **{ $right }**, no **{ $wrong }**.
rally-last-caller = Última jugada: { $name }
rally-sitting-out = { $name } no juega hasta que pase el { $number }.
rally-ended-by = { $name } lo cortó y se pierde { $count ->
        [one] la primera jugada
       *[other] las primeras { $count } jugadas
    } del siguiente.
rally-callers = Aciertos
rally-more-callers = y { $count } más
rally-record = Récord del servidor: { $count }
rally-new-record = ¡Nuevo récord del servidor!
rally-no-record = Aún no hay récord del servidor
rally-own-rules = Con reglas propias no hay récord
rally-reply = Pulsa o responde tu jugada
rally-type = Pulsa o escribe tu jugada
rally-servers-only = Un peloteo necesita dos personas o más, así que escribe `/rally` en un canal de un servidor. Para practicar aquí, prueba `/pingpong 30`.
rally-running = Ya hay un peloteo en este canal. Escribe `/rally` si no encuentras su tarjeta.
rally-rules-unused = El peloteo de este canal tiene otras reglas. Podrás usar las tuyas cuando termine.
rally-rules-alike = En un peloteo, cada jugada necesita su propio botón. Usa palabras que no sean números y que no se repitan, ni solas ni combinadas.
rally-rules-long = Juntas, esas palabras no caben en un botón. Usa otras más cortas.
rally-late = Ese número se acababa de jugar, así que tu toque no contó. No pasa nada.
refusal-twice-running = La última jugada fue tuya. Esta le toca a otra persona.
refusal-sitting-out = Cortaste el último peloteo, así que te pierdes { $count ->
        [one] la primera jugada
       *[other] las primeras { $count } jugadas
    } de este. Si solo juega una persona, puedes entrar cuando lleve { $seconds } s esperando.
rally-hint-late = Alguien se adelantó, así que esa respuesta no contó. No pasa nada: responde a la tarjeta más reciente.
rally-hint-chat = Esa respuesta no contó. La jugada va primero, y la charla, detrás. No responderé al resto de la charla.
rally-hint-twice-running = Nadie puede jugar dos veces seguidas, así que esa jugada no contó.
rally-hint-sitting-out = Quien cortó el último peloteo se pierde el principio de este, así que esa jugada no contó.
rally-hint-plain = Lo tomé como charla. Envía la jugada sola, o responde a la tarjeta si quieres añadirle palabras.
rally-hint-uncounted = No pasa nada: la última jugada no contó, así que aún falta la del { $number }.
rally-setting = Elige un canal donde un mensaje normal cuente como jugada del peloteo
rally-setting-channel = El canal para contar. Omítelo para volver a solo botones y respuestas
rally-setting-on = En { $channel }, un mensaje que sea solo una jugada, como `7` o `Ping`, ya cuenta sin responder a la tarjeta, y una equivocada corta el peloteo. El resto de la charla se ignora. Empieza allí con `/rally`.
rally-setting-saved = Elegiste { $channel }, pero los mensajes normales aún no cuentan allí.
rally-setting-off = Ahora los peloteos solo aceptan botones y respuestas, en todos los canales.
rally-setting-line = **Peloteo con mensajes normales:** { $channel }
rally-setting-line-off = **Peloteo con mensajes normales:** desactivado
rally-setting-no-intent = ⚠️ Parlor no puede leer los mensajes normales de { $channel }. Quien lo aloja debe activar Message Content Intent en el Developer Portal de Discord y reiniciarlo. Mientras tanto, se juega con botones o respuestas.
rally-setting-forbidden = ⚠️ Para contar los mensajes normales de { $channel }, Parlor necesita allí Ver canal, Enviar mensajes e Insertar enlaces. Dale esos permisos o elige otro canal.
rally-setting-gone = ⚠️ El canal del peloteo se eliminó. Elige otro con `/settings rally`.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = Ayer en la Mansión, { $day }
post-placing = { $name } · { $score ->
        [one] { $score } punto
       *[other] { NUMBER($score, useGrouping: "min2") } puntos
    }
post-more-tied = { $count ->
        [one] { $count } persona más tiene la misma puntuación.
       *[other] { $count } personas más tienen la misma puntuación.
    }
post-finished = { $count ->
        [one] Terminó { $count } persona.
       *[other] Terminaron { $count } personas.
    }
post-won = { $count ->
        [0] No ganó nadie.
        [one] Ganó { $count } persona.
       *[other] Ganaron { $count } personas.
    }
post-deadliest = Sala más letal del { $day }: **{ $room }**, con { $count ->
        [one] { $count } muerte.
       *[other] { $count } muertes.
    }
post-streak = Este servidor lleva una racha de { $days ->
        [one] { $days } día.
       *[other] { $days } días.
    }
post-nobody = Nadie de aquí la terminó.
post-reminder = { $role } La Mansión de hoy está abierta.
post-today = La casa de hoy
post-play = Jugar la Mansión de hoy

## /settings daily

settings-command-daily = Publica en un canal el podio de ayer y el presagio de hoy, una vez al día
settings-option-channel = Dónde publicar. Omite todas las opciones para detener la publicación diaria
settings-option-role = Un rol al que notificar cada día como recordatorio
settings-option-hour = A qué hora publicar, de 0 a 23 en la zona horaria del servidor. Por defecto, a medianoche
settings-daily-on = La publicación diaria saldrá en { $channel } a las { $time } (`{ $zone }`); la próxima, { $when }.
settings-daily-quiet = No notifica a nadie, y se omite si no hay nada que contar. Añade `role` para convertirla en un recordatorio.
settings-daily-pings = Notifica a { $role } cada día, aunque nadie haya jugado. Para dejar de notificar, repite el comando con `channel` y sin `role`.
settings-daily-needs-channel = La publicación diaria está desactivada, así que también necesita `channel`.
settings-role-gone = ⚠️ El rol de la publicación diaria se eliminó, así que no notifica a nadie. Elige otro con `/settings daily`.
settings-role-silent = ⚠️ Discord no deja que Parlor notifique a { $role }. Elige un rol que cualquiera pueda mencionar, o da a Parlor el permiso de mencionar todos los roles en { $channel }.
settings-daily-off = La publicación diaria está desactivada. Para activarla, usa `/settings daily` con un canal.
settings-daily-refused = No se cambió nada. Para publicar en { $channel }, Parlor debe ser miembro de este servidor y tener allí Ver canal, Enviar mensajes e Insertar enlaces. Dale esos permisos o elige otro canal.
settings-line-daily = **Publicación diaria:** { $channel }
settings-line-no-daily = **Publicación diaria:** desactivada
settings-daily-gone = ⚠️ Se eliminó el canal de la publicación diaria. Elige otro con `/settings daily`.
settings-daily-forbidden = ⚠️ Parlor no pudo usar { $channel } para la publicación diaria. Dale allí Ver canal, Enviar mensajes e Insertar enlaces, y vuelve a elegir el canal con `/settings daily`.
settings-daily-hidden = ⚠️ No hay publicación diaria mientras la Mansión esté oculta. Recupérala con `/settings unhide`.

## /leaderboard period

command-leaderboard-period = Qué días del reto diario mostrar. Si lo omites, hoy
board-period-today = Hoy
board-period-yesterday = Ayer
board-period-week = Los últimos siete días
board-period-or-story = `period` es para el reto diario; la clasificación de una historia no tiene periodos. Omite `story` o `period`.
board-week-title = Mansión del día, del { $from } al { $to }
board-week-rules = Cada día, el primer puesto da 10 puntos, el segundo 9, y así hasta 1 por terminar. Cuentan tus cinco mejores días.
board-yesterday-closed = La casa de ayer ya cerró. Juega la de hoy con `/daily`.

## How a server's other players chose, on the last card of the daily

compare-title = Qué eligió el resto aquí
compare-others-fought = { $count } de { $total } { $count ->
        [one] luchó
       *[other] lucharon
    } contra { $foe }.
compare-others-chose = { $count } de { $total } { $count ->
        [one] eligió
       *[other] eligieron
    } «{ $choice }».
compare-others-took = { $count } de { $total } { $count ->
        [one] tomó
       *[other] tomaron
    } «{ $thing }».
compare-others-solved = { $count } de { $total } { $count ->
        [one] descifró
       *[other] descifraron
    } la cerradura.
compare-others-forced = { $count } de { $total } { $count ->
        [one] forzó
       *[other] forzaron
    } la cerradura.
compare-you-fought = Tú luchaste contra { $foe }.
compare-you-chose = Tú elegiste «{ $choice }».
compare-you-took = Tú tomaste «{ $thing }».
compare-you-solved = Tú la descifraste.
compare-you-forced = Tú la forzaste.
compare-you-too = Tú también.

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = Asalta las bodegas de la Mansión con amigos: de 2 a 6 personajes que eligen a la vez
team-title = Incursión: Las bodegas
team-lobby = Dos combates y un jefe final, para un equipo de { $min } a { $max } que se cuida entre sí. Cada cual lleva su personaje y elige a la vez que el resto, y puede cambiar de idea mientras falte alguien por elegir.
team-members = El equipo: { $count } de { $max }
team-lobby-footer = Cualquiera del equipo puede pulsar Empezar. Cada ronda espera { $seconds } s a quien tarde; después puedes Continuar sin esperar más.
team-go-on = Continuar
team-option-difficulty = La dificultad. Una victoria más difícil supera a cualquiera más fácil. Por defecto, Normal
team-terms = Dificultad: **{ $difficulty }**. El presagio de la semana:
    { $omen }
team-other-difficulty = Ya estás en una incursión, en **{ $difficulty }**. Para cambiarlo, pulsa **Salir** y usa `/raid` otra vez.
team-leave-ask = ¿Quieres salir? No podrás volver ni tendrás puntuación. Para quedarte, ignora esto.
team-leave-sure = Salir del todo
team-seat = Huésped { $seat }
refusal-team-left = Esa persona ya se ha ido. Elige otra vez.
team-someone = Alguien
team-words-me = me, mí, yo, mí mismo, mí misma, yo mismo, yo misma
team-moved-on = Esa ronda ya se jugó, así que tu último toque no contó. Si elegiste a tiempo, esa elección sí.
team-round-over = Esa ronda terminó, así que sus respuestas ya no cuentan. Usa la tarjeta más reciente.
team-over = Esta incursión ya terminó, así que no hace falta salir.
team-needs-company = Una incursión necesita compañía. Escribe `/raid` en un servidor.
refusal-team-not-member = No estás en esta incursión. Pulsa **Unirse** para participar.
refusal-team-already-member = Ya estás en esta incursión.
refusal-team-full = En una incursión caben { $max }. Inicia otra con `/raid`.
refusal-team-underway = Esta incursión ya partió, y nadie puede unirse ahora. Inicia otra con `/raid`.
refusal-team-too-few = Una incursión necesita al menos { $min } personas. Pide a alguien que pulse **Unirse**.
refusal-team-not-started = La incursión no ha empezado. Pulsa **Unirse** para participar, y **Empezar** cuando no falte nadie.
refusal-team-too-soon =
    { $seconds ->
        [one] Aún hay gente eligiendo. Podrás continuar sin esperar más en { $seconds } segundo.
       *[other] Aún hay gente eligiendo. Podrás continuar sin esperar más en { $seconds } segundos.
    }
refusal-team-self = Eso se hace por otra persona, no por ti. Elige otra vez.
refusal-team-fallen = Has caído, así que no puedes hacer eso hasta que alguien te reviva. Aún puedes atacar a un enemigo para maldecirlo, o apoyar el golpe de alguien.
refusal-team-no-bandages = Has caído y no quedan 🩹 para revivirte, así que no te levantarás hasta ganar este combate. Aún puedes atacar a un enemigo para maldecirlo, o apoyar el golpe de alguien.

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · equipo de { $size }: { $names }
board-enter-team = Termina una `/raid` aquí para entrar en la clasificación.
board-enter-rally = Acierta aquí en un `/rally` con las reglas habituales para entrar en la clasificación.

## The week's case: /case

command-case = El misterio de la semana: las pistas hasta ahora y tu única acusación
case-colonel = Coronel
    .said = el coronel
case-aunt = Tía abuela
    .said = la tía abuela
case-twin = Gemelo superviviente
    .said = el gemelo superviviente
case-bishop = Obispo
    .said = el obispo
case-cook = Cocinera
    .said = la cocinera
case-footman = Lacayo
    .said = el lacayo
case-governess = Institutriz
    .said = la institutriz
case-gardener = Jardinero
    .said = el jardinero
case-attic = Desván
    .said = en el desván
case-nursery = Cuarto de los niños
    .said = en el cuarto de los niños
case-boudoir = Tocador
    .said = en el tocador
case-belfry = Campanario
    .said = en el campanario
case-library = Biblioteca
    .said = en la biblioteca
case-kitchen = Cocina
    .said = en la cocina
case-ballroom = Salón de baile
    .said = en el salón de baile
case-cellar = Bodega
    .said = en la bodega
case-hatpin = Alfiler
    .said = el alfiler
case-corkscrew = Sacacorchos
    .said = el sacacorchos
case-fork = Trinchante
    .said = el trinchante
case-sabre = Sable
    .said = el sable
case-candlestick = Candelabro
    .said = el candelabro
case-poker = Atizador
    .said = el atizador
case-ladle = Cucharón
    .said = el cucharón
case-umbrella = Paraguas
    .said = el paraguas
case-family = Familia
case-servant = Servicio
case-upstairs = Arriba
case-downstairs = Abajo
case-sharp = Punzantes
case-blunt = Romos
case-clue =
    .writer-rank =
        { $rank ->
            [family] Quien escribe comete demasiadas faltas para ser del servicio: es de la familia.
           *[servant] Quien escribe limpió al terminar, así que es del servicio.
        }
    .writer-floor =
        { $floor ->
            [upstairs] La tinta caló un techo: quien escribe estaba arriba.
           *[downstairs] La escalera, que todo lo cuenta, dice que quien escribe estaba abajo.
        }
    .writer-edge =
        { $edge ->
            [sharp] Los nombres atraviesan tres páginas: quien escribe tenía algo punzante.
           *[blunt] Los nombres son más bien abolladuras: quien escribe tenía algo romo.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } se quedó arriba, incluso cuando sonó el gong.
           *[downstairs] { $suspect } se quedó abajo, porque ha visto lo que vive arriba.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } llevaba algo punzante, y una venda lo demuestra.
           *[blunt] { $suspect } tiene prohibido lo punzante, y llevaba algo romo.
        }
    .room-rank =
        { $rank ->
            [family] Quien estaba { $room } lo dejó todo revuelto, así que es de la familia.
           *[servant] Quien estaba { $room } quitó el polvo, así que es del servicio.
        }
    .room-edge =
        { $edge ->
            [sharp] Quien estaba { $room } tenía algo punzante: pregunta a los cojines.
           *[blunt] Quien estaba { $room } tenía algo romo, a juzgar por los golpes.
        }
    .object-rank =
        { $rank ->
            [family] Quien tenía { $object } lo heredó, y es de la familia.
           *[servant] Quien tenía { $object } debía estar sacándole brillo, y es del servicio.
        }
    .object-floor =
        { $floor ->
            [upstairs] Quien tenía { $object } pasó toda la noche arriba.
           *[downstairs] Quien tenía { $object } pasó toda la noche abajo.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] Toda la familia estaba arriba, de mal humor.
                   *[downstairs] Toda la familia estaba abajo, guardando las formas.
                }
           *[servant]
                { $floor ->
                    [upstairs] Todo el servicio estaba arriba, escuchando.
                   *[downstairs] Nadie del servicio subió. No les pagan tanto.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] Todos los de la familia tenían algo punzante. El viernes se lee el testamento.
                   *[blunt] Nadie de la familia tenía nada punzante, por orden del médico.
                }
           *[servant]
                { $edge ->
                    [sharp] Todos los del servicio tenían algo punzante. La paga se retrasa.
                   *[blunt] Nadie del servicio tenía nada punzante. Los registraron.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] Arriba, todos tenían algo punzante.
                   *[blunt] Arriba, nadie tenía nada punzante.
                }
           *[downstairs]
                { $edge ->
                    [sharp] Abajo, todos tenían algo punzante.
                   *[blunt] Abajo, nadie tenía nada punzante.
                }
        }
    .suspect-room-room = { $suspect } estaba { $room } o { $other }, y prefiere no concretar.
    .suspect-object-object = { $suspect } tenía { $object } o { $other }. Estaba oscuro.
    .object-suspect-suspect = O { $suspect } o { $other } tenía { $object }. Se acusan mutuamente.
    .object-room = Quien tenía { $object } estaba { $room }.
    .writer-apart-suspect = Entre { $suspect } y quien escribe, una persona estaba arriba y la otra abajo.
    .writer-apart-object = Entre quien escribe y quien tenía { $object }, una persona estaba arriba y la otra abajo.
    .suspect-apart-object = Entre { $suspect } y quien tenía { $object }, una persona estaba arriba y la otra abajo.
case-plain-clue =
    .suspect-room-room = { $suspect } estaba { $room } o { $other }.
    .suspect-object-object = { $suspect } tenía { $object } o { $other }.
    .object-suspect-suspect = O { $suspect } o { $other } tenía { $object }.
case-who =
    .writer = quien escribe
    .suspect = { $what }
    .room = quien estaba { $what }
    .object = quien tenía { $what }
case-fact =
    .suspect = { $who } es { $what }.
    .room = { $who } estaba { $what }.
    .object = { $who } tenía { $what }.
    .rank =
        { $what ->
            [family] { $who } es de la familia.
           *[servant] { $who } es del servicio.
        }
    .floor =
        { $what ->
            [upstairs] { $who } estaba arriba.
           *[downstairs] { $who } estaba abajo.
        }
    .edge =
        { $what ->
            [sharp] { $who } tenía algo punzante.
           *[blunt] { $who } tenía algo romo.
        }
case-first-step = Por las pistas { $clues }: { $fact }
case-step =
    { $count ->
        [0] Por tanto: { $fact }
        [one] Luego, por la pista { $clues }: { $fact }
       *[other] Luego, por las pistas { $clues }: { $fact }
    }
case-answer = { $suspect }, { $room }, con { $object }
case-title = El caso del libro de visitas
case-intro = Alguien escribe nombres en el libro de visitas. **¿Quién, dónde y con qué?** Cinco sospechosos pasaron la noche cada uno en una sala distinta, con un objeto distinto. Uno es quien escribe. Todas las pistas son ciertas.
case-no-clues = Aún no se ha encontrado ninguna pista.
case-how = El primer `/daily` que se termina aquí cada día descubre una pista; una victoria o el tercero en terminar descubre otra. Con siete basta.
case-ends = El caso se cierra { $when }.
case-footer = Pistas: { $clues } de { $total } · Acusaciones: { $accused }
case-pointer =
    { $count ->
        [one] /case ya tiene { $count } pista
       *[other] /case ya tiene { $count } pistas
    }
case-uncovered =
    { $count ->
        [one] Has descubierto una pista: mira /case
       *[other] Has descubierto { $count } pistas: mira /case
    }
case-accuse = Acusar…
case-last = El caso de la semana pasada
case-which-suspect = ¿Quién?
case-which-room = ¿Dónde?
case-which-object = ¿Con qué?
case-choose = Tienes una acusación esta semana. Si aciertas, ahora vale **{ $points }** puntos, y menos con cada nueva pista.
case-confirm = **{ $answer }.** ¿Lo confirmas? No podrás cambiarlo. Si aciertas, vale { $points } puntos.
case-confirm-button = Sí, acuso
case-accused = Tu acusación está sellada: **{ $answer }**, por { $points } puntos. Lo sabrás { $when }.
case-spent = Ya has hecho tu acusación de esta semana.
case-closed = Ese caso está cerrado. `/case` muestra el de esta semana.
case-solved-title = El caso de la semana pasada, resuelto
case-detective =
    { $clues ->
        [one] **{ $name }**, con { $clues } pista: { $points } puntos
       *[other] **{ $name }**, con { $clues } pistas: { $points } puntos
    }
case-more-detectives = …y { $count } más
case-unsolved =
    { $count ->
        [0] Nadie acusó a nadie, y quien escribe pudo terminar la página.
       *[other] Nadie acertó. La casa da las gracias a quienes lo tenían tan claro.
    }
profile-cases =
    { $count ->
        [one] { $count } caso resuelto
       *[other] { $count } casos resueltos
    }
privacy-case = El caso semanal de un servidor guarda tu nombre junto a las pistas que encontraste, y tu acusación. Tras un borrado, las pistas quedan sin nombre, y un hash con clave impide una segunda acusación hasta que acabe esa semana.
