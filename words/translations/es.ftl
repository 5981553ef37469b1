### This translation is model-made. docs/languages.md says how to correct it.
###
### Español neutro, de tú, sin marcar el género de quien juega. La notación y los comandos no se traducen.
### Juegos: Combate Diamante, Fantán Ramificado, Béisbol Diamante, Solitario de los Pilares, Tumba de Napoleón.
### game: juego · match: partida · table: mesa · lobby: sala · seat: asiento · host: anfitrión · preset: modalidad
### move, ply: jugada · turn: turno · round: ronda · draw: empate · takeback, undo: deshacer · rematch: revancha
### resign: rendirse · abort: anular · hint: pista · challenge: desafío · standing order: orden permanente
### rating: rating · rated: puntuable · unrated: amistosa · score: puntuación · place: puesto · streak: racha
### step (of bots): nivel · level (of bots): dificultad · live: en vivo · inbox: buzón · holiday: vacaciones
### review: análisis · replay: repetición · record: registro · log: historial · puzzle: problema
### inaccuracy: imprecisión · mistake: error · blunder: error grave · seed: semilla · commitment: compromiso
### standings: clasificación · leaders: ranking · pairing: emparejamiento · bye: descanso · tie: eliminatoria
### Swiss: suizo · round robin: liga · knockout: eliminación · tie-break: desempate · bracket: cuadro
### mute: ignorar · silence: silenciar · block: bloquear · ban: suspender · remove (a player): expulsar
### report: denuncia · act: medida · dossier: expediente · line (of chat): mensaje
### deck: baraja · stock: mazo · waste: descarte · deal: reparto · draw: robar · lay: colocar · patience: solitario
### pass (through the stock): vuelta · stop: plantarse · foundation: base · cell: casilla (celda en la Tumba)
### suit: palo (tréboles, diamantes, corazones, picas) · rank: número · court: figura (Jota, Reina, Rey)
### wild card: comodín · joker: jóker · Royal Ace: As Real · sign: signo (Fuego, Tierra, Agua, Aire)
### peg: ficha · common: ficha común · super: superficha · hole: casilla · super spot: supercasilla
### home: casa · destination: meta · step: paso · hop: salto · revival: rescate · truce: tregua · race: carrera
### cornerstone: pilar · junction: cruce · build on: construir sobre · spine: tronco · plain play: jugada normal
### inning: entrada (alta, baja) · hit: batazo (sencillo, doble, triple, jonrón) · lead: ventaja · home: home
### challenge (a hit): disputar · pickoff: viraje, sorprender · force: out forzado · relief: relevo · peek: vistazo

## language

language-name = Español
language-direction = ltr

## baseball

baseball-name = Béisbol Diamante
baseball-summary = Batea y defiende con la misma baraja, y anota más carreras que el otro equipo.
baseball-help-hit = al bate, da un batazo con una carta; una roja vale 1 más
baseball-help-sacrifice = al bate, gasta cualquier carta para que ese corredor avance una base
baseball-help-steal = al bate, ese corredor avanza si la carta vale al menos lo que la siguiente base; si no, es out
baseball-help-pickoff = en defensa, ese corredor es out si la carta supera su base más su margen
baseball-help-force = en defensa, una Jota pone out a ese corredor
baseball-help-relief = en defensa, descarta dos cartas y roba dos
baseball-help-base = cambia la carta de una base
baseball-help-peek = una Reina te muestra las tres primeras cartas del mazo
baseball-help-order = tras un vistazo, escribe sus posiciones anteriores en el nuevo orden, desde arriba
baseball-help-allow = deja que la acción anunciada surta efecto
baseball-help-challenge = contra un batazo, un valor mayor o una Jota logra un out; una carta negra vale 1 más
baseball-help-cancel = un Rey o un signo de Agua deja sin efecto la acción anunciada
baseball-help-discard = descarta una carta cuando un Rey cancela tu acción
baseball-help-air = antes de tu acción, descarta un signo de Aire y roba dos
baseball-help-earth = antes de tu acción, pon un signo de Tierra como base
baseball-help-wild = al jugar un comodín por su valor, o como base, indica su número
baseball-order-harmless = permitir lo que no me cueste bases ni outs
baseball-order-singles = permitir todo menos dobles o más, carreras y outs
baseball-order-all = permitirlo todo
baseball-option-league = Bateo de liga: un sencillo exige una ventaja de 1, y cada base adicional, 4 más
baseball-option-innings = Cuántas entradas se juegan; la partida rápida tiene 3
baseball-base =
    { $base ->
        [first] primera
        [second] segunda
        [third] tercera
       *[home] home
    }
baseball-action =
    { $action ->
        [sacrifice] el sacrificio
        [steal] el robo de base
        [pickoff] el viraje
        [force] el out forzado
        [relief] el relevo
        [base] el cambio de base
        [peek] el vistazo
        [challenge] la disputa
       *[hit] el batazo
    }
baseball-named = { $card } como { $rank }
baseball-announce-hit = Batea con { $card }
baseball-announce-sacrifice = Sacrifica { $card } para que avance el corredor de { baseball-base }
baseball-announce-steal = Intenta robar { baseball-base } con { $card }
baseball-announce-pickoff = Intenta sorprender al corredor de { baseball-base } con { $card }
baseball-announce-force = Juega { $card } para forzar el out del corredor de { baseball-base }
baseball-announce-relief = Pide relevo con { $cards }
baseball-announce-base = Pone { $card } en { baseball-base }
baseball-announce-peek = Juega { $card } para echar un vistazo al mazo
baseball-valued = { $play }, valor { $value }
baseball-allow = Permite { baseball-action }
baseball-allow-failing = Permite la disputa, que falla
baseball-challenge = Disputa el batazo con { $card }, valor { $value }
baseball-cancel = Cancela { baseball-action } con { $card }
baseball-discard = Descarta { $card }
baseball-air =
    Juega el signo de Aire { $card } y { $count ->
        [0] no roba nada
       *[other] roba { rules-cards }
    }
baseball-earth = Juega el signo de Tierra { $card }
baseball-order = Ordena las tres primeras cartas del mazo
baseball-outcome = { $play }. { $outcome }
baseball-hit =
    { $bases ->
        [1] Sencillo
        [2] Doble
        [3] Triple
       *[4] Jonrón
    }
baseball-hit-stopped = { baseball-hit }, sin llegar a { baseball-base }
baseball-weak-hit = Out: el batazo vale menos que home y primera
baseball-caught = Out: la disputa supera al batazo
baseball-forced-at-first = Out: la Jota fuerza al bateador en primera
baseball-comes-home = El corredor llega a home
baseball-moves-up = El corredor avanza a { baseball-base }
baseball-stolen = El corredor se roba { baseball-base }
baseball-caught-stealing = Out: atrapado al robar { baseball-base }
baseball-picked-off = Out: sorprenden al corredor de { baseball-base }
baseball-forced-out = Out forzado del corredor de { baseball-base }
baseball-safe = Quieto: el corredor sigue en { baseball-base }
baseball-replaced = { $card } sustituye a { $old }, y { baseball-base } vale { $worth }
baseball-scores =
    { $outcome }: { $count ->
        [one] entra una carrera
       *[other] entran { rules-count } carreras
    }
baseball-challenge-fails = La disputa falla. { $outcome }
baseball-three-outs = { $play }. Tres outs: { $next }
baseball-out-of-turns = { $play }. El equipo al bate agotó sus doce turnos: { $next }
baseball-on-to-top = empieza la parte alta de la { $inning }.ª entrada
baseball-on-to-bottom = empieza la parte baja de la { $inning }.ª entrada
baseball-game-ends = la partida termina { $visitors }–{ $hosts }
baseball-refusal-must-answer = primero responde: permite { baseball-action }, o cancela la acción con un Rey o un signo de Agua
baseball-refusal-must-answer-hit = primero responde al batazo: permítelo, dispútalo o cancélalo con un Rey o un signo de Agua
baseball-refusal-must-discard = un Rey canceló tu acción, así que primero debes descartar una carta
baseball-refusal-must-order = primero ordena las tres cartas que vio tu Reina, como en order 3 1 2
baseball-refusal-nothing-to-answer = no hay nada que responder: te toca anunciar una acción
baseball-refusal-nothing-to-discard = solo descartas cuando un Rey cancela tu acción
baseball-refusal-nothing-to-order = solo ordenas el mazo tras el vistazo de una Reina
baseball-refusal-unnamed = { $card } es comodín: indica su número, del 1 al { $top }, como en { $written }={ $top }
baseball-refusal-not-wild = { $card } ya tiene su número: solo se indica el de un comodín
baseball-refusal-offense-only = estás en defensa: { baseball-action } es para el equipo al bate
baseball-refusal-defense-only = estás al bate: { baseball-action } es para el equipo que defiende
baseball-refusal-no-runner = no hay corredor en { baseball-base }: indica la base en la que está el corredor
baseball-refusal-blocked = la siguiente base debe estar libre, y hay un corredor en { baseball-base }
baseball-refusal-not-a-jack = { $card } no puede forzar un out: solo puede una Jota, no un signo ni un comodín
baseball-refusal-not-a-queen = { $card } no permite un vistazo: solo una Reina, no un signo ni un comodín
baseball-refusal-relief-pair = el relevo requiere dos cartas distintas, en el orden de la baraja
baseball-refusal-not-a-hit = solo se puede disputar un batazo
baseball-refusal-fire-hit = { $card } es un signo de Fuego, y su batazo no se puede disputar
baseball-refusal-cannot-cancel = { $card } no puede cancelar: solo puede un Rey o, en la baraja Zodiaco, un signo de Agua (corazones)
baseball-refusal-not-air = { $card } no es un signo de Aire: lo son J♠, Q♠ y K♠ de la baraja Zodiaco
baseball-refusal-not-earth = { $card } no es un signo de Tierra: lo son J♦, Q♦ y K♦ de la baraja Zodiaco
baseball-refusal-only-card = { $card } es tu única carta, y necesitas una para anunciar una acción
baseball-refusal-not-an-order = el orden debe incluir una vez cada posición: 1, 2 y 3
baseball-form-verb = una jugada empieza por hit, sacrifice, steal, pickoff, force, relief, base, peek, order, allow, challenge, cancel, discard, air o earth
baseball-form-relief = el relevo requiere dos cartas, como en relief JH AS
baseball-form-base = indica una base antes de la carta: home, first, second o third
baseball-form-card = falta una carta, escrita como 10H o QS
baseball-form-no-rank = solo se indica el número de un comodín jugado por su valor o como base
baseball-form-rank = el número de un comodín se escribe en cifras, como en RH=12
baseball-form-order = escribe las posiciones 1, 2 y 3 en su nuevo orden, como en order 3 1 2
baseball-preset-short = Tres entradas
baseball-preset-short-meaning = Bateo de liga, en una partida corta
baseball-preset-league = Liga
baseball-preset-league-meaning = Nueve entradas con pocas carreras, donde un jonrón es todo un acontecimiento
baseball-preset-original = Original
baseball-preset-original-meaning = Las reglas de los inventores, sin cambios: nueve entradas de marcadores altos

## coach

coach-too-long = la partida tiene { $moves } jugadas, y un análisis admite { $most } como máximo
coach-absent = { $game } no tiene entrenador aquí
coach-gave-up = Se abandonó una partida que aún se podía ganar
coach-more-deals = La mejor jugada gana en más de los repartos compatibles con lo que se veía
coach-combat-win = Había una jugada que ganaba de inmediato
coach-combat-lets-win = Permitió a un rival ganar en la siguiente jugada
coach-combat-capture = Se podía capturar la superficha de { $hole }
coach-combat-exposed = Dejó expuesta a captura la superficha de { $hole }
coach-combat-revival = Se dejó pasar un rescate
coach-combat-threat = Se dejó pasar la ocasión de atacar una superficha
coach-combat-stride =
    La mejor jugada avanza { $more ->
        [one] un paso más
       *[other] { $more } pasos más
    }
coach-combat-ladder = Dejó a un rival un salto de { $steps } pasos
coach-combat-prepare = La mejor jugada prepara un salto de { $steps } pasos
coach-combat-position = La mejor jugada da más ventaja unos turnos después
coach-fantan-passed = Se perdió un turno en el que se podía colocar una carta
coach-fantan-hold = Colocar { $card } ahora ayuda a los demás más que esperar
coach-fantan-out = Colocar { $card } habría cerrado la ronda
coach-fantan-wild = Se gastó { $card }, que va en cualquier sitio y habría evitado pasar más adelante
coach-fantan-own = Dejó sitio para { $count } de las cartas de la mano; la mejor jugada, para { $better }
coach-fantan-others = Dejó sitio para { $count } de las cartas ajenas; la mejor jugada, solo para { $better }
coach-fantan-keep = { $card } podía esperar, y { $other } era más urgente
coach-baseball-out = Se regaló un out
coach-baseball-let-in =
    Dejó entrar { $runs ->
        [one] una carrera que se podía evitar
       *[other] { $runs } carreras que se podían evitar
    }
coach-baseball-no-out = Se dejó pasar la ocasión de un out
coach-baseball-runs =
    La mejor jugada podía anotar { $runs ->
        [one] una carrera más
       *[other] { $runs } carreras más
    }
coach-baseball-spent = Se gastó una carta en algo que hacía poco daño
coach-baseball-allowed = Se permitió algo que valía la pena frenar con una carta
coach-baseball-low = Este batazo era muy fácil de disputar, y había una carta más alta en la mano
coach-baseball-risk = Este batazo arriesgaba demasiado para lo que podía lograr
coach-baseball-swing = Era el momento de batear
coach-baseball-bases =
    Cambiar una base habría { $side ->
        [offense] alargado los batazos
       *[defense] dificultado los batazos
    }
coach-cornerstones-aside = Se apartó { $card } cuando tenía un buen sitio
coach-cornerstones-early = Era mejor guardar { $card } para la siguiente vuelta
coach-cornerstones-unbuilt = Se podía construir sobre un pilar, y para ganar hacen falta los cuatro
coach-cornerstones-places = Dejó sitio para { $count } de las cartas numéricas por salir; la mejor jugada, para { $better }
coach-cornerstones-room = La mejor jugada deja más espacio para las cartas por salir
coach-tomb-order = Subir { $other } antes que { $card } libera una carta o celda más útil
coach-tomb-unbuilt = Se dejó pasar la ocasión de subir { $card } a una base
coach-tomb-buried = Se tapó { $card }, que convenía tener a mano
coach-tomb-cell = Se ocupó una celda con { $card }, y la celda hacía más falta que la carta
coach-aim-capture =
    Captura una superficha en { $turns ->
        [one] un turno
       *[other] { $turns } turnos o menos
    }, sin perder ninguna
coach-aim-finish =
    Gana en { $turns ->
        [one] un turno
       *[other] { $turns } turnos o menos
    }, haga lo que haga tu rival
coach-aim-tomb = El mazo está a la vista. Sube todas las cartas a las bases
coach-aim-cornerstones = El mazo está a la vista. Llega a { $goal } cartas y construye sobre todos los pilares
coach-puzzle-over = el problema termina antes de la jugada { $text }
coach-any-scores = La mejor jugada suma { $more } más de inmediato
coach-any-wins = La mejor jugada gana más de las partidas simuladas desde aquí

## combat

combat-name = Combate Diamante
combat-summary = Lleva tus fichas a la casa opuesta; las superfichas saltan más lejos y se capturan entre sí.
combat-help-move = mueve o salta con la ficha de n4 a m5; indica solo la primera casilla y la última
combat-help-revive = devuelve a o2 una superficha capturada, si ganaste un rescate
combat-help-pass = renuncia a un rescate, o termina un turno en el que no puedes mover
combat-order-pass = pasar si no puedo mover
combat-option-board = El tablero de diamantes con superfichas, o la estrella clásica de las damas chinas
combat-option-max-turns = Los turnos de cada jugador antes de que gane quien esté a menor distancia
combat-option-race = Carrera con cuatro fichas comunes y sin retroceder: gana quien meta antes tres superfichas en su meta
combat-peg =
    { $peg ->
        [super] una superficha
       *[common] una ficha
    }
combat-step = Mueve { combat-peg } de { $from } a { $to }
combat-hop = Salta con { combat-peg } de { $from } a { $to }
combat-hops = Salta con { combat-peg } de { $from } a { $to } pasando por { $via }
combat-revive = Rescata una superficha en { $hole }
combat-decline = Renuncia a rescatar una superficha
combat-pass = No puede mover y pasa
combat-captures = { $play }, y captura una superficha
combat-puts-out = { $play }, captura la última superficha de un rival y lo elimina
combat-earns-revival = { $play }, y gana un rescate
combat-refusal-off-board = el tablero clásico no tiene la casilla { $hole }
combat-refusal-no-peg = no hay ficha en { $hole }
combat-refusal-rivals-peg = solo puedes mover tus fichas, y la de { $hole } es de un rival
combat-refusal-unmoved = una ficha no puede terminar en la casilla de la que salió
combat-refusal-taken = una ficha necesita una casilla vacía, y { $hole } está ocupada
combat-refusal-common-hops-one = una ficha común solo puede saltar sobre una ficha
combat-refusal-super-hops-two = una superficha puede saltar como máximo sobre dos fichas seguidas
combat-refusal-no-route = ningún paso ni cadena de saltos lleva de { $from } a { $to }
combat-refusal-common-captures = solo capturan las superfichas, y la ficha de { $hole } es común
combat-refusal-captures-common = una ficha común no se puede capturar
combat-refusal-captures-on-spot = no se puede capturar una superficha que está en una de sus supercasillas
combat-refusal-captures-neighbour = una superficha no puede capturar a otra que esté junto a su casilla de salida
combat-refusal-hops-on-from-capture = una captura termina la jugada, así que la superficha no puede seguir saltando
combat-refusal-truce = ya empezó la tregua, y no hay más capturas
combat-refusal-not-forward = en una carrera, cada jugada debe terminar más adelante de donde empezó
combat-refusal-has-move = solo puedes pasar si no puedes mover
combat-refusal-revival-pending = ganaste un rescate: pon una superficha en una casilla vacía de tu casa, o pasa
combat-refusal-no-revival = solo hay rescate cuando una superficha tuya llega a una supercasilla y tienes otra capturada
combat-refusal-revives-away = una superficha rescatada vuelve a tu casa, y { $hole } está fuera de ella
combat-unknown-hole = el tablero no tiene la casilla { $text }
combat-move-form = escribe dos casillas (n4-m5), revive y una casilla (revive o2), o pass
combat-no-route-needed = escribe solo la primera casilla y la última; la ruta se calcula sola
combat-setup-entries = `pegs` necesita un elemento por cada uno de los { $seats } asientos, no { $entries }
combat-setup-to-move = `to_move` debe ser un asiento del 0 al { $last }, no { $seat }
combat-setup-no-super = el asiento { $seat } necesita al menos una superficha
combat-setup-no-table = el tablero no admite { $seats } como número de asientos
combat-setup-too-many =
    el asiento { $seat } tiene demasiadas { $peg ->
        [super] superfichas
       *[common] fichas comunes
    }: este tablero admite { $most }
combat-setup-shared-hole = hay dos fichas en { $hole }
combat-preset-quick = Rápida
combat-preset-quick-meaning = Una carrera con pocas fichas y sin marcha atrás: cruza con tres de tus cuatro superfichas
combat-preset-full = Completa
combat-preset-full-meaning = Cruza con las dieciséis fichas. Las capturas terminan tras 60 turnos
combat-preset-classic = Damas chinas
combat-preset-classic-meaning = La estrella clásica, con diez fichas por jugador y sin capturas
combat-preset-original = Original
combat-preset-original-meaning = Las reglas de los inventores, sin cambios

## cornerstones

cornerstones-name = Solitario de los Pilares
cornerstones-summary = Forma escaleras a partir de cuatro pilares hasta tener al menos 40 cartas en la mesa.
cornerstones-help-lay = coloca 8♦ en la casilla 0,2; x crece hacia la derecha, e y hacia arriba
cornerstones-help-draw = aparta el resto de tu mano y roba tres cartas; hay tres vueltas
cornerstones-help-stop = termina la partida; ganas con 40 cartas colocadas si construiste sobre los cuatro pilares
cornerstones-option-goal = Cuántas cartas debe haber en la mesa para ganar, en lugar de 40
cornerstones-option-columns = Si una columna admite cualquier palo o, mucho más difícil, solo uno
cornerstones-lay = Coloca { $card } en { $cell }
cornerstones-lay-cornerstone = Coloca { $card } en { $cell } como nuevo pilar
cornerstones-lay-junction = Coloca { $card } en { $cell } como cruce
cornerstones-low = { $card } bajo
cornerstones-high = { $card } alto
cornerstones-builds =
    { $play }, construyendo sobre { $count ->
        [one] un pilar inicial
       *[other] { rules-count } pilares iniciales
    }
cornerstones-all-laid = { $play }, y gana con toda la baraja colocada
cornerstones-draw = Roba { $cards }
cornerstones-new-pass = Empieza la vuelta { $pass } y roba { $cards }
cornerstones-stop = Se planta con { rules-cards } en la mesa
cornerstones-wins = { $play }, y gana
cornerstones-unbuilt =
    { $play }, pero sin construir sobre { $count ->
        [one] un pilar
       *[other] { rules-count } pilares
    }
cornerstones-short = { $play }, a { $short } de las { $goal } necesarias
cornerstones-refusal-unreached = { $card } no puede ir en { $cell }: ninguna carta está abierta hacia esa casilla, así que solo admite una figura o un comodín
cornerstones-refusal-dead-end = { $card } crearía un callejón sin salida: la siguiente carta, { $next }, debe seguirla o ser un pilar
cornerstones-refusal-no-more-passes = no puedes robar: el mazo está vacío y esta es la última de las tres vueltas
cornerstones-move-form = escribe una jugada como 8D@0,2, draw o stop
cornerstones-preset-gentle = Suave
cornerstones-preset-gentle-meaning = Coloca 41 cartas. Con cuidado se gana la mayoría de los repartos
cornerstones-preset-tricky = Exigente
cornerstones-preset-tricky-meaning = Coloca 46 cartas. Con cuidado se gana cerca de la mitad de los repartos
cornerstones-preset-fiendish = Diabólica
cornerstones-preset-fiendish-meaning = Coloca 49 cartas. Con cuidado se gana uno de cada cuatro repartos

## errors

error-json-object = no se puede leer el JSON: se esperaba un objeto, en UTF-8
error-json = no se puede leer el JSON: { $cause }
error-field = `{ $field }`: { $cause }
error-query = no se puede leer la consulta: { $cause }
error-query-field = la consulta tiene el campo desconocido `{ $field }`; esta ruta admite { $known }
error-query-unwanted = la consulta tiene el campo desconocido `{ $field }`; esta ruta no admite ninguno
error-body-unwanted = campo desconocido `{ $field }`; esta solicitud no lleva cuerpo
error-body-cut = el cuerpo llegó incompleto
error-body-large = el cuerpo supera el límite de { $limit } bytes
error-body-slow = el cuerpo tardó demasiado en llegar
error-method = esta ruta no admite ese método
error-key-form = una clave de idempotencia tiene de 1 a 255 caracteres ASCII imprimibles
error-key-reused = esta clave de idempotencia ya se usó en otra solicitud
error-not-websocket = esta es una ruta de WebSocket: { $cause }
error-version = este servidor usa la versión { $ours } del protocolo, no la { $theirs }
error-hello-first = el primer mensaje debe ser `hello`
error-hello-twice = este socket ya envió `hello`
error-hello-slow = el mensaje `hello` tardó demasiado en llegar
error-pong-slow = la respuesta a un ping tardó demasiado en llegar
error-message-large = el mensaje supera el límite de { $limit } bytes
error-no-route = esa ruta no existe; la lista está en /api/v1/openapi.json
error-no-file = ese archivo no existe
error-no-page = esa página no existe
error-no-match = esa partida no existe
error-match-form = esa partida no existe: indica su id, o su código de 6 u 8 letras y cifras
error-no-invite-code = ese código de invitación no existe
error-no-player = ese jugador no existe
error-no-such-token = ese token no existe
error-no-ply = esa jugada no existe en esta partida
error-no-chat-line = ese mensaje del chat no existe
error-no-daily-deal = ese reparto del día no existe: solo lo tienen los solitarios
error-game-absent = este servidor no tiene el juego `{ $game }`
error-game-faulty = el juego `{ $game }` tiene un defecto, así que no se puede abrir esta partida
error-game-closed = el juego `{ $game }` se colgó demasiadas veces y queda cerrado hasta que se reinicie el servidor
error-rules-absent = esta partida usa la versión { $version } de sus reglas, que este servidor no tiene
error-no-token = hace falta un token; POST /api/v1/guests da uno
error-bad-token = el token es desconocido o fue revocado
error-api-token = un token de API no puede administrar su cuenta
error-banned = esta cuenta está suspendida en el servidor
error-wrong-credentials = el nombre o la contraseña no son correctos
error-wrong-password = la contraseña no es correcta
error-password-needed = hace falta tu contraseña (`password`)
error-password-length = una contraseña tiene de 8 a 256 caracteres
error-guest-password = los invitados no tienen contraseña; regístrate primero
error-passwordless = ese jugador no tiene contraseña
error-registered = ya te registraste
error-wrong-recovery = el nombre o el código de recuperación no son correctos
error-link-spent = este enlace ya se usó, caducó o está mal escrito; pide otro
error-no-mail = este servidor no envía correo
error-email-form = una dirección de correo tiene la forma ada@example.org
error-unsubscribe-gone = este enlace está mal escrito, o su dirección se cambió o se quitó
error-push-address = las notificaciones push solo van a una dirección HTTPS pública de hasta 2000 caracteres
error-push-keys = las claves de una suscripción son un punto de P-256 y 16 bytes, ambos en base64url
error-notification-kind = los tipos son your_turn, time_low, challenge, challenge_declined, match_began, match_ended y moderated
error-language = aquí no existe el idioma «{ $tag }»; los disponibles son { $tags }
error-mute-self = no puedes ignorarte
error-follow-self = no puedes seguirte
error-block-self = no puedes bloquearte
error-follow-blocked = no puedes seguir a { $who }
error-blocked = no puedes sentarte a esta mesa
error-you-blocked = bloqueaste a { $who }
error-holiday-past = el día de regreso no puede ser anterior a mañana, en UTC
error-holiday-long =
    { $left ->
        [one] te queda { $left } día de vacaciones este año, y necesitarías { $wanted }
       *[other] te quedan { $left } días de vacaciones este año, y necesitarías { $wanted }
    }
error-challengers-choice = `challengers` debe ser anyone, registered, friends o nobody
error-no-challenges = { $who } no acepta desafíos tuyos
error-invite-self = no puedes invitarte
error-too-many-invited = el anfitrión, los bots y las personas invitadas no caben en { $seats } asientos
error-no-seat-to-keep = todos los asientos están ocupados o reservados
error-seats-kept = los asientos que quedan están reservados para otros
error-not-invited = no tienes asiento reservado en esta partida
error-invitation-gone = esa invitación ya no está vigente
error-invitation-taken = esa invitación ya se aceptó
error-not-moderator = solo un moderador puede hacer eso
error-moderator-guest = solo un jugador registrado puede ser moderador
error-banned-why = esta cuenta está suspendida en el servidor { $term }: { $reason }
error-silenced = un moderador te silenció { $term }: { $reason }
error-name-locked = un moderador te asignó este nombre { $term }: { $reason }
error-report-subject = `subject` debe ser chat, name o player
error-report-self = no puedes denunciarte
error-report-closed = esa denuncia ya se atendió
error-needs-line = hacen falta `match` y el número de un mensaje en `line`
error-needs-player = hace falta `player`
error-needs-report = hace falta `report`
error-no-report = esa denuncia no existe
error-no-act = esa medida no existe
error-act-kind = `kind` debe ser remove_line, silence, rename, ban o dismiss
error-act-hours = `hours` va de 1 a { $most }, y solo sirve para silenciar, renombrar o suspender
error-act-over = esa medida se revirtió o ya venció
error-act-deleted = ese jugador eliminó su cuenta
error-act-moderator = solo el operador puede tomar medidas contra un moderador
error-act-own-report = una denuncia sobre ti debe atenderla otro moderador
error-name-taken = un jugador registrado ya tiene ese nombre, o uno muy parecido
error-name-id = un nombre no puede tener forma de id
error-name-dots = un nombre no puede ser uno o dos puntos, porque no sirven en una dirección web
error-name-guest = un nombre no puede contener «(guest», que es la marca de los invitados
error-name-reserved = ese nombre está reservado para bots, asientos vacíos y cuentas eliminadas o suspendidas
error-text-empty =
    { $what ->
       *[name] el nombre no puede estar vacío
        [chat] el mensaje no puede estar vacío
        [label] la etiqueta no puede estar vacía
        [reason] el motivo no puede estar vacío
    }
error-text-control =
    { $what ->
       *[name] el nombre
        [chat] el mensaje
        [label] la etiqueta
        [reason] el motivo
    } no puede contener caracteres de control ni de cambio de dirección, como { $point }
error-text-long =
    { $what ->
       *[name] el nombre
        [chat] el mensaje
        [label] la etiqueta
        [reason] el motivo
    } admite { $limit } caracteres como máximo, no { $length }
error-chat-choice = `chat` debe ser anyone, seats u off
error-chat-seats = el anfitrión limitó este chat a los jugadores
error-chat-off = el anfitrión desactivó este chat
error-too-many-bots = hay más bots que asientos, sin contar el del anfitrión
error-host-only-alone = un juego individual lo juega su anfitrión
error-only-bots = una mesa necesita al menos una persona sentada
error-rated-one-seat = una partida individual no puede ser puntuable
error-rated-bots = una partida puntuable no admite bots
error-deal-not-patience = solo los solitarios tienen repartos con solución y reparto del día
error-daily-options = el reparto del día se juega con las opciones predeterminadas
error-preset-rules = la modalidad `{ $preset }` usa la versión { $own } de las reglas, no la { $asked }; omite `rules`
error-step = los niveles van del { $bottom } al { $top }; no existe el { $step }
error-clock-days = un reloj da de 1 a 14 días por jugada
error-clock-live = un reloj tiene un tiempo base de 1 segundo a 3 horas, y un incremento de hasta 3 minutos
error-no-quick-match = { $game } es un juego individual, así que no tiene partida rápida
error-full = todos los asientos están ocupados
error-no-seat = no tienes asiento en esta partida
error-not-host = solo el anfitrión puede hacer eso
error-removed = el anfitrión te expulsó de esta partida
error-no-spectators = esta partida no se puede ver hasta que termine
error-daily-closed = un reparto del día no se puede ver hasta que termine su día
error-seat-empty = nadie ocupa ese asiento
error-too-few = faltan jugadores para este juego
error-rated-alone = una partida puntuable necesita un rival
error-nonce-form = un nonce tiene de 1 a 64 letras ASCII, cifras, `-` o `_`
error-daily-nonce = el reparto del día no admite nonces
error-other-deleted = uno de los jugadores eliminó su cuenta
error-other-shut-out = uno de los jugadores tiene la cuenta suspendida
error-other-busy = { $who } ya empezó otra partida en vivo
error-not-started = la partida aún no ha empezado
error-started = la partida ya empezó
error-over = la partida ya terminó
error-out = estás fuera de esta partida
error-resign-instead = la partida ya empezó: para salir, ríndete
error-leave-instead = la partida no ha empezado: basta con salir
error-not-your-turn = no es tu turno
error-stale-ply = enviaste la jugada { $sent }, pero la partida va por la { $now }
error-stale-seq = se deshicieron jugadas, así que hay que indicar el `seq` de la posición en la que se juega
error-rated-hint = en una partida puntuable no hay pistas
error-orders-alone = en un juego individual no hay esperas, así que no admite órdenes
error-orders-long = las órdenes admiten { $limit } jugadas como máximo
error-orders-stale = ya se jugó en tu asiento después de planear esas jugadas
error-order-unknown = este juego no tiene esa orden permanente; sus órdenes son: { $orders }
error-offer-gone = esa oferta ya no está vigente
error-draw-needs-two = el empate solo se puede acordar entre dos personas
error-draw-early = se puede ofrecer empate cuando ambos hayan jugado
error-draw-again =
    { $moves ->
        [one] podrás volver a ofrecer empate cuando hagas { $moves } jugada más
       *[other] podrás volver a ofrecer empate cuando hagas { $moves } jugadas más
    }
error-takeback-again =
    { $moves ->
        [one] podrás volver a pedir deshacer cuando hagas { $moves } jugada más
       *[other] podrás volver a pedir deshacer cuando hagas { $moves } jugadas más
    }
error-rated-takeback = en una partida puntuable no se deshacen jugadas
error-hidden-takeback = en un juego con cartas ocultas no se deshacen jugadas
error-nothing-to-take-back = no tienes ninguna jugada que deshacer
error-rematch-again = ya ofreciste la revancha { $times } veces; ahora debe ofrecerla otra persona
error-rematch-unplayed = solo hay revancha de una partida jugada y terminada
error-rematch-damaged = una partida dañada no tiene revancha
error-daily-rematch = el reparto del día no tiene revancha
error-unfinished = la partida no ha terminado
error-never-played = la partida no llegó a jugarse
error-daily-record = el registro de un reparto del día no se puede ver hasta que termine su día
error-page-size = `limit` debe estar entre 1 y { $limit }
error-limit-zero = `limit` debe ser al menos 1
error-filter-needs-player = `opponent` y `result` requieren también `player`
error-filter-seats = `seats` debe estar entre 1 y 8
error-filter-cursor = `cursor` no es el `next` de una página anterior
error-filter-time = `{ $field }` debe ser una fecha como 2026-03-01, o una fecha y hora como 2026-03-01T18:30:00Z
error-filter-options = `options` debe tener nombres con valores, como deck=zodiac,jokers=true
error-filter-option = ningún juego tiene la opción { $name }
error-study-waiting = la partida no ha empezado; para analizar o practicar hace falta una terminada
error-study-playing = la partida sigue en juego; para analizar o practicar hace falta una terminada
error-study-aborted = la partida se anuló; para analizar o practicar hace falta una terminada
error-study-sealed = otras mesas siguen jugando este reparto, así que aún no se puede analizar ni practicar
error-study-daily = un reparto del día no se puede analizar ni practicar hasta que termine su día
error-study-damaged = el historial de esta partida está dañado, así que no se puede analizar ni practicar
error-no-review = nadie ha pedido aún el análisis de esta partida
error-review-failed = no se pudo hacer el análisis: { $why }
error-review-abandoned = el análisis se abandonó tras fallar varias veces; vuelve a pedirlo
error-practice-ply = `ply` debe estar entre 0 y { $last }, el número de jugadas de esta partida
error-practice-long = una práctica debe empezar en las primeras { $limit } jugadas de una partida
error-practice-over = en esa jugada la partida ya terminó; elige una anterior
error-practice-seat = en esta partida, `seat` debe estar entre 0 y { $last }
error-practice-out = en esa jugada ese asiento ya está eliminado
error-no-puzzle = ese problema no existe
error-no-puzzles = ningún juego de este servidor tiene problemas que resolver
error-no-puzzles-of = no hay problemas de { $game }
error-attempt-long = un intento de resolver un problema admite { $limit } jugadas como máximo
error-rate-address = demasiadas solicitudes desde esta dirección; reintenta en { $seconds } s
error-rate-player = demasiadas solicitudes de este jugador; reintenta en { $seconds } s
error-rate-guests = demasiados invitados nuevos desde esta dirección; reintenta en { $seconds } s
error-rate-passwords = demasiadas contraseñas desde esta dirección; reintenta en { $seconds } s
error-rate-logins = demasiados intentos de contraseña para este nombre; reintenta en { $seconds } s
error-rate-chat = demasiados mensajes en el chat; reintenta en { $seconds } s
error-rate-hints = demasiadas pistas y repartos con solución; reintenta en { $seconds } s
error-rate-reviews = se pidieron demasiados análisis; reintenta en { $seconds } s
error-rate-practice = demasiadas partidas de práctica; reintenta en { $seconds } s
error-rate-puzzles = demasiados intentos de resolver problemas; reintenta en { $seconds } s
error-rate-exports = demasiadas exportaciones desde esta dirección; reintenta en { $seconds } s
error-rate-challenges = demasiados desafíos; reintenta en { $seconds } s
error-rate-reports = demasiadas denuncias; reintenta en { $seconds } s
error-rate-mails = se pidieron demasiados correos; reintenta en { $seconds } s
error-limit-own-joins = se alcanzó el límite de { $limit } entradas de un jugador a una sala
error-limit-joins = se alcanzó el límite de { $limit } entradas a una sala
error-limit-takebacks = se alcanzó el límite de { $limit } jugadas deshechas por partida
error-limit-bot-matches = se alcanzó el límite de { $limit } partidas abiertas con bots por jugador
error-limit-lobbies = se alcanzó el límite de { $limit } salas abiertas por jugador
error-limit-matches = se alcanzó el límite de { $limit } partidas abiertas por jugador
error-limit-seeks = se alcanzó el límite de { $limit } búsquedas simultáneas por jugador
error-limit-tokens = se alcanzó el límite de { $limit } tokens de API por jugador
error-limit-mutes = se alcanzó el límite de { $limit } jugadores ignorados
error-limit-follows = se alcanzó el límite de { $limit } jugadores seguidos
error-limit-blocks = se alcanzó el límite de { $limit } jugadores bloqueados
error-limit-invitations = { $who } tiene demasiados desafíos pendientes
error-limit-chat-changes = se alcanzó el límite de { $limit } cambios de permisos del chat por partida
error-limit-watched = se alcanzó el límite de { $limit } partidas observadas por jugador
error-limit-sockets = se alcanzó el límite de { $limit } sockets en este servidor
error-limit-address-sockets = se alcanzó el límite de { $limit } sockets por dirección
error-limit-player-sockets = se alcanzó el límite de { $limit } sockets por jugador
error-limit-unread = se alcanzó el límite de { $limit } mensajes sin leer
error-limit-pings = se alcanzó el límite de { $limit } tramas ping por segundo
error-internal = el servidor tuvo un error, que quedó registrado
error-stopping = el servidor se está deteniendo; vuelve a intentarlo
error-database = el servidor no puede usar su base de datos ahora; vuelve a intentarlo
error-database-slow = la base de datos no respondió a tiempo; vuelve a intentarlo
error-no-commits = la base de datos no acepta escrituras; vuelve a intentarlo
error-commit-failed = falló una escritura; vuelve a intentarlo
error-long-readers = hay demasiada gente leyendo partidas largas; vuelve a intentarlo
error-passwords-busy = se están comprobando demasiadas contraseñas; vuelve a intentarlo
error-password-changed = la contraseña acaba de cambiar; vuelve a intentarlo
error-no-deal = no se encontró un reparto con solución; vuelve a intentarlo

## fantan

fantan-name = Fantán Ramificado
fantan-summary = Coloca todas tus cartas antes que nadie en una red que crece en cuatro direcciones.
fantan-help-lay = coloca 8♦ en la casilla 0,1; x crece hacia la derecha, e y hacia arriba
fantan-help-lay-on = lo mismo, en la base 2
fantan-help-found = abre una base nueva con una figura, si no tienes jugada normal
fantan-help-pass = no coloques nada, si no tienes jugada normal o la Fuerza Diamante lo permite
fantan-help-draw = con Fuerza Diamante, roba una carta de castigo tras tres pases seguidos
fantan-order-pass = pasar si no tengo jugada normal, guardando figuras y comodines
fantan-option-columns = Si una columna es de un solo palo o admite cualquiera
fantan-option-branches = Si cualquier carta puede abrir una rama, o las filas solo crecen desde la columna central
fantan-option-diamond-force = Puedes pasar cuando quieras, pero tras tres pases seguidos colocas o robas una carta de castigo
fantan-option-target = Se juegan rondas hasta que alguien lidere con este total; omítelo para jugar una sola
fantan-lay = Coloca { $card } { rules-beside }
fantan-wild = el comodín { $card }
fantan-fire = el signo de Fuego { $card }
fantan-air = el signo de Aire { $card }
fantan-water = el signo de Agua { $card }
fantan-as-rank = { $play }, como un { $rank }
fantan-found = Abre la base { $foundation } con { $card }
fantan-pass = Pasa
fantan-draw = Roba la carta de castigo { $card }
fantan-draw-unseen = Roba una carta de castigo
fantan-goes-out = { $play }, y se queda sin cartas
fantan-blocked = { $play }: todos pasaron, así que la ronda queda bloqueada
fantan-dealt = { $play }. Se reparte la ronda { $round }
fantan-refusal-no-foundation = no existe la base { $foundation }
fantan-refusal-off-spine = { $cell } no está abierta: fuera del tronco, una casilla necesita una carta a su izquierda o derecha
fantan-refusal-ranks-disagree = { $card } no puede ir ahí: un signo de Aire toma un solo número, y sus vecinas piden dos
fantan-refusal-not-a-court = { $card } no puede abrir una base: solo puede una figura (Jota, Reina o Rey, salvo en la baraja Zodiaco)
fantan-refusal-found-with-plain-play = no puedes abrir una base si tienes una jugada normal, como { $example }
fantan-refusal-pass-with-plain-play = no puedes pasar si tienes una jugada normal, como { $example }
fantan-refusal-forced = no puedes pasar después de tres pases seguidos: coloca una carta o roba
fantan-refusal-not-forced = solo puedes robar tras tres pases seguidos
fantan-refusal-no-penalty-deck = no hay nada que robar: solo hay mazo de castigo con Fuerza Diamante
fantan-refusal-penalty-deck-empty = no hay nada que robar: el mazo de castigo está vacío
fantan-move-form = escribe una jugada como 8D@0,1, 8D@2:0,1, QS@new, pass o draw
fantan-preset-spine = Tronco
fantan-preset-spine-meaning = Las ramas solo salen de la columna central, así que la habilidad cuenta más. A 100 puntos
fantan-preset-round = Una ronda
fantan-preset-round-meaning = Una sola ronda de Tronco
fantan-preset-original = Original
fantan-preset-original-meaning = Las reglas de los inventores, sin cambios: una ronda, con ramas en cualquier sitio

## log

log-bot =
    { $level ->
        [easy] Un bot (fácil)
       *[normal] Un bot (normal)
        [hard] Un bot (difícil)
    }
log-bot-step = Un bot (nivel { $step })
log-program = { $name } [bot]
log-someone = Alguien
log-guest = { $name } (invitado)
log-deleted = Cuenta eliminada
log-banned = Cuenta suspendida
log-joined = { $who } se sienta
log-left = { $who } se va
log-left-busy = { $who } se va porque empezó otra partida en vivo
log-removed = { $who } deja la mesa por decisión del anfitrión
log-arrived = { $who } ya está aquí
log-renamed = { $who } tiene un nombre nuevo
log-ready = { $who } ya puede empezar
log-hosted = { $who } abre la mesa
log-invited = { $who } tiene un asiento reservado
log-invitation-declined = { $who } rechaza la invitación
log-invitation-withdrawn = Se retira la invitación a { $who }
log-inherited =
    { $moves ->
        [0] Esta es una práctica con el reparto de una partida anterior
        [one] Esta es una práctica que continúa una partida anterior tras { $moves } jugada
       *[other] Esta es una práctica que continúa una partida anterior tras { $moves } jugadas
    }
log-started = Empieza la partida
log-expired = La sala caducó
log-no-deal = No se encontró un reparto con solución
log-offered =
    { $offer ->
       *[draw] { $who } ofrece empate
        [takeback] { $who } pide deshacer su jugada
        [rematch] { $who } ofrece la revancha
    }
log-agreed =
    { $offer ->
       *[draw] { $who } acepta el empate
        [takeback] { $who } acepta deshacer la jugada
        [rematch] { $who } acepta la revancha
    }
log-declined =
    { $offer ->
       *[draw] { $who } rechaza el empate
        [takeback] { $who } no acepta deshacer la jugada
        [rematch] { $who } rechaza la revancha
    }
log-withdrawn =
    { $offer ->
       *[draw] { $who } retira la oferta de empate
        [takeback] { $who } retira la petición de deshacer
        [rematch] { $who } retira la oferta de revancha
    }
log-undone = Se deshace una jugada
log-taken-back = Se deshace el turno
log-drawn = Se acuerda el empate
log-rematched = Empieza la revancha
log-chat-anyone = El anfitrión abre el chat a todos
log-chat-seats = El anfitrión limita el chat a los jugadores
log-chat-off = El anfitrión desactiva el chat
log-paused = { $who } está de vacaciones, así que los relojes se detienen hasta el { $day }
log-resumed = { $who } vuelve de vacaciones
log-assisted = { $who } pide una pista, así que la partida cuenta como asistida
log-credited = { $who } recupera { $seconds } s porque el servidor no estuvo disponible
log-resigned = { $who } se rinde
log-resigned-to-bot = { $who } se rinde; un bot sigue en su lugar
log-timed-out = { $who } se queda sin tiempo
log-timed-out-to-bot = { $who } se queda sin tiempo; un bot sigue en su lugar
log-walked-out = { $who } se va, así que la partida se anula
log-aborted = El operador anuló la partida
log-judged = La partida se decide según la posición
log-unsealed = Todas las mesas jugaron el reparto, que ya se puede ver
log-voided = El operador anuló la partida, cuyo historial está dañado

## notifications

notify-match = { $game } con { $others }
notify-your-turn = Es tu turno en { $table }
notify-awaited = Te espera tu partida de { $table }
notify-time-low = Te queda poco tiempo en { $table }
notify-challenge = { $who } te desafía a una partida de { $game }
notify-declined = { $who } rechazó tu desafío de { $game }
notify-began = Empezó la partida de { $table }
notify-ended =
    { $result ->
        [win] Ganaste la partida de { $table }
        [loss] Perdiste la partida de { $table }
        [draw] Empataste la partida de { $table }
       *[none] Terminó la partida de { $table }
    }
moderation-for-good = para siempre
moderation-until = hasta el { $day } a las { $time } UTC
moderation-no-reason = no se indicó el motivo
notify-moderated = { $what }: { $reason }
notify-line-removed = Un moderador retiró un mensaje tuyo
notify-silenced = Te silenciaron { $term }
notify-renamed = Un moderador te asignó el nombre «{ $name }» { $term }
notify-banned = Tu cuenta está suspendida { $term }
notify-line-restored = Un moderador restauró un mensaje tuyo
notify-unsilenced = Ya puedes volver a chatear
notify-name-restored = Vuelves a llamarte «{ $name }»
notify-unrenamed = Un moderador revirtió un cambio de tu nombre
notify-unbanned = Se levantó tu suspensión
mail-notification =
    { $news }

    { $link }

    Para dejar de recibir estos correos:
    { $stop }
mail-confirm-subject = Confirma tu dirección para Lozenge
mail-confirm =
    La cuenta de Lozenge «{ $who }» indicó esta dirección.
    Si es tuya, abre este enlace en un plazo de tres días:

    { $link }

    Si no, no hagas nada. No se envían notificaciones a direcciones sin confirmar.
mail-reset-subject = Restablece tu contraseña de Lozenge
mail-reset =
    Para elegir una nueva contraseña para la cuenta de Lozenge «{ $who }», abre este enlace en el plazo de una hora:

    { $link }

    Si no lo pediste, no hagas nada. Tu contraseña seguirá siendo la misma.

## previews

preview-name = Lozenge
preview-site = Cinco juegos de diamantes, contra amigos o bots, sin registro.
preview-no-script = Lozenge necesita JavaScript. Sin él, juega con el cliente de terminal, lozenge.
preview-match = { $game }: { $players }
preview-bots =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
preview-match-state =
    { $status ->
        [waiting] Una mesa para { $seats } espera jugadores.
        [playing] La partida está en juego. Ven a verla.
        [finished] La partida terminó. Repásala jugada a jugada.
       *[aborted] La partida se anuló.
    }
preview-tournament =
    { $count ->
        [one] { $game } · { $format } · { $count } jugador · { $state }
       *[other] { $game } · { $format } · { $count } jugadores · { $state }
    }
preview-format =
    { $format ->
        [swiss] Suizo
        [race] Carrera
        [round_robin] Liga
        [knockout] Eliminación
        [arena] Arena
       *[other] Torneo
    }
preview-tournament-state =
    { $status ->
        [waiting] Inscripción abierta
        [playing] En curso
       *[finished] Terminado
    }

## rules

verbatim = { $text }
list-comma = { $first }, { $second }
list-and = { $first } y { $second }
rules-unknown-game = juego desconocido { $name }: los juegos son { $games }
rules-absent-game = este programa no tiene las reglas del juego { $game }
rules-other-game = esta es una partida de { $given }, no de { $expected }
rules-unknown-version = esta versión de Lozenge no conoce la versión { $version } de las reglas
rules-seats =
    { $max ->
        [1] { $game } es para 1 jugador, no { $seats }
       *[other] { $game } admite de { $min } a { $max } jugadores, no { $seats }
    }
rules-setup = posición inicial imposible: { $cause }
rules-setup-foreign-card = { $card } no es una carta de esta baraja
rules-setup-card-twice = { $card } está dos veces en la baraja
rules-setup-card-missing = la baraja tiene { $listed } de sus { $all } cartas: falta { $card }
rules-option-none = opción desconocida { $name }: { $game } no tiene opciones
rules-option-unknown = opción desconocida { $name }: { $game } tiene las opciones { $known }
rules-preset-none = modalidad desconocida { $name }: { $game } no tiene modalidades
rules-preset-unknown = modalidad desconocida { $name }: { $game } tiene las modalidades { $known }
rules-option-wrong = la opción `{ $name }` debe ser { $accepts }, no { $value }
rules-option-twice = la opción `{ $name }` aparece dos veces
rules-accepts-boolean = true o false
rules-accepts-integer = un número entero entre { $min } y { $max }
rules-accepts-choice = uno de los valores { $values }
rules-option-deck = La baraja: los Ases Reales son comodines, la 500 tiene 64 cartas y los signos del Zodiaco tienen poderes
rules-option-jokers = Añade dos jókers, que son comodines
rules-move-help = { $example }: { $meaning }
rules-over = la partida ya terminó
rules-not-a-move = { $text } no es una jugada: { $why }
rules-move-too-long = ocupa más de { $bytes } bytes
rules-more-after-move = sobra texto después de la jugada
rules-joker = Jóker { $number }
rules-not-a-card = { $text } no es una carta: { $why }
rules-card-form = escribe su número o letra y su palo, como 10H o QS
rules-not-held = { $card } no está en tu mano
rules-count =
    { $count ->
        [0] cero
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
       *[other] { $count }
    }
rules-cards =
    { $count ->
        [one] una carta
       *[other] { rules-count } cartas
    }
rules-beside =
    { $direction ->
        [up] por encima de { $neighbour }
        [down] por debajo de { $neighbour }
        [left] a la izquierda de { $neighbour }
       *[right] a la derecha de { $neighbour }
    }
rules-cell-form = una casilla son dos números enteros entre -999 y 999, como en 8D@0,-1
rules-cell-taken = en { $cell } ya está { $card }: las cartas van en casillas vacías
rules-cell-apart = { $cell } no toca ninguna carta: cada carta va junto a otra
rules-misfit = { $card } no puede ir { rules-beside }: { $why }
rules-misfit-higher = ahí va el número siguiente, el { $rank }
rules-misfit-lower = ahí va el número anterior, el { $rank }
rules-misfit-end = la serie termina ahí y no vuelve a empezar
rules-misfit-colour = debe ser del otro color
rules-misfit-suit = debe ser del mismo palo
rules-record-too-large = el registro supera los { $mib } MiB, más de lo que necesita cualquier partida
rules-record-malformed = no es un registro: { $cause }
rules-record-not-text = no es texto en UTF-8 ni UTF-16
rules-record-not-object = debe ser un objeto JSON, que empieza por `{ "{" }`
rules-record-empty = está vacío
rules-record-long-seed = seed: ocupa más de { $bytes } bytes
rules-record-format = esta versión de Lozenge no conoce el formato de registro { $format }; lee el formato 1
rules-record-move = jugada { $ply }, { $text }: { $why }
rules-record-no-proof = el registro no tiene prueba de su semilla: solo la tienen las partidas repartidas por un servidor
rules-record-setup-with-proof = el registro tiene una posición inicial, así que su reparto no sale de la semilla probada
rules-record-nonces = la prueba necesita un nonce por asiento: { $seats }, no { $nonces }
rules-proof-commitment = el SHA-256 del secreto no coincide con el compromiso
rules-proof-seed = la semilla no se deriva del secreto y los nonces

## tomb

tomb-name = Tumba de Napoleón
tomb-summary = Sube desde los sietes en las esquinas y baja desde los seises en la tumba, en una sola vuelta.
tomb-help-draw = pasa la primera carta del mazo al descarte; hay una sola vuelta
tomb-help-corner = mueve una carta descubierta a una esquina (ne, se, sw, nw), que sube del 7 al Rey
tomb-help-tomb = mueve una carta descubierta a la tumba, que baja del 6 al as cuatro veces
tomb-help-cell = guarda la primera carta del descarte en una celda vacía (n, e, s, w)
tomb-help-sixes = deja un seis en espera; sixes-tomb lo pone en juego
tomb-help-stop = ríndete
tomb-place-ne = la esquina noreste
tomb-place-se = la esquina sureste
tomb-place-sw = la esquina suroeste
tomb-place-nw = la esquina noroeste
tomb-place-tomb = la tumba
tomb-place-n = la celda norte
tomb-place-e = la celda este
tomb-place-s = la celda sur
tomb-place-w = la celda oeste
tomb-place-sixes = la pila de seises
tomb-place-waste = la pila de descarte
tomb-name-stock = Mazo
tomb-name-waste = Descarte
tomb-name-sixes = Seises
tomb-score = En las bases
tomb-draw = Descubre { $card }
tomb-shift = Mueve { $card } de { $from } a { $to }
tomb-stop = Se planta con { rules-cards } en las bases
tomb-wins = { $play }, y gana
tomb-refusal-stock-empty = no puedes robar: el mazo está vacío y hay una sola vuelta
tomb-refusal-empty = { $place } está vacía
tomb-refusal-from-foundation = una carta nunca sale de una base
tomb-refusal-only-to-foundation = una carta de { $place } solo puede ir a una base: una esquina o la tumba
tomb-refusal-to-waste = al descarte solo llegan cartas del mazo
tomb-refusal-wrong-rank =
    { $card } no puede ir en { $place }: ahora pide { $rank ->
        [1] un as
        [11] una Jota
        [12] una Reina
        [13] un Rey
       *[other] un { $rank }
    }
tomb-refusal-complete = { $place } está completa
tomb-refusal-taken = en { $place } ya está { $card }: en una celda solo cabe una carta
tomb-refusal-not-a-six = { $card } no puede esperar con los seises: ahí solo va un seis
tomb-move-form = escribe una jugada como waste-ne, n-tomb, draw o stop
tomb-pile-names = las pilas son waste, sixes, tomb, n, e, s, w, ne, se, sw y nw
tomb-preset-classic = Clásica
tomb-preset-classic-meaning = El juego tradicional, con una sola vuelta al mazo
tomb-preset-relaxed = Relajada
tomb-preset-relaxed-meaning = Una segunda vuelta al mazo, con la que sale la mayoría de los repartos
tomb-option-passes = Cuántas vueltas se dan al mazo, en lugar de una

## tournaments

tournament-bot =
    { $level ->
        [easy] Bot { $number } (fácil)
       *[normal] Bot { $number } (normal)
        [hard] Bot { $number } (difícil)
    }
error-organiser-guest = solo un jugador registrado puede crear un club o un torneo
error-organiser-managed = una cuenta administrada por un club no puede organizar
error-format = el formato debe ser swiss, round_robin, knockout o arena
error-format-seats = la liga y la eliminación requieren mesas de 2, y estas son de { $seats }; elige swiss o arena
error-duplicate-no-deal = este juego no tiene reparto que duplicar
error-duplicate-format = con repartos duplicados, todas las mesas deben jugar la ronda a la vez; elige swiss o round_robin
error-rounds-format = solo en un torneo suizo se elige el número de rondas
error-rounds = un torneo tiene de 1 a { $most } rondas
error-rounds-field = { $players } jugadores no pueden jugar { $rounds } rondas sin repetir rival; el máximo es { $most }
error-best-of-format = solo un torneo por eliminación tiene eliminatorias de varias partidas
error-best-of = una eliminatoria es al mejor de un número impar de partidas, hasta { $most }
error-round-limit = el límite de tiempo va de 1 segundo a { $days } días
error-break = la pausa dura { $days } días como máximo
error-start-past = la hora de inicio ya pasó
error-start-far = falta más de un año para el inicio
error-no-tournament = ese torneo no existe
error-no-pairing = este torneo no tiene ese emparejamiento
error-not-organiser = solo un organizador puede hacer eso
error-tournament-over = el torneo ya terminó
error-too-few-entrants = no hay suficientes jugadores inscritos
error-entry-closed = ya es tarde para inscribirse en este torneo
error-field-full = el torneo está limitado a { $limit } jugadores
error-not-entered = ese jugador no está inscrito en este torneo
error-entrant-removed = un organizador te expulsó de este torneo
error-entry-blocked = no puedes inscribirte en este torneo
error-points = indica de 0 a 1 puntos por cada jugador de la mesa ({ $players } en total)
error-tie-settled = esa eliminatoria ya se decidió, y el cuadro avanzó
error-tie-undecided = el torneo ya terminó, y eso dejaría su final sin decidir
error-trf = solo hay informe TRF de un torneo suizo con mesas de dos y sin repartos duplicados
error-tournament-status = el estado de un torneo es waiting, playing o finished
error-in-tournament = en una partida de torneo no hay pistas ni revancha, ni se deshacen jugadas
error-sealed = otras mesas siguen jugando este reparto; se mostrará cuando termine la última
error-no-club = ese club no existe
error-not-member = solo los miembros del club pueden hacer eso
error-other-not-member = { $who } no es miembro del club
error-member-removed = un organizador te expulsó de este club
error-join-blocked = no puedes unirte a este club
error-role = el rol debe ser organiser, member o removed
error-role-guest = solo puede ser organizador un jugador registrado que administre su propia cuenta
error-last-organiser = un club necesita un organizador; nombra antes a otro, o disuélvelo
error-club-busy = el club tiene un torneo sin terminar
error-club-chat-off = el chat está desactivado en este club
error-club-silenced = un organizador te silenció en este club
error-club-daily = el reparto del día es de todos, y no puede ser de un club
error-managed-leave = el club administra tu cuenta, así que solo un organizador puede sacarte de él
error-managed-email = una cuenta administrada por un club no tiene correo
error-not-managed = el club no administra esa cuenta
error-managed-moderator = esa cuenta es de un moderador, así que solo el operador puede cambiarla
error-no-names = escribe al menos un nombre, uno por línea
error-name-in-list = línea { $line }: { $why }
error-rate-founding = se crearon demasiados clubes y torneos; reintenta en { $seconds } s
error-limit-organised = se alcanzó el límite de { $limit } torneos sin terminar por organizador
error-limit-entered = se alcanzó el límite de { $limit } torneos sin terminar por jugador
error-limit-returns = se alcanzó el límite de { $limit } inscripciones de un jugador en un torneo
error-limit-entered-bots = se alcanzó el límite de { $limit } bots por torneo
error-limit-organised-bots = se alcanzó el límite de { $limit } bots en los torneos sin terminar de un organizador
error-limit-organising = se alcanzó el límite de { $limit } cambios por torneo
error-limit-clubs = se alcanzó el límite de { $limit } clubes por jugador
error-limit-members = se alcanzó el límite de { $limit } personas por club
error-limit-names = el límite es de { $limit } nombres a la vez, y aquí hay { $count }

## browser/account

web-account-title = Cuenta y ajustes
web-account-playing-as = Juegas como { $name }
web-account-not-needed = No necesitas una cuenta para jugar.
web-account-name = Nombre
web-account-password = Contraseña
web-account-your-password = Tu contraseña
web-account-log-out = Cerrar sesión
web-account-logged-out = Cerraste la sesión.
web-account-sections = Secciones de tu cuenta
web-account-general = General
web-account-security = Seguridad
web-account-notifications = Notificaciones
web-account-privacy = Privacidad
web-account-programs = Programas
web-account-no-section = Tu cuenta no tiene esa sección.
web-account-silenced = Un moderador te silenció { $term }. Puedes jugar, pero no chatear.
web-account-name-locked = Un moderador te asignó este nombre, y debes conservarlo { $term }.
web-account-register = Registrarse
web-account-register-why = Con una contraseña, tu nombre es solo tuyo y tienes tus partidas en cualquier dispositivo.
web-account-registered = Ya tienes cuenta, y conservas tus partidas.
web-account-registered-before = Ya tienes cuenta, con la contraseña de tu primer intento.
web-account-log-in = Iniciar sesión
web-account-guest-has-matches = La cuenta de invitado { $name } tiene partidas, y solo este navegador tiene acceso a ellas. Si inicias sesión, las perderás para siempre. Regístrala para conservarlas.
web-account-keep-guest = Mejor registrarme
web-account-lose-guest = Entrar y perderlas
web-account-forgot = ¿Olvidaste tu contraseña?
web-account-forgot-guest = Ahí también sirve el código de recuperación de un invitado.
web-account-logged-in = Iniciaste sesión.
web-account-again = Vuelve a iniciar sesión
web-account-again-why = Se cerró la sesión en este dispositivo, como ocurre al cambiar la contraseña o al cerrarla desde otro. Tus partidas siguen, y sus relojes también.
web-account-banned = Tu cuenta está suspendida
web-account-banned-back = Si la suspensión termina, este navegador volverá a entrar solo, salvo que hayas jugado en él con otra cuenta.
web-account-stay-out = Seguir sin iniciar sesión
web-account-old-password = Contraseña actual
web-account-new-password = Nueva contraseña
web-account-change-password = Cambiar la contraseña
web-account-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos. Los tokens de API siguen funcionando hasta que los revoques.
web-account-data = Tus datos
web-account-export = Exportar todo
web-account-held-back = Una partida abierta, o el reparto de hoy, aún no tiene registro completo, así que el archivo solo incluye lo que tú puedes ver.
web-account-delete = Eliminar esta cuenta
web-account-delete-confirm = Sé que esto no se puede deshacer
web-account-delete-help = Tus partidas se conservan, sin tu nombre.
web-account-delete-submit = Eliminar para siempre
web-account-deleted = Se eliminó tu cuenta.
web-devices-title = Dispositivos
web-devices-this = Este dispositivo
web-devices-other = Otro dispositivo
web-devices-since = Sesión iniciada el { $day }
web-devices-used = usado el { $day }
web-devices-push = recibe notificaciones
web-devices-log-out = Cerrar sesión en { $device }
web-devices-logged-out = Se cerró la sesión en ese dispositivo.
web-move-title = Pasar al teléfono
web-move-why = Escanea un código con otro dispositivo y entrará en tu cuenta, con tus partidas. La sesión sigue abierta en este.
web-move-show = Mostrar un código
web-move-qr = Código QR para iniciar sesión en un dispositivo
web-move-warning = Sirve una vez, durante cinco minutos. Quien lo use podrá jugar con tu cuenta, así que no se lo muestres a nadie.
web-move-link = O abre allí este enlace
web-move-copy = Copiar enlace
web-move-hide = Ocultar
web-move-arrived = El otro dispositivo ya inició sesión.
web-move-expired = Ese código caducó.
web-move-loopback = Esta dirección solo funciona en este equipo. Abre Lozenge con la dirección de red del equipo y muestra allí un código.
web-tokens-title = Tokens de API
web-tokens-made = Creado el { $day }
web-tokens-revoke = Revocar
web-tokens-revoke-named = Revocar { $label }
web-tokens-label = Para qué es
web-tokens-make = Crear un token
web-tokens-shown-once = Este token solo se muestra una vez.
web-tokens-copy = Copiar el token
web-tokens-help = Un token permite a un programa jugar con tu cuenta mediante la { $link }, hasta que lo revoques. Cambiar la contraseña no lo invalida.
    .link = API
web-bot-account-title = Cuenta de bot
web-bot-account-why = Si un programa juega con esta cuenta, márcala como bot. Todos verán la marca junto a su nombre, y en partida rápida solo se enfrentará a quienes acepten programas.
web-bot-account-mark = Marcar esta cuenta como bot
web-bot-account-question = { $name } será un bot para siempre: la marca no se puede quitar. Si tú también juegas con este nombre, crea otra cuenta para tu programa.
web-bot-account-keep = Dejarla como está
web-bot-account-confirm = Marcarla para siempre
web-bot-account-marked = Esta cuenta está marcada como bot para siempre.
web-code-title = Código de recuperación
web-code-why =
    { $guest ->
        [yes] Si este navegador te olvida, un código de recuperación te devuelve tus partidas.
       *[no] Si olvidas tu contraseña, tu código de recuperación te permite elegir otra.
    } Un código nuevo invalida el anterior.
web-code-make = Crear un código nuevo
web-code-save = Guarda tu código de recuperación
web-code-shown-once = Solo se muestra esta vez. Junto con tu nombre permite cambiar la contraseña, así que guárdalo donde nadie más pueda leerlo.
web-code-copy = Copiar
web-code-download = Descargar
web-code-saved = Ya lo guardé
web-code-file =
    Código de recuperación de Lozenge

    Nombre: { $name }
    Código: { $code }

    Permite elegir una nueva contraseña, una sola vez, en { $address }
web-email-title = Correo
web-email-why = Una dirección confirmada sirve para restablecer tu contraseña y recibe las notificaciones que elijas. Ningún otro jugador la ve.
web-email-address = Dirección de correo
web-email-send = Enviar el enlace
web-email-state =
    { $state ->
        [queued] Hay un enlace en camino a { $address }.
        [delayed] El servidor de correo no responde ahora. El enlace se enviará a { $address } en cuanto sea posible.
        [refused] El servidor de correo rechazó { $address }. Comprueba que esté bien escrita.
        [sent] Se envió un enlace a { $address }. Ábrelo para confirmar la dirección; hasta entonces no recibirá notificaciones.
        [confirmed] { $address } está confirmada.
       *[other] { $address } no está confirmada.
    }
web-email-change = Cambiar la dirección
web-email-again = Cambiarla o reenviar el enlace
web-email-remove = Quitar la dirección
web-email-remove-question = ¿Quitarla?
web-email-removed = Se quitó tu dirección.
web-channels-title = Qué avisos recibes, y dónde
web-channels-kind = Cuándo
web-channels-inbox = Buzón
web-channels-push = Push
web-channels-email = Correo
web-channels-box = { $kind }: { $channel }
web-channels-help =
    { $mail ->
        [yes] Los avisos push y los correos llegan cuando no estás o dejas algo sin leer.
       *[no] Los avisos push llegan cuando no estás o dejas algo sin leer.
    } No se envía nada sobre la mesa en la que estás.
web-kind-your-turn = Es tu turno
web-kind-time-low = Te queda poco tiempo
web-kind-challenge = Te desafían
web-kind-challenge-declined = Rechazan tu desafío
web-kind-match-began = Empieza una partida
web-kind-match-ended = Termina una partida
web-kind-moderated = Un moderador te aplica una medida
web-preferences-saved = Guardado.
web-privacy-title = Otros jugadores
web-privacy-challengers = Quién puede desafiarte
web-privacy-anyone = Todos
web-privacy-registered = Con cuenta
web-privacy-friends = Amigos
web-privacy-nobody = Nadie
web-privacy-challengers-help =
    { $challengers ->
        [registered] Los jugadores registrados y los invitados a los que sigues.
        [friends] Solo las personas a las que sigues.
        [nobody] Tú sí puedes desafiar a otros y unirte a sus mesas.
       *[other] Cualquiera a quien no hayas bloqueado.
    }
web-privacy-online = Mostrar cuándo estoy en línea
web-privacy-online-help = Quienes te siguen ven si estás en línea o jugando.
web-blocks-title = Bloqueados
web-blocks-help = No pueden desafiarte, seguirte, sentarse a tus mesas ni emparejarse contigo. No ves sus mensajes, ni ellos los tuyos.
web-blocks-none = No has bloqueado a nadie. Puedes hacerlo en un perfil o junto a un mensaje del chat.
web-blocks-lift = Desbloquear
web-blocks-lift-named = Desbloquear a { $name }
web-mutes-title = Ignorados
web-mutes-help = No ves lo que dicen en ningún chat.
web-mutes-none = No ignoras a nadie. Puedes hacerlo junto a un mensaje del chat.
web-mutes-lift = Dejar de ignorar
web-mutes-lift-named = Dejar de ignorar a { $name }
web-preferences-title = En este dispositivo
web-preferences-theme = Tema
web-preferences-system = Del sistema
web-preferences-light = Claro
web-preferences-dark = Oscuro
web-preferences-sound = Sonido
web-preferences-sound-help = Suena un aviso cuando es tu turno.
web-preferences-motion = Animar las jugadas
web-preferences-motion-help = Nunca si el sistema pide reducir el movimiento.

## browser/app

web-app-name = Lozenge
web-app-skip = Saltar al contenido
web-app-menu = Menú
web-app-links = Principal
web-app-play = Jugar
web-app-learn = Aprender
web-app-community = Comunidad
web-app-rules = Reglas
web-app-print = Imprimir
web-app-puzzles = Problemas
web-app-tournaments = Torneos
web-app-clubs = Clubes
web-app-friends = Amigos
web-app-matches = Partidas
web-app-leaders = Ranking
web-app-cards = Cartas
web-app-inbox =
    { $count ->
        [0] Buzón
       *[other] Buzón, { $count } sin leer
    }
web-app-log-in = Entrar
web-app-settings = Ajustes
web-app-account = Cuenta y ajustes
web-app-profile = Tu perfil
web-app-reference = Referencia de la API
web-app-tab = { $title } · { web-app-name }
web-app-reconnecting =
    { $timed ->
        [yes] Reconectando… Tu reloj puede estar corriendo.
       *[no] Reconectando…
    }
web-app-unreachable = No se puede conectar con el servidor ahora.
web-app-choose-game = Elige un juego
web-app-played-alone = { $game } es un juego individual, así que no tiene partida rápida ni rating.
web-app-no-quick-match = { $game } no tiene partida rápida. Abre una mesa e invita a alguien.
web-app-no-game = Ningún juego tiene el nombre de esta dirección.
web-app-fault = Algo salió mal
web-app-fault-why = Recarga la página. No se pierde ninguna jugada.
web-app-no-page = Página no encontrada
web-app-no-page-why = No hay nada en esta dirección.
web-guest-name = { $beast } { $stone }
web-guest-stones = Ámbar Azul Cobalto Coral Granate Índigo Marfil Jade Jaspe Ónix Ópalo Azafrán Topacio
web-guest-beasts = Grulla Halcón Fénec Pinzón Gacela Garza Colibrí Jaguar Ibis Lince Cóndor Nutria Vencejo
web-guest-ended = Tu sesión de invitado terminó. Con la próxima partida se creará otra.
web-rename-label = Tu nombre
web-rename-submit = Cambiar
web-rename-warning = También cambia el nombre con el que inicias sesión.
web-rename-done = Se cambió tu nombre.
web-rename-done-registered = Se cambió tu nombre. Inicia sesión con el nuevo.

## browser/baseball

web-baseball-tagline = 2 jugadores
web-baseball-blurb = Batea y defiende con una sola baraja. Todo batazo tiene respuesta, si las cartas acompañan.
web-baseball-unit =
    { $score ->
        [one] carrera
       *[other] carreras
    }
web-baseball-discard = Un Rey canceló tu jugada. Elige qué carta descartar.
web-baseball-no-play = Esa carta no tiene jugada. Elige otra.
web-baseball-pick =
    { $batting ->
       *[yes] Estás al bate. Elige una carta.
        [no] Estás en defensa. Elige una carta.
    }
web-baseball-to-side = { $side }: { $words }
web-baseball-challenged = Te disputan el batazo con { $card }, valor { $value }.
web-baseball-rival-announces = Tu rival { $deed }.
web-baseball-side-announces = { $side } { $deed }.
web-baseball-if-allowed = Si lo permites: { $outcome }.
web-baseball-or-answer = O responde con una carta.
web-baseball-allow = Permitir
web-baseball-auto-allow = Permitir automáticamente si no tengo respuesta
web-baseball-auto-allow-help = Contra bots y en solitario. Contra personas, deja una orden permanente en la mesa.
web-baseball-league = Bateo de liga: una ventaja de 1 es sencillo; de 5, doble; de 9, triple, y de 13, jonrón.
web-baseball-stock =
    { $cards ->
        [one] Mazo: { $cards } carta.
       *[other] Mazo: { $cards } cartas.
    }
web-baseball-stock-peeked =
    { $cards ->
        [one] Mazo: { $cards } carta; desde arriba, { $top }.
       *[other] Mazo: { $cards } cartas; desde arriba, { $top }.
    }
web-baseball-known = Tu rival tiene { $cards }.
web-baseball-over =
    { $innings ->
        [one] Terminó { $runs } tras { $innings } entrada.
       *[other] Terminó { $runs } tras { $innings } entradas.
    }
web-baseball-both-sides = Ambos equipos
web-baseball-seat =
    { $batting ->
        [yes] { web-table-cards }, al bate
       *[no] { web-table-cards }
    }
web-baseball-line-score = Marcador por entradas
web-baseball-runs = Carreras
web-baseball-visitors = Visitante
web-baseball-hosts = Local
web-baseball-final = Final
web-baseball-inning =
    { $half ->
       *[top] Alta de la { $inning }.ª
        [bottom] Baja de la { $inning }.ª
    }
web-baseball-outs = Outs
web-baseball-turns-left = Turnos
web-baseball-field =
    { $outs ->
        [one] { $inning }. { $outs } out.
       *[other] { $inning }. { $outs } outs.
    }
web-baseball-base =
    { $base ->
       *[home] Home
        [first] Primera
        [second] Segunda
        [third] Tercera
    }
web-baseball-base-empty = { web-baseball-base }: { $card }, vale { $worth }.
web-baseball-base-taken = { web-baseball-base }: { $card }, vale { $worth }, un corredor con margen { $margin }.
web-baseball-call-out = Out
web-baseball-call-caught-out = Atrapada
web-baseball-call-forced-out = Out forzado
web-baseball-call-sacrifice = Sacrificio
web-baseball-call-stolen-base = Base robada
web-baseball-call-caught-stealing = Out robando
web-baseball-call-picked-off = Sorprendido
web-baseball-call-safe = Quieto
web-baseball-call-cancelled = Cancelada
web-baseball-call-third-out = Tercer out
web-baseball-call-no-turns = Sin turnos
web-baseball-call-change = Cambio de lado
web-baseball-call-hit =
    { $bases ->
        [1] Sencillo
        [2] Doble
        [3] Triple
       *[other] Jonrón
    }
web-baseball-other-plays = Otras jugadas
web-baseball-put-back = Devolver la carta
web-baseball-orders = Orden de las cartas
web-baseball-order = Devuelve las tres cartas al mazo, empezando por la de arriba:
web-baseball-plays = Jugadas con { $card }
web-baseball-play-as = Jugar como { BOLD($rank) }
web-baseball-play =
    { $verb ->
       *[hit] Batear
        [challenge] Disputar
        [cancel] Cancelar
        [discard] Descartar
        [steal] Robar base
        [sacrifice] Sacrificio
        [pickoff] Sorprender
        [force] Forzar
        [base] Base
        [relief] Relevo
        [peek] Vistazo
        [earth] Tierra
        [air] Aire
    }
web-baseball-step =
    { $verb ->
       *[steal] Gasta esta carta para que robe base el corredor de:
        [sacrifice] Gasta esta carta para que avance el corredor de:
        [pickoff] Gasta esta carta para sorprender al corredor de:
        [force] Gasta esta Jota para forzar el out del corredor de:
        [base] Pon esta carta en lugar de una base. Con eso termina tu turno.
        [relief] Descarta esta carta y otra, y roba dos. Con eso termina tu turno. Elige la otra.
        [peek] Gasta esta Reina y tu turno para ver y reordenar las tres primeras cartas del mazo.
        [earth] Pon este signo como base al instante y sigue jugando.
        [air] Descarta este signo, roba dos cartas y sigue jugando.
    }
web-baseball-effect-discard = Descarta esta carta.
web-baseball-effect-king = { web-baseball-effect-void } Tu rival descarta una carta; tú gastas el Rey y tu turno.
web-baseball-effect-water = { web-baseball-effect-void } Gastas este signo y sigues jugando.
web-baseball-effect-void =
    { $voids ->
       *[play] Su jugada queda sin efecto.
        [challenge] Su disputa queda sin efecto y tu batazo vale.
    }
web-baseball-gist-hit =
    { $bases ->
        [0] out
        [1] sencillo
        [2] doble
        [3] triple
       *[other] jonrón
    }
web-baseball-gist-challenge =
    { $stops ->
       *[yes] frena
        [no] falla
    }
web-baseball-gist-cancel = cancela
web-baseball-hint =
    { $verb ->
       *[allow] permitirlo
        [hit] batear con { $card }
        [challenge] disputar con { $card }
        [cancel] cancelar con { $card }
        [discard] descartar { $card }
        [steal] robar base desde { baseball-base } con { $card }
        [sacrifice] sacrificar { $card } por el corredor de { baseball-base }
        [pickoff] sorprender al corredor de { baseball-base } con { $card }
        [force] forzar el out del corredor de { baseball-base } con { $card }
        [base] poner { $card } en { baseball-base }
        [relief] cambiar { $card } con un relevo
        [peek] echar un vistazo con { $card }
        [earth] poner el signo de Tierra { $card } en { baseball-base }
        [air] cambiar el signo de Aire { $card } por dos cartas
    }
web-baseball-hint-order = devolverlas en el orden { $cards }

## browser/cards

web-card =
    { $suit ->
       *[C] { web-card-face } de tréboles
        [D] { web-card-face } de diamantes
        [H] { web-card-face } de corazones
        [S] { web-card-face } de picas
    }
web-card-face =
    { $index ->
        [A] As
        [J] Jota
        [Q] Reina
        [K] Rey
        [R] As Real
       *[other] { $index }
    }
web-card-wild =
    { $kind ->
       *[joker] Jóker { $number }
        [bower] Triunfo mayor { $number }
    }
web-card-sign =
    { $suit ->
       *[C] { web-card-sign-name }, signo de Fuego, { web-card }
        [D] { web-card-sign-name }, signo de Tierra, { web-card }
        [H] { web-card-sign-name }, signo de Agua, { web-card }
        [S] { web-card-sign-name }, signo de Aire, { web-card }
    }
web-card-sign-name =
    { $sign ->
       *[aries] Aries
        [taurus] Tauro
        [gemini] Géminis
        [cancer] Cáncer
        [leo] Leo
        [virgo] Virgo
        [libra] Libra
        [scorpio] Escorpio
        [sagittarius] Sagitario
        [capricorn] Capricornio
        [aquarius] Acuario
        [pisces] Piscis
    }
web-hand = Mano
web-hand-no-play = sin jugada

## browser/clubs

web-clubs-title = Clubes
web-clubs-lead = Un club tiene sus propias mesas, clasificación y torneos.
web-clubs-mine = Tus clubes
web-clubs-open = Clubes abiertos
web-clubs-none = Aún no hay clubes abiertos.
web-clubs-start = Crear un club
web-clubs-submit = Crear el club
web-club-name = Nombre
web-club-closed = Solo para miembros
web-club-closed-help = Solo lo ven sus miembros, y para unirse hace falta su enlace.
web-club-about =
    { $closed ->
        [yes] Club cerrado
       *[no] Club abierto
    } · { $members ->
        [one] { $members } miembro
       *[other] { $members } miembros
    }
web-club-role =
    { $role ->
        [organiser] organiza
        [removed] sin acceso
       *[other] miembro
    }
web-club-not-shown = No se puede mostrar este club
web-club-maybe-closed = A un club cerrado solo entran sus miembros, o quien tenga su enlace más reciente.
web-club-sections = Secciones del club
web-club-no-section = El club no tiene esa sección para ti.
web-club-overview = Inicio
web-club-join = Unirse al club
web-club-joined = Te uniste al club.
web-club-removed = Un organizador te expulsó de este club.
web-club-leave = Dejar el club
web-club-really-leave = ¿Dejarlo?
web-club-leave-closed = Necesitarás su enlace para volver.
web-club-invite = Invitar miembros
web-club-tables = Mesas abiertas
web-club-no-tables = No hay nadie esperando ahora.
web-club-host = Abrir una mesa
web-club-history = Partidas del club
web-club-standings = Clasificación
web-club-standings-how = La victoria da 1 punto y el empate medio, en los torneos del club y en sus partidas entre personas.
web-club-no-results = Ningún miembro tiene resultados todavía.
web-club-game = Juego
web-club-all-games = Todos los juegos
web-club-points = Puntos
web-club-tally = G–E–P
web-club-members = Miembros
web-member-silenced = sin chat
web-member-managed = cuenta del club
web-member-manage = Administrar a { $name }
web-member-promote = Nombrar organizador
web-member-demote = Dejar como miembro normal
web-member-silence = Silenciar en este club
web-member-unsilence = Volver a permitir el chat
web-member-remove = Expulsar del club
web-member-really-remove = ¿Expulsar?
web-member-remove-warning = No podrá volver a unirse hasta que lo permitas.
web-member-let-back = Readmitir
web-member-reset = Restablecer la contraseña
web-member-really-reset = ¿Restablecer?
web-member-reset-warning = La contraseña anterior deja de servir, y obtienes una tarjeta nueva.
web-member-delete = Eliminar la cuenta
web-member-really-delete = ¿Eliminar?
web-member-delete-warning = Esto no se puede deshacer.
web-accounts = Cuentas
web-accounts-title = Cuentas para una clase
web-accounts-why = Cada nombre recibe una cuenta sin correo y una tarjeta de acceso para imprimir. Las contraseñas se restablecen en «{ web-club-members }».
web-accounts-names = Nombres, uno por línea
web-accounts-help = Hasta 50 a la vez. Los nombres son públicos, así que usa nombres de pila o apodos. Si uno ya existe, se le añade un número.
web-accounts-submit = Crear las cuentas
web-slips = Tarjetas de acceso
web-slips-once = Imprímelas ahora. Las contraseñas no se vuelven a mostrar.
web-slips-print = Imprimir
web-slips-done = Cerrarlas
web-slips-really-done = ¿Cerrarlas ya?
web-slip-address = Inicia sesión en { $link }
web-slip-name = Nombre
web-slip-password = Contraseña
web-slip-qr = Código QR de la página de inicio de sesión
web-club-settings = Ajustes
web-club-chat = Chat en las mesas del club
web-club-closing-help = Solo lo ven sus miembros. Al cerrarlo se genera un enlace nuevo.
web-club-save = Guardar
web-club-saved = Guardado.
web-club-new-code = Generar otro enlace
web-club-really-new-code = ¿Generar otro?
web-club-new-code-warning = El enlace y el código QR anteriores dejan de servir. Los miembros se quedan.
web-club-new-code-done = El club tiene un enlace nuevo.
web-club-disband = Disolver el club
web-club-really-disband = ¿Disolverlo?
web-club-disband-warning = Sus partidas se conservan, y sus cuentas pasan a ser cuentas normales. Esto no se puede deshacer.
web-club-disbanded = El club se disolvió.

## browser/combat

web-combat-tagline = De 2 a 6 jugadores
web-combat-blurb = Cruza la estrella con tus fichas. Las superfichas saltan más lejos y se capturan entre sí.
web-combat-unit = a meta
web-combat-revive = Puedes rescatar una superficha: elige una casilla iluminada de tu casa.
web-combat-must-pass = No puedes mover, así que debes pasar.
web-combat-pick-after-capture = ¡Te capturaron una superficha! Elige una ficha.
web-combat-pick = Tu turno. Elige una ficha.
web-combat-pick-to-race = Lleva { $supers } superfichas (estrellas) al diamante opuesto. Elige una ficha.
web-combat-hemmed-in = Esa ficha está encerrada. Elige otra.
web-combat-choose = Elige una casilla iluminada.
web-combat-decline = No rescatar
web-combat-plan = Planear
web-combat-plan-done = Listo
web-combat-plan-retract = Quitar la última jugada planeada
web-combat-plan-prompt =
    { $picked ->
        [yes] Elige cualquier casilla. Se jugará en tu turno, si es legal.
       *[no] Elige una ficha para planear su jugada.
    }
web-combat-hint-decline = renunciar a rescatar una superficha
web-combat-hint-revive = rescatar una superficha en { $hole }
web-combat-hint-capture = mover la superficha de { $from } a { $to } y capturar una superficha
web-combat-hint-move =
    { $isSuper ->
        [yes] mover la superficha de { $from } a { $to }
       *[no] mover la ficha de { $from } a { $to }
    }
web-combat-out = Fuera
web-combat-turns = { $turns } de { $most } turnos
web-combat-captured =
    { $supers ->
        [one] { $supers } superficha perdida
       *[other] { $supers } superfichas perdidas
    }
web-combat-across = { $across } de { $supers } en meta
web-combat-over-race = Victoria al llevar { $supers } superfichas a la meta.
web-combat-over-last-left = Se capturó la última superficha rival.
web-combat-over-arrived = Victoria al llevar las fichas a la meta.
web-combat-over-turns = Se jugaron los { $turns } turnos, y gana quien está más cerca de la meta.
web-combat-race = Gana con { $supers } superfichas en meta
web-combat-truce =
    { $turns ->
        [0] Tregua: sin capturas
        [one] Último turno con capturas
       *[other] Tregua en { $turns } turnos
    }
web-combat-you-start = Empiezas tú
web-combat-position = Posición
web-combat-board = Tablero
web-combat-starts = Empieza { $name }
web-combat-die = saca un { $roll }
web-combat-holes = { $name }: superfichas en { $supers }; fichas en { $commons }.
web-combat-no-hole = ninguna casilla
web-combat-peg =
    { $isSuper ->
        [yes] Superficha en { $hole }
       *[no] Ficha en { $hole }
    }
web-combat-target =
    { $deed ->
       *[move] Mover a { $hole }
        [capture] Capturar en { $hole }
        [plan] Planear una jugada a { $hole }
        [revive] Rescatar en { $hole }
    }

## browser/conduct

web-moderation-link = Moderación
web-dialog-close = Cerrar
web-chat-line-menu = Ignorar, bloquear o denunciar a { $name }
web-chat-switch = Quién puede chatear
web-chat-for-anyone = Chat para todos
web-chat-for-seats = Chat solo para jugadores
web-chat-for-nobody = Chat desactivado
web-chat-is-off = El anfitrión desactivó el chat.
web-chat-is-for-seats = El anfitrión limitó el chat a los jugadores.

## browser/cornerstones

web-cornerstones-name = Pilares
web-cornerstones-tagline = Solitario
web-cornerstones-blurb = Forma escaleras a partir de cuatro pilares hasta tener casi toda la baraja en la mesa.
web-cornerstones-draw-again = Nada que colocar. Vuelve a robar.
web-cornerstones-stuck = No se puede colocar nada más.
web-cornerstones-next-pass = Otra vuelta
web-cornerstones-hint-draw = robar cartas nuevas
web-cornerstones-built = { BOLD($built) } de 4 pilares
web-cornerstones-pass = Vuelta { $pass } de { $passes }, mazo { $stock }
web-cornerstones-aside = { BOLD("Apartadas:") } { $cards }
web-cornerstones-badge-hi = >K
web-cornerstones-badge-high = alto
web-cornerstones-badge-stone =
    { $built ->
        [yes] pilar sobre el que ya se construyó
       *[no] pilar sobre el que falta construir
    }
web-cornerstones-lays =
    { $role ->
        [cornerstone] Coloca { $card } { web-grid-beside } ({ $cell }) como nuevo pilar
        [junction] Coloca { $card } { web-grid-beside } ({ $cell }) como cruce
       *[other] Coloca { $card } { web-grid-beside } ({ $cell })
    }
web-cornerstones-over-all = Se colocó toda la baraja.
web-cornerstones-over-short = Terminó con { $cards } cartas colocadas, a { $short } de las { $goal } necesarias.
web-cornerstones-over-goal =
    { $unbuilt ->
        [0] Terminó con { $cards } cartas colocadas.
        [one] Terminó con { $cards } cartas colocadas, pero faltó construir sobre { $unbuilt } pilar.
       *[other] Terminó con { $cards } cartas colocadas, pero faltó construir sobre { $unbuilt } pilares.
    }

## browser/create

web-create-title = Nueva mesa
web-create-for-club = Para los miembros de { $club }.
web-create-start = Empezar
web-create-open = Abrir la mesa
web-create-challenge = Enviar el desafío
web-create-rules = Reglas
web-create-table = Mesa
web-create-seats = Asientos
web-create-bots = Asientos para bots
web-create-winnable = Solo un reparto con solución
web-create-rated = Puntuable
web-create-rated-help = Sin pistas y sin deshacer jugadas.
web-create-private = Privada
web-create-private-help = Solo para quien tenga el enlace.
web-create-rated-and-private = Los ratings son públicos. La partida queda oculta, pero el cambio en el rating de cada jugador revelará que jugó.
web-create-unwatched = Sin espectadores
web-create-in-order = Sentar por orden de llegada
web-create-in-order-help = Si no, los asientos se sortean.
web-create-host-only = Dirigir sin jugar
web-create-host-only-help = Tú diriges la mesa, y otros ocupan los asientos.
web-create-chat = Quién puede chatear
web-create-chat-anyone = Todos
web-create-chat-seats = Jugadores
web-create-chat-off = Nadie
web-create-invited = Invitaciones
web-create-invite-help = O abre la mesa y envía su enlace.
web-create-invite-self = No necesitas invitación a tu propia mesa.
web-create-uninvite = No invitar a { $name }
web-create-too-many = En este juego caben { $seats } como máximo. Invita a { $excess } menos o elige otro juego.
web-create-clock = Reloj
web-create-clock-none = Sin reloj
web-create-clock-live = En vivo
web-create-clock-days = Por días
web-create-minutes = Minutos por jugador
web-create-increment = Segundos extra por jugada
web-create-days = Días por jugada

## browser/daily-boards

web-today-title = Reparto del día
web-today-lead = El mismo reparto con solución para todos. Cambia a medianoche UTC ({ $midnight } en tu hora). Cuenta tu primer intento, si no pides pistas ni deshaces jugadas.
web-today-play = Jugar el reparto de hoy
web-today-played = Ya jugaste hoy este reparto. Solo cuenta tu primer intento, así que otro no entrará en la clasificación.
web-today-leave = Dejarlo
web-today-practise = Jugar para practicar
web-today-day = Clasificación del día (UTC)
web-today-day-to-come = Ese día aún no ha llegado. Estas son las clasificaciones de hoy.
web-today-not-a-day = Esa fecha no existe. Estas son las clasificaciones de hoy.
web-today-cards = Cartas
web-today-score =
    { $won ->
        [yes] { $score }, ganó
       *[no] { $score }
    }
web-today-time = Tiempo
web-today-nobody-finished = Nadie terminó este reparto.
web-today-nobody-yet = Nadie lo ha terminado aún.

## browser/deal-check

web-check-waiting = Comprobando el reparto…
web-check-not-yet = Este reparto se podrá comprobar cuando termine su día.
web-check-sealed = La repetición, el registro y la comprobación estarán disponibles cuando la última mesa haya jugado este reparto.
web-check-seed = Semilla { $seed }
web-check-download = Descargar el registro
web-check-verified =
    { $dice ->
        [yes] Dados verificados por este navegador
       *[no] Reparto verificado por este navegador
    }
web-check-without-nonce =
    { $dice ->
        [yes] Dados comprobados, pero sin el nonce de este navegador
       *[no] Reparto comprobado, pero sin el nonce de este navegador
    }
web-check-failed =
    { $dice ->
        [yes] Los dados no superaron la comprobación de este navegador
       *[no] El reparto no superó la comprobación de este navegador
    }
web-check-seed-only =
    { $hasNonce ->
        [yes] Semilla verificada por este navegador
       *[no] Semilla comprobada, pero sin el nonce de este navegador
    }
web-check-secret-seen =
    { $holds ->
        [yes] El secreto coincide con el compromiso que este navegador vio antes del reparto.
       *[no] El secreto no coincide con el compromiso que este navegador vio antes del reparto.
    }
web-check-secret-shown =
    { $holds ->
        [yes] El secreto coincide con el compromiso que el servidor muestra ahora.
       *[no] El secreto no coincide con el compromiso que el servidor muestra ahora.
    }
web-check-bad-seats = Los nonces de la semilla no corresponden a los asientos.
web-check-bad-redeals = El servidor descartó repartos, aunque no se pidió uno con solución.
web-check-nonce =
    { $holds ->
        [yes] El nonce aleatorio de este navegador forma parte de la semilla.
       *[no] El nonce de este navegador no está en la semilla. Quizá llegó tarde, o después del de otro dispositivo.
    }
web-check-opening =
    { $holds ->
        [yes] La semilla, calculada aquí, da la posición inicial que se jugó.
       *[no] La semilla, calculada aquí, no da la posición inicial que se jugó.
    }
web-check-no-opening = Este navegador no tiene las reglas de este juego, así que no comprobó que la semilla dé el reparto. Un programa que las tenga puede hacerlo con el registro.
web-check-redeals =
    { $count ->
        [one] El servidor descartó { $count } reparto hasta encontrar uno con solución.
       *[other] El servidor descartó { $count } repartos hasta encontrar uno con solución.
    }

## browser/entering

web-enter-name = Tu nombre
web-enter-name-help = Los demás lo verán. No necesitas una cuenta.
web-enter-log-in = Ya tengo cuenta
web-enter-register = Solo los jugadores registrados pueden organizar. { $link }: bastan un nombre y una contraseña.
    .link = Regístrate o inicia sesión

## browser/exports

web-export-saved = Guardado.
web-export-held-back =
    { $held ->
        [one] Guardado, con { $held } partida pendiente. { $why }
       *[other] Guardado, con { $held } partidas pendientes. { $why }
    }

## browser/fantan

web-fantan-tagline = De 3 a 8 jugadores
web-fantan-blurb = Coloca todas tus cartas antes que nadie en una red que crece en cuatro direcciones.
web-fantan-unit =
    { $score ->
        [one] punto
       *[other] puntos
    }
web-fantan-forced = Fuerza Diamante: coloca una carta o roba una de castigo.
web-fantan-no-fit = Ninguna de tus cartas encaja.
web-fantan-found = Nueva base
web-fantan-badge-rank = como un { $rank }
web-fantan-badge-foundation = base { $foundation }
web-fantan-was-blocked = Bloqueo. Ronda { $round }
web-fantan-went-out = { $name } cerró. Ronda { $round }
web-fantan-hint-draw = robar una carta de castigo
web-fantan-hint-found = abrir una base con { $card }
web-fantan-over-blocked = Todos pasaron, así que la ronda quedó bloqueada.
web-fantan-over-out = Alguien colocó su última carta.
web-fantan-over-rounds = Se jugó la última de las 50 rondas.
web-fantan-over-target = Se alcanzó el objetivo de { $target }.
web-fantan-scores = Puntos
web-fantan-scores-round = Ronda
web-fantan-scores-out = Cerró
web-fantan-scores-so-far = { $round }, en curso
web-fantan-scores-total = Total, a { $target }
web-fantan-penalties =
    { $cards ->
        [one] Mazo de castigo: { $cards } carta. Pases seguidos: { $passes }.
       *[other] Mazo de castigo: { $cards } cartas. Pases seguidos: { $passes }.
    }

## browser/friends

web-friends-find = Buscar un jugador
web-friends-name = Nombre
web-friends-name-help = A los invitados solo los encuentra quien haya jugado con ellos o tenga un enlace a su perfil.
web-friends-found =
    { $count ->
        [0] Ningún nombre empieza así.
        [one] { $count } jugador encontrado
       *[other] { $count } jugadores encontrados
    }
web-friends-following = Siguiendo
web-friends-none = Nadie todavía. Sigue a alguien para ver aquí cuándo está en línea o jugando.
web-relation-follow =
    { $following ->
        [yes] Dejar de seguir
       *[no] Seguir
    }
web-relation-follow-named = { web-relation-follow } a { $name }
web-relation-block = Bloquear
web-relation-really-block = ¿Bloquear?
web-relation-block-warning = No coincidirás con esta persona en mesas nuevas, y no será posible leerse en el chat ni seguirse. Las partidas en curso continúan.
web-relation-unblock = Desbloquear

## browser/gallery

web-gallery-title = Cartas Diamantina
web-gallery-lead = Un rombo con un índice en cada punta, para leerlo desde cualquier lado, y los símbolos agrupados en las diagonales.
web-gallery-deck = Baraja
web-gallery-no-deck = Ninguna baraja tiene el nombre de esta dirección. Esta es la estándar.
web-gallery-standard = Estándar
web-gallery-standard-about = Del as al diez, más Jota, Reina y Rey, con dos jókers si quieres.
web-gallery-royal-ace = As Real
web-gallery-royal-ace-about = Sin figuras: cada palo llega al doce y tiene un As Real, que es comodín. Los jókers se llaman triunfos mayores.
web-gallery-500 = 500
web-gallery-500-about = Las dos barajas en una: del as al doce, las tres figuras y los Ases Reales como comodines.
web-gallery-zodiac = Zodiaco
web-gallery-zodiac-about = Doce signos sustituyen a las figuras: Fuego en tréboles, Tierra en diamantes, Agua en corazones y Aire en picas.

## browser/history

web-history-title = Partidas
web-history-lead = La fecha de cada una es la de apertura de su mesa, en tu zona horaria.
web-history-mine = Mías
web-history-playing = En juego
web-history-all = De todos
web-history-empty = Ninguna partida coincide con estos filtros.
web-history-newest = Más recientes
web-history-older = Más antiguas
web-history-no-page = Esta dirección no corresponde a ninguna página de la lista. Esta es la primera.
web-history-csv = Exportar CSV
web-history-csv-by-seat = Exportar CSV por asiento
web-history-csv-held-back = Una partida se exporta cuando ha terminado.
web-history-records = Exportar registros
web-history-records-held-back = Una partida tiene registro cuando ha terminado, y un reparto del día, cuando termina su día.
web-history-filters =
    { $count ->
        [0] Filtros
       *[other] Filtros: { $count }
    }
web-history-search = Buscar
web-history-any = Cualquiera
web-history-yes = Sí
web-history-no = No
web-history-player = Jugador
web-history-opponent = Rival
web-history-club = Club
web-history-status = Estado
web-history-statuses =
    { $status ->
        [waiting] En espera
        [playing] En juego
        [finished] Terminada
       *[aborted] Anulada
    }
web-history-result = Resultado del jugador
web-history-results =
    { $result ->
        [win] Victoria
        [loss] Derrota
       *[draw] Empate
    }
web-history-since = Desde
web-history-until = Hasta
web-history-rated = Puntuable
web-history-seats = Asientos
web-history-game = Juego
web-history-whose-opponent = Indica de qué jugador es ese rival.
web-history-whose-results = Indica de qué jugador son los resultados.
web-history-bad-since = La fecha inicial no existe.
web-history-bad-until = La fecha final no existe.
web-history-days-reversed = La fecha inicial es posterior a la final.
web-history-bad-choice = Esta dirección da a «{ $name }» un valor que no existe.
web-history-bad-rule = Esta dirección pide una regla que el juego no tiene.

## browser/holiday

web-holiday = Vacaciones
web-holiday-about = Las vacaciones pausan tus partidas por días o sin reloj. Tus rivales ven el día de tu regreso.
web-holiday-away = Estás de vacaciones hasta el { $day }. Tus relojes vuelven a correr el { $moment }, en tu hora.
web-holiday-back-on = Día de regreso (UTC)
web-holiday-submit =
    { $away ->
        [yes] Cambiar el día
       *[no] Empezar ahora
    }
web-holiday-left = Días restantes este año: { $left } de { $allowance }. Si vuelves antes, conservas los días que no hayan empezado.
web-holiday-end = Terminar las vacaciones
web-holiday-not-a-day = Esa fecha no existe.

## browser/home

web-home-title =
    { $games ->
        [5] Cinco juegos de diamantes
       *[other] Elige un juego
    }
web-home-lead = Juega ya contra un bot o envía un enlace a tus amigos. Sin registro.
web-home-puzzle = Problema del día
web-home-your-turn = Tu turno
web-home-streak = racha { $count }
web-home-waiting = Te esperan
web-home-days-left =
    { $count ->
        [one] queda { $count } día
       *[other] quedan { $count } días
    }
web-home-hours-left =
    { $count ->
        [one] queda { $count } hora
       *[other] quedan { $count } horas
    }
web-home-minutes-left =
    { $count ->
        [one] queda { $count } minuto
       *[other] quedan { $count } minutos
    }
web-home-deal = Repartir
web-home-play-alone = Jugar
web-home-play-bots = Contra bots
web-home-play-bot = Contra un bot
web-home-options = Opciones
web-home-invite = Invitar amigos
web-home-learn = Cómo se juega
web-home-daily = Reparto del día
web-home-quick = Partida rápida
web-home-mine = Tus partidas
web-home-tournaments = Tus torneos
web-home-clubs = Tus clubes
web-home-all-playing = Todas las partidas en juego
web-home-show-all = Ver todo ({ $count })
web-home-lobbies = Mesas abiertas
web-home-no-lobbies = No hay nadie esperando ahora.
web-home-playing = En juego
web-home-none-playing = No hay partidas en juego ahora.
web-challenges = Desafíos
web-challenge-from = { $name } te desafía
web-challenge-with = con { $names }
web-home-friends = Amigos en línea
web-home-all-friends = Todos tus amigos
web-friend-state =
    { $state ->
        [playing] Jugando
        [online] En línea
       *[offline] Sin conexión
    }
web-friend-watch = Mirar
web-friend-watch-named = Mirar la partida de { $name }
web-friend-challenge = Desafiar
web-friend-challenge-named = Desafiar a { $name }
web-join-code = Código de invitación
web-join-submit = Unirse
web-join-waiting = Tomando asiento…
web-join-failed = No pudiste unirte
web-join-unknown = Ninguna partida tiene este código.
web-join-over = Esta partida ya terminó.
web-join-watching = No quedan asientos. Estás mirando.

## browser/inbox

web-inbox-title = Buzón
web-inbox-latest = Recientes
web-inbox-new = Nuevo
web-inbox-empty = Nada nuevo. Tus turnos y resultados llegan aquí cuando no estás en la mesa.
web-inbox-away = Cuando no estás
web-inbox-settings = Elige qué avisos recibes, y cómo
web-push-switch = Notificaciones push en este dispositivo
web-push-help = Llegan aunque Lozenge esté cerrado.
web-push-obstacle =
    { $why ->
        [insecure] Los navegadores solo lo permiten con HTTPS, y esta página no lo usa.
        [uninstalled] En un iPhone o iPad, primero toca Compartir, añade Lozenge a la pantalla de inicio y ábrelo desde allí.
        [denied] Tu navegador bloquea las notificaciones de este sitio. Permítelas en los ajustes del sitio y recarga la página.
       *[unsupported] Este navegador no puede recibirlas, o no en una ventana privada.
    }
web-push-not-allowed = No se permitieron las notificaciones. Vuelve a intentarlo y elige Permitir cuando el navegador pregunte.
web-push-failed = El servicio push de tu navegador no respondió o está desactivado en sus ajustes. Inténtalo más tarde.

## browser/invitation

web-invite-link = Enlace de invitación
web-invite-copy = Copiar enlace
web-invite-code = Código { $code }
web-invite-loopback = Esta dirección solo funciona en este equipo. Para el teléfono de otra persona, inicia el servidor con { $flag } y ábrelo con la dirección de red de este equipo.

## browser/languages

web-language = Idioma
web-language-automatic = Automático ({ $language })
web-language-model-made = Las traducciones las hizo un modelo de IA, y pueden tener errores.
web-language-not-loaded = No se pudo cargar ese idioma. Recarga la página.

## browser/leaders

web-leaders-title = Ranking
web-leaders-lead = Los mejores ratings de cada juego.
web-leaders-nobody-ranked = Aún no hay nadie en el ranking.
web-leaders-no-matches = Aún no se ha jugado ninguna partida puntuable.
web-leaders-unranked = Aún sin puesto
web-leaders-unranked-why = Estos ratings se basan en menos de cinco partidas, y son demasiado inciertos para el ranking.
web-leaders-find-match = Buscar partida
web-leaders-place = Puesto
web-leaders-player = Jugador
web-leaders-rating = Rating
web-leaders-matches = Partidas

## browser/learn-baseball

web-learn-baseball-ours-league = { BOLD("El bateo de liga") } es una regla nuestra, en todas las modalidades menos la Original. Una ventaja menor que 1 es out; de 1 a 4, sencillo; de 5 a 8, doble; de 9 a 12, triple, y de 13, jonrón.
web-learn-baseball-aim = El objetivo
web-learn-baseball-aim-caption = Home vale 5 y primera 8, así que el batazo se compara con 5.
web-learn-baseball-aim-runs = Anota más carreras que tu rival. En cada entrada, cada equipo batea hasta sumar tres outs o doce turnos. Si hay empate, se juegan entradas extra.
web-learn-baseball-aim-value = Cada base es una carta, y { BOLD("vale") } su número. El { BOLD("valor") } de una carta jugada es su número, más 1 si es roja al bate o negra en defensa.
web-learn-baseball-aim-turn = En tu turno robas una carta y { BOLD("anuncias") } una acción, que solo surte efecto cuando tu rival responde. Cada media entrada empieza con manos de al menos siete cartas; con diez ya no se roba.
web-learn-baseball-hits = Batazos
web-learn-baseball-hits-picture = Cuatro cartas de valor creciente
web-learn-baseball-hits-caption = Contra un 5, con bases bajas por delante: out, sencillo, doble y triple. Con bateo de liga, las dos primeras son outs y las otras, sencillos.
web-learn-baseball-hits-lead = La { BOLD("ventaja") } de un batazo es su valor menos el de home o el de primera, el que sea menor. Por debajo de 0 es out; 0, sencillo; 1, doble; 2, triple, y 3 o más, jonrón. El bateo de liga exige más: 1 para un sencillo y 4 más por cada base adicional.
web-learn-baseball-hits-margin = El bateador se detiene antes de segunda, tercera o home si esa base vale más que el batazo. Cada corredor avanza tanto como el bateador y conserva la ventaja, hasta 3, como { BOLD("margen") }.
web-learn-baseball-hits-preview = No hace falta calcularlo: elige una carta y la mesa te dice qué haría.
web-learn-baseball-answers = Respuestas
web-learn-baseball-answers-picture = Un diez, una Jota y un Rey
web-learn-baseball-answers-caption = Una carta más alta o una Jota frena un batazo. Un Rey lo frena todo.
web-learn-baseball-answers-allow = { BOLD("Permite") } la acción y juega tu turno.
web-learn-baseball-answers-challenge = { BOLD("Disputa") } un batazo con un valor mayor, o con cualquier Jota, para lograr un out. Eso gasta tu turno, y quien batea puede responder.
web-learn-baseball-answers-cancel = { BOLD("Cancela") } cualquier acción o disputa con un Rey. Eso gasta tu turno, y tu rival debe descartar una carta.
web-learn-baseball-answers-asked = Siempre se te pregunta, para que una pausa no revele nada de tu mano.
web-learn-baseball-actions = Otras acciones
web-learn-baseball-actions-sacrifice = { BOLD("Sacrificio, al bate:") } gasta cualquier carta para que un corredor avance a una base libre, con margen 0.
web-learn-baseball-actions-steal = { BOLD("Robo de base, al bate:") } un corredor avanza a una base libre si tu carta vale al menos lo que esa base; si no, es out.
web-learn-baseball-actions-pickoff = { BOLD("Viraje, en defensa:") } sorprendes a un corredor, que es out, si tu carta vale más que su base y su margen juntos.
web-learn-baseball-actions-force = { BOLD("Out forzado, en defensa:") } una Jota pone out a cualquier corredor.
web-learn-baseball-actions-relief = { BOLD("Relevo, en defensa:") } descarta dos cartas y roba dos.
web-learn-baseball-actions-base = { BOLD("Cambio de base:") } ambos equipos pueden sustituir la carta de una base. Las bases se mantienen al cambiar de lado.
web-learn-baseball-actions-peek = { BOLD("Vistazo:") } una Reina te deja ver y reordenar las tres primeras cartas del mazo.
web-learn-baseball-decks = Otras barajas
web-learn-baseball-decks-picture = Un signo de cada elemento
web-learn-baseball-decks-caption = Fuego, Tierra, Agua y Aire.
web-learn-baseball-decks-wild = Un comodín toma el número que elijas al jugarlo, y vale 7 si sale como base en el reparto. Los signos del Zodiaco tienen estos poderes en lugar de los de las figuras:
web-learn-baseball-decks-fire = { BOLD("Fuego") } batea al menos un sencillo, y no se puede disputar.
web-learn-baseball-decks-earth = { BOLD("Tierra") } se convierte en base al instante, y tu turno sigue.
web-learn-baseball-decks-water = { BOLD("Agua") } cancela como un Rey, pero nadie descarta y tu turno sigue.
web-learn-baseball-decks-air = { BOLD("Aire") } se descarta para robar dos, y tu turno sigue.
web-learn-baseball-decks-solitaire = En solitario juegas con ambos equipos, y ganas si gana el que batea primero.
web-tip-baseball-hit = Bateas primero. Bajo cada carta ves qué haría su batazo. Elige una y luego Batear.
web-tip-baseball-challenge = Ahora defiendes. Disputa un batazo con una carta que diga «frena», o permítelo y guarda tus cartas.
web-tip-baseball-cancel = Un Rey puede cancelar esto, y a tu rival le cuesta una carta. ¿Vale la pena gastarlo?
web-tip-baseball-discard = Un Rey canceló tu jugada, y eso te cuesta una carta. Descarta la más floja.
web-tip-baseball-order = Robas después de tu rival, así que pon la mejor carta en segundo lugar.
web-tip-baseball-allow = Toda acción espera una respuesta. Si no tienes ninguna, permítela.
web-tip-baseball-sacrifice = Tienes un corredor. Sacrifica cualquier carta y avanzará una base, incluso a home.
web-tip-baseball-pickoff = Una carta alta puede sorprender a un corredor, y una Jota siempre fuerza el out.
web-tip-baseball-relief = En defensa, pon cartas altas en home y primera para dificultar el bateo, o cambia dos cartas malas con un relevo.
web-tip-baseball-bases = Los batazos se comparan con la menor entre home y primera. Una carta baja en cualquiera de las dos alarga tus próximos batazos.

## browser/learn-combat

web-learn-combat-ours-race = { BOLD("La carrera") } es una regla nuestra, en la modalidad Rápida. Tienes cuatro superfichas pero solo cuatro fichas comunes, y cada jugada debe terminar más adelante de donde empezó. Ganas en cuanto tres superfichas estén en cualquier parte de tu meta. Las comunes no necesitan cruzar: sirven de apoyo para saltar.
web-learn-combat-ours-truce = { BOLD("La tregua") } es una regla nuestra, en las modalidades Rápida y Completa. Desde tu turno 61 ya no capturas, y una superficha rival en tu meta no te bloquea más que una ficha común.
web-learn-combat-aim = El objetivo
web-learn-combat-aim-picture = La posición inicial para dos
web-learn-combat-aim-caption = Las rojas salen de abajo y van hacia el diamante rojo de arriba.
web-learn-combat-aim-home = Empiezas en uno de los seis diamantes, tu { BOLD("casa") }, con doce { BOLD("fichas comunes") }, redondas, y cuatro { BOLD("superfichas") }, con forma de estrella. Llévalas todas antes que nadie al diamante opuesto, tu meta, pintada de tu color. En la modalidad Rápida tienes menos fichas comunes, y basta con que lleguen tres superfichas.
web-learn-combat-aim-spots = Sus cuatro esquinas doradas son tus { BOLD("supercasillas") }. Tus superfichas deben terminar ahí, y las comunes llenan el resto. Empieza quien saque el dado más alto, y en cada turno se mueve una ficha.
web-learn-combat-hops = Pasos y saltos
web-learn-combat-hops-picture = Una ficha común salta tres veces
web-learn-combat-hops-caption = Una jugada: tres saltos, sobre fichas de cualquiera.
web-learn-combat-hops-how = Una ficha { BOLD("da un paso") } a una casilla vecina vacía. O { BOLD("salta") } en línea recta sobre una ficha vecina, de quien sea, hasta la casilla vacía de detrás, y puede seguir saltando en cualquier dirección cuanto quiera. La ficha saltada se queda donde está.
web-learn-combat-hops-chains = Las cadenas largas ganan carreras, así que espacia tus fichas para que se sirvan de escalera. Solo puedes pasar si no puedes mover.
web-learn-combat-supers = Superfichas
web-learn-combat-supers-picture = Una superficha salta dos fichas y cae sobre una superficha rival
web-learn-combat-supers-caption = La superficha roja salta dos fichas y captura la azul.
web-learn-combat-supers-capture = Una superficha también puede saltar sobre { BOLD("dos fichas seguidas") }. Si cae sobre una superficha rival, la { BOLD("captura") } y la jugada termina. Hay tres excepciones:
web-learn-combat-supers-common = { BOLD("Una ficha común") } nunca se captura.
web-learn-combat-supers-spot = { BOLD("Una superficha en su propia supercasilla") } está a salvo.
web-learn-combat-supers-neighbour = { BOLD("Una superficha junto a la casilla de salida de la atacante") } está a salvo de ella, por cualquier ruta.
web-learn-combat-supers-last = Si pierdes tu última superficha, quedas fuera con todas tus fichas.
web-learn-combat-revival = Rescate
web-learn-combat-revival-picture = Una superficha llega a una supercasilla
web-learn-combat-revival-caption = Al llegar a una supercasilla recuperas una superficha capturada.
web-learn-combat-revival-how = Necesitas las cuatro superfichas para ganar. Cuando una de las tuyas llega a una supercasilla sin venir de otra, puedes devolver una superficha capturada a una casilla vacía de tu casa.
web-learn-combat-revival-again = Llegar antes de la captura no da nada, pero una superficha puede salir de su supercasilla y volver a llegar.
web-learn-combat-end = El final
web-learn-combat-end-score = Ganas si llenas tu meta o si no queda nadie más. La puntuación es la distancia que te falta, así que cuanto más baja, mejor.
web-learn-combat-end-blocking = { BOLD("Sin bloqueos.") } Desde tu turno 61, una casilla de tu meta con una ficha común rival cuenta como llena, siempre que no tengas superfichas capturadas.
web-learn-combat-end-limit = { BOLD("El límite de turnos.") } Al alcanzarlo (200 por jugador, si no se cambia), gana quien esté a menor distancia.
web-learn-combat-end-classic = { BOLD("El tablero clásico") } es el de las damas chinas de siempre: solo la estrella, diez fichas comunes por jugador y ninguna superficha.
web-tip-combat-start = Tus fichas son las más cercanas. Lleva tres de tus cuatro estrellas al diamante de tu color, arriba. Elige una ficha y luego una casilla iluminada.
web-tip-combat-capture = Una de tus superfichas puede capturar. Elige cada una y busca un aro punteado alrededor de una rival.
web-tip-combat-captured = Te capturaron una superficha. Lleva otra a una supercasilla dorada para recuperarla.
web-tip-combat-hop = Una ficha puede saltar sobre una vecina hasta la casilla vacía de detrás. Prueba con una de más atrás.
web-tip-combat-chain = Los saltos se encadenan en una sola jugada. Deja huecos de una casilla entre tus fichas, y las de atrás podrán cruzar el tablero.
web-tip-combat-supers = Las estrellas son superfichas. Pueden saltar dos fichas seguidas y capturar una superficha rival cayendo sobre ella.
web-tip-combat-score = El número junto a tu nombre es la distancia que te falta. Solo deben cruzar las superfichas, así que usa las fichas redondas como apoyo.

## browser/learn-cornerstones

web-learn-cornerstones-ours-goal = { BOLD("Estos objetivos") } son nuestros, y sustituyen a las 40 cartas de los inventores. El reparto del día mantiene las 40.
web-learn-cornerstones-aim = El objetivo
web-learn-cornerstones-aim-picture = La Piedra de Origen y cuatro pilares
web-learn-cornerstones-aim-caption = Las cinco cartas iniciales no tienen que seguirse entre sí.
web-learn-cornerstones-aim-goal = La primera carta es la Piedra de Origen, y las cuatro que la rodean son los { BOLD("pilares") }. Ganas si, al plantarte, hay en la mesa al menos { BOLD("40 cartas") }, o el objetivo que elegiste, y has { BOLD("construido") } sobre cada uno de los cuatro: es decir, has colocado una carta que lo sigue.
web-learn-cornerstones-aim-hand = Tienes tres cartas y puedes colocar cualquiera. Al robar, apartas las que queden y tomas las tres siguientes. Das tres vueltas al mazo, en el mismo orden.
web-learn-cornerstones-sequences = Escaleras
web-learn-cornerstones-sequences-picture = Tres escaleras que salen de un 5 de picas
web-learn-cornerstones-sequences-caption = El pilar 5♠ está abierto por todos los lados. El 7♣, solo hacia delante.
web-learn-cornerstones-sequences-open = Un pilar está abierto en las cuatro direcciones. Cualquier otra carta solo está abierta hacia delante, en el sentido de su escalera. Una carta numérica va en una casilla hacia la que haya alguna carta abierta, y debe seguir a todas las que lo estén.
web-learn-cornerstones-sequences-junctions = { BOLD("Cruces.") } Una carta que continúa dos escaleras a la vez queda abierta en las cuatro direcciones.
web-learn-cornerstones-sequences-dead-ends = { BOLD("Nada de callejones sin salida.") } Salvo que sea un cruce, una carta no puede toparse con otra que no la siga, excepto con un pilar.
web-learn-cornerstones-sequences-aces = { BOLD("Los ases") } son bajos donde sea legal; si no, son altos, por encima del Rey.
web-learn-cornerstones-courts = Nuevos pilares
web-learn-cornerstones-courts-picture = Tres figuras
web-learn-cornerstones-courts-caption = Una figura siempre tiene sitio.
web-learn-cornerstones-courts-anywhere = Una figura o un comodín va en cualquier casilla vacía junto a una carta, y es un nuevo pilar. Una figura solo construye sobre un pilar inicial si encajan su número y su palo.
web-learn-cornerstones-courts-signs = En la baraja Zodiaco, un signo va en cualquier casilla hacia la que haya una carta abierta, sigue a la que sea y también es un nuevo pilar.
web-tip-cornerstones-start = Coloca cartas hasta llenar la barra de arriba. Cada casilla abierta muestra el número que pide: elige una carta resaltada y luego una casilla iluminada.
web-tip-cornerstones-draw = Aquí no encaja nada, así que roba otras tres. Lo que apartes volverá a salir: hay tres vueltas en total.
web-tip-cornerstones-winning = Si te plantas ahora, ganas. O sigue, e intenta colocar toda la baraja.
web-tip-cornerstones-court = Una figura va junto a cualquier carta y abre escaleras nuevas. Déjale espacio, y no bloquees un pilar marcado con «!».
web-tip-cornerstones-stones = Para ganar debes construir sobre las cuatro cartas marcadas con «!». Empieza por ellas.
web-tip-cornerstones-directions = Los números crecen hacia arriba y decrecen hacia abajo. En ↖↘ también debe cambiar el color.
web-tip-cornerstones-junction = Una carta que continúa dos escaleras a la vez es un cruce, y se abre en todas las direcciones. Si quieres experimentar, puedes deshacer.

## browser/learn-fantan

web-learn-fantan-ours-spine = { BOLD("En Tronco,") } una carta fuera de la primera columna necesita una vecina a su izquierda o derecha. Así, guardarse una carta bloquea de verdad a los demás.
web-learn-fantan-aim = El objetivo
web-learn-fantan-aim-picture = Ocho cartas que se ramifican desde el 7 de diamantes
web-learn-fantan-aim-caption = El 9♠ toca dos cartas y sigue a ambas.
web-learn-fantan-aim-deal = Se reparten todas las cartas, y el 7♦ se coloca de inmediato. Por turnos, cada jugador coloca una carta junto a otra. Gana quien se quede antes sin cartas.
web-learn-fantan-aim-follow = Una carta debe seguir a { BOLD("todas las cartas que toca") }. Cualquiera puede abrir una rama. Si puedes colocar una carta, debes hacerlo; si no, pasas.
web-learn-fantan-courts = Figuras y comodines
web-learn-fantan-courts-picture = Una Jota, una Reina y un jóker
web-learn-fantan-courts-caption = Sus jugadas especiales nunca son obligatorias.
web-learn-fantan-courts-foundation = Si no te encaja nada, puedes colocar aparte una Jota, una Reina o un Rey como { BOLD("nueva base") }, sobre la que todos pueden jugar.
web-learn-fantan-courts-wild = Los jókers y los Ases Reales son comodines, y van junto a cualquier carta. La baraja As Real empieza con el 6♦, y la 500, con el 8♦.
web-learn-fantan-scoring = Puntuación
web-learn-fantan-scoring-round = Cerrar, es decir, quedarse sin cartas, da 25 puntos. Los demás suman 1 por carta colocada y restan 2 por carta en la mano. Si todos pasan seguidos, la ronda se bloquea y gana la mejor puntuación.
web-learn-fantan-scoring-target = Con un objetivo, normalmente 100, se juegan rondas hasta que alguien lidere en solitario con al menos ese total, o hasta completar 50.
web-learn-fantan-zodiac = La baraja Zodiaco
web-learn-fantan-zodiac-picture = Un signo de cada elemento
web-learn-fantan-zodiac-caption = Fuego, Tierra, Agua y Aire.
web-learn-fantan-zodiac-earth = Los signos de { BOLD("Tierra") } se colocan al repartir, como tres bases.
web-learn-fantan-zodiac-fire = Los signos de { BOLD("Fuego") } van junto a cualquier carta.
web-learn-fantan-zodiac-air = Los signos de { BOLD("Aire") } van donde encaje su palo, con el número que haga falta.
web-learn-fantan-zodiac-water = Los signos de { BOLD("Agua") } van donde encaje su número, sin importar el palo.
web-learn-fantan-zodiac-bonus = Si colocas tú los tres signos de un elemento, sumas 10 más.
web-learn-fantan-variants = Variantes
web-learn-fantan-variants-columns = { BOLD("Columnas libres.") } Arriba y abajo vale cualquier palo.
web-learn-fantan-variants-force = { BOLD("Fuerza Diamante.") } Puedes pasar cuando quieras, pero tras tres pases seguidos el siguiente jugador debe colocar una carta o robar una de una segunda baraja, mientras queden.
web-tip-fantan-start = Coloca todas tus cartas antes que nadie. Las resaltadas encajan en algún sitio: elige una y luego una casilla iluminada.
web-tip-fantan-foundation = No encaja nada, pero una figura puede abrir una nueva base. Elígela o pasa.
web-tip-fantan-pass = Ahora no te encaja nada, así que pasa.
web-tip-fantan-directions = Los números crecen hacia arriba y decrecen hacia abajo. En ↗↙ se mantiene el palo; en ↖↘ cambia el color.
web-tip-fantan-spine = En esta partida las filas solo crecen desde la columna central, carta a carta.
web-tip-fantan-joker = Un jóker va junto a cualquier carta, así que guárdalo para cuando no encaje nada más.
web-tip-fantan-touch = Una carta debe encajar con todas las que toca. Prueba una carta apagada en cualquier casilla y verás por qué no puede ir ahí.
web-tip-fantan-ends = Los ases y los Reyes son difíciles de colocar. Juega las cartas que abren camino a las tuyas, y guarda las que solo ayudan a otros.
web-tip-fantan-score = Quedarte sin cartas da 25 puntos, y cada carta en la mano resta 2. Se juegan rondas hasta que alguien lidere con 30.

## browser/learn-tomb

web-learn-tomb-ours-passes = { BOLD("La segunda vuelta") } es una regla nuestra, en la modalidad Relajada. Cuando el mazo esté vacío, elígelo para voltear el descarte, una sola vez.
web-learn-tomb-aim = El objetivo
web-learn-tomb-aim-picture = Un seis entre cuatro sietes, y cuatro celdas
web-learn-tomb-aim-caption = La tumba, las cuatro bases a sus lados y las cuatro celdas en sus puntas.
web-learn-tomb-aim-goal = Lleva las 52 cartas a cinco bases. Los palos no importan.
web-learn-tomb-aim-outer = { BOLD("Las cuatro bases exteriores") } empiezan con un 7 y suben hasta el Rey.
web-learn-tomb-aim-centre = { BOLD("La tumba,") } en el centro, empieza con un 6 y baja hasta el as, cuatro veces.
web-learn-tomb-play = El juego
web-learn-tomb-play-picture = El mazo, el descarte y un seis
web-learn-tomb-play-caption = El mazo, el descarte y los seises en espera.
web-learn-tomb-play-stock = Pasa las cartas del mazo al descarte, de una en una. Hay una sola vuelta, y del descarte solo se mueve la carta de arriba. Puede ir a una base, o esperar:
web-learn-tomb-play-cells = { BOLD("Las cuatro celdas") } guardan una carta cada una, la que sea.
web-learn-tomb-play-sixes = { BOLD("Los seises") } tienen su propia pila hasta que la tumba necesite uno.
web-learn-tomb-play-waiting = Una carta en espera solo puede salir hacia una base. Tu puntuación es el número de cartas en las bases.
web-tip-tomb-start = Lleva todas las cartas a las cinco bases doradas. Empieza sacando una carta del mazo, abajo a la izquierda.
web-tip-tomb-outer = Esta carta encaja en una base exterior. Esas suben del 7 al Rey, con cualquier palo.
web-tip-tomb-centre = Esta carta encaja en la tumba, en el centro, que baja del 6 al as cuatro veces.
web-tip-tomb-waiting = Una carta en espera ya puede ir a una base. Elige la del borde punteado.
web-tip-tomb-sixes = Los seises que sobran esperan en su propia pila, arriba a la derecha.
web-tip-tomb-cells = Las cuatro puntas guardan una carta cada una. Resérvalas para las que vayas a necesitar pronto, y deja el resto en el descarte.
web-tip-tomb-pass = Hay una sola vuelta. Una carta tapada solo reaparece cuando salen todas las que tiene encima.

## browser/learn

web-learn-title = Cómo jugar a { $game }
web-learn-invitation = Lo más rápido para aprender es una partida corta, con un consejo en cada turno.
web-learn-go-on = Seguir la partida guiada
web-learn-afresh = Empezar de nuevo
web-learn-begin = Jugar una partida guiada
web-learn-ways = Modalidades
web-learn-first-way = Tus primeras partidas son en la modalidad { BOLD($name) }. { $meaning }. Esta página explica las reglas originales y, al final, en qué cambia cada modalidad.
web-learn-way = { BOLD($name) }, unos { $minutes } min. { $meaning }.
web-learn-by-playing = Lo más rápido para aprender es jugar. La mesa marca tus jugadas, y Pista te sugiere una.
web-learn-play-bots = Jugar contra la máquina
web-learn-play-alone = Jugar ahora
web-learn-rules = Las reglas
web-learn-moves = Cómo hacer una jugada
web-learn-moves-how =
    { $isWritten ->
        [yes] Elige lo que esté marcado en la mesa, o usa un botón de al lado. También puedes escribir la jugada:
       *[no] Elige lo que esté marcado en la mesa, o usa un botón de al lado.
    }
web-learn-options = Opciones
web-learn-option = { BOLD($name) }: { $meaning }
web-guide = Guía
web-guide-watch = Mira la mesa. Ya llega tu turno.
web-guide-play-on = Sigue jugando. Habrá un consejo cuando pase algo nuevo.
web-guide-show = Ver una jugada
web-guide-end = Salir de la guía
web-guide-won = Bien jugado. Aquí termina la guía: ya sabes lo suficiente para una partida completa.
web-guide-lost = Aquí termina la guía. Hasta jugando bien se pierde a veces, así que repítela o sigue adelante.
web-guide-cut-short = La guía termina antes de tiempo. Repítela o sigue adelante.
web-guide-full-game = Jugar una partida completa
web-guide-again = Repetir la guía
web-guide-daily = Reparto del día
web-guide-invite = Invitar amigos
web-guide-progress = Consejo { $tip } de { $tips }
web-learn-grid-directions = Las cuatro direcciones
web-learn-grid-directions-picture = Las cuatro cartas que siguen al 7 de diamantes
web-learn-grid-directions-caption = Los números crecen hacia arriba. La columna va de abajo a la izquierda hasta arriba a la derecha.
web-learn-grid-directions-follows = Los rombos encajan en diagonal, así que la mesa está girada 45 grados. Una carta { BOLD("sigue") } a la que toca de esta forma:
web-learn-grid-directions-above =
    { $game ->
       *[fantan] { BOLD("↗ Arriba:") } un número más, del mismo palo.
        [cornerstones] { BOLD("↗ Arriba:") } un número más, de cualquier palo (o del mismo, en la versión difícil).
    }
web-learn-grid-directions-below =
    { $game ->
       *[fantan] { BOLD("↙ Abajo:") } un número menos, del mismo palo.
        [cornerstones] { BOLD("↙ Abajo:") } un número menos, de cualquier palo (o del mismo, en la versión difícil).
    }
web-learn-grid-directions-left = { BOLD("↖ Izquierda:") } un número más, del otro color.
web-learn-grid-directions-right = { BOLD("↘ Derecha:") } un número menos, del otro color.
web-learn-grid-directions-ends = La serie no vuelve a empezar al llegar al final. Un comodín sigue a cualquier carta, y cualquier carta lo sigue. Las esquinas de la mesa te recuerdan las cuatro direcciones.

## browser/lobby

web-lobby-invite = Invita a alguien
web-lobby-challenged = { $name } te desafía y te reservó un asiento.
web-lobby-waiting =
    { $players ->
        [one] Falta { $players } jugador
       *[other] Faltan { $players } jugadores
    }
web-lobby-asked = Esperando respuesta de { $names }
web-lobby-awaited = Aún sin volver: { $names }
web-lobby-you = tú
web-lobby-left = Saliste de la mesa.
web-lobby-start = Empezar con { $players }
web-lobby-removed = El anfitrión te expulsó de esta mesa.
web-lobby-seats = Asientos
web-lobby-empty = Libre
web-lobby-host = anfitrión
web-lobby-invited = con invitación
web-lobby-withdraw = Retirar la invitación a { $name }
web-lobby-remove = Quitar
web-lobby-no-clock-yet = Ningún reloj corre hasta que todos tengan esta página abierta.
web-lobby-add-bot = Añadir un bot
web-lobby-take-seat = Sentarse
web-lobby-leave = Salir
web-lobby-stand-down = Dejar de dirigir
web-lobby-rules = Leer las reglas
web-lobby-guest = Juegas como invitado

## browser/match

web-match-not-a-code = Un código de invitación tiene 6 u 8 letras y cifras.
web-match-not-shown = No se puede mostrar esta partida
web-match-never-began = Esta partida no llegó a empezar
web-match-new-table = Probar en otra mesa
web-match-setting = Preparando la mesa…
web-table-size =
    { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
web-match-tournament = Torneo
web-match-club = Club
web-match-source = Volver a la repetición
web-match-rules = Reglas
web-match-sound = Sonido
web-match-copy-link = Copiar enlace a esta partida
web-match-your-turn = Tu turno.
web-match-sending = Enviando tu jugada…
web-match-opening = La posición inicial.
web-match-tab-your-turn = Tu turno · { $game }
web-match-to-move = Juega { $name }.
web-seats = Jugadores
web-seat-you = tú
web-seat-away = ausente
web-seat-holiday = vuelve el { $day }
web-seat-bot-plays = sigue un bot
web-seat-timed-out = sin tiempo
web-seat-left = se fue
web-seat-resigned = se rindió
web-seat-chance = { $percent }% de ganar
web-control-hint = Pista
web-control-undo = Deshacer
web-control-take-back = Deshacer
web-control-costly = Pedir una pista o deshacer deja este intento fuera de la clasificación del día.
web-control-abort = Anular
web-control-abort-is-free = El juego aún no está en marcha, así que nadie gana ni pierde.
web-control-resign = Rendirse
web-control-hint-anyway = ¿Pedir pista?
web-control-undo-anyway = ¿Deshacer?
web-control-really-abort = ¿La anulas?
web-control-really-resign = ¿Te rindes?
web-control-resign-loses =
    { $rated ->
        [yes] Perderás, y cuenta para tu rating.
       *[no] Perderás.
    }
web-control-resign-ranks =
    { $rated ->
        [yes] Quedarás detrás de quienes sigan jugando, y cuenta para tu rating.
       *[no] Quedarás detrás de quienes sigan jugando.
    }
web-control-source = Repetición
web-control-draw = Empate
web-typed-move = Escribir una jugada
web-typed-move-field = Jugada
web-typed-move-play = Jugar
web-offer =
    { $stance ->
        [asking]
            { $offer ->
               *[draw] Ofreciste empate.
                [takeback] Pediste deshacer tu jugada.
                [rematch] Pediste la revancha.
            }
       *[asked]
            { $offer ->
               *[draw] { $name } ofrece empate.
                [takeback] { $name } pide deshacer su jugada.
                [rematch] { $name } quiere la revancha.
            }
        [agreed]
            { $offer ->
               *[draw] Aceptaste el empate.
                [takeback] Aceptaste deshacer la jugada.
                [rematch] Aceptaste la revancha.
            }
    }
web-offer-asker-gone = { $name } quiere la revancha, pero dejó la mesa.
web-offer-some-gone =
    { $stance ->
        [asking] Pediste la revancha
       *[asked] { $name } quiere la revancha
        [agreed] Aceptaste la revancha
    }, pero { $count ->
        [one] { $gone } dejó la mesa.
       *[other] { $gone } dejaron la mesa.
    }
web-offer-accept = Aceptar
web-offer-withdraw = Retirar
web-offer-decline = Rechazar
web-offer-lapses-by-move =
    { $offer ->
       *[draw] La oferta de empate caduca porque { $name } sigue jugando
        [takeback] La petición de deshacer caduca porque { $name } sigue jugando
        [rematch] La oferta de revancha caduca porque { $name } sigue jugando
    }
web-offer-lapses-by-takeback =
    { $offer ->
       *[draw] La oferta de empate caduca porque se deshace un turno
        [takeback] La petición de deshacer caduca porque se deshace un turno
        [rematch] La oferta de revancha caduca porque se deshace un turno
    }
web-offer-lapses-by-forfeit =
    { $offer ->
       *[draw] La oferta de empate caduca porque { $name } queda fuera
        [takeback] La petición de deshacer caduca porque { $name } queda fuera
        [rematch] La oferta de revancha caduca porque { $name } queda fuera
    }
web-news = Novedades
web-moves = Jugadas
web-news-hint = Pista: { $advice }.
web-news-your-deadline = Tienes { $time } para jugar.
web-news-deadline = { $name } tiene { $time } para jugar.
web-move-by = { $mover } { $deed }
web-news-two-moves = { $first }. Luego { $deed }.
web-stopped = { $words }.
web-replay-slider = Jugada
web-replay-first = Posición inicial
web-replay-previous = Jugada anterior
web-replay-pause = Pausar
web-replay-play = Reproducir
web-replay-next = Jugada siguiente
web-replay-last = Posición final
web-replay-copy-link = Copiar enlace a esta posición
web-replay-played = Aquí se jugó: { $move }
web-replay-fault =
    { $judgement ->
       *[inaccuracy] una imprecisión
        [mistake] un error
        [blunder] un error grave
    }
web-replay-review = Analizar
web-replay-play-on = Jugar desde aquí
web-replay-failed = No se pudo cargar la jugada { $ply }. Reintentando…
web-talk = Jugadas y chat
web-talk-more = Más
web-talk-watching = { $spectators } mirando
web-chat = Chat
web-chat-unread = { $lines }{ $unseen }
    .unseen = sin leer
web-chat-empty = Aún no hay mensajes.
web-chat-send = Enviar
web-chat-message = Mensaje
web-chat-spectator = mirando
web-call-to-start = Te esperan para empezar en { $game }
web-call-to-move = Tu turno en { $game }
web-call-under-way = Partida de { $game } en curso
web-call-time-low = Te queda poco tiempo en { $game }
web-call-challenge = Te desafían a { $game }
web-call-seat-lost = Perdiste tu asiento en { $game }.

## browser/moderation

web-desk-closed = Para moderadores
web-desk-closed-why = Estas páginas son para los moderadores, que nombra el operador de este servidor. Si lo eres, inicia sesión.
web-desk-sections = Secciones de moderación
web-desk-open-reports = Denuncias
web-desk-closed-reports = Cerradas
web-desk-log = Historial
web-desk-players = Jugadores
web-desk-no-section = Moderación no tiene esa sección.
web-desk-more = Ver más
web-desk-match = La partida, si es pública
web-queue-empty =
    { $closed ->
        [yes] No se ha cerrado ninguna denuncia.
       *[no] No hay denuncias pendientes.
    }
web-queue-refresh = Actualizar
web-queue-about =
    { $subject ->
        [chat] Un mensaje de { $player }
        [name] El nombre de { $player }
       *[other] La conducta de { $player }
    }
web-queue-filed = Denuncia de { $reporter }, del { $time }. Se conserva hasta el { $day }.
web-queue-gone = una cuenta eliminada
web-queue-evidence = El chat en aquel momento
web-queue-earlier =
    { $lines ->
        [one] Ver { $lines } mensaje anterior
       *[other] Ver { $lines } mensajes anteriores
    }
web-queue-no-evidence = No había mensajes.
web-queue-outcome = Qué se hizo
web-queue-details = Pruebas y resolución
web-said-reported = denunciado
web-said-removed = retirado
web-said-remove = Retirar el mensaje «{ $text }»
web-act-remove-line = Retirar el mensaje
web-act-silence = Silenciar
web-act-rename = Renombrar
web-act-ban = Suspender
web-act-dismiss = Desestimar
web-act-title =
    { $kind ->
        [remove_line] Retirar un mensaje de { $name }
        [silence] Silenciar a { $name }
        [rename] Renombrar a { $name }
        [ban] Suspender a { $name }
       *[dismiss] Desestimar la denuncia sobre { $name }
    }
web-act-effect =
    { $kind ->
        [remove_line] Solo lo verán los moderadores.
        [silence] Podrá jugar, pero no chatear.
        [rename] Deberá conservar el nuevo nombre durante el tiempo que elijas.
        [ban] Pierde el acceso, y su nombre y sus mensajes dejan de ser públicos. Sus partidas se dan por perdidas, y no se recuperan al revertir la suspensión.
       *[dismiss] La denuncia se cierra sin ninguna medida contra el jugador.
    }
web-act-name = Nuevo nombre
web-act-name-help = Déjalo vacío para asignar uno neutro.
web-act-term = Duración
web-act-hour = Una hora
web-act-day = Un día
web-act-week = Una semana
web-act-month = 30 días
web-act-for-good = Para siempre
web-act-reason = Motivo
web-act-reason-help =
    { $told ->
        [yes] Se le comunica al jugador y queda registrado con tu nombre.
       *[no] Queda registrado con tu nombre.
    }
web-act-done = Hecho y registrado.
web-acts-empty = Aún no se ha tomado ninguna medida.
web-acts-none = No se le ha aplicado ninguna medida.
web-acts-entry =
    { $kind ->
        [remove_line] { $by } retiró un mensaje de { $player }
        [silence] { $by } silenció a { $player } { $term }
        [rename] { $by } renombró a { $player }, que debe conservar el nombre { $term }
        [ban] { $by } suspendió a { $player } { $term }
        [dismiss] { $by } desestimó una denuncia sobre { $player }
       *[other] { $by } aplicó una medida a { $player }
    }
web-acts-operator = El operador
web-acts-former =
    { $kind ->
        [rename] Nombre anterior: { $former }
       *[other] El mensaje: { $former }
    }
web-acts-reason = Motivo: { $reason }
web-acts-undone = { $by } la revirtió el { $time }.
web-acts-over = Ya venció.
web-acts-undo = Revertir
web-acts-undo-title = Revertir esta medida
web-acts-undo-effect =
    { $kind ->
        [remove_line] El mensaje vuelve a mostrarse.
        [silence] Podrá volver a chatear.
        [rename] Recupera su nombre anterior si está libre, y puede elegir otro.
        [ban] Podrá volver. Las partidas que se dieron por perdidas no cambian.
        [dismiss] La denuncia vuelve a la cola.
       *[other] Deja de tener efecto.
    }
web-search-label = Un nombre, su comienzo o un id
web-search-submit = Buscar
web-search-help = También encuentra invitados y cuentas suspendidas.
web-search-none = Ningún jugador se llama así.
web-search-cut = Estos son los primeros { $players }. Escribe más letras del nombre para encontrar a otros.
web-dossier-failed = No se puede mostrar este expediente
web-dossier-since = Aquí desde el { $day }
web-dossier-reports =
    { $reports ->
        [one] { $reports } denuncia
       *[other] { $reports } denuncias
    }
web-dossier-moderator = moderador
web-dossier-banned = cuenta suspendida { $term }
web-dossier-silenced = sin chat { $term }
web-dossier-name-locked = debe conservar este nombre { $term }
web-dossier-profile = Perfil público
web-dossier-matches = Partidas
web-dossier-untouchable = Solo el operador puede tomar medidas contra un moderador.
web-dossier-said = Qué dijo
web-dossier-said-nothing = No ha dicho nada.
web-dossier-acts = Qué se hizo

## browser/options

web-option-name =
    { $name ->
        [board] Tablero
        [max_turns] Máx. de turnos
        [race] Carrera
        [deck] Baraja
        [jokers] Jókers
        [columns] Columnas
        [branches] Ramas
        [diamond_force] Fuerza Diamante
        [target] Objetivo
        [innings] Entradas
        [league] Liga
        [passes] Vueltas
        [goal] Objetivo
       *[other] { $written }
    }
web-option-value =
    { $value ->
        [diamond] Diamantes
        [classic] Clásico
        [standard] Estándar
        [royal-ace] As Real
        [zodiac] Zodiaco
        [suit] Mismo palo
        [any] Cualquier palo
        [free] Libres
        [spine] Tronco
       *[other] { $written }
    }

## browser/orders

web-orders =
    { $count ->
        [0] Órdenes
       *[other] Órdenes ({ $count })
    }
web-orders-about = Se juegan por ti al instante, aunque no estés. Nadie más las ve.
web-orders-standing = Orden permanente
web-orders-ask = Ninguna: preguntarme siempre
web-orders-planned = Jugadas planeadas
web-orders-withdraw =
    { $last ->
        [yes] Quitar { $move }
       *[no] Quitar { $move } y las jugadas siguientes
    }
web-orders-move = Planear una jugada
web-orders-add = Añadir
web-orders-plan-help = Cada una se juega en su turno, si entonces es legal. Se cancelan si juegas a mano.

## browser/outage

web-outage =
    { $cause ->
        [offline] No tienes conexión.
       *[server] El servidor no responde.
    }

## browser/paging

web-page-range = { $from }–{ $to } de { $count }
web-page-previous = Página anterior
web-page-next = Página siguiente
web-page-find = Buscar un jugador
web-page-nobody = Nadie se llama así.

## browser/people

web-people-names = Nombres
web-people-unknown-id = Ese jugador no existe.
web-people-unknown-name = Ningún jugador registrado, ni invitado con quien hayas jugado, se llama «{ $name }».
web-people-invite-by-name = Invitar por nombre
web-people-invite = Invitar
web-people-no-name = Escribe primero el nombre de un jugador.

## browser/presets

web-presets = Modalidad
web-preset-length = unos { $minutes } min
web-presets-change = Cambiar las opciones
web-presets-none = Este juego tiene una sola modalidad, sin opciones.

## browser/print

web-print-title = Imprime y juega
web-print-lead = Estos juegos nacieron en una mesa. Aquí tienes las cartas, el tablero y las reglas en PDF, tal como se ven en pantalla.
web-print-paper = Papel
web-print-paper-name =
    { $paper ->
       *[a4] A4
        [letter] Carta
    }
web-print-paper-help = Imprime a tamaño real, sin «ajustar a la página». Las piezas miden lo mismo en ambos.
web-print-no-paper = Ningún papel tiene el nombre de esta dirección. Elige uno abajo.
web-print-decks = Barajas
web-print-decks-about = Ocho cartas de 73 × 92 mm por hoja, con dos jókers, dorsos y marcas de corte. Imprime a doble cara en papel grueso, volteando por cualquier borde.
web-print-standard = Baraja estándar
web-print-royal-ace = Baraja As Real
web-print-500 = Baraja 500
web-print-zodiac = Baraja Zodiaco
web-print-boards = Tableros de Combate Diamante
web-print-boards-about = Seis páginas cada uno: el tablero entero, sus cuatro partes a tamaño real con casillas cada 20 mm, y fichas para seis jugadores.
web-print-diamond = Tablero de diamantes
web-print-classic = Tablero clásico
web-print-sheets = Hojas de reglas
web-print-sheets-about = Todo lo que necesitas en la mesa, en una página por juego (en inglés).

## browser/profile

web-profile-since =
    { $guest ->
        [yes] Cuenta de invitado desde el { $day }
       *[no] Juega desde el { $day }
    }
web-profile-failed = No se puede mostrar este perfil
web-profile-holiday = De vacaciones; vuelve el { $day }.
web-profile-blocked = Bloqueaste a esta persona.
web-profile-recent = Partidas recientes
web-profile-no-matches = Ninguna todavía.
web-profile-search = Buscar en todas sus partidas
web-profile-rating = Rating
web-profile-won = Victorias
web-profile-lost = Derrotas
web-profile-drawn = Empates
web-profile-streak = Racha
web-profile-best-streak = Mejor racha
web-profile-graph =
    { $matches ->
        [one] Rating de { $from } a { $to } en { $matches } partida
       *[other] Rating de { $from } a { $to } en { $matches } partidas
    }
web-profile-rivalry = Contra ti
web-profile-higher = Quedaste delante
web-profile-lower = Quedaste detrás
web-profile-level = Mismo puesto
web-profile-rivalry-help = Se compara tu puesto con el suyo en cada partida terminada. En una mesa de tres o más, quedar delante no implica haber ganado.
web-profile-together = Partidas en común

## browser/puzzles

web-puzzle-title = Problema
web-puzzle-terms = { $game } · rating { $rating }
web-puzzle-brief = Tu rating { $rating } · racha { $streak }
web-puzzle-not-shown = No se puede mostrar este problema
web-puzzle-you = Tú
web-puzzle-rival = Tu rival
web-puzzle-waste = { BOLD("Descarte, desde arriba:") } { $cards }
web-puzzle-stock = { BOLD("Mazo, desde arriba:") } { $cards }
web-puzzle-aside =
    { $passes ->
        [one] { BOLD("Apartadas, para una vuelta más:") } { $cards }
       *[other] { BOLD("Apartadas, para las próximas vueltas:") } { $cards }
    }
web-puzzle-last-pass = Esta es la última vuelta.
web-puzzle-no-cards = nada
web-puzzle-feedback = Tu intento
web-puzzle-stage =
    { $stage ->
       *[begun] Encuentra la jugada.
        [right] Vas bien. Sigue así.
        [wrong] No es esa.
        [solved] ¡Resuelto!
        [shown] La solución: posición { $position } de { $positions }.
    }
web-puzzle-unrated = Ya lo intentaste, así que no puntúa.
web-puzzle-rated = Primer intento: rating { $change }.
web-puzzle-reply = Tu rival { $deed }
web-puzzle-tried = Probaste: { $advice }.
web-puzzle-answer =
    { $others ->
        [0] Lo correcto: { $advice }.
        [one] Lo correcto: { $advice }. También sirve otra jugada.
       *[other] Lo correcto: { $advice }. También sirven otras { $others } jugadas.
    }
web-puzzle-solution = Ver la solución
web-puzzle-really-solution = ¿Quieres verla?
web-puzzle-counts-as-failed = El problema contará como fallado.
web-puzzle-again = Reiniciar
web-puzzle-skip = Otro problema
web-puzzle-next = Siguiente problema
web-puzzle-no-other = Ahora mismo es el más adecuado para ti. Inténtalo o elige otro juego.
web-puzzle-your-rating = Tu rating
web-puzzle-solved = Resueltos
web-puzzle-solved-of = { $solved } de { $tried }
web-puzzle-streak = Racha
web-puzzle-best-streak = Mejor racha
web-puzzle-streak-means = Resuelve el problema de cada día para alargar tu racha. Solo puntúa tu primer intento en cada problema.
web-puzzle-solved-today = Ya resolviste el problema de hoy. Habrá otro a medianoche UTC.
web-puzzle-more = Más problemas
web-puzzle-rules = Cómo jugar a { $game }

## browser/quick

web-quick-title = Partida rápida
web-quick-lead = Juega con gente de rating parecido que eligió las mismas reglas y el mismo reloj.
web-quick-preset = Reglas: { $name }, unos { $minutes } min
web-quick-rated = Puntuable
web-quick-programs = Aceptar también cuentas de bot
web-quick-programs-help = Programas de otras personas. Llevan la marca «bot».
web-quick-looking = Buscando jugadores: { $terms }
web-quick-others = { $count } más en espera
web-quick-held = Dejaste varias partidas recientes antes de que arrancaran, así que esperarás { $time } más para emparejarte.
web-quick-bots = Jugar con bots
web-quick-cancel = Cancelar
web-quick-ended = La búsqueda terminó porque empezó otra partida tuya en vivo.
web-quick-go-to-match = Ir a esa partida
web-quick-back = Volver

## browser/recovery

web-recover-title = Recuperar el acceso
web-recover-by-code = Con tu código de recuperación
web-recover-code = Código de recuperación
web-recover-code-help = El que guardaste al registrarte, o el último que creaste.
web-recover-submit = Guardar la contraseña
web-recover-done = Se guardó tu contraseña y se cerró la sesión en tus otros dispositivos.
web-recover-by-mail = Con tu dirección de correo
web-recover-mail-help = La que confirmaste para tu cuenta.
web-recover-mail-submit = Enviarme un enlace
web-recover-mailed = Si alguna cuenta confirmó { $address }, hay un enlace en camino. Sirve durante una hora.
web-recover-neither = ¿Tienes la sesión abierta en otro dispositivo? En su página de cuenta, en Seguridad, «Pasar al teléfono» inicia sesión en este. Si no, consulta a quien administra este servidor.
web-link-incomplete = Este enlace está incompleto. Vuelve a abrirlo, o cópialo entero en la barra de direcciones.
web-link-to-account = Ir a tu cuenta
web-reset-title = Elige una nueva contraseña
web-reset-lead = Se cerrará la sesión en tus otros dispositivos.
web-reset-again = Pedir otro enlace
web-confirm-title = Confirma tu dirección
web-confirm-done = Tu dirección está confirmada.
web-unsubscribe-title = Desactivar las notificaciones por correo
web-unsubscribe-why = Tu dirección sigue en tu cuenta, así que aún sirve para restablecer la contraseña.
web-unsubscribe-submit = Desactivarlas todas
web-unsubscribe-done = Ya no recibirás notificaciones por correo.
web-link-choose = Elegir tus notificaciones
web-link-title = Iniciar sesión en este dispositivo
web-link-replaces = Este navegador tiene abierta la sesión de { $name }. El enlace la cierra aquí e inicia la de quien lo creó.
web-link-loses = Este navegador usa la cuenta de invitado { $name }, que tiene partidas. El enlace inicia la sesión de quien lo creó y, salvo que esa cuenta de invitado esté también en otro dispositivo, perderás esas partidas para siempre.
web-link-stay = Seguir como estoy
web-link-switch = Usar el enlace
web-link-done = Iniciaste sesión como { $name }.

## browser/reference

web-reference-title = Referencia de la API
web-reference-commands = Comandos del socket
web-reference-messages = Mensajes del socket
web-reference-document = El documento OpenAPI
web-reference-search = Buscar
web-reference-routes = Rutas
web-reference-needs-token = Requiere un token Bearer.
web-reference-types = Tipos
web-reference-no-type = Ningún tipo tiene el nombre de esta dirección.
web-reference-or = { $first } o { $rest }
web-reference-and = { $first } y { $rest }
web-reference-list = lista de { $type }
web-reference-map = mapa de { $type }
web-reference-anything = cualquier valor
web-reference-optional = opcional
web-reference-one-of = Uno de
web-reference-with-fields = Con los campos de { $type }.

## browser/reports

web-line-mute = Ignorar
web-line-mute-help = Oculta lo que dice, en todos los chats.
web-line-muted = Ahora ignoras a { $name }. Puedes deshacerlo en la página de tu cuenta.
web-line-block = Bloquear
web-line-block-help = Además le impide desafiarte, seguirte o unirse a tus mesas. No se le avisa.
web-line-blocked = Bloqueaste a { $name }. Puedes deshacerlo en la página de tu cuenta.
web-line-report-help = Avisa a los moderadores.
web-report = Denunciar
web-report-title = Denunciar a { $name }
web-report-subject = Qué denuncias
web-report-chat = Este mensaje
web-report-name = El nombre
web-report-player = Su conducta
web-report-reason = Qué pasó
web-report-remark = Algo que añadir (opcional)
web-report-help = Solo los moderadores ven la denuncia, con tu nombre y una copia del chat.
web-report-submit = Enviar la denuncia
web-report-sent = Gracias. Los moderadores ya tienen tu denuncia, que se conserva hasta el { $day }.
web-report-dossier = Abrir su expediente

## browser/review

web-review = Análisis
web-review-close = Cerrar el análisis
web-review-working = El entrenador está repasando las jugadas…
web-review-summary = Resumen
web-review-next =
    { $first ->
        [yes] Primera jugada clave
       *[no] Siguiente jugada clave
    }
web-review-graph = Probabilidad de ganar, jugada a jugada
web-review-seat-chance = { $name } { $percent }%
web-review-graph-value =
    { $moves ->
        [0] Al empezar: { $chances }
       *[other] Tras la jugada { $moves }: { $chances }
    }
web-review-fault =
    { $judgement ->
       *[inaccuracy] Jugada { $move }, imprecisión
        [mistake] Jugada { $move }, error
        [blunder] Jugada { $move }, error grave
    }
web-review-better = Mejor: { $advice }.
web-review-mattered =
    { $moves ->
        [0] Ninguna jugada cambió mucho las probabilidades.
        [one] Hubo una jugada clave.
       *[other] Hubo { $moves } jugadas clave.
    }
web-review-yours =
    { $blunders ->
        [0]
            { $mistakes ->
                [0] No cometiste ningún error.
                [one] Cometiste un error, pero no fue grave.
               *[other] Cometiste { $mistakes } errores, ninguno grave.
            }
        [one]
            { $mistakes ->
                [0] Cometiste un error grave y ningún otro.
                [one] Cometiste un error grave y otro menor.
               *[other] Cometiste un error grave y { $mistakes } menores.
            }
       *[other]
            { $mistakes ->
                [0] Cometiste { $blunders } errores graves y ningún otro.
                [one] Cometiste { $blunders } errores graves y uno menor.
               *[other] Cometiste { $blunders } errores graves y { $mistakes } menores.
            }
    }
web-review-your-luck =
    { $luck ->
        [good] Las cartas sumaron un { $points }% a tu probabilidad.
        [bad] Las cartas restaron un { $points }% a tu probabilidad.
       *[even] Tu suerte no fue ni buena ni mala.
    }
web-review-key-moves = Jugadas clave
web-review-counts = El juego de cada jugador
web-review-judgements =
    { $judgement ->
       *[inaccuracy] Imprecisiones
        [mistake] Errores
        [blunder] Errores graves
    }
web-review-luck = Suerte
web-review-luck-means = La suerte es la probabilidad de ganar que dieron o quitaron las cartas. Cada jugada se juzga solo por lo que podía saber quien la hizo.

## browser/shared-table

web-shared-pick = Tu turno. Elige algo que esté marcado.
web-shared-press = Tu turno. Elige una jugada.
web-shared-choose = Elige un lugar iluminado.
web-shared-choose-or-pick = Elige un lugar iluminado, o algo con borde punteado.
web-shared-which =
    { $mayGoOn ->
        [yes] Haz esta jugada, o sigue a un lugar iluminado.
       *[no] ¿Qué jugada?
    }
web-shared-stuck = Eso no tiene jugada ahora.
web-shared-no-move = Ninguna jugada empieza ahí.
web-shared-not-there = Eso no es parte de esta jugada. Elige un lugar iluminado.
web-shared-can-play = Aún quedan jugadas.
web-shared-moves = Jugadas posibles
web-shared-cloth = En la mesa
web-shared-hand = Mano de { $owner }
web-shared-holds = { $place }: { $contents }
web-shared-owned = { $thing } de { $owner }
web-shared-back = Una carta boca abajo
web-shared-empty = nada
web-shared-face-down =
    { $cards ->
        [one] { $cards } carta boca abajo
       *[other] { $cards } cartas boca abajo
    }
web-shared-top =
    { $under ->
        [0] { $top }
       *[other] { $top }, sobre { $under } más
    }
web-shared-noted = { $state }, con la marca { $note }
web-shared-touched = { $state }, en la última jugada
web-shared-target = { $state }. Mover aquí
web-shared-buried = Las pilas, de arriba abajo
web-shared-toward = { BOLD($value) } de { $goal }

## browser/story

web-term-rated = Puntuable
web-term-paused = En pausa hasta el { $day }
web-term-organiser = Mesa de { $name }
web-term-chat-seats = Chat para jugadores
web-term-chat-off = Sin chat
web-term-private = Privada
web-term-practice = Práctica
web-term-assisted = Asistida
web-term-deal =
    { $deal ->
       *[winnable] Reparto con solución
        [daily] Reparto del día
    }
web-term-option = { $option }: { $value }
web-verdict-aborted = Anulada
web-verdict-not-won = Sin victoria
web-verdict-drawn = Empate
web-verdict-yours =
    { $tense ->
       *[present]
            { $count ->
                [one] Has ganado
               *[other] Compartes la victoria
            }
        [past]
            { $count ->
                [one] Ganaste
               *[other] Compartiste la victoria
            }
    }
web-verdict-theirs =
    { $tense ->
       *[present]
            { $count ->
                [one] Gana { $names }
               *[other] Ganan { $names }
            }
        [past]
            { $count ->
                [one] Ganó { $names }
               *[other] Ganaron { $names }
            }
    }
web-ending-played-out = Se jugó hasta el final.
web-ending-agreement = Se acordó el empate.
web-ending-only-bots = Solo quedaban bots.
web-ending-no-deal = No se encontró un reparto con solución.
web-ending-expired = La sala no llegó a usarse.
web-ending-deserted = Todos salieron de la sala.
web-ending-declined = Todas las invitaciones se rechazaron o se retiraron.
web-ending-judged = Se acabó el tiempo, así que se decidió según la posición.
web-ending-operator = El operador le puso fin.
web-ending-unknown = El servidor le puso fin.
web-ending-resignation =
    { $who ->
        [you] Te rendiste.
        [named] Por rendición de { $names }.
       *[unknown] Alguien se rindió.
    }
web-ending-time-out =
    { $who ->
        [you] Te quedaste sin tiempo.
        [named] Se agotó el tiempo de { $names }.
       *[unknown] Alguien se quedó sin tiempo.
    }
web-ending-no-first-move =
    { $who ->
        [you] No hiciste tu primera jugada a tiempo.
        [named] La primera jugada de { $names } no llegó a tiempo.
       *[unknown] Alguien no hizo su primera jugada a tiempo.
    }
web-ending-left =
    { $who ->
        [you] Te fuiste antes de que arrancara el juego.
        [named] Por la salida de { $names } antes de que arrancara el juego.
       *[unknown] Alguien se fue antes de que arrancara el juego.
    }
web-ending-by-default = Todos los rivales quedaron fuera o se rindieron.
web-result = Resultado
web-result-sealed = El reparto sigue oculto mientras lo juegan otras mesas.
web-result-rematch-shut = Su revancha no admite espectadores.
web-result-to-rematch = Ir a la revancha
web-result-new-deal = Nuevo reparto
web-result-rematch = Revancha
web-result-step =
    { $isUp ->
        [yes] Subir al nivel { $step }
       *[no] Probar el nivel { $step }
    }
web-result-challenge = Nuevo desafío
web-result-daily-board = Clasificación de hoy
web-result-rating = Rating { $rating }
web-series =
    { $draws ->
        [0] Partida { $number } de la serie: { $tally }
        [one] Partida { $number } de la serie: { $tally }, { $draws } empate
       *[other] Partida { $number } de la serie: { $tally }, { $draws } empates
    }
web-series-wins = { $name } { $wins }
web-result-counts = Cuenta para la clasificación del día.
web-barred-not-first = Fuera de la clasificación del día: solo cuenta tu primer intento.
web-barred-assisted = Fuera de la clasificación del día: pediste una pista o deshiciste una jugada.
web-barred-private = Fuera de la clasificación del día: la partida es privada.
web-barred-aborted = Fuera de la clasificación del día: se anuló.
web-barred-overlapped = Fuera de la clasificación del día: empezaste otro intento antes de terminar.
web-barred-late = Fuera de la clasificación del día: terminó después de su día.
web-row-waits-for-you = Te espera
web-row-unavailable = No se puede abrir
web-row-your-turn = Tu turno
web-row-lobby =
    { $joinable ->
        [yes] Unirse · { $taken }/{ $seats }
       *[no] En espera · { $taken }/{ $seats }
    }
web-row-invited = con invitación: { $names }
web-row-under-way =
    { $role ->
       *[watch] Mirar · jugada { $move }
        [hosting] Diriges · jugada { $move }
        [playing] Jugando · jugada { $move }
        [out] Estás fuera · jugada { $move }
        [replaced] Un bot juega por ti · jugada { $move }
    }

## browser/table

web-table = Mesa
web-table-pass = Pasar
web-table-draw = Robar
web-hint-pass = pasar
web-hint-button = elegir «{ $move }»
web-hint-picks = elegir { $picks }
web-hint-then = { $first }, luego { $next }
web-outside-seats =
    { $varies ->
        [yes] De { $fewest } a { $most } jugadores
       *[no]
            { $most ->
                [1] Para un jugador
               *[other] { $most } jugadores
            }
    }
web-table-cards =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
web-patience-stop = Plantarse y ganar
web-patience-end = Terminar
web-patience-give-up = Rendirse
web-patience-really-stop = ¿Te plantas?
web-patience-really-give-up = ¿Te rindes?
web-patience-can-play =
    { $winning ->
        [yes] Aún puedes jugar una carta y mejorar tu puntuación.
       *[no] Aún puedes jugar una carta, y perderías la partida.
    }
web-patience-can-draw =
    { $winning ->
        [yes] Aún puedes robar cartas y mejorar tu puntuación.
       *[no] Aún quedan cartas por robar, y perderías la partida.
    }
web-patience-progress = { BOLD($cards) } de { $goal } cartas
web-patience-stock = { BOLD("En el mazo:") } { $cards }
web-hint-stop = plantarse aquí
web-patience-unit =
    { $score ->
        [one] carta
       *[other] cartas
    }
web-grid = Cartas en la mesa
web-grid-zoom-out = Alejar
web-grid-fit = Ver toda la mesa
web-grid-zoom-in = Acercar
web-compass = Las cuatro direcciones
web-compass-left = { BOLD("Izq. +1") } otro color
web-compass-above =
    { $sameSuit ->
       *[yes] { BOLD("Arriba +1") } mismo palo
        [no] { BOLD("Arriba +1") } palo libre
    }
web-compass-below =
    { $sameSuit ->
       *[yes] { BOLD("Abajo −1") } mismo palo
        [no] { BOLD("Abajo −1") } palo libre
    }
web-compass-right = { BOLD("Der. −1") } otro color
web-grid-beside =
    { $side ->
       *[above] por encima de { $neighbour }
        [below] por debajo de { $neighbour }
        [left] a la izquierda de { $neighbour }
        [right] a la derecha de { $neighbour }
    }
web-grid-card = { $card } en { $cell }
web-grid-card-badged = { $card } en { $cell }, { $meaning }
web-grid-lay = Colocar { web-grid-beside }, en { $cell }
web-hint-lay-beside = colocar { $card } { web-grid-beside }
web-hint-lay-at = colocar { $card } en { $cell }
web-grid-pick =
    { $mayPass ->
        [yes] Tu turno. Elige una carta o pasa.
       *[no] Tu turno. Elige una carta.
    }
web-grid-can-found = Esta figura puede abrir su propia base.
web-grid-choose = Elige una casilla iluminada.
web-grid-no-fit = Esa carta no encaja. Pruébala en una casilla para ver por qué.

## browser/terms

web-term-for-good = para siempre
web-term-until = hasta el { $time }

## browser/tomb

web-tomb-tagline = Solitario
web-tomb-blurb = Sube desde los sietes y baja desde los seises, en una sola vuelta a la baraja.
web-tomb-choose-or-turn =
    { $again ->
        [yes] Elige un lugar iluminado o empieza otra vuelta.
       *[no] Elige un lugar iluminado o saca del mazo.
    }
web-tomb-choose = Elige un lugar iluminado.
web-tomb-pick = Puedes mover una carta con borde punteado.
web-tomb-turn =
    { $again ->
        [yes] Elige el mazo vacío para empezar otra vuelta.
       *[no] Saca una carta del mazo.
    }
web-tomb-stuck = No se puede mover nada más.
web-tomb-hint-turn =
    { $again ->
        [yes] voltear el descarte para otra vuelta
       *[no] sacar una carta del mazo
    }
web-tomb-hint-move = mover { $card } de { $from } a { $to }
web-tomb-the-pile =
    { $place ->
       *[tomb] la tumba
        [ne] la esquina noreste
        [se] la esquina sureste
        [sw] la esquina suroeste
        [nw] la esquina noroeste
        [n] la celda norte
        [e] la celda este
        [s] la celda sur
        [w] la celda oeste
        [sixes] la pila de seises
        [waste] la pila de descarte
    }
web-tomb-in-stock =
    { $passes ->
        [0]
            { $cards ->
                [one] { $cards } carta en el mazo
               *[other] { $cards } cartas en el mazo
            }
        [one] Mazo { $cards }, una vuelta más
       *[other] Mazo { $cards }, { $passes } vueltas más
    }
web-tomb-over-all = Todas las cartas llegaron a las bases.
web-tomb-over-short = Terminó con { $score } de { $goal } cartas en las bases.
web-tomb-pile =
    { $place ->
       *[tomb] La tumba
        [ne] Esquina noreste
        [se] Esquina sureste
        [sw] Esquina suroeste
        [nw] Esquina noroeste
        [n] Celda norte
        [e] Celda este
        [s] Celda sur
        [w] Celda oeste
        [sixes] Seises
        [waste] Descarte
    }
web-tomb-holds = { web-tomb-pile }: { $top }
web-tomb-takes = { web-tomb-pile }: { $top }, pide { $rank }
web-tomb-turn-over = Mazo vacío: voltear el descarte para otra vuelta
web-tomb-stock =
    { $cards ->
        [one] Mazo, { $cards } carta: sacar una
       *[other] Mazo, { $cards } cartas: sacar una
    }

## browser/tournament-form

web-plan-title = Nuevo torneo
web-plan-submit = Crear el torneo
web-plan-name = Nombre
web-plan-game = Juego
web-plan-seats = Jugadores por mesa
web-plan-format = Formato
web-plan-rounds = Rondas
web-plan-rounds-help = Si lo dejas vacío, se juegan las justas para que haya un ganador: 6 con 30 jugadores.
web-plan-best-of = Partidas por eliminatoria
web-plan-duplicate-help = Todas las mesas reciben el mismo reparto, y se te compara con quienes tuvieron tus cartas.
web-plan-untimed = Sin reloj ni límite por ronda, una sola ausencia detiene la ronda.
web-plan-more = Inicio, límites y rating
web-plan-start = Hora de inicio
web-plan-start-help = Déjala vacía para empezar con un botón.
web-plan-length = Duración
web-plan-limit = Límite por ronda
web-plan-limit-help = Las partidas que lo superen se deciden según la posición.
web-plan-break = Pausa entre partidas
web-plan-rated-help = Las partidas cuentan para el rating, y no se admiten bots.
web-plan-unit = { $field }: unidad
web-plan-units =
    { $unit ->
        [seconds] segundos
       *[minutes] minutos
        [hours] horas
        [days] días
    }

## browser/tournament-list

web-events-title = Torneos
web-events-lead = Los jugadores se unen con un enlace. El servidor los empareja y lleva la puntuación.
web-events-new = Organizar un torneo
web-events-mine = Tuyos
web-events-waiting = Inscripción abierta
web-events-playing = En curso
web-events-finished = Terminados
web-events-none = Ninguno por ahora.
web-events-older = Ver anteriores
web-events-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
web-events-state =
    { $status ->
        [waiting] Sin empezar
        [playing] En curso
       *[other] Terminado
    }
web-events-round = Ronda { $round }
web-events-round-of = Ronda { $round } de { $rounds }
web-format =
    { $format ->
        [swiss] Suizo
        [race] Carrera
        [round_robin] Liga
        [knockout] Eliminación
        [arena] Arena
       *[other] Torneo
    }
web-format-how =
    { $format ->
        [swiss] Todos juegan todas las rondas, contra rivales con puntos parecidos.
        [race] Todos juegan el mismo reparto en cada ronda.
        [round_robin] Todos contra todos.
        [knockout] Quien pierde una eliminatoria queda fuera.
        [arena] Juega todas las partidas que puedas hasta que se acabe el tiempo.
       *[other] El servidor empareja a los jugadores.
    }
web-events-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
web-events-best-of = Al mejor de { $count }
web-events-seats = Mesas de { $seats }
web-events-duplicate = Repartos duplicados
web-events-limit = { $time } por ronda
web-span-seconds = { $count } s
web-span-minutes = { $count } min
web-span-hours = { $count } h
web-span-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }

## browser/tournament

web-event-not-shown = No se puede mostrar este torneo
web-event-maybe-closed = El torneo de un club cerrado solo lo ven sus miembros.
web-event-organiser = Organizado por { $name }
web-event-invite = Invitar jugadores
web-event-members-only = Solo pueden inscribirse los miembros de { $club }.
web-event-back = Volver al torneo
web-event-to-standings = Ir al torneo
web-event-over = El torneo terminó.
web-event-waiting = Esperando el inicio
web-event-paused = En pausa
web-event-ending =
    { $ending ->
        [no_pairing] Terminado: no quedaba nadie por emparejar
        [stopped] Terminado antes de tiempo
        [cancelled] Cancelado
       *[other] Terminado
    }
web-event-stage =
    { $left ->
        [0] Final
        [1] Semifinales
        [2] Cuartos de final
       *[other] Ronda { $round }
    }
web-event-tables =
    { $count ->
        [0] Ninguna mesa en juego
        [one] { $count } mesa en juego
       *[other] { $count } mesas en juego
    }
web-event-starts-in = Empieza en { $time }
web-event-next-in = Próximas partidas en { $time }
web-event-ends-in = Termina en { $time }
web-event-own = Tu participación
web-event-not-in = No te has inscrito para jugar.
web-event-enter = Inscribirse
web-event-enter-club = Unirse al club e inscribirse
web-event-closed = Ya es tarde para inscribirse.
web-event-in = Ya estás dentro. Deja esta página abierta y te llevará a tu mesa.
web-event-bye = Te toca descansar. Deja esta página abierta para tu próxima partida.
web-event-at-table = Tu partida está en juego.
web-event-to-table = Ir a tu mesa
web-event-missed = Faltaste a una partida, así que no se te está emparejando.
web-event-withdrawn = Te retiraste.
web-event-removed = Un organizador te expulsó.
web-event-out = Quedaste fuera.
web-event-return = Volver a jugar
web-event-withdraw = Retirarse
web-event-really-withdraw = ¿Te retiras?
web-event-withdraw-loses = Perderás tu eliminatoria cuando toque su próxima partida.
web-event-own-place = Tu puesto: { $rank } de { $count }
web-run-title = Organización
web-run-start = Empezar
web-run-pause = Pausar
web-run-resume = Reanudar
web-run-paused = Las partidas siguen, pero no hay nuevos emparejamientos.
web-run-end = Terminar ya
web-run-cancel = Cancelarlo
web-run-really-end = ¿Ponerle fin?
web-run-end-warning = Las partidas sin terminar se deciden según la posición. No se puede reabrir.
web-run-cancel-warning = No se puede reabrir.
web-run-screen = Proyector
web-run-bots = Añadir bots
web-run-bots-count = Cuántos
web-run-bots-help = Déjalo vacío para completar la última mesa.
web-run-help = Elige un nombre para expulsar a ese jugador. Los resultados se corrigen en «{ web-event-pairings }».
web-run-remove = Expulsar del torneo
web-run-really-remove = ¿Expulsar?
web-run-let-back = Readmitir
web-run-let-back-named = Readmitir a { $name }
web-run-let-back-done = { $name } puede volver a inscribirse.
web-run-removed = Expulsados
web-run-correct = Corregir
web-run-correct-named = Corregir el resultado de { $names }
web-run-correct-title = Corregir un resultado
web-run-correct-save = Guardar el resultado
web-run-correct-ends = Esta partida sigue en juego, y terminará al guardar.
web-run-correct-help = El registro de la partida y los ratings no cambian.
web-run-result = Resultado
web-run-wins = Gana { $name }
web-run-draw = Empate
web-run-both-lose = Ambos pierden
web-run-points = Puntos de { $name }, de 0 a 1
web-event-show = Mostrar
web-event-players = Jugadores
web-event-standings = Clasificación
web-event-nobody = Aún no se ha inscrito nadie.
web-event-place = Puesto
web-event-player = Jugador
web-event-points = Puntos
web-event-profile = Perfil
web-event-podium = Podio
web-event-podium-more = y { $count } más
web-event-own-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
web-entrant-state =
    { $state ->
        [withdrawn] se retiró
        [paused] en pausa
        [removed] expulsión
       *[other] fuera
    }
web-tiebreak =
    { $tiebreak ->
        [buchholz] Buchholz
        [sonneborn_berger] Sonneborn–Berger
        [wins] Victorias
        [score] Marcador
       *[other] Desempate
    }
web-tiebreak-short =
    { $tiebreak ->
        [buchholz] Bh
        [sonneborn_berger] SB
       *[other] { web-tiebreak }
    }
web-tiebreak-how =
    { $tiebreak ->
        [buchholz] { BOLD("Bh") }, Buchholz: la suma de los puntos de tus rivales. En una mesa más grande cuenta su promedio.
        [sonneborn_berger] { BOLD("SB") }, Sonneborn–Berger: lo mismo, multiplicando cada uno por los puntos que sacaste en esa partida.
        [wins] { BOLD("Victorias") }: las partidas que ganaste.
        [score] { BOLD("Marcador") }: la suma de tus puntuaciones en el juego.
       *[other] Un desempate que esta página no conoce.
    }
web-event-pairings = Emparejamientos
web-event-round = Ronda
web-event-bracket = Cuadro
web-event-from-round = Desde
web-event-undecided = Por decidir
web-event-through = avanza
web-pairing-bye = Descansa
web-pairing-playing = En juego
web-pairing-sealed = Espera a las otras mesas
web-pairing-watch = Mirar
web-pairing-play = Jugar
web-pairing-replay = Repetición
web-pairing-link = { $action }: { $names }
web-pairing-note =
    { $note ->
        [no_show] Incomparecencia
        [judged] Decidida según la posición
        [void] Anulada; cuenta como empate
        [corrected] Corregido
       *[other] Resultado inusual
    }
web-event-about = Cómo funciona
web-scoring-duel = Una victoria o un descanso da 1 punto, y un empate, medio.
web-scoring-places = Sumas la fracción de tu mesa a la que superas: 1 por el primer puesto y 0 por el último.
web-scoring-duplicate = Todas las mesas de una ronda tienen el mismo reparto. Sumas de 0 a 1, según a cuántos superes de quienes tuvieron tus cartas. Los repartos y los puntos se muestran cuando termina la última mesa.
web-scoring-race = Sumas de 0 a 1, según a cuántos participantes superes: cuenta primero ganar, luego hasta dónde llegas y, entre ganadores, la rapidez. Los repartos y los puntos se muestran cuando termina el último jugador.
web-scoring-deals = Todos reciben los mismos repartos en el mismo orden, y cada uno ganado da 1 punto.
web-scoring-ties = Una eliminatoria igualada tiene hasta dos partidas más; después avanza el mejor cabeza de serie.
web-scoring-no-show = Si faltas a una partida, la pierdes y no se te empareja hasta que vuelvas.
web-scoring-tiebreaks = A igualdad de puntos se desempata así, en este orden:
web-event-export = Exportar { $kind }
web-event-on-screen = Mostrar en un proyector
web-screen-join = Escanea para unirte
web-screen-follow = Escanea para seguirlo
web-screen-full = Pantalla completa
web-screen-hold = Fijar esta página

## browser/ui

web-loading = Cargando…
web-try-again = Reintentar
web-back-to-games = Volver a los juegos
web-part-not-loaded = No se pudo cargar esta parte.
web-part-reload = Recargar
web-copied = Copiado.
web-copy-by-hand = Copia esto: { $text }
web-qr-code = Código QR del enlace de invitación
web-bot-levels = Bots
web-game-tabs = Juegos
web-bot-level =
    { $level ->
        [easy] Fácil
       *[normal] Normal
        [hard] Difícil
    }
web-ladder-step =
    { $standing ->
        [suggested] Nivel { BOLD($step) } · sugerido
        [beaten] Nivel { BOLD($step) } · superado
       *[untried] Nivel { BOLD($step) }
    }
web-ladder-spoken =
    { $standing ->
        [suggested] Nivel { $step } de { $steps }, { web-bot-level }, sugerido
        [beaten] Nivel { $step } de { $steps }, { web-bot-level }, superado
       *[untried] Nivel { $step } de { $steps }, { web-bot-level }
    }
web-game-tab =
    { $game ->
       *[combat] Combate { $long }
        [fantan] Fantán { $long }
        [baseball] Béisbol { $long }
        [cornerstones] Pilares
        [tomb] Tumba { $long }
    }
    .long =
        { $game ->
           *[combat] Diamante
            [fantan] Ramificado
            [baseball] Diamante
            [tomb] de Napoleón
        }
web-password-field-help = Al menos 8 caracteres.
web-password-field-show = Mostrarla
web-password-field-again = Repítela
web-password-fields-differ = Las contraseñas no coinciden.
web-name-guest = invitado
web-name-program = bot
web-name-seat = Asiento { $seat }
web-name-bot =
    { $level ->
        [easy] Bot fácil
       *[normal] Bot normal
        [hard] Bot difícil
    }
web-name-bot-numbered = { web-name-bot } { $number }
web-name-step = nivel { $step }
web-name-stand-in = Bot por { $name }
web-seat-mark =
    { $seat ->
        [1] Asiento 1, rombo
        [2] Asiento 2, aro
        [3] Asiento 3, triángulo
        [4] Asiento 4, cruz
        [5] Asiento 5, media luna
        [6] Asiento 6, cuadrado
        [7] Asiento 7, estrella
        [8] Asiento 8, barras
       *[other] Asiento { $seat }
    }
web-clock-none = Sin reloj
web-clock-days =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
web-clock-minutes =
    { $increment ->
        [0] { $minutes } min
       *[other] { $minutes } min + { $increment } s
    }
web-clock-seconds =
    { $increment ->
        [0] { $seconds } s
       *[other] { $seconds } s + { $increment } s
    }
web-days-and-hours = { $days }d { $hours }h

## terminal/account

term-account-recover = Olvidé mi contraseña
term-account-preferences = Desafíos y notificaciones
term-account-email = Dirección de correo
term-account-holiday = Vacaciones
term-account-devices = Dispositivos: pasar al teléfono o cerrar sesión
term-account-recovery-code = Crear otro código de recuperación
term-account-use-link = Usar un enlace de un correo u otro dispositivo
term-account-bot = Marcar esta cuenta como bot
term-go-ahead = Continuar
term-recovery-title = Código de recuperación
term-recovery-code = Tu código de recuperación: { $code }
term-recovery-code-advice = Guárdalo bien. Con tu nombre permite cambiar la contraseña, y solo se muestra esta vez.
term-recovery-replaces = El código anterior, si lo había, deja de servir.
term-ask-recovery-code = Código de recuperación:
term-no-recovery-code = en la entrada estándar falta la línea del código de recuperación
term-recover-by-code = Usar mi código de recuperación
term-recover-by-mail = Recibir un enlace por correo
term-recover-name = El nombre de la cuenta.
term-recover-code = En mayúsculas o minúsculas, con o sin guiones.
term-recover-address = La dirección confirmada de la cuenta.
term-set-password = Elegir una nueva contraseña
term-reset-asked = Si alguna cuenta confirmó { $address }, hay un enlace en camino.
term-reset-next = Para usarlo: lozenge recover 'ENLACE'
term-use-link = Usar el enlace
term-field-link = Enlace
term-link-meaning = Pega el enlace entero, de un correo o de otro dispositivo.
term-bad-link = Ese enlace no sirve. Debe terminar en # y un código.
term-other-link =
    { $page ->
        [link] ese enlace inicia sesión en un dispositivo: úsalo con `lozenge login`
        [reset] ese enlace cambia la contraseña: úsalo con `lozenge recover`
       *[other] ese enlace es para el correo: úsalo con `lozenge account email`
    }
term-devices = Dispositivos
term-device-add = Iniciar sesión en otro dispositivo
term-device-used = usado el { $moment }
term-device-logged-out = Se cerró su sesión.
term-device-link-advice = Escanea o abre esto en el otro dispositivo, o úsalo con `lozenge login`. Da acceso a tu cuenta a un dispositivo hasta el { $moment }, así que no se lo muestres a nadie.
term-device-link-local = Solo este equipo llega a esta dirección. Para un teléfono, indica en --server la que usaría él.
term-qr-too-large = El código QR necesita una ventana más grande.
term-email-title = Correo
term-email-none = No has indicado ninguna dirección.
term-email =
    { $state ->
        [queued] { $address } aún no está confirmada. Su enlace está por enviarse.
        [delayed] { $address } aún no está confirmada. El servidor de correo no responde; el enlace saldrá cuando vuelva.
        [refused] El servidor de correo rechazó { $address }.
        [sent] { $address } aún no está confirmada. Su enlace ya se envió.
        [confirmed] { $address } está confirmada.
       *[other] { $address }
    }
term-email-next = Para confirmarla, abre el enlace, o: lozenge account email 'ENLACE'
term-email-confirmed = La dirección está confirmada.
term-email-stopped = Ya no se enviarán notificaciones por correo.
term-no-mail = Este servidor no envía correo.
term-email-paste = Pegar el enlace de confirmación
term-email-set = Indicar una dirección
term-email-remove = Quitar la dirección
term-mail-link = Enviar el enlace
term-field-address = Dirección
term-address-meaning = Para avisarte cuando no estás, y por si olvidas la contraseña.
term-preferences = Desafíos y notificaciones
term-save = Guardar
term-saved = Se guardaron tus preferencias.
term-challengers =
    { $who ->
        [registered] jugadores registrados y amigos
        [friends] personas a las que sigues
        [nobody] nadie
       *[anyone] cualquiera
    }
term-who-may-challenge = Quién puede desafiarte: { $who }
term-shown-online =
    { $shown ->
        [yes] Quienes te siguen ven si estás en línea o jugando.
       *[no] Nadie ve si estás en línea o jugando.
    }
term-field-challengers = Desafíos de
term-challengers-meaning = Quién puede desafiarte. Alguien a quien bloqueaste nunca puede.
term-field-show-online = Estado visible
term-show-online-meaning = Si quienes te siguen ven cuándo estás en línea o jugando.
term-channel-none = sin aviso
term-channel-inbox = buzón
term-channel-push = push
term-channel-email = correo
term-kind =
    { $kind ->
        [your_turn] Tu turno
        [time_low] Poco tiempo
        [challenge] Un desafío
        [challenge_declined] Un rechazo
        [match_began] Empieza partida
        [match_ended] Termina partida
       *[moderated] Moderación
    }
term-kind-meaning =
    { $kind ->
        [moderated] Cómo se te avisa. Esto llega al buzón elijas lo que elijas.
       *[other] Cómo se te avisa. El push va a los navegadores que lo permiten, y el correo, a una dirección confirmada.
    }
term-holiday-title = Vacaciones
term-holiday-left = Días de vacaciones restantes este año: { $left } de { $days }.
term-holiday-on = Estás de vacaciones hasta que empiece el { $day } (UTC). { $left }
term-holiday-off = No estás de vacaciones. { $left }
term-holiday-meaning = Las vacaciones pausan tus partidas por días o sin reloj. Tus rivales ven el día de regreso.
term-holiday-take = Tomar vacaciones
term-holiday-change = Cambiar el día de regreso
term-holiday-end = Volver ahora
term-field-back-on = Regreso
term-back-on-meaning = Un día en UTC, como 2026-03-01, o una duración, como 5d.
term-mark-as-bot = Marcar como bot
term-bot-meaning = Para una cuenta con la que juega un programa. La marca aparece junto al nombre y no se puede quitar.
term-bot-confirm = esto marca a { $name } como bot para siempre: añade --yes

## terminal/clubs

term-club-title = { $name } (código del club: { $code })
term-club-members =
    { $members ->
        [one] { $members } miembro
       *[other] { $members } miembros
    }
term-club-closed =
    { $closed ->
        [yes] solo para miembros
       *[no] abierto a todos
    }
term-role =
    { $role ->
        [organiser] organiza
        [removed] sin acceso
       *[member] miembro
    }
term-own-role =
    { $role ->
        [organiser] Organizas este club.
        [removed] Un organizador te expulsó.
       *[member] Eres miembro.
    }
term-member-silenced = sin chat
term-member-managed = cuenta del club
term-club-standings-empty = Ninguna partida del club tiene resultado todavía.
term-bad-club = un club se indica por su código, su enlace o su id, o por su nombre si eres miembro
term-several-clubs = varios de tus clubes se llaman { $name }: indica uno de { $ids }
term-clubs-empty = Aún no hay clubes. Para crear uno: lozenge club create NOMBRE
term-club-join = Para unirse desde una terminal: lozenge club join { $invite }
term-club-code-hidden = solo los organizadores tienen el enlace de un club cerrado
term-club-lobbies-empty = No hay salas abiertas. Para abrir una: lozenge host combat --club { $club }
term-club-left = Dejaste el club.
term-disband-confirm = esto disuelve { $club } para siempre; añade --yes para continuar
term-club-disbanded = El club se disolvió.
term-names-ask = Escribe o pega los nombres, uno por línea, y termina con Ctrl-D.
term-names-too-long = { $file } es demasiado largo para una lista de nombres
term-names-not-text = { $file } no es texto UTF-8
term-slip-club = Club
term-slip-server = Entra en
term-slips-once = Cada contraseña solo se muestra esta vez, pero puedes generar otra.
term-managed-delete-confirm = esto elimina la cuenta de { $name } para siempre; añade --yes para continuar
term-managed-deleted = Se eliminó la cuenta de { $name }.
term-home-clubs = Clubes
term-home-clubs-meaning = Tus clubes y los abiertos a todos.
term-clubs-none = Aún no hay clubes.
term-club = Club
term-club-become-member = Unirse
term-club-invite = Invitar gente
term-club-settings = Ajustes
term-club-leave = Dejar el club
term-club-disband = Disolver
term-club-lobbies-none = No hay salas abiertas.
term-club-new = Crear un club
term-club-save = Guardar
term-club-name-meaning = Hasta 60 caracteres.
term-field-closed = Cerrado
term-club-closed-meaning = Quien no es miembro no ve nada de un club cerrado, y necesita su código para unirse.
term-club-chat-meaning = Si hay chat en sus mesas.
term-field-new-code = Nuevo código
term-club-new-code-meaning = Los enlaces anteriores dejan de servir.
term-leave-question = ¿Dejar { $club }?
term-disband-question = ¿Disolver { $club } para siempre?
term-members = Miembros
term-members-advice = Para crear cuentas desde una lista: lozenge club accounts add { $club }
term-member-profile = Ver el perfil
term-member-silence = Silenciar en el club
term-member-unsilence = Volver a permitir el chat
term-member-promote = Nombrar organizador
term-member-demote = Dejar como miembro normal
term-member-remove = Expulsar del club
term-member-readmit = Readmitir
term-member-reset = Generar otra contraseña
term-member-delete = Eliminar la cuenta
term-reset-question = ¿Dar a { $name } otra contraseña? La anterior deja de servir.
term-delete-question = ¿Eliminar la cuenta de { $name } para siempre?

## terminal/coach

term-bad-move-number = indica el número de una jugada, contando desde 1
term-bad-puzzle = escribe daily, next, un juego o el id de un problema
term-no-puzzles-of = no hay problemas de { $game }
term-no-such-puzzle = { $name } no es un juego, y como id no se puede obtener
term-not-finished =
    { $status ->
        [aborted] la partida se anuló, así que no hay resultado que analizar
        [waiting] la partida no había empezado cuando se guardó
       *[playing] la partida seguía en juego cuando se guardó
    }
term-review-stopped = el análisis se detuvo antes de terminar
term-practice-no-seat = los asientos van del 0 al { $last }
term-practice-needs-input = tus jugadas se leen de la entrada estándar, así que el registro debe estar en un archivo
term-practice-over = ahí la partida ya terminó; elige una jugada anterior
term-practice-no-undo = aún no has hecho ninguna jugada
term-review = Análisis
term-review-progress = Analizando [{ $bar }] { $percent }%
term-percent = { $percent }%
term-review-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
term-review-chances = { $name }: probabilidad de ganar, del { $from }% al { $to }%
term-review-counts =
    { $blunders ->
        [one] { $blunders } error grave
       *[other] { $blunders } errores graves
    }, { $mistakes ->
        [one] { $mistakes } error
       *[other] { $mistakes } errores
    }, { $inaccuracies ->
        [one] { $inaccuracies } imprecisión
       *[other] { $inaccuracies } imprecisiones
    }
term-review-luck = suerte { $luck }%
term-review-luck-meaning = La suerte es la probabilidad de ganar que dieron o quitaron las cartas. Cada jugada se juzga solo por lo que podía saber quien la hizo.
term-review-key-moves =
    { $moves ->
        [0] Ninguna jugada costó mucho.
        [one] La jugada clave (▲)
       *[other] Las { $moves } jugadas clave (▲)
    }
term-review-verdict =
    { $kind ->
        [blunder] Jugada { $number }, { $name }: { $notation } es un error grave, que costó un { $loss }% de victoria.
        [mistake] Jugada { $number }, { $name }: { $notation } es un error, que costó un { $loss }% de victoria.
        [inaccuracy] Jugada { $number }, { $name }: { $notation } es una imprecisión, que costó un { $loss }% de victoria.
        [best] Jugada { $number }, { $name }: { $notation } es también la del entrenador.
       *[good] Jugada { $number }, { $name }: { $notation } costó poco.
    }
term-review-reason = { $reason }.
term-review-played = se jugó
term-review-better = mejor
term-review-coachs = sugerida
term-review-better-marked = Mejor: { $notation }.
term-review-to-see = Para ver una en el tablero: lozenge analyse { $source } --move { $number }
term-review-to-practise = Para reintentarla: lozenge practise { $source } --move { $number }
term-review-orders = `review { $number }` muestra una jugada en el tablero, y `practise { $number }` la reintenta.
term-review-working = Analizando { $percent }%
term-review-heading = Probab., { $ply } / { $last }
term-review-no-key-move = Ninguna jugada costó mucho.
term-review-summary = Resumen
term-does-review = análisis
term-does-play-on = jugar
term-does-next-key-move = jugada clave
term-does-summary = resumen
term-button-review = analizar
term-button-source = volver al análisis
term-practice-you = Tú
term-practice-thinking = Pensando…
term-practice-won = Has ganado
term-practice-undo = deshacer tu última jugada
term-practice-again = Escribe `undo` o `quit`.
term-desk-your-move = Te toca.
term-desk-over = ya terminó (`help` muestra todo lo que puedes escribir)
term-desk-quit = salir
term-home-puzzles = Problemas
term-home-puzzles-meaning = El problema del día, y más de tu nivel.
term-puzzle-title =
    { $daily ->
        [yes] Problema del día, { $id }: { $game }, rating { $rating }
       *[no] Problema { $id }: { $game }, rating { $rating }
    }
term-puzzle-rival = Rival
term-puzzle-tried =
    { $outcome ->
        [solved] Ya lo resolviste antes, así que no puntúa.
       *[failed] Ya lo intentaste antes, así que no puntúa.
    }
term-puzzle-right = Correcto. Sigue así.
term-puzzle-wrong = No es { $notation }.
term-puzzle-solved = ¡Resuelto!
term-puzzle-answers =
    { $count ->
        [one] La respuesta es { $moves }.
       *[other] Sirve cualquiera de estas: { $moves }.
    }
term-puzzle-rating = Tu rating { $rating }
term-puzzle-streak =
    { $days ->
        [one] racha de { $days } día
       *[other] racha de { $days } días
    }
term-puzzle-tally = Resueltos al primer intento: { $solved } de { $tried }. Mejor racha: { $best }.
term-puzzle-try-again = Prueba otra jugada, o escribe `solution`.
term-puzzle-what-next = Escribe `next`, `again` o `quit`.
term-puzzle-order-solution = rendirse y ver la solución
term-puzzle-order-again = reiniciar este problema
term-puzzle-order-next = pasar a otro problema
term-puzzle-daily =
    { $solved ->
        [yes] Problema del día (resuelto)
       *[no] Problema del día
    }
term-puzzle-next = El siguiente problema de tu nivel
term-puzzle-next-of = El siguiente problema de { $game }
term-puzzle-by-id = Buscar un problema por su id
term-puzzle-id = Id
term-puzzle-id-meaning = Está en el título del problema.
term-puzzle-lead-solution = Solución
term-puzzle-lead-missed = Reinténtalo
term-does-next-puzzle = siguiente
term-does-again = reiniciar
term-button-solution = solución
term-button-next-puzzle = siguiente

## terminal/commands

term-failed = lozenge: { $error }
term-advice-log-in = Esta sesión caducó o se cerró. Para volver a entrar: lozenge login NOMBRE
term-advice-register = Para organizar, añade primero una contraseña: lozenge register NOMBRE
term-advice-start-server = Para iniciar un servidor aquí: `lozenge-server` (desde el código: `cargo run`).
term-advice-other-server = Para usar otro, indica `--server HOST:PUERTO` o define LOZENGE_SERVER.
term-error-cause = { $error }: { $cause }
term-error-unreachable = ningún servidor responde en { $server }: { $reason }
term-error-lost = se perdió la conexión con el servidor: { $reason }
term-error-unexpected = la respuesta no es de un servidor de Lozenge que este cliente conozca: { $reason }
term-error-backlog = hay demasiados comandos esperando al servidor
term-error-invite = una partida se indica por su código de invitación, de 6 u 8 letras y cifras, o por su id
term-cannot-read = no se puede leer { $file }
term-cannot-write = no se puede escribir { $file }
term-bad-clock = escribe minutos+segundos (5+3, o 30s+1), días por jugada (3d), o none
term-bad-level = la dificultad de un bot es easy, normal o hard
term-bad-strength = la dificultad de un bot es easy, normal o hard, o un nivel del { $bottom } al { $top }
term-mixed-steps = una sala se abre con todos sus bots en un mismo nivel, o todos con dificultades por nombre: añade allí los demás con `bot NIVEL`
term-bad-format = los formatos son ndjson, csv y seats-csv
term-bad-day = escribe la fecha como año-mes-día, por ejemplo 2026-03-01
term-bad-return = escribe el día de regreso como año-mes-día, por ejemplo 2026-03-01, o una duración, como 5d
term-bad-span = escribe horas, días o semanas, como 12h, 3d o 2w
term-bad-profile = el nombre de un perfil tiene de 1 a 32 letras, cifras, espacios, `-` o `_`
term-bad-word = palabra desconocida `{ $word }`; se esperaba una de { $known }
term-several-guests = varios invitados se llaman { $name }: indica uno de { $ids }
term-lobbies-empty = No hay salas abiertas. Abre una con `lozenge host combat`.
term-live-empty = No hay partidas públicas en juego.
term-matches-empty = No tienes partidas abiertas.
term-history-empty = No se encontró ninguna partida.
term-history-more = Hay más: añade --cursor { $cursor }
term-unavailable = no se puede abrir
term-unavailable-because = { $game }: { $reason }
term-status =
    { $status ->
        [waiting] en espera
        [playing] en juego
        [aborted] se anuló
       *[finished] terminó
    }
term-nothing-to-resume = no tienes partidas abiertas: prueba `lozenge play combat`
term-ratings-empty = Aún no hay partidas puntuables.
term-versus = { $player } contra { $opponent }
term-versus-all = todos
term-versus-note = En una mesa de cualquier tamaño, quedar delante del otro cuenta como victoria.
term-games-alone = { $id }: { $name }, 1 jugador
term-games-seats = { $id }: { $name }, de { $min } a { $max } jugadores
term-games-exactly = { $id }: { $name }, { $seats } jugadores
term-games-offline = Estos son los juegos incluidos. El servidor de { $server } no respondió, y puede tener más.
term-unknown-game = juego desconocido { $name }: los juegos son { $games }
term-unknown-game-offline = juego desconocido { $name }: los juegos son { $games }, más los que tenga el servidor de { $server }, que no respondió
term-games-preset = --preset { $id }
term-games-option = -o { $option }=…  { $meaning }
term-games-default = { $values }; por defecto, { $default }
term-games-no-default = { $values }; por defecto, sin valor
term-no-such-source = { $source } no es un archivo, y como partida no se puede obtener
term-replay-too-short =
    { $moves ->
        [one] el registro solo tiene { $moves } jugada
       *[other] el registro solo tiene { $moves } jugadas
    }
term-no-rules = este programa no tiene las reglas de { $game }, así que no puede calcular sus posiciones
term-no-rules-try-match = { $reason }; `lozenge replay`, `analyse` y `practise` pueden pedírselas a su servidor si indicas la partida { $id }
term-replay-unchecked =
    { $moves ->
        [one] { $standing }. { $moves } jugada, según el servidor.
       *[other] { $standing }. { $moves } jugadas, según el servidor.
    }
term-replay-needs-screen = --step requiere la pantalla completa
term-replay-seat = { $name }: { $standing }
term-replay-to-move = Juega { $name }
term-replay-checked =
    { $moves ->
        [one] { $standing }. { $moves } jugada comprobada.
       *[other] { $standing }. { $moves } jugadas comprobadas.
    }
term-hint-too-late = la partida ya terminó, así que no hay nada que jugar
term-verify-no-proof = el registro no tiene prueba
term-verify-passed = ok  { $check }
term-verify-secret = El secreto coincide con el compromiso { $commitment }
term-verify-seed = La semilla se deriva del secreto y los nonces
term-verify-redeals =
    { $deals ->
        [one] El servidor descartó { $deals } reparto hasta encontrar uno con solución
       *[other] El servidor descartó { $deals } repartos hasta encontrar uno con solución
    }
term-verify-moves = Todas las jugadas son legales ({ $moves } en total)
term-verify-witnessed = Viste ese compromiso antes de dar tu nonce, que está en la semilla
term-verify-not-witnessed = Este perfil no dio ningún nonce, así que no puede dar fe de cuándo se hizo el compromiso
term-verify-no-rules = el reparto es el prometido, pero no se pueden comprobar las jugadas: este programa no tiene las reglas de { $game }
term-verified = Verificado.
term-verify-daily-nonce = un reparto del día no admite nonces, porque dejaría de ser igual para todos
term-verify-unasked-redeals =
    { $deals ->
        [one] el servidor descartó { $deals } reparto, aunque no se pidió uno con solución
       *[other] el servidor descartó { $deals } repartos, aunque no se pidió uno con solución
    }
term-verify-wrong-scores = las puntuaciones del resultado no son las que dan las jugadas
term-verify-wrong-winners = los ganadores del resultado no son los que dan las jugadas
term-verify-other-commitment = el compromiso no es el que se te mostró, { $commitment }
term-verify-nonce-left-out = el nonce que diste no está en la semilla (salvo que otro dispositivo tuyo diera uno antes)
term-export-held-back = Partidas pendientes: { $matches }. Una partida no tiene registro mientras está abierta u otras mesas juegan su reparto, ni un reparto del día hasta que termina su día (UTC). `lozenge history` las muestra.
term-export-account-held-back = Partidas pendientes: { $matches }. Una partida no tiene registro mientras está abierta u otras mesas juegan su reparto, ni un reparto del día hasta que termina su día (UTC). La primera línea las incluye tal como tú las ves.
term-export-interrupted = interrumpido; { $file } queda como estaba
term-export-saved = Se guardó { $file }.
term-export-progress = [{ $bar }] { $done }/{ $total }, faltan { $time }
term-export-lines = { $done } líneas

## terminal/games

term-cards-laid = { $laid } de { $goal } colocadas
term-pick-revival = Elige casilla para el rescate, o pasa
term-pick-peg = Elige una ficha
term-pick-stock-or-card = Saca del mazo o elige carta
term-pick-card = Elige una carta
term-pick-place = Elige adónde va
term-confirm-give-up = ¿Te rindes?
term-confirm-stop = ¿Te plantas pudiendo jugar?
term-stock = Mazo { $cards }
term-stock-in-order = Mazo, desde arriba: { $cards }
term-hand = Mano:
term-elements = ♣ Fuego, ♦ Tierra, ♥ Agua, ♠ Aire
term-sign =
    { $sign ->
        [aries] Aries
        [taurus] Tauro
        [gemini] Géminis
        [cancer] Cáncer
        [leo] Leo
        [virgo] Virgo
        [libra] Libra
        [scorpio] Escorpio
        [sagittarius] Sagitario
        [capricorn] Capricornio
        [aquarius] Acuario
       *[pisces] Piscis
    }
term-signs-legend = J, Q y K son signos: { $elements }
term-signs = Signos: { $signs } ({ $elements })
term-button-allow = permitir
term-button-relief = relevo
term-button-base = base
term-button-earth = tierra
term-button-new-foundation = nueva base
term-button-move =
    { $notation ->
        [pass] pasar
        [draw] robar
        [stop] plantarse
       *[other] { $notation }
    }
term-button-challenge = disputar
term-button-cancel = cancelar
term-button-discard = descartar
term-button-air = aire
term-button-hit = batear
term-button-sacrifice = sacrificio { $base }
term-button-steal = robo desde { $base }
term-button-pickoff = viraje { $base }
term-button-force = forzar { $base }
term-button-peek = vistazo
term-combat-out = fuera
term-combat-distance = faltan { $distance }
term-combat-across = meta { $supers }/{ $goal }
term-combat-truce =
    { $turns ->
        [0] tregua
       *[other] tregua en { $turns }
    }
term-combat-lost =
    { $supers ->
        [one] { $supers } súper menos
       *[other] { $supers } súpers menos
    }
term-turns-left =
    { $turns ->
        [one] queda { $turns } turno
       *[other] quedan { $turns } turnos
    }
term-fantan-counts-as = { $card } cuenta como { $rank }
term-fantan-round = Ronda { $round }, a { $target }
term-fantan-penalty-deck = Mazo de castigo { $cards }
term-fantan-forced = Debes colocar o robar
term-cards-held =
    { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    }
term-fantan-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
term-cornerstones-facts = Vuelta { $pass } de { $passes } · Mazo { $stock } · Apartadas { $aside }
term-cornerstones-legend = 2? pide un 2 · ○ tu carta encaja · 2○ ambas
term-cornerstones-aside = Apartadas, en el orden en que volverán: { $cards }
term-cornerstones-won = Victoria
term-cornerstones-winning = Ganas en cuanto te plantes
term-cornerstones-lay-and-build = Para ganar: { $short } más y construir sobre { $cards }
term-cornerstones-lay = Para ganar: colocar { $short } más
term-cornerstones-build = Para ganar: construir sobre { $cards }
term-cornerstones-high = Altos: { $cards }
term-tomb-stock = mazo { $cards }
term-tomb-turn-over = voltear
term-tomb-passes =
    { $passes ->
        [one] El descarte se puede voltear una vez más
       *[other] El descarte se puede voltear { $passes } veces más
    }
term-tomb-next = Luego salen:
term-tomb-under-waste = Tapadas:
term-tomb-waste = Descarte, desde arriba: { $cards }
term-tomb-wants = { $pile } → { $rank }
term-tomb-full = { $pile } llena
term-tomb-holds =
    { $pile ->
        [sixes] sixes { $cards }
       *[waste] waste { $cards }
    }
term-baseball-visitors = Visitante
term-baseball-hosts = Local
term-baseball-runs = C
term-baseball-top = Alta de la { $inning }.ª
term-baseball-bottom = Baja de la { $inning }.ª
term-baseball-outs =
    { $outs ->
        [one] { $outs } out
       *[other] { $outs } outs
    }
term-baseball-challenged = { $side }: { $event }. Disputado con { $card }, valor { $value }
term-baseball-last-discard = Último descarte { $card }
term-baseball-known = { $side } tiene { $cards }
term-baseball-peeked = Mazo, desde la 1:
term-baseball-both-sides = ambos equipos, { $score }
term-baseball-cost-water = Cancela su jugada, y tu turno sigue
term-baseball-cost-king = Cancela; acaba tu turno, robas 1 y tu rival descarta 1
term-baseball-cost-relief = Descarta ambas y roba dos; gasta tu turno
term-baseball-pick-order = Ordena las cartas del mazo
term-baseball-pick-discard = Elige qué descartar
term-baseball-pick-answer = Permítelo o elige carta
term-baseball-pick-bat = Bateas: elige carta
term-baseball-pick-field = Defiendes: elige carta
term-baseball-pick-deed = Elige qué hace
term-baseball-pick-other = Elige la otra carta
term-baseball-pick-base = Elige la base
term-baseball-pick-rank = Elige su número
term-shared-pick-first = Elige qué jugar
term-shared-pick-next = Elige lo siguiente
term-shared-pick-move = Elige la jugada
term-shared-pick-either = Elige la jugada, o sigue
term-shared-hand-of = Asiento { $seat }:
term-shared-under = { $pile }, debajo:
term-shared-seat = Asiento
term-shared-cards = Cartas
term-shared-count = { $name } { $value }
term-shared-count-of = { $name } { $value } de { $goal }
term-shared-named = { $name }: { $what }
term-shared-rows = { $name }, fila por fila:
term-shared-board = { $name }:
term-shared-top =
    { $under ->
        [0] { $card }
       *[other] { $card } sobre { $under } más
    }
term-shared-face-down =
    { $cards ->
        [0] nada
       *[other] { $cards } boca abajo
    }
term-shared-owner = asiento { $seat }
term-shared-vacant = Libres
term-shared-piece-of = { $piece } del asiento { $seat }
term-shared-whole-pile = { $pile }, desde arriba: { $cards }
term-shared-lines = { $board } tiene estas líneas: { $lines }
term-shared-in-words = La mesa en palabras

## terminal/identity

term-unknown-here = { $server } aún no te conoce: juega una partida o usa `lozenge login NOMBRE`
term-new-guest = El servidor ya no conoce a { $name }, así que tienes una nueva cuenta de invitado.
term-bad-token = no se puede usar LOZENGE_TOKEN
term-name-is-registered = tienes abierta la sesión de { $name }: usa `lozenge account rename`, u otro --profile
term-guest-renamed = { $old } ahora se llama { $new }. Para ser un segundo jugador, usa --profile.
term-was-logged-out = se cerró la sesión de { $name }, desde otro dispositivo o por falta de uso: usa `lozenge login`, o `lozenge logout` para jugar como invitado
term-guest-stays = Tus partidas de invitado no pasan a la cuenta. Quedan en este equipo y vuelven al cerrar sesión.
term-cannot-keep-nonce = no se puede guardar tu nonce en { $file }
term-no-settings-folder = no hay carpeta para los ajustes: define LOZENGE_CONFIG_DIR
term-profile-too-large = supera 1 MiB, más de lo que necesita cualquier perfil
term-profile-damaged = { $file } está dañado; repáralo, o muévelo para empezar de cero
term-profile-too-new = { $file } es de una versión más reciente de lozenge; actualiza esta
term-name-stones = Berilo Coral Cuarzo Granate Jade Jaspe Nácar Perla Topacio Zafiro
term-name-animals = Garza Grulla Jaguar Liebre Lince Lobo Mirlo Nutria Puma Tigre
term-ask-password = Contraseña:
term-no-password = en la entrada estándar falta la línea de la contraseña
term-ask-present-password = Contraseña actual:
term-no-present-password = en la entrada estándar falta la línea de la contraseña actual
term-ask-new-password = Nueva contraseña:
term-no-new-password = en la entrada estándar falta la línea de la nueva contraseña
term-ask-password-again = Repítela:
term-passwords-differ = las contraseñas no coinciden
term-password-unread = no se puede leer la contraseña
term-whoami = Eres { $name } en { $server }, id { $id }.
term-login-as-guest = Eres { $name }. { term-guest-stays }
term-login-confirm = ¿Iniciar sesión de todos modos? (y = sí) [y/N]
term-login-declined = sigues como invitado; `lozenge register` le pone contraseña a esta cuenta
term-not-logged-in = No has iniciado sesión.
term-logout-guest = un invitado no puede volver a entrar: usa antes `lozenge register`, o añade --yes
term-logged-out = Cerraste la sesión.
term-renamed = A partir de ahora, inicia sesión como { $name }.
term-guest-has-no-password = los invitados no tienen contraseña: usa `lozenge register`
term-password-changed = Se cambió tu contraseña y se cerró la sesión en tus otros dispositivos.
term-tokens-still-work = Los tokens de API siguen funcionando: `lozenge tokens` los muestra.
term-delete-confirm = esto elimina la cuenta de { $name } para siempre: añade --yes
term-deleted = Se eliminó tu cuenta. Sus partidas se conservan, sin tu nombre.
term-token-api = API: { $label }
term-token-this-device = este dispositivo
term-token-other-device = otro dispositivo
term-token-named =
    { $push ->
        [yes] { $which }: { $name }, con push
       *[no] { $which }: { $name }
    }
term-tokens-empty = Ninguno.
term-token-shown-once = Este token solo se muestra una vez.
term-token-revoked = Se revocó el token.
term-mutes-empty = No ignoras a nadie.
term-unmuted = Verás lo que diga { $name }.

## terminal/matches

term-list-and = { $names } y { $next }
term-guest-brief = { $name }(i)
term-program = { $name } [bot]
term-level =
    { $level ->
        [easy] fácil
        [hard] difícil
       *[normal] normal
    }
term-step = nivel { $step }
term-step-suggested = { $step } (sugerido)
term-step-near = { $step } (aprox. { $level })
term-seat-name = Asiento { $seat }
term-bot-numbered = Bot { $number } ({ $level })
term-bot = Bot ({ $level })
term-stand-in = Bot por { $name }
term-resigned = se rindió
term-timed-out = sin tiempo
term-away = ausente
term-seat-empty = libre
term-seat-kept = reservado para { $name }
term-back-on = vuelve el { $day }
term-rating-change = rating { $change }
term-clock-seconds = { $base }s+{ $increment }
term-clock-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
term-clock-none = sin reloj
term-span-days = { $days }d { $hours }h
term-time-left = quedan { $time }
term-deadline = { $moment } (en { $time })
term-in-tournament = torneo
term-in-club = club
term-practice = práctica
term-rules-version = reglas { $version }
term-preset-length = { $name }, unos { $minutes } min
term-rated = puntuable
term-private = privada
term-winnable = con solución
term-daily = del día
term-assisted = asistida
term-unrated = amistosa
term-chat-for-seats = chat de jugadores
term-chat-off = sin chat
term-hosted-by = mesa de { $name }
term-seats =
    { $seats ->
        [one] { $seats } asiento
       *[other] { $seats } asientos
    }
term-waits-for-you = te espera
term-bot-plays-for-you = un bot juega por ti
term-your-turn = tu turno
term-seated = { $taken } de { $seats } en la mesa
term-waits-for-answer = espera a { $names }
term-paused = en pausa hasta el { $day }
term-to-move = juega { $name }
term-outcome =
    { $kind ->
        [aborted] Anulada
        [not-won] Sin victoria
        [draw] Empate
        [winner] Gana { $names }
       *[winners] Ganan { $names }
    }
term-someone = alguien
term-ending-left = { $outcome }: { $name } se fue antes de que arrancara el juego
term-ending-no-first-move = { $outcome }: { $name } no hizo su primera jugada
term-ending-no-deal = { $outcome }: no se encontró un reparto con solución
term-ending-given-up = { $outcome }: rendición
term-ending-resignation = { term-outcome } por rendición
term-ending-time-out = { term-outcome } por tiempo
term-ending-agreement = { term-outcome } de mutuo acuerdo
term-ending-only-bots = { $outcome }; solo quedaban bots
term-ending-judged = { $outcome }, según la posición
term-ending-expired = { $outcome }: la sala no llegó a usarse
term-ending-deserted = { $outcome }: todos salieron de la sala
term-ending-declined = { $outcome }: el desafío se rechazó o se retiró
term-ending-operator = { term-outcome } por decisión del operador
term-series-wins = { $name } { $wins }
term-series-draws =
    { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    }
term-series = Serie, partida { $number }: { $tally }
term-seek-held = Por anular partidas, esperarás { $time } más.
term-seek-ended = Empezó otra partida tuya en vivo, así que esta búsqueda terminó.
term-standard-input = entrada estándar
term-record-resigned = { $name } se rindió; las jugadas posteriores de ese asiento son de un bot.
term-record-timed-out = { $name } se quedó sin tiempo; las jugadas posteriores de ese asiento son de un bot.
term-column-game = JUEGO
term-column-won = GAN.
term-column-lost = PER.
term-column-drawn = EMP.
term-column-streak = RACHA
term-column-best = MEJOR
term-column-rating = RATING
term-column-player = JUGADOR
term-column-matches = PARTIDAS
term-column-result = RESULTADO
term-column-score = PUNTOS
term-column-time = TIEMPO
term-column-code = CÓDIGO
term-column-seats = ASIENTOS
term-column-players = JUGADORES
term-column-preset = MODALIDAD
term-column-terms = DETALLES
term-column-opened = ABIERTA
term-column-status = ESTADO
term-column-standing = SITUACIÓN
term-column-deadline = PLAZO
term-column-id = ID
term-column-made = CREADO
term-column-for = PARA
term-column-used = USADO
term-column-when = CUÁNDO
term-column-match = PARTIDA
term-column-news = AVISO
term-column-from = DE
term-column-to = PARA
term-column-kind = TIPO
term-column-inbox = BUZÓN
term-column-push = PUSH
term-column-email = CORREO
term-column-since = DESDE
term-column-reports = DENUNCIAS
term-column-line = MENSAJE
term-column-said = TEXTO
term-column-name = NOMBRE
term-column-format = FORMATO
term-column-points = PUNTOS
term-column-played = PJ
term-column-table = MESA
term-column-round = RONDA
term-column-members = MIEMBROS
term-column-role = ROL
term-column-you = TÚ
term-column-place = #
term-profile-since = { $name }, aquí desde el { $day }
term-profile-holiday = De vacaciones; vuelve el { $day }.
term-profile-following = Sigues a esta persona.
term-profile-blocked = Bloqueaste a esta persona.
term-profile-empty = Aún no hay partidas terminadas.
term-profile-provisional = Un ? indica un rating provisional, con menos de cinco partidas puntuables.
term-leaderboard-empty = Nadie ha jugado aún una partida puntuable.
term-leaderboard-provisional = Sin puesto. Un ? indica un rating provisional (menos de 5 partidas puntuables):
term-daily-won = ganó
term-daily-lost = perdió
term-daily-title = El reparto del { $day } (UTC)
term-daily-empty = Aún no hay resultados.

## terminal/moderation

term-player-with-id = { $name }, id { $id }
term-account-gone = una cuenta eliminada
term-operator = el operador
term-reason = Motivo: { $reason }
term-for-good = para siempre
term-until = hasta el { $moment }
term-said =
    { $removed ->
        [yes] (retirado) { $text }
       *[no] { $text }
    }
term-queue-empty = No hay denuncias de ese tipo.
term-report-title = Denuncia { $id }
term-report-about =
    { $subject ->
        [chat] Sobre un mensaje de { $player }
        [name] Sobre el nombre de { $player }
       *[player] Sobre { $player }
    }
term-report-by = De { $name }, { $moment }
term-report-match = En la partida { $id }
term-report-closed = Cerrada por la medida { $id }
term-acts-empty = No se ha tomado ninguna medida.
term-act-title = Medida { $id }
term-act-what =
    { $kind ->
        [remove_line] Se retiró un mensaje de { $player }
        [silence] Sin chat { $term }: { $player }
        [rename] Nombre asignado { $term }: { $player }
        [ban] Suspensión { $term }: { $player }
        [dismiss] Se desestimó una denuncia sobre { $player }
       *[other] Medida aplicada a { $player }
    }
term-deed = { $name }, { $moment }: { $reason }
term-act-done = Por { $deed }
term-act-undone = Revertida por { $deed }
term-act-former = Antes era: { $text }
term-act-line = Mensaje { $line } de la partida { $id }
term-act-report = Cerró la denuncia { $id }
term-moderator = moderador
term-banned = cuenta suspendida { $term }
term-silenced = sin chat { $term }
term-name-locked = nombre asignado { $term }

## terminal/people

term-challenge = Desafiar
term-challenges-empty = No hay desafíos abiertos. Para lanzar uno: lozenge host combat --invite NOMBRE
term-challenges-next = Para aceptar: lozenge join { $invite }
term-challenge-declined = Rechazaste el desafío.
term-challenge-withdrawn = Se retiró el desafío a { $names }.
term-cannot-invite = no se puede invitar a { $name }
term-nobody-invited = nadie tiene invitación a esa partida
term-friends-empty = No sigues a nadie. Para empezar: lozenge friends follow NOMBRE
term-friends-none = No sigues a nadie. Presiona f para buscar un jugador.
term-friend-playing = jugando
term-friend-online = en línea
term-friend-offline = sin conexión
term-followed = Sigues a { $name }.
term-unfollowed = Ya no sigues a { $name }.
term-blocks-empty = No has bloqueado a nadie.
term-blocked = { $name } ya no puede contactarte, y no se le avisa.
term-unblocked = Desbloqueaste a { $name }.
term-blocked-title = Bloqueados
term-find = Buscar un jugador
term-find-meaning = El comienzo de un nombre, o un id. Un invitado solo aparece por nombre si jugó contigo.
term-nobody-found = No se encontró a nadie.
term-people-here = Quién está aquí
term-player = Jugador
term-follow = Seguir
term-unfollow = Dejar de seguir
term-block = Bloquear
term-unblock = Desbloquear
term-inbox-empty = Tu buzón está vacío.
term-inbox-next = { $unread } sin leer. `lozenge resume PARTIDA` abre una partida, y `lozenge inbox read` marca todo como leído.
term-inbox-read = Todas tus notificaciones están marcadas como leídas.
term-report = Denunciar
term-reported = Denuncia enviada a los moderadores: { $what }
term-report-no-line = nadie más ha dicho aquí «{ $words }», ni ha hablado con ese nombre
term-report-which-line = ¿Qué mensaje denuncias?
term-report-reason = Qué pasó
term-report-reason-meaning = Para los moderadores, que también ven el chat.
term-report-subject = Sobre
term-report-conduct = su conducta
term-report-their-name = su nombre

## terminal/print

term-print-saved = Se guardó { $file }. Imprímelo a tamaño real.
term-print-saved-deck = Se guardó { $file }. Imprímelo a doble cara y a tamaño real.
term-print-to-terminal = un PDF no se puede mostrar en una terminal; indica un archivo con --out, o redirígelo a un programa

## terminal/screen

term-key-enter = Enter
term-key-esc = Esc
term-key-tab = Tab
term-key-space = Espacio
term-key-home-end = Inicio Fin
term-does-move = mover
term-does-choose = elegir
term-does-back = volver
term-does-by-code = por código
term-does-everyones = de todos
term-does-only-mine = solo mías
term-does-game = juego
term-does-refresh = recargar
term-does-quit = salir
term-does-pause = pausa
term-does-play = ver
term-does-step = paso
term-does-jump = ir
term-does-play-bots-instead = jugar con bots
term-does-seek-preset = buscar { $name }, la habitual
term-does-stop-looking = cancelar
term-does-close = cerrar
term-does-complete = completar
term-does-send = enviar
term-does-clear = borrar
term-does-menu = menú
term-does-put-down = soltar
term-does-pick = elegir
term-does-chat = chat
term-does-help = ayuda
term-does-field = campo
term-does-change = cambiar
term-does-go = aceptar
term-does-tab = pestaña
term-does-scroll = desplazar
term-does-watch = mirar
term-does-replay = repetición
term-does-open = abrir
term-does-accept = aceptar
term-does-decline = rechazar
term-does-preferences = ajustes
term-does-people = gente
term-does-find = buscar
term-does-blocked = bloqueados
term-does-challenge = desafiar
term-does-report = denunciar
term-does-log-out = cerrar sesión
term-does-copy = copiar
term-window-too-small = Lozenge necesita una ventana mayor: basta 80 × 24.
term-reconnecting = Reconectando…
term-loading = Cargando…
term-unread = { $unread } sin leer
term-copied = Copiado, si tu terminal lo permite.
term-home-play = Jugar ahora
term-home-play-meaning = Contra bots, o un solitario.
term-home-quick = Partida rápida
term-home-quick-meaning = Juega con alguien que busque el mismo juego.
term-home-host = Abrir sala
term-home-host-meaning = Desafía a alguien u obtén un código para tus amigos.
term-home-join = Usar código
term-home-join-meaning = Toma asiento con un código de invitación o un enlace.
term-home-inbox = Buzón
term-home-inbox-meaning = Tus turnos, desafíos y resultados.
term-home-friends = Amigos
term-home-friends-meaning = Mira quién está en línea. Busca, sigue o desafía a alguien.
term-home-watch = Mirar
term-home-watch-meaning = Mira una partida en juego.
term-home-history = Historial
term-home-history-meaning = Busca una partida pasada y repásala jugada a jugada.
term-home-rankings = Rankings
term-home-rankings-meaning = Tus resultados, los rankings y los repartos del día.
term-home-account = Cuenta
term-home-account-meaning = Tu nombre, sesión, dispositivos, avisos y vacaciones.
term-home-quit = Salir
term-home-quit-meaning = Conservas tus asientos.
term-home-logo = L O Z E N G E
term-menu = Menú
term-home-resume = Ve a esta partida.
term-home-sit = Toma asiento en esta sala.
term-home-mine = Tus partidas
term-home-mine-empty = Ninguna abierta. Presiona p para jugar ya.
term-home-lobbies = Salas abiertas
term-home-lobbies-empty = Ninguna. Presiona o para abrir una.
term-home-asking = Consultando al servidor…
term-home-unavailable = cerrada
term-home-bot-plays = juega bot
term-home-challenge = desafío
term-home-needs-you = te espera
term-home-waiting = en espera
term-home-title = Lozenge · { $server }
term-no = no
term-yes = sí
term-unset = ninguno
term-join = Unirse
term-watch = Mirar
term-invite = Código o enlace
term-invite-meaning = Escribe o pega lo que te dio el anfitrión.
term-setup-play = Jugar
term-setup-host = Abrir la sala
term-setup-quick = Buscar partida
term-setup-game = Juego
term-setup-invite = Invitar
term-setup-invite-meaning = A quiénes desafías, separados por comas. Se les reserva asiento, y los demás quedan libres.
term-setup-chat-meaning = Quién puede chatear. Puedes cambiarlo en la mesa.
term-talk-anyone = todos
term-talk-seats = solo jugadores
term-talk-off = nadie
term-setup-sits = Juegas tú
term-setup-sits-meaning = Si no, diriges la mesa para otros.
term-setup-programs = Cuentas de bot
term-setup-programs-meaning = Si también aceptas jugar con programas de otras personas.
term-setup-seats = Asientos
term-setup-seats-meaning = Cuántos juegan.
term-setup-deal = Reparto
term-setup-deal-meaning = Un reparto con solución es uno que un programa logró ganar. El del día es igual para todos.
term-setup-deal-random = al azar
term-setup-bots = Bots
term-setup-bots-meaning = La fuerza de los bots. El nivel sugerido sigue tus resultados, para que la partida esté igualada.
term-setup-preset = Modalidad
term-setup-options = Opciones
term-setup-options-meaning = Muestra las opciones de la modalidad, para cambiarlas una por una.
term-setup-options-folded = las de la modalidad
term-setup-options-unfolded = las tuyas
term-setup-clock = Reloj
term-setup-clock-meaning = Minutos por jugador + segundos extra por jugada, o días por jugada.
term-setup-rated = Puntuable
term-setup-rated-meaning = En una partida puntuable no hay bots ni pistas, ni se deshacen jugadas.
term-setup-private = Privada
term-setup-private-meaning = Solo para quien tenga el código. Si es puntuable, los ratings revelan quién jugó.
term-setup-spectators = Espectadores
term-setup-spectators-meaning = Quién puede mirar.
term-setup-spectators-anyone = todos
term-setup-spectators-nobody = nadie
term-setup-seating = Orden
term-setup-seating-meaning = Cómo se asignan los asientos.
term-setup-seating-random = al azar
term-setup-seating-in-order = por llegada
term-setup-option =
    { $option ->
        [board] Tablero
        [branches] Ramas
        [columns] Columnas
        [deck] Baraja
        [diamond_force] Fuerza Diamante
        [goal] Objetivo
        [innings] Entradas
        [jokers] Jókers
        [league] Liga
        [max_turns] Máx. de turnos
        [passes] Vueltas
        [race] Carrera
        [target] Objetivo
       *[other] { $option }
    }
term-setup-option-meaning = { $meaning }.
term-game-label =
    { $id ->
        [combat] combate
        [fantan] fantán
        [cornerstones] pilares
        [baseball] béisbol
        [tomb] tumba
       *[other] { $id }
    }
term-setup-option-word =
    { $word ->
        [diamond] diamantes
        [classic] clásico
        [standard] estándar
        [royal-ace] as real
        [zodiac] zodiaco
        [suit] mismo palo
        [any] cualquier palo
        [free] libres
        [spine] tronco
       *[other] { $word }
    }
term-seeking-nobody-yet = Nadie aún. Presiona b para jugar con bots.
term-seeking-others = { $time } · { $others } más en espera
term-seeking = Buscando partida
term-history-live = En juego
term-history-mine = Tus partidas terminadas
term-history-everyones = Partidas terminadas de todos
term-history-all-games = todos los juegos
term-history-none = Ninguna.
term-replay = Repetición
term-replay-start = inicio
term-replay-moved = { $name }: { $event }.
term-replay-result = { $result }.
term-rankings-you = Tú
term-account-rename = Cambiar tu nombre
term-account-register = Registrarse: conserva tu nombre y tus partidas
term-account-password = Cambiar tu contraseña
term-account-log-out = Cerrar sesión
term-account-log-in = Iniciar sesión
term-rename-guest = De 1 a 32 caracteres, en cualquier alfabeto.
term-rename-registered = De 1 a 32 caracteres, en cualquier alfabeto. Iniciarás sesión con el nuevo nombre.
term-log-in-anyway = De todos modos
term-rename = Cambiar nombre
term-register = Registrarse
term-change-password = Cambiar contraseña
term-field-name = Nombre
term-register-name = Nadie más podrá usarlo.
term-log-in-name = El nombre con el que te registraste.
term-field-password = Contraseña
term-present-password-meaning = La actual. Se cierra la sesión en tus otros dispositivos, pero los tokens de API siguen funcionando.
term-field-new-password = Nueva contraseña
term-new-password-meaning = 8 caracteres o más.
term-field-password-again = Repítela
term-fields-differ = Las contraseñas no coinciden.
term-account-more = Para exportarla o eliminarla: `lozenge account`.
term-help = Ayuda
term-help-keys = Teclas
term-help-rules = Reglas
term-help-shared = Barajas y casillas
term-help-game = { $summary } Presiona `→` para ver las reglas.
term-help-table-keys =
    # En la mesa

    | teclas | qué hacen |
    |---|---|
    | `←` `→` `↑` `↓` `Tab` | recorrer las piezas que pueden moverse, o los destinos de la elegida |
    | `Enter` `Espacio` | elegirla; también puedes hacer clic o arrastrarla a su sitio |
    | `Esc` | soltarla; sin nada elegido, abrir el menú |
    | letras | escribir una jugada, una carta, una frase del historial en inglés o una orden; `Tab` la completa y `Enter` la envía |
    | `"` | empezar un mensaje del chat |
    | `Mayús`+flechas, rueda | desplazar una mesa que no cabe en la ventana |
    | `RePág` `AvPág` | desplazar las jugadas y el chat |
    | `Ctrl-C` | salir; conservas tu asiento |

    `[ ]` es el cursor; `○`, un destino posible, y `( )` o una carta azul, la última jugada.
    Mantén `Mayús` para seleccionar texto con el ratón.
term-help-replay-keys =
    # En una repetición

    | teclas | qué hacen |
    |---|---|
    | `←` `→` `Inicio` `Fin` `Espacio` | ir paso a paso, saltar o reproducir |
    | `v` | el análisis del entrenador; también en la mesa, al terminar la partida |
    | `n` `N` | la jugada clave siguiente y la anterior |
    | `s` | el resumen del análisis: gráficos, recuentos y suerte |
    | `p` | seguir jugando desde esa posición, contra un bot |

    `??` es un error grave; `?`, un error, y `?!`, una imprecisión. Antes de una jugada así, la mejor se marca en el tablero de `< >` a `[ ]`.
term-help-outside = También puedes escribir una jugada con sus cartas y lugares, separados por espacios. Pon / antes de una orden que empiece igual que una jugada.
term-help-moves = Jugadas
term-help-orders = Órdenes
term-help-columns = | escribe | para |
term-lobby = Sala
term-lobby-seats = Asientos
term-chat = Chat
term-lobby-code = Código:
term-lobby-join = lozenge join { $invite }
term-lobby-you = tú
term-lobby-host = anfitrión
term-or-type = o escribe la jugada
term-no-connection = Sin conexión
term-clock-running = Tu reloj puede estar corriendo
term-dealing = Repartiendo…
term-sending = Enviando…
term-your-move = Te toca
term-you-win = ¡Has ganado!
term-game-over = Fin de la partida
term-offers =
    { $offer ->
        [takeback] { $name } pide deshacer
        [rematch] { $name } ofrece revancha
       *[draw] { $name } ofrece empate
    }
term-preview = { $notation }: { $effect }
term-confirm-no = No, seguir
term-confirm-title = ¿Seguro?
term-confirm-keep = No
term-confirm-yes = Sí
term-confirm-resign = ¿Te rindes?
term-confirm-off-daily = ¿Salir de la clasificación?
term-legal-moves = Jugadas legales: { $moves }
term-button-accept =
    { $offer ->
        [takeback] aceptar deshacer
        [rematch] aceptar revancha
       *[draw] aceptar empate
    }
term-button-accept-challenge = aceptar
term-button-invite = invitar
term-button-uninvite = retirar invitación
term-button-new-challenge = desafiar
term-button-decline = rechazar
term-button-withdraw-offer = retirar oferta
term-button-add-a-bot = añadir bot
term-button-step = otro nivel
term-button-start-now = empezar ya
term-button-remove = quitar
term-button-copy-link = copiar enlace
term-button-leave = salir
term-button-undo = deshacer
term-button-play-again = otra partida
term-button-rematch = revancha
term-button-replay = repetición
term-button-home = inicio
term-menu-back = Volver a la mesa
term-menu-say = Decir algo
term-menu-chat = Leer el chat
term-menu-hint = Pedir una pista
term-menu-undo = Deshacer una jugada
term-menu-draw = Ofrecer empate
term-menu-resign = Rendirse
term-menu-source = Volver al análisis
term-menu-orders = Dejar órdenes
term-orders = Tus órdenes
term-menu-no-standing = sin orden permanente
term-menu-plan = planear jugadas…
term-menu-no-plan = borrar jugadas planeadas
term-menu-report = Denunciar un mensaje
term-menu-who-chats = Quién puede chatear
term-menu-rules = Leer las reglas
term-menu-home-seated = Inicio (conservas asiento)
term-menu-home = Inicio

## terminal/table

term-takes-a-seat = { $name } se sienta
term-chat-empty = No hay mensajes.
term-moved = { $name }: { $event }
term-says = { $name } dice: { $text }
term-spectator-says = { $name }, que mira, dice: { $text }
term-hint = Pista: { $notation }
term-muted = No verás lo que diga { $name }.
term-in-doubt = Se cortó la conexión, y puede que eso no haya llegado.
term-table-not-opened = el servidor no abrió la mesa
term-spectators = { $spectators } mirando
term-farewell-daily = Para ver cómo les fue a otros: lozenge daily { $game }
term-farewell-replay = Para volver a verla: lozenge replay { $invite }
term-farewell-sealed = Cuando todas las mesas hayan jugado el reparto: lozenge replay { $invite }
term-farewell-resume = Conservas tu asiento. Para volver: lozenge resume { $invite }
term-farewell-host = Sigues dirigiendo esta mesa. Para volver: lozenge resume { $invite }
term-own-lobby = Ya tienes asiento aquí. Para ocupar otro, añade --profile NOMBRE.
term-caution-ratings = Los ratings son públicos, así que revelarán quién jugó, aunque la partida sea privada.
term-preset-note = { $name }. { $meaning }.
term-caution-daily = En la clasificación del día solo cuenta tu primer intento, si es público, sin pistas y sin deshacer.
term-waiting-for-players =
    { $players ->
        [one] Falta { $players } jugador
       *[other] Faltan { $players } jugadores
    }
term-waiting-for-return = Esperando el regreso de { $names }
term-waiting-for-answer = Esperando respuesta de { $names }
term-challenges-you = { $name } te desafía
term-sealed = El reparto se mostrará cuando lo hayan jugado todas las mesas.
term-played-out = La partida se jugó hasta el final.
term-off-daily-assisted = Este intento no entra en la clasificación del día: hubo una pista o se deshizo una jugada.
term-off-daily-private = Este intento no entra en la clasificación del día porque es privado.
term-standing-order = Orden permanente: { $order }
term-planned = Plan: { $moves }
term-no-orders = No tienes orden permanente ni jugadas planeadas.
term-standing-choice = `standing { $id }`: { $order }
term-order-moves = ver las jugadas legales
term-order-board = volver a dibujar la mesa
term-order-who = ver los asientos, los relojes y quién está
term-order-say = hablar a la mesa
term-order-chat = ver todo el chat
term-order-hint = ver qué jugaría un bot; la partida queda marcada como asistida
term-order-undo = deshacer tu último turno, si los demás aceptan
term-order-offer = ofrecer empate
term-order-accept = aceptar una oferta o un desafío
term-order-decline = rechazar una oferta o un desafío, o retirar tu oferta
term-order-resign = rendirse
term-order-rematch = jugar otra vez, rotando los asientos
term-order-review = al terminar: ver el análisis; con N, lo que dice de la jugada N
term-order-practise = al terminar: reintentar la jugada N y seguir contra un bot
term-order-standing = dejar una orden permanente, o `none`; sin nada más, ver cuáles hay
term-order-plan = dejar jugadas, separadas por `;`, que se harán si siguen siendo legales; o `none`
term-order-invite = anfitrión: reservar un asiento a alguien; al terminar: enviarle un desafío
term-order-uninvite = anfitrión: retirar una invitación
term-order-bot = anfitrión: añadir un bot: easy, normal, hard, o un nivel a partir de 1
term-order-remove = anfitrión: vaciar un asiento, por su número o su nombre
term-order-start = anfitrión: empezar con quienes ya tienen asiento
term-order-leave = dejar tu asiento en la sala
term-order-mute = ocultar lo que dice alguien
term-order-set-chat = anfitrión: chat para todos (`anyone`), jugadores (`seats`) o nadie (`off`)
term-order-follow = añadir a alguien a tus amigos
term-order-block = impedir que alguien te contacte de cualquier forma
term-order-report-line = denunciar el último mensaje con esas palabras; añade `: MOTIVO` si quieres
term-order-report-name = denunciar un nombre
term-order-report-player = denunciar la conducta de alguien; añade `: MOTIVO`
term-order-inbox = ver tus notificaciones
term-order-rules = ver las reglas del juego
term-order-help = ver esta lista
term-order-quit = salir y conservar tu asiento
term-say-what = escribe `say` y luego lo que quieras decir
term-order-whom = ¿a quién? Añade un nombre después de { $order }
term-not-understood = { $reason } (`help` muestra todo lo que puedes escribir)
term-no-such-order = esa orden no existe
term-not-your-turn = no es tu turno
term-not-on-offer =
    { $offer ->
        [takeback] nadie ha pedido deshacer
        [rematch] nadie ha ofrecido revancha
       *[draw] nadie ha ofrecido empate
    }
term-no-offer = no hay ninguna oferta
term-not-a-person = ese asiento es de un bot
term-takes-no-orders = las órdenes son para una partida que juegas contra otros
term-bad-plan = `{ $part }` no es una jugada completa: { $reason }
term-invite-whom = ¿a quién invitas? Añade un nombre
term-invite-in-play = no se puede invitar a nadie durante la partida
term-report-how = escribe `report line PALABRAS`, `report name QUIÉN` o `report player QUIÉN: MOTIVO`
term-several-here = aquí hay varios que se llaman { $name }: indica el número de asiento
term-nobody-here = aquí nadie se llama { $name } ni ocupa ese asiento
term-phrase-ambiguous = eso puede referirse a { $count } jugadas: { $moves }
term-phrase-not-in-hand = { $card } no está en tu mano
term-phrase-not-on-table = { $card } no está en la mesa
term-phrase-fits-nowhere = { $card } no encaja en ningún sitio
term-phrase-no-move = esa no es ninguna de tus jugadas: `moves` las muestra
term-plain-seeking = Buscando partida de { $game }, { $clock }.
term-plain-better-preset = Para jugar con quienes eligen la modalidad habitual, { $name }, añade --preset { $id }.
term-plain-go-to = Para ir a ella: lozenge resume { $invite }
term-plain-nobody-yet = Nadie aún. Escribe `bot`, `bot easy` o `bot 4` para jugar con bots.
term-plain-offer =
    { $offer ->
        [takeback] Te piden deshacer una jugada: `accept` o `decline`.
        [rematch] Te ofrecen la revancha: `accept` o `decline`.
       *[draw] Te ofrecen empate: `accept` o `decline`.
    }
term-plain-invite-code = Código de invitación: { $code }
term-plain-invite-terminal = En una terminal: lozenge join { $invite }
term-plain-invite-browser = En un navegador: { $link }
term-plain-match-code = Código de la partida: { $code }
term-plain-waiting-host = { $waiting }. Escribe `bot` para añadir un bot, o `help`.
term-plain-waiting = { $waiting }.
term-plain-invited = { $challenge }: `accept` o `decline`.
term-plain-news = Buzón, { $unread } sin leer: { $news }
term-plain-back = { $name } volvió.
term-plain-away = { $name } está ausente.
term-plain-seat = asiento { $seat }
term-plain-you = { $name }, tú
term-plain-clock = reloj { $time }
term-plain-moves = Jugadas:{ "\u00A0" }{ $moves }
term-plain-your-move = Te toca (jugada { $ply }).
term-plain-to-move = Juega { $name } (jugada { $ply }).
term-plain-nobody-to-move = No le toca a nadie.
term-plain-game-over = Fin de la partida. { $result }.
term-plain-again = Escribe `rematch` o `quit`.
term-plain-review = `review` muestra dónde se decidió.
term-plain-held = `{ $line }` espera tu turno. Una línea vacía lo descarta.
term-plain-help-moves = Las jugadas se escriben así:
term-plain-help-words = También valen las frases del historial, en inglés, y una carta sola si tiene una única jugada.
term-plain-help-orders = También puedes escribir:
term-plain-reconnecting = Se perdió la conexión. Reconectando…
term-plain-clock-running = Tu reloj puede estar corriendo.
term-plain-reconnected = Conexión restablecida.
term-plain-dropped = Se descartó `{ $line }`.
term-plain-spoils-daily = Pedir una pista o deshacer deja este intento fuera de la clasificación del día.
term-plain-type-again = Escríbelo otra vez para continuar.
term-plain-refused = Rechazado: { $reason }

## terminal/tournaments

term-tournament-title = { $name } (código del torneo: { $code })
term-format =
    { $format ->
        [swiss] Suizo
        [round_robin] Liga
        [knockout] Eliminación
        [arena] Arena
       *[unknown] Torneo
    }
term-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
term-best-of = al mejor de { $matches }
term-duplicate = repartos duplicados
term-limit =
    { $arena ->
        [yes] { $time } en total
       *[no] { $time } por ronda
    }
term-entrants =
    { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    }
term-run-by = { $players }; organiza { $name }
term-run-for = { $players }; organiza { $name } para { $club }
term-starts-by-hand = Esperando a que un organizador lo inicie.
term-starts-at = Empieza el { $moment } (en { $time }).
term-starting = Está empezando.
term-round-of = Ronda { $round } de { $rounds }.
term-round-brief = ronda { $round }/{ $rounds }
term-under-way = En curso.
term-ends-in =
    { $arena ->
        [yes] Termina en { $time }.
       *[no] El tiempo se acaba en { $time }.
    }
term-next-in = Próximo emparejamiento en { $time }.
term-tournament-paused = Pausado por un organizador.
term-tournament-ending =
    { $ending ->
        [no_pairing] Terminó: no se podía volver a emparejar a quienes quedaban.
        [stopped] Terminó antes de tiempo.
        [cancelled] Se canceló.
       *[played_out] Terminó.
    }
term-own-state =
    { $state ->
        [withdrawn] Te retiraste.
        [paused] Faltaste a una partida, y no se te empareja hasta que vuelvas a unirte.
        [removed] Un organizador te expulsó.
        [out] Quedaste fuera.
       *[in] Ya te inscribiste.
    }
term-own-bye = Te toca descansar.
term-own-place = Tu puesto: { $rank } de { $players }. Tus puntos: { $points }.
term-has-entered = { $name } se inscribió.
term-podium =
    { $place ->
        [1] Primer puesto: { $names }
        [2] Segundo puesto: { $names }
       *[3] Tercer puesto: { $names }
    }
term-podium-more = y { $more } más
term-standings = Clasificación
term-pairings = Emparejamientos
term-bracket = Cuadro
term-standings-empty = Aún no se ha inscrito nadie.
term-pairings-empty = Aún no hay emparejamientos.
term-entrant-state =
    { $state ->
        [withdrawn] se retiró
        [paused] en pausa
        [removed] expulsión
       *[out] fuera
    }
term-column-tiebreak =
    { $tiebreak ->
        [buchholz] BUCH
        [sonneborn_berger] S-B
        [wins] VICT.
        [score] MARC.
       *[unknown] DES.
    }
term-tiebreak =
    { $tiebreak ->
        [buchholz] Buchholz
        [sonneborn_berger] Sonneborn-Berger
        [wins] victorias
        [score] marcador
       *[unknown] otro
    }
term-tiebreaks = Desempates, en orden: { $tiebreaks }.
term-pairing = Mesa { $number }: { $players }: { $result }
term-bye = descansa
term-pairing-playing = en juego
term-pairing-sealed = jugada, oculta
term-pairing-note =
    { $note ->
        [no_show] { $result } ausencia
        [judged] { $result } adjudicada
        [void] { $result } anulada
        [corrected] { $result } corregido
       *[unknown] { $result }
    }
term-tournaments-empty = No se encontró ningún torneo. Para crear uno: lozenge tournament create combat
term-tournaments-none = Aún no hay torneos.
term-tournament-join = Para jugar desde una terminal: lozenge tournament join { $invite }
term-tournament-projector = Para un proyector: { $link }
term-tournament-start = Para iniciarlo: lozenge tournament start { $invite }
term-tournament-started = Ya empezó.
term-tournament-ended = Terminó. Las partidas en juego se deciden según la posición.
term-tournament-left = Te retiraste. Para volver: lozenge tournament join { $invite }
term-entrant-removed = Se expulsó a { $name }.
term-entrant-readmitted = { $name } puede volver a inscribirse.
term-no-such-entrant = no se ha inscrito nadie con el nombre { $name }
term-join-club-first = Es para los miembros de { $club }. Para unirte: lozenge club join { $invite }
term-tour-help = Tus mesas se abrirán aquí. Entretanto: `standings`, `pairings`, `leave` o `quit`.
term-tour-seat-kept = Conservas tu asiento. Para volver: lozenge tournament join { $invite }
term-tour-place-kept = Conservas tu lugar. Para ir a tus mesas: lozenge tournament join { $invite }
term-tour-gone = Para volver: lozenge tournament join { $invite }
term-bad-tournament = un torneo se indica por su código, su enlace o su id
term-bad-length = escribe una duración, como 45s, 20m, 2h o 3d
term-bad-start = escribe una hora de hoy (19:30), un día y una hora (2026-03-01 19:30), o cuánto falta (10m)
term-bad-points = escribe los puntos de cada jugador, de 0 a 1, como 1 0 o 0.5 0.5
term-bad-ending = un torneo no se guarda como .{ $ending }: termina el nombre en .csv, .json o .trf, o indica --format
term-home-tournaments = Torneos
term-home-tournaments-meaning = Inscríbete, sigue uno u organízalo.
term-tournament = Torneo
term-older = Anteriores…
term-does-new = nuevo
term-does-table = mesa
term-does-join = unirse
term-does-leave = dejar
term-does-organise = organizar
term-does-club = club
term-does-link = enlace
term-does-remove = expulsar
term-does-readmit = readmitir
term-does-correct = corregir
term-button-tournament = torneo
term-menu-tournament = Volver al torneo
term-organise = Organizar
term-organise-export = Para guardarlo: lozenge tournament export { $code } -o results.csv
term-organise-start = Empezar ya
term-organise-pause = Pausar
term-organise-resume = Reanudar
term-organise-bots = Añadir bots
term-organise-players = Expulsar o readmitir a alguien
term-organise-correct = Corregir un resultado
term-organise-end = Terminar ya
term-end-question = ¿Terminar el torneo? Las partidas en juego se deciden según la posición.
term-remove-question = ¿Expulsar a { $name } del torneo?
term-removed-name = { $name } (expulsión)
term-field-count = Cuántos
term-automatic = automático
term-bots-count-meaning = En automático, los justos para completar la última mesa, o uno si está completa.
term-field-points = Puntos
term-points-meaning = De 0 a 1, en este orden: { $players }
term-organise-new = Nuevo torneo
term-organise-create = Crearlo
term-organise-name-meaning = Si lo dejas vacío, el del juego.
term-organise-format = Formato
term-format-meaning =
    { $format ->
        [round_robin] Todos contra todos.
        [knockout] Quien pierde una eliminatoria queda fuera.
        [arena] Juega todas las partidas que puedas hasta que se acabe el tiempo.
       *[swiss] Un número fijo de rondas, cada una entre jugadores con puntos parecidos.
    }
term-organise-seats-meaning = Cuántos juegan en una mesa completa.
term-organise-rounds = Rondas
term-organise-rounds-meaning = En automático, las justas para que haya un ganador.
term-organise-best-of = Al mejor de
term-organise-best-of-meaning = Las partidas de cada eliminatoria.
term-organise-duplicate = Duplicado
term-organise-duplicate-meaning = Las mesas de una ronda reciben el mismo reparto, y se te compara con quienes tuvieron tus cartas.
term-organise-limit = Límite de tiempo
term-organise-limit-meaning = Como 20m o 2d, por ronda; o para toda una arena, que si no dura 30m.
term-organise-starts = Inicio
term-organise-starts-meaning = Como 19:30, o dentro de 10m. Si lo dejas vacío, cuando tú lo inicies.

## terminal/language

term-language = Idioma
term-language-system = El del sistema
term-language-now = Idioma: { $name }
term-language-model-made = Las traducciones las hizo un modelo de IA. docs/languages.md explica cómo corregirlas.
term-language-unknown = la terminal no tiene el idioma «{ $typed }»; elige uno de estos: { $tags }

## terminal/usage

term-usage = Juega a Combate Diamante, Fantán Ramificado, Solitario de los Pilares, Béisbol Diamante, Tumba de Napoleón y cualquier otro juego que tenga un servidor
term-usage-examples =
    Ejemplos:
      lozenge                      abre el cliente a pantalla completa
      lozenge play fantan          juega contra bots
      lozenge host combat          abre una sala y obtén un código para invitar
      lozenge join K70Q1Z          toma asiento, con un código o un enlace
      lozenge analyse K70Q1Z       mira dónde se decidió una partida
      lozenge puzzle               resuelve el problema del día
      lozenge inbox                mira a quién le toca y quién te desafía

    Códigos de salida: 1 registro o archivo no válido, 2 línea de comandos incorrecta, 3 sin servidor, 4 el servidor lo rechazó.
term-usage-heading-global = Opciones de todos los comandos
term-usage-language = Lista los idiomas, o elige uno para este equipo
term-usage-language-tag = La etiqueta o el nombre de un idioma, o `system` para volver al del sistema
term-usage-global-server = El servidor: host:puerto, una URL o un enlace de invitación
term-usage-global-profile = Qué identidad usar, si varias personas comparten el equipo
term-usage-global-name = Tu nombre de invitado
term-usage-global-plain = Usa el modo línea a línea incluso en una terminal
term-usage-global-ascii = Dibuja solo con ASCII
term-usage-global-json = Imprime JSON
term-usage-play = Juega ya contra bots, o un solitario
term-usage-host = Abre una sala y obtén su código de invitación, o desafía a alguien con --invite
term-usage-join = Toma asiento, o acepta un desafío
term-usage-a-destination = Un código de invitación, un enlace o el id de una partida; o el enlace de un torneo o un club
term-usage-quick = Juega con quien busque el mismo juego y el mismo reloj
term-usage-watch = Mira una partida, o lista las que están en juego
term-usage-resume = Vuelve a una de tus partidas
term-usage-resume-invite = Por defecto, la primera de `lozenge matches`
term-usage-lobbies = Lista las salas abiertas
term-usage-matches = Lista tus partidas abiertas, primero aquellas en las que te toca
term-usage-challenges = Lista, rechaza o retira desafíos
term-usage-tournament = Lista, juega, sigue u organiza torneos
term-usage-club = Lista clubes, únete a uno o adminístralo
term-usage-inbox = Lista tus notificaciones
term-usage-history = Lista partidas, empezando por las más recientes
term-usage-a-cursor = Continúa desde una página anterior
term-usage-export = Guarda partidas terminadas como registros NDJSON o como CSV
term-usage-export-format = ndjson, csv (una fila por partida) o seats-csv (una fila por asiento); por defecto, csv si el archivo se llama *.csv, y si no, ndjson
term-usage-a-output = El archivo de destino; por defecto, la salida estándar
term-usage-record = Imprime el registro de una partida terminada
term-usage-a-match = Un código de invitación, un enlace o el id de una partida
term-usage-replay = Comprueba un registro y muestra la partida
term-usage-verify = Comprueba el compromiso de una partida, su semilla y cada jugada
term-usage-a-source = El archivo de un registro, `-` para la entrada estándar, o una partida del servidor
term-usage-hint = Imprime la jugada de un bot para la última posición de un registro
term-usage-hint-level = easy, normal, hard, o un nivel a partir de 1
term-usage-hint-think-ms = Cuánto puede pensar, hasta diez minutos
term-usage-analyse = Analiza una partida: las probabilidades de cada jugador, las jugadas clave y qué era mejor
term-usage-practise = Prueba otra jugada en una partida terminada, y sigue contra un bot
term-usage-puzzle = Resuelve un problema
term-usage-puzzle-which = daily; next, para uno cercano a tu rating; un juego, para el siguiente de ese juego; o un id
term-usage-games = Lista los juegos, también los que añada el servidor, con sus asientos, modalidades y opciones
term-usage-rules = Muestra las reglas de un juego
term-usage-rules-game = El juego; si se omite, las barajas y todo lo que comparten los juegos
term-usage-print = Guarda en PDF una baraja, el tablero de Combate o las reglas de un juego, para imprimir y jugar
term-usage-profile = Muestra los resultados, las rachas y los ratings de un jugador
term-usage-profile-player = Un nombre o un id; por defecto, tú
term-usage-profile-game = Muestra la evolución del rating en este juego
term-usage-versus = Muestra tus resultados contra un jugador, o los de un jugador contra otro
term-usage-a-player = Un nombre o un id
term-usage-versus-opponent = Otro jugador
term-usage-leaderboard = Lista los mejores jugadores de un juego
term-usage-leaderboard-game = El juego
term-usage-daily = Lista los resultados del reparto del día de un solitario
term-usage-daily-game = Un solitario, como cornerstones o tomb
term-usage-daily-day = Un día en UTC, como 2026-03-01; por defecto, hoy
term-usage-friends = Lista a quiénes sigues, y quiénes están en línea o jugando
term-usage-mute = Oculta lo que dice un jugador, o lista a quiénes ignoras
term-usage-unmute = Vuelve a mostrar lo que dice un jugador
term-usage-block = Impide que un jugador te contacte de cualquier forma, o lista a quiénes bloqueaste
term-usage-unblock = Levanta un bloqueo
term-usage-report = Denuncia ante los moderadores un mensaje, un nombre o a un jugador
term-usage-moderate = Para moderadores: las denuncias, los jugadores y el historial
term-usage-completions = Imprime el autocompletado para un shell
term-usage-completions-shell = El shell
term-usage-a-game = El juego; consulta `lozenge games`
term-usage-game-preset = Una modalidad del juego; por defecto, las reglas de los inventores
term-usage-game-seats = Cuántos juegan; por defecto, lo habitual en el juego
term-usage-game-options = Una opción del juego, como deck=zodiac; se puede repetir
term-usage-a-clock = Minutos+segundos (5+3), días por jugada (3d), o none
term-usage-terms-private = Cierra la partida a quien no tenga su código
term-usage-terms-no-spectators = No admite espectadores
term-usage-terms-in-order = Asigna los asientos por orden de llegada, no al azar
term-usage-terms-winnable = En un solitario: un reparto que se sabe que tiene solución
term-usage-terms-daily = En un solitario: el reparto que reciben todos hoy
term-usage-a-rated = Cuenta para el rating
term-usage-host-bots = Añade un bot: easy, normal, hard, o un nivel a partir de 1; se puede repetir
term-usage-host-invite = Desafía a un jugador y resérvale un asiento; para varios, repítela o usa comas
term-usage-host-no-seat = Dirige la mesa sin jugar
term-usage-host-chat = Quién puede chatear: anyone, seats u off
term-usage-host-club = Reserva los asientos a los miembros de un club tuyo
term-usage-play-level = La dificultad de los bots: easy, normal, hard, o un nivel a partir de 1
term-usage-quick-preset = Una modalidad del juego; por defecto, la habitual. Solo juegas con quienes pidan la misma
term-usage-quick-bots = Tras una larga espera, juega con bots de esta dificultad o este nivel
term-usage-quick-bot-accounts = Acepta también cuentas marcadas como bots
term-usage-replay-trace = Imprime una línea de JSON por posición
term-usage-replay-ply = Se detiene en la posición tras este número de jugadas
term-usage-replay-step = Recorre la partida paso a paso a pantalla completa
term-usage-filters-player = Solo las de este jugador: un nombre o un id
term-usage-filters-mine = Solo las tuyas
term-usage-filters-opponent = Solo contra este jugador; las tuyas, salvo que indiques --player
term-usage-filters-result = win, loss o draw; las tuyas, salvo que indiques --player
term-usage-filters-club = Solo las de este club
term-usage-filters-game = Solo las de este juego
term-usage-filters-status = waiting, playing, finished o aborted
term-usage-filters-rated = Solo las puntuables
term-usage-filters-unrated = Solo las amistosas
term-usage-filters-seats = Solo las de este número de asientos
term-usage-filters-options = Solo las que tengan esta opción, como deck=zodiac; se puede repetir
term-usage-filters-since = Abiertas desde este día en tu zona horaria (2026-03-01), o desde esta hora RFC 3339
term-usage-filters-until = Hasta este día inclusive, o hasta esta hora
term-usage-filters-limit = Cuántas como máximo
term-usage-whoami = Muestra quién eres en el servidor
term-usage-register = Añade una contraseña, para conservar tu nombre y tu historial en cualquier dispositivo
term-usage-register-account = Por defecto, tu nombre de invitado
term-usage-login = Inicia sesión con una cuenta registrada, o con un enlace de otro dispositivo
term-usage-login-account = El nombre registrado, o el enlace que dio `lozenge devices link` o el navegador
term-usage-login-yes = No pregunta antes de apartar las partidas de invitado
term-usage-recover = Elige una nueva contraseña con tu código de recuperación, o con un enlace por correo
term-usage-recover-account = Tu nombre, para usar el código de recuperación; o el enlace que recibiste por correo
term-usage-recover-email = Envía un enlace a tu dirección confirmada
term-usage-logout = Cierra la sesión en este equipo
term-usage-logout-yes = Renuncia a una cuenta de invitado, que no se podrá recuperar
term-usage-account = Tu nombre, contraseña, correo, preferencias, vacaciones y datos
term-usage-tokens = Lista tus dispositivos y tokens de API, añade uno o cierra su sesión
term-usage-account-rename = Cambia tu nombre, que es también con el que inicias sesión
term-usage-account-rename-to = El nuevo nombre
term-usage-account-password = Cambia tu contraseña, lo que cierra la sesión en tus otros dispositivos
term-usage-account-recovery-code = Crea un código de recuperación que sustituye al anterior
term-usage-account-email = Muestra o cambia tu dirección de correo, o usa un enlace enviado a ella
term-usage-account-email-address = La dirección; o el enlace que la confirma, o el que desactiva las notificaciones por correo
term-usage-account-email-remove = Quita la dirección
term-usage-account-preferences = Muestra o cambia quién puede desafiarte, y qué avisos recibes y cómo
term-usage-account-holiday = Pausa tus partidas por días o sin reloj, o muestra las vacaciones que te quedan
term-usage-account-holiday-back-on = El día de regreso en UTC, como 2026-03-01, o una duración, como 5d
term-usage-account-holiday-end = Vuelve ahora
term-usage-account-bot = Marca esta cuenta como la de un programa, para siempre
term-usage-a-really = Confirma la acción
term-usage-account-export = Guarda todos tus datos, como NDJSON
term-usage-account-delete = Elimina tu cuenta; sus partidas se conservan, sin tu nombre
term-usage-preferences-challengers = Quién puede desafiarte: anyone, registered, friends o nobody
term-usage-preferences-show-online = Si quienes te siguen ven cuándo estás en línea o jugando
term-usage-preferences-inbox = Qué llega a tu buzón: all, none, o una lista como your_turn,challenge
term-usage-preferences-push = Qué llega por push a tus navegadores
term-usage-preferences-email = Qué te llega por correo
term-usage-tokens-list = Lista tus dispositivos y tokens de API
term-usage-tokens-create = Crea un token de API para un programa
term-usage-tokens-create-label = Para qué es
term-usage-tokens-link = Muestra un código QR y un enlace para entrar en tu cuenta desde un teléfono u otra terminal
term-usage-tokens-revoke = Cierra la sesión de un dispositivo, o revoca un token de API
term-usage-tokens-revoke-id = Su id, según la lista
term-usage-challenges-list = Lista los que esperan tu respuesta, y los tuyos; `lozenge join` acepta uno
term-usage-challenges-decline = Rechaza un desafío
term-usage-challenges-withdraw = Retira un desafío tuyo
term-usage-challenges-withdraw-player = Solo la invitación a este jugador
term-usage-inbox-list = Lista la última notificación de cada partida
term-usage-inbox-read = Marca todas como leídas
term-usage-inbox-follow = Imprime las no leídas, y luego cada una que llegue
term-usage-friends-list = Lista tus amigos; `lozenge watch` acepta la partida de quien esté jugando
term-usage-friends-follow = Sigue a un jugador
term-usage-friends-unfollow = Deja de seguir a un jugador
term-usage-report-line = Denuncia un mensaje del chat
term-usage-report-line-words = Algunas palabras del mensaje, o un jugador para su último mensaje
term-usage-report-line-reason = Qué pasó
term-usage-report-name = Denuncia el nombre de un jugador
term-usage-report-player = Denuncia la conducta de un jugador
term-usage-analyse-ply = Muestra solo esta jugada, contando desde 1, con la del entrenador marcada en el tablero
term-usage-analyse-step = Recorre el análisis paso a paso a pantalla completa
term-usage-practise-source = El archivo de un registro, o una partida del servidor
term-usage-practise-ply = La jugada que quieres reintentar, contando desde 1
term-usage-practise-seat = Tu asiento, contando desde 0; por defecto, el que hizo esa jugada
term-usage-practise-level = easy, normal, hard, o un nivel a partir de 1; por defecto, el nivel que te sugiere el servidor, o normal con un archivo
term-usage-print-paper = a4 o letter
term-usage-print-out = El archivo de destino, o `-` para la salida estándar; por defecto, uno con el nombre de su contenido
term-usage-printable-deck = Una baraja con sus jókers y dorsos, para imprimir a doble cara
term-usage-printable-deck-deck = Qué baraja
term-usage-printable-board = El tablero de Combate, en una página y a tamaño real en cuatro, con fichas para seis
term-usage-printable-board-board = Qué tablero
term-usage-printable-rules = Las reglas de un juego, en una página
term-usage-printable-rules-game = El juego. Solo se consulta al servidor si no es de los incluidos
term-usage-which-tournament = Su código, enlace o id
term-usage-tournaments-list = Lista los que no son de un club, empezando por los más recientes
term-usage-tournaments-create = Crea uno y obtén su enlace. Solo juegas si te inscribes
term-usage-tournaments-show = Muestra la clasificación, los últimos emparejamientos y, si los hay, el cuadro y el podio
term-usage-tournaments-pairings = Lista todos los emparejamientos y sus resultados
term-usage-tournaments-follow = Síguelo en vivo, hasta que termine
term-usage-tournaments-invite = Muestra su enlace, su código QR y el enlace para un proyector
term-usage-tournaments-join = Inscríbete o vuelve a él, y se abrirá cada una de tus mesas
term-usage-tournaments-leave = Retírate; puedes volver si te unes de nuevo
term-usage-tournaments-export = Guárdalo como CSV, como JSON o, si es suizo, como TRF
term-usage-tournaments-export-format = Por defecto, la extensión del archivo, o si no, csv
term-usage-running-start = Inícialo ya
term-usage-running-pause = No empareja más partidas; las empezadas continúan
term-usage-running-resume = Reanúdalo tras una pausa
term-usage-running-end = Termínalo antes de tiempo; sus partidas se deciden según la posición
term-usage-running-bots = Inscribe bots del servidor
term-usage-running-bots-count = Cuántos; por defecto, los justos para completar la última mesa, o uno si está completa
term-usage-running-bots-level = easy, normal o hard
term-usage-running-remove = Expulsa a un jugador
term-usage-running-readmit = Permite volver a un jugador expulsado
term-usage-running-correct = Fija el resultado de un emparejamiento
term-usage-running-correct-table = Su número en la lista de emparejamientos
term-usage-running-correct-points = De 0 a 1 por jugador, en el orden de la lista: 1 0, o 0.5 0.5
term-usage-listing-mine = Los que creaste o en los que te inscribiste, sean o no de un club
term-usage-listing-club = Los de este club
term-usage-listing-status = waiting, playing o finished
term-usage-organise-title = Su nombre; por defecto, el del juego
term-usage-organise-format = swiss, round-robin, knockout o arena
term-usage-organise-duplicate = Da el mismo reparto a todas las mesas de una ronda, y compara a quienes tuvieron las mismas cartas
term-usage-organise-rounds = En un suizo; por defecto, las justas para que haya un ganador
term-usage-organise-best-of = Las partidas de cada eliminatoria
term-usage-organise-limit = Cuánto puede durar una ronda (20m, 2d); en una arena, cuánto dura todo, por defecto 30m
term-usage-organise-rest = La pausa entre rondas; por defecto, 20s, y 5s en una arena
term-usage-organise-starts = 19:30, "2026-03-01 19:30", o dentro de 10m; por defecto, cuando tú lo inicies
term-usage-organise-club = Resérvalo a los miembros de un club que organizas
term-usage-which-club-club = Su código, enlace o id, o el nombre de un club tuyo
term-usage-clubs-list = Lista los tuyos y los abiertos a todos
term-usage-clubs-create = Crea uno y obtén su enlace
term-usage-clubs-create-title = Su nombre
term-usage-clubs-create-closed = Ocúltalo a quien no tenga su código
term-usage-clubs-show = Muestra un club y sus torneos
term-usage-clubs-invite = Muestra su enlace y su código QR
term-usage-clubs-join = Hazte miembro
term-usage-clubs-leave = Deja de ser miembro
term-usage-clubs-members = Lista sus miembros
term-usage-clubs-standings = Muestra los resultados entre sus miembros
term-usage-clubs-standings-game = Solo en este juego
term-usage-clubs-lobbies = Lista sus salas abiertas; `lozenge host --club` abre una
term-usage-clubs-set = Cambia su nombre, sus ajustes o su código
term-usage-clubs-set-rename = Su nuevo nombre
term-usage-clubs-set-closed = Si se oculta a quien no tenga su código. Al cerrarlo se genera otro
term-usage-clubs-set-chat = Si hay chat en sus mesas
term-usage-clubs-set-new-code = Genera otro código, para que los enlaces anteriores dejen de servir
term-usage-clubs-member = Expulsa, silencia, readmite o nombra organizador a un miembro
term-usage-clubs-member-role = organiser, member o removed
term-usage-clubs-member-silenced = Si tiene prohibido chatear en sus mesas
term-usage-clubs-accounts = Crea, restablece o elimina cuentas que administra el club
term-usage-clubs-disband = Disuélvelo para siempre
term-usage-clubs-disband-yes = Sí, para siempre
term-usage-managed-add = Crea una cuenta por cada nombre de una lista, e imprime sus tarjetas de acceso
term-usage-managed-add-file = Nombres, uno por línea; por defecto, la entrada estándar
term-usage-managed-reset = Da otra contraseña a una cuenta, e imprime su tarjeta
term-usage-managed-delete = Elimina una cuenta para siempre
term-usage-moderate-queue = Lista las denuncias abiertas, empezando por las más antiguas, con sus pruebas
term-usage-moderate-queue-closed = Lista las cerradas, empezando por las más recientes
term-usage-moderate-act = Retira un mensaje, silencia, renombra, suspende o desestima una denuncia
term-usage-moderate-undo = Revierte una medida
term-usage-moderate-undo-id = Su id, según el historial
term-usage-moderate-undo-reason = El motivo
term-usage-moderate-log = Lista las medidas de los moderadores, empezando por las más recientes
term-usage-moderate-log-player = Solo las aplicadas a este jugador: un nombre o un id
term-usage-moderate-find = Busca a cualquier jugador, con sus medidas vigentes
term-usage-moderate-find-player = El comienzo de un nombre, o un id
term-usage-moderate-said = Lista lo que ha dicho un jugador
term-usage-act-kind = remove-line, silence, rename, ban o dismiss
term-usage-act-reason = El motivo. Se le comunica al jugador, salvo al desestimar una denuncia
term-usage-act-report = La denuncia que se cierra, que indica el jugador y el mensaje
term-usage-act-player = El jugador: un nombre o un id
term-usage-act-invite = La partida cuyo mensaje se retira
term-usage-act-line = El número de ese mensaje
term-usage-act-hours = Cuánto dura, como 12h, 3d o 2w; por defecto, para siempre
term-usage-act-to = El nuevo nombre; por defecto, uno neutro

## print/sheets

print-sheet-decks =
    Las barajas
    Los números van del as, que es el 1, al <b>número más alto:</b> el Rey en la baraja estándar (13) y en la 500 (15, porque su Jota va después del 12), y el 12 en la baraja As Real. En la baraja Zodiaco, los <b>signos</b> toman el lugar y el número de las figuras (J, Q, K), pero no son figuras: Fuego en tréboles, Tierra en diamantes, Agua en corazones y Aire en picas.
    Los Ases Reales (R) son <b>comodines,</b> igual que los dos jókers (W o B), que puedes dejar fuera.
print-sheet-directions =
    Las cuatro direcciones
    Las cartas se colocan de punta, lado con lado, y <b>se tocan</b> cuando comparten un lado. Una carta <b>sigue</b> a otra que toca si está:
    - <b>arriba a la derecha,</b> y es un número más, { $suit ->
       *[same] del mismo palo
        [any] de cualquier palo
    };
    - <b>abajo a la izquierda,</b> y es un número menos, { $suit ->
       *[same] del mismo palo
        [any] de cualquier palo
    };
    - <b>arriba a la izquierda,</b> y es un número más, del otro color;
    - <b>abajo a la derecha,</b> y es un número menos, del otro color.
    La serie no vuelve a empezar al llegar al final. En la mesa, un comodín sigue a cualquier carta, y cualquier carta lo sigue.
print-combat-setup =
    Preparación
    Los seis diamantes son las <b>casas.</b> Dos jugadores ocupan casas opuestas; tres, casas alternas; cuatro, dos pares de opuestas, y cinco dejan una vacía. Pon tus cuatro <b>superfichas,</b> con forma de estrella, en las esquinas de tu casa, y tus doce <b>fichas comunes,</b> redondas, en sus otras casillas.
    Tu <b>meta</b> es la casa opuesta, pintada de tu color. Sus cuatro esquinas son tus <b>supercasillas.</b>
    Todos tiran el dado. Empieza quien saque más, y quienes empaten en lo más alto vuelven a tirar. Se juega en el sentido de las agujas del reloj.
print-combat-turn =
    El turno
    Mueve una de tus fichas, de una de estas dos formas:
    - <b>Da un paso</b> a una casilla vecina vacía.
    - <b>Salta</b> en línea recta sobre una ficha vecina, de quien sea, hasta la casilla vacía de detrás. Una superficha también puede saltar sobre dos fichas seguidas. Sigue saltando cuanto quieras, en cualquier dirección, y detente donde quieras.
    Una ficha no puede terminar donde empezó. Las fichas pueden entrar en cualquier casa y salir de ella. Pasa solo si no puedes mover.
print-combat-capture =
    Captura y rescate
    El salto de una superficha puede caer sobre una superficha rival, que sale del tablero. Eso termina la jugada. No puede capturar una ficha común, una superficha que esté en una supercasilla de su dueño, ni una superficha vecina a la casilla donde empezó la jugada.
    Cuando una superficha tuya termina su jugada en una de tus supercasillas sin haberla empezado en otra, puedes <b>rescatar</b> en el acto una superficha capturada, y ponerla en una casilla vacía de tu casa. Llegar antes de la captura no da nada, pero una superficha puede salir de su supercasilla y volver a llegar.
    Si capturan tu última superficha, quedas <b>fuera,</b> y todas tus fichas salen del tablero.
print-combat-end =
    Cómo se gana
    Ganas cuando tus superfichas están en tus supercasillas y tus fichas comunes llenan el resto de tu meta, o cuando no queda nadie más.
    Desde tu turno 61, si no tienes superfichas capturadas, una casilla de tu meta con una ficha común rival cuenta como llena.
    Tras 200 turnos por jugador, gana la menor <b>distancia:</b> suma los pasos desde cada una de tus fichas hasta la casilla más exterior de tu meta, y 16 por cada superficha capturada.
print-combat-variants =
    Otras formas de jugar
    - <b>La tregua</b> (regla nuestra). Desde tu turno 61 no puedes capturar, y una superficha rival llena una casilla de tu meta igual que una común.
    - <b>La carrera</b> (regla nuestra, y la más rápida). Empieza con tus superfichas y solo las cuatro fichas comunes del borde delantero de tu casa. Cada jugada debe terminar más adelante de donde empezó, según la línea que va de la casilla más exterior de tu casa a la de tu meta. Ganas cuando tres de tus superfichas están en cualquier parte de tu meta. Si nadie puede mover, gana quien necesite menos pasos para llevar allí tres superfichas, contando 16 por cada una que le falte. Se juega con la tregua.
    - <b>El tablero clásico</b> es el de las damas chinas de siempre: diez fichas comunes por jugador, en las puntas de la estrella, y ninguna superficha.
print-fantan-deal =
    El reparto
    Baraja y reparte todas las cartas, de una en una. No muestres tu mano. En cada nueva ronda, empieza a repartir por el jugador siguiente.
    Quien tenga la <b>carta de salida</b> la coloca como primera <b>base,</b> y empieza el siguiente jugador en el sentido de las agujas del reloj. Es el 7♦; el 6♦ en la baraja As Real, y el 8♦ en la 500.
print-fantan-turn =
    El turno
    Coloca una carta en un lugar vacío que toque otra. Una <b>jugada normal</b> es una carta, no comodín, que sigue a <b>todas</b> las que toca. Así, cualquier carta puede abrir una rama, y la que une dos ramas debe encajar en ambas.
    Si tienes una jugada normal, no puedes pasar. Estas otras nunca son obligatorias:
    - Un <b>comodín</b> va en cualquier lugar vacío que toque una carta.
    - Una <b>figura</b> puede abrir una nueva base, aparte de las demás, pero solo si no tienes jugada normal. Las cartas de bases distintas nunca se tocan.
print-fantan-end =
    El final de la ronda
    Termina cuando alguien se queda sin cartas, o queda <b>bloqueada</b> cuando todos pasan seguidos. Quien se quedó sin cartas suma 25. Los demás suman 1 por carta jugada, incluida la de salida, y restan 2 por carta en la mano.
    A una sola ronda, gana quien se queda sin cartas o, si se bloquea, la mejor puntuación. También se puede jugar a un <b>objetivo,</b> normalmente 100: los totales se acumulan, aunque sean negativos, hasta que alguien lidere en solitario con al menos esa cifra. Tras 50 rondas gana el mejor total.
print-fantan-zodiac =
    Con la baraja Zodiaco
    Los tres signos de <b>Tierra</b> son las cartas de salida, cada uno en su propia base, y empieza el jugador siguiente al que tenía Tauro. Los demás signos también se pueden jugar así:
    - <b>Fuego:</b> en cualquier lugar vacío que toque una carta. Conserva su número y su palo.
    - <b>Aire:</b> donde encaje su palo, con el único número que pidan sus vecinas, que conserva.
    - <b>Agua:</b> donde encaje su número, sin importar palos ni colores.
    Suma 10 más por cada elemento cuyos tres signos hayas jugado tú, incluidas las cartas de salida.
print-fantan-variants =
    Otras formas de jugar
    - <b>El tronco</b> (regla nuestra, y recomendada) es la línea que va de abajo a la izquierda hasta arriba a la derecha pasando por la primera carta de una base. Fuera de él, toda carta que coloques debe tocar otra por arriba a la izquierda o por abajo a la derecha.
    - <b>Cualquier palo:</b> el palo no importa arriba a la derecha ni abajo a la izquierda.
    - <b>Fuerza Diamante.</b> Mezcla una segunda baraja como mazo de castigo. Mientras tenga cartas, la ronda nunca se bloquea, y puedes pasar aunque tengas jugada. Pero tras tres pases seguidos, de quien sea, debes colocar una carta o robar la primera de ese mazo, lo que termina tu turno. Ambas cosas reinician la cuenta. Un signo de Tierra de ese mazo es una carta normal.
print-cornerstones-deal =
    El reparto
    Baraja. Coloca la primera carta boca arriba como <b>Piedra de Origen,</b> y las cuatro siguientes a sus lados como <b>pilares.</b> Las tres siguientes son tu mano. El resto es el mazo, boca abajo.
print-cornerstones-sequences =
    Escaleras
    Una carta de la mesa está <b>abierta</b> en ciertas direcciones, y <b>alcanza</b> el lugar vacío que toca en cada una de ellas.
    - Un <b>pilar</b> está abierto en las cuatro.
    - También un <b>cruce:</b> una carta colocada en un lugar que alcanzaban dos o más cartas.
    - Cualquier otra carta solo está abierta hacia delante, en el sentido de la escalera que continuó.
print-cornerstones-laying =
    Colocar una carta
    Coloca las cartas de tu mano en cualquier orden, tantas como puedas y quieras.
    - Una <b>carta numérica</b> va en un lugar que alcance alguna carta, y debe seguir a todas las que lo alcancen. Una vecina que no esté abierta hacia ese lugar no exige nada.
    - <b>Nada de callejones sin salida.</b> Si una carta numérica no es un cruce y el siguiente lugar está ocupado, la carta que haya ahí debe seguirla o ser un pilar, inicial o nuevo. Un cruce no es un pilar.
    - Una <b>figura</b> o un <b>comodín</b> va en cualquier lugar vacío que toque una carta, y es un nuevo pilar.
    - Un <b>signo</b> va en cualquier lugar que alcance alguna carta, sigue a la que sea y es un nuevo pilar.
    - Un <b>as</b> es bajo (1) donde sea legal; si no, es alto (uno más que el número más alto), y conserva ese valor. Si sale como pilar en el reparto, es bajo en los lados superiores de la Piedra de Origen, y alto en los inferiores.
print-cornerstones-drawing =
    Robar
    Cuando quieras, aparta lo que quede de tu mano, en el orden en que lo robaste, y toma las tres cartas siguientes, o las que tenga el mazo.
    Si el mazo está vacío, forma antes otro con las cartas apartadas, incluida esa mano: sin barajar, con la primera que apartaste arriba. Hay tres vueltas en total.
print-cornerstones-end =
    Cómo se gana
    Plántate cuando quieras. Tu puntuación es el número de cartas en la mesa, incluidas las cinco iniciales.
    Ganas si está toda la baraja. También ganas con al menos 40, si has <b>construido</b> sobre cada uno de los cuatro pilares iniciales: colocaste una carta que lo seguía, en un lugar que él alcanzaba. Un comodín o un signo siempre vale; una figura, solo si encajan su número y su palo.
print-cornerstones-variants =
    Otras formas de jugar
    - <b>Otros objetivos</b> (regla nuestra): con 41 cartas la partida es suave; con 46, exigente, y con 49, diabólica.
    - <b>Por palos,</b> mucho más difícil: arriba a la derecha y abajo a la izquierda, una carta solo sigue a otra del mismo palo.
print-baseball-deal =
    El reparto
    Baraja. Reparte siete cartas a cada equipo, y pon una boca arriba en <b>home, primera, segunda</b> y <b>tercera.</b> El resto es el mazo; cuando se agote, baraja los descartes. Nadie roba con diez cartas en la mano.
    Un equipo es la <b>ofensiva</b> en la parte alta de cada entrada, y el otro, en la baja. Cada parte empieza sin corredores ni outs; las cartas de las bases se quedan. La ofensiva, y luego la <b>defensa,</b> roba hasta tener siete cartas, y la ofensiva empieza por el paso 2.
print-baseball-values =
    Valores
    Una base <b>vale</b> el número de su carta; un comodín repartido ahí vale 7. El <b>valor</b> de una carta jugada es su número, más 1 si la ofensiva juega una roja o la defensa una negra. A un comodín le das el número que quieras; no adquiere el poder de ninguna figura, y un As Real tiene el color de su palo. Las figuras y los signos también se pueden jugar como cartas normales.
print-baseball-turn =
    El turno
    Los turnos se alternan. Una acción solo surte efecto cuando el otro equipo responde. Entonces se descartan sus cartas, salvo la que se convierta en base.
    <b>1. Responde</b> a la acción recién anunciada, de una de estas formas:
    - <b>Permítela.</b> Surte efecto, y tu turno sigue.
    - <b>Disputa</b> un batazo con una carta, salvo que sea un signo de Fuego. Roba una; eso gasta tu turno, y la ofensiva debe responder. Un valor mayor, o una Jota, logra un out. Si no, o si se cancela la disputa, el batazo vale.
    - <b>Cancélala</b> con un Rey: queda sin efecto, y se descartan sus cartas y el Rey. Roba una; eso gasta tu turno. El otro equipo descarta una carta, incluso tras un tercer out, y sigue desde el paso 2. Una cancelación no tiene respuesta.
    - <b>Cancélala</b> con un signo de Agua: queda igualmente sin efecto, pero nadie más descarta y tu turno sigue.
    <b>2. Roba</b> una carta. Pero si hay tres outs, o si la ofensiva llega a este paso por 13.ª vez en esta parte de la entrada, la parte termina.
    <b>3. Anuncia</b> una acción. Antes puedes, sin que haya respuesta, descartar signos de Aire para robar dos cartas por cada uno, y poner signos de Tierra como bases, salvo con tu única carta.
print-baseball-actions =
    Acciones
    La ofensiva juega una carta para:
    - <b>Batear,</b> como se explica abajo.
    - Hacer un <b>sacrificio:</b> un corredor avanza a la siguiente base, si está libre.
    - <b>Robar</b> la siguiente base, si está libre: el corredor avanza si la carta vale al menos lo que esa base; si no, es out.
    La defensa puede:
    - <b>Sorprender</b> a un corredor con un viraje: es out si la carta vale más que su base y su margen juntos.
    - <b>Forzar el out</b> de cualquier corredor, con una Jota.
    - Pedir <b>relevo:</b> descartar dos cartas y robar dos.
    Ambos equipos pueden:
    - <b>Cambiar la carta de una base</b> por una de la mano.
    - Echar un <b>vistazo,</b> con una Reina: ver las tres primeras cartas del mazo y devolverlas en cualquier orden. El otro equipo sigue desde el paso 2. Si el mazo tiene menos, pon antes debajo los descartes barajados.
print-baseball-hits =
    Batazos
    La <b>ventaja</b> de un batazo es su valor menos el de home o el de primera, el que sea menor. Un signo de Fuego es al menos un sencillo.
    Resultado | out | sencillo | doble | triple | jonrón
    Ventaja | menos de 0 | 0 | 1 | 2 | 3 o más
    Liga | menos de 1 | 1–4 | 5–8 | 9–12 | 13 o más
    La fila de <b>liga</b> es regla nuestra: úsala, de común acuerdo, para marcadores más bajos.
    El bateador se detiene antes de segunda, tercera o home, la que encuentre antes, si esa base vale más que el batazo. Cada corredor avanza tantas bases como el bateador. Todo el que llega a home, como sea, anota una carrera.
    El <b>margen</b> de un corredor depende de lo último que lo movió: de 0 a 3, del sencillo al jonrón de la tabla; en un robo, por cuánto superó la base, hasta 3; y 0 en un sacrificio.
print-baseball-end =
    Cómo se gana
    Se juegan las dos partes de nueve entradas, o de tres en una partida corta. Gana quien anote más carreras. Si hay empate se juegan entradas extra, y tras nueve de ellas queda en empate.
    <b>En solitario,</b> juega ambas manos, sin entradas extra. Ganas si el equipo que batea primero anota más carreras.
print-tomb-layout =
    La disposición
    Mezcla la baraja y sostenla boca abajo: es el <b>mazo.</b> Todas las pilas empiezan vacías, y los palos no importan.
    - <b>La tumba,</b> en el centro, es una base. Empieza con un 6 y baja hasta el as, cuatro veces.
    - <b>Las cuatro bases exteriores</b> están a sus lados. Cada una empieza con un 7 y sube hasta el Rey.
    - <b>Las cuatro celdas</b> están en sus puntas. Cada una guarda una carta, la que sea.
    - <b>Los seises</b> son una pila aparte, donde pueden esperar todos los que haya.
    - <b>El descarte</b> recibe las cartas sacadas del mazo. Solo se puede mover la de arriba.
print-tomb-play =
    El juego
    Haz cualquiera de estas cosas, en cualquier orden:
    - <b>Saca</b> la primera carta del mazo y ponla boca arriba en el descarte. Se da una sola vuelta al mazo.
    - <b>Lleva</b> la primera carta del descarte, la de una celda o un seis en espera a una base que la admita.
    - <b>Guarda</b> la primera carta del descarte en una celda vacía, o con los seises si es un seis. De ahí solo puede salir hacia una base.
print-tomb-end =
    Cómo se gana
    Ganas cuando las 52 cartas están en las bases. Si te atascas, tu puntuación es el número de cartas que haya en ellas.
print-tomb-variants =
    Otra forma de jugar
    <b>Más vueltas</b> (regla nuestra). Cuando el mazo esté vacío, voltea el descarte, sin barajar, para formar otro. Permite dos vueltas en total para una partida relajada, o tres.
