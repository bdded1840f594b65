### Snake in German. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = {"."}
decimal = { $whole },{ $fraction }
percent = { $number }{"\u00A0"}%
date = { $day }.{ $month }.{ $year }
quoted = „{ $text }“
sentence = { $text }.
labelled = { $label }: { $value }
list = { $start }, { $next }

snake = Snake
play = Spielen
play-again = Nochmal
back = Zurück
cancel = Abbrechen
more = Mehr
watch = Ansehen
replay = Replay
race = Rennen
share = Teilen
copy-link = Link kopieren
open = Öffnen
open-help = Ein Link von Freunden, ein Chat voller Links, ein Level, Replay oder Export
open-paste = Link einfügen
save-file = Speichern
open-file = Datei öffnen…
settings = Optionen
scores = Rekorde
levels = Level
my-levels = Meine Level
my-snake = Mein Look
editor = Editor
versus = Duell
online = Online
set-up = Spielart
how-to-play = So geht's
rules = Regeln
modes = Modi
speed = Tempo
players = Spieler
rivals = Gegner
you = Du
name = Name
ranking = Rangliste
new-best = Neuer Rekord!
new = Neu
gentle = Sanft
on = An
off = Aus
apple-count =
    { $count ->
        [one] { $count } Apfel
       *[other] { $count } Äpfel
    }
point-count =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
star-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }

language = Sprache
language-automatic = Wie Gerät
language-automatic-help = Die Sprache dieses Geräts
settings-theme = Design
settings-theme-help = Alle Farben und Formen im Spiel
settings-sound = Ton
settings-music = Musik
settings-motion = Effekte
settings-motion-help = Bei „Weniger“ fehlen Funken und das Spiel hinter den Menüs
settings-text-size = Schrift
settings-text-size-help = Die Größe aller Wörter und Knöpfe
settings-steering = Lenkung
settings-steering-help = Vier Richtungen, Pfeile im Bild, nur links und rechts oder aufs Ziel tippen
settings-pad = Lenkpfeile
settings-keys = Tasten
settings-keys-help = Wähle deine eigenen Tasten
settings-fullscreen = Vollbild
settings-export = Export
settings-export-help = Speichert Optionen, Rekorde, Replays und Level in einer Datei
settings-undo-import = Import zurück
settings-undo-import-help = Nimmt den letzten Import zurück
settings-how-to-play-help = Regeln und Lenkung in Kürze
settings-quit = Beenden
settings-version = Version { $version }
settings-motion-system = Wie Gerät
settings-motion-full = Alle
settings-motion-reduced = Weniger
settings-text-normal = Normal
settings-text-large = Groß
settings-text-largest = Riesig
settings-steer-directions = Richtungen
settings-steer-two-buttons = Zwei Tasten
settings-steer-pointing = Zeigen

typing-space = Leer
typing-erase = Löschen
typing-done = Fertig
stepper-previous = { $name } zurück
stepper-next = { $name } weiter
address-unknown-theme = Das Design { $given } gibt es nicht. Zur Wahl stehen: { $choices }.
address-unknown-language = Die Sprache { $given } gibt es nicht. Zur Wahl stehen: { $choices }.
address-broken-link = Dieser Link lässt sich nicht öffnen: { $cause }.
address-unplayable = Diese Adresse ist nicht spielbar: { $cause }.

hud-pause = Pausieren
hud-next-apple = neu in { $steps }
hud-say-score = Punkte: { $points }.

pause-title = Pause
pause-resume = Weiter
pause-restart = Neustart
pause-main-menu = Hauptmenü
keep-level = Behalten
keep-edit-copy = Kopie ändern

start-call =
    { $by ->
        [push] Drück eine Richtung zum Start
        [drag] Zum Start Richtung drücken oder ziehen
        [click-arrow] Klick zum Start auf einen Pfeil
        [swipe] Wisch zum Start
        [tap-arrow] Tipp zum Start auf einen Pfeil
        [tap] Tipp zum Start
       *[press] Drück eine Richtung zum Start
    }
start-call-go-on =
    { $by ->
        [push] Drück eine Richtung, dann geht's weiter
        [drag] Weiter: Richtung drücken oder ziehen
        [click-arrow] Weiter: Klick auf einen Pfeil
        [swipe] Wisch, dann geht's weiter
        [tap-arrow] Weiter: Tipp auf einen Pfeil
        [tap] Tipp, dann geht's weiter
       *[press] Drück eine Richtung, dann geht's weiter
    }
start-point = Tipp auf dein Ziel

start-level-by = { $level }, von { $author }
start-eat =
    { $count ->
        [one] Friss { $count } Apfel
       *[other] Friss { $count } Äpfel
    }
start-first-to-win =
    { $count ->
        [one] Gewinne zuerst { $count } Runde
       *[other] Gewinne zuerst { $count } Runden
    }
start-key-pauses = { $key } pausiert
start-steer-to-join = { $name }: Lenk, um mitzuspielen
start-share-halves = Alle wischen auf ihrer eigenen Hälfte des Bildschirms
start-share-corners = Alle wischen in ihrer eigenen Ecke des Bildschirms
start-share-keyboard = Enter teilt die Tastatur auf

steer-by-keys = { $first }, { $second } oder { $third }
steer-by-clicking = Klick auf die Pfeile oder nimm { $first }, { $second } oder { $third }
steer-by-dragging = Zieh mit der Maus oder nimm { $first }, { $second } oder { $third }
steer-by-gamepad = Lenk mit Steuerkreuz oder Stick
steer-by-swiping = Wisch irgendwo zum Lenken
steer-by-tapping-arrows = Tipp auf die Pfeile oder wisch zum Lenken
steer-by-pointing = Tipp auf ein Feld, und die Schlange kriecht hin
steer-by-sides = Tipp links oder rechts, um dorthin abzubiegen
steer-by-two-keys = Mit Links und Rechts biegt die Schlange ab

steer-keyboard = Tastatur
steer-gamepad = Gamepad
steer-mouse = Maus
steer-touch = Touch
zone-left-half = Links
zone-right-half = Rechts
zone-top-half = Oben
zone-bottom-half = Unten
zone-top-left = Oben links
zone-top-right = Oben rechts
zone-bottom-left = Unten links
zone-bottom-right = Unten rechts

who =
    { $steerer ->
        [player] Spieler
        [rival] Gegner
        [autopilot] Autopilot
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Spieler { $number }
        [rival] Gegner { $number }
        [autopilot] Autopilot { $number }
       *[bot] Bot { $number }
    }
who-short =
    { $steerer ->
        [player] S{ $number }
        [rival] G{ $number }
        [autopilot] A{ $number }
       *[bot] B{ $number }
    }
who-friend = Jemand
rival-names = Krümel, Nudel, Gurke, Mango, Waffel, Brezel, Pudding, Nacho, Keks, Pfeffer, Kiwi, Muffin, Toffee, Flitzer, Erdnuss, Wasabi, Blubber, Taco, Knödel, Mochi, Kringel, Popcorn, Rübe, Bonbon, Komet, Olive, Zappel, Strudel, Zickzack, Kokos, Kiesel, Chili

crash-you =
    { $cause ->
        [edge] Du bist gegen den Rand geprallt
        [wall] Du bist gegen eine Mauer geprallt
        [lock] Du bist gegen ein Schloss geprallt
        [box] Du bist gegen eine Kiste geprallt
        [mine] Du bist auf eine Mine gestoßen
        [statue] Du bist gegen eine Statue geprallt
        [shield] Du bist gegen einen Schild geprallt
        [itself] Du hast dich selbst gebissen
        [gave-up] Du bist ausgestiegen
        [blast] Eine Explosion hat dich erwischt
        [head-on] Du hattest einen Crash Kopf an Kopf
       *[snake] Du hast eine andere Schlange gerammt
    }

crash =
    { $cause ->
        [edge] { $name } ist gegen den Rand geprallt
        [wall] { $name } ist gegen eine Mauer geprallt
        [lock] { $name } ist gegen ein Schloss geprallt
        [box] { $name } ist gegen eine Kiste geprallt
        [mine] { $name } ist auf eine Mine gestoßen
        [statue] { $name } ist gegen eine Statue geprallt
        [shield] { $name } ist gegen einen Schild geprallt
        [itself] { $name } hat sich selbst gebissen
        [gave-up] { $name } ist ausgestiegen
        [blast] { $name } ist in eine Explosion geraten
        [head-on] { $name } hatte einen Crash Kopf an Kopf
       *[snake] { $name } hat eine andere Schlange gerammt
    }

bot-late = Ein Bot hat zu spät geantwortet, darum kroch seine Schlange geradeaus.
bot-failed = Ein Bot ist ausgefallen, darum kriecht seine Schlange geradeaus: { $cause }.

run-daily = Tagesspiel { $date }
run-final-score = Endstand { $score } nach { $time }
run-by-autopilot = Vom Autopiloten gespielt
run-by-computer = Vom Computer gespielt
run-cannot-copy = Das geht nicht: { $cause }.
ask-name = Dein Name
ask-add-name = Mit deinem Namen?

versus-rival-skill = Stärke
versus-board-help = Alle Schlangen starten gleich gut
versus-modes-help = Extras für das Match
versus-no-modes = Keine
versus-online-help = Spiel per Link mit Freunden anderswo
versus-start = Start
versus-start-help =
    { $count ->
        [one] Wer zuerst { $count } Runde gewinnt, holt das Match
       *[other] Wer zuerst { $count } Runden gewinnt, holt das Match
    }

versus-leave-title = Match verlassen?
versus-leave-online = Die Runde läuft weiter. Wenn du gehst, ist deine Schlange raus.
versus-leave-local = Die gespielten Runden gehen verloren.
versus-keep-playing = Bleiben
versus-leave = Gehen

versus-you-win-match = Du gewinnst das Match!
versus-wins-match = { $name } gewinnt das Match
versus-you-win-round = Du gewinnst die Runde!
versus-wins-round = { $name } gewinnt die Runde
versus-draw = Keiner gewinnt die Runde
versus-target-reached =
    { $count ->
        [one] Das Ziel von { $count } Apfel ist erreicht.
       *[other] Das Ziel von { $count } Äpfeln ist erreicht.
    }
versus-board-full = Das Brett ist voll.
versus-stalemate = Zu lange hat niemand gefressen.
versus-time-up = Die Zeit ist um.
versus-you-led =
    { $count ->
        [one] Du lagst mit { $count } Punkt vorn.
       *[other] Du lagst mit { $count } Punkten vorn.
    }
versus-led =
    { $count ->
        [one] { $name } lag mit { $count } Punkt vorn.
       *[other] { $name } lag mit { $count } Punkten vorn.
    }
versus-you-were-level =
    { $count ->
        [one] Du und { $names } hattet je { $count } Punkt.
       *[other] Du und { $names } hattet je { $count } Punkte.
    }
versus-were-level =
    { $count ->
        [one] { $names } hatten je { $count } Punkt.
       *[other] { $names } hatten je { $count } Punkte.
    }
versus-and = { $start } und { $next }
versus-you-had-more = Du hattest mehr Punkte.
versus-had-more = { $name } hatte mehr Punkte.
versus-round = Runde { $round } · wer zuerst { $count } gewinnt, holt das Match
versus-next-round = Neue Runde
versus-rematch = Revanche

arena = Arena
title-arena-help = Werde länger als alle Rivalen.
arena-goal = Werde am längsten
arena-goal-last = Bleib bis zuletzt übrig
arena-place = Platz { $place } von { $count }
arena-you-knocked-out = Du hast { $name } erwischt!
arena-knocked-out-by = { $name } hat dich erwischt
arena-head-on = Kopf an Kopf mit { $name }
arena-best = Rekord { $score }
arena-knock-outs = Erwischt: { $count }

key-up = Hoch
key-down = Runter
key-left = Links
key-right = Rechts
key-space = Leer
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Rücktaste
key-delete = Entf
key-insert = Einfg
key-home = Pos1
key-end = Ende
key-page-up = Bild auf
key-page-down = Bild ab
key-caps-lock = Feststell
key-num-lock = Num
key-ctrl = Strg
key-shift = Shift
key-left-one = { $key } links
key-right-one = { $key } rechts
key-on-number-pad = Num { $key }
key-set-arrows = Pfeile
key-set-number-pad = Num-Block
key-gamepad-start = Start
key-top-button = Der Knopf oben

key-reserved = { $key } bedient die Menüs. Wähle eine andere Taste.
key-types-nothing = { $key } schreibt nichts. Wähle einen Buchstaben, eine Ziffer oder ein Zeichen.
key-taken-up = { $key } ist schon „Hoch“ in Set { $set }. Ändere das zuerst oder wähle eine andere Taste.
key-taken-down = { $key } ist schon „Runter“ in Set { $set }. Ändere das zuerst oder wähle eine andere Taste.
key-taken-left = { $key } ist schon „Links“ in Set { $set }. Ändere das zuerst oder wähle eine andere Taste.
key-taken-right = { $key } ist schon „Rechts“ in Set { $set }. Ändere das zuerst oder wähle eine andere Taste.
key-taken-pause = { $key } ist schon „Pause“. Ändere das zuerst oder wähle eine andere Taste.
key-taken-restart = { $key } ist schon „Neustart“. Ändere das zuerst oder wähle eine andere Taste.
key-taken-mute = { $key } ist schon „Stumm“. Ändere das zuerst oder wähle eine andere Taste.
key-taken-fullscreen = { $key } ist schon „Vollbild“. Ändere das zuerst oder wähle eine andere Taste.

campaign-stars-earned =
    { $count ->
        [one] { $earned } von { $count } Stern
       *[other] { $earned } von { $count } Sternen
    }
campaign-level-help =
    { $count ->
        [one] Level { $number }: Friss { $count } Apfel
       *[other] Level { $number }: Friss { $count } Äpfel
    }
campaign-editor-help = Zeichne Level und schick sie als Link
daily-button = Täglich
daily-button-help = Das Tagesspiel von heute, für alle gleich

stars-par =
    { $three ->
        [one] 3 Sterne bis { $three } Schritt, 2 bis { $two }
       *[other] 3 Sterne bis { $three } Schritte, 2 bis { $two }
    }
stars-won =
    { $stars ->
        [one]
            { $steps ->
                [one] { $stars } Stern für { $steps } Schritt.
               *[other] { $stars } Stern für { $steps } Schritte.
            }
       *[other]
            { $steps ->
                [one] { $stars } Sterne für { $steps } Schritt.
               *[other] { $stars } Sterne für { $steps } Schritte.
            }
    }
stars-three-take = Drei gibt's bis { $steps }.
campaign-next-level = Nächstes Level
campaign-complete = Reise geschafft!

daily-goal = Tagesspiel vom { $date }
daily-newer = Ein neues Tagesspiel ist da
daily-medal-at =
    { $medal ->
        [bronze] Bronze ab { $score }
        [silver] Silber ab { $score }
       *[gold] Gold ab { $score } Punkten
    }
daily-medal-won =
    { $medal ->
        [bronze] Du holst Bronze!
        [silver] Du holst Silber!
       *[gold] Du holst Gold!
    }
daily-medal-takes =
    { $medal ->
        [bronze]
            { $count ->
                [one] Bronze gibt's ab { $count } Punkt.
               *[other] Bronze gibt's ab { $count } Punkten.
            }
        [silver]
            { $count ->
                [one] Silber gibt's ab { $count } Punkt.
               *[other] Silber gibt's ab { $count } Punkten.
            }
       *[gold]
            { $count ->
                [one] Gold gibt's ab { $count } Punkt.
               *[other] Gold gibt's ab { $count } Punkten.
            }
    }
daily-play-today = Heute
daily-copy-best = Rekord kopieren
daily-copy-result = Kopieren
daily-share-heading = Snake-Tagesspiel { $date }
daily-share-result =
    { $count ->
        [one] { $count } Punkt in { $time }
       *[other] { $count } Punkte in { $time }
    }
daily-share-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }

looks-skins = Skins
looks-hats = Hüte
looks-fruit = Futter
looks-name-help = Das sehen Freunde in deinen Links und online
looks-earn-apples =
    { $count ->
        [one] Friss noch { $count } Apfel
       *[other] Friss noch { $count } Äpfel
    }
looks-earn-either = { $first }. Oder: { $second }
looks-earn-stars =
    { $count ->
        [one] Sammle { $count } Stern unter Level. Du hast { $earned }
       *[other] Sammle { $count } Sterne unter Level. Du hast { $earned }
    }
looks-earn-medals =
    { $count ->
        [one] Hol { $count } Medaille im Tagesspiel. Du hast { $earned }
       *[other] Hol { $count } Medaillen im Tagesspiel. Du hast { $earned }
    }
looks-earn-gold = Hol { $count }-mal Gold im Tagesspiel. Du hast { $earned }
prize-next =
    { $count ->
        [one] Noch { $count } Apfel bis zum nächsten Preis: { $name }
       *[other] Noch { $count } Äpfel bis zum nächsten Preis: { $name }
    }
prize-new = Neu: { $name }!
prize-wear = Anziehen
prize-eat = Probieren

friend-challenge = { $name } hat { $score } geschafft. Schlag das!
friend-challenge-unnamed = Jemand hat { $score } geschafft. Schlag das!
friend-took = Das hat { $time } gedauert.
friend-race-help = Dieselben Äpfel, die andere Schlange als Geist
friend-ranking-help = Alle Läufe von dir und Freunden in diesem Spiel
friend-remove = Löschen
friend-cannot-keep = Der Lauf lässt sich nicht speichern: { $cause }.

friend-list-title = Freunde
friend-list-intro = Die Läufe, die dir Freunde als Link geschickt haben.
friend-run-count =
    { $count ->
        [one] { $count } Lauf
       *[other] { $count } Läufe
    }
friend-place = { $place }. { $name }
friend-own-place = { $place }. Du
friend-remove-all = Alle löschen
friend-remove-all-help = Löscht die Läufe der Freunde in diesem Spiel
friend-bring-back =
    { $count ->
        [one] { $count } Lauf zurückholen
       *[other] { $count } Läufe zurückholen
    }

friend-too-many-links =
    { $count ->
        [one] Das ist mehr als { $count } Link. Füg den Text in Teilen ein.
       *[other] Das sind mehr als { $count } Links. Füg den Text in Teilen ein.
    }
friend-checking = Links werden geprüft
friend-kept =
    { $count ->
        [one] { $count } Lauf unter Rekorde > Freunde gespeichert.
       *[other] { $count } Läufe unter Rekorde > Freunde gespeichert.
    }
friend-other-games =
    { $count ->
        [one] { $count } davon gehört zu einem anderen Spiel.
       *[other] { $count } davon gehören zu anderen Spielen.
    }
friend-left-out = Der Lauf von { $name } fehlt: { $reason }
friend-left-out-unnamed = Ein Lauf ohne Namen fehlt: { $reason }
friend-not-own-run = Er wurde nicht von einer Person allein gespielt.
friend-too-long = Er ist so lang, dass du ihn einzeln öffnen musst.
friend-more-left-out =
    { $count ->
        [one] Und { $count } weiterer fehlt.
       *[other] Und { $count } weitere fehlen.
    }

race-start =
    { $who ->
        [ghost] Ein Rennen! Der Geist hat { $score } geschafft
        [friend] Ein Rennen! Jemand hat { $score } geschafft
       *[named] Ein Rennen! { $name } hat { $score } geschafft
    }
race-won =
    { $who ->
        [ghost] Du hast den Geist besiegt!
        [friend] Du gewinnst das Rennen!
       *[named] Du hast { $name } besiegt!
    }
race-tie = Gleichstand
race-lost =
    { $who ->
        [ghost] Der Geist gewinnt
        [friend] Dein Gegenüber gewinnt
       *[named] { $name } gewinnt
    }
race-points-ahead =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } Punkt vor dem Geist
               *[other] { $count } Punkte vor dem Geist
            }
        [friend]
            { $count ->
                [one] { $count } Punkt Vorsprung
               *[other] { $count } Punkte Vorsprung
            }
       *[named]
            { $count ->
                [one] { $count } Punkt vor { $name }
               *[other] { $count } Punkte vor { $name }
            }
    }
race-points-behind =
    { $who ->
        [ghost]
            { $count ->
                [one] { $count } Punkt hinter dem Geist
               *[other] { $count } Punkte hinter dem Geist
            }
        [friend]
            { $count ->
                [one] { $count } Punkt Rückstand
               *[other] { $count } Punkte Rückstand
            }
       *[named]
            { $count ->
                [one] { $count } Punkt hinter { $name }
               *[other] { $count } Punkte hinter { $name }
            }
    }
race-time-ahead =
    { $who ->
        [ghost] { $seconds } s vor dem Geist
        [friend] { $seconds } s Vorsprung
       *[named] { $seconds } s vor { $name }
    }
race-time-behind =
    { $who ->
        [ghost] { $seconds } s hinter dem Geist
        [friend] { $seconds } s Rückstand
       *[named] { $seconds } s hinter { $name }
    }
race-level =
    { $who ->
        [ghost] Gleichauf mit dem Geist
        [friend] Ihr liegt gleichauf
       *[named] Gleichauf mit { $name }
    }
race-send-back = Antworten
ghost-left-out = Der Geist fehlt: { $cause }.

setup-board = Brett
setup-apples = Äpfel
speedrun = Speedrun
speedrun-all = Alle
speedrun-help = So viele Äpfel gegen die Uhr, mit Zwischenzeiten und Sofort-Neustart
setup-looks-help = Skins, Hüte und Futter
setup-watch = Ansehen
setup-watch-help = Der Computer spielt deine Spielart
setup-more-help = Genaue Zahlen und fertige Spiele

solo-best-split = Bestzeit!
timer-attempt = #{ $number }
timer-full = Voll
solo-cannot-go-on = Dieser Lauf kann nicht weitergehen: { $cause }.
solo-ended-elsewhere = er wurde in einem anderen Fenster beendet
solo-altered = sein Spielstand wurde verändert

result-game-over = Game Over
result-win = Gewonnen!
result-win-and-best = Gewonnen! Neuer Rekord!
result-computer-wins = Der Computer gewinnt
result-best-split = Neue Bestzeit!
result-score = Punkte: { $score }
result-end-and-time = { $end } ({ $time })
result-target-reached = Ziel erreicht
result-board-full = Das Brett ist voll
result-your-twin = Du hast deinen Zwilling gerammt
result-its-twin = Die Schlange hat ihren Zwilling gerammt
result-the-snake = Die Schlange
result-ended-elsewhere = Dieser Lauf war in einem anderen Fenster schon zu Ende und zählt nur dort.

viewer-checking = Replay wird geprüft
viewer-not-shown = Wird nicht gezeigt: { $cause }.
viewer-opened = Replay: { $description }.
viewer-seek = Spulen
viewer-play = Start
viewer-pause = Pause
viewer-again = Nochmal
viewer-step = Schritt
viewer-speed = Tempo

share-private-links = Dieses Spiel kennt keine öffentliche Seite. Seine Links gehen nur auf diesem Computer oder wenn man sie in Snake einfügt. Für alle anderen speichere das Replay, ein Bild oder einen Clip.
link-only-here = Nur dieser Computer kann den Link öffnen. Starte den Server für andere Geräte mit --lan und öffne die Adresse, die er anzeigt.
link-too-long = Der Link ist so lang, dass manche Chats ihn ablehnen. Eine Datei klappt überall.
share-save = Replay speichern
share-save-help = Eine kleine Datei für Snake
share-link-help = Der ganze Lauf steckt im Link
share-picture = Bild
share-picture-help = Das Brett am Ende und die Punkte
share-clip = Clip
share-clip-help = Die letzten Sekunden als GIF
share-making-clip = Clip wird erstellt…
share-score = Punkte: { $scores }
share-cannot-save = Das geht nicht: { $cause }.
share-cannot-make = { $file } ließ sich nicht erstellen: { $cause }
share-no-game = es gibt kein Spiel

tool-wall = Mauer
tool-wall-hint = Zieh, um Mauern zu bauen
tool-erase = Weg
tool-erase-hint = Zieh, um zu radieren
tool-start = Start
tool-start-hint = Tippen setzt, nochmal dreht
tool-apple = Apfel
tool-apple-hint = Leg die ersten Äpfel hin
tool-portal = Portal
tool-portal-hint = Setz eins, dann den Zwilling
tool-move = Ziehen
tool-move-hint = Zoom ran, dann zieh das Brett
tool-pen = Stift
tool-pen-hint = Zieh eine freie Form
tool-line = Linie
tool-line-hint = Zieh eine gerade Linie
tool-box = Kasten
tool-box-hint = Zieh einen Kasten
tool-mirror-off = aus
tool-mirror-off-hint = Der Spiegel ist aus
tool-mirror-across = links und rechts
tool-mirror-across-hint = Spiegelt links und rechts
tool-mirror-down = oben und unten
tool-mirror-down-hint = Spiegelt oben und unten
tool-mirror-corners = vier Ecken
tool-mirror-corners-hint = Spiegelt in alle vier Ecken
tool-mirror-opposite = gegenüber
tool-mirror-opposite-hint = Spiegelt in die Ecke gegenüber
tool-zoom = Zoom
tool-zoom-help = Näher ran, dann wieder das ganze Brett
tool-figure-help = Freie Formen, Linien oder Kästen
tool-mirror = Spiegel
tool-mirror-help = Zeichnet auf der anderen Seite mit
tool-more-help = Name, Größe, Modi und Teilen
tool-undo = Undo
tool-redo = Redo
tool-watch-help = Sieh dem Autopiloten zu
tool-try = Testen
tool-try-help = Spiel es selbst
tool-saved = In „Meine Level“ gespeichert
tool-not-saved = Nicht gespeichert: „Meine Level“ ist voll
tool-gamepad-draws = A zeichnet · B für Werkzeuge
tool-gamepad-stops = A beendet das Zeichnen
tool-keys-draw = Enter zeichnet · Esc: Werkzeuge
tool-keys-stop = Enter beendet das Zeichnen

editor-cell-floor = Spalte { $column }, Reihe { $row }: Boden.
editor-cell-wall = Spalte { $column }, Reihe { $row }: Mauer.
editor-cell-apple = Spalte { $column }, Reihe { $row }: Apfel.
editor-cell-portal = Spalte { $column }, Reihe { $row }: Portal.
editor-cell-start = Spalte { $column }, Reihe { $row }: Start.
editor-out-of-portals = In ein Level passen neun Paar Portale. Tipp auf eins, um es zu entfernen.
editor-not-saving = Dieses Level wird nicht gespeichert.
editor-parted = Ein anderes Fenster hat dieses Level auch geändert. Deins heißt jetzt { $name }.

editor-details = Level
editor-ask-name = Name des Levels
editor-modes-help = Extras für dieses Level
editor-width = Breite
editor-height = Höhe
editor-cell-count =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }

review-no-start = Die Schlange braucht einen Start.
review-too-few-starts = Jede Schlange braucht einen Start. Setz noch einen.
review-lone-portal = Einem Portal fehlt sein Zwilling.
review-third-portal = Drei Portale sind gleich. Nimm eins weg.
review-portals-touch = Zwei Portale berühren sich. Rück eins weg.
review-no-loop = Die Schlange braucht Platz, um im Kreis zu kriechen.
review-apple-sealed-off = Die Schlange kommt an einen Apfel nicht heran.
review-apple-off-loops = Ein Apfel ist eingemauert oder in einer Sackgasse.
review-snake-too-long = Die Schlange braucht mehr Platz.
review-solo-only = „{ $mode }“ geht nicht mit Gegnern.
review-doomed-start = Eine Schlange kommt vom Start zu keinem Apfel.
review-target-out-of-reach =
    { $count ->
        [one] Kein Sieg möglich: Der Platz reicht nur für { $count } Apfel.
       *[other] Kein Sieg möglich: Der Platz reicht nur für { $count } Äpfel.
    }
review-ready = Bereit zum Spielen.
review-crosses = Auf Kreuzen wächst kein Apfel.
review-fill-to-win = Füll das Brett, um zu siegen.
review-hard-to-fill = Kaum zu füllen: Mehr > Sieg bei.

editor-unplayable = Dieses Level ist noch nicht spielbar.
editor-no-link = Kein Link kopiert, denn dieses Level ist noch nicht spielbar.
editor-no-file = Keine Datei gespeichert, denn dieses Level ist noch nicht spielbar.
editor-private-link = Dieses Spiel kennt keine öffentliche Seite. Der Link geht nur, wenn man ihn in Snake einfügt. „Speichern“ klappt für alle.

mine-new = Neues Level
mine-deleted = Gelöscht
mine-bring-back = Retten
mine-added = { $name } ist jetzt in „Meine Level“, unter Editor.
mine-known = Es ist schon in „Meine Level“, als { $name }.

mine-level = Mein Level
mine-edit = Ändern
mine-link-help = Mit deinem besten Sieg als Geist
mine-rename = Neuer Name
mine-copy = Kopie machen
mine-delete = Löschen
mine-delete-help = Die letzten zehn kannst du retten

join-unavailable = Online spielen geht hier nicht. Auf diesem Gerät kannst du trotzdem spielen.
join-no-server =
    Hier lassen sich keine Räume erstellen.
    Online spielen geht nur mit einem Server. Den startet man mit „snake host“: siehe „Play with a friend“ im Handbuch.
join-intro = Erstelle einen Raum und schick Freunden den Link, oder tritt ihrem Raum bei.
join-make = Neuer Raum
join-make-help = Du bekommst Link und Code zum Teilen
join-room = Beitreten
join-room-help = Code oder Link eintippen oder einfügen
join-host = Raum für eine Klasse
join-host-help = Bis zu 32 spielen zugleich, und dieser Bildschirm ist für den Beamer
join-play-here = Auf diesem Gerät
join-play-here-help = Gegen jemanden neben dir oder gegen den Computer
join-ask-code = Code oder Link des Raums
join-needs-link = Ein Code allein reicht hier nicht. Frag nach dem Link zum Raum.
join-connecting = Verbinde…
join-no-such-room = Es gibt keinen Raum mit dem Code { $code }.
join-unreachable = Der Server unter { $address } ist nicht erreichbar: { $cause }. Neuer Versuch…
join-change-code = Code ändern
join-try-again = Nochmal

lobby-title = Raum { $code }
lobby-return = Raum
lobby-name-help = So nennen dich die anderen
lobby-rules-help = Gegner, Brett, Tempo und Modi
lobby-players-help = Wer spielt, wer wartet, und alle Siege
lobby-link-help = Wer ihn öffnet, kommt zu dir
lobby-leave = Gehen
lobby-leave-title = Raum verlassen?
lobby-leave-warning = Du gibst deinen Platz und deine Siege auf.
lobby-stay = Bleiben
lobby-start = Start
lobby-ready = Bereit
lobby-not-ready = Nicht bereit
host-scan = Scanne das Quadrat, oder öffne diese Adresse:
host-way-in = Wähle dort { $menus } und tippe den Code ein.
host-only = Ich leite nur
host-only-help = Du hast keine Schlange, und nur du startest Runden
host-close = Raum schließen
host-close-help = Niemand Neues kommt herein. Wer weg ist, kann zurückkommen
host-remove = Entfernen
host-remove-title = { $name } entfernen?
host-remove-warning = Die Punkte gehen verloren. Die Person kann wieder beitreten, solange der Raum offen ist.
host-leave-warning = Die Spieler bleiben, und wer zuerst kam, übernimmt den Raum.

room-playing = Im Spiel
room-waiting = Warten auf einen Platz
room-away = Kurz weg
room-queued = { $place }. { $member }
room-member-you = { $name } (du)
room-member-ready = bereit
room-round-wins =
    { $count ->
        [one] { $count } Runde gewonnen
       *[other] { $count } Runden gewonnen
    }
room-match-wins =
    { $count ->
        [one] { $count } Match gewonnen
       *[other] { $count } Matches gewonnen
    }

room-rules-unreadable = Die Regeln dieses Raums sind nicht lesbar.
room-rival-count = { $count } Gegner
room-maker-picks = { $name } wählt die Regeln.
room-all-at-once = Alle spielen zugleich
room-all-at-once-help = Die Arena, für bis zu 32. Niemand wartet auf einen Platz
room-arena-rules = Werde am längsten. Nach einem Crash kommst du zurück.
room-rivals-help = Schlangen vom Computer für freie Plätze
room-rules-changed = Es gibt neue Regeln.
room-rules-changed-to = Es gibt neue Regeln: { $rules }

room-reconnecting = Die Verbindung ist weg. Neuer Versuch…
room-score-lost = Der Server hat den Spielstand verloren. Es wird neu gezählt.
room-your-place = Du bist Nummer { $place } auf der Warteliste.
room-wait-for-seat = Auf Platz warten
room-round-running = Runde { $round } läuft gerade.
room-alone = Sonst ist niemand hier.
room-maker-starts = { $name } startet das Match.
room-you-start = Starte, wenn alle da sind.
room-host-starts = Die Spielleitung wählt die Regeln und startet jede Runde.
room-is-closed = Der Raum ist für Neue geschlossen.
room-try-arena = Unter „Regeln“ kannst du alle zugleich spielen lassen.
room-give-name = Drücke „Name“, damit die anderen dich erkennen.
room-totals = Insgesamt nach Runde { $round }
room-starts-when-ready = Die nächste Runde beginnt, wenn alle bereit sind.
room-countdown =
    { $count ->
        [one] Die Runde beginnt in { $count } Sekunde oder sobald alle bereit sind.
       *[other] Die Runde beginnt in { $count } Sekunden oder sobald alle bereit sind.
    }
room-cannot-start = Die Runde kann nicht beginnen: { $cause }.
room-needs-company = Sonst ist niemand hier. Schick Freunden den Link oder hol unter Regeln einen Gegner dazu.
room-came = { $name } ist jetzt dabei.
room-left = { $name } ist gegangen.
room-went-away = { $name } ist kurz weg.
room-came-back = { $name } ist wieder da.

room-watching = Du schaust bei dieser Runde zu.
room-you-dropped-out = In dieser Runde bist du raus, in der nächsten wieder dabei.
room-round-missed = Die Runde ging zu Ende, während du weg warst.
room-dropped-out = { $name } ist aus dieser Runde ausgestiegen.
room-round-void = Die Runde zählt nicht: { $cause }.
room-no-pause = Online gibt es keine Pause.

title-continue = Weiter
title-set-up-help = Wähle Brett und Modi
title-levels-help = Eine Reise durch fünf Welten, und der Editor
title-versus-help = Gegen Freunde und den Computer
title-scores-help = Deine besten Läufe: ansehen, schlagen, teilen
title-settings-help = Design, Ton, Lenkung und Anleitung
title-medal-today = Heute { $medal }
title-week-medals =
    { $count ->
        [one] { $count } Medaille in der letzten Woche
       *[other] { $count } Medaillen in der letzten Woche
    }
title-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }

help-steer = Lenk
help-eat = Friss
help-dont-crash = Weich aus
help-apples = Friss Äpfel, um zu punkten und zu wachsen. Füll das Brett oder erreich das Ziel zum Sieg.
help-crashes = Rand, Mauern und Schlangen beenden das Spiel. Ein Rand aus Punkten führt zur anderen Seite.
help-portals = Ein Portal führt zum Zwilling mit gleich vielen Punkten.
help-steer-with = So lenkst du: { $keys }.
help-quick-turns = Das Spiel merkt sich bis zu drei schnelle Kurven.
help-pause = { $key } pausiert.
help-command-keys = { $pause } oder Esc pausiert, { $restart } startet dann neu, { $mute } schaltet stumm, { $fullscreen } auf Vollbild.

keys-title = Tasten
keys-note = Jedes Set lenkt. Im Duell gibt es eins pro Person.
keys-reset = Standard
keys-tile =
    { $action ->
        [up] Hoch
        [down] Runter
        [left] Links
        [right] Rechts
        [pause] Pause
        [restart] Neustart
        [mute] Stumm
       *[fullscreen] Vollbild
    }
keys-change-steering =
    { $direction ->
        [up] Taste für „Hoch“ in Set { $set } ändern
        [down] Taste für „Runter“ in Set { $set } ändern
        [left] Taste für „Links“ in Set { $set } ändern
       *[right] Taste für „Rechts“ in Set { $set } ändern
    }
keys-change-command =
    { $command ->
        [pause] Taste für „Pause“ ändern
        [restart] Taste für „Neustart“ ändern
        [mute] Taste für „Stumm“ ändern
       *[fullscreen] Taste für „Vollbild“ ändern
    }
keys-press-steering =
    { $direction ->
        [up] Drück die neue Taste für „Hoch“ in Set { $set }. Esc behält die alte
        [down] Drück die neue Taste für „Runter“ in Set { $set }. Esc behält die alte
        [left] Drück die neue Taste für „Links“ in Set { $set }. Esc behält die alte
       *[right] Drück die neue Taste für „Rechts“ in Set { $set }. Esc behält die alte
    }
keys-press-command =
    { $command ->
        [pause] Drück die neue Taste für „Pause“. Esc behält die alte
        [restart] Drück die neue Taste für „Neustart“. Esc behält die alte
        [mute] Drück die neue Taste für „Stumm“. Esc behält die alte
       *[fullscreen] Drück die neue Taste für „Vollbild“. Esc behält die alte
    }
keys-sound-off = Ton aus
keys-sound-on = Ton an

scores-friends = Freunde
scores-run-count =
    { $count ->
        [one] { $count } Lauf
       *[other] { $count } Läufe
    }
scores-dailies = Tagesspiel
scores-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
scores-best = Rekord { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = Neueste
scores-older = Ältere
scores-none = Noch keine Läufe. Hier bekommt jede Spielart ihren Verlauf.

scores-history = Verlauf
scores-table-empty = Hier gibt es noch keine Läufe.
scores-attempts =
    { $count ->
        [one] { $count } Versuch · im Schnitt { $average }
       *[other] { $count } Versuche · im Schnitt { $average }
    }
scores-chart = Punkte pro Versuch
scores-best-runs = Beste Läufe
scores-recent-runs = Letzte Läufe
scores-best-splits = Bestzeiten
scores-lists-help = Deine besten Läufe, deine letzten oder deine Bestzeiten
scores-no-points = Noch kein Lauf hat Punkte.
scores-run-help = Lauf ansehen, schlagen, vergleichen oder teilen
scores-play = So spielen
scores-play-daily-help = Das Tagesspiel von damals
scores-play-rules-help = Das wird auch deine Spielart
scores-play-level-help = Dieses Level in diesem Tempo

scores-your-run = Dein Lauf
scores-points-in-time =
    { $count ->
        [one] { $count } Punkt in { $time }
       *[other] { $count } Punkte in { $time }
    }
scores-replay-unreadable = Das Replay lässt sich nicht zeigen: { $cause }.
scores-replay-not-kept = Ein Lauf ohne Punkte hat kein Replay.
scores-replay-dropped = Das Replay hat neueren Platz gemacht.
compare-button = Vergleich
compare-help = Äpfel und Zeit neben einem anderen Lauf
compare-title = Vergleich
compare-chart = Äpfel und Zeit
compare-solid = Linie: { $result }
compare-dotted = Gepunktet: { $result }
compare-other-help = Der andere Lauf, vom { $date }

difficulty = Stufe
difficulty-help = Das Tempo. Die drei langsamsten geben vor dem Crash eine zweite Chance
difficulty-very-gentle = Sehr sanft
difficulty-easy = Leicht
choice-surprise = Zufall
choice-surprise-help = Wählt ein, zwei Modi für dich
choice-width = Breite
choice-height = Höhe
choice-step = Pro Schritt
choice-milliseconds = { $count } ms
choice-length = Länge
choice-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
choice-preset = Vorlage
choice-preset-help = Ein fertiges Spiel mit eigenem Brett und Tempo
choice-value =
    { $value ->
        [classic] Klassik
        [arcade] Arcade
        [sprint] Sprint
        [pocket] Mini
        [marathon] Marathon
        [casual] Locker
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] Deine Optionen ließen sich nicht lesen: { $cause }.
        [levels] Deine Level ließen sich nicht lesen: { $cause }.
        [friends] Die Läufe deiner Freunde ließen sich nicht lesen: { $cause }.
        [unfinished-runs] Deine angefangenen Läufe ließen sich nicht lesen: { $cause }.
        [scores] Deine Rekorde ließen sich nicht lesen: { $cause }.
       *[other] Einige Daten ließen sich nicht lesen: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Deine Optionen ließen sich nicht speichern: { $cause }.
        [levels] Deine Level ließen sich nicht speichern: { $cause }.
        [friends] Die Läufe deiner Freunde ließen sich nicht speichern: { $cause }.
        [unfinished-runs] Deine angefangenen Läufe ließen sich nicht speichern: { $cause }.
        [scores] Deine Rekorde ließen sich nicht speichern: { $cause }.
       *[other] Einige Daten ließen sich nicht speichern: { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Deine Optionen waren beschädigt und wurden als { $place } beiseitegelegt.
        [levels] Deine Level waren beschädigt und wurden als { $place } beiseitegelegt.
        [friends] Die Läufe deiner Freunde waren beschädigt und wurden als { $place } beiseitegelegt.
        [unfinished-runs] Deine angefangenen Läufe waren beschädigt und wurden als { $place } beiseitegelegt.
        [scores] Deine Rekorde waren beschädigt und wurden als { $place } beiseitegelegt.
       *[other] Einige Daten waren beschädigt und wurden als { $place } beiseitegelegt.
    }
store-too-many-levels = „Meine Level“ hat nur Platz für { $count }. Lösch zuerst eins.
store-too-many-cells = „Meine Level“ hat nur Platz für 20 Millionen Felder. Lösch zuerst ein großes Level.
store-friends-full = Die 150 kB für Läufe von Freunden sind voll. Lösch ein paar unter Rekorde > Freunde.

store-too-large-to-read = die Datei ist größer als 32 MiB und bleibt darum unverändert
store-too-large-to-save = die Daten wären größer als 32 MiB
store-newer = die Datei hat die Formatversion { $version } und braucht ein neueres Snake
store-newer-untouched = die Datei hat die Formatversion { $version }, braucht ein neueres Snake und bleibt darum unverändert
store-damaged = die Datei ist beschädigt ({ $cause })
store-name-too-long = die Datei enthält einen Namen mit mehr als { $count } Byte
store-unsound-level = die Karte eines Levels ist kein Brett aus bekannten Zeichen
store-date-too-late = das Datum eines Laufs liegt nach dem Jahr 9999
store-not-set-aside = { $damage }, und { $cause }
store-browser-full = der Speicher des Browsers ist voll
store-browser-blocks = der Browser sperrt den Speicher für diese Seite

export-not-one = das ist kein Snake-Export, wie ihn Optionen > Export schreibt
export-too-large-to-read = die Datei ist zu groß: ein Export darf 16 MiB haben
export-unreadable = das ist kein lesbarer Export: { $cause }
export-too-large-to-write = Ein Export darf 16 MiB haben. Speichere ein paar große Level als Dateien und lösch sie dann im Spiel.

import-title = Import dieser Datei?
import-button = Import
import-with-settings = Mit Optionen
import-adds = Neu dazu: { $list }.
import-done = Importiert: { $list }.
import-done-with-settings = Importiert: { $list }, dazu die Optionen.
import-and = { $start } und { $next }
import-runs =
    { $count ->
        [one] { $count } Lauf
       *[other] { $count } Läufe
    }
import-wins =
    { $count ->
        [one] { $count } Sieg in Kampagnen
       *[other] { $count } Siege in Kampagnen
    }
import-levels = { $count } Level
import-friend-runs =
    { $count ->
        [one] { $count } Lauf von Freunden
       *[other] { $count } Läufe von Freunden
    }
import-adds-nothing = Alle Läufe und Level darin hast du schon.
import-outranks =
    { $count ->
        [one] Damit fällt { $count } Lauf von dir aus den besten zehn.
       *[other] Damit fallen { $count } Läufe von dir aus den besten zehn.
    }
import-no-room-for-levels = „Meine Level“ ist voll: Für { $count } Level aus dieser Datei ist kein Platz.
import-no-room-for-friends =
    { $count ->
        [one] Für { $count } Lauf von Freunden aus dieser Datei ist kein Platz.
       *[other] Für { $count } Läufe von Freunden aus dieser Datei ist kein Platz.
    }
import-drops-replays =
    { $count ->
        [one] Um Platz zu schaffen, löscht der Import { $count } altes Replay von dir für immer.
       *[other] Um Platz zu schaffen, löscht der Import { $count } alte Replays von dir für immer.
    }
import-can-be-undone = Unter Optionen kannst du einen Import zurücknehmen.
import-browser-full = Mit dieser Datei hätten deine Daten über { $megabytes } MB. Mehr Platz hat dieser Browser nicht.
import-export-full = Mit dieser Datei hätten deine Daten über 16 MiB. Mehr darf ein Export nicht haben.
import-done-settings = Die Optionen wurden importiert.
import-nothing = Nichts wurde importiert.
import-nothing-new = In dieser Datei ist nichts Neues.
import-only-scores = Nur die Rekorde wurden importiert.
import-not-friends = Die Läufe der Freunde wurden nicht importiert.
import-not-settings = Die Optionen wurden nicht importiert.
import-undone = Der Import ist zurückgenommen.
import-nothing-to-undo = Es gibt keinen Import zum Zurücknehmen.

open-the-link = Der Link
open-the-clipboard = Der kopierte Text
open-unknown = { $name } ist kein Level, Replay oder Export von Snake. Das sind Textdateien oder Links.
open-clipboard-empty = Kopiere zuerst einen Link oder Code.
open-added-levels =
    { $count ->
        [one] { $count } Level ist neu in „Meine Level“, unter Level > Editor.
       *[other] { $count } Level sind neu in „Meine Level“, unter Level > Editor.
    }
open-more-remarks = Und noch { $count } dieser Art.

file-no-dialog = Dieses System hat keine Dateiauswahl. Zieh die Datei in dieses Fenster.
file-saved = Gespeichert als { $path }
file-not-saved = { $name } ließ sich nicht speichern: { $cause }
file-copied = Kopiert.
file-not-copied = Kopieren ging nicht: { $cause }
start-no-display = Es gibt keinen Bildschirm, auf dem ein Fenster geöffnet werden kann.
start-no-graphics = Snake kann die Grafik dieses Computers nicht nutzen. Installiere oder aktualisiere den Grafiktreiber und versuche es noch einmal. Der Treiber muss Vulkan, Metal oder DirectX 12 können.

pace-slowest = Zeitlupe
pace-very-slow = Schnecke
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
pace-very-fast = Turbo
board-small = Klein
board-medium = Mittel
board-large = Groß
medal-name =
    { $medal ->
        [bronze] Bronze
        [silver] Silber
       *[gold] Gold
    }
split-full-board = Brett voll
member-numbered = Spieler { $number }

explain-preset = Brett, Tempo und Start als Basis der anderen Optionen
explain-size = Breite und Höhe des Bretts in Feldern
explain-step-ms = Millisekunden pro Schritt
explain-speed = Wie schnell die Schlange ist
explain-length = Die Länge der Schlange am Start
explain-seed = Gleicher Seed, gleiche Äpfel
explain-level = Ein Level aus dem Spiel oder einer Datei
explain-players = Von Menschen gelenkte Schlangen
explain-rivals = Vom Computer gelenkte Schlangen
explain-rival-skill = Wie gut die Gegner spielen
explain-autopilot = Der Computer lenkt die erste Schlange

option-wrap = Ohne Rand
explain-wrap = An einem Rand raus und gegenüber wieder rein
option-apples = Äpfel
explain-apples = Wie viele Äpfel auf dem Brett liegen
option-apple-every = Neue Äpfel
explain-apple-every = Fehlende Äpfel kommen nur alle so viele Schritte
option-apple-timeout = Äpfel hüpfen
explain-apple-timeout = Nach so vielen Schritten hüpft ein Apfel woandershin
option-target = Sieg bei
explain-target = Friss so viele Äpfel zum Sieg
option-speed-up = Schneller
explain-speed-up = Jeder Apfel macht das Spiel schneller
option-bonus = Gold
explain-bonus = Jeder fünfte Apfel bringt einen goldenen: Je eher du ihn frisst, desto mehr Punkte
option-sprouting-walls = Mauern
explain-sprouting-walls = Jeder zweite Apfel baut eine Mauer
option-grace = Zweite Chance
explain-grace = Die Schlange zögert vor dem Crash, so rettet sie auch eine späte Kurve
option-keys = Schloss
explain-keys = Hol den Schlüssel, und sein Schloss wird zum Apfel
option-boxes = Kisten
explain-boxes = Schieb die Kiste ins Ziel, dann wird sie zum Apfel
option-shields = Schilde
explain-shields = Äpfel tragen Schilde: Nimm eine offene Seite
option-magnet = Magnet
explain-magnet = Dein Kopf zieht Äpfel in der Nähe an
option-warp-apples = Warp
explain-warp-apples = Äpfel gibt's im Paar: Beiß in einen und komm beim anderen raus
option-poison = Gift
explain-poison = Meide den Totenkopf, sonst torkelst du eine Weile
option-wings = Flügel
explain-wings = Äpfel fliegen herum und prallen ab: Fang sie
option-mines = Minen
explain-mines = Jeder Apfel legt eine Mine: Streifst du sie, nichts wie weg
option-statues = Statuen
explain-statues = Bei jedem Apfel bleibt eine Statue von dir stehen
option-holes = Löcher
explain-holes = Dein Körper ist voller Löcher: Schlüpf hindurch
option-swap-ends = Umkehr
explain-swap-ends = Nach jedem Apfel wird dein Schwanz zum Kopf
option-darkness = Dunkel
explain-darkness = Dein Licht wird schwächer, jeder Apfel lädt es auf
option-peaceful = Frieden
explain-peaceful = Nichts tut dir weh: einfach fressen und wachsen
option-mirror = Spiegel
explain-mirror = Ein Zwilling macht dir alles nach: Weich ihm aus
option-shrink = Es wird eng
explain-shrink = Bald rücken die Mauern näher: Runter von den Streifen
option-remains = Überreste
explain-remains = Nach einem Unfall wird eine Schlange zu Obst
option-respawn = Rückkehr
explain-respawn = Nach einem Unfall kommt eine Schlange zurück, und ihre größte Länge zählt
option-time-limit = Zeitlimit
explain-time-limit = Nach so vielen Schritten ist Schluss, und die meisten Punkte gewinnen

amount-as-usual = Wie immer
amount-never = Nie
amount-full-board = Brett voll
amount-every-steps =
    { $count ->
        [one] Jeden Schritt
       *[other] Alle { $count } Schritte
    }
amount-in-steps =
    { $count ->
        [one] Nach { $count } Schritt
       *[other] Nach { $count } Schritten
    }
summary-apple-every =
    { $count ->
        [one] Neue Äpfel bei jedem Schritt
       *[other] Neue Äpfel alle { $count } Schritte
    }
summary-apple-timeout =
    { $count ->
        [one] Äpfel hüpfen nach { $count } Schritt
       *[other] Äpfel hüpfen nach { $count } Schritten
    }
summary-target =
    { $count ->
        [one] Sieg bei { $count } Apfel
       *[other] Sieg bei { $count } Äpfeln
    }
summary-length = Länge { $length }

level-unnamed = Level
level-numbered = Level { $number }
level-copy = Kopie von { $name }
level-shared = Geteiltes Level
level-name-armoury = Arsenal
level-name-aviary = Vogelhaus
level-name-brambles = Dornen
level-name-butterfly = Falter
level-name-carnival = Rummel
level-name-citadel = Festung
level-name-cloister = Kloster
level-name-coil = Spirale
level-name-colosseum = Kolosseum
level-name-crossroads = Kreuzung
level-name-doorways = Türen
level-name-dragons-den = Hort des Drachen
level-name-far-side = Drüben
level-name-ferry = Fähre
level-name-fireflies = Irrlichter
level-name-four-rooms = Vier Zimmer
level-name-gallery = Galerie
level-name-garden = Garten
level-name-gatehouse = Burgtor
level-name-gold-mine = Goldmine
level-name-grand-tour = Rundreise
level-name-labyrinth = Labyrinth
level-name-lacework = Geflecht
level-name-lantern = Laterne
level-name-leapfrog = Bocksprung
level-name-lily-pond = Seerosen
level-name-lodestone = Magnetberg
level-name-looking-glass = Spieglein
level-name-no-mans-land = Grenzland
level-name-orchard = Obstwiese
level-name-quarry = Steinbruch
level-name-snail-shell = Schnecke
level-name-speedway = Rennbahn
level-name-toadstools = Giftpilze
level-name-vault = Tresor
level-name-warehouse = Lager
level-name-windmill = Windmühle
level-name-wormholes = Wurmloch

theme-name-meadow = Wiese
theme-name-daylight = Sonnig
theme-name-contrast = Kontrast
theme-name-lcd = Mini-LCD
theme-name-retro = Retro
world-name-garden = Garten
world-name-pond = Teich
world-name-desert = Wüste
world-name-cave = Höhle
world-name-night = Nachthimmel

outfit-name-spots = Tupfen
outfit-name-gems = Juwelen
outfit-name-rings = Fisch
outfit-name-crosses = Monster
outfit-name-tiger = Tiger
outfit-name-starry = Alien
outfit-name-hearts = Kätzchen
outfit-name-mint = Raupe
outfit-name-ice = Hai
outfit-name-racer = Roboter
outfit-name-spark = Biene
outfit-name-royal = Drache
outfit-name-rainbow = Bunt
outfit-name-panda = Panda
outfit-name-ladybug = Käfer
outfit-name-unicorn = Einhorn
outfit-name-none = Kein Hut
outfit-name-hat-party = Party
outfit-name-hat-bow = Schleife
outfit-name-hat-cap = Kappe
outfit-name-hat-flower = Blume
outfit-name-hat-top = Zylinder
outfit-name-hat-crown = Krone
outfit-name-fruit-apple = Apfel
outfit-name-fruit-cherries = Kirsche
outfit-name-fruit-orange = Orange
outfit-name-fruit-strawberry = Beere
outfit-name-fruit-pear = Birne
outfit-name-fruit-melon = Melone
outfit-name-fruit-carrot = Möhre
outfit-name-fruit-banana = Banane

page-download = Download
page-reload = Neu laden
page-close = Schließen
page-done = Fertig
page-export = Export
page-safari-clears = Safari löscht deine Rekorde und Level, wenn du eine Woche wegbleibst. So bleiben sie: Exportiere sie, wähle Teilen > Zum Home-Bildschirm (am Mac: Zum Dock hinzufügen) und importiere sie dort.
page-text = Text
page-needs-webgl = Snake braucht WebGL2. In diesem Browser fehlt es oder ist ausgeschaltet.
page-cannot-start = Das Spiel konnte nicht starten.
page-cannot-download = Das Spiel ließ sich nicht laden. Prüf deine Verbindung.
page-no-language = Die Sprache ließ sich nicht laden. Prüf deine Verbindung.
page-old-release = Das Spiel wurde aktualisiert. Lade die Seite neu und wähl die Sprache noch einmal.
page-graphics-lost = Das Spiel wurde beendet, weil der Browser ihm die Grafik entzogen hat. Deine Rekorde sind gespeichert.
page-stopped = Das Spiel wurde beendet. Deine bisherigen Rekorde sind gespeichert.
page-no-fullscreen = Der Browser erlaubt hier kein Vollbild.
page-no-picker = Der Browser öffnet eine Datei nur nach einem Klick, einem Tippen oder einer Taste. Versuch es damit noch einmal.
page-copy-by-hand = Der Browser wollte das nicht kopieren. Du kannst es hier selbst kopieren:
page-paste-by-hand = Der Browser lässt das Spiel die Zwischenablage nicht lesen. Füg hier einen Link oder Code ein:
page-copied = Kopiert.
page-nothing-to-paste = Kopiere zuerst einen Link oder Code.
page-clipboard = Der kopierte Text
page-unreadable-file = { $name } lässt sich nicht lesen.
page-shared = Geteilt.
page-saved = Als { $name } in deinen Downloads gespeichert.
page-saved-in-frame = Gespeichert als { $name }. Fehlt die Datei in deinen Downloads, erlaubt diese Seite keine.

refusal-unknown-option = es gibt keine Option { $given }
refusal-near-miss = Es gibt keine Option { $given }. Meinst du { $meant }?
refusal-switch = { $option } muss yes oder no sein, nicht { $given }
refusal-number = { $option } muss eine ganze Zahl von { $min } bis { $max } sein, nicht { $given }
refusal-size = { $option } muss BxH mit { $min } bis { $max } Feldern pro Seite sein, nicht { $given }
refusal-choice = { $option } muss eins von { $choices } sein, nicht { $given }
refusal-name = { $option } muss ein Name sein, nicht { $given }
refusal-no-such-level = es gibt kein Level { $given }; eingebaut sind { $choices }
refusal-size-with-level = size geht nicht mit einem Level: seine Karte ist das ganze Brett
refusal-too-long = length muss auf diesem Brett 1 bis { $max } sein, nicht { $given }
refusal-snake-count = players und rivals müssen zusammen 1 bis { $max } sein, nicht { $given }
refusal-solo-only = { $option } geht nur mit einer einzigen Schlange
refusal-too-many-snakes = players und rivals dürfen auf diesem Brett zusammen höchstens { $max } sein, nicht { $given }
refusal-too-many-people = players darf an einem Bildschirm höchstens { $max } sein, nicht { $given }; in einem Online-Raum können mehr spielen
refusal-no-room-to-respawn = respawn braucht ein Brett mit mehr freiem Boden, damit eine Schlange zurückkommen kann
refusal-not-with-respawn = { $option } geht nicht mit respawn, denn dort zählt die Länge, und eine Schlange braucht freien Boden für die Rückkehr
refusal-mirror-map = mirror braucht eine Karte, die nach einer halben Drehung gleich aussieht
refusal-mirror-twin = mirror braucht gegenüber vom Start ein leeres Feld für den Zwilling

fault-at-line = { $file }, Zeile { $line }: { $cause }
fault-in-replay = sein Level
fault-in-link = Das Level im Link
fault-in-room = Das Level des Raums
fault-not-a-level = das ist kein Snake-Level, also kein reiner Text mit einer Karte aus . und #
fault-too-large = die Datei ist zu groß: ein Level darf 1 MiB haben
fault-not-text = das sind Binärdaten oder Text, der nicht als UTF-8 gespeichert ist
fault-comment-mark = ein Kommentar beginnt mit einem Semikolon: { $given } sollte wie { $corrected } aussehen
fault-missing-colon = { $given } sollte wie { $corrected } aussehen
fault-stray-words = { $given } ist keine Reihe der Karte, kein „Schlüssel: Wert“ und kein „; Kommentar“
fault-unknown-key = unbekannter Schlüssel { $given }
fault-repeated-key = { $key } steht schon in Zeile { $line }
fault-key-below-map = Zeilen mit „Schlüssel: Wert“ gehören über die Karte, die in Zeile { $line } beginnt
fault-size-in-header = size geht hier nicht: die Karte ist das ganze Brett
fault-level-in-header = ein Level kann kein anderes Level nennen
fault-bare-switch = { $option } muss yes oder no sein
fault-no-map = die Karte fehlt
fault-no-start-line = vor der Karte fehlt die Zeile „start“
fault-no-end-line = der Karte, die hier beginnt, fehlt die Zeile „end“
fault-wrong-size = die Karte ist { $size } groß; sie muss BxH mit { $min } bis { $max } Feldern pro Seite sein
fault-uneven-row =
    { $cells ->
        [one] diese Reihe hat { $cells } Feld, aber Zeile { $line } hat { $width }
       *[other] diese Reihe hat { $cells } Felder, aber Zeile { $line } hat { $width }
    }
fault-unknown-mark = unbekanntes Zeichen { $mark } in Spalte { $column } der Karte
fault-no-start = die Karte hat keinen Start (> < ^ v, oder @ in einer .nsnake-Datei)
fault-start-order = start-order muss aus bis zu { $most } verschiedenen Zahlen von 1 bis { $starts } bestehen
fault-lone-portal = Portal { $number } hat keinen Zwilling
fault-third-portal = Portal { $number } kommt mehr als zweimal vor
fault-portals-touch = das Portal in Spalte { $column } berührt ein anderes Portal
fault-too-few-starts =
    { $starts ->
        [one] die Karte hat { $starts } Start, zu wenig für { $snakes } Schlangen
       *[other] die Karte hat { $starts } Starts, zu wenige für { $snakes } Schlangen
    }
fault-no-loop = die Karte hat kein Feld für Äpfel: die Schlange kann nirgends im Kreis kriechen
fault-apple-sealed-off = der Apfel in Spalte { $column } ist eingemauert
fault-apple-off-loops = der Apfel in Spalte { $column } ist eingemauert oder in einer Sackgasse
warning-doomed-start = der Start in Reihe { $row }, Spalte { $column } ist aussichtslos: kein Weg führt von dort zum Futter
warning-target =
    { $count ->
        [one] das Ziel von { $target } ist nicht zu schaffen: der Platz reicht für { $count } Apfel
       *[other] das Ziel von { $target } ist nicht zu schaffen: der Platz reicht für { $count } Äpfel
    }

code-too-large = das ist zu groß: Codes dürfen 1 MiB haben
code-too-many = eine Datei darf { $codes } Codes mit zusammen { $cells } Feldern haben
code-wrong-size = die Größe muss BxH mit { $min } bis { $max } Feldern pro Seite sein, nicht { $given }
code-not-a-piece = { $given } sollte ein Buchstabe und ein Feld sein, etwa W3,0; vielleicht ist der Code abgeschnitten
code-off-board = { $given } liegt außerhalb des Bretts von { $size }
code-no-room = die Mauern lassen einer Schlange keinen Platz zum Leben
code-enlarged = Mauern füllen das Brett auf { $size } auf.
code-start-chosen = Der Code nennt keinen Start, darum startet die Schlange bei { $cell }.
code-start-moved = Bei { $from } könnte keine Schlange leben, darum startet sie bei { $to }.
code-made-a-puzzle = Es gibt keinen Rundweg, darum gewinnt, wer die Äpfel frisst.
code-apples-left-out =
    { $count ->
        [one] Weggelassen: { $count } Apfel in einer Mauer, einer Sackgasse oder unter der Schlange.
       *[other] Weggelassen: { $count } Äpfel in einer Mauer, einer Sackgasse oder unter der Schlange.
    }
code-boxes-left-out =
    { $count ->
        [one] Weggelassen: { $count } Kiste.
       *[other] Weggelassen: { $count } Kisten.
    }
code-starts-left-out =
    { $count ->
        [one] Weggelassen: { $count } weiterer Start.
       *[other] Weggelassen: { $count } weitere Starts.
    }
code-pieces-left-out =
    { $count ->
        [one] Weggelassen: { $count } unbekanntes Teil.
       *[other] Weggelassen: { $count } unbekannte Teile.
    }

link-broken = der Link ist abgeschnitten oder verändert
link-level-too-large = das Level im Link ist zu groß: ein Level darf 1 MiB haben
link-ghost-left-out = Der Geist dazu fehlt: { $cause }.
link-ghost-unsuitable = er ist zu lang oder hat mehrere Schlangen
replay-too-large = das Replay ist zu groß: erlaubt sind 16 MiB
replay-too-long = das Replay ist zu lang: erlaubt sind 10 Millionen Schritte
replay-not-one = das ist kein Snake-Replay, also kein UTF-8-Text, der mit { $opening } beginnt
replay-newer = das Replay hat die Formatversion { $version } und braucht ein neueres Snake
replay-cut-off = das Replay ist abgeschnitten: seine letzte Zeile ist nicht „end“
replay-missing-line = im Replay fehlt die Zeile { $key }
replay-rules = die Regeln des Replays funktionieren nicht: { $cause }
replay-at-line = Zeile { $line } des Replays: { $cause }
replay-too-many-lines = es sind zu viele Zeilen
replay-not-key-and-value = { $given } ist nicht „Schlüssel: Wert“
replay-repeated-key = eine Zeile { $key } zu viel
replay-level-by-name = ein Replay enthält sein ganzes Level, nicht nur den Namen
replay-extra-turns = es gibt mehr Zeilen „turns“ als Schlangen
replay-wrong-turns = turns muss wie 3U12LD aussehen und spätestens beim letzten Schritt enden
replay-wrong-giving-up = { $key } braucht für jede Schlange einen Schritt oder 0
replay-wrong-result = { $key } kann nicht { $given } sein
replay-altered = das Replay wurde verändert: es behauptet { $claimed }, aber das Abspielen ergibt { $found }
replay-false = das Replay wurde verändert
replay-claim = { $outcome } mit Punktestand { $score } bei Schritt { $step } ({ $ms } ms, Brett { $board })

net-bad-link = der Link zu einem Raum sieht so aus: { $example }
net-bad-code = der Code eines Raums hat { $fewest } bis { $most } Buchstaben und Ziffern
net-no-answer = er antwortet nicht
net-closed = er hat die Verbindung getrennt
net-no-such-room = es gibt keinen Raum mit diesem Code
net-too-many-rooms = dieser Server hat keinen Platz für noch einen Raum
net-room-full = dieser Raum ist voll: er hat Platz für { $most }
net-room-closed = dieser Raum ist für Neue geschlossen
net-removed = du wurdest aus diesem Raum entfernt
net-other-release = dieser Raum spielt eine andere Version von Snake. Lade die Seite neu oder aktualisiere das Spiel, und bitte die anderen auch darum
net-other-host = dein Snake oder das des Servers ist veraltet. Lade die Seite neu oder aktualisiere das Spiel. Hilft das nicht, braucht der Server ein Update
net-opened-elsewhere = du hast diesen Raum in einem anderen Fenster geöffnet
net-unknown-message = der Server sagt etwas, das diese Version nicht kennt
net-dropped = der Server hat dieses Spiel getrennt, denn { $cause }
offence-no-message = es hat etwas gesendet, das keine Nachricht ist
offence-flood = es hat zu schnell zu viel gesendet
offence-second-hello = es hat zweimal Hallo gesagt
offence-no-seat = es hat ohne Platz mitgespielt
offence-impossible-step = es hat unmögliche Kurven gesendet
offence-too-slow = es ist nicht mitgekommen

void-games-differ = die Spiele stimmen nicht mehr überein; vielleicht habt ihr verschiedene Versionen von Snake
void-all-left = alle sind gegangen
void-too-long = sie hat { $steps } Schritte gedauert
void-stalled = die Spieler konnten einander nicht erreichen
void-unplayable-rules = ihre Regeln sind nicht spielbar
void-forgotten = sie ging zu Ende, als die Verbindung weg war
