### Snake in Simplified Chinese. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = ,
decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }-{ $month }-{ $day }
quoted = “{ $text }”
sentence = { $text }。
labelled = { $label }：{ $value }
list = { $start }、{ $next }

snake = Snake
play = 开始
play-again = 再来一局
back = 返回
cancel = 取消
more = 更多
watch = 观看
replay = 回放
race = 比拼
share = 分享
copy-link = 复制链接
open = 打开
open-help = 朋友的链接、整段聊天、关卡、回放或导出的文件
open-paste = 粘贴链接
save-file = 保存文件
open-file = 打开文件…
settings = 设置
scores = 成绩
levels = 关卡
my-levels = 我的关卡
my-snake = 我的小蛇
editor = 编辑器
versus = 对战
online = 联机
set-up = 玩法
how-to-play = 游戏说明
rules = 规则
modes = 模式
speed = 速度
players = 玩家
rivals = 对手
you = 你
name = 名字
ranking = 排行榜
new-best = 新纪录！
new = 新
gentle = 轻松
on = 开
off = 关
apple-count = { $count }个苹果
point-count = { $count }分
star-count = { $count }颗星

language = 语言
language-automatic = 自动
language-automatic-help = 使用这台设备的语言
settings-theme = 主题
settings-theme-help = 整个游戏的颜色和造型
settings-sound = 声音
settings-music = 音乐
settings-motion = 动画
settings-motion-help = 选“精简”会去掉特效和菜单后面的游戏画面
settings-text-size = 文字大小
settings-text-size-help = 所有文字和按钮的大小
settings-steering = 操控
settings-steering-help = 上下左右、屏幕方向键、只用左右，或点哪去哪
settings-pad = 屏幕方向键
settings-keys = 按键
settings-keys-help = 换成你顺手的按键
settings-fullscreen = 全屏
settings-export = 导出
settings-export-help = 把设置、成绩、回放和关卡存成一个文件
settings-undo-import = 撤销导入
settings-undo-import-help = 撤销上一次导入
settings-how-to-play-help = 规则和操作简介
settings-quit = 退出
settings-version = 版本 { $version }
settings-motion-system = 跟随系统
settings-motion-full = 完整
settings-motion-reduced = 精简
settings-text-normal = 标准
settings-text-large = 大
settings-text-largest = 特大
settings-steer-directions = 上下左右
settings-steer-two-buttons = 左右两键
settings-steer-pointing = 点哪去哪

typing-space = 空格
typing-erase = 删除
typing-done = 完成
stepper-previous = 上一个{ $name }
stepper-next = 下一个{ $name }
address-unknown-theme = 主题必须是{ $choices }之一，不能是{ $given }。
address-unknown-language = 语言必须是{ $choices }之一，不能是{ $given }。
address-broken-link = 这个链接打不开：{ $cause }。
address-unplayable = 无法用这个网址开始游戏：{ $cause }。

hud-pause = 暂停
hud-next-apple = 还有{ $steps }步
hud-say-score = 得分{ $points }。

pause-title = 已暂停
pause-resume = 继续
pause-restart = 重来
pause-main-menu = 主菜单
keep-level = 收藏关卡
keep-edit-copy = 编辑副本

start-call =
    { $by ->
        [push] 推任意方向开始
        [drag] 按方向键或拖动鼠标开始
        [click-arrow] 点击箭头开始
        [swipe] 滑动屏幕开始
        [tap-arrow] 点一下箭头开始
        [tap] 点一下开始
       *[press] 按方向键开始
    }
start-call-go-on =
    { $by ->
        [push] 推任意方向继续
        [drag] 按方向键或拖动鼠标继续
        [click-arrow] 点击箭头继续
        [swipe] 滑动屏幕继续
        [tap-arrow] 点一下箭头继续
        [tap] 点一下继续
       *[press] 按方向键继续
    }
start-point = 想去哪就点哪

start-level-by = { $level } 作者：{ $author }
start-eat = 吃掉{ $count }个苹果
start-first-to-win = 先赢{ $count }回合就获胜
start-key-pauses = 按{ $key }暂停
start-steer-to-join = { $name }：按方向即可加入
start-share-halves = 每人在自己那半边屏幕上滑动
start-share-corners = 每人在自己那一角屏幕上滑动
start-share-keyboard = 按回车给每人分一组按键

steer-by-keys = { $first }、{ $second }或{ $third }
steer-by-clicking = 点击箭头，或用{ $first }、{ $second }或{ $third }
steer-by-dragging = 拖动鼠标，或用{ $first }、{ $second }或{ $third }
steer-by-gamepad = 用十字键或摇杆转向
steer-by-swiping = 在任意位置滑动就能转向
steer-by-tapping-arrows = 点箭头或滑动就能转向
steer-by-pointing = 点一个格子，小蛇就会过去
steer-by-sides = 点左边向左转，点右边向右转
steer-by-two-keys = 按左向左转，按右向右转

steer-keyboard = 键盘
steer-gamepad = 手柄
steer-mouse = 鼠标
steer-touch = 触屏
zone-left-half = 左半边
zone-right-half = 右半边
zone-top-half = 上半边
zone-bottom-half = 下半边
zone-top-left = 左上角
zone-top-right = 右上角
zone-bottom-left = 左下角
zone-bottom-right = 右下角

who =
    { $steerer ->
        [player] 玩家
        [rival] 对手
        [autopilot] 自动驾驶
       *[bot] 机器人
    }
who-numbered =
    { $steerer ->
        [player] 玩家{ $number }
        [rival] 对手{ $number }
        [autopilot] 自动驾驶{ $number }
       *[bot] 机器人{ $number }
    }
who-short =
    { $steerer ->
        [player] { $number }P
        [rival] 敌{ $number }
        [autopilot] 自{ $number }
       *[bot] 机{ $number }
    }
who-friend = 好友
rival-names = 麦片, 面条, 黄瓜, 芒果, 华夫, 麻花, 果冻, 薯片, 饼干, 胡椒, 奇异果, 蛋糕, 奶糖, 闪电, 花生, 芥末, 泡泡, 饺子, 豆芽, 年糕, 圈圈, 爆米花, 萝卜, 布丁, 彗星, 橄榄, 扭扭, 包子, 汤圆, 椰子, 石子, 辣椒

crash-you =
    { $cause ->
        [edge] 你撞到了边界
        [wall] 你撞到了墙
        [lock] 你撞到了锁
        [box] 你撞到了箱子
        [mine] 你撞到了地雷
        [statue] 你撞到了雕像
        [shield] 你撞到了盾牌
        [itself] 你撞到了自己
        [gave-up] 你退出了
        [blast] 你被炸到了
        [head-on] 你和别的蛇迎头相撞了
       *[snake] 你撞到了别的蛇
    }

crash =
    { $cause ->
        [edge] { $name }撞到了边界
        [wall] { $name }撞到了墙
        [lock] { $name }撞到了锁
        [box] { $name }撞到了箱子
        [mine] { $name }撞到了地雷
        [statue] { $name }撞到了雕像
        [shield] { $name }撞到了盾牌
        [itself] { $name }撞到了自己
        [gave-up] { $name }退出了
        [blast] { $name }被炸到了
        [head-on] { $name }和别的蛇迎头相撞了
       *[snake] { $name }撞到了别的蛇
    }

bot-late = 有个机器人没及时回应，它的蛇就继续直走了。
bot-failed = 有个机器人出了故障，它的蛇会一直往前走：{ $cause }。

run-daily = 每日挑战 { $date }
run-final-score = 最终得分{ $score }，用时{ $time }
run-by-autopilot = 这局是自动驾驶玩的
run-by-computer = 这局是电脑玩的
run-cannot-copy = 无法完成：{ $cause }。
ask-name = 你的名字
ask-add-name = 要加上你的名字吗？

versus-rival-skill = 对手水平
versus-board-help = 每条蛇的起点都一样公平
versus-modes-help = 给比赛加点花样
versus-no-modes = 无
versus-online-help = 发个链接，和远方的好友一起玩
versus-start = 开始
versus-start-help = 谁先赢{ $count }回合，谁就赢得比赛

versus-leave-title = 要离开比赛吗？
versus-leave-online = 本回合还在进行。现在离开，你的蛇就会出局。
versus-leave-local = 已经玩过的回合都会作废。
versus-keep-playing = 继续玩
versus-leave = 离开

versus-you-win-match = 你赢得了比赛！
versus-wins-match = { $name }赢得了比赛
versus-you-win-round = 这回合你赢了！
versus-wins-round = 这回合{ $name }赢了
versus-draw = 这回合打平了
versus-target-reached = 已达到{ $count }个苹果的目标。
versus-board-full = 场地填满了。
versus-stalemate = 太久没人吃到苹果了。
versus-time-up = 时间到。
versus-you-led = 你得了{ $count }分，排名第一。
versus-led = { $name }得了{ $count }分，排名第一。
versus-you-were-level = 你与{ $names }都得了{ $count }分。
versus-were-level = { $names }都得了{ $count }分。
versus-and = { $start }和{ $next }
versus-you-had-more = 你的得分更高。
versus-had-more = { $name }的得分更高。
versus-round = 第{ $round }回合 · 先赢{ $count }回合就获胜
versus-next-round = 下一回合
versus-rematch = 再比一场

arena = 竞技场
title-arena-help = 比所有对手长得更长。
arena-goal = 长到最长
arena-goal-last = 坚持到最后
arena-place = 第 { $place } 名，共 { $count } 名
arena-you-knocked-out = 你击倒了{ $name }！
arena-knocked-out-by = { $name }击倒了你
arena-head-on = 和{ $name }迎头相撞
arena-best = 最佳 { $score }
arena-knock-outs = 击倒：{ $count }

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = 空格
key-enter = 回车
key-escape = Esc
key-tab = Tab
key-backspace = 退格
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-caps-lock = 大写锁定
key-num-lock = Num Lock
key-ctrl = Ctrl
key-shift = Shift
key-left-one = 左{ $key }
key-right-one = 右{ $key }
key-on-number-pad = 小键盘{ $key }
key-set-arrows = 方向键
key-set-number-pad = 小键盘
key-gamepad-start = Start
key-top-button = 顶部按钮

key-reserved = “{ $key }”要用来操作菜单。请换一个键。
key-types-nothing = “{ $key }”打不出字符。请选字母、数字或符号键。
key-taken-up = “{ $key }”已经是第{ $set }组的向上键。请先改掉它，或换一个键。
key-taken-down = “{ $key }”已经是第{ $set }组的向下键。请先改掉它，或换一个键。
key-taken-left = “{ $key }”已经是第{ $set }组的向左键。请先改掉它，或换一个键。
key-taken-right = “{ $key }”已经是第{ $set }组的向右键。请先改掉它，或换一个键。
key-taken-pause = “{ $key }”已经是暂停键。请先改掉它，或换一个键。
key-taken-restart = “{ $key }”已经是重来键。请先改掉它，或换一个键。
key-taken-mute = “{ $key }”已经是静音键。请先改掉它，或换一个键。
key-taken-fullscreen = “{ $key }”已经是全屏键。请先改掉它，或换一个键。

campaign-stars-earned = { $earned }/{ $count }颗星
campaign-level-help = 第{ $number }关：吃掉{ $count }个苹果
campaign-editor-help = 自己画关卡，用链接发给别人
daily-button = 每日挑战
daily-button-help = 今天的挑战，人人都一样

stars-par = { $three }步内得3星，{ $two }步内得2星
stars-won = 用了{ $steps }步，获得{ $stars }颗星。
stars-three-take = { $steps }步内可得3星。
campaign-next-level = 下一关
campaign-complete = 旅程通关啦！

daily-goal = { $date }的每日挑战
daily-newer = 新的挑战来啦
daily-medal-at =
    { $medal ->
        [bronze] 铜牌{ $score }分
        [silver] 银牌{ $score }分
       *[gold] 金牌{ $score }分
    }
daily-medal-won =
    { $medal ->
        [bronze] 获得铜牌！
        [silver] 获得银牌！
       *[gold] 获得金牌！
    }
daily-medal-takes =
    { $medal ->
        [bronze] 铜牌需要{ $count }分。
        [silver] 银牌需要{ $count }分。
       *[gold] 金牌需要{ $count }分。
    }
daily-play-today = 今日挑战
daily-copy-best = 复制最佳
daily-copy-result = 复制成绩
daily-share-heading = Snake每日挑战 { $date }
daily-share-result = 得了{ $count }分，用时{ $time }
daily-share-streak = 已连续挑战{ $count }天

looks-skins = 皮肤
looks-hats = 帽子
looks-fruit = 水果
looks-name-help = 好友在链接里和联机时看到的名字
looks-earn-apples = 再吃{ $count }个苹果
looks-earn-either = { $first }，或{ $second }
looks-earn-stars = 在“关卡”中获得{ $count }颗星。你已有{ $earned }颗
looks-earn-medals = 在每日挑战中获得{ $count }枚奖牌。你已有{ $earned }枚
looks-earn-gold = 在每日挑战中获得{ $count }枚金牌。你已有{ $earned }枚
prize-next = 再吃{ $count }个苹果就能得到：{ $name }
prize-new = 获得{ $name }！
prize-wear = 马上换上
prize-eat = 尝一尝

friend-challenge = { $name }得了{ $score }分，快来超越吧
friend-challenge-unnamed = 好友得了{ $score }分，快来超越吧
friend-took = 用时{ $time }。
friend-race-help = 同样的苹果，好友的蛇化作幻影
friend-ranking-help = 你和好友在这个游戏里的所有记录
friend-remove = 移除
friend-cannot-keep = 这条记录无法保存：{ $cause }。

friend-list-title = 好友
friend-list-intro = 好友用链接发给你的记录。
friend-run-count = { $count }条记录
friend-place = { $place }. { $name }
friend-own-place = { $place }. 你
friend-remove-all = 全部移除
friend-remove-all-help = 移除好友在这个游戏里的记录
friend-bring-back = 恢复{ $count }条记录

friend-too-many-links = 链接超过了{ $count }个，请分几次粘贴。
friend-checking = 正在检查链接
friend-kept = 已把{ $count }条记录存到“成绩 > 好友”。
friend-other-games = 其中{ $count }条属于别的游戏。
friend-left-out = 已跳过{ $name }的记录：{ $reason }
friend-left-out-unnamed = 已跳过一位好友的记录：{ $reason }
friend-not-own-run = 它不是一个人自己玩出来的。
friend-too-long = 它太长了，需要单独打开。
friend-more-left-out = 另外还跳过了{ $count }条。

race-start =
    { $who ->
        [ghost] 来比拼吧！幻影得了{ $score }分
        [friend] 来比拼吧！好友得了{ $score }分
       *[named] 来比拼吧！{ $name }得了{ $score }分
    }
race-won =
    { $who ->
        [ghost] 你战胜了幻影！
        [friend] 你战胜了好友！
       *[named] 你战胜了{ $name }！
    }
race-tie = 打平了
race-lost =
    { $who ->
        [ghost] 幻影赢了
        [friend] 好友赢了
       *[named] { $name }赢了
    }
race-points-ahead =
    { $who ->
        [ghost] 比幻影多{ $count }分
        [friend] 比好友多{ $count }分
       *[named] 比{ $name }多{ $count }分
    }
race-points-behind =
    { $who ->
        [ghost] 比幻影少{ $count }分
        [friend] 比好友少{ $count }分
       *[named] 比{ $name }少{ $count }分
    }
race-time-ahead =
    { $who ->
        [ghost] 比幻影快{ $seconds }秒
        [friend] 比好友快{ $seconds }秒
       *[named] 比{ $name }快{ $seconds }秒
    }
race-time-behind =
    { $who ->
        [ghost] 比幻影慢{ $seconds }秒
        [friend] 比好友慢{ $seconds }秒
       *[named] 比{ $name }慢{ $seconds }秒
    }
race-level =
    { $who ->
        [ghost] 和幻影打平
        [friend] 和好友打平
       *[named] 和{ $name }打平
    }
race-send-back = 发回好友
ghost-left-out = 幻影无法出场：{ $cause }。

setup-board = 场地
setup-apples = 苹果
speedrun = 竞速
speedrun-all = 全部
speedrun-help = 比比多快吃到这么多苹果，有分段计时，可随时重来
setup-looks-help = 皮肤、帽子和水果
setup-watch = 观看
setup-watch-help = 看电脑按你的玩法来玩
setup-more-help = 具体数值和现成的玩法

solo-best-split = 最佳分段
timer-attempt = 第{ $number }次
timer-full = 填满
solo-cannot-go-on = 这一局无法继续：{ $cause }。
solo-ended-elsewhere = 它已经在另一个窗口里结束了
solo-altered = 它的存档被改动过

result-game-over = 游戏结束
result-win = 你赢了！
result-win-and-best = 你赢了！新纪录！
result-computer-wins = 电脑赢了
result-best-split = 分段新纪录！
result-score = 得分{ $score }
result-end-and-time = { $end }，用时{ $time }
result-target-reached = 目标达成
result-board-full = 场地填满了
result-your-twin = 你撞到了自己的分身
result-its-twin = 小蛇撞到了自己的分身
result-the-snake = 小蛇
result-ended-elsewhere = 这一局已经在另一个窗口里结束，成绩只算那边的。

viewer-checking = 正在检查回放
viewer-not-shown = 无法显示：{ $cause }。
viewer-opened = 回放：{ $description }。
viewer-seek = 进度
viewer-play = 播放
viewer-pause = 暂停
viewer-again = 重播
viewer-step = 单步
viewer-speed = 倍速

share-private-links = 这个游戏没有公开网页，链接只能在这台电脑上打开，或粘贴到Snake里打开。想发给其他人，请保存回放、图片或动图。
link-only-here = 这个链接只能在这台电脑上打开。想在其他设备上用，请加 --lan 启动服务器，再打开它显示的地址。
link-too-long = 链接太长，有些聊天软件发不出去。用文件就都能发。
share-save = 保存回放
share-save-help = 能用Snake打开的小文件
share-link-help = 一整局都在链接里
share-picture = 图片
share-picture-help = 最后的场地画面和得分
share-clip = 动图
share-clip-help = 把最后几秒做成GIF
share-making-clip = 正在制作动图…
share-score = 得分{ $scores }
share-cannot-save = 无法完成：{ $cause }。
share-cannot-make = 无法生成{ $file }：{ $cause }
share-no-game = 当前没有游戏

tool-wall = 墙
tool-wall-hint = 拖动就能画墙
tool-erase = 橡皮
tool-erase-hint = 拖动就能擦掉
tool-start = 起点
tool-start-hint = 点一下放置，再点一下转向
tool-apple = 苹果
tool-apple-hint = 放置开局时的苹果
tool-portal = 传送门
tool-portal-hint = 先放一个，再放配对的另一个
tool-move = 移动
tool-move-hint = 先放大，再拖动场地
tool-pen = 画笔
tool-pen-hint = 拖动画出任意形状
tool-line = 直线
tool-line-hint = 拖动画出直线
tool-box = 方框
tool-box-hint = 拖动画出方框
tool-mirror-off = 关
tool-mirror-off-hint = 镜像已关闭
tool-mirror-across = 左右
tool-mirror-across-hint = 左右镜像
tool-mirror-down = 上下
tool-mirror-down-hint = 上下镜像
tool-mirror-corners = 四角
tool-mirror-corners-hint = 镜像到四个角
tool-mirror-opposite = 对角
tool-mirror-opposite-hint = 镜像到对角
tool-zoom = 缩放
tool-zoom-help = 先放大，再回到整个场地
tool-figure-help = 任意形状、直线或方框
tool-mirror = 镜像
tool-mirror-help = 你画什么，另一边也跟着画
tool-more-help = 名字、大小、模式和分享
tool-undo = 撤销
tool-redo = 重做
tool-watch-help = 看自动驾驶怎么玩
tool-try = 试玩
tool-try-help = 自己玩玩看
tool-saved = 已存到“我的关卡”
tool-not-saved = 没能保存，“我的关卡”满了
tool-gamepad-draws = 按A开始画 · 按B选工具
tool-gamepad-stops = 按A停笔
tool-keys-draw = 按回车开始画 · 按Esc选工具
tool-keys-stop = 按回车停笔

editor-cell-floor = 第{ $column }列，第{ $row }行：空地。
editor-cell-wall = 第{ $column }列，第{ $row }行：墙。
editor-cell-apple = 第{ $column }列，第{ $row }行：苹果。
editor-cell-portal = 第{ $column }列，第{ $row }行：传送门。
editor-cell-start = 第{ $column }列，第{ $row }行：起点。
editor-out-of-portals = 一个关卡最多放9对传送门。点一下传送门就能拿掉它。
editor-not-saving = 这个关卡目前无法保存。
editor-parted = 另一个窗口也改了这个关卡，所以你这份改名为“{ $name }”。

editor-details = 关卡
editor-ask-name = 关卡的名字
editor-modes-help = 给这一关加点花样
editor-width = 宽度
editor-height = 高度
editor-cell-count = { $count }格

review-no-start = 小蛇需要一个起点。
review-too-few-starts = 每条蛇都要有起点，再放一个吧。
review-lone-portal = 有个传送门还没配对。
review-third-portal = 有三个一样的传送门，拿掉一个吧。
review-portals-touch = 两个传送门挨着了，移开一个吧。
review-no-loop = 小蛇需要能绕圈的空间。
review-apple-sealed-off = 有个苹果小蛇吃不到。
review-apple-off-loops = 有个苹果在死胡同里，或被墙围住了。
review-snake-too-long = 小蛇需要更大的空间。
review-solo-only = 有对手时不能用“{ $mode }”。
review-doomed-start = 有条蛇从起点出发吃不到任何苹果。
review-target-out-of-reach = 没法获胜：空间只够吃{ $count }个苹果。
review-ready = 可以玩啦。
review-crosses = 打叉的地方不长苹果。
review-fill-to-win = 填满场地就获胜。
review-hard-to-fill = 很难填满：到“更多”设“目标”。

editor-unplayable = 这个关卡还不能玩。
editor-no-link = 这个关卡还不能玩，所以没有复制链接。
editor-no-file = 这个关卡还不能玩，所以没有保存文件。
editor-private-link = 这个游戏没有公开网页，链接要粘贴到Snake里才能打开。用“保存文件”就能发给任何人。

mine-new = 新建关卡
mine-deleted = 已删除
mine-bring-back = 恢复
mine-added = 已把“{ $name }”添加到“编辑器”里的“我的关卡”。
mine-known = “我的关卡”里已经有它了，名叫“{ $name }”。

mine-level = 我的关卡
mine-edit = 编辑
mine-link-help = 附上你最佳通关的幻影
mine-rename = 改名
mine-copy = 创建副本
mine-delete = 删除
mine-delete-help = 最近删除的10个可以恢复

join-unavailable = 这里无法联机。你仍然可以在这台设备上玩。
join-no-server =
    这里无法创建房间。
    联机需要服务器。任何人都能用“snake host”开一个：详见手册里的“Play with a friend”。
join-intro = 创建房间，把链接发给好友；或者加入好友的房间。
join-make = 创建房间
join-make-help = 得到链接和房间号，发给好友
join-room = 加入房间
join-room-help = 输入或粘贴好友的房间号或链接
join-host = 为全班开房间
join-host-help = 最多32人同时玩，这个屏幕用于投影
join-play-here = 在这台设备上玩
join-play-here-help = 和身边的好友或电脑对战
join-ask-code = 房间号或链接
join-needs-link = 这里只有房间号还不行。请向好友要房间链接。
join-connecting = 正在连接…
join-no-such-room = 找不到房间号为{ $code }的房间。
join-unreachable = 连不上服务器{ $address }：{ $cause }。正在重试…
join-change-code = 修改房间号
join-try-again = 重试

lobby-title = 房间{ $code }
lobby-return = 房间
lobby-name-help = 别人怎么称呼你
lobby-rules-help = 对手、场地、速度和模式
lobby-players-help = 谁在玩、谁在等，各赢了几次
lobby-link-help = 打开链接就能加入你的房间
lobby-leave = 离开
lobby-leave-title = 要离开房间吗？
lobby-leave-warning = 你的位置和胜场都会失去。
lobby-stay = 留下
lobby-start = 开始
lobby-ready = 准备
lobby-not-ready = 取消准备
host-scan = 扫描二维码，或打开这个网址：
host-way-in = 然后选择 { $menus }，再输入房间号。
host-only = 我只主持
host-only-help = 你没有蛇，只有你能开始回合
host-close = 关闭房间入口
host-close-help = 新玩家不能加入，暂时离开的人可以回来
host-remove = 移出
host-remove-title = 要移出{ $name }吗？
host-remove-warning = 该玩家的得分会清除。除非关闭房间入口，否则还能再加入。
host-leave-warning = 玩家会留下，最先来的人接管房间。

room-playing = 游戏中
room-waiting = 等待空位
room-away = 暂时离开
room-queued = { $place }. { $member }
room-member-you = { $name }（你）
room-member-ready = 已准备
room-round-wins = 赢了{ $count }回合
room-match-wins = 赢了{ $count }场比赛

room-rules-unreadable = 无法读取这个房间的规则。
room-rival-count = { $count }个对手
room-maker-picks = 规则由{ $name }来定。
room-all-at-once = 所有人同时玩
room-all-at-once-help = 最多32人的竞技场，不用排队
room-arena-rules = 比比谁最长。撞了也能回来。
room-rivals-help = 没人坐的空位，由电脑蛇补上
room-rules-changed = 规则变了。
room-rules-changed-to = 规则变了：{ $rules }

room-reconnecting = 连接断开了。正在重试…
room-score-lost = 服务器丢失了比分，现在重新计分。
room-your-place = 你排在第{ $place }位。
room-wait-for-seat = 等待空位
room-round-running = 第{ $round }回合正在进行。
room-alone = 这里还没有别人。
room-maker-starts = 等{ $name }开始比赛。
room-you-start = 人到齐了就开始吧。
room-host-starts = 由主持人选择规则并开始每个回合。
room-is-closed = 房间已不接受新玩家。
room-try-arena = 在“规则”里可以让所有人同时玩。
room-give-name = 点“名字”，让大家认出你。
room-totals = 第{ $round }回合后的总分
room-starts-when-ready = 玩家都准备好后，就开始下一回合。
room-countdown = 本回合{ $count }秒后开始，玩家都准备好就立刻开始。
room-cannot-start = 本回合无法开始：{ $cause }。
room-needs-company = 这里还没有别人。把链接发给好友，或在“规则”里加个对手吧。
room-came = { $name }加入了。
room-left = { $name }离开了。
room-went-away = { $name }暂时离开了。
room-came-back = { $name }回来了。

room-watching = 你正在观看本回合。
room-you-dropped-out = 你已退出本回合，下一回合再上场。
room-round-missed = 你离开的时候，本回合已经结束了。
room-dropped-out = { $name }退出了本回合。
room-round-void = 本回合作废：{ $cause }。
room-no-pause = 联机回合不能暂停。

title-continue = 继续
title-set-up-help = 选择场地和模式
title-levels-help = 穿越五个世界的旅程，还有编辑器
title-versus-help = 和好友、电脑对手一较高下
title-scores-help = 观看、比拼和分享你的最佳记录
title-settings-help = 主题、声音、操控和游戏说明
title-medal-today = 今日{ $medal }
title-week-medals = 最近一周{ $count }枚奖牌
title-streak = 连续挑战{ $count }天

help-steer = 转向
help-eat = 吃苹果
help-dont-crash = 别撞上
help-apples = 吃苹果就能得分、变长。填满场地或达到目标就获胜。
help-crashes = 撞到边界、墙或任何蛇的身体，游戏就结束。虚线边界能穿到对面。
help-portals = 传送门通向点数相同的另一个传送门。
help-steer-with = 用{ $keys }转向。
help-quick-turns = 快速连续转向时，最多能记住3次。
help-pause = 按{ $key }暂停。
help-command-keys = 按{ $pause }或Esc暂停，暂停后按{ $restart }重来，按{ $mute }静音，按{ $fullscreen }全屏。

keys-title = 按键
keys-note = 每组按键都能转向。对战时每人用一组。
keys-reset = 全部重置
keys-tile =
    { $action ->
        [up] 向上
        [down] 向下
        [left] 向左
        [right] 向右
        [pause] 暂停
        [restart] 重来
        [mute] 静音
       *[fullscreen] 全屏
    }
keys-change-steering =
    { $direction ->
        [up] 更改第{ $set }组的向上键
        [down] 更改第{ $set }组的向下键
        [left] 更改第{ $set }组的向左键
       *[right] 更改第{ $set }组的向右键
    }
keys-change-command =
    { $command ->
        [pause] 更改暂停键
        [restart] 更改重来键
        [mute] 更改静音键
       *[fullscreen] 更改全屏键
    }
keys-press-steering =
    { $direction ->
        [up] 请按下第{ $set }组新的向上键，或按Esc保留原来的
        [down] 请按下第{ $set }组新的向下键，或按Esc保留原来的
        [left] 请按下第{ $set }组新的向左键，或按Esc保留原来的
       *[right] 请按下第{ $set }组新的向右键，或按Esc保留原来的
    }
keys-press-command =
    { $command ->
        [pause] 请按下新的暂停键，或按Esc保留原来的
        [restart] 请按下新的重来键，或按Esc保留原来的
        [mute] 请按下新的静音键，或按Esc保留原来的
       *[fullscreen] 请按下新的全屏键，或按Esc保留原来的
    }
keys-sound-off = 声音已关闭
keys-sound-on = 声音已开启

scores-friends = 好友
scores-run-count = { $count }条记录
scores-dailies = 每日挑战
scores-streak = 连续{ $count }天
scores-best = 最佳{ $score }
scores-numbered = { $rules }（{ $number }）
scores-latest = 最新
scores-older = 更早
scores-none = 还没有记录。每套规则的历史记录都会显示在这里。

scores-history = 历史记录
scores-table-empty = 这里还没有记录。
scores-attempts = 玩了{ $count }次 · 平均{ $average }分
scores-chart = 每次的得分
scores-best-runs = 最佳记录
scores-recent-runs = 最近记录
scores-best-splits = 最佳分段
scores-lists-help = 你的最佳记录、最近记录或最佳分段
scores-no-points = 还没有得过分。
scores-run-help = 观看、比拼、对比或分享这条记录
scores-play = 按这套规则玩
scores-play-daily-help = 那一天的挑战
scores-play-rules-help = 你的玩法也会换成这套
scores-play-level-help = 用这个速度玩这一关

scores-your-run = 你的记录
scores-points-in-time = { $count }分，用时{ $time }
scores-replay-unreadable = 无法显示它的回放：{ $cause }。
scores-replay-not-kept = 没得分的记录不保留回放。
scores-replay-dropped = 为了给新回放腾地方，它的回放已删除。
compare-button = 对比
compare-help = 和另一条记录比比吃苹果的快慢
compare-title = 对比
compare-chart = 苹果数随时间的变化
compare-solid = 实线：{ $result }
compare-dotted = 虚线：{ $result }
compare-other-help = 另一条记录，日期是{ $date }

difficulty = 难度
difficulty-help = 速度。最慢的三档在撞上之前能补救
difficulty-very-gentle = 超轻松
difficulty-easy = 简单
choice-surprise = 来点惊喜
choice-surprise-help = 帮你挑一两个模式
choice-width = 宽度
choice-height = 高度
choice-step = 每步用时
choice-milliseconds = { $count }毫秒
choice-length = 蛇长
choice-cells = { $count }格
choice-preset = 现成玩法
choice-preset-help = 场地和速度都配好了的玩法
choice-value =
    { $value ->
        [classic] 经典
        [arcade] 街机
        [sprint] 冲刺
        [pocket] 迷你
        [marathon] 马拉松
        [casual] 休闲
        [easy] 简单
        [normal] 普通
        [hard] 困难
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] 无法读取你保存的设置：{ $cause }。
        [levels] 无法读取你保存的关卡：{ $cause }。
        [friends] 无法读取你保存的好友记录：{ $cause }。
        [unfinished-runs] 无法读取你没玩完的记录：{ $cause }。
        [scores] 无法读取你保存的成绩：{ $cause }。
       *[other] 无法读取部分保存的数据：{ $cause }。
    }
store-not-saved =
    { $document ->
        [settings] 无法保存你的设置：{ $cause }。
        [levels] 无法保存你的关卡：{ $cause }。
        [friends] 无法保存你的好友记录：{ $cause }。
        [unfinished-runs] 无法保存你没玩完的记录：{ $cause }。
        [scores] 无法保存你的成绩：{ $cause }。
       *[other] 无法保存部分数据：{ $cause }。
    }
store-set-aside =
    { $document ->
        [settings] 你保存的设置损坏了，已另存为{ $place }。
        [levels] 你保存的关卡损坏了，已另存为{ $place }。
        [friends] 你保存的好友记录损坏了，已另存为{ $place }。
        [unfinished-runs] 你没玩完的记录损坏了，已另存为{ $place }。
        [scores] 你保存的成绩损坏了，已另存为{ $place }。
       *[other] 部分保存的数据损坏了，已另存为{ $place }。
    }
store-too-many-levels = “我的关卡”最多存{ $count }个。请先删除一个。
store-too-many-cells = “我的关卡”最多存2000万格。请先删除一个大关卡。
store-friends-full = 好友记录的150 kB空间用完了。请到“成绩 > 好友”移除一些。

store-too-large-to-read = 文件超过了32 MiB，所以没有动它
store-too-large-to-save = 数据会超过32 MiB
store-newer = 文件的格式版本是{ $version }，需要新版Snake
store-newer-untouched = 文件的格式版本是{ $version }，需要新版Snake，所以没有动它
store-damaged = 文件已损坏（{ $cause }）
store-name-too-long = 文件里有个名字超过了{ $count }字节
store-unsound-level = 有个关卡的地图不是由已知符号组成的场地
store-date-too-late = 有条记录的日期晚于9999年
store-not-set-aside = { $damage }，而且{ $cause }
store-browser-full = 浏览器的存储空间满了
store-browser-blocks = 浏览器不允许这个网页存储数据

export-not-one = 这不是Snake的导出文件，导出文件要用“设置 > 导出”生成
export-too-large-to-read = 文件太大：导出文件不能超过16 MiB
export-unreadable = 这不是能读取的导出文件：{ $cause }
export-too-large-to-write = 导出文件不能超过16 MiB。请把一些大关卡保存成文件，再从游戏里删除。

import-title = 要导入这个文件吗？
import-button = 导入
import-with-settings = 也导入设置
import-adds = 将添加{ $list }。
import-done = 已导入{ $list }。
import-done-with-settings = 已导入{ $list }，还有设置。
import-and = { $start }和{ $next }
import-runs = { $count }条记录
import-wins = { $count }条篇章过关记录
import-levels = { $count }个关卡
import-friend-runs = { $count }条好友记录
import-adds-nothing = 里面的记录和关卡你都已经有了。
import-outranks = 你会有{ $count }条记录被挤出前10名。
import-no-room-for-levels = “我的关卡”满了，文件里有{ $count }个关卡放不下。
import-no-room-for-friends = 文件里有{ $count }条好友记录放不下。
import-drops-replays = 为了腾出空间，导入时会永久删除你的{ $count }个旧回放。
import-can-be-undone = 可以在“设置”里撤销导入。
import-browser-full = 加上这个文件，你的存档会超过{ $megabytes } MB，这个浏览器存不下。
import-export-full = 加上这个文件，你的存档会超过导出文件16 MiB的上限。
import-done-settings = 已导入设置。
import-nothing = 没有导入任何内容。
import-nothing-new = 这个文件里没有新内容。
import-only-scores = 只导入了成绩。
import-not-friends = 好友记录没有导入。
import-not-settings = 设置没有导入。
import-undone = 已撤销导入。
import-nothing-to-undo = 没有可以撤销的导入。

open-the-link = 这个链接
open-the-clipboard = 剪贴板内容
open-unknown = { $name }不是Snake的关卡、回放或导出文件。它们应该是纯文本文件或链接。
open-clipboard-empty = 请先复制链接或代码。
open-added-levels = 已把{ $count }个关卡添加到“关卡 > 编辑器”里的“我的关卡”。
open-more-remarks = 类似的提示还有{ $count }条。

file-no-dialog = 这个系统没有文件对话框。请把文件拖到这个窗口里。
file-saved = 已保存为{ $path }
file-not-saved = 无法保存{ $name }：{ $cause }
file-copied = 已复制。
file-not-copied = 无法复制：{ $cause }
start-no-display = 没有可以打开窗口的显示器。
start-no-graphics = Snake无法使用这台电脑的显卡。请安装或更新显卡驱动，然后再试一次。驱动需要支持Vulkan、Metal或DirectX 12。

pace-slowest = 最慢
pace-very-slow = 很慢
pace-slow = 慢速
pace-normal = 正常
pace-fast = 快速
pace-very-fast = 很快
board-small = 小型
board-medium = 中型
board-large = 大型
medal-name =
    { $medal ->
        [bronze] 铜牌
        [silver] 银牌
       *[gold] 金牌
    }
split-full-board = 填满场地
member-numbered = 玩家{ $number }

explain-preset = 基础的场地、速度和开局，其他选项在此之上调整
explain-size = 场地的宽和高各有几格
explain-step-ms = 每步间隔多少毫秒
explain-speed = 小蛇跑得有多快
explain-length = 小蛇开局时的长度
explain-seed = 随机种子相同，苹果就相同
explain-level = 内置关卡或关卡文件
explain-players = 由真人操控的蛇
explain-rivals = 由电脑操控的蛇
explain-rival-skill = 对手有多厉害
explain-autopilot = 由电脑操控第一条蛇

option-wrap = 无边界
explain-wrap = 从一边出去，再从对面回来
option-apples = 苹果
explain-apples = 场地上同时有几个苹果
option-apple-every = 苹果补充
explain-apple-every = 每隔这么多步，才补上缺少的苹果
option-apple-timeout = 苹果跳走
explain-apple-timeout = 这么多步还没吃到，苹果就会跳到别处
option-target = 目标
explain-target = 吃到这么多苹果就获胜
option-speed-up = 加速
explain-speed-up = 每吃一个苹果，速度就更快
option-bonus = 金苹果
explain-bonus = 每吃5个苹果就出现金苹果，越早吃到分越高
option-sprouting-walls = 砌墙
explain-sprouting-walls = 每吃2个苹果就冒出一堵墙
option-grace = 补救机会
explain-grace = 小蛇撞上前会停一下，晚点转向也来得及
option-keys = 钥匙
explain-keys = 拿到钥匙，对应的锁就变成苹果
option-boxes = 推箱子
explain-boxes = 把箱子推到标记上，它就变成苹果
option-shields = 盾牌
explain-shields = 苹果带着盾牌：从没挡住的一边吃
option-magnet = 磁铁
explain-magnet = 蛇头附近的苹果会被吸过来
option-warp-apples = 瞬移
explain-warp-apples = 苹果成对出现：咬一个，就从另一个钻出来
option-poison = 毒药
explain-poison = 别碰骷髅，不然会晕头转向一阵子
option-wings = 翅膀
explain-wings = 苹果会飞还会反弹：快拦住它们
option-mines = 地雷
explain-mines = 每个苹果埋下一颗地雷：擦到就快跑
option-statues = 雕像
explain-statues = 每吃一个苹果，就留下一座你的雕像
option-holes = 洞洞蛇
explain-holes = 你的身上都是洞：从洞里钻过去吧
option-swap-ends = 头尾互换
explain-swap-ends = 每吃一个苹果，尾巴就变成头
option-darkness = 黑夜
explain-darkness = 你的光越走越暗，吃苹果才会变亮
option-peaceful = 无敌
explain-peaceful = 什么都伤不到你：只管吃、只管长
option-mirror = 镜像
explain-mirror = 分身会模仿你的每一步：别撞上它
option-shrink = 围墙收缩
explain-shrink = 过一会儿围墙会收拢：快离开条纹区
option-remains = 残骸
explain-remains = 撞到的蛇会变成水果
option-respawn = 复活
explain-respawn = 撞到的蛇会复活，得分是它达到过的最大长度
option-time-limit = 限时
explain-time-limit = 走完这么多步游戏就结束，得分最高者获胜

amount-as-usual = 照常
amount-never = 从不
amount-full-board = 填满场地
amount-every-steps = 每{ $count }步
amount-in-steps = { $count }步后
summary-apple-every = 苹果每{ $count }步补充
summary-apple-timeout = 苹果{ $count }步后跳走
summary-target = 目标{ $count }个苹果
summary-length = 蛇长{ $length }

level-unnamed = 关卡
level-numbered = 关卡{ $number }
level-copy = { $name }的副本
level-shared = 分享的关卡
level-name-armoury = 兵器库
level-name-aviary = 百鸟园
level-name-brambles = 荆棘丛
level-name-butterfly = 蝴蝶
level-name-carnival = 嘉年华
level-name-citadel = 城堡
level-name-cloister = 回廊
level-name-coil = 盘旋
level-name-colosseum = 斗兽场
level-name-crossroads = 十字路口
level-name-doorways = 重重门
level-name-dragons-den = 龙穴
level-name-far-side = 另一边
level-name-ferry = 渡口
level-name-fireflies = 萤火虫
level-name-four-rooms = 四间房
level-name-gallery = 画廊
level-name-garden = 花园
level-name-gatehouse = 城门楼
level-name-gold-mine = 金矿
level-name-grand-tour = 环游之旅
level-name-labyrinth = 大迷宫
level-name-lacework = 花边
level-name-lantern = 灯笼
level-name-leapfrog = 跳山羊
level-name-lily-pond = 睡莲池
level-name-lodestone = 吸铁石
level-name-looking-glass = 镜中世界
level-name-no-mans-land = 无人区
level-name-orchard = 果园
level-name-quarry = 采石场
level-name-snail-shell = 蜗牛壳
level-name-speedway = 赛车道
level-name-toadstools = 毒蘑菇
level-name-vault = 宝库
level-name-warehouse = 仓库
level-name-windmill = 风车
level-name-wormholes = 虫洞

theme-name-meadow = 草地
theme-name-daylight = 日光
theme-name-contrast = 高对比度
theme-name-lcd = 液晶掌机
theme-name-retro = 复古
world-name-garden = 花园
world-name-pond = 池塘
world-name-desert = 沙漠
world-name-cave = 洞穴
world-name-night = 夜空

outfit-name-spots = 斑点
outfit-name-gems = 宝石
outfit-name-rings = 小丑鱼
outfit-name-crosses = 怪兽
outfit-name-tiger = 虎纹
outfit-name-starry = 外星人
outfit-name-hearts = 小猫
outfit-name-mint = 毛毛虫
outfit-name-ice = 鲨鱼
outfit-name-racer = 机器人
outfit-name-spark = 蜜蜂
outfit-name-royal = 龙
outfit-name-rainbow = 彩虹
outfit-name-panda = 熊猫
outfit-name-ladybug = 瓢虫
outfit-name-unicorn = 独角兽
outfit-name-none = 不戴
outfit-name-hat-party = 派对帽
outfit-name-hat-bow = 蝴蝶结
outfit-name-hat-cap = 鸭舌帽
outfit-name-hat-flower = 小花
outfit-name-hat-top = 礼帽
outfit-name-hat-crown = 王冠
outfit-name-fruit-apple = 苹果
outfit-name-fruit-cherries = 樱桃
outfit-name-fruit-orange = 橙子
outfit-name-fruit-strawberry = 草莓
outfit-name-fruit-pear = 梨
outfit-name-fruit-melon = 西瓜
outfit-name-fruit-carrot = 胡萝卜
outfit-name-fruit-banana = 香蕉

page-download = 下载
page-reload = 重新加载
page-close = 关闭
page-done = 完成
page-export = 导出
page-safari-clears = 如果一周没来玩，Safari会删除你的成绩和关卡。想保留的话，请先导出，再选择“共享 > 添加到主屏幕”（Mac上是“添加到程序坞”），然后在那里导入。
page-text = 文字
page-needs-webgl = Snake需要WebGL2，但这个浏览器不支持或已将它关闭。
page-cannot-start = 游戏无法启动。
page-cannot-download = 游戏下载失败。请检查网络连接。
page-no-language = 这种语言下载失败。请检查网络连接。
page-old-release = 游戏已更新。请刷新页面，再重新选择语言。
page-graphics-lost = 浏览器收回了图形资源，游戏已停止。你的成绩已保存。
page-stopped = 游戏已停止。你之前的成绩已保存。
page-no-fullscreen = 浏览器不允许在这里全屏。
page-no-picker = 浏览器只在点击、触摸或按键之后才能打开文件。请用其中一种方式再试一次。
page-copy-by-hand = 浏览器没能复制。你可以从这里手动复制：
page-paste-by-hand = 浏览器不允许游戏读取剪贴板。请把链接或代码粘贴到这里：
page-copied = 已复制。
page-nothing-to-paste = 请先复制链接或代码。
page-clipboard = 剪贴板内容
page-unreadable-file = 无法读取{ $name }。
page-shared = 已分享。
page-saved = 已保存为{ $name }，就在你的下载内容里。
page-saved-in-frame = 已保存为{ $name }。如果下载内容里没有，说明这个网站禁止下载。

refusal-unknown-option = 没有{ $given }这个选项
refusal-near-miss = 没有{ $given }这个选项。你是想写{ $meant }吗？
refusal-switch = { $option }必须是yes或no，不能是{ $given }
refusal-number = { $option }必须是{ $min }到{ $max }的整数，不能是{ $given }
refusal-size = { $option }必须写成“宽x高”，每边{ $min }到{ $max }格，不能是{ $given }
refusal-choice = { $option }必须是{ $choices }之一，不能是{ $given }
refusal-name = { $option }必须是一个名字，不能是{ $given }
refusal-no-such-level = 没有{ $given }这个关卡；内置关卡有{ $choices }
refusal-size-with-level = 选了关卡就不能指定size：关卡的地图就是整个场地
refusal-too-long = 在这个场地上，length必须在1到{ $max }之间，不能是{ $given }
refusal-snake-count = players和rivals加起来必须在1到{ $max }之间，不能是{ $given }
refusal-solo-only = { $option }只能在只有一条蛇时使用
refusal-too-many-snakes = 这个场地上players和rivals合计最多为{ $max }，不能是{ $given }
refusal-too-many-people = 同一个屏幕上players最多为{ $max }，不能是{ $given }；在线房间可以容纳更多人
refusal-no-room-to-respawn = respawn需要空地更多的场地，蛇才能复活
refusal-not-with-respawn = { $option }不能和respawn一起使用：复活时按长度计分，而且需要空地
refusal-mirror-map = mirror要求地图旋转半圈后和原来一样
refusal-mirror-twin = mirror要求起点对角的格子是空的，好留给分身

fault-at-line = { $file }，第{ $line }行：{ $cause }
fault-in-replay = 它的关卡
fault-in-link = 链接里的关卡
fault-in-room = 房间的关卡
fault-not-a-level = 这不是Snake关卡，关卡应该是纯文本，带有用“.”和“#”画的地图
fault-too-large = 文件太大：关卡不能超过1 MiB
fault-not-text = 这是二进制文件，或是没有存成UTF-8的文本
fault-comment-mark = 注释要以半角分号开头：{ $given }应该写成{ $corrected }
fault-missing-colon = { $given }应该写成{ $corrected }
fault-stray-words = { $given }不是地图的一行，不是“键: 值”，也不是“; 注释”
fault-unknown-key = 未知的键{ $given }
fault-repeated-key = { $key }已经在第{ $line }行写过了
fault-key-below-map = “键: 值”要写在地图上方，地图从第{ $line }行开始
fault-size-in-header = 不能指定size：地图就是整个场地
fault-level-in-header = 关卡里不能指定另一个关卡
fault-bare-switch = { $option }必须是yes或no
fault-no-map = 没有地图
fault-no-start-line = 地图前面缺少“start”行
fault-no-end-line = 从这里开始的地图缺少“end”行
fault-wrong-size = 地图大小是{ $size }；宽和高都必须是{ $min }到{ $max }格
fault-uneven-row = 这一行有{ $cells }格，但第{ $line }行有{ $width }格
fault-unknown-mark = 地图第{ $column }列有未知字符{ $mark }
fault-no-start = 地图没有起点（> < ^ v，在.nsnake文件里是@）
fault-start-order = start-order必须是1到{ $starts }之间互不相同的数字，最多{ $most }个
fault-lone-portal = { $number }号传送门没有配对
fault-third-portal = { $number }号传送门出现了不止两次
fault-portals-touch = 第{ $column }列的传送门挨着另一个传送门
fault-too-few-starts = 地图只有{ $starts }个起点，不够{ $snakes }条蛇用
fault-no-loop = 地图上没有能长苹果的格子：小蛇到不了任何能绕圈的地方
fault-apple-sealed-off = 第{ $column }列的苹果在封闭区域里
fault-apple-off-loops = 第{ $column }列的苹果在死胡同或封闭区域里
warning-doomed-start = 第{ $row }行第{ $column }列的起点是死路：从那里吃不到任何食物
warning-target = 达不到{ $target }个的目标：空间只够吃{ $count }个苹果

code-too-large = 内容太大：分享码不能超过1 MiB
code-too-many = 一个文件最多有{ $codes }个分享码，总共不超过{ $cells }格
code-wrong-size = 大小必须写成“宽x高”，每边{ $min }到{ $max }格，不能是{ $given }
code-not-a-piece = { $given }应该是一个字母加格子坐标，比如W3,0；分享码可能不完整
code-off-board = { $given }在{ $size }的场地之外
code-no-room = 墙挤得小蛇没有活动空间
code-enlarged = 已用墙把场地补到{ $size }。
code-start-chosen = 没有指定起点，所以小蛇从{ $cell }出发。
code-start-moved = 小蛇在{ $from }无路可走，所以改从{ $to }出发。
code-made-a-puzzle = 空地上没法绕圈，所以吃完苹果就获胜。
code-apples-left-out = 已跳过：{ $count }个在墙里、死胡同里或蛇身下的苹果。
code-boxes-left-out = 已跳过：{ $count }个箱子。
code-starts-left-out = 已跳过：{ $count }个多余的起点。
code-pieces-left-out = 已跳过：{ $count }个未知种类的物件。

link-broken = 链接不完整或被改动过
link-level-too-large = 链接里的关卡太大：关卡不能超过1 MiB
link-ghost-left-out = 它的幻影无法出场：{ $cause }。
link-ghost-unsuitable = 记录太长，或者有不止一条蛇
replay-too-large = 回放太大：不能超过16 MiB
replay-too-long = 回放太长：不能超过1000万步
replay-not-one = 这不是Snake回放，回放应该是以{ $opening }开头的UTF-8文本
replay-newer = 回放的格式版本是{ $version }，需要新版Snake
replay-cut-off = 回放不完整：最后一行不是“end”
replay-missing-line = 回放缺少{ $key }行
replay-rules = 回放的规则行不通：{ $cause }
replay-at-line = 回放第{ $line }行：{ $cause }
replay-too-many-lines = 行数太多
replay-not-key-and-value = { $given }不是“键: 值”的格式
replay-repeated-key = 多了一个{ $key }行
replay-level-by-name = 回放必须包含整个关卡，不能只写名字
replay-extra-turns = “turns”行的数量比蛇还多
replay-wrong-turns = turns必须写成3U12LD这样，而且不能超出最后一步
replay-wrong-giving-up = { $key }必须给每条蛇写一个步数或0
replay-wrong-result = { $key }不能是{ $given }
replay-altered = 回放被改动过：里面写的是{ $claimed }，实际播放却是{ $found }
replay-false = 回放被改动过
replay-claim = { $outcome }（第{ $step }步，得分{ $score }，{ $ms }毫秒，场地{ $board }）

net-bad-link = 房间链接应该像这样：{ $example }
net-bad-code = 房间号由{ $fewest }到{ $most }个字母和数字组成
net-no-answer = 服务器没有回应
net-closed = 服务器关闭了连接
net-no-such-room = 找不到这个房间号
net-too-many-rooms = 这台服务器容不下更多房间了
net-room-full = 房间满了：最多{ $most }人
net-room-closed = 这个房间已不接受新玩家
net-removed = 你已被移出这个房间
net-other-release = 这个房间用的是另一个版本的Snake。请刷新页面或更新游戏，也请其他人这样做
net-other-host = 你的或服务器的Snake版本过旧。请刷新页面或更新游戏。如果还不行，就需要更新服务器
net-opened-elsewhere = 你已经在另一个窗口里打开了这个房间
net-unknown-message = 服务器发来了这个版本看不懂的消息
net-dropped = 服务器断开了你的游戏，因为{ $cause }
offence-no-message = 它发送了无效的消息
offence-flood = 它发送得太多太快
offence-second-hello = 它重复发送了连接请求
offence-no-seat = 它没有位置却参加了回合
offence-impossible-step = 它发送了不可能的转向
offence-too-slow = 它没能跟上进度

void-games-differ = 玩家们的游戏不同步了，可能是Snake的版本不一样
void-all-left = 所有玩家都离开了
void-too-long = 已经进行了{ $steps }步
void-stalled = 玩家之间连不上
void-unplayable-rules = 这套规则没法玩
void-forgotten = 它在连接断开期间结束了
