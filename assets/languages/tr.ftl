### Snake in Turkish. It is model-translated from en.ftl, and not yet reviewed by native speakers.
### The comments in en.ftl say where each message appears.

thousands-mark = {"."}
decimal = { $whole },{ $fraction }
percent = %{ $number }
date = { $day }.{ $month }.{ $year }
quoted = “{ $text }”
sentence = { $text }.
labelled = { $label }: { $value }
list = { $start }, { $next }

snake = Snake
play = Oyna
play-again = Yine oyna
back = Geri
cancel = Vazgeç
more = Diğer
watch = İzle
replay = Tekrarı izle
race = Yarış
share = Paylaş
copy-link = Linki kopyala
open = Aç
open-help = Bir link, linklerle dolu bir sohbet, bölüm, tekrar ya da yedek
open-paste = Link yapıştır
save-file = Dosya kaydet
open-file = Dosya aç…
settings = Ayarlar
scores = Skorlar
levels = Bölümler
my-levels = Bölümlerim
my-snake = Yılanım
editor = Editör
versus = Kapışma
online = Çevrim içi
set-up = Oyun kur
how-to-play = Nasıl oynanır
rules = Kurallar
modes = Modlar
speed = Hız
players = Oyuncular
rivals = Rakipler
you = Sen
name = Ad
ranking = Sıralama
new-best = Yeni rekor!
new = Yeni
gentle = Sakin
on = Açık
off = Kapalı
apple-count = { $count } elma
point-count = { $count } puan
star-count = { $count } yıldız

language = Dil
language-automatic = Otomatik
language-automatic-help = Bu cihazın dili
settings-theme = Tema
settings-theme-help = Her şeyin rengi ve şekli
settings-sound = Ses
settings-music = Müzik
settings-motion = Hareket
settings-motion-help = Az seçilirse patlamalar ve menü arkasındaki oyun gizlenir
settings-text-size = Yazı boyu
settings-text-size-help = Tüm yazı ve düğmelerin boyu
settings-steering = Kontrol
settings-steering-help = Dört yön, ekran okları, yalnız sağ ve sol ya da gideceğin yere dokunma
settings-pad = Ekran okları
settings-keys = Tuşlar
settings-keys-help = Kendi tuşlarını seç
settings-fullscreen = Tam ekran
settings-export = Yedekle
settings-export-help = Ayar, skor, tekrar ve bölümlerini tek dosyaya kaydet
settings-undo-import = Yüklemeyi geri al
settings-undo-import-help = Son yüklemeyi geri alır
settings-how-to-play-help = Kısaca kurallar ve kontroller
settings-quit = Çık
settings-version = Sürüm { $version }
settings-motion-system = Sistem
settings-motion-full = Tam
settings-motion-reduced = Az
settings-text-normal = Normal
settings-text-large = Büyük
settings-text-largest = En büyük
settings-steer-directions = Yönler
settings-steer-two-buttons = İki düğme
settings-steer-pointing = Dokunma

typing-space = Boşluk
typing-erase = Sil
typing-done = Tamam
stepper-previous = Önceki { $name }
stepper-next = Sonraki { $name }
address-unknown-theme = Tema { $given } olamaz. Şunlardan biri olmalı: { $choices }.
address-unknown-language = Dil { $given } olamaz. Şunlardan biri olmalı: { $choices }.
address-broken-link = Bu link açılamıyor: { $cause }.
address-unplayable = Bu adresteki oyun oynanamıyor: { $cause }.

hud-pause = Duraklat
hud-next-apple = { $steps } adım kaldı
hud-say-score = Skor { $points }.

pause-title = Mola
pause-resume = Devam et
pause-restart = Baştan
pause-main-menu = Ana menü
keep-level = Bölümü sakla
keep-edit-copy = Kopyayı düzenle

start-call =
    { $by ->
        [push] Başlamak için bir yöne it
        [drag] Başlamak için bir yöne bas ya da sürükle
        [click-arrow] Başlamak için bir oka tıkla
        [swipe] Başlamak için kaydır
        [tap-arrow] Başlamak için bir oka dokun
        [tap] Başlamak için dokun
       *[press] Başlamak için bir yöne bas
    }
start-call-go-on =
    { $by ->
        [push] Devam için bir yöne it
        [drag] Devam için bir yöne bas ya da sürükle
        [click-arrow] Devam için bir oka tıkla
        [swipe] Devam için kaydır
        [tap-arrow] Devam için bir oka dokun
        [tap] Devam için dokun
       *[press] Devam için bir yöne bas
    }
start-point = Gideceğin yere dokun

start-level-by = { $level }, yapan: { $author }
start-eat = { $count } elma ye
start-first-to-win = { $count } tur alan kazanır
start-key-pauses = { $key } oyunu duraklatır
start-steer-to-join = { $name }: katılmak için yön ver
start-share-halves = Herkes ekranın kendine ait yarısında kaydırır
start-share-corners = Herkes ekranın kendine ait köşesinde kaydırır
start-share-keyboard = Enter klavyeyi paylaştırır

steer-by-keys = { $first }, { $second } ya da { $third }
steer-by-clicking = Oklara tıkla ya da { $first }, { $second } veya { $third } kullan
steer-by-dragging = Fareyi sürükle ya da { $first }, { $second } veya { $third } kullan
steer-by-gamepad = Yön tuşları ya da çubukla yön ver
steer-by-swiping = Dönmek için parmağını kaydır
steer-by-tapping-arrows = Dönmek için oklara dokun ya da kaydır
steer-by-pointing = Bir kareye dokun, yılan oraya gitsin
steer-by-sides = Sola dönmek için sola, sağa dönmek için sağa dokun
steer-by-two-keys = Sol ve sağ tuşları yılanı o yana döndürür

steer-keyboard = Klavye
steer-gamepad = Oyun kolu
steer-mouse = Fare
steer-touch = Ekran
zone-left-half = Sol yarı
zone-right-half = Sağ yarı
zone-top-half = Üst yarı
zone-bottom-half = Alt yarı
zone-top-left = Sol üst
zone-top-right = Sağ üst
zone-bottom-left = Sol alt
zone-bottom-right = Sağ alt

who =
    { $steerer ->
        [player] Oyuncu
        [rival] Rakip
        [autopilot] Otopilot
       *[bot] Bot
    }
who-numbered =
    { $steerer ->
        [player] Oyuncu { $number }
        [rival] Rakip { $number }
        [autopilot] Otopilot { $number }
       *[bot] Bot { $number }
    }
who-short =
    { $steerer ->
        [player] O{ $number }
        [rival] R{ $number }
        [autopilot] P{ $number }
       *[bot] B{ $number }
    }
who-friend = Arkadaşın
rival-names = Kırıntı, Erişte, Turşu, Mango, Gofret, Simit, Jöle, Lokum, Bisküvi, Biber, Kivi, Kek, Karamel, Kıvılcım, Fıstık, Vasabi, Köpük, Pide, Filiz, Mantı, Kıvrık, Mısır, Şalgam, Helva, Yıldız, Zeytin, Kıpır, Börek, Zikzak, Badem, Çakıl, Pekmez

crash-you =
    { $cause ->
        [edge] Kenara çarptın
        [wall] Duvara çarptın
        [lock] Kilide çarptın
        [box] Kutuya çarptın
        [mine] Mayına çarptın
        [statue] Heykele çarptın
        [shield] Kalkana çarptın
        [itself] Kendine çarptın
        [gave-up] Oyundan çekildin
        [blast] Patlamaya yakalandın
        [head-on] Kafa kafaya çarpıştın
       *[snake] Başka bir yılana çarptın
    }

crash =
    { $cause ->
        [edge] { $name } kenara çarptı
        [wall] { $name } duvara çarptı
        [lock] { $name } kilide çarptı
        [box] { $name } kutuya çarptı
        [mine] { $name } mayına çarptı
        [statue] { $name } heykele çarptı
        [shield] { $name } kalkana çarptı
        [itself] { $name } kendine çarptı
        [gave-up] { $name } oyundan çekildi
        [blast] { $name } patlamaya yakalandı
        [head-on] { $name } kafa kafaya çarpıştı
       *[snake] { $name } başka bir yılana çarptı
    }

bot-late = Bir bot zamanında yanıt vermedi, yılanı dümdüz gitti.
bot-failed = Bir bot bozuldu, yılanı dümdüz gidiyor: { $cause }.

run-daily = Günlük görev { $date }
run-final-score = Son skor { $score }, süre { $time }
run-by-autopilot = Otopilot oynadı
run-by-computer = Bilgisayar oynadı
run-cannot-copy = Bu yapılamıyor: { $cause }.
ask-name = Adın
ask-add-name = Adın eklensin mi?

versus-rival-skill = Zorluk
versus-board-help = Her yılan eşit şartlarda başlar
versus-modes-help = Maça renk katan kurallar
versus-no-modes = Yok
versus-online-help = Uzaktaki arkadaşlarınla linkle oyna
versus-start = Başla
versus-start-help = { $count } turu ilk kazanan maçı alır

versus-leave-title = Maçtan çıkılsın mı?
versus-leave-online = Bu sırada tur sürüyor. Çıkarsan yılanın elenir.
versus-leave-local = Şimdiye kadar oynanan turlar silinir.
versus-keep-playing = Oyuna dön
versus-leave = Çık

versus-you-win-match = Maçı kazandın!
versus-wins-match = Maçı { $name } kazandı
versus-you-win-round = Turu kazandın!
versus-wins-round = Turu { $name } kazandı
versus-draw = Tur berabere bitti
versus-target-reached = { $count } elmalık hedefe ulaşıldı.
versus-board-full = Saha doldu.
versus-stalemate = Uzun süredir kimse elma yemedi.
versus-time-up = Süre doldu.
versus-you-led = { $count } puanla öndeydin.
versus-led = { $name }, { $count } puanla öndeydi.
versus-you-were-level = Sen ve { $names }, { $count } puanla berabere kaldınız.
versus-were-level = { $names }, { $count } puanla berabere kaldı.
versus-and = { $start } ve { $next }
versus-you-had-more = Sen daha çok puan topladın.
versus-had-more = { $name } daha çok puan topladı.
versus-round = { $round }. tur · { $count } turu ilk kazanan maçı alır
versus-next-round = Sonraki tur
versus-rematch = Rövanş

arena = Arena
title-arena-help = Bütün rakiplerinden daha çok uza.
arena-goal = En uzun sen ol
arena-goal-last = Sona kalan sen ol
arena-place = { $count } yılan içinde { $place }.
arena-you-knocked-out = { $name } sana çarptı!
arena-knocked-out-by = { $name } seni eledi
arena-head-on = { $name } ile kafa kafaya
arena-best = Rekor { $score }
arena-knock-outs = Eleme: { $count }

key-up = Yukarı
key-down = Aşağı
key-left = Sol
key-right = Sağ
key-space = Boşluk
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
key-left-one = Sol { $key }
key-right-one = Sağ { $key }
key-on-number-pad = Num { $key }
key-set-arrows = Ok tuşları
key-set-number-pad = Sayı tuşları
key-gamepad-start = Start
key-top-button = Üstteki düğme

key-reserved = { $key } menülerde kullanılıyor. Başka bir tuş seç.
key-types-nothing = { $key } bir şey yazmıyor. Bir harf, rakam ya da işaret seç.
key-taken-up = { $key } zaten { $set }. setin yukarı tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-down = { $key } zaten { $set }. setin aşağı tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-left = { $key } zaten { $set }. setin sol tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-right = { $key } zaten { $set }. setin sağ tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-pause = { $key } zaten Duraklat tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-restart = { $key } zaten Baştan tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-mute = { $key } zaten Sessiz tuşu. Önce onu değiştir ya da başka tuş seç.
key-taken-fullscreen = { $key } zaten Tam ekran tuşu. Önce onu değiştir ya da başka tuş seç.

campaign-stars-earned = { $earned }/{ $count } yıldız
campaign-level-help = { $number }. bölüm: { $count } elma ye
campaign-editor-help = Bölüm çiz, link olarak gönder
daily-button = Günlük
daily-button-help = Bugünün görevi, herkes için aynı

stars-par = { $three } adımda 3 yıldız, { $two } adımda 2
stars-won = { $steps } adımla { $stars } yıldız.
stars-three-take = Üç yıldız için en çok { $steps } adım.
campaign-next-level = Sonraki bölüm
campaign-complete = Yolculuk tamam!

daily-goal = Günlük görev: { $date }
daily-newer = Yeni görev çıktı
daily-medal-at =
    { $medal ->
        [bronze] Bronz: { $score }
        [silver] Gümüş: { $score }
       *[gold] Altın: { $score }
    }
daily-medal-won =
    { $medal ->
        [bronze] Bronz madalya!
        [silver] Gümüş madalya!
       *[gold] Altın madalya!
    }
daily-medal-takes =
    { $medal ->
        [bronze] Bronz için { $count } puan gerek.
        [silver] Gümüş için { $count } puan gerek.
       *[gold] Altın için { $count } puan gerek.
    }
daily-play-today = Bugünkü
daily-copy-best = Rekoru kopyala
daily-copy-result = Skoru kopyala
daily-share-heading = Snake günlük görevi { $date }
daily-share-result = { $count } puan, süre { $time }
daily-share-streak = Üst üste { $count } gün

looks-skins = Desenler
looks-hats = Şapkalar
looks-fruit = Meyveler
looks-name-help = Linklerinde ve çevrim içi oyunda görünen ad
looks-earn-apples = { $count } elma daha ye
looks-earn-either = { $first } ya da { $second }
looks-earn-stars = Bölümler'de { $count } yıldız kazan. Sende { $earned } tane var
looks-earn-medals = günlük görevde { $count } madalya kazan. Sende { $earned } tane var
looks-earn-gold = günlük görevde { $count } altın madalya kazan. Sende { $earned } tane var
prize-next = Sonraki ödüle { $count } elma kaldı: { $name }
prize-new = Yeni: { $name }!
prize-wear = Hemen giy
prize-eat = Hemen tat

friend-challenge = { $name }, { $score } puan yaptı. Hadi geç
friend-challenge-unnamed = Arkadaşın { $score } puan yaptı. Hadi geç
friend-took = Süresi: { $time }.
friend-race-help = Elmalar aynı, onun yılanı da hayalet olur
friend-ranking-help = Bu kurallarla senin ve arkadaşlarının oyunları
friend-remove = Kaldır
friend-cannot-keep = Oyun saklanamıyor: { $cause }.

friend-list-title = Arkadaşlar
friend-list-intro = Arkadaşlarının linkle gönderdiği oyunlar.
friend-run-count = { $count } oyun
friend-place = { $place }. { $name }
friend-own-place = { $place }. Sen
friend-remove-all = Tümünü kaldır
friend-remove-all-help = Bu kurallardaki arkadaş oyunlarını kaldırır
friend-bring-back = { $count } oyunu geri getir

friend-too-many-links = Bir seferde en çok { $count } link olabilir. Parça parça yapıştır.
friend-checking = Bağlantılar inceleniyor
friend-kept = { $count } oyun, Skorlar > Arkadaşlar listesine eklendi.
friend-other-games = Bunlardan { $count } tanesi başka bir sıralamada.
friend-left-out = { $name } eklenmedi: { $reason }
friend-left-out-unnamed = Bir arkadaşın eklenmedi: { $reason }
friend-not-own-run = bu, tek bir kişinin kendi oyunu değil.
friend-too-long = oyun çok uzun, tek başına açılmalı.
friend-more-left-out = Eklenmeyen { $count } oyun daha var.

race-start =
    { $who ->
        [ghost] Yarış! Hayalet { $score } puan yaptı
        [friend] Yarış! Arkadaşın { $score } puan yaptı
       *[named] Yarış! { $name }, { $score } puan yaptı
    }
race-won =
    { $who ->
        [ghost] Hayaleti yendin!
        [friend] Arkadaşını yendin!
       *[named] Kazandın, { $name } yenildi!
    }
race-tie = Berabere
race-lost =
    { $who ->
        [ghost] Hayalet kazandı
        [friend] Arkadaşın kazandı
       *[named] { $name } kazandı
    }
race-points-ahead =
    { $who ->
        [ghost] Hayaletten { $count } puan öndesin
        [friend] Arkadaşından { $count } puan öndesin
       *[named] { $name } senden { $count } puan geride
    }
race-points-behind =
    { $who ->
        [ghost] Hayaletten { $count } puan geridesin
        [friend] Arkadaşından { $count } puan geridesin
       *[named] { $name } senden { $count } puan önde
    }
race-time-ahead =
    { $who ->
        [ghost] Hayaletten { $seconds } sn öndesin
        [friend] Arkadaşından { $seconds } sn öndesin
       *[named] { $name } senden { $seconds } sn geride
    }
race-time-behind =
    { $who ->
        [ghost] Hayaletten { $seconds } sn geridesin
        [friend] Arkadaşından { $seconds } sn geridesin
       *[named] { $name } senden { $seconds } sn önde
    }
race-level =
    { $who ->
        [ghost] Hayaletle başa başsın
        [friend] Arkadaşınla başa başsın
       *[named] { $name } ile başa başsın
    }
race-send-back = Sen de yolla
ghost-left-out = Hayalet eklenmedi: { $cause }.

setup-board = Saha
setup-apples = Elmalar
speedrun = Hız turu
speedrun-all = Hepsi
speedrun-help = Bu kadar elmayı zamana karşı ye; ara süreler de görünür
setup-looks-help = Desen, şapka ve meyveler
setup-watch = İzle
setup-watch-help = Kurduğun oyunu bilgisayar oynar
setup-more-help = İnce ayarlar ve hazır oyunlar

solo-best-split = Ara rekor!
timer-attempt = #{ $number }
timer-full = Dolu
solo-cannot-go-on = Bu oyuna devam edilemiyor: { $cause }.
solo-ended-elsewhere = başka bir pencerede bitti
solo-altered = kayıt noktası değiştirilmiş

result-game-over = Oyun bitti
result-win = Kazandın!
result-win-and-best = Kazandın! Yeni rekor!
result-computer-wins = Bilgisayar kazandı
result-best-split = Yeni ara süre rekoru!
result-score = Skor { $score }
result-end-and-time = { $end } ({ $time })
result-target-reached = Hedefe ulaşıldı
result-board-full = Saha doldu
result-your-twin = İkizine çarptın
result-its-twin = Yılan ikizine çarptı
result-the-snake = Yılan
result-ended-elsewhere = Bu oyun başka bir pencerede bitmişti, yalnız orada sayılır.

viewer-checking = Oyun tekrarı inceleniyor
viewer-not-shown = Gösterilemiyor: { $cause }.
viewer-opened = Oyun tekrarı: { $description }.
viewer-seek = Sar
viewer-play = Oynat
viewer-pause = Duraklat
viewer-again = Baştan
viewer-step = Adım
viewer-speed = Hız

share-private-links = Bu oyunun bilinen, herkese açık bir sayfası yok. Linkleri yalnız bu bilgisayarda ya da Snake'e yapıştırılınca açılır. Başkaları için tekrarı, bir resim ya da klip kaydet.
link-only-here = Bu linki yalnız bu bilgisayar açabilir. Başka cihazlar için sunucuyu --lan ile başlat ve yazdığı adresi aç.
link-too-long = Link o kadar uzun ki bazı sohbetler kabul etmez. Dosya her yerde işe yarar.
share-save = Tekrarı kaydet
share-save-help = Snake ile açılan küçük dosya
share-link-help = Oyunun tamamı linkin içinde
share-picture = Resim
share-picture-help = Sahanın son hâli ve skor
share-clip = Klip
share-clip-help = Son saniyeler, GIF olarak
share-making-clip = Klip yapılıyor…
share-score = Skor { $scores }
share-cannot-save = Bu yapılamıyor: { $cause }.
share-cannot-make = { $file } oluşturulamadı: { $cause }
share-no-game = ortada bir oyun yok

tool-wall = Duvar
tool-wall-hint = Duvar çizmek için sürükle
tool-erase = Silgi
tool-erase-hint = Silmek için sürükle
tool-start = Start
tool-start-hint = Dokun koy, yine dokun döndür
tool-apple = Elma
tool-apple-hint = İlk elmaları yerleştir
tool-portal = Portal
tool-portal-hint = Önce birini, sonra eşini koy
tool-move = Taşı
tool-move-hint = Büyüt, sonra sahayı sürükle
tool-pen = Kalem
tool-pen-hint = Sürükle, dilediğin şekli çiz
tool-line = Çizgi
tool-line-hint = Sürükle, düz bir çizgi çiz
tool-box = Kutu
tool-box-hint = Sürükle, bir kutu çiz
tool-mirror-off = kapalı
tool-mirror-off-hint = Ayna kapalı
tool-mirror-across = sol ve sağ
tool-mirror-across-hint = Sola ve sağa yansıtır
tool-mirror-down = üst ve alt
tool-mirror-down-hint = Üste ve alta yansıtır
tool-mirror-corners = dört köşe
tool-mirror-corners-hint = Dört köşeye de yansıtır
tool-mirror-opposite = karşı köşe
tool-mirror-opposite-hint = Karşı köşeye yansıtır
tool-zoom = Büyüt
tool-zoom-help = Önce yakından, sonra yine tüm saha
tool-figure-help = Serbest şekil, düz çizgi ya da kutu
tool-mirror = Ayna
tool-mirror-help = Çizdiğini öbür tarafa da çizer
tool-more-help = Ad, boyut, modlar ve paylaşım
tool-undo = Geri al
tool-redo = Yinele
tool-watch-help = Otopilot oynasın, sen izle
tool-try = Dene
tool-try-help = Kendin oyna
tool-saved = Bölümlerim'e kaydedildi
tool-not-saved = Kaydedilmedi, çünkü Bölümlerim dolu
tool-gamepad-draws = A çizer · B araçları açar
tool-gamepad-stops = A çizimi bitirir
tool-keys-draw = Enter çizer · Esc araçları açar
tool-keys-stop = Enter çizimi bitirir

editor-cell-floor = Sütun { $column }, satır { $row }: zemin.
editor-cell-wall = Sütun { $column }, satır { $row }: duvar.
editor-cell-apple = Sütun { $column }, satır { $row }: elma.
editor-cell-portal = Sütun { $column }, satır { $row }: portal.
editor-cell-start = Sütun { $column }, satır { $row }: start.
editor-out-of-portals = Bir bölüme dokuz çift portal sığar. Kaldırmak için birine dokun.
editor-not-saving = Bu bölüm kaydedilmiyor.
editor-parted = Bu bölüm başka bir pencerede de değişti. Seninkinin yeni adı: { $name }.

editor-details = Bölüm
editor-ask-name = Bölümün adı
editor-modes-help = Bölüme renk katan kurallar
editor-width = En
editor-height = Boy
editor-cell-count = { $count } kare

review-no-start = Yılana bir start yeri gerek.
review-too-few-starts = Her yılana bir start yeri gerek. Bir tane daha koy.
review-lone-portal = Bir portalın eşi eksik.
review-third-portal = Üç portal aynı. Birini kaldır.
review-portals-touch = İki portal bitişik. Birini uzaklaştır.
review-no-loop = Yılana dönüp dolaşacak kadar yer gerek.
review-apple-sealed-off = Yılan bir elmaya ulaşamıyor.
review-apple-off-loops = Bir elma çıkmazda ya da duvarlarla çevrili.
review-snake-too-long = Yılana daha çok yer gerek.
review-solo-only = { $mode } rakiplerle oynanmaz.
review-doomed-start = Bir yılan, start yerinden hiçbir elmaya ulaşamıyor.
review-target-out-of-reach = Kimse kazanamaz: yalnız { $count } elma yiyecek kadar yer var.
review-ready = Oynamaya hazır.
review-crosses = Çarpılarda elma çıkmaz.
review-fill-to-win = Sahayı doldur ve kazan.
review-hard-to-fill = Zor dolar: Diğer'den Hedef seç.

editor-unplayable = Bu bölüm henüz oynanamaz.
editor-no-link = Link kopyalanmadı, çünkü bu bölüm henüz oynanamaz.
editor-no-file = Dosya kaydedilmedi, çünkü bu bölüm henüz oynanamaz.
editor-private-link = Bu oyunun bilinen, herkese açık bir sayfası yok. Link yalnız Snake'e yapıştırılınca açılır. “Dosya kaydet” ise herkeste işe yarar.

mine-new = Yeni bölüm
mine-deleted = Silinenler
mine-bring-back = Geri getir
mine-added = { $name }, Editör > Bölümlerim listesine eklendi.
mine-known = Bu bölüm { $name } adıyla zaten Bölümlerim'de var.

mine-level = Bölümüm
mine-edit = Düzenle
mine-link-help = En iyi zaferin de hayalet olur
mine-rename = Ad değiştir
mine-copy = Çoğalt
mine-delete = Sil
mine-delete-help = Son on tanesi geri getirilebilir

join-unavailable = Burada çevrim içi oyun yok. Yine de bu cihazda oynayabilirsin.
join-no-server =
    Burada oda kurulamıyor.
    Çevrim içi oyun için sunucu gerekir. Herkes “snake host” komutuyla sunucu açabilir: kılavuzda “Play with a friend” başlığına bak.
join-intro = Bir oda kurup linkini arkadaşlarına gönder ya da onların odasına katıl.
join-make = Oda kur
join-make-help = Paylaşman için bir link ve kod alırsın
join-room = Odaya katıl
join-room-help = Arkadaşının kodunu ya da linkini gir
join-host = Sınıf için oda kur
join-host-help = Aynı anda 32 kişi oynar, bu ekran da projektör içindir
join-play-here = Bu cihazda oyna
join-play-here-help = Yanındaki arkadaşına ya da bilgisayara karşı
join-ask-code = Oda kodu ya da linki
join-needs-link = Burada yalnız kod yetmez. Arkadaşından odanın linkini iste.
join-connecting = Bağlanıyor…
join-no-such-room = { $code } kodlu bir oda yok.
join-unreachable = { $address } adresindeki sunucuya ulaşılamıyor: { $cause }. Yeniden deneniyor…
join-change-code = Kodu değiştir
join-try-again = Yine dene

lobby-title = Oda { $code }
lobby-return = Oda
lobby-name-help = Başkalarının göreceği adın
lobby-rules-help = Rakipler, saha, hız ve modlar
lobby-players-help = Kim oynuyor, kim bekliyor, kim kazandı
lobby-link-help = Linki açan sana katılır
lobby-leave = Çık
lobby-leave-title = Odadan çıkılsın mı?
lobby-leave-warning = Yerini ve varsa galibiyetlerini kaybedersin.
lobby-stay = Kal
lobby-start = Başla
lobby-ready = Hazırım
lobby-not-ready = Hazır değilim
host-scan = Kareyi okut ya da bu adresi aç:
host-way-in = Orada { $menus } yolunu izle ve kodu yaz.
host-only = Yalnızca yönetirim
host-only-help = Yılanın olmaz ve turları yalnızca sen başlatırsın
host-close = Odayı kapat
host-close-help = Yeni kimse giremez. Uzaktakiler geri dönebilir
host-remove = Çıkar
host-remove-title = { $name } çıkarılsın mı?
host-remove-warning = Puanları silinir. Odayı kapatmazsan yeniden katılabilir.
host-leave-warning = Oyuncular kalır ve odayı ilk gelen devralır.

room-playing = Oynayanlar
room-waiting = Yer bekleyenler
room-away = Uzakta
room-queued = { $place }. { $member }
room-member-you = { $name } (sen)
room-member-ready = hazır
room-round-wins = { $count } tur kazandı
room-match-wins = { $count } maç kazandı

room-rules-unreadable = Bu odanın kuralları okunamıyor.
room-rival-count = { $count } rakip
room-maker-picks = Kuralları { $name } seçiyor.
room-all-at-once = Herkes aynı anda oynar
room-all-at-once-help = 32 kişiye kadar arena. Kimse yer beklemez
room-arena-rules = En uzun sen ol. Çarparsan geri dönersin.
room-rivals-help = Boş kalan yerler için bilgisayar yılanları
room-rules-changed = Kurallar değişti.
room-rules-changed-to = Kurallar değişti: { $rules }

room-reconnecting = Bağlantı koptu. Yeniden deneniyor…
room-score-lost = Sunucu skoru kaybetti, sayım baştan başlıyor.
room-your-place = { $place }. sıradasın.
room-wait-for-seat = Sıra bekle
room-round-running = { $round }. tur oynanıyor.
room-alone = Burada başka kimse yok.
room-maker-starts = Maçı { $name } başlatacak.
room-you-start = Herkes gelince başla.
room-host-starts = Kuralları yönetici seçer ve her turu o başlatır.
room-is-closed = Oda yeni gelenlere kapalı.
room-try-arena = Kurallar’da herkesin aynı anda oynamasını seçebilirsin.
room-give-name = Seni tanımaları için Ad’a bas.
room-totals = { $round }. turdan sonra toplam
room-starts-when-ready = Oyuncular hazır olunca sonraki tur başlar.
room-countdown = Tur { $count } saniye sonra ya da tüm oyuncular hazır olunca başlar.
room-cannot-start = Tur başlayamıyor: { $cause }.
room-needs-company = Burada başka kimse yok. Linki bir arkadaşına gönder ya da Kurallar'dan rakip ekle.
room-came = { $name } katıldı.
room-left = { $name } çıktı.
room-went-away = { $name } uzakta.
room-came-back = { $name } geri döndü.

room-watching = Bu turu izliyorsun.
room-you-dropped-out = Bu turda yoksun, sonrakinde yine varsın.
room-round-missed = Sen yokken tur bitti.
room-dropped-out = { $name } bu turdan çekildi.
room-round-void = Tur sayılmadı: { $cause }.
room-no-pause = Çevrim içi tur duraklatılamaz.

title-continue = Devam et
title-set-up-help = Sahayı ve modları seç
title-levels-help = Beş dünyada bir yolculuk ve editör
title-versus-help = Arkadaşlarına ve bilgisayara karşı
title-scores-help = En iyi oyunlarını izle, yarış, paylaş
title-settings-help = Tema, ses, kontroller ve nasıl oynanır
title-medal-today = Bugün: { $medal }
title-week-medals = Son bir haftada { $count } madalya
title-streak = Günlük seri: { $count } gün

help-steer = Yön ver
help-eat = Ye
help-dont-crash = Çarpma
help-apples = Elma ye, puan topla ve büyü. Kazanmak için sahayı doldur ya da hedefe ulaş.
help-crashes = Kenara, duvara ya da bir yılana çarparsan oyun biter. Noktalı kenar karşıya çıkarır.
help-portals = Her portal eşine, yani nokta sayısı aynı olana çıkar.
help-steer-with = Yön vermek için: { $keys }.
help-quick-turns = Art arda en çok üç hızlı dönüş hatırlanır.
help-pause = { $key } oyunu duraklatır.
help-command-keys = { $pause } ya da Esc duraklatır, { $restart } moladayken baştan başlatır, { $mute } sesi kapatır, { $fullscreen } tam ekran yapar.

keys-title = Tuşlar
keys-note = Her set yön verir. Kapışmada herkes birini alır.
keys-reset = Sıfırla
keys-tile =
    { $action ->
        [up] Yukarı
        [down] Aşağı
        [left] Sol
        [right] Sağ
        [pause] Duraklat
        [restart] Baştan
        [mute] Sessiz
       *[fullscreen] Tam ekran
    }
keys-change-steering =
    { $direction ->
        [up] { $set }. setin yukarı tuşunu değiştir
        [down] { $set }. setin aşağı tuşunu değiştir
        [left] { $set }. setin sol tuşunu değiştir
       *[right] { $set }. setin sağ tuşunu değiştir
    }
keys-change-command =
    { $command ->
        [pause] Duraklat tuşunu değiştir
        [restart] Baştan tuşunu değiştir
        [mute] Sessiz tuşunu değiştir
       *[fullscreen] Tam ekran tuşunu değiştir
    }
keys-press-steering =
    { $direction ->
        [up] { $set }. setin yeni yukarı tuşuna bas. Eskisi kalsın istersen Esc'ye bas
        [down] { $set }. setin yeni aşağı tuşuna bas. Eskisi kalsın istersen Esc'ye bas
        [left] { $set }. setin yeni sol tuşuna bas. Eskisi kalsın istersen Esc'ye bas
       *[right] { $set }. setin yeni sağ tuşuna bas. Eskisi kalsın istersen Esc'ye bas
    }
keys-press-command =
    { $command ->
        [pause] Yeni Duraklat tuşuna bas. Eskisi kalsın istersen Esc'ye bas
        [restart] Yeni Baştan tuşuna bas. Eskisi kalsın istersen Esc'ye bas
        [mute] Yeni Sessiz tuşuna bas. Eskisi kalsın istersen Esc'ye bas
       *[fullscreen] Yeni Tam ekran tuşuna bas. Eskisi kalsın istersen Esc'ye bas
    }
keys-sound-off = Ses kapalı
keys-sound-on = Ses açık

scores-friends = Arkadaşlar
scores-run-count = { $count } oyun
scores-dailies = Günlük görevler
scores-streak = Seri: { $count } gün
scores-best = Rekor { $score }
scores-numbered = { $rules } ({ $number })
scores-latest = En yeni
scores-older = Eskiler
scores-none = Henüz oyun yok. Oynadığın kuralların geçmişi burada görünecek.

scores-history = Geçmiş
scores-table-empty = Henüz hiç oynanmadı.
scores-attempts = { $count } deneme · ortalama { $average }
scores-chart = Her denemenin puanı
scores-best-runs = En iyiler
scores-recent-runs = Son oyunlar
scores-best-splits = Ara rekorlar
scores-lists-help = En iyi oyunların, son oyunların ya da ara rekorların
scores-no-points = Henüz hiçbir oyunda puan yok.
scores-run-help = Bu oyunu izle, yarış, kıyasla ya da paylaş
scores-play = Bu kurallarla oyna
scores-play-daily-help = O günün görevi
scores-play-rules-help = Oyun kur'a da aktarılır
scores-play-level-help = Bu bölüm, bu hızda

scores-your-run = Senin oyunun
scores-points-in-time = { $count } puan, süre { $time }
scores-replay-unreadable = Tekrarı gösterilemiyor: { $cause }.
scores-replay-not-kept = Puansız oyunun tekrarı saklanmaz.
scores-replay-dropped = Tekrarı, yenilere yer açmak için silindi.
compare-button = Kıyasla
compare-help = Zamana göre elmalar, başka bir oyunla yan yana
compare-title = Kıyasla
compare-chart = Zamana göre elmalar
compare-solid = Düz: { $result }
compare-dotted = Noktalı: { $result }
compare-other-help = { $date } tarihli öbür oyun

difficulty = Zorluk
difficulty-help = Hız. En yavaş üçü çarpmadan önce ikinci şans verir
difficulty-very-gentle = Çok sakin
difficulty-easy = Kolay
choice-surprise = Şaşırt beni
choice-surprise-help = Senin için bir iki mod seçer
choice-width = En
choice-height = Boy
choice-step = Her adım
choice-milliseconds = { $count } ms
choice-length = Yılan
choice-cells = { $count } kare
choice-preset = Hazır oyun
choice-preset-help = Sahası ve hızı önceden seçilmiş bir oyun
choice-value =
    { $value ->
        [classic] Klasik
        [arcade] Atari
        [sprint] Depar
        [pocket] Cep
        [marathon] Maraton
        [casual] Rahat
        [easy] Kolay
        [normal] Normal
        [hard] Zor
       *[other] { $value }
    }

store-not-read =
    { $document ->
        [settings] Kayıtlı ayarların okunamadı: { $cause }.
        [levels] Kayıtlı bölümlerin okunamadı: { $cause }.
        [friends] Arkadaşlarının kayıtlı oyunları okunamadı: { $cause }.
        [unfinished-runs] Kayıtlı yarım oyunların okunamadı: { $cause }.
        [scores] Kayıtlı skorların okunamadı: { $cause }.
       *[other] Bazı kayıtlı veriler okunamadı: { $cause }.
    }
store-not-saved =
    { $document ->
        [settings] Ayarların kaydedilemedi: { $cause }.
        [levels] Bölümlerin kaydedilemedi: { $cause }.
        [friends] Arkadaşlarının oyunları kaydedilemedi: { $cause }.
        [unfinished-runs] Yarım oyunların kaydedilemedi: { $cause }.
        [scores] Skorların kaydedilemedi: { $cause }.
       *[other] Bazı veriler kaydedilemedi: { $cause }.
    }
store-set-aside =
    { $document ->
        [settings] Kayıtlı ayarların bozulmuştu, { $place } adıyla kenara kondu.
        [levels] Kayıtlı bölümlerin bozulmuştu, { $place } adıyla kenara kondu.
        [friends] Arkadaşlarının kayıtlı oyunları bozulmuştu, { $place } adıyla kenara kondu.
        [unfinished-runs] Kayıtlı yarım oyunların bozulmuştu, { $place } adıyla kenara kondu.
        [scores] Kayıtlı skorların bozulmuştu, { $place } adıyla kenara kondu.
       *[other] Bazı kayıtlı veriler bozulmuştu, { $place } adıyla kenara kondu.
    }
store-too-many-levels = Bölümlerim'e en çok { $count } bölüm sığar. Önce birini sil.
store-too-many-cells = Bölümlerim'e en çok 20 milyon kare sığar. Önce büyük bir bölümü sil.
store-friends-full = Arkadaş oyunlarına ayrılan 150 kB doldu. Skorlar > Arkadaşlar listesinden birkaçını kaldır.

store-too-large-to-read = dosya 32 MiB sınırını aşıyor, bu yüzden ona dokunulmadı
store-too-large-to-save = veriler 32 MiB sınırını aşardı
store-newer = dosyanın biçim sürümü { $version }, bunun için daha yeni bir Snake gerek
store-newer-untouched = dosyanın biçim sürümü { $version }, bunun için daha yeni bir Snake gerek; dosyaya dokunulmadı
store-damaged = dosya bozuk ({ $cause })
store-name-too-long = dosyada { $count } bayttan uzun bir ad var
store-unsound-level = bir bölümün haritası, bilinen işaretlerden oluşan bir saha değil
store-date-too-late = bir oyunun tarihi 9999 yılından sonra
store-not-set-aside = { $damage }, ayrıca { $cause }
store-browser-full = tarayıcının depolama alanı dolu
store-browser-blocks = tarayıcı bu sayfanın veri saklamasını engelliyor

export-not-one = bu bir Snake yedeği değil; yedek, Ayarlar > Yedekle ile kaydedilen dosyadır
export-too-large-to-read = dosya çok büyük: bir yedek en çok 16 MiB olabilir
export-unreadable = bu, okunabilen bir yedek değil: { $cause }
export-too-large-to-write = Bir yedek en çok 16 MiB olabilir. Birkaç büyük bölümü dosya olarak kaydedip sil.

import-title = Bu yedek yüklensin mi?
import-button = Yükle
import-with-settings = Ayarları da
import-adds = Eklenecekler: { $list }.
import-done = { $list } yüklendi.
import-done-with-settings = Ayarlarla birlikte { $list } yüklendi.
import-and = { $start } ve { $next }
import-runs = { $count } oyun
import-wins = { $count } macera zaferi
import-levels = { $count } bölüm
import-friend-runs = { $count } arkadaş oyunu
import-adds-nothing = İçinde sende olmayan bir oyun ya da bölüm yok.
import-outranks = Böylece { $count } oyunun ilk ondan düşer.
import-no-room-for-levels = Bölümlerim dolu, bu dosyadaki { $count } bölüme yer yok.
import-no-room-for-friends = Bu dosyadaki { $count } arkadaş oyununa yer yok.
import-drops-replays = Yer açmak için { $count } eski tekrarın kalıcı olarak silinir.
import-can-be-undone = Yüklemeyi Ayarlar'dan geri alabilirsin.
import-browser-full = Bu dosyayla kayıtların, tarayıcının { $megabytes } MB sınırını aşar.
import-export-full = Bu dosyayla kayıtların, bir yedeğin 16 MiB sınırını aşar.
import-done-settings = Ayarlar yüklendi.
import-nothing = Hiçbir şey yüklenmedi.
import-nothing-new = Bu dosyada yeni bir şey yok.
import-only-scores = Yalnız skorlar yüklendi.
import-not-friends = Arkadaş oyunları yüklenmedi.
import-not-settings = Ayarlar yüklenmedi.
import-undone = Yükleme geri alındı.
import-nothing-to-undo = Geri alınacak bir yükleme yok.

open-the-link = Link
open-the-clipboard = Panodaki metin
open-unknown = { $name } bir Snake bölümü, tekrarı ya da yedeği değil. Bunlar düz metin dosyası ya da link olur.
open-clipboard-empty = Önce bir link ya da kod kopyala.
open-added-levels = { $count } bölüm, Bölümler > Editör > Bölümlerim listesine eklendi.
open-more-remarks = Bunun gibi { $count } tane daha var.

file-no-dialog = Bu sistemde dosya seçme penceresi yok. Dosyayı bu pencereye sürükle.
file-saved = Kaydedildi: { $path }
file-not-saved = { $name } kaydedilemedi: { $cause }
file-copied = Kopyalandı.
file-not-copied = Kopyalanamadı: { $cause }
start-no-display = Pencere açılabilecek bir ekran yok.
start-no-graphics = Snake bu bilgisayarın grafik birimini kullanamıyor. Grafik sürücüsünü kur ya da güncelle, sonra yeniden dene. Sürücü Vulkan, Metal ya da DirectX 12 desteklemeli.

pace-slowest = En yavaş
pace-very-slow = Çok yavaş
pace-slow = Yavaş
pace-normal = Normal
pace-fast = Hızlı
pace-very-fast = Çok hızlı
board-small = Küçük
board-medium = Orta
board-large = Büyük
medal-name =
    { $medal ->
        [bronze] Bronz
        [silver] Gümüş
       *[gold] Altın
    }
split-full-board = Dolu saha
member-numbered = Oyuncu { $number }

explain-preset = Diğer seçeneklerin temel aldığı saha, hız ve başlangıç
explain-size = Sahanın kare sayısıyla eni ve boyu
explain-step-ms = İki adım arasındaki milisaniye
explain-speed = Yılan ne kadar hızlı gider
explain-length = Yılanın baştaki uzunluğu
explain-seed = Aynı tohum aynı elmaları verir
explain-level = Hazır bölüm ya da bölüm dosyası
explain-players = İnsanların oynattığı yılanlar
explain-rivals = Bilgisayarın oynattığı yılanlar
explain-rival-skill = Rakipler ne kadar iyi oynar
explain-autopilot = İlk yılanı bilgisayar oynatır

option-wrap = Kenarsız
explain-wrap = Bir kenardan çık, karşı kenardan geri gel
option-apples = Elmalar
explain-apples = Sahada aynı anda kaç elma olur
option-apple-every = Elma gelir
explain-apple-every = Eksik elmalar ancak bu kadar adımda bir gelir
option-apple-timeout = Elma zıplar
explain-apple-timeout = Bu kadar adımda yenmeyen elma yer değiştirir
option-target = Hedef
explain-target = Bu kadar elma ye ve kazan
option-speed-up = Hızlanma
explain-speed-up = Her elma oyunu hızlandırır
option-bonus = Altın
explain-bonus = Beş elmada bir altın elma çıkar: ne kadar erken yersen o kadar çok puan
option-sprouting-walls = Duvarlar
explain-sprouting-walls = İki elmada bir, yeni duvar çıkar
option-grace = İkinci şans
explain-grace = Yılan çarpmadan önce duraksar, geç dönsen de kurtulur
option-keys = Anahtar
explain-keys = Anahtarı al, kilidi elmaya dönüşsün
option-boxes = Kutular
explain-boxes = Kutuyu işaretli yere it, elmaya dönüşsün
option-shields = Kalkanlar
explain-shields = Elmalar kalkanlı: açık taraftan gir
option-magnet = Mıknatıs
explain-magnet = Başına yakın elmalar sana doğru çekilir
option-warp-apples = Işınlanma
explain-warp-apples = Elmalar çifter çifter gelir: birini ısır, öbüründen çık
option-poison = Zehir
explain-poison = Kuru kafaya dokunma, yoksa bir süre sendelersin
option-wings = Kanatlar
explain-wings = Elmalar uçuşur ve seker: önlerini kes
option-mines = Mayınlar
explain-mines = Her elma bir mayın döşer: sıyırırsan hemen kaç
option-statues = Heykeller
explain-statues = Her elmada arkanda bir heykelin kalır
option-holes = Delikler
explain-holes = Gövden deliklerle dolu: aralarından süzül
option-swap-ends = Tersine
explain-swap-ends = Her elmadan sonra kuyruğun başın olur
option-darkness = Karanlık
explain-darkness = Işığın gittikçe söner, her elma onu canlandırır
option-peaceful = Huzur
explain-peaceful = Sana hiçbir şey olmaz: sadece ye ve büyü
option-mirror = Ayna
explain-mirror = İkizin her hareketini taklit eder: yoluna çıkma
option-shrink = Daralan saha
explain-shrink = Bir süre sonra duvarlar yaklaşır: çizgili yerden kaç
option-remains = Kalıntılar
explain-remains = Çarpan yılan meyveye dönüşür
option-respawn = Geri dönüş
explain-respawn = Çarpan yılan geri gelir, puanı da ulaştığı en büyük uzunluktur
option-time-limit = Süre sınırı
explain-time-limit = Oyun bu kadar adımdan sonra biter, en yüksek puan kazanır

amount-as-usual = Normal
amount-never = Hiç
amount-full-board = Dolu saha
amount-every-steps =
    { $count ->
        [one] Her adımda
       *[other] { $count } adımda bir
    }
amount-in-steps = { $count } adımda
summary-apple-every =
    { $count ->
        [one] Her adımda elma gelir
       *[other] { $count } adımda bir elma gelir
    }
summary-apple-timeout = Elma { $count } adımda zıplar
summary-target = Hedef { $count } elma
summary-length = Uzunluk { $length }

level-unnamed = Bölüm
level-numbered = Bölüm { $number }
level-copy = { $name } (kopya)
level-shared = Paylaşılan bölüm
level-name-armoury = Cephanelik
level-name-aviary = Kuş Evi
level-name-brambles = Dikenlik
level-name-butterfly = Kelebek
level-name-carnival = Karnaval
level-name-citadel = Hisar
level-name-cloister = Avlu
level-name-coil = Sarmal
level-name-colosseum = Kolezyum
level-name-crossroads = Kavşak
level-name-doorways = Kapılar
level-name-dragons-den = Ejderha İni
level-name-far-side = Öte Yaka
level-name-ferry = Vapur
level-name-fireflies = Ateş Böceği
level-name-four-rooms = Dört Oda
level-name-gallery = Galeri
level-name-garden = Bahçe
level-name-gatehouse = Kale Kapısı
level-name-gold-mine = Altın Madeni
level-name-grand-tour = Büyük Gezi
level-name-labyrinth = Dolambaç
level-name-lacework = Dantel
level-name-lantern = Fener
level-name-leapfrog = Birdirbir
level-name-lily-pond = Nilüfer Gölü
level-name-lodestone = Mıknatıs Taşı
level-name-looking-glass = Sihirli Ayna
level-name-no-mans-land = Sahipsiz Toprak
level-name-orchard = Meyve Bahçesi
level-name-quarry = Taş Ocağı
level-name-snail-shell = Salyangoz
level-name-speedway = Yarış Pisti
level-name-toadstools = Mantarlar
level-name-vault = Kasa
level-name-warehouse = Depo
level-name-windmill = Yel Değirmeni
level-name-wormholes = Solucan Deliği

theme-name-meadow = Çayır
theme-name-daylight = Gün ışığı
theme-name-contrast = Yüksek kontrast
theme-name-lcd = Cep LCD
theme-name-retro = Retro
world-name-garden = Bahçe
world-name-pond = Gölet
world-name-desert = Çöl
world-name-cave = Mağara
world-name-night = Gece göğü

outfit-name-spots = Benekli
outfit-name-gems = Elmas
outfit-name-rings = Balık
outfit-name-crosses = Canavar
outfit-name-tiger = Kaplan
outfit-name-starry = Uzaylı
outfit-name-hearts = Kedi
outfit-name-mint = Tırtıl
outfit-name-ice = Camgöz
outfit-name-racer = Robot
outfit-name-spark = Arı
outfit-name-royal = Ejderha
outfit-name-rainbow = Rengârenk
outfit-name-panda = Panda
outfit-name-ladybug = Böcek
outfit-name-unicorn = Unicorn
outfit-name-none = Şapkasız
outfit-name-hat-party = Parti
outfit-name-hat-bow = Fiyonk
outfit-name-hat-cap = Kep
outfit-name-hat-flower = Çiçek
outfit-name-hat-top = Silindir
outfit-name-hat-crown = Taç
outfit-name-fruit-apple = Elma
outfit-name-fruit-cherries = Kiraz
outfit-name-fruit-orange = Portakal
outfit-name-fruit-strawberry = Çilek
outfit-name-fruit-pear = Armut
outfit-name-fruit-melon = Karpuz
outfit-name-fruit-carrot = Havuç
outfit-name-fruit-banana = Muz

page-download = İndir
page-reload = Yenile
page-close = Kapat
page-done = Tamam
page-export = Yedekle
page-safari-clears = Bir hafta uğramazsan Safari skorlarını ve bölümlerini siler. Korumak için onları yedekle, Paylaş > Ana Ekrana Ekle’yi seç (Mac’te Dock’a Ekle) ve yedeği orada yükle.
page-text = Metin
page-needs-webgl = Snake için WebGL2 gerekiyor, ama bu tarayıcıda yok ya da kapalı.
page-cannot-start = Oyun başlatılamadı.
page-cannot-download = Oyun indirilemedi. Bağlantını kontrol et.
page-no-language = Bu dil indirilemedi. Bağlantını kontrol et.
page-old-release = Oyun güncellendi. Sayfayı yenile ve dili yeniden seç.
page-graphics-lost = Tarayıcı grafikleri kapattığı için oyun durdu. Skorların kayıtlı.
page-stopped = Oyun durdu. Önceki skorların kayıtlı.
page-no-fullscreen = Tarayıcı burada tam ekrana izin vermiyor.
page-no-picker = Tarayıcı dosyayı ancak bir tıklama, dokunma ya da tuştan sonra açar. Bunlardan biriyle yeniden dene.
page-copy-by-hand = Tarayıcı bunu kopyalamadı. Buradan kopyalayabilirsin:
page-paste-by-hand = Tarayıcı, oyunun panoyu okumasına izin vermiyor. Linki ya da kodu buraya yapıştır:
page-copied = Kopyalandı.
page-nothing-to-paste = Önce bir link ya da kod kopyala.
page-clipboard = Panodaki metin
page-unreadable-file = { $name } okunamıyor.
page-shared = Paylaşıldı.
page-saved = İndirilenlere { $name } adıyla kaydedildi.
page-saved-in-frame = { $name } adıyla kaydedildi. İndirilenlerde yoksa bu site indirmeye izin vermiyordur.

refusal-unknown-option = { $given } diye bir seçenek yok
refusal-near-miss = { $given } diye bir seçenek yok. { $meant } demek istemiş olabilir misin?
refusal-switch = { $option } değeri { $given } değil, yes ya da no olmalı
refusal-number = { $option } değeri { $given } değil, { $min } ile { $max } arasında bir tam sayı olmalı
refusal-size = { $option } değeri { $given } değil, her kenarı { $min } ile { $max } kare arasında olan ENxBOY olmalı
refusal-choice = { $option } değeri { $given } değil, şunlardan biri olmalı: { $choices }
refusal-name = { $option } değeri { $given } değil, bir ad olmalı
refusal-no-such-level = { $given } diye bir bölüm yok; hazır bölümler: { $choices }
refusal-size-with-level = bir bölümle birlikte "size" verilemez: haritası sahanın tamamıdır
refusal-too-long = bu sahada length değeri { $given } değil, 1 ile { $max } arasında olmalı
refusal-snake-count = players ve rivals toplamı { $given } değil, 1 ile { $max } arasında olmalı
refusal-solo-only = { $option } yalnız tek yılanla çalışır
refusal-too-many-snakes = bu sahada players ve rivals toplamı en çok { $max } olmalı, { $given } değil
refusal-too-many-people = tek ekranda players en çok { $max } olmalı, { $given } değil; çevrim içi bir odada daha çok kişi oynayabilir
refusal-no-room-to-respawn = respawn için, yılanın geri dönebileceği daha çok boş yeri olan bir saha gerekir
refusal-not-with-respawn = { $option } respawn ile çalışmaz: orada puan uzunluktur ve yılanın dönmesi için boş yer gerekir
refusal-mirror-map = mirror için harita, yarım tur döndürülünce aynı kalmalı
refusal-mirror-twin = mirror için start yerinin karşısındaki kare ikize boş bırakılmalı

fault-at-line = { $file }, satır { $line }: { $cause }
fault-in-replay = tekrardaki bölüm
fault-in-link = Linkteki bölüm
fault-in-room = Odanın bölümü
fault-not-a-level = bu bir Snake bölümü değil; bölüm, . ve # ile çizilmiş bir harita içeren düz metindir
fault-too-large = dosya çok büyük: bir bölüm en çok 1 MiB olabilir
fault-not-text = bu, ikili bir dosya ya da UTF-8 olarak kaydedilmemiş bir metin
fault-comment-mark = yorumlar noktalı virgülle başlar: { $given } yerine { $corrected } yazılmalı
fault-missing-colon = { $given } yerine { $corrected } yazılmalı
fault-stray-words = { $given } bir harita satırı, "anahtar: değer" ya da "; yorum" değil
fault-unknown-key = bilinmeyen anahtar: { $given }
fault-repeated-key = { $key } zaten { $line }. satırda verilmiş
fault-key-below-map = "anahtar: değer" satırları, { $line }. satırda başlayan haritanın üstünde olmalı
fault-size-in-header = "size" verilemez: harita sahanın tamamıdır
fault-level-in-header = bir bölüm başka bir bölümü belirtemez
fault-bare-switch = { $option } değeri yes ya da no olmalı
fault-no-map = harita yok
fault-no-start-line = haritadan önce "start" satırı yok
fault-no-end-line = burada başlayan haritanın "end" satırı yok
fault-wrong-size = harita { $size } boyutunda; her kenarı { $min } ile { $max } kare arasında olan ENxBOY olmalı
fault-uneven-row = bu satırda { $cells } kare var, ama { $line }. satırda { $width } kare var
fault-unknown-mark = haritanın { $column }. sütununda bilinmeyen karakter: { $mark }
fault-no-start = haritada start yeri yok (> < ^ v ya da .nsnake dosyasında @)
fault-start-order = start-order, 1 ile { $starts } arasında en çok { $most } farklı sayıdan oluşmalı
fault-lone-portal = { $number } numaralı portalın eşi yok
fault-third-portal = { $number } numaralı portal ikiden çok kez geçiyor
fault-portals-touch = { $column }. sütundaki portal başka bir portala değiyor
fault-too-few-starts = haritada { $starts } start yeri var, { $snakes } yılana yetmez
fault-no-loop = haritada elma çıkacak kare yok: yılan dönüp dolaşabileceği bir yola ulaşamıyor
fault-apple-sealed-off = { $column }. sütundaki elma kapalı bir odada
fault-apple-off-loops = { $column }. sütundaki elma çıkmazda ya da kapalı bir odada
warning-doomed-start = { $row }. satır, { $column }. sütundaki start yeri umutsuz: oradan hiçbir yol yeme çıkmıyor
warning-target = { $target } elmalık hedefe ulaşılamaz: { $count } elmalık yer var

code-too-large = çok büyük: paylaşım kodları en çok 1 MiB olabilir
code-too-many = bir dosyada en çok { $codes } kod ve toplam { $cells } kare olabilir
code-wrong-size = boyut { $given } değil, her kenarı { $min } ile { $max } kare arasında olan ENxBOY olmalı
code-not-a-piece = { $given } yerine W3,0 gibi bir harf ve bir kare olmalı; kod yarım kalmış olabilir
code-off-board = { $given }, { $size } boyutundaki sahanın dışında
code-no-room = duvarları yılana yaşayacak yer bırakmıyor
code-enlarged = Saha, duvarlarla { $size } boyutuna tamamlandı.
code-start-chosen = Start yeri verilmemiş, yılan { $cell } karesinden başlıyor.
code-start-moved = Yılan { $from } karesinde yaşayamazdı, bu yüzden { $to } karesinden başlıyor.
code-made-a-puzzle = Zeminde dönüp dolaşacak yol yok, bu yüzden elmaları bitiren kazanır.
code-apples-left-out = Eklenmedi: duvarda, çıkmazda ya da yılanın altında kalan { $count } elma.
code-boxes-left-out = Eklenmedi: { $count } kutu.
code-starts-left-out = Eklenmedi: fazladan { $count } start yeri.
code-pieces-left-out = Eklenmedi: türü bilinmeyen { $count } parça.

link-broken = link yarım kalmış ya da değiştirilmiş
link-level-too-large = linkteki bölüm çok büyük: bir bölüm en çok 1 MiB olabilir
link-ghost-left-out = Hayaleti eklenmedi: { $cause }.
link-ghost-unsuitable = çok uzun ya da içinde birden çok yılan var
replay-too-large = tekrar çok büyük: sınır 16 MiB
replay-too-long = tekrar çok uzun: sınır 10 milyon adım
replay-not-one = bu bir Snake tekrarı değil; tekrar, { $opening } ile başlayan bir UTF-8 metnidir
replay-newer = tekrarın biçim sürümü { $version }, bunun için daha yeni bir Snake gerek
replay-cut-off = tekrar yarım kalmış: son satırı "end" değil
replay-missing-line = tekrarda { $key } satırı yok
replay-rules = tekrarın kuralları uygulanamıyor: { $cause }
replay-at-line = tekrarın { $line }. satırı: { $cause }
replay-too-many-lines = çok fazla satır var
replay-not-key-and-value = { $given }, "anahtar: değer" biçiminde değil
replay-repeated-key = fazladan bir { $key } satırı var
replay-level-by-name = bir tekrar, bölümün adını değil tamamını içerir
replay-extra-turns = yılan sayısından çok "turns" satırı var
replay-wrong-turns = turns değeri 3U12LD gibi olmalı ve en geç son adımda bitmeli
replay-wrong-giving-up = { $key } satırında her yılan için bir adım ya da 0 olmalı
replay-wrong-result = { $key } değeri { $given } olamaz
replay-altered = tekrar değiştirilmiş: içinde { $claimed } yazıyor, ama oynatınca { $found } çıkıyor
replay-false = tekrar değiştirilmiş
replay-claim = { $step }. adımda { $score } skorla { $outcome } ({ $ms } ms, saha { $board })

net-bad-link = oda linki şuna benzer: { $example }
net-bad-code = oda kodu { $fewest } ile { $most } arasında harf ve rakamdan oluşur
net-no-answer = yanıt vermiyor
net-closed = bağlantıyı kapattı
net-no-such-room = bu kodla bir oda yok
net-too-many-rooms = bu sunucuda yeni bir odaya yer yok
net-room-full = bu oda dolu: en çok { $most } kişi alır
net-room-closed = bu oda yeni gelenlere kapalı
net-removed = bu odadan çıkarıldın
net-other-release = bu odada Snake'in başka bir sürümü oynanıyor. Sayfayı yenile ya da oyunu güncelle, diğerleri de aynısını yapsın
net-other-host = senin ya da sunucunun Snake sürümü eski. Sayfayı yenile ya da oyunu güncelle. İşe yaramazsa sunucu güncellenmeli
net-opened-elsewhere = bu odayı başka bir pencerede açtın
net-unknown-message = sunucu, bu sürümün tanımadığı bir şey gönderiyor
net-dropped = sunucu bu oyunun bağlantısını kesti, çünkü { $cause }
offence-no-message = oyun, mesaj olmayan bir şey gönderdi
offence-flood = oyun kısa sürede çok fazla şey gönderdi
offence-second-hello = oyun iki kez selam verdi
offence-no-seat = oyun, turda yeri yokken hamle yaptı
offence-impossible-step = oyun imkânsız dönüşler gönderdi
offence-too-slow = oyun ayak uyduramadı

void-games-differ = oyuncuların oyunları artık uyuşmuyor; Snake sürümleri farklı olabilir
void-all-left = tüm oyuncular çıktı
void-too-long = { $steps } adım sürdü
void-stalled = oyuncular birbirine ulaşamadı
void-unplayable-rules = kuralları oynanabilir değil
void-forgotten = bağlantı kopukken bitti
