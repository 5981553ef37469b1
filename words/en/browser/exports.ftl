### What is said when an export has been saved.

web-export-saved = Saved.
# $why is a whole sentence.
web-export-held-back =
    { $held ->
        [one] Saved, with { $held } match held back. { $why }
       *[other] Saved, with { $held } matches held back. { $why }
    }
