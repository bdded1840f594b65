### Snake in Russian. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = {"\u00A0"}
decimal = { $whole },{ $fraction }
percent = { $number }%
date = { $day }.{ $month }.{ $year }
quoted = «{ $text }»
sentence = { $text }.
labelled = { $label }: { $value }
list = { $start }, { $next }

snake = Snake
play = Играть
play-again = Ещё раз
back = Назад
cancel = Отмена
more = Ещё
watch = Смотреть
replay = Повтор
race = Гонка
share = Делиться
copy-link = Ссылка
open = Открыть
open-help = Ссылка друга, целый чат со ссылками, уровень, повтор или экспорт
open-paste = Вставить ссылку
save-file = В файл
open-file = Открыть файл…
settings = Настройки
scores = Рекорды
levels = Уровни
my-levels = Мои уровни
my-snake = Моя змейка
editor = Редактор
versus = Битва
online = Онлайн
set-up = Опции
how-to-play = Как играть
rules = Правила
modes = Режимы
speed = Темп
players = Игроки
rivals = Соперники
you = Ты
name = Имя
ranking = Рейтинг
new-best = Новый рекорд!
new = Новое
gentle = Новичок
on = Вкл
off = Выкл
apple-count =
    { $count ->
        [one] { $count } яблоко
        [few] { $count } яблока
       *[many] { $count } яблок
    }
point-count =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
star-count =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }

language = Язык
language-automatic = Авто
language-automatic-help = Язык этого устройства
settings-theme = Тема
settings-theme-help = Цвета и формы всей игры
settings-sound = Звук
settings-music = Музыка
settings-motion = Эффекты
settings-motion-help = «Меньше» убирает вспышки и игру за меню
settings-text-size = Текст
settings-text-size-help = Размер всех слов и кнопок
settings-steering = Управление
settings-steering-help = Четыре стороны, кнопки на экране, только влево и вправо или касание цели
settings-pad = 4 кнопки
settings-keys = Клавиши
settings-keys-help = Выбери свои клавиши
settings-fullscreen = Весь экран
settings-export = Экспорт
settings-export-help = Сохранить настройки, рекорды, повторы и уровни в один файл
settings-undo-import = Откат импорта
settings-undo-import-help = Отменяет последний импорт
settings-how-to-play-help = Кратко о правилах и управлении
settings-quit = Выход
settings-version = Версия { $version }
settings-motion-system = Авто
settings-motion-full = Вся
settings-motion-reduced = Меньше
settings-text-normal = Обычный
settings-text-large = Крупный
settings-text-largest = Огромный
settings-steer-directions = Стрелки
settings-steer-two-buttons = 2 кнопки
settings-steer-pointing = К цели

typing-space = Пробел
typing-erase = Стереть
typing-done = Готово
stepper-previous = Назад { $name }
stepper-next = Вперёд { $name }
address-unknown-theme = Темы { $given } нет. Есть такие: { $choices }.
address-unknown-language = Языка { $given } нет. Есть такие: { $choices }.
address-broken-link = Эта ссылка не открывается: { $cause }.
address-unplayable = По этому адресу не сыграть: { $cause }.

hud-pause = Пауза
hud-next-apple = через { $steps }
hud-say-score = Счёт: { $points }.

pause-title = Пауза
pause-resume = Дальше
pause-restart = Заново
pause-main-menu = В меню
keep-level = Сохранить
keep-edit-copy = В редактор

start-call =
    { $by ->
        [push] Выбери сторону, чтобы начать
        [drag] Нажми стрелку или потяни, чтобы начать
        [click-arrow] Кликни стрелку, чтобы начать
        [swipe] Смахни, чтобы начать
        [tap-arrow] Коснись стрелки, чтобы начать
        [tap] Коснись, чтобы начать
       *[press] Нажми стрелку, чтобы начать
    }
start-call-go-on =
    { $by ->
        [push] Выбери сторону, чтобы продолжить
        [drag] Нажми стрелку или потяни, чтобы продолжить
        [click-arrow] Кликни стрелку, чтобы продолжить
        [swipe] Смахни, чтобы продолжить
        [tap-arrow] Коснись стрелки, чтобы продолжить
        [tap] Коснись, чтобы продолжить
       *[press] Нажми стрелку, чтобы продолжить
    }
start-point = Укажи, куда ползти

start-level-by = { $level }, автор: { $author }
start-eat =
    { $count ->
        [one] Съешь { $count } яблоко
        [few] Съешь { $count } яблока
       *[many] Съешь { $count } яблок
    }
start-first-to-win =
    { $count ->
        [one] Игра до { $count } победы
        [few] Игра до { $count } побед
       *[many] Игра до { $count } побед
    }
start-key-pauses = { $key } — пауза
start-steer-to-join = { $name }: поверни, чтобы войти
start-share-halves = Каждый водит пальцем по своей половине экрана
start-share-corners = Каждый водит пальцем в своём углу экрана
start-share-keyboard = Enter делит клавиатуру на всех

steer-by-keys = { $first }, { $second } или { $third }
steer-by-clicking = Кликай по стрелкам или жми клавиши: { $first }, { $second } или { $third }
steer-by-dragging = Тяни мышью или жми клавиши: { $first }, { $second } или { $third }
steer-by-gamepad = Управляй крестовиной или стиком
steer-by-swiping = Смахни где угодно для поворота
steer-by-tapping-arrows = Жми стрелки или смахивай
steer-by-pointing = Коснись клетки — змейка поползёт туда
steer-by-sides = Коснись слева или справа, чтобы повернуть туда
steer-by-two-keys = Поворачивай клавишами влево и вправо

steer-keyboard = Клавиши
steer-gamepad = Геймпад
steer-mouse = Мышь
steer-touch = Экран
zone-left-half = Слева
zone-right-half = Справа
zone-top-half = Сверху
zone-bottom-half = Снизу
zone-top-left = Слева сверху
zone-top-right = Справа сверху
zone-bottom-left = Слева снизу
zone-bottom-right = Справа снизу

who =
    { $steerer ->
        [player] Игрок
        [rival] Соперник
        [autopilot] Автопилот
       *[bot] Бот
    }
who-numbered =
    { $steerer ->
        [player] Игрок { $number }
        [rival] Соперник { $number }
        [autopilot] Автопилот { $number }
       *[bot] Бот { $number }
    }
who-short =
    { $steerer ->
        [player] И{ $number }
        [rival] С{ $number }
        [autopilot] А{ $number }
       *[bot] Б{ $number }
    }
who-friend = Друг
rival-names = Крошка, Лапша, Огурчик, Манго, Вафля, Бублик, Желе, Пончик, Пряник, Перчик, Киви, Кекс, Ириска, Искра, Арахис, Васаби, Пузырь, Блин, Росток, Зефир, Шнурок, Попкорн, Репка, Сушка, Комета, Оливка, Вьюн, Сырник, Зигзаг, Кокос, Камушек, Чили

crash-you =
    { $cause ->
        [edge] Ты врезаешься в край
        [wall] Ты врезаешься в стену
        [lock] Ты врезаешься в замок
        [box] Ты врезаешься в ящик
        [mine] Ты попадаешь на мину
        [statue] Ты врезаешься в статую
        [shield] Ты врезаешься в щит
        [itself] Ты врезаешься в себя
        [gave-up] Ты выбываешь
        [blast] Ты попадаешь под взрыв
        [head-on] Ты сталкиваешься лоб в лоб
       *[snake] Ты врезаешься в другую змейку
    }

crash =
    { $cause ->
        [edge] { $name } врезается в край
        [wall] { $name } врезается в стену
        [lock] { $name } врезается в замок
        [box] { $name } врезается в ящик
        [mine] { $name } попадает на мину
        [statue] { $name } врезается в статую
        [shield] { $name } врезается в щит
        [itself] { $name } врезается в себя
        [gave-up] { $name } выбывает
        [blast] { $name } попадает под взрыв
        [head-on] { $name } сталкивается лоб в лоб
       *[snake] { $name } врезается в другую змейку
    }

bot-late = Бот не ответил вовремя, и его змейка поползла прямо.
bot-failed = У бота сбой, и его змейка ползёт прямо: { $cause }.

run-daily = Игра дня { $date }
run-final-score = Итог: { $score } за { $time }
run-by-autopilot = Играл автопилот
run-by-computer = Играл компьютер
run-cannot-copy = Не получается: { $cause }.
ask-name = Твоё имя
ask-add-name = Добавить имя?

versus-rival-skill = Сила
versus-board-help = У всех змеек равные шансы на старте
versus-modes-help = Особые правила матча
versus-no-modes = Нет
versus-online-help = Играй с друзьями по ссылке
versus-start = Начать
versus-start-help =
    { $count ->
        [one] Кто первым выиграет { $count } раунд, побеждает в матче
        [few] Кто первым выиграет { $count } раунда, побеждает в матче
       *[many] Кто первым выиграет { $count } раундов, побеждает в матче
    }

versus-leave-title = Выйти из матча?
versus-leave-online = Раунд не ждёт. Если выйдешь, твоя змейка выбудет.
versus-leave-local = Сыгранные раунды пропадут.
versus-keep-playing = Остаться
versus-leave = Выйти

versus-you-win-match = Матч за тобой!
versus-wins-match = { $name } выигрывает матч
versus-you-win-round = Раунд за тобой!
versus-wins-round = { $name } выигрывает раунд
versus-draw = В раунде ничья
versus-target-reached =
    { $count ->
        [one] Цель достигнута: { $count } яблоко.
        [few] Цель достигнута: { $count } яблока.
       *[many] Цель достигнута: { $count } яблок.
    }
versus-board-full = Поле заполнено.
versus-stalemate = Слишком долго никто не ел.
versus-time-up = Время вышло.
versus-you-led =
    { $count ->
        [one] Ты впереди: { $count } очко.
        [few] Ты впереди: { $count } очка.
       *[many] Ты впереди: { $count } очков.
    }
versus-led =
    { $count ->
        [one] { $name } впереди: { $count } очко.
        [few] { $name } впереди: { $count } очка.
       *[many] { $name } впереди: { $count } очков.
    }
versus-you-were-level =
    { $count ->
        [one] Ты и { $names } идёте вровень: { $count } очко.
        [few] Ты и { $names } идёте вровень: { $count } очка.
       *[many] Ты и { $names } идёте вровень: { $count } очков.
    }
versus-were-level =
    { $count ->
        [one] { $names } идут вровень: { $count } очко.
        [few] { $names } идут вровень: { $count } очка.
       *[many] { $names } идут вровень: { $count } очков.
    }
versus-and = { $start } и { $next }
versus-you-had-more = У тебя больше очков.
versus-had-more = { $name } побеждает по очкам.
versus-round =
    { $count ->
        [one] Раунд { $round } · матч до { $count } победы
        [few] Раунд { $round } · матч до { $count } побед
       *[many] Раунд { $round } · матч до { $count } побед
    }
versus-next-round = Новый раунд
versus-rematch = Реванш

arena = Арена
title-arena-help = Стань длиннее всех соперников.
arena-goal = Стань самой длинной
arena-goal-last = Продержись дольше всех
arena-place = Место { $place } из { $count }
arena-you-knocked-out = Есть! { $name } выбывает!
arena-knocked-out-by = Тебя выбивает { $name }
arena-head-on = Лоб в лоб: { $name }
arena-best = Рекорд { $score }
arena-knock-outs = Выбито: { $count }

key-up = Вверх
key-down = Вниз
key-left = Влево
key-right = Вправо
key-space = Пробел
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
key-left-one = Левый { $key }
key-right-one = Правый { $key }
key-on-number-pad = Num { $key }
key-set-arrows = Стрелки
key-set-number-pad = Num-блок
key-gamepad-start = Start
key-top-button = Кнопка сверху

key-reserved = Клавиша { $key } нужна для меню. Выбери другую.
key-types-nothing = Клавиша { $key } ничего не печатает. Выбери букву, цифру или знак.
key-taken-up = Клавиша { $key } занята: «Вверх» в наборе { $set }. Освободи её или выбери другую.
key-taken-down = Клавиша { $key } занята: «Вниз» в наборе { $set }. Освободи её или выбери другую.
key-taken-left = Клавиша { $key } занята: «Влево» в наборе { $set }. Освободи её или выбери другую.
key-taken-right = Клавиша { $key } занята: «Вправо» в наборе { $set }. Освободи её или выбери другую.
key-taken-pause = Клавиша { $key } занята: «Пауза». Освободи её или выбери другую.
key-taken-restart = Клавиша { $key } занята: «Заново». Освободи её или выбери другую.
key-taken-mute = Клавиша { $key } занята: «Звук». Освободи её или выбери другую.
key-taken-fullscreen = Клавиша { $key } занята: «Весь экран». Освободи её или выбери другую.

campaign-stars-earned =
    { $count ->
        [one] { $earned } из { $count } звезды
        [few] { $earned } из { $count } звёзд
       *[many] { $earned } из { $count } звёзд
    }
campaign-level-help =
    { $count ->
        [one] Уровень { $number }: съешь { $count } яблоко
        [few] Уровень { $number }: съешь { $count } яблока
       *[many] Уровень { $number }: съешь { $count } яблок
    }
campaign-editor-help = Рисуй уровни и отправляй их ссылкой
daily-button = Игра дня
daily-button-help = Сегодняшняя игра, одна для всех

stars-par =
    { $three ->
        [one] 3 звезды за { $three } шаг, 2 — за { $two }
        [few] 3 звезды за { $three } шага, 2 — за { $two }
       *[many] 3 звезды за { $three } шагов, 2 — за { $two }
    }
stars-won =
    { $stars ->
        [one]
            { $steps ->
                [one] { $stars } звезда за { $steps } шаг.
                [few] { $stars } звезда за { $steps } шага.
               *[many] { $stars } звезда за { $steps } шагов.
            }
        [few]
            { $steps ->
                [one] { $stars } звезды за { $steps } шаг.
                [few] { $stars } звезды за { $steps } шага.
               *[many] { $stars } звезды за { $steps } шагов.
            }
       *[many]
            { $steps ->
                [one] { $stars } звёзд за { $steps } шаг.
                [few] { $stars } звёзд за { $steps } шага.
               *[many] { $stars } звёзд за { $steps } шагов.
            }
    }
stars-three-take = Три дают за { $steps }.
campaign-next-level = Дальше
campaign-complete = Путь пройден!

daily-goal = Игра дня за { $date }
daily-newer = Вышла новая игра дня
daily-medal-at =
    { $medal ->
        [bronze] Бронза: { $score }
        [silver] Серебро: { $score }
       *[gold] Золото: { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] Бронзовая медаль!
        [silver] Серебряная медаль!
       *[gold] Золотая медаль!
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] Бронзу дают за { $count } очко.
                [few] Бронзу дают за { $count } очка.
               *[many] Бронзу дают за { $count } очков.
            }
        [silver]
            { $count ->
                [one] Серебро дают за { $count } очко.
                [few] Серебро дают за { $count } очка.
               *[many] Серебро дают за { $count } очков.
            }
       *[gold]
            { $count ->
                [one] Золото дают за { $count } очко.
                [few] Золото дают за { $count } очка.
               *[many] Золото дают за { $count } очков.
            }
    }
daily-play-today = Сегодня
daily-copy-best = Рекорд в чат
daily-copy-result = Итог в чат
daily-share-heading = Snake: игра дня { $date }
daily-share-result =
    { $count ->
        [one] { $count } очко за { $time }
        [few] { $count } очка за { $time }
       *[many] { $count } очков за { $time }
    }
daily-share-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }

looks-skins = Скины
looks-hats = Шляпы
looks-fruit = Фрукты
looks-name-help = Его видят друзья в ссылках и онлайн
looks-earn-apples =
    { $count ->
        [one] съешь ещё { $count } яблоко
        [few] съешь ещё { $count } яблока
       *[many] съешь ещё { $count } яблок
    }
looks-earn-either = { $first } или { $second }
looks-earn-stars =
    { $count ->
        [one] собери { $count } звезду в меню «Уровни». У тебя { $earned }
        [few] собери { $count } звезды в меню «Уровни». У тебя { $earned }
       *[many] собери { $count } звёзд в меню «Уровни». У тебя { $earned }
    }
looks-earn-medals =
    { $count ->
        [one] получи { $count } медаль в игре дня. У тебя { $earned }
        [few] получи { $count } медали в игре дня. У тебя { $earned }
       *[many] получи { $count } медалей в игре дня. У тебя { $earned }
    }
looks-earn-gold =
    { $count ->
        [one] получи { $count } золотую медаль в игре дня. У тебя { $earned }
        [few] получи { $count } золотые медали в игре дня. У тебя { $earned }
       *[many] получи { $count } золотых медалей в игре дня. У тебя { $earned }
    }
prize-next =
    { $count ->
        [one] Ещё { $count } яблоко до приза: { $name }
        [few] Ещё { $count } яблока до приза: { $name }
       *[many] Ещё { $count } яблок до приза: { $name }
    }
prize-new = Приз: { $name }!
prize-wear = Надеть
prize-eat = Попробовать

friend-challenge = { $name } набирает { $score }. Набери больше
friend-challenge-unnamed = Друг набирает { $score }. Набери больше
friend-took = Время: { $time }.
friend-race-help = Те же яблоки, а змейка друга — призрак
friend-ranking-help = Все забеги в этой игре: твои и друзей
friend-remove = Убрать
friend-cannot-keep = Забег не сохранить: { $cause }.

friend-list-title = Друзья
friend-list-intro = Забеги, которые друзья прислали ссылками.
friend-run-count =
    { $count ->
        [one] { $count } забег
        [few] { $count } забега
       *[many] { $count } забегов
    }
friend-place = { $place }. { $name }
friend-own-place = { $place }. Ты
friend-remove-all = Убрать все
friend-remove-all-help = Убирает забеги друзей в этой игре
friend-bring-back =
    { $count ->
        [one] Вернуть { $count } забег
        [few] Вернуть { $count } забега
       *[many] Вернуть { $count } забегов
    }

friend-too-many-links =
    { $count ->
        [one] Здесь больше { $count } ссылки. Вставь по частям.
        [few] Здесь больше { $count } ссылок. Вставь по частям.
       *[many] Здесь больше { $count } ссылок. Вставь по частям.
    }
friend-checking = Проверяем ссылки
friend-kept =
    { $count ->
        [one] В меню Рекорды > Друзья сохранён { $count } забег.
        [few] В меню Рекорды > Друзья сохранено { $count } забега.
       *[many] В меню Рекорды > Друзья сохранено { $count } забегов.
    }
friend-other-games =
    { $count ->
        [one] Из них { $count } относится к другой игре.
        [few] Из них { $count } относятся к другим играм.
       *[many] Из них { $count } относятся к другим играм.
    }
friend-left-out = Забег не добавлен ({ $name }): { $reason }
friend-left-out-unnamed = Забег друга не добавлен: { $reason }
friend-not-own-run = это не личный забег одного человека.
friend-too-long = он такой длинный, что его надо открыть отдельно.
friend-more-left-out =
    { $count ->
        [one] И ещё { $count } забег не добавлен.
        [few] И ещё { $count } забега не добавлено.
       *[many] И ещё { $count } забегов не добавлено.
    }

race-start =
    { $who ->
        [ghost] Гонка! Счёт призрака: { $score }
        [friend] Гонка! Счёт друга: { $score }
       *[named] Гонка! { $name } набирает { $score }
    }
race-won =
    { $who ->
        [ghost] Призрак позади!
        [friend] Победа! Друг позади!
       *[named] Победа! { $name } позади!
    }
race-tie = Ничья
race-lost =
    { $who ->
        [ghost] Призрак побеждает
        [friend] Друг побеждает
       *[named] { $name } побеждает
    }
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] Ты впереди призрака на { $count } очко
                [few] Ты впереди призрака на { $count } очка
               *[many] Ты впереди призрака на { $count } очков
            }
        [friend]
            { $count ->
                [one] Ты впереди друга на { $count } очко
                [few] Ты впереди друга на { $count } очка
               *[many] Ты впереди друга на { $count } очков
            }
       *[named]
            { $count ->
                [one] { $name } отстаёт на { $count } очко
                [few] { $name } отстаёт на { $count } очка
               *[many] { $name } отстаёт на { $count } очков
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] Призрак впереди на { $count } очко
                [few] Призрак впереди на { $count } очка
               *[many] Призрак впереди на { $count } очков
            }
        [friend]
            { $count ->
                [one] Друг впереди на { $count } очко
                [few] Друг впереди на { $count } очка
               *[many] Друг впереди на { $count } очков
            }
       *[named]
            { $count ->
                [one] { $name } впереди на { $count } очко
                [few] { $name } впереди на { $count } очка
               *[many] { $name } впереди на { $count } очков
            }
    }
race-time-ahead =
    { $who ->
        [ghost] Ты быстрее призрака на { $seconds } с
        [friend] Ты быстрее друга на { $seconds } с
       *[named] { $name } отстаёт на { $seconds } с
    }
race-time-behind =
    { $who ->
        [ghost] Призрак быстрее на { $seconds } с
        [friend] Друг быстрее на { $seconds } с
       *[named] { $name } быстрее на { $seconds } с
    }
race-level =
    { $who ->
        [ghost] Вровень с призраком
        [friend] Вровень с другом
       *[named] Ты и { $name } вровень
    }
race-send-back = Ответить
ghost-left-out = Призрака не будет: { $cause }.

setup-board = Поле
setup-apples = Яблоки
speedrun = На время
speedrun-all = Все
speedrun-help = Столько яблок на время, с этапами и быстрым перезапуском
setup-looks-help = Скины, шляпы и фрукты
setup-watch = Демо
setup-watch-help = Компьютер играет с твоими опциями
setup-more-help = Точные числа и готовые игры

solo-best-split = Лучший этап!
timer-attempt = №{ $number }
timer-full = Всё
solo-cannot-go-on = Этот забег не продолжить: { $cause }.
solo-ended-elsewhere = он закончился в другом окне
solo-altered = его сохранение изменено

result-game-over = Конец игры
result-win = Победа!
result-win-and-best = Победа! Новый рекорд!
result-computer-wins = Компьютер побеждает
result-best-split = Рекорд этапа!
result-score = Счёт: { $score }
result-end-and-time = { $end } ({ $time })
result-target-reached = Цель достигнута
result-board-full = Поле заполнено
result-your-twin = Ты врезаешься в двойника
result-its-twin = Змейка врезается в двойника
result-the-snake = Змейка
result-ended-elsewhere = Этот забег закончился в другом окне и засчитан только там.

viewer-checking = Проверяем повтор
viewer-not-shown = Не показать: { $cause }.
viewer-opened = Повтор: { $description }.
viewer-seek = Время
viewer-play = Пуск
viewer-pause = Пауза
viewer-again = Снова
viewer-step = Шаг
viewer-speed = Темп

share-private-links = У этой игры нет общедоступной страницы. Её ссылки откроются только на этом компьютере или если вставить их в Snake. Для остальных сохрани повтор, картинку или клип.
link-only-here = Эта ссылка откроется только на этом компьютере. Для других устройств запусти сервер с --lan и открой адрес, который он покажет.
link-too-long = Ссылка такая длинная, что некоторые чаты её не примут. Файл подойдёт везде.
share-save = Повтор в файл
share-save-help = Маленький файл для Snake
share-link-help = Копирует ссылку со всем забегом
share-picture = Картинка
share-picture-help = Поле в конце забега и счёт
share-clip = Клип
share-clip-help = Последние секунды в GIF
share-making-clip = Делаем клип…
share-score = Счёт { $scores }
share-cannot-save = Не получается: { $cause }.
share-cannot-make = Не удалось создать { $file }: { $cause }
share-no-game = игры нет

tool-wall = Стена
tool-wall-hint = Веди, чтобы рисовать стены
tool-erase = Ластик
tool-erase-hint = Веди, чтобы стирать
tool-start = Старт
tool-start-hint = Нажми; ещё раз — поворот
tool-apple = Яблоко
tool-apple-hint = Разложи первые яблоки
tool-portal = Портал
tool-portal-hint = Поставь один, потом его пару
tool-move = Сдвиг
tool-move-hint = Увеличь и двигай поле
tool-pen = Кисть
tool-pen-hint = Рисуй любую форму
tool-line = Линия
tool-line-hint = Веди — выйдет прямая линия
tool-box = Рамка
tool-box-hint = Веди — выйдет рамка
tool-mirror-off = выключено
tool-mirror-off-hint = Зеркало выключено
tool-mirror-across = слева и справа
tool-mirror-across-hint = Отражает слева направо
tool-mirror-down = сверху и снизу
tool-mirror-down-hint = Отражает сверху вниз
tool-mirror-corners = четыре угла
tool-mirror-corners-hint = Отражает во все четыре угла
tool-mirror-opposite = напротив
tool-mirror-opposite-hint = Отражает в угол напротив
tool-zoom = Лупа
tool-zoom-help = Ближе, а потом снова всё поле
tool-figure-help = Любая форма, линии или рамки
tool-mirror = Зеркало
tool-mirror-help = Повторяет рисунок на другой стороне
tool-more-help = Имя, размер, режимы и отправка
tool-undo = Отмена
tool-redo = Вернуть
tool-watch-help = Смотри, как играет автопилот
tool-try = Тест
tool-try-help = Сыграй на нём
tool-saved = Сохранён в «Мои уровни»
tool-not-saved = Не сохранён: список «Мои уровни» полон
tool-gamepad-draws = A — рисовать · B — панель
tool-gamepad-stops = A — закончить рисовать
tool-keys-draw = Enter — рисовать · Esc — панель
tool-keys-stop = Enter — закончить рисовать

editor-cell-floor = Столбец { $column }, ряд { $row }: пусто.
editor-cell-wall = Столбец { $column }, ряд { $row }: стена.
editor-cell-apple = Столбец { $column }, ряд { $row }: яблоко.
editor-cell-portal = Столбец { $column }, ряд { $row }: портал.
editor-cell-start = Столбец { $column }, ряд { $row }: старт.
editor-out-of-portals = На уровне помещается девять пар порталов. Нажми на портал, чтобы убрать его.
editor-not-saving = Этот уровень не сохраняется.
editor-parted = Этот уровень изменили и в другом окне, поэтому твой теперь называется { $name }.

editor-details = Уровень
editor-ask-name = Имя уровня
editor-modes-help = Особые правила уровня
editor-width = Ширина
editor-height = Высота
editor-cell-count =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }

review-no-start = Змейке нужен старт.
review-too-few-starts = Каждой змейке нужен старт. Поставь ещё один.
review-lone-portal = Порталу нужна пара.
review-third-portal = Три одинаковых портала. Убери один.
review-portals-touch = Два портала рядом. Отодвинь один.
review-no-loop = Змейке нужно место, чтобы ползать по кругу.
review-apple-sealed-off = Змейке не добраться до яблока.
review-apple-off-loops = Яблоко в тупике или за стенами.
review-snake-too-long = Змейке нужно больше места.
review-solo-only = «{ $mode }» не работает с соперниками.
review-doomed-start = С одного старта не добраться ни до одного яблока.
review-target-out-of-reach =
    { $count ->
        [one] Не победить: места хватит лишь на { $count } яблоко.
        [few] Не победить: места хватит лишь на { $count } яблока.
       *[many] Не победить: места хватит лишь на { $count } яблок.
    }
review-ready = Можно играть.
review-crosses = На крестиках яблок нет.
review-fill-to-win = Заполни поле для победы.
review-hard-to-fill = Трудно заполнить: Ещё > Цель.

editor-unplayable = На этом уровне пока нельзя играть.
editor-no-link = Ссылка не скопирована: на этом уровне пока нельзя играть.
editor-no-file = Файл не сохранён: на этом уровне пока нельзя играть.
editor-private-link = У этой игры нет общедоступной страницы, и ссылка откроется, только если вставить её в Snake. Кнопка «В файл» подойдёт для всех.

mine-new = Новый уровень
mine-deleted = Удалённые
mine-bring-back = Вернуть
mine-added = Уровень { $name } добавлен в меню Редактор > Мои уровни.
mine-known = Он уже есть в списке «Мои уровни»: { $name }.

mine-level = Мой уровень
mine-edit = Править
mine-link-help = Твоя лучшая победа — призрак
mine-rename = Новое имя
mine-copy = Сделать копию
mine-delete = Удалить
mine-delete-help = Последние десять можно вернуть

join-unavailable = Онлайн здесь недоступен. Но можно играть на этом устройстве.
join-no-server =
    Здесь нельзя создавать комнаты.
    Для онлайна нужен сервер. Его может запустить любой командой «snake host»: смотри «Play with a friend» в руководстве.
join-intro = Создай комнату и отправь друзьям ссылку или войди в их комнату.
join-make = Создать комнату
join-make-help = Получишь ссылку и код для друзей
join-room = Войти в комнату
join-room-help = Введи или вставь код или ссылку друга
join-host = Комната для класса
join-host-help = До 32 игроков сразу, а этот экран — для проектора
join-play-here = Играть здесь
join-play-here-help = Против друга рядом или против компьютера
join-ask-code = Код или ссылка комнаты
join-needs-link = Одного кода здесь мало. Попроси у друга ссылку на комнату.
join-connecting = Подключаемся…
join-no-such-room = Комнаты с кодом { $code } нет.
join-unreachable = Сервер { $address } недоступен: { $cause }. Пробуем снова…
join-change-code = Сменить код
join-try-again = Ещё раз

lobby-title = Комната { $code }
lobby-return = Комната
lobby-name-help = Как тебя зовут другие
lobby-rules-help = Соперники, поле, темп и режимы
lobby-players-help = Кто играет, кто ждёт и сколько у кого побед
lobby-link-help = Кто её откроет, попадёт к тебе
lobby-leave = Выйти
lobby-leave-title = Выйти из комнаты?
lobby-leave-warning = Твоё место и победы пропадут.
lobby-stay = Остаться
lobby-start = Начать
lobby-ready = Готово
lobby-not-ready = Подождите
host-scan = Отсканируй квадрат или открой этот адрес:
host-way-in = Там выбери { $menus } и введи код.
host-only = Я только веду
host-only-help = У тебя нет змейки, и раунды запускаешь только ты
host-close = Закрыть комнату
host-close-help = Новые игроки не войдут. Отошедшие могут вернуться
host-remove = Убрать
host-remove-title = Убрать игрока { $name }?
host-remove-warning = Очки игрока пропадут. Он сможет войти снова, если не закрыть комнату.
host-leave-warning = Игроки останутся, а комната перейдёт к тому, кто пришёл первым.

room-playing = Играют
room-waiting = Ждут места
room-away = Отошли
room-queued = { $place }. { $member }
room-member-you = { $name } (ты)
room-member-ready = наготове
room-round-wins =
    { $count ->
        [one] выигран { $count } раунд
        [few] выиграно { $count } раунда
       *[many] выиграно { $count } раундов
    }
room-match-wins =
    { $count ->
        [one] выигран { $count } матч
        [few] выиграно { $count } матча
       *[many] выиграно { $count } матчей
    }

room-rules-unreadable = Правила этой комнаты не прочитать.
room-rival-count =
    { $count ->
        [one] { $count } соперник
        [few] { $count } соперника
       *[many] { $count } соперников
    }
room-maker-picks = Правила выбирает { $name }.
room-all-at-once = Все играют сразу
room-all-at-once-help = Арена, до 32 игроков. Никто не ждёт места
room-arena-rules = Вырасти длиннее всех. После аварии ты вернёшься.
room-rivals-help = Змейки компьютера на свободных местах
room-rules-changed = Правила изменились.
room-rules-changed-to = Правила изменились: { $rules }

room-reconnecting = Связь пропала. Пробуем снова…
room-score-lost = Сервер потерял счёт, и он начинается заново.
room-your-place = Твой номер в очереди: { $place }.
room-wait-for-seat = Ждать места
room-round-running = Идёт раунд { $round }.
room-alone = Здесь больше никого нет.
room-maker-starts = Матч запускает { $name }.
room-you-start = Начинай, когда все соберутся.
room-host-starts = Ведущий выбирает правила и запускает каждый раунд.
room-is-closed = Комната закрыта для новых игроков.
room-try-arena = В «Правилах» можно сделать так, чтобы все играли сразу.
room-give-name = Нажми «Имя», чтобы тебя узнали.
room-totals = Всего после раунда { $round }
room-starts-when-ready = Новый раунд начнётся, когда игроки будут готовы.
room-countdown =
    { $count ->
        [one] Раунд начнётся через { $count } секунду или как только все будут готовы.
        [few] Раунд начнётся через { $count } секунды или как только все будут готовы.
       *[many] Раунд начнётся через { $count } секунд или как только все будут готовы.
    }
room-cannot-start = Раунд не начать: { $cause }.
room-needs-company = Здесь больше никого нет. Отправь ссылку другу или добавь соперника в меню «Правила».
room-came = { $name } теперь с нами.
room-left = { $name } уходит.
room-went-away = { $name } не на связи.
room-came-back = { $name } снова здесь.

room-watching = Этот раунд ты смотришь.
room-you-dropped-out = Ты выбываешь из раунда, но вернёшься в следующем.
room-round-missed = Раунд закончился, пока тебя не было.
room-dropped-out = { $name } выбывает из этого раунда.
room-round-void = Раунд не засчитан: { $cause }.
room-no-pause = В онлайн-раунде нет паузы.

title-continue = Продолжить
title-set-up-help = Выбери поле и режимы
title-levels-help = Путешествие по пяти мирам и редактор
title-versus-help = Против друзей и компьютера
title-scores-help = Лучшие забеги: смотри, обгоняй, отправляй
title-settings-help = Тема, звук, управление и как играть
title-medal-today = Сегодня: { $medal }
title-week-medals =
    { $count ->
        [one] { $count } медаль за неделю
        [few] { $count } медали за неделю
       *[many] { $count } медалей за неделю
    }
title-streak =
    { $count ->
        [one] Игра дня: { $count } день подряд
        [few] Игра дня: { $count } дня подряд
       *[many] Игра дня: { $count } дней подряд
    }

help-steer = Рули
help-eat = Ешь
help-dont-crash = Не врезайся
help-apples = Ешь яблоки, набирай очки и расти. Для победы заполни поле или достигни цели.
help-crashes = Край, стена или тело любой змейки — конец игры. Край с пунктиром ведёт на другую сторону.
help-portals = Портал ведёт к своей паре: на ней столько же точек.
help-steer-with = Управление: { $keys }.
help-quick-turns = Игра помнит до трёх быстрых поворотов.
help-pause = { $key } — пауза.
help-command-keys = { $pause } или Esc — пауза, { $restart } в паузе — заново, { $mute } — звук, { $fullscreen } — весь экран.

keys-title = Клавиши
keys-note = Работают все наборы. В битве у каждого свой.
keys-reset = Сбросить
keys-tile =
    { $action ->
        [up] Вверх
        [down] Вниз
        [left] Влево
        [right] Вправо
        [pause] Пауза
        [restart] Заново
        [mute] Звук
       *[fullscreen] Весь экран
    }
keys-change-steering =
    { $direction ->
        [up] Набор { $set }: сменить клавишу «Вверх»
        [down] Набор { $set }: сменить клавишу «Вниз»
        [left] Набор { $set }: сменить клавишу «Влево»
       *[right] Набор { $set }: сменить клавишу «Вправо»
    }
keys-change-command =
    { $command ->
        [pause] Сменить клавишу «Пауза»
        [restart] Сменить клавишу «Заново»
        [mute] Сменить клавишу «Звук»
       *[fullscreen] Сменить клавишу «Весь экран»
    }
keys-press-steering =
    { $direction ->
        [up] Нажми новую клавишу для «Вверх» в наборе { $set } или Esc для отмены
        [down] Нажми новую клавишу для «Вниз» в наборе { $set } или Esc для отмены
        [left] Нажми новую клавишу для «Влево» в наборе { $set } или Esc для отмены
       *[right] Нажми новую клавишу для «Вправо» в наборе { $set } или Esc для отмены
    }
keys-press-command =
    { $command ->
        [pause] Нажми новую клавишу для команды «Пауза» или Esc для отмены
        [restart] Нажми новую клавишу для команды «Заново» или Esc для отмены
        [mute] Нажми новую клавишу для команды «Звук» или Esc для отмены
       *[fullscreen] Нажми новую клавишу для команды «Весь экран» или Esc для отмены
    }
keys-sound-off = Звук выключен
keys-sound-on = Звук включён

scores-friends = Друзья
scores-run-count =
    { $count ->
        [one] { $count } забег
        [few] { $count } забега
       *[many] { $count } забегов
    }
scores-dailies = Игры дня
scores-streak =
    { $count ->
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
scores-best = Рекорд { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = Новые
scores-older = Старые
scores-none = Забегов пока нет. Здесь будет история для каждого набора правил.

scores-history = История
scores-table-empty = Здесь пока нет забегов.
scores-attempts =
    { $count ->
        [one] { $count } попытка · в среднем { $average }
        [few] { $count } попытки · в среднем { $average }
       *[many] { $count } попыток · в среднем { $average }
    }
scores-chart = Очки в каждой попытке
scores-best-runs = Лучшие
scores-recent-runs = Недавние
scores-best-splits = Этапы
scores-lists-help = Лучшие забеги, недавние или лучшие этапы
scores-no-points = Забегов с очками пока нет.
scores-run-help = Смотри, обгоняй, сравнивай, отправляй
scores-play = Сыграть так же
scores-play-daily-help = Игра того дня
scores-play-rules-help = Эти правила попадут в «Опции»
scores-play-level-help = Этот уровень на этой скорости

scores-your-run = Твой забег
scores-points-in-time =
    { $count ->
        [one] { $count } очко за { $time }
        [few] { $count } очка за { $time }
       *[many] { $count } очков за { $time }
    }
scores-replay-unreadable = Его повтор не показать: { $cause }.
scores-replay-not-kept = У забега без очков нет повтора.
scores-replay-dropped = Его повтор уступил место новым.
compare-button = Сравнить
compare-help = Яблоки и время рядом с другим забегом
compare-title = Сравнение
compare-chart = Яблоки и время
compare-solid = Линия: { $result }
compare-dotted = Пунктир: { $result }
compare-other-help = Другой забег, от { $date }

difficulty = Сложность
difficulty-help = Темп. Три самых медленных дают второй шанс перед ударом
difficulty-very-gentle = Малыш
difficulty-easy = Легко
choice-surprise = Сюрприз
choice-surprise-help = Выберет за тебя режим или два
choice-width = Ширина
choice-height = Высота
choice-step = Один шаг
choice-milliseconds = { $count } мс
choice-length = Змейка
choice-cells =
    { $count ->
        [one] { $count } клетка
        [few] { $count } клетки
       *[many] { $count } клеток
    }
choice-preset = Основа
choice-preset-help = Готовая игра со своим полем и скоростью
choice-value =
    { $value ->
        [classic] Классика
        [arcade] Аркада
        [sprint] Спринт
        [pocket] Мини
        [marathon] Марафон
        [casual] Отдых
        [easy] Легко
        [normal] Средне
        [hard] Трудно
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] Не удалось прочитать твои настройки: { $cause }.
        [levels] Не удалось прочитать твои уровни: { $cause }.
        [friends] Не удалось прочитать забеги друзей: { $cause }.
        [unfinished-runs] Не удалось прочитать начатые забеги: { $cause }.
        [scores] Не удалось прочитать твои рекорды: { $cause }.
       *[other] Не удалось прочитать часть данных: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Не удалось сохранить твои настройки: { $cause }.
        [levels] Не удалось сохранить твои уровни: { $cause }.
        [friends] Не удалось сохранить забеги друзей: { $cause }.
        [unfinished-runs] Не удалось сохранить начатые забеги: { $cause }.
        [scores] Не удалось сохранить твои рекорды: { $cause }.
       *[other] Не удалось сохранить часть данных: { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Твои настройки повреждены и отложены в файл { $place }.
        [levels] Твои уровни повреждены и отложены в файл { $place }.
        [friends] Забеги друзей повреждены и отложены в файл { $place }.
        [unfinished-runs] Начатые забеги повреждены и отложены в файл { $place }.
        [scores] Твои рекорды повреждены и отложены в файл { $place }.
       *[other] Часть данных повреждена и отложена в файл { $place }.
    }
store-too-many-levels = «Мои уровни» вмещают не больше { $count }. Сначала удали один уровень.
store-too-many-cells = «Мои уровни» вмещают не больше 20 миллионов клеток. Сначала удали большой уровень.
store-friends-full = На забеги друзей отведено 150 КБ, и место кончилось. Убери часть в меню Рекорды > Друзья.

store-too-large-to-read = файл больше 32 МиБ, поэтому он оставлен как есть
store-too-large-to-save = данные заняли бы больше 32 МиБ
store-newer = у файла формат версии { $version }, для него нужна Snake поновее
store-newer-untouched = у файла формат версии { $version }, для него нужна Snake поновее, поэтому он оставлен как есть
store-damaged = файл повреждён ({ $cause })
store-name-too-long =
    { $count ->
        [one] в файле есть имя длиннее { $count } байта
        [few] в файле есть имя длиннее { $count } байт
       *[many] в файле есть имя длиннее { $count } байт
    }
store-unsound-level = карта уровня — не поле из известных знаков
store-date-too-late = дата забега позже 9999 года
store-not-set-aside = { $damage }, и { $cause }
store-browser-full = хранилище браузера заполнено
store-browser-blocks = браузер не даёт этой странице хранить данные

export-not-one = это не экспорт Snake: такой файл создаётся в меню Настройки > Экспорт
export-too-large-to-read = файл слишком большой: предел для экспорта — 16 МиБ
export-unreadable = этот файл не читается как экспорт: { $cause }
export-too-large-to-write = Предел для экспорта — 16 МиБ. Сохрани несколько больших уровней в файлы и удали их из игры.

import-title = Импорт этого файла?
import-button = Импорт
import-with-settings = И настройки
import-adds = Добавится: { $list }.
import-done = Добавлено: { $list }.
import-done-with-settings = Добавлено: { $list }, а также настройки.
import-and = { $start } и { $next }
import-runs =
    { $count ->
        [one] { $count } забег
        [few] { $count } забега
       *[many] { $count } забегов
    }
import-wins =
    { $count ->
        [one] { $count } победа в кампаниях
        [few] { $count } победы в кампаниях
       *[many] { $count } побед в кампаниях
    }
import-levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    }
import-friend-runs =
    { $count ->
        [one] { $count } забег друга
        [few] { $count } забега друзей
       *[many] { $count } забегов друзей
    }
import-adds-nothing = Все его забеги и уровни у тебя уже есть.
import-outranks =
    { $count ->
        [one] Из твоей десятки лучших выпадет { $count } забег.
        [few] Из твоей десятки лучших выпадут { $count } забега.
       *[many] Из твоей десятки лучших выпадут { $count } забегов.
    }
import-no-room-for-levels =
    { $count ->
        [one] Список «Мои уровни» полон: нет места для { $count } уровня из файла.
        [few] Список «Мои уровни» полон: нет места для { $count } уровней из файла.
       *[many] Список «Мои уровни» полон: нет места для { $count } уровней из файла.
    }
import-no-room-for-friends =
    { $count ->
        [one] Нет места для { $count } забега друга из файла.
        [few] Нет места для { $count } забегов друзей из файла.
       *[many] Нет места для { $count } забегов друзей из файла.
    }
import-drops-replays =
    { $count ->
        [one] Чтобы освободить место, импорт навсегда удалит у тебя { $count } старый повтор.
        [few] Чтобы освободить место, импорт навсегда удалит у тебя { $count } старых повтора.
       *[many] Чтобы освободить место, импорт навсегда удалит у тебя { $count } старых повторов.
    }
import-can-be-undone = В меню «Настройки» есть кнопка «Откат импорта».
import-browser-full = С этим файлом твои данные превысят { $megabytes } МБ, а больше в этот браузер не поместится.
import-export-full = С этим файлом твои данные превысят 16 МиБ, а больше в экспорт не поместится.
import-done-settings = Настройки перенесены.
import-nothing = Ничего не добавлено.
import-nothing-new = В этом файле нет ничего нового.
import-only-scores = Добавлены только рекорды.
import-not-friends = Забеги друзей не добавлены.
import-not-settings = Настройки не перенесены.
import-undone = Импорт отменён.
import-nothing-to-undo = Отменять нечего: импорта не было.

open-the-link = Ссылка
open-the-clipboard = Буфер обмена
open-unknown = { $name }: это не уровень, не повтор и не экспорт Snake. Нужен простой текстовый файл или ссылка.
open-clipboard-empty = Сначала скопируй ссылку или код.
open-added-levels =
    { $count ->
        [one] В меню Уровни > Редактор > Мои уровни добавлен { $count } уровень.
        [few] В меню Уровни > Редактор > Мои уровни добавлено { $count } уровня.
       *[many] В меню Уровни > Редактор > Мои уровни добавлено { $count } уровней.
    }
open-more-remarks = И ещё { $count } в том же духе.

file-no-dialog = В этой системе нет окна выбора файлов. Перетащи файл в окно игры.
file-saved = Сохранено: { $path }
file-not-saved = Не удалось сохранить { $name }: { $cause }
file-copied = Скопировано.
file-not-copied = Не удалось скопировать: { $cause }
start-no-display = Нет экрана, на котором можно открыть окно.
start-no-graphics = Snake не может использовать графику этого компьютера. Установи или обнови видеодрайвер и попробуй ещё раз. Драйвер должен поддерживать Vulkan, Metal или DirectX 12.

pace-slowest = Улитка
pace-very-slow = Черепаха
pace-slow = Не спеша
pace-normal = Средне
pace-fast = Быстро
pace-very-fast = Ракета
board-small = Малое
board-medium = Среднее
board-large = Большое
medal-name =
    { $medal ->
        [bronze] Бронза
        [silver] Серебро
       *[gold] Золото
    }
split-full-board = Всё поле
member-numbered = Игрок { $number }

explain-preset = Поле, скорость и старт — основа для других опций
explain-size = Ширина и высота поля в клетках
explain-step-ms = Миллисекунды между шагами
explain-speed = Как быстро ползёт змейка
explain-length = Длина змейки на старте
explain-seed = Тот же сид — те же яблоки
explain-level = Встроенный уровень или файл
explain-players = Змейки, которых ведут люди
explain-rivals = Змейки, которых ведёт компьютер
explain-rival-skill = Насколько сильны соперники
explain-autopilot = Первую змейку ведёт компьютер
option-wrap = Без краёв
explain-wrap = Уползай за край и появляйся с другой стороны
option-apples = Яблоки
explain-apples = Сколько яблок лежит на поле
option-apple-every = Урожай
explain-apple-every = Новые яблоки появляются раз в столько шагов
option-apple-timeout = Прыжки
explain-apple-timeout = Через столько шагов яблоко прыгает на новое место
option-target = Цель
explain-target = Съешь столько яблок для победы
option-speed-up = Разгон
explain-speed-up = Каждое яблоко ускоряет игру
option-bonus = Золото
explain-bonus = Каждое пятое яблоко приносит золотое: чем раньше съешь, тем больше очков
option-sprouting-walls = Стены
explain-sprouting-walls = Каждое второе яблоко ставит стену
option-grace = Второй шанс
explain-grace = Перед ударом змейка замирает, и ещё можно повернуть
option-keys = Ключи
explain-keys = Возьми ключ, и его замок станет яблоком
option-boxes = Ящики
explain-boxes = Дотолкай ящик до метки, и он станет яблоком
option-shields = Щиты
explain-shields = У яблок щиты: заходи с открытой стороны
option-magnet = Магнит
explain-magnet = Яблоки рядом тянутся к твоей голове
option-warp-apples = Телепорт
explain-warp-apples = Яблоки идут парами: кусай одно — выползешь из другого
option-poison = Яд
explain-poison = Не трогай череп, а то тебя начнёт шатать
option-wings = Крылья
explain-wings = Яблоки летают и отскакивают: лови их
option-mines = Мины
explain-mines = Каждое яблоко ставит мину: заденешь — скорей удирай
option-statues = Статуи
explain-statues = После каждого яблока остаётся твоя статуя
option-holes = Дырки
explain-holes = В твоём теле дырки: проползай сквозь них
option-swap-ends = Задом наперёд
explain-swap-ends = После каждого яблока хвост становится головой
option-darkness = Тьма
explain-darkness = Твой свет гаснет, а яблоки его разжигают
option-peaceful = Мирный
explain-peaceful = Тебе ничто не грозит: ешь и расти
option-mirror = Зеркало
explain-mirror = Двойник повторяет твои ходы: не столкнись с ним
option-shrink = Тиски
explain-shrink = Со временем стены сдвигаются: уползай с полосок
option-remains = Остатки
explain-remains = Разбившаяся змейка превращается во фрукты
option-respawn = Возвращение
explain-respawn = Разбившаяся змейка возвращается, а её счёт — наибольшая длина
option-time-limit = Лимит времени
explain-time-limit = Через столько шагов игра кончается, и побеждает лучший счёт

amount-as-usual = Как обычно
amount-never = Никогда
amount-full-board = Всё поле
amount-every-steps =
    { $count ->
        [one] Раз в { $count } шаг
        [few] Раз в { $count } шага
       *[many] Раз в { $count } шагов
    }
amount-in-steps =
    { $count ->
        [one] Через { $count } шаг
        [few] Через { $count } шага
       *[many] Через { $count } шагов
    }
summary-apple-every =
    { $count ->
        [one] Урожай раз в { $count } шаг
        [few] Урожай раз в { $count } шага
       *[many] Урожай раз в { $count } шагов
    }
summary-apple-timeout =
    { $count ->
        [one] Яблоки прыгают через { $count } шаг
        [few] Яблоки прыгают через { $count } шага
       *[many] Яблоки прыгают через { $count } шагов
    }
summary-target =
    { $count ->
        [one] Цель: { $count } яблоко
        [few] Цель: { $count } яблока
       *[many] Цель: { $count } яблок
    }
summary-length = Длина { $length }

level-unnamed = Уровень
level-numbered = Уровень { $number }
level-copy = Копия: { $name }
level-shared = Чужой уровень
level-name-armoury = Арсенал
level-name-aviary = Вольер
level-name-brambles = Колючки
level-name-butterfly = Бабочка
level-name-carnival = Карнавал
level-name-citadel = Крепость
level-name-cloister = Дворик
level-name-coil = Спираль
level-name-colosseum = Колизей
level-name-crossroads = Распутье
level-name-doorways = Двери
level-name-dragons-den = Логово дракона
level-name-far-side = Та сторона
level-name-ferry = Паром
level-name-fireflies = Светлячки
level-name-four-rooms = Четыре комнаты
level-name-gallery = Галерея
level-name-garden = Цветник
level-name-gatehouse = Застава
level-name-gold-mine = Золотая жила
level-name-grand-tour = Большой круг
level-name-labyrinth = Лабиринт
level-name-lacework = Кружево
level-name-lantern = Фонарь
level-name-leapfrog = Чехарда
level-name-lily-pond = Кувшинки
level-name-lodestone = Магнит
level-name-looking-glass = Отражение
level-name-no-mans-land = Ничья земля
level-name-orchard = Сад
level-name-quarry = Карьер
level-name-snail-shell = Ракушка
level-name-speedway = Трасса
level-name-toadstools = Поганки
level-name-vault = Сейф
level-name-warehouse = Склад
level-name-windmill = Мельница
level-name-wormholes = Кротовые норы

theme-name-meadow = Луг
theme-name-daylight = День
theme-name-contrast = Контраст
theme-name-lcd = ЖК-экран
theme-name-retro = Ретро
world-name-garden = Сад
world-name-pond = Пруд
world-name-desert = Пустыня
world-name-cave = Пещера
world-name-night = Ночное небо

outfit-name-spots = Пятна
outfit-name-gems = Алмазы
outfit-name-rings = Рыбка
outfit-name-crosses = Монстр
outfit-name-tiger = Тигр
outfit-name-starry = Гуманоид
outfit-name-hearts = Котёнок
outfit-name-mint = Гусеница
outfit-name-ice = Акула
outfit-name-racer = Робот
outfit-name-spark = Пчела
outfit-name-royal = Дракон
outfit-name-rainbow = Радуга
outfit-name-panda = Панда
outfit-name-ladybug = Жучок
outfit-name-unicorn = Единорог
outfit-name-none = Без шляпы
outfit-name-hat-party = Колпак
outfit-name-hat-bow = Бант
outfit-name-hat-cap = Кепка
outfit-name-hat-flower = Цветок
outfit-name-hat-top = Цилиндр
outfit-name-hat-crown = Корона
outfit-name-fruit-apple = Яблоко
outfit-name-fruit-cherries = Вишня
outfit-name-fruit-orange = Апельсин
outfit-name-fruit-strawberry = Ягода
outfit-name-fruit-pear = Груша
outfit-name-fruit-melon = Арбуз
outfit-name-fruit-carrot = Морковь
outfit-name-fruit-banana = Банан

page-download = Скачать
page-reload = Обновить
page-close = Закрыть
page-done = Готово
page-export = Экспорт
page-safari-clears = Safari удалит твои рекорды и уровни, если не заходить неделю. Чтобы их сохранить, сделай экспорт, выбери Поделиться > На экран «Домой» (на Mac: Добавить в Dock) и сделай импорт там.
page-text = Текст
page-needs-webgl = Для Snake нужен WebGL2, а в этом браузере его нет или он выключен.
page-cannot-start = Не удалось запустить игру.
page-cannot-download = Не удалось загрузить игру. Проверь интернет.
page-no-language = Не удалось загрузить этот язык. Проверь интернет.
page-old-release = Игра обновилась. Перезагрузи страницу и выбери язык ещё раз.
page-graphics-lost = Игра остановилась: браузер отключил ей графику. Твои рекорды сохранены.
page-stopped = Игра остановилась. Твои прежние рекорды сохранены.
page-no-fullscreen = Здесь браузер не даёт открыть игру на весь экран.
page-no-picker = Браузер открывает файл только после щелчка, касания или нажатия клавиши. Попробуй так ещё раз.
page-copy-by-hand = Браузер не стал это копировать. Скопируй отсюда:
page-paste-by-hand = Браузер не даёт игре читать буфер обмена. Вставь ссылку или код сюда:
page-copied = Скопировано.
page-nothing-to-paste = Сначала скопируй ссылку или код.
page-clipboard = Буфер обмена
page-unreadable-file = { $name }: не удаётся прочитать.
page-shared = Отправлено.
page-saved = Файл { $name } сохранён в загрузки.
page-saved-in-frame = Файл { $name } сохранён. Если его нет в загрузках, значит, этот сайт их запрещает.

refusal-unknown-option = опции { $given } нет
refusal-near-miss = Опции { $given } нет. Может быть, { $meant }?
refusal-switch = для { $option } нужно yes или no, а не { $given }
refusal-number = для { $option } нужно целое число от { $min } до { $max }, а не { $given }
refusal-size = для { $option } нужен размер ШxВ со сторонами от { $min } до { $max }, а не { $given }
refusal-choice = для { $option } нужно одно из значений { $choices }, а не { $given }
refusal-name = для { $option } нужно имя, а не { $given }
refusal-no-such-level = уровня { $given } нет; встроенные уровни: { $choices }
refusal-size-with-level = size нельзя задать вместе с уровнем: его карта и есть всё поле
refusal-too-long = для length на этом поле нужно число от 1 до { $max }, а не { $given }
refusal-snake-count = players и rivals в сумме должны давать от 1 до { $max }, а не { $given }
refusal-solo-only = { $option } работает только с одной змейкой
refusal-too-many-snakes = на этом поле players и rivals вместе должны быть не больше { $max }, а не { $given }
refusal-too-many-people = на одном экране players должно быть не больше { $max }, а не { $given }; в онлайн-комнате могут играть больше
refusal-no-room-to-respawn = для respawn нужно поле, где больше свободного места, чтобы змейка могла вернуться
refusal-not-with-respawn = { $option } не работает с respawn: там счёт — это длина, а змейке нужно свободное место, чтобы вернуться
refusal-mirror-map = для mirror нужна карта, которая не меняется при повороте на пол-оборота
refusal-mirror-twin = для mirror клетка напротив старта должна быть пустой: там появится двойник

fault-at-line = { $file }, строка { $line }: { $cause }
fault-in-replay = его уровень
fault-in-link = Уровень из ссылки
fault-in-room = Уровень комнаты
fault-not-a-level = это не уровень Snake: нужен простой текст с картой из . и #
fault-too-large = файл слишком большой: предел для уровня — 1 МиБ
fault-not-text = это двоичный файл или текст не в UTF-8
fault-comment-mark = комментарий начинается с точки с запятой: вместо { $given } нужно { $corrected }
fault-missing-colon = вместо { $given } нужно { $corrected }
fault-stray-words = { $given } — не ряд карты, не «ключ: значение» и не «; комментарий»
fault-unknown-key = неизвестный ключ { $given }
fault-repeated-key = ключ { $key } уже задан в строке { $line }
fault-key-below-map = строки «ключ: значение» должны стоять над картой, а она начинается в строке { $line }
fault-size-in-header = size задать нельзя: карта и есть всё поле
fault-level-in-header = уровень не может ссылаться на другой уровень
fault-bare-switch = для { $option } нужно yes или no
fault-no-map = карты нет
fault-no-start-line = перед картой нет строки «start»
fault-no-end-line = у карты, которая здесь начинается, нет строки «end»
fault-wrong-size = размер карты — { $size }, а нужен ШxВ со сторонами от { $min } до { $max }
fault-uneven-row =
    { $cells ->
        [one] в этом ряду { $cells } клетка, а в строке { $line } — { $width }
        [few] в этом ряду { $cells } клетки, а в строке { $line } — { $width }
       *[many] в этом ряду { $cells } клеток, а в строке { $line } — { $width }
    }
fault-unknown-mark = неизвестный знак { $mark } в столбце { $column } карты
fault-no-start = на карте нет старта (> < ^ v или @ в файле .nsnake)
fault-start-order = для start-order нужны разные числа от 1 до { $starts }, числом не больше { $most }
fault-lone-portal = у портала { $number } нет пары
fault-third-portal = портал { $number } встречается больше двух раз
fault-portals-touch = портал в столбце { $column } касается другого портала
fault-too-few-starts =
    { $starts ->
        [one] на карте всего { $starts } старт, а змеек — { $snakes }
        [few] на карте всего { $starts } старта, а змеек — { $snakes }
       *[many] на карте всего { $starts } стартов, а змеек — { $snakes }
    }
fault-no-loop = на карте нет клетки для яблока: змейке негде ползать по кругу
fault-apple-sealed-off = яблоко в столбце { $column } замуровано
fault-apple-off-loops = яблоко в столбце { $column } в тупике или замуровано
warning-doomed-start = старт в ряду { $row }, столбце { $column } безнадёжен: от него нет пути к еде
warning-target =
    { $count ->
        [one] цель { $target } недостижима: места хватит на { $count } яблоко
        [few] цель { $target } недостижима: места хватит на { $count } яблока
       *[many] цель { $target } недостижима: места хватит на { $count } яблок
    }

code-too-large = слишком большой размер: предел для кодов — 1 МиБ
code-too-many = предел для файла: кодов — { $codes }, клеток во всех — { $cells }
code-wrong-size = нужен размер ШxВ со сторонами от { $min } до { $max }, а не { $given }
code-not-a-piece = вместо { $given } нужны буква и клетка, например W3,0; возможно, код обрезан
code-off-board = { $given } лежит за пределами поля { $size }
code-no-room = его стены не оставляют змейке места
code-enlarged = Поле достроено стенами до { $size }.
code-start-chosen = Старт не указан, поэтому змейка начинает с клетки { $cell }.
code-start-moved = В клетке { $from } змейке не выжить, поэтому она начинает с клетки { $to }.
code-made-a-puzzle = Здесь негде ползать по кругу, так что для победы съешь все яблоки.
code-apples-left-out =
    { $count ->
        [one] Пропущено: { $count } яблоко в стене, в тупике или под змейкой.
        [few] Пропущено: { $count } яблока в стене, в тупике или под змейкой.
       *[many] Пропущено: { $count } яблок в стене, в тупике или под змейкой.
    }
code-boxes-left-out =
    { $count ->
        [one] Пропущено: { $count } ящик.
        [few] Пропущено: { $count } ящика.
       *[many] Пропущено: { $count } ящиков.
    }
code-starts-left-out =
    { $count ->
        [one] Пропущено: { $count } лишний старт.
        [few] Пропущено: { $count } лишних старта.
       *[many] Пропущено: { $count } лишних стартов.
    }
code-pieces-left-out =
    { $count ->
        [one] Пропущено: { $count } неизвестный предмет.
        [few] Пропущено: { $count } неизвестных предмета.
       *[many] Пропущено: { $count } неизвестных предметов.
    }

link-broken = ссылка обрезана или изменена
link-level-too-large = уровень в ссылке слишком большой: предел — 1 МиБ
link-ghost-left-out = Призрака из ссылки не будет: { $cause }.
link-ghost-unsuitable = забег слишком длинный или в нём несколько змеек
replay-too-large = повтор слишком большой: предел — 16 МиБ
replay-too-long = повтор слишком длинный: предел — 10 миллионов шагов
replay-not-one = это не повтор Snake: нужен текст в UTF-8, который начинается с { $opening }
replay-newer = у повтора формат версии { $version }, для него нужна Snake поновее
replay-cut-off = повтор обрезан: его последняя строка — не «end»
replay-missing-line = в повторе нет строки { $key }
replay-rules = правила повтора не работают: { $cause }
replay-at-line = строка { $line } повтора: { $cause }
replay-too-many-lines = слишком много строк
replay-not-key-and-value = { $given } — не «ключ: значение»
replay-repeated-key = лишняя строка { $key }
replay-level-by-name = повтор хранит уровень целиком, а не его имя
replay-extra-turns = строк «turns» больше, чем змеек
replay-wrong-turns = строка turns должна иметь вид 3U12LD и кончаться не позже последнего шага
replay-wrong-giving-up = в { $key } нужен шаг или 0 для каждой змейки
replay-wrong-result = { $key } не может иметь значение { $given }
replay-altered = повтор изменён: в нём записано «{ $claimed }», а на деле выходит «{ $found }»
replay-false = повтор изменён
replay-claim = { $outcome } со счётом { $score } на шаге { $step } ({ $ms } мс, поле { $board })

net-bad-link = ссылка на комнату выглядит так: { $example }
net-bad-code = код комнаты — это буквы и цифры, от { $fewest } до { $most }
net-no-answer = он не отвечает
net-closed = он закрыл соединение
net-no-such-room = комнаты с таким кодом нет
net-too-many-rooms = на этом сервере нет места для новой комнаты
net-room-full = комната заполнена: мест в ней { $most }
net-room-closed = комната закрыта для новых игроков
net-removed = тебя убрали из этой комнаты
net-other-release = в этой комнате играют в другую версию Snake. Перезагрузи страницу или обнови игру и попроси об этом остальных
net-other-host = у тебя или на сервере устаревшая версия Snake. Перезагрузи страницу или обнови игру. Если не поможет, нужно обновить сервер
net-opened-elsewhere = эта комната открыта у тебя в другом окне
net-unknown-message = сервер сообщает то, чего эта версия не понимает
net-dropped = сервер отключил эту игру, потому что { $cause }
offence-no-message = она прислала что-то непонятное
offence-flood = она слала слишком много и слишком быстро
offence-second-hello = она поздоровалась дважды
offence-no-seat = она играла, не заняв места
offence-impossible-step = она прислала невозможные повороты
offence-too-slow = она не успевала за другими

void-games-differ = игра у игроков пошла по-разному; возможно, у них разные версии Snake
void-all-left = все игроки ушли
void-too-long =
    { $steps ->
        [one] он длится уже { $steps } шаг
        [few] он длится уже { $steps } шага
       *[many] он длится уже { $steps } шагов
    }
void-stalled = игроки не смогли связаться друг с другом
void-unplayable-rules = по его правилам нельзя играть
void-forgotten = он закончился, пока не было связи
