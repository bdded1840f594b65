### Snake in English. The format is Fluent: https://projectfluent.org/fluent/guide/
###
### Every other language translates this file. A comment tells the translator about the message
### below it. "Very short" means that the words stand on a small button or tile of a phone.

## Numbers, times and punctuation

# This stands between the thousands of a number from 10000 up.
thousands-mark = ,
# Seconds, or a time such as 1:05, with two digits for the hundredths.
decimal = { $whole }.{ $fraction }
percent = { $number }%
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }
# Someone else's text, inside a message.
quoted = "{ $text }"
# A text with a full stop after it.
sentence = { $text }.
# A name and its value, or a file and what is wrong with it.
labelled = { $label }: { $value }
# The items of a list so far, and the next item.
list = { $start }, { $next }

## Words that many screens share

# The name of the game.
snake = Snake
play = Play
play-again = Play again
back = Back
cancel = Cancel
more = More
# This button plays a replay.
watch = Watch
# This button shows the game that has just ended. It must not look like play-again. Very short.
replay = Replay
# This button starts a game against the ghost of an earlier run.
race = Race
share = Share
copy-link = Copy link
# A verb. The button, and the title of its menu.
open = Open
open-help = A friend's link, a chat full of links, a level, a replay or an export
open-paste = Paste a link
save-file = Save file
open-file = Open a file…
settings = Settings
scores = Scores
levels = Levels
my-levels = My levels
# The player's skin, hat and fruit.
my-snake = My snake
editor = Editor
# Playing against friends or the computer.
versus = Versus
online = Online
# The menu where the board, the speed and the modes are chosen.
set-up = Set-up
how-to-play = How to play
rules = Rules
modes = Modes
speed = Speed
players = Players
# Snakes that the computer steers.
rivals = Rivals
you = You
name = Name
ranking = Ranking
new-best = New best!
# A badge on the daily challenge until it has been played, and on a look that was just earned. Very short.
new = New
# A difficulty that makes the game slow and forgiving.
gentle = Gentle
# The states of a switch.
on = On
off = Off
apple-count =
    { $count ->
        [one] { $count } apple
       *[other] { $count } apples
    }
point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
star-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }

## Settings. The name of a setting shares its line with the value, so both are short.

language = Language
language-automatic = Automatic
language-automatic-help = The language of this device
settings-theme = Theme
settings-theme-help = The colours and shapes of everything
settings-sound = Sound
settings-music = Music
# How much animation there is.
settings-motion = Motion
settings-motion-help = Reduced leaves out bursts and the game behind the menus
settings-text-size = Text size
settings-text-size-help = The size of all words and buttons
settings-steering = Steering
settings-steering-help = Four directions, arrows on the screen, just left and right, or tap where to go
settings-pad = Arrow pad
# The keys of the keyboard.
settings-keys = Keys
settings-keys-help = Choose your own keys
settings-fullscreen = Fullscreen
settings-export = Export
settings-export-help = Save your settings, scores, replays and levels in one file
settings-undo-import = Undo import
settings-undo-import-help = Takes the last import back
settings-how-to-play-help = The rules and controls in brief
settings-quit = Quit
settings-version = Version { $version }
settings-motion-system = As system
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-text-normal = Normal
settings-text-large = Large
settings-text-largest = Largest
settings-steer-directions = Directions
settings-steer-two-buttons = Two buttons
# The player points at a cell, and the snake goes there.
settings-steer-pointing = Point

## Typing a name, and what every menu has

# The space bar.
typing-space = Space
typing-erase = Erase
typing-done = Done
# A screen reader says these for the arrows beside a setting. $name is the setting, and may be empty.
stepper-previous = Previous { $name }
stepper-next = Next { $name }
# These four are about the web page's address.
address-unknown-theme = The theme must be one of { $choices }, not { $given }.
address-unknown-language = The language must be one of { $choices }, not { $given }.
address-broken-link = This link cannot be opened: { $cause }.
address-unplayable = This address cannot be played: { $cause }.

## The score display

# A screen reader says this for the pause button. It is a verb.
hud-pause = Pause
# The number of steps until the next apple appears. Very short.
hud-next-apple = next in { $steps }
# A screen reader says this whenever the score changes. "Score" is a noun.
hud-say-score = Score { $points }.

## The pause menu

pause-title = Paused
pause-resume = Resume
pause-restart = Restart
# This button is on the result too. Very short.
pause-main-menu = Main menu
# This button saves someone else's level among the player's own. Very short.
keep-level = Keep level
# This button opens a copy of the level in the editor.
keep-edit-copy = Edit a copy

## The card before a game: the call to start

# A gamepad is pushed, and a mouse drags or clicks.
start-call =
    { $by ->
        [push] Push a direction to start
        [drag] Press a direction or drag to start
        [click-arrow] Click an arrow to start
        [swipe] Swipe to start
        [tap-arrow] Tap an arrow to start
        [tap] Tap to start
       *[press] Press a direction to start
    }
# This stands in place of start-call when an unfinished run is continued.
start-call-go-on =
    { $by ->
        [push] Push a direction to go on
        [drag] Press a direction or drag to go on
        [click-arrow] Click an arrow to go on
        [swipe] Swipe to go on
        [tap-arrow] Tap an arrow to go on
        [tap] Tap to go on
       *[press] Press a direction to go on
    }
start-point = Tap where to go

## The card before a game shows one of these lines, and a screen reader says them all

# The name of a level, and the person who made it.
start-level-by = { $level }, by { $author }
start-eat =
    { $count ->
        [one] Eat { $count } apple
       *[other] Eat { $count } apples
    }
# The goal of a match.
start-first-to-win =
    { $count ->
        [one] First to win { $count } round
       *[other] First to win { $count } rounds
    }
# $key is a key such as P, or key-gamepad-start, or key-top-button.
start-key-pauses = { $key } pauses
# $name is a seat that nobody has taken yet, such as "Player 2".
start-steer-to-join = { $name }: steer to join
start-share-halves = Each player swipes on their own half of the screen
start-share-corners = Each player swipes in their own corner of the screen
# The Enter key gives each player a set of keys.
start-share-keyboard = Enter shares out the keyboard

## How to steer

# Three sets of keys, such as "Arrow keys", "WASD" and "HJKL".
steer-by-keys = { $first }, { $second } or { $third }
# The arrows are on the screen. The variables are sets of keys.
steer-by-clicking = Click the arrows, or use { $first }, { $second } or { $third }
# The variables are sets of keys.
steer-by-dragging = Drag the mouse, or use { $first }, { $second } or { $third }
steer-by-gamepad = Steer with the d-pad or stick
steer-by-swiping = Swipe anywhere to turn
steer-by-tapping-arrows = Tap the arrows, or swipe, to turn
# A cell is a square of the board.
steer-by-pointing = Tap a cell, and the snake goes there
steer-by-sides = Tap the left or the right side to turn that way
# "Left and right" are the two keys.
steer-by-two-keys = Left and right turn the snake that way

## What a player steers with, on a small tag beside their snake

steer-keyboard = Keyboard
steer-gamepad = Gamepad
steer-mouse = Mouse
# The touch screen.
steer-touch = Touch
# The halves and the corners of a touch screen that several people share.
zone-left-half = Left half
zone-right-half = Right half
zone-top-half = Top half
zone-bottom-half = Bottom half
zone-top-left = Top left
zone-top-right = Top right
zone-bottom-left = Bottom left
zone-bottom-right = Bottom right

## The names of snakes, which stand alone or as the subject of a sentence

# The computer steers a rival against the player, and the autopilot in the player's place.
# Another program steers a bot.
who =
    { $steerer ->
        [player] Player
        [rival] Rival
        [autopilot] Autopilot
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Player { $number }
        [rival] Rival { $number }
        [autopilot] Autopilot { $number }
       *[bot] Bot { $number }
    }
# Player, Rival, Autopilot and Bot in the score display. Very short, and each unlike the others.
who-short =
    { $steerer ->
        [player] P{ $number }
        [rival] R{ $number }
        [autopilot] A{ $number }
       *[bot] B{ $number }
    }
# This stands for the name of someone who sent a run and gave no name.
who-friend = A friend
# Playful names for the 32 rivals of the arena, of up to 8 letters each, with a plain comma between them.
rival-names = Nugget, Noodle, Pickle, Mango, Waffle, Pretzel, Jelly, Nacho, Biscuit, Pepper, Kiwi, Muffin, Toffee, Ziggy, Peanut, Wasabi, Bubbles, Taco, Sprout, Mochi, Doodle, Popcorn, Turnip, Fudge, Comet, Olive, Wiggles, Crumpet, Zigzag, Coconut, Pebble, Chilli

## How the player's own snake died, with no full stop

# The edge is that of the board, a lock is a padlock that a key opens, and a mine explodes.
# gave-up is for a player who gave up or left the room, and head-on for two heads that met.
crash-you =
    { $cause ->
        [edge] You hit the edge
        [wall] You hit a wall
        [lock] You hit a lock
        [box] You hit a box
        [mine] You hit a mine
        [statue] You hit a statue
        [shield] You hit a shield
        [itself] You ran into yourself
        [gave-up] You dropped out
        [blast] You got caught in a blast
        [head-on] You crashed head-on
       *[snake] You ran into another snake
    }

## How another snake died, with no full stop. $name is a person's name, or one such as "Rival 2".

crash =
    { $cause ->
        [edge] { $name } hit the edge
        [wall] { $name } hit a wall
        [lock] { $name } hit a lock
        [box] { $name } hit a box
        [mine] { $name } hit a mine
        [statue] { $name } hit a statue
        [shield] { $name } hit a shield
        [itself] { $name } ran into itself
        [gave-up] { $name } dropped out
        [blast] { $name } got caught in a blast
        [head-on] { $name } crashed head-on
       *[snake] { $name } ran into another snake
    }

## A bot is a program that steers a snake

bot-late = A bot did not answer in time, so its snake went straight on.
bot-failed = A bot has failed, so its snake goes straight on: { $cause }.

## A finished run

# The daily challenge of that date.
run-daily = Daily { $date }
# $score is one number, or several such as "3 : 5". $time is how long the run took, such as 1:05.
run-final-score = Final score { $score } in { $time }
run-by-autopilot = Played by the autopilot
run-by-computer = Played by the computer
# The link to a run cannot be made.
run-cannot-copy = That cannot be done: { $cause }.
# The titles of the box in which the player types their name.
ask-name = Your name
ask-add-name = Add your name?

## The Versus menu

versus-rival-skill = Rival skill
# The board or the level that a match is played on.
versus-board-help = Every snake gets an equally good start
# Modes are twists on the rules.
versus-modes-help = Twists for the match
# No mode is chosen.
versus-no-modes = None
versus-online-help = Play with friends elsewhere, by a link
# This button starts the match.
versus-start = Start
versus-start-help =
    { $count ->
        [one] The first to win { $count } round takes the match
       *[other] The first to win { $count } rounds takes the match
    }

## Leaving a match

versus-leave-title = Leave the match?
versus-leave-online = The round goes on meanwhile. If you leave, your snake is out of it.
versus-leave-local = The rounds played so far will be lost.
versus-keep-playing = Keep playing
versus-leave = Leave

## The result of a round

versus-you-win-match = You win the match!
versus-wins-match = { $name } wins the match
versus-you-win-round = You win the round!
versus-wins-round = { $name } wins the round
versus-draw = The round is a draw
versus-target-reached =
    { $count ->
        [one] The target of { $count } apple was reached.
       *[other] The target of { $count } apples was reached.
    }
versus-board-full = The board is full.
versus-stalemate = Nobody has eaten for too long.
versus-time-up = Time is up.
versus-you-led =
    { $count ->
        [one] You led with { $count } point.
       *[other] You led with { $count } points.
    }
versus-led =
    { $count ->
        [one] { $name } led with { $count } point.
       *[other] { $name } led with { $count } points.
    }
# They had equally many points. $names is one name or more.
versus-you-were-level =
    { $count ->
        [one] You and { $names } were level on { $count } point.
       *[other] You and { $names } were level on { $count } points.
    }
# They had equally many points. $names is two names or more.
versus-were-level =
    { $count ->
        [one] { $names } were level on { $count } point.
       *[other] { $names } were level on { $count } points.
    }
# The names so far, and the next name.
versus-and = { $start } and { $next }
# The last snakes crashed together, and so the points decided.
versus-you-had-more = You had more points.
versus-had-more = { $name } had more points.
# $count is the number of rounds that win the match.
versus-round = Round { $round } · the first to win { $count } takes the match
versus-next-round = Next round
versus-rematch = Rematch

## The arena

arena = Arena
title-arena-help = Outgrow a crowd of rivals.
arena-goal = Grow the longest
arena-goal-last = Be the last one left
arena-place = Place { $place } of { $count }
arena-you-knocked-out = You knocked out { $name }!
arena-knocked-out-by = { $name } knocked you out
arena-head-on = Head-on with { $name }
arena-best = Best { $score }
arena-knock-outs = Knock-outs: { $count }

## The names of keys, as a keyboard in this language has them. Very short.

# The four arrow keys.
key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-enter = Enter
key-escape = Escape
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
# The left one and the right one of a pair of keys, such as Ctrl, Shift or Alt.
key-left-one = Left { $key }
key-right-one = Right { $key }
# A key of the number pad, such as 8.
key-on-number-pad = Num { $key }
# Two sets of four steering keys. They stand alone, and in lists such as steer-by-keys.
key-set-arrows = Arrow keys
key-set-number-pad = Number pad
# The Start button of a gamepad.
key-gamepad-start = Start
# The pause button at the top of the screen. It stands for $key in "{ $key } pauses".
key-top-button = The top button

## Why a key cannot be given another job

key-reserved = { $key } works the menus. Choose another key.
key-types-nothing = { $key } types nothing. Choose a letter, digit or sign.
# $set is the number of a set of four steering keys.
key-taken-up = { $key } is already used for up in set { $set }. Change that first, or choose another key.
key-taken-down = { $key } is already used for down in set { $set }. Change that first, or choose another key.
key-taken-left = { $key } is already used for left in set { $set }. Change that first, or choose another key.
key-taken-right = { $key } is already used for right in set { $set }. Change that first, or choose another key.
key-taken-pause = { $key } is already used for pause. Change that first, or choose another key.
key-taken-restart = { $key } is already used for restart. Change that first, or choose another key.
key-taken-mute = { $key } is already used for mute. Change that first, or choose another key.
key-taken-fullscreen = { $key } is already used for fullscreen. Change that first, or choose another key.

## The list of levels

# This follows a world's name. $count is how many stars the world has in all.
campaign-stars-earned =
    { $count ->
        [one] { $earned } of { $count } star
       *[other] { $earned } of { $count } stars
    }
campaign-level-help =
    { $count ->
        [one] Level { $number }: eat { $count } apple
       *[other] Level { $number }: eat { $count } apples
    }
campaign-editor-help = Draw levels, and send them as links
# This button starts the daily challenge. Very short.
daily-button = Daily
daily-button-help = Today's challenge, the same for everyone

## The stars of a level

# Winning within $three steps earns three stars, and within $two steps earns two.
stars-par =
    { $three ->
        [one] 3 stars in { $three } step, 2 in { $two }
       *[other] 3 stars in { $three } steps, 2 in { $two }
    }
stars-won =
    { $stars ->
        [one]
            { $steps ->
                [one] { $stars } star for { $steps } step.
               *[other] { $stars } star for { $steps } steps.
            }
       *[other]
            { $steps ->
                [one] { $stars } stars for { $steps } step.
               *[other] { $stars } stars for { $steps } steps.
            }
    }
# This follows stars-won. Three stars need a win within $steps steps.
stars-three-take = Three take { $steps }.
campaign-next-level = Next level
campaign-complete = Journey complete!

## The daily challenge

daily-goal = Daily challenge of { $date }
daily-newer = A new challenge is out
# The score that earns the medal. The three medals share one line.
daily-medal-at =
    { $medal ->
        [bronze] Bronze at { $score }
        [silver] Silver at { $score }
       *[gold] Gold at { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] Bronze medal!
        [silver] Silver medal!
       *[gold] Gold medal!
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] Bronze takes { $count } point.
               *[other] Bronze takes { $count } points.
            }
        [silver]
            { $count ->
                [one] Silver takes { $count } point.
               *[other] Silver takes { $count } points.
            }
       *[gold]
            { $count ->
                [one] Gold takes { $count } point.
               *[other] Gold takes { $count } points.
            }
    }
# This button starts today's challenge, after an older one. Very short.
daily-play-today = Today's
# This button copies the day's best result. Very short.
daily-copy-best = Copy best
# Very short.
daily-copy-result = Copy result
# The first line of the text that a player copies into a chat.
daily-share-heading = Snake daily { $date }
# $time is how long the run took, such as 1:05.
daily-share-result =
    { $count ->
        [one] { $count } point in { $time }
       *[other] { $count } points in { $time }
    }
daily-share-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }

## My snake

# The colours and patterns of a snake.
looks-skins = Skins
looks-hats = Hats
# The heading of the kinds of fruit that can replace the apple.
looks-fruit = Fruit
looks-name-help = What friends see on your links and online
# This follows the name of a locked item and a colon.
looks-earn-apples =
    { $count ->
        [one] eat { $count } more apple
       *[other] eat { $count } more apples
    }
# Joins looks-earn-apples to one of the next three messages.
looks-earn-either = { $first }, or { $second }
# This follows the name of a locked item and a colon. Levels is the menu.
looks-earn-stars =
    { $count ->
        [one] earn { $count } star in Levels. You have { $earned }
       *[other] earn { $count } stars in Levels. You have { $earned }
    }
# This follows the name of a locked item and a colon. The daily is the daily challenge.
looks-earn-medals =
    { $count ->
        [one] earn { $count } medal in the daily. You have { $earned }
       *[other] earn { $count } medals in the daily. You have { $earned }
    }
looks-earn-gold =
    { $count ->
        [one] earn { $count } gold medal in the daily. You have { $earned }
       *[other] earn { $count } gold medals in the daily. You have { $earned }
    }
# $name is that of a skin, a hat or a fruit.
prize-next =
    { $count ->
        [one] { $count } more apple for the next prize: { $name }
       *[other] { $count } more apples for the next prize: { $name }
    }
# The heading over a skin, a hat or a fruit that has just been earned.
prize-new = New: { $name }!
# This button puts on a skin or a hat that has just been earned.
prize-wear = Wear it
# This button makes a fruit that has just been earned the one that the snake eats.
prize-eat = Eat it

## A friend's challenge

# A heading. "It" is the score.
friend-challenge = { $name } scored { $score }. Beat it
friend-challenge-unnamed = A friend scored { $score }. Beat it
# How long the friend's run lasted, such as 1:05.
friend-took = It took { $time }.
friend-race-help = The same apples, with their snake as a ghost
friend-ranking-help = All your runs and your friends' of this game
# This button removes a friend's run. Very short.
friend-remove = Remove
friend-cannot-keep = The run cannot be kept: { $cause }.

## Friends' runs and their ranking

friend-list-title = Friends
friend-list-intro = The runs that your friends have sent as links.
# A run is one game, from its start to its end.
friend-run-count =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
# A line of a ranking.
friend-place = { $place }. { $name }
friend-own-place = { $place }. You
friend-remove-all = Remove all
friend-remove-all-help = Removes the friends' runs of this game
# A button that takes the last removal back.
friend-bring-back =
    { $count ->
        [one] Bring back { $count } run
       *[other] Bring back { $count } runs
    }

## The links of a pasted chat

friend-too-many-links =
    { $count ->
        [one] That has more than { $count } link. Paste it in parts.
       *[other] That has more than { $count } links. Paste it in parts.
    }
friend-checking = Checking the links
# Scores and Friends are menus.
friend-kept =
    { $count ->
        [one] Kept { $count } run under Scores > Friends.
       *[other] Kept { $count } runs under Scores > Friends.
    }
# This follows friend-kept, over the ranking of the game with most of the runs.
friend-other-games =
    { $count ->
        [one] { $count } of them is of another game.
       *[other] { $count } of them are of other games.
    }
# This person's run is not kept. $reason ends with its own full stop.
friend-left-out = { $name } is left out: { $reason }
friend-left-out-unnamed = A friend is left out: { $reason }
# A reason for friend-left-out. "It" is the run.
friend-not-own-run = it is not one person's own run.
# A reason for friend-left-out. "It" is the run.
friend-too-long = it is so long that it must be opened by itself.
# $count is a number of runs.
friend-more-left-out =
    { $count ->
        [one] And { $count } more is left out.
       *[other] And { $count } more are left out.
    }

## A race against the ghost of a run: no friend's, that of a friend with no name, or a named friend's

race-start =
    { $who ->
        [ghost] A race! The ghost scored { $score }
        [friend] A race! A friend scored { $score }
       *[named] A race! { $name } scored { $score }
    }
race-won =
    { $who ->
        [ghost] You beat the ghost!
        [friend] You beat your friend!
       *[named] You beat { $name }!
    }
race-tie = A tie
race-lost =
    { $who ->
        [ghost] The ghost wins
        [friend] A friend wins
       *[named] { $name } wins
    }
# This and the following messages say where the player has finished.
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] Ahead of the ghost by { $count } point
               *[other] Ahead of the ghost by { $count } points
            }
        [friend]
            { $count ->
                [one] Ahead of your friend by { $count } point
               *[other] Ahead of your friend by { $count } points
            }
       *[named]
            { $count ->
                [one] Ahead of { $name } by { $count } point
               *[other] Ahead of { $name } by { $count } points
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] Behind the ghost by { $count } point
               *[other] Behind the ghost by { $count } points
            }
        [friend]
            { $count ->
                [one] Behind your friend by { $count } point
               *[other] Behind your friend by { $count } points
            }
       *[named]
            { $count ->
                [one] Behind { $name } by { $count } point
               *[other] Behind { $name } by { $count } points
            }
    }
# $seconds has hundredths, such as 1.20.
race-time-ahead =
    { $who ->
        [ghost] Ahead of the ghost by { $seconds } s
        [friend] Ahead of your friend by { $seconds } s
       *[named] Ahead of { $name } by { $seconds } s
    }
race-time-behind =
    { $who ->
        [ghost] Behind the ghost by { $seconds } s
        [friend] Behind your friend by { $seconds } s
       *[named] Behind { $name } by { $seconds } s
    }
# "Level" means tied.
race-level =
    { $who ->
        [ghost] Level with the ghost
        [friend] Level with your friend
       *[named] Level with { $name }
    }
# This button copies a link to the player's own run, as a reply to the friend. Very short.
race-send-back = Send it back
ghost-left-out = The ghost is left out: { $cause }.

## Set-up

# The size of the playing field. Very short.
setup-board = Board
# How many apples lie on the board at once. Very short.
setup-apples = Apples
# A race against the clock. Very short.
speedrun = Speedrun
# All the apples that the board has room for. Very short.
speedrun-all = All
speedrun-help = Race the clock to this many apples, with splits and a quick restart
setup-looks-help = Skins, hats and fruit
# This button lets the player watch the computer play. Very short.
setup-watch = Watch
setup-watch-help = The computer plays your set-up
setup-more-help = Exact numbers, and ready-made games

## A game with one snake

# A split is the time taken to reach 25, 50 or 100 apples, or to fill the board. Very short.
solo-best-split = Best split!
# The number of this attempt, in the score display. Very short.
timer-attempt = #{ $number }
# This stands for "Full board" in the score display. Very short.
timer-full = Full
solo-cannot-go-on = That run cannot go on: { $cause }.
# A cause for solo-cannot-go-on. "It" is the run.
solo-ended-elsewhere = it has ended in another window
# A cause for solo-cannot-go-on. The checkpoint is the saved state of the run.
solo-altered = its checkpoint has been altered

## The result of a game with one snake

result-game-over = Game Over
result-win = You win!
result-win-and-best = You win! New best!
result-computer-wins = The computer wins
# A split is the time taken to reach 25, 50 or 100 apples, or to fill the board.
result-best-split = New best split!
# "Score" is a noun.
result-score = Score { $score }
# $end is a whole sentence with no full stop, such as "You hit the edge", and $time is how long the
# run lasted. If nothing can be added to such a sentence, set the time apart in brackets.
result-end-and-time = { $end } after { $time }
result-target-reached = Target reached
result-board-full = The board is full
# The twin is the second snake of the mirror mode.
result-your-twin = You ran into your twin
result-its-twin = The snake ran into its twin
# The name of the computer's snake. It is the subject of a sentence about a crash.
result-the-snake = The snake
result-ended-elsewhere = This run had ended in another window, and counts only there.

## Watching a replay

viewer-checking = Checking the replay
# $cause is a whole clause. It may follow a colon instead.
viewer-not-shown = Not shown, because { $cause }.
# This is only spoken. $description lists the run's rules and score, and may follow a colon instead.
viewer-opened = Replay of { $description }.
# The slider that moves through the replay. Very short.
viewer-seek = Seek
# This button lets the replay run on. Very short.
viewer-play = Play
# A verb. Very short.
viewer-pause = Pause
# This button plays the replay from its start. Very short.
viewer-again = Again
# This button moves the replay on by one step. Very short.
viewer-step = Step
# How fast the replay is played. Very short.
viewer-speed = Speed

## Sharing a run

share-private-links = This game knows no public page. Its links open only on this computer, or for someone who pastes them into Snake. For anyone else, save the replay, a picture or a clip.
link-only-here = Only this computer can open this link. For other devices, start the server with --lan, and open the address that it prints.
link-too-long = The link is so long that some chats refuse it. A file works anywhere.
share-save = Save replay
share-save-help = A small file that Snake opens
share-link-help = The whole run is in the link
share-picture = Picture
# The picture shows the board as the run ended.
share-picture-help = The last board and the score
# A short film.
share-clip = Clip
share-clip-help = The last seconds, as a GIF
share-making-clip = Making the clip…
# This is written under a picture. "Score" is a noun, and $scores is like 12, or 3 : 5 for two snakes.
share-score = Score { $scores }
share-cannot-save = That cannot be done: { $cause }.
share-cannot-make = Could not make { $file }: { $cause }
# A cause for share-cannot-make.
share-no-game = there is no game

## The editor's toolbar

# Very short.
tool-wall = Wall
# One line of about 30 characters.
tool-wall-hint = Drag to draw walls
# Very short.
tool-erase = Erase
# One line of about 30 characters.
tool-erase-hint = Drag to rub things out
# A noun: the cell where a snake begins. Very short.
tool-start = Start
# One line of about 30 characters.
tool-start-hint = Tap to place, again to turn
# Very short.
tool-apple = Apple
# One line of about 30 characters.
tool-apple-hint = Place the first apples
# Very short.
tool-portal = Portal
# One line of about 30 characters.
tool-portal-hint = Place one, and then its twin
# This tool drags the board. Very short.
tool-move = Move
# One line of about 30 characters.
tool-move-hint = Zoom in, then drag the board
# Drawing freehand. Very short.
tool-pen = Pen
# One line of about 30 characters.
tool-pen-hint = A drag draws any shape
# Very short.
tool-line = Line
# One line of about 30 characters.
tool-line-hint = A drag draws a straight line
# The outline of a rectangle. Very short.
tool-box = Box
# One line of about 30 characters.
tool-box-hint = A drag draws a box
# A screen reader says this, or one of the next four settings, after "Mirror".
tool-mirror-off = off
# One line of about 30 characters.
tool-mirror-off-hint = The mirror is off
tool-mirror-across = left and right
# One line of about 30 characters.
tool-mirror-across-hint = Mirrors left and right
tool-mirror-down = top and bottom
# One line of about 30 characters.
tool-mirror-down-hint = Mirrors top and bottom
tool-mirror-corners = four corners
# One line of about 30 characters.
tool-mirror-corners-hint = Mirrors into all four corners
tool-mirror-opposite = opposite
# One line of about 30 characters.
tool-mirror-opposite-hint = Mirrors to the opposite corner
# Very short.
tool-zoom = Zoom
tool-zoom-help = Closer, and then the whole board again
tool-figure-help = Any shape, straight lines or boxes
# This button chooses a symmetry for drawing. Very short.
tool-mirror = Mirror
tool-mirror-help = Repeats what you draw on the other side
tool-more-help = Name, size, modes and sharing
# Very short.
tool-undo = Undo
# Very short.
tool-redo = Redo
# "It" is the level, here and in the next four messages.
tool-watch-help = Watch the autopilot play it
# Very short.
tool-try = Try it
tool-try-help = Play it yourself
tool-saved = It is saved in My levels
tool-not-saved = It is not saved, because My levels is full
# A and B are buttons of a gamepad. One line of about 30 characters.
tool-gamepad-draws = A draws · B for the tools
tool-gamepad-stops = A stops drawing
# Enter and Esc are keys. One line of about 30 characters.
tool-keys-draw = Enter draws · Esc for the tools
tool-keys-stop = Enter stops drawing

## Drawing in the editor

# A screen reader says what is on the cell under the cursor. Floor is an empty cell.
editor-cell-floor = Column { $column }, row { $row }: floor.
editor-cell-wall = Column { $column }, row { $row }: wall.
editor-cell-apple = Column { $column }, row { $row }: apple.
editor-cell-portal = Column { $column }, row { $row }: portal.
# A start is the cell where a snake begins.
editor-cell-start = Column { $column }, row { $row }: start.
editor-out-of-portals = A level has room for nine pairs of portals. Tap one to take it away.
# A sentence with the reason follows.
editor-not-saving = This level is not being saved.
# The variable is the level's new name.
editor-parted = Another window has changed this level too, so yours goes on as { $name }.

## The editor's More menu

# The title of the menu.
editor-details = Level
# The title of the box where the name is typed.
editor-ask-name = The level's name
editor-modes-help = Twists for this level
editor-width = Width
editor-height = Height
# The board's width or height.
editor-cell-count =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }

## What the editor says of a level, in two lines of about 30 characters

# A start is the cell where a snake begins.
review-no-start = The snake needs a start.
review-too-few-starts = Every snake needs a start. Place one more.
review-lone-portal = A portal needs its twin.
review-third-portal = Three portals match. Take one away.
review-portals-touch = Two portals touch. Move one away.
review-no-loop = The snake needs room to go round in a loop.
review-apple-sealed-off = The snake cannot get to an apple.
review-apple-off-loops = An apple is in a dead end, or walled in.
review-snake-too-long = The snake needs more room than this.
# The variable is the title of a mode or an option.
review-solo-only = { $mode } does not work with rivals.
review-doomed-start = A snake cannot get from its start to any apple.
review-target-out-of-reach =
    { $count ->
        [one] Nobody can win: there is only room to eat { $count } apple.
       *[other] Nobody can win: there is only room to eat { $count } apples.
    }
review-ready = Ready to play.
# The editor draws a cross on each cell where no apple can appear.
review-crosses = No apples grow on crosses.
# This or the next message may follow one of the two above.
review-fill-to-win = Fill the board to win.
# "Win at" is the title of an option, and "More" is the button that leads to it.
review-hard-to-fill = Hard to fill: set Win at, in More.

## Trying and sending a level

# A sentence with the reason follows this and the next two messages.
editor-unplayable = This level cannot be played yet.
editor-no-link = No link was copied, because this level cannot be played yet.
editor-no-file = No file was saved, because this level cannot be played yet.
# "Save file" is a button.
editor-private-link = This game knows no public page, so that link only opens when it is pasted into Snake. Save file works for anyone.

## My levels

mine-new = New level
# The heading over the levels that were deleted.
mine-deleted = Deleted
# This restores a deleted level.
mine-bring-back = Bring back
# The variable is a level's name. The button "Editor" leads to My levels.
mine-added = Added { $name } to My levels, under Editor.
# "It" is a level, and the variable is its name.
mine-known = It is in My levels already, as { $name }.

## The menu of one of my levels

# The title of the menu.
mine-level = My level
mine-edit = Edit
# The help for "Copy link".
mine-link-help = With your best win as the ghost
mine-rename = Rename
mine-copy = Make a copy
mine-delete = Delete
# The ten are deleted levels.
mine-delete-help = The last ten can be brought back

## The way into an online room

join-unavailable = Online play is not available here. You can still play on this device.
# Both quotations stay in English: one is a command, and the other a heading of the English manual.
join-no-server =
    Rooms cannot be made here.
    Online play needs a server. Anyone can run one with “snake host”: see “Play with a friend” in the manual.
# A room is where friends meet to play online.
join-intro = Make a room and send its link to your friends, or join a room of theirs.
join-make = Make a room
join-make-help = You get a link and a code to pass on
join-room = Join a room
join-room-help = Type or paste a friend's code or link
# A teacher makes a room for a school class, and does not play.
join-host = Host a class
join-host-help = Up to 32 play at once, and this screen is for the projector
join-play-here = Play on this device
join-play-here-help = Against a friend beside you, or against the computer
# The title of the box where it is typed.
join-ask-code = A room's code or link
join-needs-link = A code alone does not work here. Ask your friend for the room's link.
join-connecting = Connecting…
join-no-such-room = There is no room with the code { $code }.
join-unreachable = The server at { $address } cannot be reached: { $cause }. Trying again…
join-change-code = Change the code
join-try-again = Try again

## A room's lobby

lobby-title = Room { $code }
# This button leads from a round back to the lobby. Very short.
lobby-return = Room
lobby-name-help = What the others call you
lobby-rules-help = Rivals, board, speed and modes
lobby-players-help = Who plays, who waits, and everyone's wins
# "It" is the link.
lobby-link-help = Whoever opens it joins you
# This button leaves the room.
lobby-leave = Leave
lobby-leave-title = Leave the room?
lobby-leave-warning = You give up your place, and any wins.
lobby-stay = Stay
# A verb: this button starts the match.
lobby-start = Start
# With this button the player says that they are ready for the next round.
lobby-ready = Ready
# This button takes "Ready" back.
lobby-not-ready = Not ready
# The host's screen shows this beside a QR code. An address follows, and then the next message.
host-scan = Scan the square, or open this address:
# The variable names three buttons.
host-way-in = There, choose { $menus } and type the code.
# A switch. To host is to run the room without playing.
host-only = I only host
host-only-help = You have no snake, and only you start rounds
# A switch.
host-close = Close the room
host-close-help = Nobody new comes in. Those who are away can come back
# A verb: this puts a person out of the room. Very short.
host-remove = Remove
host-remove-title = Remove { $name }?
host-remove-warning = Their points are lost. They can join again, unless you close the room.
host-leave-warning = The players stay, and the one who came first takes the room over.

## A room's members

# This and the next two are headings over lists of people.
room-playing = Playing
# A seat is one of the places for players in a round.
room-waiting = Waiting for a seat
room-away = Away
# A numbered line of the queue for a seat.
room-queued = { $place }. { $member }
# This and the next three make a line such as "Ann (you) · ready · won 2 rounds · won 1 match".
room-member-you = { $name } (you)
room-member-ready = ready
room-round-wins =
    { $count ->
        [one] won { $count } round
       *[other] won { $count } rounds
    }
# A match is made of rounds.
room-match-wins =
    { $count ->
        [one] won { $count } match
       *[other] won { $count } matches
    }

## A room's rules

room-rules-unreadable = This room's rules cannot be read.
room-rival-count =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivals
    }
room-maker-picks = { $name } picks the rules.
# A switch, which chooses the arena in place of a match of four.
room-all-at-once = Everyone plays at once
room-all-at-once-help = The arena, for up to 32. Nobody waits for a seat
room-arena-rules = Grow the longest. If you crash, you come back.
room-rivals-help = Computer snakes, for seats that no person takes
room-rules-changed = The rules have changed.
# The variable is a summary of the new rules.
room-rules-changed-to = The rules have changed: { $rules }

## How a room stands

room-reconnecting = The connection is lost. Trying again…
room-score-lost = The server has lost the score, so it starts again.
room-your-place = You are number { $place } in the queue.
# The main button on the result, for someone who has no seat in the next round.
room-wait-for-seat = Wait for a seat
room-round-running = Round { $round } is being played.
room-alone = Nobody else is here.
# The player waits for this person to start it.
room-maker-starts = { $name } starts the match.
room-you-start = Start when everyone is here.
# The host is a person, such as a teacher.
room-host-starts = The host picks the rules, and starts each round.
room-is-closed = The room is closed to newcomers.
# "Rules" is a button, and so is "Name" in the next.
room-try-arena = Under Rules, you can let everyone play at once.
room-give-name = Press Name, so that the others know you.
# A heading over the sums of the points of all the rounds so far.
room-totals = In all, after round { $round }
room-starts-when-ready = The next round starts when the players are ready.
room-countdown =
    { $count ->
        [one] The round starts in { $count } second, or as soon as all its players are ready.
       *[other] The round starts in { $count } seconds, or as soon as all its players are ready.
    }
room-cannot-start = The round cannot start: { $cause }.
# "Rules" is a button.
room-needs-company = Nobody else is here. Send the link to a friend, or add a rival under Rules.
room-came = { $name } has joined.
room-left = { $name } has left.
room-went-away = { $name } is away.
room-came-back = { $name } is back.

## An online round

room-watching = You are watching this round.
room-you-dropped-out = You are out of this round, and back for the next.
room-round-missed = The round ended while you were away.
room-dropped-out = { $name } has dropped out of this round.
# The round has been stopped, and does not count.
room-round-void = The round is void: { $cause }.
room-no-pause = An online round cannot be paused.

## The title menu

# This button takes up an unfinished run again.
title-continue = Continue
title-set-up-help = Choose the board and modes
title-levels-help = A journey through five worlds, and the editor
title-versus-help = Against friends and computer rivals
title-scores-help = Your best runs, to watch, race and share
title-settings-help = Theme, sound, controls and how to play
# $medal is the name of the medal from today's challenge, such as Gold.
title-medal-today = { $medal } today
# The medals from the daily challenges of the last seven days.
title-week-medals =
    { $count ->
        [one] { $count } medal in the last week
       *[other] { $count } medals in the last week
    }
# For how many days in a row the daily challenge has been played.
title-streak =
    { $count ->
        [one] Daily streak: { $count } day
       *[other] Daily streak: { $count } days
    }

## How to play

# This command and the next two stand under pictures. Very short.
help-steer = Steer
help-eat = Eat
help-dont-crash = Don't crash
help-apples = Eat apples to score and grow. Fill the board, or reach the target, to win.
help-crashes = The edge, walls and any snake's body end the game. A dotted edge wraps round.
help-portals = A portal leads to its twin: the one with as many dots.
# $keys is a list such as "Arrow keys, WASD or HJKL". It is not declined, so a colon may go before it.
help-steer-with = Steer with { $keys }.
help-quick-turns = Up to three quick turns are remembered.
# $key names a key or a button: "P", "Start" or "The top button".
help-pause = { $key } pauses.
# Each variable is the letter on a key. "From there" means from the pause menu.
help-command-keys = { $pause } or Esc pauses, { $restart } restarts from there, { $mute } mutes, { $fullscreen } fills the screen.

## Keys

# The keys of the keyboard.
keys-title = Keys
# A set is four keys, for up, down, left and right.
keys-note = Every set steers. In versus, each player takes one.
keys-reset = Reset all
# This tile says what a key does. Very short.
keys-tile =
    { $action ->
        [up] Up
        [down] Down
        [left] Left
        [right] Right
        [pause] Pause
        [restart] Restart
        [mute] Mute
       *[fullscreen] Fullscreen
    }
# $set is the number of a set of four keys, from 1 to 4.
keys-change-steering =
    { $direction ->
        [up] Change the key for up in set { $set }
        [down] Change the key for down in set { $set }
        [left] Change the key for left in set { $set }
       *[right] Change the key for right in set { $set }
    }
keys-change-command =
    { $command ->
        [pause] Change the key for pause
        [restart] Change the key for restart
        [mute] Change the key for mute
       *[fullscreen] Change the key for fullscreen
    }
keys-press-steering =
    { $direction ->
        [up] Press the new key for up in set { $set }, or Esc to keep the old one
        [down] Press the new key for down in set { $set }, or Esc to keep the old one
        [left] Press the new key for left in set { $set }, or Esc to keep the old one
       *[right] Press the new key for right in set { $set }, or Esc to keep the old one
    }
keys-press-command =
    { $command ->
        [pause] Press the new key for pause, or Esc to keep the old one
        [restart] Press the new key for restart, or Esc to keep the old one
        [mute] Press the new key for mute, or Esc to keep the old one
       *[fullscreen] Press the new key for fullscreen, or Esc to keep the old one
    }
# These two notices follow a press of the mute key.
keys-sound-off = Sound off
keys-sound-on = Sound on

## The list of scores

scores-friends = Friends
# A run is one game, from its start to its end.
scores-run-count =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
scores-dailies = Daily challenges
# For how many days in a row the daily challenge has been played. Very short.
scores-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
# The best score. Very short.
scores-best = Best { $score }
# The number tells apart two sets of rules that have the same description.
scores-numbered = { $rules } ({ $number })
# These two buttons turn the list to its latest scores, or to older ones.
scores-latest = Latest
scores-older = Older
scores-none = No runs yet. Each set of rules will have its history here.

## The history of one set of rules

# The title of the player's past runs.
scores-history = History
# "It" is a level or a set of rules.
scores-table-empty = It has no runs yet.
# $average is the average score, such as 7.5.
scores-attempts =
    { $count ->
        [one] { $count } attempt · average { $average }
       *[other] { $count } attempts · average { $average }
    }
scores-chart = Points in each attempt
scores-best-runs = Best runs
scores-recent-runs = Recent runs
# A split is the time that a run took to reach a number of apples.
scores-best-splits = Best splits
scores-lists-help = Your best runs, your latest, or your best splits
scores-no-points = No run has scored yet.
scores-run-help = Watch, race, compare or share this run
scores-play = Play these rules
scores-play-daily-help = That day's challenge
# "They" are the rules.
scores-play-rules-help = They become your set-up too
scores-play-level-help = This level, at this speed

## One run, and two runs compared

scores-your-run = Your run
# $time is a duration, such as 0:31.
scores-points-in-time =
    { $count ->
        [one] { $count } point in { $time }
       *[other] { $count } points in { $time }
    }
# "Its" is the run's.
scores-replay-unreadable = Its replay cannot be shown: { $cause }.
scores-replay-not-kept = A run with no points keeps no replay.
scores-replay-dropped = Its replay has made room for newer ones.
compare-button = Compare
compare-help = Apples against time, beside another run
compare-title = Compare
# The title of a chart, with time along the bottom and apples up the side.
compare-chart = Apples against time
# The chart's solid line and its dotted line. $result is such as "12 points in 0:31".
compare-solid = Solid: { $result }
compare-dotted = Dotted: { $result }
compare-other-help = The other run, of { $date }

## The controls of the set-up

difficulty = Difficulty
difficulty-help = The speed. The slowest three give a second chance before a crash
# This is slower than Gentle, and Easy is faster. Then come Normal, Fast and Very fast. Very short.
difficulty-very-gentle = Very gentle
difficulty-easy = Easy
# A tile. Very short.
choice-surprise = Surprise me
choice-surprise-help = Picks a mode or two for you
choice-width = Width
choice-height = Height
# How long each step takes.
choice-step = Each step
choice-milliseconds = { $count } ms
# How long the snake is at the start.
choice-length = Snake
# A cell is one square of the board.
choice-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
# This control chooses one of the six ready-made games below.
choice-preset = Start from
choice-preset-help = A ready-made game, with its own board and speed
# The presets, and the skills of rivals. Pocket is a game on a small board, and Casual a relaxed one.
# Any other value, such as a number, is shown as it is.
choice-value =
    { $value ->
        [classic] Classic
        [arcade] Arcade
        [sprint] Sprint
        [pocket] Pocket
        [marathon] Marathon
        [casual] Casual
        [easy] Easy
        [normal] Normal
        [hard] Hard
       *[other] { $value }
    }

## Saved data

store-not-read =
    { $document ->
        [settings] Could not read your saved settings: { $cause }.
        [levels] Could not read your saved levels: { $cause }.
        [friends] Could not read your saved friends' runs: { $cause }.
        [unfinished-runs] Could not read your saved unfinished runs: { $cause }.
        [scores] Could not read your saved scores: { $cause }.
       *[other] Could not read some saved data: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Could not save your settings: { $cause }.
        [levels] Could not save your levels: { $cause }.
        [friends] Could not save your friends' runs: { $cause }.
        [unfinished-runs] Could not save your unfinished runs: { $cause }.
        [scores] Could not save your scores: { $cause }.
       *[other] Could not save some data: { $cause }.
    }
# $place is the name of a file.
store-set-aside =
    { $document ->
        [settings] Your saved settings were damaged, and have been set aside as { $place }.
        [levels] Your saved levels were damaged, and have been set aside as { $place }.
        [friends] Your saved friends' runs were damaged, and have been set aside as { $place }.
        [unfinished-runs] Your saved unfinished runs were damaged, and have been set aside as { $place }.
        [scores] Your saved scores were damaged, and have been set aside as { $place }.
       *[other] Some saved data was damaged, and has been set aside as { $place }.
    }
# "My levels" is the name of a menu. $count is a number of levels.
store-too-many-levels = My levels holds { $count } at most. Delete one first.
store-too-many-cells = My levels holds 20 million cells at most. Delete a large level first.
store-friends-full = Friends' runs may take 150 kB, and that room is used up. Remove some under Scores > Friends.

## Why saved data cannot be read or written. Each cause follows a colon, and "it" is the file.

store-too-large-to-read = it is larger than 32 MiB, so it is left untouched
# "They" are the saved data.
store-too-large-to-save = they would be larger than 32 MiB
store-newer = it has format version { $version }, which needs a newer Snake
store-newer-untouched = it has format version { $version }, which needs a newer Snake, so it is left untouched
store-damaged = it is damaged ({ $cause })
store-name-too-long =
    { $count ->
        [one] it holds a name of more than { $count } byte
       *[other] it holds a name of more than { $count } bytes
    }
store-unsound-level = a level's map is not a board of known marks
store-date-too-late = a run's date is after the year 9999
# Two whole causes: what is wrong with the file, and why it could not be set aside.
store-not-set-aside = { $damage }, and { $cause }
store-browser-full = the browser's storage is full
store-browser-blocks = the browser blocks storage for this page

## Exports, which are files that hold all saved data

# This cause and the next two follow a file's name and a colon.
export-not-one = this is not a Snake export, which is the file that Settings > Export writes
export-too-large-to-read = the file is too large: an export may have 16 MiB
export-unreadable = this is no export that can be read: { $cause }
export-too-large-to-write = An export may have 16 MiB. Save some large levels as files, and delete them.

## Importing an export

import-title = Import this file?
import-button = Import
# A switch. "Its" is the file's.
import-with-settings = Its settings too
# "It" is the file. Here and in the next two, $list is made of the four counts below, such as
# "3 runs and 1 level". The same list serves all three, so a colon may go before it.
import-adds = It adds { $list }.
import-done = Imported { $list }.
import-done-with-settings = Imported { $list }, with the settings.
# The list of all counts but the last, and the last count.
import-and = { $start } and { $next }
import-runs =
    { $count ->
        [one] { $count } run
       *[other] { $count } runs
    }
import-wins =
    { $count ->
        [one] { $count } campaign win
       *[other] { $count } campaign wins
    }
import-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
import-friend-runs =
    { $count ->
        [one] { $count } friend's run
       *[other] { $count } friend's runs
    }
import-adds-nothing = It has no run or level that you lack.
import-outranks =
    { $count ->
        [one] That moves { $count } run of yours out of the ten best.
       *[other] That moves { $count } runs of yours out of the ten best.
    }
import-no-room-for-levels =
    { $count ->
        [one] My levels is full, with no room for { $count } level of this file.
       *[other] My levels is full, with no room for { $count } levels of this file.
    }
import-no-room-for-friends =
    { $count ->
        [one] There is no room for { $count } friend's run of this file.
       *[other] There is no room for { $count } friend's runs of this file.
    }
import-drops-replays =
    { $count ->
        [one] To make room, the import drops { $count } old replay of yours for good.
       *[other] To make room, the import drops { $count } old replays of yours for good.
    }
import-can-be-undone = Settings has a button to undo an import.
import-browser-full = With that file your saved data would pass { $megabytes } MB, which is all that this browser has room for.
import-export-full = With that file your saved data would pass 16 MiB, which is all that an export may have.
import-done-settings = Imported the settings.
import-nothing = Nothing was imported.
import-nothing-new = Nothing in that file is new.
import-only-scores = Only the scores were imported.
import-not-friends = The friends' runs were not imported.
import-not-settings = The settings were not imported.
import-undone = The import is undone.
import-nothing-to-undo = There is no import to undo.

## Opening a file, a link or pasted text

# These two stand in place of a file's name, at the start of a message. They must have no full stop.
open-the-link = The link
open-the-clipboard = The clipboard
# $name is a file's name, "The link" or "The clipboard". A colon may go after it.
open-unknown = { $name } is not a Snake level, replay or export. Those are plain text files, or links.
open-clipboard-empty = Copy a link or a code first.
open-added-levels =
    { $count ->
        [one] Added { $count } level to My levels, under Levels > Editor.
       *[other] Added { $count } levels to My levels, under Levels > Editor.
    }
# $count is how many more remarks on a file there are.
open-more-remarks = And { $count } more like that.

## Starting, saving and copying on the desktop

file-no-dialog = This system has no file dialog. Drop the file on this window.
file-saved = Saved as { $path }
file-not-saved = Could not save { $name }: { $cause }
file-copied = Copied.
file-not-copied = Could not copy: { $cause }
start-no-display = There is no display to open a window on.
start-no-graphics = Snake cannot use this computer's graphics. Install or update its graphics driver, and try again. The driver must have Vulkan, Metal or DirectX 12.

## Speeds, boards and medals. These names are very short.

pace-slowest = Slowest
pace-very-slow = Very slow
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-very-fast = Very fast
board-small = Small
board-medium = Medium
board-large = Large
medal-name =
    { $medal ->
        [bronze] Bronze
        [silver] Silver
       *[gold] Gold
    }
# The time that it took to fill the board.
split-full-board = Full board
# Someone in an online room who has given no name.
member-numbered = Player { $number }

## What each option does, and the names of the modes

explain-preset = The board, speed and start that the other options adjust
explain-size = Width and height of the board in cells
explain-step-ms = Milliseconds between steps
explain-speed = How fast the snake moves
explain-length = The snake's starting length
explain-seed = The same seed gives the same apples
explain-level = A built-in level or a level file
explain-players = Snakes steered by people
explain-rivals = Snakes steered by the computer
explain-rival-skill = How well the rivals play
explain-autopilot = The computer steers the first snake

# The name of each mode is very short, because it stands on a small tile.

option-wrap = No edges
explain-wrap = Leave by one edge and come back by the opposite one
option-apples = Apples
explain-apples = How many apples are kept on the board
option-apple-every = Apples come
explain-apple-every = Missing apples only appear once in this many steps
option-apple-timeout = Apples hop
explain-apple-timeout = An apple left for this many steps moves elsewhere
option-target = Win at
explain-target = Win by eating this many apples
option-speed-up = Speed up
explain-speed-up = Every apple makes the game faster
option-bonus = Gold
explain-bonus = Every fifth apple brings a golden one, worth more the sooner you eat it
option-sprouting-walls = Walls
explain-sprouting-walls = Every second apple raises a wall
option-grace = Second chance
explain-grace = The snake hesitates before a crash, so a late turn still saves it
option-keys = Keys
explain-keys = Take the key, and its lock turns into an apple
option-boxes = Boxes
explain-boxes = Push the box onto the goal, and it turns into an apple
option-shields = Shields
explain-shields = Apples wear shields: go in by an open side
option-magnet = Magnet
explain-magnet = Apples near your head are pulled toward it
option-warp-apples = Warp
explain-warp-apples = Apples come in pairs: bite one, and come out of the other
option-poison = Poison
explain-poison = Leave the skull alone, or stagger about for a while
option-wings = Wings
explain-wings = Apples fly about and bounce: head them off
option-mines = Mines
explain-mines = Each apple plants a mine: brush one, and get clear fast
option-statues = Statues
explain-statues = At each apple you leave a statue of yourself behind
option-holes = Holes
explain-holes = Your body is full of holes: slip through them
option-swap-ends = Swap ends
explain-swap-ends = After each apple your tail becomes your head
option-darkness = Darkness
explain-darkness = Your light fades as you go, and each apple feeds it
option-peaceful = Peaceful
explain-peaceful = Nothing can hurt you: just eat and grow
option-mirror = Mirror
explain-mirror = A twin copies your every move: keep out of its way
option-shrink = Closing walls
explain-shrink = After a while the walls close in: get off the stripes
option-remains = Remains
explain-remains = A crashed snake turns into fruit
option-respawn = Respawn
explain-respawn = A crashed snake comes back, and its greatest length is its score
option-time-limit = Time limit
explain-time-limit = The game ends after this many steps, and the highest score wins

## The numbers of rules: first as a value beside the rule's name, and then by themselves

amount-as-usual = As usual
amount-never = Never
amount-full-board = A full board
amount-every-steps =
    { $count ->
        [one] Every step
       *[other] Every { $count } steps
    }
amount-in-steps =
    { $count ->
        [one] In { $count } step
       *[other] In { $count } steps
    }
summary-apple-every =
    { $count ->
        [one] Apples come every step
       *[other] Apples come every { $count } steps
    }
summary-apple-timeout =
    { $count ->
        [one] Apples hop in { $count } step
       *[other] Apples hop in { $count } steps
    }
summary-target =
    { $count ->
        [one] Win at { $count } apple
       *[other] Win at { $count } apples
    }
# The snake's length at the start.
summary-length = Length { $length }

## The names of levels. They stand on small tiles, so keep each word to 10 letters.

level-unnamed = Level
level-numbered = Level { $number }
level-copy = Copy of { $name }
level-shared = Shared level
level-name-armoury = Armoury
level-name-aviary = Aviary
level-name-brambles = Brambles
level-name-butterfly = Butterfly
level-name-carnival = Carnival
level-name-citadel = Citadel
level-name-cloister = Cloister
level-name-coil = Coil
level-name-colosseum = Colosseum
level-name-crossroads = Crossroads
level-name-doorways = Doorways
level-name-dragons-den = Dragon's Den
level-name-far-side = Far Side
level-name-ferry = Ferry
level-name-fireflies = Fireflies
level-name-four-rooms = Four Rooms
level-name-gallery = Gallery
level-name-garden = Garden
level-name-gatehouse = Gatehouse
level-name-gold-mine = Gold Mine
level-name-grand-tour = Grand Tour
level-name-labyrinth = Labyrinth
level-name-lacework = Lacework
level-name-lantern = Lantern
level-name-leapfrog = Leapfrog
level-name-lily-pond = Lily Pond
level-name-lodestone = Lodestone
level-name-looking-glass = Looking Glass
level-name-no-mans-land = No Man's Land
level-name-orchard = Orchard
level-name-quarry = Quarry
level-name-snail-shell = Snail Shell
level-name-speedway = Speedway
level-name-toadstools = Toadstools
level-name-vault = Vault
level-name-warehouse = Warehouse
level-name-windmill = Windmill
level-name-wormholes = Wormholes

## The names of themes

theme-name-meadow = Meadow
theme-name-daylight = Daylight
theme-name-contrast = High contrast
theme-name-lcd = Pocket LCD
theme-name-retro = Retro

## The worlds that levels lie in.

world-name-garden = Garden
world-name-pond = Pond
world-name-desert = Desert
world-name-cave = Cave
world-name-night = Night sky

## The names of skins, hats and fruits. They stand on small tiles, so keep each word to 8 letters.

outfit-name-spots = Spots
outfit-name-gems = Gems
outfit-name-rings = Fish
outfit-name-crosses = Monster
outfit-name-tiger = Tiger
outfit-name-starry = Alien
outfit-name-hearts = Kitten
outfit-name-mint = Inchworm
outfit-name-ice = Shark
outfit-name-racer = Robot
outfit-name-spark = Bee
outfit-name-royal = Dragon
outfit-name-rainbow = Rainbow
outfit-name-panda = Panda
outfit-name-ladybug = Ladybird
outfit-name-unicorn = Unicorn
outfit-name-none = No hat
outfit-name-hat-party = Party
outfit-name-hat-bow = Bow
outfit-name-hat-cap = Cap
outfit-name-hat-flower = Flower
outfit-name-hat-top = Top hat
outfit-name-hat-crown = Crown
outfit-name-fruit-apple = Apple
outfit-name-fruit-cherries = Cherry
outfit-name-fruit-orange = Orange
outfit-name-fruit-strawberry = Berry
outfit-name-fruit-pear = Pear
# A slice of watermelon.
outfit-name-fruit-melon = Melon
outfit-name-fruit-carrot = Carrot
outfit-name-fruit-banana = Banana

## The web page around the game. The page reads these before the game has loaded, so each is one
## plain line with no selector, and a variable is written exactly as it is here.

page-download = Download
page-reload = Reload
page-close = Close
page-done = Done
page-export = Export
# Share and Add to Home Screen are Safari's own words.
page-safari-clears = Safari deletes your scores and levels if you stay away for a week. To keep them, export them, choose Share > Add to Home Screen (on a Mac, Add to Dock), and import them there.
# A screen reader says this for the box in which text is typed.
page-text = Text
page-needs-webgl = Snake needs WebGL2, which this browser lacks or has switched off.
page-cannot-start = The game could not start.
page-cannot-download = The game could not be downloaded. Check your connection.
page-no-language = That language could not be downloaded. Check your connection.
page-old-release = The game has been updated. Reload the page, and choose the language again.
page-graphics-lost = The game has stopped, because the browser took its graphics away. Your scores are saved.
page-stopped = The game has stopped. Your earlier scores are saved.
page-no-fullscreen = The browser does not allow fullscreen here.
page-no-picker = The browser opens a file only after a click, a tap or a key. Try again with one of those.
page-copy-by-hand = The browser would not copy this. You can copy it from here:
page-paste-by-hand = The browser does not let the game read the clipboard. Paste a link or a code here:
page-copied = Copied.
page-nothing-to-paste = Copy a link or a code first.
# This stands in place of a file's name, at the start of a message.
page-clipboard = The clipboard
page-unreadable-file = { $name } cannot be read.
page-shared = Shared.
page-saved = Saved as { $name }, in your downloads.
page-saved-in-frame = Saved as { $name }. If it is not in your downloads, this site forbids them.

### The rest are causes of errors. Most follow a colon, and so have no capital and no full stop. The
### words that a file or an address must hold stay in English: the names of options (size, length,
### players, rivals, mirror, start-order, turns), yes and no, start and end.

## Options that cannot be played. $given is what was written, in quotes.

refusal-unknown-option = there is no option { $given }
refusal-near-miss = There is no option { $given }. Did you mean { $meant }?
refusal-switch = { $option } must be yes or no, not { $given }
refusal-number = { $option } must be a whole number from { $min } to { $max }, not { $given }
# WxH is a width and a height, such as 17x15.
refusal-size = { $option } must be WxH with { $min } to { $max } cells a side, not { $given }
refusal-choice = { $option } must be one of { $choices }, not { $given }
refusal-name = { $option } must be a name, not { $given }
refusal-no-such-level = there is no level { $given }; built in are { $choices }
refusal-size-with-level = size cannot be given with a level: its map is the whole board
refusal-too-long = length must be from 1 to { $max } on this board, not { $given }
refusal-snake-count = players and rivals must be 1 to { $max } in all, not { $given }
refusal-solo-only = { $option } works with one snake only
refusal-too-many-snakes = players and rivals must be at most { $max } in all on this board, not { $given }
refusal-too-many-people = players must be at most { $max } at one screen, not { $given }; more can play in an online room
refusal-no-room-to-respawn = respawn needs a board with more open floor, for a snake to come back on
refusal-not-with-respawn = { $option } does not work with respawn, in which a snake scores by its length and needs open floor to come back on
refusal-mirror-map = mirror needs a map that is the same when it is turned half round
refusal-mirror-twin = mirror needs the cell opposite the start to be empty, for the twin

## Faults in a level's file. A start is where a snake begins.

fault-at-line = { $file }, line { $line }: { $cause }
# These three stand in place of $file.
fault-in-replay = its level
fault-in-link = The link's level
fault-in-room = The room's level
fault-not-a-level = this is not a Snake level, which is plain text with a map of . and #
fault-too-large = the file is too large: a level may have 1 MiB
fault-not-text = this is binary, or text that is not saved as UTF-8
fault-comment-mark = a comment starts with a semicolon: { $given } should look like { $corrected }
fault-missing-colon = { $given } should look like { $corrected }
fault-stray-words = { $given } is no row of the map, no "key: value" and no "; comment"
fault-unknown-key = unknown key { $given }
fault-repeated-key = { $key } is already given on line { $line }
fault-key-below-map = "key: value" lines belong above the map, which starts on line { $line }
fault-size-in-header = size cannot be given: the map is the whole board
fault-level-in-header = a level cannot name another level
fault-bare-switch = { $option } must be yes or no
fault-no-map = there is no map
fault-no-start-line = there is no line "start" before the map
fault-no-end-line = the map that starts here has no line "end"
fault-wrong-size = the map is { $size }; it must be WxH with { $min } to { $max } cells a side
fault-uneven-row =
    { $cells ->
        [one] this row has { $cells } cell, but line { $line } has { $width }
       *[other] this row has { $cells } cells, but line { $line } has { $width }
    }
fault-unknown-mark = unknown character { $mark } in column { $column } of the map
fault-no-start = the map has no start (> < ^ v, or @ in a .nsnake file)
fault-start-order = start-order must be up to { $most } different numbers from 1 to { $starts }
fault-lone-portal = portal { $number } has no twin
fault-third-portal = portal { $number } appears more than twice
fault-portals-touch = the portal in column { $column } touches another portal
fault-too-few-starts =
    { $starts ->
        [one] the map has { $starts } start, too few for { $snakes } snakes
       *[other] the map has { $starts } starts, too few for { $snakes } snakes
    }
fault-no-loop = the map has no apple cell: the snake can reach no loop to go round
fault-apple-sealed-off = the apple in column { $column } is in a sealed room
fault-apple-off-loops = the apple in column { $column } is in a dead end or a sealed room
warning-doomed-start = the start in row { $row }, column { $column } is doomed: no way from it leads to food
warning-target =
    { $count ->
        [one] the target of { $target } cannot be reached: there is room for { $count } apple
       *[other] the target of { $target } cannot be reached: there is room for { $count } apples
    }

## Share codes, which are levels written in one line

code-too-large = it is too large: share codes may have 1 MiB
code-too-many = a file may have { $codes } codes, with { $cells } cells in all
code-wrong-size = the size must be WxH with { $min } to { $max } cells a side, not { $given }
code-not-a-piece = { $given } should be a letter and a cell, such as W3,0; the code may be cut off
code-off-board = { $given } lies outside the { $size } board
code-no-room = its walls leave a snake no room to live
code-enlarged = Walls fill the board out to { $size }.
code-start-chosen = It names no start, so the snake starts at { $cell }.
code-start-moved = A snake could not live at { $from }, so it starts at { $to }.
code-made-a-puzzle = The floor holds no loop, so eating its apples wins.
code-apples-left-out =
    { $count ->
        [one] Left out: { $count } apple in a wall, a dead end or under the snake.
       *[other] Left out: { $count } apples in a wall, a dead end or under the snake.
    }
code-boxes-left-out =
    { $count ->
        [one] Left out: { $count } box.
       *[other] Left out: { $count } boxes.
    }
code-starts-left-out =
    { $count ->
        [one] Left out: { $count } extra start.
       *[other] Left out: { $count } extra starts.
    }
code-pieces-left-out =
    { $count ->
        [one] Left out: { $count } piece of an unknown kind.
       *[other] Left out: { $count } pieces of an unknown kind.
    }

## Replays and links

link-broken = the link is cut off or altered
link-level-too-large = the link's level is too large: a level may have 1 MiB
link-ghost-left-out = Its ghost is left out: { $cause }.
link-ghost-unsuitable = it is too long, or has several snakes
replay-too-large = the replay is too large: the limit is 16 MiB
replay-too-long = the replay is too long: the limit is 10 million steps
replay-not-one = this is not a Snake replay, which is UTF-8 text that starts with { $opening }
replay-newer = the replay has format version { $version }, which needs a newer Snake
replay-cut-off = the replay is cut off: its last line is not "end"
replay-missing-line = the replay has no { $key } line
replay-rules = the replay's rules cannot work: { $cause }
replay-at-line = line { $line } of the replay: { $cause }
replay-too-many-lines = there are too many lines
replay-not-key-and-value = { $given } is not "key: value"
replay-repeated-key = one { $key } line too many
replay-level-by-name = a replay holds its level whole, not by name
replay-extra-turns = there are more "turns" lines than snakes
replay-wrong-turns = turns must be like 3U12LD, and end by the last step
replay-wrong-giving-up = { $key } must have a step, or 0, for each snake
replay-wrong-result = { $key } cannot be { $given }
# $claimed and $found are each a replay-claim.
replay-altered = the replay has been altered: it claims { $claimed }, but playing it gives { $found }
# The same for a player, without the figures.
replay-false = the replay has been altered
replay-claim = { $outcome } with score { $score } at step { $step } ({ $ms } ms, board { $board })

## Online rooms. The host is the server.

net-bad-link = a room's link looks like { $example }
net-bad-code = a room's code is { $fewest } to { $most } letters and digits
net-no-answer = it does not answer
net-closed = it has closed the connection
net-no-such-room = there is no room with that code
net-too-many-rooms = this host has no space for another room
net-room-full = this room is full: it holds { $most }
net-room-closed = this room is closed to newcomers
net-removed = you have been removed from this room
net-other-release = this room plays another release of Snake. Reload the page or update the game, and have the others do so too
net-other-host = your Snake or the host's is out of date. Reload the page or update the game. If that does not help, the host must update
net-opened-elsewhere = you have opened this room in another window
net-unknown-message = the host says something that this release does not know
# $cause is one of the offences below, in which "it" is the player's game.
net-dropped = the host has dropped this game, because { $cause }
offence-no-message = it sent something that is no message
offence-flood = it sent too much, too fast
offence-second-hello = it said hello twice
offence-no-seat = it played without a seat
offence-impossible-step = it sent turns that cannot be
offence-too-slow = it did not keep up

## Why a round does not count. "It" is the round.

void-games-differ = the players' games have come to differ; they may have different releases of Snake
void-all-left = all its players have left
void-too-long = it has lasted { $steps } steps
void-stalled = its players could not reach each other
void-unplayable-rules = its rules cannot be played
void-forgotten = it ended while the connection was lost
