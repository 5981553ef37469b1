### This Russian translation is model-made. docs/languages.md says how to correct it.
###
### Обращение — «вы». Пол игрока неизвестен, поэтому о нём говорится в настоящем времени. Буква «ё» пишется.
### Имена и названия игр не склоняются: «у игрока …», «в игре „…“». Даты в браузере могут кончаться точкой («5 янв.»).
### Игры: Битва ромбов, Ветвистый Фантан, Краеугольные камни, Бейсбол на ромбах, Гробница Наполеона.
### match — партия; table — стол; seat — место; host — хозяин стола; operator — администратор; lobby — лобби.
### move, turn — ход; ply — полуход; clock — часы; live — в реальном времени; preset — режим; option — параметр.
### rated — рейтинговая; takeback — возврат хода; undo — отмена хода; rematch — реванш; abort — прервать.
### challenge — вызов; standing order — поручение; order (в терминале) — команда; step of the ladder — ступень.
### review — разбор; replay — повтор; record — запись; practice — тренировка; puzzle — задача; blunder — зевок.
### deal — расклад; daily deal — расклад дня; winnable — решаемый; stock, deck — колода; waste — сброс.
### foundation — основание; cell — клетка (в «Гробнице» — ячейка); pass — пас или проход колоды; round — раунд.
### rank — ранг; court — фигура; wild — дикая карта; Royal Ace — королевский туз; best bower — старший бауэр.
### peg — фишка; common — простая фишка; super — суперфишка; hole — лунка; super spot — суперлунка.
### home — дом; destination — финиш; hop — прыжок; capture — взятие; revival — возрождение; truce — перемирие.
### cornerstone — камень; build on — застроить; Origin Stone — исток; junction — развилка; sequence — цепочка.
### plain play — обычный ход; spine — ствол; Diamond Force — «Принуждение»; go out — выйти.
### hit — удар; run — очко; runner — бегущий; batter — бьющий; at bat — в нападении; in the field — в защите.
### value — сила; worth — цена; lead — перевес; margin — запас; allow — пропустить; challenge — перехват.
### steal — кража; sacrifice — жертва; pickoff — пикофф; force — форс-аут; relief — замена; peek — разведка.
### round (турнира) — тур; tie — матч; bye — свободный тур; standings — таблица; pairings — пары; bracket — сетка.
### follow — подписаться; mute — скрыть; block — заблокировать; silence — запретить чат; ban — бан; report — жалоба.
### account — аккаунт; inbox — входящие; holiday — отпуск; seed — сид; nonce — нонс; commitment — обязательство.
### baseball-action и rules-cards стоят в винительном падеже. Базы склоняются на месте, выбором по $base.

## language

language-name = Русский
language-direction = ltr

## baseball

baseball-name = Бейсбол на ромбах
baseball-summary = Нападайте и защищайтесь одной колодой и наберите больше очков, чем соперник.
baseball-help-hit = в нападении: ударить картой; красная сильнее на 1
baseball-help-sacrifice = в нападении: отдать любую карту и продвинуть этого бегущего на одну базу
baseball-help-steal = в нападении: бегущий продвигается, если сила карты не ниже цены следующей базы, иначе аут
baseball-help-pickoff = в защите: бегущий в ауте, если карта сильнее его базы вместе с запасом
baseball-help-force = в защите: валет выводит этого бегущего в аут
baseball-help-relief = в защите: сбросить две карты и взять две
baseball-help-base = заменить карту базы
baseball-help-peek = дама показывает вам три верхние карты колоды
baseball-help-order = после разведки: перечислить прежние места карт в новом порядке, начиная с верхней
baseball-help-allow = пропустить объявленное действие
baseball-help-challenge = против удара: более сильная карта или валет даёт аут; чёрная сильнее на 1
baseball-help-cancel = король или знак Воды отменяет объявленное действие
baseball-help-discard = сбросить карту, когда ваше действие отменил король
baseball-help-air = перед действием: сбросить знак Воздуха и взять две карты
baseball-help-earth = перед действием: сделать знак Земли картой базы
baseball-help-wild = дикой карте, сыгранной на силу или на базу, назначают ранг
baseball-order-harmless = пропускать всё, что не стоит мне базы или аута
baseball-order-singles = пропускать всё, кроме дабла и выше, очка и аута
baseball-order-all = пропускать всё
baseball-option-league = Удары лиги: для сингла нужен перевес 1, а для каждой следующей базы — ещё 4
baseball-option-innings = Число иннингов; в короткой игре их 3
baseball-base =
    { $base ->
        [first] первая
        [second] вторая
        [third] третья
       *[home] дом
    }
baseball-action =
    { $action ->
        [sacrifice] жертву
        [steal] кражу
        [pickoff] пикофф
        [force] форс-аут
        [relief] замену
        [base] смену базы
        [peek] разведку
        [challenge] перехват
       *[hit] удар
    }
baseball-named = { $card } как { $rank }
baseball-announce-hit = Бьёт картой { $card }
baseball-announce-sacrifice =
    { $base ->
        [first] Жертвует { $card }, чтобы продвинуть бегущего с первой базы
        [second] Жертвует { $card }, чтобы продвинуть бегущего со второй базы
        [third] Жертвует { $card }, чтобы продвинуть бегущего с третьей базы
       *[home] Жертвует { $card }, чтобы продвинуть бегущего из дома
    }
baseball-announce-steal =
    { $base ->
        [first] Пытается украсть первую базу картой { $card }
        [second] Пытается украсть вторую базу картой { $card }
        [third] Пытается украсть третью базу картой { $card }
       *[home] Пытается украсть дом картой { $card }
    }
baseball-announce-pickoff =
    { $base ->
        [first] Пытается сделать пикофф на первой базе картой { $card }
        [second] Пытается сделать пикофф на второй базе картой { $card }
        [third] Пытается сделать пикофф на третьей базе картой { $card }
       *[home] Пытается сделать пикофф в доме картой { $card }
    }
baseball-announce-force =
    { $base ->
        [first] Объявляет форс-аут на первой базе картой { $card }
        [second] Объявляет форс-аут на второй базе картой { $card }
        [third] Объявляет форс-аут на третьей базе картой { $card }
       *[home] Объявляет форс-аут в доме картой { $card }
    }
baseball-announce-relief = Просит замену, сбрасывая { $cards }
baseball-announce-base =
    { $base ->
        [first] Кладёт { $card } на первую базу
        [second] Кладёт { $card } на вторую базу
        [third] Кладёт { $card } на третью базу
       *[home] Кладёт { $card } в дом
    }
baseball-announce-peek = Играет { $card }, чтобы заглянуть в колоду
baseball-valued = { $play }, сила { $value }
baseball-allow = Пропускает { baseball-action }
baseball-allow-failing = Пропускает перехват, и тот не удаётся
baseball-challenge = Идёт на перехват картой { $card }, сила { $value }
baseball-cancel = Отменяет { baseball-action } картой { $card }
baseball-discard = Сбрасывает { $card }
baseball-air = Играет знак Воздуха { $card } и берёт { rules-cards }
baseball-earth = Играет знак Земли { $card }
baseball-order = Меняет порядок трёх верхних карт колоды
baseball-outcome = { $play }. { $outcome }
baseball-hit =
    { $bases ->
        [1] Сингл
        [2] Дабл
        [3] Трипл
       *[4] Хоум-ран
    }
baseball-hit-stopped =
    { $base ->
        [first] { baseball-hit }, до первой базы не добежать
        [second] { baseball-hit }, до второй базы не добежать
        [third] { baseball-hit }, до третьей базы не добежать
       *[home] { baseball-hit }, до дома не добежать
    }
baseball-weak-hit = Аут: удар слабее и дома, и первой базы
baseball-caught = Аут: перехват сильнее удара
baseball-forced-at-first = Аут: валет выводит бьющего на первой базе
baseball-comes-home = Бегущий приходит в дом
baseball-moves-up =
    { $base ->
        [first] Бегущий переходит на первую базу
        [second] Бегущий переходит на вторую базу
        [third] Бегущий переходит на третью базу
       *[home] Бегущий переходит в дом
    }
baseball-stolen =
    { $base ->
        [first] Бегущий крадёт первую базу
        [second] Бегущий крадёт вторую базу
        [third] Бегущий крадёт третью базу
       *[home] Бегущий крадёт дом
    }
baseball-caught-stealing =
    { $base ->
        [first] Аут: бегущий пойман при краже первой базы
        [second] Аут: бегущий пойман при краже второй базы
        [third] Аут: бегущий пойман при краже третьей базы
       *[home] Аут: бегущий пойман при краже дома
    }
baseball-picked-off =
    { $base ->
        [first] Аут: пикофф на первой базе
        [second] Аут: пикофф на второй базе
        [third] Аут: пикофф на третьей базе
       *[home] Аут: пикофф в доме
    }
baseball-forced-out =
    { $base ->
        [first] Форс-аут на первой базе
        [second] Форс-аут на второй базе
        [third] Форс-аут на третьей базе
       *[home] Форс-аут в доме
    }
baseball-safe =
    { $base ->
        [first] Сейф: бегущий остаётся на первой базе
        [second] Сейф: бегущий остаётся на второй базе
        [third] Сейф: бегущий остаётся на третьей базе
       *[home] Сейф: бегущий остаётся в доме
    }
baseball-replaced =
    { $base ->
        [first] { $card } заменяет { $old }, теперь цена первой базы — { $worth }
        [second] { $card } заменяет { $old }, теперь цена второй базы — { $worth }
        [third] { $card } заменяет { $old }, теперь цена третьей базы — { $worth }
       *[home] { $card } заменяет { $old }, теперь цена дома — { $worth }
    }
baseball-scores =
    { $count ->
        [one] { $outcome }: { $count } очко
        [few] { $outcome }: { $count } очка
        [many] { $outcome }: { $count } очков
       *[other] { $outcome }: { $count } очков
    }
baseball-challenge-fails = Перехват не удался. { $outcome }
baseball-three-outs = { $play }. Три аута: { $next }
baseball-out-of-turns = { $play }. Нападение сделало свои двенадцать ходов: { $next }
baseball-on-to-top = начинается верх { $inning }-го иннинга
baseball-on-to-bottom = начинается низ { $inning }-го иннинга
baseball-game-ends = игра окончена со счётом { $visitors }:{ $hosts }
baseball-refusal-must-answer = сначала ответьте на { baseball-action }: пропустите или отмените королём либо знаком Воды
baseball-refusal-must-answer-hit = сначала ответьте на удар: пропустите, перехватите или отмените королём либо знаком Воды
baseball-refusal-must-discard = король отменил ваше действие, поэтому сначала сбросьте карту
baseball-refusal-must-order = сначала задайте порядок трёх карт, которые показала дама, например order 3 1 2
baseball-refusal-nothing-to-answer = отвечать не на что: ваша очередь объявить действие
baseball-refusal-nothing-to-discard = карту сбрасывают, только когда действие отменил король
baseball-refusal-nothing-to-order = порядок карт в колоде меняют только после разведки дамой
baseball-refusal-unnamed = { $card } — дикая карта: назначьте ей ранг от 1 до { $top }, например { $written }={ $top }
baseball-refusal-not-wild = у карты { $card } свой ранг: его назначают только диким картам
baseball-refusal-offense-only = вы в защите, а { baseball-action } объявляют только в нападении
baseball-refusal-defense-only = вы в нападении, а { baseball-action } объявляют только в защите
baseball-refusal-no-runner =
    { $base ->
        [first] на первой базе нет бегущего: укажите базу, на которой он стоит
        [second] на второй базе нет бегущего: укажите базу, на которой он стоит
        [third] на третьей базе нет бегущего: укажите базу, на которой он стоит
       *[home] в доме нет бегущего: укажите базу, на которой он стоит
    }
baseball-refusal-blocked =
    { $base ->
        [first] следующая база должна быть свободна, а на первой базе стоит бегущий
        [second] следующая база должна быть свободна, а на второй базе стоит бегущий
        [third] следующая база должна быть свободна, а на третьей базе стоит бегущий
       *[home] следующая база должна быть свободна, а в доме стоит бегущий
    }
baseball-refusal-not-a-jack = { $card } не даёт форс-аута: нужен валет, знак или дикая карта не подойдут
baseball-refusal-not-a-queen = { $card } не годится для разведки: нужна дама, знак или дикая карта не подойдут
baseball-refusal-relief-pair = для замены нужны две разные карты в порядке колоды
baseball-refusal-not-a-hit = перехватить можно только удар
baseball-refusal-fire-hit = { $card } — знак Огня, его удар перехватить нельзя
baseball-refusal-cannot-cancel = { $card } не даёт отмены: нужен король или, в колоде «Зодиак», знак Воды (червы)
baseball-refusal-not-air = { $card } — не знак Воздуха: нужны J♠, Q♠ или K♠ колоды «Зодиак»
baseball-refusal-not-earth = { $card } — не знак Земли: нужны J♦, Q♦ или K♦ колоды «Зодиак»
baseball-refusal-only-card = { $card } — ваша единственная карта, а без карты действие не объявить
baseball-refusal-not-an-order = каждое из мест 1, 2 и 3 нужно указать один раз
baseball-form-verb = ход начинается со слова hit, sacrifice, steal, pickoff, force, relief, base, peek, order, allow, challenge, cancel, discard, air или earth
baseball-form-relief = для замены нужны две карты, например relief JH AS
baseball-form-base = перед картой укажите базу: home, first, second или third
baseball-form-card = нужна карта, например 10H или QS
baseball-form-no-rank = ранг назначают только дикой карте, сыгранной на силу или на базу
baseball-form-rank = ранг дикой карты пишется числом, например RH=12
baseball-form-order = перечислите места 1, 2 и 3 в новом порядке, например order 3 1 2
baseball-preset-short = Три иннинга
baseball-preset-short-meaning = Короткая игра с ударами лиги
baseball-preset-league = Лига
baseball-preset-league-meaning = Девять иннингов, где очки редки, а хоум-ран — событие
baseball-preset-original = Оригинал
baseball-preset-original-meaning = Авторские правила без изменений: девять иннингов с крупным счётом

## coach

coach-too-long =
    { $moves ->
        [one] в партии { $moves } ход, а разобрать можно не больше { $most }
        [few] в партии { $moves } хода, а разобрать можно не больше { $most }
        [many] в партии { $moves } ходов, а разобрать можно не больше { $most }
       *[other] в партии { $moves } ходов, а разобрать можно не больше { $most }
    }
coach-absent = для игры «{ $game }» здесь нет тренера
coach-gave-up = Сдана партия, которую ещё можно было выиграть
coach-more-deals = Лучший ход выигрывает в большем числе раскладов, возможных при видимых картах
coach-combat-win = Упущен ход, который сразу выигрывал
coach-combat-lets-win = Теперь соперник может закончить следующим ходом
coach-combat-capture = Упущено взятие суперфишки на { $hole }
coach-combat-exposed = Суперфишка на { $hole } осталась под боем
coach-combat-revival = Упущено возрождение
coach-combat-threat = Упущена возможность напасть на суперфишку
coach-combat-stride =
    { $more ->
        [one] Лучший ход продвигает на { $more } шаг дальше
        [few] Лучший ход продвигает на { $more } шага дальше
        [many] Лучший ход продвигает на { $more } шагов дальше
       *[other] Лучший ход продвигает на { $more } шагов дальше
    }
coach-combat-ladder =
    { $steps ->
        [one] Сопернику оставлен прыжок на { $steps } шаг
        [few] Сопернику оставлен прыжок на { $steps } шага
        [many] Сопернику оставлен прыжок на { $steps } шагов
       *[other] Сопернику оставлен прыжок на { $steps } шагов
    }
coach-combat-prepare =
    { $steps ->
        [one] Лучший ход готовит прыжок на { $steps } шаг
        [few] Лучший ход готовит прыжок на { $steps } шага
        [many] Лучший ход готовит прыжок на { $steps } шагов
       *[other] Лучший ход готовит прыжок на { $steps } шагов
    }
coach-combat-position = Лучший ход даёт больший отрыв через несколько ходов
coach-fantan-passed = Пропущен ход, хотя карту можно было выложить
coach-fantan-hold = Карту { $card } стоило придержать: сейчас она больше помогает соперникам
coach-fantan-out = Ход картой { $card } закончил бы раунд
coach-fantan-wild = Потрачена карта { $card }, которая ложится куда угодно и позже спасла бы от паса
coach-fantan-own = Своих карт, для которых есть место, после этого хода { $count }, а после лучшего — { $better }
coach-fantan-others = Чужих карт, для которых есть место, после этого хода { $count }, а после лучшего — только { $better }
coach-fantan-keep = Карта { $card } могла подождать, важнее было выложить { $other }
coach-baseball-out = Сопернику подарен аут
coach-baseball-let-in =
    { $runs ->
        [one] Пропущено { $runs } очко, хотя этого можно было избежать
        [few] Пропущено { $runs } очка, хотя этого можно было избежать
        [many] Пропущено { $runs } очков, хотя этого можно было избежать
       *[other] Пропущено { $runs } очков, хотя этого можно было избежать
    }
coach-baseball-no-out = Упущена возможность сделать аут
coach-baseball-runs =
    { $runs ->
        [one] Лучший ход мог принести на { $runs } очко больше
        [few] Лучший ход мог принести на { $runs } очка больше
        [many] Лучший ход мог принести на { $runs } очков больше
       *[other] Лучший ход мог принести на { $runs } очков больше
    }
coach-baseball-spent = Карта потрачена на почти безвредное действие
coach-baseball-allowed = Пропущено действие, на которое стоило потратить карту
coach-baseball-low = Этот удар слишком легко перехватить, а на руке была карта сильнее
coach-baseball-risk = Риск этого удара больше возможной выгоды
coach-baseball-swing = Здесь надо было бить
coach-baseball-bases =
    { $side ->
        [offense] Смена базы сделала бы удары дальше
       *[defense] Смена базы затруднила бы удары
    }
coach-cornerstones-aside = Карта { $card } отложена, хотя для неё было хорошее место
coach-cornerstones-early = Карту { $card } лучше было оставить до следующего прохода
coach-cornerstones-unbuilt = Упущена возможность застроить камень, а для победы нужны все четыре
coach-cornerstones-places = Будущих числовых карт, для которых есть место, после этого хода { $count }, а после лучшего — { $better }
coach-cornerstones-room = Лучший ход оставляет больше места для будущих карт
coach-tomb-order = Если выложить { $other } раньше, чем { $card }, освободится более полезная карта или ячейка
coach-tomb-unbuilt = Упущена возможность выложить { $card } на основание
coach-tomb-buried = Закрыта карта { $card }, которую стоило держать под рукой
coach-tomb-cell = Ячейка занята картой { $card }, хотя свободная ячейка была нужнее
coach-aim-capture =
    { $turns ->
        [one] Возьмите суперфишку за { $turns } ход, не потеряв своей
        [few] Возьмите суперфишку за { $turns } хода, не потеряв своей
        [many] Возьмите суперфишку за { $turns } ходов, не потеряв своей
       *[other] Возьмите суперфишку за { $turns } ходов, не потеряв своей
    }
coach-aim-finish =
    { $turns ->
        [one] Выиграйте за { $turns } ход при любой игре соперника
        [few] Выиграйте за { $turns } хода при любой игре соперника
        [many] Выиграйте за { $turns } ходов при любой игре соперника
       *[other] Выиграйте за { $turns } ходов при любой игре соперника
    }
coach-aim-tomb = Колода открыта. Соберите все карты
coach-aim-cornerstones =
    { $goal ->
        [one] Колода открыта. Выложите { $goal } карту и застройте все камни
        [few] Колода открыта. Выложите { $goal } карты и застройте все камни
        [many] Колода открыта. Выложите { $goal } карт и застройте все камни
       *[other] Колода открыта. Выложите { $goal } карт и застройте все камни
    }
coach-puzzle-over = задача заканчивается раньше хода { $text }
coach-any-scores = Лучший ход сразу приносит на { $more } больше
coach-any-wins = Лучший ход чаще выигрывает в партиях, доигранных с этого места

## combat

combat-name = Битва ромбов
combat-summary = Переведите фишки в дом напротив; суперфишки прыгают дальше и берут друг друга.
combat-help-move = шаг или прыжок фишки с n4 на m5; укажите только первую и последнюю лунки
combat-help-revive = вернуть взятую суперфишку на o2, если есть право на возрождение
combat-help-pass = отказаться от возрождения или пропустить ход, когда ходить нечем
combat-order-pass = пасовать, когда нет хода
combat-option-board = Доска с ромбами и суперфишками или классическая звезда китайских шашек
combat-option-max-turns = Сколько ходов у каждого игрока, прежде чем победит тот, кто ближе к финишу
combat-option-race = Гонка: по четыре простые фишки, ходы только вперёд; побеждает первый, кто приведёт на финиш три суперфишки
combat-peg =
    { $peg ->
        [super] суперфишкой
       *[common] фишкой
    }
combat-step = Ходит { combat-peg } с { $from } на { $to }
combat-hop = Прыгает { combat-peg } с { $from } на { $to }
combat-hops = Прыгает { combat-peg } с { $from } на { $to } через { $via }
combat-revive = Возрождает суперфишку на { $hole }
combat-decline = Отказывается возрождать суперфишку
combat-pass = Пасует: ходов нет
combat-captures = { $play } и берёт суперфишку
combat-puts-out = { $play } и берёт последнюю суперфишку соперника: тот выбывает
combat-earns-revival = { $play }, получая право на возрождение
combat-refusal-off-board = на классической доске нет лунки { $hole }
combat-refusal-no-peg = на { $hole } нет фишки
combat-refusal-rivals-peg = ходить можно только своими фишками, а на { $hole } стоит чужая
combat-refusal-unmoved = фишка не может закончить ход в лунке, из которой вышла
combat-refusal-taken = фишке нужна свободная лунка, а { $hole } занята
combat-refusal-common-hops-one = простая фишка прыгает только через одну фишку
combat-refusal-super-hops-two = суперфишка прыгает не больше чем через две фишки подряд
combat-refusal-no-route = с { $from } на { $to } не попасть ни шагом, ни цепочкой прыжков
combat-refusal-common-captures = брать может только суперфишка, а на { $hole } стоит простая
combat-refusal-captures-common = простую фишку взять нельзя
combat-refusal-captures-on-spot = суперфишку на её суперлунке взять нельзя
combat-refusal-captures-neighbour = нельзя взять суперфишку, стоящую рядом с лункой, откуда начат ход
combat-refusal-hops-on-from-capture = взятие заканчивает ход, прыгать дальше нельзя
combat-refusal-truce = началось перемирие, взятий больше нет
combat-refusal-not-forward = в гонке каждый ход должен продвигать фишку вперёд
combat-refusal-has-move = пасовать можно, только когда нет хода
combat-refusal-revival-pending = у вас право на возрождение: верните суперфишку в свободную лунку своего дома или пасуйте
combat-refusal-no-revival = возрождение возможно, только когда ваша суперфишка приходит на суперлунку, а другая уже взята
combat-refusal-revives-away = суперфишку возрождают в своём доме, а { $hole } — вне его
combat-unknown-hole = на доске нет лунки { $text }
combat-move-form = напишите две лунки (n4-m5), revive и лунку (revive o2) или pass
combat-no-route-needed = напишите только первую и последнюю лунки: путь найдётся сам
combat-setup-entries = в `pegs` нужно по записи на каждое место: { $seats }, а не { $entries }
combat-setup-to-move = `to_move` — это место от 0 до { $last }, а не { $seat }
combat-setup-no-super = месту { $seat } нужна хотя бы одна суперфишка
combat-setup-no-table =
    { $seats ->
        [one] доска не рассчитана на { $seats } место
        [few] доска не рассчитана на { $seats } места
        [many] доска не рассчитана на { $seats } мест
       *[other] доска не рассчитана на { $seats } мест
    }
combat-setup-too-many =
    у места { $seat } слишком много { $peg ->
        [super] суперфишек
       *[common] простых фишек
    }: на этой доске можно не больше { $most }
combat-setup-shared-hole = на { $hole } стоят две фишки
combat-preset-quick = Быстрая игра
combat-preset-quick-meaning = Гонка: фишек мало, пути назад нет. Переведите любые три суперфишки из четырёх
combat-preset-full = Полная игра
combat-preset-full-meaning = Переведите все шестнадцать фишек. После 60 ходов взятий нет
combat-preset-classic = Китайские шашки
combat-preset-classic-meaning = Классическая звезда: по десять фишек, без взятий
combat-preset-original = Оригинал
combat-preset-original-meaning = Авторские правила без изменений

## cornerstones

cornerstones-name = Краеугольные камни
cornerstones-summary = Стройте цепочки от четырёх камней, пока на столе не окажется хотя бы 40 карт.
cornerstones-help-lay = положить 8♦ в клетку 0,2; x растёт вправо, y — вверх
cornerstones-help-draw = отложить остаток руки и взять три карты; всего три прохода
cornerstones-help-stop = закончить игру; для победы нужны 40 карт на столе и четыре застроенных камня
cornerstones-option-goal = Сколько карт нужно выложить для победы вместо 40
cornerstones-option-columns = Любые масти в столбце или, что намного труднее, только одна
cornerstones-lay = Кладёт { $card } на { $cell }
cornerstones-lay-cornerstone = Кладёт { $card } на { $cell } как новый камень
cornerstones-lay-junction = Кладёт { $card } на { $cell } как развилку
cornerstones-low = { $card } (младший)
cornerstones-high = { $card } (старший)
cornerstones-builds =
    { $count ->
        [one] { $play }, застраивая { $count } исходный камень
        [few] { $play }, застраивая { $count } исходных камня
        [many] { $play }, застраивая { $count } исходных камней
       *[other] { $play }, застраивая { $count } исходных камней
    }
cornerstones-all-laid = { $play } и побеждает: выложена вся колода
cornerstones-draw = Берёт { $cards }
cornerstones-new-pass = Начинает { $pass }-й проход и берёт { $cards }
cornerstones-stop = Останавливается, выложив { rules-cards }
cornerstones-wins = { $play }, и побеждает
cornerstones-unbuilt =
    { $count ->
        [one] { $play }, но { $count } камень не застроен
        [few] { $play }, но { $count } камня не застроены
        [many] { $play }, но { $count } камней не застроено
       *[other] { $play }, но { $count } камней не застроено
    }
cornerstones-short = { $play }: до { $goal } не хватает { $short }
cornerstones-refusal-unreached = { $card } нельзя положить на { $cell }: в сторону этой клетки не открыта ни одна карта, сюда можно только фигуру или дикую карту
cornerstones-refusal-dead-end = { $card } создаст тупик: следующая карта, { $next }, должна продолжать эту или быть камнем
cornerstones-refusal-no-more-passes = взять карты нельзя: колода пуста, а это последний из трёх проходов
cornerstones-move-form = напишите ход вида 8D@0,2, draw или stop
cornerstones-preset-gentle = Лёгкий
cornerstones-preset-gentle-meaning = Выложите 41 карту. При внимательной игре сходится большинство раскладов
cornerstones-preset-tricky = Хитрый
cornerstones-preset-tricky-meaning = Выложите 46 карт. При внимательной игре сходится примерно половина раскладов
cornerstones-preset-fiendish = Адский
cornerstones-preset-fiendish-meaning = Выложите 49 карт. При внимательной игре сходится один расклад из четырёх

## fantan

fantan-name = Ветвистый Фантан
fantan-summary = Первыми выложите все свои карты в узор, растущий в четыре стороны.
fantan-help-lay = положить 8♦ в клетку 0,1; x растёт вправо, y — вверх
fantan-help-lay-on = то же на основании 2
fantan-help-found = начать новое основание с фигуры, когда нет обычного хода
fantan-help-pass = ничего не класть, когда нет обычного хода или это разрешает «Принуждение»
fantan-help-draw = при «Принуждении»: взять штрафную карту после трёх пасов подряд
fantan-order-pass = пасовать, когда нет обычного хода, сохраняя фигуры и дикие карты
fantan-option-columns = Одна масть в столбце или любые
fantan-option-branches = Ветвь может начать любая карта или ряды растут только от среднего столбца
fantan-option-diamond-force = Пасовать можно всегда, но после трёх пасов подряд нужно выложить карту или взять штрафную
fantan-option-target = Играть раунды, пока единоличный лидер не наберёт столько очков; если не задано — один раунд
fantan-lay = Кладёт { $card } { rules-beside }
fantan-wild = дикую карту { $card }
fantan-fire = знак Огня { $card }
fantan-air = знак Воздуха { $card }
fantan-water = знак Воды { $card }
fantan-as-rank = { $play } как карту ранга { $rank }
fantan-found = Начинает основание { $foundation } картой { $card }
fantan-pass = Пасует
fantan-draw = Берёт штрафную карту { $card }
fantan-draw-unseen = Берёт штрафную карту
fantan-goes-out = { $play } и выходит
fantan-blocked = { $play }: все спасовали, раунд зашёл в тупик
fantan-dealt = { $play }. Начинается раунд { $round }
fantan-refusal-no-foundation = основания { $foundation } нет
fantan-refusal-off-spine = клетка { $cell } закрыта: вне ствола нужна карта слева или справа
fantan-refusal-ranks-disagree = { $card } сюда нельзя: знак Воздуха принимает один ранг, а соседи требуют двух разных
fantan-refusal-not-a-court = { $card } не может начать основание: нужна фигура (валет, дама или король не из колоды «Зодиак»)
fantan-refusal-found-with-plain-play = нельзя начать основание, пока есть обычный ход, например { $example }
fantan-refusal-pass-with-plain-play = нельзя пасовать, пока есть обычный ход, например { $example }
fantan-refusal-forced = после трёх пасов подряд пасовать нельзя: выложите карту или возьмите штрафную
fantan-refusal-not-forced = брать карту можно только после трёх пасов подряд
fantan-refusal-no-penalty-deck = брать нечего: штрафная колода есть только при «Принуждении»
fantan-refusal-penalty-deck-empty = брать нечего: штрафная колода пуста
fantan-move-form = напишите ход вида 8D@0,1, 8D@2:0,1, QS@new, pass или draw
fantan-preset-spine = Ствол
fantan-preset-spine-meaning = Ветви растут только от среднего столбца, так что мастерство значит больше. Игра до 100
fantan-preset-round = Один раунд
fantan-preset-round-meaning = Один раунд по правилам «Ствола»
fantan-preset-original = Оригинал
fantan-preset-original-meaning = Авторские правила без изменений: один раунд, ветви где угодно

## log

log-bot =
    { $level ->
        [easy] Бот (лёгкий)
       *[normal] Бот (средний)
        [hard] Бот (сильный)
    }
log-bot-step = Бот (ступень { $step })
log-program = { $name } [бот]
log-someone = Кто-то
log-guest = { $name } (гость)
log-deleted = Удалённый игрок
log-banned = Заблокированный игрок
log-joined = { $who } садится за стол
log-left = { $who } уходит
log-left-busy = { $who } уходит, начав другую партию в реальном времени
log-removed = { $who } покидает стол по решению хозяина
log-arrived = { $who } на месте
log-renamed = { $who } теперь играет под новым именем
log-ready = { $who } подтверждает готовность
log-hosted = { $who } открывает стол
log-invited = Оставлено место для игрока { $who }
log-invitation-declined = { $who } отказывается
log-invitation-withdrawn = Приглашение игроку { $who } отозвано
log-inherited =
    { $moves ->
        [0] Это тренировка на раскладе прошлой партии
        [one] Это тренировка: прошлая партия продолжается после { $moves } хода
        [few] Это тренировка: прошлая партия продолжается после { $moves } ходов
        [many] Это тренировка: прошлая партия продолжается после { $moves } ходов
       *[other] Это тренировка: прошлая партия продолжается после { $moves } ходов
    }
log-started = Партия начинается
log-expired = Время ожидания истекло
log-no-deal = Решаемый расклад не найден
log-offered =
    { $offer ->
       *[draw] { $who } предлагает ничью
        [takeback] { $who } просит вернуть ход
        [rematch] { $who } предлагает реванш
    }
log-agreed =
    { $offer ->
       *[draw] { $who } соглашается на ничью
        [takeback] { $who } соглашается вернуть ход
        [rematch] { $who } соглашается на реванш
    }
log-declined =
    { $offer ->
       *[draw] { $who } отклоняет ничью
        [takeback] { $who } отклоняет возврат хода
        [rematch] { $who } отклоняет реванш
    }
log-withdrawn =
    { $offer ->
       *[draw] { $who } отзывает предложение ничьей
        [takeback] { $who } отзывает просьбу вернуть ход
        [rematch] { $who } отзывает предложение реванша
    }
log-undone = Ход отменён
log-taken-back = Ход возвращён
log-drawn = Ничья по соглашению
log-rematched = Начинается реванш
log-chat-anyone = Хозяин стола открывает чат для всех
log-chat-seats = Хозяин стола оставляет чат только игрокам
log-chat-off = Хозяин стола выключает чат
log-paused = { $who } в отпуске, часы остановлены до { $day }
log-resumed = { $who } возвращается из отпуска
log-assisted = { $who } берёт подсказку, и партия получает пометку «с подсказками»
log-credited = { $who } получает назад { $seconds } с: сервер был недоступен
log-resigned = { $who } сдаётся
log-resigned-to-bot = { $who } сдаётся; дальше играет бот
log-timed-out = { $who } просрочивает время
log-timed-out-to-bot = { $who } просрочивает время; дальше играет бот
log-walked-out = { $who } уходит, партия прервана
log-aborted = Администратор прервал партию
log-judged = Результат присуждён по позиции
log-unsealed = Расклад сыгран за всеми столами и теперь открыт
log-voided = Администратор прервал партию: её журнал повреждён

## notifications

notify-match = { $game } ({ $others })
notify-your-turn = Ваш ход: { $table }
notify-awaited = Вас ждут за столом: { $table }
notify-time-low = У вас заканчивается время: { $table }
notify-challenge = { $who } бросает вам вызов: { $game }
notify-declined = { $who } отклоняет ваш вызов: { $game }
notify-began = Партия началась: { $table }
notify-ended =
    { $result ->
        [win] Вы победили: { $table }
        [loss] Вы проиграли: { $table }
        [draw] Ничья: { $table }
       *[none] Партия окончена: { $table }
    }
moderation-for-good = навсегда
moderation-until = до { $day }, { $time } UTC
moderation-no-reason = причина не указана
notify-moderated = { $what }: { $reason }
notify-line-removed = Модератор удалил ваше сообщение
notify-silenced = Вам запрещён чат { $term }
notify-renamed = Модератор закрепил за вами имя «{ $name }» { $term }
notify-banned = Вы забанены { $term }
notify-line-restored = Модератор восстановил ваше сообщение
notify-unsilenced = Вы снова можете писать в чат
notify-name-restored = Вы снова «{ $name }»
notify-unrenamed = Модератор отменил смену вашего имени
notify-unbanned = Ваш бан снят
mail-notification =
    { $news }

    { $link }

    Отписаться от этих писем:
    { $stop }
mail-confirm-subject = Подтвердите адрес для Lozenge
mail-confirm =
    Этот адрес указан в Lozenge для игрока «{ $who }».
    Если это вы, откройте ссылку в течение трёх дней:

    { $link }

    Если нет, ничего делать не нужно. На неподтверждённый адрес уведомления не приходят.
mail-reset-subject = Сброс пароля в Lozenge
mail-reset =
    Чтобы задать новый пароль для игрока «{ $who }» в Lozenge, откройте ссылку в течение часа:

    { $link }

    Если вы этого не запрашивали, ничего делать не нужно. Пароль останется прежним.

## errors

error-json-object = не удалось прочитать JSON: ожидается объект в UTF-8
error-json = не удалось прочитать JSON: { $cause }
error-field = `{ $field }`: { $cause }
error-query = не удалось прочитать строку запроса: { $cause }
error-query-field = в запросе неизвестное поле `{ $field }`; этот маршрут принимает { $known }
error-query-unwanted = в запросе неизвестное поле `{ $field }`; этот маршрут не принимает полей
error-body-unwanted = неизвестное поле `{ $field }`; тело запроса здесь не нужно
error-body-cut = тело запроса оборвалось
error-body-large =
    { $limit ->
        [one] тело запроса превышает лимит в { $limit } байт
        [few] тело запроса превышает лимит в { $limit } байта
        [many] тело запроса превышает лимит в { $limit } байт
       *[other] тело запроса превышает лимит в { $limit } байт
    }
error-body-slow = тело запроса передавалось слишком долго
error-method = этот маршрут не принимает такой метод
error-key-form = ключ идемпотентности — это от 1 до 255 печатных символов ASCII
error-key-reused = этот ключ идемпотентности уже использован для другого запроса
error-not-websocket = это маршрут для WebSocket: { $cause }
error-version = сервер работает по протоколу версии { $ours }, а не { $theirs }
error-hello-first = первым сообщением должно быть `hello`
error-hello-twice = этот сокет уже отправил `hello`
error-hello-slow = сообщение `hello` не пришло вовремя
error-pong-slow = ответ на пинг не пришёл вовремя
error-message-large =
    { $limit ->
        [one] сообщение превышает лимит в { $limit } байт
        [few] сообщение превышает лимит в { $limit } байта
        [many] сообщение превышает лимит в { $limit } байт
       *[other] сообщение превышает лимит в { $limit } байт
    }
error-no-route = такого маршрута нет; их список — в /api/v1/openapi.json
error-no-file = такого файла нет
error-no-page = такой страницы нет
error-no-match = такой партии нет
error-match-form = такой партии нет: нужен её id или код из 6 или 8 букв и цифр
error-no-invite-code = такого кода приглашения нет
error-no-player = такого игрока нет
error-no-such-token = такого токена нет
error-no-ply = в этой партии нет такого полухода
error-no-chat-line = такого сообщения в чате нет
error-no-daily-deal = такого расклада дня нет: он бывает только у пасьянсов
error-game-absent = на этом сервере нет игры `{ $game }`
error-game-faulty = в игре `{ $game }` сбой, поэтому партию не открыть
error-game-closed = игра `{ $game }` слишком часто зависала и закрыта до перезапуска сервера
error-rules-absent = партия идёт по правилам версии { $version }, которых нет на этом сервере
error-no-token = нужен токен; его выдаёт POST /api/v1/guests
error-bad-token = токен неизвестен или отозван
error-api-token = токен API не может управлять своим аккаунтом
error-banned = этот игрок забанен на сервере
error-wrong-credentials = неверное имя или пароль
error-wrong-password = неверный пароль
error-password-needed = нужен ваш пароль в поле `password`
error-password-length = в пароле должно быть от 8 до 256 символов
error-guest-password = у гостя нет пароля; сначала зарегистрируйтесь
error-passwordless = у этого игрока нет пароля
error-registered = вы уже зарегистрированы
error-wrong-recovery = неверное имя или код восстановления
error-link-spent = ссылка уже использована, устарела или набрана с ошибкой; запросите новую
error-no-mail = этот сервер не отправляет письма
error-email-form = адрес почты выглядит так: ada@example.org
error-unsubscribe-gone = ссылка набрана с ошибкой, либо адрес уже изменён или удалён
error-push-address = пуш-уведомления отправляются только на публичный HTTPS-адрес длиной до 2000 символов
error-push-keys = ключи подписки — это точка на кривой P-256 и 16 байт, оба в base64url
error-notification-kind = допустимые виды: your_turn, time_low, challenge, challenge_declined, match_began, match_ended и moderated
error-mute-self = нельзя скрыть свои сообщения
error-follow-self = нельзя подписаться на себя
error-block-self = нельзя заблокировать себя
error-follow-blocked = вы не можете подписаться на игрока { $who }
error-blocked = вы не можете сесть за этот стол
error-you-blocked = вы заблокировали игрока { $who }
error-holiday-past = день возвращения — не раньше завтрашнего по UTC
error-holiday-long =
    { $left ->
        [one] в этом году у вас остался { $left } день отпуска, а нужно { $wanted }
        [few] в этом году у вас осталось { $left } дня отпуска, а нужно { $wanted }
        [many] в этом году у вас осталось { $left } дней отпуска, а нужно { $wanted }
       *[other] в этом году у вас осталось { $left } дней отпуска, а нужно { $wanted }
    }
error-challengers-choice = `challengers` — одно из значений anyone, registered, friends и nobody
error-language = языка «{ $tag }» здесь нет; есть такие: { $tags }
error-no-challenges = { $who } не принимает от вас вызовы
error-invite-self = нельзя пригласить себя
error-too-many-invited = хозяину, ботам и приглашённым не хватит мест: их всего { $seats }
error-no-seat-to-keep = все места заняты или оставлены для приглашённых
error-seats-kept = свободные места оставлены для других
error-not-invited = в этой партии для вас не оставлено места
error-invitation-gone = это приглашение больше не действует
error-invitation-taken = это приглашение уже принято
error-not-moderator = это может только модератор
error-moderator-guest = модератором может быть только зарегистрированный игрок
error-banned-why = этот игрок забанен на сервере { $term }: { $reason }
error-silenced = модератор запретил вам чат { $term }: { $reason }
error-name-locked = модератор закрепил за вами это имя { $term }: { $reason }
error-report-subject = `subject` — одно из значений chat, name и player
error-report-self = нельзя пожаловаться на себя
error-report-closed = эта жалоба уже рассмотрена
error-needs-line = нужны `match` и номер сообщения в `line`
error-needs-player = нужно поле `player`
error-needs-report = нужно поле `report`
error-no-report = такой жалобы нет
error-no-act = такой меры нет
error-act-kind = `kind` — одно из значений remove_line, silence, rename, ban и dismiss
error-act-hours = `hours` — от 1 до { $most }, и только для запрета чата, переименования или бана
error-act-over = эта мера отменена или её срок истёк
error-act-deleted = аккаунт этого игрока удалён
error-act-moderator = применять меры к модератору может только администратор
error-act-own-report = жалобу на вас рассматривает другой модератор
error-name-taken = это или похожее имя уже занято зарегистрированным игроком
error-name-id = имя не должно выглядеть как id
error-name-dots = имя не может состоять из одной или двух точек: его не записать в веб-адресе
error-name-guest = в имени не может быть «(guest»: так помечаются гости
error-name-reserved = это имя зарезервировано для ботов, пустых мест, удалённых и забаненных игроков
error-text-empty =
    { $what ->
       *[name] имя не может быть пустым
        [chat] сообщение не может быть пустым
        [label] название не может быть пустым
        [reason] причина не может быть пустой
    }
error-text-control =
    { $what ->
       *[name] имя
        [chat] сообщение
        [label] название
        [reason] причина
    } не может содержать управляющие символы и символы смены направления письма, например { $point }
error-text-long =
    длина { $what ->
       *[name] имени
        [chat] сообщения
        [label] названия
        [reason] причины
    } — не больше { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
        [many] { $limit } символов
       *[other] { $limit } символов
    }, а здесь { $length }
error-chat-choice = `chat` — одно из значений anyone, seats и off
error-chat-seats = хозяин стола оставил чат только игрокам
error-chat-off = хозяин стола выключил чат
error-too-many-bots = ботов больше, чем мест помимо хозяйского
error-host-only-alone = в игру для одного играет сам хозяин стола
error-only-bots = за столом должен сидеть хотя бы один человек
error-rated-one-seat = партия для одного не может быть рейтинговой
error-rated-bots = в рейтинговой партии не может быть ботов
error-deal-not-patience = решаемые расклады и расклад дня бывают только у пасьянсов
error-daily-options = расклад дня играют с параметрами по умолчанию
error-preset-rules = режим `{ $preset }` использует правила версии { $own }, а не { $asked }; уберите `rules`
error-step = есть ступени от { $bottom } до { $top }, а ступени { $step } нет
error-clock-days = на ход можно дать от 1 до 14 дней
error-clock-live = основное время — от 1 секунды до 3 часов, добавка — до 3 минут
error-no-quick-match = «{ $game }» — игра для одного, подбора соперника в ней нет
error-full = все места заняты
error-no-seat = у вас нет места в этой партии
error-not-host = это может только хозяин стола
error-removed = хозяин стола удалил вас из этой партии
error-no-spectators = эту партию нельзя смотреть, пока она не закончится
error-daily-closed = расклад дня закрыт до конца его дня
error-seat-empty = это место никем не занято
error-too-few = за столом слишком мало игроков для этой игры
error-rated-alone = для рейтинговой партии нужен соперник
error-nonce-form = нонс — это от 1 до 64 латинских букв, цифр, знаков `-` или `_`
error-daily-nonce = расклад дня не принимает нонсов
error-other-deleted = аккаунт одного из игроков удалён
error-other-shut-out = один из игроков забанен на сервере
error-other-busy = { $who } уже играет другую партию в реальном времени
error-not-started = партия ещё не началась
error-started = партия уже началась
error-over = партия окончена
error-out = вы выбыли из этой партии
error-resign-instead = партия уже началась, теперь можно только сдаться
error-leave-instead = партия ещё не началась, можно просто уйти
error-not-your-turn = сейчас не ваш ход
error-stale-ply = ход сделан для полухода { $sent }, а в партии уже полуход { $now }
error-stale-seq = ходы возвращались, поэтому в ходе нужно указать `seq` его позиции
error-rated-hint = в рейтинговой партии нет подсказок
error-orders-alone = в игре для одного ждать некого, поэтому поручений в ней нет
error-orders-long =
    { $limit ->
        [one] запланировать можно не больше { $limit } хода
        [few] запланировать можно не больше { $limit } ходов
        [many] запланировать можно не больше { $limit } ходов
       *[other] запланировать можно не больше { $limit } ходов
    }
error-orders-stale = с тех пор как вы запланировали эти ходы, с вашего места уже сделан ход
error-order-unknown = в этой игре нет такого поручения; есть такие: { $orders }
error-offer-gone = это предложение больше не действует
error-draw-needs-two = о ничьей могут договориться только два человека
error-draw-early = ничью можно предложить, когда оба игрока сделают ход
error-draw-again =
    { $moves ->
        [one] снова предложить ничью можно через { $moves } ваш ход
        [few] снова предложить ничью можно через { $moves } ваших хода
        [many] снова предложить ничью можно через { $moves } ваших ходов
       *[other] снова предложить ничью можно через { $moves } ваших ходов
    }
error-takeback-again =
    { $moves ->
        [one] снова попросить вернуть ход можно через { $moves } ваш ход
        [few] снова попросить вернуть ход можно через { $moves } ваших хода
        [many] снова попросить вернуть ход можно через { $moves } ваших ходов
       *[other] снова попросить вернуть ход можно через { $moves } ваших ходов
    }
error-rated-takeback = в рейтинговой партии ходы не возвращают
error-hidden-takeback = в игре с закрытыми картами ходы не возвращают
error-nothing-to-take-back = у вас нет хода, который можно вернуть
error-rematch-again =
    { $times ->
        [one] вы предлагали реванш { $times } раз, теперь очередь других
        [few] вы предлагали реванш { $times } раза, теперь очередь других
        [many] вы предлагали реванш { $times } раз, теперь очередь других
       *[other] вы предлагали реванш { $times } раз, теперь очередь других
    }
error-rematch-unplayed = реванш возможен только после сыгранной и законченной партии
error-rematch-damaged = у повреждённой партии не бывает реванша
error-daily-rematch = у расклада дня не бывает реванша
error-unfinished = партия не закончена
error-never-played = партия не состоялась
error-daily-record = запись расклада дня закрыта до конца его дня
error-page-size = `limit` должен быть от 1 до { $limit }
error-limit-zero = `limit` должен быть не меньше 1
error-filter-needs-player = для `opponent` и `result` нужен ещё и `player`
error-filter-seats = значение `seats` должно быть от 1 до 8
error-filter-cursor = `cursor` не совпадает с `next` одной из предыдущих страниц
error-filter-time = в `{ $field }` нужна дата вида 2026-03-01 или время вида 2026-03-01T18:30:00Z
error-filter-options = в `options` нужны имена со значениями, например deck=zodiac,jokers=true
error-filter-option = ни в одной игре нет параметра { $name }
error-study-waiting = партия не началась; для разбора или тренировки нужна законченная
error-study-playing = партия ещё идёт; для разбора или тренировки нужна законченная
error-study-aborted = партия прервана; для разбора или тренировки нужна законченная
error-study-sealed = этот расклад ещё играют за другими столами, поэтому разбора и тренировки пока нет
error-study-daily = у расклада дня нет разбора и тренировки до конца его дня
error-study-damaged = журнал этой партии повреждён, поэтому разбора и тренировки нет
error-no-review = разбор этой партии ещё никто не запрашивал
error-review-failed = не удалось сделать разбор: { $why }
error-review-abandoned = разбор отменён после нескольких сбоев; запросите его снова
error-practice-ply = `ply` должен быть от 0 до { $last } — столько ходов в этой партии
error-practice-long = тренировку можно начать не позже { $limit }-го хода партии
error-practice-over = на этом полуходе игра окончена, выберите более ранний
error-practice-seat = в этой партии `seat` должен быть от 0 до { $last }
error-practice-out = к этому полуходу игрок на этом месте уже выбыл
error-no-puzzle = такой задачи нет
error-no-puzzles = ни для одной игры на этом сервере нет задач
error-no-puzzles-of = для игры «{ $game }» нет задач
error-attempt-long =
    { $limit ->
        [one] в попытке решения может быть не больше { $limit } хода
        [few] в попытке решения может быть не больше { $limit } ходов
        [many] в попытке решения может быть не больше { $limit } ходов
       *[other] в попытке решения может быть не больше { $limit } ходов
    }
error-rate-address = слишком много запросов с этого адреса; повторите через { $seconds } с
error-rate-player = слишком много запросов от этого игрока; повторите через { $seconds } с
error-rate-guests = слишком много новых гостей с этого адреса; повторите через { $seconds } с
error-rate-passwords = слишком много паролей с этого адреса; повторите через { $seconds } с
error-rate-logins = слишком много попыток ввести пароль для этого имени; повторите через { $seconds } с
error-rate-chat = слишком много сообщений; повторите через { $seconds } с
error-rate-hints = слишком много подсказок и решаемых раскладов; повторите через { $seconds } с
error-rate-reviews = запрошено слишком много разборов; повторите через { $seconds } с
error-rate-practice = слишком много тренировок; повторите через { $seconds } с
error-rate-puzzles = слишком много попыток в задачах; повторите через { $seconds } с
error-rate-exports = слишком много выгрузок с этого адреса; повторите через { $seconds } с
error-rate-challenges = слишком много вызовов; повторите через { $seconds } с
error-rate-reports = слишком много жалоб; повторите через { $seconds } с
error-rate-mails = запрошено слишком много писем; повторите через { $seconds } с
error-limit-own-joins = достигнут лимит входов одного игрока в одно лобби: { $limit }
error-limit-joins = достигнут лимит входов в одно лобби: { $limit }
error-limit-takebacks = достигнут лимит возвратов хода в одной партии: { $limit }
error-limit-bot-matches = достигнут лимит открытых партий с ботами на игрока: { $limit }
error-limit-lobbies = достигнут лимит открытых лобби на игрока: { $limit }
error-limit-matches = достигнут лимит открытых партий на игрока: { $limit }
error-limit-seeks = достигнут лимит одновременных поисков на игрока: { $limit }
error-limit-tokens = достигнут лимит токенов API на игрока: { $limit }
error-limit-mutes = достигнут лимит скрытых игроков: { $limit }
error-limit-follows = достигнут лимит подписок: { $limit }
error-limit-blocks = достигнут лимит заблокированных игроков: { $limit }
error-limit-invitations = у игрока { $who } слишком много вызовов без ответа
error-limit-chat-changes = достигнут лимит переключений чата в одной партии: { $limit }
error-limit-watched = достигнут лимит просматриваемых партий на игрока: { $limit }
error-limit-sockets = достигнут лимит сокетов на этом сервере: { $limit }
error-limit-address-sockets = достигнут лимит сокетов с одного адреса: { $limit }
error-limit-player-sockets = достигнут лимит сокетов на игрока: { $limit }
error-limit-unread = достигнут лимит непрочитанных сообщений: { $limit }
error-limit-pings = достигнут лимит кадров ping в секунду: { $limit }
error-internal = на сервере произошёл сбой, он записан в журнал
error-stopping = сервер останавливается; повторите попытку
error-database = серверу сейчас недоступна база данных; повторите попытку
error-database-slow = база данных не ответила вовремя; повторите попытку
error-no-commits = база данных не принимает изменения; повторите попытку
error-commit-failed = не удалось сохранить изменения; повторите попытку
error-long-readers = сейчас слишком многие читают длинные партии; повторите попытку
error-passwords-busy = сейчас проверяется слишком много паролей; повторите попытку
error-password-changed = пароль только что изменён; повторите попытку
error-no-deal = решаемый расклад не найден; повторите попытку

## rules

verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } и { $second }
rules-unknown-game = неизвестная игра { $name }; есть такие: { $games }
rules-absent-game = в этой программе нет правил игры { $game }
rules-other-game = это партия игры { $given }, а не { $expected }
rules-unknown-version = правила версии { $version } неизвестны этой версии Lozenge
rules-seats =
    { $max ->
        [1] в игре «{ $game }» одно место, а не { $seats }
       *[other] в игре «{ $game }» мест от { $min } до { $max }, а не { $seats }
    }
rules-setup = невозможная расстановка: { $cause }
rules-setup-foreign-card = карты { $card } в этой колоде нет
rules-setup-card-twice = карта { $card } встречается в колоде дважды
rules-setup-card-missing = карт в колоде { $listed } из { $all }: не хватает { $card }
rules-option-none = неизвестный параметр { $name }: у игры «{ $game }» нет параметров
rules-option-unknown = неизвестный параметр { $name }: у игры «{ $game }» есть параметры { $known }
rules-preset-none = неизвестный режим { $name }: у игры «{ $game }» нет режимов
rules-preset-unknown = неизвестный режим { $name }: у игры «{ $game }» есть режимы { $known }
rules-option-wrong = параметр `{ $name }` принимает { $accepts }, а не { $value }
rules-option-twice = параметр `{ $name }` задан дважды
rules-accepts-boolean = true или false
rules-accepts-integer = целое число от { $min } до { $max }
rules-accepts-choice = одно из значений { $values }
rules-option-deck = Колода: королевские тузы — дикие, в «500» 64 карты, а у знаков «Зодиака» особые свойства
rules-option-jokers = Добавить два диких джокера
rules-move-help = { $example }: { $meaning }
rules-over = игра окончена
rules-not-a-move = { $text } — не ход: { $why }
rules-move-too-long =
    { $bytes ->
        [one] он длиннее { $bytes } байта
        [few] он длиннее { $bytes } байт
        [many] он длиннее { $bytes } байт
       *[other] он длиннее { $bytes } байт
    }
rules-more-after-move = после хода есть лишний текст
rules-joker = Джокер { $number }
rules-not-a-card = { $text } — не карта: { $why }
rules-card-form = напишите достоинство и масть, например 10H или QS
rules-not-held = у вас на руке нет карты { $card }
rules-count = { $count }
rules-cards =
    { $count ->
        [one] { rules-count } карту
        [few] { rules-count } карты
        [many] { rules-count } карт
       *[other] { rules-count } карт
    }
rules-beside =
    { $direction ->
        [up] над { $neighbour }
        [down] под { $neighbour }
        [left] слева от { $neighbour }
       *[right] справа от { $neighbour }
    }
rules-cell-form = клетка — это два целых числа от -999 до 999, например 8D@0,-1
rules-cell-taken = клетка { $cell } занята картой { $card }: класть можно только в пустую
rules-cell-apart = клетка { $cell } не касается ни одной карты: карту кладут рядом с другой
rules-misfit = { $card } нельзя положить { rules-beside }: { $why }
rules-misfit-higher = нужна карта на один старше, ранга { $rank }
rules-misfit-lower = нужна карта на один младше, ранга { $rank }
rules-misfit-end = здесь ранги кончаются, а по кругу они не идут
rules-misfit-colour = нужен другой цвет
rules-misfit-suit = нужна та же масть
rules-record-too-large = запись больше { $mib } МиБ, а столько не нужно ни одной игре
rules-record-malformed = это не запись партии: { $cause }
rules-record-not-text = это не текст в UTF-8 или UTF-16
rules-record-not-object = нужен объект JSON, который начинается с `{ "{" }`
rules-record-empty = в ней ничего нет
rules-record-long-seed =
    { $bytes ->
        [one] seed: длиннее { $bytes } байта
        [few] seed: длиннее { $bytes } байт
        [many] seed: длиннее { $bytes } байт
       *[other] seed: длиннее { $bytes } байт
    }
rules-record-format = формат записи { $format } неизвестен этой версии Lozenge: она читает формат 1
rules-record-move = полуход { $ply }, ход { $text }: { $why }
rules-record-no-proof = в записи нет доказательства сида: оно есть только у партий, которые раздавал сервер
rules-record-setup-with-proof = в записи задана расстановка, поэтому расклад получен не из доказанного сида
rules-record-nonces = доказательству нужно по нонсу на каждое место: { $seats }, а не { $nonces }
rules-proof-commitment = SHA-256 секрета не совпадает с обязательством
rules-proof-seed = сид не выводится из секрета и нонсов

## tomb

tomb-name = Гробница Наполеона
tomb-summary = За один проход соберите карты: вверх от семёрок в углах и вниз от шестёрок в гробнице.
tomb-help-draw = открыть верхнюю карту колоды в сброс; проход только один
tomb-help-corner = переложить верхнюю карту в угол (ne, se, sw, nw), где собирают от 7 до короля
tomb-help-tomb = переложить верхнюю карту в гробницу, где четыре раза собирают от 6 до туза
tomb-help-cell = отложить верхнюю карту сброса в пустую боковую ячейку (n, e, s, w)
tomb-help-sixes = отложить шестёрку; sixes-tomb вводит её в игру
tomb-help-stop = сдаться
tomb-place-ne = северо-восточный угол
tomb-place-se = юго-восточный угол
tomb-place-sw = юго-западный угол
tomb-place-nw = северо-западный угол
tomb-place-tomb = гробница
tomb-place-n = северная ячейка
tomb-place-e = восточная ячейка
tomb-place-s = южная ячейка
tomb-place-w = западная ячейка
tomb-place-sixes = стопка шестёрок
tomb-place-waste = сброс
tomb-name-stock = Колода
tomb-name-waste = Сброс
tomb-name-sixes = Шестёрки
tomb-score = На основаниях
tomb-draw = Открывает { $card }
tomb-shift = Перекладывает { $card } ({ $from } → { $to })
tomb-stop = Останавливается, собрав { rules-cards }
tomb-wins = { $play } и побеждает
tomb-refusal-stock-empty = открыть карту нельзя: колода пуста, а проход только один
tomb-refusal-empty = { $place }: здесь нет карт
tomb-refusal-from-foundation = с основания карты не снимают
tomb-refusal-only-to-foundation = { $place }: отсюда карту можно переложить только на основание — в угол или в гробницу
tomb-refusal-to-waste = в сброс карты попадают только из колоды
tomb-refusal-wrong-rank =
    { $rank ->
        [1] { $place } не принимает { $card }: сейчас нужен туз
        [11] { $place } не принимает { $card }: сейчас нужен валет
        [12] { $place } не принимает { $card }: сейчас нужна дама
        [13] { $place } не принимает { $card }: сейчас нужен король
       *[other] { $place } не принимает { $card }: сейчас нужна { $rank }
    }
tomb-refusal-complete = { $place }: здесь всё уже собрано
tomb-refusal-taken = { $place } занята картой { $card }: в ячейке помещается только одна
tomb-refusal-not-a-six = { $card } нельзя отложить к шестёркам: туда кладут только шестёрки
tomb-move-form = напишите ход вида waste-ne, n-tomb, draw или stop
tomb-pile-names = стопки называются waste, sixes, tomb, n, e, s, w, ne, se, sw и nw
tomb-preset-classic = Классика
tomb-preset-classic-meaning = Традиционная игра с одним проходом колоды
tomb-preset-relaxed = Спокойный
tomb-preset-relaxed-meaning = Второй проход колоды, с которым сходится большинство раскладов
tomb-option-passes = Сколько раз можно пройти колоду вместо одного

## tournaments

tournament-bot =
    { $level ->
        [easy] Бот { $number } (лёгкий)
       *[normal] Бот { $number } (средний)
        [hard] Бот { $number } (сильный)
    }
error-organiser-guest = создать клуб или турнир может только зарегистрированный игрок
error-organiser-managed = аккаунт, которым управляет клуб, не может быть организатором
error-format = формат — одно из значений swiss, round_robin, knockout и arena
error-format-seats = для кругового турнира и турнира на выбывание нужны столы на двоих, а здесь мест { $seats }; выберите swiss или arena
error-duplicate-no-deal = в этой игре нет расклада, который можно повторить за всеми столами
error-duplicate-format = для одинаковых раскладов все столы должны играть тур одновременно; выберите swiss или round_robin
error-rounds-format = число туров выбирают только в швейцарской системе
error-rounds = число туров — от 1 до { $most }
error-rounds-field =
    при таком числе игроков ({ $players }) не сыграть { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
        [many] { $rounds } туров
       *[other] { $rounds } туров
    } без повторных встреч; максимум — { $most }
error-best-of-format = матчи из нескольких партий бывают только в турнире на выбывание
error-best-of = число партий в матче должно быть нечётным и не больше { $most }
error-round-limit =
    { $days ->
        [one] лимит времени — от 1 секунды до { $days } дня
        [few] лимит времени — от 1 секунды до { $days } дней
        [many] лимит времени — от 1 секунды до { $days } дней
       *[other] лимит времени — от 1 секунды до { $days } дней
    }
error-break =
    { $days ->
        [one] перерыв — не больше { $days } дня
        [few] перерыв — не больше { $days } дней
        [many] перерыв — не больше { $days } дней
       *[other] перерыв — не больше { $days } дней
    }
error-start-past = время начала уже прошло
error-start-far = до начала больше года
error-no-tournament = такого турнира нет
error-no-pairing = в этом турнире нет такой пары
error-not-organiser = это может только организатор
error-tournament-over = турнир окончен
error-too-few-entrants = записалось слишком мало игроков
error-entry-closed = запись на этот турнир уже закрыта
error-field-full =
    { $limit ->
        [one] в турнире может быть не больше { $limit } игрока
        [few] в турнире может быть не больше { $limit } игроков
        [many] в турнире может быть не больше { $limit } игроков
       *[other] в турнире может быть не больше { $limit } игроков
    }
error-not-entered = этот игрок не участвует в турнире
error-entrant-removed = организатор исключил вас из этого турнира
error-entry-blocked = вы не можете участвовать в этом турнире
error-points = укажите очки от 0 до 1 для каждого игрока за столом (их { $players })
error-tie-settled = этот матч завершён, и сетка ушла дальше
error-tie-undecided = турнир окончен, а так его финал остался бы без победителя
error-trf = отчёт TRF есть только у швейцарки со столами на двоих и без одинаковых раскладов
error-tournament-status = статус турнира — waiting, playing или finished
error-in-tournament = в турнирной партии нет подсказок, возвратов хода и реванша
error-sealed = этот расклад ещё играют за другими столами; он откроется, когда закончит последний
error-no-club = такого клуба нет
error-not-member = это могут только участники клуба
error-other-not-member = { $who } не состоит в клубе
error-member-removed = организатор исключил вас из этого клуба
error-join-blocked = вы не можете вступить в этот клуб
error-role = роль — одно из значений organiser, member и removed
error-role-guest = организатором может быть только зарегистрированный игрок, который сам управляет своим аккаунтом
error-last-organiser = клубу нужен организатор; сначала назначьте другого или распустите клуб
error-club-busy = у клуба есть неоконченный турнир
error-club-chat-off = в этом клубе чат выключен
error-club-silenced = организатор запретил вам чат в этом клубе
error-club-daily = расклад дня общий для всех и не может быть клубным
error-managed-leave = вашим аккаунтом управляет клуб, поэтому вывести вас из него может только организатор
error-managed-email = у аккаунта, которым управляет клуб, нет почты
error-not-managed = клуб не управляет этим аккаунтом
error-managed-moderator = это аккаунт модератора, изменить его может только администратор
error-no-names = укажите хотя бы одно имя, по одному в строке
error-name-in-list = строка { $line }: { $why }
error-rate-founding = создано слишком много клубов и турниров; повторите через { $seconds } с
error-limit-organised = достигнут лимит неоконченных турниров на организатора: { $limit }
error-limit-entered = достигнут лимит неоконченных турниров на игрока: { $limit }
error-limit-returns = достигнут лимит записей одного игрока на один турнир: { $limit }
error-limit-entered-bots = достигнут лимит ботов в одном турнире: { $limit }
error-limit-organised-bots = достигнут лимит ботов в неоконченных турнирах одного организатора: { $limit }
error-limit-organising = достигнут лимит изменений одного турнира: { $limit }
error-limit-clubs = достигнут лимит клубов на игрока: { $limit }
error-limit-members = достигнут лимит участников одного клуба: { $limit }
error-limit-names =
    { $limit ->
        [one] за раз можно не больше { $limit } имени, а здесь их { $count }
        [few] за раз можно не больше { $limit } имён, а здесь их { $count }
        [many] за раз можно не больше { $limit } имён, а здесь их { $count }
       *[other] за раз можно не больше { $limit } имён, а здесь их { $count }
    }

## browser/account

web-account-title = Аккаунт и настройки
web-account-playing-as = Вы играете как { $name }
web-account-not-needed = Играть можно и без аккаунта.
web-account-name = Имя
web-account-password = Пароль
web-account-your-password = Ваш пароль
web-account-log-out = Выйти
web-account-logged-out = Вы вышли из аккаунта.
web-account-sections = Разделы аккаунта
web-account-general = Общие
web-account-security = Безопасность
web-account-notifications = Уведомления
web-account-privacy = Приватность
web-account-programs = Программы
web-account-no-section = В аккаунте нет такого раздела.
web-account-silenced = Модератор запретил вам чат { $term }. Играть можно, писать — нет.
web-account-name-locked = Модератор дал вам это имя и закрепил его { $term }.
web-account-register = Создать аккаунт
web-account-register-why = С паролем имя станет только вашим, а партии будут доступны на любом устройстве.
web-account-registered = Аккаунт создан, ваши партии сохранены.
web-account-registered-before = Аккаунт уже создан, с паролем из первой попытки.
web-account-log-in = Войти
web-account-guest-has-matches = У гостя { $name } есть партии, и ключ к ним хранится только в этом браузере. Если войти, вы потеряете их навсегда. Чтобы сохранить их, создайте для гостя аккаунт.
web-account-keep-guest = Создать аккаунт
web-account-lose-guest = Войти и потерять их
web-account-forgot = Забыли пароль?
web-account-forgot-guest = Там подойдёт и код восстановления гостя.
web-account-logged-in = Вы вошли.
web-account-again = Войдите снова
web-account-again-why = Сеанс на этом устройстве завершён: так бывает, если сменить пароль или завершить сеанс с другого устройства. Ваши партии продолжаются, и часы в них идут.
web-account-banned = Вы забанены
web-account-banned-back = Если бан закончится, этот браузер сам вернёт вас в аккаунт — если только вы не играли в нём под другим именем.
web-account-stay-out = Продолжить без входа
web-account-old-password = Текущий пароль
web-account-new-password = Новый пароль
web-account-change-password = Сменить пароль
web-account-password-changed = Пароль изменён, сеансы на других устройствах завершены. Токены API действуют, пока вы их не отзовёте.
web-account-data = Ваши данные
web-account-export = Выгрузить всё
web-account-held-back = У неоконченной партии и у сегодняшнего расклада дня ещё нет полной записи, поэтому в файле они такие, какими их видите вы.
web-account-delete = Удалить аккаунт
web-account-delete-confirm = Я понимаю, что это необратимо
web-account-delete-help = Ваши партии останутся, но без вашего имени.
web-account-delete-submit = Удалить навсегда
web-account-deleted = Аккаунт удалён.
web-devices-title = Устройства
web-devices-this = Это устройство
web-devices-other = Другое устройство
web-devices-since = Вход { $day }
web-devices-used = активность { $day }
web-devices-push = получает уведомления
web-devices-log-out = Завершить сеанс: { $device }
web-devices-logged-out = Сеанс на том устройстве завершён.
web-move-title = Перенос на телефон
web-move-why = Отсканируйте код другим устройством, и на нём откроется ваш аккаунт со всеми партиями. Здесь вы тоже останетесь в аккаунте.
web-move-show = Показать код
web-move-qr = QR-код для входа на другом устройстве
web-move-warning = Код одноразовый и действует пять минут. С ним можно играть от вашего имени, поэтому никому его не показывайте.
web-move-link = Или откройте там эту ссылку
web-move-copy = Копировать ссылку
web-move-hide = Скрыть
web-move-arrived = Вход на другом устройстве выполнен.
web-move-expired = Срок действия кода истёк.
web-move-loopback = Этот адрес работает только на этом компьютере. Откройте Lozenge по сетевому адресу компьютера и покажите код там.
web-tokens-title = Токены API
web-tokens-made = Создан { $day }
web-tokens-revoke = Отозвать
web-tokens-revoke-named = Отозвать «{ $label }»
web-tokens-label = Для чего он
web-tokens-make = Создать токен
web-tokens-shown-once = Токен показывается только один раз.
web-tokens-copy = Копировать токен
web-tokens-help = С токеном программа может играть от вашего имени через { $link }, пока вы его не отзовёте. Смена пароля на него не влияет.
    .link = API
web-bot-account-title = Аккаунт бота
web-bot-account-why = Если с этого аккаунта играет программа, пометьте его как бота. Метку рядом с именем увидят все, а в подборе он будет попадаться только тем, кто согласен играть с программами.
web-bot-account-mark = Пометить аккаунт как бота
web-bot-account-question = { $name } станет ботом навсегда: снять метку нельзя. Если вы сами играете под этим именем, создайте для программы другой аккаунт.
web-bot-account-keep = Оставить как есть
web-bot-account-confirm = Пометить навсегда
web-bot-account-marked = Этот аккаунт навсегда помечен как бот.
web-code-title = Код восстановления
web-code-why =
    { $guest ->
        [yes] Если браузер вас забудет, код восстановления вернёт ваши партии. Новый код отменяет старый.
       *[no] Если вы забудете пароль, код восстановления позволит задать новый. Новый код отменяет старый.
    }
web-code-make = Создать новый код
web-code-save = Сохраните код восстановления
web-code-shown-once = Он показывается только один раз. Зная его и ваше имя, можно задать новый пароль, поэтому храните его там, где его никто не прочтёт.
web-code-copy = Копировать
web-code-download = Скачать
web-code-saved = Код сохранён
web-code-file =
    Код восстановления Lozenge

    Имя: { $name }
    Код: { $code }

    С ним можно один раз задать новый пароль по адресу { $address }
web-email-title = Почта
web-email-why = На подтверждённый адрес приходят ссылка для сброса пароля и выбранные вами уведомления. Другие игроки его не видят.
web-email-address = Адрес почты
web-email-send = Отправить ссылку
web-email-state =
    { $state ->
        [queued] Ссылка отправляется на { $address }.
        [delayed] Почтовый сервер сейчас недоступен. Ссылка уйдёт на { $address }, как только он заработает.
        [refused] Почтовый сервер отклонил адрес { $address }. Проверьте, нет ли в нём опечатки.
        [sent] Ссылка отправлена на { $address }. Откройте её, чтобы подтвердить адрес: до этого уведомления приходить не будут.
        [confirmed] Адрес { $address } подтверждён.
       *[other] Адрес { $address } не подтверждён.
    }
web-email-change = Сменить адрес
web-email-again = Сменить адрес или отправить ссылку снова
web-email-remove = Удалить адрес
web-email-remove-question = Точно удалить?
web-email-removed = Адрес удалён.
web-channels-title = О чём и куда сообщать
web-channels-kind = Событие
web-channels-inbox = Входящие
web-channels-push = Пуш
web-channels-email = Почта
web-channels-box = { $kind }: { $channel }
web-channels-help =
    { $mail ->
        [yes] Пуш-уведомления и письма
       *[no] Пуш-уведомления
    } приходят, когда вас нет на сайте или что-то осталось непрочитанным. О столе, за которым вы сидите, ничего не отправляется.
web-kind-your-turn = Ваш ход
web-kind-time-low = Время на исходе
web-kind-challenge = Вам бросили вызов
web-kind-challenge-declined = Ваш вызов отклонён
web-kind-match-began = Партия началась
web-kind-match-ended = Партия окончена
web-kind-moderated = Решение модератора
web-preferences-saved = Сохранено.
web-privacy-title = Другие игроки
web-privacy-challengers = Кто может бросить вам вызов
web-privacy-anyone = Все
web-privacy-registered = С аккаунтом
web-privacy-friends = Друзья
web-privacy-nobody = Никто
web-privacy-challengers-help =
    { $challengers ->
        [registered] Игроки с аккаунтом и гости, на которых вы подписаны.
        [friends] Только те, на кого вы подписаны.
        [nobody] Сами вы можете бросать вызовы и садиться за чужие столы.
       *[other] Все, кого вы не заблокировали.
    }
web-privacy-online = Показывать, что я в сети
web-privacy-online-help = Ваши подписчики видят, что вы в сети или играете.
web-blocks-title = Заблокированные
web-blocks-help = Они не могут бросить вам вызов, подписаться на вас, сесть за ваш стол или попасть с вами в пару, и вы не видите сообщений друг друга.
web-blocks-none = Вы никого не заблокировали. Это можно сделать в профиле игрока или рядом с сообщением в чате.
web-blocks-lift = Разблокировать
web-blocks-lift-named = Разблокировать игрока { $name }
web-mutes-title = Скрытые
web-mutes-help = Вы не видите их сообщений ни в одном чате.
web-mutes-none = Вы никого не скрыли. Это можно сделать рядом с сообщением в чате.
web-mutes-lift = Показывать
web-mutes-lift-named = Показывать сообщения игрока { $name }
web-preferences-title = На этом устройстве
web-preferences-theme = Тема
web-preferences-system = Системная
web-preferences-light = Светлая
web-preferences-dark = Тёмная
web-preferences-sound = Звук
web-preferences-sound-help = Сигнал, когда наступает ваш ход.
web-preferences-motion = Анимация ходов
web-preferences-motion-help = Не работает, если в системе включено уменьшение движения.

## browser/app

web-app-name = Lozenge
web-app-skip = Перейти к содержимому
web-app-menu = Меню
web-app-links = Основные разделы
web-app-play = Играть
web-app-learn = Обучение
web-app-puzzles = Задачи
web-app-tournaments = Турниры
web-app-community = Люди
web-app-clubs = Клубы
web-app-friends = Друзья
web-app-matches = Партии
web-app-leaders = Лидеры
web-app-rules = Правила
web-app-cards = Карты
web-app-print = Печать
web-app-inbox =
    { $count ->
        [0] Входящие
       *[other] Входящие, непрочитанных: { $count }
    }
web-app-log-in = Войти
web-app-settings = Настройки
web-app-account = Аккаунт и настройки
web-app-profile = Ваш профиль
web-app-reference = Справочник API
web-app-tab = { $title } · { web-app-name }
web-app-reconnecting =
    { $timed ->
        [yes] Переподключение… Ваши часы могут идти.
       *[no] Переподключение…
    }
web-app-unreachable = Сервер сейчас недоступен.
web-app-choose-game = Выберите игру
web-app-played-alone = «{ $game }» — игра для одного: в ней нет ни подбора соперника, ни рейтинга.
web-app-no-quick-match = В игре «{ $game }» нет подбора соперника. Откройте стол и пригласите кого-нибудь.
web-app-no-game = Игры, указанной в этом адресе, нет.
web-app-fault = Что-то пошло не так
web-app-fault-why = Обновите страницу. Ни один ход не потерян.
web-app-no-page = Страница не найдена
web-app-no-page-why = По этому адресу ничего нет.
web-guest-name = { $stone } { $beast }
web-guest-stones = Агатовый Алмазный Бирюзовый Гранатовый Золотой Коралловый Лазурный Медный Нефритовый Опаловый Рубиновый Янтарный Яшмовый
web-guest-beasts = Барс Беркут Бобр Журавль Зубр Зяблик Ибис Лис Олень Соболь Сокол Стриж Филин
web-guest-ended = Ваш гостевой сеанс закончился. В следующей игре вы станете новым гостем.
web-rename-label = Ваше имя
web-rename-submit = Сменить имя
web-rename-warning = Имя для входа тоже изменится.
web-rename-done = Имя изменено.
web-rename-done-registered = Имя изменено. Входите под новым.

## browser/baseball

web-baseball-tagline = 2 игрока
web-baseball-blurb = Нападение и защита одной колодой. На любой удар есть ответ, были бы карты.
web-baseball-unit =
    { $score ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очков
    }
web-baseball-discard = Король отменил ваш ход. Выберите, какую карту сбросить.
web-baseball-no-play = Этой картой не сыграть. Выберите другую.
web-baseball-pick =
    { $batting ->
       *[yes] Вы в нападении. Выберите карту.
        [no] Вы в защите. Выберите карту.
    }
web-baseball-to-side = { $side }: { $words }
web-baseball-challenged = Ваш удар перехватывают картой { $card }, сила { $value }.
web-baseball-rival-announces = Соперник { $deed }.
web-baseball-side-announces = Команда «{ $side }» { $deed }.
web-baseball-if-allowed = Если пропустить: { $outcome }.
web-baseball-or-answer = Или ответьте картой.
web-baseball-allow = Пропустить
web-baseball-auto-allow = Пропускать автоматически, когда нечем ответить
web-baseball-auto-allow-help = Против ботов и в одиночной игре. В игре с людьми оставьте за столом поручение.
web-baseball-league = Удары лиги: перевес 1 — сингл, 5 — дабл, 9 — трипл, 13 — хоум-ран.
web-baseball-stock =
    { $cards ->
        [one] В колоде { $cards } карта.
        [few] В колоде { $cards } карты.
        [many] В колоде { $cards } карт.
       *[other] В колоде { $cards } карт.
    }
web-baseball-stock-peeked =
    { $cards ->
        [one] В колоде { $cards } карта, сверху { $top }.
        [few] В колоде { $cards } карты, сверху { $top }.
        [many] В колоде { $cards } карт, сверху { $top }.
       *[other] В колоде { $cards } карт, сверху { $top }.
    }
web-baseball-known = У соперника есть { $cards }.
web-baseball-over =
    { $innings ->
        [one] Счёт { $runs } после { $innings } иннинга.
        [few] Счёт { $runs } после { $innings } иннингов.
        [many] Счёт { $runs } после { $innings } иннингов.
       *[other] Счёт { $runs } после { $innings } иннингов.
    }
web-baseball-both-sides = Обе команды
web-baseball-seat =
    { $batting ->
        [yes] { web-table-cards }, бьёт
       *[no] { web-table-cards }
    }
web-baseball-line-score = Счёт по иннингам
web-baseball-runs = Очки
web-baseball-visitors = Гости
web-baseball-hosts = Хозяева
web-baseball-final = Итог
web-baseball-inning =
    { $half ->
       *[top] Верх { $inning }-го
        [bottom] Низ { $inning }-го
    }
web-baseball-outs = Ауты
web-baseball-turns-left = Ещё ходов
web-baseball-field =
    { $outs ->
        [one] { $inning }. { $outs } аут.
        [few] { $inning }. { $outs } аута.
        [many] { $inning }. { $outs } аутов.
       *[other] { $inning }. { $outs } аутов.
    }
web-baseball-base =
    { $base ->
       *[home] Дом
        [first] Первая
        [second] Вторая
        [third] Третья
    }
web-baseball-base-empty = { web-baseball-base }: { $card }, цена { $worth }.
web-baseball-base-taken = { web-baseball-base }: { $card }, цена { $worth }, бегущий с запасом { $margin }.
web-baseball-call-out = Аут
web-baseball-call-caught-out = Мяч пойман
web-baseball-call-forced-out = Форс-аут
web-baseball-call-sacrifice = Жертва
web-baseball-call-stolen-base = База украдена
web-baseball-call-caught-stealing = Пойман на краже
web-baseball-call-picked-off = Пикофф
web-baseball-call-safe = Сейф
web-baseball-call-cancelled = Отмена
web-baseball-call-third-out = Третий аут
web-baseball-call-no-turns = Ходы кончились
web-baseball-call-change = Смена сторон
web-baseball-call-hit =
    { $bases ->
        [1] Сингл
        [2] Дабл
        [3] Трипл
       *[other] Хоум-ран
    }
web-baseball-other-plays = Другие ходы
web-baseball-put-back = Вернуть карту
web-baseball-orders = Варианты порядка
web-baseball-order = Верните три карты в колоду, начиная с верхней:
web-baseball-plays = Ходы картой { $card }
web-baseball-play-as = Сыграть как { BOLD($rank) }
web-baseball-play =
    { $verb ->
       *[hit] Удар
        [challenge] Перехват
        [cancel] Отмена
        [discard] Сброс
        [steal] Кража
        [sacrifice] Жертва
        [pickoff] Пикофф
        [force] Форс-аут
        [base] База
        [relief] Замена
        [peek] Разведка
        [earth] Земля
        [air] Воздух
    }
web-baseball-step =
    { $verb ->
       *[steal] Потратить карту на кражу. Бегущий стоит на базе:
        [sacrifice] Потратить карту и продвинуть бегущего с базы:
        [pickoff] Потратить карту на пикофф бегущего на базе:
        [force] Потратить валета на форс-аут бегущего на базе:
        [base] Положить эту карту на место базы. Это весь ваш ход.
        [relief] Сбросить эту карту и ещё одну, взять две. Это весь ваш ход. Выберите вторую.
        [peek] Потратить даму и ход, чтобы увидеть три верхние карты колоды и поменять их порядок.
        [earth] Сразу сделать этот знак базой и продолжить ход.
        [air] Сбросить этот знак, взять две карты и продолжить ход.
    }
web-baseball-effect-discard = Сбросить эту карту.
web-baseball-effect-king = { web-baseball-effect-void } Соперник сбрасывает карту, вы тратите короля и ход.
web-baseball-effect-water = { web-baseball-effect-void } Вы тратите знак и продолжаете ход.
web-baseball-effect-void =
    { $voids ->
       *[play] Ход соперника отменён.
        [challenge] Перехват отменён, ваш удар в силе.
    }
web-baseball-gist-hit =
    { $bases ->
        [0] аут
        [1] сингл
        [2] дабл
        [3] трипл
       *[other] хоум-ран
    }
web-baseball-gist-challenge =
    { $stops ->
       *[yes] ловит
        [no] мимо
    }
web-baseball-gist-cancel = отмена
web-baseball-hint =
    { $verb ->
       *[allow] пропустить
        [hit] ударить картой { $card }
        [challenge] перехватить картой { $card }
        [cancel] отменить картой { $card }
        [discard] сбросить { $card }
        [steal]
            { $base ->
                [first] кража с первой базы картой { $card }
                [second] кража со второй базы картой { $card }
                [third] кража с третьей базы картой { $card }
               *[home] кража из дома картой { $card }
            }
        [sacrifice]
            { $base ->
                [first] пожертвовать { $card } ради бегущего на первой базе
                [second] пожертвовать { $card } ради бегущего на второй базе
                [third] пожертвовать { $card } ради бегущего на третьей базе
               *[home] пожертвовать { $card } ради бегущего в доме
            }
        [pickoff]
            { $base ->
                [first] пикофф на первой базе картой { $card }
                [second] пикофф на второй базе картой { $card }
                [third] пикофф на третьей базе картой { $card }
               *[home] пикофф в доме картой { $card }
            }
        [force]
            { $base ->
                [first] форс-аут на первой базе картой { $card }
                [second] форс-аут на второй базе картой { $card }
                [third] форс-аут на третьей базе картой { $card }
               *[home] форс-аут в доме картой { $card }
            }
        [base]
            { $base ->
                [first] положить { $card } на первую базу
                [second] положить { $card } на вторую базу
                [third] положить { $card } на третью базу
               *[home] положить { $card } в дом
            }
        [relief] сбросить { $card } при замене
        [peek] разведка картой { $card }
        [earth]
            { $base ->
                [first] положить знак Земли { $card } на первую базу
                [second] положить знак Земли { $card } на вторую базу
                [third] положить знак Земли { $card } на третью базу
               *[home] положить знак Земли { $card } в дом
            }
        [air] обменять знак Воздуха { $card } на две карты
    }
web-baseball-hint-order = вернуть карты в порядке { $cards }

## browser/cards

web-card =
    { $suit ->
       *[C] { web-card-face } треф
        [D] { web-card-face } бубен
        [H] { web-card-face } червей
        [S] { web-card-face } пик
    }
web-card-face =
    { $index ->
        [A] Туз
        [J] Валет
        [Q] Дама
        [K] Король
        [R] Королевский туз
       *[other] { $index }
    }
web-card-wild =
    { $kind ->
       *[joker] Джокер { $number }
        [bower] Старший бауэр { $number }
    }
web-card-sign =
    { $suit ->
       *[C] { web-card-sign-name }, знак Огня, { web-card }
        [D] { web-card-sign-name }, знак Земли, { web-card }
        [H] { web-card-sign-name }, знак Воды, { web-card }
        [S] { web-card-sign-name }, знак Воздуха, { web-card }
    }
web-card-sign-name =
    { $sign ->
       *[aries] Овен
        [taurus] Телец
        [gemini] Близнецы
        [cancer] Рак
        [leo] Лев
        [virgo] Дева
        [libra] Весы
        [scorpio] Скорпион
        [sagittarius] Стрелец
        [capricorn] Козерог
        [aquarius] Водолей
        [pisces] Рыбы
    }
web-hand = Рука
web-hand-no-play = нет хода

## browser/clubs

web-clubs-title = Клубы
web-clubs-lead = У клуба свои столы, своя таблица и свои турниры.
web-clubs-mine = Ваши клубы
web-clubs-open = Открытые клубы
web-clubs-none = Открытых клубов пока нет.
web-clubs-start = Создать клуб
web-clubs-submit = Создать клуб
web-club-name = Название
web-club-closed = Закрыт для посторонних
web-club-closed-help = Его видят только участники, а вступить можно по ссылке.
web-club-about =
    { $closed ->
        [yes] Закрытый клуб
       *[no] Открытый клуб
    } · { $members ->
        [one] { $members } участник
        [few] { $members } участника
        [many] { $members } участников
       *[other] { $members } участников
    }
web-club-role =
    { $role ->
        [organiser] организатор
        [removed] исключён
       *[other] участник
    }
web-club-not-shown = Не удалось показать клуб
web-club-maybe-closed = Закрытый клуб доступен только участникам или по его последней ссылке.
web-club-sections = Разделы клуба
web-club-no-section = Для вас в клубе нет такого раздела.
web-club-overview = Обзор
web-club-join = Вступить в клуб
web-club-joined = Вы вступили в клуб.
web-club-removed = Организатор исключил вас из этого клуба.
web-club-leave = Выйти из клуба
web-club-really-leave = Точно выйти?
web-club-leave-closed = Чтобы вернуться, понадобится ссылка.
web-club-invite = Пригласить участников
web-club-tables = Открытые столы
web-club-no-tables = Сейчас никто не ждёт.
web-club-host = Открыть стол
web-club-history = Партии клуба
web-club-standings = Таблица
web-club-standings-how = Победа — 1 очко, ничья — пол-очка. Учитываются турниры клуба и его партии между людьми.
web-club-no-results = Результатов пока ни у кого нет.
web-club-game = Игра
web-club-all-games = Все игры
web-club-points = Очки
web-club-tally = В–Н–П
web-club-members = Участники
web-member-silenced = без чата
web-member-managed = аккаунт клуба
web-member-manage = Управление участником { $name }
web-member-promote = Сделать организатором
web-member-demote = Сделать обычным участником
web-member-silence = Запретить чат в клубе
web-member-unsilence = Разрешить чат
web-member-remove = Исключить из клуба
web-member-really-remove = Точно исключить?
web-member-remove-warning = Вступить снова можно будет только с вашего разрешения.
web-member-let-back = Разрешить вернуться
web-member-reset = Сбросить пароль
web-member-really-reset = Точно сбросить?
web-member-reset-warning = Старый пароль перестанет работать, а вы получите новую карточку.
web-member-delete = Удалить аккаунт
web-member-really-delete = Точно удалить?
web-member-delete-warning = Это необратимо.
web-accounts = Аккаунты
web-accounts-title = Аккаунты для класса
web-accounts-why = На каждое имя создаётся аккаунт без почты и карточка для входа, которую можно распечатать. Сбросить пароль можно в разделе «{ web-club-members }».
web-accounts-names = Имена, по одному в строке
web-accounts-help = До 50 за раз. Имена видны всем, поэтому пишите их без фамилий или берите ники. К занятому имени добавится число.
web-accounts-submit = Создать аккаунты
web-slips = Карточки для входа
web-slips-once = Распечатайте их сейчас: увидеть пароли снова не получится.
web-slips-print = Печать
web-slips-done = Убрать
web-slips-really-done = Точно убрать?
web-slip-address = Вход: { $link }
web-slip-name = Имя
web-slip-password = Пароль
web-slip-qr = QR-код страницы входа
web-club-settings = Настройки
web-club-chat = Чат за столами клуба
web-club-closing-help = Его видят только участники. При закрытии создаётся новая ссылка.
web-club-save = Сохранить
web-club-saved = Сохранено.
web-club-new-code = Сменить ссылку
web-club-really-new-code = Точно сменить?
web-club-new-code-warning = Старые ссылка и QR-код перестанут работать. Участники останутся.
web-club-new-code-done = У клуба новая ссылка.
web-club-disband = Распустить клуб
web-club-really-disband = Точно распустить?
web-club-disband-warning = Партии останутся, а аккаунты клуба станут обычными. Это необратимо.
web-club-disbanded = Клуб распущен.

## browser/combat

web-combat-tagline = 2–6 игроков
web-combat-blurb = Проведите фишки через звезду. Суперфишки прыгают дальше и берут друг друга.
web-combat-unit = до цели
web-combat-revive = Можно возродить суперфишку: выберите подсвеченную лунку в своём доме.
web-combat-must-pass = Ходов нет, придётся пасовать.
web-combat-pick-after-capture = Вашу суперфишку взяли! Выберите фишку.
web-combat-pick = Ваш ход. Выберите фишку.
web-combat-pick-to-race =
    { $supers ->
        [one] Доведите { $supers } фишку-звезду до дальнего ромба. Выберите фишку.
        [few] Доведите { $supers } фишки-звезды до дальнего ромба. Выберите фишку.
        [many] Доведите { $supers } фишек-звёзд до дальнего ромба. Выберите фишку.
       *[other] Доведите { $supers } фишек-звёзд до дальнего ромба. Выберите фишку.
    }
web-combat-hemmed-in = Эта фишка заперта. Выберите другую.
web-combat-choose = Выберите подсвеченную лунку.
web-combat-decline = Отказаться
web-combat-plan = Планировать
web-combat-plan-done = Готово
web-combat-plan-retract = Убрать последний запланированный ход
web-combat-plan-prompt =
    { $picked ->
        [yes] Выберите любую лунку. Ход будет сделан в вашу очередь, если он возможен.
       *[no] Выберите фишку, чтобы запланировать ход.
    }
web-combat-hint-decline = не возрождать суперфишку
web-combat-hint-revive = возродить суперфишку на { $hole }
web-combat-hint-capture = пойти суперфишкой с { $from } на { $to } и взять суперфишку
web-combat-hint-move =
    { $isSuper ->
        [yes] пойти суперфишкой с { $from } на { $to }
       *[no] пойти фишкой с { $from } на { $to }
    }
web-combat-out = Вне игры
web-combat-turns = ходы: { $turns } из { $most }
web-combat-captured =
    { $supers ->
        [one] потеряна { $supers } суперфишка
        [few] потеряны { $supers } суперфишки
        [many] потеряно { $supers } суперфишек
       *[other] потеряно { $supers } суперфишек
    }
web-combat-across = дошло { $across } из { $supers }
web-combat-over-race =
    { $supers ->
        [one] У победителя на финише { $supers } суперфишка.
        [few] У победителя на финише { $supers } суперфишки.
        [many] У победителя на финише { $supers } суперфишек.
       *[other] У победителя на финише { $supers } суперфишек.
    }
web-combat-over-last-left = Взята последняя суперфишка соперника.
web-combat-over-arrived = Фишки победителя дошли до финиша.
web-combat-over-turns = Лимит ходов ({ $turns }) исчерпан: побеждает тот, кто ближе к финишу.
web-combat-race =
    { $supers ->
        [one] Доведите { $supers } суперфишку
        [few] Доведите { $supers } суперфишки
        [many] Доведите { $supers } суперфишек
       *[other] Доведите { $supers } суперфишек
    }
web-combat-truce =
    { $turns ->
        [0] Перемирие: взятий нет
        [1] Последний ход для взятий
        [one] Перемирие через { $turns } ход
        [few] Перемирие через { $turns } хода
        [many] Перемирие через { $turns } ходов
       *[other] Перемирие через { $turns } ходов
    }
web-combat-you-start = Вы начинаете
web-combat-position = Позиция
web-combat-board = Доска
web-combat-starts = Начинает { $name }
web-combat-die = выпало { $roll }
web-combat-holes = { $name }. Суперфишки: { $supers }. Фишки: { $commons }.
web-combat-no-hole = нет
web-combat-peg =
    { $isSuper ->
        [yes] Суперфишка на { $hole }
       *[no] Фишка на { $hole }
    }
web-combat-target =
    { $deed ->
       *[move] Пойти на { $hole }
        [capture] Взять на { $hole }
        [plan] Запланировать ход на { $hole }
        [revive] Возродить на { $hole }
    }

## browser/conduct

web-moderation-link = Модерация
web-dialog-close = Закрыть
web-chat-line-menu = { $name }: скрыть, заблокировать или пожаловаться
web-chat-switch = Кто может писать в чат
web-chat-for-anyone = Чат для всех
web-chat-for-seats = Чат для игроков
web-chat-for-nobody = Чат выключен
web-chat-is-off = Хозяин стола выключил чат.
web-chat-is-for-seats = Хозяин стола оставил чат только игрокам.

## browser/cornerstones

web-cornerstones-name = Краеугольные камни
web-cornerstones-tagline = Пасьянс
web-cornerstones-blurb = Стройте цепочки от четырёх камней, пока почти вся колода не окажется на столе.
web-cornerstones-draw-again = Класть нечего. Возьмите ещё.
web-cornerstones-stuck = Больше ничего не выложить.
web-cornerstones-next-pass = Новый проход
web-cornerstones-hint-draw = взять новые карты
web-cornerstones-built = Застроено { BOLD($built) } из 4
web-cornerstones-pass = Проход { $pass } из { $passes }, в колоде { $stock }
web-cornerstones-aside = { BOLD("Отложены:") } { $cards }
web-cornerstones-badge-hi = ст
web-cornerstones-badge-high = старший
web-cornerstones-badge-stone =
    { $built ->
        [yes] камень, застроен
       *[no] камень, ещё не застроен
    }
web-cornerstones-lays =
    { $role ->
        [cornerstone] Кладёт { $card } { web-grid-beside } ({ $cell }) как новый камень
        [junction] Кладёт { $card } { web-grid-beside } ({ $cell }) как развилку
       *[other] Кладёт { $card } { web-grid-beside } ({ $cell })
    }
web-cornerstones-over-all = Выложена вся колода.
web-cornerstones-over-short =
    { $cards ->
        [one] На столе { $cards } карта: до { $goal } не хватило { $short }.
        [few] На столе { $cards } карты: до { $goal } не хватило { $short }.
        [many] На столе { $cards } карт: до { $goal } не хватило { $short }.
       *[other] На столе { $cards } карт: до { $goal } не хватило { $short }.
    }
web-cornerstones-over-goal =
    { $unbuilt ->
        [0] Выложено карт: { $cards }.
        [one] Выложено карт: { $cards }, но { $unbuilt } камень не застроен.
        [few] Выложено карт: { $cards }, но { $unbuilt } камня не застроены.
        [many] Выложено карт: { $cards }, но { $unbuilt } камней не застроено.
       *[other] Выложено карт: { $cards }, но { $unbuilt } камней не застроено.
    }

## browser/create

web-create-title = Новый стол
web-create-for-club = Для участников клуба «{ $club }».
web-create-start = Начать
web-create-open = Открыть стол
web-create-challenge = Бросить вызов
web-create-rules = Правила
web-create-table = Стол
web-create-seats = Места
web-create-bots = Места для ботов
web-create-winnable = Только решаемый расклад
web-create-rated = На рейтинг
web-create-rated-help = Без подсказок и возвратов хода.
web-create-private = Закрытая партия
web-create-private-help = Доступна только по ссылке.
web-create-rated-and-private = Рейтинги видны всем. Партия останется скрытой, но по изменению рейтингов будет понятно, кто играл.
web-create-unwatched = Без зрителей
web-create-in-order = Рассаживать в порядке прихода
web-create-in-order-help = Иначе места распределяются по жребию.
web-create-host-only = Вести стол, не играя
web-create-host-only-help = Вы управляете столом, а места занимают другие.
web-create-chat = Кто может писать в чат
web-create-chat-anyone = Все
web-create-chat-seats = Игроки
web-create-chat-off = Никто
web-create-invited = Приглашённые
web-create-invite-help = Или откройте стол и отправьте ссылку на него.
web-create-invite-self = За свой стол приглашение не нужно.
web-create-uninvite = Не приглашать игрока { $name }
web-create-too-many = Мест в этой игре не больше { $seats }. Пригласите на { $excess } меньше или выберите другую игру.
web-create-clock = Часы
web-create-clock-none = Нет
web-create-clock-live = Минуты
web-create-clock-days = Дни на ход
web-create-minutes = Минут каждому
web-create-increment = Добавка на ход, с
web-create-days = Дней

## browser/daily-boards

web-today-title = Расклад дня
web-today-lead = Один решаемый расклад для всех. Новый появляется в полночь по UTC — в { $midnight } по вашему времени. В зачёт идёт первая попытка, без подсказок и отмен.
web-today-play = Сыграть расклад дня
web-today-played = Сегодня вы уже играли этот расклад. В зачёт идёт только первая попытка, новая в таблицу не попадёт.
web-today-leave = Не играть
web-today-practise = Сыграть для тренировки
web-today-day = Таблица за день (UTC)
web-today-day-to-come = Этот день ещё не наступил. Показаны сегодняшние таблицы.
web-today-not-a-day = Такого дня в календаре нет. Показаны сегодняшние таблицы.
web-today-cards = Карты
web-today-score =
    { $won ->
        [yes] { $score }, победа
       *[no] { $score }
    }
web-today-time = Время
web-today-nobody-finished = Этот расклад никто не доиграл.
web-today-nobody-yet = Пока никто не доиграл.

## browser/deal-check

web-check-waiting = Проверка расклада…
web-check-not-yet = Этот расклад можно будет проверить, когда закончится его день.
web-check-sealed = Повтор, запись и проверка откроются, когда этот расклад доиграют за последним столом.
web-check-seed = Сид { $seed }
web-check-download = Скачать запись
web-check-verified =
    { $dice ->
        [yes] Кубики подтверждены этим браузером
       *[no] Расклад подтверждён этим браузером
    }
web-check-without-nonce =
    { $dice ->
        [yes] Кубики проверены, но без нонса этого браузера
       *[no] Расклад проверен, но без нонса этого браузера
    }
web-check-failed =
    { $dice ->
        [yes] Кубики не прошли проверку в этом браузере
       *[no] Расклад не прошёл проверку в этом браузере
    }
web-check-seed-only =
    { $hasNonce ->
        [yes] Сид подтверждён этим браузером
       *[no] Сид проверен, но без нонса этого браузера
    }
web-check-secret-seen =
    { $holds ->
        [yes] Секрет соответствует обязательству, которое браузер видел до раздачи.
       *[no] Секрет не соответствует обязательству, которое браузер видел до раздачи.
    }
web-check-secret-shown =
    { $holds ->
        [yes] Секрет соответствует обязательству, которое сервер показывает сейчас.
       *[no] Секрет не соответствует обязательству, которое сервер показывает сейчас.
    }
web-check-bad-seats = Нонсы сида не соответствуют местам.
web-check-bad-redeals = Сервер пропускал расклады, хотя решаемый расклад не запрашивали.
web-check-nonce =
    { $holds ->
        [yes] Случайное число (нонс) этого браузера входит в сид.
       *[no] Случайного числа (нонса) этого браузера в сиде нет. Возможно, оно пришло поздно или после нонса с другого устройства.
    }
web-check-opening =
    { $holds ->
        [yes] Вычисленный здесь сид даёт сыгранную начальную позицию.
       *[no] Вычисленный здесь сид не даёт сыгранную начальную позицию.
    }
web-check-no-opening = В этом браузере нет правил игры, поэтому он не проверил, что сид даёт этот расклад. Программа, где они есть, может проверить это по записи.
web-check-redeals =
    { $count ->
        [one] В поисках решаемого сервер пропустил { $count } расклад.
        [few] В поисках решаемого сервер пропустил { $count } расклада.
        [many] В поисках решаемого сервер пропустил { $count } раскладов.
       *[other] В поисках решаемого сервер пропустил { $count } раскладов.
    }

## browser/entering

web-enter-name = Ваше имя
web-enter-name-help = Его увидят остальные. Аккаунт не нужен.
web-enter-log-in = У меня есть аккаунт
web-enter-register = Организатору нужен аккаунт. { $link }: понадобятся только имя и пароль.
    .link = Создайте его или войдите

## browser/exports

web-export-saved = Сохранено.
web-export-held-back =
    { $held ->
        [one] Сохранено, кроме { $held } партии. { $why }
        [few] Сохранено, кроме { $held } партий. { $why }
        [many] Сохранено, кроме { $held } партий. { $why }
       *[other] Сохранено, кроме { $held } партий. { $why }
    }

## browser/fantan

web-fantan-tagline = 3–8 игроков
web-fantan-blurb = Первыми выложите все свои карты в узор, растущий в четыре стороны.
web-fantan-unit =
    { $score ->
        [one] очко
        [few] очка
        [many] очков
       *[other] очков
    }
web-fantan-forced = Принуждение: выложите карту или возьмите штрафную.
web-fantan-no-fit = Ни одна ваша карта не подходит.
web-fantan-found = Новое основание
web-fantan-badge-rank = как ранг { $rank }
web-fantan-badge-foundation = основание { $foundation }
web-fantan-was-blocked = Тупик. Раунд { $round }
web-fantan-went-out = { $name } выходит. Раунд { $round }
web-fantan-hint-draw = взять штрафную карту
web-fantan-hint-found = начать основание картой { $card }
web-fantan-over-blocked = Все спасовали, и раунд зашёл в тупик.
web-fantan-over-out = Один из игроков выложил последнюю карту.
web-fantan-over-rounds = Сыгран последний из 50 раундов.
web-fantan-over-target =
    { $target ->
        [one] Цель в { $target } очко достигнута.
        [few] Цель в { $target } очка достигнута.
        [many] Цель в { $target } очков достигнута.
       *[other] Цель в { $target } очков достигнута.
    }
web-fantan-scores = Счёт
web-fantan-scores-round = Раунд
web-fantan-scores-out = Выход
web-fantan-scores-so-far = { $round }, идёт
web-fantan-scores-total = Всего, до { $target }
web-fantan-penalties =
    { $cards ->
        [one] В штрафной колоде { $cards } карта. Пасов подряд: { $passes }.
        [few] В штрафной колоде { $cards } карты. Пасов подряд: { $passes }.
        [many] В штрафной колоде { $cards } карт. Пасов подряд: { $passes }.
       *[other] В штрафной колоде { $cards } карт. Пасов подряд: { $passes }.
    }

## browser/friends

web-friends-find = Найти игрока
web-friends-name = Имя
web-friends-name-help = Гостя можно найти, только если вы с ним играли, или по ссылке на профиль.
web-friends-found =
    { $count ->
        [0] Ни одно имя так не начинается.
        [one] Найден { $count } игрок
        [few] Найдено { $count } игрока
        [many] Найдено { $count } игроков
       *[other] Найдено { $count } игроков
    }
web-friends-following = Ваши подписки
web-friends-none = Пока никого. Подпишитесь на игрока, чтобы видеть здесь, когда он в сети или играет.
web-relation-follow =
    { $following ->
        [yes] Отписаться
       *[no] Подписаться
    }
web-relation-follow-named = { web-relation-follow }: { $name }
web-relation-block = Заблокировать
web-relation-really-block = Заблокировать?
web-relation-block-warning = Вы не встретитесь за новым столом, не увидите сообщений друг друга и не сможете подписаться друг на друга. Начатая партия продолжится.
web-relation-unblock = Разблокировать

## browser/gallery

web-gallery-title = Карты Diamantina
web-gallery-lead = Ромб с индексом в каждом углу, чтобы карта читалась с любой стороны, и знаками масти вдоль диагоналей.
web-gallery-deck = Колода
web-gallery-no-deck = Колоды, указанной в этом адресе, нет. Показана стандартная.
web-gallery-standard = Стандартная
web-gallery-standard-about = От туза до десятки, затем валет, дама и король; по желанию — два джокера.
web-gallery-royal-ace = Королевский туз
web-gallery-royal-ace-about = Без фигур: в каждой масти карты до двенадцати и дикий королевский туз. Джокеры называются старшими бауэрами.
web-gallery-500 = 500
web-gallery-500-about = Две колоды в одной: от туза до двенадцати, три фигуры и дикие королевские тузы.
web-gallery-zodiac = Зодиак
web-gallery-zodiac-about = Вместо фигур — двенадцать знаков: Огонь в трефах, Земля в бубнах, Вода в червах и Воздух в пиках.

## browser/history

web-history-title = Партии
web-history-lead = Дата партии — время открытия стола, в вашем часовом поясе.
web-history-mine = Мои
web-history-playing = Идут сейчас
web-history-all = Все
web-history-empty = Под эти фильтры не подходит ни одна партия.
web-history-newest = Самые новые
web-history-older = Более ранние
web-history-no-page = Такой страницы в списке нет. Показана первая.
web-history-csv = Выгрузить CSV
web-history-csv-by-seat = CSV по местам
web-history-csv-held-back = Партия выгружается после окончания.
web-history-records = Выгрузить записи
web-history-records-held-back = Запись партии появляется после её окончания, а расклада дня — по окончании его дня.
web-history-filters =
    { $count ->
        [0] Фильтры
       *[other] Фильтры: { $count }
    }
web-history-search = Найти
web-history-any = Неважно
web-history-yes = Да
web-history-no = Нет
web-history-player = Игрок
web-history-opponent = Соперник
web-history-club = Клуб
web-history-status = Статус
web-history-statuses =
    { $status ->
        [waiting] Ожидание
        [playing] Идёт
        [finished] Окончена
       *[aborted] Прервана
    }
web-history-result = Результат игрока
web-history-results =
    { $result ->
        [win] Победа
        [loss] Поражение
       *[draw] Ничья
    }
web-history-since = С
web-history-until = По
web-history-rated = На рейтинг
web-history-seats = Мест
web-history-game = Игра
web-history-whose-opponent = Укажите игрока, чей соперник имеется в виду.
web-history-whose-results = Укажите игрока, чьи результаты имеются в виду.
web-history-bad-since = Такой начальной даты в календаре нет.
web-history-bad-until = Такой конечной даты в календаре нет.
web-history-days-reversed = Начальная дата позже конечной.
web-history-bad-choice = В адресе указано несуществующее значение для «{ $name }».
web-history-bad-rule = В адресе указано правило, которого в этой игре нет.

## browser/holiday

web-holiday = Отпуск
web-holiday-about = Отпуск приостанавливает ваши партии с днями на ход и партии без часов. Соперники видят день вашего возвращения.
web-holiday-away = Вы в отпуске до { $day } — часы снова пойдут { $moment } по вашему времени.
web-holiday-back-on = День возвращения (UTC)
web-holiday-submit =
    { $away ->
        [yes] Изменить день
       *[no] Уйти в отпуск
    }
web-holiday-left = Осталось дней в этом году: { $left } из { $allowance }. Если вернуться раньше, не начавшиеся дни сохранятся.
web-holiday-end = Закончить отпуск
web-holiday-not-a-day = Такого дня в календаре нет.

## browser/home

web-home-title =
    { $games ->
        [5] Пять игр с ромбами
       *[other] Выберите игру
    }
web-home-lead = Сыграйте с ботом или отправьте другу ссылку. Без регистрации.
web-home-puzzle = Задача дня
web-home-streak = серия { $count }
web-home-your-turn = Ваш ход
web-home-deal = Разложить
web-home-play-alone = Играть
web-home-play-bots = С ботами
web-home-play-bot = С ботом
web-home-options = Параметры
web-home-invite = Позвать друзей
web-home-learn = Как играть
web-home-daily = Расклад дня
web-home-quick = Найти соперника
web-home-waiting = Ждут вас
web-home-days-left =
    { $count ->
        [one] остался { $count } день
        [few] осталось { $count } дня
        [many] осталось { $count } дней
       *[other] осталось { $count } дней
    }
web-home-hours-left =
    { $count ->
        [one] остался { $count } час
        [few] осталось { $count } часа
        [many] осталось { $count } часов
       *[other] осталось { $count } часов
    }
web-home-minutes-left =
    { $count ->
        [one] осталась { $count } минута
        [few] осталось { $count } минуты
        [many] осталось { $count } минут
       *[other] осталось { $count } минут
    }
web-home-mine = Ваши партии
web-home-tournaments = Ваши турниры
web-home-clubs = Ваши клубы
web-home-show-all = Показать все ({ $count })
web-home-lobbies = Открытые столы
web-home-no-lobbies = Сейчас никто не ждёт.
web-home-playing = Идут сейчас
web-home-all-playing = Все идущие партии
web-home-none-playing = Сейчас никто не играет.
web-challenges = Вызовы
web-challenge-from = { $name } бросает вам вызов
web-challenge-with = за столом также { $names }
web-home-friends = Друзья в сети
web-home-all-friends = Все друзья
web-friend-state =
    { $state ->
        [playing] Играет
        [online] В сети
       *[offline] Не в сети
    }
web-friend-watch = Смотреть
web-friend-watch-named = Смотреть партию игрока { $name }
web-friend-challenge = Вызвать
web-friend-challenge-named = Вызвать игрока { $name }
web-join-code = Код приглашения
web-join-submit = За стол
web-join-waiting = Занимаем место…
web-join-failed = Не удалось сесть за стол
web-join-unknown = Партии с таким кодом нет.
web-join-over = Эта партия окончена.
web-join-watching = Мест не осталось. Вы зритель.

## browser/inbox

web-inbox-title = Входящие
web-inbox-latest = Последние
web-inbox-new = Новое
web-inbox-empty = Ничего нового. Пока вас нет за столом, сюда приходят напоминания о ходе и результаты.
web-inbox-away = Когда вас нет
web-inbox-settings = Выбрать, о чём и как сообщать
web-push-switch = Пуш-уведомления на этом устройстве
web-push-help = Они приходят, даже когда Lozenge закрыт.
web-push-obstacle =
    { $why ->
        [insecure] Браузеры разрешают это только по HTTPS, а эта страница открыта без него.
        [uninstalled] На iPhone или iPad сначала нажмите «Поделиться», затем «На экран „Домой“» и откройте Lozenge оттуда.
        [denied] Браузер блокирует уведомления с этого сайта. Разрешите их в настройках сайта и обновите страницу.
       *[unsupported] Этот браузер не может их получать — совсем или в приватном окне.
    }
web-push-not-allowed = Уведомления не разрешены. Попробуйте снова и, когда браузер спросит, выберите «Разрешить».
web-push-failed = Служба пуш-уведомлений браузера не ответила или выключена в его настройках. Попробуйте позже.

## browser/invitation

web-invite-link = Ссылка-приглашение
web-invite-copy = Копировать ссылку
web-invite-code = Код { $code }
web-invite-loopback = Этот адрес работает только на этом компьютере. Чтобы друг зашёл с телефона, запустите сервер с { $flag } и откройте его по сетевому адресу компьютера.

## browser/leaders

web-leaders-title = Лидеры
web-leaders-lead = Лучшие рейтинги в каждой игре.
web-leaders-nobody-ranked = В таблице пока никого нет.
web-leaders-no-matches = Рейтинговых партий ещё не было.
web-leaders-unranked = Пока без места
web-leaders-unranked-why = За этими рейтингами меньше пяти партий, поэтому для таблицы они слишком неточны.
web-leaders-find-match = Найти соперника
web-leaders-place = Место
web-leaders-player = Игрок
web-leaders-rating = Рейтинг
web-leaders-matches = Партии

## browser/learn-baseball

web-learn-baseball-ours-league = { BOLD("Удары лиги") } — наше правило, оно действует везде, кроме «Оригинала». Перевес меньше 1 — аут, от 1 до 4 — сингл, от 5 до 8 — дабл, от 9 до 12 — трипл, 13 — хоум-ран.
web-learn-baseball-aim = Цель
web-learn-baseball-aim-caption = Цена дома — 5, первой базы — 8, поэтому удар сравнивают с 5.
web-learn-baseball-aim-runs = Наберите больше очков, чем соперник. В каждом иннинге команды по очереди нападают до трёх аутов, но не дольше двенадцати ходов. При равном счёте играют дополнительные иннинги.
web-learn-baseball-aim-value = Каждая база — это карта, и её { BOLD("цена") } равна рангу. { BOLD("Сила") } сыгранной карты — её ранг, плюс 1 для красной карты в нападении или чёрной в защите.
web-learn-baseball-aim-turn = В свой ход вы берёте карту и { BOLD("объявляете") } одно действие. Оно срабатывает только после ответа соперника. В начале каждой половины иннинга игроки добирают до семи карт; больше десяти на руке не бывает.
web-learn-baseball-hits = Удары
web-learn-baseball-hits-picture = Четыре карты по возрастанию силы
web-learn-baseball-hits-caption = Против пятёрки, если базы впереди дешёвые: аут, сингл, дабл и трипл. При ударах лиги первые два — ауты, остальные — синглы.
web-learn-baseball-hits-lead = { BOLD("Перевес") } удара — это его сила минус цена дома или первой базы, смотря какая ниже. Меньше 0 — аут, 0 — сингл, 1 — дабл, 2 — трипл, 3 и больше — хоум-ран. При ударах лиги нужно больше: 1 для сингла и ещё по 4 на каждую следующую базу.
web-learn-baseball-hits-margin = Бьющий останавливается перед второй базой, третьей или домом, если их цена выше силы удара. Все бегущие продвигаются на столько же баз, что и бьющий, а перевес (не больше 3) становится их { BOLD("запасом") }.
web-learn-baseball-hits-preview = Считать всё это не нужно: выберите карту, и стол покажет, что она даст.
web-learn-baseball-answers = Ответы
web-learn-baseball-answers-picture = Десятка, валет и король
web-learn-baseball-answers-caption = Более сильная карта или валет останавливает удар. Король останавливает всё.
web-learn-baseball-answers-allow = { BOLD("Пропустите") } действие и сделайте свой ход.
web-learn-baseball-answers-challenge = { BOLD("Перехватите") } удар более сильной картой или любым валетом — это аут. На это уходит весь ход, и бьющий может ответить.
web-learn-baseball-answers-cancel = { BOLD("Отмените") } любое действие или перехват королём. На это уходит весь ход, а соперник сбрасывает карту.
web-learn-baseball-answers-asked = Ответ запрашивается всегда, чтобы пауза не выдавала ваших карт.
web-learn-baseball-actions = Другие действия
web-learn-baseball-actions-sacrifice = { BOLD("Жертва, в нападении:") } отдайте любую карту и продвиньте бегущего на свободную базу с запасом 0.
web-learn-baseball-actions-steal = { BOLD("Кража, в нападении:") } бегущий переходит на свободную базу, если сила карты не ниже её цены; иначе он в ауте.
web-learn-baseball-actions-pickoff = { BOLD("Пикофф, в защите:") } бегущий в ауте, если сила карты больше, чем цена его базы плюс его запас.
web-learn-baseball-actions-force = { BOLD("Форс-аут, в защите:") } валет выводит в аут любого бегущего.
web-learn-baseball-actions-relief = { BOLD("Замена, в защите:") } сбросьте две карты и возьмите две.
web-learn-baseball-actions-base = { BOLD("Смена базы:") } любая команда может заменить карту базы. При смене сторон базы остаются прежними.
web-learn-baseball-actions-peek = { BOLD("Разведка:") } дама позволяет увидеть три верхние карты колоды и поменять их порядок.
web-learn-baseball-decks = Другие колоды
web-learn-baseball-decks-picture = По знаку каждой стихии
web-learn-baseball-decks-caption = Огонь, Земля, Вода и Воздух.
web-learn-baseball-decks-wild = Дикой карте при розыгрыше назначают любой ранг, а если она попала на базу при раздаче, её цена — 7. У знаков «Зодиака» вместо свойств фигур свои:
web-learn-baseball-decks-fire = { BOLD("Огонь") } даёт как минимум сингл, и такой удар нельзя перехватить.
web-learn-baseball-decks-earth = { BOLD("Земля") } сразу становится базой, и ваш ход продолжается.
web-learn-baseball-decks-water = { BOLD("Вода") } отменяет, как король, но никто не сбрасывает карту, а ваш ход продолжается.
web-learn-baseball-decks-air = { BOLD("Воздух") } сбрасывают, чтобы взять две карты, и ваш ход продолжается.
web-learn-baseball-decks-solitaire = В одиночной игре вы играете за обе команды и побеждаете, если выигрывает та, что бьёт первой.
web-tip-baseball-hit = Вы бьёте первыми. Под каждой картой написано, что даст удар ею. Выберите карту и нажмите «Удар».
web-tip-baseball-challenge = Теперь вы в защите. Перехватите удар картой с пометкой «ловит» или пропустите его и сберегите карты.
web-tip-baseball-cancel = Это можно отменить королём, и соперник лишится карты. Стоит ли оно короля?
web-tip-baseball-discard = Король отменил ваш ход, и это стоит вам карты. Сбросьте самую слабую.
web-tip-baseball-order = Вы берёте карту после соперника, поэтому лучшую положите второй.
web-tip-baseball-allow = Каждое действие ждёт ответа. Если ответить нечем, пропустите его.
web-tip-baseball-sacrifice = У вас есть бегущий. Пожертвовав любой картой, его можно продвинуть на одну базу, даже в дом.
web-tip-baseball-pickoff = Сильной картой можно сделать пикофф, а валет выводит бегущего в аут всегда.
web-tip-baseball-relief = В защите кладите старшие карты в дом и на первую базу, чтобы бить было труднее, или сбросьте две слабые через замену.
web-tip-baseball-bases = Удар сравнивают с домом или первой базой — что дешевле. Положите туда младшую карту, и следующие удары будут дальше.

## browser/learn-combat

web-learn-combat-ours-race = { BOLD("Гонка") } — наше правило для «Быстрой игры». У вас четыре суперфишки и всего четыре простые, а каждый ход должен продвигать фишку вперёд. Вы побеждаете, как только любые три суперфишки окажутся в любых лунках финиша. Простым доходить не нужно: они служат трамплинами.
web-learn-combat-ours-truce = { BOLD("Перемирие") } — наше правило для «Быстрой» и «Полной игры». С 61-го хода вы больше не берёте, а чужая суперфишка на вашем финише мешает не больше, чем простая.
web-learn-combat-aim = Цель
web-learn-combat-aim-picture = Начальная позиция для двоих
web-learn-combat-aim-caption = Красные начинают внизу и идут к красному ромбу наверху.
web-learn-combat-aim-home = Вы начинаете в одном из шести ромбов — это ваш { BOLD("дом") }. В нём двенадцать круглых { BOLD("простых фишек") } и четыре { BOLD("суперфишки") } в форме звезды. Первыми переведите их все на финиш — в ромб напротив, окрашенный в ваш цвет. В «Быстрой игре» простых фишек меньше, а дойти должны только три суперфишки.
web-learn-combat-aim-spots = Четыре золочёных угла финиша — ваши { BOLD("суперлунки") }. Суперфишки должны встать в них, а простые — занять остальные лунки. Начинает тот, у кого больше выпало на кубике; за ход двигают одну фишку.
web-learn-combat-hops = Шаги и прыжки
web-learn-combat-hops-picture = Простая фишка прыгает три раза
web-learn-combat-hops-caption = Один ход: три прыжка через свои и чужие фишки.
web-learn-combat-hops-how = Фишка { BOLD("шагает") } в соседнюю свободную лунку. Или { BOLD("прыгает") } по прямой через соседнюю фишку, свою или чужую, в свободную лунку за ней — и может прыгать дальше в любую сторону сколько угодно раз. Фишка, через которую прыгнули, остаётся на месте.
web-learn-combat-hops-chains = Гонку выигрывают длинные цепочки, поэтому расставляйте фишки лесенкой друг для друга. Пасовать можно, только когда нет хода.
web-learn-combat-supers = Суперфишки
web-learn-combat-supers-picture = Суперфишка прыгает через две фишки на суперфишку соперника
web-learn-combat-supers-caption = Красная суперфишка прыгает через две фишки и берёт синюю.
web-learn-combat-supers-capture = Суперфишка может прыгать и через { BOLD("две фишки подряд") }. Попав прыжком на чужую суперфишку, она { BOLD("берёт") } её, и ход заканчивается. Есть три исключения:
web-learn-combat-supers-common = { BOLD("Простую фишку") } взять нельзя.
web-learn-combat-supers-spot = { BOLD("Суперфишка в своей суперлунке") } в безопасности.
web-learn-combat-supers-neighbour = { BOLD("Суперфишку рядом с лункой, откуда начат ход,") } нельзя взять никаким путём.
web-learn-combat-supers-last = Потеряв последнюю суперфишку, вы выбываете вместе со всеми фишками.
web-learn-combat-revival = Возрождение
web-learn-combat-revival-picture = Суперфишка приходит в суперлунку
web-learn-combat-revival-caption = Приход в суперлунку возвращает взятую суперфишку.
web-learn-combat-revival-how = Для победы нужны все четыре суперфишки. Когда одна из них приходит в суперлунку из любой другой лунки, кроме суперлунок, вы можете вернуть одну взятую суперфишку в свободную лунку своего дома.
web-learn-combat-revival-again = Приход до взятия ничего не даёт, но суперфишка может выйти из суперлунки и прийти снова.
web-learn-combat-end = Конец игры
web-learn-combat-end-score = Вы побеждаете, заполнив финиш или оставшись в игре последними. Счёт — это оставшееся расстояние, так что чем меньше, тем лучше.
web-learn-combat-end-blocking = { BOLD("Блокировать нельзя.") } С 61-го хода лунка вашего финиша с чужой простой фишкой считается заполненной, если все ваши суперфишки на доске.
web-learn-combat-end-limit = { BOLD("Лимит ходов.") } Когда он исчерпан (по умолчанию — 200 ходов на каждого), побеждает тот, кто ближе к финишу.
web-learn-combat-end-classic = { BOLD("Классическая доска") } — это обычные китайские шашки: только звезда, по десять простых фишек и никаких суперфишек.
web-tip-combat-start = Ваши фишки внизу. Доведите три звезды из четырёх до ромба своего цвета наверху. Выберите фишку, затем лунку.
web-tip-combat-capture = Одна из ваших суперфишек может взять чужую. Переберите их и найдите пунктирное кольцо вокруг фишки соперника.
web-tip-combat-captured = Вашу суперфишку взяли. Чтобы вернуть её, приведите другую в золочёную суперлунку.
web-tip-combat-hop = Фишка может прыгнуть через соседнюю в свободную лунку за ней. Попробуйте фишку из задних рядов.
web-tip-combat-chain = Несколько прыжков подряд — это один ход. Оставляйте между фишками по одной лунке, и задние смогут пересечь всю доску.
web-tip-combat-supers = Звёзды — это суперфишки. Они прыгают через две фишки подряд и берут чужую суперфишку, попав на неё.
web-tip-combat-score = Число рядом с вашим именем — расстояние до финиша. Дойти должны только суперфишки, а круглые пусть служат трамплинами.

## browser/learn-cornerstones

web-learn-cornerstones-ours-goal = { BOLD("Эти цели") } добавили мы, вместо авторских 40 карт. В раскладе дня по-прежнему 40.
web-learn-cornerstones-aim = Цель
web-learn-cornerstones-aim-picture = Исток и четыре краеугольных камня
web-learn-cornerstones-aim-caption = Пять начальных карт не обязаны продолжать друг друга.
web-learn-cornerstones-aim-goal = Первая карта — исток, а четыре вокруг неё — { BOLD("краеугольные камни") }. Вы побеждаете, если к моменту остановки на столе не меньше { BOLD("40 карт") } (или выбранной вами цели) и каждый из четырёх камней { BOLD("застроен") }: к нему выложена карта, которая его продолжает.
web-learn-cornerstones-aim-hand = На руке три карты, выложить можно любую. Когда вы берёте следующие три, оставшиеся откладываются. Колоду проходят три раза в одном и том же порядке.
web-learn-cornerstones-sequences = Цепочки
web-learn-cornerstones-sequences-picture = Три цепочки от пятёрки пик
web-learn-cornerstones-sequences-caption = Камень 5♠ открыт во все стороны. 7♣ открыта только вперёд.
web-learn-cornerstones-sequences-open = Камень открыт во все четыре стороны. Любая другая карта открыта только вперёд, по ходу своей цепочки. Числовую карту кладут в клетку, в сторону которой открыта хотя бы одна карта, и она должна продолжать каждую такую карту.
web-learn-cornerstones-sequences-junctions = { BOLD("Развилки.") } Карта, продолжающая сразу две цепочки, открыта во все четыре стороны.
web-learn-cornerstones-sequences-dead-ends = { BOLD("Без тупиков.") } Если карта не развилка, она может упираться только в камень или в карту, которая её продолжает.
web-learn-cornerstones-sequences-aces = { BOLD("Туз") } считается младшим, где это возможно, а иначе старшим, выше короля.
web-learn-cornerstones-courts = Новые камни
web-learn-cornerstones-courts-picture = Три фигуры
web-learn-cornerstones-courts-caption = Фигуре всегда найдётся место.
web-learn-cornerstones-courts-anywhere = Фигура или дикая карта ложится в любую пустую клетку рядом с картой и становится новым камнем. Исходный камень фигура застраивает, только если подходит по рангу и масти.
web-learn-cornerstones-courts-signs = В колоде «Зодиак» знак ложится в любую клетку, в сторону которой открыта карта, продолжает что угодно и тоже становится новым камнем.
web-tip-cornerstones-start = Кладите карты, пока не заполнится полоса над столом. В клетке виден нужный ранг: выберите яркую карту, затем клетку.
web-tip-cornerstones-draw = Ничего не подходит — возьмите ещё три карты. Отложенные вернутся: всего проходов три.
web-tip-cornerstones-winning = Если остановиться сейчас, это победа. Или продолжайте и попробуйте выложить всю колоду.
web-tip-cornerstones-court = Фигура ложится к любой карте и начинает новые цепочки. Дайте ей простор и не закрывайте камень со знаком «!».
web-tip-cornerstones-stones = Для победы нужно застроить все четыре карты со знаком «!». Займитесь ими в первую очередь.
web-tip-cornerstones-directions = Вверх по столу ранги растут, вниз — убывают. По линии ↖↘ должен меняться ещё и цвет.
web-tip-cornerstones-junction = Карта, продолжающая сразу две цепочки, — развилка: она открыта во все стороны. Пробуйте смело, ход можно отменить.

## browser/learn-fantan

web-learn-fantan-ours-spine = { BOLD("В режиме «Ствол»") } карте вне первого столбца нужен сосед слева или справа. Придержав карту, вы по-настоящему мешаете соперникам.
web-learn-fantan-aim = Цель
web-learn-fantan-aim-picture = Восемь карт ветвятся от семёрки бубен
web-learn-fantan-aim-caption = 9♠ касается двух карт и продолжает обе.
web-learn-fantan-aim-deal = Раздаются все карты, и 7♦ сразу ложится на стол. Игроки по очереди кладут по одной карте рядом с уже лежащей. Побеждает тот, кто первым избавится от карт.
web-learn-fantan-aim-follow = Карта должна продолжать { BOLD("каждую карту, которой касается") }. Начать ветвь может любая. Если карту можно выложить, вы обязаны это сделать; иначе пасуете.
web-learn-fantan-courts = Фигуры и дикие карты
web-learn-fantan-courts-picture = Валет, дама и джокер
web-learn-fantan-courts-caption = Пользоваться их особыми свойствами необязательно.
web-learn-fantan-courts-foundation = Когда ничего не подходит, можно положить валета, даму или короля отдельно — как { BOLD("новое основание") }, от которого могут строить все.
web-learn-fantan-courts-wild = Джокер и королевский туз — дикие карты: они ложатся рядом с любой. С колодой «Королевский туз» начинают с 6♦, а с колодой «500» — с 8♦.
web-learn-fantan-scoring = Подсчёт очков
web-learn-fantan-scoring-round = Вышедший получает 25 очков. Остальные — по 1 за каждую выложенную карту и минус 2 за каждую оставшуюся. Если все подряд спасовали, раунд заходит в тупик и побеждает тот, у кого больше очков.
web-learn-fantan-scoring-target = Если задана цель, обычно 100 очков, раунды играют, пока её не достигнет единоличный лидер, но не больше 50 раундов.
web-learn-fantan-zodiac = Колода «Зодиак»
web-learn-fantan-zodiac-picture = По знаку каждой стихии
web-learn-fantan-zodiac-caption = Огонь, Земля, Вода и Воздух.
web-learn-fantan-zodiac-earth = Знаки { BOLD("Земли") } выкладывают при раздаче как три основания.
web-learn-fantan-zodiac-fire = Знаки { BOLD("Огня") } ложатся рядом с любой картой.
web-learn-fantan-zodiac-air = Знаки { BOLD("Воздуха") } ложатся туда, где подходит масть, и принимают нужный ранг.
web-learn-fantan-zodiac-water = Знаки { BOLD("Воды") } ложатся туда, где подходит ранг, независимо от масти.
web-learn-fantan-zodiac-bonus = Выложив сами все три знака одной стихии, вы получаете ещё 10 очков.
web-learn-fantan-variants = Варианты
web-learn-fantan-variants-columns = { BOLD("Любые столбцы.") } Сверху и снизу можно класть любую масть.
web-learn-fantan-variants-force = { BOLD("Принуждение.") } Пасовать можно когда угодно, но после трёх пасов подряд следующий игрок обязан выложить карту или взять одну из второй колоды, пока та не кончится.
web-tip-fantan-start = Выложите все свои карты первыми. Ярким картам в руке есть место: выберите одну, затем подсвеченную клетку.
web-tip-fantan-foundation = Ничего не подходит, но фигура может начать новое основание. Выберите её или пасуйте.
web-tip-fantan-pass = Сейчас ни одна ваша карта не подходит — пасуйте.
web-tip-fantan-directions = Вверх по столу ранги растут, вниз — убывают. По линии ↗↙ масть сохраняется, по линии ↖↘ меняется цвет.
web-tip-fantan-spine = В этой игре ряд растёт только от среднего столбца, карта за картой.
web-tip-fantan-joker = Джокер ложится рядом с любой картой, так что берегите его на случай, когда больше ничего не подойдёт.
web-tip-fantan-touch = Карта должна подходить ко всем, которых касается. Попробуйте положить тусклую карту в любую клетку — и узнаете, почему нельзя.
web-tip-fantan-ends = Тузов и королей пристроить трудно. Кладите карты, ведущие к вашим, а те, что нужны только другим, придержите.
web-tip-fantan-score = Выход даёт 25 очков, а каждая оставшаяся на руке карта отнимает 2. Раунды идут, пока лидер не наберёт 30.

## browser/learn-tomb

web-learn-tomb-ours-passes = { BOLD("Второй проход") } — наше правило для режима «Спокойный». Когда колода кончится, нажмите на её место, чтобы один раз перевернуть сброс.
web-learn-tomb-aim = Цель
web-learn-tomb-aim-picture = Шестёрка среди четырёх семёрок и четыре боковые ячейки
web-learn-tomb-aim-caption = Гробница, четыре основания у её сторон и четыре ячейки у её вершин.
web-learn-tomb-aim-goal = Соберите все 52 карты на пяти основаниях. Масти не важны.
web-learn-tomb-aim-outer = { BOLD("Четыре внешних основания") } собирают по возрастанию, от семёрки до короля.
web-learn-tomb-aim-centre = { BOLD("Гробницу") } в центре собирают по убыванию, от шестёрки до туза, и так четыре раза.
web-learn-tomb-play = Ход игры
web-learn-tomb-play-picture = Колода, сброс и шестёрка
web-learn-tomb-play-caption = Колода, сброс и отложенные шестёрки.
web-learn-tomb-play-stock = Открывайте карты из колоды в сброс по одной. Проход только один, а брать можно лишь верхнюю карту сброса. Её кладут на основание или откладывают:
web-learn-tomb-play-cells = { BOLD("Четыре боковые ячейки") } вмещают по одной карте любого ранга.
web-learn-tomb-play-sixes = { BOLD("Шестёрки") } ждут в отдельной стопке, пока не понадобятся в гробнице.
web-learn-tomb-play-waiting = Отложенную карту можно переложить только на основание. Ваш счёт — число карт на основаниях.
web-tip-tomb-start = Соберите все карты на пяти золотых основаниях. Для начала откройте карту из колоды слева внизу.
web-tip-tomb-outer = Эта карта подходит на внешнее основание. Их собирают от семёрки до короля, в любых мастях.
web-tip-tomb-centre = Эта карта подходит в гробницу в центре. Её собирают от шестёрки до туза, четыре раза.
web-tip-tomb-waiting = Отложенную карту уже можно положить на основание. Выберите ту, что обведена пунктиром.
web-tip-tomb-sixes = Лишние шестёрки ждут в своей стопке справа вверху.
web-tip-tomb-cells = Четыре ячейки вмещают по одной карте. Берегите их для карт, которые скоро понадобятся, а прочие оставляйте в сбросе.
web-tip-tomb-pass = Проход только один. Закрытая карта вернётся, лишь когда уйдут все карты над ней.

## browser/learn

web-learn-title = Как играть: { $game }
web-learn-invitation = Быстрее всего учиться на короткой партии с советами на каждом ходу.
web-learn-go-on = Продолжить учебную партию
web-learn-afresh = Начать заново
web-learn-begin = Сыграть учебную партию
web-learn-ways = Режимы игры
web-learn-first-way = Ваши первые партии пройдут в режиме { BOLD($name) }. { $meaning }. Здесь изложены исходные правила, а в конце — отличия каждого режима.
web-learn-way = { BOLD($name) }, около { $minutes } мин. { $meaning }.
web-learn-by-playing = Быстрее всего учиться в игре. Стол отмечает ваши возможные ходы, а «Подсказка» советует один из них.
web-learn-play-bots = Играть с компьютером
web-learn-play-alone = Играть
web-learn-rules = Правила
web-learn-moves = Как ходить
web-learn-moves-how =
    { $isWritten ->
        [yes] Выберите то, что отмечено на столе, или нажмите кнопку рядом. Ход можно и напечатать:
       *[no] Выберите то, что отмечено на столе, или нажмите кнопку рядом.
    }
web-learn-options = Параметры
web-learn-option = { BOLD($name) }: { $meaning }
web-guide = Обучение
web-guide-watch = Следите за столом. Скоро ваш ход.
web-guide-play-on = Играйте дальше. Будет что-то новое — появится совет.
web-guide-show = Показать ход
web-guide-end = Закончить обучение
web-guide-won = Отлично сыграно. Обучение окончено: вы готовы к настоящей партии.
web-guide-lost = Обучение окончено. Проигрывают и при хорошей игре, так что попробуйте ещё раз или идите дальше.
web-guide-cut-short = Обучение прервано. Попробуйте ещё раз или идите дальше.
web-guide-full-game = Настоящая партия
web-guide-again = Пройти ещё раз
web-guide-daily = Расклад дня
web-guide-invite = Позвать друзей
web-guide-progress = Совет { $tip } из { $tips }
web-learn-grid-directions = Четыре направления
web-learn-grid-directions-picture = Четыре карты, продолжающие семёрку бубен
web-learn-grid-directions-caption = Вверх по столу ранги растут. Столбец идёт из левого нижнего угла в правый верхний.
web-learn-grid-directions-follows = Ромбы стыкуются наискось, поэтому стол повёрнут на 45°. Карта { BOLD("продолжает") } соседнюю так:
web-learn-grid-directions-above =
    { $game ->
       *[fantan] { BOLD("↗ Сверху:") } на один старше, та же масть.
        [cornerstones] { BOLD("↗ Сверху:") } на один старше, любая масть (в трудной игре — та же).
    }
web-learn-grid-directions-below =
    { $game ->
       *[fantan] { BOLD("↙ Снизу:") } на один младше, та же масть.
        [cornerstones] { BOLD("↙ Снизу:") } на один младше, любая масть (в трудной игре — та же).
    }
web-learn-grid-directions-left = { BOLD("↖ Слева:") } на один старше, другой цвет.
web-learn-grid-directions-right = { BOLD("↘ Справа:") } на один младше, другой цвет.
web-learn-grid-directions-ends = По кругу ранги не идут. Дикая карта — пустышка: она продолжает любую, и любая продолжает её. Все четыре правила есть в углах стола.

## browser/lobby

web-lobby-invite = Пригласите друга
web-lobby-challenged = { $name } бросает вам вызов, место для вас оставлено.
web-lobby-waiting =
    { $players ->
        [one] Ждём ещё { $players } игрока
        [few] Ждём ещё { $players } игроков
        [many] Ждём ещё { $players } игроков
       *[other] Ждём ещё { $players } игроков
    }
web-lobby-asked = Ждём ответа: { $names }
web-lobby-awaited = Ждём возвращения: { $names }
web-lobby-you = вы
web-lobby-left = Вы ушли.
web-lobby-start =
    { $players ->
        [1] Начать в одиночку
        [2] Начать вдвоём
        [3] Начать втроём
        [4] Начать вчетвером
        [5] Начать впятером
        [6] Начать вшестером
        [7] Начать всемером
       *[other] Начать (игроков: { $players })
    }
web-lobby-removed = Хозяин стола удалил вас из этой партии.
web-lobby-seats = Места
web-lobby-empty = Свободно
web-lobby-host = хозяин
web-lobby-invited = ждём ответа
web-lobby-withdraw = Отозвать приглашение игроку { $name }
web-lobby-remove = Убрать
web-lobby-no-clock-yet = Часы не пойдут, пока все не откроют эту страницу.
web-lobby-add-bot = Добавить бота
web-lobby-take-seat = Занять место
web-lobby-leave = Уйти
web-lobby-stand-down = Перестать вести
web-lobby-rules = Прочитать правила
web-lobby-guest = Вы играете как гость

## browser/match

web-match-not-a-code = В коде приглашения 6 или 8 букв и цифр.
web-match-not-shown = Не удалось показать партию
web-match-never-began = Эта партия так и не началась
web-match-new-table = Попробовать за новым столом
web-match-setting = Готовим стол…
web-table-size =
    { $seats ->
        [one] { $seats } место
        [few] { $seats } места
        [many] { $seats } мест
       *[other] { $seats } мест
    }
web-match-tournament = Турнир
web-match-club = Клуб
web-match-source = Назад к повтору
web-match-rules = Правила
web-match-sound = Звук
web-match-copy-link = Копировать ссылку на партию
web-match-your-turn = Ваш ход.
web-match-sending = Отправляем ход…
web-match-opening = Начальная позиция.
web-match-tab-your-turn = Ваш ход · { $game }
web-match-to-move = Ходит { $name }.
web-seats = Игроки
web-seat-you = вы
web-seat-away = не в сети
web-seat-holiday = вернётся { $day }
web-seat-bot-plays = доигрывает бот
web-seat-timed-out = время вышло
web-seat-left = покидает игру
web-seat-resigned = сдаётся
web-seat-chance = шансы { $percent }%
web-control-hint = Подсказка
web-control-undo = Отменить
web-control-take-back = Вернуть
web-control-costly = С подсказкой или отменой хода попытка не попадёт в таблицу дня.
web-control-abort = Прервать
web-control-abort-is-free = Игра толком не началась, так что никто не выиграет и не проиграет.
web-control-resign = Сдаться
web-control-hint-anyway = Всё же совет?
web-control-undo-anyway = Всё же отменить?
web-control-really-abort = Точно прервать?
web-control-really-resign = Точно сдаться?
web-control-resign-loses =
    { $rated ->
        [yes] Вы проиграете, и это скажется на рейтинге.
       *[no] Вы проиграете.
    }
web-control-resign-ranks =
    { $rated ->
        [yes] Вы окажетесь ниже всех, кто продолжит игру, и это скажется на рейтинге.
       *[no] Вы окажетесь ниже всех, кто продолжит игру.
    }
web-control-source = К повтору
web-control-draw = Ничья
web-typed-move = Напечатать ход
web-typed-move-field = Ход
web-typed-move-play = Пойти
web-offer =
    { $stance ->
        [asking]
            { $offer ->
               *[draw] Вы предложили ничью.
                [takeback] Вы попросили вернуть ход.
                [rematch] Вы предложили реванш.
            }
       *[asked]
            { $offer ->
               *[draw] Ничья? Предлагает { $name }.
                [takeback] Вернуть ход? Просит { $name }.
                [rematch] Реванш? Предлагает { $name }.
            }
        [agreed]
            { $offer ->
               *[draw] Вы согласились на ничью.
                [takeback] Вы согласились вернуть ход.
                [rematch] Вы согласились на реванш.
            }
    }
web-offer-asker-gone = { $name } хочет реванша, но уже не за столом.
web-offer-some-gone =
    { $stance ->
        [asking] Вы предложили реванш, но { $gone } уже не за столом.
       *[asked] { $name } предлагает реванш, но { $gone } уже не за столом.
        [agreed] Вы согласились на реванш, но { $gone } уже не за столом.
    }
web-offer-accept = Принять
web-offer-withdraw = Отозвать
web-offer-decline = Отклонить
web-offer-lapses-by-move =
    { $offer ->
       *[draw] Предложение ничьей снято: { $name } продолжает игру
        [takeback] Просьба вернуть ход снята: { $name } продолжает игру
        [rematch] Предложение реванша снято: { $name } продолжает игру
    }
web-offer-lapses-by-takeback =
    { $offer ->
       *[draw] Предложение ничьей снято: ход возвращён
        [takeback] Просьба вернуть ход снята: ход возвращён
        [rematch] Предложение реванша снято: ход возвращён
    }
web-offer-lapses-by-forfeit =
    { $offer ->
       *[draw] Предложение ничьей снято: { $name } выбывает
        [takeback] Просьба вернуть ход снята: { $name } выбывает
        [rematch] Предложение реванша снято: { $name } выбывает
    }
web-news = События
web-moves = Ходы
web-news-hint = Подсказка: { $advice }.
web-news-your-deadline = У вас { $time } на ход.
web-news-deadline = У игрока { $name } { $time } на ход.
web-move-by = { $mover } { $deed }
web-news-two-moves = { $first }. Затем { $deed }.
web-stopped = { $words }.
web-replay-slider = Ход
web-replay-first = Начальная позиция
web-replay-previous = Предыдущий ход
web-replay-pause = Пауза
web-replay-play = Воспроизвести
web-replay-next = Следующий ход
web-replay-last = Конечная позиция
web-replay-copy-link = Копировать ссылку на позицию
web-replay-played = В партии: { $move }
web-replay-fault =
    { $judgement ->
       *[inaccuracy] неточность
        [mistake] ошибка
        [blunder] зевок
    }
web-replay-review = Разбор
web-replay-play-on = Играть отсюда
web-replay-failed = Не удалось загрузить ход { $ply }. Пробуем снова…
web-talk = Ходы и чат
web-talk-more = Ещё
web-talk-watching =
    { $spectators ->
        [one] { $spectators } зритель
        [few] { $spectators } зрителя
        [many] { $spectators } зрителей
       *[other] { $spectators } зрителей
    }
web-chat = Чат
web-chat-unread = { $lines }{ $unseen }
    .unseen = не прочитано
web-chat-empty = Сообщений пока нет.
web-chat-send = Отправить
web-chat-message = Сообщение
web-chat-spectator = зритель
web-call-to-start = { $game }: ждут только вас
web-call-to-move = { $game }: ваш ход
web-call-under-way = { $game }: партия идёт
web-call-time-low = { $game }: время на исходе
web-call-challenge = { $game }: вам бросили вызов
web-call-seat-lost = { $game }: вы потеряли место за столом.

## browser/moderation

web-desk-closed = Для модераторов
web-desk-closed-why = Эти страницы — для модераторов, которых назначает администратор сервера. Если вы модератор, войдите.
web-desk-sections = Разделы модерации
web-desk-open-reports = Жалобы
web-desk-closed-reports = Закрытые
web-desk-log = Журнал
web-desk-players = Игроки
web-desk-no-section = В модерации нет такого раздела.
web-desk-more = Показать ещё
web-desk-match = Партия, если она публичная
web-queue-empty =
    { $closed ->
        [yes] Закрытых жалоб нет.
       *[no] Новых жалоб нет.
    }
web-queue-refresh = Обновить
web-queue-about =
    { $subject ->
        [chat] Сообщение: { $player }
        [name] Имя: { $player }
       *[other] Поведение: { $player }
    }
web-queue-filed = Автор жалобы: { $reporter }, { $time } (хранится до { $day }).
web-queue-gone = удалённый игрок
web-queue-evidence = Чат на тот момент
web-queue-earlier =
    { $lines ->
        [one] Показать { $lines } предыдущее сообщение
        [few] Показать { $lines } предыдущих сообщения
        [many] Показать { $lines } предыдущих сообщений
       *[other] Показать { $lines } предыдущих сообщений
    }
web-queue-no-evidence = Сообщений не было.
web-queue-outcome = Принятые меры
web-queue-details = Материалы и итог
web-said-reported = жалоба
web-said-removed = удалено
web-said-remove = Удалить сообщение «{ $text }»
web-act-remove-line = Удалить сообщение
web-act-silence = Запретить чат
web-act-rename = Переименовать
web-act-ban = Забанить
web-act-dismiss = Отклонить
web-act-title =
    { $kind ->
        [remove_line] Удалить сообщение игрока { $name }
        [silence] Запретить чат игроку { $name }
        [rename] Переименовать игрока { $name }
        [ban] Забанить игрока { $name }
       *[dismiss] Отклонить жалобу на игрока { $name }
    }
web-act-effect =
    { $kind ->
        [remove_line] Его будут видеть только модераторы.
        [silence] Игрок сможет играть, но не писать в чат.
        [rename] Игрок не сможет сменить новое имя в течение выбранного срока.
        [ban] Игрок потеряет доступ, а его имя и сообщения будут скрыты от всех. Его партии будут сданы, и снятие бана их не вернёт.
       *[dismiss] Жалоба будет закрыта без последствий для игрока.
    }
web-act-name = Новое имя
web-act-name-help = Оставьте пустым, и имя будет нейтральным.
web-act-term = Срок
web-act-hour = Час
web-act-day = День
web-act-week = Неделя
web-act-month = 30 дней
web-act-for-good = Навсегда
web-act-reason = Причина
web-act-reason-help =
    { $told ->
        [yes] Её увидит игрок, и она попадёт в журнал с вашим именем.
       *[no] Она попадёт в журнал с вашим именем.
    }
web-act-done = Сделано и записано в журнал.
web-acts-empty = Модераторы ещё не принимали мер.
web-acts-none = К этому игроку мер не применяли.
web-acts-entry =
    { $kind ->
        [remove_line] { $player }: сообщение удалено ({ $by })
        [silence] { $player }: чат запрещён { $term } ({ $by })
        [rename] { $player }: имя изменено и закреплено { $term } ({ $by })
        [ban] { $player }: бан { $term } ({ $by })
        [dismiss] { $player }: жалоба отклонена ({ $by })
       *[other] { $player }: приняты меры ({ $by })
    }
web-acts-operator = администратор
web-acts-former =
    { $kind ->
        [rename] Прежнее имя: { $former }
       *[other] Сообщение: { $former }
    }
web-acts-reason = Причина: { $reason }
web-acts-undone = Отменено { $time } ({ $by }).
web-acts-over = Срок истёк.
web-acts-undo = Отменить
web-acts-undo-title = Отменить эту меру
web-acts-undo-effect =
    { $kind ->
        [remove_line] Сообщение снова станет видно.
        [silence] Игрок снова сможет писать в чат.
        [rename] Игрок получит прежнее имя, если оно свободно, и сможет выбрать другое.
        [ban] Игрок сможет вернуться. Сданные партии останутся сданными.
        [dismiss] Жалоба вернётся в очередь.
       *[other] Она перестанет действовать.
    }
web-search-label = Имя, его начало или id
web-search-submit = Найти
web-search-help = Поиск находит также гостей и забаненных.
web-search-none = Игроков с таким именем нет.
web-search-cut = Показаны первые { $players }. Чтобы найти остальных, уточните имя.
web-dossier-failed = Не удалось показать досье
web-dossier-since = Здесь с { $day }
web-dossier-reports =
    { $reports ->
        [one] { $reports } жалоба
        [few] { $reports } жалобы
        [many] { $reports } жалоб
       *[other] { $reports } жалоб
    }
web-dossier-moderator = модератор
web-dossier-banned = бан { $term }
web-dossier-silenced = чат запрещён { $term }
web-dossier-name-locked = имя закреплено { $term }
web-dossier-profile = Публичный профиль
web-dossier-matches = Партии
web-dossier-untouchable = Применять меры к модератору может только администратор.
web-dossier-said = Сообщения
web-dossier-said-nothing = Сообщений нет.
web-dossier-acts = Принятые меры

## browser/orders

web-orders =
    { $count ->
        [0] Поручения
       *[other] Поручения ({ $count })
    }
web-orders-about = Они выполняются за вас сразу, даже когда вас нет. Больше их никто не видит.
web-orders-standing = Постоянное поручение
web-orders-ask = Нет: всегда спрашивать
web-orders-planned = Запланированные ходы
web-orders-withdraw =
    { $last ->
        [yes] Убрать { $move }
       *[no] Убрать { $move } и следующие ходы
    }
web-orders-move = Запланировать ход
web-orders-add = Добавить
web-orders-plan-help = Каждый ход делается в свою очередь, если он тогда возможен. Если вы пойдёте сами, план отменится.

## browser/paging

web-page-range = { $from }–{ $to } из { $count }
web-page-previous = Предыдущая страница
web-page-next = Следующая страница
web-page-find = Найти игрока
web-page-nobody = Игроков с таким именем нет.

## browser/people

web-people-names = Имена
web-people-unknown-id = Такого игрока нет.
web-people-unknown-name = Имени «{ $name }» нет ни среди игроков с аккаунтом, ни среди гостей, с которыми вы встречались.
web-people-invite-by-name = Пригласить по имени
web-people-invite = Пригласить
web-people-no-name = Сначала введите имя игрока.

## browser/presets

web-presets = Режим игры
web-preset-length = около { $minutes } мин
web-presets-change = Изменить параметры
web-presets-none = У этой игры один режим и нет параметров.

## browser/print

web-print-title = Распечатай и играй
web-print-lead = Эти игры родились за столом. Здесь карты, доска и правила в PDF — в том же виде, что на экране.
web-print-paper = Бумага
web-print-paper-name =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
web-print-paper-help = Печатайте в реальном размере, а не «по размеру страницы». Размер карт и фишек в обоих форматах одинаков.
web-print-no-paper = Формата бумаги, указанного в этом адресе, нет. Выберите его ниже.
web-print-decks = Колоды
web-print-decks-about = По восемь карт 73 × 92 мм на листе, с двумя джокерами, рубашками и метками реза. Печатайте с двух сторон на плотной бумаге, с переворотом по любому краю.
web-print-standard = Стандартная колода
web-print-royal-ace = Колода «Королевский туз»
web-print-500 = Колода «500»
web-print-zodiac = Колода «Зодиак»
web-print-boards = Доски для «Битвы ромбов»
web-print-boards-about = По шесть страниц: вся доска, её четверти в натуральную величину с шагом лунок 20 мм и фишки для шести игроков.
web-print-diamond = Доска с ромбами
web-print-classic = Классическая доска
web-print-sheets = Памятки с правилами
web-print-sheets-about = Всё, что нужно за столом, — по странице на игру, на английском.

## browser/profile

web-profile-since =
    { $guest ->
        [yes] Гость с { $day }
       *[no] Играет с { $day }
    }
web-profile-failed = Не удалось показать игрока
web-profile-holiday = В отпуске (вернётся { $day }).
web-profile-blocked = Вы заблокировали этого игрока.
web-profile-recent = Недавние партии
web-profile-no-matches = Пока нет.
web-profile-search = Поиск по всем партиям игрока
web-profile-rating = Рейтинг
web-profile-won = Победы
web-profile-lost = Поражения
web-profile-drawn = Ничьи
web-profile-streak = Серия
web-profile-best-streak = Лучшая серия
web-profile-graph =
    { $matches ->
        [one] Рейтинг: с { $from } до { $to } за { $matches } партию
        [few] Рейтинг: с { $from } до { $to } за { $matches } партии
        [many] Рейтинг: с { $from } до { $to } за { $matches } партий
       *[other] Рейтинг: с { $from } до { $to } за { $matches } партий
    }
web-profile-rivalry = Против вас
web-profile-higher = Вы выше
web-profile-lower = Вы ниже
web-profile-level = Наравне
web-profile-rivalry-help = Сравниваются ваши места в каждой оконченной партии. За столом на троих и больше оказаться выше — не значит победить.
web-profile-together = Ваши общие партии

## browser/puzzles

web-puzzle-title = Задача
web-puzzle-terms = { $game } · рейтинг { $rating }
web-puzzle-brief = Ваш рейтинг { $rating } · серия { $streak }
web-puzzle-not-shown = Не удалось показать задачу
web-puzzle-you = Вы
web-puzzle-rival = Соперник
web-puzzle-waste = { BOLD("Сброс, сверху вниз:") } { $cards }
web-puzzle-stock = { BOLD("Колода, сверху вниз:") } { $cards }
web-puzzle-aside =
    { $passes ->
        [1] { BOLD("Отложены на последний проход:") } { $cards }
       *[other] { BOLD("Отложены на следующие проходы:") } { $cards }
    }
web-puzzle-last-pass = Это последний проход.
web-puzzle-no-cards = ничего
web-puzzle-feedback = Ваша попытка
web-puzzle-stage =
    { $stage ->
       *[begun] Найдите ход.
        [right] Пока верно. Продолжайте.
        [wrong] Не то.
        [solved] Решено!
        [shown] Решение: позиция { $position } из { $positions }.
    }
web-puzzle-unrated = Не первая попытка, рейтинг не меняется.
web-puzzle-rated = Первая попытка: рейтинг { $change }.
web-puzzle-reply = Соперник { $deed }
web-puzzle-tried = Ваш вариант: { $advice }.
web-puzzle-answer =
    { $others ->
        [0] Верно: { $advice }.
        [one] Верно: { $advice }. Подходит ещё { $others } ход.
        [few] Верно: { $advice }. Подходят ещё { $others } хода.
        [many] Верно: { $advice }. Подходят ещё { $others } ходов.
       *[other] Верно: { $advice }. Подходят ещё { $others } ходов.
    }
web-puzzle-solution = Показать решение
web-puzzle-really-solution = Точно показать?
web-puzzle-counts-as-failed = Задача будет считаться нерешённой.
web-puzzle-again = Начать заново
web-puzzle-skip = Другая задача
web-puzzle-next = Следующая задача
web-puzzle-no-other = Сейчас эта задача подходит вам лучше всего. Попробуйте её или выберите другую игру.
web-puzzle-your-rating = Ваш рейтинг
web-puzzle-solved = Решено
web-puzzle-solved-of = { $solved } из { $tried }
web-puzzle-streak = Серия
web-puzzle-best-streak = Лучшая серия
web-puzzle-streak-means = Решайте задачу дня каждый день, и серия будет расти. На рейтинг влияет только первая попытка.
web-puzzle-solved-today = Задача дня решена. Новая появится в полночь по UTC.
web-puzzle-more = Ещё задачи
web-puzzle-rules = Как играть: { $game }

## browser/quick

web-quick-title = Подбор соперника
web-quick-lead = Играйте с теми, кто близок вам по рейтингу и выбрал те же правила и часы.
web-quick-preset = Правила: { $name }, около { $minutes } мин
web-quick-rated = На рейтинг
web-quick-programs = Играть и с аккаунтами ботов
web-quick-programs-help = Это программы других людей. Они помечены словом «бот».
web-quick-looking = Ищем игроков: { $terms }
web-quick-others =
    { $count ->
        [one] Ждёт ещё { $count } игрок
        [few] Ждут ещё { $count } игрока
        [many] Ждут ещё { $count } игроков
       *[other] Ждут ещё { $count } игроков
    }
web-quick-held = Вы недавно покинули несколько партий в самом начале, поэтому подбор начнётся через { $time }.
web-quick-bots = Сыграть с ботами
web-quick-cancel = Отмена
web-quick-ended = Поиск окончен: у вас началась другая партия в реальном времени.
web-quick-go-to-match = Перейти к партии
web-quick-back = Назад

## browser/recovery

web-recover-title = Восстановление доступа
web-recover-by-code = По коду восстановления
web-recover-code = Код восстановления
web-recover-code-help = Тот, что вы сохранили при регистрации или создали позже.
web-recover-submit = Задать пароль
web-recover-done = Пароль задан, сеансы на других устройствах завершены.
web-recover-by-mail = По адресу почты
web-recover-mail-help = Тот, что вы подтвердили в своём аккаунте.
web-recover-mail-submit = Прислать ссылку
web-recover-mailed = Если адрес { $address } подтверждён в каком-либо аккаунте, на него отправлена ссылка. Она действует один час.
web-recover-neither = Остались в аккаунте на другом устройстве? Откройте там «Безопасность» → «Перенос на телефон», чтобы войти здесь. Если нет, обратитесь к администратору сервера.
web-link-incomplete = Ссылка неполная. Откройте её снова или скопируйте в адресную строку целиком.
web-link-to-account = Перейти в аккаунт
web-reset-title = Новый пароль
web-reset-lead = Сеансы на других устройствах будут завершены.
web-reset-again = Запросить новую ссылку
web-confirm-title = Подтверждение адреса
web-confirm-done = Адрес подтверждён.
web-unsubscribe-title = Отписка от писем
web-unsubscribe-why = Адрес останется в аккаунте, и по нему по-прежнему можно будет сбросить пароль.
web-unsubscribe-submit = Отписаться от всех
web-unsubscribe-done = Уведомления больше не будут приходить на почту.
web-link-choose = Настроить уведомления
web-link-title = Вход на этом устройстве
web-link-replaces = В этом браузере открыт аккаунт { $name }. Ссылка закроет его здесь и откроет аккаунт того, кто её создал.
web-link-loses = В этом браузере играет гость { $name }, и у него есть партии. Ссылка откроет аккаунт того, кто её создал, и если этого гостя нет на другом устройстве, вы потеряете его партии навсегда.
web-link-stay = Оставить как есть
web-link-switch = Войти по ссылке
web-link-done = Вы вошли как { $name }.

## browser/reference

web-reference-title = Справочник API
web-reference-commands = Команды сокета
web-reference-messages = Сообщения сокета
web-reference-document = Документ OpenAPI
web-reference-search = Поиск
web-reference-routes = Маршруты
web-reference-needs-token = Нужен bearer-токен.
web-reference-types = Типы
web-reference-no-type = Типа, указанного в этом адресе, нет.
web-reference-or = { $first } или { $rest }
web-reference-and = { $first } и { $rest }
web-reference-list = список { $type }
web-reference-map = словарь { $type }
web-reference-anything = что угодно
web-reference-optional = необязательно
web-reference-one-of = Одно из
web-reference-with-fields = С полями типа { $type }.

## browser/reports

web-line-mute = Скрыть
web-line-mute-help = Скрывает сообщения игрока во всех чатах.
web-line-muted = Сообщения игрока { $name } скрыты. Отменить это можно на странице аккаунта.
web-line-block = Заблокировать
web-line-block-help = Ещё и не даёт вызывать вас, подписываться на вас и садиться с вами за стол. Игрок не получит уведомления.
web-line-blocked = Вы заблокировали игрока { $name }. Отменить это можно на странице аккаунта.
web-line-report-help = Передаёт сообщение модераторам.
web-report = Пожаловаться
web-report-title = Жалоба на игрока { $name }
web-report-subject = Что не так
web-report-chat = Сообщение
web-report-name = Имя
web-report-player = Поведение
web-report-reason = Что произошло
web-report-remark = Комментарий (необязательно)
web-report-help = Жалобу видят только модераторы, вместе с вашим именем и копией чата.
web-report-submit = Отправить жалобу
web-report-sent = Спасибо. Жалоба передана модераторам (хранится до { $day }).
web-report-dossier = Открыть досье

## browser/review

web-review = Разбор
web-review-close = Закрыть разбор
web-review-working = Тренер разбирает ходы…
web-review-summary = Итоги
web-review-next =
    { $first ->
        [yes] Первый ключевой ход
       *[no] Следующий ключевой
    }
web-review-graph = Шансы на победу по ходам
web-review-seat-chance = { $name } { $percent }%
web-review-graph-value =
    { $moves ->
        [0] В начале: { $chances }
       *[other] После хода { $moves }: { $chances }
    }
web-review-fault =
    { $judgement ->
       *[inaccuracy] Ход { $move }: неточность
        [mistake] Ход { $move }: ошибка
        [blunder] Ход { $move }: зевок
    }
web-review-better = Лучше: { $advice }.
web-review-mattered =
    { $moves ->
        [0] Ни один ход не изменил шансы заметно.
        [one] Важнее всего был { $moves } ход.
        [few] Важнее всего были { $moves } хода.
        [many] Важнее всего были { $moves } ходов.
       *[other] Важнее всего были { $moves } ходов.
    }
web-review-yours =
    У вас { $blunders ->
        [0] нет зевков
        [one] { $blunders } зевок
        [few] { $blunders } зевка
        [many] { $blunders } зевков
       *[other] { $blunders } зевков
    } и { $mistakes ->
        [0] нет ошибок
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
        [many] { $mistakes } ошибок
       *[other] { $mistakes } ошибок
    }.
web-review-your-luck =
    { $luck ->
        [good] Карты прибавили к вашим шансам { $points }%.
        [bad] Карты отняли от ваших шансов { $points }%.
       *[even] Везения и невезения было примерно поровну.
    }
web-review-key-moves = Ключевые ходы
web-review-counts = Игра участников
web-review-judgements =
    { $judgement ->
       *[inaccuracy] Неточности
        [mistake] Ошибки
        [blunder] Зевки
    }
web-review-luck = Везение
web-review-luck-means = Везение — это шансы на победу, которые дали или отняли карты. Каждый ход оценивается только по тому, что мог знать игрок.

## browser/shared-table

web-shared-pick = Ваш ход. Выберите что-нибудь из отмеченного.
web-shared-press = Ваш ход. Выберите вариант.
web-shared-choose = Выберите подсвеченное место.
web-shared-choose-or-pick = Выберите подсвеченное место или то, что обведено пунктиром.
web-shared-which =
    { $mayGoOn ->
        [yes] Сделайте этот ход или продолжите его до подсвеченного места.
       *[no] Какой ход?
    }
web-shared-stuck = Этим сейчас не пойти.
web-shared-no-move = Отсюда ходов нет.
web-shared-not-there = Это не относится к ходу. Выберите подсвеченное место.
web-shared-can-play = Ходы ещё есть.
web-shared-moves = Ходы на выбор
web-shared-cloth = На столе
web-shared-hand = Рука: { $owner }
web-shared-holds = { $place }: { $contents }
web-shared-owned = { $thing } ({ $owner })
web-shared-back = Закрытая карта
web-shared-empty = пусто
web-shared-face-down =
    { $cards ->
        [one] { $cards } закрытая карта
        [few] { $cards } закрытые карты
        [many] { $cards } закрытых карт
       *[other] { $cards } закрытых карт
    }
web-shared-top =
    { $under ->
        [0] { $top }
       *[other] { $top }, ниже ещё { $under }
    }
web-shared-noted = { $state }, с пометкой { $note }
web-shared-touched = { $state }, в последнем ходе
web-shared-target = { $state }. Пойти сюда
web-shared-buried = Стопки, сверху вниз
web-shared-toward = { BOLD($value) } из { $goal }

## browser/story

web-term-rated = На рейтинг
web-term-paused = Пауза до { $day }
web-term-organiser = Стол ведёт { $name }
web-term-chat-seats = Чат для игроков
web-term-chat-off = Без чата
web-term-private = Закрытая
web-term-practice = Тренировка
web-term-assisted = С подсказками
web-term-deal =
    { $deal ->
       *[winnable] Решаемый расклад
        [daily] Расклад дня
    }
web-term-option = { $option }: { $value }
web-verdict-aborted = Прервана
web-verdict-not-won = Без победы
web-verdict-drawn = Ничья
web-verdict-yours =
    { $tense ->
       *[present]
            { $count ->
                [1] Вы победили
               *[other] Вы разделили победу
            }
        [past]
            { $count ->
                [1] Вы победили
               *[other] Вы разделили победу
            }
    }
web-verdict-theirs =
    { $tense ->
       *[present]
            { $count ->
                [1] Побеждает { $names }
               *[other] Побеждают { $names }
            }
        [past]
            { $count ->
                [1] Победитель: { $names }
               *[other] Победители: { $names }
            }
    }
web-ending-played-out = Партия доиграна до конца.
web-ending-agreement = Игроки согласились на ничью.
web-ending-only-bots = В партии остались только боты.
web-ending-no-deal = Решаемый расклад не найден.
web-ending-expired = Время ожидания истекло.
web-ending-deserted = Все ушли из лобби.
web-ending-declined = Все приглашения отклонены или отозваны.
web-ending-judged = Время вышло, результат присуждён по позиции.
web-ending-operator = Партию завершил администратор.
web-ending-unknown = Партию завершил сервер.
web-ending-resignation =
    { $who ->
        [you] Вы сдались.
        [named] Партия сдана: { $names }.
       *[unknown] Кто-то сдался.
    }
web-ending-time-out =
    { $who ->
        [you] У вас вышло время.
        [named] Время вышло: { $names }.
       *[unknown] У кого-то вышло время.
    }
web-ending-no-first-move =
    { $who ->
        [you] Вы не сделали первый ход вовремя.
        [named] Первый ход не сделан вовремя: { $names }.
       *[unknown] Кто-то не сделал первый ход вовремя.
    }
web-ending-left =
    { $who ->
        [you] Вы ушли в самом начале партии.
        [named] Партия покинута в самом начале: { $names }.
       *[unknown] Кто-то ушёл в самом начале партии.
    }
web-ending-by-default = Все соперники выбыли или сдались.
web-result = Результат
web-result-sealed = Расклад скрыт, пока его играют за другими столами.
web-result-rematch-shut = Их реванш закрыт для зрителей.
web-result-to-rematch = Перейти к реваншу
web-result-new-deal = Новый расклад
web-result-rematch = Реванш
web-result-step =
    { $isUp ->
        [yes] На ступень { $step }
       *[no] На ступень { $step }
    }
web-result-challenge = Новый вызов
web-result-daily-board = Таблица дня
web-result-rating = Рейтинг { $rating }
web-series =
    { $draws ->
        [0] { $number }-я партия серии: { $tally }
        [one] { $number }-я партия серии: { $tally }, { $draws } ничья
        [few] { $number }-я партия серии: { $tally }, { $draws } ничьи
        [many] { $number }-я партия серии: { $tally }, { $draws } ничьих
       *[other] { $number }-я партия серии: { $tally }, { $draws } ничьих
    }
web-series-wins = { $name } — { $wins }
web-result-counts = Результат идёт в таблицу дня.
web-barred-not-first = Не идёт в таблицу дня: засчитывается только первая попытка.
web-barred-assisted = Не идёт в таблицу дня: вы брали подсказку или отменяли ход.
web-barred-private = Не идёт в таблицу дня: партия закрытая.
web-barred-aborted = Не идёт в таблицу дня: партия прервана.
web-barred-overlapped = Не идёт в таблицу дня: вы начали новую попытку, не закончив эту.
web-barred-late = Не идёт в таблицу дня: партия закончилась позже своего дня.
web-row-waits-for-you = Ждут вас
web-row-unavailable = Не открывается
web-row-your-turn = Ваш ход
web-row-lobby =
    { $joinable ->
        [yes] Сесть · { $taken }/{ $seats }
       *[no] Ожидание · { $taken }/{ $seats }
    }
web-row-invited = приглашены: { $names }
web-row-under-way =
    { $role ->
       *[watch] Смотреть · ход { $move }
        [hosting] Вы ведёте · ход { $move }
        [playing] Идёт · ход { $move }
        [out] Вы выбыли · ход { $move }
        [replaced] За вас играет бот · ход { $move }
    }

## browser/table

web-table = Стол
web-table-pass = Пас
web-table-draw = Взять
web-hint-pass = спасовать
web-hint-button = нажать «{ $move }»
web-hint-picks = выбрать { $picks }
web-hint-then = { $first }, затем { $next }
web-outside-seats =
    { $varies ->
        [yes]
            { $most ->
                [one] { $fewest }–{ $most } игрок
                [few] { $fewest }–{ $most } игрока
                [many] { $fewest }–{ $most } игроков
               *[other] { $fewest }–{ $most } игроков
            }
       *[no]
            { $most ->
                [1] Для одного игрока
                [one] { $most } игрок
                [few] { $most } игрока
                [many] { $most } игроков
               *[other] { $most } игроков
            }
    }
web-table-cards =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
        [many] { $cards } карт
       *[other] { $cards } карт
    }
web-patience-stop = Закончить победой
web-patience-end = Закончить игру
web-patience-give-up = Сдаться
web-patience-really-stop = Точно закончить?
web-patience-really-give-up = Точно сдаться?
web-patience-can-play =
    { $winning ->
        [yes] Ещё можно сыграть карту и улучшить счёт.
       *[no] Ещё можно сыграть карту, а так партия будет проиграна.
    }
web-patience-can-draw =
    { $winning ->
        [yes] Ещё можно взять карты и улучшить счёт.
       *[no] Ещё можно взять карты, а так партия будет проиграна.
    }
web-patience-progress =
    { $goal ->
        [one] { BOLD($cards) } из { $goal } карты
        [few] { BOLD($cards) } из { $goal } карт
        [many] { BOLD($cards) } из { $goal } карт
       *[other] { BOLD($cards) } из { $goal } карт
    }
web-patience-stock = { BOLD("В колоде:") } { $cards }
web-hint-stop = остановиться
web-patience-unit =
    { $score ->
        [one] карта
        [few] карты
        [many] карт
       *[other] карт
    }
web-grid = Карты на столе
web-grid-zoom-out = Уменьшить
web-grid-fit = Показать весь стол
web-grid-zoom-in = Увеличить
web-compass = Четыре направления
web-compass-left = { BOLD("Слева +1") } другой цвет
web-compass-above =
    { $sameSuit ->
       *[yes] { BOLD("Сверху +1") } та же масть
        [no] { BOLD("Сверху +1") } любая масть
    }
web-compass-below =
    { $sameSuit ->
       *[yes] { BOLD("Снизу −1") } та же масть
        [no] { BOLD("Снизу −1") } любая масть
    }
web-compass-right = { BOLD("Справа −1") } другой цвет
web-grid-beside =
    { $side ->
       *[above] над { $neighbour }
        [below] под { $neighbour }
        [left] слева от { $neighbour }
        [right] справа от { $neighbour }
    }
web-grid-card = { $card } на { $cell }
web-grid-card-badged = { $card } на { $cell }, { $meaning }
web-grid-lay =
    { $side ->
       *[above] Положить над картой «{ $neighbour }», на { $cell }
        [below] Положить под картой «{ $neighbour }», на { $cell }
        [left] Положить слева от карты «{ $neighbour }», на { $cell }
        [right] Положить справа от карты «{ $neighbour }», на { $cell }
    }
web-hint-lay-beside = положить { $card } { web-grid-beside }
web-hint-lay-at = положить { $card } на { $cell }
web-grid-pick =
    { $mayPass ->
        [yes] Ваш ход. Выберите карту или пасуйте.
       *[no] Ваш ход. Выберите карту.
    }
web-grid-can-found = Эта фигура может начать своё основание.
web-grid-choose = Выберите подсвеченную клетку.
web-grid-no-fit = Эта карта никуда не подходит. Нажмите на клетку, чтобы узнать почему.

## browser/terms

web-term-for-good = навсегда
web-term-until = до { $time }

## browser/tomb

web-tomb-tagline = Пасьянс
web-tomb-blurb = Вверх от семёрок, вниз от шестёрок — и всё за один проход колоды.
web-tomb-choose-or-turn =
    { $again ->
        [yes] Выберите подсвеченное место или начните новый проход.
       *[no] Выберите подсвеченное место или откройте карту.
    }
web-tomb-choose = Выберите подсвеченное место.
web-tomb-pick = Карту в пунктирной рамке можно переложить.
web-tomb-turn =
    { $again ->
        [yes] Нажмите на пустую колоду, чтобы начать новый проход.
       *[no] Откройте карту из колоды.
    }
web-tomb-stuck = Ходов больше нет.
web-tomb-hint-turn =
    { $again ->
        [yes] перевернуть сброс для нового прохода
       *[no] открыть карту из колоды
    }
web-tomb-hint-move = переложить { $card } ({ $from } → { $to })
web-tomb-the-pile =
    { $place ->
       *[tomb] гробница
        [ne] северо-восточный угол
        [se] юго-восточный угол
        [sw] юго-западный угол
        [nw] северо-западный угол
        [n] северная ячейка
        [e] восточная ячейка
        [s] южная ячейка
        [w] западная ячейка
        [sixes] шестёрки
        [waste] сброс
    }
web-tomb-in-stock =
    { $passes ->
        [0]
            { $cards ->
                [one] В колоде { $cards } карта
                [few] В колоде { $cards } карты
                [many] В колоде { $cards } карт
               *[other] В колоде { $cards } карт
            }
        [one] В колоде { $cards }, ещё { $passes } проход
        [few] В колоде { $cards }, ещё { $passes } прохода
        [many] В колоде { $cards }, ещё { $passes } проходов
       *[other] В колоде { $cards }, ещё { $passes } проходов
    }
web-tomb-over-all = Все карты собраны на основаниях.
web-tomb-over-short = Собрано карт на основаниях: { $score } из { $goal }.
web-tomb-pile =
    { $place ->
       *[tomb] Гробница
        [ne] Северо-восточный угол
        [se] Юго-восточный угол
        [sw] Юго-западный угол
        [nw] Северо-западный угол
        [n] Северная ячейка
        [e] Восточная ячейка
        [s] Южная ячейка
        [w] Западная ячейка
        [sixes] Шестёрки
        [waste] Сброс
    }
web-tomb-holds = { web-tomb-pile }: { $top }
web-tomb-takes = { web-tomb-pile }: { $top }, принимает { $rank }
web-tomb-turn-over = Колода пуста: перевернуть сброс для нового прохода
web-tomb-stock =
    { $cards ->
        [one] Колода, { $cards } карта: открыть одну
        [few] Колода, { $cards } карты: открыть одну
        [many] Колода, { $cards } карт: открыть одну
       *[other] Колода, { $cards } карт: открыть одну
    }

## browser/tournament-form

web-plan-title = Новый турнир
web-plan-submit = Создать турнир
web-plan-name = Название
web-plan-game = Игра
web-plan-seats = Игроков за столом
web-plan-format = Формат
web-plan-rounds = Туров
web-plan-rounds-help = Оставьте пустым — будет столько, чтобы выявить победителя: 6 на 30 игроков.
web-plan-best-of = Партий в матче
web-plan-duplicate-help = За всеми столами один расклад, и вас сравнивают с теми, у кого были те же карты.
web-plan-untimed = Без часов и лимита на тур один отсутствующий игрок задержит весь тур.
web-plan-more = Время начала, лимиты и рейтинг
web-plan-start = Время начала
web-plan-start-help = Оставьте пустым, чтобы начать по кнопке.
web-plan-length = Длительность
web-plan-limit = Лимит на тур
web-plan-limit-help = В недоигранных партиях результат присуждается по позиции.
web-plan-break = Перерыв между партиями
web-plan-rated-help = Партии влияют на рейтинг, боты не участвуют.
web-plan-unit = { $field }: единица
web-plan-units =
    { $unit ->
        [seconds] секунды
       *[minutes] минуты
        [hours] часы
        [days] дни
    }

## browser/tournament-list

web-events-title = Турниры
web-events-lead = Игроки записываются по ссылке. Сервер составляет пары и ведёт счёт.
web-events-new = Провести турнир
web-events-mine = Ваши
web-events-waiting = Идёт запись
web-events-playing = Идут сейчас
web-events-finished = Завершённые
web-events-none = Сейчас таких нет.
web-events-older = Показать более ранние
web-events-players =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
        [many] { $count } игроков
       *[other] { $count } игроков
    }
web-events-state =
    { $status ->
        [waiting] Не начался
        [playing] Идёт
       *[other] Завершён
    }
web-events-round = Тур { $round }
web-events-round-of = Тур { $round } из { $rounds }
web-format =
    { $format ->
        [swiss] Швейцарка
        [race] Гонка
        [round_robin] Круговой
        [knockout] На выбывание
        [arena] Арена
       *[other] Турнир
    }
web-format-how =
    { $format ->
        [swiss] Все играют в каждом туре с соперниками, близкими по очкам.
        [race] В каждом туре все играют один и тот же расклад.
        [round_robin] Каждый играет с каждым.
        [knockout] Проигравший матч выбывает.
        [arena] Сыграйте как можно больше партий, пока не выйдет время.
       *[other] Пары составляет сервер.
    }
web-events-rounds =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
        [many] { $rounds } туров
       *[other] { $rounds } туров
    }
web-events-best-of =
    { $count ->
        [one] Матч из { $count } партии
        [few] Матч из { $count } партий
        [many] Матч из { $count } партий
       *[other] Матч из { $count } партий
    }
web-events-seats = По { $seats } за столом
web-events-duplicate = Одинаковые расклады
web-events-limit = { $time } на тур
web-span-seconds = { $count } с
web-span-minutes = { $count } мин
web-span-hours = { $count } ч
web-span-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }

## browser/tournament

web-event-not-shown = Не удалось показать турнир
web-event-maybe-closed = Турнир закрытого клуба виден только его участникам.
web-event-organiser = Организатор: { $name }
web-event-invite = Пригласить игроков
web-event-members-only = Только для участников клуба «{ $club }».
web-event-back = Назад к турниру
web-event-to-standings = К турниру
web-event-over = Турнир окончен.
web-event-waiting = Ожидание начала
web-event-paused = Пауза
web-event-ending =
    { $ending ->
        [no_pairing] Завершён: пары больше не составить
        [stopped] Завершён досрочно
        [cancelled] Отменён
       *[other] Завершён
    }
web-event-stage =
    { $left ->
        [0] Финал
        [1] Полуфинал
        [2] Четвертьфинал
       *[other] Тур { $round }
    }
web-event-tables =
    { $count ->
        [0] Сейчас никто не играет
        [one] Играет { $count } стол
        [few] Играют { $count } стола
        [many] Играют { $count } столов
       *[other] Играют { $count } столов
    }
web-event-starts-in = Начало через { $time }
web-event-next-in = Следующие партии через { $time }
web-event-ends-in = До конца { $time }
web-event-own = Ваше участие
web-event-not-in = Вы не записаны как игрок.
web-event-enter = Участвовать
web-event-enter-club = Вступить в клуб и участвовать
web-event-closed = Запись уже закрыта.
web-event-in = Вы участвуете. Не закрывайте страницу: она сама откроет ваш стол.
web-event-bye = У вас свободный тур. Не закрывайте страницу до следующей партии.
web-event-at-table = Ваша партия идёт.
web-event-to-table = К своему столу
web-event-missed = Вы пропустили партию, поэтому пару вам не подбирают.
web-event-withdrawn = Вы снялись с турнира.
web-event-removed = Организатор исключил вас.
web-event-out = Вы выбыли.
web-event-return = Вернуться в игру
web-event-withdraw = Сняться
web-event-really-withdraw = Точно сняться?
web-event-withdraw-loses = Когда придёт время следующей партии, матч будет проигран.
web-event-own-place = Ваше место: { $rank } из { $count }
web-run-title = Организатор
web-run-start = Начать
web-run-pause = Пауза
web-run-resume = Продолжить
web-run-paused = Партии продолжаются, но новые пары не составляются.
web-run-end = Завершить досрочно
web-run-cancel = Отменить турнир
web-run-really-end = Точно завершить?
web-run-end-warning = В недоигранных партиях результат присудят по позиции. Возобновить турнир будет нельзя.
web-run-cancel-warning = Возобновить турнир будет нельзя.
web-run-screen = Проектор
web-run-bots = Добавить ботов
web-run-bots-count = Сколько
web-run-bots-help = Оставьте пустым, чтобы заполнить последний стол.
web-run-help = Чтобы исключить игрока, выберите его имя. Исправить результат можно в разделе «{ web-event-pairings }».
web-run-remove = Исключить из турнира
web-run-really-remove = Точно исключить?
web-run-let-back = Допустить
web-run-let-back-named = Допустить игрока { $name }
web-run-let-back-done = { $name } может записаться снова.
web-run-removed = Исключённые
web-run-correct = Исправить
web-run-correct-named = Исправить результат: { $names }
web-run-correct-title = Исправление результата
web-run-correct-save = Сохранить результат
web-run-correct-ends = Эта партия ещё идёт, и сохранение её завершит.
web-run-correct-help = Запись самой партии и рейтинги не изменятся.
web-run-result = Результат
web-run-wins = Побеждает { $name }
web-run-draw = Ничья
web-run-both-lose = Поражение обоим
web-run-points = { $name }: очки от 0 до 1
web-event-show = Показать
web-event-players = Игроки
web-event-standings = Таблица
web-event-nobody = Пока никто не записался.
web-event-place = Место
web-event-player = Игрок
web-event-points = Очки
web-event-profile = Профиль
web-event-podium = Пьедестал
web-event-podium-more = и ещё { $count }
web-event-own-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очка
    }
web-entrant-state =
    { $state ->
        [withdrawn] не участвует
        [paused] на паузе
        [removed] исключён
       *[other] вне игры
    }
web-tiebreak =
    { $tiebreak ->
        [buchholz] Бухгольц
        [sonneborn_berger] Зоннеборн — Бергер
        [wins] Победы
        [score] Счёт
       *[other] Доп. показатель
    }
web-tiebreak-short =
    { $tiebreak ->
        [buchholz] Бх
        [sonneborn_berger] ЗБ
       *[other] { web-tiebreak }
    }
web-tiebreak-how =
    { $tiebreak ->
        [buchholz] { BOLD("Бх") }, коэффициент Бухгольца: сумма очков ваших соперников. За большим столом берётся их среднее.
        [sonneborn_berger] { BOLD("ЗБ") }, коэффициент Зоннеборна — Бергера: то же, но очки каждого соперника умножаются на ваши очки в партии с ним.
        [wins] { BOLD("Победы") }: число выигранных партий.
        [score] { BOLD("Счёт") }: сумма вашего счёта во всех партиях.
       *[other] Показатель, неизвестный этой странице.
    }
web-event-pairings = Пары
web-event-round = Тур
web-event-bracket = Сетка
web-event-from-round = Начиная с
web-event-undecided = Пока неизвестно
web-event-through = проходит дальше
web-pairing-bye = Без пары
web-pairing-playing = Идёт
web-pairing-sealed = Ждём другие столы
web-pairing-watch = Смотреть
web-pairing-play = Играть
web-pairing-replay = Повтор
web-pairing-link = { $action }: { $names }
web-pairing-note =
    { $note ->
        [no_show] Неявка
        [judged] Присуждено по позиции
        [void] Прервана, засчитана ничья
        [corrected] Исправлено
       *[other] Особый результат
    }
web-event-about = Регламент
web-scoring-duel = Победа или свободный тур — 1 очко, ничья — пол-очка.
web-scoring-places = Ваши очки — доля соперников за столом, которых вы обошли: 1 за первое место, 0 за последнее.
web-scoring-duplicate = В туре за всеми столами один расклад. Ваши очки, от 0 до 1, — доля тех, кого вы обошли среди игроков с теми же картами. Расклады и очки открываются, когда закончит последний стол.
web-scoring-race = Ваши очки, от 0 до 1, — доля участников, которых вы обошли: сначала учитывается победа, затем то, как далеко вы продвинулись, а у победителей — скорость. Расклады и очки открываются, когда закончит последний игрок.
web-scoring-deals = Все получают одни и те же расклады в одном порядке, за каждый выигранный — 1 очко.
web-scoring-ties = При равном счёте в матче играют ещё до двух партий, а затем проходит тот, кто выше посеян.
web-scoring-no-show = За неявку засчитывается поражение, и пару вам не подбирают, пока вы не вернётесь.
web-scoring-tiebreaks = При равенстве очков по порядку учитываются:
web-event-export = Выгрузить { $kind }
web-event-on-screen = Показать на проекторе
web-screen-join = Сканируйте, чтобы играть
web-screen-follow = Сканируйте, чтобы следить
web-screen-full = Во весь экран
web-screen-hold = Не листать

## browser/ui

web-loading = Загрузка…
web-try-again = Повторить
web-back-to-games = Назад к играм
web-part-not-loaded = Не удалось загрузить эту часть страницы.
web-part-reload = Обновить
web-copied = Скопировано.
web-copy-by-hand = Скопируйте: { $text }
web-qr-code = QR-код ссылки-приглашения
web-bot-levels = Боты
web-game-tabs = Игры
web-bot-level =
    { $level ->
        [easy] Лёгкий
       *[normal] Средний
        [hard] Сильный
    }
web-ladder-step =
    { $standing ->
        [suggested] Ступень { BOLD($step) } · советуем
        [beaten] Ступень { BOLD($step) } · пройдена
       *[untried] Ступень { BOLD($step) }
    }
web-ladder-spoken =
    { $standing ->
        [suggested] Ступень { $step } из { $steps }, { web-bot-level }, советуем
        [beaten] Ступень { $step } из { $steps }, { web-bot-level }, пройдена
       *[untried] Ступень { $step } из { $steps }, { web-bot-level }
    }
web-game-tab =
    { $game ->
       *[combat] Битва { $long }
        [fantan] { $long } Фантан
        [baseball] Бейсбол { $long }
        [cornerstones] Камни
        [tomb] Гробница { $long }
    }
    .long =
        { $game ->
           *[combat] ромбов
            [fantan] Ветвистый
            [baseball] на ромбах
            [tomb] Наполеона
        }
web-password-field-help = Не меньше 8 символов.
web-password-field-show = Показать
web-password-field-again = Повторите пароль
web-password-fields-differ = Пароли не совпадают.
web-name-guest = гость
web-name-program = бот
web-name-seat = Место { $seat }
web-name-bot =
    { $level ->
        [easy] Лёгкий бот
       *[normal] Средний бот
        [hard] Сильный бот
    }
web-name-bot-numbered = { web-name-bot } { $number }
web-name-step = ступень { $step }
web-name-stand-in = Бот за игрока { $name }
web-seat-mark =
    { $seat ->
        [1] Место 1, ромб
        [2] Место 2, кольцо
        [3] Место 3, треугольник
        [4] Место 4, крест
        [5] Место 5, полумесяц
        [6] Место 6, квадрат
        [7] Место 7, звезда
        [8] Место 8, полосы
       *[other] Место { $seat }
    }
web-clock-none = Без часов
web-clock-days =
    { $days ->
        [one] { $days } день на ход
        [few] { $days } дня на ход
        [many] { $days } дней на ход
       *[other] { $days } дней на ход
    }
web-clock-minutes =
    { $increment ->
        [0] { $minutes } мин
       *[other] { $minutes } мин + { $increment } с
    }
web-clock-seconds =
    { $increment ->
        [0] { $seconds } с
       *[other] { $seconds } с + { $increment } с
    }
web-days-and-hours = { $days } д { $hours } ч

## terminal/account

term-account-recover = Забыли пароль
term-account-preferences = Вызовы и уведомления
term-account-email = Адрес почты
term-account-holiday = Отпуск
term-account-devices = Устройства: перенос на телефон, завершение сеанса
term-account-recovery-code = Создать новый код восстановления
term-account-use-link = Открыть ссылку из письма или с другого устройства
term-account-bot = Пометить аккаунт как бота
term-go-ahead = Продолжить
term-recovery-title = Код восстановления
term-recovery-code = Ваш код восстановления: { $code }
term-recovery-code-advice = Берегите его. Зная код и ваше имя, можно задать новый пароль. Он показывается только один раз.
term-recovery-replaces = Прежний код, если он был, перестанет работать.
term-ask-recovery-code = Код восстановления:
term-no-recovery-code = в стандартном вводе нет строки с кодом восстановления
term-recover-by-code = Ввести код восстановления
term-recover-by-mail = Получить ссылку по почте
term-recover-name = Имя аккаунта.
term-recover-code = В любом регистре, с дефисами или без.
term-recover-address = Адрес, подтверждённый в аккаунте.
term-set-password = Задать новый пароль
term-reset-asked = Если адрес { $address } подтверждён в каком-либо аккаунте, на него отправлена ссылка.
term-reset-next = Чтобы применить её: lozenge recover 'ССЫЛКА'
term-use-link = Открыть ссылку
term-field-link = Ссылка
term-link-meaning = Вставьте целиком ссылку из письма или с другого устройства.
term-bad-link = Это не та ссылка. В конце должны быть # и код.
term-other-link =
    { $page ->
        [link] эта ссылка для входа: передайте её в `lozenge login`
        [reset] эта ссылка задаёт новый пароль: передайте её в `lozenge recover`
       *[other] эта ссылка относится к почте: передайте её в `lozenge account email`
    }
term-devices = Устройства
term-device-add = Войти на другом устройстве
term-device-used = активность { $moment }
term-device-logged-out = Сеанс завершён.
term-device-link-advice = Отсканируйте или откройте это на другом устройстве либо передайте в `lozenge login`. До { $moment } так можно один раз войти от вашего имени, поэтому никому это не показывайте.
term-device-link-local = Этот адрес доступен только с этого компьютера. Для телефона укажите в --server адрес, доступный с него.
term-qr-too-large = Для QR-кода нужно окно побольше.
term-email-title = Почта
term-email-none = Адрес не указан.
term-email =
    { $state ->
        [queued] { $address } ещё не подтверждён. Ссылка скоро будет отправлена.
        [delayed] { $address } ещё не подтверждён. Почтовый сервер недоступен; ссылка уйдёт, когда он заработает.
        [refused] { $address } отклонён почтовым сервером.
        [sent] { $address } ещё не подтверждён. Ссылка отправлена.
        [confirmed] { $address } подтверждён.
       *[other] { $address }
    }
term-email-next = Для подтверждения откройте ссылку или: lozenge account email 'ССЫЛКА'
term-email-confirmed = Адрес подтверждён.
term-email-stopped = Уведомления больше не будут приходить на почту.
term-no-mail = Этот сервер не отправляет письма.
term-email-paste = Вставить ссылку подтверждения
term-email-set = Указать адрес
term-email-remove = Удалить адрес
term-mail-link = Отправить ссылку
term-field-address = Адрес
term-address-meaning = Для уведомлений, пока вас нет, и на случай забытого пароля.
term-preferences = Вызовы и уведомления
term-save = Сохранить
term-saved = Настройки сохранены.
term-challengers =
    { $who ->
        [registered] игроки с аккаунтом и друзья
        [friends] те, на кого вы подписаны
        [nobody] никто
       *[anyone] все
    }
term-who-may-challenge = Кто может бросить вам вызов: { $who }
term-shown-online =
    { $shown ->
        [yes] Подписчики видят, когда вы в сети или играете.
       *[no] Никто не видит, когда вы в сети или играете.
    }
term-field-challengers = Кто вызывает
term-challengers-meaning = Кто может бросить вам вызов. Заблокированные не могут никогда.
term-field-show-online = Статус в сети
term-show-online-meaning = Видят ли подписчики, когда вы в сети или играете.
term-channel-none = не сообщать
term-channel-inbox = входящие
term-channel-push = пуш
term-channel-email = почта
term-kind =
    { $kind ->
        [your_turn] Ваш ход
        [time_low] Мало времени
        [challenge] Вызов
        [challenge_declined] Вызов отклонён
        [match_began] Начало партии
        [match_ended] Конец партии
       *[moderated] Модерация
    }
term-kind-meaning =
    { $kind ->
        [moderated] Как вам сообщать. Во входящих это появится при любом выборе.
       *[other] Как вам сообщать. Пуш идёт в браузеры, где он разрешён, а письмо — на подтверждённый адрес.
    }
term-holiday-title = Отпуск
term-holiday-left = Осталось дней отпуска в этом году: { $left } из { $days }.
term-holiday-on = Вы в отпуске до начала дня { $day } (UTC). { $left }
term-holiday-off = Вы не в отпуске. { $left }
term-holiday-meaning = Отпуск приостанавливает партии с днями на ход и без часов. Соперники видят день возвращения.
term-holiday-take = Уйти в отпуск
term-holiday-change = Изменить день возвращения
term-holiday-end = Вернуться сейчас
term-field-back-on = Возвращение
term-back-on-meaning = День по UTC, например 2026-03-01, или срок, например 5d.
term-mark-as-bot = Пометить как бота
term-bot-meaning = Для аккаунта, с которого играет программа. Метка видна рядом с именем, снять её нельзя.
term-bot-confirm = аккаунт { $name } будет навсегда помечен как бот: добавьте --yes

## terminal/clubs

term-club-title = { $name } (код клуба: { $code })
term-club-members =
    { $members ->
        [one] { $members } участник
        [few] { $members } участника
        [many] { $members } участников
       *[other] { $members } участников
    }
term-club-closed =
    { $closed ->
        [yes] закрыт для посторонних
       *[no] открыт для всех
    }
term-role =
    { $role ->
        [organiser] организатор
        [removed] исключён
       *[member] участник
    }
term-own-role =
    { $role ->
        [organiser] Вы организатор.
        [removed] Организатор исключил вас.
       *[member] Вы участник.
    }
term-member-silenced = без чата
term-member-managed = аккаунт клуба
term-club-standings-empty = В клубе ещё нет партий с результатом.
term-bad-club = укажите код, ссылку или id клуба либо его название, если вы в нём состоите
term-several-clubs = у вас несколько клубов с названием «{ $name }»: укажите один из { $ids }
term-clubs-empty = Клубов пока нет. Создать: lozenge club create НАЗВАНИЕ
term-club-join = Вступить из терминала: lozenge club join { $invite }
term-club-code-hidden = ссылка на закрытый клуб есть только у организатора
term-club-lobbies-empty = Открытых лобби нет. Открыть: lozenge host combat --club { $club }
term-club-left = Вы вышли из клуба.
term-disband-confirm = клуб «{ $club }» будет распущен навсегда; чтобы продолжить, добавьте --yes
term-club-disbanded = Клуб распущен.
term-names-ask = Введите или вставьте имена, по одному в строке, и нажмите Ctrl-D.
term-names-too-long = { $file } слишком велик для списка имён
term-names-not-text = { $file } — не текст в UTF-8
term-slip-club = Клуб
term-slip-server = Вход
term-slips-once = Пароль показывается только один раз, но можно задать новый.
term-managed-delete-confirm = аккаунт { $name } будет удалён навсегда; чтобы продолжить, добавьте --yes
term-managed-deleted = Аккаунт { $name } удалён.
term-home-clubs = Клубы
term-home-clubs-meaning = Ваши клубы и открытые для всех.
term-clubs-none = Клубов пока нет.
term-club = Клуб
term-club-become-member = Вступить
term-club-invite = Пригласить
term-club-settings = Настройки
term-club-leave = Выйти из клуба
term-club-disband = Распустить
term-club-lobbies-none = Открытых лобби нет.
term-club-new = Создать клуб
term-club-save = Сохранить
term-club-name-meaning = До 60 символов.
term-field-closed = Закрытый
term-club-closed-meaning = Посторонние не видят закрытый клуб, а для вступления нужен его код.
term-club-chat-meaning = Есть ли чат за столами клуба.
term-field-new-code = Новый код
term-club-new-code-meaning = Старые ссылки перестанут работать.
term-leave-question = Выйти из клуба «{ $club }»?
term-disband-question = Распустить клуб «{ $club }» навсегда?
term-members = Участники
term-members-advice = Создать аккаунты по списку имён: lozenge club accounts add { $club }
term-member-profile = Показать профиль
term-member-silence = Запретить чат в клубе
term-member-unsilence = Разрешить чат
term-member-promote = Сделать организатором
term-member-demote = Сделать обычным участником
term-member-remove = Исключить из клуба
term-member-readmit = Разрешить вернуться
term-member-reset = Задать новый пароль
term-member-delete = Удалить аккаунт
term-reset-question = Выдать игроку { $name } новый пароль? Старый перестанет работать.
term-delete-question = Удалить аккаунт { $name } навсегда?

## terminal/coach

term-bad-move-number = укажите номер хода, считая с 1
term-bad-puzzle = напишите daily, next, игру или id задачи
term-no-puzzles-of = для игры «{ $game }» нет задач
term-no-such-puzzle = { $name } — не игра, а задачу с таким id получить не удалось
term-not-finished =
    { $status ->
        [aborted] партия прервана, разбирать нечего
        [waiting] на момент сохранения партия ещё не началась
       *[playing] на момент сохранения партия ещё шла
    }
term-review-stopped = разбор остановился, не закончившись
term-practice-no-seat = места нумеруются от 0 до { $last }
term-practice-needs-input = ваши ходы читаются из стандартного ввода, поэтому запись должна быть в файле
term-practice-over = там игра уже окончена, выберите более ранний ход
term-practice-no-undo = вы ещё не сделали ни одного хода
term-review = Разбор
term-review-progress = Разбор [{ $bar }] { $percent }%
term-percent = { $percent }%
term-review-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } ходов
    }
term-review-chances = { $name }: шансы на победу, от { $from }% до { $to }%
term-review-counts =
    { $blunders ->
        [one] { $blunders } зевок
        [few] { $blunders } зевка
        [many] { $blunders } зевков
       *[other] { $blunders } зевков
    }, { $mistakes ->
        [one] { $mistakes } ошибка
        [few] { $mistakes } ошибки
        [many] { $mistakes } ошибок
       *[other] { $mistakes } ошибок
    }, { $inaccuracies ->
        [one] { $inaccuracies } неточность
        [few] { $inaccuracies } неточности
        [many] { $inaccuracies } неточностей
       *[other] { $inaccuracies } неточностей
    }
term-review-luck = везение { $luck }%
term-review-luck-meaning = Везение — это шансы на победу, которые дали или отняли карты. Ход оценивается только по тому, что мог знать игрок.
term-review-key-moves =
    { $moves ->
        [0] Серьёзных потерь не было.
        [1] Ключевой ход (▲)
        [one] { $moves } ключевой ход (▲)
        [few] { $moves } ключевых хода (▲)
        [many] { $moves } ключевых ходов (▲)
       *[other] { $moves } ключевых ходов (▲)
    }
term-review-verdict =
    { $kind ->
        [blunder] Ход { $number }, { $name }: { $notation } — зевок ценой { $loss }% шансов.
        [mistake] Ход { $number }, { $name }: { $notation } — ошибка ценой { $loss }% шансов.
        [inaccuracy] Ход { $number }, { $name }: { $notation } — неточность ценой { $loss }% шансов.
        [best] Ход { $number }, { $name }: { $notation } — так пошёл бы и тренер.
       *[good] Ход { $number }, { $name }: { $notation } — почти без потерь.
    }
term-review-reason = { $reason }.
term-review-played = сыграно
term-review-better = лучше
term-review-coachs = тренер
term-review-better-marked = Лучше: { $notation }.
term-review-to-see = Увидеть на доске: lozenge analyse { $source } --move { $number }
term-review-to-practise = Переиграть: lozenge practise { $source } --move { $number }
term-review-orders = `review { $number }` покажет ход на доске, `practise { $number }` даст его переиграть.
term-review-working = Разбор { $percent }%
term-review-heading = Шансы, { $ply } / { $last }
term-review-no-key-move = Серьёзных потерь не было.
term-review-summary = Итоги
term-does-review = разбор
term-does-play-on = доиграть
term-does-next-key-move = ключевой ход
term-does-summary = итоги
term-button-review = разбор
term-button-source = к разбору
term-practice-you = Вы
term-practice-thinking = Думает…
term-practice-won = Вы победили
term-practice-undo = вернуть свой последний ход
term-practice-again = Введите `undo` или `quit`.
term-desk-your-move = Ваш ход.
term-desk-over = игра окончена (список команд — `help`)
term-desk-quit = выйти
term-home-puzzles = Задачи
term-home-puzzles-meaning = Задача дня и другие задачи вашего уровня.
term-puzzle-title =
    { $daily ->
        [yes] Задача дня, { $id }: { $game }, рейтинг { $rating }
       *[no] Задача { $id }: { $game }, рейтинг { $rating }
    }
term-puzzle-rival = Соперник
term-puzzle-tried =
    { $outcome ->
        [solved] Вы уже решили эту задачу, рейтинг не изменится.
       *[failed] Вы уже пробовали решить эту задачу, рейтинг не изменится.
    }
term-puzzle-right = Верно. Продолжайте.
term-puzzle-wrong = { $notation } — не то.
term-puzzle-solved = Решено!
term-puzzle-answers =
    { $count ->
        [1] Ответ: { $moves }.
       *[other] Верен любой из ходов: { $moves }.
    }
term-puzzle-rating = Ваш рейтинг { $rating }
term-puzzle-streak =
    { $days ->
        [one] серия: { $days } день
        [few] серия: { $days } дня
        [many] серия: { $days } дней
       *[other] серия: { $days } дней
    }
term-puzzle-tally = С первой попытки решено { $solved } из { $tried }. Лучшая серия: { $best }.
term-puzzle-try-again = Попробуйте другой ход или введите `solution`.
term-puzzle-what-next = Введите `next`, `again` или `quit`.
term-puzzle-order-solution = сдаться и увидеть решение
term-puzzle-order-again = начать задачу заново
term-puzzle-order-next = перейти к другой задаче
term-puzzle-daily =
    { $solved ->
        [yes] Задача дня (решена)
       *[no] Задача дня
    }
term-puzzle-next = Следующая задача вашего уровня
term-puzzle-next-of = Следующая задача: { $game }
term-puzzle-by-id = Найти задачу по id
term-puzzle-id = Id
term-puzzle-id-meaning = Он указан в заголовке задачи.
term-puzzle-lead-solution = Решение
term-puzzle-lead-missed = Ещё раз
term-does-next-puzzle = следующая
term-does-again = заново
term-button-solution = решение
term-button-next-puzzle = дальше

## terminal/identity

term-unknown-here = { $server } вас ещё не знает: сыграйте партию или выполните `lozenge login ИМЯ`
term-new-guest = Сервер больше не знает игрока { $name }, теперь вы новый гость.
term-bad-token = не удалось использовать LOZENGE_TOKEN
term-name-is-registered = вы вошли как { $name }: используйте `lozenge account rename` или другой --profile
term-guest-renamed = { $old } теперь { $new }. Чтобы играть вторым игроком, укажите --profile.
term-was-logged-out = сеанс игрока { $name } завершён с другого устройства или из-за долгого простоя: выполните `lozenge login` либо `lozenge logout`, чтобы стать гостем
term-guest-stays = Гостевые партии не переносятся. Они останутся на этом компьютере и вернутся, когда вы выйдете.
term-cannot-keep-nonce = не удалось сохранить ваш нонс в { $file }
term-no-settings-folder = нет папки для настроек: задайте LOZENGE_CONFIG_DIR
term-profile-too-large = он больше 1 МиБ, а столько не нужно ни одному профилю
term-profile-damaged = { $file } повреждён; исправьте его или уберите, чтобы начать заново
term-profile-too-new = { $file } создан более новой версией lozenge; обновите программу
term-name-stones = Алый Белый Бурый Медный Рыжий Серый Сизый Синий Чёрный Ясный
term-name-animals = Барс Бобр Волк Грач Дрозд Заяц Лис Сокол Стриж Филин
term-ask-password = Пароль:
term-no-password = в стандартном вводе нет строки с паролем
term-ask-present-password = Текущий пароль:
term-no-present-password = в стандартном вводе нет строки с текущим паролем
term-ask-new-password = Новый пароль:
term-no-new-password = в стандартном вводе нет строки с новым паролем
term-ask-password-again = Ещё раз:
term-passwords-differ = пароли не совпадают
term-password-unread = не удалось прочитать пароль
term-whoami = Вы { $name } на { $server }, id { $id }.
term-login-as-guest = Вы { $name }. { term-guest-stays }
term-login-confirm = Всё равно войти? [y/N]
term-login-declined = вы по-прежнему гость; `lozenge register` задаст этому гостю пароль
term-not-logged-in = Вы не вошли в аккаунт.
term-logout-guest = гость не сможет войти снова: сначала выполните `lozenge register` или добавьте --yes
term-logged-out = Вы вышли из аккаунта.
term-renamed = Теперь входите как { $name }.
term-guest-has-no-password = у гостя нет пароля: выполните `lozenge register`
term-password-changed = Пароль изменён, сеансы на других устройствах завершены.
term-tokens-still-work = Токены API продолжают действовать; их список — `lozenge tokens`.
term-delete-confirm = аккаунт { $name } будет удалён навсегда: добавьте --yes
term-deleted = Аккаунт удалён. Его партии останутся, но без вашего имени.
term-token-api = API: { $label }
term-token-this-device = это устройство
term-token-other-device = другое устройство
term-token-named =
    { $push ->
        [yes] { $which }: { $name }, с пушами
       *[no] { $which }: { $name }
    }
term-tokens-empty = Нет.
term-token-shown-once = Токен показывается только один раз.
term-token-revoked = Токен отозван.
term-mutes-empty = Вы никого не скрыли.
term-unmuted = Вы будете видеть сообщения игрока { $name }.

## terminal/commands

term-failed = lozenge: { $error }
term-advice-log-in = Сеанс истёк или завершён. Войти снова: lozenge login ИМЯ
term-advice-register = Организатору нужен пароль. Задайте его: lozenge register ИМЯ
term-advice-start-server = Запустить сервер здесь: `lozenge-server` (из исходников: `cargo run`).
term-advice-other-server = Для другого сервера укажите `--server ХОСТ:ПОРТ` или задайте LOZENGE_SERVER.
term-error-cause = { $error }: { $cause }
term-error-unreachable = сервер по адресу { $server } не отвечает: { $reason }
term-error-lost = связь с сервером потеряна: { $reason }
term-error-unexpected = ответ не похож на ответ сервера Lozenge, известного этому клиенту: { $reason }
term-error-backlog = слишком много команд ждут сервера
term-error-invite = укажите код приглашения из 6 или 8 букв и цифр или id партии
term-cannot-read = не удалось прочитать { $file }
term-cannot-write = не удалось записать { $file }
term-bad-clock = напишите минуты+секунды (5+3 или 30s+1), дни на ход (3d) или none
term-bad-level = уровень бота — easy, normal или hard
term-bad-strength = уровень бота — easy, normal, hard или ступень от { $bottom } до { $top }
term-mixed-steps = при открытии лобби все боты либо на одной ступени, либо с именованными уровнями: остальных посадите уже там, командой `bot УРОВЕНЬ`
term-bad-format = есть форматы ndjson, csv и seats-csv
term-bad-day = напишите дату как год-месяц-день, например 2026-03-01
term-bad-return = напишите день возвращения как год-месяц-день, например 2026-03-01, или срок, например 5d
term-bad-span = напишите часы, дни или недели, например 12h, 3d или 2w
term-bad-profile = имя профиля — от 1 до 32 букв, цифр, пробелов, знаков `-` или `_`
term-bad-word = неизвестное слово `{ $word }`, ожидается одно из: { $known }
term-several-guests = гостей с именем { $name } несколько: укажите один из id { $ids }
term-lobbies-empty = Открытых лобби нет. Откройте своё: `lozenge host combat`.
term-live-empty = Публичных партий сейчас нет.
term-matches-empty = У вас нет открытых партий.
term-history-empty = Партий не найдено.
term-history-more = Есть ещё: добавьте --cursor { $cursor }
term-unavailable = не открывается
term-unavailable-because = { $game }: { $reason }
term-status =
    { $status ->
        [waiting] ожидание
        [playing] идёт
        [aborted] прервано
       *[finished] завершено
    }
term-nothing-to-resume = у вас нет открытых партий: попробуйте `lozenge play combat`
term-ratings-empty = Рейтинговых партий пока нет.
term-versus = { $player } против игрока { $opponent }
term-versus-all = все
term-versus-note = За столом любого размера победой считается место выше, чем у соперника.
term-games-alone = { $id }: { $name }, 1 место
term-games-seats =
    { $max ->
        [one] { $id }: { $name }, { $min }–{ $max } место
        [few] { $id }: { $name }, { $min }–{ $max } места
        [many] { $id }: { $name }, { $min }–{ $max } мест
       *[other] { $id }: { $name }, { $min }–{ $max } мест
    }
term-games-exactly =
    { $seats ->
        [one] { $id }: { $name }, { $seats } место
        [few] { $id }: { $name }, { $seats } места
        [many] { $id }: { $name }, { $seats } мест
       *[other] { $id }: { $name }, { $seats } мест
    }
term-games-offline = Это встроенные игры. Сервер { $server } не ответил, на нём могут быть и другие.
term-unknown-game = неизвестная игра { $name }; есть такие: { $games }
term-unknown-game-offline = неизвестная игра { $name }; есть такие: { $games }; другие могут быть на сервере { $server }, но он не ответил
term-games-preset = --preset { $id }
term-games-option = -o { $option }=…  { $meaning }
term-games-default = { $values }; по умолчанию { $default }
term-games-no-default = { $values }; по умолчанию не задано
term-no-such-source = { $source } — не файл, а такую партию получить не удалось
term-replay-too-short =
    { $moves ->
        [one] в записи только { $moves } ход
        [few] в записи только { $moves } хода
        [many] в записи только { $moves } ходов
       *[other] в записи только { $moves } ходов
    }
term-no-rules = в этой программе нет правил игры { $game }, поэтому она не может вычислить позиции
term-no-rules-try-match = { $reason }; `lozenge replay`, `analyse` и `practise` могут запросить сервер, если указать партию { $id }
term-replay-unchecked =
    { $moves ->
        [one] { $standing }. { $moves } ход, по данным сервера.
        [few] { $standing }. { $moves } хода, по данным сервера.
        [many] { $standing }. { $moves } ходов, по данным сервера.
       *[other] { $standing }. { $moves } ходов, по данным сервера.
    }
term-replay-needs-screen = для --step нужен полноэкранный режим
term-replay-seat = { $name }: { $standing }
term-replay-to-move = Ходит { $name }
term-replay-checked =
    { $moves ->
        [one] { $standing }. Проверен { $moves } ход.
        [few] { $standing }. Проверено { $moves } хода.
        [many] { $standing }. Проверено { $moves } ходов.
       *[other] { $standing }. Проверено { $moves } ходов.
    }
term-hint-too-late = игра окончена, ходов больше нет
term-verify-no-proof = в записи нет доказательства
term-verify-passed = ок  { $check }
term-verify-secret = Секрет соответствует обязательству { $commitment }
term-verify-seed = Сид выводится из секрета и нонсов
term-verify-redeals =
    { $deals ->
        [one] В поисках решаемого сервер пропустил { $deals } расклад
        [few] В поисках решаемого сервер пропустил { $deals } расклада
        [many] В поисках решаемого сервер пропустил { $deals } раскладов
       *[other] В поисках решаемого сервер пропустил { $deals } раскладов
    }
term-verify-moves = Все ходы по правилам (всего { $moves })
term-verify-witnessed = Вы видели это обязательство до отправки своего нонса, и он входит в сид
term-verify-not-witnessed = Этот профиль не давал нонса и не может ручаться за время обязательства
term-verify-no-rules = расклад соответствует обещанному, но ходы не проверить: в этой программе нет правил игры { $game }
term-verified = Проверено.
term-verify-daily-nonce = расклад дня не принимает нонсов, иначе он не был бы одним для всех
term-verify-unasked-redeals =
    { $deals ->
        [one] сервер пропустил { $deals } расклад, хотя решаемый не запрашивали
        [few] сервер пропустил { $deals } расклада, хотя решаемый не запрашивали
        [many] сервер пропустил { $deals } раскладов, хотя решаемый не запрашивали
       *[other] сервер пропустил { $deals } раскладов, хотя решаемый не запрашивали
    }
term-verify-wrong-scores = итоговый счёт не соответствует ходам
term-verify-wrong-winners = победители не соответствуют ходам
term-verify-other-commitment = обязательство не то, которое вам показали: { $commitment }
term-verify-nonce-left-out = вашего нонса нет в сиде (если только другое ваше устройство не дало свой раньше)
term-export-held-back = Не выгружено партий: { $matches }. Записи нет, пока партия открыта или её расклад играют за другими столами, а у расклада дня — до конца его дня (UTC). Их список — `lozenge history`.
term-export-account-held-back = Не выгружено партий: { $matches }. Записи нет, пока партия открыта или её расклад играют за другими столами, а у расклада дня — до конца его дня (UTC). В первой строке они такие, какими их видите вы.
term-export-interrupted = прервано; { $file } не изменён
term-export-saved = Сохранено в { $file }.
term-export-progress = [{ $bar }] { $done }/{ $total }, ещё { $time }
term-export-lines = строк: { $done }

## terminal/games

term-cards-laid = Выложено { $laid } из { $goal }
term-pick-revival = Выберите лунку для суперфишки или пас
term-pick-peg = Выберите фишку
term-pick-stock-or-card = Откройте или выберите карту
term-pick-card = Выберите карту
term-pick-place = Выберите, куда
term-confirm-give-up = Сдаться?
term-confirm-stop = Закончить, хотя ход есть?
term-stock = Колода { $cards }
term-stock-in-order = Колода, сверху: { $cards }
term-hand = Рука:
term-elements = ♣ Огонь, ♦ Земля, ♥ Вода, ♠ Воздух
term-sign =
    { $sign ->
        [aries] Овен
        [taurus] Телец
        [gemini] Близнецы
        [cancer] Рак
        [leo] Лев
        [virgo] Дева
        [libra] Весы
        [scorpio] Скорпион
        [sagittarius] Стрелец
        [capricorn] Козерог
        [aquarius] Водолей
       *[pisces] Рыбы
    }
term-signs-legend = J, Q и K — знаки: { $elements }
term-signs = Знаки: { $signs } ({ $elements })
term-button-allow = пропустить
term-button-relief = замена
term-button-base = база
term-button-earth = земля
term-button-new-foundation = новое основание
term-button-move =
    { $notation ->
        [pass] пас
        [draw] взять
        [stop] стоп
       *[other] { $notation }
    }
term-button-challenge = перехват
term-button-cancel = отмена
term-button-discard = сброс
term-button-air = воздух
term-button-hit = удар
term-button-sacrifice = жертва: { $base }
term-button-steal = кража: { $base }
term-button-pickoff = пикофф: { $base }
term-button-force = форс: { $base }
term-button-peek = разведка
term-combat-out = вне игры
term-combat-distance = ещё { $distance }
term-combat-across = дошло { $supers }/{ $goal }
term-combat-truce =
    { $turns ->
        [0] перемирие
       *[other] мир через { $turns }
    }
term-combat-lost = потери: { $supers }
term-turns-left =
    { $turns ->
        [one] ещё { $turns } ход
        [few] ещё { $turns } хода
        [many] ещё { $turns } ходов
       *[other] ещё { $turns } ходов
    }
term-fantan-counts-as = { $card } идёт как { $rank }
term-fantan-round = Раунд { $round }, до { $target }
term-fantan-penalty-deck = Штрафных карт { $cards }
term-fantan-forced = Кладите или берите
term-cards-held =
    { $cards ->
        [one] { $cards } карта
        [few] { $cards } карты
        [many] { $cards } карт
       *[other] { $cards } карт
    }
term-fantan-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
term-cornerstones-facts = Проход { $pass } из { $passes } · Колода { $stock } · Отложено { $aside }
term-cornerstones-legend = 2? нужна 2 · ○ карта подходит · 2○ и то и то
term-cornerstones-aside = Отложены, в порядке возврата: { $cards }
term-cornerstones-won = Победа
term-cornerstones-winning = Можно остановиться и победить
term-cornerstones-lay-and-build = Нужно: выложить ещё { $short }, застроить { $cards }
term-cornerstones-lay = Нужно: выложить ещё { $short }
term-cornerstones-build = Нужно: застроить { $cards }
term-cornerstones-high = Старшие: { $cards }
term-tomb-stock = колода { $cards }
term-tomb-turn-over = заново
term-tomb-passes =
    { $passes ->
        [one] Сброс можно перевернуть ещё { $passes } раз
        [few] Сброс можно перевернуть ещё { $passes } раза
        [many] Сброс можно перевернуть ещё { $passes } раз
       *[other] Сброс можно перевернуть ещё { $passes } раз
    }
term-tomb-next = Далее в колоде:
term-tomb-under-waste = Ниже в сбросе:
term-tomb-waste = Сброс, сверху: { $cards }
term-tomb-wants = { $pile } → { $rank }
term-tomb-full = { $pile } всё
term-tomb-holds =
    { $pile ->
        [sixes] sixes { $cards }
       *[waste] waste { $cards }
    }
term-baseball-visitors = Гости
term-baseball-hosts = Хозяева
term-baseball-runs = Оч
term-baseball-top = Верх { $inning }-го иннинга
term-baseball-bottom = Низ { $inning }-го иннинга
term-baseball-outs =
    { $outs ->
        [one] { $outs } аут
        [few] { $outs } аута
        [many] { $outs } аутов
       *[other] { $outs } аутов
    }
term-baseball-challenged = { $side }: { $event }. Перехват картой { $card }, сила { $value }
term-baseball-last-discard = В сбросе { $card }
term-baseball-known = { $side } держат { $cards }
term-baseball-peeked = Верх колоды, с 1-й:
term-baseball-both-sides = обе команды, { $score }
term-baseball-cost-water = Ход соперника отменён, ваш продолжается
term-baseball-cost-king = Отмена и конец хода; вам карта, сопернику сброс
term-baseball-cost-relief = Сбросить обе и взять две; это весь ход
term-baseball-pick-order = Задайте порядок верхних карт
term-baseball-pick-discard = Выберите карту для сброса
term-baseball-pick-answer = Пропустите или выберите карту
term-baseball-pick-bat = Нападение: выберите карту
term-baseball-pick-field = Защита: выберите карту
term-baseball-pick-deed = Выберите действие
term-baseball-pick-other = Выберите вторую карту
term-baseball-pick-base = Выберите базу
term-baseball-pick-rank = Выберите ранг
term-shared-pick-first = Выберите, чем ходить
term-shared-pick-next = Выберите, что дальше
term-shared-pick-move = Выберите ход
term-shared-pick-either = Выберите ход или продолжите
term-shared-hand-of = Место { $seat }:
term-shared-under = { $pile }, ниже:
term-shared-seat = Место
term-shared-cards = Карты
term-shared-count = { $name } { $value }
term-shared-count-of = { $name } { $value } из { $goal }
term-shared-named = { $name }: { $what }
term-shared-rows = { $name }, по рядам:
term-shared-board = { $name }:
term-shared-top =
    { $under ->
        [0] { $card }
       *[other] { $card }, ниже ещё { $under }
    }
term-shared-face-down =
    { $cards ->
        [0] пусто
       *[other] закрыто: { $cards }
    }
term-shared-owner = место { $seat }
term-shared-vacant = Пусто
term-shared-piece-of = { $piece } (место { $seat })
term-shared-whole-pile = { $pile }, сверху: { $cards }
term-shared-lines = { $board }, линии: { $lines }
term-shared-in-words = Стол словами

## terminal/matches

term-list-and = { $names } и { $next }
term-guest-brief = { $name }(г)
term-program = { $name } [бот]
term-level =
    { $level ->
        [easy] лёгкий
        [hard] сильный
       *[normal] средний
    }
term-step = ступень { $step }
term-step-suggested = { $step } (советуем)
term-step-near = { $step } (как { $level })
term-seat-name = Место { $seat }
term-bot-numbered = Бот { $number } ({ $level })
term-bot = Бот ({ $level })
term-stand-in = Бот за игрока { $name }
term-resigned = сдаётся
term-timed-out = время вышло
term-away = не в сети
term-seat-empty = свободно
term-seat-kept = для игрока { $name }
term-back-on = вернётся { $day }
term-rating-change = рейтинг { $change }
term-clock-seconds = { $base }с+{ $increment }
term-clock-days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
term-clock-none = без часов
term-span-days = { $days }д { $hours }ч
term-time-left = ещё { $time }
term-deadline = { $moment } (через { $time })
term-in-tournament = турнир
term-in-club = клуб
term-practice = тренировка
term-rules-version = правила { $version }
term-preset-length = { $name }, около { $minutes } мин
term-rated = на рейтинг
term-private = закрытая
term-winnable = решаемый
term-daily = расклад дня
term-assisted = с подсказками
term-unrated = без рейтинга
term-chat-for-seats = чат для игроков
term-chat-off = без чата
term-hosted-by = ведёт { $name }
term-seats =
    { $seats ->
        [one] { $seats } место
        [few] { $seats } места
        [many] { $seats } мест
       *[other] { $seats } мест
    }
term-waits-for-you = ждут вас
term-bot-plays-for-you = за вас играет бот
term-your-turn = ваш ход
term-seated = занято { $taken } из { $seats }
term-waits-for-answer = ждём: { $names }
term-paused = пауза до { $day }
term-to-move = ходит { $name }
term-outcome =
    { $kind ->
        [aborted] Прервана
        [not-won] Без победы
        [draw] Ничья
        [winner] Побеждает { $names }
       *[winners] Побеждают { $names }
    }
term-someone = кто-то
term-ending-left = { $outcome }: { $name } уходит в самом начале
term-ending-no-first-move = { $outcome }: { $name } не делает первого хода
term-ending-no-deal = { $outcome }: решаемый расклад не найден
term-ending-given-up = { $outcome }: партия сдана
term-ending-resignation =
    { $kind ->
        [aborted] Прервана: партия сдана
        [not-won] Без победы: партия сдана
        [draw] Ничья: партия сдана
        [winner] Побеждает { $names }: соперник сдаётся
       *[winners] Побеждают { $names }: соперник сдаётся
    }
term-ending-time-out =
    { $kind ->
        [aborted] Прервана: время вышло
        [not-won] Без победы: время вышло
        [draw] Ничья: время вышло
        [winner] { $names } побеждает по времени
       *[winners] { $names } побеждают по времени
    }
term-ending-agreement =
    { $kind ->
        [aborted] Прервана по соглашению
        [not-won] Без победы по соглашению
        [draw] Ничья по соглашению
        [winner] { $names } побеждает по соглашению
       *[winners] { $names } побеждают по соглашению
    }
term-ending-only-bots = { $outcome }: остались только боты
term-ending-judged = { $outcome }: присуждено по позиции
term-ending-expired = { $outcome }: время ожидания истекло
term-ending-deserted = { $outcome }: все ушли из лобби
term-ending-declined = { $outcome }: вызов отклонён или отозван
term-ending-operator =
    { $kind ->
        [aborted] Прервана по решению администратора
        [not-won] Без победы по решению администратора
        [draw] Ничья по решению администратора
        [winner] { $names } побеждает по решению администратора
       *[winners] { $names } побеждают по решению администратора
    }
term-series-wins = { $name } — { $wins }
term-series-draws =
    { $draws ->
        [one] { $draws } ничья
        [few] { $draws } ничьи
        [many] { $draws } ничьих
       *[other] { $draws } ничьих
    }
term-series = Серия, партия { $number }: { $tally }
term-seek-held = Из-за прерванных партий вам ждать ещё { $time }.
term-seek-ended = Поиск окончен: у вас началась другая партия в реальном времени.
term-standard-input = стандартный ввод
term-record-resigned = { $name } сдаётся; все дальнейшие ходы с этого места делает бот.
term-record-timed-out = { $name } просрочивает время; все дальнейшие ходы с этого места делает бот.
term-column-game = ИГРА
term-column-won = ПОБ.
term-column-lost = ПОР.
term-column-drawn = НИЧЬИ
term-column-streak = СЕРИЯ
term-column-best = РЕКОРД
term-column-rating = РЕЙТИНГ
term-column-player = ИГРОК
term-column-matches = ПАРТИИ
term-column-result = ИТОГ
term-column-score = СЧЁТ
term-column-time = ВРЕМЯ
term-column-code = КОД
term-column-seats = МЕСТА
term-column-players = ИГРОКИ
term-column-preset = РЕЖИМ
term-column-terms = УСЛОВИЯ
term-column-opened = ОТКРЫТА
term-column-status = СТАТУС
term-column-standing = СОСТОЯНИЕ
term-column-deadline = СРОК
term-column-id = ID
term-column-made = СОЗДАН
term-column-for = ДЛЯ ЧЕГО
term-column-used = АКТИВЕН
term-column-when = КОГДА
term-column-match = ПАРТИЯ
term-column-news = СОБЫТИЕ
term-column-from = ОТ КОГО
term-column-to = КОМУ
term-column-kind = ВИД
term-column-inbox = ВХОДЯЩИЕ
term-column-push = ПУШ
term-column-email = ПОЧТА
term-column-since = ЗДЕСЬ С
term-column-reports = ЖАЛОБЫ
term-column-line = НОМЕР
term-column-said = СООБЩЕНИЕ
term-column-name = НАЗВАНИЕ
term-column-format = ФОРМАТ
term-column-points = ОЧКИ
term-column-played = ПАРТИИ
term-column-table = СТОЛ
term-column-round = ТУР
term-column-members = УЧАСТНИКИ
term-column-role = РОЛЬ
term-column-you = ВЫ
term-column-place = №
term-profile-since = { $name }, здесь с { $day }
term-profile-holiday = В отпуске, вернётся { $day }.
term-profile-following = Вы подписаны на этого игрока.
term-profile-blocked = Вы заблокировали этого игрока.
term-profile-empty = Оконченных партий пока нет.
term-profile-provisional = Знак ? — предварительный рейтинг: меньше пяти рейтинговых партий.
term-leaderboard-empty = Рейтинговых партий ещё никто не играл.
term-leaderboard-provisional = Без места. Знак ? — предварительный рейтинг, меньше пяти партий на рейтинг:
term-daily-won = победа
term-daily-lost = поражение
term-daily-title = Расклад за { $day } (UTC)
term-daily-empty = Результатов пока нет.

## terminal/moderation

term-player-with-id = { $name }, id { $id }
term-account-gone = удалённый аккаунт
term-operator = администратор
term-reason = Причина: { $reason }
term-for-good = навсегда
term-until = до { $moment }
term-said =
    { $removed ->
        [yes] (удалено) { $text }
       *[no] { $text }
    }
term-queue-empty = Таких жалоб нет.
term-report-title = Жалоба { $id }
term-report-about =
    { $subject ->
        [chat] На сообщение: { $player }
        [name] На имя: { $player }
       *[player] На игрока: { $player }
    }
term-report-by = Автор: { $name }, { $moment }
term-report-match = В партии { $id }
term-report-closed = Закрыта мерой { $id }
term-acts-empty = Мер не принималось.
term-act-title = Мера { $id }
term-act-what =
    { $kind ->
        [remove_line] Сообщение удалено: { $player }
        [silence] Чат запрещён { $term }: { $player }
        [rename] Имя изменено { $term }: { $player }
        [ban] Бан { $term }: { $player }
        [dismiss] Жалоба отклонена: { $player }
       *[other] Приняты меры: { $player }
    }
term-deed = { $name }, { $moment }: { $reason }
term-act-done = Решение — { $deed }
term-act-undone = Отмена — { $deed }
term-act-former = Было: { $text }
term-act-line = Сообщение { $line } в партии { $id }
term-act-report = Этим закрыта жалоба { $id }
term-moderator = модератор
term-banned = бан { $term }
term-silenced = чат запрещён { $term }
term-name-locked = имя закреплено { $term }

## terminal/people

term-challenge = Бросить вызов
term-challenges-empty = Вызовов нет. Бросить вызов: lozenge host combat --invite ИМЯ
term-challenges-next = Принять: lozenge join { $invite }
term-challenge-declined = Вы отклонили вызов.
term-challenge-withdrawn = Вызов отозван: { $names }.
term-cannot-invite = не удалось пригласить игрока { $name }
term-nobody-invited = в эту партию никто не приглашён
term-friends-empty = Вы ни на кого не подписаны. Подписаться: lozenge friends follow ИМЯ
term-friends-none = Подписок нет. Нажмите f, чтобы найти игрока.
term-friend-playing = играет
term-friend-online = в сети
term-friend-offline = не в сети
term-followed = Вы подписаны на игрока { $name }.
term-unfollowed = Вы отписались от игрока { $name }.
term-blocks-empty = Вы никого не заблокировали.
term-blocked = { $name } больше не сможет с вами связаться и не получит уведомления.
term-unblocked = Вы разблокировали игрока { $name }.
term-blocked-title = Заблокированные
term-find = Найти игрока
term-find-meaning = Начало имени или id. Гостя можно найти по имени, только если вы встречались.
term-nobody-found = Никого не найдено.
term-people-here = Кто здесь
term-player = Игрок
term-follow = Подписаться
term-unfollow = Отписаться
term-block = Заблокировать
term-unblock = Разблокировать
term-inbox-empty = Во входящих пусто.
term-inbox-next = Не прочитано: { $unread }. `lozenge resume ПАРТИЯ` откроет партию, а `lozenge inbox read` отметит всё прочитанным.
term-inbox-read = Все уведомления отмечены как прочитанные.
term-report = Пожаловаться
term-reported = Жалоба передана модераторам: { $what }
term-report-no-line = никто другой здесь не писал «{ $words }» и не писал под таким именем
term-report-which-line = На какое сообщение?
term-report-reason = Что не так
term-report-reason-meaning = Для модераторов; чат они тоже увидят.
term-report-subject = На что
term-report-conduct = на поведение
term-report-their-name = на имя

## terminal/print

term-print-saved = Сохранено в { $file }. Печатайте в реальном размере.
term-print-saved-deck = Сохранено в { $file }. Печатайте с двух сторон, в реальном размере.
term-print-to-terminal = PDF нельзя показать в терминале; укажите файл в --out или передайте вывод другой программе

## terminal/screen

term-key-enter = Enter
term-key-esc = Esc
term-key-tab = Tab
term-key-space = Пробел
term-key-home-end = Home End
term-does-move = курсор
term-does-choose = выбрать
term-does-back = назад
term-does-by-code = по коду
term-does-everyones = все
term-does-only-mine = мои
term-does-game = игра
term-does-refresh = обновить
term-does-quit = выход
term-does-pause = пауза
term-does-play = пуск
term-does-step = шаг
term-does-jump = к краю
term-does-play-bots-instead = играть с ботами
term-does-seek-preset = искать обычный режим «{ $name }»
term-does-stop-looking = не искать
term-does-close = закрыть
term-does-complete = дополнить
term-does-send = отправить
term-does-clear = стереть
term-does-menu = меню
term-does-put-down = вернуть
term-does-pick = взять
term-does-chat = чат
term-does-help = справка
term-does-field = поле
term-does-change = изменить
term-does-go = готово
term-does-tab = вкладка
term-does-scroll = листать
term-does-watch = смотреть
term-does-replay = повтор
term-does-open = открыть
term-does-accept = принять
term-does-decline = отклонить
term-does-preferences = настройки
term-does-people = люди
term-does-find = найти
term-does-blocked = блок-лист
term-does-challenge = вызов
term-does-report = жалоба
term-does-log-out = завершить
term-does-copy = копировать
term-window-too-small = Lozenge нужно окно побольше: хватит 80 на 24.
term-reconnecting = Подключение…
term-loading = Загрузка…
term-unread = новых: { $unread }
term-copied = Скопировано, если терминал это позволяет.
term-home-play = Играть
term-home-play-meaning = С ботами или в пасьянс.
term-home-quick = Найти игру
term-home-quick-meaning = Подобрать соперника, который ищет ту же игру.
term-home-host = Открыть лобби
term-home-host-meaning = Бросить вызов или получить код для друзей.
term-home-join = Войти по коду
term-home-join-meaning = Занять место по коду приглашения или ссылке.
term-home-inbox = Входящие
term-home-inbox-meaning = Ваши ходы, вызовы и результаты.
term-home-friends = Друзья
term-home-friends-meaning = Кто в сети. Найти игрока, подписаться, бросить вызов.
term-home-watch = Смотреть
term-home-watch-meaning = Наблюдать за идущей партией.
term-home-history = История
term-home-history-meaning = Найти прошлую партию и пройти её по ходам.
term-home-rankings = Рейтинги
term-home-rankings-meaning = Ваши результаты, лидеры и расклады дня.
term-home-account = Аккаунт
term-home-account-meaning = Имя, вход, устройства, уведомления и отпуск.
term-home-quit = Выход
term-home-quit-meaning = Ваши места сохранятся.
term-home-logo = L O Z E N G E
term-menu = Меню
term-home-resume = Перейти к этой партии.
term-home-sit = Занять место в этом лобби.
term-home-mine = Ваши партии
term-home-mine-empty = Партий нет. Нажмите p, чтобы сыграть.
term-home-lobbies = Открытые лобби
term-home-lobbies-empty = Лобби нет. Нажмите o, чтобы открыть.
term-home-asking = Запрос к серверу…
term-home-unavailable = закрыта
term-home-bot-plays = ходит бот
term-home-challenge = вызов
term-home-needs-you = ждут вас
term-home-waiting = ожидание
term-home-title = Lozenge · { $server }
term-no = нет
term-yes = да
term-unset = нет
term-join = Сесть за стол
term-watch = Смотреть
term-invite = Код или ссылка
term-invite-meaning = Введите или вставьте то, что вам прислали.
term-setup-play = Играть
term-setup-host = Открыть лобби
term-setup-quick = Найти соперника
term-setup-game = Игра
term-setup-invite = Пригласить
term-setup-invite-meaning = Кому бросить вызов, через запятую. Каждому оставят место, остальные места открыты.
term-setup-chat-meaning = Кто может писать в чат. Это можно изменить за столом.
term-talk-anyone = все
term-talk-seats = только игроки
term-talk-off = никто
term-setup-sits = Вы играете
term-setup-sits-meaning = Если нет, вы ведёте стол для других.
term-setup-programs = Аккаунты ботов
term-setup-programs-meaning = Играть ли и с программами других людей.
term-setup-seats = Места
term-setup-seats-meaning = Сколько игроков.
term-setup-deal = Расклад
term-setup-deal-meaning = Решаемый расклад — тот, что выиграла программа. Расклад дня один для всех.
term-setup-deal-random = случайный
term-setup-bots = Боты
term-setup-bots-meaning = Сила ботов. Ступень, которую мы советуем, зависит от ваших результатов, чтобы игра шла на равных.
term-setup-preset = Режим
term-setup-options = Параметры
term-setup-options-meaning = Показать параметры режима, чтобы менять их по одному.
term-setup-options-folded = как в режиме
term-setup-options-unfolded = свои
term-setup-clock = Часы
term-setup-clock-meaning = Минуты каждому + добавка секунд на ход либо дни на ход.
term-setup-rated = На рейтинг
term-setup-rated-meaning = В рейтинговой партии нет ботов, подсказок и возвратов хода.
term-setup-private = Закрытая
term-setup-private-meaning = Доступна только по коду. Если она на рейтинг, по рейтингам всё равно видно, кто играл.
term-setup-spectators = Зрители
term-setup-spectators-meaning = Кто может смотреть.
term-setup-spectators-anyone = все
term-setup-spectators-nobody = никто
term-setup-seating = Рассадка
term-setup-seating-meaning = Как распределяются места.
term-setup-seating-random = по жребию
term-setup-seating-in-order = по порядку
term-setup-option =
    { $option ->
        [board] Доска
        [branches] Ветви
        [columns] Столбцы
        [deck] Колода
        [diamond_force] Принуждение
        [goal] Цель
        [innings] Иннинги
        [jokers] Джокеры
        [league] Лига
        [max_turns] Лимит ходов
        [passes] Проходы
        [race] Гонка
        [target] Игра до
       *[other] { $option }
    }
term-setup-option-meaning = { $meaning }.
term-game-label =
    { $id ->
        [combat] битва
        [fantan] фантан
        [cornerstones] камни
        [baseball] бейсбол
        [tomb] гробница
       *[other] { $id }
    }
term-setup-option-word =
    { $word ->
        [diamond] с ромбами
        [classic] классическая
        [standard] стандартная
        [royal-ace] королевский туз
        [zodiac] зодиак
        [suit] в масть
        [any] любые
        [free] свободные
        [spine] от ствола
       *[other] { $word }
    }
term-seeking-nobody-yet = Пока никого. Нажмите b для игры с ботами.
term-seeking-others =
    { $others ->
        [one] { $time } · ждёт ещё { $others }
        [few] { $time } · ждут ещё { $others }
        [many] { $time } · ждут ещё { $others }
       *[other] { $time } · ждут ещё { $others }
    }
term-seeking = Поиск соперника
term-history-live = Идут сейчас
term-history-mine = Ваши оконченные партии
term-history-everyones = Все оконченные партии
term-history-all-games = все игры
term-history-none = Нет.
term-replay = Повтор
term-replay-start = начало
term-replay-moved = { $name }: { $event }.
term-replay-result = { $result }.
term-rankings-you = Вы
term-account-rename = Сменить имя
term-account-register = Создать аккаунт: имя и история на любом устройстве
term-account-password = Сменить пароль
term-account-log-out = Выйти из аккаунта
term-account-log-in = Войти
term-rename-guest = От 1 до 32 символов любого алфавита.
term-rename-registered = От 1 до 32 символов любого алфавита. Входить нужно будет под новым именем.
term-log-in-anyway = Всё равно войти
term-rename = Сменить имя
term-register = Создать аккаунт
term-change-password = Сменить пароль
term-field-name = Имя
term-register-name = Занять его больше никто не сможет.
term-log-in-name = Имя вашего аккаунта.
term-field-password = Пароль
term-present-password-meaning = Текущий. Сеансы на других устройствах завершатся, а токены API продолжат действовать.
term-field-new-password = Новый пароль
term-new-password-meaning = Не меньше 8 символов.
term-field-password-again = Ещё раз
term-fields-differ = Пароли не совпадают.
term-account-more = Выгрузка и удаление: см. `lozenge account`.
term-help = Справка
term-help-keys = Клавиши
term-help-rules = Правила
term-help-shared = Колоды и сетки
term-help-game = { $summary } Правила — по клавише `→`.
term-help-table-keys =
    # За столом

    | клавиши | что делают |
    |---|---|
    | `←` `→` `↑` `↓` `Tab` | перебирают то, чем можно пойти, или места для уже взятого |
    | `Enter` `Пробел` | взять; можно и щёлкнуть или перетащить на место |
    | `Esc` | вернуть; если ничего не взято — открыть меню |
    | буквы | ввести ход, карту или команду, латиницей; `Tab` дополняет, `Enter` отправляет |
    | `"` | начать сообщение в чат |
    | `Shift`+стрелки, колесо | прокрутить стол, который не помещается в окне |
    | `PgUp` `PgDn` | прокрутить ходы и чат |
    | `Ctrl-C` | выйти; ваше место сохранится |

    `[ ]` — курсор, `○` — место, куда можно пойти, а `( )` или синяя карта — последний ход.
    Чтобы выделить текст мышью, удерживайте `Shift`.
term-help-replay-keys =
    # В повторе

    | клавиши | что делают |
    |---|---|
    | `←` `→` `Home` `End` `Пробел` | шаг, в начало или конец, воспроизведение |
    | `v` | разбор тренера; работает и за столом после окончания партии |
    | `n` `N` | следующий и предыдущий ключевой ход |
    | `s` | итоги разбора: графики, число ошибок и везение |
    | `p` | доиграть с этой позиции против бота |

    `??` — зевок, `?` — ошибка, `?!` — неточность. Перед таким ходом лучший отмечен на доске: от `< >` к `[ ]`.
term-help-outside = Ход можно ввести и как его карты и места через пробел. Перед командой, которая начинается так же, как ход, ставьте /.
term-help-moves = Ходы
term-help-orders = Команды
term-help-columns = | ввод | действие |
term-lobby = Лобби
term-lobby-seats = Места
term-chat = Чат
term-lobby-code = Код приглашения:
term-lobby-join = lozenge join { $invite }
term-lobby-you = вы
term-lobby-host = хозяин
term-or-type = или введите ход
term-no-connection = Нет связи
term-clock-running = Ваши часы могут идти
term-dealing = Раздача…
term-sending = Отправка…
term-your-move = Ваш ход
term-you-win = Вы победили!
term-game-over = Игра окончена
term-offers =
    { $offer ->
        [takeback] { $name } просит вернуть ход
        [rematch] { $name } предлагает реванш
       *[draw] { $name } предлагает ничью
    }
term-preview = { $notation }: { $effect }
term-confirm-no = Нет, играть
term-confirm-title = Вы уверены?
term-confirm-keep = Нет
term-confirm-yes = Да
term-confirm-resign = Сдаться?
term-confirm-off-daily = Выбыть из таблицы дня?
term-legal-moves = Возможные ходы: { $moves }
term-button-accept =
    { $offer ->
        [takeback] принять возврат
        [rematch] принять реванш
       *[draw] принять ничью
    }
term-button-accept-challenge = принять
term-button-invite = позвать
term-button-uninvite = снять приглашение
term-button-new-challenge = вызов
term-button-decline = отклонить
term-button-withdraw-offer = отозвать
term-button-add-a-bot = добавить бота
term-button-step = другая ступень
term-button-start-now = начать
term-button-remove = убрать
term-button-copy-link = ссылка
term-button-leave = уйти
term-button-undo = вернуть ход
term-button-play-again = ещё раз
term-button-rematch = реванш
term-button-replay = повтор
term-button-home = главная
term-menu-back = Назад к столу
term-menu-say = Написать в чат
term-menu-chat = Читать чат
term-menu-hint = Взять подсказку
term-menu-undo = Вернуть ход
term-menu-draw = Предложить ничью
term-menu-resign = Сдаться
term-menu-source = Назад к разбору
term-menu-orders = Оставить поручения
term-orders = Ваши поручения
term-menu-no-standing = без постоянного поручения
term-menu-plan = запланировать ходы…
term-menu-no-plan = отменить план ходов
term-menu-report = Жалоба на сообщение
term-menu-who-chats = Кто может писать в чат
term-menu-rules = Прочитать правила
term-menu-home-seated = На главную (место за вами)
term-menu-home = На главную

## terminal/table

term-takes-a-seat = { $name } садится за стол
term-chat-empty = Сообщений нет.
term-moved = { $name }: { $event }
term-says = { $name } пишет: { $text }
term-spectator-says = { $name } (зритель) пишет: { $text }
term-hint = Подсказка: { $notation }
term-muted = Вы не будете видеть сообщения игрока { $name }.
term-in-doubt = Связь оборвалась, и это могло не дойти.
term-table-not-opened = сервер не открыл стол
term-spectators =
    { $spectators ->
        [one] { $spectators } зритель
        [few] { $spectators } зрителя
        [many] { $spectators } зрителей
       *[other] { $spectators } зрителей
    }
term-farewell-daily = Результаты других: lozenge daily { $game }
term-farewell-replay = Пересмотреть: lozenge replay { $invite }
term-farewell-sealed = Когда расклад сыграют все столы: lozenge replay { $invite }
term-farewell-resume = Место за вами. Вернуться: lozenge resume { $invite }
term-farewell-host = Вы остаётесь хозяином стола. Вернуться: lozenge resume { $invite }
term-own-lobby = У вас здесь уже есть место. Чтобы занять другое, добавьте --profile ИМЯ.
term-caution-ratings = Рейтинги видны всем, поэтому по ним будет понятно, кто играл, даже в закрытой партии.
term-preset-note = { $name }. { $meaning }.
term-caution-daily = В таблицу дня идёт только первая попытка — публичная, без подсказок и отмен.
term-waiting-for-players =
    { $players ->
        [one] Ждём ещё { $players } игрока
        [few] Ждём ещё { $players } игроков
        [many] Ждём ещё { $players } игроков
       *[other] Ждём ещё { $players } игроков
    }
term-waiting-for-return = Ждём возвращения: { $names }
term-waiting-for-answer = Ждём ответа: { $names }
term-challenges-you = { $name } бросает вам вызов
term-sealed = Расклад откроется, когда его сыграют за всеми столами.
term-played-out = Партия доиграна до конца.
term-off-daily-assisted = Попытка не идёт в таблицу дня: в ней была подсказка или отмена хода.
term-off-daily-private = Попытка не идёт в таблицу дня: она закрытая.
term-standing-order = Постоянное поручение: { $order }
term-planned = Запланировано: { $moves }
term-no-orders = У вас нет ни постоянного поручения, ни запланированных ходов.
term-standing-choice = `standing { $id }`: { $order }
term-order-moves = перечислить возможные ходы
term-order-board = нарисовать стол заново
term-order-who = показать места, часы и кто здесь
term-order-say = написать в чат
term-order-chat = показать весь чат
term-order-hint = узнать ход бота; партия получит пометку «с подсказками»
term-order-undo = вернуть свой последний ход, если остальные согласны
term-order-offer = предложить ничью
term-order-accept = принять предложение или вызов
term-order-decline = отклонить предложение или вызов либо отозвать своё
term-order-resign = сдаться
term-order-rematch = сыграть снова, сменив места
term-order-review = после партии: разбор тренера; с N — его мнение о ходе N
term-order-practise = после партии: переиграть ход N и доиграть против бота
term-order-standing = оставить постоянное поручение или `none`; без слов — их список
term-order-plan = запланировать ходы через `;` (будут сделаны, если возможны) или `none`
term-order-invite = хозяину: оставить игроку место; после партии: бросить вызов
term-order-uninvite = хозяину: отозвать приглашение
term-order-bot = хозяину: посадить бота: easy, normal, hard или ступень от 1
term-order-remove = хозяину: освободить место по номеру или имени
term-order-start = хозяину: начать с теми, кто уже сидит
term-order-leave = освободить своё место в лобби
term-order-mute = скрыть сообщения игрока
term-order-set-chat = хозяину: чат для всех (`anyone`), игроков (`seats`) или никого (`off`)
term-order-follow = добавить игрока в друзья
term-order-block = запретить игроку любую связь с вами
term-order-report-line = пожаловаться на последнее сообщение с этими словами; можно добавить `: ПРИЧИНА`
term-order-report-name = пожаловаться на имя
term-order-report-player = пожаловаться на поведение; добавьте `: ПРИЧИНА`
term-order-inbox = показать уведомления
term-order-rules = показать правила игры
term-order-help = показать этот список
term-order-quit = выйти, сохранив место
term-say-what = напишите `say`, а затем своё сообщение
term-order-whom = { $order } — кого? Добавьте имя
term-not-understood = { $reason } (список команд — `help`)
term-no-such-order = такой команды нет
term-not-your-turn = сейчас не ваш ход
term-not-on-offer =
    { $offer ->
        [takeback] вернуть ход никто не просил
        [rematch] реванш никто не предлагал
       *[draw] ничью никто не предлагал
    }
term-no-offer = предложений нет
term-not-a-person = на этом месте бот
term-takes-no-orders = поручения бывают только в партии, которую вы играете против других
term-bad-plan = `{ $part }` — не целый ход: { $reason }
term-invite-whom = кого пригласить? Добавьте имя
term-invite-in-play = пока идёт партия, приглашать нельзя
term-report-how = напишите `report line СЛОВА`, `report name КТО` или `report player КТО: ПРИЧИНА`
term-several-here = игроков с именем { $name } здесь несколько: укажите номер места
term-nobody-here = здесь нет игрока с таким именем или номером места: { $name }
term-phrase-ambiguous =
    { $count ->
        [one] подходит { $count } ход: { $moves }
        [few] подходят { $count } хода: { $moves }
        [many] подходят { $count } ходов: { $moves }
       *[other] подходят { $count } ходов: { $moves }
    }
term-phrase-not-in-hand = у вас на руке нет карты { $card }
term-phrase-not-on-table = на столе нет карты { $card }
term-phrase-fits-nowhere = { $card } никуда не подходит
term-phrase-no-move = такого хода у вас нет; их список — `moves`
term-plain-seeking = Ищем партию: { $game }, { $clock }.
term-plain-better-preset = Чтобы встретить тех, кто выбрал обычный режим «{ $name }», добавьте --preset { $id }.
term-plain-go-to = Перейти к ней: lozenge resume { $invite }
term-plain-nobody-yet = Пока никого. Введите `bot`, `bot easy` или `bot 4`, чтобы сыграть с ботами.
term-plain-offer =
    { $offer ->
        [takeback] Просят вернуть ход: введите accept или decline.
        [rematch] Предложен реванш: введите accept или decline.
       *[draw] Предложена ничья: введите accept или decline.
    }
term-plain-invite-code = Код приглашения: { $code }
term-plain-invite-terminal = В терминале: lozenge join { $invite }
term-plain-invite-browser = В браузере:  { $link }
term-plain-match-code = Код партии: { $code }
term-plain-waiting-host = { $waiting }. Введите `bot`, чтобы посадить бота, или `help`.
term-plain-waiting = { $waiting }.
term-plain-invited = { $challenge }: введите accept или decline.
term-plain-news = Входящие, не прочитано { $unread }: { $news }
term-plain-back = { $name } снова в сети.
term-plain-away = { $name } не в сети.
term-plain-seat = место { $seat }
term-plain-you = { $name }, вы
term-plain-clock = часы { $time }
term-plain-moves = Ходы:{ "\u00A0" }{ $moves }
term-plain-your-move = Ваш ход (полуход { $ply }).
term-plain-to-move = Ходит { $name } (полуход { $ply }).
term-plain-nobody-to-move = Сейчас никто не ходит.
term-plain-game-over = Игра окончена. { $result }.
term-plain-again = Введите `rematch` или `quit`.
term-plain-review = `review` покажет, где решилась партия.
term-plain-held = `{ $line }` ждёт вашего хода. Пустая строка отменит это.
term-plain-help-moves = Ходы пишутся так:
term-plain-help-words = Можно ввести и одну карту, если у неё единственный ход, или ход английскими словами.
term-plain-help-orders = Ещё можно ввести:
term-plain-reconnecting = Связь потеряна. Переподключение…
term-plain-clock-running = Ваши часы могут идти.
term-plain-reconnected = Связь восстановлена.
term-plain-dropped = Отменено: `{ $line }`.
term-plain-spoils-daily = С подсказкой или отменой хода попытка не попадёт в таблицу дня.
term-plain-type-again = Чтобы подтвердить, введите ещё раз.
term-plain-refused = Отказ: { $reason }

## terminal/tournaments

term-tournament-title = { $name } (код турнира: { $code })
term-format =
    { $format ->
        [swiss] Швейцарка
        [round_robin] Круговой
        [knockout] На выбывание
        [arena] Арена
       *[unknown] Турнир
    }
term-rounds =
    { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
        [many] { $rounds } туров
       *[other] { $rounds } туров
    }
term-best-of =
    { $matches ->
        [one] матч из { $matches } партии
        [few] матч из { $matches } партий
        [many] матч из { $matches } партий
       *[other] матч из { $matches } партий
    }
term-duplicate = одинаковые расклады
term-limit =
    { $arena ->
        [yes] всего { $time }
       *[no] { $time } на тур
    }
term-entrants =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игроков
    }
term-run-by = { $players }, проводит { $name }
term-run-for = { $players }, проводит { $name } для клуба «{ $club }»
term-starts-by-hand = Ждём, когда организатор его начнёт.
term-starts-at = Начало: { $moment } (через { $time }).
term-starting = Начинается.
term-round-of = Тур { $round } из { $rounds }.
term-round-brief = тур { $round }/{ $rounds }
term-under-way = Идёт.
term-ends-in =
    { $arena ->
        [yes] Конец через { $time }.
       *[no] Время выйдет через { $time }.
    }
term-next-in = Следующие пары — через { $time }.
term-tournament-paused = Приостановлен организатором.
term-tournament-ending =
    { $ending ->
        [no_pairing] Завершён: из оставшихся игроков пары больше не составить.
        [stopped] Завершён досрочно.
        [cancelled] Отменён.
       *[played_out] Завершён.
    }
term-own-state =
    { $state ->
        [withdrawn] Вы снялись с турнира.
        [paused] Вы пропустили партию, и пару вам не подбирают, пока вы не вернётесь.
        [removed] Организатор исключил вас.
        [out] Вы выбыли.
       *[in] Вы участвуете.
    }
term-own-bye = У вас свободный тур.
term-own-place = Ваше место: { $rank } из { $players }. Ваши очки: { $points }.
term-has-entered = { $name } участвует.
term-podium =
    { $place ->
        [1] Первое место: { $names }
        [2] Второе место: { $names }
       *[3] Третье место: { $names }
    }
term-podium-more = и ещё { $more }
term-standings = Таблица
term-pairings = Пары
term-bracket = Сетка
term-standings-empty = Пока никто не записался.
term-pairings-empty = Пар пока нет.
term-entrant-state =
    { $state ->
        [withdrawn] не участвует
        [paused] на паузе
        [removed] исключён
       *[out] вне игры
    }
term-column-tiebreak =
    { $tiebreak ->
        [buchholz] БУХ
        [sonneborn_berger] З-Б
        [wins] ПОБ.
        [score] СЧЁТ
       *[unknown] ДОП.
    }
term-tiebreak =
    { $tiebreak ->
        [buchholz] Бухгольц
        [sonneborn_berger] Зоннеборн-Бергер
        [wins] победы
        [score] счёт
       *[unknown] другой
    }
term-tiebreaks = При равенстве очков, по порядку: { $tiebreaks }.
term-pairing = Стол { $number }: { $players }: { $result }
term-bye = без пары
term-pairing-playing = идёт
term-pairing-sealed = итог скрыт
term-pairing-note =
    { $note ->
        [no_show] { $result } неявка
        [judged] { $result } присуждено
        [void] { $result } прервана
        [corrected] { $result } исправлено
       *[unknown] { $result }
    }
term-tournaments-empty = Турниров не найдено. Создать: lozenge tournament create combat
term-tournaments-none = Турниров пока нет.
term-tournament-join = Играть из терминала: lozenge tournament join { $invite }
term-tournament-projector = Для проектора: { $link }
term-tournament-start = Начать: lozenge tournament start { $invite }
term-tournament-started = Турнир начался.
term-tournament-ended = Турнир завершён. В недоигранных партиях результат присуждён по позиции.
term-tournament-left = Вы снялись с турнира. Вернуться: lozenge tournament join { $invite }
term-entrant-removed = Вы исключили игрока { $name }.
term-entrant-readmitted = { $name } может записаться снова.
term-no-such-entrant = участника с именем { $name } нет
term-join-club-first = Турнир для участников клуба «{ $club }». Вступить: lozenge club join { $invite }
term-tour-help = Ваши столы откроются здесь. В паузах: `standings`, `pairings`, `leave`, `quit`.
term-tour-seat-kept = Место за вами. Вернуться: lozenge tournament join { $invite }
term-tour-place-kept = Вы остаётесь в турнире. Попасть за свой стол: lozenge tournament join { $invite }
term-tour-gone = Вернуться: lozenge tournament join { $invite }
term-bad-tournament = укажите код, ссылку или id турнира
term-bad-length = напишите длительность, например 45s, 20m, 2h или 3d
term-bad-start = напишите время сегодня (19:30), день и время (2026-03-01 19:30) или через сколько начать (10m)
term-bad-points = напишите очки каждого игрока от 0 до 1, например 1 0 или 0.5 0.5
term-bad-ending = турнир нельзя сохранить как .{ $ending }: выберите расширение .csv, .json или .trf либо укажите --format
term-home-tournaments = Турниры
term-home-tournaments-meaning = Участвовать, следить или провести свой.
term-tournament = Турнир
term-older = Более ранние…
term-does-new = создать
term-does-table = стол
term-does-join = играть
term-does-leave = сняться
term-does-organise = управлять
term-does-club = клуб
term-does-link = ссылка
term-does-remove = исключить
term-does-readmit = допустить
term-does-correct = исправить
term-button-tournament = турнир
term-menu-tournament = Назад к турниру
term-organise = Управление
term-organise-export = Сохранить: lozenge tournament export { $code } -o results.csv
term-organise-start = Начать сейчас
term-organise-pause = Пауза
term-organise-resume = Продолжить
term-organise-bots = Добавить ботов
term-organise-players = Исключить или допустить игрока
term-organise-correct = Исправить результат
term-organise-end = Завершить досрочно
term-end-question = Завершить турнир? В недоигранных партиях результат присудят по позиции.
term-remove-question = Исключить игрока { $name } из турнира?
term-removed-name = { $name }, исключён
term-field-count = Сколько
term-automatic = авто
term-bots-count-meaning = Авто — столько, чтобы заполнить последний стол, иначе один.
term-field-points = Очки
term-points-meaning = От 0 до 1, в таком порядке: { $players }
term-organise-new = Новый турнир
term-organise-create = Создать
term-organise-name-meaning = Если пусто — название игры.
term-organise-format = Формат
term-format-meaning =
    { $format ->
        [round_robin] Каждый играет с каждым.
        [knockout] Проигравший матч выбывает.
        [arena] Сыграйте как можно больше партий, пока не выйдет время.
       *[swiss] Заданное число туров с соперниками, близкими по очкам.
    }
term-organise-seats-meaning = Сколько игроков за полным столом.
term-organise-rounds = Туры
term-organise-rounds-meaning = Авто — столько, чтобы выявить победителя.
term-organise-best-of = Партий в матче
term-organise-best-of-meaning = Сколько партий играет каждая пара.
term-organise-duplicate = Один расклад
term-organise-duplicate-meaning = В туре за всеми столами один расклад, и вас сравнивают с теми, у кого были те же карты.
term-organise-limit = Лимит времени
term-organise-limit-meaning = Например, 20m или 2d на каждый тур; либо на всю арену, которая иначе длится 30m.
term-organise-starts = Начало
term-organise-starts-meaning = Например, 19:30 или 10m от этого момента. Если пусто — когда начнёте вы.

## previews

preview-name = Lozenge
preview-site = Пять игр с ромбами: с друзьями или ботами, без регистрации.
preview-no-script = Для Lozenge нужен JavaScript. Без него можно играть в терминальном клиенте lozenge.
preview-match = { $game }: { $players }
preview-bots =
    { $count ->
        [one] { $count } бот
        [few] { $count } бота
        [many] { $count } ботов
       *[other] { $count } ботов
    }
preview-match-state =
    { $status ->
        [waiting]
            { $seats ->
                [one] Стол на { $seats } место ждёт игроков.
                [few] Стол на { $seats } места ждёт игроков.
                [many] Стол на { $seats } мест ждёт игроков.
               *[other] Стол на { $seats } мест ждёт игроков.
            }
        [playing] Партия идёт. Заходите посмотреть.
        [finished] Партия окончена. Пересмотрите её ход за ходом.
       *[aborted] Партия прервана.
    }
preview-tournament =
    { $count ->
        [one] { $game } · { $format } · { $count } игрок · { $state }
        [few] { $game } · { $format } · { $count } игрока · { $state }
        [many] { $game } · { $format } · { $count } игроков · { $state }
       *[other] { $game } · { $format } · { $count } игроков · { $state }
    }
preview-format =
    { $format ->
        [swiss] Швейцарка
        [race] Гонка
        [round_robin] Круговой
        [knockout] На выбывание
        [arena] Арена
       *[other] Турнир
    }
preview-tournament-state =
    { $status ->
        [waiting] Идёт запись
        [playing] Идёт игра
       *[finished] Завершён
    }

## browser/languages

web-language = Язык
web-language-automatic = Авто ({ $language })
web-language-model-made = Переводы сделаны моделью, в них возможны ошибки.
web-language-not-loaded = Не удалось загрузить этот язык. Обновите страницу.

## browser/options

web-option-name =
    { $name ->
        [board] Доска
        [max_turns] Лимит ходов
        [race] Гонка
        [deck] Колода
        [jokers] Джокеры
        [columns] Столбцы
        [branches] Ветви
        [diamond_force] Принуждение
        [target] Игра до
        [innings] Иннинги
        [league] Лига
        [passes] Проходы
        [goal] Цель
       *[other] { $written }
    }
web-option-value =
    { $value ->
        [diamond] С ромбами
        [classic] Классическая
        [standard] Стандартная
        [royal-ace] Королевский туз
        [zodiac] Зодиак
        [suit] В масть
        [any] Любые
        [free] Свободные
        [spine] От ствола
       *[other] { $written }
    }

## browser/outage

web-outage =
    { $cause ->
        [offline] Нет подключения к сети.
       *[server] Сервер не отвечает.
    }

## terminal/language

term-language = Язык
term-language-system = Как в системе
term-language-now = Язык: { $name }
term-language-model-made = Переводы сделаны моделью. Как их исправить, сказано в docs/languages.md.
term-language-unknown = языка «{ $typed }» в терминале нет; выберите один из этих: { $tags }

## terminal/usage

term-usage = Битва ромбов, Ветвистый Фантан, Краеугольные камни, Бейсбол на ромбах, Гробница Наполеона и любые другие игры, которые есть на сервере
term-usage-examples =
    Примеры:
      lozenge                      открыть полноэкранный клиент
      lozenge play fantan          сыграть с ботами
      lozenge host combat          открыть лобби и получить код для друга
      lozenge join K70Q1Z          занять место по коду или ссылке
      lozenge analyse K70Q1Z       узнать, где решилась партия
      lozenge puzzle               решить задачу дня
      lozenge inbox                узнать, чей ход и кто бросил вам вызов

    Коды выхода: 1 — плохая запись или файл, 2 — ошибка в командной строке, 3 — нет сервера, 4 — сервер отказал.
term-usage-heading-global = Параметры всех команд
term-usage-language = Показать языки или выбрать язык для этого компьютера
term-usage-language-tag = Код или название языка либо `system`, чтобы вернуться к системному
term-usage-global-server = Сервер: хост:порт, URL или ссылка-приглашение
term-usage-global-profile = Чей профиль использовать, если компьютер общий
term-usage-global-name = Ваше гостевое имя
term-usage-global-plain = Построчный режим даже в терминале
term-usage-global-ascii = Рисовать только символами ASCII
term-usage-global-json = Выводить JSON
term-usage-play = Сразу сыграть с ботами или разложить пасьянс
term-usage-host = Открыть лобби и получить код приглашения или бросить вызов через --invite
term-usage-join = Занять место или принять вызов
term-usage-a-destination = Код приглашения, ссылка или id партии либо ссылка на турнир или клуб
term-usage-quick = Подобрать соперника, который ищет ту же игру с теми же часами
term-usage-watch = Смотреть партию или показать идущие
term-usage-resume = Вернуться к одной из своих партий
term-usage-resume-invite = По умолчанию первая из `lozenge matches`
term-usage-lobbies = Показать открытые лобби
term-usage-matches = Показать ваши открытые партии, сначала те, где ваш ход
term-usage-challenges = Показать, отклонить или отозвать вызовы
term-usage-tournament = Турниры: список, участие, наблюдение и проведение
term-usage-club = Клубы: список, вступление и управление
term-usage-inbox = Показать уведомления
term-usage-history = Показать партии, начиная с новых
term-usage-a-cursor = Продолжить с предыдущей страницы
term-usage-export = Сохранить оконченные партии как записи NDJSON или как CSV
term-usage-export-format = ndjson, csv (строка на партию) или seats-csv (строка на место); по умолчанию csv для файла *.csv, иначе ndjson
term-usage-a-output = Файл для записи; по умолчанию стандартный вывод
term-usage-record = Вывести запись оконченной партии
term-usage-a-match = Код приглашения, ссылка или id партии
term-usage-replay = Проверить запись и показать партию
term-usage-verify = Проверить обязательство, сид и каждый ход партии
term-usage-a-source = Файл записи, `-` для стандартного ввода или партия на сервере
term-usage-hint = Вывести ход бота в последней позиции записи
term-usage-hint-level = easy, normal, hard или ступень от 1
term-usage-hint-think-ms = Сколько ему можно думать, до десяти минут
term-usage-analyse = Разобрать партию: шансы игроков, ключевые ходы и что было лучше
term-usage-practise = Попробовать другой ход в оконченной партии и доиграть против бота
term-usage-puzzle = Решить задачу
term-usage-puzzle-which = daily; next — задача по вашему рейтингу; игра — её следующая задача; или id
term-usage-games = Показать игры, включая серверные, с их местами, режимами и параметрами
term-usage-rules = Вывести правила игры
term-usage-rules-game = Игра; без неё — колоды и всё, что у игр общее
term-usage-print = Сохранить колоду, доску «Битвы ромбов» или правила в PDF для печати
term-usage-profile = Показать результаты, серии и рейтинги игрока
term-usage-profile-player = Имя или id; по умолчанию вы
term-usage-profile-game = Показать, как менялся рейтинг в этой игре
term-usage-versus = Показать ваш счёт с игроком или счёт между двумя игроками
term-usage-a-player = Имя или id
term-usage-versus-opponent = Второй игрок
term-usage-leaderboard = Показать лучших игроков в игре
term-usage-leaderboard-game = Игра
term-usage-daily = Показать результаты расклада дня
term-usage-daily-game = Пасьянс, например cornerstones или tomb
term-usage-daily-day = День по UTC, например 2026-03-01; по умолчанию сегодня
term-usage-friends = Показать ваши подписки и кто из них в сети или играет
term-usage-mute = Скрыть сообщения игрока или показать список скрытых
term-usage-unmute = Снова показывать сообщения игрока
term-usage-block = Запретить игроку любую связь с вами или показать заблокированных
term-usage-unblock = Снять блокировку
term-usage-report = Пожаловаться модераторам на сообщение, имя или игрока
term-usage-moderate = Для модераторов: жалобы, игроки и журнал
term-usage-completions = Вывести автодополнения для оболочки
term-usage-completions-shell = Оболочка
term-usage-a-game = Игра; см. `lozenge games`
term-usage-game-preset = Один из режимов игры; по умолчанию авторские правила
term-usage-game-seats = Число игроков; по умолчанию обычное для игры
term-usage-game-options = Параметр игры, например deck=zodiac; можно повторять
term-usage-a-clock = Минуты+секунды (5+3), дни на ход (3d) или none
term-usage-terms-private = Закрыть партию для всех, у кого нет кода
term-usage-terms-no-spectators = Не пускать зрителей
term-usage-terms-in-order = Рассаживать в порядке прихода, а не по жребию
term-usage-terms-winnable = Для пасьянса: заведомо решаемый расклад
term-usage-terms-daily = Для пасьянса: расклад дня, один для всех
term-usage-a-rated = Играть на рейтинг
term-usage-host-bots = Посадить бота: easy, normal, hard или ступень от 1; можно повторять
term-usage-host-invite = Бросить игроку вызов и оставить ему место; можно повторять или писать через запятую
term-usage-host-no-seat = Вести стол, не садясь за него
term-usage-host-chat = Кто может писать в чат: anyone, seats или off
term-usage-host-club = Места только для участников вашего клуба
term-usage-play-level = Уровень ботов: easy, normal, hard или ступень от 1
term-usage-quick-preset = Один из режимов игры; по умолчанию обычный. Вам подберут только тех, кто выбрал тот же
term-usage-quick-bots = После долгого ожидания сыграть с ботами этого уровня или этой ступени
term-usage-quick-bot-accounts = Играть и с аккаунтами, помеченными как боты
term-usage-replay-trace = Выводить по строке JSON на каждую позицию
term-usage-replay-ply = Остановиться на позиции после этого числа ходов
term-usage-replay-step = Пройти партию по ходам в полноэкранном режиме
term-usage-filters-player = Только этого игрока: имя или id
term-usage-filters-mine = Только ваши
term-usage-filters-opponent = Только против этого игрока; ваши, если не указан --player
term-usage-filters-result = win, loss или draw; ваш результат, если не указан --player
term-usage-filters-club = Только этого клуба
term-usage-filters-game = Только этой игры
term-usage-filters-status = waiting, playing, finished или aborted
term-usage-filters-rated = Только рейтинговые
term-usage-filters-unrated = Только нерейтинговые
term-usage-filters-seats = Только с таким числом мест
term-usage-filters-options = Только с этим параметром, например deck=zodiac; можно повторять
term-usage-filters-since = Открытые с этого дня в вашем часовом поясе (2026-03-01) или с этого времени по RFC 3339
term-usage-filters-until = По этот день включительно или до этого времени
term-usage-filters-limit = Не больше этого числа
term-usage-whoami = Показать, кто вы на сервере
term-usage-register = Задать пароль, чтобы имя и история были доступны на любом устройстве
term-usage-register-account = По умолчанию ваше гостевое имя
term-usage-login = Войти в аккаунт по имени или по ссылке с другого устройства
term-usage-login-account = Имя аккаунта или ссылка из `lozenge devices link` либо из браузера
term-usage-login-yes = Откладывать гостевые партии без вопроса
term-usage-recover = Задать новый пароль по коду восстановления или по ссылке из письма
term-usage-recover-account = Ваше имя (для кода восстановления) или ссылка из письма
term-usage-recover-email = Прислать ссылку на ваш подтверждённый адрес
term-usage-logout = Выйти из аккаунта на этом компьютере
term-usage-logout-yes = Отказаться от гостя без возможности вернуться
term-usage-account = Ваши имя, пароль, почта, настройки, отпуск и данные
term-usage-tokens = Показать устройства и токены API, добавить или отключить
term-usage-account-rename = Сменить имя, в том числе для входа
term-usage-account-rename-to = Новое имя
term-usage-account-password = Сменить пароль; сеансы на других устройствах завершатся
term-usage-account-recovery-code = Создать новый код восстановления вместо старого
term-usage-account-email = Показать или задать адрес почты либо открыть ссылку из письма
term-usage-account-email-address = Адрес либо ссылка для его подтверждения или для отписки от писем
term-usage-account-email-remove = Удалить адрес
term-usage-account-preferences = Показать или изменить, кто может бросать вам вызов, о чём и как вам сообщать
term-usage-account-holiday = Приостановить партии с днями на ход и без часов или показать остаток отпуска
term-usage-account-holiday-back-on = День возвращения по UTC, например 2026-03-01, или срок, например 5d
term-usage-account-holiday-end = Вернуться сейчас
term-usage-account-bot = Навсегда пометить аккаунт как бота
term-usage-a-really = Подтвердить действие
term-usage-account-export = Сохранить все ваши данные в NDJSON
term-usage-account-delete = Удалить аккаунт; партии останутся, но без вашего имени
term-usage-preferences-challengers = Кто может бросить вам вызов: anyone, registered, friends или nobody
term-usage-preferences-show-online = Видят ли подписчики, когда вы в сети или играете
term-usage-preferences-inbox = Что показывать во входящих: all, none или список, например your_turn,challenge
term-usage-preferences-push = О чём слать пуш-уведомления в браузеры
term-usage-preferences-email = О чём писать на почту
term-usage-tokens-list = Показать устройства и токены API
term-usage-tokens-create = Создать токен API для программы
term-usage-tokens-create-label = Для чего он
term-usage-tokens-link = Показать QR-код и ссылку для входа с телефона или из другого терминала
term-usage-tokens-revoke = Завершить сеанс устройства или отозвать токен API
term-usage-tokens-revoke-id = Его id из списка
term-usage-challenges-list = Показать вызовы вам и от вас; принять вызов — `lozenge join`
term-usage-challenges-decline = Отклонить вызов
term-usage-challenges-withdraw = Отозвать свой вызов
term-usage-challenges-withdraw-player = Только приглашение этого игрока
term-usage-inbox-list = Показать последнее уведомление по каждой партии
term-usage-inbox-read = Отметить все как прочитанные
term-usage-inbox-follow = Вывести непрочитанные, а затем выводить новые по мере прихода
term-usage-friends-list = Показать список; партию играющего откроет `lozenge watch`
term-usage-friends-follow = Подписаться на игрока
term-usage-friends-unfollow = Отписаться от игрока
term-usage-report-line = Пожаловаться на сообщение в чате
term-usage-report-line-words = Слова из сообщения или игрок (его последнее сообщение)
term-usage-report-line-reason = Что не так
term-usage-report-name = Пожаловаться на имя игрока
term-usage-report-player = Пожаловаться на поведение игрока
term-usage-analyse-ply = Показать только этот ход, считая с 1, и отметить на доске ход тренера
term-usage-analyse-step = Пройти разбор по ходам в полноэкранном режиме
term-usage-practise-source = Файл записи или партия на сервере
term-usage-practise-ply = Какой ход переиграть, считая с 1
term-usage-practise-seat = Ваше место, считая с 0; по умолчанию то, с которого сделан этот ход
term-usage-practise-level = easy, normal, hard или ступень от 1; по умолчанию ступень, которую советует сервер, а для файла — normal
term-usage-print-paper = a4 или letter
term-usage-print-out = Файл для записи или `-` для стандартного вывода; по умолчанию имя по содержимому
term-usage-printable-deck = Колода с джокерами и рубашками для двусторонней печати
term-usage-printable-deck-deck = Какая колода
term-usage-printable-board = Доска «Битвы ромбов» на одной странице и в натуральную величину на четырёх, с фишками на шестерых
term-usage-printable-board-board = Какая доска
term-usage-printable-rules = Правила игры на одной странице
term-usage-printable-rules-game = Игра. Сервер запрашивается, только если она не встроенная
term-usage-which-tournament = Код, ссылка или id турнира
term-usage-tournaments-list = Показать турниры вне клубов, начиная с новых
term-usage-tournaments-create = Создать турнир и получить ссылку. Чтобы играть самим, запишитесь
term-usage-tournaments-show = Показать таблицу, последние пары, а также сетку и пьедестал, если есть
term-usage-tournaments-pairings = Показать все пары и их результаты
term-usage-tournaments-follow = Следить за турниром до конца
term-usage-tournaments-invite = Показать ссылку, QR-код и ссылку для проектора
term-usage-tournaments-join = Записаться или вернуться; ваши столы будут открываться сами
term-usage-tournaments-leave = Сняться; вернуться можно, записавшись снова
term-usage-tournaments-export = Сохранить в CSV, JSON или, для швейцарки, в TRF
term-usage-tournaments-export-format = По умолчанию по расширению файла, иначе csv
term-usage-running-start = Начать сейчас
term-usage-running-pause = Не составлять новые пары; начатые партии продолжаются
term-usage-running-resume = Продолжить после паузы
term-usage-running-end = Завершить досрочно, присудив результаты по позиции
term-usage-running-bots = Записать ботов сервера
term-usage-running-bots-count = Сколько; по умолчанию столько, чтобы заполнить последний стол, иначе один
term-usage-running-bots-level = easy, normal или hard
term-usage-running-remove = Исключить игрока
term-usage-running-readmit = Разрешить исключённому игроку записаться снова
term-usage-running-correct = Задать результат пары
term-usage-running-correct-table = Её номер в списке пар
term-usage-running-correct-points = От 0 до 1 каждому игроку в порядке списка: 1 0 или 0.5 0.5
term-usage-listing-mine = Те, где вы участник или организатор, в клубе или вне его
term-usage-listing-club = Турниры этого клуба
term-usage-listing-status = waiting, playing или finished
term-usage-organise-title = Название; по умолчанию название игры
term-usage-organise-format = swiss, round-robin, knockout или arena
term-usage-organise-duplicate = Дать всем столам тура один расклад и сравнивать тех, у кого были те же карты
term-usage-organise-rounds = Для швейцарки; по умолчанию столько, чтобы выявить победителя
term-usage-organise-best-of = Число партий в матче на выбывание
term-usage-organise-limit = Сколько может длиться тур (20m, 2d); для арены — весь турнир, по умолчанию 30m
term-usage-organise-rest = Пауза между турами; по умолчанию 20s, на арене 5s
term-usage-organise-starts = 19:30, "2026-03-01 19:30" или 10m от этого момента; по умолчанию когда начнёте вы
term-usage-organise-club = Только для участников клуба, где вы организатор
term-usage-which-club-club = Код, ссылка или id клуба либо название вашего клуба
term-usage-clubs-list = Показать ваши клубы и открытые для всех
term-usage-clubs-create = Создать клуб и получить ссылку
term-usage-clubs-create-title = Название
term-usage-clubs-create-closed = Скрыть от всех, у кого нет кода
term-usage-clubs-show = Показать клуб и его турниры
term-usage-clubs-invite = Показать ссылку и QR-код
term-usage-clubs-join = Вступить в клуб
term-usage-clubs-leave = Выйти из клуба
term-usage-clubs-members = Показать участников
term-usage-clubs-standings = Показать результаты участников в играх между собой
term-usage-clubs-standings-game = Только в этой игре
term-usage-clubs-lobbies = Показать открытые лобби клуба; открыть своё — `lozenge host --club`
term-usage-clubs-set = Изменить название, настройки или код
term-usage-clubs-set-rename = Новое название
term-usage-clubs-set-closed = Скрыт ли клуб от всех, у кого нет кода. При закрытии код меняется
term-usage-clubs-set-chat = Есть ли чат за столами клуба
term-usage-clubs-set-new-code = Сменить код, чтобы старые ссылки перестали работать
term-usage-clubs-member = Исключить участника, запретить ему чат, вернуть его или сделать организатором
term-usage-clubs-member-role = organiser, member или removed
term-usage-clubs-member-silenced = Запрещён ли ему чат за столами клуба
term-usage-clubs-accounts = Создать, сбросить или удалить аккаунты, которыми управляет клуб
term-usage-clubs-disband = Распустить клуб навсегда
term-usage-clubs-disband-yes = Да, навсегда
term-usage-managed-add = Создать аккаунт на каждое имя из списка и вывести карточки для входа
term-usage-managed-add-file = Имена, по одному в строке; по умолчанию стандартный ввод
term-usage-managed-reset = Выдать аккаунту новый пароль и вывести его карточку
term-usage-managed-delete = Удалить аккаунт навсегда
term-usage-moderate-queue = Показать открытые жалобы с материалами, начиная со старых
term-usage-moderate-queue-closed = Показать закрытые, начиная с новых
term-usage-moderate-act = Удалить сообщение, запретить чат, переименовать, забанить или отклонить жалобу
term-usage-moderate-undo = Отменить меру
term-usage-moderate-undo-id = Её id из журнала
term-usage-moderate-undo-reason = Причина
term-usage-moderate-log = Показать меры модераторов, начиная с новых
term-usage-moderate-log-player = Только к этому игроку: имя или id
term-usage-moderate-find = Найти любого игрока и действующие против него меры
term-usage-moderate-find-player = Начало имени или id
term-usage-moderate-said = Показать сообщения игрока
term-usage-act-kind = remove-line, silence, rename, ban или dismiss
term-usage-act-reason = Причина. Игрок её увидит, кроме случая отклонённой жалобы
term-usage-act-report = Жалоба, которую нужно закрыть; в ней указаны игрок и сообщение
term-usage-act-player = Игрок: имя или id
term-usage-act-invite = Партия, из которой удаляется сообщение
term-usage-act-line = Номер этого сообщения
term-usage-act-hours = Срок, например 12h, 3d или 2w; по умолчанию навсегда
term-usage-act-to = Новое имя; по умолчанию нейтральное

## print/sheets

print-sheet-decks =
    Колоды
    Ранги идут от туза (1) до <b>высшего ранга:</b> это король в стандартной колоде (13) и в колоде «500» (15, так как валет в ней идёт после 12) и 12 в колоде «Королевский туз». В колоде «Зодиак» места и ранги фигур (J, Q, K) занимают <b>знаки,</b> но фигурами они не считаются: Огонь в трефах, Земля в бубнах, Вода в червах и Воздух в пиках.
    Королевские тузы (R) — <b>дикие</b> карты, как и два джокера (W или B), без которых можно обойтись.
print-sheet-directions =
    Четыре направления
    Карты лежат вертикально, сторона к стороне, и <b>касаются</b> друг друга, если у них общая сторона. Карта <b>продолжает</b> ту, которой касается, если лежит от неё:
    - <b>справа сверху</b> и на один старше, { $suit ->
       *[same] той же масти
        [any] любой масти
    };
    - <b>слева снизу</b> и на один младше, { $suit ->
       *[same] той же масти
        [any] любой масти
    };
    - <b>слева сверху</b> и на один старше, другого цвета;
    - <b>справа снизу</b> и на один младше, другого цвета.
    По кругу ранги не идут. Дикая карта на столе — пустышка: она продолжает любую, и любая продолжает её.
print-combat-setup =
    Подготовка
    Шесть ромбов — это <b>дома.</b> Двое игроков занимают дома напротив друг друга, трое — через один, четверо — две противоположные пары, пятеро оставляют один пустым. Поставьте четыре <b>суперфишки</b> в форме звезды в углы своего дома, а двенадцать круглых <b>простых фишек</b> — в остальные его лунки.
    Ваш <b>финиш</b> — дом напротив, окрашенный в ваш цвет. Четыре его угла — ваши <b>суперлунки.</b>
    Все бросают кубик. Начинает тот, у кого выпало больше; при равенстве лучшие бросают снова. Ходят по часовой стрелке.
print-combat-turn =
    Ход
    Передвиньте одну свою фишку одним из двух способов:
    - <b>Шаг</b> в соседнюю свободную лунку.
    - <b>Прыжок</b> по прямой через соседнюю фишку, свою или чужую, в свободную лунку сразу за ней. Суперфишка может прыгнуть и через две фишки подряд. Прыгайте дальше сколько угодно раз в любую сторону и остановитесь где хотите.
    Фишка не может закончить ход там, где начала. Заходить в любой дом и выходить из него можно. Пасовать можно, только когда нет хода.
print-combat-capture =
    Взятие и возрождение
    Суперфишка может попасть прыжком на суперфишку соперника, и та снимается с доски. На этом ход заканчивается. Нельзя взять простую фишку, суперфишку в одной из её суперлунок и суперфишку рядом с лункой, откуда начат ход.
    Когда ваша суперфишка заканчивает ход в вашей суперлунке, начав его вне суперлунок, вы можете сразу <b>возродить</b> одну взятую суперфишку в свободной лунке своего дома. Приход до взятия ничего не даёт, но суперфишка может выйти из суперлунки и прийти снова.
    Если взята ваша последняя суперфишка, вы <b>выбываете,</b> и все ваши фишки снимаются с доски.
print-combat-end =
    Победа
    Вы побеждаете, когда ваши суперфишки стоят в суперлунках, а простые занимают остальные лунки финиша, или когда остаётесь в игре последними.
    С вашего 61-го хода, если ни одна ваша суперфишка не взята, лунка финиша с чужой простой фишкой считается заполненной.
    После 200 ходов каждого побеждает тот, у кого меньше <b>расстояние:</b> сложите шаги от каждой своей фишки до самой дальней лунки финиша и прибавьте по 16 за каждую взятую у вас суперфишку.
print-combat-variants =
    Другие варианты
    - <b>Перемирие</b> (наше правило). С 61-го хода вы больше не берёте, а чужая суперфишка заполняет лунку вашего финиша так же, как простая.
    - <b>Гонка</b> (наш и самый быстрый вариант). В начале у вас суперфишки и только четыре простые на переднем краю дома. Каждый ход должен продвигать фишку вперёд по линии от крайней лунки дома до крайней лунки финиша. Вы побеждаете, когда три ваши суперфишки стоят в любых лунках финиша. Если пойти не может никто, побеждает тот, чьим трём суперфишкам осталось меньше шагов до финиша; каждая недостающая считается за 16. В гонке действует перемирие.
    - <b>Классическая доска</b> — это обычные китайские шашки: по десять простых фишек в лучах звезды и никаких суперфишек.
print-fantan-deal =
    Раздача
    Перетасуйте колоду и раздайте все карты по одной. Свои карты не показывайте. В каждом новом раунде начинайте раздачу со следующего игрока.
    У кого <b>стартовая карта,</b> тот кладёт её как первое <b>основание,</b> а первым ходит следующий по часовой стрелке. Это 7♦; в колоде «Королевский туз» — 6♦, в колоде «500» — 8♦.
print-fantan-turn =
    Ход
    Положите одну карту на пустое место, которое касается какой-нибудь карты. <b>Обычный ход</b> — это не дикая карта, которая продолжает <b>каждую</b> карту, которой касается. Поэтому начать ветвь может любая карта, а карта, соединяющая две ветви, должна подходить к обеим.
    Если есть обычный ход, пасовать нельзя. Остальные ходы всегда необязательны:
    - <b>Дикая карта</b> ложится на любое пустое место, которое касается карты.
    - <b>Фигура</b> может начать новое основание в стороне от других, но только если у вас нет обычного хода. Карты разных оснований никогда не касаются друг друга.
print-fantan-end =
    Конец раунда
    Раунд заканчивается, когда у кого-то не осталось карт, или заходит в <b>тупик,</b> когда все подряд спасовали. Вышедший получает 25 очков. Остальные получают по 1 за каждую сыгранную карту, включая стартовую, и теряют по 2 за каждую карту на руке.
    В игре из одного раунда побеждает вышедший, а при тупике — тот, у кого больше очков. Можно играть и до <b>цели,</b> обычно до 100: очки, в том числе отрицательные, копятся, пока цели не достигнет единоличный лидер. После 50 раундов побеждает тот, у кого больше сумма.
print-fantan-zodiac =
    С колодой «Зодиак»
    Стартовые карты — три знака <b>Земли,</b> каждый на своём основании; первым ходит игрок после того, у кого был Телец. Остальные знаки можно класть ещё и так:
    - <b>Огонь:</b> на любое пустое место, которое касается карты. Ранг и масть он сохраняет.
    - <b>Воздух:</b> туда, где подходит его масть; он насовсем принимает тот единственный ранг, которого требуют соседи.
    - <b>Вода:</b> туда, где подходит её ранг, независимо от мастей и цветов.
    За каждую стихию, все три знака которой сыграли вы сами, включая стартовые, вы получаете ещё 10 очков.
print-fantan-variants =
    Другие варианты
    - <b>Ствол</b> (наш вариант, советуем) — это линия, идущая через первую карту основания слева снизу вправо вверх. Вне ствола любая выкладываемая карта должна касаться другой слева сверху или справа снизу.
    - <b>Любая масть:</b> справа сверху и слева снизу масть не важна.
    - <b>Принуждение.</b> Перетасуйте вторую колоду: она будет штрафной. Пока в ней есть карты, тупика не бывает, а пасовать можно, даже имея ход. Но после любых трёх пасов подряд вы обязаны выложить карту или взять верхнюю штрафную, и на этом ход заканчивается. В обоих случаях счёт пасов начинается заново. Знак Земли из этой колоды — обычная карта.
print-cornerstones-deal =
    Раздача
    Перетасуйте колоду. Первую карту положите лицом вверх: это <b>исток.</b> Следующие четыре положите к его сторонам: это <b>краеугольные камни.</b> Ещё три возьмите в руку. Остальные лежат рубашкой вверх как колода.
print-cornerstones-sequences =
    Цепочки
    Карта на столе <b>открыта</b> в некоторых направлениях и в каждом из них <b>достаёт</b> до соседнего пустого места.
    - <b>Камень</b> открыт во все четыре стороны.
    - Так же открыта <b>развилка:</b> карта, положенная на место, до которого доставали две карты или больше.
    - Любая другая карта открыта только вперёд, по ходу цепочки, которую она продолжила.
print-cornerstones-laying =
    Выкладывание
    Выкладывайте карты с руки в любом порядке, сколько можете и хотите.
    - <b>Числовая карта</b> ложится на место, до которого достаёт какая-нибудь карта, и должна продолжать каждую такую карту. Сосед, не открытый в эту сторону, ничего не требует.
    - <b>Без тупиков.</b> Если числовая карта не развилка, а следующее место по ходу цепочки занято, карта на нём должна продолжать эту или быть камнем, исходным или новым. Развилка камнем не считается.
    - <b>Фигура</b> или <b>дикая карта</b> ложится на любое пустое место, которое касается карты, и становится новым камнем.
    - <b>Знак</b> ложится на любое место, до которого достаёт какая-нибудь карта, продолжает что угодно и становится новым камнем.
    - <b>Туз</b> считается младшим (1), где это возможно, иначе старшим (на один выше высшего ранга), и таким остаётся. Туз, ставший камнем при раздаче, — младший у верхних сторон истока и старший у нижних.
print-cornerstones-drawing =
    Добор
    Когда захотите, отложите остаток руки в том порядке, в каком брали карты, и возьмите следующие три или сколько осталось в колоде.
    Если колода пуста, сначала сделайте новую из отложенных карт, включая эту руку: не тасуя, первой отложенной картой сверху. Всего проходов три.
print-cornerstones-end =
    Победа
    Остановиться можно когда угодно. Ваш счёт — число карт на столе, включая пять начальных.
    Вы побеждаете, если на столе вся колода. Хватит и 40 карт, если каждый из четырёх исходных камней <b>застроен:</b> на место, до которого он доставал, вы положили карту, которая его продолжает. Дикая карта или знак годятся всегда, фигура — только если подходит по рангу и масти.
print-cornerstones-variants =
    Другие варианты
    - <b>Другие цели</b> (наше правило): 41 карта — лёгкий вариант, 46 — хитрый, 49 — адский.
    - <b>В масть,</b> что намного труднее: справа сверху и слева снизу карту продолжает только та же масть.
print-baseball-deal =
    Раздача
    Перетасуйте колоду. Раздайте командам по семь карт и положите по одной лицом вверх в <b>дом,</b> на <b>первую, вторую</b> и <b>третью</b> базы. Остальное — колода; когда она кончится, перетасуйте сброс. С десятью картами на руке новых не берут.
    В верхней половине каждого иннинга <b>нападает</b> одна команда, в нижней — другая. Половина начинается без бегущих и аутов; карты баз остаются. Нападение, а затем <b>защита</b> добирают до семи карт, и нападение начинает с шага 2.
print-baseball-values =
    Цена и сила
    <b>Цена</b> базы — ранг её карты; дикая карта, попавшая туда при раздаче, стоит 7. <b>Сила</b> сыгранной карты — её ранг, плюс 1 для красной карты в нападении или чёрной в защите. Дикой карте назначьте любой ранг; свойств фигуры она не получает, а цвет королевского туза — цвет его масти. Фигуры и знаки можно играть и как обычные карты.
print-baseball-turn =
    Ход
    Ходят по очереди. Действие срабатывает только после ответа другой команды. Затем его карты сбрасываются, кроме той, что становится базой.
    <b>1. Ответьте</b> на только что объявленное действие одним из способов:
    - <b>Пропустите</b> его. Оно срабатывает, а ваш ход продолжается.
    - <b>Перехватите</b> удар картой, если это не знак Огня. Возьмите карту; это весь ваш ход, и нападение должно ответить. Более сильная карта или валет даёт аут. Иначе, а также если перехват отменён, удар проходит.
    - <b>Отмените</b> его королём: оно не срабатывает, его карты и король сбрасываются. Возьмите карту; это весь ваш ход. Другая команда сбрасывает карту, даже после третьего аута, и продолжает с шага 2. На отмену ответить нельзя.
    - <b>Отмените</b> его знаком Воды: оно так же не срабатывает, но больше никто ничего не сбрасывает, а ваш ход продолжается.
    <b>2. Возьмите</b> одну карту. Но если аутов три или нападение дошло до этого шага в 13-й раз за половину, половина заканчивается.
    <b>3. Объявите</b> одно действие. Перед ним можно, не дожидаясь ответа, сбрасывать знаки Воздуха, беря по две карты за каждый, и класть знаки Земли на базы, если это не ваша единственная карта.
print-baseball-actions =
    Действия
    Нападение играет карту, чтобы сделать:
    - <b>Удар,</b> как описано ниже.
    - <b>Жертву:</b> бегущий переходит на следующую базу, если она свободна.
    - <b>Кражу</b> следующей базы, если она свободна: бегущий переходит на неё, если сила карты не ниже её цены, иначе он в ауте.
    Защита может:
    - Сделать <b>пикофф:</b> бегущий в ауте, если сила карты больше, чем цена его базы плюс его запас.
    - Сделать валетом <b>форс-аут</b> любого бегущего.
    - Попросить <b>замену:</b> сбросить две карты и взять две.
    Любая команда может:
    - <b>Сменить базу,</b> положив на неё карту с руки.
    - Провести <b>разведку</b> дамой: посмотреть три верхние карты колоды и вернуть их в любом порядке. Другая команда продолжает с шага 2. Если карт в колоде меньше, сначала подложите под неё перетасованный сброс.
print-baseball-hits =
    Удары
    <b>Перевес</b> удара — его сила минус цена дома или первой базы, смотря какая ниже. Знак Огня даёт как минимум сингл.
    Итог | аут | сингл | дабл | трипл | хоум-ран
    Перевес | ниже 0 | 0 | 1 | 2 | от 3
    Лига | ниже 1 | 1–4 | 5–8 | 9–12 | от 13
    Строку <b>лиги</b> добавили мы: договоритесь играть по ней, и счёт будет ниже.
    Бьющий останавливается перед первой же из баз — второй, третьей или домом, — цена которой выше силы удара. Все бегущие продвигаются на столько же баз, что и бьющий. Каждый, кто любым способом дошёл до дома, приносит очко.
    <b>Запас</b> бегущего зависит от того, что продвинуло его последним: от 0 до 3 для ударов от сингла до хоум-рана по таблице; для кражи — на сколько сила превысила цену базы, но не больше 3; для жертвы — 0.
print-baseball-end =
    Победа
    Сыграйте обе половины девяти иннингов, а в короткой игре — трёх. Побеждает команда, у которой больше очков. При равном счёте играют дополнительные иннинги, а после девяти таких объявляется ничья.
    <b>В одиночку</b> играйте за обе команды, без дополнительных иннингов. Вы побеждаете, если больше очков у той, что бьёт первой.
print-tomb-layout =
    Раскладка
    Перетасуйте карты и держите их рубашкой вверх: это <b>колода.</b> Все стопки сначала пусты, масти не важны.
    - <b>Гробница</b> в центре — это основание. Её собирают по убыванию, от шестёрки до туза, и так четыре раза.
    - <b>Четыре внешних основания</b> лежат у её сторон. Каждое собирают по возрастанию, от семёрки до короля.
    - <b>Четыре ячейки</b> лежат у её вершин. Каждая вмещает одну карту любого ранга.
    - <b>Шестёрки</b> — отдельная стопка, где может ждать сколько угодно шестёрок.
    - <b>Сброс</b> — карты, открытые из колоды. Брать можно только верхнюю.
print-tomb-play =
    Ход игры
    Делайте любое из этого в любом порядке:
    - <b>Откройте</b> верхнюю карту колоды в сброс. Колоду проходят один раз.
    - <b>Переложите</b> верхнюю карту сброса, карту из ячейки или отложенную шестёрку на подходящее основание.
    - <b>Отложите</b> верхнюю карту сброса в пустую ячейку, а шестёрку — к шестёркам. Оттуда её можно переложить только на основание.
print-tomb-end =
    Победа
    Вы побеждаете, когда все 52 карты лежат на основаниях. Если ходов нет, ваш счёт — число карт на них.
print-tomb-variants =
    Другой вариант
    <b>Больше проходов</b> (наше правило). Когда колода кончится, переверните сброс, не тасуя: это новая колода. Для спокойной игры разрешите всего два прохода или три.
