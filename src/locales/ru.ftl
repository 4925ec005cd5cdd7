### Russian, model-translated. The notes for translators are in en.ftl.

language-name = Русский

## /adventure and /daily

adventure-command = Начать текстовое приключение или продолжить начатое
adventure-option-story = Какая история
adventure-option-seed = Тот же сид и те же ходы дают ту же игру
adventure-option-private = Игру видишь только ты
adventure-option-party = Одна игра на всех, с голосованием за ходы
adventure-private-party = Игра отрядом не может быть приватной. Выбери что-то одно.
adventure-seed-too-long = В сиде должны быть только обычные символы, не больше { $max }.
daily-command = Игра дня в Поместье: один дом для всех, одна попытка
daily-spent = Сегодняшняя попытка уже потрачена. Новый дом откроется { $when }.
daily-finished = На сегодня это всё. Новый дом откроется { $when }.
daily-begun = Одна попытка, начать заново нельзя. Новый дом откроется { $when }.
daily-unfinished = Вчерашняя игра не закончена. Её ещё можно доиграть: она пойдёт в зачёт за вчера и в твою серию.
daily-resume = Доиграть вчерашнюю
daily-title = Поместье: игра дня, { $day }
daily-share = { NUMBER($score, useGrouping: "min2") } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    } за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    } · 🔥 { $streak } { $streak ->
        [one] день
        [few] дня
       *[many] дней
    } подряд
daily-already-shared = Этот результат здесь уже опубликован.

## Choosing and opening a story

picker-suggest-resume = { $title } (продолжить)
picker-empty = Здесь пока нет историй.
picker-title = Выбери приключение
picker-running = начата
picker-more = …и ещё { $count }. Для поиска введи `/adventure story:`.
picker-resume = Доиграть: { $title }
picker-menu = Истории { $from }–{ $to }
open-seed-unused = У тебя уже идёт игра по этой истории, поэтому сид **{ $seed }** не использован.
open-restart-with-seed = Заново с этим сидом
open-finish-first = У тебя уже идёт игра по этой истории. Закончи её и снова нажми **{ $button }**.
open-joined = Этот отряд уже играет снова, и ты в нём: смотри новую карточку.
open-no-such-story = Здесь нет истории **{ $story }**. Введи `{ $command }`, чтобы увидеть все.
open-did-you-mean = Истории с названием **{ $story }** нет. Может быть, эта:
open-fault = Не удалось запустить историю. { $explanation }
open-resumed = Продолжаем с того же места.
open-gone = Этой истории или игры здесь больше нет. Команда `/adventure` покажет, во что можно сыграть.

## A game's card

card-page = Страница { $page } из { $pages }
card-more-choices = Ещё варианты:
card-map = Карта
card-undo = Откат
card-give-up-question = **Выбрать «{ $move }» — значит сдаться.** Точно?
card-restart-question = **Начать заново?** Эта игра будет потеряна.
card-restart-seed-question = **Начать заново с сидом { $seed }?** Эта игра будет потеряна.
card-restart-no = Играть дальше
card-restart-yes = Да, заново
card-answer-prompt = Твой ответ?
card-story-over = История окончена.
card-what-next = Что дальше?
card-score = Очки
card-previous-page = Назад
card-next-page = Ещё
card-restart = Заново
card-another-house = В другой дом
card-play-again = Сыграть ещё
card-share = Поделиться
card-answer = Ответить…
card-use-name = Я — { $name }
card-use-my-name = Взять моё имя
card-choose = Выбери ({ $from }–{ $to })
card-not-counted = Игра уже ушла вперёд, и последнее нажатие не засчитано. Если нажатий было два, первое сработало.
card-gone-private = Эта игра теперь приватная, и нажатие не засчитано. Вот где ты сейчас.
card-channel-busy = В канале сейчас оживлённо, поэтому эта карточка работает только кнопками. Чтобы играть ответами, повторите команду, когда станет тише.
card-gone = Эта игра больше не хранится. Введи `/adventure`, чтобы начать новую.
card-fault = { $explanation } Игра сохранена: попробуй ещё раз, выбери другой ход или нажми «Заново».

## The small print under a card

footer-unranked-mode = Вне рейтинга: игра отрядом
footer-unranked-no-score = Вне рейтинга: в истории нет счёта
footer-unranked-seed = Вне рейтинга: сид задан вручную
footer-unranked-undo = Вне рейтинга: был откат
footer-unranked-removed = Вне рейтинга: история удалена
footer-unranked-elsewhere = Введи /daily на сервере, чтобы попасть в его рейтинг
footer-score = Счёт { $score }
footer-buttons-only = Только кнопки: здесь у меня нет прав ({ $permissions })
footer-new-ending = ✨ Новая концовка: см. /profile
footer-new-ending-party = ✨ Новая концовка для { $count } из вас: см. /profile
footer-seed = Сид { $seed }
footer-ranked = Место { $rank } из { $players }: см. { $command }
footer-ranked-by-best = Место { $rank } из { $players } по твоему рекорду ({ $best }): см. { $command }
footer-reply-answer = Нажми или ответь текстом
footer-reply-command = Нажми или введи команду
footer-reply-letters = Нажми или ответь { $letters }
footer-reply-number = Нажми или ответь номером
footer-reply-word = Нажми или ответь словом
footer-permission-view-channel = Просмотр канала
footer-permission-send-messages = Отправлять сообщения
footer-permission-send-messages-in-threads = Отправлять сообщения в ветках
footer-permission-embed-links = Встраивать ссылки
footer-permission-read-message-history = Читать историю сообщений

## Parties

party-label = Отряд
party-lobby = Одна игра на всех. Каждый ход решается голосованием: он делается, когда за него больше половины или проголосовали все.
party-members = В отряде
party-nobody-yet = Пока никого
party-lobby-footer = 👑 Ведущий начинает игру и решает при ничьей. Вступить можно и позже.
party-lobby-commands = Одна игра на всех. Команда любого участника выполняется сразу, без голосования.
party-lobby-commands-footer = 👑 Ведущий начинает, загружает и завершает игру. Присоединиться можно и позже.
party-join = Вступить
party-start = Начать
party-leave = Выйти
party-take-over = Вести игру
party-close-vote = Подвести итог
party-final-members = Отряд
party-nobody = Никого
party-waiting = Ждём: { $names }
party-tie = Ничья: ведущий должен проголосовать за один из лидирующих ходов.
party-votes = **{ $count }** за «{ $move }»
party-votes-named = **{ $count }** за «{ $move }»: { $names }
party-turnout = Голоса: { $votes } из { $members }
party-empty = Здесь никого нет. Нажми «Вступить».
party-proposal = «{ $answer }»
party-proposals = Проголосуй за ответ
party-restarted = Ведущий начинает игру заново.
party-won = Выбран ход «{ $move }»: { $votes } из { $members }.
party-won-tie = Выбран ход «{ $move }»: { $votes } из { $members }. Была ничья, всё решил голос ведущего.
party-host-decides = Решает ведущий.
party-moved-on = Отряд уже ушёл вперёд, и последнее нажатие не засчитано. Голос, отданный вовремя, учтён.
party-fault = { $explanation } Игра сохранена: проголосуйте ещё раз, или пусть ведущий нажмёт «Заново».

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = Здесь играет { $owner }. Начни свою игру через `/adventure` или прямо тут:
refusal-not-member = Тебя нет в этом отряде. Нажми **Вступить**, чтобы играть.
refusal-not-host = Это может только ведущий, { $host }. После пяти минут его бездействия можно нажать **Вести игру**.
refusal-not-started = Ждём, когда ведущий нажмёт **Начать**.
refusal-already-member = Ты уже в этом отряде.
refusal-already-host = Ты и так ведёшь игру.
refusal-party-full = Все места в отряде заняты (их { $max }). Собери новый: `/adventure party:True`.
refusal-host-active = Сменить ведущего можно после пяти минут его бездействия. Осталось { $minutes } мин.
refusal-no-votes = Голосов пока нет.
refusal-tie = Ничья. Проголосуй за один из лидирующих ходов, чтобы решить спор.
refusal-withdrawn = Этот ответ отозван.
refusal-play = Играть: { $title }

## The map in words, for those who cannot see its picture

map-text-unknown-room = неизвестная комната
map-text-title = План дома: { $title }.
map-text-here = Ты здесь: { $room }.
map-text-entered = Комнаты в порядке посещения: { $rooms }.
map-text-not-entered = Не посещены: { $rooms }.
portrait-text = Портрет в золочёной раме: { $name }.
page-text = Страница гостевой книги с подписью: { $name }. Очки: { $score }.
page-text-sealed = Остальное запечатано.

## Answers to a typed reply

reply-withheld = Я не могу читать ответы на эту карточку, даже с включённым упоминанием. Упомяни меня в тексте ответа или играй кнопками.
reply-withheld-ping-off = Я не могу прочитать этот ответ. Не выключай упоминание (@ВКЛ), когда отвечаешь, или играй кнопками.
reply-not-played = Ответ на эту карточку пришёл слишком поздно, ход не сделан. Вот где ты сейчас.
reply-vote-over = Это голосование закончилось, и ответы на него уже не считаются. Используй последнюю карточку.
reply-not-restarted = Чтобы начать заново, нужно ответить «да», так что игра продолжается. Этот ответ не засчитан как ход.
reply-dm-none = Здесь тебя не ждёт ни одна игра. Введи `/adventure`, чтобы начать или продолжить.
reply-dm-ended = Эта игра окончена. Введи `/adventure`, чтобы начать или продолжить другую, или ответь на карточку идущей игры.
reply-dm-private = Эта игра приватная, в неё играют кнопками. Если карточка пропала, введи ту же команду ещё раз.
reply-party-not-started = Пока отряд собирается, работают только кнопки. Нажми **Вступить**, а ведущий нажмёт **Начать**.
reply-party-not-member = Учитываются только ответы отряда. Нажми **Вступить** на карточке, чтобы играть.
reply-party-not-host = Ведущий решает, начать ли заново. После этого ответы снова станут голосами.
reply-gone-private = Эта игра теперь приватная. Введи `/adventure`, чтобы продолжить.

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

words-articles = { "" }
words-filler = и, в, во, на, к, ко, с, со, по, для, я, мне, мой, моя, моё, мою, мои, свой, своё, свою, свои, это, этот, эта, эту, эти, ну, же, ка, хочу, давай, давайте, буду, сначала, теперь, ладно, тогда, просто, через, за, у, из, его, её, выбираю
words-courtesy = пожалуйста, пожалуста, пож, пжл, пжлст, плиз, плз
words-negations = не, нет, ни, без, нельзя, никогда, ничего
words-go = идти, иди, иду, идём, идите, пойти, пойди, пойду, пойдём, пошли, войти, войди, зайти, зайди, перейти, перейди, двигаться, двигайся, шагать, шагай, го
words-door = дверь
words-north = север, северу
words-south = юг, югу
words-east = восток, востоку
words-west = запад, западу
words-left = налево, влево, лево, слева, левая, левую
words-right = направо, вправо, право, справа, правая, правую
words-attack = атаковать, атакуй, атакую, атакуем, атака, напасть, напади, нападать, нападай, нападаю, драться, дерись, сражаться, сражайся, сразиться, сразись, бой
words-hit = удар, ударить, ударь, ударяю, бить, бей, бью, бьём, убить, убей, колоть, коли, заколоть, заколи, стрелять, стреляй, стреляю, выстрелить, выстрели, рубить, руби, рублю, врезать, врежь, стукнуть, стукни, добить, добей, добиваю
words-take = взять, возьми, возьму, брать, бери, беру, берём, выбрать, выбери, выбираю, подобрать, подбери, схватить, хватай, использовать, используй, использую, применить, примени, выпить, выпей, пить, пей, пью, бросить, брось, бросаю, кинуть, кинь, кидаю, метнуть, метни, достать, достань, экипировать
words-back = назад, обратно, вернуться, вернись, идти назад, иди назад, повернуть назад, уйти, уйди, отмена
words-force = взломать, взломай, взлом, взломать замок, взломай замок, взломать дверь, взломай дверь, выломать, выломай, выломать дверь, выломай дверь, выбить дверь, выбей дверь
words-leave = оставить, оставь, уйти, уйди, не трогать, не трогай
words-hint = подсказка, подсказку, подскажи, дай подсказку, намекни
words-skip = пропустить, пропусти, пропускаю, пропуск, скип
words-give-up = сдаться, сдаюсь, я сдаюсь, сдаёмся
words-flee = бежать, беги, бегу, бежим, сбежать, сбеги, убежать, убеги, убегать, убегай, убегаю, побег, бегство, отступить, отступи, отступать, отступай, отступаю
words-guard = защита, защищаться, защищайся, защищаюсь, защититься, защитись, блок, блокировать, блокируй, блокирую, оборона, обороняться, обороняйся
words-pockets = карманы, карман, инвентарь, инв, вещи, предметы
words-undo = откат, откатить, откати, откатить ход, отменить, отмени, отменить ход, отмени ход, отмена хода
words-map = карта, карту, показать карту, покажи карту, открыть карту, открой карту
words-restart = заново, сначала, начать заново, начни заново, начать сначала, начни сначала, рестарт, перезапуск, перезапустить
words-introductions = пиши, запиши, меня зовут, меня звать, моё имя, зови меня, зовите меня, называй меня, называйте меня, я
words-yes = да, д, ага, угу, конечно, давай
words-no = нет, н, не, неа, не надо, отмена, играть дальше, продолжить, продолжаем
words-start-over = да заново, заново, да начать заново, начать заново, да сначала, сначала, начать сначала
words-numbers = ноль, нуль, один, одна, одно, одну, два, две, три, четыре, пять, шесть, семь, восемь, девять, десять, одиннадцать, двенадцать, тринадцать, четырнадцать, пятнадцать, шестнадцать, семнадцать, восемнадцать, девятнадцать, двадцать, тридцать, сорок, пятьдесят, шестьдесят, семьдесят, восемьдесят, девяносто, сто, двести, триста, четыреста, пятьсот, шестьсот, семьсот, восемьсот, девятьсот, тысяча, тысячу, тысячи, тысяч, миллион, миллиона, миллионов, миллиард, миллиарда, миллиардов, дюжина
words-endings = а, я, у, ю, е, о, ы, и, ь, й, ом, ем, ой, ей, ая, ую, ый, ий, ого, ому
words-after-name = { "" }
words-answering = это, ответ, я, думаю, наверное, может, в, год
words-pronouns = ему, ей, их, нему, ней
words-particles = вверх, вниз, внутрь, наружу, снова, ещё
words-padding = попробую, надо, нужно
words-conjunctions = и, потом, но, потому
words-so = значит, поэтому
words-because = потому, ведь
words-hedges = если, или, потом, может, наверное, бы, ли
words-questions = что, кто, где, когда, почему, зачем, как, какой, сколько
words-chat = хм, ага, лол
words-interjections = ой, ох, стоп, погоди, эй, ну
words-look = осмотреться, оглядеться, осмотрись, смотреть, где я
words-examine = осмотреть, осмотри, изучить, посмотреть, рассмотреть, что такое, кто такой
words-score = счёт, очки
words-help = помощь, справка, команды, что делать
words-again = снова, ещё, ещё раз, повторить, повтори
words-synonyms =
    take, взять, беру, возьми
    use, использовать
    buy, купить, покупаю
    give, дать, отдать
    show, показать, покажи
    talk, говорить, поговорить
    ask, спросить, попросить
    open, открыть, открой
    drink, выпить, пить, пью
    eat, съесть
    throw, бросить, кинуть
    climb, лезть, залезть
    search, искать, обыскать
    sneak, прокрасться, красться
    rest, отдохнуть, отдых, спать
    heal, лечить, лечу, вылечить, перевязать
    revive, оживить, воскресить
    cover, прикрыть, прикрываю, прикрой, защитить
    set up, помочь, подыграть
    pay, заплатить, платить
    make, сделать, приготовить
    continue, продолжить, дальше
    wait, ждать, подождать
    room, комната
    option, вариант, номер
    doctor, врач, доктор
    burglar, вор, взломщик
    chemist, химик
    duellist, дуэлянт
words-counting =
    1, один, первый
    2, два, второй
    3, три, третий
    4, четыре, четвёртый
    5, пять, пятый
    6, шесть
    7, семь
    8, восемь
    9, девять
    10, десять
    11, одиннадцать
    12, двенадцать
    13, тринадцать
    14, четырнадцать
    15, пятнадцать
    16, шестнадцать
    17, семнадцать
    18, восемнадцать
    19, девятнадцать
    20, двадцать
    30, тридцать
    40, сорок
    50, пятьдесят
    60, шестьдесят
    70, семьдесят
    80, восемьдесят
    90, девяносто
    100, сто

## What was wrong with a reply or a typed answer

answer-blank = Похоже, тут пусто. Введи что-нибудь видимое.
answer-too-long = Слишком длинно. Символов: { $length }, а можно не больше { $max }.
answer-piled-up = Слишком много надстрочных знаков. Используй буквы попроще.
answer-text-limit = { $max ->
        [one] До { $max } символа
       *[other] До { $max } символов
    }
answer-number-limits = Целое число от { $min } до { $max }
hint-which = Что именно?
hint-moves = Варианты ответа:
hint-more = ещё { $count } на карточке
hint-button-restart = «Заново» — это кнопка, а не ответ. Она в нижнем ряду карточки.
typing-did-you-mean = Может быть, **{ $move }**?
typing-declined = Хорошо. Ход не сделан.
typing-not-now = Сейчас так нельзя.
typing-miss = Такого хода нет. Список покажет `помощь`.
typing-also = Ещё можно написать: осмотреться, осмотреть что-то, инвентарь, счёт, ещё раз.
typing-answer-first = Напиши ответ или нажми **Ответить…**
typing-is-answer = Твой ответ — **{ $answer }**? Если так, ответь `да`.
typing-nothing-more = Больше тут ничего не разглядеть.
typing-no-inventory = В этой игре нет списка вещей.
typing-no-map = В этой игре нет карты.
typing-no-score = Здесь нет счёта.
typing-no-undo = Нет хода, который можно отменить.
typing-no-again = Здесь нечего повторять.
typing-game-over = Эта игра окончена. Введи `/adventure`, чтобы начать новую.
typing-button = Написать…
typing-prompt = Что ты делаешь?
typing-examples = Например: осмотреться, иди на север, помощь

## The buttons that confirm giving up

give-up-no = Нет, играть дальше
give-up-yes = Да, сдаться

## Why a story failed on a turn

fault-loop = История пошла по кругу и не добралась ни до выбора, ни до концовки.
fault-output = История выдала больше текста, чем помещается в один ход.
fault-memory = История попыталась запомнить больше, чем ей отведено.
fault-dead-end = Здесь история обрывается: на этом пути нет ни выбора, ни концовки.
fault-error = В этом месте истории ошибка.
fault-save-version = Эта игра сохранена в другой версии Parlor.
fault-with-detail = { $explanation } ({ $detail })
fault-stopped-time = История слишком долго обрабатывала ход и была остановлена.
fault-stopped-memory = История заняла слишком много памяти и была остановлена.
fault-stopped-killed = Машина бота прервала этот ход, скорее всего из-за нехватки памяти. Ничего не потеряно. Попробуй чуть позже.
fault-stopped-busy = Эта история сейчас занята. Попробуй чуть позже.
fault-stopped-resting = Эта история несколько раз заняла слишком много времени или памяти и здесь приостановлена. Ничего не потеряно. Попробуй через { $minutes } мин.
fault-stopped-closed = Бот перезапускается. Попробуй чуть позже.
parser-status = Очки { $score } · Ходы { $moves }
parser-ending = Конец
parser-up = Вверх
parser-down = Вниз
parser-look = Обзор
parser-inventory = Вещи
parser-continue = Дальше
parser-transcript = Запись
parser-key-prompt = Клавиша или: space, enter, esc, up, down
parser-slot-prompt = Название сохранения
parser-save = Введи название сохранения или выбери его. Хранится не больше { $max }.
parser-restore = Какое сохранение?
parser-save-as = Сохранить: { $name }
parser-replace = Заменить { $name }
parser-cancel = Отмена
parser-yes = Да
parser-no = Нет
parser-select = Выбрать
parser-leave-menu = Выйти
parser-close = Завершить игру
parser-has-quit = Игра остановлена. Сохранения ждут здесь: продолжи с одного из них или заверши игру, и они пропадут.
parser-how-to = Вводи короткие команды на языке игры: `look`, `examine door`, `take all`, `north` или `save`. Каждый ход сохраняется.
parser-slots-full = Все { $max } сохранений заняты. Выбери, какое заменить.
parser-no-such-slot = Сохранения с таким названием нет.
parser-no-slots = Сохранений пока нет. Введи `save`, чтобы создать.
parser-host-only = Только ведущий 👑 может начать заново, загрузить или завершить игру.

## Any command

unknown-button = Я не знаю такой кнопки. Введи `/help`, чтобы узнать, что я умею.
unknown-command = Я не знаю такой команды. Введи `/help`, чтобы узнать, что я умею.
apology = Извини, у меня что-то сломалось. Попробуй ещё раз, а если повторится, сообщи код `{ $id }` владельцу бота.
slow-down = Не так быстро: не больше { $actions } { $actions ->
        [one] действия
       *[other] действий
    } за 10 секунд. Повтори через { $seconds } с, ничего не потеряно.
slow-down-heavy = Картинки, файлы, `/primes` и `/stories` считаются за { $cost }.
busy = Я занят другими тяжёлыми запросами. Попробуй через несколько секунд.
size-mebibytes = { $size } МиБ
size-bytes = { $size } { $size ->
        [few] байта
       *[other] байт
    }

## Typed numbers

number-not-a-number = Введи число и попробуй ещё раз!
number-in-words = Напиши число цифрами, например 7.
number-fraction = Это дробь. Введи целое число.
number-unclear-separator = Непонятно, что отделяет этот знак: дробную часть или тысячи. Введи целое число одними цифрами, например 1000.
number-too-small = Слишком маленькое число: минимум { $min }.
number-too-large = Слишком большое число: максимум { $max }.

## /stories. What is between backticks is typed as it stands.

command-stories = Управлять собственными историями сервера
command-stories-add = Проверить историю и добавить её на сервер
command-stories-add-file = ink, Twine или Z-машина: .ink, .json, story.js, .html, .twee, .z5, .zblorb (4 МиБ) или .zip (10 МиБ)
command-stories-add-anyway = Добавить, даже если проверка найдёт тупик или зацикливание
command-stories-remove = Удалить историю; начатые игры продолжатся
command-stories-remove-story = Какая история
command-stories-list = Показать собственные истории сервера
stories-count = Истории: { $count } из { $most }
stories-none = Добавь историю через `/stories add`.
stories-removed = История **{ $title }** удалена. Начатые игры можно доиграть.
stories-not-uploaded = **{ $title }** входит в этого бота, удалить её нельзя. Убери её из списка через `/settings hide`.
stories-full = На сервере уже максимум историй: { $most }. Сначала удали одну через `/stories remove`.
stories-switched-off = Владелец бота отключил загрузку историй (`STORY_UPLOADS`).
stories-wrong-type = Пришли файл `.ink`, `.json` или `story.js` из Inky, `.html`, `.twee` или `.tw` из Twine, парсерную игру (`.z3`, `.z4`, `.z5`, `.z8`, `.zblorb`) либо `.zip` с одним из них.
stories-too-large = Файл слишком большой. Предел для файла — 4 МиБ, для zip-архива — 10 МиБ; внутри — до 2 МиБ ink или 1 МиБ параграфов Twine.
stories-no-room = Истории и картинки этого сервера заняли бы больше { $most } МиБ. Сначала удали одну историю через `/stories remove`.
stories-no-id = Имя файла станет идентификатором истории, поэтому в нём нужна буква или цифра. Переименуй файл.
stories-built-in = `{ $id }` — встроенная история. Переименуй файл.
stories-download-failed = **Не добавлено:** не удалось скачать файл из Discord. Отправь его ещё раз, а если это повторится, сообщи владельцу бота.
stories-download-refused = **Не добавлено:** Discord не отдал мне файл: возможно, он устарел или удалён. Прикрепи его заново.
stories-download-slow = **Не добавлено:** Discord не передал файл за { $seconds } с. Отправь его ещё раз через несколько минут.
stories-broken = **Не добавлено.** Исправь это и пришли снова:
stories-unsound = **Не добавлено:** игроки могут застрять. Исправь это или пришли снова с `anyway:True`.
stories-replay = Чтобы повторить строку «Replay», сначала добавь историю с anyway:True. Потом выполни команду из строки, выбери историю и сделай те же ходы.
stories-added = История **{ $title }** добавлена. Играть: `/adventure story:{ $id }`.
stories-replaced = История **{ $title }** заменена для новых игр; в начатых текст прежний. Играть: `/adventure story:{ $id }`.

## /help

command-help = Показать, что умеет Parlor

## Buttons of /pingpong and /primes

page-go-to = Перейти…
page-download = Скачать

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = Считать от 1, заменяя кратные 3 на Ping, а кратные 5 на Pong
command-pingpong-number = До какого числа считать, максимум 10^30
command-pingpong-rules = Свои слова, например 3=Fizz, 5=Buzz, 7=Bazz
command-pingpong-from = С какого элемента показать
pingpong-bad-from = Параметр from: { $reason }
pingpong-terms = Элементы с { $first } по { $last } из { $end }
pingpong-totals = Всего
pingpong-totals-overlapping = Всего, отдельно или в сочетаниях
pingpong-first = В начало
pingpong-previous = Назад
pingpong-next = Вперёд
pingpong-last = В конец
pingpong-term = Элемент
pingpong-term-range = От 1 до { $end }
pingpong-file-too-large = Предел для файла здесь — { $size }: этого хватит, чтобы досчитать до { $furthest }. Укажи столько или меньше.

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = Здесь нет ни одного правила. Пиши так: `3=Fizz, 5=Buzz`.
rules-too-many = Слишком много правил: { $count }, а можно не больше { $most }.
rules-no-equals = Правило { $place }, «{ $rule }»: между числом и словом нужен один знак =. Пиши так: `3=Fizz, 5=Buzz`.
rules-no-number = Правило { $place }, «{ $rule }»: перед знаком = нужно число. Пиши так: `3=Fizz, 5=Buzz`.
rules-bad-number = Правило { $place }, «{ $rule }»: { $reason }
rules-repeated = Правило { $place }, «{ $rule }»: для этого числа уже есть правило.
rules-no-word = Правило { $place }, «{ $rule }»: после знака = нужно слово.
rules-long-word = Правило { $place }, «{ $rule }»: символов в слове может быть не больше { $most }.
rules-elaborate-word = Правило { $place }, «{ $rule }»: слово слишком вычурное. Убери часть эмодзи или надстрочных знаков.

## /primes

command-primes = Показать таблицу умножения первых простых чисел
command-primes-count = Сколько простых чисел, до миллиарда
command-primes-row = С какой строки показать, считая от 1
command-primes-column = С какого столбца показать, считая от 1
primes-bad-count = Количество должно быть целым числом больше 1. { $reason }
primes-bad-row = Строка: { $reason }
primes-bad-column = Столбец: { $reason }
primes-window =
    { $rows ->
        [1] Строка { $top }
       *[other] Строки { $top }–{ $bottom }
    } и { $columns ->
        [1] столбец { $left }
       *[other] столбцы { $left }–{ $right }
    } из { $count }
primes-picture-description = Таблица умножения простых чисел, квадраты выделены золотым. { $window }.
primes-narrow = Узкая
primes-wide = Широкая
primes-picture = Картинка
primes-top-row = Верхняя строка
primes-left-column = Левый столбец
primes-range = От 1 до { $count }. Если не заполнять, останется { $current }.
primes-file-too-large = Предел для файла здесь — { $size }: этого хватит на таблицу из { $most } { $most ->
        [one] простого числа
       *[other] простых чисел
    }. Укажи столько или меньше.

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = Лучшие результаты сервера в игре дня или в одной из историй
command-leaderboard-story = Не указывай, чтобы увидеть рейтинг игры дня
board-servers-only = Рейтинги есть только на серверах. Попробуй там или загляни в свой `/profile`.
board-daily-title = Поместье: игра дня, { $day }
board-season-title = { $title }, сезон { $season }
board-empty = Результатов пока нет.
board-stayed-empty = Здесь никто не попал в рейтинг.
board-own-rank = Твоё место: { $rank } из { $players }.
board-enter-daily = Сыграй здесь в `/daily`, чтобы попасть в рейтинг.
board-enter-story = Чтобы попасть в рейтинг, пройди историю здесь в одиночку, без своего сида и откатов.
board-past-season = Этот сезон шёл по прежним правилам.
board-earlier = Прежние результаты
board-current = Текущие результаты

## /profile

command-profile = Твои игры, рекорды, серия и найденные концовки
command-profile-story = Показать только эту историю
profile-played =
    { $count ->
        [one] Сыграна { $count } игра
        [few] Сыграно { $count } игры
       *[many] Сыграно { $count } игр
    }
profile-streak =
    { $days ->
        [one] Серия: { $days } день
        [few] Серия: { $days } дня
       *[many] Серия: { $days } дней
    }
profile-endings-of =
    { $total ->
        [one] { $count } из { $total } концовки
       *[other] { $count } из { $total } концовок
    }
profile-endings =
    { $count ->
        [one] { $count } концовка
        [few] { $count } концовки
       *[many] { $count } концовок
    }
profile-games =
    { $count ->
        [one] { $count } игра
        [few] { $count } игры
       *[many] { $count } игр
    }
profile-best = рекорд { $score }
profile-earlier-best = Рекорд по прежним правилам: { $score }
profile-hidden = ещё не найдено: { $count }

## /privacy

command-privacy = Посмотреть, скачать или удалить то, что Parlor хранит о тебе
privacy-title = Твои данные
privacy-stored = **Что хранится:** твои ID и отображаемое имя в Discord; твои игры вместе с введённым в них текстом и ID их серверов и карточек; твои результаты, места в рейтингах и попытки в игре дня; твои находки в играх; твои отряды и голоса.
privacy-not-stored = **Что не хранится:** любые другие сообщения.
privacy-kept = **Срок хранения:** пока ты не удалишь данные. Игры и рейтинги сервера стираются через семь дней после удаления с него бота.
privacy-kept-for = **Срок хранения:** игры — { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } после последнего хода, остальное — пока ты не удалишь данные. Игры и рейтинги сервера стираются через семь дней после удаления с него бота.
privacy-exceptions = Твой текст в игре отряда хранится вместе с твоим ID. Если удалить данные, пока другие продолжают играть, он исчезнет из их игры.
privacy-posted-stay = Сообщения, которые Parlor уже отправил, например старые карточки, остаются в Discord. Удалить их могут модераторы сервера.
privacy-export-omits = В экспорт не входит текст других участников отряда и всё, что раскрыло бы игру дня или вызов.
privacy-export-button = Экспорт
privacy-delete-button = Удалить…
privacy-too-large = Твои данные не помещаются в файл: предел здесь — { $size }. Запроси их у владельца бота.
privacy-confirm = **Удалить все твои игры, результаты, концовки и серию на всех серверах?** Это нельзя отменить.
privacy-marker = Если сегодняшняя попытка в игре дня потрачена, хешированная отметка останется, пока этот день не закончится во всех часовых поясах, чтобы никто не получил вторую.
privacy-keep-button = Оставить данные
privacy-confirm-button = Да, удалить всё
privacy-deleted = Твои данные удалены.
privacy-marker-stays = Хешированная отметка о попытке в игре дня останется, пока её день не закончится во всех часовых поясах.

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = ты здесь
legend-order = порядок обхода
legend-unknown = не посещена
legend-foe = враг
legend-character = собеседник
legend-treasure = сокровище
legend-master = хозяин дома
legend-key = ключ
legend-door = дверь
legend-walked = твой путь
legend-lock = заперто

## What a story leaves unsaid

ink-continue = Дальше
ink-choice = Вариант { $number }
ink-your-answer = Твой ответ
ink-the-end = Конец
ink-author = Автор: { $author }

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

fight-hit = Удар: { $name } { $chance }% · { $damage }
fight-hit-empty = Удар: { $name }
fight-guard =
    { $blocked ->
        [0] Защита (затем верный удар)
       *[other] Защита (блок { $blocked }, затем верный удар)
    }
fight-guard-brief = Защита (блок { $blocked })
fight-guard-reload =
    { $blocked ->
        [0] Защита (перезарядка)
       *[other] Защита (блок { $blocked }, перезарядка)
    }
fight-guard-costs = Защита (урон +{ $cost })
fight-flee =
    { $chance ->
        [0] Бежать
       *[other] Бежать { $chance }%
    }
fight-menu = Применить предмет или сменить оружие…
fight-wield = Взять: { $name }
fight-wield-empty = Взять: { $name } (без заряда)
fight-wield-detail = { $description }. Не тратит ход.
fight-item-quick = Не тратит ход.
fight-item-slow = Тратит ход.

## A fight: the player's panel

fight-you = Ты
fight-round-minutes = раунд длится { $minutes } мин
fight-warning = ☠️ **В этом раунде можно погибнуть.**
fight-warning-guard = Защита тебя спасёт.
fight-warning-no-guard = Защиты может не хватить.
fight-warning-if-guard = Но только если уйдёшь в защиту.
fight-warning-revive = Тебя воскресит { $item }.
fight-state-poison = яд: −{ $damage } за раунд, ещё { $rounds }
fight-state-blind = слепота: −{ $aim }% меткости
fight-state-weaken = слабость: −{ $damage } к урону
fight-state-snare = в путах
fight-state-smoke = под покровом дыма
fight-state-tired = усталость: −{ $damage } в этом раунде
fight-weapon-odds = { $chance }%, урон { $damage }
fight-weapon-empty = **без заряда**
fight-weapon-reach =
    { $foes ->
        [2] бьёт двоих
       *[other] бьёт всех
    }
fight-weapon-pierces = сквозь броню
fight-weapon-stun = оглушение { $chance }%
fight-weapon-finisher = +{ $damage } по раненым
fight-weapon-holy = +{ $damage } по нежити
fight-weapon-reloads = перезарядка в защите

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] Теряет этот ход
        [one] Теряет { $moves } ход
        [few] Теряет { $moves } хода
       *[many] Теряет { $moves } ходов
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }: { $chance }%, урон **{ $damage }**
       *[other] { $move }: { $chance }%, урон **{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move }: в след. раунде — { $next }
        [one] { $move }: { $next } через { $rounds } раунд
        [few] { $move }: { $next } через { $rounds } раунда
       *[many] { $move }: { $next } через { $rounds } раундов
    }
fight-intent-leave = { $move }: уходит насовсем
fight-intent-heal = { $move }: лечит всех врагов на { $amount }
fight-intent-shield = { $move }: +{ $amount } к броне своим на след. раунд
fight-intent-rally = { $move }: +{ $amount } к урону своим
fight-intent-harden = { $move }: +{ $amount } к броне на этот раунд
fight-intent-counter = { $move }: ответит на удар, урон { $amount }
fight-intent-bait = { $move }: если ударить, +{ $amount } к урону навсегда
fight-intent-open = { $move }: твои удары +{ $amount }%
fight-intent-summon = { $move }: явится { $name }
fight-move =
    { $kind ->
       *[strike] Атака
        [heavy] Тяжёлый удар
        [wait] Подготовка
        [leave] Побег
        [heal] Лечение
        [shield] Щит
        [rally] Клич
        [harden] Панцирь
        [counter] Стойка
        [summon] Зов
    }
fight-rider-poison = отравляет
fight-rider-drain = лечится
fight-rider-steal = крадёт предмет
fight-rider-blind = ослепляет
fight-rider-snare = не даёт сбежать
fight-rider-weaken = ослабляет
fight-strike-breaks = урон { $damage } собьёт атаку
fight-strike-explodes = затем гибнет
fight-strike-feint = **только по защите**
fight-feint = финт

## A fight: a foe's traits

fight-trait-loot = добыча: **{ $name }**
fight-trait-armour = броня { $amount }
fight-trait-regen = лечится на { $amount }, если не ранить
fight-trait-evasion = трудно попасть
fight-trait-vengeful = мстит за павших
fight-trait-grows = крепнет каждый раунд
fight-trait-pack = в стае смелее
fight-trait-coward = сбежит, если падёт союзник
fight-trait-swarm = от ран бьёт реже
fight-trait-mimic = повторяет твой удар
fight-trait-phase = опаснее с половиной здоровья
fight-trait-next = затем { $move }
fight-trait-changes = изменится при здоровье { $health }
fight-trait-penance = карает за повторы
fight-trait-learns = карает за 4 хода по шаблону
fight-trait-routine-attack = слишком предсказуемо: удар отнимет у тебя { $amount } ❤️
fight-trait-routine-guard = слишком предсказуемо: защита отнимет у тебя { $amount } ❤️
fight-trait-backfire = разбить сейчас: { $amount } его союзникам
fight-trait-undead = нежить
fight-trait-summoned = уйдёт с хозяином

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-began = { $words }
    .plain = { $who } нападает!
fight-ambush = **На твоей стороне внезапность.**
fight-attacked = Ты { $words } { $whom }: урон **{ $amount }**.
    .plain = Ты бьёшь { $whom }: урон **{ $amount }**.
fight-attack-missed-some = Ты не задеваешь { $whom }.
fight-attack-missed =
    { $variant ->
       *[0] Ты атакуешь { $whom }, но мимо.
        [1] Ты атакуешь { $whom } и ранишь воздух.
        [2] Ты атакуешь { $whom }, но страдает интерьер.
        [3] Ты атакуешь { $whom }. Будем считать это предупреждением.
    }
fight-guarded =
    { $variant ->
       *[0] Ты защищаешься и ждёшь момента.
        [1] Ты готовишься принять удар.
        [2] Ты прячешься за своими локтями.
    }
fight-reloaded = Ты пригибаешься и перезаряжаешь.
fight-drew = Ты берёшь { $weapon }. Ход всё ещё твой.
fight-used = { $words }
    .plain = Ты используешь { $item }.
fight-escaped = Ты вспоминаешь о срочном деле и убегаешь.
fight-not-escaped = Ты бежишь, но путь отрезан.
fight-hero-healed = **+{ $amount } к здоровью**.
fight-hero-poisoned = Яд жжёт: **−{ $amount }**.
fight-hero-tired = Ты устаёшь: **−{ $amount }**.
fight-hero-revived = Ты падаешь, перо вспыхивает, и ты встаёшь: **здоровье { $amount }**.
fight-hero-rose = Ты падаешь, но снова встаёшь: **здоровье { $amount }**.
fight-hero-encore = Ход всё ещё твой.
fight-hero-kept = Хватит ещё на раз.
fight-hero-refused = Удар был смертельным, но последнее слово за тобой: **здоровье 1**.
fight-hero-died = **Ты падаешь и больше не встаёшь.**
fight-foe-struck = { $who } { $words }: { $harm }.
    .plain = { $who } бьёт тебя: { $harm }.
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **блок**
fight-harm-poison = яд
fight-harm-drain = вампиризм
fight-harm-blind = слепота
fight-harm-snare = путы
fight-harm-weaken = слабость
fight-foe-acted = { $who } { $words }.
    .plain =
        { $kind ->
           *[wait] { $who } готовится.
            [leave] { $who } ускользает.
            [heal] { $who } лечит всех врагов.
            [shield] { $who } прикрывает своих.
            [rally] { $who } подбадривает своих.
            [harden] { $who } твердеет.
            [counter] { $who } ждёт твоего удара.
            [bait] { $who } просит не перебивать.
            [open] { $who } отвлекается.
            [summon] { $who } зовёт подмогу.
        }
fight-foe-missed = { $who } { $words }: **мимо**.
    .plain = { $who } бьёт **мимо**.
fight-foe-fell = **{ $who } { $words }.**
    .plain = **{ $who } падает.**
fight-foe-phased = **{ $who } { $words }.**
    .plain = **{ $who } становится опаснее.**
fight-foe-left = **{ $who } срочно отбывает по делам.**
fight-foe-idled = { $who } не в силах ответить.
fight-foe-alone = { $who } озирается: помогать уже некому.
fight-foe-bled = { $who } истекает кровью: урон **{ $amount }**.
fight-foe-interrupted = { $who } шатается: **атака сбита!**
fight-foe-blasted = { $who } получает урон: **{ $amount }**.
fight-foe-countered = { $who } только этого и ждёт и бьёт в ответ: **−{ $amount }**.
fight-foe-feinted = { $who } только притворяется.
fight-foe-rebuked = { $who } порицает повторы: **−{ $amount }**.
fight-foe-reflected = { $who } получает свой же удар: урон **{ $amount }**.
fight-foe-regrew = { $who } лечится на { $amount }.
fight-foe-enraged = { $who } обижается всерьёз: +{ $amount } к урону.
fight-foe-stole = { $who } крадёт у тебя **{ $item }**!
fight-foe-recovered = Ты подбираешь **{ $item }**.

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = Бинт
    .object = бинт
    .does = Лечит на { $heal } и снимает яд.
item-tonic = Эликсир
    .object = эликсир
    .does = Лечит на { $heal } и снимает яд.
item-firebomb = Огненная бомба
    .object = огненную бомбу
    .does = Урон { $damage } всем врагам, сквозь броню.
item-salt = Соль
    .object = соль
    .does = Урон { $undead } нежити, { $damage } остальным.
item-smoke = Дымовая шашка
    .object = дымовую шашку
    .does =
        { $rounds } { $rounds ->
            [one] раунд
            [few] раунда
           *[many] раундов
        } враги попадают вдвое реже, а побег гарантирован.
item-pepper = Перец
    .object = перец
    .does = Все враги теряют ход.
item-net = Сеть
    .object = сеть
    .does =
        Враг с наибольшим здоровьем теряет { $moves } { $moves ->
            [one] ход
            [few] хода
           *[many] ходов
        }.
item-whetstone = Точило
    .object = точило
    .does = +{ $might } к урону на один бой.
item-brandy = Бренди
    .object = бренди
    .does = Лечит на { $heal }; +{ $might } к урону, но −{ $aim }% меткости на один бой.
item-bell = Колокольчик
    .object = колокольчик
    .does = Насовсем отзывает рядового врага с наибольшим здоровьем.
item-mirror = Зеркальце
    .object = зеркальце
    .does = В этом раунде удары врагов достаются им самим.
item-feather = Перо феникса
    .object = перо феникса
    .does = Если падёшь в бою, встанешь со здоровьем { $hp }.

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = Крыса
    .subject = Крыса
    .object = крысу
    .bite = Укус
foe-moth = Моль
    .subject = Моль
    .object = моль
    .wing-dust = Пыльца
foe-soldier = Солдатик
    .subject = Солдатик
    .object = солдатика
    .bayonet = Штык
foe-spider = Паук
    .subject = Паук
    .object = паука
    .fangs = Клыки
    .web = Паутина
foe-footman = Лакей
    .subject = Лакей
    .object = лакея
    .raise-tray = Поднос-щит
    .tray = Поднос
    .white-glove = Белая перчатка
foe-cutlery = Столовый набор
    .subject = Столовый набор
    .object = столовый набор
    .forks = Вилки
foe-magpie = Сорока
    .subject = Сорока
    .object = сороку
    .snatch = Цап
    .peck = Клюв
    .fly-off = Взлёт
foe-wisp = Огонёк
    .subject = Огонёк
    .object = огонёк
    .swell = Разгорание
    .burst = Взрыв
foe-goblin = Гоблин
    .subject = Гоблин
    .object = гоблина
    .shiv = Заточка
    .low-blow = Подлый удар
foe-portrait = Портрет
    .subject = Портрет
    .object = портрет
    .heckle = Насмешка
    .withering-look = Ледяной взгляд
    .gilt-corner = Угол рамы
foe-armour = Доспех
    .subject = Доспех
    .object = доспех
    .gauntlet = Латный кулак
    .raise-halberd = Замах
    .halberd = Алебарда
foe-cook = Кухарка
    .subject = Кухарка
    .object = кухарку
    .ladle = Половник
    .soup = Суп
    .cleaver = Тесак
foe-hound = Пёс
    .subject = Пёс
    .object = пса
    .bite = Укус
    .pounce = Прыжок
foe-maid = Горничная
    .subject = Призрак горничной
    .object = призрака горничной
    .cold-hands = Холодные руки
    .duster = Метёлка
foe-gargoyle = Горгулья
    .subject = Горгулья
    .object = горгулью
    .turn-to-stone = Окаменение
    .plummet = Камнем вниз
    .talons = Когти
foe-reflection = Отражение
    .subject = Отражение
    .object = отражение
    .copy-you = Подражание
foe-ivy = Плющ
    .subject = Плющ
    .object = плющ
    .creep = Усики
    .squeeze = Хватка
foe-clock = Хронометр
    .subject = Хронометр
    .object = хронометр
    .tick = Тик
    .tock = Так
    .midnight = Полночь
foe-orc = Орк
    .subject = Орк
    .object = орка
    .wind-up = Замах
    .haymaker = Удар с плеча
    .headbutt = Удар лбом
foe-butler = Дворецкий
    .subject = Дворецкий
    .object = дворецкого
    .candlestick = Подсвечник
    .at-your-service = К вашим услугам
    .show-you-out = Прошу на выход
foe-troll = Тролль
    .subject = Тролль
    .object = тролля
    .swat = Шлепок
    .club = Дубина
    .think = Раздумье
foe-housekeeper = Экономка
    .subject = Экономка
    .object = экономку
    .cordial = Настойка
    .key-ring = Связка ключей
    .flat-iron = Утюг
foe-bear = Медведь
    .subject = Медведь
    .object = медведя
    .thaw = Оттепель
    .paw = Лапа
    .hug = Объятия
foe-master = Лорд Эшгрейв
    .subject = Лорд Эшгрейв
    .object = лорда Эшгрейва
    .sword-cane = Трость-шпага
    .snap-fingers = Щелчок пальцами
    .coup-de-grace = Удар милосердия
    .thirst = Жажда
    .nightfall = Сумерки
    .claws = Когти
    .flourish = Росчерк
    .gloat = Злорадство
    .bats = Летучие мыши
foe-dowager = Вдова
    .subject = Вдова
    .object = Вдову
    .lorgnette = Лорнет
    .ebony-stick = Чёрная трость
    .the-cut-direct = Презрение
    .indeed = Вот как?
    .hatpins = Булавки
    .bath-chair = Кресло-каталка
    .anecdote = Воспоминание
    .the-vapours = Обморок
foe-heir = Юный Эдвин
    .subject = Юный Эдвин
    .object = юного Эдвина
    .catapult = Рогатка
    .toy-box = Ящик игрушек
    .charge = В атаку!
    .tantrum = Истерика
    .crocodile-tears = Крокодиловы слёзы
    .sulk = Обида
    .im-telling = Всё расскажу
foe-colonel = Полковник
    .subject = Полковник
    .object = полковника
    .supplies = Снабжение
    .sabre = Сабля
    .outflank = Обход
    .memoirs = Мемуары
    .volley = Залп
foe-keg = Бочонок
    .subject = Бочонок
    .object = бочонок
    .fizz = Шипение
    .bulge = Вздутие
    .bang = Бабах
foe-bishop = Епископ
    .subject = Епископ
    .object = епископа
    .crozier = Посох
    .blessing = Благословение
    .silent-prayer = Тихая молитва
    .sermon = Проповедь
    .brimstone = Сера
foe-prudence = Тётя Пруденс
    .subject = Тётя Пруденс
    .object = тётю Пруденс
    .needles = Спицы
    .kiss = Поцелуй
    .count-stitches = Счёт петель
    .tut = Ай-ай-ай
foe-patience = Тётя Пейшенс
    .subject = Тётя Пейшенс
    .object = тётю Пейшенс
    .remark = Замечание
    .tut = Ай-ай-ай
    .wind-wool = Клубок
    .seed-cake = Чёрствый кекс

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = Трость
    .object = трость
weapon-poker = Кочерга
    .object = кочергу
weapon-dagger = Кинжал
    .object = кинжал
weapon-broom = Метла
    .object = метлу
weapon-pan = Сковорода
    .object = сковороду
weapon-rapier = Рапира
    .object = рапиру
weapon-axe = Топор
    .object = топор
weapon-whip = Кнут
    .object = кнут
weapon-crossbow = Арбалет
    .object = арбалет
weapon-candlestick = Подсвечник
    .object = подсвечник
weapon-scythe = Коса
    .object = косу
weapon-blunderbuss = Мушкетон
    .object = мушкетон
weapon-sword = Серебряный меч
    .object = серебряный меч

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

settings-command = Настроить Parlor на этом сервере
settings-command-show = Показать настройки сервера и права, которых для них не хватает
settings-command-language = Выбрать язык, на котором здесь говорит Parlor
settings-option-language = Один язык для всех или у каждого игрока свой
settings-command-cards = Выбрать, где проходят игры
settings-option-where = Где появится карточка игры
settings-command-hide = Скрыть историю из списка сервера; начатые игры можно доиграть
settings-command-unhide = Вернуть скрытую историю в список сервера
settings-option-story = Какая история
settings-auto = auto: у каждого игрока свой язык
settings-where-channel = channel: в канале, где начата игра
settings-where-thread = thread: каждая публичная игра в своей ветке
settings-where-private = private: одиночную игру видит только сам игрок
settings-title = Настройки этого сервера
settings-line-language = **Язык:** { $language }
settings-line-cards = **Карточки:** { $where }
settings-line-hidden = **Скрытые истории:** { $stories }
settings-line-none-hidden = **Скрытые истории:** нет
settings-line-barred = **Участников без доступа:** { $count }
settings-lacking = ⚠️ Для веток Parlor нужны права, которых в этом канале нет: { $permissions }. Пока его роль их не получит, игры здесь идут в самом канале.
settings-permission-create-threads = Создавать публичные ветки
settings-permission-send-in-threads = Отправлять сообщения в ветках
settings-integrations = Чтобы ограничить команду отдельными каналами или ролями либо разрешить роли `/settings`, `/moderate` или `/stories`, открой в Discord **Настройки сервера → Интеграции** и выбери это приложение.
settings-language-set = Теперь язык Parlor на этом сервере — { $language }. Истории остаются на том языке, на котором написаны.
settings-language-auto = Теперь на этом сервере Parlor говорит с каждым игроком на языке его Discord.
settings-cards-channel = Теперь новые игры идут в канале, где их начали.
settings-cards-thread = Теперь у каждой новой публичной игры будет своя ветка.
settings-cards-private = Теперь одиночные игры видит только сам игрок, а уже начатые — с момента продолжения. Игры отрядом остаются публичными.
settings-command-timezone = Выбрать часовой пояс, по которому на сервере идут игра дня и неделя
settings-option-zone = Введи по-английски ближайший крупный город, например Moscow
settings-line-zone = **Часовой пояс:** `{ $zone }`
settings-zone-set = Теперь день на сервере идёт по поясу `{ $zone }`, там сейчас { $now }. Следующий дом откроется { $when }.
settings-no-such-zone = **{ $typed }** — не название часового пояса вроде `Europe/Moscow`. Введи по-английски ближайший крупный город и выбери подсказку.
settings-hidden = История **{ $title }** скрыта: начать её здесь нельзя, а начатые игры можно доиграть. Вернуть её: `/settings unhide`.
settings-hidden-daily = `/daily` проходит в этой истории, поэтому новую игру дня здесь тоже не начать.
settings-already-hidden = История **{ $title }** уже скрыта.
settings-unhidden = История **{ $title }** снова в списке сервера.
settings-not-hidden = История **{ $title }** не скрыта. Список скрытых есть в `/settings show`.
settings-no-such-story = Здесь нет истории **{ $typed }**. Выбери одну из подсказок, которые появляются при вводе.
refusal-hidden = Администрация сервера скрыла эту историю, поэтому новую игру по ней здесь не начать. Начатую можно доиграть. Введи `/adventure`, чтобы узнать, во что можно сыграть.
install-no-bot = На сервер добавлены мои команды, но не сам бот. Для ответов, веток и ежедневного поста администрация должна [пригласить меня](<{ $link }>).
install-forced-private = Discord покажет это только тебе: здесь у тебя нет права «Использовать внешние приложения» или права писать. Попробуй другой канал или попроси администрацию сервера [пригласить меня](<{ $link }>).
hidden-daily = Администрация сервера скрыла Поместье, поэтому игру дня здесь не начать. Можно сыграть в ЛС с Parlor.

## /moderate

moderate-command = Удалить результаты из рейтингов сервера или закрыть участнику доступ к Parlor
moderate-command-remove-scores = Убрать участника из рейтингов сервера
moderate-command-reset-board = Очистить рейтинг истории на этом сервере, с подтверждением
moderate-command-bar = Закрыть участнику доступ к Parlor на этом сервере
moderate-command-unbar = Вернуть участнику доступ к Parlor
moderate-option-user = Какой участник
moderate-option-any-story = Не указывай, чтобы убрать из всех рейтингов, включая игры дня
moderate-removed =
    Из рейтингов сервера { $count ->
        [one] удалён { $count } результат
        [few] удалено { $count } результата
       *[many] удалено { $count } результатов
    } участника { $user }.
moderate-removed-hint = Игры, которые участник закончит позже, попадут в рейтинг как обычно, если не применить `/moderate bar`.
moderate-no-scores = У { $user } нет результатов в рейтингах этого сервера.
moderate-no-scores-in-story = У { $user } нет результатов в истории **{ $title }** на этом сервере.
moderate-reset-ask =
    Удалить из рейтингов сервера { $count } { $count ->
        [one] результат
        [few] результата
       *[many] результатов
    } в истории **{ $title }** за все сезоны? Это нельзя отменить.
moderate-reset-daily = Сюда входят и рейтинги `/daily` на этом сервере.
moderate-reset-keep = Оставить результаты
moderate-reset-confirm = Да, удалить
moderate-reset-kept = Рейтинг остаётся как есть.
moderate-reset-done = Рейтинг сброшен. Концовки и личный `/profile` у игроков остаются.
moderate-reset-empty = В истории **{ $title }** нет результатов на этом сервере.
moderate-reset-not-yours = Ответить может только участник, запросивший сброс.
moderate-reset-expired = Вопрос устарел, ничего не удалено. Введи `/moderate reset-board` ещё раз.
moderate-barred = Для { $user } закрыт доступ к Parlor на этом сервере. Результаты останутся, пока ты не применишь `/moderate remove-scores`.
moderate-already-barred = Для { $user } доступ уже закрыт.
moderate-unbarred = { $user } снова может пользоваться Parlor на этом сервере.
moderate-not-barred = Для { $user } доступ не закрыт.
moderate-bar-self = Нельзя закрыть доступ себе: потом ты не сможешь его вернуть.
moderate-bar-owner = Владельцу сервера нельзя закрыть доступ: кто-то всегда должен иметь возможность его вернуть.
barred-note = Модераторы сервера закрыли тебе доступ к Parlor здесь. Посмотреть, скачать или удалить свои данные по-прежнему можно через `/privacy`.

## /stories stats

stats-command = Как историю проходят на этом сервере: игры, концовки и где игроки останавливаются
stats-title = { $title } на этом сервере
stats-none = На этом сервере нет записей об играх по истории **{ $title }**.
stats-games = Начато: { $begun } · Закончено: { $finished } · Не закончено: { $unfinished }
stats-endings = Концовки
stats-line = { $name }: { $count } ({ $share })
stats-more-endings =
    { $count ->
        [one] …и ещё { $count } концовка.
        [few] …и ещё { $count } концовки.
       *[many] …и ещё { $count } концовок.
    }
stats-stops = Где остановились незаконченные игры
stats-stops-latest = Где остановились последние незаконченные игры (учтено: { $count })
stats-unnamed-scene = Сцены без названия, например вступление
stats-covers = Игра отрядом считается за одну. Начатая заново — тоже, и видна только её последняя попытка. В незаконченные входят и те, что ещё идут. Игры дня и удалённые данные не учитываются.
stats-expiry =
    Незаконченная игра выпадает из статистики через { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } после последнего хода.

## Games in threads

thread-line = 📖 { $player } играет: **{ $title }**.
thread-line-party = 📖 { $player } собирает отряд: **{ $title }**.
thread-resumed = Твоя игра ждёт в ветке { $thread }.
thread-just-type = В этой ветке можно просто писать свой ход, не нажимая «Ответить».
thread-chat-left-alone = Дальше сообщения здесь, не похожие на ходы, я буду считать беседой и пропускать.

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = Бросить вызов
challenge-title = Вызов: { $title }
challenge-heading = **{ $name }** бросает тебе вызов: **{ $title }**
challenge-heading-nameless = Вызов: **{ $title }**
challenge-rules = Одна и та же игра для всех. У каждого одна приватная попытка, без кнопок «Заново» и «Откат».
challenge-level = У всех ночь { $level }.
challenge-edge-undo = был откат
challenge-edge-seed = сид задан вручную
challenge-more = …и ещё { $count }
challenge-playing = Ещё играют: { $count }
challenge-accept = Принять вызов
challenge-refresh = Обновить
challenge-closed = Этот вызов завершён. Введи `/adventure`, чтобы сыграть и бросить свой.
challenge-begun = Одна попытка. Чтобы вернуться к ней, снова нажми кнопку вызова.
challenge-finished = Это была твоя попытка в этом вызове.
challenge-spent = Твоя попытка в этом вызове уже потрачена.
challenge-own = Это твой собственный вызов, и твой результат уже записан. Теперь очередь друзей.
challenge-already-posted = Этот вызов уже опубликован.
challenge-posted = Твой вызов опубликован: { $link }
challenge-cannot-post = Parlor не смог написать здесь для всех, поэтому вызова пока нет. Попроси администрацию сервера разрешить тебе и Parlor отправлять здесь сообщения и нажми кнопку ещё раз.
challenge-story-removed = Эта история удалена с сервера, поэтому новую игру по ней не начать. Введи `/adventure`, чтобы узнать, во что можно сыграть.
challenge-outdated = После этой игры Parlor обновился и больше не может построить тот же дом. Сыграйте ещё раз и бросьте друзьям вызов в новой игре.
challenge-standing = Место { $rank } из { $players } в этом вызове
challenge-unranked = Вне рейтинга: результат удалён
challenge-rehearsed = Без рейтинга: этот сид тебе уже знаком
challenge-not-redrawn = ⚠️ Не удалось обновить сообщений с вызовами: { $count }. Старые имена останутся в них, пока кто-нибудь не нажмёт **{ challenge-refresh }**.

## The ways to play, in /help and under /adventure's list of stories

ways-alone = Играть в одиночку
ways-together = Играть вместе
ways-stories-button = Истории
ways-daily-button = Игра дня
ways-raid-button = Начать рейд
ways-rally-button = Начать ралли
ways-daily = `/daily`: один дом для всех, одна попытка.
ways-raid = `/raid`: от 2 до 6 друзей пробиваются через подвалы.
ways-rally = `/rally`: весь канал считает в стиле пинг-понга.
ways-party = `/adventure party:True`: пройдите историю, голосуя за ходы.
ways-challenge = Закончи игру со счётом и нажми **Бросить вызов**, чтобы потягаться с друзьями.
help-group-more = Результаты, числа и прочее
help-group-managers = Для администрации сервера
challenge-privacy = Также хранятся твои имя и счёт в вызове и выбранные тобой сиды. После удаления хешированная отметка считает попытку потраченной, пока вызов существует.

## A raid: a fight for a team

raid-opening = До самого дна подвалов — два боя. Там ждёт **{ $boss }**. Все выбирают одновременно, так что сначала договоритесь.
raid-choose-guest = Кем будешь?
raid-guest-duellist = Дуэлянт
    .knack = бьёт на +{ $amount } после защиты или помощи
raid-guest-burglar = Взломщик
    .knack = даёт пас на +{ $amount } к урону
raid-guest-chemist = Химик
    .knack = бьёт двух врагов сразу
raid-guest-doctor = Врач
    .knack = лечит на { $amount }
raid-guest-antiquary = Антиквар
raid-guest-gamekeeper = Егерь
raid-first-fight = 🎯 показывает, кого ударит враг. После защиты или помощи твой удар — ✨: верный и сильнее.
raid-boss-troll = От дубины тролля защита не спасёт. Сбейте его атаку: давайте пасы и бейте все разом.
raid-boss-butler = Дворецкий выставляет вон тех, кого не прикрыли. Не бейте его, пока у него ↩️.
raid-boss-armour = Эту броню мало что пробьёт. Удар с паса пробивает всегда.
raid-boss-heir = Его солдатики бьют всех, и с каждым раундом сильнее. Валите их, как только появятся.
raid-progress = Бой { $fight } из { $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom }: защита не поможет
raid-warning-counter = Только если ударить врага со знаком ↩️.
raid-everyone = все
raid-hero-fell = 👻 **{ $who } { $count ->
        [1] падает
       *[other] падают
    }.**
raid-fallen = «Удар» теперь пугает врага (−{ $amount } к его урону). Пас давать можно.
raid-guard = Защита
raid-haunt = Пугать: { $name }
raid-menu = Помочь: прикрыть, лечить, дать пас…
raid-move-cover = Прикрыть: { $who }
    .detail = Блок { $amount }. Ты в защите и принимаешь остальное на себя.
raid-move-mend = Лечить: { $who }
    .detail = Лечит на { $amount }. Тратит один 🩹 команды.
raid-move-revive = Воскресить: { $who }
    .detail = Поднимает со здоровьем { $amount }. Тратит один 🩹 команды.
raid-move-setup = Дать пас: { $who }
    .detail = Если друг сейчас атакует: 100%, +{ $amount }, сквозь броню.
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who } прикрывает: { $whom }.
raid-did-mend = { $who } лечит: { $whom }.
raid-did-revive = { $who } воскрешает: { $whom }.
raid-did-setup = { $who } даёт пас: { $whom }.
raid-did-wasted = { $who } помогает впустую.
raid-did-haunt = { $who } { $count ->
        [1] пугает
       *[other] пугают
    } { $whom }.
raid-foe-fell = { $who } падает.
raid-foe-interrupted = { $who }: атака сбита!
raid-foe-regrew = { $who } лечится.
raid-spoils = **Добыча!** Если двое хотят одно и то же, берёт тот, кому доставалось меньше. Остальные отдыхают.
raid-choose-spoils = Кто что берёт?
raid-held = Сейчас в руках { $weapon }: { $description }
raid-rest = Отдых (лечит на { $amount })
raid-boon-might = +{ $amount } к урону
raid-boon-armour = +{ $amount } к броне
raid-boon-maxhp = +{ $amount } к макс. здоровью
raid-took = { $who }: { $prize }.
raid-ending-won = Подвалы зачищены
raid-ending-lost = На выдержку вместе с вином
raid-won = Вы вместе поднимаетесь по лестнице, и каждый несёт бутылку и часть кого-то ещё.
raid-lost = Вас снабжают этикетками и укладывают рядком. Лет через сорок вы раскроетесь лучше всего.
raid-deeds = Кто чем отличился
raid-often-hit = урон { $damage }
raid-often-cover = прикрытие ({ $whom }) ×{ $count }
raid-often-mend = лечение ({ $whom }) ×{ $count }
raid-often-revive = воскрешение ({ $whom }) ×{ $count }
raid-often-setup = пас ({ $whom }) ×{ $count }
raid-score = Счёт
raid-result = **{ $score }** за { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }
raid-foe-cask = Бочка
    .subject = Бочка
    .object = бочку
    .roll = Накат
    .hoops = Обручи
    .bung = Затычка
raid-foe-cooper = Бондарь
    .subject = Бондарь
    .object = бондаря
    .mallet = Киянка
    .adze = Тесло
    .stave = Клёпка
raid-foe-boiler = Котёл
    .subject = Котёл
    .object = котёл
    .burst = Взрыв
    .steam = Пар
    .cinder = Уголёк
raid-foe-sommelier = Сомелье
    .subject = Сомелье
    .object = сомелье
    .corkscrew = Штопор
    .sneer = Усмешка
    .magnum = Бутыль
raid-foe-rats = Крысиный король
    .subject = Крысиный король
    .object = крысиного короля
    .tails = Хвосты
    .tithe = Десятина
    .court = Свита
raid-foe-mould = Плесень
    .subject = Плесень
    .object = плесень
    .smother = Удушье
    .rind = Корка
    .spores = Споры
raid-foe-troll = Тролль
    .subject = Тролль
    .object = тролля
    .swat = Шлепок
    .club = Дубина
    .think = Раздумье
    .stamp = Топот
raid-foe-butler = Дворецкий
    .subject = Дворецкий
    .object = дворецкого
    .candlestick = Подсвечник
    .door = На выход
    .service = Кхм
    .bill = Счёт
raid-foe-armour = Доспех
    .subject = Доспех
    .object = доспех
    .gauntlet = Перчатка
    .halberd = Алебарда
    .embrace = Объятие
    .garde = К бою
    .topple = Падение
raid-foe-heir = Юный Эдвин
    .subject = Юный Эдвин
    .object = юного Эдвина
    .mine = Моё!
    .telling = Ябеда
    .tantrum = Истерика
    .toys = Игрушки
raid-foe-soldier = Солдатик
    .subject = Солдатик
    .object = солдатика
    .volley = Залп
raid-foe-countered = { $who } бьёт в ответ!
raid-omen-blackout = Темнота
    .rule = обычные удары попадают на { $aim }% реже, а ✨ даёт ещё +{ $poise }.
raid-omen-vintage = Урожайный год
    .rule = ваш урон +{ $might }, урон врагов +{ $damage }.
raid-omen-frost = Мороз
    .rule = броня врагов +{ $armour }, а пас даёт ещё +{ $setsUp }.
raid-omen-flood = Паводок
    .rule = урон врагов сначала −{ $damage }, но каждый раунд +{ $grows }.
raid-omen-moths = Моль
    .rule = 🩹 меньше на { $bandages }, но каждый лечит на { $mends } больше.
raid-omen-wake = Поминки
    .rule = здоровье −{ $maxHp }, а ✨ даёт ещё +{ $poise }.
raid-level-easy = Легко
raid-level-normal = Обычно
raid-level-hard = Трудно
raid-guard-blocks = Защита (блок до { $blocked })
raid-guard-nothing = Защита (ничего не блокирует)
raid-warning = **☠️ = может пасть в этом раунде.**
raid-warning-cover = Защиты мало: друг должен выбрать **Прикрыть** в меню ниже.
raid-warning-brief = **☠️ в беде: «Прикрыть» в меню.**
raid-hurt-by = Ранили: { $foes }
raid-fatigue = Усталость
raid-left = { $who } покидает рейд.
raid-did-away = Нет ответа, поэтому в защите: { $who }.

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.

command-rally = Считать всем каналом, с Ping и Pong, до первой ошибки
command-rally-rules = До трёх своих правил, например 3=Fizz, 5=Buzz, 7=Bazz
rally-title = Ралли
rally-heading = Что сказать на { $number }?
rally-how = Считайте вместе по порядку. Ходить может любой, но не два раза подряд.
rally-rule = Кратно { $divisor }: **{ $word }**
rally-rule-several = Подходит несколько: все их слова
rally-rule-otherwise = Иначе: само число
rally-so-far = Уже было: { $calls }
rally-over =
    Конец после { $count } { $count ->
        [one] хода
       *[other] ходов
    }
rally-wrong = На { $number } нужно было сказать **{ $right }**, а не **{ $wrong }**.
rally-last-caller = Последний ход: { $name }
rally-sitting-out = { $name } пропускает ходы до { $number } включительно.
rally-ended-by =
    { $name } ошибается и в начале следующего ралли пропустит { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }.
rally-callers = Верные ходы
rally-more-callers = и ещё { $count }
rally-record = Рекорд сервера: { $count }
rally-new-record = Новый рекорд сервера!
rally-no-record = Рекорда сервера пока нет
rally-own-rules = Со своими правилами рекорд не засчитывается
rally-reply = Нажми или ответь текстом
rally-type = Нажми или просто напиши ход
rally-servers-only = Для ралли нужны хотя бы двое, так что введи `/rally` в канале сервера. А здесь можно потренироваться: `/pingpong 30`.
rally-running = В этом канале уже идёт ралли. Введи `/rally`, если не можешь найти его карточку.
rally-rules-unused = У ралли в этом канале другие правила. По твоим можно будет сыграть, когда оно закончится.
rally-rules-alike = В ралли каждому ходу нужна своя кнопка. Возьми слова, а не числа, и чтобы они не совпадали ни по отдельности, ни в сочетаниях.
rally-rules-long = Вместе эти слова не помещаются на кнопке. Возьми покороче.
rally-late = Это число только что назвали, и нажатие не засчитано. Ничего страшного.
refusal-twice-running = Прошлый ход был твоим. Этот должен сделать кто-то другой.
refusal-sitting-out =
    Прошлое ралли оборвалось на тебе, поэтому в начале этого ты пропускаешь { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }. Если играет только один человек, можно вступить, когда он прождёт { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
rally-hint-late = Кто-то успел раньше, и этот ответ не засчитан. Ничего страшного: ответь на последнюю карточку.
rally-hint-chat = Этот ответ не засчитан. Ход пишут в начале, а всё прочее — после него. Остальную беседу я буду пропускать.
rally-hint-twice-running = Ходить два раза подряд нельзя, поэтому ход не засчитан.
rally-hint-sitting-out = Тот, на ком оборвалось прошлое ралли, пропускает начало этого, поэтому ход не засчитан.
rally-hint-plain = Это засчитано как беседа, а не ход. Отправь ход отдельно или ответь на карточку, если хочешь добавить слова.
rally-hint-uncounted = Ничего страшного: прошлый ход не засчитан, так что всё ещё нужен ход для числа { $number }.
rally-setting = Выбрать канал, где обычное сообщение считается ходом в ралли
rally-setting-channel = Канал для счёта. Без него снова работают только кнопки и ответы
rally-setting-on = В { $channel } сообщение, в котором только ход, например `7` или `Ping`, теперь засчитывается без ответа на карточку, а неверное обрывает ралли. Остальная беседа не учитывается. Начни там с `/rally`.
rally-setting-saved = Канал { $channel } выбран, но обычные сообщения там пока не засчитываются.
rally-setting-off = Теперь во всех каналах в ралли работают только кнопки и ответы.
rally-setting-line = **Ралли обычными сообщениями:** { $channel }
rally-setting-line-off = **Ралли обычными сообщениями:** отключено
rally-setting-no-intent = ⚠️ Parlor не может читать обычные сообщения в { $channel }. Владелец бота должен включить Message Content Intent в Developer Portal Discord и перезапустить его. Пока ходить можно кнопкой или ответом.
rally-setting-forbidden = ⚠️ Чтобы засчитывать обычные сообщения в { $channel }, Parlor нужны там права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки». Выдай их или выбери другой канал.
rally-setting-gone = ⚠️ Канал для ралли удалён. Выбери другой через `/settings rally`.

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = Вчера в Поместье, { $day }
post-placing = { $name } · { NUMBER($score, useGrouping: "min2") } { $score ->
        [one] очко
        [few] очка
       *[many] очков
    }
post-more-tied = Такой же счёт ещё у { $count } { $count ->
        [one] игрока
       *[other] игроков
    }.
post-finished = { $count ->
        [one] Доиграл { $count } игрок.
        [few] Доиграли { $count } игрока.
       *[many] Доиграли { $count } игроков.
    }
post-won = { $count ->
        [0] Никто не победил.
        [one] Победил { $count } игрок.
        [few] Победили { $count } игрока.
       *[many] Победили { $count } игроков.
    }
post-deadliest = Самая гиблая комната за { $day }: **{ $room }**, { $count } { $count ->
        [one] смерть
        [few] смерти
       *[many] смертей
    }.
post-streak = Серия сервера: { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    } подряд.
post-nobody = Здесь никто не доиграл до конца.
post-reminder = { $role } Сегодняшний дом открыт.
post-today = Сегодняшний дом
post-play = Сыграть в игру дня

## /settings daily

settings-command-daily = Раз в день публиковать в канале вчерашних призёров и сегодняшнее знамение
settings-option-channel = Где публиковать. Без параметров сводка дня отключается
settings-option-role = Роль, которую каждый день упоминать для напоминания
settings-option-hour = Час публикации, от 0 до 23 по поясу сервера. По умолчанию полночь
settings-daily-on = Сводка дня будет выходить в { $channel } в { $time } (`{ $zone }`), ближайшая — { $when }.
settings-daily-quiet = Она никого не упоминает и не выходит, если рассказать не о чем. Укажи `role`, и она станет напоминанием.
settings-daily-pings = Она каждый день упоминает { $role }, даже если никто не играл. Чтобы убрать упоминание, повтори команду с `channel` и без `role`.
settings-daily-needs-channel = Сводка дня отключена, поэтому нужно указать и `channel`.
settings-role-gone = ⚠️ Роль для сводки дня удалена, поэтому уведомление никто не получит. Выбери другую через `/settings daily`.
settings-role-silent = ⚠️ Discord не даёт Parlor упоминать { $role }. Выбери роль, которую могут упоминать все, или разреши Parlor упоминать все роли в { $channel }.
settings-daily-off = Сводка дня отключена. Чтобы включить её, введи `/settings daily` и укажи канал.
settings-daily-refused = Ничего не изменилось. Чтобы писать в { $channel }, Parlor должен быть участником сервера и иметь там права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки». Выдай их или выбери другой канал.
settings-line-daily = **Сводка дня:** { $channel }
settings-line-no-daily = **Сводка дня:** отключена
settings-daily-gone = ⚠️ Канал для сводки дня удалён. Выбери другой через `/settings daily`.
settings-daily-forbidden = ⚠️ Parlor не смог опубликовать сводку дня в { $channel }. Выдай ему там права «Просмотр канала», «Отправлять сообщения» и «Встраивать ссылки» и снова выбери канал через `/settings daily`.
settings-daily-hidden = ⚠️ Пока Поместье скрыто, сводка дня не выходит. Вернуть его: `/settings unhide`.

## /leaderboard period

command-leaderboard-period = За какие дни показать игру дня. Если не указывать — за сегодня
board-period-today = Сегодня
board-period-yesterday = Вчера
board-period-week = Последние семь дней
board-period-or-story = `period` есть только у игры дня, а у рейтинга истории его нет. Убери `story` или `period`.
board-week-title = Поместье: игры дня с { $from } по { $to }
board-week-rules = Каждый день первое место даёт 10 очков, второе — 9, и так до 1 за законченную игру. В зачёт идут пять твоих лучших дней.
board-yesterday-closed = Вчерашний дом уже закрыт. Сыграй в сегодняшний: `/daily`.

## How a server's other players chose, on the last card of the daily

compare-title = Что здесь выбирают другие
compare-others-fought = { $count } из { $total } { $count ->
        [one] атакует
       *[other] атакуют
    } { $foe }.
compare-others-chose = { $count } из { $total } { $count ->
        [one] выбирает
       *[other] выбирают
    } «{ $choice }».
compare-others-took = { $count } из { $total } { $count ->
        [one] берёт
       *[other] берут
    } предмет «{ $thing }».
compare-others-solved = { $count } из { $total } { $count ->
        [one] разгадывает
       *[other] разгадывают
    } замок.
compare-others-forced = { $count } из { $total } { $count ->
        [one] взламывает
       *[other] взламывают
    } замок.
compare-you-fought = Ты атакуешь { $foe }.
compare-you-chose = Ты выбираешь «{ $choice }».
compare-you-took = Ты берёшь предмет «{ $thing }».
compare-you-solved = Ты его разгадываешь.
compare-you-forced = Ты его взламываешь.
compare-you-too = Ты тоже.

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = Рейд с друзьями по подвалам Поместья: от 2 до 6 героев, все выбирают одновременно
team-title = Рейд: Подвалы
team-lobby = Два боя и босс для команды от { $min } до { $max } человек, готовых выручать друг друга. У каждого свой герой, все выбирают одновременно и могут передумать, пока не выберут все.
team-members = Команда: { $count } из { $max }
team-lobby-footer = Нажать «Начать» может любой в команде. Раунд ждёт отстающих { $seconds } с, потом можно нажать «Не ждать».
team-go-on = Не ждать
team-option-difficulty = Сложность. Победа потруднее всегда выше в таблице. По умолчанию «Обычно»
team-terms = Сложность: **{ $difficulty }**. Знамение недели:
    { $omen }
team-other-difficulty = Ты уже в рейде, сложность: **{ $difficulty }**. Чтобы сменить её, нажми **Выйти** и снова введи `/raid`.
team-leave-ask = Выйти из рейда? Вернуться будет нельзя, и очков не будет. Чтобы остаться, ничего не нажимай.
team-leave-sure = Выйти насовсем
team-seat = Гость { $seat }
refusal-team-left = Этого игрока уже нет в рейде. Выбери заново.
team-someone = Кто-то
team-words-me = меня, себя, мне, себе, я
team-moved-on = Этот раунд уже сыгран, и последнее нажатие не засчитано. Выбор, сделанный вовремя, учтён.
team-round-over = Этот раунд закончился, и ответы на него уже не считаются. Используй последнюю карточку.
team-over = Этот рейд уже закончился, выходить из него не нужно.
team-needs-company = Для рейда нужны друзья. Введи `/raid` на сервере.
refusal-team-not-member = Тебя нет в этом рейде. Нажми **Вступить**, чтобы играть.
refusal-team-already-member = Ты уже в этом рейде.
refusal-team-full = Все места в рейде заняты (их { $max }). Собери новый: `/raid`.
refusal-team-underway = Этот рейд уже в пути, вступить в него нельзя. Собери новый: `/raid`.
refusal-team-too-few = Для рейда нужно игроков не меньше { $min }. Попроси друга нажать **Вступить**.
refusal-team-not-started = Рейд ещё не начался. Нажми **Вступить**, чтобы играть, и **Начать**, когда все соберутся.
refusal-team-too-soon =
    Кто-то ещё выбирает. Продолжить без них можно через { $seconds } { $seconds ->
        [one] секунду
        [few] секунды
       *[many] секунд
    }.
refusal-team-self = Это можно сделать для друга, но не для себя. Выбери ещё раз.
refusal-team-fallen = Ты среди павших и не можешь этого сделать, пока тебя не воскресят. Но можно ударить врага, чтобы напугать его, или дать пас другу.
refusal-team-no-bandages = Ты среди павших, а 🩹 не осталось, так что встанешь только после победы в этом бою. Но можно ударить врага, чтобы напугать его, или дать пас другу.

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · команда из { $size }: { $names }
board-enter-team = Пройди здесь `/raid`, чтобы попасть в рейтинг.
board-enter-rally = Сделай здесь верный ход в `/rally` по обычным правилам, чтобы попасть в рейтинг.

## The week's case: /case

command-case = Загадка недели: найденные улики и твоё единственное обвинение
case-colonel = Полковник
    .said = полковник
case-aunt = Тётушка
    .said = тётушка
case-twin = Уцелевший близнец
    .said = уцелевший близнец
case-bishop = Епископ
    .said = епископ
case-cook = Кухарка
    .said = кухарка
case-footman = Лакей
    .said = лакей
case-governess = Гувернантка
    .said = гувернантка
case-gardener = Садовник
    .said = садовник
case-attic = Чердак
    .said = на чердаке
case-nursery = Детская
    .said = в детской
case-boudoir = Будуар
    .said = в будуаре
case-belfry = Колокольня
    .said = на колокольне
case-library = Библиотека
    .said = в библиотеке
case-kitchen = Кухня
    .said = на кухне
case-ballroom = Бальный зал
    .said = в бальном зале
case-cellar = Погреб
    .said = в погребе
case-hatpin = Шляпная булавка
    .said = шляпную булавку
case-corkscrew = Штопор
    .said = штопор
case-fork = Вертел
    .said = вертел
case-sabre = Сабля
    .said = саблю
case-candlestick = Подсвечник
    .said = подсвечник
case-poker = Кочерга
    .said = кочергу
case-ladle = Половник
    .said = половник
case-umbrella = Зонт
    .said = зонт
case-family = Семья
case-servant = Прислуга
case-upstairs = Наверху
case-downstairs = Внизу
case-sharp = Острое
case-blunt = Тупое
case-clue =
    .writer-rank =
        { $rank ->
            [family] Прислуга так безграмотно не пишет: автор — из семьи.
           *[servant] Автор вытирает за собой, а значит, он из прислуги.
        }
    .writer-floor =
        { $floor ->
            [upstairs] Сквозь потолок капают чернила: автор наверху.
           *[downstairs] Лестница, которая всё выбалтывает, говорит, что автор внизу.
        }
    .writer-edge =
        { $edge ->
            [sharp] Имена проходят сквозь три страницы: автор держит что-то острое.
           *[blunt] Имена состоят в основном из вмятин: автор держит что-то тупое.
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect } сидит наверху и не спускается даже на гонг.
           *[downstairs] { $suspect } сидит внизу, зная, что водится наверху.
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect } держит что-то острое, и пластырь тому порукой.
           *[blunt] { $suspect } держит что-то тупое: острого не доверяют.
        }
    .room-rank =
        { $rank ->
            [family] Тот, кто { $room }, разводит беспорядок, а значит, он из семьи.
           *[servant] Тот, кто { $room }, вытирает пыль, а значит, он из прислуги.
        }
    .room-edge =
        { $edge ->
            [sharp] Тот, кто { $room }, держит что-то острое: спроси у подушек.
           *[blunt] Тот, кто { $room }, судя по грохоту, держит что-то тупое.
        }
    .object-rank =
        { $rank ->
            [family] Тот, кто держит { $object }, — из семьи: это наследство.
           *[servant] Тот, кто держит { $object }, — из прислуги: велено начистить.
        }
    .object-floor =
        { $floor ->
            [upstairs] Тот, кто держит { $object }, всю ночь наверху.
           *[downstairs] Тот, кто держит { $object }, всю ночь внизу.
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] Вся семья наверху и дуется.
                   *[downstairs] Вся семья внизу и соблюдает приличия.
                }
           *[servant]
                { $floor ->
                    [upstairs] Вся прислуга наверху и подслушивает.
                   *[downstairs] Никто из прислуги не ходит наверх. Не за такое жалованье.
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] У каждого в семье что-то острое. В пятницу оглашают завещание.
                   *[blunt] Ни у кого в семье нет острого: врач запретил.
                }
           *[servant]
                { $edge ->
                    [sharp] У каждого из прислуги что-то острое. Жалованье задерживают.
                   *[blunt] Ни у кого из прислуги нет острого. Всех обыскали.
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] У всех наверху что-то острое.
                   *[blunt] Ни у кого наверху нет острого.
                }
           *[downstairs]
                { $edge ->
                    [sharp] У всех внизу что-то острое.
                   *[blunt] Ни у кого внизу нет острого.
                }
        }
    .suspect-room-room = { $suspect } либо { $room }, либо { $other }, а точнее не говорит.
    .suspect-object-object = { $suspect } держит либо { $object }, либо { $other }. В темноте не разобрать.
    .object-suspect-suspect = Либо { $suspect }, либо { $other } держит { $object }. Кивают друг на друга.
    .object-room = Тот, кто держит { $object }, находится { $room }.
    .writer-apart-suspect = { $suspect } и автор порознь: кто-то из них наверху, а кто-то внизу.
    .writer-apart-object = Автор и тот, кто держит { $object }, порознь: кто-то из них наверху, а кто-то внизу.
    .suspect-apart-object = { $suspect } и тот, кто держит { $object }, порознь: кто-то из них наверху, а кто-то внизу.
case-plain-clue =
    .suspect-room-room = { $suspect } либо { $room }, либо { $other }.
    .suspect-object-object = { $suspect } держит либо { $object }, либо { $other }.
    .object-suspect-suspect = Либо { $suspect }, либо { $other } держит { $object }.
case-who =
    .writer = автор
    .suspect = { $what }
    .room = тот, кто { $what },
    .object = тот, кто держит { $what },
case-fact =
    .suspect = { $who } — { $what }.
    .room = { $who } находится { $what }.
    .object = { $who } держит { $what }.
    .rank =
        { $what ->
            [family] { $who } — из семьи.
           *[servant] { $who } — из прислуги.
        }
    .floor =
        { $what ->
            [upstairs] { $who } находится наверху.
           *[downstairs] { $who } находится внизу.
        }
    .edge =
        { $what ->
            [sharp] { $who } держит что-то острое.
           *[blunt] { $who } держит что-то тупое.
        }
case-first-step = Из улик { $clues }: { $fact }
case-step =
    { $count ->
        [0] Значит: { $fact }
        [1] Далее, из улики { $clues }: { $fact }
       *[other] Далее, из улик { $clues }: { $fact }
    }
case-answer = { $suspect } находится { $room } и держит { $object }
case-title = Дело о гостевой книге
case-intro = Кто-то вписывает имена в гостевую книгу. **Кто, где и чем?** Ночь. Пятеро подозреваемых сидят в разных комнатах, у каждого свой предмет. Один из них — автор записей. Все улики правдивы.
case-no-clues = Улик пока не найдено.
case-how = Первый завершённый здесь за день `/daily` открывает улику, а победа или третий завершённый — ещё одну. Семи достаточно.
case-ends = Дело закроется { $when }.
case-footer = Улики: { $clues } из { $total } · Обвинения: { $accused }
case-pointer =
    { $count ->
        [one] В /case пока { $count } улика
        [few] В /case пока { $count } улики
       *[other] В /case пока { $count } улик
    }
case-uncovered =
    { $count ->
        [one] Тебе попалась улика: смотри /case
       *[other] Тебе попались улики ({ $count }): смотри /case
    }
case-accuse = Обвинить…
case-last = Дело прошлой недели
case-which-suspect = Кто?
case-which-room = Где?
case-which-object = Чем?
case-choose = У тебя одно обвинение на неделю. Верное сейчас принесёт **{ $points }** очков, а с каждой новой уликой — меньше.
case-confirm = **{ $answer }.** Точно? Изменить будет нельзя. Если это верно, ты получишь { $points } очков.
case-confirm-button = Да, обвиняю
case-accused = Твоё обвинение запечатано: **{ $answer }**, на кону { $points } очков. Ответ узнаешь { $when }.
case-spent = Твоё обвинение на этой неделе уже предъявлено.
case-closed = Это дело закрыто. Нынешнее покажет `/case`.
case-solved-title = Дело прошлой недели раскрыто
case-detective =
    { $clues ->
        [one] **{ $name }**, по { $clues } улике: { $points } очков
       *[other] **{ $name }**, по { $clues } уликам: { $points } очков
    }
case-more-detectives = …и ещё { $count }
case-unsolved =
    { $count ->
        [0] Никто никого не обвинил, и автору дали дописать страницу.
       *[other] Никто не угадал. Дом благодарит всех, кто был так уверен.
    }
profile-cases =
    { $count ->
        [one] { $count } дело раскрыто
        [few] { $count } дела раскрыто
       *[other] { $count } дел раскрыто
    }
privacy-case = Еженедельное дело сервера хранит твоё имя рядом с найденными тобой уликами и твоё обвинение. После удаления улики остаются без имени, а хеш с ключом не даёт обвинить второй раз до конца той недели.
