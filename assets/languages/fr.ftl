### Snake in French. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = {"\u00A0"}
decimal = { $whole },{ $fraction }
percent = { $number } %
date = { $day }/{ $month }/{ $year }
quoted = « { $text } »
sentence = { $text }.
labelled = { $label } : { $value }
list = { $start }, { $next }

snake = Snake
play = Jouer
play-again = Rejouer
back = Retour
cancel = Annuler
more = Plus
watch = Voir
replay = Revoir
race = Course
share = Partager
copy-link = Copier lien
open = Ouvrir
open-help = Un lien, une discussion pleine de liens, un niveau, un replay ou un export
open-paste = Coller un lien
save-file = Sauver fichier
open-file = Ouvrir un fichier…
settings = Réglages
scores = Scores
levels = Niveaux
my-levels = Mes niveaux
my-snake = Mon serpent
editor = Éditeur
versus = Versus
online = En ligne
set-up = Mon jeu
how-to-play = Comment jouer
rules = Règles
modes = Modes
speed = Vitesse
players = Joueurs
rivals = Rivaux
you = Toi
name = Nom
ranking = Classement
new-best = Record battu !
new = Nouveau
gentle = Tout doux
on = Oui
off = Non
apple-count =
    { $count ->
        [one] { $count } pomme
       *[other] { $count } pommes
    }
point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
star-count =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

language = Langue
language-automatic = Auto
language-automatic-help = La langue de cet appareil
settings-theme = Thème
settings-theme-help = Les couleurs et les formes du jeu
settings-sound = Son
settings-music = Musique
settings-motion = Effets
settings-motion-help = Réduits : ni éclats, ni jeu derrière les menus
settings-text-size = Texte
settings-text-size-help = La taille des mots et des boutons
settings-steering = Pilotage
settings-steering-help = Quatre directions, flèches à l’écran, gauche et droite, ou touche où aller
settings-pad = Flèches
settings-keys = Touches
settings-keys-help = Choisis tes touches
settings-fullscreen = Plein écran
settings-export = Exporter
settings-export-help = Tes réglages, scores, replays et niveaux dans un seul fichier
settings-undo-import = Annuler l’import
settings-undo-import-help = Retire le dernier import
settings-how-to-play-help = Les règles et les commandes en bref
settings-quit = Quitter
settings-version = Version { $version }
settings-motion-system = Système
settings-motion-full = Tous
settings-motion-reduced = Réduits
settings-text-normal = Normal
settings-text-large = Grand
settings-text-largest = Géant
settings-steer-directions = Directions
settings-steer-two-buttons = 2 boutons
settings-steer-pointing = Pointer

typing-space = Espace
typing-erase = Effacer
typing-done = OK
stepper-previous = { $name } choix précédent
stepper-next = { $name } choix suivant
address-unknown-theme = Le thème doit être parmi { $choices }, pas { $given }.
address-unknown-language = La langue doit être parmi { $choices }, pas { $given }.
address-broken-link = Impossible d’ouvrir ce lien : { $cause }.
address-unplayable = Impossible de jouer avec cette adresse : { $cause }.

hud-pause = Mettre en pause
hud-next-apple = dans { $steps } pas
hud-say-score = Score : { $points }.

pause-title = Pause
pause-resume = Reprendre
pause-restart = Relancer
pause-main-menu = Menu
keep-level = Garder
keep-edit-copy = Éditer une copie

start-call =
    { $by ->
        [push] Choisis une direction pour jouer
        [drag] Appuie sur une direction ou glisse pour jouer
        [click-arrow] Clique sur une flèche pour jouer
        [swipe] Glisse pour jouer
        [tap-arrow] Touche une flèche pour jouer
        [tap] Touche pour jouer
       *[press] Appuie sur une direction pour jouer
    }
start-call-go-on =
    { $by ->
        [push] Choisis une direction pour continuer
        [drag] Appuie sur une direction ou glisse pour continuer
        [click-arrow] Clique sur une flèche pour continuer
        [swipe] Glisse pour continuer
        [tap-arrow] Touche une flèche pour continuer
        [tap] Touche pour continuer
       *[press] Appuie sur une direction pour continuer
    }
start-point = Touche où tu veux aller

start-level-by = { $level }, par { $author }
start-eat =
    { $count ->
        [one] Mange { $count } pomme
       *[other] Mange { $count } pommes
    }
start-first-to-win =
    { $count ->
        [one] Match en { $count } manche gagnante
       *[other] Match en { $count } manches gagnantes
    }
start-key-pauses = { $key } met en pause
start-steer-to-join = { $name } : tourne pour participer
start-share-halves = Chacun glisse le doigt sur sa moitié de l’écran
start-share-corners = Chacun glisse le doigt dans son coin de l’écran
start-share-keyboard = Entrée partage le clavier

steer-by-keys = { $first }, { $second } ou { $third }
steer-by-clicking = Clique sur les flèches, ou utilise { $first }, { $second } ou { $third }
steer-by-dragging = Fais glisser la souris, ou utilise { $first }, { $second } ou { $third }
steer-by-gamepad = Pilote avec la croix ou le stick
steer-by-swiping = Glisse le doigt pour tourner
steer-by-tapping-arrows = Touche les flèches ou glisse pour tourner
steer-by-pointing = Touche une case, et le serpent y va
steer-by-sides = Touche à gauche ou à droite pour tourner de ce côté
steer-by-two-keys = Gauche et Droite font tourner le serpent

steer-keyboard = Clavier
steer-gamepad = Manette
steer-mouse = Souris
steer-touch = Tactile
zone-left-half = À gauche
zone-right-half = À droite
zone-top-half = En haut
zone-bottom-half = En bas
zone-top-left = Haut gauche
zone-top-right = Haut droite
zone-bottom-left = Bas gauche
zone-bottom-right = Bas droite

who =
    { $steerer ->
        [player] Joueur
        [rival] Rival
        [autopilot] Autopilote
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Joueur { $number }
        [rival] Rival { $number }
        [autopilot] Autopilote { $number }
       *[bot] Bot { $number }
    }
who-short =
    { $steerer ->
        [player] J{ $number }
        [rival] R{ $number }
        [autopilot] A{ $number }
       *[bot] B{ $number }
    }
who-friend = Quelqu’un
rival-names = Pépite, Nouille, Radis, Mangue, Gaufre, Bretzel, Flan, Nacho, Biscuit, Poivre, Kiwi, Brioche, Caramel, Fusée, Noisette, Wasabi, Bulle, Taco, Pousse, Mochi, Praline, Popcorn, Navet, Nougat, Comète, Olive, Tortille, Crêpe, Zigzag, Coco, Caillou, Piment

crash-you =
    { $cause ->
        [edge] Tu as heurté le bord
        [wall] Tu as heurté un mur
        [lock] Tu as heurté un cadenas
        [box] Tu as heurté une caisse
        [mine] Tu as heurté une mine
        [statue] Tu as heurté une statue
        [shield] Tu as heurté un bouclier
        [itself] Tu as mordu ta queue
        [gave-up] Tu as abandonné
        [blast] Tu as subi une explosion
        [head-on] Tu as percuté un serpent de face
       *[snake] Tu as heurté un autre serpent
    }

crash =
    { $cause ->
        [edge] { $name } a heurté le bord
        [wall] { $name } a heurté un mur
        [lock] { $name } a heurté un cadenas
        [box] { $name } a heurté une caisse
        [mine] { $name } a heurté une mine
        [statue] { $name } a heurté une statue
        [shield] { $name } a heurté un bouclier
        [itself] { $name } a mordu sa queue
        [gave-up] { $name } a abandonné
        [blast] { $name } a subi une explosion
        [head-on] { $name } a percuté un serpent de face
       *[snake] { $name } a heurté un autre serpent
    }

bot-late = Un bot n’a pas répondu à temps, alors son serpent a continué tout droit.
bot-failed = Un bot est en panne, alors son serpent continue tout droit : { $cause }.

run-daily = Défi du { $date }
run-final-score = Score final : { $score } en { $time }
run-by-autopilot = Jouée par l’autopilote
run-by-computer = Jouée par l’ordi
run-cannot-copy = C’est impossible : { $cause }.
ask-name = Ton nom
ask-add-name = Ajouter ton nom ?

versus-rival-skill = Difficulté
versus-board-help = Tous les serpents partent à égalité
versus-modes-help = Pour pimenter le match
versus-no-modes = Aucun
versus-online-help = Joue à distance avec tes amis, par un lien
versus-start = Lancer
versus-start-help =
    { $count ->
        [one] Gagne { $count } manche avant les autres pour remporter le match
       *[other] Gagne { $count } manches avant les autres pour remporter le match
    }

versus-leave-title = Quitter le match ?
versus-leave-online = La manche continue pendant ce temps. Si tu pars, ton serpent est éliminé.
versus-leave-local = Les manches déjà jouées seront perdues.
versus-keep-playing = Continuer
versus-leave = Quitter

versus-you-win-match = Tu gagnes le match !
versus-wins-match = { $name } gagne le match
versus-you-win-round = Tu gagnes la manche !
versus-wins-round = { $name } gagne la manche
versus-draw = Manche nulle
versus-target-reached =
    { $count ->
        [one] L’objectif de { $count } pomme est atteint.
       *[other] L’objectif de { $count } pommes est atteint.
    }
versus-board-full = Le plateau est plein.
versus-stalemate = Personne n’a mangé depuis trop longtemps.
versus-time-up = Le temps est écoulé.
versus-you-led =
    { $count ->
        [one] Tu menais avec { $count } point.
       *[other] Tu menais avec { $count } points.
    }
versus-led =
    { $count ->
        [one] { $name } menait avec { $count } point.
       *[other] { $name } menait avec { $count } points.
    }
versus-you-were-level =
    { $count ->
        [one] { $names } et toi étiez à égalité avec { $count } point.
       *[other] { $names } et toi étiez à égalité avec { $count } points.
    }
versus-were-level =
    { $count ->
        [one] { $names } étaient à égalité avec { $count } point.
       *[other] { $names } étaient à égalité avec { $count } points.
    }
versus-and = { $start } et { $next }
versus-you-had-more = Tu avais plus de points.
versus-had-more = { $name } avait plus de points.
versus-round =
    { $count ->
        [one] Manche { $round } · match en { $count } manche gagnante
       *[other] Manche { $round } · match en { $count } manches gagnantes
    }
versus-next-round = Manche suivante
versus-rematch = Revanche

arena = Arène
title-arena-help = Deviens plus long que tous tes rivaux.
arena-goal = Deviens le plus long
arena-goal-last = Sois le dernier en vie
arena-place = Place { $place } sur { $count }
arena-you-knocked-out = Tu as éliminé { $name } !
arena-knocked-out-by = { $name } t’a coupé la route
arena-head-on = Choc de face avec { $name }
arena-best = Record { $score }
arena-knock-outs = Éliminations : { $count }

key-up = Haut
key-down = Bas
key-left = Gauche
key-right = Droite
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-backspace = Ret. arr.
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Pg préc
key-page-down = Pg suiv
key-caps-lock = Verr Maj
key-num-lock = Verr Num
key-ctrl = Ctrl
key-shift = Maj
key-left-one = { $key } gauche
key-right-one = { $key } droite
key-on-number-pad = Num { $key }
key-set-arrows = Flèches
key-set-number-pad = Pavé num.
key-gamepad-start = Start
key-top-button = Le bouton du haut

key-reserved = { $key } sert dans les menus. Choisis une autre touche.
key-types-nothing = { $key } n’écrit rien. Choisis une lettre, un chiffre ou un signe.
key-taken-up = { $key } sert déjà pour Haut dans le groupe { $set }. Change ça d’abord, ou choisis une autre touche.
key-taken-down = { $key } sert déjà pour Bas dans le groupe { $set }. Change ça d’abord, ou choisis une autre touche.
key-taken-left = { $key } sert déjà pour Gauche dans le groupe { $set }. Change ça d’abord, ou choisis une autre touche.
key-taken-right = { $key } sert déjà pour Droite dans le groupe { $set }. Change ça d’abord, ou choisis une autre touche.
key-taken-pause = { $key } sert déjà pour Pause. Change ça d’abord, ou choisis une autre touche.
key-taken-restart = { $key } sert déjà pour Relancer. Change ça d’abord, ou choisis une autre touche.
key-taken-mute = { $key } sert déjà pour Muet. Change ça d’abord, ou choisis une autre touche.
key-taken-fullscreen = { $key } sert déjà pour Plein écran. Change ça d’abord, ou choisis une autre touche.

campaign-stars-earned =
    { $count ->
        [one] { $earned }/{ $count } étoile
       *[other] { $earned }/{ $count } étoiles
    }
campaign-level-help =
    { $count ->
        [one] Niveau { $number } : mange { $count } pomme
       *[other] Niveau { $number } : mange { $count } pommes
    }
campaign-editor-help = Dessine des niveaux et envoie-les par lien
daily-button = Défi
daily-button-help = Le défi du jour, le même pour tout le monde

stars-par = 3 étoiles en { $three } pas, 2 en { $two }
stars-won =
    { $stars ->
        [one] { $stars } étoile pour { $steps } pas.
       *[other] { $stars } étoiles pour { $steps } pas.
    }
stars-three-take = Pour trois, finis en { $steps }.
campaign-next-level = Niveau suivant
campaign-complete = Voyage terminé !

daily-goal = Défi du { $date }
daily-newer = Un nouveau défi t’attend
daily-medal-at =
    { $medal ->
        [bronze] Bronze à { $score }
        [silver] Argent à { $score }
       *[gold] Or à { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] Médaille de bronze !
        [silver] Médaille d’argent !
       *[gold] Médaille d’or !
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] Il faut { $count } point pour le bronze.
               *[other] Il faut { $count } points pour le bronze.
            }
        [silver]
            { $count ->
                [one] Il faut { $count } point pour l’argent.
               *[other] Il faut { $count } points pour l’argent.
            }
       *[gold]
            { $count ->
                [one] Il faut { $count } point pour l’or.
               *[other] Il faut { $count } points pour l’or.
            }
    }
daily-play-today = Défi du jour
daily-copy-best = Copier record
daily-copy-result = Copier score
daily-share-heading = Snake, défi du { $date }
daily-share-result =
    { $count ->
        [one] { $count } point en { $time }
       *[other] { $count } points en { $time }
    }
daily-share-streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }

looks-skins = Skins
looks-hats = Chapeaux
looks-fruit = Fruits
looks-name-help = Ce que tes amis voient sur tes liens et en ligne
looks-earn-apples =
    { $count ->
        [one] mange encore { $count } pomme
       *[other] mange encore { $count } pommes
    }
looks-earn-either = { $first }, ou { $second }
looks-earn-stars =
    { $count ->
        [one] gagne { $count } étoile dans Niveaux. Tu en as { $earned }
       *[other] gagne { $count } étoiles dans Niveaux. Tu en as { $earned }
    }
looks-earn-medals =
    { $count ->
        [one] gagne { $count } médaille au défi du jour. Tu en as { $earned }
       *[other] gagne { $count } médailles au défi du jour. Tu en as { $earned }
    }
looks-earn-gold =
    { $count ->
        [one] gagne { $count } médaille d’or au défi du jour. Tu en as { $earned }
       *[other] gagne { $count } médailles d’or au défi du jour. Tu en as { $earned }
    }
prize-next =
    { $count ->
        [one] Encore { $count } pomme avant le prochain cadeau : { $name }
       *[other] Encore { $count } pommes avant le prochain cadeau : { $name }
    }
prize-new = Gagné : { $name } !
prize-wear = Le porter
prize-eat = Y goûter

friend-challenge = { $name } a marqué { $score }. Fais mieux
friend-challenge-unnamed = Quelqu’un a marqué { $score }. Fais mieux
friend-took = Son temps : { $time }.
friend-race-help = Les mêmes pommes, avec son serpent en fantôme
friend-ranking-help = Tes parties de ce jeu et celles de tes amis
friend-remove = Retirer
friend-cannot-keep = Impossible de garder la partie : { $cause }.

friend-list-title = Amis
friend-list-intro = Les parties que tes amis t’ont envoyées par lien.
friend-run-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
friend-place = { $place }. { $name }
friend-own-place = { $place }. Toi
friend-remove-all = Tout retirer
friend-remove-all-help = Retire les parties de tes amis pour ce jeu
friend-bring-back =
    { $count ->
        [one] Récupérer { $count } partie
       *[other] Récupérer { $count } parties
    }

friend-too-many-links =
    { $count ->
        [one] Il y a plus de { $count } lien. Colle le texte en plusieurs fois.
       *[other] Il y a plus de { $count } liens. Colle le texte en plusieurs fois.
    }
friend-checking = Vérification des liens
friend-kept =
    { $count ->
        [one] { $count } partie gardée dans Scores > Amis.
       *[other] { $count } parties gardées dans Scores > Amis.
    }
friend-other-games =
    { $count ->
        [one] { $count } d’entre elles vient d’un autre jeu.
       *[other] { $count } d’entre elles viennent d’autres jeux.
    }
friend-left-out = Partie ignorée ({ $name }) : { $reason }
friend-left-out-unnamed = Une partie est ignorée : { $reason }
friend-not-own-run = ce n’est pas la partie d’une seule personne.
friend-too-long = elle est si longue qu’il faut l’ouvrir à part.
friend-more-left-out =
    { $count ->
        [one] Et { $count } autre est ignorée.
       *[other] Et { $count } autres sont ignorées.
    }

race-start =
    { $who ->
        [ghost] Course ! Le fantôme a marqué { $score }
        [friend] Course ! Ton adversaire a marqué { $score }
       *[named] Course ! { $name } a marqué { $score }
    }
race-won =
    { $who ->
        [ghost] Tu as battu le fantôme !
        [friend] Tu as battu ton adversaire !
       *[named] Tu as battu { $name } !
    }
race-tie = Égalité
race-lost =
    { $who ->
        [ghost] Le fantôme gagne
        [friend] Ton adversaire gagne
       *[named] { $name } gagne
    }
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } point d’avance sur le fantôme
               *[other] { $count } points d’avance sur le fantôme
            }
        [friend]
            { $count ->
                [one] { $count } point d’avance sur ton adversaire
               *[other] { $count } points d’avance sur ton adversaire
            }
       *[named]
            { $count ->
                [one] { $count } point d’avance sur { $name }
               *[other] { $count } points d’avance sur { $name }
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } point de retard sur le fantôme
               *[other] { $count } points de retard sur le fantôme
            }
        [friend]
            { $count ->
                [one] { $count } point de retard sur ton adversaire
               *[other] { $count } points de retard sur ton adversaire
            }
       *[named]
            { $count ->
                [one] { $count } point de retard sur { $name }
               *[other] { $count } points de retard sur { $name }
            }
    }
race-time-ahead =
    { $who ->
        [ghost] { $seconds } s d’avance sur le fantôme
        [friend] { $seconds } s d’avance sur ton adversaire
       *[named] { $seconds } s d’avance sur { $name }
    }
race-time-behind =
    { $who ->
        [ghost] { $seconds } s de retard sur le fantôme
        [friend] { $seconds } s de retard sur ton adversaire
       *[named] { $seconds } s de retard sur { $name }
    }
race-level =
    { $who ->
        [ghost] À égalité avec le fantôme
        [friend] À égalité avec ton adversaire
       *[named] À égalité avec { $name }
    }
race-send-back = Répondre
ghost-left-out = Le fantôme est ignoré : { $cause }.

setup-board = Plateau
setup-apples = Pommes
speedrun = Chrono
speedrun-all = Toutes
speedrun-help = Autant de pommes contre la montre, avec temps de passage
setup-looks-help = Skins, chapeaux et fruits
setup-watch = Voir
setup-watch-help = L’ordi joue à ton jeu
setup-more-help = Valeurs précises et jeux tout prêts

solo-best-split = Temps record !
timer-attempt = n°{ $number }
timer-full = Plein
solo-cannot-go-on = Cette partie ne peut pas continuer : { $cause }.
solo-ended-elsewhere = elle s’est terminée dans une autre fenêtre
solo-altered = sa sauvegarde a été modifiée

result-game-over = Partie finie
result-win = Gagné !
result-win-and-best = Gagné ! Record battu !
result-computer-wins = L’ordi gagne
result-best-split = Nouveau temps record !
result-score = Score : { $score }
result-end-and-time = { $end } après { $time }
result-target-reached = Objectif atteint
result-board-full = Plateau rempli
result-your-twin = Tu as heurté ton jumeau
result-its-twin = Le serpent a heurté son jumeau
result-the-snake = Le serpent
result-ended-elsewhere = Cette partie s’était terminée dans une autre fenêtre, et ne compte que là-bas.

viewer-checking = Vérification du replay
viewer-not-shown = Impossible de l’afficher : { $cause }.
viewer-opened = Replay : { $description }.
viewer-seek = Position
viewer-play = Lire
viewer-pause = Pause
viewer-again = Revoir
viewer-step = Un pas
viewer-speed = Vitesse

share-private-links = Ce jeu ne connaît aucune page publique. Ses liens s’ouvrent seulement sur cet ordi, ou si on les colle dans Snake. Pour les autres, sauve le replay, une image ou un clip.
link-only-here = Seul cet ordi peut ouvrir ce lien. Pour d’autres appareils, lance le serveur avec --lan et ouvre l’adresse qu’il affiche.
link-too-long = Le lien est si long que certaines messageries le refusent. Un fichier passe partout.
share-save = Sauver replay
share-save-help = Un petit fichier que Snake ouvre
share-link-help = Toute la partie est dans le lien
share-picture = Image
share-picture-help = Le plateau final et le score
share-clip = Clip
share-clip-help = Les dernières secondes, en GIF
share-making-clip = Création du clip…
share-score = Score : { $scores }
share-cannot-save = C’est impossible : { $cause }.
share-cannot-make = Impossible de créer { $file } : { $cause }
share-no-game = il n’y a pas de partie

tool-wall = Mur
tool-wall-hint = Glisse pour tracer des murs
tool-erase = Gomme
tool-erase-hint = Glisse pour effacer
tool-start = Départ
tool-start-hint = Touche pour poser, puis tourner
tool-apple = Pomme
tool-apple-hint = Pose les premières pommes
tool-portal = Portail
tool-portal-hint = Poses-en un, puis son jumeau
tool-move = Bouger
tool-move-hint = Zoome, puis bouge le plateau
tool-pen = Crayon
tool-pen-hint = Glisse pour dessiner librement
tool-line = Ligne
tool-line-hint = Glisse pour tracer une ligne
tool-box = Cadre
tool-box-hint = Glisse pour tracer un cadre
tool-mirror-off = désactivé
tool-mirror-off-hint = Le miroir est désactivé
tool-mirror-across = gauche et droite
tool-mirror-across-hint = Reflet à gauche et à droite
tool-mirror-down = haut et bas
tool-mirror-down-hint = Reflet en haut et en bas
tool-mirror-corners = quatre coins
tool-mirror-corners-hint = Reflet dans les quatre coins
tool-mirror-opposite = coin opposé
tool-mirror-opposite-hint = Reflet dans le coin opposé
tool-zoom = Zoom
tool-zoom-help = De plus près, puis tout le plateau
tool-figure-help = Formes libres, lignes ou cadres
tool-mirror = Miroir
tool-mirror-help = Répète ton dessin de l’autre côté
tool-more-help = Nom, taille, modes et partage
tool-undo = Annuler
tool-redo = Refaire
tool-watch-help = Regarde l’autopilote y jouer
tool-try = Tester
tool-try-help = À toi d’y jouer
tool-saved = Il est sauvé dans Mes niveaux
tool-not-saved = Pas sauvé : plus de place dans Mes niveaux
tool-gamepad-draws = A : dessiner · B : outils
tool-gamepad-stops = A : arrêter de dessiner
tool-keys-draw = Entrée : tracer · Échap : outils
tool-keys-stop = Entrée : arrêter de tracer

editor-cell-floor = Colonne { $column }, ligne { $row } : sol.
editor-cell-wall = Colonne { $column }, ligne { $row } : mur.
editor-cell-apple = Colonne { $column }, ligne { $row } : pomme.
editor-cell-portal = Colonne { $column }, ligne { $row } : portail.
editor-cell-start = Colonne { $column }, ligne { $row } : départ.
editor-out-of-portals = Un niveau a neuf paires de portails au plus. Touches-en un pour l’enlever.
editor-not-saving = Ce niveau n’est pas sauvé.
editor-parted = Une autre fenêtre a aussi modifié ce niveau, alors le tien s’appelle maintenant { $name }.

editor-details = Niveau
editor-ask-name = Le nom du niveau
editor-modes-help = Pour pimenter ce niveau
editor-width = Largeur
editor-height = Hauteur
editor-cell-count =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }

review-no-start = Il faut un départ au serpent.
review-too-few-starts = Il faut un départ par serpent. Ajoutes-en un.
review-lone-portal = Un portail attend son jumeau.
review-third-portal = Trois portails sont pareils. Enlèves-en un.
review-portals-touch = Deux portails se touchent. Éloigne-les.
review-no-loop = Le serpent doit pouvoir faire une boucle.
review-apple-sealed-off = Une pomme est hors de portée du serpent.
review-apple-off-loops = Une pomme est dans une impasse, ou emmurée.
review-snake-too-long = Il faut plus de place au serpent.
review-solo-only = Le mode { $mode } ne marche pas avec des rivaux.
review-doomed-start = Un départ ne mène à aucune pomme.
review-target-out-of-reach =
    { $count ->
        [one] Impossible de gagner : la place suffit pour { $count } pomme.
       *[other] Impossible de gagner : la place suffit pour { $count } pommes.
    }
review-ready = Prêt à jouer.
review-crosses = Pas de pommes sur les croix.
review-fill-to-win = Remplis tout pour gagner.
review-hard-to-fill = Dur à remplir : Plus > Objectif.

editor-unplayable = Ce niveau n’est pas encore jouable.
editor-no-link = Aucun lien copié, car ce niveau n’est pas encore jouable.
editor-no-file = Aucun fichier sauvé, car ce niveau n’est pas encore jouable.
editor-private-link = Ce jeu ne connaît aucune page publique : ce lien s’ouvre seulement si on le colle dans Snake. « Sauver fichier » marche pour tout le monde.

mine-new = Nouveau niveau
mine-deleted = Supprimés
mine-bring-back = Récupérer
mine-added = Niveau { $name } ajouté à Mes niveaux, dans Éditeur.
mine-known = Il est déjà dans Mes niveaux, sous le nom { $name }.

mine-level = Mon niveau
mine-edit = Éditer
mine-link-help = Avec ta meilleure victoire en fantôme
mine-rename = Renommer
mine-copy = Dupliquer
mine-delete = Supprimer
mine-delete-help = Tu peux récupérer les dix derniers

join-unavailable = Le jeu en ligne n’est pas disponible ici. Tu peux quand même jouer sur cet appareil.
join-no-server =
    Impossible de créer un salon ici.
    Le jeu en ligne a besoin d’un serveur. Tout le monde peut en lancer un avec « snake host » : lis « Play with a friend » dans le manuel.
join-intro = Crée un salon et envoie son lien à tes amis, ou rejoins le leur.
join-make = Créer un salon
join-make-help = Tu reçois un lien et un code à partager
join-room = Rejoindre
join-room-help = Tape ou colle le code ou le lien reçu
join-host = Salon pour une classe
join-host-help = Jusqu’à 32 jouent à la fois, et cet écran sert au projecteur
join-play-here = Jouer sur cet appareil
join-play-here-help = Contre quelqu’un à côté de toi, ou contre l’ordi
join-ask-code = Code ou lien du salon
join-needs-link = Un code seul ne marche pas ici. Demande le lien du salon.
join-connecting = Connexion…
join-no-such-room = Aucun salon n’a le code { $code }.
join-unreachable = Le serveur { $address } est injoignable : { $cause }. Nouvel essai…
join-change-code = Changer le code
join-try-again = Réessayer

lobby-title = Salon { $code }
lobby-return = Salon
lobby-name-help = Ton nom pour les autres
lobby-rules-help = Rivaux, plateau, vitesse et modes
lobby-players-help = Qui joue, qui attend, et les victoires de chacun
lobby-link-help = Il suffit de l’ouvrir pour venir
lobby-leave = Quitter
lobby-leave-title = Quitter le salon ?
lobby-leave-warning = Tu perds ta place et tes victoires.
lobby-stay = Rester
lobby-start = Lancer
lobby-ready = On y va
lobby-not-ready = Pas encore
host-scan = Scanne le carré, ou ouvre cette adresse :
host-way-in = Là, choisis { $menus } et tape le code.
host-only = J’anime seulement
host-only-help = Tu n’as pas de serpent, et toi seul lances les manches
host-close = Fermer le salon
host-close-help = Personne de nouveau n’entre. Les absents peuvent revenir
host-remove = Retirer
host-remove-title = Retirer { $name } ?
host-remove-warning = Ses points sont perdus. Cette personne peut revenir, sauf si tu fermes le salon.
host-leave-warning = Les joueurs restent, et le premier arrivé reprend le salon.

room-playing = En jeu
room-waiting = En attente d’une place
room-away = Absents
room-queued = { $place }. { $member }
room-member-you = { $name } (toi)
room-member-ready = OK
room-round-wins =
    { $count ->
        [one] { $count } manche gagnée
       *[other] { $count } manches gagnées
    }
room-match-wins =
    { $count ->
        [one] { $count } match gagné
       *[other] { $count } matchs gagnés
    }

room-rules-unreadable = Les règles de ce salon sont illisibles.
room-rival-count =
    { $count ->
        [one] { $count } rival
       *[other] { $count } rivaux
    }
room-maker-picks = { $name } choisit les règles.
room-all-at-once = Tous jouent à la fois
room-all-at-once-help = L’arène, jusqu’à 32. Personne n’attend de place
room-arena-rules = Deviens le plus long. Après un choc, tu reviens.
room-rivals-help = Des serpents de l’ordi, pour les places libres
room-rules-changed = Les règles ont changé.
room-rules-changed-to = Les règles ont changé : { $rules }

room-reconnecting = Connexion perdue. Nouvel essai…
room-score-lost = Le serveur a perdu le score : on repart de zéro.
room-your-place = Tu es numéro { $place } dans la file.
room-wait-for-seat = Attendre une place
room-round-running = La manche { $round } est en cours.
room-alone = Il n’y a personne d’autre.
room-maker-starts = C’est { $name } qui lance le match.
room-you-start = Lance le match quand tout le monde est là.
room-host-starts = La personne qui anime choisit les règles et lance chaque manche.
room-is-closed = Le salon est fermé aux nouveaux.
room-try-arena = Dans Règles, tu peux faire jouer tout le monde à la fois.
room-give-name = Appuie sur Nom pour que les autres te reconnaissent.
room-totals = Total après la manche { $round }
room-starts-when-ready = La manche suivante commence quand les joueurs sont prêts.
room-countdown =
    { $count ->
        [one] La manche commence dans { $count } seconde, ou dès que tous ses joueurs sont prêts.
       *[other] La manche commence dans { $count } secondes, ou dès que tous ses joueurs sont prêts.
    }
room-cannot-start = La manche ne peut pas commencer : { $cause }.
room-needs-company = Il n’y a personne d’autre. Envoie le lien à tes amis, ou ajoute un rival dans Règles.
room-came = { $name } a rejoint le salon.
room-left = { $name } a quitté le salon.
room-went-away = { $name } s’absente.
room-came-back = { $name } est de retour.

room-watching = Tu regardes cette manche.
room-you-dropped-out = Cette manche est finie pour toi. Tu reviens à la suivante.
room-round-missed = La manche s’est terminée pendant ton absence.
room-dropped-out = { $name } a abandonné cette manche.
room-round-void = La manche est annulée : { $cause }.
room-no-pause = Pas de pause dans une manche en ligne.

title-continue = Continuer
title-set-up-help = Choisis le plateau et les modes
title-levels-help = Un voyage à travers cinq mondes, et l’éditeur
title-versus-help = Contre tes amis et les rivaux de l’ordi
title-scores-help = Tes records, à revoir, défier et partager
title-settings-help = Thème, son, commandes et comment jouer
title-medal-today = { $medal } aujourd’hui
title-week-medals =
    { $count ->
        [one] { $count } médaille depuis une semaine
       *[other] { $count } médailles depuis une semaine
    }
title-streak =
    { $count ->
        [one] Série de défis : { $count } jour
       *[other] Série de défis : { $count } jours
    }

help-steer = Pilote
help-eat = Mange
help-dont-crash = Esquive
help-apples = Mange des pommes pour marquer et grandir. Pour gagner, remplis le plateau ou atteins l’objectif.
help-crashes = Le bord, les murs et les serpents mettent fin à la partie. Un bord en pointillés se traverse.
help-portals = Un portail mène à son jumeau : celui qui a autant de points.
help-steer-with = Pour piloter : { $keys }.
help-quick-turns = Le jeu retient jusqu’à trois virages rapides.
help-pause = { $key } met en pause.
help-command-keys = { $pause } ou Échap : pause, puis { $restart } pour relancer. { $mute } : muet. { $fullscreen } : plein écran.

keys-title = Touches
keys-note = Tous les groupes pilotent. En Versus, chacun prend le sien.
keys-reset = Par défaut
keys-tile =
    { $action ->
        [up] Haut
        [down] Bas
        [left] Gauche
        [right] Droite
        [pause] Pause
        [restart] Relancer
        [mute] Muet
       *[fullscreen] Plein écran
    }
keys-change-steering =
    { $direction ->
        [up] Groupe { $set } : changer la touche Haut
        [down] Groupe { $set } : changer la touche Bas
        [left] Groupe { $set } : changer la touche Gauche
       *[right] Groupe { $set } : changer la touche Droite
    }
keys-change-command =
    { $command ->
        [pause] Changer la touche Pause
        [restart] Changer la touche Relancer
        [mute] Changer la touche Muet
       *[fullscreen] Changer la touche Plein écran
    }
keys-press-steering =
    { $direction ->
        [up] Appuie sur la nouvelle touche Haut du groupe { $set }, ou sur Échap pour annuler
        [down] Appuie sur la nouvelle touche Bas du groupe { $set }, ou sur Échap pour annuler
        [left] Appuie sur la nouvelle touche Gauche du groupe { $set }, ou sur Échap pour annuler
       *[right] Appuie sur la nouvelle touche Droite du groupe { $set }, ou sur Échap pour annuler
    }
keys-press-command =
    { $command ->
        [pause] Appuie sur la nouvelle touche Pause, ou sur Échap pour annuler
        [restart] Appuie sur la nouvelle touche Relancer, ou sur Échap pour annuler
        [mute] Appuie sur la nouvelle touche Muet, ou sur Échap pour annuler
       *[fullscreen] Appuie sur la nouvelle touche Plein écran, ou sur Échap pour annuler
    }
keys-sound-off = Son coupé
keys-sound-on = Son activé

scores-friends = Amis
scores-run-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
scores-dailies = Défis du jour
scores-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
scores-best = Record { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = Récents
scores-older = Anciens
scores-none = Pas encore de partie. Chaque choix de règles aura son historique ici.

scores-history = Historique
scores-table-empty = Pas encore de partie.
scores-attempts =
    { $count ->
        [one] { $count } essai · moyenne { $average }
       *[other] { $count } essais · moyenne { $average }
    }
scores-chart = Points à chaque essai
scores-best-runs = Records
scores-recent-runs = Récentes
scores-best-splits = Temps records
scores-lists-help = Tes records, tes parties récentes ou tes temps records
scores-no-points = Aucune partie avec des points.
scores-run-help = Revois, défie, compare ou partage la partie
scores-play = Jouer ces règles
scores-play-daily-help = Le défi de ce jour-là
scores-play-rules-help = Elles passent aussi dans Mon jeu
scores-play-level-help = Ce niveau, à cette vitesse

scores-your-run = Ta partie
scores-points-in-time =
    { $count ->
        [one] { $count } point en { $time }
       *[other] { $count } points en { $time }
    }
scores-replay-unreadable = Impossible d’afficher son replay : { $cause }.
scores-replay-not-kept = Une partie sans points n’a pas de replay.
scores-replay-dropped = Son replay a fait place à de plus récents.
compare-button = Comparer
compare-help = Les pommes au fil du temps, face à une autre partie
compare-title = Comparer
compare-chart = Pommes au fil du temps
compare-solid = Trait plein : { $result }
compare-dotted = Pointillés : { $result }
compare-other-help = L’autre partie, du { $date }

difficulty = Difficulté
difficulty-help = La vitesse. Les trois plus lentes laissent une seconde chance
difficulty-very-gentle = Très doux
difficulty-easy = Facile
choice-surprise = Surprise
choice-surprise-help = Choisit un ou deux modes pour toi
choice-width = Largeur
choice-height = Hauteur
choice-step = Chaque pas
choice-milliseconds = { $count } ms
choice-length = Serpent
choice-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
choice-preset = Modèle
choice-preset-help = Un jeu tout prêt, avec son plateau et sa vitesse
choice-value =
    { $value ->
        [classic] Classique
        [arcade] Arcade
        [sprint] Sprint
        [pocket] Mini
        [marathon] Marathon
        [casual] Détente
        [easy] Facile
        [normal] Normal
        [hard] Difficile
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] Impossible de lire tes réglages : { $cause }.
        [levels] Impossible de lire tes niveaux : { $cause }.
        [friends] Impossible de lire les parties de tes amis : { $cause }.
        [unfinished-runs] Impossible de lire tes parties en cours : { $cause }.
        [scores] Impossible de lire tes scores : { $cause }.
       *[other] Impossible de lire certaines données : { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Impossible de sauver tes réglages : { $cause }.
        [levels] Impossible de sauver tes niveaux : { $cause }.
        [friends] Impossible de sauver les parties de tes amis : { $cause }.
        [unfinished-runs] Impossible de sauver tes parties en cours : { $cause }.
        [scores] Impossible de sauver tes scores : { $cause }.
       *[other] Impossible de sauver certaines données : { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Tes réglages étaient abîmés. Ils sont mis de côté dans { $place }.
        [levels] Tes niveaux étaient abîmés. Ils sont mis de côté dans { $place }.
        [friends] Les parties de tes amis étaient abîmées. Elles sont mises de côté dans { $place }.
        [unfinished-runs] Tes parties en cours étaient abîmées. Elles sont mises de côté dans { $place }.
        [scores] Tes scores étaient abîmés. Ils sont mis de côté dans { $place }.
       *[other] Certaines données étaient abîmées. Elles sont mises de côté dans { $place }.
    }
store-too-many-levels = « Mes niveaux » en contient { $count } au plus. Supprimes-en un d’abord.
store-too-many-cells = « Mes niveaux » contient 20 millions de cases au plus. Supprime d’abord un grand niveau.
store-friends-full = Les 150 ko prévus pour les parties de tes amis sont pleins. Retires-en dans Scores > Amis.

store-too-large-to-read = le fichier dépasse 32 Mio, alors il reste tel quel
store-too-large-to-save = les données dépasseraient 32 Mio
store-newer = le fichier est au format { $version }, qui demande un Snake plus récent
store-newer-untouched = le fichier est au format { $version }, qui demande un Snake plus récent, alors il reste tel quel
store-damaged = le fichier est abîmé ({ $cause })
store-name-too-long =
    { $count ->
        [one] le fichier contient un nom de plus de { $count } octet
       *[other] le fichier contient un nom de plus de { $count } octets
    }
store-unsound-level = la carte d’un niveau n’est pas un plateau fait de signes connus
store-date-too-late = la date d’une partie dépasse l’an 9999
store-not-set-aside = { $damage }, et { $cause }
store-browser-full = le stockage du navigateur est plein
store-browser-blocks = le navigateur bloque le stockage pour cette page

export-not-one = ce n’est pas un export de Snake, le fichier créé par Réglages > Exporter
export-too-large-to-read = le fichier est trop gros : un export fait 16 Mio au plus
export-unreadable = ce n’est pas un export lisible : { $cause }
export-too-large-to-write = Un export fait 16 Mio au plus. Sauve quelques grands niveaux dans des fichiers, puis supprime-les du jeu.

import-title = Importer ce fichier ?
import-button = Importer
import-with-settings = Ses réglages aussi
import-adds = Il ajoute { $list }.
import-done = Tu as importé { $list }.
import-done-with-settings = Tu as importé { $list }, avec les réglages.
import-and = { $start } et { $next }
import-runs =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
import-wins =
    { $count ->
        [one] { $count } victoire de campagne
       *[other] { $count } victoires de campagne
    }
import-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
import-friend-runs =
    { $count ->
        [one] { $count } partie de tes amis
       *[other] { $count } parties de tes amis
    }
import-adds-nothing = Tu as déjà toutes ses parties et tous ses niveaux.
import-outranks = Ça fait sortir { $count } de tes parties du top 10.
import-no-room-for-levels =
    { $count ->
        [one] Plus de place dans Mes niveaux pour { $count } niveau de ce fichier.
       *[other] Plus de place dans Mes niveaux pour { $count } niveaux de ce fichier.
    }
import-no-room-for-friends =
    { $count ->
        [one] Plus de place pour { $count } partie d’amis de ce fichier.
       *[other] Plus de place pour { $count } parties d’amis de ce fichier.
    }
import-drops-replays = Pour faire de la place, l’import efface pour de bon { $count } de tes anciens replays.
import-can-be-undone = Un bouton dans Réglages permet d’annuler un import.
import-browser-full = Avec ce fichier, tes données dépasseraient { $megabytes } Mo, le maximum dans ce navigateur.
import-export-full = Avec ce fichier, tes données dépasseraient 16 Mio, le maximum pour un export.
import-done-settings = Réglages importés.
import-nothing = Rien n’a été importé.
import-nothing-new = Rien de nouveau dans ce fichier.
import-only-scores = Seuls les scores ont été importés.
import-not-friends = Les parties de tes amis n’ont pas été importées.
import-not-settings = Les réglages n’ont pas été importés.
import-undone = L’import est annulé.
import-nothing-to-undo = Aucun import à annuler.

open-the-link = Le lien
open-the-clipboard = Le texte collé
open-unknown = { $name } n’est ni un niveau, ni un replay, ni un export de Snake. Ceux-ci sont des fichiers texte ou des liens.
open-clipboard-empty = Copie d’abord un lien ou un code.
open-added-levels =
    { $count ->
        [one] { $count } niveau ajouté à Mes niveaux, dans Niveaux > Éditeur.
       *[other] { $count } niveaux ajoutés à Mes niveaux, dans Niveaux > Éditeur.
    }
open-more-remarks =
    { $count ->
        [one] Et { $count } autre du même genre.
       *[other] Et { $count } autres du même genre.
    }

file-no-dialog = Ce système n’a pas de sélecteur de fichiers. Dépose le fichier sur cette fenêtre.
file-saved = Sauvé sous { $path }
file-not-saved = Impossible de sauver { $name } : { $cause }
file-copied = Copié.
file-not-copied = Impossible de copier : { $cause }
start-no-display = Il n’y a aucun écran sur lequel ouvrir une fenêtre.
start-no-graphics = Snake ne peut pas utiliser la carte graphique de cet ordinateur. Installe son pilote ou mets-le à jour, puis réessaie. Le pilote doit gérer Vulkan, Metal ou DirectX 12.

pace-slowest = Escargot
pace-very-slow = Très lent
pace-slow = Lent
pace-normal = Normal
pace-fast = Rapide
pace-very-fast = Turbo
board-small = Petit
board-medium = Moyen
board-large = Grand
medal-name =
    { $medal ->
        [bronze] Bronze
        [silver] Argent
       *[gold] Or
    }
split-full-board = Plateau plein
member-numbered = Joueur { $number }

explain-preset = Le plateau, la vitesse et le départ avant les autres options
explain-size = Largeur et hauteur du plateau, en cases
explain-step-ms = Millisecondes entre deux pas
explain-speed = La vitesse du serpent
explain-length = La longueur du serpent au départ
explain-seed = La même graine donne les mêmes pommes
explain-level = Un niveau du jeu ou un fichier de niveau
explain-players = Serpents pilotés par des humains
explain-rivals = Serpents pilotés par l’ordi
explain-rival-skill = La force des rivaux
explain-autopilot = L’ordi pilote le premier serpent

option-wrap = Sans bords
explain-wrap = Sors par un bord et reviens par celui d’en face
option-apples = Pommes
explain-apples = Le nombre de pommes sur le plateau
option-apple-every = Repousse
explain-apple-every = Le nombre de pas avant que les pommes repoussent
option-apple-timeout = Saut de pomme
explain-apple-timeout = Après ce nombre de pas, une pomme change de place
option-target = Objectif
explain-target = Mange ce nombre de pommes pour gagner
option-speed-up = Plus vite
explain-speed-up = Chaque pomme accélère le jeu
option-bonus = Or
explain-bonus = Toutes les cinq pommes, une pomme d’or : mange-la vite, elle vaudra plus
option-sprouting-walls = Murs
explain-sprouting-walls = Une pomme sur deux fait surgir un mur
option-grace = Seconde chance
explain-grace = Le serpent hésite avant un choc : tu peux encore tourner pour le sauver
option-keys = Clés
explain-keys = Prends la clé, et son cadenas se change en pomme
option-boxes = Caisses
explain-boxes = Pousse la caisse sur la cible, et elle se change en pomme
option-shields = Boucliers
explain-shields = Les pommes ont des boucliers : vise un côté libre
option-magnet = Aimant
explain-magnet = Ta tête attire les pommes proches
option-warp-apples = Téléport
explain-warp-apples = Les pommes vont par deux : croque l’une, et ressors par l’autre
option-poison = Poison
explain-poison = Évite la tête de mort, ou tu vas tituber un moment
option-wings = Ailes
explain-wings = Les pommes volent et rebondissent : attrape-les
option-mines = Mines
explain-mines = Chaque pomme pose une mine : si tu la frôles, file vite
option-statues = Statues
explain-statues = À chaque pomme, tu laisses ta statue derrière toi
option-holes = Trous
explain-holes = Ton corps est plein de trous : passe à travers
option-swap-ends = Tête-bêche
explain-swap-ends = Après chaque pomme, ta queue devient ta tête
option-darkness = Nuit
explain-darkness = Ta lumière faiblit, et chaque pomme la ravive
option-peaceful = Paisible
explain-peaceful = Tu ne risques rien : mange et grandis
option-mirror = Miroir
explain-mirror = Un jumeau copie tous tes gestes : évite-le
option-shrink = Étau
explain-shrink = Les murs finissent par se resserrer : quitte les rayures
option-remains = Restes
explain-remains = Un serpent qui se cogne se change en fruits
option-respawn = Retour
explain-respawn = Un serpent qui se cogne revient, et sa plus grande longueur fait son score
option-time-limit = Temps limité
explain-time-limit = La partie finit après ce nombre de pas, et le meilleur score gagne

amount-as-usual = Normal
amount-never = Jamais
amount-full-board = Plateau plein
amount-every-steps =
    { $count ->
        [one] À chaque pas
       *[other] Tous les { $count } pas
    }
amount-in-steps = Après { $count } pas
summary-apple-every =
    { $count ->
        [one] Repousse à chaque pas
       *[other] Repousse tous les { $count } pas
    }
summary-apple-timeout = Saut de pomme après { $count } pas
summary-target =
    { $count ->
        [one] Objectif : { $count } pomme
       *[other] Objectif : { $count } pommes
    }
summary-length = Longueur { $length }

level-unnamed = Niveau
level-numbered = Niveau { $number }
level-copy = { $name } (copie)
level-shared = Niveau partagé
level-name-armoury = Armurerie
level-name-aviary = Volière
level-name-brambles = Ronces
level-name-butterfly = Papillon
level-name-carnival = Carnaval
level-name-citadel = Citadelle
level-name-cloister = Cloître
level-name-coil = Spirale
level-name-colosseum = Colisée
level-name-crossroads = Carrefour
level-name-doorways = Portes
level-name-dragons-den = Antre du dragon
level-name-far-side = Face cachée
level-name-ferry = Traversée
level-name-fireflies = Lucioles
level-name-four-rooms = Quatre salles
level-name-gallery = Galerie
level-name-garden = Jardin
level-name-gatehouse = Pont-levis
level-name-gold-mine = Mine d’or
level-name-grand-tour = Grand tour
level-name-labyrinth = Labyrinthe
level-name-lacework = Dentelle
level-name-lantern = Lanterne
level-name-leapfrog = Saut de puce
level-name-lily-pond = Nénuphars
level-name-lodestone = Magnétite
level-name-looking-glass = Reflets
level-name-no-mans-land = Zone interdite
level-name-orchard = Verger
level-name-quarry = Carrière
level-name-snail-shell = Colimaçon
level-name-speedway = Circuit
level-name-toadstools = Amanites
level-name-vault = Salle du trésor
level-name-warehouse = Entrepôt
level-name-windmill = Moulin
level-name-wormholes = Trous de ver

theme-name-meadow = Prairie
theme-name-daylight = Plein jour
theme-name-contrast = Contrasté
theme-name-lcd = LCD de poche
theme-name-retro = Rétro
world-name-garden = Jardin
world-name-pond = Étang
world-name-desert = Désert
world-name-cave = Grotte
world-name-night = Ciel étoilé

outfit-name-spots = Pois
outfit-name-gems = Joyaux
outfit-name-rings = Poisson
outfit-name-crosses = Monstre
outfit-name-tiger = Tigre
outfit-name-starry = Alien
outfit-name-hearts = Chaton
outfit-name-mint = Chenille
outfit-name-ice = Requin
outfit-name-racer = Robot
outfit-name-spark = Abeille
outfit-name-royal = Dragon
outfit-name-rainbow = Irisé
outfit-name-panda = Panda
outfit-name-ladybug = Cocci
outfit-name-unicorn = Licorne
outfit-name-none = Aucun
outfit-name-hat-party = Fête
outfit-name-hat-bow = Nœud
outfit-name-hat-cap = Visière
outfit-name-hat-flower = Fleur
outfit-name-hat-top = Magicien
outfit-name-hat-crown = Couronne
outfit-name-fruit-apple = Pomme
outfit-name-fruit-cherries = Cerise
outfit-name-fruit-orange = Orange
outfit-name-fruit-strawberry = Fraise
outfit-name-fruit-pear = Poire
outfit-name-fruit-melon = Pastèque
outfit-name-fruit-carrot = Carotte
outfit-name-fruit-banana = Banane

page-download = Télécharger
page-reload = Recharger
page-close = Fermer
page-done = OK
page-export = Exporter
page-safari-clears = Safari efface tes scores et tes niveaux après une semaine d’absence. Pour les garder, exporte-les, choisis Partager > Sur l’écran d’accueil (sur un Mac, Ajouter au Dock), puis importe-les là-bas.
page-text = Texte
page-needs-webgl = Snake a besoin de WebGL2, qui est absent ou désactivé dans ce navigateur.
page-cannot-start = Le jeu n’a pas pu démarrer.
page-cannot-download = Impossible de télécharger le jeu. Vérifie ta connexion.
page-no-language = Impossible de télécharger cette langue. Vérifie ta connexion.
page-old-release = Le jeu a été mis à jour. Recharge la page, puis choisis de nouveau la langue.
page-graphics-lost = Le jeu s’est arrêté, car le navigateur a coupé son affichage. Tes scores sont sauvés.
page-stopped = Le jeu s’est arrêté. Tes scores précédents sont sauvés.
page-no-fullscreen = Le navigateur ne permet pas le plein écran ici.
page-no-picker = Le navigateur n’ouvre un fichier qu’après un clic, un appui ou une touche. Réessaie ainsi.
page-copy-by-hand = Le navigateur n’a pas voulu copier ce texte. Tu peux le copier ici :
page-paste-by-hand = Le navigateur ne laisse pas le jeu lire le presse-papiers. Colle un lien ou un code ici :
page-copied = Copié.
page-nothing-to-paste = Copie d’abord un lien ou un code.
page-clipboard = Le texte collé
page-unreadable-file = { $name } est illisible.
page-shared = Partagé.
page-saved = Sauvé sous { $name }, dans tes téléchargements.
page-saved-in-frame = Sauvé sous { $name }. S’il n’est pas dans tes téléchargements, c’est que ce site les interdit.

refusal-unknown-option = l’option { $given } n’existe pas
refusal-near-miss = L’option { $given } n’existe pas. Tu voulais dire { $meant } ?
refusal-switch = { $option } doit valoir yes ou no, pas { $given }
refusal-number = { $option } doit être un nombre entier de { $min } à { $max }, pas { $given }
refusal-size = { $option } doit s’écrire LxH, avec { $min } à { $max } cases par côté, pas { $given }
refusal-choice = { $option } doit être parmi { $choices }, pas { $given }
refusal-name = { $option } doit être un nom, pas { $given }
refusal-no-such-level = le niveau { $given } n’existe pas ; ceux du jeu sont { $choices }
refusal-size-with-level = size ne va pas avec un niveau : sa carte est tout le plateau
refusal-too-long = length doit aller de 1 à { $max } sur ce plateau, pas { $given }
refusal-snake-count = players et rivals doivent faire de 1 à { $max } en tout, pas { $given }
refusal-solo-only = { $option } ne marche qu’avec un seul serpent
refusal-too-many-snakes = players et rivals doivent faire au plus { $max } en tout sur ce plateau, pas { $given }
refusal-too-many-people = players doit valoir au plus { $max } sur un seul écran, pas { $given } ; un salon en ligne en accueille davantage
refusal-no-room-to-respawn = respawn demande un plateau avec plus de sol libre, pour qu’un serpent puisse revenir
refusal-not-with-respawn = { $option } ne marche pas avec respawn, où la longueur fait le score et où un serpent a besoin de sol libre pour revenir
refusal-mirror-map = mirror demande une carte qui reste la même après un demi-tour
refusal-mirror-twin = mirror demande que la case opposée au départ soit vide, pour le jumeau

fault-at-line = { $file }, ligne { $line } : { $cause }
fault-in-replay = son niveau
fault-in-link = Le niveau du lien
fault-in-room = Le niveau du salon
fault-not-a-level = ce n’est pas un niveau de Snake, qui est un texte simple avec une carte faite de . et de #
fault-too-large = le fichier est trop gros : un niveau fait 1 Mio au plus
fault-not-text = c’est du binaire, ou du texte qui n’est pas en UTF-8
fault-comment-mark = un commentaire commence par un point-virgule : { $given } devrait s’écrire { $corrected }
fault-missing-colon = { $given } devrait s’écrire { $corrected }
fault-stray-words = { $given } n’est ni une ligne de la carte, ni « clé: valeur », ni « ; commentaire »
fault-unknown-key = clé { $given } inconnue
fault-repeated-key = { $key } figure déjà à la ligne { $line }
fault-key-below-map = les lignes « clé: valeur » vont au-dessus de la carte, qui commence à la ligne { $line }
fault-size-in-header = size n’est pas permis : la carte est tout le plateau
fault-level-in-header = un niveau ne peut pas en nommer un autre
fault-bare-switch = { $option } doit valoir yes ou no
fault-no-map = il n’y a pas de carte
fault-no-start-line = il n’y a pas de ligne « start » avant la carte
fault-no-end-line = la carte qui commence ici n’a pas de ligne « end »
fault-wrong-size = la carte fait { $size } ; il faut LxH, avec { $min } à { $max } cases par côté
fault-uneven-row =
    { $cells ->
        [one] cette ligne a { $cells } case, mais la ligne { $line } en a { $width }
       *[other] cette ligne a { $cells } cases, mais la ligne { $line } en a { $width }
    }
fault-unknown-mark = caractère { $mark } inconnu dans la colonne { $column } de la carte
fault-no-start = la carte n’a pas de départ (> < ^ v, ou @ dans un fichier .nsnake)
fault-start-order = start-order prend des nombres différents de 1 à { $starts }, { $most } au plus
fault-lone-portal = le portail { $number } n’a pas de jumeau
fault-third-portal = le portail { $number } apparaît plus de deux fois
fault-portals-touch = le portail de la colonne { $column } en touche un autre
fault-too-few-starts =
    { $starts ->
        [one] la carte a { $starts } départ, trop peu pour { $snakes } serpents
       *[other] la carte a { $starts } départs, trop peu pour { $snakes } serpents
    }
fault-no-loop = la carte n’a aucune case à pomme : le serpent ne peut atteindre aucune boucle
fault-apple-sealed-off = la pomme de la colonne { $column } est dans une salle fermée
fault-apple-off-loops = la pomme de la colonne { $column } est dans une impasse ou une salle fermée
warning-doomed-start = le départ ligne { $row }, colonne { $column } est sans espoir : aucun chemin ne mène à une pomme
warning-target =
    { $count ->
        [one] l’objectif de { $target } est impossible : il y a de la place pour { $count } pomme
       *[other] l’objectif de { $target } est impossible : il y a de la place pour { $count } pommes
    }

code-too-large = c’est trop gros : les codes de partage font 1 Mio au plus
code-too-many = un fichier peut avoir { $codes } codes, avec { $cells } cases en tout
code-wrong-size = la taille doit s’écrire LxH, avec { $min } à { $max } cases par côté, pas { $given }
code-not-a-piece = { $given } devrait être une lettre et une case, comme W3,0 ; le code est peut-être coupé
code-off-board = { $given } est hors du plateau de { $size }
code-no-room = ses murs ne laissent pas au serpent la place de vivre
code-enlarged = Des murs complètent le plateau jusqu’à { $size }.
code-start-chosen = Il n’indique aucun départ, alors le serpent part de { $cell }.
code-start-moved = Un serpent ne survivrait pas en { $from }, alors il part de { $to }.
code-made-a-puzzle = Le sol ne forme aucune boucle : il suffit de manger les pommes pour gagner.
code-apples-left-out =
    { $count ->
        [one] { $count } pomme ignorée : dans un mur, dans une impasse ou sous le serpent.
       *[other] { $count } pommes ignorées : dans un mur, dans une impasse ou sous le serpent.
    }
code-boxes-left-out =
    { $count ->
        [one] { $count } caisse ignorée.
       *[other] { $count } caisses ignorées.
    }
code-starts-left-out =
    { $count ->
        [one] { $count } départ en trop ignoré.
       *[other] { $count } départs en trop ignorés.
    }
code-pieces-left-out =
    { $count ->
        [one] { $count } élément inconnu ignoré.
       *[other] { $count } éléments inconnus ignorés.
    }

link-broken = le lien est coupé ou modifié
link-level-too-large = le niveau du lien est trop gros : un niveau fait 1 Mio au plus
link-ghost-left-out = Son fantôme est ignoré : { $cause }.
link-ghost-unsuitable = il est trop long, ou il a plusieurs serpents
replay-too-large = le replay est trop gros : la limite est de 16 Mio
replay-too-long = le replay est trop long : la limite est de 10 millions de pas
replay-not-one = ce n’est pas un replay de Snake, qui est un texte UTF-8 commençant par { $opening }
replay-newer = le replay est au format { $version }, qui demande un Snake plus récent
replay-cut-off = le replay est coupé : sa dernière ligne n’est pas « end »
replay-missing-line = le replay n’a pas de ligne { $key }
replay-rules = les règles du replay ne marchent pas : { $cause }
replay-at-line = ligne { $line } du replay : { $cause }
replay-too-many-lines = il y a trop de lignes
replay-not-key-and-value = { $given } n’est pas de la forme « clé: valeur »
replay-repeated-key = une ligne { $key } de trop
replay-level-by-name = un replay contient son niveau en entier, pas juste son nom
replay-extra-turns = il y a plus de lignes « turns » que de serpents
replay-wrong-turns = turns doit ressembler à 3U12LD, et ne pas dépasser le dernier pas
replay-wrong-giving-up = { $key } doit donner un pas, ou 0, pour chaque serpent
replay-wrong-result = { $key } ne peut pas valoir { $given }
replay-altered = le replay a été modifié : il annonce { $claimed }, mais sa lecture donne { $found }
replay-false = le replay a été modifié
replay-claim = { $outcome } avec un score de { $score } au pas { $step } ({ $ms } ms, plateau { $board })

net-bad-link = le lien d’un salon ressemble à { $example }
net-bad-code = le code d’un salon compte { $fewest } à { $most } lettres et chiffres
net-no-answer = il ne répond pas
net-closed = il a fermé la connexion
net-no-such-room = aucun salon n’a ce code
net-too-many-rooms = ce serveur n’a plus de place pour un autre salon
net-room-full = ce salon est plein : il a { $most } places
net-room-closed = ce salon est fermé aux nouveaux
net-removed = on t’a retiré de ce salon
net-other-release = ce salon joue à une autre version de Snake. Recharge la page ou mets le jeu à jour, et demande aux autres d’en faire autant
net-other-host = ton Snake ou celui du serveur n’est plus à jour. Recharge la page ou mets le jeu à jour. Si ça ne suffit pas, le serveur doit être mis à jour
net-opened-elsewhere = tu as ouvert ce salon dans une autre fenêtre
net-unknown-message = le serveur dit quelque chose que cette version ne comprend pas
net-dropped = le serveur a déconnecté ce jeu, car { $cause }
offence-no-message = il a envoyé autre chose qu’un message
offence-flood = il a envoyé trop de choses, trop vite
offence-second-hello = il a dit bonjour deux fois
offence-no-seat = il a joué sans avoir de place
offence-impossible-step = il a envoyé des virages impossibles
offence-too-slow = il n’a pas suivi le rythme

void-games-differ = les jeux des joueurs ne concordent plus ; leurs versions de Snake sont peut-être différentes
void-all-left = tous ses joueurs sont partis
void-too-long = elle a duré { $steps } pas
void-stalled = ses joueurs n’ont pas pu se joindre
void-unplayable-rules = ses règles ne sont pas jouables
void-forgotten = elle s’est terminée pendant la coupure de connexion
