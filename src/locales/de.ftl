### German, model-translated. The notes for translators are in en.ftl.

language-name = Deutsch

## /adventure and /daily

adventure-command = Spiel ein Textabenteuer oder mach weiter, wo du aufgehört hast
adventure-option-story = Welche Geschichte
adventure-option-seed = Gleicher Seed und gleiche Züge ergeben das gleiche Spiel
adventure-option-private = Nur du siehst das Spiel
adventure-option-party = Ein gemeinsames Spiel, in dem alle abstimmen
adventure-private-party = Eine Gruppe kann nicht privat spielen. Wähle eins von beidem.
adventure-seed-too-long = Bitte nimm einen Seed aus höchstens { $max } einfachen Zeichen.
daily-command = Spiel das Manor des Tages: dasselbe Haus für alle, ein Versuch
daily-spent = Du hattest deinen Versuch für heute schon. Das nächste Haus öffnet { $when }.
daily-finished = Das war dein Versuch für heute. Das nächste Haus öffnet { $when }.
daily-begun = Ein Versuch, kein Neustart. Das nächste Haus öffnet { $when }.
daily-unfinished = Dein Spiel von gestern ist noch offen. Es zählt weiter für gestern und für deine Serie.
daily-resume = Gestriges fortsetzen
daily-title = Manor des Tages, { $day }
daily-share = { $score ->
        [one] { $score } Punkt
       *[other] { NUMBER($score, useGrouping: "min2") } Punkte
    } in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } · 🔥 { $streak ->
        [one] { $streak } Tag
       *[other] { $streak } Tage
    } in Serie
daily-already-shared = Du hast dieses Spiel hier schon geteilt.

## Choosing and opening a story

picker-suggest-resume = { $title } (fortsetzen)
picker-empty = Hier gibt es noch keine Geschichten.
picker-title = Wähle dein Abenteuer
picker-running = läuft
picker-more = …und { $count } weitere. Such mit `/adventure story:` danach.
picker-resume = Weiter: { $title }
picker-menu = Geschichten { $from }–{ $to }
open-seed-unused = Diese Geschichte lief bei dir schon, daher wurde der Seed **{ $seed }** nicht verwendet.
open-restart-with-seed = Neustart mit diesem Seed
open-finish-first = Diese Geschichte lief bei dir schon. Beende das Spiel und drück dann noch mal **{ $button }**.
open-joined = Diese Gruppe spielt schon wieder, und du bist dabei: Schau auf ihre neue Karte.
open-no-such-story = Hier gibt es keine Geschichte namens **{ $story }**. Mit `{ $command }` siehst du alle.
open-did-you-mean = Keine Geschichte heißt genau **{ $story }**. Meintest du:
open-fault = Die Geschichte konnte nicht starten. { $explanation }
open-resumed = Es geht weiter, wo du aufgehört hast.
open-gone = Diese Geschichte oder dieses Spiel gibt es hier nicht mehr. Mit `/adventure` siehst du, was du spielen kannst.

## A game's card

card-page = Seite { $page } von { $pages }
card-more-choices = Weitere Optionen:
card-map = Plan
card-undo = Rückgängig
card-give-up-question = **Mit „{ $move }“ gibst du dieses Spiel auf.** Bist du sicher?
card-restart-question = **Neu starten?** Dieses Spiel geht verloren.
card-restart-seed-question = **Mit Seed { $seed } neu starten?** Dieses Spiel geht verloren.
card-restart-no = Weiterspielen
card-restart-yes = Ja, neu starten
card-answer-prompt = Deine Antwort?
card-story-over = Die Geschichte ist zu Ende.
card-what-next = Was nun?
card-score = Punkte
card-previous-page = Zurück
card-next-page = Mehr
card-restart = Neustart
card-another-house = Anderes Haus spielen
card-play-again = Noch mal
card-share = Teilen
card-answer = Antworten…
card-use-name = Ich bin { $name }
card-use-my-name = Mein Name
card-choose = Wählen ({ $from }–{ $to })
card-not-counted = Das Spiel war schon weiter, dein letzter Klick zählte also nicht. Falls du doppelt geklickt hast, zählte der erste.
card-gone-private = Dieses Spiel ist jetzt privat, der Klick zählte also nicht. Hier ist dein Stand.
card-channel-busy = In diesem Kanal ist viel los, daher funktioniert diese Karte per Button. Um per Antwort zu spielen, führe den Befehl erneut aus, wenn es ruhiger ist.
card-gone = Dieses Spiel ist nicht mehr gespeichert. Starte eins mit `/adventure`.
card-fault = { $explanation } Dein Spiel ist sicher: Versuch es noch mal, wähle einen anderen Zug oder drück Neustart.

## The small print under a card

footer-unranked-mode = Ungewertet: Gruppenspiel
footer-unranked-no-score = Ungewertet: Geschichte ohne Punkte
footer-unranked-seed = Ungewertet: Seed selbst gewählt
footer-unranked-undo = Ungewertet: Rückgängig benutzt
footer-unranked-removed = Ungewertet: Geschichte entfernt
footer-unranked-elsewhere = Mit /daily auf einem Server kommst du in seine Rangliste
footer-score = Punkte: { $score }
footer-buttons-only = Nur Buttons, denn mir fehlt hier: { $permissions }
footer-new-ending = ✨ Neues Ende: siehe /profile
footer-new-ending-party = ✨ Neues Ende für { $count } von euch: siehe /profile
footer-seed = Seed { $seed }
footer-ranked = Platz { $rank } von { $players }: siehe { $command }
footer-ranked-by-best = Platz { $rank } von { $players } mit deinem Rekord von { $best }: siehe { $command }
footer-reply-answer = Klick oder antworte
footer-reply-command = Tippen oder Befehl senden
footer-reply-letters = Klick oder antworte { $letters }
footer-reply-number = Klick oder antworte per Nr.
footer-reply-word = Klick oder antworte per Wort
footer-permission-view-channel = Kanal anzeigen
footer-permission-send-messages = Nachrichten senden
footer-permission-send-messages-in-threads = Nachrichten in Threads senden
footer-permission-embed-links = Links einbetten
footer-permission-read-message-history = Nachrichtenverlauf anzeigen

## Parties

party-label = Gruppe
party-lobby = Ein Spiel für alle. Über jeden Zug wird abgestimmt. Er gilt, sobald mehr als die Hälfte dafür ist oder alle abgestimmt haben.
party-members = In der Gruppe
party-nobody-yet = Noch niemand
party-lobby-footer = 👑 Der Host startet das Spiel und entscheidet bei Gleichstand. Du kannst auch später beitreten.
party-lobby-commands = Ein Spiel für alle. Jeder Befehl eines Mitglieds wird sofort gespielt, ohne Abstimmung.
party-lobby-commands-footer = 👑 Der Host startet, lädt und beendet das Spiel. Du kannst auch später beitreten.
party-join = Beitreten
party-start = Start
party-leave = Verlassen
party-take-over = Übernehmen
party-close-vote = Auszählen
party-final-members = Die Gruppe
party-nobody = Niemand
party-waiting = Warten auf { $names }
party-tie = Gleichstand: Der Host muss für einen der führenden Züge stimmen.
party-votes = **{ $count }** für „{ $move }“
party-votes-named = **{ $count }** für „{ $move }“: { $names }
party-turnout = Stimmen: { $votes } von { $members }
party-empty = Niemand da. Drück Beitreten.
party-proposal = „{ $answer }“
party-proposals = Stimm für eine Antwort
party-restarted = Der Host hat das Spiel neu gestartet.
party-won = „{ $move }“ gewinnt mit { $votes } von { $members }.
party-won-tie = „{ $move }“ gewinnt mit { $votes } von { $members }. Es stand unentschieden, und die Stimme des Hosts gab den Ausschlag.
party-host-decides = Der Host entscheidet.
party-moved-on = Die Gruppe war schon weiter, dein letzter Klick zählte also nicht. Hast du rechtzeitig abgestimmt, zählte diese Stimme.
party-fault = { $explanation } Euer Spiel ist sicher: Stimmt noch mal ab, oder der Host drückt Neustart.

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = Dieses Spiel gehört { $owner }. Starte dein eigenes mit `/adventure` oder gleich hier:
refusal-not-member = Du bist nicht in dieser Gruppe. Drück **Beitreten**, um mitzumachen.
refusal-not-host = Das darf nur der Host, { $host }. Nach fünf Minuten Inaktivität kannst du **Übernehmen** drücken.
refusal-not-started = Der Host hat noch nicht **Start** gedrückt.
refusal-already-member = Du bist schon in dieser Gruppe.
refusal-already-host = Du bist schon Host.
refusal-party-full = Eine Gruppe hat Platz für { $max }. Starte eine weitere mit `/adventure party:True`.
refusal-host-active = Du kannst übernehmen, sobald der Host fünf Minuten inaktiv war: noch { $minutes } Min.
refusal-no-votes = Noch hat niemand abgestimmt.
refusal-tie = Gleichstand. Stimm für einen der führenden Züge, um zu entscheiden.
refusal-withdrawn = Diese Antwort wurde zurückgezogen.
refusal-play = { $title } spielen

## The map in words, for those who cannot see its picture

map-text-unknown-room = ein unbekannter Raum
map-text-title = Grundriss: { $title }.
map-text-here = Dein Standort: { $room }.
map-text-entered = Betretene Räume der Reihe nach: { $rooms }.
map-text-not-entered = Nicht betreten: { $rooms }.
portrait-text = Ein Porträt im Goldrahmen: { $name }.
page-text = Eine Seite des Gästebuchs, unterschrieben von { $name }. Punkte: { $score }.
page-text-sealed = Der Rest ist versiegelt.

## Answers to a typed reply

reply-withheld = Antworten auf diese Karte kann ich nicht lesen, auch nicht mit Ping. Erwähne mich in der Antwort oder nutze die Buttons.
reply-withheld-ping-off = Diese Antwort kann ich nicht lesen. Lass den Ping beim Antworten an oder nutze die Buttons.
reply-not-played = Die Antwort kam zu spät für ihre Karte und wurde nicht gespielt. Hier ist dein Stand.
reply-vote-over = Diese Abstimmung ist vorbei, Antworten darauf zählen nicht mehr. Nutze die neueste Karte.
reply-not-restarted = Nur ein Ja startet neu, das Spiel geht also weiter. Die Antwort wurde nicht als Zug gespielt.
reply-dm-none = Hier wartet kein Spiel auf dich. Mit `/adventure` startest du eins oder spielst weiter.
reply-dm-ended = Dieses Spiel ist vorbei. Mit `/adventure` kannst du ein anderes starten oder fortsetzen. Oder antworte auf die Karte eines laufenden Spiels.
reply-dm-private = Dieses Spiel ist privat und läuft daher über Buttons. Ist die Karte weg, nutze denselben Befehl noch mal.
reply-party-not-started = Die Lobby läuft über Buttons. Drück **Beitreten**, um mitzumachen. Der Host drückt dann **Start**.
reply-party-not-member = Nur Antworten aus der Gruppe zählen. Drück auf der Karte **Beitreten**, um mitzumachen.
reply-party-not-host = Der Host entscheidet gerade über einen Neustart. Danach zählen Antworten wieder als Stimmen.
reply-gone-private = Dieses Spiel ist jetzt privat. Mit `/adventure` geht es weiter.

## Reply words: what players may type.

words-articles = der, die, das, den, dem, des, ein, eine, einen, einem, einer, eines
words-filler = und, ich, es, ist, an, auf, aus, bei, für, fuer, gegen, in, im, ins, mit, nach, von, vom, zu, zum, zur, mein, meine, meinen, meinem, meiner, mich, mir, mal, wir, will, möchte, jetzt, dann, erst, erstmal, einfach, doch, noch, schnell, also, ok, gut, na, los, bin, werde, durch, ihn, diese, diesen, richtung
words-courtesy = bitte, danke
words-negations = nein, nicht, nichts, nie, niemals, kein, keine, keinen, keinem, keiner, keins, ohne
words-go = geh, gehe, gehen, lauf, laufe, laufen, betritt, betrete, betreten, weiter
words-door = tür, tuer
words-north = norden, nord, n
words-south = süden, sueden, süd, sued, s
words-east = osten, ost, o
words-west = westen, west, w
words-left = links, linke, linken, l
words-right = rechts, rechte, rechten, r
words-attack = angriff, angreifen, greif an, greife an, attacke, attackier, attackiere, attackieren, kampf, kämpf, kämpfe, kämpfen, kaempf, kaempfe, kaempfen, bekämpfe, bekämpfen, greif, greife
words-hit = schlag, schlage, schlagen, zuschlagen, hau, haue, hauen, triff, treffe, treffen, töte, töten, toete, toeten, stich, steche, stechen, erstich, erstechen, schieß, schieße, schießen, erschieß, erschieße, erschießen, erschlag, erschlage, erschlagen
words-take = nimm, nehme, nehm, nehmen, wähl, wähle, wählen, waehle, benutz, benutze, benutzen, nutz, nutze, nutzen, verwende, verwenden, trink, trinke, trinken, wirf, werfe, werfen, zieh, ziehe, ziehen, zück, zücke, zücken, rüste, ausrüsten
words-back = zurück, zurueck, geh zurück, gehe zurück, zurückgehen, zurück gehen, umkehren, kehr um, kehre um, verlassen, abbrechen
words-force = aufbrechen, brich auf, breche auf, brich es auf, brich sie auf, tür aufbrechen, die tür aufbrechen, brich die tür auf, schloss aufbrechen, das schloss aufbrechen, brich das schloss auf
words-leave = lassen, lass, lass es, lass es sein, sein lassen, liegen lassen, lass es liegen
words-hint = hinweis, ein hinweis, einen hinweis, gib mir einen hinweis, tipp, ein tipp, einen tipp, gib mir einen tipp
words-skip = überspringen, überspring, überspringe, ueberspringen, auslassen
words-give-up = aufgeben, gib auf, gebe auf, ich gebe auf, ich geb auf
words-flee = fliehen, flieh, fliehe, flucht, flüchten, flüchte, fluechten, weglaufen, lauf weg, laufe weg, wegrennen, renn weg, renne weg, abhauen, hau ab, haue ab, rückzug
words-guard = deckung, in deckung, in deckung gehen, geh in deckung, gehe in deckung, decken, block, blocke, blocken, abwehr, abwehren, wehr ab, wehre ab, verteidigen, verteidige, parieren, pariere
words-pockets = taschen, tasche, inventar, inv, gegenstände, gegenstaende, rucksack
words-undo = rückgängig, rueckgaengig, rückgängig machen, mach rückgängig, zug zurücknehmen
words-map = plan, karte, grundriss, plan zeigen, karte zeigen, zeig plan, zeig karte, zeig den plan, zeige den plan, zeig die karte, zeige die karte
words-restart = neustart, neu starten, neustarten, starte neu, neu anfangen, von vorn, von vorne
words-introductions = mein name ist, der name ist, ich heiße, ich heiß, ich bin, nenn mich, nenne mich, nennt mich, man nennt mich
words-yes = ja, j, jo, jep, jup, jap, klar, ja klar, jawohl
words-no = nein, n, ne, nee, nö, abbrechen, weiterspielen, weiter spielen
words-start-over = ja neu starten, neu starten, neustarten, neustart, starte neu, neu anfangen, von vorn, von vorne
words-numbers = null, eins, zwei, zwo, drei, vier, fünf, fuenf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwoelf, dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn, zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig, hundert, einhundert, tausend, eintausend, million, millionen, milliarde, milliarden, dutzend
words-endings = e, n, en, s, es
words-after-name = { "" }
words-answering = es, ist, sind, die, das, antwort, ich, glaube, sage, vielleicht, jahr
words-pronouns = sie, ihm, ihr, ihnen
words-particles = ab, um, weg, rein, raus, hoch, runter, zurück, nochmal
words-padding = versuche, probiere, lass, uns, muss, kann, wieder
words-conjunctions = und, dann, also, aber, weil, bevor
words-so = also, deshalb, daher
words-because = weil, denn
words-hedges = ist, war, wenn, falls, oder, später, vielleicht, sollte, könnte, schon
words-questions = wer, wo, wann, warum, wieso, wie, welche, welcher, welches, soll ich, kann ich, was
words-chat = hä, puh
words-interjections = oh, ach, warte, moment, hey, also, äh
words-look = umsehen, umschauen, umgucken, schau, schau dich um, sieh dich um, wo bin ich
words-examine = untersuchen, untersuche, ansehen, anschauen, betrachte, betrachten, was ist, wer ist
words-score = punkte, punktestand
words-help = hilfe, befehle, optionen, was kann ich tun, was jetzt
words-again = nochmal, noch einmal, wiederholen
words-synonyms =
    take, nehmen, nimm, holen
    use, benutzen, nutzen, verwenden
    buy, kaufen
    give, geben, gib
    show, zeigen
    talk, reden, sprechen, sprich
    ask, fragen
    open, öffnen, aufmachen
    drink, trinken
    eat, essen, iss
    throw, werfen, wirf
    climb, klettern
    search, suchen, durchsuchen
    sneak, schleichen, vorbeischleichen
    rest, rasten, ausruhen, schlafen
    heal, heilen, verarzten, verbinden
    revive, wiederbeleben
    cover, schützen, beschützen, decken
    set up, vorlage, unterstützen
    pay, zahlen, bezahlen
    make, machen, kochen
    continue, weiter, weitergehen
    wait, warten
    room, raum, zimmer
    option, option, nummer
    doctor, arzt, ärztin, doktor
    burglar, dieb, einbrecher
    chemist, chemiker
    duellist, duellant
words-counting =
    1, eins, erste
    2, zwei, zweite
    3, drei, dritte
    4, vier, vierte
    5, fünf, fünfte
    6, sechs
    7, sieben
    8, acht
    9, neun
    10, zehn
    11, elf
    12, zwölf
    13, dreizehn
    14, vierzehn
    15, fünfzehn
    16, sechzehn
    17, siebzehn
    18, achtzehn
    19, neunzehn
    20, zwanzig
    30, dreißig
    40, vierzig
    50, fünfzig
    60, sechzig
    70, siebzig
    80, achtzig
    90, neunzig
    100, hundert

## What was wrong with a reply or a typed answer

answer-blank = Das sieht leer aus. Bitte gib etwas Sichtbares ein.
answer-too-long = Das sind { $length } Zeichen. Bitte nimm höchstens { $max }.
answer-piled-up = Da stapeln sich zu viele Akzente. Bitte nimm einfachere Buchstaben.
answer-text-limit = Bis zu { $max } Zeichen
answer-number-limits = Eine ganze Zahl von { $min } bis { $max }
hint-which = Was davon?
hint-moves = Mögliche Antworten:
hint-more = { $count } weitere auf der Karte
hint-button-restart = Neustart ist ein Button, keine Antwort. Er ist in der letzten Reihe der Karte.
typing-did-you-mean = Meintest du **{ $move }**?
typing-declined = Gut. Es wurde nichts gespielt.
typing-not-now = Das geht gerade nicht.
typing-miss = Das ist keiner deiner Züge. `hilfe` zeigt sie.
typing-also = Du kannst auch umsehen, untersuche etwas, inventar, punkte oder nochmal tippen.
typing-answer-first = Antworte mit deiner Lösung oder drück **Antworten…**
typing-is-answer = Ist **{ $answer }** deine Antwort? Dann antworte mit `ja`.
typing-nothing-more = Daran ist nichts weiter zu sehen.
typing-no-inventory = Dieses Spiel führt keine Liste deiner Sachen.
typing-no-map = Dieses Spiel hat keinen Plan.
typing-no-score = Hier gibt es keine Punkte.
typing-no-undo = Es gibt keinen Zug, der sich zurücknehmen lässt.
typing-no-again = Hier lässt sich kein Zug wiederholen.
typing-game-over = Dieses Spiel ist vorbei. Starte ein neues mit `/adventure`.
typing-button = Tippen…
typing-prompt = Was tust du?
typing-examples = Zum Beispiel: umsehen, geh nach Norden, hilfe

## The buttons that confirm giving up

give-up-no = Nein, weiterspielen
give-up-yes = Ja, aufgeben

## Why a story failed on a turn

fault-loop = Die Geschichte hat sich im Kreis gedreht, ohne zu einer Wahl oder einem Ende zu kommen.
fault-output = Die Geschichte hat mehr geschrieben, als in einen Zug passt.
fault-memory = Die Geschichte wollte sich mehr merken, als sie Platz hat.
fault-dead-end = Hier geht die Geschichte nicht weiter: Auf diesem Weg fehlt eine Wahl oder ein Ende.
fault-error = Die Geschichte hat hier einen Fehler.
fault-save-version = Dieses Spiel wurde mit einer anderen Version von Parlor gespeichert.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = Die Geschichte hat für diesen Zug zu lange gebraucht und wurde gestoppt.
fault-stopped-memory = Die Geschichte hat zu viel Speicher gebraucht und wurde gestoppt.
fault-stopped-killed = Der Rechner des Bots hat diesen Zug abgebrochen, wohl aus Speichermangel. Nichts ist verloren. Versuch es gleich noch einmal.
fault-stopped-busy = Diese Geschichte ist gerade ausgelastet. Versuch es gleich noch mal.
fault-stopped-resting = Diese Geschichte hat mehrmals zu viel Zeit oder Speicher gebraucht und macht hier Pause. Nichts geht verloren. Versuch es in { $minutes } Min. noch mal.
fault-stopped-closed = Der Bot startet neu. Versuch es gleich noch mal.
parser-status = Punkte { $score } · Züge { $moves }
parser-ending = Ende
parser-up = Hoch
parser-down = Runter
parser-look = Schau
parser-inventory = Inventar
parser-continue = Weiter
parser-transcript = Protokoll
parser-key-prompt = Eine Taste oder: space, enter, esc, up, down
parser-slot-prompt = Name des Spielstands
parser-save = Gib einen Namen für den Spielstand ein oder tippe einen an. Bis zu { $max } bleiben erhalten.
parser-restore = Welcher Spielstand?
parser-save-as = Als { $name } speichern
parser-replace = { $name } ersetzen
parser-cancel = Abbrechen
parser-yes = Ja
parser-no = Nein
parser-select = Wählen
parser-leave-menu = Verlassen
parser-close = Spiel beenden
parser-has-quit = Das Spiel wurde verlassen. Deine Spielstände warten hier, bis du einen lädst oder das Spiel beendest und sie verlierst.
parser-how-to = Schreib kurze Befehle in der Sprache des Spiels, etwa `look`, `examine door`, `take all`, `north` oder `save`. Jeder Zug bleibt erhalten.
parser-slots-full = Alle { $max } Spielstände sind belegt. Wähle einen zum Ersetzen.
parser-no-such-slot = Kein Spielstand heißt so.
parser-no-slots = Es gibt noch keinen Spielstand. Mit `save` legst du einen an.
parser-host-only = Nur der Host 👑 kann das Spiel neu starten, laden oder beenden.

## Any command

unknown-button = Diesen Button kenne ich nicht. `/help` zeigt, was ich kann.
unknown-command = Diesen Befehl kenne ich nicht. `/help` zeigt, was ich kann.
apology = Sorry, bei mir ist etwas schiefgegangen. Bitte versuch es noch mal. Passiert es öfter, nenne `{ $id }` der Person, die diesen Bot betreibt.
slow-down = Etwas langsamer: Das Limit liegt bei { $actions ->
        [one] { $actions } Aktion
       *[other] { $actions } Aktionen
    } in 10 Sekunden. Versuch es in { $seconds } s noch mal, es geht nichts verloren.
slow-down-heavy = Bilder, Dateien, `/primes` und `/stories` zählen je { $cost }.
busy = Ich bin mit anderen großen Anfragen beschäftigt. Bitte versuch es in ein paar Sekunden noch mal.
size-mebibytes = { $size } MiB
size-bytes = { $size } Byte

## Typed numbers

number-not-a-number = Bitte gib eine Zahl ein und versuch es noch mal!
number-in-words = Bitte schreib die Zahl in Ziffern, etwa 7.
number-fraction = Das ist eine Kommazahl. Bitte gib eine ganze Zahl ein.
number-unclear-separator = Das Trennzeichen kann für Nachkommastellen oder Tausender stehen. Bitte gib eine ganze Zahl nur in Ziffern ein, etwa 1000.
number-too-small = Die Zahl ist zu klein: Das Minimum ist { $min }.
number-too-large = Die Zahl ist zu groß: Das Maximum ist { $max }.

## /stories. What is between backticks is typed as it stands.

command-stories = Verwalte die eigenen Geschichten dieses Servers
command-stories-add = Prüfe eine Geschichte und füge sie diesem Server hinzu
command-stories-add-file = ink, Twine, Z-Machine: .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 MiB) oder .zip (10 MiB)
command-stories-add-anyway = Auch hinzufügen, wenn die Prüfung eine Sackgasse oder Schleife findet
command-stories-remove = Entferne eine Geschichte; laufende Spiele gehen weiter
command-stories-remove-story = Welche Geschichte
command-stories-list = Zeige die eigenen Geschichten dieses Servers
stories-count = { $count } von { $most } Geschichten
stories-none = Füge mit `/stories add` eine hinzu.
stories-removed = **{ $title }** wurde entfernt. Laufende Spiele lassen sich noch zu Ende spielen.
stories-not-uploaded = **{ $title }** gehört zu diesem Bot und lässt sich nicht entfernen. Mit `/settings hide` nimmst du es von der Liste.
stories-full = Dieser Server hat { $most } Geschichten, mehr geht nicht. Entferne erst eine mit `/stories remove`.
stories-switched-off = Die Person, die diesen Bot betreibt, hat Uploads ausgeschaltet (`STORY_UPLOADS`).
stories-wrong-type = Sende eine `.ink`-Datei, `.json` oder `story.js` aus Inky, `.html`, `.twee` oder `.tw` aus Twine, ein Parser-Spiel (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`) oder eine `.zip`, die eine davon enthält.
stories-too-large = Die Datei ist zu groß. Eine Datei darf 4 MiB haben, eine Zip-Datei 10 MiB, mit bis zu 2 MiB ink oder 1 MiB Twine-Passagen.
stories-no-room = Die Geschichten und Bilder dieses Servers kämen auf mehr als { $most } MiB. Entferne erst eine Geschichte mit `/stories remove`.
stories-no-id = Der Dateiname wird zur ID der Geschichte und braucht daher einen Buchstaben oder eine Ziffer. Benenne die Datei um.
stories-built-in = `{ $id }` ist eine mitgelieferte Geschichte. Benenne die Datei um.
stories-download-failed = **Nicht hinzugefügt:** Ich konnte die Datei nicht von Discord herunterladen. Sende sie noch einmal, und wenn es so bleibt, sag es der Person, die diesen Bot betreibt.
stories-download-refused = **Nicht hinzugefügt:** Discord verweigert mir die Datei; vielleicht ist sie abgelaufen oder entfernt worden. Hänge sie neu an.
stories-download-slow = **Nicht hinzugefügt:** Discord hat die Datei nicht innerhalb von { $seconds } Sekunden geliefert. Sende sie in ein paar Minuten noch einmal.
stories-broken = **Nicht hinzugefügt.** Behebe Folgendes und sende sie noch mal:
stories-unsound = **Nicht hinzugefügt:** Man könnte stecken bleiben. Behebe das oder sende sie noch mal mit `anyway:True`.
stories-replay = Um einer „Replay“-Zeile zu folgen, füge die Geschichte zuerst mit anyway:True hinzu. Führe dann den Befehl der Zeile aus, wähle die Geschichte und mach die Züge.
stories-added = **{ $title }** wurde hinzugefügt. Starte mit `/adventure story:{ $id }`.
stories-replaced = **{ $title }** wurde für neue Spiele ersetzt; laufende behalten ihren Text. Starte mit `/adventure story:{ $id }`.

## /help

command-help = Zeige, was Parlor kann

## Buttons of /pingpong and /primes

page-go-to = Gehe zu…
page-download = Download

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = Zähle ab 1, mit Ping für Vielfache von 3 und Pong für Vielfache von 5
command-pingpong-number = Bis wohin, höchstens 10^30
command-pingpong-rules = Deine eigenen Wörter, etwa 3=Fizz, 5=Buzz, 7=Bazz
command-pingpong-from = Die Position, an der die Anzeige beginnt
pingpong-bad-from = From: { $reason }
pingpong-terms = Position { $first } bis { $last } von { $end }
pingpong-totals = Insgesamt
pingpong-totals-overlapping = Insgesamt, allein oder kombiniert
pingpong-first = Anfang
pingpong-previous = Zurück
pingpong-next = Weiter
pingpong-last = Ende
pingpong-term = Position
pingpong-term-range = Von 1 bis { $end }
pingpong-file-too-large = Eine Datei darf hier bis zu { $size } groß sein, das reicht zum Zählen bis { $furthest }. Wähle höchstens so viel.

## Mistakes in the rules of /pingpong.

rules-none = Darin steckt keine Regel. Schreib Regeln so: `3=Fizz, 5=Buzz`.
rules-too-many = Das sind { $count } Regeln, erlaubt sind höchstens { $most }.
rules-no-equals = Regel { $place }, „{ $rule }“: Zwischen Zahl und Wort gehört genau ein =. Schreib Regeln so: `3=Fizz, 5=Buzz`.
rules-no-number = Regel { $place }, „{ $rule }“: Vor dem = fehlt eine Zahl. Schreib Regeln so: `3=Fizz, 5=Buzz`.
rules-bad-number = Regel { $place }, „{ $rule }“: { $reason }
rules-repeated = Regel { $place }, „{ $rule }“: Diese Zahl hat schon eine Regel.
rules-no-word = Regel { $place }, „{ $rule }“: Nach dem = fehlt ein Wort.
rules-long-word = Regel { $place }, „{ $rule }“: Ein Wort darf höchstens { $most } Zeichen haben.
rules-elaborate-word = Regel { $place }, „{ $rule }“: Das Wort ist zu verschnörkelt. Nimm weniger Emojis oder Akzente.

## /primes

command-primes = Zeige die Multiplikationstabelle der ersten Primzahlen
command-primes-count = Wie viele Primzahlen, bis zu einer Milliarde
command-primes-row = Die oberste gezeigte Zeile, ab 1
command-primes-column = Die linke gezeigte Spalte, ab 1
primes-bad-count = Die Anzahl muss eine ganze Zahl größer als 1 sein. { $reason }
primes-bad-row = Zeile: { $reason }
primes-bad-column = Spalte: { $reason }
primes-window =
    { $rows ->
        [1] Zeile { $top }
       *[other] Zeilen { $top }–{ $bottom }
    } und { $columns ->
        [1] Spalte { $left }
       *[other] Spalten { $left }–{ $right }
    } von { $count }
primes-picture-description = Eine Multiplikationstabelle von Primzahlen, die Quadratzahlen sind golden markiert. { $window }.
primes-narrow = Schmal
primes-wide = Breit
primes-picture = Bild
primes-top-row = Oberste Zeile
primes-left-column = Linke Spalte
primes-range = Von 1 bis { $count }. Leer lassen, um bei { $current } zu bleiben.
primes-file-too-large = Eine Datei darf hier bis zu { $size } groß sein, das reicht für die Tabelle von { $most } Primzahlen. Wähle höchstens so viele.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = Die besten Ergebnisse dieses Servers, im heutigen Tagesspiel oder in einer Geschichte
command-leaderboard-story = Weglassen für das heutige Tagesspiel
board-servers-only = Ranglisten gibt es nur auf Servern. Versuch es dort oder sieh dir dein `/profile` an.
board-daily-title = Manor des Tages, { $day }
board-season-title = { $title }, Saison { $season }
board-empty = Noch keine Ergebnisse.
board-stayed-empty = Hier kam niemand in die Rangliste.
board-own-rank = Du bist auf Platz { $rank } von { $players }.
board-enter-daily = Spiel hier `/daily`, um in die Rangliste zu kommen.
board-enter-story = Spiel die Geschichte hier allein durch, ohne Seed und ohne Rückgängig, um in die Rangliste zu kommen.
board-past-season = Diese Saison wurde nach früheren Regeln gespielt.
board-earlier = Frühere Ergebnisse
board-current = Aktuelle Ergebnisse

## /profile

command-profile = Deine Spiele, Rekorde, Serie und gefundenen Enden
command-profile-story = Nur diese Geschichte zeigen
profile-played =
    { $count ->
        [one] { $count } Spiel gespielt
       *[other] { $count } Spiele gespielt
    }
profile-streak =
    { $days ->
        [one] { $days } Tag in Serie
       *[other] { $days } Tage in Serie
    }
profile-endings-of =
    { $total ->
        [one] { $count } von { $total } Ende
       *[other] { $count } von { $total } Enden
    }
profile-endings =
    { $count ->
        [one] { $count } Ende
       *[other] { $count } Enden
    }
profile-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
profile-best = Rekord { $score }
profile-earlier-best = Rekord nach früheren Regeln: { $score }
profile-hidden = { $count } noch verborgen

## /privacy

command-privacy = Sieh ein, exportiere oder lösche, was Parlor über dich speichert
privacy-title = Deine Daten
privacy-stored = **Gespeichert:** deine Discord-ID und dein Anzeigename; deine Spiele samt deinen Eingaben darin und den IDs ihrer Server und Karten; deine Ergebnisse, Platzierungen und Versuche im Tagesspiel; was du in deinen Spielen gefunden hast; deine Gruppen und Stimmen.
privacy-not-stored = **Nicht gespeichert:** alle anderen Nachrichten.
privacy-kept = **Aufbewahrt:** bis du die Daten löschst. Spiele und Ranglisten eines Servers werden sieben Tage nach dem Entfernen des Bots gelöscht.
privacy-kept-for = **Aufbewahrt:** Spiele für { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach ihrem letzten Zug, der Rest, bis du ihn löschst. Spiele und Ranglisten eines Servers werden sieben Tage nach dem Entfernen des Bots gelöscht.
privacy-exceptions = Deine Eingaben in einem Gruppenspiel werden mit deiner ID gespeichert. Löschst du deine Daten, während andere weiterspielen, werden sie aus deren Spiel entfernt.
privacy-posted-stay = Nachrichten, die Parlor schon gepostet hat, etwa alte Karten, bleiben auf Discord. Die Moderation eines Servers kann sie löschen.
privacy-export-omits = Im Export fehlt, was andere in einer Gruppe eingegeben haben, und alles, was ein Tagesspiel oder eine Herausforderung verraten würde.
privacy-export-button = Exportieren
privacy-delete-button = Löschen…
privacy-too-large = Deine Daten überschreiten die { $size }, die eine Datei hier haben darf. Frag die Person danach, die diesen Bot betreibt.
privacy-confirm = **Alle deine Spiele, Ergebnisse, Enden und deine Serie auf allen Servern löschen?** Das lässt sich nicht rückgängig machen.
privacy-marker = Hast du das heutige Tagesspiel gespielt, bleibt ein gehashter Vermerk, bis dieser Tag in allen Zeitzonen vorbei ist, damit niemand einen zweiten Versuch bekommt.
privacy-keep-button = Daten behalten
privacy-confirm-button = Ja, alles löschen
privacy-deleted = Deine Daten sind gelöscht.
privacy-marker-stays = Ein gehashter Vermerk über deinen Versuch im Tagesspiel bleibt, bis dessen Tag in allen Zeitzonen vorbei ist.

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = du bist hier
legend-order = Reihenfolge
legend-unknown = nicht betreten
legend-foe = Gegner
legend-character = Gesellschaft
legend-treasure = Schatz
legend-master = Endgegner
legend-key = Schlüssel
legend-door = Tür
legend-walked = benutzte Tür
legend-lock = Tür mit Schloss

## What a story leaves unsaid

ink-continue = Weiter
ink-choice = Option { $number }
ink-your-answer = Deine Antwort
ink-the-end = Ende
ink-author = von { $author }

## A fight: buttons and menu

fight-hit = Angriff: { $name } { $chance }% · { $damage }
fight-hit-empty = Angriff: { $name }
fight-guard =
    { $blocked ->
        [0] Deckung (dann Treffer sicher)
       *[other] Deckung (Block { $blocked }, Treffer sicher)
    }
fight-guard-brief = Deckung (Block { $blocked })
fight-guard-reload =
    { $blocked ->
        [0] Deckung (nachladen)
       *[other] Deckung (Block { $blocked }, nachladen)
    }
fight-guard-costs = Deckung (kostet { $cost } mehr)
fight-flee =
    { $chance ->
        [0] Fliehen
       *[other] Fliehen { $chance }%
    }
fight-menu = Item nutzen oder Waffe wechseln…
fight-wield = { $name } nehmen
fight-wield-empty = { $name } nehmen (leer)
fight-wield-detail = { $description }. Kostet keinen Zug.
fight-item-quick = Kostet keinen Zug.
fight-item-slow = Kostet deinen Zug.

## A fight: the player's panel

fight-you = Du
fight-round-minutes = eine Runde: { $minutes } Min.
fight-warning = ☠️ **Diese Runde kann dich töten.**
fight-warning-guard = Deckung würde dich retten.
fight-warning-no-guard = Deckung reicht vielleicht nicht.
fight-warning-if-guard = Aber nur, wenn du in Deckung gehst.
fight-warning-revive = Zum Wiederbeleben hast du { $item }.
fight-state-poison = vergiftet: −{ $damage } pro Runde, noch { $rounds }×
fight-state-blind = geblendet: −{ $aim }% Präzision
fight-state-weaken = geschwächt: −{ $damage } Schaden
fight-state-snare = festgehalten
fight-state-smoke = im Rauch versteckt
fight-state-tired = erschöpft: −{ $damage } diese Runde
fight-weapon-odds = { $chance }% für { $damage }
fight-weapon-empty = **leer**
fight-weapon-reach =
    { $foes ->
        [2] trifft zwei
       *[other] trifft alle
    }
fight-weapon-pierces = ignoriert Rüstung
fight-weapon-stun = betäubt zu { $chance }%
fight-weapon-finisher = +{ $damage } gegen Verletzte
fight-weapon-holy = +{ $damage } gegen Untote
fight-weapon-reloads = Deckung lädt nach

## A fight: what a foe will do this round.

fight-intent-stunned =
    { $moves ->
        [1] Verliert diesen Zug
       *[other] Verliert { $moves } Züge
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }: { $chance }% für **{ $damage }**
       *[other] { $move }: { $chance }% für **{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move }: { $next } nächste Runde
       *[other] { $move }: { $next } in { $rounds } Runden
    }
fight-intent-leave = { $move }: geht für immer
fight-intent-heal = { $move }: heilt alle Gegner um { $amount }
fight-intent-shield = { $move }: Verbündete nächste Runde +{ $amount } Rüstung
fight-intent-rally = { $move }: Verbündete +{ $amount } Schaden
fight-intent-harden = { $move }: +{ $amount } Rüstung diese Runde
fight-intent-counter = { $move }: kontert Angriffe mit { $amount }
fight-intent-bait = { $move }: bei Angriff dauerhaft +{ $amount } Schaden
fight-intent-open = { $move }: deine Treffer +{ $amount } %
fight-intent-summon = { $move }: ruft { $name }
fight-move =
    { $kind ->
       *[strike] Angriff
        [heavy] Schwerer Schlag
        [wait] Ausholen
        [leave] Flucht
        [heal] Heilung
        [shield] Schild
        [rally] Ansporn
        [harden] Verhärten
        [counter] Lauern
        [summon] Hilferuf
    }
fight-rider-poison = vergiftet
fight-rider-drain = heilt sich
fight-rider-steal = stiehlt ein Item
fight-rider-blind = blendet
fight-rider-snare = verhindert Flucht
fight-rider-weaken = schwächt
fight-strike-breaks = { $damage } Schaden stoppt das
fight-strike-explodes = stirbt dann
fight-strike-feint = **nur gegen Deckung**
fight-feint = eine Finte

## A fight: a foe's traits

fight-trait-loot = hat **{ $name }**
fight-trait-armour = Rüstung { $amount }
fight-trait-regen = heilt { $amount }, wenn nicht getroffen
fight-trait-evasion = schwer zu treffen
fight-trait-vengeful = rächt Verbündete
fight-trait-grows = jede Runde stärker
fight-trait-pack = im Rudel mutiger
fight-trait-coward = flieht, wenn einer fällt
fight-trait-swarm = trifft verletzt seltener
fight-trait-mimic = kopiert letzten Treffer
fight-trait-phase = ab halbem Leben stärker
fight-trait-next = danach { $move }
fight-trait-changes = wandelt sich bei { $health } Leben
fight-trait-penance = straft Wiederholungen
fight-trait-learns = straft 4 Züge nach Muster
fight-trait-routine-attack = zu berechenbar: Angriff kostet dich { $amount } ❤️
fight-trait-routine-guard = zu berechenbar: Deckung kostet dich { $amount } ❤️
fight-trait-backfire = jetzt zerstört: { $amount } an Verbündete
fight-trait-undead = untot
fight-trait-summoned = geht mit dem Meister

## A fight: what just happened

fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = { $who } greift an!
fight-ambush = **Die Überraschung ist auf deiner Seite.**
fight-attacked = Du { $words } { $whom }: **{ $amount }** Schaden.
    .plain = Du triffst { $whom }: **{ $amount }** Schaden.
fight-attack-missed-some = Du verfehlst { $whom }.
fight-attack-missed =
    { $variant ->
       *[0] Du zielst auf { $whom }. Daneben.
        [1] Du zielst auf { $whom } und verletzt die Luft.
        [2] Du zielst auf { $whom } und triffst die Deko.
        [3] Du verfehlst { $whom } und nennst es eine Warnung.
    }
fight-guarded =
    { $variant ->
       *[0] Du gehst in Deckung und lauerst.
        [1] Du wappnest dich.
        [2] Du suchst Deckung hinter den Ellbogen.
    }
fight-reloaded = Du duckst dich und lädst nach.
fight-drew = Du nimmst { $weapon }. Du bist weiter am Zug.
fight-used = { $words }
    .plain = Du nutzt { $item }.
fight-escaped = Dir fällt ein dringender Termin ein. Du rennst.
fight-not-escaped = Du rennst los und wirst gestellt.
fight-hero-healed = **+{ $amount } Leben**.
fight-hero-poisoned = Gift brennt: **−{ $amount }**.
fight-hero-tired = Du ermüdest: **−{ $amount }**.
fight-hero-revived = Du fällst, die Feder lodert, und du stehst mit **{ $amount } Leben** auf.
fight-hero-rose = Du fällst, stehst aber mit **{ $amount } Leben** wieder auf.
fight-hero-encore = Du bist weiter am Zug.
fight-hero-kept = Es ist noch was übrig.
fight-hero-refused = Das hätte dich töten müssen, aber du warst noch nicht fertig: **1 Leben**.
fight-hero-died = **Du fällst und bleibst liegen.**
fight-foe-struck = { $who } { $words }: { $harm }.
    .plain = { $who } trifft dich: { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **geblockt**
fight-harm-poison = vergiftet
fight-harm-drain = ausgesaugt
fight-harm-blind = geblendet
fight-harm-snare = festgehalten
fight-harm-weaken = geschwächt
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } macht sich bereit.
            [leave] { $who } entkommt.
            [heal] { $who } heilt alle Gegner.
            [shield] { $who } schützt die anderen.
            [rally] { $who } feuert die anderen an.
            [harden] { $who } verhärtet sich.
            [counter] { $who } erwartet deinen Angriff.
            [bait] { $who } will nicht unterbrochen werden.
            [open] { $who } ist abgelenkt.
            [summon] { $who } ruft Hilfe.
        }
fight-foe-missed = { $who } { $words }: **daneben**.
    .plain = { $who } **verfehlt** dich.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } fällt.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } wird gefährlicher.**
fight-foe-left = **{ $who } muss plötzlich dringend weg.**
fight-foe-idled = { $who } ist gerade nicht ansprechbar.
fight-foe-alone = { $who } sieht sich um und kann niemandem mehr helfen.
fight-foe-bled = { $who } blutet: **{ $amount }** Schaden.
fight-foe-interrupted = { $who } taumelt: **unterbrochen!**
fight-foe-blasted = { $who } nimmt **{ $amount }** Schaden.
fight-foe-countered = { $who } hat das geahnt und kontert: **−{ $amount }**.
fight-foe-feinted = { $who } hat nur so getan.
fight-foe-rebuked = { $who } missbilligt Wiederholungen: **−{ $amount }**.
fight-foe-reflected = { $who } trifft sich selbst: **{ $amount }** Schaden.
fight-foe-regrew = { $who } regeneriert { $amount } Leben.
fight-foe-enraged = { $who } nimmt das persönlich: +{ $amount } Schaden.
fight-foe-stole = { $who } klaut dir **{ $item }**!
fight-foe-recovered = Du hebst **{ $item }** auf.

## Items

item-bandage = Verband
    .object = den Verband
    .does = Heilt { $heal } Leben und entgiftet.
item-tonic = Heiltrank
    .object = den Heiltrank
    .does = Heilt { $heal } Leben und entgiftet.
item-firebomb = Brandbombe
    .object = die Brandbombe
    .does = { $damage } Schaden an allen Gegnern, trotz Rüstung.
item-salt = Salz
    .object = das Salz
    .does = { $undead } Schaden an Untoten, { $damage } am Rest.
item-smoke = Rauchkugel
    .object = die Rauchkugel
    .does =
        { $rounds ->
            [one] { $rounds } Runde lang: halbe Trefferchance für Gegner, sichere Flucht.
           *[other] { $rounds } Runden lang: halbe Trefferchance für Gegner, sichere Flucht.
        }
item-pepper = Pfeffer
    .object = den Pfeffer
    .does = Alle Gegner verlieren ihren Zug.
item-net = Netz
    .object = das Netz
    .does =
        { $moves ->
            [one] Der gesündeste Gegner verliert { $moves } Zug.
           *[other] Der gesündeste Gegner verliert { $moves } Züge.
        }
item-whetstone = Wetzstein
    .object = den Wetzstein
    .does = +{ $might } Schaden für einen Kampf.
item-brandy = Brandy
    .object = den Brandy
    .does = Heilt { $heal } Leben; einen Kampf lang +{ $might } Schaden, aber −{ $aim }% Präzision.
item-bell = Glocke
    .object = die Glocke
    .does = Ruft den gesündesten niederen Gegner für immer fort.
item-mirror = Handspiegel
    .object = den Handspiegel
    .does = Wirft die Angriffe dieser Runde auf die Gegner zurück.
item-feather = Phönixfeder
    .object = die Phönixfeder
    .does = Fällst du im Kampf, stehst du mit { $hp } Leben wieder auf.

## Foes

foe-rat = Ratte
    .subject = Die Ratte
    .object = die Ratte
    .bite = Biss
foe-moth = Motte
    .subject = Die Motte
    .object = die Motte
    .wing-dust = Flügelstaub
foe-soldier = Zinnsoldat
    .subject = Der Zinnsoldat
    .object = den Zinnsoldaten
    .bayonet = Bajonett
foe-spider = Spinne
    .subject = Die Spinne
    .object = die Spinne
    .fangs = Giftbiss
    .web = Netz
foe-footman = Lakai
    .subject = Der Lakai
    .object = den Lakaien
    .raise-tray = Tablett heben
    .tray = Tablett
    .white-glove = Handschuh
foe-cutlery = Besteck
    .subject = Das Besteck
    .object = das Besteck
    .forks = Gabeln
foe-magpie = Elster
    .subject = Die Elster
    .object = die Elster
    .snatch = Stibitzen
    .peck = Picken
    .fly-off = Abflug
foe-wisp = Irrlicht
    .subject = Das Irrlicht
    .object = das Irrlicht
    .swell = Anschwellen
    .burst = Platzen
foe-goblin = Goblin
    .subject = Der Goblin
    .object = den Goblin
    .shiv = Messer
    .low-blow = Tiefschlag
foe-portrait = Porträt
    .subject = Das Porträt
    .object = das Porträt
    .heckle = Zwischenruf
    .withering-look = Böser Blick
    .gilt-corner = Goldkante
foe-armour = Rüstung
    .subject = Die Rüstung
    .object = die Rüstung
    .gauntlet = Panzerhand
    .raise-halberd = Ausholen
    .halberd = Hellebarde
foe-cook = Köchin
    .subject = Die Köchin
    .object = die Köchin
    .ladle = Kelle
    .soup = Suppe
    .cleaver = Hackbeil
foe-hound = Hund
    .subject = Der Hund
    .object = den Hund
    .bite = Biss
    .pounce = Sprung
foe-maid = Geistermagd
    .subject = Die Geistermagd
    .object = die Geistermagd
    .cold-hands = Kalte Hände
    .duster = Staubwedel
foe-gargoyle = Gargoyle
    .subject = Der Gargoyle
    .object = den Gargoyle
    .turn-to-stone = Versteinern
    .plummet = Sturzflug
    .talons = Krallen
foe-reflection = Spiegelbild
    .subject = Das Spiegelbild
    .object = das Spiegelbild
    .copy-you = Nachäffen
foe-ivy = Efeu
    .subject = Der Efeu
    .object = den Efeu
    .creep = Ranken
    .squeeze = Würgen
foe-clock = Uhr
    .subject = Die Uhr
    .object = die Uhr
    .tick = Tick
    .tock = Tack
    .midnight = Mitternacht
foe-orc = Ork
    .subject = Der Ork
    .object = den Ork
    .wind-up = Ausholen
    .haymaker = Schwinger
    .headbutt = Kopfstoß
foe-butler = Butler
    .subject = Der Butler
    .object = den Butler
    .candlestick = Leuchter
    .at-your-service = Zu Diensten
    .show-you-out = Rauswurf
foe-troll = Troll
    .subject = Der Troll
    .object = den Troll
    .swat = Klaps
    .club = Keule
    .think = Grübeln
foe-housekeeper = Hausdame
    .subject = Die Hausdame
    .object = die Hausdame
    .cordial = Likör
    .key-ring = Schlüsselbund
    .flat-iron = Bügeleisen
foe-bear = Bär
    .subject = Der Bär
    .object = den Bären
    .thaw = Auftauen
    .paw = Tatze
    .hug = Umarmung
foe-master = Lord Ashgrave
    .subject = Lord Ashgrave
    .object = Lord Ashgrave
    .sword-cane = Stockdegen
    .snap-fingers = Schnipsen
    .coup-de-grace = Gnadenstoß
    .thirst = Durst
    .nightfall = Dämmerung
    .claws = Klauen
    .flourish = Schnörkel
    .gloat = Prahlen
    .bats = Fledermäuse
foe-dowager = Witwe
    .subject = Die Witwe
    .object = die Witwe
    .lorgnette = Lorgnette
    .ebony-stick = Ebenholzstock
    .the-cut-direct = Kalte Schulter
    .indeed = Ach ja?
    .hatpins = Hutnadeln
    .bath-chair = Rollstuhl
    .anecdote = Anekdote
    .the-vapours = Schwächeanfall
foe-heir = Junker Edwin
    .subject = Junker Edwin
    .object = Junker Edwin
    .catapult = Zwille
    .toy-box = Spielkiste
    .charge = Attacke!
    .tantrum = Wutanfall
    .crocodile-tears = Krokodilstränen
    .sulk = Schmollen
    .im-telling = Das sag ich!
foe-colonel = Oberst
    .subject = Der Oberst
    .object = den Oberst
    .supplies = Nachschub
    .sabre = Säbel
    .outflank = Umgehung
    .memoirs = Memoiren
    .volley = Salve
foe-keg = Pulverfass
    .subject = Das Pulverfass
    .object = das Pulverfass
    .fizz = Zischen
    .bulge = Aufblähen
    .bang = Bumm
foe-bishop = Bischof
    .subject = Der Bischof
    .object = den Bischof
    .crozier = Krummstab
    .blessing = Segen
    .silent-prayer = Stilles Gebet
    .sermon = Predigt
    .brimstone = Schwefel
foe-prudence = Tante Prudence
    .subject = Tante Prudence
    .object = Tante Prudence
    .needles = Stricknadeln
    .kiss = Küsschen
    .count-stitches = Maschen zählen
    .tut = Na, na!
foe-patience = Tante Patience
    .subject = Tante Patience
    .object = Tante Patience
    .remark = Bemerkung
    .tut = Na, na!
    .wind-wool = Wolle wickeln
    .seed-cake = Kümmelkuchen

## Weapons

weapon-stick = Gehstock
    .object = den Gehstock
weapon-poker = Schürhaken
    .object = den Schürhaken
weapon-dagger = Dolch
    .object = den Dolch
weapon-broom = Besen
    .object = den Besen
weapon-pan = Bratpfanne
    .object = die Bratpfanne
weapon-rapier = Degen
    .object = den Degen
weapon-axe = Axt
    .object = die Axt
weapon-whip = Peitsche
    .object = die Peitsche
weapon-crossbow = Armbrust
    .object = die Armbrust
weapon-candlestick = Leuchter
    .object = den Leuchter
weapon-scythe = Sense
    .object = die Sense
weapon-blunderbuss = Donnerbüchse
    .object = die Donnerbüchse
weapon-sword = Silberschwert
    .object = das Silberschwert

## /settings

settings-command = Lege fest, wie sich Parlor auf diesem Server verhält
settings-command-show = Zeige die Einstellungen dieses Servers und dafür fehlende Berechtigungen
settings-command-language = Wähle die Sprache, die Parlor hier spricht
settings-option-language = Eine Sprache für alle oder jeweils die eigene
settings-command-cards = Wähle, wo gespielt wird
settings-option-where = Wo die Karte eines Spiels erscheint
settings-command-hide = Blende eine Geschichte auf diesem Server aus; laufende Spiele gehen weiter
settings-command-unhide = Setze eine ausgeblendete Geschichte wieder auf die Liste dieses Servers
settings-option-story = Welche Geschichte
settings-auto = auto: jeweils die eigene Sprache
settings-where-channel = channel: im Kanal, in dem das Spiel gestartet wird
settings-where-thread = thread: jedes öffentliche Spiel in einem eigenen Thread
settings-where-private = private: Solospiele sieht nur, wer sie spielt
settings-title = Einstellungen dieses Servers
settings-line-language = **Sprache:** { $language }
settings-line-cards = **Karten:** { $where }
settings-line-hidden = **Ausgeblendete Geschichten:** { $stories }
settings-line-none-hidden = **Ausgeblendete Geschichten:** keine
settings-line-barred = **Gesperrte Mitglieder:** { $count }
settings-lacking = ⚠️ Für Threads fehlen Parlor in diesem Kanal diese Berechtigungen: { $permissions }. Bis Parlors Rolle sie hat, wird hier im Kanal gespielt.
settings-permission-create-threads = Öffentliche Threads erstellen
settings-permission-send-in-threads = Nachrichten in Threads senden
settings-integrations = Um einen Befehl auf bestimmte Kanäle oder Rollen zu beschränken oder einer Rolle `/settings`, `/moderate` oder `/stories` zu erlauben, öffne in Discord **Servereinstellungen → Integrationen** und wähle diese App.
settings-language-set = Parlor spricht auf diesem Server jetzt { $language }. Geschichten bleiben in der Sprache, in der sie geschrieben wurden.
settings-language-auto = Parlor richtet sich auf diesem Server jetzt nach der Discord-Sprache der jeweiligen Person.
settings-cards-channel = Neue Spiele laufen jetzt in dem Kanal, in dem sie gestartet werden.
settings-cards-thread = Jedes neue öffentliche Spiel bekommt jetzt einen eigenen Thread.
settings-cards-private = Solospiele sieht jetzt nur, wer sie spielt; bei laufenden gilt das ab dem Fortsetzen. Gruppen bleiben öffentlich.
settings-command-timezone = Wähle die Zeitzone, nach der sich Tagesspiel und Woche dieses Servers richten
settings-option-zone = Tippe den englischen Namen einer nahen Großstadt, etwa Berlin oder Vienna
settings-line-zone = **Zeitzone:** `{ $zone }`
settings-zone-set = Der Tag dieses Servers richtet sich jetzt nach `{ $zone }`. Dort ist es { $now }. Das nächste Haus öffnet { $when }.
settings-no-such-zone = **{ $typed }** ist kein Name einer Zeitzone wie `Europe/Berlin`. Tippe den englischen Namen einer nahen Großstadt und wähle einen Vorschlag.
settings-hidden = **{ $title }** ist ausgeblendet: Niemand kann die Geschichte hier starten, laufende Spiele lassen sich zu Ende spielen. `/settings unhide` holt sie zurück.
settings-hidden-daily = `/daily` spielt in dieser Geschichte und startet hier daher auch kein neues Spiel.
settings-already-hidden = **{ $title }** ist schon ausgeblendet.
settings-unhidden = **{ $title }** steht wieder auf der Liste dieses Servers.
settings-not-hidden = **{ $title }** ist nicht ausgeblendet. `/settings show` zeigt die ausgeblendeten Geschichten.
settings-no-such-story = Hier gibt es keine Geschichte namens **{ $typed }**. Wähle einen der Vorschläge, die beim Tippen erscheinen.
refusal-hidden = Die Serververwaltung hat diese Geschichte ausgeblendet, sie lässt sich hier also nicht neu starten. Ein laufendes Spiel kannst du noch zu Ende spielen. `/adventure` zeigt, was es zu spielen gibt.
install-no-bot = Dieser Server hat meine Befehle ohne meinen Bot hinzugefügt. Für Antworten, Threads und den täglichen Beitrag muss die Serververwaltung [mich einladen](<{ $link }>).
install-forced-private = Discord würde das nur dir zeigen: Dir fehlt hier „Externe Apps verwenden“, oder du darfst nicht schreiben. Versuch es in einem anderen Kanal oder bitte die Serververwaltung, [mich einzuladen](<{ $link }>).
hidden-daily = Die Serververwaltung hat das Manor ausgeblendet, das Tagesspiel lässt sich hier also nicht starten. Du kannst es per Direktnachricht mit Parlor spielen.

## /moderate

moderate-command = Entferne Ergebnisse aus den Ranglisten dieses Servers oder sperre ein Mitglied für Parlor
moderate-command-remove-scores = Entferne ein Mitglied aus den Ranglisten dieses Servers
moderate-command-reset-board = Leere die Rangliste einer Geschichte auf diesem Server; fragt vorher nach
moderate-command-bar = Sperre ein Mitglied auf diesem Server für Parlor
moderate-command-unbar = Lass ein gesperrtes Mitglied Parlor wieder nutzen
moderate-option-user = Welches Mitglied
moderate-option-any-story = Weglassen für alle Ranglisten, auch die der Tagesspiele
moderate-removed =
    { $count ->
        [one] { $count } Ergebnis von { $user } wurde aus den Ranglisten dieses Servers entfernt.
       *[other] { $count } Ergebnisse von { $user } wurden aus den Ranglisten dieses Servers entfernt.
    }
moderate-removed-hint = Spiele, die das Mitglied ab jetzt beendet, werden wie üblich gewertet, außer du nutzt `/moderate bar`.
moderate-no-scores = { $user } hat keine Ergebnisse in den Ranglisten dieses Servers.
moderate-no-scores-in-story = { $user } hat auf diesem Server keine Ergebnisse für **{ $title }**.
moderate-reset-ask =
    { $count ->
        [one] { $count } Ergebnis für **{ $title }** aus den Ranglisten dieses Servers entfernen, über alle Saisons? Das lässt sich nicht rückgängig machen.
       *[other] { $count } Ergebnisse für **{ $title }** aus den Ranglisten dieses Servers entfernen, über alle Saisons? Das lässt sich nicht rückgängig machen.
    }
moderate-reset-daily = Dazu gehören auch die Ranglisten dieses Servers für `/daily`.
moderate-reset-keep = Ergebnisse behalten
moderate-reset-confirm = Ja, entfernen
moderate-reset-kept = Die Rangliste bleibt, wie sie ist.
moderate-reset-done = Die Rangliste ist zurückgesetzt. Alle behalten ihre Enden und ihr eigenes `/profile`.
moderate-reset-empty = Für **{ $title }** gibt es auf diesem Server keine Ergebnisse.
moderate-reset-not-yours = Antworten kann nur, wer das Zurücksetzen angefordert hat.
moderate-reset-expired = Die Frage ist zu alt, daher wurde nichts entfernt. Nutze `/moderate reset-board` noch mal.
moderate-barred = { $user } ist auf diesem Server für Parlor gesperrt. Die Ergebnisse bleiben, bis du `/moderate remove-scores` nutzt.
moderate-already-barred = { $user } ist schon gesperrt.
moderate-unbarred = { $user } kann Parlor auf diesem Server wieder nutzen.
moderate-not-barred = { $user } ist nicht gesperrt.
moderate-bar-self = Du kannst dich nicht selbst sperren, denn du könntest die Sperre danach nicht aufheben.
moderate-bar-owner = Wem der Server gehört, kann nicht gesperrt werden. So kann immer jemand eine Sperre aufheben.
barred-note = Die Moderation dieses Servers hat dich hier für Parlor gesperrt. Mit `/privacy` kannst du deine Daten weiterhin einsehen, exportieren oder löschen.

## /stories stats

stats-command = Sieh, wie eine Geschichte auf diesem Server gespielt wird: Spiele, Enden und wo man aufhört
stats-title = { $title } auf diesem Server
stats-none = Auf diesem Server ist kein Spiel von **{ $title }** verzeichnet.
stats-games = Begonnen: { $begun } · Beendet: { $finished } · Offen: { $unfinished }
stats-endings = Enden
stats-line = { $name }: { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …und { $count } weiteres Ende.
       *[other] …und { $count } weitere Enden.
    }
stats-stops = Wo offene Spiele stehen
stats-stops-latest = Wo die neuesten offenen Spiele stehen ({ $count } gezählt)
stats-unnamed-scene = Szenen ohne Namen, etwa der Anfang
stats-covers = Eine Gruppe zählt als ein Spiel. Ebenso ein neu gestartetes Spiel, von dem nur der letzte Versuch erscheint. Als offen gelten auch Spiele, die noch laufen. Tagesspiele und gelöschte Daten zählen nicht mit.
stats-expiry =
    { $days ->
        [one] Ein offenes Spiel fällt { $days } Tag nach seinem letzten Zug aus diesen Zahlen heraus.
       *[other] Ein offenes Spiel fällt { $days } Tage nach seinem letzten Zug aus diesen Zahlen heraus.
    }

## Games in threads

thread-line = 📖 { $player } spielt **{ $title }**.
thread-line-party = 📖 { $player } sucht eine Gruppe für **{ $title }**.
thread-resumed = Dein Spiel wartet in { $thread }.
thread-just-type = In diesem Thread kannst du deinen Zug einfach schreiben, ohne auf „Antworten“ zu drücken.
thread-chat-left-alone = Nachrichten, die keine Züge sind, behandle ich hier ab jetzt als Chat und lasse sie in Ruhe.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = Herausfordern
challenge-title = Herausforderung: { $title }
challenge-heading = **{ $name }** fordert dich heraus: **{ $title }**
challenge-heading-nameless = Eine Herausforderung in **{ $title }**
challenge-rules = Dasselbe Spiel für alle. Je ein privater Versuch, ohne Neustart und ohne Rückgängig.
challenge-level = Alle spielen Nacht { $level }.
challenge-edge-undo = Rückgängig benutzt
challenge-edge-seed = Seed selbst gewählt
challenge-more = …und { $count } weitere
challenge-playing = Noch im Spiel: { $count }
challenge-accept = Annehmen
challenge-refresh = Aktualisieren
challenge-closed = Diese Herausforderung ist vorbei. Spiel mit `/adventure` und stell deine eigene.
challenge-begun = Ein Versuch. Um zu ihm zurückzukehren, drück noch mal den Button der Herausforderung.
challenge-finished = Das war dein Versuch bei dieser Herausforderung.
challenge-spent = Du hattest deinen Versuch bei dieser Herausforderung schon.
challenge-own = Das ist deine eigene Herausforderung, dein Ergebnis steht also schon. Jetzt sind die anderen dran.
challenge-already-posted = Du hast diese Herausforderung schon gepostet.
challenge-posted = Deine Herausforderung ist gepostet: { $link }
challenge-cannot-post = Parlor konnte hier nicht für alle sichtbar posten, es gibt also noch keine Herausforderung. Bitte die Serververwaltung, dich und Parlor hier Nachrichten senden zu lassen, und drück den Button dann noch mal.
challenge-story-removed = Diese Geschichte wurde vom Server entfernt und lässt sich nicht mehr starten. `/adventure` zeigt, was es zu spielen gibt.
challenge-outdated = Parlor wurde seit diesem Spiel aktualisiert und kann dasselbe Haus nicht mehr bauen. Spiel noch einmal und fordere deine Freunde mit dem neuen Spiel heraus.
challenge-standing = Platz { $rank } von { $players } in dieser Herausforderung
challenge-unranked = Ungewertet: Ergebnis entfernt
challenge-rehearsed = Ungewertet: Du hast diesen Seed schon gespielt
challenge-not-redrawn = ⚠️ Herausforderungen, deren Beitrag Parlor nicht aktualisieren konnte: { $count }. Die alten Namen bleiben dort, bis jemand **{ challenge-refresh }** drückt.

## The ways to play, in /help and under /adventure's list of stories

ways-alone = Allein spielen
ways-together = Zusammen spielen
ways-stories-button = Geschichten
ways-daily-button = Manor des Tages
ways-raid-button = Raid starten
ways-rally-button = Ballwechsel starten
ways-daily = `/daily`: dasselbe Haus für alle, ein Versuch.
ways-raid = `/raid`: 2 bis 6 Leute kämpfen sich durch die Keller.
ways-rally = `/rally`: Der Kanal zählt, im Ping-Pong-Stil.
ways-party = `/adventure party:True`: per Abstimmung durch eine Geschichte.
ways-challenge = Beende ein Spiel mit Punkten und drück **Herausfordern**, damit andere gegen dich antreten.
help-group-more = Ergebnisse, Zahlen und mehr
help-group-managers = Für die Serververwaltung
challenge-privacy = Auch dein Name und dein Ergebnis in einer Herausforderung werden gespeichert, ebenso die Seeds, die du gewählt hast. Nach dem Löschen hält ein gehashter Vermerk deinen Versuch verbraucht, solange die Herausforderung besteht.

## A raid: a fight for a team

raid-opening = Zwei Kämpfe trennen euch vom tiefsten Keller. Dort wartet: **{ $boss }**. Alle wählen gleichzeitig, also sprecht euch ab.
raid-choose-guest = Wer willst du sein?
raid-guest-duellist = Fechtass
    .knack = trifft nach Deckung oder Hilfe mit +{ $amount }
raid-guest-burglar = Langfinger
    .knack = gibt Vorlagen mit +{ $amount }
raid-guest-chemist = Chemiegenie
    .knack = trifft zwei Gegner auf einmal
raid-guest-doctor = Doc
    .knack = heilt { $amount } Leben
raid-guest-antiquary = Antiquar
raid-guest-gamekeeper = Wildhüter
raid-first-fight = 🎯 zeigt, wen ein Gegner angreift. Nach Deckung oder Hilfe ist dein nächster Angriff ✨: sicher und stärker.
raid-boss-troll = Keine Deckung hält die Keule des Trolls auf. Unterbrecht ihn: Gebt Vorlagen und greift alle zugleich an.
raid-boss-butler = Der Butler wirft alle raus, die niemand schützt. Greift ihn nicht an, solange er ↩️ zeigt.
raid-boss-armour = Durch diese Rüstung dringt kaum ein Schlag. Einer mit Vorlage schafft es immer.
raid-boss-heir = Seine Soldaten treffen alle, jede Runde härter. Erledigt sie, sobald sie auftauchen.
raid-progress = Kampf { $fight } von { $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom }: Deckung hilft nicht
raid-warning-counter = Nur wenn du einen Gegner mit ↩️ angreifst.
raid-everyone = alle
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] fällt
       *[other] fallen
    }.**
raid-fallen = Angriff sucht jetzt Gegner heim (deren Schaden −{ $amount }). Vorlagen gehen weiter.
raid-guard = Deckung
raid-haunt = Heimsuchen: { $name }
raid-menu = Helfen: schützen, heilen, Vorlage…
raid-move-cover = { $who } schützen
    .detail = Blockt { $amount }. Du gehst in Deckung und fängst den Rest ab.
raid-move-mend = { $who } heilen
    .detail = Heilt { $amount }. Kostet das Team ein 🩹.
raid-move-revive = { $who } wiederbeleben
    .detail = Wieder auf den Beinen, mit { $amount } Leben. Kostet das Team ein 🩹.
raid-move-setup = Vorlage für { $who }
    .detail = Ein Angriff in dieser Runde: 100%, +{ $amount }, ignoriert Rüstung.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } schützt { $whom }.
raid-did-mend = { $who } heilt { $whom }.
raid-did-revive = { $who } belebt { $whom } wieder.
raid-did-setup = { $who } legt für { $whom } vor.
raid-did-wasted = { $who } hilft vergebens.
raid-did-haunt = { $who } { $count ->
        [1] sucht
       *[other] suchen
    } { $whom } heim.
raid-foe-fell = { $who } fällt.
raid-foe-interrupted = { $who } wird unterbrochen!
raid-foe-regrew = { $who } regeneriert.
raid-spoils = **Beute!** Wollen zwei dasselbe, bekommt es, wer bisher weniger hatte. Die anderen rasten.
raid-choose-spoils = Wer nimmt was?
raid-held = Ersetzt { $weapon }: { $description }
raid-rest = Rasten (heilt { $amount })
raid-boon-might = +{ $amount } Schaden
raid-boon-armour = +{ $amount } Rüstung
raid-boon-maxhp = +{ $amount } max. Leben
raid-took = { $who }: { $prize }.
raid-ending-won = Die Keller sind geräumt
raid-ending-lost = Beim Wein eingelagert
raid-won = Ihr steigt zusammen die Treppe hinauf, in einer Hand eine Flasche, in der anderen ein Stück von jemand anderem.
raid-lost = Ihr werdet etikettiert, nebeneinander ins Regal gelegt und dürftet in vierzig Jahren am besten sein.
raid-deeds = Wer was getan hat
raid-often-hit = { $damage } Schaden
raid-often-cover = { $whom } geschützt ×{ $count }
raid-often-mend = { $whom } geheilt ×{ $count }
raid-often-revive = { $whom } wiederbelebt ×{ $count }
raid-often-setup = Vorlage für { $whom } ×{ $count }
raid-score = Punkte
raid-result =
    { $rounds ->
        [one] **{ $score }**, in { $rounds } Runde
       *[other] **{ $score }**, in { $rounds } Runden
    }
raid-foe-cask = Fass
    .subject = Das Fass
    .object = das Fass
    .roll = Rollen
    .hoops = Reifen
    .bung = Spund
raid-foe-cooper = Küfer
    .subject = Der Küfer
    .object = den Küfer
    .mallet = Schlegel
    .adze = Dechsel
    .stave = Daube
raid-foe-boiler = Kessel
    .subject = Der Kessel
    .object = den Kessel
    .burst = Bersten
    .steam = Dampf
    .cinder = Glut
raid-foe-sommelier = Sommelier
    .subject = Der Sommelier
    .object = den Sommelier
    .corkscrew = Korkenzieher
    .sneer = Hohn
    .magnum = Magnum
raid-foe-rats = Rattenkönig
    .subject = Der Rattenkönig
    .object = den Rattenkönig
    .tails = Schwänze
    .tithe = Zehnt
    .court = Hofstaat
raid-foe-mould = Schimmel
    .subject = Der Schimmel
    .object = den Schimmel
    .smother = Ersticken
    .rind = Rinde
    .spores = Sporen
raid-foe-troll = Troll
    .subject = Der Troll
    .object = den Troll
    .swat = Klaps
    .club = Keule
    .think = Grübeln
    .stamp = Stampfen
raid-foe-butler = Butler
    .subject = Der Butler
    .object = den Butler
    .candlestick = Leuchter
    .door = Rauswurf
    .service = Räuspern
    .bill = Rechnung
raid-foe-armour = Rüstung
    .subject = Die Rüstung
    .object = die Rüstung
    .gauntlet = Handschuh
    .halberd = Hellebarde
    .embrace = Umarmung
    .garde = En garde
    .topple = Umkippen
raid-foe-heir = Junker Edwin
    .subject = Junker Edwin
    .object = Junker Edwin
    .mine = Meins!
    .telling = Petzen
    .tantrum = Wutanfall
    .toys = Spielkiste
raid-foe-soldier = Zinnsoldat
    .subject = Der Zinnsoldat
    .object = den Zinnsoldaten
    .volley = Salve
raid-foe-countered = { $who } kontert!
raid-omen-blackout = Finsternis
    .rule = einfache Angriffe treffen { $aim }% seltener, ✨ gibt { $poise } mehr.
raid-omen-vintage = Guter Jahrgang
    .rule = ihr macht { $might } Schaden mehr, Gegner { $damage } mehr.
raid-omen-frost = Strenger Frost
    .rule = Gegner haben { $armour } Rüstung mehr, Vorlagen geben { $setsUp } mehr.
raid-omen-flood = Hochwasser
    .rule = Gegner beginnen um { $damage } schwächer und gewinnen jede Runde { $grows } dazu.
raid-omen-moths = Motten
    .rule = ihr habt { $bandages } 🩹 weniger, jedes heilt { $mends } mehr.
raid-omen-wake = Totenwache
    .rule = ihr habt { $maxHp } Leben weniger, ✨ gibt { $poise } mehr.
raid-level-easy = Leicht
raid-level-normal = Normal
raid-level-hard = Schwer
raid-guard-blocks = Deckung (blockt bis zu { $blocked })
raid-guard-nothing = Deckung (blockt nichts)
raid-warning = **☠️ = kann jetzt fallen.**
raid-warning-cover = Deckung reicht nicht: Jemand muss unten im Menü **schützen** wählen.
raid-warning-brief = **☠️ in Gefahr: im Menü schützen.**
raid-hurt-by = Durch: { $foes }
raid-fatigue = Erschöpfung
raid-left = { $who } ist gegangen.
raid-did-away = Abwesend, daher in Deckung: { $who }.

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.

command-rally = Zählt in diesem Kanal zusammen, mit Ping und Pong, bis jemand patzt
command-rally-rules = Bis zu drei eigene Regeln, etwa 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Ballwechsel
rally-heading = Wie lautet die Ansage für { $number }?
rally-how = Zählt zusammen hoch. Alle dürfen ansagen, aber nicht zweimal in Folge.
rally-rule = Vielfaches von { $divisor }: **{ $word }**
rally-rule-several = Mehrere passen: alle ihre Wörter
rally-rule-otherwise = Sonst: die Zahl
rally-so-far = Bisher: { $calls }
rally-over =
    { $count ->
        [one] Aus nach { $count } Ansage
       *[other] Aus nach { $count } Ansagen
    }
rally-wrong = Die Ansage für { $number } war **{ $right }**, nicht **{ $wrong }**.
rally-last-caller = Letzte Ansage: { $name }
rally-sitting-out = { $name } setzt aus, bis { $number } angesagt ist.
rally-ended-by = { $name } hat gepatzt und setzt nächstes Mal die ersten { $count } Ansagen aus.
rally-callers = Richtige Ansagen
rally-more-callers = und { $count } weitere
rally-record = Serverrekord: { $count }
rally-new-record = Neuer Serverrekord!
rally-no-record = Noch kein Serverrekord
rally-own-rules = Kein Rekord mit eigenen Regeln
rally-reply = Klick oder antworte mit deiner Ansage
rally-type = Klick oder tipp einfach deine Ansage
rally-servers-only = Ein Ballwechsel braucht mindestens zwei Leute, nutze `/rally` also im Kanal eines Servers. Hier kannst du die Ansagen mit `/pingpong 30` üben.
rally-running = In diesem Kanal läuft schon ein Ballwechsel. Nutze `/rally`, falls du seine Karte nicht findest.
rally-rules-unused = Der Ballwechsel in diesem Kanal hat andere Regeln. Deine lassen sich spielen, sobald er vorbei ist.
rally-rules-alike = Im Ballwechsel braucht jede Ansage ihren eigenen Button. Nimm Wörter, die keine Zahlen sind und sich unterscheiden, einzeln wie kombiniert.
rally-rules-long = Kombiniert passen diese Wörter nicht auf einen Button. Nimm kürzere.
rally-late = Die Zahl war gerade schon angesagt, dein Klick zählte also nicht. Nichts passiert.
refusal-twice-running = Die letzte Ansage war deine. Jetzt ist jemand anderes dran.
refusal-sitting-out = Du hast den letzten Ballwechsel beendet und setzt daher die ersten { $count } Ansagen aus. Sagt nur eine Person an, darfst du einspringen, sobald sie { $seconds } Sekunden gewartet hat.
rally-hint-late = Jemand war schneller, die Antwort zählte also nicht. Nichts passiert: Antworte auf die neueste Karte.
rally-hint-chat = Die Antwort zählte nicht. Die Ansage steht vorn, alles Weitere danach. Anderen Chat lasse ich in Ruhe.
rally-hint-twice-running = Niemand darf zweimal in Folge ansagen, die Ansage zählte also nicht.
rally-hint-sitting-out = Wer den letzten Ballwechsel beendet hat, setzt am Anfang aus. Die Ansage zählte also nicht.
rally-hint-plain = Das habe ich als Chat gelesen. Schick die Ansage allein, oder antworte auf die Karte, wenn du etwas dazuschreiben willst.
rally-hint-uncounted = Nichts passiert: Die letzte Ansage zählte nicht, die für { $number } fehlt also noch.
rally-setting = Einen Kanal wählen, in dem eine einfache Nachricht im Ballwechsel als Ansage zählt
rally-setting-channel = Der Zählkanal. Weglassen, damit wieder nur Buttons und Antworten zählen
rally-setting-on = In { $channel } zählt jetzt eine Nachricht, die nur eine Ansage ist, etwa `7` oder `Ping`, auch ohne Antwort auf die Karte. Eine falsche beendet den Ballwechsel, anderer Chat bleibt unbeachtet. Starte dort mit `/rally`.
rally-setting-saved = { $channel } ist gewählt, aber einfache Nachrichten zählen dort noch nicht.
rally-setting-off = Im Ballwechsel zählen jetzt in jedem Kanal nur Buttons und Antworten.
rally-setting-line = **Ballwechsel per einfacher Nachricht:** { $channel }
rally-setting-line-off = **Ballwechsel per einfacher Nachricht:** aus
rally-setting-no-intent = ⚠️ Parlor kann einfache Nachrichten in { $channel } nicht lesen. Wer den Bot betreibt, muss in Discords Developer Portal „Message Content Intent“ einschalten und ihn neu starten. Bis dahin geht es per Button oder Antwort.
rally-setting-forbidden = ⚠️ Um einfache Nachrichten in { $channel } zu zählen, braucht Parlor dort „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“. Erteile diese Berechtigungen oder wähle einen anderen Kanal.
rally-setting-gone = ⚠️ Der Kanal für den Ballwechsel wurde gelöscht. Wähle mit `/settings rally` einen anderen.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = Gestern im Manor, { $day }
post-placing = { $name } · { $score ->
        [one] { $score } Punkt
       *[other] { NUMBER($score, useGrouping: "min2") } Punkte
    }
post-more-tied = { $count ->
        [one] { $count } weitere Person hat gleich viele Punkte.
       *[other] { $count } weitere Personen haben gleich viele Punkte.
    }
post-finished = { $count ->
        [one] { $count } Person hat zu Ende gespielt.
       *[other] { $count } Personen haben zu Ende gespielt.
    }
post-won = { $count ->
        [0] Niemand hat gewonnen.
        [one] { $count } Person hat gewonnen.
       *[other] { $count } Personen haben gewonnen.
    }
post-deadliest = Tödlichster Raum am { $day }: **{ $room }**, mit { $count ->
        [one] { $count } Todesfall.
       *[other] { $count } Todesfällen.
    }
post-streak = Dieser Server spielt seit { $days ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } in Serie.
post-nobody = Hier hat es niemand beendet.
post-reminder = { $role } Das heutige Manor ist offen.
post-today = Das heutige Haus
post-play = Manor des Tages spielen

## /settings daily

settings-command-daily = Poste einmal am Tag das Podest von gestern und das Omen von heute in einem Kanal
settings-option-channel = Wo gepostet wird. Ohne jede Option endet der Tagesbeitrag
settings-option-role = Eine Rolle, die täglich zur Erinnerung gepingt wird
settings-option-hour = Wann gepostet wird: 0 bis 23 Uhr in der Zeitzone des Servers. Standard ist Mitternacht
settings-daily-on = Der Tagesbeitrag erscheint um { $time } (`{ $zone }`) in { $channel }, das nächste Mal { $when }.
settings-daily-quiet = Er pingt niemanden und entfällt, wenn es nichts zu berichten gibt. Mit `role` wird er zur Erinnerung.
settings-daily-pings = Er pingt { $role } jeden Tag, auch wenn niemand gespielt hat. Um die Pings abzustellen, wiederhole den Befehl mit `channel` und ohne `role`.
settings-daily-needs-channel = Der Tagesbeitrag ist aus, daher braucht er auch einen `channel`.
settings-role-gone = ⚠️ Die Rolle des Tagesbeitrags wurde gelöscht, er pingt also niemanden. Wähle mit `/settings daily` eine andere.
settings-role-silent = ⚠️ Discord lässt Parlor { $role } nicht pingen. Wähle eine Rolle, die alle erwähnen dürfen, oder erlaube Parlor in { $channel }, alle Rollen zu erwähnen.
settings-daily-off = Der Tagesbeitrag ist aus. Zum Einschalten nutze `/settings daily` mit einem Kanal.
settings-daily-refused = Nichts wurde geändert. Um in { $channel } zu posten, muss Parlor Mitglied dieses Servers sein und dort „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“ haben. Erteile diese Berechtigungen oder wähle einen anderen Kanal.
settings-line-daily = **Tagesbeitrag:** { $channel }
settings-line-no-daily = **Tagesbeitrag:** aus
settings-daily-gone = ⚠️ Der Kanal für den Tagesbeitrag wurde gelöscht. Wähle mit `/settings daily` einen anderen.
settings-daily-forbidden = ⚠️ Parlor konnte { $channel } nicht für den Tagesbeitrag nutzen. Erteile dort „Kanal anzeigen“, „Nachrichten senden“ und „Links einbetten“ und wähle den Kanal dann noch mal mit `/settings daily`.
settings-daily-hidden = ⚠️ Solange das Manor ausgeblendet ist, gibt es keinen Tagesbeitrag. `/settings unhide` holt es zurück.

## /leaderboard period

command-leaderboard-period = Welche Tage des Tagesspiels. Weglassen für heute
board-period-today = Heute
board-period-yesterday = Gestern
board-period-week = Die letzten sieben Tage
board-period-or-story = `period` gilt nur für das Tagesspiel, nicht für die Rangliste einer Geschichte. Lass `story` oder `period` weg.
board-week-title = Manor des Tages, { $from } bis { $to }
board-week-rules = Jeden Tag bringt Platz eins 10 Punkte, Platz zwei 9 und so weiter, bis zu 1 Punkt fürs Beenden. Deine besten fünf Tage zählen.
board-yesterday-closed = Das gestrige Haus ist geschlossen. Mit `/daily` spielst du das heutige.

## How a server's other players chose, on the last card of the daily

compare-title = So haben die anderen hier gewählt
compare-others-fought = { $count } von { $total } { $count ->
        [one] hat
       *[other] haben
    } gegen { $foe } gekämpft.
compare-others-chose = { $count } von { $total } { $count ->
        [one] hat
       *[other] haben
    } „{ $choice }“ gewählt.
compare-others-took = { $count } von { $total } { $count ->
        [one] hat
       *[other] haben
    } „{ $thing }“ genommen.
compare-others-solved = { $count } von { $total } { $count ->
        [one] hat
       *[other] haben
    } das Schloss enträtselt.
compare-others-forced = { $count } von { $total } { $count ->
        [one] hat
       *[other] haben
    } das Schloss aufgebrochen.
compare-you-fought = Du hast gegen { $foe } gekämpft.
compare-you-chose = Du hast „{ $choice }“ gewählt.
compare-you-took = Du hast „{ $thing }“ genommen.
compare-you-solved = Du hast es enträtselt.
compare-you-forced = Du hast es aufgebrochen.
compare-you-too = Du auch.

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = Stürmt zusammen die Keller des Manors: 2 bis 6 Leute, alle wählen gleichzeitig
team-title = Raid: Die Keller
team-lobby = Zwei Kämpfe und ein Endgegner, für { $min } bis { $max }, die aufeinander aufpassen. Alle spielen ihre eigene Figur und wählen gleichzeitig. Bis alle gewählt haben, könnt ihr euch umentscheiden.
team-members = Das Team: { $count } von { $max }
team-lobby-footer = Alle im Team können Start drücken. Eine Runde wartet { $seconds } Sekunden auf Langsame, dann geht es mit Weiter ohne sie.
team-go-on = Weiter
team-option-difficulty = Wie schwer es ist. Ein schwererer Sieg steht über jedem leichteren. Standard: Normal
team-terms = Schwierigkeit: **{ $difficulty }**. Das Omen dieser Woche:
    { $omen }
team-other-difficulty = Du bist schon in einem Raid, auf **{ $difficulty }**. Zum Ändern drücke **Verlassen** und nutze `/raid` erneut.
team-leave-ask = Diesen Raid verlassen? Du kannst nicht zurück und bekommst keine Punkte. Zum Bleiben ignoriere das hier.
team-leave-sure = Endgültig verlassen
team-seat = Gast { $seat }
refusal-team-left = Diese Person hat den Raid verlassen. Wähle neu.
team-someone = Jemand
team-words-me = mich, mir, ich, mich selbst, selbst
team-moved-on = Die Runde war schon gespielt, dein letzter Klick zählte also nicht. Hast du rechtzeitig gewählt, zählte diese Wahl.
team-round-over = Diese Runde ist vorbei, Antworten darauf zählen nicht mehr. Nutze die neueste Karte.
team-over = Dieser Raid ist vorbei, du musst ihn nicht mehr verlassen.
team-needs-company = Ein Raid braucht Gesellschaft. Nutze `/raid` auf einem Server.
refusal-team-not-member = Du bist nicht in diesem Raid. Drück **Beitreten**, um mitzumachen.
refusal-team-already-member = Du bist schon in diesem Raid.
refusal-team-full = Ein Raid hat Platz für { $max }. Starte einen weiteren mit `/raid`.
refusal-team-underway = Dieser Raid ist schon unterwegs, niemand kann mehr beitreten. Starte einen weiteren mit `/raid`.
refusal-team-too-few = Ein Raid braucht mindestens { $min } Leute. Bitte jemanden, **Beitreten** zu drücken.
refusal-team-not-started = Der Raid hat noch nicht begonnen. Drück **Beitreten**, um mitzumachen, und **Start**, wenn alle da sind.
refusal-team-too-soon =
    { $seconds ->
        [one] Einige wählen noch. In { $seconds } Sekunde könnt ihr ohne sie weitermachen.
       *[other] Einige wählen noch. In { $seconds } Sekunden könnt ihr ohne sie weitermachen.
    }
refusal-team-self = Das geht nur für andere, nicht für dich selbst. Wähle noch mal.
refusal-team-fallen = Du bist gefallen, das geht also erst, wenn dich jemand wiederbelebt. Du kannst noch einen Gegner angreifen, um ihn heimzusuchen, oder eine Vorlage geben.
refusal-team-no-bandages = Du bist gefallen, und ohne 🩹 stehst du erst nach dem Sieg in diesem Kampf wieder auf. Du kannst noch einen Gegner angreifen, um ihn heimzusuchen, oder eine Vorlage geben.

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · { $size }er-Team: { $names }
board-enter-team = Beende hier einen `/raid`, um in die Rangliste zu kommen.
board-enter-rally = Mach hier bei `/rally` mit den üblichen Regeln eine richtige Ansage, um in die Rangliste zu kommen.

## The week's case: /case

command-case = Das Rätsel der Woche: die bisherigen Hinweise und deine einzige Anklage
case-colonel = Oberst
    .said = der Oberst
case-aunt = Großtante
    .said = die Großtante
case-twin = Überlebender Zwilling
    .said = der überlebende Zwilling
case-bishop = Bischof
    .said = der Bischof
case-cook = Köchin
    .said = die Köchin
case-footman = Lakai
    .said = der Lakai
case-governess = Gouvernante
    .said = die Gouvernante
case-gardener = Gärtner
    .said = der Gärtner
case-attic = Dachboden
    .said = auf dem Dachboden
case-nursery = Kinderzimmer
    .said = im Kinderzimmer
case-boudoir = Boudoir
    .said = im Boudoir
case-belfry = Glockenturm
    .said = im Glockenturm
case-library = Bibliothek
    .said = in der Bibliothek
case-kitchen = Küche
    .said = in der Küche
case-ballroom = Ballsaal
    .said = im Ballsaal
case-cellar = Keller
    .said = im Keller
case-hatpin = Hutnadel
    .said = die Hutnadel
case-corkscrew = Korkenzieher
    .said = den Korkenzieher
case-fork = Röstgabel
    .said = die Röstgabel
case-sabre = Säbel
    .said = den Säbel
case-candlestick = Leuchter
    .said = den Leuchter
case-poker = Schürhaken
    .said = den Schürhaken
case-ladle = Kelle
    .said = die Kelle
case-umbrella = Regenschirm
    .said = den Regenschirm
case-family = Familie
case-servant = Personal
case-upstairs = Oben
case-downstairs = Unten
case-sharp = Spitz
case-blunt = Stumpf
case-clue =
    .writer-rank =
        { $rank ->
            [family] So viele Schreibfehler macht kein Personal: Die gesuchte Person gehört zur Familie.
           *[servant] Die gesuchte Person hat hinterher aufgewischt, gehört also zum Personal.
        }
    .writer-floor =
        { $floor ->
            [upstairs] Tinte tropfte durch eine Decke: Die gesuchte Person war oben.
           *[downstairs] Die Treppe, die alles ausplaudert, sagt: Die gesuchte Person war unten.
        }
    .writer-edge =
        { $edge ->
            [sharp] Die Namen gehen durch drei Seiten: Die gesuchte Person hatte etwas Spitzes.
           *[blunt] Die Namen sind vor allem Dellen: Die gesuchte Person hatte etwas Stumpfes.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } blieb oben, selbst als der Gong ertönte.
           *[downstairs] { $suspect } blieb unten, wohl wissend, was oben haust.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } hatte etwas Spitzes, wie ein Pflaster beweist.
           *[blunt] { $suspect } darf nichts Spitzes haben und hatte etwas Stumpfes.
        }
    .room-rank =
        { $rank ->
            [family] Wer { $room } war, hinterließ Unordnung, gehört also zur Familie.
           *[servant] Wer { $room } war, hat dort Staub gewischt, gehört also zum Personal.
        }
    .room-edge =
        { $edge ->
            [sharp] Wer { $room } war, hatte etwas Spitzes: Frag die Kissen.
           *[blunt] Wer { $room } war, hatte etwas Stumpfes, dem Poltern nach.
        }
    .object-rank =
        { $rank ->
            [family] Wer { $object } hatte, hat das Stück geerbt und gehört zur Familie.
           *[servant] Wer { $object } hatte, sollte das Stück eigentlich polieren und gehört zum Personal.
        }
    .object-floor =
        { $floor ->
            [upstairs] Wer { $object } hatte, blieb die ganze Nacht oben.
           *[downstairs] Wer { $object } hatte, blieb die ganze Nacht unten.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] Die ganze Familie war oben und schmollte.
                   *[downstairs] Die ganze Familie war unten und wahrte die Form.
                }
           *[servant]
                { $floor ->
                    [upstairs] Das ganze Personal war oben und lauschte.
                   *[downstairs] Niemand vom Personal ging nach oben. Nicht bei dem Lohn.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] Alle aus der Familie hatten etwas Spitzes. Am Freitag ist Testamentseröffnung.
                   *[blunt] Niemand aus der Familie hatte etwas Spitzes, auf ärztlichen Rat.
                }
           *[servant]
                { $edge ->
                    [sharp] Alle vom Personal hatten etwas Spitzes. Der Lohn ist überfällig.
                   *[blunt] Niemand vom Personal hatte etwas Spitzes. Man hat sie durchsucht.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] Oben hatten alle etwas Spitzes.
                   *[blunt] Oben hatte niemand etwas Spitzes.
                }
           *[downstairs]
                { $edge ->
                    [sharp] Unten hatten alle etwas Spitzes.
                   *[blunt] Unten hatte niemand etwas Spitzes.
                }
        }
    .suspect-room-room = { $suspect } war entweder { $room } oder { $other } und mag sich nicht festlegen.
    .suspect-object-object = { $suspect } hatte entweder { $object } oder { $other }. Es war dunkel.
    .object-suspect-suspect = Entweder { $suspect } oder { $other } hatte { $object }. Sie beschuldigen sich gegenseitig.
    .object-room = Wer { $object } hatte, war { $room }.
    .writer-apart-suspect = { $suspect } und die gesuchte Person waren getrennt: jemand oben, jemand unten.
    .writer-apart-object = Die gesuchte Person und die Person, die { $object } hatte, waren getrennt: jemand oben, jemand unten.
    .suspect-apart-object = { $suspect } und die Person, die { $object } hatte, waren getrennt: jemand oben, jemand unten.
case-plain-clue =
    .suspect-room-room = { $suspect } war entweder { $room } oder { $other }.
    .suspect-object-object = { $suspect } hatte entweder { $object } oder { $other }.
    .object-suspect-suspect = Entweder { $suspect } oder { $other } hatte { $object }.
case-who =
    .writer = die gesuchte Person
    .suspect = { $what }
    .room = wer { $what } war,
    .object = wer { $what } hatte,
case-fact =
    .suspect = { $who } war { $what }.
    .room = { $who } war { $what }.
    .object = { $who } hatte { $what }.
    .rank =
        { $what ->
            [family] { $who } gehört zur Familie.
           *[servant] { $who } gehört zum Personal.
        }
    .floor =
        { $what ->
            [upstairs] { $who } war oben.
           *[downstairs] { $who } war unten.
        }
    .edge =
        { $what ->
            [sharp] { $who } hatte etwas Spitzes.
           *[blunt] { $who } hatte etwas Stumpfes.
        }
case-first-step = Aus den Hinweisen { $clues }: { $fact }
case-step =
    { $count ->
        [0] Also: { $fact }
        [one] Dazu Hinweis { $clues }: { $fact }
       *[other] Dazu die Hinweise { $clues }: { $fact }
    }
case-answer = { $suspect } war { $room } und hatte { $object }
case-title = Der Fall mit dem Gästebuch
case-intro = Jemand schreibt Namen ins Gästebuch. **Wer, wo und womit?** Fünf Verdächtige verbrachten die Nacht in je einem anderen Raum, mit je einem anderen Gegenstand. Die gesuchte Person ist unter ihnen. Jeder Hinweis stimmt.
case-no-clues = Noch wurde kein Hinweis gefunden.
case-how = Das erste hier beendete `/daily` des Tages deckt einen Hinweis auf, ein Sieg oder das dritte beendete einen weiteren. Sieben genügen.
case-ends = Der Fall wird { $when } geschlossen.
case-footer = Hinweise: { $clues } von { $total } · Anklagen: { $accused }
case-pointer =
    { $count ->
        [one] /case hat bisher { $count } Hinweis
       *[other] /case hat bisher { $count } Hinweise
    }
case-uncovered =
    { $count ->
        [one] Du hast einen Hinweis entdeckt: siehe /case
       *[other] Du hast { $count } Hinweise entdeckt: siehe /case
    }
case-accuse = Anklagen…
case-last = Fall der letzten Woche
case-which-suspect = Wer?
case-which-room = Wo?
case-which-object = Womit?
case-choose = Du hast diese Woche eine Anklage. Stimmt sie, bringt sie jetzt **{ $points }** Punkte, mit jedem neuen Hinweis weniger.
case-confirm = **{ $answer }.** Bist du sicher? Du kannst es nicht mehr ändern. Stimmt es, gibt es { $points } Punkte.
case-confirm-button = Ja, ich klage an
case-accused = Deine Anklage ist versiegelt: **{ $answer }**, für { $points } Punkte. Die Auflösung kommt { $when }.
case-spent = Du hast diese Woche schon Anklage erhoben.
case-closed = Dieser Fall ist geschlossen. `/case` zeigt den aktuellen.
case-solved-title = Der Fall der letzten Woche, gelöst
case-detective =
    { $clues ->
        [one] **{ $name }**, mit { $clues } Hinweis: { $points } Punkte
       *[other] **{ $name }**, mit { $clues } Hinweisen: { $points } Punkte
    }
case-more-detectives = …und { $count } weitere
case-unsolved =
    { $count ->
        [0] Niemand hat Anklage erhoben, und die Seite durfte in Ruhe vollgeschrieben werden.
       *[other] Niemand lag richtig. Das Haus dankt allen, die sich so sicher waren.
    }
profile-cases =
    { $count ->
        [one] { $count } Fall gelöst
       *[other] { $count } Fälle gelöst
    }
privacy-case = Der Wochenfall eines Servers speichert deinen Namen neben den Hinweisen, die du gefunden hast, und deine Anklage. Nach dem Löschen bleiben die Hinweise ohne Namen, und ein Hash mit Schlüssel verhindert bis zum Ende der Woche eine zweite Anklage.
