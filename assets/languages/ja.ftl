### Snake in Japanese. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = ,
decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }/{ $month }/{ $day }
quoted = 「{ $text }」
sentence = { $text }。
labelled = { $label }：{ $value }
list = { $start }、{ $next }

snake = Snake
play = あそぶ
play-again = もう一度
back = もどる
cancel = やめる
more = その他
watch = 見る
replay = リプレイ
race = レース
share = シェア
copy-link = リンク
open = 開く
open-help = 友だちのリンク、チャット全体、ステージ、リプレイ、書き出したファイル
open-paste = リンクをはる
save-file = ファイル保存
open-file = ファイルを開く…
settings = 設定
scores = スコア
levels = ステージ
my-levels = マイステージ
my-snake = きせかえ
editor = つくる
versus = 対戦
online = オンライン
set-up = カスタム
how-to-play = あそびかた
rules = ルール
modes = モード
speed = 速さ
players = プレイヤー
rivals = ライバル
you = きみ
name = 名前
ranking = ランキング
new-best = 新記録！
new = 新着
gentle = のんびり
on = オン
off = オフ
apple-count = { $count }個のリンゴ
point-count = { $count }点
star-count = 星{ $count }こ

language = 言語
language-automatic = 自動
language-automatic-help = この機器の言語に合わせる
settings-theme = テーマ
settings-theme-help = ゲーム全体の色と形
settings-sound = 音
settings-music = 音楽
settings-motion = 動き
settings-motion-help = 「少なめ」はエフェクトとメニューの後ろのゲームを消すよ
settings-text-size = 文字サイズ
settings-text-size-help = 文字とボタンの大きさ
settings-steering = そうさ
settings-steering-help = 上下左右、画面ボタン、左右だけ、行き先タップから選べるよ
settings-pad = 画面ボタン
settings-keys = キー
settings-keys-help = 好きなキーに変えられるよ
settings-fullscreen = 全画面
settings-export = 書き出し
settings-export-help = 設定、スコア、リプレイ、ステージを1つのファイルに保存
settings-undo-import = 取りこみ取り消し
settings-undo-import-help = 最後の取りこみの前にもどす
settings-how-to-play-help = ルールとそうさのかんたんな説明
settings-quit = 終わる
settings-version = バージョン { $version }
settings-motion-system = 自動
settings-motion-full = すべて
settings-motion-reduced = 少なめ
settings-text-normal = ふつう
settings-text-large = 大
settings-text-largest = 特大
settings-steer-directions = 上下左右
settings-steer-two-buttons = 左右だけ
settings-steer-pointing = 行き先

typing-space = スペース
typing-erase = 消す
typing-done = 決定
stepper-previous = { $name } 前へ
stepper-next = { $name } 次へ
address-unknown-theme = テーマに{ $given }は使えません。{ $choices }から選んでください。
address-unknown-language = 言語に{ $given }は使えません。{ $choices }から選んでください。
address-broken-link = このリンクは開けません：{ $cause }。
address-unplayable = このアドレスではあそべません：{ $cause }。

hud-pause = ポーズする
hud-next-apple = あと{ $steps }歩
hud-say-score = スコア{ $points }。

pause-title = ポーズ中
pause-resume = つづける
pause-restart = やり直し
pause-main-menu = メニューへ
keep-level = とっておく
keep-edit-copy = コピーを編集

start-call =
    { $by ->
        [push] 方向ボタンでスタート
        [drag] 方向キーかドラッグで開始
        [click-arrow] 矢印をクリックでスタート
        [swipe] スワイプでスタート
        [tap-arrow] 矢印をタップでスタート
        [tap] タップでスタート
       *[press] 方向キーでスタート
    }
start-call-go-on =
    { $by ->
        [push] 方向ボタンでつづきから
        [drag] 方向キーかドラッグでつづきから
        [click-arrow] 矢印をクリックでつづきから
        [swipe] スワイプでつづきから
        [tap-arrow] 矢印をタップでつづきから
        [tap] タップでつづきから
       *[press] 方向キーでつづきから
    }
start-point = 行き先をタップ

start-level-by = { $level } 作：{ $author }
start-eat = リンゴを{ $count }こ食べよう
start-first-to-win = 先に{ $count }ラウンド取れば勝ち
start-key-pauses = { $key }でポーズ
start-steer-to-join = { $name }：動かして参加
start-share-halves = 画面を半分こして、自分の側でスワイプしよう
start-share-corners = それぞれ画面の自分のすみでスワイプしよう
start-share-keyboard = Enterでキーボードを分けあう

steer-by-keys = { $first }、{ $second }または{ $third }
steer-by-clicking = 矢印をクリック、または{ $first }、{ $second }、{ $third }
steer-by-dragging = マウスでドラッグ、または{ $first }、{ $second }、{ $third }
steer-by-gamepad = 十字ボタンかスティックでそうさ
steer-by-swiping = どこでもスワイプで曲がれるよ
steer-by-tapping-arrows = 矢印をタップか、スワイプで曲がるよ
steer-by-pointing = タップしたマスへヘビが進むよ
steer-by-sides = 画面の左か右をタップすると、そっちへ曲がるよ
steer-by-two-keys = 左右のキーで、そっちへ曲がるよ

steer-keyboard = キーボード
steer-gamepad = パッド
steer-mouse = マウス
steer-touch = タッチ
zone-left-half = 左半分
zone-right-half = 右半分
zone-top-half = 上半分
zone-bottom-half = 下半分
zone-top-left = 左上
zone-top-right = 右上
zone-bottom-left = 左下
zone-bottom-right = 右下

who =
    { $steerer ->
        [player] プレイヤー
        [rival] ライバル
        [autopilot] オート
       *[bot] ボット
    }
who-numbered =
    { $steerer ->
        [player] プレイヤー{ $number }
        [rival] ライバル{ $number }
        [autopilot] オート{ $number }
       *[bot] ボット{ $number }
    }
who-short =
    { $steerer ->
        [player] { $number }P
        [rival] R{ $number }
        [autopilot] A{ $number }
       *[bot] B{ $number }
    }
who-friend = 友だち
rival-names = ナゲット, うどん, ピクルス, マンゴー, ワッフル, だんご, ゼリー, おにぎり, クッキー, こしょう, キウイ, マフィン, あめ, いなずま, まめ, わさび, ラムネ, たこやき, もやし, おもち, ぐるぐる, コーン, かぶ, プリン, すいせい, オリーブ, にょろ, せんべい, ジグザグ, ココア, こいし, みかん

crash-you =
    { $cause ->
        [edge] ふちにぶつかった
        [wall] カベにぶつかった
        [lock] ロックにぶつかった
        [box] 箱にぶつかった
        [mine] ばくだんにぶつかった
        [statue] 石像にぶつかった
        [shield] シールドにぶつかった
        [itself] 自分の体にぶつかった
        [gave-up] リタイアした
        [blast] ばくはつにまきこまれた
        [head-on] 頭と頭がぶつかった
       *[snake] ほかのヘビにぶつかった
    }

crash =
    { $cause ->
        [edge] { $name }がふちにぶつかった
        [wall] { $name }がカベにぶつかった
        [lock] { $name }がロックにぶつかった
        [box] { $name }が箱にぶつかった
        [mine] { $name }がばくだんにぶつかった
        [statue] { $name }が石像にぶつかった
        [shield] { $name }がシールドにぶつかった
        [itself] { $name }が自分の体にぶつかった
        [gave-up] { $name }がリタイアした
        [blast] { $name }がばくはつにまきこまれた
        [head-on] { $name }が相手の頭とぶつかった
       *[snake] { $name }がほかのヘビにぶつかった
    }

bot-late = ボットの返事が間に合わず、ヘビはまっすぐ進みました。
bot-failed = ボットが止まったので、ヘビはまっすぐ進みます：{ $cause }。

run-daily = デイリー { $date }
run-final-score = スコア { $score }、タイム { $time }
run-by-autopilot = オートのプレイ
run-by-computer = コンピューターのプレイ
run-cannot-copy = コピーできません：{ $cause }。
ask-name = きみの名前
ask-add-name = 名前をつける？

versus-rival-skill = 強さ
versus-board-help = どのヘビも公平な場所からスタート
versus-modes-help = 試合にしかけをプラス
versus-no-modes = なし
versus-online-help = はなれた友だちとリンクであそぼう
versus-start = 開始
versus-start-help = 先に{ $count }ラウンド取れば試合に勝ち

versus-leave-title = 試合をぬける？
versus-leave-online = この間もラウンドは進んでいるよ。ぬけるとリタイアになるよ。
versus-leave-local = ここまでのラウンドの結果は消えるよ。
versus-keep-playing = つづける
versus-leave = ぬける

versus-you-win-match = 試合はきみの勝ち！
versus-wins-match = 試合は{ $name }の勝ち
versus-you-win-round = このラウンドはきみの勝ち！
versus-wins-round = このラウンドは{ $name }の勝ち
versus-draw = このラウンドは引き分け
versus-target-reached = 目標のリンゴ{ $count }こにとどいたよ。
versus-board-full = ボードがいっぱいになったよ。
versus-stalemate = 長い間、だれも食べなかったよ。
versus-time-up = 時間切れ。
versus-you-led = きみが{ $count }点でトップ。
versus-led = { $name }が{ $count }点でトップ。
versus-you-were-level = きみと{ $names }が{ $count }点で同点。
versus-were-level = { $names }が{ $count }点で同点。
versus-and = { $start }と{ $next }
versus-you-had-more = 点数はきみが上だったよ。
versus-had-more = 点数は{ $name }が上だったよ。
versus-round = ラウンド{ $round } · 先に{ $count }ラウンド取れば勝ち
versus-next-round = 次のラウンド
versus-rematch = もう1試合

arena = アリーナ
title-arena-help = たくさんのライバルより長くなろう。
arena-goal = いちばん長くなろう
arena-goal-last = 最後まで生き残ろう
arena-place = { $count }匹中{ $place }位
arena-you-knocked-out = { $name }をたおした！
arena-knocked-out-by = { $name }にやられた
arena-head-on = { $name }と正面衝突
arena-best = ベスト { $score }
arena-knock-outs = たおした数：{ $count }

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = スペース
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-caps-lock = Caps Lock
key-num-lock = Num Lock
key-ctrl = Ctrl
key-shift = Shift
key-left-one = 左{ $key }
key-right-one = 右{ $key }
key-on-number-pad = Num { $key }
key-set-arrows = 矢印キー
key-set-number-pad = テンキー
key-gamepad-start = START
key-top-button = 画面の上のボタン

key-reserved = { $key }はメニューで使うよ。ほかのキーを選んでね。
key-types-nothing = { $key }では文字が出ないよ。文字、数字、記号のキーを選んでね。
key-taken-up = { $key }はセット{ $set }の「上」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-down = { $key }はセット{ $set }の「下」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-left = { $key }はセット{ $set }の「左」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-right = { $key }はセット{ $set }の「右」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-pause = { $key }は「ポーズ」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-restart = { $key }は「やり直し」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-mute = { $key }は「ミュート」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。
key-taken-fullscreen = { $key }は「全画面」で使っているよ。先にそっちを変えるか、ほかのキーを選んでね。

campaign-stars-earned = 星 { $earned }/{ $count }
campaign-level-help = ステージ{ $number }：リンゴを{ $count }こ食べよう
campaign-editor-help = ステージをかいて、リンクで送ろう
daily-button = デイリー
daily-button-help = みんな同じ、今日のチャレンジ

stars-par = { $three }歩以内で星3こ、{ $two }歩以内で2こ
stars-won = { $steps }歩でクリア、星{ $stars }こ。
stars-three-take = { $steps }歩以内なら星3こ。
campaign-next-level = 次のステージ
campaign-complete = ぜんぶクリア！

daily-goal = { $date }のデイリーチャレンジ
daily-newer = 新しいチャレンジが出たよ
daily-medal-at =
    { $medal ->
        [bronze] 銅 { $score }点
        [silver] 銀 { $score }点
       *[gold] 金 { $score }点
    }
daily-medal-won =
    { $medal ->
        [bronze] 銅メダル！
        [silver] 銀メダル！
       *[gold] 金メダル！
    }
daily-medal-takes =
    { $medal ->
        [bronze] { $count }点で銅メダル。
        [silver] { $count }点で銀メダル。
       *[gold] { $count }点で金メダル。
    }
daily-play-today = 今日の分
daily-copy-best = 記録コピー
daily-copy-result = 結果コピー
daily-share-heading = Snake デイリー { $date }
daily-share-result = { $time }で{ $count }点
daily-share-streak = { $count }日連続

looks-skins = もよう
looks-hats = ぼうし
looks-fruit = フルーツ
looks-name-help = リンクやオンラインで友だちに見える名前
looks-earn-apples = リンゴをあと{ $count }こ食べよう
looks-earn-either = { $first }。または、{ $second }
looks-earn-stars = 「ステージ」で星を{ $count }こ集めよう。今は{ $earned }こ
looks-earn-medals = デイリーでメダルを{ $count }こ集めよう。今は{ $earned }こ
looks-earn-gold = デイリーで金メダルを{ $count }こ集めよう。今は{ $earned }こ
prize-next = 次のごほうび「{ $name }」まで、リンゴあと{ $count }こ
prize-new = { $name }をゲット！
prize-wear = きがえる
prize-eat = 食べてみる

friend-challenge = { $name }は{ $score }点。こえられる？
friend-challenge-unnamed = 友だちは{ $score }点。こえられる？
friend-took = タイムは{ $time }。
friend-race-help = 同じリンゴで、友だちのゴーストと勝負
friend-ranking-help = このゲームの、きみと友だちの全プレイ
friend-remove = 消す
friend-cannot-keep = このプレイは保存できません：{ $cause }。

friend-list-title = 友だち
friend-list-intro = 友だちがリンクで送ってくれたプレイだよ。
friend-run-count = { $count }プレイ
friend-place = { $place }位 { $name }
friend-own-place = { $place }位 きみ
friend-remove-all = 全部消す
friend-remove-all-help = このゲームの友だちのプレイを消す
friend-bring-back = { $count }プレイを元にもどす

friend-too-many-links = リンクが{ $count }こより多いよ。分けてはりつけてね。
friend-checking = リンクをチェック中
friend-kept = 「スコア > 友だち」に{ $count }プレイ保存しました。
friend-other-games = そのうち{ $count }プレイは別のゲームのものです。
friend-left-out = { $name }のプレイは保存できません：{ $reason }
friend-left-out-unnamed = 友だちのプレイは保存できません：{ $reason }
friend-not-own-run = ひとりで自分であそんだプレイではありません。
friend-too-long = とても長いので、これだけで開いてください。
friend-more-left-out = ほかに{ $count }プレイが保存できませんでした。

race-start =
    { $who ->
        [ghost] レースだ！ゴーストは{ $score }点
        [friend] レースだ！友だちは{ $score }点
       *[named] レースだ！{ $name }は{ $score }点
    }
race-won =
    { $who ->
        [ghost] ゴーストに勝った！
        [friend] 友だちに勝った！
       *[named] { $name }に勝った！
    }
race-tie = 引き分け
race-lost =
    { $who ->
        [ghost] ゴーストの勝ち
        [friend] 友だちの勝ち
       *[named] { $name }の勝ち
    }
race-points-ahead =
    { $who ->
        [ghost] ゴーストに{ $count }点差で勝ち
        [friend] 友だちに{ $count }点差で勝ち
       *[named] { $name }に{ $count }点差で勝ち
    }
race-points-behind =
    { $who ->
        [ghost] ゴーストまであと{ $count }点
        [friend] 友だちまであと{ $count }点
       *[named] { $name }まであと{ $count }点
    }
race-time-ahead =
    { $who ->
        [ghost] ゴーストに{ $seconds }秒差で勝ち
        [friend] 友だちに{ $seconds }秒差で勝ち
       *[named] { $name }に{ $seconds }秒差で勝ち
    }
race-time-behind =
    { $who ->
        [ghost] ゴーストまであと{ $seconds }秒
        [friend] 友だちまであと{ $seconds }秒
       *[named] { $name }まであと{ $seconds }秒
    }
race-level =
    { $who ->
        [ghost] ゴーストと同じ記録
        [friend] 友だちと同じ記録
       *[named] { $name }と同じ記録
    }
race-send-back = 送り返す
ghost-left-out = ゴーストは出せません：{ $cause }。

setup-board = ボード
setup-apples = リンゴ
speedrun = タイム
speedrun-all = ぜんぶ
speedrun-help = この数のリンゴを食べるタイムをきそう。ラップも出るよ
setup-looks-help = もよう、ぼうし、フルーツ
setup-watch = 見る
setup-watch-help = このカスタムでコンピューターがプレイ
setup-more-help = 細かい数字と、おすすめゲーム

solo-best-split = 最速ラップ！
timer-attempt = { $number }回目
timer-full = 全マス
solo-cannot-go-on = このプレイはつづけられません：{ $cause }。
solo-ended-elsewhere = ほかのウィンドウでもう終わっています
solo-altered = とちゅうのデータが書きかえられています

result-game-over = ゲームオーバー
result-win = クリア！
result-win-and-best = クリア！新記録！
result-computer-wins = コンピューターがクリア
result-best-split = ラップ新記録！
result-score = スコア { $score }
result-end-and-time = { $end }（タイム { $time }）
result-target-reached = 目標にとどいた
result-board-full = ボードがいっぱいになった
result-your-twin = ふたごにぶつかった
result-its-twin = ヘビがふたごにぶつかった
result-the-snake = ヘビ
result-ended-elsewhere = このプレイはほかのウィンドウで終わっていたので、そちらだけが記録されます。

viewer-checking = リプレイをチェック中
viewer-not-shown = 表示できません：{ $cause }。
viewer-opened = リプレイ：{ $description }。
viewer-seek = 位置
viewer-play = 再生
viewer-pause = ポーズ
viewer-again = 最初から
viewer-step = 1歩
viewer-speed = 速さ

share-private-links = このゲームには公開ページがありません。リンクは、このコンピューターで開くか、Snakeにはりつけたときだけ使えます。ほかの人には、リプレイか画像か動画を保存して送ってね。
link-only-here = このリンクはこのコンピューターでしか開けません。ほかの端末で使うには、サーバーを --lan で起動して、表示されるアドレスを開いてね。
link-too-long = リンクが長いので、送れないチャットもあります。ファイルならどこでも送れます。
share-save = リプレイ保存
share-save-help = Snakeで開ける小さなファイル
share-link-help = プレイがまるごとリンクに入るよ
share-picture = 画像
share-picture-help = 最後のボードとスコア
share-clip = 動画
share-clip-help = 最後の数秒をGIFにする
share-making-clip = 動画をつくっています…
share-score = スコア { $scores }
share-cannot-save = 保存できません：{ $cause }。
share-cannot-make = { $file }をつくれませんでした：{ $cause }
share-no-game = ゲームがありません

tool-wall = カベ
tool-wall-hint = ドラッグでカベをかく
tool-erase = 消す
tool-erase-hint = ドラッグで消す
tool-start = スタート
tool-start-hint = タップでおく、もう一度で回す
tool-apple = リンゴ
tool-apple-hint = 最初のリンゴをおく
tool-portal = ゲート
tool-portal-hint = 1つおいたら、ペアもおこう
tool-move = 動かす
tool-move-hint = ズームしてボードをドラッグ
tool-pen = ペン
tool-pen-hint = ドラッグで好きな形をかく
tool-line = 直線
tool-line-hint = ドラッグでまっすぐな線をかく
tool-box = 四角
tool-box-hint = ドラッグで四角をかく
tool-mirror-off = オフ
tool-mirror-off-hint = ミラーはオフ
tool-mirror-across = 左右
tool-mirror-across-hint = 左右にうつす
tool-mirror-down = 上下
tool-mirror-down-hint = 上下にうつす
tool-mirror-corners = 四すみ
tool-mirror-corners-hint = 四すみ全部にうつす
tool-mirror-opposite = 反対側
tool-mirror-opposite-hint = 反対のすみにうつす
tool-zoom = ズーム
tool-zoom-help = 大きくして、またボード全体にもどす
tool-figure-help = 好きな形、直線、四角
tool-mirror = ミラー
tool-mirror-help = かいたものを反対側にもうつす
tool-more-help = 名前、大きさ、モード、シェア
tool-undo = もどす
tool-redo = すすむ
tool-watch-help = オートのプレイを見る
tool-try = ためす
tool-try-help = 自分であそんでみる
tool-saved = マイステージに保存してあるよ
tool-not-saved = マイステージがいっぱいで保存できないよ
tool-gamepad-draws = Aでかく · Bでツールへ
tool-gamepad-stops = Aでかき終わる
tool-keys-draw = Enterでかく · Escでツールへ
tool-keys-stop = Enterでかき終わる

editor-cell-floor = { $column }列、{ $row }行：ゆか。
editor-cell-wall = { $column }列、{ $row }行：カベ。
editor-cell-apple = { $column }列、{ $row }行：リンゴ。
editor-cell-portal = { $column }列、{ $row }行：ゲート。
editor-cell-start = { $column }列、{ $row }行：スタート。
editor-out-of-portals = ゲートは9ペアまでだよ。タップすると消せるよ。
editor-not-saving = このステージは保存されていません。
editor-parted = ほかのウィンドウでもこのステージが変えられたので、こちらは「{ $name }」としてつづけます。

editor-details = ステージ
editor-ask-name = ステージの名前
editor-modes-help = このステージのしかけ
editor-width = よこ
editor-height = たて
editor-cell-count = { $count }マス

review-no-start = ヘビのスタートをおいてね。
review-too-few-starts = スタートが足りないよ。もう1つおいてね。
review-lone-portal = ゲートのペアをおいてね。
review-third-portal = 同じゲートが3つあるよ。1つ消してね。
review-portals-touch = ゲートがくっついているよ。はなしてね。
review-no-loop = ヘビがぐるっと回れる場所をつくってね。
review-apple-sealed-off = ヘビがたどり着けないリンゴがあるよ。
review-apple-off-loops = 行き止まりかカベの中にリンゴがあるよ。
review-snake-too-long = ヘビにはせますぎるよ。
review-solo-only = 「{ $mode }」はライバルがいると使えないよ。
review-doomed-start = どのリンゴにも行けないスタートがあるよ。
review-target-out-of-reach = せまくてリンゴは{ $count }こまで。クリアできないよ。
review-ready = あそべるよ。
review-crosses = ×にリンゴは出ないよ。
review-fill-to-win = 全マスうめればクリア。
review-hard-to-fill = うめにくいよ。「その他」で「目標」を決めてね。

editor-unplayable = このステージはまだあそべないよ。
editor-no-link = まだあそべないステージなので、リンクはコピーしていないよ。
editor-no-file = まだあそべないステージなので、ファイルは保存していないよ。
editor-private-link = このゲームには公開ページがないので、リンクはSnakeにはりつけたときだけ開けます。「ファイル保存」ならだれにでも送れます。

mine-new = 新しいステージ
mine-deleted = 消したステージ
mine-bring-back = 元にもどす
mine-added = 「{ $name }」を「つくる」のマイステージに追加しました。
mine-known = もう「{ $name }」としてマイステージにあります。

mine-level = マイステージ
mine-edit = 編集
mine-link-help = きみのベストクリアがゴーストになるよ
mine-rename = 名前を変える
mine-copy = コピーする
mine-delete = 消す
mine-delete-help = 最近の10こまでは元にもどせるよ

join-unavailable = ここではオンラインであそべません。この機器でならあそべるよ。
join-no-server =
    ここではルームをつくれません。
    オンラインであそぶにはサーバーが必要です。「snake host」でだれでも動かせます。マニュアルの「Play with a friend」を見てください。
join-intro = ルームをつくって友だちにリンクを送るか、友だちのルームに入ろう。
join-make = ルームをつくる
join-make-help = 友だちに送るリンクとコードができるよ
join-room = ルームに入る
join-room-help = 友だちのコードかリンクを入れてね
join-host = クラスのルームをひらく
join-host-help = 32人まで同時にあそべます。この画面はプロジェクター用です
join-play-here = この機器であそぶ
join-play-here-help = となりの友だちやコンピューターと対戦
join-ask-code = ルームのコードかリンク
join-needs-link = ここではコードだけでは入れないよ。友だちにルームのリンクをもらってね。
join-connecting = つないでいます…
join-no-such-room = コード{ $code }のルームはありません。
join-unreachable = サーバー（{ $address }）につながりません：{ $cause }。もう一度ためしています…
join-change-code = コードを変える
join-try-again = もう一度

lobby-title = ルーム { $code }
lobby-return = ルーム
lobby-name-help = みんなに見える名前
lobby-rules-help = ライバル、ボード、速さ、モード
lobby-players-help = あそぶ人、待つ人、みんなの勝ち数
lobby-link-help = 開いた人がこのルームに入れるよ
lobby-leave = ぬける
lobby-leave-title = ルームを出る？
lobby-leave-warning = 自分の順番と勝ち数がなくなるよ。
lobby-stay = のこる
lobby-start = 開始
lobby-ready = 準備OK
lobby-not-ready = まだ待って
host-scan = QRコードを読みとるか、このアドレスをひらいてね。
host-way-in = { $menus } をえらび、コードを入力しよう。
host-only = 進行だけする
host-only-help = 自分のヘビはなく、ラウンドを始められるのは自分だけ
host-close = ルームをしめきる
host-close-help = 新しい人は入れません。はなれている人はもどれます
host-remove = はずす
host-remove-title = { $name }をはずす？
host-remove-warning = その人の得点は消えます。ルームをしめきらなければ、また入れます。
host-leave-warning = プレイヤーはのこり、最初に来た人がルームを引きつぎます。

room-playing = プレイ中
room-waiting = 順番待ち
room-away = おやすみ中
room-queued = { $place }. { $member }
room-member-you = { $name }（きみ）
room-member-ready = 準備OK
room-round-wins = ラウンド{ $count }勝
room-match-wins = 試合{ $count }勝

room-rules-unreadable = このルームのルールが読みこめません。
room-rival-count = ライバル×{ $count }
room-maker-picks = ルールは{ $name }が決めるよ。
room-all-at-once = みんなで同時にあそぶ
room-all-at-once-help = 32人までのアリーナ。順番待ちはなし
room-arena-rules = いちばん長くなろう。ぶつかってももどれるよ。
room-rivals-help = 空いた席に入るコンピューターのヘビ
room-rules-changed = ルールが変わったよ。
room-rules-changed-to = ルールが変わったよ：{ $rules }

room-reconnecting = 通信が切れました。つなぎ直しています…
room-score-lost = サーバーのスコアが消えたので、はじめから数えるよ。
room-your-place = きみは順番待ちの{ $place }番目だよ。
room-wait-for-seat = 順番を待つ
room-round-running = ラウンド{ $round }をプレイ中。
room-alone = ほかにはだれもいないよ。
room-maker-starts = { $name }が試合を始めるのを待ってね。
room-you-start = みんながそろったらスタートしよう。
room-host-starts = 進行役がルールをえらび、ラウンドを始めるよ。
room-is-closed = 新しい人はもう入れないよ。
room-try-arena = 「ルール」で、みんなで同時にあそべるようにできるよ。
room-give-name = みんなにわかるように「名前」をつけよう。
room-totals = ラウンド{ $round }までの合計
room-starts-when-ready = みんなが準備OKになったら、次のラウンドが始まるよ。
room-countdown = あと{ $count }秒でラウンド開始。みんなが準備OKならすぐ始まるよ。
room-cannot-start = ラウンドを始められません：{ $cause }。
room-needs-company = ほかにはだれもいないよ。友だちにリンクを送るか、「ルール」でライバルを追加しよう。
room-came = { $name }が入ってきたよ。
room-left = { $name }がぬけたよ。
room-went-away = { $name }はおやすみ中。
room-came-back = { $name }がもどってきたよ。

room-watching = このラウンドは見学中だよ。
room-you-dropped-out = このラウンドはリタイア。次からまたあそべるよ。
room-round-missed = いない間にラウンドが終わったよ。
room-dropped-out = { $name }がこのラウンドをリタイアしたよ。
room-round-void = このラウンドはノーカウントです：{ $cause }。
room-no-pause = オンラインのラウンドはポーズできないよ。

title-continue = つづきから
title-set-up-help = ボードとモードを選ぶ
title-levels-help = 5つのワールドをめぐる旅。ステージもつくれるよ
title-versus-help = 友だちやコンピューターのライバルと勝負
title-scores-help = ベストプレイを見る、レースする、シェアする
title-settings-help = テーマ、音、そうさ、あそびかた
title-medal-today = 今日は{ $medal }メダル
title-week-medals = この1週間でメダル{ $count }こ
title-streak = デイリー{ $count }日連続

help-steer = 動かそう
help-eat = 食べよう
help-dont-crash = よけよう
help-apples = リンゴを食べると点が入って体がのびるよ。全マスうめるか、目標にとどけばクリア。
help-crashes = ふち、カベ、ヘビの体にぶつかるとゲームオーバー。点線のふちは反対側につながっているよ。
help-portals = ゲートに入ると、点の数が同じゲートから出るよ。
help-steer-with = そうさ：{ $keys }。
help-quick-turns = すばやく曲がっても、3回先までおぼえているよ。
help-pause = { $key }でポーズ。
help-command-keys = { $pause }かEscでポーズ、ポーズ中に{ $restart }でやり直し、{ $mute }でミュート、{ $fullscreen }で全画面。

keys-title = キー
keys-note = どのセットでも動かせるよ。対戦では1人1セット。
keys-reset = 全部リセット
keys-tile =
    { $action ->
        [up] 上
        [down] 下
        [left] 左
        [right] 右
        [pause] ポーズ
        [restart] やり直し
        [mute] ミュート
       *[fullscreen] 全画面
    }
keys-change-steering =
    { $direction ->
        [up] セット{ $set }の「上」のキーを変える
        [down] セット{ $set }の「下」のキーを変える
        [left] セット{ $set }の「左」のキーを変える
       *[right] セット{ $set }の「右」のキーを変える
    }
keys-change-command =
    { $command ->
        [pause] 「ポーズ」のキーを変える
        [restart] 「やり直し」のキーを変える
        [mute] 「ミュート」のキーを変える
       *[fullscreen] 「全画面」のキーを変える
    }
keys-press-steering =
    { $direction ->
        [up] セット{ $set }の「上」にするキーをおしてね。変えないならEsc
        [down] セット{ $set }の「下」にするキーをおしてね。変えないならEsc
        [left] セット{ $set }の「左」にするキーをおしてね。変えないならEsc
       *[right] セット{ $set }の「右」にするキーをおしてね。変えないならEsc
    }
keys-press-command =
    { $command ->
        [pause] 「ポーズ」にするキーをおしてね。変えないならEsc
        [restart] 「やり直し」にするキーをおしてね。変えないならEsc
        [mute] 「ミュート」にするキーをおしてね。変えないならEsc
       *[fullscreen] 「全画面」にするキーをおしてね。変えないならEsc
    }
keys-sound-off = 音オフ
keys-sound-on = 音オン

scores-friends = 友だち
scores-run-count = { $count }プレイ
scores-dailies = デイリーチャレンジ
scores-streak = { $count }日連続
scores-best = ベスト{ $score }
scores-numbered = { $rules }（{ $number }）
scores-latest = 最新
scores-older = もっと前
scores-none = まだプレイがないよ。あそぶと、ルールごとの記録がここに出るよ。

scores-history = これまでの記録
scores-table-empty = まだプレイがないよ。
scores-attempts = { $count }回プレイ · 平均{ $average }点
scores-chart = 毎回の点数
scores-best-runs = ベストプレイ
scores-recent-runs = 最近のプレイ
scores-best-splits = 最速ラップ
scores-lists-help = ベストプレイ、最近のプレイ、最速ラップ
scores-no-points = 点を取ったプレイはまだないよ。
scores-run-help = 見る、レース、くらべる、シェア
scores-play = このルールであそぶ
scores-play-daily-help = その日のチャレンジ
scores-play-rules-help = カスタムもこのルールになるよ
scores-play-level-help = このステージを、この速さで

scores-your-run = きみのプレイ
scores-points-in-time = { $time }で{ $count }点
scores-replay-unreadable = リプレイを表示できません：{ $cause }。
scores-replay-not-kept = 0点のプレイはリプレイが残らないよ。
scores-replay-dropped = 新しいリプレイを入れるため、このリプレイは消えたよ。
compare-button = くらべる
compare-help = リンゴのふえ方を、ほかのプレイとくらべる
compare-title = くらべる
compare-chart = 時間とリンゴの数
compare-solid = 実線：{ $result }
compare-dotted = 点線：{ $result }
compare-other-help = くらべる相手：{ $date }のプレイ

difficulty = むずかしさ
difficulty-help = 速さ。おそい3つは、ぶつかる前に待ってくれるよ
difficulty-very-gentle = 超のんびり
difficulty-easy = かんたん
choice-surprise = おまかせ
choice-surprise-help = モードを1つか2つ選んでくれる
choice-width = よこ
choice-height = たて
choice-step = 1歩の時間
choice-milliseconds = { $count }ミリ秒
choice-length = ヘビの長さ
choice-cells = { $count }マス
choice-preset = おすすめ
choice-preset-help = ボードと速さがセットになったゲーム
choice-value =
    { $value ->
        [classic] クラシック
        [arcade] アーケード
        [sprint] ダッシュ
        [pocket] ポケット
        [marathon] マラソン
        [casual] おきらく
        [easy] よわい
        [normal] ふつう
        [hard] つよい
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] 保存した設定を読みこめませんでした：{ $cause }。
        [levels] 保存したステージを読みこめませんでした：{ $cause }。
        [friends] 保存した友だちのプレイを読みこめませんでした：{ $cause }。
        [unfinished-runs] 保存したとちゅうのプレイを読みこめませんでした：{ $cause }。
        [scores] 保存したスコアを読みこめませんでした：{ $cause }。
       *[other] 保存したデータの一部を読みこめませんでした：{ $cause }。
    }
store-not-saved =
    { $document ->
        [settings] 設定を保存できませんでした：{ $cause }。
        [levels] ステージを保存できませんでした：{ $cause }。
        [friends] 友だちのプレイを保存できませんでした：{ $cause }。
        [unfinished-runs] とちゅうのプレイを保存できませんでした：{ $cause }。
        [scores] スコアを保存できませんでした：{ $cause }。
       *[other] データの一部を保存できませんでした：{ $cause }。
    }
store-set-aside =
    { $document ->
        [settings] 保存した設定がこわれていたので、{ $place }にうつしました。
        [levels] 保存したステージがこわれていたので、{ $place }にうつしました。
        [friends] 保存した友だちのプレイがこわれていたので、{ $place }にうつしました。
        [unfinished-runs] 保存したとちゅうのプレイがこわれていたので、{ $place }にうつしました。
        [scores] 保存したスコアがこわれていたので、{ $place }にうつしました。
       *[other] 保存したデータの一部がこわれていたので、{ $place }にうつしました。
    }
store-too-many-levels = マイステージは{ $count }こまでです。先にどれかを消してね。
store-too-many-cells = マイステージは全部で2000万マスまでです。先に大きいステージを消してね。
store-friends-full = 友だちのプレイは150 kBまでで、もういっぱいです。「スコア > 友だち」でいくつか消してね。

store-too-large-to-read = 32 MiBより大きいので、そのままにしてあります
store-too-large-to-save = データが32 MiBをこえてしまいます
store-newer = 形式がバージョン{ $version }なので、新しいSnakeが必要です
store-newer-untouched = 形式がバージョン{ $version }で新しいSnakeが必要なので、そのままにしてあります
store-damaged = ファイルがこわれています（{ $cause }）
store-name-too-long = { $count }バイトより長い名前が入っています
store-unsound-level = ステージのマップの形か記号が正しくありません
store-date-too-late = プレイの日付が9999年より後になっています
store-not-set-aside = { $damage }。さらに、{ $cause }
store-browser-full = ブラウザーの保存場所がいっぱいです
store-browser-blocks = ブラウザーがこのページの保存をブロックしています

export-not-one = Snakeの「設定 > 書き出し」でつくったファイルではありません
export-too-large-to-read = ファイルが大きすぎます。書き出しファイルは16 MiBまでです
export-unreadable = 書き出しファイルとして読みこめません：{ $cause }
export-too-large-to-write = 書き出せるのは16 MiBまでです。大きいステージをファイルに保存してから消してね。

import-title = このファイルを取りこむ？
import-button = 取りこむ
import-with-settings = 設定もいっしょに
import-adds = { $list }が追加されます。
import-done = { $list }を取りこみました。
import-done-with-settings = { $list }を、設定といっしょに取りこみました。
import-and = { $start }と{ $next }
import-runs = プレイ{ $count }回分
import-wins = コースのクリア記録{ $count }こ
import-levels = ステージ{ $count }こ
import-friend-runs = 友だちのプレイ{ $count }回分
import-adds-nothing = 新しいプレイやステージは入っていません。
import-outranks = きみのプレイ{ $count }回分がベスト10から外れます。
import-no-room-for-levels = マイステージがいっぱいで、このファイルのステージ{ $count }こが入りません。
import-no-room-for-friends = 空きがなくて、このファイルの友だちのプレイ{ $count }回分が入りません。
import-drops-replays = 空きをつくるため、きみの古いリプレイ{ $count }こが消えます。このリプレイは元にもどせません。
import-can-be-undone = 取りこみは「設定」のボタンで取り消せます。
import-browser-full = このファイルを入れると、このブラウザーに保存できる{ $megabytes } MBをこえてしまいます。
import-export-full = このファイルを入れると、書き出しできる16 MiBをこえてしまいます。
import-done-settings = 設定を取りこみました。
import-nothing = 何も取りこみませんでした。
import-nothing-new = このファイルに新しいものはありません。
import-only-scores = スコアだけ取りこみました。
import-not-friends = 友だちのプレイは取りこめませんでした。
import-not-settings = 設定は取りこめませんでした。
import-undone = 取りこみを取り消しました。
import-nothing-to-undo = 取り消せる取りこみはありません。

open-the-link = リンク
open-the-clipboard = クリップボード
open-unknown = { $name }の中身は、Snakeのステージ、リプレイ、書き出しファイルではありません。開けるのは、それらのテキストファイルかリンクです。
open-clipboard-empty = 先にリンクかコードをコピーしてね。
open-added-levels = 「ステージ > つくる」のマイステージに{ $count }こ追加しました。
open-more-remarks = 同じようなものが、あと{ $count }こあります。

file-no-dialog = このシステムではファイルを選ぶ画面が出せません。このウィンドウにファイルをドロップしてね。
file-saved = { $path }に保存しました
file-not-saved = { $name }を保存できませんでした：{ $cause }
file-copied = コピーしました。
file-not-copied = コピーできませんでした：{ $cause }
start-no-display = ウィンドウを開ける画面がありません。
start-no-graphics = このコンピューターのグラフィックを使えません。グラフィックドライバーを入れるか新しくして、もう一度試してください。Vulkan、Metal、DirectX 12のどれかが必要です。

pace-slowest = のろのろ
pace-very-slow = ゆっくり
pace-slow = おそめ
pace-normal = ふつう
pace-fast = はやめ
pace-very-fast = ばくそく
board-small = 小
board-medium = 中
board-large = 大
medal-name =
    { $medal ->
        [bronze] 銅
        [silver] 銀
       *[gold] 金
    }
split-full-board = 全マス
member-numbered = プレイヤー{ $number }

explain-preset = ほかのオプションの元になるボード、速さ、スタート
explain-size = ボードのよことたてのマス数
explain-step-ms = 1歩にかかる時間（ミリ秒）
explain-speed = ヘビが進む速さ
explain-length = 最初のヘビの長さ
explain-seed = シードが同じならリンゴも同じ
explain-level = 最初からあるステージか、そのファイル
explain-players = 人が動かすヘビの数
explain-rivals = コンピューターが動かすヘビの数
explain-rival-skill = ライバルの強さ
explain-autopilot = 最初のヘビをコンピューターが動かす

option-wrap = ふちなし
explain-wrap = ふちから出ると、反対側からもどってくる
option-apples = リンゴ
explain-apples = ボードに出ているリンゴの数
option-apple-every = リンゴ追加
explain-apple-every = 足りないリンゴは、この歩数ごとに出てくる
option-apple-timeout = リンゴ移動
explain-apple-timeout = この歩数の間に食べないと、リンゴが動く
option-target = 目標
explain-target = この数のリンゴを食べたらクリア
option-speed-up = 加速
explain-speed-up = リンゴを食べるたびに速くなる
option-bonus = 金リンゴ
explain-bonus = 5こ食べるたびに金のリンゴが出る。早く食べるほど高得点
option-sprouting-walls = カベ
explain-sprouting-walls = リンゴを2こ食べるたびにカベが出る
option-grace = セーフ
explain-grace = ぶつかる前に少し止まるので、曲がりおくれてもセーフ
option-keys = カギ
explain-keys = カギを取ると、ロックがリンゴに変わる
option-boxes = 箱
explain-boxes = 箱をゴールまでおすと、リンゴに変わる
option-shields = シールド
explain-shields = リンゴにシールドが！空いた側から食べよう
option-magnet = じしゃく
explain-magnet = 頭の近くのリンゴがすいよせられる
option-warp-apples = ワープ
explain-warp-apples = リンゴは2こで1組。食べるともう片方へワープ
option-poison = どく
explain-poison = ドクロを食べると、しばらくフラフラに
option-wings = つばさ
explain-wings = リンゴが飛んではね返る。先回りしよう
option-mines = ばくだん
explain-mines = 食べるたびにばくだんが出る。かすったらすぐにげよう
option-statues = 石像
explain-statues = リンゴを食べるたびに自分の石像が残る
option-holes = あなあき
explain-holes = 体があなだらけ。すりぬけちゃおう
option-swap-ends = さかさま
explain-swap-ends = 食べるたびに頭としっぽが入れかわる
option-darkness = くらやみ
explain-darkness = 進むと暗くなり、リンゴを食べると明るくなる
option-peaceful = むてき
explain-peaceful = ぶつかっても平気。どんどん食べてのびよう
option-mirror = ミラー
explain-mirror = ふたごが動きをまねするよ。ぶつからないでね
option-shrink = せまるカベ
explain-shrink = しばらくするとカベがせまる。しまもようからにげよう
option-remains = おとしもの
explain-remains = ぶつかったヘビがフルーツになる
option-respawn = ふっかつ
explain-respawn = ぶつかってもふっかつする。いちばん長かったときの長さがスコア
option-time-limit = 時間せいげん
explain-time-limit = この歩数でおわり、スコアがいちばん高いヘビの勝ち

amount-as-usual = いつも通り
amount-never = なし
amount-full-board = 全マス
amount-every-steps = { $count }歩ごと
amount-in-steps = { $count }歩で
summary-apple-every = { $count }歩ごとにリンゴ追加
summary-apple-timeout = { $count }歩でリンゴ移動
summary-target = 目標リンゴ{ $count }こ
summary-length = 長さ{ $length }

level-unnamed = ステージ
level-numbered = ステージ{ $number }
level-copy = { $name }のコピー
level-shared = もらったステージ
level-name-armoury = ぶき倉庫
level-name-aviary = 鳥かご
level-name-brambles = いばら
level-name-butterfly = ちょうちょ
level-name-carnival = カーニバル
level-name-citadel = とりで
level-name-cloister = かいろう
level-name-coil = とぐろ
level-name-colosseum = コロシアム
level-name-crossroads = 十字路
level-name-doorways = 出入り口
level-name-dragons-den = 竜のすみか
level-name-far-side = 向こう側
level-name-ferry = わたし船
level-name-fireflies = ホタル
level-name-four-rooms = 4つの部屋
level-name-gallery = ギャラリー
level-name-garden = お庭
level-name-gatehouse = お城の門
level-name-gold-mine = 黄金の山
level-name-grand-tour = 大旅行
level-name-labyrinth = 大めいろ
level-name-lacework = レースあみ
level-name-lantern = ランタン
level-name-leapfrog = カエルとび
level-name-lily-pond = ハスの池
level-name-lodestone = じしゃく岩
level-name-looking-glass = かがみの国
level-name-no-mans-land = きけん地帯
level-name-orchard = リンゴ園
level-name-quarry = 石切り場
level-name-snail-shell = かたつむり
level-name-speedway = サーキット
level-name-toadstools = どくキノコ
level-name-vault = 金庫
level-name-warehouse = 倉庫
level-name-windmill = 風車
level-name-wormholes = ぬけあな

theme-name-meadow = 草原
theme-name-daylight = おひさま
theme-name-contrast = くっきり
theme-name-lcd = 電子ゲーム
theme-name-retro = レトロ
world-name-garden = にわ
world-name-pond = いけ
world-name-desert = さばく
world-name-cave = どうくつ
world-name-night = よぞら

outfit-name-spots = 水玉
outfit-name-gems = 宝石
outfit-name-rings = さかな
outfit-name-crosses = かいぶつ
outfit-name-tiger = トラ
outfit-name-starry = うちゅう
outfit-name-hearts = こねこ
outfit-name-mint = いもむし
outfit-name-ice = サメ
outfit-name-racer = ロボット
outfit-name-spark = ハチ
outfit-name-royal = ドラゴン
outfit-name-rainbow = にじ
outfit-name-panda = パンダ
outfit-name-ladybug = てんとう
outfit-name-unicorn = ユニコーン
outfit-name-none = なし
outfit-name-hat-party = とんがり
outfit-name-hat-bow = リボン
outfit-name-hat-cap = キャップ
outfit-name-hat-flower = お花
outfit-name-hat-top = ハット
outfit-name-hat-crown = 王かん
outfit-name-fruit-apple = リンゴ
outfit-name-fruit-cherries = チェリー
outfit-name-fruit-orange = オレンジ
outfit-name-fruit-strawberry = イチゴ
outfit-name-fruit-pear = 洋ナシ
outfit-name-fruit-melon = スイカ
outfit-name-fruit-carrot = ニンジン
outfit-name-fruit-banana = バナナ

page-download = ダウンロード
page-reload = 読みこみ直す
page-close = とじる
page-done = 決定
page-export = 書き出し
page-safari-clears = 1週間開かないと、Safariはスコアとステージを消してしまいます。残すには、書き出してから「共有 > ホーム画面に追加」（Macでは「Dockに追加」）を選び、そこで取りこんでください。
page-text = テキスト
page-needs-webgl = SnakeにはWebGL2が必要ですが、このブラウザーでは使えないか、オフになっています。
page-cannot-start = ゲームを始められませんでした。
page-cannot-download = ゲームをダウンロードできませんでした。ネットにつながっているか、たしかめてね。
page-no-language = その言語をダウンロードできませんでした。ネットにつながっているか、たしかめてね。
page-old-release = ゲームが新しくなりました。ページを読みこみなおして、もう一度言語をえらんでね。
page-graphics-lost = ブラウザーが画面の表示を止めたので、ゲームが止まりました。スコアは保存されています。
page-stopped = ゲームが止まりました。前のスコアは保存されています。
page-no-fullscreen = このブラウザーでは、ここで全画面にできません。
page-no-picker = ブラウザーは、クリックかタップかキーのあとでないとファイルを開けません。そのどれかでもう一度ためしてね。
page-copy-by-hand = ブラウザーがコピーできませんでした。ここからコピーしてね：
page-paste-by-hand = このブラウザーではクリップボードを読めません。リンクかコードをここにはりつけてね：
page-copied = コピーしました。
page-nothing-to-paste = 先にリンクかコードをコピーしてね。
page-clipboard = クリップボード
page-unreadable-file = { $name }を読みこめません。
page-shared = シェアしました。
page-saved = ダウンロードフォルダーに{ $name }を保存しました。
page-saved-in-frame = { $name }を保存しました。ダウンロードフォルダーになければ、このサイトではダウンロードできません。

refusal-unknown-option = { $given }というオプションはありません
refusal-near-miss = { $given }というオプションはありません。{ $meant }のことですか？
refusal-switch = { $option }は{ $given }ではなく、yesかnoにしてください
refusal-number = { $option }は{ $given }ではなく、{ $min }から{ $max }の整数にしてください
refusal-size = { $option }は{ $given }ではなく、WxH（よこxたて、それぞれ{ $min }から{ $max }マス）にしてください
refusal-choice = { $option }は{ $given }ではなく、{ $choices }のどれかにしてください
refusal-name = { $option }は{ $given }ではなく、名前にしてください
refusal-no-such-level = { $given }というステージはありません。最初からあるのは{ $choices }です
refusal-size-with-level = ステージではマップがボード全体になるので、sizeは指定できません
refusal-too-long = このボードではlengthは{ $given }ではなく、1から{ $max }にしてください
refusal-snake-count = playersとrivalsの合計は{ $given }ではなく、1から{ $max }にしてください
refusal-solo-only = { $option }はヘビが1ぴきのときだけ使えます
refusal-too-many-snakes = このボードではplayersとrivalsは合計{ $max }までです（{ $given }は多すぎます）
refusal-too-many-people = 1つの画面ではplayersは{ $max }までです（{ $given }は多すぎます）。オンラインのルームならもっと遊べます
refusal-no-room-to-respawn = respawnには、ヘビがもどれる広い空きのあるボードが必要です
refusal-not-with-respawn = { $option }はrespawnといっしょに使えません。respawnでは長さがスコアになり、もどるための空きも必要です
refusal-mirror-map = mirrorには、半回転しても同じ形になるマップが必要です
refusal-mirror-twin = mirrorでは、スタートの反対側のマスをふたごのために空けてください

fault-at-line = { $file }の{ $line }行目：{ $cause }
fault-in-replay = リプレイのステージ
fault-in-link = リンクのステージ
fault-in-room = ルームのステージ
fault-not-a-level = Snakeのステージ（「.」と「#」でマップをかいたテキスト）ではありません
fault-too-large = ファイルが大きすぎます。ステージは1 MiBまでです
fault-not-text = バイナリか、UTF-8で保存されていないテキストです
fault-comment-mark = コメントはセミコロンで始めます。{ $given }は{ $corrected }のように書いてください
fault-missing-colon = { $given }は{ $corrected }のように書いてください
fault-stray-words = { $given }は、マップの行でも「キー: 値」でも「; コメント」でもありません
fault-unknown-key = { $given }というキーはありません
fault-repeated-key = { $key }はもう{ $line }行目にあります
fault-key-below-map = 「キー: 値」の行は、{ $line }行目から始まるマップより上に書いてください
fault-size-in-header = マップがボード全体になるので、sizeは指定できません
fault-level-in-header = ステージの中でほかのステージは指定できません
fault-bare-switch = { $option }はyesかnoにしてください
fault-no-map = マップがありません
fault-no-start-line = マップの前に「start」の行がありません
fault-no-end-line = ここから始まるマップに「end」の行がありません
fault-wrong-size = マップが{ $size }です。WxH（よこxたて）は、それぞれ{ $min }から{ $max }マスにしてください
fault-uneven-row = この行は{ $cells }マスですが、{ $line }行目は{ $width }マスです
fault-unknown-mark = マップの{ $column }列目に、使えない文字{ $mark }があります
fault-no-start = マップにスタート（> < ^ v、.nsnakeファイルでは@）がありません
fault-start-order = start-orderには、1から{ $starts }の数を、重ならないように{ $most }こまで書いてください
fault-lone-portal = ゲート{ $number }のペアがありません
fault-third-portal = ゲート{ $number }が3つ以上あります
fault-portals-touch = { $column }列目のゲートが、ほかのゲートとくっついています
fault-too-few-starts = マップのスタートは{ $starts }こですが、ヘビの数に合わせて{ $snakes }こ必要です
fault-no-loop = ヘビがぐるっと回れる場所に行けないので、リンゴの出るマスがありません
fault-apple-sealed-off = { $column }列目のリンゴが、カベにかこまれています
fault-apple-off-loops = { $column }列目のリンゴが、行き止まりにあるか、カベにかこまれています
warning-doomed-start = { $row }行{ $column }列のスタートからは、どう進んでもリンゴにたどり着けません
warning-target = リンゴ{ $count }こ分の広さしかないので、目標の{ $target }こにとどきません

code-too-large = 大きすぎます。シェアコードは1 MiBまでです
code-too-many = 1つのファイルに入るのは、コード{ $codes }こ、合計{ $cells }マスまでです
code-wrong-size = 大きさは{ $given }ではなく、WxH（よこxたて、それぞれ{ $min }から{ $max }マス）にしてください
code-not-a-piece = { $given }が「W3,0」のような文字とマスの形になっていません。コードがとちゅうで切れているかもしれません
code-off-board = { $given }は{ $size }のボードの外にあります
code-no-room = カベだらけで、ヘビが動ける場所がありません
code-enlarged = カベを足して、ボードを{ $size }に広げました。
code-start-chosen = スタートの指定がないので、ヘビは{ $cell }からスタートします。
code-start-moved = { $from }ではヘビが生き残れないので、{ $to }からスタートします。
code-made-a-puzzle = ぐるっと回れる場所がないので、おいてあるリンゴを全部食べたらクリアです。
code-apples-left-out = カベの中、行き止まり、ヘビの下にあるリンゴ{ $count }こを外しました。
code-boxes-left-out = 箱{ $count }こを外しました。
code-starts-left-out = あまったスタート{ $count }こを外しました。
code-pieces-left-out = 種類のわからないパーツ{ $count }こを外しました。

link-broken = リンクがとちゅうで切れているか、書きかえられています
link-level-too-large = リンクのステージが大きすぎます。ステージは1 MiBまでです
link-ghost-left-out = ゴーストは外しました：{ $cause }。
link-ghost-unsuitable = 長すぎるか、ヘビが2ひき以上います
replay-too-large = リプレイが大きすぎます。16 MiBまでです
replay-too-long = リプレイが長すぎます。1000万歩までです
replay-not-one = Snakeのリプレイ（{ $opening }で始まるUTF-8のテキスト）ではありません
replay-newer = リプレイの形式がバージョン{ $version }なので、新しいSnakeが必要です
replay-cut-off = リプレイがとちゅうで切れています。最後の行が「end」ではありません
replay-missing-line = リプレイに{ $key }の行がありません
replay-rules = リプレイのルールが使えません：{ $cause }
replay-at-line = リプレイの{ $line }行目：{ $cause }
replay-too-many-lines = 行が多すぎます
replay-not-key-and-value = { $given }が「キー: 値」の形になっていません
replay-repeated-key = { $key }の行が1つ多すぎます
replay-level-by-name = リプレイには、ステージの名前ではなく中身がまるごと必要です
replay-extra-turns = 「turns」の行がヘビの数より多くあります
replay-wrong-turns = turnsは3U12LDのように書き、最後の1歩までに終わらせてください
replay-wrong-giving-up = { $key }には、ヘビごとに歩数か0が必要です
replay-wrong-result = { $key }に{ $given }は使えません
replay-altered = リプレイが書きかえられています。記録では{ $claimed }ですが、再生すると{ $found }になります
replay-false = リプレイが書きかえられています
replay-claim = { $step }歩目にスコア{ $score }で{ $outcome }（{ $ms }ミリ秒、ボード{ $board }）

net-bad-link = ルームのリンクは{ $example }のような形です
net-bad-code = ルームのコードは、{ $fewest }から{ $most }文字のアルファベットと数字です
net-no-answer = 返事がありません
net-closed = 通信を切られました
net-no-such-room = そのコードのルームはありません
net-too-many-rooms = このサーバーには、もうルームをつくれません
net-room-full = このルームは満員です（{ $most }人まで）
net-room-closed = このルームはしめきられています
net-removed = このルームからはずされました
net-other-release = このルームのSnakeはバージョンがちがいます。みんなでページを読みこみなおすか、ゲームを更新してね
net-other-host = きみかサーバーのSnakeが古いようです。ページを読みこみなおすか、ゲームを更新してね。だめならサーバーの更新が必要です
net-opened-elsewhere = このルームをほかのウィンドウで開いています
net-unknown-message = このバージョンではわからないメッセージが、サーバーからとどきました
net-dropped = サーバーに通信を切られました。{ $cause }
offence-no-message = ゲームがメッセージではないデータを送ったためです
offence-flood = ゲームが一度にデータを送りすぎたためです
offence-second-hello = ゲームが接続のあいさつを2回送ったためです
offence-no-seat = 席がないのにゲームがそうさを送ったためです
offence-impossible-step = ゲームがありえない曲がり方を送ったためです
offence-too-slow = ゲームが通信についていけなかったためです

void-games-differ = プレイヤーの間でゲームがずれました。Snakeのバージョンがちがうのかもしれません
void-all-left = プレイヤーがみんなぬけました
void-too-long = { $steps }歩たっても終わりませんでした
void-stalled = プレイヤーどうしで通信できませんでした
void-unplayable-rules = このルールではあそべません
void-forgotten = 通信が切れている間に終わりました
