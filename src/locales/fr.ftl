### French (Français), model-translated. The notes for translators are in en.ftl.

language-name = Français

## /adventure and /daily

adventure-command = Joue à une aventure textuelle, ou reprends ta partie
adventure-option-story = Quelle histoire
adventure-option-seed = Même graine et mêmes actions, même partie
adventure-option-private = La partie n’est visible que par toi
adventure-option-party = Une partie en groupe, où tout le monde vote
adventure-private-party = Un groupe ne peut pas jouer en privé. Choisis l’un ou l’autre.
adventure-seed-too-long = Choisis une graine de { $max } caractères simples au plus.
daily-command = Joue au Manoir du jour : la même maison pour tout le monde, un seul essai
daily-spent = Tu as utilisé ton essai du jour. La prochaine maison ouvre { $when }.
daily-finished = C’était ton essai du jour. La prochaine maison ouvre { $when }.
daily-begun = Un seul essai, sans recommencer. La prochaine maison ouvre { $when }.
daily-unfinished = Ta partie d’hier n’est pas finie. Elle compte toujours pour hier, et pour ta série.
daily-resume = Reprendre celle d’hier
daily-title = Manoir du jour, { $day }
daily-share = { $score ->
        [one] { $score } point
       *[other] { NUMBER($score, useGrouping: "min2") } points
    } en { $moves ->
        [one] { $moves } action
       *[other] { $moves } actions
    } · 🔥 série de { $streak ->
        [one] { $streak } jour
       *[other] { $streak } jours
    }
daily-already-shared = Tu as déjà partagé cette partie ici.

## Choosing and opening a story

picker-suggest-resume = { $title } (reprendre)
picker-empty = Il n’y a pas encore d’histoire ici.
picker-title = Choisis ton aventure
picker-running = en cours
picker-more = …et { $count } de plus. Tape `/adventure story:` pour chercher.
picker-resume = Reprendre { $title }
picker-menu = Histoires { $from }–{ $to }
open-seed-unused = Cette histoire était déjà en cours, donc la graine **{ $seed }** n’a pas servi.
open-restart-with-seed = Recommencer avec cette graine
open-finish-first = Cette histoire était déjà en cours. Finis cette partie, puis rappuie sur **{ $button }**.
open-joined = Ce groupe rejoue déjà, et tu en es : regarde sa nouvelle carte.
open-no-such-story = Aucune histoire ne s’appelle **{ $story }** ici. Tape `{ $command }` pour toutes les voir.
open-did-you-mean = Aucune histoire ne s’appelle seulement **{ $story }**. Voulais-tu dire :
open-fault = Cette histoire n’a pas pu démarrer. { $explanation }
open-resumed = On reprend là où tu en étais.
open-gone = Cette histoire ou cette partie n’est plus ici. La commande `/adventure` montre les jeux disponibles.

## A game's card

card-page = Page { $page } sur { $pages }
card-more-choices = Autres choix :
card-map = Plan
card-undo = Annuler
card-give-up-question = **Avec « { $move } », tu abandonnes la partie.** Tu confirmes ?
card-restart-question = **Recommencer ?** Cette partie sera perdue.
card-restart-seed-question = **Recommencer avec la graine { $seed } ?** Cette partie sera perdue.
card-restart-no = Continuer
card-restart-yes = Oui, recommencer
card-answer-prompt = Ta réponse ?
card-story-over = L’histoire est finie.
card-what-next = Et ensuite ?
card-score = Score
card-previous-page = Retour
card-next-page = Suite
card-restart = Recommencer
card-another-house = Une autre maison
card-play-again = Rejouer
card-share = Partager
card-answer = Répondre…
card-use-name = Utiliser { $name }
card-use-my-name = Utiliser mon nom
card-choose = Choisis ({ $from }–{ $to })
card-not-counted = La partie avait avancé, donc ton dernier appui n’a pas compté. Si tu as appuyé deux fois, le premier a compté.
card-gone-private = Cette partie est désormais privée, donc cet appui n’a pas compté. Voici où tu en es.
card-channel-busy = Ce salon est très actif, cette carte se joue donc avec les boutons. Pour jouer en répondant, relance la commande quand il sera plus calme.
card-gone = Cette partie n’est plus sauvegardée. Tape `/adventure` pour en lancer une.
card-fault = { $explanation } Ta partie est intacte : réessaie, choisis une autre action ou appuie sur Recommencer.

## The small print under a card

footer-unranked-mode = Hors classement : partie en groupe
footer-unranked-no-score = Hors classement : histoire sans score
footer-unranked-seed = Hors classement : graine choisie
footer-unranked-undo = Hors classement : Annuler a servi
footer-unranked-removed = Hors classement : histoire retirée
footer-unranked-elsewhere = Tape /daily sur un serveur pour entrer dans son classement
footer-score = Score { $score }
footer-buttons-only = Boutons seuls : il me manque ici { $permissions }
footer-new-ending = ✨ Nouvelle fin : voir /profile
footer-new-ending-party = ✨ Nouvelle fin pour { $count } d’entre vous : voir /profile
footer-seed = Graine { $seed }
footer-ranked = Rang { $rank } sur { $players } : voir { $command }
footer-ranked-by-best = Rang { $rank } sur { $players }, avec ton record de { $best } : voir { $command }
footer-reply-answer = Appuie ou réponds
footer-reply-command = Touche ou tape un ordre
footer-reply-letters = Appuie ou réponds { $letters }
footer-reply-number = Appuie ou réponds un n°
footer-reply-word = Appuie ou réponds un mot
footer-permission-view-channel = Voir le salon
footer-permission-send-messages = Envoyer des messages
footer-permission-send-messages-in-threads = Envoyer des messages dans les fils
footer-permission-embed-links = Intégrer des liens
footer-permission-read-message-history = Voir les anciens messages

## Parties

party-label = Groupe
party-lobby = Une seule partie pour tout le monde. Chaque action est mise aux voix, puis jouée dès que plus de la moitié est d’accord ou que tout le monde a voté.
party-members = Dans le groupe
party-nobody-yet = Encore personne
party-lobby-footer = 👑 L’hôte lance la partie et tranche les égalités. Tu peux aussi rejoindre plus tard.
party-lobby-commands = Une partie pour tout le monde. La commande de chaque membre est jouée aussitôt, sans vote.
party-lobby-commands-footer = 👑 L’hôte lance, recharge et quitte la partie. Tu peux aussi la rejoindre plus tard.
party-join = Rejoindre
party-start = Lancer
party-leave = Quitter
party-take-over = Devenir hôte
party-close-vote = Clore le vote
party-final-members = Le groupe
party-nobody = Personne
party-waiting = On attend { $names }
party-tie = Égalité : l’hôte doit voter pour un des choix en tête.
party-votes = **{ $count }** pour « { $move } »
party-votes-named = **{ $count }** pour « { $move } » : { $names }
party-turnout = Votes : { $votes } sur { $members }
party-empty = Il n’y a personne. Appuie sur Rejoindre.
party-proposal = « { $answer } »
party-proposals = Vote pour une réponse
party-restarted = L’hôte a recommencé la partie.
party-won = « { $move } » l’emporte avec { $votes } voix sur { $members }.
party-won-tie = « { $move } » l’emporte avec { $votes } voix sur { $members }. Il y avait égalité, et le vote de l’hôte a tranché.
party-host-decides = C’est l’hôte qui décide.
party-moved-on = Le groupe avait avancé, donc ton dernier appui n’a pas compté. Si tu as voté à temps, ce vote a compté.
party-fault = { $explanation } La partie est intacte : revotez, ou l’hôte peut appuyer sur Recommencer.

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = Cette partie appartient à { $owner }. Lance la tienne avec `/adventure`, ou ici même :
refusal-not-member = Tu n’es pas dans ce groupe. Appuie sur **Rejoindre** pour participer.
refusal-not-host = C’est réservé à l’hôte, { $host }. Après cinq minutes d’inactivité de sa part, tu peux **Devenir hôte**.
refusal-not-started = L’hôte n’a pas encore appuyé sur **Lancer**.
refusal-already-member = Tu es déjà dans ce groupe.
refusal-already-host = Tu es déjà l’hôte.
refusal-party-full = Un groupe a { $max } places. Crées-en un autre avec `/adventure party:True`.
refusal-host-active = Tu pourras remplacer l’hôte après cinq minutes d’inactivité de sa part : encore { $minutes } min.
refusal-no-votes = Personne n’a encore voté.
refusal-tie = Il y a égalité. Vote pour un des choix en tête pour trancher.
refusal-withdrawn = Cette réponse a été retirée.
refusal-play = Jouer : { $title }

## The map in words, for those who cannot see its picture

map-text-unknown-room = une pièce inconnue
map-text-title = Plan : { $title }.
map-text-here = Tu es ici : { $room }.
map-text-entered = Pièces dans l’ordre de visite : { $rooms }.
map-text-not-entered = Non visitées : { $rooms }.
portrait-text = Un portrait dans un cadre doré : { $name }.
page-text = Une page du livre d’or, signée { $name }. Score : { $score }.
page-text-sealed = Le reste est sous scellés.

## Answers to a typed reply

reply-withheld = Je ne peux pas lire les réponses à cette carte, même avec la mention activée. Mentionne-moi dans ta réponse, ou utilise les boutons.
reply-withheld-ping-off = Je ne peux pas lire cette réponse. Laisse la mention activée quand tu réponds, ou utilise les boutons.
reply-not-played = Cette réponse est arrivée trop tard pour sa carte et n’a pas été jouée. Voici où tu en es.
reply-vote-over = Ce vote est clos, donc les réponses ne comptent plus. Utilise la dernière carte.
reply-not-restarted = Il faut un oui pour recommencer, donc la partie continue. Cette réponse n’a pas été jouée comme une action.
reply-dm-none = Aucune partie ne t’attend ici. Tape `/adventure` pour en lancer ou en reprendre une.
reply-dm-ended = Cette partie est finie. Tape `/adventure` pour en lancer ou en reprendre une autre, ou réponds à la carte d’une partie en cours.
reply-dm-private = Cette partie est privée, donc elle se joue avec les boutons. Si sa carte a disparu, relance la même commande.
reply-party-not-started = Avant la partie, tout passe par les boutons. Appuie sur **Rejoindre** pour participer, puis l’hôte appuie sur **Lancer**.
reply-party-not-member = Seules les réponses du groupe comptent. Appuie sur **Rejoindre** sur la carte pour participer.
reply-party-not-host = L’hôte doit dire si la partie recommence. Les réponses redeviendront des votes après sa décision.
reply-gone-private = Cette partie est désormais privée. Tape `/adventure` pour continuer.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

words-articles = le, la, les, un, une, du, des
words-filler = et, à, au, aux, de, en, je, mon, ma, mes, pour, avec, vers, sur, dans, par, ce, cet, cette, ça, c'est, on, veux, suis, bon, alors, maintenant, vite, ok, me, se, son, sa, lui, choisis
words-courtesy = stp, svp, s'il, te, vous, plaît, merci
words-negations = non, ne, pas, jamais, sans, rien, aucun, aucune, ni
words-go = aller, va, vais, allez, allons, marcher, marche, marchez, avancer, avance, avancez, j'avance, direction, entrer, entre
words-door = porte
words-north = nord, n
words-south = sud, s
words-east = est, l'est, e
words-west = ouest, l'ouest, o
words-left = gauche, g
words-right = droite, d
words-attack = attaquer, attaque, attaquez, attaquons, j'attaque, combattre, combats, combat, combattez, affronter, affronte, affrontez, j'affronte
words-hit = frapper, frappe, frappez, frappons, taper, tape, tapez, tuer, tue, tuez, cogner, cogne, cognez, poignarder, poignarde, poignardez, tirer, tire, tirez, achever, achève
words-take = prendre, prends, prend, prenez, choisir, choisis, choisissez, ramasser, ramasse, ramassez, utiliser, utilise, utilisez, j'utilise, boire, bois, buvez, lancer, lance, lancez, manier, manie, maniez, équiper, équipe, équipez, j'équipe
words-back = retour, revenir, reviens, revenez, je reviens, retourner, revenir en arrière, en arrière, demi-tour, faire demi-tour, partir, annuler
words-force = forcer, force, forcez, je force, force-la, force-le, forcer la porte, force la porte, forcez la porte, forcer la serrure, force la serrure, forcez la serrure, enfoncer la porte, enfonce la porte
words-leave = laisser, laisse, laissez, je laisse, laisse-le, laisse-la, partir, pars, partez, je pars, quitter
words-hint = indice, un indice, donne-moi un indice, donnez-moi un indice, je veux un indice
words-skip = passer, passe, passez, je passe, sauter, saute
words-give-up = abandonner, abandonne, abandonnez, j'abandonne, abandon, je renonce, je donne ma langue au chat
words-flee = fuir, fuis, fuyez, fuyons, fuite, s'enfuir, m'enfuir, m'enfuis, enfuis-toi, prendre la fuite, courir, cours, courez, s'échapper, m'échappe, retraite
words-guard = parer, pare, parez, parade, garde, en garde, bloquer, bloque, bloquez, défendre, défends, défendez, défense, se défendre, me défendre, me défends, se protéger, me protège
words-pockets = poches, poche, inventaire, l'inventaire, inv, objets, sac
words-undo = annuler, annule, annulez, j'annule
words-map = plan, le plan, carte, la carte, voir le plan, voir la carte, montre le plan, montre la carte
words-restart = recommencer, recommence, recommencez, je recommence, on recommence, redémarrer, redémarre
words-introductions = je m'appelle, je m'appel, je me nomme, mon nom est, mon nom c'est, moi c'est, appelle-moi, appelez-moi, on m'appelle, je suis
words-yes = oui, o, ouais, ouaip, ouep, ok, d'accord
words-no = non, n, nan, annuler, annule, continuer, continue, je continue, non continuer
words-start-over = oui recommencer, oui recommence, recommencer, recommence, je recommence, on recommence
words-numbers = zéro, un, une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, quinze, seize, vingt, vingts, trente, quarante, cinquante, soixante, septante, huitante, octante, nonante, cent, cents, mille, million, millions, milliard, milliards, douzaine
words-endings = { "" }
words-after-name = { "" }
words-answering = c'est, est, la, réponse, je, pense, dis, que, en, l'an, l'année
words-pronouns = elle, eux
words-particles = haut, bas, dedans, dehors, encore
words-padding = essaie, essayer, dois, faut
words-conjunctions = et, puis, donc, mais, parce
words-so = donc, alors
words-because = parce, car
words-hedges = était, si, ou, après, tard, peut, devrais
words-questions = quoi, qui, où, quand, pourquoi, comment, quel, quelle, combien, est-ce, qu'est-ce
words-chat = oh, attends, mdr, euh, bof
words-interjections = oh, ah, attends, hé, bon, euh
words-look = regarder, regarde, regarder autour, où suis-je
words-examine = examiner, examine, inspecter, observer, c'est quoi, qui est
words-score = score, points
words-help = aide, commandes, options, que faire
words-again = encore, répéter, pareil
words-synonyms =
    take, prendre, prends, ramasser
    use, utiliser
    buy, acheter
    give, donner
    show, montrer, voir
    talk, parler
    ask, demander
    open, ouvrir, ouvre
    drink, boire, bois
    eat, manger
    throw, lancer, jeter
    climb, grimper, monter
    search, chercher, fouiller
    sneak, faufiler
    rest, reposer, repos, dormir
    heal, soigner, guérir
    revive, ranimer
    cover, couvrir, couvre, protéger
    set up, épauler, assister
    pay, payer, paie
    make, faire, fais, préparer
    continue, continuer
    wait, attendre, attends
    room, pièce, salle
    option, option, numéro, choix
    doctor, médecin, docteur
    burglar, voleur, cambrioleur
    chemist, chimiste
    duellist, duelliste
words-counting =
    1, premier, première
    2, deux, deuxième
    3, trois, troisième
    4, quatre, quatrième
    5, cinq, cinquième
    6, six
    7, sept
    8, huit
    9, neuf
    10, dix
    11, onze
    12, douze
    13, treize
    14, quatorze
    15, quinze
    16, seize
    17, dix-sept
    18, dix-huit
    19, dix-neuf
    20, vingt
    30, trente
    40, quarante
    50, cinquante
    60, soixante
    70, soixante-dix
    80, quatre-vingts
    90, quatre-vingt-dix
    100, cent

## What was wrong with a reply or a typed answer

answer-blank = On dirait que c’est vide. Tape quelque chose de visible.
answer-too-long = Ça fait { $length } caractères. N’en dépasse pas { $max }.
answer-piled-up = Il y a trop d’accents empilés. Utilise des lettres plus simples.
answer-text-limit = { $max ->
        [one] { $max } caractère au plus
       *[other] { $max } caractères au plus
    }
answer-number-limits = Un nombre entier de { $min } à { $max }
hint-which = Tu veux dire quoi ?
hint-moves = Réponds au choix :
hint-more = { $count } de plus sur la carte
hint-button-restart = Recommencer est un bouton, pas une réponse. Il est dans la dernière rangée de la carte.
typing-did-you-mean = Tu voulais dire **{ $move }** ?
typing-declined = Très bien. Rien n’a été joué.
typing-not-now = Tu ne peux pas faire ça maintenant.
typing-miss = Ce n’est pas un de tes coups. `aide` en donne la liste.
typing-also = Tu peux aussi taper regarder, examiner quelque chose, inventaire, score ou encore.
typing-answer-first = Écris ta réponse, ou appuie sur **Répondre…**
typing-is-answer = Ta réponse est **{ $answer }** ? Si oui, réponds `oui`.
typing-nothing-more = Il n’y a rien de plus à voir.
typing-no-inventory = Ce jeu ne tient pas la liste de ce que tu portes.
typing-no-map = Ce jeu n’a pas de plan.
typing-no-score = Il n’y a pas de score ici.
typing-no-undo = Aucun coup ne peut être annulé.
typing-no-again = Il n’y a pas de coup à répéter ici.
typing-game-over = Cette partie est finie. Tape `/adventure` pour en lancer une autre.
typing-button = Écrire…
typing-prompt = Que fais-tu ?
typing-examples = Par exemple : regarder, aller au nord, aide

## The buttons that confirm giving up

give-up-no = Non, continuer
give-up-yes = Oui, abandonner

## Why a story failed on a turn

fault-loop = L’histoire a tourné en rond sans arriver à un choix ni à une fin.
fault-output = L’histoire a écrit plus que ce qui tient en un tour.
fault-memory = L’histoire a voulu retenir plus de choses qu’elle ne le peut.
fault-dead-end = L’histoire s’arrête net ici : ce chemin a été laissé sans choix ni fin.
fault-error = L’histoire contient une erreur ici.
fault-save-version = Cette partie a été sauvegardée par une autre version de Parlor.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = L’histoire a mis trop de temps à ce tour et a été arrêtée.
fault-stopped-memory = L’histoire a utilisé trop de mémoire et a été arrêtée.
fault-stopped-killed = La machine du bot a interrompu ce tour, sans doute par manque de mémoire. Rien n’est perdu. Réessaie dans un instant.
fault-stopped-busy = Cette histoire est très demandée. Réessaie dans un instant.
fault-stopped-resting = Cette histoire a pris trop de temps ou de mémoire à plusieurs reprises et fait une pause ici. Rien n’est perdu. Réessaie dans { $minutes } min.
fault-stopped-closed = Le bot redémarre. Réessaie dans un instant.
parser-status = Score { $score } · Coups { $moves }
parser-ending = Fin
parser-up = Monter
parser-down = Descendre
parser-look = Voir
parser-inventory = Inventaire
parser-continue = Continuer
parser-transcript = Transcription
parser-key-prompt = Une touche, ou : space, enter, esc, up, down
parser-slot-prompt = Nom de la sauvegarde
parser-save = Tape un nom pour cette sauvegarde, ou touches-en un. Jusqu’à { $max } sont conservées.
parser-restore = Quelle sauvegarde ?
parser-save-as = Sauver : { $name }
parser-replace = Remplacer { $name }
parser-cancel = Annuler
parser-yes = Oui
parser-no = Non
parser-select = Choisir
parser-leave-menu = Quitter
parser-close = Terminer la partie
parser-has-quit = Le jeu s’est arrêté. Tes sauvegardes attendent ici : reprends-en une, ou termine la partie et perds-les.
parser-how-to = Tape des commandes courtes dans la langue du jeu, comme `look`, `examine door`, `take all`, `north` ou `save`. Chaque coup est conservé.
parser-slots-full = Les { $max } sauvegardes sont prises. Choisis-en une à remplacer.
parser-no-such-slot = Aucune sauvegarde ne porte ce nom.
parser-no-slots = Il n’y a pas encore de sauvegarde. Tape `save` pour en créer une.
parser-host-only = Seul l’hôte 👑 peut recommencer, recharger ou terminer la partie.

## Any command

unknown-button = Je ne connais pas ce bouton. Tape `/help` pour voir ce que je sais faire.
unknown-command = Je ne connais pas cette commande. Tape `/help` pour voir ce que je sais faire.
apology = Oups, quelque chose a planté de mon côté. Réessaie ; si ça continue, donne le code `{ $id }` à la personne qui gère ce bot.
slow-down = Doucement : la limite est de { $actions } actions en 10 secondes. Réessaie dans { $seconds } s ; rien n’est perdu.
slow-down-heavy = Les images, les fichiers, `/primes` et `/stories` comptent pour { $cost }.
busy = Je traite d’autres grosses demandes. Réessaie dans quelques secondes.
size-mebibytes = { $size } Mio
size-bytes = { $size ->
        [one] { $size } octet
       *[other] { $size } octets
    }

## Typed numbers

number-not-a-number = Saisis un nombre et réessaie !
number-in-words = Écris le nombre en chiffres, par exemple 7.
number-fraction = Ce nombre a des décimales. Saisis un nombre entier.
number-unclear-separator = Ce séparateur peut marquer des décimales ou des milliers. Saisis un nombre entier sans séparateur, par exemple 1000.
number-too-small = Ce nombre est trop petit : le minimum est { $min }.
number-too-large = Ce nombre est trop grand : le maximum est { $max }.

## /stories. What is between backticks is typed as it stands.

command-stories = Gère les histoires propres à ce serveur
command-stories-add = Vérifie une histoire et ajoute-la à ce serveur
command-stories-add-file = ink, Twine ou Z-machine : .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 Mio) ou .zip (10 Mio)
command-stories-add-anyway = L’ajouter même si la vérification trouve une impasse ou une boucle
command-stories-remove = Retire une histoire ; les parties en cours continuent
command-stories-remove-story = Quelle histoire
command-stories-list = Liste les histoires propres à ce serveur
stories-count = { $count ->
        [one] { $count } histoire sur { $most }
       *[other] { $count } histoires sur { $most }
    }
stories-none = Ajoutes-en une avec `/stories add`.
stories-removed = L’histoire **{ $title }** est retirée. Les parties en cours peuvent encore être finies.
stories-not-uploaded = **{ $title }** fait partie de ce bot et ne peut pas être supprimée. Retire-la de la liste avec `/settings hide`.
stories-full = Ce serveur a { $most } histoires, le maximum. Retires-en d’abord une avec `/stories remove`.
stories-switched-off = La personne qui gère ce bot a désactivé l’envoi d’histoires (`STORY_UPLOADS`).
stories-wrong-type = Envoie un fichier `.ink`, le `.json` ou `story.js` d’Inky, un `.html`, `.twee` ou `.tw` de Twine, un jeu à analyseur (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`) ou un `.zip` qui en contient un.
stories-too-large = Ce fichier est trop lourd. Un fichier peut faire 4 Mio et un zip 10 Mio, avec au plus 2 Mio d’ink ou 1 Mio de passages Twine.
stories-no-room = Les histoires et les images de ce serveur dépasseraient { $most } Mio. Retire d’abord une histoire avec `/stories remove`.
stories-no-id = Le nom du fichier sert d’identifiant à l’histoire : il lui faut une lettre ou un chiffre. Renomme-le.
stories-built-in = `{ $id }` est une histoire intégrée. Renomme le fichier.
stories-download-failed = **Non ajoutée :** je n’ai pas pu télécharger le fichier depuis Discord. Renvoie-le, et si cela continue, préviens la personne qui héberge ce bot.
stories-download-refused = **Non ajoutée :** Discord m’a refusé le fichier, qui a peut-être expiré ou été supprimé. Joins-le à nouveau.
stories-download-slow = **Non ajoutée :** Discord n’a pas fourni le fichier en { $seconds } secondes. Renvoie-le dans quelques minutes.
stories-broken = **Non ajoutée.** Corrige ceci et renvoie-la :
stories-unsound = **Non ajoutée :** une partie pourrait se bloquer. Corrige ceci, ou renvoie-la avec `anyway:True`.
stories-replay = Pour suivre une ligne « Replay », ajoute d’abord l’histoire avec anyway:True. Lance ensuite la commande de la ligne, choisis l’histoire et refais ses choix.
stories-added = L’histoire **{ $title }** est ajoutée. Joues-y avec `/adventure story:{ $id }`.
stories-replaced = L’histoire **{ $title }** est remplacée pour les nouvelles parties ; celles en cours gardent leur texte. Joues-y avec `/adventure story:{ $id }`.

## /help

command-help = Découvre ce que Parlor sait faire

## Buttons of /pingpong and /primes

page-go-to = Aller à…
page-download = Télécharger

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = Compte à partir de 1, avec Ping pour les multiples de 3 et Pong pour ceux de 5
command-pingpong-number = Où s’arrêter, jusqu’à 10^30
command-pingpong-rules = Tes propres mots, par exemple 3=Fizz, 5=Buzz, 7=Bazz
command-pingpong-from = Le premier terme à afficher
pingpong-bad-from = Option from : { $reason }
pingpong-terms = Termes { $first } à { $last } sur { $end }
pingpong-totals = Au total
pingpong-totals-overlapping = Au total, seuls ou combinés
pingpong-first = Début
pingpong-previous = Précédent
pingpong-next = Suivant
pingpong-last = Fin
pingpong-term = Terme
pingpong-term-range = De 1 à { $end }
pingpong-file-too-large = Ici, un fichier est limité à { $size }, de quoi compter jusqu’à { $furthest }. Demande ce nombre ou moins.

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = Je ne vois là aucune règle. Écris-les ainsi : `3=Fizz, 5=Buzz`.
rules-too-many = Ça fait { $count } règles, et le maximum est { $most }.
rules-no-equals = Règle { $place }, « { $rule } » : il faut un seul = entre un nombre et un mot. Écris les règles ainsi : `3=Fizz, 5=Buzz`.
rules-no-number = Règle { $place }, « { $rule } » : il faut un nombre avant le =. Écris les règles ainsi : `3=Fizz, 5=Buzz`.
rules-bad-number = Règle { $place }, « { $rule } » : { $reason }
rules-repeated = Règle { $place }, « { $rule } » : ce nombre a déjà une règle.
rules-no-word = Règle { $place }, « { $rule } » : il faut un mot après le =.
rules-long-word = Règle { $place }, « { $rule } » : un mot peut avoir { $most } caractères au plus.
rules-elaborate-word = Règle { $place }, « { $rule } » : ce mot est trop chargé. Mets moins d’émojis ou d’accents.

## /primes

command-primes = Affiche la table de multiplication des premiers nombres premiers
command-primes-count = Combien de nombres premiers, jusqu’à un milliard
command-primes-row = La ligne à afficher en haut, à partir de 1
command-primes-column = La colonne à afficher à gauche, à partir de 1
primes-bad-count = La quantité doit être un nombre entier supérieur à 1. { $reason }
primes-bad-row = Ligne : { $reason }
primes-bad-column = Colonne : { $reason }
primes-window =
    { $rows ->
        [1] Ligne { $top }
       *[other] Lignes { $top }–{ $bottom }
    } et { $columns ->
        [1] colonne { $left }
       *[other] colonnes { $left }–{ $right }
    } sur { $count }
primes-picture-description = Une table de multiplication de nombres premiers, avec les carrés en doré. { $window }.
primes-narrow = Étroite
primes-wide = Large
primes-picture = Image
primes-top-row = Ligne du haut
primes-left-column = Colonne de gauche
primes-range = De 1 à { $count }. Laisse vide pour rester à { $current }.
primes-file-too-large = Ici, un fichier est limité à { $size }, soit la table de { $most } nombres premiers. Demandes-en autant ou moins.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = Les meilleurs scores de ce serveur, au défi du jour ou dans une histoire
command-leaderboard-story = Laisse vide pour le défi du jour
board-servers-only = Les classements sont propres aux serveurs. Essaie sur l’un d’eux, ou regarde ton `/profile`.
board-daily-title = Manoir du jour, { $day }
board-season-title = { $title }, saison { $season }
board-empty = Pas encore de score.
board-stayed-empty = Personne n’a été classé ici.
board-own-rank = Tu es numéro { $rank } sur { $players }.
board-enter-daily = Joue à `/daily` ici pour entrer au classement.
board-enter-story = Finis-la ici en solo, sans graine et sans Annuler, pour entrer au classement.
board-past-season = Cette saison s’est jouée avec d’anciennes règles.
board-earlier = Anciens scores
board-current = Scores actuels

## /profile

command-profile = Tes parties, tes records, ta série et les fins que tu as trouvées
command-profile-story = N’afficher que cette histoire
profile-played =
    { $count ->
        [one] { $count } partie jouée
       *[other] { $count } parties jouées
    }
profile-streak =
    { $days ->
        [one] série de { $days } jour
       *[other] série de { $days } jours
    }
profile-endings-of =
    { $count ->
        [one] { $count } fin sur { $total }
       *[other] { $count } fins sur { $total }
    }
profile-endings =
    { $count ->
        [one] { $count } fin
       *[other] { $count } fins
    }
profile-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
profile-best = record { $score }
profile-earlier-best = Record avec les anciennes règles : { $score }
profile-hidden = encore { $count } à découvrir

## /privacy

command-privacy = Consulte, exporte ou supprime ce que Parlor enregistre sur toi
privacy-title = Tes données
privacy-stored = **Enregistré :** ton identifiant Discord et ton nom d’affichage ; tes parties, avec ce que tu y as tapé et les identifiants de leurs serveurs et de leurs cartes ; tes résultats, tes rangs et tes essais au défi du jour ; ce que tu as trouvé dans tes parties ; tes groupes et tes votes.
privacy-not-stored = **Non enregistré :** tout autre message.
privacy-kept = **Conservé :** jusqu’à ce que tu le supprimes. Les parties et les classements d’un serveur sont effacés sept jours après que le bot en a été retiré.
privacy-kept-for = **Conservé :** les parties, { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après leur dernière action, et le reste jusqu’à ce que tu le supprimes. Les parties et les classements d’un serveur sont effacés sept jours après que le bot en a été retiré.
privacy-exceptions = Ce que tu tapes dans une partie en groupe est enregistré avec ton identifiant. Si tu supprimes tes données pendant que d’autres continuent, c’est retiré de leur partie.
privacy-posted-stay = Les messages que Parlor a déjà publiés, comme les anciennes cartes, restent sur Discord. Les modérateurs du serveur peuvent les supprimer.
privacy-export-omits = L’export ne contient ni ce que d’autres ont tapé en groupe, ni ce qui dévoilerait un défi du jour ou un défi.
privacy-export-button = Exporter
privacy-delete-button = Supprimer…
privacy-too-large = Tes données dépassent la limite de { $size } par fichier ici. Demande-les à la personne qui gère ce bot.
privacy-confirm = **Supprimer toutes tes parties, tes scores, tes fins et ta série, sur tous les serveurs ?** C’est irréversible.
privacy-marker = Si tu as joué au défi du jour, un marqueur haché reste jusqu’à la fin de ce jour dans tous les fuseaux horaires, pour que personne n’ait de second essai.
privacy-keep-button = Garder mes données
privacy-confirm-button = Oui, tout supprimer
privacy-deleted = Tes données sont supprimées.
privacy-marker-stays = Un marqueur haché de ton essai au défi du jour reste jusqu’à la fin de ce jour dans tous les fuseaux horaires.

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = tu es ici
legend-order = ordre de visite
legend-unknown = non visitée
legend-foe = ennemi
legend-character = rencontre
legend-treasure = trésor
legend-master = le maître
legend-key = clé
legend-door = porte
legend-walked = porte franchie
legend-lock = porte fermée

## What a story leaves unsaid

ink-continue = Continuer
ink-choice = Choix { $number }
ink-your-answer = Ta réponse
ink-the-end = Fin
ink-author = par { $author }

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

fight-hit = Frapper { $name } { $chance }% · { $damage }
fight-hit-empty = Frapper { $name }
fight-guard =
    { $blocked ->
        [0] Parer (puis coup sûr)
       *[other] Parer (bloque { $blocked }, puis coup sûr)
    }
fight-guard-brief = Parer (bloque { $blocked })
fight-guard-reload =
    { $blocked ->
        [0] Parer (recharge)
       *[other] Parer (bloque { $blocked }, recharge)
    }
fight-guard-costs = Parer (coûte { $cost } de plus)
fight-flee =
    { $chance ->
        [0] Fuir
       *[other] Fuir { $chance }%
    }
fight-menu = Utiliser un objet, changer d’arme…
fight-wield = Manier { $name }
fight-wield-empty = Manier { $name } (vide)
fight-wield-detail = { $description }. Action gratuite.
fight-item-quick = Action gratuite.
fight-item-slow = Coûte ton action.

## A fight: the player's panel

fight-you = Toi
fight-round-minutes = un tour dure { $minutes } min
fight-warning = ☠️ **Ce tour peut te tuer.**
fight-warning-guard = Parer te sauverait.
fight-warning-no-guard = Parer peut ne pas suffire.
fight-warning-if-guard = Mais seulement si tu pares.
fight-warning-revive = Tu as { $item } pour te relever.
fight-state-poison = poison : −{ $damage } par tour, encore { $rounds }
fight-state-blind = cécité : −{ $aim }% de visée
fight-state-weaken = faiblesse : dégâts −{ $damage }
fight-state-snare = entrave
fight-state-smoke = dans la fumée
fight-state-tired = fatigue : −{ $damage } ce tour
fight-weapon-odds = { $chance }% pour { $damage }
fight-weapon-empty = **vide**
fight-weapon-reach =
    { $foes ->
        [2] deux cibles
       *[other] toutes cibles
    }
fight-weapon-pierces = perce l’armure
fight-weapon-stun = étourdit à { $chance }%
fight-weapon-finisher = +{ $damage } sur les blessés
fight-weapon-holy = +{ $damage } aux morts-vivants
fight-weapon-reloads = parer recharge

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] Perd cette action
       *[other] Perd { $moves } actions
    }
fight-intent-strike =
    { $hits ->
        [1] { $move } : { $chance }% pour **{ $damage }**
       *[other] { $move } : { $chance }% pour **{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move } : { $next } dans 1 tour
       *[other] { $move } : { $next } dans { $rounds } tours
    }
fight-intent-leave = { $move } : part pour de bon
fight-intent-heal = { $move } : +{ $amount } PV à tout ennemi
fight-intent-shield = { $move } : armure alliée +{ $amount } au tour suivant
fight-intent-rally = { $move } : dégâts alliés +{ $amount }
fight-intent-harden = { $move } : armure +{ $amount } ce tour
fight-intent-counter = { $move } : riposte de { $amount } si tu attaques
fight-intent-bait = { $move } : dégâts +{ $amount } pour de bon si tu attaques
fight-intent-open = { $move } : tes coups font +{ $amount } %
fight-intent-summon = { $move } : appelle { $name }
fight-move =
    { $kind ->
       *[strike] Attaque
        [heavy] Coup puissant
        [wait] Préparation
        [leave] Fuite
        [heal] Soin
        [shield] Bouclier
        [rally] Ralliement
        [harden] Carapace
        [counter] En garde
        [summon] Appel à l’aide
    }
fight-rider-poison = empoisonne
fight-rider-drain = se soigne
fight-rider-steal = vole un objet
fight-rider-blind = aveugle
fight-rider-snare = bloque la fuite
fight-rider-weaken = affaiblit
fight-strike-breaks = inflige { $damage } pour l’arrêter
fight-strike-explodes = puis meurt
fight-strike-feint = **seulement si tu pares**
fight-feint = une feinte

## A fight: a foe's traits

fight-trait-loot = porte **{ $name }**
fight-trait-armour = armure { $amount }
fight-trait-regen = +{ $amount } PV sauf si tu touches
fight-trait-evasion = esquive bien
fight-trait-vengeful = venge ses alliés
fight-trait-grows = se renforce par tour
fight-trait-pack = s’enhardit en bande
fight-trait-coward = fuit si un allié tombe
fight-trait-swarm = moins de PV = moins de coups
fight-trait-mimic = copie ton dernier coup
fight-trait-phase = pire à mi-vie
fight-trait-next = puis { $move }
fight-trait-changes = change à { $health } PV
fight-trait-penance = punit les répétitions
fight-trait-learns = punit 4 coups en série
fight-trait-routine-attack = trop prévisible : attaquer te coûte { $amount } ❤️
fight-trait-routine-guard = trop prévisible : parer te coûte { $amount } ❤️
fight-trait-backfire = détruit maintenant : { $amount } à ses alliés
fight-trait-undead = mort-vivant
fight-trait-summoned = part avec son maître

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = { $who } attaque !
fight-ambush = **Tu as l’avantage de la surprise.**
fight-attacked = Tu { $words } { $whom } : **{ $amount }**.
    .plain = Tu frappes { $whom } : **{ $amount }**.
fight-attack-missed-some = Tu rates { $whom }.
fight-attack-missed =
    { $variant ->
       *[0] Tu vises { $whom }, et tu rates.
        [1] Tu vises { $whom }, et blesses l’air.
        [2] Tu vises { $whom }, et touches le décor.
        [3] Tu vises { $whom }… Disons que c’était un avertissement.
    }
fight-guarded =
    { $variant ->
       *[0] Tu pares, et guettes une ouverture.
        [1] Tu serres les dents.
        [2] Tu t’abrites derrière tes coudes.
    }
fight-reloaded = Tu te baisses et recharges.
fight-drew = Tu prends { $weapon }. C’est encore à toi.
fight-used = { $words }
    .plain = Tu utilises { $item }.
fight-escaped = Tu te rappelles un rendez-vous urgent, et files.
fight-not-escaped = Tu détales, on te barre la route.
fight-hero-healed = **+{ $amount } PV**.
fight-hero-poisoned = Le poison brûle : **−{ $amount }**.
fight-hero-tired = Tu fatigues : **−{ $amount }**.
fight-hero-revived = Tu tombes, la plume flamboie, et tu te relèves avec **{ $amount } PV**.
fight-hero-rose = Tu tombes, mais tu te relèves avec **{ $amount } PV**.
fight-hero-encore = C’est encore à toi.
fight-hero-kept = Il en reste.
fight-hero-refused = Le coup était mortel, mais tu n’avais pas fini de parler : **1 PV**.
fight-hero-died = **Tu tombes, pour de bon.**
fight-foe-struck = { $who } { $words } : { $harm }.
    .plain = { $who } te frappe : { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **coup paré**
fight-harm-poison = poison
fight-harm-drain = vol de vie
fight-harm-blind = cécité
fight-harm-snare = entrave
fight-harm-weaken = faiblesse
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } se prépare.
            [leave] { $who } s’échappe.
            [heal] { $who } soigne chaque ennemi.
            [shield] { $who } protège les autres.
            [rally] { $who } encourage les autres.
            [harden] { $who } se durcit.
            [counter] { $who } attend ton attaque.
            [bait] { $who } ne veut pas d’interruption.
            [open] { $who } baisse sa garde.
            [summon] { $who } appelle à l’aide.
        }
fight-foe-missed = { $who } { $words } : **raté**.
    .plain = { $who } te **rate**.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } tombe.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } devient plus redoutable.**
fight-foe-left = **{ $who } a soudain à faire ailleurs.**
fight-foe-idled = { $who } est hors d’état de répliquer.
fight-foe-alone = { $who } se retourne : plus personne à aider.
fight-foe-bled = { $who } saigne et perd **{ $amount }**.
fight-foe-interrupted = { $who } titube : **coup interrompu !**
fight-foe-blasted = { $who } subit **{ $amount }**.
fight-foe-countered = { $who } s’y attendait, et riposte : **−{ $amount }**.
fight-foe-feinted = { $who } faisait semblant.
fight-foe-rebuked = { $who } déplore les redites : **−{ $amount }**.
fight-foe-reflected = { $who } reçoit son propre coup : **{ $amount }**.
fight-foe-regrew = { $who } regagne { $amount } PV.
fight-foe-enraged = { $who } le prend mal : dégâts +{ $amount }.
fight-foe-stole = { $who } te vole **{ $item }** !
fight-foe-recovered = Tu ramasses **{ $item }**.

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = Bandage
    .object = le bandage
    .does = Rend { $heal } PV et guérit du poison.
item-tonic = Tonique
    .object = le tonique
    .does = Rend { $heal } PV et guérit du poison.
item-firebomb = Bombe
    .object = la bombe
    .does = Inflige { $damage } à chaque ennemi, malgré l’armure.
item-salt = Sel
    .object = le sel
    .does = Inflige { $undead } aux morts-vivants, { $damage } aux autres.
item-smoke = Fumigène
    .object = le fumigène
    .does =
        { $rounds ->
            [one] Pendant { $rounds } tour, chances ennemies divisées par deux et fuite assurée.
           *[other] Pendant { $rounds } tours, chances ennemies divisées par deux et fuite assurée.
        }
item-pepper = Poivre
    .object = le poivre
    .does = Chaque ennemi perd son action.
item-net = Filet
    .object = le filet
    .does =
        { $moves ->
            [one] L’ennemi qui a le plus de PV perd { $moves } action.
           *[other] L’ennemi qui a le plus de PV perd { $moves } actions.
        }
item-whetstone = Aiguisoir
    .object = l’aiguisoir
    .does = Dégâts +{ $might } pour un combat.
item-brandy = Cognac
    .object = le cognac
    .does = Rend { $heal } PV ; dégâts +{ $might } mais visée −{ $aim }% pour un combat.
item-bell = Clochette
    .object = la clochette
    .does = Éloigne pour de bon l’ennemi mineur qui a le plus de PV.
item-mirror = Miroir
    .object = le miroir
    .does = Les coups de ce tour retournent à l’envoyeur.
item-feather = Plume de phénix
    .object = la plume de phénix
    .does = Si tu tombes au combat, tu te relèves avec { $hp } PV.

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = Rat
    .subject = Le rat
    .object = le rat
    .bite = Morsure
foe-moth = Mite
    .subject = La mite
    .object = la mite
    .wing-dust = Poudre d’ailes
foe-soldier = Petit soldat
    .subject = Le petit soldat
    .object = le petit soldat
    .bayonet = Baïonnette
foe-spider = Araignée
    .subject = L’araignée
    .object = l’araignée
    .fangs = Crochets
    .web = Toile
foe-footman = Valet
    .subject = Le valet
    .object = le valet
    .raise-tray = Plateau levé
    .tray = Plateau
    .white-glove = Gant blanc
foe-cutlery = Argenterie
    .subject = L’argenterie
    .object = l’argenterie
    .forks = Fourchettes
foe-magpie = Pie
    .subject = La pie
    .object = la pie
    .snatch = Larcin
    .peck = Coup de bec
    .fly-off = Envol
foe-wisp = Feu follet
    .subject = Le feu follet
    .object = le feu follet
    .swell = Gonflement
    .burst = Explosion
foe-goblin = Gobelin
    .subject = Le gobelin
    .object = le gobelin
    .shiv = Surin
    .low-blow = Coup bas
foe-portrait = Portrait
    .subject = Le portrait
    .object = le portrait
    .heckle = Quolibet
    .withering-look = Regard noir
    .gilt-corner = Coin doré
foe-armour = Armure
    .subject = L’armure
    .object = l’armure
    .gauntlet = Gantelet
    .raise-halberd = Arme levée
    .halberd = Hallebarde
foe-cook = Cuisinière
    .subject = La cuisinière
    .object = la cuisinière
    .ladle = Louche
    .soup = Soupe
    .cleaver = Hachoir
foe-hound = Molosse
    .subject = Le molosse
    .object = le molosse
    .bite = Morsure
    .pounce = Bond
foe-maid = Bonne fantôme
    .subject = La bonne fantôme
    .object = la bonne fantôme
    .cold-hands = Mains froides
    .duster = Plumeau
foe-gargoyle = Gargouille
    .subject = La gargouille
    .object = la gargouille
    .turn-to-stone = Peau de pierre
    .plummet = Piqué
    .talons = Serres
foe-reflection = Reflet
    .subject = Le reflet
    .object = le reflet
    .copy-you = Imitation
foe-ivy = Lierre
    .subject = Le lierre
    .object = le lierre
    .creep = Reptation
    .squeeze = Étreinte
foe-clock = Horloge
    .subject = L’horloge
    .object = l’horloge
    .tick = Tic
    .tock = Tac
    .midnight = Minuit
foe-orc = Orc
    .subject = L’orc
    .object = l’orc
    .wind-up = Élan
    .haymaker = Torgnole
    .headbutt = Coup de tête
foe-butler = Majordome
    .subject = Le majordome
    .object = le majordome
    .candlestick = Chandelier
    .at-your-service = À votre service
    .show-you-out = Vers la sortie
foe-troll = Troll
    .subject = Le troll
    .object = le troll
    .swat = Baffe
    .club = Massue
    .think = Réflexion
foe-housekeeper = Gouvernante
    .subject = La gouvernante
    .object = la gouvernante
    .cordial = Cordial
    .key-ring = Trousseau
    .flat-iron = Fer chaud
foe-bear = Ours
    .subject = L’ours
    .object = l’ours
    .thaw = Dégel
    .paw = Patte
    .hug = Câlin
foe-master = Lord Ashgrave
    .subject = Lord Ashgrave
    .object = Lord Ashgrave
    .sword-cane = Canne-épée
    .snap-fingers = Claque des doigts
    .coup-de-grace = Coup de grâce
    .thirst = Soif
    .nightfall = Crépuscule
    .claws = Griffes
    .flourish = Moulinet
    .gloat = Jubilation
    .bats = Chauves-souris
foe-dowager = Douairière
    .subject = La Douairière
    .object = la Douairière
    .lorgnette = Lorgnon
    .ebony-stick = Canne d’ébène
    .the-cut-direct = Dédain
    .indeed = Plaît-il ?
    .hatpins = Épingles
    .bath-chair = Chaise roulante
    .anecdote = Anecdote
    .the-vapours = Vapeurs
foe-heir = Jeune Edwin
    .subject = Le jeune Edwin
    .object = le jeune Edwin
    .catapult = Fronde
    .toy-box = Coffre à jouets
    .charge = Chargez !
    .tantrum = Caprice
    .crocodile-tears = Larmes de crocodile
    .sulk = Bouderie
    .im-telling = Je vais le dire
foe-colonel = Colonel
    .subject = Le colonel
    .object = le colonel
    .supplies = Ravitaillement
    .sabre = Sabre
    .outflank = Débordement
    .memoirs = Mémoires
    .volley = Salve
foe-keg = Baril
    .subject = Le baril
    .object = le baril
    .fizz = Grésillement
    .bulge = Gonflement
    .bang = Boum
foe-bishop = Évêque
    .subject = L’évêque
    .object = l’évêque
    .crozier = Crosse
    .blessing = Bénédiction
    .silent-prayer = Prière muette
    .sermon = Sermon
    .brimstone = Soufre
foe-prudence = Tante Prudence
    .subject = Tante Prudence
    .object = Tante Prudence
    .needles = Aiguilles
    .kiss = Bisou
    .count-stitches = Compter les mailles
    .tut = Tss-tss
foe-patience = Tante Patience
    .subject = Tante Patience
    .object = Tante Patience
    .remark = Remarque
    .tut = Tss-tss
    .wind-wool = Pelote
    .seed-cake = Gâteau sec

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = Canne
    .object = la canne
weapon-poker = Tisonnier
    .object = le tisonnier
weapon-dagger = Dague
    .object = la dague
weapon-broom = Balai
    .object = le balai
weapon-pan = Poêle
    .object = la poêle
weapon-rapier = Rapière
    .object = la rapière
weapon-axe = Hache
    .object = la hache
weapon-whip = Fouet
    .object = le fouet
weapon-crossbow = Arbalète
    .object = l’arbalète
weapon-candlestick = Chandelier
    .object = le chandelier
weapon-scythe = Faux
    .object = la faux
weapon-blunderbuss = Tromblon
    .object = le tromblon
weapon-sword = Épée d’argent
    .object = l’épée d’argent

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

settings-command = Choisis comment Parlor se comporte sur ce serveur
settings-command-show = Affiche les paramètres de ce serveur, et les permissions qui leur manquent
settings-command-language = Choisis la langue que Parlor parle ici
settings-option-language = Une langue pour tout le monde, ou celle de chaque personne
settings-command-cards = Choisis où se jouent les parties
settings-option-where = Où va la carte d’une partie
settings-command-hide = Masque une histoire sur ce serveur ; les parties en cours peuvent être finies
settings-command-unhide = Remets une histoire masquée dans la liste de ce serveur
settings-option-story = Quelle histoire
settings-auto = auto : la langue de chaque personne
settings-where-channel = channel : dans le salon où la partie est lancée
settings-where-thread = thread : chaque partie publique dans son propre fil
settings-where-private = private : une partie solo n’est visible que par qui la joue
settings-title = Paramètres de ce serveur
settings-line-language = **Langue :** { $language }
settings-line-cards = **Cartes :** { $where }
settings-line-hidden = **Histoires masquées :** { $stories }
settings-line-none-hidden = **Histoires masquées :** aucune
settings-line-barred = **Membres privés d’accès :** { $count }
settings-lacking = ⚠️ Pour les fils, Parlor a besoin de ces permissions, qui lui manquent dans ce salon : { $permissions }. Tant que son rôle ne les a pas, les parties se jouent ici dans le salon.
settings-permission-create-threads = Créer des fils publics
settings-permission-send-in-threads = Envoyer des messages dans les fils
settings-integrations = Pour limiter une commande à certains salons ou rôles, ou permettre à un rôle d’utiliser `/settings`, `/moderate` ou `/stories`, ouvre **Paramètres du serveur → Intégrations** dans Discord et choisis cette application.
settings-language-set = Langue de Parlor sur ce serveur désormais : { $language }. Les histoires restent dans leur langue d’origine.
settings-language-auto = Sur ce serveur, Parlor suit désormais la langue Discord de chaque personne.
settings-cards-channel = Les nouvelles parties se jouent désormais dans le salon où elles sont lancées.
settings-cards-thread = Chaque nouvelle partie publique a désormais son propre fil.
settings-cards-private = Les parties solo ne sont désormais visibles que par qui les joue, dès leur reprise pour celles en cours. Les groupes restent publics.
settings-command-timezone = Choisis le fuseau horaire que suivent le défi du jour et la semaine de ce serveur
settings-option-zone = Tape en anglais une grande ville proche, comme Paris ou Brussels
settings-line-zone = **Fuseau horaire :** `{ $zone }`
settings-zone-set = La journée de ce serveur suit maintenant `{ $zone }`. Date et heure sur place : { $now }. La prochaine maison ouvre { $when }.
settings-no-such-zone = **{ $typed }** n’est pas un nom de fuseau horaire, comme `Europe/Paris`. Tape en anglais une grande ville proche et choisis une suggestion.
settings-hidden = L’histoire **{ $title }** est masquée : personne ne peut la lancer ici, et les parties en cours peuvent être finies. `/settings unhide` la rétablit.
settings-hidden-daily = `/daily` se joue dans cette histoire, et ne lance donc plus de partie ici non plus.
settings-already-hidden = L’histoire **{ $title }** est déjà masquée.
settings-unhidden = **{ $title }** est de retour dans la liste de ce serveur.
settings-not-hidden = L’histoire **{ $title }** n’est pas masquée. `/settings show` liste celles qui le sont.
settings-no-such-story = Aucune histoire ne s’appelle **{ $typed }** ici. Choisis une des suggestions qui s’affichent quand tu tapes.
refusal-hidden = Les admins de ce serveur ont masqué cette histoire, donc on ne peut plus la lancer ici. Une partie en cours peut encore être finie. Tape `/adventure` pour voir à quoi jouer.
install-no-bot = Ce serveur a ajouté mes commandes sans mon bot. Pour les réponses, les fils et le message quotidien, les admins doivent [m’inviter](<{ $link }>).
install-forced-private = Discord ne montrerait ceci qu’à toi : il te manque ici Utiliser des applications externes, ou tu ne peux pas écrire. Essaie un autre salon, ou demande aux admins du serveur de [m’inviter](<{ $link }>).
hidden-daily = Les admins de ce serveur ont masqué le Manoir, donc le défi du jour ne peut pas être lancé ici. Tu peux y jouer en MP avec Parlor.

## /moderate

moderate-command = Retire des scores des classements de ce serveur, ou prive un membre d’accès à Parlor
moderate-command-remove-scores = Retire un membre des classements de ce serveur
moderate-command-reset-board = Vide le classement d’une histoire sur ce serveur, après confirmation
moderate-command-bar = Prive un membre d’accès à Parlor sur ce serveur
moderate-command-unbar = Rends à un membre l’accès à Parlor
moderate-option-user = Quel membre
moderate-option-any-story = Laisse vide pour tous les classements, défis du jour compris
moderate-removed =
    { $count ->
        [one] { $count } score de { $user } retiré des classements de ce serveur.
       *[other] { $count } scores de { $user } retirés des classements de ce serveur.
    }
moderate-removed-hint = Les parties que ce membre finira désormais seront classées normalement, sauf si tu utilises `/moderate bar`.
moderate-no-scores = { $user } n’a aucun score dans les classements de ce serveur.
moderate-no-scores-in-story = { $user } n’a aucun score pour **{ $title }** sur ce serveur.
moderate-reset-ask =
    { $count ->
        [one] Retirer { $count } score pour **{ $title }** des classements de ce serveur, toutes saisons comprises ? C’est irréversible.
       *[other] Retirer { $count } scores pour **{ $title }** des classements de ce serveur, toutes saisons comprises ? C’est irréversible.
    }
moderate-reset-daily = Cela inclut les classements de `/daily` sur ce serveur.
moderate-reset-keep = Garder les scores
moderate-reset-confirm = Oui, les retirer
moderate-reset-kept = Le classement reste tel quel.
moderate-reset-done = Le classement est remis à zéro. Tout le monde garde ses fins et son `/profile`.
moderate-reset-empty = **{ $title }** n’a aucun score sur ce serveur.
moderate-reset-not-yours = Seule la personne qui a demandé cette remise à zéro peut répondre.
moderate-reset-expired = Cette question est trop ancienne, donc rien n’a été retiré. Relance `/moderate reset-board`.
moderate-barred = { $user } n’a plus accès à Parlor sur ce serveur. Ses scores restent tant que tu n’utilises pas `/moderate remove-scores`.
moderate-already-barred = { $user } n’a déjà plus accès à Parlor.
moderate-unbarred = { $user } a de nouveau accès à Parlor sur ce serveur.
moderate-not-barred = { $user } a déjà accès à Parlor.
moderate-bar-self = Tu ne peux pas te priver d’accès, car tu ne pourrais plus le rétablir.
moderate-bar-owner = La personne propriétaire du serveur garde son accès, pour que quelqu’un puisse toujours rétablir celui des autres.
barred-note = La modération de ce serveur t’a retiré l’accès à Parlor ici. Tu peux toujours utiliser `/privacy` pour consulter, exporter ou supprimer tes données.

## /stories stats

stats-command = Vois comment une histoire est jouée sur ce serveur : parties, fins et points d’arrêt
stats-title = { $title } sur ce serveur
stats-none = Aucune partie n’est enregistrée pour **{ $title }** sur ce serveur.
stats-games = Lancées : { $begun } · Finies : { $finished } · Inachevées : { $unfinished }
stats-endings = Fins
stats-line = { $name } : { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …et { $count } autre fin.
       *[other] …et { $count } autres fins.
    }
stats-stops = Où en sont les parties inachevées
stats-stops-latest = Où en sont les dernières parties inachevées ({ $count } en tout)
stats-unnamed-scene = Scènes sans nom, comme le début
stats-covers = Un groupe compte pour une partie. Une partie recommencée aussi, et seul son dernier essai apparaît. Les parties inachevées incluent celles en cours. Les défis du jour et les données supprimées ne comptent pas.
stats-expiry =
    { $days ->
        [one] Une partie inachevée sort de ces chiffres { $days } jour après sa dernière action.
       *[other] Une partie inachevée sort de ces chiffres { $days } jours après sa dernière action.
    }

## Games in threads

thread-line = 📖 { $player } se lance dans **{ $title }**.
thread-line-party = 📖 { $player } forme un groupe pour **{ $title }**.
thread-resumed = Ta partie t’attend dans { $thread }.
thread-just-type = Dans ce fil, tape simplement ton action, sans appuyer sur Répondre.
thread-chat-left-alone = Désormais, je prendrai pour de la discussion les messages qui ne sont pas des actions, et je n’y réagirai pas.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = Défier
challenge-title = Défi : { $title }
challenge-heading = **{ $name }** te lance un défi : **{ $title }**
challenge-heading-nameless = Un défi : **{ $title }**
challenge-rules = La même partie pour tout le monde. Un seul essai par personne, en privé, sans Recommencer ni Annuler.
challenge-level = Tout le monde joue la Nuit { $level }.
challenge-edge-undo = a utilisé Annuler
challenge-edge-seed = a choisi la graine
challenge-more = …et { $count } de plus
challenge-playing = Encore en jeu : { $count }
challenge-accept = Relever le défi
challenge-refresh = Actualiser
challenge-closed = Ce défi est terminé. Tape `/adventure` pour jouer une partie et lancer le tien.
challenge-begun = Un seul essai. Pour y revenir, rappuie sur le bouton du défi.
challenge-finished = C’était ton essai pour ce défi.
challenge-spent = Tu as utilisé ton essai pour ce défi.
challenge-own = C’est ton propre défi, donc ton score est déjà fixé. Au tour de tes amis.
challenge-already-posted = Tu as déjà publié ce défi.
challenge-posted = Ton défi est publié : { $link }
challenge-cannot-post = Parlor n’a pas pu publier ici pour tout le monde, donc il n’y a pas encore de défi. Demande aux admins du serveur de vous autoriser, Parlor et toi, à envoyer des messages ici, puis rappuie sur le bouton.
challenge-story-removed = Cette histoire a été retirée de ce serveur, donc on ne peut plus la lancer. Tape `/adventure` pour voir à quoi jouer.
challenge-outdated = Parlor a été mis à jour depuis cette partie et ne peut plus bâtir la même maison. Une nouvelle partie permettra de lancer un défi.
challenge-standing = Rang { $rank } sur { $players } dans ce défi
challenge-unranked = Hors classement : score retiré
challenge-rehearsed = Hors classement : tu as déjà joué cette graine
challenge-not-redrawn = ⚠️ Messages de défi que Parlor n’a pas pu actualiser : { $count }. Les anciens noms y restent jusqu’à ce que quelqu’un appuie sur **{ challenge-refresh }**.

## The ways to play, in /help and under /adventure's list of stories

ways-alone = Jouer en solo
ways-together = Jouer ensemble
ways-stories-button = Histoires
ways-daily-button = Manoir du jour
ways-raid-button = Lancer un raid
ways-rally-button = Lancer un échange
ways-daily = `/daily` : la même maison pour tout le monde, un seul essai.
ways-raid = `/raid` : 2 à 6 amis se battent dans les caves.
ways-rally = `/rally` : le salon compte, façon ping-pong.
ways-party = `/adventure party:True` : une histoire qui avance au vote.
ways-challenge = Finis une partie avec un score, puis appuie sur **Défier** pour te mesurer à tes amis.
help-group-more = Scores, nombres et plus
help-group-managers = Pour les admins du serveur
challenge-privacy = Ton nom et ton score dans un défi sont aussi enregistrés, ainsi que les graines que tu as choisies. Après une suppression, un marqueur haché garde ton essai comme utilisé tant que dure le défi.

## A raid: a fight for a team. $who and $whom are players' names unless a note says otherwise, and may be of any gender.

raid-opening = Deux combats vous séparent du fond des caves. Là vous attend : **{ $boss }**. Tout le monde choisit en même temps, alors parlez-vous d’abord.
raid-choose-guest = Qui seras-tu ?
raid-guest-duellist = Duelliste
    .knack = frappe à +{ $amount } après avoir paré ou aidé
raid-guest-burglar = Monte-en-l’air
    .knack = épaule à +{ $amount } dégâts
raid-guest-chemist = Chimiste
    .knack = frappe deux ennemis à la fois
raid-guest-doctor = Médecin
    .knack = rend { $amount } PV
raid-guest-antiquary = Antiquaire
raid-guest-gamekeeper = Garde-chasse
raid-first-fight = 🎯 montre qui sera frappé. Pare ou aide, et ton prochain coup est ✨ : sûr et plus fort.
raid-boss-troll = Rien ne pare la massue du troll. Interrompez-la : épaulez-vous, et frappez en même temps.
raid-boss-butler = Le majordome met dehors quiconque n’est pas couvert. Ne le frappez pas tant qu’il affiche ↩️.
raid-boss-armour = Peu de coups percent cette armure. Un coup épaulé passe toujours.
raid-boss-heir = Ses soldats frappent tout le monde, plus fort à chaque tour. Abattez-les dès qu’ils arrivent.
raid-progress = Combat { $fight } sur { $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom } : parer ne sert à rien
raid-warning-counter = Seulement si tu frappes un ennemi marqué ↩️.
raid-everyone = tout le monde
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] tombe
       *[other] tombent
    }.**
raid-fallen = Frapper hante désormais un ennemi (ses coups −{ $amount }). Épauler reste possible.
raid-guard = Parer
raid-haunt = Hanter { $name }
raid-menu = Aider : couvrir, soigner, épauler…
raid-move-cover = Couvrir { $who }
    .detail = Bloque { $amount }. Tu pares, et prends le reste à sa place.
raid-move-mend = Soigner { $who }
    .detail = Rend { $amount } PV. Coûte un 🩹 de l’équipe.
raid-move-revive = Ranimer { $who }
    .detail = De nouveau debout, avec { $amount } PV. Coûte un 🩹 de l’équipe.
raid-move-setup = Épauler { $who }
    .detail = Son attaque de ce tour : 100%, +{ $amount }, perce l’armure.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } couvre { $whom }.
raid-did-mend = { $who } soigne { $whom }.
raid-did-revive = { $who } ranime { $whom }.
raid-did-setup = { $who } épaule { $whom }.
raid-did-wasted = { $who } aide en vain.
raid-did-haunt = { $who } { $count ->
        [1] hante
       *[other] hantent
    } { $whom }.
raid-foe-fell = { $who } tombe.
raid-foe-interrupted = { $who } perd son coup !
raid-foe-regrew = { $who } se régénère.
raid-spoils = **Butin !** Si deux personnes veulent le même lot, il va à celle qui en a eu le moins. Les autres se reposent.
raid-choose-spoils = Qui prend quoi ?
raid-held = Remplace { $weapon } : { $description }
raid-rest = Repos (+{ $amount } PV)
raid-boon-might = Dégâts +{ $amount }
raid-boon-armour = Armure +{ $amount }
raid-boon-maxhp = PV max +{ $amount }
raid-took = { $who } : { $prize }.
raid-ending-won = Les caves sont nettoyées
raid-ending-lost = Mise en cave
raid-won = Vous remontez l’escalier ensemble, en portant une bouteille par tête et un bout de quelqu’un d’autre.
raid-lost = On vous étiquette, on vous range côte à côte, et vous serez à votre apogée dans quarante ans.
raid-deeds = Qui a fait quoi
raid-often-hit = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
raid-often-cover = a couvert { $whom } ×{ $count }
raid-often-mend = a soigné { $whom } ×{ $count }
raid-often-revive = a ranimé { $whom } ×{ $count }
raid-often-setup = a épaulé { $whom } ×{ $count }
raid-score = Score
raid-result =
    { $rounds ->
        [one] **{ $score }**, en { $rounds } tour
       *[other] **{ $score }**, en { $rounds } tours
    }
raid-foe-cask = Tonneau
    .subject = Le tonneau
    .object = le tonneau
    .roll = Roulade
    .hoops = Cerceaux
    .bung = Bonde
raid-foe-cooper = Tonnelier
    .subject = Le tonnelier
    .object = le tonnelier
    .mallet = Maillet
    .adze = Herminette
    .stave = Douelle
raid-foe-boiler = Chaudière
    .subject = La chaudière
    .object = la chaudière
    .burst = Explosion
    .steam = Vapeur
    .cinder = Braise
raid-foe-sommelier = Sommelier
    .subject = Le sommelier
    .object = le sommelier
    .corkscrew = Tire-bouchon
    .sneer = Dédain
    .magnum = Magnum
raid-foe-rats = Roi des rats
    .subject = Le roi des rats
    .object = le roi des rats
    .tails = Queues
    .tithe = Dîme
    .court = Cour
raid-foe-mould = Moisissure
    .subject = La moisissure
    .object = la moisissure
    .smother = Étouffement
    .rind = Croûte
    .spores = Spores
raid-foe-troll = Troll
    .subject = Le troll
    .object = le troll
    .swat = Baffe
    .club = Massue
    .think = Réflexion
    .stamp = Piétinement
raid-foe-butler = Majordome
    .subject = Le majordome
    .object = le majordome
    .candlestick = Chandelier
    .door = Dehors
    .service = Hum hum
    .bill = L’addition
raid-foe-armour = Armure
    .subject = L’armure
    .object = l’armure
    .gauntlet = Gantelet
    .halberd = Hallebarde
    .embrace = Étreinte
    .garde = En garde
    .topple = Chute
raid-foe-heir = Jeune Edwin
    .subject = Le jeune Edwin
    .object = le jeune Edwin
    .mine = À moi !
    .telling = Cafardage
    .tantrum = Caprice
    .toys = Jouets
raid-foe-soldier = Petit soldat
    .subject = Le petit soldat
    .object = le petit soldat
    .volley = Salve
raid-foe-countered = { $who } riposte !
raid-omen-blackout = Noir complet
    .rule = les coups simples perdent { $aim }% de chances, et ✨ ajoute { $poise } de plus.
raid-omen-vintage = Grand millésime
    .rule = vos coups font { $might } de plus, ceux des ennemis { $damage } de plus.
raid-omen-frost = Grand gel
    .rule = les ennemis ont { $armour } d’armure en plus, et épauler ajoute { $setsUp } de plus.
raid-omen-flood = Crue
    .rule = les ennemis commencent à −{ $damage } dégâts et gagnent { $grows } par tour.
raid-omen-moths = Mites
    .rule = vous avez { $bandages } 🩹 de moins, et chacun soigne { $mends } de plus.
raid-omen-wake = Veillée funèbre
    .rule = vous avez { $maxHp } PV de moins, et ✨ ajoute { $poise } de plus.
raid-level-easy = Facile
raid-level-normal = Normal
raid-level-hard = Difficile
raid-guard-blocks = Parer (bloque jusqu’à { $blocked })
raid-guard-nothing = Parer (ne bloque rien)
raid-warning = **☠️ = peut tomber ce tour.**
raid-warning-cover = Parer ne suffit pas : quelqu’un doit choisir **Couvrir** dans le menu.
raid-warning-brief = **☠️ en danger : Couvrir, au menu.**
raid-hurt-by = Par : { $foes }
raid-fatigue = Fatigue
raid-left = { $who } a quitté le raid.
raid-did-away = Sans réponse, donc en parade : { $who }.

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.
## A rally is the unbroken exchange in table tennis. A call is one number or word.

command-rally = Comptez ensemble dans ce salon, avec Ping et Pong, jusqu’à la première erreur
command-rally-rules = Jusqu’à trois règles à toi, par exemple 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Échange
rally-heading = Que dit-on pour { $number } ?
rally-how = Comptez ensemble. Tout le monde peut annoncer, mais pas deux fois de suite.
rally-rule = Multiple de { $divisor } : **{ $word }**
rally-rule-several = Plusieurs règles à la fois : tous leurs mots
rally-rule-otherwise = Sinon : le nombre
rally-so-far = Jusqu’ici : { $calls }
rally-over =
    { $count ->
        [one] Fini après { $count } annonce
       *[other] Fini après { $count } annonces
    }
rally-wrong = Pour { $number }, il fallait dire **{ $right }**, pas **{ $wrong }**.
rally-last-caller = Dernière annonce : { $name }
rally-sitting-out = { $name } reste sur la touche jusqu’à l’annonce de { $number }.
rally-ended-by = { $name } y a mis fin, et reste sur la touche pour { $count ->
        [one] la première annonce
       *[other] les { $count } premières annonces
    } du prochain.
rally-callers = Bonnes annonces
rally-more-callers = et { $count } de plus
rally-record = Record du serveur : { $count }
rally-new-record = Nouveau record du serveur !
rally-no-record = Pas encore de record du serveur
rally-own-rules = Règles perso : pas de record
rally-reply = Appuie ou réponds ton annonce
rally-type = Appuie ou écris ton annonce
rally-servers-only = Un échange se joue à deux ou plus, alors tape `/rally` dans un salon de serveur. Pour t’entraîner ici, essaie `/pingpong 30`.
rally-running = Un échange est déjà en cours dans ce salon. Tape `/rally` si tu ne trouves pas sa carte.
rally-rules-unused = L’échange de ce salon a d’autres règles. Les tiennes pourront servir quand il sera fini.
rally-rules-alike = Dans un échange, chaque annonce doit avoir son propre bouton. Choisis des mots qui ne sont pas des nombres et qui diffèrent entre eux, seuls ou combinés.
rally-rules-long = Mis bout à bout, ces mots ne tiennent pas sur un bouton. Choisis-en de plus courts.
rally-late = Ce nombre venait d’être annoncé, donc ton appui n’a pas compté. Rien de grave.
refusal-twice-running = Tu as fait la dernière annonce. Celle-ci revient à quelqu’un d’autre.
refusal-sitting-out = Tu as mis fin au dernier échange, donc tu restes sur la touche pour { $count ->
        [one] la première annonce
       *[other] les { $count } premières annonces
    } de celui-ci. Si une seule personne annonce, tu peux entrer dès qu’elle a attendu { $seconds } s.
rally-hint-late = Quelqu’un a annoncé avant, donc cette réponse n’a pas compté. Rien de grave : réponds à la dernière carte.
rally-hint-chat = Cette réponse n’a pas compté. L’annonce vient en premier, et le reste ensuite. Je ne réagirai pas au reste de la discussion.
rally-hint-twice-running = Personne ne peut annoncer deux fois de suite, donc cette annonce n’a pas compté.
rally-hint-sitting-out = Qui a mis fin au dernier échange reste sur la touche au début de celui-ci, donc cette annonce n’a pas compté.
rally-hint-plain = J’ai pris ça pour de la discussion. Envoie l’annonce seule, ou réponds à la carte pour y ajouter des mots.
rally-hint-uncounted = Rien de grave : la dernière annonce n’a pas compté, il manque donc encore celle de { $number }.
rally-setting = Choisir un salon où un simple message compte comme annonce dans un échange
rally-setting-channel = Le salon où l’on compte. Sans lui, seuls les boutons et les réponses comptent
rally-setting-on = Dans { $channel }, un message qui n’est qu’une annonce, comme `7` ou `Ping`, compte désormais sans répondre à la carte, et une erreur met fin à l’échange. Le reste de la discussion est ignoré. Lance `/rally` là-bas.
rally-setting-saved = { $channel } est choisi, mais les simples messages n’y comptent pas encore.
rally-setting-off = Dans tous les salons, seuls les boutons et les réponses comptent désormais dans un échange.
rally-setting-line = **Échange par simples messages :** { $channel }
rally-setting-line-off = **Échange par simples messages :** désactivé
rally-setting-no-intent = ⚠️ Parlor ne peut pas lire les simples messages dans { $channel }. La personne qui l’héberge doit activer Message Content Intent dans le Developer Portal de Discord, puis le redémarrer. D’ici là, on annonce par bouton ou par réponse.
rally-setting-forbidden = ⚠️ Pour compter les simples messages dans { $channel }, Parlor doit y avoir Voir le salon, Envoyer des messages et Intégrer des liens. Donne-lui ces permissions, ou choisis un autre salon.
rally-setting-gone = ⚠️ Le salon de l’échange a été supprimé. Choisis-en un autre avec `/settings rally`.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = Hier au Manoir, { $day }
post-placing = { $name } · { $score ->
        [one] { $score } point
       *[other] { NUMBER($score, useGrouping: "min2") } points
    }
post-more-tied = { $count ->
        [one] { $count } autre personne a le même score.
       *[other] { $count } autres personnes ont le même score.
    }
post-finished = { $count ->
        [one] { $count } personne a fini.
       *[other] { $count } personnes ont fini.
    }
post-won = { $count ->
        [0] Personne n’a gagné.
        [one] { $count } personne a gagné.
       *[other] { $count } personnes ont gagné.
    }
post-deadliest = Pièce la plus mortelle du { $day } : **{ $room }**, avec { $count ->
        [one] { $count } mort.
       *[other] { $count } morts.
    }
post-streak = Ce serveur est sur une série de { $days ->
        [one] { $days } jour.
       *[other] { $days } jours.
    }
post-nobody = Personne ici ne l’a fini.
post-reminder = { $role } Le Manoir du jour est ouvert.
post-today = La maison du jour
post-play = Jouer au Manoir du jour

## /settings daily

settings-command-daily = Publie le podium d’hier et le présage du jour dans un salon, une fois par jour
settings-option-channel = Où publier. Sans aucune option, le message quotidien s’arrête
settings-option-role = Un rôle à notifier chaque jour, en guise de rappel
settings-option-hour = L’heure du message, de 0 à 23 dans le fuseau du serveur. Minuit par défaut
settings-daily-on = Le message quotidien paraîtra dans { $channel } à { $time } (`{ $zone }`), le prochain { $when }.
settings-daily-quiet = Il ne notifie personne, et ne paraît pas s’il n’y a rien à raconter. Ajoute `role` pour en faire un rappel.
settings-daily-pings = Il notifie { $role } chaque jour, même si personne n’a joué. Pour ne plus notifier, relance la commande avec `channel` et sans `role`.
settings-daily-needs-channel = Le message quotidien est désactivé : il lui faut aussi un `channel`.
settings-role-gone = ⚠️ Le rôle du message quotidien a été supprimé : personne n’est notifié. Choisis-en un autre avec `/settings daily`.
settings-role-silent = ⚠️ Discord ne laisse pas Parlor notifier { $role }. Choisis un rôle que tout le monde peut mentionner, ou permets à Parlor de mentionner tous les rôles dans { $channel }.
settings-daily-off = Le message quotidien est désactivé. Pour l’activer, lance `/settings daily` avec un salon.
settings-daily-refused = Rien n’a changé. Pour publier dans { $channel }, Parlor doit être membre de ce serveur et y avoir Voir le salon, Envoyer des messages et Intégrer des liens. Donne-lui ces permissions, ou choisis un autre salon.
settings-line-daily = **Message quotidien :** { $channel }
settings-line-no-daily = **Message quotidien :** désactivé
settings-daily-gone = ⚠️ Le salon du message quotidien a été supprimé. Choisis-en un autre avec `/settings daily`.
settings-daily-forbidden = ⚠️ Parlor n’a pas pu utiliser { $channel } pour le message quotidien. Donne-lui Voir le salon, Envoyer des messages et Intégrer des liens dans ce salon, puis choisis-le de nouveau avec `/settings daily`.
settings-daily-hidden = ⚠️ Pas de message quotidien tant que le Manoir est masqué. `/settings unhide` le rétablit.

## /leaderboard period

command-leaderboard-period = La période à afficher pour le défi du jour. Laisse vide pour aujourd’hui
board-period-today = Aujourd’hui
board-period-yesterday = Hier
board-period-week = Les sept derniers jours
board-period-or-story = `period` sert au défi du jour, et le classement d’une histoire n’en a pas. Retire `story` ou `period`.
board-week-title = Manoir du jour, du { $from } au { $to }
board-week-rules = Chaque jour, la première place rapporte 10 points, la deuxième 9, et ainsi de suite jusqu’à 1 pour avoir fini. Tes cinq meilleurs jours comptent.
board-yesterday-closed = La maison d’hier a fermé. Joue celle du jour avec `/daily`.

## How a server's other players chose, on the last card of the daily

compare-title = Les choix des autres ici
compare-others-fought = { $count } sur { $total } { $count ->
        [one] a
       *[other] ont
    } combattu { $foe }.
compare-others-chose = { $count } sur { $total } { $count ->
        [one] a
       *[other] ont
    } choisi « { $choice } ».
compare-others-took = { $count } sur { $total } { $count ->
        [one] a
       *[other] ont
    } pris « { $thing } ».
compare-others-solved = { $count } sur { $total } { $count ->
        [one] a
       *[other] ont
    } déchiffré la serrure.
compare-others-forced = { $count } sur { $total } { $count ->
        [one] a
       *[other] ont
    } forcé la serrure.
compare-you-fought = Tu as combattu { $foe }.
compare-you-chose = Tu as choisi « { $choice } ».
compare-you-took = Tu as pris « { $thing } ».
compare-you-solved = Tu l’as déchiffrée.
compare-you-forced = Tu l’as forcée.
compare-you-too = Toi aussi.

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = Pars en raid dans les caves du Manoir : 2 à 6 personnages, qui choisissent en même temps
team-title = Raid : Les caves
team-lobby = Deux combats et un boss, pour { $min } à { $max } personnes qui s’entraident. Tout le monde a son personnage, choisit en même temps, et peut changer d’avis tant qu’il manque un choix.
team-members = L’équipe : { $count } sur { $max }
team-lobby-footer = Tout membre de l’équipe peut appuyer sur Lancer. Un tour attend les retardataires { $seconds } s ; ensuite, tu peux Continuer sans attendre.
team-go-on = Continuer
team-option-difficulty = La difficulté. Une victoire plus dure passe devant toute plus facile. Normal par défaut
team-terms = Difficulté : **{ $difficulty }**. Le présage de la semaine :
    { $omen }
team-other-difficulty = Tu es déjà dans un raid, en **{ $difficulty }**. Pour changer, appuie sur **Quitter** et relance `/raid`.
team-leave-ask = Quitter ce raid ? Tu ne pourras pas revenir et n’auras pas de score. Pour rester, ignore ce message.
team-leave-sure = Quitter pour de bon
team-seat = Convive { $seat }
refusal-team-left = Cette personne a quitté le raid. Choisis à nouveau.
team-someone = Quelqu’un
team-words-me = moi, me, moi-même
team-moved-on = Ce tour était déjà joué, donc ton dernier appui n’a pas compté. Si tu as choisi à temps, ce choix a compté.
team-round-over = Ce tour est fini, donc les réponses ne comptent plus. Utilise la dernière carte.
team-over = Ce raid est terminé, il n’y a donc rien à quitter.
team-needs-company = Un raid se joue à plusieurs. Tape `/raid` sur un serveur.
refusal-team-not-member = Tu n’es pas dans ce raid. Appuie sur **Rejoindre** pour participer.
refusal-team-already-member = Tu es déjà dans ce raid.
refusal-team-full = Un raid a { $max } places. Lances-en un autre avec `/raid`.
refusal-team-underway = Ce raid est parti, et personne ne peut plus le rejoindre. Lances-en un autre avec `/raid`.
refusal-team-too-few = Il faut être au moins { $min } pour un raid. Demande à quelqu’un d’appuyer sur **Rejoindre**.
refusal-team-not-started = Le raid n’a pas commencé. Appuie sur **Rejoindre** pour participer, et sur **Lancer** quand tout le monde est là.
refusal-team-too-soon =
    { $seconds ->
        [one] Tout le monde n’a pas encore choisi. Tu pourras continuer sans attendre dans { $seconds } seconde.
       *[other] Tout le monde n’a pas encore choisi. Tu pourras continuer sans attendre dans { $seconds } secondes.
    }
refusal-team-self = Ça se fait pour quelqu’un d’autre, pas pour toi. Choisis autre chose.
refusal-team-fallen = Tu es à terre, donc c’est impossible tant que personne ne te ranime. Tu peux encore frapper un ennemi pour le hanter, ou épauler quelqu’un.
refusal-team-no-bandages = Tu es à terre et il ne reste aucun 🩹 : tu ne te relèveras qu’une fois ce combat gagné. Tu peux encore frapper un ennemi pour le hanter, ou épauler quelqu’un.

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · équipe de { $size } : { $names }
board-enter-team = Finis un `/raid` ici pour entrer au classement.
board-enter-rally = Fais ici une bonne annonce dans un `/rally` aux règles habituelles pour entrer au classement.

## The week's case: /case

command-case = Le mystère de la semaine : les indices trouvés et ton unique accusation
case-colonel = Colonel
    .said = le colonel
case-aunt = Grand-tante
    .said = la grand-tante
case-twin = Jumeau survivant
    .said = le jumeau survivant
case-bishop = Évêque
    .said = l’évêque
case-cook = Cuisinière
    .said = la cuisinière
case-footman = Valet
    .said = le valet
case-governess = Gouvernante
    .said = la gouvernante
case-gardener = Jardinier
    .said = le jardinier
case-attic = Grenier
    .said = au grenier
case-nursery = Chambre d’enfants
    .said = dans la chambre d’enfants
case-boudoir = Boudoir
    .said = dans le boudoir
case-belfry = Clocher
    .said = dans le clocher
case-library = Bibliothèque
    .said = dans la bibliothèque
case-kitchen = Cuisine
    .said = dans la cuisine
case-ballroom = Salle de bal
    .said = dans la salle de bal
case-cellar = Cave
    .said = à la cave
case-hatpin = Épingle à chapeau
    .said = l’épingle à chapeau
case-corkscrew = Tire-bouchon
    .said = le tire-bouchon
case-fork = Fourchette à rôtir
    .said = la fourchette à rôtir
case-sabre = Sabre
    .said = le sabre
case-candlestick = Chandelier
    .said = le chandelier
case-poker = Tisonnier
    .said = le tisonnier
case-ladle = Louche
    .said = la louche
case-umbrella = Parapluie
    .said = le parapluie
case-family = Famille
case-servant = Domestiques
case-upstairs = En haut
case-downstairs = En bas
case-sharp = Pointus
case-blunt = Contondants
case-clue =
    .writer-rank =
        { $rank ->
            [family] Le corbeau fait trop de fautes pour être domestique : il est de la famille.
           *[servant] Le corbeau a tout essuyé en partant : il fait partie des domestiques.
        }
    .writer-floor =
        { $floor ->
            [upstairs] De l’encre a traversé un plafond : le corbeau était en haut.
           *[downstairs] L’escalier, qui répète tout, dit que le corbeau était en bas.
        }
    .writer-edge =
        { $edge ->
            [sharp] Les noms transpercent trois pages : le corbeau avait un objet pointu.
           *[blunt] Les noms sont surtout des bosses : le corbeau avait un objet contondant.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } a passé la nuit en haut, malgré le gong.
           *[downstairs] { $suspect } a passé la nuit en bas, ayant vu ce qui vit là-haut.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } avait un objet pointu, pansement à l’appui.
           *[blunt] { $suspect } n’a droit à rien de pointu, et avait un objet contondant.
        }
    .room-rank =
        { $rank ->
            [family] La personne qui était { $room } a tout laissé en désordre : elle est de la famille.
           *[servant] La personne qui était { $room } y a fait la poussière : elle fait partie des domestiques.
        }
    .room-edge =
        { $edge ->
            [sharp] La personne qui était { $room } avait un objet pointu : demande aux coussins.
           *[blunt] La personne qui était { $room } avait un objet contondant, à en juger par les coups.
        }
    .object-rank =
        { $rank ->
            [family] La personne qui avait { $object } en a hérité : elle est de la famille.
           *[servant] La personne qui avait { $object } était censée l’astiquer : elle fait partie des domestiques.
        }
    .object-floor =
        { $floor ->
            [upstairs] La personne qui avait { $object } a passé la nuit en haut.
           *[downstairs] La personne qui avait { $object } a passé la nuit en bas.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] Toute la famille était en haut, à bouder.
                   *[downstairs] Toute la famille était en bas, à sauver les apparences.
                }
           *[servant]
                { $floor ->
                    [upstairs] Tous les domestiques étaient en haut, l’oreille tendue.
                   *[downstairs] Aucun domestique n’est monté. Pas à ce tarif.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] Chaque membre de la famille avait un objet pointu. On lit le testament vendredi.
                   *[blunt] Personne de la famille n’avait d’objet pointu, sur ordre du médecin.
                }
           *[servant]
                { $edge ->
                    [sharp] Chaque domestique avait un objet pointu. Les gages sont en retard.
                   *[blunt] Aucun domestique n’avait d’objet pointu. On les a fouillés.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] En haut, tout le monde avait un objet pointu.
                   *[blunt] En haut, personne n’avait d’objet pointu.
                }
           *[downstairs]
                { $edge ->
                    [sharp] En bas, tout le monde avait un objet pointu.
                   *[blunt] En bas, personne n’avait d’objet pointu.
                }
        }
    .suspect-room-room = { $suspect } était soit { $room }, soit { $other }, et reste vague sur ce point.
    .suspect-object-object = { $suspect } avait soit { $object }, soit { $other }. Il faisait noir.
    .object-suspect-suspect = Soit { $suspect }, soit { $other } avait { $object }. Les deux se renvoient la balle.
    .object-room = La personne qui avait { $object } était { $room }.
    .writer-apart-suspect = Entre { $suspect } et le corbeau, une personne était en haut et l’autre en bas.
    .writer-apart-object = Entre le corbeau et la personne qui avait { $object }, l’un était en haut et l’autre en bas.
    .suspect-apart-object = Entre { $suspect } et la personne qui avait { $object }, l’un était en haut et l’autre en bas.
case-plain-clue =
    .suspect-room-room = { $suspect } était soit { $room }, soit { $other }.
    .suspect-object-object = { $suspect } avait soit { $object }, soit { $other }.
    .object-suspect-suspect = Soit { $suspect }, soit { $other } avait { $object }.
case-who =
    .writer = le corbeau
    .suspect = { $what }
    .room = la personne qui était { $what }
    .object = la personne qui avait { $what }
case-fact =
    .suspect = { $who } était { $what }.
    .room = { $who } était { $what }.
    .object = { $who } avait { $what }.
    .rank =
        { $what ->
            [family] { $who } est de la famille.
           *[servant] { $who } fait partie des domestiques.
        }
    .floor =
        { $what ->
            [upstairs] { $who } était en haut.
           *[downstairs] { $who } était en bas.
        }
    .edge =
        { $what ->
            [sharp] { $who } avait un objet pointu.
           *[blunt] { $who } avait un objet contondant.
        }
case-first-step = D’après les indices { $clues } : { $fact }
case-step =
    { $count ->
        [0] Donc : { $fact }
        [one] Puis, avec l’indice { $clues } : { $fact }
       *[other] Puis, avec les indices { $clues } : { $fact }
    }
case-answer = { $suspect }, { $room }, avec { $object }
case-title = L’affaire du livre d’or
case-intro = Un corbeau écrit des noms dans le livre d’or. **Qui, où et avec quoi ?** Cinq suspects ont passé la nuit chacun dans une pièce différente, avec un objet différent. Le corbeau est parmi eux. Tous les indices sont vrais.
case-no-clues = Aucun indice n’a encore été trouvé.
case-how = Chaque jour, le premier `/daily` terminé ici révèle un indice ; une victoire ou un troisième terminé en révèle un autre. Sept suffisent.
case-ends = L’affaire sera close { $when }.
case-footer = Indices : { $clues } sur { $total } · Accusations : { $accused }
case-pointer =
    { $count ->
        [one] /case compte déjà { $count } indice
       *[other] /case compte déjà { $count } indices
    }
case-uncovered =
    { $count ->
        [one] Tu as découvert un indice : voir /case
       *[other] Tu as découvert { $count } indices : voir /case
    }
case-accuse = Accuser…
case-last = L’affaire de la semaine passée
case-which-suspect = Qui ?
case-which-room = Où ?
case-which-object = Avec quoi ?
case-choose = Tu as une seule accusation cette semaine. Juste, elle vaut **{ $points }** points maintenant, et moins à chaque nouvel indice.
case-confirm = **{ $answer }.** Tu confirmes ? Tu ne pourras plus changer. Si c’est juste, tu marques { $points } points.
case-confirm-button = Oui, j’accuse
case-accused = Ton accusation est sous scellés : **{ $answer }**, pour { $points } points. Verdict { $when }.
case-spent = Tu as déjà porté ton accusation cette semaine.
case-closed = Cette affaire est close. `/case` montre celle de la semaine.
case-solved-title = L’affaire de la semaine passée, résolue
case-detective =
    { $clues ->
        [one] **{ $name }**, avec { $clues } indice : { $points } points
       *[other] **{ $name }**, avec { $clues } indices : { $points } points
    }
case-more-detectives = …et { $count } de plus
case-unsolved =
    { $count ->
        [0] Personne n’a accusé personne, et le corbeau a pu finir sa page.
       *[other] Personne n’a vu juste. La maison remercie tous ceux qui étaient si sûrs d’eux.
    }
profile-cases =
    { $count ->
        [one] { $count } affaire résolue
       *[other] { $count } affaires résolues
    }
privacy-case = L’affaire de la semaine d’un serveur garde ton nom à côté des indices que tu as trouvés, ainsi que ton accusation. Après une suppression, les indices restent, sans nom, et un hachage à clé empêche une seconde accusation jusqu’à la fin de la semaine.
