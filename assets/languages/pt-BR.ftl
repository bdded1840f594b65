### Snake in Brazilian Portuguese. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = .
decimal = { $whole },{ $fraction }
percent = { $number }%
date = { $day }/{ $month }/{ $year }
quoted = “{ $text }”
sentence = { $text }.
labelled = { $label }: { $value }
list = { $start }, { $next }

snake = Snake
play = Jogar
play-again = De novo
back = Voltar
cancel = Cancelar
more = Mais
watch = Assistir
replay = Rever
race = Correr
share = Enviar
copy-link = Copiar link
open = Abrir
open-help = Um link, um chat cheio de links, uma fase, um replay ou um arquivo exportado
open-paste = Colar link
save-file = Salvar arquivo
open-file = Abrir arquivo…
settings = Ajustes
scores = Recordes
levels = Fases
my-levels = Minhas fases
my-snake = Minha cobra
editor = Editor
versus = Versus
online = Online
set-up = Meu jogo
how-to-play = Como jogar
rules = Regras
modes = Modos
speed = Ritmo
players = Jogadores
rivals = Rivais
you = Você
name = Nome
ranking = Ranking
new-best = Novo recorde!
new = Novo
gentle = Suave
on = Sim
off = Não
apple-count =
    { $count ->
        [0] { $count } maçãs
        [one] { $count } maçã
       *[other] { $count } maçãs
    }
point-count =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
star-count =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }

language = Idioma
language-automatic = Automático
language-automatic-help = O idioma deste aparelho
settings-theme = Tema
settings-theme-help = As cores e as formas de tudo
settings-sound = Som
settings-music = Música
settings-motion = Animação
settings-motion-help = Reduzida tira os efeitos e o jogo por trás dos menus
settings-text-size = Texto
settings-text-size-help = O tamanho das palavras e dos botões
settings-steering = Controle
settings-steering-help = Quatro direções, setas na tela, só esquerda e direita, ou toque no destino
settings-pad = Setas
settings-keys = Teclas
settings-keys-help = Escolha suas teclas
settings-fullscreen = Tela cheia
settings-export = Exportar
settings-export-help = Salva seus ajustes, recordes, replays e fases em um arquivo
settings-undo-import = Desfazer
settings-undo-import-help = Desfaz a última importação
settings-how-to-play-help = Resumo das regras e dos controles
settings-quit = Sair
settings-version = Versão { $version }
settings-motion-system = Do sistema
settings-motion-full = Total
settings-motion-reduced = Reduzida
settings-text-normal = Normal
settings-text-large = Grande
settings-text-largest = Enorme
settings-steer-directions = Direções
settings-steer-two-buttons = Dois botões
settings-steer-pointing = Apontar

typing-space = Espaço
typing-erase = Apagar
typing-done = Pronto
stepper-previous = { $name } anterior
stepper-next = { $name } seguinte
address-unknown-theme = O tema deve ser um destes: { $choices }; e não { $given }.
address-unknown-language = O idioma deve ser um destes: { $choices }; e não { $given }.
address-broken-link = Não dá para abrir este link: { $cause }.
address-unplayable = Não dá para jogar com este endereço: { $cause }.

hud-pause = Pausar
hud-next-apple = outra em { $steps }
hud-say-score = Pontos: { $points }.

pause-title = Pausa
pause-resume = Continuar
pause-restart = Reiniciar
pause-main-menu = Menu
keep-level = Salvar fase
keep-edit-copy = Editar cópia

start-call =
    { $by ->
        [push] Escolha uma direção para começar
        [drag] Aperte uma direção ou arraste para começar
        [click-arrow] Clique numa seta para começar
        [swipe] Deslize para começar
        [tap-arrow] Toque numa seta para começar
        [tap] Toque para começar
       *[press] Aperte uma direção para começar
    }
start-call-go-on =
    { $by ->
        [push] Escolha uma direção para continuar
        [drag] Aperte uma direção ou arraste para continuar
        [click-arrow] Clique numa seta para continuar
        [swipe] Deslize para continuar
        [tap-arrow] Toque numa seta para continuar
        [tap] Toque para continuar
       *[press] Aperte uma direção para continuar
    }
start-point = Toque aonde quer ir

start-level-by = { $level }, de { $author }
start-eat =
    { $count ->
        [one] Coma { $count } maçã
       *[other] Coma { $count } maçãs
    }
start-first-to-win =
    { $count ->
        [one] Vence quem ganhar { $count } rodada
       *[other] Vence quem ganhar { $count } rodadas
    }
start-key-pauses = { $key } pausa o jogo
start-steer-to-join = { $name }: mova-se para entrar
start-share-halves = Cada pessoa desliza o dedo na sua metade da tela
start-share-corners = Cada pessoa desliza o dedo no seu canto da tela
start-share-keyboard = Enter divide o teclado

steer-by-keys = { $first }, { $second } ou { $third }
steer-by-clicking = Clique nas setas da tela ou use { $first }, { $second } ou { $third }
steer-by-dragging = Arraste o mouse ou use { $first }, { $second } ou { $third }
steer-by-gamepad = Guie com o direcional ou o analógico
steer-by-swiping = Deslize o dedo na tela para virar
steer-by-tapping-arrows = Toque nas setas ou deslize para virar
steer-by-pointing = Toque numa casa e a cobra vai até lá
steer-by-sides = Toque à esquerda ou à direita para virar para esse lado
steer-by-two-keys = Esquerda e direita viram a cobra para esse lado

steer-keyboard = Teclado
steer-gamepad = Controle
steer-mouse = Mouse
steer-touch = Toque
zone-left-half = À esquerda
zone-right-half = À direita
zone-top-half = Em cima
zone-bottom-half = Embaixo
zone-top-left = Em cima, à esq.
zone-top-right = Em cima, à dir.
zone-bottom-left = Embaixo, à esq.
zone-bottom-right = Embaixo, à dir.

who =
    { $steerer ->
        [player] Jogador
        [rival] Rival
        [autopilot] Autopiloto
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Jogador { $number }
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
who-friend = Alguém
rival-names = Farelo, Miojo, Pepino, Manga, Waffle, Coxinha, Geleia, Nacho, Biscoito, Pimenta, Kiwi, Bolinho, Caramelo, Faísca, Paçoca, Wasabi, Bolha, Taco, Broto, Mochi, Rabisco, Pipoca, Nabo, Bombom, Cometa, Azeitona, Mola, Pudim, Pastel, Coco, Pedrinha, Caju

crash-you =
    { $cause ->
        [edge] Você bateu na borda
        [wall] Você bateu num muro
        [lock] Você bateu num cadeado
        [box] Você bateu numa caixa
        [mine] Você bateu numa mina
        [statue] Você bateu numa estátua
        [shield] Você bateu num escudo
        [itself] Você bateu no próprio corpo
        [gave-up] Você saiu do jogo
        [blast] Você não escapou da explosão
        [head-on] Você bateu de frente
       *[snake] Você bateu em outra cobra
    }

crash =
    { $cause ->
        [edge] { $name } bateu na borda
        [wall] { $name } bateu num muro
        [lock] { $name } bateu num cadeado
        [box] { $name } bateu numa caixa
        [mine] { $name } bateu numa mina
        [statue] { $name } bateu numa estátua
        [shield] { $name } bateu num escudo
        [itself] { $name } bateu no próprio corpo
        [gave-up] { $name } saiu do jogo
        [blast] { $name } não escapou da explosão
        [head-on] { $name } bateu de frente
       *[snake] { $name } bateu em outra cobra
    }

bot-late = Um bot não respondeu a tempo, e a cobra dele seguiu reto.
bot-failed = Um bot falhou, e a cobra dele vai seguir reto: { $cause }.

run-daily = Desafio de { $date }
run-final-score = Placar final: { $score } em { $time }
run-by-autopilot = Partida do autopiloto
run-by-computer = Partida do computador
run-cannot-copy = Não dá para fazer isso: { $cause }.
ask-name = Seu nome
ask-add-name = Incluir seu nome?

versus-rival-skill = Nível rival
versus-board-help = Todas as cobras largam com chances iguais
versus-modes-help = Para variar a disputa
versus-no-modes = Nenhum
versus-online-help = Jogue com amigos de longe, por um link
versus-start = Começar
versus-start-help =
    { $count ->
        [one] Quem ganhar { $count } rodada primeiro vence a disputa
       *[other] Quem ganhar { $count } rodadas primeiro vence a disputa
    }

versus-leave-title = Sair da disputa?
versus-leave-online = A rodada continua enquanto isso. Se você sair, sua cobra fica de fora.
versus-leave-local = As rodadas já jogadas serão perdidas.
versus-keep-playing = Continuar
versus-leave = Sair

versus-you-win-match = Você venceu a disputa!
versus-wins-match = { $name } venceu a disputa
versus-you-win-round = Você ganhou a rodada!
versus-wins-round = { $name } ganhou a rodada
versus-draw = A rodada empatou
versus-target-reached =
    { $count ->
        [one] A meta de { $count } maçã foi atingida.
       *[other] A meta de { $count } maçãs foi atingida.
    }
versus-board-full = O campo está cheio.
versus-stalemate = Faz tempo demais que ninguém come.
versus-time-up = O tempo acabou.
versus-you-led =
    { $count ->
        [0] Você liderou com { $count } pontos.
        [one] Você liderou com { $count } ponto.
       *[other] Você liderou com { $count } pontos.
    }
versus-led =
    { $count ->
        [0] { $name } liderou com { $count } pontos.
        [one] { $name } liderou com { $count } ponto.
       *[other] { $name } liderou com { $count } pontos.
    }
versus-you-were-level =
    { $count ->
        [0] Você e { $names } empataram com { $count } pontos.
        [one] Você e { $names } empataram com { $count } ponto.
       *[other] Você e { $names } empataram com { $count } pontos.
    }
versus-were-level =
    { $count ->
        [0] { $names } empataram com { $count } pontos.
        [one] { $names } empataram com { $count } ponto.
       *[other] { $names } empataram com { $count } pontos.
    }
versus-and = { $start } e { $next }
versus-you-had-more = Você tinha mais pontos.
versus-had-more = { $name } tinha mais pontos.
versus-round = Rodada { $round } · quem ganhar { $count } vence a disputa
versus-next-round = Nova rodada
versus-rematch = Revanche

arena = Arena
title-arena-help = Cresça mais que todos os rivais.
arena-goal = Seja a mais longa
arena-goal-last = Seja a última a restar
arena-place = { $place }º lugar de { $count }
arena-you-knocked-out = Você derrubou { $name }!
arena-knocked-out-by = { $name } derrubou você
arena-head-on = De frente com { $name }
arena-best = Recorde { $score }
arena-knock-outs = Derrubadas: { $count }

key-up = Cima
key-down = Baixo
key-left = Esquerda
key-right = Direita
key-space = Espaço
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
key-left-one = { $key } esq.
key-right-one = { $key } dir.
key-on-number-pad = Num { $key }
key-set-arrows = Setas
key-set-number-pad = Numérico
key-gamepad-start = Start
key-top-button = O botão de cima

key-reserved = { $key } controla os menus. Escolha outra tecla.
key-types-nothing = { $key } não digita nada. Escolha uma letra, um número ou um sinal.
key-taken-up = { $key } já é a tecla Cima do grupo { $set }. Mude isso antes ou escolha outra tecla.
key-taken-down = { $key } já é a tecla Baixo do grupo { $set }. Mude isso antes ou escolha outra tecla.
key-taken-left = { $key } já é a tecla Esquerda do grupo { $set }. Mude isso antes ou escolha outra tecla.
key-taken-right = { $key } já é a tecla Direita do grupo { $set }. Mude isso antes ou escolha outra tecla.
key-taken-pause = { $key } já é a tecla Pausar. Mude isso antes ou escolha outra tecla.
key-taken-restart = { $key } já é a tecla Reiniciar. Mude isso antes ou escolha outra tecla.
key-taken-mute = { $key } já é a tecla Mudo. Mude isso antes ou escolha outra tecla.
key-taken-fullscreen = { $key } já é a tecla Tela cheia. Mude isso antes ou escolha outra tecla.

campaign-stars-earned =
    { $count ->
        [one] { $earned } de { $count } estrela
       *[other] { $earned } de { $count } estrelas
    }
campaign-level-help =
    { $count ->
        [one] Fase { $number }: coma { $count } maçã
       *[other] Fase { $number }: coma { $count } maçãs
    }
campaign-editor-help = Desenhe fases e envie como links
daily-button = Desafio
daily-button-help = O desafio do dia, igual para todo mundo

stars-par =
    { $three ->
        [one] 3 estrelas em { $three } passo, 2 em { $two }
       *[other] 3 estrelas em { $three } passos, 2 em { $two }
    }
stars-won =
    { $stars ->
        [one]
            { $steps ->
                [one] { $stars } estrela por { $steps } passo.
               *[other] { $stars } estrela por { $steps } passos.
            }
       *[other]
            { $steps ->
                [one] { $stars } estrelas por { $steps } passo.
               *[other] { $stars } estrelas por { $steps } passos.
            }
    }
stars-three-take = Para ter três, vença em { $steps }.
campaign-next-level = Próxima fase
campaign-complete = Viagem concluída!

daily-goal = Desafio do dia { $date }
daily-newer = Saiu um desafio novo
daily-medal-at =
    { $medal ->
        [bronze] Bronze: { $score }
        [silver] Prata: { $score }
       *[gold] Ouro: { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] Medalha de bronze!
        [silver] Medalha de prata!
       *[gold] Medalha de ouro!
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] Para o bronze, faça { $count } ponto.
               *[other] Para o bronze, faça { $count } pontos.
            }
        [silver]
            { $count ->
                [one] Para a prata, faça { $count } ponto.
               *[other] Para a prata, faça { $count } pontos.
            }
       *[gold]
            { $count ->
                [one] Para o ouro, faça { $count } ponto.
               *[other] Para o ouro, faça { $count } pontos.
            }
    }
daily-play-today = O de hoje
daily-copy-best = Copiar melhor
daily-copy-result = Copiar placar
daily-share-heading = Snake: desafio do dia { $date }
daily-share-result =
    { $count ->
        [0] { $count } pontos em { $time }
        [one] { $count } ponto em { $time }
       *[other] { $count } pontos em { $time }
    }
daily-share-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }

looks-skins = Skins
looks-hats = Chapéus
looks-fruit = Frutas
looks-name-help = O que os amigos veem nos seus links e online
looks-earn-apples =
    { $count ->
        [one] coma mais { $count } maçã
       *[other] coma mais { $count } maçãs
    }
looks-earn-either = { $first } ou { $second }
looks-earn-stars =
    { $count ->
        [one] ganhe { $count } estrela em Fases. Você tem { $earned }
       *[other] ganhe { $count } estrelas em Fases. Você tem { $earned }
    }
looks-earn-medals =
    { $count ->
        [one] ganhe { $count } medalha no desafio do dia. Você tem { $earned }
       *[other] ganhe { $count } medalhas no desafio do dia. Você tem { $earned }
    }
looks-earn-gold =
    { $count ->
        [one] ganhe { $count } medalha de ouro no desafio do dia. Você tem { $earned }
       *[other] ganhe { $count } medalhas de ouro no desafio do dia. Você tem { $earned }
    }
prize-next =
    { $count ->
        [one] Falta { $count } maçã para o próximo prêmio: { $name }
       *[other] Faltam { $count } maçãs para o próximo prêmio: { $name }
    }
prize-new = Prêmio: { $name }!
prize-wear = Usar
prize-eat = Provar

friend-challenge = { $name } fez { $score }. Faça mais!
friend-challenge-unnamed = Alguém fez { $score }. Faça mais!
friend-took = Levou { $time }.
friend-race-help = As mesmas maçãs, com a outra cobra de fantasma
friend-ranking-help = Suas partidas e as dos amigos neste jogo
friend-remove = Remover
friend-cannot-keep = Não dá para salvar a partida: { $cause }.

friend-list-title = Amigos
friend-list-intro = As partidas que seus amigos enviaram por link.
friend-run-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
friend-place = { $place }. { $name }
friend-own-place = { $place }. Você
friend-remove-all = Remover tudo
friend-remove-all-help = Remove as partidas dos amigos neste jogo
friend-bring-back =
    { $count ->
        [one] Recuperar { $count } partida
       *[other] Recuperar { $count } partidas
    }

friend-too-many-links =
    { $count ->
        [one] Isso tem mais de { $count } link. Cole por partes.
       *[other] Isso tem mais de { $count } links. Cole por partes.
    }
friend-checking = Conferindo os links
friend-kept =
    { $count ->
        [0] { $count } partidas salvas em Recordes > Amigos.
        [one] { $count } partida salva em Recordes > Amigos.
       *[other] { $count } partidas salvas em Recordes > Amigos.
    }
friend-other-games =
    { $count ->
        [one] { $count } delas é de outro jogo.
       *[other] { $count } delas são de outros jogos.
    }
friend-left-out = { $name } ficou de fora: { $reason }
friend-left-out-unnamed = Alguém ficou de fora: { $reason }
friend-not-own-run = a partida não foi jogada por uma só pessoa.
friend-too-long = a partida é tão longa que precisa ser aberta sozinha.
friend-more-left-out =
    { $count ->
        [one] E mais { $count } ficou de fora.
       *[other] E mais { $count } ficaram de fora.
    }

race-start =
    { $who ->
        [ghost] Corrida! O fantasma fez { $score }
        [friend] Corrida! A cobra amiga fez { $score }
       *[named] Corrida! { $name } fez { $score }
    }
race-won =
    { $who ->
        [ghost] Você venceu o fantasma!
        [friend] Você venceu a cobra amiga!
       *[named] Você venceu { $name }!
    }
race-tie = Empate
race-lost =
    { $who ->
        [ghost] O fantasma venceu
        [friend] A cobra amiga venceu
       *[named] { $name } venceu
    }
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } ponto à frente do fantasma
               *[other] { $count } pontos à frente do fantasma
            }
        [friend]
            { $count ->
                [one] { $count } ponto à frente da cobra amiga
               *[other] { $count } pontos à frente da cobra amiga
            }
       *[named]
            { $count ->
                [one] { $count } ponto à frente de { $name }
               *[other] { $count } pontos à frente de { $name }
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } ponto atrás do fantasma
               *[other] { $count } pontos atrás do fantasma
            }
        [friend]
            { $count ->
                [one] { $count } ponto atrás da cobra amiga
               *[other] { $count } pontos atrás da cobra amiga
            }
       *[named]
            { $count ->
                [one] { $count } ponto atrás de { $name }
               *[other] { $count } pontos atrás de { $name }
            }
    }
race-time-ahead =
    { $who ->
        [ghost] { $seconds } s à frente do fantasma
        [friend] { $seconds } s à frente da cobra amiga
       *[named] { $seconds } s à frente de { $name }
    }
race-time-behind =
    { $who ->
        [ghost] { $seconds } s atrás do fantasma
        [friend] { $seconds } s atrás da cobra amiga
       *[named] { $seconds } s atrás de { $name }
    }
race-level =
    { $who ->
        [ghost] Empate com o fantasma
        [friend] Empate com a cobra amiga
       *[named] Empate com { $name }
    }
race-send-back = Responder
ghost-left-out = O fantasma ficou de fora: { $cause }.

setup-board = Campo
setup-apples = Maçãs
speedrun = Speedrun
speedrun-all = Todas
speedrun-help = Essas maçãs contra o relógio, com parciais e reinício rápido
setup-looks-help = Skins, chapéus e frutas
setup-watch = Assistir
setup-watch-help = O computador joga o seu jogo
setup-more-help = Números exatos e jogos prontos

solo-best-split = Melhor parcial!
timer-attempt = #{ $number }
timer-full = Cheio
solo-cannot-go-on = Essa partida não pode continuar: { $cause }.
solo-ended-elsewhere = ela terminou em outra janela
solo-altered = o progresso salvo foi alterado

result-game-over = Fim de jogo
result-win = Você venceu!
result-win-and-best = Você venceu! Novo recorde!
result-computer-wins = O computador venceu
result-best-split = Recorde de parcial!
result-score = Pontos: { $score }
result-end-and-time = { $end } após { $time }
result-target-reached = Meta atingida
result-board-full = O campo ficou cheio
result-your-twin = Você bateu na cobra gêmea
result-its-twin = A cobra bateu na sua gêmea
result-the-snake = A cobra
result-ended-elsewhere = Esta partida já tinha terminado em outra janela e só vale lá.

viewer-checking = Conferindo o replay
viewer-not-shown = Não dá para mostrar: { $cause }.
viewer-opened = Replay: { $description }.
viewer-seek = Posição
viewer-play = Rodar
viewer-pause = Pausar
viewer-again = Rever
viewer-step = Passo
viewer-speed = Ritmo

share-private-links = Este jogo não tem uma página pública. Os links dele só abrem neste computador ou para quem os colar no Snake. Para outras pessoas, salve o replay, uma imagem ou um clipe.
link-only-here = Só este computador abre este link. Para outros aparelhos, inicie o servidor com --lan e abra o endereço que ele mostrar.
link-too-long = O link é tão longo que alguns chats o recusam. Um arquivo funciona em qualquer lugar.
share-save = Salvar replay
share-save-help = Um arquivo leve que o Snake abre
share-link-help = A partida inteira vai no link
share-picture = Imagem
share-picture-help = O campo final e o placar
share-clip = Clipe
share-clip-help = Os últimos segundos, em GIF
share-making-clip = Criando o clipe…
share-score = Pontos: { $scores }
share-cannot-save = Não dá para fazer isso: { $cause }.
share-cannot-make = Não deu para criar { $file }: { $cause }
share-no-game = não há nenhum jogo

tool-wall = Muro
tool-wall-hint = Arraste para desenhar muros
tool-erase = Apagar
tool-erase-hint = Arraste para apagar
tool-start = Início
tool-start-hint = Um toque põe, outro gira
tool-apple = Maçã
tool-apple-hint = Ponha as primeiras maçãs
tool-portal = Portal
tool-portal-hint = Ponha um e depois o par dele
tool-move = Mover
tool-move-hint = Dê zoom e arraste o campo
tool-pen = Lápis
tool-pen-hint = Arraste e desenhe à vontade
tool-line = Linha
tool-line-hint = Arraste e faça uma linha reta
tool-box = Quadro
tool-box-hint = Arraste e faça um retângulo
tool-mirror-off = desligado
tool-mirror-off-hint = O espelho está desligado
tool-mirror-across = esquerda e direita
tool-mirror-across-hint = Espelha esquerda e direita
tool-mirror-down = em cima e embaixo
tool-mirror-down-hint = Espelha em cima e embaixo
tool-mirror-corners = quatro cantos
tool-mirror-corners-hint = Espelha nos quatro cantos
tool-mirror-opposite = oposto
tool-mirror-opposite-hint = Espelha no canto oposto
tool-zoom = Zoom
tool-zoom-help = Mais perto e depois o campo todo
tool-figure-help = Forma livre, retas ou retângulos
tool-mirror = Espelho
tool-mirror-help = Repete seu desenho do outro lado
tool-more-help = Nome, tamanho, modos e envio
tool-undo = Desfazer
tool-redo = Refazer
tool-watch-help = Veja o autopiloto jogar a fase
tool-try = Testar
tool-try-help = Jogue a sua fase
tool-saved = Está salva em Minhas fases
tool-not-saved = Não foi salva: não cabe em Minhas fases
tool-gamepad-draws = A desenha · B: ferramentas
tool-gamepad-stops = A termina o desenho
tool-keys-draw = Enter desenha · Esc: ferramentas
tool-keys-stop = Enter termina o desenho

editor-cell-floor = Coluna { $column }, linha { $row }: chão.
editor-cell-wall = Coluna { $column }, linha { $row }: muro.
editor-cell-apple = Coluna { $column }, linha { $row }: maçã.
editor-cell-portal = Coluna { $column }, linha { $row }: portal.
editor-cell-start = Coluna { $column }, linha { $row }: início.
editor-out-of-portals = Cabem nove pares de portais numa fase. Toque em um para tirá-lo.
editor-not-saving = Esta fase não está sendo salva.
editor-parted = Outra janela também mudou esta fase, então a sua agora se chama { $name }.

editor-details = Fase
editor-ask-name = Nome da fase
editor-modes-help = Para variar esta fase
editor-width = Largura
editor-height = Altura
editor-cell-count =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }

review-no-start = A cobra precisa de um início.
review-too-few-starts = Cada cobra precisa de um início. Ponha mais um.
review-lone-portal = Um portal está sem par.
review-third-portal = Há três portais iguais. Tire um.
review-portals-touch = Dois portais estão encostados. Afaste um.
review-no-loop = A cobra precisa de espaço para dar uma volta.
review-apple-sealed-off = A cobra não consegue chegar a uma das maçãs.
review-apple-off-loops = Uma maçã está cercada ou num beco sem saída.
review-snake-too-long = A cobra precisa de mais espaço.
review-solo-only = { $mode } não funciona com rivais.
review-doomed-start = Uma cobra não chega do início a nenhuma maçã.
review-target-out-of-reach =
    { $count ->
        [0] Ninguém vence: só há espaço para comer { $count } maçãs.
        [one] Ninguém vence: só há espaço para comer { $count } maçã.
       *[other] Ninguém vence: só há espaço para comer { $count } maçãs.
    }
review-ready = Pronta para jogar.
review-crosses = Não nasce maçã onde há um X.
review-fill-to-win = Encha o campo para vencer.
review-hard-to-fill = Difícil encher: use Meta, em Mais.

editor-unplayable = Ainda não dá para jogar esta fase.
editor-no-link = O link não foi copiado, porque ainda não dá para jogar esta fase.
editor-no-file = O arquivo não foi salvo, porque ainda não dá para jogar esta fase.
editor-private-link = Este jogo não tem uma página pública, então o link só abre se for colado no Snake. Salvar arquivo funciona para todo mundo.

mine-new = Nova fase
mine-deleted = Excluídas
mine-bring-back = Recuperar
mine-added = { $name } agora está em Minhas fases, no Editor.
mine-known = Ela já está em Minhas fases, como { $name }.

mine-level = Minha fase
mine-edit = Editar
mine-link-help = Sua melhor vitória vira o fantasma
mine-rename = Renomear
mine-copy = Duplicar
mine-delete = Excluir
mine-delete-help = Dá para recuperar as dez últimas

join-unavailable = Não dá para jogar online aqui. Você ainda pode jogar neste aparelho.
join-no-server =
    Não dá para criar salas aqui.
    O jogo online precisa de um servidor. Qualquer pessoa pode abrir um com “snake host”: veja “Play with a friend” no manual.
join-intro = Crie uma sala e envie o link para seus amigos, ou entre na sala deles.
join-make = Criar sala
join-make-help = Você recebe um link e um código para enviar
join-room = Entrar na sala
join-room-help = Digite ou cole o código ou link que recebeu
join-host = Sala para uma turma
join-host-help = Até 32 jogam ao mesmo tempo, e esta tela é para o projetor
join-play-here = Jogar neste aparelho
join-play-here-help = Contra alguém ao seu lado ou contra o computador
join-ask-code = Código ou link da sala
join-needs-link = Só o código não funciona aqui. Peça o link da sala a quem convidou você.
join-connecting = Conectando…
join-no-such-room = Não há sala com o código { $code }.
join-unreachable = Sem conexão com o servidor em { $address }: { $cause }. Tentando de novo…
join-change-code = Mudar o código
join-try-again = Tentar de novo

lobby-title = Sala { $code }
lobby-return = Sala
lobby-name-help = Como os outros chamam você
lobby-rules-help = Rivais, campo, ritmo e modos
lobby-players-help = Quem joga, quem espera e as vitórias de todos
lobby-link-help = Quem abrir entra na sua sala
lobby-leave = Sair
lobby-leave-title = Sair da sala?
lobby-leave-warning = Você perde o seu lugar e as vitórias que tiver.
lobby-stay = Ficar
lobby-start = Começar
lobby-ready = Vamos lá
lobby-not-ready = Ainda não
host-scan = Escaneie o quadrado, ou abra este endereço:
host-way-in = Lá, escolha { $menus } e digite o código.
host-only = Só organizo
host-only-help = Você não tem cobra, e só você começa as rodadas
host-close = Fechar a sala
host-close-help = Ninguém novo entra. Quem está ausente pode voltar
host-remove = Remover
host-remove-title = Remover { $name }?
host-remove-warning = A pessoa perde os pontos. Ela pode entrar de novo, a menos que você feche a sala.
host-leave-warning = Os jogadores ficam, e quem chegou primeiro assume a sala.

room-playing = Jogando
room-waiting = Esperando vaga
room-away = Ausentes
room-queued = { $place }. { $member }
room-member-you = { $name } (você)
room-member-ready = a postos
room-round-wins =
    { $count ->
        [0] ganhou { $count } rodadas
        [one] ganhou { $count } rodada
       *[other] ganhou { $count } rodadas
    }
room-match-wins =
    { $count ->
        [0] venceu { $count } disputas
        [one] venceu { $count } disputa
       *[other] venceu { $count } disputas
    }

room-rules-unreadable = Não dá para ler as regras desta sala.
room-rival-count =
    { $count ->
        [0] { $count } rivais
        [one] { $count } rival
       *[other] { $count } rivais
    }
room-maker-picks = { $name } escolhe as regras.
room-all-at-once = Todos jogam juntos
room-all-at-once-help = A arena, para até 32. Ninguém espera vaga
room-arena-rules = Cresça mais que todos. Se bater, você volta.
room-rivals-help = Cobras do computador, para as vagas que sobrarem
room-rules-changed = As regras mudaram.
room-rules-changed-to = As regras mudaram: { $rules }

room-reconnecting = A conexão caiu. Tentando de novo…
room-score-lost = O servidor perdeu o placar, então ele recomeça do zero.
room-your-place = Seu lugar na fila: { $place }.
room-wait-for-seat = Esperar vaga
room-round-running = A rodada { $round } está em andamento.
room-alone = Não há mais ninguém aqui.
room-maker-starts = { $name } vai começar a disputa.
room-you-start = Comece quando todo mundo chegar.
room-host-starts = Quem organiza escolhe as regras e começa cada rodada.
room-is-closed = A sala está fechada para gente nova.
room-try-arena = Em Regras, você pode deixar todos jogarem juntos.
room-give-name = Toque em Nome para os outros reconhecerem você.
room-totals = Total após a rodada { $round }
room-starts-when-ready = A próxima rodada começa quando todo mundo estiver a postos.
room-countdown =
    { $count ->
        [0] A rodada começa em { $count } segundos, ou assim que todo mundo estiver a postos.
        [one] A rodada começa em { $count } segundo, ou assim que todo mundo estiver a postos.
       *[other] A rodada começa em { $count } segundos, ou assim que todo mundo estiver a postos.
    }
room-cannot-start = A rodada não pode começar: { $cause }.
room-needs-company = Não há mais ninguém aqui. Envie o link para alguém ou adicione um rival em Regras.
room-came = { $name } entrou.
room-left = { $name } saiu.
room-went-away = { $name } está ausente.
room-came-back = { $name } voltou.

room-watching = Você está assistindo a esta rodada.
room-you-dropped-out = Você está fora desta rodada, mas volta na próxima.
room-round-missed = A rodada terminou enquanto você estava fora.
room-dropped-out = { $name } saiu desta rodada.
room-round-void = A rodada foi anulada: { $cause }.
room-no-pause = Não dá para pausar uma rodada online.

title-continue = Continuar
title-set-up-help = Escolha o campo e os modos
title-levels-help = Uma viagem por cinco mundos, e o editor
title-versus-help = Contra amigos e rivais do computador
title-scores-help = Suas melhores partidas: assista, corra e envie
title-settings-help = Tema, som, controles e como jogar
title-medal-today = { $medal } hoje
title-week-medals =
    { $count ->
        [one] { $count } medalha na última semana
       *[other] { $count } medalhas na última semana
    }
title-streak =
    { $count ->
        [0] Desafio: { $count } dias seguidos
        [one] Desafio: { $count } dia seguido
       *[other] Desafio: { $count } dias seguidos
    }

help-steer = Guie
help-eat = Coma
help-dont-crash = Não bata
help-apples = Coma maçãs para fazer pontos e crescer. Encha o campo ou atinja a meta para vencer.
help-crashes = Bater na borda, num muro ou numa cobra é fim de jogo. A borda pontilhada leva ao outro lado.
help-portals = Um portal leva ao seu par: o que tem as mesmas bolinhas.
help-steer-with = Guie com { $keys }.
help-quick-turns = O jogo lembra até três curvas rápidas.
help-pause = { $key } pausa o jogo.
help-command-keys = { $pause } ou Esc pausa, { $restart } reinicia na pausa, { $mute } tira o som, { $fullscreen } põe em tela cheia.

keys-title = Teclas
keys-note = Todos os grupos guiam. No Versus, cada pessoa usa um.
keys-reset = Restaurar
keys-tile =
    { $action ->
        [up] Cima
        [down] Baixo
        [left] Esquerda
        [right] Direita
        [pause] Pausar
        [restart] Reiniciar
        [mute] Mudo
       *[fullscreen] Tela cheia
    }
keys-change-steering =
    { $direction ->
        [up] Mudar a tecla Cima do grupo { $set }
        [down] Mudar a tecla Baixo do grupo { $set }
        [left] Mudar a tecla Esquerda do grupo { $set }
       *[right] Mudar a tecla Direita do grupo { $set }
    }
keys-change-command =
    { $command ->
        [pause] Mudar a tecla Pausar
        [restart] Mudar a tecla Reiniciar
        [mute] Mudar a tecla Mudo
       *[fullscreen] Mudar a tecla Tela cheia
    }
keys-press-steering =
    { $direction ->
        [up] Aperte a nova tecla para Cima no grupo { $set }, ou Esc para manter a atual
        [down] Aperte a nova tecla para Baixo no grupo { $set }, ou Esc para manter a atual
        [left] Aperte a nova tecla para Esquerda no grupo { $set }, ou Esc para manter a atual
       *[right] Aperte a nova tecla para Direita no grupo { $set }, ou Esc para manter a atual
    }
keys-press-command =
    { $command ->
        [pause] Aperte a nova tecla para Pausar, ou Esc para manter a atual
        [restart] Aperte a nova tecla para Reiniciar, ou Esc para manter a atual
        [mute] Aperte a nova tecla para Mudo, ou Esc para manter a atual
       *[fullscreen] Aperte a nova tecla para Tela cheia, ou Esc para manter a atual
    }
keys-sound-off = Som desligado
keys-sound-on = Som ligado

scores-friends = Amigos
scores-run-count =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
scores-dailies = Desafios do dia
scores-streak =
    { $count ->
        [0] { $count } dias seguidos
        [one] { $count } dia seguido
       *[other] { $count } dias seguidos
    }
scores-best = Recorde { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = Recentes
scores-older = Antigos
scores-none = Nenhuma partida ainda. Cada conjunto de regras terá seu histórico aqui.

scores-history = Histórico
scores-table-empty = Nenhuma partida ainda.
scores-attempts =
    { $count ->
        [0] { $count } tentativas · média { $average }
        [one] { $count } tentativa · média { $average }
       *[other] { $count } tentativas · média { $average }
    }
scores-chart = Pontos em cada tentativa
scores-best-runs = Melhores
scores-recent-runs = Recentes
scores-best-splits = Parciais
scores-lists-help = Melhores partidas, as recentes ou melhores parciais
scores-no-points = Nenhuma partida pontuou ainda.
scores-run-help = Assista, corra, compare ou envie a partida
scores-play = Jogar assim
scores-play-daily-help = O desafio daquele dia
scores-play-rules-help = As regras vão para Meu jogo
scores-play-level-help = Esta fase, neste ritmo

scores-your-run = Sua partida
scores-points-in-time =
    { $count ->
        [0] { $count } pontos em { $time }
        [one] { $count } ponto em { $time }
       *[other] { $count } pontos em { $time }
    }
scores-replay-unreadable = Não dá para mostrar o replay: { $cause }.
scores-replay-not-kept = Partida sem pontos não guarda replay.
scores-replay-dropped = O replay deu lugar a outros mais novos.
compare-button = Comparar
compare-help = Maçãs por tempo, ao lado de outra partida
compare-title = Comparar
compare-chart = Maçãs por tempo
compare-solid = Contínua: { $result }
compare-dotted = Pontilhada: { $result }
compare-other-help = A outra partida, de { $date }

difficulty = Dificuldade
difficulty-help = O ritmo. Os três mais lentos dão segunda chance antes da batida
difficulty-very-gentle = Bem suave
difficulty-easy = Fácil
choice-surprise = Surpresa
choice-surprise-help = Sorteia um ou dois modos
choice-width = Largura
choice-height = Altura
choice-step = Cada passo
choice-milliseconds = { $count } ms
choice-length = Cobra
choice-cells =
    { $count ->
        [one] { $count } casa
       *[other] { $count } casas
    }
choice-preset = Modelo
choice-preset-help = Um jogo pronto, com campo e ritmo próprios
choice-value =
    { $value ->
        [classic] Clássico
        [arcade] Arcade
        [sprint] Disparada
        [pocket] De bolso
        [marathon] Maratona
        [casual] Casual
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] Não deu para ler seus ajustes salvos: { $cause }.
        [levels] Não deu para ler suas fases salvas: { $cause }.
        [friends] Não deu para ler as partidas salvas dos seus amigos: { $cause }.
        [unfinished-runs] Não deu para ler suas partidas em andamento: { $cause }.
        [scores] Não deu para ler seus recordes salvos: { $cause }.
       *[other] Não deu para ler alguns dados salvos: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Não deu para salvar seus ajustes: { $cause }.
        [levels] Não deu para salvar suas fases: { $cause }.
        [friends] Não deu para salvar as partidas dos seus amigos: { $cause }.
        [unfinished-runs] Não deu para salvar suas partidas em andamento: { $cause }.
        [scores] Não deu para salvar seus recordes: { $cause }.
       *[other] Não deu para salvar alguns dados: { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Seus ajustes estavam danificados e foram guardados à parte, como { $place }.
        [levels] Suas fases estavam danificadas e foram guardadas à parte, como { $place }.
        [friends] As partidas dos seus amigos estavam danificadas e foram guardadas à parte, como { $place }.
        [unfinished-runs] Suas partidas em andamento estavam danificadas e foram guardadas à parte, como { $place }.
        [scores] Seus recordes estavam danificados e foram guardados à parte, como { $place }.
       *[other] Alguns dados estavam danificados e foram guardados à parte, como { $place }.
    }
store-too-many-levels = O limite de Minhas fases é { $count }. Exclua uma antes.
store-too-many-cells = O limite de Minhas fases é de 20 milhões de casas. Exclua uma fase grande antes.
store-friends-full = As partidas dos amigos podem ocupar 150 kB, e esse espaço acabou. Remova algumas em Recordes > Amigos.

store-too-large-to-read = o arquivo passa de 32 MiB, por isso ficou como estava
store-too-large-to-save = os dados passariam de 32 MiB
store-newer = o arquivo usa a versão { $version } do formato, que exige um Snake mais novo
store-newer-untouched = o arquivo usa a versão { $version } do formato, que exige um Snake mais novo, por isso ficou como estava
store-damaged = o arquivo está danificado ({ $cause })
store-name-too-long =
    { $count ->
        [one] o arquivo tem um nome com mais de { $count } byte
       *[other] o arquivo tem um nome com mais de { $count } bytes
    }
store-unsound-level = o mapa de uma fase não é um campo com símbolos conhecidos
store-date-too-late = a data de uma partida passa do ano 9999
store-not-set-aside = { $damage }, e { $cause }
store-browser-full = o armazenamento do navegador está cheio
store-browser-blocks = o navegador bloqueia o armazenamento para esta página

export-not-one = isto não é uma exportação do Snake, que é o arquivo criado em Ajustes > Exportar
export-too-large-to-read = o arquivo é grande demais: uma exportação pode ter até 16 MiB
export-unreadable = não dá para ler esta exportação: { $cause }
export-too-large-to-write = Uma exportação pode ter até 16 MiB. Salve algumas fases grandes como arquivos e exclua-as do jogo.

import-title = Importar este arquivo?
import-button = Importar
import-with-settings = Com os ajustes
import-adds = Ele adiciona { $list }.
import-done = Você importou { $list }.
import-done-with-settings = Você importou { $list }, com os ajustes.
import-and = { $start } e { $next }
import-runs =
    { $count ->
        [0] { $count } partidas
        [one] { $count } partida
       *[other] { $count } partidas
    }
import-wins =
    { $count ->
        [0] { $count } vitórias de campanha
        [one] { $count } vitória de campanha
       *[other] { $count } vitórias de campanha
    }
import-levels =
    { $count ->
        [0] { $count } fases
        [one] { $count } fase
       *[other] { $count } fases
    }
import-friend-runs =
    { $count ->
        [0] { $count } partidas de amigos
        [one] { $count } partida de amigos
       *[other] { $count } partidas de amigos
    }
import-adds-nothing = Ele não tem nenhuma partida ou fase nova para você.
import-outranks =
    { $count ->
        [one] Isso tira { $count } partida sua das dez melhores.
       *[other] Isso tira { $count } partidas suas das dez melhores.
    }
import-no-room-for-levels =
    { $count ->
        [one] Não há espaço em Minhas fases para { $count } fase deste arquivo.
       *[other] Não há espaço em Minhas fases para { $count } fases deste arquivo.
    }
import-no-room-for-friends =
    { $count ->
        [one] Não há espaço para { $count } partida de amigos deste arquivo.
       *[other] Não há espaço para { $count } partidas de amigos deste arquivo.
    }
import-drops-replays =
    { $count ->
        [one] Para abrir espaço, a importação apaga de vez { $count } replay antigo seu.
       *[other] Para abrir espaço, a importação apaga de vez { $count } replays antigos seus.
    }
import-can-be-undone = Para voltar atrás, use Ajustes > Desfazer.
import-browser-full = Com esse arquivo, seus dados salvos passariam de { $megabytes } MB, que é tudo o que cabe neste navegador.
import-export-full = Com esse arquivo, seus dados salvos passariam de 16 MiB, que é o limite de uma exportação.
import-done-settings = Ajustes importados.
import-nothing = Nada foi importado.
import-nothing-new = Não há nada de novo nesse arquivo.
import-only-scores = Só os recordes foram importados.
import-not-friends = As partidas dos amigos não foram importadas.
import-not-settings = Os ajustes não foram importados.
import-undone = A importação foi desfeita.
import-nothing-to-undo = Não há importação para desfazer.

open-the-link = O link
open-the-clipboard = O texto copiado
open-unknown = { $name } não é uma fase, um replay nem uma exportação do Snake, que são arquivos de texto simples ou links.
open-clipboard-empty = Copie um link ou um código antes.
open-added-levels =
    { $count ->
        [0] { $count } fases adicionadas a Minhas fases, em Fases > Editor.
        [one] { $count } fase adicionada a Minhas fases, em Fases > Editor.
       *[other] { $count } fases adicionadas a Minhas fases, em Fases > Editor.
    }
open-more-remarks =
    { $count ->
        [one] E mais { $count } aviso desse tipo.
       *[other] E mais { $count } avisos desse tipo.
    }

file-no-dialog = Este sistema não tem seletor de arquivos. Arraste o arquivo para esta janela.
file-saved = Salvo como { $path }
file-not-saved = Não deu para salvar { $name }: { $cause }
file-copied = Copiado.
file-not-copied = Não deu para copiar: { $cause }
start-no-display = Não há nenhuma tela em que abrir uma janela.
start-no-graphics = O Snake não consegue usar os gráficos deste computador. Instale ou atualize o driver de vídeo e tente de novo. O driver precisa ter Vulkan, Metal ou DirectX 12.

pace-slowest = Lesma
pace-very-slow = Bem lento
pace-slow = Lento
pace-normal = Normal
pace-fast = Rápido
pace-very-fast = Bem rápido
board-small = Pequeno
board-medium = Médio
board-large = Grande
medal-name =
    { $medal ->
        [bronze] Bronze
        [silver] Prata
       *[gold] Ouro
    }
split-full-board = Campo cheio
member-numbered = Jogador { $number }

explain-preset = O campo, o ritmo e o início que as outras opções ajustam
explain-size = Largura e altura do campo, em casas
explain-step-ms = Milissegundos entre os passos
explain-speed = A velocidade da cobra
explain-length = O tamanho inicial da cobra
explain-seed = A mesma semente dá as mesmas maçãs
explain-level = Uma fase do jogo ou de um arquivo
explain-players = Cobras guiadas por pessoas
explain-rivals = Cobras guiadas pelo computador
explain-rival-skill = A habilidade dos rivais
explain-autopilot = O computador guia a primeira cobra

option-wrap = Sem bordas
explain-wrap = Saia por uma borda e volte pela do outro lado
option-apples = Maçãs
explain-apples = Quantas maçãs ficam no campo
option-apple-every = Maçãs vêm
explain-apple-every = De quantos em quantos passos surgem as maçãs que faltam
option-apple-timeout = Maçãs pulam
explain-apple-timeout = Após tantos passos, a maçã não comida muda de lugar
option-target = Meta
explain-target = Quantas maçãs comer para vencer
option-speed-up = Acelerar
explain-speed-up = Cada maçã deixa o jogo mais rápido
option-bonus = Ouro
explain-bonus = A cada cinco maçãs surge uma de ouro: quanto antes comer, mais ela vale
option-sprouting-walls = Muros
explain-sprouting-walls = A cada duas maçãs surge um muro
option-grace = Segunda chance
explain-grace = A cobra hesita antes de bater, e ainda dá tempo de virar
option-keys = Chaves
explain-keys = Pegue a chave, e o cadeado vira uma maçã
option-boxes = Caixas
explain-boxes = Empurre a caixa até o alvo, e ela vira uma maçã
option-shields = Escudos
explain-shields = As maçãs têm escudos: entre por um lado aberto
option-magnet = Ímã
explain-magnet = Sua cabeça atrai as maçãs que estão perto
option-warp-apples = Túnel
explain-warp-apples = As maçãs vêm em pares: morda uma e saia pela outra
option-poison = Veneno
explain-poison = Fuja da caveira, ou sua cobra fica tonta por um tempo
option-wings = Asas
explain-wings = As maçãs voam e quicam: corte o caminho delas
option-mines = Minas
explain-mines = Cada maçã planta uma mina: se raspar em uma, fuja logo
option-statues = Estátuas
explain-statues = A cada maçã, você deixa uma estátua sua para trás
option-holes = Buracos
explain-holes = Seu corpo é cheio de buracos: passe por eles
option-swap-ends = Inverter
explain-swap-ends = A cada maçã, sua cauda vira a cabeça
option-darkness = Escuridão
explain-darkness = Sua luz vai se apagando, e cada maçã a recarrega
option-peaceful = Paz
explain-peaceful = Nada machuca você: é só comer e crescer
option-mirror = Espelho
explain-mirror = Uma cobra gêmea imita tudo o que você faz: desvie dela
option-shrink = Cerco
explain-shrink = Com o tempo, os muros se fecham: saia das listras
option-remains = Restos
explain-remains = Uma cobra que bate vira frutas
option-respawn = Renascer
explain-respawn = Uma cobra que bate volta, e seu maior tamanho é a pontuação
option-time-limit = Tempo limite
explain-time-limit = O jogo acaba após tantos passos, e vence quem tiver mais pontos

amount-as-usual = Normal
amount-never = Nunca
amount-full-board = Campo cheio
amount-every-steps =
    { $count ->
        [one] A cada passo
       *[other] A cada { $count } passos
    }
amount-in-steps =
    { $count ->
        [one] Em { $count } passo
       *[other] Em { $count } passos
    }
summary-apple-every =
    { $count ->
        [one] Maçãs vêm a cada passo
       *[other] Maçãs vêm a cada { $count } passos
    }
summary-apple-timeout =
    { $count ->
        [one] Maçãs pulam em { $count } passo
       *[other] Maçãs pulam em { $count } passos
    }
summary-target =
    { $count ->
        [one] Meta de { $count } maçã
       *[other] Meta de { $count } maçãs
    }
summary-length = Tamanho { $length }

level-unnamed = Fase
level-numbered = Fase { $number }
level-copy = Cópia de { $name }
level-shared = Fase recebida
level-name-armoury = Arsenal
level-name-aviary = Viveiro
level-name-brambles = Espinheiro
level-name-butterfly = Borboleta
level-name-carnival = Carnaval
level-name-citadel = Fortaleza
level-name-cloister = Mosteiro
level-name-coil = Espiral
level-name-colosseum = Coliseu
level-name-crossroads = Cruzamento
level-name-doorways = Portas
level-name-dragons-den = Toca do Dragão
level-name-far-side = Outro Lado
level-name-ferry = Balsa
level-name-fireflies = Vaga-lumes
level-name-four-rooms = Quatro Salas
level-name-gallery = Galeria
level-name-garden = Jardim
level-name-gatehouse = Guarita
level-name-gold-mine = Mina de Ouro
level-name-grand-tour = Grande Viagem
level-name-labyrinth = Labirinto
level-name-lacework = Renda
level-name-lantern = Lampião
level-name-leapfrog = Pula-sela
level-name-lily-pond = Lagoa
level-name-lodestone = Pedra-ímã
level-name-looking-glass = Espelho Mágico
level-name-no-mans-land = Terra de Ninguém
level-name-orchard = Pomar
level-name-quarry = Pedreira
level-name-snail-shell = Caracol
level-name-speedway = Autódromo
level-name-toadstools = Cogumelos
level-name-vault = Cofre
level-name-warehouse = Armazém
level-name-windmill = Moinho
level-name-wormholes = Buracos de Minhoca

theme-name-meadow = Gramado
theme-name-daylight = Luz do dia
theme-name-contrast = Alto contraste
theme-name-lcd = LCD de bolso
theme-name-retro = Retrô
world-name-garden = Jardim
world-name-pond = Lagoa
world-name-desert = Deserto
world-name-cave = Caverna
world-name-night = Céu noturno

outfit-name-spots = Pintas
outfit-name-gems = Joias
outfit-name-rings = Peixe
outfit-name-crosses = Monstro
outfit-name-tiger = Tigre
outfit-name-starry = Alien
outfit-name-hearts = Gatinho
outfit-name-mint = Lagarta
outfit-name-ice = Tubarão
outfit-name-racer = Robô
outfit-name-spark = Abelha
outfit-name-royal = Dragão
outfit-name-rainbow = Arco-íris
outfit-name-panda = Panda
outfit-name-ladybug = Joaninha
outfit-name-unicorn = Pônei
outfit-name-none = Nenhum
outfit-name-hat-party = Festa
outfit-name-hat-bow = Laço
outfit-name-hat-cap = Boné
outfit-name-hat-flower = Flor
outfit-name-hat-top = Cartola
outfit-name-hat-crown = Coroa
outfit-name-fruit-apple = Maçã
outfit-name-fruit-cherries = Cereja
outfit-name-fruit-orange = Laranja
outfit-name-fruit-strawberry = Morango
outfit-name-fruit-pear = Pera
outfit-name-fruit-melon = Melancia
outfit-name-fruit-carrot = Cenoura
outfit-name-fruit-banana = Banana

page-download = Baixar
page-reload = Recarregar
page-close = Fechar
page-done = Pronto
page-export = Exportar
page-safari-clears = O Safari apaga seus recordes e fases se você ficar uma semana sem entrar. Para não perder nada, exporte, escolha Compartilhar > Adicionar à Tela de Início (no Mac, Adicionar ao Dock) e importe lá.
page-text = Texto
page-needs-webgl = O Snake precisa de WebGL2, que este navegador não tem ou desativou.
page-cannot-start = Não deu para iniciar o jogo.
page-cannot-download = Não deu para baixar o jogo. Confira sua conexão.
page-no-language = Não deu para baixar esse idioma. Confira sua conexão.
page-old-release = O jogo foi atualizado. Recarregue a página e escolha o idioma de novo.
page-graphics-lost = O jogo parou porque o navegador desligou os gráficos dele. Seus recordes estão salvos.
page-stopped = O jogo parou. Seus recordes anteriores estão salvos.
page-no-fullscreen = O navegador não permite tela cheia aqui.
page-no-picker = O navegador só abre um arquivo depois de um clique, um toque ou uma tecla. Tente de novo assim.
page-copy-by-hand = O navegador não deixou copiar. Você pode copiar daqui:
page-paste-by-hand = O navegador não deixa o jogo ler o que você copiou. Cole um link ou um código aqui:
page-copied = Copiado.
page-nothing-to-paste = Copie um link ou um código antes.
page-clipboard = O texto copiado
page-unreadable-file = { $name }: não dá para ler.
page-shared = Enviado.
page-saved = Salvo como { $name }, nos seus downloads.
page-saved-in-frame = Salvo como { $name }. Se não estiver nos seus downloads, é porque este site os bloqueia.

refusal-unknown-option = a opção { $given } não existe
refusal-near-miss = A opção { $given } não existe. Você quis dizer { $meant }?
refusal-switch = { $option } deve ser yes ou no, e não { $given }
refusal-number = { $option } deve ser um número inteiro de { $min } a { $max }, e não { $given }
refusal-size = { $option } deve ser largura x altura, com { $min } a { $max } casas por lado, e não { $given }
refusal-choice = { $option } deve ser um destes: { $choices }; e não { $given }
refusal-name = { $option } deve ser um nome, e não { $given }
refusal-no-such-level = a fase { $given } não existe; as do jogo são { $choices }
refusal-size-with-level = não dá para usar size com uma fase: o mapa dela é o campo inteiro
refusal-too-long = length deve ser de 1 a { $max } neste campo, e não { $given }
refusal-snake-count = players e rivals devem somar de 1 a { $max }, e não { $given }
refusal-solo-only = { $option } só funciona com uma única cobra
refusal-too-many-snakes = players e rivals devem somar no máximo { $max } neste campo, não { $given }
refusal-too-many-people = players deve ser no máximo { $max } em uma tela, e não { $given }; em uma sala online cabem mais
refusal-no-room-to-respawn = respawn precisa de um campo com mais chão livre, para uma cobra poder voltar
refusal-not-with-respawn = { $option } não funciona com respawn, em que o tamanho é a pontuação e uma cobra precisa de chão livre para voltar
refusal-mirror-map = mirror precisa de um mapa que fique igual ao girar meia-volta
refusal-mirror-twin = mirror precisa que a casa oposta ao início esteja vazia, para a cobra gêmea

fault-at-line = { $file }, linha { $line }: { $cause }
fault-in-replay = a fase do replay
fault-in-link = A fase do link
fault-in-room = A fase da sala
fault-not-a-level = isto não é uma fase do Snake, que é um texto simples com um mapa de . e #
fault-too-large = o arquivo é grande demais: uma fase pode ter até 1 MiB
fault-not-text = isto é binário, ou um texto que não foi salvo em UTF-8
fault-comment-mark = um comentário começa com ponto e vírgula: { $given } deveria ser { $corrected }
fault-missing-colon = { $given } deveria ser { $corrected }
fault-stray-words = { $given } não é uma linha do mapa, nem “chave: valor”, nem “; comentário”
fault-unknown-key = chave desconhecida { $given }
fault-repeated-key = { $key } já aparece na linha { $line }
fault-key-below-map = as linhas “chave: valor” ficam acima do mapa, que começa na linha { $line }
fault-size-in-header = não dá para usar size: o mapa é o campo inteiro
fault-level-in-header = uma fase não pode indicar outra fase
fault-bare-switch = { $option } deve ser yes ou no
fault-no-map = falta o mapa
fault-no-start-line = falta a linha “start” antes do mapa
fault-no-end-line = o mapa que começa aqui não tem a linha “end”
fault-wrong-size = o mapa mede { $size }; deve ser largura x altura, com { $min } a { $max } casas por lado
fault-uneven-row =
    { $cells ->
        [0] esta linha tem { $cells } casas, mas a linha { $line } tem { $width }
        [one] esta linha tem { $cells } casa, mas a linha { $line } tem { $width }
       *[other] esta linha tem { $cells } casas, mas a linha { $line } tem { $width }
    }
fault-unknown-mark = caractere desconhecido { $mark } na coluna { $column } do mapa
fault-no-start = o mapa não tem início (> < ^ v, ou @ em um arquivo .nsnake)
fault-start-order =
    { $most ->
        [one] start-order deve ter até { $most } número de 1 a { $starts }
       *[other] start-order deve ter até { $most } números diferentes de 1 a { $starts }
    }
fault-lone-portal = o portal { $number } não tem par
fault-third-portal = o portal { $number } aparece mais de duas vezes
fault-portals-touch = o portal da coluna { $column } encosta em outro portal
fault-too-few-starts =
    { $starts ->
        [0] o mapa tem { $starts } inícios, o que é pouco para { $snakes } cobras
        [one] o mapa tem { $starts } início, o que é pouco para { $snakes } cobras
       *[other] o mapa tem { $starts } inícios, o que é pouco para { $snakes } cobras
    }
fault-no-loop = o mapa não tem casa para maçãs: a cobra não chega a nenhum lugar onde possa dar uma volta
fault-apple-sealed-off = a maçã da coluna { $column } está numa área fechada
fault-apple-off-loops = a maçã da coluna { $column } está num beco sem saída ou numa área fechada
warning-doomed-start = o início na linha { $row }, coluna { $column }, não tem chance: nenhum caminho dali leva à comida
warning-target =
    { $count ->
        [0] não dá para atingir a meta de { $target }: há espaço para { $count } maçãs
        [one] não dá para atingir a meta de { $target }: há espaço para { $count } maçã
       *[other] não dá para atingir a meta de { $target }: há espaço para { $count } maçãs
    }

code-too-large = é grande demais: os códigos podem ter até 1 MiB
code-too-many = um arquivo pode ter até { $codes } códigos, com { $cells } casas no total
code-wrong-size = o tamanho deve ser largura x altura, com { $min } a { $max } casas por lado, e não { $given }
code-not-a-piece = { $given } deveria ser uma letra e uma casa, como W3,0; talvez o código esteja cortado
code-off-board = { $given } fica fora do campo de { $size }
code-no-room = os muros não deixam espaço para uma cobra viver
code-enlarged = Muros completam o campo até { $size }.
code-start-chosen = O código não indica um início, então a cobra começa em { $cell }.
code-start-moved = A cobra não sobreviveria em { $from }, então começa em { $to }.
code-made-a-puzzle = Não há espaço para dar uma volta, então basta comer as maçãs para vencer.
code-apples-left-out =
    { $count ->
        [one] Ficou de fora: { $count } maçã num muro, num beco sem saída ou debaixo da cobra.
       *[other] Ficaram de fora: { $count } maçãs num muro, num beco sem saída ou debaixo da cobra.
    }
code-boxes-left-out =
    { $count ->
        [one] Ficou de fora: { $count } caixa.
       *[other] Ficaram de fora: { $count } caixas.
    }
code-starts-left-out =
    { $count ->
        [one] Ficou de fora: { $count } início a mais.
       *[other] Ficaram de fora: { $count } inícios a mais.
    }
code-pieces-left-out =
    { $count ->
        [one] Ficou de fora: { $count } peça de tipo desconhecido.
       *[other] Ficaram de fora: { $count } peças de tipo desconhecido.
    }

link-broken = o link está cortado ou foi alterado
link-level-too-large = a fase do link é grande demais: uma fase pode ter até 1 MiB
link-ghost-left-out = O fantasma ficou de fora: { $cause }.
link-ghost-unsuitable = a partida é longa demais ou tem várias cobras
replay-too-large = o replay é grande demais: o limite é de 16 MiB
replay-too-long = o replay é longo demais: o limite é de 10 milhões de passos
replay-not-one = isto não é um replay do Snake, que é um texto em UTF-8 que começa com { $opening }
replay-newer = o replay usa a versão { $version } do formato, que exige um Snake mais novo
replay-cut-off = o replay está cortado: a última linha não é “end”
replay-missing-line = o replay não tem a linha { $key }
replay-rules = as regras do replay não funcionam: { $cause }
replay-at-line = linha { $line } do replay: { $cause }
replay-too-many-lines = há linhas demais
replay-not-key-and-value = { $given } não é “chave: valor”
replay-repeated-key = há uma linha { $key } sobrando
replay-level-by-name = um replay guarda a fase inteira, não só o nome dela
replay-extra-turns = há mais linhas “turns” do que cobras
replay-wrong-turns = turns deve ser algo como 3U12LD e terminar até o último passo
replay-wrong-giving-up = { $key } deve ter um passo, ou 0, para cada cobra
replay-wrong-result = { $key } não pode ser { $given }
replay-altered = o replay foi alterado: ele declara { $claimed }, mas o resultado real é { $found }
replay-false = o replay foi alterado
replay-claim = { $outcome } com placar { $score } no passo { $step } ({ $ms } ms, campo { $board })

net-bad-link = o link de uma sala é parecido com { $example }
net-bad-code = o código de uma sala tem de { $fewest } a { $most } letras e números
net-no-answer = ele não responde
net-closed = ele encerrou a conexão
net-no-such-room = não há sala com esse código
net-too-many-rooms = este servidor não tem espaço para outra sala
net-room-full = esta sala está cheia: o limite é { $most }
net-room-closed = esta sala está fechada para gente nova
net-removed = removeram você desta sala
net-other-release = esta sala usa outra versão do Snake. Recarregue a página ou atualize o jogo, e peça aos outros que façam o mesmo
net-other-host = o seu Snake ou o do servidor está desatualizado. Recarregue a página ou atualize o jogo. Se não resolver, o servidor precisa ser atualizado
net-opened-elsewhere = você abriu esta sala em outra janela
net-unknown-message = o servidor disse algo que esta versão não entende
net-dropped = o servidor desconectou este jogo porque { $cause }
offence-no-message = ele enviou algo que não é uma mensagem
offence-flood = ele enviou dados demais, rápido demais
offence-second-hello = ele disse olá duas vezes
offence-no-seat = ele jogou sem ter vaga
offence-impossible-step = ele enviou curvas impossíveis
offence-too-slow = ele não acompanhou o ritmo

void-games-differ = os jogos de cada pessoa ficaram diferentes; talvez as versões do Snake não sejam iguais
void-all-left = todo mundo saiu
void-too-long = ela já durou { $steps } passos
void-stalled = os jogadores perderam a conexão entre si
void-unplayable-rules = não dá para jogar com as regras dela
void-forgotten = ela terminou enquanto você estava sem conexão
