### Snake in Spanish. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = {"\u00A0"}
decimal = { $whole },{ $fraction }
percent = { $number }{"\u00A0"}%
date = { $day }/{ $month }/{ $year }
quoted = “{ $text }”
sentence = { $text }.
labelled = { $label }: { $value }
list = { $start }, { $next }

snake = Snake
play = Jugar
play-again = Otra vez
back = Atrás
cancel = Cancelar
more = Más
watch = Ver
replay = Ver jugada
race = Competir
share = Compartir
copy-link = Copiar enlace
open = Abrir
open-help = Un enlace, un chat con enlaces, un nivel, una repetición o un archivo exportado
open-paste = Pegar enlace
save-file = Guardar archivo
open-file = Abrir archivo…
settings = Ajustes
scores = Récords
levels = Niveles
my-levels = Mis niveles
my-snake = Mi serpiente
editor = Editor
versus = Duelo
online = En línea
set-up = Opciones
how-to-play = Cómo jugar
rules = Reglas
modes = Modos
speed = Velocidad
players = Jugadores
rivals = Rivales
you = Tú
name = Nombre
ranking = Ranking
new-best = ¡Nuevo récord!
new = Nuevo
gentle = Suave
on = Sí
off = No
apple-count =
    { $count ->
        [one] { $count } manzana
       *[other] { $count } manzanas
    }
point-count =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
star-count =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }

language = Idioma
language-automatic = Automático
language-automatic-help = El idioma de este dispositivo
settings-theme = Tema
settings-theme-help = Los colores y las formas de todo
settings-sound = Sonido
settings-music = Música
settings-motion = Animación
settings-motion-help = Reducida quita los estallidos y el juego tras los menús
settings-text-size = Letra
settings-text-size-help = El tamaño de los textos y botones
settings-steering = Control
settings-steering-help = Cuatro direcciones, flechas en pantalla, solo dos lados o tocar adónde ir
settings-pad = Cruceta
settings-keys = Teclas
settings-keys-help = Elige tus propias teclas
settings-fullscreen = Pantalla completa
settings-export = Exportar
settings-export-help = Guarda ajustes, récords, repeticiones y niveles en un archivo
settings-undo-import = Deshacer
settings-undo-import-help = Anula la última importación
settings-how-to-play-help = Reglas y controles, en breve
settings-quit = Salir
settings-version = Versión { $version }
settings-motion-system = Auto
settings-motion-full = Completa
settings-motion-reduced = Reducida
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Enorme
settings-steer-directions = 4 flechas
settings-steer-two-buttons = 2 botones
settings-steer-pointing = Señalar

typing-space = Espacio
typing-erase = Borrar
typing-done = Listo
stepper-previous = { $name } anterior
stepper-next = { $name } siguiente
address-unknown-theme = El tema debe ser uno de estos: { $choices }; no { $given }.
address-unknown-language = El idioma debe ser uno de estos: { $choices }; no { $given }.
address-broken-link = No se puede abrir este enlace: { $cause }.
address-unplayable = No se puede jugar con esta dirección: { $cause }.

hud-pause = Pausar
hud-next-apple = otra en { $steps }
hud-say-score = Puntos: { $points }.

pause-title = Pausa
pause-resume = Seguir
pause-restart = Reiniciar
pause-main-menu = Menú
keep-level = Guardar nivel
keep-edit-copy = Editar copia

start-call =
    { $by ->
        [push] Marca una dirección para empezar
        [drag] Pulsa una dirección o arrastra para empezar
        [click-arrow] Haz clic en una flecha para empezar
        [swipe] Desliza para empezar
        [tap-arrow] Toca una flecha para empezar
        [tap] Toca para empezar
       *[press] Pulsa una dirección para empezar
    }
start-call-go-on =
    { $by ->
        [push] Marca una dirección para seguir
        [drag] Pulsa una dirección o arrastra para seguir
        [click-arrow] Haz clic en una flecha para seguir
        [swipe] Desliza para seguir
        [tap-arrow] Toca una flecha para seguir
        [tap] Toca para seguir
       *[press] Pulsa una dirección para seguir
    }
start-point = Toca adónde ir

start-level-by = { $level }, de { $author }
start-eat =
    { $count ->
        [one] Come { $count } manzana
       *[other] Come { $count } manzanas
    }
start-first-to-win =
    { $count ->
        [one] Vence quien gane { $count } ronda
       *[other] Vence quien gane { $count } rondas
    }
start-key-pauses = { $key } pone pausa
start-steer-to-join = { $name }: gira para unirte
start-share-halves = Cada jugador desliza en su mitad de la pantalla
start-share-corners = Cada jugador desliza en su esquina de la pantalla
start-share-keyboard = Enter reparte el teclado

steer-by-keys = { $first }, { $second } o { $third }
steer-by-clicking = Haz clic en las flechas o usa { $first }, { $second } o { $third }
steer-by-dragging = Arrastra el ratón o usa { $first }, { $second } o { $third }
steer-by-gamepad = Gira con la cruceta o la palanca
steer-by-swiping = Desliza donde sea para girar
steer-by-tapping-arrows = Toca las flechas o desliza para girar
steer-by-pointing = Toca una casilla y la serpiente irá allí
steer-by-sides = Toca a la izquierda o a la derecha para girar a ese lado
steer-by-two-keys = Con izquierda y derecha giras a ese lado

steer-keyboard = Teclado
steer-gamepad = Mando
steer-mouse = Ratón
steer-touch = Táctil
zone-left-half = Izquierda
zone-right-half = Derecha
zone-top-half = Arriba
zone-bottom-half = Abajo
zone-top-left = Arriba izq.
zone-top-right = Arriba der.
zone-bottom-left = Abajo izq.
zone-bottom-right = Abajo der.

who =
    { $steerer ->
        [player] Jugador
        [rival] Rival
        [autopilot] Autopiloto
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Jugador { $number }
        [rival] Rival { $number }
        [autopilot] Autopiloto { $number }
       *[bot] Bot { $number }
    }
who-short =
    { $steerer ->
        [player] J{ $number }
        [rival] R{ $number }
        [autopilot] A{ $number }
       *[bot] B{ $number }
    }
who-friend = Alguien
rival-names = Miga, Fideo, Pepino, Mango, Gofre, Churro, Flan, Nacho, Galleta, Pimienta, Kiwi, Bollo, Turrón, Chispa, Maní, Wasabi, Burbuja, Taco, Brote, Mochi, Garabato, Palomita, Nabo, Bombón, Cometa, Oliva, Meneo, Buñuelo, Zigzag, Coco, Canica, Chile

crash-you =
    { $cause ->
        [edge] Chocaste con el borde
        [wall] Chocaste con un muro
        [lock] Chocaste con un candado
        [box] Chocaste con una caja
        [mine] Chocaste con una mina
        [statue] Chocaste con una estatua
        [shield] Chocaste con un escudo
        [itself] Chocaste con tu cuerpo
        [gave-up] Te retiraste
        [blast] Te alcanzó una explosión
        [head-on] Chocaste de frente
       *[snake] Chocaste con otra serpiente
    }

crash =
    { $cause ->
        [edge] { $name } chocó con el borde
        [wall] { $name } chocó con un muro
        [lock] { $name } chocó con un candado
        [box] { $name } chocó con una caja
        [mine] { $name } chocó con una mina
        [statue] { $name } chocó con una estatua
        [shield] { $name } chocó con un escudo
        [itself] { $name } chocó con su cuerpo
        [gave-up] { $name } se retiró
        [blast] { $name } cayó en una explosión
        [head-on] { $name } chocó de frente
       *[snake] { $name } chocó con otra serpiente
    }

bot-late = Un bot no respondió a tiempo, así que su serpiente siguió recto.
bot-failed = Un bot falló, así que su serpiente sigue recto: { $cause }.

run-daily = Reto del { $date }
run-final-score = Resultado: { $score } en { $time }
run-by-autopilot = Jugó el autopiloto
run-by-computer = Jugó la máquina
run-cannot-copy = No se puede: { $cause }.
ask-name = Tu nombre
ask-add-name = ¿Pones tu nombre?

versus-rival-skill = Dificultad
versus-board-help = Todas las serpientes empiezan igual de bien
versus-modes-help = Variantes para el duelo
versus-no-modes = Ninguno
versus-online-help = Juega con amigos a distancia, por enlace
versus-start = Empezar
versus-start-help =
    { $count ->
        [one] Quien gane { $count } ronda se lleva el duelo
       *[other] Quien gane { $count } rondas se lleva el duelo
    }

versus-leave-title = ¿Salir del duelo?
versus-leave-online = La ronda sigue mientras tanto. Si sales, tu serpiente queda fuera.
versus-leave-local = Se perderán las rondas ya jugadas.
versus-keep-playing = Seguir jugando
versus-leave = Salir

versus-you-win-match = ¡Ganas el duelo!
versus-wins-match = { $name } gana el duelo
versus-you-win-round = ¡Ganas la ronda!
versus-wins-round = { $name } gana la ronda
versus-draw = Ronda empatada
versus-target-reached =
    { $count ->
        [one] Se alcanzó la meta de { $count } manzana.
       *[other] Se alcanzó la meta de { $count } manzanas.
    }
versus-board-full = El tablero está lleno.
versus-stalemate = Hace demasiado que nadie come.
versus-time-up = Se acabó el tiempo.
versus-you-led =
    { $count ->
        [one] Ibas ganando con { $count } punto.
       *[other] Ibas ganando con { $count } puntos.
    }
versus-led =
    { $count ->
        [one] { $name } iba ganando con { $count } punto.
       *[other] { $name } iba ganando con { $count } puntos.
    }
versus-you-were-level =
    { $count ->
        [one] Empataste a { $count } punto con { $names }.
       *[other] Empataste a { $count } puntos con { $names }.
    }
versus-were-level =
    { $count ->
        [one] { $names } empataron a { $count } punto.
       *[other] { $names } empataron a { $count } puntos.
    }
versus-and = { $start } y { $next }
versus-you-had-more = Tenías más puntos.
versus-had-more = { $name } tenía más puntos.
versus-round = Ronda { $round } · quien gane { $count } se lleva el duelo
versus-next-round = Otra ronda
versus-rematch = Revancha

arena = Arena
title-arena-help = Crece más que todos tus rivales.
arena-goal = Sé la más larga
arena-goal-last = Sé la última en pie
arena-place = Puesto { $place } de { $count }
arena-you-knocked-out = ¡Eliminaste a { $name }!
arena-knocked-out-by = { $name } te eliminó
arena-head-on = De frente contra { $name }
arena-best = Récord { $score }
arena-knock-outs = Eliminaciones: { $count }

key-up = Arriba
key-down = Abajo
key-left = Izquierda
key-right = Derecha
key-space = Espacio
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-delete = Supr
key-insert = Insert
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-caps-lock = Bloq Mayús
key-num-lock = Bloq Num
key-ctrl = Ctrl
key-shift = Mayús
key-left-one = { $key } izq.
key-right-one = { $key } der.
key-on-number-pad = Num { $key }
key-set-arrows = Flechas
key-set-number-pad = Numérico
key-gamepad-start = Start
key-top-button = El botón de arriba

key-reserved = { $key } se usa en los menús. Elige otra tecla.
key-types-nothing = { $key } no escribe nada. Elige una letra, un número o un signo.
key-taken-up = { $key } ya se usa para subir en el grupo { $set }. Cambia eso primero o elige otra tecla.
key-taken-down = { $key } ya se usa para bajar en el grupo { $set }. Cambia eso primero o elige otra tecla.
key-taken-left = { $key } ya se usa para ir a la izquierda en el grupo { $set }. Cambia eso primero o elige otra tecla.
key-taken-right = { $key } ya se usa para ir a la derecha en el grupo { $set }. Cambia eso primero o elige otra tecla.
key-taken-pause = { $key } ya se usa para pausar. Cambia eso primero o elige otra tecla.
key-taken-restart = { $key } ya se usa para reiniciar. Cambia eso primero o elige otra tecla.
key-taken-mute = { $key } ya se usa para silenciar. Cambia eso primero o elige otra tecla.
key-taken-fullscreen = { $key } ya se usa para la pantalla completa. Cambia eso primero o elige otra tecla.

campaign-stars-earned =
    { $count ->
        [one] { $earned } de { $count } estrella
       *[other] { $earned } de { $count } estrellas
    }
campaign-level-help =
    { $count ->
        [one] Nivel { $number }: come { $count } manzana
       *[other] Nivel { $number }: come { $count } manzanas
    }
campaign-editor-help = Dibuja niveles y envíalos por enlace
daily-button = Reto
daily-button-help = El reto de hoy, igual para todos

stars-par =
    { $three ->
        [one] 3 estrellas en { $three } paso, 2 en { $two }
       *[other] 3 estrellas en { $three } pasos, 2 en { $two }
    }
stars-won =
    { $stars ->
        [one]
            { $steps ->
                [one] { $stars } estrella por { $steps } paso.
               *[other] { $stars } estrella por { $steps } pasos.
            }
       *[other]
            { $steps ->
                [one] { $stars } estrellas por { $steps } paso.
               *[other] { $stars } estrellas por { $steps } pasos.
            }
    }
stars-three-take = Para tres, hazlo en { $steps }.
campaign-next-level = Siguiente
campaign-complete = ¡Viaje completado!

daily-goal = Reto diario del { $date }
daily-newer = Hay un reto nuevo
daily-medal-at =
    { $medal ->
        [bronze] Bronce: { $score }
        [silver] Plata: { $score }
       *[gold] Oro: { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] ¡Medalla de bronce!
        [silver] ¡Medalla de plata!
       *[gold] ¡Medalla de oro!
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] El bronce se gana con { $count } punto.
               *[other] El bronce se gana con { $count } puntos.
            }
        [silver]
            { $count ->
                [one] La plata se gana con { $count } punto.
               *[other] La plata se gana con { $count } puntos.
            }
       *[gold]
            { $count ->
                [one] El oro se gana con { $count } punto.
               *[other] El oro se gana con { $count } puntos.
            }
    }
daily-play-today = El de hoy
daily-copy-best = Copiar récord
daily-copy-result = Copiar puntos
daily-share-heading = Reto diario de Snake { $date }
daily-share-result =
    { $count ->
        [one] { $count } punto en { $time }
       *[other] { $count } puntos en { $time }
    }
daily-share-streak =
    { $count ->
        [one] Racha de { $count } día
       *[other] Racha de { $count } días
    }

looks-skins = Pieles
looks-hats = Gorros
looks-fruit = Frutas
looks-name-help = Lo que ven tus amigos en tus enlaces y en línea
looks-earn-apples =
    { $count ->
        [one] come { $count } manzana más
       *[other] come { $count } manzanas más
    }
looks-earn-either = { $first } o { $second }
looks-earn-stars =
    { $count ->
        [one] gana { $count } estrella en Niveles. Tienes { $earned }
       *[other] gana { $count } estrellas en Niveles. Tienes { $earned }
    }
looks-earn-medals =
    { $count ->
        [one] gana { $count } medalla en el reto diario. Tienes { $earned }
       *[other] gana { $count } medallas en el reto diario. Tienes { $earned }
    }
looks-earn-gold =
    { $count ->
        [one] gana { $count } medalla de oro en el reto diario. Tienes { $earned }
       *[other] gana { $count } medallas de oro en el reto diario. Tienes { $earned }
    }
prize-next =
    { $count ->
        [one] Falta { $count } manzana para el próximo premio: { $name }
       *[other] Faltan { $count } manzanas para el próximo premio: { $name }
    }
prize-new = ¡Premio: { $name }!
prize-wear = Ponérmelo
prize-eat = Probarla

friend-challenge = { $name } logró { $score }. ¡Supéralo!
friend-challenge-unnamed = Alguien logró { $score }. ¡Supéralo!
friend-took = Tardó { $time }.
friend-race-help = Las mismas manzanas, con su serpiente de fantasma
friend-ranking-help = Tus partidas y las de tus amigos en este juego
friend-remove = Quitar
friend-cannot-keep = No se puede guardar la partida: { $cause }.

friend-list-title = Amigos
friend-list-intro = Las partidas que tus amigos te enviaron por enlace.
friend-run-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
friend-place = { $place }. { $name }
friend-own-place = { $place }. Tú
friend-remove-all = Quitar todas
friend-remove-all-help = Quita las partidas de amigos de este juego
friend-bring-back =
    { $count ->
        [one] Recuperar { $count } partida
       *[other] Recuperar { $count } partidas
    }

friend-too-many-links =
    { $count ->
        [one] Hay más de { $count } enlace. Pégalos por partes.
       *[other] Hay más de { $count } enlaces. Pégalos por partes.
    }
friend-checking = Revisando los enlaces
friend-kept =
    { $count ->
        [one] { $count } partida guardada en Récords > Amigos.
       *[other] { $count } partidas guardadas en Récords > Amigos.
    }
friend-other-games =
    { $count ->
        [one] { $count } de ellas es de otro juego.
       *[other] { $count } de ellas son de otros juegos.
    }
friend-left-out = Se omite la partida de { $name }: { $reason }
friend-left-out-unnamed = Se omite la partida de alguien: { $reason }
friend-not-own-run = no la jugó una persona sola.
friend-too-long = es tan larga que hay que abrirla aparte.
friend-more-left-out =
    { $count ->
        [one] Y se omite { $count } más.
       *[other] Y se omiten { $count } más.
    }

race-start =
    { $who ->
        [ghost] ¡A competir! El fantasma logró { $score }
        [friend] ¡A competir! Alguien logró { $score }
       *[named] ¡A competir! { $name } logró { $score }
    }
race-won =
    { $who ->
        [ghost] ¡Le ganaste al fantasma!
        [friend] ¡Le ganaste a quien te retó!
       *[named] ¡Le ganaste a { $name }!
    }
race-tie = Empate
race-lost =
    { $who ->
        [ghost] Gana el fantasma
        [friend] Gana quien te retó
       *[named] Gana { $name }
    }
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } punto más que el fantasma
               *[other] { $count } puntos más que el fantasma
            }
        [friend]
            { $count ->
                [one] { $count } punto más que quien te retó
               *[other] { $count } puntos más que quien te retó
            }
       *[named]
            { $count ->
                [one] { $count } punto más que { $name }
               *[other] { $count } puntos más que { $name }
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } punto menos que el fantasma
               *[other] { $count } puntos menos que el fantasma
            }
        [friend]
            { $count ->
                [one] { $count } punto menos que quien te retó
               *[other] { $count } puntos menos que quien te retó
            }
       *[named]
            { $count ->
                [one] { $count } punto menos que { $name }
               *[other] { $count } puntos menos que { $name }
            }
    }
race-time-ahead =
    { $who ->
        [ghost] { $seconds } s antes que el fantasma
        [friend] { $seconds } s antes que quien te retó
       *[named] { $seconds } s antes que { $name }
    }
race-time-behind =
    { $who ->
        [ghost] { $seconds } s después que el fantasma
        [friend] { $seconds } s después que quien te retó
       *[named] { $seconds } s después que { $name }
    }
race-level =
    { $who ->
        [ghost] Empate con el fantasma
        [friend] Empate con quien te retó
       *[named] Empate con { $name }
    }
race-send-back = Responder
ghost-left-out = Se omite el fantasma: { $cause }.

setup-board = Tablero
setup-apples = Manzanas
speedrun = Contrarreloj
speedrun-all = Todas
speedrun-help = Estas manzanas contra el reloj, con parciales y reinicio rápido
setup-looks-help = Pieles, gorros y frutas
setup-watch = Ver
setup-watch-help = La máquina juega con tus opciones
setup-more-help = Números exactos y juegos ya listos

solo-best-split = ¡Mejor parcial!
timer-attempt = #{ $number }
timer-full = Lleno
solo-cannot-go-on = Esa partida no puede seguir: { $cause }.
solo-ended-elsewhere = terminó en otra ventana
solo-altered = su punto de guardado está alterado

result-game-over = Fin del juego
result-win = ¡Ganaste!
result-win-and-best = ¡Ganaste! ¡Nuevo récord!
result-computer-wins = Gana la máquina
result-best-split = ¡Récord de parcial!
result-score = Puntos: { $score }
result-end-and-time = { $end } ({ $time })
result-target-reached = Meta alcanzada
result-board-full = El tablero está lleno
result-your-twin = Chocaste con tu gemela
result-its-twin = La serpiente chocó con su gemela
result-the-snake = La serpiente
result-ended-elsewhere = Esta partida ya había terminado en otra ventana y solo cuenta allí.

viewer-checking = Revisando la repetición
viewer-not-shown = No se muestra: { $cause }.
viewer-opened = Repetición: { $description }.
viewer-seek = Avance
viewer-play = Ver
viewer-pause = Pausar
viewer-again = Repetir
viewer-step = Paso
viewer-speed = Ritmo

share-private-links = Este juego no tiene página pública. Sus enlaces solo se abren en este equipo o si alguien los pega en Snake. Para los demás, guarda la repetición, una imagen o un clip.
link-only-here = Solo este equipo puede abrir el enlace. Para otros dispositivos, inicia el servidor con --lan y abre la dirección que muestra.
link-too-long = El enlace es tan largo que algunos chats lo rechazan. Un archivo sirve en todas partes.
share-save = Guardar repetición
share-save-help = Un archivo pequeño para Snake
share-link-help = Toda la partida va en el enlace
share-picture = Imagen
share-picture-help = El tablero final y los puntos
share-clip = Clip
share-clip-help = Los últimos segundos, en GIF
share-making-clip = Creando el clip…
share-score = Puntos: { $scores }
share-cannot-save = No se puede: { $cause }.
share-cannot-make = No se pudo crear { $file }: { $cause }
share-no-game = no hay ninguna partida

tool-wall = Muro
tool-wall-hint = Arrastra para dibujar muros
tool-erase = Borrar
tool-erase-hint = Arrastra para borrar cosas
tool-start = Inicio
tool-start-hint = Un toque lo pone, otro lo gira
tool-apple = Fruta
tool-apple-hint = Pon las primeras manzanas
tool-portal = Portal
tool-portal-hint = Pon uno y luego su gemelo
tool-move = Mover
tool-move-hint = Haz zoom y arrastra el tablero
tool-pen = Lápiz
tool-pen-hint = Arrastra y dibuja a tu gusto
tool-line = Línea
tool-line-hint = Arrastra y traza una recta
tool-box = Marco
tool-box-hint = Arrastra y traza un marco
tool-mirror-off = apagado
tool-mirror-off-hint = El espejo está apagado
tool-mirror-across = izquierda y derecha
tool-mirror-across-hint = Refleja a izquierda y derecha
tool-mirror-down = arriba y abajo
tool-mirror-down-hint = Refleja arriba y abajo
tool-mirror-corners = cuatro esquinas
tool-mirror-corners-hint = Refleja en las cuatro esquinas
tool-mirror-opposite = opuesto
tool-mirror-opposite-hint = Refleja en la esquina opuesta
tool-zoom = Zoom
tool-zoom-help = Más cerca, y luego todo el tablero otra vez
tool-figure-help = Formas libres, rectas o marcos
tool-mirror = Espejo
tool-mirror-help = Repite al otro lado lo que dibujas
tool-more-help = Nombre, tamaño, modos y compartir
tool-undo = Deshacer
tool-redo = Rehacer
tool-watch-help = Mira cómo lo juega el autopiloto
tool-try = Probar
tool-try-help = Juégalo tú
tool-saved = Está guardado en Mis niveles
tool-not-saved = No se guardó: Mis niveles está lleno
tool-gamepad-draws = A dibuja · B: herramientas
tool-gamepad-stops = A deja de dibujar
tool-keys-draw = Enter dibuja · Esc: herramientas
tool-keys-stop = Enter deja de dibujar

editor-cell-floor = Columna { $column }, fila { $row }: suelo.
editor-cell-wall = Columna { $column }, fila { $row }: muro.
editor-cell-apple = Columna { $column }, fila { $row }: manzana.
editor-cell-portal = Columna { $column }, fila { $row }: portal.
editor-cell-start = Columna { $column }, fila { $row }: inicio.
editor-out-of-portals = En un nivel caben nueve pares de portales. Toca uno para quitarlo.
editor-not-saving = Este nivel no se está guardando.
editor-parted = Otra ventana también cambió este nivel, así que el tuyo sigue como { $name }.

editor-details = Nivel
editor-ask-name = Nombre del nivel
editor-modes-help = Variantes de este nivel
editor-width = Ancho
editor-height = Alto
editor-cell-count =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }

review-no-start = La serpiente necesita un inicio.
review-too-few-starts = Cada serpiente necesita un inicio. Pon uno más.
review-lone-portal = A un portal le falta su gemelo.
review-third-portal = Hay tres portales iguales. Quita uno.
review-portals-touch = Dos portales se tocan. Aleja uno.
review-no-loop = La serpiente necesita espacio para dar vueltas.
review-apple-sealed-off = La serpiente no puede llegar a una manzana.
review-apple-off-loops = Hay una manzana encerrada o en un camino sin salida.
review-snake-too-long = La serpiente necesita más espacio.
review-solo-only = { $mode } no funciona con rivales.
review-doomed-start = Desde un inicio no se llega a ninguna manzana.
review-target-out-of-reach =
    { $count ->
        [one] Nadie puede ganar: solo hay espacio para { $count } manzana.
       *[other] Nadie puede ganar: solo hay espacio para { $count } manzanas.
    }
review-ready = Listo para jugar.
review-crosses = En las X no crecen manzanas.
review-fill-to-win = Llena el tablero para ganar.
review-hard-to-fill = Cuesta llenarlo: pon Meta, en Más.

editor-unplayable = Este nivel aún no se puede jugar.
editor-no-link = No se copió el enlace porque este nivel aún no se puede jugar.
editor-no-file = No se guardó el archivo porque este nivel aún no se puede jugar.
editor-private-link = Este juego no tiene página pública, así que el enlace solo se abre al pegarlo en Snake. Guardar archivo sirve para todos.

mine-new = Nuevo nivel
mine-deleted = Borrados
mine-bring-back = Recuperar
mine-added = Se añadió { $name } a Mis niveles, en Editor.
mine-known = Ya está en Mis niveles como { $name }.

mine-level = Mi nivel
mine-edit = Editar
mine-link-help = Con tu mejor victoria de fantasma
mine-rename = Renombrar
mine-copy = Duplicar
mine-delete = Borrar
mine-delete-help = Puedes recuperar los diez últimos

join-unavailable = Aquí no se puede jugar en línea. Pero puedes jugar en este dispositivo.
join-no-server =
    Aquí no se pueden crear salas.
    Para jugar en línea hace falta un servidor. Cualquiera puede abrir uno con “snake host”: mira “Play with a friend” en el manual.
join-intro = Crea una sala y envía el enlace a tus amigos, o únete a la suya.
join-make = Crear sala
join-make-help = Tendrás un enlace y un código para invitar
join-room = Unirse a una sala
join-room-help = Escribe o pega el código o el enlace
join-host = Sala para una clase
join-host-help = Juegan hasta 32 a la vez, y esta pantalla es para el proyector
join-play-here = Jugar aquí
join-play-here-help = Contra alguien a tu lado o contra la máquina
join-ask-code = Código o enlace de la sala
join-needs-link = Aquí no basta con el código. Pide el enlace de la sala a quien te invitó.
join-connecting = Conectando…
join-no-such-room = No hay ninguna sala con el código { $code }.
join-unreachable = No hay conexión con el servidor { $address }: { $cause }. Reintentando…
join-change-code = Cambiar código
join-try-again = Reintentar

lobby-title = Sala { $code }
lobby-return = Sala
lobby-name-help = Cómo te llaman los demás
lobby-rules-help = Rivales, tablero, velocidad y modos
lobby-players-help = Quién juega, quién espera y sus victorias
lobby-link-help = Quien lo abra se une a ti
lobby-leave = Salir
lobby-leave-title = ¿Salir de la sala?
lobby-leave-warning = Perderás tu sitio y las victorias que tengas.
lobby-stay = Quedarse
lobby-start = Empezar
lobby-ready = Todo listo
lobby-not-ready = Aún no
host-scan = Escanea el cuadrado, o abre esta dirección:
host-way-in = Allí, elige { $menus } y escribe el código.
host-only = Solo dirijo
host-only-help = No tienes serpiente, y solo tú empiezas las rondas
host-close = Cerrar la sala
host-close-help = No entra nadie nuevo. Los ausentes pueden volver
host-remove = Sacar
host-remove-title = ¿Sacar a { $name }?
host-remove-warning = Pierde sus puntos. Puede volver a unirse, salvo que cierres la sala.
host-leave-warning = Los jugadores se quedan, y quien llegó primero se hace cargo de la sala.

room-playing = Jugando
room-waiting = Esperando lugar
room-away = Ausentes
room-queued = { $place }. { $member }
room-member-you = { $name } (tú)
room-member-ready = todo listo
room-round-wins =
    { $count ->
        [one] ganó { $count } ronda
       *[other] ganó { $count } rondas
    }
room-match-wins =
    { $count ->
        [one] ganó { $count } duelo
       *[other] ganó { $count } duelos
    }

room-rules-unreadable = No se pueden leer las reglas de esta sala.
room-rival-count =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivales
    }
room-maker-picks = { $name } elige las reglas.
room-all-at-once = Todos juegan a la vez
room-all-at-once-help = La arena, para hasta 32. Nadie espera lugar
room-arena-rules = Crece más que nadie. Si chocas, vuelves.
room-rivals-help = Serpientes de la máquina para los lugares libres
room-rules-changed = Las reglas cambiaron.
room-rules-changed-to = Las reglas cambiaron: { $rules }

room-reconnecting = Se perdió la conexión. Reintentando…
room-score-lost = El servidor ha perdido el marcador, así que empieza de cero.
room-your-place = Tienes el número { $place } en la fila.
room-wait-for-seat = Esperar turno
room-round-running = Se está jugando la ronda { $round }.
room-alone = No hay nadie más.
room-maker-starts = { $name } da inicio al duelo.
room-you-start = Empieza cuando estén todos.
room-host-starts = Quien dirige elige las reglas y empieza cada ronda.
room-is-closed = La sala está cerrada a gente nueva.
room-try-arena = En Reglas puedes hacer que todos jueguen a la vez.
room-give-name = Pulsa Nombre para que los demás te reconozcan.
room-totals = Total tras la ronda { $round }
room-starts-when-ready = La próxima ronda empieza cuando todos estén listos.
room-countdown =
    { $count ->
        [one] La ronda empieza en { $count } segundo, o en cuanto todos estén listos.
       *[other] La ronda empieza en { $count } segundos, o en cuanto todos estén listos.
    }
room-cannot-start = La ronda no puede empezar: { $cause }.
room-needs-company = No hay nadie más. Envía el enlace a alguien o añade un rival en Reglas.
room-came = { $name } se unió.
room-left = { $name } se fue.
room-went-away = { $name } está ausente.
room-came-back = { $name } volvió.

room-watching = Estás viendo esta ronda.
room-you-dropped-out = Quedas fuera de esta ronda, pero vuelves en la próxima.
room-round-missed = La ronda terminó mientras no estabas.
room-dropped-out = { $name } se retiró de esta ronda.
room-round-void = Ronda anulada: { $cause }.
room-no-pause = Una ronda en línea no se puede pausar.

title-continue = Continuar
title-set-up-help = Elige el tablero y los modos
title-levels-help = Un viaje por cinco mundos y el editor
title-versus-help = Contra amigos y contra la máquina
title-scores-help = Tus mejores partidas: mira, compite y comparte
title-settings-help = Tema, sonido, controles y cómo jugar
title-medal-today = Hoy: { $medal }
title-week-medals =
    { $count ->
        [one] { $count } medalla en la última semana
       *[other] { $count } medallas en la última semana
    }
title-streak =
    { $count ->
        [one] Racha de retos: { $count } día
       *[other] Racha de retos: { $count } días
    }

help-steer = Gira
help-eat = Come
help-dont-crash = No choques
help-apples = Come manzanas para sumar y crecer. Llena el tablero o llega a la meta para ganar.
help-crashes = Pierdes al chocar con el borde, un muro o una serpiente. El borde punteado se atraviesa.
help-portals = Un portal lleva a su gemelo: el de los mismos puntos.
help-steer-with = Gira con { $keys }.
help-quick-turns = Se recuerdan hasta tres giros rápidos.
help-pause = { $key } pone pausa.
help-command-keys = { $pause } o Esc pone pausa, { $restart } reinicia desde ahí, { $mute } silencia y { $fullscreen } llena la pantalla.

keys-title = Teclas
keys-note = Todos los grupos sirven. En Duelo, cada jugador usa uno.
keys-reset = Restaurar
keys-tile =
    { $action ->
        [up] Arriba
        [down] Abajo
        [left] Izquierda
        [right] Derecha
        [pause] Pausa
        [restart] Reinicio
        [mute] Silencio
       *[fullscreen] Pantalla
    }
keys-change-steering =
    { $direction ->
        [up] Grupo { $set }: cambia la tecla de subir
        [down] Grupo { $set }: cambia la tecla de bajar
        [left] Grupo { $set }: cambia la tecla de ir a la izquierda
       *[right] Grupo { $set }: cambia la tecla de ir a la derecha
    }
keys-change-command =
    { $command ->
        [pause] Cambia la tecla de pausa
        [restart] Cambia la tecla de reinicio
        [mute] Cambia la tecla de silencio
       *[fullscreen] Cambia la tecla de pantalla completa
    }
keys-press-steering =
    { $direction ->
        [up] Pulsa la nueva tecla de subir del grupo { $set }, o Esc para no cambiarla
        [down] Pulsa la nueva tecla de bajar del grupo { $set }, o Esc para no cambiarla
        [left] Pulsa la nueva tecla de ir a la izquierda del grupo { $set }, o Esc para no cambiarla
       *[right] Pulsa la nueva tecla de ir a la derecha del grupo { $set }, o Esc para no cambiarla
    }
keys-press-command =
    { $command ->
        [pause] Pulsa la nueva tecla de pausa, o Esc para no cambiarla
        [restart] Pulsa la nueva tecla de reinicio, o Esc para no cambiarla
        [mute] Pulsa la nueva tecla de silencio, o Esc para no cambiarla
       *[fullscreen] Pulsa la nueva tecla de pantalla completa, o Esc para no cambiarla
    }
keys-sound-off = Sin sonido
keys-sound-on = Con sonido

scores-friends = Amigos
scores-run-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
scores-dailies = Retos diarios
scores-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
scores-best = Récord { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = Recientes
scores-older = Antiguos
scores-none = Aún no hay partidas. Aquí verás el historial de cada conjunto de reglas.

scores-history = Historial
scores-table-empty = Aún no hay partidas.
scores-attempts =
    { $count ->
        [one] { $count } intento · promedio { $average }
       *[other] { $count } intentos · promedio { $average }
    }
scores-chart = Puntos en cada intento
scores-best-runs = Mejores
scores-recent-runs = Recientes
scores-best-splits = Parciales
scores-lists-help = Tus mejores partidas, las últimas o tus parciales
scores-no-points = Aún no hay partidas con puntos.
scores-run-help = Mira, compite, compara o comparte
scores-play = Jugar así
scores-play-daily-help = El reto de ese día
scores-play-rules-help = También serán tus opciones
scores-play-level-help = Este nivel, a esta velocidad

scores-your-run = Tu partida
scores-points-in-time =
    { $count ->
        [one] { $count } punto en { $time }
       *[other] { $count } puntos en { $time }
    }
scores-replay-unreadable = No se puede mostrar su repetición: { $cause }.
scores-replay-not-kept = Una partida sin puntos no guarda repetición.
scores-replay-dropped = Su repetición dejó espacio a otras más nuevas.
compare-button = Comparar
compare-help = Manzanas y tiempo, junto a otra partida
compare-title = Comparar
compare-chart = Manzanas según el tiempo
compare-solid = Continua: { $result }
compare-dotted = Punteada: { $result }
compare-other-help = La otra partida, del { $date }

difficulty = Dificultad
difficulty-help = La velocidad. Las tres más lentas dan otra oportunidad antes de chocar
difficulty-very-gentle = Muy suave
difficulty-easy = Fácil
choice-surprise = Sorpresa
choice-surprise-help = Elige uno o dos modos por ti
choice-width = Ancho
choice-height = Alto
choice-step = Cada paso
choice-milliseconds = { $count } ms
choice-length = Largo
choice-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
choice-preset = Partir de
choice-preset-help = Un juego ya listo, con su tablero y su velocidad
choice-value =
    { $value ->
        [classic] Clásico
        [arcade] Arcade
        [sprint] Sprint
        [pocket] Mini
        [marathon] Maratón
        [casual] Relax
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] No se pudieron leer tus ajustes: { $cause }.
        [levels] No se pudieron leer tus niveles: { $cause }.
        [friends] No se pudieron leer las partidas de tus amigos: { $cause }.
        [unfinished-runs] No se pudieron leer tus partidas sin terminar: { $cause }.
        [scores] No se pudieron leer tus récords: { $cause }.
       *[other] No se pudieron leer algunos datos: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] No se pudieron guardar tus ajustes: { $cause }.
        [levels] No se pudieron guardar tus niveles: { $cause }.
        [friends] No se pudieron guardar las partidas de tus amigos: { $cause }.
        [unfinished-runs] No se pudieron guardar tus partidas sin terminar: { $cause }.
        [scores] No se pudieron guardar tus récords: { $cause }.
       *[other] No se pudieron guardar algunos datos: { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Tus ajustes estaban dañados y se apartaron como { $place }.
        [levels] Tus niveles estaban dañados y se apartaron como { $place }.
        [friends] Las partidas de tus amigos estaban dañadas y se apartaron como { $place }.
        [unfinished-runs] Tus partidas sin terminar estaban dañadas y se apartaron como { $place }.
        [scores] Tus récords estaban dañados y se apartaron como { $place }.
       *[other] Algunos datos estaban dañados y se apartaron como { $place }.
    }
store-too-many-levels = Mis niveles admite { $count } como máximo. Borra uno primero.
store-too-many-cells = Mis niveles admite 20 millones de casillas como máximo. Borra primero un nivel grande.
store-friends-full = Las partidas de amigos pueden ocupar 150 kB y ya no queda espacio. Quita algunas en Récords > Amigos.

store-too-large-to-read = el archivo ocupa más de 32 MiB, así que se deja como está
store-too-large-to-save = ocuparían más de 32 MiB
store-newer = el archivo usa la versión de formato { $version }, que necesita un Snake más nuevo
store-newer-untouched = el archivo usa la versión de formato { $version }, que necesita un Snake más nuevo, así que se deja como está
store-damaged = el archivo está dañado ({ $cause })
store-name-too-long =
    { $count ->
        [one] contiene un nombre de más de { $count } byte
       *[other] contiene un nombre de más de { $count } bytes
    }
store-unsound-level = el mapa de un nivel no es un tablero con signos conocidos
store-date-too-late = la fecha de una partida es posterior al año 9999
store-not-set-aside = { $damage }; además, { $cause }
store-browser-full = la memoria del navegador está llena
store-browser-blocks = el navegador no deja que esta página guarde datos

export-not-one = no es una exportación de Snake, el archivo que se crea en Ajustes > Exportar
export-too-large-to-read = el archivo es demasiado grande: una exportación puede ocupar 16 MiB
export-unreadable = no es una exportación que se pueda leer: { $cause }
export-too-large-to-write = Una exportación puede ocupar 16 MiB. Guarda algunos niveles grandes como archivos y bórralos del juego.

import-title = ¿Importar este archivo?
import-button = Importar
import-with-settings = Con sus ajustes
import-adds = Añade { $list }.
import-done = Importaste { $list }.
import-done-with-settings = Importaste { $list }, con los ajustes.
import-and = { $start } y { $next }
import-runs =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
import-wins =
    { $count ->
        [one] { $count } victoria de campaña
       *[other] { $count } victorias de campaña
    }
import-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
import-friend-runs =
    { $count ->
        [one] { $count } partida de amigos
       *[other] { $count } partidas de amigos
    }
import-adds-nothing = No trae partidas ni niveles que te falten.
import-outranks =
    { $count ->
        [one] Eso saca { $count } partida tuya de las diez mejores.
       *[other] Eso saca { $count } partidas tuyas de las diez mejores.
    }
import-no-room-for-levels =
    { $count ->
        [one] Mis niveles está lleno: no cabe { $count } nivel de este archivo.
       *[other] Mis niveles está lleno: no caben { $count } niveles de este archivo.
    }
import-no-room-for-friends =
    { $count ->
        [one] No cabe { $count } partida de amigos de este archivo.
       *[other] No caben { $count } partidas de amigos de este archivo.
    }
import-drops-replays =
    { $count ->
        [one] Para hacer espacio, se borrará para siempre { $count } repetición antigua tuya.
       *[other] Para hacer espacio, se borrarán para siempre { $count } repeticiones antiguas tuyas.
    }
import-can-be-undone = En Ajustes hay un botón para deshacer la importación.
import-browser-full = Con ese archivo, tus datos pasarían de { $megabytes } MB, que es todo lo que cabe en este navegador.
import-export-full = Con ese archivo, tus datos pasarían de 16 MiB, que es todo lo que cabe en una exportación.
import-done-settings = Importaste los ajustes.
import-nothing = No se importó nada.
import-nothing-new = Ese archivo no trae nada nuevo.
import-only-scores = Solo se importaron los récords.
import-not-friends = No se importaron las partidas de amigos.
import-not-settings = No se importaron los ajustes.
import-undone = Se deshizo la importación.
import-nothing-to-undo = No hay ninguna importación que deshacer.

open-the-link = El enlace
open-the-clipboard = El texto copiado
open-unknown = { $name } no es un nivel, una repetición ni una exportación de Snake, que son archivos de texto o enlaces.
open-clipboard-empty = Primero copia un enlace o un código.
open-added-levels =
    { $count ->
        [one] Se añadió { $count } nivel a Mis niveles, en Niveles > Editor.
       *[other] Se añadieron { $count } niveles a Mis niveles, en Niveles > Editor.
    }
open-more-remarks = Y { $count } más por el estilo.

file-no-dialog = Este sistema no tiene selector de archivos. Suelta el archivo en esta ventana.
file-saved = Se guardó como { $path }
file-not-saved = No se pudo guardar { $name }: { $cause }
file-copied = Copiado.
file-not-copied = No se pudo copiar: { $cause }
start-no-display = No hay ninguna pantalla en la que abrir una ventana.
start-no-graphics = Snake no puede usar los gráficos de este equipo. Instala o actualiza el controlador de gráficos y vuelve a intentarlo. El controlador debe tener Vulkan, Metal o DirectX 12.

pace-slowest = Mínima
pace-very-slow = Muy lenta
pace-slow = Lenta
pace-normal = Normal
pace-fast = Rápida
pace-very-fast = Muy rápida
board-small = Pequeño
board-medium = Mediano
board-large = Grande
medal-name =
    { $medal ->
        [bronze] Bronce
        [silver] Plata
       *[gold] Oro
    }
split-full-board = Todo lleno
member-numbered = Jugador { $number }

explain-preset = Tablero, velocidad e inicio que ajustan las demás opciones
explain-size = Ancho y alto del tablero, en casillas
explain-step-ms = Milisegundos entre pasos
explain-speed = Lo rápido que va la serpiente
explain-length = Largo inicial de la serpiente
explain-seed = La misma semilla da las mismas manzanas
explain-level = Un nivel del juego o de un archivo
explain-players = Serpientes que guían personas
explain-rivals = Serpientes que guía la máquina
explain-rival-skill = Lo bien que juegan los rivales
explain-autopilot = La máquina guía a la primera serpiente

option-wrap = Sin bordes
explain-wrap = Sal por un borde y vuelve por el opuesto
option-apples = Manzanas
explain-apples = Cuántas manzanas hay en el tablero
option-apple-every = Aparecen
explain-apple-every = Las manzanas que faltan solo aparecen cada tantos pasos
option-apple-timeout = Saltan
explain-apple-timeout = Tras estos pasos, la manzana cambia de lugar
option-target = Meta
explain-target = Come tantas manzanas y ganas
option-speed-up = Turbo
explain-speed-up = Cada manzana acelera el juego
option-bonus = Oro
explain-bonus = Cada cinco manzanas sale una de oro: cuanto antes la comas, más vale
option-sprouting-walls = Muros
explain-sprouting-walls = Cada dos manzanas brota un muro
option-grace = Rescate
explain-grace = La serpiente duda antes de chocar, y aún puedes salvarla con un giro
option-keys = Llaves
explain-keys = Toma la llave y su candado se vuelve manzana
option-boxes = Cajas
explain-boxes = Empuja la caja hasta la marca y se vuelve manzana
option-shields = Escudos
explain-shields = Manzanas con escudo: entra por un lado abierto
option-magnet = Imán
explain-magnet = Tu cabeza atrae las manzanas cercanas
option-warp-apples = Túnel
explain-warp-apples = Las manzanas van en pares: muerde una y sal por la otra
option-poison = Veneno
explain-poison = No toques la calavera o te marearás un rato
option-wings = Alas
explain-wings = Las manzanas vuelan y rebotan: córtales el paso
option-mines = Minas
explain-mines = Cada manzana pone una mina: si rozas una, huye rápido
option-statues = Estatuas
explain-statues = Con cada manzana dejas atrás una estatua tuya
option-holes = Huecos
explain-holes = Tu cuerpo está lleno de huecos: pasa por ellos
option-swap-ends = Al revés
explain-swap-ends = Tras cada manzana, tu cola pasa a ser tu cabeza
option-darkness = A oscuras
explain-darkness = Tu luz se va apagando y cada manzana la aviva
option-peaceful = En paz
explain-peaceful = Nada te hace daño: solo come y crece
option-mirror = Espejo
explain-mirror = Una gemela copia todo lo que haces: esquívala
option-shrink = Encierro
explain-shrink = Al rato, los muros se cierran: sal de las rayas
option-remains = Restos
explain-remains = Una serpiente que choca se convierte en fruta
option-respawn = Reaparecer
explain-respawn = Una serpiente que choca vuelve, y puntúa su mayor longitud
option-time-limit = Tiempo límite
explain-time-limit = La partida acaba tras estos pasos, y gana quien tenga más puntos

amount-as-usual = Normal
amount-never = Nunca
amount-full-board = Tablero lleno
amount-every-steps =
    { $count ->
        [one] Cada paso
       *[other] Cada { $count } pasos
    }
amount-in-steps =
    { $count ->
        [one] En { $count } paso
       *[other] En { $count } pasos
    }
summary-apple-every =
    { $count ->
        [one] Manzanas a cada paso
       *[other] Manzanas cada { $count } pasos
    }
summary-apple-timeout =
    { $count ->
        [one] Las manzanas saltan en { $count } paso
       *[other] Las manzanas saltan en { $count } pasos
    }
summary-target =
    { $count ->
        [one] Meta: { $count } manzana
       *[other] Meta: { $count } manzanas
    }
summary-length = Largo { $length }

level-unnamed = Nivel
level-numbered = Nivel { $number }
level-copy = Copia de { $name }
level-shared = Nivel compartido
level-name-armoury = Armería
level-name-aviary = Pajarera
level-name-brambles = Zarzas
level-name-butterfly = Mariposa
level-name-carnival = Carnaval
level-name-citadel = Ciudadela
level-name-cloister = Claustro
level-name-coil = Espiral
level-name-colosseum = Coliseo
level-name-crossroads = El cruce
level-name-doorways = Puertas
level-name-dragons-den = Cueva del dragón
level-name-far-side = Otro lado
level-name-ferry = Ferri
level-name-fireflies = Lucecitas
level-name-four-rooms = Cuatro salas
level-name-gallery = Galería
level-name-garden = Jardín
level-name-gatehouse = Portón
level-name-gold-mine = Mina de oro
level-name-grand-tour = Gran viaje
level-name-labyrinth = Laberinto
level-name-lacework = Encaje
level-name-lantern = Farol
level-name-leapfrog = Salto de rana
level-name-lily-pond = Estanque
level-name-lodestone = Piedra imán
level-name-looking-glass = Reflejo
level-name-no-mans-land = Tierra de nadie
level-name-orchard = Huerto
level-name-quarry = Cantera
level-name-snail-shell = Caracol
level-name-speedway = Circuito
level-name-toadstools = Hongos
level-name-vault = Bóveda
level-name-warehouse = Almacén
level-name-windmill = Molino
level-name-wormholes = Pasadizos

theme-name-meadow = Pradera
theme-name-daylight = De día
theme-name-contrast = Contraste
theme-name-lcd = Mini LCD
theme-name-retro = Retro
world-name-garden = Jardín
world-name-pond = Estanque
world-name-desert = Desierto
world-name-cave = Cueva
world-name-night = Cielo nocturno

outfit-name-spots = Lunares
outfit-name-gems = Gemas
outfit-name-rings = Pez
outfit-name-crosses = Monstruo
outfit-name-tiger = Tigre
outfit-name-starry = Alien
outfit-name-hearts = Gatito
outfit-name-mint = Oruga
outfit-name-ice = Tiburón
outfit-name-racer = Robot
outfit-name-spark = Abeja
outfit-name-royal = Dragón
outfit-name-rainbow = Arcoíris
outfit-name-panda = Panda
outfit-name-ladybug = Catarina
outfit-name-unicorn = Poni
outfit-name-none = Sin gorro
outfit-name-hat-party = Fiesta
outfit-name-hat-bow = Lazo
outfit-name-hat-cap = Gorra
outfit-name-hat-flower = Flor
outfit-name-hat-top = De copa
outfit-name-hat-crown = Corona
outfit-name-fruit-apple = Manzana
outfit-name-fruit-cherries = Cereza
outfit-name-fruit-orange = Naranja
outfit-name-fruit-strawberry = Fresa
outfit-name-fruit-pear = Pera
outfit-name-fruit-melon = Sandía
outfit-name-fruit-carrot = Verdura
outfit-name-fruit-banana = Banana

page-download = Descargar
page-reload = Recargar
page-close = Cerrar
page-done = Listo
page-export = Exportar
page-safari-clears = Safari borra tus récords y niveles si pasas una semana sin entrar. Para conservarlos, expórtalos, elige Compartir > Añadir a pantalla de inicio (en un Mac, Añadir al Dock) e impórtalos allí.
page-text = Texto
page-needs-webgl = Snake necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado.
page-cannot-start = No se pudo iniciar el juego.
page-cannot-download = No se pudo descargar el juego. Revisa tu conexión.
page-no-language = No se pudo descargar ese idioma. Revisa tu conexión.
page-old-release = El juego se ha actualizado. Recarga la página y vuelve a elegir el idioma.
page-graphics-lost = El juego se detuvo porque el navegador le quitó los gráficos. Tus récords están guardados.
page-stopped = El juego se detuvo. Tus récords anteriores están guardados.
page-no-fullscreen = El navegador no permite aquí la pantalla completa.
page-no-picker = El navegador solo abre un archivo tras un clic, un toque o una tecla. Vuelve a intentarlo así.
page-copy-by-hand = El navegador no dejó copiar esto. Puedes copiarlo desde aquí:
page-paste-by-hand = El navegador no deja que el juego lea lo que copiaste. Pega aquí un enlace o un código:
page-copied = Copiado.
page-nothing-to-paste = Primero copia un enlace o un código.
page-clipboard = El texto copiado
page-unreadable-file = { $name } no se puede leer.
page-shared = Compartido.
page-saved = Se guardó como { $name }, en tus descargas.
page-saved-in-frame = Se guardó como { $name }. Si no está en tus descargas, este sitio no las permite.

refusal-unknown-option = no existe la opción { $given }
refusal-near-miss = No existe la opción { $given }. ¿Quisiste decir { $meant }?
refusal-switch = { $option } debe ser yes o no, y no { $given }
refusal-number = { $option } debe ser un número entero de { $min } a { $max }, no { $given }
refusal-size = { $option } debe ser ancho x alto (como 17x15), de { $min } a { $max } casillas por lado, no { $given }
refusal-choice = { $option } debe ser uno de estos: { $choices }; no { $given }
refusal-name = { $option } debe ser un nombre, no { $given }
refusal-no-such-level = no existe el nivel { $given }; el juego incluye { $choices }
refusal-size-with-level = no se puede indicar size con un nivel: su mapa es todo el tablero
refusal-too-long = length debe ser de 1 a { $max } en este tablero, no { $given }
refusal-snake-count = players y rivals deben sumar de 1 a { $max }, no { $given }
refusal-solo-only = { $option } solo funciona con una serpiente
refusal-too-many-snakes = players y rivals deben sumar como mucho { $max } en este tablero, no { $given }
refusal-too-many-people = players debe ser como mucho { $max } en una pantalla, no { $given }; en una sala en línea pueden jugar más
refusal-no-room-to-respawn = respawn necesita un tablero con más suelo libre, para que una serpiente pueda volver
refusal-not-with-respawn = { $option } no funciona con respawn, donde puntúa la longitud y una serpiente necesita suelo libre para volver
refusal-mirror-map = mirror necesita un mapa que quede igual al darle media vuelta
refusal-mirror-twin = mirror necesita que la casilla opuesta al inicio esté vacía, para la gemela

fault-at-line = { $file }, línea { $line }: { $cause }
fault-in-replay = su nivel
fault-in-link = El nivel del enlace
fault-in-room = El nivel de la sala
fault-not-a-level = no es un nivel de Snake, que es texto simple con un mapa de . y #
fault-too-large = el archivo es demasiado grande: un nivel puede ocupar 1 MiB
fault-not-text = es binario, o texto que no está guardado en UTF-8
fault-comment-mark = los comentarios empiezan con punto y coma: { $given } debería ser { $corrected }
fault-missing-colon = { $given } debería ser { $corrected }
fault-stray-words = { $given } no es una fila del mapa, ni “clave: valor”, ni “; comentario”
fault-unknown-key = clave desconocida: { $given }
fault-repeated-key = { $key } ya aparece en la línea { $line }
fault-key-below-map = las líneas “clave: valor” van antes del mapa, que empieza en la línea { $line }
fault-size-in-header = no se puede indicar size: el mapa es todo el tablero
fault-level-in-header = un nivel no puede nombrar otro nivel
fault-bare-switch = { $option } debe ser yes o no
fault-no-map = no hay mapa
fault-no-start-line = falta la línea “start” antes del mapa
fault-no-end-line = al mapa que empieza aquí le falta la línea “end”
fault-wrong-size = el mapa mide { $size }; su ancho y su alto deben ser de { $min } a { $max } casillas
fault-uneven-row =
    { $cells ->
        [one] esta fila tiene { $cells } casilla, pero la línea { $line } tiene { $width }
       *[other] esta fila tiene { $cells } casillas, pero la línea { $line } tiene { $width }
    }
fault-unknown-mark = carácter desconocido { $mark } en la columna { $column } del mapa
fault-no-start = el mapa no tiene inicio (> < ^ v, o @ en un archivo .nsnake)
fault-start-order = start-order debe tener números distintos de 1 a { $starts }, como máximo { $most }
fault-lone-portal = el portal { $number } no tiene gemelo
fault-third-portal = el portal { $number } aparece más de dos veces
fault-portals-touch = el portal de la columna { $column } toca otro portal
fault-too-few-starts =
    { $starts ->
        [one] el mapa tiene { $starts } inicio, y no basta para { $snakes } serpientes
       *[other] el mapa tiene { $starts } inicios, y no bastan para { $snakes } serpientes
    }
fault-no-loop = el mapa no tiene casillas para manzanas: la serpiente no llega a ningún lugar donde dar vueltas
fault-apple-sealed-off = la manzana de la columna { $column } está encerrada
fault-apple-off-loops = la manzana de la columna { $column } está encerrada o en un camino sin salida
warning-doomed-start = el inicio de la fila { $row }, columna { $column }, no sirve: ningún camino lleva de ahí a la comida
warning-target =
    { $count ->
        [one] no se puede alcanzar la meta de { $target }: hay espacio para { $count } manzana
       *[other] no se puede alcanzar la meta de { $target }: hay espacio para { $count } manzanas
    }

code-too-large = es demasiado grande: los códigos pueden ocupar 1 MiB
code-too-many = un archivo puede tener { $codes } códigos, con { $cells } casillas en total
code-wrong-size = el tamaño debe ser ancho x alto (como 17x15), de { $min } a { $max } casillas por lado, no { $given }
code-not-a-piece = { $given } debería ser una letra y una casilla, como W3,0; puede que el código esté cortado
code-off-board = { $given } queda fuera del tablero de { $size }
code-no-room = sus muros no dejan espacio para que viva una serpiente
code-enlarged = El tablero se rellena con muros hasta { $size }.
code-start-chosen = No indica un inicio, así que la serpiente empieza en { $cell }.
code-start-moved = Una serpiente no podría vivir en { $from }, así que empieza en { $to }.
code-made-a-puzzle = No hay dónde dar vueltas, así que se gana al comer sus manzanas.
code-apples-left-out =
    { $count ->
        [one] Se omite { $count } manzana en un muro, en un camino sin salida o bajo la serpiente.
       *[other] Se omiten { $count } manzanas en un muro, en un camino sin salida o bajo la serpiente.
    }
code-boxes-left-out =
    { $count ->
        [one] Se omite { $count } caja.
       *[other] Se omiten { $count } cajas.
    }
code-starts-left-out =
    { $count ->
        [one] Se omite { $count } inicio de más.
       *[other] Se omiten { $count } inicios de más.
    }
code-pieces-left-out =
    { $count ->
        [one] Se omite { $count } pieza de tipo desconocido.
       *[other] Se omiten { $count } piezas de tipo desconocido.
    }

link-broken = el enlace está cortado o alterado
link-level-too-large = el nivel del enlace es demasiado grande: un nivel puede ocupar 1 MiB
link-ghost-left-out = Se omite su fantasma: { $cause }.
link-ghost-unsuitable = dura demasiado o tiene varias serpientes
replay-too-large = la repetición es demasiado grande: el límite es de 16 MiB
replay-too-long = la repetición es demasiado larga: el límite es de 10 millones de pasos
replay-not-one = no es una repetición de Snake, que es texto UTF-8 que empieza con { $opening }
replay-newer = la repetición usa la versión de formato { $version }, que necesita un Snake más nuevo
replay-cut-off = la repetición está cortada: su última línea no es “end”
replay-missing-line = a la repetición le falta la línea { $key }
replay-rules = las reglas de la repetición no funcionan: { $cause }
replay-at-line = línea { $line } de la repetición: { $cause }
replay-too-many-lines = hay demasiadas líneas
replay-not-key-and-value = { $given } no es “clave: valor”
replay-repeated-key = sobra una línea { $key }
replay-level-by-name = una repetición lleva su nivel entero, no solo el nombre
replay-extra-turns = hay más líneas “turns” que serpientes
replay-wrong-turns = turns debe ser como 3U12LD y no pasar del último paso
replay-wrong-giving-up = { $key } debe tener un paso, o 0, por cada serpiente
replay-wrong-result = { $key } no puede ser { $given }
replay-altered = la repetición está alterada: dice { $claimed }, pero al jugarla da { $found }
replay-false = la repetición está alterada
replay-claim = { $outcome } con resultado { $score } en el paso { $step } ({ $ms } ms, tablero { $board })

net-bad-link = el enlace de una sala es así: { $example }
net-bad-code = el código de una sala tiene de { $fewest } a { $most } letras y números
net-no-answer = no responde
net-closed = cerró la conexión
net-no-such-room = no hay ninguna sala con ese código
net-too-many-rooms = en este servidor no cabe otra sala
net-room-full = esta sala está llena: admite { $most }
net-room-closed = esta sala está cerrada a gente nueva
net-removed = te han sacado de esta sala
net-other-release = esta sala usa otra versión de Snake. Recarga la página o actualiza el juego, y pide a los demás que hagan lo mismo
net-other-host = tu Snake o el del servidor está desactualizado. Recarga la página o actualiza el juego. Si no basta, hay que actualizar el servidor
net-opened-elsewhere = abriste esta sala en otra ventana
net-unknown-message = el servidor dice algo que esta versión no entiende
net-dropped = el servidor desconectó tu juego porque { $cause }
offence-no-message = envió algo que no es un mensaje
offence-flood = envió demasiados datos muy rápido
offence-second-hello = saludó dos veces
offence-no-seat = jugó sin tener lugar
offence-impossible-step = envió giros imposibles
offence-too-slow = no siguió el ritmo

void-games-differ = los jugadores ya no ven el mismo juego; puede que tengan distintas versiones de Snake
void-all-left = se fueron todos sus jugadores
void-too-long = ya duró { $steps } pasos
void-stalled = sus jugadores no lograron conectarse entre sí
void-unplayable-rules = no se puede jugar con sus reglas
void-forgotten = terminó mientras no había conexión
