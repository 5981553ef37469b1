### The Diamantina cards.

## Names

web-card =
    { $suit ->
       *[C] { web-card-face } of clubs
        [D] { web-card-face } of diamonds
        [H] { web-card-face } of hearts
        [S] { web-card-face } of spades
    }
web-card-face =
    { $index ->
        [A] Ace
        [J] Jack
        [Q] Queen
        [K] King
        [R] Royal Ace
       *[other] { $index }
    }
web-card-wild =
    { $kind ->
       *[joker] Joker { $number }
        [bower] Best bower { $number }
    }
# A court of the Zodiac deck.
web-card-sign =
    { $suit ->
       *[C] { web-card-sign-name }, Fire sign, { web-card }
        [D] { web-card-sign-name }, Earth sign, { web-card }
        [H] { web-card-sign-name }, Water sign, { web-card }
        [S] { web-card-sign-name }, Air sign, { web-card }
    }
web-card-sign-name =
    { $sign ->
       *[aries] Aries
        [taurus] Taurus
        [gemini] Gemini
        [cancer] Cancer
        [leo] Leo
        [virgo] Virgo
        [libra] Libra
        [scorpio] Scorpio
        [sagittarius] Sagittarius
        [capricorn] Capricorn
        [aquarius] Aquarius
        [pisces] Pisces
    }

## A hand

web-hand = Hand
web-hand-no-play = no play
