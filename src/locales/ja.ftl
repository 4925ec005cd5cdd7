### Japanese (日本語), model-translated. The notes for translators are in en.ftl.

language-name = 日本語

## /adventure and /daily

adventure-command = テキストアドベンチャーで遊ぶ、または続きから再開する
adventure-option-story = 遊ぶストーリー
adventure-option-seed = シードと行動が同じなら、同じ展開になります
adventure-option-private = ゲームを自分だけに表示します
adventure-option-party = ひとつのゲームを、みんなの投票で進めます
adventure-private-party = パーティーは非公開にできません。どちらか一方を選んでください。
adventure-seed-too-long = シードは普通の文字で{ $max }文字以内にしてください。
daily-command = 今日の館に挑戦する：全員同じ館、チャンスは1回
daily-spent = 今日はもう挑戦済みです。次の館は{ $when }に開きます。
daily-finished = 今日の挑戦はここまで。次の館は{ $when }に開きます。
daily-begun = 挑戦は1回きり、やり直しはできません。次の館は{ $when }に開きます。
daily-unfinished = 昨日のゲームが途中です。今からでも昨日の成績になり、連続記録にも数えられます。
daily-resume = 昨日の続きから
daily-title = デイリーの館 { $day }
daily-share = { $moves }手で{ NUMBER($score, useGrouping: "min2") }点 · 🔥 { $streak }日連続
daily-already-shared = この結果は、ここでもうシェア済みです。

## Choosing and opening a story

picker-suggest-resume = { $title }（再開）
picker-empty = ここにはまだストーリーがありません。
picker-title = 冒険を選ぼう
picker-running = プレイ中
picker-more = …ほか{ $count }本。`/adventure story:` と入力すると検索できます。
picker-resume = { $title }を再開
picker-menu = ストーリー { $from }–{ $to }
open-seed-unused = このストーリーはプレイ中だったため、シード **{ $seed }** は使われませんでした。
open-restart-with-seed = そのシードでやり直す
open-finish-first = このストーリーはプレイ中です。そのゲームを終えてから、もう一度 **{ $button }** を押してください。
open-joined = このパーティーはもう次のゲームを始めていて、あなたも参加しています。新しいカードを見てください。
open-no-such-story = **{ $story }** というストーリーはここにはありません。`{ $command }` で一覧を見られます。
open-did-you-mean = 「**{ $story }**」という名前のストーリーはありません。もしかして：
open-fault = ストーリーを開始できませんでした。{ $explanation }
open-resumed = 前回の続きから再開します。
open-gone = その物語またはゲームは、もうここにはありません。遊べるものは `/adventure` で確認できます。

## A game's card

card-page = { $page }/{ $pages }ページ
card-more-choices = ほかの選択肢：
card-map = マップ
card-undo = 一手戻す
card-give-up-question = **「{ $move }」を選ぶと、このゲームをあきらめることになります。** よろしいですか？
card-restart-question = **最初からやり直しますか？** 今のゲームは消えます。
card-restart-seed-question = **シード { $seed } で最初からやり直しますか？** 今のゲームは消えます。
card-restart-no = 続ける
card-restart-yes = はい、やり直す
card-answer-prompt = 答えは？
card-story-over = ストーリーはこれでおしまい。
card-what-next = どうする？
card-score = 得点
card-previous-page = 前へ
card-next-page = 次へ
card-restart = やり直す
card-another-house = 別の館で遊ぶ
card-play-again = もう一度遊ぶ
card-share = シェア
card-answer = 答える…
card-use-name = 「{ $name }」にする
card-use-my-name = 自分の名前にする
card-choose = 選ぶ（{ $from }–{ $to }）
card-not-counted = ゲームが先に進んでいたため、今の操作は無効です。2回押した場合、1回目は反映されています。
card-gone-private = このゲームは非公開になったため、今の操作は無効です。現在の場面はこちら。
card-channel-busy = チャンネルが混み合っているため、このカードはボタンで操作します。返信で遊ぶには、落ち着いてからもう一度コマンドを実行してください。
card-gone = そのゲームはもう保存されていません。`/adventure` で新しく始められます。
card-fault = { $explanation }ゲームは無事です。もう一度試すか、別の行動を選ぶか、「やり直す」を押してください。

## The small print under a card

footer-unranked-mode = ランキング対象外：パーティープレイ
footer-unranked-no-score = ランキング対象外：スコアのないストーリー
footer-unranked-seed = ランキング対象外：シードを指定
footer-unranked-undo = ランキング対象外：「一手戻す」を使用
footer-unranked-removed = ランキング対象外：削除されたストーリー
footer-unranked-elsewhere = サーバーで /daily と入力すると、そこのランキングに載ります
footer-score = スコア { $score }
footer-buttons-only = ボタン操作のみ：ここでは「{ $permissions }」の権限がありません
footer-new-ending = ✨ 新エンディング：/profile で確認
footer-new-ending-party = ✨ { $count }人が新エンディングを発見：/profile で確認
footer-seed = シード { $seed }
footer-ranked = { $players }人中{ $rank }位：{ $command } で確認
footer-ranked-by-best = ベストの{ $best }点で{ $players }人中{ $rank }位：{ $command } で確認
footer-reply-answer = タップか返信で回答
footer-reply-command = タップかコマンドを返信
footer-reply-letters = タップか返信：{ $letters }
footer-reply-number = タップか番号で返信
footer-reply-word = タップか単語で返信
footer-permission-view-channel = チャンネルを見る
footer-permission-send-messages = メッセージを送信
footer-permission-send-messages-in-threads = スレッドでメッセージを送信
footer-permission-embed-links = 埋め込みリンク
footer-permission-read-message-history = メッセージ履歴を読む

## Parties

party-label = パーティー
party-lobby = みんなでひとつのゲームを遊びます。行動は毎回投票で選び、過半数が賛成するか全員が投票すると決まります。
party-members = メンバー
party-nobody-yet = まだいません
party-lobby-footer = 👑 ゲームの開始と同票時の決定はホストが行います。途中参加もできます。
party-lobby-commands = みんなで1つのゲームを遊びます。メンバーのコマンドは投票なしですぐに実行されます。
party-lobby-commands-footer = 👑 開始・ロード・終了はホストが行います。あとから参加もできます。
party-join = 参加
party-start = 開始
party-leave = 抜ける
party-take-over = ホストになる
party-close-vote = 投票を締め切る
party-final-members = パーティーのメンバー
party-nobody = なし
party-waiting = 投票待ち：{ $names }
party-tie = 同票です。ホストが最多票のどれかに投票してください。
party-votes = 「{ $move }」に**{ $count }**票
party-votes-named = 「{ $move }」に**{ $count }**票：{ $names }
party-turnout = 投票：{ $members }人中{ $votes }人
party-empty = 誰もいません。「参加」を押してください。
party-proposal = 「{ $answer }」
party-proposals = 答えに投票する
party-restarted = ホストがゲームを最初からやり直しました。
party-won = { $members }人中{ $votes }票で「{ $move }」に決定。
party-won-tie = { $members }人中{ $votes }票で「{ $move }」に決定。同票のため、ホストの票で決まりました。
party-host-decides = 決めるのはホストです。
party-moved-on = パーティーが先に進んでいたため、今の操作は無効です。間に合った投票は反映されています。
party-fault = { $explanation }ゲームは無事です。もう一度投票するか、ホストが「やり直す」を押してください。

## Why a press is refused. Words in bold are buttons.

refusal-not-yours = これは{ $owner }さんのゲームです。自分のゲームは `/adventure` か、このボタンで始められます：
refusal-not-member = まだこのパーティーに入っていません。加わるには **参加** を押してください。
refusal-not-host = それができるのはホストの{ $host }さんだけです。ホストが5分間操作しなければ、**ホストになる** で交代できます。
refusal-not-started = ホストがまだ **開始** を押していません。
refusal-already-member = もうこのパーティーに参加しています。
refusal-already-host = あなたはもうホストです。
refusal-party-full = パーティーは{ $max }人までです。`/adventure party:True` で別のパーティーを作れます。
refusal-host-active = ホストが5分間操作しなければ交代できます。あと{ $minutes }分です。
refusal-no-votes = まだ誰も投票していません。
refusal-tie = 同票です。最多票のどれかに投票して決めてください。
refusal-withdrawn = その答えは取り下げられました。
refusal-play = { $title }で遊ぶ

## The map in words, for those who cannot see its picture

map-text-unknown-room = 未知の部屋
map-text-title = 見取り図：{ $title }。
map-text-here = 現在地：{ $room }。
map-text-entered = 入った部屋（入った順）：{ $rooms }。
map-text-not-entered = 未探索：{ $rooms }。
portrait-text = 金の額縁に入った肖像画：{ $name }。
page-text = { $name }の署名がある芳名帳のページ。スコア：{ $score }。
page-text-sealed = 残りは封印されています。

## Answers to a typed reply

reply-withheld = そのカードへの返信は、@がオンでも読めません。返信の中で私をメンションするか、ボタンを使ってください。
reply-withheld-ping-off = その返信は読めません。@をオンのまま返信するか、ボタンを使ってください。
reply-not-played = その返信はカードに間に合わず、反映されませんでした。現在の場面はこちら。
reply-vote-over = その投票は終わったため、返信しても無効です。最新のカードを使ってください。
reply-not-restarted = やり直すのは「はい」と答えたときだけなので、ゲームを続けます。今の返信は行動として扱っていません。
reply-dm-none = ここにはプレイ中のゲームがありません。`/adventure` で開始・再開できます。
reply-dm-ended = そのゲームは終わりました。`/adventure` で別のゲームを開始・再開するか、プレイ中のゲームのカードに返信してください。
reply-dm-private = そのゲームは非公開なので、ボタンで操作します。カードが消えていたら、同じコマンドをもう一度実行してください。
reply-party-not-started = ロビーはボタンで操作します。加わる人は **参加** を、ホストは **開始** を押してください。
reply-party-not-member = 返信で参加できるのはパーティーのメンバーだけです。加わるにはカードの **参加** を押してください。
reply-party-not-host = やり直すかどうか、ホストに確認中です。ホストが答えたら、また返信で投票できます。
reply-gone-private = このゲームは非公開になりました。`/adventure` で続きを遊べます。

## Reply words: what players may type. Each message is a list with commas, of any length; case and accents do not matter.
## Give what people would really type, not a word-for-word translation. English is always understood as well.

words-articles = この, その, あの
words-filler = を, に, へ, は, が, の, で, と, よ, ね, です, ます, する, し, て, ろ, しよう, も, から, まで, なら, じゃあ, まず, とりあえず, 私, 俺, 僕, したい, します, して, にする, だ, ぞ, な
words-courtesy = ください, 下さい, くだ, さい, お願い, おねがい, どうか
words-negations = ない, ぬ, ず, せん, なし, 無し, しない, いいえ, やめる, やめ
words-go = 行く, 行け, 行こう, いく, 進む, 進め, すすむ, 移動, 向かう, 歩く, 入る
words-door = 扉, ドア, とびら
words-north = 北, きた
words-south = 南, みなみ
words-east = 東, ひがし
words-west = 西, にし
words-left = 左, ひだり
words-right = 右, みぎ
words-attack = 攻撃, 攻撃して, 攻撃しろ, 攻撃せよ, こうげき, アタック, 戦う, 戦え, 戦って, 戦おう, たたかう, たたかえ
words-hit = 殴る, 殴れ, 殴って, なぐる, 叩く, 叩け, 叩いて, たたく, 倒す, 倒せ, 倒して, たおす, 斬る, 斬れ, 切る, 切れ, 刺す, 刺せ, 撃つ, 撃て, 殺す, 殺せ
words-take = 取る, 取れ, とる, 拾う, 拾え, 選ぶ, 選べ, 使う, 使え, つかう, 使用, 飲む, 飲め, 投げる, 投げろ, 装備, 持つ
words-back = 戻る, 戻れ, 戻って, 戻ろう, もどる, 引き返す, 立ち去る, キャンセル
words-force = こじ開ける, こじ開けろ, こじ開けて, こじあける, 扉をこじ開ける, ドアをこじ開ける, 鍵をこじ開ける, 鍵を壊す, 力ずく
words-leave = 立ち去る, 去る, 離れる, 放っておく, ほっとく, やめておく, やめとく
words-hint = ヒント, ひんと, ヒントを, ヒントをください, ヒントちょうだい, ヒントをくれ, ヒントくれ, ヒントを見る
words-skip = スキップ, スキップする, スキップして, 飛ばす, 飛ばして, とばす, パス
words-give-up = あきらめる, 諦める, あきらめた, 諦めた, あきらめます, 諦めます, 降参, 降参する, 降参します, ギブアップ, ギブ
words-flee = 逃げる, 逃げろ, 逃げて, 逃げよう, 逃げます, にげる, にげろ, 逃走, 逃亡, 撤退, 退却
words-guard = 防御, 防御して, 防御しろ, ガードして, ぼうぎょ, ガード, ブロック, 守る, 守れ, 守って, まもる, 身を守る, 防ぐ, 防げ
words-pockets = 持ち物, もちもの, 所持品, アイテム, 道具, どうぐ, ポケット, インベントリ
words-undo = 一手戻す, 1手戻す, 一手戻る, 元に戻す, 戻す, 取り消し, 取り消す, アンドゥ
words-map = マップ, 地図, ちず, 見取り図, マップを見る, 地図を見る, マップを見せて, 地図を見せて, マップを表示
words-restart = やり直す, やり直し, やりなおす, やりなおし, 最初から, はじめから, 最初からやり直す, リスタート
words-introductions = 私の名前は, 僕の名前は, 俺の名前は, 名前は, 名前, 私は, わたしは, 僕は, ぼくは, 俺は
words-yes = はい, うん, ええ, イエス, オーケー, オッケー, ok
words-no = いいえ, いえ, いや, ううん, ノー, キャンセル, 続ける, つづける, 続けます, 続行
words-start-over = はい やり直す, やり直す, やり直します, やり直し, やりなおす, 最初から, 最初からやり直す
words-numbers = 〇, 零, ゼロ, 一, 二, 三, 四, 五, 六, 七, 八, 九, 十, 十一, 十二, 十三, 十四, 十五, 十六, 十七, 十八, 十九, 二十, 三十, 四十, 五十, 六十, 七十, 八十, 九十, 百, 千, 万, 億, いち, さん, よん, ご, ろく, なな, はち, きゅう, じゅう, 一つ, 二つ, 三つ, ひとつ, ふたつ
words-endings = { "" }
words-after-name = です, と申します, といいます, と言います, って呼んで, と呼んで
words-answering = 答え, こたえ, は, です, だ, かな, たぶん, 年
words-pronouns = それ, これ, あれ, こいつ, あいつ
words-particles = 上, 下, 中, 外
words-padding = やる, みる
words-conjunctions = そして, から
words-so = だから, なので
words-because = なぜなら
words-hedges = かも, かな, なら, 後で, あとで, か
words-questions = 何, なに, なぜ, どう, どこ, どれ, だれ, 誰
words-chat = うわ, えーと, w, うーん, えー, 笑
words-interjections = えっ, あれ, うわ, まって, ねえ
words-look = 見る, 見回す, 見渡す, みる, ここはどこ
words-examine = 調べる, しらべる, 観察, 確認
words-score = スコア, 得点, 点数
words-help = ヘルプ, 助けて, コマンド, 操作方法
words-again = もう一度, もう一回, 繰り返す
words-synonyms =
    take, 取る, 拾う, もらう, 借りる
    use, 使う
    buy, 買う
    give, 渡す, あげる
    show, 見せる, 表示
    talk, 話す
    ask, 聞く, 尋ねる
    open, 開ける
    drink, 飲む
    eat, 食べる
    throw, 投げる
    climb, 登る
    search, 探す
    sneak, 忍び足
    rest, 休む, 寝る, 休憩
    heal, 回復, 手当て, 治す
    revive, 蘇生
    cover, かばう, 守る
    set up, アシスト, 援護
    pay, 払う
    make, 作る
    continue, 続ける, 進む
    wait, 待つ
    room, 部屋, 周り
    option, 番, 番目
    doctor, 医者
    burglar, 泥棒
    chemist, 化学者
    duellist, 決闘士
words-counting =
    1, 一
    2, 二
    3, 三
    4, 四
    5, 五
    6, 六
    7, 七
    8, 八
    9, 九
    10, 十
    11, 十一
    12, 十二
    13, 十三
    14, 十四
    15, 十五
    16, 十六
    17, 十七
    18, 十八
    19, 十九
    20, 二十
    30, 三十
    40, 四十
    50, 五十
    60, 六十
    70, 七十
    80, 八十
    90, 九十
    100, 百

## What was wrong with a reply or a typed answer

answer-blank = 空欄のようです。見える文字を入力してください。
answer-too-long = { $length }文字あります。{ $max }文字以内にしてください。
answer-piled-up = アクセント記号などが重なりすぎています。もっと普通の文字にしてください。
answer-text-limit = { $max }文字まで
answer-number-limits = { $min }から{ $max }までの整数
hint-which = どれにしますか？
hint-moves = 次のどれかで返信してください：
hint-more = カードにほか{ $count }件
hint-button-restart = 「やり直す」は返信ではなくボタンです。カードの一番下の段にあります。
typing-did-you-mean = **{ $move }** のことですか？
typing-declined = わかりました。何も実行していません。
typing-not-now = 今はできません。
typing-miss = その行動はありません。`ヘルプ` で一覧を表示します。
typing-also = 見る、〜を調べる、持ち物、スコア、もう一度 も使えます。
typing-answer-first = 答えを返信するか、**答える…** を押してください。
typing-is-answer = 答えは **{ $answer }** ですか？ そうなら `はい` と返信してください。
typing-nothing-more = それ以上わかることはありません。
typing-no-inventory = このゲームに持ち物の一覧はありません。
typing-no-map = このゲームにマップはありません。
typing-no-score = ここにスコアはありません。
typing-no-undo = 戻せる手はありません。
typing-no-again = ここで繰り返せる行動はありません。
typing-game-over = そのゲームは終わりました。`/adventure` で次を始められます。
typing-button = 入力…
typing-prompt = どうしますか？
typing-examples = 例：見る、北へ行く、ヘルプ

## The buttons that confirm giving up

give-up-no = いいえ、続ける
give-up-yes = はい、あきらめる

## Why a story failed on a turn

fault-loop = ストーリーが堂々めぐりになり、選択肢にもエンディングにもたどり着きませんでした。
fault-output = ストーリーの文章が、1ターンに収まる量を超えました。
fault-memory = ストーリーが、記憶できる量を超えて記憶しようとしました。
fault-dead-end = ストーリーがここで途切れています。作者がこの先の選択肢もエンディングも用意していません。
fault-error = ストーリーのこの部分に誤りがあります。
fault-save-version = このゲームは別のバージョンのParlorで保存されています。
fault-with-detail = { $explanation }（{ $detail }）
fault-stopped-time = このターンに時間がかかりすぎたため、ストーリーを停止しました。
fault-stopped-memory = メモリを使いすぎたため、ストーリーを停止しました。
fault-stopped-killed = ボットのマシンがこのターンを停止しました。メモリ不足のようです。何も失われていません。少し待ってからもう一度お試しください。
fault-stopped-busy = このストーリーは今混み合っています。少し待ってからもう一度どうぞ。
fault-stopped-resting = このストーリーは時間やメモリの使いすぎが続いたため、ここでは休止中です。進行状況は失われません。{ $minutes }分後にもう一度どうぞ。
fault-stopped-closed = Botを再起動中です。少し待ってからもう一度どうぞ。
parser-status = スコア { $score } · 手数 { $moves }
parser-ending = おしまい
parser-up = 上へ
parser-down = 下へ
parser-look = 見る
parser-inventory = 持ち物
parser-continue = 続ける
parser-transcript = 記録
parser-key-prompt = キー1つ、または space, enter, esc, up, down
parser-slot-prompt = セーブの名前
parser-save = セーブの名前を入力するか、タップしてください。{ $max }個まで保存できます。
parser-restore = どのセーブにしますか？
parser-save-as = { $name } として保存
parser-replace = { $name } に上書き
parser-cancel = キャンセル
parser-yes = はい
parser-no = いいえ
parser-select = 決定
parser-leave-menu = 戻る
parser-close = ゲームを終える
parser-has-quit = ゲームは終了しました。セーブは、どれかから再開するまでここに残ります。ゲームを終えると消えます。
parser-how-to = `look`、`examine door`、`take all`、`north`、`save` のような短いコマンドをゲームの言語で入力します。すべての手は自動で保存されます。
parser-slots-full = { $max }個のセーブがすべて使用中です。上書きするものを選んでください。
parser-no-such-slot = その名前のセーブはありません。
parser-no-slots = セーブはまだありません。`save` と入力すると作成できます。
parser-host-only = 最初から・ロード・終了ができるのはホスト 👑 だけです。

## Any command

unknown-button = そのボタンはわかりません。できることは `/help` で確認できます。
unknown-command = そのコマンドはわかりません。できることは `/help` で確認できます。
apology = ごめんなさい、こちらで問題が起きました。もう一度試してください。何度も起きるときは、このBotの運営者に `{ $id }` と伝えてください。
slow-down = 少しゆっくりどうぞ。操作は10秒間に{ $actions }回までです。{ $seconds }秒後にもう一度試してください。データは無事です。
slow-down-heavy = 画像、ファイル、`/primes`、`/stories` は{ $cost }回分と数えます。
busy = ほかの重い処理で手がふさがっています。数秒後にもう一度試してください。
size-mebibytes = { $size } MiB
size-bytes = { $size }バイト

## Typed numbers

number-not-a-number = 数を入力して、もう一度試してください！
number-in-words = 7のように、算用数字で入力してください。
number-fraction = 小数点が入っています。整数を入力してください。
number-unclear-separator = その記号は、小数点か桁区切りか区別できません。1000のように、数字だけの整数を入力してください。
number-too-small = 数が小さすぎます。最小は{ $min }です。
number-too-large = 数が大きすぎます。最大は{ $max }です。

## /stories. What is between backticks is typed as it stands.

command-stories = このサーバー独自のストーリーを管理する
command-stories-add = ストーリーをチェックして、このサーバーに追加する
command-stories-add-file = ink、Twine、Z-machine：.ink、.json、story.js、.html、.twee、.z5、.zblorb（4 MiBまで）か .zip（10 MiBまで）
command-stories-add-anyway = チェックで行き止まりやループが見つかっても追加します
command-stories-remove = ストーリーを削除する（プレイ中のゲームは続けられます）
command-stories-remove-story = 削除するストーリー
command-stories-list = このサーバー独自のストーリーを一覧表示する
stories-count = ストーリー { $count }/{ $most }本
stories-none = `/stories add` で追加できます。
stories-removed = **{ $title }** を削除しました。プレイ中のゲームは最後まで遊べます。
stories-not-uploaded = **{ $title }** はこのボットに付属しているため、削除できません。`/settings hide` で一覧から外せます。
stories-full = このサーバーのストーリーは上限の{ $most }本に達しています。先に `/stories remove` でどれかを削除してください。
stories-switched-off = このBotの運営者がアップロードをオフにしています（`STORY_UPLOADS`）。
stories-wrong-type = `.ink` ファイル、Inkyの `.json` か `story.js`、Twineの `.html`・`.twee`・`.tw`、コマンド入力式ゲーム（`.z3`・`.z4`・`.z5`・`.z8`・`.zblorb`）、またはそれを含む `.zip` を送ってください。
stories-too-large = そのファイルは大きすぎます。ファイルは4 MiB、zipは10 MiBまでで、中身はinkなら2 MiB、Twineのパッセージなら1 MiBまでです。
stories-no-room = このサーバーのストーリーと画像の合計が{ $most } MiBを超えてしまいます。先に `/stories remove` でどれかを削除してください。
stories-no-id = ファイル名がストーリーのIDになるため、文字か数字が必要です。名前を変えてください。
stories-built-in = `{ $id }` は内蔵のストーリーです。ファイル名を変えてください。
stories-download-failed = **追加できませんでした**：Discordからファイルをダウンロードできませんでした。もう一度送り、続くようならこのボットの運営者に知らせてください。
stories-download-refused = **追加できませんでした**：Discordにファイルの取得を拒否されました。期限切れか削除された可能性があります。添付し直してください。
stories-download-slow = **追加できませんでした**：{ $seconds }秒以内にDiscordからファイルが届きませんでした。数分後にもう一度送ってください。
stories-broken = **追加できませんでした。** 次の点を直して、送り直してください：
stories-unsound = **追加できませんでした。** プレイヤーが先に進めなくなるおそれがあります。次の点を直すか、`anyway:True` を付けて送り直してください。
stories-replay = 「Replay」の行を再現するには、まず anyway:True を付けてストーリーを追加してください。次にその行のコマンドを実行し、ストーリーを選んで同じ手順で進めます。
stories-added = **{ $title }** を追加しました。`/adventure story:{ $id }` で遊べます。
stories-replaced = **{ $title }** を差し替えました。新しいゲームから反映され、プレイ中のゲームは元の文章のままです。`/adventure story:{ $id }` で遊べます。

## /help

command-help = Parlorにできることを一覧表示する

## Buttons of /pingpong and /primes

page-go-to = 移動…
page-download = ダウンロード

## /pingpong. Ping and Pong are never translated. A term is one number or word of the count.

command-pingpong = 1から数える。3の倍数はPing、5の倍数はPong
command-pingpong-number = どこまで数えるか（最大10^30）
command-pingpong-rules = 好きな言葉のルール（例：3=Fizz, 5=Buzz, 7=Bazz）
command-pingpong-from = 最初に表示する項
pingpong-bad-from = from：{ $reason }
pingpong-terms = 第{ $first }～{ $last }項（全{ $end }項）
pingpong-totals = 合計
pingpong-totals-overlapping = 合計（組み合わせも含む）
pingpong-first = 最初
pingpong-previous = 前へ
pingpong-next = 次へ
pingpong-last = 最後
pingpong-term = 項の番号
pingpong-term-range = 1から{ $end }まで
pingpong-file-too-large = ここで送れるファイルは{ $size }までで、収まるのは{ $furthest }までです。それ以下の数を指定してください。

## Mistakes in the rules of /pingpong. $place is the rule's place in the list, and $rule is what was typed.

rules-none = ルールが見当たりません。`3=Fizz, 5=Buzz` のように書いてください。
rules-too-many = ルールが{ $count }個あります。上限は{ $most }個です。
rules-no-equals = ルール{ $place }「{ $rule }」：数と言葉の間に = が1つ必要です。`3=Fizz, 5=Buzz` のように書いてください。
rules-no-number = ルール{ $place }「{ $rule }」：= の前に数が必要です。`3=Fizz, 5=Buzz` のように書いてください。
rules-bad-number = ルール{ $place }「{ $rule }」：{ $reason }
rules-repeated = ルール{ $place }「{ $rule }」：その数にはもうルールがあります。
rules-no-word = ルール{ $place }「{ $rule }」：= の後に言葉が必要です。
rules-long-word = ルール{ $place }「{ $rule }」：言葉は{ $most }文字までです。
rules-elaborate-word = ルール{ $place }「{ $rule }」：言葉が複雑すぎます。絵文字やアクセント記号を減らしてください。

## /primes

command-primes = 素数を小さい順に並べた掛け算表を表示する
command-primes-count = 素数の個数（最大10億）
command-primes-row = 一番上に表示する行（1から）
command-primes-column = 一番左に表示する列（1から）
primes-bad-count = 個数は2以上の整数にしてください。{ $reason }
primes-bad-row = 行：{ $reason }
primes-bad-column = 列：{ $reason }
primes-window =
    { $rows ->
        [1] { $top }行目
       *[other] { $top }～{ $bottom }行目
    }、{ $columns ->
        [1] { $left }列目
       *[other] { $left }～{ $right }列目
    }（素数{ $count }個）
primes-picture-description = 素数の掛け算表。平方数は金色で示されています。{ $window }。
primes-narrow = 狭く
primes-wide = 広く
primes-picture = 画像
primes-top-row = 一番上の行
primes-left-column = 一番左の列
primes-range = 1から{ $count }まで。空欄なら{ $current }のままです。
primes-file-too-large = ここで送れるファイルは{ $size }までで、収まるのは素数{ $most }個の表までです。それ以下の個数を指定してください。

## /leaderboard. The daily is one game of the Manor a day, the same for everyone.

command-leaderboard = 今日のデイリーやストーリーの、サーバー内ランキングを見る
command-leaderboard-story = 省略すると今日のデイリーになります
board-servers-only = ランキングはサーバーごとにあります。サーバーで試すか、自分の `/profile` を見てください。
board-daily-title = デイリーの館 { $day }
board-season-title = { $title } シーズン{ $season }
board-empty = まだスコアがありません。
board-stayed-empty = ここでは誰もランキングに載りませんでした。
board-own-rank = あなたは{ $players }人中{ $rank }位です。
board-enter-daily = ここで `/daily` を遊ぶとランキングに載ります。
board-enter-story = シード指定も「一手戻す」も使わず、ここでソロで最後まで遊ぶとランキングに載ります。
board-past-season = このシーズンは以前のルールで行われました。
board-earlier = 過去のスコア
board-current = 現在のスコア

## /profile

command-profile = 自分のゲーム、ベストスコア、連続記録、見つけたエンディングを見る
command-profile-story = このストーリーだけを表示します
profile-played = プレイ回数：{ $count }回
profile-streak = { $days }日連続
profile-endings-of = エンディング{ $count }/{ $total }種
profile-endings = エンディング{ $count }種
profile-games = { $count }回プレイ
profile-best = ベスト{ $score }点
profile-earlier-best = 以前のルールでのベスト：{ $score }点
profile-hidden = 未発見{ $count }種

## /privacy

command-privacy = Parlorが保存している自分のデータを確認・エクスポート・削除する
privacy-title = あなたのデータ
privacy-stored = **保存するもの：** DiscordのIDと表示名。ゲーム（入力した内容と、サーバーやカードのIDを含む）。成績、順位、デイリーの挑戦記録。ゲーム内で見つけたもの。参加したパーティーと投票。
privacy-not-stored = **保存しないもの：** それ以外のすべてのメッセージ。
privacy-kept = **保存期間：** あなたが削除するまで。サーバーのゲームとランキングは、Botがそのサーバーから外された7日後に消えます。
privacy-kept-for = **保存期間：** ゲームは最後の行動から{ $days }日間、それ以外はあなたが削除するまで。サーバーのゲームとランキングは、Botがそのサーバーから外された7日後に消えます。
privacy-exceptions = パーティーのゲームに入力した内容は、IDとともに保存されます。ほかのメンバーが続けている間にデータを削除すると、そのゲームからも取り除かれます。
privacy-posted-stay = 古いカードなど、Parlorがすでに投稿したメッセージはDiscordに残ります。サーバーのモデレーターが削除できます。
privacy-export-omits = パーティーでほかの人が入力した内容と、デイリーや挑戦のネタバレになる内容は、エクスポートに含まれません。
privacy-export-button = エクスポート
privacy-delete-button = 削除…
privacy-too-large = データが、ここで送れるファイルの上限（{ $size }）を超えています。このBotの運営者に依頼してください。
privacy-confirm = **すべてのサーバーで、あなたのゲーム、スコア、エンディング、連続記録をすべて削除しますか？** 元には戻せません。
privacy-marker = 今日のデイリーを遊んだ場合は、再挑戦を防ぐため、その日がすべてのタイムゾーンで終わるまでハッシュ化した印が残ります。
privacy-keep-button = データを残す
privacy-confirm-button = はい、すべて削除
privacy-deleted = データを削除しました。
privacy-marker-stays = デイリーに挑戦したことを示すハッシュ化した印は、その日がすべてのタイムゾーンで終わるまで残ります。

## The legend of the map. Three stand side by side on a phone, so keep them short.

legend-you = 現在地
legend-order = 入った順
legend-unknown = 未探索
legend-foe = 敵
legend-character = 話し相手
legend-treasure = 宝
legend-master = 館の主
legend-key = 鍵
legend-door = 扉
legend-walked = 通った扉
legend-lock = 鍵付きの扉

## What a story leaves unsaid

ink-continue = 続ける
ink-choice = 選択肢{ $number }
ink-your-answer = あなたの答え
ink-the-end = おしまい
ink-author = 作：{ $author }

## A fight: buttons and menu
## $name is the plain name of a foe or a weapon, in no grammatical case. A "move" is one's turn in a round.

fight-hit = { $name }を攻撃 { $chance }% · { $damage }
fight-hit-empty = { $name }を攻撃
fight-guard =
    { $blocked ->
        [0] 防御（次は必中）
       *[other] 防御（{ $blocked }軽減、次は必中）
    }
fight-guard-brief = 防御（{ $blocked }軽減）
fight-guard-reload =
    { $blocked ->
        [0] 防御（装填）
       *[other] 防御（{ $blocked }軽減、装填）
    }
fight-guard-costs = 防御（被害+{ $cost }）
fight-flee =
    { $chance ->
        [0] 逃げる
       *[other] 逃げる { $chance }%
    }
fight-menu = アイテムを使う・武器を替える…
fight-wield = { $name }を装備
fight-wield-empty = { $name }を装備（弾切れ）
fight-wield-detail = { $description }。行動を消費しない。
fight-item-quick = 行動を消費しない。
fight-item-slow = 行動を消費する。

## A fight: the player's panel

fight-you = あなた
fight-round-minutes = 1ラウンド{ $minutes }分
fight-warning = ☠️ **このラウンドで死ぬおそれあり。**
fight-warning-guard = 防御すれば助かる。
fight-warning-no-guard = 防御しても危ない。
fight-warning-if-guard = ただし防御した場合だけ。
fight-warning-revive = 倒れても{ $item }で復活できる。
fight-state-poison = 毒：毎ラウンド−{ $damage }、残り{ $rounds }回
fight-state-blind = 暗闇：命中−{ $aim }%
fight-state-weaken = 弱体：ダメージ−{ $damage }
fight-state-snare = 拘束
fight-state-smoke = 煙に隠れている
fight-state-tired = 疲労：このラウンド−{ $damage }
fight-weapon-odds = { $chance }%で{ $damage }
fight-weapon-empty = **弾切れ**
fight-weapon-reach =
    { $foes ->
        [2] 2体攻撃
       *[other] 全体攻撃
    }
fight-weapon-pierces = 装甲無視
fight-weapon-stun = { $chance }%で気絶
fight-weapon-finisher = 手負いに+{ $damage }
fight-weapon-holy = アンデッドに+{ $damage }
fight-weapon-reloads = 防御で装填

## A fight: what a foe will do this round. $move is the name of its move. Each should fit one line of a phone.

fight-intent-stunned =
    { $moves ->
        [1] 今回は行動不能
       *[other] { $moves }回行動不能
    }
fight-intent-strike =
    { $hits ->
        [1] { $move }：{ $chance }%で**{ $damage }**
       *[other] { $move }：{ $chance }%で**{ $damage }** ×{ $hits }
    }
fight-intent-wait =
    { $rounds ->
        [1] { $move }：次は{ $next }
       *[other] { $move }：{ $rounds }ラウンド後に{ $next }
    }
fight-intent-leave = { $move }：去って戻らない
fight-intent-heal = { $move }：敵全員が{ $amount }回復
fight-intent-shield = { $move }：次ラウンド仲間の装甲+{ $amount }
fight-intent-rally = { $move }：仲間のダメージ+{ $amount }
fight-intent-harden = { $move }：このラウンド装甲+{ $amount }
fight-intent-counter = { $move }：攻撃されると反撃{ $amount }
fight-intent-bait = { $move }：攻撃されると以後ダメージ+{ $amount }
fight-intent-open = { $move }：与えるダメージ+{ $amount }%
fight-intent-summon = { $move }：{ $name }を呼ぶ
fight-move =
    { $kind ->
       *[strike] 攻撃
        [heavy] 強打
        [wait] ためる
        [leave] 逃走
        [heal] 回復
        [shield] かばう
        [rally] 鼓舞
        [harden] 硬化
        [counter] 反撃の構え
        [summon] 仲間を呼ぶ
    }
fight-rider-poison = 毒
fight-rider-drain = HP吸収
fight-rider-steal = アイテムを盗む
fight-rider-blind = 暗闇
fight-rider-snare = 逃走封じ
fight-rider-weaken = 弱体
fight-strike-breaks = { $damage }ダメージで阻止
fight-strike-explodes = その後自滅
fight-strike-feint = **防御した時だけ命中**
fight-feint = フェイント

## A fight: a foe's traits

fight-trait-loot = **{ $name }**を所持
fight-trait-armour = 装甲{ $amount }
fight-trait-regen = 被弾しないと{ $amount }再生
fight-trait-evasion = 当てにくい
fight-trait-vengeful = 仲間の仇を討つ
fight-trait-grows = 毎ラウンド強化
fight-trait-pack = 群れると強気
fight-trait-coward = 仲間が倒れると逃走
fight-trait-swarm = 傷つくと手数減
fight-trait-mimic = 直前の一撃をまねる
fight-trait-phase = HP半分で凶暴化
fight-trait-next = 次は{ $move }
fight-trait-changes = HP{ $health }で変化
fight-trait-penance = 同じ行動を罰する
fight-trait-learns = 同じパターンが4手続くと罰する
fight-trait-routine-attack = 読まれている：攻撃すると自分の❤️−{ $amount }
fight-trait-routine-guard = 読まれている：防御すると自分の❤️−{ $amount }
fight-trait-backfire = 今倒すと仲間に{ $amount }ダメージ
fight-trait-undead = アンデッド
fight-trait-summoned = 主とともに去る

## A fight: what just happened
## $who is a foe's .subject, and $whom its .object. $item and $weapon are an .object too.
## $words are a foe's, weapon's or item's own ("samples your ankle"). The built-in ones are English jokes, so in every
## other language a message's .plain is said instead: it leaves them out and states plainly what happened. The value is
## then only for what a story declares in its own words, and should keep $words where English has it.

fight-twin = { $name } { $letter }
    .plain = { $form }{ $letter }
fight-began = { $words }
    .plain = { $who }が襲ってきた！
fight-ambush = **敵の不意をついた。**
fight-attacked = { $whom }を{ $words }：**{ $amount }**ダメージ。
    .plain = { $whom }に**{ $amount }**ダメージ。
fight-attack-missed-some = { $whom }には外れた。
fight-attack-missed =
    { $variant ->
       *[0] { $whom }を狙ったが、外れた。
        [1] { $whom }を狙い、空気に深手を負わせた。
        [2] { $whom }を狙い、背景に命中した。
        [3] { $whom }を狙ったが、威嚇ということにした。
    }
fight-guarded =
    { $variant ->
       *[0] 身を守り、隙をうかがった。
        [1] ぐっと身構えた。
        [2] 自分のひじの陰に隠れた。
    }
fight-reloaded = 身をかがめて装填した。
fight-drew = { $weapon }を構えた。まだ行動できる。
fight-used = { $words }
    .plain = { $item }を使った。
fight-escaped = 急用を思い出して、逃げ出した。
fight-not-escaped = 駆け出したが、行く手をふさがれた。
fight-hero-healed = **HP+{ $amount }**。
fight-hero-poisoned = 毒が回る：**−{ $amount }**。
fight-hero-tired = 疲れてきた：**−{ $amount }**。
fight-hero-revived = 倒れた瞬間、羽根が燃え上がり、**HP{ $amount }**で復活した。
fight-hero-rose = 倒れたが、**HP{ $amount }**で復活した。
fight-hero-encore = まだ行動できる。
fight-hero-kept = まだ少し残っている。
fight-hero-refused = 死ぬはずだったが、まだ話の途中だ。**HP1**で踏みとどまる。
fight-hero-died = **あなたは倒れ、それきりだった。**
fight-foe-struck = { $who }は{ $words }：{ $harm }。
    .plain = { $who }の攻撃：{ $harm }。
fight-harm-damage = **−{ $amount }**
fight-harm-blocked = **防いだ**
fight-harm-poison = 毒
fight-harm-drain = HP吸収
fight-harm-blind = 暗闇
fight-harm-snare = 拘束
fight-harm-weaken = 弱体
fight-foe-acted = { $who }は{ $words }。
    .plain =
        { $kind ->
           *[wait] { $who }は構えている。
            [leave] { $who }は逃げていった。
            [heal] { $who }は敵全員を回復した。
            [shield] { $who }は仲間をかばった。
            [rally] { $who }は仲間をけしかけた。
            [harden] { $who }は硬くなった。
            [counter] { $who }は攻撃を待ち構えている。
            [bait] { $who }は話を続けている。
            [open] { $who }は隙だらけだ。
            [summon] { $who }は助けを呼んだ。
        }
fight-foe-missed = { $who }は{ $words }：**ミス**。
    .plain = { $who }の攻撃：**ミス**。
fight-foe-fell = **{ $who }は{ $words }。**
    .plain = **{ $who }は倒れた。**
fight-foe-phased = **{ $who }は{ $words }。**
    .plain = **{ $who }は凶暴になった。**
fight-foe-left = **{ $who }は急用ができて去った。**
fight-foe-idled = { $who }は反撃どころではない。
fight-foe-alone = { $who }は見回したが、助ける仲間はもういない。
fight-foe-bled = { $who }は出血で**{ $amount }**ダメージ。
fight-foe-interrupted = { $who }はよろめいた：**阻止！**
fight-foe-blasted = { $who }に**{ $amount }**ダメージ。
fight-foe-countered = { $who }に読まれ、反撃された：**−{ $amount }**。
fight-foe-feinted = { $who }は、ふりをしただけだった。
fight-foe-rebuked = { $who }は繰り返しを戒めた：**−{ $amount }**。
fight-foe-reflected = { $who }に攻撃がはね返り、**{ $amount }**ダメージ。
fight-foe-regrew = { $who }のHPが{ $amount }再生した。
fight-foe-enraged = { $who }は根に持った：ダメージ+{ $amount }。
fight-foe-stole = { $who }に**{ $item }**を盗まれた！
fight-foe-recovered = **{ $item }**を拾った。

## Items
## .object is what is used, stolen or picked up. If its article depends on the noun, put the article here and not in the
## sentence. .does shares a menu's line of 100 characters with "Takes your move."

item-bandage = 包帯
    .object = 包帯
    .does = HPを{ $heal }回復し、毒を治す。
item-tonic = 強壮剤
    .object = 強壮剤
    .does = HPを{ $heal }回復し、毒を治す。
item-firebomb = 火炎瓶
    .object = 火炎瓶
    .does = 敵全員に装甲無視の{ $damage }ダメージ。
item-salt = 塩
    .object = 塩
    .does = アンデッドに{ $undead }、ほかの敵に{ $damage }ダメージ。
item-smoke = 煙玉
    .object = 煙玉
    .does = { $rounds }ラウンドの間、敵の命中率が半減し、必ず逃げられる。
item-pepper = コショウ
    .object = コショウ
    .does = 敵全員が1回行動不能になる。
item-net = 網
    .object = 網
    .does = HPが最も多い敵が{ $moves }回行動不能になる。
item-whetstone = 砥石
    .object = 砥石
    .does = 戦闘1回の間、ダメージ+{ $might }。
item-brandy = ブランデー
    .object = ブランデー
    .does = HPを{ $heal }回復。戦闘1回の間、ダメージ+{ $might }、命中−{ $aim }%。
item-bell = 呼び鈴
    .object = 呼び鈴
    .does = HPが最も多いザコ敵をよそへ呼び出し、退場させる。
item-mirror = 手鏡
    .object = 手鏡
    .does = このラウンドの敵の攻撃をはね返す。
item-feather = 不死鳥の羽根
    .object = 不死鳥の羽根
    .does = 戦闘で倒れてもHP{ $hp }で復活する。

## Foes
## The value is the name on a button or a title: keep it short. .subject opens a sentence ("The rat hits you"), and
## .object is the one that is hit ("You hit the rat"); each has its own article, case and particle. Sentences are in the
## present tense and treat every foe as singular. The other attributes name the foe's moves.

foe-rat = ネズミ
    .subject = ネズミ
    .object = ネズミ
    .bite = かみつき
foe-moth = 蛾
    .subject = 蛾
    .object = 蛾
    .wing-dust = 鱗粉
foe-soldier = ブリキの兵隊
    .subject = ブリキの兵隊
    .object = ブリキの兵隊
    .bayonet = 銃剣
foe-spider = クモ
    .subject = クモ
    .object = クモ
    .fangs = 毒牙
    .web = クモの糸
foe-footman = 従僕
    .subject = 従僕
    .object = 従僕
    .raise-tray = お盆を構える
    .tray = お盆
    .white-glove = 白手袋
foe-cutlery = 銀食器
    .subject = 銀食器
    .object = 銀食器
    .forks = フォーク
foe-magpie = カササギ
    .subject = カササギ
    .object = カササギ
    .snatch = ひったくり
    .peck = つつく
    .fly-off = 飛び去る
foe-wisp = 鬼火
    .subject = 鬼火
    .object = 鬼火
    .swell = ふくらむ
    .burst = 破裂
foe-goblin = ゴブリン
    .subject = ゴブリン
    .object = ゴブリン
    .shiv = ナイフ
    .low-blow = 反則打ち
foe-portrait = 肖像画
    .subject = 肖像画
    .object = 肖像画
    .heckle = ヤジ
    .withering-look = 冷たい視線
    .gilt-corner = 額縁の角
foe-armour = 甲冑
    .subject = 甲冑
    .object = 甲冑
    .gauntlet = 籠手
    .raise-halberd = 振りかぶる
    .halberd = 斧槍
foe-cook = 料理人
    .subject = 料理人
    .object = 料理人
    .ladle = おたま
    .soup = スープ
    .cleaver = 肉切り包丁
foe-hound = 猟犬
    .subject = 猟犬
    .object = 猟犬
    .bite = かみつき
    .pounce = 飛びかかり
foe-maid = 幽霊メイド
    .subject = 幽霊メイド
    .object = 幽霊メイド
    .cold-hands = 冷たい手
    .duster = はたき
foe-gargoyle = ガーゴイル
    .subject = ガーゴイル
    .object = ガーゴイル
    .turn-to-stone = 石になる
    .plummet = 急降下
    .talons = かぎ爪
foe-reflection = 鏡像
    .subject = 鏡像
    .object = 鏡像
    .copy-you = ものまね
foe-ivy = ツタ
    .subject = ツタ
    .object = ツタ
    .creep = はい寄る
    .squeeze = しめつけ
foe-clock = 大時計
    .subject = 大時計
    .object = 大時計
    .tick = チク
    .tock = タク
    .midnight = 真夜中の鐘
foe-orc = オーク
    .subject = オーク
    .object = オーク
    .wind-up = 力をためる
    .haymaker = 大振りパンチ
    .headbutt = 頭突き
foe-butler = 執事
    .subject = 執事
    .object = 執事
    .candlestick = 燭台
    .at-your-service = 何なりと
    .show-you-out = お引き取りを
foe-troll = トロール
    .subject = トロール
    .object = トロール
    .swat = 平手打ち
    .club = こん棒
    .think = 考える
foe-housekeeper = 家政婦長
    .subject = 家政婦長
    .object = 家政婦長
    .cordial = 薬用酒
    .key-ring = 鍵束
    .flat-iron = アイロン
foe-bear = クマ
    .subject = クマ
    .object = クマ
    .thaw = 解凍
    .paw = 前足
    .hug = 抱きしめ
foe-master = アッシュグレイヴ卿
    .subject = アッシュグレイヴ卿
    .object = アッシュグレイヴ卿
    .sword-cane = 仕込み杖
    .snap-fingers = 指を鳴らす
    .coup-de-grace = とどめの一撃
    .thirst = 渇き
    .nightfall = 夜のとばり
    .claws = 爪
    .flourish = 剣さばき
    .gloat = 高笑い
    .bats = コウモリ
foe-dowager = 大奥様
    .subject = 大奥様
    .object = 大奥様
    .lorgnette = 柄付き眼鏡
    .ebony-stick = 黒檀の杖
    .the-cut-direct = 黙殺
    .indeed = あら、そう？
    .hatpins = 帽子ピン
    .bath-chair = 車椅子
    .anecdote = 昔話
    .the-vapours = めまい
foe-heir = エドウィン坊ちゃま
    .subject = エドウィン坊ちゃま
    .object = エドウィン坊ちゃま
    .catapult = パチンコ
    .toy-box = おもちゃ箱
    .charge = 突撃！
    .tantrum = かんしゃく
    .crocodile-tears = うそ泣き
    .sulk = ふくれっ面
    .im-telling = 言いつけてやる
foe-colonel = 大佐
    .subject = 大佐
    .object = 大佐
    .supplies = 補給
    .sabre = サーベル
    .outflank = 側面攻撃
    .memoirs = 回顧録
    .volley = 一斉射撃
foe-keg = 火薬樽
    .subject = 火薬樽
    .object = 火薬樽
    .fizz = シューシュー
    .bulge = 膨張
    .bang = ドカン
foe-bishop = 司教
    .subject = 司教
    .object = 司教
    .crozier = 司教杖
    .blessing = 祝福
    .silent-prayer = 黙祷
    .sermon = 説教
    .brimstone = 地獄の業火
foe-prudence = プルーデンス伯母
    .subject = プルーデンス伯母
    .object = プルーデンス伯母
    .needles = 編み棒
    .kiss = キス
    .count-stitches = 目を数える
    .tut = 舌打ち
foe-patience = ペイシェンス伯母
    .subject = ペイシェンス伯母
    .object = ペイシェンス伯母
    .remark = ひとこと
    .tut = 舌打ち
    .wind-wool = 毛糸巻き
    .seed-cake = 固いケーキ

## Weapons
## .object is what is taken up. If its article depends on the noun, put the article here and not in the sentence.

weapon-stick = ステッキ
    .object = ステッキ
weapon-poker = 火かき棒
    .object = 火かき棒
weapon-dagger = 短剣
    .object = 短剣
weapon-broom = ほうき
    .object = ほうき
weapon-pan = フライパン
    .object = フライパン
weapon-rapier = レイピア
    .object = レイピア
weapon-axe = 斧
    .object = 斧
weapon-whip = ムチ
    .object = ムチ
weapon-crossbow = クロスボウ
    .object = クロスボウ
weapon-candlestick = 燭台
    .object = 燭台
weapon-scythe = 大鎌
    .object = 大鎌
weapon-blunderbuss = ラッパ銃
    .object = ラッパ銃
weapon-sword = 銀の剣
    .object = 銀の剣

## /settings
## Words in backticks are commands, options and their values: leave them as they are.

settings-command = このサーバーでのParlorの動作を設定する
settings-command-show = このサーバーの設定と、足りない権限を表示する
settings-command-language = ここでParlorが話す言語を選ぶ
settings-option-language = 全員で同じ言語にするか、各プレイヤーの言語にするか
settings-command-cards = ゲームを遊ぶ場所を選ぶ
settings-option-where = ゲームのカードを出す場所
settings-command-hide = ストーリーをこのサーバーで非表示にする（プレイ中のゲームは最後まで遊べます）
settings-command-unhide = 非表示のストーリーをこのサーバーの一覧に戻す
settings-option-story = 対象のストーリー
settings-auto = auto: 各プレイヤーの言語
settings-where-channel = channel: ゲームを始めたチャンネル
settings-where-thread = thread: 公開ゲームごとの専用スレッド
settings-where-private = private: ソロのゲームは本人だけに表示
settings-title = このサーバーの設定
settings-line-language = **言語：** { $language }
settings-line-cards = **カード：** { $where }
settings-line-hidden = **非表示のストーリー：** { $stories }
settings-line-none-hidden = **非表示のストーリー：** なし
settings-line-barred = **利用禁止のメンバー：** { $count }人
settings-lacking = ⚠️ スレッドに必要な次の権限が、このチャンネルではParlorにありません：{ $permissions }。Parlorのロールに付与されるまで、ここのゲームはチャンネル内で進みます。
settings-permission-create-threads = 公開スレッドの作成
settings-permission-send-in-threads = スレッドでメッセージを送信
settings-integrations = コマンドを特定のチャンネルやロールに限定したり、ロールに `/settings`、`/moderate`、`/stories` の使用を許可したりするには、Discordの **サーバー設定 → 連携サービス** を開いて、このアプリを選んでください。
settings-language-set = このサーバーでのParlorの言語を{ $language }にしました。ストーリーは書かれた言語のままです。
settings-language-auto = このサーバーでは、Parlorは各プレイヤーのDiscordの言語に合わせます。
settings-cards-channel = 今後、新しいゲームは始めたチャンネルで進みます。
settings-cards-thread = 今後、新しい公開ゲームごとに専用のスレッドを作ります。
settings-cards-private = 今後、ソロのゲームは本人だけに表示されます（進行中のゲームは再開したときから）。パーティーは公開のままです。
settings-command-timezone = このサーバーのデイリーと週の区切りに使うタイムゾーンを選ぶ
settings-option-zone = 近くの大都市を英語で入力（例：Tokyo）
settings-line-zone = **タイムゾーン：** `{ $zone }`
settings-zone-set = このサーバーの日付は `{ $zone }`（現在 { $now }）に合わせます。次の館が開くのは{ $when }です。
settings-no-such-zone = **{ $typed }** は `Asia/Tokyo` のようなタイムゾーン名ではありません。近くの大都市を英語で入力し、候補から選んでください。
settings-hidden = **{ $title }** を非表示にしました。ここでは誰も新しく始められませんが、プレイ中のゲームは最後まで遊べます。`/settings unhide` で元に戻せます。
settings-hidden-daily = `/daily` もこのストーリーを使うため、ここでは新しく始められなくなります。
settings-already-hidden = **{ $title }** はすでに非表示です。
settings-unhidden = **{ $title }** をこのサーバーの一覧に戻しました。
settings-not-hidden = **{ $title }** は非表示になっていません。非表示のストーリーは `/settings show` で確認できます。
settings-no-such-story = **{ $typed }** というストーリーはここにはありません。入力中に出る候補から選んでください。
refusal-hidden = サーバーの管理者がそのストーリーを非表示にしているため、ここでは新しく始められません。プレイ中のゲームは最後まで遊べます。遊べるストーリーは `/adventure` で確認できます。
install-no-bot = このサーバーにはコマンドだけが追加され、ボットは参加していません。返信、スレッド、毎日の投稿を使うには、サーバーの管理者による[ボットの招待](<{ $link }>)が必要です。
install-forced-private = ここでは「外部のアプリを使用」またはメッセージ送信の権限がないため、これはあなたにしか表示されません。別のチャンネルで試すか、サーバーの管理者に[ボットの招待](<{ $link }>)を頼んでください。
hidden-daily = サーバーの管理者が館を非表示にしているため、ここではデイリーを始められません。ParlorとのDMでなら遊べます。

## /moderate

moderate-command = このサーバーのランキングからスコアを削除する、またはメンバーのParlor利用を禁止する
moderate-command-remove-scores = メンバーをこのサーバーのランキングから外す
moderate-command-reset-board = このサーバーでのストーリーのランキングをリセットする（実行前に確認します）
moderate-command-bar = メンバーがこのサーバーでParlorを使うのを禁止する
moderate-command-unbar = メンバーのParlor利用禁止を解除する
moderate-option-user = 対象のメンバー
moderate-option-any-story = 省略すると、デイリーを含むすべてのランキングが対象になります
moderate-removed = このサーバーのランキングから、{ $user } さんのスコアを{ $count }件削除しました。
moderate-removed-hint = `/moderate bar` を使わないかぎり、このメンバーが今後終えたゲームは通常どおりランキングに載ります。
moderate-no-scores = このサーバーのランキングに { $user } さんのスコアはありません。
moderate-no-scores-in-story = このサーバーに { $user } さんの **{ $title }** のスコアはありません。
moderate-reset-ask = このサーバーのランキングから、**{ $title }** の全シーズンのスコア{ $count }件を削除しますか？元には戻せません。
moderate-reset-daily = このサーバーの `/daily` のランキングも含まれます。
moderate-reset-keep = スコアを残す
moderate-reset-confirm = はい、削除する
moderate-reset-kept = ランキングはそのままにしました。
moderate-reset-done = ランキングをリセットしました。各プレイヤーのエンディングと `/profile` は残ります。
moderate-reset-empty = このサーバーに **{ $title }** のスコアはありません。
moderate-reset-not-yours = 答えられるのは、このリセットを求めたメンバーだけです。
moderate-reset-expired = 確認の期限が切れたため、何も削除していません。もう一度 `/moderate reset-board` を実行してください。
moderate-barred = このサーバーでの { $user } さんのParlor利用を禁止しました。スコアは `/moderate remove-scores` を使うまで残ります。
moderate-already-barred = { $user } さんはすでに利用禁止です。
moderate-unbarred = { $user } さんは、このサーバーでまたParlorを使えるようになりました。
moderate-not-barred = { $user } さんは利用禁止になっていません。
moderate-bar-self = あとで解除できなくなるため、自分を利用禁止にはできません。
moderate-bar-owner = 解除できる人が必ず残るよう、サーバーのオーナーは利用禁止にできません。
barred-note = このサーバーのモデレーターにより、ここでのParlorの利用が禁止されています。データの確認・エクスポート・削除は、引き続き `/privacy` でできます。

## /stories stats

stats-command = このサーバーでのストーリーの遊ばれ方を見る：ゲーム数、エンディング、中断した場所
stats-title = このサーバーでの{ $title }
stats-none = このサーバーには **{ $title }** のゲームの記録がありません。
stats-games = 開始：{ $begun } · 完了：{ $finished } · 未完了：{ $unfinished }
stats-endings = エンディング
stats-line = { $name }：{ $count }（{ $share }）
stats-more-endings = …ほかエンディング{ $count }種。
stats-stops = 未完了のゲームの現在地
stats-stops-latest = 最近の未完了のゲームの現在地（{ $count }件を集計）
stats-unnamed-scene = 名前のない場面（冒頭など）
stats-covers = パーティーは1ゲームと数えます。やり直したゲームも1ゲームと数え、最後の挑戦だけを反映します。未完了にはプレイ中のゲームも含みます。デイリーと削除済みのデータは数えません。
stats-expiry = 未完了のゲームは、最後の行動から{ $days }日たつと集計から外れます。

## Games in threads

thread-line = 📖 { $player }さんが **{ $title }** をプレイ中。
thread-line-party = 📖 { $player }さんが **{ $title }** のパーティーを募集中。
thread-resumed = ゲームの続きは { $thread } でどうぞ。
thread-just-type = このスレッドでは、「返信」を押さずにそのまま行動を入力できます。
thread-chat-left-alone = これからは、ここでの行動以外のメッセージは雑談とみなして反応しません。

## Challenges: a player posts their result, and each friend gets one attempt at the very same game

challenge-button = 挑戦状を出す
challenge-title = 挑戦状：{ $title }
challenge-heading = **{ $name }** さんから **{ $title }** の挑戦状
challenge-heading-nameless = **{ $title }** の挑戦状
challenge-rules = 全員が同じゲームに、非公開で1回ずつ挑戦します。「やり直す」と「一手戻す」は使えません。
challenge-level = 全員が第{ $level }夜で遊びます。
challenge-edge-undo = 「一手戻す」を使用
challenge-edge-seed = シードを指定
challenge-more = …ほか{ $count }人
challenge-playing = プレイ中：{ $count }人
challenge-accept = 受けて立つ
challenge-refresh = 更新
challenge-closed = この挑戦状の受付は終わりました。`/adventure` で遊んで、自分の挑戦状を出してみましょう。
challenge-begun = 挑戦は1回きりです。続きに戻るには、挑戦状のボタンをもう一度押してください。
challenge-finished = この挑戦状への挑戦はここまで。
challenge-spent = この挑戦状にはもう挑戦済みです。
challenge-own = これはあなたの挑戦状なので、スコアは記録済みです。次はフレンドの番です。
challenge-already-posted = この挑戦状はもう投稿済みです。
challenge-posted = 挑戦状を投稿しました：{ $link }
challenge-cannot-post = ここでは全員に見える投稿ができなかったため、挑戦状はまだ出ていません。あなたとParlorがここでメッセージを送信できるようサーバーの管理者に頼んでから、もう一度ボタンを押してください。
challenge-story-removed = そのストーリーはこのサーバーから削除されたため、新しく始められません。遊べるストーリーは `/adventure` で確認できます。
challenge-outdated = このゲームの後にParlorが更新されたため、同じ館を再現できません。もう一度プレイして、そのゲームで友達に挑戦してください。
challenge-standing = この挑戦状で{ $players }人中{ $rank }位
challenge-unranked = ランキング対象外：削除されたスコア
challenge-rehearsed = ランキング対象外：プレイ済みのシード
challenge-not-redrawn = ⚠️ 更新できなかった挑戦状の投稿：{ $count }件。誰かが**{ challenge-refresh }**を押すまで、以前の名前が残ります。

## The ways to play, in /help and under /adventure's list of stories

ways-alone = ひとりで遊ぶ
ways-together = みんなで遊ぶ
ways-stories-button = ストーリー
ways-daily-button = 今日の館
ways-raid-button = レイドを始める
ways-rally-button = ラリーを始める
ways-daily = `/daily`：全員同じ館、チャンスは1回。
ways-raid = `/raid`：2～6人で地下室を戦い抜く。
ways-rally = `/rally`：チャンネルのみんなで、ピンポン式に数える。
ways-party = `/adventure party:True`：投票でストーリーを進める。
ways-challenge = スコアのあるゲームを終えたら、**挑戦状を出す** でフレンドと勝負できます。
help-group-more = スコア・数・その他
help-group-managers = サーバーの管理者向け
challenge-privacy = 挑戦状での名前とスコア、自分で選んだシードも保存します。削除後も、挑戦状が続く間は、挑戦済みであることを示すハッシュ化した印が残ります。

## A raid: a fight for a team

raid-opening = 地下室の最深部までに、戦闘は2回。その先で待つのは **{ $boss }**。全員が同時に選ぶので、まず相談しよう。
raid-choose-guest = 誰になる？
raid-guest-duellist = 決闘士
    .knack = 防御や手助けのあとの攻撃が+{ $amount }
raid-guest-burglar = 泥棒
    .knack = アシストでダメージ+{ $amount }
raid-guest-chemist = 化学者
    .knack = 敵2体を同時に攻撃
raid-guest-doctor = 医者
    .knack = 手当てでHPを{ $amount }回復
raid-guest-antiquary = 骨董収集家
raid-guest-gamekeeper = 猟場番
raid-first-fight = 🎯 は敵が狙う相手。防御か手助けをすると、次の攻撃は ✨（必中で強力）。
raid-boss-troll = トロールのこん棒は防御できない。アシストと一斉攻撃で阻止しよう。
raid-boss-butler = 執事は、かばわれていない者をつまみ出す。↩️ が出ている間は攻撃しないこと。
raid-boss-armour = この装甲はめったに破れない。仲間がアシストした一撃なら必ず通る。
raid-boss-heir = 兵隊は全員を攻撃し、毎ラウンド強くなる。現れたらすぐ倒そう。
raid-progress = 戦闘 { $fight }/{ $fights } · 🩹 { $bandages }
raid-marks = { $whom }
raid-pins = { $whom }：防御は無効
raid-warning-counter = ↩️の敵を攻撃した場合のみ。
raid-everyone = 全員
raid-hero-fell = 👻 **{ $who }{ $count ->
       *[other] は倒れた
    }。**
raid-fallen = 攻撃すると敵に取りつく（その敵のダメージ−{ $amount }）。アシストもできる。
raid-guard = 防御
raid-haunt = { $name }に取りつく
raid-menu = 仲間を助ける：かばう・手当て・アシスト…
raid-move-cover = { $who }をかばう
    .detail = { $amount }軽減。防御して、残りを引き受ける。
raid-move-mend = { $who }を手当て
    .detail = HPを{ $amount }回復。チームの 🩹 を1つ使う。
raid-move-revive = { $who }を蘇生
    .detail = HP{ $amount }で復活。チームの 🩹 を1つ使う。
raid-move-setup = { $who }をアシスト
    .detail = その仲間が今攻撃すれば、必中・装甲無視でダメージ+{ $amount }。
raid-hits = { $hits } → { $foe }
raid-did-cover = { $who }は{ $whom }をかばった。
raid-did-mend = { $who }は{ $whom }を手当てした。
raid-did-revive = { $who }は{ $whom }を蘇生した。
raid-did-setup = { $who }は{ $whom }をアシストした。
raid-did-wasted = { $who }の手助けは空振り。
raid-did-haunt = { $who }は{ $whom }に{ $count ->
       *[other] 取りついた
    }。
raid-foe-fell = { $who }は倒れた。
raid-foe-interrupted = { $who }を阻止した！
raid-foe-regrew = { $who }は再生した。
raid-spoils = **戦利品だ！** 希望が重なったら、もらった数の少ない人のもの。ほかの人は休む。
raid-choose-spoils = 誰がどれを取る？
raid-held = 今の武器は{ $weapon }：{ $description }
raid-rest = 休む（HP+{ $amount }）
raid-boon-might = ダメージ+{ $amount }
raid-boon-armour = 装甲+{ $amount }
raid-boon-maxhp = 最大HP+{ $amount }
raid-took = { $who }：{ $prize }。
raid-ending-won = 地下室制圧
raid-ending-lost = ワインと一緒に熟成中
raid-won = 一行はそろって階段を上った。めいめいボトルを1本と、ほかの誰かの一部を抱えて。
raid-lost = 一行はラベルを貼られ、棚に並べて寝かされた。40年後には飲みごろだろう。
raid-deeds = みんなの活躍
raid-often-hit = { $damage }ダメージ
raid-often-cover = { $whom }をかばう×{ $count }
raid-often-mend = { $whom }を手当て×{ $count }
raid-often-revive = { $whom }を蘇生×{ $count }
raid-often-setup = { $whom }をアシスト×{ $count }
raid-score = スコア
raid-result = { $rounds }ラウンドで**{ $score }**点
raid-foe-cask = 大樽
    .subject = 大樽
    .object = 大樽
    .roll = 転がる
    .hoops = たが締め
    .bung = 栓飛ばし
raid-foe-cooper = 桶職人
    .subject = 桶職人
    .object = 桶職人
    .mallet = 木づち
    .adze = 手斧
    .stave = 板たたき
raid-foe-boiler = ボイラー
    .subject = ボイラー
    .object = ボイラー
    .burst = 破裂
    .steam = 蒸気
    .cinder = 燃えさし
raid-foe-sommelier = ソムリエ
    .subject = ソムリエ
    .object = ソムリエ
    .corkscrew = 栓抜き
    .sneer = 冷笑
    .magnum = 大瓶
raid-foe-rats = ネズミの王
    .subject = ネズミの王
    .object = ネズミの王
    .tails = しっぽ
    .tithe = 年貢
    .court = 謁見
raid-foe-mould = カビ
    .subject = カビ
    .object = カビ
    .smother = 包み込み
    .rind = 硬い皮
    .spores = 胞子
raid-foe-troll = トロール
    .subject = トロール
    .object = トロール
    .swat = 平手打ち
    .club = こん棒
    .think = 考え中
    .stamp = 踏みつけ
raid-foe-butler = 執事
    .subject = 執事
    .object = 執事
    .candlestick = 燭台
    .door = お引き取りを
    .service = せき払い
    .bill = お会計
raid-foe-armour = 甲冑
    .subject = 甲冑
    .object = 甲冑
    .gauntlet = 籠手
    .halberd = 斧槍
    .embrace = 抱擁
    .garde = 構え
    .topple = 倒れ込み
raid-foe-heir = エドウィン坊ちゃま
    .subject = エドウィン坊ちゃま
    .object = エドウィン坊ちゃま
    .mine = ぼくの！
    .telling = 言いつける
    .tantrum = かんしゃく
    .toys = おもちゃ箱
raid-foe-soldier = ブリキの兵隊
    .subject = ブリキの兵隊
    .object = ブリキの兵隊
    .volley = 一斉射撃
raid-foe-countered = { $who }の反撃！
raid-omen-blackout = 停電
    .rule = 通常の攻撃は命中−{ $aim }%、✨ はさらに+{ $poise }。
raid-omen-vintage = 当たり年
    .rule = 味方のダメージ+{ $might }、敵のダメージ+{ $damage }。
raid-omen-frost = 厳しい霜
    .rule = 敵の装甲+{ $armour }、アシストはさらに+{ $setsUp }。
raid-omen-flood = 浸水
    .rule = 敵のダメージは−{ $damage }で始まり、毎ラウンド+{ $grows }。
raid-omen-moths = 虫食い
    .rule = 🩹 が{ $bandages }個少なく、回復量は+{ $mends }。
raid-omen-wake = お通夜
    .rule = HP−{ $maxHp }、✨ はさらに+{ $poise }。
raid-level-easy = やさしい
raid-level-normal = ふつう
raid-level-hard = むずかしい
raid-guard-blocks = 防御（最大{ $blocked }軽減）
raid-guard-nothing = 防御（軽減なし）
raid-warning = **☠️＝今回倒れるおそれあり。**
raid-warning-cover = 防御では足りない。仲間が下のメニューで**かばう**を選ぼう。
raid-warning-brief = **☠️は危険。メニューで「かばう」。**
raid-hurt-by = { $foes }から被害
raid-fatigue = 疲労
raid-left = { $who }は抜けた。
raid-did-away = 不在のため防御：{ $who }。

## /rally: a channel counts together, one call each, saying Ping or Pong in place of some numbers.

command-rally = 誰かが間違えるまで、このチャンネルのみんなでPingとPongを交えて数える
command-rally-rules = 好きなルールを3つまで（例：3=Fizz, 5=Buzz, 7=Bazz）
rally-title = ラリー
rally-heading = { $number }のコールは？
rally-how = みんなで順に数えます。誰でもコールできますが、2回連続はできません。
rally-rule = { $divisor }の倍数：**{ $word }**
rally-rule-several = 複数に当てはまる：その言葉すべて
rally-rule-otherwise = それ以外：数字のまま
rally-so-far = ここまで：{ $calls }
rally-over = { $count }コールで終了
rally-wrong = { $number }のコールは **{ $wrong }** ではなく **{ $right }** でした。
rally-last-caller = 直前のコール：{ $name }
rally-sitting-out = { $name }さんは{ $number }がコールされるまでお休みです。
rally-ended-by = { $name }さんのミスで終了。次のラリーは最初の{ $count }コールがお休みです。
rally-callers = 正解したコール
rally-more-callers = ほか{ $count }人
rally-record = サーバー記録：{ $count }
rally-new-record = サーバー新記録！
rally-no-record = サーバー記録はまだなし
rally-own-rules = 独自ルールは記録の対象外
rally-reply = タップか返信でコール
rally-type = タップするか、そのまま入力してコール
rally-servers-only = ラリーには2人以上必要です。サーバーのチャンネルで `/rally` と入力してください。ここでは `/pingpong 30` でコールを練習できます。
rally-running = このチャンネルではもうラリーが進行中です。カードが見つからなければ `/rally` と入力してください。
rally-rules-unused = このチャンネルのラリーは別のルールで進行中です。終わったら、あなたのルールで遊べます。
rally-rules-alike = ラリーではコールごとに別のボタンが必要です。数字以外で、単独でもつなげても互いに重ならない言葉にしてください。
rally-rules-long = 言葉をつなげるとボタンに収まりません。もっと短くしてください。
rally-late = その数は直前にコールされたため、今の操作は無効です。ミスにはなりません。
refusal-twice-running = 直前にコールしたのはあなたです。次はほかの人の番です。
refusal-sitting-out = 前のラリーを終わらせたため、最初の{ $count }コールはお休みです。コールする人が1人だけなら、その人が{ $seconds }秒待った時点で加われます。
rally-hint-late = ほかの人が先にコールしたため、その返信は無効です。ミスにはなりません。最新のカードに返信してください。
rally-hint-chat = その返信は無効です。コールを先頭に書き、ほかの言葉はその後ろに続けてください。それ以外の雑談には反応しません。
rally-hint-twice-running = 2回連続ではコールできないため、そのコールは無効です。
rally-hint-sitting-out = 前のラリーを終わらせた人は序盤がお休みのため、そのコールは無効です。
rally-hint-plain = 雑談として扱いました。コールだけを送るか、言葉を添えたいときはカードに返信してください。
rally-hint-uncounted = ミスにはなりません。直前のコールが無効だったため、次はまだ{ $number }のコールです。
rally-setting = 通常のメッセージがラリーのコールになるチャンネルを選ぶ
rally-setting-channel = 数えるチャンネル。省略すると、ボタンと返信だけに戻ります
rally-setting-on = { $channel } では、`7` や `Ping` のようなコールだけのメッセージが返信なしで有効になり、間違えるとラリーが終わります。雑談には反応しません。そこで `/rally` を実行して始めてください。
rally-setting-saved = { $channel } を選びましたが、通常のメッセージはまだコールになりません。
rally-setting-off = どのチャンネルでも、ラリーはボタンと返信だけを受け付けます。
rally-setting-line = **通常メッセージでのラリー：** { $channel }
rally-setting-line-off = **通常メッセージでのラリー：** オフ
rally-setting-no-intent = ⚠️ Parlorは { $channel } の通常のメッセージを読めません。ホストがDiscordのDeveloper PortalでMessage Content Intentをオンにして、再起動する必要があります。それまではボタンか返信でコールしてください。
rally-setting-forbidden = ⚠️ { $channel } の通常のメッセージを数えるには、そこで「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限が必要です。権限を付与するか、別のチャンネルを選んでください。
rally-setting-gone = ⚠️ ラリーのチャンネルは削除されました。`/settings rally` で別のチャンネルを選んでください。

## The daily post: once a day, a channel is told how yesterday's daily Manor went

post-title = 昨日の館 { $day }
post-placing = { $name } · { NUMBER($score, useGrouping: "min2") }点
post-more-tied = ほかに{ $count }人が同点です。
post-finished = { $count }人が最後まで遊びました。
post-won = { $count ->
        [0] 勝った人はいません。
       *[other] { $count }人が勝ちました。
    }
post-deadliest = { $day } に最も危険だった部屋：**{ $room }**（{ $count }人死亡）。
post-streak = このサーバーは{ $days }日連続でプレイ中です。
post-nobody = ここで最後まで遊んだ人はいませんでした。
post-reminder = { $role } 今日の館が開いています。
post-today = 今日の館
post-play = 今日の館で遊ぶ

## /settings daily

settings-command-daily = 昨日の上位者と今日の予兆を、1日1回チャンネルに投稿する
settings-option-channel = 投稿先。オプションをすべて省くとデイリー投稿を停止します
settings-option-role = リマインダーとして毎日メンションするロール
settings-option-hour = 投稿する時刻（サーバーのタイムゾーンで0〜23時）。既定は0時
settings-daily-on = デイリー投稿は { $time }（`{ $zone }`）に { $channel } へ送ります。次回は{ $when }です。
settings-daily-quiet = 誰にもメンションせず、伝えることがない日は投稿しません。`role` を指定するとリマインダーになります。
settings-daily-pings = 誰も遊ばなかった日も、毎日 { $role } にメンションします。止めるには、`channel` を指定し `role` を省いて実行し直してください。
settings-daily-needs-channel = デイリー投稿はオフなので、`channel` も指定してください。
settings-role-gone = ⚠️ デイリー投稿のロールが削除されたため、誰にも通知されません。`/settings daily` で選び直してください。
settings-role-silent = ⚠️ Discordの設定により、Parlorは { $role } に通知できません。誰でもメンションできるロールを選ぶか、{ $channel } ですべてのロールにメンションする権限をParlorに与えてください。
settings-daily-off = デイリー投稿はオフです。オンにするには、チャンネルを指定して `/settings daily` を実行してください。
settings-daily-refused = 何も変更していません。{ $channel } に投稿するには、Parlorがこのサーバーのメンバーで、そこで「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限を持っている必要があります。権限を付与するか、別のチャンネルを選んでください。
settings-line-daily = **デイリー投稿：** { $channel }
settings-line-no-daily = **デイリー投稿：** オフ
settings-daily-gone = ⚠️ デイリー投稿のチャンネルが削除されました。`/settings daily` で別のチャンネルを選んでください。
settings-daily-forbidden = ⚠️ { $channel } にデイリー投稿を送れませんでした。そこでParlorに「チャンネルを見る」「メッセージを送信」「埋め込みリンク」の権限を付与し、`/settings daily` でチャンネルを選び直してください。
settings-daily-hidden = ⚠️ 館が非表示の間、デイリー投稿はありません。`/settings unhide` で元に戻せます。

## /leaderboard period

command-leaderboard-period = 表示するデイリーの期間。省略すると今日になります
board-period-today = 今日
board-period-yesterday = 昨日
board-period-week = 過去7日間
board-period-or-story = `period` はデイリー用で、ストーリーのランキングには使えません。`story` か `period` のどちらかを省いてください。
board-week-title = デイリーの館 { $from }～{ $to }
board-week-rules = 毎日、1位は10点、2位は9点と続き、最後まで遊べば最低1点が入ります。成績のよい5日分を合計します。
board-yesterday-closed = 昨日の館はもう閉まりました。今日の館は `/daily` で遊べます。

## How a server's other players chose, on the last card of the daily

compare-title = このサーバーのみんなの選択
compare-others-fought = { $total }人中{ $count }人が{ $foe }と戦った。
compare-others-chose = { $total }人中{ $count }人が「{ $choice }」を選んだ。
compare-others-took = { $total }人中{ $count }人が「{ $thing }」を取った。
compare-others-solved = { $total }人中{ $count }人が鍵の謎を解いた。
compare-others-forced = { $total }人中{ $count }人が鍵をこじ開けた。
compare-you-fought = あなたは{ $foe }と戦った。
compare-you-chose = あなたは「{ $choice }」を選んだ。
compare-you-took = あなたは「{ $thing }」を取った。
compare-you-solved = あなたは謎を解いた。
compare-you-forced = あなたはこじ開けた。
compare-you-too = あなたも同じ。

## A raid's lobby and card. Words in bold are buttons; Join, Start and Leave are the party's.

team-command = フレンドと館の地下室に挑む：2～6人、全員同時に行動を選択
team-title = レイド：地下室
team-lobby = { $min }～{ $max }人で助け合い、2回の戦闘とボスに挑みます。それぞれが自分のキャラの行動を同時に選び、全員が選び終えるまでは変更できます。
team-members = チーム：{ $count }/{ $max }人
team-lobby-footer = 「開始」はチームの誰でも押せます。各ラウンドで{ $seconds }秒待っても選ばない人がいれば、「先に進む」を押せます。
team-go-on = 先に進む
team-option-difficulty = 難易度。難しいほうの勝利が常に上位になります。既定は「ふつう」
team-terms = 難易度：**{ $difficulty }**。今週の前兆：
    { $omen }
team-other-difficulty = すでに難易度 **{ $difficulty }** のレイドに参加中です。変えるには **抜ける** を押して、もう一度 `/raid` を使ってください。
team-leave-ask = レイドを抜けますか？戻ることはできず、スコアも残りません。続けるなら、このままで大丈夫です。
team-leave-sure = 本当に抜ける
team-seat = 客{ $seat }
refusal-team-left = その仲間はレイドを抜けました。選び直してください。
team-someone = 誰か
team-words-me = 自分, じぶん, 私, わたし, 僕, ぼく, 俺, おれ
team-moved-on = そのラウンドは終わっていたため、今の操作は無効です。間に合った選択は反映されています。
team-round-over = そのラウンドは終わったため、返信しても無効です。最新のカードを使ってください。
team-over = このレイドは終了しているため、抜ける必要はありません。
team-needs-company = レイドには仲間が必要です。サーバーで `/raid` と入力してください。
refusal-team-not-member = まだこのレイドに入っていません。加わるには **参加** を押してください。
refusal-team-already-member = もうこのレイドに参加しています。
refusal-team-full = レイドは{ $max }人までです。`/raid` で別のレイドを始められます。
refusal-team-underway = このレイドはもう出発したため、参加できません。`/raid` で別のレイドを始められます。
refusal-team-too-few = レイドには{ $min }人以上必要です。フレンドに **参加** を押してもらいましょう。
refusal-team-not-started = レイドはまだ始まっていません。加わるには **参加** を、全員そろったら **開始** を押してください。
refusal-team-too-soon = まだ選んでいる人がいます。あと{ $seconds }秒で、待たずに先に進めます。
refusal-team-self = それは仲間のための行動で、自分には使えません。選び直してください。
refusal-team-fallen = 倒れているため、仲間に蘇生してもらうまでそれはできません。敵を攻撃して取りつくことと、仲間のアシストはできます。
refusal-team-no-bandages = 倒れていて、🩹も残っていないため、この戦闘に勝つまで起き上がれません。敵を攻撃して取りつくことと、仲間のアシストはできます。

## A server's best raids

board-team-line = **#{ $rank }** · **{ $score }** · { $size }人チーム：{ $names }
board-enter-team = ここで `/raid` を最後まで遊ぶとランキングに載ります。
board-enter-rally = ここで通常ルールの `/rally` に参加して正しく答えると、ランキングに載ります。

## The week's case: /case

command-case = 今週の謎：これまでの手がかりと、1回きりの告発
case-colonel = 大佐
    .said = 大佐
case-aunt = 大叔母
    .said = 大叔母
case-twin = 双子の生き残り
    .said = 双子の生き残り
case-bishop = 司教
    .said = 司教
case-cook = 料理人
    .said = 料理人
case-footman = 従僕
    .said = 従僕
case-governess = 家庭教師
    .said = 家庭教師
case-gardener = 庭師
    .said = 庭師
case-attic = 屋根裏
    .said = 屋根裏
case-nursery = 子供部屋
    .said = 子供部屋
case-boudoir = 化粧室
    .said = 化粧室
case-belfry = 鐘楼
    .said = 鐘楼
case-library = 図書室
    .said = 図書室
case-kitchen = 厨房
    .said = 厨房
case-ballroom = 舞踏室
    .said = 舞踏室
case-cellar = 地下室
    .said = 地下室
case-hatpin = 帽子ピン
    .said = 帽子ピン
case-corkscrew = コルク抜き
    .said = コルク抜き
case-fork = 焼き串
    .said = 焼き串
case-sabre = サーベル
    .said = サーベル
case-candlestick = 燭台
    .said = 燭台
case-poker = 火かき棒
    .said = 火かき棒
case-ladle = おたま
    .said = おたま
case-umbrella = 傘
    .said = 傘
case-family = 一族
case-servant = 使用人
case-upstairs = 階上
case-downstairs = 階下
case-sharp = 鋭器
case-blunt = 鈍器
case-clue =
    .writer-rank =
        { $rank ->
            [family] 使用人にしては誤字が多すぎる。犯人は一族の者だ。
           *[servant] 書いたあとが拭いてある。犯人は使用人だ。
        }
    .writer-floor =
        { $floor ->
            [upstairs] 天井からインクが染みてきた。犯人は階上にいた。
           *[downstairs] おしゃべりな階段によれば、犯人は階下にいた。
        }
    .writer-edge =
        { $edge ->
            [sharp] 名前は三ページ先まで貫通している。犯人は鋭器を持っていた。
           *[blunt] 名前というより、ほぼへこみだ。犯人は鈍器を持っていた。
        }
    .suspect-floor =
        { $floor ->
            [upstairs] { $suspect }は、銅鑼が鳴ってもずっと階上にいた。
           *[downstairs] { $suspect }はずっと階下にいた。上に何が棲むか、見てしまったのだ。
        }
    .suspect-edge =
        { $edge ->
            [sharp] { $suspect }は鋭器を持っていた。絆創膏がその証拠だ。
           *[blunt] { $suspect }は鋭器を禁じられており、鈍器を持っていた。
        }
    .room-rank =
        { $rank ->
            [family] { $room }にいた者は散らかしたままだった。つまり一族の者だ。
           *[servant] { $room }にいた者は埃を払っていった。つまり使用人だ。
        }
    .room-edge =
        { $edge ->
            [sharp] { $room }にいた者は鋭器を持っていた。クッションに聞けばわかる。
           *[blunt] { $room }にいた者は、あの物音からして鈍器を持っていた。
        }
    .object-rank =
        { $rank ->
            [family] { $object }を持っていたのは、それを相続した一族の者だ。
           *[servant] { $object }を持っていたのは、それを磨いているはずの使用人だ。
        }
    .object-floor =
        { $floor ->
            [upstairs] { $object }を持っていた者は、ずっと階上にいた。
           *[downstairs] { $object }を持っていた者は、ずっと階下にいた。
        }
    .rank-floor =
        { $rank ->
            [family]
                { $floor ->
                    [upstairs] 一族は全員、階上ですねていた。
                   *[downstairs] 一族は全員、階下で体裁を繕っていた。
                }
           *[servant]
                { $floor ->
                    [upstairs] 使用人は全員、階上で聞き耳を立てていた。
                   *[downstairs] 使用人は誰も階上へ行かなかった。給金に見合わない。
                }
        }
    .rank-edge =
        { $rank ->
            [family]
                { $edge ->
                    [sharp] 一族は全員、鋭器を持っていた。金曜に遺言状が開かれる。
                   *[blunt] 一族は誰も鋭器を持っていなかった。医者の指示だ。
                }
           *[servant]
                { $edge ->
                    [sharp] 使用人は全員、鋭器を持っていた。給金が遅れている。
                   *[blunt] 使用人は誰も鋭器を持っていなかった。身体検査済みだ。
                }
        }
    .floor-edge =
        { $floor ->
            [upstairs]
                { $edge ->
                    [sharp] 階上の者は全員、鋭器を持っていた。
                   *[blunt] 階上の者は誰も鋭器を持っていなかった。
                }
           *[downstairs]
                { $edge ->
                    [sharp] 階下の者は全員、鋭器を持っていた。
                   *[blunt] 階下の者は誰も鋭器を持っていなかった。
                }
        }
    .suspect-room-room = { $suspect }は{ $room }か{ $other }にいたが、どちらかは言葉を濁す。
    .suspect-object-object = { $suspect }は{ $object }か{ $other }を持っていた。なにしろ暗かった。
    .object-suspect-suspect = { $object }を持っていたのは{ $suspect }か{ $other }だ。互いに相手だと言っている。
    .object-room = { $object }を持っていた者は{ $room }にいた。
    .writer-apart-suspect = { $suspect }と犯人は、一方が階上、もう一方が階下にいた。
    .writer-apart-object = 犯人と、{ $object }を持っていた者は、一方が階上、もう一方が階下にいた。
    .suspect-apart-object = { $suspect }と、{ $object }を持っていた者は、一方が階上、もう一方が階下にいた。
case-plain-clue =
    .suspect-room-room = { $suspect }は{ $room }か{ $other }にいた。
    .suspect-object-object = { $suspect }は{ $object }か{ $other }を持っていた。
    .object-suspect-suspect = { $object }を持っていたのは{ $suspect }か{ $other }だ。
case-who =
    .writer = 犯人
    .suspect = { $what }
    .room = { $what }にいた者
    .object = { $what }を持っていた者
case-fact =
    .suspect = { $who }は{ $what }だ。
    .room = { $who }は{ $what }にいた。
    .object = { $who }は{ $what }を持っていた。
    .rank =
        { $what ->
            [family] { $who }は一族の者だ。
           *[servant] { $who }は使用人だ。
        }
    .floor =
        { $what ->
            [upstairs] { $who }は階上にいた。
           *[downstairs] { $who }は階下にいた。
        }
    .edge =
        { $what ->
            [sharp] { $who }は鋭器を持っていた。
           *[blunt] { $who }は鈍器を持っていた。
        }
case-first-step = 手がかり{ $clues }より：{ $fact }
case-step =
    { $count ->
        [0] したがって：{ $fact }
       *[other] さらに手がかり{ $clues }より：{ $fact }
    }
case-answer = { $suspect }が、{ $room }で、{ $object }を使って書いた
case-title = 芳名帳事件
case-intro = 誰かが芳名帳に名前を書き込んでいる。**誰が、どこで、何を使って？** 昨夜、5人の容疑者はそれぞれ別の部屋で、別の品を1つ持っていた。犯人はその中の1人。手がかりはすべて真実だ。
case-no-clues = 手がかりはまだ見つかっていません。
case-how = 毎日、ここで最初に `/daily` を終えると手がかりが1つ見つかり、勝利か3人目の完了でもう1つ見つかります。7つあれば解けます。
case-ends = 捜査終了は{ $when }です。
case-footer = 手がかり：{ $clues }/{ $total } · 告発：{ $accused }
case-pointer = /case の手がかりは現在{ $count }個
case-uncovered = 手がかりを{ $count }個発見：/case で確認
case-accuse = 告発する…
case-last = 先週の事件
case-which-suspect = 誰が？
case-which-room = どこで？
case-which-object = 何を使って？
case-choose = 告発は週に1回だけです。今正解すれば **{ $points }** 点で、手がかりが増えるたびに下がります。
case-confirm = **{ $answer }**。よろしいですか？あとから変更はできません。正解なら{ $points }点です。
case-confirm-button = はい、告発します
case-accused = 告発を封印しました：**{ $answer }**（正解なら{ $points }点）。結果は{ $when }にわかります。
case-spent = 今週の告発はもう済んでいます。
case-closed = その事件の捜査は終了しました。今週の事件は `/case` で見られます。
case-solved-title = 先週の事件の真相
case-detective = **{ $name }**：手がかり{ $clues }個で{ $points }点
case-more-detectives = …ほか{ $count }人
case-unsolved =
    { $count ->
        [0] 誰も告発しなかったので、犯人はページの最後まで書き終えた。
       *[other] 正解者なし。自信満々だった皆様に、館より御礼申し上げます。
    }
profile-cases = 解決した事件 { $count }件
privacy-case = サーバーの毎週の事件では、見つけた手がかりに添える名前と、告発の内容を保存します。削除後も手がかりは名前なしで残り、その週が終わるまでは鍵付きハッシュで2回目の告発を防ぎます。
